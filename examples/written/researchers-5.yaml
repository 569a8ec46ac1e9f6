- owner: Kestwick Homes plc, five-year record
  implied: ["Total completions", "Operating profit"]
  table: |
    Year to 30 June|2021|2022|2023|2024|2025
    Private completions (homes)|6,200|6,900|6,100|4,800|5,300
    Affordable completions (homes)|1,500|1,700|1,800|1,600|1,500
    Total completions|7,700|8,600|7,900|6,400|6,800
    Revenue (£m)|2,230|2,670|2,610|2,050|2,240
    Gross profit (£m)|502|641|548|338|392
    Administrative expenses (£m)|98|112|121|118|124
    Operating profit|404|529|427|220|268
    Capital employed (£m)|1,920|2,110|2,290|2,340|2,400
    Land bank (plots)|38,500|41,200|39,800|37,100|38,900
    Sales outlets|182|176|188|171|179
    Dividend per share (p)|29|37|34|16|18
  labels: |
    Private completions (homes) => Open-market homes|Private units|Private sales completed ; Reservations|Starts
    Affordable completions (homes) => Social housing units|Housing association homes|Affordable units ; Student beds|Part exchanges
    Total completions => Homes delivered|Volumes|Units completed ; Forward orders|Cancellations
    Revenue (£m) => Turnover|Sales|Group revenue ; Land spend|Order book
    Gross profit (£m) => Gross earnings|Site profit|Profit after build and land costs ; Net profit|Net cash
    Administrative expenses (£m) => Overheads|Admin costs|Central costs ; Cladding provision|Finance costs
    Capital employed (£m) => Invested capital|Operating capital|Net operating assets ; Market value|Land creditors
    Land bank (plots) => Plots owned|Land holdings|Building plots ; Acres|Planning applications
    Sales outlets => Selling sites|Active sites|Outlets ; Employees|Regional offices
    Dividend per share (p) => DPS|Payout per share|Dividend ; EPS|NAV per share
  questions: |
    Average selling price in 2025 => cell("Revenue (£m)", "2025") / cell("Total completions", "2025") ; million
    + in 2021 => cell("Revenue (£m)", "2021") / cell("Total completions", "2021") ; million
    Average plot cost in 2025 => none
    ROCE for 2024 on year-end capital => cell("Operating profit", "2024") / cell("Capital employed (£m)", "2024") ; percent
    Years of land supply in 2025 => cell("Land bank (plots)", "2025") / cell("Total completions", "2025")
    How many homes went to housing associations in 2023? => cell("Affordable completions (homes)", "2023")
    How many homes were reserved in 2023? => none
    Peak year for volumes => argmax(row("Total completions"))
    + how many? => max(row("Total completions"))
    + how far below that is 2025? => answer(1) - cell("Total completions", "2025")
    DPS over the last three years => sum(last(row("Dividend per share (p)"), q("three")))
    EPS over the last three years => none
    2025 operating profit if gross margin recovered to 22% => cell("Revenue (£m)", "2025") * q("22%") - cell("Administrative expenses (£m)", "2025") ; million
    Private completions per outlet per week, 2025 => cell("Private completions (homes)", "2025") / cell("Sales outlets", "2025") / 52
    Cancellation rate, 2025 => none
    Overheads in 2022 => cell("Administrative expenses (£m)", "2022") ; million
    Cladding charges in 2022 => none
    Year with the thinnest gross margin => argmin(row("Gross profit (£m)") / row("Revenue (£m)"))
    House prices off 5% with costs unchanged: 2025 operating profit? => cell("Operating profit", "2025") - cell("Revenue (£m)", "2025") * q("5%") ; million
    Social housing mix in 2024 => cell("Affordable completions (homes)", "2024") / cell("Total completions", "2024") ; percent
    How deep was the 2024 dividend cut in percent? => (cell("Dividend per share (p)", "2023") - cell("Dividend per share (p)", "2024")) / cell("Dividend per share (p)", "2023") ; percent
    How many sites were they selling from in 2022? => cell("Sales outlets", "2022")
    How many sites were they selling from in 2019? => none
    Turnover from 2022 to 2024 => sum(where(row("Revenue (£m)"), between(q("2022"), q("2024")))) ; million
    Is turnover in 2025 back above 2021? => cell("Revenue (£m)", "2025") > cell("Revenue (£m)", "2021")
    Total 2025 volumes with 400 more open-market homes => cell("Total completions", "2025") + q("400")
    Yearly compounding rate of invested capital, 2021 to 2025 => cagr(cell("Capital employed (£m)", "2021"), cell("Capital employed (£m)", "2025")) ; percent
    Five-year operating profit had admin been 10 million lower each year => sum(row("Operating profit")) + q("10 million") * 5 ; million
    Plots held in the latest year => cell("Land bank (plots)", "2025")
    Capital turn in 2023 => cell("Revenue (£m)", "2023") / cell("Capital employed (£m)", "2023")
