- owner: Corvessa Motors Corporation
  implied: ["Total deliveries", "Total production"]
  table: |
    Corvessa Motors Corporation
    Vehicle production and deliveries (units)
    |Three months ended September 30||Nine months ended September 30|
    |2025|2024|2025|2024
    Deliveries
    Sedans|41,300|46,900|128,400|141,200
    SUVs|88,700|79,400|251,600|226,900
    Pickups|23,500|21,100|66,800|64,300
    Commercial vans|9,500|5,600|24,200|14,600
    Total deliveries|163,000|153,000|471,000|447,000
    Production
    Ohio plant|92,400|90,100|274,300|266,500
    Monterrey plant|51,200|47,800|149,900|138,700
    Gyor plant|25,400|12,100|62,800|35,800
    Total production|169,000|150,000|487,000|441,000
  labels: |
    Sedans => Saloons|Four-door cars|Passenger cars ; Motorcycles|Convertibles
    SUVs => Sport utilities|Crossovers and 4x4s|Utility vehicles ; Buses|Coupes
    Pickups => Light trucks|Utes|Pick-up trucks ; Minivans|Tractors
    Commercial vans => LCVs|Cargo vans|Panel vans ; Commercial engines|Motorhomes
    Total deliveries => Total units sold|All vehicles handed over|Total shipments
    Total production => Total output|All vehicles built|Total units assembled
  questions: |
    How many vehicles did they hand over to customers in Q3 2025? => cell("Total deliveries", "Three months ended September 30 > 2025")
    + and how many did they build? => cell("Total production", "Three months ended September 30 > 2025")
    + so how many went into stock? => answer(1) - answer(2)
    SUV mix of deliveries, nine months 2025 => cell("SUVs", "Nine months ended September 30 > 2025") / cell("Total deliveries", "Nine months ended September 30 > 2025") ; percent
    Electric vehicle deliveries in the 2025 quarter => none
    How much are sedan sales down in the quarter, in percent? => (cell("Sedans", "Three months ended September 30 > 2024") - cell("Sedans", "Three months ended September 30 > 2025")) / cell("Sedans", "Three months ended September 30 > 2024") ; percent
    Which factory made the most cars year to date in 2025? => argmax(column("Nine months ended September 30 > 2025", "Ohio plant"))
    Did Gyor more than double its quarterly output from a year ago? => cell("Gyor plant", "Three months ended September 30 > 2025") > cell("Gyor plant", "Three months ended September 30 > 2024") * 2
    trucks delivered, i.e. pickups, first nine months of 2024 => cell("Pickups", "Nine months ended September 30 > 2024")
    How many SUVs were built in Ohio in the 2025 quarter? => none
    The full-year target is 650,000 deliveries. What's needed in the fourth quarter of 2025? => q("650,000") - cell("Total deliveries", "Nine months ended September 30 > 2025")
    + and for 620,000? => q("620,000") - cell("Total deliveries", "Nine months ended September 30 > 2025")
    Van growth for the nine months => (cell("Commercial vans", "Nine months ended September 30 > 2025") - cell("Commercial vans", "Nine months ended September 30 > 2024")) / cell("Commercial vans", "Nine months ended September 30 > 2024") ; percent
    What were deliveries in the first six months of 2025? => cell("Total deliveries", "Nine months ended September 30 > 2025") - cell("Total deliveries", "Three months ended September 30 > 2025")
    average selling price, 2025 quarter => none
    If a stoppage had cost Monterrey 20% of its 2025 quarter, what would total output have been? => cell("Total production", "Three months ended September 30 > 2025") - cell("Monterrey plant", "Three months ended September 30 > 2025") * q("20%")
    Monthly build rate at Ohio in the three months of 2025 => cell("Ohio plant", "Three months ended September 30 > 2025") / 3
    Weakest-selling body type in the 2024 quarter => argmin(column("Three months ended September 30 > 2024", "Sedans"))
    Were deliveries ahead of production in the nine months of 2024? => cell("Total deliveries", "Nine months ended September 30 > 2024") > cell("Total production", "Nine months ended September 30 > 2024")
    Shanghai plant output for the nine months of 2025 => none
    Light trucks, SUVs plus pickups, in Q3 2024 => cell("SUVs", "Three months ended September 30 > 2024") + cell("Pickups", "Three months ended September 30 > 2024")
    How many more units did Monterrey turn out in the nine months than a year before? => cell("Monterrey plant", "Nine months ended September 30 > 2025") - cell("Monterrey plant", "Nine months ended September 30 > 2024")
    At $38,000 apiece, what are the 2025 quarter's van deliveries worth? => cell("Commercial vans", "Three months ended September 30 > 2025") * q("$38,000")
    What share of Q3 2025 production took place outside Ohio? => (cell("Total production", "Three months ended September 30 > 2025") - cell("Ohio plant", "Three months ended September 30 > 2025")) / cell("Total production", "Three months ended September 30 > 2025"), (cell("Monterrey plant", "Three months ended September 30 > 2025") + cell("Gyor plant", "Three months ended September 30 > 2025")) / cell("Total production", "Three months ended September 30 > 2025") ; percent
    deliveries in the three months of 2023 => none
    y/y change in total deliveries for the quarter, % => (cell("Total deliveries", "Three months ended September 30 > 2025") - cell("Total deliveries", "Three months ended September 30 > 2024")) / cell("Total deliveries", "Three months ended September 30 > 2024") ; percent
    + for the nine months? => (cell("Total deliveries", "Nine months ended September 30 > 2025") - cell("Total deliveries", "Nine months ended September 30 > 2024")) / cell("Total deliveries", "Nine months ended September 30 > 2024") ; percent
    With sedans dropped from the range, what would 2025 YTD deliveries be? => cell("Total deliveries", "Nine months ended September 30 > 2025") - cell("Sedans", "Nine months ended September 30 > 2025")
    Quarterly capacity is 200,000. What was utilization in Q3 2025? => cell("Total production", "Three months ended September 30 > 2025") / q("200,000") ; percent
    How many vehicles were recalled in 2025? => none
    SUVs sold per sedan in the latest quarter => cell("SUVs", "Three months ended September 30 > 2025") / cell("Sedans", "Three months ended September 30 > 2025")
    + a year earlier => cell("SUVs", "Three months ended September 30 > 2024") / cell("Sedans", "Three months ended September 30 > 2024")
    List Q3 2025 output by factory => items(column("Three months ended September 30 > 2025", "Ohio plant"))
    Pickups grow 12% from the 2025 quarter. How many is that? => cell("Pickups", "Three months ended September 30 > 2025") * (1 + q("12%"))
    Have they built half a million, 500,000, vehicles yet in 2025? => cell("Total production", "Nine months ended September 30 > 2025") >= q("500,000")
