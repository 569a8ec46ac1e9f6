- owner: Parallax Games Ltd
  implied: ["Total revenue", "Total operating costs", "Operating profit"]
  table: |
    Results by financial year (£ thousands)

    |FY22|FY23|FY24|FY25 Budget
    Console|3,420|2,870|5,140|4,600
    PC|2,180|2,460|3,310|3,700
    Mobile|640|1,120|980|1,400
    Total revenue|6,240|6,450|9,430|9,700
    Development|3,150|3,780|4,020|4,450
    Platform fees|1,560|1,610|2,360|2,420
    Marketing|520|690|1,240|1,050
    Administration|410|455|510|560
    Total operating costs|5,640|6,535|8,130|8,480
    Operating profit|600|-85|1,300|1,220
  labels: |
    Console => PlayStation and Xbox|Console titles|Home consoles ; Arcade|Merchandise|Film licensing
    PC => Desktop|Computer games|Windows titles ; Board games|Soundtracks|Esports
    Mobile => iOS and Android|Phone and tablet|Smartphone games ; VR|Work for hire|Grants
    Total revenue => Total sales|Total turnover|All income
    Development => R&D|Game production|Studio dev costs ; Server hosting|Customer support|Bad debts
    Platform fees => Store commissions|Storefront cut|Platform-holder charges ; Legal fees|Disc manufacturing|Amortisation
    Marketing => Advertising|Promotion and PR|Publicity ; Restructuring|Music rights|Data centres
    Administration => G&A|Back office|Admin overheads ; Distribution|Impairment|Author royalties
    Total operating costs => Total opex|Total expenses|All running costs
    Operating profit => EBIT|Operating income|Trading result
  questions: |
    What did phone games earn in FY23? => cell("Mobile", "FY23") ; thousand
    + the next year => cell("Mobile", "FY24") ; thousand
    + and what are we budgeting => cell("Mobile", "FY25 Budget") ; thousand
    + what growth does that assume? => (answer(1) - answer(2)) / answer(2) ; percent
    Which year did we lose money? => labels(row("Operating profit") < 0), argmin(row("Operating profit"))
    + what was the figure => cell("Operating profit", "FY23"), min(row("Operating profit")) ; thousand
    + What were admin costs in FY22? => cell("Administration", "FY22") ; thousand
    How much did making the games cost in FY24? => cell("Development", "FY24") ; thousand
    + promoting them? => cell("Marketing", "FY24") ; thousand
    + translating them? => none
    platform fees as % of revenue FY22 => cell("Platform fees", "FY22") / cell("Total revenue", "FY22") ; percent
    + marketing => cell("Marketing", "FY22") / cell("Total revenue", "FY22") ; percent
    + two years on => cell("Marketing", "FY24") / cell("Total revenue", "FY24") ; percent
    + Is the FY25 profit budget below FY24? => cell("Operating profit", "FY25 Budget") < cell("Operating profit", "FY24")
    Budgeted sales for FY25 => cell("Total revenue", "FY25 Budget") ; thousand
    + if console misses by 15% => answer(1) - cell("Console", "FY25 Budget") * q("15%") ; thousand
    + by 30%? => cell("Total revenue", "FY25 Budget") - cell("Console", "FY25 Budget") * q("30%") ; thousand
    How much bigger was console than PC in FY24? => cell("Console", "FY24") - cell("PC", "FY24") ; thousand
    + the year before => cell("Console", "FY23") - cell("PC", "FY23") ; thousand
    + than mobile => cell("Console", "FY23") - cell("Mobile", "FY23") ; thousand
    Opex FY23 => cell("Total operating costs", "FY23") ; thousand
    + prior year => cell("Total operating costs", "FY22") ; thousand
    + by how much did it climb => answer(2) - answer(1) ; thousand
    + When was marketing at its highest? => argmax(row("Marketing"))
    PC sales in FY22 => cell("PC", "FY22") ; thousand
    + console => cell("Console", "FY22") ; thousand
    + and FY21? => none
    Operating margin for FY24 => cell("Operating profit", "FY24") / cell("Total revenue", "FY24") ; percent
    + in the budget => cell("Operating profit", "FY25 Budget") / cell("Total revenue", "FY25 Budget") ; percent
    + What did the stores take in platform fees in FY23? => cell("Platform fees", "FY23") ; thousand
    Add up operating profit for FY22, FY23 and FY24 => cell("Operating profit", "FY22") + cell("Operating profit", "FY23") + cell("Operating profit", "FY24") ; thousand
    + average instead => average(cell("Operating profit", "FY22"), cell("Operating profit", "FY23"), cell("Operating profit", "FY24")), answer(1) / 3 ; thousand
    + and for revenue => average(cell("Total revenue", "FY22"), cell("Total revenue", "FY23"), cell("Total revenue", "FY24")) ; thousand
    + Budgeted development spend? => cell("Development", "FY25 Budget") ; thousand
