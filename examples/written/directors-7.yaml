- owner: Penrose & Vane Auctioneers
  implied: ["Total income", "Total overheads", "Operating profit"]
  table: |
    Penrose & Vane
    Summary P&L, £'000
    |2021/22|2022/23|2023/24|2024/25
    Buyer's premium|1,260|1,410|1,330|1,580
    Seller's commission|640|690|610|700
    Valuations|85|92|110|128
    Total income|1,985|2,192|2,050|2,408

    Staff costs|930|1,010|1,060|1,140
    Saleroom|280|295|320|335
    Catalogues|145|150|118|96
    Online platform|40|66|94|137
    Bad debts|15|21|58|20
    Total overheads|1,410|1,542|1,650|1,728

    Operating profit|575|650|400|680
  labels: |
    Buyer's premium => Purchaser fees|Charges to bidders|Buyers' commission ; Storage charges|Bank interest|Room hire
    Seller's commission => Vendor fees|Consignor charges|Vendors' commission ; Shipping commission|Cafe takings|Rent received
    Valuations => Appraisals|Valuing fees|Probate and insurance appraisals ; Restoration|House clearance|Lectures
    Total income => Total revenue|Total turnover|All fees earned
    Staff costs => Payroll|Wages and salaries|Personnel ; Legal costs|Insurance|Transport
    Saleroom => Auction hall|Premises|Auction rooms ; Vans|Audit|Entertaining
    Catalogues => Sale brochures|Printed lot guides|Catalog printing ; Press adverts|Security|Telephones
    Online platform => Internet bidding|Web auction system|Live bidding site ; Online advertising|Card charges|Depreciation
    Bad debts => Write-offs|Uncollectable accounts|Credit losses ; Debt interest|Breakages|Donations
    Total overheads => Total expenses|All running costs|Total opex
    Operating profit => EBIT|Trading surplus|Income from operations
  questions: |
    Stop printing catalogues. What's the profit? => cell("Operating profit", "2024/25") + cell("Catalogues", "2024/25") ; thousand
    What did appraisals earn in 2022/23? => cell("Valuations", "2022/23") ; thousand
    + the year after? => cell("Valuations", "2023/24") ; thousand
    If we abolished seller's commission, what would income be? => cell("Total income", "2024/25") - cell("Seller's commission", "2024/25") ; thousand
    total hammer value in 2024/25 => none
    Buyer's premium up 6% => cell("Buyer's premium", "2024/25") * (1 + q("6%")) ; thousand
    + effect on profit, just the increase => cell("Buyer's premium", "2024/25") * q("6%") ; thousand
    Which year did we write off the most? => argmax(row("Bad debts"))
    2023/24 profit if bad debts had been 20 => cell("Operating profit", "2023/24") + cell("Bad debts", "2023/24") - q("20") ; thousand
    Profit in 2020/21? => none
    operating margin 2022/23 => cell("Operating profit", "2022/23") / cell("Total income", "2022/23") ; percent
    The platform fee rises 30%. What are overheads? => cell("Total overheads", "2024/25") + cell("Online platform", "2024/25") * q("30%") ; thousand
    What do we spend on security? => none
    How much has payroll grown from 2021/22 to 2024/25? => cell("Staff costs", "2024/25") - cell("Staff costs", "2021/22") ; thousand
    + in percentage terms? => (cell("Staff costs", "2024/25") - cell("Staff costs", "2021/22")) / cell("Staff costs", "2021/22") ; percent
    Hire a specialist at 65. Staff costs then? => cell("Staff costs", "2024/25") + q("65") ; thousand
    What did we pay in corporation tax in 2023/24? => none
    What would a 10% profit share have cost over all four years? => sum(row("Operating profit")) * q("10%") ; thousand
    average yearly revenue => mean(row("Total income")) ; thousand
    Next year's income if it falls 5% => cell("Total income", "2024/25") * (1 - q("5%")) ; thousand
    Income from jewellery sales in 2022/23 => none
    Do we now spend more online than on print? => cell("Online platform", "2024/25") > cell("Catalogues", "2024/25")
    margin with saleroom costs halved => (cell("Operating profit", "2024/25") + cell("Saleroom", "2024/25") / 2) / cell("Total income", "2024/25") ; percent
    What did vendors pay us in 2021/22? => cell("Seller's commission", "2021/22") ; thousand
    How many lots did we sell last year? => none
    our leanest year for profit => argmin(row("Operating profit"))
    overheads in 2023/24, itemised => items(column("2023/24", "Saleroom")) ; thousand
    Staff as a share of overheads, latest year => cell("Staff costs", "2024/25") / cell("Total overheads", "2024/25") ; percent
    In how many years did income beat 2,000? => count(row("Total income") > q("2,000"))
    cumulative spend on the online platform => sum(row("Online platform")) ; thousand
