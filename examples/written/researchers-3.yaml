- owner: Nimbrel Cloud Inc., shareholder letter tables
  implied: ["Total revenue", "Gross profit", "Loss from operations"]
  table: |
    In thousands|Three months ended||
    |April 30, 2025|January 31, 2025|April 30, 2024
    Revenue
    Subscription|184,000|175,500|146,000
    Professional services|16,000|17,500|15,000
    Total revenue|200,000|193,000|161,000
    Cost of revenue
    Subscription|35,000|34,200|30,700
    Professional services|17,400|17,800|16,300
    Gross profit|147,600|141,000|114,000
    Sales and marketing|82,000|80,500|73,000
    Research and development|49,000|46,800|41,500
    General and administrative|22,600|23,200|20,500
    Loss from operations|(6,000)|(9,500)|(21,000)
  labels: |
    Subscription => SaaS|Recurring fees|Cloud subscriptions ; Perpetual licenses|Hardware
    Professional services => Consulting|Implementation|Services ; Advertising|Marketplace fees
    Total revenue => Sales|Top line|Revenues ; Billings|Deferred revenue
    Cost of revenue => COGS|Cost of sales|Direct costs ; Capitalized costs|Interest
    Sales and marketing => S&M|Go-to-market|Selling costs ; Restructuring|Deferred commissions
    Research and development => R&D|Engineering|Product development ; Capex|Patents
    General and administrative => G&A|Back office|Corporate overhead ; Stock compensation|Taxes
    Loss from operations => Operating loss|EBIT|Operating result ; Net loss|Cash burn
  questions: |
    SaaS revenue in the April 2025 quarter => cell("Revenue > Subscription", "April 30, 2025") ; thousand
    + what did it cost to deliver? => cell("Cost of revenue > Subscription", "April 30, 2025") ; thousand
    + margin on that? => (answer(2) - answer(1)) / answer(2) ; percent
    Billings in the April 2025 quarter => none
    Sequential revenue growth => growth(cell("Total revenue", "January 31, 2025"), cell("Total revenue", "April 30, 2025")) ; percent
    + year over year? => growth(cell("Total revenue", "April 30, 2024"), cell("Total revenue", "April 30, 2025")) ; percent
    Run-rate ARR, taking the latest quarter's subscription revenue times four => cell("Revenue > Subscription", "April 30, 2025") * 4 ; thousand
    Net revenue retention for the latest quarter => none
    Does consulting lose money at the gross level in April 2025? => cell("Revenue > Professional services", "April 30, 2025") < cell("Cost of revenue > Professional services", "April 30, 2025")
    Go-to-market spend in the January quarter => cell("Sales and marketing", "January 31, 2025") ; thousand
    Go-to-market spend in the October quarter => none
    Rule of 40 for April 2025: year-on-year growth plus operating margin => growth(cell("Total revenue", "April 30, 2024"), cell("Total revenue", "April 30, 2025")) + cell("Loss from operations", "April 30, 2025") / cell("Total revenue", "April 30, 2025") ; percent
    Total opex in April 2024 quarter, not counting cost of revenue => cell("Sales and marketing", "April 30, 2024") + cell("Research and development", "April 30, 2024") + cell("General and administrative", "April 30, 2024") ; thousand
    Cut S&M by 10% and what's the April 2025 operating result? => cell("Loss from operations", "April 30, 2025") + cell("Sales and marketing", "April 30, 2025") * q("10%") ; thousand
    Engineering as a percent of sales, April 2025 => cell("Research and development", "April 30, 2025") / cell("Total revenue", "April 30, 2025") ; percent
    Stock comp as a percent of sales, April 2025 => none
    By how much did the operating loss narrow from a year ago? => cell("Loss from operations", "April 30, 2025") - cell("Loss from operations", "April 30, 2024") ; thousand
    Back office cost in the year-ago quarter => cell("General and administrative", "April 30, 2024") ; thousand
    Cash burn in the year-ago quarter => none
    April 2025 gross margin if they dropped services altogether => (cell("Revenue > Subscription", "April 30, 2025") - cell("Cost of revenue > Subscription", "April 30, 2025")) / cell("Revenue > Subscription", "April 30, 2025") ; percent
    Revenue for the six months to April 2025 => cell("Total revenue", "January 31, 2025") + cell("Total revenue", "April 30, 2025") ; thousand
    Implementation fees earned in the January quarter => cell("Revenue > Professional services", "January 31, 2025") ; thousand
    Hardware sales in the January quarter => none
    Recurring share of revenue, April 2024 => cell("Revenue > Subscription", "April 30, 2024") / cell("Total revenue", "April 30, 2024") ; percent
    With subscription costs at 32,000, April 2025 gross profit is? => cell("Gross profit", "April 30, 2025") + cell("Cost of revenue > Subscription", "April 30, 2025") - q("32,000") ; thousand
    Total COGS for January 2025 => cell("Cost of revenue > Subscription", "January 31, 2025") + cell("Cost of revenue > Professional services", "January 31, 2025") ; thousand
    Did G&A fall quarter on quarter? => cell("General and administrative", "April 30, 2025") < cell("General and administrative", "January 31, 2025")
    If subscriptions grow 6% from April 2025 and services are flat, what's next quarter's revenue? => cell("Total revenue", "April 30, 2025") + cell("Revenue > Subscription", "April 30, 2025") * q("6%") ; thousand
    How much more goes on selling than on R&D in the latest quarter? => cell("Sales and marketing", "April 30, 2025") - cell("Research and development", "April 30, 2025") ; thousand
    Blended gross margin, January quarter => cell("Gross profit", "January 31, 2025") / cell("Total revenue", "January 31, 2025") ; percent
