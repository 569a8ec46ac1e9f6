- owner: Thornwick Castings Ltd
  implied: ["Gross profit", "Operating profit", "Profit before tax", "Profit for the year"]
  table: |
    £000|2021|2022|2023|2024
    Turnover|8,400|9,150|10,200|9,880
    Cost of sales|(5,880)|(6,500)|(7,140)|(7,110)
    Gross profit|2,520|2,650|3,060|2,770
    Distribution costs|(420)|(470)|(510)|(530)
    Administrative expenses|(1,100)|(1,160)|(1,240)|(1,310)
    Depreciation|(300)|(320)|(380)|(400)
    Operating profit|700|700|930|530
    Interest payable|(110)|(130)|(210)|(250)
    Profit before tax|590|570|720|280
    Taxation|(112)|(108)|(170)|(70)
    Profit for the year|478|462|550|210
  labels: |
    Turnover => Revenue|Sales|Net sales ; Order book|Other operating income
    Cost of sales => COGS|Direct costs|Cost of goods sold ; Closing stock|Selling commission
    Gross profit => Gross earnings|Gross result|Profit after direct costs ; Gross assets|Gross pay
    Distribution costs => Carriage outwards|Delivery costs|Outbound haulage ; Advertising|Distributions to owners
    Administrative expenses => Admin costs|Office overheads|G&A ; Exceptional items|Research costs
    Depreciation => Depreciation charge|Wear and tear|Plant write-down for use ; Goodwill impairment|Repairs
    Operating profit => EBIT|PBIT|Trading profit ; Operating cash flow|Operating leases
    Interest payable => Finance costs|Interest expense|Borrowing costs ; Interest receivable|Loan repayments
    Profit before tax => PBT|Pre-tax profit|Earnings before tax ; Retained reserves|Tax losses
    Taxation => Corporation tax|Tax charge|Tax on profit ; VAT|Business rates
    Profit for the year => Net profit|PAT|Profit after tax ; Dividends|Net worth
  questions: |
    top line 2024 => cell("Turnover", "2024") ; thousand
    + how does that compare with the year before, in %? => growth(cell("Turnover", "2023"), cell("Turnover", "2024")) ; percent
    Interest cover for 2024 please => cell("Operating profit", "2024") / abs(cell("Interest payable", "2024"))
    + and 2021? => cell("Operating profit", "2021") / abs(cell("Interest payable", "2021"))
    What did they earn in interest on deposits in 2023? => none
    What did their borrowing cost them in 2023? => abs(cell("Interest payable", "2023")) ; thousand
    If finance costs had been 40% higher in 2024, where does PBT land? => cell("Profit before tax", "2024") - abs(cell("Interest payable", "2024")) * q("40%") ; thousand
    EBITDA 2023 => cell("Operating profit", "2023") + abs(cell("Depreciation", "2023")) ; thousand
    How much went to HMRC on profits over the last three years? => abs(sum(last(row("Taxation"), q("three")))) ; thousand
    VAT over the last three years? => none
    Which year had the thinnest gross margin? => argmin(row("Gross profit") / row("Turnover"))
    What did it cost to get the goods out to customers in 2022? => abs(cell("Distribution costs", "2022")) ; thousand
    What did they spend on advertising in 2022? => none
    At what steady yearly rate did sales get from 2021 to 2024? => cagr(cell("Turnover", "2021"), cell("Turnover", "2024")) ; percent
    Out of each pound of sales in 2024, what share is left after everything, tax included? => cell("Profit for the year", "2024") / cell("Turnover", "2024") ; percent
    Knock 5% off 2024 sales with costs unchanged. Operating profit? => cell("Operating profit", "2024") - cell("Turnover", "2024") * q("5%") ; thousand
    By how much did the bottom line fall between 2023 and 2024? => cell("Profit for the year", "2023") - cell("Profit for the year", "2024") ; thousand
    dividend cover 2024 => none
    effective tax rate 2023 => abs(cell("Taxation", "2023")) / cell("Profit before tax", "2023") ; percent
    Was EBIT at least 3 times interest in 2024? => cell("Operating profit", "2024") / abs(cell("Interest payable", "2024")) >= q("3")
    Wear and tear charged on the plant in 2024 => abs(cell("Depreciation", "2024")) ; thousand
    Sales for 2020 => none
    Hold admin at 1,200 in 2024: what is pre-tax profit then? => cell("Profit before tax", "2024") + abs(cell("Administrative expenses", "2024")) - q("1,200") ; thousand
    Cumulative post-tax earnings since 2022 => sum(where(row("Profit for the year"), since(q("2022")))) ; thousand
    COGS in 2021? => abs(cell("Cost of sales", "2021")) ; thousand
    + as a share of that year's revenue => answer(1) / cell("Turnover", "2021") ; percent
    Debt to EBITDA in 2024 => none
    Overheads excluding depreciation as a % of sales, 2024 (distribution plus admin) => (abs(cell("Distribution costs", "2024")) + abs(cell("Administrative expenses", "2024"))) / cell("Turnover", "2024") ; percent
    Best year for PBIT? => argmax(row("Operating profit"))
    If direct costs had been 2% lower every year, what would total gross profit for the period be? => sum(row("Gross profit")) + abs(sum(row("Cost of sales"))) * q("2%") ; thousand
    G&A for 2023 => abs(cell("Administrative expenses", "2023")) ; thousand
