- owner: Trevanion Shipping Ltd
  implied: ["Total"]
  table: |
    Fleet earnings by vessel class, 2024

    Class|Vessels|Operating days|Off-hire days|TCE ($/day)|Opex ($/day)|Book value ($m)|Broker value ($m)|Secured debt ($m)
    VLCC|8|2,810|118|41,200|8,900|496|672|310
    Suezmax|11|3,905|121|38,600|8,100|462|605|275
    Aframax|6|2,090|106|36,400|7,800|204|258|96
    MR tanker|14|4,980|144|27,300|7,200|378|462|238
    Handysize|5|1,690|140|19,800|6,900|95|88|71
    Total|44|15,475|629|||1,635|2,085|990
  labels: |
    Vessels => Ships|Fleet count|Hulls ; Voyages|Newbuild orders|Crew
    Operating days => Earning days|Days in service|On-hire days ; Port calls|Days to next survey|Ballast days
    Off-hire days => Downtime days|Days out of service|Non-earning days ; Charter days booked|Detentions|Canal transits
    TCE ($/day) => Time charter equivalent ($/day)|Daily earnings ($/day)|Achieved rate ($/day) ; Bunkers ($/day)|Interest ($/day)|Demurrage ($/day)
    Opex ($/day) => Running costs ($/day)|Vessel expenses ($/day)|Daily operating cost ($/day) ; Depreciation ($/day)|Port dues ($/day)|Capex ($/day)
    Book value ($m) => Carrying amount ($m)|NBV ($m)|Depreciated cost ($m) ; Scrap value ($m)|Charter backlog ($m)
    Broker value ($m) => Market valuation ($m)|Appraised worth ($m)|Resale estimate ($m) ; Broker commission ($m)|Drydock spend ($m)|Revenue ($m)
    Secured debt ($m) => Ship mortgages ($m)|Vessel loans ($m)|Collateralised borrowings ($m) ; Insurance claims ($m)|Yard instalments ($m)|Secured revenue ($m)
    VLCC => Very large crude carrier|Supertanker|300k dwt crude ; LNG carrier|Capesize
    Suezmax => Suez-max tanker|160k dwt crude ; Panamax|Container ship
    Aframax => Afra|110k dwt crude|Aframax tanker ; Supramax|Car carrier
    MR tanker => Medium range|MR2|50k dwt product carrier ; Shuttle tanker|LPG carrier
    Handysize => Handy|Handy tanker|35k dwt ; Ro-ro|Offshore supply
    Total => Whole fleet|All classes|Fleet total
  questions: |
    fleet LTV on market values => cell("Total", "Secured debt ($m)") / cell("Total", "Broker value ($m)") ; percent
    + Handysize => cell("Handysize", "Secured debt ($m)") / cell("Handysize", "Broker value ($m)") ; percent
    + if those ships were valued at 75 => cell("Handysize", "Secured debt ($m)") / q("75") ; percent
    What day rate did the Suezmaxes earn? => cell("Suezmax", "TCE ($/day)")
    + less running costs => cell("Suezmax", "TCE ($/day)") - cell("Suezmax", "Opex ($/day)")
    Panamax day rate => none
    Any class carried above what brokers say it's worth? => any(column("Book value ($m)") > column("Broker value ($m)"))
    + name it => labels(column("Book value ($m)") > column("Broker value ($m)"))
    Asset prices drop 30%. What is the fleet worth? => cell("Total", "Broker value ($m)") * (1 - q("30%")) ; million
    average age of the VLCCs => none
    NAV of the fleet, market value less mortgages => cell("Total", "Broker value ($m)") - cell("Total", "Secured debt ($m)") ; million
    How many ships in all? => cell("Total", "Vessels"), sum(column("Vessels"))
    Each $5,000 a day on MR rates is worth how many dollars a year? => cell("MR tanker", "Operating days") * q("$5,000")
    Aframax time-charter revenue in dollars, rate times days => cell("Aframax", "TCE ($/day)") * cell("Aframax", "Operating days")
    Aframax rate in 2023 => none
    Value per VLCC according to the brokers => cell("VLCC", "Broker value ($m)") / cell("VLCC", "Vessels") ; million
    Which class loses the most days per ship? => argmax(column("Off-hire days") / column("Vessels"))
    Hidden reserve over book for the whole fleet => cell("Total", "Broker value ($m)") - cell("Total", "Book value ($m)") ; million
    If VLCC rates averaged 30,000, how many times would they cover daily opex? => q("30,000") / cell("VLCC", "Opex ($/day)")
    bunker cost per day on a Suezmax => none
    Sell the Aframaxes and repay their loans. Debt remaining? => cell("Total", "Secured debt ($m)") - cell("Aframax", "Secured debt ($m)") ; million
    cheapest ships to run => argmin(column("Opex ($/day)"))
    MR share of the fleet by count => cell("MR tanker", "Vessels") / cell("Total", "Vessels") ; percent
    Is the VLCC loan-to-value under 50% on broker values? => cell("VLCC", "Secured debt ($m)") / cell("VLCC", "Broker value ($m)") < q("50%")
    How much unsecured debt is there? => none
    Downtime on the Handysize ships => cell("Handysize", "Off-hire days")
    Day-weighted average TCE => sum(column("TCE ($/day)") * column("Operating days")) / sum(column("Operating days"))
    VLCC premium over Aframax earnings per day, percent => (cell("VLCC", "TCE ($/day)") - cell("Aframax", "TCE ($/day)")) / cell("Aframax", "TCE ($/day)") ; percent
    debt per vessel by class => items(column("Secured debt ($m)") / column("Vessels")) ; million
    At a 60% advance rate, how much could be borrowed on the Suezmax broker value? => cell("Suezmax", "Broker value ($m)") * q("60%") ; million
    carrying amount of VLCC and Suezmax together => cell("VLCC", "Book value ($m)") + cell("Suezmax", "Book value ($m)") ; million
