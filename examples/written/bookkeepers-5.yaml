- owner: Thistledown Care Home
  implied: ["Total", "Fee income", "Running costs", "Operating surplus"]
  table: |
    Thistledown Care Home: actuals 2025 (£k)
    |January|February|March|April|May|June|July|August|September|October|November|December|Total
    Council-funded fees|88|80|89|92|95|91|96|97|93|94|90|95|1,100
    Private fees|112|104|118|121|126|119|131|134|128|137|132|138|1,500
    Fee income|200|184|207|213|221|210|227|231|221|231|222|233|2,600
    Care staff|104|96|105|112|115|111|116|117|113|116|113|122|1,340
    Agency nurses|18|22|15|9|7|11|21|27|12|8|10|20|180
    Catering|14|13|14|14|15|14|15|16|15|16|15|19|180
    Heating oil|13|12|10|7|4|3|2|2|5|8|11|13|90
    Activities|2|1|2|3|2|4|3|3|2|2|1|5|30
    Running costs|151|144|146|145|143|143|157|165|147|150|150|179|1,820
    Operating surplus|49|40|61|68|78|67|70|66|74|81|72|54|780
  labels: |
    Total => Annual total|All months
    Council-funded fees => Local authority residents|LA placements|Social services income ; NHS-funded fees|Donations|Training grants
    Private fees => Self-funders|Self-pay residents|Privately paid income ; Hairdressing income|Bank interest|Legacies
    Fee income => Total revenue|Total fees|All resident charges
    Care staff => Carers' wages|Care assistants|HCA payroll ; Office staff|Laundry|Insurance
    Agency nurses => Temp nursing cover|Locum RNs|Bought-in nursing shifts ; Agency cleaners|Medical supplies|Registration fees
    Catering => Food|Meals|Kitchen costs ; Gardening|Repairs|Continence products
    Heating oil => Boiler fuel|Kerosene|Fuel oil ; Heating repairs|Electricity|Water rates
    Activities => Entertainment and outings|Recreation|Residents' social programme ; Uniforms|Advertising|Telephones
    Running costs => Total expenses|Total opex|All outgoings
    Operating surplus => Operating profit|Income less costs|Trading result|EBIT
  questions: |
    How much did self-funders pay in Q4? => sum(where(row("Private fees"), q("Q4"))) ; thousand
    + and the local authority, Q4 => sum(where(row("Council-funded fees"), q("Q4"))) ; thousand
    + so the first is how many times the second => answer(2) / answer(1)
    What was occupancy in March? => none
    Temp cover went over 15 in which months? => labels(row("Agency nurses") > q("15"))
    Get agency use down by 60% and what is the annual surplus? => cell("Operating surplus", "Total") + cell("Agency nurses", "Total") * q("60%") ; thousand
    cost of feeding the residents, January to September => sum(where(row("Catering"), between(q("January"), q("September")))) ; thousand
    Own carers plus agency for August => cell("Care staff", "August") + cell("Agency nurses", "August") ; thousand
    + as a share of that month's fees => answer(1) / cell("Fee income", "August") ; percent
    laundry costs H1 => none
    What percent of the year's oil was burned in the first quarter, by cost? => sum(where(row("Heating oil"), q("first quarter"))) / cell("Heating oil", "Total") ; percent
    The council is offering a 3.8% uplift. Extra income on this year's fees from them? => cell("Council-funded fees", "Total") * q("3.8%") ; thousand
    Which month ranks third for surplus? => arglarge(row("Operating surplus"), q("third"))
    We were inspected in July. What had we spent in total up to and including June? => sum(where(row("Running costs"), until(q("June")))) ; thousand
    How many agency shifts did we book in February? => none
    What would December's costs be without the 4 we spent on the Christmas party? => cell("Running costs", "December") - q("4") ; thousand
    Did the surplus fall below 45 at any point? => any(row("Operating surplus") < q("45"))
    Outings and entertainment, monthly average => mean(row("Activities")) ; thousand
    Compare H2 with H1 on fee income: percentage growth => (sum(where(row("Fee income"), q("H2"))) - sum(where(row("Fee income"), q("H1")))) / sum(where(row("Fee income"), q("H1"))) ; percent
    budgeted care staff cost for May => none
    Had private fees been only 1,350 for the year, what surplus would we have shown? => cell("Operating surplus", "Total") - cell("Private fees", "Total") + q("1,350") ; thousand
    How many months did agency cost more than the kitchen? => count(row("Agency nurses") > row("Catering"))
    + name them => labels(row("Agency nurses") > row("Catering"))
    Operating margin in October => cell("Operating surplus", "October") / cell("Fee income", "October") ; percent
    Is the home worth selling? => none
    If every month were like May, what would a year's surplus be? => cell("Operating surplus", "May") * 12 ; thousand
    What did it cost to keep the place warm since October? => sum(where(row("Heating oil"), since(q("October")))) ; thousand
    Dearest month to run => argmax(row("Running costs"))
    how much did the carers' pay go up in April compared with March => cell("Care staff", "April") - cell("Care staff", "March") ; thousand
    the four weakest months by income => labels(bottom(row("Fee income"), q("four")))
    Private residents' share of all income for the year => cell("Private fees", "Total") / cell("Fee income", "Total") ; percent
