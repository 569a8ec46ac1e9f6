- owner: Larchmont Legal Operations
  implied: ["Total"]
  table: |
    Outside counsel spend 2025 (USD)

    Matter type|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct
    Litigation|62,000|48,500|91,200|134,000|87,600|55,300|41,900|38,400|72,800|109,500
    Patents|18,400|22,100|19,700|25,300|21,800|30,600|17,200|16,900|24,500|23,000
    Employment|7,500|12,300|5,800|4,100|15,900|9,200|6,700|11,400|8,300|3,600
    Contracts|9,100|8,400|13,600|10,200|9,900|14,800|7,300|6,500|12,700|11,100
    Acquisitions|0|0|0|15,000|68,000|142,000|36,000|0|0|0
    Total|97,000|91,300|130,300|188,600|203,200|251,900|109,100|73,200|118,300|147,200
  labels: |
    Litigation => Disputes|Lawsuits|Court cases ; Tax|Real estate
    Patents => Patent prosecution|IP filings|Invention protection ; Privacy|Immigration
    Employment => Labor|Workplace matters|HR law ; Environmental|Antitrust
    Contracts => Commercial agreements|Drafting and review|Contracting ; Regulatory|Lobbying
    Acquisitions => M&A|Takeovers|Corporate deals ; Bankruptcy|Securities filings
    Total => All matters|Total legal spend|Total fees
  questions: |
    What did lawsuits cost us in April? => cell("Litigation", "Apr")
    How much has M&A advice cost in all? => sum(row("Acquisitions"))
    + over how many months? => count(row("Acquisitions") > 0)
    What did tax advice cost in June? => none
    IP filings spend for the third quarter => sum(where(row("Patents"), q("third quarter")))
    + versus the second quarter, what's the change? => sum(where(row("Patents"), q("third quarter"))) - sum(where(row("Patents"), q("second quarter")))
    A 7% discount on everything so far is worth what? => sum(row("Total")) * q("7%")
    What's November's total legal bill? => none
    Which matter type cost most in June? => argmax(column("Jun"))
    + and in May? => argmax(column("May"))
    Year-to-date spend excluding acquisitions => sum(row("Total")) - sum(row("Acquisitions"))
    October litigation if it runs 25% higher => cell("Litigation", "Oct") * (1 + q("25%"))
    How many hours did counsel bill in March? => none
    Average monthly cost of labor law matters => mean(row("Employment"))
    How many months exceeded $125,000 overall? => count(row("Total") > q("$125,000"))
    Litigation's percentage of spend to date => sum(row("Litigation")) / sum(row("Total")) ; percent
    September's total with contracts brought in-house => cell("Total", "Sep") - cell("Contracts", "Sep")
    Patents and immigration for February => none
    When did litigation jump the most? => argmax(steps(row("Litigation")))
    Employment and contracts together in August => cell("Employment", "Aug") + cell("Contracts", "Aug")
    By what percent did the total fall in July? => (cell("Total", "Jun") - cell("Total", "Jul")) / cell("Total", "Jun") ; percent
    Accrue another $18,000 in October. What's the month's total? => cell("Total", "Oct") + q("$18,000")
    Which law firm billed the most? => none
    Have we spent over $1.5 million yet? => sum(row("Total")) > q("$1.5 million")
    Three heaviest months, with totals => items(top(row("Total"), q("Three")))
    + their average? => mean(top(row("Total"), q("Three")))
    Contract work in the first four months => sum(first(row("Contracts"), q("four")))
    All patent spend after a 10% cut => sum(row("Patents")) * (1 - q("10%"))
    Is litigation over budget this year? => none
    Which months did employment outspend contracts? => labels(row("Employment") > row("Contracts"))
    What was the smallest monthly patent bill? => min(row("Patents"))
    Litigation from March through June => sum(where(row("Litigation"), between(q("March"), q("June"))))
    What did litigation cost in 2024? => none
    May's total had acquisitions cost 30% less => cell("Total", "May") - cell("Acquisitions", "May") * q("30%")
    Was February cheaper than January? => cell("Total", "Feb") < cell("Total", "Jan")
    How much more went on patents than contracts overall? => sum(row("Patents")) - sum(row("Contracts"))
    Second quietest month for legal fees? => argsmall(row("Total"), q("Second"))
    Which categories rose from September to October? => labels(column("Oct") > column("Sep"))
    First-half legal spend in total => sum(where(row("Total"), q("First-half")))
