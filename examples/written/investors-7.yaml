- owner: Heronsgate Construction Group plc
  implied: ["Gross profit", "Operating profit", "Profit before tax", "Profit for the year"]
  table: |
    Heronsgate Construction Group plc
    Consolidated income statement
    £m
    |2025|||2024||
    |Underlying|Exceptional|Statutory|Underlying|Exceptional|Statutory
    Revenue|3,480|0|3,480|3,215|0|3,215
    Cost of sales|(3,167)|(84)|(3,251)|(2,942)|(19)|(2,961)
    Gross profit|313|(84)|229|273|(19)|254
    Administrative expenses|(181)|(22)|(203)|(169)|(7)|(176)
    Share of joint ventures|14|0|14|11|0|11
    Operating profit|146|(106)|40|115|(26)|89
    Net finance costs|(21)|(4)|(25)|(24)|0|(24)
    Profit before tax|125|(110)|15|91|(26)|65
    Taxation|(30)|26|(4)|(21)|6|(15)
    Profit for the year|95|(84)|11|70|(20)|50
  labels: |
    Underlying => Adjusted|Before exceptionals|Headline
    Exceptional => One-off items|Non-underlying|Adjusting items ; Discontinued|Currency effect
    Statutory => Reported|IFRS total|As reported
    Revenue => Turnover|Contract revenue|Sales ; Order book|New contracts won
    Cost of sales => Contract costs|Direct costs|COGS ; Cost of share schemes|Goodwill written off
    Gross profit => Gross margin|Gross result|Revenue less direct costs
    Administrative expenses => Overheads|G&A|Admin costs ; Research expenses|Loss on property disposals
    Share of joint ventures => JV results|Equity-accounted profit|Income from joint ventures ; Government grants|Gain on sale of plant
    Operating profit => EBIT|Profit from operations|Trading profit
    Net finance costs => Net interest payable|Financing charges, net|Interest expense less income ; Net revaluation losses|Loss on sale of business
    Profit before tax => PBT|Pre-tax earnings|Income before taxes
    Taxation => Income tax expense|Corporation tax|Tax charge ; Dividends|Minority interests
    Profit for the year => Net income|Earnings after tax|PAT
  questions: |
    Adjusted PBT for 2025 => cell("Profit before tax", "2025 > Underlying") ; million
    + and the reported figure? => cell("Profit before tax", "2025 > Statutory") ; million
    + what's the difference? => answer(2) - answer(1) ; million
    How much did one-offs take off operating profit in 2024? => cell("Operating profit", "2024 > Exceptional") ; million
    order book at the end of 2025 => none
    Underlying operating margin, 2025 => cell("Operating profit", "2025 > Underlying") / cell("Revenue", "2025 > Underlying") ; percent
    + 2024 => cell("Operating profit", "2024 > Underlying") / cell("Revenue", "2024 > Underlying") ; percent
    Statutory earnings fell by what percent? => (cell("Profit for the year", "2024 > Statutory") - cell("Profit for the year", "2025 > Statutory")) / cell("Profit for the year", "2024 > Statutory") ; percent
    Did profit before one-offs rise at the after-tax level? => cell("Profit for the year", "2025 > Underlying") > cell("Profit for the year", "2024 > Underlying")
    How much of the 2025 exceptional charge was for cladding? => none
    Tax relief on the 2025 exceptionals => cell("Taxation", "2025 > Exceptional") ; million
    Reported turnover growth => (cell("Revenue", "2025 > Statutory") - cell("Revenue", "2024 > Statutory")) / cell("Revenue", "2024 > Statutory") ; percent
    If underlying cost of sales overran by 1% in 2025, what would underlying operating profit be? => cell("Operating profit", "2025 > Underlying") - abs(cell("Cost of sales", "2025 > Underlying")) * q("1%") ; million
    + by 3%? => cell("Operating profit", "2025 > Underlying") - abs(cell("Cost of sales", "2025 > Underlying")) * q("3%") ; million
    underlying EPS 2025 => none
    What did the JVs contribute on a statutory basis in 2024? => cell("Share of joint ventures", "2024 > Statutory") ; million
    Interest cover on underlying numbers for 2025 => cell("Operating profit", "2025 > Underlying") / abs(cell("Net finance costs", "2025 > Underlying"))
    Pre-tax exceptional items across both years => cell("Profit before tax", "2025 > Exceptional") + cell("Profit before tax", "2024 > Exceptional") ; million
    Underlying tax rate in 2024 => abs(cell("Taxation", "2024 > Underlying")) / cell("Profit before tax", "2024 > Underlying") ; percent
    Statutory profit in 2023 => none
    Overheads before exceptionals as a percent of 2025 sales => abs(cell("Administrative expenses", "2025 > Underlying")) / cell("Revenue", "2025 > Underlying") ; percent
    Were 2025's pre-tax one-offs more than four times 2024's? => abs(cell("Profit before tax", "2025 > Exceptional")) > abs(cell("Profit before tax", "2024 > Exceptional")) * q("four")
    Management targets a 4.5% margin. What underlying operating profit does that mean on 2025 revenue? => cell("Revenue", "2025 > Underlying") * q("4.5%") ; million
    reported gross margin 2025 => cell("Gross profit", "2025 > Statutory") / cell("Revenue", "2025 > Statutory") ; percent
    depreciation in 2025 => none
    What proportion of 2025 underlying pre-tax profit was wiped out by exceptionals? => abs(cell("Profit before tax", "2025 > Exceptional")) / cell("Profit before tax", "2025 > Underlying") ; percent
    If insurers repay £35m of the charge, what's 2025 statutory PBT? => cell("Profit before tax", "2025 > Statutory") + q("£35m") ; million
    By how many pounds did adjusted EBIT improve? => cell("Operating profit", "2025 > Underlying") - cell("Operating profit", "2024 > Underlying") ; million
    + in percent => (cell("Operating profit", "2025 > Underlying") - cell("Operating profit", "2024 > Underlying")) / cell("Operating profit", "2024 > Underlying") ; percent
    subcontractor costs 2024 => none
    Was the company still in the black on a reported basis in 2025? => cell("Profit for the year", "2025 > Statutory") > 0
    Statutory interest bill for 2025 => cell("Net finance costs", "2025 > Statutory") ; million
    Underlying 2025 operating profit without the joint ventures => cell("Operating profit", "2025 > Underlying") - cell("Share of joint ventures", "2025 > Underlying") ; million
    A £40m dividend is covered how many times by 2025 underlying earnings? => cell("Profit for the year", "2025 > Underlying") / q("£40m")
    Average statutory pre-tax profit for the two years => average(cell("Profit before tax", "2025 > Statutory"), cell("Profit before tax", "2024 > Statutory")) ; million
