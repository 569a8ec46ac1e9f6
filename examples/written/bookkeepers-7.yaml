- owner: Inkwell Language Academy
  implied: ["YTD", "Total income", "Total spend", "Profit"]
  table: |
    Inkwell Language Academy S.L.
    Year to date, October 2025 (€)

    |Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|YTD|Annual budget
    Group classes|31,000|32,500|33,000|29,500|30,000|24,000|9,000|2,000|28,000|36,000|255,000|330,000
    Company training|12,000|14,500|15,000|11,000|16,500|13,000|6,000|0|12,500|17,500|118,000|135,000
    Summer camp|0|0|0|0|4,000|18,000|41,000|22,000|0|0|85,000|75,000
    Total income|43,000|47,000|48,000|40,500|50,500|55,000|56,000|24,000|40,500|53,500|458,000|540,000
    Teachers|25,000|26,000|26,500|24,000|26,500|29,000|31,000|15,000|24,000|28,000|255,000|300,000
    Classroom rent|5,500|5,500|5,500|5,500|5,500|5,500|5,500|5,500|5,800|5,800|55,600|66,000
    Textbooks|2,200|600|400|900|300|1,500|1,100|0|5,400|2,600|15,000|14,000
    Online ads|1,800|900|700|1,600|2,400|2,100|800|3,200|3,900|1,000|18,400|24,000
    Total spend|34,500|33,000|33,100|32,000|34,700|38,100|38,400|23,700|39,100|37,400|344,000|404,000
    Profit|8,500|14,000|14,900|8,500|15,800|16,900|17,600|300|1,400|16,100|114,000|136,000
  labels: |
    Annual budget => FY budget ; Last year|Annual forecast
    Group classes => Open courses|Class tuition|Shared lessons ; Private classes|Exam fees|Translation work
    Company training => Corporate courses|Business clients|In-company lessons ; Teacher training|Room hire|Homestay commission
    Summer camp => Holiday school|Vacation programme|Kids' summer course ; Study trips abroad|Grants|Vending
    Total income => Total revenue|All sales|Total turnover
    Teachers => Tutor pay|Instructors|Teaching staff ; Receptionists|Cleaning|Accountant
    Classroom rent => Premises lease|Teaching space hire|School rental ; Classroom furniture|Electricity|Insurance
    Textbooks => Course books|Study materials|Student manuals ; Software|Refreshments|Accreditation
    Online ads => Digital marketing|PPC|Google and social spend ; Radio ads|Online platform|Bank fees
    Total spend => Total costs|All expenses|Total outgoings
    Profit => Net result|Surplus|Earnings
  questions: |
    How much more must we earn to reach the year's income budget? => cell("Total income", "Annual budget") - cell("Total income", "YTD")
    + per month, with 2 months to go => answer(1) / q("2")
    November group classes => none
    What did corporate clients pay in the first quarter? => sum(where(row("Company training"), q("first quarter")))
    + and the third quarter => sum(where(row("Company training"), q("third quarter")))
    What percentage of the advertising budget is used up? => cell("Online ads", "YTD") / cell("Online ads", "Annual budget") ; percent
    If teachers had cost 4% more, profit to date would be what? => cell("Profit", "YTD") - cell("Teachers", "YTD") * q("4%")
    Have books already gone past their budget for the year? => cell("Textbooks", "YTD") > cell("Textbooks", "Annual budget")
    + by how much => cell("Textbooks", "YTD") - cell("Textbooks", "Annual budget")
    exam fees collected in June => none
    Assume two more months like October. Where does profit finish? => cell("Profit", "YTD") + cell("Profit", "Oct") * q("two")
    H1 profit => sum(where(row("Profit"), q("H1")))
    + as a share of the year to date => answer(1) / cell("Profit", "YTD") ; percent
    How many children attended the camp in July? => none
    Teaching staff took what part of September's income? => cell("Teachers", "Sep") / cell("Total income", "Sep") ; percent
    Take the camp away. What is income so far? => cell("Total income", "YTD") - cell("Summer camp", "YTD")
    Premises, books and ads for September => cell("Classroom rent", "Sep") + cell("Textbooks", "Sep") + cell("Online ads", "Sep")
    What is left in the pot for paying teachers? => cell("Teachers", "Annual budget") - cell("Teachers", "YTD")
    YTD profit at this point last year => none
    A late invoice of €1,150 for August ads has turned up. August's profit now? => cell("Profit", "Aug") - q("€1,150")
    By how much did the camp beat its target? => cell("Summer camp", "YTD") - cell("Summer camp", "Annual budget")
    Average spend per month from January to June => mean(where(row("Total spend"), between(q("January"), q("June"))))
    What profit margin does the budget assume? => cell("Profit", "Annual budget") / cell("Total income", "Annual budget") ; percent
    classroom rent and cleaning, YTD => none
    Raise the group classes budget by 6% for 2026. => cell("Group classes", "Annual budget") * (1 + q("6%"))
    How far did income drop from July to August? => cell("Total income", "Jul") - cell("Total income", "Aug")
    Was Q2 better than Q1 for profit? => sum(where(row("Profit"), q("Q2"))) > sum(where(row("Profit"), q("Q1")))
    Which months in the first half had income over €47,500? => labels(where(row("Total income"), q("first half")) > q("€47,500"))
    What did we make in October? Profit, I mean. => cell("Profit", "Oct")
    Most profitable month of Q3 => argmax(where(row("Profit"), q("Q3")))