- owner: Granite Hollow School District
  implied: ["Available", "% Used", "Total General Fund"]
  table: |
    General Fund expenditure status
    Period ending March 31, 2025

    Function|Description|Adopted Budget|Revised Budget|YTD Expended|Encumbered|Available|% Used
    1000|Instruction|8,400,000|8,550,000|5,985,000|2,300,000|265,000|96.9%
    1200|Special Education|2,100,000|2,300,000|1,790,000|580,000|-70,000|103.0%
    2100|Counseling|520,000|520,000|351,000|140,000|29,000|94.4%
    2200|Library & Media|310,000|290,000|188,000|61,000|41,000|85.9%
    2300|Administration|940,000|940,000|702,000|198,000|40,000|95.7%
    2600|Custodial & Grounds|1,350,000|1,400,000|1,064,000|215,000|121,000|91.4%
    2700|Transportation|880,000|950,000|771,000|204,000|-25,000|102.6%
    2800|Technology|600,000|550,000|419,000|32,000|99,000|82.0%
    3200|Athletics|400,000|400,000|330,000|20,000|50,000|87.5%
    |Total General Fund|15,500,000|15,900,000|11,600,000|3,750,000|550,000|96.5%
  labels: |
    Description => Program|Function Name|Service Area
    Adopted Budget => Original Appropriation|Initial Budget|Board-Approved Plan ; Prior Year Actual|Next Year Request
    Revised Budget => Amended Appropriation|Current Budget|Adjusted Plan ; Grant Revenue|Prior Year Budget
    YTD Expended => YTD Expenditures ; YTD Revenue
    Encumbered => Committed|Open POs|Obligated ; Transfers In|Carryover
    Available => Remaining|Unencumbered Balance|Left to Spend
    % Used => % Consumed|% Spent or Committed|Utilization %
    Instruction => Classroom Teaching|Regular Education|General Ed ; Food Service|Debt Service|Capital Outlay
    Special Education => SPED|Exceptional Student Services|Additional Needs ; Adult Education|Summer School|Preschool
    Counseling => Guidance|Student Advising|School Counselors ; Nursing|Security|Attendance Office
    Library & Media => Learning Resource Center|Libraries|Media Center ; Band & Choir|Print Shop|Media Relations
    Administration => Central Office|Admin|District Management ; Staff Development|Community Programs|Retiree Benefits
    Custodial & Grounds => Janitors & Landscaping|Building and Site Upkeep|Caretaking ; Utilities|Property Insurance|Construction
    Transportation => Busing|School Buses|Pupil Transport ; Cafeteria|Legal Services|Child Care
    Technology => IT|Computer Services|Information Systems ; Textbooks|Testing|Warehouse
    Athletics => Sports|Interscholastic Teams|Sports Programs ; Drama|Debate|Field Trips
    Total General Fund => All Functions|Grand Total|Total Expenditures
  questions: |
    How much have the buses cost so far? => cell("Transportation", "YTD Expended")
    + with open POs added => cell("Transportation", "YTD Expended") + cell("Transportation", "Encumbered")
    Which functions are overdrawn? => cells("Description", column("Available") < 0)
    + by how much altogether => abs(sum(column("Available") < 0))
    Food service YTD => none
    How much did the board add to SPED after adoption? => cell("Special Education", "Revised Budget") - cell("Special Education", "Adopted Budget")
    If we transfer $45,000 from Technology, what does it have available? => cell("Technology", "Available") - q("$45,000")
    Whose budgets were cut in the revision? => cells("Description", column("Revised Budget") < column("Adopted Budget"))
    Teaching is what percent of the amended budget? => cell("Instruction", "Revised Budget") / cell("Total General Fund", "Revised Budget") ; percent
    How much state aid have we received? => none
    What can sports still spend? => cell("Athletics", "Available")
    Release 25% of all encumbrances and what's the fund's available balance? => cell("Total General Fund", "Available") + cell("Total General Fund", "Encumbered") * q("25%")
    How much has the third largest function spent to date? => large(column("YTD Expended"), q("third"))
    How many are above 95% used? => count(column("% Used") > q("95%"))
    Per-pupil spending on instruction => none
    With 1,240 students, what's the revised budget per pupil? => cell("Total General Fund", "Revised Budget") / q("1,240")
    guidance and library, expended => cell("Counseling", "YTD Expended") + cell("Library & Media", "YTD Expended")
    + as a share of all expenditures => answer(1) / cell("Total General Fund", "YTD Expended") ; percent
    What was originally voted for the janitors and grounds? => cell("Custodial & Grounds", "Adopted Budget")
    Next year's proposed budget for Athletics => none
    A 2.5% mid-year state cut applied to the revised total would leave what? => cell("Total General Fund", "Revised Budget") * (1 - q("2.5%"))
    Has Administration spent over 70% of its revised budget, not counting encumbrances? => cell("Administration", "YTD Expended") / cell("Administration", "Revised Budget") > q("70%")
    By what percentage did the whole budget grow in the revision? => (cell("Total General Fund", "Revised Budget") - cell("Total General Fund", "Adopted Budget")) / cell("Total General Fund", "Adopted Budget") ; percent
    What's tied up in purchase orders district-wide? => cell("Total General Fund", "Encumbered"), sum(column("Encumbered"))
    Technology spending in February => none
    One more out-of-district placement at $68,000: where does Special Education's available balance go? => cell("Special Education", "Available") - q("$68,000")
    Which area has used the lowest percentage? => cells("Description", bottom(column("% Used"), 1))
    + what percentage => min(column("% Used")) ; percent
    Everything spent outside Instruction => cell("Total General Fund", "YTD Expended") - cell("Instruction", "YTD Expended")
    Functions with at least $100,000 left => cells("Description", column("Available") >= q("$100,000"))
    Average monthly burn over the 9 months so far => cell("Total General Fund", "YTD Expended") / q("9")
