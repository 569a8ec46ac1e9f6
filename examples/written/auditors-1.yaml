- owner: Varnholt Fasteners
  implied: ["Gross profit", "Operating profit", "Profit before tax", "Profit for the year"]
  table: |
    EUR 000|2021|2022|2023|2024
    Revenue|8,400|9,150|9,870|10,620
    Cost of sales|5,460|6,040|6,610|7,010
    Gross profit|2,940|3,110|3,260|3,610
    Distribution costs|620|700|745|810
    Administrative expenses|1,130|1,190|1,280|1,340
    Depreciation|310|330|385|420
    Operating profit|880|890|850|1,040
    Finance costs|90|110|170|160
    Profit before tax|790|780|680|880
    Income tax|198|195|177|229
    Profit for the year|592|585|503|651
  labels: |
    Revenue => Turnover|Net sales|Sales income ; Order intake|Deferred revenue
    Cost of sales => COGS|Cost of goods sold|Direct costs ; Closing inventory|Sales returns
    Gross profit => Gross result|Trading margin|GP ; Gross assets|Gross payroll
    Distribution costs => Outbound logistics|Delivery expenses|Carriage outwards ; Advertising|Distributions to owners
    Administrative expenses => Admin costs|G&A|Office overheads ; Research costs|Restructuring
    Depreciation => Wear and tear charge|Depreciation expense|Asset write-down for use ; Capital expenditure|Bad debts
    Operating profit => EBIT|Operating result|Profit from operations ; Operating cash flow|Operating leases
    Finance costs => Interest expense|Borrowing costs|Interest payable ; Finance income|Loan repayments
    Profit before tax => PBT|Pre-tax result|EBT ; Taxable profit|Retained earnings
    Income tax => Tax charge|Corporation tax|Tax on profit ; VAT|Property tax
    Profit for the year => Net income|Profit after tax|Net result ; Dividends|Other comprehensive income
  questions: |
    what is client top line in 2023 => cell("Revenue", "2023") ; thousand
    + and the year before that? => cell("Revenue", "2022") ; thousand
    Need EBITDA 2024 for the analytical review => cell("Operating profit", "2024") + cell("Depreciation", "2024") ; thousand
    How much interest they earned on deposits in 2023? => none
    How much interest they paid to lenders in 2023? => cell("Finance costs", "2023") ; thousand
    Materiality is 5% of 2024 PBT. What does that come to? => cell("Profit before tax", "2024") * q("5%") ; thousand
    ETR for 2023 pls => cell("Income tax", "2023") / cell("Profit before tax", "2023") ; percent
    If we book a cut-off adjustment reducing 2024 sales by 140 thousand, costs unchanged, what is pre-tax profit? => cell("Profit before tax", "2024") - q("140") ; thousand
    cost of getting goods to the customers, 2022 => cell("Distribution costs", "2022") ; thousand
    cost of advertising goods to the customers, 2022 => none
    At what constant yearly rate did turnover climb from 2021 to 2024? => cagr(cell("Revenue", "2021"), cell("Revenue", "2024")) ; percent
    Which year had the weakest bottom line? => argmin(row("Profit for the year"))
    + how much was it => min(row("Profit for the year")) ; thousand
    Times interest earned in 2024 => cell("Operating profit", "2024") / cell("Finance costs", "2024")
    Return on equity in 2024 => none
    G&A for last three years together => sum(last(row("Administrative expenses"), q("three"))) ; thousand
    Suppose COGS is 3% higher in 2024, what gross margin we get? => (cell("Gross profit", "2024") - cell("Cost of sales", "2024") * q("3%")) / cell("Revenue", "2024") ; percent
    By how much was 2023 EBIT below 2022? => cell("Operating profit", "2022") - cell("Operating profit", "2023") ; thousand
    What dividend was declared for 2024? => none
    Wear and tear charged on the machines in 2021 => cell("Depreciation", "2021") ; thousand
    Out of each euro sold in 2022, what part remains after everything including tax? => cell("Profit for the year", "2022") / cell("Revenue", "2022") ; percent
    + same for 2024 => cell("Profit for the year", "2024") / cell("Revenue", "2024") ; percent
    Turnover for 2020 => none
    Is the 2024 borrowing cost lower than 2023? => cell("Finance costs", "2024") < cell("Finance costs", "2023")
    With no interest at all, what would 2023 PBT be? => cell("Profit before tax", "2023") + cell("Finance costs", "2023") ; thousand
    Tax charge accumulated since 2022 => sum(where(row("Income tax"), since(q("2022")))) ; thousand
    VAT accumulated since 2022 => none
    Mark-up on cost for 2021? => cell("Gross profit", "2021") / cell("Cost of sales", "2021") ; percent
    If admin had been 50 thousand lower in every year, what is operating profit over the whole period? => sum(row("Operating profit")) + q("50") * count(row("Administrative expenses")) ; thousand
    Admin as a share of sales in 2024 => cell("Administrative expenses", "2024") / cell("Revenue", "2024") ; percent
    what did the goods we sold cost in 2024 => cell("Cost of sales", "2024") ; thousand
