- owner: Marlowe Tide Swim School
  implied: ["Income", "Outgoings", "Surplus", "Year"]
  table: |
    Marlowe Tide Swim School - 2025 month by month (£)

    Month|Lessons|Parties|Income|Pool hire|Coaches|Admin|Outgoings|Surplus
    Jan 2025|14,200|900|15,100|4,800|6,100|1,150|12,050|3,050
    Feb 2025|13,100|1,200|14,300|4,400|5,700|980|11,080|3,220
    Mar 2025|15,400|1,500|16,900|5,000|6,500|1,240|12,740|4,160
    Apr 2025|11,800|750|12,550|4,100|5,200|1,600|10,900|1,650
    May 2025|14,900|1,350|16,250|5,200|6,400|1,020|12,620|3,630
    Jun 2025|16,300|1,800|18,100|5,400|6,900|1,090|13,390|4,710
    Jul 2025|12,600|2,100|14,700|4,600|5,600|1,010|11,210|3,490
    Aug 2025|5,200|600|5,800|2,700|3,100|940|6,740|-940
    Sep 2025|17,500|1,050|18,550|5,600|7,200|1,480|14,280|4,270
    Oct 2025|16,800|1,400|18,200|5,500|7,000|1,130|13,630|4,570
    Nov 2025|16,100|1,650|17,750|5,300|6,800|1,060|13,160|4,590
    Dec 2025|8,100|700|8,800|3,400|4,500|1,300|9,200|-400
    Year|162,000|15,000|177,000|56,000|71,000|14,000|141,000|36,000
  labels: |
    Lessons => Tuition fees|Swim classes|Course fees|Lesson sales ; Swimwear sales|Grants|Vending
    Parties => Birthday bookings|Celebration events|Pool parties|Kids' functions ; Badge sales|Sponsorship|Locker takings
    Income => Total revenue|Turnover|Total takings|All money in
    Pool hire => Lane rental|Venue rent|Water time|Baths hire ; Pool chemicals|Minibus hire|Insurance
    Coaches => Instructors|Swim teachers|Teaching staff pay|Coaching wages ; Advertising|Floats and kit|Gala entries
    Admin => Office costs|Administration|Back office|Clerical ; Travel|Loan interest|Trophies
    Outgoings => Total costs|Total expenditure|All spending|Expenses
    Surplus => Profit|Net result|Left over|Income less costs
    Year => Annual total|All months
  questions: |
    what did we pay for water time in the first quarter => sum(where(column("Pool hire"), q("first quarter")))
    + as a share of first quarter income => answer(1) / sum(where(column("Income"), q("first quarter"))) ; percent
    Which months ran at a loss? => labels(column("Surplus") < 0)
    The leisure centre wants 9% more for the pool. Surplus for the year on that basis? => cell("Year", "Surplus") - cell("Year", "Pool hire") * q("9%")
    How much did goggles and caps bring in? => none
    Instructors' pay, September through December => sum(where(column("Coaches"), between(q("September"), q("December"))))
    Where were we on profit, cumulatively, by the end of May? => sum(where(column("Surplus"), until(q("May"))))
    + and by the end of October => sum(where(column("Surplus"), until(q("October"))))
    Fourth highest monthly income: how much? => large(column("Income"), q("Fourth"))
    + which month was it => arglarge(column("Income"), 4)
    How many children were enrolled in June? => none
    Drop birthday bookings altogether and annual income would be...? => cell("Year", "Income") - cell("Year", "Parties")
    Count the months with lesson fees over £15,000. => count(column("Lessons") > q("£15,000"))
    teachers and pool together in Nov => cell("Nov 2025", "Coaches") + cell("Nov 2025", "Pool hire")
    Did the second half beat the first half for income? => sum(where(column("Income"), q("second half"))) > sum(where(column("Income"), q("first half")))
    Coaches in Q4 2024 => none
    If a summer crash course added £3,000 of income in August at no extra cost, what would the month's result be? => cell("Aug 2025", "Surplus") + q("£3,000")
    What's our margin for the year? => cell("Year", "Surplus") / cell("Year", "Income") ; percent
    When were office costs at their peak? => argmax(column("Admin"))
    How much did spending jump going from August to September? => cell("Sep 2025", "Outgoings") - cell("Aug 2025", "Outgoings")
    Admin plus insurance for April => none
    A flat £4,500 a month for the pool would save what over the year? => cell("Year", "Pool hire") - q("£4,500") * 12
    median monthly surplus => median(column("Surplus"))
    In which month did we keep the biggest slice of income as surplus? => argmax(column("Surplus") / column("Income"))
    Party money in H1 => sum(where(column("Parties"), q("H1")))
    + H2 => sum(where(column("Parties"), q("H2")))
    How much of March's lesson income was from adults? => none
    Put lesson prices up 5% with the same pupils. Year's lesson income? => cell("Year", "Lessons") * (1 + q("5%"))
    Leaving out August, what was the year's surplus? => cell("Year", "Surplus") - cell("Aug 2025", "Surplus")
    Which months cost us less than £10,000 to run? => labels(column("Outgoings") < q("£10,000"))
    avg income over the last three months => mean(last(column("Income"), q("three")))
