- owner: Okoye Building Contractors
  implied: ["Total"]
  table: |
    Okoye Building Contractors
    Riverside Library job: cost to complete review
    ₦ million

    Package|Estimate|Spent to date|Still to spend|Final forecast
    Groundworks|80|94|0|94
    Frame|210|190|35|225
    Roofing|60|30|27|57
    Electrical|100|40|72|112
    Plumbing|45|15|30|45
    Finishes|120|10|100|110
    Landscaping|25|0|33|33
    Total|640|379|297|676
  labels: |
    Estimate => Budget|Tender allowance|Original costing ; Retention held|Client billings|Advance received
    Spent to date => Actuals so far|Cost incurred|Expended ; Billed to date|Retention|Claims lodged
    Still to spend => Cost to complete|Remaining|ETC|To go ; Still to invoice|Bond value|VAT
    Final forecast => Expected outturn|EAC|Anticipated final cost
    Frame => Superstructure|Structural skeleton|Columns and beams ; Demolition|Lifts|Scaffolding
    Roofing => Roof works|Roof covering|Roof ; Glazing|Fencing|Cladding
    Electrical => Wiring|Power and lighting|Electrics ; Air conditioning|Furniture|Signage
    Plumbing => Pipework|Water and sanitary|Plumber's work ; Fire alarms|Doors|Insulation
    Finishes => Decoration|Plaster, paint and tiles|Finishing trades ; Design fees|Site security|Shelving
    Landscaping => Gardens and planting|Grounds|Soft externals ; Land purchase|Generator|Permits
    Total => All packages|Job total|Project total
  questions: |
    What did we originally price the wiring at? => cell("Electrical", "Estimate") ; million
    + and where will it end up? => cell("Electrical", "Final forecast") ; million
    Which package will overrun its estimate by the most naira? => argmax(column("Final forecast") - column("Estimate"))
    Costs incurred so far, excluding the frame => cell("Total", "Spent to date") - cell("Frame", "Spent to date") ; million
    What's the estimate for the lifts? => none
    How many packages were estimated at 100 or more? => count(column("Estimate") >= q("100"))
    Which trade has the second most left to spend? => arglarge(column("Still to spend"), q("second"))
    What percent of the roofing forecast is already spent? => cell("Roofing", "Spent to date") / cell("Roofing", "Final forecast") ; percent
    If remaining costs rise 18%, how much is added? => cell("Total", "Still to spend") * q("18%") ; million
    How much has the wiring cost us so far? => cell("Electrical", "Spent to date") ; million
    Which package will overrun its estimate by the most percent? => argmax(growth(column("Estimate"), column("Final forecast")))
    + by what percent? => max(growth(column("Estimate"), column("Final forecast"))) ; percent
    Frame spend to date on materials only => none
    How many packages were estimated above 100? => count(column("Estimate") > q("100"))
    What percent of spend to date is roofing? => cell("Roofing", "Spent to date") / cell("Total", "Spent to date") ; percent
    Costs yet to come, excluding the frame => cell("Total", "Still to spend") - cell("Frame", "Still to spend") ; million
    What's the median final forecast of a package? => median(column("Final forecast")) ; million
    How much went on plumbing in August? => none
    If remaining costs rise 18%, what's the final total? => cell("Total", "Final forecast") + cell("Total", "Still to spend") * q("18%") ; million
    Which packages should finish below their estimate? => labels(column("Final forecast") < column("Estimate"))
    + and at or below it? => labels(column("Final forecast") <= column("Estimate"))
    Which trade has cost the second most to date? => arglarge(column("Spent to date"), q("second"))
    How much more than estimated will the whole job cost? => cell("Total", "Final forecast") - cell("Total", "Estimate") ; million
    + in percent? => (cell("Total", "Final forecast") - cell("Total", "Estimate")) / cell("Total", "Estimate") ; percent
    What will the finishes cost per square metre? => none
    What's the average final forecast of a package? => mean(column("Final forecast")) ; million
    Drop the landscaping and the job ends at what? => cell("Total", "Final forecast") - cell("Landscaping", "Final forecast") ; million
    How much less than estimated will the finishes cost? => cell("Finishes", "Estimate") - cell("Finishes", "Final forecast") ; million
    Electrical and plumbing only: how much is still to go? => cell("Electrical", "Still to spend") + cell("Plumbing", "Still to spend") ; million
    Spend on roofing and glazing so far => none
    Which package hasn't had anything spent on it? => labels(column("Spent to date") == 0)
    What do the three largest estimates add up to? => sum(top(column("Estimate"), q("three"))) ; million
    Add a variation of 8 to plumbing: new forecast? => cell("Plumbing", "Final forecast") + q("8") ; million
    Which package has nothing left to spend? => labels(column("Still to spend") == 0)
    Groundworks spend net of the retention held => none
    Has the frame already cost more than its estimate? => cell("Frame", "Spent to date") > cell("Frame", "Estimate")
    How many packages are heading over their estimate? => count(column("Final forecast") > column("Estimate"))
    What do the three smallest estimates add up to? => sum(bottom(column("Estimate"), q("three"))) ; million
    Will the frame end up costing more than its estimate? => cell("Frame", "Final forecast") > cell("Frame", "Estimate")
    How big is the third highest final forecast? => large(column("Final forecast"), q("third")) ; million
