- owner: Cordillera Fresh Haulage
  table: |
    Load|Dispatched|Customer|Origin|Trailer|Pallets|Weight (t)|Distance (km)|Charge (USD)|Hours late
    L-301|2025-01-06|Mercasol|Talca|Chilled|22|17.6|255|890|0
    L-302|2025-01-13|Don Lalo|Osorno|Frozen|26|21.3|930|2,740|3
    L-303|2025-01-21|Puerto Azul|Talca|Ambient|14|9.8|360|820|0
    L-304|2025-01-30|Mercasol|Ovalle|Chilled|24|19.0|410|1,310|1.5
    L-305|2025-02-05|Don Lalo|Talca|Chilled|18|13.4|260|780|0
    L-306|2025-02-12|Puerto Azul|Osorno|Frozen|28|23.5|1,020|3,150|6
    L-307|2025-02-20|Mercasol|Osorno|Chilled|20|16.1|915|2,380|2
    L-308|2025-02-27|Don Lalo|Ovalle|Ambient|10|6.2|395|690|0
    L-309|2025-03-04|Puerto Azul|Ovalle|Chilled|25|20.4|380|1,290|0.5
    L-310|2025-03-11|Mercasol|Talca|Frozen|27|22.0|250|1,080|0
    L-311|2025-03-19|Don Lalo|Osorno|Chilled|21|16.9|940|2,460|4
    L-312|2025-03-26|Mercasol|Talca|Ambient|16|11.5|265|610|0
    L-313|2025-04-03|Puerto Azul|Talca|Chilled|23|18.2|355|1,140|1
  labels: |
    Dispatched => Shipped|Departure date|Sent
    Customer => Client|Shipper account|Billed to
    Origin => Loaded at|From|Pickup town ; Destination|Driver's base
    Pallets => Skids|Plts|Pallet spaces used ; Stops|Cases damaged|Pallets returned
    Weight (t) => Tonnes|Payload (t)|Cargo mass (t) ; Tare (t)|Volume (m3)
    Distance (km) => Km run|Haul length (km)|Route km ; Empty running (km)|Fuel (L)
    Charge (USD) => Freight billed (USD)|Price (USD)|Invoice amount (USD) ; Tolls (USD)|Cargo value (USD)|Driver pay (USD)
    Hours late => Delay (h)|Behind schedule (h)|Overdue hrs ; Hours driving|Loading hours
    Chilled => Refrigerated|Cool|Fresh 0-4 °C ; Tanker|Livestock
    Frozen => Deep-freeze|Freezer|Sub-zero ; Flatbed|Heated
  questions: |
    How many tonnes did we haul for Mercasol? => sum(where(column("Weight (t)"), "Mercasol"))
    + out of Talca => sum(where(column("Weight (t)"), "Mercasol", "Talca"))
    + in pallets => sum(where(column("Pallets"), "Mercasol", "Talca"))
    diesel used on L-306 => none
    What did we bill in February? => sum(where(column("Charge (USD)"), q("February")))
    + without the frozen loads => sum(where(column("Charge (USD)"), q("February"), not "Frozen"))
    How far did L-311 go? => cell("L-311", "Distance (km)")
    number of deliveries that were delayed => count(column("Hours late") > 0)
    + as a percentage of all loads => count(column("Hours late") > 0) / count(rows()) ; percent
    Who drove L-304? => none
    A penalty of $45 per late hour applies on Don Lalo's work. What do we owe them? => sum(where(column("Hours late"), "Don Lalo")) * q("$45")
    tonne-kilometres in total => sum(column("Weight (t)") * column("Distance (km)"))
    Which depot sends out the most pallets? => argmax(sum_by(column("Pallets"), "Origin"))
    earnings per km on Osorno runs => sum(where(column("Charge (USD)"), "Osorno")) / sum(where(column("Distance (km)"), "Osorno"))
    How many loads left from Temuco? => none
    median trip length => median(column("Distance (km)"))
    With a 9% fuel surcharge what does L-302 come to? => cell("L-302", "Charge (USD)") * (1 + q("9%"))
    heaviest chilled load, in tonnes => max(where(column("Weight (t)"), "Chilled"))
    + who was it for => cells("Customer", top(where(column("Weight (t)"), "Chilled"), 1))
    We might lose Puerto Azul. What revenue would be left? => sum(where(column("Charge (USD)"), not "Puerto Azul"))
    What temperature was L-309 carried at, in degrees? => none
    Give me kilometres driven for each month => items(sum_by(column("Distance (km)"), monthly("Dispatched")))
    How many clients did we serve in March? => distinct(where(rows(), q("March")), "Customer")
    Was anything from Ovalle over 2 hours behind schedule? => any(where(column("Hours late"), "Ovalle") > q("2"))
    Put 8 more pallets on L-308 and it carries how many? => cell("L-308", "Pallets") + q("8")
    average price of a chilled Mercasol load in Q1 => mean(where(column("Charge (USD)"), "Chilled", "Mercasol", q("Q1")))
    tolls paid in January => none
    What part of the tonnage is frozen? => sum(where(column("Weight (t)"), "Frozen")) / sum(column("Weight (t)")) ; percent
    two shortest journeys => labels(bottom(column("Distance (km)"), q("two")))
    which load earned the most per pallet => argmax(column("Charge (USD)") / column("Pallets"))
    when did L-307 leave => cell("L-307", "Dispatched")
