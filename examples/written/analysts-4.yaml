- owner: Kirinoha Precision Co., Ltd.
  implied: ["Gross profit", "Operating income", "Ordinary income"]
  table: |
    Summary of consolidated results
    Millions of yen
    |FY2020|FY2021|FY2022|FY2023|FY2024
    Orders received|182,000|246,500|271,300|214,800|238,900
    Net sales|176,400|208,900|249,700|241,200|232,600
    Cost of sales|126,100|144,300|170,900|168,400|160,500
    Gross profit|50,300|64,600|78,800|72,800|72,100
    SG&A expenses|39,800|43,100|48,600|50,900|51,700
    Operating income|10,500|21,500|30,200|21,900|20,400
    Foreign exchange gains (losses)|(400)|1,900|2,600|3,100|(1,200)
    Ordinary income|10,100|23,400|32,800|25,000|19,200
    Order backlog|71,000|108,600|130,200|103,800|110,100
  labels: |
    Orders received => Bookings|Order intake|New contracts ; Orders cancelled|Capital investment
    Net sales => Revenue|Turnover|Billings ; Net assets|Subsidy income
    Cost of sales => COGS|Manufacturing cost|Direct costs ; Cost of restructuring|Income taxes
    Gross profit => Gross margin|Sales less production cost|GP
    SG&A expenses => Selling and administrative costs|Overheads|Operating expenses ; Interest expenses|Extraordinary losses|Impairment
    Operating income => EBIT|Trading profit|Profit from operations
    Foreign exchange gains (losses) => FX result|Currency effects|Exchange differences ; Securities gains (losses)|Dividend income|Equity-method earnings
    Ordinary income => Recurring profit|Profit before extraordinary items|Keijo rieki
    Order backlog => Order book|Unfilled contracts|Work on hand ; Inventories|Interest-bearing debt|Cash
  questions: |
    book-to-bill FY2024 => cell("Orders received", "FY2024") / cell("Net sales", "FY2024")
    + at the FY2021 peak of the cycle => cell("Orders received", "FY2021") / cell("Net sales", "FY2021")
    Which year had bookings below shipments? => labels(row("Orders received") < row("Net sales"))
    How many months of sales does the FY2024 order book represent? => cell("Order backlog", "FY2024") / cell("Net sales", "FY2024") * 12
    extraordinary losses FY2023 => none
    OPM in FY2022 => cell("Operating income", "FY2022") / cell("Net sales", "FY2022") ; percent
    + latest year => cell("Operating income", "FY2024") / cell("Net sales", "FY2024") ; percent
    What did currency do to profit in FY2024? => cell("Foreign exchange gains (losses)", "FY2024") ; million
    + swing from the year before => cell("Foreign exchange gains (losses)", "FY2024") - cell("Foreign exchange gains (losses)", "FY2023") ; million
    The mid-term plan wants a 12% operating margin. What profit is that on FY2024 sales? => cell("Net sales", "FY2024") * q("12%") ; million
    Company forecast for FY2025 net sales? => none
    If FY2024 orders had been 225,000, would they still have exceeded sales? => q("225,000") > cell("Net sales", "FY2024")
    Peak-to-latest drop in operating profit, as a percent of FY2022 => (cell("Operating income", "FY2022") - cell("Operating income", "FY2024")) / cell("Operating income", "FY2022") ; percent
    Overheads have compounded at what rate since FY2020? => cagr(cell("SG&A expenses", "FY2020"), cell("SG&A expenses", "FY2024")) ; percent
    overseas sales ratio FY2024 => none
    Recurring profit for FY2021 => cell("Ordinary income", "FY2021") ; million
    Assuming cost of sales of 155,000 in FY2024, what's the gross margin? => (cell("Net sales", "FY2024") - q("155,000")) / cell("Net sales", "FY2024") ; percent
    mid-cycle operating income, five-year mean => mean(row("Operating income")) ; million
    Order intake change in FY2020 versus the previous year => none
    What if SG&A had stayed at the FY2022 level: FY2024 operating income? => cell("Operating income", "FY2024") + cell("SG&A expenses", "FY2024") - cell("SG&A expenses", "FY2022") ; million
    Record year for revenue => argmax(row("Net sales"))
    + and for gross margin => argmax(row("Gross profit") / row("Net sales"))
    net FX result over the whole period => sum(row("Foreign exchange gains (losses)")) ; million
    If 15% of the FY2024 backlog cancels, what remains? => cell("Order backlog", "FY2024") * (1 - q("15%")) ; million
    Net income attributable to owners in FY2024 => none
    How much did new orders rebound in FY2024? => cell("Orders received", "FY2024") - cell("Orders received", "FY2023") ; million
    With FY2023 backlog restated to 98,000, what's the FY2024 percentage rise? => (cell("Order backlog", "FY2024") - q("98,000")) / q("98,000") ; percent
    COGS ratio FY2023 => cell("Cost of sales", "FY2023") / cell("Net sales", "FY2023") ; percent
    Any year with a currency loss? => any(row("Foreign exchange gains (losses)") < 0)
    Median annual revenue => median(row("Net sales")) ; million
    sales change each year => items(steps(row("Net sales"))) ; million