- owner: Norcott Industrial Supply, condensed balance sheets
  implied: ["Total current assets", "Total assets", "Total liabilities and equity"]
  table: |
    (Unaudited, in thousands)|September 30, 2025|December 31, 2024
    Cash and equivalents|64,200|88,900
    Short-term investments|20,000|35,000
    Accounts receivable, net|312,400|276,100
    Inventories|455,400|410,000
    Total current assets|852,000|810,000
    Long-term investments|48,000|42,000
    Property and equipment, net|390,000|368,000
    Total assets|1,290,000|1,220,000
    Accounts payable|198,000|181,000
    Current portion of long-term debt|40,000|25,000
    Deferred revenue, current|31,000|28,000
    Long-term debt, less current portion|285,000|320,000
    Deferred revenue, noncurrent|16,000|19,000
    Stockholders' equity|720,000|647,000
    Total liabilities and equity|1,290,000|1,220,000
  labels: |
    Cash and equivalents => Cash|Bank balances|Cash on hand ; Restricted cash|Revolver availability
    Short-term investments => Current securities|Marketable securities, current|Near-term investments ; Prepaid expenses|Tax refunds due
    Accounts receivable, net => AR|Trade debtors|Customer balances ; Allowance for doubtful accounts|Vendor rebates
    Inventories => Stock|Merchandise|Goods on hand ; LIFO reserve|Purchase commitments
    Long-term investments => Noncurrent securities|Long-dated investments|Investments, noncurrent ; Goodwill|Deferred tax assets
    Property and equipment, net => PP&E|Fixed assets|Net plant ; Intangibles|Lease assets
    Accounts payable => AP|Trade creditors|Owed to vendors ; Accrued wages|Dividends payable
    Current portion of long-term debt => Current maturities|Debt due within a year|CPLTD ; Accrued interest|Letters of credit
    Long-term debt, less current portion => Noncurrent debt|Debt due after a year|Long-dated borrowings ; Pension obligations|Lease liabilities
    Stockholders' equity => Book value|Net worth|Shareholders' funds ; Retained earnings|Market cap
  questions: |
    Total debt at September 30 => cell("Current portion of long-term debt", "September 30, 2025") + cell("Long-term debt, less current portion", "September 30, 2025") ; thousand
    + net of cash and short-term investments => answer(1) - cell("Cash and equivalents", "September 30, 2025") - cell("Short-term investments", "September 30, 2025") ; thousand
    + over equity => answer(1) / cell("Stockholders' equity", "September 30, 2025") ; percent
    Total debt at June 30 => none
    What did customers owe at year-end? => cell("Accounts receivable, net", "December 31, 2024") ; thousand
    What was the bad debt allowance at year-end? => none
    Current maturities as of the latest quarter => cell("Current portion of long-term debt", "September 30, 2025") ; thousand
    Accrued interest as of the latest quarter => none
    Unearned revenue to be recognized beyond twelve months, September 2025 => cell("Deferred revenue, noncurrent", "September 30, 2025") ; thousand
    All deferred revenue at December 2024 => cell("Deferred revenue, current", "December 31, 2024") + cell("Deferred revenue, noncurrent", "December 31, 2024") ; thousand
    Working capital at Q3, current assets less current liabilities => cell("Total current assets", "September 30, 2025") - cell("Accounts payable", "September 30, 2025") - cell("Current portion of long-term debt", "September 30, 2025") - cell("Deferred revenue, current", "September 30, 2025") ; thousand
    DSO at Q3 => none
    Inventory build year to date => cell("Inventories", "September 30, 2025") - cell("Inventories", "December 31, 2024") ; thousand
    + in percent => growth(cell("Inventories", "December 31, 2024"), cell("Inventories", "September 30, 2025")) ; percent
    Inventory turns year to date => none
    Total liabilities at September 2025 => cell("Total liabilities and equity", "September 30, 2025") - cell("Stockholders' equity", "September 30, 2025") ; thousand
    Write stock down 8%. September equity, before tax? => cell("Stockholders' equity", "September 30, 2025") - cell("Inventories", "September 30, 2025") * q("8%") ; thousand
    Equity multiplier at December => cell("Total assets", "December 31, 2024") / cell("Stockholders' equity", "December 31, 2024")
    Fixed assets now => cell("Property and equipment, net", "September 30, 2025") ; thousand
    Goodwill now => none
    Is there enough cash at Q3 to meet debt due within a year? => cell("Cash and equivalents", "September 30, 2025") >= cell("Current portion of long-term debt", "September 30, 2025")
    Current assets at September if they pay a $25,000 thousand dividend from cash => cell("Total current assets", "September 30, 2025") - q("$25,000 thousand") ; thousand
    Investments of both maturities at the latest date => cell("Short-term investments", "September 30, 2025") + cell("Long-term investments", "September 30, 2025") ; thousand
    How much of September inventory is financed by vendors, in percent? => cell("Accounts payable", "September 30, 2025") / cell("Inventories", "September 30, 2025") ; percent
    Noncurrent assets at the end of 2024 => cell("Total assets", "December 31, 2024") - cell("Total current assets", "December 31, 2024") ; thousand
    September cash had receivables stayed at December's level => cell("Cash and equivalents", "September 30, 2025") + cell("Accounts receivable, net", "September 30, 2025") - cell("Accounts receivable, net", "December 31, 2024") ; thousand
    How much has noncurrent debt come down since December? => cell("Long-term debt, less current portion", "December 31, 2024") - cell("Long-term debt, less current portion", "September 30, 2025") ; thousand
    AP at the start of the year => cell("Accounts payable", "December 31, 2024") ; thousand
    Q3 total assets with long-term investments marked to 30,000 => cell("Total assets", "September 30, 2025") - cell("Long-term investments", "September 30, 2025") + q("30,000") ; thousand
    Average book value between the two dates => average(cell("Stockholders' equity", "September 30, 2025"), cell("Stockholders' equity", "December 31, 2024")) ; thousand
- owner: Brackwater Long/Short, short book
  table: |
    Name|Thesis|Opened|State|Shares short|Entry ($)|Last ($)|Daily volume
    Altura Solar|Accounting|2024-08-20|Open|120,000|42.00|28.50|900,000
    Bevan Malls|Structural|2024-10-02|Open|300,000|11.20|12.40|650,000
    Chirp Scooters|Cash burn|2024-11-14|Covered|500,000|6.80|2.10|4,200,000
    Dexa Lending|Accounting|2024-12-09|Open|85,000|57.50|61.00|340,000
    Emberly Foods|Valuation|2025-01-22|Open|40,000|134.00|109.00|510,000
    Fathom Print|Structural|2025-02-11|Covered|220,000|15.60|13.90|180,000
    Glidepath Air|Cash burn|2025-03-27|Open|410,000|8.90|10.70|2,600,000
    Halo Fitness|Valuation|2025-04-15|Stopped out|60,000|72.00|88.00|1,100,000
    Ionix Cells|Cash burn|2025-05-30|Open|275,000|14.30|9.60|1,900,000
    Jubilee Cable|Structural|2025-06-18|Open|150,000|24.10|22.80|420,000
  labels: |
    Name => Stock|Position|Company
    Thesis => Short case|Reason|Theme ; Catalyst|Prime broker
    Opened => Put on|Start date|Initiated ; Recalled|Next earnings
    State => Status|Position status|Standing ; Conviction|Exchange
    Shares short => Quantity|Shares borrowed|Size in shares ; Float|Puts held
    Entry ($) => Sale price|Shorted at|Entry price ; Stop level|Borrow fee
    Last ($) => Mark|Latest price|Last price ; Target|Dividend owed
    Daily volume => ADV|Shares traded a day|Average volume ; Short interest|Volatility
    Accounting => Aggressive books|Earnings quality|Accounting red flags ; Regulation|Litigation
    Structural => Secular decline|Melting ice cube|Dying industry ; Cyclical|Merger break
    Valuation => Overpriced|Too expensive|Rich multiple ; Hedge|Pair trade
    Covered => Bought back|Closed by choice|Unwound ; Proposed|Recalled
  questions: |
    P&L on Altura Solar => (cell("Altura Solar", "Entry ($)") - cell("Altura Solar", "Last ($)")) * cell("Altura Solar", "Shares short")
    + as a return on the entry value => 1 - cell("Altura Solar", "Last ($)") / cell("Altura Solar", "Entry ($)") ; percent
    Borrow cost on Altura Solar => none
    Live short exposure in dollars => sum(where(column("Shares short") * column("Last ($)"), "Open"))
    + if they all squeeze 20% => answer(1) * (1 + q("20%"))
    Live long exposure in dollars => none
    Days to cover our Bevan Malls position => cell("Bevan Malls", "Shares short") / cell("Bevan Malls", "Daily volume")
    Percent of float we're short in Bevan Malls => none
    How many open shorts are going against us? => count(where(rows(), "Open", column("Last ($)") > column("Entry ($)")))
    Why are we short Dexa Lending? => cell("Dexa Lending", "Thesis")
    Where's our stop on Dexa Lending? => none
    How many secular decline ideas has the team covered in this sheet, whatever their state? => count(where(rows(), "Structural"))
    How many regulatory ideas are in this sheet? => none
    What did we short Emberly Foods at? => cell("Emberly Foods", "Entry ($)")
    + where's it marked? => cell("Emberly Foods", "Last ($)")
    Profit on Ionix Cells if it goes to 4 => (cell("Ionix Cells", "Entry ($)") - q("4")) * cell("Ionix Cells", "Shares short")
    Hit rate across all the shorts => count(column("Last ($)") < column("Entry ($)")) / count(rows()) ; percent
    How many did we open in 2024? => count(where(rows(), q("2024")))
    Sale proceeds of shorts put on from December 2024 to March 2025 => sum(where(column("Shares short") * column("Entry ($)"), between(q("December 2024"), q("March 2025"))))
    Least liquid name by ADV => argmin(column("Daily volume"))
    Most volatile name => none
    Which thesis has the most heavily traded stocks on average? => argmax(mean_by(column("Daily volume"), "Thesis"))
    Total P&L on the cash burners => sum(where(column("Shares short") * column("Entry ($)"), "Cash burn")) - sum(where(column("Shares short") * column("Last ($)"), "Cash burn"))
    Open shares short after buying back all of Glidepath Air => sum(where(column("Shares short"), "Open")) - cell("Glidepath Air", "Shares short")
    Have we been stopped out of any too-expensive call? => any(where(rows(), "Valuation", "Stopped out"))
    Biggest percentage fall since entry => argmin(growth(column("Entry ($)"), column("Last ($)")))
    When did Jubilee Cable go on? => cell("Jubilee Cable", "Opened")
    Days to exit Jubilee Cable trading 15% of volume => cell("Jubilee Cable", "Shares short") / (cell("Jubilee Cable", "Daily volume") * q("15%"))
    Positions started since April 2025 that are still on => count(where(rows(), "Open", since(q("April 2025"))))
    Add 25,000 shares to Emberly Foods; exposure at the last price? => (cell("Emberly Foods", "Shares short") + q("25,000")) * cell("Emberly Foods", "Last ($)")
