- owner: Rothwick Securities Group
  implied: ["Net revenues", "Total non-interest expenses", "Pre-tax earnings", "Net earnings"]
  table: |
    Rothwick Securities Group
    Financial supplement, $ in millions

    |4Q24|1Q25|2Q25|3Q25
    Advisory|412|298|365|487
    Equity underwriting|156|104|171|238
    Debt underwriting|203|246|219|255
    Fixed income trading|584|862|741|696
    Equities trading|471|655|702|618
    Wealth management fees|524|535|552|586
    Net revenues|2,350|2,700|2,750|2,880
    Compensation and benefits|905|1,107|1,100|1,094
    Technology and communications|238|244|256|263
    Brokerage and clearing|197|231|240|226
    Litigation|160|8|14|47
    Total non-interest expenses|1,500|1,590|1,610|1,630
    Pre-tax earnings|850|1,110|1,140|1,250
    Provision for taxes|190|215|255|285
    Net earnings|660|895|885|965
  labels: |
    Advisory => M&A fees|Financial advisory|Deal advice ; Custody fees|Principal investments
    Equity underwriting => ECM|Share issue fees|Equity capital markets ; Insurance underwriting|Securities lending
    Debt underwriting => DCM|Bond issue fees|Debt capital markets ; Debt collection fees|Transaction banking
    Fixed income trading => Bond trading|FICC|Rates and credit markets ; Crypto trading|Mortgage servicing
    Equities trading => Stock trading|Equity markets revenue|Share dealing ; Commodities trading|Research subscriptions
    Wealth management fees => Private client revenue|Private banking fees|Wealth fees ; Card fees|Fund administration fees
    Net revenues => Total revenues, net|Total income|Total net revenue
    Compensation and benefits => Staff costs|Personnel expenses|Comp & ben ; Occupancy|Marketing and travel
    Technology and communications => IT and telecoms|Systems and network costs|Tech & comms ; Premises and utilities|Regulatory levies
    Litigation => Legal settlements|Lawsuit costs|Legal provisions ; Restructuring|Charitable giving
    Total non-interest expenses => Total operating expenses|Total opex|Total costs
    Pre-tax earnings => Profit before tax|PBT|Income before income taxes
    Provision for taxes => Income tax expense|Tax charge|Taxation ; Provision for credit losses|Preferred dividends
    Net earnings => Net income|Profit after tax|Bottom line
  questions: |
    M&A fees in 3Q25 => cell("Advisory", "3Q25") ; million
    + up what percent on the prior quarter? => (cell("Advisory", "3Q25") - cell("Advisory", "2Q25")) / cell("Advisory", "2Q25") ; percent
    Investment banking total for 2Q25: advisory and both underwriting lines => cell("Advisory", "2Q25") + cell("Equity underwriting", "2Q25") + cell("Debt underwriting", "2Q25") ; million
    commodities trading revenue 1Q25 => none
    Comp ratio in 3Q25 => cell("Compensation and benefits", "3Q25") / cell("Net revenues", "3Q25") ; percent
    + 1Q25 => cell("Compensation and benefits", "1Q25") / cell("Net revenues", "1Q25") ; percent
    When did the bond traders have their best quarter? => argmax(row("Fixed income trading"))
    Did stock trading beat FICC in any quarter? => any(row("Equities trading") > row("Fixed income trading"))
    How much did bankers and other staff get paid in the first nine months of 2025? => cell("Compensation and benefits", "1Q25") + cell("Compensation and benefits", "2Q25") + cell("Compensation and benefits", "3Q25") ; million
    How big was the bonus pool in 4Q24? => none
    With no legal charge, what would 4Q24 pretax profit have been? => cell("Pre-tax earnings", "4Q24") + cell("Litigation", "4Q24") ; million
    Trading as a share of revenue in 1Q25 => (cell("Fixed income trading", "1Q25") + cell("Equities trading", "1Q25")) / cell("Net revenues", "1Q25") ; percent
    Last twelve months' profit => sum(row("Net earnings")) ; million
    What did IPOs and other share sales earn them in 2Q25? => cell("Equity underwriting", "2Q25") ; million
    Year-on-year revenue growth in 3Q25 => none
    If pay were 42% of revenue in 3Q25, how much would it be? => cell("Net revenues", "3Q25") * q("42%") ; million
    + and pre-tax earnings then? => cell("Pre-tax earnings", "3Q25") + cell("Compensation and benefits", "3Q25") - answer(1) ; million
    pretax margin 2Q25 => cell("Pre-tax earnings", "2Q25") / cell("Net revenues", "2Q25") ; percent
    IT bill, quarterly average => mean(row("Technology and communications")) ; million
    occupancy costs 3Q25 => none
    Did profit dip in 2Q25? => cell("Net earnings", "2Q25") < cell("Net earnings", "1Q25")
    In which quarter did advisory bring in the least? => argmin(row("Advisory"))
    How much have wealth fees climbed since 4Q24? => cell("Wealth management fees", "3Q25") - cell("Wealth management fees", "4Q24") ; million
    tax rate in 1Q25 => cell("Provision for taxes", "1Q25") / cell("Pre-tax earnings", "1Q25") ; percent
    client assets in wealth management at 3Q25 => none
    A quiet market takes 20% off both trading lines in 3Q25. Net revenues? => cell("Net revenues", "3Q25") - (cell("Fixed income trading", "3Q25") + cell("Equities trading", "3Q25")) * q("20%") ; million
    Non-comp expenses in the latest quarter => cell("Total non-interest expenses", "3Q25") - cell("Compensation and benefits", "3Q25") ; million
    + the quarter before => cell("Total non-interest expenses", "2Q25") - cell("Compensation and benefits", "2Q25") ; million
    Quarters with revenue above 2,725 => labels(row("Net revenues") > q("2,725"))
    What's the book value per share at 2Q25? => none
    On equity of 26,000, what's the annualized 3Q25 return? => cell("Net earnings", "3Q25") * 4 / q("26,000") ; percent
    Total legal costs over the four quarters => sum(row("Litigation")) ; million
    Bond underwriting minus stock underwriting, 4Q24 => cell("Debt underwriting", "4Q24") - cell("Equity underwriting", "4Q24") ; million
    Have they had a billion-dollar quarter for net profit, $1 billion or more? => any(row("Net earnings") >= q("$1 billion"))
    Advisory doubles from 1Q25; what is it? => cell("Advisory", "1Q25") * 2 ; million