- owner: Halvard Offshore Academy
  table: |
    Staff training log 2024-25

    Course|Held on|Topic|Provider|Format|Attendees|Passed|Length (days)|Fee per head (NOK)
    Sea survival|12.08.2024|Safety|Nordsikker|Classroom|14|14|3|9,800
    Working at height|09.09.2024|Safety|Klatrum|On site|10|9|2|5,400
    Hydraulics basics|23.09.2024|Technical|Teknor|Classroom|8|6|4|11,200
    Giving feedback|14.10.2024|Leadership|Ledbro|Online|22|22|0.5|950
    Gas testing|04.11.2024|Safety|Nordsikker|On site|16|13|1|2,700
    PLC faultfinding|25.11.2024|Technical|Teknor|Classroom|6|4|5|16,500
    Shift leading|13.01.2025|Leadership|Ledbro|Classroom|9|8|2|7,300
    Fire team|03.02.2025|Safety|Nordsikker|Classroom|18|17|2|6,900
    Rigging|24.02.2025|Technical|Klatrum|On site|12|10|3|8,100
    Permit to work|10.03.2025|Safety|Teknor|Online|35|31|0.5|600
    Budget holding|31.03.2025|Leadership|Ledbro|Online|11|11|1|1,800
    Flange management|28.04.2025|Technical|Teknor|On site|7|5|2|6,200
  labels: |
    Topic => Subject area|Theme|Category ; Language|Level
    Provider => Training company|Run by|Supplier ; Sponsor|Venue
    Attendees => Delegates|Participants|Trainees|Headcount ; Places offered|Instructors|No-shows
    Passed => Certified|Successful|Qualified|Passes ; Waitlisted|Feedback forms|Withdrew
    Length (days) => Duration (days)|Course days|Runs for (days) ; Valid for (years)|Travel (days)
    Fee per head (NOK) => Price per person (NOK)|Delegate rate (NOK)|Cost each (NOK) ; Travel per head (NOK)|Room hire (NOK)
    Sea survival => Offshore survival|BOSIET|Survival at sea|Liferaft and immersion ; First aid|Sea fastening
    Working at height => Fall protection|Height safety|Harness and fall arrest ; Confined spaces|Working with chemicals
    Hydraulics basics => Intro to fluid power|Hydraulics 101|Fundamentals of hydraulics ; Welding basics|Corrosion control
    PLC faultfinding => Controller troubleshooting|PLC diagnostics|Automation fault tracing ; Diesel faultfinding|Radio operator
    Shift leading => Crew supervision|Team leader skills|Running a shift ; Shift work and sleep|Contract law
    Fire team => Firefighting|Fire response crew|Emergency fire squad ; Helideck team|Oil spill response
    Rigging => Slinging and lifting|Rigger course|Lifting gear ; Scaffolding|Manual handling
    Safety => HSE|Health and safety|Safe working ; Commercial|Languages
    Technical => Engineering|Trade skills|Tech ; Ethics|Wellbeing
    On site => At our premises|In-house|On location ; Simulator centre|Self-study book
    Online => E-learning|Virtual|Remote|Web-based ; Residential|Mentoring
  questions: |
    How many people went on the fire team course? => cell("Fire team", "Attendees")
    + how many failed => cell("Fire team", "Attendees") - cell("Fire team", "Passed")
    What did rigging cost us altogether? => cell("Rigging", "Attendees") * cell("Rigging", "Fee per head (NOK)")
    average exam mark for gas testing => none
    total paid to Teknor => sum(where(column("Attendees") * column("Fee per head (NOK)"), "Teknor"))
    + in 2025 => sum(where(column("Attendees") * column("Fee per head (NOK)"), "Teknor", q("2025")))
    + and to Ledbro => sum(where(column("Attendees") * column("Fee per head (NOK)"), "Ledbro", q("2025")))
    Pass rate across technical courses => sum(where(column("Passed"), "Technical")) / sum(where(column("Attendees"), "Technical")) ; percent
    + safety => sum(where(column("Passed"), "Safety")) / sum(where(column("Attendees"), "Safety")) ; percent
    How many sat first aid? => none
    How long does PLC faultfinding last? => cell("PLC faultfinding", "Length (days)")
    person-days spent in training => sum(column("Attendees") * column("Length (days)"))
    Next time we send 20 on sea survival. Cost? => cell("Sea survival", "Fee per head (NOK)") * q("20")
    Who teaches working at height? => cell("Working at height", "Provider")
    Which subject area drew the most participants? => argmax(sum_by(column("Attendees"), "Topic"))
    when does the rigging certificate expire => none
    courses where somebody didn't qualify => labels(column("Passed") < column("Attendees"))
    Nordsikker offer a 12% rebate on everything we booked. How much comes back? => sum(where(column("Attendees") * column("Fee per head (NOK)"), "Nordsikker")) * q("12%")
    median price of a place => median(column("Fee per head (NOK)"))
    How many online courses did we run? => count(where(rows(), "Online"))
    + how many people took them => sum(where(column("Attendees"), "Online"))
    travel costs for the classroom courses => none
    What's the cheapest safety course per person? => argmin(where(column("Fee per head (NOK)"), "Safety"))
    If 2 more had got through hydraulics basics, what would its pass rate be? => (cell("Hydraulics basics", "Passed") + q("2")) / cell("Hydraulics basics", "Attendees") ; percent
    Delegates on on-site safety training during 2024 => sum(where(column("Attendees"), "On site", "Safety", q("2024")))
    Lowest success rate was on which course? => argmin(column("Passed") / column("Attendees"))
    How many trainees did we have in 2023? => none
    Take PLC faultfinding out. What's the training bill? => sum(column("Attendees") * column("Fee per head (NOK)")) - cell("PLC faultfinding", "Attendees") * cell("PLC faultfinding", "Fee per head (NOK)")
    Is a seat on shift leading dearer than one on rigging? => cell("Shift leading", "Fee per head (NOK)") > cell("Rigging", "Fee per head (NOK)")
    number of courses by provider => items(count_by(rows(), "Provider"))
    Mean class size between January and March => mean(where(column("Attendees"), between(q("January"), q("March"))))
