- owner: Corvane Instruments Inc.
  implied: ["Gross profit", "Operating income", "Net income"]
  table: |
    In millions, except per share|Three months ended June 30||Six months ended June 30|
    |2025|2024|2025|2024
    Net sales|842|771|1,630|1,502
    Cost of sales|463|437|904|856
    Gross profit|379|334|726|646
    Research and development|88|79|172|155
    Selling, general and administrative|161|152|318|301
    Operating income|130|103|236|190
    Interest expense|14|17|29|35
    Provision for income taxes|26|19|46|34
    Net income|90|67|161|121
    Earnings per share
    Basic|1.50|1.08|2.66|1.94
    Diluted|1.46|1.06|2.60|1.90
  labels: |
    Net sales => Revenue|Turnover|Net revenues ; Orders|Backlog
    Cost of sales => COGS|Cost of goods sold|Cost of revenue ; Inventories|Warranty reserve
    Gross profit => Gross income|Gross earnings|Profit after cost of sales ; EBITDA|Gross billings
    Research and development => R&D|Product development|Research expense ; Capital expenditures|Royalties
    Selling, general and administrative => SG&A|Selling and admin|Sales and overhead costs ; Restructuring|Amortization
    Operating income => EBIT|Operating profit|Income from operations ; Operating cash flow|Other income
    Interest expense => Finance costs|Interest on debt|Borrowing costs ; Interest income|Debt repaid
    Provision for income taxes => Tax expense|Income taxes|Tax charge ; Payroll taxes|Tariffs
    Net income => Net earnings|Net profit|Profit after tax ; Comprehensive income|Free cash flow
    Diluted => Fully diluted|Assuming dilution|Diluted EPS ; Adjusted|Dividends declared
  questions: |
    Top line for the June 2025 quarter? => cell("Net sales", "Three months ended June 30 > 2025") ; million
    + and for the half? => cell("Net sales", "Six months ended June 30 > 2025") ; million
    Order intake for the June 2025 quarter? => none
    Q2 25 gross margin => cell("Gross profit", "Three months ended June 30 > 2025") / cell("Net sales", "Three months ended June 30 > 2025") ; percent
    + a year earlier? => cell("Gross profit", "Three months ended June 30 > 2024") / cell("Net sales", "Three months ended June 30 > 2024") ; percent
    Back out Q1 2025 revenue for me => cell("Net sales", "Six months ended June 30 > 2025") - cell("Net sales", "Three months ended June 30 > 2025") ; million
    What did lenders charge them in 1H25? => cell("Interest expense", "Six months ended June 30 > 2025") ; million
    What did they earn on their cash in 1H25? => none
    Fully diluted EPS, second quarter 2024 => cell("Diluted", "Three months ended June 30 > 2024")
    Effective tax rate in the first half of 2025 => cell("Provision for income taxes", "Six months ended June 30 > 2025") / (cell("Net income", "Six months ended June 30 > 2025") + cell("Provision for income taxes", "Six months ended June 30 > 2025")) ; percent
    If COGS had run 3% higher in Q2 2025, where would EBIT have landed? => cell("Operating income", "Three months ended June 30 > 2025") - cell("Cost of sales", "Three months ended June 30 > 2025") * q("3%") ; million
    Dividend per share, second quarter 2024 => none
    How fast did quarterly sales grow year on year? => growth(cell("Net sales", "Three months ended June 30 > 2024"), cell("Net sales", "Three months ended June 30 > 2025")) ; percent
    How much went into inventing new products in the first six months of 2024? => cell("Research and development", "Six months ended June 30 > 2024") ; million
    How much does dilution take off EPS for 1H25? => cell("Basic", "Six months ended June 30 > 2025") - cell("Diluted", "Six months ended June 30 > 2025")
    Times interest earned, Q2 2025 => cell("Operating income", "Three months ended June 30 > 2025") / cell("Interest expense", "Three months ended June 30 > 2025")
    EBITDA margin, Q2 2025 => none
    Bottom line year to date 2025 => cell("Net income", "Six months ended June 30 > 2025") ; million
    Bottom line for the nine months of 2025 => none
    Put Q2 2025 SG&A at 150 and give me operating income => cell("Operating income", "Three months ended June 30 > 2025") + cell("Selling, general and administrative", "Three months ended June 30 > 2025") - q("150") ; million
    Was SG&A lower this quarter than in the year-ago quarter? => cell("Selling, general and administrative", "Three months ended June 30 > 2025") < cell("Selling, general and administrative", "Three months ended June 30 > 2024")
    What portion of first-half 2025 earnings came in the second quarter? => cell("Net income", "Three months ended June 30 > 2025") / cell("Net income", "Six months ended June 30 > 2025") ; percent
    March quarter 2024 EBIT => cell("Operating income", "Six months ended June 30 > 2024") - cell("Operating income", "Three months ended June 30 > 2024") ; million
    1H25 operating margin if there were no R&D => (cell("Operating income", "Six months ended June 30 > 2025") + cell("Research and development", "Six months ended June 30 > 2025")) / cell("Net sales", "Six months ended June 30 > 2025") ; percent
    Stock comp in 1H25? => none
    Pre-tax profit for Q2 2024 => cell("Operating income", "Three months ended June 30 > 2024") - cell("Interest expense", "Three months ended June 30 > 2024") ; million
    + and Q2 2025 => cell("Operating income", "Three months ended June 30 > 2025") - cell("Interest expense", "Three months ended June 30 > 2025") ; million
    Add 5 million to the 1H25 tax bill. Net income? => cell("Net income", "Six months ended June 30 > 2025") - q("5 million") ; million
    By how much did first-half gross profit beat last year's? => cell("Gross profit", "Six months ended June 30 > 2025") - cell("Gross profit", "Six months ended June 30 > 2024") ; million
    Undiluted earnings a share in the latest quarter => cell("Basic", "Three months ended June 30 > 2025")