- owner: Saffron Table Restaurants
  implied: ["Group"]
  table: |
    Site performance, year to date (£000)

    Site|Sales budget|Sales actual|Sales last year|Profit budget|Profit actual
    Soho|1,900|2,045|1,810|285|331
    Islington|1,250|1,190|1,215|150|118
    Richmond|980|1,030|905|118|139
    Brighton|1,100|1,012|1,078|121|74
    Bath|760|795|640|68|83
    Oxford|840|702|788|76|-12
    Group|6,830|6,774|6,436|818|733
  labels: |
    Sales budget => Revenue target|Planned turnover|Takings plan ; Wage budget|Refit budget
    Sales actual => Revenue achieved|Turnover to date|Takings ; Food cost actual|Tips
    Sales last year => Prior-year revenue|LY turnover|Takings a year ago ; Profit last year|Rent
    Profit budget => Earnings target|Planned profit|Bottom-line plan ; Marketing budget|Capex plan
    Profit actual => Earnings achieved|Profit made|Bottom line to date ; Labour actual|Stock held
    Group => All sites|Total|Group total
  questions: |
    What has Richmond taken so far? => cell("Richmond", "Sales actual") ; thousand
    + and how much did it earn in profit? => cell("Richmond", "Profit actual") ; thousand
    Which restaurants are behind on sales against plan? => labels(column("Sales actual") < column("Sales budget"))
    + who's furthest behind? => argmin(column("Sales actual") - column("Sales budget"))
    What are Cambridge's sales this year? => none
    Group profit if we closed Oxford => cell("Group", "Profit actual") - cell("Oxford", "Profit actual") ; thousand
    Bath's sales growth over last year, in percent => (cell("Bath", "Sales actual") - cell("Bath", "Sales last year")) / cell("Bath", "Sales last year") ; percent
    What was Soho's profit last year? => none
    Soho's actual profit margin is what? => cell("Soho", "Profit actual") / cell("Soho", "Sales actual") ; percent
    + and its budgeted one? => cell("Soho", "Profit budget") / cell("Soho", "Sales budget") ; percent
    Brighton's takings with a 6% menu price rise => cell("Brighton", "Sales actual") * (1 + q("6%")) ; thousand
    How far short of the profit target is the group? => cell("Group", "Profit budget") - cell("Group", "Profit actual") ; thousand
    How many covers did Islington serve? => none
    Soho, Islington and Richmond actual sales together => cell("Soho", "Sales actual") + cell("Islington", "Sales actual") + cell("Richmond", "Sales actual") ; thousand
    Is any site making a loss? => any(column("Profit actual") < 0)
    + which? => labels(column("Profit actual") < 0), argmin(column("Profit actual"))
    A rent rebate adds 22 to Brighton's profit. New profit? => cell("Brighton", "Profit actual") + q("22") ; thousand
    Bath and Bristol sales budgets combined => none
    Who's second for actual profit? => arglarge(column("Profit actual"), q("second"))
    How many sites are ahead of last year's sales? => count(column("Sales actual") > column("Sales last year"))
    Group sales if Soho had taken 10% less => cell("Group", "Sales actual") - cell("Soho", "Sales actual") * q("10%") ; thousand
    What's the food cost at Richmond? => none
    Soho's share of group profit => cell("Soho", "Profit actual") / cell("Group", "Profit actual") ; percent
    Average actual turnover per restaurant => mean(column("Sales actual")) ; thousand
    Did Islington hit its profit goal? => cell("Islington", "Profit actual") >= cell("Islington", "Profit budget")
    Lower Oxford's sales budget by 15%. What is it? => cell("Oxford", "Sales budget") * (1 - q("15%")) ; thousand
    What did Brighton take in August? => none
    Which site has the best actual margin? => argmax(column("Profit actual") / column("Sales actual"))
    Last year's sales outside Soho => cell("Group", "Sales last year") - cell("Soho", "Sales last year") ; thousand
    What percent of its sales budget has Oxford reached? => cell("Oxford", "Sales actual") / cell("Oxford", "Sales budget") ; percent
    What's 2% more on group actual sales worth? => cell("Group", "Sales actual") * q("2%") ; thousand
    Full-year sales forecast for Bath? => none
    Sites with actual sales above £1 million? => labels(column("Sales actual") > q("£1 million"))
    How much more profit has Richmond made than Brighton? => cell("Richmond", "Profit actual") - cell("Brighton", "Profit actual") ; thousand
    Fastest growing restaurant versus last year? => argmax(growth(column("Sales last year"), column("Sales actual")))
    What was Bath supposed to earn in profit? => cell("Bath", "Profit budget") ; thousand
    How much are group sales up on last year? => cell("Group", "Sales actual") - cell("Group", "Sales last year") ; thousand
    Bottom two sites by actual profit => labels(bottom(column("Profit actual"), q("two")))
    Who was given the toughest, highest sales target? => argmax(column("Sales budget"))
- owner: Granite Peak Construction
  implied: ["Net movement"]
  table: |
    Project cash curve - Riverside Tower
    $ thousands|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct
    Client payments|0|420|860|1,240|1,610|1,480|1,120|930
    Subcontractors|180|390|640|910|1,020|870|540|310
    Materials|240|310|420|385|340|260|150|70
    Site labor|65|90|125|140|145|135|110|80
    Crane rental|0|38|56|56|56|42|20|0
    Net movement|-485|-408|-381|-251|49|173|300|470
    Cumulative position|-485|-893|-1,274|-1,525|-1,476|-1,303|-1,003|-533
  labels: |
    Client payments => Owner draws received|Progress receipts|Cash from customer ; Insurance proceeds|Scrap sales
    Subcontractors => Subs|Trade contractors|Subbies ; Permits|Design fees
    Materials => Building supplies|Steel, concrete etc.|Matls ; Bonding|Temporary power
    Site labor => Field wages|Crew payroll|Direct workforce ; Site security|Surveys
    Crane rental => Tower crane hire|Lifting equipment|Craneage ; Scaffold rental|Dumpsters
    Net movement => Monthly cash flow|In less out|Net cash change
    Cumulative position => Running balance|Cash to date|Running total
  questions: |
    What does the owner pay us in July? => cell("Client payments", "Jul") ; thousand
    + and what do we pay the subs? => cell("Subcontractors", "Jul") ; thousand
    When are we deepest in the hole overall? => argmin(row("Cumulative position"))
    + what's the position then? => min(row("Cumulative position")) ; thousand
    What do permits cost in March? => none
    Materials for the whole job => sum(row("Materials")) ; thousand
    + with steel prices adding 14%? => sum(row("Materials")) * (1 + q("14%")) ; thousand
    Which months are cash positive on their own? => labels(row("Net movement") > 0)
    Client payments due in November? => none
    A 5% retention on all client payments holds back what? => sum(row("Client payments")) * q("5%") ; thousand
    Crew wages over the third quarter => sum(where(row("Site labor"), q("third quarter"))) ; thousand
    How many months is the crane costing us? => count(row("Crane rental") > 0)
    Crane and scaffolding in June together => none
    All four cost lines for May => cell("Subcontractors", "May") + cell("Materials", "May") + cell("Site labor", "May") + cell("Crane rental", "May") ; thousand
    August's net if subcontractors bill 10% more => cell("Net movement", "Aug") - cell("Subcontractors", "Aug") * q("10%") ; thousand
    Are we back above zero overall by October? => cell("Cumulative position", "Oct") > 0
    How many workers are on site in July? => none
    Average monthly subcontractor bill on this job => mean(row("Subcontractors")) ; thousand
    Percent increase in receipts from May to June => (cell("Client payments", "Jun") - cell("Client payments", "May")) / cell("Client payments", "May") ; percent
    Keep the crane longer, adding 36 in September. Crane cost? => cell("Crane rental", "Sep") + q("36") ; thousand
    What was spent on materials in February? => none
    Receipts collected through June, in total => sum(where(row("Client payments"), until(q("June")))) ; thousand
    + what share of the whole is that? => sum(where(row("Client payments"), until(q("June")))) / sum(row("Client payments")) ; percent
    When do materials purchases peak? => argmax(row("Materials"))
    Final position with a 250 change order paid => cell("Cumulative position", "Oct") + q("250") ; thousand
    Months where materials exceed subcontractors? => labels(row("Materials") > row("Subcontractors"))
    What's the loan interest in August? => none
    Net cash in the last three months => sum(last(row("Net movement"), q("three"))) ; thousand
    How much less labor in October than July? => cell("Site labor", "Jul") - cell("Site labor", "Oct") ; thousand
    June labor trimmed by 8% is what? => cell("Site labor", "Jun") * (1 - q("8%")) ; thousand
    Does any month's client payment top $1.5 million? => any(row("Client payments") > q("$1.5 million"))
    How much of the subcontractor cost is electrical? => none
    Subs as a percent of all client payments => sum(row("Subcontractors")) / sum(row("Client payments")) ; percent
    Second biggest month for subcontractors? => arglarge(row("Subcontractors"), q("Second"))
    Which month do receipts step up most? => argmax(steps(row("Client payments")))
    Labor plus crane over the whole project => sum(row("Site labor")) + sum(row("Crane rental")) ; thousand
    What's April's net cash flow? => cell("Net movement", "Apr") ; thousand
    How much does the position recover from June to October? => cell("Cumulative position", "Oct") - cell("Cumulative position", "Jun") ; thousand
    Average materials from April to July => mean(where(row("Materials"), between(q("April"), q("July")))) ; thousand