- owner: Pinnock Language School
  table: |
    Enrolments, fee completeness test

    Student|Nationality|Course|Agent|Weeks|Weekly fee (£)|Total fee (£)|Paid (£)
    Akira Mori|Japan|Business|Globelink|8|340|2,720|2,720
    Bruna Leal|Brazil|General|Direct|24|210|5,040|3,000
    Carlo Neri|Italy|Exam|Studyway|6|290|1,740|1,740
    Deniz Aksu|Turkey|General|Globelink|12|230|2,760|1,500
    Emi Sato|Japan|General|Direct|4|260|1,040|1,040
    Felipe Rocha|Brazil|Exam|Studyway|12|275|3,300|0
    Giulia Conti|Italy|Business|Direct|2|420|840|840
    Hakan Oz|Turkey|Exam|Globelink|16|265|4,240|4,000
    Iara Pinto|Brazil|General|Studyway|36|190|6,840|4,500
    Jun Abe|Japan|Exam|Globelink|10|280|2,800|2,800
    Katia Melo|Brazil|Business|Globelink|5|360|1,800|900
  labels: |
    Nationality => Citizenship|Home country|From ; Accommodation|Campus
    Course => Programme|Class type|Studying ; Teacher|Visa type
    Weeks => Length of study (wks)|Duration|Wks booked ; Age|Absences|Lessons per day
    Weekly fee (£) => Rate per week (£)|Tuition p/w (£)|Price a week (£) ; Weekly homestay (£)|Books (£)|Airport transfer (£)
    Total fee (£) => Total tuition (£)|Total due (£)|Total course price (£)
    Paid (£) => Received (£)|Settled (£)|Collected to date (£) ; Agent commission (£)|Scholarship (£)|Insurance (£)
    General => General English|Everyday English|Standard course ; Teacher training|Junior camp
    Exam => Test preparation|IELTS prep|Exam class ; One-to-one|Aviation English
    Direct => No agent|Self-booked|Booked direct ; Embassy|Partner university
  questions: |
    Who is charged the most per week? => argmax(column("Weekly fee (£)"))
    How many Brazilians take the General course? => count(where(rows(), "Brazil", "General"))
    + how much have they paid? => sum(where(column("Paid (£)"), "Brazil", "General"))
    Tuition charged in total, excluding direct bookings => sum(where(column("Total fee (£)"), not "Direct"))
    How many students come from Spain? => none
    Who is charged the most overall? => argmax(column("Total fee (£)"))
    How many learners booked at least 12 weeks? => count(column("Weeks") >= q("12"))
    From how many different countries does Globelink recruit? => distinct(where(rows(), "Globelink"), "Nationality")
    What is the median length of stay? => median(column("Weeks"))
    Globelink takes 20% of its students' total fees: how much? => sum(where(column("Total fee (£)"), "Globelink")) * q("20%")
    How many students still owe something? => count(column("Paid (£)") < column("Total fee (£)"))
    + and how much do they owe? => sum(column("Total fee (£)")) - sum(column("Paid (£)")), sum(column("Total fee (£)") - column("Paid (£)"))
    Total fees for the Junior course => none
    What percent of Exam students are Japanese? => count(where(rows(), "Exam", "Japan")) / count(where(rows(), "Exam")) ; percent
    How many learners booked longer than 12 weeks? => count(column("Weeks") > q("12"))
    Cash collected in total, excluding direct bookings => sum(where(column("Paid (£)"), not "Direct"))
    Who is staying the third longest? => arglarge(column("Weeks"), q("third"))
    Deniz's total fee including accommodation => none
    What is the average length of stay? => mean(column("Weeks"))
    + for Italians only => mean(where(column("Weeks"), "Italy"))
    Globelink takes 20% of its students' total fees: what do we keep? => sum(where(column("Total fee (£)"), "Globelink")) * (1 - q("20%"))
    What percent of Japanese students take Exam? => count(where(rows(), "Exam", "Japan")) / count(where(rows(), "Japan")) ; percent
    How many students does Globelink send us? => count(where(rows(), "Globelink"))
    How much has been paid since September? => none
    Who has the largest unpaid balance? => argmax(column("Total fee (£)") - column("Paid (£)"))
    If Emi stays 3 more weeks, what's the extra fee? => cell("Emi Sato", "Weekly fee (£)") * q("3")
    Which course is second by weeks booked? => arglarge(sum_by(column("Weeks"), "Course"), q("second"))
    How much less per week does Hakan pay than Jun? => cell("Jun Abe", "Weekly fee (£)") - cell("Hakan Oz", "Weekly fee (£)")
    How many Business students study online? => none
    Who has paid the smallest percentage of their fee? => argmin(column("Paid (£)") / column("Total fee (£)"))
    If Emi stays 3 more weeks, what's her total fee? => cell("Emi Sato", "Total fee (£)") + cell("Emi Sato", "Weekly fee (£)") * q("3")
    Average total fee per Studyway student => mean(where(column("Total fee (£)"), "Studyway"))
    + and average weekly fee? => mean(where(column("Weekly fee (£)"), "Studyway"))
    How much more is Hakan's whole course than Jun's? => cell("Hakan Oz", "Total fee (£)") - cell("Jun Abe", "Total fee (£)")
    What has Lucia Ferro paid so far? => none
    Which Brazilians are on under £275 a week? => labels(where(rows(), "Brazil", column("Weekly fee (£)") < q("£275")))
    Which country has paid us the least? => argmin(sum_by(column("Paid (£)"), "Nationality"))
    Weeks booked by Turkish and Italian students together => sum(where(column("Weeks"), "Turkey" or "Italy"))
    Who has settled their fee in full? => labels(column("Paid (£)") == column("Total fee (£)")), labels(column("Paid (£)") >= column("Total fee (£)"))
    What's the second lowest weekly rate we charge? => small(column("Weekly fee (£)"), q("second"))
- owner: Lanark Print & Pack Ltd
  implied: ["Gross profit", "Net profit"]
  table: |
    Lanark Print & Pack Ltd
    Quarterly profit and loss (£)

    |Q1 2025|Q2 2025|Q3 2025|Q4 2025
    Sales|410,000|455,000|390,000|520,000
    Paper and ink|(164,000)|(191,000)|(148,000)|(234,000)
    Gross profit|246,000|264,000|242,000|286,000
    Wages|(130,000)|(132,000)|(135,000)|(158,000)
    Rent|(30,000)|(30,000)|(33,000)|(33,000)
    Power|(24,000)|(19,000)|(17,000)|(36,000)
    Repairs|(6,000)|(28,000)|(9,000)|(12,000)
    Net profit|56,000|55,000|48,000|47,000
  labels: |
    Sales => Turnover|Revenue|Invoiced work ; Grants received|Order backlog|Interest income
    Paper and ink => Print materials|Substrates and consumables|Raw materials ; Carriage|Outsourced finishing|Machine leases
    Gross profit => Gross margin|GP|Sales less materials
    Wages => Payroll|Staff pay|Labour ; Advertising|Accountancy|Insurance
    Rent => Factory lease|Premises rental|Paid to landlord ; Business rates|Security|Van hire
    Power => Electricity|Energy|Electric bills ; Water|Telephone|Waste collection
    Repairs => Maintenance|Upkeep|R&M|Machine servicing ; Depreciation|Cleaning|Software
    Net profit => Bottom line|Net income|Final earnings
  questions: |
    Which quarter had the highest gross profit? => argmax(row("Gross profit"))
    + and net? => argmax(row("Net profit"))
    Turnover in the second half of the year => sum(where(row("Sales"), q("second half")))
    What's Q2 net profit excluding the repairs? => cell("Net profit", "Q2 2025") - cell("Repairs", "Q2 2025"), cell("Net profit", "Q2 2025") + abs(cell("Repairs", "Q2 2025"))
    What were export sales in Q3? => none
    Turnover in the second quarter of the year => cell("Sales", "Q2 2025")
    What was the net margin in Q4? => cell("Net profit", "Q4 2025") / cell("Sales", "Q4 2025") ; percent
    In how many quarters was the bottom line at least 55,000? => count(row("Net profit") >= q("55,000"))
    Staff pay as a percentage of Q1 sales => abs(cell("Wages", "Q1 2025")) / cell("Sales", "Q1 2025") ; percent
    + and of gross profit? => abs(cell("Wages", "Q1 2025")) / cell("Gross profit", "Q1 2025") ; percent
    If Q4 materials cost 5% more, what's net profit? => cell("Net profit", "Q4 2025") + cell("Paper and ink", "Q4 2025") * q("5%"), cell("Net profit", "Q4 2025") - abs(cell("Paper and ink", "Q4 2025")) * q("5%")
    What did ink alone cost in Q2? => none
    What was the gross margin in Q4? => cell("Gross profit", "Q4 2025") / cell("Sales", "Q4 2025") ; percent
    Average quarterly earnings after all costs => mean(row("Net profit"))
    By how much did revenue jump from Q3 to Q4? => cell("Sales", "Q4 2025") - cell("Sales", "Q3 2025")
    In how many quarters was the bottom line over 55,000? => count(row("Net profit") > q("55,000"))
    What was net profit in November? => none
    If Q4 materials cost 5% more, what's the extra cost? => abs(cell("Paper and ink", "Q4 2025")) * q("5%")
    Which quarter had the second weakest sales? => argsmall(row("Sales"), q("second"))
    + how much was sold? => small(row("Sales"), q("second"))
    Full-year earnings after all costs => sum(row("Net profit"))
    By what percent did revenue jump from Q3 to Q4? => (cell("Sales", "Q4 2025") - cell("Sales", "Q3 2025")) / cell("Sales", "Q3 2025") ; percent
    How much did sales rise from Q4 2024 to Q1 2025? => none
    Gross profit earned before Q3 => sum(where(row("Gross profit"), before(q("Q3"))))
    Which quarter had the best gross margin in percent? => argmax(row("Gross profit") / row("Sales"))
    Had Q3 sales been 425,000, what would the year's sales be? => sum(row("Sales")) - cell("Sales", "Q3 2025") + q("425,000")
    How much more did electricity cost in Q4 than Q3? => abs(cell("Power", "Q4 2025")) - abs(cell("Power", "Q3 2025")), cell("Power", "Q3 2025") - cell("Power", "Q4 2025")
    Wages in Q4 excluding the directors => none
    Gross profit earned since Q3 => sum(where(row("Gross profit"), since(q("Q3"))))
    What share of the year's sales came in Q4? => cell("Sales", "Q4 2025") / sum(row("Sales")) ; percent
    + and of net profit? => cell("Net profit", "Q4 2025") / sum(row("Net profit")) ; percent
    What's the median quarter's gross profit? => median(row("Gross profit"))
    With no rent to pay, what would Q1 have netted? => cell("Net profit", "Q1 2025") - cell("Rent", "Q1 2025"), cell("Net profit", "Q1 2025") + abs(cell("Rent", "Q1 2025"))
    How much less net profit in Q4 than Q1? => cell("Net profit", "Q1 2025") - cell("Net profit", "Q4 2025")
    What gross profit was budgeted for Q2? => none
    Sales per month in the first quarter => cell("Sales", "Q1 2025") / 3
    How much more gross profit in Q4 than Q1? => cell("Gross profit", "Q4 2025") - cell("Gross profit", "Q1 2025")
    Average quarterly sales, ignoring Q4 => average(cell("Sales", "Q1 2025"), cell("Sales", "Q2 2025"), cell("Sales", "Q3 2025")), mean(where(row("Sales"), before(q("Q4"))))
    Which quarters turned over no more than 410,000? => labels(row("Sales") <= q("410,000"))
    Was gross profit lower in Q3 than in Q1? => cell("Gross profit", "Q3 2025") < cell("Gross profit", "Q1 2025")
