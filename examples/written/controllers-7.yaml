- owner: Everholt Chemicals NV
  implied: ["Gross profit", "EBITDA", "EBIT", "Result before tax", "Net result"]
  table: |
    Everholt Chemicals NV
    Income statement in € millions

    |FY2021|FY2022|FY2023|FY2024|FY2025
    Sales|724.0|868.5|791.2|806.4|842.9
    Cost of goods sold|-492.3|-616.6|-569.7|-556.4|-573.2
    Gross profit|231.7|251.9|221.5|250.0|269.7
    Selling and distribution|-72.4|-84.1|-78.0|-80.3|-83.6
    Research|-21.0|-23.5|-24.8|-25.2|-28.0
    General and admin|-38.3|-40.3|-42.7|-41.5|-43.1
    EBITDA|100.0|104.0|76.0|103.0|115.0
    D&A|-36.0|-38.5|-44.0|-45.5|-46.0
    EBIT|64.0|65.5|32.0|57.5|69.0
    Financial result|-6.0|-7.5|-13.0|-14.5|-12.0
    Result before tax|58.0|58.0|19.0|43.0|57.0
    Income tax|-14.5|-15.1|-5.7|-10.8|-14.0
    Net result|43.5|42.9|13.3|32.2|43.0
    Shares outstanding (m)|25.0|25.0|25.0|24.4|23.8
  labels: |
    Sales => Revenue|Turnover|Net sales ; Licence income|Order intake|Emission credits
    Cost of goods sold => Cost of sales|COGS|Production costs ; Environmental provisions|Restructuring|Cost of acquisitions
    Gross profit => Gross margin|GP|Margin on sales
    Selling and distribution => Sales and logistics|Commercial and freight costs|S&D ; Plant shutdowns|Litigation|Pensions
    Research => R&D|Innovation|Laboratory and development ; Remediation|Royalties|Insurance
    General and admin => G&A|Corporate overheads|Head office ; Impairments|Start-up losses|Carbon levy
    EBITDA => Operating result before D&A|Earnings before interest, tax and depreciation|OIBDA
    EBIT => Operating profit|Operating result|Income from operations
    Financial result => Net finance costs|Interest, net|Financing income and expense ; Result of associates|Discontinued operations|Disposal gains
    Result before tax => Pre-tax profit|EBT|PBT
    Income tax => Taxation|Corporate tax|Tax charge ; Minority interests|Dividends|Other income
    Net result => Profit for the year|Earnings after tax|Net income
    Shares outstanding (m) => Share count (m)|Stock in issue (m)|Issued shares (m) ; Options outstanding (m)|Tonnes sold (m)|Shares traded (m)
  questions: |
    Work out EPS for the latest year. => cell("Net result", "FY2025") / cell("Shares outstanding (m)", "FY2025")
    + and for FY2021? => cell("Net result", "FY2021") / cell("Shares outstanding (m)", "FY2021")
    What's book value per share in FY2025? => none
    Where did operating profit bottom out, which year? => argmin(row("EBIT"))
    What's in the depreciation line for FY2023? => cell("D&A", "FY2023") ; million
    How large was the impairment charge in FY2023? => none
    Net finance costs for FY2024, as reported? => cell("Financial result", "FY2024") ; million
    I'm after the FY2022 EBITDA margin. => cell("EBITDA", "FY2022") / cell("Sales", "FY2022") ; percent
    + how many points did it lose the next year? => cell("EBITDA", "FY2022") / cell("Sales", "FY2022") - cell("EBITDA", "FY2023") / cell("Sales", "FY2023") ; percent
    R&D as a share of turnover in FY2025? => abs(cell("Research", "FY2025")) / cell("Sales", "FY2025") ; percent
    How much of FY2025 growth was price rather than volume? => none
    EBITDA CAGR over FY2021 to FY2025? => cagr(cell("EBITDA", "FY2021"), cell("EBITDA", "FY2025")) ; percent
    Sales CAGR over FY2020 to FY2025? => none
    Feedstock gets cheaper, COGS down 2%: FY2025 EBITDA? => cell("EBITDA", "FY2025") + abs(cell("Cost of goods sold", "FY2025")) * q("2%") ; million
    A dividend of 0.80 per share would cost how much now? => cell("Shares outstanding (m)", "FY2025") * q("0.80") ; million
    What's our market cap at 15x the latest earnings? => cell("Net result", "FY2025") * q("15x") ; million
    Book a 12 legal provision and what's FY2025 EBIT? => cell("EBIT", "FY2025") - q("12") ; million
    If finance costs had been half, what's FY2024 PBT? => cell("Result before tax", "FY2024") + abs(cell("Financial result", "FY2024")) / 2 ; million
    Guide for 4% growth on FY2025: what revenue is that? => cell("Sales", "FY2025") * (1 + q("4%")) ; million
    + and the top of the range, 6%? => cell("Sales", "FY2025") * (1 + q("6%")) ; million
    What's net debt over EBITDA for FY2025? => none
    What was the tax rate in FY2023? => abs(cell("Income tax", "FY2023")) / cell("Result before tax", "FY2023") ; percent
    How much was SG&A, selling plus admin, in FY2024? => abs(cell("Selling and distribution", "FY2024")) + abs(cell("General and admin", "FY2024")) ; million
    Which year had the strongest gross margin? => argmax(row("Gross profit") / row("Sales"))
    Which was the second biggest year for revenue? => arglarge(row("Sales"), q("second"))
    Is net profit back above its FY2021 level? => cell("Net result", "FY2025") > cell("Net result", "FY2021")
    What were personnel costs in FY2024? => none
    Average operating profit for FY2023 to FY2025? => mean(where(row("EBIT"), between(q("FY2023"), q("FY2025")))) ; million
    How many years reached EBITDA of at least 100? => count(row("EBITDA") >= q("100"))
    By what percent has the share count shrunk since FY2023? => (cell("Shares outstanding (m)", "FY2023") - cell("Shares outstanding (m)", "FY2025")) / cell("Shares outstanding (m)", "FY2023") ; percent
    What's the consensus EBIT for FY2026? => none
    EBIT to net finance cost cover in FY2023? => cell("EBIT", "FY2023") / abs(cell("Financial result", "FY2023"))
    How much extra gross profit did FY2025 bring over FY2024? => cell("Gross profit", "FY2025") - cell("Gross profit", "FY2024") ; million
    What was pretax income in FY2022? => cell("Result before tax", "FY2022") ; million
    + and post-tax? => cell("Net result", "FY2022") ; million
    How much did EBIT bounce in FY2024, in percent? => (cell("EBIT", "FY2024") - cell("EBIT", "FY2023")) / cell("EBIT", "FY2023") ; percent
