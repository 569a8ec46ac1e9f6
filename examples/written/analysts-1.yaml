- owner: Halvorn Fluid Controls Inc.
  implied: ["Gross profit", "Operating income", "Income before taxes", "Net income"]
  table: |
    Consolidated Statements of Operations
    (in millions, except per share data)

    |2024|2023|2022
    Net sales|$4,820|$4,410|$3,950
    Cost of goods sold|2,940|2,760|2,530
    Gross profit|1,880|1,650|1,420
    Selling, general and administrative|860|795|720
    Research and development|215|190|172
    Restructuring charges|35|80|18
    Operating income|770|585|510
    Interest expense|92|104|66
    Income before taxes|678|481|444
    Provision for income taxes|149|111|98
    Net income|529|370|346
    Diluted EPS|$4.23|$2.89|$2.66
    Diluted shares|125|128|130
  labels: |
    Net sales => Revenues|Turnover|Top line ; Net orders|Backlog|Royalty income
    Cost of goods sold => Cost of sales|COGS|Product costs|Cost of revenue ; Cost of pensions|Acquisition expenses
    Gross profit => Gross margin|Gross income|Sales less product cost
    Selling, general and administrative => SG&A|Overheads|Commercial and office expenses ; Amortization of intangibles|Litigation charges|Environmental remediation
    Research and development => R&D|Engineering and innovation|Product development ; Goodwill impairment|Warranty expense|Business development
    Restructuring charges => Reorganization costs|Severance and plant closures|Realignment expense ; Impairment charges|Loss on divestiture|Currency losses
    Operating income => EBIT|Profit from operations|Trading profit
    Interest expense => Finance costs|Borrowing charges|Interest on debt ; Interest income|Equity in affiliates|Pension settlement
    Income before taxes => Pretax earnings|PBT|EBT
    Provision for income taxes => Tax expense|Taxation|Tax charge ; Provision for bad debts|Noncontrolling interests|Discontinued operations
    Net income => Net earnings|Profit after tax|Bottom line
    Diluted EPS => Earnings per share, diluted|Fully diluted profit per share|Per-share income (diluted) ; Dividends per share|Book value per share|Share price
    Diluted shares => Weighted share count, diluted|Fully diluted stock outstanding|Diluted WASO ; Treasury shares|Shares repurchased|Employees
  questions: |
    Top line growth in 2024? => (cell("Net sales", "2024") - cell("Net sales", "2023")) / cell("Net sales", "2023") ; percent
    + what did that look like a year earlier => (cell("Net sales", "2023") - cell("Net sales", "2022")) / cell("Net sales", "2022") ; percent
    How fast did sales grow in 2022? => none
    GM% 2023 => cell("Gross profit", "2023") / cell("Net sales", "2023") ; percent
    + EBIT margin? => cell("Operating income", "2023") / cell("Net sales", "2023") ; percent
    I need the effective tax rate for 2024 for my note. => cell("Provision for income taxes", "2024") / cell("Income before taxes", "2024") ; percent
    Had 2024 revenue come in at 4,600, what would the growth on 2023 have been? => (q("4,600") - cell("Net sales", "2023")) / cell("Net sales", "2023") ; percent
    R&D intensity, 2022 => cell("Research and development", "2022") / cell("Net sales", "2022") ; percent
    What was D&A in 2024? => none
    Add back restructuring to get adjusted operating income for 2023. => cell("Operating income", "2023") + cell("Restructuring charges", "2023") ; million
    + same adjustment, 2024 => cell("Operating income", "2024") + cell("Restructuring charges", "2024") ; million
    EPS CAGR 2022-2024 => cagr(cell("Diluted EPS", "2022"), cell("Diluted EPS", "2024")) ; percent
    basic EPS 2023 => none
    How many times did EBIT cover interest in 2023? => cell("Operating income", "2023") / cell("Interest expense", "2023")
    If COGS were 3% higher in 2024, where does gross profit land? => cell("Gross profit", "2024") - cell("Cost of goods sold", "2024") * q("3%") ; million
    Did the bottom line beat $500 million in 2024? => cell("Net income", "2024") > q("$500 million")
    three-year average SG&A => mean(row("Selling, general and administrative")) ; million
    What is the average restructuring charge for 2023 and 2024 if the 2023 charge is taken as 50? => average(q("50"), cell("Restructuring charges", "2024")) ; million
    Which year did borrowing cost them the most? => argmax(row("Interest expense"))
    + and the amount? => max(row("Interest expense")) ; million
    How much interest income did they earn in 2023? => none
    By how much did the share count shrink from 2022 to 2024? => cell("Diluted shares", "2022") - cell("Diluted shares", "2024") ; million
    Tax 2024 pretax profit at 25% instead. Net income? => cell("Income before taxes", "2024") * (1 - q("25%")) ; million
    Did gross margin expand in 2024 vs 2023? => cell("Gross profit", "2024") / cell("Net sales", "2024") > cell("Gross profit", "2023") / cell("Net sales", "2023")
    incremental operating margin, 2023 to 2024 => (cell("Operating income", "2024") - cell("Operating income", "2023")) / (cell("Net sales", "2024") - cell("Net sales", "2023")) ; percent
    R&D plus advertising for 2024 => none
    Stock is at $76. What P/E is that on 2024 earnings per share? => q("$76") / cell("Diluted EPS", "2024")
    Cumulative net earnings over the years shown => sum(row("Net income")) ; million
    What did they make before tax in 2022? => cell("Income before taxes", "2022") ; million
    Roll 2024 sales forward a year at 7% => cell("Net sales", "2024") * (1 + q("7%")) ; million
    net margin yr by yr => items(row("Net income") / row("Net sales")) ; percent
