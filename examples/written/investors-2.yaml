- owner: Veltrane Semiconductor Inc.
  implied: ["Total net revenue", "Gross margin", "Total operating expenses", "Income from operations", "Net income"]
  table: |
    Veltrane Semiconductor Inc.
    Condensed Consolidated Statements of Operations
    (In millions, except per share data; unaudited)
    |Three Months Ended||
    |June 28, 2025|March 29, 2025|June 29, 2024
    Product revenue|912|847|698
    Licensing and royalties|68|73|62
    Total net revenue|980|920|760
    Cost of revenue|441|428|380
    Gross margin|539|492|380
    Research and development|196|188|171
    Sales and marketing|74|72|69
    General and administrative|41|43|38
    Restructuring|0|14|22
    Total operating expenses|311|317|300
    Income from operations|228|175|80
    Interest and other income|12|10|6
    Income taxes|36|26|11
    Net income|204|159|75
    Net income per share, diluted|1.36|1.05|0.49
  labels: |
    Product revenue => Chip sales|Sales of goods|Device revenue ; Service revenue|Government incentives
    Licensing and royalties => IP income|Patent and technology fees|License revenue ; Engineering services|Support and training
    Total net revenue => Total sales|Total turnover|Net revenues, total
    Cost of revenue => COGS|Cost of sales|Manufacturing costs ; Deferred revenue|Litigation reserve
    Gross margin => Gross profit|GP|Profit after cost of sales
    Research and development => R&D|Engineering|Design and technology spend ; Amortization of intangibles|Fab start-up costs
    Sales and marketing => Selling expenses|S&M|Go-to-market ; Acquisition costs|Goodwill impairment
    General and administrative => G&A|Corporate overhead|Administration ; Patent settlement|Flood losses
    Restructuring => Reorganization charges|Severance and site closures|Realignment costs ; Export fines|Loss on asset sales
    Total operating expenses => Total opex|Total overheads|All operating costs
    Income from operations => Operating profit|EBIT|Operating earnings
    Interest and other income => Non-operating income|Finance and sundry income|Investment and misc. gains ; Interest expense|Discontinued operations
    Income taxes => Tax provision|Taxation|Tax charge ; Noncontrolling interest|Preferred dividends
    Net income => Profit after tax|Net earnings|Profit for the quarter
    Net income per share, diluted => Diluted EPS|Diluted earnings a share|EPS (fully diluted) ; Dividends per share|Book value per share
  questions: |
    Sequential sales growth in the latest quarter? => (cell("Total net revenue", "June 28, 2025") - cell("Total net revenue", "March 29, 2025")) / cell("Total net revenue", "March 29, 2025") ; percent
    + and year over year? => (cell("Total net revenue", "June 28, 2025") - cell("Total net revenue", "June 29, 2024")) / cell("Total net revenue", "June 29, 2024") ; percent
    R&D spend in the March quarter => cell("Research and development", "March 29, 2025") ; million
    + as a percent of revenue => cell("Research and development", "March 29, 2025") / cell("Total net revenue", "March 29, 2025") ; percent
    What was the gross margin percentage in June 2025? => cell("Gross margin", "June 28, 2025") / cell("Total net revenue", "June 28, 2025") ; percent
    How much revenue came from automotive chips in June 2025? => none
    EPS a year ago => cell("Net income per share, diluted", "June 29, 2024")
    Consensus for June 2025 was $1.28 a share. How much did they beat by? => cell("Net income per share, diluted", "June 28, 2025") - q("$1.28")
    Did opex fall from March to June 2025? => cell("Total operating expenses", "June 28, 2025") < cell("Total operating expenses", "March 29, 2025")
    first half 2025 sales, the two quarters together => cell("Total net revenue", "June 28, 2025") + cell("Total net revenue", "March 29, 2025") ; million
    What were sales in the December 2024 quarter? => none
    Excluding the reorganization charge, what was operating profit in June 2024? => cell("Income from operations", "June 29, 2024") + cell("Restructuring", "June 29, 2024") ; million
    How much do they get from letting others use their IP in the most recent quarter? => cell("Licensing and royalties", "June 28, 2025") ; million
    SG&A for June 2025, so selling plus admin => cell("Sales and marketing", "June 28, 2025") + cell("General and administrative", "June 28, 2025") ; million
    Has profit more than doubled from a year earlier? => cell("Net income", "June 28, 2025") > cell("Net income", "June 29, 2024") * 2
    stock comp in the March 2025 quarter => none
    If tariffs lift cost of revenue 6%, what's June 2025 gross profit? => cell("Gross margin", "June 28, 2025") - cell("Cost of revenue", "June 28, 2025") * q("6%") ; million
    + and operating income? => cell("Income from operations", "June 28, 2025") - cell("Cost of revenue", "June 28, 2025") * q("6%") ; million
    Implied diluted share count for June 2025 => cell("Net income", "June 28, 2025") / cell("Net income per share, diluted", "June 28, 2025") ; million
    operating margin, March 2025 => cell("Income from operations", "March 29, 2025") / cell("Total net revenue", "March 29, 2025") ; percent
    What's the revenue guidance for the September quarter? => none
    Dollar increase in chip sales, i.e. product, versus June 2024 => cell("Product revenue", "June 28, 2025") - cell("Product revenue", "June 29, 2024") ; million
    Effective tax rate in the June 2025 quarter => cell("Income taxes", "June 28, 2025") / (cell("Net income", "June 28, 2025") + cell("Income taxes", "June 28, 2025")), cell("Income taxes", "June 28, 2025") / (cell("Income from operations", "June 28, 2025") + cell("Interest and other income", "June 28, 2025")) ; percent
    What's the annual run rate of revenue on the latest quarter? => cell("Total net revenue", "June 28, 2025") * 4 ; million
    Is R&D bigger than sales, marketing and G&A combined in June 2025? => cell("Research and development", "June 28, 2025") > cell("Sales and marketing", "June 28, 2025") + cell("General and administrative", "June 28, 2025")
    + by how much? => cell("Research and development", "June 28, 2025") - cell("Sales and marketing", "June 28, 2025") - cell("General and administrative", "June 28, 2025") ; million
    Interest expense, June 2024 => none
    Revenue of 1,050 next quarter would be what growth on June 2025? => (q("1,050") - cell("Total net revenue", "June 28, 2025")) / cell("Total net revenue", "June 28, 2025") ; percent
    How much of each sales dollar ended up as net profit in June 2024, in percent? => cell("Net income", "June 29, 2024") / cell("Total net revenue", "June 29, 2024") ; percent
    What did they pay the IRS and other tax authorities, per the income statement, in March 2025? => cell("Income taxes", "March 29, 2025") ; million
    Year-on-year growth for the March 2025 quarter => none
    Trim June 2025 opex by 25 and what does operating income come to? => cell("Income from operations", "June 28, 2025") + q("25") ; million
    royalty share of revenue, latest quarter => cell("Licensing and royalties", "June 28, 2025") / cell("Total net revenue", "June 28, 2025") ; percent
    + versus June 2024, what was it then? => cell("Licensing and royalties", "June 29, 2024") / cell("Total net revenue", "June 29, 2024") ; percent
    How much did restructuring come down between June 2024 and March 2025? => cell("Restructuring", "June 29, 2024") - cell("Restructuring", "March 29, 2025") ; million