- owner: Eastbrook College of Further Education
  implied: ["All courses"]
  table: |
    Student number plan

    Course area|2023|2024|2025|2026|2027
    Construction|420|465|510|560|590
    Health and care|610|655|700|720|765
    Business|540|515|480|470|455
    Digital|280|350|430|505|570
    Hair and beauty|330|320|305|310|295
    Catering|190|175|185|200|210
    Motor vehicle|240|255|250|235|225
    All courses|2,610|2,735|2,860|3,000|3,110
  labels: |
    Construction => Building trades|Built environment|Bricklaying, joinery etc. ; Agriculture|Performing arts
    Health and care => Health & social care|Care studies|HSC ; Animal care|Sport
    Business => Commerce|Business studies|Management and admin ; Art and design|ESOL
    Digital => Computing|IT|ICT courses ; Travel and tourism|Science
    Hair and beauty => Hairdressing & beauty therapy|Cosmetology|Salon courses ; Fashion|Public services
    Catering => Culinary arts|Professional cookery|Hospitality ; Horticulture|Music
    Motor vehicle => Automotive|Car mechanics|Auto repair ; Marine engineering|Teacher training
    All courses => Total students|College total|Total
  questions: |
    How many learners in building trades in 2025? => cell("Construction", "2025")
    + and in cookery? => cell("Catering", "2025")
    What's total enrolment in 2027? => cell("All courses", "2027")
    How many study Performing arts in 2024? => none
    Digital's yearly compound growth, 2023 to 2027 => cagr(cell("Digital", "2023"), cell("Digital", "2027")) ; percent
    If 8% of 2026 students drop out, how many stay? => cell("All courses", "2026") * (1 - q("8%"))
    + how many leave? => cell("All courses", "2026") * q("8%")
    Construction numbers for 2022, please => none
    Which areas shrink over the plan, 2023 to 2027? => labels(column("2027") < column("2023"))
    + which loses the most students? => argmin(column("2027") - column("2023"))
    Does computing overtake Business in 2026? => cell("Digital", "2026") > cell("Business", "2026")
    Add a class of 24 to 2025 Catering. => cell("Catering", "2025") + q("24")
    How much funding does Health and care get? => none
    Care students as a share of the 2024 college => cell("Health and care", "2024") / cell("All courses", "2024") ; percent
    Construction and mechanics together in 2026 => cell("Construction", "2026") + cell("Motor vehicle", "2026")
    Average salon course numbers across the years => mean(row("Hair and beauty"))
    2027 total if Digital recruits 10% above plan => cell("All courses", "2027") + cell("Digital", "2027") * q("10%")
    Business and Law students in 2025 => none
    What's the second most popular area in 2023? => arglarge(column("2023"), q("second"))
    + and by 2027? => arglarge(column("2027"), q("second"))
    How many areas have 500 or more in 2026? => count(column("2026") >= q("500"))
    Which year does the college grow the most? => argmax(steps(row("All courses")))
    How many apprentices are in Motor vehicle? => none
    Business in 2027 after a further 20% decline => cell("Business", "2027") * (1 - q("20%"))
    Students in 2025 not doing Health and care => cell("All courses", "2025") - cell("Health and care", "2025")
    Percent growth in total students from 2024 to 2026 => (cell("All courses", "2026") - cell("All courses", "2024")) / cell("All courses", "2024") ; percent
    What's the pass rate in Catering? => none
    Do we ever exceed our 3,050 capacity? => any(row("All courses") > q("3,050"))
    When is Motor vehicle at its biggest? => argmax(row("Motor vehicle"))
    Close Hair and beauty: how many students in 2026? => cell("All courses", "2026") - cell("Hair and beauty", "2026")
    Total enrolment projected for 2029? => none
    How many extra Construction places from 2025 to 2027? => cell("Construction", "2027") - cell("Construction", "2025")
    Three smallest areas in 2024 => labels(bottom(column("2024"), q("Three")))
    Grow 2026 Construction by 15%. How many students? => cell("Construction", "2026") * (1 + q("15%"))
    Mean size of a course area in 2025 => mean(column("2025"))
    Years with Business under 500? => labels(row("Business") < q("500"))
    Which area grows fastest from 2025 to 2026? => argmax(growth(column("2025"), column("2026")))
    Digital enrolments summed over the last three years => sum(last(row("Digital"), q("three")))
    Fewest Catering students in any year? => min(row("Catering"))