- owner: Brackwater Logistics plc
  implied: ["Total non-current assets", "Total current assets", "Total assets", "Total current liabilities", "Total non-current liabilities", "Total liabilities", "Total equity"]
  table: |
    Group balance sheet at 31 March
    £m
    |2025|2024
    Non-current assets
    Goodwill|310|310
    Property, plant and equipment|842|768
    Right-of-use assets|196|214
    Total non-current assets|1,348|1,292
    Current assets
    Inventories|44|39
    Trade receivables|287|251
    Cash and cash equivalents|93|138
    Total current assets|424|428
    Total assets|1,772|1,720
    Current liabilities
    Trade payables|232|219
    Borrowings|120|45
    Lease liabilities|41|43
    Total current liabilities|393|307
    Non-current liabilities
    Borrowings|465|540
    Lease liabilities|168|182
    Total non-current liabilities|633|722
    Total liabilities|1,026|1,029
    Total equity|746|691
  labels: |
    Goodwill => Goodwill on acquisitions|Purchase premium|Acquired goodwill ; Software|Joint ventures|Deferred tax assets
    Property, plant and equipment => Tangible fixed assets|PP&E|Owned depots and fleet ; Investment property|Pension surplus|Customer contracts
    Right-of-use assets => Leased assets|ROU|Capitalised leases ; Derivative assets|Investments in associates|Long-term deposits
    Inventories => Stocks|Fuel and spares held|Stores ; Prepayments|Assets held for sale|Current tax asset
    Trade receivables => Debtors|Accounts receivable|Due from customers ; Tax receivables|Short-term investments|Prepaid costs
    Cash and cash equivalents => Bank and deposits|Liquid funds|Cash at bank and in hand ; Cash flow hedges|Loans to associates|Insurance recoveries
    Total current assets => Total short-term assets|All current assets|Current assets, total
    Total assets => All assets|Gross assets|Balance sheet total
    Trade payables => Creditors|Accounts payable|Owed to suppliers ; Tax payables|Provisions|Deferred income
    Borrowings => Loans|Bank debt|Interest-bearing debt ; Pension deficit|Derivatives|Deferred consideration
    Lease liabilities => Lease obligations|Rentals payable under IFRS 16|Leasing debt ; Tax liabilities|Claims provision|Dividends payable
    Total current liabilities => Total due within one year|Total short-term liabilities|All current obligations
    Total liabilities => All liabilities|Total owed|Total obligations
    Total equity => Shareholders' funds|Net assets|Total capital and reserves
  questions: |
    current ratio at March 2025 => cell("Total current assets", "2025") / cell("Total current liabilities", "2025")
    + prior year comp => cell("Total current assets", "2024") / cell("Total current liabilities", "2024")
    How much of the borrowings falls due within a year, as at 2025? => cell("Current liabilities > Borrowings", "2025") ; million
    + and the long-term piece? => cell("Non-current liabilities > Borrowings", "2025") ; million
    What is 2025 net debt, leaving leases out? => cell("Current liabilities > Borrowings", "2025") + cell("Non-current liabilities > Borrowings", "2025") - cell("Cash and cash equivalents", "2025") ; million
    What's the pension deficit in 2025? => none
    Short and long lease obligations together, 2024 => cell("Current liabilities > Lease liabilities", "2024") + cell("Non-current liabilities > Lease liabilities", "2024") ; million
    What do customers owe the group at the latest year end? => cell("Trade receivables", "2025") ; million
    + how much is that up on 2024 => cell("Trade receivables", "2025") - cell("Trade receivables", "2024") ; million
    debtor days 2025 => none
    Write off all the goodwill: what equity is left in 2025? => cell("Total equity", "2025") - cell("Goodwill", "2025") ; million
    Suppose current liabilities had been 350 in 2025. What would the current ratio be? => cell("Total current assets", "2025") / q("350")
    acid test 2024, i.e. ex stock => (cell("Total current assets", "2024") - cell("Inventories", "2024")) / cell("Total current liabilities", "2024")
    By what percentage did cash drop? => (cell("Cash and cash equivalents", "2024") - cell("Cash and cash equivalents", "2025")) / cell("Cash and cash equivalents", "2024") ; percent
    Is there enough cash in 2025 to repay the current borrowings? => cell("Cash and cash equivalents", "2025") >= cell("Current liabilities > Borrowings", "2025")
    Average total assets over 2023 and 2024 => none
    Average shareholders' funds across the two dates => mean(row("Total equity")), average(cell("Total equity", "2025"), cell("Total equity", "2024")) ; million
    liabilities/equity 2025 => cell("Total liabilities", "2025") / cell("Total equity", "2025")
    PP&E makes up what share of the 2025 asset base? => cell("Property, plant and equipment", "2025") / cell("Total assets", "2025") ; percent
    If 2024 PP&E were restated to 790, what is the increase to 2025? => cell("Property, plant and equipment", "2025") - q("790") ; million
    Biggest current asset in 2024? => argmax(column("2024", "Inventories"))
    How much of the cash is restricted? => none
    In a liquidation I'd recover 70% of the 2025 receivables. How much is that? => cell("Trade receivables", "2025") * q("70%") ; million
    + at 55% => cell("Trade receivables", "2025") * q("55%") ; million
    Trade working capital for 2025: stock plus debtors less creditors => cell("Inventories", "2025") + cell("Trade receivables", "2025") - cell("Trade payables", "2025") ; million
    owed to suppliers, 2024 => cell("Trade payables", "2024") ; million
    What was return on equity in 2025? => none
    They draw another £60m on the revolver. Pro forma total liabilities for 2025? => cell("Total liabilities", "2025") + q("£60m") ; million
    Did net assets go up over the year? => cell("Total equity", "2025") > cell("Total equity", "2024")
    net current assets 2025 => cell("Total current assets", "2025") - cell("Total current liabilities", "2025") ; million
    movement in ROU assets => cell("Right-of-use assets", "2025") - cell("Right-of-use assets", "2024") ; million