- owner: Haldenby Brewing plc
  implied: ["Total assets", "Total liabilities", "Net assets"]
  table: |
    £m|2025|2024
    Non-current assets
    Property, plant and equipment|1,240|1,185
    Goodwill|410|410
    Receivables|36|42
    Current assets
    Inventories|128|117
    Receivables|214|196
    Cash and cash equivalents|92|140
    Total assets|2,120|2,090
    Current liabilities
    Borrowings|75|160
    Trade payables|305|288
    Non-current liabilities
    Borrowings|620|570
    Deferred tax|84|79
    Total liabilities|1,084|1,097
    Net assets|1,036|993
  labels: |
    Property, plant and equipment => PP&E|Tangible fixed assets|Land, buildings and plant ; Investment property|Right-of-use assets
    Goodwill => Acquisition goodwill|Purchased goodwill|Goodwill on consolidation ; Software|Associates
    Receivables => Debtors|Amounts receivable|Trade and other receivables ; Derivatives|Pension surplus
    Inventories => Stocks|Stock on hand|Inventory ; Assets held for sale|Prepayments
    Cash and cash equivalents => Cash|Cash at bank|Bank balances ; Undrawn facilities|Cash flow
    Borrowings => Debt|Loans|Interest-bearing loans ; Provisions|Pension deficit
    Trade payables => Trade creditors|Accounts payable|Owed to suppliers ; Duty payable|Deferred income
    Deferred tax => Deferred taxation|Deferred tax liability|Deferred income taxes ; Current tax|Tax paid
    Net assets => Total equity|Shareholders' funds|Book value ; Market value|Share premium
  questions: |
    Debt falling due within a year, 2025 => cell("Current liabilities > Borrowings", "2025") ; million
    + and the long-dated part? => cell("Non-current liabilities > Borrowings", "2025") ; million
    + both together => answer(2) + answer(1) ; million
    Provisions falling due within a year, 2025 => none
    Net debt at the 2025 year end => cell("Current liabilities > Borrowings", "2025") + cell("Non-current liabilities > Borrowings", "2025") - cell("Cash and cash equivalents", "2025") ; million
    Net debt to EBITDA for 2025 => none
    What were suppliers owed in 2024? => cell("Trade payables", "2024") ; million
    What was the pension scheme owed in 2024? => none
    Current ratio 2025 => (cell("Inventories", "2025") + cell("Current assets > Receivables", "2025") + cell("Cash and cash equivalents", "2025")) / (cell("Current liabilities > Borrowings", "2025") + cell("Trade payables", "2025"))
    Acid test for 2024 => (cell("Current assets > Receivables", "2024") + cell("Cash and cash equivalents", "2024")) / (cell("Current liabilities > Borrowings", "2024") + cell("Trade payables", "2024"))
    Book equity in the latest year => cell("Net assets", "2025") ; million
    Write off 40% of goodwill. What are 2025 net assets? => cell("Net assets", "2025") - cell("Goodwill", "2025") * q("40%") ; million
    Long-term debtors in 2024 => cell("Non-current assets > Receivables", "2024") ; million
    Long-term debtors in 2022 => none
    How far did cash fall over the year? => cell("Cash and cash equivalents", "2024") - cell("Cash and cash equivalents", "2025") ; million
    Tangible book value, 2025, meaning equity less goodwill => cell("Net assets", "2025") - cell("Goodwill", "2025") ; million
    What share of the 2025 balance sheet is PP&E? => cell("Property, plant and equipment", "2025") / cell("Total assets", "2025") ; percent
    Did short-term borrowings come down? => cell("Current liabilities > Borrowings", "2025") < cell("Current liabilities > Borrowings", "2024")
    Stock days in 2025 => none
    How much was tied up in unsold beer and raw materials in 2025? => cell("Inventories", "2025") ; million
    + the year before? => cell("Inventories", "2024") ; million
    If they borrow another £150m, what do 2025 total liabilities become? => cell("Total liabilities", "2025") + q("£150m") ; million
    Average total assets across the two year ends => average(cell("Total assets", "2025"), cell("Total assets", "2024")) ; million
    Percentage change in current receivables => growth(cell("Current assets > Receivables", "2024"), cell("Current assets > Receivables", "2025")) ; percent
    Trade working capital for 2025, counting only stock, current debtors and trade creditors => cell("Inventories", "2025") + cell("Current assets > Receivables", "2025") - cell("Trade payables", "2025") ; million
    Cash left in 2025 if they repaid all the current borrowings => cell("Cash and cash equivalents", "2025") - cell("Current liabilities > Borrowings", "2025") ; million
    Retained earnings in 2025? => none
    Total assets for 2025 with the property and plant revalued up 12% => cell("Total assets", "2025") + cell("Property, plant and equipment", "2025") * q("12%") ; million
    Prior-year deferred tax => cell("Deferred tax", "2024") ; million
    All receivables in 2025, current and non-current => cell("Non-current assets > Receivables", "2025") + cell("Current assets > Receivables", "2025") ; million
