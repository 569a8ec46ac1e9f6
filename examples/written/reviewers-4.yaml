- owner: Sundaram Textiles Pvt Ltd
  implied: ["Total income", "Total expenses", "Profit before tax", "Profit for the year"]
  table: |
    Statement of profit and loss
    (Rs million)

    Particulars|2021-22|2022-23|2023-24|2024-25
    Income
    Domestic sales|1,240|1,385|1,510|1,672
    Export sales|860|1,020|915|1,148
    Other income|22|18|31|27
    Total income|2,122|2,423|2,456|2,847
    Expenses
    Cotton and yarn|1,110|1,345|1,290|1,465
    Employee benefits|324|356|392|431
    Power and fuel|188|226|241|236
    Freight|74|103|82|97
    Finance costs|58|66|79|71
    Total expenses|1,754|2,096|2,084|2,300
    Profit before tax|368|327|372|547
    Tax|92|83|94|138
    Profit for the year|276|244|278|409
  labels: |
    Domestic sales => Home market revenue|India sales|Inland turnover ; Job work charges|Royalty
    Export sales => Overseas revenue|Foreign turnover|International shipments ; Export incentives|Scrap sales
    Other income => Miscellaneous receipts|Sundry income|Non-operating revenue ; Other reserves|Advances from customers
    Total income => Total revenue|All income|Total receipts
    Cotton and yarn => Raw materials|Fibre and thread|Materials consumed ; Dyes and chemicals|Packing
    Employee benefits => Staff costs|Salaries and wages|Personnel expenses ; Repairs|Selling commission
    Power and fuel => Energy|Electricity and coal|Power & diesel ; Water charges|Rent
    Freight => Carriage|Transport|Shipping and forwarding ; Insurance|Depreciation
    Finance costs => Interest|Borrowing charges|Interest expense ; Legal costs|CSR spend
    Total expenses => Total expenditure|All costs|Total outgo
    Profit before tax => PBT|Pre-tax earnings|Income before taxes
    Tax => Income tax expense|Provision for taxation|Corporate tax ; Dividend|Transfer to reserves
    Profit for the year => PAT|Net profit|Net earnings
  questions: |
    Kindly tell the overseas sales for 2023-24 => cell("Export sales", "2023-24") ; million
    + and previous year? => cell("Export sales", "2022-23") ; million
    + how much decline is that => answer(1) - answer(2) ; million
    + What is the tax for 2021-22? => cell("Tax", "2021-22") ; million
    PAT in 2024-25 => cell("Profit for the year", "2024-25") ; million
    + PBT? => cell("Profit before tax", "2024-25") ; million
    + its growth over the earlier year => (answer(1) - cell("Profit before tax", "2023-24")) / cell("Profit before tax", "2023-24") ; percent
    Raw material cost as a percentage of total income in 2022-23? => cell("Cotton and yarn", "2022-23") / cell("Total income", "2022-23") ; percent
    + same for latest year => cell("Cotton and yarn", "2024-25") / cell("Total income", "2024-25") ; percent
    + and staff cost => cell("Employee benefits", "2024-25") / cell("Total income", "2024-25") ; percent
    + In which year was freight maximum? => argmax(row("Freight"))
    How much interest we paid in 2023-24? => cell("Finance costs", "2023-24") ; million
    + all four years put together => sum(row("Finance costs")) ; million
    + average also => mean(row("Finance costs")) ; million
    Which is the second highest expense head in 2024-25? => arglarge(column("2024-25", "Freight"), q("second"))
    + third? => arglarge(column("2024-25", "Freight"), q("third"))
    + amount of that one => cell("Power and fuel", "2024-25"), large(column("2024-25", "Freight"), 3) ; million
    Home market sales, 2021-22 => cell("Domestic sales", "2021-22") ; million
    + 2024-25 => cell("Domestic sales", "2024-25") ; million
    + CAGR between these? => cagr(cell("Domestic sales", "2021-22"), cell("Domestic sales", "2024-25")) ; percent
    + Is other income more in 2024-25 than in 2023-24? => cell("Other income", "2024-25") > cell("Other income", "2023-24")
    What was the electricity and fuel bill for 2022-23 => cell("Power and fuel", "2022-23") ; million
    + next year => cell("Power and fuel", "2023-24") ; million
    + and depreciation? => none
    Effective tax rate for 2024-25? => cell("Tax", "2024-25") / cell("Profit before tax", "2024-25") ; percent
    + one year back => cell("Tax", "2023-24") / cell("Profit before tax", "2023-24") ; percent
    + Which year gave the least profit after tax? => argmin(row("Profit for the year"))
    Exports in the latest year => cell("Export sales", "2024-25") ; million
    + suppose tariffs bring it down 20% => answer(1) * (1 - q("20%")) ; million
    + what would total income be then? => cell("Total income", "2024-25") - cell("Export sales", "2024-25") * q("20%") ; million
    Please give total expenses of 2022-23. => cell("Total expenses", "2022-23") ; million
    + excluding finance costs => answer(1) - cell("Finance costs", "2022-23") ; million
    + same for the year before => cell("Total expenses", "2021-22") - cell("Finance costs", "2021-22") ; million
    + and 2020-21 => none
