- owner: Harrowgate Joinery Ltd
  implied: ["Gross profit", "Total overheads", "Operating profit", "Profit after tax"]
  table: |
    Harrowgate Joinery Ltd
    Profit and loss account
    £000

    |2021|2022|2023|2024
    Turnover|1,840|2,120|2,060|2,390
    Cost of sales|1,105|1,310|1,295|1,440
    Gross profit|735|810|765|950
    Wages|310|342|365|398
    Rent and rates|72|74|81|86
    Motor expenses|38|47|44|41
    Insurance|19|21|26|29
    Depreciation|45|52|58|63
    Total overheads|484|536|574|617
    Operating profit|251|274|191|333
    Corporation tax|48|53|43|83
    Profit after tax|203|221|148|250
  labels: |
    Turnover => Sales|Revenue|Income from work done ; Work in progress|Grants received
    Cost of sales => Direct costs|COGS|Production costs ; Cost of borrowing|Dividends
    Gross profit => Gross margin|GP|Profit before overheads
    Wages => Staff costs|Salaries|Employee pay ; Advertising|Professional fees
    Rent and rates => Property costs|Premises|Lease and council rates ; Heat and light|Repairs and renewals
    Motor expenses => Van running|Vehicle costs|Fuel and motoring ; Legal expenses|Telephone
    Insurance => Premiums|Business cover|Policies ; Bad debts|Subscriptions
    Depreciation => Depn|Fixed asset write-off|Wear and tear ; Bank interest|Tool hire
    Total overheads => Total admin expenses|All fixed costs|Total opex
    Operating profit => EBIT|Profit before interest and tax|Operating income
    Corporation tax => Taxation|Tax on profit|CT charge ; Road tax|Dividends paid
    Profit after tax => Net income|PAT|Profit for the year
  questions: |
    What did we sell in 2024? => cell("Turnover", "2024") ; thousand
    + and the year before? => cell("Turnover", "2023") ; thousand
    + so how much did it go up => answer(2) - answer(1) ; thousand
    + What did insurance cost us in 2021? => cell("Insurance", "2021") ; thousand
    Staff pay for 2022 please => cell("Wages", "2022") ; thousand
    + and the vans? => cell("Motor expenses", "2022") ; thousand
    + advertising? => none
    Which was our best year for operating profit? => argmax(row("Operating profit"))
    + how much was that => max(row("Operating profit")) ; thousand
    + and how much in the worst one? => min(row("Operating profit")) ; thousand
    gross margin 2023 => cell("Gross profit", "2023") / cell("Turnover", "2023") ; percent
    + a year later? => cell("Gross profit", "2024") / cell("Turnover", "2024") ; percent
    + operating margin instead => cell("Operating profit", "2024") / cell("Turnover", "2024") ; percent
    + Has the tax bill ever been above 80? => any(row("Corporation tax") > q("80"))
    How much did the premises cost in 2024? => cell("Rent and rates", "2024") ; thousand
    + as a share of all overheads => answer(1) / cell("Total overheads", "2024") ; percent
    + same thing for 2021 => cell("Rent and rates", "2021") / cell("Total overheads", "2021") ; percent
    Tell me the bottom line for 2022. => cell("Profit after tax", "2022") ; thousand
    + previous year => cell("Profit after tax", "2021") ; thousand
    + and the one before that => none
    Add up depreciation over all the years => sum(row("Depreciation")) ; thousand
    + the average instead => mean(row("Depreciation")) ; thousand
    + what about tax => mean(row("Corporation tax")) ; thousand
    + Did gross profit drop between 2022 and 2023? => cell("Gross profit", "2023") < cell("Gross profit", "2022")
    By what percent did wages grow from 2023 to 2024? => (cell("Wages", "2024") - cell("Wages", "2023")) / cell("Wages", "2023") ; percent
    + and insurance? => (cell("Insurance", "2024") - cell("Insurance", "2023")) / cell("Insurance", "2023") ; percent
    + in pounds rather than percent => cell("Insurance", "2024") - cell("Insurance", "2023") ; thousand
    I need last year's direct costs, 2024 that is => cell("Cost of sales", "2024") ; thousand
    + what if they'd been 6% higher? => answer(1) * (1 + q("6%")) ; thousand
    + make it 9% => cell("Cost of sales", "2024") * (1 + q("9%")) ; thousand
    overheads in 2021 => cell("Total overheads", "2021") ; thousand
    + 2024? => cell("Total overheads", "2024") ; thousand
    + What's that as a percentage rise? => (answer(1) - answer(2)) / answer(2) ; percent
    + In which year did we spend least on motoring? => argmin(row("Motor expenses"))
