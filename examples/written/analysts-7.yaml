- owner: Wexcombe Tools Corp.
  implied: ["Total inventories, gross", "Inventories, net"]
  table: |
    Note 5 - Inventories and related data
    (In thousands)
    |2019|2018|2017
    Raw materials|42,700|38,100|35,900
    Work in process|18,900|19,600|16,200
    Finished goods|96,400|74,300|68,900
    Total inventories, gross|158,000|132,000|121,000
    LIFO reserve|(14,200)|(12,800)|(10,100)
    Obsolescence reserve|(5,800)|(6,200)|(5,900)
    Inventories, net|138,000|113,000|105,000

    Cost of products sold|512,000|498,000|471,000
    Net sales|781,000|774,000|722,000
  labels: |
    Raw materials => Unprocessed inputs|Steel and components|RM ; Packaging|Consigned goods|Maintenance spares
    Work in process => WIP|Partly made goods|Semi-finished ; Goods in transit|Rental tools|Supplies
    Finished goods => Completed products|FG|Ready for sale ; Returned goods|Demo units|Scrap
    Total inventories, gross => Total stock before reserves|Total at FIFO cost|Gross stock
    LIFO reserve => Excess of FIFO over LIFO|Last-in, first-out adjustment|LIFO allowance ; Warranty reserve|Shrinkage|Intercompany profit
    Obsolescence reserve => Slow-moving provision|E&O allowance|Dead stock write-down ; Bad debt reserve|Vendor rebates|Freight capitalized
    Inventories, net => Stock after reserves|Carrying value of stock|Net stock
    Cost of products sold => COGS|Cost of sales|Cost of revenue ; Purchase commitments|Selling expenses|Cost of storage
    Net sales => Revenue|Turnover|Top line ; Net income|Backlog|Receivables
  questions: |
    What was inventory turnover in 2019 on the closing net balance? => cell("Cost of products sold", "2019") / cell("Inventories, net", "2019")
    + using average net inventory => cell("Cost of products sold", "2019") / average(cell("Inventories, net", "2019"), cell("Inventories, net", "2018"))
    Turnover on average inventory for 2017 => none
    DIO for 2018 on net inventory, with 365 days in the year => cell("Inventories, net", "2018") / cell("Cost of products sold", "2018") * q("365")
    What was the percentage change in finished goods in 2019 from 2018? => (cell("Finished goods", "2019") - cell("Finished goods", "2018")) / cell("Finished goods", "2018") ; percent
    + compare that with sales: their percentage change? => (cell("Net sales", "2019") - cell("Net sales", "2018")) / cell("Net sales", "2018") ; percent
    How much inventory was in transit in 2019? => none
    Restate 2019 net inventories to FIFO. => cell("Inventories, net", "2019") + abs(cell("LIFO reserve", "2019")) ; thousand
    + 2017 as well => cell("Inventories, net", "2017") + abs(cell("LIFO reserve", "2017")) ; thousand
    Slow-moving provision as a percent of gross stock in 2019 => abs(cell("Obsolescence reserve", "2019")) / cell("Total inventories, gross", "2019") ; percent
    + were it 9,000 => q("9,000") / cell("Total inventories, gross", "2019") ; percent
    WIP at the end of 2018 => cell("Work in process", "2018") ; thousand
    spare parts at the end of 2018 => none
    What is the average of raw materials for 2018 and 2019? => average(cell("Raw materials", "2018"), cell("Raw materials", "2019")) ; thousand
    What would the change in work in process from 2018 to 2019 be if 2019 had been 22,000? => q("22,000") - cell("Work in process", "2018") ; thousand
    gross margin 2017 => (cell("Net sales", "2017") - cell("Cost of products sold", "2017")) / cell("Net sales", "2017") ; percent
    Our count found finished goods overstated by 3%. Corrected 2019 net inventories? => cell("Inventories, net", "2019") - cell("Finished goods", "2019") * q("3%") ; thousand
    Was the obsolescence reserve reduced in 2019? => abs(cell("Obsolescence reserve", "2019")) < abs(cell("Obsolescence reserve", "2018"))
    Inventory pledged as security in 2019 => none
    In how many years did net inventories exceed $110 million? => count(row("Inventories, net") > q("$110 million"))
    Both reserves combined, 2018 => cell("LIFO reserve", "2018") + cell("Obsolescence reserve", "2018") ; thousand
    If turns improved to 4.5 on 2019 COGS, how much stock would they need? => cell("Cost of products sold", "2019") / q("4.5") ; thousand
    What portion of 2019 gross inventory is ready to ship? => cell("Finished goods", "2019") / cell("Total inventories, gross", "2019") ; percent
    net inventories 2020 => none
    In which year was work in process largest? => argmax(row("Work in process"))
    The LIFO charge for 2018, i.e. the growth in that reserve => abs(cell("LIFO reserve", "2018")) - abs(cell("LIFO reserve", "2017")) ; thousand
    Tariffs add 10% to the 2019 components and materials on hand. New value? => cell("Raw materials", "2019") * (1 + q("10%")) ; thousand
    stock-to-sales for each year, net => items(row("Inventories, net") / row("Net sales")) ; percent
    2019 average net inventory less 2018 average net inventory => average(cell("Inventories, net", "2019"), cell("Inventories, net", "2018")) - average(cell("Inventories, net", "2018"), cell("Inventories, net", "2017")) ; thousand
    Gross profit in dollars for 2019 => cell("Net sales", "2019") - cell("Cost of products sold", "2019") ; thousand
    Three-year total of revenue => sum(row("Net sales")) ; thousand