- owner: Maplecrest Savings Financial
  implied: ["Total interest-earning assets", "Total interest-bearing liabilities"]
  table: |
    Maplecrest Savings Financial
    Average balances, interest and rates
    (dollars in millions)
    |2025|||2024||
    |Average balance|Interest|Rate|Average balance|Interest|Rate
    Assets
    Residential mortgages|9,200|404.8|4.40%|9,000|369.0|4.10%
    Commercial loans|6,500|442.0|6.80%|5,800|417.6|7.20%
    Consumer loans|1,300|110.5|8.50%|1,200|103.2|8.60%
    Securities|3,000|96.0|3.20%|3,400|95.2|2.80%
    Total interest-earning assets|20,000|1,053.3|5.27%|19,400|985.0|5.08%
    Liabilities
    Interest checking|4,400|39.6|0.90%|4,600|46.0|1.00%
    Savings and money market|6,800|163.2|2.40%|6,200|173.6|2.80%
    Certificates of deposit|3,600|140.4|3.90%|3,300|148.5|4.50%
    FHLB advances|1,200|54.0|4.50%|1,700|88.4|5.20%
    Total interest-bearing liabilities|16,000|397.2|2.48%|15,800|456.5|2.89%
  labels: |
    Average balance => Avg bal|Mean amount outstanding|Average volume ; Unfunded commitments|New originations
    Interest => Income/expense|Interest earned or paid|Interest amount ; Fees|Charge-offs
    Rate => Yield/cost|Average yield|Effective rate ; Delinquency rate|Share pledged
    Residential mortgages => Home loans|Housing loans|1-4 family mortgages ; Farmland mortgages|Federal funds sold
    Commercial loans => Business lending|C&I loans|Corporate credit ; Municipal loans|Deposits with other banks
    Consumer loans => Personal lending|Retail installment credit|Loans to individuals ; Agricultural loans|Reverse repos
    Securities => Investment portfolio|Bond holdings|Investment securities ; Cash at the Federal Reserve|Equipment leases
    Total interest-earning assets => Total earning assets|All interest-bearing assets|Earning assets, total
    Interest checking => NOW accounts|Interest-bearing current accounts|Interest-bearing demand deposits ; Escrow deposits|Repurchase agreements
    Savings and money market => Savings and MMDA|Passbook and MM accounts|Money market and savings deposits ; Trust preferred securities|Federal funds purchased
    Certificates of deposit => CDs|Time deposits|Term accounts ; Subordinated notes|Commercial paper
    FHLB advances => Federal Home Loan Bank borrowings|Home Loan Bank loans|FHLB funding ; Senior notes|Discount window advances
    Total interest-bearing liabilities => Total interest-paying funds|Total costing liabilities|All interest-bearing funding
  questions: |
    What did home loans yield in 2025? => cell("Residential mortgages", "2025 > Rate") ; percent
    + the year before? => cell("Residential mortgages", "2024 > Rate") ; percent
    Net interest income for 2025 => cell("Total interest-earning assets", "2025 > Interest") - cell("Total interest-bearing liabilities", "2025 > Interest") ; million
    + so the NIM on earning assets is? => answer(1) / cell("Total interest-earning assets", "2025 > Average balance") ; percent
    noninterest-bearing deposits in 2025 => none
    What are they paying on CDs now? => cell("Certificates of deposit", "2025 > Rate") ; percent
    Interest rate spread in 2024 => cell("Total interest-earning assets", "2024 > Rate") - cell("Total interest-bearing liabilities", "2024 > Rate") ; percent
    + 2025 => cell("Total interest-earning assets", "2025 > Rate") - cell("Total interest-bearing liabilities", "2025 > Rate") ; percent
    Growth in business lending balances => (cell("Commercial loans", "2025 > Average balance") - cell("Commercial loans", "2024 > Average balance")) / cell("Commercial loans", "2024 > Average balance") ; percent
    yield on credit cards 2025 => none
    If CDs repriced to 3%, what would they cost a year on the 2025 balance? => cell("Certificates of deposit", "2025 > Average balance") * q("3%") ; million
    + saving how much against 2025? => cell("Certificates of deposit", "2025 > Interest") - answer(1) ; million
    Which asset earned the most interest dollars in 2025? => argmax(column("2025 > Interest", "Residential mortgages"))
    Total average loans in 2025 => cell("Residential mortgages", "2025 > Average balance") + cell("Commercial loans", "2025 > Average balance") + cell("Consumer loans", "2025 > Average balance"), cell("Total interest-earning assets", "2025 > Average balance") - cell("Securities", "2025 > Average balance") ; million
    period-end loan balance at December 2025 => none
    Did the cost of funds come down? => cell("Total interest-bearing liabilities", "2025 > Rate") < cell("Total interest-bearing liabilities", "2024 > Rate")
    How much less did they borrow from the Home Loan Bank on average? => cell("FHLB advances", "2024 > Average balance") - cell("FHLB advances", "2025 > Average balance") ; million
    Cheapest source of funding in 2025 => argmin(column("2025 > Rate", "Interest checking"))
    Bond portfolio as a share of earning assets, 2024 => cell("Securities", "2024 > Average balance") / cell("Total interest-earning assets", "2024 > Average balance") ; percent
    rate paid on subordinated debt in 2024 => none
    Interest paid to depositors in 2025, everything but the advances => cell("Total interest-bearing liabilities", "2025 > Interest") - cell("FHLB advances", "2025 > Interest"), cell("Interest checking", "2025 > Interest") + cell("Savings and money market", "2025 > Interest") + cell("Certificates of deposit", "2025 > Interest") ; million
    Reinvest the 2025 securities at 4.75% and what would they earn? => cell("Securities", "2025 > Average balance") * q("4.75%") ; million
    Is the 2025 securities yield below what the advances cost? => cell("Securities", "2025 > Rate") < cell("FHLB advances", "2025 > Rate")
    How much did total interest expense drop? => cell("Total interest-bearing liabilities", "2024 > Interest") - cell("Total interest-bearing liabilities", "2025 > Interest") ; million
    mortgage yield in 2023 => none
    What did consumer borrowers pay in interest in 2024? => cell("Consumer loans", "2024 > Interest") ; million
    A 0.25% rise on all 2025 interest-bearing liabilities costs how much? => cell("Total interest-bearing liabilities", "2025 > Average balance") * q("0.25%") ; million
    Points of yield lost on commercial loans => cell("Commercial loans", "2024 > Rate") - cell("Commercial loans", "2025 > Rate") ; percent
    Mortgages' share of 2025 interest income => cell("Residential mortgages", "2025 > Interest") / cell("Total interest-earning assets", "2025 > Interest") ; percent
    fee income 2025 => none
    Earning assets in excess of interest-bearing funding, 2025 => cell("Total interest-earning assets", "2025 > Average balance") - cell("Total interest-bearing liabilities", "2025 > Average balance") ; million
    If 500 moved from checking into CDs, how large would the 2025 CD balance be? => cell("Certificates of deposit", "2025 > Average balance") + q("500") ; million
    Highest-yielding asset in 2024 => argmax(column("2024 > Rate", "Residential mortgages"))
    + at what rate? => max(column("2024 > Rate", "Residential mortgages")) ; percent
    Percent increase in interest earned overall => (cell("Total interest-earning assets", "2025 > Interest") - cell("Total interest-earning assets", "2024 > Interest")) / cell("Total interest-earning assets", "2024 > Interest") ; percent
