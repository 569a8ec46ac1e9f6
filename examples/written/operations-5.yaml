- owner: Marigold Hotels People Office
  table: |
    Absence log

    Case|First day|Employee|Hotel|Job|Reason|Days off|Shifts covered|Cover cost (£)
    A01|06/01/2025|R. Osei|Harbour|Housekeeper|Flu|4|4|392
    A02|15/01/2025|L. Varga|Castle|Chef|Injury|12|10|1,650
    A03|27/01/2025|M. Doyle|Harbour|Receptionist|Flu|3|2|210
    A04|05/02/2025|R. Osei|Harbour|Housekeeper|Back pain|7|6|588
    A05|18/02/2025|K. Bashir|Parkside|Chef|Stress|21|18|3,060
    A06|03/03/2025|T. Yeung|Castle|Porter|Back pain|9|5|465
    A07|12/03/2025|S. Novik|Parkside|Housekeeper|Flu|2|0|0
    A08|24/03/2025|M. Doyle|Harbour|Receptionist|Stress|15|13|1,365
    A09|08/04/2025|J. Amadi|Castle|Housekeeper|Injury|6|6|600
    A10|22/04/2025|L. Varga|Castle|Chef|Flu|3|3|510
    A11|07/05/2025|R. Osei|Harbour|Housekeeper|Back pain|10|8|800
    A12|19/05/2025|P. Lenart|Parkside|Porter|Injury|5|3|285
    A13|09/06/2025|T. Yeung|Castle|Porter|Flu|1|0|0
  labels: |
    First day => Absence start|Off from|Start date
    Employee => Staff member|Name|Colleague
    Hotel => Property|Site|Workplace ; Line manager|Contract
    Reason => Cause|Illness type|Why absent ; Notified by|Outcome
    Days off => Days absent|Working days lost|Length (days) ; Days' holiday left|Previous spells
    Shifts covered => Shifts backfilled|Stand-in shifts|Duties filled by others ; Welfare calls|Fit notes
    Cover cost (£) => Backfill spend (£)|Replacement staff (£)|Cost of stand-ins (£) ; Sick pay (£)|Occupational health cost (£)
    Housekeeper => Room attendant|Chambermaid|Room cleaner ; Waiter|Gardener
    Chef => Cook|Kitchen chef|Line cook ; Bartender|Spa therapist
    Porter => Bellhop|Luggage attendant|Bellman ; Night auditor|Lifeguard
    Flu => Influenza|Cold/flu|Flu-like illness ; Migraine|Stomach bug
    Injury => Accident|Hurt|Physical injury ; Bereavement|Jury service
    Back pain => Bad back|Lumbago|Backache ; Dental pain|Childcare
    Stress => Burnout|Anxiety/stress|Work pressure ; Surgery|Asthma
  questions: |
    How long has Osei been away in total? => sum(where(column("Days off"), "R. Osei"))
    + over how many spells => count(where(rows(), "R. Osei"))
    What did it cost to backfill the chefs? => sum(where(column("Cover cost (£)"), "Chef"))
    + at the Castle => sum(where(column("Cover cost (£)"), "Chef", "Castle"))
    + every job there => sum(where(column("Cover cost (£)"), "Castle"))
    How much sick pay did Bashir receive? => none
    Which illness loses us the most days? => argmax(sum_by(column("Days off"), "Reason"))
    why was A06 off => cell("A06", "Reason")
    median length of an absence => median(column("Days off"))
    days lost to migraine => none
    A manual handling course might prevent 60% of back pain days. How many is that? => sum(where(column("Days off"), "Back pain")) * q("60%")
    Absences longer than 7 days need a fit note. How many? => count(column("Days off") > q("7"))
    + who were they => cells("Employee", column("Days off") > q("7"))
    average price of a covered shift => sum(column("Cover cost (£)")) / sum(column("Shifts covered"))
    How many individuals have been off at the Castle? => distinct(where(rows(), "Castle"), "Employee")
    What is the Harbour's headcount? => none
    Stress as a share of all time lost => sum(where(column("Days off"), "Stress")) / sum(column("Days off")) ; percent
    If bank staff did every covered shift for £95, what would we have spent? => sum(column("Shifts covered")) * q("£95")
    cases beginning in Q1 => count(where(rows(), q("Q1")))
    + Q3 => none
    cover spend for each property => items(sum_by(column("Cover cost (£)"), "Hotel"))
    Take out A05, which was exceptional. Total days? => sum(column("Days off")) - cell("A05", "Days off")
    Has any porter been hurt? => any(where(rows(), "Porter", "Injury"))
    Who has missed the most work? => argmax(sum_by(column("Days off"), "Employee"))
    How many days' annual leave has Doyle taken? => none
    Harbour housekeepers, back pain: shifts we had to fill => sum(where(column("Shifts covered"), "Harbour", "Housekeeper", "Back pain"))
    A11 runs 4 days longer than logged. Length then? => cell("A11", "Days off") + q("4")
    How long does flu keep someone off on average? => mean(where(column("Days off"), "Flu"))
    costliest month for cover => argmax(sum_by(column("Cover cost (£)"), monthly("First day")))
    Does Parkside lose fewer days than Harbour? => sum(where(column("Days off"), "Parkside")) < sum(where(column("Days off"), "Harbour"))