- owner: Ellery Instruments plc
  implied: ["Total equity"]
  table: |
    Statement of changes in equity
    £ thousands
    |Share capital|Share premium|Translation reserve|Retained earnings|Total equity
    Opening balance|5,000|38,200|2,900|121,900|168,000
    Profit for the year|0|0|0|27,400|27,400
    Currency translation|0|0|(4,100)|0|(4,100)
    Actuarial gain|0|0|0|1,800|1,800
    Shares issued|250|11,750|0|0|12,000
    Share option expense|0|0|0|2,100|2,100
    Dividends|0|0|0|(10,200)|(10,200)
    Closing balance|5,250|49,950|(1,200)|143,000|197,000
  labels: |
    Share capital => Common stock|Issued capital|Ordinary shares ; Merger reserve|Treasury shares
    Share premium => Additional paid-in capital|APIC|Capital surplus ; Hedging reserve|Capital redemption reserve
    Translation reserve => Foreign exchange reserve|CTA|Cumulative currency differences ; Revaluation reserve|Non-controlling interests
    Retained earnings => Accumulated profits|Profit and loss account|Revenue reserves ; Legal reserve|Convertible equity
    Total equity => Shareholders' funds|Total capital and reserves|Net assets
    Opening balance => At start of year|Brought forward|Beginning equity
    Profit for the year => Net income|Earnings after tax|Annual result ; Prior year restatement|Revaluation surplus
    Currency translation => Exchange differences|FX on overseas operations|Retranslation ; Cash flow hedges|Tax on equity items
    Actuarial gain => Pension remeasurement|Defined benefit revaluation|Retirement scheme gain ; Property gain|Fair value of investments
    Shares issued => New equity raised|Stock issuance|Placing proceeds ; Shares cancelled|Minority buyout
    Share option expense => Stock compensation|Equity-settled awards|IFRS 2 charge ; Share buyback|Listing costs
    Dividends => Distributions|Paid to shareholders|Payout to owners ; Own shares bought|Reserve transfers
    Closing balance => Carried forward|Ending equity
  questions: |
    What is the return on opening equity? => cell("Profit for the year", "Total equity") / cell("Opening balance", "Total equity") ; percent
    + on average equity => cell("Profit for the year", "Total equity") / average(cell("Opening balance", "Total equity"), cell("Closing balance", "Total equity")) ; percent
    How much did the placing raise? => cell("Shares issued", "Total equity") ; thousand
    + of which nominal value => cell("Shares issued", "Share capital") ; thousand
    What is the closing hedging reserve? => none
    Total comprehensive income: profit, translation and the pension remeasurement => cell("Profit for the year", "Total equity") + cell("Currency translation", "Total equity") + cell("Actuarial gain", "Total equity") ; thousand
    What proportion of earnings was paid out? => abs(cell("Dividends", "Total equity")) / cell("Profit for the year", "Total equity") ; percent
    + if profit is audited down to 24,000 => abs(cell("Dividends", "Total equity")) / q("24,000") ; percent
    How much was spent buying own shares? => none
    Net assets at year end => cell("Closing balance", "Total equity") ; thousand
    + growth over the year => (cell("Closing balance", "Total equity") - cell("Opening balance", "Total equity")) / cell("Opening balance", "Total equity") ; percent
    Had there been no share issue, where would equity have closed? => cell("Closing balance", "Total equity") - cell("Shares issued", "Total equity") ; thousand
    Has the FX reserve gone negative by year end? => cell("Closing balance", "Translation reserve") < 0
    Non-controlling interests at the close => none
    A prior-period error of 3,600 reduces opening retained earnings. Restated figure? => cell("Opening balance", "Retained earnings") - q("3,600") ; thousand
    Profit retained after the distribution => cell("Profit for the year", "Retained earnings") - abs(cell("Dividends", "Retained earnings")) ; thousand
    Paid-in capital at the end, capital plus premium => cell("Closing balance", "Share capital") + cell("Closing balance", "Share premium") ; thousand
    What was the interim dividend, as opposed to the final? => none
    By what percent was the share capital enlarged? => cell("Shares issued", "Share capital") / cell("Opening balance", "Share capital") ; percent
    The bank requires net worth of £175 million. Is that met at the close? => cell("Closing balance", "Total equity") >= q("£175 million")
    If retained earnings had closed at 150,000, what would the movement have been? => q("150,000") - cell("Opening balance", "Retained earnings") ; thousand
    exchange loss taken to reserves => cell("Currency translation", "Translation reserve"), cell("Currency translation", "Total equity") ; thousand
    Accumulated profits as a share of closing equity => cell("Closing balance", "Retained earnings") / cell("Closing balance", "Total equity") ; percent
    Last year's profit => none
    If the dividend were doubled, what would closing retained earnings be? => cell("Closing balance", "Retained earnings") - abs(cell("Dividends", "Retained earnings")) ; thousand
    SBP credit => cell("Share option expense", "Total equity"), cell("Share option expense", "Retained earnings") ; thousand
    Did they raise more from shareholders than they paid them? => cell("Shares issued", "Total equity") > abs(cell("Dividends", "Total equity"))
    A market value of 480,000 is what multiple of closing book? => q("480,000") / cell("Closing balance", "Total equity")
    premium account brought forward => cell("Opening balance", "Share premium") ; thousand
    Dividend cover => cell("Profit for the year", "Total equity") / abs(cell("Dividends", "Total equity"))