- owner: Dravenna Gold, operating review by mine
  implied: ["Group"]
  table: |
    Year ended 31 December 2025|Kestrel Pit|Mount Orrin|Sable Deep|Tamarind|Group
    Ore milled (kt)|5,200|3,100|1,400|2,300|12,000
    Gold produced (koz)|210|165|240|85|700
    Gold sold (koz)|205|168|236|81|690
    Revenue ($m)|492|403|566|194|1,655
    Mining costs ($m)|128|104|151|72|455
    Processing costs ($m)|83|56|38|44|221
    Royalties ($m)|20|16|28|8|72
    Sustaining capital ($m)|41|29|58|22|150
    Growth capital ($m)|12|64|35|5|116
    Depreciation ($m)|66|48|90|31|235
  labels: |
    Ore milled (kt) => Throughput|Tonnes processed|Mill feed ; Waste moved|Ore reserves
    Gold produced (koz) => Output|Ounces poured|Production ; Silver produced|Gold hedged
    Gold sold (koz) => Ounces sold|Sales volume|Ounces shipped ; Copper sold|Gold reserves
    Revenue ($m) => Sales|Turnover|Gold revenue ; Net profit|Hedge gains
    Mining costs ($m) => Extraction costs|Digging and hauling|Mine operating costs ; Exploration|Closure costs
    Processing costs ($m) => Milling costs|Plant costs|Treatment costs ; Freight|Head office
    Royalties ($m) => Mineral royalties|Government royalty|Production royalty ; Income tax|Dividends
    Sustaining capital ($m) => Maintenance capex|Stay-in-business capital|Sustaining capex ; Working capital|Lease payments
    Growth capital ($m) => Expansion capex|Project capital|Development capex ; Acquisitions|Share capital
    Depreciation ($m) => D&A|Depletion and depreciation|Amortisation ; Impairment|Interest
  questions: |
    How many ounces did Sable Deep pour? => cell("Gold produced (koz)", "Sable Deep") ; thousand
    + and ship? => cell("Gold sold (koz)", "Sable Deep") ; thousand
    How many ounces does Sable Deep have in reserve? => none
    Realised price per ounce for the group => cell("Revenue ($m)", "Group") / cell("Gold sold (koz)", "Group") * 1000
    AISC per ounce sold at Tamarind: mining, processing, royalties and sustaining capex => (cell("Mining costs ($m)", "Tamarind") + cell("Processing costs ($m)", "Tamarind") + cell("Royalties ($m)", "Tamarind") + cell("Sustaining capital ($m)", "Tamarind")) / cell("Gold sold (koz)", "Tamarind") * 1000
    Strip ratio at Tamarind => none
    Throughput at Kestrel Pit => cell("Ore milled (kt)", "Kestrel Pit") ; thousand
    Mine EBITDA for Mount Orrin, after royalties => cell("Revenue ($m)", "Mount Orrin") - cell("Mining costs ($m)", "Mount Orrin") - cell("Processing costs ($m)", "Mount Orrin") - cell("Royalties ($m)", "Mount Orrin") ; million
    + as a margin => answer(1) / cell("Revenue ($m)", "Mount Orrin") ; percent
    + and EBIT in dollars? => answer(2) - cell("Depreciation ($m)", "Mount Orrin") ; million
    Expansion capex at Mount Orrin => cell("Growth capital ($m)", "Mount Orrin") ; million
    Exploration spend at Mount Orrin => none
    Group revenue with gold 10% lower => cell("Revenue ($m)", "Group") * (1 - q("10%")) ; million
    Group output if Tamarind is mothballed => cell("Gold produced (koz)", "Group") - cell("Gold produced (koz)", "Tamarind") ; thousand
    Group silver output => none
    Effective royalty rate at Sable Deep => cell("Royalties ($m)", "Sable Deep") / cell("Revenue ($m)", "Sable Deep") ; percent
    Effective income tax rate at Sable Deep => none
    Kestrel Pit's share of production => cell("Gold produced (koz)", "Kestrel Pit") / cell("Gold produced (koz)", "Group") ; percent
    Did Mount Orrin sell more than it produced? => cell("Gold sold (koz)", "Mount Orrin") > cell("Gold produced (koz)", "Mount Orrin")
    All capex, group => cell("Sustaining capital ($m)", "Group") + cell("Growth capital ($m)", "Group") ; million
    All capex, group, in 2024 => none
    Milling cost per tonne at Kestrel Pit => cell("Processing costs ($m)", "Kestrel Pit") / cell("Ore milled (kt)", "Kestrel Pit") * 1000
    If Sable Deep's royalty went to 8% of revenue, how much more would it pay? => cell("Revenue ($m)", "Sable Deep") * q("8%") - cell("Royalties ($m)", "Sable Deep") ; million
    Stay-in-business spend at Tamarind => cell("Sustaining capital ($m)", "Tamarind") ; million
    Ounces left unsold across the group => cell("Gold produced (koz)", "Group") - cell("Gold sold (koz)", "Group") ; thousand
    What did it cost to dig and haul at Kestrel Pit? => cell("Mining costs ($m)", "Kestrel Pit") ; million
    Group mining costs with Kestrel Pit's up by $15m => cell("Mining costs ($m)", "Group") + q("$15m") ; million
    How much less does Tamarind turn over than Mount Orrin? => cell("Revenue ($m)", "Mount Orrin") - cell("Revenue ($m)", "Tamarind") ; million
    Average group production per quarter => cell("Gold produced (koz)", "Group") / 4 ; thousand
    Is group sustaining capex below D&A? => cell("Sustaining capital ($m)", "Group") < cell("Depreciation ($m)", "Group")