- owner: Dunmarra Shire Fleet Services
  table: |
    Fuel card statement
    Docket|Date|Vehicle|Driver|Station|Litres|Price per litre|Km since last fill
    D4410|02/05/2025|Tipper|Maguire|Northgate|182|1.92|520
    D4411|06/05/2025|Ute|Singh|Riverside|64|1.88|690
    D4412|13/05/2025|Sweeper|Papadakis|Northgate|110|1.95|240
    D4413|21/05/2025|Tipper|Singh|Highway|175|2.06|505
    D4414|28/05/2025|Minibus|Maguire|Riverside|72|1.86|580
    D4415|04/06/2025|Ute|Papadakis|Highway|59|2.09|615
    D4416|11/06/2025|Sweeper|Papadakis|Northgate|118|1.97|255
    D4417|17/06/2025|Tipper|Maguire|Northgate|190|1.94|560
    D4418|25/06/2025|Minibus|Singh|Riverside|68|1.90|545
    D4419|03/07/2025|Ute|Singh|Riverside|66|1.84|720
    D4420|15/07/2025|Tipper|Maguire|Highway|168|2.02|470
    D4421|22/07/2025|Sweeper|Singh|Northgate|104|1.91|228
    D4422|30/07/2025|Minibus|Papadakis|Highway|75|2.04|596
  labels: |
    Date => Filled on|Transaction date|Day
    Vehicle => Plant|Fleet unit|Asset
    Driver => Cardholder|Operator|Filled by ; Approver|Attendant
    Station => Servo|Fuel outlet|Site|Forecourt ; Home depot|Route
    Litres => Volume (L)|Fuel qty|L pumped ; Tank size|AdBlue litres|Engine hours
    Price per litre => Pump price|$/L|Unit rate|Fuel price ; Rebate per litre|Card fee|Excise per litre
    Km since last fill => Distance between fills (km)|Trip km|Km on this tank ; Odometer|Km to next service
    Tipper => Dump truck|Tip truck|Gravel truck ; Grader|Water cart
    Ute => Pickup|Utility|Pick-up truck ; Sedan|Tractor
    Sweeper => Street cleaner|Road broom|Sweeping truck ; Garbage truck|Mower
    Minibus => Community bus|Passenger van|Shuttle ; Mini excavator|Mobile library
  questions: |
    how much fuel did the tipper burn => sum(where(column("Litres"), "Tipper"))
    + what did that cost => sum(where(column("Litres") * column("Price per litre"), "Tipper"))
    + only Maguire's fills => sum(where(column("Litres") * column("Price per litre"), "Tipper", "Maguire"))
    What's the odometer reading on the ute? => none
    Total fuel bill for June? => sum(where(column("Litres") * column("Price per litre"), q("June")))
    + April? => none
    Which servo is cheapest on average? => argmin(mean_by(column("Price per litre"), "Station"))
    Sweeper's consumption in litres per 100 km => sum(where(column("Litres"), "Sweeper")) / sum(where(column("Km since last fill"), "Sweeper")) * 100
    How many times did Singh fill up? => count(where(rows(), "Singh"))
    + at Riverside => count(where(rows(), "Singh", "Riverside"))
    If we'd bought every litre at $1.85, what would we have paid? => sum(column("Litres")) * q("$1.85")
    How far did the minibus travel? => sum(where(column("Km since last fill"), "Minibus"))
    litres put in the grader => none
    amount on docket D4417 => cell("D4417", "Litres") * cell("D4417", "Price per litre")
    Who made the biggest single fill? => cells("Driver", top(column("Litres"), 1))
    A discount of $0.04 a litre at Northgate saves us what? => sum(where(column("Litres"), "Northgate")) * q("$0.04")
    Highway's share of the volume => sum(where(column("Litres"), "Highway")) / sum(column("Litres")) ; percent
    median pump price => median(column("Price per litre"))
    Servicing costs for the sweeper in May => none
    Dockets where we paid more than $2 a litre => labels(column("Price per litre") > q("$2"))
    distance covered, by driver => items(sum_by(column("Km since last fill"), "Driver"))
    Diesel is tipped to go up 11%. Redo the whole bill. => sum(column("Litres") * column("Price per litre")) * (1 + q("11%"))
    Did Papadakis ever take the tipper? => any(where(rows(), "Papadakis", "Tipper"))
    In which month did we buy the least fuel? => argmin(sum_by(column("Litres"), monthly("Date")))
    km per litre on D4419 => cell("D4419", "Km since last fill") / cell("D4419", "Litres")
    How many hours did the sweeper run in June? => none
    If the minibus went electric, how many litres would the rest of the fleet have needed? => sum(where(column("Litres"), not "Minibus"))
    How many different vehicles has Singh driven? => distinct(where(rows(), "Singh"), "Vehicle")
    gap between the highest and lowest price we paid => max(column("Price per litre")) - min(column("Price per litre"))
    Litres for the ute and minibus after May => sum(where(column("Litres"), "Ute" or "Minibus", after(q("May"))))
    Where was D4415 bought? => cell("D4415", "Station")