- owner: Bramwell Sportswear Ltd
  implied: ["Total inventories", "Net inventories"]
  table: |
    Bramwell Sportswear Ltd
    Working capital note
    (US$ thousands)

    |Jan 31, 2026|Jan 31, 2025|Jan 31, 2024
    Raw materials|18,400|21,700|16,900
    Work in process|7,600|9,300|8,100
    Finished goods|264,000|198,000|215,000
    Total inventories|290,000|229,000|240,000
    Obsolescence reserve|(23,000)|(11,500)|(14,400)
    Net inventories|267,000|217,500|225,600
    Trade receivables|158,200|171,900|149,300
    Trade payables|121,700|104,600|112,800
    Revenue for the year|1,240,000|1,310,000|1,185,000
    Cost of goods sold for the year|694,000|707,000|652,000
  labels: |
    Raw materials => Fabric and trims|Production inputs|Unprocessed materials ; Marketing materials|Machine spares
    Work in process => WIP|Part-made garments|Work in progress ; Returns awaiting inspection|Showroom samples
    Finished goods => Completed products|Merchandise ready for sale|FG stock ; Shop fittings|Maintenance supplies
    Total inventories => Total stock, gross|Gross inventory|Total stock at cost
    Obsolescence reserve => Slow-moving stock provision|Inventory write-down allowance|E&O reserve ; Warranty reserve|Bad debt allowance
    Net inventories => Stock after provisions|Inventory, net|Stock carrying value
    Trade receivables => A/R|Debtors|Owed by customers ; Tax receivables|Prepaid expenses
    Trade payables => A/P|Creditors|Owed to suppliers ; Accrued payroll|Royalties payable
    Revenue for the year => Annual sales|Net sales, 12 months ; Capex for the year|Order backlog
    Cost of goods sold for the year => Annual COGS|Cost of merchandise sold ; Marketing spend for the year|Administrative expenses
  questions: |
    Days of inventory at January 2026, on net stock and COGS => cell("Net inventories", "Jan 31, 2026") / cell("Cost of goods sold for the year", "Jan 31, 2026") * 365
    + a year earlier => cell("Net inventories", "Jan 31, 2025") / cell("Cost of goods sold for the year", "Jan 31, 2025") * 365
    DSO for the latest year => cell("Trade receivables", "Jan 31, 2026") / cell("Revenue for the year", "Jan 31, 2026") * 365
    How long do they take to pay suppliers, in days, at January 2025? => cell("Trade payables", "Jan 31, 2025") / cell("Cost of goods sold for the year", "Jan 31, 2025") * 365
    goods in transit at Jan 2026 => none
    How much did unsold finished product pile up in the last year, percent? => (cell("Finished goods", "Jan 31, 2026") - cell("Finished goods", "Jan 31, 2025")) / cell("Finished goods", "Jan 31, 2025") ; percent
    + and what did sales do? => (cell("Revenue for the year", "Jan 31, 2026") - cell("Revenue for the year", "Jan 31, 2025")) / cell("Revenue for the year", "Jan 31, 2025") ; percent
    Has the write-down provision doubled since January 2025? => abs(cell("Obsolescence reserve", "Jan 31, 2026")) >= abs(cell("Obsolescence reserve", "Jan 31, 2025")) * 2
    Reserve as a percent of gross inventory, Jan 2024 => abs(cell("Obsolescence reserve", "Jan 31, 2024")) / cell("Total inventories", "Jan 31, 2024") ; percent
    How much of the receivables is overdue at January 2026? => none
    Stock turns for the year to January 2026, using average net inventory => cell("Cost of goods sold for the year", "Jan 31, 2026") / average(cell("Net inventories", "Jan 31, 2026"), cell("Net inventories", "Jan 31, 2025"))
    If they clear finished goods at January 2026 at 30% below cost, what's the loss? => cell("Finished goods", "Jan 31, 2026") * q("30%") ; thousand
    What did retailers owe them in January 2025? => cell("Trade receivables", "Jan 31, 2025") ; thousand
    Gross profit in the year to January 2024 => cell("Revenue for the year", "Jan 31, 2024") - cell("Cost of goods sold for the year", "Jan 31, 2024") ; thousand
    + margin? => (cell("Revenue for the year", "Jan 31, 2024") - cell("Cost of goods sold for the year", "Jan 31, 2024")) / cell("Revenue for the year", "Jan 31, 2024") ; percent
    inventory at July 31, 2025 => none
    Cash tied up in the business at January 2026: net stock plus debtors minus creditors => cell("Net inventories", "Jan 31, 2026") + cell("Trade receivables", "Jan 31, 2026") - cell("Trade payables", "Jan 31, 2026") ; thousand
    + relative to sales, in % => answer(1) / cell("Revenue for the year", "Jan 31, 2026") ; percent
    Fabric and other inputs on hand at the latest date => cell("Raw materials", "Jan 31, 2026") ; thousand
    When were payables lowest? => argmin(row("Trade payables"))
    footwear inventory January 2026 => none
    Getting to 40 days of receivables on the latest revenue would mean what balance? => cell("Revenue for the year", "Jan 31, 2026") * q("40") / 365 ; thousand
    WIP change between January 2024 and January 2025 => cell("Work in process", "Jan 31, 2025") - cell("Work in process", "Jan 31, 2024") ; thousand
    Finished goods share of gross stock, January 2026 => cell("Finished goods", "Jan 31, 2026") / cell("Total inventories", "Jan 31, 2026") ; percent
    Sales growth in the year to January 2024 => none
    Take the January 2026 reserve up to 40,000. Net inventories? => cell("Total inventories", "Jan 31, 2026") - q("40,000") ; thousand
    Are receivables lower than a year ago? => cell("Trade receivables", "Jan 31, 2026") < cell("Trade receivables", "Jan 31, 2025")
    Three-year average revenue => mean(row("Revenue for the year")) ; thousand
    Which date shows the most net stock? => argmax(row("Net inventories"))
    + how much? => max(row("Net inventories")) ; thousand
    customer returns in the year to January 2025 => none
    A lender advances 60% against the latest net inventory. Loan size? => cell("Net inventories", "Jan 31, 2026") * q("60%") ; thousand
    How much more do they owe vendors than in January 2024? => cell("Trade payables", "Jan 31, 2026") - cell("Trade payables", "Jan 31, 2024") ; thousand
    Weekly sales in the year to January 2026 => cell("Revenue for the year", "Jan 31, 2026") / 52 ; thousand
    Did revenue stay above $1.2 billion in the latest year? => cell("Revenue for the year", "Jan 31, 2026") > q("$1.2 billion")
