- owner: Brellow Outfitters Inc.
  implied: ["Gross profit", "Operating income", "Income before income taxes", "Net income"]
  table: |
    Brellow Outfitters Inc.
    Consolidated Statements of Income
    (in thousands, except per share amounts)

    |2025|2024|2023
    Net sales|$1,842,600|$1,731,200|$1,768,900
    Cost of goods sold|1,123,900|1,080,300|1,128,500
    Gross profit|718,700|650,900|640,400
    Selling, general and administrative expenses|531,400|502,800|497,100
    Depreciation and amortization|58,200|55,600|51,900
    Store impairment charges|4,300|12,700|7,800
    Operating income|124,800|79,800|83,600
    Interest expense, net|9,600|11,400|8,200
    Income before income taxes|115,200|68,400|75,400
    Provision for income taxes|28,100|17,500|18,300
    Net income|$87,100|$50,900|$57,100
    Diluted earnings per share|$2.18|$1.24|$1.36
    Diluted weighted average shares|39,950|41,050|41,990
  labels: |
    Net sales => Revenues|Turnover|Net merchandise revenue ; Gift card liability|Order backlog
    Cost of goods sold => Cost of sales|COGS|Merchandise costs ; Cost of store openings|Litigation settlement
    Gross profit => Gross margin|Merchandise margin|Sales less product costs
    Selling, general and administrative expenses => SG&A|Operating overhead|Store and corporate expenses ; Research and development expenses|Merger costs
    Depreciation and amortization => D&A|Depn and amort.|Fixed and intangible asset charge ; Pension settlement|Severance
    Store impairment charges => Asset write-downs|Write-off of underperforming shops|Impairment losses ; Store pre-opening costs|Hurricane losses
    Operating income => EBIT|Profit from operations|Trading profit
    Interest expense, net => Net finance costs|Net borrowing costs|Financing charges, net ; Currency losses, net|Rent expense, net
    Income before income taxes => Pre-tax earnings|PBT|Profit before taxation
    Provision for income taxes => Tax expense|Taxation|Corporate tax charge ; Provision for bad debts|Noncontrolling interests
    Net income => Net earnings|Profit for the year|After-tax profit
    Diluted earnings per share => Diluted EPS|Net income per share, assuming dilution|Fully diluted profit per share
    Diluted weighted average shares => Diluted share count|Average shares, assuming dilution|Diluted WASO ; Treasury shares|Shares authorized
  questions: |
    What was the top line in 2025? => cell("Net sales", "2025") ; thousand
    + and the bottom line? => cell("Net income", "2025") ; thousand
    How fast did revenue grow in 2025? => (cell("Net sales", "2025") - cell("Net sales", "2024")) / cell("Net sales", "2024") ; percent
    + the year before? => (cell("Net sales", "2024") - cell("Net sales", "2023")) / cell("Net sales", "2023") ; percent
    gross margin 2024 => cell("Gross profit", "2024") / cell("Net sales", "2024") ; percent
    How much went on advertising in 2025? => none
    What's EBITDA for the latest year? => cell("Operating income", "2025") + cell("Depreciation and amortization", "2025") ; thousand
    + as a margin => answer(1) / cell("Net sales", "2025") ; percent
    What tax rate did they effectively pay in 2023? => cell("Provision for income taxes", "2023") / cell("Income before income taxes", "2023") ; percent
    Did profits drop in 2024? => cell("Net income", "2024") < cell("Net income", "2023")
    How much did sales grow in 2023? => none
    Which year had the heaviest write-downs? => argmax(row("Store impairment charges"))
    + how big were they? => max(row("Store impairment charges")) ; thousand
    SG&A as a percent of sales, 2025 => cell("Selling, general and administrative expenses", "2025") / cell("Net sales", "2025") ; percent
    If COGS had been 2% higher in 2025, where would EBIT have landed? => cell("Operating income", "2025") - cell("Cost of goods sold", "2025") * q("2%") ; thousand
    What was basic EPS in 2025? => none
    By how much did EPS go up from 2024 to 2025? => cell("Diluted earnings per share", "2025") - cell("Diluted earnings per share", "2024")
    The stock is at $34. What's the P/E on 2025 earnings? => q("$34") / cell("Diluted earnings per share", "2025")
    Average annual net profit over the three years => mean(row("Net income")) ; thousand
    How many times did operating profit cover interest in 2024? => cell("Operating income", "2024") / cell("Interest expense, net", "2024")
    online sales 2025 => none
    Strip out the impairments: what would 2024 operating income have been? => cell("Operating income", "2024") + cell("Store impairment charges", "2024") ; thousand
    pre-tax profit 2023 => cell("Income before income taxes", "2023") ; thousand
    How much did the share count shrink between 2023 and 2025? => cell("Diluted weighted average shares", "2023") - cell("Diluted weighted average shares", "2025") ; thousand
    Total tax bill across all the years shown => sum(row("Provision for income taxes")) ; thousand
    What dividend per share did they pay in 2024? => none
    Suppose sales climb 5% from 2025. What do they reach? => cell("Net sales", "2025") * (1 + q("5%")) ; thousand
    + make it 8% => cell("Net sales", "2025") * (1 + q("8%")) ; thousand
    Is the 2025 net margin above 5%? => cell("Net income", "2025") / cell("Net sales", "2025") > q("5%")
    What was the best year for revenue? => argmax(row("Net sales"))
    Net income in 2022? => none
    How many points did gross margin improve from 2024 to 2025? => cell("Gross profit", "2025") / cell("Net sales", "2025") - cell("Gross profit", "2024") / cell("Net sales", "2024") ; percent
    What would 2025 earnings be at a 21% tax rate? => cell("Income before income taxes", "2025") * (1 - q("21%")) ; thousand
    compound annual growth in earnings, 2023 to 2025 => cagr(cell("Net income", "2023"), cell("Net income", "2025")) ; percent
    What did the merchandise they sold cost them in 2023? => cell("Cost of goods sold", "2023") ; thousand