- owner: Pelican Quay Surf Shop
  implied: ["Total"]
  table: |
    Monthly takings 2024 ($)

    Month|Boards|Wetsuits|Clothing|Lessons|Total
    January|8,200|5,100|3,400|1,200|17,900
    February|7,600|4,700|2,900|1,050|16,250
    March|9,900|5,600|3,800|2,300|21,600
    April|12,400|6,200|4,900|3,900|27,400
    May|15,100|5,800|6,300|6,400|33,600
    June|18,700|4,300|8,800|9,700|41,500
    July|21,300|3,900|10,600|12,800|48,600
    August|19,800|4,100|11,200|13,550|48,650
    September|13,600|6,900|6,700|7,100|34,300
    October|10,200|8,400|4,500|3,200|26,300
    November|8,900|7,700|5,200|1,400|23,200
    December|14,300|7,200|9,100|900|31,500
  labels: |
    Boards => Surfboards|Shortboards & mals|Board sales ; Kayaks|Board repairs
    Wetsuits => Neoprene|Wetties|Steamers & springsuits ; Sunglasses|Wax & leashes
    Clothing => Apparel|Surfwear|Tees & boardies ; Sunscreen|Coffee
    Lessons => Surf school|Coaching|Tuition ; Rentals|Gift cards
    Total => Total takings|All sales|Shop total
  questions: |
    How much did the shop take in June? => cell("June", "Total")
    + just boards => cell("June", "Boards")
    + what share is that? => answer(1) / answer(2) ; percent
    + Which month was slowest for wetsuits? => argmin(column("Wetsuits"))
    What did teaching bring in during August => cell("August", "Lessons")
    + the month after? => cell("September", "Lessons")
    + how big a drop is that => answer(2) - answer(1)
    apparel sales for the whole year => sum(column("Clothing"))
    + first half only => sum(where(column("Clothing"), q("first half")))
    + and the second half? => sum(where(column("Clothing"), q("second half")))
    + how much more is that than the first? => answer(1) - answer(2)
    Top month for board sales? => argmax(column("Boards"))
    + runner-up? => arglarge(column("Boards"), 2)
    + and what did that one make => large(column("Boards"), 2), cell("August", "Boards")
    Give me wetsuit sales in Q4. => sum(where(column("Wetsuits"), q("Q4")))
    + per month on average => mean(where(column("Wetsuits"), q("Q4")))
    + and board rentals? => none
    How many months did we clear $30,000? => count(column("Total") > q("$30,000"))
    + which ones => labels(column("Total") > q("$30,000"))
    + what about over $40,000 => labels(column("Total") > q("$40,000"))
    + What were lessons worth over the full year? => sum(column("Lessons"))
    March clothing => cell("March", "Clothing")
    + Feb? => cell("February", "Clothing")
    + same month in 2023? => none
    What does a typical month bring in overall, on average? => mean(column("Total"))
    + and if that went up 12%? => answer(1) * (1 + q("12%"))
    + Did we sell more wetsuits than clothing in October, in dollars? => cell("October", "Wetsuits") > cell("October", "Clothing")
    Which line earned the most in December? => argmax(row("December"))
    + and the least? => argmin(row("December"))
    + how about in July => argmin(row("July"))
    Boards from April to June, added up => sum(where(column("Boards"), between(q("April"), q("June"))))
    + same for lessons => sum(where(column("Lessons"), between(q("April"), q("June"))))
    + both together? => answer(2) + answer(1)
    + What did November come to altogether? => cell("November", "Total")
- owner: Quillfeather Design Studio
  table: |
    Expense claims, Jan-Mar 2025

    Date|Claimant|Category|Client|Amount (£)|Status
    08/01/2025|Imogen|Travel|Norbury|142.50|Paid
    14/01/2025|Tariq|Meals|Norbury|58.20|Paid
    21/01/2025|Bea|Printing|Oxlade|216.00|Paid
    29/01/2025|Tariq|Travel|Vantry|310.40|Paid
    04/02/2025|Imogen|Hotels|Vantry|389.00|Paid
    11/02/2025|Bea|Meals|Oxlade|44.75|Pending
    17/02/2025|Lucas|Travel|Oxlade|96.30|Paid
    25/02/2025|Tariq|Hotels|Norbury|274.00|Pending
    03/03/2025|Lucas|Printing|Vantry|128.60|Paid
    10/03/2025|Imogen|Travel|Oxlade|187.90|Pending
    13/03/2025|Imogen|Meals|Vantry|72.10|Paid
    19/03/2025|Bea|Travel|Norbury|63.80|Pending
    24/03/2025|Tariq|Travel|Vantry|228.00|Pending
    28/03/2025|Lucas|Hotels|Norbury|165.00|Paid
  labels: |
    Claimant => Employee|Claimed by|Staff member ; Approver|Supplier
    Category => Expense type|Kind|Cost heading ; Payment method|City
    Client => Customer|Account|Job for ; Vendor|Office
    Amount (£) => Claimed (£)|Sum (£)|Cost (£) ; VAT (£)|Advance (£)
    Travel => Transport|Fares|Trains & taxis ; Software|Postage
    Meals => Food|Subsistence|Lunches & dinners ; Fonts|Phone
    Printing => Print|Repro|Copies & proofs ; Couriers|Training
    Hotels => Accommodation|Lodging|Overnights ; Gifts|Books
    Paid => Reimbursed|Settled|Refunded to staff ; Rejected|Withdrawn
    Pending => Awaiting payment|Outstanding|In progress ; Declined|Cancelled
  questions: |
    How much has Imogen claimed? => sum(where(column("Amount (£)"), "Imogen"))
    + only travel => sum(where(column("Amount (£)"), "Imogen", "Travel"))
    + and Tariq? => sum(where(column("Amount (£)"), "Tariq", "Travel"))
    + now everyone => sum(where(column("Amount (£)"), "Travel"))
    What's still waiting to be reimbursed? => sum(where(column("Amount (£)"), "Pending"))
    + how many claims is that => count(where(rows(), "Pending"))
    + What did we spend on printing? => sum(where(column("Amount (£)"), "Printing"))
    Total expenses in March => sum(where(column("Amount (£)"), q("March")))
    + vs February? => sum(where(column("Amount (£)"), q("February")))
    + so how much higher was March => answer(2) - answer(1)
    + Who has put in the most claims by value? => argmax(sum_by(column("Amount (£)"), "Claimant"))
    Which client ran up the most expenses? => argmax(sum_by(column("Amount (£)"), "Client"))
    + how much? => max(sum_by(column("Amount (£)"), "Client"))
    + as a % of everything => answer(1) / sum(column("Amount (£)")) ; percent
    cost of overnight stays => sum(where(column("Amount (£)"), "Hotels"))
    + for Norbury => sum(where(column("Amount (£)"), "Hotels", "Norbury"))
    + and for Kessler? => none
    What's the biggest single claim? => max(column("Amount (£)"))
    + whose was it? => cells("Claimant", top(column("Amount (£)"), 1))
    + and the smallest, whose was that? => cells("Claimant", bottom(column("Amount (£)"), 1))
    + How many claims went in during January? => count(where(rows(), q("January")))
    What can we recharge to Oxlade in total? => sum(where(column("Amount (£)"), "Oxlade"))
    + leave out the meals => sum(where(column("Amount (£)"), "Oxlade", not "Meals"))
    + with a 10% handling fee on top => answer(1) * (1 + q("10%"))
    average food claim => mean(where(column("Amount (£)"), "Meals"))
    + travel? => mean(where(column("Amount (£)"), "Travel"))
    + software? => none
    Number of claims above £200 => count(column("Amount (£)") > q("£200"))
    + what do they add up to? => sum(column("Amount (£)") > q("£200"))
    + just Tariq's => sum(where(column("Amount (£)"), "Tariq", column("Amount (£)") > q("£200")))
    + Break the spending down by category. => items(sum_by(column("Amount (£)"), "Category"))
    How much have we already paid back to Bea? => sum(where(column("Amount (£)"), "Bea", "Paid"))
    + and what's pending for her? => sum(where(column("Amount (£)"), "Bea", "Pending"))
    + put the two together => answer(2) + answer(1)