- owner: Sundale Solar Installers
  table: |
    Installations completed, process review

    Job|Finished|Town|Crew|Property|Battery|Panels|Price ($)|Rebate ($)
    SJ-11|2025-03-14|Mesa|Red|House|Yes|20|21,000|4,200
    SJ-12|2025-03-25|Tempe|Blue|House|No|14|11,900|2,400
    SJ-13|2025-04-15|Mesa|Red|Shop|No|48|33,600|3,000
    SJ-14|2025-04-28|Gilbert|Green|House|Yes|24|25,200|5,100
    SJ-15|2025-05-13|Tempe|Blue|School|Yes|120|96,000|14,000
    SJ-16|2025-05-22|Mesa|Green|House|No|12|10,800|2,700
    SJ-17|2025-06-17|Gilbert|Red|Shop|Yes|60|51,000|0
    SJ-18|2025-06-26|Mesa|Blue|House|Yes|16|18,400|3,700
    SJ-19|2025-07-15|Tempe|Red|House|No|20|16,000|3,200
    SJ-20|2025-07-29|Mesa|Red|School|No|90|58,500|9,500
    SJ-21|2025-08-19|Gilbert|Green|Shop|No|36|27,000|0
  labels: |
    Finished => Completed on|Completion date|Handover
    Town => City|Location|Municipality ; Utility|Panel brand
    Crew => Team|Installers|Gang ; Salesperson|Inspector
    Panels => Modules|Panel count|PV units ; Inverters|Days on site|Roof pitch
    Price ($) => Contract value ($)|Charged ($)|Job amount ($) ; Permit fee ($)|Yearly savings ($)|Labor cost ($)
    Rebate ($) => Incentive ($)|Subsidy ($)|Cash back ($) ; Deposit ($)|Commission ($)|Sales tax ($)
    House => Home|Residential|Dwelling ; Farm|Church
    Shop => Store|Retail|Retail unit ; Factory|Clinic
    School => Education|Academy|School campus ; Hotel|Fire station
  questions: |
    How many panels were fitted in Mesa? => sum(where(column("Panels"), "Mesa"))
    Which job was dearest per panel? => argmax(column("Price ($)") / column("Panels"))
    What did SJ-15 cost the customer net of rebate? => cell("SJ-15", "Price ($)") - cell("SJ-15", "Rebate ($)")
    + and before it? => cell("SJ-15", "Price ($)")
    How many installations were done in Chandler? => none
    Revenue from everything but the schools => sum(where(column("Price ($)"), not "School"))
    How many installations were done in Mesa? => count(where(rows(), "Mesa"))
    + homes only => count(where(rows(), "Mesa", "House"))
    How many systems have 20 panels or fewer? => count(column("Panels") <= q("20"))
    If rebates were cut 30%, how much would customers lose? => sum(column("Rebate ($)")) * q("30%")
    Which job was the second dearest overall? => arglarge(column("Price ($)"), q("second"))
    What did the Yellow crew bill in Tempe? => none
    What share of homes took a battery? => count(where(rows(), "House", "Yes")) / count(where(rows(), "House")) ; percent
    Average price of a home system without storage => mean(where(column("Price ($)"), "House", "No"))
    + and with? => mean(where(column("Price ($)"), "House", "Yes"))
    In how many different towns has the Green crew worked? => distinct(where(rows(), "Green"), "Town")
    How many systems have fewer than 20 panels? => count(column("Panels") < q("20"))
    Average price of the ground-mounted systems => none
    If rebates were cut 30%, what would they total? => sum(column("Rebate ($)")) * (1 - q("30%"))
    What share of battery jobs were homes? => count(where(rows(), "House", "Yes")) / count(where(rows(), "Yes")) ; percent
    Panels put up since June => sum(where(column("Panels"), since(q("June"))))
    Which team fitted the most panels per job? => argmax(mean_by(column("Panels"), "Crew"))
    What's the median price of an installation? => median(column("Price ($)"))
    How many panels were fitted in February? => none
    Which job got the biggest subsidy in dollars? => argmax(column("Rebate ($)"))
    + and relative to price? => argmax(column("Rebate ($)") / column("Price ($)"))
    Panels put up before June => sum(where(column("Panels"), before(q("June"))))
    Which team fitted the most panels altogether? => argmax(sum_by(column("Panels"), "Crew"))
    Take $1,500 off SJ-14 and what's the price? => cell("SJ-14", "Price ($)") - q("$1,500")
    What was the profit per job for Red? => none
    How much more did Tempe bring in than Gilbert? => sum(where(column("Price ($)"), "Tempe")) - sum(where(column("Price ($)"), "Gilbert"))
    What did our most recent three jobs sell for? => sum(last(column("Price ($)"), q("three")))
    Had each shop taken 6 more panels, how many extra? => count(where(rows(), "Shop")) * q("6")
    How many jobs qualified for no rebate? => count(column("Rebate ($)") == 0)
    Total rebates from the federal scheme only => none
    Red's revenue outside Mesa, in total => sum(where(column("Price ($)"), "Red", not "Mesa"))
    Which month was third best for revenue? => arglarge(sum_by(column("Price ($)"), monthly("Finished")), q("third"))
    What did our earliest three jobs sell for? => sum(first(column("Price ($)"), q("three")))
    Which house jobs cost over $20,000? => labels(where(rows(), "House", column("Price ($)") > q("$20,000")))
    Price per panel across all shop jobs => sum(where(column("Price ($)"), "Shop")) / sum(where(column("Panels"), "Shop"))