- owner: Bellacosta Coffee Company
  implied: ["Total net revenues"]
  table: |
    Bellacosta Coffee Company
    Revenue and store data
    (revenue in $ millions)
    |Quarter ended||Year ended|
    |Sep 2025|Sep 2024|Sep 2025|Sep 2024
    Net revenues
    Company-operated cafes|842.5|801.3|3,268.0|3,140.6
    Franchise royalties|96.1|88.9|371.4|342.7
    Packaged coffee|131.4|139.8|540.6|556.7
    Total net revenues|1,070.0|1,030.0|4,180.0|4,040.0
    Store activity
    Stores opened|118|142|436|521
    Stores closed|164|31|259|118
    Other data
    Comparable sales growth|1.4%|-3.1%|-0.8%|1.9%
    Average ticket ($)|8.92|8.55|8.81|8.43
  labels: |
    Company-operated cafes => Own stores|Corporate-run coffee shops|Company-owned outlets ; Vending machines|Equipment sales
    Franchise royalties => Franchisee fees|Royalty income|Licensed store royalties ; Gift card breakage|Sublease income
    Packaged coffee => Bagged beans and grounds|Retail coffee packs|CPG ; Packaged snacks|Mugs and merchandise
    Total net revenues => Total sales|Total turnover|Total revenue, net
    Stores opened => New cafes|Openings|Locations added ; Stores remodeled|Leases renewed
    Stores closed => Closures|Cafes shut|Locations exited ; Stores relocated|Drive-thru conversions
    Comparable sales growth => Same-store sales growth|Like-for-like growth|Comps ; Loyalty membership growth|Digital share of sales
    Average ticket ($) => Spend per transaction ($)|Average check ($)|ATV ($) ; Average hourly wage ($)|Bean cost per pound ($)
  questions: |
    Comps in the September 2025 quarter => cell("Comparable sales growth", "Quarter ended > Sep 2025") ; percent
    + and for the full year? => cell("Comparable sales growth", "Year ended > Sep 2025") ; percent
    How much does a customer spend per visit, fiscal year 2025? => cell("Average ticket ($)", "Year ended > Sep 2025")
    Net openings for the 2025 quarter => cell("Stores opened", "Quarter ended > Sep 2025") - cell("Stores closed", "Quarter ended > Sep 2025")
    + for the 2024 quarter => cell("Stores opened", "Quarter ended > Sep 2024") - cell("Stores closed", "Quarter ended > Sep 2024")
    How many stores were open at the end of September 2025? => none
    What did franchisees pay the company in the year to September 2024? => cell("Franchise royalties", "Year ended > Sep 2024") ; million
    Annual sales growth => (cell("Total net revenues", "Year ended > Sep 2025") - cell("Total net revenues", "Year ended > Sep 2024")) / cell("Total net revenues", "Year ended > Sep 2024") ; percent
    Is the supermarket business, packaged coffee, shrinking for the year? => cell("Packaged coffee", "Year ended > Sep 2025") < cell("Packaged coffee", "Year ended > Sep 2024")
    + by how many dollars? => cell("Packaged coffee", "Year ended > Sep 2024") - cell("Packaged coffee", "Year ended > Sep 2025") ; million
    food sales in the 2025 quarter => none
    What share of the year's 2025 closures came in the final quarter? => cell("Stores closed", "Quarter ended > Sep 2025") / cell("Stores closed", "Year ended > Sep 2025") ; percent
    Own shops as a percent of revenue, 2025 full year => cell("Company-operated cafes", "Year ended > Sep 2025") / cell("Total net revenues", "Year ended > Sep 2025") ; percent
    If royalties are 6% of franchisee sales, what did franchisees sell in the 2025 year? => cell("Franchise royalties", "Year ended > Sep 2025") / q("6%") ; million
    Revenue for the first nine months of fiscal 2025 => cell("Total net revenues", "Year ended > Sep 2025") - cell("Total net revenues", "Quarter ended > Sep 2025") ; million
    customer traffic growth in the 2025 quarter => none
    Raise the 2025 quarter's ticket by $0.40: new average check? => cell("Average ticket ($)", "Quarter ended > Sep 2025") + q("$0.40")
    How much has the average order gone up in the quarter, in percent? => (cell("Average ticket ($)", "Quarter ended > Sep 2025") - cell("Average ticket ($)", "Quarter ended > Sep 2024")) / cell("Average ticket ($)", "Quarter ended > Sep 2024") ; percent
    Did they shut more than they opened in the latest quarter? => cell("Stores closed", "Quarter ended > Sep 2025") > cell("Stores opened", "Quarter ended > Sep 2025")
    Sales in the quarter ended June 2025 => none
    Sell off packaged coffee; what's the 2025 annual revenue without it? => cell("Total net revenues", "Year ended > Sep 2025") - cell("Packaged coffee", "Year ended > Sep 2025") ; million
    How many fewer openings were there in the 2025 year than the 2024 year? => cell("Stores opened", "Year ended > Sep 2024") - cell("Stores opened", "Year ended > Sep 2025")
    Weekly cafe takings over the 2025 year => cell("Company-operated cafes", "Year ended > Sep 2025") / 52 ; million
    Swing in quarterly same-store growth from 2024 to 2025 => cell("Comparable sales growth", "Quarter ended > Sep 2025") - cell("Comparable sales growth", "Quarter ended > Sep 2024") ; percent
    What did coffee beans cost them in the 2025 year? => none
    Which revenue stream was smallest in the 2024 quarter? => argmin(column("Quarter ended > Sep 2024", "Company-operated cafes"))
    Analysts expected $1,095 million for the 2025 quarter. Did revenue get there? => cell("Total net revenues", "Quarter ended > Sep 2025") >= q("$1,095 million")
    + how far under? => q("$1,095 million") - cell("Total net revenues", "Quarter ended > Sep 2025") ; million
    China comps for the 2024 year => none
    Royalty growth in the quarter => (cell("Franchise royalties", "Quarter ended > Sep 2025") - cell("Franchise royalties", "Quarter ended > Sep 2024")) / cell("Franchise royalties", "Quarter ended > Sep 2024") ; percent
    Cafe revenue 4% higher than the 2025 year would be what? => cell("Company-operated cafes", "Year ended > Sep 2025") * (1 + q("4%")) ; million
    Closures over the two fiscal years together => cell("Stores closed", "Year ended > Sep 2025") + cell("Stores closed", "Year ended > Sep 2024")
    Were same-store sales negative in the 2024 quarter? => cell("Comparable sales growth", "Quarter ended > Sep 2024") < 0
    Revenue from everything except their own cafes, 2025 quarter => cell("Total net revenues", "Quarter ended > Sep 2025") - cell("Company-operated cafes", "Quarter ended > Sep 2025"), cell("Franchise royalties", "Quarter ended > Sep 2025") + cell("Packaged coffee", "Quarter ended > Sep 2025") ; million
    At $700,000 a store, what did the 2025 year's openings cost? => cell("Stores opened", "Year ended > Sep 2025") * q("$700,000")
