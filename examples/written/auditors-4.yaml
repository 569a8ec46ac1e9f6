- owner: Trasporti Valcerna
  implied: ["Total running costs", "Margin"]
  table: |
    Depot accounts 2024, € thousand|North|Centre|South
    Freight revenue|3,900|2,750|1,980
    Diesel|1,090|800|620
    Driver wages|1,250|910|700
    Motorway tolls|340|230|110
    Tyres|85|64|58
    Truck insurance|120|95|135
    Workshop|175|140|150
    Total running costs|3,060|2,239|1,773
    Margin|840|511|207
    Kilometres (000)|2,600|1,900|1,450
    Trucks|24|18|15
  labels: |
    Freight revenue => Haulage income|Transport sales|Turnover ; Storage income|Fuel rebate
    Diesel => Fuel|Gasoil|Fuel bill ; Lubricants|Litres used
    Driver wages => Drivers' pay|Crew cost|Driver payroll ; Office salaries|Driver meals
    Motorway tolls => Highway charges|Road tolls|Autostrada fees ; Ferry tickets|Traffic fines
    Tyres => Rubber|Tire replacement|Pneumatics ; Truck wash|Trailer rent
    Truck insurance => Fleet cover|Vehicle premiums|Motor policies ; Road tax|Accident claims
    Workshop => Repairs|Garage costs|Mechanical maintenance ; Depreciation|Yard rent
    Total running costs => Operating costs|All costs|Total expenses ; Budgeted costs|Investments
    Margin => Depot profit|Contribution|Depot result ; Cash flow|Tax
    Kilometres (000) => Distance driven|Km run|Distance covered ; Tonnes carried|Driving hours
    Trucks => Lorries|Fleet size|Vehicles ; Drivers|Trailers
  questions: |
    How much has spent the South for fuel? => cell("Diesel", "South") ; thousand
    How many litres has consumed the South? => none
    Cost per km of the North => cell("Total running costs", "North") / cell("Kilometres (000)", "North")
    + and of the South? => cell("Total running costs", "South") / cell("Kilometres (000)", "South")
    Cost per tonne of the North => none
    Highway charges of all the depots => sum(row("Motorway tolls")) ; thousand
    Traffic fines of all the depots => none
    If the gasoil increases of 14%, which is the margin of the Centre? => cell("Margin", "Centre") - cell("Diesel", "Centre") * q("14%") ; thousand
    Incidence of drivers' pay on the turnover in the South => cell("Driver wages", "South") / cell("Freight revenue", "South") ; percent
    How many lorries has the Centre? => cell("Trucks", "Centre")
    How many drivers has the Centre? => none
    Operating ratio of the company, costs on revenues => sum(row("Total running costs")) / sum(row("Freight revenue")) ; percent
    Which depot pays more for covering the vehicles? => argmax(row("Truck insurance"))
    + how much per truck there? => cell("Truck insurance", "South") / cell("Trucks", "South") ; thousand
    If we close the South, what total margin remains? => sum(row("Margin")) - cell("Margin", "South") ; thousand
    Repairs in the North => cell("Workshop", "North") ; thousand
    Depreciation in the North => none
    Which depot is most profitable in percentage of the revenues? => argmax(row("Margin") / row("Freight revenue"))
    Revenue per truck of the North => cell("Freight revenue", "North") / cell("Trucks", "North") ; thousand
    The North invoices more than the other two together? => cell("Freight revenue", "North") > cell("Freight revenue", "Centre") + cell("Freight revenue", "South")
    With tolls at 400 thousand in the North, how much become its costs? => cell("Total running costs", "North") - cell("Motorway tolls", "North") + q("400") ; thousand
    Distance covered by whole fleet => sum(row("Kilometres (000)")) ; thousand
    Turnover of the Islands depot => none
    Average monthly haulage income of the Centre => cell("Freight revenue", "Centre") / 12 ; thousand
    Of how much the profit of South is inferior to Centre? => cell("Margin", "Centre") - cell("Margin", "South") ; thousand
    Renewal of the contract gives 3% more to drivers everywhere. Company margin? => sum(row("Margin")) - sum(row("Driver wages")) * q("3%") ; thousand
    Quota of the North on the total fuel => cell("Diesel", "North") / sum(row("Diesel")) ; percent
    Costs of the Centre excluding personnel => cell("Total running costs", "Centre") - cell("Driver wages", "Centre") ; thousand
    + in percent of its revenues? => answer(1) / cell("Freight revenue", "Centre") ; percent
    Rubber and garage together for the South => cell("Tyres", "South") + cell("Workshop", "South") ; thousand