- owner: Montclair Auto Parts
  implied: ["FY"]
  table: |
    Rolling forecast 6+6 ($000)
    |Q1|Q2|Q3|Q4|FY
    Forecast
    Revenue|31,200|33,900|34,500|32,400|132,000
    Gross profit|9,050|10,170|10,520|9,560|39,300
    Overheads|6,400|6,650|6,700|6,850|26,600
    EBITDA|2,650|3,520|3,820|2,710|12,700
    Budget
    Revenue|32,000|34,500|36,000|33,500|136,000
    Gross profit|9,600|10,350|10,980|10,070|41,000
    Overheads|6,600|6,700|6,850|6,950|27,100
    EBITDA|3,000|3,650|4,130|3,120|13,900
  labels: |
    Revenue => Sales|Turnover|Top line ; Order intake|Inventory|Receivables
    Gross profit => Gross margin|GP|Sales less COGS ; Gross debt|Capex
    Overheads => Opex|SG&A|Indirect costs|Operating expenses ; Interest|Income tax|Dividends
    EBITDA => Operating profit before D&A|Earnings pre-ITDA|Cash operating earnings
  questions: |
    Where do we now expect EBITDA to land for the year? => cell("Forecast > EBITDA", "FY") ; thousand
    + and the original plan? => cell("Budget > EBITDA", "FY") ; thousand
    + so how far short are we => answer(1) - answer(2) ; thousand
    Q3 sales outlook against budget, % => (cell("Forecast > Revenue", "Q3") - cell("Budget > Revenue", "Q3")) / cell("Budget > Revenue", "Q3") ; percent
    + with the new contract Q3 would be 35,400. Then? => (q("35,400") - cell("Budget > Revenue", "Q3")) / cell("Budget > Revenue", "Q3") ; percent
    prior-year Q3 revenue => none
    budgeted gross margin Q1 => cell("Budget > Gross profit", "Q1") / cell("Budget > Revenue", "Q1") ; percent
    + forecast => cell("Forecast > Gross profit", "Q1") / cell("Forecast > Revenue", "Q1") ; percent
    forecast net income for the year => none
    Second half EBITDA in the forecast => cell("Forecast > EBITDA", "Q3") + cell("Forecast > EBITDA", "Q4") ; thousand
    Are fixed costs forecast to come in under plan for the year? => cell("Forecast > Overheads", "FY") < cell("Budget > Overheads", "FY")
    Take 10% out of forecast Q4 overheads. Full-year forecast EBITDA? => cell("Forecast > EBITDA", "FY") + cell("Forecast > Overheads", "Q4") * q("10%") ; thousand
    Implied cost of sales in the Q2 budget => cell("Budget > Revenue", "Q2") - cell("Budget > Gross profit", "Q2") ; thousand
    capex budget Q4 => none
    Which quarter has the worst EBITDA gap to budget? => argmin(row("Forecast > EBITDA") - row("Budget > EBITDA"))
    If we held the budget gross margin on forecast sales, what would full-year gross profit be? => cell("Forecast > Revenue", "FY") * cell("Budget > Gross profit", "FY") / cell("Budget > Revenue", "FY") ; thousand
    Bonus triggers at 90% of budget EBITDA. What is that level? => cell("Budget > EBITDA", "FY") * q("90%") ; thousand
    Forecast revenue for November => none
    How is the budget phased: Q3's share of the year's revenue? => cell("Budget > Revenue", "Q3") / cell("Budget > Revenue", "FY") ; percent
    Forecast EBITDA margin for Q4 if EBITDA were 3,300 => q("3,300") / cell("Forecast > Revenue", "Q4") ; percent
    revenue variance by quarter, forecast minus budget => items(row("Forecast > Revenue") - row("Budget > Revenue")) ; thousand
    Break-even sales for the year on forecast overheads and margin => cell("Forecast > Overheads", "FY") / (cell("Forecast > Gross profit", "FY") / cell("Forecast > Revenue", "FY")) ; thousand
    How much of forecast overheads is payroll? => none
    strongest quarter for expected sales => argmax(row("Forecast > Revenue"))
    average planned quarterly opex => mean(row("Budget > Overheads")) ; thousand
    A strike wipes out 2,500 of Q4 sales. Forecast revenue for the year? => cell("Forecast > Revenue", "FY") - q("2,500") ; thousand
    Sequential drop in forecast gross profit from Q3 to Q4 => cell("Forecast > Gross profit", "Q3") - cell("Forecast > Gross profit", "Q4") ; thousand
    Does any quarter's forecast EBITDA beat budget? => any(row("Forecast > EBITDA") > row("Budget > EBITDA"))
    next year's budget revenue => none
    Opex-to-sales in the plan, full year => cell("Budget > Overheads", "FY") / cell("Budget > Revenue", "FY") ; percent
    Quarters forecast to make under 3,000 EBITDA => labels(row("Forecast > EBITDA") < q("3,000"))
- owner: Baobab Mobile Holdings
  implied: ["Group"]
  table: |
    Results by country
    US$ million
    |Nigeria|Kenya|Ghana|Tanzania|Zambia|Group
    Voice revenue|410|236|128|142|64|980
    Data revenue|520|198|151|117|74|1,060
    Mobile money revenue|30|186|81|121|42|460
    Total revenue|960|620|360|380|180|2,500
    EBITDA|451|322|173|144|90|1,180
    Capex|212|93|68|72|25|470
    Spectrum fees|58|12|20|9|6|105
  labels: |
    Group => Consolidated|All countries|Total
    Voice revenue => Calls|Airtime income|Telephony sales ; SMS revenue|Handset sales|Tower rental
    Data revenue => Internet income|Mobile broadband|Bundles and browsing ; Advertising revenue|Interconnect|TV subscriptions
    Mobile money revenue => Wallet fees|Fintech income|MoMo ; Mobile gaming revenue|Roaming|Fixed line
    Total revenue => Total turnover|All sales|Total income
    EBITDA => Operating earnings before D&A|Cash operating profit|OIBDA ; Net debt|Tax paid|Cash held
    Capex => Network investment|Capital spending|Fixed asset additions ; Marketing|Diesel|Dividends upstreamed
    Spectrum fees => Frequency licences|Airwave charges|Radio band levies ; Management fees|Fines|Dealer commissions
  questions: |
    Kenya's EBITDA margin => cell("EBITDA", "Kenya") / cell("Total revenue", "Kenya") ; percent
    + Tanzania's => cell("EBITDA", "Tanzania") / cell("Total revenue", "Tanzania") ; percent
    + which market is best on this => argmax(row("EBITDA") / row("Total revenue"))
    Uganda EBITDA => none
    A devaluation takes 35% off Nigeria. What's group EBITDA? => cell("EBITDA", "Group") - cell("EBITDA", "Nigeria") * q("35%") ; million
    + and group revenue => cell("Total revenue", "Group") - cell("Total revenue", "Nigeria") * q("35%") ; million
    How much do calls bring in in Ghana? => cell("Voice revenue", "Ghana") ; million
    SMS revenue in Ghana => none
    Where has data overtaken voice? => labels(row("Data revenue") > row("Voice revenue"))
    fintech as a share of group sales => cell("Mobile money revenue", "Group") / cell("Total revenue", "Group") ; percent
    Value the payments arm at 6 times revenue. => cell("Mobile money revenue", "Group") * q("6") ; million
    OpFCF for Nigeria: EBITDA less capex and spectrum => cell("EBITDA", "Nigeria") - cell("Capex", "Nigeria") - cell("Spectrum fees", "Nigeria") ; million
    + Zambia => cell("EBITDA", "Zambia") - cell("Capex", "Zambia") - cell("Spectrum fees", "Zambia") ; million
    Kenya revenue growth => none
    capital intensity in Ghana if they spent 85 => q("85") / cell("Total revenue", "Ghana") ; percent
    East Africa revenue, meaning Kenya and Tanzania => cell("Total revenue", "Kenya") + cell("Total revenue", "Tanzania") ; million
    Kenya and Rwanda capex together => none
    Does Nigeria generate more than 40% of group EBITDA? => cell("EBITDA", "Nigeria") / cell("EBITDA", "Group") > q("40%")
    Operating costs in Zambia => cell("Total revenue", "Zambia") - cell("EBITDA", "Zambia") ; million
    Smallest market for wallet revenue => argmin(row("Mobile money revenue"))
    If Tanzanian EBITDA were 175, how far ahead of Ghana would it be? => q("175") - cell("EBITDA", "Ghana") ; million
    ARPU in Nigeria => none
    Network investment outside Nigeria => cell("Capex", "Group") - cell("Capex", "Nigeria") ; million
    A 2% levy on Kenyan mobile money costs how much? => cell("Mobile money revenue", "Kenya") * q("2%") ; million
    average EBITDA per country => mean(row("EBITDA")) ; million
    What did licences for airwaves cost the group? => cell("Spectrum fees", "Group"), sum(row("Spectrum fees")) ; million
    third-largest country by sales => arglarge(row("Total revenue"), q("third"))
    Bring Tanzania up to the group margin. What EBITDA would it make? => cell("Total revenue", "Tanzania") * cell("EBITDA", "Group") / cell("Total revenue", "Group") ; million
    internet revenue relative to voice for the group, as a ratio => cell("Data revenue", "Group") / cell("Voice revenue", "Group")
    How many countries turn over more than 350? => count(row("Total revenue") > q("350"))
    capex/sales by market => items(row("Capex") / row("Total revenue")) ; percent