- owner: Nakuru Greenleaf Exporters
  implied: ["Total inflows", "Total outflows", "Net", "Closing cash"]
  table: |
    Cash flow: forecast against actual, USD

    |July||August||September|
    |Forecast|Actual|Forecast|Actual|Forecast|Actual
    Inflows
    Auction proceeds|180,000|164,000|170,000|176,500|210,000|198,000
    Supermarket orders|95,000|101,000|95,000|82,500|110,000|124,000
    VAT refund|30,000|0|0|0|15,000|28,000
    Total inflows|305,000|265,000|265,000|259,000|335,000|350,000
    Outflows
    Air freight|112,000|121,000|108,000|117,500|130,000|142,000
    Farm wages|74,000|73,200|74,000|75,100|78,000|80,400
    Chemicals|26,000|22,800|24,000|29,400|27,000|25,600
    Breeder royalties|18,000|18,000|0|0|20,000|21,000
    Total outflows|230,000|235,000|206,000|222,000|255,000|269,000
    Net|75,000|30,000|59,000|37,000|80,000|81,000
    Closing cash|135,000|90,000|194,000|127,000|274,000|208,000
  labels: |
    Forecast => Projected|Expected|Fcst|Plan ; Last year|Five-year average
    Actual => Realised|Outturn|Real ; Prior season|Worst case
    Auction proceeds => Dutch clock sales|Flower auction receipts|Aalsmeer takings ; Loan proceeds|Farm gate sales|Insurance claim
    Supermarket orders => Grocery chain sales|Retail multiples|Direct to supermarkets ; Hotel orders|Export grant|Equipment sold
    VAT refund => Input tax reclaimed|VAT repayment|Sales tax recovered ; Supplier refund|Interest earned|Capital injected
    Total inflows => Total receipts|All cash in|Total money received
    Air freight => Air cargo|Flight shipping|Airline carriage ; Sea freight|Packaging|Electricity
    Farm wages => Field labour|Workers' pay|Payroll ; Farm rent|Irrigation|Security contract
    Chemicals => Sprays|Agrochemicals|Crop protection ; Greenhouse film|Diesel|Certification
    Breeder royalties => Variety licence fees|Plant rights payments|PBR fees ; Export levy|Agent commission|Bank charges
    Total outflows => Total payments|All cash out|Total disbursements
    Net => Surplus/(deficit)|Net cash flow|In less out
    Closing cash => Ending balance|Bank at month end|Funds c/f
  questions: |
    How much less did we collect in July than we forecast? => cell("Total inflows", "July > Forecast") - cell("Total inflows", "July > Actual")
    + August? => cell("Total inflows", "August > Forecast") - cell("Total inflows", "August > Actual")
    What did we really pay the airlines across the three months? => sum(row("Air freight", "July > Actual"))
    + as a share of everything actually paid out => answer(1) / sum(row("Total outflows", "July > Actual")) ; percent
    October forecast for auction proceeds => none
    Had the July VAT refund arrived as forecast, what would actual closing cash have been that month? => cell("Closing cash", "July > Actual") + cell("VAT refund", "July > Forecast")
    Which payments exceeded forecast in September? => labels(column("September > Actual", "Chemicals") > column("September > Forecast", "Chemicals"))
    What was in the bank at the end of September? => cell("Closing cash", "September > Actual")
    + and how far short of projection is that => cell("Closing cash", "September > Forecast") - cell("Closing cash", "September > Actual")
    sea freight paid in August => none
    If freight rates rise by 14%, what would September's actual freight become? => cell("Air freight", "September > Actual") * (1 + q("14%"))
    Percentage by which sprays and chemicals overshot in August => (cell("Chemicals", "August > Actual") - cell("Chemicals", "August > Forecast")) / cell("Chemicals", "August > Forecast") ; percent
    Customer receipts only, auction and supermarkets, actual for July => cell("Auction proceeds", "July > Actual") + cell("Supermarket orders", "July > Actual")
    How many stems did we ship in September? => none
    Did we generate more cash in September than predicted? => cell("Net", "September > Actual") > cell("Net", "September > Forecast")
    The directors want to pay out $150,000 at the end of September. What remains of the actual cash? => cell("Closing cash", "September > Actual") - q("$150,000")
    What had we projected for the workers' pay over the quarter? => sum(row("Farm wages", "July > Forecast"))
    + what did it turn out at => sum(row("Farm wages", "July > Actual"))
    second biggest actual payment in August => arglarge(column("August > Actual", "Chemicals"), q("second"))
    Chemicals and packaging, July actual => none
    Without the supermarkets, what would August's actual net have been? => cell("Net", "August > Actual") - cell("Supermarket orders", "August > Actual")
    Average actual monthly outflow => mean(row("Total outflows", "July > Actual"))
    How much tax did we get back in September? => cell("VAT refund", "September > Actual")
    Which receipt line missed its forecast by the most in July? => argmax(column("July > Forecast", "VAT refund") - column("July > Actual", "VAT refund"))
    exchange loss in August => none
    Royalties doubled: September's actual outflows? => cell("Total outflows", "September > Actual") + cell("Breeder royalties", "September > Actual")
    Growth in actual retailer receipts from August to September => (cell("Supermarket orders", "September > Actual") - cell("Supermarket orders", "August > Actual")) / cell("Supermarket orders", "August > Actual") ; percent
    Best actual month's net cash, the amount => max(row("Net", "July > Actual"))
    Kindly list July's actual payments. => items(column("July > Actual", "Chemicals"))
    Was actual cash above $100,000 at July's close? => cell("Closing cash", "July > Actual") > q("$100,000")
    What percent of the September auction forecast came in? => cell("Auction proceeds", "September > Actual") / cell("Auction proceeds", "September > Forecast") ; percent
- owner: Wexcombe Tool Hire
  implied: ["Total debtors"]
  table: |
    Debtor ageing trend, month ends 2025 (£)

    |Jan|Feb|Mar|Apr|May|Jun|Jul|Aug
    Within terms|61,000|58,500|72,400|79,800|84,100|88,600|86,200|77,900
    1 month late|22,300|24,100|21,700|27,900|31,500|33,200|36,800|35,400
    2 months late|9,800|11,200|10,400|8,600|12,700|14,900|15,300|18,100
    Older|6,900|7,200|8,500|5,700|6,200|8,300|10,700|13,600
    Total debtors|100,000|101,000|113,000|122,000|134,500|145,000|149,000|145,000

    Invoiced in month|64,200|60,900|75,800|83,100|87,400|92,000|89,500|80,700
    Cash collected|66,100|59,900|63,800|70,700|74,900|81,500|84,600|84,700
    Written off|0|0|0|3,400|0|0|900|0
  labels: |
    Within terms => Current|Not yet due|Not overdue ; In dispute|Deposits held
    2 months late => 31-60 days overdue|Two months past due|2 mths in arrears ; With solicitors|On payment plan
    Older => 3+ months late|Over 60 days overdue|Longer overdue ; Unallocated cash|Retentions
    Total debtors => Total receivables|Total A/R|All owed by customers
    Invoiced in month => Monthly billings|Credit sales|New invoices raised ; Quoted in month|Credit notes|Purchases
    Cash collected => Receipts|Customer payments|Money received ; Cash refunded|Interest charged|Discounts given
    Written off => Bad debts|Uncollectable|W/O|Charge-offs ; Collection fees|Credit limits|Damage waivers
  questions: |
    How much was overdue at the end of August? => cell("Total debtors", "Aug") - cell("Within terms", "Aug")
    + as a share of the book => answer(1) / cell("Total debtors", "Aug") ; percent
    What did we get in from customers during Q2? => sum(where(row("Cash collected"), q("Q2")))
    + and what did we bill in Q2 => sum(where(row("Invoiced in month"), q("Q2")))
    Who is our slowest payer? => none
    In which months did collections beat billing? => labels(row("Cash collected") > row("Invoiced in month"))
    If 70% of August's oldest debt goes bad, how big is the hit? => cell("Older", "Aug") * q("70%")
    bad debts year to date => sum(row("Written off"))
    + as a percent of sales => sum(row("Written off")) / sum(row("Invoiced in month")) ; percent
    Total debtors at end of September => none
    When did the ledger peak? => argmax(row("Total debtors"))
    June debtors as a multiple of June's invoicing => cell("Total debtors", "Jun") / cell("Invoiced in month", "Jun")
    A push brings in another £18,000. Where does the August ledger stand? => cell("Total debtors", "Aug") - q("£18,000")
    How many month ends had more than £8,000 in the oldest band? => count(row("Older") > q("£8,000"))
    credit notes issued in May => none
    By what percent has the 2 months late band grown from January to August? => (cell("2 months late", "Aug") - cell("2 months late", "Jan")) / cell("2 months late", "Jan") ; percent
    Sales for the first half => sum(where(row("Invoiced in month"), q("first half")))
    What would July debtors be with the Older band cleared? => cell("Total debtors", "Jul") - cell("Older", "Jul")
    Second best month for getting cash in => arglarge(row("Cash collected"), q("Second"))
    How did January's debtors compare with the December before? => none
    Average amount owed to us over the last three month ends => mean(last(row("Total debtors"), q("three")))
    Financing the August balance at 9% costs what a year? => cell("Total debtors", "Aug") * q("9%")
    What proportion of March's debt wasn't yet due? => cell("Within terms", "Mar") / cell("Total debtors", "Mar") ; percent
    + July's? => cell("Within terms", "Jul") / cell("Total debtors", "Jul") ; percent
    Did we give up on any debt in April? => cell("Written off", "Apr") > 0
    How much of June's cash came by direct debit? => none
    If September billing is 12% down on August, what will it be? => cell("Invoiced in month", "Aug") * (1 - q("12%"))
    2 months late plus older, May => cell("2 months late", "May") + cell("Older", "May")
    In which month did debtors rise the most? => argmax(steps(row("Total debtors")))
    Months we raised over £85,000 of invoices => labels(row("Invoiced in month") > q("£85,000"))
    How much more are we owed in August than in February? => cell("Total debtors", "Aug") - cell("Total debtors", "Feb")
