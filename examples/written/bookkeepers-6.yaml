- owner: Moana Point Holiday Park
  implied: ["Total", "Total revenue", "Total expenses", "Result"]
  table: |
    Moana Point Holiday Park
    Trading summary 2025, $000, expenses shown negative

    |Jan 2025|Feb 2025|Mar 2025|Apr 2025|May 2025|Jun 2025|Jul 2025|Aug 2025|Sep 2025|Oct 2025|Nov 2025|Dec 2025|Total
    Cabins|96|74|58|52|24|18|29|17|26|41|49|86|570
    Tent sites|71|48|27|22|5|2|3|2|6|14|21|59|280
    Camp store|28|19|13|11|4|3|5|3|4|8|10|22|130
    Total revenue|195|141|98|85|33|23|37|22|36|63|80|167|980
    Wages|-48|-41|-33|-30|-21|-19|-21|-19|-21|-26|-30|-46|-355
    Cleaning|-14|-11|-8|-7|-3|-2|-4|-2|-3|-5|-7|-12|-78
    Booking commission|-12|-9|-6|-5|-2|-1|-2|-1|-2|-4|-5|-10|-59
    Maintenance|-3|-4|-6|-5|-17|-22|-9|-26|-12|-7|-5|-2|-118
    Ground lease|-10|-10|-10|-10|-10|-10|-10|-10|-10|-10|-10|-10|-120
    Total expenses|-87|-75|-63|-57|-53|-54|-46|-58|-48|-52|-57|-80|-730
    Result|108|66|35|28|-20|-31|-9|-36|-12|11|23|87|250
  labels: |
    Total => Year total|All months
    Cabins => Chalets|Lodges|Cabin lets|Huts ; Kayak hire|Laundry coins|Mini golf
    Tent sites => Camping pitches|Campsites|Canvas spots ; Motorhome sites|Boat storage|Function room
    Camp store => Shop|Kiosk sales|General store ; Camp tours|Wi-Fi vouchers|Pool entry
    Total revenue => Total income|All takings|Total turnover
    Wages => Staff pay|Payroll|Labour ; Power|Insurance|Advertising
    Booking commission => OTA fees|Agent cut|Reservation site charges ; Bank fees|Booking refunds|Franchise levy
    Maintenance => Repairs|Upkeep|R&M ; Rubbish removal|Depreciation|Security
    Ground lease => Land rent|Site rental|Ground rent ; Vehicle lease|Council rates|Loan interest
    Result => Net profit|Surplus/(deficit)|Bottom line
  questions: |
    How much did we lose from May to September, as a positive number? => abs(sum(where(row("Result"), between(q("May"), q("September"))))) ; thousand
    What did campers under canvas pay in Q1? => sum(where(row("Tent sites"), q("Q1"))) ; thousand
    + as a share of their whole year => answer(1) / cell("Tent sites", "Total") ; percent
    powered campervan sites, January => none
    Wages up 7%: what's the year's result? => cell("Result", "Total") - abs(cell("Wages", "Total")) * q("7%") ; thousand
    How many months were in the black? => count(row("Result") > 0)
    + and in the red? => count(row("Result") < 0)
    What percent of revenue do the booking sites take over the year? => abs(cell("Booking commission", "Total")) / cell("Total revenue", "Total") ; percent
    Which month did we spend most on upkeep? => argmin(row("Maintenance"))
    How many cabin nights did we sell in April? => none
    If we'd put off all August's maintenance, what would that month have shown? => cell("Result", "Aug 2025") + abs(cell("Maintenance", "Aug 2025")) ; thousand
    accommodation income, cabins and tents, for December => cell("Cabins", "Dec 2025") + cell("Tent sites", "Dec 2025") ; thousand
    + February => cell("Cabins", "Feb 2025") + cell("Tent sites", "Feb 2025") ; thousand
    Running total of the result at end of October => sum(where(row("Result"), until(q("October")))) ; thousand
    Power bill for July => none
    Fourth busiest month by revenue => arglarge(row("Total revenue"), q("Fourth"))
    The landowner wants 13 a month. What's the annual result on that lease? => cell("Result", "Total") + abs(cell("Ground lease", "Total")) - q("13") * 12 ; thousand
    Months the shop took under 5 => labels(row("Camp store") < q("5"))
    Did January alone earn more profit than all of the second half? => cell("Result", "Jan 2025") > sum(where(row("Result"), q("second half")))
    January 2024 cabins => none
    Two extra cabins would lift cabin income by 16%. New total revenue? => cell("Total revenue", "Total") + cell("Cabins", "Total") * q("16%") ; thousand
    staff line for March => cell("Wages", "Mar 2025") ; thousand
    Revenue in the fourth quarter => sum(where(row("Total revenue"), q("fourth quarter"))) ; thousand
    + less the third quarter => answer(1) - sum(where(row("Total revenue"), q("third quarter"))) ; thousand
    What did the store's stock cost us? => none
    Lease out the store for a flat 45 a year in place of its takings. Total revenue? => cell("Total revenue", "Total") - cell("Camp store", "Total") + q("45") ; thousand
    Worst single month's result => min(row("Result")) ; thousand
    net margin in February => cell("Result", "Feb 2025") / cell("Total revenue", "Feb 2025") ; percent
    Did June's takings cover the wages? => cell("Total revenue", "Jun 2025") >= abs(cell("Wages", "Jun 2025"))
    What's the median month for cabin income? I want the amount. => median(row("Cabins")) ; thousand
    How many months brought in at least 80? => count(row("Total revenue") >= q("80"))