- owner: Marlbeck Bank, Midlands commercial portfolio
  table: |
    Facility|Borrower|Sector|Drawn down|Limit £|Balance £|Security value £|Status
    F101|Oxlade Joinery|Manufacturing|14/02/2024|400,000|352,000|520,000|Performing
    F102|Penhallow Inns|Hospitality|03/04/2024|900,000|880,000|1,000,000|Watchlist
    F103|Brindle Freight|Transport|22/05/2024|250,000|268,000|190,000|Default
    F104|Corvey Plastics|Manufacturing|09/07/2024|600,000|410,000|800,000|Performing
    F105|Ashgill Stores|Retail|18/09/2024|150,000|96,000|120,000|Performing
    F106|Tarnside Lodge|Hospitality|06/11/2024|720,000|700,000|1,150,000|Performing
    F107|Wexcombe Coaches|Transport|12/12/2024|330,000|305,000|280,000|Watchlist
    F108|Lumley Outfitters|Retail|20/01/2025|120,000|127,000|60,000|Default
    F109|Harbin Tooling|Manufacturing|11/02/2025|500,000|215,000|640,000|Performing
    F110|Drayle Couriers|Transport|07/03/2025|180,000|140,000|210,000|Performing
    F111|Saltmere Bistro|Hospitality|25/03/2025|95,000|82,000|75,000|Watchlist
  labels: |
    Facility => Loan ref|Facility no.|Account ID ; Sort code|Charge number
    Borrower => Customer|Obligor|Client ; Guarantor|Introducer
    Sector => Industry|Trade|Line of business ; Region|Legal form
    Drawn down => Advance date|Funded on|Date lent ; Maturity|Next review
    Limit £ => Commitment|Sanctioned amount|Agreed line ; Amount requested|Arrangement fee
    Balance £ => Outstanding|Drawn exposure|Amount owed ; Arrears|Provision
    Security value £ => Collateral|Pledged assets|Value of charged assets ; Insured sum|Net worth
    Status => Credit standing|Classification|Account state ; Rate type|Product
    Manufacturing => Makers|Factories|Industrial producers ; Construction|Mining
    Hospitality => Hotels and restaurants|Inns and eateries|Accommodation and food ; Healthcare|Education
    Transport => Logistics|Hauliers and carriers|Road operators ; Agriculture|Telecoms
    Retail => Shops|High street|Shopkeepers ; Wholesale|Property
    Watchlist => Under watch|Heightened monitoring|Early warning ; Repaid|Written off
    Default => Defaulted|Non-performing|Bad book ; Refinanced|Declined
  questions: |
    How much are we owed by hotels and restaurants? => sum(where(column("Balance £"), "Hospitality"))
    + and by the shops? => sum(where(column("Balance £"), "Retail"))
    How much are we owed by farms? => none
    LTV on Penhallow Inns => cell("F102", "Balance £") / cell("F102", "Security value £") ; percent
    Who is over their limit? => cells("Borrower", column("Balance £") > column("Limit £"))
    + how many is that? => count(column("Balance £") > column("Limit £"))
    What collateral do we hold against the transport names? => sum(where(column("Security value £"), "Transport"))
    What provision do we hold against the transport names? => none
    NPL ratio by value => sum(where(column("Balance £"), "Default")) / sum(column("Balance £")) ; percent
    Take a 25% haircut on all security. What's it worth? => sum(column("Security value £")) * (1 - q("25%"))
    Commitments on loans advanced from November 2024 to February 2025 => sum(where(column("Limit £"), between(q("November 2024"), q("February 2025"))))
    Which industry has the biggest loans on average, by amount outstanding? => argmax(mean_by(column("Balance £"), "Sector"))
    Which industry pays the highest margin on average? => none
    Undrawn headroom across manufacturing => sum(where(column("Limit £"), "Manufacturing")) - sum(where(column("Balance £"), "Manufacturing"))
    Who's the obligor on F107? => cell("F107", "Borrower")
    Who's the guarantor on F107? => none
    If Tarnside Lodge repays 200,000, what is our hospitality exposure? => sum(where(column("Balance £"), "Hospitality")) - q("200,000")
    Book utilisation, leaving out the defaults => sum(where(column("Balance £"), not "Default")) / sum(where(column("Limit £"), not "Default")) ; percent
    How big a line did we agree for Corvey Plastics? => cell("F104", "Limit £")
    How many facilities did we fund in 2025? => count(where(rows(), q("2025")))
    How many facilities mature in 2027? => none
    I need to watch the shortfalls. How many loans are bigger than their security? => count(column("Balance £") > column("Security value £"))
    Exposure under heightened monitoring => sum(where(column("Balance £"), "Watchlist"))
    + what if that grows 15%? => answer(1) * (1 + q("15%"))
    When did Harbin Tooling get its money? => cell("F109", "Drawn down")
    What arrears does Brindle Freight have? => none
    Single-name concentration, i.e. largest balance over the whole book => max(column("Balance £")) / sum(column("Balance £")) ; percent
    Book size if we sold off the defaulted loans => sum(where(column("Balance £"), not "Default"))
    Limits by quarter of drawdown => items(sum_by(column("Limit £"), quarterly("Drawn down")))
    Raise the limit on F105 to 220,000. What do retail limits come to? => sum(where(column("Limit £"), "Retail")) - cell("F105", "Limit £") + q("220,000")
    Has any manufacturer gone bad? => any(where(rows(), "Manufacturing", "Default"))
- owner: Vardhika Spinning Mills Pvt Ltd
  implied: ["Net worth", "Total current liabilities", "Total liabilities and equity", "Total current assets", "Total assets"]
  table: |
    ₹ million|FY23|FY24|FY25
    Share capital|100|100|120
    Reserves and surplus|240|285|342
    Net worth|340|385|462
    Term loans|310|270|360
    Unsecured loans from promoters|60|75|75
    Cash credit|180|215|240
    Sundry creditors|130|145|163
    Total current liabilities|310|360|403
    Total liabilities and equity|1,020|1,090|1,300
    Net block|590|570|720
    Inventories|230|280|305
    Sundry debtors|175|210|248
    Cash and bank|25|30|27
    Total current assets|430|520|580
    Total assets|1,020|1,090|1,300
  labels: |
    Share capital => Paid-up capital|Equity capital|Issued shares ; Authorised capital|Share application money
    Reserves and surplus => Other equity|Accumulated reserves|Retained funds ; Provisions|Deferred tax
    Net worth => Shareholders' funds|Total equity|Owned funds ; Net profit|Market value
    Term loans => TL outstanding|Long-term bank loans|Term debt ; Debentures|Term deposits
    Unsecured loans from promoters => USL|Promoter loans|Owners' loans ; Loans to subsidiaries|Promoter guarantees
    Cash credit => CC outstanding|Working capital borrowings|Bank CC ; Letters of credit|Packing credit
    Sundry creditors => Trade payables|Dues to suppliers|Creditors for goods ; Statutory dues|Customer advances
    Total current liabilities => TCL|Short-term liabilities|Current dues ; Contingent liabilities|Lease liabilities
    Net block => Net fixed assets|PPE|Written-down plant ; Gross block|Capital work in progress
    Inventories => Stocks|Stock in hand|Closing stock ; Investments|Purchases
    Sundry debtors => Book debts|Trade receivables|Customer dues ; Bad debts|Advances to suppliers
    Cash and bank => Cash balances|Cash and equivalents|Liquid funds ; Cash accruals|Security deposits
    Total current assets => TCA|Gross working capital|Short-term assets ; Intangibles|Non-current investments
    Total assets => Balance sheet size|Asset base|Balance sheet total ; Total income|Assets pledged
  questions: |
    Kindly give the current ratio for FY25 => cell("Total current assets", "FY25") / cell("Total current liabilities", "FY25")
    + same for FY23 => cell("Total current assets", "FY23") / cell("Total current liabilities", "FY23")
    Book debts as at FY24 => cell("Sundry debtors", "FY24") ; million
    Bad debts as at FY24 => none
    TOL/TNW for FY25, there are no intangibles => (cell("Total liabilities and equity", "FY25") - cell("Net worth", "FY25")) / cell("Net worth", "FY25")
    + now treating promoter loans as quasi equity => (cell("Total liabilities and equity", "FY25") - cell("Net worth", "FY25") - cell("Unsecured loans from promoters", "FY25")) / (cell("Net worth", "FY25") + cell("Unsecured loans from promoters", "FY25"))
    What is the CC outstanding in FY25? => cell("Cash credit", "FY25") ; million
    What is the LC outstanding in FY25? => none
    If stocks are written down by 20% in FY25, what will current assets be? => cell("Total current assets", "FY25") - cell("Inventories", "FY25") * q("20%") ; million
    NWC FY24 => cell("Total current assets", "FY24") - cell("Total current liabilities", "FY24") ; million
    How much was due to suppliers at the end of FY23? => cell("Sundry creditors", "FY23") ; million
    How much GST was due at the end of FY23? => none
    Average owned funds over the last two years => mean(last(row("Net worth"), q("two"))) ; million
    By how much did term debt go up in FY25 over the previous year? => cell("Term loans", "FY25") - cell("Term loans", "FY24") ; million
    Debtor days for FY25 => none
    Promoters bring in 50 million of fresh equity in FY25. Revised net worth? => cell("Net worth", "FY25") + q("50 million") ; million
    WDV of fixed assets, FY25 => cell("Net block", "FY25") ; million
    Gross block, FY25 => none
    What portion of FY25 assets is locked in stock? => cell("Inventories", "FY25") / cell("Total assets", "FY25") ; percent
    Annualised growth in balance sheet size FY23 to FY25 => cagr(cell("Total assets", "FY23"), cell("Total assets", "FY25")) ; percent
    Whether receivables exceed payables in FY24? => cell("Sundry debtors", "FY24") > cell("Sundry creditors", "FY24")
    Acid test FY25 => (cell("Total current assets", "FY25") - cell("Inventories", "FY25")) / cell("Total current liabilities", "FY25")
    How much have the owners lent the company as of FY24? => cell("Unsecured loans from promoters", "FY24") ; million
    Suppose cash credit stood at 300 in FY25, other lines same. Current liabilities? => cell("Total current liabilities", "FY25") - cell("Cash credit", "FY25") + q("300") ; million
    In which year were liquid funds lowest? => argmin(row("Cash and bank"))
    Net worth projected for FY26 => none
    FACR for FY25 (net fixed assets over term loans) => cell("Net block", "FY25") / cell("Term loans", "FY25")
    Paid-up capital in the latest year => cell("Share capital", "FY25") ; million
    + and the year before that? => cell("Share capital", "FY24") ; million
    Drop debtors altogether from FY24 current assets, what remains? => cell("Total current assets", "FY24") - cell("Sundry debtors", "FY24") ; million