- owner: Mwangaza Tea Packers
  table: |
    Payroll test, June (KES)

    Staff no|Department|Contract|Basic pay|Overtime|PAYE|Pension|Net pay
    E101|Blending|Permanent|62,000|4,500|11,200|3,100|52,200
    E102|Packing|Casual|28,000|7,200|3,100|0|32,100
    E103|Stores|Permanent|45,000|0|6,000|2,250|36,750
    E104|Packing|Permanent|38,000|5,600|5,500|1,900|36,200
    E105|Accounts|Permanent|96,000|0|21,000|4,800|70,200
    E106|Blending|Casual|30,000|9,400|4,200|0|35,200
    E107|Stores|Probation|34,000|2,100|3,400|1,700|31,000
    E108|Packing|Casual|26,000|8,300|2,800|0|31,500
    E109|Accounts|Probation|58,000|1,200|9,900|2,900|46,400
    E110|Blending|Permanent|74,000|3,000|15,300|3,700|58,000
  labels: |
    Staff no => Employee ID|Payroll number|Personnel code ; Tax PIN|Bank account
    Department => Section|Unit|Work area ; Grade|Town
    Contract => Employment type|Terms|Engagement ; Shift|Union
    Basic pay => Base salary|Basic wage|Contract salary ; House allowance|Bonus
    Overtime => OT pay|Extra hours pay|Overtime earnings ; Overtime hours|Leave pay
    PAYE => Income tax withheld|Wage tax|Tax deducted ; Health levy|Union dues
    Pension => Retirement contribution|Provident fund|Pension deduction ; Loan recovery|Medical cover
    Net pay => Take-home|Amount banked|Net salary ; Salary advance|Arrears
    Blending => Mixing|Blend room|Tea blending ; Plucking|Tasting
    Packing => Packaging|Pack line|Packers ; Transport|Security
    Stores => Warehouse|Storeroom|Stockroom ; Workshop|Canteen
    Accounts => Finance|Accounting|Bookkeeping ; Marketing|Legal
    Casual => Day labour|Temporary|Ad hoc worker ; Intern|Consultant
    Permanent => Indefinite|Regular staff|Open-ended ; Retired|Seconded
  questions: |
    Kindly give take-home of E106 => cell("E106", "Net pay")
    + and what tax was withheld from that one? => cell("E106", "PAYE")
    Total house allowance for Packing => none
    Total OT for Packing => sum(where(column("Overtime"), "Packing"))
    Gross payroll, that is basic plus overtime => sum(column("Basic pay")) + sum(column("Overtime"))
    How much must we remit to the revenue authority for wage tax? => sum(column("PAYE"))
    If basic goes up 7% for permanent staff, what is the extra monthly cost? => sum(where(column("Basic pay"), "Permanent")) * q("7%")
    Which section has best average base salary? => argmax(mean_by(column("Basic pay"), "Department"))
    How many extra hours did E108 work? => none
    How much did E108 earn for extra hours? => cell("E108", "Overtime")
    effective tax rate of E105 on basic and overtime together => cell("E105", "PAYE") / (cell("E105", "Basic pay") + cell("E105", "Overtime")) ; percent
    Who takes home more than their basic? => labels(where(rows(), column("Net pay") > column("Basic pay")))
    + how many are they => count(column("Net pay") > column("Basic pay"))
    Put aside for retirement by the warehouse people => sum(where(column("Pension"), "Stores"))
    Union dues deducted from the warehouse people => none
    On what terms is E109 employed? => cell("E109", "Contract")
    OT as percent of basic, casuals only => sum(where(column("Overtime"), "Casual")) / sum(where(column("Basic pay"), "Casual")) ; percent
    E104 looks like a ghost worker. Net payroll if we remove him? => sum(column("Net pay")) - cell("E104", "Net pay")
    Amount banked for the finance team => sum(where(column("Net pay"), "Accounts"))
    Amount banked for the security team => none
    Is there any casual with a pension deduction? => any(where(column("Pension"), "Casual") > 0)
    Annualise the basic wage bill => sum(column("Basic pay")) * 12
    If E110 basic is corrected to 71,000 what is total basic? => sum(column("Basic pay")) - cell("E110", "Basic pay") + q("71,000")
    what was net payroll in May => none
    Pension contribution rate on basic, leaving out casuals => sum(where(column("Pension"), not "Casual")) / sum(where(column("Basic pay"), not "Casual")) ; percent
    Headcount by employment type => items(count_by(rows(), "Contract"))
    Cutting overtime by 25% in Blending saves how much? => sum(where(column("Overtime"), "Blending")) * q("25%")
    How many permanent employees have overtime above 4,000? => count(where(rows(), "Permanent", column("Overtime") > q("4,000")))
    + which ones? => labels(where(rows(), "Permanent", column("Overtime") > q("4,000")))
    Bonus as percent of basic, permanent only => none
    Which department accounts for most overtime pay? => argmax(sum_by(column("Overtime"), "Department"))
