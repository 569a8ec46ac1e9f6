- owner: Stonebarrow Mutual Insurance
  implied: ["Total", "Underwriting result"]
  table: |
    Underwriting result by line of business, 2024
    $m
    |Motor|Home|Liability|Marine|Total
    Gross written premium|1,840|1,120|690|250|3,900
    Ceded to reinsurers|(140)|(230)|(95)|(75)|(540)
    Net earned premium|1,660|870|580|170|3,280
    Claims incurred|(1,245)|(635)|(342)|(88)|(2,310)
    Commissions|(183)|(148)|(104)|(34)|(469)
    Administration|(199)|(113)|(64)|(22)|(398)
    Underwriting result|33|(26)|70|26|103
  labels: |
    Motor => Auto|Car|Vehicle ; Travel|Pet|Health
    Home => Household|Homeowners|Buildings and contents ; Life|Cyber|Crop
    Liability => Casualty|Third-party cover|General liability ; Surety|Accident|Warranty
    Marine => Hull and cargo|Shipping|Ocean marine ; Aviation|Energy|Credit
    Total => All lines|Whole book|Company total
    Gross written premium => GWP|Top-line premiums|Business written ; Investment income|Gross reserves|Sums insured
    Ceded to reinsurers => Outward reinsurance|RI premium|Cessions ; Recovered from reinsurers|Premium tax|Policyholder dividends
    Net earned premium => NEP|Premiums earned after reinsurance|Net insurance revenue
    Claims incurred => Losses|Cost of claims|Loss and LAE ; Levies|Investment losses|Salvage
    Commissions => Brokerage|Acquisition costs|Paid to intermediaries ; Fire levy|Bad debts|Interest
    Administration => Operating expenses|Overheads|Management costs ; Income tax|Member rebates|Exchange losses
    Underwriting result => Technical profit|UW gain/(loss)|Insurance service result
  questions: |
    loss ratio, motor => abs(cell("Claims incurred", "Motor")) / cell("Net earned premium", "Motor") ; percent
    + home => abs(cell("Claims incurred", "Home")) / cell("Net earned premium", "Home") ; percent
    + and with claims at 560 ex the storm => q("560") / cell("Net earned premium", "Home") ; percent
    What is the combined ratio for the whole book? => (abs(cell("Claims incurred", "Total")) + abs(cell("Commissions", "Total")) + abs(cell("Administration", "Total"))) / cell("Net earned premium", "Total") ; percent
    GWP for aviation => none
    Which line loses money on underwriting? => labels(row("Underwriting result") < 0)
    What proportion of marine premium is passed to reinsurers? => abs(cell("Ceded to reinsurers", "Marine")) / cell("Gross written premium", "Marine") ; percent
    How much car insurance did they write, gross? => cell("Gross written premium", "Motor") ; million
    + net of reinsurance => cell("Gross written premium", "Motor") - abs(cell("Ceded to reinsurers", "Motor")) ; million
    investment income for 2024 => none
    Claims inflation of 6% in motor: what happens to its underwriting result, what's the new figure? => cell("Underwriting result", "Motor") - abs(cell("Claims incurred", "Motor")) * q("6%") ; million
    What's shown as paid to brokers on liability? => cell("Commissions", "Liability") ; million
    Liability's share of total underwriting profit => cell("Underwriting result", "Liability") / cell("Underwriting result", "Total") ; percent
    How many home policies are in force? => none
    Exit Home entirely and the underwriting result is? => cell("Underwriting result", "Total") - cell("Underwriting result", "Home") ; million
    Expense ratio for marine, commission plus admin over NEP => (abs(cell("Commissions", "Marine")) + abs(cell("Administration", "Marine"))) / cell("Net earned premium", "Marine") ; percent
    Best underwriting margin on earned premium is in which class? => argmax(row("Underwriting result") / row("Net earned premium"))
    + what is it => max(row("Underwriting result") / row("Net earned premium")) ; percent
    Motor premium growth over 2023 => none
    If liability had earned 620 of premium, what would claims be as a percent of it? => abs(cell("Claims incurred", "Liability")) / q("620") ; percent
    Is motor more than 45% of gross premium? => cell("Gross written premium", "Motor") / cell("Gross written premium", "Total") > q("45%")
    personal lines NEP = motor + home => cell("Net earned premium", "Motor") + cell("Net earned premium", "Home") ; million
    Put through a 9% rate rise on Home gross premium. How much more comes in? => cell("Gross written premium", "Home") * q("9%") ; million
    reserve releases in liability => none
    Overheads over earned premium, all lines => abs(cell("Administration", "Total")) / cell("Net earned premium", "Total") ; percent
    A cat event costs another 150 net. Does the company still make an underwriting profit? => cell("Underwriting result", "Total") - q("150") > 0
    Smallest class by premium written => argmin(row("Gross written premium"))
    How much more did liability earn at the underwriting line than motor? => cell("Underwriting result", "Liability") - cell("Underwriting result", "Motor") ; million
    losses line for marine as reported => cell("Claims incurred", "Marine") ; million
    Average gross premium per line => mean(row("Gross written premium")) ; million