- owner: Warrabin Produce Wholesalers Pty Ltd
  table: |
    Aged debtors at 30 June 2025

    Debtor|State|Channel|Current|31-60 days|61-90 days|Over 90 days|Credit limit
    Bellbird Grocers|NSW|Supermarket|84,000|22,000|0|0|120,000
    Coolah Cafe Group|VIC|Food service|18,500|12,400|6,100|3,200|35,000
    Dunmarra Fresh|QLD|Supermarket|61,000|9,500|2,000|0|90,000
    Eildara Catering|VIC|Food service|7,200|8,800|9,400|14,600|30,000
    Fernhook Juices|NSW|Processor|42,300|31,000|4,500|0|100,000
    Gumleigh Markets|QLD|Supermarket|29,800|0|0|0|50,000
    Hallora Canning|VIC|Processor|55,000|27,600|18,200|9,900|95,000
    Illabo Kitchens|NSW|Food service|11,400|3,300|0|1,500|20,000
    Jerrara Frozen|QLD|Processor|36,700|14,100|0|0|60,000
    Kurrabel Foodbarn|NSW|Supermarket|24,900|16,200|7,700|5,400|55,000
  labels: |
    Debtor => Customer|Account name|Buyer ; Supplier|Sales rep
    State => Jurisdiction|Home state|Location ; Suburb|Depot
    Channel => Customer type|Segment|Trade class ; Terms|Risk grade
    Current => 0-30 days|Up to a month|Newest bucket ; Cash received|Credit notes
    31-60 days => Second month|One to two months|31 to 60 ; Disputed|Retentions
    61-90 days => Third month|Two to three months|61 to 90 ; Contra|Rebates
    Over 90 days => 90+|Older than three months|Oldest bucket ; Written off|Provision
    Credit limit => Approved line|Account cap|Maximum credit ; Insured amount|Annual sales
    Supermarket => Grocery stores|Grocery retail|Food retailers ; Exporter|Pharmacy
    Food service => Cafes and caterers|Hospitality|Catering trade ; Florist|Grower
    Processor => Food manufacturers|Factories|Processing plants ; Carrier|Broker
    NSW => New South Wales|N.S.W.|NSW state ; WA|ACT
    VIC => Victoria|Vic.|Victorian ; Tasmania|SA
    QLD => Queensland|Qld.|Sunshine State ; NT|New Zealand
  questions: |
    How much is older than three months? => sum(column("Over 90 days"))
    + just the Victorians => sum(where(column("Over 90 days"), "VIC"))
    How much is 90+ in Tasmania? => none
    What's the whole ledger worth? => sum(column("Current")) + sum(column("31-60 days")) + sum(column("61-90 days")) + sum(column("Over 90 days"))
    + and what share of it is past 90? => sum(column("Over 90 days")) / answer(1) ; percent
    We fund 80% of everything up to 90 days. What's the availability? => (sum(column("Current")) + sum(column("31-60 days")) + sum(column("61-90 days"))) * q("80%")
    What's the most Fernhook Juices is allowed to run up? => cell("Fernhook Juices", "Credit limit")
    What's Fernhook Juices insured for? => none
    Who has more in 61-90 than in current? => cells("Debtor", column("61-90 days") > column("Current"))
    If Eildara Catering clears its oldest bucket, what's left over 90 days? => sum(column("Over 90 days")) - cell("Eildara Catering", "Over 90 days")
    0-30 day balances for the grocery stores => sum(where(column("Current"), "Supermarket"))
    0-30 day balances for the exporters => none
    Limit utilisation for Hallora Canning, all buckets => (cell("Hallora Canning", "Current") + cell("Hallora Canning", "31-60 days") + cell("Hallora Canning", "61-90 days") + cell("Hallora Canning", "Over 90 days")) / cell("Hallora Canning", "Credit limit") ; percent
    Which customer type is worst on average for 90+ debt? => argmax(mean_by(column("Over 90 days"), "Channel"))
    Where's Jerrara Frozen based? => cell("Jerrara Frozen", "State")
    What terms is Jerrara Frozen on? => none
    Everything past 60 days => sum(column("61-90 days")) + sum(column("Over 90 days"))
    Cut food service limits by 30%. What do they total then? => sum(where(column("Credit limit"), "Food service")) * (1 - q("30%"))
    DSO for the ledger? => none
    How many Queensland accounts are there currently? => count(where(rows(), "QLD"))
    If half of the 61-90 bucket rolls over and nothing's collected, how big is 90+? => sum(column("Over 90 days")) + sum(column("61-90 days")) / 2
    Provision at 50% of over 90s plus 10% of 61-90 => sum(column("Over 90 days")) * q("50%") + sum(column("61-90 days")) * q("10%")
    Debt between one and two months old with the food manufacturers => sum(where(column("31-60 days"), "Processor"))
    Debt in dispute with the food manufacturers => none
    Does any Queensland debtor have something past 90 days? => any(where(column("Over 90 days"), "QLD") > 0)
    Top three concentration in the current bucket => sum(top(column("Current"), q("three"))) / sum(column("Current")) ; percent
    Put Bellbird Grocers on a 150,000 limit, what's the NSW total of limits? => sum(where(column("Credit limit"), "NSW")) - cell("Bellbird Grocers", "Credit limit") + q("150,000")
    approved lines by state => items(sum_by(column("Credit limit"), "State"))
    + which is smallest? => argmin(sum_by(column("Credit limit"), "State"))
    How many cafes and caterers have over 3,000 in the oldest bucket? => count(where(rows(), "Food service", column("Over 90 days") > q("3,000")))
