- owner: Veltrane Software FP&A
  implied: ["Closing ARR"]
  table: |
    $000|Q3 2024|Q4 2024|Q1 2025|Q2 2025|Q3 2025|Q4 2025
    Opening ARR|18,000|19,100|20,550|21,400|22,700|23,850
    New logo|1,050|1,380|920|1,240|1,160|1,710
    Expansion|520|640|560|680|730|850
    Contraction|-130|-160|-190|-150|-210|-180
    Churn|-340|-410|-440|-470|-530|-490
    Closing ARR|19,100|20,550|21,400|22,700|23,850|25,740
    Recognised revenue|4,630|4,950|5,240|5,510|5,820|6,190
    Hosting|690|720|790|815|880|905
    Sales and marketing|1,900|2,150|2,020|2,230|2,310|2,560
    Net cash burn|1,250|1,100|1,340|980|860|610
  labels: |
    Opening ARR => BoP ARR|Starting recurring revenue|ARR b/f ; Opening backlog|Opening cash
    New logo => New business|New customer ARR|Land ; Pipeline created|Reactivations
    Expansion => Upsell|Upgrades and add-ons|Installed base growth ; Renewals|Onboarding fees
    Contraction => Downsell|Downgrades|Seat reductions ; Credit notes|FX impact
    Churn => Cancellations|Lost ARR|Terminated contracts ; Bad debt|Staff attrition
    Closing ARR => EoP ARR|Exit ARR|ARR c/f ; Deferred revenue|Closing backlog
    Recognised revenue => GAAP revenue|Reported sales|Turnover ; Billings|Collections
    Hosting => Cloud infrastructure|Compute and storage|Server costs ; Customer support|Office IT
    Sales and marketing => S&M|Go-to-market spend|GTM costs ; R&D|G&A
    Net cash burn => Cash consumed|Net outflow|Burn ; Cash balance|Operating loss
  questions: |
    Exit ARR Q4 2025 => cell("Closing ARR", "Q4 2025") ; thousand
    + and a year earlier? => cell("Closing ARR", "Q4 2024") ; thousand
    NRR for Q2 2025, quarterly, not annualised => (cell("Opening ARR", "Q2 2025") + cell("Expansion", "Q2 2025") + cell("Contraction", "Q2 2025") + cell("Churn", "Q2 2025")) / cell("Opening ARR", "Q2 2025") ; percent
    Billings Q4 2025 => none
    How much did we upsell in Q3 2025? => cell("Expansion", "Q3 2025") ; thousand
    If cancellations had been 25% lower in Q4 2025, where would ARR have closed? => cell("Closing ARR", "Q4 2025") + abs(cell("Churn", "Q4 2025")) * q("25%") ; thousand
    Cloud bill over the trailing four quarters => sum(last(row("Hosting"), q("four"))) ; thousand
    Gross retention in Q1 2025, so no credit for upsell => (cell("Opening ARR", "Q1 2025") + cell("Contraction", "Q1 2025") + cell("Churn", "Q1 2025")) / cell("Opening ARR", "Q1 2025") ; percent
    R&D over the trailing four quarters => none
    GTM spend in Q1 2025? => cell("Sales and marketing", "Q1 2025") ; thousand
    + as a % of revenue => answer(1) / cell("Recognised revenue", "Q1 2025") ; percent
    Which quarter did we land the most from first-time customers? => argmax(row("New logo"))
    How many logos did we lose in Q3 2025? => none
    Burn multiple Q4 2025 (burn over net new ARR) => cell("Net cash burn", "Q4 2025") / (cell("Closing ARR", "Q4 2025") - cell("Opening ARR", "Q4 2025"))
    Haircut new business by 15% in every quarter. How much ARR do we give up in all? => sum(row("New logo")) * q("15%") ; thousand
    Burn from Q4 2024 through Q2 2025 => sum(where(row("Net cash burn"), between(q("Q4 2024"), q("Q2 2025")))) ; thousand
    Months of runway at Q4 2025 => none
    Did upsell more than cover churn in Q3 2025? => cell("Expansion", "Q3 2025") > abs(cell("Churn", "Q3 2025"))
    Size of the downsell in Q1 2025 => abs(cell("Contraction", "Q1 2025")) ; thousand
    SaaS quick ratio for Q3 2025, ARR gained over ARR lost => (cell("New logo", "Q3 2025") + cell("Expansion", "Q3 2025")) / abs(cell("Contraction", "Q3 2025") + cell("Churn", "Q3 2025"))
    Plug 2,000 for new logo in Q4 2025 and give me closing ARR => cell("Closing ARR", "Q4 2025") - cell("New logo", "Q4 2025") + q("2,000") ; thousand
    What was BoP ARR going into Q2 2025? => cell("Opening ARR", "Q2 2025") ; thousand
    Exit ARR Q1 2026 => none
    By how much did Q4 2025 burn come in below Q1 2025? => cell("Net cash burn", "Q1 2025") - cell("Net cash burn", "Q4 2025") ; thousand
    YoY growth in the top line, Q4 2025 => growth(cell("Recognised revenue", "Q4 2024"), cell("Recognised revenue", "Q4 2025")) ; percent
    Treating hosting as the only COGS, what's GM in Q2 2025? => 1 - cell("Hosting", "Q2 2025") / cell("Recognised revenue", "Q2 2025") ; percent
    + same but with hosting up 12% => 1 - cell("Hosting", "Q2 2025") * (1 + q("12%")) / cell("Recognised revenue", "Q2 2025") ; percent
    CAC per new customer in Q2 2025 => none
    Upsell's share of gross new ARR in Q4 2024 => cell("Expansion", "Q4 2024") / (cell("Expansion", "Q4 2024") + cell("New logo", "Q4 2024")) ; percent
    Second heaviest quarter for burn? => arglarge(row("Net cash burn"), q("Second"))
    Take 300 out of S&M in Q3 2025, all cash. Burn then? => cell("Net cash burn", "Q3 2025") - q("300") ; thousand