- owner: Sundara Motors Berhad
  implied: ["Total"]
  table: |
    Deliveries and revenue by model

    |Units sold||Revenue (RM million)|
    Model|2023|2024|2023|2024
    Kancil hatch|84,000|78,500|3,360|3,220
    Rusa saloon|52,000|49,000|3,380|3,280
    Gajah SUV|31,000|42,500|3,410|4,590
    Badak pickup|18,000|19,000|1,890|2,050
    Kilat EV|3,000|11,000|460|1,360
    Total|188,000|200,000|12,500|14,500
  labels: |
    Kancil hatch => Kancil hatchback|Kancil 5-door|Kancil compact ; Helang coupe|Tapir van
    Rusa saloon => Rusa sedan|Rusa 4-door|Rusa notchback ; Seladang MPV|Merak convertible
    Gajah SUV => Gajah 4x4|Gajah sport utility|Gajah crossover ; Harimau roadster|Kerbau lorry
    Badak pickup => Badak ute|Badak truck|Badak bakkie ; Unta minibus|Tupai scooter
    Kilat EV => Kilat electric|Kilat BEV|Kilat battery car ; Ribut diesel|Bayu wagon
    Total => All models|Whole range|Company total
  questions: |
    How many electric cars did they deliver in 2024? => cell("Kilat EV", "Units sold > 2024")
    + EV penetration of total volume => cell("Kilat EV", "Units sold > 2024") / cell("Total", "Units sold > 2024") ; percent
    + year before => cell("Kilat EV", "Units sold > 2023") / cell("Total", "Units sold > 2023") ; percent
    hybrid deliveries 2024 => none
    total volume growth => (cell("Total", "Units sold > 2024") - cell("Total", "Units sold > 2023")) / cell("Total", "Units sold > 2023") ; percent
    + in value terms => (cell("Total", "Revenue (RM million) > 2024") - cell("Total", "Revenue (RM million) > 2023")) / cell("Total", "Revenue (RM million) > 2023") ; percent
    Which models lost volume? => labels(column("Units sold > 2024") < column("Units sold > 2023"))
    Top earner by 2024 revenue => argmax(column("Revenue (RM million) > 2024"))
    + and the top seller by units => argmax(column("Units sold > 2024"))
    Gajah units produced in 2024 => none
    If the SUV had sold 38,000 in 2024, what would its unit growth be? => (q("38,000") - cell("Gajah SUV", "Units sold > 2023")) / cell("Gajah SUV", "Units sold > 2023") ; percent
    The national market was 810,000 vehicles in 2024. What's their share? => cell("Total", "Units sold > 2024") / q("810,000") ; percent
    A price war takes 8% off 2024 EV revenue. Group sales? => cell("Total", "Revenue (RM million) > 2024") - cell("Kilat EV", "Revenue (RM million) > 2024") * q("8%") ; million
    profit per pickup => none
    What did the sedan bring in during 2023? => cell("Rusa saloon", "Revenue (RM million) > 2023") ; million
    SUV contribution to the revenue increase, percent => (cell("Gajah SUV", "Revenue (RM million) > 2024") - cell("Gajah SUV", "Revenue (RM million) > 2023")) / (cell("Total", "Revenue (RM million) > 2024") - cell("Total", "Revenue (RM million) > 2023")) ; percent
    Discontinue the Rusa: 2024 deliveries? => cell("Total", "Units sold > 2024") - cell("Rusa saloon", "Units sold > 2024")
    export units 2024 => none
    Capacity is 240,000. Spare capacity on 2024 volume? => q("240,000") - cell("Total", "Units sold > 2024")
    Which model has the highest average selling price in 2024? => argmax(column("Revenue (RM million) > 2024") / column("Units sold > 2024"))
    Did combustion volumes, everything but the Kilat, grow? => cell("Total", "Units sold > 2024") - cell("Kilat EV", "Units sold > 2024") > cell("Total", "Units sold > 2023") - cell("Kilat EV", "Units sold > 2023")
    trucks shipped per month in 2024, the Badak => cell("Badak pickup", "Units sold > 2024") / 12
    With 2024 pickup revenue at 2,300, what's its two-year average? => average(cell("Badak pickup", "Revenue (RM million) > 2023"), q("2,300")) ; million
    Kancil revenue for 2022 => none
    If EV deliveries double again from 2024, how many is that? => cell("Kilat EV", "Units sold > 2024") * 2
    Revenue change per model => items(column("Revenue (RM million) > 2024") - column("Revenue (RM million) > 2023")) ; million
    How many fewer hatchbacks were sold in 2024? => cell("Kancil hatch", "Units sold > 2023") - cell("Kancil hatch", "Units sold > 2024")
    Kilat's 2024 sales as a multiple of 2023, in ringgit terms => cell("Kilat EV", "Revenue (RM million) > 2024") / cell("Kilat EV", "Revenue (RM million) > 2023")
    SUV and pickup mix of 2024 revenue => (cell("Gajah SUV", "Revenue (RM million) > 2024") + cell("Badak pickup", "Revenue (RM million) > 2024")) / cell("Total", "Revenue (RM million) > 2024") ; percent
    models above 40,000 units in 2023 => labels(column("Units sold > 2023") > q("40,000"))