- owner: Oakhaven Housing Association
  implied: ["Variance", "Total responsive", "Total planned", "Total maintenance"]
  table: |
    Repairs budget report, month 9 (£000)

    |Budget YTD|Actual YTD|Variance|Annual budget|Forecast outturn
    Responsive
    Plumbing|360|412|52|480|545
    Electrical|225|209|-16|300|285
    Damp and mould|90|187|97|120|260
    Empty homes|270|251|-19|360|340
    Total responsive|945|1,059|114|1,260|1,430
    Planned
    Roofs|600|488|-112|800|720
    Kitchens|450|463|13|600|610
    Boilers|330|346|16|440|455
    Fire doors|375|244|-131|500|485
    Total planned|1,755|1,541|-214|2,340|2,270
    Total maintenance|2,700|2,600|-100|3,600|3,700
  labels: |
    Budget YTD => ; Last year YTD
    Actual YTD => ; Recharged YTD
    Variance => Over/(under)|Difference|Gap to plan
    Annual budget => FY allocation|12-month budget ; Next year's budget|Prior year spend
    Forecast outturn => Latest estimate ; Last year's outturn|Backlog value
    Responsive => Reactive|Day-to-day repairs|On-demand
    Plumbing => Leaks and pipework|Plumbers|Taps, pipes and toilets ; Glazing|Joinery|Pest control
    Electrical => Wiring and sockets|Electricians|Electrics ; Locks|Plastering|Fencing
    Damp and mould => Condensation works|Moisture and mildew|D&M ; Asbestos|Vandalism|Subsidence
    Empty homes => Voids|Vacant properties|Relet works ; Care homes|Garages|Communal gardens
    Total responsive => Total reactive|All day-to-day repairs|Responsive subtotal
    Planned => Programmed works|Scheduled|Capital programme
    Roofs => Re-roofing|Roof renewals|Tiles and coverings ; Windows|Lifts|External painting
    Kitchens => Units and worktops|Kitchen refits|Fitted kitchen renewals ; Bathrooms|Insulation|Balconies
    Boilers => Heating replacements|Central heating plant|Furnaces ; Solar panels|Door entry|Rewires
    Fire doors => FD30 doorsets|Fire-rated entrances|Smoke-stop doorsets ; Fire alarms|Garage doors|Sprinklers
    Total planned => Total programmed|All scheduled works|Planned subtotal
    Total maintenance => Total repairs|Grand total|All works
  questions: |
    How far over is damp so far? => cell("Damp and mould", "Variance"), cell("Damp and mould", "Actual YTD") - cell("Damp and mould", "Budget YTD") ; thousand
    + and by year end? => cell("Damp and mould", "Forecast outturn") - cell("Damp and mould", "Annual budget") ; thousand
    Bathrooms actual YTD => none
    What do we still expect to spend on fire doors in the remaining months? => cell("Fire doors", "Forecast outturn") - cell("Fire doors", "Actual YTD") ; thousand
    Which lines are forecast to bust their annual budget? => labels(column("Forecast outturn") > column("Annual budget"))
    Defer 20% of the roofs forecast to next year. Total outturn? => cell("Total maintenance", "Forecast outturn") - cell("Roofs", "Forecast outturn") * q("20%") ; thousand
    Reactive work is what share of spend to date? => cell("Total responsive", "Actual YTD") / cell("Total maintenance", "Actual YTD") ; percent
    + and in the annual budget => cell("Total responsive", "Annual budget") / cell("Total maintenance", "Annual budget") ; percent
    How many boilers have we replaced? => none
    spend on voids to date => cell("Empty homes", "Actual YTD") ; thousand
    We have 2,150 homes. Forecast maintenance per home? => cell("Total maintenance", "Forecast outturn") / q("2,150") ; thousand
    Which planned programme has slipped furthest under budget? => argmin(where(column("Variance"), "Planned"))
    + second furthest => argsmall(where(column("Variance"), "Planned"), q("second"))
    Last year's outturn on plumbing => none
    If a grant of 75 comes in for damp, what's that line's net forecast? => cell("Damp and mould", "Forecast outturn") - q("75") ; thousand
    Plumbers and electricians together, actual => cell("Plumbing", "Actual YTD") + cell("Electrical", "Actual YTD") ; thousand
    + their variance => cell("Plumbing", "Variance") + cell("Electrical", "Variance") ; thousand
    What percent of the full-year kitchen money has gone? => cell("Kitchens", "Actual YTD") / cell("Kitchens", "Annual budget") ; percent
    Roofs spend in month 9 alone => none
    Scale plumbing's actual from 9 months to a full year. => cell("Plumbing", "Actual YTD") / q("9") * 12 ; thousand
    Are we under budget overall at this point? => cell("Total maintenance", "Actual YTD") < cell("Total maintenance", "Budget YTD")
    How many lines are overspent year to date? => count(column("Variance") > 0)
    What was approved for heating replacements for the year? => cell("Boilers", "Annual budget") ; thousand
    Which contractor does the electrical work? => none
    Were damp held to its annual budget, would the total forecast be within the total budget? => cell("Total maintenance", "Forecast outturn") - cell("Damp and mould", "Forecast outturn") + cell("Damp and mould", "Annual budget") <= cell("Total maintenance", "Annual budget")
    Lines with an outturn of 500 or more => items(column("Forecast outturn") >= q("500")) ; thousand
    Fourth biggest line by actual => arglarge(column("Actual YTD"), q("Fourth"))
    Uplift the planned annual budget by 4.1% inflation. => cell("Total planned", "Annual budget") * (1 + q("4.1%")) ; thousand
    percentage overspend on responsive so far => cell("Total responsive", "Variance") / cell("Total responsive", "Budget YTD") ; percent
    Biggest responsive cost to date? => argmax(where(column("Actual YTD"), "Responsive"))