- owner: Lantern Bay Seafoods
  table: |
    Deliveries to restaurants

    Date|Restaurant|Fish|Weight (kg)|Price/kg|Invoice (€)|Terms
    02/07/2025|The Anchor|Cod|30|14|420|Account
    08/07/2025|Chez Maud|Lobster|12|46|552|Cash
    15/07/2025|Saltbox|Hake|25|11|275|Account
    24/07/2025|The Anchor|Prawns|18|24|432|Account
    01/08/2025|Chez Maud|Cod|22|15|330|Cash
    07/08/2025|Pier Nine|Lobster|20|44|880|Account
    14/08/2025|Saltbox|Prawns|15|26|390|Cash
    21/08/2025|The Anchor|Cod|40|13|520|Account
    29/08/2025|Pier Nine|Hake|35|10|350|Account
    04/09/2025|Chez Maud|Prawns|10|27|270|Cash
    12/09/2025|Pier Nine|Cod|28|16|448|Account
    19/09/2025|The Anchor|Lobster|8|50|400|Cash
    26/09/2025|Saltbox|Hake|32|12|384|Account
  labels: |
    Restaurant => Customer|Client|Delivered to
    Fish => Species|Product|Seafood ; Boat|Driver
    Weight (kg) => Qty (kg)|Kilos|Net wt (kg) ; Ice (kg)|Returned (kg)|Distance (km)
    Price/kg => Rate/kg|Per kilo|Unit price/kg ; Levy/kg|Freight/kg
    Invoice (€) => Amount (€)|Billed (€)|Sale value (€)
    Cod => Atlantic cod|Codfish|Fresh cod ; Haddock|Monkfish|Plaice
    Lobster => Live lobster|Homard|Native lobster ; Crab|Oysters|Scallops
    Hake => Merluza|European hake|Whole hake ; Turbot|Mackerel|Sea bass
    Prawns => Shrimp|Gambas|Fresh prawns ; Mussels|Squid|Clams
    Account => On credit|Trade credit|Charged to account ; Free sample|Prepaid
    Cash => Paid in cash|Cash on delivery ; Direct debit|Voucher
  questions: |
    How much cod did we deliver, in kilos? => sum(where(column("Weight (kg)"), "Cod"))
    + to The Anchor => sum(where(column("Weight (kg)"), "Cod", "The Anchor"))
    + all their fish, not just cod => sum(where(column("Weight (kg)"), "The Anchor"))
    + and what did we bill them => sum(where(column("Invoice (€)"), "The Anchor"))
    What did we turn over in August? => sum(where(column("Invoice (€)"), q("August")))
    + September so? => sum(where(column("Invoice (€)"), q("September")))
    + how much are we down => answer(2) - answer(1)
    + What's the top price we got per kilo? => max(column("Price/kg"))
    Which species earns us the most? => argmax(sum_by(column("Invoice (€)"), "Fish"))
    + next after that => arglarge(sum_by(column("Invoice (€)"), "Fish"), 2)
    + by weight, which is first? => argmax(sum_by(column("Weight (kg)"), "Fish"))
    Cash sales => sum(where(column("Invoice (€)"), "Cash"))
    + on credit => sum(where(column("Invoice (€)"), "Account"))
    + what's that as a share of everything => answer(1) / sum(column("Invoice (€)")) ; percent
    Average kilo price for shrimp => mean(where(column("Price/kg"), "Prawns"))
    + hake => mean(where(column("Price/kg"), "Hake"))
    + monkfish => none
    How many drops did we make to Saltbox? => count(where(rows(), "Saltbox"))
    + since August => count(where(rows(), "Saltbox", since(q("August"))))
    + Who got the heaviest delivery? => cells("Restaurant", top(column("Weight (kg)"), 1))
    Pier Nine's invoices in total => sum(where(column("Invoice (€)"), "Pier Nine"))
    + they've paid €900, so what's left? => answer(1) - q("€900")
    + How many kilos went out in July? => sum(where(column("Weight (kg)"), q("July")))
    lobster takings => sum(where(column("Invoice (€)"), "Lobster"))
    + kilos => sum(where(column("Weight (kg)"), "Lobster"))
    + so per kilo we averaged => answer(2) / answer(1)
    What's the smallest invoice? => min(column("Invoice (€)"))
    + what fish was that for => cells("Fish", bottom(column("Invoice (€)"), 1))
    + and the largest was for? => cells("Fish", top(column("Invoice (€)"), 1))
    + Which restaurant spends least with us? => argmin(sum_by(column("Invoice (€)"), "Restaurant"))
    What did Chez Maud buy in July, in euro? => sum(where(column("Invoice (€)"), "Chez Maud", q("July")))
    + in August => sum(where(column("Invoice (€)"), "Chez Maud", q("August")))
    + over the three months => sum(where(column("Invoice (€)"), "Chez Maud"))
    + and our profit on that? => none