- owner: Stanhope Ridley Advertising
  implied: ["Agency total"]
  table: |
    Overheads by team - half-year review 2025 (£)

    |H1|||H2 outlook|
    Team|Budget|Actual|Var|Budget|Forecast
    Creative|420,000|447,000|27,000|430,000|462,000
    Account management|310,000|298,500|-11,500|315,000|305,000
    Media buying|185,000|191,200|6,200|190,000|190,000
    Production|240,000|212,800|-27,200|260,000|271,000
    Strategy|125,000|139,500|14,500|125,000|142,000
    New business|70,000|94,000|24,000|60,000|48,000
    Operations|150,000|146,000|-4,000|155,000|152,000
    Agency total|1,500,000|1,529,000|29,000|1,535,000|1,570,000
  labels: |
    Budget => Plan|Allowance|Budgeted ; Prior year|Recharged
    Actual => Spent|Incurred|Outturn ; Billed to clients|Last year
    Var => Difference|Over/(under)|Variance
    Forecast => Projection|Latest estimate|Expected ; Committed
    Creative => Art and copy|Design studio|Creatives ; Legal|Public relations
    Account management => Client services|Account handling|Suits ; Facilities management|Data science
    Media buying => Ad space purchasing|Media trading|Airtime and space ; Media relations|Human resources
    Production => Content making|Shoots and post|Producers ; Finance|Translation
    Strategy => Planning|Brand planners|Strategists ; Events|IT
    New business => Biz dev|Pitching|Client acquisition ; Business affairs|Training
    Operations => Ops|Agency running|Operational support ; Influencer team|Board
    Agency total => All teams|Total overheads|Grand total
  questions: |
    Where will Creative land for the full year, actual plus forecast? => cell("Creative", "H1 > Actual") + cell("Creative", "H2 outlook > Forecast")
    + and its budget for the whole year? => cell("Creative", "H1 > Budget") + cell("Creative", "H2 outlook > Budget")
    + so over by => answer(2) - answer(1)
    What did the social team spend in H1? => none
    Who underspent in the first six months? => labels(column("H1 > Var") < 0), labels(column("H1 > Actual") < column("H1 > Budget"))
    Pitching overshot its H1 budget by what percentage? => cell("New business", "H1 > Var") / cell("New business", "H1 > Budget") ; percent
    Shave 5% off the H2 forecast. Total? => cell("Agency total", "H2 outlook > Forecast") * (1 - q("5%"))
    Which teams expect to go over in the second half? => labels(column("H2 outlook > Forecast") > column("H2 outlook > Budget"))
    + how many is that => count(column("H2 outlook > Forecast") > column("H2 outlook > Budget"))
    Production's Q1 actual => none
    If Strategy sticks to its H2 budget, what's the agency forecast? => cell("Agency total", "H2 outlook > Forecast") - cell("Strategy", "H2 outlook > Forecast") + cell("Strategy", "H2 outlook > Budget")
    What did the client handlers cost us to June? => cell("Account management", "H1 > Actual")
    Second largest H1 overspend: which team? => arglarge(column("H1 > Var"), q("Second"))
    Creative, Production and Strategy, H1 actuals combined => cell("Creative", "H1 > Actual") + cell("Production", "H1 > Actual") + cell("Strategy", "H1 > Actual")
    + as a share of the agency => answer(1) / cell("Agency total", "H1 > Actual") ; percent
    How much did Media buying bill clients? => none
    A client will reimburse £16,000 of pitch costs. New business H1 variance then? => cell("New business", "H1 > Var") - q("£16,000")
    How much can we spend in H2 and still hit the annual budget? => cell("Agency total", "H1 > Budget") + cell("Agency total", "H2 outlook > Budget") - cell("Agency total", "H1 > Actual")
    Is ops expected to spend more in H2 than it did in H1? => cell("Operations", "H2 outlook > Forecast") > cell("Operations", "H1 > Actual")
    freelancer costs within Creative => none
    Merge Strategy into Creative and save 10% of their combined H2 forecast. How much is saved? => (cell("Strategy", "H2 outlook > Forecast") + cell("Creative", "H2 outlook > Forecast")) * q("10%")
    Teams forecasting over £250,000 => labels(column("H2 outlook > Forecast") > q("£250,000"))
    Whose spend steps up most from H1 actual to H2 forecast? => argmax(column("H2 outlook > Forecast") - column("H1 > Actual"))
    monthly run rate in H1, over 6 months => cell("Agency total", "H1 > Actual") / q("6")
    H1 2024 actual for Operations => none
    If Production just repeats its first half, what's its year? => cell("Production", "H1 > Actual") * 2
    What's the allowance for media buying from July on? => cell("Media buying", "H2 outlook > Budget")
    Which team was nearest the bottom on H1 spend? => argmin(column("H1 > Actual"))
    Total of the H1 savings only, as a positive => abs(sum(column("H1 > Var") < 0))
    Did we spend more than £1.5 million in the first half? => cell("Agency total", "H1 > Actual") > q("£1.5 million")