- owner: Sablewood Furniture Imports
  implied: ["Net cash from operations", "Net cash from investing", "Net cash from financing", "Net change in cash"]
  table: |
    Statement of cash flows (in thousands of dollars)

    |2025 Forecast|2024|2023
    Operating
    Net earnings|920|780|610
    Depreciation|240|215|190
    Change in inventory|(310)|(540)|125
    Change in receivables|(150)|(95)|(60)
    Change in payables|130|260|(85)
    Net cash from operations|830|620|780
    Investing
    Showroom build-outs|(600)|(280)|(120)
    Sale of old racking|0|35|10
    Net cash from investing|(600)|(245)|(110)
    Financing
    New borrowing|400|150|0
    Loan repayments|(220)|(180)|(180)
    Owner distributions|(350)|(400)|(300)
    Net cash from financing|(170)|(430)|(480)
    Net change in cash|60|(55)|190
  labels: |
    Net earnings => Net income|Profit after tax|Profit for the year ; Deferred taxes|Stock compensation
    Depreciation => D&A|Depn add-back|Fixed asset write-down charge ; Bad debt expense|Unrealized FX loss
    Change in inventory => Stock movement|(Increase)/decrease in merchandise|Inventory build ; Change in prepaids|Warranty provision
    Change in receivables => Debtors movement|(Increase)/decrease in A/R|Movement in customer balances ; Change in customer deposits|Interest paid
    Change in payables => Creditors movement|Increase/(decrease) in A/P|Movement in supplier balances ; Change in accrued wages|Taxes paid
    Net cash from operations => Operating cash flow|CFO|Total generated by trading
    Showroom build-outs => Store fit-outs|Retail space improvements|Showroom capex ; Truck purchases|Software development|Acquisitions
    Sale of old racking => Shelving disposal proceeds|Used warehouse shelves sold|Racking sold off ; Sale of securities|Insurance proceeds
    Net cash from investing => Investing cash flow|CFI|Total investment activities
    New borrowing => Loan proceeds|Debt raised|Drawdowns ; New shares issued|Grants received
    Loan repayments => Debt paid down|Principal repaid|Borrowings settled ; Loan fees|Lease payments
    Owner distributions => Dividends|Drawings|Payouts to shareholders ; Owner contributions|Debt issue costs
    Net change in cash => Total cash movement|Increase/(decrease) in bank|Net cash flow
  questions: |
    How much cash did trading throw off in 2024? => cell("Net cash from operations", "2024") ; thousand
    + and what do we expect next? => cell("Net cash from operations", "2025 Forecast") ; thousand
    Free cash flow for 2024, operations less showroom spending => cell("Net cash from operations", "2024") - abs(cell("Showroom build-outs", "2024")) ; thousand
    + the year before => cell("Net cash from operations", "2023") - abs(cell("Showroom build-outs", "2023")) ; thousand
    Income taxes paid in 2024 => none
    What share of 2024 profit did the owners take out? => abs(cell("Owner distributions", "2024")) / cell("Net earnings", "2024") ; percent
    If the bank says no to the new borrowing, what's the 2025 change in cash? => cell("Net change in cash", "2025 Forecast") - cell("New borrowing", "2025 Forecast") ; thousand
    Net effect of inventory, receivables and payables in 2024 => cell("Change in inventory", "2024") + cell("Change in receivables", "2024") + cell("Change in payables", "2024") ; thousand
    + 2023 => cell("Change in inventory", "2023") + cell("Change in receivables", "2023") + cell("Change in payables", "2023") ; thousand
    What was the cash balance at the end of 2023? => none
    In which year did cash go down? => labels(row("Net change in cash") < 0)
    Earnings come in 15% under forecast. Operating cash flow for 2025? => cell("Net cash from operations", "2025 Forecast") - cell("Net earnings", "2025 Forecast") * q("15%") ; thousand
    Total put into showrooms over all three years, as a positive => abs(sum(row("Showroom build-outs"))) ; thousand
    cash conversion 2023, operating cash over earnings, % => cell("Net cash from operations", "2023") / cell("Net earnings", "2023") ; percent
    net earnings 2022 => none
    Limit 2025 distributions to 200. What's the net change in cash? => cell("Net change in cash", "2025 Forecast") + abs(cell("Owner distributions", "2025 Forecast")) - q("200") ; thousand
    Did we borrow more than we paid back in 2024? => cell("New borrowing", "2024") > abs(cell("Loan repayments", "2024"))
    How much did profit grow from 2023 to 2024, percentage-wise? => (cell("Net earnings", "2024") - cell("Net earnings", "2023")) / cell("Net earnings", "2023") ; percent
    What did we get for the shelving we sold in 2024? => cell("Sale of old racking", "2024") ; thousand
    How much inventory were we holding in 2024? => none
    We started 2025 with 415 in the bank. What will we end with? => q("415") + cell("Net change in cash", "2025 Forecast") ; thousand
    What was the biggest drain within operations in 2024? => argmin(column("2024", "Depreciation"))
    Profit with depreciation added back, forecast year => cell("Net earnings", "2025 Forecast") + cell("Depreciation", "2025 Forecast") ; thousand
    How many times does 2024 operating cash cover the loan repayments? => cell("Net cash from operations", "2024") / abs(cell("Loan repayments", "2024"))
    interest and loan repayments for 2023 => none
    Build only half the showrooms in 2025 and investing cash flow is? => cell("Net cash from investing", "2025 Forecast") + abs(cell("Showroom build-outs", "2025 Forecast")) / 2 ; thousand
    Average operating cash across the three columns => mean(row("Net cash from operations")) ; thousand
    Show the 2023 financing lines. => items(column("2023", "New borrowing")) ; thousand
    Years with earnings above 700 => labels(row("Net earnings") > q("700"))
    cumulative movement in cash, 2023 and 2024 => cell("Net change in cash", "2023") + cell("Net change in cash", "2024") ; thousand