- owner: Ridgeline IT Services
  implied: ["Total"]
  table: |
    Operating expenses: budget vs actual ($)

    |April|||May|||June||
    Account|Budget|Actual|Variance|Budget|Actual|Variance|Budget|Actual|Variance
    Payroll|96,000|94,800|-1,200|96,000|98,300|2,300|99,000|101,600|2,600
    Contractors|18,000|23,400|5,400|18,000|16,100|-1,900|15,000|19,700|4,700
    Cloud|12,500|13,200|700|13,000|14,600|1,600|13,500|15,900|2,400
    Rent|8,400|8,400|0|8,400|8,400|0|8,800|8,800|0
    Training|3,000|900|-2,100|3,000|4,200|1,200|3,500|1,100|-2,400
    Travel|4,500|3,700|-800|5,000|6,900|1,900|4,000|2,800|-1,200
    Total|142,400|144,400|2,000|143,400|148,500|5,100|143,800|149,900|6,100
  labels: |
    Budget => Plan|Budgeted|Allowed|Bud.
    Actual => Spent|Incurred|Actuals
    Variance => Difference|Over/(under)|Var.
    Payroll => Salaries and wages|Employee compensation|Staff pay ; Insurance|Legal|Advertising
    Contractors => Freelancers|Outside labor|Subcontracted staff|1099 workers ; Hardware|Recruiting|Bank fees
    Cloud => Hosting|AWS and Azure|Cloud infrastructure ; Phones|Office supplies|Depreciation
    Rent => Office lease|Premises|Office space ; Utilities|Janitorial|Postage
    Training => L&D|Courses and certifications|Staff development ; Marketing|Donations|Audit
    Travel => Business trips|Flights and hotels|Travel and lodging ; Printing|Repairs|Dues
    Total => Total opex|All accounts|Total expenses
  questions: |
    What did freelancers cost in June? => cell("Contractors", "June > Actual")
    + the month before => cell("Contractors", "May > Actual")
    + what was budgeted then => cell("Contractors", "May > Budget")
    + How far over budget were we overall in April? => cell("Total", "April > Variance"), cell("Total", "April > Actual") - cell("Total", "April > Budget")
    Hosting actuals for the whole quarter => sum(row("Cloud", "April > Actual"))
    + budget => sum(row("Cloud", "April > Budget"))
    + over by what percent => (answer(2) - answer(1)) / answer(1) ; percent
    Which account had the largest overspend in May? => argmax(column("May > Variance"))
    + in April? => argmax(column("April > Variance"))
    + and the largest underspend => argmin(column("April > Variance"))
    + what was its variance => cell("Training", "April > Variance"), min(column("April > Variance"))
    Salaries paid in April => cell("Payroll", "April > Actual")
    + in June => cell("Payroll", "June > Actual")
    + increase? => answer(1) - answer(2)
    How much did we allow for courses in June? => cell("Training", "June > Budget")
    + how much did we use => cell("Training", "June > Actual")
    + as a percentage => answer(1) / answer(2) ; percent
    + Was May's rent on budget? => cell("Rent", "May > Actual") == cell("Rent", "May > Budget"), cell("Rent", "May > Variance") == 0
    List the accounts that were under budget in June => labels(column("June > Variance") < 0)
    + May => labels(column("May > Variance") < 0)
    + July => none
    Average monthly travel spend => mean(row("Travel", "April > Actual"))
    + the highest month's => max(row("Travel", "April > Actual"))
    + What's the June office lease payment? => cell("Rent", "June > Actual")
    Total June spend => cell("Total", "June > Actual")
    + annualized => answer(1) * 12
    + less a 5% cut => answer(1) * (1 - q("5%"))
    Payroll's share of May's actual total => cell("Payroll", "May > Actual") / cell("Total", "May > Actual") ; percent
    + cloud's => cell("Cloud", "May > Actual") / cell("Total", "May > Actual") ; percent
    + recruiting's => none
    travel variance in May => cell("Travel", "May > Variance")
    + following month => cell("Travel", "June > Variance")
    + cumulative for the three months => sum(row("Travel", "April > Variance"))
    + Second-biggest actual expense in April? => arglarge(column("April > Actual"), 2)
- owner: Marigold Pharmacy Ltd
  implied: ["Total current assets", "Total current liabilities", "Net current assets", "Net assets"]
  table: |
    Marigold Pharmacy Ltd
    Balance sheet at 31 March

    |Note|2025|2024
    Fixed assets
    Goodwill|4|180,000|210,000
    Fixtures and fittings|5|64,300|52,800
    Current assets
    Stock|6|88,700|79,400
    NHS debtor|7|142,600|131,900
    VAT recoverable||21,400|24,100
    Cash at bank||36,900|58,200
    Total current assets||289,600|293,600
    Current liabilities
    Wholesalers|8|168,200|154,700
    Corporation tax||19,800|26,300
    Director's loan|9|12,000|30,000
    Total current liabilities||200,000|211,000
    Net current assets||89,600|82,600
    Bank loan|10|145,000|178,000
    Net assets||188,900|167,400
  labels: |
    Goodwill => Purchased goodwill|Acquisition premium|Goodwill on acquisition ; Freehold property|Motor vehicles|Investments
    Fixtures and fittings => Shop fit-out|F&F|Furniture and shelving ; Delivery van|Land|Software
    Stock => Inventory|Goods for resale|Medicines and goods held ; Prepayments|Rent deposit|Staff loans
    NHS debtor => Due from NHS|Health service receivable|Prescription income owed to us ; Care home debtor|Prepaid insurance|Short-term investments
    VAT recoverable => VAT refund due|Input tax reclaimable|VAT debtor ; Legal costs recoverable|Insurance claim due|Accrued interest
    Cash at bank => Bank balance|Current account|Funds in bank ; Supplier rebates due|Prepaid rates|Loan to associate
    Total current assets => Total short-term assets|All current assets|Current assets total
    Wholesalers => Trade creditors|Accounts payable|Owed to suppliers ; Accruals|Wages due|Dividends payable
    Corporation tax => Company tax due|Tax on profits|CT payable ; PAYE and NI|Pension creditor|Deferred income
    Director's loan => Owed to director|DLA|Director's current account ; Hire purchase|Overdraft|Rent owing
    Total current liabilities => Total creditors due within one year|Total short-term debts|All current creditors
    Net current assets => Working capital|Current assets less current liabilities|Net working capital
    Bank loan => Term loan|Bank borrowings|Long-term bank debt ; Deferred tax|Dilapidations provision|Finance leases
    Net assets => Net worth|Shareholders' funds|Equity
  questions: |
    How much does the health service owe us? => cell("NHS debtor", "2025")
    + last March? => cell("NHS debtor", "2024")
    + up by what percentage => (answer(2) - answer(1)) / answer(1) ; percent
    + What's outstanding on the bank loan? => cell("Bank loan", "2025")
    What do we owe our drug suppliers in 2025? => cell("Wholesalers", "2025")
    + does our cash cover it? => cell("Cash at bank", "2025") >= cell("Wholesalers", "2025")
    + how far short is it => cell("Wholesalers", "2025") - cell("Cash at bank", "2025")
    working capital 2024 => cell("Net current assets", "2024")
    + 2025 => cell("Net current assets", "2025")
    + movement => answer(1) - answer(2)
    Quick ratio for 2025, current assets less stock over current liabilities => (cell("Total current assets", "2025") - cell("Stock", "2025")) / cell("Total current liabilities", "2025")
    + the year before => (cell("Total current assets", "2024") - cell("Stock", "2024")) / cell("Total current liabilities", "2024")
    + with stock left in => cell("Total current assets", "2024") / cell("Total current liabilities", "2024")
    + What were the shop fittings worth in 2025? => cell("Fixtures and fittings", "2025")
    How much goodwill was written off between the two years? => cell("Goodwill", "2024") - cell("Goodwill", "2025")
    + at that rate, how many years until it's gone? => cell("Goodwill", "2025") / answer(1)
    + Which current liability was smallest in 2024? => argmin(column("2024", "Wholesalers"))
    What does the company still owe me on my director's loan? => cell("Director's loan", "2025")
    + and a year ago => cell("Director's loan", "2024")
    + two years ago => none
    Value of medicines on the shelves, 2025 => cell("Stock", "2025")
    + as a share of current assets => answer(1) / cell("Total current assets", "2025") ; percent
    + and cash's share => cell("Cash at bank", "2025") / cell("Total current assets", "2025") ; percent
    Which current assets went down in the year? => labels(column("2025", "Stock") < column("2024", "Stock"))
    + and which went up => labels(column("2025", "Stock") > column("2024", "Stock"))
    + Net assets at March 2024? => cell("Net assets", "2024")
    Money in the bank now => cell("Cash at bank", "2025")
    + after paying the corporation tax => answer(1) - cell("Corporation tax", "2025")
    + and once the VAT comes back too => answer(1) + cell("VAT recoverable", "2025")
    + is that above 40,000? => answer(1) > q("40,000")
    tax on profits owed in 2024 => cell("Corporation tax", "2024")
    + this year => cell("Corporation tax", "2025")
    + how much lower => answer(2) - answer(1)
    + and the PAYE owed? => none