- owner: Nusa Kencana Agrochem
  table: |
    Travel advance settlement, IDR thousand

    Advance no|Division|Destination|Trip date|Days|Advance|Actual spend|Settlement
    UM-11|Sales|Medan|07/10/2024|4|6,000|6,450|Settled
    UM-12|Agronomy|Makassar|23/10/2024|6|9,500|8,700|Settled
    UM-13|Finance|Surabaya|12/11/2024|2|3,000|2,650|Overdue
    UM-14|Sales|Makassar|03/12/2024|5|8,000|9,200|Settled
    UM-15|Agronomy|Medan|16/12/2024|7|10,000|7,900|Overdue
    UM-16|Sales|Surabaya|14/01/2025|3|4,200|4,200|Settled
    UM-17|Finance|Medan|30/01/2025|3|4,800|5,100|Returned
    UM-18|Agronomy|Pontianak|11/02/2025|8|11,500|12,300|Settled
    UM-19|Sales|Pontianak|25/02/2025|4|6,500|5,400|Overdue
    UM-20|Finance|Makassar|13/03/2025|2|4,000|3,850|Returned
  labels: |
    Advance no => Reference|Request number|Trip ref ; Ticket number|Employee no
    Division => Department|Team|Function ; Job level|Approver
    Destination => City visited|Place|Travelled to ; Airline|Hotel
    Trip date => Departure|Travel date|Left on ; Settlement date|Booking date
    Days => Duration|Trip length|Days away ; Travellers|Distance
    Advance => Cash given|Down payment|Money up front ; Per diem rate|Annual travel budget
    Actual spend => Realisation|Real cost|Expenses incurred ; Airfare|Tax
    Settlement => Status|Clearing state|Liquidation ; Payment channel|Purpose
    Sales => Commercial|Sales force|Selling team ; Legal|Procurement
    Agronomy => Field science|Crop advisers|Agronomists ; Production|Logistics
    Finance => Accounting|Accounts team|Finance office ; HR|IT
    Overdue => Late|Past deadline|Not cleared in time ; Cancelled|Waived
    Returned => Sent back|Back for correction|Bounced to claimant ; Lost|Draft
  questions: |
    How much the realisation of UM-14? => cell("UM-14", "Actual spend") ; thousand
    + how much company must reimburse over the advance? => cell("UM-14", "Actual spend") - cell("UM-14", "Advance") ; thousand
    How much the airfare of UM-14? => none
    Cash given up front to the agronomists => sum(where(column("Advance"), "Agronomy")) ; thousand
    Cash given up front to procurement => none
    How many trip spent less than the advance? => count(column("Actual spend") < column("Advance"))
    How much should be returned by UM-15? => cell("UM-15", "Advance") - cell("UM-15", "Actual spend") ; thousand
    Cost per day for Makassar trips => sum(where(column("Actual spend"), "Makassar")) / sum(where(column("Days"), "Makassar")) ; thousand
    Cost per traveller for Makassar trips => none
    Spending from December 2024 until February 2025 => sum(where(column("Actual spend"), between(q("December 2024"), q("February 2025")))) ; thousand
    If Sales travel is cut 30%, total actual become? => sum(column("Actual spend")) - sum(where(column("Actual spend"), "Sales")) * q("30%") ; thousand
    Where UM-18 go? => cell("UM-18", "Destination")
    + for how long => cell("UM-18", "Days")
    Which airline UM-18 use? => none
    Absorption rate, actual compared to advance, for all => sum(column("Actual spend")) / sum(column("Advance")) ; percent
    Which city is cheapest in average per trip? => argmin(mean_by(column("Actual spend"), "Destination"))
    Value of advances that already pass deadline => sum(where(column("Advance"), "Overdue")) ; thousand
    If we give flat 1,400 thousand per day, how much the advance for all Finance trips? => sum(where(column("Days"), "Finance")) * q("1,400") ; thousand
    Total days away in 2025 => sum(where(column("Days"), q("2025")))
    Spending for trips to Bandung => none
    Settlement rate by number of trips => count(where(rows(), "Settled")) / count(rows()) ; percent
    Is there late one from accounting team? => any(where(rows(), "Overdue", "Finance"))
    A receipt 750 thousand on UM-18 is not valid. Real cost of Agronomy after remove it? => sum(where(column("Actual spend"), "Agronomy")) - q("750") ; thousand
    Overspend percent of UM-11 against its advance => (cell("UM-11", "Actual spend") - cell("UM-11", "Advance")) / cell("UM-11", "Advance") ; percent
    When UM-12 was settled? => none
    When UM-12 depart? => cell("UM-12", "Trip date")
    Trip before January 2025 how many => count(where(rows(), before(q("January 2025"))))
    Without Pontianak, total advance is how much? => sum(where(column("Advance"), not "Pontianak")) ; thousand
    Which ones were sent back for correction => labels(where(rows(), "Returned"))
    Unspent money still held on overdue advances => sum(where(column("Advance"), "Overdue")) - sum(where(column("Actual spend"), "Overdue")) ; thousand
- owner: Nile Lotus Textile Dyeing
  implied: ["Total"]
  table: |
    Aged payables at 30 June, EGP 000

    Supplier group|Not yet due|1-30 days|31-60 days|Over 60 days|Total
    Yarn|4,200|1,800|650|300|6,950
    Dyes and chemicals|2,100|1,250|900|720|4,970
    Natural gas|880|860|0|0|1,740
    Spare parts|340|210|180|460|1,190
    Packaging|290|120|40|15|465
    Customs brokers|150|95|60|110|415
    Security services|75|75|0|0|150
    Total|8,035|4,410|1,830|1,605|15,880
  labels: |
    Not yet due => Within terms|Current|Not matured ; Paid in advance|Disputed
    1-30 days => Up to a month late|First overdue bucket|0-30 overdue ; Paid this month|Credit limit
    31-60 days => One to two months late|Second overdue bucket|31 to 60 overdue ; Discount lost|Under query
    Over 60 days => More than two months late|60+|Oldest bucket ; Written back|Late interest
    Yarn => Thread|Spinning mills|Spun cotton ; Buttons|Sewing contractors
    Dyes and chemicals => Colourants|Dyestuff|Chemical suppliers ; Laboratory tests|Waste disposal
    Natural gas => Gas company|Boiler fuel|Gas supply ; Electricity|Water
    Spare parts => Machine spares|Replacement components|Parts vendors ; New machines|Office furniture
    Packaging => Cartons and wrap|Packing materials|Boxes ; Stationery|Uniforms
    Customs brokers => Clearing agents|Clearance firms|Import agents ; Insurance brokers|Shipping lines
    Security services => Guards|Guarding company|Watchmen ; Cleaning services|Staff buses
  questions: |
    How much we owe the spinning mills in all? => cell("Yarn", "Total") ; thousand
    + from this how much is late? => cell("Yarn", "Total") - cell("Yarn", "Not yet due") ; thousand
    How much we purchased from the spinning mills this year? => none
    Overdue ratio for the whole ledger => (cell("Total", "Total") - cell("Total", "Not yet due")) / cell("Total", "Total") ; percent
    Dyestuff balance more than two months late => cell("Dyes and chemicals", "Over 60 days") ; thousand
    Dyestuff balance under dispute => none
    If we pay all the oldest bucket, what remains in payables? => cell("Total", "Total") - cell("Total", "Over 60 days") ; thousand
    Balance of the gas company => cell("Natural gas", "Total") ; thousand
    Balance of the electricity company => none
    Which group has the biggest amount over 60 days? => argmax(column("Over 60 days"))
    + it is what percent of that bucket? => cell("Dyes and chemicals", "Over 60 days") / cell("Total", "Over 60 days") ; percent
    Clearing agents, still within terms => cell("Customs brokers", "Not yet due") ; thousand
    Insurance brokers, still within terms => none
    The pound falls and chemicals debt is revalued up 18%. New grand total? => cell("Total", "Total") + cell("Dyes and chemicals", "Total") * q("18%") ; thousand
    Annual purchases are 96,000 thousand. Calculate creditor days => cell("Total", "Total") / q("96,000") * 365
    Late more than 30 days for machine spares => cell("Spare parts", "31-60 days") + cell("Spare parts", "Over 60 days") ; thousand
    Do we owe the guards anything older than 60 days? => cell("Security services", "Over 60 days") > 0
    Do we owe the cleaners anything older than 60 days? => none
    Supplier concentration, yarn and chemicals out of total => (cell("Yarn", "Total") + cell("Dyes and chemicals", "Total")) / cell("Total", "Total") ; percent
    If suppliers charge 2% penalty on all overdue, how much is it? => (cell("Total", "Total") - cell("Total", "Not yet due")) * q("2%") ; thousand
    Cartons up to one month late => cell("Packaging", "1-30 days") ; thousand
    Yarn balance is bigger than chemicals by how much => cell("Yarn", "Total") - cell("Dyes and chemicals", "Total") ; thousand
    Total payables at last December => none
    The statement of the parts vendors shows 1,340 thousand. If we book it, what is total payables? => cell("Total", "Total") - cell("Spare parts", "Total") + q("1,340") ; thousand
    Which group is worst by percentage of its balance in 60+? => argmax(column("Over 60 days") / column("Total"))
    Smallest creditor group => argmin(column("Total"))
    Total payables except gas => cell("Total", "Total") - cell("Natural gas", "Total") ; thousand
    One to two months late, all suppliers => cell("Total", "31-60 days") ; thousand
    + is it more than the oldest bucket? => cell("Total", "31-60 days") > cell("Total", "Over 60 days")
    What proportion of packaging is current => cell("Packaging", "Not yet due") / cell("Packaging", "Total") ; percent