- owner: Vireo Biologics Procurement
  table: |
    Software subscriptions register (USD)

    Tool|Renewal date|Owner team|Billing|Seats bought|Seats active|Price per seat per month|Notice (days)
    Labnote|2026-01-15|Research|Annual|80|71|42|60
    Chatterly|2026-02-01|IT|Annual|220|204|8|30
    Signwell|2026-02-20|Legal|Monthly|15|6|35|14
    Pipeliner|2026-03-10|Commercial|Annual|30|19|95|90
    Statforge|2026-03-31|Research|Annual|25|24|120|45
    Vaultkey|2026-04-12|IT|Monthly|220|188|5|7
    Docutrail|2026-05-05|Quality|Annual|60|57|64|90
    Boardly|2026-06-18|Commercial|Monthly|45|20|12|10
    Moleculo|2026-07-01|Research|Monthly|12|9|210|30
    Auditrix|2026-09-14|Quality|Annual|18|11|78|60
    Meetspace|2026-10-01|IT|Annual|150|96|14|30
  labels: |
    Renewal date => Renews on|Contract end|Expiry
    Owner team => Department|Responsible group|Business owner ; Vendor|Hosting
    Seats bought => Licences held|Paid users|Entitlements|Seats purchased ; Seats requested|Integrations|Admins
    Seats active => Licences in use|Live users|Logins used ; Support tickets|Seats waitlisted|Storage (GB)
    Price per seat per month => Monthly licence cost|Per-user monthly fee|PUPM|Rate/user/mo ; Setup fee|Support fee per month|Discount per seat
    Notice (days) => Cancellation period (days)|Days to give warning|Termination lead (days) ; Payment terms (days)|Trial (days)|Data retention (days)
    Research => R&D|Science|Discovery ; Manufacturing|Finance
    IT => Information technology|Tech|Systems ; HR|Facilities
    Commercial => Sales and marketing|Business development|Go-to-market ; Regulatory|Supply chain
    Annual => Yearly|Once a year|Per annum ; Quarterly|One-off
    Monthly => Every month|Month to month|Per month ; Usage-based|Biennial
  questions: |
    What does Labnote cost us a month? => cell("Labnote", "Seats bought") * cell("Labnote", "Price per seat per month")
    + a year => cell("Labnote", "Seats bought") * cell("Labnote", "Price per seat per month") * 12
    How many people actually use Pipeliner? => cell("Pipeliner", "Seats active")
    + how many licences sit idle => cell("Pipeliner", "Seats bought") - cell("Pipeliner", "Seats active")
    setup fee for Docutrail => none
    monthly software spend, everything => sum(column("Seats bought") * column("Price per seat per month"))
    + Research's part => sum(where(column("Seats bought") * column("Price per seat per month"), "Research"))
    + their annual contracts only => sum(where(column("Seats bought") * column("Price per seat per month"), "Research", "Annual"))
    When is Auditrix up? => cell("Auditrix", "Renewal date")
    If we paid only for active seats, what would the monthly total be? => sum(column("Seats active") * column("Price per seat per month"))
    How many seats does Finance have? => none
    Which contracts come up in Q1? => labels(where(rows(), q("Q1")))
    Worst utilisation of any tool, which? => argmin(column("Seats active") / column("Seats bought"))
    how much warning do we have to give to cancel Statforge => cell("Statforge", "Notice (days)")
    How many logins did Chatterly get last month? => none
    Cut Meetspace to 100 seats: monthly saving? => (cell("Meetspace", "Seats bought") - q("100")) * cell("Meetspace", "Price per seat per month")
    median per-user price => median(column("Price per seat per month"))
    What percent of IT's licences are in use? => sum(where(column("Seats active"), "IT")) / sum(where(column("Seats bought"), "IT")) ; percent
    + Commercial's => sum(where(column("Seats active"), "Commercial")) / sum(where(column("Seats bought"), "Commercial")) ; percent
    Moleculo's quote is 9% higher. New seat price? => cell("Moleculo", "Price per seat per month") * (1 + q("9%"))
    what did Statforge cost per seat last year => none
    Three biggest monthly bills, with amounts => items(top(column("Seats bought") * column("Price per seat per month"), q("Three")))
    number of tools with a notice period of at least 60 days => count(column("Notice (days)") >= q("60"))
    Who's responsible for Boardly? => cell("Boardly", "Owner team")
    We're hiring 14 scientists. Would Labnote's spare seats be enough for all of them? => cell("Labnote", "Seats bought") - cell("Labnote", "Seats active") >= q("14")
    unused seats across the company => sum(column("Seats bought")) - sum(column("Seats active"))
    Seats on Signwell and Payrollo together => none
    count of subscriptions per team => items(count_by(rows(), "Owner team"))
    Cheapest pay-monthly tool per head => argmin(where(column("Price per seat per month"), "Monthly"))
    licences renewing after June, total => sum(where(column("Seats bought"), after(q("June"))))