- owner: Redfork Trucking Inc.
  implied: ["Cash from operations", "Cash from investing", "Cash from financing", "Net change in cash"]
  table: |
    $ in thousands|2022|2023|2024
    Net income|1,240|860|1,010
    Depreciation|2,100|2,350|2,480
    Change in receivables|-380|150|-290
    Change in payables|210|-120|170
    Cash from operations|3,170|3,240|3,370
    Purchases of equipment|-4,200|-2,900|-3,600
    Proceeds from equipment sales|650|480|720
    Cash from investing|-3,550|-2,420|-2,880
    New borrowings|3,000|1,700|2,400
    Principal payments|-1,850|-2,150|-2,260
    Shareholder distributions|-500|-450|-400
    Cash from financing|650|-900|-260
    Net change in cash|270|-80|230
  labels: |
    Net income => Net earnings|Profit after tax|Bottom line ; Revenue|Gross profit
    Depreciation => Depreciation expense|Fleet depreciation|Non-cash wear charge ; Impairment|Stock compensation
    Change in receivables => A/R movement|Movement in debtors|Receivables swing ; Change in inventory|Bad debt expense
    Change in payables => A/P movement|Movement in creditors|Vendor balance swing ; Change in prepaids|Deferred taxes
    Cash from operations => CFO|Operating cash flow|Cash generated by the business ; Operating income|Cash sales
    Purchases of equipment => Capex|Capital expenditures|Fleet additions ; Acquisitions|Equipment rentals
    Proceeds from equipment sales => Disposal proceeds|Used truck sales|Asset sale receipts ; Gain on sale|Insurance proceeds
    Cash from investing => CFI|Investing cash flow|Net investing flows ; Investment income|Investments held
    New borrowings => Loan proceeds|Debt issued|New notes ; Equity raised|Total debt
    Principal payments => Debt repayments|Loan paydowns|Notes repaid ; Interest paid|Loan fees
    Shareholder distributions => Dividends|Owner draws|Payouts to owners ; Officer salaries|Share buybacks
    Cash from financing => CFF|Financing cash flow|Net financing flows ; Finance charges|Lease income
    Net change in cash => Net cash flow|Cash movement|Increase in cash ; Ending cash|Restricted cash
  questions: |
    capex 2024 => abs(cell("Purchases of equipment", "2024")) ; thousand
    + net of disposals? => answer(1) - cell("Proceeds from equipment sales", "2024") ; thousand
    Free cash flow in 2023, CFO less gross capex => cell("Cash from operations", "2023") - abs(cell("Purchases of equipment", "2023")) ; thousand
    How much debt did they pay down in 2024? => abs(cell("Principal payments", "2024")) ; thousand
    How much interest did they pay in 2024? => none
    What did the owners pull out over the last two years? => abs(sum(last(row("Shareholder distributions"), q("two")))) ; thousand
    What did the owners put in over the last two years? => none
    If we'd blocked distributions in 2023, what's the net change in cash? => cell("Net change in cash", "2023") + abs(cell("Shareholder distributions", "2023")) ; thousand
    How many times does operating cash cover principal in 2024? => cell("Cash from operations", "2024") / abs(cell("Principal payments", "2024"))
    + after distributions? => (cell("Cash from operations", "2024") - abs(cell("Shareholder distributions", "2024"))) / abs(cell("Principal payments", "2024"))
    What did selling old rigs bring in during 2022? => cell("Proceeds from equipment sales", "2022") ; thousand
    Which year did they burn cash? => labels(row("Net change in cash") < 0)
    Cash on hand at the end of 2024 => none
    payout ratio 2023 => abs(cell("Shareholder distributions", "2023")) / cell("Net income", "2023") ; percent
    Earnings down 30% in 2024, all else equal. CFO? => cell("Cash from operations", "2024") - cell("Net income", "2024") * q("30%") ; thousand
    Did they borrow more than they repaid in 2023? => cell("New borrowings", "2023") > abs(cell("Principal payments", "2023"))
    A/R swing in 2022 => cell("Change in receivables", "2022") ; thousand
    Inventory swing in 2022 => none
    What constant annual rate takes operating cash flow from its 2022 level to 2024? => cagr(cell("Cash from operations", "2022"), cell("Cash from operations", "2024")) ; percent
    Traditional cash flow (earnings plus depreciation) for 2024 => cell("Net income", "2024") + cell("Depreciation", "2024") ; thousand
    Cap 2024 truck purchases at 3,000. What's investing cash flow? => cell("Proceeds from equipment sales", "2024") - q("3,000") ; thousand
    How much less did they earn in 2023 than in 2022? => cell("Net income", "2022") - cell("Net income", "2023") ; thousand
    Operating cash flow as a percent of revenue, 2024 => none
    Loan proceeds before 2024 => sum(where(row("New borrowings"), before(q("2024")))) ; thousand
    What share of 2022 capex was funded with new debt? => cell("New borrowings", "2022") / abs(cell("Purchases of equipment", "2022")) ; percent
    Are they reinvesting enough? Give me capex to depreciation for 2024 => abs(cell("Purchases of equipment", "2024")) / cell("Depreciation", "2024")
    CFO for 2021 => none
    With principal 10% heavier each year, what's the three-year total for financing cash flow? => sum(row("Cash from financing")) - abs(sum(row("Principal payments"))) * q("10%") ; thousand
    Strongest year for the bottom line => argmax(row("Net income"))
    + how much was it? => max(row("Net income")) ; thousand
