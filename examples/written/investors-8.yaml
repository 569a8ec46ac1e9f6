- owner: Hollybrook Home Improvement Inc.
  implied: ["Gross profit", "Operating income", "Net earnings"]
  table: |
    Hollybrook Home Improvement Inc.
    Statements of earnings (unaudited)
    In millions, except per share data
    |13 weeks ended||39 weeks ended|
    |Nov 1, 2025|Nov 2, 2024|Nov 1, 2025|Nov 2, 2024
    Net sales|$4,920|$4,810|$15,640|$15,720
    Cost of sales|3,272|3,218|10,416|10,501
    Gross profit|1,648|1,592|5,224|5,219
    Store operating costs|918|874|2,790|2,701
    Pre-opening costs|12|7|29|18
    Corporate overhead|148|151|455|460
    Operating income|570|560|1,950|2,040
    Interest, net|82|76|241|226
    Income taxes|118|114|409|434
    Net earnings|$370|$370|$1,300|$1,380
    Diluted EPS|$2.50|$2.42|$8.72|$8.93
    Cash dividends per share|$1.05|$1.00|$3.10|$2.95
  labels: |
    Net sales => Revenue|Turnover|Sales, net ; Customer deposits|Gift cards issued
    Cost of sales => COGS|Merchandise costs|Cost of goods sold ; Asset impairments|Cost of legal settlements
    Gross profit => Gross margin|Merchandise margin|Gross income
    Store operating costs => Shop running expenses|Store opex|Retail operating expenses ; Store closure costs|Hurricane losses
    Pre-opening costs => New store start-up expenses|Launch costs for new locations|Preopening expense ; Merger costs|Severance
    Corporate overhead => Head office costs|G&A|Central expenses ; Corporate donations|Goodwill impairment
    Operating income => EBIT|Operating profit|Earnings from operations
    Interest, net => Net finance costs|Net interest expense|Financing charges ; Foreign exchange, net|Equity method losses
    Income taxes => Tax provision|Taxation|Tax on earnings ; Property taxes|Discontinued operations
    Net earnings => Net income|Profit after tax|Profit for the period
    Diluted EPS => Diluted earnings per share|Profit per share, diluted|Fully diluted EPS ; Book value per share|Closing stock price
    Cash dividends per share => DPS|Per-share payout|Dividend declared per share ; Cash flow per share|Average buyback price
  questions: |
    third quarter 2025 revenue => cell("Net sales", "13 weeks ended > Nov 1, 2025") ; million
    + was that up on last year? => cell("Net sales", "13 weeks ended > Nov 1, 2025") > cell("Net sales", "13 weeks ended > Nov 2, 2024")
    + and for the 39 weeks? => cell("Net sales", "39 weeks ended > Nov 1, 2025") > cell("Net sales", "39 weeks ended > Nov 2, 2024")
    Was quarterly profit exactly flat? => cell("Net earnings", "13 weeks ended > Nov 1, 2025") == cell("Net earnings", "13 weeks ended > Nov 2, 2024")
    Per-share earnings growth in the quarter => (cell("Diluted EPS", "13 weeks ended > Nov 1, 2025") - cell("Diluted EPS", "13 weeks ended > Nov 2, 2024")) / cell("Diluted EPS", "13 weeks ended > Nov 2, 2024") ; percent
    comparable store sales for the 2025 quarter => none
    What does it cost to run the shops as a percent of sales, 2025 year to date? => cell("Store operating costs", "39 weeks ended > Nov 1, 2025") / cell("Net sales", "39 weeks ended > Nov 1, 2025") ; percent
    + last year => cell("Store operating costs", "39 weeks ended > Nov 2, 2024") / cell("Net sales", "39 weeks ended > Nov 2, 2024") ; percent
    HQ costs in the 2024 quarter => cell("Corporate overhead", "13 weeks ended > Nov 2, 2024") ; million
    Full-year EPS guidance is $10.60. What does that leave for the fourth quarter of 2025? => q("$10.60") - cell("Diluted EPS", "39 weeks ended > Nov 1, 2025")
    How much did theft cost them in the 39 weeks of 2025? => none
    Markup on cost in the 2025 quarter => cell("Gross profit", "13 weeks ended > Nov 1, 2025") / cell("Cost of sales", "13 weeks ended > Nov 1, 2025") ; percent
    If tariffs add 1.5% to cost of sales, what's 39-week 2025 operating income? => cell("Operating income", "39 weeks ended > Nov 1, 2025") - cell("Cost of sales", "39 weeks ended > Nov 1, 2025") * q("1.5%") ; million
    Share of 2025 YTD earnings per share paid out as dividends => cell("Cash dividends per share", "39 weeks ended > Nov 1, 2025") / cell("Diluted EPS", "39 weeks ended > Nov 1, 2025") ; percent
    Sales for the 52 weeks of 2024 => none
    Profit in the first half of 2025 => cell("Net earnings", "39 weeks ended > Nov 1, 2025") - cell("Net earnings", "13 weeks ended > Nov 1, 2025") ; million
    How much more was spent getting new stores ready over the 39 weeks? => cell("Pre-opening costs", "39 weeks ended > Nov 1, 2025") - cell("Pre-opening costs", "39 weeks ended > Nov 2, 2024") ; million
    Earnings before tax, 13 weeks 2025 => cell("Operating income", "13 weeks ended > Nov 1, 2025") - cell("Interest, net", "13 weeks ended > Nov 1, 2025"), cell("Net earnings", "13 weeks ended > Nov 1, 2025") + cell("Income taxes", "13 weeks ended > Nov 1, 2025") ; million
    lumber sales in the 2024 quarter => none
    I have 320 shares. Dividend income for the 39 weeks of 2025? => cell("Cash dividends per share", "39 weeks ended > Nov 1, 2025") * q("320")
    Percent decline in year-to-date operating profit => (cell("Operating income", "39 weeks ended > Nov 2, 2024") - cell("Operating income", "39 weeks ended > Nov 1, 2025")) / cell("Operating income", "39 weeks ended > Nov 2, 2024") ; percent
    Total operating expenses in the 2025 quarter, below gross profit => cell("Store operating costs", "13 weeks ended > Nov 1, 2025") + cell("Pre-opening costs", "13 weeks ended > Nov 1, 2025") + cell("Corporate overhead", "13 weeks ended > Nov 1, 2025"), cell("Gross profit", "13 weeks ended > Nov 1, 2025") - cell("Operating income", "13 weeks ended > Nov 1, 2025") ; million
    Did the gross margin widen in the quarter? => cell("Gross profit", "13 weeks ended > Nov 1, 2025") / cell("Net sales", "13 weeks ended > Nov 1, 2025") > cell("Gross profit", "13 weeks ended > Nov 2, 2024") / cell("Net sales", "13 weeks ended > Nov 2, 2024")
    + by how many points? => cell("Gross profit", "13 weeks ended > Nov 1, 2025") / cell("Net sales", "13 weeks ended > Nov 1, 2025") - cell("Gross profit", "13 weeks ended > Nov 2, 2024") / cell("Net sales", "13 weeks ended > Nov 2, 2024") ; percent
    depreciation for the 13 weeks of 2025 => none
    Net sales of 5,100 in the 2025 quarter would have meant what growth? => (q("5,100") - cell("Net sales", "13 weeks ended > Nov 2, 2024")) / cell("Net sales", "13 weeks ended > Nov 2, 2024") ; percent
    Roughly how many shares were there in the 2025 quarter, from profit and EPS? => cell("Net earnings", "13 weeks ended > Nov 1, 2025") / cell("Diluted EPS", "13 weeks ended > Nov 1, 2025") ; million
    + a year before => cell("Net earnings", "13 weeks ended > Nov 2, 2024") / cell("Diluted EPS", "13 weeks ended > Nov 2, 2024") ; million
    What did debt cost them over the 39 weeks of 2024? => cell("Interest, net", "39 weeks ended > Nov 2, 2024") ; million
    basic EPS for the quarter in 2025 => none
    At a $190 share price, what's the yield on the latest quarterly dividend annualized? => cell("Cash dividends per share", "13 weeks ended > Nov 1, 2025") * 4 / q("$190") ; percent
    net margin 39 weeks 2025 => cell("Net earnings", "39 weeks ended > Nov 1, 2025") / cell("Net sales", "39 weeks ended > Nov 1, 2025") ; percent
    How much was the quarterly payout per share raised? => cell("Cash dividends per share", "13 weeks ended > Nov 1, 2025") - cell("Cash dividends per share", "13 weeks ended > Nov 2, 2024")
    Cut head office by 10% in the 2025 quarter: operating income? => cell("Operating income", "13 weeks ended > Nov 1, 2025") + cell("Corporate overhead", "13 weeks ended > Nov 1, 2025") * q("10%") ; million
    Does 2025 year-to-date operating income cover interest at least 8 times? => cell("Operating income", "39 weeks ended > Nov 1, 2025") / cell("Interest, net", "39 weeks ended > Nov 1, 2025") >= q("8")
