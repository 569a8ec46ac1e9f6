- owner: Durnholt Chemie AG
  implied: ["Gross profit", "EBIT", "Earnings before taxes", "Net income"]
  table: |
    Durnholt Chemie AG
    Interim statement of income
    € million

    |Q3 2025|Q3 2024|Jan-Sep 2025|Jan-Sep 2024
    Sales|2,140|2,310|6,720|7,050
    Cost of sales|(1,669)|(1,756)|(5,174)|(5,358)
    Gross profit|471|554|1,546|1,692
    Selling expenses|(212)|(221)|(648)|(667)
    Research expenses|(64)|(68)|(197)|(205)
    Administration expenses|(79)|(86)|(246)|(259)
    Restructuring expenses|(141)|(12)|(175)|(31)
    EBIT|(25)|167|280|530
    Financial result|(33)|(27)|(94)|(82)
    Earnings before taxes|(58)|140|186|448
    Income taxes|11|(39)|(57)|(125)
    Net income|(47)|101|129|323
    of which non-controlling interests|3|5|11|14
    Earnings per share (€)|(0.40)|0.77|0.94|2.47
  labels: |
    Sales => Revenue|Turnover|Net sales ; Order intake|Government grants
    Cost of sales => COGS|Cost of goods sold|Cost of products sold ; Impairment of goodwill|Cost of litigation
    Gross profit => Gross margin|Gross result|Sales less cost of sales
    Selling expenses => Sales and marketing costs|Distribution and selling|Commercial costs ; Environmental provisions|Litigation expenses
    Research expenses => R&D|Research and development|Innovation spend ; Emission allowances|Insurance expenses|Site remediation
    Administration expenses => G&A|General and administrative|Admin overheads ; Legal settlements|Exploration expenses
    Restructuring expenses => Reorganisation costs|Restructuring charges|Rationalisation costs ; Flood damage|Product recall expenses|Antitrust fines
    EBIT => Operating profit|Operating result|Earnings before interest and taxes
    Financial result => Net finance costs|Net interest and financing|Finance income and expense, net ; Result from discontinued operations|Gain on land sales
    Earnings before taxes => Pre-tax profit|EBT|PBT|Profit before income tax
    Income taxes => Tax expense|Taxation|Tax on profits ; Customs duties|Carbon levies
    Net income => Profit after tax|Profit for the period|Net earnings
    of which non-controlling interests => of which minority interests|thereof NCI|attributable to minority shareholders ; of which discontinued operations|of which hybrid bondholders
    Earnings per share (€) => EPS (€)|Profit per share (€)|Basic EPS (€) ; Dividend per share (€)|Share price (€)|Book value per share (€)
  questions: |
    Did the company slip into a loss in Q3 2025? => cell("Net income", "Q3 2025") < 0
    + how big a swing from Q3 2024? => cell("Net income", "Q3 2025") - cell("Net income", "Q3 2024") ; million
    Operating profit before restructuring in Q3 2025 => cell("EBIT", "Q3 2025") + abs(cell("Restructuring expenses", "Q3 2025")) ; million
    + and in the year-ago quarter => cell("EBIT", "Q3 2024") + abs(cell("Restructuring expenses", "Q3 2024")) ; million
    What were energy costs in Q3 2025? => none
    Turnover is down what percent for the nine months? => (cell("Sales", "Jan-Sep 2024") - cell("Sales", "Jan-Sep 2025")) / cell("Sales", "Jan-Sep 2024") ; percent
    gross margin Q3 2024 => cell("Gross profit", "Q3 2024") / cell("Sales", "Q3 2024") ; percent
    Profit attributable to shareholders, January to September 2025 => cell("Net income", "Jan-Sep 2025") - cell("of which non-controlling interests", "Jan-Sep 2025") ; million
    What went to minorities in Q3 2024? => cell("of which non-controlling interests", "Q3 2024") ; million
    EBITDA for Q3 2025 => none
    R&D intensity year to date in 2025 => abs(cell("Research expenses", "Jan-Sep 2025")) / cell("Sales", "Jan-Sep 2025") ; percent
    If gas prices added 3% to cost of sales, what would nine-month 2025 EBIT be? => cell("EBIT", "Jan-Sep 2025") - abs(cell("Cost of sales", "Jan-Sep 2025")) * q("3%") ; million
    Net interest and similar for the nine months of 2024 => cell("Financial result", "Jan-Sep 2024") ; million
    Tax rate for Jan-Sep 2024 => abs(cell("Income taxes", "Jan-Sep 2024")) / cell("Earnings before taxes", "Jan-Sep 2024") ; percent
    + and 2025? => abs(cell("Income taxes", "Jan-Sep 2025")) / cell("Earnings before taxes", "Jan-Sep 2025") ; percent
    sales in Asia, Q3 2025 => none
    How much did they earn in the first six months of 2025? => cell("Net income", "Jan-Sep 2025") - cell("Net income", "Q3 2025") ; million
    Have admin costs been cut compared with Q3 last year? => abs(cell("Administration expenses", "Q3 2025")) < abs(cell("Administration expenses", "Q3 2024"))
    + by how much? => abs(cell("Administration expenses", "Q3 2024")) - abs(cell("Administration expenses", "Q3 2025")) ; million
    per-share result for the latest quarter => cell("Earnings per share (€)", "Q3 2025")
    Q4 2024 sales => none
    They promise savings of €200 million. Add that to nine-month 2025 EBIT. => cell("EBIT", "Jan-Sep 2025") + q("€200 million") ; million
    How much of this year's restructuring bill fell in the third quarter, in percent? => cell("Restructuring expenses", "Q3 2025") / cell("Restructuring expenses", "Jan-Sep 2025") ; percent
    Is nine-month EPS less than half of last year's? => cell("Earnings per share (€)", "Jan-Sep 2025") < cell("Earnings per share (€)", "Jan-Sep 2024") / 2
    SG&A in Q3 2025 as a positive number, selling and administration => abs(cell("Selling expenses", "Q3 2025")) + abs(cell("Administration expenses", "Q3 2025")) ; million
    What is the outlook for full-year EBIT? => none
    To reach annual sales of 9,000, what must the last quarter of 2025 deliver? => q("9,000") - cell("Sales", "Jan-Sep 2025") ; million
    Return on sales at EBIT level, Jan-Sep 2024 => cell("EBIT", "Jan-Sep 2024") / cell("Sales", "Jan-Sep 2024") ; percent
    Times interest earned for the nine months of 2025 => cell("EBIT", "Jan-Sep 2025") / abs(cell("Financial result", "Jan-Sep 2025"))
    personnel expenses Jan-Sep 2025 => none
    With a gross margin of 24%, what would Q3 2025 gross profit have been? => cell("Sales", "Q3 2025") * q("24%") ; million
    + how much better than reported? => answer(1) - cell("Gross profit", "Q3 2025") ; million
    pre-tax result, third quarter 2025 => cell("Earnings before taxes", "Q3 2025") ; million
    Average revenue per quarter so far in 2025 => cell("Sales", "Jan-Sep 2025") / 3 ; million
    Suppose restructuring had been only 20 in Q3 2025; EBIT? => cell("EBIT", "Q3 2025") + abs(cell("Restructuring expenses", "Q3 2025")) - q("20") ; million