- owner: Pemberton Grid Services
  implied: ["Total assets", "Total liabilities and equity"]
  table: |
    Credit spread: balance sheet
    AUD m
    As at|Jun 2024|Sep 2024|Dec 2024|Mar 2025|Jun 2025
    Cash|58|41|72|36|49
    Debtors|184|203|176|221|238
    Contract assets|92|110|118|141|167
    Plant|306|312|319|322|326
    Goodwill|140|140|140|140|110
    Total assets|780|806|825|860|890
    Creditors|171|178|189|196|224
    Overdraft|0|14|0|29|38
    Term debt|240|235|230|225|250
    Shareholder loan|50|50|50|50|60
    Equity|319|329|356|360|318
    Total liabilities and equity|780|806|825|860|890
  labels: |
    Cash => Bank|Funds on deposit|Liquid balances ; Inventory|Prepayments|Tax receivable
    Debtors => Receivables|A/R|Owed by clients ; Spares|Investments|Security bonds
    Contract assets => Unbilled revenue|Accrued income|WIP not invoiced ; Deferred tax assets|Software|Leased premises
    Plant => Equipment|PP&E|Machinery and fleet ; Licences|Joint ventures|Land held for sale
    Goodwill => Acquisition premium|Purchased goodwill|Goodwill on consolidation ; Patents|Derivatives|Related-party loans
    Total assets => All assets|Gross assets|Total owned
    Creditors => Payables|A/P|Owed to suppliers ; Leave provisions|GST owing|Unearned revenue
    Overdraft => Bank OD|Overdrawn balance|O/D facility ; Tax payable|Lease liabilities|Accruals
    Term debt => Long-term loans|Bank term loan|Senior borrowings ; Term provisions|Deferred tax|Earn-out
    Shareholder loan => Owner funding|Due to parent|Investor advances ; Government loan|Warranty provision|Retentions payable
    Equity => Net worth|Shareholders' funds|Net assets
  questions: |
    Bank debt at Jun 2025, overdraft and term => cell("Overdraft", "Jun 2025") + cell("Term debt", "Jun 2025") ; million
    + net of cash => cell("Overdraft", "Jun 2025") + cell("Term debt", "Jun 2025") - cell("Cash", "Jun 2025") ; million
    + same thing twelve months earlier => cell("Overdraft", "Jun 2024") + cell("Term debt", "Jun 2024") - cell("Cash", "Jun 2024") ; million
    TNW at Jun 2025 => cell("Equity", "Jun 2025") - cell("Goodwill", "Jun 2025") ; million
    + treating the owner's loan as equity => cell("Equity", "Jun 2025") - cell("Goodwill", "Jun 2025") + cell("Shareholder loan", "Jun 2025") ; million
    inventory at Dec 2024 => none
    Unbilled work has grown by what percent from Jun 2024 to Jun 2025? => (cell("Contract assets", "Jun 2025") - cell("Contract assets", "Jun 2024")) / cell("Contract assets", "Jun 2024") ; percent
    If 40% of the Jun 2025 contract assets prove unrecoverable, what's equity? => cell("Equity", "Jun 2025") - cell("Contract assets", "Jun 2025") * q("40%") ; million
    At which dates were they overdrawn? => labels(row("Overdraft") > 0)
    What is the overdraft limit? => none
    solvency ratio Mar 2025, equity over assets => cell("Equity", "Mar 2025") / cell("Total assets", "Mar 2025") ; percent
    + with equity of 300 => q("300") / cell("Total assets", "Mar 2025") ; percent
    Size of the goodwill write-off between Mar 2025 and Jun 2025 => cell("Goodwill", "Mar 2025") - cell("Goodwill", "Jun 2025") ; million
    cash at Mar 2024 => none
    Borrowing base at 80% of the latest receivables => cell("Debtors", "Jun 2025") * q("80%") ; million
    low point for cash => min(row("Cash")) ; million
    Outside liabilities at Dec 2024 => cell("Total assets", "Dec 2024") - cell("Equity", "Dec 2024") ; million
    Are they leaning on suppliers more at Jun 2025 than at Jun 2024? => cell("Creditors", "Jun 2025") > cell("Creditors", "Jun 2024")
    EBITDA for the June 2025 quarter => none
    five-point average of trade receivables => mean(row("Debtors")) ; million
    Had AP been held at 190 in Jun 2025, what would the change from Mar 2025 have been? => q("190") - cell("Creditors", "Mar 2025") ; million
    term debt to equity, Sep 2024 => cell("Term debt", "Sep 2024") / cell("Equity", "Sep 2024")
    Convert the shareholder loan at Dec 2024. What does equity become? => cell("Equity", "Dec 2024") + cell("Shareholder loan", "Dec 2024") ; million
    Bank guarantees outstanding at Jun 2025 => none
    NWC at Mar 2025: debtors and contract assets less creditors => cell("Debtors", "Mar 2025") + cell("Contract assets", "Mar 2025") - cell("Creditors", "Mar 2025") ; million
    When was net worth highest? => argmax(row("Equity"))
    Do fixed assets cover the term loan at Jun 2025? => cell("Plant", "Jun 2025") >= cell("Term debt", "Jun 2025")
    quarterly movements in the term loan => items(steps(row("Term debt"))) ; million
    Has equity ever fallen under the 320 covenant? => any(row("Equity") < q("320"))
    Balance sheet size at Sep 2024 => cell("Total assets", "Sep 2024") ; million
- owner: Isleworth Learning Group
  table: |
    Earnings per share note
    |2022|2023|2024
    Profit attributable to shareholders (£m)|46.2|38.5|57.8
    Amortisation of acquired intangibles (£m)|12.4|14.9|15.3
    Restructuring (£m)|3.1|11.6|2.2
    Tax on adjustments (£m)|(3.0)|(6.2)|(4.4)
    Adjusted earnings (£m)|58.7|58.8|70.9
    Basic shares (m)|210.0|208.1|201.4
    Diluted shares (m)|213.5|211.0|205.7
    Basic EPS (p)|22.0|18.5|28.7
    Adjusted EPS (p)|28.0|28.3|35.2
    Dividend per share (p)|11.0|11.5|13.0
  labels: |
    Profit attributable to shareholders (£m) => Net income (£m)|Statutory earnings (£m)|Owners' share of profit (£m) ; Profit attributable to minorities (£m)|Revenue (£m)
    Amortisation of acquired intangibles (£m) => PPA amortisation (£m)|Write-off of purchased brands and lists (£m)|Acquisition-related amortization (£m) ; Share-based pay (£m)|Disposal losses (£m)|Depreciation of buildings (£m)
    Restructuring (£m) => Reorganisation (£m)|Redundancy and closure costs (£m)|Transformation charges (£m) ; Litigation (£m)|Deal fees (£m)|FX losses (£m)
    Adjusted earnings (£m) => Underlying profit (£m)|Headline net income (£m)|Normalised earnings (£m)
    Basic shares (m) => Weighted average share count (m)|Undiluted shares (m)|Ordinary stock in issue (m) ; Treasury shares (m)|Shares bought back (m)
    Diluted shares (m) => Fully diluted count (m)|Shares including options (m)|Diluted WANOS (m) ; Authorised shares (m)|Preference shares (m)
    Basic EPS (p) => Statutory earnings per share (p)|Reported profit per share (p)|Undiluted EPS (p) ; Net assets per share (p)|Share price (p)
    Adjusted EPS (p) => Underlying earnings per share (p)|Headline profit per share (p)|Normalised EPS (p) ; Cash flow per share (p)|Option exercise price (p)
    Dividend per share (p) => DPS (p)|Payout (p)|Distribution per ordinary (p) ; Revenue per share (p)|Buyback price (p)
  questions: |
    headline adjusted EPS growth in 2024 => (cell("Adjusted EPS (p)", "2024") - cell("Adjusted EPS (p)", "2023")) / cell("Adjusted EPS (p)", "2023") ; percent
    + statutory => (cell("Basic EPS (p)", "2024") - cell("Basic EPS (p)", "2023")) / cell("Basic EPS (p)", "2023") ; percent
    I had 33.0 for 2024 adjusted EPS. What growth was I forecasting? => (q("33.0") - cell("Adjusted EPS (p)", "2023")) / cell("Adjusted EPS (p)", "2023") ; percent
    cash flow per share 2024 => none
    How many dilutive options are there in 2024? => cell("Diluted shares (m)", "2024") - cell("Basic shares (m)", "2024") ; million
    + as a percent of the basic count => (cell("Diluted shares (m)", "2024") - cell("Basic shares (m)", "2024")) / cell("Basic shares (m)", "2024") ; percent
    Gap between adjusted and reported profit in 2023 => cell("Adjusted earnings (£m)", "2023") - cell("Profit attributable to shareholders (£m)", "2023") ; million
    + 2024 => cell("Adjusted earnings (£m)", "2024") - cell("Profit attributable to shareholders (£m)", "2024") ; million
    impairment added back in 2023 => none
    If I refuse the restructuring add-back, before tax effects, what are 2023 adjusted earnings? => cell("Adjusted earnings (£m)", "2023") - cell("Restructuring (£m)", "2023") ; million
    What did they declare per share for 2022? => cell("Dividend per share (p)", "2022")
    special dividend 2024 => none
    Shares at 510 pence: adjusted PER for 2024? => q("510") / cell("Adjusted EPS (p)", "2024")
    + and the yield => cell("Dividend per share (p)", "2024") / q("510") ; percent
    Dividend cover on adjusted EPS in 2023 => cell("Adjusted EPS (p)", "2023") / cell("Dividend per share (p)", "2023")
    If the 2024 dividend had been 15, how many times would basic EPS cover it? => cell("Basic EPS (p)", "2024") / q("15")
    Buybacks have cut the basic share count by what percent since 2022? => (cell("Basic shares (m)", "2022") - cell("Basic shares (m)", "2024")) / cell("Basic shares (m)", "2022") ; percent
    profit attributable to minorities 2024 => none
    Reorganisation charges over the three years => sum(row("Restructuring (£m)")) ; million
    Did underlying earnings rise in 2023? => cell("Adjusted earnings (£m)", "2023") > cell("Adjusted earnings (£m)", "2022")
    Retire another 5% of the 2024 basic shares. How many are left? => cell("Basic shares (m)", "2024") * (1 - q("5%")) ; million
    DPS compound growth over the period => cagr(cell("Dividend per share (p)", "2022"), cell("Dividend per share (p)", "2024")) ; percent
    average basic EPS 2021-2024 => none
    PPA amortisation in 2022 => cell("Amortisation of acquired intangibles (£m)", "2022") ; million
    A 45% payout of 2024 adjusted EPS would give what dividend? => cell("Adjusted EPS (p)", "2024") * q("45%")
    worst year for reported earnings per share => argmin(row("Basic EPS (p)"))
    Pre-tax adjustments in 2024 => cell("Amortisation of acquired intangibles (£m)", "2024") + cell("Restructuring (£m)", "2024") ; million
    Statutory profit as a percent of adjusted, 2023 => cell("Profit attributable to shareholders (£m)", "2023") / cell("Adjusted earnings (£m)", "2023") ; percent
    mean adjusted EPS => mean(row("Adjusted EPS (p)"))
    Did the LTIP hurdle of 35 for adjusted EPS get hit in 2024? => cell("Adjusted EPS (p)", "2024") >= q("35")