- owner: Sundara Consumer Products Ltd, quarterly results filing
  implied: ["Total income", "Total expenses", "Profit before tax", "Profit after tax"]
  table: |
    ₹ million|Quarter ended|||Year ended
    |30.06.2025|31.03.2025|30.06.2024|31.03.2025
    Revenue from operations|38,400|35,900|34,700|142,600
    Other income|900|1,100|800|3,700
    Total income|39,300|37,000|35,500|146,300
    Cost of materials consumed|18,600|17,500|16,100|67,800
    Employee benefits expense|3,100|2,950|2,850|11,700
    Advertising and promotion|3,900|3,200|3,750|13,900
    Finance costs|350|400|300|1,400
    Depreciation|1,150|1,100|1,000|4,200
    Other expenses|5,200|5,050|4,900|20,100
    Total expenses|32,300|30,200|28,900|119,100
    Profit before tax|7,000|6,800|6,600|27,200
    Current tax|1,620|1,540|1,560|6,300
    Deferred tax|130|160|90|500
    Profit after tax|5,250|5,100|4,950|20,400
  labels: |
    Revenue from operations => Operating revenue|Sales|Turnover ; Volume growth|Exports
    Other income => Non-operating income|Treasury and other income|Sundry income ; Exceptional items|Other comprehensive income
    Cost of materials consumed => Raw materials|Input costs|Material costs ; Freight|Excise duty
    Employee benefits expense => Staff costs|Payroll|Personnel expenses ; Directors' fees|Royalty
    Advertising and promotion => A&P|Ad spend|Brand investment ; R&D|Distributor margins
    Finance costs => Interest|Borrowing costs|Interest expense ; Borrowings|Dividend
    Profit before tax => PBT|Pre-tax profit|Earnings before tax ; Cash from operations|Reserves
    Current tax => Tax for the period|Current income tax|Tax currently payable ; GST|Advance tax
    Profit after tax => PAT|Net profit|Bottom line ; EPS|Total comprehensive income
  questions: |
    PAT for the June 2025 quarter => cell("Profit after tax", "Quarter ended > 30.06.2025") ; million
    + YoY? => growth(cell("Profit after tax", "Quarter ended > 30.06.2024"), cell("Profit after tax", "Quarter ended > 30.06.2025")) ; percent
    + QoQ? => growth(cell("Profit after tax", "Quarter ended > 31.03.2025"), cell("Profit after tax", "Quarter ended > 30.06.2025")) ; percent
    PAT for the December 2024 quarter => none
    Sales for the full year to March 2025 => cell("Revenue from operations", "Year ended > 31.03.2025") ; million
    + just the March quarter => cell("Revenue from operations", "Quarter ended > 31.03.2025") ; million
    Export sales for the full year to March 2025 => none
    EBITDA excluding other income, June 2025 quarter => cell("Profit before tax", "Quarter ended > 30.06.2025") + cell("Finance costs", "Quarter ended > 30.06.2025") + cell("Depreciation", "Quarter ended > 30.06.2025") - cell("Other income", "Quarter ended > 30.06.2025") ; million
    A&P to sales in the latest quarter => cell("Advertising and promotion", "Quarter ended > 30.06.2025") / cell("Revenue from operations", "Quarter ended > 30.06.2025") ; percent
    R&D to sales in the latest quarter => none
    Trailing twelve month revenue from operations to June 2025 => cell("Revenue from operations", "Year ended > 31.03.2025") + cell("Revenue from operations", "Quarter ended > 30.06.2025") - cell("Revenue from operations", "Quarter ended > 30.06.2024") ; million
    Gross margin, sales less materials, for June 2024 => 1 - cell("Cost of materials consumed", "Quarter ended > 30.06.2024") / cell("Revenue from operations", "Quarter ended > 30.06.2024") ; percent
    Palm oil lifts input costs 4%. June 2025 PBT? => cell("Profit before tax", "Quarter ended > 30.06.2025") - cell("Cost of materials consumed", "Quarter ended > 30.06.2025") * q("4%") ; million
    Total tax charge for FY25 => cell("Current tax", "Year ended > 31.03.2025") + cell("Deferred tax", "Year ended > 31.03.2025") ; million
    + as an effective rate => answer(1) / cell("Profit before tax", "Year ended > 31.03.2025") ; percent
    Total GST for FY25 => none
    Payroll in the March quarter => cell("Employee benefits expense", "Quarter ended > 31.03.2025") ; million
    Freight in the March quarter => none
    Net profit for the nine months to December 2024 => cell("Profit after tax", "Year ended > 31.03.2025") - cell("Profit after tax", "Quarter ended > 31.03.2025") ; million
    June 2025 PBT stripped of other income => cell("Profit before tax", "Quarter ended > 30.06.2025") - cell("Other income", "Quarter ended > 30.06.2025") ; million
    Did interest fall sequentially in June 2025? => cell("Finance costs", "Quarter ended > 30.06.2025") < cell("Finance costs", "Quarter ended > 31.03.2025")
    Volume growth in June 2025 => none
    If ad spend had been held at 3,200 in June 2025, total expenses? => cell("Total expenses", "Quarter ended > 30.06.2025") - cell("Advertising and promotion", "Quarter ended > 30.06.2025") + q("3,200") ; million
    Raw materials as a share of all expenses in FY25 => cell("Cost of materials consumed", "Year ended > 31.03.2025") / cell("Total expenses", "Year ended > 31.03.2025") ; percent
    Deferred tax in the year-ago quarter => cell("Deferred tax", "Quarter ended > 30.06.2024") ; million
    Brand investment for the whole of FY25 => cell("Advertising and promotion", "Year ended > 31.03.2025") ; million
    FY25 PAT at a 30% tax rate => cell("Profit before tax", "Year ended > 31.03.2025") * (1 - q("30%")) ; million
    How much higher were other expenses in June 2025 than June 2024? => cell("Other expenses", "Quarter ended > 30.06.2025") - cell("Other expenses", "Quarter ended > 30.06.2024") ; million
    Cash profit, PAT plus depreciation, for the full year => cell("Profit after tax", "Year ended > 31.03.2025") + cell("Depreciation", "Year ended > 31.03.2025") ; million
    What part of annual PBT came in the March quarter? => cell("Profit before tax", "Quarter ended > 31.03.2025") / cell("Profit before tax", "Year ended > 31.03.2025") ; percent