- owner: Banco Serrania SA
  table: |
    Banco Serrania SA
    Key ratios and figures

    |2021|2022|2023|2024|2025
    Profitability
    Return on tangible equity|6.8%|9.1%|13.4%|15.2%|14.1%
    Net interest margin|1.62%|1.88%|2.71%|2.84%|2.59%
    Cost-to-income ratio|61.3%|56.0%|46.2%|43.5%|45.1%
    Asset quality
    Non-performing loan ratio|4.4%|3.9%|3.6%|3.1%|2.7%
    Coverage ratio|58.0%|61.0%|63.0%|67.0%|70.0%
    Capital
    CET1 capital (€m)|7,620|7,810|8,450|8,980|9,310
    Risk-weighted assets (€m)|61,000|62,500|64,000|66,500|70,000
    Network
    Branches|1,840|1,610|1,455|1,390|1,352
    Employees|19,700|17,900|17,200|17,350|17,100
    ATMs|4,120|3,880|3,700|3,610|3,540
  labels: |
    Return on tangible equity => RoTE|ROTCE|Return on tangible book value ; Return on assets|Dividend yield
    Net interest margin => NIM|Interest margin|Net yield on earning assets ; Fee income growth|Effective tax rate
    Cost-to-income ratio => Efficiency ratio|C/I ratio ; Loan-to-deposit ratio|Dividend payout
    Non-performing loan ratio => NPL ratio|Impaired loan rate ; Loan growth|Average loan-to-value
    Coverage ratio => NPL coverage|Provision cover ; Leverage ratio|Secured share of lending
    CET1 capital (€m) => Common equity tier 1 (€m)|Core tier 1 capital (€m)|CET1 own funds (€m) ; Tier 2 capital (€m)|Subordinated debt (€m)
    Risk-weighted assets (€m) => RWAs (€m)|Total risk exposure amount (€m)|Risk-adjusted assets (€m) ; Liquid assets (€m)|Customer deposits (€m)
    Branches => Banking offices|Outlets|Branch locations ; Corporate clients|Card terminals
    Employees => Headcount|Staff|Workforce ; Shareholders|Mobile app users
    ATMs => Cash machines|Cashpoints|Automated tellers ; Safe deposit boxes|Merchant terminals
  questions: |
    RoTE in 2024 => cell("Return on tangible equity", "2024") ; percent
    When did NIM peak? => argmax(row("Net interest margin"))
    + at what? => max(row("Net interest margin")) ; percent
    Core capital ratio for 2025 => cell("CET1 capital (€m)", "2025") / cell("Risk-weighted assets (€m)", "2025") ; percent
    + and 2021 => cell("CET1 capital (€m)", "2021") / cell("Risk-weighted assets (€m)", "2021") ; percent
    What's the liquidity coverage ratio in 2025? => none
    How many offices have closed since 2021? => cell("Branches", "2021") - cell("Branches", "2025")
    + what share of the network was that? => (cell("Branches", "2021") - cell("Branches", "2025")) / cell("Branches", "2021") ; percent
    What proportion of loans had gone bad in 2022? => cell("Non-performing loan ratio", "2022") ; percent
    cost of risk 2024 => none
    The regulator requires 10.5% of RWAs. How much surplus capital is there in 2025? => cell("CET1 capital (€m)", "2025") - cell("Risk-weighted assets (€m)", "2025") * q("10.5%") ; million
    Did efficiency worsen in 2025, with the cost ratio going up? => cell("Cost-to-income ratio", "2025") > cell("Cost-to-income ratio", "2024")
    Staff per branch in 2023 => cell("Employees", "2023") / cell("Branches", "2023")
    How many cash machines are left? => cell("ATMs", "2025")
    return on assets in 2023 => none
    Five-year average return on tangible equity => mean(row("Return on tangible equity")) ; percent
    After a €600m buyback, what would 2025 CET1 capital be? => cell("CET1 capital (€m)", "2025") - q("€600m") ; million
    + and the ratio to RWAs? => answer(1) / cell("Risk-weighted assets (€m)", "2025") ; percent
    How many jobs went in 2022? => cell("Employees", "2021") - cell("Employees", "2022")
    Years when returns beat 12% => labels(row("Return on tangible equity") > q("12%"))
    Branch count in 2020 => none
    Points of improvement in the bad loan ratio from 2021 to 2025 => cell("Non-performing loan ratio", "2021") - cell("Non-performing loan ratio", "2025") ; percent
    RWA growth in the latest year => (cell("Risk-weighted assets (€m)", "2025") - cell("Risk-weighted assets (€m)", "2024")) / cell("Risk-weighted assets (€m)", "2024") ; percent
    Is provision cover at least 70% now? => cell("Coverage ratio", "2025") >= q("70%")
    Tier 2 capital 2025 => none
    New rules inflate 2025 RWAs by 8%. What's the CET1 ratio then? => cell("CET1 capital (€m)", "2025") / (cell("Risk-weighted assets (€m)", "2025") * (1 + q("8%"))) ; percent
    In which year was the bank leanest on cost-to-income? => argmin(row("Cost-to-income ratio"))
    Did headcount go up in 2024? => cell("Employees", "2024") > cell("Employees", "2023")
    Capital built between 2021 and 2025 => cell("CET1 capital (€m)", "2025") - cell("CET1 capital (€m)", "2021") ; million
    How many mobile banking users in 2025? => none
    Shut 150 more branches after 2025 and how many remain? => cell("Branches", "2025") - q("150")
    ATMs per branch, 2025 => cell("ATMs", "2025") / cell("Branches", "2025")
    + 2021 => cell("ATMs", "2021") / cell("Branches", "2021")
    How much did the lending margin compress in 2025? => cell("Net interest margin", "2024") - cell("Net interest margin", "2025") ; percent
    A 6% cut to the 2025 workforce is how many people? => cell("Employees", "2025") * q("6%")