- owner: Kalundi Platinum Holdings
  implied: ["Total revenue", "Total cash costs"]
  table: |
    Kalundi Platinum Holdings
    Revenue and cost of sales, six months ended 31 December
    R million

    |2025|2024
    Revenue by metal
    Platinum|9,840|7,260
    Palladium|5,120|5,480
    Rhodium|6,730|4,910
    Gold|890|620
    Nickel|1,150|1,340
    Chrome|2,270|2,390
    Total revenue|26,000|22,000
    Cash costs
    Labour|8,420|7,950
    Consumables|5,310|5,020
    Electricity|2,680|2,310
    Contractors|1,490|1,720
    Royalties|600|200
    Total cash costs|18,500|17,200
  labels: |
    Platinum => Pt|Platinum sales|Refined platinum ; Iridium|Silver
    Palladium => Pd|Palladium sales|Refined palladium ; Ruthenium|Vanadium
    Rhodium => Rh|Rhodium sales|Rhodium sponge ; Osmium|Zinc
    Gold => Au|Gold bullion|Gold by-product ; Silver|Lead
    Nickel => Ni|Nickel by-product|Nickel metal ; Copper|Cobalt
    Chrome => Chromite|Chromium ore|Cr concentrate ; Manganese|Sulphuric acid
    Total revenue => Total metal sales|Total turnover|All metals
    Labour => Wages and salaries|Employee costs|Payroll ; Security|Insurance
    Consumables => Stores and materials|Mining supplies|Operating supplies ; Toll refining|Transport
    Electricity => Power|Eskom charges|Electric energy ; Water|Rehabilitation
    Contractors => Outsourced work|Contract mining|Third-party crews ; Community projects|Equipment leases
    Royalties => Mineral royalty|State mining royalties|Royalty payments ; Carbon tax|Export duties
    Total cash costs => Total cash operating costs|All cash expenses|Total cash opex
  questions: |
    Cash profit for the 2025 half => cell("Total revenue", "2025") - cell("Total cash costs", "2025") ; million
    + and 2024? => cell("Total revenue", "2024") - cell("Total cash costs", "2024") ; million
    + so it grew by what percent? => (answer(2) - answer(1)) / answer(1) ; percent
    iridium revenue 2025 => none
    Which metal earned the most in 2025? => argmax(column("2025", "Platinum"))
    + second? => arglarge(column("2025", "Platinum"), q("second"))
    How much did the power bill go up, in percent? => (cell("Electricity", "2025") - cell("Electricity", "2024")) / cell("Electricity", "2024") ; percent
    Wages as a share of costs in 2025 => cell("Labour", "2025") / cell("Total cash costs", "2025") ; percent
    Unions want 9%. What would 2025 cash costs be? => cell("Total cash costs", "2025") + cell("Labour", "2025") * q("9%") ; million
    platinum ounces sold in 2025 => none
    The three main PGMs, platinum, palladium and rhodium, in 2025 => cell("Platinum", "2025") + cell("Palladium", "2025") + cell("Rhodium", "2025") ; million
    + share of revenue => answer(1) / cell("Total revenue", "2025") ; percent
    Have royalties tripled? => cell("Royalties", "2025") >= cell("Royalties", "2024") * 3
    Which metals brought in less than last year? => labels(column("2025", "Platinum") < column("2024", "Platinum"))
    water costs in 2024 => none
    If rhodium revenue halved, what would the 2025 total be? => cell("Total revenue", "2025") - cell("Rhodium", "2025") / 2 ; million
    What was saved on outsourced work? => cell("Contractors", "2024") - cell("Contractors", "2025") ; million
    cash margin 2024 => (cell("Total revenue", "2024") - cell("Total cash costs", "2024")) / cell("Total revenue", "2024") ; percent
    By what percent could 2025 revenue fall before it only just covers cash costs? => (cell("Total revenue", "2025") - cell("Total cash costs", "2025")) / cell("Total revenue", "2025") ; percent
    headline earnings for 2025 => none
    Does platinum alone pay the wage bill in 2025? => cell("Platinum", "2025") > cell("Labour", "2025")
    Base metal and chrome sales, nickel plus chrome, 2024 => cell("Nickel", "2024") + cell("Chrome", "2024") ; million
    Effective royalty rate in 2025 => cell("Royalties", "2025") / cell("Total revenue", "2025") ; percent
    A weaker rand lifts all 2025 revenue by 6%. By how much? => cell("Total revenue", "2025") * q("6%") ; million
    revenue for the six months to June 2025 => none
    Explosives, steel and other supplies in 2025, the consumables => cell("Consumables", "2025") ; million
    Smallest cost item in 2024 => argmin(column("2024", "Labour"))
    How much of the revenue increase is down to platinum, in %? => (cell("Platinum", "2025") - cell("Platinum", "2024")) / (cell("Total revenue", "2025") - cell("Total revenue", "2024")) ; percent
    nickel and copper revenue together, 2025 => none
    Annualise 2025 cash costs => cell("Total cash costs", "2025") * 2 ; million
    Cost inflation year on year => (cell("Total cash costs", "2025") - cell("Total cash costs", "2024")) / cell("Total cash costs", "2024") ; percent
    With electricity at 3,000 in 2025, what would total cash costs be? => cell("Total cash costs", "2025") - cell("Electricity", "2025") + q("3,000") ; million
    gold sales last year => cell("Gold", "2024") ; million
    + this year => cell("Gold", "2025") ; million
    Did rhodium overtake palladium in 2025? => cell("Rhodium", "2025") > cell("Palladium", "2025")