- owner: Polderlicht Pension Fund
  table: |
    Investment pricing test, 31 December

    Holding|Class|Region|Level|Cost €|Market value €|Income €
    H01|Equities|Europe|Quoted|420,000|515,000|14,200
    H02|Bonds|Europe|Quoted|800,000|742,000|20,000
    H03|Property|Europe|Model|650,000|790,000|36,500
    H04|Equities|Asia|Quoted|260,000|231,000|5,100
    H05|Private equity|America|Model|300,000|384,000|0
    H06|Bonds|America|Broker|540,000|528,000|22,700
    H07|Equities|America|Quoted|610,000|872,000|9,800
    H08|Property|Asia|Model|350,000|318,000|15,400
    H09|Bonds|Asia|Broker|180,000|186,000|9,900
    H10|Private equity|Europe|Model|220,000|205,000|3,000
  labels: |
    Holding => Position|Security code|Investment ; Custodian|Manager
    Class => Asset type|Category|Instrument ; Currency|Credit rating
    Region => Geography|Continent|Market area ; Industry|Exchange
    Level => Pricing source|Valuation basis|Price hierarchy ; Risk band|Liquidity
    Cost € => Purchase price|Historic cost|Amount invested ; Nominal value €|Commitment €
    Market value € => Fair value|Year-end valuation|Current worth ; Prior year value €|Target weight
    Income € => Dividends and coupons|Cash yield received|Investment earnings ; Management fee €|Withholding tax €
    Equities => Shares|Listed stocks|Stock holdings ; Commodities|Derivatives
    Bonds => Fixed income|Debt securities|Notes ; Deposits|Gold
    Property => Real estate|Bricks and mortar|Buildings ; Infrastructure|Forestry
    Private equity => PE|Buyout funds|Unlisted stakes ; Hedge funds|Mortgages
    Asia => Far East|Asian markets|APAC ; Africa|Middle East
  questions: |
    What is our real estate worth at this moment? => sum(where(column("Market value €"), "Property"))
    + and what did we pay for it? => sum(where(column("Cost €"), "Property"))
    What is our infrastructure worth at this moment? => none
    Unrealised gain on the total portfolio => sum(column("Market value €")) - sum(column("Cost €"))
    Realised gain on the total portfolio => none
    Which positions are under water? => labels(where(rows(), column("Market value €") < column("Cost €")))
    Running yield on fixed income, at market value => sum(where(column("Income €"), "Bonds")) / sum(where(column("Market value €"), "Bonds")) ; percent
    Duration of the fixed income => none
    Stress test: shares go down with 25%. Total fair value? => sum(column("Market value €")) - sum(where(column("Market value €"), "Equities")) * q("25%")
    How is H06 priced? => cell("H06", "Level")
    Who is custodian for H06? => none
    Weight of model-priced holdings in the fair value => sum(where(column("Market value €"), "Model")) / sum(column("Market value €")) ; percent
    Dividends and coupons out of America => sum(where(column("Income €"), "America"))
    Management fees out of America => none
    Which asset type earns the best income on average? => argmax(mean_by(column("Income €"), "Class"))
    Multiple on invested capital for PE, value over cost => sum(where(column("Market value €"), "Private equity")) / sum(where(column("Cost €"), "Private equity"))
    Our own valuer comes to 720,000 for H03. What is the property total then? => sum(where(column("Market value €"), "Property")) - cell("H03", "Market value €") + q("720,000")
    Total return on cost for H01 including income => (cell("H01", "Market value €") - cell("H01", "Cost €") + cell("H01", "Income €")) / cell("H01", "Cost €") ; percent
    + and without the income? => (cell("H01", "Market value €") - cell("H01", "Cost €")) / cell("H01", "Cost €") ; percent
    Can you quote me the amount invested in the Far East? => sum(where(column("Cost €"), "Asia"))
    Is there a holding that paid out nothing? => any(column("Income €") == 0)
    + which is that => labels(where(rows(), column("Income €") == 0))
    If we sell everything in Asia, how much yearly income stays over? => sum(where(column("Income €"), not "Asia"))
    Biggest winner in euros => argmax(column("Market value €") - column("Cost €"))
    Funding ratio of the fund => none
    Liabilities are 4,200,000. What is the funding ratio? => sum(column("Market value €")) / q("4,200,000") ; percent
    How many European holdings stand above cost? => count(where(rows(), "Europe", column("Market value €") > column("Cost €")))
    With a haircut of 5% on broker prices, how much value do we lose? => sum(where(column("Market value €"), "Broker")) * q("5%")
    Valuation split by geography => items(sum_by(column("Market value €"), "Region"))
    What did H08 bring in? => cell("H08", "Income €")