- owner: Oakhaven Community Foundation
  implied: ["Total revenue", "Total expenses", "Change in net assets"]
  table: |
    Statement of activities
    |FY2023|FY2024|FY2025
    Revenue
    Individual giving|1,240,000|1,385,000|1,310,000
    Foundation grants|860,000|720,000|1,050,000
    Government contracts|1,500,000|1,650,000|1,280,000
    Special events|300,000|345,000|410,000
    Total revenue|3,900,000|4,100,000|4,050,000
    Expenses
    Program services|2,950,000|3,180,000|3,310,000
    Management and general|420,000|455,000|490,000
    Fundraising|330,000|365,000|420,000
    Total expenses|3,700,000|4,000,000|4,220,000
    Change in net assets|200,000|100,000|(170,000)

    Unrestricted reserves|1,480,000|1,560,000|1,350,000
    People served|8,200|9,100|9,650
  labels: |
    Individual giving => Personal donations|Gifts from the public|Private donors ; Corporate giving|Investment return|Rental income
    Foundation grants => Trust funding|Philanthropic awards|Institutional funders ; Membership dues|Bequests|Thrift store
    Government contracts => Public sector agreements|State and county service fees|Statutory funding ; Business sponsorships|Tuition|In-kind goods
    Special events => Galas and benefits|Fundraiser proceeds|Event income ; Special assessments|Royalties|Endowment draw
    Total revenue => Total income|Total support|All receipts
    Program services => Charitable activities|Mission delivery|Programme spend ; Interest|Depreciation|Professional services
    Management and general => Administration|Overhead|M&G ; Investment management|Lobbying|Loss on pledges
    Fundraising => Development|Cost of raising funds|Donor solicitation ; Building repairs|Affiliate dues|Legal
    Total expenses => Total spending|All costs|Total expenditure
    Change in net assets => Surplus/(deficit)|Net income|Net movement in funds
    Unrestricted reserves => Free funds|Net assets without donor restrictions|General fund balance ; Restricted reserves|Endowment|Pledges receivable
    People served => Beneficiaries|Clients helped|Individuals reached ; Volunteers|Donors|People employed
  questions: |
    What was our surplus or deficit in the latest year? => cell("Change in net assets", "FY2025")
    + and the year before? => cell("Change in net assets", "FY2024")
    What's the program expense ratio for FY2025? => cell("Program services", "FY2025") / cell("Total expenses", "FY2025") ; percent
    + how many points did it change from FY2023? => cell("Program services", "FY2025") / cell("Total expenses", "FY2025") - cell("Program services", "FY2023") / cell("Total expenses", "FY2023") ; percent
    How much did corporate sponsors give in FY2025? => none
    How many months of FY2025 expenses do reserves cover? => cell("Unrestricted reserves", "FY2025") / cell("Total expenses", "FY2025") * 12
    What's the endowment worth in FY2025? => none
    Program cost per client in FY2024? => cell("Program services", "FY2024") / cell("People served", "FY2024")
    What's the average gift per donor in FY2024? => none
    How much public-sector funding did we lose in FY2025? => cell("Government contracts", "FY2024") - cell("Government contracts", "FY2025")
    Total overhead, admin plus fundraising, for FY2025? => cell("Management and general", "FY2025") + cell("Fundraising", "FY2025")
    If government money is cut by 25%, what's FY2025 revenue? => cell("Total revenue", "FY2025") - cell("Government contracts", "FY2025") * q("25%")
    A $250,000 bequest would have made the FY2025 result what? => cell("Change in net assets", "FY2025") + q("$250,000")
    If a donor matches FY2025 individual giving, what's the doubled total? => cell("Individual giving", "FY2025") * 2
    Serving 11,000 on FY2025 program spend means what cost each? => cell("Program services", "FY2025") / q("11,000")
    Cancel the events and what's FY2024 income? => cell("Total revenue", "FY2024") - cell("Special events", "FY2024")
    With 3% inflation on FY2025, what will expenses be? => cell("Total expenses", "FY2025") * (1 + q("3%"))
    What did we budget for fundraising in FY2025? => none
    What's our largest income source now? => argmax(column("FY2025", "Special events"))
    + and in FY2023? => argmax(column("FY2023", "Special events"))
    Which revenue stream grew the fastest last year? => argmax(growth(column("FY2024", "Special events"), column("FY2025", "Special events")))
    Expense CAGR from FY2023 to FY2025? => cagr(cell("Total expenses", "FY2023"), cell("Total expenses", "FY2025")) ; percent
    Five-year average of individual giving? => none
    How many years did we finish in the black? => count(row("Change in net assets") > 0)
    What share of FY2024 revenue came from government? => cell("Government contracts", "FY2024") / cell("Total revenue", "FY2024") ; percent
    How much of FY2024 program spend was salaries? => none
    Are reserves above $1.5 million at FY2025? => cell("Unrestricted reserves", "FY2025") > q("$1.5 million")
    Average foundation funding over the three years? => mean(row("Foundation grants"))
    What did admin cost in FY2023? => cell("Management and general", "FY2023")
    How many more people did we help in FY2025 than FY2023? => cell("People served", "FY2025") - cell("People served", "FY2023")
    What were total expenses in FY2022? => none
    What's the net result for all three years combined? => sum(row("Change in net assets"))
    Revenue raised per fundraising dollar in FY2025? => cell("Total revenue", "FY2025") / cell("Fundraising", "FY2025")
    + was it better in FY2023? => cell("Total revenue", "FY2023") / cell("Fundraising", "FY2023") > cell("Total revenue", "FY2025") / cell("Fundraising", "FY2025")
    Which year did personal donations peak? => argmax(row("Individual giving"))
    Which income lines fell in FY2025? => labels(column("FY2025", "Special events") < column("FY2024", "Special events"))