- owner: Quillbrook Cloud Holdings
  implied: ["Total revenue", "Total cost of revenue", "Gross profit"]
  table: |
    Quillbrook Cloud Holdings
    Revenue, cost of revenue and other metrics
    (dollars in thousands)
    |Three months ended October 31||Nine months ended October 31|
    |2025|2024|2025|2024
    Revenue
    Subscription|212,400|171,300|604,900|485,200
    Professional services|17,600|18,700|54,100|55,800
    Total revenue|230,000|190,000|659,000|541,000
    Cost of revenue
    Subscription|40,400|35,900|117,300|103,400
    Professional services|19,600|19,100|58,700|57,600
    Total cost of revenue|60,000|55,000|176,000|161,000
    Gross profit|170,000|135,000|483,000|380,000
    Billings|251,000|214,000|688,000|577,000
    Free cash flow|34,500|15,200|112,000|59,500
  labels: |
    Subscription => SaaS|Recurring licenses|Subscription plans ; Hardware|Advertising
    Professional services => Consulting|Implementation and advisory|Services engagements ; Hardware resale|Payment services|Marketplace commissions
    Total revenue => Total sales|Total turnover|Revenues, total
    Total cost of revenue => Total COGS|Total cost of sales|Total direct costs
    Gross profit => Gross margin|Gross income|GP
    Billings => Amounts invoiced|Calculated billings|Invoiced to customers ; Remaining performance obligations|Stock-based compensation
    Free cash flow => FCF|Operating cash less capex|Free cash generation ; Financing cash flow|Adjusted EBITDA|Share repurchases
  questions: |
    Recurring revenue in the October 2025 quarter => cell("Revenue > Subscription", "Three months ended October 31 > 2025") ; thousand
    + times four for ARR => cell("Revenue > Subscription", "Three months ended October 31 > 2025") * 4 ; thousand
    SaaS gross margin for the 2025 quarter, subscription only => (cell("Revenue > Subscription", "Three months ended October 31 > 2025") - cell("Cost of revenue > Subscription", "Three months ended October 31 > 2025")) / cell("Revenue > Subscription", "Three months ended October 31 > 2025") ; percent
    + and services? => (cell("Revenue > Professional services", "Three months ended October 31 > 2025") - cell("Cost of revenue > Professional services", "Three months ended October 31 > 2025")) / cell("Revenue > Professional services", "Three months ended October 31 > 2025") ; percent
    What's net revenue retention for the quarter? => none
    Does consulting lose money over the nine months of 2025? => cell("Revenue > Professional services", "Nine months ended October 31 > 2025") < cell("Cost of revenue > Professional services", "Nine months ended October 31 > 2025")
    + how much? => cell("Cost of revenue > Professional services", "Nine months ended October 31 > 2025") - cell("Revenue > Professional services", "Nine months ended October 31 > 2025") ; thousand
    Top-line growth in the quarter => (cell("Total revenue", "Three months ended October 31 > 2025") - cell("Total revenue", "Three months ended October 31 > 2024")) / cell("Total revenue", "Three months ended October 31 > 2024") ; percent
    FCF margin, nine months 2025 => cell("Free cash flow", "Nine months ended October 31 > 2025") / cell("Total revenue", "Nine months ended October 31 > 2025") ; percent
    license revenue in the 2024 quarter => none
    How much did they invoice customers in the three months of 2024? => cell("Billings", "Three months ended October 31 > 2024") ; thousand
    Rule of 40 score for the 2025 quarter: revenue growth plus free cash flow margin => (cell("Total revenue", "Three months ended October 31 > 2025") - cell("Total revenue", "Three months ended October 31 > 2024")) / cell("Total revenue", "Three months ended October 31 > 2024") + cell("Free cash flow", "Three months ended October 31 > 2025") / cell("Total revenue", "Three months ended October 31 > 2025") ; percent
    If hosting savings took 10% off subscription costs, what would the 2025 quarter's gross profit be? => cell("Gross profit", "Three months ended October 31 > 2025") + cell("Cost of revenue > Subscription", "Three months ended October 31 > 2025") * q("10%") ; thousand
    sales and marketing expense, nine months 2025 => none
    Billings in excess of revenue, 2025 year to date => cell("Billings", "Nine months ended October 31 > 2025") - cell("Total revenue", "Nine months ended October 31 > 2025") ; thousand
    Are billings growing more slowly than revenue in the quarter? => (cell("Billings", "Three months ended October 31 > 2025") - cell("Billings", "Three months ended October 31 > 2024")) / cell("Billings", "Three months ended October 31 > 2024") < (cell("Total revenue", "Three months ended October 31 > 2025") - cell("Total revenue", "Three months ended October 31 > 2024")) / cell("Total revenue", "Three months ended October 31 > 2024")
    Subscription mix for the nine months of 2024 => cell("Revenue > Subscription", "Nine months ended October 31 > 2024") / cell("Total revenue", "Nine months ended October 31 > 2024") ; percent
    + this year => cell("Revenue > Subscription", "Nine months ended October 31 > 2025") / cell("Total revenue", "Nine months ended October 31 > 2025") ; percent
    Revenue for the July 2025 quarter => none
    Guidance for the year is $900 million. What does that imply for the last quarter of 2025? => q("$900 million") - cell("Total revenue", "Nine months ended October 31 > 2025") ; thousand
    Has quarterly free cash flow more than doubled? => cell("Free cash flow", "Three months ended October 31 > 2025") > cell("Free cash flow", "Three months ended October 31 > 2024") * 2
    What did it cost to deliver the services work in the 2024 quarter? => cell("Cost of revenue > Professional services", "Three months ended October 31 > 2024") ; thousand
    Incremental gross margin for the quarter, change in gross profit over change in revenue => (cell("Gross profit", "Three months ended October 31 > 2025") - cell("Gross profit", "Three months ended October 31 > 2024")) / (cell("Total revenue", "Three months ended October 31 > 2025") - cell("Total revenue", "Three months ended October 31 > 2024")) ; percent
    deferred revenue at October 31, 2025 => none
    Hand services to partners: nine-month 2025 gross profit without that business? => cell("Revenue > Subscription", "Nine months ended October 31 > 2025") - cell("Cost of revenue > Subscription", "Nine months ended October 31 > 2025") ; thousand
    First-half 2025 free cash flow => cell("Free cash flow", "Nine months ended October 31 > 2025") - cell("Free cash flow", "Three months ended October 31 > 2025") ; thousand
    How many dollars of subscription revenue were added versus last year's nine months? => cell("Revenue > Subscription", "Nine months ended October 31 > 2025") - cell("Revenue > Subscription", "Nine months ended October 31 > 2024") ; thousand
    At 8 times annualized revenue from the 2025 quarter, what's the valuation? => cell("Total revenue", "Three months ended October 31 > 2025") * 4 * q("8") ; thousand
    How many customers pay over $100,000? => none
    Blended gross margin in the 2024 quarter => cell("Gross profit", "Three months ended October 31 > 2024") / cell("Total revenue", "Three months ended October 31 > 2024") ; percent
    Another 24% of growth on the 2025 quarter's subscriptions gives? => cell("Revenue > Subscription", "Three months ended October 31 > 2025") * (1 + q("24%")) ; thousand
    + only 15%? => cell("Revenue > Subscription", "Three months ended October 31 > 2025") * (1 + q("15%")) ; thousand
    COGS year to date 2025 => cell("Total cost of revenue", "Nine months ended October 31 > 2025") ; thousand
    Percent change in services revenue for the quarter => (cell("Revenue > Professional services", "Three months ended October 31 > 2025") - cell("Revenue > Professional services", "Three months ended October 31 > 2024")) / cell("Revenue > Professional services", "Three months ended October 31 > 2024") ; percent