- owner: Pinnacrest Health Plans Inc.
  implied: ["Total"]
  table: |
    Pinnacrest Health Plans Inc.
    Segment results, nine months ended September 30, 2025
    (dollars in millions; members in thousands)

    Segment|Members|Premiums|Medical costs|Operating costs|Operating gain (loss)
    Employer groups|4,200|19,800|16,630|2,080|1,090
    Individual exchange|1,350|6,400|5,760|830|(190)
    Medicare Advantage|1,900|22,500|20,250|1,800|450
    Medicaid|3,100|14,300|13,300|1,070|(70)
    Dental and vision|5,450|2,000|1,360|420|220
    Total|16,000|65,000|57,300|6,200|1,500
  labels: |
    Members => Enrollees|Covered lives|Membership ; Network providers|Claims processed
    Premiums => Premium revenue|Insurance income|Earned premiums ; Investment income|Reserves
    Medical costs => Benefit expense|Claims incurred|Healthcare spend ; Medical reserves|Premium taxes
    Operating costs => SG&A|Administrative expenses|Opex ; Interest costs|Capital spending
    Operating gain (loss) => Segment profit (loss)|Operating income|EBIT
    Employer groups => Commercial group plans|Workplace coverage|Employer-sponsored ; Military|Student plans
    Individual exchange => ACA marketplace|Obamacare plans|Individual and family plans ; International|Travel cover
    Medicare Advantage => MA plans|Medicare Part C|Private Medicare plans ; Medicare Supplement|Veterans
    Medicaid => State-sponsored Medicaid|Title XIX plans|Medical Assistance ; Disability|Life
    Dental and vision => Teeth and eye cover|Dental/optical|Vision and dental plans ; Pharmacy services|Behavioral health
    Total => All segments|Consolidated total|Company total
  questions: |
    What's the overall MLR? => cell("Total", "Medical costs") / cell("Total", "Premiums") ; percent
    + in Medicaid? => cell("Medicaid", "Medical costs") / cell("Medicaid", "Premiums") ; percent
    + and for the seniors' plans? => cell("Medicare Advantage", "Medical costs") / cell("Medicare Advantage", "Premiums") ; percent
    pharmacy benefit revenue => none
    Which segments are in the red? => labels(column("Operating gain (loss)") < 0)
    How much did they pay doctors and hospitals for employer plans? => cell("Employer groups", "Medical costs") ; million
    If medical costs ran 1% higher overall, what would the operating gain be? => cell("Total", "Operating gain (loss)") - cell("Total", "Medical costs") * q("1%") ; million
    + 3% higher? => cell("Total", "Operating gain (loss)") - cell("Total", "Medical costs") * q("3%") ; million
    Third quarter premiums in Medicaid => none
    Where is the loss ratio worst? => argmax(column("Medical costs") / column("Premiums"))
    Government business premiums, Medicare and Medicaid => cell("Medicare Advantage", "Premiums") + cell("Medicaid", "Premiums") ; million
    + what percent of the company? => answer(1) / cell("Total", "Premiums") ; percent
    Admin ratio on the exchange business => cell("Individual exchange", "Operating costs") / cell("Individual exchange", "Premiums") ; percent
    Medicare Advantage members a year ago => none
    Leave the exchanges and total profit becomes what? => cell("Total", "Operating gain (loss)") - cell("Individual exchange", "Operating gain (loss)") ; million
    Which line covers the most people? => argmax(column("Members"))
    Profit margin in dental => cell("Dental and vision", "Operating gain (loss)") / cell("Dental and vision", "Premiums") ; percent
    Is Medicare the larger premium earner compared with employer plans? => cell("Medicare Advantage", "Premiums") > cell("Employer groups", "Premiums")
    star rating of the Medicare plans => none
    What percentage price rise would get the individual segment to break even? => abs(cell("Individual exchange", "Operating gain (loss)")) / cell("Individual exchange", "Premiums") ; percent
    Employer groups' share of earnings => cell("Employer groups", "Operating gain (loss)") / cell("Total", "Operating gain (loss)") ; percent
    All costs in Medicaid => cell("Medicaid", "Medical costs") + cell("Medicaid", "Operating costs") ; million
    States raise Medicaid rates by 2%. Segment result? => cell("Medicaid", "Operating gain (loss)") + cell("Medicaid", "Premiums") * q("2%") ; million
    prescription drug costs in employer groups => none
    Medicaid's share of membership => cell("Medicaid", "Members") / cell("Total", "Members") ; percent
    Quarterly average premiums => cell("Total", "Premiums") / 3 ; million
    How much did the exchange plans make or lose? => cell("Individual exchange", "Operating gain (loss)") ; million
    How many segments collect more than $10 billion? => count(column("Premiums") > q("$10 billion"))
    investment income for the nine months => none
    At an 87% loss ratio, what would Medicare Advantage medical costs be? => cell("Medicare Advantage", "Premiums") * q("87%") ; million
    + how much lower than actual? => cell("Medicare Advantage", "Medical costs") - answer(1) ; million
    Is the company's margin below 3%? => cell("Total", "Operating gain (loss)") / cell("Total", "Premiums") < q("3%")
    Premiums minus claims, companywide => cell("Total", "Premiums") - cell("Total", "Medical costs") ; million
    Profit by segment please => items(column("Operating gain (loss)")) ; million
    Lowest overhead in dollars, which segment? => argmin(column("Operating costs"))