- owner: Tessaly Capital, packaging comparables
  table: |
    Company|Substrate|Rating|Price ($)|Target ($)|Market cap ($m)|Net debt ($m)|EBITDA ($m)
    Arbex Can|Metal|Buy|48.20|58.00|6,270|3,100|1,040
    Boxhollow|Paper|Hold|31.50|33.00|4,410|1,650|820
    Clearvial|Glass|Sell|14.80|12.00|2,290|3,480|905
    Dunmere Board|Paper|Buy|72.40|86.00|9,050|2,200|1,310
    Enwrap|Plastic|Hold|22.10|21.50|3,180|2,740|760
    Ferrolid|Metal|Hold|39.60|42.00|2,850|1,120|470
    Glaswick|Glass|Buy|18.30|25.00|1,460|980|395
    Hexfilm|Plastic|Sell|9.70|8.00|820|1,390|285
    Ivel Cartons|Paper|Buy|27.90|34.00|1,950|410|310
    Jarrowpak|Plastic|Buy|55.00|63.00|5,120|1,870|690
  labels: |
    Company => Name|Peer|Issuer
    Substrate => Material|Subsector|Packaging type ; Country|Exchange
    Rating => Recommendation|Call|Our view ; Credit rating|ESG score
    Price ($) => Last close|Share price|Quote ; 52-week high|Book per share
    Target ($) => Price objective|PT|Target price ; Stop loss|EPS
    Market cap ($m) => Equity value|Market value|Capitalisation ; Free float|Sales
    Net debt ($m) => Net borrowings|Debt less cash|Net financial debt ; Pension deficit|Interest
    EBITDA ($m) => Earnings before ITDA|Operating profit before D&A|EBIT plus D&A ; Net income|Capex
    Metal => Cans|Aluminium and steel|Metal packaging ; Wood|Textile
    Paper => Fibre|Paperboard|Paper and board ; Cork|Foam
    Buy => Outperform|Overweight|Positive ; Not rated|Restricted
    Hold => Neutral|Equal-weight|Market perform ; Suspended|Under review
    Sell => Underperform|Underweight|Negative ; Dropped|Restricted
  questions: |
    Where is Enwrap trading? => cell("Enwrap", "Price ($)")
    + and our PT? => cell("Enwrap", "Target ($)")
    Enwrap's 52-week low? => none
    EV/EBITDA on Arbex Can => (cell("Arbex Can", "Market cap ($m)") + cell("Arbex Can", "Net debt ($m)")) / cell("Arbex Can", "EBITDA ($m)")
    EV/sales on Arbex Can => none
    Which name has the most upside in percent? => argmax(growth(column("Price ($)"), column("Target ($)")))
    How many trade above our target? => count(column("Price ($)") > column("Target ($)"))
    Who is most levered relative to EBITDA? => argmax(column("Net debt ($m)") / column("EBITDA ($m)"))
    Combined equity value of the paper names => sum(where(column("Market cap ($m)"), "Paper")) ; million
    + just the Buys => sum(where(column("Market cap ($m)"), "Paper", "Buy")) ; million
    Combined equity value of the wooden pallet names => none
    What's our call on Clearvial? => cell("Clearvial", "Rating")
    What's the agencies' credit grade on Clearvial? => none
    How many companies sell glass packaging? => count(where(rows(), "Glass"))
    How much net debt do the plastic names hold? => sum(where(column("Net debt ($m)"), "Plastic")) ; million
    Which material has the biggest companies on average by market value? => argmax(mean_by(column("Market cap ($m)"), "Substrate"))
    Hexfilm leverage if EBITDA drops 20% => cell("Hexfilm", "Net debt ($m)") / (cell("Hexfilm", "EBITDA ($m)") * (1 - q("20%")))
    If we took Boxhollow's target to 38, what's the upside? => q("38") / cell("Boxhollow", "Price ($)") - 1 ; percent
    Count the stocks we're neutral on => count(where(rows(), "Hold"))
    Implied share count for Jarrowpak => cell("Jarrowpak", "Market cap ($m)") / cell("Jarrowpak", "Price ($)") ; million
    Dividend yield for Jarrowpak => none
    Median market cap => median(column("Market cap ($m)")) ; million
    Metal names rally 15%: what are they worth together? => sum(where(column("Market cap ($m)"), "Metal")) * (1 + q("15%")) ; million
    Total EBITDA of the underperform-rated stocks => sum(where(column("EBITDA ($m)"), "Sell")) ; million
    Total free cash flow of the underperform-rated stocks => none
    Enterprise value of Glaswick => cell("Glaswick", "Market cap ($m)") + cell("Glaswick", "Net debt ($m)") ; million
    + at 7 times EBITDA instead? => cell("Glaswick", "EBITDA ($m)") * q("7") ; million
    Any Buy with net borrowings above 3,000? => any(where(column("Net debt ($m)"), "Buy") > q("3,000"))
    Group net debt if Clearvial pays down 600 => sum(column("Net debt ($m)")) - q("600") ; million
    Three smallest by capitalisation => labels(bottom(column("Market cap ($m)"), q("Three")))
- owner: Orlath Group, segment note
  implied: ["Total revenue", "Total segment profit"]
  table: |
    € million|2021|2022|2023|2024|2025
    Revenue
    Elevators|2,110|2,260|2,395|2,480|2,610
    Escalators|640|615|660|702|688
    Maintenance|1,480|1,590|1,735|1,890|2,070
    Automatic doors|270|295|310|298|332
    Total revenue|4,500|4,760|5,100|5,370|5,700
    Segment profit
    Elevators|190|181|204|223|248
    Escalators|45|31|40|49|41
    Maintenance|311|342|382|425|476
    Automatic doors|14|18|22|15|25
    Total segment profit|560|572|648|712|790
  labels: |
    Revenue => Sales|Turnover|External sales ; Orders received|Segment assets
    Segment profit => Segment result|Divisional EBIT|Operating profit ; Depreciation|Capital expenditure
    Elevators => Lifts|Lift systems|Passenger and goods lifts ; Cranes|Cable cars
    Escalators => Moving stairs|Escalator systems|Moving stairways ; Conveyors|Turnstiles
    Maintenance => Service|Aftermarket|Servicing and repair ; Financing|Software
    Automatic doors => Entrance systems|Powered doors|Door automation ; Windows|Fire alarms
    Total revenue => Group sales|Consolidated revenue|Group turnover ; Order book|Total assets
    Total segment profit => Total segment result|Profit of all divisions|Combined EBIT ; Net profit|Cash flow
  questions: |
    Lift sales 2024 => cell("Revenue > Elevators", "2024") ; million
    + what did they make on that? => cell("Segment profit > Elevators", "2024") ; million
    + so the margin? => answer(1) / answer(2) ; percent
    Crane sales 2024 => none
    Aftermarket margin in 2025 => cell("Segment profit > Maintenance", "2025") / cell("Revenue > Maintenance", "2025") ; percent
    Aftermarket return on assets in 2025 => none
    At what steady yearly pace did group turnover rise from 2021 to 2025? => cagr(cell("Total revenue", "2021"), cell("Total revenue", "2025")) ; percent
    Service's share of 2025 profit => cell("Segment profit > Maintenance", "2025") / cell("Total segment profit", "2025") ; percent
    Worst year for escalator earnings => argmin(row("Segment profit > Escalators"))
    Door revenue over the last three years => sum(last(row("Revenue > Automatic doors"), q("three"))) ; million
    Door orders over the last three years => none
    Group sales in 2025 if they'd sold off the doors unit => cell("Total revenue", "2025") - cell("Revenue > Automatic doors", "2025") ; million
    If elevator profit is 10% lower in 2025, what's total segment profit? => cell("Total segment profit", "2025") - cell("Segment profit > Elevators", "2025") * q("10%") ; million
    Did the moving stairs business shrink its sales in 2025? => cell("Revenue > Escalators", "2025") < cell("Revenue > Escalators", "2024")
    How many elevators were installed in 2023? => none
    Group margin excluding maintenance, 2025 => (cell("Total segment profit", "2025") - cell("Segment profit > Maintenance", "2025")) / (cell("Total revenue", "2025") - cell("Revenue > Maintenance", "2025")) ; percent
    Incremental margin 2025 on 2024, extra profit over extra sales => (cell("Total segment profit", "2025") - cell("Total segment profit", "2024")) / (cell("Total revenue", "2025") - cell("Total revenue", "2024")) ; percent
    What did customers pay for servicing in 2022? => cell("Revenue > Maintenance", "2022") ; million
    What did customers pay for servicing in 2019? => none
    Cumulative divisional EBIT since 2023 => sum(where(row("Total segment profit"), since(q("2023")))) ; million
    How much smaller is escalator revenue than elevator revenue in 2025? => cell("Revenue > Elevators", "2025") - cell("Revenue > Escalators", "2025") ; million
    In which year did total profit step up the most? => argmax(steps(row("Total segment profit")))
    Maintenance profit for 2025 at a 25% margin => cell("Revenue > Maintenance", "2025") * q("25%") ; million
    Entrance systems EBIT, 2023 => cell("Segment profit > Automatic doors", "2023") ; million
    Entrance systems capex, 2023 => none
    Implied operating costs of the lift division in 2025 => cell("Revenue > Elevators", "2025") - cell("Segment profit > Elevators", "2025") ; million
    With service sales 4% higher in every year, how much more revenue over the whole period? => sum(row("Revenue > Maintenance")) * q("4%") ; million
    Consolidated top line in the first year shown => cell("Total revenue", "2021") ; million
    + and the last => cell("Total revenue", "2025") ; million
    Average annual escalator profit => mean(row("Segment profit > Escalators")) ; million
