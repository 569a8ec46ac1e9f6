- owner: Ferncastle Bancorp
  implied: ["Net interest income", "Total revenue", "Pre-tax income", "Net income"]
  table: |
    Quarterly financial supplement
    ($ in millions)
    |Q2 2025|Q1 2025|Q4 2024|Q3 2024|Q2 2024
    Interest income|612|598|604|609|587
    Interest expense|238|236|251|268|259
    Net interest income|374|362|353|341|328
    Fee income|118|104|121|109|112
    Total revenue|492|466|474|450|440
    Noninterest expense|281|288|276|270|267
    Provision for credit losses|34|41|29|52|25
    Pre-tax income|177|137|169|128|148
    Income tax|39|29|36|27|33
    Net income|138|108|133|101|115

    Total loans|33,400|32,750|32,300|31,900|31,480
    Total deposits|39,100|38,900|38,150|37,420|37,600
    Nonperforming loans|241|228|205|219|176
    CET1 ratio|11.4%|11.2%|11.3%|10.9%|10.8%
  labels: |
    Interest expense => Funding costs|Interest paid|Cost of deposits and borrowings ; FDIC assessment|Securities losses|Merger expense
    Net interest income => NII|Spread income|Interest earned less paid
    Fee income => Noninterest revenue|Fees and commissions|Service charges ; Dividend income|Gain on branch sale|Recoveries
    Total revenue => Total income|Total net revenue|All operating income
    Noninterest expense => Operating costs|Overhead|Opex ; Preferred dividends|Unrealized losses|Share buybacks
    Provision for credit losses => Loan loss charge|Bad debt expense|Impairment charge|PCL ; Provision for litigation|Goodwill write-off|Hedge losses
    Pre-tax income => Profit before tax|EBT|Earnings before taxes
    Income tax => Taxation|Tax provision|Tax charge ; Minority interest|Discontinued operations|Common dividends
    Net income => Earnings|Profit after tax|Bottom line
    Total loans => Total lending|Loan book|Total advances
    Total deposits => Total customer balances|Deposit base|All customer accounts
    Nonperforming loans => NPLs|Nonaccrual credits|Impaired lending|Bad loans ; Loans held for sale|Investment securities|Tangible equity
    CET1 ratio => Common equity tier 1|Core capital ratio|Core tier 1 % ; Efficiency ratio|Net interest margin|Liquidity coverage
  questions: |
    NII q/q in Q2 2025, % => (cell("Net interest income", "Q2 2025") - cell("Net interest income", "Q1 2025")) / cell("Net interest income", "Q1 2025") ; percent
    + y/y => (cell("Net interest income", "Q2 2025") - cell("Net interest income", "Q2 2024")) / cell("Net interest income", "Q2 2024") ; percent
    Efficiency ratio for Q1 2025, expenses over revenue => cell("Noninterest expense", "Q1 2025") / cell("Total revenue", "Q1 2025") ; percent
    + strip out the one-offs and call expenses 272 => q("272") / cell("Total revenue", "Q1 2025") ; percent
    net charge-offs Q2 2025 => none
    loan-to-deposit, latest quarter => cell("Total loans", "Q2 2025") / cell("Total deposits", "Q2 2025") ; percent
    What would loans/deposits be in Q2 2025 if deposits ran off to 36,000? => cell("Total loans", "Q2 2025") / q("36,000") ; percent
    When did they set aside the most for bad loans? => argmax(row("Provision for credit losses"))
    + how big was the charge => max(row("Provision for credit losses")) ; million
    NPL ratio Q4 2024 => cell("Nonperforming loans", "Q4 2024") / cell("Total loans", "Q4 2024") ; percent
    What's the total capital ratio at Q2 2025? => none
    Trailing four quarters of earnings => sum(last(row("Net income"), q("four"))) ; million
    Full-year 2024 net income => none
    PPNR for Q2 2025, that is revenue less noninterest expense => cell("Total revenue", "Q2 2025") - cell("Noninterest expense", "Q2 2025") ; million
    Double the Q2 2025 provision. Pre-tax income? => cell("Pre-tax income", "Q2 2025") - cell("Provision for credit losses", "Q2 2025") ; million
    How much headroom does Q2 2025 core tier 1 have over a 7% minimum? => cell("CET1 ratio", "Q2 2025") - q("7%") ; percent
    What did the bank pay for its funding in Q3 2024? => cell("Interest expense", "Q3 2024") ; million
    How reliant were they on fees in Q4 2024, as a share of revenue? => cell("Fee income", "Q4 2024") / cell("Total revenue", "Q4 2024") ; percent
    Did deposits fall between Q2 2024 and Q3 2024? => cell("Total deposits", "Q3 2024") < cell("Total deposits", "Q2 2024")
    mortgage loans Q1 2025 => none
    Size of the loan book at the end of Q1 2025 => cell("Total loans", "Q1 2025") ; million
    + growth since Q2 2024 in dollars => cell("Total loans", "Q1 2025") - cell("Total loans", "Q2 2024") ; million
    If 40% of Q2 2025 NPLs are lost, how large is the hit? => cell("Nonperforming loans", "Q2 2025") * q("40%") ; million
    average tax bill per quarter => mean(row("Income tax")) ; million
    First half 2025 fees => cell("Fee income", "Q1 2025") + cell("Fee income", "Q2 2025") ; million
    Fee income growth in Q1 2025 against the same quarter a year before => none
    Rate cuts shave 18 off Q2 2025 interest income. What's NII? => cell("Net interest income", "Q2 2025") - q("18") ; million
    Quarters where CET1 was under 11% => labels(row("CET1 ratio") < q("11%"))
    tax rate Q3 2024 => cell("Income tax", "Q3 2024") / cell("Pre-tax income", "Q3 2024") ; percent
    Annualize the Q2 2025 bottom line. => cell("Net income", "Q2 2025") * 4 ; million
    Average deposits over Q1 2025 and Q2 2025 => average(cell("Total deposits", "Q1 2025"), cell("Total deposits", "Q2 2025")) ; million
