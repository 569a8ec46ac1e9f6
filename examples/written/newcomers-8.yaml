- owner: Driftwood Coffee Roasters
  implied: ["Total"]
  table: |
    Volumes by product, bags of 250g
    Product|Jan|Feb|Mar|Total
    Espresso blend|4,120|3,980|4,460|12,560
    Decaffeinated|860|905|940|2,705
    Ethiopian single origin|1,240|1,310|1,585|4,135
    Colombian single origin|1,470|1,395|1,520|4,385
    Organic house roast|2,030|2,160|2,095|6,285
    Cold brew grind|210|265|480|955
    Christmas special|390|45|0|435
    Drinking chocolate|720|655|510|1,885
  labels: |
    Total => All three months|Total bags
    Espresso blend => Espresso roast|Barista blend|Espresso mix ; Breakfast blend|Instant|Chai
    Decaffeinated => Decaf|Caffeine-free|Swiss Water decaf|No-caffeine beans ; Hazelnut flavoured|French roast|Green beans
    Ethiopian single origin => Ethiopia|Ethiopian SO|Yirgacheffe|Pure Ethiopian ; Kenyan single origin|Sumatra
    Colombian single origin => Colombia|Colombian SO|100% Colombian|Colombia Huila ; Brazilian single origin|Guatemala
    Organic house roast => House organic|Certified organic signature|Bio house coffee ; Organic green tea|Monsoon Malabar|Robusta
    Cold brew grind => Iced coffee grind|Coarse for cold steeping|Cold brew ; Turkish grind|Moka pot grind|Loose leaf tea
    Christmas special => Festive blend|Holiday roast|Xmas edition|Yuletide coffee ; Easter special|Anniversary roast
    Drinking chocolate => Hot cocoa|Hot choc|Cocoa powder mix ; Chocolate-coated beans|Matcha|Turmeric latte
  questions: |
    How much decaf did we shift in February? => cell("Decaffeinated", "Feb")
    How much did decaf earn in dollars in February? => none
    cocoa, January => cell("Drinking chocolate", "Jan")
    chai, January => none
    Packs of the Ethiopia sold in March? => cell("Ethiopian single origin", "Mar")
    Packs of the Kenya sold in March? => none
    Xmas coffee in Jan => cell("Christmas special", "Jan")
    Easter coffee in Mar => none
    How many units of the iced coffee grind went in the quarter? => cell("Cold brew grind", "Total"), sum(row("Cold brew grind"))
    How many coffee grinders went in the quarter? => none
    Colombia for Feb => cell("Colombian single origin", "Feb")
    price of the Colombia in Feb => none
    What quantity of our house coffee sold in March? => cell("Organic house roast", "Mar")
    What revenue did our house coffee make in March? => none
    expresso overall => cell("Espresso blend", "Total"), sum(row("Espresso blend"))
    capsules overall => none
    hot choc for all three months => cell("Drinking chocolate", "Total"), sum(row("Drinking chocolate"))
    caffeine-free packs in March => cell("Decaffeinated", "Mar")
    the holiday edition, February => cell("Christmas special", "Feb")
    Our beans from Colombia, whole period => cell("Colombian single origin", "Total"), sum(row("Colombian single origin"))
    organic, first month => cell("Organic house roast", "Jan")
    Ethiopia and Colombia together in March => cell("Ethiopian single origin", "Mar") + cell("Colombian single origin", "Mar")
    Ethiopia and Brazil together in March => none
    How much did hot chocolate drop from January to March? => cell("Drinking chocolate", "Jan") - cell("Drinking chocolate", "Mar")
    How much did turnover in pounds drop from January to February? => none
    What percent of all packs in the quarter were decaf? => cell("Decaffeinated", "Total") / sum(column("Total")) ; percent
    What percent of all packs in the quarter were instant? => none
    best month for the iced stuff => argmax(row("Cold brew grind"))
    best month for profit => none
    monthly average of decaf => mean(row("Decaffeinated")), cell("Decaffeinated", "Total") / 3
    monthly average of green tea => none
    If the Ethiopia grows 10% on March, how many packs? => cell("Ethiopian single origin", "Mar") * (1 + q("10%"))
    If the cost of the Ethiopia grows 10% on March, what is it? => none
    Did cocoa outsell decaf in January? => cell("Drinking chocolate", "Jan") > cell("Decaffeinated", "Jan")
    Top seller over the period? => argmax(column("Total"))
    Packs of everything in Feb => sum(column("Feb"))
    % jump in cold brew, Feb to Mar => (cell("Cold brew grind", "Mar") - cell("Cold brew grind", "Feb")) / cell("Cold brew grind", "Feb") ; percent
    January packs without the festive one => sum(column("Jan")) - cell("Christmas special", "Jan")
    espresso packs for every decaf pack in March => cell("Espresso blend", "Mar") / cell("Decaffeinated", "Mar")
    At $9 a pack, what was February's cocoa worth? => cell("Drinking chocolate", "Feb") * q("$9")
    What didn't sell at all in March? => labels(column("Mar") == 0)
    When did the house coffee peak? => argmax(row("Organic house roast"))