- owner: Avelmar Iron Ore Limited
  implied: ["Group"]
  table: |
    Avelmar Iron Ore Limited
    Financial information by commodity, US$ million

    Year ended 30 June 2025|Revenue|Underlying EBITDA|Depreciation|Capital expenditure|Exploration|Net operating assets
    Iron ore|11,400|6,270|1,050|1,480|45|12,300
    Copper|5,200|2,600|720|1,910|160|14,800
    Metallurgical coal|2,650|610|340|290|15|4,100
    Nickel|780|(210)|60|120|30|350
    Lithium|370|(40)|80|540|70|2,900
    Potash|0|(130)|10|1,160|0|5,550
    Group|20,400|9,100|2,260|5,500|320|40,000
  labels: |
    Revenue => Sales|Turnover|Sales proceeds ; Royalties paid|Closure provisions
    Underlying EBITDA => Adjusted EBITDA|EBITDA before exceptionals|Underlying earnings before interest, tax and D&A ; Operating cash flow|Underlying tax charge
    Depreciation => D&A|Depn|Depreciation and depletion ; Rehabilitation costs|Freight
    Capital expenditure => Capex|Fixed asset additions|Investment in plant and mines ; Community expenditure|Dividends to partners
    Exploration => Prospecting spend|Exploration and evaluation|E&E costs ; Mine closure costs|Carbon credits
    Net operating assets => Capital employed|NOA|Operating assets less liabilities ; Net debt|Contingent liabilities
    Iron ore => Fe ore|Iron ore fines and lump|Iron ; Bauxite|Manganese ore
    Copper => Cu|Copper cathode and concentrate|Red metal ; Zinc|Silver
    Metallurgical coal => Coking coal|Steelmaking coal|Met coal ; Thermal coal|Uranium
    Nickel => Ni|Nickel products|Nickel operations ; Cobalt|Tin
    Lithium => Li|Spodumene|Lithium operations ; Graphite|Rare earths
    Potash => Potassium chloride|MOP|Potash fertiliser ; Phosphate|Diamonds
    Group => Total|Consolidated total|All commodities
  questions: |
    How reliant is the group on iron ore, as a share of EBITDA? => cell("Iron ore", "Underlying EBITDA") / cell("Group", "Underlying EBITDA") ; percent
    + and of sales? => cell("Iron ore", "Revenue") / cell("Group", "Revenue") ; percent
    Coking coal revenue => cell("Metallurgical coal", "Revenue") ; million
    thermal coal revenue => none
    Which commodities are losing money? => labels(column("Underlying EBITDA") < 0)
    + how much between them? => sum(column("Underlying EBITDA") < 0) ; million
    EBIT for copper => cell("Copper", "Underlying EBITDA") - cell("Copper", "Depreciation") ; million
    + as a return on its net operating assets => answer(1) / cell("Copper", "Net operating assets") ; percent
    Where is the most capex going? => argmax(column("Capital expenditure"))
    tonnes of iron ore shipped => none
    If iron ore revenue fell 20% with costs unchanged, what would group EBITDA be? => cell("Group", "Underlying EBITDA") - cell("Iron ore", "Revenue") * q("20%") ; million
    Battery metals sales, nickel and lithium => cell("Nickel", "Revenue") + cell("Lithium", "Revenue") ; million
    Does the fertiliser project, potash, have any sales yet? => cell("Potash", "Revenue") > 0
    Copper's EBITDA margin => cell("Copper", "Underlying EBITDA") / cell("Copper", "Revenue") ; percent
    What was copper EBITDA in 2024? => none
    EBITDA less capex for the group => cell("Group", "Underlying EBITDA") - cell("Group", "Capital expenditure") ; million
    + for lithium => cell("Lithium", "Underlying EBITDA") - cell("Lithium", "Capital expenditure") ; million
    Which divisions invest more than they earn in EBITDA? => labels(column("Capital expenditure") > column("Underlying EBITDA"))
    Shut nickel and group EBITDA becomes what? => cell("Group", "Underlying EBITDA") - cell("Nickel", "Underlying EBITDA") ; million
    royalties paid on coal => none
    What's spent hunting for new copper deposits? => cell("Copper", "Exploration") ; million
    Cash costs in iron ore, revenue less EBITDA => cell("Iron ore", "Revenue") - cell("Iron ore", "Underlying EBITDA") ; million
    Where is the most capital tied up? => argmax(column("Net operating assets"))
    Write lithium's assets down by 60%. Size of the charge? => cell("Lithium", "Net operating assets") * q("60%") ; million
    gold revenue => none
    Group capex is what multiple of depreciation? => cell("Group", "Capital expenditure") / cell("Group", "Depreciation")
    Third-ranked commodity by sales => arglarge(column("Revenue"), q("Third"))
    Is iron ore's margin above 50%? => cell("Iron ore", "Underlying EBITDA") / cell("Iron ore", "Revenue") > q("50%")
    A buyer offers 5 times EBITDA for the coal business. Price? => cell("Metallurgical coal", "Underlying EBITDA") * q("5") ; million
    + how far below its net operating assets is that? => cell("Metallurgical coal", "Net operating assets") - answer(1) ; million
    net debt at 30 June => none
    Exploration as a percent of group revenue => cell("Group", "Exploration") / cell("Group", "Revenue") ; percent
    Revenue from everything but iron ore => cell("Group", "Revenue") - cell("Iron ore", "Revenue") ; million
    Potash's share of the investment budget spent this year => cell("Potash", "Capital expenditure") / cell("Group", "Capital expenditure") ; percent
    asset turnover for copper => cell("Copper", "Revenue") / cell("Copper", "Net operating assets")
- owner: Swiftmere Delivery Technologies
  implied: ["Total gross bookings", "Total revenue", "% Change"]
  table: |
    Swiftmere Delivery Technologies
    Key metrics by segment (in millions, unaudited)
    |Three Months Ended March 31,||
    |2024|2025|% Change
    Gross bookings
    Rides|4,200|4,830|15%
    Restaurant delivery|3,500|4,200|20%
    Grocery|600|870|45%
    Total gross bookings|8,300|9,900|19%
    Revenue
    Rides|1,134|1,352|19%
    Restaurant delivery|630|798|27%
    Grocery|66|110|67%
    Total revenue|1,830|2,260|23%
    Trips and orders|520|605|16%
    Monthly active users|38|43|13%
    Adjusted EBITDA|212|347|64%
  labels: |
    % Change => Increase %|Year-over-year %
    Rides => Mobility|Ride-hailing|Passenger transport ; Freight|Scooter rental
    Restaurant delivery => Meal delivery|Takeout orders|Prepared food ; Parcel delivery|Restaurant reservations
    Grocery => Supermarket orders|Groceries|Food shopping ; Pharmacy|Flowers and gifts
    Total gross bookings => Total GMV|Total gross transaction value|All bookings
    Total revenue => Total net sales|Total turnover|Revenue, all segments
    Trips and orders => Transactions completed|Rides and deliveries made|Number of jobs ; Cancelled orders|App downloads
    Monthly active users => MAUs|Active consumers per month|Monthly actives ; Monthly active drivers|Merchant partners
    Adjusted EBITDA => Adj. EBITDA|Underlying EBITDA|Non-GAAP EBITDA ; Free cash flow|Driver incentives
  questions: |
    Take rate on rides in 2025 => cell("Revenue > Rides", "2025") / cell("Gross bookings > Rides", "2025") ; percent
    + on takeout? => cell("Revenue > Restaurant delivery", "2025") / cell("Gross bookings > Restaurant delivery", "2025") ; percent
    + and company-wide? => cell("Total revenue", "2025") / cell("Total gross bookings", "2025") ; percent
    How many people use the app each month now? => cell("Monthly active users", "2025") ; million
    freight bookings 2025 => none
    Average order value across the platform in 2025 => cell("Total gross bookings", "2025") / cell("Trips and orders", "2025")
    How quickly is grocery revenue growing? => cell("Revenue > Grocery", "% Change"), (cell("Revenue > Grocery", "2025") - cell("Revenue > Grocery", "2024")) / cell("Revenue > Grocery", "2024") ; percent
    Trips per user for the 2024 quarter => cell("Trips and orders", "2024") / cell("Monthly active users", "2024")
    + 2025 => cell("Trips and orders", "2025") / cell("Monthly active users", "2025")
    How many drivers were active in 2025? => none
    If restaurant commissions were capped at 15% of bookings, what would 2025 revenue there be? => cell("Gross bookings > Restaurant delivery", "2025") * q("15%") ; million
    + how much would they lose? => cell("Revenue > Restaurant delivery", "2025") - answer(1) ; million
    EBITDA as a percent of GMV in 2025 => cell("Adjusted EBITDA", "2025") / cell("Total gross bookings", "2025") ; percent
    Is delivery, restaurants plus grocery, now bigger than rides in bookings? => cell("Gross bookings > Restaurant delivery", "2025") + cell("Gross bookings > Grocery", "2025") > cell("Gross bookings > Rides", "2025")
    Adjusted EBITDA for rides in 2025 => none
    Dollar increase in total sales => cell("Total revenue", "2025") - cell("Total revenue", "2024") ; million
    Which segment has the most revenue in 2024? => argmax(column("2024", "Revenue > Rides"))
    Bookings that didn't become revenue in 2025 => cell("Total gross bookings", "2025") - cell("Total revenue", "2025") ; million
    Run-rate annual bookings from the 2025 quarter => cell("Total gross bookings", "2025") * 4 ; million
    Revenue for the quarter ended December 2024 => none
    A $0.25 fee on every 2025 trip and order raises what? => cell("Trips and orders", "2025") * q("$0.25") ; million
    Did bookings break $10 billion in 2025? => cell("Total gross bookings", "2025") > q("$10 billion")
    Revenue per active user, 2025 => cell("Total revenue", "2025") / cell("Monthly active users", "2025")
    Grocery's share of 2024 bookings => cell("Gross bookings > Grocery", "2024") / cell("Total gross bookings", "2024") ; percent
    net income for the 2025 quarter => none
    Incremental EBITDA margin on the extra revenue => (cell("Adjusted EBITDA", "2025") - cell("Adjusted EBITDA", "2024")) / (cell("Total revenue", "2025") - cell("Total revenue", "2024")) ; percent
    How many users were gained in the year? => cell("Monthly active users", "2025") - cell("Monthly active users", "2024") ; million
    Regulation adds 90 of driver costs to the 2025 quarter. Adjusted EBITDA? => cell("Adjusted EBITDA", "2025") - q("90") ; million
    advertising revenue 2025 => none
    Has the grocery take rate improved? => cell("Revenue > Grocery", "2025") / cell("Gross bookings > Grocery", "2025") > cell("Revenue > Grocery", "2024") / cell("Gross bookings > Grocery", "2024")
    What were customers charged for rides in total in 2024, the bookings? => cell("Gross bookings > Rides", "2024") ; million
    Growth in trip volume => cell("Trips and orders", "% Change"), (cell("Trips and orders", "2025") - cell("Trips and orders", "2024")) / cell("Trips and orders", "2024") ; percent
    Suppose 2025 revenue grows 18% next year. => cell("Total revenue", "2025") * (1 + q("18%")) ; million
    Profit per trip in 2025 on adjusted EBITDA => cell("Adjusted EBITDA", "2025") / cell("Trips and orders", "2025")
    Which segment is slowest-growing by bookings? => argmin(column("% Change", "Gross bookings > Rides"))