- owner: Peverell Research, estimate revisions log
  table: |
    Note|Published|Company|Team|Action|Old target (p)|New target (p)|Price (p)
    N-301|08/10/2024|Amberley Pubs|Leisure|Upgrade|240|310|255
    N-302|29/10/2024|Bickford Homes|Builders|Reiterate|820|860|742
    N-303|19/11/2024|Cressing Media|Media|Downgrade|155|110|121
    N-304|10/12/2024|Dalby Cinemas|Leisure|Downgrade|90|62|70
    N-305|14/01/2025|Eastry Brick|Builders|Upgrade|330|405|338
    N-306|04/02/2025|Folio Events|Media|Reiterate|560|545|470
    N-307|25/02/2025|Goodwick Gyms|Leisure|Reiterate|185|200|164
    N-308|11/03/2025|Hatherop Land|Builders|Downgrade|1,250|1,040|1,085
    N-309|01/04/2025|Inkwell Radio|Media|Upgrade|74|98|79
    N-310|22/04/2025|Jetty Hotels|Leisure|Upgrade|410|500|422
  labels: |
    Note => Report ID|Reference|Publication no.
    Published => Date|Issued|Sent out ; Results date|Embargo
    Company => Stock|Issuer|Name ; Client|Broker
    Team => Desk|Coverage group|Sector team ; Office|Reviewer
    Action => Rating change|Call|Rating action ; Risk grade|Format
    Old target (p) => Previous PT|Prior objective|Target before ; Old EPS|Consensus target
    New target (p) => Revised PT|Current objective|Target after ; New EPS|Bear case
    Price (p) => Share price|Price at publication|Close ; Dividend|Year high
    Leisure => Hospitality and leisure|Travel and leisure|Entertainment venues ; Retail|Transport
    Builders => Construction|Housebuilding|Building ; Banks|Miners
    Upgrade => Rating raised|Moved up|Uprated ; Initiation|Resumption
    Downgrade => Rating lowered|Moved down|Rating cut ; Termination|Suspension
    Reiterate => Rating unchanged|Maintained|Reaffirm ; Preview|Flash
  questions: |
    Where was our PT on Eastry Brick before the change? => cell("Eastry Brick", "Old target (p)")
    + and after? => cell("Eastry Brick", "New target (p)")
    + percent change => growth(answer(2), answer(1)) ; percent
    Where was our EPS on Eastry Brick before the change? => none
    How many targets went up? => count(column("New target (p)") > column("Old target (p)"))
    How many ratings did we cut? => count(where(rows(), "Downgrade"))
    How many initiations did we do? => none
    Implied upside on Jetty Hotels => growth(cell("Jetty Hotels", "Price (p)"), cell("Jetty Hotels", "New target (p)")) ; percent
    Total return on Jetty Hotels including the dividend => none
    Which company is N-306 about? => cell("N-306", "Company")
    How many clients read N-306? => none
    Notes out between November 2024 and February 2025 => count(where(rows(), between(q("November 2024"), q("February 2025"))))
    Company with the steepest percentage target cut => cells("Company", bottom(growth(column("Old target (p)"), column("New target (p)")), 1))
    Upgrade to downgrade ratio => count(where(rows(), "Upgrade")) / count(where(rows(), "Downgrade"))
    Did we ever lower a target while keeping the rating? => any(where(rows(), "Reiterate", column("New target (p)") < column("Old target (p)")))
    Bickford Homes upside if the shares slip 5% => cell("Bickford Homes", "New target (p)") / (cell("Bickford Homes", "Price (p)") * (1 - q("5%"))) - 1 ; percent
    Which desk's stocks have the highest average share price? => argmax(mean_by(column("Price (p)"), "Team"))
    Output of the construction desk, in notes => count(where(rows(), "Builders"))
    + only in 2025 => count(where(rows(), "Builders", q("2025")))
    Output of the banks desk, in notes => none
    When did we go out on Dalby Cinemas? => cell("Dalby Cinemas", "Published")
    Upgrade the Goodwick Gyms target by another 20p and what is it? => cell("Goodwick Gyms", "New target (p)") + q("20p")
    Which stocks trade above the revised objective? => cells("Company", column("Price (p)") > column("New target (p)"))
    Average upside on the upgrades => mean(where(growth(column("Price (p)"), column("New target (p)")), "Upgrade")) ; percent
    What were Inkwell Radio shares changing hands at? => cell("Inkwell Radio", "Price (p)")
    What's the consensus target for Inkwell Radio? => none
    Had we set Cressing Media at 130, how many pence would the cut have been? => cell("Cressing Media", "Old target (p)") - q("130")
    Downgrades since December 2024 => count(where(rows(), "Downgrade", since(q("December 2024"))))
    Average new media target with a 10% haircut on each => mean(where(column("New target (p)"), "Media")) * (1 - q("10%"))
    Share of notes with no rating change => count(where(rows(), "Reiterate")) / count(rows()) ; percent
- owner: Ostrander Tool Works, income tax note
  implied: ["Total current", "Total deferred", "Provision for income taxes"]
  table: |
    (Dollars in millions)|Fiscal 2025|Fiscal 2024|Fiscal 2023
    Current
    Federal|118|96|104
    State|22|19|20
    Foreign|64|71|52
    Total current|204|186|176
    Deferred
    Federal|(14)|9|(21)
    State|(3)|2|(4)
    Foreign|5|(8)|3
    Total deferred|(12)|3|(22)
    Provision for income taxes|192|189|154
    Earnings before income taxes
    Domestic operations|560|510|455
    Foreign operations|290|275|235
  labels: |
    Federal => US federal|National|U.S. government ; Municipal|Excise
    State => State and local|US states|State-level ; Property tax|Sales tax
    Foreign => Non-US|International|Overseas ; Customs duties|Payroll tax
    Total current => Current tax|Current provision|Currently payable ; Taxes paid|Tax receivable
    Total deferred => Deferred tax|Deferred provision|Deferred expense ; Valuation allowance|Loss carryforwards
    Provision for income taxes => Tax expense|Total tax charge|Income tax expense ; Uncertain tax positions|Tax credits
    Domestic operations => US pre-tax income|Home earnings|U.S. operations ; Domestic sales|Domestic assets
    Foreign operations => Non-US pre-tax income|Overseas earnings|International operations ; Foreign sales|Foreign cash
  questions: |
    ETR in fiscal 2025 => cell("Provision for income taxes", "Fiscal 2025") / (cell("Domestic operations", "Fiscal 2025") + cell("Foreign operations", "Fiscal 2025")) ; percent
    + FY24? => cell("Provision for income taxes", "Fiscal 2024") / (cell("Domestic operations", "Fiscal 2024") + cell("Foreign operations", "Fiscal 2024")) ; percent
    Current federal tax, FY23 => cell("Current > Federal", "Fiscal 2023") ; million
    + the deferred piece? => cell("Deferred > Federal", "Fiscal 2023") ; million
    + combined => answer(2) + answer(1) ; million
    Current federal tax, FY22 => none
    All overseas tax expense in 2024 => cell("Current > Foreign", "Fiscal 2024") + cell("Deferred > Foreign", "Fiscal 2024") ; million
    All overseas tariffs in 2024 => none
    What did they earn abroad before tax in FY25? => cell("Foreign operations", "Fiscal 2025") ; million
    What did they sell abroad in FY25? => none
    Net income for FY25 => cell("Domestic operations", "Fiscal 2025") + cell("Foreign operations", "Fiscal 2025") - cell("Provision for income taxes", "Fiscal 2025") ; million
    EPS for FY25 => none
    Tax rate on non-US profits in FY25 => (cell("Current > Foreign", "Fiscal 2025") + cell("Deferred > Foreign", "Fiscal 2025")) / cell("Foreign operations", "Fiscal 2025") ; percent
    At a 25% rate on all pre-tax earnings, how much more tax in FY25? => (cell("Domestic operations", "Fiscal 2025") + cell("Foreign operations", "Fiscal 2025")) * q("25%") - cell("Provision for income taxes", "Fiscal 2025") ; million
    Three-year total tax charge => sum(row("Provision for income taxes")) ; million
    Three-year total of R&D credits => none
    Which year had the biggest deferred benefit? => argmin(row("Total deferred"))
    Deferred state tax in the latest year => cell("Deferred > State", "Fiscal 2025") ; million
    Valuation allowance in the latest year => none
    US share of pre-tax profit in FY23 => cell("Domestic operations", "Fiscal 2023") / (cell("Domestic operations", "Fiscal 2023") + cell("Foreign operations", "Fiscal 2023")) ; percent
    Was current tax above the total provision in FY25? => cell("Total current", "Fiscal 2025") > cell("Provision for income taxes", "Fiscal 2025")
    FY25 provision with current foreign tax 20% higher => cell("Provision for income taxes", "Fiscal 2025") + cell("Current > Foreign", "Fiscal 2025") * q("20%") ; million
    Yearly compound growth of home earnings, fiscal 2023 to 2025 => cagr(cell("Domestic operations", "Fiscal 2023"), cell("Domestic operations", "Fiscal 2025")) ; percent
    How much was currently payable to the states for 2024? => cell("Current > State", "Fiscal 2024") ; million
    FY24 tax expense if there were no state taxes of either kind => cell("Provision for income taxes", "Fiscal 2024") - cell("Current > State", "Fiscal 2024") - cell("Deferred > State", "Fiscal 2024") ; million
    Drop in current foreign tax from FY24 to FY25 => cell("Current > Foreign", "Fiscal 2024") - cell("Current > Foreign", "Fiscal 2025") ; million
    Current-only tax rate for FY24, ignoring deferred => cell("Total current", "Fiscal 2024") / (cell("Domestic operations", "Fiscal 2024") + cell("Foreign operations", "Fiscal 2024")) ; percent
    Add a $30 million audit settlement to FY25. Tax expense? => cell("Provision for income taxes", "Fiscal 2025") + q("$30 million") ; million
    Consolidated PBT in FY23 => cell("Domestic operations", "Fiscal 2023") + cell("Foreign operations", "Fiscal 2023") ; million
    Average current tax for FY24 and FY25 => average(cell("Total current", "Fiscal 2024"), cell("Total current", "Fiscal 2025")) ; million