- owner: Redfern & Oakes plc
  implied: ["Total current tax", "Total deferred tax", "Total tax charge"]
  table: |
    9 Taxation
    |2025|2024
    |£m|£m
    Current tax
    United Kingdom|38.4|29.7
    Overseas|21.6|24.1
    Prior year adjustments|(2.0)|1.2
    Total current tax|58.0|55.0
    Deferred tax
    United Kingdom|6.3|9.8
    Overseas|(1.9)|2.4
    Prior year adjustments|1.6|(0.7)
    Total deferred tax|6.0|11.5
    Total tax charge|64.0|66.5

    Profit before tax|262.0|248.0
    Cash tax paid|51.3|60.8
  labels: |
    United Kingdom => UK corporation tax|Domestic|Home tax ; Windfall levy|Double tax relief
    Overseas => Foreign|International|Non-UK ; R&D credits|Bank surcharge
    Prior year adjustments => True-ups for earlier periods|Under/(over) provision|PYA ; Rate change|Losses used|Penalties
    Total current tax => Current tax subtotal|All current taxation|Total tax payable for the year
    Total deferred tax => Deferred tax subtotal|All deferred taxation|Total timing differences
    Total tax charge => Total income tax expense|Tax on profit|Total taxation
    Profit before tax => Pre-tax earnings|PBT|EBT ; Revenue|Tax losses carried forward|Net assets
    Cash tax paid => Payments to tax authorities|Tax outflow|Taxes remitted ; Cash interest paid|Dividends|VAT collected
  questions: |
    ETR 2025? => cell("Total tax charge", "2025") / cell("Profit before tax", "2025") ; percent
    + and on a cash basis => cell("Cash tax paid", "2025") / cell("Profit before tax", "2025") ; percent
    What is the UK current charge for 2025? => cell("Current tax > United Kingdom", "2025") ; million
    + deferred? => cell("Deferred tax > United Kingdom", "2025") ; million
    + both together => answer(1) + answer(2) ; million
    How much current tax arose in Germany in 2025? => none
    Foreign tax in total for 2024, current and deferred => cell("Current tax > Overseas", "2024") + cell("Deferred tax > Overseas", "2024") ; million
    What would the 2025 charge be at the statutory 25%? => cell("Profit before tax", "2025") * q("25%") ; million
    Net effect of true-ups for earlier years in 2025 => cell("Current tax > Prior year adjustments", "2025") + cell("Deferred tax > Prior year adjustments", "2025") ; million
    What is the deferred tax asset on the balance sheet in 2025? => none
    Derive 2024 profit after tax. => cell("Profit before tax", "2024") - cell("Total tax charge", "2024") ; million
    + and 2025 => cell("Profit before tax", "2025") - cell("Total tax charge", "2025") ; million
    If the 2025 charge were 70, what would the effective rate be? => q("70") / cell("Profit before tax", "2025") ; percent
    Did they hand over more in cash than they expensed in 2024? => cell("Cash tax paid", "2024") > cell("Total tax charge", "2024")
    By what percent has domestic current tax gone up? => (cell("Current tax > United Kingdom", "2025") - cell("Current tax > United Kingdom", "2024")) / cell("Current tax > United Kingdom", "2024") ; percent
    Pillar Two top-up tax for 2025 => none
    Deferred share of the whole 2024 charge => cell("Total deferred tax", "2024") / cell("Total tax charge", "2024") ; percent
    An uncertain position of 7.5 has to be provided. Revised 2025 total charge? => cell("Total tax charge", "2025") + q("7.5") ; million
    Was overseas deferred tax a credit in 2025? => cell("Deferred tax > Overseas", "2025") < 0
    How much less was actually paid to the authorities in 2025 than in 2024? => cell("Cash tax paid", "2024") - cell("Cash tax paid", "2025") ; million
    total tax charge for 2023 => none
    Had overseas current tax been 27 in 2025, what would the movement on 2024 be? => q("27") - cell("Current tax > Overseas", "2024") ; million
    Two-year blended tax rate => sum(row("Total tax charge")) / sum(row("Profit before tax")) ; percent
    Components of 2024 deferred tax => items(column("2024", "Deferred tax > Overseas")) ; million
    Tax on the profit of discontinued operations, 2024 => none
    Leave out the prior-year item: what is 2025 current tax? => cell("Total current tax", "2025") - cell("Current tax > Prior year adjustments", "2025") ; million
    PBT growth => (cell("Profit before tax", "2025") - cell("Profit before tax", "2024")) / cell("Profit before tax", "2024") ; percent
    Is the effective rate lower than last year's? => cell("Total tax charge", "2025") / cell("Profit before tax", "2025") < cell("Total tax charge", "2024") / cell("Profit before tax", "2024")
    Apply the 2024 effective rate to 2025 profit. => cell("Profit before tax", "2025") * cell("Total tax charge", "2024") / cell("Profit before tax", "2024") ; million
    average cash taxes => mean(row("Cash tax paid")) ; million
    gap between the 2025 P&L charge and the cash paid => cell("Total tax charge", "2025") - cell("Cash tax paid", "2025") ; million
- owner: Cobalt Ridge Resources LP
  implied: ["Total"]
  table: |
    Contractual obligations by year of payment
    (millions of US dollars)

    |2026|2027|2028|2029|2030|Total
    Bonds|0|450|0|600|350|1,400
    Bank loans|75|75|325|0|0|475
    Interest|118|104|82|58|21|383
    Operating leases|34|31|27|22|16|130
    Pipeline commitments|96|96|88|70|62|412
    Total|323|756|522|750|449|2,800
  labels: |
    Total => All years|Grand total|Overall
    Bonds => Notes|Debentures|Debt securities ; Preferred units|Pension funding|Decommissioning
    Bank loans => Credit facilities|Term debt|Borrowings from banks ; Bank guarantees|Partner advances|Derivatives
    Interest => Finance charges|Coupon payments|Debt carrying cost ; Royalties|Taxes|Earn-outs
    Operating leases => Rentals|Rent commitments|Lease payments ; Drilling contracts|Power purchases|Operating permits
    Pipeline commitments => Transportation agreements|Take-or-pay capacity|Throughput contracts ; Rig commitments|Sand supply|Seismic licenses
  questions: |
    Where's the maturity wall, the year with the most to pay? => argmax(row("Total"))
    + how much is due then => max(row("Total")) ; million
    Principal due in 2027, notes plus bank debt => cell("Bonds", "2027") + cell("Bank loans", "2027") ; million
    + 2028 => cell("Bonds", "2028") + cell("Bank loans", "2028") ; million
    What's due in 2031? => none
    Everything payable through 2028 => sum(where(row("Total"), until(q("2028")))) ; million
    They have 640 of liquidity. Does it cover 2026 obligations? => q("640") >= cell("Total", "2026")
    + and 2027's? => q("640") >= cell("Total", "2027")
    If the 2027 bond is refinanced out of the window, what's left to pay that year? => cell("Total", "2027") - cell("Bonds", "2027") ; million
    finance lease payments in 2026 => none
    bonds as a percent of all obligations => cell("Bonds", "Total") / cell("Total", "Total") ; percent
    Take-or-pay on the pipelines for 2029 => cell("Pipeline commitments", "2029") ; million
    Average yearly coupon and interest bill => mean(row("Interest")) ; million
    Debt service in 2029: bonds, loans and interest => cell("Bonds", "2029") + cell("Bank loans", "2029") + cell("Interest", "2029") ; million
    Decommissioning spend due in 2028 => none
    Were the 2029 bond only 400, what share of all bonds as now totalled would it be? => q("400") / cell("Bonds", "Total") ; percent
    Years with no bond maturing => labels(row("Bonds") <= 0)
    What portion of the bank debt balloons in 2028? => cell("Bank loans", "2028") / cell("Bank loans", "Total") ; percent
    Tender for the 2030 bonds at 94% of face. Cash cost? => cell("Bonds", "2030") * q("94%") ; million
    How much rent is committed altogether? => cell("Operating leases", "Total"), sum(row("Operating leases")) ; million
    What rate do the 2027 bonds carry? => none
    How much does interest step down from 2026 to 2030? => cell("Interest", "2026") - cell("Interest", "2030") ; million
    If 2027 interest comes in at 125 instead, how much is that above 2026? => q("125") - cell("Interest", "2026") ; million
    non-debt commitments in total, leases and pipelines => cell("Operating leases", "Total") + cell("Pipeline commitments", "Total") ; million
    What did they repay in 2025? => none
    Largest item in 2026 => argmax(column("2026"))
    Renegotiating the pipeline deals saves 18%. What do total obligations become? => cell("Total", "Total") - cell("Pipeline commitments", "Total") * q("18%") ; million
    bond maturities after 2027 => sum(where(row("Bonds"), after(q("2027")))) ; million
    Is 2029 heavier than 2028? => cell("Total", "2029") > cell("Total", "2028")
    With free cash flow of 380 a year, what's the 2027 funding gap? => cell("Total", "2027") - q("380") ; million
    lightest year overall => argmin(row("Total"))