- owner: Kingsferry Paper Mills
  table: |
    EBITDA bridge by quarter, year on year
    CAD millions
    |Q1 2025|Q2 2025|Q3 2025
    Prior-year EBITDA|88|94|101
    Price|14|9|-3
    Volume|-6|-2|5
    Mix|2|3|1
    Pulp and fibre|-11|-7|4
    Energy|5|3|-2
    Labour inflation|-4|-4|-5
    Cost savings|6|8|11
    Currency|3|-1|-4
    Current-year EBITDA|97|103|108
  labels: |
    Prior-year EBITDA => Last year's EBITDA|Starting point|Year-ago earnings
    Price => Pricing|Selling rates|Realizations ; Tariffs|Freight|Acquisitions
    Volume => Tonnage|Shipments|Quantity sold ; Maintenance outages|Insurance|One-offs
    Mix => Product blend|Grade mix|Sales composition ; Inventory revaluation|Divestitures|Subsidies
    Pulp and fibre => Wood and furnish|Fiber costs|Raw fibre inputs ; Chemicals|Packaging|Pulp mill closure
    Energy => Power and gas|Fuel and electricity|Utilities ; Water treatment|Logistics|Carbon credits
    Labour inflation => Wage increases|Pay rises|Higher salaries ; Freight inflation|Strike impact|Legal
    Cost savings => Efficiencies|Productivity gains|Cost-out programme ; Start-up costs|Bad debts|Wildfire impact
    Currency => FX|Exchange rates|Foreign exchange ; Duties|Royalties|Pension credit
    Current-year EBITDA => This year's EBITDA|Ending point|Latest-period earnings
  questions: |
    What did pricing add in Q1? => cell("Price", "Q1 2025") ; million
    + by Q3? => cell("Price", "Q3 2025") ; million
    + cumulative for the three quarters => sum(row("Price")) ; million
    freight impact Q2 => none
    Price/cost spread in Q2: price net of fibre and energy => cell("Price", "Q2 2025") + cell("Pulp and fibre", "Q2 2025") + cell("Energy", "Q2 2025") ; million
    Q3 EBITDA at constant FX => cell("Current-year EBITDA", "Q3 2025") - cell("Currency", "Q3 2025") ; million
    + and Q1 => cell("Current-year EBITDA", "Q1 2025") - cell("Currency", "Q1 2025") ; million
    Y/y EBITDA growth in Q2 => (cell("Current-year EBITDA", "Q2 2025") - cell("Prior-year EBITDA", "Q2 2025")) / cell("Prior-year EBITDA", "Q2 2025") ; percent
    + had it come in at 110 => (q("110") - cell("Prior-year EBITDA", "Q2 2025")) / cell("Prior-year EBITDA", "Q2 2025") ; percent
    Q4 2025 cost savings => none
    The efficiency programme targets 40 for the year. How much is still to deliver? => q("40") - sum(row("Cost savings")) ; million
    Without self-help, would Q3 have been up on last year? => cell("Current-year EBITDA", "Q3 2025") - cell("Cost savings", "Q3 2025") > cell("Prior-year EBITDA", "Q3 2025")
    Biggest headwind in Q1 => argmin(column("Q1 2025"))
    EBITDA margin in Q3 => none
    volume/mix Q2 => cell("Volume", "Q2 2025") + cell("Mix", "Q2 2025") ; million
    Did savings outweigh wage inflation in Q1? => cell("Cost savings", "Q1 2025") > abs(cell("Labour inflation", "Q1 2025"))
    nine-month EBITDA this year => sum(row("Current-year EBITDA")) ; million
    + last year => sum(row("Prior-year EBITDA")) ; million
    If only half the Q2 savings were real, what's Q2 EBITDA? => cell("Current-year EBITDA", "Q2 2025") - cell("Cost savings", "Q2 2025") / 2 ; million
    Which drivers were negative in Q3? => labels(column("Q3 2025") < 0)
    How many tonnes were shipped in Q3? => none
    In which quarters was the exchange rate a drag? => labels(row("Currency") < 0)
    Average quarterly EBITDA this year if Q3 is restated to 100 => average(cell("Current-year EBITDA", "Q1 2025"), cell("Current-year EBITDA", "Q2 2025"), q("100")) ; million
    Swing in the raw material effect from Q1 to Q3 => cell("Pulp and fibre", "Q3 2025") - cell("Pulp and fibre", "Q1 2025") ; million
    contribution from acquisitions in Q1 => none
    Add back a mill outage of 7 to Q2. => cell("Current-year EBITDA", "Q2 2025") + q("7") ; million
    sequential growth in Q3 EBITDA => (cell("Current-year EBITDA", "Q3 2025") - cell("Current-year EBITDA", "Q2 2025")) / cell("Current-year EBITDA", "Q2 2025") ; percent
    What percent of last year's Q1 EBITDA did the price effect equal? => cell("Price", "Q1 2025") / cell("Prior-year EBITDA", "Q1 2025") ; percent
    Annualise Q3 EBITDA. => cell("Current-year EBITDA", "Q3 2025") * 4 ; million
    year-to-date effect of power and gas => sum(row("Energy")) ; million