- owner: Sable Creek Energy
  table: |
    Annual summary
    |2022|2023|2024
    Crude oil sales ($m)|1,284|1,046|1,172
    Natural gas sales ($m)|612|338|295
    Lease operating expense ($m)|231|254|262
    Exploration expense ($m)|74|96|58
    Severance taxes ($m)|118|86|91
    Hedging gains ($m)|12|87|43
    Net earnings ($m)|704|391|446
    Wells drilled|88|102|79
    Barrels per day|37,400|36,900|41,800
  labels: |
    Crude oil sales ($m) => Oil revenue ($m)|Petroleum income ($m)|Crude turnover ($m) ; NGL sales ($m)|Pipeline tariffs ($m)|Crude oil purchases ($m)
    Natural gas sales ($m) => Gas revenue ($m)|Nat gas income ($m)|Methane turnover ($m) ; Electricity sales ($m)|Sulfur income ($m)|Natural gas storage fees ($m)
    Lease operating expense ($m) => LOE ($m)|Lifting costs ($m)|Field opex ($m)|Well running costs ($m) ; Lease acquisitions ($m)|G&A ($m)|Depletion ($m)
    Exploration expense ($m) => Prospecting costs ($m)|Seismic and dry holes ($m)|Exploration spend ($m) ; Interest expense ($m)|Decommissioning ($m)|Gathering and transport ($m)
    Severance taxes ($m) => Production taxes ($m)|Extraction levies ($m)|Wellhead duty ($m) ; Income taxes ($m)|Severance pay ($m)|Landowner royalties ($m)
    Hedging gains ($m) => Derivative gains ($m)|Profit on swaps and collars ($m)|Hedge result ($m) ; Gains on asset sales ($m)|Insurance recoveries ($m)
    Net earnings ($m) => Net income ($m)|Profit after tax ($m)|Bottom line ($m)
    Wells drilled => New wells|Spuds|Holes sunk|Drilling count ; Wells plugged|Rigs owned|Spills
    Barrels per day => Daily output (bbl)|BOPD|Production rate (b/d)|Bbl/d ; Barrels in reserve|Net acres|Storage capacity (bbl)
  questions: |
    petroleum revenue 2023 => cell("Crude oil sales ($m)", "2023") ; million
    pipeline revenue 2023 => none
    What was LOE in 2024? => cell("Lease operating expense ($m)", "2024") ; million
    What was DD&A in 2024? => none
    How much did we spend looking for new fields in 2023? => cell("Exploration expense ($m)", "2023") ; million
    How much did we spend plugging old wells in 2023? => none
    Production taxes for 2022? => cell("Severance taxes ($m)", "2022") ; million
    Severance pay for laid-off staff in 2022? => none
    What did derivatives make us in 2023? => cell("Hedging gains ($m)", "2023") ; million
    What did asset sales make us in 2023? => none
    profit after tax, 2024 => cell("Net earnings ($m)", "2024") ; million
    net debt, 2024 => none
    daily oil output in 2022 => cell("Barrels per day", "2022")
    proved oil reserves in 2022 => none
    How many holes did we sink in 2023? => cell("Wells drilled", "2023")
    How many rigs did we run in 2023? => none
    natgas revenue in 2024 => cell("Natural gas sales ($m)", "2024") ; million
    bpd 2024 => cell("Barrels per day", "2024")
    What was the bottom line in 2022? => cell("Net earnings ($m)", "2022") ; million
    cost of running the wells, 2022 => cell("Lease operating expense ($m)", "2022") ; million
    How much did gas bring in back in 2022? => cell("Natural gas sales ($m)", "2022") ; million
    Oil and gas revenue together for 2024 => cell("Crude oil sales ($m)", "2024") + cell("Natural gas sales ($m)", "2024") ; million
    Oil and coal revenue together for 2024 => none
    By what percent did net income fall from 2022 to 2023? => (cell("Net earnings ($m)", "2022") - cell("Net earnings ($m)", "2023")) / cell("Net earnings ($m)", "2022") ; percent
    By what percent did the dividend fall from 2022 to 2023? => none
    Which year did we pump the most? => argmax(row("Barrels per day"))
    Which year did we flare the most gas? => none
    Three-year total of new wells => sum(row("Wells drilled"))
    Three-year total of dry wells => none
    average prospecting spend => mean(row("Exploration expense ($m)")) ; million
    average transport spend => none
    If crude revenue were 15% lower in 2024, what would it be? => cell("Crude oil sales ($m)", "2024") * (1 - q("15%")) ; million
    Hedge profits as a share of net income, 2023 => cell("Hedging gains ($m)", "2023") / cell("Net earnings ($m)", "2023") ; percent
    Interest as a share of net income, 2023 => none
    Annual barrels produced in 2024 => cell("Barrels per day", "2024") * 365
    Was LOE higher than gas revenue in 2024? => cell("Lease operating expense ($m)", "2024") > cell("Natural gas sales ($m)", "2024")
    how much gas income did we lose between 2022 and 2024 => cell("Natural gas sales ($m)", "2022") - cell("Natural gas sales ($m)", "2024") ; million
    LOE and extraction taxes in 2023 => cell("Lease operating expense ($m)", "2023") + cell("Severance taxes ($m)", "2023") ; million
    least profitable year => argmin(row("Net earnings ($m)"))
    oil-to-gas revenue ratio in 2023 => cell("Crude oil sales ($m)", "2023") / cell("Natural gas sales ($m)", "2023")
    years with net profit over 400 => labels(row("Net earnings ($m)") > q("400"))
    Add 2,500 bpd to 2024 output. => cell("Barrels per day", "2024") + q("2,500")
- owner: Hartsfield Logistics Group
  table: |
    Executive pay, 2024 (£000)
    Position|Base salary|Annual bonus|Long-term incentive|Pension|Benefits in kind
    Chief Executive Officer|640|512|890|64|31
    Chief Financial Officer|425|306|470|43|22
    Chief Operating Officer|410|267|435|41|26
    Chief Technology Officer|360|252|380|36|14
    General Counsel|315|158|210|32|12
    Human Resources Director|270|135|165|27|17
    Chair|220|0|0|0|5
    Company Secretary|165|58|40|17|8
  labels: |
    Base salary => Basic pay|Fixed pay|Salary and fees|Annual wage ; Severance|Shareholding value|Sign-on award
    Annual bonus => Short-term incentive|STI|Yearly performance pay|Cash bonus ; Annual expenses|Relocation payment|Dividends received
    Long-term incentive => LTIP|Performance shares vested|Multi-year share awards|LTI ; Long-service award|Loss of office payment|Director's loan
    Pension => Retirement contributions|Superannuation|Pension allowance|Retirement plan ; Employer's NI|Clawback|Tax withheld
    Benefits in kind => Perks|BIK|Taxable benefits|Non-cash extras ; Payment in lieu of notice|Committee fees|Holiday pay
    Chief Executive Officer => CEO|Managing Director|Group Chief Exec ; Chief Marketing Officer|Senior Independent Director
    Chief Financial Officer => CFO|Finance Director|FD|Head of Finance ; Chief Risk Officer|Sales Director
    Chief Operating Officer => COO|Operations Director|Head of Ops ; Chief Commercial Officer|Strategy Director
    Chief Technology Officer => CTO|IT Director|Head of Tech|Technical Director ; Chief Sustainability Officer|Procurement Director
    General Counsel => Chief Legal Officer|Head of Legal|Legal Director|GC ; General Manager, Asia|Head of Internal Audit
    Human Resources Director => Chief People Officer|CHRO|Head of Personnel|HRD ; Communications Director|Property Director
    Chair => Chairman|Board Chair|Chairperson|Head of the Board ; Non-executive Director|Employee Director
    Company Secretary => Corporate Secretary|CoSec|Secretary to the Board ; Company Treasurer|Head of Investor Relations
  questions: |
    CEO basic pay => cell("Chief Executive Officer", "Base salary") ; thousand
    CMO basic pay => none
    What's the CFO's LTIP? => cell("Chief Financial Officer", "Long-term incentive") ; thousand
    What's the CFO's shareholding? => none
    perks for the COO => cell("Chief Operating Officer", "Benefits in kind") ; thousand
    travel expenses for the COO => none
    How much goes into the CTO's retirement plan? => cell("Chief Technology Officer", "Pension") ; thousand
    How many years until the CTO's retirement? => none
    What yearly incentive did the head of legal get? => cell("General Counsel", "Annual bonus") ; thousand
    What yearly incentive did the head of sales get? => none
    HR chief's fixed pay => cell("Human Resources Director", "Base salary") ; thousand
    HR chief's severance pay => none
    What's the chairman's basic? => cell("Chair", "Base salary") ; thousand
    What's the deputy chairman's basic? => none
    finance director's bonus => cell("Chief Financial Officer", "Annual bonus") ; thousand
    finance director's sign-on award => none
    CoSec fringe benefits => cell("Company Secretary", "Benefits in kind") ; thousand
    LTI for the head of tech => cell("Chief Technology Officer", "Long-term incentive") ; thousand
    ops chief, retirement contribution => cell("Chief Operating Officer", "Pension") ; thousand
    + and the CEO? => cell("Chief Executive Officer", "Pension") ; thousand
    BIK for our top lawyer => cell("General Counsel", "Benefits in kind") ; thousand
    CEO's whole package => sum(row("Chief Executive Officer")) ; thousand
    Treasurer's whole package => none
    CFO bonus as a percent of basic => cell("Chief Financial Officer", "Annual bonus") / cell("Chief Financial Officer", "Base salary") ; percent
    CFO bonus as a percent of the maximum possible => none
    How much more basic does the CEO get than the COO? => cell("Chief Executive Officer", "Base salary") - cell("Chief Operating Officer", "Base salary") ; thousand
    How much more basic does the CEO get than the median employee? => none
    Who has the most generous perks? => argmax(column("Benefits in kind"))
    Who has the longest notice period? => none
    total LTIP awards => sum(column("Long-term incentive")) ; thousand
    total employer's National Insurance => none
    CTO basic plus bonus => cell("Chief Technology Officer", "Base salary") + cell("Chief Technology Officer", "Annual bonus") ; thousand
    CTO basic plus relocation allowance => none
    average fixed pay => mean(column("Base salary")) ; thousand
    Give the people director a 4% raise. New basic? => cell("Human Resources Director", "Base salary") * (1 + q("4%")) ; thousand
    Is the CFO's LTIP bigger than the COO's? => cell("Chief Financial Officer", "Long-term incentive") > cell("Chief Operating Officer", "Long-term incentive")
    Who gets no retirement money? => labels(column("Pension") == 0)
    What share of the bonus pool goes to the CEO? => cell("Chief Executive Officer", "Annual bonus") / sum(column("Annual bonus")) ; percent
    Who's on the second highest basic? => arglarge(column("Base salary"), q("second"))
    COO's monthly basic => cell("Chief Operating Officer", "Base salary") / 12 ; thousand
    How many execs have an LTIP above 300? => count(column("Long-term incentive") > q("300"))
    CEO and CFO perks combined => cell("Chief Executive Officer", "Benefits in kind") + cell("Chief Financial Officer", "Benefits in kind") ; thousand