- owner: Penhale Plant & Groundworks
  implied: ["Paid", "Total"]
  table: |
    CIS subcontractor payments

    Date|Subcontractor|Trade|Job|Labour|Materials|CIS deducted|Paid
    11/04/2025|R Trewin|Drainage|Quay Road|2,400|650|480|2,570
    25/04/2025|Kernow Kerbs|Paving|School Lane|5,000|3,200|0|8,200
    09/05/2025|S Angove|Steel fixing|Quay Road|1,800|0|540|1,260
    16/05/2025|R Trewin|Drainage|School Lane|3,100|900|620|3,380
    30/05/2025|D Nance|Fencing|Mill Farm|1,250|1,480|250|2,480
    13/06/2025|Kernow Kerbs|Paving|Quay Road|6,400|4,100|0|10,500
    27/06/2025|S Angove|Steel fixing|Mill Farm|2,200|0|660|1,540
    04/07/2025|R Trewin|Drainage|Mill Farm|1,950|420|390|1,980
    18/07/2025|D Nance|Fencing|School Lane|2,050|2,300|410|3,940
    08/08/2025|L Hocking|Shuttering|Quay Road|3,600|750|720|3,630
    22/08/2025|Kernow Kerbs|Paving|Mill Farm|2,800|1,900|0|4,700
    12/09/2025|L Hocking|Shuttering|School Lane|2,450|300|490|2,260
    Total||||35,000|16,000|4,560|46,440
  labels: |
    Date => Paid on|Payment date|Day
    Subcontractor => Subbie|Payee|Trade contractor
    Job => Site|Project|Contract ; Foreman|Verification status
    Labour => Workmanship|Labor element|Time charged ; Retention|VAT|Travel
    Materials => Supplies|Goods element|Mats ; Lodging|Contra charges|Insurance
    CIS deducted => Tax withheld|HMRC deduction|Withholding ; Retention deducted|CITB levy
    Paid => Net payment|Remitted|Amount to bank
    Total => All payments|Grand total|Total for period
    Drainage => Sewers and pipes|Drain laying|Pipelaying ; Scaffolding|Roofing
    Fencing => Boundary work|Fence erection|Posts and rails ; Bricklaying|Demolition
    Shuttering => Formwork|Concrete moulds|Form carpentry ; Piling|Plastering
  questions: |
    How much tax did we stop from the subbies in May? => sum(where(column("CIS deducted"), q("May")))
    + June => sum(where(column("CIS deducted"), q("June")))
    What has Trewin actually received? => sum(where(column("Paid"), "R Trewin"))
    + as a share of all we've paid out => answer(1) / cell("Total", "Paid") ; percent
    What's Angove's UTR number? => none
    Labour and materials on Quay Road => sum(where(column("Labour"), "Quay Road")) + sum(where(column("Materials"), "Quay Road"))
    If Kernow lose gross status, what would 20% of their labour be? => sum(where(column("Labour"), "Kernow Kerbs")) * q("20%")
    What rate are we deducting from Angove's labour? => sum(where(column("CIS deducted"), "S Angove")) / sum(where(column("Labour"), "S Angove")) ; percent
    scaffolding costs on School Lane => none
    Who's had the second most money from us? => arglarge(sum_by(column("Paid"), "Subcontractor"), q("second"))
    We recharge Mill Farm materials at cost plus 15%. What's the bill? => sum(where(column("Materials"), "Mill Farm")) * (1 + q("15%"))
    cash paid July to September => sum(where(column("Paid"), between(q("July"), q("September"))))
    + and April to June => sum(where(column("Paid"), between(q("April"), q("June"))))
    How many days did Hocking work? => none
    Labour per site => items(sum_by(column("Labour"), "Job"))
    How many payments had nothing withheld? => count(column("CIS deducted") <= 0)
    Nance has another £1,700 of labour to bill. His labour total then? => sum(where(column("Labour"), "D Nance")) + q("£1,700")
    Months when we paid out over £8,000 => labels(sum_by(column("Paid"), monthly("Date")) > q("£8,000"))
    What did we pay in March? => none
    How much has Hocking charged us for materials? => sum(where(column("Materials"), "L Hocking"))
    Holding 5% retention on all labour would have kept back what? => cell("Total", "Labour") * q("5%")
    Largest single payment => max(column("Paid"))
    + who to => cells("Subcontractor", top(column("Paid"), 1))
    Did the drains cost more in labour than the formwork, shuttering? => sum(where(column("Labour"), "Drainage")) > sum(where(column("Labour"), "Shuttering"))
    Retention held on Quay Road => none
    Total labour if we'd done the fencing ourselves => cell("Total", "Labour") - sum(where(column("Labour"), "Fencing"))
    Materials as a percent of labour plus materials => cell("Total", "Materials") / (cell("Total", "Labour") + cell("Total", "Materials")) ; percent
    How many different subcontractors have we used? => distinct(rows(), "Subcontractor")
    deductions year to date at end of July => sum(where(column("CIS deducted"), until(q("July"))))
    Average payment on the school job => mean(where(column("Paid"), "School Lane"))
- owner: Zephyr Contact Centres Inc.
  table: |
    Payroll cost by site, budget and actual (PHP millions)

    |Q1 2025||Q2 2025||Q3 2025||Headcount
    Site|Budget|Actual|Budget|Actual|Budget|Actual|Sep 2025
    Makati|48.0|49.6|50.0|53.1|52.0|55.4|520
    Cebu|31.0|29.8|33.0|32.2|36.0|37.5|430
    Davao|14.0|13.1|16.0|14.4|19.0|16.8|215
    Iloilo|9.0|9.7|9.5|10.6|10.0|11.9|160
    Clark|22.0|21.8|21.5|20.7|21.0|19.4|205
    Baguio|6.0|6.0|7.0|7.5|8.0|8.0|110
    All sites|130.0|130.0|137.0|138.5|146.0|149.0|1,640
  labels: |
    Budget => Plan|Target|AOP ; Prior year|Client billing
    Actual => Incurred|Paid|Real spend ; Forecast|Last year
    All sites => Total|Company total|All locations
  questions: |
    Cebu's actual payroll year to date => cell("Cebu", "Q1 2025 > Actual") + cell("Cebu", "Q2 2025 > Actual") + cell("Cebu", "Q3 2025 > Actual"), sum(row("Cebu", "Q1 2025 > Actual")) ; million
    + and its budget for the same => sum(row("Cebu", "Q1 2025 > Budget")) ; million
    + over or under by how much, actual minus budget => answer(2) - answer(1) ; million
    Q4 budget for Makati => none
    Which sites spent less than planned in Q3? => labels(column("Q3 2025 > Actual") < column("Q3 2025 > Budget"))
    How many agents and staff are in Davao? => cell("Davao", "Sep 2025")
    If Clark is shut, what would Q3's actual have been? => cell("All sites", "Q3 2025 > Actual") - cell("Clark", "Q3 2025 > Actual") ; million
    Iloilo exceeded Q3 budget by what percent? => (cell("Iloilo", "Q3 2025 > Actual") - cell("Iloilo", "Q3 2025 > Budget")) / cell("Iloilo", "Q3 2025 > Budget") ; percent
    + in Q1? => (cell("Iloilo", "Q1 2025 > Actual") - cell("Iloilo", "Q1 2025 > Budget")) / cell("Iloilo", "Q1 2025 > Budget") ; percent
    Bacolod actual, Q2 => none
    Which site is costliest per head in Q3, on actuals? => argmax(column("Q3 2025 > Actual") / column("Sep 2025"))
    A wage order adds 5.5% everywhere. Q3 actual total restated? => cell("All sites", "Q3 2025 > Actual") * (1 + q("5.5%")) ; million
    First half actual for the whole company => cell("All sites", "Q1 2025 > Actual") + cell("All sites", "Q2 2025 > Actual") ; million
    night differential paid in Cebu => none
    Makati's share of what we really paid in Q2 => cell("Makati", "Q2 2025 > Actual") / cell("All sites", "Q2 2025 > Actual") ; percent
    Hire 85 more in Baguio. Company headcount? => cell("All sites", "Sep 2025") + q("85")
    third largest site by people => arglarge(column("Sep 2025"), q("third"))
    Was Q1 exactly on budget overall? => cell("All sites", "Q1 2025 > Actual") == cell("All sites", "Q1 2025 > Budget")
    headcount in March 2025 => none
    Had Makati kept to plan in Q3, what would the company variance be, actual less budget? => cell("All sites", "Q3 2025 > Actual") - cell("Makati", "Q3 2025 > Actual") + cell("Makati", "Q3 2025 > Budget") - cell("All sites", "Q3 2025 > Budget") ; million
    Visayas means Cebu and Iloilo. Their Q2 actual? => cell("Cebu", "Q2 2025 > Actual") + cell("Iloilo", "Q2 2025 > Actual") ; million
    + Q2 budget? => cell("Cebu", "Q2 2025 > Budget") + cell("Iloilo", "Q2 2025 > Budget") ; million
    Where did actual payroll grow fastest from Q1 to Q3? => argmax(growth(column("Q1 2025 > Actual"), column("Q3 2025 > Actual")))
    How many sites were over in Q2? => count(column("Q2 2025 > Actual") > column("Q2 2025 > Budget"))
    What's attrition at Clark? => none
    Annualize Davao's Q3 actual. => cell("Davao", "Q3 2025 > Actual") * 4 ; million
    Sites that actually cost more than 20 in Q3 => labels(column("Q3 2025 > Actual") > q("20"))
    How much did Davao save against plan in Q2? => cell("Davao", "Q2 2025 > Budget") - cell("Davao", "Q2 2025 > Actual") ; million
    How much has Clark's actual come down, Q1 to Q3? => cell("Clark", "Q1 2025 > Actual") - cell("Clark", "Q3 2025 > Actual") ; million
    What was allotted to Baguio for the second quarter? => cell("Baguio", "Q2 2025 > Budget") ; million
