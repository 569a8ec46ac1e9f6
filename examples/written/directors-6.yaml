- owner: Montclair Optics SA
  implied: ["Gross margin", "Operating result", "Result before tax", "Net result"]
  table: |
    Half-year income statement
    In millions of euros

    |H1 2024|H2 2024|H1 2025
    Net sales|148.0|162.5|159.0
    Materials|-51.0|-56.5|-57.0
    Direct labour|-24.0|-25.0|-26.5
    Gross margin|73.0|81.0|75.5
    Selling costs|-29.0|-33.5|-31.0
    Administration|-14.5|-15.0|-15.5
    Restructuring|0.0|-6.0|-2.5
    Operating result|29.5|26.5|26.5
    Finance costs|-3.5|-4.0|-4.5
    Result before tax|26.0|22.5|22.0
    Tax|-6.5|-5.6|-5.5
    Net result|19.5|16.9|16.5
  labels: |
    Net sales => Revenue|Turnover|Sales after rebates ; Order intake|Net debt
    Materials => Raw materials consumed|Components and supplies|Purchases ; Energy|Freight|Royalties
    Direct labour => Production wages|Shop-floor payroll|Factory staff ; Direct energy|Warranty costs|Tooling
    Gross margin => Gross profit|Margin after direct costs|GP
    Administration => G&A|Head office overheads|Admin costs ; Research|Goodwill impairment
    Restructuring => Reorganisation charges|Redundancies and closures|Rationalisation ; Litigation|Loss on disposals|Share-based pay
    Operating result => EBIT|Trading profit|Income from operations
    Finance costs => Interest expense|Cost of debt|Borrowing charges ; Finance income|Share of associates
    Result before tax => Pre-tax profit|PBT|Earnings before income taxes
    Tax => Income taxes|Corporation tax|Fiscal charge ; Minority interests|Discontinued activities
    Net result => Profit for the period|Net income|Earnings after tax
  questions: |
    H2 2024 operating result excluding restructuring => cell("Operating result", "H2 2024") + abs(cell("Restructuring", "H2 2024")) ; million
    + and H1 2025? => cell("Operating result", "H1 2025") + abs(cell("Restructuring", "H1 2025")) ; million
    What was revenue for the whole of 2024? => cell("Net sales", "H1 2024") + cell("Net sales", "H2 2024") ; million
    Materials 5% dearer in H1 2025: operating result? => cell("Operating result", "H1 2025") - abs(cell("Materials", "H1 2025")) * q("5%") ; million
    + as a margin on sales => (cell("Operating result", "H1 2025") - abs(cell("Materials", "H1 2025")) * q("5%")) / cell("Net sales", "H1 2025") ; percent
    Net sales in H2 2023? => none
    effective tax rate in H1 2024 => abs(cell("Tax", "H1 2024")) / cell("Result before tax", "H1 2024") ; percent
    What would tax be at 28% of the H1 2025 pre-tax result? => cell("Result before tax", "H1 2025") * q("28%") ; million
    How much went on research in H1 2025? => none
    If H2 2025 sales are 4% above H2 2024, what are they? => cell("Net sales", "H2 2024") * (1 + q("4%")) ; million
    What was the bottom line in H2 2024? => cell("Net result", "H2 2024") ; million
    Interest doubles. Latest result before tax? => cell("Result before tax", "H1 2025") - abs(cell("Finance costs", "H1 2025")) ; million
    sales growth, H1 2025 on H1 2024 => (cell("Net sales", "H1 2025") - cell("Net sales", "H1 2024")) / cell("Net sales", "H1 2024") ; percent
    What was EBITDA in H1 2025? => none
    How much does a 10% cut in administration save on the latest half? => abs(cell("Administration", "H1 2025")) * q("10%") ; million
    Which half had the highest gross margin in euros? => argmax(row("Gross margin"))
    Take 3 out of selling costs in H1 2025. What's the operating result? => cell("Operating result", "H1 2025") + q("3") ; million
    Q1 2025 sales => none
    How much has the reorganisation cost us in total? => abs(sum(row("Restructuring"))) ; million
    H1 2024 gross margin in euros had sales been 155 with costs unchanged => cell("Gross margin", "H1 2024") - cell("Net sales", "H1 2024") + q("155") ; million
    Did we earn more after tax in H1 2025 than in H1 2024? => cell("Net result", "H1 2025") > cell("Net result", "H1 2024")
    What dividend did we pay for 2024? => none
    latest net result, 20% better => cell("Net result", "H1 2025") * (1 + q("20%")) ; million
    Factory wages as a percent of sales in H2 2024 => abs(cell("Direct labour", "H2 2024")) / cell("Net sales", "H2 2024") ; percent
    Annualise H1 2025 sales. => cell("Net sales", "H1 2025") * 2 ; million
    What if lens sales fall 10%? => none
    How far did pre-tax profit slip between H1 2024 and H1 2025? => cell("Result before tax", "H1 2024") - cell("Result before tax", "H1 2025") ; million
    average EBIT per half => mean(row("Operating result")) ; million
    Gross margin percentage for H1 2025 => cell("Gross margin", "H1 2025") / cell("Net sales", "H1 2025") ; percent
    + H1 2024 => cell("Gross margin", "H1 2024") / cell("Net sales", "H1 2024") ; percent