- owner: Marrowgate Stores plc
  implied: ["Total"]
  table: |
    Marrowgate Stores plc
    Store estate, 52 weeks to 1 March 2025

    Format|Opening stores|Opened|Closed|Closing stores|Selling space (000 sq ft)|Sales (£m)|Like-for-like growth
    Hypermarkets|46|0|3|43|3,010|2,140|-1.8%
    Supermarkets|412|9|6|415|8,715|7,930|2.4%
    Convenience|688|57|14|731|1,754|2,465|4.9%
    Discount|94|31|2|123|1,230|885|7.3%
    Petrol forecourts|158|2|11|149|134|1,020|-6.2%
    Garden centres|22|1|4|19|570|160|0.6%
    Total|1,420|100|40|1,480|15,413|14,600|2.0%
  labels: |
    Opening stores => Shops at start of year|Estate b/f|Beginning count
    Opened => New shops|Additions|Launched ; Refitted|Relocated
    Closed => Shut|Closures|Exited ; Extended|Franchised
    Closing stores => Estate c/f|Ending count
    Selling space (000 sq ft) => Retail floor area (000 sq ft)|Trading footage (000 sq ft)|Net sales area (000 sq ft) ; Warehouse space (000 sq ft)|Land bank (000 sq ft)
    Sales (£m) => Turnover (£m)|Revenue (£m)|Takings (£m) ; Capex (£m)|Rent (£m)|Operating profit (£m)
    Like-for-like growth => LFL|Same-store sales change|Comps ; Market share|Wage growth|Gross margin
    Hypermarkets => Superstores|Big-box|Supercentres ; Pharmacies|Department stores
    Supermarkets => Mainstream grocery|Core food stores|Full-range grocers ; Cash and carry|Opticians
    Convenience => C-stores|Corner shops|Local and express ; Clothing|Cafes
    Discount => Value stores|Budget format|Low-price outlets ; Off-licences|Online hubs
    Petrol forecourts => Filling stations|Fuel sites|Gas stations ; Car showrooms|Travel agents
    Garden centres => Plant nurseries|Gardening stores|Horticulture outlets ; Distribution centres|Pet shops
    Total => All formats|Total estate|Group total
  questions: |
    How many shops did they finish the year with? => cell("Total", "Closing stores")
    + and start it with? => cell("Total", "Opening stores")
    How many corner shops, the convenience ones, were shut? => cell("Convenience", "Closed")
    Same-store sales at the hypermarkets => cell("Hypermarkets", "Like-for-like growth") ; percent
    Net new discount stores => cell("Discount", "Opened") - cell("Discount", "Closed"), cell("Discount", "Closing stores") - cell("Discount", "Opening stores")
    How many pharmacies do they operate? => none
    Which format is growing fastest on an LFL basis? => argmax(column("Like-for-like growth"))
    + and slowest? => argmin(column("Like-for-like growth"))
    Average takings per supermarket, on the year-end count => cell("Supermarkets", "Sales (£m)") / cell("Supermarkets", "Closing stores") ; million
    What portion of turnover comes from the filling stations? => cell("Petrol forecourts", "Sales (£m)") / cell("Total", "Sales (£m)") ; percent
    profit from convenience stores => none
    Which formats shrank in store numbers? => labels(column("Closing stores") < column("Opening stores"))
    If they sold the garden centres, what would group sales be? => cell("Total", "Sales (£m)") - cell("Garden centres", "Sales (£m)") ; million
    By what percent did the discount chain expand its store count? => (cell("Discount", "Closing stores") - cell("Discount", "Opening stores")) / cell("Discount", "Opening stores") ; percent
    How much floor area do the supermarkets have? => cell("Supermarkets", "Selling space (000 sq ft)") ; thousand
    How many stores were refitted? => none
    Do convenience stores outsell hypermarkets? => cell("Convenience", "Sales (£m)") > cell("Hypermarkets", "Sales (£m)")
    + what's the gap? => cell("Convenience", "Sales (£m)") - cell("Hypermarkets", "Sales (£m)") ; million
    Where did most of the new openings go? => argmax(column("Opened"))
    Another 45 convenience openings would bring that format to how many? => cell("Convenience", "Closing stores") + q("45")
    Weekly sales for the whole group => cell("Total", "Sales (£m)") / 52 ; million
    What were discount sales the previous year? => none
    How many formats had negative comps? => count(column("Like-for-like growth") < 0)
    + which? => labels(column("Like-for-like growth") < 0)
    Closures as a percentage of the estate at the start => cell("Total", "Closed") / cell("Total", "Opening stores") ; percent
    Big-box sales: hypermarkets plus supermarkets => cell("Hypermarkets", "Sales (£m)") + cell("Supermarkets", "Sales (£m)") ; million
    online and convenience sales combined => none
    Supermarket sales slip 2.5%. How much revenue goes? => cell("Supermarkets", "Sales (£m)") * q("2.5%") ; million
    Top three formats by revenue => labels(top(column("Sales (£m)"), q("three")))
    Were there more than twice as many openings as closures? => cell("Total", "Opened") > cell("Total", "Closed") * 2
    staff per hypermarket => none
    Say discount sales hit £1,100m with the rest flat. Group total? => cell("Total", "Sales (£m)") - cell("Discount", "Sales (£m)") + q("£1,100m") ; million
    How many points did discount LFL beat the group figure by? => cell("Discount", "Like-for-like growth") - cell("Total", "Like-for-like growth") ; percent
    What did the garden centres turn over? => cell("Garden centres", "Sales (£m)") ; million
    Hypermarkets' share of total space => cell("Hypermarkets", "Selling space (000 sq ft)") / cell("Total", "Selling space (000 sq ft)") ; percent