- owner: Saffron Quay Restaurants
  table: |
    Site P&L, 52 weeks to 29 June 2025

    Site|Format|Area manager|Covers|Sales (£)|Prior-year sales (£)|Food cost (£)|Labour (£)|Rent (£)|Site EBITDA (£)
    Bath|Brasserie|Imogen|61,200|1,958,000|1,870,000|548,000|646,000|165,000|305,000
    Bristol|Brasserie|Imogen|74,800|2,319,000|2,402,000|672,000|812,000|210,000|277,000
    Cardiff|Cafe|Imogen|58,300|816,000|790,000|228,000|302,000|78,000|86,000
    Leeds|Brasserie|Tariq|69,500|2,085,000|1,915,000|584,000|667,000|172,000|349,000
    York|Cafe|Tariq|66,900|1,003,000|948,000|271,000|341,000|96,000|145,000
    Durham|Cafe|Tariq|39,400|512,000|566,000|154,000|225,000|71,000|-15,000
    Soho|Brasserie|Beatriz|92,100|3,868,000|3,610,000|1,044,000|1,199,000|520,000|525,000
    Euston|Kiosk|Beatriz|148,000|1,036,000|880,000|321,000|249,000|186,000|125,000
    Richmond|Cafe|Beatriz|47,600|762,000|801,000|221,000|297,000|134,000|-4,000
  labels: |
    Format => Concept|Outlet type|Style ; Tenure|Hygiene band
    Area manager => Regional lead|Ops manager|Overseen by ; Head chef|Landlord
    Covers => Diners|Guests served|Customers ; Seats|No-shows|Reviews
    Sales (£) => Revenue (£)|Takings (£)|Turnover (£) ; Tips (£)|Capex (£)|Sales tax (£)
    Prior-year sales (£) => Last year's takings (£)|LY revenue (£) ; Budget sales (£)|Prior-year capex (£)
    Food cost (£) => Ingredients (£)|Kitchen purchases (£)|COGS (£) ; Energy cost (£)|Marketing (£)|Linen (£)
    Labour (£) => Wages (£)|Staff cost (£)|Payroll (£) ; Repairs (£)|Delivery commission (£)|Cleaning (£)
    Rent (£) => Lease cost (£)|Landlord payments (£)|Premises hire (£) ; Rates (£)|Insurance (£)|Card fees (£)
    Site EBITDA (£) => Restaurant profit (£)|Four-wall earnings (£)|Unit contribution (£)
    Brasserie => Bistro|Full-service restaurant|Sit-down dining ; Pub|Dark kitchen
    Cafe => Coffee shop|Coffee house|Espresso bar ; Food truck|Wine bar
    Kiosk => Stall|Grab-and-go counter|Booth ; Drive-through|Buffet
  questions: |
    Like-for-like growth across the estate => (sum(column("Sales (£)")) - sum(column("Prior-year sales (£)"))) / sum(column("Prior-year sales (£)")) ; percent
    + Leeds on its own => (cell("Leeds", "Sales (£)") - cell("Leeds", "Prior-year sales (£)")) / cell("Leeds", "Prior-year sales (£)") ; percent
    spend per head at Soho => cell("Soho", "Sales (£)") / cell("Soho", "Covers")
    + if it had served 100,000 for the same takings => cell("Soho", "Sales (£)") / q("100,000")
    Which units are loss-making? => labels(column("Site EBITDA (£)") < 0)
    Shut Durham. What is estate EBITDA? => sum(column("Site EBITDA (£)")) - cell("Durham", "Site EBITDA (£)")
    Manchester sales => none
    Wage ratio in Bristol => cell("Bristol", "Labour (£)") / cell("Bristol", "Sales (£)") ; percent
    + who's worst on that measure => argmax(column("Labour (£)") / column("Sales (£)"))
    The minimum wage adds 6.7% to labour everywhere. What does that cost? => sum(column("Labour (£)")) * q("6.7%")
    drinks sales at Bath => none
    EBITDAR for Euston => cell("Euston", "Site EBITDA (£)") + cell("Euston", "Rent (£)")
    Profit from Tariq's patch => sum(where(column("Site EBITDA (£)"), "Tariq"))
    + cafes only => sum(where(column("Site EBITDA (£)"), "Tariq", "Cafe"))
    brasserie EBITDA margin => sum(where(column("Site EBITDA (£)"), "Brasserie")) / sum(where(column("Sales (£)"), "Brasserie")) ; percent
    York's prior-year EBITDA => none
    If Richmond's landlord agreed to £95,000, what would the site make? => cell("Richmond", "Site EBITDA (£)") + cell("Richmond", "Rent (£)") - q("£95,000")
    How many diners did Cardiff serve? => cell("Cardiff", "Covers")
    What would Bristol's growth be on sales of £2,500,000? => (q("£2,500,000") - cell("Bristol", "Prior-year sales (£)")) / cell("Bristol", "Prior-year sales (£)") ; percent
    How many sites went backwards on sales? => count(column("Sales (£)") < column("Prior-year sales (£)"))
    Rent and business rates at Soho => none
    Soho's share of estate profit => cell("Soho", "Site EBITDA (£)") / sum(column("Site EBITDA (£)")) ; percent
    GP after ingredients at York => cell("York", "Sales (£)") - cell("York", "Food cost (£)")
    Average turnover by format => items(mean_by(column("Sales (£)"), "Format"))
    Who looks after Durham? => cell("Durham", "Area manager")
    How many seats has Leeds got? => none
    weekly takings at Bath over the 52 weeks => cell("Bath", "Sales (£)") / q("52")
    Is rent above 15% of sales at Euston? => cell("Euston", "Rent (£)") / cell("Euston", "Sales (£)") > q("15%")
    Which manager delivers the most EBITDA? => argmax(sum_by(column("Site EBITDA (£)"), "Area manager"))
    Total revenue leaving out the kiosk => sum(where(column("Sales (£)"), not "Kiosk"))
    Food inflation of 5% at Leeds leaves its EBITDA at? => cell("Leeds", "Site EBITDA (£)") - cell("Leeds", "Food cost (£)") * q("5%")