- owner: Harrowmere Castings capital committee
  table: |
    Project|Plant|Type|Approved on|Stage|Budget (£)|Forecast cost (£)|Annual saving (£)
    CX-101|Foundry|Automation|14/01/2025|Complete|420,000|455,000|130,000
    CX-102|Machine shop|Replacement|03/02/2025|Complete|180,000|172,000|28,000
    CX-103|Finishing|Energy|20/02/2025|In build|260,000|281,000|74,000
    CX-104|Foundry|Safety|11/03/2025|Complete|95,000|93,500|4,000
    CX-105|Machine shop|Automation|08/04/2025|In build|610,000|655,000|190,000
    CX-106|Finishing|Replacement|29/04/2025|Deferred|140,000|140,000|19,000
    CX-107|Foundry|Energy|16/05/2025|In build|330,000|312,000|102,000
    CX-108|Machine shop|Safety|10/06/2025|Complete|48,000|56,000|2,500
    CX-109|Finishing|Automation|22/07/2025|Deferred|375,000|390,000|88,000
    CX-110|Foundry|Replacement|12/08/2025|In build|520,000|505,000|61,000
    CX-111|Machine shop|Energy|09/09/2025|In build|115,000|121,000|39,000
  labels: |
    Project => Capex ref|AFE no.|Scheme ID ; Asset tag|PO number
    Plant => Site|Works|Facility ; Vendor|Sponsor
    Type => Investment class|Purpose|Capex category ; Funding source|Risk rating
    Approved on => Sanction date|Signed off|Authorised on ; Go-live date|Invoice date
    Stage => Status|Phase|Progress ; Priority|Tax pool
    Budget (£) => Sanctioned amount|Authorised spend|Approved capex ; Contingency|Grant funding
    Forecast cost (£) => EAC|Expected outturn|Latest cost estimate ; Cash paid to date|Residual value
    Annual saving (£) => Run-rate benefit|Yearly cost reduction|Savings p.a. ; Annual depreciation|Annual upkeep
    Automation => Robotics|Mechanisation|Labour-saving kit ; Capacity|IT systems
    Replacement => Like-for-like renewal|Sustaining|Asset renewal ; Buildings|New product
    Energy => Power efficiency|Utilities reduction|Energy efficiency ; Water treatment|Quality
    Safety => H&S|Worker protection|HSE ; Security|Training
    Foundry => Casting shop|Melt shop|Casting plant ; Pattern shop|Warehouse
    Deferred => Postponed|On hold|Parked ; Cancelled|Rejected
  questions: |
    Total EAC across the programme => sum(column("Forecast cost (£)"))
    + ex the parked ones => sum(where(column("Forecast cost (£)"), not "Deferred"))
    Simple payback on CX-105 at latest cost => cell("CX-105", "Forecast cost (£)") / cell("CX-105", "Annual saving (£)")
    Residual value on CX-105? => none
    How many projects are heading over sanction? => count(column("Forecast cost (£)") > column("Budget (£)"))
    What did we authorise for H&S? => sum(where(column("Budget (£)"), "Safety"))
    What did we authorise for IT systems? => none
    If everything still in build slips 8% on cost, what does that group come to? => sum(where(column("Forecast cost (£)"), "In build")) * (1 + q("8%"))
    Capex sanctioned in Q2 => sum(where(column("Budget (£)"), q("Q2")))
    Which site has the best average benefit per project? => argmax(mean_by(column("Annual saving (£)"), "Plant"))
    Run-rate benefit from the energy schemes => sum(where(column("Annual saving (£)"), "Energy"))
    + and if only 70% of it is delivered? => answer(1) * q("70%")
    Annual depreciation on the energy schemes => none
    Which project pays for itself soonest on forecast cost? => argmin(column("Forecast cost (£)") / column("Annual saving (£)"))
    Where does CX-109 stand? => cell("CX-109", "Stage")
    Who's the sponsor of CX-109? => none
    Overrun % on CX-101 => growth(cell("CX-101", "Budget (£)"), cell("CX-101", "Forecast cost (£)")) ; percent
    Kill CX-110. What's left of the budget total? => sum(column("Budget (£)")) - cell("CX-110", "Budget (£)")
    How many got the green light from March to June? => count(where(rows(), between(q("March"), q("June"))))
    Give me the complete budget for the casting shop, all stages => sum(where(column("Budget (£)"), "Foundry"))
    Cash paid so far on Foundry projects => none
    Portfolio yield, savings over forecast cost, leaving safety out => sum(where(column("Annual saving (£)"), not "Safety")) / sum(where(column("Forecast cost (£)"), not "Safety")) ; percent
    When was CX-107 signed off? => cell("CX-107", "Approved on")
    Suppose CX-103 lands at 300,000. Programme outturn? => sum(column("Forecast cost (£)")) - cell("CX-103", "Forecast cost (£)") + q("300,000")
    Expected outturn by investment class => items(sum_by(column("Forecast cost (£)"), "Type"))
    + which is biggest? => argmax(sum_by(column("Forecast cost (£)"), "Type"))
    Any finished project that cost more than 400,000? => any(where(column("Forecast cost (£)"), "Complete") > q("400,000"))
    Budget net of grants for CX-107 => none
    Budget approved since July => sum(where(column("Budget (£)"), since(q("July"))))
    Sustaining capex, meaning replacement plus safety, as a share of budget => sum(where(column("Budget (£)"), "Replacement" or "Safety")) / sum(column("Budget (£)")) ; percent
    Value CX-107's saving as a perpetuity at 9% and knock off its forecast cost => cell("CX-107", "Annual saving (£)") / q("9%") - cell("CX-107", "Forecast cost (£)")