- owner: Larchmont Veterinary Wholesale
  table: |
    Month-end journals awaiting review, Q4 2025

    JE|Posted|Narrative|Kind|Entity|Preparer|Value|Reviewed
    J-901|10/31/2025|Freight in transit|Accrual|US|Hollis|14,200|Yes
    J-902|10/31/2025|Cyber policy|Prepayment|US|Marta|6,750|Yes
    J-903|10/31/2025|Expired vaccines|Write-down|Canada|Yusuf|22,900|Yes
    J-904|10/31/2025|Miscoded rebate|Reclass|US|Hollis|8,340|No
    J-905|11/30/2025|Sales commissions|Accrual|US|Marta|37,500|Yes
    J-906|11/30/2025|Warehouse power|Accrual|Canada|Yusuf|4,180|Yes
    J-907|11/30/2025|Trade show booth|Prepayment|US|Marta|11,600|No
    J-908|11/30/2025|Forklift lease|Reclass|Canada|Hollis|2,950|Yes
    J-909|12/31/2025|Year-end bonus|Accrual|US|Hollis|96,000|No
    J-910|12/31/2025|Audit fee|Accrual|US|Marta|28,000|No
    J-911|12/31/2025|Damaged collars|Write-down|US|Yusuf|3,420|Yes
    J-912|12/31/2025|Unused vacation|Accrual|Canada|Yusuf|17,650|No
    J-913|12/31/2025|ERP license|Prepayment|Canada|Marta|19,800|Yes
    J-914|12/31/2025|Slow-moving feed|Write-down|Canada|Hollis|12,100|No
  labels: |
    JE => Journal no.|Entry ref|Jnl ID
    Narrative => Description|Memo|Details
    Kind => Type|Category|Journal class ; Cost center|Source system
    Preparer => Raised by|Author|Prepared by|Originator ; Approver|Budget holder
    Value => Amount|Sum|Journal amt ; Tax effect|Materiality limit
    Expired vaccines => Out-of-date vaccine stock|Lapsed immunization doses|Vaccines past shelf life ; Stolen laptops|Expired leases
    Year-end bonus => December staff award ; Year-end party
    Audit fee => External auditors|Annual audit cost|Auditor's bill ; Legal fee|Property tax
    Unused vacation => Untaken holiday|PTO balance|Leave owed ; Unused gift cards|Pension top-up
    ERP license => Enterprise software subscription|ERP seat fees|Business system licence ; Pharmacy license|Office rent
    Accrual => Accrued cost|Unbilled expense|Accr. ; Depreciation|FX revaluation
    Prepayment => Prepaid|Paid in advance|Deferred expense ; Intercompany|Payroll posting
    Write-down => Impairment|Value reduction|NRV adjustment ; Write-back|Capitalization
    Reclass => Recode|Account transfer|Reclassification ; Elimination|Tax provision
  questions: |
    How many entries still need sign-off? => count(where(rows(), "No"))
    + worth how much => sum(where(column("Value"), "No"))
    + as a share of all journals by value => answer(1) / sum(column("Value")) ; percent
    Who reviewed J-905? => none
    What did we accrue in December? => sum(where(column("Value"), "Accrual", q("December")))
    + November => sum(where(column("Value"), "Accrual", q("November")))
    The bonus pool may be trimmed 20%. What would total accruals be? => sum(where(column("Value"), "Accrual")) - cell("Year-end bonus", "Value") * q("20%")
    Who booked the entry for the out-of-date vaccines? => cell("Expired vaccines", "Preparer")
    Depreciation journals total => none
    Unreviewed entries above our $15,000 threshold => cells("JE", where(rows(), "No", column("Value") > q("$15,000")))
    How much inventory did we mark down north of the border, in Canada? => sum(where(column("Value"), "Write-down", "Canada"))
    What's the third biggest journal worth? => large(column("Value"), q("third"))
    If the auditors bill $31,500, how much are we under-accrued? => q("$31,500") - cell("Audit fee", "Value")
    Which GL account did J-904 hit? => none
    value posted per preparer => items(sum_by(column("Value"), "Preparer"))
    Has Marta anything waiting for review? => any(where(rows(), "Marta", "No"))
    Spread the ERP license over 12 months. Monthly charge? => cell("ERP license", "Value") / q("12")
    Which kind of entry do we post most often? => argmax(count_by(rows(), "Kind"))
    Mexico entity accruals => none
    Prepaids and reclasses added together => sum(where(column("Value"), "Prepayment" or "Reclass"))
    Reverse J-907 and what's left in US prepayments? => sum(where(column("Value"), "Prepayment", "US")) - cell("J-907", "Value")
    What's J-912 for? => cell("J-912", "Narrative")
    Average size of Yusuf's entries => mean(where(column("Value"), "Yusuf"))
    + Hollis? => mean(where(column("Value"), "Hollis"))
    journals posted in September => none
    What tax do the write-downs save at 26%? => sum(where(column("Value"), "Write-down")) * q("26%")
    How much more was posted in December than in October? => sum(where(column("Value"), q("December"))) - sum(where(column("Value"), q("October")))
    What percent of the entries, by count, have been checked? => count(where(rows(), "Yes")) / count(rows()) ; percent
    How much did we set aside for PTO? => cell("Unused vacation", "Value")
    smallest US entry, what was it about => cells("Narrative", bottom(where(column("Value"), "US"), 1))