- owner: Elmsworth Media Group
  implied: ["Total revenues", "Total segment profit", "Operating income"]
  table: |
    Segment results
    $ millions
    |Q3 2025|Q3 2024|9M 2025|9M 2024
    Revenues
    Streaming|742|618|2,130|1,760
    Television|1,105|1,236|3,420|3,745
    Studios|488|391|1,290|1,315
    Eliminations|(135)|(115)|(380)|(350)
    Total revenues|2,200|2,130|6,460|6,470
    Segment profit
    Streaming|46|(38)|71|(172)
    Television|318|389|1,012|1,190
    Studios|52|19|108|97
    Total segment profit|416|370|1,191|1,115
    Corporate costs|(71)|(64)|(208)|(195)
    Operating income|345|306|983|920
  labels: |
    Streaming => Direct-to-consumer|OTT|Video on demand ; Theme parks|Publishing|Games
    Television => TV networks|Broadcast|Linear channels ; Radio|Outdoor advertising|Music
    Studios => Film|Motion pictures|Content production ; Consumer products|Live events|Newspapers
    Eliminations => Intersegment|Intercompany|Consolidation adjustments ; Discontinued operations|Hedging
    Total revenues => Total sales|Group turnover|Consolidated revenue
    Total segment profit => Total divisional earnings|All segments' profit|Combined segment result
    Corporate costs => Head office|Unallocated overhead|Central expenses ; Restructuring costs|Interest|Impairments
    Operating income => EBIT|Operating profit|Earnings from operations
  questions: |
    TV margin in Q3 2025 => cell("Segment profit > Television", "Q3 2025") / cell("Revenues > Television", "Q3 2025") ; percent
    + year-ago quarter => cell("Segment profit > Television", "Q3 2024") / cell("Revenues > Television", "Q3 2024") ; percent
    What did the film studios earn in the first nine months of 2025? => cell("Segment profit > Studios", "9M 2025") ; million
    + on what sales => cell("Revenues > Studios", "9M 2025") ; million
    theme parks revenue Q3 2025 => none
    Streaming top-line growth for the quarter => (cell("Revenues > Streaming", "Q3 2025") - cell("Revenues > Streaming", "Q3 2024")) / cell("Revenues > Streaming", "Q3 2024") ; percent
    + we had 770; what growth was in our model? => (q("770") - cell("Revenues > Streaming", "Q3 2024")) / cell("Revenues > Streaming", "Q3 2024") ; percent
    Was streaming profitable in Q3 2024? => cell("Segment profit > Streaming", "Q3 2024") > 0
    How big is the nine-month profit turnaround in streaming? => cell("Segment profit > Streaming", "9M 2025") - cell("Segment profit > Streaming", "9M 2024") ; million
    streaming subscribers at Q3 2025 => none
    Implied first-half 2025 operating income => cell("Operating income", "9M 2025") - cell("Operating income", "Q3 2025") ; million
    Guidance is 8,800 of revenue for the year. What does Q4 need? => q("8,800") - cell("Total revenues", "9M 2025") ; million
    Q2 2025 total revenues => none
    If linear TV profit drops a further 15% from Q3 2025, what's operating income? => cell("Operating income", "Q3 2025") - cell("Segment profit > Television", "Q3 2025") * q("15%") ; million
    head office costs, 9M 2024 => cell("Corporate costs", "9M 2024") ; million
    Television's share of segment profit YTD 2025 => cell("Segment profit > Television", "9M 2025") / cell("Total segment profit", "9M 2025") ; percent
    Q3 2025 revenue before intersegment eliminations => cell("Total revenues", "Q3 2025") - cell("Eliminations", "Q3 2025") ; million
    advertising revenue within Television, Q3 2025 => none
    At a 20% margin, what would streaming have made in Q3 2025? => cell("Revenues > Streaming", "Q3 2025") * q("20%") ; million
    Implied Studios costs in Q3 2025 => cell("Revenues > Studios", "Q3 2025") - cell("Segment profit > Studios", "Q3 2025") ; million
    Did group sales grow over the nine months? => cell("Total revenues", "9M 2025") > cell("Total revenues", "9M 2024")
    How much revenue did Television lose y/y in the quarter? => cell("Revenues > Television", "Q3 2024") - cell("Revenues > Television", "Q3 2025") ; million
    + in percent => (cell("Revenues > Television", "Q3 2024") - cell("Revenues > Television", "Q3 2025")) / cell("Revenues > Television", "Q3 2024") ; percent
    Studios' Q3 2025 margin with profit at 35, ex the library sale => q("35") / cell("Revenues > Studios", "Q3 2025") ; percent
    Full-year 2024 operating income => none
    Halve corporate costs for 9M 2025. EBIT? => cell("Operating income", "9M 2025") + abs(cell("Corporate costs", "9M 2025")) / 2 ; million
    group EBIT margin 9M 2025 => cell("Operating income", "9M 2025") / cell("Total revenues", "9M 2025") ; percent
    Which segment earned least in Q3 2025? => argmin(column("Q3 2025", "Segment profit > Studios"))
    Average quarterly revenue so far in 2025 => cell("Total revenues", "9M 2025") / 3 ; million
    Streaming plus Studios sales for Q3 2024 => cell("Revenues > Streaming", "Q3 2024") + cell("Revenues > Studios", "Q3 2024") ; million
    Unallocated costs as a % of Q3 2025 revenue => abs(cell("Corporate costs", "Q3 2025")) / cell("Total revenues", "Q3 2025") ; percent