- owner: Juniper Hollow Veterinary Group
  table: |
    Employee|Job|Clinic|Hourly rate|Hours per week|Weekly pay
    A. Whitcomb|Veterinarian|Eastside|$62.00|40|$2,480
    B. Okafor|Veterinarian|Lakeview|$58.00|32|$1,856
    C. Reyes|Technician|Eastside|$26.00|40|$1,040
    D. Lindgren|Technician|Lakeview|$24.50|36|$882
    E. Tran|Technician|Lakeview|$25.00|20|$500
    F. Moreau|Receptionist|Eastside|$19.00|38|$722
    G. Patel|Receptionist|Lakeview|$18.50|24|$444
    H. Sorensen|Kennel hand|Eastside|$16.00|15|$240
    I. Baptiste|Practice manager|Eastside|$36.00|40|$1,440
  labels: |
    Job => Position|Role|Title ; Shift|Supervisor
    Clinic => Practice|Site|Location ; Home town|Training school
    Hourly rate => Pay per hour|Wage/hr|$ an hour ; On-call allowance|Mileage rate
    Hours per week => Weekly hrs|Scheduled time (h/wk)|Contracted hours ; Vacation days|Patients per week|Years of service
    Weekly pay => Wages per week|Gross a week|Week's earnings
    Veterinarian => Vet|DVM|Animal doctor ; Groomer|Bookkeeper
    Technician => Vet tech|Veterinary nurse|RVT ; Dog trainer|Janitor
    Receptionist => Front desk|Client service rep|Reception ; Pharmacist|Driver
  questions: |
    If Tran goes to 35 hours, what's the weekly pay? => cell("E. Tran", "Hourly rate") * q("35")
    What's payroll per week? => sum(column("Weekly pay"))
    + with a 3% raise? => sum(column("Weekly pay")) * (1 + q("3%"))
    How much overtime did Reyes work? => none
    Give Moreau $1.50 more an hour. New rate? => cell("F. Moreau", "Hourly rate") + q("$1.50")
    + what does that add per week? => cell("F. Moreau", "Hours per week") * q("$1.50")
    What do the front desk staff cost a week? => sum(where(column("Weekly pay"), "Receptionist"))
    5% more for technicians costs what weekly? => sum(where(column("Weekly pay"), "Technician")) * q("5%")
    What does the groomer make? => none
    Who works fewer than 30 hours? => labels(column("Hours per week") < q("30"))
    Weekly payroll once Okafor retires => sum(column("Weekly pay")) - cell("B. Okafor", "Weekly pay")
    Baptiste's pay over 52 weeks => cell("I. Baptiste", "Weekly pay") * q("52")
    payroll at the Downtown clinic => none
    Double Sorensen's hours. How many is that? => cell("H. Sorensen", "Hours per week") * 2
    average hourly rate for vets => mean(where(column("Hourly rate"), "Veterinarian"))
    + techs? => mean(where(column("Hourly rate"), "Technician"))
    Cut Lakeview's hours by 10%, how many are left? => sum(where(column("Hours per week"), "Lakeview")) * (1 - q("10%"))
    How many vacation days does Patel get? => none
    Who's on the lowest rate? => argmin(column("Hourly rate"))
    At $20 an hour, what would Patel take home before tax each week? => q("$20") * cell("G. Patel", "Hours per week")
    How many people are at Eastside? => count(where(rows(), "Eastside"))
    When was Lindgren hired? => none
    Add a $950 a week technician to Eastside. That clinic's weekly pay? => sum(where(column("Weekly pay"), "Eastside")) + q("$950")
    What does Sorensen do? => cell("H. Sorensen", "Job")
    How much revenue does Whitcomb generate? => none
    Whitcomb's rate less 8% => cell("A. Whitcomb", "Hourly rate") * (1 - q("8%"))
    Vets' share of the wage bill => sum(where(column("Weekly pay"), "Veterinarian")) / sum(column("Weekly pay")) ; percent
    weekly pay by clinic => items(sum_by(column("Weekly pay"), "Clinic"))
    Is Reyes paid more per hour than Lindgren? => cell("C. Reyes", "Hourly rate") > cell("D. Lindgren", "Hourly rate")
    total staffed hours a week => sum(column("Hours per week"))
- owner: Brisa Marina Apartments
  implied: ["Total development cost", "Total"]
  table: |
    Development appraisal (€000)

    |Phase 1|Phase 2|Phase 3|Total
    Land|1,800|1,200|1,500|4,500
    Construction|5,400|4,300|6,100|15,800
    Professional fees|480|350|520|1,350
    Permits|160|110|190|460
    Finance|420|390|640|1,450
    Contingency|270|215|305|790
    Total development cost|8,530|6,565|9,255|24,350
    Expected sales|10,400|7,300|11,900|29,600
  labels: |
    Phase 1 => Stage 1|First phase|Ph I
    Phase 2 => Stage 2|Second phase|Ph II
    Phase 3 => Stage 3|Third phase|Ph III
    Total => All phases|Scheme total|Project total
    Land => Site acquisition|Plot purchase|Land cost ; Landscaping|Marketing|Show flat
    Construction => Building works|Hard costs|Build cost ; Construction insurance|Furniture packs|Sales commission
    Professional fees => Consultants|Architects and engineers|Design team ; Utility connection fees|Advertising|Site security
    Permits => Licences|Planning consents|Building approvals ; Warranties|Transfer tax|Decontamination
    Finance => Interest|Funding costs|Cost of borrowing ; VAT|Archaeology|Launch events
    Contingency => Risk allowance|Reserve for overruns|Unforeseen items ; Community levy|Tenant compensation
    Total development cost => Total scheme spend|All-in project cost|TDC
    Expected sales => GDV|Projected revenue|Anticipated proceeds ; Expected rent|Equity committed|Loan facility
  questions: |
    Build costs up 10%. Total cost? => cell("Total development cost", "Total") + cell("Construction", "Total") * q("10%") ; thousand
    + Phase 2 alone => cell("Total development cost", "Phase 2") + cell("Construction", "Phase 2") * q("10%") ; thousand
    What did the Phase 1 plot cost? => cell("Land", "Phase 1") ; thousand
    What's the profit on the whole scheme? => cell("Expected sales", "Total") - cell("Total development cost", "Total") ; thousand
    + if prices drop 8%? => cell("Expected sales", "Total") * (1 - q("8%")) - cell("Total development cost", "Total") ; thousand
    Construction cost of Phase 4 => none
    Cancel Phase 3, what do we spend? => cell("Total development cost", "Total") - cell("Total development cost", "Phase 3") ; thousand
    architects and engineers in Phase 2 => cell("Professional fees", "Phase 2") ; thousand
    How many flats are in Phase 1? => none
    If the contingency isn't used, what does Phase 1 cost? => cell("Total development cost", "Phase 1") - cell("Contingency", "Phase 1") ; thousand
    Which phase makes the most money after costs? => argmax(row("Expected sales") - row("Total development cost"))
    A delay adds 180 to Phase 3 finance. What's the finance cost there? => cell("Finance", "Phase 3") + q("180") ; thousand
    landscaping in Phase 2 => none
    Phase 1 profit as a percent of cost => (cell("Expected sales", "Phase 1") - cell("Total development cost", "Phase 1")) / cell("Total development cost", "Phase 1") ; percent
    An agent takes 2% of all sales. How much? => cell("Expected sales", "Total") * q("2%") ; thousand
    + at 1.25%? => cell("Expected sales", "Total") * q("1.25%") ; thousand
    What interest rate are we assuming? => none
    Get the Phase 3 land for 1,250 and that phase costs what? => cell("Total development cost", "Phase 3") - cell("Land", "Phase 3") + q("1,250") ; thousand
    building work as a share of total cost => cell("Construction", "Total") / cell("Total development cost", "Total") ; percent
    permits doubled, all phases => cell("Permits", "Total") * 2 ; thousand
    How much have we spent so far? => none
    Phase 2 sales 5% better than expected => cell("Expected sales", "Phase 2") * (1 + q("5%")) ; thousand
    cheapest phase => argmin(row("Total development cost"))
    What would negotiating 15% off the fees save? => cell("Professional fees", "Total") * q("15%") ; thousand
    Land plus demolition for Phase 1 => none
    Does Phase 2 cover its costs? => cell("Expected sales", "Phase 2") >= cell("Total development cost", "Phase 2")
    How much more does Phase 3 cost to build than Phase 1, construction only? => cell("Construction", "Phase 3") - cell("Construction", "Phase 1") ; thousand
    What have we set aside for surprises overall? => cell("Contingency", "Total"), sum(row("Contingency")) ; thousand
    borrowing costs by phase => items(row("Finance")) ; thousand
    Will the scheme sell for more than €30 million? => cell("Expected sales", "Total") > q("€30 million")