- owner: Orrery Networks Inc.
  implied: ["Total revenue", "Total cost of revenue", "Gross profit", "Total operating expenses", "Loss from operations"]
  table: |
    CONDENSED CONSOLIDATED STATEMENTS OF OPERATIONS
    (In thousands)
    |Year Ended January 31,||
    |2025|2024|2023
    Revenue:
    Subscription|412,600|331,200|248,900
    Hardware|88,300|96,700|91,400
    Services|39,100|34,100|27,700
    Total revenue|540,000|462,000|368,000
    Cost of revenue:
    Subscription|78,400|69,500|57,200
    Hardware|60,900|63,800|62,100
    Services|41,700|35,700|30,700
    Total cost of revenue|181,000|169,000|150,000
    Gross profit|359,000|293,000|218,000
    Operating expenses:
    Research and development|118,500|109,200|92,600
    Sales and marketing|196,300|184,900|161,800
    General and administrative|56,200|52,900|48,600
    Total operating expenses|371,000|347,000|303,000
    Loss from operations|(12,000)|(54,000)|(85,000)
  labels: |
    Subscription => Recurring|SaaS|Cloud plans ; Advertising|Royalties|Financing
    Hardware => Devices|Equipment|Appliances ; Perpetual licenses|Marketplace|Data sales
    Services => Consulting and implementation|Professional services|PS ; Rentals|Patent income|Grants
    Total revenue => Total sales|Total turnover|All revenue
    Total cost of revenue => Total COGS|Total cost of sales|All direct costs
    Gross profit => Gross margin|GP|Revenue less direct costs
    Research and development => R&D|Engineering|Product and technology ; Restructuring|Impairment|Legal settlement
    Sales and marketing => S&M|Go-to-market|Selling and promotion ; Acquisition costs|Amortization of intangibles|Sales tax accrual
    General and administrative => G&A|Corporate overhead|Back office ; Lease exit|Earn-out remeasurement|Charitable giving
    Total operating expenses => Total opex|All overheads|Total operating costs
    Loss from operations => Operating loss|EBIT|Operating result
  questions: |
    subscription gross margin FY2025 => (cell("Revenue: > Subscription", "2025") - cell("Cost of revenue: > Subscription", "2025")) / cell("Revenue: > Subscription", "2025") ; percent
    + hardware => (cell("Revenue: > Hardware", "2025") - cell("Cost of revenue: > Hardware", "2025")) / cell("Revenue: > Hardware", "2025") ; percent
    Do services cost more to deliver than they bring in, in 2025? => cell("Cost of revenue: > Services", "2025") > cell("Revenue: > Services", "2025")
    + by how much? => cell("Cost of revenue: > Services", "2025") - cell("Revenue: > Services", "2025") ; thousand
    How much did they sell in boxes, the hardware, in 2024? => cell("Revenue: > Hardware", "2024") ; thousand
    + what did those cost them => cell("Cost of revenue: > Hardware", "2024") ; thousand
    license revenue 2024 => none
    Recurring revenue as a share of the total in 2025 => cell("Revenue: > Subscription", "2025") / cell("Total revenue", "2025") ; percent
    By how much did the operating loss narrow from 2024 to 2025? => abs(cell("Loss from operations", "2024")) - abs(cell("Loss from operations", "2025")) ; thousand
    net loss 2025 => none
    If S&M were cut 10%, what would the 2025 operating result be? => cell("Loss from operations", "2025") + cell("Sales and marketing", "2025") * q("10%") ; thousand
    Subs growth in 2025 had it printed 425,000 => (q("425,000") - cell("Revenue: > Subscription", "2024")) / cell("Revenue: > Subscription", "2024") ; percent
    What does G&A absorb out of revenue in 2023? => cell("General and administrative", "2023") / cell("Total revenue", "2023") ; percent
    + 2025 => cell("General and administrative", "2025") / cell("Total revenue", "2025") ; percent
    two-year revenue CAGR => cagr(cell("Total revenue", "2023"), cell("Total revenue", "2025")) ; percent
    stock comp inside R&D for 2025 => none
    Op margin 2024 => cell("Loss from operations", "2024") / cell("Total revenue", "2024") ; percent
    Engineering spend over the three years => sum(row("Research and development")) ; thousand
    At a 72% gross margin, what would 2025 gross profit have been? => cell("Total revenue", "2025") * q("72%") ; thousand
    What were billings in 2025? => none
    Which revenue stream shrank in 2025? => labels(column("2025", "Revenue: > Subscription") < column("2024", "Revenue: > Subscription"))
    Biggest opex line, 2023 => argmax(column("2023", "Research and development"))
    Take R&D as 125,000 in 2025. What percent of sales is it? => q("125,000") / cell("Total revenue", "2025") ; percent
    COGS plus opex, 2025 => cell("Total cost of revenue", "2025") + cell("Total operating expenses", "2025") ; thousand
    Average revenue for 2022 through 2025 => none
    Drop hardware altogether: 2025 revenue? => cell("Total revenue", "2025") - cell("Revenue: > Hardware", "2025") ; thousand
    How much of the 2025 revenue increase was subscription, in percent? => (cell("Revenue: > Subscription", "2025") - cell("Revenue: > Subscription", "2024")) / (cell("Total revenue", "2025") - cell("Total revenue", "2024")) ; percent
    Did 2025 sales exceed $500 million? => cell("Total revenue", "2025") > q("$500 million")
    mean cost of subscriptions across the years => mean(row("Cost of revenue: > Subscription")) ; thousand
    opex growth 2023 → 2024 => (cell("Total operating expenses", "2024") - cell("Total operating expenses", "2023")) / cell("Total operating expenses", "2023") ; percent
    blended GM trend => items(row("Gross profit") / row("Total revenue")) ; percent
- owner: Karrawong Gold Ltd
  table: |
    Operating summary by mine, year to 30 June 2025

    Mine|State|Method|Ore milled (kt)|Grade (g/t)|Gold produced (oz)|Guidance (oz)|AISC (A$/oz)|Reserves (oz)
    Bindara|WA|Open pit|4,200|1.3|161,000|170,000|2,140|1,450,000
    Coolabah Deeps|WA|Underground|1,150|5.4|188,000|180,000|1,720|1,130,000
    Dingo Flat|QLD|Open pit|2,900|0.9|74,000|85,000|2,690|310,000
    Emu Ridge|NSW|Underground|820|4.1|99,000|95,000|1,960|790,000
    Fitzgibbon|WA|Open pit|3,350|1.6|158,000|155,000|2,010|1,900,000
    Gidgee North|QLD|Underground|540|3.2|50,000|62,000|2,880|140,000
  labels: |
    State => Jurisdiction|Region|Location ; Operator|Ore type
    Ore milled (kt) => Throughput (kt)|Tonnes processed (kt)|Plant feed (kt) ; Waste moved (kt)|Ore stockpiled (kt)|Emissions (kt)
    Grade (g/t) => Head grade (g/t)|Gold content (g/t)|Au (g/t) ; Silver (g/t)|Cyanide use (g/t)|Strip ratio
    Gold produced (oz) => Output (oz)|Ounces poured|Production (oz) ; Gold hedged (oz)|Silver produced (oz)
    Guidance (oz) => Target (oz)|Forecast (oz)|Planned output (oz) ; Prior year (oz)|Forward sales (oz)
    AISC (A$/oz) => All-in sustaining cost (A$/oz)|Unit cost (A$/oz)|Cost per ounce (A$/oz) ; Realised price (A$/oz)|Hedge price (A$/oz)
    Reserves (oz) => Proved and probable (oz)|Mineable gold (oz)|Ore reserve (oz) ; Mined to date (oz)|Bullion on hand (oz)
    Open pit => Open cut|Surface|Opencast ; Dredging|Tailings retreatment
    Underground => UG|Shaft and decline|Subsurface ; Alluvial|Heap leach
  questions: |
    group output in ounces => sum(column("Gold produced (oz)"))
    + versus what they guided, difference => sum(column("Gold produced (oz)")) - sum(column("Guidance (oz)"))
    Which mines missed? => labels(column("Gold produced (oz)") < column("Guidance (oz)"))
    Mine life at Bindara, reserves over annual production => cell("Bindara", "Reserves (oz)") / cell("Bindara", "Gold produced (oz)")
    + if they ran it at 200,000 a year => cell("Bindara", "Reserves (oz)") / q("200,000")
    silver produced at Emu Ridge => none
    At a gold price of 4,100, what's the margin per ounce at Dingo Flat? => q("4,100") - cell("Dingo Flat", "AISC (A$/oz)")
    + Coolabah Deeps => q("4,100") - cell("Coolabah Deeps", "AISC (A$/oz)")
    Lowest-cost operation? => argmin(column("AISC (A$/oz)"))
    How much of production is out of WA, in percent? => sum(where(column("Gold produced (oz)"), "WA")) / sum(column("Gold produced (oz)")) ; percent
    ounces from the Victorian mines => none
    How rich is the ore at Emu Ridge? => cell("Emu Ridge", "Grade (g/t)")
    Put Gidgee North on care and maintenance. What's group production? => sum(column("Gold produced (oz)")) - cell("Gidgee North", "Gold produced (oz)")
    Average grade of the underground mines, unweighted => mean(where(column("Grade (g/t)"), "Underground"))
    + open pits => mean(where(column("Grade (g/t)"), "Open pit"))
    strip ratio at Fitzgibbon => none
    Had Dingo Flat poured 80,000, what percent of guidance would that be? => q("80,000") / cell("Dingo Flat", "Guidance (oz)") ; percent
    Total all-in cost of Fitzgibbon in dollars => cell("Fitzgibbon", "Gold produced (oz)") * cell("Fitzgibbon", "AISC (A$/oz)")
    Production-weighted AISC => sum(column("Gold produced (oz)") * column("AISC (A$/oz)")) / sum(column("Gold produced (oz)"))
    Which mine runs out first on reserves over production? => argmin(column("Reserves (oz)") / column("Gold produced (oz)"))
    Bindara's production last year => none
    Diesel and labour push Bindara's unit costs up 7%. New AISC? => cell("Bindara", "AISC (A$/oz)") * (1 + q("7%"))
    gold still in the ground, by state => items(sum_by(column("Reserves (oz)"), "State"))
    Did Emu Ridge beat its target? => cell("Emu Ridge", "Gold produced (oz)") > cell("Emu Ridge", "Guidance (oz)")
    How many sites cost over 2,500 an ounce? => count(column("AISC (A$/oz)") > q("2,500"))
    Mill throughput at Dingo Flat => cell("Dingo Flat", "Ore milled (kt)")
    What is the recovery rate at Coolabah Deeps? => none
    Where is Gidgee North? => cell("Gidgee North", "State")
    Top two producers => labels(top(column("Gold produced (oz)"), q("two")))
    Gidgee North shortfall against guidance as a % => (cell("Gidgee North", "Guidance (oz)") - cell("Gidgee North", "Gold produced (oz)")) / cell("Gidgee North", "Guidance (oz)") ; percent
    Add 250,000 from drilling to Emu Ridge's reserve. Where does it stand? => cell("Emu Ridge", "Reserves (oz)") + q("250,000")