- owner: Trailhead Outdoor Gear
  implied: ["Total"]
  table: |
    Sales by channel ($)

    Year|Quarter|Stores|Online|Wholesale|Total
    2023|Q1|184,000|96,000|142,000|422,000
    2023|Q2|246,000|118,000|171,000|535,000
    2023|Q3|271,000|127,000|133,000|531,000
    2023|Q4|318,000|204,000|98,000|620,000
    2024|Q1|176,000|121,000|155,000|452,000
    2024|Q2|252,000|149,000|188,000|589,000
    2024|Q3|264,000|166,000|129,000|559,000
    2024|Q4|331,000|263,000|104,000|698,000
  labels: |
    Stores => Retail shops|Brick-and-mortar|In-store ; Rentals|Guided trips|Catalog
    Online => E-commerce|Web|Internet sales ; Repairs|Licensing|Festivals
    Wholesale => Trade|B2B|Dealer sales ; Classes|Phone orders|Franchise fees
    Total => All channels|Total sales|Combined total
  questions: |
    E-commerce sales in 2024 => sum(where(column("Online"), q("2024")))
    + and 2023 => sum(where(column("Online"), q("2023")))
    + how fast did it grow? => (answer(2) - answer(1)) / answer(1) ; percent
    + What's the most wholesale has done in a quarter? => max(column("Wholesale"))
    What did our shops take in Q2 2024? => cell("2024 > Q2", "Stores")
    + same quarter, previous year => cell("2023 > Q2", "Stores")
    + the quarter after that => cell("2023 > Q3", "Stores")
    Company total for Q1 2024 => cell("2024 > Q1", "Total")
    + the quarter before => cell("2023 > Q4", "Total")
    + how steep was the fall, in percent => (answer(1) - answer(2)) / answer(1) ; percent
    + Store sales across both years? => sum(column("Stores"))
    What share of Q4 2024 was online? => cell("2024 > Q4", "Online") / cell("2024 > Q4", "Total") ; percent
    + a year earlier => cell("2023 > Q4", "Online") / cell("2023 > Q4", "Total") ; percent
    + and wholesale => cell("2023 > Q4", "Wholesale") / cell("2023 > Q4", "Total") ; percent
    Average quarterly wholesale in 2023 => mean(where(column("Wholesale"), q("2023")))
    + 2024 => mean(where(column("Wholesale"), q("2024")))
    + 2022 => none
    In how many quarters did online beat wholesale? => count(column("Online") > column("Wholesale"))
    + and beat the stores? => count(column("Online") > column("Stores"))
    + What was our lowest quarterly total? => min(column("Total"))
    All sales for 2024 => sum(where(column("Total"), q("2024")))
    + plan for 9% more => answer(1) * (1 + q("9%"))
    + how many extra dollars is that => answer(1) - answer(2)
    Sales to other retailers, wholesale, Q3 2024 => cell("2024 > Q3", "Wholesale")
    + web => cell("2024 > Q3", "Online")
    + together => answer(2) + answer(1)
    + is that more than the stores did? => answer(1) > cell("2024 > Q3", "Stores")
    Best quarterly figure for stores in 2023 => max(where(column("Stores"), q("2023")))
    + worst => min(where(column("Stores"), q("2023")))
    + the spread between them => answer(2) - answer(1)
    + How many quarters topped $550,000 in total? => count(column("Total") > q("$550,000"))
    online Q1 2023 => cell("2023 > Q1", "Online")
    + one year later => cell("2024 > Q1", "Online")
    + and catalog sales? => none