- owner: Pellucid Networks Corp.
  implied: ["Net cash from operating activities", "Net change in cash"]
  table: |
    Year ended December 31, $ thousands|2025|2024|2023
    Net income|48,200|36,900|21,400
    Depreciation and amortization|31,500|28,700|26,100
    Stock-based compensation|22,800|19,400|15,600
    Changes in working capital|(9,300)|4,100|(6,800)
    Net cash from operating activities|93,200|89,100|56,300
    Purchases of property and equipment|(34,600)|(29,800)|(24,500)
    Acquisitions, net of cash|(41,000)|(5,200)|(18,000)
    Proceeds from notes|60,000|10,000|25,000
    Repurchases of common stock|(45,000)|(30,000)|(12,000)
    Dividends paid|(14,400)|(12,600)|(11,000)
    Net change in cash|18,200|21,500|15,800
  labels: |
    Net income => Net earnings|Net profit|Profit for the year ; Revenue|Operating income
    Depreciation and amortization => D&A|Depreciation charges|Wear and amortization ; Impairment|Deferred taxes
    Stock-based compensation => SBC|Share-based payments|Equity awards expense ; Cash bonuses|Pension cost
    Changes in working capital => Working capital movement|Change in operating assets and liabilities|NWC change ; Currency effect|Gain on disposal
    Net cash from operating activities => Operating cash flow|CFO|Cash from operations ; EBITDA|Cash balance
    Purchases of property and equipment => Capex|Capital expenditures|Additions to PP&E ; Purchases of securities|Asset sales
    Acquisitions, net of cash => M&A spend|Businesses acquired|Purchase of subsidiaries ; Divestitures|Licenses
    Proceeds from notes => Debt issued|New borrowings|Bond proceeds ; Debt repaid|Shares issued
    Repurchases of common stock => Buybacks|Share repurchases|Treasury stock purchases ; Option exercises|Note redemptions
    Dividends paid => Cash dividends|Dividends to holders|Dividend payments ; Dividends received|Interest paid
  questions: |
    FCF 2025 => cell("Net cash from operating activities", "2025") - abs(cell("Purchases of property and equipment", "2025")) ; thousand
    + after deducting stock comp? => answer(1) - cell("Stock-based compensation", "2025") ; thousand
    FCF margin 2025 => none
    How much did they spend on buybacks in 2024? => abs(cell("Repurchases of common stock", "2024")) ; thousand
    How much did they spend redeeming notes in 2024? => none
    Total cash handed back to shareholders in 2025 => abs(cell("Repurchases of common stock", "2025")) + abs(cell("Dividends paid", "2025")) ; thousand
    Cash conversion in 2024, CFO over net income => cell("Net cash from operating activities", "2024") / cell("Net income", "2024") ; percent
    Payout ratio in 2023 => abs(cell("Dividends paid", "2023")) / cell("Net income", "2023") ; percent
    + latest year? => abs(cell("Dividends paid", "2025")) / cell("Net income", "2025") ; percent
    M&A spend over all three years => abs(sum(row("Acquisitions, net of cash"))) ; thousand
    Divestiture proceeds over all three years => none
    What did they raise from bondholders in 2025? => cell("Proceeds from notes", "2025") ; thousand
    What interest did they pay bondholders in 2025? => none
    Was capex higher than D&A in 2023? => abs(cell("Purchases of property and equipment", "2023")) > cell("Depreciation and amortization", "2023")
    Without the note issue, what would 2025's change in cash have been? => cell("Net change in cash", "2025") - cell("Proceeds from notes", "2025") ; thousand
    2025 free cash flow with capex 25% higher => cell("Net cash from operating activities", "2025") - abs(cell("Purchases of property and equipment", "2025")) * (1 + q("25%")) ; thousand
    Annualised earnings growth 2023 to 2025 => cagr(cell("Net income", "2023"), cell("Net income", "2025")) ; percent
    What were staff paid in shares in 2023? => cell("Stock-based compensation", "2023") ; thousand
    Which year had the best working capital movement? => argmax(row("Changes in working capital"))
    OCF before working capital, 2025 => cell("Net cash from operating activities", "2025") - cell("Changes in working capital", "2025") ; thousand
    Cash on hand at the end of 2024 => none
    SBC as a share of operating cash flow in 2025 => cell("Stock-based compensation", "2025") / cell("Net cash from operating activities", "2025") ; percent
    If 2025 buybacks had been capped at 20,000, how much would cash have risen? => cell("Net change in cash", "2025") + abs(cell("Repurchases of common stock", "2025")) - q("20,000") ; thousand
    Cash generated by the business in the last two years => sum(last(row("Net cash from operating activities"), q("two"))), cell("Net cash from operating activities", "2025") + cell("Net cash from operating activities", "2024") ; thousand
    By how much did D&A go up from 2024 to 2025? => cell("Depreciation and amortization", "2025") - cell("Depreciation and amortization", "2024") ; thousand
    Capital spending 2024 => abs(cell("Purchases of property and equipment", "2024")) ; thousand
    + and the year before => abs(cell("Purchases of property and equipment", "2023")) ; thousand
    Capital spending 2021 => none
    Raise the 2025 dividend 8%. What does it cost in all? => abs(cell("Dividends paid", "2025")) * (1 + q("8%")) ; thousand
    Average yearly bottom line => mean(row("Net income")) ; thousand