- owner: Byrne & Achterberg Removals
  implied: ["Gross pay", "Take home", "Week total"]
  table: |
    Weekly wages, week 38

    Name|Job|Hours|Rate|OT hours|OT pay|Gross pay|Tax & NI|Take home
    Col Byrne|Driver|40|£17.00|6|£153.00|£833.00|£165.00|£668.00
    Danny Osei|Driver|40|£16.50|8|£198.00|£858.00|£172.00|£686.00
    Eli Marsh|Porter|38|£13.00|4|£78.00|£572.00|£92.00|£480.00
    Fran Doyle|Packer|30|£13.50|0|£0.00|£405.00|£46.00|£359.00
    Gio Russo|Porter|40|£13.00|10|£195.00|£715.00|£132.00|£583.00
    Hana Malik|Office|35|£15.00|0|£0.00|£525.00|£79.00|£446.00
    Ivor Penn|Driver|32|£16.00|2|£48.00|£560.00|£89.00|£471.00
    Jude Akin|Porter|24|£12.50|0|£0.00|£300.00|£16.00|£284.00
    Kasia Wrona|Packer|36|£14.00|4|£84.00|£588.00|£97.00|£491.00
    Week total||315||34|£756.00|£5,356.00|£888.00|£4,468.00
  labels: |
    Job => Role|Position|Duty ; Depot|Crew|Contract type
    Hours => Basic time|Standard hrs|Normal hours worked ; Holiday hours|Miles driven|Moves done
    Rate => Hourly pay|Per hour|Wage/hr ; Meal allowance|Mileage rate
    OT hours => Overtime hrs|Extra time worked|Additional hours ; Sick hours|Nights away
    OT pay => Overtime earnings|Extra time money|O/T amount ; Holiday pay|Tips|Bonus
    Gross pay => Total earnings|Before deductions|Gross wage
    Tax & NI => PAYE and NIC|Statutory deductions|HMRC deductions ; Pension|Advance repaid|Union subs
    Take home => Net pay|In hand|Paid to bank
    Week total => All staff|Total|Grand total
    Driver => Van driver|HGV operator|Trucker ; Surveyor|Mechanic
    Porter => Mover|Loader|Removals hand ; Cleaner|Storeman
  questions: |
    What goes in Gio's bank on Friday? => cell("Gio Russo", "Take home")
    + Eli's? => cell("Eli Marsh", "Take home")
    What's due to HMRC from this week's deductions? => cell("Week total", "Tax & NI"), sum(column("Tax & NI"))
    Danny's pension contribution => none
    Put Jude on £13.20 an hour. What's the week's pay for the same hours? => cell("Jude Akin", "Hours") * q("£13.20")
    What did the drivers earn before stoppages? => sum(where(column("Gross pay"), "Driver"))
    + as a share of the lot => answer(1) / cell("Week total", "Gross pay") ; percent
    Who's on less than £13.50 an hour? => labels(column("Rate") < q("£13.50"))
    How long did Col work including extra hours? => cell("Col Byrne", "Hours") + cell("Col Byrne", "OT hours")
    Gross pay in week 37 => none
    Ban overtime and the gross comes down to what? => cell("Week total", "Gross pay") - cell("Week total", "OT pay")
    Who did the second most overtime hours? => arglarge(column("OT hours"), q("second"))
    What does an hour of overtime cost us on average? => cell("Week total", "OT pay") / cell("Week total", "OT hours")
    how many porters have we got => count(where(rows(), "Porter"))
    + and their average rate => mean(where(column("Rate"), "Porter"))
    How much holiday has Fran accrued? => none
    52 weeks like this one would cost what in gross pay? => cell("Week total", "Gross pay") * q("52")
    What slice of Danny's gross goes in deductions? => cell("Danny Osei", "Tax & NI") / cell("Danny Osei", "Gross pay") ; percent
    Did Kasia out-earn Ivor before tax? => cell("Kasia Wrona", "Gross pay") > cell("Ivor Penn", "Gross pay")
    the mechanic's wages => none
    Ivor had a £60 sub on Tuesday. What's left to pay him? => cell("Ivor Penn", "Take home") - q("£60")
    Overtime cost by job => items(sum_by(column("OT pay"), "Job"))
    Who worked no extra hours? => labels(column("OT hours") <= 0)
    Fran and Kasia's net pay together => cell("Fran Doyle", "Take home") + cell("Kasia Wrona", "Take home")
    Hana's pay year to date => none
    Give everyone another £1 on each basic hour: extra cost per week? => cell("Week total", "Hours") * q("£1")
    How many cleared more than £500? => count(column("Take home") > q("£500"))
    Best paid per hour? => argmax(column("Rate"))
    + and what do they get => max(column("Rate"))
    What does Hana do? => cell("Hana Malik", "Job")
    Col's basic, before overtime => cell("Col Byrne", "Hours") * cell("Col Byrne", "Rate"), cell("Col Byrne", "Gross pay") - cell("Col Byrne", "OT pay")