- owner: Larkspur Dental Studio
  table: |
    Visit|Date|Dentist|Treatment|Payer|Chair time (min)|Fee ($)|Lab bill ($)|Patient age
    V210|Feb 3, 2025|Dr Amari|Crown|Insurance|90|1,250|310|58
    V211|Feb 6, 2025|Dr Boyle|Filling|Self-pay|35|210|0|27
    V212|Feb 12, 2025|Dr Cheung|Root canal|Insurance|105|1,080|0|44
    V213|Feb 20, 2025|Dr Amari|Extraction|Medicaid|30|160|0|71
    V214|Feb 26, 2025|Dr Boyle|Crown|Self-pay|80|1,340|335|63
    V215|Mar 4, 2025|Dr Cheung|Filling|Medicaid|40|130|0|12
    V216|Mar 11, 2025|Dr Amari|Denture|Insurance|60|1,900|640|76
    V217|Mar 17, 2025|Dr Boyle|Filling|Insurance|45|240|0|35
    V218|Mar 25, 2025|Dr Cheung|Crown|Insurance|95|1,220|295|49
    V219|Apr 1, 2025|Dr Amari|Root canal|Self-pay|120|1,160|0|39
    V220|Apr 9, 2025|Dr Boyle|Extraction|Self-pay|25|275|0|19
    V221|Apr 15, 2025|Dr Cheung|Denture|Medicaid|70|1,150|590|82
    V222|Apr 23, 2025|Dr Amari|Filling|Insurance|30|225|0|16
    V223|Apr 29, 2025|Dr Amari|Crown|Insurance|85|1,280|320|54
  labels: |
    Dentist => Provider|Doctor|Treated by ; Hygienist|Assistant
    Treatment => Procedure|Service|Work done ; Room|Referral source
    Chair time (min) => Appointment length (min)|Minutes in chair|Duration (min) ; Wait time (min)|Sterilization (min)
    Fee ($) => Charge ($)|Billed ($)|Price ($) ; Write-off ($)|Supplies ($)|Late fee ($)
    Lab bill ($) => Laboratory cost ($)|Technician's charge ($)|Outside lab ($) ; Pharmacy bill ($)|Copay ($)|X-rays ($)
    Patient age => Age|Years old|Age at visit ; Patient visits|Tooth no.|Years with practice
    Crown => Cap|Porcelain cap|Full-coverage crown ; Implant|Veneer
    Filling => Cavity repair|Composite|Restoration ; Whitening|Cleaning
    Root canal => Endo|RCT|Endodontic therapy ; Root planing|Braces
    Extraction => Tooth removal|Tooth pulled|Exodontia ; Sealant|Night guard
    Insurance => Dental plan|Private insurer|PPO ; Charity care|Workers' comp
    Self-pay => Out of pocket|Cash patient|Private pay ; Employer|Veterans Affairs
    Medicaid => State Medicaid|Title XIX|Medical Assistance ; Medicare|Tricare
  questions: |
    How much did Dr Amari produce in fees? => sum(where(column("Fee ($)"), "Dr Amari"))
    + net of lab work => sum(where(column("Fee ($)"), "Dr Amari")) - sum(where(column("Lab bill ($)"), "Dr Amari"))
    How long does a crown usually take, on average? => mean(where(column("Chair time (min)"), "Crown"))
    + and a filling => mean(where(column("Chair time (min)"), "Filling"))
    + an implant => none
    how old was the patient at V216 => cell("V216", "Patient age")
    How many teeth-pulling appointments did we have? => count(where(rows(), "Extraction"))
    What was the copay on V212? => none
    What did we charge insurers in March? => sum(where(column("Fee ($)"), "Insurance", q("March")))
    + all months => sum(where(column("Fee ($)"), "Insurance"))
    The lab is raising prices 8%. What would its total be? => sum(column("Lab bill ($)")) * (1 + q("8%"))
    visits by patients under 18 => count(column("Patient age") < q("18"))
    Which procedure brings in the most? => argmax(sum_by(column("Fee ($)"), "Treatment"))
    How long did V219 sit in the waiting room? => none
    Dr Cheung's billing per minute in the chair => sum(where(column("Fee ($)"), "Dr Cheung")) / sum(where(column("Chair time (min)"), "Dr Cheung"))
    Median age of the people we treated => median(column("Patient age"))
    If every crown were billed at $1,400, what would crowns bring in? => count(where(rows(), "Crown")) * q("$1,400")
    % of revenue paid out of pocket => sum(where(column("Fee ($)"), "Self-pay")) / sum(column("Fee ($)")) ; percent
    Who did the longest appointment? => cells("Dentist", top(column("Chair time (min)"), 1))
    + what was it for => cells("Treatment", top(column("Chair time (min)"), 1))
    x-rays taken in April => none
    Medicaid denies V221. What's April's revenue then? => sum(where(column("Fee ($)"), q("April"))) - cell("V221", "Fee ($)")
    Fees from patients over 65 => sum(where(column("Fee ($)"), column("Patient age") > q("65")))
    Show how many cases each dentist saw. => items(count_by(rows(), "Dentist"))
    Dr Osman's fillings, how many => none
    What did we keep on V214 after paying the lab? => cell("V214", "Fee ($)") - cell("V214", "Lab bill ($)")
    Did Dr Boyle see any Medicaid patients? => any(where(rows(), "Dr Boyle", "Medicaid"))
    Trim 10 minutes off each root canal, and how many minutes do they take in total? => sum(where(column("Chair time (min)"), "Root canal")) - count(where(rows(), "Root canal")) * q("10")
    top 4 visits by price => items(top(column("Fee ($)"), q("4")))
    lab spend on Dr Amari's insured crowns => sum(where(column("Lab bill ($)"), "Dr Amari", "Insurance", "Crown"))
    Was April a better month for income than February? => sum(where(column("Fee ($)"), q("April"))) > sum(where(column("Fee ($)"), q("February")))
- owner: Tessellate Games Talent Team
  table: |
    Roles filled this year

    Role|Filled on|Department|Source|Recruiter|Applicants|Interviews|Days to fill|Salary (€)|Agency fee (€)
    Gameplay programmer|2025-01-20|Engineering|Agency|Sanne|46|7|58|68,000|13,600
    Concept artist|2025-02-03|Art|Job board|Tomas|312|9|41|47,000|0
    QA tester|2025-02-17|Production|Job board|Sanne|188|6|22|33,000|0
    Build engineer|2025-03-10|Engineering|Referral|Tomas|19|3|27|64,000|0
    Producer|2025-03-24|Production|Agency|Yusuf|54|8|73|72,000|15,840
    Animator|2025-04-14|Art|Referral|Sanne|97|5|35|51,000|0
    Graphics lead|2025-05-05|Engineering|Agency|Yusuf|23|6|104|95,000|21,850
    Community manager|2025-05-26|Marketing|Job board|Tomas|241|10|38|42,000|0
    UI designer|2025-06-16|Art|Agency|Yusuf|78|4|49|56,000|10,080
    Data analyst|2025-07-07|Marketing|Referral|Sanne|133|7|31|54,000|0
    Server developer|2025-08-11|Engineering|Job board|Tomas|85|11|66|70,000|0
    Localisation coordinator|2025-09-01|Production|Job board|Yusuf|109|5|29|39,000|0
  labels: |
    Department => Team|Discipline|Function ; Studio|Seniority
    Source => Channel|Found via|Hiring route ; Contract type|Work pattern
    Recruiter => Talent partner|TA lead|Handled by ; Hiring manager|Onboarding buddy
    Applicants => Candidates|CVs received|Applications ; Ad views|Offers|Tests sent
    Interviews => Candidates met|Interviewed|Interviews held ; Reference checks|Offers declined
    Days to fill => Time to hire (days)|Days open|Vacancy length (days) ; Days' notice|Probation days
    Salary (€) => Annual pay (€)|Base (€)|Starting wage (€) ; Signing bonus (€)|Relocation (€)
    Agency fee (€) => Placement charge (€)|Headhunter cost (€)|Finder's commission (€) ; Visa fee (€)|Advertising (€)|Equipment (€)
    Concept artist => Visual development artist|Concept illustrator|Vis dev ; Technical artist|Composer
    QA tester => Quality analyst|Game tester|Test engineer ; Sound designer|Player support agent
    Producer => Project manager|Game producer|Delivery lead ; Narrative writer|Accountant
    Animator => Animation artist|Character animator|3D animation ; Level designer|Voice director
    Graphics lead => Head of rendering|Lead graphics programmer|Rendering lead ; Audio lead|Office manager
    UI designer => Interface artist|UI/UX|User interface designer ; Combat designer|Legal counsel
    Data analyst => Analytics specialist|BI analyst|Insights analyst ; Data protection officer|IT technician
    Engineering => Programming|Tech|Software development ; Finance|Audio
    Art => Visuals|Art team|Creative art ; Legal|People
    Agency => Headhunter|Search firm|External recruiter ; Careers fair|Internal move
    Job board => Online advert|Jobs site|Listings site ; University|Rehire
    Referral => Staff recommendation|Word of mouth|Employee intro ; Game jam|Internship
  questions: |
    How many people applied to be concept artist? => cell("Concept artist", "Applicants")
    + how many did we meet => cell("Concept artist", "Interviews")
    How long does it take us to hire in Engineering, on average? => mean(where(column("Days to fill"), "Engineering"))
    + when we use an agency => mean(where(column("Days to fill"), "Engineering", "Agency"))
    + and for all departments => mean(where(column("Days to fill"), "Agency"))
    How many offers were declined? => none
    what have headhunters cost us => sum(column("Agency fee (€)"))
    What does the new producer earn? => cell("Producer", "Salary (€)")
    + and the signing bonus? => none
    fee as % of pay for the graphics lead => cell("Graphics lead", "Agency fee (€)") / cell("Graphics lead", "Salary (€)") ; percent
    Hires made in Q2 => count(where(rows(), q("Q2")))
    If agencies took a flat 15% of salary, what would we have paid them? => sum(where(column("Salary (€)"), "Agency")) * q("15%")
    Which channel fills jobs fastest on average? => argmin(mean_by(column("Days to fill"), "Source"))
    Salary for the sound designer => none
    median starting pay => median(column("Salary (€)"))
    We pay €2,000 for each successful referral. Total payout? => count(where(rows(), "Referral")) * q("€2,000")
    Vacancies that stayed open beyond 60 days => labels(column("Days to fill") > q("60"))
    annual payroll added, per department => items(sum_by(column("Salary (€)"), "Department"))
    How many of the applicants were women? => none
    Who on the team screened the most CVs? => argmax(sum_by(column("Applicants"), "Recruiter"))
    Applications per interview overall => sum(column("Applicants")) / sum(column("Interviews"))
    Add 22% employer charges to the Art salaries. => sum(where(column("Salary (€)"), "Art")) * (1 + q("22%"))
    second hardest role to fill, by time taken => arglarge(column("Days to fill"), q("second"))
    How did we find the animator? => cell("Animator", "Source")
    What percentage of hires came off job boards? => count(where(rows(), "Job board")) / count(rows()) ; percent
    Days to fill for Finance roles => none
    The data analyst countered at €58,500. How much above the agreed pay is that? => q("€58,500") - cell("Data analyst", "Salary (€)")
    interviews Tomas held for job board roles before July => sum(where(column("Interviews"), "Tomas", "Job board", before(q("July"))))
    monthly pay of the QA tester => cell("QA tester", "Salary (€)") / 12
    Did Sanne hire anyone above €70,000? => any(where(column("Salary (€)"), "Sanne") > q("€70,000"))
    first-year cost of the UI designer including the fee => cell("UI designer", "Salary (€)") + cell("UI designer", "Agency fee (€)")