- owner: Oskerby Dairy Foods planning
  implied: ["Net sales", "Gross profit", "EBITDA"]
  table: |
    €m|2022|2023|2024|2025|2026
    Gross sales|142.0|156.0|163.5|174.0|186.0
    Trade spend|17.0|19.5|21.5|23.0|25.0
    Net sales|125.0|136.5|142.0|151.0|161.0
    Raw milk|61.0|70.5|68.0|72.5|76.0
    Packaging|11.0|12.5|12.8|13.4|14.2
    Conversion costs|19.0|21.0|21.7|22.6|23.8
    Gross profit|34.0|32.5|39.5|42.5|47.0
    Distribution|9.5|10.4|10.9|11.6|12.3
    Advertising|5.0|4.2|6.1|6.8|7.5
    Administration|7.5|7.9|8.5|8.9|9.2
    EBITDA|12.0|10.0|14.0|15.2|18.0
  labels: |
    Gross sales => List-price revenue|GSV|Invoiced sales ; Retail sell-out|Tonnes sold
    Trade spend => Retailer discounts and promos|Trade terms|Customer allowances ; Trade payables|Product returns
    Net sales => NSV|Net revenue|Net turnover ; Net income|Export sales
    Raw milk => Farmgate milk|Milk purchases|Milk intake cost ; Fruit and sugar|Cultures
    Packaging => Pots and cartons|Pack materials|Containers and film ; Pallet hire|Plastic tax
    Conversion costs => Processing costs|Factory costs|Manufacturing expense ; FX conversion|Write-offs
    Gross profit => GP|Gross margin €|Profit after COGS ; Operating profit|Pre-tax profit
    Distribution => Outbound logistics|Chilled haulage|Delivery costs ; Dividends|Broker commission
    Advertising => Media|Brand spend|Consumer marketing ; Market research|Sales force
    Administration => G&A|Back office|Admin overhead ; R&D|Depreciation
    EBITDA => Earnings before interest, tax and D&A|Operating profit before D&A|OIBDA ; EBIT|Free cash flow
  questions: |
    What did we pay the farmers in 2024? => cell("Raw milk", "2024") ; million
    Litres of milk bought in 2024 => none
    GTN leakage 2025, as a % of gross => cell("Trade spend", "2025") / cell("Gross sales", "2025") ; percent
    + 2022? => cell("Trade spend", "2022") / cell("Gross sales", "2022") ; percent
    Milk +6% in 2026 with no pass-through. EBITDA? => cell("EBITDA", "2026") - cell("Raw milk", "2026") * q("6%") ; million
    + and the margin on that? => answer(1) / cell("Net sales", "2026") ; percent
    NSV 2023 => cell("Net sales", "2023") ; million
    EBIT 2023 => none
    What constant yearly rate takes net sales from 2022 to 2026? => cagr(cell("Net sales", "2022"), cell("Net sales", "2026")) ; percent
    GM% 2024 => cell("Gross profit", "2024") / cell("Net sales", "2024") ; percent
    Pots, lids and cartons for 2025 => cell("Packaging", "2025") ; million
    Plastic tax for 2025 => none
    Which was the trough year for EBITDA? => argmin(row("EBITDA"))
    If we went dark on media in 2025 and sales held, what would EBITDA be? => cell("EBITDA", "2025") + cell("Advertising", "2025") ; million
    Cumulative EBITDA, final three years => sum(last(row("EBITDA"), q("three"))) ; million
    Drop-through from 2024 to 2025, i.e. change in EBITDA over change in net sales => (cell("EBITDA", "2025") - cell("EBITDA", "2024")) / (cell("Net sales", "2025") - cell("Net sales", "2024")) ; percent
    Cost of trucking product to customers, 2026 => cell("Distribution", "2026") ; million
    Is G&A bigger than brand spend in 2026? => cell("Administration", "2026") > cell("Advertising", "2026")
    EBITDA for 2021 => none
    Milk as a share of COGS in 2023 => cell("Raw milk", "2023") / (cell("Net sales", "2023") - cell("Gross profit", "2023")) ; percent
    Cap trade spend at 22 in 2026. GP becomes? => cell("Gross profit", "2026") + cell("Trade spend", "2026") - q("22") ; million
    Factory processing cost in 2022 => cell("Conversion costs", "2022") ; million
    Conversion cost per tonne in 2022 => none
    How far short of 2022 did 2023 gross profit fall? => cell("Gross profit", "2022") - cell("Gross profit", "2023") ; million
    Shave 4% off packaging every year: cumulative saving? => sum(row("Packaging")) * q("4%") ; million
    Average annual back-office cost since 2024 => mean(where(row("Administration"), since(q("2024")))) ; million
    Interest cover 2025 => none
    2026 EBITDA margin before advertising => (cell("EBITDA", "2026") + cell("Advertising", "2026")) / cell("Net sales", "2026") ; percent
    In which year did the milk bill jump most? => argmax(steps(row("Raw milk")))
- owner: Calderwick Advisory commercial finance
  table: |
    Job|Practice|Contract|Kick-off|Status|Planned hours|Actual hours|Fee ($)
    E-2201|Strategy|Fixed fee|2024-10-07|Closed|600|680|168,000
    E-2202|Operations|T&M|2024-10-28|Closed|900|870|182,700
    E-2203|Data|Fixed fee|2024-11-18|Closed|450|560|99,000
    E-2204|Strategy|Retainer|2024-12-02|Active|300|240|81,000
    E-2205|Operations|Fixed fee|2025-01-13|Active|1,200|1,310|246,000
    E-2206|Data|T&M|2025-01-27|Closed|380|395|86,900
    E-2207|Strategy|T&M|2025-02-10|Paused|520|210|63,000
    E-2208|Data|Retainer|2025-02-24|Active|260|275|54,000
    E-2209|Operations|Retainer|2025-03-10|Active|400|330|76,000
    E-2210|Strategy|Fixed fee|2025-03-24|Active|750|610|215,000
    E-2211|Data|Fixed fee|2025-04-14|Paused|500|140|112,000
  labels: |
    Job => Engagement|Assignment code|Project no. ; Client|Invoice no.
    Practice => Service line|Capability|Discipline ; Office|Client sector
    Contract => Pricing model|Commercial basis|Billing type ; Payment terms|Lead source
    Kick-off => Start date|Commenced|Launch ; End date|Billed on
    Status => State|Job stage|Progress ; Risk flag|Client rating
    Planned hours => Budget hrs|Scoped effort|Estimated time ; Available hours|Planned headcount
    Actual hours => Hours booked|Time logged|Effort to date ; Overtime hours|Travel hours
    Fee ($) => Engagement revenue|Contract value|Price to client ; Expenses recharged|Staff cost
    Strategy => Corporate strategy|Strategic advisory|Strat ; Tax|Restructuring
    Operations => Ops|Operational improvement|Ops consulting ; People|Legal
    Data => Analytics|Data and BI|Insights ; Cyber|Audit
    Fixed fee => Lump sum|Fixed price|Flat fee ; Success fee|Pro bono
    T&M => Time and materials|Hourly billed|By the hour ; Cost plus|Gainshare
    Paused => On hold|Suspended|Frozen ; Lost|Disputed
  questions: |
    Effective hourly rate on E-2203 => cell("E-2203", "Fee ($)") / cell("E-2203", "Actual hours")
    + what was it meant to be at plan? => cell("E-2203", "Fee ($)") / cell("E-2203", "Planned hours")
    Revenue on lump-sum work => sum(where(column("Fee ($)"), "Fixed fee"))
    Revenue on success-fee work => none
    How many jobs have blown through their scoped effort? => count(column("Actual hours") > column("Planned hours"))
    Time logged by the analytics team => sum(where(column("Actual hours"), "Data"))
    Overtime logged by the analytics team => none
    Reprice retainers up 7%: what's the whole book worth? => sum(column("Fee ($)")) + sum(where(column("Fee ($)"), "Retainer")) * q("7%")
    Fees on jobs that started from November 2024 to February 2025 => sum(where(column("Fee ($)"), between(q("November 2024"), q("February 2025"))))
    Which service line closes the largest deals on average? => argmax(mean_by(column("Fee ($)"), "Practice"))
    Blended rate per hour worked, counting closed jobs only => sum(where(column("Fee ($)"), "Closed")) / sum(where(column("Actual hours"), "Closed"))
    What's the commercial basis of E-2209? => cell("E-2209", "Contract")
    Which client is E-2209 for? => none
    If the jobs on ice never restart and we lose their whole fee, what's left? => sum(where(column("Fee ($)"), not "Paused"))
    + as % of the current book => answer(1) / sum(column("Fee ($)")) ; percent
    Margin on E-2205 at a loaded cost of 125 per hour booked => 1 - cell("E-2205", "Actual hours") * q("125") / cell("E-2205", "Fee ($)") ; percent
    Utilisation against available hours for Strategy => none
    How much effort did we scope for ops? => sum(where(column("Planned hours"), "Operations"))
    Jobs launched in 2024, count => count(where(rows(), q("2024")))
    Percent complete on E-2210, hours basis => cell("E-2210", "Actual hours") / cell("E-2210", "Planned hours") ; percent
    + so how much of its fee is earned? => answer(1) * cell("E-2210", "Fee ($)")
    Expenses recharged on T&M jobs => none
    What are we charging on jobs billed by the hour? => sum(where(column("Fee ($)"), "T&M"))
    Worst overrun in hours, which engagement? => argmax(column("Actual hours") - column("Planned hours"))
    Say E-2205 needs another 150 hours, unbilled. Rate per hour then? => cell("E-2205", "Fee ($)") / (cell("E-2205", "Actual hours") + q("150"))
    Contract value by start quarter => items(sum_by(column("Fee ($)"), quarterly("Kick-off")))
    When did E-2206 get going? => cell("E-2206", "Kick-off")
    When did E-2206 wrap up? => none
    Top three jobs' concentration of total fees => sum(top(column("Fee ($)"), q("three"))) / sum(column("Fee ($)")) ; percent
    E-2210 gets renegotiated to 190,000. Strategy fees? => sum(where(column("Fee ($)"), "Strategy")) - cell("E-2210", "Fee ($)") + q("190,000")
    Live jobs with a fee above 75,000, how many => count(where(rows(), "Active", column("Fee ($)") > q("75,000")))