- owner: Maple Hollow Library Network
  table: |
    Branch benchmarking, 2024

    Branch|Visits|Loans|Members|Opening hours|Budget (CAD)|Actual cost (CAD)
    Central|310,000|420,000|28,000|3,200|1,500,000|1,580,000
    Birch Park|84,000|150,000|7,500|2,000|420,000|405,000
    Lakeshore|120,000|132,000|11,000|2,400|560,000|610,000
    Mill Road|36,000|54,000|3,000|1,200|200,000|236,000
    Northfield|95,000|171,000|9,000|2,100|480,000|480,000
    Old Town|50,000|41,000|4,400|1,600|310,000|288,000
    Westview|68,000|102,000|6,200|1,800|350,000|341,000
  labels: |
    Visits => Footfall|Door count|Visitors|Gate count ; Website hits|Holds placed|Wi-Fi sessions
    Loans => Checkouts|Circulation|Items borrowed|Issues ; Books in stock|Reference queries|Items donated
    Members => Cardholders|Registered patrons|Enrolled borrowers ; Volunteers|Residents served|Event attendees
    Opening hours => Hours open|Public service time|Operating hrs ; Volunteer hours|Computer bookings|Floor area (m2)
    Budget (CAD) => Allocation (CAD)|Planned spend (CAD)|Approved funding (CAD) ; Fines collected (CAD)|Donations (CAD)|Collection value (CAD)
    Actual cost (CAD) => Spent (CAD)|Expenditure (CAD)|Outturn (CAD) ; Actual income (CAD)|Room hire receipts (CAD)|Reserves (CAD)
  questions: |
    Which branch has the second highest footfall? => arglarge(column("Visits"), q("second"))
    Books borrowed across the network, Central aside => sum(column("Loans")) - cell("Central", "Loans")
    What did Mill Road really cost per visit? => cell("Mill Road", "Actual cost (CAD)") / cell("Mill Road", "Visits")
    + and per loan? => cell("Mill Road", "Actual cost (CAD)") / cell("Mill Road", "Loans")
    How many children's loans did Lakeshore make? => none
    How many branches open at least 2,000 hours? => count(column("Opening hours") >= q("2,000"))
    Which branch lends the second most? => arglarge(column("Loans"), q("second"))
    Who overspent by the most dollars? => argmax(column("Actual cost (CAD)") - column("Budget (CAD)"))
    What's the median number of cardholders per branch? => median(column("Members"))
    Cut every budget by 5%: what's the total saving? => sum(column("Budget (CAD)")) * q("5%")
    How many visits did the mobile library get? => none
    Which branch lends the most per member? => argmax(column("Loans") / column("Members"))
    + and the least? => argmin(column("Loans") / column("Members"))
    How many branches open less than 2,000 hours? => count(column("Opening hours") < q("2,000"))
    Who overspent by the highest percentage? => argmax(growth(column("Budget (CAD)"), column("Actual cost (CAD)"))), argmax(column("Actual cost (CAD)") / column("Budget (CAD)"))
    Central's share of everything actually spent => cell("Central", "Actual cost (CAD)") / sum(column("Actual cost (CAD)")) ; percent
    Visits to Old Town on Sundays only => none
    What's the mean number of cardholders per branch? => mean(column("Members"))
    Cut every budget by 5%: what's the new total? => sum(column("Budget (CAD)")) * (1 - q("5%"))
    Loans per visit at Birch Park => cell("Birch Park", "Loans") / cell("Birch Park", "Visits")
    How many branches kept within their allocation? => count(column("Actual cost (CAD)") <= column("Budget (CAD)"))
    + which ones? => labels(column("Actual cost (CAD)") <= column("Budget (CAD)"))
    Northfield's actual cost excluding salaries => none
    Central's share of everything budgeted => cell("Central", "Budget (CAD)") / sum(column("Budget (CAD)")) ; percent
    How many hours a week is Westview open? => cell("Westview", "Opening hours") / 52
    Visits per loan at Birch Park => cell("Birch Park", "Visits") / cell("Birch Park", "Loans")
    Open Mill Road 300 hours more: what's its total? => cell("Mill Road", "Opening hours") + q("300")
    How much less than its budget did Old Town use? => cell("Old Town", "Budget (CAD)") - cell("Old Town", "Actual cost (CAD)")
    + as a percent of budget? => (cell("Old Town", "Budget (CAD)") - cell("Old Town", "Actual cost (CAD)")) / cell("Old Town", "Budget (CAD)") ; percent
    How many members joined Westview since 2023? => none
    Where are there fewer loans than visits? => labels(column("Loans") < column("Visits"))
    Actual cost of the two cheapest branches combined => sum(bottom(column("Actual cost (CAD)"), q("two")))
    Shut Old Town and network visits fall to what? => sum(column("Visits")) - cell("Old Town", "Visits")
    How many more people came to Lakeshore than Northfield? => cell("Lakeshore", "Visits") - cell("Northfield", "Visits")
    What was Birch Park's target for loans? => none
    Total loans at branches with under 7,000 members => sum(where(column("Loans"), column("Members") < q("7,000")))
    How many fewer loans did Lakeshore make than Northfield? => cell("Northfield", "Loans") - cell("Lakeshore", "Loans")
    Which branch gets the fewest visits per opening hour? => argmin(column("Visits") / column("Opening hours"))
    What is the third largest budget? => large(column("Budget (CAD)"), q("third"))
    Did Northfield spend more than it was given? => cell("Northfield", "Actual cost (CAD)") > cell("Northfield", "Budget (CAD)")