- owner: Ravensholt Golf Club
  implied: ["Total"]
  table: |
    Depreciation forecast by asset group (£)

    Asset group|Cost|2025|2026|2027|2028|2029|Left after 2029
    Clubhouse|900,000|18,000|18,000|18,000|18,000|18,000|540,000
    Irrigation system|320,000|16,000|16,000|16,000|16,000|16,000|112,000
    Mowers|175,000|35,000|35,000|21,000|9,000|0|0
    Buggies|96,000|24,000|24,000|12,000|0|0|0
    Kitchen equipment|60,000|7,500|7,500|7,500|7,500|4,000|0
    Driving range|140,000|7,000|14,000|14,000|14,000|14,000|77,000
    Tills and IT|27,000|9,000|6,000|2,500|0|0|0
    Total|1,718,000|116,500|120,500|91,000|64,500|52,000|729,000
  labels: |
    Cost => Purchase price|Original outlay|Gross value ; Insured value|Upkeep cost|Scrap value
    Clubhouse => Members' building|Pavilion|Club premises ; Greenkeepers' shed|Car park|Halfway hut
    Irrigation system => Sprinklers|Course watering|Watering network ; Drainage system|Bridges|Boundary fencing
    Mowers => Grass cutters|Mowing fleet|Turf cutting machines ; Tractors|Sprayers|Leaf blowers
    Buggies => Golf carts|Ride-on carts|Golf cars ; Minibus|Hire clubs|Lockers
    Kitchen equipment => Catering appliances|Ovens and fridges|Cooking kit ; Gym equipment|Lounge furniture|Solar panels
    Driving range => Practice bays|Practice ground|Range facility ; Putting green|Tennis courts|Access road
    Tills and IT => EPOS and computers|Registers and PCs|Point of sale and tech ; Trophies|Boiler|Signage
    Total => All assets|Grand total|Total of all groups
  questions: |
    What depreciation should go in the 2027 budget? => cell("Total", "2027"), sum(column("2027"))
    + how much lower is that than 2026 => cell("Total", "2026") - cell("Total", "2027")
    What did the golf carts cost us to buy? => cell("Buggies", "Cost")
    charge for 2030 => none
    Which groups will be fully written off by the end of the forecast? => labels(column("Left after 2029") <= 0)
    New mowers in 2028 would add £30,000 a year. Total charge for that year? => cell("Total", "2028") + q("£30,000")
    Greenkeeping kit, mowers and irrigation, in 2026 => cell("Mowers", "2026") + cell("Irrigation system", "2026")
    + as a share of the year's charge => answer(1) / cell("Total", "2026") ; percent
    depreciation on the car park in 2025 => none
    Practice range depreciation from 2025 to 2027 => cell("Driving range", "2025") + cell("Driving range", "2026") + cell("Driving range", "2027"), sum(where(row("Driving range"), between(q("2025"), q("2027"))))
    What annual rate are we using on the building, charge over cost? => cell("Clubhouse", "2025") / cell("Clubhouse", "Cost") ; percent
    + the sprinklers? => cell("Irrigation system", "2025") / cell("Irrigation system", "Cost") ; percent
    Write the clubhouse off over 40 years instead. Annual charge? => cell("Clubhouse", "Cost") / q("40")
    Second largest charge in 2025 => arglarge(column("2025"), q("Second"))
    + in 2028? => arglarge(column("2028"), 2)
    How much do the buggies earn in hire fees? => none
    Spread 2026's total over 640 members. How much each? => cell("Total", "2026") / q("640")
    How many groups still carry a charge in 2029? => count(column("2029") > 0)
    If we lease the buggies and drop their depreciation, what's the 2026 total? => cell("Total", "2026") - cell("Buggies", "2026")
    What was the mower charge in 2024? => none
    By what percent does the total charge fall between 2025 and 2029? => (cell("Total", "2025") - cell("Total", "2029")) / cell("Total", "2025") ; percent
    Replacing the kitchen equipment would cost 35% more than it did. How much? => cell("Kitchen equipment", "Cost") * (1 + q("35%"))
    What remains on the books for the irrigation at the end? => cell("Irrigation system", "Left after 2029")
    Groups that cost over £150,000 => labels(column("Cost") > q("£150,000"))
    Repairs to the clubhouse in 2026 => none
    monthly journal for 2025 => cell("Total", "2025") / 12
    Is next year, 2026, heavier than 2025? => cell("Total", "2026") > cell("Total", "2025")
    computers and tills, 2027 => cell("Tills and IT", "2027")
    The clubhouse is what percent of everything we've invested? => cell("Clubhouse", "Cost") / cell("Total", "Cost") ; percent
    Whose charge goes up from 2025 to 2026? => labels(column("2026") > column("2025"))