- owner: Alcott Regional Health System
  implied: ["Total operating revenue", "Total expenses", "Operating income"]
  table: |
    Statements of Operations
    Years ended September 30 (in thousands)
    |2021|2022|2023|2024
    Net patient revenue|684,000|712,500|768,200|831,400
    Government relief grants|31,000|9,500|0|0
    Other operating revenue|25,000|28,000|31,800|33,600
    Total operating revenue|740,000|750,000|800,000|865,000
    Salaries and benefits|372,000|398,400|421,700|452,300
    Agency nursing|18,500|52,600|38,900|21,200
    Supplies and drugs|148,200|157,300|170,400|186,900
    Purchased services|121,300|119,700|124,000|130,600
    Depreciation|41,000|42,500|44,200|45,800
    Interest|12,000|11,500|13,800|14,200
    Total expenses|713,000|782,000|813,000|851,000
    Operating income|27,000|(32,000)|(13,000)|14,000
    Unrestricted cash|402,000|331,000|318,000|347,000
  labels: |
    Net patient revenue => Care income|Patient service billings|NPSR ; Investment returns|Research revenue|Donations
    Government relief grants => CARES Act funding|Federal aid|Pandemic support ; Tuition|Parking income|Government bond interest
    Total operating revenue => Total income|All revenues|Total revenue and support
    Salaries and benefits => Payroll|Employee compensation|Staff costs ; Malpractice insurance|Provider tax|Rent
    Agency nursing => Travel nurses|Contract RNs|Temporary nurse staffing ; Nursing scholarships|Utilities|Physician recruitment
    Supplies and drugs => Medical consumables and pharmacy|Clinical materials|Medications and supplies ; Food service|Marketing|Equipment leases
    Purchased services => Outsourcing|Contracted vendors|Third-party services ; Charity care|Licenses|Settlements
    Depreciation => D&A|Capital consumption|Asset wear ; Bad debt|Repairs|Pension settlement
    Interest => Finance costs|Bond coupons|Borrowing expense ; Property taxes|Travel|Impairment
    Total expenses => Total costs|All expenditure|Total opex
    Operating income => Operating surplus|Gain from operations|EBIT
    Unrestricted cash => Free reserves in bank|Available funds|Liquidity ; Restricted cash|Long-term debt|Receivables
  questions: |
    What operating margin did the system post in fiscal 2022? => cell("Operating income", "2022") / cell("Total operating revenue", "2022") ; percent
    + and most recently? => cell("Operating income", "2024") / cell("Total operating revenue", "2024") ; percent
    Would 2021 have been profitable without the stimulus money? => cell("Operating income", "2021") - cell("Government relief grants", "2021") > 0
    How much revenue came from Medicare in 2024? => none
    Operating cash flow for 2024, defined as operating income plus depreciation and interest => cell("Operating income", "2024") + cell("Depreciation", "2024") + cell("Interest", "2024") ; thousand
    + 2023 => cell("Operating income", "2023") + cell("Depreciation", "2023") + cell("Interest", "2023") ; thousand
    Days cash on hand in 2024, using 365 days and expenses net of depreciation => cell("Unrestricted cash", "2024") / (cell("Total expenses", "2024") - cell("Depreciation", "2024")) * q("365")
    When did contract labor peak? => argmax(row("Agency nursing"))
    + how much has it come down since, to 2024 => cell("Agency nursing", "2022") - cell("Agency nursing", "2024") ; thousand
    investment returns in 2023 => none
    All labor, staff and agency, as a percent of 2023 revenue => (cell("Salaries and benefits", "2023") + cell("Agency nursing", "2023")) / cell("Total operating revenue", "2023") ; percent
    If travel nurses had cost 20,000 in 2022, what would the operating result have been? => cell("Operating income", "2022") + cell("Agency nursing", "2022") - q("20,000") ; thousand
    With bonds outstanding of 310,000, what's cash to debt in 2024? => cell("Unrestricted cash", "2024") / q("310,000") ; percent
    Admissions in 2024 => none
    CAGR of patient revenue since 2021 => cagr(cell("Net patient revenue", "2021"), cell("Net patient revenue", "2024")) ; percent
    + supplies => cagr(cell("Supplies and drugs", "2021"), cell("Supplies and drugs", "2024")) ; percent
    Insurers cut reimbursement 2% on 2024 patient revenue. Operating income? => cell("Operating income", "2024") - cell("Net patient revenue", "2024") * q("2%") ; thousand
    List the deficit years. => labels(row("Operating income") < 0)
    How much did liquidity erode from 2021 to 2023? => cell("Unrestricted cash", "2021") - cell("Unrestricted cash", "2023") ; thousand
    Had cash ended 2024 at 300,000, what would the percent change from 2023 be? => (q("300,000") - cell("Unrestricted cash", "2023")) / cell("Unrestricted cash", "2023") ; percent
    expense growth in 2021 => none
    Total federal aid received => sum(row("Government relief grants")) ; thousand
    Outsourcing spend in 2023 => cell("Purchased services", "2023") ; thousand
    What would 2024 revenue over expenses be if expenses were 880,000? => cell("Total operating revenue", "2024") / q("880,000")
    charity care 2022 => none
    four-year average operating result => mean(row("Operating income")) ; thousand
    Did expenses outgrow revenue in dollars in 2022? => cell("Total expenses", "2022") - cell("Total expenses", "2021") > cell("Total operating revenue", "2022") - cell("Total operating revenue", "2021")
    Cost of a 4.5% raise on 2024 pay and benefits => cell("Salaries and benefits", "2024") * q("4.5%") ; thousand
    How big was the turnaround between 2023 and 2024? => cell("Operating income", "2024") - cell("Operating income", "2023") ; thousand
    Has the interest bill stayed below 15,000 even at its highest? => max(row("Interest")) < q("15,000")
    Year-over-year revenue increases, in dollars => items(steps(row("Total operating revenue"))) ; thousand