- owner: Ashvale Trust Bank Limited
  implied: ["Total assets", "Total liabilities", "Total equity"]
  table: |
    Ashvale Trust Bank Limited
    Statement of financial position
    (R million)
    |30 June 2025|31 December 2024|30 June 2024
    Assets
    Cash and central bank balances|18,400|21,900|16,700
    Government securities|46,300|41,200|39,800
    Loans and advances to customers|212,600|203,500|195,100
    Derivative assets|5,900|7,300|6,200
    Other assets|8,800|8,100|7,200
    Total assets|292,000|282,000|265,000
    Liabilities
    Customer deposits|228,700|219,400|204,900
    Due to banks|12,100|14,800|13,600
    Debt securities issued|17,500|15,900|16,400
    Subordinated debt|6,200|6,200|5,300
    Total liabilities|264,500|256,300|240,200
    Equity
    Share capital|9,000|9,000|9,000
    Retained earnings|18,500|16,700|15,800
    Total equity|27,500|25,700|24,800
  labels: |
    Cash and central bank balances => Notes, coins and reserves|Cash and SARB deposits|Liquid funds ; Property and equipment|Goodwill
    Government securities => Sovereign bonds|Treasury bills and gilts|State paper ; Equity investments|Investment property
    Loans and advances to customers => Lending book|Client credit|Customer loans ; Loans to other banks|Deferred tax asset
    Total assets => All assets|Balance sheet total|Assets, total
    Customer deposits => Client accounts|Amounts owed to depositors|Savings and current balances ; Insurance liabilities|Customer remediation provision
    Due to banks => Interbank borrowings|Deposits from banks|Owed to other lenders ; Due to tax authorities|Lease liabilities
    Debt securities issued => Bonds outstanding|Notes in issue|Senior paper ; Derivative liabilities|Securities sold short
    Subordinated debt => Tier 2 capital|Junior notes|Sub debt ; Pension obligations|Accruals
    Total liabilities => All liabilities|Total owed|Liabilities, total
    Retained earnings => Accumulated profits|Undistributed reserves|Revenue reserve ; Revaluation reserve|Non-controlling interests
    Total equity => Total shareholders' funds|Total capital and reserves|Total net worth
  questions: |
    Loan-to-deposit ratio at June 2025 => cell("Loans and advances to customers", "30 June 2025") / cell("Customer deposits", "30 June 2025") ; percent
    + and at December? => cell("Loans and advances to customers", "31 December 2024") / cell("Customer deposits", "31 December 2024") ; percent
    How much has the bank lent out, latest figure? => cell("Loans and advances to customers", "30 June 2025") ; million
    What do they hold in sovereign bonds at the end of 2024? => cell("Government securities", "31 December 2024") ; million
    What's the CET1 ratio at June 2025? => none
    Deposit growth over the twelve months to June 2025 => (cell("Customer deposits", "30 June 2025") - cell("Customer deposits", "30 June 2024")) / cell("Customer deposits", "30 June 2024") ; percent
    + and lending growth? => (cell("Loans and advances to customers", "30 June 2025") - cell("Loans and advances to customers", "30 June 2024")) / cell("Loans and advances to customers", "30 June 2024") ; percent
    Assets are how many times equity at 30 June 2025? => cell("Total assets", "30 June 2025") / cell("Total equity", "30 June 2025")
    Liquid assets, cash plus government paper, June 2024 => cell("Cash and central bank balances", "30 June 2024") + cell("Government securities", "30 June 2024") ; million
    derivative liabilities at December 2024 => none
    If 3% of the June 2025 loans were written off, how much equity would be left? => cell("Total equity", "30 June 2025") - cell("Loans and advances to customers", "30 June 2025") * q("3%") ; million
    Did interbank borrowing go down in the first half of 2025? => cell("Due to banks", "30 June 2025") < cell("Due to banks", "31 December 2024")
    + by how much? => cell("Due to banks", "31 December 2024") - cell("Due to banks", "30 June 2025") ; million
    What's the main source of funding at June 2025? => argmax(column("30 June 2025", "Customer deposits"))
    How much of the deposits are in current accounts? => none
    Net worth of the bank a year ago, June 2024 => cell("Total equity", "30 June 2024") ; million
    Wholesale funding at June 2025: banks, debt securities and sub debt => cell("Due to banks", "30 June 2025") + cell("Debt securities issued", "30 June 2025") + cell("Subordinated debt", "30 June 2025") ; million
    A run takes 15% of June 2025 deposits. How much walks out? => cell("Customer deposits", "30 June 2025") * q("15%") ; million
    + would cash cover that? => cell("Cash and central bank balances", "30 June 2025") >= answer(1)
    Total assets at December 2023 => none
    How much did accumulated profits build up between December 2024 and June 2025? => cell("Retained earnings", "30 June 2025") - cell("Retained earnings", "31 December 2024") ; million
    equity as % of assets, Dec 2024 => cell("Total equity", "31 December 2024") / cell("Total assets", "31 December 2024") ; percent
    On which date was cash highest? => argmax(row("Cash and central bank balances"))
    Is the balance sheet over 300 billion yet? => cell("Total assets", "30 June 2025") > q("300 billion")
    mortgages outstanding June 2025 => none
    A rights issue of 4,000 would take June 2025 equity to what? => cell("Total equity", "30 June 2025") + q("4,000") ; million
    Average loans across the three dates => mean(row("Loans and advances to customers")) ; million
    Deposits' share of what the bank owes, 30 June 2024 => cell("Customer deposits", "30 June 2024") / cell("Total liabilities", "30 June 2024") ; percent
    Was subordinated debt unchanged between December and June 2025? => cell("Subordinated debt", "30 June 2025") == cell("Subordinated debt", "31 December 2024")
    What was the half-year's net interest margin? => none
    By how much do deposits exceed loans now? => cell("Customer deposits", "30 June 2025") - cell("Loans and advances to customers", "30 June 2025") ; million
    Mark the June 2025 government bonds down 5%; what's the hit? => cell("Government securities", "30 June 2025") * q("5%") ; million
    Second-largest asset at December 2024 => arglarge(column("31 December 2024", "Cash and central bank balances"), q("Second"))
    The market values the bank at 33,000. Price to book on the latest equity? => q("33,000") / cell("Total equity", "30 June 2025")
    bonds the bank itself has issued, not counting sub debt, June 2024 => cell("Debt securities issued", "30 June 2024") ; million