- owner: Wrenfield Toys Online
  table: |
    Order|Date|Country|Channel|Product|Units|Total (€)|Shipping (€)
    A9001|04/11/2024|Germany|Website|Train set|2|158|9
    A9002|08/11/2024|Ireland|Marketplace|Doll house|1|124|14
    A9003|15/11/2024|France|Website|Blocks|5|145|8
    A9004|23/11/2024|Germany|Marketplace|Blocks|3|93|6
    A9005|29/11/2024|Germany|Website|Doll house|2|236|0
    A9006|02/12/2024|France|Marketplace|Train set|1|84|11
    A9007|06/12/2024|Ireland|Website|Puzzle|6|102|12
    A9008|10/12/2024|Belgium|Website|Train set|4|304|0
    A9009|13/12/2024|Germany|Website|Puzzle|3|54|5
    A9010|18/12/2024|France|Website|Doll house|3|351|0
    A9011|07/01/2025|Belgium|Marketplace|Blocks|2|62|7
    A9012|16/01/2025|Ireland|Website|Train set|1|79|13
    A9013|27/01/2025|Germany|Marketplace|Puzzle|4|76|6
  labels: |
    Country => Destination|Ship to|Market ; Courier|Currency
    Product => Toy|Item|Article ; Age range|Promo code
    Units => Qty|Pieces|No. bought ; Days to deliver|Rating
    Total (€) => Order value (€)|Total paid (€)|Sale total (€)
    Shipping (€) => Delivery (€)|Postage (€)|P&P (€) ; VAT (€)|Gift wrap (€)
    Website => Own shop online|Webstore|Direct site ; Phone|Toy fair
    Marketplace => Amazon/eBay|Third-party seller site|Platform sales ; Catalogue|Wholesale
    Train set => Toy railway|Model train|Wooden railway ; Tea set|Rocking horse
    Blocks => Building bricks|Stacking cubes|Wooden blocks ; Teddy|Kite
    Puzzle => Jigsaw|Jigsaw puzzle|Picture puzzle ; Board game|Puppet
  questions: |
    Sales to German customers? => sum(where(column("Total (€)"), "Germany"))
    + through our own site => sum(where(column("Total (€)"), "Germany", "Website"))
    + French ones => sum(where(column("Total (€)"), "France", "Website"))
    + forget the country => sum(where(column("Total (€)"), "Website"))
    How many train sets did we shift? => sum(where(column("Units"), "Train set"))
    + for how much money? => sum(where(column("Total (€)"), "Train set"))
    + average price each => answer(1) / answer(2)
    + Where did A9008 go? => cell("A9008", "Country")
    revenue January 2025 => sum(where(column("Total (€)"), q("January 2025")))
    + back to December 2024 => sum(where(column("Total (€)"), q("December 2024")))
    + and January 2024? => none
    What's our bestseller by units? => argmax(sum_by(column("Units"), "Product"))
    + by revenue? => argmax(sum_by(column("Total (€)"), "Product"))
    + and the weakest on that measure => argmin(sum_by(column("Total (€)"), "Product"))
    + How many orders shipped free? => count(column("Shipping (€)") == 0)
    Postage charged on Irish orders => sum(where(column("Shipping (€)"), "Ireland"))
    + per order => mean(where(column("Shipping (€)"), "Ireland"))
    + compare Germany => mean(where(column("Shipping (€)"), "Germany"))
    + how much dearer is Ireland? => answer(2) - answer(1)
    What did the marketplace bring in? => sum(where(column("Total (€)"), "Marketplace"))
    + they keep 15%, how much is that? => answer(1) * q("15%")
    + leaving us => answer(2) - answer(1)
    Which order had the highest value? => argmax(column("Total (€)"))
    + what was in it => cell("A9010", "Product"), cells("Product", top(column("Total (€)"), 1))
    + How many countries have we sold to? => distinct(rows(), "Country")
    Count the orders in November. => count(where(rows(), q("November")))
    + above €100 only => count(where(rows(), q("November"), column("Total (€)") > q("€100")))
    + December? => count(where(rows(), q("December"), column("Total (€)") > q("€100")))
    Belgium's percentage of sales => sum(where(column("Total (€)"), "Belgium")) / sum(column("Total (€)")) ; percent
    + Ireland's => sum(where(column("Total (€)"), "Ireland")) / sum(column("Total (€)")) ; percent
    + Spain's => none
    How much did jigsaws make? => sum(where(column("Total (€)"), "Puzzle"))
    + in 2024 alone => sum(where(column("Total (€)"), "Puzzle", q("2024")))
    + and blocks => sum(where(column("Total (€)"), "Blocks", q("2024")))
    + What's the median order value? => median(column("Total (€)"))