- owner: Corrigan Defence Electronics
  implied: ["Total"]
  table: |
    Revenue disaggregation, fiscal 2024
    (in millions)
    |Radar|Avionics|Cyber|Total
    By customer
    Air Force|620|840|110|1,570
    Navy|780|260|90|1,130
    Foreign governments|410|220|40|670
    Other|40|380|210|630
    By contract type
    Fixed price|1,240|1,310|130|2,680
    Cost plus|560|330|220|1,110
    Other|50|60|100|210

    Net sales|1,850|1,700|450|4,000
    Operating profit|241|255|27|523
    Backlog|5,900|3,400|500|9,800
  labels: |
    Radar => Radar systems|Detection and tracking|Surveillance sensors ; Missiles|Space|Shipbuilding
    Avionics => Aircraft electronics|Flight systems|Cockpit systems ; Munitions|Armored vehicles|Training
    Cyber => Information security|Network defense|Cybersecurity ; Logistics|Propulsion|Sonar
    Total => All segments|Consolidated|Company
    Air Force => USAF|Air service|Dept. of the Air Force ; Army|Coast Guard|NASA
    Navy => USN|Naval forces|Fleet customers ; Homeland Security|Space Force|Intelligence agencies
    Foreign governments => International|Allied nations|Overseas military sales ; State governments|Airlines|Universities
    Other => Miscellaneous|Remaining customers|All other
    Fixed price => FFP|Lump sum|Firm price ; Time and materials|Licensing
    Cost plus => Cost reimbursable|CPFF|Cost-type ; Catalog orders|Grants
    Net sales => Revenue|Total turnover|Total sales
    Operating profit => Segment earnings|EBIT|Operating income ; Operating assets|Capex|R&D
    Backlog => Order book|Remaining performance obligations|Unfilled contracts ; Bids submitted|Unbilled receivables|Customer advances
  questions: |
    How much of company sales is fixed-price, in percent? => cell("Fixed price", "Total") / cell("Net sales", "Total") ; percent
    + within Cyber => cell("Fixed price", "Cyber") / cell("Net sales", "Cyber") ; percent
    What does the Navy buy in radar? => cell("Navy", "Radar") ; million
    What does the Army buy in radar? => none
    Avionics sales to other customers => cell("By customer > Other", "Avionics") ; million
    + and on other contract types => cell("By contract type > Other", "Avionics") ; million
    Years of backlog in Radar => cell("Backlog", "Radar") / cell("Net sales", "Radar")
    + if sales step up to 2,200 => cell("Backlog", "Radar") / q("2,200")
    funded backlog for Avionics => none
    Export sales, all segments => cell("Foreign governments", "Total") ; million
    A budget cut takes 7% off Air Force revenue. Company sales? => cell("Net sales", "Total") - cell("Air Force", "Total") * q("7%") ; million
    ROS by segment => items(row("Operating profit") / row("Net sales")) ; percent
    + best one => argmax(row("Operating profit") / row("Net sales"))
    Space segment operating profit => none
    Cost overruns equal to 3% of fixed-price Radar revenue would leave Radar profit at? => cell("Operating profit", "Radar") - cell("Fixed price", "Radar") * q("3%") ; million
    US military revenue, Air Force and Navy => cell("Air Force", "Total") + cell("Navy", "Total") ; million
    Cyber's margin if it earned 45 => q("45") / cell("Net sales", "Cyber") ; percent
    Is cost-reimbursable work bigger than fixed price in Cyber? => cell("Cost plus", "Cyber") > cell("Fixed price", "Cyber")
    Radar sales in fiscal 2023 => none
    Spin off Cyber and what's the margin of the remainder? => (cell("Operating profit", "Total") - cell("Operating profit", "Cyber")) / (cell("Net sales", "Total") - cell("Net sales", "Cyber")) ; percent
    Avionics' biggest customer => argmax(column("Avionics", "Navy"))
    Which segment sells most abroad? => argmax(row("Foreign governments"))
    How much of the Navy revenue is cost plus? => none
    Radar's weight in the order book => cell("Backlog", "Radar") / cell("Backlog", "Total") ; percent
    Win a 1,200 award and total backlog goes to? => cell("Backlog", "Total") + q("1,200") ; million
    How much more profit does Avionics make than Radar? => cell("Operating profit", "Avionics") - cell("Operating profit", "Radar") ; million
    segment costs for Avionics => cell("Net sales", "Avionics") - cell("Operating profit", "Avionics") ; million
    Does the Air Force account for over 35% of sales? => cell("Air Force", "Total") / cell("Net sales", "Total") > q("35%")
    Radar's customer split => items(column("Radar", "Navy")) ; million
    average segment revenue => mean(row("Net sales")) ; million