- owner: Project Kestrel (Avonlea Dental Partners)
  table: |
    Project Kestrel: sponsor case
    £m, December year end
    |2023A|2024A|2025E|2026E|2027E|2028E
    Revenue|142.0|158.5|177.0|196.4|214.1|231.2
    Adjusted EBITDA|24.1|28.2|32.7|37.3|41.8|46.2
    Maintenance capex|4.3|4.8|5.3|5.9|6.4|6.9
    Cash interest|9.8|11.6|11.2|10.4|9.3|7.9
    Cash tax|1.9|2.3|3.4|4.7|6.1|7.5
    Senior debt|128.0|134.0|126.0|114.0|98.0|78.0
    PIK note|30.0|33.6|37.6|42.1|47.2|52.9
    Cash|8.4|11.2|14.0|16.3|19.3|22.2
    Practices|96|104|113|122|129|135
  labels: |
    Revenue => Sales|Turnover|Patient fee income ; Enterprise value|Working capital|Lab costs
    Adjusted EBITDA => Underlying EBITDA|Normalised operating earnings|Adj. earnings pre-ITDA ; Adjusted net assets|Synergies|Central costs
    Maintenance capex => Sustaining investment|Replacement spend|Stay-in-business capital ; Growth capex|Acquisitions|Earn-outs
    Cash interest => Interest paid|Finance costs paid|Debt coupon paid ; Cash rent|Monitoring fee|Dividends
    Cash tax => Tax paid|Corporation tax outflow|Payments to HMRC ; Deal costs|Lease payments|Cash sweep
    Senior debt => First lien|Bank term loan|Senior facilities ; Sponsor equity|Lease liabilities|Deferred consideration
    PIK note => Payment-in-kind debt|Roll-up loan|Holdco PIK ; Preference shares|Vendor note|Revolver
    Cash => Bank balance|Liquidity on hand|Closing funds ; Debtors|Stock|Goodwill
    Practices => Clinics|Sites|Surgeries ; Dentists|Chairs|Patients
  questions: |
    Senior leverage in 2024 => cell("Senior debt", "2024A") / cell("Adjusted EBITDA", "2024A")
    + through the PIK? => (cell("Senior debt", "2024A") + cell("PIK note", "2024A")) / cell("Adjusted EBITDA", "2024A")
    Exit in 2028 at 11 times EBITDA. Enterprise value? => cell("Adjusted EBITDA", "2028E") * q("11") ; million
    + at 9.5 times => cell("Adjusted EBITDA", "2028E") * q("9.5") ; million
    What's EBITDA in 2029? => none
    What sales CAGR are we underwriting from 2024 to 2028? => cagr(cell("Revenue", "2024A"), cell("Revenue", "2028E")) ; percent
    + EBITDA? => cagr(cell("Adjusted EBITDA", "2024A"), cell("Adjusted EBITDA", "2028E")) ; percent
    net debt 2026 incl PIK => cell("Senior debt", "2026E") + cell("PIK note", "2026E") - cell("Cash", "2026E") ; million
    If 2025 EBITDA only reaches 27, what's senior debt to EBITDA? => cell("Senior debt", "2025E") / q("27")
    growth capex 2025 => none
    How many clinics does the plan add from 2024 to 2028? => cell("Practices", "2028E") - cell("Practices", "2024A")
    How many dentists are there in 2026? => none
    Sales per site in 2025 => cell("Revenue", "2025E") / cell("Practices", "2025E") ; million
    Margin in the exit year, 2028 => cell("Adjusted EBITDA", "2028E") / cell("Revenue", "2028E") ; percent
    + margin expansion vs 2023 => cell("Adjusted EBITDA", "2028E") / cell("Revenue", "2028E") - cell("Adjusted EBITDA", "2023A") / cell("Revenue", "2023A") ; percent
    What's left of 2026 EBITDA after capex, interest and tax? => cell("Adjusted EBITDA", "2026E") - cell("Maintenance capex", "2026E") - cell("Cash interest", "2026E") - cell("Cash tax", "2026E") ; million
    Is 2024 interest covered at least 2.5 times by EBITDA? => cell("Adjusted EBITDA", "2024A") / cell("Cash interest", "2024A") >= q("2.5")
    How much senior gets repaid between 2024 and 2028? => cell("Senior debt", "2024A") - cell("Senior debt", "2028E") ; million
    Haircut 2027 EBITDA by 15% => cell("Adjusted EBITDA", "2027E") * (1 - q("15%")) ; million
    What is 2026 revenue in the downside case? => none
    With a 2024 base of 150, what's the 2025 sales growth? => (cell("Revenue", "2025E") - q("150")) / q("150") ; percent
    At what rate does the PIK roll up from 2024 to 2025? => (cell("PIK note", "2025E") - cell("PIK note", "2024A")) / cell("PIK note", "2024A") ; percent
    Peak senior borrowing is in which year? => argmax(row("Senior debt"))
    total paid to the taxman over the whole model => sum(row("Cash tax")) ; million
    mezzanine balance 2025 and the RCF drawing, combined => none
    Hold the 2024 margin flat. What would 2027 EBITDA be? => cell("Revenue", "2027E") * cell("Adjusted EBITDA", "2024A") / cell("Revenue", "2024A") ; million
    Paying £310m for the business is what multiple of 2024 EBITDA? => q("£310m") / cell("Adjusted EBITDA", "2024A")
    cash conversion 2025 = (EBITDA - capex)/EBITDA => (cell("Adjusted EBITDA", "2025E") - cell("Maintenance capex", "2025E")) / cell("Adjusted EBITDA", "2025E") ; percent
    In which years is turnover above 200? => labels(row("Revenue") > q("200"))
    money in the bank at end 2027 => cell("Cash", "2027E") ; million
    Show the margin for every year. => items(row("Adjusted EBITDA") / row("Revenue")) ; percent