- owner: Torrance Vale Cement Company
  implied: ["Total debt", "Total capitalization", "Total equity"]
  table: |
    Torrance Vale Cement Company
    Capitalization as of June 30, 2025
    (in millions)

    |Actual|As adjusted
    Cash and cash equivalents|$140|$215
    Debt
    Revolving facility|185|0
    Term loan B|900|600
    6.25% senior notes|500|500
    New senior secured notes|0|450
    Equipment financing|65|65
    Total debt|1,650|1,615
    Equity
    Preferred stock|120|0
    Common equity|980|1,210
    Total equity|1,100|1,210
    Total capitalization|$2,750|$2,825
    Last twelve months EBITDA|410|410
  labels: |
    Actual => Historical|As reported|Before the offering
    As adjusted => Pro forma|After the offering|Adjusted ; Covenant limit|Prior year
    Cash and cash equivalents => Cash on hand|Liquid funds|Bank balances ; Receivables|Inventories
    Revolving facility => Revolver|RCF|Revolving credit line ; Bridge facility|Commercial paper
    Term loan B => TLB|Institutional term loan|Tranche B loan ; Shareholder loan|Industrial revenue bonds
    New senior secured notes => Notes offered hereby|New secured bonds|New first-lien notes ; Convertible debentures|Subordinated notes
    Equipment financing => Machinery loans|Asset finance|Equipment notes ; Receivables financing|Mortgage debt
    Total debt => Total borrowings|Total indebtedness|Gross debt
    Preferred stock => Preference shares|Preferred equity|Prefs ; Minority interest|Stock warrants
    Common equity => Ordinary shareholders' funds|Common stockholders' equity|Ordinary capital and reserves ; Noncontrolling interests|Warrant reserve
    Total equity => Total shareholders' funds|Total net worth|Total stockholders' equity
    Total capitalization => Total capital|Total debt and equity|Total capital employed
    Last twelve months EBITDA => Trailing 12-month EBITDA ; Last twelve months revenue|Annual interest expense
  questions: |
    Gross leverage today, before the deal => cell("Total debt", "Actual") / cell("Last twelve months EBITDA", "Actual")
    + pro forma? => cell("Total debt", "As adjusted") / cell("Last twelve months EBITDA", "As adjusted")
    + and pro forma net of cash? => (cell("Total debt", "As adjusted") - cell("Cash and cash equivalents", "As adjusted")) / cell("Last twelve months EBITDA", "As adjusted")
    How big is the new bond? => cell("New senior secured notes", "As adjusted") ; million
    What's the coupon on the new secured notes? => none
    How much of the TLB gets paid down? => cell("Term loan B", "Actual") - cell("Term loan B", "As adjusted") ; million
    Is the revolver fully repaid after the transaction? => cell("Revolving facility", "As adjusted") == 0
    Debt to cap, as adjusted => cell("Total debt", "As adjusted") / cell("Total capitalization", "As adjusted") ; percent
    + actual => cell("Total debt", "Actual") / cell("Total capitalization", "Actual") ; percent
    underwriting fees on the offering => none
    If EBITDA dropped 20%, what would pro forma debt to EBITDA be? => cell("Total debt", "As adjusted") / (cell("Last twelve months EBITDA", "As adjusted") * (1 - q("20%")))
    How much does common equity rise? => cell("Common equity", "As adjusted") - cell("Common equity", "Actual") ; million
    Bank debt now, revolver plus term loan => cell("Revolving facility", "Actual") + cell("Term loan B", "Actual") ; million
    LTM EBITDA => cell("Last twelve months EBITDA", "Actual") ; million
    last twelve months revenue => none
    The indenture caps debt at 4.5 times EBITDA. How much more could they borrow after the deal? => cell("Last twelve months EBITDA", "As adjusted") * q("4.5") - cell("Total debt", "As adjusted") ; million
    Extra cash going on the balance sheet => cell("Cash and cash equivalents", "As adjusted") - cell("Cash and cash equivalents", "Actual") ; million
    What's being redeemed in prefs? => cell("Preferred stock", "Actual"), cell("Preferred stock", "Actual") - cell("Preferred stock", "As adjusted") ; million
    Bonds outstanding after the refinancing => cell("6.25% senior notes", "As adjusted") + cell("New senior secured notes", "As adjusted") ; million
    + as a share of all debt => answer(1) / cell("Total debt", "As adjusted") ; percent
    total debt at December 31, 2024 => none
    At 8%, what's the annual interest on the new notes? => cell("New senior secured notes", "As adjusted") * q("8%") ; million
    Actual net debt => cell("Total debt", "Actual") - cell("Cash and cash equivalents", "Actual") ; million
    Does the deal reduce borrowings? => cell("Total debt", "As adjusted") < cell("Total debt", "Actual")
    + by how much? => cell("Total debt", "Actual") - cell("Total debt", "As adjusted") ; million
    mezzanine debt, as adjusted => none
    Upsize the new notes to 550 and what's pro forma total debt? => cell("Total debt", "As adjusted") - cell("New senior secured notes", "As adjusted") + q("550") ; million
    Loans on machinery, as it stands => cell("Equipment financing", "Actual") ; million
    Debt-to-equity before the offering => cell("Total debt", "Actual") / cell("Total equity", "Actual")
    When is the term loan due? => none
    Percent increase in total equity => (cell("Total equity", "As adjusted") - cell("Total equity", "Actual")) / cell("Total equity", "Actual") ; percent
    Counting the preferred as debt, what's actual leverage? => (cell("Total debt", "Actual") + cell("Preferred stock", "Actual")) / cell("Last twelve months EBITDA", "Actual")
    With a 300 revolver undrawn, what's pro forma liquidity including cash? => cell("Cash and cash equivalents", "As adjusted") + q("300") ; million
    Is adjusted leverage under 4 times? => cell("Total debt", "As adjusted") / cell("Last twelve months EBITDA", "As adjusted") < q("4")
    The term loan is what percent of actual debt? => cell("Term loan B", "Actual") / cell("Total debt", "Actual") ; percent
- owner: Bluewren Regional Airlines
  table: |
    Bluewren Regional Airlines
    Fleet at December 31, 2025

    Aircraft type|Category|Seats|Owned|Leased|Total|On order|Average age (years)
    RJ-70|Regional jet|70|22|16|38|0|16.4
    RJ-90|Regional jet|88|31|14|45|12|7.8
    TP-72|Turboprop|72|9|18|27|6|9.1
    TP-42|Turboprop|48|8|3|11|0|19.5
    NB-200|Narrowbody|138|6|24|30|25|3.2
    NB-300|Narrowbody|186|2|7|9|17|1.4
  labels: |
    Category => Class|Aircraft class|Fleet group ; Home base|Engine maker
    Seats => Passenger capacity|Seating|Pax per aircraft ; Crew required|Daily departures
    Owned => Company-owned|Held outright|Own aircraft ; Retired|Sold this year
    Leased => On lease|Rented|Leased in ; Scrapped|In heavy maintenance
    Total => Total aircraft|Total fleet|All planes
    On order => Firm orders|Awaiting delivery|Order backlog ; On loan to partners|Parked
    Average age (years) => Mean fleet age (years)|Avg years in service|Years old, average ; Average lease remaining (years)|Overhaul interval (years)
    Regional jet => RJ|Commuter jet|Small feeder jet ; Business jet|Helicopter
    Turboprop => Propeller aircraft|Prop plane|Turbo-prop airliner ; Freighter|Glider
    Narrowbody => Single-aisle|Narrow-body jet|Mainline single-aisle ; Widebody|Seaplane
  questions: |
    How many planes do they fly altogether? => sum(column("Total"))
    + how many are rented? => sum(column("Leased"))
    + what percent is that? => sum(column("Leased")) / sum(column("Total")) ; percent
    widebodies in the fleet => none
    Oldest type? => argmax(column("Average age (years)"))
    + how old? => max(column("Average age (years)"))
    How many passengers fit in an NB-200? => cell("NB-200", "Seats")
    Size of the order book => sum(column("On order"))
    purchase options on the NB-300 => none
    Total seats across the RJ-90s => cell("RJ-90", "Seats") * cell("RJ-90", "Total")
    Propeller aircraft count => sum(where(column("Total"), "Turboprop"))
    If they retire all the RJ-70s, how large is the fleet? => sum(column("Total")) - cell("RJ-70", "Total")
    Which models are mostly leased? => labels(column("Leased") > column("Owned"))
    range of the TP-72 => none
    Once every order arrives, how many NB-300s will there be? => cell("NB-300", "Total") + cell("NB-300", "On order")
    Fleet-wide seat count => sum(column("Seats") * column("Total"))
    At $52,000,000 each, what's the bill for the NB-200s on order? => cell("NB-200", "On order") * q("$52,000,000")
    Do they own more RJ-90s than they lease? => cell("RJ-90", "Owned") > cell("RJ-90", "Leased")
    How many aircraft did they have at the end of 2024? => none
    Types with nothing on order => labels(column("On order") == 0)
    Most common plane => argmax(column("Total"))
    How much younger are the RJ-90s than the RJ-70s? => cell("RJ-70", "Average age (years)") - cell("RJ-90", "Average age (years)")
    Aircraft in types averaging over 15 years old => sum(where(column("Total"), column("Average age (years)") > q("15")))
    lease cost per month for an NB-200 => none
    A sale and leaseback of 10 RJ-90s would leave how many owned? => cell("RJ-90", "Owned") - q("10")
    Narrowbody share of orders => sum(where(column("On order"), "Narrowbody")) / sum(column("On order")) ; percent
    Owned aircraft by category => items(sum_by(column("Owned"), "Category"))
    Is the backlog more than a third of the current fleet? => sum(column("On order")) > sum(column("Total")) / 3
    How many RJ-70s are in storage? => none
    Squeeze 6 more seats into the NB-300. Capacity per plane? => cell("NB-300", "Seats") + q("6")
    What class of aircraft is the TP-42? => cell("TP-42", "Category")
    Regional jets they hold title to => sum(where(column("Owned"), "Regional jet"))
    + and on lease => sum(where(column("Leased"), "Regional jet"))
    Which type has the fewest seats? => argmin(column("Seats"))
    + how many of those do they operate? => cell("TP-42", "Total")