- owner: Stannard Vale Parish Hall
  implied: ["Variance", "Total income", "Total expenditure", "Surplus"]
  table: |
    Budget against actual, year ended 31 March 2025

    |Budget|Actual|Variance
    Income
    Hall hire|18,000|19,450|1,450
    Bar|7,500|6,820|-680
    Grants|4,000|5,500|1,500
    Fundraising|3,200|2,940|-260
    Total income|32,700|34,710|2,010
    Expenditure
    Caretaker|9,600|9,850|250
    Heating|5,400|6,730|1,330
    Repairs|4,500|3,120|-1,380
    Insurance|2,100|2,260|160
    Cleaning|2,800|2,690|-110
    Total expenditure|24,400|24,650|250
    Surplus|8,300|10,060|1,760
  labels: |
    Budget => Planned|Estimate|Expected ; Last year|Reserves
    Actual => Outturn|Real|Year's result ; Next year|Five-year average
    Variance => Difference|Better/(worse)|+/-
    Hall hire => Lettings|Room bookings|Rental income ; Bank interest|Car park
    Bar => Drinks sales|Bar takings|Licensed sales ; Solar feed-in|Advertising board
    Grants => Funding awards|Council support|Grant aid ; Legacies|Membership
    Fundraising => Fetes and raffles|Money-raising events|Appeals ; Insurance claim|Equipment hire
    Total income => Total receipts|All money in|Total revenue
    Caretaker => Janitor|Hall keeper|Custodian's wages ; Gardener|Auditor
    Heating => Oil and gas|Boiler fuel|Heat ; Water|Broadband
    Repairs => Maintenance|Upkeep|Mending and renewals ; Licences|New chairs
    Insurance => Premium|Buildings and liability cover|Policy renewal ; Rates|Stationery
    Cleaning => Cleaner|Housekeeping|Cleaning contract ; Refuse|Publicity
    Total expenditure => Total payments|All money out|Total costs
    Surplus => Net income|Excess of income|Left over
  questions: |
    What did it cost to keep the place warm? => cell("Heating", "Actual")
    + what had we allowed? => cell("Heating", "Budget")
    + so how far over? => answer(2) - answer(1), cell("Heating", "Variance")
    + in percent => cell("Heating", "Variance") / cell("Heating", "Budget") ; percent
    How much did lettings bring in? => cell("Hall hire", "Actual")
    + what part of total income is that => answer(1) / cell("Total income", "Actual") ; percent
    + What was the planned surplus? => cell("Surplus", "Budget")
    Which cost overran its budget the most? => argmax(column("Variance", "Caretaker"))
    + by how much? => max(column("Variance", "Caretaker")), cell("Heating", "Variance")
    + Did the bar reach its target? => cell("Bar", "Actual") >= cell("Bar", "Budget")
    budget for repairs => cell("Repairs", "Budget")
    + cleaning => cell("Cleaning", "Budget")
    + the two combined => answer(2) + answer(1)
    + and for gardening? => none
    What's our largest outgoing? => argmax(column("Actual", "Caretaker"))
    + next largest? => arglarge(column("Actual", "Caretaker"), 2)
    + and the smallest => argmin(column("Actual", "Caretaker"))
    + How much grant money did we receive? => cell("Grants", "Actual")
    Show me what we actually paid the caretaker. => cell("Caretaker", "Actual")
    + per month? => answer(1) / 12
    + and the year before? => none
    How did fundraising do against plan? => cell("Fundraising", "Variance"), cell("Fundraising", "Actual") - cell("Fundraising", "Budget")
    + grants? => cell("Grants", "Variance"), cell("Grants", "Actual") - cell("Grants", "Budget")
    + and income as a whole => cell("Total income", "Variance"), cell("Total income", "Actual") - cell("Total income", "Budget")
    What surplus did we end up with? => cell("Surplus", "Actual")
    + without the grants? => answer(1) - cell("Grants", "Actual")
    + What's the insurance premium we paid? => cell("Insurance", "Actual")
    Which expense lines came in under budget => labels(column("Variance", "Caretaker") < 0)
    + and over? => labels(column("Variance", "Caretaker") > 0)
    + how many is that => count(column("Variance", "Caretaker") > 0)
    total spend, actual => cell("Total expenditure", "Actual")
    + add 4% for next year => answer(1) * (1 + q("4%"))
    + how much extra is that? => answer(1) - answer(2)
    + What were the bar takings? => cell("Bar", "Actual")