- owner: Vantorre Hospitality SpA
  table: |
    Movement in net debt
    € million
    |H1 2024|H2 2024|H1 2025
    Opening net debt|612|655|598
    EBITDA|84|131|92
    Working capital|(22)|18|(27)
    Interest paid|(19)|(20)|(18)
    Tax paid|(8)|(17)|(11)
    Capital expenditure|(46)|(58)|(51)
    Disposal proceeds|4|3|66
    Dividends|(36)|0|(40)
    Closing net debt|655|598|587
  labels: |
    Opening net debt => Net borrowings at start|Net debt b/f|Beginning NFP
    EBITDA => Gross operating profit|Earnings before ITDA|Operating result pre-depreciation ; Share issue|Grants|Insurance proceeds
    Working capital => Change in NWC|Debtors, stock and creditors|Operating balances movement ; Share capital raised|Exchange effects|Provisions used
    Interest paid => Finance charges|Cash cost of debt|Debt coupons ; Interest received|Rent paid|Refinancing fees
    Tax paid => Income taxes|Cash tax|IRES and IRAP ; Severance paid|Pension funding|Legal settlements
    Capital expenditure => Capex|Investment in hotels|Fixed asset purchases ; New leases|Loans to partners|Capital returned
    Disposal proceeds => Asset sales|Divestments|Cash from properties sold ; Rights issue proceeds|Key money|Derivative gains
    Dividends => Shareholder distributions|Payout to owners|Divs paid ; Buybacks|Acquisitions|Restructuring
    Closing net debt => Net borrowings at end|Net debt c/f|Ending NFP
  questions: |
    How much did they delever by in H2 2024? => cell("Opening net debt", "H2 2024") - cell("Closing net debt", "H2 2024") ; million
    + and in H1 2025 => cell("Opening net debt", "H1 2025") - cell("Closing net debt", "H1 2025") ; million
    LTM EBITDA to H1 2025 => cell("EBITDA", "H2 2024") + cell("EBITDA", "H1 2025") ; million
    + closing net debt over that => cell("Closing net debt", "H1 2025") / (cell("EBITDA", "H2 2024") + cell("EBITDA", "H1 2025"))
    LTM EBITDA to H1 2024 => none
    Without the asset sales, where would H1 2025 net debt have closed? => cell("Closing net debt", "H1 2025") + cell("Disposal proceeds", "H1 2025") ; million
    If they had passed the dividend in H1 2025, what would closing net debt be? => cell("Closing net debt", "H1 2025") - abs(cell("Dividends", "H1 2025")) ; million
    share buybacks H1 2025 => none
    First-half EBITDA growth, 2025 on 2024 => (cell("EBITDA", "H1 2025") - cell("EBITDA", "H1 2024")) / cell("EBITDA", "H1 2024") ; percent
    + on a base of 88 => (cell("EBITDA", "H1 2025") - q("88")) / q("88") ; percent
    What did shareholders receive in H1 2024, per the table? => cell("Dividends", "H1 2024") ; million
    Cash interest cover in H2 2024 => cell("EBITDA", "H2 2024") / abs(cell("Interest paid", "H2 2024"))
    What would H1 2025 cover be if the interest bill were 26? => cell("EBITDA", "H1 2025") / q("26")
    Capex eats what percent of EBITDA in H1 2025? => abs(cell("Capital expenditure", "H1 2025")) / cell("EBITDA", "H1 2025") ; percent
    How much cash is on hand at H1 2025? => none
    full-year 2024 EBITDA => cell("EBITDA", "H1 2024") + cell("EBITDA", "H2 2024") ; million
    + how much of it falls in the second half, in % => cell("EBITDA", "H2 2024") / (cell("EBITDA", "H1 2024") + cell("EBITDA", "H2 2024")) ; percent
    full-year 2025 EBITDA => none
    In which half did working capital release cash? => labels(row("Working capital") > 0)
    FFO for H1 2025, meaning EBITDA after interest and tax => cell("EBITDA", "H1 2025") - abs(cell("Interest paid", "H1 2025")) - abs(cell("Tax paid", "H1 2025")) ; million
    Total raised from selling assets over all periods => sum(row("Disposal proceeds")) ; million
    Was investment in the hotels lower in H1 2025 than in H2 2024? => abs(cell("Capital expenditure", "H1 2025")) < abs(cell("Capital expenditure", "H2 2024"))
    Lease payments in H2 2024 => none
    A debt-funded acquisition of 120 takes the latest net debt to what? => cell("Closing net debt", "H1 2025") + q("120") ; million
    Average of opening and closing net debt for H1 2024 => average(cell("Opening net debt", "H1 2024"), cell("Closing net debt", "H1 2024")) ; million
    Is period-end indebtedness under the 600 target in H1 2025? => cell("Closing net debt", "H1 2025") < q("600")
    How much more tax went out in H1 2025 than in H1 2024? => abs(cell("Tax paid", "H1 2025")) - abs(cell("Tax paid", "H1 2024")) ; million
    Trim H1 2025 capex by 30%: cash saved? => abs(cell("Capital expenditure", "H1 2025")) * q("30%") ; million
    When did net debt close highest? => argmax(row("Closing net debt"))
    percent rise in the payout, H1 2024 to H1 2025 => (abs(cell("Dividends", "H1 2025")) - abs(cell("Dividends", "H1 2024"))) / abs(cell("Dividends", "H1 2024")) ; percent