- owner: Copthorne Leisure Centre
  implied: ["Variance", "Total"]
  table: |
    Membership income against target, 2024/25 (£)

    Month|Target|Actual|Variance|Last year
    Apr|42,000|43,150|1,150|39,800
    May|42,000|41,300|-700|40,100
    Jun|41,000|39,850|-1,150|38,600
    Jul|39,000|37,400|-1,600|37,900
    Aug|38,000|38,620|620|36,200
    Sep|44,000|46,900|2,900|42,700
    Oct|45,000|45,480|480|43,300
    Nov|44,000|42,750|-1,250|42,950
    Dec|40,000|38,100|-1,900|37,400
    Total|375,000|373,550|-1,450|358,950
  labels: |
    Target => Budget|Aim|Planned income ; Arrears|Running costs
    Actual => Received|Collected|Achieved ; Refunds|Next year
    Variance => Above/below|Difference|Vs target
    Last year => Prior year|Year before ; Pre-Covid|Regional average
    Total => Year total|All months|Annual total
  questions: |
    What did members pay us in September? => cell("Sep", "Actual")
    + and the same month last year? => cell("Sep", "Last year")
    + how much up is that, percent => (answer(2) - answer(1)) / answer(1) ; percent
    + How many months missed target? => count(column("Variance") < 0), count(column("Actual") < column("Target"))
    What were we aiming for in July? => cell("Jul", "Target")
    + what did we get => cell("Jul", "Actual")
    + so we missed by => answer(2) - answer(1)
    Which month fell furthest below plan? => argmin(column("Variance"))
    + second worst? => argsmall(column("Variance"), q("second"))
    + and the best against plan => argmax(column("Variance"))
    + by how much? => max(column("Variance")), cell("Sep", "Variance")
    Income so far this year => cell("Total", "Actual"), sum(column("Actual"))
    + at this point last year => cell("Total", "Last year"), sum(column("Last year"))
    + we're ahead by? => answer(2) - answer(1)
    + What's the highest monthly target? => max(column("Target"))
    actuals April through June => sum(where(column("Actual"), between(q("April"), q("June"))))
    + the target for those months => sum(where(column("Target"), between(q("April"), q("June"))))
    + did we make it? => answer(2) >= answer(1)
    Were any months down on last year? => any(column("Actual") < column("Last year"))
    + which ones? => labels(column("Actual") < column("Last year"))
    + October's variance? => cell("Oct", "Variance")
    December income => cell("Dec", "Actual")
    + one month earlier => cell("Nov", "Actual")
    + and January? => none
    Average monthly income this year => mean(column("Actual"))
    + annualise it => answer(1) * 12
    + what was last year's monthly average => mean(column("Last year"))
    August actual as a percentage of target => cell("Aug", "Actual") / cell("Aug", "Target") ; percent
    + June => cell("Jun", "Actual") / cell("Jun", "Target") ; percent
    + year to date => cell("Total", "Actual") / cell("Total", "Target") ; percent
    + Which month was lowest last year? => argmin(column("Last year"))
    How much came in during May? => cell("May", "Actual")
    + with fees 2.5% higher it would have been? => answer(1) * (1 + q("2.5%"))
    + how many members was that? => none
- owner: Ostler Logistics plc
  implied: ["Total non-current assets", "Total current assets", "Total assets", "Total liabilities", "Shareholders' funds"]
  table: |
    Group statement of financial position
    £m
    |2021|2022|2023|2024
    Non-current assets
    Vehicles|142.5|158.2|171.9|166.4
    Warehouses|210.0|206.3|248.7|243.1
    Software|12.4|15.8|19.6|24.2
    Total non-current assets|364.9|380.3|440.2|433.7
    Current assets
    Trade receivables|88.6|104.1|97.3|112.8
    Fuel stocks|4.2|7.5|5.9|5.1
    Cash and equivalents|36.7|22.9|18.4|41.6
    Total current assets|129.5|134.5|121.6|159.5
    Total assets|494.4|514.8|561.8|593.2
    Liabilities
    Trade payables|61.3|72.8|69.5|77.2
    Bank loans|120.0|110.0|155.0|140.0
    Lease liabilities|74.6|81.2|78.4|83.9
    Pension deficit|28.1|16.4|12.7|9.3
    Total liabilities|284.0|280.4|315.6|310.4
    Shareholders' funds|210.4|234.4|246.2|282.8
  labels: |
    Vehicles => Fleet|Trucks and trailers|Motor assets ; Goodwill|Investments
    Warehouses => Depots|Distribution centres|Storage buildings ; Deferred tax|Brands
    Software => IT systems|Computer programs|Capitalised software ; Customer contracts|Joint ventures
    Trade receivables => Debtors|Customer balances|Accounts receivable ; Tax receivable|Prepayments
    Fuel stocks => Diesel inventory|Fuel held|Derv in tanks ; Tyre stocks|Derivatives
    Cash and equivalents => Bank and cash|Liquid funds|Money on deposit ; Assets held for sale|Accrued income
    Total current assets => Total short-term assets|All current assets|Current assets in total
    Total assets => All assets|Gross assets total|Balance sheet total
    Trade payables => Creditors|Supplier balances|Accounts payable ; Tax payable|Deferred income
    Bank loans => Borrowings|Bank debt|Term facilities ; Claims provisions|Dividends due
    Lease liabilities => Lease obligations|IFRS 16 debt|Future rentals owed ; Tax liabilities|Accruals
    Pension deficit => Retirement benefit obligation|DB scheme shortfall|Pension liability ; Restructuring provision|Bonds
    Total liabilities => Total obligations|All liabilities|Total owed
    Shareholders' funds => Equity|Net assets|Capital and reserves
  questions: |
    What's the fleet carried at in 2023? => cell("Vehicles", "2023") ; million
    + and the sheds, the warehouses I mean? => cell("Warehouses", "2023") ; million
    + a year earlier => cell("Warehouses", "2022") ; million
    + so they went up by => answer(2) - answer(1) ; million
    Bank loans less cash for 2024 => cell("Bank loans", "2024") - cell("Cash and equivalents", "2024") ; million
    + include leases => answer(1) + cell("Lease liabilities", "2024") ; million
    + divide that by shareholders' funds, as a percentage => answer(1) / cell("Shareholders' funds", "2024") ; percent
    + When was cash at its thinnest? => argmin(row("Cash and equivalents"))
    How big was the hole in the pension scheme in 2021? => cell("Pension deficit", "2021") ; million
    + and at the last year end => cell("Pension deficit", "2024") ; million
    + what percent of it has gone? => (answer(2) - answer(1)) / answer(2) ; percent
    Largest liability in 2022 => argmax(column("2022", "Bank loans"))
    + the one after => arglarge(column("2022", "Bank loans"), 2)
    + its size? => cell("Lease liabilities", "2022"), large(column("2022", "Bank loans"), 2) ; million
    + Give me 2024 book equity. => cell("Shareholders' funds", "2024") ; million
    debtors 2024 => cell("Trade receivables", "2024") ; million
    + if 2% of them go bad, what's the write-off? => answer(1) * q("2%") ; million
    + and at 3.5% => cell("Trade receivables", "2024") * q("3.5%") ; million
    Percentage growth in total assets during 2023 => (cell("Total assets", "2023") - cell("Total assets", "2022")) / cell("Total assets", "2022") ; percent
    + during 2024 => (cell("Total assets", "2024") - cell("Total assets", "2023")) / cell("Total assets", "2023") ; percent
    + during 2021 => none
    What did we owe trade suppliers on average over the four years? => mean(row("Trade payables")) ; million
    + the banks? => mean(row("Bank loans")) ; million
    + at the peak => max(row("Bank loans")) ; million
    + How much diesel stock did we hold in 2022? => cell("Fuel stocks", "2022") ; million
    Did liabilities come down in 2024? => cell("Total liabilities", "2024") < cell("Total liabilities", "2023")
    + by how much? => cell("Total liabilities", "2023") - cell("Total liabilities", "2024") ; million
    + Software on the balance sheet in 2021? => cell("Software", "2021") ; million
    Current assets at end 2023 => cell("Total current assets", "2023") ; million
    + how much of that was cash, in percent => cell("Cash and equivalents", "2023") / answer(1) ; percent
    + and receivables => cell("Trade receivables", "2023") / cell("Total current assets", "2023") ; percent
    What do our lease obligations stand at for 2021? => cell("Lease liabilities", "2021") ; million
    + two years later => cell("Lease liabilities", "2023") ; million
    + and deferred tax? => none