- owner: Greystoke Mutual Reinsurance
  implied: ["Total incurred", "Total paid", "Net reserves at end of year"]
  table: |
    Greystoke Mutual Reinsurance
    Reconciliation of loss reserves
    (US$ millions)

    |2025|2024|2023
    Net reserves at start of year|8,940|8,410|8,120
    Incurred
    Current year|3,860|3,590|3,170
    Prior years|(210)|140|(95)
    Total incurred|3,650|3,730|3,075
    Paid
    Current year|1,020|870|745
    Prior years|2,380|2,290|2,090
    Total paid|3,400|3,160|2,835
    Foreign exchange|110|(40)|50
    Net reserves at end of year|9,300|8,940|8,410
    Reinsurance recoverable|1,700|1,560|1,390
    Net premiums earned|5,800|5,350|4,900
  labels: |
    Net reserves at start of year => Opening net reserves|Net claims provision brought forward|Beginning net loss liability
    Current year => This accident year|Current accident year|CY losses ; Acquired portfolios|Discount unwind
    Prior years => Earlier accident years|Previous years|PY losses ; Commutations|Portfolio transfers
    Total incurred => Total claims incurred|Total losses and LAE incurred|Incurred losses, total
    Total paid => Total claim payments|Total losses settled|All claims paid
    Foreign exchange => FX|Currency movements|Translation differences ; Business disposals|Change in discount rate
    Reinsurance recoverable => Ceded reserves|Reinsurers' share of claims|Due from retrocessionaires ; Reinsurance commissions|Deferred acquisition costs
    Net premiums earned => NPE|Earned premium, net|NEP ; Net investment income|Brokerage paid
  questions: |
    What was prior-year development in 2025? => cell("Incurred > Prior years", "2025") ; million
    + and in 2024? => cell("Incurred > Prior years", "2024") ; million
    + net over all three years? => sum(row("Incurred > Prior years")) ; million
    How much cash went out the door on claims in 2024? => cell("Total paid", "2024") ; million
    catastrophe losses in 2025 => none
    Calendar-year loss ratio, 2025 => cell("Total incurred", "2025") / cell("Net premiums earned", "2025") ; percent
    + on an accident-year basis, current year only => cell("Incurred > Current year", "2025") / cell("Net premiums earned", "2025") ; percent
    Gross reserves at the end of 2025, adding back reinsurance => cell("Net reserves at end of year", "2025") + cell("Reinsurance recoverable", "2025") ; million
    Which year did they have to strengthen old reserves? => labels(row("Incurred > Prior years") > 0)
    How much of the 2025 reserve is IBNR? => none
    If closing 2025 reserves prove 5% light, what's the charge? => cell("Net reserves at end of year", "2025") * q("5%") ; million
    Paid-to-incurred ratio for 2023 => cell("Total paid", "2023") / cell("Total incurred", "2023")
    Percent growth in the reserve pot during 2025 => (cell("Net reserves at end of year", "2025") - cell("Net reserves at start of year", "2025")) / cell("Net reserves at start of year", "2025") ; percent
    currency effect 2024 => cell("Foreign exchange", "2024") ; million
    combined ratio for 2024 => none
    Without the release, what would 2025 incurred losses be? => cell("Incurred > Current year", "2025"), cell("Total incurred", "2025") - cell("Incurred > Prior years", "2025") ; million
    What share of 2025 payments related to older claims? => cell("Paid > Prior years", "2025") / cell("Total paid", "2025") ; percent
    Reserves are how many times premiums in 2025? => cell("Net reserves at end of year", "2025") / cell("Net premiums earned", "2025")
    Were incurred claims lower in 2025 than the year before? => cell("Total incurred", "2025") < cell("Total incurred", "2024")
    claims paid in 2022 => none
    How much do other reinsurers owe them at end 2023? => cell("Reinsurance recoverable", "2023") ; million
    + increase from then to 2025? => cell("Reinsurance recoverable", "2025") - cell("Reinsurance recoverable", "2023") ; million
    Premium CAGR over the period => cagr(cell("Net premiums earned", "2023"), cell("Net premiums earned", "2025")) ; percent
    A $450 million hurricane on top of 2025: loss ratio? => (cell("Total incurred", "2025") + q("$450 million")) / cell("Net premiums earned", "2025") ; percent
    asbestos reserves 2024 => none
    Premiums left after claims in 2023 => cell("Net premiums earned", "2023") - cell("Total incurred", "2023") ; million
    Average annual payout => mean(row("Total paid")) ; million
    How much of the 2024 accident year was settled within the year, in %? => cell("Paid > Current year", "2024") / cell("Incurred > Current year", "2024") ; percent
    Was the 2024 loss ratio above 70%? => cell("Total incurred", "2024") / cell("Net premiums earned", "2024") > q("70%")
    gross written premiums 2025 => none
    If 10% of the 2025 recoverable can't be collected, how much is at risk? => cell("Reinsurance recoverable", "2025") * q("10%") ; million
    Costliest year for claims incurred => argmax(row("Total incurred"))
    What did reserves open at in 2023? => cell("Net reserves at start of year", "2023") ; million
    Premiums up 9% from 2025 gives what? => cell("Net premiums earned", "2025") * (1 + q("9%")) ; million
    How many years of payments at the 2025 level do closing reserves represent? => cell("Net reserves at end of year", "2025") / cell("Total paid", "2025")