- owner: Nakamura Precision Optics
  implied: ["Total overhead"]
  table: |
    Factory overhead (¥ million)

    |Budget|Budget|Budget|Actual|Actual|Actual
    Account|Jan|Feb|Mar|Jan|Feb|Mar
    Indirect labour|42|42|44|43|41|48
    Power|18|17|16|21|20|17
    Tooling|9|9|12|6|14|11
    Clean room supplies|7|7|8|8|6|9
    Depreciation|25|25|25|25|25|27
    Scrap|4|4|5|7|3|10
    Total overhead|105|104|110|110|109|122
  labels: |
    Indirect labour => Support staff wages|Non-production payroll|Supervisors and helpers ; Direct labour|Insurance
    Power => Electricity|Energy|Electric supply ; Water|Rent
    Tooling => Jigs and moulds|Tools and dies|Fixtures ; Freight|Calibration
    Clean room supplies => Cleanroom consumables|Gowns, wipes and gloves|Contamination control items ; Office supplies|Packaging
    Depreciation => Depn|Asset amortisation|Wear and tear charge ; Repairs|Property tax
    Scrap => Rejects|Spoilage|Defective output ; Training|Security
    Total overhead => Total factory burden|All indirect costs|Total
  questions: |
    What did electricity actually cost in February? => cell("Power", "Actual > Feb") ; million
    + and the plan? => cell("Power", "Budget > Feb") ; million
    How far over budget was March in total? => cell("Total overhead", "Actual > Mar") - cell("Total overhead", "Budget > Mar") ; million
    + in percent? => (cell("Total overhead", "Actual > Mar") - cell("Total overhead", "Budget > Mar")) / cell("Total overhead", "Budget > Mar") ; percent
    What's the tooling budget for April? => none
    Actual waste over the three months => sum(row("Scrap", "Actual > Jan")) ; million
    Halving March's actual scrap would save what? => cell("Scrap", "Actual > Mar") / 2 ; million
    Which accounts overspent in January? => labels(column("Actual > Jan") > column("Budget > Jan"))
    + and in February? => labels(column("Actual > Feb") > column("Budget > Feb"))
    What was actual maintenance in March? => none
    Total planned overhead for the quarter => sum(row("Total overhead", "Budget > Jan")) ; million
    + and what we really spent? => sum(row("Total overhead", "Actual > Jan")) ; million
    March power budget with 15% added => cell("Power", "Budget > Mar") * (1 + q("15%")) ; million
    How many lenses did we make in January? => none
    Was tooling under budget in January? => cell("Tooling", "Actual > Jan") < cell("Tooling", "Budget > Jan")
    Biggest overspend in March was on what? => argmax(column("Actual > Mar") - column("Budget > Mar"))
    February actual overhead without depreciation => cell("Total overhead", "Actual > Feb") - cell("Depreciation", "Actual > Feb") ; million
    March actual total if indirect labour were 5% lower => cell("Total overhead", "Actual > Mar") - cell("Indirect labour", "Actual > Mar") * q("5%") ; million
    Power and water actuals for January => none
    Support staff's share of January's actual overhead => cell("Indirect labour", "Actual > Jan") / cell("Total overhead", "Actual > Jan") ; percent
    Average actual power cost per month => mean(row("Power", "Actual > Jan")) ; million
    Tooling and scrap actuals in March together => cell("Tooling", "Actual > Mar") + cell("Scrap", "Actual > Mar") ; million
    Add 3 million to February's tooling budget. => cell("Tooling", "Budget > Feb") + q("3 million") ; million
    What was direct labour in February? => none
    How much did actual tooling rise from January to February? => cell("Tooling", "Actual > Feb") - cell("Tooling", "Actual > Jan") ; million
    Second largest actual cost in February? => arglarge(column("Actual > Feb"), q("Second"))
    How many accounts were over budget in March? => count(column("Actual > Mar") > column("Budget > Mar"))
    January's total budget after a 4% cut => cell("Total overhead", "Budget > Jan") * (1 - q("4%")) ; million
    Actual scrap in December was what? => none
    Did actual overhead pass 120 in March? => cell("Total overhead", "Actual > Mar") > q("120")
    Power overspend for the whole quarter => sum(row("Power", "Actual > Jan")) - sum(row("Power", "Budget > Jan")) ; million
    Smallest budget line in January? => argmin(column("Budget > Jan"))
    Second quarter overhead budget, please => none
    The quarter's actual power if tariffs were 10% higher => sum(row("Power", "Actual > Jan")) * (1 + q("10%")) ; million
    What's planned for cleanroom consumables in March? => cell("Clean room supplies", "Budget > Mar") ; million
    Percent growth in actual overhead from February to March => (cell("Total overhead", "Actual > Mar") - cell("Total overhead", "Actual > Feb")) / cell("Total overhead", "Actual > Feb") ; percent
    Was depreciation on plan in February? => cell("Depreciation", "Actual > Feb") == cell("Depreciation", "Budget > Feb")
    March's top three actual costs => items(top(column("Actual > Mar"), q("three"))) ; million
    Highest actual monthly indirect labour cost? => max(row("Indirect labour", "Actual > Jan")) ; million