- owner: Pinecrest Outfitters Corp.
  implied: ["Total current assets", "Total assets", "Total current liabilities", "Total liabilities", "Total stockholders' equity"]
  table: |
    Consolidated Balance Sheets
    (dollars in thousands)
    |December 31, 2023|December 31, 2024
    ASSETS
    Cash and equivalents|64,200|38,900
    Accounts receivable, net|71,500|84,300
    Merchandise inventories|188,700|241,600
    Prepaid expenses|15,600|17,200
    Total current assets|340,000|382,000
    Property and equipment, net|214,000|236,500
    Intangible assets|56,000|51,500
    Total assets|610,000|670,000
    LIABILITIES
    Accounts payable|102,300|131,800
    Accrued compensation|28,400|21,700
    Gift card liability|19,300|22,500
    Total current liabilities|150,000|176,000
    Long-term debt|140,000|165,000
    Total liabilities|290,000|341,000
    EQUITY
    Paid-in capital|118,000|124,000
    Retained earnings|262,000|301,000
    Treasury stock|(60,000)|(96,000)
    Total stockholders' equity|320,000|329,000
  labels: |
    Cash and equivalents => Bank balances|Liquid funds|Cash on hand ; Income tax receivable|Derivatives|Assets held for sale
    Accounts receivable, net => Trade debtors|A/R|Due from customers ; Notes receivable|Marketable securities|Vendor deposits
    Merchandise inventories => Stock|Goods for resale|Inventory ; Short-term investments|Refundable taxes|Restricted funds
    Total current assets => All current assets|Total short-term assets|Current assets, total
    Property and equipment, net => Fixed assets|PP&E|Stores, fixtures and equipment ; Deferred taxes|Equity investments|Pension asset
    Intangible assets => Trademarks and goodwill|Intangibles|Brands and other rights ; Lease assets|Security deposits|Life insurance value
    Total assets => All assets|Assets, total|Total resources
    Accounts payable => Trade creditors|A/P|Owed to vendors ; Sales tax payable|Returns reserve|Dividends declared
    Accrued compensation => Wages payable|Payroll owed|Unpaid salaries and bonuses ; Accrued interest|Accrued rent|Warranty reserve
    Gift card liability => Unredeemed vouchers|Outstanding gift certificates|Stored-value balances ; Lease liability|Credit card debt|Income taxes due
    Total current liabilities => Total due within a year|All short-term obligations|Current liabilities, total
    Long-term debt => Non-current borrowings|Term loans|LTD ; Long-term leases|Deferred income taxes|Pension obligation
    Total liabilities => Total obligations|All liabilities|Total owed
    Retained earnings => Accumulated profits|Reinvested income|Revenue reserves ; Translation adjustment|Preferred stock|Noncontrolling interest
    Treasury stock => Own shares held|Repurchased shares|Shares bought back ; Preferred stock|Hedging reserve|Warrants
    Total stockholders' equity => Shareholders' funds|Net worth|Total book equity
  questions: |
    How big was the inventory build in 2024, in percent? => (cell("Merchandise inventories", "December 31, 2024") - cell("Merchandise inventories", "December 31, 2023")) / cell("Merchandise inventories", "December 31, 2023") ; percent
    + payables? => (cell("Accounts payable", "December 31, 2024") - cell("Accounts payable", "December 31, 2023")) / cell("Accounts payable", "December 31, 2023") ; percent
    D/E at end 2024 using long-term debt => cell("Long-term debt", "December 31, 2024") / cell("Total stockholders' equity", "December 31, 2024")
    + with debt of 220,000 => q("220,000") / cell("Total stockholders' equity", "December 31, 2024")
    Tangible book value 2024 => cell("Total stockholders' equity", "December 31, 2024") - cell("Intangible assets", "December 31, 2024") ; thousand
    deferred tax liability 2024 => none
    Net income was 39,000 in 2024. What's ROE on closing equity? => q("39,000") / cell("Total stockholders' equity", "December 31, 2024") ; percent
    inventory turns for 2024 => none
    What did they owe vendors at the end of 2023? => cell("Accounts payable", "December 31, 2023") ; thousand
    Working capital at the 2024 close => cell("Total current assets", "December 31, 2024") - cell("Total current liabilities", "December 31, 2024") ; thousand
    + a year before => cell("Total current assets", "December 31, 2023") - cell("Total current liabilities", "December 31, 2023") ; thousand
    + change => answer(2) - answer(1) ; thousand
    Mark down 2024 merchandise by 12%. What are total assets afterwards? => cell("Total assets", "December 31, 2024") - cell("Merchandise inventories", "December 31, 2024") * q("12%") ; thousand
    How much stock did they buy back, going by the growth in treasury shares? => abs(cell("Treasury stock", "December 31, 2024")) - abs(cell("Treasury stock", "December 31, 2023")) ; thousand
    Does the 2024 balance sheet balance? => cell("Total assets", "December 31, 2024") == cell("Total liabilities", "December 31, 2024") + cell("Total stockholders' equity", "December 31, 2024")
    cash at June 30, 2024 => none
    cash ratio 2023 => cell("Cash and equivalents", "December 31, 2023") / cell("Total current liabilities", "December 31, 2023")
    Unredeemed gift cards at the latest date => cell("Gift card liability", "December 31, 2024") ; thousand
    If 8% of the 2024 gift cards are never used, how much breakage is that? => cell("Gift card liability", "December 31, 2024") * q("8%") ; thousand
    What would average receivables be if the 2024 balance were 78,000? => average(cell("Accounts receivable, net", "December 31, 2023"), q("78,000")) ; thousand
    allowance for doubtful accounts 2024 => none
    debt to capital, 2023 => cell("Long-term debt", "December 31, 2023") / (cell("Long-term debt", "December 31, 2023") + cell("Total stockholders' equity", "December 31, 2023")) ; percent
    How far did the bonus and payroll accrual come down? => cell("Accrued compensation", "December 31, 2023") - cell("Accrued compensation", "December 31, 2024") ; thousand
    Were they in a net cash position in 2023? => cell("Cash and equivalents", "December 31, 2023") > cell("Long-term debt", "December 31, 2023")
    Equity multiplier for 2024 => cell("Total assets", "December 31, 2024") / cell("Total stockholders' equity", "December 31, 2024")
    Non-current assets, 2024 => cell("Total assets", "December 31, 2024") - cell("Total current assets", "December 31, 2024"), cell("Property and equipment, net", "December 31, 2024") + cell("Intangible assets", "December 31, 2024") ; thousand
    Cash and marketable securities added together for 2024, plus restricted deposits => none
    After a special dividend of 25,000, how much of the 2024 cash is left? => cell("Cash and equivalents", "December 31, 2024") - q("25,000") ; thousand
    Accumulated profits rose by how much? => cell("Retained earnings", "December 31, 2024") - cell("Retained earnings", "December 31, 2023") ; thousand
    fixed assets as % of total assets in 2023 => cell("Property and equipment, net", "December 31, 2023") / cell("Total assets", "December 31, 2023") ; percent
    Average total assets => mean(row("Total assets")), average(cell("Total assets", "December 31, 2023"), cell("Total assets", "December 31, 2024")) ; thousand