- owner: Glimmerfield Media Inc.
  implied: ["Adjusted EBITDA", "EBITDA"]
  table: |
    Glimmerfield Media Inc.
    Reconciliation of net loss to Adjusted EBITDA (non-GAAP)
    $ in thousands

    |Q1 2025|Q2 2025|Q3 2025|Q4 2025|Full year 2025
    Revenue|142,000|151,500|149,300|177,200|620,000
    Net income (loss)|(18,400)|(9,700)|(26,900)|6,000|(49,000)
    Interest expense|7,100|7,200|7,600|7,500|29,400
    Income tax expense (benefit)|(1,200)|400|(2,300)|1,900|(1,200)
    Depreciation and amortization|13,500|13,800|14,100|14,400|55,800
    EBITDA|1,000|11,700|(7,500)|29,800|35,000
    Share-based compensation|9,800|10,400|10,100|11,700|42,000
    Severance|4,600|900|7,800|200|13,500
    Legal settlements|0|0|12,000|500|12,500
    Adjusted EBITDA|15,400|23,000|22,400|42,200|103,000
  labels: |
    Revenue => Net sales|Turnover|Top line ; Deferred revenue|Cash balance
    Net income (loss) => Profit (loss) after tax|GAAP earnings|Bottom line
    Interest expense => Finance costs|Cost of debt|Borrowing charges ; Interest income|Currency losses
    Income tax expense (benefit) => Tax provision (credit)|Taxation|Taxes on profit ; Rent expense|Minority interests
    Depreciation and amortization => D&A|Depn and amort.|Asset consumption charges ; Content impairment|Loss on disposal
    EBITDA => Earnings before interest, taxes and D&A|Unadjusted EBITDA|Reported EBITDA
    Share-based compensation => Stock comp|SBC|Equity awards ; Earn-out compensation|IPO costs
    Severance => Redundancy pay|Termination benefits|Layoff costs ; Acquisition costs|Office relocation
    Legal settlements => Litigation payouts|Lawsuit costs|Claims resolved ; Pension settlements|Rebranding
    Adjusted EBITDA => Underlying EBITDA|Adj. EBITDA|Normalized earnings before ITDA
  questions: |
    What was the GAAP bottom line for the year? => cell("Net income (loss)", "Full year 2025") ; thousand
    How much did layoffs cost in Q3? => cell("Severance", "Q3 2025") ; thousand
    + and over the whole year? => cell("Severance", "Full year 2025"), sum(row("Severance")) ; thousand
    Adjusted margin in the fourth quarter => cell("Adjusted EBITDA", "Q4 2025") / cell("Revenue", "Q4 2025") ; percent
    + first quarter => cell("Adjusted EBITDA", "Q1 2025") / cell("Revenue", "Q1 2025") ; percent
    acquisition costs added back in Q2 => none
    How big is the gap between adjusted and plain EBITDA for 2025? => cell("Adjusted EBITDA", "Full year 2025") - cell("EBITDA", "Full year 2025") ; thousand
    Which quarter was profitable on a net basis? => labels(row("Net income (loss)") > 0)
    If you don't let them add back stock pay, what's full-year adjusted EBITDA? => cell("Adjusted EBITDA", "Full year 2025") - cell("Share-based compensation", "Full year 2025") ; thousand
    What did lawsuits cost them in the third quarter? => cell("Legal settlements", "Q3 2025") ; thousand
    Adjusted EBITDA in Q4 2024 => none
    Interest cover for the year on adjusted EBITDA => cell("Adjusted EBITDA", "Full year 2025") / cell("Interest expense", "Full year 2025")
    + on unadjusted? => cell("EBITDA", "Full year 2025") / cell("Interest expense", "Full year 2025")
    Second-half sales => cell("Revenue", "Q3 2025") + cell("Revenue", "Q4 2025") ; thousand
    When was the loss deepest? => argmin(row("Net income (loss)"))
    How many subscribers did they have in Q4? => none
    Equity awards as a percent of 2025 revenue => cell("Share-based compensation", "Full year 2025") / cell("Revenue", "Full year 2025") ; percent
    Quarter-on-quarter top-line growth in Q4 => (cell("Revenue", "Q4 2025") - cell("Revenue", "Q3 2025")) / cell("Revenue", "Q3 2025") ; percent
    The covenant needs 2025 adjusted EBITDA of at least $95 million. Do they pass? => cell("Adjusted EBITDA", "Full year 2025") >= q("$95 million")
    + with how much headroom? => cell("Adjusted EBITDA", "Full year 2025") - q("$95 million") ; thousand
    advertising revenue for Q3 => none
    By how much did the loss narrow from Q1 to Q2? => cell("Net income (loss)", "Q2 2025") - cell("Net income (loss)", "Q1 2025") ; thousand
    Pre-tax result for Q4 => cell("Net income (loss)", "Q4 2025") + cell("Income tax expense (benefit)", "Q4 2025") ; thousand
    Without the settlement, what would Q3 EBITDA have been? => cell("EBITDA", "Q3 2025") + cell("Legal settlements", "Q3 2025") ; thousand
    What part of the year's adjusted EBITDA was earned in the holiday quarter, Q4? => cell("Adjusted EBITDA", "Q4 2025") / cell("Adjusted EBITDA", "Full year 2025") ; percent
    free cash flow for 2025 => none
    Average quarterly interest bill => mean(row("Interest expense")) ; thousand
    At 11 times full-year adjusted EBITDA, what's the business worth? => cell("Adjusted EBITDA", "Full year 2025") * q("11") ; thousand
    One-off items for 2025, severance and legal => cell("Severance", "Full year 2025") + cell("Legal settlements", "Full year 2025") ; thousand
    Was there a tax credit in Q1, a negative charge? => cell("Income tax expense (benefit)", "Q1 2025") < 0
    How fast did revenue grow in Q1 from the previous quarter? => none
    Refinancing cuts the year's interest by 20%. Net result, ignoring tax? => cell("Net income (loss)", "Full year 2025") + cell("Interest expense", "Full year 2025") * q("20%") ; thousand
    EBIT in Q2 => cell("EBITDA", "Q2 2025") - cell("Depreciation and amortization", "Q2 2025") ; thousand
    Did sales dip in Q3 compared with Q2? => cell("Revenue", "Q3 2025") < cell("Revenue", "Q2 2025")
    Next year's revenue if it rises 14% => cell("Revenue", "Full year 2025") * (1 + q("14%")) ; thousand
- owner: Norrhavn Shipping ASA
  implied: ["Fleet total"]
  table: |
    Norrhavn Shipping ASA
    Fleet performance, second quarter 2025

    Vessel class|Market|Vessels|Operating days|Off-hire days|TCE (USD/day)|Opex (USD/day)|Book value (USD m)
    VLCC|Crude|8|702|26|44,600|8,900|612
    Suezmax|Crude|11|968|33|38,200|8,100|528
    Aframax|Crude|6|531|15|33,900|7,700|219
    LR2|Products|9|807|12|31,400|7,400|387
    MR|Products|17|1,489|58|22,800|6,900|459
    Handysize|Products|5|414|41|18,100|6,500|85
    VLGC|Gas|4|361|3|47,300|9,300|270
    Fleet total||60|5,272|188|||2,560
  labels: |
    Market => Trade|Segment|Cargo type ; Flag|Pool manager
    Vessels => Ships|No. of hulls|Units in fleet ; Newbuilds on order|Average age
    Operating days => Earning days|On-hire days|Days in service ; Port calls|Crew days
    Off-hire days => Downtime (days)|Days out of service|Non-earning days ; Ballast days|Voyages
    TCE (USD/day) => Time charter equivalent (USD/day)|Daily earnings (USD/day)|Achieved rate (USD/day) ; Bunker cost (USD/day)|Debt service (USD/day)
    Opex (USD/day) => Running costs (USD/day)|Operating expenses (USD/day)|Daily vessel costs (USD/day) ; Depreciation (USD/day)|Demurrage (USD/day)
    Book value (USD m) => Carrying amount (USD m)|NBV (USD m)|Depreciated cost (USD m) ; Scrap value (USD m)|Debt (USD m)
    VLCC => Very large crude carrier|Supertanker|VLCCs ; Capesize|FPSO
    Suezmax => Suezmax tankers|Smax ; Panamax|Shuttle tanker
    Aframax => Aframax tankers|Afra|Aframaxes ; Kamsarmax|Car carrier
    LR2 => Long Range 2|LR II|Large product tanker ; LR1|Container feeder
    MR => Medium Range|MR tankers|Mid-range product carrier ; Ro-ro|Bitumen carrier
    Handysize => Handy|Handy tankers|Small product carrier ; Ultramax|Tug
    VLGC => Very large gas carrier|LPG carrier|Big gas ships ; Drillship|Reefer
    Fleet total => All vessels|Total|All classes
    Crude => Dirty|Unrefined oil|Crude oil ; Dry bulk|Offshore
    Products => Clean|Refined fuels|CPP ; Containers|Vehicles
  questions: |
    How many ships do they own? => cell("Fleet total", "Vessels")
    + how many carry crude? => sum(where(column("Vessels"), "Crude"))
    What day rate did the Suezmaxes earn? => cell("Suezmax", "TCE (USD/day)")
    + after running costs? => cell("Suezmax", "TCE (USD/day)") - cell("Suezmax", "Opex (USD/day)")
    Capesize day rate => none
    Which class earns the most per day? => argmax(column("TCE (USD/day)"))
    Quarterly earnings of the VLCCs, rate times days => cell("VLCC", "TCE (USD/day)") * cell("VLCC", "Operating days")
    How many days were the MRs out of service? => cell("MR", "Off-hire days")
    carrying value per Aframax => cell("Aframax", "Book value (USD m)") / cell("Aframax", "Vessels") ; million
    How old are the LR2s on average? => none
    If MR rates rise $2,000 a day, how much extra is that for the quarter's operating days? => q("$2,000") * cell("MR", "Operating days")
    + and for the LR2s? => q("$2,000") * cell("LR2", "Operating days")
    Utilisation of the Handysizes, operating days over operating plus off-hire => cell("Handysize", "Operating days") / (cell("Handysize", "Operating days") + cell("Handysize", "Off-hire days")) ; percent
    What are the product tankers on the books at? => sum(where(column("Book value (USD m)"), "Products")) ; million
    VLCC rate in the first quarter => none
    Cheapest type of ship to run => argmin(column("Opex (USD/day)"))
    Classes making more than $35,000 daily => labels(column("TCE (USD/day)") > q("$35,000"))
    Do the gas carriers out-earn the VLCCs per day? => cell("VLGC", "TCE (USD/day)") > cell("VLCC", "TCE (USD/day)")
    Sell the Handysizes and how many vessels are left? => cell("Fleet total", "Vessels") - cell("Handysize", "Vessels")
    What's the market value of the Suezmax fleet? => none
    MR share of the fleet by number => cell("MR", "Vessels") / cell("Fleet total", "Vessels") ; percent
    What trade are the LR2s in? => cell("LR2", "Market")
    A 15% impairment on the whole fleet would be how much? => cell("Fleet total", "Book value (USD m)") * q("15%") ; million
    Off-hire per ship, fleetwide => cell("Fleet total", "Off-hire days") / cell("Fleet total", "Vessels")
    bunker costs per day for the Aframaxes => none
    Which class has the widest daily margin between TCE and opex? => argmax(column("TCE (USD/day)") - column("Opex (USD/day)"))
    + and the thinnest? => argmin(column("TCE (USD/day)") - column("Opex (USD/day)"))
    How much more a day does a VLCC make than an Aframax? => cell("VLCC", "TCE (USD/day)") - cell("Aframax", "TCE (USD/day)")
    Unweighted average TCE of the crude classes => mean(where(column("TCE (USD/day)"), "Crude"))
    How many newbuildings are on order? => none
    Suezmax rates halve. Are they still above opex? => cell("Suezmax", "TCE (USD/day)") / 2 > cell("Suezmax", "Opex (USD/day)")
    Ship count by market => items(sum_by(column("Vessels"), "Market"))
    Most numerous vessel type => argmax(column("Vessels"))
    + how many of them? => max(column("Vessels"))
    Revenue lost to VLCC downtime at the going rate => cell("VLCC", "Off-hire days") * cell("VLCC", "TCE (USD/day)")