- owner: Oldcastle Brewing Company
  implied: ["Funded status", "Total plan assets"]
  table: |
    Oldcastle Brewing Company
    Defined benefit pension plans
    In millions of dollars
    |US plans||UK plan|
    |2025|2024|2025|2024
    Plan assets
    Equities|310|365|140|190
    Bonds|820|745|1,090|1,010
    Real estate|95|110|120|135
    Cash|25|30|50|45
    Total plan assets|1,250|1,250|1,400|1,380
    Benefit obligation|1,430|1,505|1,290|1,335
    Funded status|(180)|(255)|110|45
    Employer contributions|62|48|15|28
    Benefits paid|104|99|78|74
    Discount rate|5.45%|5.10%|5.60%|5.25%
  labels: |
    Equities => Stocks|Shares|Equity securities ; Commodities|Insurance contracts
    Bonds => Fixed income|Debt securities|Government and corporate debt ; Hedge funds|Gold
    Real estate => Property|Land and buildings|Real property holdings ; Private equity|Annuity policies
    Cash => Cash and equivalents|Liquid funds|Bank balances ; Derivatives|Infrastructure
    Total plan assets => Total scheme assets|Total fund value|Fair value of assets, total
    Benefit obligation => Scheme liabilities|PBO|Present value of pension promises ; Service cost|Actuarial loss
    Funded status => Surplus/(deficit)|Net pension position|Over/(under) funding
    Employer contributions => Company payments into plan|Sponsor funding|Contributions by the company ; Employee contributions|Administration fees
    Benefits paid => Pensions paid out|Payments to retirees|Benefit payments ; Return on assets|Levies paid
    Discount rate => Liability discounting rate|Rate used to value obligations|Discount assumption ; Inflation rate|Salary growth
  questions: |
    How underfunded are the American plans in 2025? => cell("Funded status", "US plans > 2025") ; million
    + and netting off the UK surplus? => cell("Funded status", "US plans > 2025") + cell("Funded status", "UK plan > 2025") ; million
    Funding ratio of the British scheme, 2025 => cell("Total plan assets", "UK plan > 2025") / cell("Benefit obligation", "UK plan > 2025") ; percent
    + US? => cell("Total plan assets", "US plans > 2025") / cell("Benefit obligation", "US plans > 2025") ; percent
    Canadian plan assets 2025 => none
    What did the company put into both plans in 2025? => cell("Employer contributions", "US plans > 2025") + cell("Employer contributions", "UK plan > 2025") ; million
    How much went to US retirees in 2024? => cell("Benefits paid", "US plans > 2024") ; million
    Fixed income allocation in the UK for 2025, percent => cell("Bonds", "UK plan > 2025") / cell("Total plan assets", "UK plan > 2025") ; percent
    + in 2024 => cell("Bonds", "UK plan > 2024") / cell("Total plan assets", "UK plan > 2024") ; percent
    expected return on US plan assets in 2025 => none
    If stocks dropped 25%, what would the US 2025 funded status be? => cell("Funded status", "US plans > 2025") - cell("Equities", "US plans > 2025") * q("25%") ; million
    Is the UK plan in surplus in 2025? => cell("Funded status", "UK plan > 2025") > 0
    By how much did the US gap close? => cell("Funded status", "US plans > 2025") - cell("Funded status", "US plans > 2024") ; million
    What rate is used to discount UK liabilities in 2024? => cell("Discount rate", "UK plan > 2024") ; percent
    service cost for the US plans, 2025 => none
    How much did the US discount rate move? => cell("Discount rate", "US plans > 2025") - cell("Discount rate", "US plans > 2024") ; percent
    Total promises to pensioners across both countries, 2025 => cell("Benefit obligation", "US plans > 2025") + cell("Benefit obligation", "UK plan > 2025") ; million
    At the 2025 contribution level, how many years to fill the US hole? => abs(cell("Funded status", "US plans > 2025")) / cell("Employer contributions", "US plans > 2025")
    Lower rates inflate the 2025 UK obligation by 10%. Funded status then? => cell("Funded status", "UK plan > 2025") - cell("Benefit obligation", "UK plan > 2025") * q("10%") ; million
    + is it still positive? => answer(1) > 0
    private equity holdings in the UK plan 2025 => none
    Percent cut in UK share holdings => (cell("Equities", "UK plan > 2024") - cell("Equities", "UK plan > 2025")) / cell("Equities", "UK plan > 2024") ; percent
    Do US benefit payments exceed contributions in 2025? => cell("Benefits paid", "US plans > 2025") > cell("Employer contributions", "US plans > 2025")
    + by how much? => cell("Benefits paid", "US plans > 2025") - cell("Employer contributions", "US plans > 2025") ; million
    Property held by both plans in 2024 => cell("Real estate", "US plans > 2024") + cell("Real estate", "UK plan > 2024") ; million
    US funded status in 2023 => none
    Largest asset class in the US for 2024 => argmax(column("US plans > 2024", "Equities"))
    A one-off top-up of $100 million would leave the 2025 US position at what? => cell("Funded status", "US plans > 2025") + q("$100 million") ; million
    Did US assets stay level between the years? => cell("Total plan assets", "US plans > 2025") == cell("Total plan assets", "US plans > 2024")
    How many members does the UK plan have? => none
    UK payouts as a percent of assets in 2025 => cell("Benefits paid", "UK plan > 2025") / cell("Total plan assets", "UK plan > 2025") ; percent
    How much bigger is the UK pot than the US one in 2025? => cell("Total plan assets", "UK plan > 2025") - cell("Total plan assets", "US plans > 2025") ; million
    An insurer wants 104% of the 2025 UK obligation for a buyout. Cost? => cell("Benefit obligation", "UK plan > 2025") * q("104%") ; million
    uninvested cash in the US, 2025 => cell("Cash", "US plans > 2025") ; million
    Decline in the US liability, in percent => (cell("Benefit obligation", "US plans > 2024") - cell("Benefit obligation", "US plans > 2025")) / cell("Benefit obligation", "US plans > 2024") ; percent