- owner: Merriden Asset Management, AUM roll-forward
  implied: ["Total", "Net flows", "Closing AUM"]
  table: |
    £m, year to 30 September 2025|Equities|Fixed income|Multi-asset|Alternatives|Total
    Opening AUM|42,000|31,000|18,500|8,500|100,000
    Gross inflows|7,200|9,400|2,600|2,300|21,500
    Redemptions|(10,100)|(6,900)|(3,400)|(600)|(21,000)
    Net flows|(2,900)|2,500|(800)|1,700|500
    Market performance|4,600|900|1,200|450|7,150
    Currency|(700)|(400)|(150)|(100)|(1,350)
    Closing AUM|43,000|34,000|18,750|10,550|106,300
    Management fees|255|91|78|88|512
    Performance fees|9|2|1|34|46
  labels: |
    Equities => Stocks|Equity funds|Shares ; Money market|ETFs
    Fixed income => Bonds|Bond funds|Credit and rates ; Cash funds|Annuities
    Multi-asset => Balanced|Mixed funds|Allocation funds ; Advisory|Custody
    Alternatives => Alts|Private markets|Alternative assets ; Index funds|Wealth
    Opening AUM => Starting assets|AUM brought forward|Assets at start ; Seed capital|Assets under custody
    Gross inflows => Gross sales|Subscriptions|New money in ; Acquired assets|Commitments
    Redemptions => Outflows|Withdrawals|Money out ; Fund closures|Distributions
    Market performance => Market moves|Investment returns|Market gains ; Benchmark return|Dividends
    Currency => FX|Exchange effects|Translation ; Transfers|Disposals
    Closing AUM => Ending assets|Year-end AUM|Assets at close ; Net assets|Dry powder
    Management fees => Base fees|Annual charges|Recurring fees ; Distribution costs|Custody fees
    Performance fees => Incentive fees|Success fees|Outperformance fees ; Entry fees|Bonuses
  questions: |
    How much did clients pull from the stock funds? => abs(cell("Redemptions", "Equities")) ; million
    + and put in? => cell("Gross inflows", "Equities") ; million
    How much did clients pull from the money market funds? => none
    Organic growth rate in alts => cell("Net flows", "Alternatives") / cell("Opening AUM", "Alternatives") ; percent
    + firmwide => cell("Net flows", "Total") / cell("Opening AUM", "Total") ; percent
    Fee margin on average AUM for bonds => cell("Management fees", "Fixed income") / average(cell("Opening AUM", "Fixed income"), cell("Closing AUM", "Fixed income")) ; percent
    Operating margin for bonds => none
    FX effect on total assets => cell("Currency", "Total") ; million
    Acquisition effect on total assets => none
    Incentive fees from private markets => cell("Performance fees", "Alternatives") ; million
    Undrawn commitments in private markets => none
    Total closing AUM after a 15% equity correction => cell("Closing AUM", "Total") - cell("Closing AUM", "Equities") * q("15%") ; million
    Redemption rate in balanced funds, on opening assets => abs(cell("Redemptions", "Multi-asset")) / cell("Opening AUM", "Multi-asset") ; percent
    All fee revenue => cell("Management fees", "Total") + cell("Performance fees", "Total") ; million
    + what part is performance-related? => cell("Performance fees", "Total") / answer(1) ; percent
    All staff costs => none
    Was multi-asset in net outflow? => cell("Net flows", "Multi-asset") < 0
    Net new money outside equities => cell("Net flows", "Total") - cell("Net flows", "Equities") ; million
    What were they running at the start of the year? => cell("Opening AUM", "Total") ; million
    What were they running at the end of March? => none
    Fixed income weight in year-end assets => cell("Closing AUM", "Fixed income") / cell("Closing AUM", "Total") ; percent
    Year-end total had markets been flat => cell("Closing AUM", "Total") - cell("Market performance", "Total") ; million
    Total net flows if bond gross sales had been 7,000 => cell("Net flows", "Total") - cell("Gross inflows", "Fixed income") + q("7,000") ; million
    AUM growth over the year for the firm => growth(cell("Opening AUM", "Total"), cell("Closing AUM", "Total")) ; percent
    Do alts earn more in base fees than multi-asset? => cell("Management fees", "Alternatives") > cell("Management fees", "Multi-asset")
    Price cuts take 8% off equity management fees. New firm total for management fees? => cell("Management fees", "Total") - cell("Management fees", "Equities") * q("8%") ; million
    Investment return in equities as a percent of opening assets => cell("Market performance", "Equities") / cell("Opening AUM", "Equities") ; percent
    Average monthly subscriptions, all classes => cell("Gross inflows", "Total") / 12 ; million
    How much bigger is the equity book than the bond book at the close? => cell("Closing AUM", "Equities") - cell("Closing AUM", "Fixed income") ; million
    What did rising markets add to the balanced range? => cell("Market performance", "Multi-asset") ; million