- owner: Beacon Estate Agents
  implied: ["Total pay", "Total"]
  table: |
    Negotiators' earnings 2024 (£)

    Negotiator|Office|Homes sold|Base|Commission|Car allowance|Total pay
    Amara Nwosu|Hove|41|24,000|28,700|3,600|56,300
    Ben Tapley|Hove|27|22,000|16,200|3,600|41,800
    Carys Owen|Worthing|35|23,000|19,900|3,000|45,900
    Dan Reilly|Worthing|18|21,000|9,400|0|30,400
    Eva Marek|Shoreham|33|25,000|22,100|3,600|50,700
    Fred Lyle|Shoreham|22|21,500|12,800|3,000|37,300
    Gita Shah|Hove|46|26,000|34,500|4,200|64,700
    Harry Voss|Worthing|12|20,000|6,100|0|26,100
    Total||234|182,500|149,700|21,000|353,200
  labels: |
    Office => Branch|Based at|Location ; Line manager|Grade
    Homes sold => Completions|Properties sold|Sales closed ; Homes let|Viewings|Valuations
    Base => Basic salary|Fixed pay|Salary ; Pension|Employer NI|Holiday pay
    Commission => Comm.|Cut of sales|Sales-based pay ; Overtime|Sick pay|Expenses
    Car allowance => Vehicle allowance|Motor stipend|Cash for car ; Phone allowance|Health cover|Relocation
    Total pay => Total earnings|Total remuneration|Total comp
    Total => All negotiators|Team total|Grand total
  questions: |
    How much did Eva earn all told? => cell("Eva Marek", "Total pay")
    + how much of it was commission => cell("Eva Marek", "Commission")
    + as a proportion => answer(1) / answer(2) ; percent
    + and for Dan, that proportion? => cell("Dan Reilly", "Commission") / cell("Dan Reilly", "Total pay") ; percent
    Who sold the most houses? => argmax(column("Homes sold"))
    + outside Hove => argmax(where(column("Homes sold"), not "Hove"))
    + how many => cell("Carys Owen", "Homes sold"), max(where(column("Homes sold"), not "Hove"))
    + What do car allowances cost us? => cell("Total", "Car allowance"), sum(column("Car allowance"))
    Completions at the Worthing office => sum(where(column("Homes sold"), "Worthing"))
    + Shoreham => sum(where(column("Homes sold"), "Shoreham"))
    + Brighton => none
    Commission per sale for Amara => cell("Amara Nwosu", "Commission") / cell("Amara Nwosu", "Homes sold")
    + Fred => cell("Fred Lyle", "Commission") / cell("Fred Lyle", "Homes sold")
    + firm-wide => cell("Total", "Commission") / cell("Total", "Homes sold")
    What's Harry's fixed salary? => cell("Harry Voss", "Base")
    + raise it to 22,500, how much extra is that? => q("22,500") - answer(1)
    + what percent rise would it be => answer(1) / answer(2) ; percent
    + Which office is Ben in? => cell("Ben Tapley", "Office")
    Who made more than £45,000 in total? => labels(column("Total pay") > q("£45,000"))
    + in Hove => labels(where(rows(), "Hove", column("Total pay") > q("£45,000")))
    + How many have no car allowance? => count(column("Car allowance") == 0)
    What does the Hove team cost in total pay? => sum(where(column("Total pay"), "Hove"))
    + per person => mean(where(column("Total pay"), "Hove"))
    + and Worthing => mean(where(column("Total pay"), "Worthing"))
    + what's the difference between the two offices => answer(2) - answer(1)
    Lowest commission earner? => argmin(column("Commission"))
    + the one just above him => argsmall(column("Commission"), 2)
    + on how much => small(column("Commission"), 2), cell("Dan Reilly", "Commission")
    Gita's commission => cell("Gita Shah", "Commission")
    + Ben's => cell("Ben Tapley", "Commission")
    + and his in 2023? => none
    Basic salaries, everyone => cell("Total", "Base"), sum(column("Base"))
    + the median => median(column("Base"))
    + Did Carys sell more homes than Eva? => cell("Carys Owen", "Homes sold") > cell("Eva Marek", "Homes sold")