- owner: Redgum Building Products
  table: |
    Returns and capital employed
    A$'000
    |FY22|FY23|FY24|FY25
    Sales revenue|96,500|108,200|103,700|111,400
    Underlying EBIT|10,600|13,100|9,300|12,250
    Significant items|0|(1,200)|(3,400)|800
    Statutory NPAT|6,700|7,450|3,100|8,200
    Net working capital|17,400|21,800|19,600|18,900
    Fixed assets|44,600|48,200|53,400|52,100
    Capital employed|62,000|70,000|73,000|71,000
    Net debt|16,000|20,500|23,800|16,700
    Total equity|46,000|49,500|49,200|54,300
    Operating cash flow|9,800|8,100|12,600|15,900
  labels: |
    Sales revenue => Turnover|Net sales|Top line ; Forward orders|Other revenue|Market cap
    Underlying EBIT => Adjusted operating profit|Normalised trading result|EBIT before one-offs ; Interest expense|Depreciation|Underlying tax
    Significant items => One-offs|Exceptionals|Non-recurring charges ; Finance costs|Dividends|Minority interests
    Statutory NPAT => Reported net profit|Earnings after tax|Bottom line ; Statutory levies|Franking credits|Capex
    Net working capital => NWC|Stock plus debtors less creditors|Trade capital tied up ; Goodwill|Net tax assets|Provisions
    Capital employed => Funds employed|Invested capital|Operating asset base
    Net debt => Borrowings less cash|Net borrowings|Net financial liabilities ; Undrawn facilities|Doubtful debt|Guarantees
    Total equity => Total shareholders' funds|Net assets|Total capital and reserves
    Operating cash flow => Cash from operations|OCF|Cash generated by trading ; Investing cash flow|Buybacks|Lease payments
  questions: |
    What ROCE did we earn in the latest year? => cell("Underlying EBIT", "FY25") / cell("Capital employed", "FY25") ; percent
    + how many points better than FY24? => cell("Underlying EBIT", "FY25") / cell("Capital employed", "FY25") - cell("Underlying EBIT", "FY24") / cell("Capital employed", "FY24") ; percent
    Return on average equity for FY25? => cell("Statutory NPAT", "FY25") / average(cell("Total equity", "FY24"), cell("Total equity", "FY25")) ; percent
    Return on average equity for FY22? => none
    What were the one-offs in FY24? => cell("Significant items", "FY24") ; thousand
    What's FY24 EBIT after significant items? => cell("Underlying EBIT", "FY24") + cell("Significant items", "FY24") ; thousand
    What's underlying EBITDA for FY24? => none
    NWC as a percentage of sales in FY23? => cell("Net working capital", "FY23") / cell("Sales revenue", "FY23") ; percent
    + which year was that lowest? => argmin(row("Net working capital") / row("Sales revenue"))
    Gearing for FY24, net debt over debt plus equity? => cell("Net debt", "FY24") / (cell("Net debt", "FY24") + cell("Total equity", "FY24")), cell("Net debt", "FY24") / cell("Capital employed", "FY24") ; percent
    What WACC are we using for FY25? => none
    Cash conversion on underlying EBIT in FY25? => cell("Operating cash flow", "FY25") / cell("Underlying EBIT", "FY25") ; percent
    What was free cash flow after capex in FY25? => none
    What EBIT would a 20% return on FY25 capital employed need? => cell("Capital employed", "FY25") * q("20%") ; thousand
    Release 3,000 of working capital and what's FY25 net debt? => cell("Net debt", "FY25") - q("3,000") ; thousand
    Housing slows and FY25 sales drop 12%. To what? => cell("Sales revenue", "FY25") * (1 - q("12%")) ; thousand
    If FY25 underlying EBIT were 10% lower, what's ROCE? => cell("Underlying EBIT", "FY25") * (1 - q("10%")) / cell("Capital employed", "FY25") ; percent
    A new plant adds 15,000 of assets. Capital employed then? => cell("Capital employed", "FY25") + q("15,000") ; thousand
    How much is a 65% payout of FY25 net profit? => cell("Statutory NPAT", "FY25") * q("65%") ; thousand
    What was reported profit after tax in FY23? => cell("Statutory NPAT", "FY23") ; thousand
    + by what percent did it fall the next year? => (cell("Statutory NPAT", "FY23") - cell("Statutory NPAT", "FY24")) / cell("Statutory NPAT", "FY23") ; percent
    What was the inventory balance in FY23? => none
    How many times did we turn capital employed in FY22? => cell("Sales revenue", "FY22") / cell("Capital employed", "FY22")
    Did FY24 ROCE clear our 15% hurdle? => cell("Underlying EBIT", "FY24") / cell("Capital employed", "FY24") > q("15%")
    OCF compound growth between FY22 and FY25? => cagr(cell("Operating cash flow", "FY22"), cell("Operating cash flow", "FY25")) ; percent
    Equity compound growth between FY20 and FY25? => none
    Second best year for underlying operating profit? => arglarge(row("Underlying EBIT"), q("Second"))
    What do significant items net to over the four years? => sum(row("Significant items")) ; thousand
    How many years had exceptional charges? => count(row("Significant items") < 0)
    How much debt did we pay down, net, in FY25? => cell("Net debt", "FY24") - cell("Net debt", "FY25") ; thousand
    What's the gross margin for FY25? => none
    Average turnover across the last two years? => average(cell("Sales revenue", "FY24"), cell("Sales revenue", "FY25")), mean(last(row("Sales revenue"), q("two"))) ; thousand
    What were funds employed in FY23? => cell("Capital employed", "FY23") ; thousand
    + and how much of that was equity, in percent? => cell("Total equity", "FY23") / cell("Capital employed", "FY23") ; percent
    Underlying return on sales for FY23? => cell("Underlying EBIT", "FY23") / cell("Sales revenue", "FY23") ; percent
    In which years did operating cash exceed underlying EBIT? => labels(row("Operating cash flow") > row("Underlying EBIT"))
- owner: Sable Point Cybersecurity Inc.
  implied: ["Total"]
  table: |
    ARR by customer segment ($K)

    Segment|ARR 2023|ARR 2024|ARR 2025|Plan 2025|Logos|Gross retention
    Enterprise|9,800|14,200|19,900|19,000|83|96%
    Mid-market|7,400|9,100|10,300|11,500|245|89%
    SMB|4,100|4,350|3,900|4,600|780|76%
    Public sector|1,200|2,050|3,700|3,000|22|98%
    MSP partners|1,500|2,300|3,200|3,900|64|91%
    Total|24,000|32,000|41,000|42,000|1,194|
  labels: |
    Logos => Customers|Accounts|Client count ; Reps|Open opportunities|Endpoints
    Gross retention => GRR|Renewal rate|Revenue kept before upsell ; Gross margin|Win rate|Average discount
    Enterprise => Large accounts|Major corporates|Big business ; Consumer|OEM|Nonprofit
    Mid-market => Medium-sized firms|Midsize|MM ; Startups|Marketplace|Telcos
    SMB => Small business|SME|Smaller firms ; Home users|Education|Strategic alliances
    Public sector => Government|Fed and SLED|State agencies ; Private equity|Healthcare|Banks
    MSP partners => Managed service providers|IT outsourcer channel|MSPs ; Insurance partners|Self-serve|Developers
    Total => All segments|Company total|Total book
  questions: |
    What's total recurring revenue at the latest year end? => cell("Total", "ARR 2025") ; thousand
    + how far is that under plan? => cell("Total", "Plan 2025") - cell("Total", "ARR 2025") ; thousand
    What's the 2026 plan for Enterprise? => none
    How much ARR do government customers give us now? => cell("Public sector", "ARR 2025") ; thousand
    How much ARR do healthcare customers give us now? => none
    What's the average contract size in Enterprise for 2025? => cell("Enterprise", "ARR 2025") / cell("Enterprise", "Logos") ; thousand
    + and for small business? => cell("SMB", "ARR 2025") / cell("SMB", "Logos") ; thousand
    What's GRR in Mid-market? => cell("Mid-market", "Gross retention") ; percent
    What's net retention in Mid-market? => none
    What churn rate does SMB's gross retention imply? => 1 - cell("SMB", "Gross retention") ; percent
    Which segment grew fastest in 2025? => argmax(growth(column("ARR 2024"), column("ARR 2025")))
    + and which added the most dollars? => argmax(column("ARR 2025") - column("ARR 2024"))
    Two-year ARR CAGR for the whole company? => cagr(cell("Total", "ARR 2023"), cell("Total", "ARR 2025")) ; percent
    SMB CAGR from 2021 to 2025? => none
    Sunset SMB and what's our 2025 ARR? => cell("Total", "ARR 2025") - cell("SMB", "ARR 2025") ; thousand
    If Enterprise grows 35% next year, what's its ARR? => cell("Enterprise", "ARR 2025") * (1 + q("35%")) ; thousand
    Had Mid-market hit plan, what would 2025 total ARR be? => cell("Total", "ARR 2025") - cell("Mid-market", "ARR 2025") + cell("Mid-market", "Plan 2025") ; thousand
    What's our valuation at 9x current ARR? => cell("Total", "ARR 2025") * q("9x") ; thousand
    A slipped 450 deal closes. What's Public sector ARR then? => cell("Public sector", "ARR 2025") + q("450") ; thousand
    If we pay MSP partners 20% of their 2025 ARR, how much? => cell("MSP partners", "ARR 2025") * q("20%") ; thousand
    What's CAC for Enterprise in 2025? => none
    How many segments beat their plan? => count(column("ARR 2025") > column("Plan 2025"))
    + which are they? => labels(column("ARR 2025") > column("Plan 2025"))
    What's plan attainment for MSP partners? => cell("MSP partners", "ARR 2025") / cell("MSP partners", "Plan 2025") ; percent
    How many points of mix has Enterprise gained since 2023? => cell("Enterprise", "ARR 2025") / cell("Total", "ARR 2025") - cell("Enterprise", "ARR 2023") / cell("Total", "ARR 2023") ; percent
    How many SMB logos did we have in 2023? => none
    Which segment is the stickiest? => argmax(column("Gross retention"))
    Which segments retain under 90%? => labels(column("Gross retention") < q("90%"))
    Net new ARR for the company in 2024? => cell("Total", "ARR 2024") - cell("Total", "ARR 2023") ; thousand
    Net new ARR for the company in 2023? => none
    What share of our customers are SMB? => cell("SMB", "Logos") / cell("Total", "Logos") ; percent
    Has Public sector passed MSP partners in 2025? => cell("Public sector", "ARR 2025") > cell("MSP partners", "ARR 2025")
    Enterprise and Mid-market together in 2024? => cell("Enterprise", "ARR 2024") + cell("Mid-market", "ARR 2024") ; thousand
    What was the third largest segment in 2024? => arglarge(column("ARR 2024"), q("third"))
    How many points of retention separate Enterprise from SMB? => cell("Enterprise", "Gross retention") - cell("SMB", "Gross retention") ; percent
    What's total MRR at the end of 2025? => cell("Total", "ARR 2025") / 12 ; thousand