- owner: Anadolu Carton Mills Maintenance
  table: |
    WO|Raised|Machine|Type|Fitter|Downtime h|Labour h|Parts TRY
    W-61|04.06.2025|Corrugator|Breakdown|Emre|5.5|9|18,400
    W-62|10.06.2025|Die cutter|Planned|Selin|2|4|3,200
    W-63|18.06.2025|Boiler|Inspection|Kaan|0|3|0
    W-64|26.06.2025|Printer|Breakdown|Selin|3|3.5|7,650
    W-65|02.07.2025|Corrugator|Planned|Kaan|8|22|41,000
    W-66|09.07.2025|Die cutter|Breakdown|Emre|11|14|26,900
    W-67|17.07.2025|Printer|Planned|Selin|1.5|2|1,480
    W-68|28.07.2025|Boiler|Breakdown|Kaan|14|19|52,300
    W-69|05.08.2025|Corrugator|Breakdown|Emre|2.5|4.5|5,100
    W-70|12.08.2025|Die cutter|Inspection|Kaan|0.5|1|0
    W-71|19.08.2025|Printer|Breakdown|Emre|6|7|12,750
    W-72|25.08.2025|Corrugator|Breakdown|Selin|4|6|9,300
    W-73|03.09.2025|Boiler|Planned|Kaan|7|16|22,000
    W-74|16.09.2025|Die cutter|Planned|Selin|2.5|5|4,450
  labels: |
    Raised => Opened|Date logged|Reported
    Machine => Equipment|Asset|Plant item
    Fitter => Mechanic|Technician|Repaired by ; Operator|Shift manager
    Downtime h => Stoppage hours|Hours out of action|Lost production h ; Meter h|Parts wait days
    Labour h => Man-hours|Wrench time h|Hours worked ; Response h|Hours since last service
    Parts TRY => Spares TRY|Materials cost TRY|Components TRY ; Wages TRY|Scrap board TRY|Outside service TRY
    Corrugator => Corrugating line|Fluting machine|Board machine ; Baler|Folder gluer
    Die cutter => Cutting press|Die-cutting machine|Flatbed cutter ; Stitcher|Strapper
    Printer => Flexo|Printing press|Print unit ; Laminator|Starch mixer
    Breakdown => Unplanned|Failure|Emergency|Reactive ; Improvement|Relocation
    Planned => Preventive|Scheduled|PPM ; Commissioning|Warranty recall
  questions: |
    How long was the corrugator stopped in total? => sum(where(column("Downtime h"), "Corrugator"))
    + breakdowns only => sum(where(column("Downtime h"), "Corrugator", "Breakdown"))
    + and only in August => sum(where(column("Downtime h"), "Corrugator", "Breakdown", q("August")))
    How many sheets of output did we lose on W-66? => none
    spares spend in July => sum(where(column("Parts TRY"), q("July")))
    Which machine fails most often? => argmax(count_by(where(rows(), "Breakdown"), "Machine"))
    + how many times => max(count_by(where(rows(), "Breakdown"), "Machine"))
    How many hours did Selin work on these jobs? => sum(where(column("Labour h"), "Selin"))
    + Kaan => sum(where(column("Labour h"), "Kaan"))
    Full cost of W-68 with labour at 650 lira an hour => cell("W-68", "Parts TRY") + cell("W-68", "Labour h") * q("650")
    downtime on the gluer => none
    mean outage per breakdown => mean(where(column("Downtime h"), "Breakdown"))
    What share of wrench time is planned work? => sum(where(column("Labour h"), "Planned")) / sum(column("Labour h")) ; percent
    who fixed W-71 => cell("W-71", "Fitter")
    + what caused it => none
    Had the boiler not failed in W-68, what would total downtime be? => sum(column("Downtime h")) - cell("W-68", "Downtime h")
    Jobs that needed no spares => labels(column("Parts TRY") <= 0)
    Median man-hours per job => median(column("Labour h"))
    Imported parts will be 30% dearer. What would the die cutter's parts have cost? => sum(where(column("Parts TRY"), "Die cutter")) * (1 + q("30%"))
    Contractor charges for the boiler => none
    Stoppage hours by month => items(sum_by(column("Downtime h"), monthly("Raised")))
    Which was the third most expensive job for components? => arglarge(column("Parts TRY"), q("third"))
    Does the printer lose more hours than the die cutter? => sum(where(column("Downtime h"), "Printer")) > sum(where(column("Downtime h"), "Die cutter"))
    how many of Emre's jobs stopped the line for more than 5 hours => count(where(rows(), "Emre", column("Downtime h") > q("5")))
    How many breakdowns did we have in May? => none
    If breakdown stoppages were halved, how many hours would we gain? => sum(where(column("Downtime h"), "Breakdown")) / 2
    Change in parts spend from July to August => sum(where(column("Parts TRY"), q("August"))) - sum(where(column("Parts TRY"), q("July")))
    date of W-65 => cell("W-65", "Raised")
    On how many separate machines has Kaan worked? => distinct(where(rows(), "Kaan"), "Machine")
    parts for everything other than breakdowns => sum(where(column("Parts TRY"), not "Breakdown"))