- owner: Fenwick Rowe Advisory
  table: |
    Precedent transactions, testing and inspection sector

    Announced|Target|Acquirer|Buyer type|Region|EV ($m)|Revenue ($m)|EBITDA ($m)|Premium
    2021-03-15|Assayline|Norvik Group|Strategic|Europe|1,260|540|98|28%
    2021-10-04|Boreproof|Talon Equity|Sponsor|Americas|480|260|44|19%
    2022-02-21|Certiva|Meridew Partners|Sponsor|Europe|2,150|780|148|35%
    2022-08-09|Datumcheck|Norvik Group|Strategic|Asia|310|175|31|22%
    2023-01-30|Envirogauge|Halbrook Inc|Strategic|Americas|890|410|74|41%
    2023-11-13|Flawfinder|Talon Equity|Sponsor|Americas|265|190|29|15%
    2024-05-06|Gaugewell|Sorrel Capital|Sponsor|Europe|1,720|650|123|32%
    2024-09-23|Hallmarq|Halbrook Inc|Strategic|Asia|640|295|52|26%
    2025-02-17|Inspectra|Norvik Group|Strategic|Europe|3,400|1,180|224|38%
  labels: |
    Announced => Deal date|Made public|Date
    Target => Company acquired|Asset|Business sold
    Acquirer => Buyer|Purchaser|Bidder ; Seller|Adviser
    EV ($m) => Enterprise value ($m)|Deal size ($m)|Transaction value ($m) ; Synergies ($m)|Break fee ($m)
    Revenue ($m) => Sales ($m)|Turnover ($m)|Top line ($m) ; Net debt ($m)|Backlog ($m)
    EBITDA ($m) => Earnings pre-ITDA ($m)|Cash operating profit ($m)|Operating income before D&A ($m) ; Capex ($m)|Book equity ($m)
    Premium => Bid uplift|Over share price|Control premium ; Stake bought|Growth|Cash portion
    Strategic => Trade buyer|Corporate|Industry acquirer ; Management|SPAC
    Sponsor => Private equity|Financial buyer|PE ; Government|Employee trust
  questions: |
    What multiple of EBITDA did Certiva go for? => cell("Certiva", "EV ($m)") / cell("Certiva", "EBITDA ($m)")
    + of sales? => cell("Certiva", "EV ($m)") / cell("Certiva", "Revenue ($m)")
    + who bought it => cell("Certiva", "Acquirer")
    median EV/EBITDA for the set => median(column("EV ($m)") / column("EBITDA ($m)"))
    Who advised on Gaugewell? => none
    Average takeover premium paid by PE buyers => mean(where(column("Premium"), "Sponsor")) ; percent
    + trade buyers => mean(where(column("Premium"), "Strategic")) ; percent
    How much has Norvik spent? => sum(where(column("EV ($m)"), "Norvik Group")) ; million
    P/E paid for Hallmarq => none
    With synergies Inspectra's EBITDA is 280. What's the multiple then? => cell("Inspectra", "EV ($m)") / q("280")
    Our client makes 60 of EBITDA. What's it worth at the Gaugewell multiple? => q("60") * cell("Gaugewell", "EV ($m)") / cell("Gaugewell", "EBITDA ($m)") ; million
    deal count in 2023 => count(where(rows(), q("2023")))
    + value => sum(where(column("EV ($m)"), q("2023"))) ; million
    Deal value in 2019 => none
    Which target had the fattest margin? => argmax(column("EBITDA ($m)") / column("Revenue ($m)"))
    Average deal size excluding Asia => mean(where(column("EV ($m)"), not "Asia")) ; million
    When was the Boreproof deal made public? => cell("Boreproof", "Announced")
    When did the Boreproof deal close? => none
    If Talon had paid 10% more for Flawfinder, what would the price have been? => cell("Flawfinder", "EV ($m)") * (1 + q("10%")) ; million
    Targets sold for above $1 billion => cells("Target", column("EV ($m)") > q("$1 billion"))
    Had Envirogauge fetched 1,000, what EV/sales would that be? => q("1,000") / cell("Envirogauge", "Revenue ($m)")
    Europe's share of total deal value => sum(where(column("EV ($m)"), "Europe")) / sum(column("EV ($m)")) ; percent
    Most active buyer by number of deals => argmax(count_by(rows(), "Acquirer"))
    Deals in Africa, total EV => none
    Leave out Inspectra as an outlier. Total EV? => sum(column("EV ($m)")) - cell("Inspectra", "EV ($m)") ; million
    Was Assayline dearer than Hallmarq on EBITDA? => cell("Assayline", "EV ($m)") / cell("Assayline", "EBITDA ($m)") > cell("Hallmarq", "EV ($m)") / cell("Hallmarq", "EBITDA ($m)")
    lowest premium on the list => min(column("Premium")) ; percent
    M&A volume by year => items(sum_by(column("EV ($m)"), yearly("Announced"))) ; million
    If 55% of the Gaugewell price was debt, how much was borrowed? => cell("Gaugewell", "EV ($m)") * q("55%") ; million
    Datumcheck's turnover => cell("Datumcheck", "Revenue ($m)") ; million
    Did any sponsor pay a premium over 33%? => any(where(column("Premium"), "Sponsor", column("Premium") > q("33%")))