- owner: Lattice & Loom Marketplace
  table: |
    Investor update

    Metric|Q3 2024|Q4 2024|Q1 2025|Q2 2025|Q3 2025
    Active sellers|1,150|1,380|1,520|1,790|2,040
    Orders|28,000|46,500|35,200|41,800|49,600
    Gross sales ($)|1,540,000|2,700,000|1,970,000|2,380,000|2,880,000
    Commission earned ($)|169,400|297,000|236,400|285,600|345,600
    Operating costs ($)|410,000|468,000|455,000|472,000|489,000
    Cash at bank ($)|2,310,000|2,139,000|1,920,400|1,734,000|1,590,600
    Team size|14|16|16|17|19
  labels: |
    Active sellers => Live merchants|Trading vendors|Shops selling ; Active buyers|Listings|Suspended sellers
    Orders => Transactions|Purchases|Checkouts ; Returns|App downloads|Reviews
    Gross sales ($) => GMV ($)|Merchandise value ($)|Marketplace volume ($) ; Sales tax ($)|Refunds ($)|Funding raised ($)
    Commission earned ($) => Take-rate revenue ($)|Platform fees ($)|Our cut ($) ; Interest earned ($)|Chargebacks ($)|Grants ($)
    Operating costs ($) => Opex ($)|Running expenses ($)|Overheads ($) ; Capital costs ($)|Owed to sellers ($)
    Cash at bank ($) => Funds on hand ($)|Bank balance ($)|Cash reserves ($) ; Bank debt ($)|Receivables ($)|Valuation ($)
    Team size => Headcount|Employees|Staff ; Open roles|Investors|Basket size
  questions: |
    Orders next quarter at 25% growth? => cell("Orders", "Q3 2025") * (1 + q("25%"))
    + and at 40%? => cell("Orders", "Q3 2025") * (1 + q("40%"))
    What was GMV in Q4 2024? => cell("Gross sales ($)", "Q4 2024")
    If our take rate were 15%, what would Q3 2025 commission be? => cell("Gross sales ($)", "Q3 2025") * q("15%")
    + how much more than we really got? => cell("Gross sales ($)", "Q3 2025") * q("15%") - cell("Commission earned ($)", "Q3 2025")
    How many buyers did we have in Q2 2025? => none
    What's our take rate in Q1 2025? => cell("Commission earned ($)", "Q1 2025") / cell("Gross sales ($)", "Q1 2025") ; percent
    latest operating costs minus 12% => cell("Operating costs ($)", "Q3 2025") * (1 - q("12%"))
    Year-on-year order growth for Q2 2025 => none
    Year-on-year growth in merchants for Q3 2025 => (cell("Active sellers", "Q3 2025") - cell("Active sellers", "Q3 2024")) / cell("Active sellers", "Q3 2024") ; percent
    Close a $1,500,000 round today and how much cash do we have? => cell("Cash at bank ($)", "Q3 2025") + q("$1,500,000")
    How many of us were there in Q4 2024? => cell("Team size", "Q4 2024")
    marketing spend in Q1 2025 => none
    If commission doubled, what would Q3 2025 profit be after operating costs? => cell("Commission earned ($)", "Q3 2025") * 2 - cell("Operating costs ($)", "Q3 2025")
    average order value in Q2 2025 => cell("Gross sales ($)", "Q2 2025") / cell("Orders", "Q2 2025")
    We lose 200 sellers, leaving how many? => cell("Active sellers", "Q3 2025") - q("200")
    What was seller churn last quarter? => none
    commission so far in 2025 => sum(where(row("Commission earned ($)"), q("2025")))
    + if it had been 10% higher => sum(where(row("Commission earned ($)"), q("2025"))) * (1 + q("10%"))
    What would a $29 fee per seller raise on the current base? => cell("Active sellers", "Q3 2025") * q("$29")
    record quarter for orders => argmax(row("Orders"))
    Gross sales for the full year 2023 => none
    How much cash did we burn between Q3 2024 and Q3 2025? => cell("Cash at bank ($)", "Q3 2024") - cell("Cash at bank ($)", "Q3 2025")
    What would running 5% leaner have saved over all these quarters? => sum(row("Operating costs ($)")) * q("5%")
    How many engineers are on the team? => none
    Team size after four more hires => cell("Team size", "Q3 2025") + q("four")
    Did commission ever cover operating costs? => any(row("Commission earned ($)") >= row("Operating costs ($)"))
    orders per seller, Q3 2025 => cell("Orders", "Q3 2025") / cell("Active sellers", "Q3 2025")
    In which quarters was cash below 2,000,000? => labels(row("Cash at bank ($)") < q("2,000,000"))
    mean quarterly opex => mean(row("Operating costs ($)"))