- owner: Quillon Semiconductor Corp.
  table: |
    Cash flow summary
    $ in thousands
    |FY2021|FY2022|FY2023|FY2024
    Net income|41,200|58,900|22,400|47,300
    Depreciation and amortization|18,600|21,300|26,800|29,100
    Stock-based compensation|7,400|9,800|12,500|14,200
    Changes in working capital|(6,100)|(19,400)|8,300|(4,700)
    Net cash from operating activities|61,100|70,600|70,000|85,900
    Purchases of property and equipment|(24,500)|(46,200)|(38,700)|(31,400)
    Acquisitions, net of cash|0|(85,000)|0|(12,600)
    Net cash used in investing activities|(24,500)|(131,200)|(38,700)|(44,000)
    Proceeds from term loan|0|90,000|0|0
    Repayment of term loan|(5,000)|(7,500)|(15,000)|(22,500)
    Repurchases of common stock|(12,000)|(20,000)|(6,000)|(18,000)
    Net cash from financing activities|(17,000)|62,500|(21,000)|(40,500)
    Net change in cash|19,600|1,900|10,300|1,400
  labels: |
    Net income => Profit after tax|Net earnings|Profit for the year ; Interest income|Deferred revenue
    Depreciation and amortization => D&A|Depn and amort|Write-down of long-lived assets over time ; Deferred taxes|Inventory reserves|Loss on disposals
    Stock-based compensation => Share-based payments|Equity awards expense|SBC ; Deferred compensation|Bad debt expense|Unrealized FX
    Changes in working capital => Movement in operating assets and liabilities|NWC movement|Receivables, inventory and payables change ; Changes in fair value|Pension funding|Litigation accrual
    Net cash from operating activities => Operating cash flow|CFO|Cash generated by operations
    Purchases of property and equipment => Capex|Capital expenditures|Fixed asset additions ; Purchases of marketable securities|Sale of equipment|Patent licenses
    Acquisitions, net of cash => Businesses bought|M&A spend|Purchase of subsidiaries ; Divestitures, net of cash|Government incentives|Maturities of securities
    Net cash used in investing activities => Investing cash flow|CFI|Total investing outflow
    Proceeds from term loan => New borrowings|Debt drawn|Loan raised ; Proceeds from stock options|Equity offering|Customer deposits
    Repayment of term loan => Debt paid down|Principal payments|Borrowings repaid ; Dividends paid|Loan issuance fees|Earn-out payments
    Repurchases of common stock => Share buybacks|Treasury purchases|Own shares bought ; Issuance of common stock|Cash dividends|Finance lease payments
    Net cash from financing activities => Financing cash flow|CFF|Total funding flows
    Net change in cash => Increase (decrease) in cash|Net cash flow|Movement in funds
  questions: |
    FCF FY2024 (CFO less capex) => cell("Net cash from operating activities", "FY2024") - abs(cell("Purchases of property and equipment", "FY2024")) ; thousand
    + FY2022? => cell("Net cash from operating activities", "FY2022") - abs(cell("Purchases of property and equipment", "FY2022")) ; thousand
    + gap between those two => answer(2) - answer(1) ; thousand
    What did they pay out in dividends in FY2023? => none
    SBC as a percentage of operating cash flow in FY2024 => cell("Stock-based compensation", "FY2024") / cell("Net cash from operating activities", "FY2024") ; percent
    What's the buyback line for FY2022? => cell("Repurchases of common stock", "FY2022") ; thousand
    Capex to D&A multiple in FY2023 => abs(cell("Purchases of property and equipment", "FY2023")) / cell("Depreciation and amortization", "FY2023")
    If I treat stock comp as a cash cost, what's FY2023 operating cash flow? => cell("Net cash from operating activities", "FY2023") - cell("Stock-based compensation", "FY2023") ; thousand
    capex as % of revenue FY2024 => none
    In which year did operations throw off the most cash? => argmax(row("Net cash from operating activities"))
    Compound growth in OCF from FY2021 to FY2024 => cagr(cell("Net cash from operating activities", "FY2021"), cell("Net cash from operating activities", "FY2024")) ; percent
    + and for stock comp => cagr(cell("Stock-based compensation", "FY2021"), cell("Stock-based compensation", "FY2024")) ; percent
    With FY2023 net income at 35,000 instead, what would FY2024 earnings growth be? => (cell("Net income", "FY2024") - q("35,000")) / q("35,000") ; percent
    How much debt have they paid down over the four years, as a positive number? => abs(sum(row("Repayment of term loan"))) ; thousand
    Was working capital a source of cash in FY2023? => cell("Changes in working capital", "FY2023") > 0
    ending cash balance FY2024 => none
    How many times net income was operating cash flow in FY2022? => cell("Net cash from operating activities", "FY2022") / cell("Net income", "FY2022")
    + redo it with net income of 50,000 => cell("Net cash from operating activities", "FY2022") / q("50,000")
    M&A outflow in FY2022 => cell("Acquisitions, net of cash", "FY2022") ; thousand
    Mean annual D&A => mean(row("Depreciation and amortization")) ; thousand
    What would the FY2024 change in cash have been had they skipped the buyback? => cell("Net change in cash", "FY2024") + abs(cell("Repurchases of common stock", "FY2024")) ; thousand
    Change in operating cash flow from FY2020 to FY2021? => none
    Which years had earnings above 45,000? => labels(row("Net income") > q("45,000"))
    How much did they borrow in FY2022? => cell("Proceeds from term loan", "FY2022") ; thousand
    Management guides capex up 20% on FY2024. What spend does that imply? => abs(cell("Purchases of property and equipment", "FY2024")) * (1 + q("20%")) ; thousand
    How far did profit fall in FY2023, in percent? => (cell("Net income", "FY2022") - cell("Net income", "FY2023")) / cell("Net income", "FY2022") ; percent
    Proceeds from selling equipment, FY2022 => none
    Did FY2022 operating cash cover that year's investing outflow? => cell("Net cash from operating activities", "FY2022") >= abs(cell("Net cash used in investing activities", "FY2022"))
    total cash build FY2022 through FY2024 => sum(where(row("Net change in cash"), between(q("FY2022"), q("FY2024")))) ; thousand
    CFF FY2021 => cell("Net cash from financing activities", "FY2021") ; thousand
    Average of FY2023 and FY2024 OCF, but use 80,000 for FY2024 => average(cell("Net cash from operating activities", "FY2023"), q("80,000")) ; thousand
- owner: Ostrevant Group SA
  implied: ["Total"]
  table: |
    Note 4. Segment information
    EUR million
    |Revenue||EBITDA||Capital expenditure|
    |2024|2023|2024|2023|2024|2023
    Cement|2,140|2,015|556|484|188|204
    Aggregates|870|842|191|177|74|61
    Ready-mix|1,260|1,335|88|107|39|45
    Roofing|530|408|95|65|52|30
    Total|4,800|4,600|930|833|353|340
  labels: |
    Cement => Cement and clinker|Portland cement|Cementitious products ; Asphalt|Plasterboard|Glass
    Aggregates => Sand and gravel|Crushed stone|Quarry products ; Insulation|Bricks|Steel
    Ready-mix => Concrete|RMC|Premixed concrete ; Timber|Paints|Waste recycling
    Roofing => Roof systems|Tiles and shingles|Roof products ; Flooring|Pipes|Windows
    Total => Group|All segments|Consolidated
  questions: |
    What margin did Cement earn at the EBITDA level in 2024? => cell("Cement", "EBITDA > 2024") / cell("Cement", "Revenue > 2024") ; percent
    + Ready-mix? => cell("Ready-mix", "EBITDA > 2024") / cell("Ready-mix", "Revenue > 2024") ; percent
    + and the group as a whole => cell("Total", "EBITDA > 2024") / cell("Total", "Revenue > 2024") ; percent
    asphalt sales 2024 => none
    Which division grew its sales fastest? => argmax(growth(column("Revenue > 2023"), column("Revenue > 2024")))
    + by what rate => max(growth(column("Revenue > 2023"), column("Revenue > 2024"))) ; percent
    Roofing's weight in the 2024 sales mix => cell("Roofing", "Revenue > 2024") / cell("Total", "Revenue > 2024") ; percent
    Give me the EBITDA bridge from 2023 to 2024 by segment. => items(column("EBITDA > 2024") - column("EBITDA > 2023")) ; million
    How much did the group invest in Aggregates in 2023? => cell("Aggregates", "Capital expenditure > 2023") ; million
    Cement EBIT 2024 => none
    If they dispose of Ready-mix, what is 2024 EBITDA for what remains? => cell("Total", "EBITDA > 2024") - cell("Ready-mix", "EBITDA > 2024") ; million
    Consensus had Roofing 2024 revenue at 480. What growth would that have been? => (q("480") - cell("Roofing", "Revenue > 2023")) / cell("Roofing", "Revenue > 2023") ; percent
    EBITDA less capex, Cement, 2024 => cell("Cement", "EBITDA > 2024") - cell("Cement", "Capital expenditure > 2024") ; million
    Did any segment's turnover shrink? => any(column("Revenue > 2024") < column("Revenue > 2023"))
    + which => labels(column("Revenue > 2024") < column("Revenue > 2023"))
    organic growth for Roofing in 2024 => none
    Put Aggregates on 9 times 2024 EBITDA. What's it worth? => cell("Aggregates", "EBITDA > 2024") * q("9") ; million
    What part of the group's EBITDA increase came from Cement? => (cell("Cement", "EBITDA > 2024") - cell("Cement", "EBITDA > 2023")) / (cell("Total", "EBITDA > 2024") - cell("Total", "EBITDA > 2023")) ; percent
    capex/sales for the group in 2023 => cell("Total", "Capital expenditure > 2023") / cell("Total", "Revenue > 2023") ; percent
    Assume Ready-mix had made EBITDA of 120 in 2024; what margin is that? => q("120") / cell("Ready-mix", "Revenue > 2024") ; percent
    Second biggest business by 2024 sales => arglarge(column("Revenue > 2024"), q("Second"))
    How many tonnes of cement were shipped in 2024? => none
    Group turnover, y/y change in euros => cell("Total", "Revenue > 2024") - cell("Total", "Revenue > 2023") ; million
    A 10% fall in Cement sales would leave 2024 group revenue where? => cell("Total", "Revenue > 2024") - cell("Cement", "Revenue > 2024") * q("10%") ; million
    Cement and Aggregates combined EBITDA 2023 => cell("Cement", "EBITDA > 2023") + cell("Aggregates", "EBITDA > 2023") ; million
    Was Roofing's 2024 EBITDA bigger than Ready-mix's? => cell("Roofing", "EBITDA > 2024") > cell("Ready-mix", "EBITDA > 2024")
    lowest-margin segment in 2023 => argmin(column("EBITDA > 2023") / column("Revenue > 2023"))
    Aggregates capex in 2022 => none
    Average Cement investment over both years => average(cell("Cement", "Capital expenditure > 2024"), cell("Cement", "Capital expenditure > 2023")) ; million
    How many points did the group EBITDA margin gain? => cell("Total", "EBITDA > 2024") / cell("Total", "Revenue > 2024") - cell("Total", "EBITDA > 2023") / cell("Total", "Revenue > 2023") ; percent
    How much less did Ready-mix sell in 2024 than in 2023? => cell("Ready-mix", "Revenue > 2023") - cell("Ready-mix", "Revenue > 2024") ; million