- owner: Tavistoke Logistics plc
  implied: ["Total borrowings", "Net debt"]
  table: |
    Tavistoke Logistics plc
    Analysis of net debt
    £000

    |At 1 April 2024|Cash flow|Acquisitions|Non-cash changes|At 31 March 2025
    Bank loans|86,000|24,000|9,500|500|120,000
    Private placement notes|75,000|(25,000)|0|(1,200)|48,800
    Lease liabilities|142,300|(38,600)|12,400|47,100|163,200
    Overdrafts|4,700|3,300|0|0|8,000
    Total borrowings|308,000|(36,300)|21,900|46,400|340,000
    Cash|41,000|(13,400)|2,400|0|30,000
    Net debt|267,000|(22,900)|19,500|46,400|310,000
  labels: |
    Cash flow => Cash movements|Net drawn/(repaid)|Cash changes ; Transfers to held for sale|Restatement
    Acquisitions => Businesses acquired|On purchase of subsidiaries|Business combinations ; Disposals|Demerger
    Non-cash changes => Other non-cash movements|Non-cash items|Movements not involving cash ; Disposal of subsidiaries|Prior-year restatement
    Bank loans => Term loans|Bank borrowings|Loans from banks ; Shareholder loans|Preference shares
    Private placement notes => USPP notes|Privately placed debt|PP notes ; Commercial paper|Vendor loan notes
    Lease liabilities => Lease obligations|IFRS 16 debt|Leases payable ; Derivative liabilities|Invoice discounting
    Overdrafts => Overdrawn accounts|Bank O/D|Overdraft facilities used ; Government loans|Supplier finance
    Total borrowings => Gross debt|Total debt|Total indebtedness
    Cash => Cash and equivalents|Bank balances|Money at bank ; Interest rate swaps|Loans to joint ventures
    Net debt => Net borrowings|Borrowings less cash|Net indebtedness
  questions: |
    Where did net debt end the year? => cell("Net debt", "At 31 March 2025") ; thousand
    + and excluding leases? => cell("Net debt", "At 31 March 2025") - cell("Lease liabilities", "At 31 March 2025") ; thousand
    + same thing at the start => cell("Net debt", "At 1 April 2024") - cell("Lease liabilities", "At 1 April 2024") ; thousand
    How much debt came with the companies they bought? => cell("Total borrowings", "Acquisitions") ; thousand
    shareholder loans at March 2025 => none
    What was repaid on the PP notes? => cell("Private placement notes", "Cash flow") ; thousand
    By what percent did bank debt go up? => (cell("Bank loans", "At 31 March 2025") - cell("Bank loans", "At 1 April 2024")) / cell("Bank loans", "At 1 April 2024") ; percent
    EBITDA was £124 million. Leverage on closing net debt? => cell("Net debt", "At 31 March 2025") / q("£124 million")
    + is that inside a 3 times covenant? => answer(1) < q("3")
    interest paid on the bank loans => none
    Largest kind of borrowing at year end => argmax(column("At 31 March 2025", "Bank loans"))
    Leases as a share of gross debt at March 2025 => cell("Lease liabilities", "At 31 March 2025") / cell("Total borrowings", "At 31 March 2025") ; percent
    How far did the cash balance fall? => cell("Cash", "At 1 April 2024") - cell("Cash", "At 31 March 2025") ; thousand
    Without the acquisitions, what would closing net debt have been? => cell("Net debt", "At 31 March 2025") - cell("Net debt", "Acquisitions") ; thousand
    Net debt at 30 September 2024 => none
    New leases and other non-cash movements on leases => cell("Lease liabilities", "Non-cash changes") ; thousand
    Is the overdraft covered by cash at year end? => cell("Cash", "At 31 March 2025") >= cell("Overdrafts", "At 31 March 2025")
    Owed to the banks at the close, loans and overdrafts => cell("Bank loans", "At 31 March 2025") + cell("Overdrafts", "At 31 March 2025") ; thousand
    + at the opening date => cell("Bank loans", "At 1 April 2024") + cell("Overdrafts", "At 1 April 2024") ; thousand
    What is the limit on the overdraft? => none
    At 6.5%, what's a year's interest on closing bank loans? => cell("Bank loans", "At 31 March 2025") * q("6.5%") ; thousand
    Average gross debt over the year => average(cell("Total borrowings", "At 1 April 2024"), cell("Total borrowings", "At 31 March 2025")) ; thousand
    How much cash did the acquired businesses bring with them? => cell("Cash", "Acquisitions") ; thousand
    Sell a depot for £18 million and pay down debt. Net debt after? => cell("Net debt", "At 31 March 2025") - q("£18 million") ; thousand
    When do the notes mature? => none
    Overall increase in net borrowings => cell("Net debt", "At 31 March 2025") - cell("Net debt", "At 1 April 2024") ; thousand
    Which source of debt ranked second at 1 April 2024? => arglarge(column("At 1 April 2024", "Bank loans"), q("second"))
    Monthly lease repayments => abs(cell("Lease liabilities", "Cash flow")) / 12 ; thousand
    Did total borrowings exceed £350 million at the end? => cell("Total borrowings", "At 31 March 2025") > q("£350 million")
    convertible bonds outstanding at the start of the year => none
    If the bank facility is 150,000, what's the headroom at March 2025? => q("150,000") - cell("Bank loans", "At 31 March 2025") ; thousand
    Cash as a percent of opening borrowings => cell("Cash", "At 1 April 2024") / cell("Total borrowings", "At 1 April 2024") ; percent
    What's left on the private placement? => cell("Private placement notes", "At 31 March 2025") ; thousand
    + how much less than a year before? => cell("Private placement notes", "At 1 April 2024") - cell("Private placement notes", "At 31 March 2025") ; thousand
    Net new money drawn from bank loans => cell("Bank loans", "Cash flow") ; thousand
- owner: Solenne Games Inc.
  implied: ["Total net bookings"]
  table: |
    Solenne Games Inc.
    Net bookings by platform and type
    (in millions)

    |FY2022|FY2023|FY2024|FY2025
    By platform
    Console|$1,120|$1,045|$1,380|$1,190
    PC|430|465|610|640
    Mobile|650|790|810|870
    Total net bookings|$2,200|$2,300|$2,800|$2,700
    Of which
    Full game downloads|590|520|880|640
    Physical discs|310|230|240|130
    In-game purchases|1,180|1,390|1,490|1,710
    Advertising|120|160|190|220
  labels: |
    Console => PlayStation, Xbox and Switch|Home consoles|Console platforms ; Arcade|VR headsets
    PC => Computer|Desktop and laptop|Windows and Mac ; Smart TV|Arcade cabinets
    Mobile => Phone and tablet|iOS and Android|Smartphone ; Virtual reality|Board games
    Total net bookings => Total bookings|All platforms|Net bookings, total
    Full game downloads => Digital full games|Digital copies|Downloaded titles ; Soundtrack downloads|Film licensing
    Physical discs => Boxed games|Packaged goods|Retail disc sales ; Merchandise|Esports tickets
    In-game purchases => Microtransactions|In-app spending|MTX ; Toy licensing|Engine royalties
    Advertising => Ad revenue|Ads|Advertiser income ; Subscriptions|Live events
  questions: |
    How much came from microtransactions in FY2025? => cell("In-game purchases", "FY2025") ; million
    + what percent of bookings? => cell("In-game purchases", "FY2025") / cell("Total net bookings", "FY2025") ; percent
    + and in FY2022? => cell("In-game purchases", "FY2022") / cell("Total net bookings", "FY2022") ; percent
    Phone games in FY2023 => cell("Mobile", "FY2023") ; million
    VR bookings in FY2025 => none
    How much have boxed sales collapsed since FY2022, in percent? => (cell("Physical discs", "FY2022") - cell("Physical discs", "FY2025")) / cell("Physical discs", "FY2022") ; percent
    Record year for bookings => argmax(row("Total net bookings"))
    Did PC grow in FY2025? => cell("PC", "FY2025") > cell("PC", "FY2024")
    If app stores take 30% of FY2025 mobile, how much do they keep? => cell("Mobile", "FY2025") * q("30%") ; million
    + if the fee fell to 17%? => cell("Mobile", "FY2025") * q("17%") ; million
    subscription revenue FY2024 => none
    Game sales in FY2024, digital and disc => cell("Full game downloads", "FY2024") + cell("Physical discs", "FY2024") ; million
    + digital's share of that? => cell("Full game downloads", "FY2024") / (cell("Full game downloads", "FY2024") + cell("Physical discs", "FY2024")) ; percent
    Three-year compound growth in ads => cagr(cell("Advertising", "FY2022"), cell("Advertising", "FY2025")) ; percent
    Console lead over mobile in FY2025 => cell("Console", "FY2025") - cell("Mobile", "FY2025") ; million
    in-game purchases on console, FY2025 => none
    In which years did ads bring in more than discs? => labels(row("Advertising") > row("Physical discs"))
    Overall change in FY2025, % => (cell("Total net bookings", "FY2025") - cell("Total net bookings", "FY2024")) / cell("Total net bookings", "FY2024") ; percent
    A hit launch lifts FY2025 console by 35%. Total bookings? => cell("Total net bookings", "FY2025") + cell("Console", "FY2025") * q("35%") ; million
    Growth in bookings in FY2022 => none
    Mean yearly console bookings => mean(row("Console")) ; million
    Everything but mobile in FY2023 => cell("Total net bookings", "FY2023") - cell("Mobile", "FY2023"), cell("Console", "FY2023") + cell("PC", "FY2023") ; million
    Is mobile more than a third of the FY2025 total? => cell("Mobile", "FY2025") > cell("Total net bookings", "FY2025") / 3
    What was the biggest one-year gain in computer game bookings, PC that is? => max(steps(row("PC"))) ; million
    How many copies did they sell in FY2024? => none
    Drop discs entirely and FY2025 bookings would be? => cell("Total net bookings", "FY2025") - cell("Physical discs", "FY2025") ; million
    Bookings summed over the last two years => cell("Total net bookings", "FY2025") + cell("Total net bookings", "FY2024") ; million
    Low point for downloads => min(row("Full game downloads")) ; million
    + which year? => argmin(row("Full game downloads"))
    monthly active players FY2025 => none
    To get to $3 billion from FY2025, what growth is needed? => (q("$3 billion") - cell("Total net bookings", "FY2025")) / cell("Total net bookings", "FY2025") ; percent
    How many dollars of in-game spend per dollar of downloads in FY2025? => cell("In-game purchases", "FY2025") / cell("Full game downloads", "FY2025")
    console mix FY2024 => cell("Console", "FY2024") / cell("Total net bookings", "FY2024") ; percent
    Years in which mobile topped 800 => labels(row("Mobile") > q("800"))
    How much did ad money increase from FY2023 to FY2024? => cell("Advertising", "FY2024") - cell("Advertising", "FY2023") ; million
