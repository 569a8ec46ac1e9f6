- owner: Hochfeld Antriebstechnik GmbH
  implied: ["Total output", "EBITDA", "EBIT", "Earnings before tax", "Net profit"]
  table: |
    Income statement (nature of expense)
    TEUR
    |Actual 2023|Actual 2024|Budget 2025
    Sales|58,400|54,900|59,500
    Change in finished goods|1,200|(800)|200
    Own work capitalised|400|900|300
    Total output|60,000|55,000|60,000
    Material expenses|(27,600)|(24,900)|(26,700)
    Personnel expenses|(17,800)|(18,600)|(19,100)
    Other operating expenses|(7,100)|(6,900)|(7,000)
    EBITDA|7,500|4,600|7,200
    Depreciation|(2,600)|(2,850)|(3,000)
    EBIT|4,900|1,750|4,200
    Interest result|(700)|(1,050)|(1,100)
    Earnings before tax|4,200|700|3,100
    Income taxes|(1,260)|(230)|(930)
    Net profit|2,940|470|2,170
  labels: |
    Sales => Revenue|Turnover|Invoiced income ; Order intake|Subsidies
    Change in finished goods => Inventory movement|Stock increase/(decrease)|Change in product stocks ; Change in provisions|Licence income|Currency gains
    Own work capitalised => Self-constructed assets|Internally built assets|Capitalised in-house costs ; Rental income|Insurance refunds|Work subcontracted
    Total output => Total operating performance|Gross performance|Total production value
    Material expenses => Cost of materials|Raw materials and parts|Purchased inputs ; Warranty expenses|Energy|Freight
    Personnel expenses => Staff costs|Wages and social charges|Payroll ; Leasing expenses|Advertising|Consulting
    Other operating expenses => Sundry overheads|Miscellaneous costs|Other opex ; Other operating income|Extraordinary items
    EBITDA => Operating result before depreciation|Earnings before interest, tax, D&A|Cash operating profit
    Depreciation => Write-downs on fixed assets|D&A|AfA ; Bad debts|Restructuring|Group charges
    EBIT => Operating result|Trading profit|Profit before interest and tax
    Interest result => Net finance costs|Financial result|Net interest ; Associates' result|Disposal result|Donations
    Earnings before tax => EBT|Pre-tax profit|PBT
    Income taxes => Tax expense|Corporate and trade tax|Taxation ; Vehicle taxes|Profit transfer|Minority interests
    Net profit => Annual surplus|Earnings after tax|Net income
  questions: |
    How ambitious is the budget: EBITDA growth 2025 over 2024? => (cell("EBITDA", "Budget 2025") - cell("EBITDA", "Actual 2024")) / cell("EBITDA", "Actual 2024") ; percent
    + in our bank case it is 5,500, so how much growth there? => (q("5,500") - cell("EBITDA", "Actual 2024")) / cell("EBITDA", "Actual 2024") ; percent
    What was the budget for 2024 sales? => none
    Material ratio on total output, 2024 => abs(cell("Material expenses", "Actual 2024")) / cell("Total output", "Actual 2024") ; percent
    + personnel ratio => abs(cell("Personnel expenses", "Actual 2024")) / cell("Total output", "Actual 2024") ; percent
    + and one year earlier => abs(cell("Personnel expenses", "Actual 2023")) / cell("Total output", "Actual 2023") ; percent
    By how many percent did turnover decrease in 2024? => (cell("Sales", "Actual 2023") - cell("Sales", "Actual 2024")) / cell("Sales", "Actual 2023") ; percent
    The union demands 4% more than budgeted wages. Which EBIT results for 2025? => cell("EBIT", "Budget 2025") - abs(cell("Personnel expenses", "Budget 2025")) * q("4%") ; thousand
    energy costs 2024 => none
    EBT 2024 without the capitalised own work => cell("Earnings before tax", "Actual 2024") - cell("Own work capitalised", "Actual 2024") ; thousand
    EBIT interest cover in 2024 => cell("EBIT", "Actual 2024") / abs(cell("Interest result", "Actual 2024"))
    + planned for 2025 => cell("EBIT", "Budget 2025") / abs(cell("Interest result", "Budget 2025"))
    Simple cash flow 2023, net profit plus write-downs on fixed assets => cell("Net profit", "Actual 2023") + abs(cell("Depreciation", "Actual 2023")) ; thousand
    Actual 2025 net profit => none
    Does the borrower plan to get back above 2023 revenue? => cell("Sales", "Budget 2025") > cell("Sales", "Actual 2023")
    Return on sales after tax in 2024 => cell("Net profit", "Actual 2024") / cell("Sales", "Actual 2024") ; percent
    Our limit is 3 times EBITDA. How much debt does 2024 support? => cell("EBITDA", "Actual 2024") * q("3") ; thousand
    Sales per employee in 2024 => none
    If the 2025 interest burden were 1,600, how often does EBITDA cover it? => cell("EBITDA", "Budget 2025") / q("1,600")
    Was stock of finished products run down in 2024? => cell("Change in finished goods", "Actual 2024") < 0
    Tax rate assumed in the plan => abs(cell("Income taxes", "Budget 2025")) / cell("Earnings before tax", "Budget 2025") ; percent
    mean EBITDA of the two actual years => average(cell("EBITDA", "Actual 2023"), cell("EBITDA", "Actual 2024")) ; thousand
    Gross profit 2023 as output minus materials => cell("Total output", "Actual 2023") - abs(cell("Material expenses", "Actual 2023")) ; thousand
    How much was distributed to the shareholders in 2023? => none
    How much more did the workforce cost in 2024 than in 2023? => abs(cell("Personnel expenses", "Actual 2024")) - abs(cell("Personnel expenses", "Actual 2023")) ; thousand
    Steel gets cheaper and materials fall 2.5% against budget. New 2025 EBITDA? => cell("EBITDA", "Budget 2025") + abs(cell("Material expenses", "Budget 2025")) * q("2.5%") ; thousand
    annual surplus 2023 => cell("Net profit", "Actual 2023") ; thousand
    Is the 2024 EBITDA margin on sales at least 10%? => cell("EBITDA", "Actual 2024") / cell("Sales", "Actual 2024") >= q("10%")
    operating result: euro decline 2023 to 2024 => cell("EBIT", "Actual 2023") - cell("EBIT", "Actual 2024") ; thousand
    What is planned for sundry operating costs? => cell("Other operating expenses", "Budget 2025") ; thousand