- owner: Selat Biru Marine Supplies
  implied: ["Total current assets", "Total assets", "Total current liabilities"]
  table: |
    RM'000|2022|2023|2024
    Property and equipment|4,200|4,450|4,900
    Inventories|1,350|1,620|1,980
    Trade receivables|1,800|2,050|2,600
    Cash and bank|720|540|310
    Total current assets|3,870|4,210|4,890
    Total assets|8,070|8,660|9,790
    Trade payables|1,240|1,410|1,850
    Overdraft|150|320|640
    Accruals|210|230|260
    Total current liabilities|1,600|1,960|2,750
    Term loan|2,100|1,900|1,700
    Equity|4,370|4,800|5,340
  labels: |
    Property and equipment => PPE|Tangible fixed assets|Premises and plant ; Goodwill|Investment property
    Inventories => Stock|Goods on hand|Merchandise ; Prepayments|Shares held
    Trade receivables => Debtors|Accounts receivable|Due from customers ; Tax recoverable|Staff loans
    Cash and bank => Cash balances|Liquid funds|Cash at bank and in hand ; Cash sales|Bank charges
    Total current assets => Short-term assets|Current assets|Circulating assets ; Intangible assets|Contingent assets
    Total assets => Balance sheet total|All assets|Asset total ; Total income|Assets pledged
    Trade payables => Creditors|Accounts payable|Due to suppliers ; Tax payable|Dividend payable
    Overdraft => Bank OD|Overdrawn account|Overdraft drawn ; Overdraft limit|Hire purchase
    Accruals => Accrued expenses|Costs not yet billed|Accrued charges ; Deferred income|Warranty provision
    Term loan => Long-term borrowing|Bank term debt|Non-current loan ; Lease liabilities|Director's advance
    Equity => Shareholders' funds|Net worth|Capital and reserves ; Market value|Deferred tax
  questions: |
    Acid test 2024 => (cell("Total current assets", "2024") - cell("Inventories", "2024")) / cell("Total current liabilities", "2024")
    + 2023 also => (cell("Total current assets", "2023") - cell("Inventories", "2023")) / cell("Total current liabilities", "2023")
    How much customers still owe the company at end 2023? => cell("Trade receivables", "2023")  ; thousand
    Debtor days for 2023 => none
    What we owe to suppliers in 2024 => cell("Trade payables", "2024") ; thousand
    What we owe to tax office in 2024 => none
    If 12% of the 2024 stock is obsolete and written off, total assets become? => cell("Total assets", "2024") - cell("Inventories", "2024") * q("12%") ; thousand
    Net debt 2024, count the OD too => cell("Term loan", "2024") + cell("Overdraft", "2024") - cell("Cash and bank", "2024") ; thousand
    Tangible fixed assets 2022 => cell("Property and equipment", "2022") ; thousand
    Goodwill 2022 => none
    how much did liquid funds fall from 2022 to 2024 => cell("Cash and bank", "2022") - cell("Cash and bank", "2024") ; thousand
    Working capital at the latest year end => cell("Total current assets", "2024") - cell("Total current liabilities", "2024") ; thousand
    + and one year earlier? => cell("Total current assets", "2023") - cell("Total current liabilities", "2023") ; thousand
    Debtors grew how many percent per year, compounded, 2022 to 2024? => cagr(cell("Trade receivables", "2022"), cell("Trade receivables", "2024")) ; percent
    We found unrecorded liabilities 95 thousand. Revised 2024 current liabilities? => cell("Total current liabilities", "2024") + q("95") ; thousand
    How deep in the red was the bank account in 2023? => cell("Overdraft", "2023") ; thousand
    What OD limit did the bank give in 2023? => none
    Gearing 2022, all bank borrowings over shareholders funds => (cell("Term loan", "2022") + cell("Overdraft", "2022")) / cell("Equity", "2022") ; percent
    Is cash enough to clear the overdraft in 2024? => cell("Cash and bank", "2024") >= cell("Overdraft", "2024")
    Average stock over last two year ends => mean(last(row("Inventories"), q("two"))) ; thousand
    Covenant breached, so whole term loan moves to current. What is the 2024 current ratio then? => cell("Total current assets", "2024") / (cell("Total current liabilities", "2024") + cell("Term loan", "2024"))
    Stock is what portion of the balance sheet total in 2024 => cell("Inventories", "2024") / cell("Total assets", "2024") ; percent
    Prepayments are what portion of the balance sheet total in 2024 => none
    Expenses incurred but not yet billed, 2023 => cell("Accruals", "2023") ; thousand
    Net worth of the company in 2024? => cell("Equity", "2024") ; thousand
    + up by how much on 2023? => cell("Equity", "2024") - cell("Equity", "2023") ; thousand
    Net worth of the company in 2021? => none
    If receivables for 2024 are really 2,350 thousand, what are current assets? => cell("Total current assets", "2024") - cell("Trade receivables", "2024") + q("2,350") ; thousand
    In which year creditors jumped the most? => argmax(steps(row("Trade payables")))
    Cash ratio 2022 => cell("Cash and bank", "2022") / cell("Total current liabilities", "2022")
- owner: Drawsko Joinery
  table: |
    Fixed asset register at 31 December 2024, PLN

    Tag|Class|Site|Acquired|Cost|Accum. depreciation|Life (years)|Count result
    FA-01|Machinery|Mill|14/03/2019|240,000|138,000|10|Sighted
    FA-02|Vehicles|Depot|02/07/2021|130,000|91,000|5|Sighted
    FA-03|IT|Office|19/01/2022|18,000|18,000|3|Missing
    FA-04|Machinery|Mill|08/11/2022|310,000|65,000|10|Sighted
    FA-05|Furniture|Office|23/02/2023|22,000|5,000|8|Sighted
    FA-06|Vehicles|Depot|11/05/2023|165,000|52,000|5|Damaged
    FA-07|IT|Mill|30/10/2023|27,000|10,500|3|Sighted
    FA-08|Machinery|Depot|16/01/2024|84,000|11,000|7|Missing
    FA-09|Furniture|Mill|05/06/2024|14,400|900|8|Damaged
    FA-10|IT|Office|27/09/2024|36,000|3,000|3|Sighted
  labels: |
    Tag => Asset number|Inventory no|Asset code ; Serial number|Invoice no
    Class => Asset category|Type|Asset group ; Supplier|Make
    Site => Location|Kept at|Premises ; Custodian|Country of origin
    Acquired => Purchase date|Bought on|Capitalised on ; Disposal date|Warranty end
    Cost => Purchase price|Gross book value|Historical cost ; Insured value|Fair value
    Accum. depreciation => Depreciation to date|Written off so far|Cumulative depreciation ; Impairment|Tax allowance
    Life (years) => Useful life|Depreciation period|UEL ; Warranty (years)|Running hours
    Count result => Verification outcome|Physical check|Inspection status ; Ownership|Funding
    Machinery => Plant|Machines|Production equipment ; Buildings|Land
    Vehicles => Motor fleet|Vans and trucks|Transport assets ; Patents|Leasehold works
    IT => Computers|Computer hardware|Tech equipment ; Trademarks|Artwork
    Furniture => Desks and chairs|Furnishings|Office furniture ; Hand tools|Signage
    Missing => Not found|Not located|Untraced ; Sold|Leased out
    Damaged => Broken|Defective|In bad condition ; Pledged|On order
  questions: |
    NBV of whole register => sum(column("Cost")) - sum(column("Accum. depreciation"))
    + only for vehicles => sum(where(column("Cost"), "Vehicles")) - sum(where(column("Accum. depreciation"), "Vehicles"))
    For how much was FA-04 bought? => cell("FA-04", "Cost")
    For how much is FA-04 insured? => none
    How many items we could not find at the count? => count(where(rows(), "Missing"))
    + what is their carrying amount => sum(where(column("Cost"), "Missing")) - sum(where(column("Accum. depreciation"), "Missing"))
    Additions in 2024 => sum(where(column("Cost"), q("2024")))
    Disposal proceeds in 2024 => none
    Straight line yearly charge for FA-06, no residual => cell("FA-06", "Cost") / cell("FA-06", "Life (years)")
    If we shorten the life of FA-04 to 8 years, what is annual depreciation on its full cost? => cell("FA-04", "Cost") / q("8")
    Which assets are fully written down? => labels(where(rows(), column("Accum. depreciation") >= column("Cost")))
    gross book value of computers => sum(where(column("Cost"), "IT"))
    gross book value of buildings => none
    Where should I go to see FA-08? => cell("FA-08", "Site")
    Who supplied FA-08? => none
    How worn out is the plant, I mean depreciation to date over cost? => sum(where(column("Accum. depreciation"), "Machinery")) / sum(where(column("Cost"), "Machinery")) ; percent
    Cost of things bought from October 2023 to January 2024 => sum(where(column("Cost"), between(q("October 2023"), q("January 2024"))))
    Impair broken assets by 40% of book value. How big is the loss? => (sum(where(column("Cost"), "Damaged")) - sum(where(column("Accum. depreciation"), "Damaged"))) * q("40%")
    Which category is on average the shortest lived? => argmin(mean_by(column("Life (years)"), "Class"))
    Over how many years do we write off FA-05 => cell("FA-05", "Life (years)")
    How many years of warranty on FA-05 => none
    Total cost if the missing ones are derecognised => sum(where(column("Cost"), not "Missing"))
    Verification coverage by cost, counting only Sighted => sum(where(column("Cost"), "Sighted")) / sum(column("Cost")) ; percent
    how many assets date from before 2023 => count(where(rows(), before(q("2023"))))
    Written off so far on desks and chairs => sum(where(column("Accum. depreciation"), "Furniture"))
    Is anything at the Depot damaged? => any(where(rows(), "Depot", "Damaged"))
    Installation of 12,500 should have been capitalised on FA-04. What would machinery cost total? => sum(where(column("Cost"), "Machinery")) + q("12,500")
    Fair value of the Mill assets => none
    Which asset has the highest net book value? => argmax(column("Cost") - column("Accum. depreciation"))
    + when was it capitalised? => cell("FA-04", "Acquired")
    When was FA-02 bought => cell("FA-02", "Acquired")