- owner: Sahyadri Pragati Co-operative Bank, MSME cell
  table: |
    Account|Unit|Branch|Sanction date|Sanctioned (₹)|Outstanding (₹)|DPD|Asset class
    M-201|Kesari Agro Foods|Nashik|12-04-2024|4,500,000|3,900,000|0|Standard
    M-202|Nilaya Polymers|Pune|28-05-2024|8,000,000|7,650,000|42|SMA
    M-203|Tejomay Forgings|Kolhapur|17-06-2024|6,200,000|6,350,000|128|NPA
    M-204|Ambarai Cold Chain|Nashik|05-08-2024|9,500,000|8,100,000|0|Standard
    M-205|Rutuvan Prints|Pune|23-09-2024|2,400,000|2,150,000|18|SMA
    M-206|Panchgani Dairy Works|Kolhapur|14-11-2024|3,600,000|2,900,000|0|Standard
    M-207|Ojasvi Auto Parts|Pune|09-12-2024|7,000,000|5,400,000|0|Standard
    M-208|Godakath Packaging|Nashik|21-01-2025|1,800,000|1,860,000|97|NPA
    M-209|Varnika Looms|Kolhapur|18-02-2025|5,100,000|4,950,000|66|SMA
    M-210|Shilpkar Tiles|Pune|11-03-2025|2,900,000|2,000,000|0|Standard
  labels: |
    Account => Loan number|A/c no.|Loan ID ; PAN|Udyam number
    Unit => Borrower|Firm|Party ; Guarantor|Auditor
    Branch => Office|Booking centre|Outlet ; Scheme|Officer
    Sanction date => Approved on|Date of approval|Sanctioned on ; Renewal due|NPA date
    Sanctioned (₹) => Limit|Approved amount|Sanction amount ; Drawing power|Subsidy
    Outstanding (₹) => O/s|Ledger balance|Exposure ; Overdue amount|Provision
    DPD => Days past due|Days overdue|Days late ; Tenor|Moratorium
    Asset class => IRAC status|Classification|Asset category ; Bureau score|Constitution
    Standard => Regular|Performing|In order ; Closed|Restructured
    SMA => Special mention|Early stress|Special mention account ; Written off|Takeover
    NPA => Non-performing|Bad loan|Impaired ; Prepaid|Rejected
    Pune => Poona|Pune branch|Pune office ; Satara|Solapur
    Nashik => Nasik|Nashik branch|Nashik office ; Nagpur|Jalgaon
  questions: |
    Gross NPA % => sum(where(column("Outstanding (₹)"), "NPA")) / sum(column("Outstanding (₹)")) ; percent
    + for Kolhapur alone => sum(where(column("Outstanding (₹)"), "NPA", "Kolhapur")) / sum(where(column("Outstanding (₹)"), "Kolhapur")) ; percent
    Provision coverage ratio => none
    O/s in special mention accounts => sum(where(column("Outstanding (₹)"), "SMA"))
    O/s in restructured accounts => none
    How late is Varnika Looms running? => cell("M-209", "DPD")
    If Varnika Looms slips, what will the NPA amount become? => sum(where(column("Outstanding (₹)"), "NPA")) + cell("M-209", "Outstanding (₹)")
    Which parties are overdrawn beyond sanction? => cells("Unit", column("Outstanding (₹)") > column("Sanctioned (₹)"))
    Total limits approved at Pune => sum(where(column("Sanctioned (₹)"), "Pune"))
    + at Nashik? => sum(where(column("Sanctioned (₹)"), "Nashik"))
    Total drawing power at Pune => none
    Sanctions from December 2024 to February 2025, amount => sum(where(column("Sanctioned (₹)"), between(q("December 2024"), q("February 2025"))))
    PAR 30, meaning share of the outstanding that is more than 30 days late => sum(where(column("Outstanding (₹)"), column("DPD") > q("more than 30"))) / sum(column("Outstanding (₹)")) ; percent
    Which branch has the slowest payers on average? => argmax(mean_by(column("DPD"), "Branch"))
    IRAC status of M-205 => cell("M-205", "Asset class")
    ROI charged on M-205 => none
    We recover 1,500,000 from Tejomay Forgings. Kolhapur exposure after that? => sum(where(column("Outstanding (₹)"), "Kolhapur")) - q("1,500,000")
    Average ticket size of sanctions => mean(column("Sanctioned (₹)"))
    How many accounts are regular? => count(where(rows(), "Standard"))
    How many accounts are at Satara? => none
    Enhance all standard limits by 20%, how much additional is it? => sum(where(column("Sanctioned (₹)"), "Standard")) * q("20%")
    Stressed assets ratio, SMA and NPA together => sum(where(column("Outstanding (₹)"), "SMA" or "NPA")) / sum(column("Outstanding (₹)")) ; percent
    When was Ojasvi Auto Parts approved? => cell("M-207", "Sanction date")
    When is Ojasvi Auto Parts due for renewal? => none
    Number of loans approved before September 2024 => count(where(rows(), before(q("September 2024"))))
    Is any Pune account beyond 60 days? => any(where(column("DPD"), "Pune") > q("60"))
    Unavailed portion of Shilpkar Tiles' limit => cell("M-210", "Sanctioned (₹)") - cell("M-210", "Outstanding (₹)")
    If Ambarai Cold Chain is taken over by another bank, what is our book? => sum(column("Outstanding (₹)")) - cell("M-204", "Outstanding (₹)")
    Month with the highest approvals by value => argmax(sum_by(column("Sanctioned (₹)"), monthly("Sanction date")))
    Who owes us the most? => cells("Unit", top(column("Outstanding (₹)"), 1))
    + how much? => max(column("Outstanding (₹)"))