- owner: Tarrant Family Office
  table: |
    Holdings statement for the custody audit

    Holding|Sector|Market|Shares|Share price ($)|Cost ($)|Market value ($)|Dividends ($)
    Avion Rail|Transport|Canada|4,000|55|180,000|220,000|6,600
    Belmar Foods|Consumer|Britain|12,000|14|190,000|168,000|8,400
    Cobalt Logic|Technology|America|500|620|100,000|310,000|0
    Dorado Bank|Financial|America|6,000|42|240,000|252,000|12,600
    Ember Chips|Technology|Taiwan|9,000|38|260,000|342,000|3,400
    Fjord Lines|Transport|Britain|20,000|5|150,000|100,000|9,000
    Grange Mutual|Financial|Canada|2,500|80|200,000|200,000|7,500
    Helio Apps|Technology|America|3,000|30|25,000|90,000|0
    Ivel Toiletries|Consumer|America|1,500|96|120,000|144,000|4,300
    Kiln Assurance|Financial|Britain|8,000|9|128,000|72,000|5,000
  labels: |
    Sector => Industry|Line of business|Segment ; Custodian|Analyst rating
    Market => Country|Listed in|Geography ; Broker|Share class
    Shares => Units held|Quantity|Position size|No. of shares ; Days held|Trades|Options granted
    Share price ($) => Quote ($)|Last close ($)|Price per unit ($) ; Earnings per share ($)|Target price ($)|Dealing fee ($)
    Cost ($) => Purchase amount ($)|Book cost ($)|Basis ($)|Invested ($) ; Custody fees ($)|Pledged ($)|Sale proceeds ($)
    Market value ($) => Current worth ($)|Valuation ($)|Fair value ($)
    Dividends ($) => Distributions ($)|Payouts received ($)|Div. income ($) ; Withholding tax ($)|Realised gains ($)|Brokerage ($)
    Transport => Transportation|Rail & shipping|Logistics ; Energy|Mining
    Consumer => Consumer goods|FMCG|Staples ; Utilities|Real estate
    Technology => Tech|IT|Software & chips ; Healthcare|Chemicals
    Financial => Banks & insurers|Financials|Finance ; Defence|Media
  questions: |
    Which stock has the highest price per share? => argmax(column("Share price ($)"))
    What are the American tech positions worth? => sum(where(column("Market value ($)"), "America", "Technology"))
    + and what did we pay for them? => sum(where(column("Cost ($)"), "America", "Technology"))
    Portfolio value with technology left out => sum(where(column("Market value ($)"), not "Technology"))
    What are the energy holdings worth? => none
    Which position is worth the most? => argmax(column("Market value ($)"))
    How many holdings are worth at least $200,000? => count(column("Market value ($)") >= q("$200,000"))
    Which investment has gained the most in dollars? => argmax(column("Market value ($)") - column("Cost ($)"))
    + and in percent? => argmax(growth(column("Cost ($)"), column("Market value ($)")))
    If tech drops 25%, how much do we lose? => sum(where(column("Market value ($)"), "Technology")) * q("25%")
    How many British shares do we own? => sum(where(column("Shares"), "Britain"))
    Dividends from the Japanese holdings only => none
    In how many different markets are we invested? => distinct(rows(), "Market")
    What does Dorado Bank pay per share? => cell("Dorado Bank", "Dividends ($)") / cell("Dorado Bank", "Shares")
    Financials as a share of our Canadian value => sum(where(column("Market value ($)"), "Financial", "Canada")) / sum(where(column("Market value ($)"), "Canada")) ; percent
    How many holdings are worth over $200,000? => count(column("Market value ($)") > q("$200,000"))
    How many British companies do we own? => count(where(rows(), "Britain"))
    Dorado's dividends net of withholding tax => none
    If tech drops 25%, what's the whole portfolio worth? => sum(column("Market value ($)")) - sum(where(column("Market value ($)"), "Technology")) * q("25%")
    Which stock pays us the second most income? => arglarge(column("Dividends ($)"), q("second"))
    + how much? => large(column("Dividends ($)"), q("second"))
    Canada as a share of our financials' value => sum(where(column("Market value ($)"), "Financial", "Canada")) / sum(where(column("Market value ($)"), "Financial")) ; percent
    What's the median position worth today? => median(column("Market value ($)"))
    Which holdings are worth less than we paid? => labels(column("Market value ($)") < column("Cost ($)"))
    What was Avion Rail worth last December? => none
    What did we pay per share for Ember Chips? => cell("Ember Chips", "Cost ($)") / cell("Ember Chips", "Shares")
    At $18 a share, what would Belmar be worth? => cell("Belmar Foods", "Shares") * q("$18")
    Average dividend, counting only those that pay one => mean(column("Dividends ($)") > 0)
    + and counting all? => mean(column("Dividends ($)"))
    How many holdings are worth more than we paid? => count(column("Market value ($)") > column("Cost ($)"))
    How much of the portfolio's cost was bought before 2020? => none
    What does one Ember Chips share trade at? => cell("Ember Chips", "Share price ($)")
    Which industry is third by market value? => arglarge(sum_by(column("Market value ($)"), "Sector"), q("third"))
    Sell 1,000 Avion shares and how many remain? => cell("Avion Rail", "Shares") - q("1,000")
    Which stock yields the most on its current value? => argmax(column("Dividends ($)") / column("Market value ($)"))
    Value of the bonds held in Britain => none
    How much less is Kiln Assurance worth than it cost? => cell("Kiln Assurance", "Cost ($)") - cell("Kiln Assurance", "Market value ($)")
    What percent of value sits in the top three positions? => sum(top(column("Market value ($)"), q("three"))) / sum(column("Market value ($)")) ; percent
    Cheapest share price outside Britain => min(where(column("Share price ($)"), not "Britain"))
    Income from transport and consumer stocks only => sum(where(column("Dividends ($)"), "Transport" or "Consumer"))