- owner: Dunmarrow Engineering plc
  implied: ["Total"]
  table: |
    12. Property, plant and equipment
    £000
    |Land and buildings|Plant and machinery|Vehicles|Total
    Cost
    At 1 January|18,400|42,650|3,900|64,950
    Additions|1,250|6,380|870|8,500
    Disposals|(600)|(2,130)|(520)|(3,250)
    At 31 December|19,050|46,900|4,250|70,200
    Accumulated depreciation
    At 1 January|4,120|23,480|2,100|29,700
    Charge for the year|370|4,210|720|5,300
    Disposals|(140)|(1,890)|(470)|(2,500)
    At 31 December|4,350|25,800|2,350|32,500
    Net book value|14,700|21,100|1,900|37,700
  labels: |
    Land and buildings => Property|Real estate|Freehold premises ; Assets under construction|Computer equipment|Software
    Plant and machinery => Production equipment|Machines|Works equipment ; Fixtures and fittings|Office furniture|Patents
    Vehicles => Motor fleet|Cars and vans|Transport ; IT hardware|Leasehold improvements|Artwork
    Total => All classes|Total PP&E|Group total
    Additions => Purchases|Capex|Acquired in year ; Revaluations|Exchange differences|Transfers
    Disposals => Sold or scrapped|Retirements|Assets sold ; Impairment|Reclassifications|Grants
    Charge for the year => Depreciation expense|Provided in period|Annual depn ; Impairment for the year|Currency movement|Revaluation
    Net book value => Carrying amount|NBV|Written-down value
  questions: |
    What is the closing gross cost of plant and machinery? => cell("Cost > At 31 December", "Plant and machinery") ; thousand
    + and the opening? => cell("Cost > At 1 January", "Plant and machinery") ; thousand
    Brought-forward depreciation on vehicles => cell("Accumulated depreciation > At 1 January", "Vehicles") ; thousand
    What is the carrying amount of the land and buildings? => cell("Net book value", "Land and buildings") ; thousand
    What is the carrying amount of fixtures and fittings? => none
    Work out the opening NBV in total. => cell("Cost > At 1 January", "Total") - cell("Accumulated depreciation > At 1 January", "Total") ; thousand
    + just vehicles => cell("Cost > At 1 January", "Vehicles") - cell("Accumulated depreciation > At 1 January", "Vehicles") ; thousand
    How much did the client spend on new assets this year? => cell("Additions", "Total") ; thousand
    + what proportion went on machinery? => cell("Additions", "Plant and machinery") / cell("Additions", "Total") ; percent
    We vouched 5,100 of additions. What coverage of the total is that? => q("5,100") / cell("Additions", "Total") ; percent
    What were the proceeds on the vehicles sold? => none
    Book value of everything disposed of, cost less depreciation => abs(cell("Cost > Disposals", "Total")) - abs(cell("Accumulated depreciation > Disposals", "Total")) ; thousand
    Depreciation charge over opening cost for vehicles => cell("Charge for the year", "Vehicles") / cell("Cost > At 1 January", "Vehicles") ; percent
    + if the charge were 975 => q("975") / cell("Cost > At 1 January", "Vehicles") ; percent
    impairment on plant this year => none
    At a 10% rate on opening cost, what charge would I expect for plant? => cell("Cost > At 1 January", "Plant and machinery") * q("10%") ; thousand
    Did capex exceed depreciation overall? => cell("Additions", "Total") > cell("Charge for the year", "Total")
    Which class has the highest book value? => argmax(row("Net book value"))
    How worn out is the plant: closing accumulated depreciation as a percent of closing cost? => cell("Accumulated depreciation > At 31 December", "Plant and machinery") / cell("Cost > At 31 December", "Plant and machinery") ; percent
    If 430 of the additions are really repairs and get expensed, what are total additions? => cell("Additions", "Total") - q("430") ; thousand
    What was last year's depreciation charge? => none
    What figure is shown for building disposals under cost? => cell("Cost > Disposals", "Land and buildings") ; thousand
    Movement in total cost over the year => cell("Cost > At 31 December", "Total") - cell("Cost > At 1 January", "Total") ; thousand
    Had vehicle cost closed at 4,500, by what percent would it have grown in the year? => (q("4,500") - cell("Cost > At 1 January", "Vehicles")) / cell("Cost > At 1 January", "Vehicles") ; percent
    Revalue the premises up 20%. What does total NBV become? => cell("Net book value", "Total") + cell("Net book value", "Land and buildings") * q("20%") ; thousand
    Years of life left in the machinery at this year's charge => cell("Net book value", "Plant and machinery") / cell("Charge for the year", "Plant and machinery")
    How much of the plant is held under leases? => none
    depn expense by asset class => items(row("Charge for the year")) ; thousand
    Were purchases of cars and vans above our threshold of 750? => cell("Additions", "Vehicles") > q("750")
    average of opening and closing cost for buildings => average(cell("Cost > At 1 January", "Land and buildings"), cell("Cost > At 31 December", "Land and buildings")) ; thousand
    Monthly depreciation for the whole estate => cell("Charge for the year", "Total") / 12 ; thousand
- owner: Ashgrove Lane Securities
  table: |
    Coverage comps, specialty retail

    Company|Rating|Analyst|Price ($)|Target ($)|EPS ($)|Dividend ($)|Market cap ($m)|Net debt ($m)|EBITDA ($m)
    Bootwright|Buy|Okafor|42.10|52.00|2.85|0.80|3,370|410|395
    Candle & Crane|Hold|Okafor|18.65|19.00|1.12|0.50|930|220|148
    Denimworks|Sell|Lindgren|27.40|21.00|0.94|0.00|1,640|780|205
    Everpet|Buy|Lindgren|88.20|105.00|3.60|0.00|7,940|150|560
    Furnly|Hold|Rao|12.30|13.50|1.05|0.60|615|495|170
    Gemhollow|Buy|Rao|63.75|80.00|6.40|1.40|2,870|90|450
    Hikewell|Hold|Okafor|35.90|34.00|2.20|0.72|2,150|330|275
    Inkpot Stores|Sell|Rao|6.80|5.00|0.31|0.20|290|365|82
    Jumbleroom|Buy|Lindgren|51.00|60.00|2.45|0.36|4,590|620|430
  labels: |
    Rating => Recommendation|Call|View ; Exchange|Risk level
    Analyst => Covered by|Researcher|Author ; CEO|Auditor
    Price ($) => Last close ($)|Share quote ($)|Current px ($) ; Book value ($)|IPO price ($)|52-week low ($)
    Target ($) => Price objective ($)|PT ($)|Fair value ($) ; 52-week high ($)|Stop loss ($)
    EPS ($) => Earnings per share ($)|Profit/share ($)|Per-share net income ($) ; Sales per share ($)|FCF per share ($)
    Dividend ($) => DPS ($)|Payout per share ($)|Distribution ($) ; Cash per share ($)|Option premium ($)
    Market cap ($m) => Equity value ($m)|Capitalization ($m)|Mkt value ($m) ; Revenue ($m)|Inventory ($m)|Market size ($m)
    Net debt ($m) => Borrowings less cash ($m)|Net borrowings ($m)|ND ($m) ; Net assets ($m)|Capex ($m)|Buybacks ($m)
    EBITDA ($m) => Operating earnings pre-D&A ($m)|Cash operating profit ($m)|OIBDA ($m) ; Online sales ($m)|Rent ($m)|Goodwill ($m)
    Buy => Outperform|Overweight|Accumulate ; Not rated|Suspended
    Hold => Neutral|Market perform|Equal-weight ; Restricted|Under review
  questions: |
    upside to PT on Bootwright => (cell("Bootwright", "Target ($)") - cell("Bootwright", "Price ($)")) / cell("Bootwright", "Price ($)") ; percent
    + if we cut the target to $48 => (q("$48") - cell("Bootwright", "Price ($)")) / cell("Bootwright", "Price ($)") ; percent
    Gemhollow P/E => cell("Gemhollow", "Price ($)") / cell("Gemhollow", "EPS ($)")
    + Everpet => cell("Everpet", "Price ($)") / cell("Everpet", "EPS ($)")
    Gemhollow price to book => none
    Who covers Furnly? => cell("Furnly", "Analyst")
    + what's our call on it => cell("Furnly", "Rating")
    EV/EBITDA for Denimworks => (cell("Denimworks", "Market cap ($m)") + cell("Denimworks", "Net debt ($m)")) / cell("Denimworks", "EBITDA ($m)")
    Cheapest name on earnings multiple? => argmin(column("Price ($)") / column("EPS ($)"))
    What does Hikewell yield? => cell("Hikewell", "Dividend ($)") / cell("Hikewell", "Price ($)") ; percent
    If Furnly slid to $9, what would the yield be? => cell("Furnly", "Dividend ($)") / q("$9") ; percent
    How many Buys do we have? => count(where(rows(), "Buy"))
    + of which Lindgren's => count(where(rows(), "Buy", "Lindgren"))
    What's our target on Kettleby? => none
    Which stocks trade above our price objective? => labels(column("Price ($)") > column("Target ($)"))
    Combined equity value of Rao's names => sum(where(column("Market cap ($m)"), "Rao")) ; million
    most levered company, net debt to EBITDA => argmax(column("Net debt ($m)") / column("EBITDA ($m)"))
    Everpet's EBITDA margin => none
    Put Jumbleroom on 24 times earnings: what share price is that? => cell("Jumbleroom", "EPS ($)") * q("24")
    payout ratio at Candle & Crane => cell("Candle & Crane", "Dividend ($)") / cell("Candle & Crane", "EPS ($)") ; percent
    Who pays no dividend? => labels(column("Dividend ($)") <= 0)
    Median market cap in the group => median(column("Market cap ($m)")) ; million
    Trim Hikewell earnings per share by 8%; new number? => cell("Hikewell", "EPS ($)") * (1 - q("8%"))
    How has Denimworks stock performed year to date? => none
    Does Inkpot owe more, net, than its equity is worth? => cell("Inkpot Stores", "Net debt ($m)") > cell("Inkpot Stores", "Market cap ($m)")
    A bid for Bootwright at a 30% premium would value the equity at? => cell("Bootwright", "Market cap ($m)") * (1 + q("30%")) ; million
    Average EBITDA of the Hold-rated companies => mean(where(column("EBITDA ($m)"), "Hold")) ; million
    which names does Petrov follow => none
    Everpet's weight in the universe by cap => cell("Everpet", "Market cap ($m)") / sum(column("Market cap ($m)")) ; percent
    Third biggest by market value => arglarge(column("Market cap ($m)"), q("Third"))
    where's Jumbleroom trading => cell("Jumbleroom", "Price ($)")