- owner: Pravik Consumer Products Ltd
  implied: ["Total income", "Total expenses", "Profit before tax", "Profit for the period"]
  table: |
    Pravik Consumer Products Ltd
    Statement of unaudited financial results
    (₹ in millions)

    Particulars|Q3 FY25|Q2 FY25|Q3 FY24
    Revenue from operations|28,640|27,310|25,980
    Other income|460|590|420
    Total income|29,100|27,900|26,400
    Cost of materials consumed|13,750|12,840|11,950
    Employee benefits expense|2,310|2,280|2,090
    Advertisement and promotion|2,870|2,460|2,910
    Finance costs|190|210|260
    Depreciation|720|700|640
    Other expenses|4,060|3,910|3,750
    Total expenses|23,900|22,400|21,600
    Profit before tax|5,200|5,500|4,800
    Tax expense|1,330|1,390|1,220
    Profit for the period|3,870|4,110|3,580
    Basic EPS (₹)|7.74|8.22|7.16
  labels: |
    Revenue from operations => Net sales|Turnover|Operating revenue ; Order book|Profit from discontinued operations
    Other income => Non-operating receipts|Sundry earnings|Miscellaneous income ; Other comprehensive income|Excise duty
    Total income => Total revenue|All income|Total receipts
    Cost of materials consumed => Raw materials used|Input costs|RM consumption ; Power and fuel|Freight outward
    Employee benefits expense => Staff costs|Salaries and wages|Manpower cost ; Royalty expense|Job work charges
    Advertisement and promotion => Marketing|A&P|Brand spend ; Research and development|CSR spend
    Finance costs => Interest|Borrowing charges|Cost of debt ; Distribution costs|Exceptional items
    Depreciation => Depn|Wear and tear on assets|Depreciation and amortisation ; Rent|Bad debts written off
    Total expenses => Total expenditure|All costs|Total outgo
    Profit before tax => PBT|Pre-tax earnings|Income before taxation
    Tax expense => Provision for taxation|Income tax|Corporate tax ; Interim dividend|Minority interest
    Profit for the period => PAT|Net earnings|Net profit
    Basic EPS (₹) => Earnings per share (₹)|Profit per equity share (₹)|Undiluted EPS (₹) ; Face value per share (₹)|Dividend per share (₹)
  questions: |
    PAT for Q3 FY25 => cell("Profit for the period", "Q3 FY25") ; million
    + YoY growth? => (cell("Profit for the period", "Q3 FY25") - cell("Profit for the period", "Q3 FY24")) / cell("Profit for the period", "Q3 FY24") ; percent
    + QoQ? => (cell("Profit for the period", "Q3 FY25") - cell("Profit for the period", "Q2 FY25")) / cell("Profit for the period", "Q2 FY25") ; percent
    What is the staff cost in Q2 FY25? => cell("Employee benefits expense", "Q2 FY25") ; million
    A&P as percentage of operating revenue in Q3 FY25 => cell("Advertisement and promotion", "Q3 FY25") / cell("Revenue from operations", "Q3 FY25") ; percent
    What was volume growth in Q3 FY25? => none
    Raw material bill rose by how much from Q3 FY24 to Q3 FY25? => cell("Cost of materials consumed", "Q3 FY25") - cell("Cost of materials consumed", "Q3 FY24") ; million
    Kindly work out Q3 FY25 EBITDA as PBT plus interest plus depreciation => cell("Profit before tax", "Q3 FY25") + cell("Finance costs", "Q3 FY25") + cell("Depreciation", "Q3 FY25") ; million
    + and without other income => answer(1) - cell("Other income", "Q3 FY25") ; million
    Is the company spending less on ads than in the same quarter last year? => cell("Advertisement and promotion", "Q3 FY25") < cell("Advertisement and promotion", "Q3 FY24")
    power and fuel cost for Q3 FY25 => none
    If palm oil pushes material cost up by 8%, what is PBT for Q3 FY25? => cell("Profit before tax", "Q3 FY25") - cell("Cost of materials consumed", "Q3 FY25") * q("8%") ; million
    interest outgo Q3 FY24 => cell("Finance costs", "Q3 FY24") ; million
    Gross margin in Q2 FY25, operating revenue less materials => (cell("Revenue from operations", "Q2 FY25") - cell("Cost of materials consumed", "Q2 FY25")) / cell("Revenue from operations", "Q2 FY25") ; percent
    Profit for Q1 FY25? => none
    What percent of pre-tax profit went in tax in Q3 FY24? => cell("Tax expense", "Q3 FY24") / cell("Profit before tax", "Q3 FY24") ; percent
    Share is quoting at ₹1,480. PE on annualised Q3 FY25 EPS? => q("₹1,480") / (cell("Basic EPS (₹)", "Q3 FY25") * 4)
    Has per-share profit declined sequentially? => cell("Basic EPS (₹)", "Q3 FY25") < cell("Basic EPS (₹)", "Q2 FY25")
    + by how many rupees? => cell("Basic EPS (₹)", "Q2 FY25") - cell("Basic EPS (₹)", "Q3 FY25")
    Non-operating income in the previous quarter, Q2 => cell("Other income", "Q2 FY25") ; million
    export sales in Q3 FY25 => none
    Materials form what share of total expenditure in Q3 FY25? => cell("Cost of materials consumed", "Q3 FY25") / cell("Total expenses", "Q3 FY25") ; percent
    Topline from operations for Q2 and Q3 of FY25 put together => cell("Revenue from operations", "Q3 FY25") + cell("Revenue from operations", "Q2 FY25") ; million
    Had ad spend stayed at the Q2 FY25 level, what would Q3 FY25 PBT be? => cell("Profit before tax", "Q3 FY25") + cell("Advertisement and promotion", "Q3 FY25") - cell("Advertisement and promotion", "Q2 FY25") ; million
    Any exceptional items in Q3 FY24, how much? => none
    PAT margin on total income, Q3 FY25 => cell("Profit for the period", "Q3 FY25") / cell("Total income", "Q3 FY25") ; percent
    Did expenses grow faster than total income year on year? => (cell("Total expenses", "Q3 FY25") - cell("Total expenses", "Q3 FY24")) / cell("Total expenses", "Q3 FY24") > (cell("Total income", "Q3 FY25") - cell("Total income", "Q3 FY24")) / cell("Total income", "Q3 FY24")
    Give employees a 10% hike on Q3 FY25. Additional cost per quarter? => cell("Employee benefits expense", "Q3 FY25") * q("10%") ; million
    + per year? => answer(1) * 4 ; million
    How many shares does the Q3 FY25 EPS imply? => cell("Profit for the period", "Q3 FY25") / cell("Basic EPS (₹)", "Q3 FY25") ; million
    interim dividend declared in Q3 FY25 => none
    Which of the three quarters had the highest PBT? => argmax(row("Profit before tax"))
    Brokerages estimated Q3 FY25 profit of 4,050. What was the miss in percent? => (q("4,050") - cell("Profit for the period", "Q3 FY25")) / q("4,050") ; percent
    What if the tax rate were 30% in Q3 FY25, what's the tax? => cell("Profit before tax", "Q3 FY25") * q("30%") ; million
    Sales from operations in the year-ago quarter => cell("Revenue from operations", "Q3 FY24") ; million