- owner: Gwynfor Recycling Partnership
  implied: ["Total collected"]
  table: |
    Kerbside tonnage by material

    Tonnes|2019|2020|2021|2022|2023|2024
    Paper|5,200|4,700|4,500|4,100|3,800|3,400
    Glass|3,000|3,900|3,700|3,300|3,200|3,250
    Plastics|1,100|1,300|1,400|1,500|1,650|1,900
    Metals|500|620|600|560|580|700
    Food|2,400|2,800|3,100|3,600|4,000|4,450
    Landfill|14,000|14,900|13,600|12,400|11,500|10,300
    Total collected|26,200|28,220|26,900|25,460|24,730|24,000
  labels: |
    Paper => Paper and card|Newspapers and magazines|Fibre ; Textiles|Wood|Rubble
    Glass => Bottles and jars|Cullet|Mixed glass ; Batteries|Small electricals|Tyres
    Plastics => Polymers|PET and HDPE|Mixed plastic ; Cartons|Mattresses|Paint
    Metals => Cans and tins|Steel and aluminium|Scrap metal ; Clothing|Timber|Nappies
    Food => Kitchen scraps|Food waste|Caddy waste ; Garden waste|Engine oil|Furniture
    Landfill => Residual waste|Sent to tip|Non-recyclable rubbish ; Hazardous|Street sweepings|Reused items
    Total collected => All materials|Total tonnage|Total picked up
  questions: |
    How much was collected in 2024 excluding landfill? => cell("Total collected", "2024") - cell("Landfill", "2024")
    + and including it? => cell("Total collected", "2024")
    Which stream was second heaviest in 2019? => arglarge(column("2019"), q("second"))
    Kitchen scraps gathered in the last two years => sum(last(row("Food"), q("two")))
    How many tonnes of textiles came in 2023? => none
    Which material rose most in tonnes from 2023 to 2024? => argmax(column("2024") - column("2023"))
    In how many years did plastics reach 1,500 or more? => count(row("Plastics") >= q("1,500"))
    What share of 2022's waste was buried? => cell("Landfill", "2022") / cell("Total collected", "2022") ; percent
    Average yearly glass before 2022 => mean(where(row("Glass"), before(q("2022"))))
    Divert 15% of 2024 landfill: how many tonnes is that? => cell("Landfill", "2024") * q("15%")
    Glass from businesses only in 2021 => none
    Which material rose most in percent from 2023 to 2024? => argmax(growth(column("2023"), column("2024")))
    Kitchen scraps gathered in the first two years => sum(first(row("Food"), q("two")))
    Which stream was second lightest in 2019? => argsmall(column("2019"), q("second"))
    + how heavy was it? => small(column("2019"), q("second"))
    In how many years did plastics top 1,500? => count(row("Plastics") > q("1,500"))
    Paper collected per household in 2024 => none
    Average yearly glass after 2022 => mean(where(row("Glass"), after(q("2022"))))
    Divert 15% of 2024 landfill: how much is still buried? => cell("Landfill", "2024") * (1 - q("15%"))
    What share of six years' landfill came in 2022? => cell("Landfill", "2022") / sum(row("Landfill")) ; percent
    By what percent has paper shrunk between 2019 and 2024? => (cell("Paper", "2019") - cell("Paper", "2024")) / cell("Paper", "2019") ; percent
    + and in tonnes? => cell("Paper", "2019") - cell("Paper", "2024")
    Total metals from 2016 to 2020 => none
    In which years did food outweigh paper? => labels(row("Food") > row("Paper"))
    What's the median annual tonnage of metals? => median(row("Metals"))
    Paper collected per week in 2024 => cell("Paper", "2024") / 52
    Another 400 tonnes of food in 2024 makes how much? => cell("Food", "2024") + q("400")
    When did we collect the third most overall? => arglarge(row("Total collected"), q("third"))
    How much of 2023's plastics was rejected as contaminated? => none
    Glass and metals only, for 2020 => cell("Glass", "2020") + cell("Metals", "2020")
    + same for 2024 => cell("Glass", "2024") + cell("Metals", "2024")
    In how many years was there less food than glass? => count(row("Food") < row("Glass"))
    Total glass from 2020 to 2023 => sum(where(row("Glass"), between(q("2020"), q("2023"))))
    If 2024 plastics doubled, what would the total collected be? => cell("Total collected", "2024") + cell("Plastics", "2024")
    Did 2024 landfill come in under the statutory cap? => none
    Change in glass between 2020 and 2023 => cell("Glass", "2023") - cell("Glass", "2020")
    Which year sent the lowest share to landfill? => argmin(row("Landfill") / row("Total collected"))
    How much more paper than glass was there in 2021? => cell("Paper", "2021") - cell("Glass", "2021")
    All the paper collected, apart from 2019 => sum(row("Paper")) - cell("Paper", "2019"), sum(where(row("Paper"), after(q("2019"))))
    What's the most glass we've had in a year? => max(row("Glass"))
- owner: Ravensworth Holdings General Ledger
  table: |
    Manual journals selected for fraud testing

    Journal|Posted|Preparer|Approver|Account|Entity|Lines|Amount (£)
    JE-A|15/10/2024|Moss|Tindall|Accruals|Retail|4|18,000
    JE-B|31/10/2024|Naidoo|Tindall|Revenue|Online|2|50,000
    JE-C|14/11/2024|Moss|Underwood|Payroll|Retail|22|74,500
    JE-D|22/11/2024|Olsen|Underwood|Suspense|Wholesale|2|9,900
    JE-E|29/11/2024|Naidoo|Tindall|Accruals|Online|6|23,400
    JE-F|13/12/2024|Moss|Tindall|Revenue|Retail|3|120,000
    JE-G|19/12/2024|Olsen|Vickers|Accruals|Wholesale|10|31,000
    JE-H|27/12/2024|Naidoo|Vickers|Revenue|Wholesale|2|205,000
    JE-J|30/12/2024|Moss|Underwood|Suspense|Retail|5|4,750
    JE-K|31/12/2024|Naidoo|Tindall|Revenue|Online|8|88,000
    JE-L|31/12/2024|Moss|Vickers|Payroll|Online|15|41,200
  labels: |
    Preparer => Raised by|Originator|Entered by|Maker ; Auditor|Counterparty
    Approver => Authorised by|Signed off|Checker ; Tested by|Beneficiary
    Account => Ledger code|GL head|Nominal ; Currency|Source system
    Lines => Line count|Postings|No. of entries|Rows ; Attachments|Days to approve|Risk score
    Amount (£) => Value (£)|Sum posted (£)|Journal size (£) ; Approval limit (£)|VAT (£)|Materiality (£)
    Accruals => Accrued expenses|Unbilled costs|Accrued liabilities ; Prepayments|Fixed assets|Stock
    Revenue => Sales|Turnover|Income ; Depreciation|Bank|Intercompany
    Payroll => Wages|Salaries|Staff costs ; Rent|Tax|Travel
    Suspense => Unallocated|Holding account|Unidentified items ; Reserves|Debtors|Goodwill
    Retail => Shops|Stores|High street ; Property|Manufacturing
    Online => E-commerce|Web|Internet sales ; Franchise|Logistics
    Wholesale => Trade|B2B|Bulk supply ; Holding company|Leasing
  questions: |
    How many entries hit revenue in December? => count(where(rows(), "Revenue", q("December")))
    + for how much? => sum(where(column("Amount (£)"), "Revenue", q("December")))
    Value of all journals other than payroll => sum(where(column("Amount (£)"), not "Payroll"))
    Who keyed in the most journals? => argmax(count_by(rows(), "Preparer"))
    How much was posted to inventory? => none
    How many journals are £50,000 and above? => count(column("Amount (£)") >= q("£50,000"))
    Which entry is the second biggest by amount? => arglarge(column("Amount (£)"), q("second"))
    + and by number of lines? => arglarge(column("Lines"), q("second"))
    Who signed off the most journals? => argmax(count_by(rows(), "Approver"))
    If 10% of revenue journals' value is wrong, how much? => sum(where(column("Amount (£)"), "Revenue")) * q("10%")
    How many different people approved Moss's entries? => distinct(where(rows(), "Moss"), "Approver")
    How many of Olsen's journals were reversed? => none
    What share of Tindall's approved value did Naidoo prepare? => sum(where(column("Amount (£)"), "Tindall", "Naidoo")) / sum(where(column("Amount (£)"), "Tindall")) ; percent
    How many journals are strictly above £50,000? => count(column("Amount (£)") > q("£50,000"))
    What's the median journal amount? => median(column("Amount (£)"))
    + excluding revenue => median(where(column("Amount (£)"), not "Revenue"))
    Value posted before December, all entities => sum(where(column("Amount (£)"), before(q("December"))))
    What did Whitaker approve in Retail? => none
    Who keyed in the greatest value? => argmax(sum_by(column("Amount (£)"), "Preparer"))
    Reverse JE-H and what do revenue journals total? => sum(where(column("Amount (£)"), "Revenue")) - cell("JE-H", "Amount (£)")
    What share of Naidoo's value did Tindall approve? => sum(where(column("Amount (£)"), "Tindall", "Naidoo")) / sum(where(column("Amount (£)"), "Naidoo")) ; percent
    How many lines do the accrual journals contain? => sum(where(column("Lines"), "Accruals"))
    Average amount per journal for Wholesale => mean(where(column("Amount (£)"), "Wholesale"))
    Accruals posted in September, in total => none
    How many accrual journals are there? => count(where(rows(), "Accruals"))
    Value posted since November, all entities => sum(where(column("Amount (£)"), since(q("November"))))
    Had JE-D been £12,000, what would suspense total? => sum(where(column("Amount (£)"), "Suspense")) - cell("JE-D", "Amount (£)") + q("£12,000")
    Average amount per line for Wholesale => sum(where(column("Amount (£)"), "Wholesale")) / sum(where(column("Lines"), "Wholesale"))
    Total of the automated journals for Online => none
    Who approved the largest entry? => cells("Approver", top(column("Amount (£)"), 1))
    + and who prepared it? => cells("Preparer", top(column("Amount (£)"), 1))
    How much less was posted in Online than Retail? => sum(where(column("Amount (£)"), "Retail")) - sum(where(column("Amount (£)"), "Online"))
    Which of Moss's journals are below £20,000? => labels(where(rows(), "Moss", column("Amount (£)") < q("£20,000")))
    Release 40% of the accruals: how much stays accrued? => sum(where(column("Amount (£)"), "Accruals")) * (1 - q("40%"))
    How many payroll journals lack supporting documents? => none
    How many separate accounts has Naidoo posted to? => distinct(where(rows(), "Naidoo"), "Account")
    What do the last three journals add up to? => sum(last(column("Amount (£)"), q("three")))
    Did Vickers approve anything in suspense? => any(where(rows(), "Vickers", "Suspense"))
    What do the largest three journals add up to? => sum(top(column("Amount (£)"), q("three")))
    Which account has the second lowest total? => argsmall(sum_by(column("Amount (£)"), "Account"), q("second"))