- owner: Foxtrot Lane Games
  table: |
    Hiring plan

    Role|Studio|Hires|Salary each|Recruiter fee|Start|Approved
    Gameplay programmer|Dundee|3|52,000|23,400|Feb 2026|Yes
    Technical artist|Dundee|1|46,000|6,900|Mar 2026|Yes
    Producer|Remote|1|58,000|8,700|Jan 2026|Yes
    QA tester|Dundee|4|26,000|0|May 2026|No
    Community manager|Remote|1|34,000|5,100|Jun 2026|No
    Audio designer|Leeds|1|41,000|6,150|Apr 2026|No
    Server engineer|Leeds|2|64,000|19,200|Mar 2026|Yes
  labels: |
    Studio => Location|Office|Based at ; Game title|Contract type
    Hires => Openings|Positions to fill|New heads|No. needed ; Applicants|Interviews held|Leavers
    Salary each => Pay per person|Annual wage per head|Base per hire ; Relocation each|Signing bonus|Kit budget
    Recruiter fee => Agency commission|Headhunter charge|Placement cost ; Visa fee|Training budget
    Start => Joining date|Begins|In post from
    Approved => Signed off|Authorised|Green-lit
    Gameplay programmer => Game mechanics coder|Gameplay engineer|Game logic developer ; Graphics programmer|Narrative writer
    Technical artist => Tech artist|Art pipeline TD|Shader and rigging artist ; Concept artist|Technical writer
    Producer => Project manager|Production lead|Delivery manager ; Animator|Accountant
    QA tester => Quality analyst|Game tester|Test technician ; Level designer|Translator
    Community manager => Player relations lead|Social and forums lead|Community lead ; Office manager|Data scientist
    Audio designer => Sound designer|SFX artist|Game sound specialist ; UI designer|Economy designer
    Server engineer => Backend developer|Online services programmer|Server-side coder ; Build engineer|HR partner
  questions: |
    How many people are we taking on? => sum(column("Hires"))
    + in Dundee? => sum(where(column("Hires"), "Dundee"))
    If we have to pay the producer 12% more, what's the salary? => cell("Producer", "Salary each") * (1 + q("12%"))
    What will we pay the animator? => none
    Hire 6 testers instead. Yearly cost of them? => q("6") * cell("QA tester", "Salary each")
    annual salary cost of the whole plan => sum(column("Hires") * column("Salary each"))
    + plus 15% for on-costs => sum(column("Hires") * column("Salary each")) * (1 + q("15%"))
    What do we save by halving recruiter fees? => sum(column("Recruiter fee")) / 2
    How many applicants for the producer job? => none
    When does the sound person join? => cell("Audio designer", "Start")
    Drop the server engineers, how many hires are left? => sum(column("Hires")) - cell("Server engineer", "Hires")
    Which roles haven't been signed off? => labels(where(rows(), "No"))
    technical artist at 4,000 more => cell("Technical artist", "Salary each") + q("4,000")
    What's our current headcount? => none
    What do the headhunters get for the Leeds roles? => sum(where(column("Recruiter fee"), "Leeds"))
    + with a 20% discount => sum(where(column("Recruiter fee"), "Leeds")) * (1 - q("20%"))
    best-paid role => argmax(column("Salary each"))
    A 2,000 laptop for every hire costs how much? => sum(column("Hires")) * q("2,000")
    Hires in the Glasgow studio => none
    What do the gameplay programmers cost a year between them? => cell("Gameplay programmer", "Hires") * cell("Gameplay programmer", "Salary each")
    Total recruiter fees if the programmer fee is capped at 15,000 => sum(column("Recruiter fee")) - cell("Gameplay programmer", "Recruiter fee") + q("15,000")
    What signing bonus do server engineers get? => none
    Extra cost if server engineers each want 10% more? => cell("Server engineer", "Hires") * cell("Server engineer", "Salary each") * q("10%")
    How many people start in March? => sum(where(column("Hires"), q("March")))
    recruiter fee as a percent of salary for the producer => cell("Producer", "Recruiter fee") / cell("Producer", "Salary each") ; percent
    If we find the community manager ourselves, what do recruiter fees total? => sum(column("Recruiter fee")) - cell("Community manager", "Recruiter fee")
    Who does the technical artist report to? => none
    Has the audio designer been approved? => cell("Audio designer", "Approved")
    hires per studio => items(sum_by(column("Hires"), "Studio"))
    How much less does a tester make than a gameplay programmer? => cell("Gameplay programmer", "Salary each") - cell("QA tester", "Salary each")