- owner: Castellan Software GmbH
  implied: ["Total revenue", "Total opex", "EBITDA"]
  table: |
    Castellan Software GmbH
    Management report, June 2025 (EUR k)

    |Month|||Year to date||
    |Actual|Budget|Prior year|Actual|Budget|Prior year
    Revenue
    Subscriptions|612|590|488|3,480|3,400|2,760
    Implementation|94|130|121|655|760|702
    Training|21|18|15|108|105|93
    Total revenue|727|738|624|4,243|4,265|3,555
    Operating expenses
    Personnel|418|430|371|2,466|2,540|2,180
    Cloud hosting|77|64|52|421|375|298
    Marketing|58|70|49|392|380|315
    Premises|31|32|29|186|192|174
    Travel|16|12|14|83|72|77
    Total opex|600|608|515|3,548|3,559|3,044
    EBITDA|127|130|109|695|706|511
  labels: |
    Actual => Achieved|Booked|Act|Reported ; Forecast|Stretch case
    Budget => Plan|Target|AOP|Bgt ; Prior month|Two years ago
    Prior year => Last year|PY|Same period LY ; Prior forecast|Next year
    Subscriptions => SaaS fees|Recurring licences|Recurring revenue|Subs income ; Hardware resale|Referral commissions|Research grants
    Implementation => Onboarding services|Set-up projects|Deployment fees|Roll-out work ; Advertising income|Perpetual licences|Sublet income
    Training => Customer education|Courses|User workshops|Academy ; Support contracts|Marketplace fees|Royalties
    Total revenue => Total sales|Total turnover|All income
    Personnel => Staff costs|Payroll|Salaries and benefits|People ; Legal and audit|Insurance|Bad debts
    Cloud hosting => Server costs|AWS / Azure|Compute infrastructure|Hosting ; Event hosting|Payment processing|Recruitment fees
    Premises => Office rent|Facilities|Occupancy|Building costs ; Telephony|Consultants|Patent fees
    Travel => Business trips|Flights and hotels|T&E|Travel expenses ; Office supplies|Bank charges|Donations
    Total opex => Total operating costs|Total overheads|All running expenses
    EBITDA => Earnings before interest, tax, D&A|Operating result before D&A|Profit pre depreciation, interest and tax
  questions: |
    Recurring revenue so far this year? => cell("Subscriptions", "Year to date > Actual") ; thousand
    By how much did the server bill exceed plan in the month? => cell("Cloud hosting", "Month > Actual") - cell("Cloud hosting", "Month > Budget") ; thousand
    + and cumulatively? => cell("Cloud hosting", "Year to date > Actual") - cell("Cloud hosting", "Year to date > Budget") ; thousand
    What was EBITDA in May? => none
    Which expense lines are above budget YTD? => labels(column("Year to date > Actual", "Personnel") > column("Year to date > Budget", "Personnel"))
    If implementation had delivered its budget, what would YTD EBITDA be? => cell("EBITDA", "Year to date > Actual") + cell("Implementation", "Year to date > Budget") - cell("Implementation", "Year to date > Actual") ; thousand
    staff cost as % of sales for the month => cell("Personnel", "Month > Actual") / cell("Total revenue", "Month > Actual") ; percent
    full-year budget for marketing => none
    How much did we spend on the office in June of last year? => cell("Premises", "Month > Prior year") ; thousand
    What had we earned in revenue this year before the current month? => cell("Total revenue", "Year to date > Actual") - cell("Total revenue", "Month > Actual") ; thousand
    Annualise this month's subscriptions. => cell("Subscriptions", "Month > Actual") * 12 ; thousand
    Renegotiated hosting would be 22% cheaper. Monthly opex then? => cell("Total opex", "Month > Actual") - cell("Cloud hosting", "Month > Actual") * q("22%") ; thousand
    Are we ahead of plan on EBITDA for the year so far? => cell("EBITDA", "Year to date > Actual") > cell("EBITDA", "Year to date > Budget")
    + how far behind? => cell("EBITDA", "Year to date > Budget") - cell("EBITDA", "Year to date > Actual") ; thousand
    Depreciation YTD => none
    Services means implementation plus training. YTD actual please. => cell("Implementation", "Year to date > Actual") + cell("Training", "Year to date > Actual") ; thousand
    Second-largest cost in the month's budget => arglarge(column("Month > Budget", "Personnel"), q("Second"))
    I forgot a bonus accrual of 45. What is the month's EBITDA after booking it? => cell("EBITDA", "Month > Actual") - q("45") ; thousand
    Which cost has grown fastest against last year, year to date? => argmax(growth(column("Year to date > Prior year", "Personnel"), column("Year to date > Actual", "Personnel")))
    How many subscribers did we have in June? => none
    What percent of the YTD sales plan have we achieved? => cell("Total revenue", "Year to date > Actual") / cell("Total revenue", "Year to date > Budget") ; percent
    With no business trips at all, where would year-to-date opex stand? => cell("Total opex", "Year to date > Actual") - cell("Travel", "Year to date > Actual") ; thousand
    How much did we save on people versus budget this month? => cell("Personnel", "Month > Budget") - cell("Personnel", "Month > Actual") ; thousand
    EBITDA margin YTD last year => cell("EBITDA", "Year to date > Prior year") / cell("Total revenue", "Year to date > Prior year") ; percent
    travel and legal fees, month actual => none
    If we simply repeat the year to date, so double it, what revenue do we land on? => cell("Total revenue", "Year to date > Actual") * 2 ; thousand
    List this month's actual expenses over 50. => items(column("Month > Actual", "Personnel") > q("50")) ; thousand
    Has revenue for the year passed EUR 4 million yet? => cell("Total revenue", "Year to date > Actual") > q("4 million")
    What did courses earn in the month? => cell("Training", "Month > Actual") ; thousand