- owner: Galloway Tankers, fleet list kept by the shipping desk
  table: |
    Vessel|Class|Employment|Delivered|Deadweight (t)|Day rate ($)|Daily opex ($)|Broker value ($m)
    Aster Bay|VLCC|Spot|2016-04-12|300,000|46,000|9,200|88
    Briar Bay|VLCC|Time charter|2020-09-03|318,000|51,500|8,600|112
    Clover Sound|Suezmax|Spot|2012-01-25|158,000|38,000|9,400|49
    Dahlia Sound|Suezmax|Pool|2018-06-14|157,000|41,200|8,300|72
    Elder Sound|Suezmax|Time charter|2022-03-08|159,000|39,500|7,800|86
    Fern Point|Aframax|Spot|2010-11-19|112,000|31,000|9,100|33
    Gorse Point|Aframax|Pool|2017-02-27|115,000|35,400|7,900|58
    Heather Point|Aframax|Time charter|2022-10-05|114,000|33,000|7,300|74
    Iris Reach|Product|Pool|2015-07-21|50,000|22,500|7,100|31
    Juniper Reach|Product|Spot|2020-01-16|49,000|25,800|6,700|42
  labels: |
    Vessel => Ship|Hull|Tanker
    Class => Size class|Ship type|Segment ; Flag|Shipyard
    Employment => Contract type|Trading mode|Chartering ; Charterer|Manager
    Delivered => Built|Delivery date|In service from ; Next drydock|Charter expiry
    Deadweight (t) => DWT|Carrying capacity|Tonnage ; Speed|Fuel burn
    Day rate ($) => TCE|Daily hire|Earnings per day ; Bunker cost|Port dues
    Daily opex ($) => Running costs|Operating cost per day|Vessel expenses ; Daily interest|Drydock cost
    Broker value ($m) => Market value|Appraisal|Resale value ; Book value|Mortgage
    VLCC => Supertanker|Very large crude carrier|Largest crude ships ; LNG carrier|Capesize
    Product => Clean tanker|Refined products ship|MR ; Chemical|Containership
    Time charter => Fixed hire|Period charter|TC ; Bareboat|Laid up
    Spot => Voyage market|Open market|Spot trading ; Storage|In drydock
  questions: |
    Gross asset value of the fleet => sum(column("Broker value ($m)")) ; million
    + NAV if net debt is 240 => answer(1) - q("240") ; million
    Book value of the fleet => none
    What does Briar Bay earn a day? => cell("Briar Bay", "Day rate ($)")
    + after running costs => cell("Briar Bay", "Day rate ($)") - cell("Briar Bay", "Daily opex ($)")
    + over a full year => answer(1) * 365
    What does Briar Bay burn in fuel a day? => none
    Supertanker capacity in tonnes => sum(where(column("Deadweight (t)"), "VLCC"))
    LNG carrier capacity in tonnes => none
    Average TCE on spot ships => mean(where(column("Day rate ($)"), "Spot"))
    Fleet daily revenue if spot rates fall 30% => sum(column("Day rate ($)")) - sum(where(column("Day rate ($)"), "Spot")) * q("30%")
    Charter cover by number of ships, i.e. the share on time charter => count(where(rows(), "Time charter")) / count(rows()) ; percent
    Which class is cheapest to run on average? => argmin(mean_by(column("Daily opex ($)"), "Class"))
    Ships built before 2016 => count(where(rows(), before(q("2016"))))
    Ships due for drydock in 2026 => none
    How is Gorse Point traded? => cell("Gorse Point", "Employment")
    What flag does Gorse Point fly? => none
    Widest daily cash margin, which ship? => argmax(column("Day rate ($)") - column("Daily opex ($)"))
    What would Fern Point fetch? => cell("Fern Point", "Broker value ($m)") ; million
    What's owed on Fern Point? => none
    Aframax value once Fern Point is sold => sum(where(column("Broker value ($m)"), "Aframax")) - cell("Fern Point", "Broker value ($m)") ; million
    Can you spot any Suezmax earning over 40,000? => any(where(column("Day rate ($)"), "Suezmax") > q("40,000"))
    Value of tonnage delivered since 2020 => sum(where(column("Broker value ($m)"), since(q("2020")))) ; million
    Vessel operating margin for the clean tankers => 1 - sum(where(column("Daily opex ($)"), "Product")) / sum(where(column("Day rate ($)"), "Product")) ; percent
    Crew wages push opex up 5%. Fleet cost per day? => sum(column("Daily opex ($)")) * (1 + q("5%"))
    When did Dahlia Sound leave the yard? => cell("Dahlia Sound", "Delivered")
    Annual revenue for Aster Bay at 60,000 a day over 350 days => q("60,000") * q("350")
    DWT-weighted average day rate => sum(column("Deadweight (t)") * column("Day rate ($)")) / sum(column("Deadweight (t)"))
    Two most valuable ships => labels(top(column("Broker value ($m)"), q("Two")))
    Deliveries between 2015 and 2018 => count(where(rows(), between(q("2015"), q("2018"))))