- owner: Nkwanta Rural Health Outreach
  table: |
    Mobile vaccination days

    Trip|Date|District|Nurse|Vaccine|Doses taken|Doses given|Km travelled|Allowance (GHS)
    M1|2025-02-04|Kadjebi|Abena|Measles|200|176|84|420
    M2|2025-02-13|Jasikan|Kwame|Polio|300|288|112|510
    M3|2025-02-25|Krachi|Efua|Yellow fever|150|109|196|780
    M4|2025-03-06|Kadjebi|Kwame|Polio|250|241|90|430
    M5|2025-03-18|Krachi|Abena|Measles|220|168|204|800
    M6|2025-03-27|Jasikan|Efua|Measles|180|171|106|490
    M7|2025-04-08|Krachi|Kwame|Polio|320|265|188|760
    M8|2025-04-17|Kadjebi|Efua|Yellow fever|120|114|78|400
    M9|2025-04-29|Jasikan|Abena|Yellow fever|140|122|118|520
    M10|2025-05-08|Kadjebi|Abena|Measles|210|203|86|425
    M11|2025-05-20|Krachi|Efua|Polio|280|219|210|820
    M12|2025-05-29|Jasikan|Kwame|Measles|160|149|110|500
  labels: |
    Date => Outreach day|Visit date|Held on
    District => Area|Locality|Catchment ; Funder|Vehicle
    Nurse => Vaccinator|Health worker|Given by ; Driver|Village chief
    Doses taken => Doses carried|Issued from store|Stock brought|Doses packed ; Children registered|Syringes taken|Target population
    Doses given => Administered|Shots delivered|People vaccinated|Jabs done ; Side effects|Bed nets given|Refusals
    Km travelled => Distance (km)|Journey km|Km covered ; Fuel litres|Hours on site
    Allowance (GHS) => Per diem (GHS)|Field stipend (GHS)|DSA (GHS) ; Fuel (GHS)|Vaccine cost (GHS)
    Measles => Rubeola|MCV|Measles-rubella ; Tetanus|BCG
    Polio => OPV|Poliomyelitis|Oral polio ; Rotavirus|HPV
    Yellow fever => YF|YF-17D|Yellow fever jab ; Typhoid fever|Meningitis
  questions: |
    How many polio shots did we administer? => sum(where(column("Doses given"), "Polio"))
    + in Krachi => sum(where(column("Doses given"), "Polio", "Krachi"))
    + measles there => sum(where(column("Doses given"), "Measles", "Krachi"))
    + and hepatitis => none
    doses left over after M3 => cell("M3", "Doses taken") - cell("M3", "Doses given")
    How far has Efua ridden in all? => sum(where(column("Km travelled"), "Efua"))
    What did we pay out in per diems in March? => sum(where(column("Allowance (GHS)"), q("March")))
    How many of those vaccinated on M5 were girls? => none
    Which nurse has immunised the most people? => argmax(sum_by(column("Doses given"), "Nurse"))
    + how many => max(sum_by(column("Doses given"), "Nurse"))
    Percentage of the yellow fever stock carried that got used => sum(where(column("Doses given"), "Yellow fever")) / sum(where(column("Doses taken"), "Yellow fever")) ; percent
    If fuel is reimbursed at 3.5 cedis a km, what is due for April? => sum(where(column("Km travelled"), q("April"))) * q("3.5")
    median jabs per outing => median(column("Doses given"))
    Adverse reactions in Jasikan => none
    Our target is 3,000 doses. How many still to give? => q("3,000") - sum(column("Doses given"))
    Which trips were longer than 150 km? => labels(column("Km travelled") > q("150"))
    allowance per dose given in Krachi => sum(where(column("Allowance (GHS)"), "Krachi")) / sum(where(column("Doses given"), "Krachi"))
    + compare Kadjebi => sum(where(column("Allowance (GHS)"), "Kadjebi")) / sum(where(column("Doses given"), "Kadjebi"))
    How many visits did we make to Biakoye? => none
    Raise allowances by 20% and Kwame would have received how much? => sum(where(column("Allowance (GHS)"), "Kwame")) * (1 + q("20%"))
    Monthly vaccinations, please => items(sum_by(column("Doses given"), monthly("Date")))
    On which trip did the most doses come back unused? => argmax(column("Doses taken") - column("Doses given"))
    who went on M9 => cell("M9", "Nurse")
    Has Abena ever done a polio day? => any(where(rows(), "Abena", "Polio"))
    If M11 had used everything it carried, what would the total given be? => sum(column("Doses given")) - cell("M11", "Doses given") + cell("M11", "Doses taken")
    What did the measles vaccine cost to buy? => none
    Doses packed for Abena's Kadjebi measles trips => sum(where(column("Doses taken"), "Abena", "Kadjebi", "Measles"))
    the district with the shortest average journey => argmin(mean_by(column("Km travelled"), "District"))
    outings since April => count(where(rows(), since(q("April"))))
    Jasikan's share of everyone we reached => sum(where(column("Doses given"), "Jasikan")) / sum(column("Doses given")) ; percent
- owner: Ironbark Civil - Wattle Creek Bypass
  table: |
    Variation register
    Variation|Submitted|Subcontractor|Cause|Decision|Claimed ($)|Agreed ($)|Delay (days)
    VO-01|14/08/2024|Redgum Earthworks|Ground conditions|Approved|84,000|71,500|9
    VO-02|02/09/2024|Flowline Drainage|Design change|Approved|22,400|22,400|3
    VO-03|25/09/2024|Blacktop Paving|Weather|Refused|15,800|0|6
    VO-04|17/10/2024|Redgum Earthworks|Weather|Approved|31,000|18,000|11
    VO-05|08/11/2024|Spanright|Design change|Approved|126,500|109,000|18
    VO-06|29/11/2024|Flowline Drainage|Ground conditions|Refused|19,300|0|2
    VO-07|20/01/2025|Spanright|Client request|Approved|47,200|45,000|5
    VO-08|11/02/2025|Redgum Earthworks|Ground conditions|Approved|58,900|50,200|7
    VO-09|04/03/2025|Blacktop Paving|Client request|Approved|36,600|36,600|0
    VO-10|26/03/2025|Flowline Drainage|Design change|Under review|28,100|0|4
    VO-11|15/04/2025|Spanright|Weather|Under review|41,700|0|12
    VO-12|06/05/2025|Blacktop Paving|Design change|Under review|63,000|0|8
  labels: |
    Subcontractor => Subbie|Trade contractor|Claimed by
    Cause => Reason|Grounds|Trigger ; Work zone|Pricing method
    Decision => Outcome|Status|Ruling ; Priority|Assessor
    Claimed ($) => Amount sought ($)|Submitted value ($)|Asked ($) ; Retention ($)|Original contract ($)
    Agreed ($) => Certified ($)|Settled at ($)|Accepted value ($) ; Paid to date ($)|Back-charges ($)
    Delay (days) => EOT (days)|Time impact (days)|Days added|Slippage (days) ; Assessment (days)|Payment terms (days)
    Design change => Revised drawings|Redesign|Spec amendment ; Law change|Utility clash
    Weather => Rain|Inclement conditions|Storms ; Strike|Material shortage
    Approved => Accepted|Granted|Signed off ; Withdrawn|Superseded
    Refused => Rejected|Declined|Knocked back ; Lapsed|In arbitration
    Under review => Pending|Being assessed|Awaiting decision ; Withdrawn|Not yet lodged
  questions: |
    How much has Redgum asked for? => sum(where(column("Claimed ($)"), "Redgum Earthworks"))
    + and how much did we settle at => sum(where(column("Agreed ($)"), "Redgum Earthworks"))
    + what percentage is that of their ask => answer(1) / answer(2) ; percent
    Time lost to rain and storms => sum(where(column("Delay (days)"), "Weather"))
    + counting approved ones only => sum(where(column("Delay (days)"), "Weather", "Approved"))
    What is Spanright's original contract value? => none
    value of the undecided claims => sum(where(column("Claimed ($)"), "Under review"))
    If those under review settle at 80% of the claim, what will the agreed total reach? => sum(column("Agreed ($)")) + sum(where(column("Claimed ($)"), "Under review")) * q("80%")
    how many did we knock back => count(where(rows(), "Refused"))
    + which => labels(where(rows(), "Refused"))
    How much did we negotiate off VO-05? => cell("VO-05", "Claimed ($)") - cell("VO-05", "Agreed ($)")
    retention held on VO-07 => none
    Which subbie has held the programme up most? => argmax(sum_by(column("Delay (days)"), "Subcontractor"))
    Site overheads run at $4,200 a day. What have the approved delays cost? => sum(where(column("Delay (days)"), "Approved")) * q("$4,200")
    median amount requested => median(column("Claimed ($)"))
    Claims lodged in 2025, total dollars => sum(where(column("Claimed ($)"), q("2025")))
    + for design changes => sum(where(column("Claimed ($)"), q("2025"), "Design change"))
    Days lost to industrial action => none
    What's behind the largest claim? => cells("Cause", top(column("Claimed ($)"), 1))
    agreed money split by cause => items(sum_by(column("Agreed ($)"), "Cause"))
    Should VO-03 be overturned and paid in full, what does Blacktop get altogether? => sum(where(column("Agreed ($)"), "Blacktop Paving")) + cell("VO-03", "Claimed ($)")
    When was VO-08 paid? => none
    Which variations were accepted in full? => labels(column("Agreed ($)") >= column("Claimed ($)"))
    Have we committed more than $350,000 so far? => sum(column("Agreed ($)")) > q("$350,000")
    VO-08 plus 10% GST, on the agreed sum => cell("VO-08", "Agreed ($)") * (1 + q("10%"))
    Average slippage per variation => mean(column("Delay (days)"))
    claims over $50,000 that were approved in 2024 - how many => count(where(rows(), column("Claimed ($)") > q("$50,000"), "Approved", q("2024")))
    where does VO-11 stand => cell("VO-11", "Decision")
    How much has Brightline Signals claimed? => none
    Share of agreed value that went to Spanright => sum(where(column("Agreed ($)"), "Spanright")) / sum(column("Agreed ($)")) ; percent