- owner: Halvard Semiconductor, top holders list
  table: |
    Holder|Style|Domicile|Filed|Prior shares (000)|Current shares (000)|Value ($m)
    Arrowmead Index|Passive|US|2025-08-08|18,400|19,100|1,528
    Blackfen Growth|Active|US|2025-08-14|12,700|10,200|816
    Cairnhill Pension|Pension|Canada|2025-07-22|4,300|4,300|344
    Dunlin Capital|Hedge fund|UK|2025-08-14|1,100|3,600|288
    Everline Trackers|Passive|US|2025-08-05|14,900|15,350|1,228
    Fjordvik Retirement|Pension|Norway|2025-07-30|3,200|3,550|284
    Greyloch Value|Active|UK|2025-08-11|6,800|5,100|408
    Harrier Point|Hedge fund|US|2025-08-13|2,900|900|72
    Isleworth Select|Active|Canada|2025-07-28|2,050|2,700|216
    Jackdaw Quant|Hedge fund|US|2025-08-12|650|1,400|112
  labels: |
    Holder => Investor|Institution|Shareholder
    Style => Investor type|Approach|Category ; Turnover class|Voting policy
    Domicile => Home country|Based in|Country ; Custodian|City
    Filed => Filing date|Disclosed|Reported on ; First bought|Last meeting
    Prior shares (000) => Previous position|Last quarter's holding|Shares before ; Shares short|Options held
    Current shares (000) => Latest position|Shares held now|Holding ; Shares lent|Shares outstanding
    Value ($m) => Market value|Position value|Stake worth ; Cost basis|Fund size
    Passive => Index funds|Trackers|Indexers ; Sovereign|Insiders
    Hedge fund => Fast money|Long/short|HF ; Family office|Retail
    Pension => Retirement plans|Pension schemes|Superannuation ; Insurer|Endowment
    UK => Britain|United Kingdom|British ; Ireland|Switzerland
  questions: |
    How many holders added to their position? => count(column("Current shares (000)") > column("Prior shares (000)"))
    + and trimmed? => count(column("Current shares (000)") < column("Prior shares (000)"))
    Who sold the most shares? => argmax(column("Prior shares (000)") - column("Current shares (000)"))
    Who is short the most shares? => none
    What's the index money worth? => sum(where(column("Value ($m)"), "Passive")) ; million
    What's the sovereign money worth? => none
    Net buying by hedge funds in shares => sum(where(column("Current shares (000)"), "Hedge fund")) - sum(where(column("Prior shares (000)"), "Hedge fund")) ; thousand
    Implied share price from Cairnhill Pension's stake => cell("Cairnhill Pension", "Value ($m)") / cell("Cairnhill Pension", "Current shares (000)") * 1000
    Average cost of Cairnhill Pension's stake => none
    Where is Dunlin Capital based? => cell("Dunlin Capital", "Domicile")
    + when did they disclose? => cell("Dunlin Capital", "Filed")
    How big is Dunlin Capital's whole fund? => none
    Top three concentration, as a share of this list's value => sum(top(column("Value ($m)"), q("three"))) / sum(column("Value ($m)")) ; percent
    Shares now in British hands => sum(where(column("Current shares (000)"), "UK")) ; thousand
    Shares now in Swiss hands => none
    Value of the list if the stock falls 18% => sum(column("Value ($m)")) * (1 - q("18%")) ; million
    Active managers' shares if Blackfen Growth exits => sum(where(column("Current shares (000)"), "Active")) - cell("Blackfen Growth", "Current shares (000)") ; thousand
    Which type of investor has the largest average stake in dollars? => argmax(mean_by(column("Value ($m)"), "Style"))
    How many filings came in July? => count(where(rows(), q("July")))
    By what percent did Harrier Point cut? => (cell("Harrier Point", "Prior shares (000)") - cell("Harrier Point", "Current shares (000)")) / cell("Harrier Point", "Prior shares (000)") ; percent
    With 210,000 thousand shares out, what percent does Arrowmead Index own? => cell("Arrowmead Index", "Current shares (000)") / q("210,000") ; percent
    What did Greyloch Value own last quarter? => cell("Greyloch Value", "Prior shares (000)") ; thousand
    + and now? => cell("Greyloch Value", "Current shares (000)") ; thousand
    How did Greyloch Value vote at the annual meeting? => none
    Foreign ownership of the list by value, i.e. non-US => sum(where(column("Value ($m)"), not "US")) / sum(column("Value ($m)")) ; percent
    Was any retirement plan an active seller this quarter? => any(where(rows(), "Pension", column("Current shares (000)") < column("Prior shares (000)")))
    Trackers buy another 5%: their share count? => sum(where(column("Current shares (000)"), "Passive")) * (1 + q("5%")) ; thousand
    Dollar value disclosed in August => sum(where(column("Value ($m)"), q("August"))) ; million
    Biggest percentage increase in position => argmax(growth(column("Prior shares (000)"), column("Current shares (000)")))
    Jackdaw Quant's stake in dollars at $95 a share => cell("Jackdaw Quant", "Current shares (000)") * q("$95") ; thousand