- owner: Tui Ridge Contracting Ltd
  implied: ["Cash in", "Cash out", "Balance c/f"]
  table: |
    Rolling 8-week cash forecast (NZ$)

    |Week 1|Week 2|Week 3|Week 4|Week 5|Week 6|Week 7|Week 8
    Balance b/f|62,000|71,400|38,900|84,300|41,600|29,100|77,500|18,200
    Progress claims|45,000|12,000|118,000|9,000|26,000|87,000|15,000|64,000
    Retentions released|0|0|7,500|0|0|4,200|0|11,000
    Cash in|45,000|12,000|125,500|9,000|26,000|91,200|15,000|75,000
    Crew wages|19,400|19,800|20,600|20,100|21,000|20,400|19,900|20,700
    Subcontractors|8,000|14,500|27,000|6,500|9,200|12,300|22,000|7,800
    Aggregate & pipe|5,100|7,400|29,300|4,600|5,400|6,800|29,000|6,100
    Plant hire|3,100|2,800|3,200|2,500|2,900|3,300|3,400|2,600
    GST|0|0|0|18,000|0|0|0|0
    Cash out|35,600|44,500|80,100|51,700|38,500|42,800|74,300|37,200
    Balance c/f|71,400|38,900|84,300|41,600|29,100|77,500|18,200|56,000
  labels: |
    Balance b/f => Opening cash|Bank at start of week|Starting position|Brought forward
    Progress claims => Stage payments|Interim billings|Certified work receipts|Progress billings ; Insurance claims|Asset sales|Loan advance
    Retentions released => Holdbacks returned|Retainage received|Retention money back ; Tax refund|Scrap sales|Shareholder funds in
    Cash in => Total receipts|Total inflows|All money received
    Crew wages => Site payroll|Labourers' pay|Gang pay|Field staff wages ; Crew accommodation|Fuel|ACC levies
    Subcontractors => Subbies|Outside trades|Sublet work|Sub-trades ; Consent fees|Insurance|Yard rent
    Aggregate & pipe => Materials|Gravel & drainage supplies|Metal and piping|Stone & pipework ; Tip fees|Safety gear|Traffic permits
    Plant hire => Equipment rental|Hired machinery|Digger rentals|Hired-in plant ; Plant repairs|Loan instalments|Road user charges
    GST => Goods and services tax|Sales tax|GST to IRD|VAT ; Provisional tax|FBT|Council rates
    Cash out => Total payments|Total outflows|All money paid
    Balance c/f => Closing cash|Bank at end of week|Ending position|Carried forward
  questions: |
    How much do we owe the subbies over the first four weeks? => sum(first(row("Subcontractors"), q("four")))
    + and the last four => sum(last(row("Subcontractors"), q("four")))
    Which week ends with the least in the bank? => argmin(row("Balance c/f"))
    + second lowest? => argsmall(row("Balance c/f"), q("second"))
    diesel in week 3 => none
    If week 3's progress claim slips, what do we finish that week on? => cell("Balance c/f", "Week 3") - cell("Progress claims", "Week 3")
    What's the materials bill across the forecast? => sum(row("Aggregate & pipe"))
    + as a share of everything going out => answer(1) / sum(row("Cash out")) ; percent
    List the weeks where more goes out than comes in. => labels(row("Cash out") > row("Cash in"))
    Closing balance for week 10? => none
    When is the tax payment due? => labels(row("GST") > 0)
    The boss wants a $25,000 deposit on a digger paid in week 7. Closing balance? => cell("Balance c/f", "Week 7") - q("$25,000")
    net flow wk 6 => cell("Cash in", "Week 6") - cell("Cash out", "Week 6")
    What does the crew cost in an average week? => mean(row("Crew wages"))
    How many weeks close under $40,000? => count(row("Balance c/f") < q("$40,000"))
    How much is still held in retentions after week 8? => none
    Rain could knock 35% off the week 8 claim. What would receipts be that week? => cell("Cash in", "Week 8") - cell("Progress claims", "Week 8") * q("35%")
    Wages, subs and hired gear in week 5 => cell("Crew wages", "Week 5") + cell("Subcontractors", "Week 5") + cell("Plant hire", "Week 5")
    What are we expecting to collect in total? => sum(row("Cash in"))
    Will we end the forecast with more than we started? => cell("Balance c/f", "Week 8") > cell("Balance b/f", "Week 1")
    Which client is paying the week 6 claim? => none
    Had we only half the subcontractor payment to make in week 7, what would go out that week? => cell("Cash out", "Week 7") - cell("Subcontractors", "Week 7") / 2
    third largest progress claim => large(row("Progress claims"), q("third"))
    How much held-back money gets paid over to us in week 8? => cell("Retentions released", "Week 8")
    PAYE and GST in week 4 => none
    Add a 10% contingency to total payments for the eight weeks. => sum(row("Cash out")) * (1 + q("10%"))
    Does any week need more than $75,000 paid out? => any(row("Cash out") > q("$75,000"))
    What's the opening position in week 5? => cell("Balance b/f", "Week 5")
    How far does the bank drop from the end of week 6 to the end of week 7? => cell("Balance c/f", "Week 6") - cell("Balance c/f", "Week 7")
    Wages are what percent of week 2 payments? => cell("Crew wages", "Week 2") / cell("Cash out", "Week 2") ; percent
    + week 3? => cell("Crew wages", "Week 3") / cell("Cash out", "Week 3") ; percent
- owner: Bellweather Catering Group
  implied: ["Total owed", "TOTAL"]
  table: |
    A/P Aging Summary
    As of October 31, 2025

    Vendor|Type|Current|1 - 30|31 - 60|> 60|Total owed
    Alder Creek Produce|Food|4,820.00|2,310.00|0.00|0.00|7,130.00
    Bruno's Meats|Food|9,450.00|6,200.00|3,175.00|0.00|18,825.00
    Cascade Linen|Services|1,140.00|1,090.00|1,120.00|980.00|4,330.00
    Delmar Seafood|Food|5,760.00|0.00|0.00|0.00|5,760.00
    Evergreen Party Rentals|Equipment|3,300.00|7,850.00|0.00|2,400.00|13,550.00
    Foxglove Wines|Beverage|6,915.00|4,280.00|1,505.00|0.00|12,700.00
    Hilltop Coffee|Beverage|720.00|0.00|0.00|0.00|720.00
    Ironside Refrigeration|Equipment|0.00|0.00|2,650.00|1,890.00|4,540.00
    Quickstaff Temps|Services|8,200.00|3,470.00|0.00|0.00|11,670.00
    TOTAL||40,305.00|25,200.00|8,450.00|5,270.00|79,225.00
  labels: |
    Type => Category|Vendor class|Spend group|Kind ; Terms|Buyer|Payment method
    Current => Not yet due|Within terms|Not past due ; Disputed|Credit limit|Paid this month
    Total owed => Total payable|Total balance|Total outstanding|Total A/P
    TOTAL => ALL VENDORS|GRAND TOTAL|TOTAL PAYABLES
    Food => Groceries|Ingredients|Provisions|Foodstuffs ; Packaging|Fuel|Flowers
    Services => Service providers|Contracted work|Outside help ; Paper goods|Decor|Taxes
    Equipment => Gear|Hardware & appliances|Equip. ; Stationery|Chemicals|Real estate
    Beverage => Drinks|Bev|Wine & coffee ; Uniforms|Disposables|Candles
  questions: |
    What's the butcher's balance? => cell("Bruno's Meats", "Total owed")
    + how much of that is late => cell("Bruno's Meats", "Total owed") - cell("Bruno's Meats", "Current")
    What check run would clear everything more than 30 days past due? => cell("TOTAL", "31 - 60") + cell("TOTAL", "> 60")
    + as a share of payables => answer(1) / cell("TOTAL", "Total owed") ; percent
    What do we owe the florist? => none
    Vendors we're over 60 days behind with => labels(column("> 60") > 0)
    Foxglove offers 2% off if we settle in full today. What would the check be? => cell("Foxglove Wines", "Total owed") * (1 - q("2%"))
    How much is outstanding for drinks? => sum(where(column("Total owed"), "Beverage"))
    + food? => sum(where(column("Total owed"), "Food"))
    What are Cascade's payment terms? => none
    I have $30,000 to pay out Friday. What's left on the books after that? => cell("TOTAL", "Total owed") - q("$30,000")
    Second biggest creditor? => arglarge(column("Total owed"), q("Second"))
    Are we completely up to date with the fish supplier? => cell("Delmar Seafood", "Current") >= cell("Delmar Seafood", "Total owed")
    AP total at September 30 => none
    Which kind of vendor do we owe the least? => argmin(sum_by(column("Total owed"), "Type"))
    If Evergreen drops the disputed amount over 60 days, what do we still owe them? => cell("Evergreen Party Rentals", "Total owed") - cell("Evergreen Party Rentals", "> 60")
    number of vendors owed more than $10,000 => count(column("Total owed") > q("$10,000"))
    temp agency, 1 - 30 bucket => cell("Quickstaff Temps", "1 - 30")
    What percent of AP isn't due yet? => cell("TOTAL", "Current") / cell("TOTAL", "Total owed") ; percent
    How many open invoices does Bruno's have? => none
    A late fee of 1.5% on Ironside's balance adds how much? => cell("Ironside Refrigeration", "Total owed") * q("1.5%")
    Produce, meat and seafood vendors: current column only. => sum(where(column("Current"), "Food")), cell("Alder Creek Produce", "Current") + cell("Bruno's Meats", "Current") + cell("Delmar Seafood", "Current")
    Show me the three smallest balances so I can just clear them. => items(bottom(column("Total owed"), q("three")))
    + what would that take in total => sum(bottom(column("Total owed"), 3))
    What do our customers owe us? => none
    Another $1,260 bill from the laundry just came in. New balance for them? => cell("Cascade Linen", "Total owed") + q("$1,260")
    Gap between the wine merchant's balance and the temps' => cell("Foxglove Wines", "Total owed") - cell("Quickstaff Temps", "Total owed")
    Is there anything in 31 - 60 for a services vendor? => any(where(column("31 - 60"), "Services") > 0)
    What's Ironside classed as? => cell("Ironside Refrigeration", "Type")
    payables excluding equipment vendors => sum(where(column("Total owed"), not "Equipment"))
    Who has the most sitting in 1 - 30? => argmax(column("1 - 30"))