- owner: Mossbank Dairy Shop
  table: |
    Sales by product (£)
    Product|Oct 2023|Nov 2023|Dec 2023|Oct 2024|Nov 2024|Dec 2024
    Milk|4,210|4,150|4,480|4,690|4,620|4,950
    Cheese|3,380|3,920|6,740|3,810|4,460|7,920
    Butter|1,120|1,260|1,890|1,340|1,410|2,050
    Yoghurt|1,540|1,430|1,210|1,480|1,390|1,160
    Ice cream|980|520|760|1,270|610|890
    Cream|690|740|1,830|720|850|2,140
    Total|11,920|12,020|16,910|13,310|13,340|19,110
  labels: |
    Milk => Fresh milk|Pints|Bottled milk ; Eggs|Bread
    Cheese => Cheeses|Cheese counter|Farmhouse cheese ; Honey|Sausages
    Butter => Farm butter|Butter pats|Churned butter ; Jam|Apple juice
    Yoghurt => Yogurt|Yoghurt pots|Live yogurts ; Fudge|Coffee
    Ice cream => Ices|Gelato|Frozen desserts ; Cakes|Hampers
    Cream => Fresh cream|Single & double|Pouring cream ; Chutney|Potatoes
    Total => All products|Shop total|Total sales
  questions: |
    cheese in December 2024 => cell("Cheese", "Dec 2024")
    + the Christmas before => cell("Cheese", "Dec 2023")
    + how much better did we do? => answer(2) - answer(1)
    + as a percentage => answer(1) / cell("Cheese", "Dec 2023") ; percent
    What did the till take in November 2024? => cell("Total", "Nov 2024")
    + a month before => cell("Total", "Oct 2024")
    + a year before that => cell("Total", "Oct 2023")
    + How much butter did we sell in Dec 2023? => cell("Butter", "Dec 2023")
    Which product sold best in October 2024? => argmax(column("Oct 2024"))
    + and worst => argmin(column("Oct 2024"))
    + in the following month? => argmin(column("Nov 2024"))
    + what did it take => min(column("Nov 2024")), cell("Ice cream", "Nov 2024")
    Milk over the three months of 2024 => sum(where(row("Milk"), q("2024")))
    + same months in 2023 => sum(where(row("Milk"), q("2023")))
    + rate of growth => (answer(2) - answer(1)) / answer(1) ; percent
    Did anything sell less in Dec 2024 than in Dec 2023? => any(column("Dec 2024") < column("Dec 2023"))
    + what? => labels(column("Dec 2024") < column("Dec 2023"))
    + When was ice cream's best month? => argmax(row("Ice cream"))
    How much of December 2024's takings was cream, percentage-wise? => cell("Cream", "Dec 2024") / cell("Total", "Dec 2024") ; percent
    + November's => cell("Cream", "Nov 2024") / cell("Total", "Nov 2024") ; percent
    + and eggs? => none
    Yogurt sales for Oct 2024 => cell("Yoghurt", "Oct 2024")
    + a year ago => cell("Yoghurt", "Oct 2023")
    + and the month before that => none
    What did butter make in November 2024? => cell("Butter", "Nov 2024")
    + if we doubled it => answer(1) * 2
    + What's the average product's sales in Nov 2023? => mean(column("Nov 2023"))
    Top three products in Dec 2023 => labels(top(column("Dec 2023"), q("three")))
    + a year on => labels(top(column("Dec 2024"), 3))
    + what did they make together => sum(top(column("Dec 2024"), 3))
    How much more did milk take than cheese in Oct 2023? => cell("Milk", "Oct 2023") - cell("Cheese", "Oct 2023")
    + same month in 2024 => cell("Milk", "Oct 2024") - cell("Cheese", "Oct 2024")
    + and than yoghurt? => cell("Milk", "Oct 2024") - cell("Yoghurt", "Oct 2024")
    + Lowest monthly total on the sheet? => min(row("Total"))