- owner: Marrowgate Research, medtech deal list
  table: |
    Target|Announced|Acquirer|Field|Status|Deal value ($m)|Target sales ($m)|Synergies ($m)
    Valvora|2024-02-12|Kestrum|Cardiology|Completed|2,400|380|60
    Ossifix|2024-04-03|Brandell|Orthopedics|Completed|870|290|35
    Lumiscan|2024-06-18|Norvique|Imaging|Withdrawn|3,150|900|110
    Stentia|2024-09-09|Brandell|Cardiology|Completed|1,120|140|22
    Kneeform|2024-11-21|Kestrum|Orthopedics|Completed|540|216|18
    Assayon|2024-12-05|Norvique|Diagnostics|Completed|1,760|440|48
    Echolith|2025-01-27|Kestrum|Imaging|Pending|690|230|15
    Pacewell|2025-03-14|Norvique|Cardiology|Pending|4,200|600|130
    Titrex|2025-05-06|Brandell|Diagnostics|Withdrawn|980|196|27
    Spinadel|2025-06-30|Brandell|Orthopedics|Pending|1,330|350|42
    Genoprobe|2025-08-11|Kestrum|Diagnostics|Completed|760|95|12
  labels: |
    Target => Company acquired|Acquiree|Asset ; Adviser|Lender
    Announced => Announcement date|Made public|Date unveiled ; Closed on|Vote date
    Acquirer => Buyer|Bidder|Purchaser ; Seller|Bank
    Field => Specialty|Subsector|Therapy area ; Country|Payment form
    Status => Stage|Outcome|Deal state ; Attitude|Regulator
    Deal value ($m) => Price paid|Consideration|Transaction value ; Break fee|Advisory fee
    Target sales ($m) => Acquired revenue|LTM sales|Target turnover ; Target EBITDA|Target debt
    Synergies ($m) => Cost savings|Run-rate savings|Merger benefits ; Integration costs|Goodwill
    Cardiology => Heart|Cardiac|Cardiovascular ; Neurology|Dental
    Orthopedics => Ortho|Bones and joints|Musculoskeletal ; Ophthalmology|Wound care
    Completed => Closed|Done|Consummated ; Rumored|Hostile
    Withdrawn => Pulled|Abandoned|Called off ; Renegotiated|Rumored
    Pending => Awaiting close|Open|In progress ; Litigated|Unsolicited
  questions: |
    Who bought Stentia? => cell("Stentia", "Acquirer")
    + for how much? => cell("Stentia", "Deal value ($m)") ; million
    Who advised Stentia? => none
    Sales multiple paid for Valvora => cell("Valvora", "Deal value ($m)") / cell("Valvora", "Target sales ($m)")
    EBITDA multiple paid for Valvora => none
    Value of the heart deals => sum(where(column("Deal value ($m)"), "Cardiology")) ; million
    Value of the dental deals => none
    How many bids were pulled? => count(where(rows(), "Withdrawn"))
    Which buyer writes the biggest checks on average? => argmax(mean_by(column("Deal value ($m)"), "Acquirer"))
    Richest deal on price to sales => argmax(column("Deal value ($m)") / column("Target sales ($m)"))
    Deal volume in dollars from November 2024 to March 2025 => sum(where(column("Deal value ($m)"), between(q("November 2024"), q("March 2025")))) ; million
    How many were announced in 2025? => count(where(rows(), q("2025")))
    + and in 2024? => count(where(rows(), q("2024")))
    Cost savings Brandell is promising on deals yet to close => sum(where(column("Synergies ($m)"), "Brandell", "Pending")) ; million
    Break fees Brandell is promising on deals yet to close => none
    If the Pacewell offer is bumped 12%, what's the pending total? => sum(where(column("Deal value ($m)"), "Pending")) + cell("Pacewell", "Deal value ($m)") * q("12%") ; million
    Synergies as a percent of acquired revenue, leaving out withdrawn deals => sum(where(column("Synergies ($m)"), not "Withdrawn")) / sum(where(column("Target sales ($m)"), not "Withdrawn")) ; percent
    When did the Assayon news break? => cell("Assayon", "Announced")
    Bid premium on Assayon => none
    Has Norvique gone after anything in orthopedics? => any(where(rows(), "Norvique", "Orthopedics"))
    Kestrum's savings if only 70% get delivered => sum(where(column("Synergies ($m)"), "Kestrum")) * q("70%") ; million
    Completion rate by number of deals => count(where(rows(), "Completed")) / count(rows()) ; percent
    Closed deals above 1,000 million, how many? => count(where(rows(), "Completed", column("Deal value ($m)") > q("1,000 million")))
    What does Echolith turn over? => cell("Echolith", "Target sales ($m)") ; million
    How many people does Echolith employ? => none
    Spinadel's sales multiple at a price of 1,500 => q("1,500") / cell("Spinadel", "Target sales ($m)")
    Consideration by specialty => items(sum_by(column("Deal value ($m)"), "Field")) ; million
    Pending value if Echolith falls through => sum(where(column("Deal value ($m)"), "Pending")) - cell("Echolith", "Deal value ($m)") ; million
    Targets announced since May 2025, total revenue => sum(where(column("Target sales ($m)"), since(q("May 2025")))) ; million
    Aggregate EV/sales for diagnostics => sum(where(column("Deal value ($m)"), "Diagnostics")) / sum(where(column("Target sales ($m)"), "Diagnostics"))
    + imaging? => sum(where(column("Deal value ($m)"), "Imaging")) / sum(where(column("Target sales ($m)"), "Imaging"))