- owner: Bellwether Coaches Ltd
  implied: ["Total revenue", "Total running costs", "Operating profit"]
  table: |
    Bellwether Coaches|Year 1|Year 2|Year 3|Year 4|Year 5
    Revenue
    School contracts|820,000|905,000|1,140,000|1,210,000|1,290,000
    Private hire|410,000|530,000|610,000|575,000|690,000
    Tours|120,000|215,000|300,000|365,000|320,000
    Total revenue|1,350,000|1,650,000|2,050,000|2,150,000|2,300,000
    Running costs
    Drivers|520,000|625,000|790,000|860,000|925,000
    Diesel|245,000|360,000|430,000|395,000|405,000
    Workshop|130,000|150,000|185,000|240,000|225,000
    Insurance|85,000|95,000|120,000|155,000|170,000
    Vehicle finance|210,000|240,000|305,000|310,000|315,000
    Total running costs|1,190,000|1,470,000|1,830,000|1,960,000|2,040,000
    Operating profit|160,000|180,000|220,000|190,000|260,000

    Miles run|490,000|575,000|700,000|715,000|742,000
    Coaches|14|16|20|20|21
  labels: |
    School contracts => Home-to-school|Pupil transport|Education runs ; Rail replacement|Airport shuttles|Works contracts
    Private hire => Charters|Group bookings|Coach charter ; Bus advertising|Express service|Fuel rebate
    Tours => Holidays and excursions|Trips|Sightseeing ; Local bus fares|Parcels|Depot sublet
    Total revenue => Total turnover|All income|Total takings
    Drivers => Driver wages|Crew pay|Driving staff ; Office staff|Tolls|Advertising
    Diesel => Fuel|Derv|Fuel and AdBlue ; Road tax|Parking|Hotels
    Workshop => Maintenance|Repairs and servicing|Garage ; Depot rent|Valeting|Ticketing
    Insurance => Fleet cover|Premiums|Motor policy ; Licences|Training|Accountancy
    Vehicle finance => Coach leases|HP payments|Fleet loan charges ; Vehicle tracking|Overdraft|Uniforms
    Total running costs => Total opex|All expenses|Total operating spend
    Operating profit => EBIT|Trading surplus|Operating income
    Miles run => Mileage|Distance covered|Fleet miles ; Passengers|Litres used|Hours driven
    Coaches => Fleet size|Vehicles|Buses ; Depots|Routes|Breakdowns
  questions: |
    What's revenue per mile in the latest year? => cell("Total revenue", "Year 5") / cell("Miles run", "Year 5")
    + and cost per mile? => cell("Total running costs", "Year 5") / cell("Miles run", "Year 5")
    How many passengers did we carry in Year 5? => none
    What was the fuel bill in Year 3? => cell("Diesel", "Year 3")
    What was diesel per litre in Year 3? => none
    Annual mileage per vehicle in Year 4? => cell("Miles run", "Year 4") / cell("Coaches", "Year 4")
    What did charters earn in Year 2, private hire I mean? => cell("Private hire", "Year 2")
    What did rail replacement earn in Year 2? => none
    What's our operating margin in Year 4? => cell("Operating profit", "Year 4") / cell("Total revenue", "Year 4") ; percent
    + how many points better is Year 5? => cell("Operating profit", "Year 5") / cell("Total revenue", "Year 5") - cell("Operating profit", "Year 4") / cell("Total revenue", "Year 4") ; percent
    By what percent has turnover grown from Year 1 to Year 5? => (cell("Total revenue", "Year 5") - cell("Total revenue", "Year 1")) / cell("Total revenue", "Year 1") ; percent
    What's operating profit in Year 6? => none
    Fuel goes up 18%. What's the Year 5 profit? => cell("Operating profit", "Year 5") - cell("Diesel", "Year 5") * q("18%")
    If we lose a third of school work, what's Year 5 revenue? => cell("Total revenue", "Year 5") - cell("School contracts", "Year 5") / 3
    The broker quotes 150,000 for insurance. What would we save on Year 5? => cell("Insurance", "Year 5") - q("150,000")
    Give drivers 5% more: what's their Year 5 cost? => cell("Drivers", "Year 5") * (1 + q("5%"))
    At 3.25 a mile, what would Year 5 revenue be? => cell("Miles run", "Year 5") * q("3.25")
    If the coaches were paid off, what's Year 5 profit? => cell("Operating profit", "Year 5") + cell("Vehicle finance", "Year 5")
    Which cost grew fastest between Year 1 and Year 5? => argmax(growth(column("Year 1", "Diesel"), column("Year 5", "Diesel")))
    Insurance and road tax together in Year 4? => none
    What proportion of Year 5 income is schools? => cell("School contracts", "Year 5") / cell("Total revenue", "Year 5") ; percent
    + and in Year 1? => cell("School contracts", "Year 1") / cell("Total revenue", "Year 1") ; percent
    Which was our second most profitable year? => arglarge(row("Operating profit"), q("second"))
    How much profit have we made since we started? => sum(row("Operating profit"))
    What's the pay per driver in Year 5? => none
    Maintenance per coach in Year 4? => cell("Workshop", "Year 4") / cell("Coaches", "Year 4")
    Did tour income drop in Year 5? => cell("Tours", "Year 5") < cell("Tours", "Year 4")
    + by how much? => cell("Tours", "Year 4") - cell("Tours", "Year 5")
    Average fuel spend over the last three years? => mean(last(row("Diesel"), q("three")))
    Average revenue over the last seven years? => none
    How many years did turnover pass 2 million? => count(row("Total revenue") > q("2 million"))
    What's the percentage jump in premiums from Year 3 to Year 4? => (cell("Insurance", "Year 4") - cell("Insurance", "Year 3")) / cell("Insurance", "Year 3") ; percent
    How large was the fleet in Year 2? => cell("Coaches", "Year 2")
    Non-school revenue in Year 3 adds up to what? => cell("Private hire", "Year 3") + cell("Tours", "Year 3"), cell("Total revenue", "Year 3") - cell("School contracts", "Year 3")
    When was fuel cost per mile highest? => argmax(row("Diesel") / row("Miles run"))
    Show me the Year 5 cost breakdown. => items(column("Year 5", "Diesel"))