- owner: Sundara Garments Quality Office
  table: |
    Lot|Inspected|Mill|Fabric|Result|Metres|Rate (₹/m)|Defects|Shrinkage %
    F-901|03-Jun-2025|Kaveri|Poplin|Pass|2,400|118|14|2.1%
    F-902|10-Jun-2025|Arvalli|Denim|Pass|1,800|265|19|3.4%
    F-903|19-Jun-2025|Tapti|Jersey|Fail|3,100|142|88|6.2%
    F-904|27-Jun-2025|Kaveri|Twill|Pass|1,500|176|9|1.8%
    F-905|04-Jul-2025|Tapti|Poplin|Pass|2,750|109|31|2.9%
    F-906|14-Jul-2025|Arvalli|Denim|Fail|2,200|258|64|5.1%
    F-907|22-Jul-2025|Kaveri|Jersey|Pass|2,900|151|22|3.8%
    F-908|30-Jul-2025|Arvalli|Twill|Pass|1,250|182|11|2.0%
    F-909|07-Aug-2025|Tapti|Jersey|Fail|3,400|139|97|5.7%
    F-910|13-Aug-2025|Kaveri|Poplin|Pass|2,600|121|12|1.9%
    F-911|21-Aug-2025|Arvalli|Denim|Pass|1,950|270|17|3.1%
    F-912|29-Aug-2025|Tapti|Twill|Pass|1,700|168|26|2.6%
  labels: |
    Inspected => Check date|QC date|Examined on
    Mill => Supplier|Weaver|Fabric source ; Buyer|Inspector
    Fabric => Cloth|Material|Textile type ; Shade|Season
    Metres => Length (m)|Meterage ; Rolls|Width (cm)|GSM
    Rate (₹/m) => Price per metre (₹)|Cost (₹/m)|Unit price (₹/m) ; Dyeing (₹/m)|Freight (₹/m)
    Defects => Faults|Flaws found|Imperfections ; Samples cut|Thread count|Shade bands
    Shrinkage % => Wash loss %|Dimensional change %|Shrink % ; Moisture %|Stretch %|Cotton %
    Poplin => Broadcloth|Cotton poplin|Tabinet ; Linen|Chiffon
    Denim => Jeans cloth|Indigo denim|Jean fabric ; Corduroy|Canvas
    Jersey => Single knit|T-shirt knit|Stockinette ; Fleece|Satin
    Pass => Accepted|OK|Approved ; Not tested|On hold
    Fail => Rejected|Not OK|Below standard ; Awaiting lab|Waived
  questions: |
    How much cloth came from Tapti? => sum(where(column("Metres"), "Tapti"))
    + of that how much was rejected => sum(where(column("Metres"), "Tapti", "Fail"))
    + its value => sum(where(column("Metres") * column("Rate (₹/m)"), "Tapti", "Fail"))
    How much did F-906 shrink? => cell("F-906", "Shrinkage %") ; percent
    GSM of F-907 => none
    faults per 1000 metres for Kaveri => sum(where(column("Defects"), "Kaveri")) / sum(where(column("Metres"), "Kaveri")) * 1000
    + Arvalli => sum(where(column("Defects"), "Arvalli")) / sum(where(column("Metres"), "Arvalli")) * 1000
    Kindly tell the total purchase value for July => sum(where(column("Metres") * column("Rate (₹/m)"), q("July")))
    What are we paying for denim on average? => mean(where(column("Rate (₹/m)"), "Denim"))
    + for linen => none
    We will debit Arvalli 25% of the value of F-906. How much? => cell("F-906", "Metres") * cell("F-906", "Rate (₹/m)") * q("25%")
    which material shrinks the most on average => argmax(mean_by(column("Shrinkage %"), "Fabric"))
    What percentage of lots cleared inspection? => count(where(rows(), "Pass")) / count(rows()) ; percent
    How many rolls were in F-903? => none
    Lots shrinking more than 5% => labels(column("Shrinkage %") > q("5%"))
    One shirt takes 1.6 metres. How many shirts from all the poplin? => sum(where(column("Metres"), "Poplin")) / q("1.6")
    median number of flaws in a lot => median(column("Defects"))
    who wove F-908 => cell("F-908", "Mill")
    Who inspected F-908? => none
    If jersey goes up by ₹12 a metre, how much extra on the same quantity? => sum(where(column("Metres"), "Jersey")) * q("₹12")
    yardage in metres, mill wise => items(sum_by(column("Metres"), "Mill"))
    Cleanest lot by defect count => argmin(column("Defects"))
    + when was it checked => cells("Inspected", bottom(column("Defects"), 1))
    Did Kaveri fail even once? => any(where(rows(), "Kaveri", "Fail"))
    metres received in September => none
    After returning the failed lots, what's our bill? => sum(where(column("Metres") * column("Rate (₹/m)"), not "Fail"))
    Passed Arvalli denim in August, length => sum(where(column("Metres"), "Pass", "Arvalli", "Denim", q("August")))
    How much cheaper per metre was F-905 than F-910? => cell("F-910", "Rate (₹/m)") - cell("F-905", "Rate (₹/m)")
    How many kinds of fabric does Tapti supply? => distinct(where(rows(), "Tapti"), "Fabric")
    second costliest lot by total value => arglarge(column("Metres") * column("Rate (₹/m)"), q("second"))