- owner: Arclight Animation Studio
  implied: ["Total cost", "Total"]
  table: |
    Payroll cost by department, 2024 (C$)

    Department|Headcount|Salaries|Overtime|Benefits|Total cost
    Animation|24|1,872,000|146,000|281,000|2,299,000
    Modelling|11|902,000|38,000|135,000|1,075,000
    Lighting|8|688,000|91,000|103,000|882,000
    Story|5|475,000|6,000|71,000|552,000
    Production|7|539,000|22,000|81,000|642,000
    Technology|6|624,000|17,000|94,000|735,000
    Admin|4|252,000|0|38,000|290,000
    Total|65|5,352,000|320,000|803,000|6,475,000
  labels: |
    Headcount => Staff|No. of employees|Crew size ; Openings|Workstations
    Salaries => Base pay|Wages|Regular earnings ; Freelancer fees|Tax credits
    Overtime => OT|Crunch pay|Extra hours ; Bonuses|Severance
    Benefits => Fringes|Health & pension|Perks ; Training|Software seats
    Total cost => Total payroll|Total compensation|All-in cost
    Animation => Animators|Character animation|Anim ; Sound|Marketing
    Modelling => Modeling|3D asset build|Modellers ; Rigging|Editorial
    Lighting => Lighters|Light & render|LGT ; Compositing|Music
    Story => Storyboarding|Writers & boards|Narrative ; Casting|Effects
    Production => Producers & coordinators|Production management|Prod office ; Distribution|Layout
    Technology => IT|Pipeline & systems|Tech ; Licensing|Concept art
    Admin => Back office|G&A|Administration ; Voice talent|Texturing
    Total => All departments|Studio total|Grand total
  questions: |
    How many people work in Lighting? => cell("Lighting", "Headcount")
    + what do they cost all in? => cell("Lighting", "Total cost")
    + each? => answer(1) / answer(2)
    + and each person in Story => cell("Story", "Total cost") / cell("Story", "Headcount")
    What was the studio's overtime bill? => cell("Total", "Overtime"), sum(column("Overtime"))
    + the animators' part => cell("Animation", "Overtime")
    + in percent => answer(1) / answer(2) ; percent
    + Which team is the smallest by staff numbers? => argmin(column("Headcount"))
    Which department has the highest salary per head? => argmax(column("Salaries") / column("Headcount"))
    + how much is it => max(column("Salaries") / column("Headcount")), cell("Technology", "Salaries") / cell("Technology", "Headcount")
    + and which has the lowest => argmin(column("Salaries") / column("Headcount"))
    base pay for Modelling => cell("Modelling", "Salaries")
    + perks and benefits => cell("Modelling", "Benefits")
    + for Production => cell("Production", "Benefits")
    + What's total headcount? => cell("Total", "Headcount"), sum(column("Headcount"))
    Total salaries across the company => cell("Total", "Salaries"), sum(column("Salaries"))
    + what would a 3.5% raise add? => answer(1) * q("3.5%")
    + only for Animation => cell("Animation", "Salaries") * q("3.5%")
    Which departments cost over 800,000? => labels(column("Total cost") > q("800,000"))
    + under 600,000 => labels(column("Total cost") < q("600,000"))
    + how much do those come to => sum(column("Total cost") < q("600,000"))
    + Did Admin do any overtime? => cell("Admin", "Overtime") > 0
    What does the tech team cost us? => cell("Technology", "Total cost")
    + monthly => answer(1) / 12
    + and in 2023? => none
    Who's second for overtime? => arglarge(column("Overtime"), q("second"))
    + and for benefits? => arglarge(column("Benefits"), 2)
    + Average salary across the studio? => cell("Total", "Salaries") / cell("Total", "Headcount")
    Overtime as a percentage of salaries in Lighting => cell("Lighting", "Overtime") / cell("Lighting", "Salaries") ; percent
    + Modelling => cell("Modelling", "Overtime") / cell("Modelling", "Salaries") ; percent
    + Sound => none
    Production's full cost? => cell("Production", "Total cost")
    + Story's? => cell("Story", "Total cost")
    + which leaves a difference of => answer(2) - answer(1)