- owner: Tarnwick Packaging Holdings
  table: |
    Capital structure at 30 September 2025 ($ millions)

    Instrument|Ranking|Rate type|Coupon|Maturity year|Committed|Drawn
    Revolver|Secured|Floating|6.80%|2027|250|60
    Term Loan A|Secured|Floating|7.10%|2028|300|300
    Term Loan B|Secured|Floating|8.05%|2030|725|725
    Receivables facility|Secured|Floating|5.90%|2026|120|95
    Equipment notes|Secured|Fixed|5.25%|2029|48|48
    Senior notes|Unsecured|Fixed|6.50%|2031|500|500
    Convertible bond|Unsecured|Fixed|2.75%|2028|175|175
    Vendor loan|Subordinated|Fixed|11.00%|2032|80|80
  labels: |
    Ranking => Seniority|Priority|Position in stack ; Currency|Agent bank
    Coupon => Interest rate|Rate|Cost of debt ; Commitment fee|Call premium|Hedged share
    Maturity year => Due|Repayable in|Expiry ; Issue year|First call year
    Committed => Facility size|Limit|Total line ; Market value|Accrued interest|Collateral
    Drawn => Outstanding|Borrowed|Utilized ; Issue costs|Hedged|Repaid to date
    Revolver => RCF|Revolving credit line|Revolving facility ; Bridge loan|Commercial paper
    Term Loan A => TLA|Tranche A|A loan ; Term Loan C|Mezzanine
    Term Loan B => TLB|Tranche B|B loan ; Second lien|Capex facility
    Senior notes => Senior bonds|High-yield bond|Sr notes ; PIK notes|Preferred stock|Mortgage
    Convertible bond => Converts|Convertible notes|Equity-linked debt ; Green bond|Overdraft|Export credit
    Vendor loan => Seller note|Seller financing|VLN ; Shareholder loan|Government loan|Finance leases
    Secured => Collateralized|Asset-backed|With lien ; Preferred|Hybrid
    Floating => Variable|SOFR-linked|Adjustable ; Zero coupon|Step-up
    Fixed => Fixed rate|Locked|Set rate ; Inflation-linked|Interest-free
  questions: |
    Gross debt outstanding? => sum(column("Drawn")) ; million
    + secured only => sum(where(column("Drawn"), "Secured")) ; million
    + as a share of the whole => answer(1) / answer(2) ; percent
    How much is still available under the RCF? => cell("Revolver", "Committed") - cell("Revolver", "Drawn") ; million
    When does the TLB come due? => cell("Term Loan B", "Maturity year")
    + what does it pay => cell("Term Loan B", "Coupon") ; percent
    What's the coupon on Term Loan C? => none
    With EBITDA of 410, what is total leverage? => sum(column("Drawn")) / q("410")
    annual interest on the senior notes => cell("Senior notes", "Drawn") * cell("Senior notes", "Coupon") ; million
    Rates go up 1.5%. How much more interest a year on the floating debt? => sum(where(column("Drawn"), "Floating")) * q("1.5%") ; million
    Which is the most expensive piece of paper? => argmax(column("Coupon"))
    Where are the senior notes trading? => none
    Simple average coupon across the tranches => mean(column("Coupon")) ; percent
    If the convert goes to equity, what debt remains? => sum(column("Drawn")) - cell("Convertible bond", "Drawn") ; million
    Split the outstanding balance by ranking. => items(sum_by(column("Drawn"), "Ranking")) ; million
    Revolver utilisation => cell("Revolver", "Drawn") / cell("Revolver", "Committed") ; percent
    + if 190 were drawn? => q("190") / cell("Revolver", "Committed") ; percent
    conversion price on the convertible => none
    How many tranches are fixed rate? => count(where(rows(), "Fixed"))
    Is there more floating debt outstanding than fixed? => sum(where(column("Drawn"), "Floating")) > sum(where(column("Drawn"), "Fixed"))
    Which bank is agent on Term Loan A? => none
    Both term loans together, amount owed => cell("Term Loan A", "Drawn") + cell("Term Loan B", "Drawn") ; million
    What would the average coupon of the two term loans be if Term Loan B repriced to 7.25%? => average(cell("Term Loan A", "Coupon"), q("7.25%")) ; percent
    list anything paying over 7% => labels(column("Coupon") > q("7%"))
    Where does the seller financing rank? => cell("Vendor loan", "Ranking")
    They prepay 150 of Term Loan B out of disposal proceeds. Balance after? => cell("Term Loan B", "Drawn") - q("150") ; million
    Total undrawn commitments => sum(column("Committed")) - sum(column("Drawn")) ; million
    How much is outstanding on the commercial paper programme? => none
    the three largest balances, added up => sum(top(column("Drawn"), q("three"))) ; million
    Spread between the vendor loan and the senior notes coupon => cell("Vendor loan", "Coupon") - cell("Senior notes", "Coupon") ; percent