- owner: Bluestem Home Care Agency
  table: |
    Caregiver visit sheet

    Slip|Day|Caregiver|Client|Service|Hours|Pay rate|Bill rate|Miles
    K1|9/2/2025|Dolores|Mr Whitcomb|Personal care|4|$19.00|$34.00|12
    K2|9/8/2025|Terrence|Mrs Iyer|Companion|3|$17.00|$29.00|21
    K3|9/15/2025|Joyce|Ms Falk|Overnight|10|$21.00|$36.00|8
    K4|9/19/2025|Dolores|Mrs Iyer|Personal care|5|$19.00|$34.00|17
    K5|9/26/2025|Terrence|Mr Whitcomb|Companion|2.5|$17.00|$30.00|26
    K6|10/3/2025|Joyce|Mr Whitcomb|Personal care|6|$20.00|$35.00|14
    K7|10/9/2025|Dolores|Ms Falk|Overnight|12|$22.00|$36.00|9
    K8|10/16/2025|Terrence|Ms Falk|Personal care|4.5|$18.50|$33.00|31
    K9|10/22/2025|Joyce|Mrs Iyer|Companion|3.5|$18.00|$29.00|11
    K10|10/30/2025|Dolores|Mr Whitcomb|Personal care|7|$19.50|$35.00|13
    K11|11/6/2025|Joyce|Ms Falk|Overnight|11|$21.00|$38.00|7
    K12|11/14/2025|Terrence|Mrs Iyer|Companion|2|$17.50|$30.00|22
  labels: |
    Caregiver => Aide|Carer|Care worker ; Scheduler|Case manager
    Client => Patient|Service user|Care recipient
    Service => Care type|Visit kind|Support given ; Payer|County
    Hours => Visit length (h)|Time on duty|Hrs worked ; Tasks done|Travel hours
    Pay rate => Hourly wage|Aide's rate|Wage/hr ; Mileage rate|Holiday bonus
    Bill rate => Client charge per hour|Charge-out|Price/hr ; Copay|Cancellation fee
    Miles => Mileage|Distance driven|Travel (mi) ; Minutes late|Parking $
    Personal care => Bathing and dressing|ADL help|Hands-on care ; Wound care|Housekeeping
    Companion => Companionship|Social visit|Befriending|Sitter ; Transport|Physical therapy
    Overnight => Night care|Sleep-in|Night sit ; Meal prep|Medication check
  questions: |
    What do we owe Dolores in wages? => sum(where(column("Hours") * column("Pay rate"), "Dolores"))
    + for October => sum(where(column("Hours") * column("Pay rate"), "Dolores", q("October")))
    What should Ms Falk be invoiced? => sum(where(column("Hours") * column("Bill rate"), "Ms Falk"))
    + overnights only => sum(where(column("Hours") * column("Bill rate"), "Ms Falk", "Overnight"))
    How much has Ms Falk paid so far? => none
    our hourly spread on K7 => cell("K7", "Bill rate") - cell("K7", "Pay rate")
    How long did Terrence spend with Mrs Iyer? => sum(where(column("Hours"), "Terrence", "Mrs Iyer"))
    + with anyone => sum(where(column("Hours"), "Terrence"))
    + and how far did he drive => sum(where(column("Miles"), "Terrence"))
    gross profit: billings less wages, all visits => sum(column("Hours") * column("Bill rate")) - sum(column("Hours") * column("Pay rate"))
    respite hours in September => none
    A $1.25 raise for everybody adds how much on these hours? => sum(column("Hours")) * q("$1.25")
    Who gets the most care time? => argmax(sum_by(column("Hours"), "Client"))
    median visit length => median(column("Hours"))
    What time did Joyce clock in on K6? => none
    Joyce's mileage check at $0.67 per mile => sum(where(column("Miles"), "Joyce")) * q("$0.67")
    What do we charge for companionship, on average per hour? => mean(where(column("Bill rate"), "Companion"))
    Visits shorter than 4 hours => labels(column("Hours") < q("4"))
    If Mr Whitcomb moves to a facility, how much of this revenue goes away? => sum(where(column("Hours") * column("Bill rate"), "Mr Whitcomb"))
    nights as a percent of all hours => sum(where(column("Hours"), "Overnight")) / sum(column("Hours")) ; percent
    Hours Marcy worked in October => none
    Which aide has the best average hourly wage? => argmax(mean_by(column("Pay rate"), "Caregiver"))
    Bill K3 at $40 an hour instead. Total? => cell("K3", "Hours") * q("$40")
    how many calls did we make in November => count(where(rows(), q("November")))
    revenue by type of care => items(sum_by(column("Hours") * column("Bill rate"), "Service"))
    Is anybody paid under $17? => any(column("Pay rate") < q("$17"))
    payroll tax on Terrence's wages => none
    Dolores doing personal care for Mr Whitcomb: number of visits => count(where(rows(), "Dolores", "Personal care", "Mr Whitcomb"))
    Whose visit involved the longest drive? Name the caregiver. => cells("Caregiver", top(column("Miles"), 1))
    How many more hours did we deliver in October than September? => sum(where(column("Hours"), q("October"))) - sum(where(column("Hours"), q("September")))