- owner: Southern Arc Physiotherapy
  implied: ["Closing WDV", "Totals"]
  table: |
    Depreciation schedule, year ended 30 June 2025
    Diminishing value method

    Description|Rate|Opening WDV|Additions|Depreciation|Closing WDV
    Clinic equipment
    Treatment tables|20%|18,000|0|3,600|14,400
    Ultrasound unit|25%|9,600|0|2,400|7,200
    Pilates reformers|20%|0|22,000|4,400|17,600
    Shockwave machine|25%|16,000|0|4,000|12,000
    Office
    Laptops|50%|4,200|3,800|4,000|4,000
    Reception furniture|10%|7,500|0|750|6,750
    Phone system|30%|2,000|0|600|1,400
    Premises
    Fit-out|10%|84,000|11,000|9,500|85,500
    Air conditioning|20%|12,500|0|2,500|10,000
    Signage|15%|3,000|1,000|600|3,400
    Totals||156,800|37,800|32,350|162,250
  labels: |
    Rate => DV rate ; Interest rate
    Opening WDV => Book value b/f|Start-of-year carrying amount|Opening NBV ; Original cost|Insured value
    Additions => Purchases|Capex|Bought in year ; Disposals|Repairs|Revaluation
    Depreciation => Decline in value|Charge for year|Depn ; Lease payments|Servicing costs
    Closing WDV => Book value c/f|Closing NBV
    Clinic equipment => Therapy apparatus|Clinical plant|Practice gear ; Motor vehicles|Intangibles
    Treatment tables => Plinths|Therapy couches|Examination beds ; Treadmills|Hydrotherapy pool|Staffroom tables
    Pilates reformers => Reformer beds|Pilates apparatus|Sprung exercise carriages ; Exercise bikes|Free weights
    Shockwave machine => ESWT unit|Acoustic wave device|Shockwave therapy system ; Laser machine|Traction unit
    Office => Admin equipment|Back office|Administration ; Gym|Vehicles
    Laptops => Notebook computers|Portable PCs|Notebooks ; Photocopier|EFTPOS terminals
    Reception furniture => Front desk and seating|Waiting room furnishings|Lobby chairs and counter ; Reception TV|Kitchen appliances
    Phone system => PABX|Telephony|Switchboard and handsets ; Alarm system|File server
    Fit-out => Leasehold improvements|Interior works|Build-out ; Car park|Solar panels
    Air conditioning => HVAC|Aircon|Climate control ; Hot water unit|Air compressor
    Signage => Signs|Shopfront lettering|Name boards ; Fencing|Security cameras
    Totals => All assets|Grand total|Schedule total
  questions: |
    What's our depreciation deduction for the year? => cell("Totals", "Depreciation"), sum(column("Depreciation"))
    + just the clinic equipment => sum(where(column("Depreciation"), "Clinic equipment"))
    + as a share of that total => answer(1) / answer(2) ; percent
    original cost of the ultrasound unit => none
    How fast are we writing off the computers? => cell("Laptops", "Rate") ; percent
    What will next year's charge on the reformers be at the same rate? => cell("Pilates reformers", "Closing WDV") * cell("Pilates reformers", "Rate")
    What did we buy this year? => labels(column("Additions") > 0)
    + all up cost? => cell("Totals", "Additions"), sum(column("Additions"))
    Someone's offered $9,500 for the shockwave machine. Loss against closing value? => cell("Shockwave machine", "Closing WDV") - q("$9,500")
    closing value of the company car => none
    Book value of the office gear at year end => sum(where(column("Closing WDV"), "Office"))
    Which asset had the second largest write-off? => arglarge(column("Depreciation"), q("second"))
    If the aircon were depreciated at 15%, what would the charge be on its opening value? => cell("Air conditioning", "Opening WDV") * q("15%")
    Assets ending the year under $5,000 => labels(column("Closing WDV") < q("$5,000"))
    When was the fit-out done? => none
    Did the asset base grow over the year? => cell("Totals", "Closing WDV") > cell("Totals", "Opening WDV")
    + by how much => cell("Totals", "Closing WDV") - cell("Totals", "Opening WDV")
    What were the plinths, the treatment tables, worth on 1 July? => cell("Treatment tables", "Opening WDV")
    At a 25% company tax rate, what does the depreciation save us? => cell("Totals", "Depreciation") * q("25%")
    How many items depreciate at more than 20%? => count(column("Rate") > q("20%"))
    How many laptops do we have? => none
    We move premises and abandon the fit-out and signage. Closing total? => cell("Totals", "Closing WDV") - cell("Fit-out", "Closing WDV") - cell("Signage", "Closing WDV")
    fit-out as % of closing value => cell("Fit-out", "Closing WDV") / cell("Totals", "Closing WDV") ; percent
    Phones and front desk furniture, depreciation => cell("Phone system", "Depreciation") + cell("Reception furniture", "Depreciation")
    proceeds from disposals => none
    How much do I put through each month? => cell("Totals", "Depreciation") / 12
    Which assets are worth more now than at the start? => labels(column("Closing WDV") > column("Opening WDV"))
    I missed a $2,400 treadmill purchase. Corrected additions? => cell("Totals", "Additions") + q("$2,400")
    Most valuable piece of clinic equipment at close => argmax(where(column("Closing WDV"), "Clinic equipment"))
    What did we spend on new signs? => cell("Signage", "Additions")