- owner: Evergreen Motors
  table: |
    Used cars on the forecourt

    Stock no|Make|Body|Fuel|Mileage|Days in stock|Bought for|Asking price
    U301|Aldo|Hatchback|Petrol|42,000|18|6,200|7,995
    U302|Brava|SUV|Diesel|68,500|74|11,400|13,750
    U303|Corvin|Estate|Diesel|91,200|112|5,100|6,250
    U304|Aldo|SUV|Hybrid|23,800|9|17,900|21,500
    U305|Dessa|Hatchback|Electric|15,300|46|13,200|15,450
    U306|Brava|Hatchback|Petrol|55,700|31|4,800|6,495
    U307|Corvin|SUV|Petrol|37,400|58|12,600|15,200
    U308|Dessa|SUV|Electric|28,900|97|19,500|21,900
    U309|Aldo|Estate|Hybrid|49,100|24|10,300|12,995
    U310|Brava|Estate|Diesel|77,600|65|7,400|9,150
    U311|Aldo|Hatchback|Petrol|61,300|5|3,900|5,395
  labels: |
    Make => Manufacturer|Marque|Brand ; Colour|Gearbox
    Fuel => Powertrain|Engine type|Runs on ; Trim|Condition
    Mileage => Odometer|Miles on clock|Miles driven ; Engine cc|Kerb weight|Advert views
    Days in stock => Days on forecourt|Stock age|Time unsold (days) ; Days of warranty|Enquiries|Test drives
    Bought for => Purchase price|Cost|We paid ; Prep spend|Road tax|Deposit taken
    Asking price => Sticker price|Advertised at|Screen price|Listed for ; Price when new|Finance owing|Best offer received
    Hatchback => Hatch|5-door hatch|Liftback ; Saloon|Coupe
    SUV => 4x4|Sport utility|Crossover ; Convertible|Pickup
    Estate => Station wagon|Wagon|Tourer ; Van|Roadster|MPV
    Petrol => Gasoline|Unleaded|Petrol engine ; LPG|Hydrogen
    Diesel => Derv|Turbodiesel|Diesel engine ; CNG|Ethanol
    Electric => EV|Battery-powered|BEV ; Autogas|Biomethane
  questions: |
    How many SUVs have we got? => count(where(rows(), "SUV"))
    + what did they cost us => sum(where(column("Bought for"), "SUV"))
    + and what are we asking for them => sum(where(column("Asking price"), "SUV"))
    + so the margin in them is => answer(1) - answer(2)
    Which car has been here longest? => argmax(column("Days in stock"))
    + how long => max(column("Days in stock")), cell("U303", "Days in stock")
    + and the next longest car? => arglarge(column("Days in stock"), 2)
    + What's on the clock of U306? => cell("U306", "Mileage")
    Sticker price on U307 => cell("U307", "Asking price")
    + take 600 off => answer(1) - q("600")
    + what would we make at that? => answer(1) - cell("U307", "Bought for")
    Cars that have sat for over 60 days => labels(column("Days in stock") > q("60"))
    + diesels only => labels(where(rows(), "Diesel", column("Days in stock") > q("60")))
    + what did we pay for those => sum(where(column("Bought for"), "Diesel", column("Days in stock") > q("60")))
    Average miles on the petrol cars => mean(where(column("Mileage"), "Petrol"))
    + the EVs => mean(where(column("Mileage"), "Electric"))
    + and their average price => mean(where(column("Asking price"), "Electric"))
    + Which make do we have most of? => argmax(count_by(rows(), "Make"))
    Cheapest hatchback for a customer? => argmin(where(column("Asking price"), "Hatchback"))
    + estate => argmin(where(column("Asking price"), "Estate"))
    + convertible => none
    How much money is tied up in stock, at cost? => sum(column("Bought for"))
    + in Bravas => sum(where(column("Bought for"), "Brava"))
    + which is what percent => answer(1) / answer(2) ; percent
    Which car has the biggest markup in pounds? => argmax(column("Asking price") - column("Bought for"))
    + how big => max(column("Asking price") - column("Bought for")), cell("U304", "Asking price") - cell("U304", "Bought for")
    + Do we have anything under 20,000 miles? => any(column("Mileage") < q("20,000"))
    What does U309 run on? => cell("U309", "Fuel")
    + U302? => cell("U302", "Fuel")
    + what colour is it? => none
    How many cars are priced below 10,000? => count(column("Asking price") < q("10,000"))
    + Aldos => count(where(rows(), "Aldo", column("Asking price") < q("10,000")))
    + at any price => count(where(rows(), "Aldo"))
    + What's the average number of days in stock? => mean(column("Days in stock"))