- owner: Haverbrack Engineering Ltd
  table: |
    Purchasing, annual spend by supplier

    Supplier|Supplies|Currency|Spend 2024 (£)|Spend 2025 (£)|Terms (days)
    Lennestahl Weber|Steel|EUR|410,000|468,000|60
    Calder Metals|Steel|GBP|185,000|142,000|30
    Harukaze Parts|Bearings|USD|96,000|118,000|45
    Valdera Motori|Motors|EUR|274,000|301,000|60
    Ohio Drive Co|Motors|USD|58,000|91,000|30
    Pennine Coatings|Paint|GBP|44,000|39,000|30
    Swiftcrate|Packaging|GBP|27,000|33,000|14
    Voltline|Electricity|GBP|152,000|128,000|14
  labels: |
    Supplier => Vendor|Bought from|Company
    Supplies => Commodity|Goods provided|What we buy ; Buyer|Risk rating
    Currency => Ccy|Invoiced in|Paid in ; Incoterm|Payment method
    Terms (days) => Credit period (days)|Time to pay (days)|Net due (days) ; Lead time (days)|Warranty (days)|Late deliveries
    Steel => Steel stock|Ferrous metal|Steel bar and plate ; Aluminium|Plastics
    Motors => Electric drives|Motor units|Drives ; Valves|Fasteners
    Electricity => Power|Mains supply|Electric ; Water|Welding gas
  questions: |
    The euro strengthens 7%. How much more do EUR suppliers cost on 2025 spend? => sum(where(column("Spend 2025 (£)"), "EUR")) * q("7%")
    + same for USD => sum(where(column("Spend 2025 (£)"), "USD")) * q("7%")
    What did we pay Valdera in 2024? => cell("Valdera Motori", "Spend 2024 (£)")
    2025 steel spend up 15% => sum(where(column("Spend 2025 (£)"), "Steel")) * (1 + q("15%"))
    + what would total spend be? => sum(column("Spend 2025 (£)")) + sum(where(column("Spend 2025 (£)"), "Steel")) * q("15%")
    How much did we spend on aluminium in 2025? => none
    How long do we get to pay Calder? => cell("Calder Metals", "Terms (days)")
    + with another 15 days? => cell("Calder Metals", "Terms (days)") + q("15")
    Spend with Voltline in 2023 => none
    2025 total without Ohio Drive => sum(column("Spend 2025 (£)")) - cell("Ohio Drive Co", "Spend 2025 (£)")
    Who did we buy less from in 2025? => labels(column("Spend 2025 (£)") < column("Spend 2024 (£)"))
    A 2.5% rebate from Lennestahl on 2025 is worth what? => cell("Lennestahl Weber", "Spend 2025 (£)") * q("2.5%")
    What do we currently owe Swiftcrate? => none
    Who sells us power? => cell("Electricity", "Supplier")
    Fix electricity at £110,000. What's total 2025 spend? => sum(column("Spend 2025 (£)")) - cell("Voltline", "Spend 2025 (£)") + q("£110,000")
    overall growth in purchases, 2024 to 2025 => (sum(column("Spend 2025 (£)")) - sum(column("Spend 2024 (£)"))) / sum(column("Spend 2024 (£)")) ; percent
    What's the lead time for bearings? => none
    2026 purchases at 6% above 2025 => sum(column("Spend 2025 (£)")) * (1 + q("6%"))
    Which supplier's bill rose most in pounds? => argmax(column("Spend 2025 (£)") - column("Spend 2024 (£)"))
    Halve 2025 packaging spend. => cell("Swiftcrate", "Spend 2025 (£)") / 2
    price per tonne from Calder => none
    What share of 2025 spend is in sterling? => sum(where(column("Spend 2025 (£)"), "GBP")) / sum(column("Spend 2025 (£)")) ; percent
    Shave £20,000 off Valdera's 2025 bill, leaving? => cell("Valdera Motori", "Spend 2025 (£)") - q("£20,000")
    How many suppliers give us at least 45 days? => count(column("Terms (days)") >= q("45"))
    If freight goes up 10%, how much more is that? => none
    our top three vendors in 2025 => labels(top(column("Spend 2025 (£)"), q("three"))), items(top(column("Spend 2025 (£)"), q("three")))
    motors in 2024, both suppliers => sum(where(column("Spend 2024 (£)"), "Motors"))
    average payment terms => mean(column("Terms (days)"))
    What does Pennine provide? => cell("Pennine Coatings", "Supplies")
    How many currencies do we buy in? => distinct(rows(), "Currency")