- owner: First Calloway Bancorp
  implied: ["Net interest income", "Net income"]
  table: |
    $ millions|Q3 2024|Q4 2024|Q1 2025|Q2 2025|Q3 2025
    Interest income|412|418|415|427|440
    Interest expense|176|174|166|169|171
    Net interest income|236|244|249|258|269
    Noninterest income|71|78|69|75|82
    Noninterest expense|182|195|188|190|194
    Provision for credit losses|21|26|34|24|19
    Income taxes|23|22|21|26|30
    Net income|81|79|75|93|108
    Period-end balances
    Loans|22,400|22,750|22,900|23,380|23,820
    Deposits|26,100|26,600|26,350|26,900|27,450
    Shareholders' equity|3,210|3,240|3,290|3,360|3,440
  labels: |
    Interest income => Interest earned|Interest revenue|Interest receivable ; Trading gains|Dividend income
    Interest expense => Funding costs|Interest paid|Cost of funds ; Deposit insurance|Salaries
    Net interest income => NII|Spread income|Net interest revenue ; Net charge-offs|Earning assets
    Noninterest income => Fee income|Fees and other income|Other operating income ; Recoveries|Other comprehensive income
    Noninterest expense => Operating expenses|Opex|Overheads ; Preferred dividends|Goodwill
    Provision for credit losses => Loan loss provision|Credit costs|Impairment charge ; Nonperforming loans|Net charge-offs
    Net income => Earnings|Net profit|Profit after tax ; Dividends|Retained earnings
    Loans => Loan book|Lending|Customer advances ; Securities|Risk-weighted assets
    Deposits => Customer accounts|Deposit base|Customer balances ; Wholesale borrowings|Assets under management
    Shareholders' equity => Book value|Total equity|Stockholders' equity ; Tier 1 capital|Market cap
  questions: |
    NII in the latest quarter => cell("Net interest income", "Q3 2025") ; million
    + the one before? => cell("Net interest income", "Q2 2025") ; million
    + sequential growth? => growth(answer(1), answer(2)) ; percent
    Efficiency ratio Q3 2025 => cell("Noninterest expense", "Q3 2025") / (cell("Net interest income", "Q3 2025") + cell("Noninterest income", "Q3 2025")) ; percent
    CET1 ratio Q3 2025 => none
    Loan-to-deposit at Q1 2025 => cell("Loans", "Q1 2025") / cell("Deposits", "Q1 2025") ; percent
    PPNR for Q2 2025 => cell("Net interest income", "Q2 2025") + cell("Noninterest income", "Q2 2025") - cell("Noninterest expense", "Q2 2025") ; million
    What did they set aside for bad loans in Q1 2025? => cell("Provision for credit losses", "Q1 2025") ; million
    What did they actually charge off in Q1 2025? => none
    Trailing four quarter earnings => sum(last(row("Net income"), q("four"))) ; million
    Fees from Q4 2024 through Q2 2025 => sum(where(row("Noninterest income"), between(q("Q4 2024"), q("Q2 2025")))) ; million
    Annualized ROE on Q3 2025 closing equity => cell("Net income", "Q3 2025") * 4 / cell("Shareholders' equity", "Q3 2025") ; percent
    Return on assets for Q3 2025 => none
    Funding costs up 6% in Q3 2025: what's NII? => cell("Net interest income", "Q3 2025") - cell("Interest expense", "Q3 2025") * q("6%") ; million
    When did credit costs peak? => argmax(row("Provision for credit losses"))
    When did nonperformers peak? => none
    How much did customers have in their accounts at Q4 2024? => cell("Deposits", "Q4 2024") ; million
    How many accounts did customers have at Q4 2024? => none
    Year-on-year loan growth in Q3 2025 => growth(cell("Loans", "Q3 2024"), cell("Loans", "Q3 2025")) ; percent
    Did deposits drop in Q1 2025? => cell("Deposits", "Q1 2025") < cell("Deposits", "Q4 2024")
    Q3 2025 pre-tax income with a provision of 45 => cell("Net income", "Q3 2025") + cell("Income taxes", "Q3 2025") + cell("Provision for credit losses", "Q3 2025") - q("45") ; million
    Fee share of total net revenue, Q4 2024 => cell("Noninterest income", "Q4 2024") / (cell("Net interest income", "Q4 2024") + cell("Noninterest income", "Q4 2024")) ; percent
    Cost of running the bank in Q2 2025 => cell("Noninterest expense", "Q2 2025") ; million
    Cost of running the bank in Q2 2024 => none
    If 10% of deposits walked, what would Q3 2025 loans to deposits be? => cell("Loans", "Q3 2025") / (cell("Deposits", "Q3 2025") * (1 - q("10%"))) ; percent
    Take 3% off overheads in each quarter. Total saving? => sum(row("Noninterest expense")) * q("3%") ; million
    How far do deposits exceed lending at Q3 2025? => cell("Deposits", "Q3 2025") - cell("Loans", "Q3 2025") ; million
    Book value at Q2 2025 => cell("Shareholders' equity", "Q2 2025") ; million
    + how much was added in the next quarter? => cell("Shareholders' equity", "Q3 2025") - cell("Shareholders' equity", "Q2 2025") ; million
    Tax so far in 2025 => sum(where(row("Income taxes"), q("2025"))) ; million