- owner: Saltmarsh Academy Trust Catering
  table: |
    Food deliveries, autumn term

    Note no|Delivered|School|Wholesaler|Product|Kg|£ per kg|Kg rejected
    N11|08 Sep 2025|Heron Primary|Fenfarm|Potatoes|150|0.72|6
    N12|11 Sep 2025|Curlew High|Brackley|Chicken|85|5.40|0
    N13|18 Sep 2025|Tern Juniors|Fenfarm|Apples|40|1.65|3
    N14|25 Sep 2025|Curlew High|Fenfarm|Potatoes|320|0.68|15
    N15|02 Oct 2025|Heron Primary|Dairygold Vale|Cheese|22|6.90|0
    N16|09 Oct 2025|Tern Juniors|Brackley|Chicken|36|5.65|4
    N17|16 Oct 2025|Curlew High|Dairygold Vale|Cheese|48|6.55|0
    N18|23 Oct 2025|Curlew High|Fenfarm|Apples|95|1.52|11
    N19|06 Nov 2025|Heron Primary|Brackley|Chicken|42|5.80|0
    N20|13 Nov 2025|Tern Juniors|Brackley|Potatoes|130|0.81|2
    N21|20 Nov 2025|Curlew High|Brackley|Chicken|90|5.50|7
    N22|04 Dec 2025|Heron Primary|Fenfarm|Apples|55|1.70|5
    N23|11 Dec 2025|Tern Juniors|Dairygold Vale|Cheese|18|7.10|0
  labels: |
    School => Site|Academy|Delivered to
    Wholesaler => Supplier|Vendor|Distributor ; Haulier|Signed for by
    Product => Item|Food|Goods
    Kg => Weight delivered (kg)|Quantity (kg)|Kilos ; Portions|Crates|Temp °C
    £ per kg => Kilo price £|Unit cost £/kg|Rate (£/kg) ; £ delivery|£ per portion|Rebate £
    Kg rejected => Refused kg|Sent back (kg)|Not accepted (kg) ; Kg in stock|Plate waste kg|Packaging kg
    Potatoes => Spuds|Tatties|Maris Piper ; Carrots|Rice
    Chicken => Poultry|Chicken meat|Fresh chicken ; Beef mince|Fish
    Apples => Eating apples|Braeburns|Dessert apples ; Bananas|Pears
    Cheese => Cheddar|Grated cheese|Hard cheese ; Butter|Yoghurt
  questions: |
    How much chicken did we buy? => sum(where(column("Kg"), "Chicken"))
    + in pounds sterling => sum(where(column("Kg") * column("£ per kg"), "Chicken"))
    + just for Curlew High => sum(where(column("Kg") * column("£ per kg"), "Chicken", "Curlew High"))
    how many meals did Heron Primary serve in October => none
    What weight did we send back to Fenfarm? => sum(where(column("Kg rejected"), "Fenfarm"))
    + what credit is that worth => sum(where(column("Kg rejected") * column("£ per kg"), "Fenfarm"))
    price of cheese on N17 => cell("N17", "£ per kg")
    kilos of rice for Tern Juniors => none
    Which school runs up the largest food bill? => argmax(sum_by(column("Kg") * column("£ per kg"), "School"))
    If potatoes were fixed at £0.65 a kilo, what would they have cost this term? => sum(where(column("Kg"), "Potatoes")) * q("£0.65")
    Rejection rate on apples => sum(where(column("Kg rejected"), "Apples")) / sum(where(column("Kg"), "Apples")) ; percent
    how many drops did Brackley make in November => count(where(rows(), "Brackley", q("November")))
    + over the whole term => count(where(rows(), "Brackley"))
    usable kilos on N14 => cell("N14", "Kg") - cell("N14", "Kg rejected")
    What was the delivery charge on N19? => none
    Pupil numbers at Curlew High are rising, so allow 14% more weight. How many kilos? => sum(where(column("Kg"), "Curlew High")) * (1 + q("14%"))
    median weight of a delivery => median(column("Kg"))
    Who gives us the lower average potato price? => argmin(mean_by(where(column("£ per kg"), "Potatoes"), "Wholesaler"))
    What did October's food cost? => sum(where(column("Kg") * column("£ per kg"), q("October")))
    + and January's => none
    Which notes had more than 5 kg refused? => labels(column("Kg rejected") > q("5"))
    Stop buying cheese and the term's spend is what? => sum(where(column("Kg") * column("£ per kg"), not "Cheese"))
    weight received of each foodstuff => items(sum_by(column("Kg"), "Product"))
    Have we ever paid above £7 a kilo? => any(column("£ per kg") > q("£7"))
    Brackley's percentage of our spend => sum(where(column("Kg") * column("£ per kg"), "Brackley")) / sum(column("Kg") * column("£ per kg")) ; percent
    How much potato was thrown away from plates? => none
    N21 should have been 75 kg. What should the invoice say? => q("75") * cell("N21", "£ per kg")
    Fenfarm apples to Heron Primary, how many kilos => sum(where(column("Kg"), "Fenfarm", "Apples", "Heron Primary"))
    Which delivery was worth the most? => argmax(column("Kg") * column("£ per kg"))
    where did N16 go => cell("N16", "School")