- owner: Millrace Community Credit Union
  implied: ["Change", "Total assets", "Total liabilities", "Total reserves"]
  table: |
    Balance sheet - board pack

    |30 Nov 2025|31 Oct 2025|Change|Plan
    Assets
    Loans to members|6,420,000|6,250,000|170,000|6,600,000
    Bad debt provision|-310,000|-295,000|-15,000|-280,000
    Term deposits with banks|2,800,000|3,100,000|-300,000|2,700,000
    Current account|540,000|495,000|45,000|500,000
    Premises|350,000|352,000|-2,000|350,000
    Total assets|9,800,000|9,902,000|-102,000|9,870,000
    Liabilities
    Adult savings|7,900,000|7,780,000|120,000|7,950,000
    Junior savings|410,000|405,000|5,000|420,000
    Christmas club|380,000|622,000|-242,000|400,000
    Accrued expenses|60,000|57,000|3,000|55,000
    Total liabilities|8,750,000|8,864,000|-114,000|8,825,000
    Total reserves|1,050,000|1,038,000|12,000|1,045,000
  labels: |
    Change => Movement|Difference|Month on month
    Plan => Budget|Target|Business plan figure ; Year ago|Regulatory minimum
    Loans to members => Loan book|Lending outstanding|Member advances ; Government bonds|Prepayments
    Bad debt provision => Loan loss allowance|Impairment reserve|Doubtful debts ; Interest receivable|Depreciation provision
    Term deposits with banks => Fixed-rate placements|Time deposits|CDs held ; Gilts|Shares in league body
    Current account => Checking|Operating bank balance|Instant-access cash ; Sundry debtors|Grants receivable
    Premises => Buildings|Freehold property|Branch real estate ; Computer systems|Vehicles
    Total assets => All assets|Assets, total|Total holdings
    Adult savings => Member shares (18+)|Grown-ups' deposits|Over-18 accounts ; Corporate savings|Subordinated debt
    Junior savings => Children's accounts|Young savers|Under-18 deposits ; Business deposits|Deferred grants
    Christmas club => Xmas saver|Festive savings|Yuletide accounts ; Lottery club|Funeral fund
    Accrued expenses => Accruals|Costs not yet billed|Unpaid running costs ; Dividend payable|Bank overdraft
    Total reserves => Total capital|Total equity|Net assets
  questions: |
    How much have we got out on loan? => cell("Loans to members", "30 Nov 2025")
    + net of the provision => cell("Loans to members", "30 Nov 2025") + cell("Bad debt provision", "30 Nov 2025")
    What's our capital to assets ratio in November? => cell("Total reserves", "30 Nov 2025") / cell("Total assets", "30 Nov 2025") ; percent
    + the month before => cell("Total reserves", "31 Oct 2025") / cell("Total assets", "31 Oct 2025") ; percent
    loans at 30 September => none
    How much was drawn out of the Christmas club in the month, net? => cell("Christmas club", "31 Oct 2025") - cell("Christmas club", "30 Nov 2025"), abs(cell("Christmas club", "Change"))
    A 1.5% dividend on November's adult savings would cost what? => cell("Adult savings", "30 Nov 2025") * q("1.5%")
    How far is lending behind plan? => cell("Loans to members", "Plan") - cell("Loans to members", "30 Nov 2025")
    All members' money, adult, junior and Christmas, at November => cell("Adult savings", "30 Nov 2025") + cell("Junior savings", "30 Nov 2025") + cell("Christmas club", "30 Nov 2025")
    + loans as a share of that => cell("Loans to members", "30 Nov 2025") / answer(1) ; percent
    How many members have loans? => none
    If the regulator makes us provide 7% of loans, how much more than now is that? => cell("Loans to members", "30 Nov 2025") * q("7%") - abs(cell("Bad debt provision", "30 Nov 2025"))
    What do the kids have saved with us? => cell("Junior savings", "30 Nov 2025")
    Liquid funds, term deposits and current account, end of October => cell("Term deposits with banks", "31 Oct 2025") + cell("Current account", "31 Oct 2025")
    + November => cell("Term deposits with banks", "30 Nov 2025") + cell("Current account", "30 Nov 2025")
    interest earned on term deposits => none
    The building has been valued at 480,000. Reserves if we book that? => cell("Total reserves", "30 Nov 2025") - cell("Premises", "30 Nov 2025") + q("480,000")
    Which asset rose the most in the month? => argmax(column("Change", "Premises"))
    Are reserves ahead of plan? => cell("Total reserves", "30 Nov 2025") > cell("Total reserves", "Plan")
    Which liabilities are below plan in November? => labels(column("30 Nov 2025", "Adult savings") < column("Plan", "Adult savings"))
    Business savings accounts => none
    Suppose the rest of the Christmas club is paid out of the current account. What's left in it? => cell("Current account", "30 Nov 2025") - cell("Christmas club", "30 Nov 2025")
    Monthly growth in the loan book, % => cell("Loans to members", "Change") / cell("Loans to members", "31 Oct 2025") ; percent
    second largest asset at November => arglarge(column("30 Nov 2025", "Premises"), q("second"))
    How much of the loan book is in arrears? => none
    Three more months of the same loan growth in money terms takes us to? => cell("Loans to members", "30 Nov 2025") + cell("Loans to members", "Change") * q("Three")
    What surplus did we add to reserves in the month? => cell("Total reserves", "Change")
    Is the balance sheet above 10 million? => cell("Total assets", "30 Nov 2025") > q("10 million")
    What did the plan allow for unpaid bills? => cell("Accrued expenses", "Plan")
    provision as a percent of October loans => abs(cell("Bad debt provision", "31 Oct 2025")) / cell("Loans to members", "31 Oct 2025") ; percent