- owner: Marlowe Bay Brands Inc.
  implied: ["Net cash provided by operations", "Net cash used in investing", "Net cash used in financing"]
  table: |
    Statements of Cash Flows (in millions)

    Fiscal year|2025|2024|2023
    Operating activities
    Net earnings|914|862|1,010
    Depreciation|288|271|255
    Goodwill impairment|0|190|0
    Receivables|(46)|31|(88)
    Inventories|(72)|114|(203)
    Other|26|(18)|36
    Net cash provided by operations|1,110|1,450|1,010
    Investing activities
    Capital expenditures|(365)|(330)|(298)
    Divestitures|210|0|45
    Other|(15)|(10)|3
    Net cash used in investing|(170)|(340)|(250)
    Financing activities
    Dividends paid|(520)|(498)|(470)
    Share repurchases|(400)|(150)|(600)
    Net borrowings|60|(390)|340
    Other|(20)|(22)|(20)
    Net cash used in financing|(880)|(1,060)|(750)
  labels: |
    Net earnings => Profit for the year|Net income|After-tax profit ; Equity earnings|Deferred taxes
    Depreciation => D&A|Depn expense|Wear on fixed assets ; Stock compensation|Pension expense|Restructuring
    Goodwill impairment => Goodwill write-off|Write-down of acquisition premium|Impairment of acquired goodwill ; Debt extinguishment loss|Hedge losses|Inventory impairment
    Receivables => Debtors|A/R|Customer balances ; Payables|Prepaids|Accrued taxes
    Inventories => Stocks|Goods on hand|Change in stock ; Accrued liabilities|Deferred revenue|Supplier finance
    Other => Miscellaneous|Sundry items|All other, net
    Net cash provided by operations => Operating cash flow|CFO|Cash generated from trading
    Capital expenditures => Capex|Purchases of PP&E|Plant additions ; Acquisitions|Securities bought|Capital contributions
    Divestitures => Businesses sold|Disposal proceeds|Sale of brands ; Insurance proceeds|Loans collected|Swap settlements
    Net cash used in investing => Investing cash flow|CFI|Total investment flows
    Dividends paid => Shareholder distributions|Cash dividends|Payout to stockholders ; Dividends received|Lease payments|Debt fees
    Share repurchases => Buybacks|Treasury stock bought|Purchase of own equity ; Share issues|Option proceeds|Earn-outs
    Net borrowings => Debt raised less repaid|Change in loans|Net debt issuance ; Minority buyout|Tax on vested awards|Net hedge receipts
    Net cash used in financing => Financing cash flow|CFF|Total funding flows
  questions: |
    Cash returned to shareholders in 2025, dividends and buybacks, as a positive => abs(cell("Dividends paid", "2025")) + abs(cell("Share repurchases", "2025")) ; million
    + free cash flow that year => cell("Net cash provided by operations", "2025") - abs(cell("Capital expenditures", "2025")) ; million
    + so did they pay out more than they generated? => answer(2) > answer(1)
    How much interest was paid in 2025? => none
    other investing flows 2024 => cell("Investing activities > Other", "2024") ; million
    + the operating one => cell("Operating activities > Other", "2024") ; million
    Dividend payout on 2024 earnings => abs(cell("Dividends paid", "2024")) / cell("Net earnings", "2024") ; percent
    + on earnings of 1,052, before the write-down => abs(cell("Dividends paid", "2024")) / q("1,052") ; percent
    Cash spent on acquisitions in 2023 => none
    Net increase in cash for 2025 => cell("Net cash provided by operations", "2025") + cell("Net cash used in investing", "2025") + cell("Net cash used in financing", "2025") ; million
    What would 2024 CFO have been without the destocking benefit? => cell("Net cash provided by operations", "2024") - cell("Inventories", "2024") ; million
    When did they write down goodwill? => labels(row("Goodwill impairment") > 0)
    Working capital drag in 2023 from receivables and inventories => cell("Receivables", "2023") + cell("Inventories", "2023") ; million
    Change in accounts payable, 2025 => none
    Bump the dividend 5% from 2025. What's the cash cost? => abs(cell("Dividends paid", "2025")) * (1 + q("5%")) ; million
    How much did operating cash flow fall in 2025, percentage-wise? => (cell("Net cash provided by operations", "2024") - cell("Net cash provided by operations", "2025")) / cell("Net cash provided by operations", "2024") ; percent
    Did they pay down debt in 2024? => cell("Net borrowings", "2024") < 0
    three-year proceeds from businesses sold => sum(row("Divestitures")) ; million
    Suppose 2025 capex had been 450. What share of operating cash would it take? => q("450") / cell("Net cash provided by operations", "2025") ; percent
    FCF per share 2025 => none
    Market cap is 14,500. FCF yield on 2025? => (cell("Net cash provided by operations", "2025") - abs(cell("Capital expenditures", "2025"))) / q("14,500") ; percent
    Is the company investing more than it depreciates in 2025? => abs(cell("Capital expenditures", "2025")) > cell("Depreciation", "2025")
    Accruals for 2023: earnings minus operating cash => cell("Net earnings", "2023") - cell("Net cash provided by operations", "2023") ; million
    average CFO => mean(row("Net cash provided by operations")) ; million
    Stock buybacks in fiscal 2022 => none
    If repurchases had been capped at 250 in 2023, what would net financing cash flow be? => cell("Net cash used in financing", "2023") + abs(cell("Share repurchases", "2023")) - q("250") ; million
    Best year for converting profit into operating cash => argmax(row("Net cash provided by operations") / row("Net earnings"))
    Lay out the 2024 financing flows. => items(column("2024", "Dividends paid")) ; million
    Growth in plant and equipment spending from 2023 to 2025 => (abs(cell("Capital expenditures", "2025")) - abs(cell("Capital expenditures", "2023"))) / abs(cell("Capital expenditures", "2023")) ; percent
    miscellaneous financing outflow in 2025 => cell("Financing activities > Other", "2025") ; million
    Net new debt over the period => sum(row("Net borrowings")) ; million