- owner: Kestrel Pay Platform Delivery
  table: |
    Story|Finished|Epic|Developer|Size (points)|Estimate h|Actual h|Bugs found
    Card vault|2025-04-04|Payments|Ines|8|32|41|3
    Refund flow|2025-04-11|Payments|Mateo|5|20|18|1
    Passkey login|2025-04-22|Identity|Zhen|8|30|46|4
    CSV export|2025-04-30|Reporting|Ines|2|8|6|0
    Fraud score|2025-05-09|Payments|Zhen|13|56|79|6
    Role editor|2025-05-16|Identity|Mateo|5|22|25|2
    Daily digest|2025-05-23|Reporting|Farah|3|12|11|0
    Session timeout|2025-05-29|Identity|Farah|1|4|7|1
    Split tender|2025-06-06|Payments|Ines|8|36|34|2
    Chart widgets|2025-06-13|Reporting|Mateo|5|24|37|5
    Audit trail|2025-06-20|Identity|Zhen|3|14|13|0
    Payout retry|2025-06-27|Payments|Farah|5|18|23|1
  labels: |
    Finished => Done on|Completed|Closed
    Epic => Theme|Initiative|Workstream ; Sprint|Priority
    Developer => Engineer|Assignee|Built by ; Reviewer|Product owner
    Size (points) => Story points|SP|Complexity pts ; Business value|Commits
    Estimate h => Planned hours|Forecast effort (h)|Expected h ; Blocked h|Review wait h
    Actual h => Hours spent|Time logged (h)|Real effort h ; Remaining h|Outage h
    Bugs found => Defects|Issues raised|Faults in QA ; Tests written|Pull requests|Review comments
    Fraud score => Risk rating|Fraud scoring|Suspicious payment score ; Credit score|Currency switcher
    Role editor => Permissions manager|Edit user roles|RBAC screen ; Invoice editor|Dark mode
    Chart widgets => Graph components|Dashboard graphs|Visualisation tiles ; Chat widgets|Webhooks
    Audit trail => Activity log|Change history|Audit log ; Free trial|Rate limiting
    Payments => Transactions|Checkout and payouts|Pay processing ; Onboarding|Infrastructure
    Identity => Auth|Login and access|IAM ; Search|Mobile app
    Reporting => Analytics|Reports|Insights ; Localisation|Lending
  questions: |
    How long did the fraud score really take? => cell("Fraud score", "Actual h")
    + what had we guessed => cell("Fraud score", "Estimate h")
    velocity in May, in points => sum(where(column("Size (points)"), q("May")))
    + June => sum(where(column("Size (points)"), q("June")))
    + just Payments work => sum(where(column("Size (points)"), q("June"), "Payments"))
    test coverage on card vault => none
    Which stories overran? => labels(column("Actual h") > column("Estimate h"))
    Who shipped the most defects? => argmax(sum_by(column("Bugs found"), "Developer"))
    + and the fewest => argmin(sum_by(column("Bugs found"), "Developer"))
    By what percent did Zhen exceed his estimates overall? => (sum(where(column("Actual h"), "Zhen")) - sum(where(column("Estimate h"), "Zhen"))) / sum(where(column("Estimate h"), "Zhen")) ; percent
    How many of the passkey login bugs are still open? => none
    What did the Identity epic cost at €85 an hour? => sum(where(column("Actual h"), "Identity")) * q("€85")
    hours spent per point => sum(column("Actual h")) / sum(column("Size (points)"))
    At that pace of real hours per point, how long would a 40 point backlog take? => sum(column("Actual h")) / sum(column("Size (points)")) * q("40")
    points delivered on the Onboarding epic => none
    median story size => median(column("Size (points)"))
    How many went out bug-free? => count(column("Bugs found") < 1)
    who built the role editor => cell("Role editor", "Developer")
    When did work on split tender start? => none
    Pad all the estimates by 25%. Would they cover the hours we spent? => sum(column("Estimate h")) * (1 + q("25%")) >= sum(column("Actual h"))
    effort logged per epic => items(sum_by(column("Actual h"), "Epic"))
    Biggest overshoot in hours was on what? => argmax(column("Actual h") - column("Estimate h"))
    Ines's share of the points => sum(where(column("Size (points)"), "Ines")) / sum(column("Size (points)")) ; percent
    If we had skipped chart widgets, how many bugs would there have been? => sum(column("Bugs found")) - cell("Chart widgets", "Bugs found")
    code review hours for Mateo => none
    average time taken on stories of 8 points or more => mean(where(column("Actual h"), column("Size (points)") >= q("8")))
    Tickets Farah closed in May => count(where(rows(), "Farah", q("May")))
    when did we deliver the audit trail => cell("Audit trail", "Finished")
    planned hours for Payments and Reporting => sum(where(column("Estimate h"), "Payments" or "Reporting"))
    Two quickest stories => labels(bottom(column("Actual h"), q("Two")))