- owner: Norlund Air ASA
  implied: ["Total operating revenue", "Total operating expenses", "EBIT"]
  table: |
    Income statement and traffic
    NOK million unless stated
    |2024|2023|2022|2021
    Revenue
    Passenger|21,400|19,250|14,800|5,100
    Ancillary|4,350|3,820|2,870|940
    Cargo|610|680|790|520
    Other|440|350|240|140
    Total operating revenue|26,800|24,100|18,700|6,700
    Expenses
    Jet fuel|7,900|7,420|7,150|1,480
    Personnel|4,620|3,980|3,140|2,050
    Airport charges|3,310|2,890|2,260|880
    Maintenance|1,480|1,210|930|610
    Depreciation|3,150|2,940|2,610|2,380
    Other|4,040|3,560|2,810|1,500
    Total operating expenses|24,500|22,000|18,900|8,900
    EBIT|2,300|2,100|-200|-2,200
  labels: |
    Passenger => Ticket sales|Fares|Pax revenue ; Aircraft leasing|State aid|Ground handling
    Ancillary => Bags, seats and extras|Add-on sales|Optional services ; Charter|Training services|Engine sales
    Cargo => Freight|Air freight and mail|Belly hold ; Wet lease|Third-party maintenance|Lounge rental
    Other => Miscellaneous|Sundry|Remaining items
    Total operating revenue => Total income|Total turnover|All revenue
    Jet fuel => Kerosene|Aviation fuel|Jet A-1 ; Emission allowances|Catering|Jet leases
    Personnel => Wages and salaries|Staff costs|Crew and ground pay ; Marketing|IT|Insurance
    Airport charges => Landing fees|Aerodrome dues|Landing and terminal fees ; Card charges|Passenger compensation|De-icing
    Depreciation => D&A|Fleet write-down charge|Depn ; Sales commission|Currency losses|Restructuring
    Total operating expenses => Total costs|Total opex|All expenses
    EBIT => Operating profit|Operating result|Earnings before interest and tax
  questions: |
    Fuel as a share of the cost base in 2022 => cell("Jet fuel", "2022") / cell("Total operating expenses", "2022") ; percent
    + and now, in 2024? => cell("Jet fuel", "2024") / cell("Total operating expenses", "2024") ; percent
    What did ticket sales bring in during 2023? => cell("Passenger", "2023") ; million
    How many passengers flew in 2023? => none
    If kerosene were 20% dearer, what would be left of 2024 EBIT? => cell("EBIT", "2024") - cell("Jet fuel", "2024") * q("20%") ; million
    + would it still be positive at 30%? => cell("EBIT", "2024") - cell("Jet fuel", "2024") * q("30%") > 0
    EBITDA 2024 => cell("EBIT", "2024") + cell("Depreciation", "2024") ; million
    + margin on that => (cell("EBIT", "2024") + cell("Depreciation", "2024")) / cell("Total operating revenue", "2024") ; percent
    other revenue 2022 => cell("Revenue > Other", "2022") ; million
    By how much did other costs rise from 2023 to 2024? => cell("Expenses > Other", "2024") - cell("Expenses > Other", "2023") ; million
    In how many years did the airline lose money at the operating line? => count(row("EBIT") < 0)
    net profit 2024 => none
    Freight income, percent change 2022 to 2024 => (cell("Cargo", "2024") - cell("Cargo", "2022")) / cell("Cargo", "2022") ; percent
    Supposing 2023 staff costs had been 4,200, how much would they have grown into 2024 in percent? => (cell("Personnel", "2024") - q("4,200")) / q("4,200") ; percent
    How does 2024 revenue compare with 2019? => none
    Extras like bags and seats relative to passenger revenue, 2024 => cell("Ancillary", "2024") / cell("Passenger", "2024") ; percent
    What's the profit swing from 2021 to 2024? => cell("EBIT", "2024") - cell("EBIT", "2021") ; million
    2024 costs ex fuel => cell("Total operating expenses", "2024") - cell("Jet fuel", "2024") ; million
    + 2023 => cell("Total operating expenses", "2023") - cell("Jet fuel", "2023") ; million
    aircraft lease rentals in 2023 => none
    Two largest cost lines in 2021 => labels(top(column("2021", "Jet fuel"), q("Two")))
    Did revenue grow faster than expenses in 2024? => (cell("Total operating revenue", "2024") - cell("Total operating revenue", "2023")) / cell("Total operating revenue", "2023") > (cell("Total operating expenses", "2024") - cell("Total operating expenses", "2023")) / cell("Total operating expenses", "2023")
    Operating margin in 2024 if EBIT had hit the guided 2,600 => q("2,600") / cell("Total operating revenue", "2024") ; percent
    Landing fees and the like, averaged over 2022 to 2024 => mean(where(row("Airport charges"), between(q("2022"), q("2024")))) ; million
    The pilots' deal adds 350 to wages. 2024 total expenses pro forma? => cell("Total operating expenses", "2024") + q("350") ; million
    3y CAGR of the top line through 2024 => cagr(cell("Total operating revenue", "2021"), cell("Total operating revenue", "2024")) ; percent
    Maintenance and catering combined, 2024 => none
    Revenue mix for 2024 in NOK => items(column("2024", "Passenger")) ; million
    Close the cargo business and 2024 revenue would be? => cell("Total operating revenue", "2024") - cell("Cargo", "2024") ; million
    Sum of EBIT across all four years => sum(row("EBIT")) ; million
    peak year for freight => argmax(row("Cargo"))