- owner: Brightwell Telecom
  table: |
    Monthly operating KPIs, 2025

    Month|Subscribers|Gross adds|Disconnects|ARPU (€)|Service revenue (€k)|Handset revenue (€k)|Network cost (€k)
    January|842,000|21,400|14,900|24.10|20,292|3,150|5,420
    February|847,300|18,700|13,400|23.90|20,250|2,640|5,380
    March|854,900|22,800|15,200|24.30|20,774|2,980|5,510
    April|858,100|19,500|16,300|25.20|21,624|2,410|5,590
    May|859,400|18,900|17,600|25.40|21,829|2,370|5,640
    June|865,800|21,100|14,700|25.30|21,905|2,760|5,720
    July|873,500|22,600|14,900|25.90|22,624|2,890|5,930
    August|883,200|25,300|15,600|26.10|23,052|3,320|6,040
    September|896,000|29,000|16,200|25.50|22,848|4,870|5,880
  labels: |
    Subscribers => Customer base|Active lines|Connections ; Cell sites|App users|Stores
    Gross adds => New connections|Activations|Sign-ups ; Upgrades|Care calls|Faults
    Disconnects => Churned customers|Deactivations|Cancellations ; Dropped calls|Complaints|SIM swaps
    ARPU (€) => Revenue per user (€)|Average monthly bill (€)|Spend per subscriber (€) ; Acquisition cost per user (€)|Handset subsidy (€)|Data per user (GB)
    Service revenue (€k) => Airtime income (€k)|Plan and usage sales (€k)|Subscription billings (€k) ; Tower rental income (€k)|Customer service cost (€k)|Bad debt (€k)
    Handset revenue (€k) => Device sales (€k)|Phones sold (€k)|Equipment income (€k) ; Handset cost (€k)|Advertising revenue (€k)|Dealer commission (€k)
    Network cost (€k) => Infrastructure opex (€k)|Mast and backhaul spend (€k)|Network running expense (€k) ; Marketing cost (€k)|Payroll (€k)|Content rights (€k)
  questions: |
    net adds in May => cell("May", "Gross adds") - cell("May", "Disconnects")
    + Sept => cell("September", "Gross adds") - cell("September", "Disconnects")
    How many customers left us in Q2? => sum(where(column("Disconnects"), q("Q2")))
    + and how many joined => sum(where(column("Gross adds"), q("Q2")))
    Monthly churn for April on that month's base => cell("April", "Disconnects") / cell("April", "Subscribers") ; percent
    + had only 14,000 left? => q("14,000") / cell("April", "Subscribers") ; percent
    October ARPU => none
    What does the average user pay us in August? => cell("August", "ARPU (€)")
    YTD service revenue => sum(column("Service revenue (€k)")) ; thousand
    roaming revenue in July => none
    Best month for phone sales => argmax(column("Handset revenue (€k)"))
    Service plus device revenue for March => cell("March", "Service revenue (€k)") + cell("March", "Handset revenue (€k)") ; thousand
    Base growth, January to September, in percent => (cell("September", "Subscribers") - cell("January", "Subscribers")) / cell("January", "Subscribers") ; percent
    + if we'd finished September on 910,000 => (q("910,000") - cell("January", "Subscribers")) / cell("January", "Subscribers") ; percent
    A price rise of €1.50 on September ARPU gives? => cell("September", "ARPU (€)") + q("€1.50")
    How many prepaid subscribers in June? => none
    Cost of running the network as a share of service revenue in July => cell("July", "Network cost (€k)") / cell("July", "Service revenue (€k)") ; percent
    Run-rate the September service revenue to a year. => cell("September", "Service revenue (€k)") * 12 ; thousand
    Did sign-ups beat cancellations in May? => cell("May", "Gross adds") > cell("May", "Disconnects")
    mean ARPU from April to June => mean(where(column("ARPU (€)"), between(q("April"), q("June"))))
    Budgeted gross adds for August => none
    What would year-to-date network cost be with a 4% vendor discount? => sum(column("Network cost (€k)")) * (1 - q("4%")) ; thousand
    Months with more than 16,000 leavers => labels(column("Disconnects") > q("16,000"))
    Weakest month for net additions => argmin(column("Gross adds") - column("Disconnects"))
    Q3 service revenue less Q2 => sum(where(column("Service revenue (€k)"), q("Q3"))) - sum(where(column("Service revenue (€k)"), q("Q2"))) ; thousand
    How did January subscribers move against December? => none
    At €85 commission per gross add, what did September cost in euros? => cell("September", "Gross adds") * q("€85")
    handset takings over the first three months => sum(first(column("Handset revenue (€k)"), q("three"))) ; thousand
    How much did revenue per user slip from August to September? => cell("August", "ARPU (€)") - cell("September", "ARPU (€)")
    Have we passed 900,000 subs in any month? => any(column("Subscribers") > q("900,000"))
    Equipment share of total revenue in September => cell("September", "Handset revenue (€k)") / (cell("September", "Handset revenue (€k)") + cell("September", "Service revenue (€k)")) ; percent