- owner: Harrowfield Agri Holdings
  implied: ["Total"]
  table: |
    Harrowfield Agri Holdings
    Contractual obligations at June 30, 2025
    Payments due by period, $ millions

    |Total|Less than 1 year|1-3 years|3-5 years|More than 5 years
    Long-term debt|2,450|180|620|750|900
    Interest on debt|688|128|219|161|180
    Operating leases|412|96|143|84|89
    Grain purchase commitments|1,930|1,610|290|30|0
    Freight contracts|265|140|95|30|0
    Pension funding|155|26|53|45|31
    Total obligations|5,900|2,180|1,420|1,100|1,200
  labels: |
    Total => All periods|Total payments|Total due
    Less than 1 year => Within 12 months|Under one year|Due in the next year
    1-3 years => One to three years|13-36 months|Years 2 and 3
    3-5 years => Three to five years|37-60 months|Years 4 and 5
    More than 5 years => Thereafter|Beyond five years|Over 60 months
    Long-term debt => Term borrowings|Debt principal|Long-term loans and notes ; Deferred compensation|Long-term tax liabilities
    Interest on debt => Interest payments|Borrowing costs|Coupon payments ; Preferred dividends|Legal settlements
    Operating leases => Rental commitments|Lease payments|Rent obligations ; Construction commitments|Operating licenses
    Grain purchase commitments => Crop buying contracts|Forward grain purchases|Contracted cereal purchases ; Energy purchase commitments|Fertilizer supply contracts
    Freight contracts => Shipping commitments|Transportation agreements|Haulage contracts ; IT outsourcing contracts|Sponsorship agreements
    Pension funding => Retirement plan contributions|Pension contributions|Superannuation payments ; Environmental cleanup|Research funding
    Total obligations => Total commitments|All contractual payments|Total amounts due
  questions: |
    What has to be paid in the coming twelve months? => cell("Total obligations", "Less than 1 year") ; million
    + what percent of everything is that? => cell("Total obligations", "Less than 1 year") / cell("Total obligations", "Total") ; percent
    Debt service within a year, principal and interest => cell("Long-term debt", "Less than 1 year") + cell("Interest on debt", "Less than 1 year") ; million
    + EBITDA is 740; how many times does it cover that? => q("740") / answer(1)
    finance lease payments due within a year => none
    How much have they promised to buy from farmers in all? => cell("Grain purchase commitments", "Total") ; million
    Biggest near-term obligation? => argmax(column("Less than 1 year"))
    + and overall? => argmax(column("Total"))
    Principal due beyond five years => cell("Long-term debt", "More than 5 years") ; million
    How much debt matures in 2027 exactly? => none
    Shipping commitments in the 1-3 year bucket => cell("Freight contracts", "1-3 years") ; million
    If crop prices rose 15%, what would the grain commitments due within a year cost? => cell("Grain purchase commitments", "Less than 1 year") * (1 + q("15%")) ; million
    Borrowings falling due within three years => cell("Long-term debt", "Less than 1 year") + cell("Long-term debt", "1-3 years") ; million
    Rough interest rate: next year's interest over total debt => cell("Interest on debt", "Less than 1 year") / cell("Long-term debt", "Total") ; percent
    capital expenditure commitments => none
    Obligations other than debt and its interest => cell("Total obligations", "Total") - cell("Long-term debt", "Total") - cell("Interest on debt", "Total") ; million
    Is any freight contracted past five years? => cell("Freight contracts", "More than 5 years") > 0
    Rent owed over the life of the leases => cell("Operating leases", "Total") ; million
    What share of the grain commitments is short term? => cell("Grain purchase commitments", "Less than 1 year") / cell("Grain purchase commitments", "Total") ; percent
    + and of the debt? => cell("Long-term debt", "Less than 1 year") / cell("Long-term debt", "Total") ; percent
    What were total obligations at June 30, 2024? => none
    Roll over the debt due in under a year and what's still payable in that window? => cell("Total obligations", "Less than 1 year") - cell("Long-term debt", "Less than 1 year") ; million
    Retirement plan contributions in years 3-5 => cell("Pension funding", "3-5 years") ; million
    Which obligations exceed 500 in total? => labels(column("Total") > q("500"))
    leases and guarantees, total => none
    They hold $950 million of cash. How much of the first year's bills is uncovered? => cell("Total obligations", "Less than 1 year") - q("$950 million") ; million
    Is more due in 1-3 years than in 3-5 years? => cell("Total obligations", "1-3 years") > cell("Total obligations", "3-5 years")
    + by how much? => cell("Total obligations", "1-3 years") - cell("Total obligations", "3-5 years") ; million
    Everything due after the first year => cell("Total obligations", "Total") - cell("Total obligations", "Less than 1 year") ; million
    How much cash do they have? => none
    Total interest up 20%: what do all obligations come to? => cell("Total obligations", "Total") + cell("Interest on debt", "Total") * q("20%") ; million
    Monthly lease cost in the first year => cell("Operating leases", "Less than 1 year") / 12 ; million
    Smallest commitment overall => argmin(column("Total"))
    Lifetime interest as a percent of principal => cell("Interest on debt", "Total") / cell("Long-term debt", "Total") ; percent
    List what's payable after five years => items(column("More than 5 years")) ; million
- owner: Kitsumi Precision Co.
  implied: ["Consolidated"]
  table: |
    Kitsumi Precision Co., Ltd.
    Results and forecast by business
    (Billions of yen)
    |Net sales|||Operating income||
    |FY2023|FY2024|FY2025 forecast|FY2023|FY2024|FY2025 forecast
    Imaging|412.0|448.5|460.0|49.4|58.3|55.0
    Medical|286.3|321.7|355.0|37.2|45.0|53.0
    Industrial robots|198.6|164.2|190.0|21.8|6.6|15.0
    Office printers|353.1|340.6|325.0|17.6|13.1|12.0
    Components|100.0|105.0|110.0|(4.0)|(1.0)|3.0
    Consolidated|1,350.0|1,380.0|1,440.0|122.0|122.0|138.0
  labels: |
    Imaging => Cameras and lenses|Imaging products|Photo and video ; Audio|Watches
    Medical => Healthcare|Medical systems|Clinical equipment ; Aerospace|Financial services
    Industrial robots => Robotics|Factory automation|Manufacturing robots ; Industrial chemicals|Elevators
    Office printers => Printing business|Copiers and MFPs|Workplace printing ; Office furniture|Home appliances
    Components => Parts|Electronic devices and parts|Component business ; Software|Logistics
    Consolidated => Group total|Total company|All businesses
  questions: |
    What revenue is the company guiding to for FY2025? => cell("Consolidated", "Net sales > FY2025 forecast") ; billion
    + implied growth? => (cell("Consolidated", "Net sales > FY2025 forecast") - cell("Consolidated", "Net sales > FY2024")) / cell("Consolidated", "Net sales > FY2024") ; percent
    Camera business, imaging I mean, profit in FY2024 => cell("Imaging", "Operating income > FY2024") ; billion
    + margin => cell("Imaging", "Operating income > FY2024") / cell("Imaging", "Net sales > FY2024") ; percent
    Net income forecast for FY2025 => none
    How badly did robot profits fall in FY2024, in percent? => (cell("Industrial robots", "Operating income > FY2023") - cell("Industrial robots", "Operating income > FY2024")) / cell("Industrial robots", "Operating income > FY2023") ; percent
    Is components expected to turn a profit in FY2025? => cell("Components", "Operating income > FY2025 forecast") > 0
    Was group operating income flat between FY2023 and FY2024? => cell("Consolidated", "Operating income > FY2024") == cell("Consolidated", "Operating income > FY2023")
    healthcare sales FY2023 => cell("Medical", "Net sales > FY2023") ; billion
    semiconductor equipment sales in FY2024 => none
    If they miss the FY2025 profit outlook by 10%, what do they earn? => cell("Consolidated", "Operating income > FY2025 forecast") * (1 - q("10%")) ; billion
    + is that still above FY2024? => answer(1) > cell("Consolidated", "Operating income > FY2024")
    Printers' share of FY2024 revenue => cell("Office printers", "Net sales > FY2024") / cell("Consolidated", "Net sales > FY2024") ; percent
    Will medical be bigger than printers in FY2025 sales, on the forecast? => cell("Medical", "Net sales > FY2025 forecast") > cell("Office printers", "Net sales > FY2025 forecast")
    What was the forecast for FY2024 sales? => none
    How much extra profit is medical expected to add in FY2025? => cell("Medical", "Operating income > FY2025 forecast") - cell("Medical", "Operating income > FY2024") ; billion
    Guided group margin for FY2025 => cell("Consolidated", "Operating income > FY2025 forecast") / cell("Consolidated", "Net sales > FY2025 forecast") ; percent
    Sell the printer unit: FY2024 operating income without it? => cell("Consolidated", "Operating income > FY2024") - cell("Office printers", "Operating income > FY2024") ; billion
    Components' losses in FY2023 and FY2024 added together => cell("Components", "Operating income > FY2023") + cell("Components", "Operating income > FY2024") ; billion
    What exchange rate does the forecast assume? => none
    Yen change in imaging revenue from FY2023 to FY2024 => cell("Imaging", "Net sales > FY2024") - cell("Imaging", "Net sales > FY2023") ; billion
    + robots => cell("Industrial robots", "Net sales > FY2024") - cell("Industrial robots", "Net sales > FY2023") ; billion
    Imaging and medical make up what percent of FY2024 profit? => (cell("Imaging", "Operating income > FY2024") + cell("Medical", "Operating income > FY2024")) / cell("Consolidated", "Operating income > FY2024") ; percent
    FY2026 sales target => none
    A stronger yen trims 4% from forecast sales. New consolidated figure? => cell("Consolidated", "Net sales > FY2025 forecast") * (1 - q("4%")) ; billion
    Robots at an 11% margin on FY2025 forecast sales would earn how much? => cell("Industrial robots", "Net sales > FY2025 forecast") * q("11%") ; billion
    Average medical profit over FY2023 and FY2024 => average(cell("Medical", "Operating income > FY2023"), cell("Medical", "Operating income > FY2024")) ; billion
    Is imaging profit projected to decline? => cell("Imaging", "Operating income > FY2025 forecast") < cell("Imaging", "Operating income > FY2024")
    overseas sales ratio FY2024 => none
    FY2023 operating costs of the printer business => cell("Office printers", "Net sales > FY2023") - cell("Office printers", "Operating income > FY2023") ; billion
    How many times larger were imaging sales than components in FY2024? => cell("Imaging", "Net sales > FY2024") / cell("Components", "Net sales > FY2024")
    Expected rebound in robot revenue for FY2025, % => (cell("Industrial robots", "Net sales > FY2025 forecast") - cell("Industrial robots", "Net sales > FY2024")) / cell("Industrial robots", "Net sales > FY2024") ; percent
    Did FY2024 sales exceed 1,400? => cell("Consolidated", "Net sales > FY2024") > q("1,400")
    What did office equipment earn in FY2023? => cell("Office printers", "Operating income > FY2023") ; billion