- owner: Northgale Petroleum Ltd
  implied: ["Total", "End of year"]
  table: |
    Northgale Petroleum Ltd
    Changes in proved reserves, 2024
    Barrels of oil equivalent, in millions

    |North Sea|West Africa|Gulf Coast|Southeast Asia|Total
    Beginning of year|312|468|205|135|1,120
    Revisions|(18)|24|6|(4)|8
    Extensions and discoveries|9|71|33|12|125
    Purchases|0|0|46|0|46
    Sales of reserves|(37)|0|0|(11)|(48)
    Production|(41)|(52)|(30)|(18)|(141)
    End of year|225|511|260|114|1,110
    Proved developed|198|327|169|86|780
  labels: |
    Total => All regions|Worldwide total|Group total
    Beginning of year => Opening reserves|Brought forward
    Revisions => Changes to earlier estimates|Re-estimates|Reserve revisions ; Improved recovery|Licence expiries
    Extensions and discoveries => New finds and field extensions|Exploration additions|Discoveries and step-outs ; Enhanced recovery|Transfers to affiliates
    Purchases => Acquisitions|Reserves bought|Minerals in place acquired ; Improved recovery|Royalty adjustments
    Sales of reserves => Divestments|Disposals|Reserves sold ; Expropriations|Reclassification of reserves
    Production => Output|Volumes extracted|Produced in year ; Relinquishments|Unitisation changes
    Proved developed => Developed reserves|PD reserves|Proven and developed ; Probable reserves|Contingent resources
  questions: |
    How much oil and gas is left in the ground at year end? => cell("End of year", "Total") ; million
    Reserve life for the group => cell("End of year", "Total") / abs(cell("Production", "Total"))
    + North Sea only => cell("End of year", "North Sea") / abs(cell("Production", "North Sea"))
    + West Africa? => cell("End of year", "West Africa") / abs(cell("Production", "West Africa"))
    probable reserves in West Africa => none
    How much did they find with the drill bit in the Gulf Coast? => cell("Extensions and discoveries", "Gulf Coast") ; million
    Organic replacement ratio: revisions plus discoveries over production => (cell("Revisions", "Total") + cell("Extensions and discoveries", "Total")) / abs(cell("Production", "Total")) ; percent
    Undeveloped reserves in total => cell("End of year", "Total") - cell("Proved developed", "Total") ; million
    + what percent of year-end reserves? => (cell("End of year", "Total") - cell("Proved developed", "Total")) / cell("End of year", "Total") ; percent
    production in Brazil => none
    Which regions had downward revisions? => labels(row("Revisions") < 0)
    By what percentage did North Sea reserves deplete over the year? => (cell("Beginning of year", "North Sea") - cell("End of year", "North Sea")) / cell("Beginning of year", "North Sea") ; percent
    If West Africa were expropriated, what would closing reserves be? => cell("End of year", "Total") - cell("End of year", "West Africa") ; million
    What did they pump in Asia? => cell("Production", "Southeast Asia") ; million
    What did they pay for the Gulf Coast purchase? => none
    Did total reserves grow? => cell("End of year", "Total") > cell("Beginning of year", "Total")
    Net effect of deals, purchases and sales => cell("Purchases", "Total") + cell("Sales of reserves", "Total") ; million
    Where is the largest reserve base at the close? => argmax(row("End of year"))
    + its share of the total? => max(row("End of year")) / cell("End of year", "Total") ; percent
    natural gas share of reserves => none
    At $12 a barrel, what are the developed reserves worth? => cell("Proved developed", "Total") * q("$12") ; million
    Daily output for the company => abs(cell("Production", "Total")) / 365 ; million
    Which region is most fully developed, as a proportion of closing reserves? => argmax(row("Proved developed") / row("End of year"))
    Had they not sold anything in the North Sea, what would it have ended with? => cell("End of year", "North Sea") + abs(cell("Sales of reserves", "North Sea")) ; million
    Discoveries in 2023 => none
    Did Gulf Coast discoveries exceed what it produced? => cell("Extensions and discoveries", "Gulf Coast") > abs(cell("Production", "Gulf Coast"))
    Has the Gulf Coast overtaken the North Sea by year end? => cell("End of year", "Gulf Coast") > cell("End of year", "North Sea")
    + by how much? => cell("End of year", "Gulf Coast") - cell("End of year", "North Sea") ; million
    number of wells drilled in Southeast Asia => none
    A price slump forces a 7% write-down of year-end reserves. How many barrels go? => cell("End of year", "Total") * q("7%") ; million
    Opening position in Southeast Asia => cell("Beginning of year", "Southeast Asia") ; million
    West Africa's part of the year's output, in % => cell("Production", "West Africa") / cell("Production", "Total") ; percent
    Regions that finished with more than they started => labels(row("End of year") > row("Beginning of year"))
    Is the company still above 1 billion barrels? => cell("End of year", "Total") > q("1 billion")
    What was divested altogether? => cell("Sales of reserves", "Total") ; million