- owner: Vinea Wine Merchants
  table: |
    Cellar list

    Wine|Country|Colour|Bottles|Cost|Retail|Sold this month
    Rio Alto Malbec|Argentina|Red|144|7.20|13.50|58
    Clos Perrin|France|Red|36|21.00|38.00|7
    Les Galets|France|White|96|9.40|17.00|41
    Mas Soleil|France|Rosé|180|6.80|12.95|112
    Torre Vecchia|Italy|Red|72|11.50|21.00|26
    Colle Chiaro|Italy|White|120|5.90|10.95|74
    Kaimoa Sauvignon|New Zealand|White|54|8.60|15.50|63
    Vega Roja|Spain|Red|210|6.10|11.50|49
    Brisa Rosado|Spain|Rosé|18|5.40|9.95|33
    Monte Albar|Spain|White|66|8.10|14.50|0
  labels: |
    Country => Origin|From|Producing nation ; Grape|Importer
    Bottles => In stock|Qty on hand|Btls held ; Vintage|Bottles on order
    Cost => Buy price|Trade price|We pay ; Duty|Corkage
    Retail => Selling price|Shelf price|RRP ; Critic score|Delivery charge
    Sold this month => Month's sales (btls)|Units moved MTD|Monthly bottles sold ; Broken this month|Reserved
    Red => Rouge|Tinto|Red wine ; Sparkling|Fortified
    White => Blanc|Bianco|White wine ; Orange|Port
    Rosé => Pink|Rosado|Blush ; Amber|Sherry
  questions: |
    How many bottles of red are in the cellar? => sum(where(column("Bottles"), "Red"))
    + white? => sum(where(column("Bottles"), "White"))
    + only Italian => sum(where(column("Bottles"), "White", "Italy"))
    + What's our dearest wine on the shelf? => argmax(column("Retail"))
    What do we sell Les Galets for? => cell("Les Galets", "Retail")
    + and buy it for? => cell("Les Galets", "Cost")
    + profit a bottle => answer(2) - answer(1)
    + as a margin on the selling price => answer(1) / cell("Les Galets", "Retail") ; percent
    Fastest mover this month? => argmax(column("Sold this month"))
    + among the reds => argmax(where(column("Sold this month"), "Red"))
    + slowest of them => argmin(where(column("Sold this month"), "Red"))
    Value of all the stock at cost => sum(column("Bottles") * column("Cost"))
    + at retail => sum(column("Bottles") * column("Retail"))
    + what's the potential profit then? => answer(1) - answer(2)
    + Where is Kaimoa Sauvignon from? => cell("Kaimoa Sauvignon", "Country")
    How many Spanish wines do we list? => count(where(rows(), "Spain"))
    + French? => count(where(rows(), "France"))
    + Chilean? => none
    Which wines retail under 12? => labels(column("Retail") < q("12"))
    + from Spain => labels(where(rows(), "Spain", column("Retail") < q("12")))
    + Did any wine not sell at all? => any(column("Sold this month") == 0)
    Bottles of the Malbec sold => cell("Rio Alto Malbec", "Sold this month")
    + what did that bring in? => answer(1) * cell("Rio Alto Malbec", "Retail")
    + and last month? => none
    average buying price of the French wines => mean(where(column("Cost"), "France"))
    + Italian => mean(where(column("Cost"), "Italy"))
    + selling price instead => mean(where(column("Retail"), "Italy"))
    What's Clos Perrin priced at? => cell("Clos Perrin", "Retail")
    + a case of 6? => answer(1) * q("6")
    + less the 10% club discount => answer(1) * (1 - q("10%"))
    + Which country do we hold the most bottles from? => argmax(sum_by(column("Bottles"), "Country"))
    How much rosé went out the door, in bottles? => sum(where(column("Sold this month"), "Rosé"))
    + and all colours => sum(column("Sold this month"))
    + so rosé's share is => answer(2) / answer(1) ; percent