- owner: Wexmoor Aerospace & Defense Inc.
  implied: ["Total"]
  table: |
    Wexmoor Aerospace & Defense Inc.
    Selected segment data (dollars in millions)
    |Net sales||Operating profit||Backlog|
    |2025|2024|2025|2024|2025|2024
    Aircraft Systems|6,420|5,980|642|658|14,900|13,200
    Missiles|3,870|3,310|542|447|11,600|8,700
    Space|2,140|2,290|(86)|160|5,300|6,100
    Naval|2,760|2,650|248|225|9,800|10,200
    Services|1,810|1,770|154|150|2,400|2,300
    Total|17,000|16,000|1,500|1,640|44,000|40,500
  labels: |
    Aircraft Systems => Aeronautics|Aviation|Military Planes ; Land Systems|Cyber
    Missiles => Guided Weapons|Rockets and Munitions|Missile Systems ; Radar|Armored Vehicles
    Space => Satellites and Launch|Orbital Systems|Spacecraft ; Electronic Warfare|Small Arms
    Naval => Maritime|Shipbuilding|Marine Systems ; Communications|Energy
    Services => Sustainment|Support Solutions|Aftermarket ; Sensors|Nuclear
    Total => All segments|Consolidated total|Company total
  questions: |
    How big is the order book at the end of 2025? => cell("Total", "Backlog > 2025") ; million
    + how many years of sales is that? => cell("Total", "Backlog > 2025") / cell("Total", "Net sales > 2025")
    Missile revenue growth => (cell("Missiles", "Net sales > 2025") - cell("Missiles", "Net sales > 2024")) / cell("Missiles", "Net sales > 2024") ; percent
    Which division lost money in 2025? => labels(column("Operating profit > 2025") < 0), argmin(column("Operating profit > 2025"))
    + what had it made the year before? => cell("Space", "Operating profit > 2024") ; million
    Cyber segment sales in 2025 => none
    Naval margin, 2025 => cell("Naval", "Operating profit > 2025") / cell("Naval", "Net sales > 2025") ; percent
    + 2024 => cell("Naval", "Operating profit > 2024") / cell("Naval", "Net sales > 2024") ; percent
    New orders in 2025 for Missiles: sales plus the change in backlog => cell("Missiles", "Net sales > 2025") + cell("Missiles", "Backlog > 2025") - cell("Missiles", "Backlog > 2024") ; million
    Had Space broken even in 2025, what would total profit be? => cell("Total", "Operating profit > 2025") - cell("Space", "Operating profit > 2025") ; million
    How much of 2025 sales went to the US government? => none
    Which unit has the fattest margin in 2025? => argmax(column("Operating profit > 2025") / column("Net sales > 2025"))
    Did company earnings fall in 2025? => cell("Total", "Operating profit > 2025") < cell("Total", "Operating profit > 2024")
    aircraft share of 2024 revenue => cell("Aircraft Systems", "Net sales > 2024") / cell("Total", "Net sales > 2024") ; percent
    Which segments saw their backlog shrink? => labels(column("Backlog > 2025") < column("Backlog > 2024"))
    funded backlog 2025 => none
    Budget cuts cancel 10% of the 2025 Naval backlog. What's the company backlog after that? => cell("Total", "Backlog > 2025") - cell("Naval", "Backlog > 2025") * q("10%") ; million
    What did the services arm bill in 2024? => cell("Services", "Net sales > 2024") ; million
    How much more profit did Aircraft Systems make than Missiles in 2025? => cell("Aircraft Systems", "Operating profit > 2025") - cell("Missiles", "Operating profit > 2025") ; million
    + and in 2024? => cell("Aircraft Systems", "Operating profit > 2024") - cell("Missiles", "Operating profit > 2024") ; million
    Space sales in 2023 => none
    Of the total sales increase, what percent came from Missiles? => (cell("Missiles", "Net sales > 2025") - cell("Missiles", "Net sales > 2024")) / (cell("Total", "Net sales > 2025") - cell("Total", "Net sales > 2024")) ; percent
    Average 2025 sales per segment => mean(column("Net sales > 2025")) ; million
    If Aircraft Systems earned 12% on its 2025 sales, what would it make? => cell("Aircraft Systems", "Net sales > 2025") * q("12%") ; million
    R&D spending in Missiles for 2025 => none
    Unfilled orders at Space, 2024 => cell("Space", "Backlog > 2024") ; million
    Number of segments with sales above $2.5 billion in 2025 => count(column("Net sales > 2025") > q("$2.5 billion"))
    Percent rise in the total order book => (cell("Total", "Backlog > 2025") - cell("Total", "Backlog > 2024")) / cell("Total", "Backlog > 2024") ; percent
    Spin off Services. 2025 revenue of what remains? => cell("Total", "Net sales > 2025") - cell("Services", "Net sales > 2025") ; million
    How many jets were delivered in 2025? => none
    Is Naval larger than Space by 2025 revenue? => cell("Naval", "Net sales > 2025") > cell("Space", "Net sales > 2025")
    Two-year combined profit for Missiles => cell("Missiles", "Operating profit > 2025") + cell("Missiles", "Operating profit > 2024") ; million
    Rank the two biggest segments by 2025 backlog => labels(top(column("Backlog > 2025"), q("two")))
    + their combined backlog? => sum(top(column("Backlog > 2025"), q("two"))) ; million
    What were Naval's costs in 2025, sales less profit? => cell("Naval", "Net sales > 2025") - cell("Naval", "Operating profit > 2025") ; million