- owner: Lumenfold Robotics Inc.
  implied: ["Total cash in", "Total cash out", "Net burn", "Ending cash"]
  table: |
    Runway model ($ in thousands)

    |Q1 2025|Q2 2025|Q3 2025|Q4 2025|Q1 2026|Q2 2026|Q3 2026|Q4 2026
    Customer collections|120|160|210|290|340|430|520|680
    Grant drawdowns|150|0|150|0|100|0|0|0
    Total cash in|270|160|360|290|440|430|520|680
    Salaries & benefits|540|580|640|690|740|780|800|830
    Prototype parts|130|210|170|95|120|240|150|110
    Lab rent|60|60|60|60|75|75|75|75
    Patent counsel|25|40|15|55|20|35|25|45
    Total cash out|755|890|885|900|955|1,130|1,050|1,060
    Net burn|485|730|525|610|515|700|530|380
    Ending cash|4,115|3,385|2,860|2,250|1,735|1,035|505|125
  labels: |
    Customer collections => Receipts from clients|Sales cash received|A/R collected ; Equity raised|Interest earned|Venture debt
    Grant drawdowns => Award funding received|Government subsidies|SBIR funds|Grant receipts ; Loan drawdowns|Sublease income|Asset sales
    Total cash in => Total receipts|Total inflows|All money received
    Salaries & benefits => Payroll|People costs|Compensation ; Travel|Cloud compute|Marketing
    Prototype parts => Build components|R&D hardware materials|Proto BOM ; Software licenses|Trade shows|Shipping
    Lab rent => Facility lease|Workshop space|Laboratory lease ; Lab insurance|Utilities|Recruiting
    Patent counsel => IP attorneys|Intellectual property legal fees|Patent lawyers ; Employment counsel|Audit|Safety certification
    Total cash out => Total disbursements|Total outflows|All payments
    Net burn => Cash consumed|Net cash used|Burn rate
    Ending cash => Closing balance|Bank at quarter end|Funds remaining
  questions: |
    How much do we burn in 2026? => sum(where(row("Net burn"), q("2026"))) ; thousand
    + and the year before, 2025 => sum(where(row("Net burn"), q("2025"))) ; thousand
    + change in percent => (answer(2) - answer(1)) / answer(1) ; percent
    Which quarters end with under 1,500 in the bank? => labels(row("Ending cash") < q("1,500"))
    Ending cash Q1 2027 => none
    If we close a 3,000 round in Q4 2026, what do we finish with? => cell("Ending cash", "Q4 2026") + q("3,000") ; thousand
    What do the IP lawyers cost over the whole model? => sum(row("Patent counsel")) ; thousand
    People as a share of Q2 2026 spending => cell("Salaries & benefits", "Q2 2026") / cell("Total cash out", "Q2 2026") ; percent
    + same quarter last year => cell("Salaries & benefits", "Q2 2025") / cell("Total cash out", "Q2 2025") ; percent
    cloud compute spend in Q3 2025 => none
    Customers pay 25% less than modeled in 2026. How much cash do we lose? => sum(where(row("Customer collections"), q("2026"))) * q("25%") ; thousand
    At the Q4 2025 burn, how many quarters does that quarter's closing cash last? => cell("Ending cash", "Q4 2025") / cell("Net burn", "Q4 2025")
    second highest burn quarter => arglarge(row("Net burn"), q("second"))
    Non-dilutive money still to come after Q3 2025 => sum(where(row("Grant drawdowns"), after(q("Q3 2025")))) ; thousand
    What's headcount at the end of 2026? => none
    Q1 2026 burn if the grant doesn't come => cell("Net burn", "Q1 2026") + cell("Grant drawdowns", "Q1 2026") ; thousand
    Do customer receipts ever cover payroll? => any(row("Customer collections") >= row("Salaries & benefits"))
    Hardware and lab space together in Q2 2025 => cell("Prototype parts", "Q2 2025") + cell("Lab rent", "Q2 2025") ; thousand
    What's the monthly burn during Q3 2026? => cell("Net burn", "Q3 2026") / 3 ; thousand
    How much did we raise in the seed round? => none
    Freeze salaries at 690 and what goes out in Q4 2026? => cell("Total cash out", "Q4 2026") - cell("Salaries & benefits", "Q4 2026") + q("690") ; thousand
    How many times bigger are collections in the last quarter than the first? => cell("Customer collections", "Q4 2026") / cell("Customer collections", "Q1 2025")
    Number of quarters with outflows above 1,000 => count(row("Total cash out") > q("1,000"))
    Everything coming in from Q3 2025 to Q2 2026 => sum(where(row("Total cash in"), between(q("Q3 2025"), q("Q2 2026")))) ; thousand
    collections in Q4 2024 => none
    Cut parts in half for the whole plan. Final cash? => cell("Ending cash", "Q4 2026") + sum(row("Prototype parts")) / 2 ; thousand
    How much does the landlord's increase add per quarter, Q1 2026 against Q4 2025? => cell("Lab rent", "Q1 2026") - cell("Lab rent", "Q4 2025") ; thousand
    Do we still have $2 million at the end of 2025? => cell("Ending cash", "Q4 2025") >= q("$2 million")
    avg quarterly parts spend => mean(row("Prototype parts")) ; thousand
    + and the peak => max(row("Prototype parts")) ; thousand
    In what quarter is the burn lightest? => argmin(row("Net burn"))
- owner: Harbourview Family Medicine
  implied: ["Total A/R", "Total"]
  table: |
    Insurance and patient receivables by age, 06/30/2025

    Age|Medicare|Medicaid|Commercial|Workers comp|Self-pay|Total A/R
    0-30 days|84,200|21,600|132,500|6,400|15,300|260,000
    31-60 days|18,700|14,900|41,200|8,100|12,100|95,000
    61-90 days|6,300|9,800|17,600|7,500|10,800|52,000
    91-120 days|2,900|6,200|8,400|5,900|9,600|33,000
    Over 120 days|3,900|11,500|10,300|12,100|22,200|60,000
    Total|116,000|64,000|210,000|40,000|70,000|500,000
  labels: |
    Medicare => Federal seniors' plan|MCR|Medicare Part B ; Tricare|Auto liability
    Medicaid => State low-income plan|MCD|Title XIX ; Veterans Affairs|Indian Health Service
    Commercial => Private insurers|Commercial carriers|Private health plans ; Attorney liens|Research sponsors
    Workers comp => Work injury claims|WC|Occupational injury cover ; Motor accident claims|School contracts
    Self-pay => Patient pay|Uninsured|Out-of-pocket|Cash patients ; County corrections|Military plans
    Total A/R => Total receivables|All payers|Total outstanding
    Total => All ages|Grand total|All buckets
  questions: |
    How much do patients owe us out of their own pockets? => cell("Total", "Self-pay")
    + how much of that is in the oldest bucket => cell("Over 120 days", "Self-pay")
    + as a share of that => answer(1) / answer(2) ; percent
    Tricare balance => none
    Everything past 90 days, all payers => cell("91-120 days", "Total A/R") + cell("Over 120 days", "Total A/R")
    + Medicaid only => cell("91-120 days", "Medicaid") + cell("Over 120 days", "Medicaid")
    If private insurers pay only 62% of what we've billed, what do we collect from them? => cell("Total", "Commercial") * q("62%")
    Which payer has the most at 61-90 days? => argmax(row("61-90 days"))
    What's our denial rate with Medicare? => none
    Government programs, Medicare and Medicaid, as a percent of all A/R => (cell("Total", "Medicare") + cell("Total", "Medicaid")) / cell("Total", "Total A/R") ; percent
    Send self-pay over 120 days to collections and take it off the books. Total A/R then? => cell("Total", "Total A/R") - cell("Over 120 days", "Self-pay")
    third largest payer by balance => arglarge(row("Total"), q("third"))
    What's the freshest bucket for work injury claims? => cell("0-30 days", "Workers comp")
    Total A/R at 03/31/2025 => none
    We charge about $11,500 a day. How many days of charges are in A/R? => cell("Total", "Total A/R") / q("$11,500")
    Which age bands hold over $55,000? => labels(column("Total A/R") > q("$55,000"))
    Is less than 15% of A/R older than 120 days? => cell("Over 120 days", "Total A/R") / cell("Total", "Total A/R") < q("15%")
    Which payer has the highest proportion of its balance over 120 days? => argmax(row("Over 120 days") / row("Total"))
    How many Medicaid claims are open? => none
    A Medicare remittance of $47,300 posts tomorrow. Their balance after? => cell("Total", "Medicare") - q("$47,300")
    Age out the commercial balance for me. => items(column("Commercial"))
    insurance-only receivables, so no self-pay => cell("Total", "Total A/R") - cell("Total", "Self-pay")
    + at 31-60 days => cell("31-60 days", "Total A/R") - cell("31-60 days", "Self-pay")
    Dr. Patel's share of receivables => none
    Reserve 80% of over 120 days and 40% of 91-120 days. Allowance? => cell("Over 120 days", "Total A/R") * q("80%") + cell("91-120 days", "Total A/R") * q("40%")
    How much more does Medicare owe than Medicaid? => cell("Total", "Medicare") - cell("Total", "Medicaid")
    Payers with more than $10,000 at 31-60 days => labels(row("31-60 days") > q("$10,000"))
    In which bucket is workers comp heaviest? => argmax(column("Workers comp"))
    What's billed within the last 60 days, overall? => cell("0-30 days", "Total A/R") + cell("31-60 days", "Total A/R")
    If we recovered half of workers comp, how much would come in? => cell("Total", "Workers comp") / 2