- owner: Oxenford Freight Lines Inc.
  implied: ["Total lease payments", "Present value of lease liabilities", "Total"]
  table: |
    Oxenford Freight Lines Inc.
    Maturities of lease liabilities as of December 31, 2024
    (thousands of dollars)

    |Operating leases|Finance leases|Total
    2025|48,200|12,600|60,800
    2026|42,700|11,900|54,600
    2027|35,100|9,400|44,500
    2028|26,800|10,300|37,100
    2029|19,500|4,100|23,600
    Thereafter|57,700|6,700|64,400
    Total lease payments|230,000|55,000|285,000
    Less imputed interest|(36,400)|(7,300)|(43,700)
    Present value of lease liabilities|193,600|47,700|241,300
    Current portion|39,800|10,400|50,200
  labels: |
    Operating leases => Operating rentals|Op. leases|Operating lease obligations ; Purchase commitments|Sublease income
    Finance leases => Capital leases|Financing leases|Lease-purchase obligations ; Term debt|Pension payments
    Total => All leases|Combined total|Total obligations
    Thereafter => Later years|Beyond five years|Subsequent periods
    Total lease payments => Total undiscounted rentals|Total future minimum payments|All contractual cash flows
    Less imputed interest => Discounting effect|Less finance charges|Amount representing interest ; Less tenant incentives|Less sublease receipts
    Present value of lease liabilities => Discounted obligation|PV of rentals|Lease liability recognized
    Current portion => Due within one year|Short-term part|Payable in 12 months ; Right-of-use assets|Residual guarantees
  questions: |
    How much rent falls due on operating leases in 2026? => cell("2026", "Operating leases") ; thousand
    + and on the finance ones? => cell("2026", "Finance leases") ; thousand
    What's owed after 2029? => cell("Thereafter", "Total") ; thousand
    Undiscounted commitments in total => cell("Total lease payments", "Total") ; thousand
    What's due in 2030 alone? => none
    What lease debt sits on the balance sheet, discounted? => cell("Present value of lease liabilities", "Total") ; thousand
    + how much of that is long term? => cell("Present value of lease liabilities", "Total") - cell("Current portion", "Total") ; thousand
    What percent of all payments come due in 2025? => cell("2025", "Total") / cell("Total lease payments", "Total") ; percent
    Payments for 2025 and 2026 together => cell("2025", "Total") + cell("2026", "Total") ; thousand
    What's the weighted average discount rate? => none
    By how much do operating lease payments step down from 2027 to 2028? => cell("2027", "Operating leases") - cell("2028", "Operating leases") ; thousand
    Is the 2028 finance lease bill higher than 2027's? => cell("2028", "Finance leases") > cell("2027", "Finance leases")
    Interest embedded in the finance leases => cell("Less imputed interest", "Finance leases") ; thousand
    + as a share of their total payments => abs(cell("Less imputed interest", "Finance leases")) / cell("Total lease payments", "Finance leases") ; percent
    sublease income expected in 2026 => none
    If operating rents for 2025 rose 4%, what would the combined 2025 payment be? => cell("2025", "Total") + cell("2025", "Operating leases") * q("4%") ; thousand
    Monthly lease outgoings in 2027 => cell("2027", "Total") / 12 ; thousand
    How much is payable over the next five years, before the thereafter bucket? => cell("Total lease payments", "Total") - cell("Thereafter", "Total") ; thousand
    Capital leases as a % of the total lease liability => cell("Present value of lease liabilities", "Finance leases") / cell("Present value of lease liabilities", "Total") ; percent
    What did they pay on leases in 2023? => none
    The operating liability is how many times the finance liability? => cell("Present value of lease liabilities", "Operating leases") / cell("Present value of lease liabilities", "Finance leases")
    Bank debt is 410,000. Add the lease liabilities and what's adjusted debt? => q("410,000") + cell("Present value of lease liabilities", "Total") ; thousand
    short-term part of the operating lease liability => cell("Current portion", "Operating leases") ; thousand
    Percentage drop in total payments from 2028 to 2029 => (cell("2028", "Total") - cell("2029", "Total")) / cell("2028", "Total") ; percent
    right-of-use assets => none
    Do total commitments exceed $300 million? => cell("Total lease payments", "Total") > q("$300 million")
    Average yearly finance lease payment for 2025, 2026 and 2027 => average(cell("2025", "Finance leases"), cell("2026", "Finance leases"), cell("2027", "Finance leases")) ; thousand
    + same for operating => average(cell("2025", "Operating leases"), cell("2026", "Operating leases"), cell("2027", "Operating leases")) ; thousand
    Suppose they negotiate away a third of the operating payments after 2029. What's saved? => cell("Thereafter", "Operating leases") / 3 ; thousand
    How much of the 2025 payment is for trucks? => none
    How much more is due on operating than finance leases in 2029? => cell("2029", "Operating leases") - cell("2029", "Finance leases") ; thousand
    With EBITDA of 190,000, how many times is the 2025 lease bill covered? => q("190,000") / cell("2025", "Total")
    + if EBITDA were only 120,000? => q("120,000") / cell("2025", "Total")
    New terminals add 5,500 to 2026 operating payments. New figure? => cell("2026", "Operating leases") + q("5,500") ; thousand
    What's left to pay once 2025 is behind them, undiscounted? => cell("Total lease payments", "Total") - cell("2025", "Total") ; thousand
- owner: Caldermoor Pharma AG
  implied: ["Total product sales"]
  table: |
    Caldermoor Pharma AG
    Net sales of key products
    CHF millions

    Product|Therapy area|Q3 2025|Q3 2024|9M 2025|9M 2024
    Velmira|Oncology|1,142|968|3,285|2,740
    Tarzenta|Oncology|416|447|1,268|1,362
    Oxbrevi|Oncology|138|41|327|72
    Lumaxor|Immunology|785|702|2,246|2,015
    Cendrala|Immunology|294|388|951|1,204
    Nerivane|Neuroscience|367|311|1,043|880
    Sopraxa|Neuroscience|92|96|281|290
    Cardelis|Cardiovascular|521|509|1,549|1,517
    Ravotin|Cardiovascular|145|238|500|770
    Total product sales||3,900|3,700|11,450|10,850
  labels: |
    Therapy area => Disease field|Franchise|Therapeutic category ; Dosage form|Patent status
    Total product sales => All products|Total net sales|Portfolio total
    Oncology => Cancer|Tumour therapies|Onc ; Vaccines|Ophthalmology
    Immunology => Autoimmune|Inflammatory disease|Immune disorders ; Diabetes|Anti-infectives
    Cardiovascular => Heart and circulation|Cardiology|CV ; Respiratory|Women's health
  questions: |
    What's their best-selling drug in Q3 2025? => argmax(column("Q3 2025"))
    + how much did it bring in? => max(column("Q3 2025")) ; million
    + and what share of the total is that? => max(column("Q3 2025")) / cell("Total product sales", "Q3 2025") ; percent
    Cancer drug sales for the first nine months of 2025 => sum(where(column("9M 2025"), "Oncology")) ; million
    How fast is Lumaxor growing in the quarter? => (cell("Lumaxor", "Q3 2025") - cell("Lumaxor", "Q3 2024")) / cell("Lumaxor", "Q3 2024") ; percent
    Vaccine sales, Q3 2025 => none
    Generics are hitting Ravotin. How much has it lost over nine months against 2024? => cell("Ravotin", "9M 2024") - cell("Ravotin", "9M 2025") ; million
    Which medicines sold less in Q3 2025 than in Q3 2024? => labels(column("Q3 2025") < column("Q3 2024"))
    What is Nerivane used for, which therapy area? => cell("Nerivane", "Therapy area")
    US sales of Velmira in Q3 2025 => none
    heart drugs, third quarter 2024 => sum(where(column("Q3 2024"), "Cardiovascular")) ; million
    + and this year? => sum(where(column("Q3 2025"), "Cardiovascular")) ; million
    If Cardelis lost 60% of its sales to copycats, what would the Q3 2025 total be? => cell("Total product sales", "Q3 2025") - cell("Cardelis", "Q3 2025") * q("60%") ; million
    Has Oxbrevi tripled year on year in the quarter? => cell("Oxbrevi", "Q3 2025") >= cell("Oxbrevi", "Q3 2024") * 3
    Tarzenta's first-half 2025 sales => cell("Tarzenta", "9M 2025") - cell("Tarzenta", "Q3 2025") ; million
    When does the Cendrala patent run out? => none
    How many products have passed 1,000 in the nine months of 2025? => count(column("9M 2025") > q("1,000"))
    Which franchise is smallest on 9M 2025 sales? => argmin(sum_by(column("9M 2025"), "Therapy area"))
    Year-to-date growth for the whole portfolio => (cell("Total product sales", "9M 2025") - cell("Total product sales", "9M 2024")) / cell("Total product sales", "9M 2024") ; percent
    Everything other than Velmira in Q3 2025 => cell("Total product sales", "Q3 2025") - cell("Velmira", "Q3 2025") ; million
    Sopraxa Q2 2025 => none
    Which drug had the highest growth rate from Q3 2024 to Q3 2025? => argmax(growth(column("Q3 2024"), column("Q3 2025")))
    At the Q3 2025 pace, what would Oxbrevi do in a full year? => cell("Oxbrevi", "Q3 2025") * 4 ; million
    Does Lumaxor outsell Cardelis so far in 2025? => cell("Lumaxor", "9M 2025") > cell("Cardelis", "9M 2025")
    + by how much? => cell("Lumaxor", "9M 2025") - cell("Cardelis", "9M 2025") ; million
    gross margin on Lumaxor => none
    A 7% price cut across immunology costs how much on 9M 2025 sales? => sum(where(column("9M 2025"), "Immunology")) * q("7%") ; million
    The top three products make up what percent of 9M 2025? => sum(top(column("9M 2025"), q("three"))) / cell("Total product sales", "9M 2025") ; percent
    Nerivane and Sopraxa combined, nine months 2024 => cell("Nerivane", "9M 2024") + cell("Sopraxa", "9M 2024") ; million
    What were full-year 2024 sales? => none
    If Velmira grows 15% on Q3 2025, what does it sell? => cell("Velmira", "Q3 2025") * (1 + q("15%")) ; million
    + at 22% => cell("Velmira", "Q3 2025") * (1 + q("22%")) ; million
    Q3 2025 split by disease area => items(sum_by(column("Q3 2025"), "Therapy area")) ; million
    Which product added the most francs between 9M 2024 and 9M 2025? => argmax(column("9M 2025") - column("9M 2024"))
    How much did Cendrala change by in the quarter, year on year? => cell("Cendrala", "Q3 2025") - cell("Cendrala", "Q3 2024") ; million