- owner: Sable Point Distillers
  implied: ["Cash from operations", "Free cash flow", "Net change in cash"]
  table: |
    Cash flow statement
    CAD thousands
    |2023|2024|2025
    Profit after tax|1,240|1,510|1,380
    Depreciation|460|520|610
    Increase in maturing stock|(780)|(940)|(1,120)
    Other working capital|(90)|60|(70)
    Cash from operations|830|1,150|800
    Capital expenditure|(650)|(1,900)|(540)
    Free cash flow|180|(750)|260
    New borrowing|0|1,200|0
    Dividends paid|(300)|(350)|(400)
    Net change in cash|(120)|100|(140)
  labels: |
    Profit after tax => Net income|Net earnings|PAT ; Tax refund|Deferred tax
    Depreciation => Amortization of fixed assets|Depn|Wear and tear charge ; Stock compensation|Unrealized FX loss|Loss on disposal
    Increase in maturing stock => Build-up of aging inventory|Spirit laid down|Change in barrel inventory ; Increase in provisions|Pension funding
    Cash from operations => Operating cash flow|OCF|Funds generated by trading
    Capital expenditure => Capex|Purchase of fixed assets|Plant and equipment bought ; Capital raised|Brand acquisitions|Lease payments
    Free cash flow => FCF|Cash after capex|Surplus after investment
    New borrowing => Loans drawn|Debt raised|Proceeds from lenders ; New shares issued|Loan repayments|Grants received
    Dividends paid => Distributions to owners|Shareholder payouts|Cash dividends ; Interest paid|Dividends received|Share buybacks
    Net change in cash => Cash movement|Increase/(decrease) in funds|Net cash flow
  questions: |
    Skip the 2025 dividend. Net change in cash? => cell("Net change in cash", "2025") + abs(cell("Dividends paid", "2025")) ; thousand
    + only halve it? => cell("Net change in cash", "2025") + abs(cell("Dividends paid", "2025")) / 2 ; thousand
    How much did the business generate from trading in 2024? => cell("Cash from operations", "2024") ; thousand
    Free cash flow in 2025 if capex were 20% higher => cell("Free cash flow", "2025") - abs(cell("Capital expenditure", "2025")) * q("20%") ; thousand
    What was revenue in 2025? => none
    When did we take out a loan? => labels(row("New borrowing") > 0)
    + for how much? => cell("New borrowing", "2024") ; thousand
    2025 profit after tax, up 250 => cell("Profit after tax", "2025") + q("250") ; thousand
    What's the cash balance at the end of 2025? => none
    How much have shareholders received over the three years? => abs(sum(row("Dividends paid"))) ; thousand
    If we'd laid down 25% less stock in 2025, how much cash would that free? => abs(cell("Increase in maturing stock", "2025")) * q("25%") ; thousand
    payout ratio for 2024 => abs(cell("Dividends paid", "2024")) / cell("Profit after tax", "2024") ; percent
    + 2025 => abs(cell("Dividends paid", "2025")) / cell("Profit after tax", "2025") ; percent
    Without the borrowing, what would 2024's net change in cash have been? => cell("Net change in cash", "2024") - cell("New borrowing", "2024") ; thousand
    interest paid in 2025 => none
    Operating cash flow grows 12% in 2026, to what? => cell("Cash from operations", "2025") * (1 + q("12%")) ; thousand
    total FCF across the years => sum(row("Free cash flow")) ; thousand
    Had we invested only 1,000 in 2024, what would free cash flow have been? => cell("Cash from operations", "2024") - q("1,000") ; thousand
    Free cash flow in 2022 => none
    Did free cash flow cover the dividend in 2023? => cell("Free cash flow", "2023") >= abs(cell("Dividends paid", "2023"))
    Raise the dividend 10% on 2025. How much would we pay out? => abs(cell("Dividends paid", "2025")) * (1 + q("10%")) ; thousand
    How much did the new still cost? => none
    By what percent did net earnings fall in 2025? => (cell("Profit after tax", "2024") - cell("Profit after tax", "2025")) / cell("Profit after tax", "2024") ; percent
    What's 2025 cash from operations if profit is 15% lower? => cell("Cash from operations", "2025") - cell("Profit after tax", "2025") * q("15%") ; thousand
    dividend per share in 2024 => none
    average depreciation charge => mean(row("Depreciation")) ; thousand
    Borrow 500 in 2025: what's the movement in cash? => cell("Net change in cash", "2025") + q("500") ; thousand
    best year for free cash flow => argmax(row("Free cash flow"))
    cash conversion in 2023, operating cash over profit, as a percent => cell("Cash from operations", "2023") / cell("Profit after tax", "2023") ; percent
    In how many years did cash go down? => count(row("Net change in cash") < 0)