- owner: St Orrin's Urgent Care
  implied: ["Year"]
  table: |
    Activity by month, 2024

    Month|Attendances|Admitted|Left without being seen|Median wait (min)|X-rays|Locum cost ($)
    January|2,140|193|86|64|512|41,200
    February|1,980|171|70|58|468|36,500
    March|1,905|152|55|49|471|28,900
    April|1,760|134|38|41|455|19,400
    May|1,820|128|41|43|502|21,000
    June|1,890|125|47|46|548|24,700
    July|2,010|137|66|55|590|38,300
    August|1,950|131|59|52|571|35,100
    September|1,780|129|36|39|480|17,800
    October|1,870|148|44|45|476|22,600
    November|2,060|177|72|60|495|33,900
    December|2,335|215|109|78|532|49,600
    Year|23,500|1,840|723||6,100|369,000
  labels: |
    Attendances => Visits|Patients presenting|Presentations|Footfall ; Phone consultations|Prescriptions|Ambulance calls
    Admitted => Hospitalised|Kept in|Inpatient admissions ; Referred to GP|Reattended|Deaths
    Left without being seen => LWBS|Walkouts|Did not wait|Left before assessment ; Seen within an hour|Complaints|Turned away
    Median wait (min) => Typical time to be seen (min)|Door-to-doctor (min)|Midpoint waiting time (min) ; Median consultation (min)|Ambulance handover (min)
    X-rays => Radiographs|Plain films|XR exams ; Blood tests|ECGs|Ultrasounds
    Locum cost ($) => Temporary doctors ($)|Agency physician spend ($)|Cover doctor fees ($) ; Drug cost ($)|Nurse overtime ($)|Interpreters ($)
    Year => All months
  questions: |
    How many patients came through the door in July? => cell("July", "Attendances")
    + how many gave up and went home => cell("July", "Left without being seen")
    + as a rate => cell("July", "Left without being seen") / cell("July", "Attendances") ; percent
    What did stand-in doctors cost for the year? => cell("Year", "Locum cost ($)"), sum(column("Locum cost ($)"))
    CT scans in March => none
    When did people wait longest? => argmax(column("Median wait (min)"))
    + how long => max(column("Median wait (min)"))
    admissions in the fourth quarter => sum(where(column("Admitted"), q("fourth quarter")))
    + first quarter => sum(where(column("Admitted"), q("first quarter")))
    How many arrived by ambulance in December? => none
    If demand grows 6% next year, how many visits should we plan for? => cell("Year", "Attendances") * (1 + q("6%"))
    What proportion of the year's patients were kept in? => cell("Year", "Admitted") / cell("Year", "Attendances") ; percent
    months with a wait under 45 minutes => labels(column("Median wait (min)") < q("45"))
    Radiographs from June to August => sum(where(column("X-rays"), between(q("June"), q("August"))))
    Attendances in December 2023 => none
    A salaried doctor at $210,000 would replace all the locums. Saving? => cell("Year", "Locum cost ($)") - q("$210,000")
    avg monthly footfall => mean(column("Attendances"))
    By how many minutes did the wait improve from January to April? => cell("January", "Median wait (min)") - cell("April", "Median wait (min)")
    three cheapest months for locums => labels(bottom(column("Locum cost ($)"), q("three")))
    nursing cost in November => none
    At $85 an image, what were May's x-rays worth? => cell("May", "X-rays") * q("$85")
    Locum dollars per patient in February => cell("February", "Locum cost ($)") / cell("February", "Attendances")
    Was the second half busier than the first half? => sum(where(column("Attendances"), q("second half"))) > sum(where(column("Attendances"), q("first half")))
    In how many months did we top 2,000 patients? => count(column("Attendances") > q("2,000"))
    Had December's walkouts been only 50, what would the annual figure be? => cell("Year", "Left without being seen") - cell("December", "Left without being seen") + q("50")
    What was the longest any one patient waited in January? => none
    Percent rise in visits, November to December => (cell("December", "Attendances") - cell("November", "Attendances")) / cell("November", "Attendances") ; percent
    Which month had the highest admission rate? => argmax(column("Admitted") / column("Attendances"))
    median of the monthly x-ray counts => median(column("X-rays"))
    How many were hospitalised in September and October combined? => cell("September", "Admitted") + cell("October", "Admitted")
- owner: Greyling Leisure Centres
  implied: ["Total electricity", "Total gas", "H1"]
  table: |
    Energy use by site, 2025 (MWh)

    Site|Jan|Feb|Mar|Apr|May|Jun|H1
    Electricity
    Lido|31|29|33|38|44|49|224
    Ice rink|96|90|101|108|121|134|650
    Tennis dome|24|22|19|15|12|11|103
    Town baths|52|48|51|49|50|53|303
    Total electricity|203|189|204|210|227|247|1,280
    Gas
    Lido|64|60|58|71|55|40|348
    Ice rink|28|26|21|15|9|6|105
    Tennis dome|41|37|27|14|5|2|126
    Town baths|148|139|126|104|83|70|670
    Total gas|281|262|232|204|152|118|1,249
  labels: |
    Lido => Outdoor pool|Open-air swimming|Open-air pool ; Golf range|Athletics track
    Ice rink => Skating arena|Ice arena|Skating centre ; Bowling alley|Climbing wall
    Tennis dome => Indoor courts|Tennis bubble|Covered tennis centre ; Squash club|Football dome
    Town baths => Municipal pool|Public swimming baths|Town pool ; Town hall|Velodrome
    Total electricity => Total power|All electric|Electricity, all sites
    Total gas => All natural gas|Gas, all sites|Total mains gas
  questions: |
    How much power did the ice rink draw in May? => cell("Electricity > Ice rink", "May")
    + and gas => cell("Gas > Ice rink", "May")
    + for the half year => cell("Gas > Ice rink", "H1")
    water used at the lido in June => none
    Which site burned the most gas in January? => argmax(column("Jan", "Gas > Lido"))
    Town baths, both fuels, H1 => cell("Electricity > Town baths", "H1") + cell("Gas > Town baths", "H1")
    At £240 per MWh what did March's electricity cost? => cell("Total electricity", "Mar") * q("£240")
    + June's => cell("Total electricity", "Jun") * q("£240")
    Gas at the town baths in July => none
    the rink's share of all electricity over the six months => cell("Electricity > Ice rink", "H1") / cell("Total electricity", "H1") ; percent
    By how much did total gas drop between January and June? => cell("Total gas", "Jan") - cell("Total gas", "Jun")
    + in percent => (cell("Total gas", "Jan") - cell("Total gas", "Jun")) / cell("Total gas", "Jan") ; percent
    A pool cover would save 18% of the lido's gas. MWh saved in H1? => cell("Gas > Lido", "H1") * q("18%")
    When did the lido's gas peak? => argmax(row("Gas > Lido"))
    electricity at the athletics track in Feb => none
    average monthly electric for the tennis dome => mean(row("Electricity > Tennis dome"))
    Q1 gas across the estate => sum(where(row("Total gas"), q("Q1")))
    + Q2 => sum(where(row("Total gas"), q("Q2")))
    If we'd closed the ice rink for June, what would that month's electricity total be? => cell("Total electricity", "Jun") - cell("Electricity > Ice rink", "Jun")
    Did we use more electricity than gas in April? => cell("Total electricity", "Apr") > cell("Total gas", "Apr")
    How much did the solar panels generate in May? => none
    Months when the baths needed over 120 MWh of gas => labels(row("Gas > Town baths") > q("120"))
    all energy consumed in February => cell("Total electricity", "Feb") + cell("Total gas", "Feb")
    Lightest electricity user over the half => argmin(column("H1", "Electricity > Lido"))
    If the rest of the year repeats H1, what's annual gas? => cell("Total gas", "H1") * 2
    What was the gas bill in pounds for January? => none
    June electricity, site by site => items(column("Jun", "Electricity > Lido"))
    median month for the rink's electricity, in MWh => median(row("Electricity > Ice rink"))
    A heat pump adds 25 MWh to the baths' March electricity. New figure? => cell("Electricity > Town baths", "Mar") + q("25")
    how many times more gas than the dome did the baths use in H1 => cell("Gas > Town baths", "H1") / cell("Gas > Tennis dome", "H1")