- owner: Corvane Instruments Inc.
  implied: ["Total current assets", "Total assets", "Total current liabilities", "Total liabilities", "Total equity"]
  table: |
    Corvane Instruments Inc.
    Balance sheet at December 31 (in thousands of dollars)

    |2024|2023|2022
    Assets
    Cash|1,420|980|1,150
    Accounts receivable|2,310|2,140|1,760
    Inventory|1,870|2,050|1,590
    Total current assets|5,600|5,170|4,500
    Property and equipment|4,260|3,910|3,480
    Goodwill|750|750|750
    Total assets|10,610|9,830|8,730
    Liabilities
    Accounts payable|1,340|1,460|1,120
    Accrued wages|410|370|330
    Total current liabilities|1,750|1,830|1,450
    Long-term debt|2,600|2,900|2,700
    Total liabilities|4,350|4,730|4,150
    Equity
    Common stock|1,500|1,500|1,500
    Retained earnings|4,760|3,600|3,080
    Total equity|6,260|5,100|4,580
  labels: |
    Cash => Cash and equivalents|Bank balances|Funds on deposit ; Prepaid expenses|Tax refund due
    Accounts receivable => A/R|Trade debtors|Due from customers ; Notes receivable|Marketable securities
    Inventory => Stock|Inventories|Goods on hand ; Security deposits|Short-term investments
    Total current assets => Total short-term assets|All current assets|Current assets, total
    Property and equipment => PP&E|Fixed assets|Plant and machinery ; Intellectual property|Deferred tax asset
    Goodwill => Acquisition premium|Purchased goodwill|Excess purchase price ; Patents|Equity investments
    Total assets => All assets|Assets, total|Total resources
    Accounts payable => A/P|Trade creditors|Owed to suppliers ; Taxes payable|Deferred revenue
    Accrued wages => Payroll owed|Unpaid salaries|Accrued compensation ; Accrued interest|Warranty reserve
    Total current liabilities => Total short-term obligations|Total due within a year|All current liabilities
    Long-term debt => Term loans|Non-current borrowings|LTD ; Long-term warranties|Pension obligation
    Total liabilities => Total obligations|All liabilities|Total owed
    Retained earnings => Accumulated profits|P&L reserve|Undistributed income ; Treasury stock|Paid-in capital
    Total equity => Total shareholders' funds|Total net worth|Total stockholders' equity
  questions: |
    How much did we have in the bank at the end of 2024? => cell("Cash", "2024") ; thousand
    + a year earlier? => cell("Cash", "2023") ; thousand
    + growth in %? => (answer(2) - answer(1)) / answer(1) ; percent
    + How much goodwill do we carry? => cell("Goodwill", "2024") ; thousand
    What did customers owe us in 2023 => cell("Accounts receivable", "2023") ; thousand
    + and what did we owe suppliers? => cell("Accounts payable", "2023") ; thousand
    + net of the two => answer(2) - answer(1) ; thousand
    current ratio for 2022 => cell("Total current assets", "2022") / cell("Total current liabilities", "2022")
    + following year => cell("Total current assets", "2023") / cell("Total current liabilities", "2023")
    + and the latest => cell("Total current assets", "2024") / cell("Total current liabilities", "2024")
    + When was inventory at its highest? => argmax(row("Inventory"))
    What's our long-term borrowing now? => cell("Long-term debt", "2024") ; thousand
    + if we paid off 450 of it? => answer(1) - q("450") ; thousand
    + What were total assets in 2022? => cell("Total assets", "2022") ; thousand
    By how much did retained earnings move between 2023 and 2024? => cell("Retained earnings", "2024") - cell("Retained earnings", "2023") ; thousand
    + and the year before that => cell("Retained earnings", "2023") - cell("Retained earnings", "2022") ; thousand
    + one more year back? => none
    Fixed assets, the property and equipment, 2024 => cell("Property and equipment", "2024") ; thousand
    + as a proportion of total assets => answer(1) / cell("Total assets", "2024") ; percent
    + do the same for inventory => cell("Inventory", "2024") / cell("Total assets", "2024") ; percent
    + and prepaid expenses => none
    Work out 2024 working capital. => cell("Total current assets", "2024") - cell("Total current liabilities", "2024") ; thousand
    + 2022 too => cell("Total current assets", "2022") - cell("Total current liabilities", "2022") ; thousand
    + how much has it improved? => answer(2) - answer(1) ; thousand
    Which year had the lowest total liabilities? => argmin(row("Total liabilities"))
    + what were they? => min(row("Total liabilities")) ; thousand
    + and at their peak? => max(row("Total liabilities")) ; thousand
    + What was pay owed to staff at the end of 2023? => cell("Accrued wages", "2023") ; thousand
    What was the company's net worth in 2023? => cell("Total equity", "2023") ; thousand
    + is 2024 higher? => cell("Total equity", "2024") > cell("Total equity", "2023")
    + by how much => cell("Total equity", "2024") - cell("Total equity", "2023") ; thousand
    average cash balance across the three year ends => mean(row("Cash")) ; thousand
    + receivables? => mean(row("Accounts receivable")) ; thousand
    + and payables => mean(row("Accounts payable")) ; thousand