- owner: Quenby Harbor Bancorp
  implied: ["Total interest income", "Total interest expense", "Net interest income", "Net income"]
  table: |
    Quenby Harbor Bancorp and Subsidiaries
    Condensed statements of income (unaudited)
    Dollars in thousands
    |Three months ended September 30||Nine months ended September 30|
    |2025|2024|2025|2024
    Interest income
    Loans, including fees|61,420|57,180|180,350|166,240
    Investment securities|9,870|8,640|28,910|25,470
    Balances at other banks|1,310|1,980|4,240|5,590
    Total interest income|72,600|67,800|213,500|197,300
    Interest expense
    Deposits|23,150|24,620|70,480|69,830
    Borrowings|3,250|4,080|10,120|12,770
    Total interest expense|26,400|28,700|80,600|82,600
    Net interest income|46,200|39,100|132,900|114,700
    Provision for credit losses|3,400|1,900|8,700|5,200
    Noninterest income|11,800|10,700|34,300|31,600
    Noninterest expense|33,900|31,500|99,800|93,400
    Income tax expense|4,350|3,440|12,330|10,020
    Net income|16,350|12,960|46,370|37,680
  labels: |
    Loans, including fees => Lending income|Interest and fees on loans|Customer advances ; Trading account assets|Federal Reserve stock dividends
    Investment securities => Bond portfolio|Debt holdings|Securities income ; Investment property|Lease financing
    Balances at other banks => Interbank placements|Due from banks|Cash held with correspondents ; Trading assets|Tax refund interest
    Total interest income => Total interest earned|Total interest revenue|All interest receivable
    Deposits => Customer accounts|Paid to savers|Interest on deposits ; Lease liabilities|Swap settlements
    Borrowings => Debt|Wholesale funding|Borrowed funds ; Escrow balances|Trading liabilities
    Total interest expense => Total funding costs|Total interest paid|All interest payable
    Net interest income => NII|Spread income|Interest earned less paid
    Provision for credit losses => Loan impairment charge|Bad debt expense|Loan loss provision ; Provision for litigation|Goodwill write-down
    Noninterest income => Fees and other revenue|Other operating income|Fee and commission earnings ; Other comprehensive income|Discontinued operations
    Noninterest expense => Operating costs|Overhead|Opex ; Preferred dividends|Unrealized securities losses
    Income tax expense => Taxation|Tax provision|Federal and state taxes ; Minority interest|Dividends declared
    Net income => Profit after tax|Net earnings|Bottom line
  questions: |
    How much did the bank earn in the 2025 quarter, after tax? => cell("Net income", "Three months ended September 30 > 2025") ; thousand
    + and year to date? => cell("Net income", "Nine months ended September 30 > 2025") ; thousand
    + same stretch of 2024? => cell("Net income", "Nine months ended September 30 > 2024") ; thousand
    NII growth for the quarter, year on year => (cell("Net interest income", "Three months ended September 30 > 2025") - cell("Net interest income", "Three months ended September 30 > 2024")) / cell("Net interest income", "Three months ended September 30 > 2024") ; percent
    What did it pay savers in the first nine months of 2025? => cell("Deposits", "Nine months ended September 30 > 2025") ; thousand
    What were net charge-offs in the 2025 quarter? => none
    How much was set aside for bad loans in the three months of 2024? => cell("Provision for credit losses", "Three months ended September 30 > 2024") ; thousand
    Efficiency ratio for the 2025 quarter: noninterest expense over net interest income plus noninterest income => cell("Noninterest expense", "Three months ended September 30 > 2025") / (cell("Net interest income", "Three months ended September 30 > 2025") + cell("Noninterest income", "Three months ended September 30 > 2025")) ; percent
    Did funding costs come down in the quarter versus a year ago? => cell("Total interest expense", "Three months ended September 30 > 2025") < cell("Total interest expense", "Three months ended September 30 > 2024")
    + by how much? => cell("Total interest expense", "Three months ended September 30 > 2024") - cell("Total interest expense", "Three months ended September 30 > 2025") ; thousand
    What share of nine-month 2025 interest income came from lending? => cell("Loans, including fees", "Nine months ended September 30 > 2025") / cell("Total interest income", "Nine months ended September 30 > 2025") ; percent
    How big is the loan book at September 30, 2025? => none
    If provisions doubled in the 2025 quarter, what would they be? => cell("Provision for credit losses", "Three months ended September 30 > 2025") * 2 ; thousand
    Work out first-half 2025 profit from the nine months and the quarter. => cell("Net income", "Nine months ended September 30 > 2025") - cell("Net income", "Three months ended September 30 > 2025") ; thousand
    What did the bond portfolio bring in over nine months of 2024? => cell("Investment securities", "Nine months ended September 30 > 2024") ; thousand
    credit card interest, nine months 2025 => none
    Pre-tax profit for the 2025 quarter => cell("Net income", "Three months ended September 30 > 2025") + cell("Income tax expense", "Three months ended September 30 > 2025") ; thousand
    + so what's the tax rate? => cell("Income tax expense", "Three months ended September 30 > 2025") / (cell("Net income", "Three months ended September 30 > 2025") + cell("Income tax expense", "Three months ended September 30 > 2025")) ; percent
    Interest on deposits falls 10%. What does the 2025 quarter's net interest income become? => cell("Net interest income", "Three months ended September 30 > 2025") + cell("Deposits", "Three months ended September 30 > 2025") * q("10%") ; thousand
    Are overheads higher for the nine months than last year? => cell("Noninterest expense", "Nine months ended September 30 > 2025") > cell("Noninterest expense", "Nine months ended September 30 > 2024")
    Percent jump in loan loss provisions, nine months => (cell("Provision for credit losses", "Nine months ended September 30 > 2025") - cell("Provision for credit losses", "Nine months ended September 30 > 2024")) / cell("Provision for credit losses", "Nine months ended September 30 > 2024") ; percent
    What was the bank's profit in the nine months of 2023? => none
    Annualize the 2025 quarter's earnings => cell("Net income", "Three months ended September 30 > 2025") * 4 ; thousand
    Net interest income plus noninterest income, YTD 2025 => cell("Net interest income", "Nine months ended September 30 > 2025") + cell("Noninterest income", "Nine months ended September 30 > 2025") ; thousand
    How much more interest went to depositors than on borrowings in the 2025 quarter? => cell("Deposits", "Three months ended September 30 > 2025") - cell("Borrowings", "Three months ended September 30 > 2025") ; thousand
    return on equity for the quarter => none
    The Street wanted net income of 15,500 for the 2025 quarter. How big was the beat? => cell("Net income", "Three months ended September 30 > 2025") - q("15,500") ; thousand
    Which source of interest income was smallest in the 2025 quarter? => argmin(column("Three months ended September 30 > 2025", "Loans, including fees"))
    How did interest on cash parked at other banks change year on year for the nine months? => cell("Balances at other banks", "Nine months ended September 30 > 2025") - cell("Balances at other banks", "Nine months ended September 30 > 2024") ; thousand
    Were there no borrowings to pay for, what would nine-month 2025 interest expense be? => cell("Total interest expense", "Nine months ended September 30 > 2025") - cell("Borrowings", "Nine months ended September 30 > 2025"), cell("Deposits", "Nine months ended September 30 > 2025") ; thousand
    salaries and benefits in the 2025 quarter => none
    Has 2025 year-to-date profit passed $45 million? => cell("Net income", "Nine months ended September 30 > 2025") > q("$45 million")
    What part of 2025 year-to-date earnings came in the latest quarter? => cell("Net income", "Three months ended September 30 > 2025") / cell("Net income", "Nine months ended September 30 > 2025") ; percent
    With noninterest expense 3% lower, how much would they have saved over the nine months of 2025? => cell("Noninterest expense", "Nine months ended September 30 > 2025") * q("3%") ; thousand
    + and in the quarter alone? => cell("Noninterest expense", "Three months ended September 30 > 2025") * q("3%") ; thousand