- owner: Pinecrest Outfitters Corp.
  table: |
    Quarterly retail metrics
    |Q1 24|Q2 24|Q3 24|Q4 24|Q1 25|Q2 25
    Store sales ($000)|31,200|36,800|39,500|58,400|31,900|38,300
    E-commerce sales ($000)|8,800|9,700|11,500|23,600|10,600|12,200
    Total sales ($000)|40,000|46,500|51,000|82,000|42,500|50,500
    Markdowns ($000)|3,600|2,900|3,300|9,000|4,700|3,000
    Ending inventory ($000)|44,000|51,500|63,000|41,800|46,300|52,900
    Comp sales growth|-2.1%|0.8%|1.9%|3.4%|-0.6%|2.7%
    Merchandise margin|47.5%|50.2%|49.6%|45.9%|46.1%|50.8%
    Store count|64|64|66|67|66|68
  labels: |
    Store sales ($000) => Brick-and-mortar revenue ($000)|Shop takings ($000)|In-store ($000) ; Wholesale sales ($000)|Store payroll ($000)|Licensing ($000)
    E-commerce sales ($000) => Online revenue ($000)|Web orders ($000)|Digital ($000) ; Catalog sales ($000)|Gear rentals ($000)|Card income ($000)
    Total sales ($000) => Total revenue ($000)|All channels ($000)|Total turnover ($000)
    Markdowns ($000) => Price reductions ($000)|Clearance discounts ($000)|Price cuts ($000) ; Returns ($000)|Shrink ($000)|Freight ($000)
    Ending inventory ($000) => Closing stock ($000)|Merchandise on hand ($000)|EOP inventory ($000) ; Ending cash ($000)|Open orders ($000)|Payables ($000)
    Comp sales growth => Like-for-like change|Same-store increase ; Traffic growth|Conversion rate|Sell-through
    Merchandise margin => Product margin|Merch GM ; Operating margin|Return rate|Occupancy ratio
    Store count => Shops open|Locations|Doors ; Associates|Remodels|SKU count
  questions: |
    What were same-store sales doing in the latest quarter? => cell("Comp sales growth", "Q2 25") ; percent
    + and the quarter before? => cell("Comp sales growth", "Q1 25") ; percent
    How was store traffic in Q2 25? => none
    How many quarters had negative comps? => count(row("Comp sales growth") < 0)
    What's online penetration for Q4 24? => cell("E-commerce sales ($000)", "Q4 24") / cell("Total sales ($000)", "Q4 24") ; percent
    How many points did digital mix rise from Q2 24 to Q2 25? => cell("E-commerce sales ($000)", "Q2 25") / cell("Total sales ($000)", "Q2 25") - cell("E-commerce sales ($000)", "Q2 24") / cell("Total sales ($000)", "Q2 24") ; percent
    What were wholesale sales in Q3 24? => none
    What's the markdown rate on total sales in Q1 25? => cell("Markdowns ($000)", "Q1 25") / cell("Total sales ($000)", "Q1 25") ; percent
    + and a year earlier? => cell("Markdowns ($000)", "Q1 24") / cell("Total sales ($000)", "Q1 24") ; percent
    Store sales per door in Q3 24? => cell("Store sales ($000)", "Q3 24") / cell("Store count", "Q3 24") ; thousand
    Store sales per square foot in Q3 24? => none
    Merchandise margin in dollars for Q2 25? => cell("Total sales ($000)", "Q2 25") * cell("Merchandise margin", "Q2 25") ; thousand
    What's trailing twelve month revenue? => sum(last(row("Total sales ($000)"), 4)) ; thousand
    If the holiday quarter grows 5% on Q4 24, what are total sales? => cell("Total sales ($000)", "Q4 24") * (1 + q("5%")) ; thousand
    Cut Q1 25 markdowns by a quarter; how much do we save? => cell("Markdowns ($000)", "Q1 25") / 4 ; thousand
    Close 5 stores and what's the fleet? => cell("Store count", "Q2 25") - q("5")
    What's Q2 25 total if web sales had been 15,000? => cell("Store sales ($000)", "Q2 25") + q("15,000"), cell("Total sales ($000)", "Q2 25") - cell("E-commerce sales ($000)", "Q2 25") + q("15,000") ; thousand
    A 3% obsolescence reserve on the latest inventory is how much? => cell("Ending inventory ($000)", "Q2 25") * q("3%") ; thousand
    If Q2 25 store sales were 4% softer, what would they be? => cell("Store sales ($000)", "Q2 25") * (1 - q("4%")) ; thousand
    What were comps in Q4 23? => none
    When did stock on hand peak? => argmax(row("Ending inventory ($000)"))
    + at how much? => max(row("Ending inventory ($000)")) ; thousand
    Year-over-year web growth for Q2 25? => (cell("E-commerce sales ($000)", "Q2 25") - cell("E-commerce sales ($000)", "Q2 24")) / cell("E-commerce sales ($000)", "Q2 24") ; percent
    Year-over-year inventory growth for Q3 24? => none
    How did merch margin change from Q1 24 to Q1 25? => cell("Merchandise margin", "Q1 25") - cell("Merchandise margin", "Q1 24") ; percent
    What was the operating margin in Q4 24? => none
    Which quarter had the second best like-for-like? => arglarge(row("Comp sales growth"), q("second"))
    What did we sell in total during 2024? => sum(where(row("Total sales ($000)"), q("2024"))) ; thousand
    + how much of that was brick and mortar? => sum(where(row("Store sales ($000)"), q("2024"))) ; thousand
    Average quarter-end inventory in 2024? => mean(where(row("Ending inventory ($000)"), q("2024"))) ; thousand
    Was Q2 25 merchandise margin over 50%? => cell("Merchandise margin", "Q2 25") > q("50%")
    Net new stores between Q1 24 and Q2 25? => cell("Store count", "Q2 25") - cell("Store count", "Q1 24")
    Inventory to sales ratio in Q1 25? => cell("Ending inventory ($000)", "Q1 25") / cell("Total sales ($000)", "Q1 25")
    What were customer returns in Q1 25? => none
    How much did we discount in Q4 24? => cell("Markdowns ($000)", "Q4 24") ; thousand
    Is inventory higher now than a year ago? => cell("Ending inventory ($000)", "Q2 25") > cell("Ending inventory ($000)", "Q2 24")