- owner: Harbeck Agricultural Equipment
  table: |
    Key ratios

    |2024|2023|2022|2021|2020
    Gross margin|29.4%|31.8%|28.6%|27.1%|25.3%
    Operating margin|11.2%|14.9%|12.0%|10.3%|7.4%
    Return on equity|16.5%|25.2%|21.7%|18.9%|11.0%
    Return on invested capital|12.1%|17.8%|15.0%|12.6%|7.9%
    Payout ratio|38.0%|22.5%|24.0%|26.5%|45.0%
    Days sales outstanding|58|49|47|51|56
    Days inventory|124|98|105|92|101
    Days payable|61|66|72|68|59
    Net debt / EBITDA|1.9|0.8|1.1|1.4|2.6
    Current ratio|1.7|1.9|1.6|1.8|1.5
  labels: |
    Gross margin => Gross profit rate|Margin after COGS ; Net margin|Sales growth|R&D intensity
    Operating margin => Return on sales|Trading profit rate ; Free cash flow margin|Effective tax rate|Export share
    Return on equity => ROE|Profit on shareholders' funds|Return on net worth ; Equity ratio|Dividend yield|Cost of debt
    Return on invested capital => ROIC|ROCE|Yield on capital employed ; Cost of capital|Capex to sales|Warranty rate
    Payout ratio => Dividends / earnings|Share of profit distributed|Distribution rate ; Expense ratio|Market share|Share price return
    Days sales outstanding => DSO|Debtor days|Collection period ; Days of backlog|Delivery lead time
    Days inventory => DIO|Stock days|Stockholding period ; Days cash on hand|Production cycle
    Days payable => DPO|Creditor days|Supplier payment period ; Days lost to injury|Warranty period
    Net debt / EBITDA => Leverage|Debt multiple|Turns of leverage ; EV / EBITDA|Interest cover|Asset turnover
    Current ratio => Working capital ratio|Liquidity ratio|CA / CL ; P/E ratio|Book-to-bill|Price to book
  questions: |
    cash conversion cycle 2024 => cell("Days sales outstanding", "2024") + cell("Days inventory", "2024") - cell("Days payable", "2024")
    + 2022 => cell("Days sales outstanding", "2022") + cell("Days inventory", "2022") - cell("Days payable", "2022")
    + how many days longer is it now => answer(2) - answer(1)
    ROIC in 2023 => cell("Return on invested capital", "2023") ; percent
    ROA in 2023 => none
    With WACC at 9%, what's the 2024 ROIC spread? => cell("Return on invested capital", "2024") - q("9%") ; percent
    Years where ROIC failed to reach 10% => labels(row("Return on invested capital") < q("10%"))
    How long did customers take to pay in 2021? => cell("Days sales outstanding", "2021")
    + and how long did the company take with suppliers? => cell("Days payable", "2021")
    quick ratio 2024 => none
    How many points of EBIT margin were lost in 2024? => cell("Operating margin", "2023") - cell("Operating margin", "2024") ; percent
    five-year average ROE => mean(row("Return on equity")) ; percent
    ten-year average ROE => none
    When was leverage lowest? => argmin(row("Net debt / EBITDA"))
    + what was it => min(row("Net debt / EBITDA"))
    If stock days get back to 100, how many days come out versus 2024? => cell("Days inventory", "2024") - q("100")
    Opex as a percent of sales in 2022, being gross less operating margin => cell("Gross margin", "2022") - cell("Operating margin", "2022") ; percent
    net margin 2022 => none
    Did they distribute over 40% of earnings in any year? => any(row("Payout ratio") > q("40%"))
    On sales of 3,200, what gross profit does the 2024 margin give? => q("3,200") * cell("Gross margin", "2024")
    Average of the 2023 and 2024 operating margins if 2024 is revised to 12.5% => average(cell("Operating margin", "2023"), q("12.5%")) ; percent
    Peak GM => max(row("Gross margin")) ; percent
    Percentage increase in DSO from 2023 to 2024 => (cell("Days sales outstanding", "2024") - cell("Days sales outstanding", "2023")) / cell("Days sales outstanding", "2023") ; percent
    + had it been 53 in 2024 => (q("53") - cell("Days sales outstanding", "2023")) / cell("Days sales outstanding", "2023") ; percent
    What was net debt in dollars in 2024? => none
    Is the balance sheet more geared in 2024 than in 2021? => cell("Net debt / EBITDA", "2024") > cell("Net debt / EBITDA", "2021")
    Stretch payables by 10 days from 2024. New DPO? => cell("Days payable", "2024") + q("10")
    Second-best year for shareholder returns on equity => arglarge(row("Return on equity"), q("Second"))
    Range of the current ratio, high minus low => max(row("Current ratio")) - min(row("Current ratio"))
    Why did inventory days spike in 2024? => none
    median DIO => median(row("Days inventory"))