- owner: Thessary Instruments Corporation
  implied: ["Total current", "Total deferred", "Provision for income taxes"]
  table: |
    Thessary Instruments Corporation
    Note 12 - Income Taxes
    Years ended December 31 (in thousands)

    |2024|2023|2022
    Income before income taxes|186,000|152,000|171,000
    Current
    Federal|24,300|21,800|27,900
    State|5,100|4,400|5,600
    Foreign|14,600|11,300|9,500
    Total current|44,000|37,500|43,000
    Deferred
    Federal|(3,900)|(5,200)|1,400
    State|(600)|(900)|300
    Foreign|1,200|(700)|(1,100)
    Total deferred|(3,300)|(6,800)|600
    Provision for income taxes|40,700|30,700|43,600
    Cash taxes paid|46,900|33,200|39,800
  labels: |
    Income before income taxes => Pre-tax profit|EBT|Earnings before taxation ; Loss carryforwards|Comprehensive income
    Federal => U.S. national|IRS|US federal ; Interest and penalties|Valuation allowance
    State => State and local|US states|State-level ; Uncertain positions|Tax credits
    Foreign => International|Non-U.S.|Overseas ; Prior-year adjustments|Rate change effect
    Total current => Total current tax|Total payable for the year|Current expense, total
    Total deferred => Total deferred tax|Total timing differences|Deferred expense, total
    Provision for income taxes => Total tax expense|Total tax charge|Income tax expense, total
    Cash taxes paid => Tax remitted|Payments to tax authorities|Income tax outflow ; Cash interest paid|Unrecognized tax benefits
  questions: |
    What was the total tax charge in 2024? => cell("Provision for income taxes", "2024") ; thousand
    ETR 2024 => cell("Provision for income taxes", "2024") / cell("Income before income taxes", "2024") ; percent
    + 2023 => cell("Provision for income taxes", "2023") / cell("Income before income taxes", "2023") ; percent
    + how many points higher is the first? => answer(2) - answer(1) ; percent
    How much did they actually hand over to tax authorities in 2023? => cell("Cash taxes paid", "2023") ; thousand
    What was the R&D tax credit in 2024? => none
    Overseas tax in 2024, current and deferred together => cell("Current > Foreign", "2024") + cell("Deferred > Foreign", "2024") ; thousand
    After-tax profit for 2022 => cell("Income before income taxes", "2022") - cell("Provision for income taxes", "2022") ; thousand
    At the 21% statutory rate, what would 2024 tax have been? => cell("Income before income taxes", "2024") * q("21%") ; thousand
    + how much more did they book than that? => cell("Provision for income taxes", "2024") - answer(1) ; thousand
    current state tax, 2022 => cell("Current > State", "2022") ; thousand
    foreign pre-tax income 2024 => none
    Was deferred tax a benefit in 2023, i.e. negative? => cell("Total deferred", "2023") < 0
    Growth in current foreign tax from 2022 to 2024 => (cell("Current > Foreign", "2024") - cell("Current > Foreign", "2022")) / cell("Current > Foreign", "2022") ; percent
    Which year had the lowest tax expense? => argmin(row("Provision for income taxes"))
    Did cash tax exceed the book charge in 2024? => cell("Cash taxes paid", "2024") > cell("Provision for income taxes", "2024")
    What was the valuation allowance at the end of 2023? => none
    Washington's cut: current federal as a share of total current tax in 2024 => cell("Current > Federal", "2024") / cell("Total current", "2024") ; percent
    Three-year total of tax paid in cash => sum(row("Cash taxes paid")) ; thousand
    If pretax profit had been 200,000 in 2024 with the same charge, what would the rate be? => cell("Provision for income taxes", "2024") / q("200,000") ; percent
    deferred federal 2023 => cell("Deferred > Federal", "2023") ; thousand
    Tax provision in 2021 => none
    How much did earnings before tax fall in 2023? => cell("Income before income taxes", "2022") - cell("Income before income taxes", "2023") ; thousand
    Average tax charge per year => mean(row("Provision for income taxes")) ; thousand
    Domestic current tax for 2023, federal plus state => cell("Current > Federal", "2023") + cell("Current > State", "2023") ; thousand
    How much tax was paid in Ireland in 2024? => none
    A minimum tax raises current foreign tax by 30%. What's the 2024 provision then? => cell("Provision for income taxes", "2024") + cell("Current > Foreign", "2024") * q("30%") ; thousand
    cash tax rate 2022 => cell("Cash taxes paid", "2022") / cell("Income before income taxes", "2022") ; percent
    Was the 2022 effective rate above 25%? => cell("Provision for income taxes", "2022") / cell("Income before income taxes", "2022") > q("25%")
    How did total deferred tax move between 2022 and 2023? => cell("Total deferred", "2023") - cell("Total deferred", "2022") ; thousand
    By what percent did the tax bill go up in 2022? => none
    An audit settlement of $2.5 million lands in 2024. Revised tax expense? => cell("Provision for income taxes", "2024") + q("$2.5 million") ; thousand
    When was pretax income at its peak? => argmax(row("Income before income taxes"))
    + at what level? => max(row("Income before income taxes")) ; thousand