- owner: Tidewell Veterinary Group
  table: |
    Payroll, May 2025

    Employee|Role|Branch|Hours|Basic pay|Overtime|Pension
    Anika Rao|Vet|Seaford|160|4,900|320|294
    Colm Brady|Vet|Lewes|152|4,650|0|279
    Dina Petrou|Nurse|Seaford|164|2,380|185|119
    Ewan Sayle|Nurse|Lewes|148|2,210|96|110
    Farah Noor|Reception|Seaford|120|1,560|0|78
    Gil Marsh|Vet|Uckfield|168|5,200|540|312
    Hana Ito|Nurse|Uckfield|156|2,440|210|122
    Ivo Kranz|Reception|Lewes|132|1,715|64|86
    Jo Whelan|Nurse|Seaford|96|1,430|0|72
    Kemi Ade|Reception|Uckfield|140|1,820|45|91
    Leon Farr|Vet|Seaford|144|4,280|150|257
  labels: |
    Role => Job title|Position|Post ; Contract|Shift
    Branch => Surgery|Site|Practice location ; Line manager|Home town
    Hours => Hrs worked|Time worked|Paid hours ; Holiday days|Patients seen
    Basic pay => Salary|Base wage|Standard earnings ; Sick pay|Expenses
    Overtime => OT pay|Extra hours pay|Additional time ; Bonus|Mileage
    Pension => Retirement contribution|Superannuation|Workplace scheme ; Income tax|Student loan
    Vet => Veterinary surgeon|Veterinarian|DVM ; Groomer|Practice manager
    Nurse => RVN|Vet tech|Veterinary nurse ; Kennel hand|Cleaner
    Reception => Front desk|Receptionist|Client care ; Accounts|Driver
  questions: |
    What's Gil's basic? => cell("Gil Marsh", "Basic pay")
    + and his overtime? => cell("Gil Marsh", "Overtime")
    + all in? => answer(2) + answer(1)
    + How many nurses do we employ? => count(where(rows(), "Nurse"))
    Basic wage bill at Seaford => sum(where(column("Basic pay"), "Seaford"))
    + vets only => sum(where(column("Basic pay"), "Seaford", "Vet"))
    + across all branches => sum(where(column("Basic pay"), "Vet"))
    + give them 3% more and it becomes? => answer(1) * (1 + q("3%"))
    Who worked the longest hours? => argmax(column("Hours"))
    + and the shortest? => argmin(column("Hours"))
    + how many did she do => min(column("Hours")), cell("Jo Whelan", "Hours")
    Where is Hana based? => cell("Hana Ito", "Branch")
    + Ivo? => cell("Ivo Kranz", "Branch")
    + and Martin? => none
    What do we put into pensions in total => sum(column("Pension"))
    + for Lewes => sum(where(column("Pension"), "Lewes"))
    + what fraction of the whole is that, in percent? => answer(1) / answer(2) ; percent
    + Who earned the most overtime? => argmax(column("Overtime"))
    average basic pay of the front desk staff => mean(where(column("Basic pay"), "Reception"))
    + and of nurses => mean(where(column("Basic pay"), "Nurse"))
    + what's the gap? => answer(1) - answer(2)
    How many people got no overtime? => count(column("Overtime") == 0)
    + who? => labels(column("Overtime") == 0)
    + What does Dina's basic work out at per hour? => cell("Dina Petrou", "Basic pay") / cell("Dina Petrou", "Hours")
    Which branch costs most in overtime? => argmax(sum_by(column("Overtime"), "Branch"))
    + second? => arglarge(sum_by(column("Overtime"), "Branch"), q("second"))
    + how much there => large(sum_by(column("Overtime"), "Branch"), 2), sum(where(column("Overtime"), "Seaford"))
    + Tell me Colm's job. => cell("Colm Brady", "Role")
    Hours put in by the Uckfield team => sum(where(column("Hours"), "Uckfield"))
    + excluding reception => sum(where(column("Hours"), "Uckfield", not "Reception"))
    + and in April? => none
    How much goes into Anika's pension? => cell("Anika Rao", "Pension")
    + over 12 months => answer(1) * q("12")
    + what about Leon's, for just the one month => cell("Leon Farr", "Pension")