- owner: Tamarack Landscaping LLC
  implied: ["Total Income", "Total COGS", "Gross Profit", "Total Expenses", "Net Income"]
  table: |
    Tamarack Landscaping LLC
    Profit & Loss Comparison
    January - December

    |2024|2023
    Income
    Lawn Maintenance|412,600|378,900
    Hardscaping|286,400|318,200
    Snow Removal|94,800|131,500
    Irrigation|67,300|48,700
    Total Income|861,100|877,300
    Cost of Goods Sold
    Crew Labor|318,500|309,400
    Materials|142,700|163,800
    Subcontractors|38,200|52,600
    Total COGS|499,400|525,800
    Gross Profit|361,700|351,500
    Expenses
    Truck Fuel|34,900|39,100
    Equipment Repairs|27,600|19,800
    Insurance|31,200|27,400
    Yard Lease|36,000|33,600
    Office Salaries|88,000|84,500
    Total Expenses|217,700|204,400
    Net Income|144,000|147,100
  labels: |
    Lawn Maintenance => Mowing|Turf Care|Grass Cutting Services ; Tree Removal|Holiday Lighting
    Hardscaping => Patios & Walls|Paving and Stonework|Hard Landscaping ; Nursery Sales|Design Fees
    Snow Removal => Plowing|Winter Services|Snow & Ice ; Junk Removal|Pest Control
    Irrigation => Sprinklers|Watering Systems|Sprinkler Installs ; Fencing|Firewood Sales
    Total Income => Total Revenue|Total Sales|All Income
    Crew Labor => Field Wages|Direct Payroll|Workers' Pay ; Crew Uniforms|Dump Fees
    Materials => Job Supplies|Plants, Stone & Mulch|Matls ; Permits|Equipment Rental
    Subcontractors => Subs|Outside Trades|Contracted Work ; Sales Commissions|Warranty Costs
    Gross Profit => Gross Margin|Income After Job Costs|GP
    Truck Fuel => Gas & Diesel|Vehicle Fuel|Gasoline ; Truck Payments|Advertising
    Equipment Repairs => Machine Maintenance|Mower Servicing|R&M ; Equipment Depreciation|Telephone
    Insurance => Liability Coverage|Premiums|Business Policies ; Licenses|Interest
    Yard Lease => Rent|Lot Rental|Shop & Yard Rent ; Copier Lease|Utilities
    Office Salaries => Admin Payroll|Clerical Wages|Back-Office Pay ; Office Supplies|Legal Fees
    Net Income => Net Profit|Bottom Line|Earnings
  questions: |
    What did plowing bring in for 2024? => cell("Snow Removal", "2024")
    + vs the prior year => cell("Snow Removal", "2023")
    + down what percent? => (answer(1) - answer(2)) / answer(1) ; percent
    + What'd we pay subs in 2024? => cell("Subcontractors", "2024")
    mowing revenue 2023 => cell("Lawn Maintenance", "2023")
    + sprinklers => cell("Irrigation", "2023")
    + tree work => none
    Which service made the most in 2024? => argmax(column("2024", "Hardscaping"))
    + and the least? => argmin(column("2024", "Hardscaping"))
    + what share of income was it => cell("Irrigation", "2024") / cell("Total Income", "2024") ; percent
    + the year before? => cell("Irrigation", "2023") / cell("Total Income", "2023") ; percent
    What's my gross margin for 2024 => cell("Gross Profit", "2024") / cell("Total Income", "2024") ; percent
    + net? => cell("Net Income", "2024") / cell("Total Income", "2024") ; percent
    + and in 2023 => cell("Net Income", "2023") / cell("Total Income", "2023") ; percent
    How much more did fixing equipment cost in 2024 than 2023? => cell("Equipment Repairs", "2024") - cell("Equipment Repairs", "2023")
    + insurance? => cell("Insurance", "2024") - cell("Insurance", "2023")
    + those two increases together => answer(2) + answer(1)
    + Gas for the trucks in 2023? => cell("Truck Fuel", "2023")
    What did the guys in the field get paid in 2024? => cell("Crew Labor", "2024")
    + plus the office => answer(1) + cell("Office Salaries", "2024")
    + that as a percent of total income => answer(1) / cell("Total Income", "2024") ; percent
    Bottom line 2024 => cell("Net Income", "2024")
    + what if materials had run 12% higher => answer(1) - cell("Materials", "2024") * q("12%")
    + or 5% lower? => cell("Net Income", "2024") + cell("Materials", "2024") * q("5%")
    + Did total income grow in 2024? => cell("Total Income", "2024") > cell("Total Income", "2023")
    Rent on the yard this year? => cell("Yard Lease", "2024")
    + a month? => answer(1) / 12
    + what was it a month in 2023 => cell("Yard Lease", "2023") / 12
    Under Expenses, which line rose the most in dollars? => argmax(column("2024", "Insurance") - column("2023", "Insurance"))
    + which ones fell? => labels(column("2024", "Insurance") < column("2023", "Insurance"))
    + Show the 2023 COGS breakdown => items(column("2023", "Materials"))
    Patio and hardscape sales in 2024 => cell("Hardscaping", "2024")
    + 2023 => cell("Hardscaping", "2023")
    + average of the two => average(answer(2), answer(1)), mean(row("Hardscaping"))
    + 2022? => none
- owner: Ravensworth Print Supplies
  implied: ["Balance", "Total"]
  table: |
    Aged debtors at 31 May 2025 (£)

    Customer|Current|30 days|60 days|90+ days|Balance|Credit limit
    Abbey Signs|2,400|1,150|0|0|3,550|5,000
    Copyzone|5,820|4,300|2,760|0|12,880|12,000
    Dalton Press|1,090|0|0|3,480|4,570|4,000
    Elm Graphics|3,650|2,210|940|0|6,800|10,000
    Flyer Factory|7,300|0|0|0|7,300|15,000
    Gilt Edge Cards|0|860|1,320|1,750|3,930|3,000
    Hotfoil Ltd|1,480|620|0|410|2,510|6,000
    Total|21,740|9,140|5,020|5,640|41,540|55,000
  labels: |
    Current => Not yet due|Within terms|Under 30 days ; Disputed|Written off
    Balance => Total owed|Total outstanding|Amount due
    Credit limit => Max credit|Account ceiling|Approved facility ; Credit notes|Sales this year
    Total => All customers|Ledger total|Total debtors
  questions: |
    What does Copyzone owe us? => cell("Copyzone", "Balance")
    + what's their limit => cell("Copyzone", "Credit limit")
    + so they're over by => answer(2) - answer(1)
    + and Dalton, how far over? => cell("Dalton Press", "Balance") - cell("Dalton Press", "Credit limit")
    How much is in the oldest bucket? => cell("Total", "90+ days"), sum(column("90+ days"))
    + as a share of the ledger => answer(1) / cell("Total", "Balance") ; percent
    + and the current bucket's share => cell("Total", "Current") / cell("Total", "Balance") ; percent
    + Who has the highest credit limit? => argmax(column("Credit limit"))
    Who's our largest debtor? => argmax(column("Balance"))
    + next one down => arglarge(column("Balance"), 2)
    + owing? => large(column("Balance"), 2), cell("Flyer Factory", "Balance")
    Which accounts have gone past their limit? => labels(column("Balance") > column("Credit limit"))
    + how many is that => count(column("Balance") > column("Credit limit"))
    + what do they owe in all => sum(where(column("Balance"), column("Balance") > column("Credit limit")))
    + Elm Graphics, current amount => cell("Elm Graphics", "Current")
    Gilt Edge at 60 days => cell("Gilt Edge Cards", "60 days")
    + at 30 => cell("Gilt Edge Cards", "30 days")
    + Hotfoil? => cell("Hotfoil Ltd", "30 days")
    What's Abbey Signs' outstanding balance? => cell("Abbey Signs", "Balance")
    + once their £1,000 cheque clears => answer(1) - q("£1,000")
    + and what did they owe at the end of April? => none
    Total receivables => cell("Total", "Balance"), sum(column("Balance"))
    + leaving out what's current => answer(1) - cell("Total", "Current")
    + How many customers have something at 60 days? => count(column("60 days") > 0)
    How much more credit can Flyer Factory take? => cell("Flyer Factory", "Credit limit") - cell("Flyer Factory", "Balance")
    + Elm? => cell("Elm Graphics", "Credit limit") - cell("Elm Graphics", "Balance")
    + Inkjet Direct? => none
    Average balance per customer => mean(column("Balance"))
    + the smallest => min(column("Balance"))
    + whose is that? => argmin(column("Balance"))
    Dalton Press debt at 90+ days => cell("Dalton Press", "90+ days")
    + if we provide for half of it? => answer(1) / 2
    + for 75% of it => cell("Dalton Press", "90+ days") * q("75%")
    + What's the total in the 30 days column? => cell("Total", "30 days"), sum(column("30 days"))