- owner: Aerolark Airways Group
  table: |
    Aerolark Airways Group
    Operating statistics

    Year ended 31 March|2022|2023|2024|2025
    Passengers carried (thousands)|9,420|17,860|21,340|23,110
    Available seat kilometres (millions)|18,900|29,400|33,800|36,200
    Revenue passenger kilometres (millions)|13,230|24,402|29,068|30,770
    Passenger load factor|70.0%|83.0%|86.0%|85.0%
    Average fare (€)|61.40|78.90|86.20|83.70
    Ancillary revenue per passenger (€)|19.10|22.60|24.30|26.80
    Sectors flown|71,300|112,500|128,900|139,400
    Aircraft at year end|74|79|88|95
    Airports served|81|96|104|102
    Employees at year end|3,410|4,120|4,760|5,080
    On-time arrivals|88.2%|69.5%|74.1%|78.6%
    Fuel burned (tonnes)|372,000|588,000|659,000|695,000
  labels: |
    Passengers carried (thousands) => Pax (thousands)|Customers flown (thousands)|Travellers (thousands) ; Bags carried (thousands)|Loyalty members (thousands)
    Available seat kilometres (millions) => ASKs (millions)|Capacity in seat-km (millions)|Seat-km offered (millions) ; Available cargo tonne kilometres (millions)|Website visits (millions)
    Revenue passenger kilometres (millions) => RPKs (millions)|Traffic in pax-km (millions)|Paid passenger-km (millions) ; Freight tonne kilometres (millions)|Loyalty points issued (millions)
    Passenger load factor => Seat occupancy|Seats filled|PLF
    Average fare (€) => Mean ticket price (€)|Ticket revenue per head (€)|Avg fare paid (€) ; Average airport charge (€)|Cost per seat (€)
    Ancillary revenue per passenger (€) => Extras per customer (€)|Non-ticket spend per head (€)|Add-on sales per pax (€) ; Handling cost per passenger (€)|Compensation per claim (€)
    Sectors flown => Flights operated|Departures|Legs completed ; Hours flown|Flights cancelled
    Airports served => Destinations|Network points|Stations ; Codeshare partners|Airport lounges
    Employees at year end => ; Shareholders at year end
    On-time arrivals => Punctuality|OTP|Flights landing on schedule ; Customer satisfaction|Bags delivered|Online check-in
    Fuel burned (tonnes) => Kerosene consumed (tonnes)|Jet A-1 usage (tonnes)|Fuel consumption (tonnes) ; Cargo carried (tonnes)|Cabin waste (tonnes)
  questions: |
    How many people flew with them in 2025? => cell("Passengers carried (thousands)", "2025") ; thousand
    How full were the planes in 2024? => cell("Passenger load factor", "2024") ; percent
    + and in 2022? => cell("Passenger load factor", "2022") ; percent
    How big is the fleet now? => cell("Aircraft at year end", "2025")
    What did a typical ticket cost in 2023? => cell("Average fare (€)", "2023")
    How many flights were cancelled in 2025? => none
    Capacity growth in 2025 => (cell("Available seat kilometres (millions)", "2025") - cell("Available seat kilometres (millions)", "2024")) / cell("Available seat kilometres (millions)", "2024") ; percent
    + and RPKs? => (cell("Revenue passenger kilometres (millions)", "2025") - cell("Revenue passenger kilometres (millions)", "2024")) / cell("Revenue passenger kilometres (millions)", "2024") ; percent
    Did tickets get cheaper in 2025? => cell("Average fare (€)", "2025") < cell("Average fare (€)", "2024")
    + by what percent? => (cell("Average fare (€)", "2024") - cell("Average fare (€)", "2025")) / cell("Average fare (€)", "2024") ; percent
    Worst year for punctuality? => argmin(row("On-time arrivals"))
    staff per plane 2025 => cell("Employees at year end", "2025") / cell("Aircraft at year end", "2025")
    How many pilots did they have in 2024? => none
    Fare plus extras per head in 2025 => cell("Average fare (€)", "2025") + cell("Ancillary revenue per passenger (€)", "2025")
    How many jets were added between 2022 and 2025? => cell("Aircraft at year end", "2025") - cell("Aircraft at year end", "2022")
    If they take delivery of 12 more aircraft and retire 4, how large is the fleet? => cell("Aircraft at year end", "2025") + q("12") - q("4")
    cargo tonnes carried 2025 => none
    Tonnes of kerosene per flight in 2024 => cell("Fuel burned (tonnes)", "2024") / cell("Sectors flown", "2024")
    By how many points did load factor move from 2023 to 2024? => cell("Passenger load factor", "2024") - cell("Passenger load factor", "2023") ; percent
    Total passengers over the four years => sum(row("Passengers carried (thousands)")) ; thousand
    What was the price of fuel per tonne in 2023? => none
    At €780 a tonne, what would the 2025 fuel have cost? => cell("Fuel burned (tonnes)", "2025") * q("€780")
    + and at €900? => cell("Fuel burned (tonnes)", "2025") * q("€900")
    In which years were planes more than 84% full? => labels(row("Passenger load factor") > q("84%"))
    Has headcount more than doubled since 2022? => cell("Employees at year end", "2025") > cell("Employees at year end", "2022") * 2
    flights per day in 2025 => cell("Sectors flown", "2025") / 365
    How do 2025 passenger numbers compare with 2019? => none
    When did the network cover the most destinations? => argmax(row("Airports served"))
    + how many? => max(row("Airports served"))
    A 6% fare rise on 2025 gives what average fare? => cell("Average fare (€)", "2025") * (1 + q("6%"))
    Yearly compound growth in add-on spend per passenger, 2022 to 2025 => cagr(cell("Ancillary revenue per passenger (€)", "2022"), cell("Ancillary revenue per passenger (€)", "2025")) ; percent
    What share of flights landed on schedule in 2023? => cell("On-time arrivals", "2023") ; percent
    average age of the fleet in 2025 => none
    Mean workforce for 2024 and 2025 => average(cell("Employees at year end", "2024"), cell("Employees at year end", "2025"))
    Say passenger numbers slip 3% from 2025. How many travellers is that lost? => cell("Passengers carried (thousands)", "2025") * q("3%") ; thousand