- owner: Neelgiri Loom Works
  implied: ["Total output tax", "Total credit", "Net payable"]
  table: |
    GST working, Rs|Oct 2024|Nov 2024|Dec 2024|Jan 2025|Feb 2025|Mar 2025
    Taxable sales|2,400,000|2,900,000|2,600,000|2,100,000|2,500,000|3,300,000
    Export sales|600,000|450,000|800,000|700,000|520,000|910,000
    Tax on local sales|192,000|228,000|204,000|168,000|198,000|264,000
    Tax on interstate sales|96,000|120,000|108,000|84,000|102,000|132,000
    Total output tax|288,000|348,000|312,000|252,000|300,000|396,000
    Credit on materials|150,000|176,000|161,000|139,000|158,000|190,000
    Credit on services|22,000|25,000|19,000|24,000|21,000|30,000
    Credit on capital goods|0|54,000|0|0|36,000|0
    Total credit|172,000|255,000|180,000|163,000|215,000|220,000
    Net payable|116,000|93,000|132,000|89,000|85,000|176,000
  labels: |
    Taxable sales => Taxable turnover|Taxable outward supplies|Sales subject to GST ; Exempt sales|Taxable purchases
    Export sales => Overseas sales|Supplies abroad|Foreign shipments ; Imports|Export incentive
    Tax on local sales => Intrastate GST|CGST and SGST|In-state output tax ; Municipal tax|Cess
    Tax on interstate sales => IGST|Out-of-state output tax|Integrated tax ; Customs duty|Road tax
    Total output tax => GST collected|Output liability|Gross GST ; Income tax|TDS
    Credit on materials => ITC on inputs|Raw material credit|Input tax on goods ; Material purchases|Credit notes
    Credit on services => ITC on services|Input service credit|Input tax on services ; Service income|Blocked credit
    Credit on capital goods => ITC on machinery|Fixed asset credit|Input tax on equipment ; Capital subsidy|Depreciation
    Total credit => Total ITC|Input tax claimed|All input credit ; Credit limit|Refund received
    Net payable => GST due|Cash liability|Balance to pay ; Late fee|Interest on delay
  questions: |
    Please tell IGST for December => cell("Tax on interstate sales", "Dec 2024")
    Please tell customs duty for December => none
    How much we have to deposit with government for March? => cell("Net payable", "Mar 2025")
    + and previous month? => cell("Net payable", "Feb 2025")
    ITC availed from November 2024 to February 2025 => sum(where(row("Total credit"), between(q("November 2024"), q("February 2025"))))
    Proof in total, what is the implied GST rate on taxable turnover for January? => cell("Total output tax", "Jan 2025") / cell("Taxable sales", "Jan 2025") ; percent
    If the November machinery credit is disallowed what becomes payable that month? => cell("Net payable", "Nov 2024") + cell("Credit on capital goods", "Nov 2024")
    Goods shipped abroad in last three months => sum(last(row("Export sales"), q("three")))
    Goods brought from abroad in last three months => none
    What part of the output liability was settled through credit, whole period? => sum(row("Total credit")) / sum(row("Total output tax")) ; percent
    + excluding capital goods credit? => (sum(row("Total credit")) - sum(row("Credit on capital goods"))) / sum(row("Total output tax")) ; percent
    Late fee paid for January return => none
    In which month cash liability is the least => argmin(row("Net payable"))
    Suppose 8% of March raw material ITC has to be reversed. Revised total credit? => cell("Total credit", "Mar 2025") - cell("Credit on materials", "Mar 2025") * q("8%")
    CGST plus SGST in October => cell("Tax on local sales", "Oct 2024")
    Export intensity for Feb, i.e. exports over taxable plus export sales => cell("Export sales", "Feb 2025") / (cell("Taxable sales", "Feb 2025") + cell("Export sales", "Feb 2025")) ; percent
    GST collected in April 2025 => none
    GST collected from customers in October => cell("Total output tax", "Oct 2024")
    Was February ITC more than January? => cell("Total credit", "Feb 2025") > cell("Total credit", "Jan 2025")
    If the rate were 18%, output tax on March taxable turnover is how much => cell("Taxable sales", "Mar 2025") * q("18%")
    Exempt turnover in March => none
    Input tax on equipment, all months => sum(row("Credit on capital goods"))
    March dues exceed February dues by how much? => cell("Net payable", "Mar 2025") - cell("Net payable", "Feb 2025")
    We missed service credit of 3,500 every month. Total payable for the half year after claiming it? => sum(row("Net payable")) - q("3,500") * count(row("Credit on services"))
    Tax paid in cash as percentage of taxable turnover, December => cell("Net payable", "Dec 2024") / cell("Taxable sales", "Dec 2024") ; percent
    TDS as percentage of taxable turnover, December => none
    Taxable outward supplies in the 2025 months only => sum(where(row("Taxable sales"), q("2025")))
    + and in the 2024 ones => sum(where(row("Taxable sales"), q("2024")))
    Invoice value including GST of October taxable sales => cell("Taxable sales", "Oct 2024") + cell("Total output tax", "Oct 2024")
    In how many months did dues cross 100,000? => count(row("Net payable") > q("100,000"))