- owner: Kowhai Building Projects
  table: |
    Site costs log (NZ$)

    Date|Site|Supplier|Trade|Cost|Approved by
    14/01/2025|Rimu Street|Hardline|Timber|8,420|Tess
    28/01/2025|Harbour View|Mixrite|Concrete|12,600|Manu
    11/02/2025|Rimu Street|Sparkco|Electrical|4,150|Tess
    20/02/2025|Totara Park|Mixrite|Concrete|9,880|Manu
    06/03/2025|Harbour View|Hardline|Timber|15,300|Manu
    25/03/2025|Totara Park|Flowfix|Plumbing|3,720|Tess
    08/04/2025|Rimu Street|Flowfix|Plumbing|5,940|Tess
    17/04/2025|Harbour View|Sparkco|Electrical|7,260|Greg
    05/05/2025|Totara Park|Millers Yard|Timber|11,050|Greg
    22/05/2025|Harbour View|Flowfix|Plumbing|6,480|Manu
    10/06/2025|Totara Park|Sparkco|Electrical|5,310|Greg
    24/06/2025|Rimu Street|Mixrite|Concrete|2,890|Tess
  labels: |
    Date => Logged|When|Invoice date
    Site => Job|Project|Location ; Stage|Cost code
    Trade => Work type|Category|Discipline ; Payment terms|Status
    Cost => Amount|Spend|Invoice value ; GST|Retention
    Approved by => Signed off by|Authoriser|OK'd by ; Ordered by|Driver
    Timber => Lumber|Wood|Framing timber ; Roofing|Glazing
    Concrete => Ready-mix|Concreting|Cement pours ; Scaffolding|Painting
    Electrical => Sparky|Wiring|Electrician ; Plastering|Earthworks
    Plumbing => Pipework|Plumber|Water & drains ; Insulation|Tiling
  questions: |
    What's Harbour View cost so far? => sum(where(column("Cost"), "Harbour View"))
    + Rimu Street? => sum(where(column("Cost"), "Rimu Street"))
    + just the wiring there => sum(where(column("Cost"), "Rimu Street", "Electrical"))
    + and on all the sites => sum(where(column("Cost"), "Electrical"))
    Spend in Q1 => sum(where(column("Cost"), q("Q1")))
    + Q2 => sum(where(column("Cost"), q("Q2")))
    + what's the change in percent => (answer(1) - answer(2)) / answer(2) ; percent
    + Who signed off the Millers Yard bill? => cell("Millers Yard", "Approved by")
    How much have we spent on wood? => sum(where(column("Cost"), "Timber"))
    + with Hardline => sum(where(column("Cost"), "Timber", "Hardline"))
    + add 15% GST => answer(1) * (1 + q("15%"))
    How many bills did Tess okay? => count(where(rows(), "Tess"))
    + Greg? => count(where(rows(), "Greg"))
    + what was his largest => max(where(column("Cost"), "Greg"))
    + Which trade has cost the least? => argmin(sum_by(column("Cost"), "Trade"))
    Which site is the most expensive? => argmax(sum_by(column("Cost"), "Site"))
    + for plumbing? => argmax(sum_by(where(column("Cost"), "Plumbing"), "Site"))
    + how much there => sum(where(column("Cost"), "Plumbing", "Harbour View")), max(sum_by(where(column("Cost"), "Plumbing"), "Site"))
    average concrete bill => mean(where(column("Cost"), "Concrete"))
    + smallest one => min(where(column("Cost"), "Concrete"))
    + and for roofing? => none
    What have we paid Flowfix? => sum(where(column("Cost"), "Flowfix"))
    + before May => sum(where(column("Cost"), "Flowfix", before(q("May"))))
    + Total of everything logged? => sum(column("Cost"))
    Totara Park costs to date => sum(where(column("Cost"), "Totara Park"))
    + we quoted 45,000, how much is left? => q("45,000") - answer(1)
    + as a percentage of the quote => answer(1) / q("45,000") ; percent
    How many bills came to more than 10,000? => count(column("Cost") > q("10,000"))
    + approved by Manu => count(where(rows(), "Manu", column("Cost") > q("10,000")))
    + Give me the costs month by month => items(sum_by(column("Cost"), monthly("Date")))
    What went out in March? => sum(where(column("Cost"), q("March")))
    + then in April? => sum(where(column("Cost"), q("April")))
    + is that less? => answer(1) < answer(2)
    + and April last year? => none