- owner: Penhollow Industries Inc.
  table: |
    Penhollow Industries Inc.
    Summary compensation table, 2025

    Name|Position|Salary|Bonus|Stock awards|Option awards|Other|Total
    Marguerite Oyelle|Chief Executive Officer|$1,350,000|$2,840,000|$8,200,000|$2,700,000|$310,000|$15,400,000
    Dashiell Kovrin|Chief Financial Officer|780,000|1,020,000|2,600,000|850,000|90,000|5,340,000
    Ines Baranduin|Chief Operating Officer|860,000|1,190,000|3,300,000|1,100,000|150,000|6,600,000
    Tobias Wrenfell|General Counsel|640,000|610,000|1,450,000|480,000|60,000|3,240,000
    Anjali Prestwick|Chief Technology Officer|700,000|540,000|4,100,000|0|420,000|5,760,000
  labels: |
    Name => Executive|Officer|Named executive
    Position => Title|Role|Office held ; Work location|Committee
    Salary => Base pay|Base salary|Fixed pay ; Severance|Deferred compensation earnings
    Bonus => Annual incentive|Cash incentive|STI payout ; Change in pension value|Director fees
    Stock awards => Share grants|RSUs and PSUs|Restricted stock ; Stock sale proceeds|Severance pay
    Option awards => Stock options|Options granted|Share option value ; Pension accrual|Deferred cash awards
    Other => All other compensation|Perks and sundry|Misc.
    Total => Total compensation|Total pay|Total remuneration
    Chief Technology Officer => CTO|Head of Technology|Technology chief ; Chief Marketing Officer|Head of Human Resources
  questions: |
    How much did the boss make? => cell("Marguerite Oyelle", "Total")
    + how much of it was base pay, in percent? => cell("Marguerite Oyelle", "Salary") / cell("Marguerite Oyelle", "Total") ; percent
    What's the CFO's bonus? => cell("Dashiell Kovrin", "Bonus")
    + as a multiple of his salary => cell("Dashiell Kovrin", "Bonus") / cell("Dashiell Kovrin", "Salary")
    What was the chairman paid? => none
    Total pay for the whole top team => sum(column("Total"))
    Who's the second best paid? => arglarge(column("Total"), q("second"))
    The median worker earns $68,000. What's the CEO pay ratio? => cell("Marguerite Oyelle", "Total") / q("$68,000")
    Equity pay for Baranduin, stock and options => cell("Ines Baranduin", "Stock awards") + cell("Ines Baranduin", "Option awards")
    What did Oyelle earn in 2024? => none
    Who got no options? => labels(column("Option awards") == 0)
    What is Wrenfell's job? => cell("Tobias Wrenfell", "Position")
    Did the top lawyer get a bigger bonus than the tech chief? => cell("Tobias Wrenfell", "Bonus") > cell("Anjali Prestwick", "Bonus")
    If the CEO's bonus were clawed back, what would her total be? => cell("Marguerite Oyelle", "Total") - cell("Marguerite Oyelle", "Bonus")
    Kovrin's pension contribution => none
    Cash pay for the finance chief, salary plus bonus => cell("Dashiell Kovrin", "Salary") + cell("Dashiell Kovrin", "Bonus")
    Who had the most in perks and other pay? => argmax(column("Other"))
    + how much? => max(column("Other"))
    Average package excluding the CEO => (sum(column("Total")) - cell("Marguerite Oyelle", "Total")) / 4, average(cell("Dashiell Kovrin", "Total"), cell("Ines Baranduin", "Total"), cell("Tobias Wrenfell", "Total"), cell("Anjali Prestwick", "Total"))
    How many shares does Prestwick own? => none
    Chief executive's pay per day => cell("Marguerite Oyelle", "Total") / 365
    Whose bonus was smaller than their salary? => labels(column("Bonus") < column("Salary"))
    Give everyone a 4% raise. What's the new salary bill? => sum(column("Salary")) * (1 + q("4%"))
    + just the increase => sum(column("Salary")) * q("4%")
    salary of the chief marketing officer => none
    How much more did the COO get than the CFO overall? => cell("Ines Baranduin", "Total") - cell("Dashiell Kovrin", "Total")
    What slice of the team's total goes to Oyelle? => cell("Marguerite Oyelle", "Total") / sum(column("Total")) ; percent
    The share price halves and so do Prestwick's stock awards. Her total? => cell("Anjali Prestwick", "Total") - cell("Anjali Prestwick", "Stock awards") / 2
    How many executives cleared $5 million? => count(column("Total") > q("$5 million"))
    What was the target bonus for Baranduin? => none
    median salary => median(column("Salary"))
    Who is the Chief Technology Officer? => cell("Chief Technology Officer", "Name")
    Cap the CEO's package at $12,000,000 and how much is saved? => cell("Marguerite Oyelle", "Total") - q("$12,000,000")
    All bonuses added together => sum(column("Bonus"))
    + as a share of total pay => sum(column("Bonus")) / sum(column("Total")) ; percent