- owner: Yarrabee Downs Pastoral
  implied: ["Total inflows", "Total outflows", "Net cash flow"]
  table: |
    Cash flow budget for seasonal finance review

    $|Oct 2024|Nov 2024|Dec 2024|Jan 2025|Feb 2025|Mar 2025
    Wool|0|96,000|0|0|42,000|0
    Lamb sales|58,000|34,000|71,000|22,000|0|39,000
    Grain|0|40,000|185,000|120,000|30,000|0
    Total inflows|58,000|170,000|256,000|142,000|72,000|39,000
    Fertiliser|12,000|0|0|0|48,000|66,000
    Shearing|31,000|0|0|14,000|0|0
    Fuel|9,000|18,000|21,000|8,000|7,000|11,000
    Wages|14,000|19,000|22,000|14,000|14,000|15,000
    Bank interest|7,500|7,600|7,100|6,400|6,300|6,700
    Drawings|8,000|8,000|12,000|8,000|8,000|8,000
    Total outflows|81,500|52,600|62,100|50,400|83,300|106,700
    Net cash flow|-23,500|117,400|193,900|91,600|-11,300|-67,700
  labels: |
    Wool => Wool clip|Fleece proceeds|Wool cheque ; Hides|Hay sales
    Lamb sales => Prime lambs|Lamb proceeds|Lambs sold ; Cattle sales|Ram purchases
    Grain => Crop proceeds|Harvest income|Cereal sales ; Seed|Agistment
    Total inflows => Total receipts|Cash in|Farm income ; Opening balance|Off-farm assets
    Fertiliser => Fert|Super and urea|Crop nutrients ; Herbicide|Fodder
    Shearing => Shearers|Shearing contractor|Wool harvesting ; Drenching|Fencing
    Fuel => Diesel|Fuel and oil|Distillate ; Electricity|Freight
    Wages => Labour|Farmhands' pay|Payroll ; Superannuation|WorkCover
    Bank interest => Finance cost|Loan interest|Interest paid ; Principal|Line fees
    Drawings => Family living|Owners' takings|Personal spending ; Income tax|Capital introduced
    Total outflows => Total payments|Cash out|Outgoings ; Total debt|Depreciation
    Net cash flow => Surplus or deficit|Net movement|Cash surplus ; Closing overdraft|Taxable income
  questions: |
    What's the clip worth over the six months? => sum(row("Wool"))
    What are cattle worth over the six months? => none
    Diesel from November 2024 to February 2025 => sum(where(row("Fuel"), between(q("November 2024"), q("February 2025"))))
    + and labour? => sum(where(row("Wages"), between(q("November 2024"), q("February 2025"))))
    If grain comes in 25% light every month, what's the overall surplus? => sum(row("Net cash flow")) - sum(row("Grain")) * q("25%")
    Which months are in the red? => labels(row("Net cash flow") < 0)
    + how much do those add up to? => sum(where(row("Net cash flow"), row("Net cash flow") < 0))
    How much is the family taking to live on in December? => cell("Drawings", "Dec 2024")
    Finance cost as a share of gross farm income, whole budget => sum(row("Bank interest")) / sum(row("Total inflows")) ; percent
    Principal due in January => none
    Interest cover for the period: net cash flow before interest, over interest => (sum(row("Net cash flow")) + sum(row("Bank interest"))) / sum(row("Bank interest"))
    Fert bill in the last two months => sum(last(row("Fertiliser"), q("two")))
    Herbicide bill in the last two months => none
    Add 1,500 a month to interest. What's March's net position? => cell("Net cash flow", "Mar 2025") - q("1,500")
    How reliant are they on cropping, as a % of receipts? => sum(row("Grain")) / sum(row("Total inflows")) ; percent
    When do outgoings peak? => argmax(row("Total outflows"))
    How many lambs are they selling in December? => none
    What do they get for lambs in December? => cell("Lamb sales", "Dec 2024")
    Farm cost ratio, payments over receipts, excluding drawings and interest => (sum(row("Total outflows")) - sum(row("Drawings")) - sum(row("Bank interest"))) / sum(row("Total inflows")) ; percent
    No wool cheque in November: what do receipts drop to that month? => cell("Total inflows", "Nov 2024") - cell("Wool", "Nov 2024")
    Cash in for the first three months => sum(first(row("Total inflows"), q("three")))
    Cash in for May 2025 => none
    Does the wool pay for the shearers at least twice over? => sum(row("Wool")) >= sum(row("Shearing")) * 2
    How far short of January's receipts are February's? => cell("Total inflows", "Jan 2025") - cell("Total inflows", "Feb 2025")
    Surplus before drawings for the whole budget => sum(row("Net cash flow")) + sum(row("Drawings"))
    What does getting the fleece off cost in October? => cell("Shearing", "Oct 2024")
    Grain price per tonne in January => none
    If March fertiliser is 80,000 instead, total payments that month? => cell("Total outflows", "Mar 2025") - cell("Fertiliser", "Mar 2025") + q("80,000")
    Average monthly spend => mean(row("Total outflows"))
    What do they pay us on the loan in February? Interest only => cell("Bank interest", "Feb 2025")
    + and the month before? => cell("Bank interest", "Jan 2025")
- owner: Copper Bluff Savings, commercial real estate
  table: |
    Loan|Property type|Market|Maturity|UPB|Appraised value|NOI|Annual debt service
    CRE-11|Office|Denver|03/15/2026|6,400,000|7,600,000|470,000|520,000
    CRE-12|Multifamily|Boise|06/01/2026|4,100,000|6,900,000|455,000|310,000
    CRE-13|Industrial|Reno|09/30/2026|5,250,000|9,000,000|640,000|405,000
    CRE-14|Retail|Denver|11/15/2026|2,800,000|3,900,000|290,000|238,000
    CRE-15|Office|Reno|12/01/2026|3,700,000|4,200,000|275,000|301,000
    CRE-16|Multifamily|Denver|02/01/2027|8,900,000|13,500,000|850,000|655,000
    CRE-17|Industrial|Boise|04/15/2027|3,150,000|5,600,000|398,000|246,000
    CRE-18|Retail|Boise|07/01/2027|1,950,000|3,100,000|232,000|168,000
    CRE-19|Multifamily|Reno|10/01/2027|5,600,000|8,000,000|510,000|430,000
    CRE-20|Office|Boise|01/15/2028|2,300,000|3,400,000|251,000|190,000
  labels: |
    Loan => Note number|Loan ID|Credit ; Parcel|Sponsor
    Property type => Asset class|Collateral type|Building use ; Lien position|Rate type
    Market => Metro|City|MSA ; Tenant|Servicer
    Maturity => Due date|Balloon date|Payoff date ; Origination|Appraisal date
    UPB => Unpaid principal|Loan balance|Outstanding ; Original amount|Escrow
    Appraised value => Valuation|Collateral value|Market value ; Purchase price|Tax assessment
    NOI => Net operating income|Property net income|Net rental earnings ; Gross rent|Capital reserves
    Annual debt service => Yearly P&I|ADS|Annual loan payments ; Property tax|Late fees
    Office => Office buildings|Office towers|Workplace ; Hotel|Hospital
    Multifamily => Apartments|Rental housing|Apartment blocks ; Single family|Land
    Industrial => Warehouses|Logistics and plants|Distribution buildings ; Marina|Farmland
    Retail => Shopping centers|Strip malls|Storefronts ; Parking|Church
  questions: |
    DSCR on CRE-14 => cell("CRE-14", "NOI") / cell("CRE-14", "Annual debt service")
    + and its LTV? => cell("CRE-14", "UPB") / cell("CRE-14", "Appraised value") ; percent
    Occupancy on CRE-14 => none
    How much do we have out on apartments? => sum(where(column("UPB"), "Multifamily"))
    How much do we have out on hotels? => none
    Which loans don't earn enough to make their payments? => cells("Loan", column("NOI") < column("Annual debt service"))
    Office values fall 20%. What's the pooled office LTV? => sum(where(column("UPB"), "Office")) / (sum(where(column("Appraised value"), "Office")) * (1 - q("20%"))) ; percent
    Principal coming due in 2026 => sum(where(column("UPB"), q("2026")))
    + in 2027? => sum(where(column("UPB"), q("2027")))
    debt yield for CRE-16 => cell("CRE-16", "NOI") / cell("CRE-16", "UPB") ; percent
    What's the building behind CRE-13 worth? => cell("CRE-13", "Appraised value")
    What did the sponsor pay for the building behind CRE-13? => none
    Implied cap rate on the warehouses together => sum(where(column("NOI"), "Industrial")) / sum(where(column("Appraised value"), "Industrial")) ; percent
    When does CRE-18 balloon? => cell("CRE-18", "Maturity")
    When was CRE-18 originated? => none
    If NOI on CRE-19 slides 12%, what's coverage? => cell("CRE-19", "NOI") * (1 - q("12%")) / cell("CRE-19", "Annual debt service")
    Which metro has the smallest average loan? => argmin(mean_by(column("UPB"), "Market"))
    Yearly P&I from the Denver loans => sum(where(column("Annual debt service"), "Denver"))
    Yearly property tax on the Denver loans => none
    Balances maturing between November 2026 and April 2027 => sum(where(column("UPB"), between(q("November 2026"), q("April 2027"))))
    Portfolio debt service coverage excluding office => sum(where(column("NOI"), not "Office")) / sum(where(column("Annual debt service"), not "Office"))
    Which loan is the most levered against its appraisal? => argmax(column("UPB") / column("Appraised value"))
    + what city is it in? => cells("Market", top(column("UPB") / column("Appraised value"), 1))
    Sponsor pays CRE-11 down by 900,000. New LTV? => (cell("CRE-11", "UPB") - q("900,000")) / cell("CRE-11", "Appraised value") ; percent
    What do the strip malls throw off after operating expenses? => sum(where(column("NOI"), "Retail"))
    Gross rents at the strip malls? => none
    How many notes run past June 2027? => count(where(rows(), after(q("June 2027"))))
    Any Boise loan above 4,000,000? => any(where(column("UPB"), "Boise") > q("4,000,000"))
    Reno exposure if CRE-15 pays off => sum(where(column("UPB"), "Reno")) - cell("CRE-15", "UPB")
    Monthly payment on CRE-12 => cell("CRE-12", "Annual debt service") / 12
    How much equity cushion does the borrower have in CRE-17? => cell("CRE-17", "Appraised value") - cell("CRE-17", "UPB")