- owner: Harbury Vale Surveyors
  table: |
    Claim|Date|Team|Type|Claimed £|Policy limit £|Receipt|Status
    X201|12/11/2024|Valuation|Hotel|186|150|Yes|Queried
    X202|21/11/2024|Land|Mileage|94|120|No|Approved
    X203|05/12/2024|Building|Meals|58|40|Yes|Rejected
    X204|13/12/2024|Valuation|Entertaining|340|250|Yes|Approved
    X205|08/01/2025|Land|Hotel|132|150|Yes|Approved
    X206|17/01/2025|Building|Rail|212|220|Yes|Approved
    X207|29/01/2025|Land|Meals|31|40|No|Queried
    X208|06/02/2025|Valuation|Rail|268|220|No|Rejected
    X209|18/02/2025|Building|Mileage|77|120|Yes|Approved
    X210|04/03/2025|Land|Hotel|171|150|Yes|Approved
    X211|19/03/2025|Building|Entertaining|205|250|No|Queried
  labels: |
    Claim => Claim ref|Voucher|Expense no ; Job number|Card number
    Date => Submitted|Claim date|Lodged on ; Reimbursed on|Due date
    Team => Department|Practice group|Division ; Approver|Client
    Type => Expense category|Nature|Kind of spend ; Payment method|Currency
    Claimed £ => Amount|Sum requested|Claim value ; VAT £|Advance £
    Policy limit £ => Cap|Maximum allowed|Ceiling ; Annual budget £|Card limit £
    Receipt => Proof attached|Supporting document|Evidence ; Rechargeable|Pre-booked
    Status => Outcome|Decision|Review result ; Priority|Grade
    Hotel => Accommodation|Lodging|Overnight stay ; Parking|Course fees
    Mileage => Own car use|Private car|Car journeys ; Taxi|Car hire
    Meals => Subsistence|Food|Lunch and dinner ; Phone|Stationery
    Entertaining => Client hospitality|Hosting clients|Business entertainment ; Subscriptions|Uniform
    Rail => Train|Train fares|Railway tickets ; Flights|Ferry
    Rejected => Refused|Declined|Turned down ; Withdrawn|Duplicate
  questions: |
    How many claims bust the cap? => count(column("Claimed £") > column("Policy limit £"))
    + and how many of those got approved anyway => count(where(rows(), "Approved", column("Claimed £") > column("Policy limit £")))
    train fares total => sum(where(column("Claimed £"), "Rail"))
    air fares total => none
    Value of claims with no backup attached => sum(where(column("Claimed £"), value("Receipt", "No")))
    What's the exception rate, meaning over-limit claims out of all claims? => count(column("Claimed £") > column("Policy limit £")) / count(rows()) ; percent
    My senior has queried which team put in X207 => cell("X207", "Team")
    Who signed off X207? => none
    Spend on overnight stays by Land => sum(where(column("Claimed £"), "Hotel", "Land"))
    Spend on parking by Land => none
    Claims between December 2024 and February 2025, total value => sum(where(column("Claimed £"), between(q("December 2024"), q("February 2025"))))
    If all the queried ones go through, what does the approved total become? => sum(where(column("Claimed £"), "Approved" or "Queried"))
    What's the most they were allowed on X204? => cell("X204", "Policy limit £")
    + how far over was it? => cell("X204", "Claimed £") - cell("X204", "Policy limit £")
    VAT reclaimable on X204 => none
    Rejection rate by value => sum(where(column("Claimed £"), "Rejected")) / sum(column("Claimed £")) ; percent
    Which team has the priciest claims on average? => argmax(mean_by(column("Claimed £"), "Team"))
    If hotels cost 12% more, what would all the claims add up to? => sum(column("Claimed £")) + sum(where(column("Claimed £"), "Hotel")) * q("12%")
    wining and dining clients, how much => sum(where(column("Claimed £"), "Entertaining"))
    How many miles were driven on X209? => none
    Receipt compliance rate, ignoring mileage claims => count(where(rows(), value("Receipt", "Yes"), not "Mileage")) / count(where(rows(), not "Mileage")) ; percent
    Number of claims since January 2025 => count(where(rows(), since(q("January 2025"))))
    How many got turned down? => count(where(rows(), "Rejected"))
    + worth how much => sum(where(column("Claimed £"), "Rejected"))
    If X208 were cut to 220, what's the Valuation total? => sum(where(column("Claimed £"), "Valuation")) - cell("X208", "Claimed £") + q("220")
    Did anything get approved without a receipt? => any(where(rows(), "Approved", value("Receipt", "No")))
    Total claimed in June 2025 => none
    Which month was heaviest for claims by value? => argmax(sum_by(column("Claimed £"), monthly("Date")))
    Cap utilisation on subsistence => sum(where(column("Claimed £"), "Meals")) / sum(where(column("Policy limit £"), "Meals")) ; percent
    Scrap entertaining altogether and what's left? => sum(where(column("Claimed £"), not "Entertaining"))
    The population is 48,000. Project the rejected share by value onto it => sum(where(column("Claimed £"), "Rejected")) / sum(column("Claimed £")) * q("48,000")