- owner: Ellingford Health Systems Inc.
  implied: ["Total"]
  table: |
    Ellingford Health Systems Inc.
    Net patient revenue by payer and operating data
    (revenue in millions)

    Payer|2022|2023|2024
    Medicare|$2,310|$2,420|$2,560
    Medicaid|840|905|1,090
    Managed care|3,720|4,010|4,380
    Self-pay|190|165|140
    Workers' compensation|140|150|130
    Total|$7,200|$7,650|$8,300

    Hospitals|52|54|51
    Licensed beds|9,800|10,150|9,900
    Admissions|402,000|421,000|436,000
    Patient days|1,970,000|2,021,000|2,049,000
    Emergency room visits|1,640,000|1,725,000|1,790,000
  labels: |
    Medicare => Federal Medicare program|Title XVIII|Medicare plans ; Veterans Affairs|Auto insurers
    Medicaid => State Medicaid programs|Title XIX|Medical Assistance ; TRICARE|Prison contracts
    Managed care => HMO/PPO|Commercial health plans|Managed care insurers ; Indian Health Service|Research sponsors
    Self-pay => Uninsured|Out-of-pocket patients|Private pay ; Charitable grants|Military plans
    Workers' compensation => Workers' comp|Workplace injury insurance|Occupational injury claims ; Motor accident claims|Crime victims' compensation
    Total => All payers|Total net patient revenue|Total revenue
    Hospitals => Acute care facilities|Number of hospitals|Inpatient facilities ; Pharmacies|Ambulances
    Licensed beds => Bed capacity|Authorized beds|Bed count ; Licensed physicians|Operating rooms
    Admissions => Inpatients admitted|Hospitalizations|Admits ; Outpatient surgeries|Births
    Patient days => Bed days|Inpatient days|Days of care ; Patient transfers|Lab tests
    Emergency room visits => ER visits|A&E attendances|ED encounters ; Home health visits|Telehealth consultations
  questions: |
    What did private insurers, the managed care plans, pay in 2024? => cell("Managed care", "2024") ; million
    + share of the total? => cell("Managed care", "2024") / cell("Total", "2024") ; percent
    Government programs in 2023, Medicare and Medicaid => cell("Medicare", "2023") + cell("Medicaid", "2023") ; million
    + 2024 => cell("Medicare", "2024") + cell("Medicaid", "2024") ; million
    Medicare Advantage revenue 2024 => none
    Average length of stay in 2024 => cell("Patient days", "2024") / cell("Admissions", "2024")
    + in 2022 => cell("Patient days", "2022") / cell("Admissions", "2022")
    If Congress cuts Medicaid by 10%, what does 2024 revenue drop to? => cell("Total", "2024") - cell("Medicaid", "2024") * q("10%") ; million
    How much came from uninsured patients paying their own way in 2022? => cell("Self-pay", "2022") ; million
    number of surgeries in 2023 => none
    Medicaid growth in 2024 => (cell("Medicaid", "2024") - cell("Medicaid", "2023")) / cell("Medicaid", "2023") ; percent
    Did they end 2024 with fewer facilities than 2023? => cell("Hospitals", "2024") < cell("Hospitals", "2023")
    Bed occupancy for 2024, patient days over beds times 365 => cell("Patient days", "2024") / (cell("Licensed beds", "2024") * 365) ; percent
    ER visits per day, 2023 => cell("Emergency room visits", "2023") / 365
    bad debt expense 2024 => none
    Revenue per hospital in 2024 => cell("Total", "2024") / cell("Hospitals", "2024") ; million
    Typical hospital size in beds in 2022 => cell("Licensed beds", "2022") / cell("Hospitals", "2022")
    Two-year compound growth of total revenue => cagr(cell("Total", "2022"), cell("Total", "2024")) ; percent
    Insurers agree a 5.5% rate increase. Extra revenue on 2024 managed care? => cell("Managed care", "2024") * q("5.5%") ; million
    admissions in 2021 => none
    Is managed care more than half of revenue in 2023? => cell("Managed care", "2023") > cell("Total", "2023") / 2
    Which year was workers' comp highest? => argmax(row("Workers' compensation"))
    + and self-pay? => argmax(row("Self-pay"))
    Percent rise in inpatients admitted, 2022 to 2024 => (cell("Admissions", "2024") - cell("Admissions", "2022")) / cell("Admissions", "2022") ; percent
    How many nurses did they employ in 2024? => none
    Three years of Medicare added up => sum(row("Medicare")) ; million
    Buying 4 hospitals would bring the 2024 count to what? => cell("Hospitals", "2024") + q("4")
    How much more did Medicare pay than Medicaid in 2022? => cell("Medicare", "2022") - cell("Medicaid", "2022") ; million
    Emergency visits for every admission in 2024 => cell("Emergency room visits", "2024") / cell("Admissions", "2024")
    outpatient revenue 2023 => none
    Had self-pay stayed at its 2022 amount, what would the 2024 total be? => cell("Total", "2024") - cell("Self-pay", "2024") + cell("Self-pay", "2022") ; million
    + how much higher than actual? => cell("Self-pay", "2022") - cell("Self-pay", "2024") ; million
    Did revenue pass $8 billion in 2024? => cell("Total", "2024") > q("$8 billion")
    By how much did the top line rise in 2023? => cell("Total", "2023") - cell("Total", "2022") ; million