- owner: Tamarind Court Owners Corporation
  implied: ["Closing", "Total"]
  table: |
    Levy ledger, year to 31 December 2025

    Lot|Owner|Block|Opening|Levied|Interest|Received|Closing
    Lot 1|Abbott|North|0|4,800|0|4,800|0
    Lot 2|Bianchi|North|1,200|4,800|95|3,600|2,495
    Lot 3|Chau|North|0|5,600|0|5,600|0
    Lot 4|Dimitriou|North|-400|5,600|0|5,600|-400
    Lot 5|Engel|South|3,100|6,400|410|2,000|7,910
    Lot 6|Farouk|South|0|6,400|30|4,800|1,630
    Lot 7|Gillies|South|600|4,200|15|4,815|0
    Lot 8|Huang|South|0|4,200|0|5,250|-1,050
    Lot 9|Iyer|Garden|2,400|7,500|260|6,000|4,160
    Lot 10|Jovanovic|Garden|0|7,500|0|7,500|0
    Total|||6,900|57,000|810|49,965|14,745
  labels: |
    Owner => Proprietor|Titleholder|Lot holder ; Tenant|Letting agent
    Block => Building|Wing|Tower ; Floor|Payment method
    Opening => Brought forward|Owing at start ; Bond held|Insurance share
    Levied => Fees charged|Contributions billed|Dues raised ; Fines|Discounts|Legal costs
    Interest => Late payment charge|Penalty interest|Finance charge on arrears ; Key deposits|Water usage|Rebates
    Received => Paid|Payments|Collected ; Waived|Refunded
    Closing => Carried forward
    Total => All lots|Grand total|Scheme total
  questions: |
    Who's behind with their levies? => cells("Owner", column("Closing") > 0)
    + what do they owe between them => sum(column("Closing") > 0)
    How much has Engel paid this year? => cell("Engel", "Received")
    + as a share of what they were billed in levies => answer(1) / cell("Engel", "Levied") ; percent
    Lot 12 balance => none
    If we waive Iyer's interest, what do they owe? => cell("Iyer", "Closing") - cell("Iyer", "Interest")
    Which owners are in credit? => cells("Owner", column("Closing") < 0)
    What did we bill the South block? => sum(where(column("Levied"), "South"))
    + North => sum(where(column("Levied"), "North"))
    How much of the levy goes to the sinking fund? => none
    Levies go up 8.5% next year. What will Chau pay? => cell("Chau", "Levied") * (1 + q("8.5%"))
    How much have net arrears grown over the year? => cell("Total", "Closing") - cell("Total", "Opening")
    what's Bianchi's quarterly instalment => cell("Bianchi", "Levied") / 4
    What's the second highest closing balance? => large(column("Closing"), q("second"))
    When did Farouk last pay? => none
    Engel proposes $650 a month. How many months to clear the debt? => cell("Engel", "Closing") / q("$650")
    penalty charges for late payment, all lots => cell("Total", "Interest"), sum(column("Interest"))
    Who owns Lot 7? => cell("Lot 7", "Owner")
    Collections as a percent of levies raised => cell("Total", "Received") / cell("Total", "Levied") ; percent
    West block arrears => none
    A $30,000 special levy split equally across the lots is how much each? => q("$30,000") / count(rows())
    Which block owes the most? => argmax(sum_by(column("Closing"), "Block"))
    Does anyone owe more than a full year's levy? => any(column("Closing") > column("Levied"))
    + who => cells("Owner", column("Closing") > column("Levied"))
    What did Gillies bring forward from last year? => cell("Gillies", "Opening")
    legal costs charged to Lot 5 => none
    Total outstanding if Lot 5 is sold and settles in full => cell("Total", "Closing") - cell("Lot 5", "Closing")
    How many lots are levied over $6,000? => count(column("Levied") > q("$6,000"))
    Money in from Abbott, Chau and Huang => cell("Abbott", "Received") + cell("Chau", "Received") + cell("Huang", "Received")
    mean levy per lot => mean(column("Levied"))