- owner: Tidewater Savings Bank
  implied: ["Total"]
  table: |
    Loans and expected credit losses by stage, 31 December 2024
    £ million
    |Gross loans|||Loss allowance||
    |Stage 1|Stage 2|Stage 3|Stage 1|Stage 2|Stage 3
    Mortgages|18,400|1,950|210|9|31|25
    Credit cards|1,620|340|85|28|58|54
    Motor finance|2,280|260|45|14|19|22
    Small business|3,100|720|190|21|47|68
    Commercial property|1,600|530|170|8|35|61
    Total|27,000|3,800|700|80|190|230
  labels: |
    Stage 1 => Performing|12-month ECL|S1
    Stage 2 => Underperforming|Increased credit risk|S2
    Stage 3 => Credit-impaired|Defaulted|Non-performing
    Mortgages => Home loans|Residential lending|Housing finance ; Student loans|Overdrafts
    Credit cards => Card balances|Cards|Revolving plastic ; Personal loans|Credit unions|Agriculture
    Motor finance => Car loans|Auto lending|Vehicle credit ; Trade finance|Shipping|Payday loans
    Small business => SME|Business banking|Micro and small firms ; Large corporate|Public sector|Interbank
    Commercial property => CRE|Business real estate|Office and retail property loans ; Commercial paper|Project finance|Aircraft
    Total => All portfolios|Whole book|Total lending
  questions: |
    Stage 3 coverage on cards => cell("Credit cards", "Loss allowance > Stage 3") / cell("Credit cards", "Gross loans > Stage 3") ; percent
    + home loans => cell("Mortgages", "Loss allowance > Stage 3") / cell("Mortgages", "Gross loans > Stage 3") ; percent
    What's the whole loan book, all three stages? => cell("Total", "Gross loans > Stage 1") + cell("Total", "Gross loans > Stage 2") + cell("Total", "Gross loans > Stage 3") ; million
    + total provisions against it => cell("Total", "Loss allowance > Stage 1") + cell("Total", "Loss allowance > Stage 2") + cell("Total", "Loss allowance > Stage 3") ; million
    + coverage, then? => answer(1) / answer(2) ; percent
    Stage 2 balance of student loans => none
    Which book has the most stage 3 loans? => argmax(column("Gross loans > Stage 3"))
    SME loans in stage 2 => cell("Small business", "Gross loans > Stage 2") ; million
    If 25% of stage 2 CRE slips into default, how big is its stage 3 balance? => cell("Commercial property", "Gross loans > Stage 3") + cell("Commercial property", "Gross loans > Stage 2") * q("25%") ; million
    collateral held against stage 3 mortgages => none
    Net carrying value of stage 3 in total => cell("Total", "Gross loans > Stage 3") - cell("Total", "Loss allowance > Stage 3") ; million
    What would stage 2 cover be overall with an allowance of 260? => q("260") / cell("Total", "Gross loans > Stage 2") ; percent
    ECL on performing stage 1 car loans => cell("Motor finance", "Loss allowance > Stage 1") ; million
    Top up commercial property to 50% stage 3 cover. How much more provision? => cell("Commercial property", "Gross loans > Stage 3") * q("50%") - cell("Commercial property", "Loss allowance > Stage 3") ; million
    Total stage 3 loans at December 2023 => none
    Thinnest stage 2 coverage is where? => argmin(column("Loss allowance > Stage 2") / column("Gross loans > Stage 2"))
    Mortgages as a share of stage 1 lending => cell("Mortgages", "Gross loans > Stage 1") / cell("Total", "Gross loans > Stage 1") ; percent
    Impaired ratio for small business: stage 3 over all its loans => cell("Small business", "Gross loans > Stage 3") / (cell("Small business", "Gross loans > Stage 1") + cell("Small business", "Gross loans > Stage 2") + cell("Small business", "Gross loans > Stage 3")) ; percent
    write-offs on credit cards => none
    Sell the card book and what is left in stage 2 loans? => cell("Total", "Gross loans > Stage 2") - cell("Credit cards", "Gross loans > Stage 2") ; million
    Do they hold more stage 3 provision on SME than on commercial property? => cell("Small business", "Loss allowance > Stage 3") > cell("Commercial property", "Loss allowance > Stage 3")
    portfolios with over 500 of stage 2 loans => labels(column("Gross loans > Stage 2") > q("500"))
    + how many => count(column("Gross loans > Stage 2") > q("500"))
    Were stage 3 motor loans 70, what would the existing allowance cover? => cell("Motor finance", "Loss allowance > Stage 3") / q("70") ; percent
    How large is the management overlay in the allowance? => none
    Consumer credit in stage 3, cards plus motor => cell("Credit cards", "Gross loans > Stage 3") + cell("Motor finance", "Gross loans > Stage 3") ; million
    Stage 2 loans are how many times stage 3, bank-wide? => cell("Total", "Gross loans > Stage 2") / cell("Total", "Gross loans > Stage 3")
    all reserves held on mortgages => cell("Mortgages", "Loss allowance > Stage 1") + cell("Mortgages", "Loss allowance > Stage 2") + cell("Mortgages", "Loss allowance > Stage 3") ; million
    break down the stage 1 allowance => items(column("Loss allowance > Stage 1")) ; million
    Is total stage 1 cover under 0.5%? => cell("Total", "Loss allowance > Stage 1") / cell("Total", "Gross loans > Stage 1") < q("0.5%")