- owner: Dunhallow Property Trust
  implied: ["Portfolio"]
  table: |
    Dunhallow Property Trust
    Property portfolio at 30 June 2025

    Property|Sector|City|Valuation ($m)|Net income ($m)|Lettable area (sqm)|Occupancy|WALE (years)
    One Garnet Place|Office|Sydney|612|33.0|41,200|94.5%|5.1
    88 Wharf Road|Office|Brisbane|284|18.2|29,800|88.0%|3.4
    Collier Tower|Office|Melbourne|395|22.1|38,600|81.5%|2.9
    Eastvale Plaza|Retail|Melbourne|448|27.3|67,400|98.7%|4.2
    Bayline Centre|Retail|Perth|176|12.0|31,900|96.2%|3.8
    Kemble Logistics Park|Industrial|Sydney|530|24.4|184,000|100.0%|8.6
    Port Aster Estate|Industrial|Brisbane|219|11.6|102,500|97.0%|6.3
    Tullow Distribution Hub|Industrial|Melbourne|136|7.4|74,600|100.0%|11.2
    Portfolio|||2,800|156.0|570,000|96.5%|5.4
  labels: |
    Sector => Asset class|Use|Property type ; Tenure|Major tenant
    City => Location|Market|Metro area ; Valuer|Managing agent
    Valuation ($m) => Fair value ($m)|Book value ($m)|Appraised worth ($m) ; Debt secured ($m)|Purchase price ($m)
    Net income ($m) => NOI ($m)|Net rent ($m)|Property earnings ($m) ; Capex ($m)|Net debt ($m)|Tenant incentives ($m)
    Lettable area (sqm) => NLA (sqm)|Floor space (sqm)|GLA (sqm) ; Site area (sqm)|Car spaces
    Occupancy => Let|Space filled ; Ownership share|Rent growth|Discount rate
    WALE (years) => Average lease expiry (years)|WAULT (years)|Remaining lease term (years) ; Building age (years)|Held for (years)
    Portfolio => All properties|Trust total|Total
    Office => Commercial towers|Workplace|Office buildings ; Hotel|Residential
    Retail => Shopping centres|Malls|Shops ; Healthcare|Student housing
    Industrial => Logistics|Warehouses|Sheds ; Childcare|Farmland
  questions: |
    What's Collier Tower worth? => cell("Collier Tower", "Valuation ($m)") ; million
    + and what does it earn? => cell("Collier Tower", "Net income ($m)") ; million
    + so it yields? => cell("Collier Tower", "Net income ($m)") / cell("Collier Tower", "Valuation ($m)") ; percent
    Which building is emptiest? => argmin(column("Occupancy"))
    How much is tied up in offices? => sum(where(column("Valuation ($m)"), "Office")) ; million
    What did they pay for Eastvale Plaza? => none
    How long do the leases at Kemble have left on average? => cell("Kemble Logistics Park", "WALE (years)")
    Sydney's weight in the portfolio by value => sum(where(column("Valuation ($m)"), "Sydney")) / cell("Portfolio", "Valuation ($m)") ; percent
    If office values drop 12%, what is the portfolio worth? => cell("Portfolio", "Valuation ($m)") - sum(where(column("Valuation ($m)"), "Office")) * q("12%") ; million
    + and with a 20% drop? => cell("Portfolio", "Valuation ($m)") - sum(where(column("Valuation ($m)"), "Office")) * q("20%") ; million
    value of the Adelaide assets => none
    How many warehouses, the industrial ones, do they own? => count(where(rows(), "Industrial"))
    Is Bayline more than 95% let? => cell("Bayline Centre", "Occupancy") > q("95%")
    Floor space of the shopping centres => sum(where(column("Lettable area (sqm)"), "Retail"))
    Which asset has the best income return on its value? => argmax(column("Net income ($m)") / column("Valuation ($m)"))
    Who is the anchor tenant at Bayline Centre? => none
    With debt of $980m, what's the loan to value? => q("$980m") / cell("Portfolio", "Valuation ($m)") ; percent
    What city is Port Aster in? => cell("Port Aster Estate", "City")
    Properties with a lease term under 4 years => labels(column("WALE (years)") < q("4"))
    Sell 88 Wharf Road: how much annual income remains? => cell("Portfolio", "Net income ($m)") - cell("88 Wharf Road", "Net income ($m)") ; million
    income from the hotels => none
    Running yield on the whole portfolio => cell("Portfolio", "Net income ($m)") / cell("Portfolio", "Valuation ($m)") ; percent
    Trophy asset: which is the most valuable? => argmax(column("Valuation ($m)"))
    + what percent of the total? => max(column("Valuation ($m)")) / cell("Portfolio", "Valuation ($m)") ; percent
    How much more does Eastvale earn than Bayline? => cell("Eastvale Plaza", "Net income ($m)") - cell("Bayline Centre", "Net income ($m)") ; million
    What was One Garnet Place valued at in June 2024? => none
    Which sector generates the most income? => argmax(sum_by(column("Net income ($m)"), "Sector"))
    Value One Garnet Place on a 6% cap rate instead. => cell("One Garnet Place", "Net income ($m)") / q("6%") ; million
    Melbourne income excluding retail => sum(where(column("Net income ($m)"), "Melbourne", not "Retail")) ; million
    average size of an industrial property => mean(where(column("Lettable area (sqm)"), "Industrial"))
    How many car spaces at Collier Tower? => none
    Is the Tullow hub worth less than Bayline? => cell("Tullow Distribution Hub", "Valuation ($m)") < cell("Bayline Centre", "Valuation ($m)")
    Rents rise 3.5% everywhere and net income follows. New portfolio figure? => cell("Portfolio", "Net income ($m)") * (1 + q("3.5%")) ; million
    How many cities are they in? => distinct(rows(), "City")
    Occupancy gap between Garnet Place and Collier => cell("One Garnet Place", "Occupancy") - cell("Collier Tower", "Occupancy") ; percent