- owner: Aldous Motorwerk AG, statement of profit or loss
  implied: ["Operating profit", "Profit from continuing operations", "Profit for the period"]
  table: |
    €m|Q2 2025|Q2 2024|H1 2025|H1 2024
    Revenue|9,400|9,850|18,300|19,100
    Operating costs|(8,760)|(9,010)|(17,150)|(17,540)
    Operating profit|640|840|1,150|1,560
    Share of joint ventures|55|110|125|230
    Net finance costs|(70)|(45)|(135)|(95)
    Income tax|(175)|(245)|(320)|(465)
    Profit from continuing operations|450|660|820|1,230
    Discontinued operations|30|(20)|140|(35)
    Profit for the period|480|640|960|1,195
    Attributable to
    Owners of the parent|452|606|905|1,130
    Non-controlling interests|28|34|55|65
  labels: |
    Revenue => Sales|Turnover|Group revenue ; Deliveries|Order bank
    Operating costs => Operating expenses|Cost base|Costs of operations ; Capex|Warranty provisions
    Operating profit => EBIT|Operating result|Operating income ; Gross profit|EBITDA
    Share of joint ventures => JV income|Equity income|At-equity result ; Dividends from JVs|Licence income
    Net finance costs => Net interest|Financial result|Financing expense ; Net debt|Pension contributions
    Income tax => Tax charge|Taxation|Tax expense ; Import duties|Emission fines
    Discontinued operations => Businesses being sold|Discontinued result|Exited activities ; Restructuring|Other comprehensive income
    Owners of the parent => Shareholders|Equity holders|Parent shareholders ; Hybrid holders|Employees
    Non-controlling interests => Minorities|NCI|Minority interests ; Preference dividends|Associates
  questions: |
    Return on sales in the second quarter of 2025, at EBIT level => cell("Operating profit", "Q2 2025") / cell("Revenue", "Q2 2025") ; percent
    + first half? => cell("Operating profit", "H1 2025") / cell("Revenue", "H1 2025") ; percent
    Return on capital in the second quarter of 2025 => none
    Minorities in H1 2024 => cell("Non-controlling interests", "H1 2024") ; million
    Hybrid coupons in H1 2024 => none
    Q1 2025 turnover => cell("Revenue", "H1 2025") - cell("Revenue", "Q2 2025") ; million
    + how much higher was Q2? => cell("Revenue", "Q2 2025") - answer(1) ; million
    Q3 2024 turnover => none
    Equity income in the June 2025 quarter => cell("Share of joint ventures", "Q2 2025") ; million
    Cars delivered in the June 2025 quarter => none
    PBT from continuing operations, H1 2025 => cell("Profit from continuing operations", "H1 2025") + abs(cell("Income tax", "H1 2025")) ; million
    + effective tax rate on it => abs(cell("Income tax", "H1 2025")) / answer(1) ; percent
    Interest cover for the first six months of 2025 => cell("Operating profit", "H1 2025") / abs(cell("Net finance costs", "H1 2025"))
    Decremental margin in Q2: lost EBIT over lost sales year on year => (cell("Operating profit", "Q2 2024") - cell("Operating profit", "Q2 2025")) / (cell("Revenue", "Q2 2024") - cell("Revenue", "Q2 2025")) ; percent
    Tariffs add 2% to operating costs. H1 2025 EBIT? => cell("Operating profit", "H1 2025") - abs(cell("Operating costs", "H1 2025")) * q("2%") ; million
    What did tariffs cost in H1 2025? => none
    What did the businesses being sold contribute in H1 2025? => cell("Discontinued operations", "H1 2025") ; million
    Earnings belonging to shareholders, Q2 2024 => cell("Owners of the parent", "Q2 2024") ; million
    Dividends paid to shareholders, Q2 2024 => none
    Q2 2025 profit for the period if JV income went to zero => cell("Profit for the period", "Q2 2025") - cell("Share of joint ventures", "Q2 2025") ; million
    Percent change in continuing profit, half on prior-year half => growth(cell("Profit from continuing operations", "H1 2024"), cell("Profit from continuing operations", "H1 2025")) ; percent
    Were financing costs heavier in Q2 2025 than Q2 2024? => abs(cell("Net finance costs", "Q2 2025")) > abs(cell("Net finance costs", "Q2 2024"))
    Guidance is EBIT of 2,600 for 2025. What does H2 need to deliver? => q("2,600") - cell("Operating profit", "H1 2025") ; million
    NCI share of H1 2025 profit => cell("Non-controlling interests", "H1 2025") / cell("Profit for the period", "H1 2025") ; percent
    What did the taxman take in Q2 2025? => abs(cell("Income tax", "Q2 2025")) ; million
    H1 2025 continuing profit with a tax charge of 280 => cell("Profit from continuing operations", "H1 2025") + abs(cell("Income tax", "H1 2025")) - q("280") ; million
    First-quarter 2025 result of discontinued activities => cell("Discontinued operations", "H1 2025") - cell("Discontinued operations", "Q2 2025") ; million
    Annualise first-half 2025 sales => cell("Revenue", "H1 2025") * 2 ; million
    Q2 2025 EBIT on 3% more revenue with the same costs => cell("Operating profit", "Q2 2025") + cell("Revenue", "Q2 2025") * q("3%") ; million
    How far short of last year was H1 JV income? => cell("Share of joint ventures", "H1 2024") - cell("Share of joint ventures", "H1 2025") ; million
- owner: Caddis Defense Systems, backlog and orders
  implied: ["Total orders", "Total sales", "Total backlog"]
  table: |
    $ millions|FY2022|FY2023|FY2024|FY2025
    Orders
    Naval|3,100|4,600|3,400|5,200
    Missiles|2,200|2,900|3,800|4,300
    Space|1,300|1,100|1,500|900
    Total orders|6,600|8,600|8,700|10,400
    Sales
    Naval|3,000|3,200|3,450|3,700
    Missiles|1,900|2,150|2,600|3,150
    Space|1,200|1,250|1,300|1,250
    Total sales|6,100|6,600|7,350|8,100
    Backlog
    Funded|9,800|11,000|12,100|13,900
    Unfunded|4,200|5,000|5,250|5,750
    Total backlog|14,000|16,000|17,350|19,650
  labels: |
    Orders => Bookings|Awards|Order intake ; Bids outstanding|Operating profit
    Sales => Revenue|Turnover|Net sales ; Cash collected|Advances
    Naval => Ships|Maritime|Shipbuilding ; Aircraft|Land vehicles
    Missiles => Munitions|Guided weapons|Missile systems ; Cyber|Radar
    Space => Satellites|Space systems|Orbital ; Drones|Training
    Funded => Appropriated|Firm funded|Budget-backed ; Classified|Export
    Unfunded => Not yet appropriated|Awaiting funding|Unappropriated ; Options|Cancelled
    Total backlog => Order book|Remaining obligations|Work in hand ; Pipeline|Inventory
  questions: |
    Book-to-bill for FY25 => cell("Total orders", "FY2025") / cell("Total sales", "FY2025")
    + in space? => cell("Orders > Space", "FY2025") / cell("Sales > Space", "FY2025")
    Win rate for FY25 => none
    Shipbuilding awards in FY23 => cell("Orders > Naval", "FY2023") ; million
    + revenue? => cell("Sales > Naval", "FY2023") ; million
    Aircraft awards in FY23 => none
    Years of sales covered by the order book at FY25 => cell("Total backlog", "FY2025") / cell("Total sales", "FY2025")
    How much of FY24 backlog has money appropriated, in percent? => cell("Funded", "FY2024") / cell("Total backlog", "FY2024") ; percent
    How much of FY24 backlog is for export, in percent? => none
    Guided weapons revenue has compounded at what rate from FY2022 to FY2025? => cagr(cell("Sales > Missiles", "FY2022"), cell("Sales > Missiles", "FY2025")) ; percent
    Satellite bookings, last three years => sum(last(row("Orders > Space"), q("three"))) ; million
    Satellite profits, last three years => none
    FY25 backlog if 25% of the unfunded part is cancelled => cell("Total backlog", "FY2025") - cell("Unfunded", "FY2025") * q("25%") ; million
    FY25 book-to-bill without a one-off 1,800 submarine award => (cell("Total orders", "FY2025") - q("1,800")) / cell("Total sales", "FY2025")
    Did naval book less than it billed in FY24? => cell("Orders > Naval", "FY2024") < cell("Sales > Naval", "FY2024")
    Peak year for satellite revenue => argmax(row("Sales > Space"))
    Work in hand at the end of FY22 => cell("Total backlog", "FY2022") ; million
    Work in hand at the end of FY20 => none
    Four-year cumulative book-to-bill => sum(row("Total orders")) / sum(row("Total sales"))
    Missiles' share of FY25 turnover => cell("Sales > Missiles", "FY2025") / cell("Total sales", "FY2025") ; percent
    Missiles' share of FY25 backlog => none
    Sales in FY25 with space divested => cell("Total sales", "FY2025") - cell("Sales > Space", "FY2025") ; million
    Backlog build during FY25 => cell("Total backlog", "FY2025") - cell("Total backlog", "FY2024") ; million
    + and in the year before? => cell("Total backlog", "FY2024") - cell("Total backlog", "FY2023") ; million
    Order intake since FY2024 => sum(where(row("Total orders"), since(q("FY2024")))) ; million
    Missile sales 7% higher each year would have added how much altogether? => sum(row("Sales > Missiles")) * q("7%") ; million
    Backlog still awaiting appropriation, latest => cell("Unfunded", "FY2025") ; million
    By how much did maritime outsell munitions in FY25 revenue? => cell("Sales > Naval", "FY2025") - cell("Sales > Missiles", "FY2025") ; million
    Backlog burn rate in FY25, sales over opening backlog => cell("Total sales", "FY2025") / cell("Total backlog", "FY2024") ; percent
    Which year did bookings jump most? => argmax(steps(row("Total orders")))