- owner: Project Osprey (Nettleby Labs)
  implied: ["Total sources", "Total uses"]
  table: |
    Sources and uses at closing
    $ in millions

    |Signing case|Final
    Sources
    First lien term loan|420|390
    Second lien|130|110
    Sponsor equity|465|540
    Management rollover|45|52
    Balance sheet cash|20|18
    Total sources|1,080|1,110
    Uses
    Equity purchase price|810|835
    Refinance existing debt|215|221
    Advisory fees|24|26
    Financing fees|16|13
    Minimum cash|15|15
    Total uses|1,080|1,110
  labels: |
    Signing case => At signing|As agreed at SPA|Signing estimate ; Downside case|Rival bid
    Final => At completion|Closing actuals|Definitive ; Upside case|First-round offer
    First lien term loan => Senior secured debt|1L TLB|First-ranking loan ; Revolver draw|Seller note|Bridge loan
    Second lien => 2L|Junior secured debt|Second-ranking loan ; Preferred equity|Sale-leaseback|Unsecured bonds
    Sponsor equity => PE fund cheque|Fund investment|Buyout firm's capital ; Government grant|Earn-out|Convertible notes
    Management rollover => Executives' reinvestment|Rolled equity|Team's retained stake ; Management loans|Asset sale proceeds|Mezzanine
    Balance sheet cash => Existing cash|Target's own funds|Cash on hand ; Tax refund|Escrow release|ABL facility
    Total sources => Total funding|All funds raised|Total financing
    Equity purchase price => Consideration for shares|Paid to sellers|Share acquisition cost ; Pension top-up|Transfer taxes|Retention bonuses
    Refinance existing debt => Repay old loans|Debt payoff|Take-out of borrowings ; Working capital true-up|Indemnity escrow|Capex reserve
    Advisory fees => M&A advisers|Bankers and lawyers|Professional costs ; Stamp duty|Break fees|R&W insurance
    Financing fees => Debt arrangement costs|OID and underwriting|Lender charges ; Filing fees|Severance|Integration budget
    Total uses => Total applications|All funds spent|Total outlay
  questions: |
    How big is our cheque in the final structure? => cell("Sponsor equity", "Final") ; million
    + how much more than at signing => cell("Sponsor equity", "Final") - cell("Sponsor equity", "Signing case") ; million
    Total new debt, final => cell("First lien term loan", "Final") + cell("Second lien", "Final") ; million
    + turns on EBITDA of 92 => (cell("First lien term loan", "Final") + cell("Second lien", "Final")) / q("92")
    preferred equity in the final sources => none
    Equity cushion in the final deal: sponsor and rollover over total sources => (cell("Sponsor equity", "Final") + cell("Management rollover", "Final")) / cell("Total sources", "Final") ; percent
    + at signing => (cell("Sponsor equity", "Signing case") + cell("Management rollover", "Signing case")) / cell("Total sources", "Signing case") ; percent
    What percent of the equity will management own, final? => cell("Management rollover", "Final") / (cell("Sponsor equity", "Final") + cell("Management rollover", "Final")) ; percent
    + if they rolled 75 and we put in the same => q("75") / (cell("Sponsor equity", "Final") + q("75")) ; percent
    What's the margin on the second lien? => none
    all-in deal costs, final => cell("Advisory fees", "Final") + cell("Financing fees", "Final") ; million
    What do the sellers get for their shares in the end? => cell("Equity purchase price", "Final") ; million
    Price bump since signing, in percent => (cell("Equity purchase price", "Final") - cell("Equity purchase price", "Signing case")) / cell("Equity purchase price", "Signing case") ; percent
    + and had we paid 860? => (q("860") - cell("Equity purchase price", "Signing case")) / cell("Equity purchase price", "Signing case") ; percent
    Do final sources equal uses? => cell("Total sources", "Final") == cell("Total uses", "Final")
    If the 2L falls away and we plug it, what's final sponsor equity? => cell("Sponsor equity", "Final") + cell("Second lien", "Final") ; million
    earn-out payable to the sellers => none
    For a 2.5 times return, what must our final stake be worth at exit? => cell("Sponsor equity", "Final") * q("2.5") ; million
    Annual interest on the final 1L at 9.25% => cell("First lien term loan", "Final") * q("9.25%") ; million
    Which sources shrank after signing? => labels(column("Final", "Second lien") < column("Signing case", "Second lien"))
    sponsor equity in the first-round bid => none
    Financing fees as a percent of debt raised, signing case => cell("Financing fees", "Signing case") / (cell("First lien term loan", "Signing case") + cell("Second lien", "Signing case")) ; percent
    We syndicate 30% of our final equity to co-investors. What do we keep? => cell("Sponsor equity", "Final") * (1 - q("30%")) ; million
    second-largest use of funds, final => arglarge(column("Final", "Advisory fees"), q("second"))
    How much goes to repay the old lenders, final? => cell("Refinance existing debt", "Final") ; million
    Stamp duty and advisory fees together, final => none
    Was the first lien the biggest source at signing, bigger than sponsor equity? => cell("First lien term loan", "Signing case") > cell("Sponsor equity", "Signing case")
    Enterprise value, final: price plus debt refinanced less balance sheet cash => cell("Equity purchase price", "Final") + cell("Refinance existing debt", "Final") - cell("Balance sheet cash", "Final") ; million
    Show how each use moved from signing to final. => items(column("Final", "Advisory fees") - column("Signing case", "Advisory fees")) ; million
    By how much was the senior loan downsized? => cell("First lien term loan", "Signing case") - cell("First lien term loan", "Final") ; million
- owner: Yarrow & Finch Stores plc
  table: |
    Half-year income statement
    £m
    |H1 2025|||H1 2024||
    |Underlying|Exceptional|Statutory|Underlying|Exceptional|Statutory
    Revenue|1,846|0|1,846|1,792|0|1,792
    Cost of sales|(1,163)|(12)|(1,175)|(1,147)|0|(1,147)
    Gross profit|683|(12)|671|645|0|645
    Store costs|(402)|(38)|(440)|(381)|(9)|(390)
    Central costs|(157)|(14)|(171)|(152)|(21)|(173)
    Operating profit|124|(64)|60|112|(30)|82
    Net finance costs|(33)|0|(33)|(29)|(4)|(33)
    Profit before tax|91|(64)|27|83|(34)|49
    Tax|(23)|13|(10)|(20)|7|(13)
    Profit for the period|68|(51)|17|63|(27)|36
  labels: |
    Underlying => Adjusted|Before one-offs|Headline ; Budget|Constant currency
    Exceptional => One-off items|Non-recurring|Adjusting items ; Discontinued|Joint ventures
    Statutory => Reported|IFRS total|As reported
    Revenue => Sales|Turnover|Takings ; Property gains|Supplier income
    Cost of sales => COGS|Merchandise cost|Cost of goods ; Cost of pensions|Amortisation
    Gross profit => Gross margin|GP|Sales less product cost
    Store costs => Shop expenses|Branch running costs|Retail operating costs ; Distribution costs|Marketing|Online fulfilment
    Central costs => Head office|Corporate overheads|Support centre ; Warehouse costs|Charity giving|Share of associates
    Operating profit => EBIT|Trading profit|Operating result
    Net finance costs => Net interest|Interest payable less receivable|Financing charge ; Net disposal losses|JV income|Revaluations
    Profit before tax => PBT|Pre-tax earnings|EBT
    Tax => Taxation|Income tax charge|Corporation tax ; Dividends|Minority interests
    Profit for the period => Net income|Earnings after tax|PAT
  questions: |
    adjusted PBT this half => cell("Profit before tax", "H1 2025 > Underlying") ; million
    + reported => cell("Profit before tax", "H1 2025 > Statutory") ; million
    + and reported last year => cell("Profit before tax", "H1 2024 > Statutory") ; million
    Underlying EBIT growth => (cell("Operating profit", "H1 2025 > Underlying") - cell("Operating profit", "H1 2024 > Underlying")) / cell("Operating profit", "H1 2024 > Underlying") ; percent
    + consensus was 118, implying what? => (q("118") - cell("Operating profit", "H1 2024 > Underlying")) / cell("Operating profit", "H1 2024 > Underlying") ; percent
    H2 2024 underlying operating profit => none
    One-offs took what percentage of H1 2025 underlying pre-tax profit? => abs(cell("Profit before tax", "H1 2025 > Exceptional")) / cell("Profit before tax", "H1 2025 > Underlying") ; percent
    clean gross margin H1 2025 => cell("Gross profit", "H1 2025 > Underlying") / cell("Revenue", "H1 2025 > Underlying") ; percent
    + H1 2024 => cell("Gross profit", "H1 2024 > Underlying") / cell("Revenue", "H1 2024 > Underlying") ; percent
    online revenue H1 2025 => none
    I think store closure charges are recurring. What is H1 2025 underlying operating profit after the exceptional store costs? => cell("Operating profit", "H1 2025 > Underlying") - abs(cell("Store costs", "H1 2025 > Exceptional")) ; million
    Tax relief on the one-offs in H1 2025 => cell("Tax", "H1 2025 > Exceptional") ; million
    Statutory tax rate in H1 2025 => abs(cell("Tax", "H1 2025 > Statutory")) / cell("Profit before tax", "H1 2025 > Statutory") ; percent
    What's the interim dividend? => none
    Did reported earnings go down year on year? => cell("Profit for the period", "H1 2025 > Statutory") < cell("Profit for the period", "H1 2024 > Statutory")
    On 540 million shares, what's underlying H1 2025 profit per share? => cell("Profit for the period", "H1 2025 > Underlying") / q("540 million")
    How much bigger were pre-tax exceptionals than a year ago? => abs(cell("Profit before tax", "H1 2025 > Exceptional")) - abs(cell("Profit before tax", "H1 2024 > Exceptional")) ; million
    Underlying shop running costs up another 3%: H1 2025 underlying PBT? => cell("Profit before tax", "H1 2025 > Underlying") - abs(cell("Store costs", "H1 2025 > Underlying")) * q("3%") ; million
    underlying EBITDA H1 2025 => none
    Head office over sales, underlying, H1 2024 => abs(cell("Central costs", "H1 2024 > Underlying")) / cell("Revenue", "H1 2024 > Underlying") ; percent
    If underlying revenue had been 1,900 with the same profit, what's the H1 2025 operating margin? => cell("Operating profit", "H1 2025 > Underlying") / q("1,900") ; percent
    Full-year guidance is 215 of underlying PBT. What's left for the second half? => q("215") - cell("Profit before tax", "H1 2025 > Underlying") ; million
    statutory sales growth => (cell("Revenue", "H1 2025 > Statutory") - cell("Revenue", "H1 2024 > Statutory")) / cell("Revenue", "H1 2024 > Statutory") ; percent
    like-for-like sales growth => none
    underlying interest cover, H1 2025 => cell("Operating profit", "H1 2025 > Underlying") / abs(cell("Net finance costs", "H1 2025 > Underlying"))
    Were there any one-off financing charges in H1 2024? => cell("Net finance costs", "H1 2024 > Exceptional") < 0
    Exceptional operating items across both halves => cell("Operating profit", "H1 2025 > Exceptional") + cell("Operating profit", "H1 2024 > Exceptional") ; million
    H1 2025 underlying opex, stores and centre, as a positive figure => abs(cell("Store costs", "H1 2025 > Underlying")) + abs(cell("Central costs", "H1 2025 > Underlying")) ; million
    If the first half is 42% of the year, what full-year underlying operating profit does H1 2025 point to? => cell("Operating profit", "H1 2025 > Underlying") / q("42%") ; million
    reported COGS H1 2024 => cell("Cost of sales", "H1 2024 > Statutory") ; million