- owner: Dunmarrow Building Supplies treasury
  implied: ["Current assets", "Total assets", "Total liabilities"]
  table: |
    £000|2022|2023|2024|2025
    Cash|2,100|1,450|2,800|3,350
    Trade debtors|9,400|10,900|10,200|11,600
    Stock|7,500|8,850|8,100|8,450
    Current assets|19,000|21,200|21,100|23,400
    Property and plant|14,000|15,300|15,900|16,200
    Goodwill|3,000|4,500|4,500|4,200
    Total assets|36,000|41,000|41,500|43,800
    Trade creditors|7,200|8,300|7,900|8,800
    Revolver|2,500|4,200|3,000|1,800
    Term loan|9,000|10,000|9,000|8,000
    Total liabilities|18,700|22,500|19,900|18,600
    Equity|17,300|18,500|21,600|25,200
    Turnover|68,000|73,500|75,200|81,000
    Cost of sales|49,600|54,400|54,100|57,900
  labels: |
    Cash => Bank balances|Cash at bank|Cash and equivalents ; Escrow deposits|Investments
    Trade debtors => Accounts receivable|AR|Owed by customers ; Prepayments|Rebates receivable
    Stock => Inventory|Goods for resale|Merchandise on hand ; Stock provision|Share options
    Current assets => Short-term assets|Total current assets|Circulating assets ; Net assets|Deferred tax asset
    Property and plant => PP&E|Tangible fixed assets|Land, buildings and kit ; Capex|Right-of-use assets
    Goodwill => Acquisition premium|Purchased goodwill|Goodwill on consolidation ; Software|Patents
    Total assets => Asset base|Balance sheet total|All assets ; Assets held for sale|Pension assets
    Trade creditors => Accounts payable|AP|Owed to suppliers ; Accruals|VAT payable
    Revolver => RCF drawn|Revolving credit|Short-term facility drawn ; Facility limit|Invoice discounting
    Term loan => Long-term bank debt|Amortising loan|Term debt ; Lease liabilities|Pension deficit
    Equity => Shareholders' funds|Net worth|Book value ; Market cap|Dividends
    Turnover => Revenue|Sales|Top line ; Order book|Other income
    Cost of sales => COGS|Cost of goods sold|Direct costs ; Overheads|Interest
  questions: |
    DSO 2025 on closing balances => cell("Trade debtors", "2025") / cell("Turnover", "2025") * 365
    + DPO? => cell("Trade creditors", "2025") / cell("Cost of sales", "2025") * 365
    What did customers owe us at the end of 2023? => cell("Trade debtors", "2023") ; thousand
    Prepayments at the end of 2023? => none
    Net debt 2024 => cell("Revolver", "2024") + cell("Term loan", "2024") - cell("Cash", "2024") ; thousand
    + over equity => answer(1) / cell("Equity", "2024") ; percent
    Net debt to EBITDA 2024 => none
    If we write inventory down 10% in 2025, what are current assets? => cell("Current assets", "2025") - cell("Stock", "2025") * q("10%") ; thousand
    RCF drawn, 2023 => cell("Revolver", "2023") ; thousand
    RCF headroom, 2023 => none
    Annualised top-line growth 2022 to 2025 => cagr(cell("Turnover", "2022"), cell("Turnover", "2025")) ; percent
    Tangible net worth 2025, so stripping out goodwill => cell("Equity", "2025") - cell("Goodwill", "2025") ; thousand
    PP&E 2022 => cell("Property and plant", "2022") ; thousand
    Lease liabilities 2022 => none
    How much cash is released in 2025 if we get debtors to 45 days of sales? => cell("Trade debtors", "2025") - cell("Turnover", "2025") * q("45") / 365 ; thousand
    Inventory's weight in the 2024 asset base => cell("Stock", "2024") / cell("Total assets", "2024") ; percent
    Could 2025 cash clear the revolver outright? => cell("Cash", "2025") >= cell("Revolver", "2025")
    Average AP over the last two year-ends => mean(last(row("Trade creditors"), q("two"))) ; thousand
    Stock turns in 2024, on average inventory => cell("Cost of sales", "2024") / average(cell("Stock", "2023"), cell("Stock", "2024"))
    ROE 2025 => none
    Impair all the goodwill in 2024. Total assets? => cell("Total assets", "2024") - cell("Goodwill", "2024") ; thousand
    When did long-term bank debt peak? => argmax(row("Term loan"))
    COGS 2023 => cell("Cost of sales", "2023") ; thousand
    + the year before => cell("Cost of sales", "2022") ; thousand
    Trade working capital as % of sales, 2025 => (cell("Trade debtors", "2025") + cell("Stock", "2025") - cell("Trade creditors", "2025")) / cell("Turnover", "2025") ; percent
    By how much do receivables outweigh payables in 2022? => cell("Trade debtors", "2022") - cell("Trade creditors", "2022") ; thousand
    Draw a further 2,500 on the term loan in 2025: total liabilities pro forma? => cell("Total liabilities", "2025") + q("2,500") ; thousand
    Shareholders' funds in 2026 => none
    Shareholders' funds in 2024 => cell("Equity", "2024") ; thousand
    Sales from 2023 onward, summed => sum(where(row("Turnover"), since(q("2023")))) ; thousand
    Acid test 2023, taking creditors and the revolver as the current liabilities => (cell("Current assets", "2023") - cell("Stock", "2023")) / (cell("Trade creditors", "2023") + cell("Revolver", "2023"))