- owner: Moonrake Mattresses
  implied: ["All channels"]
  table: |
    Marketing, last quarter

    Channel|Spend|Leads|New customers|Sales
    Paid search|$84,000|5,600|420|$378,000
    Social|$66,000|8,200|275|$220,000
    Podcasts|$30,000|1,100|120|$114,000
    TV|$150,000|3,900|310|$294,500
    Referrals|$9,000|700|180|$171,000
    Direct mail|$21,000|500|45|$40,500
    All channels|$360,000|20,000|1,350|$1,218,000
  labels: |
    Spend => Cost|Media outlay|Invested ; Discounts given|Next quarter budget
    Leads => Enquiries|Prospects|Inquiries generated ; Impressions|Unsubscribes
    New customers => First-time buyers|Acquisitions|Clients won ; Repeat customers|Returns|Complaints
    Sales => Revenue|Attributed income|Turnover ; Refunds|Sales tax|Shipping cost
    Paid search => PPC|Search ads|SEM|Google Ads ; Organic search|Email|Billboards
    Social => Social media|Facebook and Instagram|Paid social ; Trade shows|Magazines
    Podcasts => Podcast ads|Host-read audio|Pod sponsorships ; Cinema|Subway posters
    TV => Television|Broadcast commercials|Telly spots ; Radio|Newspapers
    Referrals => Refer-a-friend|Word of mouth|Recommendations ; Pop-up stores|Display banners
    Direct mail => Postal campaigns|Mailers|Mailshots ; Direct calls|SMS|Sports sponsorship
    All channels => Total|Total marketing|All media
  questions: |
    Kill TV. What's the total spend? => cell("All channels", "Spend") - cell("TV", "Spend")
    + and sales, if we lose all of TV's? => cell("All channels", "Sales") - cell("TV", "Sales")
    CAC on paid search => cell("Paid search", "Spend") / cell("Paid search", "New customers")
    + if spend there rose 20% for the same customers => cell("Paid search", "Spend") * (1 + q("20%")) / cell("Paid search", "New customers")
    How much did we put into billboards? => none
    Double the podcast budget => cell("Podcasts", "Spend") * 2
    How many buyers came by word of mouth? => cell("Referrals", "New customers")
    Shift $25,000 into Social. What's its spend then? => cell("Social", "Spend") + q("$25,000")
    How many clicks did paid search get? => none
    Which channel gives the most sales per dollar? => argmax(column("Sales") / column("Spend"))
    + least? => argmin(column("Sales") / column("Spend"))
    If 5% of Social leads converted, how many customers is that? => cell("Social", "Leads") * q("5%")
    What was the spend the quarter before? => none
    What does trimming everything 15% save? => cell("All channels", "Spend") * q("15%")
    overall conversion from lead to customer => cell("All channels", "New customers") / cell("All channels", "Leads") ; percent
    Total sales with referrals up 50% => cell("All channels", "Sales") + cell("Referrals", "Sales") * q("50%")
    repeat customers from direct mail => none
    What did television cost us? => cell("TV", "Spend")
    If TV were $90,000, marketing would be what percent of sales? => (cell("All channels", "Spend") - cell("TV", "Spend") + q("$90,000")) / cell("All channels", "Sales") ; percent
    How many enquiries did the mailshots bring? => cell("Direct mail", "Leads")
    next quarter's new customers at 9% growth => cell("All channels", "New customers") * (1 + q("9%"))
    Social and email leads together => none
    revenue per customer from podcasts => cell("Podcasts", "Sales") / cell("Podcasts", "New customers")
    Pay $75 for each referred customer. What would that cost? => cell("Referrals", "New customers") * q("$75")
    Which channels won over 250 customers? => labels(column("New customers") > q("250"))
    How much of Social went on video ads? => none
    paid search sales 10% down => cell("Paid search", "Sales") * (1 - q("10%"))
    What part of the budget does TV eat? => cell("TV", "Spend") / cell("All channels", "Spend") ; percent
    Did referrals outsell podcasts? => cell("Referrals", "Sales") > cell("Podcasts", "Sales")
    cost per lead overall => cell("All channels", "Spend") / cell("All channels", "Leads")