- owner: Karpatska Vezha Furniture
  implied: ["Closing provision"]
  table: |
    Warranty provision, UAH thousand|2020|2021|2022|2023|2024
    Opening provision|900|1,040|1,230|1,010|1,320
    Charged to profit|720|860|540|980|1,150
    Claims paid|530|640|610|650|890
    Released unused|80|70|200|60|110
    Unwinding of discount|30|40|50|40|60
    Closing provision|1,040|1,230|1,010|1,320|1,530
    Sales under warranty|36,000|43,000|27,000|44,500|52,000
    Claims received (number)|212|248|205|236|301
  labels: |
    Opening provision => Reserve at start|Provision b/f|Beginning balance ; Opening stock|Opening loan
    Charged to profit => New provision made|Accrued in year|Warranty expense ; Bad debt expense|Tax charge
    Claims paid => Utilised|Used in year|Repair payouts ; Legal costs|Supplier recoveries
    Released unused => Reversed|Written back|Not needed ; Reclassified|Exchange difference
    Unwinding of discount => Accretion|Interest on provision|Time value charge ; Trade discount|Bank interest
    Closing provision => Reserve at end|Provision c/f|Ending balance ; Vacation reserve|Contingent liability
    Sales under warranty => Covered revenue|Guaranteed goods sold|Warranted turnover ; Units sold|Export sales
    Claims received (number) => Complaints count|Cases lodged|Number of claims ; Claims refused|Court cases
  questions: |
    What sum of reserve was utilised in 2023? => cell("Claims paid", "2023") ; thousand
    What sum was compensated by suppliers in 2023? => none
    Provision rate to covered revenue in 2024, on closing balance => cell("Closing provision", "2024") / cell("Sales under warranty", "2024") ; percent
    + what about 2022? => cell("Closing provision", "2022") / cell("Sales under warranty", "2022") ; percent
    How much was written back in 2022 => cell("Released unused", "2022") ; thousand
    How many complaints came during last two years? => sum(last(row("Claims received (number)"), q("two")))
    How many complaints were refused during last two years? => none
    Average payout on one claim in 2024 => cell("Claims paid", "2024") / cell("Claims received (number)", "2024") ; thousand
    If to accrue 3% of sales in 2024 instead of actual charge, what will be closing provision? => cell("Closing provision", "2024") - cell("Charged to profit", "2024") + cell("Sales under warranty", "2024") * q("3%") ; thousand
    Net effect on P&L in 2021: charge plus unwinding minus release => cell("Charged to profit", "2021") + cell("Unwinding of discount", "2021") - cell("Released unused", "2021") ; thousand
    Accretion for 2020 => cell("Unwinding of discount", "2020") ; thousand
    Exchange difference for 2020 => none
    For how many years of payouts is enough the 2024 ending reserve? => cell("Closing provision", "2024") / cell("Claims paid", "2024")
    In which year guaranteed sales fell most strongly? => argmin(steps(row("Sales under warranty")))
    Payouts starting from 2022 => sum(where(row("Claims paid"), since(q("2022")))) ; thousand
    Vacation reserve at end of 2023 => none
    Warranty reserve at end of 2023 => cell("Closing provision", "2023") ; thousand
    + on how much it grew for the year? => cell("Closing provision", "2023") - cell("Opening provision", "2023") ; thousand
    If payouts in 2024 were higher on 20%, what remains in reserve? => cell("Closing provision", "2024") - cell("Claims paid", "2024") * q("20%") ; thousand
    Was opening reserve of 2024 enough to cover claims paid that year? => cell("Opening provision", "2024") >= cell("Claims paid", "2024")
    Equal annual tempo of growth of payouts from 2020 to 2024 => cagr(cell("Claims paid", "2020"), cell("Claims paid", "2024")) ; percent
    Claims per thousand units sold in 2021 => none
    Without release, what would be the ending balance of 2022? => cell("Closing provision", "2022") + cell("Released unused", "2022") ; thousand
    Utilisation rate of opening provision, 2021 => cell("Claims paid", "2021") / cell("Opening provision", "2021") ; percent
    New provision made in 2019 => none
    New provision made in 2022 => cell("Charged to profit", "2022") ; thousand
    Which part of all reversals falls on 2022? => cell("Released unused", "2022") / sum(row("Released unused")) ; percent
    In how many years did we pay more than we accrued? => count(row("Claims paid") > row("Charged to profit"))
    We propose to add 240 thousand to 2024 reserve. Adjusted balance? => cell("Closing provision", "2024") + q("240") ; thousand
    Year with the fewest cases lodged => argmin(row("Claims received (number)"))