- owner: Calloway Reach REIT
  implied: ["Total"]
  table: |
    Portfolio by property type at December 31, 2024

    |Properties|Area (sq ft)|Occupancy|Rental income ($000)|Property costs ($000)|Valuation ($000)
    Warehouses|38|6,200,000|97.5%|52,700|9,500|785,000
    Offices|12|1,850,000|81.0%|48,100|19,200|372,000
    Shopping centers|17|2,400,000|93.2%|43,200|12,100|445,000
    Self storage|26|1,560,000|89.4%|21,800|6,700|268,000
    Medical buildings|9|690,000|95.1%|17,200|5,500|180,000
    Total|102|12,700,000||183,000|53,000|2,050,000
  labels: |
    Properties => Buildings|No. of assets|Sites ; Tenants|Leases expiring|Properties sold
    Area (sq ft) => GLA (sq ft)|Floor space (sq ft)|Size (sq ft) ; Land bank (sq ft)|Parking spaces|Planned extensions (sq ft)
    Occupancy => Let rate|Space filled ; Cap rate|Rent growth|Loan to value
    Rental income ($000) => Lease revenue ($000)|Rents ($000)|Rent roll ($000) ; Interest income ($000)|Tenant deposits ($000)|Disposal gains ($000)
    Property costs ($000) => Operating expenses ($000)|Outgoings ($000)|Building opex ($000) ; Financing costs ($000)|Capex ($000)|Depreciation ($000)
    Valuation ($000) => Fair value ($000)|Appraised worth ($000)|Market value ($000) ; Mortgage debt ($000)|Purchase cost ($000)
    Warehouses => Logistics|Distribution centers|Industrial sheds ; Hotels|Apartments
    Offices => Office towers|Workplace|Corporate space ; Data centers|Student housing
    Shopping centers => Malls|Retail|Retail plazas ; Fitness centers|Casinos|Farmland
    Self storage => Mini-storage|Storage units|Lock-ups ; Parking garages|Cell towers
    Medical buildings => Healthcare|Clinics|MOBs ; School buildings|Cinemas|Marinas
    Total => Whole portfolio|All types|Portfolio total
  questions: |
    NOI from offices, rent less costs => cell("Offices", "Rental income ($000)") - cell("Offices", "Property costs ($000)") ; thousand
    + what cap rate does that imply on the valuation => (cell("Offices", "Rental income ($000)") - cell("Offices", "Property costs ($000)")) / cell("Offices", "Valuation ($000)") ; percent
    How well let is the office book? => cell("Offices", "Occupancy") ; percent
    hotel occupancy => none
    How many sheds do they own, the warehouses I mean? => cell("Warehouses", "Properties")
    + average value of each => cell("Warehouses", "Valuation ($000)") / cell("Warehouses", "Properties") ; thousand
    Mark offices down 25%. What is the whole portfolio worth? => cell("Total", "Valuation ($000)") - cell("Offices", "Valuation ($000)") * q("25%") ; thousand
    + 40%? => cell("Total", "Valuation ($000)") - cell("Offices", "Valuation ($000)") * q("40%") ; thousand
    With debt of 820,000, what's the loan to value? => q("820,000") / cell("Total", "Valuation ($000)") ; percent
    What is the average lease length in shopping centers? => none
    Fullest property type? => argmax(column("Occupancy"))
    Retail's share of the rent roll => cell("Shopping centers", "Rental income ($000)") / cell("Total", "Rental income ($000)") ; percent
    gross yield on self storage => cell("Self storage", "Rental income ($000)") / cell("Self storage", "Valuation ($000)") ; percent
    + at a valuation of 240,000 => cell("Self storage", "Rental income ($000)") / q("240,000") ; percent
    warehouse rent in 2023 => none
    Let space in the medical buildings, in square feet => cell("Medical buildings", "Area (sq ft)") * cell("Medical buildings", "Occupancy")
    Which type has the heaviest cost ratio relative to rent? => argmax(column("Property costs ($000)") / column("Rental income ($000)"))
    Are warehouses more than a 35% weight by value? => cell("Warehouses", "Valuation ($000)") / cell("Total", "Valuation ($000)") > q("35%")
    If the offices collected only 40,000, what part of that would running costs eat? => cell("Offices", "Property costs ($000)") / q("40,000") ; percent
    Mortgage debt secured on the shopping centers => none
    Types that are less than 90% let => labels(column("Occupancy") < q("90%"))
    Index all rents by 3%. New total? => cell("Total", "Rental income ($000)") * (1 + q("3%")) ; thousand
    typical size of a storage site => cell("Self storage", "Area (sq ft)") / cell("Self storage", "Properties")
    What do tenants pay across the portfolio? => cell("Total", "Rental income ($000)"), sum(column("Rental income ($000)")) ; thousand
    How much more are the shopping centers appraised at than the offices? => cell("Shopping centers", "Valuation ($000)") - cell("Offices", "Valuation ($000)") ; thousand
    Sell the medical assets and how many buildings remain? => cell("Total", "Properties") - cell("Medical buildings", "Properties")
    apartments and offices together by value => none
    net operating income by type => items(column("Rental income ($000)") - column("Property costs ($000)")) ; thousand
    Simple average occupancy => mean(column("Occupancy")) ; percent
    Smallest segment by floor space => argmin(column("Area (sq ft)"))
    Occupancy gap, warehouses over offices => cell("Warehouses", "Occupancy") - cell("Offices", "Occupancy") ; percent