- owner: Ngata Orchards Ltd
  implied: ["Total assets", "Total liabilities", "Shareholders' funds"]
  table: |
    Ngata Orchards Ltd
    Statement of financial position at 30 June ($000)

    |Note|2025|2024
    What we own
    Land|4|6,800|6,500
    Packhouse|4|1,950|2,050
    Trees and vines|5|1,420|1,300
    Fruit in store||610|480
    Owed by exporters|6|530|720
    Cash||190|350
    Total assets||11,500|11,400
    What we owe
    Mortgage|7|3,600|3,850
    Seasonal overdraft|7|420|150
    Suppliers||310|340
    Holiday pay||70|60
    Total liabilities||4,400|4,400
    Shareholders' funds||7,100|7,000
  labels: |
    Land => Freehold ground|Orchard blocks|Land holdings ; Water rights|Tractors|Co-op shares
    Packhouse => Packing shed|Grading facility|Pack shed building ; Homestead|Irrigation|Frost fans
    Fruit in store => Harvested inventory|Coolstore stock|Unsold crop ; Fertiliser in store|Prepayments|Beehives
    Owed by exporters => Trade debtors|Accounts receivable|Export proceeds due ; GST refund due|Owed by staff|Variety licences
    Cash => Bank|Money on hand|Funds in bank ; Vehicles|Goodwill
    Total assets => Total owned|All assets|Total of what we own
    Mortgage => Secured term loan|Property loan|Loan on the land ; Hire purchase|Deferred tax|Family loan
    Seasonal overdraft => Harvest credit line|Bank OD|Working capital facility ; Income tax due|Seasonal wages owing
    Suppliers => Trade creditors|Accounts payable|Unpaid bills ; GST payable|Lease liabilities
    Holiday pay => Accrued annual leave|Leave liability|Vacation accrual ; PAYE owing|Bonus accrual|Dividend payable
    Total liabilities => Total owed|All debts|Total of what we owe
    Shareholders' funds => Equity|Net assets|Owners' capital
  questions: |
    Land values fall 15%. What's our equity? => cell("Shareholders' funds", "2025") - cell("Land", "2025") * q("15%") ; thousand
    + and total assets? => cell("Total assets", "2025") - cell("Land", "2025") * q("15%") ; thousand
    What were receivables in 2024? => cell("Owed by exporters", "2024") ; thousand
    Pay 300 off the mortgage, what's left on it? => cell("Mortgage", "2025") - q("300") ; thousand
    What are the tractors worth? => none
    total bank debt, mortgage and overdraft => cell("Mortgage", "2025") + cell("Seasonal overdraft", "2025") ; thousand
    + a year's interest on that at 7.2% => (cell("Mortgage", "2025") + cell("Seasonal overdraft", "2025")) * q("7.2%") ; thousand
    If half the stored fruit spoils, what's the loss? => cell("Fruit in store", "2025") / 2 ; thousand
    Mortgage balance in 2023? => none
    What's the business worth on the books? => cell("Shareholders' funds", "2025") ; thousand
    + a 20% stake of that? => cell("Shareholders' funds", "2025") * q("20%") ; thousand
    If the packhouse were valued at 2,600, what would assets total? => cell("Total assets", "2025") - cell("Packhouse", "2025") + q("2,600") ; thousand
    How many hectares do we own? => none
    loan to value, mortgage over land, in percent => cell("Mortgage", "2025") / cell("Land", "2025") ; percent
    Liabilities with the overdraft cleared => cell("Total liabilities", "2025") - cell("Seasonal overdraft", "2025") ; thousand
    How much did the overdraft grow? => cell("Seasonal overdraft", "2025") - cell("Seasonal overdraft", "2024") ; thousand
    What was our profit for 2025? => none
    Exporters pay 60% of what they owe. What's cash then? => cell("Cash", "2025") + cell("Owed by exporters", "2025") * q("60%") ; thousand
    our second most valuable asset in 2025 => arglarge(column("2025", "Land"), q("second"))
    land next year, up 4% => cell("Land", "2025") * (1 + q("4%")) ; thousand
    tax owing at June 2025 => none
    Is there enough in the bank to pay the trade creditors? => cell("Cash", "2025") >= cell("Suppliers", "2025")
    Total liabilities if supplier bills were 25% higher => cell("Total liabilities", "2025") + cell("Suppliers", "2025") * q("25%") ; thousand
    What do we owe staff for untaken leave? => cell("Holiday pay", "2025") ; thousand
    What's the rate on the mortgage? => none
    percentage change in inventory => (cell("Fruit in store", "2025") - cell("Fruit in store", "2024")) / cell("Fruit in store", "2024") ; percent
    How much mortgage did we pay down in the year? => cell("Mortgage", "2024") - cell("Mortgage", "2025") ; thousand
    liabilities to equity, 2024 => cell("Total liabilities", "2024") / cell("Shareholders' funds", "2024")
    Are total assets above $11 million? => cell("Total assets", "2025") > q("$11 million")
    List the 2025 debts. => items(column("2025", "Mortgage")) ; thousand
- owner: Clearwater Pool Care
  table: |
    Invoice|Issued|Client|Service|Amount|Paid?
    7341|03/04/2025|Palm Court Hotel|Maintenance|1,850|Yes
    7342|14/04/2025|Seaview Condos|Repair|3,400|Yes
    7343|25/04/2025|Dr. Ellery|Cleaning|320|Yes
    7344|06/05/2025|Palm Court Hotel|Maintenance|1,850|Yes
    7345|15/05/2025|Aquafit Gym|Installation|14,600|No
    7346|22/05/2025|Seaview Condos|Cleaning|780|Yes
    7347|29/05/2025|Marlin School|Repair|2,150|No
    7348|04/06/2025|Palm Court Hotel|Maintenance|1,950|No
    7349|13/06/2025|Dr. Ellery|Repair|1,100|Yes
    7350|18/06/2025|Aquafit Gym|Maintenance|900|No
    7351|27/06/2025|Seaview Condos|Installation|8,700|No
  labels: |
    Issued => Invoice date|Billed on|Raised
    Client => Customer|Billed to|Account ; Technician|Chemical supplier
    Service => Job type|Work done|Kind of job ; Pool type|Payment method
    Amount => Invoice value|Charged|Sum billed ; Discount amount|Parts cost|Late fee
    Paid? => Settled?|Payment received?|Cleared?
    Maintenance => Routine servicing|Upkeep|Regular service ; Safety certificate|Design consultation
    Repair => Fix|Breakdown work|Fault mending ; Water delivery|Equipment hire
    Installation => New fit|Install|Equipment set-up ; Inspection|Demolition
  questions: |
    How much are we still waiting on? => sum(where(column("Amount"), "No"))
    + if 10% of it never arrives, what do we get? => sum(where(column("Amount"), "No")) * (1 - q("10%"))
    What would repairs have brought in at 20% higher rates? => sum(where(column("Amount"), "Repair")) * (1 + q("20%"))
    When is invoice 7347 due? => none
    What have we billed the hotel? => sum(where(column("Amount"), "Palm Court Hotel"))
    + and the gym? => sum(where(column("Amount"), "Aquafit Gym"))
    Total billing if we stopped doing installations => sum(where(column("Amount"), not "Installation")), sum(column("Amount")) - sum(where(column("Amount"), "Installation"))
    Invoice 7345 with a 3% late fee => cell("7345", "Amount") * (1 + q("3%"))
    What did we earn from inspections? => none
    best month for billing => argmax(sum_by(column("Amount"), monthly("Issued")))
    July at 15% above June would be what? => sum(where(column("Amount"), q("June"))) * (1 + q("15%"))
    Credit 250 against invoice 7351. What's left on it? => cell("7351", "Amount") - q("250")
    What did we invoice in March? => none
    Who hasn't paid? => cells("Client", where(rows(), "No"))
    How much would a 5% loyalty discount for Seaview have cost? => sum(where(column("Amount"), "Seaview Condos")) * q("5%")
    How many repair jobs did we do? => count(where(rows(), "Repair"))
    + average value? => mean(where(column("Amount"), "Repair"))
    What did the parts cost on invoice 7342? => none
    If maintenance work doubled, what would we have billed in total? => sum(column("Amount")) + sum(where(column("Amount"), "Maintenance"))
    Who got our largest invoice? => cells("Client", top(column("Amount"), 1))
    Aquafit pays 5,000 tomorrow. What do they still owe? => sum(where(column("Amount"), "Aquafit Gym", "No")) - q("5,000")
    Which technician did the Marlin School job? => none
    May's total had invoice 7345 been 12,000 => sum(where(column("Amount"), q("May"))) - cell("7345", "Amount") + q("12,000")
    What percent of billings have we collected? => sum(where(column("Amount"), "Yes")) / sum(column("Amount")) ; percent
    How much has Harbor Spa been billed? => none
    everything plus 7% sales tax => sum(column("Amount")) * (1 + q("7%"))
    revenue by type of work => items(sum_by(column("Amount"), "Service"))
    Has the school settled up? => cell("Marlin School", "Paid?")
    number of invoices under 1,000 => count(column("Amount") < q("1,000"))
    How many clients did we bill? => distinct(rows(), "Client")