- owner: Lanternfish Resorts & Casinos
  implied: ["Total"]
  table: |
    Lanternfish Resorts & Casinos
    Property results, three months ended September 30, 2025
    ($ in thousands)

    Property|Region|Casino|Rooms|Food and beverage|Net revenue|Property EBITDA|Prior-year EBITDA
    The Corsair|Las Vegas|168,000|121,000|96,000|385,000|134,700|148,200
    Mirabel Palace|Las Vegas|92,000|74,000|58,000|224,000|62,700|71,500
    Jade Harbour|Macau|512,000|48,000|30,000|590,000|177,000|139,400
    Lotus Bay|Macau|247,000|22,000|16,000|285,000|68,400|61,800
    Delta Belle|Regional|71,000|9,000|11,000|91,000|26,400|25,100
    Lakeshore Downs|Regional|54,000|0|6,000|60,000|13,800|15,600
    Boardwalk Royale|Regional|106,000|31,000|28,000|165,000|37,000|38,400
    Total||1,250,000|305,000|245,000|1,800,000|520,000|500,000
  labels: |
    Region => Market|Area|Geography ; Ownership|Operator
    Casino => Gaming|Gambling revenue|Tables and slots ; Entertainment|Retail
    Rooms => Hotel|Lodging|Accommodation ; Spa|Conventions
    Food and beverage => F&B|Dining and bars|Restaurants and drinks ; Golf|Parking
    Net revenue => Total revenue|Total sales|Total net revenues
    Property EBITDA => Resort EBITDA|Current-year EBITDA ; Property taxes|Capital spending
    Prior-year EBITDA => EBITDA last year|Year-ago EBITDA ; Prior-year capex|Gaming taxes
    Total => All properties|Company total|Total resorts
    Regional => Regional markets|US regionals|Regional operations ; Online|Cruise ships
  questions: |
    How much did gamblers lose at Jade Harbour, the casino line? => cell("Jade Harbour", "Casino") ; thousand
    Macau's share of profit => sum(where(column("Property EBITDA"), "Macau")) / cell("Total", "Property EBITDA") ; percent
    + a year ago => sum(where(column("Prior-year EBITDA"), "Macau")) / cell("Total", "Prior-year EBITDA") ; percent
    slot revenue at Delta Belle => none
    Non-gaming revenue at the Corsair => cell("The Corsair", "Rooms") + cell("The Corsair", "Food and beverage"), cell("The Corsair", "Net revenue") - cell("The Corsair", "Casino") ; thousand
    + as a percent of its total => answer(1) / cell("The Corsair", "Net revenue") ; percent
    Which resorts earned less than last year? => labels(column("Property EBITDA") < column("Prior-year EBITDA"))
    Vegas revenue => sum(where(column("Net revenue"), "Las Vegas")) ; thousand
    + regional? => sum(where(column("Net revenue"), "Regional")) ; thousand
    prior-year revenue at Lotus Bay => none
    Best margin in the portfolio belongs to which property? => argmax(column("Property EBITDA") / column("Net revenue"))
    If Macau taxes took an extra 3% of casino revenue there, what would total EBITDA be? => cell("Total", "Property EBITDA") - sum(where(column("Casino"), "Macau")) * q("3%") ; thousand
    Which one has no hotel income? => labels(column("Rooms") == 0)
    EBITDA growth at Jade Harbour => (cell("Jade Harbour", "Property EBITDA") - cell("Jade Harbour", "Prior-year EBITDA")) / cell("Jade Harbour", "Prior-year EBITDA") ; percent
    Singapore EBITDA => none
    Dining and drinks at Mirabel => cell("Mirabel Palace", "Food and beverage") ; thousand
    Did the company's earnings beat last year's? => cell("Total", "Property EBITDA") > cell("Total", "Prior-year EBITDA")
    Sell Lakeshore Downs at 8 times annualized EBITDA. Proceeds? => cell("Lakeshore Downs", "Property EBITDA") * 4 * q("8") ; thousand
    Which property had the biggest dollar decline in EBITDA? => argmax(column("Prior-year EBITDA") - column("Property EBITDA"))
    + how much? => max(column("Prior-year EBITDA") - column("Property EBITDA")) ; thousand
    hotel occupancy at The Corsair => none
    Gaming as a share of all revenue => cell("Total", "Casino") / cell("Total", "Net revenue") ; percent
    Operating costs at Boardwalk Royale => cell("Boardwalk Royale", "Net revenue") - cell("Boardwalk Royale", "Property EBITDA") ; thousand
    What market is Lotus Bay in? => cell("Lotus Bay", "Region")
    Las Vegas room revenue falls 10%. How much is that? => sum(where(column("Rooms"), "Las Vegas")) * q("10%") ; thousand
    entertainment revenue at Mirabel Palace => none
    Average EBITDA of a regional casino => mean(where(column("Property EBITDA"), "Regional")) ; thousand
    Does Jade Harbour alone out-earn both Las Vegas properties on EBITDA? => cell("Jade Harbour", "Property EBITDA") > cell("The Corsair", "Property EBITDA") + cell("Mirabel Palace", "Property EBITDA")
    Monthly revenue at Delta Belle => cell("Delta Belle", "Net revenue") / 3 ; thousand
    Nine-month revenue for Jade Harbour => none
    Properties with over $200 million of revenue: how many? => count(column("Net revenue") > q("$200 million"))
    A typhoon closes Lotus Bay for the quarter. Group revenue without it? => cell("Total", "Net revenue") - cell("Lotus Bay", "Net revenue") ; thousand
    Which region sells the most food and drink? => argmax(sum_by(column("Food and beverage"), "Region"))
    Lodging revenue for the company => cell("Total", "Rooms") ; thousand
    + who contributes most of it? => argmax(column("Rooms"))