- owner: Norrland Paper Mills AB
  implied: ["Total personnel cost", "Change"]
  table: |
    Personnel costs, January-September (SEK million)

    |Jan-Sep 2025|Jan-Sep 2024|Change|Full year 2024
    Base salaries|214.6|203.1|11.5|272.0
    Shift premiums|38.2|39.5|-1.3|52.4
    Overtime|17.9|12.4|5.5|16.8
    Bonuses|6.3|9.0|-2.7|14.5
    Social charges|87.0|82.9|4.1|111.7
    Pensions|24.8|22.6|2.2|30.3
    Severance|11.2|0.5|10.7|2.3
    Total personnel cost|400.0|370.0|30.0|500.0
  labels: |
    Change => Difference|Movement|YoY +/-
    Base salaries => Basic pay|Regular wages|Fixed remuneration ; Board fees|Training|Recruitment
    Shift premiums => Unsocial hours pay|Shift differentials|Night and weekend supplements ; Insurance premiums|Travel allowances|Sick pay
    Overtime => Extra hours|OT|Additional time worked ; Holiday pay|Company cars|Canteen subsidy
    Bonuses => Incentive pay|Performance awards|Variable pay ; Relocation|Workwear|Parental pay
    Social charges => Employer contributions|Payroll taxes|Social security ; Social events|Occupational health|Agency staff
    Pensions => Retirement benefits|Superannuation|Occupational pension ; Share options|Wellness grants|Housing support
    Severance => Redundancy pay|Termination benefits|Exit packages ; Sign-on payments|Long-service gifts|Per diems
    Total personnel cost => Total staff expense|Total payroll|All employee costs
  questions: |
    What has redundancy cost us this year? => cell("Severance", "Jan-Sep 2025") ; million
    What did the last quarter of 2024 cost in total? => cell("Total personnel cost", "Full year 2024") - cell("Total personnel cost", "Jan-Sep 2024") ; million
    + and in bonuses alone => cell("Bonuses", "Full year 2024") - cell("Bonuses", "Jan-Sep 2024") ; million
    training costs so far in 2025 => none
    Excluding severance, what is this year's total? => cell("Total personnel cost", "Jan-Sep 2025") - cell("Severance", "Jan-Sep 2025") ; million
    Overtime is up by how many percent? => cell("Overtime", "Change") / cell("Overtime", "Jan-Sep 2024") ; percent
    Which items have come down against last year? => labels(column("Change") < 0)
    Full year 2023 pensions => none
    If the union gets 3.4% on base salaries, what does that add to the 2025 nine-month figure? => cell("Base salaries", "Jan-Sep 2025") * q("3.4%") ; million
    Rolling twelve months total cost => cell("Total personnel cost", "Full year 2024") - cell("Total personnel cost", "Jan-Sep 2024") + cell("Total personnel cost", "Jan-Sep 2025") ; million
    Employer taxes and retirement contributions together, 2025 to date => cell("Social charges", "Jan-Sep 2025") + cell("Pensions", "Jan-Sep 2025") ; million
    + as a share of base pay => answer(1) / cell("Base salaries", "Jan-Sep 2025") ; percent
    What is the average cost per employee? => none
    With 790 employees, what was the 2024 full-year cost per person? => cell("Total personnel cost", "Full year 2024") / q("790") ; million
    second biggest driver of the increase => arglarge(column("Change"), q("second"))
    Has overtime this year already passed the whole of last year? => cell("Overtime", "Jan-Sep 2025") > cell("Overtime", "Full year 2024")
    Had overtime stayed at last year's nine-month level, where would the 2025 total be? => cell("Total personnel cost", "Jan-Sep 2025") - cell("Overtime", "Change") ; million
    shift premiums in September 2025 only => none
    What share of the total rise is due to severance? => cell("Severance", "Change") / cell("Total personnel cost", "Change") ; percent
    Extra pay for nights and weekends, the shift money, in all of 2024 => cell("Shift premiums", "Full year 2024") ; million
    Assume Q4 costs 138. What will 2025 total? => cell("Total personnel cost", "Jan-Sep 2025") + q("138") ; million
    Lines above 30 in the current period => labels(column("Jan-Sep 2025") > q("30"))
    How much less have we paid in incentives? => cell("Bonuses", "Jan-Sep 2024") - cell("Bonuses", "Jan-Sep 2025"), abs(cell("Bonuses", "Change")) ; million
    2025 budget for base salaries => none
    Lower social charges by 6% and the period's total is? => cell("Total personnel cost", "Jan-Sep 2025") - cell("Social charges", "Jan-Sep 2025") * q("6%") ; million
    monthly average for last year, total => cell("Total personnel cost", "Full year 2024") / 12 ; million
    What is the smallest component this year? => argmin(column("Jan-Sep 2025"))
    + and for the full year 2024? => argmin(column("Full year 2024"))
    How much of last year's annual cost had been incurred by September, in percent? => cell("Total personnel cost", "Jan-Sep 2024") / cell("Total personnel cost", "Full year 2024") ; percent
- owner: Brightwater Coaches Ltd
  implied: ["NBV"]
  table: |
    Fleet register and finance

    Fleet no|Model|Depot|Bought|Cost £|Depn to date £|NBV £|Finance owing £|Funding
    C11|Tourliner 53|Exeter|14/03/2017|265,000|212,000|53,000|0|Owned
    C14|Tourliner 53|Exeter|02/05/2019|284,000|170,400|113,600|0|Owned
    C17|Grandvista 70|Plymouth|21/08/2021|342,000|136,800|205,200|96,000|HP
    C18|Grandvista 70|Exeter|09/02/2022|355,000|106,500|248,500|148,000|HP
    C21|Voltstar 49|Plymouth|17/06/2024|480,000|48,000|432,000|445,000|Lease
    M03|Shuttle 16|Torquay|11/09/2018|58,000|50,750|7,250|0|Owned
    M05|Shuttle 16|Torquay|25/01/2022|66,000|24,750|41,250|19,500|HP
    M06|Shuttle 16|Plymouth|30/10/2023|72,000|18,000|54,000|57,800|Lease
    M07|Midi 33|Torquay|08/04/2024|164,000|16,400|147,600|121,000|HP
    M08|Midi 33|Exeter|19/11/2024|169,000|16,900|152,100|139,400|HP
  labels: |
    Depot => Garage|Base|Home yard ; Supplier|Main route
    Bought => Acquired|Purchase date|Joined fleet
    Cost £ => Purchase price £|Original outlay £|Paid new £ ; Insured value £|Repair cost £
    Depn to date £ => Accumulated depreciation £|Written off so far £|Cumulative depn £ ; Fuel to date £|Refurbishment £
    NBV £ => Carrying value £|Net book value £|WDV £
    Finance owing £ => Debt outstanding £|Loan balance £|Left to repay £ ; Finance interest £|Deposit paid £|Resale estimate £
    Owned => Bought outright|Cash purchase|Unencumbered ; On trial|Grant funded
    HP => Hire purchase|Instalment plan|Conditional sale ; Bank loan|Borrowed
    Lease => Leased|Contract hire|Long-term rental ; Chattel mortgage|Sponsored
  questions: |
    What's the whole fleet worth on the books? => sum(column("NBV £"))
    + and how much do we still owe on it => sum(column("Finance owing £"))
    + as a share of that value => answer(1) / answer(2) ; percent
    Mileage on C14 => none
    Which vehicles are in negative equity? => labels(column("Finance owing £") > column("NBV £"))
    Sell C17 for £190,000 and settle its finance. How much cash is left? => q("£190,000") - cell("C17", "Finance owing £")
    How much did we lay out on vehicles in 2024? => sum(where(column("Cost £"), q("2024")))
    + 2022 => sum(where(column("Cost £"), q("2022")))
    What's the monthly HP payment on M07? => none
    hire purchase debt in total => sum(where(column("Finance owing £"), "HP"))
    If second-hand values are 18% under book, what would the Exeter vehicles fetch? => sum(where(column("NBV £"), "Exeter")) * (1 - q("18%"))
    How many do we have free of any finance? => count(where(rows(), "Owned"))
    Which was our third dearest purchase? => arglarge(column("Cost £"), q("third"))
    Book value at the Barnstaple depot => none
    How much value has C11 lost, in percent of cost? => cell("C11", "Depn to date £") / cell("C11", "Cost £") ; percent
    A year's interest at 7.2% on the leases outstanding? => sum(where(column("Finance owing £"), "Lease")) * q("7.2%")
    average price we paid for a Shuttle 16 => mean(where(column("Cost £"), "Shuttle 16"))
    Where is M06 garaged? => cell("M06", "Depot")
    NBV per depot => items(sum_by(column("NBV £"), "Depot"))
    What would C18 sell for today? => none
    Trade in M03 at £12,500: profit on disposal? => q("£12,500") - cell("M03", "NBV £")
    Vehicles bought since 2023 => labels(where(column("Cost £"), since(q("2023"))))
    + their cost => sum(where(column("Cost £"), since(q("2023"))))
    What equity have we got in C18? => cell("C18", "NBV £") - cell("C18", "Finance owing £")
    This year's depreciation on C21 and C22 => none
    Pay off M05 and M06 early and the total debt becomes? => sum(column("Finance owing £")) - cell("M05", "Finance owing £") - cell("M06", "Finance owing £")
    Is Plymouth's fleet worth more than Exeter's? => sum(where(column("NBV £"), "Plymouth")) > sum(where(column("NBV £"), "Exeter"))
    How many are carried at over £150,000? => count(column("NBV £") > q("£150,000"))
    When did the Voltstar arrive? => cell("Voltstar 49", "Bought")
    Accumulated depreciation outside Torquay => sum(where(column("Depn to date £"), not "Torquay"))