- owner: Stravenport Renewables plc
  table: |
    Stravenport Renewables plc
    Operating portfolio, year to 31 December 2024

    Asset|Technology|Country|Capacity (MW)|Generation (GWh)|Budget (GWh)|Revenue (£m)|EBITDA (£m)
    Carrick Moor|Onshore wind|Scotland|138|372|405|36.4|27.1
    Dunlin Bank|Offshore wind|England|310|1,164|1,210|168.8|126.5
    Harrow Fen|Solar|England|72|71|69|8.9|7.2
    Glen Orrach|Hydro|Scotland|45|158|140|17.5|13.8
    Sierra Alba|Solar|Spain|150|286|301|13.2|9.0
    Vindmark|Onshore wind|Sweden|204|561|630|21.3|11.6
    Ballynure|Onshore wind|Ireland|66|183|178|16.7|12.4
    Campo Lindo|Solar|Spain|95|179|187|8.6|5.5
  labels: |
    Technology => Plant type|Energy source|Generation type ; Offtaker|Subsidy scheme
    Capacity (MW) => Installed power (MW)|Nameplate rating (MW)|Size (MW) ; Battery storage (MW)|Planned extension (MW)
    Generation (GWh) => Output (GWh)|Electricity produced (GWh)|Actual production (GWh) ; Curtailment (GWh)|Grid imports (GWh)
    Budget (GWh) => Planned output (GWh)|Target (GWh)|Budgeted generation (GWh) ; Hedged volume (GWh)|Transmission losses (GWh)
    Revenue (£m) => Turnover (£m)|Sales (£m)|Power sales income (£m) ; Project debt (£m)|Valuation (£m)
    EBITDA (£m) => Earnings before interest, tax, D&A (£m)|Operating profit before depreciation and amortisation (£m)|Asset-level EBITDA (£m) ; Capex (£m)|Decommissioning provision (£m)
    Onshore wind => Land-based wind|Turbines on land|Wind (onshore) ; Biomass|Geothermal
    Offshore wind => Wind at sea|Marine wind farm|Wind (offshore) ; Tidal|Wave power
    Solar => PV|Photovoltaic|Solar park ; Battery storage|Landfill gas
  questions: |
    How many megawatts do they have installed? => sum(column("Capacity (MW)"))
    + of which solar? => sum(where(column("Capacity (MW)"), "Solar"))
    How much power did Vindmark put out? => cell("Vindmark", "Generation (GWh)")
    + how far below plan, in percent? => (cell("Vindmark", "Budget (GWh)") - cell("Vindmark", "Generation (GWh)")) / cell("Vindmark", "Budget (GWh)") ; percent
    battery storage capacity => none
    Which sites beat their generation target? => labels(column("Generation (GWh)") > column("Budget (GWh)"))
    Dunlin Bank's share of portfolio earnings, on EBITDA => cell("Dunlin Bank", "EBITDA (£m)") / sum(column("EBITDA (£m)")) ; percent
    Sales from the Spanish plants => sum(where(column("Revenue (£m)"), "Spain")) ; million
    EBITDA margin at Glen Orrach => cell("Glen Orrach", "EBITDA (£m)") / cell("Glen Orrach", "Revenue (£m)") ; percent
    What was Carrick Moor's budgeted revenue? => none
    If power prices knock 15% off all revenue, what's total EBITDA? => sum(column("EBITDA (£m)")) - sum(column("Revenue (£m)")) * q("15%") ; million
    + and 25%? => sum(column("EBITDA (£m)")) - sum(column("Revenue (£m)")) * q("25%") ; million
    Which asset earns the most revenue per GWh? => argmax(column("Revenue (£m)") / column("Generation (GWh)"))
    Output from all wind farms, on and offshore => sum(where(column("Generation (GWh)"), "Onshore wind" or "Offshore wind"))
    revenue from Germany => none
    Running costs at Ballynure, revenue less EBITDA => cell("Ballynure", "Revenue (£m)") - cell("Ballynure", "EBITDA (£m)") ; million
    Did the portfolio as a whole hit its production budget? => sum(column("Generation (GWh)")) >= sum(column("Budget (GWh)"))
    + what was the shortfall? => sum(column("Budget (GWh)")) - sum(column("Generation (GWh)"))
    What kind of plant is Glen Orrach? => cell("Glen Orrach", "Technology")
    When was Harrow Fen commissioned? => none
    Value Dunlin Bank at 9 times EBITDA => cell("Dunlin Bank", "EBITDA (£m)") * q("9") ; million
    Smallest plant by capacity => argmin(column("Capacity (MW)"))
    How many projects are in Scotland? => count(where(rows(), "Scotland"))
    subsidy income at Dunlin Bank => none
    Disposing of Vindmark would leave how many MW? => sum(column("Capacity (MW)")) - cell("Vindmark", "Capacity (MW)")
    Revenue by technology => items(sum_by(column("Revenue (£m)"), "Technology")) ; million
    Does Sierra Alba make more money than Harrow Fen, by EBITDA? => cell("Sierra Alba", "EBITDA (£m)") > cell("Harrow Fen", "EBITDA (£m)")
    Where was the biggest miss against budget in GWh? => argmax(column("Budget (GWh)") - column("Generation (GWh)"))
    Generation in 2023 => none
    Had Carrick Moor produced to budget, what would its revenue be at the same price? => cell("Carrick Moor", "Revenue (£m)") / cell("Carrick Moor", "Generation (GWh)") * cell("Carrick Moor", "Budget (GWh)") ; million
    Average size of the solar parks => mean(where(column("Capacity (MW)"), "Solar"))
    EBITDA earned outside England => sum(where(column("EBITDA (£m)"), not "England")) ; million
    Sites of at least 150 MW => labels(column("Capacity (MW)") >= q("150"))
    + their total sales? => sum(where(column("Revenue (£m)"), column("Capacity (MW)") >= q("150"))) ; million
    What did Campo Lindo bring in? => cell("Campo Lindo", "Revenue (£m)") ; million