- owner: Al Waha Education Holding
  implied: ["Cash generated from operations", "Net operating cash flow", "Net movement in cash"]
  table: |
    Cash flow summary
    SAR thousands

    |2023|2024
    EBITDA|74,000|88,500
    Increase in receivables|(9,200)|(14,600)
    Increase in deferred fees|6,400|11,300
    Movement in payables|2,800|(3,200)
    Cash generated from operations|74,000|82,000
    Zakat paid|(1,900)|(2,300)
    Finance charges paid|(8,100)|(10,700)
    Net operating cash flow|64,000|69,000
    Maintenance capex|(11,000)|(12,500)
    New campus capex|(58,000)|(34,000)
    Lease payments|(9,500)|(10,200)
    Facilities drawn|40,000|12,000
    Dividends|(18,000)|(22,000)
    Net movement in cash|7,500|2,300
    Cash at year end|31,400|33,700
  labels: |
    EBITDA => Operating profit before D&A|Earnings before interest, zakat and depreciation|OIBDA ; Revenue|Provisions|Grants received
    Increase in receivables => Rise in debtors|Growth in unpaid fees|A/R movement ; Increase in inventories|Prepaid rent|Staff advances
    Increase in deferred fees => Rise in tuition paid in advance|Unearned revenue movement|Growth in prepaid fees ; Increase in provisions|Deposits refunded|Scholarships
    Movement in payables => Change in creditors|A/P increase/(decrease)|Supplier balance swing ; Movement in reserves|End of service paid|VAT refunds
    Cash generated from operations => Gross operating inflow|Trading cash before zakat and interest|Cash from trading
    Finance charges paid => Interest paid|Borrowing costs|Murabaha profit paid ; Finance income received|Board fees|Legal claims
    Net operating cash flow => Net cash from operating activities|OCF|Trading cash after zakat and interest
    Maintenance capex => Sustaining investment|Replacement capital spend|Renewal of existing schools ; Acquisitions|Asset disposals|Term deposits placed
    New campus capex => Growth investment|Expansion capital spend|Building new schools ; Campus security|Stake in associate|Sukuk bought
    Lease payments => Rent paid|Rentals|IFRS 16 outflow ; Loan repayments|Insurance|Royalty payments
    Facilities drawn => New borrowings|Loan proceeds|Bank drawdowns ; Facilities repaid|Shares issued|Land sold
    Dividends => Shareholder distributions|Payout to owners|Profits distributed ; Buybacks|Donations|IPO costs
    Net movement in cash => Net cash flow|Increase/(decrease) in bank|Change in funds
  questions: |
    What's cash conversion for 2024, cash generated over EBITDA? => cell("Cash generated from operations", "2024") / cell("EBITDA", "2024") ; percent
    + how many points lower than 2023? => cell("Cash generated from operations", "2023") / cell("EBITDA", "2023") - cell("Cash generated from operations", "2024") / cell("EBITDA", "2024") ; percent
    What was the EBITDA margin in 2024? => none
    What was total capital spending in 2023? => abs(cell("Maintenance capex", "2023")) + abs(cell("New campus capex", "2023")) ; thousand
    + and in the latest year? => abs(cell("Maintenance capex", "2024")) + abs(cell("New campus capex", "2024")) ; thousand
    What does the growth capex line show for 2024? => cell("New campus capex", "2024") ; thousand
    What did we spend on acquisitions in 2024? => none
    Net operating cash flow after maintenance capex in 2024? => cell("Net operating cash flow", "2024") - abs(cell("Maintenance capex", "2024")) ; thousand
    How much did we borrow in 2023? => cell("Facilities drawn", "2023") ; thousand
    What's the total debt outstanding at 2024? => none
    What's the net working capital movement for 2024? => cell("Increase in receivables", "2024") + cell("Increase in deferred fees", "2024") + cell("Movement in payables", "2024"), cell("Cash generated from operations", "2024") - cell("EBITDA", "2024") ; thousand
    Had we not drawn facilities in 2024, what's closing cash? => cell("Cash at year end", "2024") - cell("Facilities drawn", "2024") ; thousand
    If the 2024 dividend had been 30,000, what's year-end cash? => cell("Cash at year end", "2024") + abs(cell("Dividends", "2024")) - q("30,000") ; thousand
    With EBITDA 10% weaker, what's 2024 net operating cash flow? => cell("Net operating cash flow", "2024") - cell("EBITDA", "2024") * q("10%") ; thousand
    Rents rise 6%; what would 2024 lease payments become? => abs(cell("Lease payments", "2024")) * (1 + q("6%")) ; thousand
    Pause the new campus and what's the 2024 cash movement? => cell("Net movement in cash", "2024") + abs(cell("New campus capex", "2024")) ; thousand
    If EBITDA adds 15% next year, what do we get? => cell("EBITDA", "2024") * (1 + q("15%")) ; thousand
    EBITDA per student in 2024? => none
    How many times does 2024 EBITDA cover interest paid? => cell("EBITDA", "2024") / abs(cell("Finance charges paid", "2024"))
    + including leases too? => cell("EBITDA", "2024") / (abs(cell("Finance charges paid", "2024")) + abs(cell("Lease payments", "2024")))
    By what percent did shareholder payouts increase? => (abs(cell("Dividends", "2024")) - abs(cell("Dividends", "2023"))) / abs(cell("Dividends", "2023")) ; percent
    What was operating cash flow in 2022? => none
    What's our closing bank balance now? => cell("Cash at year end", "2024") ; thousand
    Did net operating cash fund all capex in 2023? => cell("Net operating cash flow", "2023") >= abs(cell("Maintenance capex", "2023")) + abs(cell("New campus capex", "2023"))
    How much has gone into new campuses over both years? => abs(cell("New campus capex", "2023")) + abs(cell("New campus capex", "2024")), abs(sum(row("New campus capex"))) ; thousand
    Three-year average EBITDA, please. => none
    How fast did EBITDA grow year on year? => (cell("EBITDA", "2024") - cell("EBITDA", "2023")) / cell("EBITDA", "2023") ; percent
    What cash did we start 2023 with? => cell("Cash at year end", "2023") - cell("Net movement in cash", "2023") ; thousand
    Zakat and VAT paid in 2024 combined? => none
    Dividends as a share of 2024 net operating cash flow? => abs(cell("Dividends", "2024")) / cell("Net operating cash flow", "2024") ; percent
    Which year added more to cash? => argmax(row("Net movement in cash"))
    + how much was added? => max(row("Net movement in cash")) ; thousand
    How much extra came in from prepaid tuition in 2024? => cell("Increase in deferred fees", "2024") ; thousand
    How much less did we draw from the banks in 2024? => cell("Facilities drawn", "2023") - cell("Facilities drawn", "2024") ; thousand
    What's average net operating cash flow for the two years? => mean(row("Net operating cash flow")) ; thousand
    Were payables a source of cash in 2024? => cell("Movement in payables", "2024") > 0
- owner: Vantorre Beverages SpA
  implied: ["Total"]
  table: |
    Brand P&L 2024 (€000, volume in thousand cases)

    |Aperitivo|Gin|Amaro|Mixers|Vermouth|Total
    Volume|820|240|310|1,450|180|3,000
    Net sales|49,200|26,400|21,700|17,400|7,300|122,000
    COGS|17,200|8,700|6,500|10,400|3,700|46,500
    Gross profit|32,000|17,700|15,200|7,000|3,600|75,500
    A&P|10,800|7,900|2,600|1,700|500|23,500
    Brand contribution|21,200|9,800|12,600|5,300|3,100|52,000
    Net sales last year|43,900|27,500|20,900|14,200|7,500|114,000
  labels: |
    Aperitivo => Aperitif|Spritz bitters|Pre-dinner drinks ; Grappa|Rum
    Gin => Dry gin|Juniper spirit|Gins ; Vodka|Whisky
    Amaro => Digestif bitters|Herbal liqueur|Amari ; Limoncello|Brandy
    Mixers => Tonics and sodas|Soft drinks|Mixer range ; Beer|Prosecco
    Vermouth => Aromatised wine|Vermut|Vermouths ; Sambuca|Tequila
    Total => All brands|Portfolio total|Company total
    Volume => Cases sold|Quantity|Shipments ; Stock on hand|Outlets listed|Breakage
    Net sales => Revenue|Turnover|NSV ; Excise duty|Receivables|Net assets
    COGS => Cost of sales|Product cost|Liquid and packaging ; Capex|Royalties|Overheads
    Gross profit => Gross margin|GP|Sales less COGS
    Brand contribution => Profit after A&P|CAAP|Margin after marketing ; Brand valuation|Trade debtors|Listing fees
    Net sales last year => Prior-year revenue|PY sales ; Net sales budget|Profit last year|Next year's plan
  questions: |
    What did gin turn over this year? => cell("Net sales", "Gin") ; thousand
    + and last year? => cell("Net sales last year", "Gin") ; thousand
    What did rum turn over this year? => none
    Net sales per case on Amaro? => cell("Net sales", "Amaro") / cell("Volume", "Amaro")
    Which brand has the highest gross margin? => argmax(row("Gross profit") / row("Net sales"))
    + and the lowest? => argmin(row("Gross profit") / row("Net sales"))
    What was Aperitivo's gross profit last year? => none
    How much marketing went behind Aperitivo? => cell("A&P", "Aperitivo") ; thousand
    + as a percent of its sales? => cell("A&P", "Aperitivo") / cell("Net sales", "Aperitivo") ; percent
    What's the A&P budget for Mixers? => none
    Which brand grew sales fastest? => argmax(growth(row("Net sales last year"), row("Net sales")))
    How many brands are down on last year? => count(row("Net sales") < row("Net sales last year"))
    What's portfolio revenue growth, in percent? => (cell("Net sales", "Total") - cell("Net sales last year", "Total")) / cell("Net sales last year", "Total") ; percent
    What's volume growth for Gin? => none
    Delist Vermouth and what's total contribution? => cell("Brand contribution", "Total") - cell("Brand contribution", "Vermouth") ; thousand
    Pull 30% of Gin's advertising: what's its contribution? => cell("Brand contribution", "Gin") + cell("A&P", "Gin") * q("30%") ; thousand
    Glass costs lift total COGS by 4%. Gross profit then? => cell("Gross profit", "Total") - cell("COGS", "Total") * q("4%") ; thousand
    With a 5% price rise, what are Aperitivo's sales? => cell("Net sales", "Aperitivo") * (1 + q("5%")) ; thousand
    After 27,000 of structure costs, what profit is left? => cell("Brand contribution", "Total") - q("27,000") ; thousand
    If we doubled Amaro's A&P, what would total A&P be? => cell("A&P", "Total") + cell("A&P", "Amaro") ; thousand
    How much excise did we pay on Gin? => none
    What share of total contribution comes from Aperitivo? => cell("Brand contribution", "Aperitivo") / cell("Brand contribution", "Total") ; percent
    Who's second on brand contribution? => arglarge(row("Brand contribution"), q("second"))
    + and second on sales? => arglarge(row("Net sales"), q("second"))
    How many points does Amaro's contribution margin beat Gin's by? => cell("Brand contribution", "Amaro") / cell("Net sales", "Amaro") - cell("Brand contribution", "Gin") / cell("Net sales", "Gin") ; percent
    What's Aperitivo's market share in Italy? => none
    Cost of goods per case for Mixers? => cell("COGS", "Mixers") / cell("Volume", "Mixers")
    How many cases of Vermouth did we ship? => cell("Volume", "Vermouth") ; thousand
    Amaro and Vermouth gross profit combined? => cell("Gross profit", "Amaro") + cell("Gross profit", "Vermouth") ; thousand
    Does Gin make more gross profit than Amaro? => cell("Gross profit", "Gin") > cell("Gross profit", "Amaro")
    What's the three-year sales CAGR for Mixers? => none
    What's our blended GM across all brands? => cell("Gross profit", "Total") / cell("Net sales", "Total") ; percent
    Which brands sell more than 20,000? => labels(row("Net sales") > q("20,000"))
    What's average promotional spend per brand? => mean(row("A&P")) ; thousand
    How much revenue did Mixers add over last year? => cell("Net sales", "Mixers") - cell("Net sales last year", "Mixers") ; thousand
    What are sales excluding Mixers? => cell("Net sales", "Total") - cell("Net sales", "Mixers") ; thousand