- owner: The Marrowgate Courier
  implied: ["Total revenue"]
  table: |
    Newspaper P&L extract, €000
    |2021|2022|2023|2024
    Newsstand sales|2,410|2,180|1,905|1,640
    Digital subscriptions|620|910|1,280|1,715
    Display advertising|1,870|1,790|1,560|1,430
    Classifieds|540|455|380|295
    Total revenue|5,440|5,335|5,125|5,080
    Editorial salaries|1,920|1,960|1,845|1,890
    Newsprint and ink|710|895|820|665
    Distribution|485|510|470|425
    Freelance contributors|230|205|260|315
    Libel costs|15|140|35|60
  labels: |
    Newsstand sales => Single-copy sales|Newsagent takings|Casual copy revenue|Over-the-counter papers ; Book sales|Contract printing|Events
    Digital subscriptions => Paywall income|Online subs|E-edition revenue|Web memberships ; Print subscriptions|Syndication|Digital archive licensing
    Display advertising => Display ads|Brand ad space|ROP advertising|Page and banner ads ; Leaflet inserts|Reader travel|Photo sales
    Classifieds => Small ads|Want ads|Lineage|Classified advertising ; Puzzles line|Press subsidy|Reader donations
    Total revenue => Total turnover|Total income|All sales
    Editorial salaries => Newsroom pay|Journalists' wages|Reporter and editor payroll ; Sales salaries|Editorial travel|Wire services
    Newsprint and ink => Paper and ink|Printing materials|Press consumables ; Press maintenance|Web hosting|Office rent
    Distribution => Delivery|Circulation transport|Haulage to shops|Carriage ; Promotion|Depreciation|Bad debts
    Freelance contributors => Stringers|Outside writers|Freelancers|Non-staff copy ; Pension contributions|Picture agencies|Auditors
    Libel costs => Defamation claims|Libel damages and fees|Defamation suits ; Redundancy costs|Regulator's levy|Copyright licences
  questions: |
    paywall revenue 2024 => cell("Digital subscriptions", "2024") ; thousand
    podcast revenue 2024 => none
    What did the small ads make in 2021? => cell("Classifieds", "2021") ; thousand
    What did events make in 2021? => none
    How much were the staff journalists paid in 2023? => cell("Editorial salaries", "2023") ; thousand
    How much were the ad sales staff paid in 2023? => none
    cost of paper and printing ink, 2022 => cell("Newsprint and ink", "2022") ; thousand
    cost of the website, 2022 => none
    What did delivering the paper cost in 2024? => cell("Distribution", "2024") ; thousand
    What did promoting the paper cost in 2024? => none
    stringers in 2023 => cell("Freelance contributors", "2023") ; thousand
    photo agencies in 2023 => none
    What did defamation cases cost in 2022? => cell("Libel costs", "2022") ; thousand
    How many defamation cases were there in 2022? => none
    Money from copies sold in shops and kiosks, 2021 => cell("Newsstand sales", "2021") ; thousand
    Number of copies sold in shops and kiosks, 2021 => none
    turnover 2023 => cell("Total revenue", "2023") ; thousand
    display ads in the latest year => cell("Display advertising", "2024") ; thousand
    newsroom payroll 2021 => cell("Editorial salaries", "2021") ; thousand
    online subs income for 2022 => cell("Digital subscriptions", "2022") ; thousand
    What did outside writers get in 2024? => cell("Freelance contributors", "2024") ; thousand
    Big ads and small ads together in 2024 => cell("Display advertising", "2024") + cell("Classifieds", "2024") ; thousand
    Small ads and syndication together in 2024 => none
    What share of 2024 turnover is online readers' payments? => cell("Digital subscriptions", "2024") / cell("Total revenue", "2024") ; percent
    What share of 2024 turnover is reader donations? => none
    How far have kiosk sales fallen from 2021 to 2024? => cell("Newsstand sales", "2021") - cell("Newsstand sales", "2024") ; thousand
    How far have page views fallen from 2021 to 2024? => none
    Which year was paper stock most expensive for us? => argmax(row("Newsprint and ink"))
    Which year was office rent most expensive for us? => none
    average yearly defamation bill => mean(row("Libel costs")) ; thousand
    average yearly pension bill => none
    If want ads vanished, what would 2024 turnover be? => cell("Total revenue", "2024") - cell("Classifieds", "2024") ; thousand
    If the magazine vanished, what would 2024 turnover be? => none
    CAGR of paywall income, 2021 to 2024 => cagr(cell("Digital subscriptions", "2021"), cell("Digital subscriptions", "2024")) ; percent
    Has online overtaken kiosk sales in 2024? => cell("Digital subscriptions", "2024") > cell("Newsstand sales", "2024")
    staff and outside writers combined, 2022 => cell("Editorial salaries", "2022") + cell("Freelance contributors", "2022") ; thousand
    Reporters get 3% on top of 2024. Extra cost? => cell("Editorial salaries", "2024") * q("3%") ; thousand
    delivery as a percent of kiosk income in 2023 => cell("Distribution", "2023") / cell("Newsstand sales", "2023") ; percent
    small ads income since 2022 => sum(where(row("Classifieds"), since(q("2022")))) ; thousand
    Our weakest year for sales overall? => argmin(row("Total revenue"))
    years in which stringers cost over 250 => labels(row("Freelance contributors") > q("250"))
    weekly newsroom wages in 2024 => cell("Editorial salaries", "2024") / 52 ; thousand