- owner: Lindenmeer Chemie NV
  implied: ["Total"]
  table: |
    Note 24 Provisions
    EUR thousands
    |Opening balance|Charged|Utilised|Released|Closing balance
    Warranties|8,400|5,200|(4,700)|(600)|8,300
    Restructuring|12,600|3,100|(9,800)|(2,400)|3,500
    Environmental|31,000|4,500|(2,200)|0|33,300
    Legal claims|6,900|7,800|(1,300)|(900)|12,500
    Onerous contracts|2,100|400|(1,000)|(1,100)|400
    Total|61,000|21,000|(19,000)|(5,000)|58,000
  labels: |
    Opening balance => Brought forward|Start of year
    Charged => Additions|New provisions|Set aside ; Exchange differences|Discount unwind
    Utilised => Used|Paid out|Spent ; Reclassified|Acquired
    Released => Reversed|Written back|Unused amounts ; Transferred|Divested
    Closing balance => Carried forward
    Warranties => Product guarantees|Guarantee claims|Defect cover ; Jubilee benefits|Tax risks|Rebates
    Restructuring => Reorganisation|Redundancy and closures|Rationalisation ; Pensions|Emission rights|Self-insurance
    Environmental => Site remediation|Clean-up|Soil and pollution ; Bonuses|Customs duties|Early retirement
    Legal claims => Litigation|Lawsuits|Disputes ; Holiday pay|Dilapidations|Legal reserve
    Onerous contracts => Loss-making agreements|Unfavourable commitments|Contract losses ; Sales returns|Earn-outs|Long-service awards
    Total => All provisions|Total provisions|Sum
  questions: |
    How much is set aside for litigation at year end? => cell("Legal claims", "Closing balance") ; thousand
    + at the start of the year? => cell("Legal claims", "Opening balance") ; thousand
    + So the increase in percent is? => (cell("Legal claims", "Closing balance") - cell("Legal claims", "Opening balance")) / cell("Legal claims", "Opening balance") ; percent
    What is the closing pension provision? => none
    Net P&L charge, that is additions less releases, in total => cell("Total", "Charged") - abs(cell("Total", "Released")) ; thousand
    What fraction of the opening restructuring provision was written back? => abs(cell("Restructuring", "Released")) / cell("Restructuring", "Opening balance") ; percent
    + and spent? => abs(cell("Restructuring", "Utilised")) / cell("Restructuring", "Opening balance") ; percent
    Had nothing been released, what would total provisions close at? => cell("Total", "Closing balance") + abs(cell("Total", "Released")) ; thousand
    Unwinding of discount on the environmental provision => none
    Which provisions grew over the year? => labels(column("Closing balance") > column("Opening balance"))
    Site clean-up as a share of closing provisions => cell("Environmental", "Closing balance") / cell("Total", "Closing balance") ; percent
    Counsel now puts the legal claims at 16,000. How large is the understatement? => q("16,000") - cell("Legal claims", "Closing balance") ; thousand
    Years of cover on warranties, closing balance over usage => cell("Warranties", "Closing balance") / abs(cell("Warranties", "Utilised"))
    + if claims ran at 6,000 a year => cell("Warranties", "Closing balance") / q("6,000")
    How much of the closing total is due within one year? => none
    Does the warranty roll-forward cast? => cell("Warranties", "Opening balance") + cell("Warranties", "Charged") + cell("Warranties", "Utilised") + cell("Warranties", "Released") == cell("Warranties", "Closing balance")
    Where was the largest new charge? => argmax(column("Charged"))
    List the balances above our 5,000 scoping threshold at year end. => labels(column("Closing balance") > q("5,000"))
    A lower discount rate lifts the environmental balance 8%. Total provisions then? => cell("Total", "Closing balance") + cell("Environmental", "Closing balance") * q("8%") ; thousand
    cash used against onerous contracts, as printed => cell("Onerous contracts", "Utilised") ; thousand
    Exchange differences on legal claims => none
    Pre-tax profit is 42,000. Releases are what percent of it? => abs(cell("Total", "Released")) / q("42,000") ; percent
    Net movement in each class => items(column("Closing balance") - column("Opening balance")) ; thousand
    Average warranty provision for the year if it had closed at 9,600 => average(cell("Warranties", "Opening balance"), q("9,600")) ; thousand
    By how much did provisions fall overall? => cell("Total", "Opening balance") - cell("Total", "Closing balance") ; thousand
    How many lawsuits are open? => none
    Was more added to product guarantees than was used? => cell("Warranties", "Charged") > abs(cell("Warranties", "Utilised"))
    closing total excluding environmental => cell("Total", "Closing balance") - cell("Environmental", "Closing balance") ; thousand
    Reorganisation and loss-making contracts together, brought forward => cell("Restructuring", "Opening balance") + cell("Onerous contracts", "Opening balance") ; thousand
    smallest carried-forward provision => argmin(column("Closing balance"))
- owner: Paloverde Solar Holdings
  table: |
    Project finance model, base case
    USD 000s
    |2026|2027|2028|2029|2030|2031
    Energy sales|24,800|25,050|25,300|25,550|25,800|26,050
    Operations and maintenance|(3,900)|(3,980)|(4,060)|(4,140)|(5,620)|(4,310)
    Insurance|(850)|(880)|(910)|(940)|(970)|(1,000)
    Land lease|(650)|(660)|(670)|(680)|(690)|(700)
    CFADS|19,400|19,530|19,660|19,790|18,520|20,040
    Interest|8,400|8,040|7,650|7,230|6,780|6,300
    Principal|6,000|6,500|7,000|7,500|8,000|8,500
    Distributions|5,000|4,990|5,010|5,060|3,740|5,240
    Closing debt|134,000|127,500|120,500|113,000|105,000|96,500
  labels: |
    Energy sales => Power revenue|PPA income|Electricity sold ; Tax credits|Interest earned|Equipment sales
    Operations and maintenance => O&M|Plant upkeep|Running and servicing ; Property tax|Grid charges|Legal and audit
    Insurance => Premiums|Cover|All-risk policy ; Security|Permits|Management fee
    Land lease => Ground rent|Site rental|Landowner payments ; Land tax|Community fund|Inverter reserve
    CFADS => Cash available for debt service|Pre-financing cash flow|Net operating cash
    Interest => Finance cost|Coupon|Loan charges ; Income tax|Agency fee|Reserve top-up
    Principal => Debt repayment|Amortization|Loan paid down ; Drawdowns|Capex|Swap breakage
    Distributions => Dividends|Cash to equity|Sponsor payouts ; Equity injections|Decommissioning fund|Distribution network fees
    Closing debt => Loan outstanding|Ending borrowings|Balance owed
  questions: |
    DSCR 2026 => cell("CFADS", "2026") / (cell("Interest", "2026") + cell("Principal", "2026"))
    + 2030 => cell("CFADS", "2030") / (cell("Interest", "2030") + cell("Principal", "2030"))
    + does that clear the 1.3 lock-up? => cell("CFADS", "2030") / (cell("Interest", "2030") + cell("Principal", "2030")) > q("1.3")
    If cash available for debt service were 17,000 in 2027, what's the cover ratio? => q("17,000") / (cell("Interest", "2027") + cell("Principal", "2027"))
    Generation in MWh for 2027 => none
    A poor sun year cuts revenue 9% in 2028. CFADS? => cell("CFADS", "2028") - cell("Energy sales", "2028") * q("9%") ; thousand
    What does equity get over the six years? => sum(row("Distributions")) ; thousand
    + just the first three => sum(first(row("Distributions"), q("three"))) ; thousand
    loan balance at end 2032 => none
    total debt service in 2029 => cell("Interest", "2029") + cell("Principal", "2029") ; thousand
    O&M for 2030 => cell("Operations and maintenance", "2030") ; thousand
    + how much more is that than the year before => abs(cell("Operations and maintenance", "2030")) - abs(cell("Operations and maintenance", "2029")) ; thousand
    property taxes in 2026 => none
    What was the debt at the start of 2026? => cell("Closing debt", "2026") + cell("Principal", "2026") ; thousand
    Interest in 2028 as a rate on the 2027 closing balance => cell("Interest", "2028") / cell("Closing debt", "2027") ; percent
    If premiums doubled in 2027, what could be distributed? => cell("Distributions", "2027") - abs(cell("Insurance", "2027")) ; thousand
    Leanest year for the sponsors' payout => argmin(row("Distributions"))
    CFADS margin, 2031 => cell("CFADS", "2031") / cell("Energy sales", "2031") ; percent
    Balance on the debt service reserve account in 2028 => none
    Amortisation from 2027 to 2030 inclusive => sum(where(row("Principal"), between(q("2027"), q("2030")))) ; thousand
    annual escalation in power revenue, 2026 to 2031 => cagr(cell("Energy sales", "2026"), cell("Energy sales", "2031")) ; percent
    Size 2026 debt service to a cover of 1.4: how much can the project bear? => cell("CFADS", "2026") / q("1.4") ; thousand
    Ground rent as a share of sales in 2029 => abs(cell("Land lease", "2029")) / cell("Energy sales", "2029") ; percent
    From which years on is principal bigger than interest? List them. => labels(row("Principal") > row("Interest"))
    P90 CFADS for 2026 => none
    Average CFADS for 2029 and 2030, assuming 19,900 in 2030 => average(cell("CFADS", "2029"), q("19,900")) ; thousand
    All running costs in 2026, as a positive => cell("Energy sales", "2026") - cell("CFADS", "2026") ; thousand
    Sweep 50% of the 2031 distribution to lenders. Closing debt? => cell("Closing debt", "2031") - cell("Distributions", "2031") * q("50%") ; thousand
    Debt to CFADS in 2026 => cell("Closing debt", "2026") / cell("CFADS", "2026")
    Is the loan under $100 million by 2031? => cell("Closing debt", "2031") < q("$100 million")
    lifetime interest in the model => sum(row("Interest")) ; thousand