- owner: Farmacias Alborada Sur
  implied: ["Total income", "Total costs", "Branch result"]
  table: |
    Branch report 2024, USD thousands|Q1|Q2|Q3|Q4
    Prescription sales|410|465|520|445
    Over-the-counter sales|180|215|240|195
    Cosmetics|75|70|82|128
    Total income|665|750|842|768
    Purchases consumed|452|512|570|515
    Salaries|88|90|94|108
    Rent|30|30|33|33
    Expired stock|6|9|7|15
    Head office recharge|27|30|34|31
    Total costs|603|671|738|702
    Branch result|62|79|104|66
  labels: |
    Prescription sales => Rx revenue|Dispensing income|Prescribed medicines ; Prescriptions filled|Vaccination fees
    Over-the-counter sales => OTC|Non-prescription medicines|Self-care remedies ; Online sales|Optical sales
    Cosmetics => Beauty|Make-up and skincare|Beauty products ; Baby food|Pet care
    Total income => Turnover|Total sales|Branch revenue ; Sales target|Cash banked
    Purchases consumed => Cost of goods sold|COGS|Merchandise cost ; Supplier rebates|Closing stock
    Salaries => Wages|Personnel cost|Payroll ; Headcount|Training
    Rent => Shop lease|Premises rental|Lease cost ; Electricity|Insurance
    Expired stock => Out-of-date goods|Expiry write-offs|Date-expired losses ; Theft|Customer returns
    Head office recharge => Management fee|Central allocation|HQ charge ; Bank fees|Franchise royalty
    Total costs => All expenses|Total expenditure|Overall costs ; Cost budget|Capital spend
    Branch result => Branch profit|Net result|Store earnings ; Cash balance|Income tax
  questions: |
    How much we sold of medicines without recipe from doctor in Q2? => cell("Over-the-counter sales", "Q2") ; thousand
    Loss for products out of date in Q4 => cell("Expired stock", "Q4") ; thousand
    Loss for products stolen in Q4 => none
    Which is the gross margin of Q3, only with cost of merchandise? => (cell("Total income", "Q3") - cell("Purchases consumed", "Q3")) / cell("Total income", "Q3") ; percent
    + and of Q4? => (cell("Total income", "Q4") - cell("Purchases consumed", "Q4")) / cell("Total income", "Q4") ; percent
    Profit of the year before the HQ charge => sum(row("Branch result")) + sum(row("Head office recharge")) ; thousand
    Turnover of the first semester => cell("Total income", "Q1") + cell("Total income", "Q2") ; thousand
    + and the second => cell("Total income", "Q3") + cell("Total income", "Q4") ; thousand
    Sales target of the first semester => none
    If salaries rise 9% in all quarters, which is the annual result? => sum(row("Branch result")) - sum(row("Salaries")) * q("9%") ; thousand
    What received the owner of the premises in Q3 => cell("Rent", "Q3") ; thousand
    What received the electricity company in Q3 => none
    Weight of Rx in the sales of Q1 => cell("Prescription sales", "Q1") / cell("Total income", "Q1") ; percent
    How many prescriptions were dispensed in Q1? => none
    Best quarter for beauty products => argmax(row("Cosmetics"))
    Labour cost ratio for the year => sum(row("Salaries")) / sum(row("Total income")) ; percent
    Sales per employee for the year => none
    With a rent of 40 thousand in Q4, how much are total costs? => cell("Total costs", "Q4") - cell("Rent", "Q4") + q("40") ; thousand
    Management fee in the last two quarters => sum(last(row("Head office recharge"), q("two"))) ; thousand
    The branch earned less in Q4 than in Q2? => cell("Branch result", "Q4") < cell("Branch result", "Q2")
    Expiry losses over COGS, Q2 => cell("Expired stock", "Q2") / cell("Purchases consumed", "Q2") ; percent
    If we eliminate the expired stock, the net margin of Q4 would be? => (cell("Branch result", "Q4") + cell("Expired stock", "Q4")) / cell("Total income", "Q4") ; percent
    personnel expense Q1 => cell("Salaries", "Q1") ; thousand
    + how much more was it in Q4 => cell("Salaries", "Q4") - cell("Salaries", "Q1") ; thousand
    In what percentage fell the income from Q3 to Q4? => (cell("Total income", "Q3") - cell("Total income", "Q4")) / cell("Total income", "Q3") ; percent
    Average compound growth per quarter of OTC from Q1 to Q3 => cagr(cell("Over-the-counter sales", "Q1"), cell("Over-the-counter sales", "Q3")) ; percent
    Branch profit in Q4 of 2023 => none
    Cosmetics 20% lower in Q4, so total income is how much => cell("Total income", "Q4") - cell("Cosmetics", "Q4") * q("20%") ; thousand
    Return on sales Q2 => cell("Branch result", "Q2") / cell("Total income", "Q2") ; percent
    All the medicines, with and without prescription, in Q3 => cell("Prescription sales", "Q3") + cell("Over-the-counter sales", "Q3") ; thousand