- owner: Nimbrel Medical Devices workforce planning
  table: |
    Req|Function|Level|Location|Start date|Status|Budgeted base ($)|Offered base ($)
    R-301|Engineering|Senior|Denver|2026-01-12|Filled|155,000|162,000
    R-302|Sales|Mid|Remote|2026-01-26|Filled|98,000|95,000
    R-303|Regulatory|Senior|Raleigh|2026-02-09|Filled|140,000|149,000
    R-304|Engineering|Junior|Raleigh|2026-03-02|Filled|88,000|86,000
    R-305|Finance|Mid|Denver|2026-03-16|Declined|105,000|101,000
    R-306|Sales|Senior|Remote|2026-04-06|Pending|132,000|138,000
    R-307|Engineering|Mid|Remote|2026-04-20|Filled|120,000|120,000
    R-308|Regulatory|Junior|Denver|2026-05-11|Pending|72,000|75,500
    R-309|Sales|Junior|Raleigh|2026-06-01|Declined|64,000|61,000
    R-310|Finance|Senior|Raleigh|2026-07-13|Pending|145,000|143,000
    R-311|Engineering|Senior|Denver|2026-08-03|Pending|158,000|171,000
    R-312|Sales|Mid|Denver|2026-09-14|Filled|99,000|104,000
  labels: |
    Req => Requisition|Position ID|Vacancy no. ; Employee no.|Cost centre
    Function => Department|Org|Team ; Recruiter|Hiring manager
    Level => Seniority|Band|Grade ; Contract type|Performance rating
    Location => Office|Based in|Work site ; Nationality|Legal entity
    Start date => Joining date|First day|Onboarding date ; Posted on|Interview date
    Status => Offer outcome|Req state|Hiring stage ; Visa status|Priority
    Budgeted base ($) => Plan salary|AOP pay|Approved salary ; Market median|Bonus target
    Offered base ($) => Offer salary|Salary proposed to candidate|Base in offer ; Sign-on bonus|Equity grant
    Engineering => Eng|Product development|Engineers ; Manufacturing|Clinical
    Sales => Commercial team|Field reps|Account executives ; Marketing|Customer service
    Regulatory => Reg affairs|RA|Approvals and compliance ; Legal|HR
    Remote => Home-based|WFH|Distributed ; Hybrid|Offshore
    Declined => Turned down|Refused|Offer rejected ; Rescinded|Frozen
    Pending => Awaiting reply|Offer out|Undecided ; Sourcing|Cancelled
  questions: |
    AOP salary for the eng reqs => sum(where(column("Budgeted base ($)"), "Engineering"))
    + versus what we offered, how much higher is that? => sum(where(column("Offered base ($)"), "Engineering")) - answer(1)
    Bonus target for the eng reqs => none
    How many offers went out above plan? => count(column("Offered base ($)") > column("Budgeted base ($)"))
    Fully loaded cost of the filled roles at a 28% burden on offered base => sum(where(column("Offered base ($)"), "Filled")) * (1 + q("28%"))
    How many candidates turned us down? => count(where(rows(), "Declined"))
    Offer acceptance rate, ignoring those still pending => count(where(rows(), "Filled")) / count(where(rows(), not "Pending")) ; percent
    Heads due to start in Q2, excl. declined => count(where(rows(), q("Q2"), not "Declined"))
    Average offer for WFH roles => mean(where(column("Offered base ($)"), "Remote"))
    Average offer for Boston roles => none
    If we have to sweeten every pending offer by 5%, what's the extra run-rate? => sum(where(column("Offered base ($)"), "Pending")) * q("5%")
    Cheapest office by mean offer? => argmin(mean_by(column("Offered base ($)"), "Location"))
    Which org does R-308 sit in? => cell("R-308", "Function")
    Which recruiter has R-308? => none
    Freeze Sales altogether. Remaining salary budget? => sum(where(column("Budgeted base ($)"), not "Sales"))
    Premium over plan on R-311, in % => growth(cell("R-311", "Budgeted base ($)"), cell("R-311", "Offered base ($)")) ; percent
    Compa-ratio of R-311 against market median => none
    Plan salary for starts before April => sum(where(column("Budgeted base ($)"), before(q("April"))))
    First day for R-310 => cell("R-310", "Start date")
    Monthly run-rate of offered base for filled reqs => sum(where(column("Offered base ($)"), "Filled")) / 12
    + Denver only => sum(where(column("Offered base ($)"), "Filled", "Denver")) / 12
    R-306 counters at 150,000. Total offered for Sales if we agree? => sum(where(column("Offered base ($)"), "Sales")) - cell("R-306", "Offered base ($)") + q("150,000")
    Sign-on for R-306 => none
    Reg affairs reqs, count => count(where(rows(), "Regulatory"))
    How many seniors are we trying to fill in Raleigh, whatever the status? => count(where(rows(), "Senior", "Raleigh"))
    Senior mix of the plan, by budget dollars => sum(where(column("Budgeted base ($)"), "Senior")) / sum(column("Budgeted base ($)")) ; percent
    Is any junior being offered more than 85,000? => any(where(column("Offered base ($)"), "Junior") > q("85,000"))
    Budgeted pay by start quarter => items(sum_by(column("Budgeted base ($)"), quarterly("Start date")))
    Add 4,000 to each junior offer: junior total? => sum(where(column("Offered base ($)"), "Junior")) + count(where(rows(), "Junior")) * q("4,000")
    Average time to hire for juniors => none
    Reqs per band => items(count_by(rows(), "Level"))
    + and average plan pay for each => items(mean_by(column("Budgeted base ($)"), "Level"))