- owner: Clover Hill Pet Foods
  table: |
    Trade promotion spend by retailer, $

    Retailer|Q1|Q2|Q3|Q4
    Tailwick Direct|48,000|52,500|46,200|71,400
    Greenway Grocers|31,600|28,900|35,100|44,800
    Thriftvale|66,300|59,700|73,500|68,200
    Farm & Field|12,400|19,800|21,300|10,900
    Paws Online|22,700|27,400|33,900|49,600
    Independents|8,900|9,300|8,100|11,700
  labels: |
    Independents => Indie stores|Mom-and-pop shops|Non-chain retailers ; Vet clinics|Warehouse clubs
  questions: |
    How much do we give Thriftvale in Q3? => cell("Thriftvale", "Q3")
    + and over the full year? => sum(row("Thriftvale"))
    What's all trade spend in the final quarter? => sum(column("Q4"))
    What goes to Corner Foods in Q2? => none
    Which account takes most in Q4? => argmax(column("Q4"))
    + and in Q1? => argmax(column("Q1"))
    Pull 20% of Greenway's annual spend. What's saved? => sum(row("Greenway Grocers")) * q("20%")
    What are our sales to Tailwick in Q1? => none
    Paws Online's percent growth from Q1 to Q4 => (cell("Paws Online", "Q4") - cell("Paws Online", "Q1")) / cell("Paws Online", "Q1") ; percent
    Small independent shops, first half total => sum(where(row("Independents"), q("first half")))
    Tailwick wants $6,000 more in Q2. That makes it? => cell("Tailwick Direct", "Q2") + q("$6,000")
    + and the quarter's total? => sum(column("Q2")) + q("$6,000")
    Thriftvale's promo spend in December? => none
    Thriftvale's share of Q2 spend => cell("Thriftvale", "Q2") / sum(column("Q2")) ; percent
    Who gets less in Q4 than Q3? => labels(column("Q4") < column("Q3"))
    Farm & Field's quarterly average is what? => mean(row("Farm & Field"))
    Q3 overall with a 5% reduction => sum(column("Q3")) * (1 - q("5%"))
    Greenway and FreshCo in Q4 combined => none
    Greenway and Thriftvale in Q1 combined => cell("Greenway Grocers", "Q1") + cell("Thriftvale", "Q1")
    How many retailers get over $30,000 in Q3? => count(column("Q3") > q("$30,000"))
    + who are they? => labels(column("Q3") > q("$30,000"))
    Does Tailwick get more than Thriftvale for the year? => sum(row("Tailwick Direct")) > sum(row("Thriftvale"))
    What did Paws Online get last year? => none
    Paws Online's year with 35% more => sum(row("Paws Online")) * (1 + q("35%"))
    Q1 spend on everyone but Thriftvale => sum(column("Q1")) - cell("Thriftvale", "Q1")
    Which quarter is Greenway's lightest? => argmin(row("Greenway Grocers"))
    How many promotions run at Farm & Field? => none
    Whose spend jumps most from Q3 to Q4? => argmax(column("Q4") - column("Q3"))
    Q4 total if Tailwick is cut 15% => sum(column("Q4")) - cell("Tailwick Direct", "Q4") * q("15%")
    How much more is Q4 than Q1 overall? => sum(column("Q4")) - sum(column("Q1"))
    Is Q2 under $200,000 in total? => sum(column("Q2")) < q("$200,000")
    What's the return on Thriftvale promotions? => none
    Third biggest retailer in Q2? => arglarge(column("Q2"), q("Third"))
    Tailwick's spend through the end of Q3 => sum(where(row("Tailwick Direct"), until(q("Q3"))))
    Farm & Field's Q3 if halved => cell("Farm & Field", "Q3") / 2
    What's the largest amount anyone gets in Q3? => max(column("Q3"))
    Second-half share of Paws Online's year => sum(where(row("Paws Online"), q("Second-half"))) / sum(row("Paws Online")) ; percent
    Average spend per retailer in Q4 => mean(column("Q4"))
    Gap between Tailwick and Greenway in Q2 => cell("Tailwick Direct", "Q2") - cell("Greenway Grocers", "Q2")