- owner: Korrindale Gold Ltd
  implied: ["Group total"]
  table: |
    Korrindale Gold Ltd
    Mine-by-mine summary, year ended 30 June 2025

    Mine|Country|Type|Gold produced (oz)|Gold sold (oz)|AISC (US$/oz)|Head grade (g/t)|Reserves (oz)|Workforce
    Mulga Deeps|Australia|Underground|214,500|211,900|1,385|5.8|1,920,000|840
    Yarrin Flat|Australia|Open pit|138,200|140,100|1,620|1.3|1,140,000|510
    Kesswa|Ghana|Open pit|186,700|183,400|1,290|1.7|2,260,000|1,270
    Adomi Ridge|Ghana|Underground|92,400|93,000|1,745|4.1|480,000|760
    Mont Brunel|Canada|Underground|161,300|158,800|1,180|7.2|1,710,000|620
    Tamber Creek|Canada|Open pit|57,900|59,300|1,960|0.9|290,000|280
    Cerro Nublo|Peru|Open pit|119,000|116,500|1,440|1.1|1,350,000|930
    Group total|||970,000|963,000|||9,150,000|5,210
  labels: |
    Country => Jurisdiction|Location|Host nation ; Operator|JV partner
    Gold produced (oz) => Output (oz)|Au poured (oz)|Production (oz) ; Silver produced (oz)|Hedged (oz)
    Gold sold (oz) => Sales volume (oz)|Bullion delivered to buyers (oz)|Au sales (oz) ; Silver sold (oz)|Gold in circuit (oz)
    AISC (US$/oz) => All-in sustaining cost (US$/oz)|Sustaining unit cost (US$/oz)|All-in cost to sustain (US$/oz) ; Realised price (US$/oz)|Hedge price (US$/oz)
    Head grade (g/t) => Mill feed grade (g/t)|Ore gold content (g/t)|Feed assay (g/t) ; Tailings grade (g/t)|Strip ratio
    Reserves (oz) => Proved and probable (oz)|Mineable inventory (oz)|Ore reserve (oz) ; Mined since opening (oz)|Forward sales (oz)
    Workforce => Employees|Headcount|People on site ; Lost-time injuries|Haul trucks
    Group total => All mines|Consolidated total|Total operations
    Underground => UG|Shaft and decline|Sub-surface ; Alluvial|Tailings retreatment
    Open pit => Open cut|Opencast|Surface ; Dredging|In-situ leach
  questions: |
    Which mine is the biggest producer? => argmax(column("Gold produced (oz)"))
    + and in second place? => arglarge(column("Gold produced (oz)"), q("second"))
    How much gold did Kesswa pour? => cell("Kesswa", "Gold produced (oz)")
    What does it cost all-in to get an ounce out of Mont Brunel? => cell("Mont Brunel", "AISC (US$/oz)")
    How much silver did Cerro Nublo produce? => none
    Output from the Australian mines => sum(where(column("Gold produced (oz)"), "Australia"))
    + as a share of the group => answer(1) / cell("Group total", "Gold produced (oz)") ; percent
    Cheapest operation to run per ounce? => argmin(column("AISC (US$/oz)"))
    How many years would Adomi Ridge's reserves last at this rate of production? => cell("Adomi Ridge", "Reserves (oz)") / cell("Adomi Ridge", "Gold produced (oz)")
    With gold at $2,650, what's the margin per ounce at Yarrin Flat? => q("$2,650") - cell("Yarrin Flat", "AISC (US$/oz)")
    + at Tamber Creek? => q("$2,650") - cell("Tamber Creek", "AISC (US$/oz)")
    production from the Tanzanian mines => none
    Where is the ore richest? => argmax(column("Head grade (g/t)"))
    How many people work in Ghana? => sum(where(column("Workforce"), "Ghana"))
    List the mines with costs above $1,500 an ounce => labels(column("AISC (US$/oz)") > q("$1,500"))
    + how many is that? => count(column("AISC (US$/oz)") > q("$1,500"))
    What was Mulga Deeps' output in 2024? => none
    If Tamber Creek closed, what would group production be? => cell("Group total", "Gold produced (oz)") - cell("Tamber Creek", "Gold produced (oz)")
    Did the company sell less than it mined? => cell("Group total", "Gold sold (oz)") < cell("Group total", "Gold produced (oz)")
    ounces per worker at Mulga Deeps => cell("Mulga Deeps", "Gold produced (oz)") / cell("Mulga Deeps", "Workforce")
    Which country holds the most gold still in the ground? => argmax(sum_by(column("Reserves (oz)"), "Country"))
    What's the recovery rate at Kesswa? => none
    Average grade of the underground mines => mean(where(column("Head grade (g/t)"), "Underground"))
    Where is Cerro Nublo? => cell("Cerro Nublo", "Country")
    A strike knocks 15% off Kesswa's output. Group ounces then? => cell("Group total", "Gold produced (oz)") - cell("Kesswa", "Gold produced (oz)") * q("15%")
    How many open-cut mines do they run? => count(where(rows(), "Open pit"))
    capex at Mont Brunel => none
    Guidance was 1,000,000 ounces. How far short did production fall? => q("1,000,000") - cell("Group total", "Gold produced (oz)")
    Which sites sold more than they produced? => labels(column("Gold sold (oz)") > column("Gold produced (oz)"))
    Gap between the dearest and the cheapest mine on AISC => max(column("AISC (US$/oz)")) - min(column("AISC (US$/oz)"))
    Are reserves over 9 million ounces in all? => cell("Group total", "Reserves (oz)") > q("9 million")
    What would Adomi Ridge's AISC be after 7% cost inflation? => cell("Adomi Ridge", "AISC (US$/oz)") * (1 + q("7%"))
    How much royalty went to Ghana? => none
    Production by country, please => items(sum_by(column("Gold produced (oz)"), "Country"))
    + and staff? => items(sum_by(column("Workforce"), "Country"))
- owner: Hadlow Vane Engineering plc
  implied: ["Total non-current assets", "Total current assets", "Total assets", "Total current liabilities", "Total non-current liabilities", "Total liabilities", "Net assets"]
  table: |
    Hadlow Vane Engineering plc
    Group balance sheet at 31 December
    £m
    |2024|2023
    Non-current assets
    Goodwill|412.6|388.1
    Property, plant and equipment|296.4|281.7
    Deferred tax assets|18.0|21.2
    Total non-current assets|727.0|691.0
    Current assets
    Inventories|184.3|197.5
    Trade receivables|221.9|204.8
    Cash and cash equivalents|96.8|71.7
    Total current assets|503.0|474.0
    Total assets|1,230.0|1,165.0
    Current liabilities
    Trade payables|(176.2)|(168.9)
    Borrowings|(42.5)|(15.0)
    Current tax|(13.3)|(11.1)
    Total current liabilities|(232.0)|(195.0)
    Non-current liabilities
    Borrowings|(268.4)|(301.6)
    Retirement benefit obligations|(47.6)|(62.4)
    Total non-current liabilities|(316.0)|(364.0)
    Total liabilities|(548.0)|(559.0)
    Net assets|682.0|606.0
  labels: |
    Goodwill => Acquisition premium|Purchased goodwill|Excess over net assets acquired ; Investments in associates|Capitalised software
    Property, plant and equipment => Tangible fixed assets|PP&E|Land, buildings and machinery ; Investment property|Patents and licences
    Inventories => Stocks|Materials, WIP and finished goods|Stock on hand ; Prepayments|Assets held for sale
    Trade receivables => Debtors|Accounts receivable|Due from customers ; Tax receivable|Derivative assets
    Cash and cash equivalents => Bank balances and deposits|Liquid funds|Cash at bank and in hand ; Listed investments|Loans to joint ventures
    Total current assets => Total short-term assets|Current assets, total|All current assets
    Total assets => All assets|Assets, total|Balance sheet total
    Trade payables => Creditors|Accounts payable|Due to suppliers ; Dividends payable|Warranty provisions
    Borrowings => Loans and overdrafts|Debt|Bank loans ; Deferred income|Contingent consideration
    Total current liabilities => Total due within one year|Total short-term liabilities|All current liabilities
    Retirement benefit obligations => Pension deficit|Defined benefit liability|Post-employment benefits ; Lease obligations|Environmental provisions
    Total liabilities => All liabilities|Total owed|Liabilities, total
    Net assets => Shareholders' funds|Equity|Book value
  questions: |
    How much is in the bank at the end of 2024? => cell("Cash and cash equivalents", "2024") ; million
    What did customers owe in 2023? => cell("Trade receivables", "2023") ; million
    + a year later? => cell("Trade receivables", "2024") ; million
    Current ratio 2024 => cell("Total current assets", "2024") / abs(cell("Total current liabilities", "2024"))
    + 2023 => cell("Total current assets", "2023") / abs(cell("Total current liabilities", "2023"))
    What are the lease liabilities for 2024? => none
    Total debt, short and long term, at end 2024 => abs(cell("Current liabilities > Borrowings", "2024")) + abs(cell("Non-current liabilities > Borrowings", "2024")) ; million
    + net of cash? => answer(1) - cell("Cash and cash equivalents", "2024") ; million
    How much did stock fall during 2024? => cell("Inventories", "2023") - cell("Inventories", "2024") ; million
    Is book value higher than a year earlier? => cell("Net assets", "2024") > cell("Net assets", "2023")
    Goodwill as a proportion of all assets in 2024 => cell("Goodwill", "2024") / cell("Total assets", "2024") ; percent
    retained earnings 2024 => none
    If half the goodwill were written off, what would 2024 net assets be? => cell("Net assets", "2024") - cell("Goodwill", "2024") / 2 ; million
    How much did the pension hole shrink in 2024? => abs(cell("Retirement benefit obligations", "2023")) - abs(cell("Retirement benefit obligations", "2024")) ; million
    acid test for 2024 => (cell("Total current assets", "2024") - cell("Inventories", "2024")) / abs(cell("Total current liabilities", "2024"))
    What was cash at the end of 2022? => none
    Working capital at December 2024 => cell("Total current assets", "2024") - abs(cell("Total current liabilities", "2024")) ; million
    By what percentage did the balance sheet grow? => (cell("Total assets", "2024") - cell("Total assets", "2023")) / cell("Total assets", "2023") ; percent
    What's the largest current asset in 2024? => argmax(column("2024", "Inventories"))
    + and the smallest? => argmin(column("2024", "Inventories"))
    Could 2024 cash pay off the debt due within a year? => cell("Cash and cash equivalents", "2024") > abs(cell("Current liabilities > Borrowings", "2024"))
    How much of the 2024 inventory is finished goods? => none
    Say 4% of the 2024 debtors never pay. What's the loss? => cell("Trade receivables", "2024") * q("4%") ; million
    trade creditors, 2023 => cell("Trade payables", "2023") ; million
    Liabilities to equity, 2024 => abs(cell("Total liabilities", "2024")) / cell("Net assets", "2024")
    Average total assets over the two year ends => average(cell("Total assets", "2024"), cell("Total assets", "2023")), mean(row("Total assets")) ; million
    What was return on assets in 2024? => none
    They spend £30m of the 2024 cash on a buyback. What's left? => cell("Cash and cash equivalents", "2024") - q("£30m") ; million
    Net assets excluding goodwill for 2023 => cell("Net assets", "2023") - cell("Goodwill", "2023") ; million
    With 250 million shares in issue, what's 2024 book value per share? => cell("Net assets", "2024") / q("250 million")
    change in PP&E => cell("Property, plant and equipment", "2024") - cell("Property, plant and equipment", "2023") ; million
    + in percent => (cell("Property, plant and equipment", "2024") - cell("Property, plant and equipment", "2023")) / cell("Property, plant and equipment", "2023") ; percent
    Inventories and prepayments together for 2024 => none
    Do they owe suppliers more than customers owe them in 2024? => abs(cell("Trade payables", "2024")) > cell("Trade receivables", "2024")
    What fraction of 2024 assets is funded by shareholders, in %? => cell("Net assets", "2024") / cell("Total assets", "2024") ; percent