- owner: Ibisworth Textiles Ltd
  implied: ["Total income", "Total expenses", "Profit before tax", "Profit after tax"]
  table: |
    Standalone financial results
    (Rs. in millions)
    Particulars|Q1 FY25|Q2 FY25|Q3 FY25|Q4 FY25
    Revenue from operations|7,420|7,860|8,510|8,210
    Other income|60|95|48|137
    Total income|7,480|7,955|8,558|8,347
    Cost of materials consumed|4,080|4,410|4,590|4,320
    Employee benefits expense|820|845|870|905
    Power and fuel|690|735|760|715
    Finance costs|210|225|218|197
    Depreciation|340|344|361|375
    Other expenses|910|956|1,039|1,015
    Total expenses|7,050|7,515|7,838|7,527
    Profit before tax|430|440|720|820
    Tax expense|108|112|182|205
    Profit after tax|322|328|538|615
  labels: |
    Revenue from operations => Sales|Turnover|Operating income from sales ; Order book|Exceptional gain
    Other income => Non-operating receipts|Miscellaneous income|Sundry earnings ; Other comprehensive loss|Excise duty|Inventory change
    Cost of materials consumed => Raw material cost|Fibre and yarn used|RM consumption ; Job work charges|Freight outward|Cost of repairs
    Employee benefits expense => Staff cost|Salaries and wages|Manpower ; Selling expense|Rent|Commission
    Power and fuel => Energy|Electricity and coal|Utilities ; Stores and spares|Packing|Insurance
    Finance costs => Interest|Borrowing expense|Interest and bank charges ; Legal costs|CSR|Forex loss
    Depreciation => D&A|Wear and tear of assets|Depn & amortisation ; Bad debts|Royalty|Advertisement
    Total expenses => Total expenditure|All costs|Total outgo
    Profit before tax => PBT|Pre-tax earnings|EBT
    Tax expense => Provision for taxation|Income tax|Current and deferred tax ; Dividend|Exceptional expense|Minority share
    Profit after tax => PAT|Net earnings|Bottom line
  questions: |
    PAT for the full year => sum(row("Profit after tax")) ; million
    + topline? operations only => sum(row("Revenue from operations")) ; million
    + so the net margin is => answer(2) / answer(1) ; percent
    RM cost to sales in Q2 => cell("Cost of materials consumed", "Q2 FY25") / cell("Revenue from operations", "Q2 FY25") ; percent
    Kindly give the Q4 FY24 profit after tax. => none
    QoQ growth in PBT for Q3 => (cell("Profit before tax", "Q3 FY25") - cell("Profit before tax", "Q2 FY25")) / cell("Profit before tax", "Q2 FY25") ; percent
    + taking Q2 as 500 => (cell("Profit before tax", "Q3 FY25") - q("500")) / q("500") ; percent
    Q4 EBITDA: PBT plus interest plus depreciation => cell("Profit before tax", "Q4 FY25") + cell("Finance costs", "Q4 FY25") + cell("Depreciation", "Q4 FY25") ; million
    If cotton and other inputs cost 5% less, what would Q4 PBT be? => cell("Profit before tax", "Q4 FY25") + cell("Cost of materials consumed", "Q4 FY25") * q("5%") ; million
    What was the exceptional item in Q3? => none
    Energy bill for Q1 => cell("Power and fuel", "Q1 FY25") ; million
    In which quarter was interest outgo the least? => argmin(row("Finance costs"))
    How much of Q4 pre-tax profit is merely other income, in percent? => cell("Other income", "Q4 FY25") / cell("Profit before tax", "Q4 FY25") ; percent
    Q4 PBT sans other income => cell("Profit before tax", "Q4 FY25") - cell("Other income", "Q4 FY25") ; million
    consolidated revenue including subsidiaries for Q2 => none
    avg staff cost a quarter => mean(row("Employee benefits expense")) ; million
    Whether sales declined sequentially in Q4? => cell("Revenue from operations", "Q4 FY25") < cell("Revenue from operations", "Q3 FY25")
    + by how much => cell("Revenue from operations", "Q3 FY25") - cell("Revenue from operations", "Q4 FY25") ; million
    ETR for the year => sum(row("Tax expense")) / sum(row("Profit before tax")) ; percent
    Average of Q3 and Q4 PAT with Q4 normalised to 520 => average(cell("Profit after tax", "Q3 FY25"), q("520")) ; million
    EPS for Q4 => none
    There are 85 million shares. What does Q4 PAT come to per share? => cell("Profit after tax", "Q4 FY25") / q("85 million")
    Tariff hike of 12% on Q4 power: extra cost? => cell("Power and fuel", "Q4 FY25") * q("12%") ; million
    What portion of the year's profit after tax came in Q4? => cell("Profit after tax", "Q4 FY25") / sum(row("Profit after tax")) ; percent
    freight and forwarding cost Q3 => none
    Range between best and worst quarterly PBT => max(row("Profit before tax")) - min(row("Profit before tax")) ; million
    Gross profit in Q1, taken as operating revenue less materials => cell("Revenue from operations", "Q1 FY25") - cell("Cost of materials consumed", "Q1 FY25") ; million
    Had Q2 tax been 140, what would PAT have been? => cell("Profit before tax", "Q2 FY25") - q("140") ; million
    Did total expenditure cross 7,800 in any quarter? => any(row("Total expenses") > q("7,800"))
    wage growth Q1 to Q4 in % => (cell("Employee benefits expense", "Q4 FY25") - cell("Employee benefits expense", "Q1 FY25")) / cell("Employee benefits expense", "Q1 FY25") ; percent
    Second-best quarter for operating revenue => arglarge(row("Revenue from operations"), q("Second"))