- owner: St Aldhelm Hospice Trading
  implied: ["Variance", "Total income", "Total expenditure", "Contribution"]
  table: |
    Charity shops: budget monitoring, year to December 2024
    Variance: favourable / (adverse)

    |Actual £|Budget £|Variance £
    Income
    Donated goods|684,000|650,000|34,000
    New goods|71,500|90,000|(18,500)
    Gift Aid|58,200|52,000|6,200
    Online sales|96,300|75,000|21,300
    Rag and recycling|14,000|23,000|(9,000)
    Total income|924,000|890,000|34,000
    Expenditure
    Shop managers|298,400|285,000|(13,400)
    Rents|176,000|180,000|4,000
    Light and heat|47,900|38,000|(9,900)
    Collection van|21,700|24,000|2,300
    Waste disposal|18,600|12,000|(6,600)
    Volunteer expenses|6,400|9,000|2,600
    Total expenditure|569,000|548,000|(21,000)
    Contribution|355,000|342,000|13,000
  labels: |
    Actual £ => Outturn £|Achieved £|Result £|Act £ ; Last year £|Forecast £
    Budget £ => Plan £|Target £|Budgeted £ ; Prior year £|Committed £
    Variance £ => Difference £|Fav/(adv) £|Better/(worse) £|Var £
    Donated goods => Second-hand sales|Pre-loved stock|Sales of gifted items|Donated stock sales ; Cash donations|Lottery tickets|Café takings
    New goods => Bought-in stock|Purchased merchandise|BIG sales|Brand-new lines ; Legacies|Raffles|Room hire
    Gift Aid => Tax reclaimed on donations|HMRC donor reclaim|Retail Gift Aid claims ; Gift wrapping|Council grants|Bank interest
    Online sales => E-commerce|eBay and web shop|Internet takings ; Market stall sales|Sponsorship|Delivery charges
    Rag and recycling => Textile salvage|Scrap clothing income|Ragging|Unsold stock by weight ; Flat rental|House clearance fees|Collection tins
    Total income => Total revenue|All takings|Total turnover
    Shop managers => Store management pay|Branch leads' salaries|Retail supervisors ; Shop fittings|Card charges|Advertising
    Rents => Lease costs|Paid to landlords|Premises rental|Shop leases ; Business rates|Insurance|Repairs
    Light and heat => Energy|Gas and electricity|Power and heating ; Water charges|Telephone|Window cleaning
    Waste disposal => Refuse collection|Bins and skips|Rubbish removal|Trade waste ; Security|Carrier bags|Postage
    Total expenditure => Total costs|All spending|Total outgoings
    Contribution => Net surplus|Trading profit|Income less costs|Net to hospice
  questions: |
    How much did the shops make for the hospice after costs? => cell("Contribution", "Actual £")
    + what were we hoping for? => cell("Contribution", "Budget £")
    How much over budget were the energy bills? => cell("Light and heat", "Actual £") - cell("Light and heat", "Budget £"), abs(cell("Light and heat", "Variance £"))
    + as a percentage of their budget => answer(1) / cell("Light and heat", "Budget £") ; percent
    Lottery ticket income against budget => none
    Which income streams missed their target? => labels(column("Variance £", "Gift Aid") < 0)
    If the tax reclaim were abolished, meaning no Gift Aid, what would the contribution have been? => cell("Contribution", "Actual £") - cell("Gift Aid", "Actual £")
    variance on waste => cell("Waste disposal", "Variance £")
    Which cost has the worst adverse variance? => argmin(column("Variance £", "Rents"))
    + and next worst => argsmall(column("Variance £", "Rents"), 2)
    What did the shops take at Christmas? => none
    Trustees ask what a 4.5% pay award for the managers would add, on actuals. => cell("Shop managers", "Actual £") * q("4.5%")
    What share of takings came over the internet? => cell("Online sales", "Actual £") / cell("Total income", "Actual £") ; percent
    Property costs, i.e. rents with light and heat, actual => cell("Rents", "Actual £") + cell("Light and heat", "Actual £")
    + budget => cell("Rents", "Budget £") + cell("Light and heat", "Budget £")
    How many volunteers claimed expenses? => none
    Suppose online reaches £120,000 with the rest unchanged. Total income? => cell("Total income", "Actual £") - cell("Online sales", "Actual £") + q("£120,000")
    How many expense lines came in under? => count(column("Variance £", "Rents") > 0)
    Did second-hand stock beat its target? => cell("Donated goods", "Actual £") > cell("Donated goods", "Budget £")
    How far short did bought-in new goods fall? => cell("New goods", "Budget £") - cell("New goods", "Actual £"), abs(cell("New goods", "Variance £"))
    2023 actual for rents => none
    Rag prices may halve. What would that line bring in? => cell("Rag and recycling", "Actual £") / 2
    cost to income ratio, actual, as a percent => cell("Total expenditure", "Actual £") / cell("Total income", "Actual £") ; percent
    Our third biggest source of money was what? => arglarge(column("Actual £", "Gift Aid"), q("third"))
    What do we pay landlords per month on average? => cell("Rents", "Actual £") / 12
    Card machine charges => none
    If income fell 8% and costs didn't budge, what would be left? => cell("Contribution", "Actual £") - cell("Total income", "Actual £") * q("8%")
    Total up the favourable variances on income. => sum(column("Variance £", "Gift Aid") > 0)
    Costs under £25,000 actual, with figures => items(column("Actual £", "Rents") < q("£25,000"))
    What was allowed for getting rid of rubbish? => cell("Waste disposal", "Budget £")
    Did we spend more than we were meant to overall? => cell("Total expenditure", "Actual £") > cell("Total expenditure", "Budget £")