- owner: Birchwood Court Residents Association
  table: |
    Bills paid 2024 and 2025

    Paid on|Contractor|Service|Block|Amount (£)
    12/02/2024|Upwell Lifts|Lift repair|East|1,340
    25/03/2024|Greenfingers|Gardening|West|420
    17/05/2024|Shine Bros|Window cleaning|East|360
    09/07/2024|Topslate|Roofing|West|3,850
    20/09/2024|Greenfingers|Gardening|East|465
    14/11/2024|Upwell Lifts|Lift repair|West|780
    23/01/2025|Topslate|Roofing|East|2,260
    18/03/2025|Greenfingers|Gardening|West|490
    06/05/2025|Shine Bros|Window cleaning|West|395
    27/06/2025|Upwell Lifts|Lift repair|East|2,910
    15/08/2025|Clearview|Window cleaning|East|330
    10/10/2025|Greenfingers|Gardening|East|515
  labels: |
    Paid on => Payment date|Date settled|Date
    Contractor => Supplier|Firm|Payee
    Service => Work done|Job type|Nature of work ; Approved by|Payment method
    Block => Building|Wing|Part of estate ; Fund|Priority
    Amount (£) => Cost (£)|Bill (£)|Sum paid (£) ; VAT (£)|Retention (£)|Amount disputed (£)
    Lift repair => Elevator fix|Lift breakdown work|Elevator repairs ; Gate repair|Pest control|Drain clearing
    Gardening => Grounds upkeep|Landscaping|Lawns and borders ; Decorating|Plumbing|Gritting
    Window cleaning => Glass washing|Window washer|Windows washed ; Carpet cleaning|Locksmith|Fire alarm test
    Roofing => Roof repairs|Tiling and flashing|Roofer's work ; Rewiring|Paving|Entryphone
    East => East wing|Eastern block|E block ; North|Garages
    West => West wing|Western block|W block ; South|Gatehouse
  questions: |
    What have the lifts cost us? => sum(where(column("Amount (£)"), "Lift repair"))
    + in the East block => sum(where(column("Amount (£)"), "Lift repair", "East"))
    + in 2025 => sum(where(column("Amount (£)"), "Lift repair", "East", q("2025")))
    + How much was the Clearview bill? => cell("Clearview", "Amount (£)")
    Total paid out in 2025 => sum(where(column("Amount (£)"), q("2025")))
    + compared with 2024? What was that => sum(where(column("Amount (£)"), q("2024")))
    + so how much less have we spent this year => answer(1) - answer(2)
    How much has gone on the West block? => sum(where(column("Amount (£)"), "West"))
    + shared between its 14 flats => answer(1) / q("14")
    + and East, which has 18? => sum(where(column("Amount (£)"), "East")) / q("18")
    Which contractor have we used most often? => argmax(count_by(rows(), "Contractor"))
    + and paid the most? => argmax(sum_by(column("Amount (£)"), "Contractor"))
    + how much in all => sum(where(column("Amount (£)"), "Topslate")), max(sum_by(column("Amount (£)"), "Contractor"))
    + How many bills were paid in 2024? => count(where(rows(), q("2024")))
    Grounds upkeep in 2024 => sum(where(column("Amount (£)"), "Gardening", q("2024")))
    + 2025 => sum(where(column("Amount (£)"), "Gardening", q("2025")))
    + what's the percentage increase => (answer(1) - answer(2)) / answer(2) ; percent
    + and 2023's gardening? => none
    What do we usually pay to get the windows done, on average? => mean(where(column("Amount (£)"), "Window cleaning"))
    + the least we've paid => min(where(column("Amount (£)"), "Window cleaning"))
    + who was that => cells("Contractor", bottom(where(column("Amount (£)"), "Window cleaning"), 1))
    Roof works, total => sum(where(column("Amount (£)"), "Roofing"))
    + what fraction of all our bills is that, in % => answer(1) / sum(column("Amount (£)")) ; percent
    + and painting? => none
    When did we pay our biggest bill? => cells("Paid on", top(column("Amount (£)"), 1))
    + for which block => cells("Block", top(column("Amount (£)"), 1))
    + Show spending by service. => items(sum_by(column("Amount (£)"), "Service"))
    How many bills were over £1,000? => count(column("Amount (£)") > q("£1,000"))
    + their total => sum(column("Amount (£)") > q("£1,000"))
    + and the total of the rest => sum(column("Amount (£)")) - answer(1), sum(column("Amount (£)") <= q("£1,000"))
    First half of 2025, what did we pay? => sum(where(column("Amount (£)"), q("First half of 2025")))
    + first half of 2024 => sum(where(column("Amount (£)"), q("first half of 2024")))
    + how much more was it this year => answer(2) - answer(1)
    + What has Shine Bros had from us? => sum(where(column("Amount (£)"), "Shine Bros"))
- owner: Stillwater Yoga Studio
  implied: ["Income", "Costs", "Profit", "Total"]
  table: |
    My studio, month by month 2025

    Month|Class passes|Workshops|Income|Teachers|Rent|Other costs|Costs|Profit
    January|9,800|1,200|11,000|4,300|2,600|950|7,850|3,150
    February|8,900|1,850|10,750|4,100|2,600|720|7,420|3,330
    March|8,400|600|9,000|4,250|2,600|1,480|8,330|670
    April|7,700|2,400|10,100|3,900|2,750|810|7,460|2,640
    May|7,300|900|8,200|3,950|2,750|690|7,390|810
    June|6,500|0|6,500|3,600|2,750|1,130|7,480|-980
    July|5,900|1,500|7,400|3,200|2,750|640|6,590|810
    August|5,400|750|6,150|2,950|2,750|870|6,570|-420
    September|8,600|2,100|10,700|4,400|2,750|1,020|8,170|2,530
    Total|68,500|11,300|79,800|34,650|24,300|8,310|67,260|12,540
  labels: |
    Class passes => Class packs|Lesson cards|Punch cards ; Mat sales|Room sublet|Massage
    Workshops => Masterclasses|Special sessions|Intensives ; Tea bar|Clothing sales|Grants
    Income => Total revenue|Takings|Money in
    Teachers => Instructor pay|Teaching fees|Yoga tutors ; Advertising|Insurance|Booking software
    Rent => Studio lease|Premises|Space hire ; Heating|Laundry|Loan repayments
    Other costs => Sundries|Misc. expenses|Everything else
    Costs => Total expenses|Outgoings|Money out
    Profit => Net earnings|Left over|Surplus
    Total => Year total|All months|Grand total
  questions: |
    What was left for me in April after costs? => cell("April", "Profit")
    + the month before? => cell("March", "Profit")
    + and so far this year => cell("Total", "Profit"), sum(column("Profit"))
    + on average a month => mean(column("Profit"))
    Which months did I lose money? => labels(column("Profit") < 0)
    + which was worse => argmin(column("Profit"))
    + what came in that month? => cell("June", "Income")
    + What have I paid in rent this year? => cell("Total", "Rent"), sum(column("Rent"))
    instructor pay in September => cell("September", "Teachers")
    + as a % of that month's income => answer(1) / cell("September", "Income") ; percent
    + and August => cell("August", "Teachers") / cell("August", "Income") ; percent
    How much did passes bring in in January? => cell("January", "Class passes")
    + by August? => cell("August", "Class passes")
    + ouch. what percent drop is that => (answer(2) - answer(1)) / answer(2) ; percent
    Best month for workshops => argmax(column("Workshops"))
    + runner up => arglarge(column("Workshops"), 2)
    + how much did I take from them then => cell("September", "Workshops"), large(column("Workshops"), 2)
    + Were my costs ever above 8,200? => any(column("Costs") > q("8,200"))
    Income for Q2 => sum(where(column("Income"), q("Q2")))
    + costs => sum(where(column("Costs"), q("Q2")))
    + what does that leave => answer(2) - answer(1)
    What was my profit in May? => cell("May", "Profit")
    + if the rent had been 3,100 => answer(1) + cell("May", "Rent") - q("3,100")
    + and what was May's profit last year? => none
    Sundries and other costs in July => cell("July", "Other costs")
    + one month earlier => cell("June", "Other costs")
    + How many months brought in at least 10,000? => count(column("Income") >= q("10,000"))
    Workshop earnings to date => cell("Total", "Workshops"), sum(column("Workshops"))
    + since June => sum(where(column("Workshops"), since(q("June"))))
    + and from retreats? => none
    How much did I spend in February in all? => cell("February", "Costs")
    + the next month => cell("March", "Costs")
    + how much more was it => answer(1) - answer(2)
    + When did I pay teachers the least? => argmin(column("Teachers"))