- owner: Saltmarch Hotels revenue planning
  implied: ["Total revenue", "GOP"]
  table: |
    Line|Oct 2025|Nov 2025|Dec 2025|Jan 2026|Feb 2026|Mar 2026
    Rooms available|6,200|6,000|6,200|6,200|5,600|6,200
    Rooms sold|4,960|4,320|4,650|3,410|3,640|4,530
    Room revenue|694,000|562,000|721,000|392,000|437,000|598,000
    Food and beverage|248,000|231,000|365,000|142,000|168,000|219,000
    Spa|51,000|47,000|66,000|43,000|58,000|49,000
    Total revenue|993,000|840,000|1,152,000|577,000|663,000|866,000
    Payroll|332,000|310,000|371,000|268,000|262,000|309,000
    OTA commission|62,000|53,000|58,000|41,000|44,000|56,000
    Utilities|48,000|57,000|69,000|72,000|64,000|55,000
    Supplies|139,000|124,000|182,000|83,000|95,000|121,000
    GOP|412,000|296,000|472,000|113,000|198,000|325,000
  labels: |
    Rooms available => Room-night capacity|Sellable nights|Room supply ; Rooms out of order|Beds
    Rooms sold => Occupied room nights|Nights let|Room demand ; Guests|No-shows
    Room revenue => Accommodation sales|Lodging income|Rooms income ; Cancellation fees|Meeting room hire
    Food and beverage => F&B|Restaurant and bar|Catering sales ; Parking|Gift shop
    Spa => Wellness|Treatments|Massage and beauty ; Golf|Laundry income
    Total revenue => Total sales|Top line|Turnover ; Advance deposits|Budget revenue
    Payroll => Labour|Staff costs|Wages ; Training|Management fee
    OTA commission => Booking site fees|Online agent commission|Third-party channel cost ; Card fees|Franchise fees
    Utilities => Heat, light and water|Energy and water|HLP ; Property tax|Repairs
    Supplies => Consumables|Operating supplies|Provisions and amenities ; FF&E reserve|Insurance
    GOP => Gross operating profit|House profit|Hotel operating profit ; Net income|NOI
  questions: |
    RevPAR Dec 2025 => cell("Room revenue", "Dec 2025") / cell("Rooms available", "Dec 2025")
    + ADR? => cell("Room revenue", "Dec 2025") / cell("Rooms sold", "Dec 2025")
    F&B in Nov => cell("Food and beverage", "Nov 2025")
    Parking in Nov => none
    How full were we in January? => cell("Rooms sold", "Jan 2026") / cell("Rooms available", "Jan 2026") ; percent
    What did the booking sites take off us over the six months? => sum(row("OTA commission"))
    What did card processors take off us over the six months? => none
    Wage award of 6.5% applied to every month. GOP for the whole period? => sum(row("GOP")) - sum(row("Payroll")) * q("6.5%")
    House profit from December 2025 to February 2026 => sum(where(row("GOP"), between(q("December 2025"), q("February 2026"))))
    Heat, light and water: worst month? => argmax(row("Utilities"))
    Average rate net of OTA commission, March => (cell("Room revenue", "Mar 2026") - cell("OTA commission", "Mar 2026")) / cell("Rooms sold", "Mar 2026")
    Average length of stay, March => none
    Shut the spa in January with no cost saved. GOP? => cell("GOP", "Jan 2026") - cell("Spa", "Jan 2026")
    Non-rooms share of the top line in Dec => 1 - cell("Room revenue", "Dec 2025") / cell("Total revenue", "Dec 2025") ; percent
    Labour, latest three months => sum(last(row("Payroll"), q("three")))
    + over revenue for the same months => answer(1) / sum(last(row("Total revenue"), 3)) ; percent
    GOPPAR for Feb => cell("GOP", "Feb 2026") / cell("Rooms available", "Feb 2026")
    Guests in house in Feb => none
    How many nights went unsold in November? => cell("Rooms available", "Nov 2025") - cell("Rooms sold", "Nov 2025")
    At an ADR of 125 on the same nights, what would Jan total revenue be? => cell("Total revenue", "Jan 2026") - cell("Room revenue", "Jan 2026") + cell("Rooms sold", "Jan 2026") * q("125")
    Wellness takings in February => cell("Spa", "Feb 2026")
    Did treatments cover the utility bill in October? => cell("Spa", "Oct 2025") >= cell("Utilities", "Oct 2025")
    RevPAR Sep 2025 => none
    Sharpest MoM drop in total revenue came when? => argmin(steps(row("Total revenue")))
    Flow-through Feb to Mar, extra GOP per extra revenue => (cell("GOP", "Mar 2026") - cell("GOP", "Feb 2026")) / (cell("Total revenue", "Mar 2026") - cell("Total revenue", "Feb 2026")) ; percent
    Consumables for October => cell("Supplies", "Oct 2025")
    + next month? => cell("Supplies", "Nov 2025")
    Dec GOP margin with utilities 15,000 higher => (cell("GOP", "Dec 2025") - q("15,000")) / cell("Total revenue", "Dec 2025") ; percent
    Q1 2026 accommodation sales => sum(where(row("Room revenue"), q("Q1 2026")))
    GOP after the management fee, October => none
    How much weaker was January's GOP than December's? => cell("GOP", "Dec 2025") - cell("GOP", "Jan 2026")