- owner: Granby Rail Systems plc
  implied: ["Deficit"]
  table: |
    Note 21 Retirement benefits
    £m
    |UK scheme||US plan|
    |2025|2024|2025|2024
    Equities|212|268|96|88
    Government bonds|604|571|41|45
    Corporate bonds|318|296|72|69
    Property|66|85|11|13
    Fair value of assets|1,200|1,220|220|215
    Defined benefit obligation|(1,290)|(1,385)|(262)|(270)
    Deficit|(90)|(165)|(42)|(55)
    Employer contributions|48|45|9|8
    Discount rate|5.6%|4.9%|5.3%|5.1%
  labels: |
    Equities => Shares|Stocks|Listed equity ; Cash|Hedge funds|Annuity policies
    Government bonds => Gilts and Treasuries|Sovereign debt|State securities ; Commodities|Infrastructure|Swaps
    Corporate bonds => Credit|Company debt|Investment-grade paper ; Private equity|Insurance contracts|Catastrophe bonds
    Property => Real estate|Land and buildings|Bricks and mortar ; Gold|Money funds|Derivatives
    Fair value of assets => Total plan assets|Total scheme investments|Fund market value
    Defined benefit obligation => Scheme liabilities|DBO|Present value of pensions owed ; Defined contribution cost|Benefits paid|Service cost
    Deficit => Shortfall|Net pension liability|Funding gap
    Employer contributions => Company payments|Sponsor funding|Paid in by the group ; Member contributions|Admin expenses|Actuarial losses
    Discount rate => Liability valuation rate|Rate used to discount|Discounting yield ; Inflation rate|Salary growth|Pension increases
  questions: |
    How well funded is the UK scheme in 2025, assets over liabilities? => cell("Fair value of assets", "UK scheme > 2025") / abs(cell("Defined benefit obligation", "UK scheme > 2025")) ; percent
    + the American one => cell("Fair value of assets", "US plan > 2025") / abs(cell("Defined benefit obligation", "US plan > 2025")) ; percent
    + with its liabilities at 290 => cell("Fair value of assets", "US plan > 2025") / q("290") ; percent
    Combined pension hole in 2025 => cell("Deficit", "UK scheme > 2025") + cell("Deficit", "US plan > 2025") ; million
    + 2024 => cell("Deficit", "UK scheme > 2024") + cell("Deficit", "US plan > 2024") ; million
    German plan deficit 2025 => none
    gilts held by the UK scheme, 2025 => cell("Government bonds", "UK scheme > 2025") ; million
    Stock allocation of the US plan in 2025, percent => cell("Equities", "US plan > 2025") / cell("Fair value of assets", "US plan > 2025") ; percent
    If shares fall 25%, what are UK scheme assets for 2025? => cell("Fair value of assets", "UK scheme > 2025") - cell("Equities", "UK scheme > 2025") * q("25%") ; million
    UK inflation assumption for 2025 => none
    How much did the UK discount rate move? => cell("Discount rate", "UK scheme > 2025") - cell("Discount rate", "UK scheme > 2024") ; percent
    By how much did the UK shortfall shrink? => abs(cell("Deficit", "UK scheme > 2024")) - abs(cell("Deficit", "UK scheme > 2025")) ; million
    Years to clear the 2025 US deficit at the current rate of company payments => abs(cell("Deficit", "US plan > 2025")) / cell("Employer contributions", "US plan > 2025")
    + paying 14 a year => abs(cell("Deficit", "US plan > 2025")) / q("14")
    employee contributions to the UK scheme in 2025 => none
    Longevity adds 4% to the 2025 UK obligation. How much is that? => abs(cell("Defined benefit obligation", "UK scheme > 2025")) * q("4%") ; million
    All fixed income in the UK scheme in 2024 => cell("Government bonds", "UK scheme > 2024") + cell("Corporate bonds", "UK scheme > 2024") ; million
    Is the US discounting at a lower rate than the UK in 2025? => cell("Discount rate", "US plan > 2025") < cell("Discount rate", "UK scheme > 2025")
    hedge funds in the US plan, 2025 => none
    Tax-effect the 2025 UK deficit at 25% for my adjusted debt, as a positive. => abs(cell("Deficit", "UK scheme > 2025")) * (1 - q("25%")) ; million
    Cash the company put into both schemes in 2025 => cell("Employer contributions", "UK scheme > 2025") + cell("Employer contributions", "US plan > 2025") ; million
    percent fall in UK real estate holdings => (cell("Property", "UK scheme > 2024") - cell("Property", "UK scheme > 2025")) / cell("Property", "UK scheme > 2024") ; percent
    If UK assets had ended 2025 at 1,310, how much would they have grown, in percent? => (q("1,310") - cell("Fair value of assets", "UK scheme > 2024")) / cell("Fair value of assets", "UK scheme > 2024") ; percent
    UK deficit in 2023 => none
    DBO for the US in 2024 => cell("Defined benefit obligation", "US plan > 2024") ; million
    The UK pot is how many times the US one in 2025? => cell("Fair value of assets", "UK scheme > 2025") / cell("Fair value of assets", "US plan > 2025")
    Did US plan assets increase? => cell("Fair value of assets", "US plan > 2025") > cell("Fair value of assets", "US plan > 2024")
    After a one-off injection of £60m, what would the 2025 UK position be? => cell("Deficit", "UK scheme > 2025") + q("£60m") ; million
    average UK employer funding over the two years => average(cell("Employer contributions", "UK scheme > 2025"), cell("Employer contributions", "UK scheme > 2024")) ; million
    credit holdings, both plans, 2025 => cell("Corporate bonds", "UK scheme > 2025") + cell("Corporate bonds", "US plan > 2025") ; million
- owner: Zephyrine Cosmetics
  table: |
    DCF, base case
    EUR m
    |2026|2027|2028|2029|2030
    Revenue|640|698|754|799|831
    EBIT|96|108|121|130|137
    Tax on EBIT|-24|-27|-30|-33|-34
    NOPAT|72|81|91|97|103
    D&A|22|24|26|28|29
    Capex|-35|-36|-34|-33|-32
    Change in NWC|-9|-8|-7|-6|-4
    Unlevered free cash flow|50|61|76|86|96
    Discount factor|0.92|0.84|0.77|0.71|0.65
  labels: |
    Revenue => Net sales|Turnover|Top line ; Net debt|Invested capital
    EBIT => Operating profit|Operating income|Trading result ; Advertising|Interest|Dividends
    Tax on EBIT => Notional tax|Operating taxes|Unlevered tax charge ; Lease payments|Stock compensation|Restructuring
    NOPAT => After-tax operating profit|EBIAT|NOPLAT
    Capex => Capital investment|Fixed asset spend|PP&E purchases ; Acquisitions|Disposals|Royalties
    Change in NWC => Working capital movement|Investment in stock and receivables|WC build ; Change in provisions|Debt repayment|Pension funding
    Unlevered free cash flow => FCFF|UFCF|Cash flow to the firm
    Discount factor => PV multiplier|Present value factor|DF ; Beta|Growth rate|Trade discount
  questions: |
    PV of the 2028 cash flow => cell("Unlevered free cash flow", "2028") * cell("Discount factor", "2028") ; million
    + 2030 => cell("Unlevered free cash flow", "2030") * cell("Discount factor", "2030") ; million
    Sum of the discounted cash flows over the explicit period => sum(row("Unlevered free cash flow") * row("Discount factor")) ; million
    + undiscounted => sum(row("Unlevered free cash flow")) ; million
    What's the levered free cash flow in 2027? => none
    Grow the final-year UFCF by 2% for the terminal year. => cell("Unlevered free cash flow", "2030") * (1 + q("2%")) ; million
    Terminal value at 12 times 2030 EBITDA => (cell("EBIT", "2030") + cell("D&A", "2030")) * q("12") ; million
    EBITDA in 2026 => cell("EBIT", "2026") + cell("D&A", "2026") ; million
    2026 revenue growth => none
    2030 revenue growth => (cell("Revenue", "2030") - cell("Revenue", "2029")) / cell("Revenue", "2029") ; percent
    + if we fade it so 2030 is 815 => (q("815") - cell("Revenue", "2029")) / cell("Revenue", "2029") ; percent
    What tax rate is baked in for 2027? => abs(cell("Tax on EBIT", "2027")) / cell("EBIT", "2027") ; percent
    At 30% tax, what's 2027 NOPAT? => cell("EBIT", "2027") * (1 - q("30%")) ; million
    gross margin 2028 => none
    Is capex still above depreciation in the last year? => abs(cell("Capex", "2030")) > cell("D&A", "2030")
    FCF conversion from NOPAT, 2029 => cell("Unlevered free cash flow", "2029") / cell("NOPAT", "2029") ; percent
    + first year of the model => cell("Unlevered free cash flow", "2026") / cell("NOPAT", "2026") ; percent
    If 2028 capex were 50, what would free cash flow be? => cell("Unlevered free cash flow", "2028") + abs(cell("Capex", "2028")) - q("50") ; million
    equity value per share => none
    operating profit CAGR across the forecast => cagr(cell("EBIT", "2026"), cell("EBIT", "2030")) ; percent
    Working capital absorbed in total => sum(row("Change in NWC")) ; million
    With 2030 EBIT at 120, what margin am I capitalising? => q("120") / cell("Revenue", "2030") ; percent
    Net reinvestment in 2026: NOPAT minus free cash flow => cell("NOPAT", "2026") - cell("Unlevered free cash flow", "2026") ; million
    2031 discount factor => none
    Discount a terminal value of 1,450 at the 2030 factor. => q("1,450") * cell("Discount factor", "2030") ; million
    Average EBIT margin across the years => mean(row("EBIT") / row("Revenue")) ; percent
    Years with UFCF over 75 => labels(row("Unlevered free cash flow") > q("75"))
    after-tax operating profit in 2029 => cell("NOPAT", "2029") ; million
    How much do sales increase from 2026 to 2030? => cell("Revenue", "2030") - cell("Revenue", "2026") ; million
    Which year has the top operating margin? => argmax(row("EBIT") / row("Revenue"))