- owner: Ozanlar Ceramic Export
  table: |
    Debtor circularisation at 31 December

    Account|Market|Per ledger €|Confirmed €|Provision €|Days overdue|Reply
    D-110|Gulf|84,000|84,000|0|12|Agreed
    D-124|Balkans|46,500|41,200|2,300|68|Disputed
    D-131|Domestic|122,000|122,000|0|0|Agreed
    D-145|Nordics|38,700|0|3,900|95|No answer
    D-152|Gulf|67,300|60,000|6,700|74|Disputed
    D-168|Domestic|29,400|29,400|300|21|Agreed
    D-173|Balkans|18,900|0|9,450|160|No answer
    D-187|Nordics|55,600|55,600|0|5|Agreed
    D-190|Domestic|73,100|75,400|700|33|Disputed
    D-204|Gulf|24,800|24,800|250|40|Agreed
  labels: |
    Account => Customer code|Debtor no|Client ref ; Invoice no|Salesperson
    Market => Region|Territory|Sales area ; Currency|Product line
    Per ledger € => Book balance|Our records|Ledger amount ; Credit limit €|Annual sales €
    Confirmed € => Per customer|Acknowledged amount|Balance in reply ; Cash received after year end €|Guarantee €
    Provision € => Bad debt allowance|ECL|Doubtful debt reserve ; Discount €|Late interest €
    Days overdue => Days late|Past due days|Arrears age ; Credit terms|Days to reply
    Reply => Response|Confirmation result|Outcome ; Risk rating|Sent by
    Gulf => GCC|Arabian Gulf|Gulf states ; North Africa|Far East
    Balkans => South-east Europe|Balkan countries|SEE ; Baltics|Iberia
    Domestic => Home market|Local|Inland ; Americas|Intercompany
    Nordics => Scandinavia|Nordic countries|Nordic region ; Benelux|Caucasus
    Disputed => Contested|Disagreed|Exception raised ; Bankrupt|Returned undelivered
    No answer => Non-reply|Silent|Not responded ; Not sent|Written off
  questions: |
    According to our books how much D-152 owes? => cell("D-152", "Per ledger €")
    + and according to them? => cell("D-152", "Confirmed €")
    + so the gap is? => answer(2) - answer(1)
    How much D-152 paid after year end? => none
    Response rate by number of letters => count(where(rows(), not "No answer")) / count(rows()) ; percent
    ECL for home market customers => sum(where(column("Provision €"), "Domestic"))
    Credit limit for home market customers => none
    Which region is slowest payer on average? => argmax(mean_by(column("Days overdue"), "Market"))
    Receivables net of allowance => sum(column("Per ledger €")) - sum(column("Provision €"))
    If we provide 50% of balances more than 90 days late, how much is that provision? => sum(where(column("Per ledger €"), column("Days overdue") > q("90"))) * q("50%")
    Book balance in Scandinavia => sum(where(column("Per ledger €"), "Nordics"))
    Book balance in North Africa => none
    Did any customer acknowledge more than we recorded? => any(column("Confirmed €") > column("Per ledger €"))
    + which one => labels(where(rows(), column("Confirmed €") > column("Per ledger €")))
    provision coverage for Balkans => sum(where(column("Provision €"), "Balkans")) / sum(where(column("Per ledger €"), "Balkans")) ; percent
    How late is D-173? => cell("D-173", "Days overdue")
    What payment terms has D-173? => none
    We agreed with the manager to write off D-173 completely. Ledger total after? => sum(column("Per ledger €")) - cell("D-173", "Per ledger €")
    How many customers stayed silent => count(where(rows(), "No answer"))
    Net misstatement, ledger minus confirmed, on contested accounts only => sum(where(column("Per ledger €"), "Disputed")) - sum(where(column("Confirmed €"), "Disputed"))
    DSO for the Gulf => none
    If Gulf balances lose 6% on exchange, what are they worth in the ledger? => sum(where(column("Per ledger €"), "Gulf")) * (1 - q("6%"))
    What did D-124 respond? => cell("D-124", "Reply")
    Concentration, top three debtors as share of ledger => sum(top(column("Per ledger €"), q("three"))) / sum(column("Per ledger €")) ; percent
    Count export accounts, so not Domestic, over 60 days late => count(where(rows(), not "Domestic", column("Days overdue") > q("60")))
    Raise the reserve on D-145 to 20,000. New total reserve? => sum(column("Provision €")) - cell("D-145", "Provision €") + q("20,000")
    Late interest charged to D-145 => none
    Which debtor has the biggest doubtful debt reserve => argmax(column("Provision €"))
    exposure by territory per our books => items(sum_by(column("Per ledger €"), "Market"))
    Balance-weighted average days late => sum(column("Per ledger €") * column("Days overdue")) / sum(column("Per ledger €"))
- owner: Karoo Ridge Cold Storage
  implied: ["Total additions to profit", "Taxable income", "Balance due"]
  table: |
    Tax computation, R000|2022|2023|2024|2025
    Accounting profit|3,200|3,650|2,980|4,120
    Depreciation added back|840|910|1,020|1,060
    Fines|15|0|62|8
    Donations|45|60|38|72
    Total additions to profit|900|970|1,120|1,140
    Capital allowances|1,100|1,180|1,560|1,310
    Exempt dividends|100|140|140|150
    Taxable income|2,900|3,300|2,400|3,800
    Current tax|812|891|648|1,026
    Provisional payments|700|850|690|900
    Balance due|112|41|-42|126
  labels: |
    Accounting profit => Book profit|Profit per financial statements|PBT ; Revenue|Gross profit
    Depreciation added back => Book depreciation|Depreciation add-back|Accounting depreciation ; Leave provision|Impairment
    Fines => Penalties|Fines and penalties|Statutory penalties ; Legal fees|Entertainment
    Donations => Charitable gifts|Gifts to charity|Charity giving ; Sponsorship income|Staff gifts
    Total additions to profit => Total add-backs|Disallowed items|Non-deductibles total ; Asset additions|Total deductions
    Capital allowances => Tax depreciation|Wear-and-tear allowance|Writing-down allowances ; Learnership allowance|Capital gains
    Exempt dividends => Tax-free dividends|Non-taxable dividend income|Dividends not taxed ; Dividends paid|Exempt interest
    Taxable income => Tax base|Chargeable profit|Assessable profit ; Assessed loss|Foreign income
    Current tax => Tax charge|Corporate tax for the year|Normal tax ; Deferred tax|Payroll tax
    Provisional payments => Instalments paid|Advance tax|Payments on account ; Foreign tax credit|Interest on tax
    Balance due => Top-up payable|Tax still owing|Final settlement ; VAT due|Bank balance
  questions: |
    wear and tear claimed for tax 2024 => cell("Capital allowances", "2024") ; thousand
    learnership allowance claimed for tax 2024 => none
    Effective rate on book profit in 2025 => cell("Current tax", "2025") / cell("Accounting profit", "2025") ; percent
    + and on the tax base? => cell("Current tax", "2025") / cell("Taxable income", "2025") ; percent
    How much did they pay up front in instalments for 2023? => cell("Provisional payments", "2023") ; thousand
    Deferred tax charge for 2023? => none
    If the rate goes to 25%, what's the tax on 2025 chargeable profit? => cell("Taxable income", "2025") * q("25%") ; thousand
    Which year ended in a refund position, the lowest top-up? => argmin(row("Balance due"))
    Given to charity over the last three years => sum(last(row("Donations"), q("three"))) ; thousand
    Spent on entertainment over the last three years => none
    Timing difference for 2024, tax depreciation less book depreciation => cell("Capital allowances", "2024") - cell("Depreciation added back", "2024") ; thousand
    Permanent add-backs, meaning penalties and donations, for 2022 => cell("Fines", "2022") + cell("Donations", "2022") ; thousand
    + 2025? => cell("Fines", "2025") + cell("Donations", "2025") ; thousand
    Say the dividends weren't exempt in 2025. Taxable income then? => cell("Taxable income", "2025") + cell("Exempt dividends", "2025") ; thousand
    What did breaking the rules cost them in 2024 => cell("Fines", "2024") ; thousand
    Assessed loss brought forward into 2024 => none
    Did the instalments cover at least 80% of the 2022 charge? => cell("Provisional payments", "2022") / cell("Current tax", "2022") >= q("80%")
    Smoothed annual growth in PBT, 2022 through 2025 => cagr(cell("Accounting profit", "2022"), cell("Accounting profit", "2025")) ; percent
    Book profit after current tax 2023 => cell("Accounting profit", "2023") - cell("Current tax", "2023") ; thousand
    If the assessor trims the 2024 allowances by 15%, where does taxable income land? => cell("Taxable income", "2024") + cell("Capital allowances", "2024") * q("15%") ; thousand
    Still owing to the taxman for 2025 => cell("Balance due", "2025") ; thousand
    + and if we pay in another 75 thousand? => cell("Balance due", "2025") - q("75") ; thousand
    Still owing to the taxman for 2021 => none
    How far short of book profit is the tax base in 2024? => cell("Accounting profit", "2024") - cell("Taxable income", "2024") ; thousand
    Depreciation's share of all add-backs in 2023 => cell("Depreciation added back", "2023") / cell("Total additions to profit", "2023") ; percent
    Tax as a share of revenue in 2023 => none
    Corporate tax for the years after 2023 => sum(where(row("Current tax"), after(q("2023")))) ; thousand
    Cash tax rate 2024, counting just the advance payments over PBT => cell("Provisional payments", "2024") / cell("Accounting profit", "2024") ; percent
    tax-free income from shares, 2022 => cell("Exempt dividends", "2022") ; thousand
    second highest yearly tax charge => large(row("Current tax"), q("second")) ; thousand