- owner: Ambleside Toy Company
  implied: ["Cash flows from operating activities", "Net change in cash"]
  table: |
    Ambleside Toy Company
    Condensed statement of cash flows (unaudited)
    Thousands of dollars
    |Nine months ended|
    |Sept. 28, 2025|Sept. 29, 2024
    Net earnings|61,200|84,700
    Depreciation|38,400|36,900
    Increase in receivables|(142,600)|(118,300)
    Increase in inventories|(96,500)|(41,200)
    Increase in payables|57,500|49,900
    Cash flows from operating activities|(82,000)|12,000
    Purchases of tools and molds|(44,300)|(39,600)
    Sale of headquarters building|67,000|0
    Short-term borrowings, net|120,000|35,000
    Dividends paid|(29,700)|(28,400)
    Share repurchases|(15,000)|(60,000)
    Net change in cash|16,000|(81,000)
    Cash at beginning of period|173,000|228,000
    Cash at end of period|189,000|147,000
  labels: |
    Net earnings => Net income|Profit after tax|Profit for the period
    Depreciation => Depn|Depreciation expense|Wear and tear on fixed assets ; Stock compensation|Deferred income taxes
    Increase in receivables => Change in A/R|Rise in trade debtors|Movement in accounts receivable ; Increase in prepaid royalties|Pension contributions
    Increase in inventories => Stock build|Change in inventory|Movement in stocks ; Increase in tax assets|Restructuring payments
    Increase in payables => Change in A/P|Rise in trade creditors|Movement in accounts payable ; Increase in deferred revenue|Goodwill impairment
    Cash flows from operating activities => Operating cash flow|Net cash provided by operations|CFO
    Purchases of tools and molds => Tooling capex|Spend on moulds and dies|Tooling additions ; Purchases of securities|Acquisition of brands
    Sale of headquarters building => Head office disposal proceeds|HQ sale|Proceeds from selling corporate office ; Sale of trademarks|Insurance recoveries
    Short-term borrowings, net => Net short-term debt drawn|Change in short-term loans|Net drawings on current credit lines ; Stock option proceeds|Short-term investments, net
    Dividends paid => Cash dividends|Dividend payout|Distributions to shareholders ; Dividends received|Debt issuance costs
    Share repurchases => Buybacks|Treasury stock purchased|Purchase of own shares ; Bond repurchases|Finance lease payments
    Cash at beginning of period => Opening cash|Cash brought forward|Starting cash balance
    Cash at end of period => Closing cash|Cash carried forward|Ending cash balance
  questions: |
    Is the business generating cash from operations in 2025? => cell("Cash flows from operating activities", "Sept. 28, 2025") > 0
    + was it in 2024? => cell("Cash flows from operating activities", "Sept. 29, 2024") > 0
    Net working capital effect in 2025: receivables, inventories and payables => cell("Increase in receivables", "Sept. 28, 2025") + cell("Increase in inventories", "Sept. 28, 2025") + cell("Increase in payables", "Sept. 28, 2025") ; thousand
    What did they get for the head office? => cell("Sale of headquarters building", "Sept. 28, 2025") ; thousand
    + without that sale, what would closing cash be? => cell("Cash at end of period", "Sept. 28, 2025") - cell("Sale of headquarters building", "Sept. 28, 2025") ; thousand
    What was the gain on selling the building? => none
    Total returned to shareholders in the 2024 period => abs(cell("Dividends paid", "Sept. 29, 2024")) + abs(cell("Share repurchases", "Sept. 29, 2024")) ; thousand
    + 2025 => abs(cell("Dividends paid", "Sept. 28, 2025")) + abs(cell("Share repurchases", "Sept. 28, 2025")) ; thousand
    Profit fell by what percent? => (cell("Net earnings", "Sept. 29, 2024") - cell("Net earnings", "Sept. 28, 2025")) / cell("Net earnings", "Sept. 29, 2024") ; percent
    income taxes paid in 2025 => none
    FCF for the nine months of 2025 => cell("Cash flows from operating activities", "Sept. 28, 2025") - abs(cell("Purchases of tools and molds", "Sept. 28, 2025")) ; thousand
    How much more cash did stockpiling absorb this year than last? => abs(cell("Increase in inventories", "Sept. 28, 2025")) - abs(cell("Increase in inventories", "Sept. 29, 2024")) ; thousand
    What did they draw from the banks in 2025? => cell("Short-term borrowings, net", "Sept. 28, 2025") ; thousand
    operating cash flow for the third quarter alone, 2025 => none
    Dividend payout as a percent of 2025 earnings => abs(cell("Dividends paid", "Sept. 28, 2025")) / cell("Net earnings", "Sept. 28, 2025") ; percent
    If the inventory build had matched 2024's, what would 2025 operating cash flow be? => cell("Cash flows from operating activities", "Sept. 28, 2025") - cell("Increase in inventories", "Sept. 28, 2025") + cell("Increase in inventories", "Sept. 29, 2024") ; thousand
    How much money did they start 2025 with? => cell("Cash at beginning of period", "Sept. 28, 2025") ; thousand
    How much did cash change in the last three months of 2024, from the September 2024 close to the 2025 opening? => cell("Cash at beginning of period", "Sept. 28, 2025") - cell("Cash at end of period", "Sept. 29, 2024") ; thousand
    royalties paid to licensors 2025 => none
    By how much were buybacks scaled back? => abs(cell("Share repurchases", "Sept. 29, 2024")) - abs(cell("Share repurchases", "Sept. 28, 2025")) ; thousand
    + as a percent => (abs(cell("Share repurchases", "Sept. 29, 2024")) - abs(cell("Share repurchases", "Sept. 28, 2025"))) / abs(cell("Share repurchases", "Sept. 29, 2024")) ; percent
    Capex in the 2024 period => cell("Purchases of tools and molds", "Sept. 29, 2024") ; thousand
    Is there more cash on hand than a year ago? => cell("Cash at end of period", "Sept. 28, 2025") > cell("Cash at end of period", "Sept. 29, 2024")
    What's the receivables balance at Sept. 28, 2025? => none
    Collect 80% of the 2025 receivables build by Christmas and how much comes in? => abs(cell("Increase in receivables", "Sept. 28, 2025")) * q("80%") ; thousand
    Earnings plus depreciation, 2025 => cell("Net earnings", "Sept. 28, 2025") + cell("Depreciation", "Sept. 28, 2025") ; thousand
    Swing in operating cash flow year over year => cell("Cash flows from operating activities", "Sept. 28, 2025") - cell("Cash flows from operating activities", "Sept. 29, 2024") ; thousand
    Suppose the banks had lent only 50,000 in 2025. Ending cash? => cell("Cash at end of period", "Sept. 28, 2025") - cell("Short-term borrowings, net", "Sept. 28, 2025") + q("50,000") ; thousand
    long-term debt repaid in 2024 => none
    Were the 2025 borrowings larger than dividends and buybacks combined? => cell("Short-term borrowings, net", "Sept. 28, 2025") > abs(cell("Dividends paid", "Sept. 28, 2025")) + abs(cell("Share repurchases", "Sept. 28, 2025"))
    How much did stretching suppliers contribute in 2024? => cell("Increase in payables", "Sept. 29, 2024") ; thousand
    Halving the 2025 dividend would have saved what? => abs(cell("Dividends paid", "Sept. 28, 2025")) / 2 ; thousand
    Dividend per quarter in 2025 => abs(cell("Dividends paid", "Sept. 28, 2025")) / 3 ; thousand
    Growth in tooling spend => (abs(cell("Purchases of tools and molds", "Sept. 28, 2025")) - abs(cell("Purchases of tools and molds", "Sept. 29, 2024"))) / abs(cell("Purchases of tools and molds", "Sept. 29, 2024")) ; percent
- owner: Verrazine Cruises Ltd.
  table: |
    Verrazine Cruises Ltd.
    Earnings per share computation
    (in millions, except per share data)

    |2025|2024|2023
    Net income|842|515|96
    Preferred dividends|(24)|(24)|(24)
    Income available to common shareholders|818|491|72
    Add back interest on convertible notes|18|22|0
    Basic weighted average shares|409.0|392.8|360.0
    Dilutive stock awards|4.2|3.6|1.9
    Convertible note shares|26.8|33.6|0.0
    Diluted weighted average shares|440.0|430.0|361.9
    Basic earnings per share|$2.00|$1.25|$0.20
    Diluted earnings per share|$1.90|$1.19|$0.20
    Antidilutive shares excluded|1.1|2.7|38.4
  labels: |
    Net income => Profit for the year|Net earnings|After-tax profit
    Preferred dividends => Preference share dividends|Payout on preferred stock|Pref divs ; Minority interests|Loss from discontinued operations
    Income available to common shareholders => Earnings attributable to ordinary shareholders|Net income to common|Profit for ordinary equity holders
    Add back interest on convertible notes => Convertible bond interest added back|If-converted interest adjustment|Plus coupon on convertibles ; Add back warrant revaluation|Gain on debt extinguishment
    Basic weighted average shares => Basic share count|Average ordinary shares in issue|WASO, basic ; Authorized shares|Treasury shares
    Dilutive stock awards => Effect of options and RSUs|Employee equity dilution|Share-based award dilution ; Lender warrants|Contingent acquisition shares
    Convertible note shares => Shares issuable on bond conversion|If-converted shares|Dilution from convertibles ; Forward sale shares|Rights issue adjustment
    Diluted weighted average shares => Diluted share count|WASO, diluted|Fully diluted average shares
    Basic earnings per share => Basic EPS|Undiluted EPS|Profit per share, basic
    Diluted earnings per share => Diluted EPS|Fully diluted profit per share|EPS assuming dilution
    Antidilutive shares excluded => Anti-dilutive securities omitted|Awards left out as antidilutive|Excluded potential shares ; Shares repurchased|Shares held by directors
  questions: |
    Fully diluted EPS for 2025 => cell("Diluted earnings per share", "2025")
    + undiluted? => cell("Basic earnings per share", "2025")
    + how much does dilution cost per share? => cell("Basic earnings per share", "2025") - cell("Diluted earnings per share", "2025")
    What's left for ordinary holders in 2024? => cell("Income available to common shareholders", "2024") ; million
    adjusted EPS 2025 => none
    How many extra shares would the converts create in 2025? => cell("Convertible note shares", "2025") ; million
    Diluted count is what percent above basic in 2024? => (cell("Diluted weighted average shares", "2024") - cell("Basic weighted average shares", "2024")) / cell("Basic weighted average shares", "2024") ; percent
    Basic EPS growth in 2025 => (cell("Basic earnings per share", "2025") - cell("Basic earnings per share", "2024")) / cell("Basic earnings per share", "2024") ; percent
    + and net profit growth? => (cell("Net income", "2025") - cell("Net income", "2024")) / cell("Net income", "2024") ; percent
    common dividends paid in 2024 => none
    What do the prefs cost each year, taking 2025? => cell("Preferred dividends", "2025") ; million
    Put 14 times on 2025 diluted earnings per share. Target price? => cell("Diluted earnings per share", "2025") * q("14")
    If they bought back 20 million shares, what would 2025 basic EPS be? => cell("Income available to common shareholders", "2025") / (cell("Basic weighted average shares", "2025") - q("20 million"))
    Was there any gap between basic and diluted EPS in 2023, was basic higher? => cell("Basic earnings per share", "2023") > cell("Diluted earnings per share", "2023")
    What's the conversion price on the notes? => none
    Numerator for diluted EPS in 2025 => cell("Income available to common shareholders", "2025") + cell("Add back interest on convertible notes", "2025") ; million
    How many more basic shares were there in 2025 than in 2023? => cell("Basic weighted average shares", "2025") - cell("Basic weighted average shares", "2023") ; million
    How many times does 2023 profit cover the preferred payout? => cell("Net income", "2023") / abs(cell("Preferred dividends", "2023"))
    + 2025? => cell("Net income", "2025") / abs(cell("Preferred dividends", "2025"))
    loss per share in 2022 => none
    At $31 a share, what's the earnings yield on 2025 diluted EPS? => cell("Diluted earnings per share", "2025") / q("$31") ; percent
    Average diluted EPS over the period => mean(row("Diluted earnings per share"))
    Which year had the most shares left out as antidilutive? => argmax(row("Antidilutive shares excluded"))
    Potential shares from employee equity in 2024 => cell("Dilutive stock awards", "2024") ; million
    shares outstanding at year end 2025 => none
    Redeem the preferred and what would 2025 basic EPS be? => cell("Net income", "2025") / cell("Basic weighted average shares", "2025")
    Three-year cumulative profit => sum(row("Net income")) ; million
    Did the convertible overhang shrink in 2025? => cell("Convertible note shares", "2025") < cell("Convertible note shares", "2024")
    Q4 2025 EPS => none
    Profit of 1,000 in 2025 would have left how much for common shareholders? => q("1,000") - abs(cell("Preferred dividends", "2025")) ; million
    All dilutive securities in 2025 => cell("Dilutive stock awards", "2025") + cell("Convertible note shares", "2025"), cell("Diluted weighted average shares", "2025") - cell("Basic weighted average shares", "2025") ; million
    + converts as a share of those => cell("Convertible note shares", "2025") / (cell("Dilutive stock awards", "2025") + cell("Convertible note shares", "2025")) ; percent
    2025 basic EPS is how many times 2023's? => cell("Basic earnings per share", "2025") / cell("Basic earnings per share", "2023")
    Next year's diluted EPS at 18% growth => cell("Diluted earnings per share", "2025") * (1 + q("18%"))