- owner: Tannery Row Studios
  implied: ["Total", "Rent roll"]
  table: |
    Rent received by tenant, 2025 (£)
    Tenant|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec|Total
    Clayworks Pottery|900|900|900|900|900|900|950|950|950|950|950|950|11,100
    Nimbus Yoga|1,400|1,400|1,400|700|0|2,100|1,400|1,400|1,400|1,500|1,500|1,500|15,700
    Foxed Bookbinding|550|550|550|550|550|550|550|550|0|0|0|0|4,400
    Pixel Orchard|2,200|2,200|2,200|2,300|2,300|2,300|2,300|2,300|2,300|2,300|2,300|2,300|27,300
    Brass Tacks Upholstery|0|0|800|800|800|800|800|400|800|1,200|800|800|8,000
    Daybreak Coffee|1,100|1,050|1,250|1,350|1,500|1,650|1,700|1,600|1,400|1,300|1,200|1,400|16,500
    Rent roll|6,150|6,100|7,100|6,600|6,050|8,300|7,700|7,200|6,850|7,250|6,750|6,950|83,000
  labels: |
    Total => Year total|All months|Annual total
    Rent roll => All tenants|Total rent|Total received
  questions: |
    What did the café pay us in the third quarter? => sum(where(row("Daybreak Coffee"), q("third quarter")))
    + as a share of all third quarter rent => answer(1) / sum(where(row("Rent roll"), q("third quarter"))) ; percent
    Which month did the yoga studio pay nothing? => labels(row("Nimbus Yoga") <= 0)
    service charge received from Pixel Orchard => none
    If Pixel Orchard leaves, what's a year's income? => cell("Rent roll", "Total") - cell("Pixel Orchard", "Total")
    Collected up to the end of August => sum(where(row("Rent roll"), until(q("August"))))
    + and after August => sum(where(row("Rent roll"), after(q("August"))))
    Who's our second best tenant by money received? => arglarge(column("Total"), q("second"))
    How much did the florist pay in March? => none
    Nimbus should have paid £17,100 for the year. How short are they? => q("£17,100") - cell("Nimbus Yoga", "Total")
    How many months did the bookbinder pay? => count(row("Foxed Bookbinding") > 0)
    potter plus upholsterer, full year => cell("Clayworks Pottery", "Total") + cell("Brass Tacks Upholstery", "Total")
    + just October => cell("Clayworks Pottery", "Oct") + cell("Brass Tacks Upholstery", "Oct")
    Months we took more than £7,200 => labels(row("Rent roll") > q("£7,200"))
    How big is the Clayworks unit? => none
    Index December's rent roll by 3.6%. New monthly figure? => cell("Rent roll", "Dec") * (1 + q("3.6%"))
    By what percent did the pottery's rent rise from June to July? => (cell("Clayworks Pottery", "Jul") - cell("Clayworks Pottery", "Jun")) / cell("Clayworks Pottery", "Jun") ; percent
    Was the second half better than the first half? => sum(where(row("Rent roll"), q("second half"))) > sum(where(row("Rent roll"), q("first half")))
    + by how much, second half less first half => sum(where(row("Rent roll"), q("second half"))) - sum(where(row("Rent roll"), q("first half")))
    Rent roll for 2024 => none
    Had the bookbinder paid £625 a month all year, what would the annual rent roll be? => cell("Rent roll", "Total") - cell("Foxed Bookbinding", "Total") + q("£625") * 12
    How dependent are we on the biggest tenant, in percent of the year? => max(column("Total")) / cell("Rent roll", "Total") ; percent
    Daybreak's average month => mean(row("Daybreak Coffee"))
    Who paid over £1,000 in November? => labels(column("Nov") > q("£1,000"))
    What deposit are we holding for Nimbus? => none
    After the agent's 8% fee, what do we keep of the year? => cell("Rent roll", "Total") * (1 - q("8%"))
    third lowest month for receipts => argsmall(row("Rent roll"), q("third"))
    Had Brass Tacks paid £800 in August as usual, that month's total? => cell("Rent roll", "Aug") - cell("Brass Tacks Upholstery", "Aug") + q("£800")
    how many tenants paid something in January => count(column("Jan") > 0)
    June receipts, tenant by tenant => items(column("Jun"))
    Largest single payment from the yoga people => max(row("Nimbus Yoga"))
- owner: Atacama Drilling Services SpA
  implied: ["Total"]
  table: |
    Job costing - work in progress at 31 October 2025 (US$ 000)

    Contract|Client|Price|Budget cost|Cost to date|Cost to complete|Billed|Collected
    Cerro Alto|Minera Sol|2,400|1,800|1,500|450|1,900|1,600
    Quebrada Seca|Cobre Norte|1,150|900|880|60|1,100|1,100
    Pampa Lila|Minera Sol|3,600|2,700|900|1,700|1,000|650
    Salar Este|Litio Andes|820|600|540|310|480|300
    Loma Verde|Cobre Norte|1,900|1,450|290|1,160|500|500
    El Faro|Aguas del Valle|430|350|330|0|430|210
    Punta Roja|Litio Andes|1,700|1,200|760|520|890|740
    Total||12,000|9,000|5,200|4,200|6,300|5,100
  labels: |
    Client => Customer|Principal|Contracting company ; Site manager|Rig
    Price => Contract value|Agreed sum|Order value ; Performance bond|Penalty cap
    Budget cost => Planned spend|Tender estimate|Original cost estimate ; Budget hours|Variations claimed
    Cost to date => Spent so far|Incurred|Actual cost ; Retention to date|Advance received
    Cost to complete => ETC|Remaining spend|Still to incur ; Contingency|Claims pending
    Billed => Invoiced|Progress billings|Charged to client ; Disputed|Insured
    Collected => Cash received|Paid by client|Receipts ; Written off|Tax withheld
    Total => All contracts|Grand total|Portfolio total
  questions: |
    What will Cerro Alto cost by the time it's finished? => cell("Cerro Alto", "Cost to date") + cell("Cerro Alto", "Cost to complete") ; thousand
    + how far over its estimate is that => answer(1) - cell("Cerro Alto", "Budget cost") ; thousand
    How much have we invoiced but not been paid? => cell("Total", "Billed") - cell("Total", "Collected") ; thousand
    + on El Faro => cell("El Faro", "Billed") - cell("El Faro", "Collected") ; thousand
    metres drilled at Pampa Lila => none
    Expected profit or loss on Salar Este at completion => cell("Salar Este", "Price") - cell("Salar Este", "Cost to date") - cell("Salar Este", "Cost to complete") ; thousand
    If remaining costs run 10% higher, what's the total cost to complete? => cell("Total", "Cost to complete") * (1 + q("10%")) ; thousand
    Percent complete on Loma Verde, by cost => cell("Loma Verde", "Cost to date") / (cell("Loma Verde", "Cost to date") + cell("Loma Verde", "Cost to complete")) ; percent
    What is Minera Sol's work worth in total? => sum(where(column("Price"), "Minera Sol")) ; thousand
    + as a share of the order book => answer(1) / cell("Total", "Price") ; percent
    When does Punta Roja finish? => none
    Which jobs have no work left to do? => labels(column("Cost to complete") <= 0)
    The client accepts a variation of 140 on Salar Este. New contract value? => cell("Salar Este", "Price") + q("140") ; thousand
    How much is still to be invoiced overall? => cell("Total", "Price") - cell("Total", "Billed") ; thousand
    Which contract has the most unpaid invoices by value? => argmax(column("Billed") - column("Collected"))
    Billed on Valle Hondo => none
    tender margin on Punta Roja, in percent of price => (cell("Punta Roja", "Price") - cell("Punta Roja", "Budget cost")) / cell("Punta Roja", "Price") ; percent
    If Loma Verde is cancelled, what's the total contract value? => cell("Total", "Price") - cell("Loma Verde", "Price") ; thousand
    Where have we spent more than we've received? => labels(column("Cost to date") > column("Collected"))
    third biggest contract => arglarge(column("Price"), q("third"))
    + and its price => large(column("Price"), 3) ; thousand
    Diesel cost on Quebrada Seca => none
    A 5% retention on everything billed comes to how much? => cell("Total", "Billed") * q("5%") ; thousand
    Cash received by client => items(sum_by(column("Collected"), "Client")) ; thousand
    Has Cobre Norte paid everything we've invoiced? => sum(where(column("Collected"), "Cobre Norte")) >= sum(where(column("Billed"), "Cobre Norte"))
    What did we bill in October alone? => none
    Litio Andes pays 200 next week. What will they still owe on invoices? => sum(where(column("Billed"), "Litio Andes")) - sum(where(column("Collected"), "Litio Andes")) - q("200") ; thousand
    How many contracts are priced over 1,500? => count(column("Price") > q("1,500"))
    Spent so far on Pampa Lila and Punta Roja => cell("Pampa Lila", "Cost to date") + cell("Punta Roja", "Cost to date") ; thousand
    What did we estimate Quebrada Seca would cost? => cell("Quebrada Seca", "Budget cost") ; thousand
    Mean contract size => mean(column("Price")) ; thousand