- owner: Fjellstad Aggregates HSE
  implied: ["Company"]
  table: |
    Safety statistics by quarry

    |Hours worked||Injuries||Near misses|
    Quarry|2023|2024|2023|2024|2023|2024
    Bratthei|84,000|88,500|5|3|41|62
    Dalsnes|52,300|49,800|2|4|18|15
    Granvik|121,700|130,200|9|6|77|104
    Lomtjern|36,400|38,100|1|0|12|21
    Svartberg|67,900|74,600|4|7|29|33
    Company|362,300|381,200|21|20|177|235
  labels: |
    Company => All quarries|Group total|Total
  questions: |
    How many people got hurt at Granvik in 2024? => cell("Granvik", "Injuries > 2024")
    + the year before => cell("Granvik", "Injuries > 2023")
    + and 2022 => none
    close calls reported company-wide in 2024 => cell("Company", "Near misses > 2024")
    + growth on 2023 in percent => (cell("Company", "Near misses > 2024") - cell("Company", "Near misses > 2023")) / cell("Company", "Near misses > 2023") ; percent
    Where did accidents go up? => labels(column("Injuries > 2024") > column("Injuries > 2023"))
    lost days at Svartberg in 2024 => none
    Svartberg's 2024 injuries per 200,000 hours => cell("Svartberg", "Injuries > 2024") / cell("Svartberg", "Hours worked > 2024") * q("200,000")
    Which site put in the most hours in 2023? => argmax(column("Hours worked > 2023"))
    + the least => argmin(column("Hours worked > 2023"))
    If each injury costs 180,000 kroner, what did 2024 cost us? => cell("Company", "Injuries > 2024") * q("180,000")
    Was any quarry injury-free in 2024? => any(column("Injuries > 2024") < 1)
    near misses at Rødberg in 2023 => none
    Injuries at Bratthei over both years => cell("Bratthei", "Injuries > 2023") + cell("Bratthei", "Injuries > 2024")
    Granvik's portion of 2024 labour time => cell("Granvik", "Hours worked > 2024") / cell("Company", "Hours worked > 2024") ; percent
    The goal is 30% fewer injuries than in 2024. What number is that? => cell("Company", "Injuries > 2024") * (1 - q("30%"))
    near misses per injury, Dalsnes 2024 => cell("Dalsnes", "Near misses > 2024") / cell("Dalsnes", "Injuries > 2024")
    How many tonnes did Lomtjern produce in 2024? => none
    median of the sites' near misses in 2024 => median(column("Near misses > 2024"))
    How many fewer hours did Dalsnes work in 2024 than 2023? => cell("Dalsnes", "Hours worked > 2023") - cell("Dalsnes", "Hours worked > 2024")
    Had Svartberg stayed at its 2023 injury count, what would the 2024 company figure be? => cell("Company", "Injuries > 2024") - cell("Svartberg", "Injuries > 2024") + cell("Svartberg", "Injuries > 2023")
    List 2023 injuries for each quarry => items(column("Injuries > 2023"))
    Highest injuries per hour worked in 2024: which site? => argmax(column("Injuries > 2024") / column("Hours worked > 2024"))
    Why did Svartberg get worse? => none
    Full-time equivalents at Bratthei in 2024, at 1,750 hours each => cell("Bratthei", "Hours worked > 2024") / q("1,750")
    + at Lomtjern => cell("Lomtjern", "Hours worked > 2024") / q("1,750")
    how many quarries logged more than 30 near misses in 2024 => count(column("Near misses > 2024") > q("30"))
    Who improved near-miss reporting by the largest number? => argmax(column("Near misses > 2024") - column("Near misses > 2023"))
    2024 hours if we sold Dalsnes => cell("Company", "Hours worked > 2024") - cell("Dalsnes", "Hours worked > 2024")
    average accidents per site, 2023 => mean(column("Injuries > 2023"))
- owner: Meridian Rail Procurement Office
  implied: ["Total addressable spend", "Year"]
  table: |
    Spend by category, 2024
    EUR million

    Category|Q1|Q2|Q3|Q4|Year|Savings target
    Traction energy|18.4|16.9|16.2|19.5|71.0|2.8
    Track materials|7.2|11.6|13.1|8.3|40.2|2.0
    Rolling stock spares|9.5|9.1|10.4|10.8|39.8|1.6
    Cleaning|3.1|3.2|3.2|3.5|13.0|0.9
    Security|2.4|2.6|2.9|2.7|10.6|0.4
    Uniforms|0.3|0.9|0.2|0.4|1.8|0.1
    Consultants|1.8|2.5|1.6|3.7|9.6|1.9
    Total addressable spend|42.7|46.8|47.6|48.9|186.0|9.7
  labels: |
    Year => FY total
    Savings target => Cost reduction goal|Planned savings|Efficiency aim ; Savings achieved|Prior year|Contract ceiling
    Traction energy => Train power|Electricity and diesel for trains|Motive power ; Station energy|Telecoms|Insurance
    Track materials => Rails and sleepers|Permanent way supplies|P-way materials|Rail, ties and ballast ; Track access charges|Signalling|Overhead lines
    Rolling stock spares => Train parts|Fleet components|Vehicle spare parts ; Rolling stock leases|Ticket machines|Road vehicles
    Cleaning => Janitorial|Train and station washing|Cleaning contracts ; Catering|Vegetation control|Waste disposal
    Security => Guarding|Protection services|Patrols ; IT services|Advertising|Replacement buses
    Uniforms => Workwear|Staff clothing|Corporate wear ; Stationery|Hand tools|Staff travel
    Consultants => Advisory services|External advisers|Consultancy|Professional services ; Temporary labour|Training|Printing
    Total addressable spend => Total influenceable spend|All categories|Total in-scope purchases
  questions: |
    What did it cost to power the trains in Q4? => cell("Traction energy", "Q4") ; million
    + and over the full year => cell("Traction energy", "Year") ; million
    + as a share of everything => cell("Traction energy", "Year") / cell("Total addressable spend", "Year") ; percent
    catering spend in Q2 => none
    How much did we pay advisers in the second half? => cell("Consultants", "Q3") + cell("Consultants", "Q4") ; million
    What are we meant to save on cleaning? => cell("Cleaning", "Savings target") ; million
    + what have we saved so far => none
    If every target is met, what does annual spend fall to? => cell("Total addressable spend", "Year") - cell("Total addressable spend", "Savings target") ; million
    Which category has the toughest target relative to its yearly spend? => argmax(column("Savings target") / column("Year"))
    rails and sleepers, Q3 => cell("Track materials", "Q3") ; million
    + versus Q1, how much more => cell("Track materials", "Q3") - cell("Track materials", "Q1") ; million
    How many suppliers do we use for security? => none
    Guards' contract is indexed at 5.5%. Next year's cost? => cell("Security", "Year") * (1 + q("5.5%")) ; million
    three largest categories of the year => labels(top(column("Year"), q("three")))
    + their combined amount => sum(top(column("Year"), q("three"))) ; million
    Did train parts cost more than track materials over the year? => cell("Rolling stock spares", "Year") > cell("Track materials", "Year")
    Uniforms in 2023 => none
    Halve the consultants. What's the year's total? => cell("Total addressable spend", "Year") - cell("Consultants", "Year") / 2 ; million
    Categories under 3 million in Q1 => labels(column("Q1") < q("3 million"))
    growth in total buying from Q1 to Q4 => (cell("Total addressable spend", "Q4") - cell("Total addressable spend", "Q1")) / cell("Total addressable spend", "Q1") ; percent
    staff clothing for the year => cell("Uniforms", "Year") ; million
    What's the median annual spend per category? => median(column("Year")) ; million
    Cleaning budget for Q3 => none
    If energy had been 10% dearer in Q1, what would that quarter's total have been? => cell("Total addressable spend", "Q1") + cell("Traction energy", "Q1") * q("10%") ; million
    Cleaning and security together, Q2 => cell("Cleaning", "Q2") + cell("Security", "Q2") ; million
    What rose most between Q3 and Q4, in euros? => argmax(column("Q4") - column("Q3"))
    monthly run rate on spares => cell("Rolling stock spares", "Year") / 12 ; million
    overall savings goal as % of spend => cell("Total addressable spend", "Savings target") / cell("Total addressable spend", "Year") ; percent
    Q3 breakdown => items(column("Q3")) ; million
    everything except energy in Q2 => cell("Total addressable spend", "Q2") - cell("Traction energy", "Q2") ; million