- owner: Blue Mahoe Building Supplies
  table: |
    Bank reconciliation items at 31 March 2025, J$

    Ref|Kind|Bank account|Book date|Per cash book|Per bank|Days to clear|Follow-up
    R1|Cheque|Main|18/12/2024|145,000|145,000|108|Investigate
    R2|Lodgement|Main|28/03/2025|612,000|612,000|4|Closed
    R3|Wire|Import|14/02/2025|980,000|992,500|49|Adjust
    R4|Cheque|Payroll|27/03/2025|86,400|84,600|7|Adjust
    R5|Card batch|Main|30/03/2025|274,000|267,150|3|Adjust
    R6|Cheque|Main|21/01/2025|58,000|58,000|79|Investigate
    R7|Lodgement|Main|31/03/2025|430,000|403,000|12|Investigate
    R8|Wire|Import|25/03/2025|1,250,000|1,250,000|8|Closed
    R9|Cheque|Payroll|26/02/2025|72,500|72,500|37|Closed
    R10|Card batch|Main|31/03/2025|198,000|198,000|2|Closed
  labels: |
    Ref => Item|Line ref|Reconciling item ; Payee|Cheque number
    Kind => Instrument|Transaction type|Method ; Currency|Branch
    Bank account => Account|Held in|Bank a/c ; Signatory|Bank name
    Book date => Recorded on|Entry date|Cash book date ; Invoice date|Statement number
    Per cash book => Our figure|Book amount|Ledger value ; Per invoice|Budget
    Per bank => Statement amount|Bank's figure|Cleared value ; Overdraft interest|Stamp duty
    Days to clear => Clearing time|Lag|Float days ; Credit days|Chasers sent
    Follow-up => Action|Next step|Audit status ; Owner|Risk
    Cheque => Check|Paper payment|Cheque payment ; Standing order|Direct debit
    Lodgement => Deposit|Banking|Pay-in ; Cash withdrawal|Loan drawdown
    Wire => Telegraphic transfer|TT|Bank transfer ; Letter of credit|Bank draft
    Card batch => POS settlement|Card takings|Merchant batch ; Mobile money|Gift cards
    Payroll => Wages account|Salary account|Staff pay account ; Savings|Escrow
  questions: |
    Deposits in transit per our books => sum(where(column("Per cash book"), "Lodgement"))
    Standing orders per our books => none
    How many items don't agree to the bank? => count(rows()) - count(column("Per cash book") == column("Per bank"))
    What did the statement show for R7? => cell("R7", "Per bank")
    + how much less than we recorded? => cell("R7", "Per cash book") - cell("R7", "Per bank")
    Who was the payee on R6? => none
    Which instrument is slowest to go through on average? => argmax(mean_by(column("Days to clear"), "Kind"))
    Stale rate for cheques by count, stale being over 90 days => count(where(rows(), "Cheque", column("Days to clear") > q("90"))) / count(where(rows(), "Cheque")) ; percent
    If we write back R1, what's the book total for cheques? => sum(where(column("Per cash book"), "Cheque")) - cell("R1", "Per cash book")
    Book value of items recorded from December 2024 to February 2025 => sum(where(column("Per cash book"), between(q("December 2024"), q("February 2025"))))
    TTs at the bank's figure => sum(where(column("Per bank"), "Wire"))
    Letters of credit at the bank's figure => none
    I need to investigate the wages account, what's its book total? => sum(where(column("Per cash book"), "Payroll"))
    Book total on the savings account => none
    Implied merchant fee rate on R5, the shortfall over the book amount => (cell("R5", "Per cash book") - cell("R5", "Per bank")) / cell("R5", "Per cash book") ; percent
    How long did R3 take? => cell("R3", "Days to clear")
    + and what's the next step on it => cell("R3", "Follow-up")
    What exchange rate was used on R3? => none
    If the wires cost 2% more than booked, what would they total? => sum(where(column("Per cash book"), "Wire")) * (1 + q("2%"))
    Value-weighted clearing time, using book amounts => sum(column("Per cash book") * column("Days to clear")) / sum(column("Per cash book"))
    How many were entered in March? => count(where(rows(), q("March")))
    Did the bank ever show more than the cash book? => any(column("Per bank") > column("Per cash book"))
    Close-out rate on these items => count(where(rows(), "Closed")) / count(rows()) ; percent
    Correct R4 to 84,600 in the books. Payroll account total? => sum(where(column("Per cash book"), "Payroll")) - cell("R4", "Per cash book") + q("84,600")
    Overdraft interest on the Main account => none
    Average lag on the Main account, leaving out cheques => mean(where(column("Days to clear"), "Main", not "Cheque"))
    Ledger value of anything dated before March 2025 => sum(where(column("Per cash book"), before(q("March 2025"))))
    POS settlements at book, if another batch of 91,000 turns up => sum(where(column("Per cash book"), "Card batch")) + q("91,000")
    Which items need an adjustment? => labels(where(rows(), "Adjust"))
    + net difference on those, book minus bank => sum(where(column("Per cash book"), "Adjust")) - sum(where(column("Per bank"), "Adjust"))