- owner: Wrenfield Asset Management plc
  implied: ["Group total"]
  table: |
    Assets under management, year to 30 September 2025
    £bn

    |Opening AUM|Inflows|Outflows|Market movement|Closing AUM
    Equities|48.2|7.1|(12.4)|5.3|48.2
    Fixed income|31.5|9.8|(6.2)|0.9|36.0
    Multi-asset|18.9|2.6|(4.1)|1.2|18.6
    Private markets|9.4|3.3|(0.5)|0.4|12.6
    Money market|12.0|21.2|(22.8)|0.2|10.6
    Group total|120.0|44.0|(46.0)|8.0|126.0
  labels: |
    Opening AUM => Assets at start|FUM b/f|Beginning funds managed
    Inflows => Subscriptions|Gross sales|New money ; Acquired books|Fee revenue
    Outflows => Redemptions|Withdrawals|Money out ; Disposals|Fund costs
    Market movement => Investment performance|Valuation change|Market gains/(losses) ; Transfers|Seed capital|Market share
    Closing AUM => Assets at end|FUM c/f|Ending funds managed
    Equities => Stocks|Shares|Equity funds ; Commodities|Hedge funds
    Fixed income => Bonds|Debt securities|Credit and rates ; Currency|Digital assets
    Multi-asset => Balanced|Mixed funds|Asset allocation ; Gold|Quant
    Private markets => Unlisted assets|Private capital|Illiquids ; Emerging markets|Index trackers
    Money market => Cash funds|Liquidity|MMFs ; Property|Structured products
    Group total => All asset classes|Firm-wide|Total AUM
  questions: |
    net flows for the group => cell("Group total", "Inflows") + cell("Group total", "Outflows") ; billion
    + bonds => cell("Fixed income", "Inflows") + cell("Fixed income", "Outflows") ; billion
    + as a percentage of opening assets => (cell("Fixed income", "Inflows") + cell("Fixed income", "Outflows")) / cell("Fixed income", "Opening AUM") ; percent
    ETF inflows => none
    Redemption rate in equities => abs(cell("Equities", "Outflows")) / cell("Equities", "Opening AUM") ; percent
    + if only 9 had been withdrawn => q("9") / cell("Equities", "Opening AUM") ; percent
    How much do they run in private markets now? => cell("Private markets", "Closing AUM") ; billion
    + weight in the group => cell("Private markets", "Closing AUM") / cell("Group total", "Closing AUM") ; percent
    Performance fees earned on private markets => none
    A 20% stock market fall hits Equities. Group closing AUM? => cell("Group total", "Closing AUM") - cell("Equities", "Closing AUM") * q("20%") ; billion
    Where would group assets have ended with flat markets? => cell("Group total", "Closing AUM") - cell("Group total", "Market movement") ; billion
    Which asset class grew fastest? => argmax(growth(column("Opening AUM"), column("Closing AUM")))
    average AUM for the group => average(cell("Group total", "Opening AUM"), cell("Group total", "Closing AUM")) ; billion
    + redo with a close of 131 => average(cell("Group total", "Opening AUM"), q("131")) ; billion
    Closing AUM from retail clients => none
    At a fee of 0.45%, what does closing multi-asset AUM earn a year? => cell("Multi-asset", "Closing AUM") * q("0.45%") ; billion
    Gross sales excluding cash funds => cell("Group total", "Inflows") - cell("Money market", "Inflows") ; billion
    Investment return on the equity book, on opening assets => cell("Equities", "Market movement") / cell("Equities", "Opening AUM") ; percent
    Did multi-asset take in more than it lost? => cell("Multi-asset", "Inflows") > abs(cell("Multi-asset", "Outflows"))
    Q4 outflows in fixed income => none
    Which strategies ended smaller than they began? => labels(column("Closing AUM") < column("Opening AUM"))
    Lose a 4.5 bond mandate and fixed income stands at? => cell("Fixed income", "Closing AUM") - q("4.5") ; billion
    % growth in total assets managed => (cell("Group total", "Closing AUM") - cell("Group total", "Opening AUM")) / cell("Group total", "Opening AUM") ; percent
    change in AUM by asset class => items(column("Closing AUM") - column("Opening AUM")) ; billion
    FX impact on group AUM => none
    How much of the market gain came from equities, in percent? => cell("Equities", "Market movement") / cell("Group total", "Market movement") ; percent
    Who gathered the most new money, gross? => argmax(column("Inflows"))
    How far are they from the 150 ambition? => q("150") - cell("Group total", "Closing AUM") ; billion
    client withdrawals from money market => cell("Money market", "Outflows") ; billion
    Did Equities finish exactly where it started? => cell("Equities", "Closing AUM") == cell("Equities", "Opening AUM")