- owner: Torvane Credit and Equity, bond schedule for covered issuers
  table: |
    Bond|Issuer|Ranking|Matures|Face ($m)|Market value ($m)|Annual coupon ($m)
    PX-26|Pexley Cable|Secured|2026-03-15|500|498|22.5
    PX-28|Pexley Cable|Unsecured|2028-09-01|750|690|45.0
    PX-30|Pexley Cable|Convertible|2030-06-15|400|436|8.0
    RW-26|Rowan Towers|Unsecured|2026-11-30|600|603|30.0
    RW-29|Rowan Towers|Secured|2029-02-15|900|882|38.7
    SV-27|Sarvis Wireless|Secured|2027-01-20|1,200|1,224|72.0
    SV-27B|Sarvis Wireless|Convertible|2027-08-10|350|322|5.3
    SV-31|Sarvis Wireless|Unsecured|2031-04-01|800|728|52.0
    TL-28|Tolland Fiber|Secured|2028-05-15|450|369|33.8
    TL-29|Tolland Fiber|Unsecured|2029-10-01|300|186|27.0
  labels: |
    Bond => Issue|Security|Tranche
    Issuer => Borrower|Company|Obligor ; Trustee|Guarantor
    Ranking => Seniority|Security type|Class ; Agency rating|Currency
    Matures => Due|Maturity date|Repayment date ; Issued|First call
    Face ($m) => Principal|Par amount|Notional ; Issue costs|Collateral
    Market value ($m) => Fair value|Traded value|Value at market ; Recovery value|Accrued interest
    Annual coupon ($m) => Yearly interest|Interest cost|Coupon payments ; Call premium|Commitment fee
    Secured => First lien|Collateralized|Senior secured ; Perpetual|Municipal
    Unsecured => Senior unsecured|No collateral|Plain senior notes ; Preferred|Mezzanine
    Convertible => Converts|Equity-linked|CB ; Floating|Zero coupon
  questions: |
    Principal coming due in 2026 => sum(where(column("Face ($m)"), q("2026"))) ; million
    + 2027? => sum(where(column("Face ($m)"), q("2027"))) ; million
    Principal issued in 2026 => none
    Where does TL-29 trade as a percent of par? => cell("TL-29", "Market value ($m)") / cell("TL-29", "Face ($m)") ; percent
    What spread does TL-29 trade at over Treasuries? => none
    Sarvis Wireless's yearly interest bill => sum(where(column("Annual coupon ($m)"), "Sarvis Wireless")) ; million
    + as a rate on its principal => answer(1) / sum(where(column("Face ($m)"), "Sarvis Wireless")) ; percent
    Sarvis Wireless's interest cover => none
    How many issues are below par? => count(column("Market value ($m)") < column("Face ($m)"))
    Running yield on PX-28 => cell("PX-28", "Annual coupon ($m)") / cell("PX-28", "Market value ($m)") ; percent
    Equity-linked paper outstanding at par => sum(where(column("Face ($m)"), "Convertible")) ; million
    Preferred paper outstanding at par => none
    When is RW-29 due? => cell("RW-29", "Matures")
    When is RW-29 callable? => none
    Refinance PX-26 at 8%: extra interest a year? => cell("PX-26", "Face ($m)") * q("8%") - cell("PX-26", "Annual coupon ($m)") ; million
    Gain if Tolland Fiber bought back all its bonds at market => sum(where(column("Face ($m)"), "Tolland Fiber")) - sum(where(column("Market value ($m)"), "Tolland Fiber")) ; million
    Most distressed bond, lowest price to par => argmin(column("Market value ($m)") / column("Face ($m)"))
    Which borrower has the largest average tranche at face? => argmax(mean_by(column("Face ($m)"), "Issuer"))
    Maturity wall after 2028 => sum(where(column("Face ($m)"), after(q("2028")))) ; million
    First-lien share of total principal => sum(where(column("Face ($m)"), "Secured")) / sum(column("Face ($m)")) ; percent
    Where does SV-31 sit in the capital structure? => cell("SV-31", "Ranking")
    What do the agencies rate SV-31? => none
    Pexley Cable's debt at par if PX-30 converts => sum(where(column("Face ($m)"), "Pexley Cable")) - cell("PX-30", "Face ($m)") ; million
    Has Rowan Towers secured any convertible funding? => any(where(rows(), "Rowan Towers", "Convertible"))
    Fair value of the unsecured bonds after a 6% drop => sum(where(column("Market value ($m)"), "Unsecured")) * (1 - q("6%")) ; million
    Bonds falling due between November 2026 and August 2027, count => count(where(rows(), between(q("November 2026"), q("August 2027"))))
    Coupon rate on TL-28 => cell("TL-28", "Annual coupon ($m)") / cell("TL-28", "Face ($m)") ; percent
    Notional by borrower => items(sum_by(column("Face ($m)"), "Issuer")) ; million
    + which is biggest? => argmax(sum_by(column("Face ($m)"), "Issuer"))
    Rowan Towers' principal if it issues 250 more => sum(where(column("Face ($m)"), "Rowan Towers")) + q("250") ; million