- owner: Calloran Airports Corporation
  implied: ["Total aeronautical", "Total commercial", "Total revenue"]
  table: |
    Calloran Airports Corporation
    Revenue note, half year ended 31 December
    A$ thousands

    |2025|2024|% change
    Aeronautical
    Landing charges|148,200|139,800|6.0%
    Passenger charges|226,500|205,900|10.0%
    Security recovery|45,300|44,300|2.3%
    Total aeronautical|420,000|390,000|7.7%
    Commercial
    Duty free|132,600|118,400|12.0%
    Food and beverage|41,900|38,100|10.0%
    Car parking|87,300|90,000|-3.0%
    Property rentals|68,200|63,500|7.4%
    Total commercial|330,000|310,000|6.5%
    Total revenue|750,000|700,000|7.1%
    Passengers (thousands)|21,400|20,100|6.5%
  labels: |
    % change => Growth %|YoY %|Movement %
    Landing charges => Runway fees|Aircraft landing fees|Touchdown fees ; Aircraft parking charges|Fuel throughput levy
    Passenger charges => Per-traveller fees|Passenger service fees|Pax charges ; Cargo charges|Hangar fees
    Security recovery => Screening charges|Security cost recharge|Aviation security levy ; Utilities recovery|Noise levy
    Total aeronautical => Total aviation revenue|Total aero|All aeronautical income
    Duty free => Tax-free shops|Duty-free concessions|Tax and duty free retail ; Advertising|Currency exchange
    Food and beverage => F&B|Restaurants and bars|Catering outlets ; Airport hotels|Lounge passes
    Car parking => Car parks|Parking fees|Vehicle parking ; Car hire concessions|Taxi access fees
    Property rentals => Lease income|Rents from tenants|Real estate income ; Property sales|Billboard advertising
    Total commercial => Total non-aeronautical|Total non-aviation revenue|All commercial income
    Total revenue => Total income|Total turnover|All revenue
    Passengers (thousands) => Pax (thousands)|Travellers (thousands)|Passenger traffic (thousands) ; Aircraft movements (thousands)|Freight tonnes (thousands)
  questions: |
    How much did the car parks take in 2025? => cell("Car parking", "2025") ; thousand
    + is that down on last year? => cell("Car parking", "2025") < cell("Car parking", "2024")
    + by how many dollars? => cell("Car parking", "2024") - cell("Car parking", "2025") ; thousand
    Revenue per traveller in 2025 => cell("Total revenue", "2025") / cell("Passengers (thousands)", "2025")
    car rental concession income => none
    Growth in tax-free shopping => cell("Duty free", "% change"), (cell("Duty free", "2025") - cell("Duty free", "2024")) / cell("Duty free", "2024") ; percent
    Non-aviation share of revenue, 2025 => cell("Total commercial", "2025") / cell("Total revenue", "2025") ; percent
    + 2024 => cell("Total commercial", "2024") / cell("Total revenue", "2024") ; percent
    What do airlines pay to touch down, in total for 2024? => cell("Landing charges", "2024") ; thousand
    international passengers in 2025 => none
    If the regulator cut 2025 aeronautical revenue by 8%, what would total revenue be? => cell("Total revenue", "2025") - cell("Total aeronautical", "2025") * q("8%") ; thousand
    Restaurants and bars, 2025 => cell("Food and beverage", "2025") ; thousand
    Duty free spend per head in 2024 => cell("Duty free", "2024") / cell("Passengers (thousands)", "2024")
    Did revenue outpace traffic growth? => cell("Total revenue", "% change") > cell("Passengers (thousands)", "% change"), (cell("Total revenue", "2025") - cell("Total revenue", "2024")) / cell("Total revenue", "2024") > (cell("Passengers (thousands)", "2025") - cell("Passengers (thousands)", "2024")) / cell("Passengers (thousands)", "2024")
    EBITDA for the half => none
    What did tenants pay in 2025? => cell("Property rentals", "2025") ; thousand
    Retail overall in 2025, duty free plus food => cell("Duty free", "2025") + cell("Food and beverage", "2025") ; thousand
    Annualise 2025 revenue => cell("Total revenue", "2025") * 2 ; thousand
    A new rail link diverts 20% of 2025 parking. Commercial revenue after that? => cell("Total commercial", "2025") - cell("Car parking", "2025") * q("20%") ; thousand
    + 30%? => cell("Total commercial", "2025") - cell("Car parking", "2025") * q("30%") ; thousand
    Revenue for the year to June 2025 => none
    How many extra people came through? => cell("Passengers (thousands)", "2025") - cell("Passengers (thousands)", "2024") ; thousand
    By how much does aeronautical exceed commercial in 2025? => cell("Total aeronautical", "2025") - cell("Total commercial", "2025") ; thousand
    Is duty free bigger than landing fees in 2025? => cell("Duty free", "2025") > cell("Landing charges", "2025")
    What did security cost to provide in 2025? => none
    Adding $2 per passenger on 2025 traffic raises how much? => cell("Passengers (thousands)", "2025") * q("$2") ; thousand
    What percent of the revenue increase came from passenger charges? => (cell("Passenger charges", "2025") - cell("Passenger charges", "2024")) / (cell("Total revenue", "2025") - cell("Total revenue", "2024")) ; percent
    Overall top-line growth => cell("Total revenue", "% change"), (cell("Total revenue", "2025") - cell("Total revenue", "2024")) / cell("Total revenue", "2024") ; percent
    aircraft movements 2024 => none
    Average passenger charge per person, 2025 => cell("Passenger charges", "2025") / cell("Passengers (thousands)", "2025")
    + how much higher than 2024? => cell("Passenger charges", "2025") / cell("Passengers (thousands)", "2025") - cell("Passenger charges", "2024") / cell("Passengers (thousands)", "2024")
    Parking's weight within commercial in 2024 => cell("Car parking", "2024") / cell("Total commercial", "2024") ; percent
    Another 5% more passengers than 2025 would be how many? => cell("Passengers (thousands)", "2025") * (1 + q("5%")) ; thousand
    Did the half bring in more than $700 million in 2025? => cell("Total revenue", "2025") > q("$700 million")
    security levy in 2024 => cell("Security recovery", "2024") ; thousand
- owner: Ironvale Tool Works
  implied: ["Total", "Closing balance"]
  table: |
    Ironvale Tool Works
    Statement of changes in shareholders' equity
    (in millions)

    |Common stock|Retained earnings|Treasury shares|Accumulated OCI|Noncontrolling interest|Total
    Opening balance|1,240|6,815|(3,420)|(585)|150|4,200
    Net income|0|962|0|0|18|980
    Currency translation|0|0|0|134|6|140
    Pension adjustments|0|0|0|(45)|0|(45)
    Dividends|0|(377)|0|0|(13)|(390)
    Share repurchases|0|0|(600)|0|0|(600)
    Employee share plans|72|0|43|0|0|115
    Closing balance|1,312|7,400|(3,977)|(496)|161|4,400
  labels: |
    Retained earnings => Accumulated profits|Reinvested earnings|Profit and loss reserve ; Share premium|Merger reserve
    Treasury shares => Own shares held|Treasury stock|Repurchased stock at cost ; Preferred shares|Additional paid-in capital
    Accumulated OCI => AOCI|Accumulated other comprehensive income|Other comprehensive reserves ; Capital surplus|Legal reserve
    Noncontrolling interest => Minority interest|NCI|Outside shareholders ; Warrants|Preferred stock
    Total => Total equity|Total shareholders' funds|All equity
    Opening balance => Beginning of year|Brought forward|Starting equity
    Net income => Profit for the year|Net earnings|After-tax profit ; Accounting policy change|Shares issued for acquisition
    Currency translation => FX differences|CTA|Foreign exchange movements ; Cash flow hedges|Unrealized securities gains
    Pension adjustments => Actuarial gains and losses|Retirement plan remeasurement|Defined benefit adjustments ; Hedging adjustments|Property revaluation
    Dividends => Distributions to owners|Dividends declared|Shareholder payout ; Spin-off of subsidiary|Conversion of notes
    Share repurchases => Buybacks|Own stock bought|Stock repurchased ; Share offering|Purchase of minority stake
    Employee share plans => Stock-based compensation|Staff equity schemes|Share-based payments ; Rights issue|Warrant exercises
    Closing balance => Carried forward|Ending equity
  questions: |
    What's total equity at year end? => cell("Closing balance", "Total") ; million
    + leaving out minorities? => cell("Closing balance", "Total") - cell("Closing balance", "Noncontrolling interest") ; million
    Return on average equity => cell("Net income", "Total") / average(cell("Opening balance", "Total"), cell("Closing balance", "Total")) ; percent
    How much profit belongs to the outside partners? => cell("Net income", "Noncontrolling interest") ; million
    hedging gains in OCI => none
    Comprehensive income for the year => cell("Net income", "Total") + cell("Currency translation", "Total") + cell("Pension adjustments", "Total") ; million
    What did buybacks come to? => cell("Share repurchases", "Total") ; million
    + together with dividends? => cell("Share repurchases", "Total") + cell("Dividends", "Total") ; million
    + did that exceed the year's profit? => abs(answer(1)) > cell("Net income", "Total")
    average price paid per share repurchased => none
    Payout ratio for the parent's shareholders => abs(cell("Dividends", "Retained earnings")) / cell("Net income", "Retained earnings") ; percent
    Profit ploughed back into retained earnings => cell("Closing balance", "Retained earnings") - cell("Opening balance", "Retained earnings"), cell("Net income", "Retained earnings") + cell("Dividends", "Retained earnings") ; million
    If there had been no buyback, what would closing equity be? => cell("Closing balance", "Total") + abs(cell("Share repurchases", "Total")) ; million
    FX gain for the year => cell("Currency translation", "Total") ; million
    preferred stock closing balance => none
    By what percent did book value rise? => (cell("Closing balance", "Total") - cell("Opening balance", "Total")) / cell("Opening balance", "Total") ; percent
    Is AOCI still negative at the close? => cell("Closing balance", "Accumulated OCI") < 0
    How much did it improve over the year, the AOCI? => cell("Closing balance", "Accumulated OCI") - cell("Opening balance", "Accumulated OCI") ; million
    With 176 million shares, what's the parent's closing book value per share? => (cell("Closing balance", "Total") - cell("Closing balance", "Noncontrolling interest")) / q("176 million")
    What was the prior year's net income? => none
    What did stock awards to staff add to equity? => cell("Employee share plans", "Total") ; million
    Minority interest as a percent of closing equity => cell("Closing balance", "Noncontrolling interest") / cell("Closing balance", "Total") ; percent
    Buybacks were how many times dividends? => cell("Share repurchases", "Total") / cell("Dividends", "Total")
    Raise the parent's dividend by 10% and what would it cost? => abs(cell("Dividends", "Retained earnings")) * (1 + q("10%")) ; million
    dividend per share => none
    Cost of all shares held in treasury at the start => cell("Opening balance", "Treasury shares") ; million
    + at the end => cell("Closing balance", "Treasury shares") ; million
    Which equity component is largest at the close? => argmax(row("Closing balance"))
    What was the hit from the retirement plans? => cell("Pension adjustments", "Total") ; million
    total liabilities at year end => none
    A 700 write-off after year end would leave how much equity? => cell("Closing balance", "Total") - q("700") ; million
    Other comprehensive income in total => cell("Currency translation", "Total") + cell("Pension adjustments", "Total") ; million
    Did the company earn more than $1 billion? => cell("Net income", "Total") > q("$1 billion")
    What was paid out to minority holders? => cell("Dividends", "Noncontrolling interest") ; million
    + as a share of their profit => abs(cell("Dividends", "Noncontrolling interest")) / cell("Net income", "Noncontrolling interest") ; percent