- owner: Brindlecote Garden Supplies
  implied: ["Stock value"]
  table: |
    Stock take 30 April 2025

    Product|Group|Supplier|On hand|Reorder level|Unit cost|Stock value
    Compost 50L|Growing|Fenmoor|240|150|3.50|840.00
    Bark chips|Growing|Fenmoor|85|100|4.20|357.00
    Tomato feed|Growing|Greenhalgh|130|60|2.10|273.00
    Spade|Tools|Ironbeck|22|15|14.00|308.00
    Secateurs|Tools|Ironbeck|9|20|8.50|76.50
    Hose reel|Tools|Greenhalgh|16|10|26.00|416.00
    Wheelbarrow|Tools|Ironbeck|0|4|48.00|0.00
    Clay pot|Pots|Terrano|310|200|1.80|558.00
    Glazed planter|Pots|Terrano|44|30|15.50|682.00
    Seed tray|Pots|Greenhalgh|175|250|0.60|105.00
  labels: |
    Supplier => Vendor|Bought from|Wholesaler ; Aisle|Counted by
    On hand => In stock|Qty held|Count|Qty o/h ; On order
    Reorder level => Minimum stock|Restock point|Min qty ; Pack size|Lead days
    Unit cost => Cost each|Buy price|Trade price ; Unit weight|Retail price
    Stock value => Inventory worth|Value at cost|Extended cost
    Bark chips => Bark mulch|Woodchip|Chipped bark ; Compost|Gravel
    Tomato feed => Tomato fertiliser|Tomato food|Liquid feed for toms ; Lawn feed|Slug pellets
    Spade => Digging spade|Garden spade|Shovel ; Rake|Hoe
    Secateurs => Pruners|Pruning shears|Hand clippers ; Trowel|Gloves
    Hose reel => Hosepipe on drum|Hose cart|Wind-up hose ; Watering can|Sprinkler
    Glazed planter => Ceramic pot|Glazed container|Glossy stoneware tub ; Wooden planter|Hanging basket
    Seed tray => Propagation tray|Seedling flat|Sowing tray ; Seed packets|Plant labels
    Growing => Cultivation|Plant care|Feeds & mulches ; Furniture|Wildlife
    Tools => Implements|Equipment|Hardware ; Lighting|Fencing
    Pots => Containers|Planters|Pots & trays ; Ornaments|Barbecues
  questions: |
    How many spades have we got? => cell("Spade", "On hand")
    + secateurs? => cell("Secateurs", "On hand")
    + how many short of the reorder level is that => cell("Secateurs", "Reorder level") - answer(1)
    + What's all the stock worth? => sum(column("Stock value"))
    What needs reordering? => labels(column("On hand") < column("Reorder level"))
    + only from Ironbeck => labels(where(rows(), "Ironbeck", column("On hand") < column("Reorder level")))
    + and from Fenmoor => labels(where(rows(), "Fenmoor", column("On hand") < column("Reorder level")))
    Money tied up in pots => sum(where(column("Stock value"), "Pots"))
    + in tools? => sum(where(column("Stock value"), "Tools"))
    + how much less is that => answer(2) - answer(1)
    + Who supplies the tomato feed? => cell("Tomato feed", "Supplier")
    Which item is dearest to buy in? => argmax(column("Unit cost"))
    + cheapest? => argmin(column("Unit cost"))
    + at what price => min(column("Unit cost")), cell("Seed tray", "Unit cost")
    What do we pay for a hose reel? => cell("Hose reel", "Unit cost")
    + so for 25 of them? => answer(1) * q("25")
    + and with 8% off that => answer(1) * (1 - q("8%"))
    + Is anything out of stock? => any(column("On hand") == 0)
    How many lines come from Greenhalgh? => count(where(rows(), "Greenhalgh"))
    + list them => labels(where(rows(), "Greenhalgh"))
    + their value? => sum(where(column("Stock value"), "Greenhalgh"))
    + share of the total => answer(1) / sum(column("Stock value")) ; percent
    value of the compost we hold => cell("Compost 50L", "Stock value")
    + bark => cell("Bark chips", "Stock value")
    + topsoil => none
    Which supplier accounts for most of our stock value? => argmax(sum_by(column("Stock value"), "Supplier"))
    + and by units? => argmax(sum_by(column("On hand"), "Supplier"))
    + At what level do we reorder seed trays? => cell("Seed tray", "Reorder level")
    Unit cost on the glazed planter => cell("Glazed planter", "Unit cost")
    + how many are in the yard => cell("Glazed planter", "On hand")
    + and how many did we sell? => none
    Count up all the units in the Growing group. => sum(where(column("On hand"), "Growing"))
    + average per product => mean(where(column("On hand"), "Growing"))
    + now for all products => mean(column("On hand"))