- owner: Belcastro Foods, reconciliation of non-GAAP measures
  implied: ["EBITDA", "Adjusted EBITDA"]
  table: |
    $ thousands|13 weeks ended||52 weeks ended|
    |Dec 27, 2025|Dec 28, 2024|Dec 27, 2025|Dec 28, 2024
    Net sales|412,000|388,000|1,560,000|1,490,000
    Net income|21,300|9,800|74,500|58,200
    Interest expense, net|8,100|9,400|33,600|38,900
    Income tax expense|7,000|3,300|24,800|19,400
    Depreciation and amortization|14,600|14,000|57,100|55,500
    EBITDA|51,000|36,500|190,000|172,000
    Share-based compensation|3,400|2,900|12,800|11,000
    Plant closure costs|1,200|6,500|4,700|9,300
    Product recall|400|4,100|2,500|4,100
    Transaction fees|2,000|500|3,000|1,600
    Adjusted EBITDA|58,000|50,500|213,000|198,000
  labels: |
    Net sales => Revenue|Turnover|Net revenue ; Case volume|Trade promotions
    Net income => GAAP earnings|Net profit|Bottom line ; Gross profit|Adjusted EPS
    Interest expense, net => Net interest|Finance costs|Cost of debt ; Net debt|Debt extinguishment
    Depreciation and amortization => D&A|Depreciation charges|Non-cash asset charges ; Impairment|Capex
    Share-based compensation => SBC|Stock comp|Equity awards ; Cash bonuses|Pension settlement
    Plant closure costs => Factory shutdown costs|Site exit costs|Facility closing charges ; Start-up costs|Hedging losses
    Product recall => Recall costs|Product withdrawal|Recall charges ; Litigation|Cyber incident
    Transaction fees => Deal costs|M&A fees|Acquisition expenses ; Audit fees|Listing fees
    Adjusted EBITDA => Underlying EBITDA|Non-GAAP EBITDA|EBITDA before special items ; Free cash flow|Adjusted net income
  questions: |
    Q4 2025 adjusted EBITDA => cell("Adjusted EBITDA", "13 weeks ended > Dec 27, 2025") ; thousand
    + full year? => cell("Adjusted EBITDA", "52 weeks ended > Dec 27, 2025") ; thousand
    + as a margin => answer(1) / cell("Net sales", "52 weeks ended > Dec 27, 2025") ; percent
    Q4 2025 free cash flow => none
    Total add-backs to EBITDA for fiscal 2024 => cell("Adjusted EBITDA", "52 weeks ended > Dec 28, 2024") - cell("EBITDA", "52 weeks ended > Dec 28, 2024") ; thousand
    What did pulling product off shelves cost in the fourth quarter of 2024? => cell("Product recall", "13 weeks ended > Dec 28, 2024") ; thousand
    What did lawsuits cost in the fourth quarter of 2024? => none
    FY25 adjusted EBITDA burdened with stock comp => cell("Adjusted EBITDA", "52 weeks ended > Dec 27, 2025") - cell("Share-based compensation", "52 weeks ended > Dec 27, 2025") ; thousand
    EBIT for FY25 => cell("EBITDA", "52 weeks ended > Dec 27, 2025") - cell("Depreciation and amortization", "52 weeks ended > Dec 27, 2025") ; thousand
    Gross margin for FY25 => none
    Revenue in the first 39 weeks of 2025 => cell("Net sales", "52 weeks ended > Dec 27, 2025") - cell("Net sales", "13 weeks ended > Dec 27, 2025") ; thousand
    Revenue in the first 13 weeks of 2025 => none
    Deal costs for the whole of 2025 => cell("Transaction fees", "52 weeks ended > Dec 27, 2025") ; thousand
    Audit costs for the whole of 2025 => none
    Adjusted EBITDA to interest, FY24 => cell("Adjusted EBITDA", "52 weeks ended > Dec 28, 2024") / cell("Interest expense, net", "52 weeks ended > Dec 28, 2024")
    Net debt to adjusted EBITDA, FY24 => none
    Fourth-quarter sales growth => growth(cell("Net sales", "13 weeks ended > Dec 28, 2024"), cell("Net sales", "13 weeks ended > Dec 27, 2025")) ; percent
    Shutting factories cost how much in fiscal 2024? => cell("Plant closure costs", "52 weeks ended > Dec 28, 2024") ; thousand
    + what share of that was in the last quarter? => cell("Plant closure costs", "13 weeks ended > Dec 28, 2024") / answer(1) ; percent
    Allow only 50% of the closure add-back. FY25 adjusted EBITDA? => cell("Adjusted EBITDA", "52 weeks ended > Dec 27, 2025") - cell("Plant closure costs", "52 weeks ended > Dec 27, 2025") * (1 - q("50%")) ; thousand
    Did GAAP earnings more than double in Q4? => cell("Net income", "13 weeks ended > Dec 27, 2025") > cell("Net income", "13 weeks ended > Dec 28, 2024") * 2
    FY25 net income with interest 10% lower, ignoring tax => cell("Net income", "52 weeks ended > Dec 27, 2025") + cell("Interest expense, net", "52 weeks ended > Dec 27, 2025") * q("10%") ; thousand
    Tax rate in Q4 2025 => cell("Income tax expense", "13 weeks ended > Dec 27, 2025") / (cell("Net income", "13 weeks ended > Dec 27, 2025") + cell("Income tax expense", "13 weeks ended > Dec 27, 2025")) ; percent
    Average weekly sales in fiscal 2024 => cell("Net sales", "52 weeks ended > Dec 28, 2024") / 52 ; thousand
    How much lower was the annual interest bill in 2025? => cell("Interest expense, net", "52 weeks ended > Dec 28, 2024") - cell("Interest expense, net", "52 weeks ended > Dec 27, 2025") ; thousand
    Q4 2024 unadjusted EBITDA if the recall never happened => cell("EBITDA", "13 weeks ended > Dec 28, 2024") + cell("Product recall", "13 weeks ended > Dec 28, 2024") ; thousand
    SBC in the latest quarter => cell("Share-based compensation", "13 weeks ended > Dec 27, 2025") ; thousand
    Cents of net profit on each sales dollar in FY25, as a percent => cell("Net income", "52 weeks ended > Dec 27, 2025") / cell("Net sales", "52 weeks ended > Dec 27, 2025") ; percent
    Was the quarter's D&A under 15,000 in 2025? => cell("Depreciation and amortization", "13 weeks ended > Dec 27, 2025") < q("15,000")