- owner: Ashgrove Timber Frames Ltd
  implied: ["Current assets", "Net current assets", "Net assets", "Shareholders' funds"]
  table: |
    Balance sheet as at 30 September
    £

    |2023|2024|2025
    Tangible assets|312,000|298,000|405,000
    Work in progress|146,000|188,000|231,000
    Trade debtors|204,000|251,000|219,000
    Cash|73,000|112,000|38,000
    Current assets|423,000|551,000|488,000
    Trade creditors|(158,000)|(197,000)|(184,000)
    Customer deposits|(90,000)|(135,000)|(102,000)
    Corporation tax|(21,000)|(34,000)|(17,000)
    Net current assets|154,000|185,000|185,000
    Hire purchase due after one year|(66,000)|(41,000)|(118,000)
    Net assets|400,000|442,000|472,000
    Called up shares|10,000|10,000|10,000
    Profit and loss account|390,000|432,000|462,000
    Shareholders' funds|400,000|442,000|472,000
  labels: |
    Tangible assets => Property, plant and equipment|PP&E|Physical fixed assets ; Intangible assets|Investments
    Work in progress => WIP|Unfinished jobs|Contracts under way ; Prepayments|VAT recoverable
    Trade debtors => Accounts receivable|Owed by customers|A/R ; Director's loan|Grants due
    Cash => Bank balances|Money at bank|Cash in hand and at bank ; Listed shares|Rent deposit
    Current assets => Total short-term assets|Total current assets|All circulating assets
    Trade creditors => Accounts payable|Suppliers owed|A/P ; Overdraft|Accrued wages
    Customer deposits => Payments on account|Advances from clients|Down payments held ; Customer warranty provision|Dividends payable
    Corporation tax => Tax on profits due|CT payable|Company income tax ; VAT|PAYE and NI
    Net current assets => Working capital|Current assets less current liabilities|NCA
    Hire purchase due after one year => Long-term HP|Non-current asset finance|Instalment credit over 12 months ; Mortgage due after one year|Deferred tax
    Net assets => Total assets less liabilities|Net worth|Net book worth
    Called up shares => Share capital|Issued equity|Common stock ; Share premium|Revaluation reserve
    Profit and loss account => Retained earnings|Accumulated profits|P&L reserve ; Capital redemption reserve|Merger reserve
    Shareholders' funds => Total equity|Total capital and reserves|Owners' equity
  questions: |
    What's our working capital? => cell("Net current assets", "2025")
    + two years before? => cell("Net current assets", "2023")
    How much is tied up in unfinished jobs in 2025? => cell("Work in progress", "2025")
    + as a share of current assets => answer(1) / cell("Current assets", "2025") ; percent
    Deferred tax 2025 => none
    Could the bank balance have repaid the clients' deposits in 2024? => cell("Cash", "2024") >= abs(cell("Customer deposits", "2024"))
    If a £46,000 debt goes bad, what are net assets? => cell("Net assets", "2025") - q("£46,000")
    current ratio 2025 => cell("Current assets", "2025") / (cell("Current assets", "2025") - cell("Net current assets", "2025"))
    How much profit did we retain in 2025, going by the movement in reserves? => cell("Profit and loss account", "2025") - cell("Profit and loss account", "2024")
    + same thing last year => cell("Profit and loss account", "2024") - cell("Profit and loss account", "2023")
    Turnover for 2024? => none
    Pay the tax bill out of cash now. What's left? => cell("Cash", "2025") - abs(cell("Corporation tax", "2025"))
    In which year were we most flush with cash? => argmax(row("Cash"))
    How much more do we owe on long-term HP than a year ago? => abs(cell("Hire purchase due after one year", "2025")) - abs(cell("Hire purchase due after one year", "2024"))
    Three-year average of what customers owed us => mean(row("Trade debtors"))
    growth in net assets during 2023 => none
    What would a 30% stake be worth at 2025 book value? => cell("Shareholders' funds", "2025") * q("30%")
    Compound annual growth in equity from 2023 to 2025 => cagr(cell("Shareholders' funds", "2023"), cell("Shareholders' funds", "2025")) ; percent
    Fixed plus current assets for 2024 => cell("Tangible assets", "2024") + cell("Current assets", "2024")
    suppliers line, 2023 => cell("Trade creditors", "2023")
    How much of the debtors is over 90 days? => none
    Mark WIP down by 10%: 2025 working capital? => cell("Net current assets", "2025") - cell("Work in progress", "2025") * q("10%")
    By what percentage did the bank balance fall in the last year? => (cell("Cash", "2024") - cell("Cash", "2025")) / cell("Cash", "2024") ; percent
    Years when debtors were over £210,000 => labels(row("Trade debtors") > q("£210,000"))
    Debtors minus what we owe suppliers, latest => cell("Trade debtors", "2025") - abs(cell("Trade creditors", "2025"))
    bank overdraft and HP combined => none
    An investor puts in £75,000 for new shares. Shareholders' funds afterwards? => cell("Shareholders' funds", "2025") + q("£75,000")
    Quick assets, debtors and cash, in 2023 => cell("Trade debtors", "2023") + cell("Cash", "2023")
    + 2025 => cell("Trade debtors", "2025") + cell("Cash", "2025")
    What's the issued capital? => cell("Called up shares", "2025")
    Did fixed assets shrink in 2024? => cell("Tangible assets", "2024") < cell("Tangible assets", "2023")
- owner: Redfern Lux Lighting
  implied: ["Variance", "Variance %", "Full year"]
  table: |
    Sales against budget, 2025

    Period|Budget|Actual|Variance|Variance %|Last year
    Jan|$240,000|$228,000|-$12,000|-5.0%|$214,000
    Feb|$250,000|$261,000|$11,000|4.4%|$233,000
    Mar|$300,000|$318,000|$18,000|6.0%|$287,000
    Apr|$280,000|$259,000|-$21,000|-7.5%|$271,000
    May|$290,000|$295,800|$5,800|2.0%|$266,000
    Jun|$320,000|$304,000|-$16,000|-5.0%|$309,000
    Jul|$260,000|$247,000|-$13,000|-5.0%|$238,000
    Aug|$270,000|$283,500|$13,500|5.0%|$251,000
    Sep|$340,000|$367,200|$27,200|8.0%|$322,000
    Oct|$380,000|$391,400|$11,400|3.0%|$349,000
    Nov|$450,000|$495,000|$45,000|10.0%|$418,000
    Dec|$320,000|$281,600|-$38,400|-12.0%|$302,000
    Full year|$3,700,000|$3,731,500|$31,500|0.9%|$3,460,000
  labels: |
    Budget => Target|Plan|Quota|Sales goal ; Order backlog|Marketing budget
    Actual => Achieved|Sales made|Invoiced ; Pipeline|Returns
    Variance => Difference|Over/(under)|Gap to plan
    Variance % => Difference %|% over/(under)|% vs plan
    Last year => Prior year|PY|Year ago ; Next year|Last forecast
  questions: |
    What did we sell in the second quarter? => sum(where(column("Actual"), q("second quarter")))
    + same period last year, second quarter => sum(where(column("Last year"), q("second quarter")))
    + up or down by how much? => answer(2) - answer(1)
    Which months missed plan? => labels(column("Variance") < 0), labels(column("Actual") < column("Budget"))
    gross margin in November => none
    Where did we stand against budget, cumulatively, at the end of July? => sum(where(column("Variance"), until(q("July"))))
    If December had just made budget, what would the year's sales be? => cell("Full year", "Actual") - cell("Dec", "Actual") + cell("Dec", "Budget")
    H2 target => sum(where(column("Budget"), q("H2")))
    + what percent of the annual target is that => answer(1) / cell("Full year", "Budget") ; percent
    What was last year's budget for March? => none
    Reps get 4% of anything above budget. What's November's commission? => cell("Nov", "Variance") * q("4%")
    Our second worst miss in dollars was in which month? => argsmall(column("Variance"), q("second"))
    How many months beat target by more than 4%? => count(column("Variance %") > q("4%"))
    Year-over-year growth for the full year => (cell("Full year", "Actual") - cell("Full year", "Last year")) / cell("Full year", "Last year") ; percent
    online sales in October => none
    Set next year's goal 7% above what we achieved. => cell("Full year", "Actual") * (1 + q("7%"))
    Did Q3 make its number? => sum(where(column("Actual"), q("Q3"))) >= sum(where(column("Budget"), q("Q3")))
    Months that were down on the prior year => labels(column("Actual") < column("Last year"))
    How short was April? => cell("Apr", "Budget") - cell("Apr", "Actual"), abs(cell("Apr", "Variance"))
    + in percent => abs(cell("Apr", "Variance %")) ; percent
    How many fixtures shipped in September? => none
    A $26,000 order booked in March is being returned. March's variance after that? => cell("Mar", "Variance") - q("$26,000")
    Top three months as a share of the year's revenue => sum(top(column("Actual"), q("three"))) / cell("Full year", "Actual") ; percent
    When did we bill more than $350,000? => labels(column("Actual") > q("$350,000"))
    sales two years ago for June => none
    What would the annual variance be if the budget had been $3,800,000? => cell("Full year", "Actual") - q("$3,800,000")
    Add up all the shortfalls, as a positive figure. => abs(sum(column("Variance") < 0))
    Mean monthly revenue from May to August => mean(where(column("Actual"), between(q("May"), q("August"))))
    What did we do in February a year ago? => cell("Feb", "Last year")
    Biggest percentage beat? => argmax(column("Variance %"))
    How much growth over last year did the budget assume, in dollars? => cell("Full year", "Budget") - cell("Full year", "Last year")