- owner: Lumenpath Software
  table: |
    SaaS KPI pack

    Metric|Q1 2024|Q2 2024|Q3 2024|Q4 2024|Q1 2025|Q2 2025
    Opening ARR ($k)|18,200|19,350|20,610|21,640|23,420|24,510
    New logo ARR ($k)|980|1,120|940|1,530|1,010|1,290
    Expansion ARR ($k)|520|560|610|730|640|770
    Churned ARR ($k)|350|420|520|480|560|450
    Closing ARR ($k)|19,350|20,610|21,640|23,420|24,510|26,120
    Sales & marketing spend ($k)|1,640|1,720|1,810|2,050|1,980|2,110
    Customers|412|431|444|473|486|509
    Headcount|138|144|151|155|163|168
    Gross margin|76.2%|76.8%|75.9%|77.4%|78.1%|78.6%
  labels: |
    Opening ARR ($k) => Starting recurring revenue ($k)|BoP ARR ($k)|Run rate brought forward ($k)
    New logo ARR ($k) => New customer bookings ($k)|New business ($k)|First-time client ARR ($k) ; Reactivated ARR ($k)|Services revenue ($k)|Pipeline ($k)
    Expansion ARR ($k) => Upsell ($k)|Growth in existing accounts ($k)|Upgrades & cross-sell ($k) ; Renewed ARR ($k)|FX effect ($k)|Deferred revenue ($k)
    Churned ARR ($k) => Lost subscriptions ($k)|Cancellations ($k)|Attrition ($k) ; Acquired ARR ($k)|Bad debt ($k)|Discounts ($k)
    Closing ARR ($k) => Ending recurring revenue ($k)|EoP ARR ($k)|Exit run rate ($k)
    Sales & marketing spend ($k) => Go-to-market cost ($k)|S&M ($k)|Customer acquisition outlay ($k) ; R&D spend ($k)|Hosting ($k)|G&A ($k)
    Customers => Logos|Paying accounts|Clients ; Partners|Trials|Support tickets
    Headcount => Employees|Staff|FTEs ; Open roles|Integrations|Releases
    Gross margin => Gross profit rate|Margin after cost of revenue ; Operating margin|Win rate|Uptime
  questions: |
    Where did ARR exit 2024, i.e. Q4? => cell("Closing ARR ($k)", "Q4 2024") ; thousand
    net new ARR Q2 2025 => cell("Closing ARR ($k)", "Q2 2025") - cell("Opening ARR ($k)", "Q2 2025"), cell("New logo ARR ($k)", "Q2 2025") + cell("Expansion ARR ($k)", "Q2 2025") - cell("Churned ARR ($k)", "Q2 2025") ; thousand
    YoY growth in ending ARR at Q2 2025 => (cell("Closing ARR ($k)", "Q2 2025") - cell("Closing ARR ($k)", "Q2 2024")) / cell("Closing ARR ($k)", "Q2 2024") ; percent
    + had it closed at 27,000? => (q("27,000") - cell("Closing ARR ($k)", "Q2 2024")) / cell("Closing ARR ($k)", "Q2 2024") ; percent
    YoY growth in ending ARR at Q3 2024 => none
    How much did we lose to cancellations during 2024? => sum(where(row("Churned ARR ($k)"), q("2024"))) ; thousand
    + and so far in 2025 => sum(where(row("Churned ARR ($k)"), q("2025"))) ; thousand
    Churn as a percent of starting ARR in Q3 2024 => cell("Churned ARR ($k)", "Q3 2024") / cell("Opening ARR ($k)", "Q3 2024") ; percent
    What would the Q1 2025 churn rate on opening ARR be if only 400 had churned? => q("400") / cell("Opening ARR ($k)", "Q1 2025") ; percent
    What's our NPS in Q2 2025? => none
    ARR per employee at the close of Q2 2025 => cell("Closing ARR ($k)", "Q2 2025") / cell("Headcount", "Q2 2025") ; thousand
    Best quarter for upsell? => argmax(row("Expansion ARR ($k)"))
    + and the weakest => argmin(row("Expansion ARR ($k)"))
    How many accounts did we add, net, between Q4 2024 and Q2 2025? => cell("Customers", "Q2 2025") - cell("Customers", "Q4 2024")
    How many customers cancelled in Q1 2025? => none
    S&M dollars per dollar of new logo ARR, Q4 2024 => cell("Sales & marketing spend ($k)", "Q4 2024") / cell("New logo ARR ($k)", "Q4 2024")
    Halve Q2 2025 churn and tell me closing ARR. => cell("Closing ARR ($k)", "Q2 2025") + cell("Churned ARR ($k)", "Q2 2025") / 2 ; thousand
    Did upsell outrun churn in Q3 2024? => cell("Expansion ARR ($k)", "Q3 2024") > cell("Churned ARR ($k)", "Q3 2024")
    GM in Q1 2025 => cell("Gross margin", "Q1 2025") ; percent
    + improvement since Q1 2024, in points => cell("Gross margin", "Q1 2025") - cell("Gross margin", "Q1 2024") ; percent
    operating margin Q2 2025 => none
    Go-to-market cost over the last four quarters => sum(last(row("Sales & marketing spend ($k)"), q("four"))) ; thousand
    Average quarterly bookings from new customers => mean(row("New logo ARR ($k)")) ; thousand
    We plan 14 net hires on top of Q2 2025. Team size then? => cell("Headcount", "Q2 2025") + q("14")
    How many quarters saw new logo ARR top 1,000? => count(row("New logo ARR ($k)") > q("1,000"))
    R&D spend Q4 2024 => none
    Closing ARR per client in Q4 2024 => cell("Closing ARR ($k)", "Q4 2024") / cell("Customers", "Q4 2024") ; thousand
    Cut the Q2 2025 S&M budget by 12%: saving? => cell("Sales & marketing spend ($k)", "Q2 2025") * q("12%") ; thousand
    Has gross margin ever dipped below 76%? => any(row("Gross margin") < q("76%"))
    show q/q staff changes => items(steps(row("Headcount")))
    Net retention for Q2 2025: opening plus expansion minus churn, over opening => (cell("Opening ARR ($k)", "Q2 2025") + cell("Expansion ARR ($k)", "Q2 2025") - cell("Churned ARR ($k)", "Q2 2025")) / cell("Opening ARR ($k)", "Q2 2025") ; percent