- owner: Westerlund Medical Devices AB
  implied: ["Total"]
  table: |
    Westerlund Medical Devices AB
    Goodwill and intangible assets
    SEK million
    |31 December 2025|||31 December 2024||
    |Cost|Amortisation|Net|Cost|Amortisation|Net
    Goodwill|8,400|0|8,400|6,900|0|6,900
    Customer relationships|3,150|(1,260)|1,890|2,480|(1,010)|1,470
    Patents and technology|2,720|(1,530)|1,190|2,390|(1,270)|1,120
    Trademarks|640|(130)|510|560|(100)|460
    Capitalised development|1,480|(690)|790|1,210|(520)|690
    Software|610|(390)|220|560|(300)|260
    Total|17,000|(4,000)|13,000|14,100|(3,200)|10,900
  labels: |
    Cost => Gross amount|Acquisition value|Historical cost ; Additions in year|Insured value
    Amortisation => Accumulated amortization|Written off to date|Acc. amort. ; Exchange differences|Disposals
    Net => Carrying amount|Book value|NBV
    Goodwill => Acquired goodwill|Goodwill on consolidation|Excess purchase price ; Non-compete agreements|Emission rights
    Customer relationships => Client base|Customer lists|Acquired client contracts ; Supplier relationships|Distribution rights
    Patents and technology => Technical IP|Patented know-how|Acquired technology ; Regulatory approvals|Leasehold rights
    Trademarks => Brands|Trade names|Brand rights ; Import licences|Order backlog
    Capitalised development => Capitalized R&D|Development costs|Internally developed products ; Capitalised sales commissions|Franchise rights
    Software => Computer programs|IT systems|Software licences ; Domain names|Water rights
    Total => Total intangibles|All intangible assets|Grand total
  questions: |
    What are the brands carried at in 2025? => cell("Trademarks", "31 December 2025 > Net") ; million
    + and what did they originally cost? => cell("Trademarks", "31 December 2025 > Cost") ; million
    How much net goodwill was added during 2025? => cell("Goodwill", "31 December 2025 > Net") - cell("Goodwill", "31 December 2024 > Net") ; million
    + percentage increase? => (cell("Goodwill", "31 December 2025 > Net") - cell("Goodwill", "31 December 2024 > Net")) / cell("Goodwill", "31 December 2024 > Net") ; percent
    licences, net, 2025 => none
    Net intangibles other than goodwill at end 2025 => cell("Total", "31 December 2025 > Net") - cell("Goodwill", "31 December 2025 > Net") ; million
    By how much did accumulated amortisation grow in the year? => abs(cell("Total", "31 December 2025 > Amortisation")) - abs(cell("Total", "31 December 2024 > Amortisation")) ; million
    What percent of software cost has been written off by 2025? => abs(cell("Software", "31 December 2025 > Amortisation")) / cell("Software", "31 December 2025 > Cost") ; percent
    + patents? => abs(cell("Patents and technology", "31 December 2025 > Amortisation")) / cell("Patents and technology", "31 December 2025 > Cost") ; percent
    expected amortisation for 2026 => none
    Equity is 15,500. What's tangible equity after the 2025 net intangibles? => q("15,500") - cell("Total", "31 December 2025 > Net") ; million
    Biggest intangible after goodwill, so the second largest by 2025 net value => arglarge(column("31 December 2025 > Net"), q("second"))
    Which item lost net value over the year? => labels(column("31 December 2025 > Net") < column("31 December 2024 > Net"))
    R&D put on the balance sheet during 2025, the rise in cost => cell("Capitalised development", "31 December 2025 > Cost") - cell("Capitalised development", "31 December 2024 > Cost") ; million
    useful life of customer relationships => none
    A 15% goodwill impairment in 2025 would leave total net intangibles at what? => cell("Total", "31 December 2025 > Net") - cell("Goodwill", "31 December 2025 > Net") * q("15%") ; million
    Goodwill's share of the 2024 net total => cell("Goodwill", "31 December 2024 > Net") / cell("Total", "31 December 2024 > Net") ; percent
    Are customer lists worth more than the IP, patents and technology, in 2025 net terms? => cell("Customer relationships", "31 December 2025 > Net") > cell("Patents and technology", "31 December 2025 > Net")
    Gross amount of all intangibles in 2024 => cell("Total", "31 December 2024 > Cost") ; million
    goodwill at the end of 2023 => none
    If development were expensed instead, what would the 2025 net total be? => cell("Total", "31 December 2025 > Net") - cell("Capitalised development", "31 December 2025 > Net") ; million
    Amortisation to date on trademarks at December 2024 => cell("Trademarks", "31 December 2024 > Amortisation") ; million
    + a year on => cell("Trademarks", "31 December 2025 > Amortisation") ; million
    Growth in the total book value => (cell("Total", "31 December 2025 > Net") - cell("Total", "31 December 2024 > Net")) / cell("Total", "31 December 2024 > Net") ; percent
    How much goodwill belongs to the surgical division? => none
    Spread the 2025 net customer relationships over 7 years. Annual charge? => cell("Customer relationships", "31 December 2025 > Net") / q("7") ; million
    Software and development together, net, 2025 => cell("Software", "31 December 2025 > Net") + cell("Capitalised development", "31 December 2025 > Net") ; million
    Which asset had the greatest increase in cost? => argmax(column("31 December 2025 > Cost") - column("31 December 2024 > Cost"))
    Is the 2025 net total above 12 billion? => cell("Total", "31 December 2025 > Net") > q("12 billion")
    market value of the patents => none
    How many categories have a 2025 net value under 1,000? => count(column("31 December 2025 > Net") < q("1,000"))
    + which are they? => labels(column("31 December 2025 > Net") < q("1,000"))
    Average net goodwill across the two dates => average(cell("Goodwill", "31 December 2025 > Net"), cell("Goodwill", "31 December 2024 > Net")) ; million
    Another deal adds 900 of goodwill. New balance? => cell("Goodwill", "31 December 2025 > Net") + q("900") ; million
    Smallest item by 2024 carrying amount => argmin(column("31 December 2024 > Net"))
- owner: Brightmoor Power & Light
  implied: ["Total retail revenues", "Total retail sales"]
  table: |
    Brightmoor Power & Light
    Electric operating statistics

    |2025|2024|2023
    Revenues ($ millions)
    Residential|2,184|2,016|1,932
    Commercial|1,560|1,428|1,368
    Industrial|656|640|672
    Total retail revenues|4,400|4,084|3,972
    Sales (GWh)
    Residential|14,560|14,400|13,800
    Commercial|13,000|11,900|11,400
    Industrial|8,200|8,000|8,400
    Total retail sales|35,760|34,300|33,600
    Other statistics
    Customers at year end|1,412,000|1,389,000|1,371,000
    Peak demand (MW)|8,140|8,265|7,820
    Cooling degree days|1,710|1,845|1,590
  labels: |
    Residential => Households|Domestic|Homes ; Street lighting|Irrigation
    Commercial => Business|Shops and offices|Commercial customers ; Public authorities|Railways
    Industrial => Factories|Manufacturing|Heavy industry ; Agricultural|Wholesale
    Total retail revenues => Total retail income|Total billed to end users|All retail revenue
    Total retail sales => Total retail volume|Total energy delivered|All retail GWh
    Customers at year end => Year-end customer count ; Employees at year end
    Peak demand (MW) => Maximum load (MW)|System peak (MW)|Highest load (MW) ; Generating capacity (MW)|Demand response enrolled (MW)
    Cooling degree days => CDD|Degree days, cooling|CDDs recorded ; Heating degree days|Outage minutes
  questions: |
    What did households pay in total in 2025? => cell("Revenues ($ millions) > Residential", "2025") ; million
    + and factories? => cell("Revenues ($ millions) > Industrial", "2025") ; million
    How much electricity did businesses in the commercial class use in 2024? => cell("Sales (GWh) > Commercial", "2024")
    + growth from there to 2025? => (cell("Sales (GWh) > Commercial", "2025") - cell("Sales (GWh) > Commercial", "2024")) / cell("Sales (GWh) > Commercial", "2024") ; percent
    wholesale revenue 2025 => none
    Which summer was hottest, going by degree days? => argmax(row("Cooling degree days"))
    New accounts added in 2025 => cell("Customers at year end", "2025") - cell("Customers at year end", "2024")
    + in 2024 => cell("Customers at year end", "2024") - cell("Customers at year end", "2023")
    If regulators grant a 4.2% rate increase on 2025 retail revenues, how much extra is that? => cell("Total retail revenues", "2025") * q("4.2%") ; million
    heating degree days in 2024 => none
    Homes' share of 2025 volume => cell("Sales (GWh) > Residential", "2025") / cell("Total retail sales", "2025") ; percent
    + and of the money? => cell("Revenues ($ millions) > Residential", "2025") / cell("Total retail revenues", "2025") ; percent
    Was a new load record set in 2025, above 2024's peak? => cell("Peak demand (MW)", "2025") > cell("Peak demand (MW)", "2024")
    Industrial GWh change between 2023 and 2025 => cell("Sales (GWh) > Industrial", "2025") - cell("Sales (GWh) > Industrial", "2023")
    How many residential customers are there in 2025? => none
    Revenue growth per year from 2023 to 2025, compounded => cagr(cell("Total retail revenues", "2023"), cell("Total retail revenues", "2025")) ; percent
    With 9,400 MW of capacity, what's the reserve margin over the 2025 peak? => (q("9,400") - cell("Peak demand (MW)", "2025")) / cell("Peak demand (MW)", "2025") ; percent
    Average annual GWh delivered => mean(row("Total retail sales"))
    Did revenue rise faster than volume in 2025? => (cell("Total retail revenues", "2025") - cell("Total retail revenues", "2024")) / cell("Total retail revenues", "2024") > (cell("Total retail sales", "2025") - cell("Total retail sales", "2024")) / cell("Total retail sales", "2024")
    fuel cost for 2023 => none
    A data center adds 2,500 GWh to 2025. Total sales then? => cell("Total retail sales", "2025") + q("2,500")
    Non-residential revenue in 2024 => cell("Revenues ($ millions) > Commercial", "2024") + cell("Revenues ($ millions) > Industrial", "2024"), cell("Total retail revenues", "2024") - cell("Revenues ($ millions) > Residential", "2024") ; million
    Highest load on the system in any year => max(row("Peak demand (MW)"))
    By how much did commercial billings exceed industrial in 2023? => cell("Revenues ($ millions) > Commercial", "2023") - cell("Revenues ($ millions) > Industrial", "2023") ; million
    share of generation from coal in 2025 => none
    Lose a quarter of 2025 industrial revenue and the total is? => cell("Total retail revenues", "2025") - cell("Revenues ($ millions) > Industrial", "2025") / 4 ; million
    Customer growth rate over the two years from 2023 to 2025 => (cell("Customers at year end", "2025") - cell("Customers at year end", "2023")) / cell("Customers at year end", "2023") ; percent
    When was industrial revenue at its lowest? => argmin(row("Revenues ($ millions) > Industrial"))
    GWh sold per day in 2025 => cell("Total retail sales", "2025") / 365
    Peak demand in 2022 => none
    Do they serve more than 1,400,000 customers? => cell("Customers at year end", "2025") > q("1,400,000")
    How much milder was 2025 than 2024 in degree days? => cell("Cooling degree days", "2024") - cell("Cooling degree days", "2025")
    Residential revenue summed over the three years => sum(row("Revenues ($ millions) > Residential")) ; million
    + yearly average => mean(row("Revenues ($ millions) > Residential")) ; million
    Rooftop solar trims 2025 home usage by 3%. What's left in GWh? => cell("Sales (GWh) > Residential", "2025") * (1 - q("3%"))