- owner: Larkhollow Restaurants Inc.
  table: |
    Larkhollow Restaurants Inc.
    Stock option activity

    |Options|Weighted average exercise price
    Outstanding at start of year|4,860,000|$27.40
    Granted|920,000|$46.10
    Exercised|(1,135,000)|$19.85
    Forfeited|(210,000)|$38.70
    Expired|(35,000)|$52.30
    Outstanding at end of year|4,400,000|$32.52
    Exercisable at end of year|2,530,000|$25.90
    Available for future grant|3,100,000|
  labels: |
    Options => Number of awards|Shares under option|Units ; Holders|Restricted shares
    Weighted average exercise price => Mean strike|WAEP|Avg. strike price ; Weighted average fair value|Intrinsic value
    Outstanding at start of year => Opening balance|Brought forward|Beginning options
    Granted => Awarded|Issued|New awards ; Repriced|Assumed in merger
    Exercised => Taken up|Converted to shares|Exercises ; Transferred|Modified
    Forfeited => Lost on leaving|Surrendered by leavers|Forfeitures ; Split adjustment|Exchanged for RSUs
    Expired => Lapsed|Ran out of term|Expirations ; Repurchased|Reinstated
    Exercisable at end of year => Vested at year end ; Underwater at end of year
    Available for future grant => Remaining in the pool|Unallocated reserve|Left to award ; Withheld for taxes|Warrants in issue
  questions: |
    How many options were handed out during the year? => cell("Granted", "Options")
    + at what strike? => cell("Granted", "Weighted average exercise price")
    How many did employees cash in? => cell("Exercised", "Options")
    + how much money did that raise for the company? => abs(cell("Exercised", "Options")) * cell("Exercised", "Weighted average exercise price")
    How many RSUs vested? => none
    Options still unvested at year end => cell("Outstanding at end of year", "Options") - cell("Exercisable at end of year", "Options")
    What percent of the closing options can be exercised now? => cell("Exercisable at end of year", "Options") / cell("Outstanding at end of year", "Options") ; percent
    Net change in options over the year => cell("Outstanding at end of year", "Options") - cell("Outstanding at start of year", "Options")
    + in percent => (cell("Outstanding at end of year", "Options") - cell("Outstanding at start of year", "Options")) / cell("Outstanding at start of year", "Options") ; percent
    What's the average remaining life of the options? => none
    With the stock at $51, what's the intrinsic value of the exercisable options? => (q("$51") - cell("Exercisable at end of year", "Weighted average exercise price")) * cell("Exercisable at end of year", "Options")
    + at $40? => (q("$40") - cell("Exercisable at end of year", "Weighted average exercise price")) * cell("Exercisable at end of year", "Options")
    How many were cancelled, forfeited and expired combined? => abs(cell("Forfeited", "Options")) + abs(cell("Expired", "Options"))
    Were more options exercised than granted? => abs(cell("Exercised", "Options")) > cell("Granted", "Options")
    grant-date fair value per option => none
    How much room is left in the plan? => cell("Available for future grant", "Options")
    At this year's pace of grants, how many years would the pool last? => cell("Available for future grant", "Options") / cell("Granted", "Options")
    There are 88,000,000 shares out. What's the overhang from year-end options, in percent? => cell("Outstanding at end of year", "Options") / q("88,000,000") ; percent
    How much did the average strike on outstanding options rise over the year? => cell("Outstanding at end of year", "Weighted average exercise price") - cell("Outstanding at start of year", "Weighted average exercise price")
    How many options does the CEO hold? => none
    If every outstanding option at year end were exercised, what would the proceeds be? => cell("Outstanding at end of year", "Options") * cell("Outstanding at end of year", "Weighted average exercise price")
    Strike on the ones that lapsed at the end of their term => cell("Expired", "Weighted average exercise price")
    Forfeiture rate on the opening balance => abs(cell("Forfeited", "Options")) / cell("Outstanding at start of year", "Options") ; percent
    Is the new grants' strike above $45? => cell("Granted", "Weighted average exercise price") > q("$45")
    stock compensation expense for the year => none
    opening option count => cell("Outstanding at start of year", "Options")
    + and closing => cell("Outstanding at end of year", "Options")
    Had grants been 1,200,000, how many would be outstanding at year end? => cell("Outstanding at end of year", "Options") - cell("Granted", "Options") + q("1,200,000")
    Difference in strike between options granted and options exercised => cell("Granted", "Weighted average exercise price") - cell("Exercised", "Weighted average exercise price")
    How many options were granted the year before? => none
    Shareholders approve 2,000,000 more for the pool. Available then? => cell("Available for future grant", "Options") + q("2,000,000")
    Outstanding at year end plus those still available to grant => cell("Outstanding at end of year", "Options") + cell("Available for future grant", "Options")
    Reprice the closing options 25% lower: new average strike? => cell("Outstanding at end of year", "Weighted average exercise price") * (1 - q("25%"))
    What do holders of vested options pay per share on average? => cell("Exercisable at end of year", "Weighted average exercise price")