- owner: Merrowdale Foods Ltd
  implied: ["Gross profit", "Operating profit", "Profit before tax", "Profit for the year"]
  table: |
    Statement of profit or loss
    Year ended 30 June
    |2023|2024|2025
    |£'000|£'000|£'000
    Turnover|86,400|93,700|98,200
    Cost of sales|(61,300)|(67,900)|(69,100)
    Gross profit|25,100|25,800|29,100
    Distribution costs|(7,850)|(8,620)|(8,940)
    Administrative expenses|(10,400)|(11,150)|(12,730)
    Other operating income|320|410|170
    Operating profit|7,170|6,440|7,600
    Finance income|45|130|160
    Finance costs|(1,215)|(1,870)|(1,660)
    Profit before tax|6,000|4,700|6,100
    Taxation|(1,230)|(1,190)|(1,540)
    Profit for the year|4,770|3,510|4,560
  labels: |
    Turnover => Revenue|Sales|Income from goods sold ; Order intake|Staff turnover costs
    Cost of sales => COGS|Direct costs|Production costs ; Cost of reorganisation|Research spend
    Gross profit => Gross margin|GP|Sales less direct costs
    Distribution costs => Delivery and logistics|Carriage outwards|Freight and warehousing ; Exceptional costs|Product development|Impairment
    Administrative expenses => Overheads|G&A|Office and management costs ; Recall expenses|Amortisation of brands|Exchange losses
    Other operating income => Sundry income|Miscellaneous trading receipts|Ancillary revenue ; Other operating charges|Share of associates|Revaluation gain
    Operating profit => EBIT|Trading result|Income from operations
    Finance income => Interest receivable|Interest earned|Return on deposits ; Rental income|Gain on disposal|Grants
    Finance costs => Interest payable|Borrowing charges|Interest expense ; Closure costs|Donations|Loss on disposal
    Profit before tax => PBT|Pre-tax earnings|EBT
    Taxation => Income tax expense|Corporation tax|Tax charge ; Dividends|Minority interests|Discontinued operations
    Profit for the year => Net income|Earnings after tax|PAT
  questions: |
    We set materiality at 5% of pre-tax profit. What is it for 2025? => cell("Profit before tax", "2025") * q("5%") ; thousand
    + and on last year's, 2024? => cell("Profit before tax", "2024") * q("5%") ; thousand
    Please calculate cost of sales as a proportion of revenue for 2024. => abs(cell("Cost of sales", "2024")) / cell("Turnover", "2024") ; percent
    What was the auditor's remuneration in 2025? => none
    By what percentage did admin costs increase between 2024 and 2025? => (abs(cell("Administrative expenses", "2025")) - abs(cell("Administrative expenses", "2024"))) / abs(cell("Administrative expenses", "2024")) ; percent
    + Do the same for distribution. => (abs(cell("Distribution costs", "2025")) - abs(cell("Distribution costs", "2024"))) / abs(cell("Distribution costs", "2024")) ; percent
    What tax charge is shown for 2023? => cell("Taxation", "2023") ; thousand
    + As a rate on profit before tax? => abs(cell("Taxation", "2023")) / cell("Profit before tax", "2023") ; percent
    How much of the 2025 tax charge is deferred? => none
    We found an unrecorded accrual of 340. What is 2025 PBT once it is booked? => cell("Profit before tax", "2025") - q("340") ; thousand
    If cut-off errors bring 2025 sales down to 96,900, what is the movement on 2024? => q("96,900") - cell("Turnover", "2024") ; thousand
    interest cover 2024 => cell("Operating profit", "2024") / abs(cell("Finance costs", "2024"))
    + and were finance costs 2,300? => cell("Operating profit", "2024") / q("2,300")
    What interest did the company receive in 2025? => cell("Finance income", "2025") ; thousand
    Net finance line for 2025, income and costs together => cell("Finance income", "2025") + cell("Finance costs", "2025") ; thousand
    What were export sales in 2024? => none
    Is the 2025 gross margin above 30%? => cell("Gross profit", "2025") / cell("Turnover", "2025") > q("30%")
    Which was the poorest year for after-tax earnings? => argmin(row("Profit for the year"))
    For my analytical review, what would 2025 gross profit be at the 2024 margin? => cell("Turnover", "2025") * cell("Gross profit", "2024") / cell("Turnover", "2024") ; thousand
    Average revenue for 2022 to 2024 => none
    Mean PBT across the three years => mean(row("Profit before tax")) ; thousand
    Were haulage and delivery costs 8% higher, what would 2025 operating profit be? => cell("Operating profit", "2025") - abs(cell("Distribution costs", "2025")) * q("8%") ; thousand
    How much did sundry operating income decline in 2025? => cell("Other operating income", "2024") - cell("Other operating income", "2025") ; thousand
    annualised sales growth since 2023 => cagr(cell("Turnover", "2023"), cell("Turnover", "2025")) ; percent
    Why did administrative expenses jump in 2025? => none
    What is the PAT margin for 2025? => cell("Profit for the year", "2025") / cell("Turnover", "2025") ; percent
    Did they pay less for their financing in 2025 than in 2024? => abs(cell("Finance costs", "2025")) < abs(cell("Finance costs", "2024"))
    Mark-up on cost in 2023 => cell("Gross profit", "2023") / abs(cell("Cost of sales", "2023")) ; percent
    2024 operating profit stripped of other operating income => cell("Operating profit", "2024") - cell("Other operating income", "2024") ; thousand
    Average monthly sales in 2025 => cell("Turnover", "2025") / 12 ; thousand
    How much more did the company keep after tax in 2025 than the year before? => cell("Profit for the year", "2025") - cell("Profit for the year", "2024") ; thousand