- owner: Meridian Spice Holdings
  implied: ["Consolidated", "Total assets", "Total liabilities", "Net assets"]
  table: |
    Consolidating balance sheet, 31 Dec 2025 (RM '000)

    |Holdings|Milling|Retail|Export|Eliminations|Consolidated
    Assets
    Property and plant|1,200|6,800|2,300|400|0|10,700
    Stock|0|3,100|1,450|950|-200|5,300
    Receivables|50|1,900|250|2,600|0|4,800
    Due from group companies|3,500|1,100|0|0|-4,600|0
    Bank|850|400|700|1,250|0|3,200
    Total assets|5,600|13,300|4,700|5,200|-4,800|24,000
    Liabilities
    Payables|100|2,200|900|1,300|0|4,500
    Term loans|2,000|3,600|500|0|0|6,100
    Due to group companies|0|1,800|1,500|1,300|-4,600|0
    Total liabilities|2,100|7,600|2,900|2,600|-4,600|10,600
    Net assets|3,500|5,700|1,800|2,600|-200|13,400
  labels: |
    Holdings => Parent|Holdco|Top company ; Plantations|Logistics
    Milling => Grinding|Mill operations|Spice processing ; Packaging|Restaurants
    Retail => Shops|Stores|Consumer outlets ; Farming|Property
    Export => Overseas sales|International trade|Foreign markets ; Import|Catering
    Eliminations => Consolidation adjustments|Intra-group offsets|Elims ; Associates|Discontinued
    Consolidated => Group total|Total|All entities
    Property and plant => Fixed assets|PPE|Land, buildings and machinery ; Goodwill|Brands|Deferred tax asset
    Stock => Inventories|Goods on hand|Merchandise held ; Prepayments|Quoted investments
    Receivables => Debtors|Owed by customers|A/R ; Tax recoverable|Utility deposits
    Due from group companies => Intercompany receivables|IC debtors|Owed by affiliates ; Due from directors|Staff loans
    Bank => Cash|Cash and equivalents|Funds on account ; Derivatives|Assets held for sale
    Total assets => All assets|Assets, total|Total owned
    Payables => Creditors|Owed to suppliers|A/P ; Tax provision|Deferred income
    Term loans => Bank borrowings|Long-term debt|Fixed-term financing ; Lease liabilities|Retirement benefits
    Due to group companies => Intercompany payables|IC creditors|Owed to affiliates ; Due to directors|Dividends declared
    Total liabilities => All obligations|Total owed|Liabilities, total
    Net assets => Equity|Net worth|Shareholders' funds
  questions: |
    How much cash does the group have? => cell("Bank", "Consolidated") ; thousand
    + how much of it sits in Export => cell("Bank", "Export") ; thousand
    + in % => answer(1) / answer(2) ; percent
    What's the plantation subsidiary's stock? => none
    What do the shops owe the rest of the group? => cell("Due to group companies", "Retail") ; thousand
    Group borrowings net of cash => cell("Term loans", "Consolidated") - cell("Bank", "Consolidated") ; thousand
    + for the mill alone => cell("Term loans", "Milling") - cell("Bank", "Milling") ; thousand
    If 10% of Export's receivables are lost, what are its net assets? => cell("Net assets", "Export") - cell("Receivables", "Export") * q("10%") ; thousand
    Consolidated net assets at Dec 2024 => none
    Which company holds the most inventory? => argmax(row("Stock"))
    Do the intercompany eliminations agree on both sides? => cell("Due from group companies", "Eliminations") == cell("Due to group companies", "Eliminations")
    Parent forgives Retail's intercompany debt. Retail's net assets? => cell("Net assets", "Retail") + cell("Due to group companies", "Retail") ; thousand
    stock adjustment on consolidation => cell("Stock", "Eliminations") ; thousand
    What profit did Milling make? => none
    Milling's liabilities as a percentage of its assets => cell("Total liabilities", "Milling") / cell("Total assets", "Milling") ; percent
    + Retail's => cell("Total liabilities", "Retail") / cell("Total assets", "Retail") ; percent
    Export pays a 600 dividend up to Holdings. Holdings' bank balance then? => cell("Bank", "Holdings") + q("600") ; thousand
    The group's second biggest asset => arglarge(column("Consolidated", "Stock"), q("second"))
    Owed to outside suppliers by Retail and Export => cell("Payables", "Retail") + cell("Payables", "Export") ; thousand
    minority interest => none
    Interest at 5.25% on all the group's term loans would be what per year? => cell("Term loans", "Consolidated") * q("5.25%") ; thousand
    Consolidated stock and receivables less payables => cell("Stock", "Consolidated") + cell("Receivables", "Consolidated") - cell("Payables", "Consolidated") ; thousand
    Is the mill's book equity larger than Retail's and Export's put together? => cell("Net assets", "Milling") > cell("Net assets", "Retail") + cell("Net assets", "Export")
    Which entities have bank loans of more than 1,000? => labels(row("Term loans") > q("1,000"))
    When does the Milling term loan mature? => none
    Revalue Milling's property and plant up 20%. Consolidated total assets? => cell("Total assets", "Consolidated") + cell("Property and plant", "Milling") * q("20%") ; thousand
    How much has the parent lent to its subsidiaries? => cell("Due from group companies", "Holdings") ; thousand
    List Export's assets. => items(column("Export", "Stock")) ; thousand
    fixed assets share of the group balance sheet => cell("Property and plant", "Consolidated") / cell("Total assets", "Consolidated") ; percent
    Are group assets over RM 25 million? => cell("Total assets", "Consolidated") > q("25 million")
- owner: Hollin & Webb Funeral Directors
  table: |
    Petty cash and card spend, 2025

    Voucher|Date|What for|Heading|Paid by|Method|£
    V51|08 Jan 2025|Stamps|Postage|Maureen|Cash|42.50
    V52|23 Jan 2025|Hearse valet|Vehicles|Clive|Card|85.00
    V53|11 Feb 2025|Tea and biscuits|Hospitality|Maureen|Cash|27.80
    V54|26 Feb 2025|Suit cleaning|Uniform|Aled|Card|64.00
    V55|12 Mar 2025|Limousine tyre|Vehicles|Clive|Card|168.00
    V56|28 Mar 2025|Lobby flowers|Hospitality|Maureen|Cash|35.00
    V57|09 Apr 2025|Recorded delivery|Postage|Aled|Cash|18.60
    V58|22 Apr 2025|Black gloves|Uniform|Clive|Card|54.90
    V59|07 May 2025|Screenwash|Vehicles|Aled|Cash|12.40
    V60|20 May 2025|Water cooler refill|Hospitality|Maureen|Card|48.00
    V61|04 Jun 2025|Top hat repair|Uniform|Clive|Card|120.00
    V62|17 Jun 2025|Courier to coroner|Postage|Aled|Card|31.20
    V63|30 Jun 2025|Parking at crematorium|Vehicles|Clive|Cash|9.50
  labels: |
    Date => Day|When|Spent on
    What for => Details|Description|Item
    Heading => Category|Expense type|Account ; Branch|Receipt status
    Paid by => Spender|Staff member|Who paid ; Approved by|Paid to
    Method => Payment type|Tender|How paid ; VAT code|Supplier
    Hearse valet => Funeral car cleaning|Hearse wash and polish|Coffin car detailing ; Hearse MOT|Road tax
    Limousine tyre => Limo tire|Tyre for mourners' car|New rubber for limo ; Limousine battery|Van wiper blades
    Black gloves => Bearers' gloves|Dark handwear|Mourning gloves ; Black umbrellas|Shoe polish
    Postage => Mail|Stamps and couriers|Post ; Stationery|Telephone
    Vehicles => Motor|Fleet|Car costs ; Premises|Advertising
    Hospitality => Refreshments|Visitor comforts|Entertaining ; Training|Mortuary supplies
    Uniform => Workwear|Staff clothing|Livery ; Printing|Donations
    Cash => Notes and coins|Petty cash tin|From the float ; Cheque|Bank transfer
    Card => Plastic|Visa|Company card ; Direct debit|On account
  questions: |
    How much came out of the tin, cash only? => sum(where(column("£"), "Cash"))
    + and on plastic => sum(where(column("£"), "Card"))
    The float was £200. What should be left after the cash vouchers? => q("£200") - sum(where(column("£"), "Cash"))
    stationery spend => none
    What did the cars cost in the first quarter? => sum(where(column("£"), "Vehicles", q("first quarter")))
    + second quarter? => sum(where(column("£"), "Vehicles", q("second quarter")))
    Who bought the gloves? => cell("Black gloves", "Paid by")
    Which shop did the stamps come from? => none
    Clive's spending as a percentage of everything => sum(where(column("£"), "Clive")) / sum(column("£")) ; percent
    Move the tyre to the motor account. What's the total here without it? => sum(column("£")) - cell("Limousine tyre", "£")
    Anything over the £100 limit? List what for. => cells("What for", column("£") > q("£100"))
    Total by heading => items(sum_by(column("£"), "Heading"))
    + which is largest => argmax(sum_by(column("£"), "Heading"))
    What did Gwen spend? => none
    If the second half runs the same, so double, what will clothing cost for the year? => sum(where(column("£"), "Uniform")) * 2
    year to date at end of April => sum(where(column("£"), until(q("April"))))
    How many vouchers has Maureen put in? => count(where(rows(), "Maureen"))
    second dearest voucher amount => large(column("£"), q("second"))
    July's total => none
    Postage goes up 13%. What would the same mailings cost? => sum(where(column("£"), "Postage")) * (1 + q("13%"))
    When was the hearse cleaned? => cell("Hearse valet", "Date")
    Which month had the highest spend? => argmax(sum_by(column("£"), monthly("Date")))
    Did Aled spend more than Maureen? => sum(where(column("£"), "Aled")) > sum(where(column("£"), "Maureen"))
    Is there a receipt for V59? => none
    The card gives 1.25% cashback. What have we earned? => sum(where(column("£"), "Card")) * q("1.25%")
    Refreshments and flowers, all the hospitality, paid in cash => sum(where(column("£"), "Hospitality", "Cash"))
    + as a share of all cash spent => answer(1) / sum(where(column("£"), "Cash")) ; percent
    typical voucher, median => median(column("£"))
    How was V62 paid? => cell("V62", "Method")
    Postage and uniform between March and May => sum(where(column("£"), "Postage" or "Uniform", between(q("March"), q("May"))))
- owner: Cobalt Bay Seafood Restaurant
  implied: ["Net sales", "Prime cost", "Restaurant profit"]
  table: |
    Cobalt Bay - period report
    |Q3 2025||Q3 2024|
    |$|% of sales|$|% of sales
    Food sales|560,000|70.0%|532,000|76.0%
    Bar sales|200,000|25.0%|147,000|21.0%
    Private events|40,000|5.0%|21,000|3.0%
    Net sales|800,000|100.0%|700,000|100.0%
    Food cost|196,000|24.5%|175,000|25.0%
    Liquor cost|44,000|5.5%|35,000|5.0%
    Kitchen labor|152,000|19.0%|126,000|18.0%
    Front of house labor|104,000|13.0%|98,000|14.0%
    Prime cost|496,000|62.0%|434,000|62.0%
    Occupancy|72,000|9.0%|70,000|10.0%
    Card fees|24,000|3.0%|17,500|2.5%
    Other operating|96,000|12.0%|87,500|12.5%
    Restaurant profit|112,000|14.0%|91,000|13.0%
  labels: |
    % of sales => % of revenue|Share of turnover %|Sales ratio % ; % of budget|% growth
    Food sales => Kitchen revenue|Meal takings|Dining income ; Merchandise sales|Valet income|Cooking classes
    Bar sales => Drinks revenue|Beverage takings|Wet sales ; Gift card sales|Cover charges|Market counter
    Private events => Functions|Banquets and parties|Group buyouts ; Delivery apps|Food truck|Sublet income
    Net sales => Total revenue|Total turnover|All takings
    Food cost => Ingredients|Kitchen purchases|Food COGS ; Linen cost|Paper goods|Smallwares
    Liquor cost => Beverage purchases|Bar COGS|Alcohol bought ; Liquor license|Live music|Ice machine rental
    Kitchen labor => BOH wages|Cooks' pay|Back of house payroll ; Kitchen repairs|Office salaries|Health benefits
    Front of house labor => FOH wages|Servers and hosts|Waitstaff payroll ; Security labor|Owner salary|Front of house decor
    Occupancy => Rent and property costs|Premises|Lease and CAM ; Marketing|Depreciation|Interest
    Card fees => Merchant charges|Payment processing|Interchange ; Franchise fees|Delivery commissions|Legal fees
    Other operating => Misc. expenses|Sundry running costs|General opex ; Income taxes|Pre-opening costs
    Restaurant profit => Store-level earnings|Operating income|Four-wall result
  questions: |
    What did we ring up on drinks this quarter? => cell("Bar sales", "Q3 2025 > $")
    takeout sales Q3 2025 => none
    What's our pour cost, liquor over bar sales, in 2025? => cell("Liquor cost", "Q3 2025 > $") / cell("Bar sales", "Q3 2025 > $") ; percent
    If fish prices push food cost up 9%, what's this quarter's profit? => cell("Restaurant profit", "Q3 2025 > $") - cell("Food cost", "Q3 2025 > $") * q("9%")
    All labor dollars this year => cell("Kitchen labor", "Q3 2025 > $") + cell("Front of house labor", "Q3 2025 > $")
    + as a share of sales => answer(1) / cell("Net sales", "Q3 2025 > $") ; percent
    Net sales in Q2 2025 => none
    What percent of sales went to rent and the building a year ago? => cell("Occupancy", "Q3 2024 > % of sales") ; percent
    Get prime cost to 58% of sales. What would it be in dollars on this quarter's sales? => cell("Net sales", "Q3 2025 > $") * q("58%")
    How much more did the processors charge us than last year? => cell("Card fees", "Q3 2025 > $") - cell("Card fees", "Q3 2024 > $")
    Did our profit margin improve? => cell("Restaurant profit", "Q3 2025 > % of sales") > cell("Restaurant profit", "Q3 2024 > % of sales")
    + by how many points => cell("Restaurant profit", "Q3 2025 > % of sales") - cell("Restaurant profit", "Q3 2024 > % of sales") ; percent
    How many covers did we do? => none
    We served 14,600 guests this quarter. Sales per guest? => cell("Net sales", "Q3 2025 > $") / q("14,600")
    What did the servers and hosts cost in 2024? => cell("Front of house labor", "Q3 2024 > $")
    Without parties and buyouts, what would current sales be? => cell("Net sales", "Q3 2025 > $") - cell("Private events", "Q3 2025 > $")
    Food sales less food cost, 2025 => cell("Food sales", "Q3 2025 > $") - cell("Food cost", "Q3 2025 > $")
    wine sales within the bar => none
    Add a sous chef at $19,000 a quarter. Kitchen labor becomes? => cell("Kitchen labor", "Q3 2025 > $") + q("$19,000")
    How much of the extra sales fell to the bottom line, in percent? => (cell("Restaurant profit", "Q3 2025 > $") - cell("Restaurant profit", "Q3 2024 > $")) / (cell("Net sales", "Q3 2025 > $") - cell("Net sales", "Q3 2024 > $")) ; percent
    average monthly sales in the 2025 quarter => cell("Net sales", "Q3 2025 > $") / 3
    Occupancy, card fees and other operating for this year, summed => cell("Occupancy", "Q3 2025 > $") + cell("Card fees", "Q3 2025 > $") + cell("Other operating", "Q3 2025 > $")
    Budgeted prime cost => none
    The chef's bonus is 6% of profit. How much for this quarter? => cell("Restaurant profit", "Q3 2025 > $") * q("6%")
    Is the cooks' pay under 20% of sales now? => cell("Kitchen labor", "Q3 2025 > % of sales") < q("20%")
    Cost of goods, food and liquor, last year => cell("Food cost", "Q3 2024 > $") + cell("Liquor cost", "Q3 2024 > $")
    Total costs this quarter, everything between sales and profit => cell("Net sales", "Q3 2025 > $") - cell("Restaurant profit", "Q3 2025 > $")
    Had card fees stayed at last year's percentage, what would they be on this year's sales? => cell("Net sales", "Q3 2025 > $") * cell("Card fees", "Q3 2024 > % of sales")