- owner: Lattimer Consulting LLP
  table: |
    Practice KPI pack, Q3

    Practice|Lead|Consultants|Available hours|Billed hours|Fees ($)|Fee target ($)|Staff cost ($)|Unbilled WIP ($)
    Strategy|Duarte|24|11,500|8,280|2,898,000|3,100,000|1,560,000|410,000
    Operations|Kimura|41|19,700|15,760|3,782,000|3,600,000|2,130,000|695,000
    Technology|Abara|58|27,800|23,350|4,903,000|5,000,000|2,960,000|1,240,000
    Risk|Whitlock|19|9,100|6,010|1,563,000|1,900,000|1,080,000|182,000
    People|Sandhu|13|6,200|4,460|981,000|950,000|640,000|96,000
    Transactions|Moreau|17|8,200|7,130|2,781,000|2,300,000|1,190,000|877,000
  labels: |
    Lead => Practice head|Partner in charge|Run by ; Office|Top client
    Consultants => Headcount|Fee earners|Professionals ; Projects|Open roles|Clients
    Available hours => Capacity|Workable time|Standard hours ; Training hours|Sick hours|Proposals
    Billed hours => Chargeable time|Client hours|Hours invoiced ; Pro bono hours|Travel hours|Leave taken
    Fees ($) => Revenue ($)|Billings ($)|Income ($) ; Pipeline ($)|Expenses recharged ($)|Referral fees paid ($)
    Fee target ($) => Budgeted revenue ($)|Billing goal ($)|Plan ($) ; Cost target ($)|Last year's fees ($)
    Staff cost ($) => Payroll ($)|Salaries ($)|People spend ($) ; Travel cost ($)|Marketing ($)|Office rent ($)
    Unbilled WIP ($) => Work not yet invoiced ($)|Accrued revenue ($)|Time on the clock ($) ; Overdue debtors ($)|Write-offs ($)|Retainers held ($)
    Strategy => Corporate planning|Strategic advisory|Growth and direction ; Tax|Forensics
    Operations => Ops|Process improvement|Performance and supply chain ; Sustainability|Legal
    Technology => Digital|IT advisory|Tech ; Actuarial|Economics
    Risk => GRC|Risk and compliance|Controls advisory ; Brand|Real estate
    People => HR consulting|Human capital|Talent and organisation ; Pricing|Public policy
    Transactions => Deals|M&A|Deal advisory ; Audit|Design
  questions: |
    utilisation in Risk => cell("Risk", "Billed hours") / cell("Risk", "Available hours") ; percent
    + firm-wide => sum(column("Billed hours")) / sum(column("Available hours")) ; percent
    What would Risk's utilisation be at 7,000 chargeable hours? => q("7,000") / cell("Risk", "Available hours") ; percent
    Realised hourly rate for the deals team, Transactions => cell("Transactions", "Fees ($)") / cell("Transactions", "Billed hours")
    + Technology => cell("Technology", "Fees ($)") / cell("Technology", "Billed hours")
    Tax practice fees => none
    Who runs Operations? => cell("Operations", "Lead")
    + did they make their number? => cell("Operations", "Fees ($)") >= cell("Operations", "Fee target ($)")
    Practices that fell short of target => labels(column("Fees ($)") < column("Fee target ($)"))
    attrition in Technology => none
    Margin after people costs in Strategy => (cell("Strategy", "Fees ($)") - cell("Strategy", "Staff cost ($)")) / cell("Strategy", "Fees ($)") ; percent
    + with staff cost at $1,700,000 => (cell("Strategy", "Fees ($)") - q("$1,700,000")) / cell("Strategy", "Fees ($)") ; percent
    Put rates up 5% on the same hours. Firm revenue? => sum(column("Fees ($)")) * (1 + q("5%"))
    Highest revenue per head => argmax(column("Fees ($)") / column("Consultants"))
    Q2 fees for People => none
    Bench time across the firm, in hours => sum(column("Available hours")) - sum(column("Billed hours"))
    How much work has Abara's team done but not invoiced? => cell("Abara", "Unbilled WIP ($)")
    If we write off 15% of all WIP, what's the charge? => sum(column("Unbilled WIP ($)")) * q("15%")
    overdue invoices in Strategy => none
    At 80% utilisation, how many hours would People bill? => cell("People", "Available hours") * q("80%")
    Are we ahead of target as a firm? => sum(column("Fees ($)")) > sum(column("Fee target ($)"))
    tech share of headcount => cell("Technology", "Consultants") / sum(column("Consultants")) ; percent
    average cost of a Risk consultant for the quarter => cell("Risk", "Staff cost ($)") / cell("Risk", "Consultants")
    How many partners are in Operations? => none
    Best attainment against target, in percent => max(column("Fees ($)") / column("Fee target ($)")) ; percent
    Move 6 people out of Risk. How many stay? => cell("Risk", "Consultants") - q("6")
    Duarte's shortfall in dollars => cell("Duarte", "Fee target ($)") - cell("Duarte", "Fees ($)")
    Total payroll for teams with more than 20 consultants => sum(where(column("Staff cost ($)"), column("Consultants") > q("20")))
    two smallest practices by billings => labels(bottom(column("Fees ($)"), q("two")))
    contribution by practice, fees less staff cost => items(column("Fees ($)") - column("Staff cost ($)"))