- owner: Everard Health Systems, segment information
  implied: ["Consolidated", "Total revenues"]
  table: |
    In millions|Hospitals|Surgery centers|Physician services|Consolidated
    Three months ended June 30, 2025
    External revenues|3,420|1,080|560|5,060
    Other revenues|90|30|20|140
    Total revenues|3,510|1,110|580|5,200
    Segment EBITDA|490|420|35|945
    Depreciation|165|38|12|215
    Capital expenditures|170|45|10|225
    Three months ended June 30, 2024
    External revenues|3,350|930|540|4,820
    Other revenues|80|25|15|120
    Total revenues|3,430|955|555|4,940
    Segment EBITDA|430|365|42|837
    Depreciation|170|33|11|214
    Capital expenditures|140|32|14|186
  labels: |
    Hospitals => Acute care|Inpatient facilities|Hospital operations ; Nursing homes|Health plans
    Surgery centers => ASCs|Ambulatory surgery|Day surgery ; Imaging centers|Pharmacies
    Physician services => Doctor practices|Medical groups|Physician practices ; Home health|Laboratories
    Consolidated => Company total|Group|All segments ; Corporate|Eliminations
    External revenues => Third-party revenue|Customer revenue|Outside sales ; Admissions|Charity care
    Other revenues => Miscellaneous revenue|Sundry revenue|Ancillary revenue ; Interest income|Gain on sale
    Segment EBITDA => Segment earnings|EBITDA|Profit before D&A ; Net income|Segment assets
    Depreciation => D&A|Depreciation expense|Asset charges ; Impairment|Rent
    Capital expenditures => Capex|Capital spending|Purchases of equipment ; Acquisitions|Supplies
  questions: |
    ASC EBITDA in Q2 2025 => cell("Three months ended June 30, 2025 > Segment EBITDA", "Surgery centers") ; million
    + year ago => cell("Three months ended June 30, 2024 > Segment EBITDA", "Surgery centers") ; million
    + growth => growth(answer(1), answer(2)) ; percent
    Pharmacy EBITDA in Q2 2025 => none
    Acute care EBITDA margin this quarter => cell("Three months ended June 30, 2025 > Segment EBITDA", "Hospitals") / cell("Three months ended June 30, 2025 > Total revenues", "Hospitals") ; percent
    Acute care revenue per admission this quarter => none
    Company capex in the 2024 quarter => cell("Three months ended June 30, 2024 > Capital expenditures", "Consolidated") ; million
    Company acquisition spend in the 2024 quarter => none
    EBIT of the doctor practices, Q2 25 => cell("Three months ended June 30, 2025 > Segment EBITDA", "Physician services") - cell("Three months ended June 30, 2025 > Depreciation", "Physician services") ; million
    Total assets of the doctor practices, Q2 25 => none
    Group top-line growth => growth(cell("Three months ended June 30, 2024 > Total revenues", "Consolidated"), cell("Three months ended June 30, 2025 > Total revenues", "Consolidated")) ; percent
    Day surgery's share of 2025 EBITDA => cell("Three months ended June 30, 2025 > Segment EBITDA", "Surgery centers") / cell("Three months ended June 30, 2025 > Segment EBITDA", "Consolidated") ; percent
    A 2% rate cut on hospital external revenue drops straight through. Consolidated Q2 2025 EBITDA? => cell("Three months ended June 30, 2025 > Segment EBITDA", "Consolidated") - cell("Three months ended June 30, 2025 > External revenues", "Hospitals") * q("2%") ; million
    Third-party revenue at the hospitals in June 2024 => cell("Three months ended June 30, 2024 > External revenues", "Hospitals") ; million
    Third-party revenue at the hospitals in March 2024 => none
    Did physician earnings decline? => cell("Three months ended June 30, 2025 > Segment EBITDA", "Physician services") < cell("Three months ended June 30, 2024 > Segment EBITDA", "Physician services")
    + by how much? => cell("Three months ended June 30, 2024 > Segment EBITDA", "Physician services") - cell("Three months ended June 30, 2025 > Segment EBITDA", "Physician services") ; million
    Hospital EBITDA less capex, latest => cell("Three months ended June 30, 2025 > Segment EBITDA", "Hospitals") - cell("Three months ended June 30, 2025 > Capital expenditures", "Hospitals") ; million
    Q2 2025 revenue if the physician unit is sold => cell("Three months ended June 30, 2025 > Total revenues", "Consolidated") - cell("Three months ended June 30, 2025 > Total revenues", "Physician services") ; million
    Group D&A this quarter => cell("Three months ended June 30, 2025 > Depreciation", "Consolidated") ; million
    Group interest this quarter => none
    Capital intensity of ambulatory surgery in 2025 => cell("Three months ended June 30, 2025 > Capital expenditures", "Surgery centers") / cell("Three months ended June 30, 2025 > Total revenues", "Surgery centers") ; percent
    Consolidated 2025 capex with hospitals at 200 => cell("Three months ended June 30, 2025 > Capital expenditures", "Consolidated") - cell("Three months ended June 30, 2025 > Capital expenditures", "Hospitals") + q("200") ; million
    Miscellaneous revenue for the company, Q2 2024 => cell("Three months ended June 30, 2024 > Other revenues", "Consolidated") ; million
    By how much do hospitals out-earn surgery centers on 2025 EBITDA? => cell("Three months ended June 30, 2025 > Segment EBITDA", "Hospitals") - cell("Three months ended June 30, 2025 > Segment EBITDA", "Surgery centers") ; million
    Implied cash operating costs of the group in Q2 2025 => cell("Three months ended June 30, 2025 > Total revenues", "Consolidated") - cell("Three months ended June 30, 2025 > Segment EBITDA", "Consolidated") ; million
    Physician EBITDA for 2025 at a 10% margin => cell("Three months ended June 30, 2025 > Total revenues", "Physician services") * q("10%") ; million
    Is the company spending above depreciation in the latest quarter? => cell("Three months ended June 30, 2025 > Capital expenditures", "Consolidated") > cell("Three months ended June 30, 2025 > Depreciation", "Consolidated")
    Average monthly revenue for the group in Q2 2025 => cell("Three months ended June 30, 2025 > Total revenues", "Consolidated") / 3 ; million