- owner: Pinecone Books Warehouse
  table: |
    Peak season tracker
    Week commencing|Orders shipped|Units picked|Mispicks|Returns|Paid hours|Temps|Packaging cost (€)
    06/10/2025|4,120|9,880|31|140|760|2|2,310
    13/10/2025|4,350|10,240|28|152|775|2|2,450
    20/10/2025|4,610|11,300|40|149|820|4|2,590
    27/10/2025|5,080|12,650|46|171|905|6|2,880
    03/11/2025|5,940|14,900|63|188|1,040|9|3,340
    10/11/2025|6,720|17,150|85|204|1,190|13|3,810
    17/11/2025|8,300|21,480|122|239|1,420|18|4,720
    24/11/2025|11,450|30,260|214|276|1,880|27|6,590
    01/12/2025|10,180|26,900|161|398|1,760|25|5,840
    08/12/2025|9,240|23,710|118|421|1,590|21|5,270
  labels: |
    Week commencing => W/c|Week of|Week starting
    Orders shipped => Parcels out|Dispatches|Orders fulfilled|Shipments ; Orders cancelled|Deliveries in|Pre-orders
    Units picked => Books pulled|Items picked|Copies collected|Pick volume ; Units received|Units pulped|Gift wraps
    Mispicks => Picking errors|Wrong books|Pick mistakes ; Stock-outs|Accidents|Late parcels
    Returns => Sent back|Customer returns|RMAs ; Backorders|Lost in post|Enquiries
    Paid hours => Labour hours|Staff time (h)|Hours on payroll ; Conveyor hours|Unpaid leave hours
    Temps => Agency workers|Seasonal staff|Casuals ; Permanent staff|Absentees|Vans
    Packaging cost (€) => Boxes and filler (€)|Packing materials (€)|Mailers spend (€) ; Postage cost (€)|Wages (€)|Heating (€)
  questions: |
    How many parcels went out in November's weeks? => sum(where(column("Orders shipped"), q("November")))
    + October's => sum(where(column("Orders shipped"), q("October")))
    + September's => none
    Which week was our biggest for orders? => argmax(column("Orders shipped"))
    + how many temps did we have then => cells("Temps", top(column("Orders shipped"), 1))
    picking errors week of 17/11/2025 => cell("17/11/2025", "Mispicks")
    + per 1000 units => cell("17/11/2025", "Mispicks") / cell("17/11/2025", "Units picked") * 1000
    postage cost for December => none
    overall pick rate, units per hour => sum(column("Units picked")) / sum(column("Paid hours"))
    What have we spent on boxes and tape so far? => sum(column("Packaging cost (€)"))
    At €17.50 an hour, what's the wage cost for December? => sum(where(column("Paid hours"), q("December"))) * q("€17.50")
    How many came back in the last two weeks? => sum(last(column("Returns"), q("two")))
    How much did we refund in December? => none
    books per order across the season => sum(column("Units picked")) / sum(column("Orders shipped"))
    Weeks with more than 20 agency workers => labels(column("Temps") > q("20"))
    Recycled mailers cost 7% more. Season's packaging with those? => sum(column("Packaging cost (€)")) * (1 + q("7%"))
    median weekly hours => median(column("Paid hours"))
    return rate against orders, whole period => sum(column("Returns")) / sum(column("Orders shipped")) ; percent
    + in October only => sum(where(column("Returns"), q("October"))) / sum(where(column("Orders shipped"), q("October"))) ; percent
    How many permanent staff worked in the week of 03/11/2025? => none
    If we cut mistakes in picking by 40%, how many would we still have made? => sum(column("Mispicks")) * (1 - q("40%"))
    Most productive week in units per hour? => argmax(column("Units picked") / column("Paid hours"))
    How many more orders did we send in the week of 24/11/2025 than 17/11/2025? => cell("24/11/2025", "Orders shipped") - cell("17/11/2025", "Orders shipped")
    Did we ever exceed 2,000 hours in a week? => any(column("Paid hours") > q("2,000"))
    orders shipped late in November => none
    packaging per order, w/c 01/12/2025 => cell("01/12/2025", "Packaging cost (€)") / cell("01/12/2025", "Orders shipped")
    With 1,500 more orders than our best week, how many would we be shipping? => max(column("Orders shipped")) + q("1,500")
    items picked per month => items(sum_by(column("Units picked"), monthly("Week commencing")))
    fewest mispicks in any week => min(column("Mispicks"))
    Average number of temps during November => mean(where(column("Temps"), q("November")))