- owner: Song Lam Electrical Wholesale
  table: |
    Year-end stock test

    Code|Group|Warehouse|Book qty|Counted qty|Unit cost $|Selling price $
    K-01|Cable|North|420|412|38.00|49.00
    K-02|Lighting|South|1,500|1,500|4.20|3.80
    K-03|Switchgear|North|96|90|112.00|155.00
    K-04|Fans|Port|310|318|27.50|36.00
    K-05|Cable|South|260|260|54.00|66.00
    K-06|Lighting|Port|880|845|7.60|11.00
    K-07|Switchgear|South|64|64|205.00|190.00
    K-08|Fans|North|175|171|33.00|45.00
    K-09|Lighting|North|640|652|9.10|13.50
    K-10|Cable|Port|130|118|71.00|88.00
  labels: |
    Code => SKU|Item no|Part number ; Bin|Batch
    Group => Product family|Category|Range ; Brand|Supplier
    Warehouse => Store|Location|Depot ; Count team|Shelf
    Book qty => System quantity|Units per records|Ledger units ; Units on order|Reorder level
    Counted qty => Physical count|Units found|Actual on hand ; Units sold|Damaged units
    Unit cost $ => Cost each|Purchase price|Buying price ; Freight per unit $|Import duty $
    Selling price $ => Sale price|Price to customer|Sales value each ; Competitor price $|Commission $
    Cable => Wire|Wiring|Cabling ; Conduit|Batteries
    Lighting => Lamps|Bulbs and fittings|Lights ; Solar panels|Heaters
    Switchgear => Breakers and switches|Switching equipment|Circuit protection ; Transformers|Meters
    Fans => Ventilators|Electric fans|Air movers ; Pumps|Air conditioners
  questions: |
    How many K-06 we physically found? => cell("K-06", "Counted qty")
    + system say how many? => cell("K-06", "Book qty")
    How many K-06 we sold? => none
    Inventory value at cost base on the count => sum(column("Counted qty") * column("Unit cost $"))
    + base on the records? => sum(column("Book qty") * column("Unit cost $"))
    Which items fail NRV test, sell below cost? => labels(where(rows(), column("Selling price $") < column("Unit cost $")))
    write-down needed for K-07 on counted units => (cell("K-07", "Unit cost $") - cell("K-07", "Selling price $")) * cell("K-07", "Counted qty")
    What customer pay for one K-03 => cell("K-03", "Selling price $")
    What import duty we pay for one K-03 => none
    Count accuracy, the percent of lines with no difference => count(column("Book qty") == column("Counted qty")) / count(rows()) ; percent
    Units of lamps in the system => sum(where(column("Book qty"), "Lighting"))
    Units of batteries in the system => none
    If cable cost increase 10%, what is value of counted cable? => sum(where(column("Counted qty") * column("Unit cost $"), "Cable")) * (1 + q("10%"))
    How many lines are short in North? => count(where(rows(), "North", column("Counted qty") < column("Book qty")))
    Where K-10 is kept => cell("K-10", "Warehouse")
    Which brand is K-10 => none
    Net shrinkage in dollar at cost => sum(column("Book qty") * column("Unit cost $")) - sum(column("Counted qty") * column("Unit cost $"))
    Margin percent of K-08 => (cell("K-08", "Selling price $") - cell("K-08", "Unit cost $")) / cell("K-08", "Selling price $") ; percent
    + and mark-up? => (cell("K-08", "Selling price $") - cell("K-08", "Unit cost $")) / cell("K-08", "Unit cost $") ; percent
    If recount of K-10 give 127, total counted in Port is? => sum(where(column("Counted qty"), "Port")) - cell("K-10", "Counted qty") + q("127")
    Which product family is cheapest to buy on average => argmin(mean_by(column("Unit cost $"), "Group"))
    Stock turnover of fans => none
    We pay how much for each K-05? => cell("K-05", "Unit cost $")
    If price of K-01 drop by 6 dollar, what is profit per unit? => cell("K-01", "Selling price $") - q("6") - cell("K-01", "Unit cost $")
    Is there any surplus item in South? => any(where(rows(), "South", column("Counted qty") > column("Book qty")))
    Retail value of ventilators on hand by count => sum(where(column("Counted qty") * column("Selling price $"), "Fans"))
    Reorder level for K-04 => none
    Port goods belong to a consignor. Take them out, what is counted value at cost? => sum(where(column("Counted qty") * column("Unit cost $"), not "Port"))
    Which SKU lost the most units against records? => argmax(column("Book qty") - column("Counted qty"))
    units found per depot => items(sum_by(column("Counted qty"), "Warehouse"))