- owner: Ardent Loop Marketplace
  table: |
    Cash runway
    $k
    |Jan 2025|Feb 2025|Mar 2025|Apr 2025|May 2025|Jun 2025|Jul 2025|Aug 2025
    Gross merchandise value|4,100|4,350|4,900|5,050|5,400|5,250|5,800|6,300
    Net revenue|492|526|603|626|675|662|742|819
    Payroll|710|715|742|768|770|655|648|652
    Paid marketing|240|265|310|295|330|210|225|260
    Hosting|58|61|66|69|73|72|78|84
    Office and admin|94|89|105|98|102|135|91|93
    Net burn|610|604|620|604|600|410|300|270
    Cash balance|8,390|7,786|7,166|6,562|5,962|5,552|5,252|4,982
  labels: |
    Gross merchandise value => GMV|Total goods sold on platform|Transaction volume ; Listed inventory value|Funding raised|Seller loans
    Net revenue => Take|Commission income|Net sales ; Net refunds|Interest earned|Grants
    Payroll => Salaries|People costs|Team wages ; Legal|Payment processing|Chargebacks
    Paid marketing => Ads|Advertising spend|Performance media ; Paid leave|Shipping subsidies|Recruiting
    Hosting => Cloud|Servers|Infrastructure ; Insurance|Travel|Fraud losses
    Office and admin => G&A|Rent and overheads|Back-office costs ; Customer support|Contractors|Debt interest
    Net burn => Cash consumed|Monthly cash loss|Net outflow
    Cash balance => Money in bank|Closing funds|Cash on hand
  questions: |
    Months of runway at the August burn => cell("Cash balance", "Aug 2025") / cell("Net burn", "Aug 2025")
    + if burn goes back to 450 => cell("Cash balance", "Aug 2025") / q("450")
    + and on the average of the last three months => cell("Cash balance", "Aug 2025") / mean(last(row("Net burn"), q("three")))
    take rate in July => cell("Net revenue", "Jul 2025") / cell("Gross merchandise value", "Jul 2025") ; percent
    + January => cell("Net revenue", "Jan 2025") / cell("Gross merchandise value", "Jan 2025") ; percent
    number of orders in July => none
    How much did the layoff save a month, May payroll to June? => cell("Payroll", "May 2025") - cell("Payroll", "Jun 2025") ; thousand
    GMV for Q2 => sum(where(row("Gross merchandise value"), q("Q2"))) ; thousand
    What have they spent on ads this year? => sum(row("Paid marketing")) ; thousand
    Switch off paid marketing in August and the burn is? => cell("Net burn", "Aug 2025") - cell("Paid marketing", "Aug 2025") ; thousand
    September cash balance => none
    MoM revenue growth for August => (cell("Net revenue", "Aug 2025") - cell("Net revenue", "Jul 2025")) / cell("Net revenue", "Jul 2025") ; percent
    + without a one-off it was 780. Growth then? => (q("780") - cell("Net revenue", "Jul 2025")) / cell("Net revenue", "Jul 2025") ; percent
    YoY revenue growth for August => none
    Cloud bill relative to revenue in June => cell("Hosting", "Jun 2025") / cell("Net revenue", "Jun 2025") ; percent
    In which months does revenue cover the wage bill? => labels(row("Net revenue") > row("Payroll"))
    We put in a $3 million bridge. Pro forma August cash? => cell("Cash balance", "Aug 2025") + q("$3 million") ; thousand
    payment processing fees in March => none
    Worst month for cash consumption => argmax(row("Net burn"))
    annualised run-rate revenue off August => cell("Net revenue", "Aug 2025") * 12 ; thousand
    At a 14% take, what would August GMV have yielded? => cell("Gross merchandise value", "Aug 2025") * q("14%") ; thousand
    Gross costs in April => cell("Payroll", "Apr 2025") + cell("Paid marketing", "Apr 2025") + cell("Hosting", "Apr 2025") + cell("Office and admin", "Apr 2025"), cell("Net revenue", "Apr 2025") + cell("Net burn", "Apr 2025") ; thousand
    Is there still over 5,000 in the bank in August? => cell("Cash balance", "Aug 2025") > q("5,000")
    budgeted burn for June => none
    Cash burned from March to July => sum(where(row("Net burn"), between(q("March"), q("July")))) ; thousand
    By what percent is August burn below January's? => (cell("Net burn", "Jan 2025") - cell("Net burn", "Aug 2025")) / cell("Net burn", "Jan 2025") ; percent
    Did platform volume ever drop month on month? => any(steps(row("Gross merchandise value")) < 0)
    Usual monthly admin overhead, median => median(row("Office and admin")) ; thousand
    revenue per marketing dollar in May => cell("Net revenue", "May 2025") / cell("Paid marketing", "May 2025")
    How many months burned more than 600? => count(row("Net burn") > q("600"))