- owner: Project Larch (Hollins Cold Chain)
  implied: ["Total adjustments", "Adjusted EBITDA"]
  table: |
    Quality of earnings
    US$000
    |FY22|FY23|FY24
    Net revenue|61,300|68,900|74,500
    Reported EBITDA|7,150|7,920|8,340
    Adjustments
    Owner compensation|620|680|750
    Litigation settlement|0|1,100|0
    Transaction fees|0|90|840
    Severance|140|60|410
    Below-market rent|(280)|(290)|(300)
    Insurance recovery|0|(460)|0
    Total adjustments|480|1,180|1,700
    Adjusted EBITDA|7,630|9,100|10,040
  labels: |
    Net revenue => Sales|Turnover|Top line ; Net debt|Backlog|Working capital
    Reported EBITDA => Unadjusted EBITDA|EBITDA per books|Earnings pre-ITDA as stated ; Reported capex|Free cash flow
    Owner compensation => Founder pay|Proprietor's salary|Shareholder remuneration ; Stock options|Charitable gifts|Owner's aircraft
    Litigation settlement => Lawsuit payout|Legal claim paid|Court case resolution ; Tax penalty|Inventory write-off|Pension settlement
    Transaction fees => Deal costs|M&A advisory|Sale process expenses ; Rebranding|ERP rollout|Late fees
    Severance => Redundancy|Termination pay|Exit packages ; Signing bonuses|Relocation|Start-up losses
    Below-market rent => Lease normalization|Rent to market|Related-party lease true-up ; Fuel hedges|Bad debt true-up|Below-market wages
    Insurance recovery => Claim proceeds|Insurer payout|Policy reimbursement ; PPP forgiveness|Gain on truck sales|Tax recovery
    Total adjustments => Total add-backs|All normalizations|Net QoE items
    Adjusted EBITDA => Normalized EBITDA|Underlying earnings pre-ITDA|Diligence EBITDA
  questions: |
    How much of FY24 adjusted EBITDA is add-backs, in percent? => cell("Total adjustments", "FY24") / cell("Adjusted EBITDA", "FY24") ; percent
    + FY22 => cell("Total adjustments", "FY22") / cell("Adjusted EBITDA", "FY22") ; percent
    We don't accept severance as one-off. FY24 adjusted EBITDA without it? => cell("Adjusted EBITDA", "FY24") - cell("Severance", "FY24") ; thousand
    + and drop the deal costs too => cell("Adjusted EBITDA", "FY24") - cell("Severance", "FY24") - cell("Transaction fees", "FY24") ; thousand
    What is the run-rate synergies adjustment in FY24? => none
    What did the lawsuit cost in FY23? => cell("Litigation settlement", "FY23") ; thousand
    + net of what the insurer paid back => cell("Litigation settlement", "FY23") + cell("Insurance recovery", "FY23") ; thousand
    unadjusted margin FY24 => cell("Reported EBITDA", "FY24") / cell("Net revenue", "FY24") ; percent
    + adjusted => cell("Adjusted EBITDA", "FY24") / cell("Net revenue", "FY24") ; percent
    Price at 8.5 times FY24 adjusted EBITDA => cell("Adjusted EBITDA", "FY24") * q("8.5") ; thousand
    FY21 reported EBITDA => none
    Largest add-back in FY24? => argmax(column("FY24", "Severance"))
    If diligence lands on 9,400 for FY24, what's the growth in adjusted EBITDA from FY23? => (q("9,400") - cell("Adjusted EBITDA", "FY23")) / cell("Adjusted EBITDA", "FY23") ; percent
    Founder's pay added back across all three years => sum(row("Owner compensation")) ; thousand
    gross profit FY23 => none
    Which adjustments reduce FY23 earnings? => labels(column("FY23", "Severance") < 0)
    Sales CAGR FY22-FY24 => cagr(cell("Net revenue", "FY22"), cell("Net revenue", "FY24")) ; percent
    The seller is asking 92,000. What multiple of FY24 reported EBITDA is that? => q("92,000") / cell("Reported EBITDA", "FY24")
    Three-year mean of adjusted EBITDA, but with FY24 at 9,500 => average(cell("Adjusted EBITDA", "FY22"), cell("Adjusted EBITDA", "FY23"), q("9,500")) ; thousand
    Did the reported margin decline from FY23 to FY24? => cell("Reported EBITDA", "FY24") / cell("Net revenue", "FY24") < cell("Reported EBITDA", "FY23") / cell("Net revenue", "FY23")
    severance and relocation together in FY24 => none
    Typical yearly redundancy cost => mean(row("Severance")) ; thousand
    Allow only half the FY24 owner add-back. Where's adjusted EBITDA? => cell("Adjusted EBITDA", "FY24") - cell("Owner compensation", "FY24") / 2 ; thousand
    Bridge items for FY22, please => items(column("FY22", "Severance")) ; thousand
    the rent normalisation for FY24 => cell("Below-market rent", "FY24") ; thousand
    How many people were let go in FY24? => none
    Dollar increase in EBITDA as reported, FY22 to FY24 => cell("Reported EBITDA", "FY24") - cell("Reported EBITDA", "FY22") ; thousand
    Lose a customer worth 6,200 of sales and FY24 revenue is? => cell("Net revenue", "FY24") - q("6,200") ; thousand
    Is FY24 normalised EBITDA above $10 million? => cell("Adjusted EBITDA", "FY24") > q("$10 million")
    year with the heaviest adjustments => argmax(row("Total adjustments"))