- owner: Nimbrook Software Corp.
  implied: ["Net cash provided by operating activities", "Net cash used in investing activities", "Net cash used in financing activities", "Net increase (decrease) in cash"]
  table: |
    Nimbrook Software Corp.
    Statements of Cash Flows
    (In millions)
    |Fiscal 2025|Fiscal 2024|Fiscal 2023
    Operating activities
    Net income (loss)|214|96|(58)
    Depreciation and amortization|132|121|109
    Stock-based compensation|287|264|231
    Changes in working capital|43|(27)|36
    Net cash provided by operating activities|676|454|318
    Investing activities
    Purchases of property and equipment|(118)|(84)|(97)
    Acquisitions, net of cash acquired|(342)|(25)|(160)
    Net cash used in investing activities|(460)|(109)|(257)
    Financing activities
    Repurchases of common stock|(250)|(140)|(45)
    Repayment of term loan|(75)|(110)|(50)
    Proceeds from employee stock plans|61|52|39
    Net cash used in financing activities|(264)|(198)|(56)
    Net increase (decrease) in cash|(48)|147|5
    Cash at end of year|724|772|625
  labels: |
    Net income (loss) => Profit (loss) after tax|Net earnings (deficit)|Result for the year ; Deferred income taxes|Unrealized gains (losses)
    Depreciation and amortization => D&A|Depn and amort.|Write-down of assets over their lives ; Bad debt provision|Loss on debt extinguishment
    Stock-based compensation => Share-based payments|SBC|Equity awards expense ; Deferred cash compensation|Goodwill impairment
    Changes in working capital => Movement in operating assets and liabilities|NWC change|Receivables and payables movements ; Changes in fair value of warrants|Pension contributions
    Net cash provided by operating activities => Operating cash flow|Cash from operations|CFO
    Purchases of property and equipment => Capex|Capital expenditures|Fixed asset additions ; Purchases of marketable securities|Proceeds from asset sales
    Acquisitions, net of cash acquired => Businesses bought, net|M&A spend|Purchase of subsidiaries ; Divestitures, net of cash sold|Loans to partners
    Repurchases of common stock => Share buybacks|Treasury shares bought|Purchase of own shares ; Dividends on common stock|Finance lease payments
    Repayment of term loan => Debt paydown|Borrowings repaid|Principal payments on bank debt ; Proceeds from term loan|Debt issuance costs
    Proceeds from employee stock plans => Option exercises and ESPP|Cash from staff share schemes|Shares issued to employees ; Proceeds from convertible notes|Government grants
    Net increase (decrease) in cash => Change in cash|Net cash flow|Movement in liquid funds
  questions: |
    Free cash flow in fiscal 2025? => cell("Net cash provided by operating activities", "Fiscal 2025") - abs(cell("Purchases of property and equipment", "Fiscal 2025")) ; million
    + and if you treat stock comp as a cash cost? => answer(1) - cell("Stock-based compensation", "Fiscal 2025") ; million
    capex 2024 => cell("Purchases of property and equipment", "Fiscal 2024") ; million
    How much cash did the business throw off from operations in 2023? => cell("Net cash provided by operating activities", "Fiscal 2023") ; million
    What did they pay in dividends in 2025? => none
    Buybacks over the three years, total => sum(row("Repurchases of common stock")) ; million
    Were they loss-making in 2023? => cell("Net income (loss)", "Fiscal 2023") < 0
    OCF growth 2025 vs 2024 => (cell("Net cash provided by operating activities", "Fiscal 2025") - cell("Net cash provided by operating activities", "Fiscal 2024")) / cell("Net cash provided by operating activities", "Fiscal 2024") ; percent
    + and 2024 vs 2023 => (cell("Net cash provided by operating activities", "Fiscal 2024") - cell("Net cash provided by operating activities", "Fiscal 2023")) / cell("Net cash provided by operating activities", "Fiscal 2023") ; percent
    What's SBC as a percentage of operating cash flow in 2025? => cell("Stock-based compensation", "Fiscal 2025") / cell("Net cash provided by operating activities", "Fiscal 2025") ; percent
    free cash flow margin 2025 => none
    Without the M&A, what would the 2025 change in cash have been? => cell("Net increase (decrease) in cash", "Fiscal 2025") + abs(cell("Acquisitions, net of cash acquired", "Fiscal 2025")) ; million
    In which year did they spend most on takeovers? => argmin(row("Acquisitions, net of cash acquired"))
    How big was the swing in earnings from 2023 to 2024? => cell("Net income (loss)", "Fiscal 2024") - cell("Net income (loss)", "Fiscal 2023") ; million
    Did 2025 buybacks exceed share-based pay? => abs(cell("Repurchases of common stock", "Fiscal 2025")) > cell("Stock-based compensation", "Fiscal 2025")
    + what was the shortfall? => cell("Stock-based compensation", "Fiscal 2025") - abs(cell("Repurchases of common stock", "Fiscal 2025")) ; million
    Cash interest paid in fiscal 2024 => none
    How much debt was paid down in 2024? => cell("Repayment of term loan", "Fiscal 2024") ; million
    Operating cash flow was how many times net profit in 2025? => cell("Net cash provided by operating activities", "Fiscal 2025") / cell("Net income (loss)", "Fiscal 2025")
    Had capex been 150 in 2025, what would free cash flow be? => cell("Net cash provided by operating activities", "Fiscal 2025") - q("150") ; million
    What's the cash pile at the latest year end? => cell("Cash at end of year", "Fiscal 2025") ; million
    How many shares did they buy back in 2025? => none
    average D&A per year => mean(row("Depreciation and amortization")) ; million
    How much more went on buybacks in 2025 than in 2023? => abs(cell("Repurchases of common stock", "Fiscal 2025")) - abs(cell("Repurchases of common stock", "Fiscal 2023")) ; million
    When did working capital drain cash? => labels(row("Changes in working capital") < 0)
    Operating cash flow grows 18% next year from 2025. What's the figure? => cell("Net cash provided by operating activities", "Fiscal 2025") * (1 + q("18%")) ; million
    + 25%? => cell("Net cash provided by operating activities", "Fiscal 2025") * (1 + q("25%")) ; million
    Operating cash flow for fiscal 2022 => none
    What portion of 2024 operating cash went on capital spending? => abs(cell("Purchases of property and equipment", "Fiscal 2024")) / cell("Net cash provided by operating activities", "Fiscal 2024") ; percent
    What came in from staff share schemes in 2025? => cell("Proceeds from employee stock plans", "Fiscal 2025") ; million
    Does capex run below depreciation in 2025? => abs(cell("Purchases of property and equipment", "Fiscal 2025")) < cell("Depreciation and amortization", "Fiscal 2025")
    proceeds from new borrowing, 2023 => none
    If they'd skipped the 2025 buyback, year-end cash would be what? => cell("Cash at end of year", "Fiscal 2025") + abs(cell("Repurchases of common stock", "Fiscal 2025")) ; million
    Cumulative profit for 2024 and 2025 => cell("Net income (loss)", "Fiscal 2024") + cell("Net income (loss)", "Fiscal 2025") ; million
    + and including 2023? => sum(row("Net income (loss)")), cell("Net income (loss)", "Fiscal 2023") + cell("Net income (loss)", "Fiscal 2024") + cell("Net income (loss)", "Fiscal 2025") ; million