- owner: Aurora Transit District
  implied: ["Shortfall"]
  table: |
    Ten-year outlook, $ millions

    Fiscal year|Fares|Sales tax|Operating cost|Shortfall|Reserves
    2026|42|118|164|4|96
    2027|44|122|172|6|90
    2028|47|125|181|9|81
    2029|48|129|189|12|69
    2030|52|133|196|11|58
    2031|53|137|205|15|43
    2032|55|141|213|17|26
    2033|59|146|221|16|10
    2034|60|150|230|20|-10
    2035|62|155|240|23|-33
  labels: |
    Fares => Farebox|Ticket revenue|Passenger receipts ; Advertising|Federal grants
    Sales tax => Sales levy|Local option tax|Transit tax receipts ; Property tax|Parking revenue
    Operating cost => Opex|Running expenses|Cost of service ; Capital cost|Debt service
    Shortfall => Deficit|Funding gap|Budget hole
    Reserves => Fund balance|Rainy-day fund|Savings on hand ; Bonds outstanding|Pension liability
  questions: |
    What do riders pay us in 2030? => cell("2030", "Fares") ; million
    + and taxpayers? => cell("2030", "Sales tax") ; million
    In which years are reserves negative? => labels(column("Reserves") < 0)
    What federal grants do we get in 2028? => none
    Cumulative funding gap over the first five years => sum(first(column("Shortfall"), q("five"))) ; million
    + and the last five? => sum(last(column("Shortfall"), q("five"))) ; million
    2029 shortfall if fares rise 10% => cell("2029", "Shortfall") - cell("2029", "Fares") * q("10%") ; million
    Operating cost in 2025 was what? => none
    How fast do costs compound from 2026 to 2035? => cagr(cell("2026", "Operating cost"), cell("2035", "Operating cost")) ; percent
    + sales tax? => cagr(cell("2026", "Sales tax"), cell("2035", "Sales tax")) ; percent
    What percent of 2027 costs do fares cover? => cell("2027", "Fares") / cell("2027", "Operating cost") ; percent
    A 3% cost cut every year saves how much altogether? => sum(column("Operating cost")) * q("3%") ; million
    How many riders are expected in 2031? => none
    Fares and tax revenue together in 2033 => cell("2033", "Fares") + cell("2033", "Sales tax") ; million
    How many years is the deficit above 15? => count(column("Shortfall") > q("15"))
    + which ones? => labels(column("Shortfall") > q("15"))
    A recession takes 7% off 2028 sales tax. What's collected? => cell("2028", "Sales tax") * (1 - q("7%")) ; million
    Reserves at the end of 2038? => none
    How much do savings run down between 2027 and 2032? => cell("2027", "Reserves") - cell("2032", "Reserves") ; million
    Average annual cost of running the system => mean(column("Operating cost")) ; million
    Does the gap narrow in 2030? => cell("2030", "Shortfall") < cell("2029", "Shortfall")
    2034 reserves with a one-time $25 million bailout => cell("2034", "Reserves") + q("$25 million") ; million
    Fares plus advertising income in 2029 => none
    Which year do costs rise most? => argmax(steps(column("Operating cost")))
    Ticket revenue from 2028 through 2031 => sum(where(column("Fares"), between(q("2028"), q("2031")))) ; million
    Percent growth in fares between 2026 and 2035 => (cell("2035", "Fares") - cell("2026", "Fares")) / cell("2026", "Fares") ; percent
    What does fuel cost in 2032? => none
    2031 costs if wages push them 4% higher => cell("2031", "Operating cost") * (1 + q("4%")) ; million
    Do we still have $50 million in reserve in 2031? => cell("2031", "Reserves") >= q("$50 million")
    What's the widest annual gap? => max(column("Shortfall")) ; million
    Tax receipts after 2032, added up => sum(where(column("Sales tax"), after(q("2032")))) ; million
    What's the capital budget for 2027? => none
    2035 shortfall with 9 million of service cuts => cell("2035", "Shortfall") - q("9 million") ; million
    Shortfall as a percent of costs in 2034 => cell("2034", "Shortfall") / cell("2034", "Operating cost") ; percent
    The two years with the smallest deficits => labels(bottom(column("Shortfall"), q("two")))
    How much more does tax bring than fares in 2026? => cell("2026", "Sales tax") - cell("2026", "Fares") ; million
    Years where running costs stay under 190? => labels(column("Operating cost") < q("190"))
    Total deficit across the whole outlook => sum(column("Shortfall")) ; million
    What's in the rainy day fund in 2029? => cell("2029", "Reserves") ; million
- owner: Foxglove Interiors
  implied: ["Total"]
  table: |
    Showroom overheads

    Expense|Oct|Nov|Dec|Total|Budget
    Rent|5,200|5,200|5,200|15,600|15,600
    Salaries|14,800|15,300|17,100|47,200|45,000
    Light and heat|640|910|1,180|2,730|2,400
    Window displays|350|2,100|480|2,930|3,500
    Card fees|720|1,040|1,390|3,150|2,800
    Stationery|130|85|160|375|600
    Accountancy|450|450|1,250|2,150|2,200
  labels: |
    Total => Quarter total|Total spent
    Budget => Plan|Allowance|Target ; Last year|Previous quarter
    Rent => Showroom lease|Shop rental|Lease payments ; Business rates|Insurance
    Salaries => Wages|Staff pay|Payroll ; Delivery van|Cleaning
    Light and heat => Energy|Gas and electric|Power & heating ; Water|Phones
    Window displays => Visual merchandising|Shopfront dressing|Window dressing ; Window cleaning|Fabric samples
    Card fees => Merchant charges|Payment processing|PDQ charges ; Legal fees|Loan interest
    Stationery => Office supplies|Paper and pens|Printing & stationery ; Refreshments|Alarm
    Accountancy => Accountant's fees|Bookkeeping|Accounts and audit ; Advertising|Repairs
  questions: |
    What did we pay the bookkeeper in December? => cell("Accountancy", "Dec")
    How much did staff cost for the quarter? => cell("Salaries", "Total")
    + is that over budget? => cell("Salaries", "Total") > cell("Salaries", "Budget")
    + by how much? => cell("Salaries", "Total") - cell("Salaries", "Budget")
    What did cleaning cost in November? => none
    All overheads for October together => sum(column("Oct"))
    The landlord wants 9% more. Quarterly rent then? => cell("Rent", "Total") * (1 + q("9%"))
    Which expenses finished under budget? => labels(column("Total") < column("Budget"))
    + how many went over? => count(column("Total") > column("Budget"))
    Salaries for September were what? => none
    Percent rise in energy from October to December => (cell("Light and heat", "Dec") - cell("Light and heat", "Oct")) / cell("Light and heat", "Oct") ; percent
    A cheaper terminal cuts card fees 30%. Quarter's saving? => cell("Card fees", "Total") * q("30%")
    What's the overall overspend against budget? => sum(column("Total")) - sum(column("Budget"))
    What were showroom sales in December? => none
    Rent and energy in November combined => cell("Rent", "Nov") + cell("Light and heat", "Nov")
    Wages as a share of all overheads => cell("Salaries", "Total") / sum(column("Total")) ; percent
    December's total with a 900 staff party => sum(column("Dec")) + q("900")
    Which cost rose most from October to November? => argmax(column("Nov") - column("Oct"))
    + and from November to December? => argmax(column("Dec") - column("Nov"))
    Stationery and postage for October => none
    How much display budget is unspent? => cell("Window displays", "Budget") - cell("Window displays", "Total")
    Quarter's overheads without rent or salaries => sum(column("Total")) - cell("Rent", "Total") - cell("Salaries", "Total")
    Overall quarter if salaries were 4% higher => sum(column("Total")) + cell("Salaries", "Total") * q("4%")
    What were card fees last year? => none
    What's our smallest expense over the quarter? => argmin(column("Total"))
    Average monthly card processing charge => cell("Card fees", "Total") / 3
    Was November dearer than October overall? => sum(column("Nov")) > sum(column("Oct"))
    Raise the energy budget by 400. What is it? => cell("Light and heat", "Budget") + q("400")
    What's the advertising budget this quarter? => none
    Percent of the office supplies budget used => cell("Stationery", "Total") / cell("Stationery", "Budget") ; percent
    Third largest cost in November? => arglarge(column("Nov"), q("Third"))
    Which items passed 1,200 in December? => labels(column("Dec") > q("1,200"))
    Whole budget with 6% shaved off => sum(column("Budget")) * (1 - q("6%"))
    Light and heat in January? => none
    Salaries in November and December together => cell("Salaries", "Nov") + cell("Salaries", "Dec")
    Where's the biggest overspend in money? => argmax(column("Total") - column("Budget"))
    A year's rent at this quarter's rate => cell("Rent", "Total") * 4
    Did the quarter cost more than 75,000? => sum(column("Total")) > q("75,000")
    What did we allow for the accountant? => cell("Accountancy", "Budget")