- owner: Farrowdale Homes plc
  table: |
    Five year record

    |2020|2021|2022|2023|2024
    Completions|1,120|1,480|1,610|1,240|1,305
    Revenue (£m)|324.8|451.4|531.3|415.4|443.7
    Gross profit (£m)|58.5|99.3|122.2|70.6|71.0
    Operating profit (£m)|34.1|70.2|89.8|39.5|41.3
    Profit before tax (£m)|29.6|66.4|85.1|32.0|33.4
    Net cash/(debt) (£m)|(42.0)|38.5|51.2|(18.7)|6.4
    Net assets (£m)|368.0|412.0|461.0|470.0|486.0
    Land bank (plots)|6,900|7,350|7,800|7,420|7,050
    Dividend per share (p)|0.0|14.0|19.5|9.0|9.5
  labels: |
    Completions => Homes sold|Units handed over|Legal closings ; Reservations|Starts|Sales outlets
    Revenue (£m) => Turnover (£m)|Sales (£m)|Housing income (£m) ; Forward orders (£m)|Land spend (£m)|Work in progress (£m)
    Gross profit (£m) => Gross margin (£m)|GP (£m)|Sales less build and land cost (£m)
    Operating profit (£m) => EBIT (£m)|Trading result (£m)|Income from operations (£m) ; Operating cash flow (£m)|Cladding provision (£m)|Buybacks (£m)
    Profit before tax (£m) => PBT (£m)|Pre-tax earnings (£m)|EBT (£m) ; Tax paid (£m)|Land creditors (£m)|Section 106 payments (£m)
    Net cash/(debt) (£m) => Cash less borrowings (£m)|Net funds (£m)|Net financial position (£m) ; Pension surplus/(deficit) (£m)|Bank facility (£m)|Inventories (£m)
    Net assets (£m) => Shareholders' funds (£m)|Equity (£m)|Book value (£m) ; Market cap (£m)|Net interest (£m)|Part-exchange stock (£m)
    Land bank (plots) => Sites held (plots)|Lots owned and controlled (plots)|Development pipeline (plots) ; Land sold (plots)|Employees|Show homes
    Dividend per share (p) => DPS (p)|Payout a share (p)|Ordinary distribution (p) ; Earnings per share (p)|Closing price (p)|NAV (p)
  questions: |
    How many homes did we hand over last year? => cell("Completions", "2024")
    + how far below the 2022 peak is that? => cell("Completions", "2022") - cell("Completions", "2024")
    How many reservations did we take in 2024? => none
    What's revenue per home in 2023? => cell("Revenue (£m)", "2023") / cell("Completions", "2023") ; million
    How many years of land supply at 2024 completions? => cell("Land bank (plots)", "2024") / cell("Completions", "2024")
    What's the average cost per plot in 2024? => none
    What gross margin did we build at in 2022? => cell("Gross profit (£m)", "2022") / cell("Revenue (£m)", "2022") ; percent
    + how many points had it lost by 2024? => cell("Gross profit (£m)", "2022") / cell("Revenue (£m)", "2022") - cell("Gross profit (£m)", "2024") / cell("Revenue (£m)", "2024") ; percent
    Which years ended in net debt? => labels(row("Net cash/(debt) (£m)") < 0)
    What were land creditors at the end of 2023? => none
    What were overheads between gross and operating profit in 2024? => cell("Gross profit (£m)", "2024") - cell("Operating profit (£m)", "2024") ; million
    Pre-tax return on net assets for 2021? => cell("Profit before tax (£m)", "2021") / cell("Net assets (£m)", "2021") ; percent
    House prices drop 5% with costs fixed. What's 2024 EBIT? => cell("Operating profit (£m)", "2024") - cell("Revenue (£m)", "2024") * q("5%") ; million
    At 1,500 completions a year, how long does the land last? => cell("Land bank (plots)", "2024") / q("1,500")
    Take a £22m cladding provision: what's 2024 PBT? => cell("Profit before tax (£m)", "2024") - q("£22m") ; million
    What would 2024 gross profit be at a 21% margin? => cell("Revenue (£m)", "2024") * q("21%") ; million
    Raise the latest DPS by 10% and what is it? => cell("Dividend per share (p)", "2024") * (1 + q("10%"))
    Buy a site of 640 plots; how big is the land bank? => cell("Land bank (plots)", "2024") + q("640")
    + and if it's only 400? => cell("Land bank (plots)", "2024") + q("400")
    What was EPS in 2022? => none
    What's the NAV CAGR from 2020 to 2024? => cagr(cell("Net assets (£m)", "2020"), cell("Net assets (£m)", "2024")) ; percent
    What's the completions CAGR from 2015 to 2024? => none
    Which year was second best for PBT? => arglarge(row("Profit before tax (£m)"), q("second"))
    How much did the cash position swing from 2022 to 2023? => cell("Net cash/(debt) (£m)", "2023") - cell("Net cash/(debt) (£m)", "2022") ; million
    How many houses have we built since 2021? => sum(where(row("Completions"), since(q("2021"))))
    How many of the 2024 completions were affordable homes? => none
    Average EBIT over 2021 to 2023? => mean(where(row("Operating profit (£m)"), between(q("2021"), q("2023")))) ; million
    Did we pay any dividend for 2020? => cell("Dividend per share (p)", "2020") > 0
    By what percent was the dividend cut in 2023? => (cell("Dividend per share (p)", "2022") - cell("Dividend per share (p)", "2023")) / cell("Dividend per share (p)", "2022") ; percent
    What was turnover back in 2019? => none
    What net interest cost is implied for 2024? => cell("Operating profit (£m)", "2024") - cell("Profit before tax (£m)", "2024") ; million
    How many years had operating profit above 40? => count(row("Operating profit (£m)") > q("40"))
    Best year for operating margin was which? => argmax(row("Operating profit (£m)") / row("Revenue (£m)"))
    + and what margin did it reach? => max(row("Operating profit (£m)") / row("Revenue (£m)")) ; percent
    What's the latest shareholders' equity figure? => cell("Net assets (£m)", "2024") ; million
    Did sales recover in 2024 versus 2023? => cell("Revenue (£m)", "2024") > cell("Revenue (£m)", "2023")