- owner: Istrel Telecom Group
  table: |
    Istrel Telecom Group
    Key performance indicators

    |Q1 24|Q2 24|Q3 24|Q4 24|Q1 25|Q2 25
    Customers (thousands)
    Postpaid mobile|6,210|6,284|6,371|6,455|6,492|6,578
    Prepaid mobile|3,840|3,795|3,812|3,690|3,604|3,551
    Fibre broadband|1,120|1,188|1,251|1,330|1,402|1,469
    Pay TV|764|759|751|755|742|730
    Unit measures
    Postpaid ARPU (€ per month)|21.4|21.6|22.1|21.9|22.0|22.5
    Prepaid ARPU (€ per month)|7.2|7.4|7.9|7.3|7.1|7.5
    Postpaid churn|1.12%|1.05%|1.09%|1.24%|1.18%|0.98%
    Data usage per customer (GB)|14.2|15.1|16.8|16.5|17.4|18.9
  labels: |
    Postpaid mobile => Contract wireless|Pay monthly|Bill-pay cellular ; Fixed voice|IoT connections
    Prepaid mobile => Pay as you go|PAYG SIMs|Top-up wireless ; Mobile money|Wholesale lines
    Fibre broadband => FTTH|High-speed home internet|Fiber lines ; Satellite broadband|Home security
    Pay TV => Television subscribers|IPTV|Video customers ; Energy customers|Cloud storage
    Postpaid ARPU (€ per month) => Contract revenue per user (€ per month)|Pay monthly average spend (€ per month)|Average postpaid bill (€ per month) ; Broadband ARPU (€ per month)|Cost to serve (€ per month)
    Prepaid ARPU (€ per month) => PAYG revenue per user (€ per month)|Average top-up spend (€ per month)|Prepay yield per SIM (€ per month) ; TV ARPU (€ per month)|Handset subsidy (€ per month)
    Postpaid churn => Contract attrition|Pay monthly disconnect rate|Postpaid customer loss rate ; Broadband churn|5G coverage
    Data usage per customer (GB) => Average traffic per user (GB)|Consumption per SIM (GB)|Mobile data per head (GB) ; Voice minutes per customer|Average speed (Mbps)
  questions: |
    How many contract subscribers do they have now? => cell("Postpaid mobile", "Q2 25") ; thousand
    + and pay-as-you-go? => cell("Prepaid mobile", "Q2 25") ; thousand
    + both together => answer(1) + answer(2) ; thousand
    Fibre net adds in Q2 25 => cell("Fibre broadband", "Q2 25") - cell("Fibre broadband", "Q1 25") ; thousand
    What does a postpaid customer spend a month, Q3 24? => cell("Postpaid ARPU (€ per month)", "Q3 24")
    How many 5G subscribers in Q2 25? => none
    When were contract customers leaving at the fastest rate? => argmax(row("Postpaid churn"))
    Year-on-year broadband growth at Q2 25 => (cell("Fibre broadband", "Q2 25") - cell("Fibre broadband", "Q2 24")) / cell("Fibre broadband", "Q2 24") ; percent
    How many television customers have been lost since Q1 24? => cell("Pay TV", "Q1 24") - cell("Pay TV", "Q2 25") ; thousand
    prepaid churn Q4 24 => none
    Did churn get below 1% in the latest quarter? => cell("Postpaid churn", "Q2 25") < q("1%")
    Average prepaid ARPU over the 2024 quarters => average(cell("Prepaid ARPU (€ per month)", "Q1 24"), cell("Prepaid ARPU (€ per month)", "Q2 24"), cell("Prepaid ARPU (€ per month)", "Q3 24"), cell("Prepaid ARPU (€ per month)", "Q4 24"))
    If they add 70 thousand more fibre homes after Q2 25, where does the base stand? => cell("Fibre broadband", "Q2 25") + q("70 thousand") ; thousand
    Postpaid as a share of all mobile users, Q1 25 => cell("Postpaid mobile", "Q1 25") / (cell("Postpaid mobile", "Q1 25") + cell("Prepaid mobile", "Q1 25")) ; percent
    Postpaid net adds in Q1 24 => none
    gigabytes per user in Q4 24 => cell("Data usage per customer (GB)", "Q4 24")
    + how much higher is it in Q2 25? => cell("Data usage per customer (GB)", "Q2 25") - cell("Data usage per customer (GB)", "Q4 24")
    What's the ARPU premium of postpaid over prepaid in Q2 25? => cell("Postpaid ARPU (€ per month)", "Q2 25") - cell("Prepaid ARPU (€ per month)", "Q2 25")
    A €1.50 price rise on Q2 25 postpaid ARPU gives what? => cell("Postpaid ARPU (€ per month)", "Q2 25") + q("€1.50")
    Fibre ARPU for Q1 25 => none
    Which quarter saw the biggest gain in postpaid customers? => argmax(steps(row("Postpaid mobile")))
    Is fibre now more than twice the size of TV? => cell("Fibre broadband", "Q2 25") > cell("Pay TV", "Q2 25") * 2
    Yearly spend of a prepaid user at the Q2 25 rate => cell("Prepaid ARPU (€ per month)", "Q2 25") * 12
    By what percent did the prepaid base shrink from Q4 24 to Q2 25? => (cell("Prepaid mobile", "Q4 24") - cell("Prepaid mobile", "Q2 25")) / cell("Prepaid mobile", "Q4 24") ; percent
    landline customers in Q2 24 => none
    Peak postpaid ARPU => max(row("Postpaid ARPU (€ per month)"))
    + when was that? => argmax(row("Postpaid ARPU (€ per month)"))
    Lose 8% of the Q2 25 TV base and how many remain? => cell("Pay TV", "Q2 25") * (1 - q("8%")) ; thousand
    How much did churn improve between Q4 24 and Q2 25? => cell("Postpaid churn", "Q4 24") - cell("Postpaid churn", "Q2 25") ; percent
    In how many quarters was data use above 16 GB? => count(row("Data usage per customer (GB)") > q("16"))
    Postpaid customers in Q3 25? => none
    Management wants 2 million fibre customers. How many to go from Q2 25? => q("2 million") - cell("Fibre broadband", "Q2 25") ; thousand
    Data usage growing another 30% from Q2 25 would be how many GB? => cell("Data usage per customer (GB)", "Q2 25") * (1 + q("30%"))
    Show me the TV subscriber trend => items(row("Pay TV")) ; thousand
    + and its low point? => min(row("Pay TV")) ; thousand