- owner: Chao Lamphu Snack Foods
  implied: ["Net sales", "Gross profit", "Profit after selling costs"]
  table: |
    THB million|H1 2023|H2 2023|H1 2024|H2 2024
    Gross sales|480|530|545|610
    Trade discounts|38|45|49|61
    Returns|7|9|8|14
    Net sales|435|476|488|535
    Ingredients|190|214|221|248
    Packing film|41|44|47|50
    Factory wages|52|54|58|60
    Gross profit|152|164|162|177
    Advertising|30|42|35|48
    Shelf fees|12|13|16|19
    Profit after selling costs|110|109|111|110
  labels: |
    Gross sales => Sales at list price|Invoice value before discount|List revenue ; Sales volume|Export sales
    Trade discounts => Price reductions|Dealer allowances|Retailer discounts ; Supplier rebates|Free samples
    Returns => Goods sent back|Sales returns|Returned product ; Factory waste|Investment returns
    Net sales => Net revenue|Turnover after deductions|Reported sales ; Other income|Sales target
    Ingredients => Raw materials|Food inputs|Rice, oil and seasoning ; Cooking gas|Lab testing
    Packing film => Wrappers|Packaging|Bags and foil ; Pallets|Delivery
    Factory wages => Direct labour|Production payroll|Line workers' pay ; Sales staff pay|Director pay
    Gross profit => GP|Gross earnings|Manufacturing profit ; Net profit|EBITDA
    Advertising => Media spend|Ads|Commercials ; Market research|Trade fairs
    Shelf fees => Listing fees|Slotting charges|Display payments ; Warehouse rent|Licence fees
    Profit after selling costs => Brand contribution|Marketing contribution|Result after selling ; Profit after tax|Dividend
  questions: |
    Net revenue full year 2024 how much => cell("Net sales", "H1 2024") + cell("Net sales", "H2 2024") ; million
    + grow from 2023 how many percent => growth(cell("Net sales", "H1 2023") + cell("Net sales", "H2 2023"), cell("Net sales", "H1 2024") + cell("Net sales", "H2 2024")) ; percent
    Product that customer send back in H2 2024 => cell("Returns", "H2 2024") ; million
    Product that we give as free sample in H2 2024 => none
    Gross-to-net leakage H2 2024, discount and return over list sales => (cell("Trade discounts", "H2 2024") + cell("Returns", "H2 2024")) / cell("Gross sales", "H2 2024") ; percent
    We pay supermarket for display how much in H1 2024 => cell("Shelf fees", "H1 2024") ; million
    We pay for warehouse rent how much in H1 2024 => none
    If raw material up 8% in H2 2024, GP will be? => cell("Gross profit", "H2 2024") - cell("Ingredients", "H2 2024") * q("8%") ; million
    GP margin on net sales H1 2023 => cell("Gross profit", "H1 2023") / cell("Net sales", "H1 2023") ; percent
    + latest half? => cell("Gross profit", "H2 2024") / cell("Net sales", "H2 2024") ; percent
    COGS of H2 2023 => cell("Net sales", "H2 2023") - cell("Gross profit", "H2 2023") ; million
    Media spend last three halves => sum(last(row("Advertising"), q("three"))) ; million
    Market research last three halves => none
    Cost of wrappers H1 2023 => cell("Packing film", "H1 2023") ; million
    Cost per bag sold H1 2023 => none
    If no listing fee in every period, total brand contribution is? => sum(row("Profit after selling costs")) + sum(row("Shelf fees")) ; million
    Ad to net sales ratio H2 2023 => cell("Advertising", "H2 2023") / cell("Net sales", "H2 2023") ; percent
    Which half has the highest dealer allowance => argmax(row("Trade discounts"))
    Profit after tax H1 2024 => none
    Line workers' pay H1 2024 => cell("Factory wages", "H1 2024") ; million
    + if minimum wage make it up 12%, increase how much? => cell("Factory wages", "H1 2024") * q("12%") ; million
    GP of H1 2024 is lower than the half before, right? => cell("Gross profit", "H1 2024") < cell("Gross profit", "H2 2023")
    Return after year end 6 million not record yet. Net sales H2 2024 after adjust? => cell("Net sales", "H2 2024") - q("6") ; million
    Ingredients is how many percent of cost of goods in H2 2024 => cell("Ingredients", "H2 2024") / (cell("Net sales", "H2 2024") - cell("Gross profit", "H2 2024")) ; percent
    Sales at list price H1 2025 => none
    Sales at list price from H2 2023 to H1 2024 together => cell("Gross sales", "H2 2023") + cell("Gross sales", "H1 2024") ; million
    If ads in H2 2024 is only 40 million, result after selling is? => cell("Profit after selling costs", "H2 2024") + cell("Advertising", "H2 2024") - q("40") ; million
    Advertising more than shelf fees how much in H1 2023 => cell("Advertising", "H1 2023") - cell("Shelf fees", "H1 2023") ; million
    Return rate on gross sales, all periods => sum(row("Returns")) / sum(row("Gross sales")) ; percent
    Lowest brand contribution happen when => argmin(row("Profit after selling costs"))
- owner: Aigialos Ferry Agencies
  table: |
    Prepayments schedule at 31 December 2024

    No|Expense|Office|Paid on|Invoice €|Months covered|Months used|Client's prepayment €
    PP1|Insurance|Piraeus|01/04/2024|24,000|12|9|6,000
    PP2|Software|Piraeus|01/07/2024|9,600|24|6|7,200
    PP3|Rent|Patras|01/11/2024|15,000|6|2|12,500
    PP4|Advertising|Heraklion|01/10/2024|7,200|12|3|5,400
    PP5|Insurance|Patras|01/09/2024|8,400|12|4|5,600
    PP6|Membership|Piraeus|01/01/2024|3,000|12|12|750
    PP7|Rent|Heraklion|01/12/2024|6,300|3|1|4,200
    PP8|Software|Patras|01/03/2024|5,400|36|10|3,900
    PP9|Advertising|Piraeus|01/12/2024|12,000|4|1|12,000
    PP10|Insurance|Heraklion|01/06/2024|6,000|12|7|2,500
  labels: |
    No => Item|Line|Schedule ref ; Supplier|Policy no
    Expense => Cost type|Nature|Category ; Payment method|Approver
    Office => Branch|Location|Agency ; Vessel|Route
    Paid on => Payment date|Settled on|Date paid ; Order date|Renewal notice
    Invoice € => Amount paid|Bill total|Full cost ; VAT €|Deposit €
    Months covered => Contract length|Period of cover|Term ; Notice months|Credit days
    Months used => Months elapsed|Expired months|Time consumed ; Users|Instalments
    Client's prepayment € => Prepaid per ledger|Recorded asset|Deferred expense booked ; Accrual €|Last year's prepayment €
    Insurance => Premiums|Policies|Cover ; Port dues|Security
    Software => IT licences|Systems subscriptions|Programs ; Hardware|Telephone
    Rent => Office lease|Premises|Rental ; Electricity|Municipal tax
    Advertising => Publicity|Promotion|Marketing ; Training|Legal retainer
    Membership => Association dues|Chamber subscription|Trade body fee ; Donations|Bank fees
  questions: |
    Recompute the prepayment of PP3 => cell("PP3", "Invoice €") * (cell("PP3", "Months covered") - cell("PP3", "Months used")) / cell("PP3", "Months covered")
    + by how much the client has overstated it? => cell("PP3", "Client's prepayment €") - answer(1)
    How much we paid for premiums in total? => sum(where(column("Invoice €"), "Insurance"))
    How much we paid for port dues in total? => none
    Monthly charge of PP2 => cell("PP2", "Invoice €") / cell("PP2", "Months covered")
    How many users has PP2? => none
    Prepaid per ledger for Patras => sum(where(column("Client's prepayment €"), "Patras"))
    Accruals per ledger for Patras => none
    Is there a contract which has fully expired? => any(column("Months used") >= column("Months covered"))
    + which? => labels(where(rows(), column("Months used") >= column("Months covered")))
    If PP6 is written off, how much is the total prepayment? => sum(column("Client's prepayment €")) - cell("PP6", "Client's prepayment €")
    Payments made from September until November => sum(where(column("Invoice €"), between(q("September"), q("November"))))
    Deferral ratio, prepaid over invoiced, for publicity => sum(where(column("Client's prepayment €"), "Advertising")) / sum(where(column("Invoice €"), "Advertising")) ; percent
    For how long runs PP8 in total? => cell("PP8", "Months covered")
    + how many months remain? => cell("PP8", "Months covered") - cell("PP8", "Months used")
    Who is the supplier of PP8? => none
    Which cost type has the longest contracts on average => argmax(mean_by(column("Months covered"), "Expense"))
    If the policies renew 11% higher, how much more we pay? => sum(where(column("Invoice €"), "Insurance")) * q("11%")
    How much the client has already expensed, invoices less prepaid? => sum(column("Invoice €")) - sum(column("Client's prepayment €"))
    VAT on the IT licences => none
    Full cost of the IT licences => sum(where(column("Invoice €"), "Software"))
    Annualised cost of PP7 => cell("PP7", "Invoice €") / cell("PP7", "Months covered") * 12
    To which branch belongs PP4? => cell("PP4", "Office")
    If PP9 prepaid must be 9,000, what is the Piraeus total? => sum(where(column("Client's prepayment €"), "Piraeus")) - cell("PP9", "Client's prepayment €") + q("9,000")
    How many bills were paid in December? => count(where(rows(), q("December")))
    Prepaid for the Corfu office => none
    What percent of the term of PP5 has passed? => cell("PP5", "Months used") / cell("PP5", "Months covered") ; percent
    Items where nothing was expensed, prepaid equal to the invoice => labels(where(rows(), column("Client's prepayment €") == column("Invoice €")))
    Amount paid each quarter => items(sum_by(column("Invoice €"), quarterly("Paid on")))
    Total invoices if the leases were 1,500 cheaper altogether => sum(column("Invoice €")) - q("1,500")