- owner: Brackenridge Tool Hire
  table: |
    Hire fleet, season to date
    Equipment|Units owned|Day rate (£)|Days on hire|Repair costs (£)
    Mini excavators|6|115|642|4,830
    Cement mixers|14|18|1,120|760
    Pressure washers|11|35|705|1,290
    Generators|9|42|588|1,675
    Lawn mowers|12|28|834|1,410
    Strimmers|10|21|466|585
    Cherry pickers|3|190|301|3,940
    Dehumidifiers|20|16|1,940|320
    Chainsaws|7|39|275|910
  labels: |
    Units owned => Fleet size|No. in fleet|Machines held|Qty owned ; Units on order|Breakdowns|Customers
    Day rate (£) => Daily hire charge (£)|Price per day (£)|24-hour tariff (£)|Rental/day (£) ; Deposit (£)|Delivery charge (£)|Damage waiver per day (£)
    Days on hire => Rental days|Days out|Time rented (days)|Hired days ; Days in workshop|Bookings turned away|Late returns
    Repair costs (£) => Maintenance spend (£)|Workshop bills (£)|Repairs (£)|Cost of fixing (£) ; Fuel costs (£)|Insurance (£)|Resale value (£)
    Mini excavators => Mini diggers|Compact diggers|Micro excavators|Small diggers ; Mini dumpers|Plate compactors
    Cement mixers => Concrete mixers|Mortar mixers|Mixers ; Concrete breakers|Tile cutters|Wheelbarrows
    Pressure washers => Jet washers|Power washers|Water blasters|Jet wash units ; Carpet cleaners|Submersible pumps|Floor sanders
    Generators => Gensets|Portable power units|Gennies ; Compressors|Welders|Site lights
    Lawn mowers => Mowers|Grass-cutting machines|Rotary mowers ; Lawn scarifiers|Rotavators|Leaf blowers
    Strimmers => String trimmers|Weed whackers|Whipper snippers|Line trimmers ; Hedge trimmers|Wood chippers|Post hole borers
    Cherry pickers => Boom lifts|MEWPs|Aerial platforms|Powered access ; Scaffold towers|Ladders|Telehandlers
    Dehumidifiers => Building dryers|Dehus|Moisture extractors ; Space heaters|Air conditioners|Wallpaper strippers
    Chainsaws => Petrol chain saws|Tree saws|Logging saws ; Log splitters|Stump grinders|Nail guns
  questions: |
    How many diggers do we have? => cell("Mini excavators", "Units owned")
    How many dumpers do we have? => none
    What's a jet wash per day? => cell("Pressure washers", "Day rate (£)")
    What's the deposit on a jet wash? => none
    days the gensets were rented out => cell("Generators", "Days on hire")
    days the compressors were rented out => none
    What has fixing the weed whackers cost? => cell("Strimmers", "Repair costs (£)")
    What did buying the weed whackers cost? => none
    daily price of a boom lift => cell("Cherry pickers", "Day rate (£)")
    daily price of a scaffold tower => none
    Concrete mixers in the fleet? => cell("Cement mixers", "Units owned")
    Concrete breakers in the fleet? => none
    maintenance spend on grass cutters => cell("Lawn mowers", "Repair costs (£)")
    fuel spend on grass cutters => none
    How many rental days have the dehums clocked up? => cell("Dehumidifiers", "Days on hire")
    How many customers have the dehums had? => none
    What do we charge for a digger? => cell("Mini excavators", "Day rate (£)")
    number of power washers => cell("Pressure washers", "Units owned")
    upkeep on the chain saws => cell("Chainsaws", "Repair costs (£)")
    + and on the gennies? => cell("Generators", "Repair costs (£)")
    How long have the mowers been out with customers? => cell("Lawn mowers", "Days on hire")
    Rental income from diggers => cell("Mini excavators", "Day rate (£)") * cell("Mini excavators", "Days on hire")
    Rental income from floor sanders => none
    Which kit costs most to maintain? => argmax(column("Repair costs (£)"))
    Which kit is oldest? => none
    mowers and weed trimmers in the fleet, together => cell("Lawn mowers", "Units owned") + cell("Strimmers", "Units owned")
    mowers and leaf blowers in the fleet, together => none
    maintenance per boom lift => cell("Cherry pickers", "Repair costs (£)") / cell("Cherry pickers", "Units owned")
    insurance per boom lift => none
    What would a genset cost for 6 days? => cell("Generators", "Day rate (£)") * q("6")
    What would a heater cost for 6 days? => none
    Diggers account for what percent of the fixing bill? => cell("Mini excavators", "Repair costs (£)") / sum(column("Repair costs (£)")) ; percent
    average daily charge => mean(column("Day rate (£)"))
    average late return fee => none
    How many machines do we possess in all? => sum(column("Units owned"))
    What's rented least? => argmin(column("Days on hire"))
    Is a jet wash cheaper to rent than a genset? => cell("Pressure washers", "Day rate (£)") < cell("Generators", "Day rate (£)")
    boom lift daily price after a 10% rise => cell("Cherry pickers", "Day rate (£)") * (1 + q("10%"))
    What rents for less than £25 a day? => labels(column("Day rate (£)") < q("£25"))
    How many more days were concrete mixers out than mowers? => cell("Cement mixers", "Days on hire") - cell("Lawn mowers", "Days on hire")
    Which machine type earns the most rental income? => argmax(column("Day rate (£)") * column("Days on hire"))
    Sell off 4 dehums and we're left with? => cell("Dehumidifiers", "Units owned") - q("4")