- owner: Northgate Commercial Finance
  table: |
    Watchlist, September 2025 ($000)

    Borrower|Sector|Officer|Risk grade|Limit|Exposure|Collateral|Provision|Days past due
    Acorn Joinery|Construction|Mbeki|Substandard|2,500|2,340|1,600|220|45
    Bellweather Inns|Hospitality|Sato|Special mention|6,000|5,100|7,200|50|0
    Crestline Haulage|Transport|Mbeki|Doubtful|3,200|3,350|1,450|1,300|128
    Dovetail Print|Manufacturing|Alvarez|Substandard|1,800|1,620|900|240|62
    Elkhorn Builders|Construction|Sato|Doubtful|4,500|4,480|2,700|1,250|97
    Fairmile Coaches|Transport|Alvarez|Special mention|2,000|1,150|1,400|15|12
    Gable End Hotels|Hospitality|Sato|Substandard|8,000|7,760|6,900|430|33
    Hartley Castings|Manufacturing|Mbeki|Special mention|3,500|2,900|3,100|30|0
    Ivybridge Roofing|Construction|Alvarez|Substandard|1,200|1,290|500|310|74
  labels: |
    Officer => Relationship manager|RM|Banker|Handled by ; Guarantor|Branch
    Risk grade => Classification|Credit rating|Risk category ; Product|Next action
    Limit => Commitment|Approved line|Facility size ; Annual sales|Fees|Net worth
    Exposure => Outstanding|Drawn balance|Amount owed|EAD ; Deposits|Interest income|Recoveries
    Collateral => Security value|Pledged assets|Cover held ; Legal costs|EBITDA|Charge-offs
    Provision => Loss reserve|Allowance|Impairment ; Accrued interest|Monthly payment|Origination fee
    Days past due => DPD|Arrears days|Delinquency ; Days to maturity|Months on list|Covenant breaches
    Construction => Building trades|Contractors|Builders ; Retail|Farming
    Hospitality => Hotels and inns|Lodging|Accommodation and food ; Healthcare|Technology
    Substandard => Sub-standard|Classified substandard|Below standard ; Pass|Loss
    Doubtful => Recovery unlikely|Collection in doubt|Classified doubtful ; Cured|Restructured
  questions: |
    How much are we owed by the whole watchlist? => sum(column("Exposure")) ; thousand
    + by those more than 90 days behind => sum(where(column("Exposure"), column("Days past due") > q("90"))) ; thousand
    Who's over their line? => labels(column("Exposure") > column("Limit"))
    Unsecured shortfall on Crestline => cell("Crestline Haulage", "Exposure") - cell("Crestline Haulage", "Collateral") ; thousand
    + after what we've reserved => cell("Crestline Haulage", "Exposure") - cell("Crestline Haulage", "Collateral") - cell("Crestline Haulage", "Provision") ; thousand
    What rate is Crestline paying? => none
    Gable End LTV => cell("Gable End Hotels", "Exposure") / cell("Gable End Hotels", "Collateral") ; percent
    + the new appraisal says 5,800 => cell("Gable End Hotels", "Exposure") / q("5,800") ; percent
    provision coverage on the doubtful loans => sum(where(column("Provision"), "Doubtful")) / sum(where(column("Exposure"), "Doubtful")) ; percent
    agriculture exposure => none
    Haircut all security by 20%. What's it worth? => sum(column("Collateral")) * (1 - q("20%")) ; thousand
    Whose account is Dovetail? => cell("Dovetail Print", "Officer")
    + how late are they => cell("Dovetail Print", "Days past due")
    Which banker carries the most problem exposure? => argmax(sum_by(column("Exposure"), "Officer"))
    probability of default for Acorn => none
    If Elkhorn repays 1,000, what's our construction exposure? => sum(where(column("Exposure"), "Construction")) - q("1,000") ; thousand
    How much can Bellweather still draw? => cell("Bellweather Inns", "Limit") - cell("Bellweather Inns", "Exposure") ; thousand
    Number of borrowers that are fully secured => count(column("Collateral") >= column("Exposure"))
    What was Acorn's grade last quarter? => none
    Raising Ivybridge's reserve to 600 would cover what percent of the loan? => q("600") / cell("Ivybridge Roofing", "Exposure") ; percent
    Exposure by classification => items(sum_by(column("Exposure"), "Risk grade")) ; thousand
    longest in arrears => argmax(column("Days past due"))
    Is Hartley up to date? => cell("Hartley Castings", "Days past due") == 0
    Policy says 15% on substandard. What provision would that be? => sum(where(column("Exposure"), "Substandard")) * q("15%") ; thousand
    Personal guarantees held for Fairmile => none
    Hotels and inns as a percent of the watchlist balance => sum(where(column("Exposure"), "Hospitality")) / sum(column("Exposure")) ; percent
    Net exposure after provisions, all names => sum(column("Exposure")) - sum(column("Provision")) ; thousand
    average delinquency on Mbeki's loans => mean(where(column("Days past due"), "Mbeki"))
    two biggest reserves, by name => labels(top(column("Provision"), q("two")))
    Sato's substandard balance => sum(where(column("Exposure"), "Sato", "Substandard")) ; thousand
    Facility size for Acorn => cell("Acorn Joinery", "Limit") ; thousand