- owner: Sorrelle Cosmetics SA, geographic information
  implied: ["Group"]
  table: |
    € million|Net sales||Non-current assets||Employees (number)|
    |2025|2024|2025|2024|2025|2024
    France|612|598|940|915|3,100|3,150
    Germany|388|371|210|204|1,050|1,020
    United Kingdom|274|281|132|140|720|760
    United States|905|822|760|610|2,400|2,150
    Brazil|166|149|88|81|690|640
    China|540|603|295|302|1,800|1,950
    Japan|197|188|64|66|410|400
    Other countries|418|378|151|142|1,230|1,130
    Group|3,500|3,390|2,640|2,460|11,400|11,200
  labels: |
    Net sales => Revenue|Turnover|Sales to customers ; Operating profit|Advertising
    Non-current assets => Long-lived assets|Fixed assets|Long-term assets ; Inventories|Capital expenditure
    Employees (number) => Headcount|Staff|Workforce ; Stores|Payroll
    France => French market|Domestic (France)|FR ; Italy|Belgium
    Germany => German market|DE|Deutschland ; Austria|Poland
    United Kingdom => UK|Britain|British market ; Ireland|Sweden
    United States => US|USA|American market ; Canada|Mexico
    Brazil => Brasil|Brazilian market|BR ; Argentina|Chile
    China => PRC|Chinese market|Mainland China ; India|Korea
    Japan => Japanese market|JP|Nippon ; Australia|Thailand
    Other countries => Rest of world|RoW|All other markets ; Eliminations|Travel retail
  questions: |
    Stateside revenue in 2025 => cell("United States", "Net sales > 2025") ; million
    + growth on 2024? => growth(cell("United States", "Net sales > 2024"), cell("United States", "Net sales > 2025")) ; percent
    Canadian revenue in 2025 => none
    China exposure as a share of 2025 sales => cell("China", "Net sales > 2025") / cell("Group", "Net sales > 2025") ; percent
    China exposure as a share of 2025 operating profit => none
    How many people worked in Britain in 2024? => cell("United Kingdom", "Employees (number) > 2024")
    How many shops were there in Britain in 2024? => none
    Which market grew sales fastest? => argmax(growth(column("Net sales > 2024"), column("Net sales > 2025")))
    In how many markets did sales go backwards? => count(column("Net sales > 2025") < column("Net sales > 2024"))
    Group growth ex China => growth(cell("Group", "Net sales > 2024") - cell("China", "Net sales > 2024"), cell("Group", "Net sales > 2025") - cell("China", "Net sales > 2025")) ; percent
    Group growth at constant currency => none
    Long-lived assets in Japan, latest year => cell("Japan", "Non-current assets > 2025") ; million
    + prior year => cell("Japan", "Non-current assets > 2024") ; million
    Sales per head in Germany for 2025 => cell("Germany", "Net sales > 2025") / cell("Germany", "Employees (number) > 2025") ; million
    Wage cost per head in Germany for 2025 => none
    A weaker dollar takes 7% off US sales. 2025 group revenue? => cell("Group", "Net sales > 2025") - cell("United States", "Net sales > 2025") * q("7%") ; million
    Fixed asset turnover for the group in 2025 => cell("Group", "Net sales > 2025") / cell("Group", "Non-current assets > 2025")
    Turnover generated outside France in 2024 => cell("Group", "Net sales > 2024") - cell("France", "Net sales > 2024") ; million
    How many jobs went in China? => cell("China", "Employees (number) > 2024") - cell("China", "Employees (number) > 2025")
    Is France a bigger market than China in 2025? => cell("France", "Net sales > 2025") > cell("China", "Net sales > 2025")
    + in 2024? => cell("France", "Net sales > 2024") > cell("China", "Net sales > 2024")
    RoW sales 2024 => cell("Other countries", "Net sales > 2024") ; million
    RoW sales 2023 => none
    Group 2025 sales had China stayed flat on 2024 => cell("Group", "Net sales > 2025") - cell("China", "Net sales > 2025") + cell("China", "Net sales > 2024") ; million
    Total 2025 workforce if they exit Brazil => cell("Group", "Employees (number) > 2025") - cell("Brazil", "Employees (number) > 2025")
    Points of group growth contributed by the US => (cell("United States", "Net sales > 2025") - cell("United States", "Net sales > 2024")) / cell("Group", "Net sales > 2024") ; percent
    The two Asian countries' 2025 revenue combined => cell("China", "Net sales > 2025") + cell("Japan", "Net sales > 2025") ; million
    Impair UK assets by 30 million and give me the 2025 group figure => cell("Group", "Non-current assets > 2025") - q("30 million") ; million
    Average group headcount over both years => average(cell("Group", "Employees (number) > 2025"), cell("Group", "Employees (number) > 2024"))
    Where is most of the asset base in 2025? => argmax(column("Non-current assets > 2025"))
- owner: Wyncote Income Fund holdings
  table: |
    Holding|Sector|First bought|Shares|Cost per share (£)|Price (£)|Dividend per share (£)
    Aldwick Water|Utilities|14/03/2023|120,000|8.40|9.15|0.46
    Brayfoot Bank|Financials|02/06/2023|450,000|2.10|2.86|0.15
    Cawdry Foods|Staples|19/09/2023|80,000|14.60|13.20|0.42
    Delphin Life|Financials|07/11/2023|210,000|4.75|5.30|0.38
    Eskgrid|Utilities|23/01/2024|95,000|10.90|10.25|0.57
    Fenmoor Oil|Energy|11/04/2024|160,000|6.20|5.45|0.33
    Gorsey Soap|Staples|30/07/2024|42,000|31.00|36.40|1.10
    Harle Gas|Energy|15/10/2024|300,000|1.85|2.32|0.09
    Inchley Brokers|Financials|04/12/2024|65,000|12.30|11.70|0.61
    Jessop Vale Dairies|Staples|18/02/2025|140,000|3.55|4.05|0.12
  labels: |
    Holding => Stock|Position|Security
    Sector => Industry|Industry group|Segment ; Country|Broker
    First bought => Entry date|Initiated|Purchase date ; Ex-dividend date|Last reviewed
    Shares => Quantity|Units held|Share count ; Shares on loan|Daily volume
    Cost per share (£) => Entry price|Average cost|Book cost per share ; Commission|Stamp duty
    Price (£) => Last price|Market price|Close ; Target price|NAV per share
    Dividend per share (£) => DPS|Payout per share|Annual dividend ; EPS|Withholding tax
    Utilities => Water and power|Regulated utilities|Utility stocks ; Telecoms|Property
    Financials => Banks and insurers|Financial services|Finance ; Technology|Industrials
    Staples => Consumer staples|Everyday goods|Consumer defensives ; Healthcare|Luxury
    Energy => Oil and gas|Hydrocarbons|Energy stocks ; Mining|Chemicals
  questions: |
    What's the book worth at market? => sum(column("Shares") * column("Price (£)"))
    + and at cost? => sum(column("Shares") * column("Cost per share (£)"))
    + so the unrealised gain? => answer(2) - answer(1)
    What did we get into Eskgrid at? => cell("Eskgrid", "Cost per share (£)")
    What commission did we pay on Eskgrid? => none
    How many positions are under water? => count(column("Price (£)") < column("Cost per share (£)"))
    Yield on Delphin Life => cell("Delphin Life", "Dividend per share (£)") / cell("Delphin Life", "Price (£)") ; percent
    + on cost? => cell("Delphin Life", "Dividend per share (£)") / cell("Delphin Life", "Cost per share (£)") ; percent
    P/E on Delphin Life => none
    Annual income from the oil and gas names => sum(where(column("Shares") * column("Dividend per share (£)"), "Energy"))
    Annual income from the mining names => none
    Best performer since purchase in percentage terms => argmax(growth(column("Cost per share (£)"), column("Price (£)")))
    Financials weight in the fund => sum(where(column("Shares") * column("Price (£)"), "Financials")) / sum(column("Shares") * column("Price (£)")) ; percent
    Financials weight in the benchmark => none
    When did we initiate Gorsey Soap? => cell("Gorsey Soap", "First bought")
    When does Gorsey Soap go ex-div? => none
    Value of our utilities after a 9% sell-off => sum(where(column("Shares") * column("Price (£)"), "Utilities")) * (1 - q("9%"))
    Fund income if Fenmoor Oil scraps its payout => sum(column("Shares") * column("Dividend per share (£)")) - cell("Fenmoor Oil", "Shares") * cell("Fenmoor Oil", "Dividend per share (£)")
    How many names did we add in 2024? => count(where(rows(), q("2024")))
    Money put in between September 2023 and January 2024 => sum(where(column("Shares") * column("Cost per share (£)"), between(q("September 2023"), q("January 2024"))))
    Largest position by value => argmax(column("Shares") * column("Price (£)"))
    Which industry is Harle Gas filed under? => cell("Harle Gas", "Sector")
    If Brayfoot Bank goes to 3.25, what's our stake worth? => cell("Brayfoot Bank", "Shares") * q("3.25")
    How much Cawdry Foods stock do we own, in units? => cell("Cawdry Foods", "Shares")
    What percent of Cawdry Foods' share capital do we own? => none
    Sector with the lowest average share price => argmin(mean_by(column("Price (£)"), "Sector"))
    Is Inchley Brokers above what we paid? => cell("Inchley Brokers", "Price (£)") > cell("Inchley Brokers", "Cost per share (£)")
    Sell 20,000 Aldwick Water. How many are left? => cell("Aldwick Water", "Shares") - q("20,000")
    Running yield on the whole portfolio => sum(column("Shares") * column("Dividend per share (£)")) / sum(column("Shares") * column("Price (£)")) ; percent
    Count of holdings started since October 2024 => count(where(rows(), since(q("October 2024"))))