- owner: Elmstow Care Homes Ltd
  implied: ["EBITDA", "Total debt", "Net debt"]
  table: |
    Covenant pack, rolling twelve months

    £000|Q3 2024|Q4 2024|Q1 2025|Q2 2025
    Fee income|12,100|12,380|12,650|13,020
    Staff costs|7,020|7,240|7,490|7,810
    Agency costs|880|810|690|610
    Other running costs|2,150|2,190|2,260|2,300
    EBITDA|2,050|2,140|2,210|2,300
    Interest paid|610|625|615|600
    Scheduled repayments|700|700|750|750
    Senior loan|8,400|8,225|8,000|7,825
    Revolver drawn|500|750|400|250
    Total debt|8,900|8,975|8,400|8,075
    Cash|620|540|710|830
    Net debt|8,280|8,435|7,690|7,245
  text: |
    The facility agreement caps net leverage at 3.75 times and requires debt service cover of at least 1.25 times.
    Agency use fell because the group recruited its own night nurses.
  labels: |
    Fee income => Resident fees|Turnover|Care revenue ; Grant income|Arrangement fees
    Staff costs => Payroll|Employee costs|Wage bill ; Training|Directors' dividends
    Agency costs => Temps|Temporary staffing|Agency cover ; Agent's commission|Legal fees
    Other running costs => Non-pay costs|Other opex|Other overheads ; Capex|Depreciation
    EBITDA => Cash earnings|Earnings before interest, tax and D&A|Operating profit before depreciation ; Net profit|Free cash flow
    Interest paid => Finance charges|Debt interest|Cash interest ; Interest received|Commitment fee
    Scheduled repayments => Capital repayments|Loan amortisation|Principal instalments ; Voluntary prepayments|Lease payments
    Senior loan => Term facility|Senior debt|Main bank loan ; Mezzanine|Loan notes
    Revolver drawn => RCF balance|Revolving credit used|RCF drawings ; RCF limit|Guarantees
    Total debt => Gross debt|Borrowings|Gross borrowings ; Total assets|Trade debtors
    Cash => Bank balances|Cash at bank|Money in hand ; Resident deposits|Stock
    Net debt => Net borrowings|Debt less cash|Net indebtedness ; Net assets|Bad debt
  questions: |
    Net leverage at Q2 2025 => cell("Net debt", "Q2 2025") / cell("EBITDA", "Q2 2025")
    + and gross? => cell("Total debt", "Q2 2025") / cell("EBITDA", "Q2 2025")
    Were they inside the leverage covenant at Q4 2024? => cell("Net debt", "Q4 2024") / cell("EBITDA", "Q4 2024") <= text("3.75")
    What were temps costing at Q1 2025? => cell("Agency costs", "Q1 2025") ; thousand
    What was training costing at Q1 2025? => none
    Why has agency spend come down? => text("the group … night nurses")
    DSCR Q2 2025 on EBITDA => cell("EBITDA", "Q2 2025") / (cell("Interest paid", "Q2 2025") + cell("Scheduled repayments", "Q2 2025"))
    + with EBITDA 15% lower? => cell("EBITDA", "Q2 2025") * (1 - q("15%")) / (cell("Interest paid", "Q2 2025") + cell("Scheduled repayments", "Q2 2025"))
    RCF balance at Q4 2024 => cell("Revolver drawn", "Q4 2024") ; thousand
    Undrawn RCF at Q4 2024 => none
    Payroll up 6% on the Q2 2025 figure, what happens to EBITDA? Give the new number => cell("EBITDA", "Q2 2025") - cell("Staff costs", "Q2 2025") * q("6%") ; thousand
    Labour ratio including agency for Q2 2025 => (cell("Staff costs", "Q2 2025") + cell("Agency costs", "Q2 2025")) / cell("Fee income", "Q2 2025") ; percent
    What were residents billed in the twelve months to Q3 2024? => cell("Fee income", "Q3 2024") ; thousand
    Average fee per bed at Q3 2024 => none
    How much have net borrowings come down from Q4 2024 to Q2 2025? => cell("Net debt", "Q4 2024") - cell("Net debt", "Q2 2025") ; thousand
    Average bank balances over the latest three test dates => mean(last(row("Cash"), q("three"))) ; thousand
    LTV at Q2 2025 => none
    Which quarter was gross debt at its highest? => argmax(row("Total debt"))
    If they draw the revolver to 1,000 at Q2 2025 and spend it, what's net debt? => cell("Net debt", "Q2 2025") - cell("Revolver drawn", "Q2 2025") + q("1,000") ; thousand
    Loan amortisation at Q1 2025 => cell("Scheduled repayments", "Q1 2025") ; thousand
    Mezzanine outstanding at Q1 2025 => none
    Compound growth per quarter in turnover, Q3 2024 to Q2 2025 => cagr(cell("Fee income", "Q3 2024"), cell("Fee income", "Q2 2025")) ; percent
    EBITDA margin for each test date => items(row("EBITDA") / row("Fee income")) ; percent
    How much more net debt could they carry at Q2 2025 before hitting the cap? => cell("EBITDA", "Q2 2025") * text("3.75") - cell("Net debt", "Q2 2025") ; thousand
    With no agency spend at all, Q3 2024 EBITDA would be? => cell("EBITDA", "Q3 2024") + cell("Agency costs", "Q3 2024") ; thousand
    EBITDA at Q3 2025 => none
    What proportion of borrowings is the term facility at Q2 2025? => cell("Senior loan", "Q2 2025") / cell("Total debt", "Q2 2025") ; percent
    Finance charges in the latest test => cell("Interest paid", "Q2 2025") ; thousand
    + the one before? => cell("Interest paid", "Q1 2025") ; thousand
    Did the wage bill grow faster than fees between Q3 2024 and Q2 2025? => growth(cell("Staff costs", "Q3 2024"), cell("Staff costs", "Q2 2025")) > growth(cell("Fee income", "Q3 2024"), cell("Fee income", "Q2 2025"))