- owner: Ravelstone Insurance Holdings
  implied: ["Total", "Underwriting result"]
  table: |
    Ravelstone Insurance Holdings
    Underwriting results by line of business, 2024
    $ millions

    |Motor|Property|Liability|Marine|Cyber|Total
    Gross premiums written|1,480|1,120|760|310|230|3,900
    Premiums ceded to reinsurers|(148)|(336)|(114)|(62)|(90)|(750)
    Net premiums earned|1,305|768|631|244|122|3,070
    Net claims incurred|(992)|(545)|(379)|(139)|(55)|(2,110)
    Acquisition costs|(170)|(146)|(120)|(54)|(27)|(517)
    Administrative expenses|(104)|(92)|(57)|(22)|(18)|(293)
    Underwriting result|39|(15)|75|29|22|150
  labels: |
    Motor => Auto|Vehicle|Car and fleet ; Travel|Pet
    Property => Fire and buildings|Home and commercial premises|Property damage ; Health|Trade credit
    Liability => Casualty|Third-party|General liability ; Surety|Crop
    Marine => Hull and cargo|Shipping|Ocean marine ; Aviation|Life
    Cyber => Data breach|Digital risk|Network security ; Political risk|Title
    Total => All lines|Total book|Group total
    Gross premiums written => GWP|Gross written business|Premium income before reinsurance ; Gross claims reserves|Investment income
    Premiums ceded to reinsurers => Outward reinsurance|Cessions|Reinsurance bought ; Recoveries from reinsurers|Premium taxes
    Net premiums earned => NEP|Earned income after reinsurance|Net earned premium ; Net investment gains|Fee income
    Net claims incurred => Losses and LAE|Net losses|Cost of claims ; Policyholder dividends|Net finance costs
    Acquisition costs => Commissions and brokerage|Broker commission|Policy selling expenses ; Restructuring costs|Industry levies
    Administrative expenses => Overheads|G&A|Management costs ; Investment expenses|Exchange losses
    Underwriting result => Technical profit|UW gain/(loss)|Insurance margin
  questions: |
    What's the loss ratio on car insurance? => abs(cell("Net claims incurred", "Motor")) / cell("Net premiums earned", "Motor") ; percent
    + on property? => abs(cell("Net claims incurred", "Property")) / cell("Net premiums earned", "Property") ; percent
    Group combined ratio => (abs(cell("Net claims incurred", "Total")) + abs(cell("Acquisition costs", "Total")) + abs(cell("Administrative expenses", "Total"))) / cell("Net premiums earned", "Total") ; percent
    Which line lost money? => labels(row("Underwriting result") < 0), argmin(row("Underwriting result"))
    GWP for cyber => cell("Gross premiums written", "Cyber") ; million
    How much premium did aviation write? => none
    What share of gross premium is passed on to reinsurers overall? => abs(cell("Premiums ceded to reinsurers", "Total")) / cell("Gross premiums written", "Total") ; percent
    + just for cyber => abs(cell("Premiums ceded to reinsurers", "Cyber")) / cell("Gross premiums written", "Cyber") ; percent
    Most profitable class of business? => argmax(row("Underwriting result"))
    + what did it make? => max(row("Underwriting result")) ; million
    If motor claims had come in 5% higher, what would the total underwriting profit be? => cell("Underwriting result", "Total") - abs(cell("Net claims incurred", "Motor")) * q("5%") ; million
    investment income for 2024 => none
    Net written premium for liability, i.e. gross less ceded => cell("Gross premiums written", "Liability") - abs(cell("Premiums ceded to reinsurers", "Liability")) ; million
    Is marine bigger than cyber by gross premium? => cell("Gross premiums written", "Marine") > cell("Gross premiums written", "Cyber")
    How much of the gross book is motor, in percent? => cell("Gross premiums written", "Motor") / cell("Gross premiums written", "Total") ; percent
    How much of the property claims came from hurricanes? => none
    expense ratio in marine => (abs(cell("Acquisition costs", "Marine")) + abs(cell("Administrative expenses", "Marine"))) / cell("Net premiums earned", "Marine") ; percent
    What were payouts to policyholders across all lines? => cell("Net claims incurred", "Total") ; million
    A storm adds $60 million to property claims. What's the property result then? => cell("Underwriting result", "Property") - q("$60 million") ; million
    Earned premium for motor and property combined => cell("Net premiums earned", "Motor") + cell("Net premiums earned", "Property") ; million
    What did liability earn in premiums in 2023? => none
    Underwriting margin on liability => cell("Underwriting result", "Liability") / cell("Net premiums earned", "Liability") ; percent
    How many lines wrote more than 500 gross? => count(row("Gross premiums written") > q("500"))
    + name them => labels(row("Gross premiums written") > q("500"))
    Exit property altogether and the underwriting result becomes what? => cell("Underwriting result", "Total") - cell("Underwriting result", "Property") ; million
    How many motor policies are in force? => none
    admin costs, marine => cell("Administrative expenses", "Marine") ; million
    By how much did liability out-earn motor at the underwriting level? => cell("Underwriting result", "Liability") - cell("Underwriting result", "Motor") ; million
    Did the group turn an underwriting profit? => cell("Underwriting result", "Total") > 0
    Cyber rates harden 20% on the same volume: gross premiums for that line? => cell("Gross premiums written", "Cyber") * (1 + q("20%")) ; million
    Third largest line by earned premium => arglarge(row("Net premiums earned"), q("Third"))
    Marine and energy gross premiums together => none
    Cost of winning business as a % of earned premium, whole company => abs(cell("Acquisition costs", "Total")) / cell("Net premiums earned", "Total") ; percent
    Show earned premiums line by line => items(row("Net premiums earned")) ; million
    Are motor claims over $1 billion? => abs(cell("Net claims incurred", "Motor")) > q("$1 billion")