- owner: Lumora Software BV
  implied: ["Total revenue", "Total costs", "EBITDA"]
  table: |
    Quarterly P&L
    EUR thousands
    |Q1 2023|Q2 2023|Q3 2023|Q4 2023|Q1 2024|Q2 2024|Q3 2024|Q4 2024
    Subscriptions|610|655|690|748|802|861|905|987
    Consulting|140|172|118|196|155|149|133|210
    Total revenue|750|827|808|944|957|1,010|1,038|1,197
    Salaries|430|445|470|492|538|560|574|611
    Hosting|68|73|79|84|93|101|108|115
    Marketing|95|120|88|134|142|167|126|181
    Office|41|42|40|45|52|53|51|56
    Total costs|634|680|677|755|825|881|859|963
    EBITDA|116|147|131|189|132|129|179|234
  labels: |
    Subscriptions => SaaS revenue|Recurring licences|Plan fees ; Training income|Subsidies
    Consulting => Services|Implementation work|Advisory fees ; Hardware resale|Advertising income
    Total revenue => Total turnover|All income|Total sales
    Salaries => Personnel|Wages|Employee costs ; Audit|Travel
    Hosting => Cloud|Server costs|Data centre ; Payment fees|Legal
    Marketing => Demand generation|Promotion|Campaigns ; Recruitment|Insurance
    Office => Rent and facilities|Premises|Workplace ; Company cars|Bad debts
    Total costs => Total opex|All expenses|Total spending
    EBITDA => Operating profit before D&A|Earnings pre interest, tax, depreciation|Result before depreciation
  questions: |
    Server costs, Q1 2024 => cell("Hosting", "Q1 2024") ; thousand
    + the quarter before => cell("Hosting", "Q4 2023") ; thousand
    + and payroll then? => cell("Salaries", "Q4 2023") ; thousand
    How much EBITDA did we make over 2024? => sum(where(row("EBITDA"), q("2024"))) ; thousand
    + and 2023 => sum(where(row("EBITDA"), q("2023"))) ; thousand
    + difference? => answer(2) - answer(1) ; thousand
    + What did the office cost in Q2 2023? => cell("Office", "Q2 2023") ; thousand
    Recurring subscription income in the latest quarter => cell("Subscriptions", "Q4 2024") ; thousand
    + how much of revenue is that? => answer(1) / cell("Total revenue", "Q4 2024") ; percent
    + and a year before? => cell("Subscriptions", "Q4 2023") / cell("Total revenue", "Q4 2023") ; percent
    When was consulting weakest? => argmin(row("Consulting"))
    + within 2024? => argmin(where(row("Consulting"), q("2024")))
    + and strongest => argmax(where(row("Consulting"), q("2024")))
    + how much did it make then => max(where(row("Consulting"), q("2024"))), cell("Consulting", "Q4 2024") ; thousand
    EBITDA margin in Q2 2024? => cell("EBITDA", "Q2 2024") / cell("Total revenue", "Q2 2024") ; percent
    + next quarter => cell("EBITDA", "Q3 2024") / cell("Total revenue", "Q3 2024") ; percent
    + What have we spent on hosting over all eight quarters? => sum(row("Hosting")) ; thousand
    I'd like total costs for Q1 2023 => cell("Total costs", "Q1 2023") ; thousand
    + of which marketing => cell("Marketing", "Q1 2023") ; thousand
    + and the quarter before that? => none
    What did we pay our people in 2023 altogether? => sum(where(row("Salaries"), q("2023"))) ; thousand
    + quarterly average => mean(where(row("Salaries"), q("2023"))) ; thousand
    + for 2024 => mean(where(row("Salaries"), q("2024"))) ; thousand
    + up by what percent? => (answer(1) - answer(2)) / answer(2) ; percent
    marketing Q4 2024 => cell("Marketing", "Q4 2024") ; thousand
    + if we halved it? => answer(1) / 2 ; thousand
    + In how many quarters was EBITDA above 140? => count(row("EBITDA") > q("140"))
    How much did subscriptions add between Q1 2024 and Q2 2024? => cell("Subscriptions", "Q2 2024") - cell("Subscriptions", "Q1 2024") ; thousand
    + consulting? => cell("Consulting", "Q2 2024") - cell("Consulting", "Q1 2024") ; thousand
    + training? => none