- owner: Kaveri Textiles Pvt Ltd
  implied: ["Total expenses", "PBT", "PAT"]
  table: |
    Statement of profit and loss (₹ million)
    Particulars|FY24|FY25
    Revenue from operations|4,862|5,418
    Other income|47|63
    Cost of materials consumed|2,710|2,985
    Employee benefits expense|612|688
    Power and fuel|395|441
    Finance costs|138|121
    CSR expenditure|14|17
    Total expenses|3,869|4,252
    PBT|1,040|1,229
    Tax expense|262|310
    PAT|778|919
  labels: |
    Revenue from operations => Sales|Turnover|Operating income from sales|Net revenue
    Other income => Non-operating income|Sundry receipts|Miscellaneous income|Other earnings ; Other expenses|Exceptional loss
    Cost of materials consumed => Raw materials used|Yarn and cotton consumed|RM consumption|Input materials ; Job work charges|Freight outward|Cost of advertising
    Employee benefits expense => Staff costs|Salaries and wages|Personnel expenses|Manpower cost ; Depreciation expense|Selling commission|Directors' sitting fees
    Power and fuel => Energy|Electricity and coal|Energy costs|Electricity and diesel ; Repairs and maintenance|Rates and taxes|Water charges
    Finance costs => Interest expense|Borrowing charges|Interest and bank charges ; Finance income|Audit fees|Insurance
    CSR expenditure => Corporate social responsibility|Community spending|Social contribution|CSR spend ; R&D expenditure|Travelling|Legal and professional
    Total expenses => Total costs|Total expenditure|All charges
    PBT => Profit before tax|Pre-tax profit|EBT|Earnings before taxation
    Tax expense => Income tax|Provision for taxation|Tax charge|Corporate tax
    PAT => Profit after tax|Net profit|Net income|Profit for the year
  questions: |
    What was net profit in FY25? => cell("PAT", "FY25") ; million
    What was net worth in FY25? => none
    profit before tax FY24 => cell("PBT", "FY24") ; million
    exceptional items FY24 => none
    Sales for FY25? => cell("Revenue from operations", "FY25") ; million
    Export sales for FY25? => none
    How much did raw materials cost in FY24? => cell("Cost of materials consumed", "FY24") ; million
    How much did packing materials alone cost in FY24? => none
    salaries and wages FY25 => cell("Employee benefits expense", "FY25") ; million
    number of employees FY25 => none
    What was the interest bill in FY24? => cell("Finance costs", "FY24") ; million
    What were total borrowings in FY24? => none
    energy cost in FY25 => cell("Power and fuel", "FY25") ; million
    freight cost in FY25 => none
    What did we give to social responsibility projects in FY25? => cell("CSR expenditure", "FY25") ; million
    What did we give to shareholders in FY25? => none
    non-operating income, FY24 => cell("Other income", "FY24") ; million
    income tax charge for FY25 => cell("Tax expense", "FY25") ; million
    after-tax earnings in FY24 => cell("PAT", "FY24") ; million
    all costs FY24 => cell("Total expenses", "FY24") ; million
    pretax income for the current year => cell("PBT", "FY25") ; million
    Raw material as a percent of turnover in FY25 => cell("Cost of materials consumed", "FY25") / cell("Revenue from operations", "FY25") ; percent
    Depreciation as a percent of turnover in FY25 => none
    YoY growth in net income => (cell("PAT", "FY25") - cell("PAT", "FY24")) / cell("PAT", "FY24") ; percent
    YoY growth in metres woven => none
    staff and energy costs together for FY24 => cell("Employee benefits expense", "FY24") + cell("Power and fuel", "FY24") ; million
    staff and selling costs together for FY24 => none
    How much did interest come down? => cell("Finance costs", "FY24") - cell("Finance costs", "FY25") ; million
    How much did inventory come down? => none
    If cotton and other inputs cost 8% more in FY25, what's pre-tax profit? => cell("PBT", "FY25") - cell("Cost of materials consumed", "FY25") * q("8%") ; million
    If repairs cost 8% more in FY25, what's pre-tax profit? => none
    net margin FY24 => cell("PAT", "FY24") / cell("Revenue from operations", "FY24") ; percent
    return on capital FY24 => none
    Pre-tax profit plus interest, FY25 => cell("PBT", "FY25") + cell("Finance costs", "FY25") ; million
    average turnover => mean(row("Revenue from operations")), average(cell("Revenue from operations", "FY24"), cell("Revenue from operations", "FY25")) ; million
    effective tax rate in FY25 => cell("Tax expense", "FY25") / cell("PBT", "FY25") ; percent
    Did payroll exceed energy in FY25? => cell("Employee benefits expense", "FY25") > cell("Power and fuel", "FY25")
    Which year had the lower borrowing cost? => argmin(row("Finance costs"))
    community spending across both years => sum(row("CSR expenditure")) ; million
    Pay out 30% of FY25 net earnings. How much is that? => cell("PAT", "FY25") * q("30%") ; million
    sales plus sundry income in FY25 => cell("Revenue from operations", "FY25") + cell("Other income", "FY25") ; million
    increase in the top line => cell("Revenue from operations", "FY25") - cell("Revenue from operations", "FY24") ; million
- owner: Heron's Reach Holiday Park
  table: |
    Accommodation, July
    Type|Units|Nights booked|Tariff per night (£)|Cleaning fee (£)|Sleeps
    Static caravans|42|1,116|95|35|6
    Timber lodges|12|348|185|60|8
    Tent pitches|80|1,690|26|0|4
    Motorhome pitches|30|772|38|0|4
    Glamping pods|10|281|78|20|2
    Yurts|5|132|110|30|5
    Ground-floor flats|8|203|125|45|4
    Bunkhouse|1|19|240|90|16
  labels: |
    Units => No. available|How many|Inventory|Number on park ; Bedrooms|Cancellations|Reviews
    Nights booked => Nights sold|Occupied nights|Nights let|Overnight stays ; Nights closed|Enquiries|Dogs booked
    Tariff per night (£) => Nightly rate (£)|Price a night (£)|Overnight charge (£)|Rack rate (£) ; Security deposit (£)|Pet charge per night (£)|Tourist tax (£)
    Cleaning fee (£) => Housekeeping charge (£)|Changeover charge (£)|End-of-stay clean (£) ; Booking fee (£)|Electric hook-up (£)|Late checkout (£)
    Sleeps => Berths|Max guests|Capacity (people)|Max occupancy ; Bathrooms|Minimum stay|Parking spaces
    Static caravans => Mobile homes|Statics|Holiday trailers|Sited caravans ; Touring caravans|Stone cottages|Houseboats
    Timber lodges => Log cabins|Wooden chalets|Lodges|Cabins ; Treehouses|Farmhouse rooms|Brick bungalows
    Tent pitches => Campsites|Camping spots|Tent sites|Grass camping plots ; Boat moorings|Safari tents|Beach huts
    Motorhome pitches => RV sites|Campervan bays|Camper hardstandings|Motorhome spaces ; Seasonal moorings|Shepherd's huts|Motel rooms
    Glamping pods => Eco pods|Camping pods|Luxury pods|Pods ; Gypsy wagons|Railway carriages|Villas
    Yurts => Gers|Mongolian tents|Round felt tents ; Tipis|Barn conversions|Airstreams
    Ground-floor flats => Garden-level apartments|Downstairs apartments|Street-level flats|GF apts ; Top-floor flats|Townhouses|B&B rooms
    Bunkhouse => Hostel|Dormitory|Bunk barn|Group dorm ; Boathouse|Honeymoon suite|Gatehouse
  questions: |
    How many log cabins have we got? => cell("Timber lodges", "Units")
    How many treehouses have we got? => none
    nightly price for an RV spot => cell("Motorhome pitches", "Tariff per night (£)")
    electric hook-up price for an RV spot => none
    How many people fit in a mobile home? => cell("Static caravans", "Sleeps")
    How many bathrooms are in a mobile home? => none
    What's the housekeeping charge on an apartment? => cell("Ground-floor flats", "Cleaning fee (£)")
    What's the pet charge on an apartment? => none
    camping nights sold => cell("Tent pitches", "Nights booked")
    camping nights cancelled => none
    What does a pod cost to stay in? => cell("Glamping pods", "Tariff per night (£)")
    What does a pod cost to build? => none
    max occupancy of the dorm => cell("Bunkhouse", "Sleeps")
    max occupancy of the farmhouse => none
    How many nights were the yurts reserved? => cell("Yurts", "Nights booked")
    How many nights were the tipis reserved? => none
    number of campervan spaces => cell("Motorhome pitches", "Units")
    rate for a cabin => cell("Timber lodges", "Tariff per night (£)")
    + and how many does it hold? => cell("Timber lodges", "Sleeps")
    changeover clean for a static => cell("Static caravans", "Cleaning fee (£)")
    How many apartments are there? => cell("Ground-floor flats", "Units")
    What did the cabins earn from nightly rates? => cell("Timber lodges", "Nights booked") * cell("Timber lodges", "Tariff per night (£)")
    What did the camp shop earn? => none
    7 nights in an apartment plus housekeeping => cell("Ground-floor flats", "Tariff per night (£)") * q("7") + cell("Ground-floor flats", "Cleaning fee (£)")
    7 nights in an apartment plus linen hire => none
    Camping and RV spots, how many in all? => cell("Tent pitches", "Units") + cell("Motorhome pitches", "Units")
    Camping spots and boat moorings, how many in all? => none
    What's the cheapest way to stay? => argmin(column("Tariff per night (£)"))
    What's the best reviewed way to stay? => none
    What share of nights sold were camping? => cell("Tent pitches", "Nights booked") / sum(column("Nights booked")) ; percent
    What share of nights sold came through agents? => none
    mean nightly price => mean(column("Tariff per night (£)"))
    mean length of stay => none
    Cabin price with a 15% off-season discount => cell("Timber lodges", "Tariff per night (£)") * (1 - q("15%"))
    How much dearer is an apartment than a mobile home per night? => cell("Ground-floor flats", "Tariff per night (£)") - cell("Static caravans", "Tariff per night (£)")
    Does a yurt hold more guests than an apartment? => cell("Yurts", "Sleeps") > cell("Ground-floor flats", "Sleeps")
    price per person in a full dorm => cell("Bunkhouse", "Tariff per night (£)") / cell("Bunkhouse", "Sleeps")
    Which options have no housekeeping charge? => labels(column("Cleaning fee (£)") == 0)
    nights sold per pod => cell("Glamping pods", "Nights booked") / cell("Glamping pods", "Units")
    How many guests can all the cabins take at once? => cell("Timber lodges", "Units") * cell("Timber lodges", "Sleeps")
    two most reserved types => labels(top(column("Nights booked"), q("two")))
    What can take at least 6 people? => labels(column("Sleeps") >= q("6"))