- owner: Tolvey Outdoor pricing analytics
  table: |
    SKU|Range|Channel|Lifecycle|Units|List price|Net price|Landed cost
    TN-10|Tents|Wholesale|Core|4,200|320|198|121
    TN-22|Tents|Web|Launch|1,150|480|432|176
    TN-31|Tents|Outlet|Clearance|900|260|117|124
    PK-05|Backpacks|Web|Core|6,800|140|126|47
    PK-12|Backpacks|Wholesale|Core|9,500|110|64|38
    PK-19|Backpacks|Outlet|Clearance|2,100|95|41|36
    SB-02|Sleeping bags|Web|Core|3,300|210|185|79
    SB-08|Sleeping bags|Wholesale|Launch|2,600|250|150|92
    ST-01|Stoves|Wholesale|Core|7,400|70|42|23
    ST-04|Stoves|Web|Launch|1,900|115|109|41
    ST-07|Stoves|Outlet|Clearance|1,250|55|22|25
  labels: |
    SKU => Item code|Article|Product ref ; Barcode|Supplier code
    Range => Product family|Category|Line ; Brand|Origin
    Channel => Route to market|Sold via|RTM ; Region|Warehouse
    Lifecycle => Product stage|Range status|Maturity ; Season|ABC class
    Units => Volume|Qty sold|Pieces shipped ; Units returned|Stock on hand
    List price => RRP|MSRP|Ticket price ; Competitor price|Floor price
    Net price => Realised price|ASP|Pocket price ; Delivery charge|Transfer price
    Landed cost => Unit COGS|Delivered unit cost|All-in buy cost ; Warranty cost|Storage cost
    Tents => Shelters|Camping tents|Canvas ; Hammocks|Furniture
    Backpacks => Rucksacks|Packs|Daypacks and trekking packs ; Footwear|Jackets
    Stoves => Cookers|Burners|Camp cooking ; Lanterns|Coolers
    Web => DTC online|E-com|Own site ; Marketplace|Catalogue
    Wholesale => Trade|B2B|Stockists ; Export|Rental
    Clearance => End of line|Run-out|Sell-off ; Pre-order|Recalled
  questions: |
    Net revenue, whole range => sum(column("Units") * column("Net price"))
    + e-com only => sum(where(column("Units") * column("Net price"), "Web"))
    MSRP of SB-08 => cell("SB-08", "List price")
    Competitor price of SB-08 => none
    How many SKUs are underwater, selling below cost? => count(column("Net price") < column("Landed cost"))
    Unit GM% on PK-05 => 1 - cell("PK-05", "Landed cost") / cell("PK-05", "Net price") ; percent
    Rucksack volume => sum(where(column("Units"), "Backpacks"))
    Footwear volume => none
    A tariff adds 14% to landed cost on tents. What's the hit to gross profit? => sum(where(column("Units") * column("Landed cost"), "Tents")) * q("14%")
    Price realisation on TN-10, net over list => cell("TN-10", "Net price") / cell("TN-10", "List price") ; percent
    Which route to market has the lowest simple-average pocket price? => argmin(mean_by(column("Net price"), "Channel"))
    What does one ST-04 cost us delivered? => cell("ST-04", "Landed cost")
    + and the markup on that, at net? => cell("ST-04", "Net price") / answer(1) - 1 ; percent
    Return rate on ST-04 => none
    Volume-weighted ASP excluding clearance => sum(where(column("Units") * column("Net price"), not "Clearance")) / sum(where(column("Units"), not "Clearance"))
    Exit the outlet channel entirely: units left? => sum(where(column("Units"), not "Outlet"))
    Which article is discounted hardest off ticket, in percentage terms? => argmin(column("Net price") / column("List price"))
    How is PK-12 sold? => cell("PK-12", "Channel")
    Where is PK-12 made? => none
    PK-12 at a net price of 68, volume unchanged. Its gross profit? => (q("68") - cell("PK-12", "Landed cost")) * cell("PK-12", "Units")
    COGS by product family => items(sum_by(column("Units") * column("Landed cost"), "Range"))
    Pieces shipped on end-of-line items => sum(where(column("Units"), "Clearance"))
    Pieces in stock on end-of-line items => none
    Does TN-31 clear its landed cost? => cell("TN-31", "Net price") > cell("TN-31", "Landed cost")
    Breakeven volume for TN-22 against 180,000 of tooling => q("180,000") / (cell("TN-22", "Net price") - cell("TN-22", "Landed cost"))
    If trade volume falls 9%, what's total revenue? => sum(column("Units") * column("Net price")) - sum(where(column("Units") * column("Net price"), "Wholesale")) * q("9%")
    Gross profit on cookers => sum(where(column("Units") * column("Net price"), "Stoves")) - sum(where(column("Units") * column("Landed cost"), "Stoves"))
    Gross profit on cookers after warranty claims => none
    Three best sellers by qty => labels(top(column("Units"), q("Three")))
    + their share of volume => sum(top(column("Units"), 3)) / sum(column("Units")) ; percent
    Core lines shifting over 5,000 units, count => count(where(rows(), "Core", column("Units") > q("5,000")))
- owner: Brackwater Packaging corporate development
  implied: ["Operating cash flow", "Free cash flow", "Net cash movement"]
  table: |
    $m|2025|2026|2027|2028|2029
    EBITDA|38.0|41.5|45.0|49.0|52.5
    Working capital movement|-3.0|-2.5|-3.5|-2.0|-1.5
    Cash tax|-5.0|-5.8|-6.5|-7.4|-8.2
    Operating cash flow|30.0|33.2|35.0|39.6|42.8
    Maintenance capex|-7.0|-7.2|-7.5|-7.8|-8.0
    Growth capex|-9.0|-14.0|-6.0|-4.0|-4.5
    Free cash flow|14.0|12.0|21.5|27.8|30.3
    Interest paid|-8.4|-8.0|-7.5|-6.8|-5.9
    Debt repayment|-5.0|-6.0|-9.0|-12.0|-14.0
    Dividends|-1.0|-1.5|-3.0|-4.0|-6.0
    Net cash movement|-0.4|-3.5|2.0|5.0|4.4
  text: |
    The model discounts at a WACC of 9.5% and assumes terminal growth of 2%.
    Growth capex peaks in 2026 because the second corrugator is installed.
  labels: |
    EBITDA => Earnings before interest, tax and D&A|Operating profit pre D&A|OIBDA ; Revenue|EBIT
    Working capital movement => Change in NWC|WC investment|Delta working capital ; Provisions movement|Inventory balance
    Cash tax => Tax paid|Income tax payments|Corporate tax outflow ; Deferred tax|Sales tax
    Operating cash flow => OCF|Cash from operations|CFO ; Operating profit|Customer receipts
    Maintenance capex => Sustaining capex|Stay-in-business investment|Replacement spend ; Repairs expense|Depreciation
    Growth capex => Expansion capex|New capacity investment|Development capex ; Acquisitions|R&D
    Free cash flow => FCF|Unlevered cash flow|Cash flow after capex ; Closing cash|Net income
    Interest paid => Cash interest|Finance costs paid|Coupon payments ; Arrangement fees|Interest received
    Debt repayment => Principal|Loan amortisation|Debt paydown ; New borrowing|Debt outstanding
    Dividends => Shareholder distributions|Payout|Paid to owners ; Buybacks|Equity raised
    Net cash movement => Change in cash|Net cash flow|Increase in cash ; Opening cash|Net debt
  questions: |
    DSCR 2027, FCF over interest plus principal => cell("Free cash flow", "2027") / abs(cell("Interest paid", "2027") + cell("Debt repayment", "2027"))
    Stay-in-business spend 2026 => abs(cell("Maintenance capex", "2026")) ; million
    M&A spend 2026 => none
    Cash conversion 2028, OCF to EBITDA => cell("Operating cash flow", "2028") / cell("EBITDA", "2028") ; percent
    Downside case has EBITDA 12% lower in 2026, nothing else moves. FCF? => cell("Free cash flow", "2026") - cell("EBITDA", "2026") * q("12%") ; million
    How much goes back to shareholders over the plan? => abs(sum(row("Dividends"))) ; million
    How much new borrowing over the plan? => none
    Smoothed annual EBITDA growth, 2025 through 2029 => cagr(cell("EBITDA", "2025"), cell("EBITDA", "2029")) ; percent
    What discount rate are we using? => text("9.5%")
    Gordon growth TV off 2029 FCF at a 10% discount rate and 2.5% growth => cell("Free cash flow", "2029") * (1 + q("2.5%")) / (q("10%") - q("2.5%")) ; million
    Why the capex spike in 2026? => text("the second corrugator is installed")
    What do we hand the taxman in 2028? => abs(cell("Cash tax", "2028")) ; million
    Deferred tax in 2028 => none
    FCF before growth capex, 2025 => cell("Free cash flow", "2025") + abs(cell("Growth capex", "2025")) ; million
    Suspend the dividend in 2026: net cash movement? => cell("Net cash movement", "2026") + abs(cell("Dividends", "2026")) ; million
    Principal paid down in the first three years => abs(sum(first(row("Debt repayment"), q("three")))) ; million
    EBITDA margin 2027 => none
    How many years are cash negative at the bottom line? => count(row("Net cash movement") < 0)
    Interest cover on EBITDA in 2025 => cell("EBITDA", "2025") / abs(cell("Interest paid", "2025"))
    + with interest 20% higher => cell("EBITDA", "2025") / (abs(cell("Interest paid", "2025")) * (1 + q("20%")))
    Cash tied up in NWC during 2027 => abs(cell("Working capital movement", "2027")) ; million
    Expansion's share of all capex in 2026 => cell("Growth capex", "2026") / (cell("Growth capex", "2026") + cell("Maintenance capex", "2026")) ; percent
    FCF 2030 => none
    FCF after 2026, cumulative => sum(where(row("Free cash flow"), after(q("2026")))) ; million
    Maintenance capex runs 10% hot every year. Five-year FCF? => sum(row("Free cash flow")) - abs(sum(row("Maintenance capex"))) * q("10%") ; million
    Leanest year for FCF => argmin(row("Free cash flow"))
    + how much? => min(row("Free cash flow")) ; million
    Debt outstanding at end 2029 => none
    How far does 2029 OCF exceed 2025's? => cell("Operating cash flow", "2029") - cell("Operating cash flow", "2025") ; million
    Hold growth capex to 8 in 2026 and tell me FCF => cell("Free cash flow", "2026") + abs(cell("Growth capex", "2026")) - q("8") ; million