- owner: Desai Kulkarni Auto Components
  implied: ["Gross", "Net payable", "Grand total"]
  table: |
    Salary register for July 2025 (₹)

    Employee|Section|Days paid|Basic|HRA|Gross|PF|TDS|Net payable
    Anil Pawar|Machining|31|28,000|11,200|39,200|3,360|0|35,840
    Bhavna Joshi|Accounts|31|42,000|16,800|58,800|5,040|2,500|51,260
    Chetan More|Machining|28|22,000|8,800|30,800|2,640|0|28,160
    Deepa Nair|Quality|31|36,000|14,400|50,400|4,320|1,200|44,880
    Farhan Shaikh|Stores|30|19,000|7,600|26,600|2,280|0|24,320
    Gauri Patil|Quality|26|21,000|8,400|29,400|2,520|0|26,880
    Harish Rao|Machining|31|65,000|26,000|91,000|7,800|8,400|74,800
    Imran Mulla|Stores|31|24,000|9,600|33,600|2,880|0|30,720
    Jyoti Sawant|Accounts|29|26,000|10,400|36,400|3,120|0|33,280
    Kiran Gokhale|Machining|31|47,000|18,800|65,800|5,640|3,600|56,560
    Grand total|||330,000|132,000|462,000|39,600|15,700|406,700
  labels: |
    Section => Department|Dept|Work area|Team ; Grade|Shift|Bank
    Days paid => Payable days|Salary days|Paid attendance ; Leave balance|OT hours|Late marks
    Basic => Base pay|Core salary|Basic wage ; Conveyance|Incentive|Arrears
    HRA => House rent allowance|Housing allowance|Accommodation pay ; DA|Medical allowance|LTA
    Gross => Total earnings|Pay before deductions|Gross salary
    PF => Provident fund|EPF|Retirement contribution ; ESI|Canteen recovery|Advance recovered
    TDS => Income tax|Tax deducted at source|Withholding|IT deducted ; Loan EMI|Union dues|Welfare fund
    Net payable => Take-home|In-hand salary|Net pay|Amount to bank
    Grand total => All employees|Total|Register total
    Machining => Machine shop|CNC & turning|Metal cutting ; Paint shop|Assembly|Dispatch
    Accounts => Finance|Bookkeeping|A/cs ; Personnel|Purchase|Sales
    Quality => QC|Inspection|QA ; Maintenance|Design|Security
  questions: |
    How much is to be transferred to staff bank accounts? => cell("Grand total", "Net payable"), sum(column("Net payable"))
    Deepa in-hand salary => cell("Deepa Nair", "Net payable")
    + and before deductions => cell("Deepa Nair", "Gross")
    + first as a percentage of the second => answer(2) / answer(1) ; percent
    ESI deducted for Farhan => none
    Kindly give provident fund of the machining section. => sum(where(column("PF"), "Machining"))
    From whom all have we cut income tax? => labels(column("TDS") > 0)
    If Bhavna is given 12% hike on gross, new gross will be? => cell("Bhavna Joshi", "Gross") * (1 + q("12%"))
    How many were paid for fewer than 31 days? => count(column("Days paid") < q("31"))
    + and who was under 29? => labels(column("Days paid") < q("29"))
    What is Anil's date of joining? => none
    Who draws the second highest gross? => arglarge(column("Gross"), q("second"))
    An advance of ₹5,000 is to be recovered from Chetan. What will he get? => cell("Chetan More", "Net payable") - q("₹5,000")
    house rent allowance for Imran and Farhan together => cell("Imran Mulla", "HRA") + cell("Farhan Shaikh", "HRA")
    Section-wise gross => items(sum_by(column("Gross"), "Section"))
    Total salary of the dispatch section => none
    Employer matches PF, so double it. What is the challan amount? => cell("Grand total", "PF") * 2
    Gauri's gross works out to how much per day? => cell("Gauri Patil", "Gross") / cell("Gauri Patil", "Days paid")
    Quality forms what percentage of the gross wage bill? => sum(where(column("Gross"), "Quality")) / cell("Grand total", "Gross") ; percent
    Harish's total deductions => cell("Harish Rao", "PF") + cell("Harish Rao", "TDS"), cell("Harish Rao", "Gross") - cell("Harish Rao", "Net payable")
    + Kiran's => cell("Kiran Gokhale", "PF") + cell("Kiran Gokhale", "TDS"), cell("Kiran Gokhale", "Gross") - cell("Kiran Gokhale", "Net payable")
    TDS deposited for June => none
    Diwali bonus at 8.33% of a full year's basic comes to how much for everyone? => cell("Grand total", "Basic") * 12 * q("8.33%")
    Whether Jyoti's take-home is more than Anil's? => cell("Jyoti Sawant", "Net payable") > cell("Anil Pawar", "Net payable")
    In which section is Imran working? => cell("Imran Mulla", "Section")
    average basic in Accounts => mean(where(column("Basic"), "Accounts"))
    Harish retires next month. Gross payroll without him? => cell("Grand total", "Gross") - cell("Harish Rao", "Gross")
    Basic, HRA and conveyance for Kiran => none
    Staff with gross below ₹31,000, with amounts => items(column("Gross") < q("₹31,000"))
    Lowest earner in machining by net? => argmin(where(column("Net payable"), "Machining"))
    How much tax has to go to the government from this payroll? => cell("Grand total", "TDS"), sum(column("TDS"))