- owner: Ferrous & Dray Steel Stockholders
  table: |
    Working capital KPIs
    |Q1 2025|Q2 2025|Q3 2025|Q4 2025
    Debtor days|52|57|61|49
    Creditor days|38|41|44|40
    Stock turn|5.8|5.2|4.9|6.1
    Overdraft (£k)|310|465|580|190
    Work in progress (£k)|142|168|205|131
    Raw materials (£k)|1,260|1,410|1,535|1,180
    VAT payable (£k)|188|174|196|221
    Bad debt provision (£k)|46|53|78|64
    Order intake (£k)|2,940|2,710|2,585|3,120
  labels: |
    Debtor days => DSO|Days sales outstanding|Collection period|Receivable days ; Delivery lead days|Order book days
    Creditor days => DPO|Days payable outstanding|Supplier payment period|A/P days ; Cash runway days|Supplier lead time
    Stock turn => Inventory turnover|Turns|Stock rotation|Times stock sold through ; Current ratio|Interest cover|Asset turn
    Overdraft (£k) => Bank O/D (£k)|Overdrawn balance (£k)|Current account borrowing (£k) ; Term loan (£k)|Invoice finance (£k)|Hire purchase (£k)
    Work in progress (£k) => WIP (£k)|Unfinished goods (£k)|Work in process (£k)|Part-made stock (£k) ; Finished goods (£k)|Prepayments (£k)|Capital works (£k)
    Raw materials (£k) => Unprocessed steel (£k)|RM stock (£k)|Input inventory (£k)|Feedstock (£k) ; Spare parts (£k)|Scrap sales (£k)|Accruals (£k)
    VAT payable (£k) => VAT owed (£k)|Sales tax liability (£k)|Value added tax due (£k)|VAT creditor (£k) ; PAYE payable (£k)|Corporation tax due (£k)|Import duty (£k)
    Bad debt provision (£k) => Allowance for doubtful accounts (£k)|Credit loss reserve (£k)|Doubtful debts (£k)|ECL allowance (£k) ; Stock provision (£k)|Net debt (£k)|Warranty reserve (£k)
    Order intake (£k) => Bookings (£k)|New orders (£k)|Business won (£k)|Orders received (£k) ; Order backlog (£k)|Quotes issued (£k)|Cash collected (£k)
  questions: |
    DSO in Q3 => cell("Debtor days", "Q3 2025")
    DPO in Q2 => cell("Creditor days", "Q2 2025")
    supplier lead time in Q2 => none
    Inventory turnover for Q4? => cell("Stock turn", "Q4 2025")
    Staff turnover for Q4? => none
    How far in the red were we at the bank in Q3? => cell("Overdraft (£k)", "Q3 2025") ; thousand
    What did the bank charge us in interest in Q3? => none
    WIP Q1 => cell("Work in progress (£k)", "Q1 2025") ; thousand
    finished goods Q1 => none
    How much sales tax did we owe in Q4? => cell("VAT payable (£k)", "Q4 2025") ; thousand
    How much payroll tax did we owe in Q4? => none
    allowance for doubtful accounts in Q2 => cell("Bad debt provision (£k)", "Q2 2025") ; thousand
    obsolete stock provision in Q2 => none
    What were new bookings in Q1? => cell("Order intake (£k)", "Q1 2025") ; thousand
    What were cancelled orders in Q1? => none
    How long did customers take to pay in Q4? => cell("Debtor days", "Q4 2025")
    How many customers paid late in Q4? => none
    value of unprocessed steel in Q3 => cell("Raw materials (£k)", "Q3 2025") ; thousand
    tonnes of unprocessed steel in Q3 => none
    How long did we take to pay vendors in Q1? => cell("Creditor days", "Q1 2025")
    unfinished jobs at Q4, by value => cell("Work in progress (£k)", "Q4 2025") ; thousand
    DSO minus DPO in Q3 => cell("Debtor days", "Q3 2025") - cell("Creditor days", "Q3 2025")
    Raw stock and WIP together for Q2 => cell("Raw materials (£k)", "Q2 2025") + cell("Work in progress (£k)", "Q2 2025") ; thousand
    Raw stock and prepayments together for Q2 => none
    When were customers slowest to settle? => argmax(row("Debtor days"))
    When was gross margin thinnest? => none
    New business won over the year => sum(row("Order intake (£k)")) ; thousand
    Quotes issued over the year => none
    average DPO => mean(row("Creditor days"))
    average current ratio => none
    How much did the OD fall from Q3 to Q4? => cell("Overdraft (£k)", "Q3 2025") - cell("Overdraft (£k)", "Q4 2025") ; thousand
    How much did the term loan fall from Q3 to Q4? => none
    Steel prices drop 12%. What's the Q4 raw stock worth then? => cell("Raw materials (£k)", "Q4 2025") * (1 - q("12%")) ; thousand
    Scrap prices drop 12%. What's the Q4 scrap worth then? => none
    percent rise in the doubtful debt reserve from Q2 to Q3 => (cell("Bad debt provision (£k)", "Q3 2025") - cell("Bad debt provision (£k)", "Q2 2025")) / cell("Bad debt provision (£k)", "Q2 2025") ; percent
    Did inventory turn faster in Q4 than Q1? => cell("Stock turn", "Q4 2025") > cell("Stock turn", "Q1 2025")
    Which quarters had DSO above 55? => labels(row("Debtor days") > q("55"))
    days of inventory in Q1, from the turns => 365 / cell("Stock turn", "Q1 2025")
    What we owed the bank and the VAT man in Q2 => cell("Overdraft (£k)", "Q2 2025") + cell("VAT payable (£k)", "Q2 2025") ; thousand
    Q4's share of the year's bookings => cell("Order intake (£k)", "Q4 2025") / sum(row("Order intake (£k)")) ; percent
    peak WIP => max(row("Work in progress (£k)")) ; thousand
    Knock 7 days off the Q3 collection period. => cell("Debtor days", "Q3 2025") - q("7")