- owner: Helix Diagnostics Laboratories
  implied: ["All tests"]
  table: |
    Test volumes forecast
    Test|Jul 2025|Aug 2025|Sep 2025|Oct 2025|Nov 2025|Dec 2025|Jan 2026|Feb 2026|Mar 2026
    Blood counts|18,200|17,400|19,100|19,800|20,300|17,900|21,500|20,100|20,900
    Cholesterol|7,600|7,100|8,200|8,500|8,300|6,900|10,400|9,200|8,800
    Flu swabs|300|350|1,100|2,900|5,800|8,700|9,600|6,200|2,500
    Allergy panels|2,400|2,150|1,700|1,200|950|800|900|1,450|2,650
    Genetic screens|410|430|470|520|545|500|610|640|690
    All tests|28,910|27,430|30,570|32,920|35,895|34,800|43,010|37,590|35,540
  labels: |
    Blood counts => CBC|FBC|Haematology counts ; Blood glucose|Urinalysis
    Cholesterol => Lipid profile|Lipids|HDL/LDL ; Thyroid|Vitamin D
    Flu swabs => Influenza tests|Flu A/B|Influenza PCR ; Strep swabs|Pregnancy tests
    Allergy panels => IgE testing|Allergen screens|RAST ; Liver panels|Biopsies
    Genetic screens => DNA tests|Genomics|Hereditary testing ; Drug screens|Stool cultures
    All tests => Total volume|Total|Lab total
  questions: |
    How many influenza tests in December? => cell("Flu swabs", "Dec 2025")
    + and the next month? => cell("Flu swabs", "Jan 2026")
    What's the lab's workload in Q4 2025? => sum(where(row("All tests"), q("Q4 2025")))
    + and Q1 2026? => sum(where(row("All tests"), q("Q1 2026")))
    How many thyroid tests in October? => none
    A bad season adds 50% to January flu. Total tests? => cell("All tests", "Jan 2026") + cell("Flu swabs", "Jan 2026") * q("50%")
    DNA screening growth from July to March, in percent => (cell("Genetic screens", "Mar 2026") - cell("Genetic screens", "Jul 2025")) / cell("Genetic screens", "Jul 2025") ; percent
    Allergy panels in May 2026? => none
    Which month is allergy testing slowest? => argmin(row("Allergy panels"))
    + and busiest? => argmax(row("Allergy panels"))
    Average lipid tests per month => mean(row("Cholesterol"))
    A new clinic sends 1,200 more blood counts in February. How many? => cell("Blood counts", "Feb 2026") + q("1,200")
    What do we charge for a genetic screen? => none
    How many months are above our 35,000 capacity? => count(row("All tests") > q("35,000"))
    + by how much is January over? => cell("All tests", "Jan 2026") - q("35,000")
    Blood counts' share of September's tests => cell("Blood counts", "Sep 2025") / cell("All tests", "Sep 2025") ; percent
    If 2% of all tests need repeating, how many? => sum(row("All tests")) * q("2%")
    Flu and Covid swabs in November => none
    Does flu ever exceed cholesterol? => any(row("Flu swabs") > row("Cholesterol"))
    November's volume leaving out flu => cell("All tests", "Nov 2025") - cell("Flu swabs", "Nov 2025")
    When do flu swabs climb the most? => argmax(steps(row("Flu swabs")))
    Genetic screens overall if demand is 20% higher => sum(row("Genetic screens")) * (1 + q("20%"))
    How many flu swabs were positive in January? => none
    Cholesterol and blood counts in August together => cell("Cholesterol", "Aug 2025") + cell("Blood counts", "Aug 2025")
    Allergy tests in the first three months => sum(first(row("Allergy panels"), q("three")))
    Which test is second in December? => arglarge(column("Dec 2025"), q("second"))
    March cholesterol if we lose 15% => cell("Cholesterol", "Mar 2026") * (1 - q("15%"))
    Total tests in the first half of 2025 => none
    How many fewer tests in February than January? => cell("All tests", "Jan 2026") - cell("All tests", "Feb 2026")
    Flu swabs from October 2025 to February 2026 => sum(where(row("Flu swabs"), between(q("October 2025"), q("February 2026"))))
    Which tests go up from February to March? => labels(column("Mar 2026") > column("Feb 2026"))
    What do reagents cost in September? => none
    October's total with allergy panels sent elsewhere => cell("All tests", "Oct 2025") - cell("Allergy panels", "Oct 2025")
    Is December quieter than November? => cell("All tests", "Dec 2025") < cell("All tests", "Nov 2025")
    Peak monthly number of blood counts => max(row("Blood counts"))
    Our four busiest months overall => labels(top(row("All tests"), q("four")))
    Average genetic screens a month in 2026 => mean(where(row("Genetic screens"), q("2026")))
    Flu's portion of all forecast tests => sum(row("Flu swabs")) / sum(row("All tests")) ; percent
    Samples processed by the end of October, cumulatively => sum(where(row("All tests"), until(q("October"))))