- owner: Rookwood Cycle Hire
  implied: ["Balance"]
  table: |
    Cash book - current account

    Date|Details|Analysis|Money in|Money out|Balance
    02/05/2025|Card settlement 118|Hire income|3,420||11,420
    06/05/2025|Spokeline Ltd|Parts||1,180|10,240
    12/05/2025|Harbour Estates May|Rent||1,500|8,740
    19/05/2025|Oakfield School trip|Group bookings|960||9,700
    28/05/2025|May payroll|Wages||4,100|5,600
    03/06/2025|Card settlement 119|Hire income|6,850||12,450
    09/06/2025|Velotrade|Parts||2,240|10,210
    12/06/2025|Harbour Estates June|Rent||1,500|8,710
    17/06/2025|Scout camp|Group bookings|1,480||10,190
    23/06/2025|Coastal Mutual|Insurance||2,790|7,400
    27/06/2025|June payroll|Wages||4,950|2,450
    02/07/2025|Card settlement 120|Hire income|9,730||12,180
    08/07/2025|Tubes Direct|Parts||615|11,565
    14/07/2025|Harbour Estates July|Rent||1,575|9,990
    21/07/2025|Rotary ride|Group bookings|2,110||12,100
    29/07/2025|July payroll|Wages||5,600|6,500
  labels: |
    Date => Day|Txn date|When|Posted
    Analysis => Category|Heading|Nominal|Type ; Paid by|Cleared status
    Money in => Receipts|Paid in|Deposits|Received ; VAT|Discount given
    Money out => Payments|Withdrawals|Spent|Paid out ; VAT reclaimable|Budget
    Balance => Running total|Bank position|Funds remaining|Bal.
    Scout camp => Scouts' outing|Scout troop weekend|Scouting trip ; Stag weekend|Church fete
    June payroll => June wages|Staff pay June|Salaries for June ; June VAT|June electricity
    July payroll => July wages|Staff pay July|Salaries for July ; July advertising|July loan instalment
    Hire income => Rental takings|Bike rentals|Cycle hire sales ; Café income|Grants|Bike sales
    Parts => Spares|Components|Replacement bits ; Fuel|Advertising|Bank charges
    Rent => Premises lease|Landlord|Shop rental ; Rates|Electricity|Phone
    Group bookings => Party reservations|Block hires|Organised groups ; Repair work|Sponsorship|Gift vouchers
    Wages => Staff pay|Payroll|Salaries ; Drawings|Accountancy|Van costs
  questions: |
    What did we bank in June? => sum(where(column("Money in"), q("June")))
    + and pay out in June? => sum(where(column("Money out"), q("June")))
    + net? => answer(2) - answer(1)
    How much have spares cost us? => sum(where(column("Money out"), "Parts"))
    bank charges in July => none
    What was in the account after the June payroll went? => cell("June payroll", "Balance")
    Had the insurance been paid in 12 instalments, what would each be? => cell("Coastal Mutual", "Money out") / q("12")
    lowest the balance got => min(column("Balance"))
    + on what date => cells("Date", bottom(column("Balance"), 1))
    Payments analysed by heading => items(sum_by(column("Money out"), "Analysis"))
    What were the takings in August? => none
    Groups are what percent of all receipts? => sum(where(column("Money in"), "Group bookings")) / sum(column("Money in")) ; percent
    If I pay a £2,300 tax bill straight after the July payroll, what's left? => cell("July payroll", "Balance") - q("£2,300")
    How much did the landlord put the rent up by between June and July? => cell("Harbour Estates July", "Money out") - cell("Harbour Estates June", "Money out")
    When did the scouts pay? => cell("Scout camp", "Date")
    What's the cheque number for Velotrade? => none
    How many payments were bigger than £2,000? => count(column("Money out") > q("£2,000"))
    Staff and rent together over the three months => sum(where(column("Money out"), "Wages" or "Rent"))
    + as a share of all spending => answer(1) / sum(column("Money out")) ; percent
    Total receipts with hire income 15% lower => sum(column("Money in")) - sum(where(column("Money in"), "Hire income")) * q("15%")
    Which month saw the most money leave? => argmax(sum_by(column("Money out"), monthly("Date")))
    How many bikes did the Rotary ride take out? => none
    Did more come in than went out overall? => sum(column("Money in")) > sum(column("Money out"))
    second largest receipt => large(column("Money in"), q("second"))
    Velotrade are refunding £340. Net parts spend afterwards? => sum(where(column("Money out"), "Parts")) - q("£340")
    What did I post Tubes Direct to? => cell("Tubes Direct", "Analysis")
    wages and advertising in May => none
    Without the wage runs, what would payments total? => sum(where(column("Money out"), not "Wages"))
    Did the account ever dip below £3,000? => any(column("Balance") < q("£3,000"))
    Average pay run => mean(where(column("Money out"), "Wages"))
    Receipts up to the end of June => sum(where(column("Money in"), until(q("June"))))
- owner: Verhoeven Bulb Exports BV
  implied: ["Closing cost", "Carrying amount", "Total"]
  table: |
    Tangible fixed assets, movements in 2024
    x EUR 1,000

    |Land|Glasshouses|Cold stores|Sorting lines|Trucks|Total
    Opening cost|1,800|3,400|1,250|960|540|7,950
    Additions|150|620|80|310|190|1,350
    Disposals|0|(120)|0|(85)|(140)|(345)
    Closing cost|1,950|3,900|1,330|1,185|590|8,955
    Depreciation for the year|0|195|88|118|104|505
    Accumulated depreciation|0|1,480|690|545|270|2,985
    Carrying amount|1,950|2,420|640|640|320|5,970
  labels: |
    Land => Freehold ground|Plots|Fields and sites ; Office buildings|Solar panels
    Glasshouses => Greenhouses|Hothouses|Covered growing houses ; Staff housing|Irrigation works|Boilers
    Cold stores => Refrigerated warehouses|Chill rooms|Cooling cells ; Retail stores|Drying sheds|Workshops
    Sorting lines => Grading machines|Bulb graders|Sizing equipment ; Packing lines|Computers|Harvesters
    Trucks => Lorries|HGVs|Haulage vehicles ; Tractors|Crates|Office furniture
    Total => All assets|Grand total|All classes
    Opening cost => Cost b/f|Purchase value, start of year
    Additions => Capex|Purchases|Investments|Acquired in year ; Revaluations|Exchange differences|Grants received
    Disposals => Sold or scrapped|Divestments|Retirements ; Impairments|Reclassifications|Repairs expensed
    Closing cost => Cost c/f
    Depreciation for the year => Annual charge|Written off this year ; Maintenance for the year|Interest capitalised|Insurance premium
    Accumulated depreciation => Depreciation to date|Cumulative write-off|Acc. depn ; Insured value|Accumulated subsidies
    Carrying amount => Net book value|NBV|Written-down value|Balance sheet value
  questions: |
    How much did we invest in 2024? => cell("Additions", "Total") ; thousand
    + how much of it in greenhouses => cell("Additions", "Glasshouses") ; thousand
    + as a share of that total => answer(1) / answer(2) ; percent
    book value of the lorries => cell("Carrying amount", "Trucks") ; thousand
    What did we receive for the trucks we sold? => none
    Which category got the second most new investment? => arglarge(row("Additions"), q("second"))
    An impairment of 25% on the cold stores would leave them at what? => cell("Carrying amount", "Cold stores") * (1 - q("25%")) ; thousand
    What percentage of the sorting lines' closing cost is already written off? => cell("Accumulated depreciation", "Sorting lines") / cell("Closing cost", "Sorting lines") ; percent
    + and the cold stores => cell("Accumulated depreciation", "Cold stores") / cell("Closing cost", "Cold stores") ; percent
    Additions to office equipment => none
    Did we invest more than we depreciated? => cell("Additions", "Total") > cell("Depreciation for the year", "Total")
    The valuer puts the land at 2,600. Total carrying amount on that figure? => cell("Carrying amount", "Total") - cell("Carrying amount", "Land") + q("2,600") ; thousand
    Where did we dispose of something? => labels(row("Disposals") < 0)
    Net book value of everything except land => cell("Carrying amount", "Total") - cell("Carrying amount", "Land") ; thousand
    What was the depreciation charge in 2023? => none
    What did the glasshouses stand at, at cost, on 1 January? => cell("Opening cost", "Glasshouses") ; thousand
    If we depreciated trucks at 20% of closing cost, what would the yearly charge be? => cell("Closing cost", "Trucks") * q("20%") ; thousand
    This year's write-down on sorting lines and cold stores together => cell("Depreciation for the year", "Sorting lines") + cell("Depreciation for the year", "Cold stores") ; thousand
    By what percentage did total cost grow during the year? => (cell("Closing cost", "Total") - cell("Opening cost", "Total")) / cell("Opening cost", "Total") ; percent
    How many hectares of land do we own? => none
    Which classes are carried above 1,000? => labels(row("Carrying amount") > q("1,000"))
    Had the glasshouse project been postponed entirely, what would additions be? => cell("Additions", "Total") - cell("Additions", "Glasshouses") ; thousand
    additions net of disposals for trucks => cell("Additions", "Trucks") + cell("Disposals", "Trucks") ; thousand
    + for sorting lines => cell("Additions", "Sorting lines") + cell("Disposals", "Sorting lines") ; thousand
    At the current charge, how many more years until the glasshouses are fully written off? => cell("Carrying amount", "Glasshouses") / cell("Depreciation for the year", "Glasshouses")
    capex budget for cold stores => none
    We have ordered a further sorting line for 275. Closing cost of that class including it? => cell("Closing cost", "Sorting lines") + q("275") ; thousand
    Depreciation per quarter, all assets => cell("Depreciation for the year", "Total") / 4 ; thousand
    Which class is worth the least in the books? => argmin(row("Carrying amount"))
    Split the year's purchases by category. => items(row("Additions")) ; thousand
    Disposals figure for glasshouses? => cell("Disposals", "Glasshouses") ; thousand