- owner: Westerhaven Marine Supplies
  implied: ["Total"]
  table: |
    Note 17 Trade receivables: ageing and loss allowance
    €'000
    |2024||2023|
    |Gross|Allowance|Gross|Allowance
    Not yet due|12,400|62|11,800|47
    1-30 days overdue|3,150|95|2,420|61
    31-60 days overdue|1,280|128|860|77
    61-90 days overdue|640|192|410|115
    Over 90 days overdue|930|698|510|400
    Total|18,400|1,175|16,000|700
  labels: |
    Gross => Amount owed|Receivable before provision|Face value ; Insured|Collateral
    Allowance => Provision|ECL|Bad debt reserve|Impairment ; Credit notes|Interest charged|Factored
    Not yet due => Current|Within terms|Not overdue ; In dispute|With lawyers
    Total => All receivables|Total debtors|All ages
  questions: |
    What is the net receivable after the provision in 2024? => cell("Total", "2024 > Gross") - cell("Total", "2024 > Allowance") ; thousand
    + comparative? => cell("Total", "2023 > Gross") - cell("Total", "2023 > Allowance") ; thousand
    Overall provision cover at the 2024 year end => cell("Total", "2024 > Allowance") / cell("Total", "2024 > Gross") ; percent
    + on the oldest bucket alone => cell("Over 90 days overdue", "2024 > Allowance") / cell("Over 90 days overdue", "2024 > Gross") ; percent
    How much was written off in 2024? => none
    How much of the 2024 ledger is past due? => cell("Total", "2024 > Gross") - cell("Not yet due", "2024 > Gross") ; thousand
    + as a percentage of gross => (cell("Total", "2024 > Gross") - cell("Not yet due", "2024 > Gross")) / cell("Total", "2024 > Gross") ; percent
    balance over 180 days, 2024 => none
    If we insist on providing in full against the over-90s in 2024, what is the extra charge? => cell("Over 90 days overdue", "2024 > Gross") - cell("Over 90 days overdue", "2024 > Allowance") ; thousand
    By how much did the bad debt reserve go up? => cell("Total", "2024 > Allowance") - cell("Total", "2023 > Allowance") ; thousand
    + and if it had been set at 1,400 this year? => q("1,400") - cell("Total", "2023 > Allowance") ; thousand
    Which bucket's gross balance grew the most in percentage terms? => argmax(growth(column("2023 > Gross"), column("2024 > Gross")))
    Apply 2023's overall loss rate to the 2024 gross book. What allowance results? => cell("Total", "2024 > Gross") * cell("Total", "2023 > Allowance") / cell("Total", "2023 > Gross") ; thousand
    current, within-terms balance for 2023 before provision => cell("Not yet due", "2023 > Gross") ; thousand
    Who is the largest debtor? => none
    Sales were 112,000 in 2024. How many times did gross receivables turn? => q("112,000") / cell("Total", "2024 > Gross")
    Is the 2024 ECL provision above 1,000? => cell("Total", "2024 > Allowance") > q("1,000")
    Gross debts more than 60 days late, 2024 => cell("61-90 days overdue", "2024 > Gross") + cell("Over 90 days overdue", "2024 > Gross") ; thousand
    loss rates by bucket for 2024 => items(column("2024 > Allowance") / column("2024 > Gross")) ; percent
    Total gross receivables in 2022? => none
    Using 15% on the 31-60 day balance for 2024, what should be provided? => cell("31-60 days overdue", "2024 > Gross") * q("15%") ; thousand
    Percent increase in what customers owe, gross => (cell("Total", "2024 > Gross") - cell("Total", "2023 > Gross")) / cell("Total", "2023 > Gross") ; percent
    With a gross book of 20,000 and the same 2024 allowance, what would cover fall to? => cell("Total", "2024 > Allowance") / q("20,000") ; percent
    Where does most of the 2023 provision sit? => argmax(column("2023 > Allowance"))
    Average gross debtors for the two years => average(cell("Total", "2024 > Gross"), cell("Total", "2023 > Gross")) ; thousand
    How much of the 2024 balance is insured? => none
    After year end 310 came in against the over-90 debts. What's still open from 2024? => cell("Over 90 days overdue", "2024 > Gross") - q("310") ; thousand
    Did the loss rate on 61-90 days go up from 2023? => cell("61-90 days overdue", "2024 > Allowance") / cell("61-90 days overdue", "2024 > Gross") > cell("61-90 days overdue", "2023 > Allowance") / cell("61-90 days overdue", "2023 > Gross")
    provision held on the 1-30 bucket last year, 2023 => cell("1-30 days overdue", "2023 > Allowance") ; thousand
    Unprovided exposure on 61-90 days in 2024 => cell("61-90 days overdue", "2024 > Gross") - cell("61-90 days overdue", "2024 > Allowance") ; thousand
- owner: Tessaly Pharma AG
  implied: ["Total Oncology", "Total Immunology", "Total Established", "Group sales"]
  table: |
    Product sales
    CHF m
    |2020|2021|2022|2023|2024
    Oncology
    Verdalix|1,820|2,140|2,460|2,710|2,890
    Omtrezza|0|95|340|720|1,180
    Total Oncology|1,820|2,235|2,800|3,430|4,070
    Immunology
    Calumira|3,400|3,520|3,310|2,480|1,690
    Sorvanta|410|630|880|1,150|1,420
    Total Immunology|3,810|4,150|4,190|3,630|3,110
    Established
    Tensopril|760|690|615|560|505
    Gastrovex|330|305|295|280|265
    Total Established|1,090|995|910|840|770
    Group sales|6,720|7,380|7,900|7,900|7,950
  labels: |
    Total Oncology => All cancer drugs|Oncology subtotal|Total cancer care
    Total Immunology => All immune therapies|Immunology subtotal|Total autoimmune
    Total Established => Total mature brands|All legacy products|Established subtotal
    Group sales => Total revenue|Company turnover|All products
  questions: |
    How far is Calumira off its peak in 2024? => max(row("Calumira")) - cell("Calumira", "2024") ; million
    + when was the peak => argmax(row("Calumira"))
    What did the cancer franchise sell in 2023? => cell("Total Oncology", "2023") ; million
    + share of group => cell("Total Oncology", "2023") / cell("Group sales", "2023") ; percent
    vaccines sales 2024 => none
    Sorvanta 4-year CAGR to 2024 => cagr(cell("Sorvanta", "2020"), cell("Sorvanta", "2024")) ; percent
    Sorvanta 5-year CAGR to 2024 => none
    Group ex-Calumira, 2024 => cell("Group sales", "2024") - cell("Calumira", "2024") ; million
    + 2023 => cell("Group sales", "2023") - cell("Calumira", "2023") ; million
    + so underlying growth was? => (answer(2) - answer(1)) / answer(1) ; percent
    Biosimilars erode Calumira another 35% from 2024. What does it sell? => cell("Calumira", "2024") * (1 - q("35%")) ; million
    Has Omtrezza reached blockbuster status, 1,000 or more, in 2024? => cell("Omtrezza", "2024") >= q("1,000")
    Cumulative Omtrezza revenue since launch => sum(row("Omtrezza")) ; million
    Verdalix US sales in 2024 => none
    The Street had Omtrezza at 1,300 for 2024; what y/y growth was that implying? => (q("1,300") - cell("Omtrezza", "2023")) / cell("Omtrezza", "2023") ; percent
    Did Sorvanta's 2024 gain offset Calumira's loss? => cell("Sorvanta", "2024") - cell("Sorvanta", "2023") >= cell("Calumira", "2023") - cell("Calumira", "2024")
    Legacy portfolio decline 2020 to 2024, percent => (cell("Total Established", "2020") - cell("Total Established", "2024")) / cell("Total Established", "2020") ; percent
    What would the mature brands fetch at 2.5 times 2024 sales? => cell("Total Established", "2024") * q("2.5") ; million
    gross margin on Tensopril => none
    Verdalix yearly increments => items(steps(row("Verdalix"))) ; million
    Was Oncology larger than Immunology in 2023? => cell("Total Oncology", "2023") > cell("Total Immunology", "2023")
    Average Gastrovex sales over the last three years => mean(last(row("Gastrovex"), q("three"))) ; million
    If Verdalix had done 3,100 in 2024, what would group revenue have been? => cell("Group sales", "2024") - cell("Verdalix", "2024") + q("3,100") ; million
    Concentration: Verdalix over group in 2024 => cell("Verdalix", "2024") / cell("Group sales", "2024") ; percent
    What is 2025 guidance for group sales? => none
    Ratio of Calumira to Sorvanta in 2024, were Sorvanta 1,600 => cell("Calumira", "2024") / q("1,600")
    Best-selling immunology drug in 2022 => argmax(column("2022", "Calumira"))
    Were company revenues flat between 2022 and 2023? => cell("Group sales", "2023") == cell("Group sales", "2022")
    Omtrezza and Sorvanta, 2024, combined => cell("Omtrezza", "2024") + cell("Sorvanta", "2024") ; million
    A 9% royalty is owed on Verdalix. How much for 2022? => cell("Verdalix", "2022") * q("9%") ; million
    Years when Tensopril sold under 600 => labels(row("Tensopril") < q("600"))