- owner: Audit file of Copperline Wholesale Ltd
  table: |
    Schedule of misstatements, year ended 31 March 2025

    Ref|Description|Area|Type|Raised by|Profit overstated (£)|Status
    A1|Sales cut-off|Revenue|Factual|Noor|84,000|Corrected
    A2|Customer rebates|Revenue|Judgemental|Noor|46,500|Uncorrected
    A3|Slow-moving stock|Inventory|Judgemental|Callum|112,000|Uncorrected
    A4|Count differences|Inventory|Projected|Callum|23,800|Uncorrected
    A5|Holiday accrual|Payroll|Factual|Wei|31,200|Corrected
    A6|Bonus accrual|Payroll|Factual|Wei|58,000|Corrected
    A7|Missing invoices|Payables|Projected|Noor|19,400|Uncorrected
    A8|Repairs capitalised|Fixed assets|Factual|Callum|27,600|Uncorrected
    A9|Doubtful debt|Receivables|Judgemental|Wei|67,000|Corrected
    A10|Freight in cost|Inventory|Factual|Callum|9,300|Corrected
  labels: |
    Description => Issue|Finding|Error
    Area => Audit section|Account|Cycle ; Branch|Assertion
    Type => Nature|Class|Kind of misstatement ; Risk level|Audit phase
    Raised by => Found by|Identified by|Auditor ; Reviewed by|Client contact
    Profit overstated (£) => P&L effect (£)|Earnings impact (£)|Excess income reported (£) ; Tax effect (£)|Sample value (£)|Materiality (£)
    Status => Outcome|Resolution|Adjusted? ; Priority|Evidence
    Sales cut-off => Revenue in wrong period|Early income recognition ; Sales tax error|Duplicate payment|Lease omitted
    Customer rebates => Volume discounts|Retrospective allowances|Client incentives ; Supplier rebates|FX retranslation|Warranty provision
    Slow-moving stock => Obsolete inventory|Aged goods|Dead lines ; Stock in transit|Depreciation error|Prepaid rent
    Count differences => Stocktake variances|Physical inventory discrepancies|Book-to-floor gaps ; Bank differences|Pricing errors|Interest accrual
    Holiday accrual => Vacation pay owed|Untaken leave|PTO liability ; Audit fee accrual|Pension shortfall|Legal claim
    Inventory => Stock|Goods held|Merchandise ; Cash|Tax|Equity
    Factual => Known|Definite|Certain ; Disclosure|Reclassification
    Judgemental => Estimate-based|Subjective|Matter of opinion ; Fraud|Presentation
    Projected => Extrapolated|Sample-based|Inferred from sample ; Prior period|Trivial
    Corrected => Adjusted|Booked|Fixed ; Withdrawn|Under review
    Uncorrected => Unadjusted|Passed|Not booked ; Superseded|Escalated
  questions: |
    What do the unadjusted errors come to? => sum(where(column("Profit overstated (£)"), "Uncorrected"))
    + Is that below materiality of £250,000? => sum(where(column("Profit overstated (£)"), "Uncorrected")) < q("£250,000")
    + and if they book the slow-moving stock, what remains? => sum(where(column("Profit overstated (£)"), "Uncorrected")) - cell("Slow-moving stock", "Profit overstated (£)")
    Who found the cut-off error? => cell("Sales cut-off", "Raised by")
    Who reviewed the cut-off error? => none
    How many items has management put through? => count(where(rows(), "Corrected"))
    + worth how much => sum(where(column("Profit overstated (£)"), "Corrected"))
    Draft profit is £3,400,000. What is it after all the errors? => q("£3,400,000") - sum(column("Profit overstated (£)"))
    errors in the cash area => none
    Stock issues as a share of everything we found => sum(where(column("Profit overstated (£)"), "Inventory")) / sum(column("Profit overstated (£)")) ; percent
    size of the largest single misstatement => max(column("Profit overstated (£)"))
    Has the rebate point been fixed? Give me its status. => cell("Customer rebates", "Status")
    What is the tax effect at 25% of the corrected items? => sum(where(column("Profit overstated (£)"), "Corrected")) * q("25%")
    How much is A12? => none
    Total by type of misstatement => items(sum_by(column("Profit overstated (£)"), "Type"))
    If the bonus error is really £72,000, what is the average of the two payroll items? => average(cell("Holiday accrual", "Profit overstated (£)"), q("£72,000"))
    Describe everything over £60,000. => cells("Description", column("Profit overstated (£)") > q("£60,000"))
    What is the effect of A3 on the cash flow statement? => none
    Which audit area has the most value in errors? => argmax(sum_by(column("Profit overstated (£)"), "Area"))
    Callum's open items, in pounds => sum(where(column("Profit overstated (£)"), "Callum", "Uncorrected"))
    + Noor's => sum(where(column("Profit overstated (£)"), "Noor", "Uncorrected"))
    Double the extrapolated errors for sampling risk. What do they total? => sum(where(column("Profit overstated (£)"), "Projected")) * 2
    Prior-year uncorrected misstatements brought forward => none
    Are any factual errors still unadjusted? => any(where(rows(), "Factual", "Uncorrected"))
    With the doubtful debt re-estimated at £90,000, how much bigger is it than the cut-off error? => q("£90,000") - cell("Sales cut-off", "Profit overstated (£)")
    What's A8 about? => cell("A8", "Description")
    mean size of the judgemental differences => mean(where(column("Profit overstated (£)"), "Judgemental"))
    How many fall under the £12,500 trivial threshold? => count(column("Profit overstated (£)") < q("£12,500"))
    Who raised the most points? => argmax(count_by(rows(), "Raised by"))
    Ratio of the obsolescence item, A3, to the count differences => cell("A3", "Profit overstated (£)") / cell("Count differences", "Profit overstated (£)")