- owner: Ashgrove Coffee Roasters
  table: |
    Order no|Date|Customer|Blend|Kg|Value|Rep
    W-501|03/09/2024|Cafe Nido|Espresso|40|720|Priya
    W-502|09/09/2024|The Larder|Filter|15|315|Owen
    W-503|17/09/2024|Hotel Marlow|Espresso|60|1,020|Owen
    W-504|26/09/2024|Cafe Nido|Decaf|8|184|Priya
    W-505|02/10/2024|Bean There|Espresso|25|475|Sam
    W-506|10/10/2024|Hotel Marlow|Filter|35|665|Owen
    W-507|15/10/2024|The Larder|Espresso|20|380|Sam
    W-508|24/10/2024|Cafe Nido|Espresso|45|810|Priya
    W-509|05/11/2024|Bean There|Decaf|6|141|Sam
    W-510|12/11/2024|Hotel Marlow|Espresso|70|1,190|Owen
    W-511|18/11/2024|Cafe Nido|Filter|18|369|Priya
    W-512|22/11/2024|The Larder|Decaf|10|230|Priya
    W-513|28/11/2024|Bean There|Filter|22|451|Sam
  labels: |
    Date => Ordered on|Order day|Placed
    Customer => Account|Client|Sold to
    Kg => Weight (kg)|Kilos|Quantity (kg) ; Delivery miles|Days to pay
    Value => Amount|Order total|Invoiced|Sales £ ; Carriage|Discount
    Rep => Salesperson|Account manager|Sold by ; Roaster|Driver
    Espresso => Espresso roast|Barista blend|Spro ; Cold brew|Instant
    Filter => Drip|Pour-over|Batch brew ; Turkish|Christmas special
    Decaf => Decaffeinated|Caffeine-free|No-caf ; Hazelnut|Chai
  questions: |
    How much has Cafe Nido spent with us? => sum(where(column("Value"), "Cafe Nido"))
    + in kilos? => sum(where(column("Kg"), "Cafe Nido"))
    + so what do they pay per kilo => answer(2) / answer(1)
    + Who took order W-507? => cell("W-507", "Rep")
    October sales => sum(where(column("Value"), q("October")))
    + espresso only => sum(where(column("Value"), q("October"), "Espresso"))
    + and in November => sum(where(column("Value"), q("November"), "Espresso"))
    + any blend => sum(where(column("Value"), q("November")))
    Who's our best customer by value? => argmax(sum_by(column("Value"), "Customer"))
    + after them? => arglarge(sum_by(column("Value"), "Customer"), 2)
    + and bottom of the list => argmin(sum_by(column("Value"), "Customer"))
    How many orders did Owen bring in? => count(where(rows(), "Owen"))
    + worth? => sum(where(column("Value"), "Owen"))
    + his commission at 5% => answer(1) * q("5%")
    + How much decaf have we shipped, by weight? => sum(where(column("Kg"), "Decaf"))
    What was W-510 worth => cell("W-510", "Value")
    + who was it for => cell("W-510", "Customer")
    + has it been paid? => none
    Average order value? => mean(column("Value"))
    + for Sam => mean(where(column("Value"), "Sam"))
    + Priya's? => mean(where(column("Value"), "Priya"))
    + Which month had the highest sales? => argmax(sum_by(column("Value"), monthly("Date")))
    Kilos of filter coffee sold => sum(where(column("Kg"), "Filter"))
    + to Hotel Marlow => sum(where(column("Kg"), "Filter", "Hotel Marlow"))
    + to everyone else => sum(where(column("Kg"), "Filter", not "Hotel Marlow"))
    What did we invoice in September? => sum(where(column("Value"), q("September")))
    + what's that out of all sales, as a percentage => answer(1) / sum(column("Value")) ; percent
    + and August? => none
    Which order was the heaviest? => argmax(column("Kg"))
    + its weight? => max(column("Kg")), cell("W-510", "Kg")
    + How many different customers are on here? => distinct(rows(), "Customer")
    Total value for The Larder => sum(where(column("Value"), "The Larder"))
    + Bean There => sum(where(column("Value"), "Bean There"))
    + how far ahead is Bean There? => answer(1) - answer(2)
- owner: Kestrel Cycle Stores
  implied: ["Year", "All stores"]
  table: |
    Sales by store, 2024 (£)

    Store|Q1|Q2|Q3|Q4|Year
    Bath|62,400|88,100|94,700|71,300|316,500
    Exeter|48,900|71,600|80,200|55,800|256,500
    Taunton|35,200|49,800|47,100|41,900|174,000
    Truro|29,700|52,300|66,400|33,600|182,000
    Yeovil|31,500|38,900|40,300|36,200|146,900
    All stores|207,700|300,700|328,700|238,800|1,075,900
  labels: |
    Year => Annual total
    All stores => Total|Chain total|Company total
  questions: |
    How did Exeter do in the second quarter? => cell("Exeter", "Q2")
    + third? => cell("Exeter", "Q3")
    + and Truro => cell("Truro", "Q3")
    + how far behind Exeter is that? => answer(2) - answer(1)
    Best shop for the year => argmax(column("Year"))
    + and in last place? => argmin(column("Year"))
    + what about in Q1 => argmin(column("Q1"))
    + What did the whole chain turn over in Q4? => cell("All stores", "Q4")
    What were Bath's annual sales? => cell("Bath", "Year"), sum(row("Bath"))
    + as a share of the company => answer(1) / cell("All stores", "Year") ; percent
    + Taunton's share? => cell("Taunton", "Year") / cell("All stores", "Year") ; percent
    Which quarter was Taunton's strongest? => argmax(row("Taunton"))
    + with how much => max(row("Taunton")), cell("Taunton", "Q2")
    + Did Yeovil beat Truro in Q4? => cell("Yeovil", "Q4") > cell("Truro", "Q4")
    Yeovil Q1 => cell("Yeovil", "Q1")
    + Q4 => cell("Yeovil", "Q4")
    + percent change between them => (answer(1) - answer(2)) / answer(2) ; percent
    + and Plymouth? => none
    How much did Truro lose from Q3 to Q4? => cell("Truro", "Q3") - cell("Truro", "Q4")
    + same question for Bath => cell("Bath", "Q3") - cell("Bath", "Q4")
    + as a percentage => (cell("Bath", "Q3") - cell("Bath", "Q4")) / cell("Bath", "Q3") ; percent
    Which stores took more than £50,000 in Q2? => labels(column("Q2") > q("£50,000"))
    + and in Q4? => labels(column("Q4") > q("£50,000"))
    + lower the bar to £40,000 => labels(column("Q4") > q("£40,000"))
    + What's Exeter's average quarter? => mean(row("Exeter"))
    Group takings for the full year => cell("All stores", "Year")
    + without Yeovil => answer(1) - cell("Yeovil", "Year")
    + and what was the profit? => none
    Sales per store in Q3, on average => mean(column("Q3"))
    + the median => median(column("Q3"))
    + What did Taunton sell in the first half? => sum(where(row("Taunton"), q("first half")))
    Give me Truro's total for the year. => cell("Truro", "Year"), sum(row("Truro"))
    + next year's target is 7% above that, so? => answer(1) * (1 + q("7%"))
    + and per quarter? => answer(1) / 4