- owner: Gullhaven Ferries
  table: |
    Lender compliance pack

    Test date|LTM EBITDA (£k)|Net debt (£k)|Interest paid (£k)|Liquidity (£k)|Leverage covenant|Certificate
    31/03/2024|9,600|36,500|2,450|5,200|4.50|On time
    30/06/2024|9,850|35,900|2,520|6,100|4.50|On time
    30/09/2024|10,300|34,200|2,610|8,400|4.25|On time
    31/12/2024|9,700|37,100|2,690|4,900|4.25|Late
    31/03/2025|8,900|38,800|2,780|3,100|4.00|Late
    30/06/2025|9,250|36,400|2,840|4,600|4.00|On time
  labels: |
    LTM EBITDA (£k) => TTM EBITDA (£k) ; LTM revenue (£k)
    Net debt (£k) => Borrowings less cash (£k)|Net indebtedness (£k)|Net borrowings (£k) ; Net worth (£k)|Pension deficit (£k)
    Interest paid (£k) => Finance charges (£k)|Cash interest (£k)|Borrowing costs (£k) ; Tax paid (£k)|Dividends (£k)|Interest received (£k)
    Liquidity (£k) => Cash and undrawn lines (£k)|Available funds (£k)|Cash headroom (£k) ; Fuel hedges (£k)|Receivables (£k)|Advance bookings (£k)
    Leverage covenant => Max debt/EBITDA|Gearing limit|Permitted leverage ; Interest cover covenant|Loan margin|Current ratio
    Certificate => Compliance filing|Submission|Cert status ; Audit opinion|Signed by
    Late => Overdue|Delayed|After deadline ; Waived|Amended
  questions: |
    Leverage at the March 2025 test => cell("31/03/2025", "Net debt (£k)") / cell("31/03/2025", "LTM EBITDA (£k)")
    + is that a breach? => cell("31/03/2025", "Net debt (£k)") / cell("31/03/2025", "LTM EBITDA (£k)") > cell("31/03/2025", "Leverage covenant")
    + what would leverage be with EBITDA of 9,800 after add-backs => cell("31/03/2025", "Net debt (£k)") / q("9,800")
    What's the maximum gearing allowed at 30 June 2025? => cell("30/06/2025", "Leverage covenant")
    What's the interest cover covenant at 30 June 2025? => none
    EBITDA/interest, Dec 2024 => cell("31/12/2024", "LTM EBITDA (£k)") / cell("31/12/2024", "Interest paid (£k)")
    + June 2025 => cell("30/06/2025", "LTM EBITDA (£k)") / cell("30/06/2025", "Interest paid (£k)")
    When was available cash at its tightest? => argmin(column("Liquidity (£k)"))
    + how low => min(column("Liquidity (£k)")) ; thousand
    net debt at 30 September 2025 => none
    How many certificates came in late? => count(where(rows(), "Late"))
    Minimum EBITDA needed to pass in June 2025 => cell("30/06/2025", "Net debt (£k)") / cell("30/06/2025", "Leverage covenant") ; thousand
    How much net debt could they have carried in September 2024 under the covenant? => cell("30/09/2024", "LTM EBITDA (£k)") * cell("30/09/2024", "Leverage covenant") ; thousand
    The sponsor injects 3,500 as a cure. What's March 2025 net debt then? => cell("31/03/2025", "Net debt (£k)") - q("3,500") ; thousand
    LTM revenue June 2025 => none
    Trailing earnings June 2025 against June 2024, % change => (cell("30/06/2025", "LTM EBITDA (£k)") - cell("30/06/2024", "LTM EBITDA (£k)")) / cell("30/06/2024", "LTM EBITDA (£k)") ; percent
    Has liquidity ever been under the 3,000 floor? => any(column("Liquidity (£k)") < q("3,000"))
    Average net borrowings over the 2024 tests => mean(where(column("Net debt (£k)"), q("2024"))) ; thousand
    Stress June 2025 EBITDA by 10%. => cell("30/06/2025", "LTM EBITDA (£k)") * (1 - q("10%")) ; thousand
    gross debt December 2024 => none
    Highest leverage recorded => max(column("Net debt (£k)") / column("LTM EBITDA (£k)"))
    If net debt had been 33,000 in June 2025, how far would it have fallen from March 2025? => cell("31/03/2025", "Net debt (£k)") - q("33,000") ; thousand
    Implied cost of debt in June 2025, interest over net debt => cell("30/06/2025", "Interest paid (£k)") / cell("30/06/2025", "Net debt (£k)") ; percent
    Was the December 2024 certificate punctual or late? => cell("31/12/2024", "Certificate")
    Change in liquidity from December 2023 to March 2024 => none
    Test dates with EBITDA under 9,500 => labels(column("LTM EBITDA (£k)") < q("9,500"))
    If the June 2025 interest bill doubled, what would it be? => cell("30/06/2025", "Interest paid (£k)") * 2 ; thousand
    Turns of headroom at March 2024 => cell("31/03/2024", "Leverage covenant") - cell("31/03/2024", "Net debt (£k)") / cell("31/03/2024", "LTM EBITDA (£k)")
    How much did liquidity recover between March 2025 and June 2025? => cell("30/06/2025", "Liquidity (£k)") - cell("31/03/2025", "Liquidity (£k)") ; thousand
    median trailing EBITDA => median(column("LTM EBITDA (£k)")) ; thousand