- owner: Calloway Street Bakehouse
  implied: ["Net VAT due", "Year"]
  table: |
    VAT workings 2024

    |Q1 2024|Q2 2024|Q3 2024|Q4 2024|Year
    Sales, net
    Eat-in|31,000|38,500|44,000|36,500|150,000
    Hot takeaway|12,500|11,000|9,500|15,000|48,000
    Zero-rated bread|46,200|47,900|45,100|54,800|194,000
    Purchases, net
    Ingredients|29,400|31,200|30,800|36,600|128,000
    Overheads|14,000|12,500|13,000|16,500|56,000
    Equipment|0|18,000|0|2,500|20,500
    Return
    Output VAT|8,700|9,900|10,700|10,300|39,600
    Input VAT|2,800|6,100|2,600|3,800|15,300
    Net VAT due|5,900|3,800|8,100|6,500|24,300
  labels: |
    Year => Annual total|All quarters
    Eat-in => Dine-in|Café tables|Consumed on premises ; Baking classes|Merchandise|Outside catering
    Hot takeaway => Heated food to go|Hot carry-out|Warm food off premises ; Cold takeaway|Confectionery|Gift hampers
    Zero-rated bread => Loaves at 0%|VAT-free bread|Loaves, no VAT ; Exempt rent|Zero-rated books|Bottled drinks
    Ingredients => Raw materials|Flour, butter etc.|Baking supplies ; Packaging|Goods for resale
    Overheads => Running costs|Opex|General expenses ; Building works|Van purchase
    Equipment => Machinery|Ovens and mixers|Plant and kit ; Franchise fee|Imported packaging
    Output VAT => Tax on sales|VAT charged|Box 1 ; Import duty|Late penalty
    Input VAT => Tax on purchases|VAT reclaimed|Box 4 ; Business rates|PAYE
    Net VAT due => Payable to HMRC|VAT to pay|Box 5
  questions: |
    What did we hand over to HMRC for the July to September quarter? => cell("Net VAT due", "Q3 2024")
    + and the one after => cell("Net VAT due", "Q4 2024")
    All sales for Q1, the box 6 figure => cell("Eat-in", "Q1 2024") + cell("Hot takeaway", "Q1 2024") + cell("Zero-rated bread", "Q1 2024"), sum(column("Q1 2024", "Eat-in"))
    + and all purchases => sum(column("Q1 2024", "Ingredients"))
    Net VAT due Q1 2025 => none
    How much did we claim back over the year? => cell("Input VAT", "Year"), sum(row("Input VAT"))
    If the rate were 12.5%, what would output VAT be on the year's eat-in and hot takeaway? => (cell("Eat-in", "Year") + cell("Hot takeaway", "Year")) * q("12.5%")
    What percent of the year's sales carry no VAT? => cell("Zero-rated bread", "Year") / sum(column("Year", "Eat-in")) ; percent
    wholesale sales in Q2 => none
    Which return was the second highest to pay? => arglarge(row("Net VAT due"), q("second"))
    I've found £420 more input tax for Q4. What's due now? => cell("Net VAT due", "Q4 2024") - q("£420")
    Café table sales in the second half => sum(where(row("Eat-in"), q("second half")))
    + first half => sum(where(row("Eat-in"), q("first half")))
    When was the Q2 return filed? => none
    How much should I put by each month for VAT, going on the year? => cell("Net VAT due", "Year") / 12
    A 3% late payment penalty on Q3 would be how much? => cell("Net VAT due", "Q3 2024") * q("3%")
    In which quarters did we buy kit? => labels(row("Equipment") > 0)
    flour, butter and the rest: ingredient spend in Q4 => cell("Ingredients", "Q4 2024")
    + as a share of that quarter's sales => answer(1) / sum(column("Q4 2024", "Eat-in")) ; percent
    What were wages in Q3? => none
    Year's purchases without the equipment => cell("Ingredients", "Year") + cell("Overheads", "Year")
    Was any quarter's bill more than £8,000? => any(row("Net VAT due") > q("£8,000"))
    Gross up Q3 eat-in sales by 20%. => cell("Eat-in", "Q3 2024") * (1 + q("20%"))
    How much did loaves rise from Q3 to Q4? => cell("Zero-rated bread", "Q4 2024") - cell("Zero-rated bread", "Q3 2024")
    import VAT for the year => none
    Stop hot takeaway and annual sales would be what? => cell("Eat-in", "Year") + cell("Zero-rated bread", "Year"), sum(column("Year", "Eat-in")) - cell("Hot takeaway", "Year")
    VAT charged to customers, Q2 => cell("Output VAT", "Q2 2024")
    What fraction of Q2's output tax was offset by input tax, in %? => cell("Input VAT", "Q2 2024") / cell("Output VAT", "Q2 2024") ; percent
    Slowest quarter for hot food to go => argmin(row("Hot takeaway"))
    Paid over for the first three quarters => sum(first(row("Net VAT due"), q("three")))