- owner: Fairhaven Animal Rescue
  table: |
    Shelter statistics 2024
    Animal|Intake|Adopted|Reunited with owner|In foster care|Cost of care ($)
    Dogs|612|388|141|46|214,200
    Puppies|174|159|4|9|43,500
    Cats|845|602|58|112|152,100
    Kittens|530|471|2|51|68,900
    Rabbits|96|71|3|14|12,480
    Guinea pigs|64|55|0|6|4,160
    Parakeets|38|27|5|2|2,280
    Horses|11|6|1|3|49,500
  labels: |
    Intake => Admitted|Animals taken in|Arrivals|Admissions ; Vaccinated|Kennel spaces|Waiting list
    Adopted => Rehomed|Found new homes|Adoptions|Placed permanently ; Euthanized|Transferred out|Neutered
    Reunited with owner => Reclaimed|RTO|Returned home|Claimed by family ; Surrendered by owner|Microchipped|Died in care
    In foster care => Fostered|With temporary carers|Foster placements|In temporary homes ; In quarantine|In veterinary care|Sponsored
    Cost of care ($) => Upkeep ($)|Care expenses ($)|Spent on looking after ($)|Board and vet bills ($) ; Adoption fees ($)|Donations ($)|Cost of advertising ($)
    Dogs => Adult dogs|Canines|Grown dogs ; Ferrets|Goats
    Puppies => Pups|Young dogs|Dogs under 6 months ; Piglets|Hamsters
    Cats => Adult cats|Felines|Grown cats ; Rats|Snakes
    Kittens => Baby cats|Young felines|Cats under 6 months ; Ducklings|Chinchillas
    Rabbits => Bunnies|House rabbits|Pet rabbits ; Hedgehogs|Tortoises
    Guinea pigs => Cavies|Guineas|Piggies (cavy) ; Pot-bellied pigs|Gerbils|Guinea fowl
    Parakeets => Budgies|Budgerigars|Small parrots ; Pigeons|Chickens|Canaries
    Horses => Equines|Horses and ponies|Equine rescues ; Sheep|Llamas
  questions: |
    How many bunnies found new homes? => cell("Rabbits", "Adopted")
    How many hamsters found new homes? => none
    How many adult dogs came in? => cell("Dogs", "Intake")
    How many adult dogs were vaccinated? => none
    cats returned to their families => cell("Cats", "Reunited with owner")
    cats transferred to other shelters => none
    What did looking after the pups cost? => cell("Puppies", "Cost of care ($)")
    What did adoption fees for the pups bring in? => none
    budgies rehomed => cell("Parakeets", "Adopted")
    chickens rehomed => none
    How many baby cats are with temporary carers? => cell("Kittens", "In foster care")
    How many baby cats died? => none
    equine expenses => cell("Horses", "Cost of care ($)")
    reptile expenses => none
    Guinea pig arrivals? => cell("Guinea pigs", "Intake")
    Ferret arrivals? => none
    How many lost dogs were reclaimed? => cell("Dogs", "Reunited with owner")
    bunnies being fostered => cell("Rabbits", "In foster care")
    How many pups did we admit? => cell("Puppies", "Intake")
    + and how many got forever homes? => cell("Puppies", "Adopted")
    spend on the birds => cell("Parakeets", "Cost of care ($)")
    Rehoming rate for bunnies => cell("Rabbits", "Adopted") / cell("Rabbits", "Intake") ; percent
    Neutering rate for bunnies => none
    All felines admitted, grown and young => cell("Cats", "Intake") + cell("Kittens", "Intake")
    Horses and donkeys admitted, together => none
    Which kind of animal is dearest to keep overall? => argmax(column("Cost of care ($)"))
    Which kind of animal waits longest for a home? => none
    spend per horse taken in => cell("Horses", "Cost of care ($)") / cell("Horses", "Intake")
    donations per horse taken in => none
    How many animals did we rehome in all? => sum(column("Adopted"))
    How many volunteers did we have in all? => none
    If pup arrivals rise 25%, how many is that? => cell("Puppies", "Intake") * (1 + q("25%"))
    If goat arrivals rise 25%, how many is that? => none
    What share of spending goes on equines? => cell("Horses", "Cost of care ($)") / sum(column("Cost of care ($)")) ; percent
    average admissions per species => mean(column("Intake"))
    Were more dogs reclaimed than cats? => cell("Dogs", "Reunited with owner") > cell("Cats", "Reunited with owner")
    Which animals were never claimed back? => labels(column("Reunited with owner") == 0)
    How many more bunnies than budgies arrived? => cell("Rabbits", "Intake") - cell("Parakeets", "Intake")
    top three by rehomings => labels(top(column("Adopted"), q("three")))
    adult dogs rehomed or reclaimed => cell("Dogs", "Adopted") + cell("Dogs", "Reunited with owner")
    total living with temporary families => sum(column("In foster care"))
    monthly spend on grown cats => cell("Cats", "Cost of care ($)") / 12
- owner: Bellwether Print & Design
  implied: ["Total overheads", "Difference"]
  table: |
    Overheads: this year against last
    Nominal|Prior year|Current year|Difference
    Rent and rates|34,800|36,900|2,100
    Repairs and renewals|6,240|9,815|3,575
    Legal and professional|7,500|4,950|-2,550
    Entertaining|2,180|3,460|1,280
    Staff welfare|1,340|1,725|385
    Hire purchase interest|3,920|3,110|-810
    Charitable donations|500|1,200|700
    Sundry expenses|1,065|840|-225
    Postage and carriage|8,730|10,290|1,560
    Total overheads|66,275|72,290|6,015
  labels: |
    Prior year => Last year|PY|Previous year|Comparative ; Budget|Industry benchmark
    Current year => This year|CY|Latest year|Year just ended ; Next year|Forecast
    Difference => Change|Movement|Variance|Increase/(decrease)
    Rent and rates => Premises costs|Lease and property tax|Occupancy|Rent and council charges ; Light and heat|Insurance|Cleaning
    Repairs and renewals => Maintenance|R&R|Upkeep and replacements|Repairs ; Depreciation|Licence renewals|Motor expenses
    Legal and professional => Solicitors and advisers|Professional fees|Lawyers and accountants|L&P ; Bank charges|Professional training|Software
    Entertaining => Client hospitality|Business entertainment|Wining and dining|Hospitality ; Advertising|Travel|Trade shows
    Staff welfare => Employee wellbeing|Team amenities|Tea, coffee and staff care|Staff amenities ; Staff recruitment|Directors' pay|Pensions
    Hire purchase interest => HP interest|Asset finance charges|Instalment plan interest|HP charges ; Overdraft interest|Equipment hire|Bad debts
    Charitable donations => Gifts to charity|Charity|Good causes|Philanthropy ; Political donations|Trade subscriptions|Fines
    Sundry expenses => Miscellaneous|Other costs|General expenses|Sundries ; Motor expenses|Telephone|Waste disposal
    Postage and carriage => Shipping and mail|Couriers and stamps|P&P|Delivery costs ; Stationery|Telephone and internet|Storage
    Total overheads => Total indirect costs|Total admin expenses|All running costs
  questions: |
    What are the lawyers and advisers costing this year? => cell("Legal and professional", "Current year")
    What are the designers costing this year? => none
    misc last year => cell("Sundry expenses", "Prior year")
    depreciation last year => none
    How much did we spend wining and dining clients this year? => cell("Entertaining", "Current year")
    How much did we spend on trade shows this year? => none
    HP interest, previous year => cell("Hire purchase interest", "Prior year")
    overdraft interest, previous year => none
    What have we given to good causes this year? => cell("Charitable donations", "Current year")
    What have we given to political parties this year? => none
    maintenance this year => cell("Repairs and renewals", "Current year")
    insurance this year => none
    Mailing and shipping a year ago? => cell("Postage and carriage", "Prior year")
    Paper and toner a year ago? => none
    employee wellbeing, CY => cell("Staff welfare", "Current year")
    employee wages, CY => none
    premises cost PY => cell("Rent and rates", "Prior year")
    What were all our indirect costs last year? => cell("Total overheads", "Prior year"), sum(column("Prior year"))
    client hospitality last year => cell("Entertaining", "Prior year")
    odds and ends this year => cell("Sundry expenses", "Current year")
    What's the change in shipping costs? => cell("Postage and carriage", "Difference"), cell("Postage and carriage", "Current year") - cell("Postage and carriage", "Prior year")
    What's the change in heating costs? => none
    By what percent did maintenance go up? => cell("Repairs and renewals", "Difference") / cell("Repairs and renewals", "Prior year"), (cell("Repairs and renewals", "Current year") - cell("Repairs and renewals", "Prior year")) / cell("Repairs and renewals", "Prior year") ; percent
    By what percent did maintenance go over budget? => none
    hospitality and charity together this year => cell("Entertaining", "Current year") + cell("Charitable donations", "Current year")
    hospitality and advertising together this year => none
    Premises are what share of this year's total? => cell("Rent and rates", "Current year") / cell("Total overheads", "Current year") ; percent
    Premises are what share of this year's sales? => none
    Which cost rose the most? => argmax(column("Difference"))
    What got cheaper? => labels(column("Difference") < 0), labels(column("Current year") < column("Prior year"))
    two-year average for solicitors and consultants => average(cell("Legal and professional", "Prior year"), cell("Legal and professional", "Current year"))
    two-year average for motor expenses => none
    If mailing goes up another 8%, what's this year's figure become? => cell("Postage and carriage", "Current year") * (1 + q("8%"))
    If software goes up another 8%, what's this year's figure become? => none
    Stop the client lunches and this year's total is what? => cell("Total overheads", "Current year") - cell("Entertaining", "Current year")
    Is HP interest above hospitality this year? => cell("Hire purchase interest", "Current year") > cell("Entertaining", "Current year")
    How much did we save on advisers' fees? => cell("Legal and professional", "Prior year") - cell("Legal and professional", "Current year"), -cell("Legal and professional", "Difference")
    premises per month this year => cell("Rent and rates", "Current year") / 12
    smallest expense last year => argmin(column("Prior year"))
    How many times last year's giving is this year's? => cell("Charitable donations", "Current year") / cell("Charitable donations", "Prior year")
    miscellaneous plus team perks, last year => cell("Sundry expenses", "Prior year") + cell("Staff welfare", "Prior year")
    our three main costs now => labels(top(column("Current year"), q("three")))