- owner: Selwick Water plc
  implied: ["Cash generated from operations", "Net cash from operating activities", "Free cash flow"]
  table: |
    Selwick Water plc
    Summary cash flow and net debt
    Year ended 31 March

    £m|2025|2024|Change
    Operating profit|418.5|376.2|42.3
    Depreciation|291.0|274.6|16.4
    Working capital movement|(37.4)|12.9|(50.3)
    Pension deficit contributions|(22.1)|(21.7)|(0.4)
    Cash generated from operations|650.0|642.0|8.0
    Net interest paid|(204.3)|(171.8)|(32.5)
    Tax paid|(5.7)|(10.2)|4.5
    Net cash from operating activities|440.0|460.0|(20.0)
    Capital investment|(782.0)|(615.0)|(167.0)
    Free cash flow|(342.0)|(155.0)|(187.0)
    Dividends paid|(148.0)|(141.0)|(7.0)
    Proceeds of share issue|250.0|0.0|250.0
    Closing net debt|5,936.0|5,696.0|240.0
  labels: |
    Change => Movement|Difference|Year on year
    Operating profit => EBIT|Trading result|Earnings from operations ; Operating leases|Regulatory capital value
    Depreciation => Depn|Asset wear charge|Depreciation and amortisation ; Share-based payments|Profit on disposals
    Working capital movement => Change in debtors, creditors and stock|NWC change|Working capital flow ; Provisions movement|Developer contributions
    Pension deficit contributions => Retirement scheme top-ups|DB repair payments|Pension recovery plan ; Regulatory fines|Charitable contributions
    Cash generated from operations => Gross operating cash flow|Trading cash inflow|Funds from trading
    Net interest paid => Finance costs paid|Debt servicing|Net borrowing charges ; Net swap collateral|Lease principal
    Tax paid => Corporation tax|Payments to HMRC|Taxation outflow ; Rates paid|Customer rebates
    Net cash from operating activities => Operating cash flow after interest and tax|Net OCF|Net operating inflow
    Capital investment => Capex|Spend on fixed assets|Infrastructure expenditure ; Acquisitions|Capital grants
    Free cash flow => FCF|Cash after investment|Post-capex surplus
    Dividends paid => Shareholder distributions|Payout to owners|Equity dividends ; Dividends received|Own shares bought
    Proceeds of share issue => Equity raised|New stock sold|Rights issue cash ; Proceeds of land sales|Bond issue
    Closing net debt => Net borrowings c/f|Ending net indebtedness ; Closing pension deficit|Undrawn facilities
  questions: |
    How much went to shareholders in 2025? => cell("Dividends paid", "2025") ; million
    + and to lenders in interest? => cell("Net interest paid", "2025") ; million
    Was free cash flow positive in 2025? => cell("Free cash flow", "2025") > 0
    By how much did net borrowings rise? => cell("Closing net debt", "Change"), cell("Closing net debt", "2025") - cell("Closing net debt", "2024") ; million
    How much did they pay in pollution fines in 2025? => none
    Capex growth in percent => (abs(cell("Capital investment", "2025")) - abs(cell("Capital investment", "2024"))) / abs(cell("Capital investment", "2024")) ; percent
    EBITDA 2025 => cell("Operating profit", "2025") + cell("Depreciation", "2025") ; million
    + net debt is what multiple of it? => cell("Closing net debt", "2025") / answer(1)
    What did they raise in fresh equity in 2025? => cell("Proceeds of share issue", "2025") ; million
    + without it, what would net debt have been? => cell("Closing net debt", "2025") + cell("Proceeds of share issue", "2025") ; million
    revenue from household bills 2025 => none
    Did they pay out more in dividends than in tax in 2024? => abs(cell("Dividends paid", "2024")) > abs(cell("Tax paid", "2024"))
    Cash burn after dividends, 2025 => cell("Free cash flow", "2025") + cell("Dividends paid", "2025") ; million
    How many times does cash generated cover the interest in 2024? => cell("Cash generated from operations", "2024") / abs(cell("Net interest paid", "2024"))
    closing net debt 2023 => none
    If the interest bill were 15% higher in 2025, what would free cash flow be? => cell("Free cash flow", "2025") - abs(cell("Net interest paid", "2025")) * q("15%") ; million
    What went into the pension scheme over both years? => cell("Pension deficit contributions", "2025") + cell("Pension deficit contributions", "2024") ; million
    Investment as a multiple of depreciation in 2025 => abs(cell("Capital investment", "2025")) / cell("Depreciation", "2025")
    Rough cost of debt: 2025 interest over closing net debt => abs(cell("Net interest paid", "2025")) / cell("Closing net debt", "2025") ; percent
    How much was spent on fixing leaks in 2025? => none
    Improvement in EBIT on last year => cell("Operating profit", "Change"), cell("Operating profit", "2025") - cell("Operating profit", "2024") ; million
    + as a percentage => (cell("Operating profit", "2025") - cell("Operating profit", "2024")) / cell("Operating profit", "2024") ; percent
    What proportion of 2025 capex was funded by net operating cash? => cell("Net cash from operating activities", "2025") / abs(cell("Capital investment", "2025")) ; percent
    Cancel the 2025 dividend and net debt would be? => cell("Closing net debt", "2025") - abs(cell("Dividends paid", "2025")) ; million
    dividend per share 2024 => none
    Regulated asset value is £8,400m. What's 2025 gearing? => cell("Closing net debt", "2025") / q("£8,400m") ; percent
    Working capital inflow or outflow in 2024, what's the number? => cell("Working capital movement", "2024") ; million
    How much less tax did they pay in 2025? => abs(cell("Tax paid", "2024")) - abs(cell("Tax paid", "2025")), cell("Tax paid", "Change") ; million
    With investment held at £650m in 2025, free cash flow comes to what? => cell("Net cash from operating activities", "2025") - q("£650m") ; million
    + and at £500m? => cell("Net cash from operating activities", "2025") - q("£500m") ; million
    new bonds issued in 2025 => none
    Cash conversion for 2025, cash generated over operating profit => cell("Cash generated from operations", "2025") / cell("Operating profit", "2025") ; percent
    Is net debt above £6 billion? => cell("Closing net debt", "2025") > q("£6 billion")
    Dividends per week in 2025 => abs(cell("Dividends paid", "2025")) / 52 ; million
    average net debt for the two years => average(cell("Closing net debt", "2025"), cell("Closing net debt", "2024")) ; million
- owner: Halbrent Asset Management plc
  implied: ["Total", "Net flows", "Closing AUM"]
  table: |
    Halbrent Asset Management plc
    Movement in assets under management, 2024
    £ billion

    |Opening AUM|Gross inflows|Redemptions|Net flows|Markets and FX|Closing AUM
    Equities|84.2|14.6|(21.3)|(6.7)|9.1|86.6
    Fixed income|61.5|18.9|(13.4)|5.5|0.8|67.8
    Multi-asset|32.8|5.1|(6.9)|(1.8)|2.2|33.2
    Private markets|17.4|4.7|(0.9)|3.8|0.6|21.8
    Real estate|12.1|0.8|(2.0)|(1.2)|(0.9)|10.0
    Liquidity|22.0|30.9|(27.5)|3.4|0.2|25.6
    Total|230.0|75.0|(72.0)|3.0|12.0|245.0
  labels: |
    Opening AUM => Starting funds managed|FUM b/f
    Gross inflows => Subscriptions|New money|Gross sales ; Gross fees|Acquired mandates
    Redemptions => Withdrawals|Outflows|Client exits ; Management fees|Business disposals
    Net flows => Net new money|Net sales|Inflows less outflows
    Markets and FX => Investment performance and currency|Valuation effects|Price and exchange moves ; Transfers and reclassifications|Seed capital
    Closing AUM => Ending funds managed|FUM c/f
    Equities => Stocks|Listed shares|Equity funds ; Commodities|Hedge funds
    Fixed income => Bonds|Credit and rates|Debt securities ; Digital assets|Currency overlay
    Multi-asset => Balanced|Mixed funds|Diversified ; Gold|Quant
    Private markets => Unlisted investments|Private equity and debt|Private capital ; Emerging markets|Structured products
    Real estate => Property|Bricks and mortar|Land and buildings ; Absolute return|Insurance-linked
    Liquidity => Money market|Cash funds|Treasury funds ; Timberland|Convertibles
    Total => All asset classes|Group total|Total AUM
  questions: |
    How much money do they manage at year end? => cell("Total", "Closing AUM") ; billion
    + up by what percent over the year? => (cell("Total", "Closing AUM") - cell("Total", "Opening AUM")) / cell("Total", "Opening AUM") ; percent
    How much did clients pull out of stock funds, gross? => cell("Equities", "Redemptions") ; billion
    Net new money in bonds => cell("Fixed income", "Net flows") ; billion
    + as a rate on opening assets => cell("Fixed income", "Net flows") / cell("Fixed income", "Opening AUM") ; percent
    ETF inflows => none
    Which asset classes suffered net outflows? => labels(column("Net flows") < 0)
    + how much in total? => sum(column("Net flows") < 0) ; billion
    What did the money market funds start the year at? => cell("Liquidity", "Opening AUM") ; billion
    Net flows excluding liquidity => cell("Total", "Net flows") - cell("Liquidity", "Net flows") ; billion
    What fee margin do they earn on equities? => none
    If shares fall 20%, taking closing equities with them, what's total AUM? => cell("Total", "Closing AUM") - cell("Equities", "Closing AUM") * q("20%") ; billion
    Did markets contribute more than flows to the growth? => cell("Total", "Markets and FX") > cell("Total", "Net flows")
    property's weight in closing assets => cell("Real estate", "Closing AUM") / cell("Total", "Closing AUM") ; percent
    Where were gross sales strongest? => argmax(column("Gross inflows"))
    closing AUM for 2022 => none
    At a fee of 0.35%, what revenue would closing AUM generate? => cell("Total", "Closing AUM") * q("0.35%") ; billion
    + at 0.3%? => cell("Total", "Closing AUM") * q("0.3%") ; billion
    Redemption rate in multi-asset against opening AUM => abs(cell("Multi-asset", "Redemptions")) / cell("Multi-asset", "Opening AUM") ; percent
    Alternatives at the close: private markets and real estate => cell("Private markets", "Closing AUM") + cell("Real estate", "Closing AUM") ; billion
    private markets and hedge funds, net flows => none
    Which category grew fastest from opening to closing? => argmax(growth(column("Opening AUM"), column("Closing AUM")))
    How much did real estate shrink by? => cell("Real estate", "Opening AUM") - cell("Real estate", "Closing AUM") ; billion
    Average AUM for the year, from opening and closing => average(cell("Total", "Opening AUM"), cell("Total", "Closing AUM")) ; billion
    How much came from retail investors? => none
    A £9 billion mandate leaves fixed income after year end. What's left there? => cell("Fixed income", "Closing AUM") - q("£9 billion") ; billion
    Investment return on equities, market effect over opening => cell("Equities", "Markets and FX") / cell("Equities", "Opening AUM") ; percent
    Is equities still more than a third of closing assets? => cell("Equities", "Closing AUM") > cell("Total", "Closing AUM") / 3
    With flat markets and currencies, where would total AUM have closed? => cell("Total", "Closing AUM") - cell("Total", "Markets and FX"), cell("Total", "Opening AUM") + cell("Total", "Net flows") ; billion
    Net flows in the fourth quarter => none
    Smallest franchise at year end => argmin(column("Closing AUM"))
    + and its size => min(column("Closing AUM")) ; billion
    How much larger is equities than fixed income at the close? => cell("Equities", "Closing AUM") - cell("Fixed income", "Closing AUM") ; billion
    How many classes ended above 25? => count(column("Closing AUM") > q("25"))
    subscriptions into private markets => cell("Private markets", "Gross inflows") ; billion