- owner: Hartigan Dairy Co-operative
  table: |
    Milk intake against budget, 2025

    Month|Budget litres|Actual litres|Rejected litres|Suppliers|Paid to farmers (€)
    Jan|300,000|280,000|4,200|61|131,600
    Feb|450,000|470,000|3,100|74|225,600
    Mar|900,000|840,000|9,000|88|411,600
    Apr|1,200,000|1,260,000|7,500|90|604,800
    May|1,400,000|1,450,000|12,800|92|667,000
    Jun|1,350,000|1,350,000|16,000|92|634,500
    Jul|1,250,000|1,140,000|15,400|90|570,000
    Aug|1,100,000|1,020,000|8,200|87|530,400
    Sep|900,000|975,000|5,000|85|516,750
    Oct|700,000|760,000|2,600|80|410,400
  labels: |
    Budget litres => Planned volume (L)|Target intake (L)|Budgeted liters ; Tank capacity (L)|Litres bottled|Cream output (L)
    Actual litres => Milk received (L)|Intake (L)|Volume collected (L) ; Litres of diesel|Whey sold (L)|Water used (L)
    Rejected litres => Refused milk (L)|Failed quality (L)|Volume turned away (L) ; Organic litres|Exported (L)|In silo (L)
    Suppliers => Farms|Producers|Herds supplying|Supplier count ; Tankers|Customers|Employees
    Paid to farmers (€) => Milk cheques (€)|Producer payments (€)|Supplier payout (€) ; Paid to hauliers (€)|Sales (€)|Testing fees (€)
  questions: |
    How much milk did we expect in July? => cell("Jul", "Budget litres")
    + and how much turned up? => cell("Jul", "Actual litres")
    Which month fell furthest short of budget, in litres? => argmax(column("Budget litres") - column("Actual litres")), argmin(column("Actual litres") - column("Budget litres"))
    June's actual intake net of rejected milk => cell("Jun", "Actual litres") - cell("Jun", "Rejected litres")
    How many organic litres came in May? => none
    How many months at least matched their budget? => count(column("Actual litres") >= column("Budget litres"))
    What did we pay per actual litre in April? => cell("Apr", "Paid to farmers (€)") / cell("Apr", "Actual litres")
    Milk cheques for the last four months combined => sum(last(column("Paid to farmers (€)"), q("four")))
    Which month had the second most milk turned away? => arglarge(column("Rejected litres"), q("second"))
    + how many litres? => large(column("Rejected litres"), q("second"))
    Paying 4% more in October would cost how much extra? => cell("Oct", "Paid to farmers (€)") * q("4%")
    What were actual litres in November? => none
    How many months beat their budget? => count(column("Actual litres") > column("Budget litres"))
    What did we pay per supplier in April? => cell("Apr", "Paid to farmers (€)") / cell("Apr", "Suppliers")
    Litres really collected before May => sum(where(column("Actual litres"), before(q("May"))))
    + and budgeted? => sum(where(column("Budget litres"), before(q("May"))))
    When was the rejection rate on actual litres worst? => argmax(column("Rejected litres") / column("Actual litres"))
    What was the budgeted payment to farmers for March? => none
    Milk cheques for the first four months combined => sum(first(column("Paid to farmers (€)"), q("four")))
    Paying 4% more in October would make the bill what? => cell("Oct", "Paid to farmers (€)") * (1 + q("4%"))
    What's the median number of farms supplying each month? => median(column("Suppliers"))
    By what percent did September beat its budget? => (cell("Sep", "Actual litres") - cell("Sep", "Budget litres")) / cell("Sep", "Budget litres") ; percent
    Litres rejected for antibiotics only in June => none
    Litres really collected from May onwards => sum(where(column("Actual litres"), since(q("May"))))
    What portion of all rejected milk was in July? => cell("Jul", "Rejected litres") / sum(column("Rejected litres")) ; percent
    Lose 7 suppliers from October and how many remain? => cell("Oct", "Suppliers") - q("7")
    By how many litres did September beat its budget? => cell("Sep", "Actual litres") - cell("Sep", "Budget litres")
    Which months had at least 90 farms delivering? => labels(column("Suppliers") >= q("90"))
    + and more than 90? => labels(column("Suppliers") > q("90"))
    Actual litres per cow in August => none
    What portion of July's actual milk was rejected? => cell("Jul", "Rejected litres") / cell("Jul", "Actual litres") ; percent
    Total paid out, leaving aside January => sum(column("Paid to farmers (€)")) - cell("Jan", "Paid to farmers (€)")
    Had March hit budget, what would total actual litres be? => sum(column("Actual litres")) - cell("Mar", "Actual litres") + cell("Mar", "Budget litres")
    In which month did we pay the most per actual litre? => argmax(column("Paid to farmers (€)") / column("Actual litres"))
    How much was paid to Kerry farmers in May? => none
    Average monthly payout in the third quarter => mean(where(column("Paid to farmers (€)"), q("third quarter")))
    In which month did we pay out the most? => argmax(column("Paid to farmers (€)"))
    How much less milk arrived in August than July? => cell("Jul", "Actual litres") - cell("Aug", "Actual litres")
    Total payout in the third quarter => sum(where(column("Paid to farmers (€)"), q("third quarter")))
    Is intake to date behind budget overall? => sum(column("Actual litres")) < sum(column("Budget litres"))