- owner: Corbelle Advertising Group
  table: |
    Corbelle Advertising Group
    Revenue bridge, 2024 to 2025
    £ million

    |2024 revenue|Currency|Acquisitions|Disposals|Organic|2025 revenue
    Media buying|2,140|(64)|18|0|96|2,190
    Creative agencies|1,860|(52)|0|(75)|(113)|1,620
    Public relations|720|(21)|0|(140)|(9)|550
    Data and analytics|540|(17)|122|0|65|710
    Healthcare marketing|440|(16)|35|0|31|490
    Group|5,700|(170)|175|(215)|70|5,560
  labels: |
    Currency => FX|Exchange rate effect|Translation ; Reclassifications|Accounting change
    Acquisitions => Businesses bought|M&A additions|Acquired revenue ; Internal transfers|Hyperinflation
    Disposals => Divestments|Businesses sold|Divestitures ; Restatements|Extra trading week
    Organic => Like-for-like|Underlying growth|LFL change ; Pass-through costs|Segment reshuffle
    Media buying => Media planning and trading|Ad space purchasing|Media agencies ; Events|Sports sponsorship
    Creative agencies => Creative|Ad creation|Creative shops ; Talent agencies|Print production
    Public relations => PR|Communications and reputation|Press relations ; Public sector consulting|Packaging design
    Data and analytics => Insight and data science|Analytics|Data services ; Field sales|Outdoor billboards
    Healthcare marketing => Pharma communications|Health agencies|Medical advertising ; Financial marketing|Recruitment services
    Group => Total|All divisions|Consolidated total
  questions: |
    Group organic growth rate => cell("Group", "Organic") / cell("Group", "2024 revenue") ; percent
    + and reported? => (cell("Group", "2025 revenue") - cell("Group", "2024 revenue")) / cell("Group", "2024 revenue") ; percent
    How much did exchange rates cost the group? => cell("Group", "Currency") ; million
    + as a percent of last year's sales => cell("Group", "Currency") / cell("Group", "2024 revenue") ; percent
    effect of price increases in media buying => none
    PR revenue this year => cell("Public relations", "2025 revenue") ; million
    Which businesses shrank on an underlying basis? => labels(column("Organic") < 0)
    Net M&A effect for the group => cell("Group", "Acquisitions") + cell("Group", "Disposals") ; million
    At constant currency, what would 2025 group revenue have been? => cell("Group", "2025 revenue") - cell("Group", "Currency") ; million
    events revenue in 2025 => none
    Like-for-like change in creative, % => cell("Creative agencies", "Organic") / cell("Creative agencies", "2024 revenue") ; percent
    + in data => cell("Data and analytics", "Organic") / cell("Data and analytics", "2024 revenue") ; percent
    How much revenue did they buy in analytics? => cell("Data and analytics", "Acquisitions") ; million
    What did they pay for those acquisitions? => none
    Had the PR unit not been sold down, what would its 2025 revenue be? => cell("Public relations", "2025 revenue") + abs(cell("Public relations", "Disposals")) ; million
    Fastest organic grower in percentage terms => argmax(column("Organic") / column("2024 revenue"))
    Is data now bigger than public relations? => cell("Data and analytics", "2025 revenue") > cell("Public relations", "2025 revenue")
    + was it in 2024? => cell("Data and analytics", "2024 revenue") > cell("Public relations", "2024 revenue")
    2023 revenue for creative agencies => none
    Media's share of 2025 sales => cell("Media buying", "2025 revenue") / cell("Group", "2025 revenue") ; percent
    AI takes another 10% off creative in 2026. What's its revenue then? => cell("Creative agencies", "2025 revenue") * (1 - q("10%")) ; million
    Pound decline in the group top line => cell("Group", "2024 revenue") - cell("Group", "2025 revenue") ; million
    Which divisions sold off operations? => labels(column("Disposals") < 0)
    operating profit in healthcare marketing => none
    Organic change for the group without creative => cell("Group", "Organic") - cell("Creative agencies", "Organic") ; million
    What part of healthcare's increase came from takeovers, in percent? => cell("Healthcare marketing", "Acquisitions") / (cell("Healthcare marketing", "2025 revenue") - cell("Healthcare marketing", "2024 revenue")) ; percent
    Losing a £120 million client leaves media buying at what? => cell("Media buying", "2025 revenue") - q("£120 million") ; million
    Did the FX drag outweigh organic growth for the group? => abs(cell("Group", "Currency")) > cell("Group", "Organic")
    North America organic growth => none
    Smallest division last year => argmin(column("2024 revenue"))
    How far ahead of creative is media in 2025? => cell("Media buying", "2025 revenue") - cell("Creative agencies", "2025 revenue") ; million
    + and in 2024 => cell("Media buying", "2024 revenue") - cell("Creative agencies", "2024 revenue") ; million
    They had guided to 3% organic growth. How many pounds would that have been? => cell("Group", "2024 revenue") * q("3%") ; million
    Pharma-related work in 2024, the healthcare line => cell("Healthcare marketing", "2024 revenue") ; million
    How many divisions ended up larger than in 2024? => count(column("2025 revenue") > column("2024 revenue"))