- owner: Aldermoor Water plc
  table: |
    Ten-year record

    Year|Revenue (£m)|Operating profit (£m)|Profit after tax (£m)|Capex (£m)|Net debt (£m)|Regulated asset base (£m)|EPS (p)|DPS (p)
    2015|612|228|121|245|1,980|3,300|40.3|28.0
    2016|625|231|134|262|2,060|3,410|44.7|28.8
    2017|641|240|129|290|2,190|3,580|43.0|29.7
    2018|668|247|118|318|2,340|3,790|39.3|30.9
    2019|690|259|137|335|2,480|3,970|45.7|31.8
    2020|677|224|96|301|2,590|4,080|32.0|32.3
    2021|702|233|71|347|2,750|4,310|23.7|32.7
    2022|748|218|38|396|3,080|4,760|12.7|34.4
    2023|801|226|52|452|3,420|5,130|17.3|37.2
    2024|866|271|88|530|3,790|5,490|29.3|38.8
  labels: |
    Revenue (£m) => Turnover (£m)|Sales (£m)|Customer billings (£m) ; Fines (£m)|Bad debts (£m)
    Operating profit (£m) => EBIT (£m)|Trading result (£m)|PBIT (£m) ; Operating cash flow (£m)|Interest (£m)|Depreciation (£m)
    Profit after tax (£m) => Net income (£m)|Earnings (£m)|PAT (£m) ; Deferred tax (£m)|Pension deficit (£m)
    Capex (£m) => Capital investment (£m)|Infrastructure spend (£m)|Asset additions (£m) ; Energy costs (£m)|Payroll (£m)|Disposals (£m)
    Net debt (£m) => Borrowings less cash (£m)|Net borrowings (£m)|Net indebtedness (£m) ; Net assets (£m)|Market cap (£m)
    Regulated asset base (£m) => RCV (£m)|RAB (£m)|Regulatory capital value (£m) ; Regulatory penalties (£m)|Goodwill (£m)|Provisions (£m)
    EPS (p) => Earnings per share (p)|Profit per share (p)|Per-share earnings (p) ; Share price (p)|NAV per share (p)
    DPS (p) => Dividend (p)|Payout per share (p)|Distribution per share (p) ; Cash flow per share (p)|Price per m3 (p)
  questions: |
    Gearing in 2024, net debt to RAB => cell("2024", "Net debt (£m)") / cell("2024", "Regulated asset base (£m)") ; percent
    + back in 2015 => cell("2015", "Net debt (£m)") / cell("2015", "Regulated asset base (£m)") ; percent
    After an equity raise net debt would be 3,300. What's that as a share of the 2024 asset base? => q("3,300") / cell("2024", "Regulated asset base (£m)") ; percent
    In which years was the dividend uncovered by earnings? => labels(column("DPS (p)") > column("EPS (p)"))
    + how many is that => count(column("DPS (p)") > column("EPS (p)"))
    dividend CAGR 2015 to 2024 => cagr(cell("2015", "DPS (p)"), cell("2024", "DPS (p)")) ; percent
    dividend CAGR 2010 to 2024 => none
    How much has been invested since 2020? => sum(where(column("Capex (£m)"), since(q("2020")))) ; million
    + and before 2020 => sum(where(column("Capex (£m)"), before(q("2020")))) ; million
    EBITDA in 2022 => none
    Trough year for net earnings => argmin(column("Profit after tax (£m)"))
    EBIT margin 2019 => cell("2019", "Operating profit (£m)") / cell("2019", "Revenue (£m)") ; percent
    + 2023 => cell("2023", "Operating profit (£m)") / cell("2023", "Revenue (£m)") ; percent
    What did customers' bills add up to in 2021? => cell("2021", "Revenue (£m)") ; million
    If the payout is rebased down 40% from 2024, what is it per share? => cell("2024", "DPS (p)") * (1 - q("40%"))
    interest paid in 2023 => none
    through-the-cycle average EPS => mean(column("EPS (p)"))
    Shares at 720 pence. Yield on the 2024 dividend? => cell("2024", "DPS (p)") / q("720") ; percent
    By how much have net borrowings risen from 2019 to 2024? => cell("2024", "Net debt (£m)") - cell("2019", "Net debt (£m)") ; million
    Had 2023 operating profit been 250, what would the 2024 improvement be in percent? => (cell("2024", "Operating profit (£m)") - q("250")) / q("250") ; percent
    Operating return on the regulated base in 2022 => cell("2022", "Operating profit (£m)") / cell("2022", "Regulated asset base (£m)") ; percent
    Did turnover fall in 2020? => cell("2020", "Revenue (£m)") < cell("2019", "Revenue (£m)")
    Did turnover fall in 2015? => none
    A £45m fine comes straight off 2024 profit after tax. What's left? => cell("2024", "Profit after tax (£m)") - q("£45m") ; million
    three best years for operating profit => labels(top(column("Operating profit (£m)"), q("three")))
    Equity slice of the RAB in 2024 => cell("2024", "Regulated asset base (£m)") - cell("2024", "Net debt (£m)") ; million
    leakage penalties 2024 => none
    Dividend cover, 2017 => cell("2017", "EPS (p)") / cell("2017", "DPS (p)")
    Grow the 2024 asset base by 6.5% for next year. => cell("2024", "Regulated asset base (£m)") * (1 + q("6.5%")) ; million
    Average investment spend in the last five years => mean(last(column("Capex (£m)"), q("five"))) ; million
    Highest capex-to-sales ratio on record => max(column("Capex (£m)") / column("Revenue (£m)")) ; percent
- owner: Maribel Home Appliances
  implied: ["Total"]
  table: |
    Regional performance against plan, H1 2025
    $000
    |Net sales|||Contribution||
    Region|Actual|Plan|Last year|Actual|Plan|Last year
    North America|48,200|50,000|46,100|11,570|12,500|11,060
    Latin America|12,900|11,500|10,400|2,190|1,950|1,560
    Western Europe|31,400|33,200|32,800|6,280|7,300|7,220
    Middle East|8,700|8,000|7,100|2,440|2,080|1,850
    Asia Pacific|18,800|21,300|17,600|3,020|4,170|2,810
    Total|120,000|124,000|114,000|25,500|28,000|24,500
  labels: |
    Actual => Achieved|Result|Reported ; Competitor
    Plan => Budget|Target|AOP ; Three-year average
    Last year => Prior year|PY ; Next year|Stretch case
    Total => All regions|Worldwide|Global total
  questions: |
    APAC sales vs plan, $ => cell("Asia Pacific", "Net sales > Actual") - cell("Asia Pacific", "Net sales > Plan") ; thousand
    + contribution => cell("Asia Pacific", "Contribution > Actual") - cell("Asia Pacific", "Contribution > Plan") ; thousand
    Who beat their revenue budget? => labels(column("Net sales > Actual") > column("Net sales > Plan"))
    LatAm growth on prior year => (cell("Latin America", "Net sales > Actual") - cell("Latin America", "Net sales > Last year")) / cell("Latin America", "Net sales > Last year") ; percent
    + at constant FX sales would be 13,600; growth on that basis? => (q("13,600") - cell("Latin America", "Net sales > Last year")) / cell("Latin America", "Net sales > Last year") ; percent
    Eastern Europe actual sales => none
    What contribution margin did we budget for Western Europe? => cell("Western Europe", "Contribution > Plan") / cell("Western Europe", "Net sales > Plan") ; percent
    + what did we get => cell("Western Europe", "Contribution > Actual") / cell("Western Europe", "Net sales > Actual") ; percent
    + shortfall in points => answer(2) - answer(1) ; percent
    units sold in North America => none
    If Asia Pacific had hit plan, what would total sales be? => cell("Total", "Net sales > Actual") - cell("Asia Pacific", "Net sales > Actual") + cell("Asia Pacific", "Net sales > Plan") ; thousand
    Overall sales attainment => cell("Total", "Net sales > Actual") / cell("Total", "Net sales > Plan") ; percent
    With the North America sales target reset to 47,500, what's attainment? => cell("North America", "Net sales > Actual") / q("47,500") ; percent
    Most profitable region by actual margin => argmax(column("Contribution > Actual") / column("Net sales > Actual"))
    What's the H2 plan for the Middle East? => none
    Where is the biggest contribution miss against plan? => argmin(column("Contribution > Actual") - column("Contribution > Plan"))
    Americas revenue, north and Latin together => cell("North America", "Net sales > Actual") + cell("Latin America", "Net sales > Actual") ; thousand
    Tariffs cost 2% of North American sales. What's that region's contribution after? => cell("North America", "Contribution > Actual") - cell("North America", "Net sales > Actual") * q("2%") ; thousand
    What did the Middle East contribute a year ago? => cell("Middle East", "Contribution > Last year") ; thousand
    Marketing spend in Western Europe vs plan => none
    Is total contribution ahead of last year? => cell("Total", "Contribution > Actual") > cell("Total", "Contribution > Last year")
    drop-through: change in total contribution over change in total sales, vs LY => (cell("Total", "Contribution > Actual") - cell("Total", "Contribution > Last year")) / (cell("Total", "Net sales > Actual") - cell("Total", "Net sales > Last year")) ; percent
    Sales bridge by region from last year => items(column("Net sales > Actual") - column("Net sales > Last year")) ; thousand
    Western Europe's slice of actual revenue => cell("Western Europe", "Net sales > Actual") / cell("Total", "Net sales > Actual") ; percent
    Full year is 255,000 of sales. How much is still to go? => q("255,000") - cell("Total", "Net sales > Actual") ; thousand
    Q1 contribution for Latin America => none
    Variable costs in the Middle East, i.e. actual sales less contribution => cell("Middle East", "Net sales > Actual") - cell("Middle East", "Contribution > Actual") ; thousand
    Stretch every sales target by 5%; total plan becomes? => cell("Total", "Net sales > Plan") * (1 + q("5%")) ; thousand
    How many regions sold less than last year? => count(column("Net sales > Actual") < column("Net sales > Last year"))
    avg actual contribution per region => mean(column("Contribution > Actual")) ; thousand
    No. 2 region by actual sales => arglarge(column("Net sales > Actual"), q("2"))