- owner: Ridgemont Capital Partners plc
  implied: ["Total portfolio"]
  table: |
    Ridgemont Capital Partners plc
    Largest investments at 31 March 2025

    Company|Sector|Country|Cost (£m)|Value (£m)|Prior value (£m)|Ownership
    Fernlight Dental|Healthcare|UK|84|212|176|72%
    Kobalt Payments|Technology|Germany|120|198|231|35%
    Maison Verel|Consumer|France|66|41|58|80%
    Trevanna Labs|Healthcare|Netherlands|52|139|94|55%
    Oakum Packaging|Industrials|UK|95|118|112|90%
    Pixelharbor|Technology|UK|38|167|102|24%
    Nordlys Pet Food|Consumer|Denmark|71|103|97|61%
    Stahlwerk Pumps|Industrials|Germany|74|22|50|100%
    Total portfolio|||600|1,000|920|
  labels: |
    Sector => Industry|Line of business|Market segment ; Deal type|Lead partner
    Cost (£m) => Amount invested (£m)|Purchase price (£m)|Book cost (£m) ; Dividends received (£m)|Company debt (£m)
    Value (£m) => Valuation (£m)|Fair value (£m)|Current worth (£m) ; Turnover (£m)|Undrawn commitment (£m)
    Prior value (£m) => Last year's valuation (£m)|Previous carrying amount (£m) ; Prior EBITDA (£m)|Proceeds realised (£m)
    Ownership => Stake|Equity held ; IRR|Sales growth
    Total portfolio => All investments|Total holdings|Portfolio total
    Technology => Tech|IT|Software and digital ; Energy|Education
  questions: |
    What's the money multiple on Pixelharbor? => cell("Pixelharbor", "Value (£m)") / cell("Pixelharbor", "Cost (£m)")
    + on the whole book? => cell("Total portfolio", "Value (£m)") / cell("Total portfolio", "Cost (£m)")
    Which holdings are under water? => labels(column("Value (£m)") < column("Cost (£m)"))
    How much did they pay for Oakum? => cell("Oakum Packaging", "Cost (£m)") ; million
    + and the paper gain on it? => cell("Oakum Packaging", "Value (£m)") - cell("Oakum Packaging", "Cost (£m)") ; million
    IRR on Fernlight Dental => none
    Tech exposure as a percent of value => sum(where(column("Value (£m)"), "Technology")) / cell("Total portfolio", "Value (£m)") ; percent
    How much was Kobalt marked down since the previous valuation? => cell("Kobalt Payments", "Prior value (£m)") - cell("Kobalt Payments", "Value (£m)") ; million
    If Stahlwerk goes to zero, what's the portfolio worth? => cell("Total portfolio", "Value (£m)") - cell("Stahlwerk Pumps", "Value (£m)") ; million
    value of the Spanish investments => none
    Top holding? => argmax(column("Value (£m)"))
    + how much of it do they own? => cell("Fernlight Dental", "Ownership") ; percent
    What's all of Trevanna Labs worth, grossing up their stake? => cell("Trevanna Labs", "Value (£m)") / cell("Trevanna Labs", "Ownership") ; million
    In how many companies do they have control, above 50%? => count(column("Ownership") > q("50%"))
    What is Nordlys Pet Food's revenue? => none
    Portfolio uplift over the prior value, in percent => (cell("Total portfolio", "Value (£m)") - cell("Total portfolio", "Prior value (£m)")) / cell("Total portfolio", "Prior value (£m)") ; percent
    Invested in British companies at cost => sum(where(column("Cost (£m)"), "UK")) ; million
    + worth now? => sum(where(column("Value (£m)"), "UK")) ; million
    Fernlight is sold at a 25% premium to its carrying value. Proceeds? => cell("Fernlight Dental", "Value (£m)") * (1 + q("25%")) ; million
    When did they buy Maison Verel? => none
    Best performer since the last valuation, by percentage => argmax(growth(column("Prior value (£m)"), column("Value (£m)")))
    Which sector is worth the least? => argmin(sum_by(column("Value (£m)"), "Sector"))
    What industry is Oakum in? => cell("Oakum Packaging", "Sector")
    Has Trevanna more than doubled their money? => cell("Trevanna Labs", "Value (£m)") > cell("Trevanna Labs", "Cost (£m)") * 2
    energy holdings at cost => none
    A 20% haircut on technology values takes the total to what? => cell("Total portfolio", "Value (£m)") - sum(where(column("Value (£m)"), "Technology")) * q("20%") ; million
    Concentration: top three as a share of value => sum(top(column("Value (£m)"), q("three"))) / cell("Total portfolio", "Value (£m)") ; percent
    What percent of the Maison Verel investment has been lost? => (cell("Maison Verel", "Cost (£m)") - cell("Maison Verel", "Value (£m)")) / cell("Maison Verel", "Cost (£m)") ; percent
    dividends received from Kobalt => none
    Average cheque size => mean(column("Cost (£m)")) ; million
    Name the German companies => labels(where(rows(), "Germany"))
    With carry of 20% on gains over cost, what would the manager get? => (cell("Total portfolio", "Value (£m)") - cell("Total portfolio", "Cost (£m)")) * q("20%") ; million
    Which company do they own 100% of? => labels(column("Ownership") == q("100%"))
    Largest unrealised profit in pounds, which company? => argmax(column("Value (£m)") - column("Cost (£m)"))
    + and the amount => max(column("Value (£m)") - column("Cost (£m)")) ; million