- owner: Altiplano Verde Municipal Water
  implied: ["Total"]
  table: |
    Budget execution 2024, S/ thousand

    Item|Initial budget|Modified budget|Committed|Paid
    Personnel|5,200|5,450|5,400|5,380
    Chlorine and reagents|860|1,020|990|870
    Pumping electricity|2,100|2,300|2,340|2,150
    Pipe repairs|1,400|1,250|1,100|920
    Meter purchases|700|700|380|190
    Consultancies|300|520|560|410
    Per diems|90|110|104|104
    Debt service|1,150|1,150|1,150|1,150
    Total|11,800|12,500|12,024|11,174
  labels: |
    Initial budget => Opening budget|Original allocation|First approved ; Requested budget|Prior year
    Modified budget => Revised budget|Amended allocation|Final budget ; Next year's budget|Ministry transfer
    Committed => Obligated|Contracted|Encumbered ; Collected|Audited
    Paid => Disbursed|Cash out|Settled ; Refunded|Donated
    Personnel => Payroll|Staff costs|Remunerations ; Retiree pensions|Uniforms
    Chlorine and reagents => Treatment chemicals|Disinfectants|Purification inputs ; Lab equipment|Sludge removal
    Pumping electricity => Power for pumps|Energy|Electric bill ; Vehicle fuel|Telephone
    Pipe repairs => Network maintenance|Fixing leaks|Mains repair ; New reservoir|Road resurfacing
    Meter purchases => New meters|Metering devices|Water counters ; Meter reading|Tanker trucks
    Consultancies => External advisers|Consulting services|Technical studies ; Court awards|Publicity
    Per diems => Travel allowances|Daily subsistence|Viaticos ; Overtime|Board fees
    Debt service => Loan instalments|Principal and interest|Payments to lenders ; Debt outstanding|Regulator levy
  questions: |
    How much was disbursed for fixing leaks? => cell("Pipe repairs", "Paid") ; thousand
    How much was disbursed for the new reservoir? => none
    Execution rate total, paid over the final budget => cell("Total", "Paid") / cell("Total", "Modified budget") ; percent
    + and only for meters? => cell("Meter purchases", "Paid") / cell("Meter purchases", "Modified budget") ; percent
    Original allocation for treatment chemicals => cell("Chlorine and reagents", "Initial budget") ; thousand
    Prior year spending for treatment chemicals => none
    How many items are committed above their revised budget? => count(column("Committed") > column("Modified budget"))
    Floating debt, what is committed but not paid, in total => cell("Total", "Committed") - cell("Total", "Paid") ; thousand
    If the energy tariff goes up 9%, how much is total committed? => cell("Total", "Committed") + cell("Pumping electricity", "Committed") * q("9%") ; thousand
    In what percent was amplified the budget of external advisers? => growth(cell("Consultancies", "Initial budget"), cell("Consultancies", "Modified budget")) ; percent
    Travel allowances paid => cell("Per diems", "Paid") ; thousand
    Overtime paid => none
    Free balance of meters, amended budget less commitments => cell("Meter purchases", "Modified budget") - cell("Meter purchases", "Committed") ; thousand
    How many meters were bought? => none
    What did we pay to the lenders? => cell("Debt service", "Paid") ; thousand
    + that is what part of all payments? => cell("Debt service", "Paid") / cell("Total", "Paid") ; percent
    What do we still owe to the lenders? => none
    Eliminating consultancies, in how much stays the final budget? => cell("Total", "Modified budget") - cell("Consultancies", "Modified budget") ; thousand
    Payroll weight in payments, without counting debt service => cell("Personnel", "Paid") / (cell("Total", "Paid") - cell("Debt service", "Paid")) ; percent
    Which item has the lowest execution, paid against modified? => argmin(column("Paid") / column("Modified budget"))
    How much was cut from network maintenance versus the opening budget? => cell("Pipe repairs", "Initial budget") - cell("Pipe repairs", "Modified budget") ; thousand
    If remunerations budget is fixed in 5,700 thousand, total modified budget? => cell("Total", "Modified budget") - cell("Personnel", "Modified budget") + q("5,700") ; thousand
    Contracted for power for the pumps => cell("Pumping electricity", "Committed") ; thousand
    + it exceeds the revised budget? => cell("Pumping electricity", "Committed") > cell("Pumping electricity", "Modified budget")
    Cost of energy per cubic metre => none
    Monthly average of staff costs paid => cell("Personnel", "Paid") / 12 ; thousand
    With a cut of 6% to every line of the final budget, what total remains? => cell("Total", "Modified budget") * (1 - q("6%")) ; thousand
    Which line received the largest budget increase in soles? => argmax(column("Modified budget") - column("Initial budget"))
    Total payments stayed under the initial budget? => cell("Total", "Paid") < cell("Total", "Initial budget")
    Second largest item by cash out => arglarge(column("Paid"), q("Second"))