- owner: Lathom Research, buyback programme monitor
  table: |
    Company|Sector|Approved|Method|Status|Authorised ($m)|Spent ($m)|Shares bought (m)
    Acklam Paints|Materials|2024-05-07|Open market|Finished|400|400|5.0
    Boreal Chips|Technology|2024-07-23|Accelerated|Finished|2,000|2,000|12.5
    Crake Insurance|Financials|2024-09-10|Open market|Running|1,500|930|15.5
    Dorrit Apparel|Consumer|2024-11-19|Open market|Paused|250|60|2.4
    Eastlake Cards|Financials|2024-12-11|Tender|Finished|800|760|8.0
    Fennel Snacks|Consumer|2025-01-28|Open market|Running|600|210|4.2
    Garnet Software|Technology|2025-02-18|Accelerated|Running|3,000|1,800|9.0
    Hadley Copper|Materials|2025-03-25|Open market|Paused|500|75|2.5
    Inlet Brokers|Financials|2025-05-13|Open market|Running|350|84|1.2
    Jasper Devices|Technology|2025-06-04|Tender|Running|1,200|300|6.0
  labels: |
    Company => Issuer|Name|Stock
    Sector => Industry|Group|Industry group ; Index|Country
    Approved => Board approval|Authorised on|Start date ; Expires|Blackout
    Method => Execution|Route|Mechanism ; Funding|Agent bank
    Status => Progress|State|Stage ; Rating|Priority
    Authorised ($m) => Programme size|Limit|Mandate ; Market cap|Dividends
    Spent ($m) => Executed|Outlay|Used so far ; Excise tax|Debt raised
    Shares bought (m) => Shares repurchased|Stock retired|Shares acquired ; Shares issued|Shares outstanding
    Accelerated => ASR|Accelerated repurchase|Upfront bank deal ; Private block|Odd-lot
    Paused => Suspended|On hold|Halted ; Cancelled|Proposed
    Running => Active|Ongoing|Live ; Rumoured|Lapsed
    Materials => Basic materials|Raw materials|Resources ; Utilities|Healthcare
  questions: |
    Dry powder left at Crake Insurance => cell("Crake Insurance", "Authorised ($m)") - cell("Crake Insurance", "Spent ($m)") ; million
    + across all live programmes => sum(where(column("Authorised ($m)"), "Running")) - sum(where(column("Spent ($m)"), "Running")) ; million
    Cash on hand at Crake Insurance => none
    Average price Boreal Chips paid => cell("Boreal Chips", "Spent ($m)") / cell("Boreal Chips", "Shares bought (m)")
    Buyback yield at Boreal Chips => none
    Who has put their programme on hold? => cells("Company", where(rows(), "Paused"))
    Money out the door through ASRs => sum(where(column("Spent ($m)"), "Accelerated")) ; million
    Money out the door through private blocks => none
    How far through is Garnet Software, in percent? => cell("Garnet Software", "Spent ($m)") / cell("Garnet Software", "Authorised ($m)") ; percent
    + who's least far through? => argmin(column("Spent ($m)") / column("Authorised ($m)"))
    When did the board sign off at Fennel Snacks? => cell("Fennel Snacks", "Approved")
    When does the mandate expire at Fennel Snacks? => none
    New authorisations in 2025 => sum(where(column("Authorised ($m)"), q("2025"))) ; million
    + 2024 => sum(where(column("Authorised ($m)"), q("2024"))) ; million
    A 4% excise tax on what tech has spent would cost? => sum(where(column("Spent ($m)"), "Technology")) * q("4%") ; million
    How many more shares can Jasper Devices buy at $60? => (cell("Jasper Devices", "Authorised ($m)") - cell("Jasper Devices", "Spent ($m)")) / q("$60") ; million
    Stock retired by financials => sum(where(column("Shares bought (m)"), "Financials")) ; million
    Stock issued by financials => none
    Which sector runs the biggest programmes on average? => argmax(mean_by(column("Authorised ($m)"), "Sector"))
    Did any finished programme fall short of its limit? => any(where(rows(), "Finished", column("Spent ($m)") < column("Authorised ($m)")))
    Which route is Eastlake Cards using? => cell("Eastlake Cards", "Method")
    Total authorised if Hadley Copper's is scrapped => sum(column("Authorised ($m)")) - cell("Hadley Copper", "Authorised ($m)") ; million
    Programmes approved from November 2024 to February 2025 => count(where(rows(), between(q("November 2024"), q("February 2025"))))
    Highest average price paid, which company? => argmax(column("Spent ($m)") / column("Shares bought (m)"))
    Size of Dorrit Apparel's mandate => cell("Dorrit Apparel", "Authorised ($m)") ; million
    Size of Dorrit Apparel's dividend => none
    Consumer authorisations if Fennel Snacks tops up by 150 => sum(where(column("Authorised ($m)"), "Consumer")) + q("150") ; million
    Utilisation overall, excluding the paused ones => sum(where(column("Spent ($m)"), not "Paused")) / sum(where(column("Authorised ($m)"), not "Paused")) ; percent
    Open market programmes bigger than 450 => count(where(rows(), "Open market", column("Authorised ($m)") > q("450")))
    Top two spenders' share of the total => sum(top(column("Spent ($m)"), q("two"))) / sum(column("Spent ($m)")) ; percent