- owner: Borealis Petroleum Corp.
  implied: ["Total revenues", "Total costs", "Income before income taxes"]
  table: |
    Results of operations for oil and gas producing activities
    $ millions
    |2024|||2023||
    |Onshore|Offshore|Total|Onshore|Offshore|Total
    Oil sales|2,310|1,640|3,950|2,180|1,920|4,100
    Gas sales|420|130|550|610|190|800
    Total revenues|2,730|1,770|4,500|2,790|2,110|4,900
    Production costs|690|410|1,100|655|395|1,050
    Exploration|45|215|260|60|120|180
    Depletion|820|530|1,350|740|560|1,300
    Impairments|0|290|290|70|0|70
    Total costs|1,555|1,445|3,000|1,525|1,075|2,600
    Income before income taxes|1,175|325|1,500|1,265|1,035|2,300
  labels: |
    Onshore => Land|Land-based|Inland fields ; Oil sands|Equity affiliates
    Offshore => Marine|At sea|Shelf and deepwater ; Refining|Midstream
    Total => Combined|All operations|Consolidated
    Oil sales => Crude revenue|Crude and condensate|Petroleum liquids sold ; Sulfur sales|Pipeline tariffs|Hedging gains
    Total revenues => Total sales|All income|Total turnover
    Production costs => Lifting costs|LOE|Field operating expenses ; Production taxes|Transportation|Accretion
    Exploration => Dry holes and seismic|Prospecting|Search for reserves ; Royalties|Marketing|Litigation
    Depletion => DD&A|Reserve amortization|Unit-of-production charge ; Abandonment|Overhead|Interest
    Impairments => Write-downs|Asset write-offs|Ceiling test charge ; Derivative losses|Severance|Carbon costs
    Total costs => Total expenses|All charges|Total deductions
    Income before income taxes => Pretax profit|EBT|Earnings before tax
  questions: |
    crude revenue offshore in 2024 => cell("Oil sales", "2024 > Offshore") ; million
    + on land => cell("Oil sales", "2024 > Onshore") ; million
    NGL sales in 2024 => none
    EBITDAX for 2024: revenue less lifting costs => cell("Total revenues", "2024 > Total") - cell("Production costs", "2024 > Total") ; million
    + 2023 => cell("Total revenues", "2023 > Total") - cell("Production costs", "2023 > Total") ; million
    + percent change between them => (answer(2) - answer(1)) / answer(1) ; percent
    Offshore pretax in 2024 before the write-down => cell("Income before income taxes", "2024 > Offshore") + cell("Impairments", "2024 > Offshore") ; million
    If oil prices were 15% lower, what would 2024 pretax income be? => cell("Income before income taxes", "2024 > Total") - cell("Oil sales", "2024 > Total") * q("15%") ; million
    realized price per barrel 2024 => none
    How gassy was onshore in 2023, as a share of its revenue? => cell("Gas sales", "2023 > Onshore") / cell("Total revenues", "2023 > Onshore") ; percent
    By what percent did natural gas revenue fall company-wide? => (cell("Gas sales", "2023 > Total") - cell("Gas sales", "2024 > Total")) / cell("Gas sales", "2023 > Total") ; percent
    + with hedges 2024 would be 640; the fall then? => (cell("Gas sales", "2023 > Total") - q("640")) / cell("Gas sales", "2023 > Total") ; percent
    DD&A onshore 2023 => cell("Depletion", "2023 > Onshore") ; million
    income tax expense 2024 => none
    Apply a 23% tax rate to 2024 total pretax. What's left? => cell("Income before income taxes", "2024 > Total") * (1 - q("23%")) ; million
    Was the onshore pretax margin better than offshore in 2023? => cell("Income before income taxes", "2023 > Onshore") / cell("Total revenues", "2023 > Onshore") > cell("Income before income taxes", "2023 > Offshore") / cell("Total revenues", "2023 > Offshore")
    Offshore's share of 2024 exploration expense => cell("Exploration", "2024 > Offshore") / cell("Exploration", "2024 > Total") ; percent
    LOE as a percent of 2024 offshore revenue, if LOE were 480 => q("480") / cell("Total revenues", "2024 > Offshore") ; percent
    onshore revenues 2022 => none
    Non-cash charges in 2024, depletion and impairments => cell("Depletion", "2024 > Total") + cell("Impairments", "2024 > Total") ; million
    How much did offshore earnings before tax drop? => cell("Income before income taxes", "2023 > Offshore") - cell("Income before income taxes", "2024 > Offshore") ; million
    Stop exploring altogether and 2024 total costs are? => cell("Total costs", "2024 > Total") - cell("Exploration", "2024 > Total") ; million
    royalties paid offshore in 2023 => none
    two-year average of total revenue => average(cell("Total revenues", "2024 > Total"), cell("Total revenues", "2023 > Total")) ; million
    Did it cost more to operate the onshore wells in 2024 than in 2023? => cell("Production costs", "2024 > Onshore") > cell("Production costs", "2023 > Onshore")
    A 10% windfall levy on 2023 oil sales would have raised? => cell("Oil sales", "2023 > Total") * q("10%") ; million
    write-downs across both years => cell("Impairments", "2024 > Total") + cell("Impairments", "2023 > Total") ; million
    Oil-to-gas revenue ratio in 2024 => cell("Oil sales", "2024 > Total") / cell("Gas sales", "2024 > Total")
    Growth in the overall cost base => (cell("Total costs", "2024 > Total") - cell("Total costs", "2023 > Total")) / cell("Total costs", "2023 > Total") ; percent
    Did onshore clear $1 billion pretax in 2024? => cell("Income before income taxes", "2024 > Onshore") > q("$1 billion")