- owner: Juniper Flats Brewing LLC
  implied: ["Total current assets", "Total assets", "Total liabilities", "Members' equity"]
  table: |
    Juniper Flats Brewing LLC
    Balance sheet by quarter end

    |Mar 2025|Jun 2025|Sep 2025|Dec 2025
    ASSETS
    Checking|$38,400|$61,900|$84,200|$47,500
    Accounts receivable|$52,100|$78,300|$71,600|$44,800
    Beer inventory|$46,000|$58,500|$49,700|$41,200
    Grain & hops|$23,500|$19,300|$27,500|$34,500
    Total current assets|$160,000|$218,000|$233,000|$168,000
    Brewhouse, net|$410,000|$398,000|$386,000|$439,000
    Total assets|$570,000|$616,000|$619,000|$607,000
    LIABILITIES
    Accounts payable|$41,700|$56,200|$48,900|$39,400
    Line of credit|$45,000|$30,000|$0|$20,000
    Keg deposits|$12,300|$16,800|$17,100|$13,600
    SBA loan|$264,000|$255,000|$246,000|$237,000
    Total liabilities|$363,000|$358,000|$312,000|$310,000
    Members' equity|$207,000|$258,000|$307,000|$297,000
  labels: |
    Checking => Cash in bank|Operating account|Current account|Bank balance ; Prepaid insurance|Employee advances|Security deposits
    Accounts receivable => A/R|Trade debtors|Due from customers|Unpaid sales invoices ; Tax refund receivable|Prepaid rent|Investments
    Beer inventory => Finished goods|Packaged and kegged stock|Beer on hand ; Merchandise inventory|Cans & labels|Prepaid licenses
    Grain & hops => Raw materials|Brewing ingredients|Malt and hop stock ; Glassware|Taproom food|Spare parts
    Total current assets => Total short-term assets|All current assets|Current assets subtotal
    Brewhouse, net => Brewing equipment, net|Brew system after depreciation|Kettles & tanks (NBV) ; Delivery vans, net|Trademarks|Land
    Total assets => All assets|Assets, total|Total owned
    Accounts payable => A/P|Trade creditors|Owed to vendors|Unpaid bills ; Excise tax payable|Accrued payroll|Gift cards outstanding
    Line of credit => Revolver|LOC|Overdraft facility|Revolving bank debt ; Credit cards|Deferred rent|Sales tax due
    Keg deposits => Refundable cooperage|Barrel deposits held|Container bonds owed ; Event deposits|Keg leases|Tips payable
    SBA loan => Small Business Administration note|Government-backed term debt|7(a) loan ; Loan from members|Vehicle note|Accrued interest
    Total liabilities => Total owed|All obligations|Total debts
    Members' equity => Owners' capital|Net worth|Net assets|Partners' stake
  questions: |
    How much cash did we have at year end? => cell("Checking", "Dec 2025")
    + a quarter earlier? => cell("Checking", "Sep 2025")
    Total borrowings in June, SBA plus the line => cell("SBA loan", "Jun 2025") + cell("Line of credit", "Jun 2025")
    + as a share of assets then => answer(1) / cell("Total assets", "Jun 2025") ; percent
    What were sales in the September quarter? => none
    When were customers into us for the most? => argmax(row("Accounts receivable"))
    If we paid off the credit line from checking in December, how much cash would remain? => cell("Checking", "Dec 2025") - cell("Line of credit", "Dec 2025")
    All inventory, finished and raw, at March => cell("Beer inventory", "Mar 2025") + cell("Grain & hops", "Mar 2025")
    + December => cell("Beer inventory", "Dec 2025") + cell("Grain & hops", "Dec 2025")
    equity at December 2024 => none
    How much principal came off the SBA loan from March to December? => cell("SBA loan", "Mar 2025") - cell("SBA loan", "Dec 2025")
    The covenant needs equity of at least $250,000. Which quarter ends passed? => labels(row("Members' equity") >= q("$250,000"))
    A spoiled batch wipes out 30% of December's beer. What's the write-off? => cell("Beer inventory", "Dec 2025") * q("30%")
    average unpaid vendor bills over the four dates => mean(row("Accounts payable"))
    What's the limit on the line of credit? => none
    What was the owners' stake in September? => cell("Members' equity", "Sep 2025")
    Borrow another $80,000 for a canning line: what are year-end liabilities? => cell("Total liabilities", "Dec 2025") + q("$80,000")
    Was there a quarter end with nothing drawn on the revolver? => any(row("Line of credit") <= 0)
    Second-largest liability in June => arglarge(column("Jun 2025", "SBA loan"), q("Second"))
    + and in March? => arglarge(column("Mar 2025", "SBA loan"), 2)
    excise tax payable, Sep => none
    What part of December's assets is equipment, in percent? => cell("Brewhouse, net", "Dec 2025") / cell("Total assets", "Dec 2025") ; percent
    If December receivables were really only $36,000, what would current assets be? => cell("Total current assets", "Dec 2025") - cell("Accounts receivable", "Dec 2025") + q("$36,000")
    Percent change in raw ingredients from June to December => (cell("Grain & hops", "Dec 2025") - cell("Grain & hops", "Jun 2025")) / cell("Grain & hops", "Jun 2025") ; percent
    How much would we have to hand back if every keg came home at the end of September? => cell("Keg deposits", "Sep 2025")
    checking balance at the end of August => none
    Members take out 10% of year-end equity. What stays in? => cell("Members' equity", "Dec 2025") * (1 - q("10%"))
    Could cash have covered payables in March? => cell("Checking", "Mar 2025") >= cell("Accounts payable", "Mar 2025")
    Show how equity moved from each quarter to the next. => items(steps(row("Members' equity")))
    Debt to equity at December, using total liabilities => cell("Total liabilities", "Dec 2025") / cell("Members' equity", "Dec 2025")
    Peak balance sheet size? => max(row("Total assets"))