- owner: Valmora Spirits, net sales bridge by region
  implied: ["Net sales 2025", "Group"]
  table: |
    € million|Net sales 2024|Volume|Price and mix|Acquisitions|Disposals|Exchange|Net sales 2025
    North America|2,400|(72)|96|60|(20)|(84)|2,380
    Western Europe|1,650|(33)|50|15|(42)|5|1,645
    Eastern Europe|420|13|38|0|0|(21)|450
    Latin America|610|24|67|8|0|(79)|630
    Africa|380|30|46|0|(16)|(55)|385
    Greater China|720|(86)|(14)|0|0|(10)|610
    India|540|43|32|12|(7)|(20)|600
    Travel retail|280|17|8|0|0|(5)|300
    Group|7,000|(64)|323|95|(85)|(269)|7,000
  labels: |
    Volume => Volume effect|Quantity effect|Volume change ; Cases shipped|Market share
    Price and mix => Pricing|Price/mix|Price effect ; Excise|Marketing
    Acquisitions => Brands bought|M&A additions|Acquired sales ; Capex|Purchase price
    Disposals => Brands sold|Divestments|Divested sales ; Sale proceeds|Write-offs
    Exchange => FX|Currency|Translation ; Hedging gains|Hyperinflation
    North America => US and Canada|NAM|NA ; Australia|Japan
    Western Europe => West Europe|WE|Western European markets ; Middle East|Central Asia
    Latin America => LatAm|South and Central America|LAC ; Southeast Asia|Pacific
    Greater China => China|China region|Chinese markets ; Korea|Vietnam
    Travel retail => Duty free|Airport shops|GTR ; E-commerce|Bars and restaurants
  questions: |
    Group organic growth => (cell("Group", "Volume") + cell("Group", "Price and mix")) / cell("Group", "Net sales 2024") ; percent
    + LatAm? => (cell("Latin America", "Volume") + cell("Latin America", "Price and mix")) / cell("Latin America", "Net sales 2024") ; percent
    + and reported there? => growth(cell("Latin America", "Net sales 2024"), cell("Latin America", "Net sales 2025")) ; percent
    Group organic profit growth => none
    FX effect in Africa => cell("Africa", "Exchange") ; million
    Excise effect in Africa => none
    Duty free turnover this year => cell("Travel retail", "Net sales 2025") ; million
    E-commerce turnover this year => none
    2025 group sales at constant currency => cell("Group", "Net sales 2025") - cell("Group", "Exchange") ; million
    Net scope effect for the group => cell("Group", "Acquisitions") + cell("Group", "Disposals") ; million
    Where did currency hurt most in euros? => argmin(column("Exchange"))
    How many regions sold less liquid? => count(column("Volume") < 0)
    How many cases did India ship? => none
    What did pricing add in the US and Canada? => cell("North America", "Price and mix") ; million
    + in percent of last year's sales => answer(1) / cell("North America", "Net sales 2024") ; percent
    What did pricing add in Japan? => none
    Fastest reported growth, which region? => argmax(growth(column("Net sales 2024"), column("Net sales 2025")))
    If China falls a further 15%, group 2025 sales become? => cell("Group", "Net sales 2025") - cell("Greater China", "Net sales 2025") * q("15%") ; million
    Sales given up with brands sold in Western Europe => abs(cell("Western Europe", "Disposals")) ; million
    Cash received for brands sold in Western Europe => none
    Did pricing outweigh the volume loss in North America? => cell("North America", "Price and mix") > abs(cell("North America", "Volume"))
    All of Europe in 2025 => cell("Western Europe", "Net sales 2025") + cell("Eastern Europe", "Net sales 2025") ; million
    India's weight in 2025 sales => cell("India", "Net sales 2025") / cell("Group", "Net sales 2025") ; percent
    Group 2025 sales with the currency drag only half as big => cell("Group", "Net sales 2025") + abs(cell("Group", "Exchange")) / 2 ; million
    Prior-year base for China => cell("Greater China", "Net sales 2024") ; million
    Group 2025 sales without any acquired brands => cell("Group", "Net sales 2025") - cell("Group", "Acquisitions") ; million
    Group organic growth outside Greater China => (cell("Group", "Volume") + cell("Group", "Price and mix") - cell("Greater China", "Volume") - cell("Greater China", "Price and mix")) / (cell("Group", "Net sales 2024") - cell("Greater China", "Net sales 2024")) ; percent
    How far is India behind China in 2025? => cell("Greater China", "Net sales 2025") - cell("India", "Net sales 2025") ; million
    Africa's 2025 sales had price and mix been 60 => cell("Africa", "Net sales 2025") - cell("Africa", "Price and mix") + q("60") ; million
    Region with the best pricing relative to its 2024 sales => argmax(column("Price and mix") / column("Net sales 2024"))
- owner: Copperfield Consumer Finance, credit quality note
  implied: ["Ending allowance", "Total receivables"]
  table: |
    $ in millions, three months ended|Jun 30, 2024|Sep 30, 2024|Dec 31, 2024|Mar 31, 2025|Jun 30, 2025
    Allowance for credit losses
    Beginning allowance|1,120|1,160|1,215|1,250|1,240
    Provision|290|310|325|285|262
    Charge-offs|(305)|(312)|(350)|(360)|(338)
    Recoveries|55|57|60|65|66
    Ending allowance|1,160|1,215|1,250|1,240|1,230
    Receivables by aging
    Current|13,900|14,250|14,900|14,500|14,850
    30-89 days past due|380|420|455|410|390
    90+ days past due|320|350|395|390|340
    Total receivables|14,600|15,020|15,750|15,300|15,580
  labels: |
    Beginning allowance => Opening reserve|Reserve at start|Allowance brought forward ; Opening equity|Unfunded commitments
    Provision => Provision expense|Credit loss expense|Impairment charge ; Interest income|Collection costs
    Charge-offs => Write-offs|Gross losses|Loans written off ; Loan sales|Fraud losses
    Recoveries => Amounts recovered|Collections on written-off loans|Recovered debts ; Repayments|Late fees
    Ending allowance => Closing reserve|Loan loss reserve|ACL ; Capital|Liquidity reserve
    Current => Up to date|Not past due|Paying on time ; Modified|Prime
    30-89 days past due => Early-stage delinquencies|Early arrears|One to three months late ; Bankrupt accounts|In forbearance
    90+ days past due => Late-stage delinquencies|Serious arrears|Over three months late ; Repossessions|Subprime
    Total receivables => Loan book|Gross loans|Balances outstanding ; Originations|Credit lines
  questions: |
    NCOs in the June 2025 quarter => abs(cell("Charge-offs", "Jun 30, 2025")) - cell("Recoveries", "Jun 30, 2025") ; million
    + annualized, as a rate on ending loans => answer(1) * 4 / cell("Total receivables", "Jun 30, 2025") ; percent
    Originations in the June 2025 quarter => none
    30+ delinquency rate at Dec 2024 => (cell("30-89 days past due", "Dec 31, 2024") + cell("90+ days past due", "Dec 31, 2024")) / cell("Total receivables", "Dec 31, 2024") ; percent
    Subprime share at Dec 2024 => none
    Reserve ratio at the latest quarter end => cell("Ending allowance", "Jun 30, 2025") / cell("Total receivables", "Jun 30, 2025") ; percent
    + a year earlier => cell("Ending allowance", "Jun 30, 2024") / cell("Total receivables", "Jun 30, 2024") ; percent
    How much did they write off in the March quarter, gross? => abs(cell("Charge-offs", "Mar 31, 2025")) ; million
    How much did they lose to fraud in the March quarter? => none
    Balances paying on time at Sep 2024 => cell("Current", "Sep 30, 2024") ; million
    Balances in forbearance at Sep 2024 => none
    Provision expense over the last four quarters => sum(last(row("Provision"), q("four"))) ; million
    Late fees over the last four quarters => none
    Reserve build in Q3 2024 => cell("Ending allowance", "Sep 30, 2024") - cell("Beginning allowance", "Sep 30, 2024") ; million
    When were serious arrears highest? => argmax(row("90+ days past due"))
    Extra reserve needed at June 2025 for 9% coverage of loans => cell("Total receivables", "Jun 30, 2025") * q("9%") - cell("Ending allowance", "Jun 30, 2025") ; million
    Did they release reserves in the March 2025 quarter? => cell("Ending allowance", "Mar 31, 2025") < cell("Beginning allowance", "Mar 31, 2025")
    Clawed back on written-off accounts in Q4 2024 => cell("Recoveries", "Dec 31, 2024") ; million
    + as a share of gross write-offs => answer(1) / abs(cell("Charge-offs", "Dec 31, 2024")) ; percent
    June 2025 ending allowance if charge-offs were 15% heavier => cell("Ending allowance", "Jun 30, 2025") - abs(cell("Charge-offs", "Jun 30, 2025")) * q("15%") ; million
    Loan growth year on year => growth(cell("Total receivables", "Jun 30, 2024"), cell("Total receivables", "Jun 30, 2025")) ; percent
    Loan book at March 2024 => none
    How many times does the reserve cover 90+ balances in June 2025? => cell("Ending allowance", "Jun 30, 2025") / cell("90+ days past due", "Jun 30, 2025")
    Recoveries from September 2024 through March 2025 => sum(where(row("Recoveries"), between(q("September 2024"), q("March 2025")))) ; million
    Early-stage delinquencies, most recent => cell("30-89 days past due", "Jun 30, 2025") ; million
    Closing June 2025 reserve with a provision of 320 => cell("Ending allowance", "Jun 30, 2025") - cell("Provision", "Jun 30, 2025") + q("320") ; million
    June 2025 receivables if everything 90+ were sold => cell("Total receivables", "Jun 30, 2025") - cell("90+ days past due", "Jun 30, 2025") ; million
    Net loans after the allowance, Dec 2024 => cell("Total receivables", "Dec 31, 2024") - cell("Ending allowance", "Dec 31, 2024") ; million
    How much lower was the provision in June 2025 than in December? => cell("Provision", "Dec 31, 2024") - cell("Provision", "Jun 30, 2025") ; million
    First-half 2025 provision => cell("Provision", "Mar 31, 2025") + cell("Provision", "Jun 30, 2025") ; million