- owner: Thornquist Credit Opportunities
  table: |
    Bond holdings at 30 May 2025

    Issuer|Industry|Rating|Seniority|Par ($k)|Price|Market value ($k)|Yield|Duration
    Arkwell Energy|Energy|BB|Secured|5,000|101.5|5,075|6.9%|3.4
    Boreal Cable|Telecom|CCC|Unsecured|3,000|68.0|2,040|17.2%|2.9
    Corvid Gaming|Leisure|B|Secured|4,500|98.0|4,410|8.3%|3.8
    Delmar Hospitals|Healthcare|B|Secured|6,000|94.5|5,670|9.1%|4.2
    Eastvale Midstream|Energy|BB|Unsecured|4,000|99.0|3,960|6.6%|5.1
    Fairwind Cruises|Leisure|BB|Unsecured|3,500|103.0|3,605|6.2%|2.6
    Glenrock Fiber|Telecom|B|Secured|5,500|92.0|5,060|10.4%|3.9
    Harrow Labs|Healthcare|CCC|Unsecured|2,000|74.5|1,490|15.8%|2.2
    Ironvale Steel|Materials|BB|Unsecured|2,500|96.0|2,400|7.0%|5.6
    Juniper Drilling|Energy|B|Secured|3,000|89.0|2,670|11.5%|3.1
  labels: |
    Industry => Sector|Business line|Segment ; Country|Dealer
    Rating => Credit grade|Credit quality|S&P grade ; Currency|ESG score
    Par ($k) => Face value ($k)|Nominal ($k)|Principal ($k) ; Cost ($k)|Accrued interest ($k)|Issue size ($k)
    Price => Quote|Mark|Cents on the dollar ; Call price|Spread|Recovery estimate
    Market value ($k) => Fair value ($k)|MV ($k)|Current worth ($k)
    Yield => YTM|Return to maturity|Redemption rate ; Coupon|Default probability|Hedge ratio
    Duration => Rate sensitivity|Mod. dur.|Interest rate risk (yrs) ; Convexity|Leverage|Years held
    Energy => Oil & gas|Petroleum|Hydrocarbons ; Retail|Autos|Banks
    Telecom => Communications|Cable & fiber|Telco ; Aerospace|Food|Homebuilders
    Leisure => Recreation|Gaming & travel|Entertainment ; Insurance|Software|Railroads
    Materials => Basic industry|Metals & mining|Basic resources ; Real estate|Apparel|Education
    Secured => First lien|Collateralized|Asset-backed ; Preferred|Convertible
    Unsecured => No collateral|Unsec.|Without lien ; DIP|Covered
  questions: |
    What's the book worth? => sum(column("Market value ($k)")) ; thousand
    + the CCC bucket => sum(where(column("Market value ($k)"), "CCC")) ; thousand
    + is that inside a 10% limit? => sum(where(column("Market value ($k)"), "CCC")) / sum(column("Market value ($k)")) <= q("10%")
    face amount of Delmar => cell("Delmar Hospitals", "Par ($k)") ; thousand
    Delmar's coupon => none
    Which bonds trade above par, over 100? => labels(column("Price") > q("100"))
    oil and gas exposure at market => sum(where(column("Market value ($k)"), "Energy")) ; thousand
    + secured part => sum(where(column("Market value ($k)"), "Energy", "Secured")) ; thousand
    retail exposure at market => none
    If Boreal defaults and we recover 30% of face, what do we get? => cell("Boreal Cable", "Par ($k)") * q("30%") ; thousand
    Widest-yielding credit => argmax(column("Yield"))
    + its rating => cell("Boreal Cable", "Rating")
    Market-value-weighted duration => sum(column("Market value ($k)") * column("Duration")) / sum(column("Market value ($k)"))
    When does the Corvid bond mature? => none
    Treasuries are at 4.2%. What's the pickup on Glenrock? => cell("Glenrock Fiber", "Yield") - q("4.2%") ; percent
    If Harrow Labs rallied to 85, what percent gain is that on the price? => (q("85") - cell("Harrow Labs", "Price")) / cell("Harrow Labs", "Price") ; percent
    plain average yield of the BB names => mean(where(column("Yield"), "BB")) ; percent
    What did we pay for Ironvale? => none
    How far below face is the portfolio in dollars? => sum(column("Par ($k)")) - sum(column("Market value ($k)")) ; thousand
    Sell half of Delmar: what market value do we keep in the name? => cell("Delmar Hospitals", "Market value ($k)") / 2 ; thousand
    number of positions per rating => items(count_by(rows(), "Rating"))
    Average of the Corvid and Fairwind yields if Corvid widens to 9.5% => average(q("9.5%"), cell("Fairwind Cruises", "Yield")) ; percent
    Most rate-sensitive holding => argmax(column("Duration"))
    Top five positions as a share of the fund => sum(top(column("Market value ($k)"), q("five"))) / sum(column("Market value ($k)")) ; percent
    How much BBB paper do we hold? => none
    Telecom sells off 12%. Loss? => sum(where(column("Market value ($k)"), "Telecom")) * q("12%") ; thousand
    Where's Juniper quoted? => cell("Juniper Drilling", "Price")
    Heaviest sector by face value => argmax(sum_by(column("Par ($k)"), "Industry"))
    Unsecured names yielding over 10% => labels(where(column("Yield"), "Unsecured", column("Yield") > q("10%")))
    Is Eastvale a bigger position than Fairwind at market? => cell("Eastvale Midstream", "Market value ($k)") > cell("Fairwind Cruises", "Market value ($k)")
    par held in leisure or materials => sum(where(column("Par ($k)"), "Leisure" or "Materials")) ; thousand