- owner: Glenarvon Dairy Co-operative
  implied: ["Total income", "Total expenses", "Net surplus"]
  table: |
    |2023 Actual|2024 Actual|2025 Budget
    Income (€'000)
    Milk|5,400|5,950|6,200
    Cheese|2,100|2,380|2,700
    Butter|860|1,020|1,000
    Other|140|150|100
    Total income|8,500|9,500|10,000
    Expenses (€'000)
    Payments to farmers|5,300|5,900|6,250
    Wages|1,150|1,230|1,320
    Energy|720|610|640
    Collection|430|455|480
    Other|300|305|310
    Total expenses|7,900|8,500|9,000
    Net surplus|600|1,000|1,000
  labels: |
    Cheese => Cheese sales|Cheddar and other cheeses|Cheesemaking ; Yoghurt|Whey powder|Ice cream
    Butter => Butter sales|Creamery butter|Churned butter ; Infant formula|Animal feed|Casein
    Other => Sundry|Miscellaneous|Misc. income
    Total income => Total turnover|Total revenue|All sales
    Payments to farmers => Milk cheques|Paid to suppliers of milk|Producer payouts ; Payments to pension fund|Packaging|Depreciation
    Wages => Payroll|Staff costs|Employee pay ; Lab testing|Insurance|Marketing
    Energy => Power and gas|Electricity and heat|Fuel and power ; Effluent treatment|Rates|Repairs
    Collection => Tanker haulage|Farm pickups|Milk assembly ; Cold storage|Interest|Levies
    Total expenses => Total costs|Total expenditure|All outgoings
    Net surplus => Profit|Income less expenses|Net result
  questions: |
    Pay farmers 3% more than budgeted. What's the surplus? => cell("Net surplus", "2025 Budget") - cell("Payments to farmers", "2025 Budget") * q("3%") ; thousand
    + 8% more? => cell("Net surplus", "2025 Budget") - cell("Payments to farmers", "2025 Budget") * q("8%") ; thousand
    What are we expecting from cheese in 2025? => cell("Cheese", "2025 Budget") ; thousand
    2024 butter sales down a quarter => cell("Butter", "2024 Actual") * 3 / 4, cell("Butter", "2024 Actual") - cell("Butter", "2024 Actual") / 4 ; thousand
    yoghurt sales 2024 => none
    What did gas and electric cost in 2023? => cell("Energy", "2023 Actual") ; thousand
    If energy goes back to its 2023 level, what are 2025 expenses? => cell("Total expenses", "2025 Budget") - cell("Energy", "2025 Budget") + cell("Energy", "2023 Actual") ; thousand
    What was the 2024 budget for wages? => none
    miscellaneous income in 2024 => cell("Income (€'000) > Other", "2024 Actual") ; thousand
    Milk comes in 400 under budget. Total income? => cell("Total income", "2025 Budget") - q("400") ; thousand
    + and the surplus? => cell("Net surplus", "2025 Budget") - q("400") ; thousand
    What share of 2024 income went back to the farms? => cell("Payments to farmers", "2024 Actual") / cell("Total income", "2024 Actual") ; percent
    price per litre in 2024 => none
    How much is 5% off the collection budget? => cell("Collection", "2025 Budget") * q("5%") ; thousand
    Budgeted revenue growth over 2024, in percent => (cell("Total income", "2025 Budget") - cell("Total income", "2024 Actual")) / cell("Total income", "2024 Actual") ; percent
    What would 2023 income have been without butter? => cell("Total income", "2023 Actual") - cell("Butter", "2023 Actual") ; thousand
    Actual cheese sales in 2025? => none
    biggest expense in 2023 => argmax(column("2023 Actual", "Wages"))
    + the next biggest? => arglarge(column("2023 Actual", "Wages"), 2)
    wages for 2026 at 4% above the 2025 budget => cell("Wages", "2025 Budget") * (1 + q("4%")) ; thousand
    By how much did our profit improve in 2024? => cell("Net surplus", "2024 Actual") - cell("Net surplus", "2023 Actual") ; thousand
    If the 2024 surplus is shared among 125 members, how much each? => cell("Net surplus", "2024 Actual") / q("125") ; thousand
    How many farms supply us? => none
    Cheese and butter budgets both up 10%, combined => (cell("Cheese", "2025 Budget") + cell("Butter", "2025 Budget")) * (1 + q("10%")) ; thousand
    Are we planning to spend more on staff in 2025 than we did in 2024? => cell("Wages", "2025 Budget") > cell("Wages", "2024 Actual")
    2024 surplus margin if other expenses had been zero => (cell("Net surplus", "2024 Actual") + cell("Expenses (€'000) > Other", "2024 Actual")) / cell("Total income", "2024 Actual") ; percent
    Energy and water in 2023 => none
    What did we sell in 2024, line by line? => items(column("2024 Actual", "Milk")) ; thousand
    How much did the energy bill come down in 2024? => cell("Energy", "2023 Actual") - cell("Energy", "2024 Actual") ; thousand
    total outgoings 2023 => cell("Total expenses", "2023 Actual") ; thousand
- owner: Redpoll Infrastructure Partners
  implied: ["Total"]
  table: |
    Debt schedule, 31 December 2025 (£m)

    Facility|Lender|Basis|Limit|Drawn|Rate|Annual interest|Matures
    Term loan A|Northgate Bank|Floating|60.0|60.0|6.5%|3.90|2027
    Term loan B|Northgate Bank|Floating|40.0|40.0|7.5%|3.00|2029
    Revolver|Culver Trust|Floating|30.0|12.0|7.0%|0.84|2027
    Green bond|Public|Fixed|100.0|100.0|4.2%|4.20|2032
    Equipment finance|Ashby Leasing|Fixed|10.0|8.0|5.5%|0.44|2028
    Shareholder loan|Redpoll Holdings|Fixed|25.0|20.0|9.0%|1.80|2035
    Total|||265.0|240.0||14.18|
  labels: |
    Lender => Provider|Creditor|Funder ; Guarantor|Borrowing entity
    Limit => Commitment|Facility size|Maximum available ; Collateral value|Arrangement fee
    Drawn => Outstanding|Utilised|Amount borrowed ; Hedged|Security pledged
    Rate => Coupon|Pricing ; Loan to value|Hedge ratio
    Annual interest => Yearly finance cost|Interest p.a.|Coupon paid a year
    Matures => Due|Expiry|Final repayment
    Term loan A => TLA|Tranche A|Senior facility A ; Bridge loan|Mezzanine notes
    Term loan B => TLB|Tranche B|Senior facility B ; Export credit|Convertible notes
    Revolver => RCF|Revolving credit facility|Revolving line ; Private placement|Vendor note
    Green bond => Climate bond|Sustainability notes|ESG issue ; Retail bond|Commercial paper
    Equipment finance => Asset leasing|Plant hire purchase|Machinery loans ; Invoice finance|Property mortgage
    Shareholder loan => Parent company debt|Sponsor funding|Owner advance ; Government loan|Overdraft
    Total => All facilities|Total debt|Total borrowings
    Floating => Variable|SONIA-linked|Adjustable ; Interest-free|Profit-sharing
    Fixed => Fixed rate|Locked|Set coupon ; Index-linked|Zero coupon
  questions: |
    Rates rise 1%, a full point. Extra interest on the floating debt? => sum(where(column("Drawn"), "Floating")) * q("1%") ; million
    + 2.5%? => sum(where(column("Drawn"), "Floating")) * q("2.5%") ; million
    How much have we borrowed in all? => cell("Total", "Drawn"), sum(column("Drawn")) ; million
    Repay the shareholder loan and what's our yearly interest? => cell("Total", "Annual interest") - cell("Shareholder loan", "Annual interest") ; million
    + and the debt? => cell("Total", "Drawn") - cell("Shareholder loan", "Drawn") ; million
    What's the arrangement fee on the revolver? => none
    What coupon does the bond carry? => cell("Green bond", "Rate") ; percent
    Draw 9 more on the revolver, what's drawn on it? => cell("Revolver", "Drawn") + q("9") ; million
    Which facility has the steepest rate? => argmax(column("Rate"))
    How much is drawn on the overdraft? => none
    Refinance Term loan B at 6%. Annual interest on it? => cell("Term loan B", "Drawn") * q("6%") ; million
    + saving? => cell("Term loan B", "Annual interest") - cell("Term loan B", "Drawn") * q("6%") ; million
    undrawn headroom overall => cell("Total", "Limit") - cell("Total", "Drawn") ; million
    What's our net debt? => none
    If we pay down 15% of total debt, what remains? => cell("Total", "Drawn") * (1 - q("15%")) ; million
    What do we owe Northgate? => sum(where(column("Drawn"), "Northgate Bank")) ; million
    Culver halves the revolver limit. Total limits? => cell("Total", "Limit") - cell("Revolver", "Limit") / 2 ; million
    What's the interest cover? => none
    blended cost of debt => cell("Total", "Annual interest") / cell("Total", "Drawn") ; percent
    When is the equipment finance due? => cell("Equipment finance", "Matures")
    interest bill 10% higher => cell("Total", "Annual interest") * (1 + q("10%")) ; million
    What security does Ashby hold? => none
    What proportion of drawn debt is fixed? => sum(where(column("Drawn"), "Fixed")) / cell("Total", "Drawn") ; percent
    What would the revolver cost a year if fully drawn? => cell("Revolver", "Limit") * cell("Revolver", "Rate") ; million
    Which facilities still have room? => labels(column("Drawn") < column("Limit"))
    Drawn debt at the end of 2024 => none
    Total debt if the bond were 130 => cell("Total", "Drawn") - cell("Green bond", "Drawn") + q("130") ; million
    quarterly interest on Term loan A => cell("Term loan A", "Annual interest") / 4 ; million
    Who provides the RCF? => cell("Revolver", "Lender")
    How many facilities charge more than 6%? => count(column("Rate") > q("6%"))
- owner: Wildmere Music Festival
  table: |
    Ticket plan

    Ticket|Price (£)|Available|Sold|Takings (£)
    Early bird|95|1,500|1,500|142,500
    Weekend|135|6,000|4,200|567,000
    Saturday only|70|2,000|1,650|115,500
    Sunday only|60|2,000|800|48,000
    VIP|290|400|260|75,400
    Child|20|1,200|540|10,800
    Campervan pass|55|600|480|26,400
  labels: |
    Price (£) => Face value (£)|Cost each (£)|Ticket price (£) ; Booking fee (£)|Promoter levy (£)
    Available => Allocation|Capacity|On offer ; Complimentary|Waiting list
    Sold => Purchased|Qty sold|Snapped up ; Refunded|Guest list
    Takings (£) => Revenue (£)|Box office (£)|Gross sales (£)
    Early bird => Advance saver|First release|Early booking ; Local resident|Student
    Weekend => Full festival|Sat and Sun|Two-day pass ; Friday only|Coach transfer
    Saturday only => Sat day pass|Saturday ticket|Day entry (Sat) ; Thursday only|Locker hire
    Sunday only => Sun day pass|Sunday ticket|Day entry (Sun) ; Monday only|Shower pass
    VIP => Premium|Hospitality|Gold pass ; Carer|Volunteer
    Child => Kids|Junior|Under 16s ; Senior|Dog
    Campervan pass => Motorhome permit|Live-in vehicle|RV pitch ; Shuttle pass|Bell tent hire
  questions: |
    If Weekend tickets sell out, what do they bring in? => cell("Weekend", "Available") * cell("Weekend", "Price (£)")
    + VIP? => cell("VIP", "Available") * cell("VIP", "Price (£)")
    How much have we banked so far? => sum(column("Takings (£)"))
    + less a 6% booking commission => sum(column("Takings (£)")) * (1 - q("6%"))
    How much is a Friday ticket? => none
    Sunday at 25% off, what's the price? => cell("Sunday only", "Price (£)") * (1 - q("25%"))
    What do kids pay? => cell("Child", "Price (£)")
    Let children in free. Total takings? => sum(column("Takings (£)")) - cell("Child", "Takings (£)")
    What's the headliner's fee? => none
    How many Saturday tickets are left? => cell("Saturday only", "Available") - cell("Saturday only", "Sold")
    Sell 500 more Weekend tickets: how much extra money? => q("500") * cell("Weekend", "Price (£)")
    Which ticket is selling worst, as a share of what's available? => argmin(column("Sold") / column("Available"))
    VIP price up £35 => cell("VIP", "Price (£)") + q("£35")
    How many VIPs had we sold this time last year? => none
    If it rains and we refund half of Saturday's takings, what does that cost? => cell("Saturday only", "Takings (£)") / 2
    What percent of motorhome pitches have gone? => cell("Campervan pass", "Sold") / cell("Campervan pass", "Available") ; percent
    Had early birds been £110, what would they have made? => cell("Early bird", "Sold") * q("£110")
    + how much more is that? => cell("Early bird", "Sold") * q("£110") - cell("Early bird", "Takings (£)"), answer(1) - cell("Early bird", "Takings (£)")
    Takings from car parking => none
    What would a complete sell-out gross? => sum(column("Price (£)") * column("Available"))
    Increase campervan capacity 30%. How many passes? => cell("Campervan pass", "Available") * (1 + q("30%"))
    What has sold out? => labels(column("Sold") >= column("Available"))
    How many Weekend tickets were bought online? => none
    Overall takings if Sunday sales doubled => sum(column("Takings (£)")) + cell("Sunday only", "Takings (£)")
    day tickets sold, Saturday and Sunday together => cell("Saturday only", "Sold") + cell("Sunday only", "Sold")
    Have we passed £1 million? => sum(column("Takings (£)")) > q("£1 million")
    What's the profit on a VIP ticket? => none
    Which ticket type has raised the most? => argmax(column("Takings (£)"))
    How much does an early bird save on the Weekend price? => cell("Weekend", "Price (£)") - cell("Early bird", "Price (£)")
    VIP share of the money => cell("VIP", "Takings (£)") / sum(column("Takings (£)")) ; percent
- owner: Tamsin Roe Interiors
  implied: ["Total", "Total overheads"]
  table: |
    Overheads
    |Apr|May|Jun|Jul|Total
    Showroom rent|2,400|2,400|2,400|2,400|9,600
    Assistant|1,950|1,950|2,100|2,100|8,100
    Samples|380|720|210|490|1,800
    Photography|0|1,200|0|650|1,850
    Mileage|265|310|345|180|1,100
    Phone & internet|95|95|110|100|400
    Accountant|150|150|150|600|1,050
    Total overheads|5,240|6,825|5,315|6,520|23,900
  labels: |
    Total => Four-month total|All months
    Showroom rent => Premises lease|Shop rental|Rent ; Showroom cleaning|Insurance|Electricity
    Assistant => Helper's wages|Junior's pay|PA salary ; Software|Trade fairs|Bank charges
    Samples => Swatches|Fabric and paint testers|Pattern books ; Stationery|Couriers|Client gifts
    Photography => Photo shoots|Portfolio pictures|Photographer ; Magazine ads|Memberships|Legal advice
    Mileage => Car travel|Motor expenses|Business driving ; Hotels|Postage|Courses
    Phone & internet => Telecoms|Mobile and broadband|Communications ; Heat & light|Water|Printing
    Total overheads => Total running costs|All expenses|Total opex
  questions: |
    rent +8%, what's that per month => cell("Showroom rent", "Jul") * (1 + q("8%"))
    what did i spend on swatches in may => cell("Samples", "May")
    + july => cell("Samples", "Jul")
    if I gave up the showroom what would overheads have been in total => cell("Total overheads", "Total") - cell("Showroom rent", "Total")
    + just for June => cell("Total overheads", "Jun") - cell("Showroom rent", "Jun")
    postage in June => none
    My assistant's asked for 200 more a month. What's that on top of July's pay? => cell("Assistant", "Jul") + q("200")
    most expensive month => argmax(row("Total overheads"))
    What did I bill clients in May? => none
    saving if I cut samples by 40% => cell("Samples", "Total") * q("40%")
    how much on photo shoots altogether => cell("Photography", "Total"), sum(row("Photography"))
    + twice that? => cell("Photography", "Total") * 2, answer(1) * 2
    May overheads if the photography had been 500 => cell("Total overheads", "May") - cell("Photography", "May") + q("500")
    March rent => none
    What does it cost me to run the business in an average month? => mean(row("Total overheads")), cell("Total overheads", "Total") / 4
    August at 5% less than July, total? => cell("Total overheads", "Jul") * (1 - q("5%"))
    driving costs in April => cell("Mileage", "Apr")
    how many miles did I drive in June => none
    total overheads with the assistant costing 10% more => cell("Total overheads", "Total") + cell("Assistant", "Total") * q("10%")
    What % of everything is rent? => cell("Showroom rent", "Total") / cell("Total overheads", "Total") ; percent
    half the phone bill is personal, so what's the business part overall => cell("Phone & internet", "Total") / 2
    accountant and solicitor, total => none
    Which months had no photography? => labels(row("Photography") <= 0)
    add 350 of insurance to July, what's the month's total => cell("Total overheads", "Jul") + q("350")
    How much did spending go up from June to July? => cell("Total overheads", "Jul") - cell("Total overheads", "Jun")
    if advertising doubles what's the total => none
    mileage total at 15% more => cell("Mileage", "Total") * (1 + q("15%"))
    smallest cost overall => argmin(column("Total"))
    Was June under 5,500? => cell("Total overheads", "Jun") < q("5,500")
    broadband and mobile for April and May => cell("Phone & internet", "Apr") + cell("Phone & internet", "May")
- owner: Orinoco Freight Systems
  implied: ["Group"]
  table: |
    Segment review ($ million)
    |Revenue||Operating profit||Staff|
    Division|2023|2024|2023|2024|2023|2024
    Ocean|820|760|74|46|1,400|1,350
    Air|410|465|29|37|620|660
    Road|530|555|16|19|2,900|2,950
    Warehousing|240|290|22|31|1,750|2,040
    Digital|20|30|-11|-8|130|150
    Group|2,020|2,100|130|125|6,800|7,150
  labels: |
    Ocean => Sea freight|Maritime|Container shipping ; Rail|Customs brokerage
    Air => Airfreight|Aviation cargo|By plane ; Pipelines|Cargo insurance
    Road => Trucking|Haulage|Overland lorries ; Inland barges|Port terminals
    Warehousing => Storage|Contract logistics|Distribution centres ; Parcel post|Trade finance
    Digital => Technology|Online platforms|Software services ; Removals|Ship repair
    Group => Consolidated|All divisions|Company total
  questions: |
    Shut Digital: 2024 group operating profit? => cell("Group", "Operating profit > 2024") - cell("Digital", "Operating profit > 2024") ; million
    What did trucking earn in profit in 2023? => cell("Road", "Operating profit > 2023") ; million
    + on what sales? => cell("Road", "Revenue > 2023") ; million
    Ocean revenue falls another 10%. What is it? => cell("Ocean", "Revenue > 2024") * (1 - q("10%")) ; million
    + and group revenue? => cell("Group", "Revenue > 2024") - cell("Ocean", "Revenue > 2024") * q("10%") ; million
    Rail revenue in 2024 => none
    Which division grew its revenue fastest? => argmax(growth(column("Revenue > 2023"), column("Revenue > 2024")))
    If Road made a 6% margin in 2024, what would its profit be? => cell("Road", "Revenue > 2024") * q("6%") ; million
    What's Air's net profit for 2024? => none
    How many people work in the warehouses now? => cell("Warehousing", "Staff > 2024")
    Group headcount after 400 redundancies => cell("Group", "Staff > 2024") - q("400")
    2024 operating margin for Air => cell("Air", "Operating profit > 2024") / cell("Air", "Revenue > 2024") ; percent
    + if profit were 5 higher => (cell("Air", "Operating profit > 2024") + q("5")) / cell("Air", "Revenue > 2024") ; percent
    staff costs in Ocean, 2024 => none
    What would 2024 group profit be if Ocean had matched its 2023 profit? => cell("Group", "Operating profit > 2024") - cell("Ocean", "Operating profit > 2024") + cell("Ocean", "Operating profit > 2023") ; million
    Where did profit go backwards? => labels(column("Operating profit > 2024") < column("Operating profit > 2023"))
    Warehousing sales in 2025 at 20% growth => cell("Warehousing", "Revenue > 2024") * (1 + q("20%")) ; million
    How much did group revenue grow in 2023? => none
    Sea freight's share of 2024 turnover => cell("Ocean", "Revenue > 2024") / cell("Group", "Revenue > 2024") ; percent
    Sell Road, and how many employees are left? => cell("Group", "Staff > 2024") - cell("Road", "Staff > 2024")
    net jobs added across the group => cell("Group", "Staff > 2024") - cell("Group", "Staff > 2023")
    How much capital is tied up in Warehousing? => none
    What's 2% of extra group revenue worth? => cell("Group", "Revenue > 2024") * q("2%") ; million
    Is Digital still loss-making? => cell("Digital", "Operating profit > 2024") < 0
    Digital revenue tripled => cell("Digital", "Revenue > 2024") * 3 ; million
    Air's revenue in Asia => none
    Biggest employer among the divisions in 2023? => argmax(column("Staff > 2023"))
    Air and Ocean profit combined, 2024 => cell("Air", "Operating profit > 2024") + cell("Ocean", "Operating profit > 2024") ; million
    How much did Ocean's profit drop? => cell("Ocean", "Operating profit > 2023") - cell("Ocean", "Operating profit > 2024") ; million
    2024 sales by division => items(column("Revenue > 2024")) ; million
- owner: Stoneleigh Cyber Ltd
  table: |
    Pipeline for the board, October

    Prospect|Sector|Owner|Stage|Contract value|Probability|Expected close
    Arden Mutual|Finance|Gwen|Negotiation|£240,000|75%|14/11/2025
    Bexley Health|Health|Idris|Proposal|£130,000|40%|05/12/2025
    Cobalt Retail|Retail|Gwen|Discovery|£85,000|10%|20/02/2026
    Dartmoor Water|Utilities|Noor|Proposal|£310,000|35%|30/01/2026
    Eastgate Credit|Finance|Noor|Negotiation|£95,000|80%|21/11/2025
    Fulmar Energy|Utilities|Idris|Discovery|£420,000|15%|27/03/2026
    Greyfriars Clinic|Health|Gwen|Proposal|£48,000|50%|12/12/2025
    Hartwell Stores|Retail|Idris|Negotiation|£162,000|60%|28/11/2025
  labels: |
    Owner => Sales rep|Account exec|Handled by ; Competitor|Buyer contact
    Contract value => Deal size|Opportunity amount|TCV ; Bid cost|Discount offered|Commission
    Probability => Likelihood|Win chance
    Expected close => Target signing date|Decision due|Est. close
    Health => Healthcare|Medical|Hospitals and clinics ; Education|Defence
    Utilities => Energy and water|Power and water|Utility companies ; Transport|Manufacturing
    Negotiation => Agreeing terms|Contract talks|Negotiating ; Closed lost|On hold
    Proposal => Quote sent|Bid submitted|Offer made ; Won|Disqualified
  questions: |
    How big is the pipeline? => sum(column("Contract value"))
    + without Fulmar? => sum(column("Contract value")) - cell("Fulmar Energy", "Contract value")
    pipeline weighted by probability => sum(column("Contract value") * column("Probability"))
    Arden wants 12% off. What's the deal worth? => cell("Arden Mutual", "Contract value") * (1 - q("12%"))
    What's in the pipeline for education? => none
    How likely is Dartmoor? => cell("Dartmoor Water", "Probability") ; percent
    If we win 30% of everything by value, what's that? => sum(column("Contract value")) * q("30%")
    Who's chasing Bexley? => cell("Bexley Health", "Owner")
    How many years does the Hartwell contract run? => none
    Commission at 8% on Gwen's deals if they all land => sum(where(column("Contract value"), "Gwen")) * q("8%")
    value due to close in November => sum(where(column("Contract value"), q("November")))
    + if half slips? => sum(where(column("Contract value"), q("November"))) / 2
    Upsell Eastgate by £25,000. New value? => cell("Eastgate Credit", "Contract value") + q("£25,000")
    Who are we competing against at Arden? => none
    Our surest bet? => argmax(column("Probability"))
    weighted value of Bexley if its chance were 70% => cell("Bexley Health", "Contract value") * q("70%")
    How many deals are at proposal? => count(where(rows(), "Proposal"))
    What's Noor's quota? => none
    Total if Dartmoor shrinks to £200,000 => sum(column("Contract value")) - cell("Dartmoor Water", "Contract value") + q("£200,000")
    Which salesperson carries the most value? => argmax(sum_by(column("Contract value"), "Owner"))
    What do we give away with a 5% discount on all deals in negotiation? => sum(where(column("Contract value"), "Negotiation")) * q("5%")
    margin on the Cobalt deal => none
    When should Greyfriars sign? => cell("Greyfriars Clinic", "Expected close")
    Health deals 20% bigger would total what? => sum(where(column("Contract value"), "Health")) * (1 + q("20%"))
    List prospects with at least a 60% chance. => labels(column("Probability") >= q("60%"))
    What's the Ironside Bank deal worth? => none
    average deal size => mean(column("Contract value"))
    Pipeline total if Cobalt doubles in size => sum(column("Contract value")) + cell("Cobalt Retail", "Contract value")
    utilities as a share of the total value => sum(where(column("Contract value"), "Utilities")) / sum(column("Contract value")) ; percent
    Is there any deal over £400,000? => any(column("Contract value") > q("£400,000"))
- owner: Kestle Mill Bikes
  implied: ["Total unit cost", "Profit per bike"]
  table: |
    Cost per bike (£)
    |Commuter|Gravel|Cargo|E-city
    Selling price|650|1,400|2,900|1,950
    Frame|140|360|720|330
    Wheels|70|180|260|140
    Drivetrain|85|290|210|160
    Battery and motor|0|0|640|560
    Assembly|55|70|150|110
    Shipping|30|30|120|50
    Total unit cost|380|930|2,100|1,350
    Profit per bike|270|470|800|600
  labels: |
    Commuter => Urban|Ride-to-work|Commuting bike ; BMX|Tandem
    Gravel => All-road|Adventure|Gravel bike ; Folding|Track
    Cargo => Load carrier|Freight bike|Hauler ; Kids|Downhill
    E-city => Electric town bike|Urban e-bike|City pedelec ; E-mountain|Recumbent
    Selling price => RRP|Retail|Sale price ; Trade-in value|Insurance price
    Frame => Frameset|Chassis|Frame and fork ; Saddle|Brakes|Lights
    Wheels => Wheelset|Rims, hubs and spokes|Hoops ; Handlebars|Mudguards|Paint
    Drivetrain => Groupset|Gears and chain|Transmission ; Suspension|Racks|Seatpost
    Battery and motor => Electric assist|E-drive kit|Power system ; Bell and lock|Warranty reserve
    Assembly => Build labour|Putting together|Workshop build ; Import duty|Dealer commission
    Shipping => Freight|Carriage|Delivery ; Marketing|Card fees
    Total unit cost => Total cost per bike|All-in cost|Total COGS each
    Profit per bike => Unit margin|Contribution each|Earned on each sale
  questions: |
    Tariffs add 25% to frames. What does a Gravel cost us then? => cell("Total unit cost", "Gravel") + cell("Frame", "Gravel") * q("25%")
    + and the profit on it? => cell("Profit per bike", "Gravel") - cell("Frame", "Gravel") * q("25%")
    What does the Cargo retail at? => cell("Selling price", "Cargo")
    Commuter price up £49 => cell("Selling price", "Commuter") + q("£49")
    What do the brakes cost on the Gravel? => none
    Which model has the best percentage margin? => argmax(row("Profit per bike") / row("Selling price"))
    If battery and motor get 15% cheaper, how much do we save per E-city? => cell("Battery and motor", "E-city") * q("15%")
    + per Cargo? => cell("Battery and motor", "Cargo") * q("15%")
    How many Commuters did we sell? => none
    What do we pay to have a Cargo put together? => cell("Assembly", "Cargo")
    Sell the E-city at 1,799, what do we make on each? => q("1,799") - cell("Total unit cost", "E-city")
    + what margin is that? => (q("1,799") - cell("Total unit cost", "E-city")) / q("1,799") ; percent
    price of the folding bike => none
    Profit on 300 Gravel bikes => cell("Profit per bike", "Gravel") * q("300")
    Customer collects, so no shipping: Cargo unit cost? => cell("Total unit cost", "Cargo") - cell("Shipping", "Cargo")
    gears and wheels on the Commuter => cell("Drivetrain", "Commuter") + cell("Wheels", "Commuter")
    A 10% sale on the Gravel leaves what profit per bike? => cell("Profit per bike", "Gravel") - cell("Selling price", "Gravel") * q("10%")
    warranty cost per E-city => none
    cheapest bike to build => argmin(row("Total unit cost"))
    What's the Commuter's profit if delivery doubles? => cell("Profit per bike", "Commuter") - cell("Shipping", "Commuter")
    What share of the E-city's cost is the electrics? => cell("Battery and motor", "E-city") / cell("Total unit cost", "E-city") ; percent
    What did a Cargo frame cost last year? => none
    Gravel wheels at 145 instead: total unit cost? => cell("Total unit cost", "Gravel") - cell("Wheels", "Gravel") + q("145")
    Average price across the four models => mean(row("Selling price"))
    How many hours does it take to assemble a Gravel? => none
    Mark up the Cargo's cost by 45%. What price is that? => cell("Total unit cost", "Cargo") * (1 + q("45%"))
    Which bikes make us over 500 each? => labels(row("Profit per bike") > q("500"))
    How much dearer is the E-city than the Commuter in the shop? => cell("Selling price", "E-city") - cell("Selling price", "Commuter")
    How many Cargos must we sell to cover 120,000 of overheads? => q("120,000") / cell("Profit per bike", "Cargo")
    Does a Gravel frame cost more than an E-city one? => cell("Frame", "Gravel") > cell("Frame", "E-city")
- owner: Almeida Quintero Language Schools
  implied: ["Total", "Contribution"]
  table: |
    School|City|Students|Teachers|Tuition income|Running costs|Contribution
    Alameda|Seville|420|14|504,000|431,000|73,000
    Triana|Seville|260|9|299,000|287,000|12,000
    Ruzafa|Valencia|510|16|637,500|502,500|135,000
    Cabanyal|Valencia|140|7|154,000|188,000|-34,000
    Gracia|Barcelona|680|23|952,000|801,000|151,000
    Deusto|Bilbao|190|8|237,500|243,500|-6,000
    Total||2,200|77|2,784,000|2,453,000|331,000
  labels: |
    City => Town|Location|Based in ; Director|Exam board
    Students => Enrolment|Learners|Pupils ; Enquiries|Exam passes|Courses
    Teachers => Tutors|Instructors|Teaching staff ; Classrooms|Admin staff
    Tuition income => Course fees|Revenue from classes|Student fees ; Rental income|Subsidies|Book sales
    Running costs => Opex|Operating expenses|Outgoings ; Fit-out costs|Deposits held
    Contribution => Profit|Surplus|Margin earned
    Total => All schools|Network total|Grand total
  questions: |
    If we raise tuition 4%, how much extra comes in? => cell("Total", "Tuition income") * q("4%")
    + what's total contribution then? => cell("Total", "Contribution") + cell("Total", "Tuition income") * q("4%")
    How many pupils does Ruzafa have? => cell("Ruzafa", "Students")
    Close Cabanyal. What does total contribution become? => cell("Total", "Contribution") - cell("Cabanyal", "Contribution")
    How many students in Madrid? => none
    Which schools lose money? => labels(column("Contribution") < 0)
    + how much between them? => abs(sum(column("Contribution") < 0))
    Deusto's costs down 7% => cell("Deusto", "Running costs") * (1 - q("7%"))
    What's the rent at Gracia? => none
    fee income per student at Triana => cell("Triana", "Tuition income") / cell("Triana", "Students")
    Enrolment in Seville grows 10%. How many students? => sum(where(column("Students"), "Seville")) * (1 + q("10%"))
    What does it cost to run the Valencia schools? => sum(where(column("Running costs"), "Valencia"))
    Gracia's contribution if costs rise by 60,000 => cell("Gracia", "Contribution") - q("60,000")
    average teacher salary at Alameda => none
    students per teacher overall => cell("Total", "Students") / cell("Total", "Teachers")
    + at Cabanyal? => cell("Cabanyal", "Students") / cell("Cabanyal", "Teachers")
    With two more teachers, how many would Ruzafa have? => cell("Ruzafa", "Teachers") + q("two")
    Which city brings in the most fees? => argmax(sum_by(column("Tuition income"), "City"))
    What's the pass rate at Deusto? => none
    If Cabanyal's income were 200,000, what would it contribute? => q("200,000") - cell("Cabanyal", "Running costs")
    Ruzafa's margin => cell("Ruzafa", "Contribution") / cell("Ruzafa", "Tuition income") ; percent
    What's the overall margin with costs 3% higher? => (cell("Total", "Contribution") - cell("Total", "Running costs") * q("3%")) / cell("Total", "Tuition income") ; percent
    How much did Triana's income grow this year? => none
    Total tuition if Gracia lost half of its income => cell("Total", "Tuition income") - cell("Gracia", "Tuition income") / 2
    Where is Deusto? => cell("Deusto", "City")
    Charge every student a 45 materials fee. What does it raise? => cell("Total", "Students") * q("45")
    How many admin staff does Gracia have? => none
    smallest school by enrolment => argmin(column("Students"))
    How many schools have more than 10 teachers? => count(column("Teachers") > q("10"))
    Does Ruzafa make more profit than Alameda? => cell("Ruzafa", "Contribution") > cell("Alameda", "Contribution")