- owner: Quayside Rowing Club
  table: |
    Membership roll checked against the bank

    Member|Category|Squad|Pays by|Age|Years in club|Subscription (£)|Owing (£)
    Alys Beddoe|Senior|Racing|Direct debit|29|6|540|0
    Ben Crane|Junior|Racing|Card|16|3|240|60
    Cara Dunn|Veteran|Social|Cheque|67|31|380|0
    Dev Eswar|Senior|Novice|Card|35|1|480|160
    Edie Frost|Student|Racing|Direct debit|20|2|260|0
    Finn Garvey|Junior|Novice|Card|14|1|220|0
    Gwen Hale|Veteran|Racing|Direct debit|58|22|500|125
    Huw Idris|Senior|Social|Cheque|44|10|400|400
    Isla Jory|Student|Novice|Card|18|1|250|50
    Jon Kemp|Senior|Racing|Direct debit|31|12|560|0
    Kit Lacey|Veteran|Social|Direct debit|72|15|360|0
    Lena Marsh|Senior|Racing|Card|40|8|550|275
  labels: |
    Category => Membership type|Class|Grade ; Boat|Coach
    Pays by => Payment method|Settles via|How paid ; Introduced by|Rowing side
    Age => Years old|Age (yrs)|Current age ; Weight (kg)|Races entered|Locker no.
    Years in club => Tenure|Length of membership|Seasons with us ; Years coaching|Medals|Outings
    Subscription (£) => Dues (£)|Membership fee (£)|Subs (£) ; Boat racking (£)|Donation (£)|Regatta fees (£)
    Owing (£) => Outstanding (£)|Arrears (£)|Unpaid (£)|Balance due (£) ; Kit spend (£)|Gift Aid (£)|Key deposit (£)
    Senior => Adult|Full member|Senior rower ; Honorary|Family
    Junior => Youth|Under-18|Juniors ; Life|Cox only
    Veteran => Masters|Vets|Older rower ; Corporate|Country
    Student => University|In full-time study|Undergraduate ; Associate|Gym only
    Racing => Competitive|Performance|Race crew ; Adaptive|Coaching
    Social => Recreational|Leisure|Casual ; Indoor|Umpires
    Novice => Beginner|Learn to row|New rowers ; Elite|Coastal
    Direct debit => DD|Bank mandate|Autopay from bank ; Cash|PayPal
    Card => Visa/Mastercard|Debit or credit card|Card payment ; Standing order|Payroll deduction
  questions: |
    How many seniors are in the racing squad? => count(where(rows(), "Senior", "Racing"))
    + what do their subs total? => sum(where(column("Subscription (£)"), "Senior", "Racing"))
    Who is the second oldest member? => arglarge(column("Age"), q("second"))
    Average age with the juniors excluded => mean(where(column("Age"), not "Junior"))
    How many honorary members are there? => none
    How many rowers are aged 18 or over? => count(column("Age") >= q("18"))
    How much is unpaid among card payers? => sum(where(column("Owing (£)"), "Card"))
    Who is the second longest-serving member? => arglarge(column("Years in club"), q("second"))
    What percent of veterans are in the social squad? => count(where(rows(), "Veteran", "Social")) / count(where(rows(), "Veteran")) ; percent
    Put £25 on everyone's dues: how much more comes in? => count(rows()) * q("£25")
    How many card payers have something unpaid? => count(where(rows(), "Card", column("Owing (£)") > 0))
    + who are they? => labels(where(rows(), "Card", column("Owing (£)") > 0))
    Total owing by members who pay cash => none
    Median age with the juniors excluded => median(where(column("Age"), not "Junior"))
    How many rowers are older than 18? => count(column("Age") > q("18"))
    How many different categories row in the novice squad? => distinct(where(rows(), "Novice"), "Category")
    Put £25 on everyone's dues: what's the total then? => sum(column("Subscription (£)")) + count(rows()) * q("£25")
    How many of the veterans are women? => none
    What percent of the racing squad are veterans? => count(where(rows(), "Veteran", "Racing")) / count(where(rows(), "Racing")) ; percent
    What has Lena paid, net of what she owes? => cell("Lena Marsh", "Subscription (£)") - cell("Lena Marsh", "Owing (£)")
    Which category pays the most per head? => argmax(mean_by(column("Subscription (£)"), "Category"))
    + and the least? => argmin(mean_by(column("Subscription (£)"), "Category"))
    What was Gwen's subscription last season? => none
    Dues from members of at least 10 years' standing => sum(where(column("Subscription (£)"), column("Years in club") >= q("10")))
    How much more does Jon's subscription cost than Alys's? => cell("Jon Kemp", "Subscription (£)") - cell("Alys Beddoe", "Subscription (£)")
    Give students 20% off: what would their subs total? => sum(where(column("Subscription (£)"), "Student")) * (1 - q("20%"))
    Who is the youngest among the racers only? => argmin(where(column("Age"), "Racing"))
    + how old? => min(where(column("Age"), "Racing"))
    Average age of the coaching squad => none
    What is Jon's subscription per month? => cell("Jon Kemp", "Subscription (£)") / 12
    Dues from members of under 10 years' standing => sum(where(column("Subscription (£)"), column("Years in club") < q("10")))
    If Huw clears his debt, what's still owed overall? => sum(column("Owing (£)")) - cell("Huw Idris", "Owing (£)")
    Seniors' share of all subscription income => sum(where(column("Subscription (£)"), "Senior")) / sum(column("Subscription (£)")) ; percent
    How much does Ben owe for boat hire only? => none
    How many years younger is Edie than Dev? => cell("Dev Eswar", "Age") - cell("Edie Frost", "Age")
    Seniors' share of the membership by number => count(where(rows(), "Senior")) / count(rows()) ; percent
    Who has the third largest debt? => arglarge(column("Owing (£)"), q("third"))
    Which payment method is the least used? => argmin(count_by(rows(), "Pays by"))
    How many members aren't on direct debit? => count(where(rows(), not "Direct debit"))
    Does anyone in the social squad owe over £300? => any(where(column("Owing (£)"), "Social") > q("£300"))