- owner: Copperleaf Veterinary Group
  implied: ["Group"]
  table: |
    Practice scorecard - September 2025

    Measure|Ashby|Kirkton|Millbrook|Oakhurst|Wexcombe|Group
    Consultations|812|540|1,105|468|695|3,620
    Operations|74|41|118|29|58|320
    Vaccinations|265|190|342|171|232|1,200
    New registrations|58|33|91|47|36|265
    Missed appointments|37|44|52|15|42|190
    Vets (FTE)|3.5|2.4|5.0|2.0|3.1|16.0
    Fee income (£)|96,400|58,700|141,900|47,300|79,700|424,000
    Drug purchases (£)|21,200|15,100|29,800|9,900|19,000|95,000
  labels: |
    Group => All practices|Total|Group total
    Consultations => Consults|Appointments seen|Exams|Office visits ; X-rays|Home deliveries|Grooming sessions
    Operations => Surgeries|Surgical procedures|Ops|Theatre cases ; Blood tests|Microchips|Overnight stays
    Vaccinations => Jabs|Shots|Immunisations|Vaccs ; Worming doses|Nail clips|Euthanasias
    New registrations => New clients|Sign-ups|Pets enrolled|New patients ; Deregistrations|Insurance claims|New reviews
    Missed appointments => No-shows|DNAs|Failed to attend ; Emergency appointments|Complaints|Referrals
    Vets (FTE) => Veterinarians (FTE)|Veterinary surgeons (FTE)|DVMs (FTE) ; Nurses (FTE)|Receptionists (FTE)
    Fee income (£) => Revenue (£)|Turnover (£)|Professional billings (£) ; Debtors (£)|Rental income (£)|Lab fees (£)
    Drug purchases (£) => Medicines bought (£)|Pharmacy spend (£)|Pharmaceuticals cost (£) ; Drug sales (£)|Equipment purchases (£)|Locums (£)
  questions: |
    How many animals went under the knife at Millbrook? => cell("Operations", "Millbrook")
    + Oakhurst => cell("Operations", "Oakhurst")
    + everywhere => cell("Operations", "Group"), sum(row("Operations"))
    Which branch signed up the most new pets? => argmax(row("New registrations"))
    dental procedures at Ashby => none
    What did Kirkton take? => cell("Fee income (£)", "Kirkton")
    + per vet => cell("Fee income (£)", "Kirkton") / cell("Vets (FTE)", "Kirkton")
    medicines as a percentage of turnover at Wexcombe => cell("Drug purchases (£)", "Wexcombe") / cell("Fee income (£)", "Wexcombe") ; percent
    How many nurses does Millbrook have? => none
    If we charged £20 for each no-show, what would the group collect? => cell("Missed appointments", "Group") * q("£20")
    Where is each vet seeing the most consults? => argmax(row("Consultations") / row("Vets (FTE)"))
    jabs at Ashby and Kirkton combined => cell("Vaccinations", "Ashby") + cell("Vaccinations", "Kirkton")
    Oakhurst's fee income in August => none
    A buying club would knock 6% off drugs. What would the group pay? => cell("Drug purchases (£)", "Group") * (1 - q("6%"))
    Surgeries earning less than £60,000 => labels(row("Fee income (£)") < q("£60,000"))
    median consultations per practice => median(row("Consultations"))
    What part of group revenue comes from Millbrook? => cell("Fee income (£)", "Millbrook") / cell("Fee income (£)", "Group") ; percent
    Consultations at Thornley => none
    Add 1.5 vets at Ashby. How many consultations would each have? => cell("Consultations", "Ashby") / (cell("Vets (FTE)", "Ashby") + q("1.5"))
    Ashby income after paying for drugs => cell("Fee income (£)", "Ashby") - cell("Drug purchases (£)", "Ashby")
    + and Wexcombe's => cell("Fee income (£)", "Wexcombe") - cell("Drug purchases (£)", "Wexcombe")
    Do more clients fail to turn up at Kirkton than at Ashby? => cell("Missed appointments", "Kirkton") > cell("Missed appointments", "Ashby")
    runner-up for operations, i.e. second highest => arglarge(row("Operations"), q("second"))
    How much of Millbrook's income came from vaccinations? => none
    Suppose Oakhurst closed and all its income was lost. Group income? => cell("Fee income (£)", "Group") - cell("Fee income (£)", "Oakhurst")
    show clinicians per site => items(row("Vets (FTE)"))
    how many sites did over 50 ops => count(row("Operations") > q("50"))
    + which => labels(row("Operations") > q("50"))
    Annualise Wexcombe's fees from this month => cell("Fee income (£)", "Wexcombe") * 12
    Average branch spend on medication => mean(row("Drug purchases (£)"))