- owner: Pemberlake Utilities Co.
  implied: ["Total long-term debt"]
  table: |
    Pemberlake Utilities Co.
    Note 9. Long-term debt
    (in millions of dollars)

    Instrument|Security|Interest rate|Maturity|2025|2024
    First mortgage bonds, Series K|Secured|3.15%|2027|450|450
    First mortgage bonds, Series L|Secured|4.40%|2034|600|600
    Green bonds|Secured|5.05%|2040|525|300
    Senior notes|Unsecured|5.60%|2031|700|700
    Junior subordinated debentures|Unsecured|6.85%|2055|350|350
    Pollution control bonds|Unsecured|2.90%|2029|115|140
    Term loan|Unsecured|5.95%|2026|180|275
    Revolving credit facility|Unsecured|5.70%|2028|80|35
    Total long-term debt||||3,000|2,850
  labels: |
    Security => Collateral|Backing|Secured status ; Credit rating|Trustee
    Interest rate => Coupon|Stated rate|Rate p.a. ; Call premium|Issue discount
    Maturity => Due|Repayable in|Final year
    First mortgage bonds, Series K => Series K FMBs|Mortgage bonds K|K series first lien bonds ; First mortgage bonds, Series P|Commercial paper
    First mortgage bonds, Series L => Series L FMBs|Mortgage bonds L|L series first lien bonds ; First mortgage bonds, Series R|Finance leases
    Green bonds => Climate notes|Sustainability bonds|Renewable energy financing ; Storm recovery bonds|Convertible notes
    Senior notes => Senior debentures|Sr. notes|Senior unsecured paper ; Preferred stock|Vendor notes
    Junior subordinated debentures => Hybrids|Junior sub notes|Subordinated debt ; Federal loan|Nuclear fuel lease
    Term loan => Bank term debt|Term facility|Fixed-term bank borrowing ; Affiliate loan|Receivables securitization
    Revolving credit facility => Revolver|RCF|Bank line ; Export credit facility|Municipal advances
    Total long-term debt => Total borrowings|All debt|Total LTD
    Secured => Collateralized|Asset-backed|With lien ; In default|Defeased
    Unsecured => No collateral|Uncollateralized|No lien ; Retired|Escrowed
  questions: |
    How much does the company owe in all at the end of 2025? => cell("Total long-term debt", "2025") ; million
    + up how much on 2024? => cell("Total long-term debt", "2025") - cell("Total long-term debt", "2024") ; million
    + in percentage terms => (cell("Total long-term debt", "2025") - cell("Total long-term debt", "2024")) / cell("Total long-term debt", "2024") ; percent
    What coupon do the green bonds carry? => cell("Green bonds", "Interest rate") ; percent
    When do the senior notes come due? => cell("Senior notes", "Maturity")
    How much is drawn on the revolver in 2025? => cell("Revolving credit facility", "2025") ; million
    What's the undrawn amount on the revolver? => none
    Which borrowing is the most expensive? => argmax(column("Interest rate"))
    + and the cheapest? => argmin(column("Interest rate"))
    Secured debt in 2025 => sum(where(column("2025"), "Secured")) ; million
    + what percent of the total is that? => answer(1) / cell("Total long-term debt", "2025") ; percent
    Yearly interest on the senior notes at the 2025 balance => cell("Senior notes", "2025") * cell("Senior notes", "Interest rate") ; million
    commercial paper outstanding 2025 => none
    How much of the term loan was paid off during 2025? => cell("Term loan", "2024") - cell("Term loan", "2025") ; million
    If they refinance the 2025 Series K balance at 5.5%, what's the annual interest on it? => cell("First mortgage bonds, Series K", "2025") * q("5.5%") ; million
    Both mortgage bond series added up, 2025 => cell("First mortgage bonds, Series K", "2025") + cell("First mortgage bonds, Series L", "2025") ; million
    What's the credit rating on the senior notes? => none
    How large is the biggest single piece of debt in 2025? => max(column("2025")) ; million
    Which instruments pay over 5.5%? => labels(column("Interest rate") > q("5.5%"))
    A new $400 million issue on top of 2025 would take total debt to what? => cell("Total long-term debt", "2025") + q("$400 million") ; million
    Did they issue more green paper in 2025? => cell("Green bonds", "2025") > cell("Green bonds", "2024")
    What were the green bonds at in 2023? => none
    Spread between the junior subs and the senior notes => cell("Junior subordinated debentures", "Interest rate") - cell("Senior notes", "Interest rate") ; percent
    Term loan: secured or unsecured? => cell("Term loan", "Security")
    How many of the instruments are unsecured? => count(where(rows(), "Unsecured"))
    fair value of the Series L bonds => none
    Total 2025 debt once the term loan is repaid => cell("Total long-term debt", "2025") - cell("Term loan", "2025") ; million
    simple average of the coupons => mean(column("Interest rate")) ; percent
    How many balances went down between 2024 and 2025? => count(column("2025") < column("2024"))
    What weight did the subordinated debt have in the 2024 total? => cell("Junior subordinated debentures", "2024") / cell("Total long-term debt", "2024") ; percent
    debt to equity 2025 => none
    Rates go up by 1.5% on the 2025 revolver and term loan balances. Extra interest per year? => (cell("Revolving credit facility", "2025") + cell("Term loan", "2025")) * q("1.5%") ; million
    Was debt under $3 billion in 2024? => cell("Total long-term debt", "2024") < q("$3 billion")
    Average debt across the two year ends => average(cell("Total long-term debt", "2025"), cell("Total long-term debt", "2024")) ; million