- owner: Oakhaven Consumer Credit Corp.
  implied: ["Total receivables", "Total"]
  table: |
    Oakhaven Consumer Credit Corp.
    Finance receivables by delinquency status, December 31, 2025
    (in thousands)

    Status|Auto|Credit card|Student|Home improvement|Total
    Current|1,842,000|936,000|611,000|287,000|3,676,000
    30-59 days past due|88,000|27,000|16,000|6,000|137,000
    60-89 days past due|39,000|18,000|9,000|4,000|70,000
    90+ days past due|31,000|39,000|14,000|3,000|87,000
    Total receivables|2,000,000|1,020,000|650,000|300,000|3,970,000
    Allowance for credit losses|124,000|112,000|29,000|13,000|278,000
    Net charge-offs for the year|66,000|71,000|11,000|5,000|153,000
  labels: |
    Auto => Car loans|Vehicle finance|Motor ; Boat|Small business
    Credit card => Cards|Card balances|Bankcard ; Payday|Overdraft
    Student => Education loans|Tuition finance|College loans ; Medical|Wedding
    Home improvement => Renovation loans|Remodeling|Home repair finance ; Home purchase|Debt consolidation
    Total => All products|Total portfolio|All loan types
    Current => Not past due|Up to date|Paying on time ; In bankruptcy|Held for sale
    Total receivables => Total loans|Gross loan book, total|All balances outstanding
    Allowance for credit losses => Loan loss reserve|Bad debt provision|ACL|ECL allowance ; Unused credit lines|Deferred origination fees
    Net charge-offs for the year => Net write-offs|NCOs|Bad debts written off, net ; New originations for the year|Interest earned for the year
  questions: |
    How much is overdue in total? => cell("Total receivables", "Total") - cell("Current", "Total"), cell("30-59 days past due", "Total") + cell("60-89 days past due", "Total") + cell("90+ days past due", "Total") ; thousand
    + what delinquency rate is that? => answer(1) / cell("Total receivables", "Total") ; percent
    Car loans paying on time => cell("Current", "Auto") ; thousand
    Seriously delinquent card balances, the 90+ bucket => cell("90+ days past due", "Credit card") ; thousand
    + as a percent of the card book => cell("90+ days past due", "Credit card") / cell("Total receivables", "Credit card") ; percent
    mortgage loans past due => none
    What did they write off on college loans? => cell("Net charge-offs for the year", "Student") ; thousand
    Loss rate on auto => cell("Net charge-offs for the year", "Auto") / cell("Total receivables", "Auto") ; percent
    + cards? => cell("Net charge-offs for the year", "Credit card") / cell("Total receivables", "Credit card") ; percent
    How much is over 120 days late? => none
    How many years of charge-offs would the reserve absorb? => cell("Allowance for credit losses", "Total") / cell("Net charge-offs for the year", "Total")
    Which product has the largest book? => argmax(row("Total receivables"))
    Reserve ratio for home improvement => cell("Allowance for credit losses", "Home improvement") / cell("Total receivables", "Home improvement") ; percent
    If card losses rise 40%, what would total charge-offs be? => cell("Net charge-offs for the year", "Total") + cell("Net charge-offs for the year", "Credit card") * q("40%") ; thousand
    recoveries on auto loans => none
    Sixty days or more behind, all products => cell("60-89 days past due", "Total") + cell("90+ days past due", "Total") ; thousand
    Do cards lose more dollars than auto? => cell("Net charge-offs for the year", "Credit card") > cell("Net charge-offs for the year", "Auto")
    Loans net of reserves => cell("Total receivables", "Total") - cell("Allowance for credit losses", "Total") ; thousand
    Where is the write-off rate lowest? => argmin(row("Net charge-offs for the year") / row("Total receivables"))
    delinquencies at December 2024 => none
    Sell the student portfolio. Receivables remaining? => cell("Total receivables", "Total") - cell("Total receivables", "Student") ; thousand
    Early-stage arrears in auto, 30-59 days => cell("30-59 days past due", "Auto") ; thousand
    Auto is what share of all lending? => cell("Total receivables", "Auto") / cell("Total receivables", "Total") ; percent
    average credit score of card borrowers => none
    To hold reserves at 8% of receivables, how much would they need to add? => cell("Total receivables", "Total") * q("8%") - cell("Allowance for credit losses", "Total") ; thousand
    Is the allowance bigger than all past-due balances together? => cell("Allowance for credit losses", "Total") > cell("Total receivables", "Total") - cell("Current", "Total")
    Which product has the most in the 90+ bucket? => argmax(row("90+ days past due"))
    Percent of student loans that are up to date => cell("Current", "Student") / cell("Total receivables", "Student") ; percent
    + and renovation loans? => cell("Current", "Home improvement") / cell("Total receivables", "Home improvement") ; percent
    interest income on cards => none
    Half of the 60-89 day total rolls into 90+. How large does 90+ get? => cell("90+ days past due", "Total") + cell("60-89 days past due", "Total") / 2 ; thousand
    Monthly write-offs => cell("Net charge-offs for the year", "Total") / 12 ; thousand
    Is the book above $4 billion? => cell("Total receivables", "Total") > q("$4 billion")
    Reserves by product => items(row("Allowance for credit losses")) ; thousand
    + which is the smallest? => argmin(row("Allowance for credit losses"))