- owner: Thistledown Garden Centres Ltd
  implied: ["Change"]
  table: |
    Preliminary analytical review, FY2025 audit
    Amounts in £

    Account|Current year|Prior year|Change
    Plant sales|6,840,000|6,420,000|420,000
    Cafe sales|1,910,000|1,560,000|350,000
    Purchases|4,590,000|4,230,000|360,000
    Wages|2,080,000|1,870,000|210,000
    Heat and light|246,000|318,000|-72,000
    Repairs|189,000|74,000|115,000
    Insurance|91,000|86,000|5,000
    Advertising|128,000|142,000|-14,000
    Card charges|105,000|88,000|17,000
    Professional fees|67,000|39,000|28,000
    Stock losses|154,000|96,000|58,000
  labels: |
    Current year => This year|CY ; Budget|Auditor's expectation
    Prior year => Last year|Comparative ; Forecast|Industry average
    Change => Movement|Difference|Increase/(decrease)
    Plant sales => Nursery stock income|Horticultural revenue|Shrubs and flowers sold ; Furniture sales|Concession rent|Christmas grotto
    Purchases => Goods bought|Stock buying|Supplier spend ; Rent|Depreciation|Haulage
    Wages => Payroll|Staff pay|Salaries ; Business rates|Uniforms|Security
    Heat and light => Energy|Gas and electricity|Power and heating ; Water|Telephone|Waste
    Repairs => Maintenance|Upkeep|R&M ; Cleaning|Equipment hire|Motor
    Insurance => Premiums|Cover|Policies ; Licences|Loan interest|Subscriptions
    Advertising => Marketing|Promotion|Publicity ; Training|Postage|Donations
    Card charges => Merchant fees|Payment processing|PDQ costs ; Delivery charges|IT support|Loyalty rewards
    Professional fees => Legal and accountancy|Advisers|Consultants and auditors ; Directors' fees|Travel|Stationery
    Stock losses => Shrinkage|Wastage and theft|Inventory write-offs ; Exchange losses|Bad debts|Packaging
  questions: |
    Which account moved up most in percentage terms? => argmax(growth(column("Prior year"), column("Current year")))
    + by how much, in percent => max(growth(column("Prior year"), column("Current year"))) ; percent
    List the accounts that increased by more than £100,000. => labels(column("Change") > q("£100,000"))
    + and those that went down => labels(column("Change") < 0)
    What was spent on water rates this year? => none
    Total revenue this year, plants and cafe => cell("Plant sales", "Current year") + cell("Cafe sales", "Current year")
    + last year => cell("Plant sales", "Prior year") + cell("Cafe sales", "Prior year")
    Materiality at 1.5% of this year's combined sales => (cell("Plant sales", "Current year") + cell("Cafe sales", "Current year")) * q("1.5%")
    I expected payroll to be last year's plus 7%. What is my expectation? => cell("Wages", "Prior year") * (1 + q("7%"))
    + How far above that is the actual? => cell("Wages", "Current year") - cell("Wages", "Prior year") * (1 + q("7%"))
    What was the budget for repairs? => none
    If £90,000 of this year's maintenance is capitalised, what stays in the expense? => cell("Repairs", "Current year") - q("£90,000")
    Shrinkage as a percentage of this year's plant sales => cell("Stock losses", "Current year") / cell("Plant sales", "Current year") ; percent
    Had the coffee shop taken £1,750,000, what would its growth be? => (q("£1,750,000") - cell("Cafe sales", "Prior year")) / cell("Cafe sales", "Prior year") ; percent
    Cafe wages this year => none
    How much did the utilities bill come down? => cell("Heat and light", "Prior year") - cell("Heat and light", "Current year"), abs(cell("Heat and light", "Change"))
    Is the movement on insurance within our 10% tolerance? => abs(cell("Insurance", "Change")) / cell("Insurance", "Prior year") <= q("10%")
    What did the accountants and solicitors charge last year? => cell("Professional fees", "Prior year")
    Why have repairs gone up so much? => none
    Merchant fees over total sales this year => cell("Card charges", "Current year") / (cell("Plant sales", "Current year") + cell("Cafe sales", "Current year")) ; percent
    With unrecorded invoices purchases would be £4,720,000. What's the increase on last year? => q("£4,720,000") - cell("Purchases", "Prior year")
    Marketing spend averaged over both years => average(cell("Advertising", "Current year"), cell("Advertising", "Prior year"))
    Advertising two years ago => none
    Gross profit this year: both sales lines less purchases => cell("Plant sales", "Current year") + cell("Cafe sales", "Current year") - cell("Purchases", "Current year")
    Did the cafe grow faster than plants? => cell("Cafe sales", "Change") / cell("Cafe sales", "Prior year") > cell("Plant sales", "Change") / cell("Plant sales", "Prior year")
    monthly wage bill this year => cell("Wages", "Current year") / 12
    Insurance and security costs together, current year => none
    If wastage were halved this year, what would be saved? => cell("Stock losses", "Current year") / 2
    How many accounts are under £100,000 this year? => count(column("Current year") < q("£100,000"))
    Repairs are now how many times last year's? => cell("Repairs", "Current year") / cell("Repairs", "Prior year")
    Smallest balance in the comparatives => argmin(column("Prior year"))
- owner: Ravensholm Industrier AB
  implied: ["Total"]
  table: |
    Sum of the parts
    SEK million

    Division|Sales 2025E|EBITA 2025E|Capital employed|Multiple|Enterprise value
    Compressors|18,400|4,050|9,200|18|72,900
    Mining tools|12,100|2,180|8,700|13|28,340
    Pumps|7,600|1,140|5,100|14|15,960
    Marine|4,300|260|3,900|8|2,080
    Rental|2,600|570|4,100|10|5,700
    Total|45,000|8,200|31,000||124,980
  labels: |
    Capital employed => Invested capital|Operating assets, net|Capital base ; Capital expenditure|Order book|Pension debt
    Multiple => EV/EBITA|Valuation factor|Times earnings ; Growth|Beta|Plants
    Enterprise value => EV|Implied worth|Business valuation
    Compressors => Compressed air|Air technology|Compression equipment ; Turbines|Robotics
    Mining tools => Rock drilling|Mine equipment|Excavation tooling ; Garden tools|Bearings
    Pumps => Flow technology|Fluid handling|Pumping systems ; Lifts|Welding
    Marine => Maritime|Ship systems|Marine solutions ; Aerospace|Rail
    Rental => Equipment hire|Leasing|Hire fleet ; Software|Forestry
    Total => Group|All divisions|Sum of parts
  questions: |
    What are we valuing the group at, before debt? => cell("Total", "Enterprise value"), sum(column("Enterprise value")) ; million
    + less net debt of 14,500 => cell("Total", "Enterprise value") - q("14,500") ; million
    Blended EV/EBITA => cell("Total", "Enterprise value") / cell("Total", "EBITA 2025E")
    ROCE of Marine => cell("Marine", "EBITA 2025E") / cell("Marine", "Capital employed") ; percent
    + Compressors => cell("Compressors", "EBITA 2025E") / cell("Compressors", "Capital employed") ; percent
    Hydraulics EV => none
    Put Pumps on 16 times instead. What is it worth? => cell("Pumps", "EBITA 2025E") * q("16") ; million
    + and the group total then? => cell("Total", "Enterprise value") - cell("Pumps", "Enterprise value") + cell("Pumps", "EBITA 2025E") * q("16") ; million
    How much of the value sits in Compressors, in percent? => cell("Compressors", "Enterprise value") / cell("Total", "Enterprise value") ; percent
    + and of the sales => cell("Compressors", "Sales 2025E") / cell("Total", "Sales 2025E") ; percent
    Mining tools EBITA 2026E => none
    Apply a 15% conglomerate discount to the total. => cell("Total", "Enterprise value") * (1 - q("15%")) ; million
    Which division is valued below the capital tied up in it? => labels(column("Enterprise value") < column("Capital employed"))
    If Marine recovered to EBITA of 430, what margin would it have? => q("430") / cell("Marine", "Sales 2025E") ; percent
    order intake for Pumps => none
    EV/sales implied for the hire business => cell("Rental", "Enterprise value") / cell("Rental", "Sales 2025E")
    What rating do we give Mining tools, in turns? => cell("Mining tools", "Multiple")
    A bid of 3,000 for Marine is what premium to our value? => (q("3,000") - cell("Marine", "Enterprise value")) / cell("Marine", "Enterprise value") ; percent
    net debt allocated to Rental => none
    Highest-margin division => argmax(column("EBITA 2025E") / column("Sales 2025E"))
    capital turnover for the group => cell("Total", "Sales 2025E") / cell("Total", "Capital employed")
    Mining downturn: its earnings drop 25%. Group EBITA? => cell("Total", "EBITA 2025E") - cell("Mining tools", "EBITA 2025E") * q("25%") ; million
    simple average multiple => mean(column("Multiple"))
    With Compressors on 15, what would the average of the Compressors and Pumps multiples be? => average(q("15"), cell("Pumps", "Multiple"))
    Compressors sales growth => none
    Is Compressors worth more than everything else combined? => cell("Compressors", "Enterprise value") > cell("Total", "Enterprise value") - cell("Compressors", "Enterprise value")
    Profit from the two smallest earners => sum(bottom(column("EBITA 2025E"), q("two"))) ; million
    One turn on every multiple adds how much value? => cell("Total", "EBITA 2025E") ; million
    Divisions on more than 12 times => labels(column("Multiple") > q("12"))
    expected turnover of Pumps => cell("Pumps", "Sales 2025E") ; million