- owner: Mistral Contact Centres SAS
  implied: ["Total people costs", "Margin after people costs"]
  table: |
    People cost review (EUR)

    |2024||2025|
    |Budget|Actual|Budget|Actual
    Revenue|14,000,000|14,420,000|15,500,000|15,100,000
    People costs
    Base pay|7,300,000|7,460,000|8,000,000|7,890,000
    Overtime|300,000|520,000|350,000|610,000
    Bonuses|450,000|490,000|520,000|380,000
    Social charges|2,400,000|2,540,000|2,660,000|2,670,000
    Recruitment|150,000|240,000|170,000|250,000
    Total people costs|10,600,000|11,250,000|11,700,000|11,800,000
    Margin after people costs|3,400,000|3,170,000|3,800,000|3,300,000

    Average FTE|300|304|322|313
  labels: |
    Budget => Plan|Target|Budgeted ; Reforecast|Benchmark
    Actual => Realised|Outturn|Booked ; Projected|Committed
    Revenue => Turnover|Client billings|Sales ; Subsidies|Backlog|Service penalties
    Base pay => Basic salaries|Fixed wages|Contractual earnings ; Meal vouchers|Severance|Temp agency
    Overtime => Extra hours|OT|Additional time paid ; Sick pay|Transport allowance|Training
    Bonuses => Incentives|Variable pay|Performance awards ; Health cover|Holiday accrual|Works council
    Social charges => Employer contributions|Payroll taxes|National insurance ; Social events|Headsets|Relocation
    Recruitment => Hiring costs|Talent acquisition|Job ads and search fees ; Redundancy|Canteen|Occupational health
    Total people costs => Total payroll|All staff expenses|Total labour bill
    Margin after people costs => Revenue less labour|Contribution after staff|Profit after payroll
    Average FTE => Mean headcount|Staffing level|Full-time equivalents ; Average handle time|Workstations|Leavers
  questions: |
    What did the workforce actually cost us in 2025? => cell("Total people costs", "2025 > Actual")
    + how much over budget is that? => cell("Total people costs", "2025 > Actual") - cell("Total people costs", "2025 > Budget")
    + and the 2024 overrun? => cell("Total people costs", "2024 > Actual") - cell("Total people costs", "2024 > Budget")
    What's the 2026 budget for base pay? => none
    Fully loaded cost per head in 2025, actual? => cell("Total people costs", "2025 > Actual") / cell("Average FTE", "2025 > Actual")
    What was the cost per call in 2025? => none
    People costs as a percent of actual 2024 revenue? => cell("Total people costs", "2024 > Actual") / cell("Revenue", "2024 > Actual") ; percent
    How many points did actual people costs over revenue move in 2025? => cell("Total people costs", "2025 > Actual") / cell("Revenue", "2025 > Actual") - cell("Total people costs", "2024 > Actual") / cell("Revenue", "2024 > Actual") ; percent
    By what percentage did overtime exceed its 2025 budget? => (cell("Overtime", "2025 > Actual") - cell("Overtime", "2025 > Budget")) / cell("Overtime", "2025 > Budget") ; percent
    What did sick pay cost in 2025? => none
    Which people cost was furthest over budget in 2025? => argmax(column("2025 > Actual", "Overtime") - column("2025 > Budget", "Overtime"))
    + and furthest under? => argmin(column("2025 > Actual", "Overtime") - column("2025 > Budget", "Overtime"))
    What did we plan for hiring costs in 2024? => cell("Recruitment", "2024 > Budget")
    How many people did we recruit in 2024? => none
    Halve actual 2025 overtime and what's the margin after people costs? => cell("Margin after people costs", "2025 > Actual") + cell("Overtime", "2025 > Actual") / 2
    A 2.5% general increase on 2025 actual base pay costs what? => cell("Base pay", "2025 > Actual") * q("2.5%")
    What would 330 FTE cost at the 2025 actual average? => cell("Total people costs", "2025 > Actual") / cell("Average FTE", "2025 > Actual") * q("330")
    If bonuses had paid out at budget, what's the 2025 people total? => cell("Total people costs", "2025 > Actual") - cell("Bonuses", "2025 > Actual") + cell("Bonuses", "2025 > Budget")
    A client worth 1,200,000 leaves. What's 2025 actual revenue then? => cell("Revenue", "2025 > Actual") - q("1,200,000")
    Set next year's sales target 4% over 2025 actuals. => cell("Revenue", "2025 > Actual") * (1 + q("4%"))
    What was actual revenue in 2023? => none
    Did we hit the sales budget in 2024? => cell("Revenue", "2024 > Actual") >= cell("Revenue", "2024 > Budget")
    + and in 2025? => cell("Revenue", "2025 > Actual") >= cell("Revenue", "2025 > Budget")
    What's actual turnover growth from 2024 to 2025? => (cell("Revenue", "2025 > Actual") - cell("Revenue", "2024 > Actual")) / cell("Revenue", "2024 > Actual") ; percent
    Variable pay, overtime plus bonuses, actually paid in 2024? => cell("Overtime", "2024 > Actual") + cell("Bonuses", "2024 > Actual")
    Recruitment and training spend for 2025? => none
    Employer contributions as a percent of base pay, 2025 actual? => cell("Social charges", "2025 > Actual") / cell("Base pay", "2025 > Actual") ; percent
    How many heads short of plan were we in 2025? => cell("Average FTE", "2025 > Budget") - cell("Average FTE", "2025 > Actual")
    How many people cost lines overran in 2024? => count(column("2024 > Actual", "Overtime") > column("2024 > Budget", "Overtime"))
    What was the EBITDA for 2025? => none
    Budgeted revenue per FTE for 2025? => cell("Revenue", "2025 > Budget") / cell("Average FTE", "2025 > Budget")
    What's average actual overtime across the two years? => average(cell("Overtime", "2024 > Actual"), cell("Overtime", "2025 > Actual"))
    Which actual people cost grew fastest year on year? => argmax(growth(column("2024 > Actual", "Overtime"), column("2025 > Actual", "Overtime")))
    How much bigger was the 2025 people budget than 2024's? => cell("Total people costs", "2025 > Budget") - cell("Total people costs", "2024 > Budget")
    What were actual salaries before extras in 2024? => cell("Base pay", "2024 > Actual")
    What's the second largest actual people cost in 2025? => arglarge(column("2025 > Actual", "Overtime"), q("second"))