- owner: Corvane Capital Fund III
  table: |
    Portfolio summary, 31 December 2024
    Amounts in € millions

    Company|Sector|Country|Entry date|Stake|Invested|Realised|Fair value|Status
    Alderpay|Fintech|Netherlands|14/03/2019|62%|48|131|0|Exited
    Bionessa|Healthcare|Germany|02/09/2019|80%|65|22|118|Held
    Cartolux|Industrials|Italy|21/01/2020|71%|54|0|41|Held
    Dentiqa|Healthcare|Spain|30/10/2020|90%|72|15|139|Held
    Elvomat|Industrials|Germany|11/05/2021|55%|39|58|0|Exited
    Fjordbyte|Software|Norway|08/11/2021|67%|88|0|164|Held
    Grainhaus|Consumer|Germany|17/02/2022|100%|43|0|19|Held
    Hexaledger|Software|Netherlands|25/08/2022|58%|61|9|92|Held
    Iberovet|Healthcare|Spain|06/06/2023|75%|36|0|47|Held
    Juvelle|Consumer|France|19/04/2024|51%|57|0|57|Held
  labels: |
    Sector => Industry|Vertical|Field ; Deal partner|Deal type
    Country => Geography|Domicile|HQ ; Co-investor|Auditor
    Entry date => Acquired on|Investment date|Closed
    Stake => Ownership|Equity share ; IRR|Revenue growth|EBITDA margin
    Invested => Cost|Capital deployed|Paid in ; Net debt|Revenue|Deal fees
    Realised => Proceeds|Cash returned|Distributions ; Undrawn|EBITDA|Guarantees
    Fair value => NAV|Current valuation|Unrealised value|Carrying mark ; Order value|Sales|Follow-on reserve
    Healthcare => Medical|Life sciences|Health ; Energy|Education|Media
    Software => SaaS|Tech applications|Enterprise IT ; Logistics|Real estate|Agriculture
    Consumer => B2C|Retail & brands|Consumer goods ; Defence|Telecoms|Mining
    Exited => Sold|Divested|Disposed of ; Pipeline|In signing
    Held => In portfolio|Active|Still owned ; Written off|Declined
  questions: |
    MOIC on Dentiqa, realised plus unrealised => (cell("Dentiqa", "Realised") + cell("Dentiqa", "Fair value")) / cell("Dentiqa", "Invested")
    + Bionessa => (cell("Bionessa", "Realised") + cell("Bionessa", "Fair value")) / cell("Bionessa", "Invested")
    What's the IRR on Alderpay? => none
    How much capital has the fund put to work? => sum(column("Invested")) ; million
    + in Germany => sum(where(column("Invested"), "Germany")) ; million
    + counting only what we still hold => sum(where(column("Invested"), "Germany", "Held")) ; million
    Cash returned over cost for the whole fund => sum(column("Realised")) / sum(column("Invested"))
    Where is Fjordbyte marked? => cell("Fjordbyte", "Fair value") ; million
    Fjordbyte EBITDA => none
    If Cartolux were marked at 60, what multiple of cost would that be? => q("60") / cell("Cartolux", "Invested")
    Which of the held companies are carried below cost? => labels(where(column("Fair value"), "Held", column("Fair value") < column("Invested")))
    healthcare share of NAV => sum(where(column("Fair value"), "Healthcare")) / sum(column("Fair value")) ; percent
    Knock 15% off the software marks. Portfolio fair value? => sum(column("Fair value")) - sum(where(column("Fair value"), "Software")) * q("15%") ; million
    How much have we invested in Sweden? => none
    How much of Juvelle do we own? => cell("Juvelle", "Stake") ; percent
    Biggest cheque we wrote => argmax(column("Invested"))
    + when was that? => cell("Fjordbyte", "Entry date")
    Number of deals done in 2022 => count(where(rows(), q("2022")))
    Grainhaus goes to zero. What's total fair value then? => sum(column("Fair value")) - cell("Grainhaus", "Fair value") ; million
    On what date did we exit Elvomat? => none
    What gain did we make on Alderpay? => cell("Alderpay", "Realised") - cell("Alderpay", "Invested") ; million
    average ticket => mean(column("Invested")) ; million
    Had Elvomat sold for 75, how much over cost would we have got back? => q("75") - cell("Elvomat", "Invested") ; million
    Implied value of all of Hexaledger's equity from our mark and stake => cell("Hexaledger", "Fair value") / cell("Hexaledger", "Stake") ; million
    Cost by sector, please => items(sum_by(column("Invested"), "Sector")) ; million
    Is any single position worth more than 150? => any(column("Fair value") > q("150"))
    fair value of the energy holdings => none
    Which names have we sold? => labels(where(rows(), "Exited"))
    What would our cost in Iberovet be after a 12 follow-on? => cell("Iberovet", "Invested") + q("12") ; million
    Which country holds the most value today? => argmax(sum_by(column("Fair value"), "Country"))
    deployed since 2021, Consumer excluded => sum(where(column("Invested"), since(q("2021")), not "Consumer")) ; million
- owner: Pellucid Beverages Co.
  implied: ["Total Americas", "Total International", "Consolidated net revenue"]
  table: |
    Net revenue by geography (unaudited)
    In millions of dollars
    |Three months ended June 30||Six months ended June 30|
    |2025|2024|2025|2024
    Americas
    United States|1,284|1,231|2,410|2,338
    Canada|146|151|268|279
    Other|212|178|405|342
    Total Americas|1,642|1,560|3,083|2,959
    International
    Europe|588|542|1,065|1,003
    Japan|173|190|331|362
    Other|247|208|471|396
    Total International|1,008|940|1,867|1,761
    Consolidated net revenue|2,650|2,500|4,950|4,720
  labels: |
    Other => Rest of region|Remaining markets|All other
    Total Americas => Americas subtotal|All Americas|Total Western Hemisphere
    Total International => Total overseas|International subtotal|All outside the Americas
    Consolidated net revenue => Total company sales|Group turnover|Worldwide total
  questions: |
    US sales for the June 2025 quarter => cell("United States", "Three months ended June 30 > 2025") ; million
    + year to date? => cell("United States", "Six months ended June 30 > 2025") ; million
    What was y/y growth in Europe for the three months? => (cell("Europe", "Three months ended June 30 > 2025") - cell("Europe", "Three months ended June 30 > 2024")) / cell("Europe", "Three months ended June 30 > 2024") ; percent
    + Japan => (cell("Japan", "Three months ended June 30 > 2025") - cell("Japan", "Three months ended June 30 > 2024")) / cell("Japan", "Three months ended June 30 > 2024") ; percent
    China revenue for the six months of 2025 => none
    Back out first-quarter 2025 consolidated revenue from the half and the quarter. => cell("Consolidated net revenue", "Six months ended June 30 > 2025") - cell("Consolidated net revenue", "Three months ended June 30 > 2025") ; million
    Rest of Americas, six months 2024 => cell("Americas > Other", "Six months ended June 30 > 2024") ; million
    + and the other line under International => cell("International > Other", "Six months ended June 30 > 2024") ; million
    International mix in the 2025 quarter => cell("Total International", "Three months ended June 30 > 2025") / cell("Consolidated net revenue", "Three months ended June 30 > 2025") ; percent
    + a year ago => cell("Total International", "Three months ended June 30 > 2024") / cell("Consolidated net revenue", "Three months ended June 30 > 2024") ; percent
    nine months 2025 consolidated revenue => none
    I was modelling 2,700 for the 2025 quarter. By how much did consolidated revenue miss? => q("2,700") - cell("Consolidated net revenue", "Three months ended June 30 > 2025") ; million
    If Japan had booked 200 in the 2025 quarter, what would its percentage change be? => (q("200") - cell("Japan", "Three months ended June 30 > 2024")) / cell("Japan", "Three months ended June 30 > 2024") ; percent
    Is Canada down for the half year? => cell("Canada", "Six months ended June 30 > 2025") < cell("Canada", "Six months ended June 30 > 2024")
    Europe growth at constant currency for the quarter => none
    What did the company sell outside the US in the six months of 2025? => cell("Consolidated net revenue", "Six months ended June 30 > 2025") - cell("United States", "Six months ended June 30 > 2025") ; million
    A weaker euro takes 6% off Europe. What's consolidated revenue for the 2025 quarter? => cell("Consolidated net revenue", "Three months ended June 30 > 2025") - cell("Europe", "Three months ended June 30 > 2025") * q("6%") ; million
    US + Canada, three months, 2024 => cell("United States", "Three months ended June 30 > 2024") + cell("Canada", "Three months ended June 30 > 2024") ; million
    US + Mexico, three months, 2025 => none
    Annualise the 2025 half-year total. => cell("Consolidated net revenue", "Six months ended June 30 > 2025") * 2 ; million
    How many dollars did the Americas add year on year over the six months? => cell("Total Americas", "Six months ended June 30 > 2025") - cell("Total Americas", "Six months ended June 30 > 2024") ; million
    What share of Americas is the US in the 2025 half, supposing the US figure were 2,300 and the total unchanged? => q("2,300") / cell("Total Americas", "Six months ended June 30 > 2025") ; percent
    Largest international market in the 2025 quarter => argmax(column("Three months ended June 30 > 2025", "Europe"))
    operating profit in Japan, 2025 quarter => none
    Europe is how many times the size of Japan on 2025 six-month sales? => cell("Europe", "Six months ended June 30 > 2025") / cell("Japan", "Six months ended June 30 > 2025")
    Both Other lines summed for the 2025 quarter => cell("Americas > Other", "Three months ended June 30 > 2025") + cell("International > Other", "Three months ended June 30 > 2025") ; million
    Did overseas, meaning International, clear $1 billion in the 2025 quarter? => cell("Total International", "Three months ended June 30 > 2025") > q("$1 billion")
    If Canada's 2025 quarter grows 4% next year, what do I pencil in? => cell("Canada", "Three months ended June 30 > 2025") * (1 + q("4%")) ; million
    group growth, six months => (cell("Consolidated net revenue", "Six months ended June 30 > 2025") - cell("Consolidated net revenue", "Six months ended June 30 > 2024")) / cell("Consolidated net revenue", "Six months ended June 30 > 2024") ; percent
    How much lower were Japanese sales in the half than a year before? => cell("Japan", "Six months ended June 30 > 2024") - cell("Japan", "Six months ended June 30 > 2025") ; million
    Take Japan out of International for the 2025 half. What's left? => cell("Total International", "Six months ended June 30 > 2025") - cell("Japan", "Six months ended June 30 > 2025") ; million