- owner: Ombrelle Luxe SE
  implied: ["Group revenue"]
  table: |
    Ombrelle Luxe SE
    Revenue by product and by region
    In € millions

    By product|2024|2023|Reported change|Organic change
    Leather goods|3,480|3,250|7.1%|9.0%
    Ready-to-wear|1,620|1,580|2.5%|4.2%
    Watches|540|630|-14.3%|-12.6%
    Jewellery|910|790|15.2%|17.4%
    Fragrance and beauty|450|400|12.5%|13.1%
    Group revenue|7,000|6,650|5.3%|7.1%
    By region
    France|770|720|6.9%|6.9%
    Rest of Europe|1,330|1,190|11.8%|12.3%
    Japan|840|690|21.7%|30.5%
    Greater China|1,890|2,140|-11.7%|-9.8%
    Americas|1,470|1,320|11.4%|11.9%
    Middle East|700|590|18.6%|18.9%
  labels: |
    Reported change => Growth as published|Headline growth|At actual rates
    Organic change => Like-for-like growth|Underlying growth|At constant scope and currency ; Operating margin|Change in store count
    Leather goods => Handbags and luggage|Maroquinerie|Bags and wallets ; Eyewear|Home goods
    Ready-to-wear => Clothing|Apparel|Prêt-à-porter ; Shoes|Tableware
    Watches => Timepieces|Horology|Watchmaking ; Pens|Wines and spirits
    Jewellery => Gems and gold|Fine jewelry|Joaillerie ; Silk scarves|Hotels
    Fragrance and beauty => Perfumes and cosmetics|Scent and make-up|Parfums ; Food and drink|Furniture
    Group revenue => Total sales|Consolidated turnover|Total revenue
  questions: |
    How much did handbags and other leather sell in 2024? => cell("Leather goods", "2024") ; million
    + what share of the house is that? => cell("Leather goods", "2024") / cell("Group revenue", "2024") ; percent
    Underlying growth in Japan => cell("Japan", "Organic change") ; percent
    + and as reported? => cell("Japan", "Reported change") ; percent
    + how many points did currency take away? => answer(2) - answer(1) ; percent
    shoe sales 2024 => none
    How many euros of sales were lost in China? => cell("Greater China", "2023") - cell("Greater China", "2024") ; million
    clothing revenue in 2023 => cell("Ready-to-wear", "2023") ; million
    Europe as a whole including France, 2024 => cell("France", "2024") + cell("Rest of Europe", "2024") ; million
    What did watches sell in Japan in 2024? => none
    If China drops a further 10% from 2024, what's group revenue? => cell("Group revenue", "2024") - cell("Greater China", "2024") * q("10%") ; million
    Did jewellery grow faster than perfume on an organic basis? => cell("Jewellery", "Organic change") > cell("Fragrance and beauty", "Organic change")
    What was the group's like-for-like growth? => cell("Group revenue", "Organic change") ; percent
    Exposure to China in 2023, percent of sales => cell("Greater China", "2023") / cell("Group revenue", "2023") ; percent
    + and now => cell("Greater China", "2024") / cell("Group revenue", "2024") ; percent
    Korea revenue for 2024 => none
    Hard luxury, watches plus jewellery, in 2024 => cell("Watches", "2024") + cell("Jewellery", "2024") ; million
    Is China still bigger than the Americas? => cell("Greater China", "2024") > cell("Americas", "2024")
    Sales made outside France in 2024 => cell("Group revenue", "2024") - cell("France", "2024") ; million
    operating margin in leather goods => none
    Had watches stayed at their 2023 level, what would the group have reported for 2024? => cell("Group revenue", "2024") - cell("Watches", "2024") + cell("Watches", "2023") ; million
    By how much did Middle East sales increase, in euros? => cell("Middle East", "2024") - cell("Middle East", "2023") ; million
    A 15% tariff on 2024 Americas sales would amount to what? => cell("Americas", "2024") * q("15%") ; million
    What was organic growth in 2023? => none
    Leather is how many times ready-to-wear in 2024? => cell("Leather goods", "2024") / cell("Ready-to-wear", "2024")
    perfume and cosmetics, 2024 => cell("Fragrance and beauty", "2024") ; million
    + average of the two years => average(cell("Fragrance and beauty", "2024"), cell("Fragrance and beauty", "2023")) ; million
    Did group sales reach €7 billion in 2024? => cell("Group revenue", "2024") >= q("€7 billion")
    How many boutiques are in the Middle East? => none
    Group growth if you leave China out of both years => ((cell("Group revenue", "2024") - cell("Greater China", "2024")) - (cell("Group revenue", "2023") - cell("Greater China", "2023"))) / (cell("Group revenue", "2023") - cell("Greater China", "2023")) ; percent
    Jewellery keeps going and adds 16% to 2024. Sales? => cell("Jewellery", "2024") * (1 + q("16%")) ; million
    Home market sales the year before, France 2023 => cell("France", "2023") ; million
    Did the Middle East overtake France in 2024? => cell("Middle East", "2024") > cell("France", "2024")
    Monthly average revenue in 2024 => cell("Group revenue", "2024") / 12 ; million