- owner: Castellane Luxury SA
  table: |
    Estimate changes
    €m except per share
    |2025E||2026E||2027E|
    |New|Old|New|Old|New|Old
    Sales|9,420|9,680|9,990|10,400|10,690|11,150
    Gross profit|6,450|6,680|6,890|7,210|7,430|7,760
    EBIT|1,980|2,170|2,190|2,420|2,460|2,660
    Net income|1,370|1,510|1,530|1,700|1,730|1,880
    Free cash flow|1,240|1,330|1,480|1,560|1,710|1,700
    EPS (€)|11.42|12.58|12.75|14.17|14.42|15.67
    DPS (€)|5.50|6.00|6.20|6.80|7.00|7.50
  labels: |
    New => Revised|Updated|Current ; Consensus|Guidance
    Old => Previous|Prior|Before ; Bear case|Bull case
    Sales => Revenue|Turnover|Top line ; Inventories|Net debt|Capex
    Gross profit => Gross margin|GP|Sales less COGS ; Gross debt|Advertising|Lease costs
    EBIT => Operating profit|Operating income|Trading result ; D&A|Working capital|Interest
    Net income => Earnings|Profit after tax|Bottom line ; Net cash|Equity|Buybacks
    Free cash flow => FCF|Cash after capex|Surplus cash generation ; Free float value|Acquisitions|Goodwill
    EPS (€) => Earnings per share (€)|Profit per share (€)|Per-share income (€) ; Book value per share (€)|Target price (€)
    DPS (€) => Dividend (€)|Payout per share (€)|Distribution per share (€) ; Cash per share (€)|Share price (€)
  questions: |
    By what percent are we cutting 2025 EPS? => (cell("EPS (€)", "2025E > Old") - cell("EPS (€)", "2025E > New")) / cell("EPS (€)", "2025E > Old") ; percent
    + 2026 => (cell("EPS (€)", "2026E > Old") - cell("EPS (€)", "2026E > New")) / cell("EPS (€)", "2026E > Old") ; percent
    What were we forecasting before for 2026 revenue? => cell("Sales", "2026E > Old") ; million
    + and now => cell("Sales", "2026E > New") ; million
    consensus EBIT for 2026 => none
    revised operating margin 2025 => cell("EBIT", "2025E > New") / cell("Sales", "2025E > New") ; percent
    + previous => cell("EBIT", "2025E > Old") / cell("Sales", "2025E > Old") ; percent
    + delta, new less old => answer(2) - answer(1) ; percent
    Target price at 22 times our new 2026 EPS => cell("EPS (€)", "2026E > New") * q("22")
    Sales growth in 2025 on the new numbers => none
    Sales growth in 2026 on the new numbers => (cell("Sales", "2026E > New") - cell("Sales", "2025E > New")) / cell("Sales", "2025E > New") ; percent
    Did we raise our 2027 FCF? => cell("Free cash flow", "2027E > New") > cell("Free cash flow", "2027E > Old")
    The shares are at €268. PE on new 2025? => q("€268") / cell("EPS (€)", "2025E > New")
    If I took new 2026 EBIT down to 2,100, how big would the cut from the old number be? => cell("EBIT", "2026E > Old") - q("2,100") ; million
    new capex estimate for 2027 => none
    Implied share count from the new 2025 earnings and EPS => cell("Net income", "2025E > New") / cell("EPS (€)", "2025E > New") ; million
    net margin in 2027, updated => cell("Net income", "2027E > New") / cell("Sales", "2027E > New") ; percent
    + with earnings of 1,800 => q("1,800") / cell("Sales", "2027E > New") ; percent
    Cumulative free cash over the three years on the new forecasts => cell("Free cash flow", "2025E > New") + cell("Free cash flow", "2026E > New") + cell("Free cash flow", "2027E > New") ; million
    Old 2028 net income => none
    A further 2% FX headwind on new 2025 sales leaves? => cell("Sales", "2025E > New") * (1 - q("2%")) ; million
    Implied opex in the new 2026 model => cell("Gross profit", "2026E > New") - cell("EBIT", "2026E > New") ; million
    How much of the 2025 sales cut drops through to EBIT, in percent? => (cell("EBIT", "2025E > Old") - cell("EBIT", "2025E > New")) / (cell("Sales", "2025E > Old") - cell("Sales", "2025E > New")) ; percent
    Are we still above €10 billion of sales in 2026? => cell("Sales", "2026E > New") > q("€10 billion")
    leather goods sales 2025, new => none
    cash conversion of net profit, 2026 new => cell("Free cash flow", "2026E > New") / cell("Net income", "2026E > New") ; percent
    Blend of new 2025 and 2026 EPS, equal weights => average(cell("EPS (€)", "2025E > New"), cell("EPS (€)", "2026E > New"))
    How much comes off the 2025 dividend per share? => cell("DPS (€)", "2025E > Old") - cell("DPS (€)", "2025E > New")
    Keep the old 2027 gross margin on new sales. Gross profit? => cell("Sales", "2027E > New") * cell("Gross profit", "2027E > Old") / cell("Sales", "2027E > Old") ; million
    our latest bottom line for 2027 => cell("Net income", "2027E > New") ; million