- owner: Al Noor Facilities Services LLC
  implied: ["FY 2025", "Total billing", "Total direct cost", "Margin"]
  table: |
    Contract accounts 2025, AED '000
    |Jan-25|Feb-25|Mar-25|Apr-25|May-25|Jun-25|Jul-25|Aug-25|Sep-25|Oct-25|Nov-25|Dec-25|FY 2025
    Billing
    Cleaning|210|210|215|220|220|225|230|230|240|245|245|250|2,740
    AC maintenance|80|85|110|140|185|230|260|270|205|150|100|85|1,900
    Landscaping|65|70|75|60|50|40|35|35|55|80|90|95|750
    Total billing|355|365|400|420|455|495|525|535|500|475|435|430|5,390
    Direct cost
    Labour|190|192|201|208|220|236|248|251|239|228|214|213|2,640
    Staff housing|38|38|38|40|40|44|44|44|44|42|42|42|496
    Visas|6|14|9|22|31|12|8|5|17|11|7|4|146
    Spares|24|26|35|47|63|81|92|98|70|49|33|27|645
    Total direct cost|258|270|283|317|354|373|392|398|370|330|296|286|3,927
    Margin|97|95|117|103|101|122|133|137|130|145|139|144|1,463
  labels: |
    Cleaning => Janitorial|Housekeeping services|Custodial contracts ; Security guarding|Pest control|Valet parking
    AC maintenance => HVAC servicing|Air-conditioning upkeep|Cooling and chiller work ; Lift maintenance|Plumbing|Fire systems
    Landscaping => Gardening|Grounds care|Horticulture ; Lifeguards|Painting|Concierge
    Total billing => Total revenue|Total invoiced|All sales
    Labour => Wages|Manpower|Workforce pay|Labor ; Fuel|Equipment hire|Uniforms
    Staff housing => Labour camp|Worker accommodation|Employee lodging ; Staff transport|Medical insurance|Warehouse rent
    Visas => Work permits|Immigration fees|Residency costs ; Air tickets|Trade licence|Traffic fines
    Spares => Replacement parts|Components|Spare parts ; Chemicals|Subcontractors|Tool rental
    Total direct cost => Total cost of sales|Total contract costs|All job costs
    Margin => Gross profit|Contribution|Billing less cost|GP
  questions: |
    Air conditioning revenue for Q3 => sum(where(row("AC maintenance"), q("Q3"))) ; thousand
    + what part of its full year is that? => answer(1) / cell("AC maintenance", "FY 2025") ; percent
    How much did pest control bill in March? => none
    What has accommodation for the workers cost, January to April? => sum(where(row("Staff housing"), between(q("January"), q("April")))) ; thousand
    In which months did AC out-bill cleaning? => labels(row("AC maintenance") > row("Cleaning"))
    If the gardens contract is lost, what does annual billing become? => cell("Total billing", "FY 2025") - cell("Landscaping", "FY 2025") ; thousand
    margin ytd sept => sum(where(row("Margin"), until(q("sept")))) ; thousand
    Employment costs are labour, housing and visas. Give the full-year amount. => cell("Labour", "FY 2025") + cell("Staff housing", "FY 2025") + cell("Visas", "FY 2025") ; thousand
    + as a share of billing => answer(1) / cell("Total billing", "FY 2025") ; percent
    How many visas were issued in May? => none
    The fifth best month by margin? => arglarge(row("Margin"), q("fifth"))
    Wages up 6% across the year would leave how much margin? => cell("Margin", "FY 2025") - cell("Labour", "FY 2025") * q("6%") ; thousand
    How many months did we invoice 450 or more? => count(row("Total billing") >= q("450"))
    + which ones were below 400 => labels(row("Total billing") < q("400"))
    H1 2024 cleaning revenue => none
    By how much did second half costs exceed the first half? => sum(where(row("Total direct cost"), q("second half"))) - sum(where(row("Total direct cost"), q("first half"))) ; thousand
    Which month had the thinnest margin as a percentage of billing? => argmin(row("Margin") / row("Total billing"))
    The client is deducting a penalty of 18 from August. Revised margin for that month? => cell("Margin", "Aug-25") - q("18") ; thousand
    Replacement parts as a percent of AC billing in July => cell("Spares", "Jul-25") / cell("AC maintenance", "Jul-25") ; percent
    + January? => cell("Spares", "Jan-25") / cell("AC maintenance", "Jan-25") ; percent
    How much of the June billing has been collected? => none
    If December's cleaning rate ran for a whole year, what would it bill? => cell("Cleaning", "Dec-25") * 12 ; thousand
    What was the most we spent on work permits in a month? => max(row("Visas")) ; thousand
    Average monthly billing in Q4 => mean(where(row("Total billing"), q("Q4"))) ; thousand
    Did we cross AED 5 million of revenue? => cell("Total billing", "FY 2025") > q("5 million")
    spares and uniforms, October => none
    Fix housing at 35 per month. What are the year's direct costs? => cell("Total direct cost", "FY 2025") - cell("Staff housing", "FY 2025") + q("35") * 12 ; thousand
    Which month showed the sharpest rise in billing over the month before? => argmax(steps(row("Total billing")))
    gardening income after September => sum(where(row("Landscaping"), after(q("September")))) ; thousand
    What did the two biggest months bill between them? => sum(top(row("Total billing"), q("two"))) ; thousand
    November's costs, itemised => items(column("Nov-25", "Labour")) ; thousand