- owner: Tarnwick Software Ltd, earnings per share note
  implied: ["Adjusted earnings", "Diluted weighted shares"]
  table: |
    Year ended 31 March|2025|2024|2023
    Earnings (£000)
    Profit attributable to owners|41,600|33,800|29,100
    Amortisation of acquired intangibles|9,400|8,700|6,200
    Restructuring costs|2,300|5,100|900
    Tax on adjustments|(2,900)|(3,400)|(1,400)
    Adjusted earnings|50,400|44,200|34,800
    Shares (000)
    Basic weighted shares|130,000|132,500|133,000
    Share options|3,200|2,700|2,100
    Convertible bonds|6,800|6,800|4,900
    Diluted weighted shares|140,000|142,000|140,000
    Earnings per share (pence)
    Basic|32.0|25.5|21.9
    Diluted|29.7|23.8|20.8
  text: |
    The basic share count fell because of the buyback completed in June 2024.
    Restructuring costs in 2024 relate to the closure of the hardware unit.
  labels: |
    Profit attributable to owners => Net profit|Statutory earnings|Attributable profit ; Minority interests|Operating profit
    Amortisation of acquired intangibles => Acquired amortisation|PPA amortisation|Deal-related amortisation ; Depreciation|Goodwill impairment
    Restructuring costs => Reorganisation charges|Restructuring|Rationalisation costs ; Legal settlements|Acquisition fees
    Tax on adjustments => Tax effect of adjusting items|Related tax|Tax on add-backs ; Tax paid|Total tax charge
    Adjusted earnings => Underlying earnings|Headline profit|Normalised earnings ; Adjusted EBITDA|Retained earnings
    Basic weighted shares => Average shares in issue|Undiluted share count|Basic WANOS ; Treasury shares|Authorised shares
    Share options => Employee options|Dilutive options|Option awards ; Warrants|Preference shares
    Convertible bonds => Convertibles|Shares on conversion|Convertible notes ; Rights issue|Scrip shares
    Diluted weighted shares => Fully diluted share count|Diluted average shares|Diluted WANOS ; Free float|Shares repurchased
  questions: |
    FY25 diluted EPS => cell("Diluted", "2025")
    + basic? => cell("Basic", "2025")
    FY25 DPS => none
    Fully diluted share count in 2024 => cell("Diluted weighted shares", "2024") ; thousand
    Shares held in treasury in 2024 => none
    Adjusted diluted EPS for 2025 in pence => cell("Adjusted earnings", "2025") / cell("Diluted weighted shares", "2025") * 100
    Underlying profit in 2023 => cell("Adjusted earnings", "2023") ; thousand
    Underlying profit in 2021 => none
    Percentage dilution in 2025, extra shares over basic => (cell("Diluted weighted shares", "2025") - cell("Basic weighted shares", "2025")) / cell("Basic weighted shares", "2025") ; percent
    Why did the share count fall? => text("the buyback … June 2024")
    What's behind the 2024 restructuring? => text("the closure of the hardware unit")
    Reorganisation charges over the three years => sum(row("Restructuring costs")) ; thousand
    Litigation charges over the three years => none
    Compound growth in basic EPS from 2023 to 2025 => cagr(cell("Basic", "2023"), cell("Basic", "2025")) ; percent
    2025 diluted shares if the converts are redeemed for cash => cell("Diluted weighted shares", "2025") - cell("Convertible bonds", "2025") ; thousand
    Coupon on the converts in 2025 => none
    Gap between adjusted and statutory earnings in 2024 => cell("Adjusted earnings", "2024") - cell("Profit attributable to owners", "2024") ; thousand
    + as a share of adjusted? => answer(1) / cell("Adjusted earnings", "2024") ; percent
    PPA add-back in the latest year => cell("Amortisation of acquired intangibles", "2025") ; thousand
    + the year before that => cell("Amortisation of acquired intangibles", "2024") ; thousand
    Basic EPS in pence for 2025 if profit were 15% higher => cell("Profit attributable to owners", "2025") * (1 + q("15%")) / cell("Basic weighted shares", "2025") * 100
    Did options add more shares than convertibles in 2025? => cell("Share options", "2025") > cell("Convertible bonds", "2025")
    Average strike on the options in 2025 => none
    Implied tax rate on the 2025 add-backs => abs(cell("Tax on adjustments", "2025")) / (cell("Amortisation of acquired intangibles", "2025") + cell("Restructuring costs", "2025")) ; percent
    Which year had the heaviest restructuring? => argmax(row("Restructuring costs"))
    Say options were 5,000 thousand in 2025; diluted count? => cell("Diluted weighted shares", "2025") - cell("Share options", "2025") + q("5,000") ; thousand
    What was left for ordinary shareholders in 2024, as reported? => cell("Profit attributable to owners", "2024") ; thousand
    By how many did the undiluted share count shrink from 2024 to 2025? => cell("Basic weighted shares", "2024") - cell("Basic weighted shares", "2025") ; thousand
    Adjusted earnings for 2024 if we refuse the restructuring add-back, ignoring tax => cell("Adjusted earnings", "2024") - cell("Restructuring costs", "2024") ; thousand