- owner: Brennick Staffing Solutions
  implied: ["Total"]
  table: |
    Revenue concentration, top accounts ($000)

    Customer|2022|2023|2024
    Altamira Health|9,200|11,400|14,100
    Beacon Freight|7,800|7,100|5,300
    Crowther Foods|4,100|4,600|4,900
    Dynacore|0|2,300|4,400
    Eastgate Schools|3,500|3,600|3,700
    Foxhall Bank|5,400|2,900|0
    Granite Telecom|1,900|2,400|2,600
    All other customers|18,100|19,700|23,000
    Total|50,000|54,000|58,000
  labels: |
    All other customers => Remaining accounts|Rest of client base|Everyone else
    Total => Total revenue|All accounts|Company total
  questions: |
    How dependent are they on Altamira in 2024? => cell("Altamira Health", "2024") / cell("Total", "2024") ; percent
    + two years earlier => cell("Altamira Health", "2022") / cell("Total", "2022") ; percent
    If Altamira walks, what's 2024 revenue? => cell("Total", "2024") - cell("Altamira Health", "2024") ; thousand
    + and if it only cuts volumes by 30%? => cell("Total", "2024") - cell("Altamira Health", "2024") * q("30%") ; thousand
    gross margin on the Altamira account => none
    Which account was lost by 2024? => labels(column("2024") <= 0)
    What did we bill the schools in 2023? => cell("Eastgate Schools", "2023") ; thousand
    Beacon's decline since 2022, % => (cell("Beacon Freight", "2022") - cell("Beacon Freight", "2024")) / cell("Beacon Freight", "2022") ; percent
    + counting a late invoice that makes 2024 5,900 => (cell("Beacon Freight", "2022") - q("5,900")) / cell("Beacon Freight", "2022") ; percent
    Hartwell Motors revenue 2024 => none
    Revenue from the named accounts in 2024 => cell("Total", "2024") - cell("All other customers", "2024") ; thousand
    growth rate of the long tail, compounded 2022 to 2024 => cagr(cell("All other customers", "2022"), cell("All other customers", "2024")) ; percent
    When does the Crowther contract expire? => none
    Customer-by-customer bridge, 2023 to 2024 => items(column("2024") - column("2023")) ; thousand
    Biggest dollar loser from 2022 to 2023 => argmin(column("2023") - column("2022"))
    Lifetime billings to Foxhall on this sheet => sum(row("Foxhall Bank")) ; thousand
    Would sales have grown in 2024 without Altamira? => cell("Total", "2024") - cell("Altamira Health", "2024") > cell("Total", "2023") - cell("Altamira Health", "2023")
    At 6,500, what share of the present 2024 total would Dynacore be? => q("6,500") / cell("Total", "2024") ; percent
    Crowther growth in 2022 => none
    Is Beacon still over 10% of sales in 2024? => cell("Beacon Freight", "2024") / cell("Total", "2024") > q("10%")
    Crowther plus Granite, 2023 => cell("Crowther Foods", "2023") + cell("Granite Telecom", "2023") ; thousand
    + and the next year => cell("Crowther Foods", "2024") + cell("Granite Telecom", "2024") ; thousand
    Price increase of 4% on the whole 2024 book is worth? => cell("Total", "2024") * q("4%") ; thousand
    average yearly spend by Eastgate => mean(row("Eastgate Schools")) ; thousand
    How much did Dynacore owe at the end of 2024? => none
    Company growth 2023 => (cell("Total", "2023") - cell("Total", "2022")) / cell("Total", "2022") ; percent
    Had Foxhall stayed at its 2022 level, what would 2024 sales be? => cell("Total", "2024") + cell("Foxhall Bank", "2022") ; thousand
    Did Dynacore overtake Eastgate in 2024? => cell("Dynacore", "2024") > cell("Eastgate Schools", "2024")
    Beacon's best year => argmax(row("Beacon Freight"))
    Altamira's part of the total increase from 2022 to 2024 => (cell("Altamira Health", "2024") - cell("Altamira Health", "2022")) / (cell("Total", "2024") - cell("Total", "2022")) ; percent
- owner: Solheim Capital Partners
  table: |
    Fund performance report to the investment committee

    Fund|Strategy|Vintage|Commitment ($m)|Called ($m)|Distributed ($m)|NAV ($m)|Net IRR|Quartile
    Anchorage Point IV|Buyout|2014|40|38.8|71.5|6.2|16.4%|First
    Birchmont II|Venture|2015|15|14.7|12.1|24.9|14.8%|Second
    Caldera Credit I|Credit|2017|30|27.6|29.4|8.3|8.7%|Second
    Drayton Infra III|Infrastructure|2018|50|44.0|14.5|46.8|9.5%|Third
    Emberly V|Buyout|2019|60|52.2|21.0|66.4|18.9%|First
    Foxglove Seed|Venture|2021|10|8.4|0.0|6.9|-6.2%|Fourth
    Greystoke VI|Buyout|2022|75|39.0|1.8|43.5|10.3%|Second
    Halcyon Credit II|Credit|2023|35|15.4|1.6|15.9|11.6%|First
  labels: |
    Strategy => Asset class|Style|Fund type ; Geography|Currency
    Vintage => Launch year|Inception|Year raised ; End year|Last review
    Commitment ($m) => Pledged ($m)|Subscribed ($m)|Committed capital ($m) ; Fund size ($m)|Fees ($m)
    Called ($m) => Paid in ($m)|Drawn ($m)|Contributions ($m) ; Carry accrued ($m)|Co-invested ($m)
    Distributed ($m) => Returned ($m)|Cash back ($m)|Realised proceeds ($m) ; Written off ($m)|Fund borrowing ($m)
    NAV ($m) => Residual value ($m)|Net asset value ($m)|Current valuation ($m) ; Escrow ($m)|Expenses ($m)
    Net IRR => Annualised return after fees|Rate of return, net|LP return ; Hurdle rate|Management fee|Net exposure
    Quartile => Peer ranking|Benchmark band|Rank vs peers ; ESG grade|Closing round
    Buyout => LBO|Control private equity|Leveraged acquisitions ; Real estate|Secondaries
    Venture => VC|Early stage|Start-up capital ; Timberland|Hedge fund
    Credit => Private debt|Direct lending|Loans ; Natural resources|Fund of funds
  questions: |
    TVPI for Emberly => (cell("Emberly V", "Distributed ($m)") + cell("Emberly V", "NAV ($m)")) / cell("Emberly V", "Called ($m)")
    + DPI => cell("Emberly V", "Distributed ($m)") / cell("Emberly V", "Called ($m)")
    + and DPI once distributions reach 45 => q("45") / cell("Emberly V", "Called ($m)")
    What's our unfunded across the programme? => sum(column("Commitment ($m)")) - sum(column("Called ($m)")) ; million
    + Greystoke alone => cell("Greystoke VI", "Commitment ($m)") - cell("Greystoke VI", "Called ($m)") ; million
    gross IRR on Anchorage Point => none
    Which funds have given us our money back? => labels(column("Distributed ($m)") > column("Called ($m)"))
    top performer by IRR => argmax(column("Net IRR"))
    How much have we promised to buyout managers? => sum(where(column("Commitment ($m)"), "Buyout")) ; million
    + VC => sum(where(column("Commitment ($m)"), "Venture")) ; million
    real estate NAV => none
    Selling Birchmont in the secondary market at a 22% discount raises? => cell("Birchmont II", "NAV ($m)") * (1 - q("22%")) ; million
    What year was Drayton raised? => cell("Drayton Infra III", "Vintage")
    How many funds clear an 8% hurdle? => count(column("Net IRR") > q("8%"))
    management fee on Caldera => none
    Percent drawn on Halcyon => cell("Halcyon Credit II", "Called ($m)") / cell("Halcyon Credit II", "Commitment ($m)") ; percent
    Write venture NAV down by half. What's total NAV? => sum(column("NAV ($m)")) - sum(where(column("NAV ($m)"), "Venture")) / 2 ; million
    Residual value by strategy => items(sum_by(column("NAV ($m)"), "Strategy")) ; million
    Is Foxglove under water, NAV below paid-in? => cell("Foxglove Seed", "NAV ($m)") < cell("Foxglove Seed", "Called ($m)")
    With Foxglove marked at 10.5, what's the percentage gain on paid-in capital? => (q("10.5") - cell("Foxglove Seed", "Called ($m)")) / cell("Foxglove Seed", "Called ($m)") ; percent
    NAV of Emberly VI => none
    Average return of the private debt funds => mean(where(column("Net IRR"), "Credit")) ; percent
    Total gain on Anchorage Point => cell("Anchorage Point IV", "Distributed ($m)") + cell("Anchorage Point IV", "NAV ($m)") - cell("Anchorage Point IV", "Called ($m)") ; million
    How does Drayton rank against peers? => cell("Drayton Infra III", "Quartile")
    Greystoke calls another 15% of commitment. How much do we wire? => cell("Greystoke VI", "Commitment ($m)") * q("15%") ; million
    Distributions received last quarter => none
    Largest remaining exposure as a share of total NAV => max(column("NAV ($m)")) / sum(column("NAV ($m)")) ; percent
    Net cash position to date, distributions less calls => sum(column("Distributed ($m)")) - sum(column("Called ($m)")) ; million
    IRR gap between Emberly and Greystoke => cell("Emberly V", "Net IRR") - cell("Greystoke VI", "Net IRR") ; percent
    who has the most dry powder of ours => argmax(column("Commitment ($m)") - column("Called ($m)"))