- owner: Ferrowind Components treasury desk
  table: |
    Deal|Currency|Instrument|Bank|Maturity|Status|Notional ($)|MTM ($)
    FX-41|EUR|Forward|Aldergate|2025-11-14|Settled|1,200,000|34,000
    FX-42|MXN|Option|Corvane|2025-11-28|Settled|650,000|8,500
    FX-43|JPY|Forward|Lindmoor|2025-12-15|Rolled|900,000|-41,000
    FX-44|EUR|Collar|Corvane|2026-01-16|Open|1,500,000|22,000
    FX-45|MXN|Forward|Aldergate|2026-01-30|Open|800,000|-27,500
    FX-46|EUR|Forward|Lindmoor|2026-02-13|Open|2,100,000|63,000
    FX-47|JPY|Option|Aldergate|2026-03-13|Open|500,000|4,200
    FX-48|MXN|Collar|Lindmoor|2026-03-31|Rolled|720,000|-9,800
    FX-49|EUR|Option|Aldergate|2026-04-17|Open|1,050,000|17,600
    FX-50|JPY|Forward|Corvane|2026-05-15|Open|1,350,000|-58,000
    FX-51|MXN|Forward|Corvane|2026-06-12|Open|950,000|12,300
  labels: |
    Deal => Trade ID|Ticket|Contract ref ; Dealer|Account no.
    Currency => CCY|Hedged currency|Denomination ; Entity|Commodity
    Instrument => Product|Derivative type|Structure ; Direction|Hedge designation
    Bank => Counterparty|Cpty|Dealt with ; Credit rating|Custodian
    Maturity => Expiry|Value date|Falls due ; Trade date|Confirmation date
    Status => Position state|Deal status|Standing ; Approval|Effectiveness
    Notional ($) => Face amount|Amount hedged|Nominal ; Premium paid|Underlying exposure
    MTM ($) => Mark to market|Fair value|Valuation ; Collateral posted|Broker fee
    EUR => Euro|Euros|Single currency ; GBP|CHF
    MXN => Peso|Mexican peso|Mex peso ; BRL|CAD
    JPY => Yen|Japanese yen|¥ ; CNY|KRW
    Forward => Outright|Fwd|Forward contract ; Swap|Spot
    Open => Live|Outstanding|Unexpired ; Terminated|Novated
    Rolled => Extended|Rolled over|Carried forward ; Disputed|Cancelled
  questions: |
    How much yen cover have we put on in total? => sum(where(column("Notional ($)"), "JPY"))
    How much sterling cover have we put on in total? => none
    Fair value of the live book => sum(where(column("MTM ($)"), "Open"))
    + as % of its notional => answer(1) / sum(where(column("Notional ($)"), "Open")) ; percent
    How many tickets are out of the money, i.e. negative mark? => count(column("MTM ($)") < 0)
    Cpty on FX-48 => cell("FX-48", "Bank")
    Strike on FX-48 => none
    Face amount expiring from December 2025 to February 2026 => sum(where(column("Notional ($)"), between(q("December 2025"), q("February 2026"))))
    Euro exposure is 8,000,000. What's our hedge ratio, open deals only? => sum(where(column("Notional ($)"), "EUR", "Open")) / q("8,000,000") ; percent
    Upsize every peso deal by 20%. Total notional? => sum(column("Notional ($)")) + sum(where(column("Notional ($)"), "MXN")) * q("20%")
    Which bank writes our biggest tickets on average? => argmax(mean_by(column("Notional ($)"), "Bank"))
    Premium paid on the options => none
    Valuation of the options => sum(where(column("MTM ($)"), "Option"))
    + collars? => sum(where(column("MTM ($)"), "Collar"))
    Counterparty concentration with Corvane, by nominal => sum(where(column("Notional ($)"), "Corvane")) / sum(column("Notional ($)")) ; percent
    When does FX-46 settle? => cell("FX-46", "Maturity")
    When was FX-46 struck? => none
    If we tear up FX-50, what's the MTM on the remaining open deals? => sum(where(column("MTM ($)"), "Open")) - cell("FX-50", "MTM ($)")
    Notional falling due in Q2 2026 => sum(where(column("Notional ($)"), q("Q2 2026")))
    Gross credit exposure, counting only open deals with a positive mark => sum(where(column("MTM ($)"), "Open", column("MTM ($)") > 0))
    Collateral posted with Lindmoor => none
    Deepest loser relative to its size? => argmin(column("MTM ($)") / column("Notional ($)"))
    Roll up the nominal by CCY => items(sum_by(column("Notional ($)"), "Currency"))
    Shock the open euro marks down by 3% of notional. What are they worth then? => sum(where(column("MTM ($)"), "EUR", "Open")) - sum(where(column("Notional ($)"), "EUR", "Open")) * q("3%")
    Number of outrights with Aldergate => count(where(rows(), "Forward", "Aldergate"))
    Number of swaps with Aldergate => none
    Anything outstanding above 2,000,000? => any(where(column("Notional ($)"), "Open") > q("2,000,000"))
    Heaviest month on the maturity ladder by notional => argmax(sum_by(column("Notional ($)"), monthly("Maturity")))
    Cut FX-46 to 1,400,000. Lindmoor's notional? => sum(where(column("Notional ($)"), "Lindmoor")) - cell("FX-46", "Notional ($)") + q("1,400,000")
    + headroom against a 4,000,000 line => q("4,000,000") - answer(1)
    Roll rate, deals extended out of all deals => count(where(rows(), "Rolled")) / count(rows()) ; percent