- owner: Kestrow Invoice Finance
  table: |
    Invoice|Debtor|Client|Invoice date|Face value £|Advanced £|Days outstanding|Status
    IF-501|Norbray Builders|Apex Timber Yard|08/11/2024|42,000|35,700|112|Disputed
    IF-502|Calder Vale Foods|Linnet Labels|19/11/2024|18,400|14,720|58|Collected
    IF-503|Westmoor Hotels|Brightfold Laundry|04/12/2024|9,600|8,160|47|Collected
    IF-504|Norbray Builders|Apex Timber Yard|16/12/2024|27,500|23,375|74|Open
    IF-505|Pyre Hill Brewing|Linnet Labels|07/01/2025|12,900|10,320|52|Open
    IF-506|Gadsby Homes|Apex Timber Yard|15/01/2025|56,000|44,800|44|Open
    IF-507|Westmoor Hotels|Brightfold Laundry|24/01/2025|11,200|9,520|35|Disputed
    IF-508|Calder Vale Foods|Linnet Labels|03/02/2025|21,300|17,040|21|Collected
    IF-509|Ormside Clinics|Brightfold Laundry|12/02/2025|7,800|7,020|16|Open
    IF-510|Gadsby Homes|Apex Timber Yard|20/02/2025|33,400|26,720|8|Open
  labels: |
    Invoice => Invoice no.|Bill ref|Document ; Purchase order|Credit note
    Debtor => End customer|Payer|Account debtor ; Insurer|Carrier
    Client => Assignor|Seller|Funded business ; Broker|Account manager
    Invoice date => Raised on|Billed|Issue date ; Due date|Verified on
    Face value £ => Invoice amount|Gross value|Billed amount ; VAT|Service fee
    Advanced £ => Prepayment|Funded|Paid up front ; Discount charge|Dilution
    Days outstanding => Age|Days on ledger|Days unpaid ; Credit terms|Recourse period
    Status => State|Position|Stage ; Currency|Rating
    Disputed => Queried|Contested|In dispute ; Reassigned|Written off
    Collected => Paid|Settled|Cash received ; Cancelled|Credited
    Open => Unpaid|Live|Awaiting payment ; Draft|Rejected
  questions: |
    How much did we put up front for Linnet Labels? => sum(where(column("Advanced £"), "Linnet Labels"))
    How much did we charge Linnet Labels in fees? => none
    Overall advance rate => sum(column("Advanced £")) / sum(column("Face value £")) ; percent
    + on Apex Timber Yard only => sum(where(column("Advanced £"), "Apex Timber Yard")) / sum(where(column("Face value £"), "Apex Timber Yard")) ; percent
    Gross value of the contested bills => sum(where(column("Face value £"), "Disputed"))
    Gross value of the reassigned bills => none
    Who do we collect from on IF-506? => cell("IF-506", "Debtor")
    Funds in use, that's advances on anything not yet collected => sum(where(column("Advanced £"), not "Collected"))
    + if Gadsby Homes paid up in full, what would it be? => answer(1) - sum(where(column("Advanced £"), "Gadsby Homes"))
    Billing from December 2024 to January 2025 => sum(where(column("Face value £"), between(q("December 2024"), q("January 2025"))))
    Billing in August 2024 => none
    Whose invoices sit longest on average, by client? => argmax(mean_by(column("Days outstanding"), "Client"))
    How old is IF-504? => cell("IF-504", "Days outstanding")
    What's the VAT on IF-504? => none
    At a 90% prepayment, what would we have funded on the open invoices? => sum(where(column("Face value £"), "Open")) * q("90%")
    Retention on IF-510, the part of the invoice we held back => cell("IF-510", "Face value £") - cell("IF-510", "Advanced £")
    How many open invoices are past 45 days? => count(where(rows(), "Open", column("Days outstanding") > q("45")))
    Norbray Builders concentration, by face value, counting only uncollected items => sum(where(column("Face value £"), "Norbray Builders", not "Collected")) / sum(where(column("Face value £"), not "Collected")) ; percent
    Dilution rate for Apex Timber Yard => none
    A credit note of 6,000 goes against IF-501. Disputed total then? => sum(where(column("Face value £"), "Disputed")) - q("6,000")
    funding by month => items(sum_by(column("Advanced £"), monthly("Invoice date")))
    When was IF-507 raised? => cell("IF-507", "Invoice date")
    When does IF-507 fall due? => none
    Which invoice got the highest percentage advance? => argmax(column("Advanced £") / column("Face value £"))
    Average time to pay on the settled ones => mean(where(column("Days outstanding"), "Collected"))
    If Brightfold Laundry's invoices were all 10% bigger, what would the whole schedule add to? => sum(column("Face value £")) + sum(where(column("Face value £"), "Brightfold Laundry")) * q("10%")
    How many invoices have we bought since January 2025? => count(where(rows(), since(q("January 2025"))))
    Is Westmoor Hotels querying anything? => any(where(rows(), "Westmoor Hotels", "Disputed"))
    + for how much? => sum(where(column("Face value £"), "Westmoor Hotels", "Disputed"))
    Who assigned IF-509 to us? => cell("IF-509", "Client")