- owner: Ardent Peak Fitness Holdings
  implied: ["Total revenue", "Total operating costs", "Operating profit"]
  table: |
    Five-year plan (R million)

    |2026|2027|2028|2029|2030
    Membership fees|84|102|125|149|172
    Personal training|12|16|21|26|31
    Retail|4|5|6|8|9
    Total revenue|100|123|152|183|212
    Employee costs|38|45|54|62|70
    Leases|26|32|39|45|50
    Equipment|11|15|17|16|14
    Utilities|9|11|14|17|20
    Total operating costs|84|103|124|140|154
    Operating profit|16|20|28|43|58
    Number of clubs|10|12|15|17|19
  labels: |
    Membership fees => Subscriptions|Member dues|Gym contracts ; Franchise fees|Sponsorship|Sublet income
    Personal training => PT|One-to-one coaching|Private sessions ; Physiotherapy|Childcare|Swim school
    Retail => Shop sales|Merchandise|Pro shop ; Parking|Advertising space|Spa treatments
    Total revenue => Total turnover|Total income|All sales
    Employee costs => Payroll|Salaries and wages|Staffing ; Marketing costs|Insurance|Bad debts
    Leases => Rent|Premises rentals|Property leases ; Security|Software|Music licences
    Equipment => Gym machines|Fitness kit|Apparatus ; Cleaning|Professional fees|Towels and laundry
    Utilities => Electricity and water|Power and water|Water and lights ; Bank charges|Travel|Royalties
    Total operating costs => Total opex|All running expenses|Total expenditure
    Operating profit => EBIT|Trading result|Earnings from operations
    Number of clubs => Gyms open|Sites|Club count ; Number of trainers|Members|Classes a week
  questions: |
    What if 2028 membership fees miss by 10%? Give me the profit. => cell("Operating profit", "2028") - cell("Membership fees", "2028") * q("10%") ; million
    + and by 20%? => cell("Operating profit", "2028") - cell("Membership fees", "2028") * q("20%") ; million
    How many gyms will we have in 2029? => cell("Number of clubs", "2029")
    2027 utilities up 18% => cell("Utilities", "2027") * (1 + q("18%")) ; million
    How many members do we expect in 2027? => none
    What's the planned rent in 2026? => cell("Leases", "2026") ; million
    If leases are 5% cheaper every year, what's the total saving? => sum(row("Leases")) * q("5%") ; million
    revenue CAGR over the plan => cagr(cell("Total revenue", "2026"), cell("Total revenue", "2030")) ; percent
    Extend to 2031 with revenue up 12%. => cell("Total revenue", "2030") * (1 + q("12%")) ; million
    What's the profit in 2032? => none
    2030 revenue with retail dropped => cell("Total revenue", "2030") - cell("Retail", "2030") ; million
    operating margin in 2029 => cell("Operating profit", "2029") / cell("Total revenue", "2029") ; percent
    + with employee costs 4 higher => (cell("Operating profit", "2029") - q("4")) / cell("Total revenue", "2029") ; percent
    marketing in 2028 => none
    Suppose equipment is 22 in 2027. Total operating costs? => cell("Total operating costs", "2027") - cell("Equipment", "2027") + q("22") ; million
    When do we spend most on kit? => argmax(row("Equipment"))
    PT income doubled in 2026, what's revenue? => cell("Total revenue", "2026") + cell("Personal training", "2026") ; million
    revenue growth in 2026 => none
    cumulative profit over the plan => sum(row("Operating profit")) ; million
    + after tax at 27% => sum(row("Operating profit")) * (1 - q("27%")) ; million
    Open three extra clubs by 2028 and we'd have how many? => cell("Number of clubs", "2028") + q("three")
    turnover per club in 2030 => cell("Total revenue", "2030") / cell("Number of clubs", "2030") ; million
    What's the net profit for 2029? => none
    What does an extra 2% pay rise cost in 2026? => cell("Employee costs", "2026") * q("2%") ; million
    Which years show profit above 25? => labels(row("Operating profit") > q("25"))
    If franchise fees grow 10%, what are they in 2030? => none
    water and power from 2027 to 2029 => sum(where(row("Utilities"), between(q("2027"), q("2029")))) ; million
    How many clubs do we add between 2026 and 2030? => cell("Number of clubs", "2030") - cell("Number of clubs", "2026")
    Will staff cost more than rent in 2030? => cell("Employee costs", "2030") > cell("Leases", "2030")
    subscriptions as a share of 2027 revenue => cell("Membership fees", "2027") / cell("Total revenue", "2027") ; percent