- owner: Sandpiper Foods Corporation
  implied: ["Total"]
  table: |
    Sandpiper Foods Corporation
    Issuer purchases of equity securities, 2025

    Month|Shares purchased|Average price paid|Total cost|Remaining authorization
    January 2025|210,000|$62.00|$13,020,000|$286,980,000
    February 2025|340,000|$58.50|$19,890,000|$267,090,000
    March 2025|520,000|$55.25|$28,730,000|$238,360,000
    April 2025|760,000|$49.00|$37,240,000|$201,120,000
    May 2025|410,000|$53.00|$21,730,000|$179,390,000
    June 2025|150,000|$57.80|$8,670,000|$170,720,000
    July 2025|90,000|$64.00|$5,760,000|$164,960,000
    August 2025|280,000|$61.50|$17,220,000|$147,740,000
    September 2025|240,000|$66.25|$15,900,000|$131,840,000
  labels: |
    Shares purchased => Stock bought back|Number repurchased|Buyback volume ; Shares issued|Options exercised
    Average price paid => Cost per share|Avg repurchase price|Mean buyback price ; Dividend paid per share|Month-end closing price
    Total cost => Total spent|Aggregate consideration|Total buyback outlay
    Remaining authorization => Left under the program|Unused buyback capacity|Value yet to be purchased ; Remaining credit line|Market capitalization
  questions: |
    How much stock have they bought back so far, in shares? => sum(column("Shares purchased"))
    + for how much money? => sum(column("Total cost"))
    + so the average per share was? => answer(1) / answer(2)
    How much firepower is left on the program? => cell("September 2025", "Remaining authorization")
    shares bought in October => none
    When was the stock cheapest? => argmin(column("Average price paid"))
    + what did they spend that month? => cell("April 2025", "Total cost")
    Second quarter buyback spend => sum(where(column("Total cost"), q("Second quarter")))
    At $70 a share, how many more could they buy with what's left after September? => cell("September 2025", "Remaining authorization") / q("$70")
    How many shares were withheld for employee taxes in March? => none
    Did they buy more in August than in July? => cell("August 2025", "Shares purchased") > cell("July 2025", "Shares purchased")
    Price rise between April and September, percent => (cell("September 2025", "Average price paid") - cell("April 2025", "Average price paid")) / cell("April 2025", "Average price paid") ; percent
    Typical monthly outlay => mean(column("Total cost"))
    What was the authorization before January's purchases? => cell("January 2025", "Remaining authorization") + cell("January 2025", "Total cost")
    closing share price in June => none
    They started with 96,000,000 shares. What percent has been retired? => sum(column("Shares purchased")) / q("96,000,000") ; percent
    Months when they paid more than $60 => labels(column("Average price paid") > q("$60"))
    + how many shares did they get in those months? => sum(where(column("Shares purchased"), column("Average price paid") > q("$60")))
    A 1% excise tax on all this spending comes to what? => sum(column("Total cost")) * q("1%")
    buybacks in December 2024 => none
    Quietest month by volume => argmin(column("Shares purchased"))
    April's share of the total spend => cell("April 2025", "Total cost") / sum(column("Total cost")) ; percent
    If the board adds $250,000,000, what's available after September? => cell("September 2025", "Remaining authorization") + q("$250,000,000")
    Shares repurchased from February through May => sum(where(column("Shares purchased"), between(q("February"), q("May"))))
    When does the authorization expire? => none
    At September's pace of spending, how many months until the money runs out? => cell("September 2025", "Remaining authorization") / cell("September 2025", "Total cost")
    Was any month above $35 million? => any(column("Total cost") > q("$35 million"))
    How many fewer shares did they pick up in June than May? => cell("May 2025", "Shares purchased") - cell("June 2025", "Shares purchased")
    dividends paid in March => none
    What would March's purchases have cost at the September price? => cell("March 2025", "Shares purchased") * cell("September 2025", "Average price paid")
    Spend in the last three months => sum(last(column("Total cost"), q("three")))
    What did each share cost in Feb? => cell("February 2025", "Average price paid")
    + and the month after => cell("March 2025", "Average price paid")
    Spread between the highest and lowest monthly price => max(column("Average price paid")) - min(column("Average price paid"))
    Had they used up more than half of the $300,000,000 by September? => sum(column("Total cost")) > q("$300,000,000") / 2
- owner: Veridane Education Group
  implied: ["Operating surplus", "Total revenue", "Total costs"]
  table: |
    Veridane Education Group
    Half-yearly results
    S$'000

    |1H 2024|2H 2024|1H 2025|2H 2025
    Tuition fees|84,200|88,900|93,600|99,100
    Boarding fees|11,300|11,800|12,900|13,200
    Bus and canteen|4,500|4,300|5,500|4,700
    Total revenue|100,000|105,000|112,000|117,000
    Teaching staff|46,100|48,700|52,400|55,900
    Campus rent|12,000|12,000|13,500|13,500
    Student recruitment|5,900|3,800|7,100|4,200
    Depreciation|9,000|9,500|10,000|11,400
    Total costs|73,000|74,000|83,000|85,000
    Operating surplus|27,000|31,000|29,000|32,000
    Students enrolled (number)|7,900|8,250|8,400|8,760
  labels: |
    Tuition fees => School fees|Course income|Teaching revenue ; Examination fees|Donations
    Boarding fees => Dormitory charges|Residential fees|Hostel income ; Application fees|Uniform sales
    Bus and canteen => Transport and meals|School bus and cafeteria|Shuttle and catering income ; Summer camps|Books and uniforms
    Total revenue => Total income|Total turnover|All revenue
    Teaching staff => Teachers' salaries|Faculty pay|Academic payroll ; Administrative staff|Scholarships
    Campus rent => Premises lease|School site rental|Property leases ; Campus security|Utilities
    Student recruitment => Admissions marketing|Enrolment promotion|Pupil acquisition costs ; Teacher recruitment|Student insurance
    Depreciation => Depn|Fixed asset write-down for wear|Depreciation charge ; Bad debts|Interest
    Total costs => Total expenses|Total expenditure|All outgoings
    Operating surplus => Operating profit|EBIT|Income over expenditure
    Students enrolled (number) => Pupils on roll (number)|Enrolment (number)|Student headcount (number) ; Teachers employed (number)|Students on waiting list (number)
  questions: |
    Full-year 2025 sales => cell("Total revenue", "1H 2025") + cell("Total revenue", "2H 2025") ; thousand
    + 2024 => cell("Total revenue", "1H 2024") + cell("Total revenue", "2H 2024") ; thousand
    + and the increase? => answer(2) - answer(1) ; thousand
    How many pupils were on the roll in 1H 2025? => cell("Students enrolled (number)", "1H 2025")
    government grants in 2H 2025 => none
    What did teachers cost in 2H 2024? => cell("Teaching staff", "2H 2024") ; thousand
    + as a percent of tuition => cell("Teaching staff", "2H 2024") / cell("Tuition fees", "2H 2024") ; percent
    EBITDA in the latest half => cell("Operating surplus", "2H 2025") + cell("Depreciation", "2H 2025") ; thousand
    Enrolment growth, 2H 2025 on 2H 2024 => (cell("Students enrolled (number)", "2H 2025") - cell("Students enrolled (number)", "2H 2024")) / cell("Students enrolled (number)", "2H 2024") ; percent
    number of teachers in 1H 2025 => none
    If tuition had been 5% lower in 2H 2025, what would the profit be? => cell("Operating surplus", "2H 2025") - cell("Tuition fees", "2H 2025") * q("5%") ; thousand
    Which half had the best margin? => argmax(row("Operating surplus") / row("Total revenue"))
    How much went to the landlords in 2025? => cell("Campus rent", "1H 2025") + cell("Campus rent", "2H 2025") ; thousand
    Was marketing higher in 1H 2025 than in 1H 2024? => cell("Student recruitment", "1H 2025") > cell("Student recruitment", "1H 2024")
    scholarships awarded in 2H 2024 => none
    Dormitory income in 1H 2024 => cell("Boarding fees", "1H 2024") ; thousand
    Pay rises of 6% on 2H 2025 teaching costs would add how much? => cell("Teaching staff", "2H 2025") * q("6%") ; thousand
    Biggest expense in 2H 2025 => argmax(column("2H 2025", "Teaching staff"))
    + and the next, second biggest? => arglarge(column("2H 2025", "Teaching staff"), q("second"))
    revenue in 2H 2023 => none
    Half-on-half change in profit in 1H 2025 => cell("Operating surplus", "1H 2025") - cell("Operating surplus", "2H 2024") ; thousand
    Non-tuition revenue share in 2H 2025 => (cell("Boarding fees", "2H 2025") + cell("Bus and canteen", "2H 2025")) / cell("Total revenue", "2H 2025"), (cell("Total revenue", "2H 2025") - cell("Tuition fees", "2H 2025")) / cell("Total revenue", "2H 2025") ; percent
    Capacity is 10,500 places. How full were the schools in 2H 2025? => cell("Students enrolled (number)", "2H 2025") / q("10,500") ; percent
    + how many empty seats? => q("10,500") - cell("Students enrolled (number)", "2H 2025")
    Q4 2025 tuition => none
    Average surplus per half => mean(row("Operating surplus")) ; thousand
    By what percent did the rent go up between 2H 2024 and 1H 2025? => (cell("Campus rent", "1H 2025") - cell("Campus rent", "2H 2024")) / cell("Campus rent", "2H 2024") ; percent
    Did costs grow faster than revenue from 1H 2024 to 1H 2025? => (cell("Total costs", "1H 2025") - cell("Total costs", "1H 2024")) / cell("Total costs", "1H 2024") > (cell("Total revenue", "1H 2025") - cell("Total revenue", "1H 2024")) / cell("Total revenue", "1H 2024")
    profit on boarding alone in 2H 2025 => none
    Buy the campuses, so no rent: 2H 2025 operating surplus? => cell("Operating surplus", "2H 2025") + cell("Campus rent", "2H 2025") ; thousand
    Transport and meals income over all four halves => sum(row("Bus and canteen")) ; thousand
    Periods with a surplus above 30,000 => labels(row("Operating surplus") > q("30,000"))
    Another 400 students on 2H 2025 would be growth of what? => q("400") / cell("Students enrolled (number)", "2H 2025") ; percent
    When were they spending least to attract students? => argmin(row("Student recruitment"))
    Cash costs in 1H 2024, leaving out depreciation => cell("Total costs", "1H 2024") - cell("Depreciation", "1H 2024") ; thousand