- owner: Solvarra Beverages N.V.
  implied: ["Total revenue", "Total operating profit"]
  table: |
    Solvarra Beverages N.V.
    Segment information
    EUR million

    |H1 2025|H1 2024|FY 2024
    Revenue
    Western Europe|1,864|1,902|3,910
    Central & Eastern Europe|742|688|1,455
    Africa|519|561|1,130
    Americas|1,108|1,014|2,122
    Asia Pacific|627|585|1,203
    Total revenue|4,860|4,750|9,820
    Operating profit
    Western Europe|205|228|489
    Central & Eastern Europe|89|76|178
    Africa|31|50|96
    Americas|194|162|357
    Asia Pacific|138|123|260
    Total operating profit|657|639|1,380
  labels: |
    Total revenue => Total net sales|Total turnover|Group revenue total
    Total operating profit => Total EBIT|Total trading result|Group operating income total
  questions: |
    APAC sales in H1 2025 => cell("Revenue > Asia Pacific", "H1 2025") ; million
    + and its profit? => cell("Operating profit > Asia Pacific", "H1 2025") ; million
    + so the margin is? => cell("Operating profit > Asia Pacific", "H1 2025") / cell("Revenue > Asia Pacific", "H1 2025") ; percent
    How much did group turnover rise against the first half of last year, in %? => (cell("Total revenue", "H1 2025") - cell("Total revenue", "H1 2024")) / cell("Total revenue", "H1 2024") ; percent
    What were beer volumes in Africa in H1 2025? => none
    Back out second-half 2024 group sales. => cell("Total revenue", "FY 2024") - cell("Total revenue", "H1 2024") ; million
    Which region made the most money in H1 2025? => argmax(column("H1 2025", "Operating profit > Western Europe"))
    How far did African earnings drop, H1 on H1? => cell("Operating profit > Africa", "H1 2024") - cell("Operating profit > Africa", "H1 2025") ; million
    + as a percentage => (cell("Operating profit > Africa", "H1 2024") - cell("Operating profit > Africa", "H1 2025")) / cell("Operating profit > Africa", "H1 2024") ; percent
    All of Europe, sales, full year 2024 => cell("Revenue > Western Europe", "FY 2024") + cell("Revenue > Central & Eastern Europe", "FY 2024") ; million
    Revenue in Brazil for H1 2025 => none
    Group EBIT margin for FY 2024 => cell("Total operating profit", "FY 2024") / cell("Total revenue", "FY 2024") ; percent
    Are the Americas more profitable than Western Europe by margin in H1 2025? => cell("Operating profit > Americas", "H1 2025") / cell("Revenue > Americas", "H1 2025") > cell("Operating profit > Western Europe", "H1 2025") / cell("Revenue > Western Europe", "H1 2025")
    If currency wiped 12% off African sales in H1 2025, what would the group total be? => cell("Total revenue", "H1 2025") - cell("Revenue > Africa", "H1 2025") * q("12%") ; million
    Trailing twelve month operating profit for the group => cell("Total operating profit", "FY 2024") + cell("Total operating profit", "H1 2025") - cell("Total operating profit", "H1 2024") ; million
    What was full-year 2025 revenue? => none
    CEE top-line growth, first half => (cell("Revenue > Central & Eastern Europe", "H1 2025") - cell("Revenue > Central & Eastern Europe", "H1 2024")) / cell("Revenue > Central & Eastern Europe", "H1 2024") ; percent
    Smallest region by sales in FY 2024 => argmin(column("FY 2024", "Revenue > Western Europe"))
    What slice of H1 2025 profit comes from the Americas? => cell("Operating profit > Americas", "H1 2025") / cell("Total operating profit", "H1 2025") ; percent
    + a year earlier? => cell("Operating profit > Americas", "H1 2024") / cell("Total operating profit", "H1 2024") ; percent
    organic growth in Western Europe, H1 2025 => none
    Did Western European sales shrink in the half? => cell("Revenue > Western Europe", "H1 2025") < cell("Revenue > Western Europe", "H1 2024")
    Sell the Africa business and what's FY 2024 operating profit? => cell("Total operating profit", "FY 2024") - cell("Operating profit > Africa", "FY 2024") ; million
    Operating costs in the Americas for H1 2025, sales minus profit => cell("Revenue > Americas", "H1 2025") - cell("Operating profit > Americas", "H1 2025") ; million
    net profit H1 2025 => none
    What would Western Europe have earned in H1 2025 at a 13% margin? => cell("Revenue > Western Europe", "H1 2025") * q("13%") ; million
    + how much more than it actually did? => answer(1) - cell("Operating profit > Western Europe", "H1 2025") ; million
    Sales outside Western Europe in H1 2024 => cell("Total revenue", "H1 2024") - cell("Revenue > Western Europe", "H1 2024") ; million
    How much of 2024's group profit was made in the first half? => cell("Total operating profit", "H1 2024") / cell("Total operating profit", "FY 2024") ; percent
    Q2 2025 revenue for Asia Pacific => none
    The target for the full year is 1,450 of operating profit. How much is still needed after H1 2025? => q("1,450") - cell("Total operating profit", "H1 2025") ; million
    Did group sales top €5 billion in H1 2025? => cell("Total revenue", "H1 2025") > q("€5 billion")
    regional profit breakdown for FY 2024 => items(column("FY 2024", "Operating profit > Western Europe")) ; million
    By how many euros did Americas revenue increase from H1 2024 to H1 2025? => cell("Revenue > Americas", "H1 2025") - cell("Revenue > Americas", "H1 2024") ; million
    Assume Asia Pacific revenue grows 9% on FY 2024. Result? => cell("Revenue > Asia Pacific", "FY 2024") * (1 + q("9%")) ; million
- owner: Tillmont Paper & Board Company
  table: |
    Tillmont Paper & Board Company
    Market price and dividends per common share

    Quarter|High|Low|Close|Dividend declared|Diluted EPS|Shares repurchased
    Q1 2024|$41.80|$35.25|$40.10|$0.30|$0.82|210,000
    Q2 2024|44.65|38.90|39.45|0.30|0.91|340,000
    Q3 2024|40.20|31.75|33.60|0.32|0.47|615,000
    Q4 2024|38.95|32.40|37.85|0.32|0.68|480,000
    Q1 2025|43.30|36.70|42.55|0.32|0.88|155,000
    Q2 2025|49.15|41.05|47.90|0.35|1.04|90,000
    Q3 2025|52.60|45.80|46.35|0.35|1.12|125,000
    Q4 2025|50.40|43.15|49.70|0.38|0.97|265,000
  labels: |
    High => Peak price|Highest|Quarter's top ; Analyst target|Book value
    Low => Trough price|Lowest|Quarter's bottom ; Option strike|Offering price
    Close => Period-end price|Last trade|Closing price ; Open|Average price
    Dividend declared => DPS|Payout per share|Cash distribution ; Cash flow per share|Sales per share
    Diluted EPS => Earnings per share, diluted|Profit per diluted share|Net income per share ; Net assets per share|Capex per share
    Shares repurchased => Buybacks|Stock bought back|Treasury purchases ; Shares traded|Options granted|Shares issued
  questions: |
    Where did the stock finish Q4 2025? => cell("Q4 2025", "Close")
    + and a year before that? => cell("Q4 2024", "Close")
    + what's the percentage gain between them? => (answer(2) - answer(1)) / answer(1) ; percent
    What's the highest the shares ever traded in this table? => max(column("High"))
    + when? => argmax(column("High"))
    Total payout per share for 2025 => sum(where(column("Dividend declared"), q("2025")))
    What was the trading volume in Q3 2025? => none
    Full-year 2024 earnings per share, adding the quarters => sum(where(column("Diluted EPS"), q("2024")))
    How wide was the trading range in Q3 2024? => cell("Q3 2024", "High") - cell("Q3 2024", "Low")
    I hold 600 shares. What was my dividend for Q4 2025? => cell("Q4 2025", "Dividend declared") * q("600")
    opening price in Q1 2025 => none
    Payout ratio in Q2 2025 => cell("Q2 2025", "Dividend declared") / cell("Q2 2025", "Diluted EPS") ; percent
    When did the price bottom out? => argmin(column("Low"))
    How many shares did they buy back in 2024? => sum(where(column("Shares repurchased"), q("2024")))
    + 2025? => sum(where(column("Shares repurchased"), q("2025")))
    Where did it close in Q4 2023? => none
    I bought at $36.50. What's my gain per share at the Q4 2025 close? => cell("Q4 2025", "Close") - q("$36.50")
    Was the dividend covered by earnings in Q3 2024? => cell("Q3 2024", "Diluted EPS") > cell("Q3 2024", "Dividend declared")
    How much was the divi raised from Q3 2025 to Q4 2025, percent? => (cell("Q4 2025", "Dividend declared") - cell("Q3 2025", "Dividend declared")) / cell("Q3 2025", "Dividend declared") ; percent
    Annualised yield using the Q4 2025 dividend and close => cell("Q4 2025", "Dividend declared") * 4 / cell("Q4 2025", "Close") ; percent
    market cap at the end of Q4 2025 => none
    Average quarter-end price => mean(column("Close"))
    Which quarters had EPS over $1.00? => labels(column("Diluted EPS") > q("$1.00"))
    If the stock fell 20% from its Q4 2025 close, where would it be? => cell("Q4 2025", "Close") * (1 - q("20%"))
    + or 35% => cell("Q4 2025", "Close") * (1 - q("35%"))
    How many shares were outstanding in Q2 2025? => none
    Weakest quarter for earnings => argmin(column("Diluted EPS"))
    EPS growth, Q3 2025 over Q3 2024 => (cell("Q3 2025", "Diluted EPS") - cell("Q3 2024", "Diluted EPS")) / cell("Q3 2024", "Diluted EPS") ; percent
    Did it ever dip below $32? => any(column("Low") < q("$32"))
    How far under its peak for the quarter did the stock end Q3 2025? => cell("Q3 2025", "High") - cell("Q3 2025", "Close")
    Why did the shares slide in Q3 2024? => none
    What would the Q4 2025 dividend be with another $0.03 on top? => cell("Q4 2025", "Dividend declared") + q("$0.03")
    In what quarter was the buyback heaviest? => argmax(column("Shares repurchased"))
    P/E at the Q4 2025 close on the last four quarters' EPS => cell("Q4 2025", "Close") / sum(last(column("Diluted EPS"), q("four")))