- owner: Stanmer Global Equity, model portfolio against the index
  table: |
    Stock|Region|Style|Conviction|Fund weight|Index weight|YTD return|Beta
    Akari Robotics|Asia|Growth|High|14.0%|6.0%|22.0%|1.30
    Belmonte Luxe|Europe|Quality|Medium|9.0%|11.0%|-8.0%|1.10
    Cobalt Search|Americas|Growth|High|18.0%|21.0%|15.0%|1.20
    Drummond Rail|Americas|Quality|Medium|8.0%|7.0%|4.0%|0.90
    Eiger Pharma|Europe|Quality|High|12.0%|9.0%|6.5%|0.60
    Fuyo Trading|Asia|Value|Low|5.0%|8.0%|11.0%|0.85
    Grantham Oil|Europe|Value|Low|4.0%|10.0%|-3.5%|0.95
    Huron Payments|Americas|Growth|Medium|13.0%|14.0%|9.0%|1.05
    Indus Bank|Asia|Value|High|10.0%|4.0%|18.5%|1.15
    Juneau Waste|Americas|Quality|Medium|7.0%|10.0%|-1.0%|0.70
  labels: |
    Stock => Holding|Name|Company
    Region => Geography|Area|Continent ; Sector|Currency
    Style => Factor|Bucket|Investment style ; Size band|ESG grade
    Conviction => Confidence|Strength of view|Conviction level ; Liquidity|Risk flag
    Fund weight => Portfolio weight|Our allocation|Position size ; Position limit|Peer weight
    Index weight => Benchmark weight|Index share|Bench ; Free float|Revenue share
    YTD return => Performance this year|Year-to-date gain|Return so far ; Dividend yield|Three-year return
    Beta => Market sensitivity|Market beta|Systematic risk ; Volatility|P/E
    Asia => Asian|APAC|Far East ; Africa|Middle East
    Value => Cheap stocks|Low multiple|Value bucket ; Momentum|Small cap
    Quality => Compounders|High quality|Quality bucket ; Turnaround|Income
  questions: |
    Active weight in Akari Robotics => cell("Akari Robotics", "Fund weight") - cell("Akari Robotics", "Index weight") ; percent
    + Grantham Oil? => cell("Grantham Oil", "Fund weight") - cell("Grantham Oil", "Index weight") ; percent
    Position limit in Akari Robotics => none
    How many names are we overweight? => count(column("Fund weight") > column("Index weight"))
    Biggest underweight => argmin(column("Fund weight") - column("Index weight"))
    Portfolio return YTD on these weights => sum(column("Fund weight") * column("YTD return")) ; percent
    + the benchmark's => sum(column("Index weight") * column("YTD return")) ; percent
    + excess return => answer(2) - answer(1) ; percent
    Portfolio return over three years => none
    Weighted beta of the fund => sum(column("Fund weight") * column("Beta"))
    Tracking error of the fund => none
    Our APAC allocation => sum(where(column("Fund weight"), "Asia")) ; percent
    Our Africa allocation => none
    How has Eiger Pharma done this year? => cell("Eiger Pharma", "YTD return") ; percent
    What does Eiger Pharma yield? => none
    Which factor bucket has done best on average? => argmax(mean_by(column("YTD return"), "Style"))
    Contribution from Cobalt Search => cell("Cobalt Search", "Fund weight") * cell("Cobalt Search", "YTD return") ; percent
    How sure are we about Fuyo Trading? => cell("Fuyo Trading", "Conviction")
    Europe weight if we sell out of Belmonte Luxe => sum(where(column("Fund weight"), "Europe")) - cell("Belmonte Luxe", "Fund weight") ; percent
    If the market drops 10%, what loss does beta imply for Indus Bank? => cell("Indus Bank", "Beta") * q("10%") ; percent
    Which holdings are down on the year? => cells("Stock", column("YTD return") < 0)
    Benchmark share of the compounders => sum(where(column("Index weight"), "Quality")) ; percent
    Benchmark share of the small caps => none
    Take Huron Payments to 16%: active weight then? => q("16%") - cell("Huron Payments", "Index weight") ; percent
    Are we underweight any high conviction name? => any(where(rows(), "High", column("Fund weight") < column("Index weight")))
    Stock with the lowest market sensitivity => argmin(column("Beta"))
    Top five positions as a share of the fund => sum(top(column("Fund weight"), q("five"))) ; percent
    Halve every growth position; what weight is left in growth? => sum(where(column("Fund weight"), "Growth")) / 2 ; percent
    Americas names with a beta above 1 => count(where(rows(), "Americas", column("Beta") > q("1")))
    Net tilt to cheap stocks against the index => sum(where(column("Fund weight"), "Value")) - sum(where(column("Index weight"), "Value")) ; percent