- owner: Oakhurst Homes plc
  implied: ["Total staff costs", "Total employees"]
  table: |
    Note 6: Employees

    |2024|2023|2022
    Staff costs (£000)
    Wages and salaries|96,400|101,800|94,200
    Social security|10,900|11,700|11,100
    Pension contributions|4,800|4,900|4,300
    Share-based payments|2,900|1,600|3,400
    Total staff costs|115,000|120,000|113,000
    Average number employed
    Construction|1,020|1,190|1,230
    Sales|265|310|322
    Administration|415|430|418
    Total employees|1,700|1,930|1,970
  labels: |
    Wages and salaries => Gross pay|Payroll|Remuneration ; Agency labour|Training|Recruitment
    Social security => Employer's NI|Payroll taxes|National Insurance ; Site security|Medical cover|Redundancy
    Pension contributions => Retirement benefits|Superannuation|Pension costs ; Charitable contributions|Company cars|Relocation
    Share-based payments => Equity awards|Stock compensation|Options and LTIP ; Termination payments|Apprenticeship levy|Subsistence
    Total staff costs => Total employment cost|Total personnel expense|All people costs
    Construction => Site workers|Build teams|Production ; Land buying|Design|Customer care
    Sales => Selling staff|Show home teams|Sales advisers ; Planning|Transport|Factory
    Administration => Office staff|Back office|Support functions ; Apprentices|Surveyors|Security
    Total employees => Total headcount|Whole workforce|All staff
  questions: |
    How many people worked there on average in 2023? => cell("Total employees", "2023")
    + how many of them on site, building => cell("Construction", "2023")
    Employer's NI as a percentage of wages in 2024 => cell("Social security", "2024") / cell("Wages and salaries", "2024") ; percent
    + in 2022 => cell("Social security", "2022") / cell("Wages and salaries", "2022") ; percent
    Directors' emoluments in 2024 => none
    cost per head 2024 => cell("Total staff costs", "2024") / cell("Total employees", "2024") ; thousand
    + if the true headcount were 1,650 => cell("Total staff costs", "2024") / q("1,650") ; thousand
    Proof in total: 2023 average pay times 2024 headcount gives what wages? => cell("Wages and salaries", "2023") / cell("Total employees", "2023") * cell("Total employees", "2024") ; thousand
    How many jobs went between 2022 and 2024? => cell("Total employees", "2022") - cell("Total employees", "2024")
    + in percent => (cell("Total employees", "2022") - cell("Total employees", "2024")) / cell("Total employees", "2022") ; percent
    How many women were employed in 2024? => none
    The IFRS 2 charge for 2023 => cell("Share-based payments", "2023") ; thousand
    If the company paid 6% of 2024 salaries into pensions, what would that cost? => cell("Wages and salaries", "2024") * q("6%") ; thousand
    wages paid to the construction staff in 2024 => none
    Cash staff costs in 2024, so without share awards => cell("Total staff costs", "2024") - cell("Share-based payments", "2024") ; thousand
    Did average pay per employee rise in 2024? => cell("Wages and salaries", "2024") / cell("Total employees", "2024") > cell("Wages and salaries", "2023") / cell("Total employees", "2023")
    The ledger shows 116,200 of staff costs for 2024. What's the difference to the note? => q("116,200") - cell("Total staff costs", "2024") ; thousand
    When was the total payroll bill highest? => argmax(row("Total staff costs"))
    redundancy costs 2024 => none
    Had 2024 wages been 99,000, what would the percentage change from 2023 be? => (q("99,000") - cell("Wages and salaries", "2023")) / cell("Wages and salaries", "2023") ; percent
    Size of the sales force in 2022 => cell("Sales", "2022")
    Retirement benefit cost summed over the three years => sum(row("Pension contributions")) ; thousand
    Hire 80 more builders; 2024 total headcount would be? => cell("Total employees", "2024") + q("80")
    Total employees in 2021 => none
    Smallest component of 2023 staff costs => argmin(column("2023", "Social security"))
    builders per salesperson in 2024 => cell("Construction", "2024") / cell("Sales", "2024")
    Social security up 15% would take 2024 total staff costs to? => cell("Total staff costs", "2024") + cell("Social security", "2024") * q("15%") ; thousand
    mean admin headcount => mean(row("Administration"))
    Base pay as a share of all staff costs in 2022 => cell("Wages and salaries", "2022") / cell("Total staff costs", "2022") ; percent
    Was the back office smaller in 2024 than in 2023? => cell("Administration", "2024") < cell("Administration", "2023")