- owner: Aurora Solar Installations
  implied: ["Total"]
  table: |
    Installations and revenue by region

    Region|Manager|Installs 2023|Installs 2024|Revenue 2023 (€k)|Revenue 2024 (€k)|Target 2024 (€k)
    Leinster|Niamh|412|538|3,710|4,620|4,400
    Munster|Cathal|305|347|2,680|2,950|3,200
    Connacht|Orla|148|221|1,260|1,870|1,600
    Ulster|Declan|176|164|1,540|1,390|1,750
    Midlands|Sinead|92|135|790|1,160|1,000
    Total||1,133|1,405|9,980|11,990|11,950
  labels: |
    Manager => Regional lead|Area head|Run by ; Main depot|Panel supplier
    Total => All regions|Company total|National total
  questions: |
    How many systems did we fit in Munster in 2024? => cell("Munster", "Installs 2024")
    + year before => cell("Munster", "Installs 2023")
    + how many more is that in 2024 => answer(2) - answer(1)
    + Who runs Connacht? => cell("Connacht", "Manager")
    What did Declan's region bill in 2024? => cell("Declan", "Revenue 2024 (€k)") ; thousand
    + what was he meant to do => cell("Declan", "Target 2024 (€k)") ; thousand
    + so he reached what percent of it => answer(2) / answer(1) ; percent
    + and Orla? => cell("Orla", "Revenue 2024 (€k)") / cell("Orla", "Target 2024 (€k)") ; percent
    Which region grew revenue fastest? => argmax(growth(column("Revenue 2023 (€k)"), column("Revenue 2024 (€k)")))
    + by how much, in percent => max(growth(column("Revenue 2023 (€k)"), column("Revenue 2024 (€k)"))) ; percent
    + did any shrink? => any(column("Revenue 2024 (€k)") < column("Revenue 2023 (€k)"))
    + which => labels(column("Revenue 2024 (€k)") < column("Revenue 2023 (€k)"))
    National sales for 2023 => cell("Total", "Revenue 2023 (€k)"), sum(column("Revenue 2023 (€k)")) ; thousand
    + Leinster's share of that => cell("Leinster", "Revenue 2023 (€k)") / answer(1) ; percent
    + and the following year => cell("Leinster", "Revenue 2024 (€k)") / cell("Total", "Revenue 2024 (€k)") ; percent
    Regions that beat target => labels(column("Revenue 2024 (€k)") > column("Target 2024 (€k)"))
    + how many missed => count(column("Revenue 2024 (€k)") < column("Target 2024 (€k)"))
    + Total jobs done in 2024? => cell("Total", "Installs 2024"), sum(column("Installs 2024"))
    midlands turnover 2024 => cell("Midlands", "Revenue 2024 (€k)") ; thousand
    + set next year's goal 20% higher => answer(1) * (1 + q("20%")) ; thousand
    + same uplift for Munster => cell("Munster", "Revenue 2024 (€k)") * (1 + q("20%")) ; thousand
    Where did we do the fewest installs in 2023? => argmin(column("Installs 2023"))
    + second fewest => argsmall(column("Installs 2023"), q("second"))
    + and in 2024 => argsmall(column("Installs 2024"), 2)
    + What's the average 2024 target per region? => mean(column("Target 2024 (€k)")) ; thousand
    Leinster's target for 2024 => cell("Leinster", "Target 2024 (€k)") ; thousand
    + Munster's => cell("Munster", "Target 2024 (€k)") ; thousand
    + and its target the year before? => none
    Connacht installs, both years together => cell("Connacht", "Installs 2023") + cell("Connacht", "Installs 2024")
    + Ulster => cell("Ulster", "Installs 2023") + cell("Ulster", "Installs 2024")
    + revenue rather than installs => cell("Ulster", "Revenue 2023 (€k)") + cell("Ulster", "Revenue 2024 (€k)") ; thousand
    How much did Sinead bring in during 2023? => cell("Sinead", "Revenue 2023 (€k)") ; thousand
    + Cathal? => cell("Cathal", "Revenue 2023 (€k)") ; thousand
    + Fergal? => none