- owner: Amberlane Payments plc
  implied: ["Net revenue", "EBITDA"]
  table: |
    Half-yearly trend
    £m
    |H1 2023|H2 2023|H1 2024|H2 2024|H1 2025
    Gross revenue|412|448|476|521|549
    Interchange and scheme fees|(268)|(295)|(317)|(352)|(375)
    Net revenue|144|153|159|169|174
    Staff|(52)|(54)|(59)|(61)|(60)
    Technology|(21)|(23)|(24)|(27)|(29)
    Fraud losses|(4)|(9)|(5)|(4)|(12)
    Other overheads|(15)|(14)|(16)|(17)|(16)
    EBITDA|52|53|55|60|57
    Capitalised development|11|13|16|19|23
  labels: |
    Gross revenue => Merchant fees billed|Gross income|Turnover before pass-through ; Gross payment volume|Float balances
    Interchange and scheme fees => Card network costs|Pass-through charges|Issuer and Visa/Mastercard fees ; Partner commissions|Terminal costs|Regulatory fees
    Net revenue => Net sales|Income after pass-through|Net take
    Staff => People costs|Payroll|Salaries ; Marketing|Premises|Legal
    Technology => IT|Systems and hosting|Platform costs ; Travel|Insurance|Compliance fines
    Fraud losses => Scam write-offs|Fraudulent transactions|Financial crime costs ; FX losses|Redundancy|Customer rewards
    EBITDA => Operating earnings before D&A|Cash operating profit|Profit pre-ITDA
    Capitalised development => Software capex|R&D put on balance sheet|Internally built intangibles ; Capitalised interest|Acquisitions|Dividends
  questions: |
    EBITDA margin on net revenue in the latest half => cell("EBITDA", "H1 2025") / cell("Net revenue", "H1 2025") ; percent
    + on gross => cell("EBITDA", "H1 2025") / cell("Gross revenue", "H1 2025") ; percent
    If they expensed all development, what would H1 2025 EBITDA be? => cell("EBITDA", "H1 2025") - cell("Capitalised development", "H1 2025") ; million
    + H1 2023 => cell("EBITDA", "H1 2023") - cell("Capitalised development", "H1 2023") ; million
    + so is it lower now than then? => answer(2) < answer(1)
    payment volume processed in H1 2025 => none
    calendar 2024 net revenue => cell("Net revenue", "H1 2024") + cell("Net revenue", "H2 2024") ; million
    + 2023 => cell("Net revenue", "H1 2023") + cell("Net revenue", "H2 2023") ; million
    H2 2022 net revenue => none
    What share of gross revenue is passed through to card networks and issuers in H2 2024? => abs(cell("Interchange and scheme fees", "H2 2024")) / cell("Gross revenue", "H2 2024") ; percent
    Normalise H1 2025 fraud to 5. EBITDA? => cell("EBITDA", "H1 2025") + abs(cell("Fraud losses", "H1 2025")) - q("5") ; million
    y/y net revenue growth, H1 2025 => (cell("Net revenue", "H1 2025") - cell("Net revenue", "H1 2024")) / cell("Net revenue", "H1 2024") ; percent
    y/y net revenue growth, H2 2023 => none
    If H1 2025 EBITDA had been 63, what's the half-on-half change in percent? => (q("63") - cell("EBITDA", "H2 2024")) / cell("EBITDA", "H2 2024") ; percent
    IT costs in H2 2023 => cell("Technology", "H2 2023") ; million
    Did the wage bill come down in H1 2025 from the previous half? => abs(cell("Staff", "H1 2025")) < abs(cell("Staff", "H2 2024"))
    marketing costs in H1 2024 => none
    last twelve months' EBITDA => cell("EBITDA", "H2 2024") + cell("EBITDA", "H1 2025") ; million
    An EV of 1,400 is how many times 2024 EBITDA? => q("1,400") / (cell("EBITDA", "H1 2024") + cell("EBITDA", "H2 2024"))
    Total opex in H1 2024, between net revenue and EBITDA => cell("Net revenue", "H1 2024") - cell("EBITDA", "H1 2024") ; million
    Scheme fees rise 2% and can't be passed on. H1 2025 net revenue? => cell("Net revenue", "H1 2025") - abs(cell("Interchange and scheme fees", "H1 2025")) * q("2%") ; million
    Best half for EBITDA => argmax(row("EBITDA"))
    amortisation of capitalised development in H2 2024 => none
    Has the amount put on the balance sheet for software more than doubled from H1 2023 to H1 2025? => cell("Capitalised development", "H1 2025") > cell("Capitalised development", "H1 2023") * 2
    Comp ratio in H2 2024 if staff cost were 66, on net revenue => q("66") / cell("Net revenue", "H2 2024") ; percent
    All losses to fraud over the five halves => sum(row("Fraud losses")) ; million
    How much more went on technology in H1 2025 than in H1 2023? => abs(cell("Technology", "H1 2025")) - abs(cell("Technology", "H1 2023")) ; million
    average half-year gross sales => mean(row("Gross revenue")) ; million
    Take H2 2024 net revenue up 9% for my H2 estimate. => cell("Net revenue", "H2 2024") * (1 + q("9%")) ; million
    net-to-gross revenue ratio in each period, % => items(row("Net revenue") / row("Gross revenue")) ; percent