- owner: Pixel Quarry Games
  table: |
    Live game metrics
    Metric|Sep|Oct|Nov|Dec
    Installs|212,000|248,500|231,000|344,000
    DAU|61,400|68,900|66,200|83,700
    Paying users|7,850|8,640|8,310|12,420
    In-app purchases ($)|164,900|190,100|178,700|298,000
    Ad revenue ($)|48,300|55,700|57,900|76,400
    Platform fees ($)|49,470|57,030|53,610|89,400
    User acquisition spend ($)|95,400|124,300|104,000|189,200
    Crash reports|1,920|3,480|1,260|1,710
    Store rating|4.4|4.1|4.5|4.6
  labels: |
    Installs => Downloads|New installations|First-time downloads ; Uninstalls|Store page views|Pre-registrations
    DAU => Daily active users|Players per day|Daily actives|Avg daily players ; MAU|Peak concurrent users|Daily matches
    Paying users => Payers|Spenders|Players who bought|Paying customers ; Banned users|Beta testers|Lapsed players
    In-app purchases ($) => IAP ($)|Microtransactions ($)|In-game sales ($)|Item shop revenue ($) ; Merchandise ($)|Licensing income ($)|Refunds ($)
    Ad revenue ($) => Advertising income ($)|Ad monetisation ($)|Earnings from adverts ($)|IAA ($) ; Soundtrack revenue ($)|Publisher advance ($)
    Platform fees ($) => App store cut ($)|Store commission ($)|Apple and Google share ($) ; Server costs ($)|Legal fees ($)|Engine royalties ($)
    User acquisition spend ($) => UA ($)|Paid marketing ($)|Install campaign costs ($)|Growth ad spend ($) ; User support spend ($)|Localisation ($)|Dev payroll ($)
    Crash reports => Crashes|App failures logged|Fatal errors|Crash logs ; Cheat reports|Support tickets|Updates shipped
    Store rating => Review score|Average stars|App Store score|User rating ; Store ranking|Sessions per player|Age rating
  questions: |
    downloads in October => cell("Installs", "Oct")
    uninstalls in October => none
    How many daily active users did we have in December? => cell("DAU", "Dec")
    How many monthly active users did we have in December? => none
    IAP for Nov => cell("In-app purchases ($)", "Nov")
    merchandise for Nov => none
    What was the app stores' cut in September? => cell("Platform fees ($)", "Sep")
    What was the server bill in September? => none
    How many players spent money in October? => cell("Paying users", "Oct")
    How many players got refunds in October? => none
    marketing outlay in Dec => cell("User acquisition spend ($)", "Dec")
    developer salaries in Dec => none
    How many stars did we have in November? => cell("Store rating", "Nov")
    How many reviews did we have in November? => none
    What did showing adverts earn in Sept? => cell("Ad revenue ($)", "Sep")
    How many adverts were shown in Sept? => none
    times the game fell over in October => cell("Crash reports", "Oct")
    microtransactions, December => cell("In-app purchases ($)", "Dec")
    UA in October => cell("User acquisition spend ($)", "Oct")
    players per day in September => cell("DAU", "Sep")
    spenders in Dec => cell("Paying users", "Dec")
    cost per download in November => cell("User acquisition spend ($)", "Nov") / cell("Installs", "Nov")
    minutes played per user in November => none
    IAP plus advertising income for December => cell("In-app purchases ($)", "Dec") + cell("Ad revenue ($)", "Dec")
    IAP plus licensing income for December => none
    Growth in daily actives from November to December => (cell("DAU", "Dec") - cell("DAU", "Nov")) / cell("DAU", "Nov") ; percent
    Growth in pre-orders from November to December => none
    Which month was the game least stable? => argmax(row("Crash reports"))
    Which month was retention weakest? => none
    total downloads => sum(row("Installs"))
    total support tickets => none
    Average review score over the four months => mean(row("Store rating"))
    If the stores took 15% of December's IAP, what would they get? => cell("In-app purchases ($)", "Dec") * q("15%")
    If translation cost 15% more in December, what would it be? => none
    IAP per payer in October => cell("In-app purchases ($)", "Oct") / cell("Paying users", "Oct")
    Store commission as a percent of microtransactions in September => cell("Platform fees ($)", "Sep") / cell("In-app purchases ($)", "Sep") ; percent
    Did advert income cover UA in November? => cell("Ad revenue ($)", "Nov") >= cell("User acquisition spend ($)", "Nov")
    November IAP after the stores' cut => cell("In-app purchases ($)", "Nov") - cell("Platform fees ($)", "Nov")
    How many more downloads came in December than September? => cell("Installs", "Dec") - cell("Installs", "Sep")
    months with over 8,500 payers => labels(row("Paying users") > q("8,500"))
    When did we spend least on getting new players? => argmin(row("User acquisition spend ($)"))
    Q4 advertising income => sum(where(row("Ad revenue ($)"), q("Q4")))