- owner: Mercato Fresco S.p.A.
  table: |
    Mercato Fresco S.p.A.
    Ten-year record

    Year|Sales (€m)|Operating profit (€m)|Net profit (€m)|Stores|Employees|EPS (€)|Dividend (€)
    2015|3,120|109|61|284|14,200|0.51|0.20
    2016|3,265|121|70|297|14,900|0.58|0.22
    2017|3,410|116|64|315|15,600|0.53|0.22
    2018|3,590|133|79|331|16,300|0.66|0.26
    2019|3,705|141|85|342|16,800|0.71|0.28
    2020|4,180|192|124|346|18,900|1.03|0.40
    2021|4,095|168|107|358|18,400|0.89|0.40
    2022|4,470|125|(18)|371|18,700|(0.15)|0.15
    2023|4,920|172|101|366|18,100|0.84|0.34
    2024|5,060|197|119|379|18,500|0.99|0.42
  labels: |
    Sales (€m) => Turnover (€m)|Revenue (€m)|Net sales (€m) ; Market value (€m)
    Operating profit (€m) => EBIT (€m)|Trading result (€m)|Operating income (€m) ; Operating cash flow (€m)|Capital spending (€m)
    Net profit (€m) => Earnings after tax (€m)|Net income (€m)|Result for the year (€m) ; Net debt (€m)|Inventories (€m)
    Stores => Supermarkets|Outlets|Number of shops ; Suppliers|Delivery vans
    Employees => Headcount|Colleagues|Staff numbers ; Product lines|Shareholders
    EPS (€) => Earnings per share (€)|Profit per share (€)|Per-share earnings (€) ; Share price (€)|Net assets per share (€)
    Dividend (€) => DPS (€)|Payout per share (€)|Dividend per share (€) ; Cash flow per share (€)|Average basket (€)
  questions: |
    How fast have sales compounded from 2015 to 2024? => cagr(cell("2015", "Sales (€m)"), cell("2024", "Sales (€m)")) ; percent
    + and the dividend? => cagr(cell("2015", "Dividend (€)"), cell("2024", "Dividend (€)")) ; percent
    Have they ever made a loss? => any(column("Net profit (€m)") < 0)
    + when? => labels(column("Net profit (€m)") < 0)
    turnover in 2014 => none
    Best year for operating margin => argmax(column("Operating profit (€m)") / column("Sales (€m)"))
    Revenue per supermarket in 2019 => cell("2019", "Sales (€m)") / cell("2019", "Stores") ; million
    Dividends collected per share since 2020, inclusive => sum(where(column("Dividend (€)"), since(q("2020"))))
    How big was the pandemic bump in sales, 2020 over 2019? => (cell("2020", "Sales (€m)") - cell("2019", "Sales (€m)")) / cell("2019", "Sales (€m)") ; percent
    like-for-like growth in 2023 => none
    Ten-year average EPS => mean(column("EPS (€)"))
    + at a price of €14, what multiple is that? => q("€14") / answer(1)
    How deep was the payout cut in 2022, in percent? => (cell("2021", "Dividend (€)") - cell("2022", "Dividend (€)")) / cell("2021", "Dividend (€)") ; percent
    When was the workforce at its largest? => argmax(column("Employees"))
    wage costs 2024 => none
    If 2024's margin had been 5%, what would operating profit be? => cell("2024", "Sales (€m)") * q("5%") ; million
    Dividend cover in 2024 => cell("2024", "EPS (€)") / cell("2024", "Dividend (€)")
    How many shops were added over the whole period? => cell("2024", "Stores") - cell("2015", "Stores")
    Total earnings between 2016 and 2019 => sum(where(column("Net profit (€m)"), between(q("2016"), q("2019")))) ; million
    net debt in 2022 => none
    Has net profit in 2024 regained its 2020 level? => cell("2024", "Net profit (€m)") >= cell("2020", "Net profit (€m)")
    + how far off is it? => cell("2020", "Net profit (€m)") - cell("2024", "Net profit (€m)") ; million
    Years with sales above €4.4 billion => labels(column("Sales (€m)") > q("€4.4 billion"))
    headcount per store, 2021 => cell("2021", "Employees") / cell("2021", "Stores")
    What's the 2025 dividend? => none
    A 6% rise on the 2024 dividend would make it what? => cell("2024", "Dividend (€)") * (1 + q("6%"))
    In which year did sales drop? => labels(steps(column("Sales (€m)")) < 0)
    Three most profitable years at the net level => labels(top(column("Net profit (€m)"), q("Three")))
    Net margin 2018 => cell("2018", "Net profit (€m)") / cell("2018", "Sales (€m)") ; percent
    What was the share price at the end of 2020? => none
    Holding 2,000 shares, what would I have received for 2023? => cell("2023", "Dividend (€)") * q("2,000")
    Average EBIT in the last five years => mean(last(column("Operating profit (€m)"), q("five"))) ; million
    + and the first five? => mean(first(column("Operating profit (€m)"), q("five"))) ; million
    Open 25 more outlets at the 2024 sales per store. Extra revenue? => cell("2024", "Sales (€m)") / cell("2024", "Stores") * q("25") ; million
    How many years was EPS at least 0.80? => count(column("EPS (€)") >= q("0.80"))