- owner: Sandrift Medical Devices
  implied: ["Variance", "Total operating expenses"]
  table: |
    Opex review, YTD August 2025
    USD thousands

    Cost line|Actual|Budget|Variance|Prior year
    Salaries and benefits|14,820|15,200|(380)|13,540
    Contractors|2,960|2,100|860|1,880
    Clinical trials|5,410|6,300|(890)|4,220
    Software licences|1,275|1,150|125|990
    Travel|842|700|142|765
    Facilities|1,930|1,920|10|1,860
    Legal fees|1,118|650|468|540
    Trade shows|605|780|(175)|715
    Total operating expenses|28,960|28,800|160|24,510
  labels: |
    Actual => Spent|Incurred ; Open commitments
    Budget => Plan|AOP|Target ; Peer benchmark|Two years ago
    Variance => Difference|Over/(under)|Delta
    Prior year => Last year|PY ; Next year|Accrued
    Salaries and benefits => Payroll|People costs|Compensation|Employee expense ; Recruiting|Insurance|Depreciation
    Contractors => Freelancers|Outside labor|Contingent workers ; Prototypes|Freight|Samples
    Clinical trials => Patient studies|Clinical research|Human testing ; Regulatory filings|Clinical education|Royalties
    Travel => T&E|Flights and hotels|Business trips ; Training|Telecoms|Donations
    Facilities => Premises|Rent and building costs|Occupancy ; Lab supplies|Warranty|Bank charges
    Legal fees => Attorneys|Outside counsel|Lawyers' bills ; Audit fees|Board fees|Translation
    Trade shows => Exhibitions|Congresses and expos|Fairs ; Digital ads|Market research|Trade discounts
    Total operating expenses => Total opex|All overheads|Total running costs
  questions: |
    Are we over plan in total? => cell("Total operating expenses", "Actual") > cell("Total operating expenses", "Budget")
    + by how much => cell("Total operating expenses", "Variance"), cell("Total operating expenses", "Actual") - cell("Total operating expenses", "Budget") ; thousand
    What have the lawyers cost us so far? => cell("Legal fees", "Actual") ; thousand
    + vs LY, in % => (cell("Legal fees", "Actual") - cell("Legal fees", "Prior year")) / cell("Legal fees", "Prior year") ; percent
    audit fees YTD => none
    Worst overspend? => argmax(column("Variance"))
    + next worst => arglarge(column("Variance"), 2)
    Payroll as a share of actual opex => cell("Salaries and benefits", "Actual") / cell("Total operating expenses", "Actual") ; percent
    What is the latest forecast for clinical trials? => none
    If contractors had landed on budget, what would total spend be? => cell("Total operating expenses", "Actual") - cell("Contractors", "Actual") + cell("Contractors", "Budget"), cell("Total operating expenses", "Actual") - cell("Contractors", "Variance") ; thousand
    Say the travel budget had been 800. What's the variance? => cell("Travel", "Actual") - q("800") ; thousand
    % of the studies budget consumed (clinical) => cell("Clinical trials", "Actual") / cell("Clinical trials", "Budget") ; percent
    + with actuals of 5,900 after the late invoices? => q("5,900") / cell("Clinical trials", "Budget") ; percent
    Which lines are running under plan? => labels(column("Actual") < column("Budget")), labels(column("Variance") < 0)
    travel spend in July => none
    We're 8 months in. What's the monthly burn? => cell("Total operating expenses", "Actual") / q("8") ; thousand
    People cost including contractors, actual => cell("Salaries and benefits", "Actual") + cell("Contractors", "Actual") ; thousand
    What did we plan for exhibitions? => cell("Trade shows", "Budget") ; thousand
    last year's budget for facilities => none
    Walk me from prior year to actual, line by line. => items(column("Actual") - column("Prior year")) ; thousand
    Freeze travel at 75% of what we've spent: how much comes out? => cell("Travel", "Actual") * (1 - q("75%")) ; thousand
    Which cost has grown fastest since last year? => argmax(growth(column("Prior year"), column("Actual")))
    How many lines are more than 100 over? => count(column("Variance") > q("100"))
    Software and hardware together, actual => none
    What did the buildings cost this time last year? => cell("Facilities", "Prior year") ; thousand
    What growth over last year did the budget assume for total opex? => (cell("Total operating expenses", "Budget") - cell("Total operating expenses", "Prior year")) / cell("Total operating expenses", "Prior year") ; percent
    A 3.5% merit rise on actual salaries takes total opex to what? => cell("Total operating expenses", "Actual") + cell("Salaries and benefits", "Actual") * q("3.5%") ; thousand
    Sum just the overruns => sum(column("Variance") > 0) ; thousand
    how far under budget are trade shows => cell("Trade shows", "Budget") - cell("Trade shows", "Actual"), abs(cell("Trade shows", "Variance")) ; thousand
    contractor overrun as a % of its budget => cell("Contractors", "Variance") / cell("Contractors", "Budget") ; percent
    top 3 lines by actual spend => labels(top(column("Actual"), q("3")))