- owner: Marchetti Tyre Group
  implied: ["Total"]
  table: |
    Marchetti Tyre Group
    Workforce, emissions and assets by region

    Region|Plants|Employees 2024|Employees 2023|Sales 2024 (€m)|Sales 2023 (€m)|Non-current assets (€m)|CO2 (tonnes)
    Italy|3|4,100|4,450|620|655|910|148,000
    Germany|2|2,900|3,600|840|890|540|96,000
    Romania|2|5,300|4,800|190|170|720|131,000
    North America|3|3,700|3,350|1,610|1,480|860|174,000
    South America|4|6,800|7,100|730|815|390|122,000
    China|2|4,200|4,100|1,010|940|680|229,000
    Total|16|27,000|27,400|5,000|4,950|4,100|900,000
  labels: |
    Plants => Factories|Production sites|Manufacturing facilities ; Warehouses|Test tracks
    Non-current assets (€m) => Fixed assets (€m)|Long-lived assets (€m)|Long-term assets (€m) ; Current assets (€m)|Borrowings (€m)
    CO2 (tonnes) => Carbon emissions (tonnes)|Carbon dioxide (tonnes)|GHG output (tonnes) ; Waste (tonnes)|Rubber used (tonnes)
    Total => All regions|Group total|Worldwide total
  questions: |
    How many jobs were cut in Germany? => cell("Germany", "Employees 2023") - cell("Germany", "Employees 2024")
    + what percent of the German workforce? => (cell("Germany", "Employees 2023") - cell("Germany", "Employees 2024")) / cell("Germany", "Employees 2023") ; percent
    Where did they hire, on balance? => labels(column("Employees 2024") > column("Employees 2023"))
    employees in India 2024 => none
    Biggest market by 2024 revenue => argmax(column("Sales 2024 (€m)"))
    + its share? => max(column("Sales 2024 (€m)")) / cell("Total", "Sales 2024 (€m)") ; percent
    How many factories are in the Americas? => cell("North America", "Plants") + cell("South America", "Plants")
    Carbon per plant in China => cell("China", "CO2 (tonnes)") / cell("China", "Plants")
    + in Germany => cell("Germany", "CO2 (tonnes)") / cell("Germany", "Plants")
    CO2 emissions in 2023 => none
    At €80 a tonne, what would the group's emissions cost? => cell("Total", "CO2 (tonnes)") * q("€80")
    European sales in 2024, Italy, Germany and Romania => cell("Italy", "Sales 2024 (€m)") + cell("Germany", "Sales 2024 (€m)") + cell("Romania", "Sales 2024 (€m)") ; million
    Latin America sales decline, % => (cell("South America", "Sales 2023 (€m)") - cell("South America", "Sales 2024 (€m)")) / cell("South America", "Sales 2023 (€m)") ; percent
    Did total headcount go down? => cell("Total", "Employees 2024") < cell("Total", "Employees 2023")
    average wage in Romania => none
    A 25% tariff on 2024 North American sales would be how much? => cell("North America", "Sales 2024 (€m)") * q("25%") ; million
    Who pollutes most? => argmax(column("CO2 (tonnes)"))
    Long-term assets in the home country, Italy => cell("Italy", "Non-current assets (€m)") ; million
    + as a proportion of the group's => cell("Italy", "Non-current assets (€m)") / cell("Total", "Non-current assets (€m)") ; percent
    operating profit in China 2024 => none
    Workers per factory, groupwide, 2024 => cell("Total", "Employees 2024") / cell("Total", "Plants")
    Which region had the fastest sales growth? => argmax(growth(column("Sales 2023 (€m)"), column("Sales 2024 (€m)")))
    If they exit China, what are 2024 sales? => cell("Total", "Sales 2024 (€m)") - cell("China", "Sales 2024 (€m)") ; million
    Does Romania now employ more people than Italy? => cell("Romania", "Employees 2024") > cell("Italy", "Employees 2024")
    tyres produced in South America => none
    The goal is to cut emissions 42%. What's the target level? => cell("Total", "CO2 (tonnes)") * (1 - q("42%"))
    + and the tonnes to be removed? => cell("Total", "CO2 (tonnes)") * q("42%")
    Group revenue growth => (cell("Total", "Sales 2024 (€m)") - cell("Total", "Sales 2023 (€m)")) / cell("Total", "Sales 2023 (€m)") ; percent
    Regions with more than 5,000 staff in 2024 => labels(column("Employees 2024") > q("5,000"))
    sales in Mexico, 2023 => none
    Close one German plant and lose 1,200 jobs: group headcount after 2024? => cell("Total", "Employees 2024") - q("1,200")
    Sales per euro of fixed assets in North America, 2024 => cell("North America", "Sales 2024 (€m)") / cell("North America", "Non-current assets (€m)")
    How many euros did Chinese turnover add? => cell("China", "Sales 2024 (€m)") - cell("China", "Sales 2023 (€m)") ; million
    Where is the smallest workforce in 2024? => argmin(column("Employees 2024"))
    Sales outside Italy in 2023 => cell("Total", "Sales 2023 (€m)") - cell("Italy", "Sales 2023 (€m)") ; million