- owner: Brannock Basin Energy LP
  implied: ["Total revenues", "Total costs and expenses", "Operating income (loss)"]
  table: |
    Brannock Basin Energy LP
    Results of operations
    |Year ended December 31,||
    ($ in millions)|2023|2024|2025
    Revenues:
    Crude oil sales|1,486|1,592|1,274
    Natural gas sales|312|188|341
    NGL sales|204|231|215
    Gain (loss) on derivatives|(62)|19|110
    Total revenues|1,940|2,030|1,940
    Costs and expenses:
    Lease operating|298|327|339
    Gathering and transportation|141|156|168
    Production taxes|132|135|119
    Exploration|37|58|24
    Depletion and depreciation|512|574|603
    Impairment of proved properties|0|45|710
    General and administrative|80|85|87
    Total costs and expenses|1,200|1,380|2,050
    Operating income (loss)|740|650|(110)
  labels: |
    Crude oil sales => Oil revenue|Petroleum sold|Crude and condensate ; Water disposal fees|Sulfur sales
    Natural gas sales => Gas revenue|Residue gas|Methane sold ; Electricity sales|Lease bonus income
    NGL sales => Natural gas liquids|Plant products|Propane, butane and ethane ; Sand sales|Pipeline tariffs
    Gain (loss) on derivatives => Hedging result|Commodity swaps and collars|Price risk management ; Gain (loss) on asset sales|Equity earnings
    Total revenues => Total sales and other income|Total turnover|All revenues
    Lease operating => LOE|Lifting costs|Well running expenses ; Office lease|Accretion
    Gathering and transportation => Midstream fees|Pipeline and trucking|GP&T ; Rig termination|Merger costs
    Production taxes => Severance and ad valorem|Wellhead levies|Extraction taxes ; Income taxes|Purchased oil
    Exploration => Dry holes and seismic|Prospecting|Geological and geophysical ; Plugging and abandonment|Legal settlements
    Depletion and depreciation => DD&A|Amortization of oil and gas assets|Units-of-production charge ; Environmental remediation|Bad debts
    Impairment of proved properties => Field write-downs|Ceiling test charge|Producing asset impairment ; Impairment of goodwill|Restructuring
    General and administrative => G&A|Head office costs|Overhead ; Interest|Carbon allowances
    Total costs and expenses => Total operating costs|All expenses|Total opex
    Operating income (loss) => EBIT|Profit (loss) from operations|Operating result
  questions: |
    Did they make money at the operating level in 2025? => cell("Operating income (loss)", "2025") > 0
    + what would it have been without the writedown? => cell("Operating income (loss)", "2025") + cell("Impairment of proved properties", "2025") ; million
    How did the hedges do in 2023? => cell("Gain (loss) on derivatives", "2023") ; million
    oil revenue, percent change 2024 to 2025 => (cell("Crude oil sales", "2025") - cell("Crude oil sales", "2024")) / cell("Crude oil sales", "2024") ; percent
    + gas? => (cell("Natural gas sales", "2025") - cell("Natural gas sales", "2024")) / cell("Natural gas sales", "2024") ; percent
    How many barrels did they pump in 2025? => none
    LOE in 2024 => cell("Lease operating", "2024") ; million
    What was the single biggest expense in 2025? => argmax(column("2025", "Lease operating"))
    + and in 2024? => argmax(column("2024", "Lease operating"))
    Revenue before hedging for 2025 => cell("Total revenues", "2025") - cell("Gain (loss) on derivatives", "2025"), cell("Crude oil sales", "2025") + cell("Natural gas sales", "2025") + cell("NGL sales", "2025") ; million
    realized oil price in 2024 => none
    EBITDAX for 2024: operating income plus depletion, impairment and exploration => cell("Operating income (loss)", "2024") + cell("Depletion and depreciation", "2024") + cell("Impairment of proved properties", "2024") + cell("Exploration", "2024") ; million
    How dependent were they on crude in 2023, as a share of total revenue? => cell("Crude oil sales", "2023") / cell("Total revenues", "2023") ; percent
    If oil sales had been 10% lower in 2024, what would operating income be? => cell("Operating income (loss)", "2024") - cell("Crude oil sales", "2024") * q("10%") ; million
    What has been spent looking for new fields over the three years? => sum(row("Exploration")) ; million
    Interest expense for 2025 => none
    Worst year for gas revenue => argmin(row("Natural gas sales"))
    How much did it cost to get product to market, the gathering and transport, in 2025? => cell("Gathering and transportation", "2025") ; million
    Were 2025 revenues the same as 2023's? => cell("Total revenues", "2025") == cell("Total revenues", "2023")
    By how much did operating profit deteriorate from 2024 to 2025? => cell("Operating income (loss)", "2024") - cell("Operating income (loss)", "2025") ; million
    capital expenditure in 2024 => none
    Severance taxes as a percent of oil, gas and NGL sales in 2025 => cell("Production taxes", "2025") / (cell("Crude oil sales", "2025") + cell("Natural gas sales", "2025") + cell("NGL sales", "2025")) ; percent
    Head office overhead, average per year => mean(row("General and administrative")) ; million
    Gas revenue doubles from 2025. What's total revenue? => cell("Total revenues", "2025") + cell("Natural gas sales", "2025") ; million
    Did liquids, the NGLs, bring in more than gas in 2024? => cell("NGL sales", "2024") > cell("Natural gas sales", "2024")
    + and in 2025? => cell("NGL sales", "2025") > cell("Natural gas sales", "2025")
    What were total revenues in 2022? => none
    op margin 2023 => cell("Operating income (loss)", "2023") / cell("Total revenues", "2023") ; percent
    Net hedge result across all years => sum(row("Gain (loss) on derivatives")) ; million
    Cut 2025 lease operating costs by $40 million: total costs? => cell("Total costs and expenses", "2025") - q("$40 million") ; million
    distributions paid to unitholders 2025 => none
    Non-cash charges in 2025, DD&A plus impairment => cell("Depletion and depreciation", "2025") + cell("Impairment of proved properties", "2025") ; million
    + what fraction of total costs, in percent? => answer(1) / cell("Total costs and expenses", "2025") ; percent
    What if the 2025 impairment had been just 300, what's operating income? => cell("Operating income (loss)", "2025") + cell("Impairment of proved properties", "2025") - q("300") ; million
    How much have costs risen since 2023? => cell("Total costs and expenses", "2025") - cell("Total costs and expenses", "2023") ; million
- owner: Fenmarsh Building Society
  implied: ["Total", "Gross loans"]
  table: |
    Fenmarsh Building Society
    Loans to customers by stage, 31 March 2025
    £ million

    |Stage 1|Stage 2|Stage 3|Gross loans|Loss allowance
    Prime residential|14,820|1,310|170|16,300|24
    Buy-to-let|4,150|590|60|4,800|19
    Commercial real estate|610|185|55|850|31
    Personal loans|388|44|18|450|27
    Credit cards|236|51|13|300|22
    Overdrafts|66|26|8|100|12
    Total|20,270|2,206|324|22,800|135
  labels: |
    Stage 1 => Performing|12-month ECL|S1
    Stage 2 => Underperforming|Increased credit risk|S2
    Stage 3 => Credit-impaired|Non-performing|S3
    Gross loans => Total exposure|Total balances before provisions|Gross carrying amount
    Loss allowance => ECL provision|Impairment reserve|Bad debt provision ; Collateral held|Undrawn commitments
    Prime residential => Owner-occupier mortgages|Home loans|Mainstream mortgages ; Car finance|Farm lending
    Buy-to-let => Landlord mortgages|BTL|Rental property loans ; Equity release|Student loans
    Commercial real estate => CRE|Business property lending|Commercial mortgages ; Invoice finance|Local authorities
    Personal loans => Unsecured instalment lending|Consumer loans|Term credit to individuals ; Small business loans|Asset finance
    Credit cards => Card balances|Plastic|Card lending ; Bridging|Trade credit
    Overdrafts => Overdrawn current accounts|ODs|Current account borrowing ; Premium finance|Shared ownership
    Total => All lending|Total book|Society total
  questions: |
    How large is the loan book? => cell("Total", "Gross loans") ; million
    + net of provisions? => cell("Total", "Gross loans") - cell("Total", "Loss allowance") ; million
    How much is lent to landlords? => cell("Buy-to-let", "Gross loans") ; million
    NPL ratio, taking stage 3 as non-performing => cell("Total", "Stage 3") / cell("Total", "Gross loans") ; percent
    + for commercial property only => cell("Commercial real estate", "Stage 3") / cell("Commercial real estate", "Gross loans") ; percent
    How much car finance is in stage 2? => none
    Which book has the highest provision relative to its size? => argmax(column("Loss allowance") / column("Gross loans"))
    Unsecured lending: personal loans, cards and overdrafts in total => cell("Personal loans", "Gross loans") + cell("Credit cards", "Gross loans") + cell("Overdrafts", "Gross loans") ; million
    What's been put by for losses on cards? => cell("Credit cards", "Loss allowance") ; million
    average loan-to-value on buy-to-let => none
    If 10% of stage 2 slid into stage 3, how big would stage 3 be? => cell("Total", "Stage 3") + cell("Total", "Stage 2") * q("10%") ; million
    + what about 25%? => cell("Total", "Stage 3") + cell("Total", "Stage 2") * q("25%") ; million
    BTL share of all lending => cell("Buy-to-let", "Gross loans") / cell("Total", "Gross loans") ; percent
    Is there more stage 3 in buy-to-let than in CRE? => cell("Buy-to-let", "Stage 3") > cell("Commercial real estate", "Stage 3")
    What were stage 3 loans in March 2024? => none
    Total allowance as a percentage of stage 3 balances => cell("Total", "Loss allowance") / cell("Total", "Stage 3") ; percent
    Where's the biggest pile of stage 2 loans? => argmax(column("Stage 2"))
    + second biggest? => arglarge(column("Stage 2"), q("second"))
    Stages 2 and 3 added up for overdrafts => cell("Overdrafts", "Stage 2") + cell("Overdrafts", "Stage 3") ; million
    write-offs on personal loans => none
    Selling the credit card book leaves gross loans of what? => cell("Total", "Gross loans") - cell("Credit cards", "Gross loans") ; million
    What percent of prime mortgages are in stage 1? => cell("Prime residential", "Stage 1") / cell("Prime residential", "Gross loans") ; percent
    Which portfolios are under £500 million? => labels(column("Gross loans") < q("£500 million"))
    Raise the CRE allowance to 50. What's the total allowance? => cell("Total", "Loss allowance") - cell("Commercial real estate", "Loss allowance") + q("50") ; million
    How much do members have on deposit? => none
    prime resi stage 2 => cell("Prime residential", "Stage 2") ; million
    How many times bigger is prime residential than buy-to-let? => cell("Prime residential", "Gross loans") / cell("Buy-to-let", "Gross loans")
    Does the overdraft provision exceed its stage 3 balance? => cell("Overdrafts", "Loss allowance") > cell("Overdrafts", "Stage 3")
    Loss on commercial real estate if 6% of the book defaults with nothing recovered => cell("Commercial real estate", "Gross loans") * q("6%") ; million
    interest rate charged on personal loans => none
    Smallest lending category? => argmin(column("Gross loans"))
    Mortgage allowances, prime and BTL together => cell("Prime residential", "Loss allowance") + cell("Buy-to-let", "Loss allowance") ; million
    + as a share of the whole allowance => answer(1) / cell("Total", "Loss allowance") ; percent
    Is the stage 2 share of the total above 10%? => cell("Total", "Stage 2") / cell("Total", "Gross loans") > q("10%")
    Give me stage 3 by product => items(column("Stage 3")) ; million