- owner: Wrenfield Pharmacy Ltd
  implied: ["Total overheads"]
  table: |
    Overheads by month, 2024 and 2025 to date (£)

    Month|Locums|Staff wages|Delivery van|Rent & rates|Total overheads
    Jul 2024|4,200|15,800|910|3,400|24,310
    Aug 2024|6,900|15,600|870|3,400|26,770
    Sep 2024|2,800|15,900|940|3,400|23,040
    Oct 2024|3,100|16,200|1,020|3,400|23,720
    Nov 2024|2,500|16,400|1,680|3,400|23,980
    Dec 2024|5,400|17,900|1,150|3,400|27,850
    Jan 2025|2,200|16,300|990|3,400|22,890
    Feb 2025|3,600|16,100|930|3,400|24,030
    Mar 2025|2,900|16,500|1,010|3,400|23,810
    Apr 2025|4,800|17,600|960|3,750|27,110
    May 2025|3,900|17,800|1,040|3,750|26,490
    Jun 2025|3,300|17,700|2,260|3,750|27,010
    Jul 2025|5,100|18,000|1,080|3,750|27,930
    Aug 2025|7,700|17,900|1,010|3,750|30,360
    Sep 2025|3,000|18,200|1,120|3,750|26,070
  labels: |
    Locums => Relief pharmacists|Temporary cover|Stand-in chemists ; Accountancy|Insurance|Software
    Staff wages => Payroll|Employee pay|Salaries ; Staff training|Utilities|Advertising
    Delivery van => Vehicle costs|Motor expenses|Prescription drop-off vehicle ; Delivery bags|Telephone|Waste collection
    Rent & rates => Premises|Lease and property tax|Occupancy ; Light & heat|Repairs & renewals|Bank charges
    Total overheads => Total expenses|All running costs|Total opex
  questions: |
    What did relief pharmacists cost in Q3 2025? => sum(where(column("Locums"), q("Q3 2025")))
    + same period last year, Q3 2024 => sum(where(column("Locums"), q("Q3 2024")))
    + how much more is that in percent => (answer(2) - answer(1)) / answer(1) ; percent
    Overheads in June 2024 => none
    Total running costs for 2025 so far => sum(where(column("Total overheads"), q("2025")))
    What was the payroll in August 2025? => cell("Aug 2025", "Staff wages")
    + same month last year => cell("Aug 2024", "Staff wages")
    A second pharmacist would remove 65% of locum cost. Saving on the last 12 months? => sum(last(column("Locums"), q("12"))) * q("65%")
    drug purchases in March 2025 => none
    Which months went over £27,000? => labels(column("Total overheads") > q("£27,000"))
    If we stopped home deliveries, what would June 2025 have cost? => cell("Jun 2025", "Total overheads") - cell("Jun 2025", "Delivery van")
    Second most expensive month for the van => arglarge(column("Delivery van"), q("Second"))
    How much did the premises cost go up in April 2025? => cell("Apr 2025", "Rent & rates") - cell("Mar 2025", "Rent & rates")
    + over a full year that's => answer(1) * 12
    Year-on-year change in wages for February 2025 => none
    Locums and staff together in December 2024 => cell("Dec 2024", "Locums") + cell("Dec 2024", "Staff wages")
    Put September 2025 wages up 4.8% for next April. => cell("Sep 2025", "Staff wages") * (1 + q("4.8%"))
    average monthly overheads in 2024 => mean(where(column("Total overheads"), q("2024")))
    What share of all overheads on the sheet is wages? => sum(column("Staff wages")) / sum(column("Total overheads")) ; percent
    How many prescriptions were delivered in May 2025? => none
    The insurer is repaying £1,200 of the June 2025 van bill. Net cost? => cell("Jun 2025", "Delivery van") - q("£1,200")
    In how many months of 2025 were locums under £3,500? => count(where(column("Locums"), q("2025")) < q("£3,500"))
    Rent and rates from October 2024 to March 2025 => sum(where(column("Rent & rates"), between(q("October 2024"), q("March 2025"))))
    Was Q2 2025 dearer than Q1 2025? => sum(where(column("Total overheads"), q("Q2 2025"))) > sum(where(column("Total overheads"), q("Q1 2025")))
    rates on their own for Jan 2025 => none
    With locums capped at £4,000, what would August 2025 have totalled? => cell("Aug 2025", "Total overheads") - cell("Aug 2025", "Locums") + q("£4,000")
    Cheapest month we've had => argmin(column("Total overheads"))
    Cost of getting medicines out to patients since April 2025 => sum(where(column("Delivery van"), since(q("April 2025"))))
    Three highest locum months with the amounts => items(top(column("Locums"), q("Three")))
    Wage bill for H1 2025 => sum(where(column("Staff wages"), q("H1 2025")))