- owner: Evermoor Card Services
  implied: ["Total net revenue", "Income before tax", "Net income"]
  table: |
    Evermoor Card Services
    Results summary
    (millions, except where noted)
    |Three months ended|||Nine months ended|
    |Sep 30, 2025|Jun 30, 2025|Sep 30, 2024|Sep 30, 2025|Sep 30, 2024
    Merchant fees|1,420|1,395|1,310|4,130|3,840
    Annual card fees|385|362|318|1,090|915
    Net interest income|695|673|622|2,030|1,795
    Total net revenue|2,500|2,430|2,250|7,250|6,550
    Card member rewards|760|741|672|2,205|1,960
    Marketing|265|280|248|790|745
    Salaries|410|402|385|1,210|1,140
    Provision for losses|215|237|225|655|640
    Income before tax|850|770|720|2,390|2,065
    Income tax|190|160|155|520|445
    Net income|660|610|565|1,870|1,620
    Purchase volume|62,000|60,500|56,400|179,800|165,300
  labels: |
    Merchant fees => Discount revenue|Interchange income|Retailer charges ; Late fees|Travel commissions
    Annual card fees => Membership dues|Yearly cardholder charges|Net card fees ; Foreign transaction fees|Insurance commissions
    Net interest income => NII|Interest earned less paid|Net finance income ; Net securities gains|Processing income
    Total net revenue => Total income|Total revenues, net|All revenue
    Card member rewards => Points and cashback|Loyalty program cost|Rewards expense ; Card production|Fraud reimbursements
    Marketing => Advertising and promotion|Brand spend|Promotional costs ; Data processing|Professional fees
    Salaries => Payroll|Staff costs|Employee compensation ; Occupancy|Equipment
    Provision for losses => Bad debt charge|Credit impairment|Loan loss expense ; Provision for litigation|Restructuring
    Income before tax => Pretax profit|PBT|Earnings before taxes
    Income tax => Tax expense|Taxation|Provision for taxes ; Preferred dividends|Deposit insurance levy
    Net income => Profit after tax|Net earnings|Bottom line
    Purchase volume => Cardholder spending|Billed business|Card spend ; Cash advance volume|Loans outstanding
  questions: |
    How much did cardholders spend in the September 2025 quarter? => cell("Purchase volume", "Three months ended > Sep 30, 2025") ; million
    + growth on a year ago? => (cell("Purchase volume", "Three months ended > Sep 30, 2025") - cell("Purchase volume", "Three months ended > Sep 30, 2024")) / cell("Purchase volume", "Three months ended > Sep 30, 2024") ; percent
    + and on the June quarter? => (cell("Purchase volume", "Three months ended > Sep 30, 2025") - cell("Purchase volume", "Three months ended > Jun 30, 2025")) / cell("Purchase volume", "Three months ended > Jun 30, 2025") ; percent
    Swipe fees as a percent of spending, Q3 2025 => cell("Merchant fees", "Three months ended > Sep 30, 2025") / cell("Purchase volume", "Three months ended > Sep 30, 2025") ; percent
    late fees in the June 2025 quarter => none
    What did points and cash back cost over the nine months of 2025? => cell("Card member rewards", "Nine months ended > Sep 30, 2025") ; million
    Derive first-quarter 2025 profit. => cell("Net income", "Nine months ended > Sep 30, 2025") - cell("Net income", "Three months ended > Sep 30, 2025") - cell("Net income", "Three months ended > Jun 30, 2025") ; million
    If lawmakers cut merchant fees by 15%, what's Q3 2025 pretax income? => cell("Income before tax", "Three months ended > Sep 30, 2025") - cell("Merchant fees", "Three months ended > Sep 30, 2025") * q("15%") ; million
    + for the nine months? => cell("Income before tax", "Nine months ended > Sep 30, 2025") - cell("Merchant fees", "Nine months ended > Sep 30, 2025") * q("15%") ; million
    cards in force at September 2025 => none
    Did credit costs ease from June to September 2025? => cell("Provision for losses", "Three months ended > Sep 30, 2025") < cell("Provision for losses", "Three months ended > Jun 30, 2025")
    Membership dues growth, year to date => (cell("Annual card fees", "Nine months ended > Sep 30, 2025") - cell("Annual card fees", "Nine months ended > Sep 30, 2024")) / cell("Annual card fees", "Nine months ended > Sep 30, 2024") ; percent
    Pre-provision profit in the latest quarter => cell("Income before tax", "Three months ended > Sep 30, 2025") + cell("Provision for losses", "Three months ended > Sep 30, 2025") ; million
    Rewards eat what share of merchant fees in the September 2024 quarter? => cell("Card member rewards", "Three months ended > Sep 30, 2024") / cell("Merchant fees", "Three months ended > Sep 30, 2024") ; percent
    Net income for the June 2024 quarter => none
    payroll Q2 2025 => cell("Salaries", "Three months ended > Jun 30, 2025") ; million
    Effective tax rate for the nine months of 2024 => cell("Income tax", "Nine months ended > Sep 30, 2024") / cell("Income before tax", "Nine months ended > Sep 30, 2024") ; percent
    Suppose provisions doubled in Q3 2025. Income before tax? => cell("Income before tax", "Three months ended > Sep 30, 2025") - cell("Provision for losses", "Three months ended > Sep 30, 2025") ; million
    Fee income of both kinds in Q3 2025 => cell("Merchant fees", "Three months ended > Sep 30, 2025") + cell("Annual card fees", "Three months ended > Sep 30, 2025") ; million
    + share of revenue => answer(1) / cell("Total net revenue", "Three months ended > Sep 30, 2025") ; percent
    write-off rate for the September 2025 quarter => none
    How much more did they earn year to date than in 2024? => cell("Net income", "Nine months ended > Sep 30, 2025") - cell("Net income", "Nine months ended > Sep 30, 2024") ; million
    Was ad spending lower in September 2025's quarter than in June's? => cell("Marketing", "Three months ended > Sep 30, 2025") < cell("Marketing", "Three months ended > Jun 30, 2025")
    Net margin in the June quarter => cell("Net income", "Three months ended > Jun 30, 2025") / cell("Total net revenue", "Three months ended > Jun 30, 2025") ; percent
    travel spending by cardholders, nine months 2025 => none
    To reach $10 billion of revenue for 2025, what's needed in the last quarter? => q("$10 billion") - cell("Total net revenue", "Nine months ended > Sep 30, 2025") ; million
    Total expenses including provisions for Q3 2025 => cell("Total net revenue", "Three months ended > Sep 30, 2025") - cell("Income before tax", "Three months ended > Sep 30, 2025"), cell("Card member rewards", "Three months ended > Sep 30, 2025") + cell("Marketing", "Three months ended > Sep 30, 2025") + cell("Salaries", "Three months ended > Sep 30, 2025") + cell("Provision for losses", "Three months ended > Sep 30, 2025") ; million
    Are rewards growing faster than revenue over the nine months? => (cell("Card member rewards", "Nine months ended > Sep 30, 2025") - cell("Card member rewards", "Nine months ended > Sep 30, 2024")) / cell("Card member rewards", "Nine months ended > Sep 30, 2024") > (cell("Total net revenue", "Nine months ended > Sep 30, 2025") - cell("Total net revenue", "Nine months ended > Sep 30, 2024")) / cell("Total net revenue", "Nine months ended > Sep 30, 2024")
    Income from lending in Q3 2024 => cell("Net interest income", "Three months ended > Sep 30, 2024") ; million
    EPS for the nine months of 2025 => none
    With 240 million shares, what's Q3 2025 profit per share? => cell("Net income", "Three months ended > Sep 30, 2025") / q("240 million")
    Sequential change in revenue, in dollars => cell("Total net revenue", "Three months ended > Sep 30, 2025") - cell("Total net revenue", "Three months ended > Jun 30, 2025") ; million
    Average quarterly profit in 2025 so far => cell("Net income", "Nine months ended > Sep 30, 2025") / 3 ; million
    + in the same part of 2024 => cell("Net income", "Nine months ended > Sep 30, 2024") / 3 ; million
    Spending rises 7% from Q3 2025. New volume? => cell("Purchase volume", "Three months ended > Sep 30, 2025") * (1 + q("7%")) ; million