- owner: Auberlin Hotels & Resorts SA
  table: |
    Auberlin Hotels & Resorts SA
    Five-year summary
    (€ million unless stated)

    |2020|2021|2022|2023|2024
    Revenue|612|845|1,390|1,672|1,804
    EBITDA|(88)|104|362|468|523
    Net profit/(loss)|(341)|(127)|71|158|196
    Capital expenditure|74|52|118|187|231
    Net debt|1,420|1,515|1,330|1,205|1,098
    Shareholders' equity|905|978|1,054|1,190|1,331
    Hotels (number)|214|209|221|238|252
    Rooms (number)|38,900|38,100|40,400|43,700|46,200
    Occupancy rate|31.5%|42.0%|64.8%|71.2%|73.4%
    Dividend per share (€)|0.00|0.00|0.20|0.50|0.65
  labels: |
    Revenue => Turnover|Sales|Operating income from guests ; Bookings on hand|Property valuation
    EBITDA => Operating profit before D&A|Earnings before interest, tax, depreciation and amortisation|Gross operating surplus ; Lease liabilities|Working capital
    Net profit/(loss) => Result after tax|Earnings for the year|Net income ; Net interest|Tax charge
    Capital expenditure => Capex|Investment in fixed assets|Property additions ; Capital raised|Disposal proceeds
    Net debt => Borrowings less cash|Net financial liabilities|Net indebtedness ; Goodwill|Net pension deficit
    Shareholders' equity => Net assets|Book value|Capital and reserves ; Market capitalisation|Shareholder loans
    Hotels (number) => Properties (number)|Sites open (number)|Establishments (number) ; Restaurants (number)|Countries (number)
    Rooms (number) => Keys (number)|Guest bedrooms (number)|Room count (number) ; Meeting rooms (number)|Employees (number)
    Occupancy rate => Rooms filled|Room utilisation ; Cancellation rate|Guest satisfaction
    Dividend per share (€) => DPS (€)|Payout a share (€)|Distribution per share (€) ; Share price (€)|Average room rate (€)
  questions: |
    Leverage at the end of 2024, net debt to EBITDA => cell("Net debt", "2024") / cell("EBITDA", "2024")
    + and two years earlier? => cell("Net debt", "2022") / cell("EBITDA", "2022")
    Which years were in the red at the bottom line? => labels(row("Net profit/(loss)") < 0)
    + total losses in those years? => sum(row("Net profit/(loss)") < 0) ; million
    ROE for 2023 on closing equity => cell("Net profit/(loss)", "2023") / cell("Shareholders' equity", "2023") ; percent
    What was the average room rate in 2024? => none
    Sales CAGR from 2020 to 2024 => cagr(cell("Revenue", "2020"), cell("Revenue", "2024")) ; percent
    How many keys does the typical property have in 2024? => cell("Rooms (number)", "2024") / cell("Hotels (number)", "2024")
    When did borrowings net of cash peak? => argmax(row("Net debt"))
    How much has been invested in the estate since 2022, that year included? => sum(where(row("Capital expenditure"), since(q("2022")))) ; million
    Is revenue back above its 2019 level? => none
    How full were the hotels in 2021? => cell("Occupancy rate", "2021") ; percent
    If EBITDA fell 30% from 2024, what would leverage be? => cell("Net debt", "2024") / (cell("EBITDA", "2024") * (1 - q("30%")))
    Percent hike in the payout per share in 2024 => (cell("Dividend per share (€)", "2024") - cell("Dividend per share (€)", "2023")) / cell("Dividend per share (€)", "2023") ; percent
    earnings per share 2023 => none
    Number of properties added in 2023 => cell("Hotels (number)", "2023") - cell("Hotels (number)", "2022")
    Was 2024 gearing, net debt over equity, below 100%? => cell("Net debt", "2024") / cell("Shareholders' equity", "2024") < q("100%")
    EBITDA margin in 2022 => cell("EBITDA", "2022") / cell("Revenue", "2022") ; percent
    + in 2024 => cell("EBITDA", "2024") / cell("Revenue", "2024") ; percent
    gross debt at end 2024 => none
    At an enterprise value of €5,200 million, what multiple of 2024 EBITDA is that? => q("€5,200 million") / cell("EBITDA", "2024")
    Add up profits and losses for all five years. => sum(row("Net profit/(loss)")) ; million
    Which year brought the largest jump in turnover? => argmax(steps(row("Revenue")))
    I own 1,500 shares; what did I collect for 2023? => cell("Dividend per share (€)", "2023") * q("1,500")
    How many staff did they employ in 2022? => none
    How much debt has been paid down, net, since the 2021 figure? => cell("Net debt", "2021") - cell("Net debt", "2024") ; million
    EBITDA less capex, 2024 => cell("EBITDA", "2024") - cell("Capital expenditure", "2024") ; million
    + 2020? => cell("EBITDA", "2020") - cell("Capital expenditure", "2020") ; million
    Mean revenue over the last three years => mean(last(row("Revenue"), q("three"))) ; million
    food and beverage revenue 2024 => none
    A pipeline of 6,300 rooms opens on top of 2024. Total rooms? => cell("Rooms (number)", "2024") + q("6,300")
    + that's growth of what? => q("6,300") / cell("Rooms (number)", "2024") ; percent
    Occupancy recovery in points between 2020 and 2024 => cell("Occupancy rate", "2024") - cell("Occupancy rate", "2020") ; percent
    Pencil in 7% revenue growth for 2025. => cell("Revenue", "2024") * (1 + q("7%")) ; million
    Did they pay a dividend for 2021? => cell("Dividend per share (€)", "2021") > 0