- owner: Padma Meghna Knitwear
  table: |
    Export bills register

    Bill|Buyer country|Product|Shipped|Pieces|Invoice USD|Realised USD|Bank charge USD
    EX-41|Germany|T-shirts|05/09/2024|40,000|96,000|96,000|410
    EX-42|Canada|Hoodies|24/09/2024|12,000|102,000|99,500|520
    EX-43|Spain|Polos|17/10/2024|18,000|75,600|75,600|330
    EX-44|Germany|Hoodies|08/11/2024|15,000|132,000|132,000|560
    EX-45|Japan|T-shirts|29/11/2024|25,000|70,000|66,800|390
    EX-46|Spain|Leggings|19/12/2024|30,000|93,000|88,000|450
    EX-47|Canada|Polos|13/01/2025|10,000|45,000|45,000|240
    EX-48|Germany|Leggings|31/01/2025|22,000|70,400|70,400|300
    EX-49|Japan|Hoodies|18/02/2025|8,000|76,000|38,000|210
    EX-50|Spain|T-shirts|10/03/2025|50,000|115,000|115,000|480
  labels: |
    Bill => Export ref|Shipment no|Bill number ; LC number|Container
    Buyer country => Destination|Market|Sold to ; Port of loading|Shipping line
    Product => Garment|Style|Item ; Colour|Fabric
    Shipped => Shipment date|On board date|Dispatched ; Realisation date|Order date
    Pieces => Quantity|Pcs|Units ; Cartons|Weight kg
    Invoice USD => Export value|Billed|Invoice amount ; Freight USD|Fabric cost USD
    Realised USD => Proceeds received|Repatriated|Collected ; Cash incentive USD|Source tax USD
    Bank charge USD => Bank fee|Collection charge|Bank's commission ; Buying agent commission USD|Insurance USD
    T-shirts => Tees|Basic tops|Tee shirts ; Jeans|Socks
    Hoodies => Hooded sweatshirts|Hooded tops|Hoods ; Jackets|Cardigans
    Polos => Polo shirts|Collared knits|Golf shirts ; Pyjamas|Dresses
    Leggings => Tights|Stretch pants|Jersey bottoms ; Shorts|Caps
  questions: |
    How much proceeds came against EX-46? => cell("EX-46", "Realised USD")
    + shortfall is how much? => cell("EX-46", "Invoice USD") - cell("EX-46", "Realised USD")
    How much cash incentive came against EX-46? => none
    How many bills are short realised? => count(column("Realised USD") < column("Invoice USD"))
    Realisation rate for Japan => sum(where(column("Realised USD"), "Japan")) / sum(where(column("Invoice USD"), "Japan")) ; percent
    Pcs of tees exported => sum(where(column("Pieces"), "T-shirts"))
    Cartons of tees exported => none
    Average unit price of hooded tops, value over quantity => sum(where(column("Invoice USD"), "Hoodies")) / sum(where(column("Pieces"), "Hoodies"))
    Export value from November 2024 to January 2025 => sum(where(column("Invoice USD"), between(q("November 2024"), q("January 2025"))))
    Freight cost from November 2024 to January 2025 => none
    If source tax is 1% of proceeds, how much will it be in total? => sum(column("Realised USD")) * q("1%")
    What did the bank cut on German bills? => sum(where(column("Bank charge USD"), "Germany"))
    What did the buying agent cut on German bills? => none
    Proceeds net of bank fee, all bills => sum(column("Realised USD")) - sum(column("Bank charge USD"))
    EX-47 went to which country? => cell("EX-47", "Buyer country")
    + on which date => cell("EX-47", "Shipped")
    Which market gives largest bill on an average => argmax(mean_by(column("Invoice USD"), "Buyer country"))
    If Spanish buyer takes 4% discount, total billed will be? => sum(column("Invoice USD")) - sum(where(column("Invoice USD"), "Spain")) * q("4%")
    Export value to France => none
    Gross margin on polo shirts => none
    Bank cost ratio on realised amount, except Canada => sum(where(column("Bank charge USD"), not "Canada")) / sum(where(column("Realised USD"), not "Canada")) ; percent
    Quantity dispatched in 2025 => sum(where(column("Pieces"), q("2025")))
    If further 30,000 is received on EX-49, total unrealised will be? => sum(column("Invoice USD")) - sum(column("Realised USD")) - q("30,000")
    Which shipment has the highest price per piece? => argmax(column("Invoice USD") / column("Pieces"))
    Is any German bill short paid? => any(where(rows(), "Germany", column("Realised USD") < column("Invoice USD")))
    Convert total proceeds to taka at 121 => sum(column("Realised USD")) * q("121")
    Billed amount for stretch pants => sum(where(column("Invoice USD"), "Leggings"))
    + if we drop that product, what is total export? => sum(where(column("Invoice USD"), not "Leggings"))
    Which month had top export value => argmax(sum_by(column("Invoice USD"), monthly("Shipped")))
    Germany's share in our total billing => sum(where(column("Invoice USD"), "Germany")) / sum(column("Invoice USD")) ; percent