- owner: Montclair Luggage SAS
  implied: ["Gross margin", "Contribution"]
  table: |
    2026 scenarios (k€)

    |Downside|Base|Upside
    Revenue|10,800|12,500|14,100
    Product cost|5,080|5,625|6,200
    Gross margin|5,720|6,875|7,900
    Logistics|920|1,000|1,090
    Advertising|1,100|1,400|1,750
    Store payroll|1,850|1,950|2,080
    Store rents|1,320|1,320|1,410
    Contribution|530|1,205|1,570
  labels: |
    Downside => Worst case|Pessimistic|Low|Bear ; Last year
    Base => Central case|Most likely|Expected|Mid ; Break-even
    Upside => Best case|Optimistic|High|Bull ; Peer average
    Revenue => Net sales|Turnover|Sales income ; Inventory|Order book
    Product cost => COGS|Cost of merchandise|Cost of sales ; Product development|Warranty
    Gross margin => Gross profit|GP|Trading margin
    Logistics => Freight and warehousing|Distribution|Shipping ; IT|Head office
    Advertising => Marketing|Media spend|Publicity ; Card fees|Insurance
    Store payroll => Shop wages|Retail staff|Boutique salaries ; Store fit-outs|HQ payroll
    Store rents => Shop leases|Retail occupancy|Boutique rentals ; Store utilities|Royalties
    Contribution => Profit before central costs|Operating contribution|Direct profit
  questions: |
    What are sales in the worst case? => cell("Revenue", "Downside") ; thousand
    + and the best? => cell("Revenue", "Upside") ; thousand
    + what's the spread? => answer(1) - answer(2) ; thousand
    What's head office cost in the base case? => none
    Base contribution if product cost rises 6% => cell("Contribution", "Base") - cell("Product cost", "Base") * q("6%") ; thousand
    + same shock in the downside? => cell("Contribution", "Downside") - cell("Product cost", "Downside") * q("6%") ; thousand
    Gross margin rate in the central case => cell("Gross margin", "Base") / cell("Revenue", "Base") ; percent
    What was actual revenue in 2025? => none
    Are we still profitable in the pessimistic case? => cell("Contribution", "Downside") > 0
    Shop wages and rents together, upside => cell("Store payroll", "Upside") + cell("Store rents", "Upside") ; thousand
    How much does cutting base advertising 25% save? => cell("Advertising", "Base") * q("25%") ; thousand
    How many suitcases do we sell in the upside? => none
    By what percent is downside revenue below base? => (cell("Revenue", "Base") - cell("Revenue", "Downside")) / cell("Revenue", "Base") ; percent
    What does shipping cost in the optimistic scenario? => cell("Logistics", "Upside") ; thousand
    Average contribution across the three scenarios => mean(row("Contribution")), average(cell("Contribution", "Downside"), cell("Contribution", "Base"), cell("Contribution", "Upside")) ; thousand
    Base store rents with 4% indexation => cell("Store rents", "Base") * (1 + q("4%")) ; thousand
    Base revenue for the first quarter? => none
    Marketing as a percent of upside sales => cell("Advertising", "Upside") / cell("Revenue", "Upside") ; percent
    + and of base? => cell("Advertising", "Base") / cell("Revenue", "Base") ; percent
    How much extra contribution does upside give over base? => cell("Contribution", "Upside") - cell("Contribution", "Base") ; thousand
    Is rent the same in downside and base? => cell("Store rents", "Downside") == cell("Store rents", "Base")
    Logistics and customs duties in the base => none
    Downside contribution after a 300 stock write-off => cell("Contribution", "Downside") - q("300") ; thousand
    Which scenario spends most on advertising? => argmax(row("Advertising"))
    Base COGS comes to what? => cell("Product cost", "Base") ; thousand
    What's net profit in the upside? => none
    Upside revenue if it's 5% better still => cell("Revenue", "Upside") * (1 + q("5%")) ; thousand
    How many scenarios have contribution above 1,000? => count(row("Contribution") > q("1,000"))
    Contribution margin in the downside case => cell("Contribution", "Downside") / cell("Revenue", "Downside") ; percent
    What's the probability of the downside? => none
    Add 140 to base store payroll for Sunday opening. => cell("Store payroll", "Base") + q("140") ; thousand
    Does base turnover reach €12 million? => cell("Revenue", "Base") >= q("€12 million")
    How much less do we advertise in downside than base? => cell("Advertising", "Base") - cell("Advertising", "Downside") ; thousand
    Online revenue in the base case? => none
    Base logistics, advertising, payroll and rents in total => cell("Logistics", "Base") + cell("Advertising", "Base") + cell("Store payroll", "Base") + cell("Store rents", "Base"), cell("Gross margin", "Base") - cell("Contribution", "Base") ; thousand
    Monthly base revenue, spread evenly => cell("Revenue", "Base") / 12 ; thousand
    Upside contribution before any advertising => cell("Contribution", "Upside") + cell("Advertising", "Upside") ; thousand
    Is advertising bigger than rent in the downside? => cell("Advertising", "Downside") > cell("Store rents", "Downside")
    Lowest gross margin of any scenario, in euros => min(row("Gross margin")) ; thousand
