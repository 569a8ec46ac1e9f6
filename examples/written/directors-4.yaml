- owner: Wexcombe Cider Company
  implied: ["Total sales", "Total costs", "Profit before tax", "Full year"]
  table: |
    Wexcombe Cider Company
    Plan for 2026 (£)

    |Q1|Q2|Q3|Q4|Full year
    Sales
    Pubs|48,000|76,000|94,000|62,000|280,000
    Supermarkets|35,000|41,000|52,000|57,000|185,000
    Farm shop|6,000|14,000|23,000|12,000|55,000
    Total sales|89,000|131,000|169,000|131,000|520,000
    Costs
    Apples|4,000|5,000|38,000|49,000|96,000
    Bottles|13,000|18,000|24,000|19,000|74,000
    Duty|15,000|22,000|29,000|21,000|87,000
    Wages|31,000|33,000|42,000|40,000|146,000
    Haulage|5,500|7,500|9,800|8,200|31,000
    Total costs|68,500|85,500|142,800|137,200|434,000
    Profit before tax|20,500|45,500|26,200|-6,200|86,000
  labels: |
    Pubs => On-trade|Bars and inns|Public houses|Licensed trade ; Export|Festivals|Web orders
    Supermarkets => Grocery multiples|Big grocers|Supermarket chains ; Farmers' markets|Orchard tours|Airlines
    Farm shop => Farm gate sales|Cellar door|On-site store ; Farm camping|Mail order|Contract pressing
    Total sales => Total turnover|Total revenue|All income
    Apples => Fruit|Cider fruit purchases|Orchard crop bought in ; Yeast and sugar|Electricity|Oak barrels
    Bottles => Glass|Glass containers|Empty bottles ; Kegs|Labels|Water
    Duty => Excise|Alcohol tax|Cider duty|HMRC excise ; Business rates|Insurance|Bank interest
    Wages => Payroll|Staff costs|Labour ; Rent|Advertising|Press repairs
    Haulage => Carriage|Freight|Transport|Lorry deliveries ; Cold storage|Effluent disposal|Audit fee
    Total costs => Total expenditure|All outgoings|Total expenses
    Profit before tax => PBT|Pre-tax earnings|Surplus before taxation
  questions: |
    Bad harvest, apples cost 30% more. What's the profit? => cell("Profit before tax", "Full year") - cell("Apples", "Full year") * q("30%")
    + how much extra is that on apples? => cell("Apples", "Full year") * q("30%")
    What are we planning to take from pubs in Q3? => cell("Pubs", "Q3")
    total sales if the supermarkets delist us => cell("Total sales", "Full year") - cell("Supermarkets", "Full year")
    What are export sales in Q2? => none
    Which quarter loses money? => labels(row("Profit before tax") < 0)
    Q2 wages + 2,500 => cell("Wages", "Q2") + q("2,500")
    What goes on glass over the year? => cell("Bottles", "Full year"), sum(row("Bottles"))
    + 7% less than that => cell("Bottles", "Full year") * (1 - q("7%"))
    How many litres will we press? => none
    If the farm shop doubles, what are total sales in Q3? => cell("Total sales", "Q3") + cell("Farm shop", "Q3")
    pre-tax margin for the year => cell("Profit before tax", "Full year") / cell("Total sales", "Full year") ; percent
    What's the margin if duty rises by £8,000 over the year? => (cell("Profit before tax", "Full year") - q("£8,000")) / cell("Total sales", "Full year") ; percent
    Actual sales in Q1? => none
    What's our biggest expense in Q4? => argmax(column("Q4", "Apples"))
    + and in Q1? => argmax(column("Q1", "Apples"))
    A haulier offers the year for £26,000. How much do we save? => cell("Haulage", "Full year") - q("£26,000")
    Transport costs for the first half => sum(where(row("Haulage"), q("first half"))), cell("Haulage", "Q1") + cell("Haulage", "Q2")
    bottles and labels for Q2 => none
    What would total costs be in Q4 with wages down 5%? => cell("Total costs", "Q4") - cell("Wages", "Q4") * q("5%")
    How dependent are we on pubs, as a share of annual sales? => cell("Pubs", "Full year") / cell("Total sales", "Full year") ; percent
    Grow the year's sales by 9% for 2027. => cell("Total sales", "Full year") * (1 + q("9%"))
    What's the profit on supermarket sales? => none
    How much higher is Q3 turnover than Q1? => cell("Total sales", "Q3") - cell("Total sales", "Q1")
    If we miss the sales plan by 15%, how much revenue is lost? => cell("Total sales", "Full year") * q("15%")
    Split Q2 sales by channel => items(column("Q2", "Pubs"))
    If electricity rises 25%, what are total costs? => none
    average quarterly payroll => mean(row("Wages"))
    Will we spend more on alcohol tax than on fruit this year? => cell("Duty", "Full year") > cell("Apples", "Full year")
    In which quarter do outgoings peak? => argmax(row("Total costs"))
    what does the shop bring in over Q3 and Q4 => cell("Farm shop", "Q3") + cell("Farm shop", "Q4")
- owner: Parallax Ledger
  table: |
    Customer|Plan|Country|Seats|MRR ($)|Renewal|Account manager
    Oakhurst Dental|Starter|US|8|240|2025-09-01|Mina
    Brava Logistics|Enterprise|Mexico|210|7,350|2025-11-15|Theo
    Cinder Games|Growth|Canada|45|1,575|2026-01-10|Mina
    Delmont Schools|Enterprise|US|320|9,600|2025-08-31|Theo
    Evergreen Tile|Starter|US|5|150|2026-02-01|Rosa
    Foxglove Media|Growth|UK|60|2,100|2025-10-20|Rosa
    Gantry Partners|Growth|US|38|1,330|2025-11-03|Mina
    Hollin Biotech|Enterprise|UK|150|5,700|2026-03-12|Rosa
    Isla Resorts|Growth|Mexico|52|1,690|2025-12-05|Theo
    Juno Pets|Starter|Canada|12|360|2026-01-25|Rosa
  labels: |
    Seats => Licensed users|Licenses|User count|No. of seats ; Support tickets|Integrations|API keys
    MRR ($) => Monthly recurring revenue ($)|Subscription per month ($)|Monthly billing ($) ; Setup fee ($)|Overdue balance ($)|Acquisition cost ($)
    Renewal => Contract end|Renews on|Term expiry
    Account manager => Account owner|CSM|Relationship lead|Looked after by ; Billing contact|Implementation engineer
    Starter => Entry level|Basic|Starter tier ; Nonprofit|Reseller
    Enterprise => Corporate|Large business|Ent. ; Education|Legacy
    Growth => Scale-up|Growth tier|Mid-tier ; Free trial|Partner
  questions: |
    MRR if Delmont churns => sum(column("MRR ($)")) - cell("Delmont Schools", "MRR ($)")
    + and if Brava goes too? => sum(column("MRR ($)")) - cell("Delmont Schools", "MRR ($)") - cell("Brava Logistics", "MRR ($)")
    What's our ARR? => sum(column("MRR ($)")) * 12
    Raise Growth plan prices 10%. How much more a month? => sum(where(column("MRR ($)"), "Growth")) * q("10%")
    What's our churn rate? => none
    Who looks after Hollin Biotech? => cell("Hollin Biotech", "Account manager")
    Cinder Games adds 15 seats, how many will they have? => cell("Cinder Games", "Seats") + q("15")
    How many licences have we sold in the US? => sum(where(column("Seats"), "US"))
    + Canada => sum(where(column("Seats"), "Canada"))
    MRR from Germany => none
    next month's MRR at 4% growth => sum(column("MRR ($)")) * (1 + q("4%"))
    Who pays us the least each month? => argmin(column("MRR ($)"))
    Foxglove wants 20% off. What would they pay monthly? => cell("Foxglove Media", "MRR ($)") * (1 - q("20%"))
    When did Juno Pets first sign up? => none
    How much monthly revenue is up for renewal in 2026? => sum(where(column("MRR ($)"), q("2026")))
    If the UK accounts halve, what's total MRR? => sum(column("MRR ($)")) - sum(where(column("MRR ($)"), "UK")) / 2
    What does Brava pay per seat? => cell("Brava Logistics", "MRR ($)") / cell("Brava Logistics", "Seats")
    How many of Delmont's seats are actually used? => none
    Enterprise share of recurring revenue => sum(where(column("MRR ($)"), "Enterprise")) / sum(column("MRR ($)")) ; percent
    If every seat cost $40 a month, what would MRR be? => sum(column("Seats")) * q("$40")
    List Theo's accounts. => labels(where(rows(), "Theo"))
    + what are they worth a month? => sum(where(column("MRR ($)"), "Theo"))
    Theo's commission last quarter? => none
    Move Isla Resorts to $2,400 a month: new total? => sum(column("MRR ($)")) - cell("Isla Resorts", "MRR ($)") + q("$2,400")
    When is the Gantry contract up? => cell("Gantry Partners", "Renewal")
    Starter MRR tripled => sum(where(column("MRR ($)"), "Starter")) * 3
    If Kepler Foods leaves, how much do we lose? => none
    median account size in seats => median(column("Seats"))
    We win a client at $3,200 a month. Where does that put MRR? => sum(column("MRR ($)")) + q("$3,200")
    Which manager has the most customers? => argmax(count_by(rows(), "Account manager"))
    Does anyone have over 300 seats? => any(column("Seats") > q("300"))
- owner: Sundarban Textiles Ltd
  implied: ["Total", "Annual cost"]
  table: |
    Manpower budget 2025-26

    Grade|Headcount|Average salary|Annual cost|Vacancies
    Machine operators|120|18,000|2,160,000|9
    Quality inspectors|16|22,000|352,000|2
    Maintenance|14|26,000|364,000|3
    Supervisors|10|34,000|340,000|0
    Warehouse|22|17,000|374,000|4
    Office staff|12|29,000|348,000|1
    Managers|6|68,000|408,000|0
    Total|200||4,346,000|19
  labels: |
    Headcount => Staff strength|No. of employees|Persons on roll|Manpower ; Resignations|Retirements due|Promotions
    Average salary => Mean pay|Avg wage|Pay per head ; Average bonus|Training cost per head|Gratuity per head
    Annual cost => Yearly wage bill|Payroll for the year|Cost p.a.
    Vacancies => Open posts|Unfilled positions|To be recruited|Vacant posts ; Leavers|Accidents|On probation
    Machine operators => Machinists|Loom hands|Line operatives|M/c operators ; Drivers|Security guards|Designers
    Quality inspectors => QC staff|Fabric checkers|QA examiners ; Safety inspectors|Pattern makers|Canteen staff
    Maintenance => Mechanics and fitters|Repair crew|Plant upkeep ; Dyers|Sales agents|Medical staff
    Supervisors => Foremen|Line in-charges|Overseers|Shift leaders ; Apprentices|Merchandisers
    Warehouse => Stores|Godown staff|Storekeepers ; Laboratory|Creche|Gardeners
    Office staff => Clerical|Administration|Clerks ; Showroom staff|Cleaners|Cutters
    Managers => Management|Executives|Heads of department ; Interns|Tailors|Watchmen
    Total => All grades|Total workforce|Grand total
  questions: |
    The union wants 7% for operators. What's the extra cost? => cell("Machine operators", "Annual cost") * q("7%")
    + what if we settle at 4.5%? => cell("Machine operators", "Annual cost") * q("4.5%")
    How many people do we employ? => cell("Total", "Headcount"), sum(column("Headcount"))
    Wage bill after a 3% rise for all => cell("Total", "Annual cost") * (1 + q("3%"))
    How many drivers are there? => none
    What does a typical foreman get paid? => cell("Supervisors", "Average salary")
    cost of hiring 5 more inspectors => q("5") * cell("Quality inspectors", "Average salary")
    Where do we have the most open posts? => argmax(column("Vacancies"))
    + how many? => max(column("Vacancies"))
    Outsource the warehouse, and how many staff remain? => cell("Total", "Headcount") - cell("Warehouse", "Headcount")
    + and the payroll? => cell("Total", "Annual cost") - cell("Warehouse", "Annual cost")
    Overtime cost for maintenance? => none
    If managers take a 10% pay cut, what's their average salary? => cell("Managers", "Average salary") * (1 - q("10%"))
    average cost per employee across the mill => cell("Total", "Annual cost") / cell("Total", "Headcount")
    How many operators left last year? => none
    What would it cost to fill all the maintenance vacancies? => cell("Maintenance", "Vacancies") * cell("Maintenance", "Average salary")
    With 105 operators instead, what do the operators cost? => q("105") * cell("Machine operators", "Average salary")
    Which grades earn under 20,000 on average? => labels(column("Average salary") < q("20,000"))
    What's the highest salary among the managers? => none
    Halve the office staff. Total annual cost? => cell("Total", "Annual cost") - cell("Office staff", "Annual cost") / 2
    What percent of the workforce runs machines? => cell("Machine operators", "Headcount") / cell("Total", "Headcount") ; percent
    A festival bonus of 600 per head comes to how much? => cell("Total", "Headcount") * q("600")
    operators per supervisor => cell("Machine operators", "Headcount") / cell("Supervisors", "Headcount")
    How many women work in the warehouse? => none
    Put warehouse pay up by 1,200. New average? => cell("Warehouse", "Average salary") + q("1,200")
    What do we pay out in wages each month? => cell("Total", "Annual cost") / 12
    Does management cost more in total than the clerical team? => cell("Managers", "Annual cost") > cell("Office staff", "Annual cost")
    Security and maintenance headcount combined => none
    headcount down 15% => cell("Total", "Headcount") * (1 - q("15%"))
    How many QC people are we short? => cell("Quality inspectors", "Vacancies")
    Pay gap between the average supervisor and the average operator => cell("Supervisors", "Average salary") - cell("Machine operators", "Average salary")
- owner: Voltaria Scooters SAS
  implied: ["Total outflows", "Net cash flow", "Closing cash"]
  table: |
    Cash forecast, €k
    |Jul 2025|Aug 2025|Sep 2025|Oct 2025|Nov 2025|Dec 2025
    Opening cash|1,200|1,135|1,088|941|789|583
    Customer receipts|310|335|280|230|170|195
    Grants|0|0|0|0|0|150
    Payroll|190|192|204|206|208|236
    Suppliers|125|130|160|112|104|98
    Office lease|24|24|24|25|25|25
    Loan repayments|36|36|39|39|39|39
    Total outflows|375|382|427|382|376|398
    Net cash flow|-65|-47|-147|-152|-206|-53
    Closing cash|1,135|1,088|941|789|583|530
  labels: |
    Opening cash => Balance b/f|Bank at start of month|Beginning cash
    Customer receipts => Collections|Cash from sales|Payments from clients ; Equity raised|VAT refunds|Insurance receipts
    Grants => Subsidies|Public funding|State aid|Grant income ; Asset disposals|Interest received|Shareholder advances
    Payroll => Salaries|Staff pay|Wages and charges ; Advertising|Corporate tax|Dividends
    Suppliers => Vendor payments|Trade creditors|A/P run ; Customer refunds|VAT paid|Customs duty
    Office lease => Rent|Premises rental|HQ rent ; Vehicle lease|Insurance|Travel
    Loan repayments => Debt service|Bank instalments|Borrowings repaid ; Capex|Legal fees|Warranty payouts
    Total outflows => Total payments|All cash out|Total disbursements
    Net cash flow => Movement in cash|Inflows less outflows|Monthly surplus/(deficit)
    Closing cash => Balance c/f|Bank at month end|Ending cash
  questions: |
    If the grant doesn't arrive, what's December's closing cash? => cell("Closing cash", "Dec 2025") - cell("Grants", "Dec 2025") ; thousand
    How much is in the bank at the end of October? => cell("Closing cash", "Oct 2025") ; thousand
    + a month later? => cell("Closing cash", "Nov 2025") ; thousand
    September receipts 20% lower => cell("Customer receipts", "Sep 2025") * (1 - q("20%")) ; thousand
    How much VAT do we pay in October? => none
    Which month do we burn the most? => argmin(row("Net cash flow"))
    Cut payroll 10% across all months, what's the saving? => sum(row("Payroll")) * q("10%") ; thousand
    + and year-end cash then? => cell("Closing cash", "Dec 2025") + sum(row("Payroll")) * q("10%") ; thousand
    What do we hand back to the bank over the period? => sum(row("Loan repayments")) ; thousand
    Closing cash in March 2026? => none
    Raise 750 in December and we close the year with what? => cell("Closing cash", "Dec 2025") + q("750") ; thousand
    average monthly spend => mean(row("Total outflows")) ; thousand
    August outflows if suppliers cost 18 more => cell("Total outflows", "Aug 2025") + q("18") ; thousand
    What's November's net profit? => none
    What do we collect from customers in Q4? => sum(where(row("Customer receipts"), q("Q4"))) ; thousand
    + with a 15% shortfall? => sum(where(row("Customer receipts"), q("Q4"))) * (1 - q("15%")) ; thousand
    Do we ever end a month below 500? => any(row("Closing cash") < q("500"))
    What would July's net cash flow be with receipts of 400? => cell("Net cash flow", "Jul 2025") - cell("Customer receipts", "Jul 2025") + q("400") ; thousand
    How much of the loan is still outstanding? => none
    Salaries as a share of December outflows => cell("Payroll", "Dec 2025") / cell("Total outflows", "Dec 2025") ; percent
    If the rent were halved, how much would we pay in total? => sum(row("Office lease")) / 2 ; thousand
    How much does month-end cash fall from July to December? => cell("Closing cash", "Jul 2025") - cell("Closing cash", "Dec 2025") ; thousand
    Payroll change from June to July => none
    January payroll at 2% over December's => cell("Payroll", "Dec 2025") * (1 + q("2%")) ; thousand
    Months where vendors get more than 120? => labels(row("Suppliers") > q("120"))
    November outflows with no loan repayment => cell("Total outflows", "Nov 2025") - cell("Loan repayments", "Nov 2025") ; thousand
    What if we double marketing in September? => none
    What do we start September with? => cell("Opening cash", "Sep 2025") ; thousand
    By what percent do collections drop between August and November? => (cell("Customer receipts", "Aug 2025") - cell("Customer receipts", "Nov 2025")) / cell("Customer receipts", "Aug 2025") ; percent
    wages for the last three months => sum(last(row("Payroll"), q("three"))) ; thousand
- owner: Lindenhof Garden Centres
  implied: ["Group", "Store profit"]
  table: |
    Store P&L 2024 (CHF 000)

    |Aarau|Baden|Olten|Zug|Group
    Net sales|3,400|2,650|1,800|4,150|12,000
    Cost of goods|1,870|1,480|1,060|2,190|6,600
    Personnel|720|610|490|880|2,700
    Premises|290|240|210|460|1,200
    Local advertising|65|50|70|85|270
    Store profit|455|270|-30|535|1,230
    Floor area (m2)|4,200|3,500|3,100|3,900|14,700
  labels: |
    Group => All stores|Company total|Consolidated
    Net sales => Turnover|Revenue|Takings after returns ; Gift vouchers outstanding|Closing inventory
    Cost of goods => COGS|Merchandise purchases|Cost of sales ; Cost of delivery vans|Card charges|Depreciation
    Personnel => Staff costs|Wages and salaries|Payroll ; IT systems|Insurance|Head office levy
    Premises => Occupancy|Rent and building costs|Property costs ; Vehicles|Bad debts|Interest
    Local advertising => Store marketing|Publicity|Regional promotion ; Local taxes|Training|Plant wastage
    Store profit => Branch contribution|Site result|Outlet earnings
    Floor area (m2) => Selling space (m2)|Store size (m2)|Retail surface (m2) ; Car park area (m2)|Parking spaces|Product lines stocked
  questions: |
    Close Olten: what's group profit? => cell("Store profit", "Group") - cell("Store profit", "Olten") ; thousand
    + and group sales? => cell("Net sales", "Group") - cell("Net sales", "Olten") ; thousand
    What did Baden turn over? => cell("Net sales", "Baden") ; thousand
    Zug premises up 10%, what's Zug's profit? => cell("Store profit", "Zug") - cell("Premises", "Zug") * q("10%") ; thousand
    What were sales in Basel? => none
    Which branch earns the most? => argmax(row("Store profit"))
    If Aarau sells 6% more, what are its sales? => cell("Net sales", "Aarau") * (1 + q("6%")) ; thousand
    How big is the Olten shop? => cell("Floor area (m2)", "Olten")
    What would buying 2% cheaper save the group? => cell("Cost of goods", "Group") * q("2%") ; thousand
    + what's the profit margin after that? => (cell("Store profit", "Group") + cell("Cost of goods", "Group") * q("2%")) / cell("Net sales", "Group") ; percent
    Zug's profit in 2023 => none
    staff cost ratio to sales at Olten => cell("Personnel", "Olten") / cell("Net sales", "Olten") ; percent
    + Zug? => cell("Personnel", "Zug") / cell("Net sales", "Zug") ; percent
    Olten's result if personnel were 420 => cell("Store profit", "Olten") + cell("Personnel", "Olten") - q("420") ; thousand
    How many customers visited Aarau? => none
    Stop all local advertising. Group profit? => cell("Store profit", "Group") + cell("Local advertising", "Group") ; thousand
    gross profit for Baden => cell("Net sales", "Baden") - cell("Cost of goods", "Baden") ; thousand
    Extend Baden by 800 m2, how large is it then? => cell("Floor area (m2)", "Baden") + q("800")
    What did head office cost? => none
    Is any store losing money? => any(row("Store profit") < 0)
    Group sales if Zug falls 12% => cell("Net sales", "Group") - cell("Net sales", "Zug") * q("12%") ; thousand
    Average revenue per store => mean(row("Net sales")) ; thousand
    Plant sales at Zug? => none
    Aarau and Baden wages together with a 3% rise => (cell("Personnel", "Aarau") + cell("Personnel", "Baden")) * (1 + q("3%")) ; thousand
    How much more profit does Aarau make than Baden? => cell("Store profit", "Aarau") - cell("Store profit", "Baden") ; thousand
    Which site has the best profit margin? => argmax(row("Store profit") / row("Net sales"))
    twice Olten's ad spend => cell("Local advertising", "Olten") * 2 ; thousand
    If shrinkage halves, how much do we save? => none
    What fraction of group revenue is Zug, in percent? => cell("Net sales", "Zug") / cell("Net sales", "Group") ; percent
    What do the buildings cost us overall? => cell("Premises", "Group"), sum(row("Premises")) ; thousand
    top two stores by sales => labels(top(row("Net sales"), q("two"))), items(top(row("Net sales"), q("two")))
- owner: Marrowbone Studio
  table: |
    Project|Client|Lead|Fee|Hours|Direct cost|Stage
    Atlas rebrand|Norrland Air|Priya|£84,000|620|£51,000|Delivered
    Beacon website|Tolley Bank|Marcus|£56,000|510|£43,500|Delivered
    Comet packaging|Sunda Snacks|Priya|£22,000|140|£11,200|Delivered
    Delta app|Tolley Bank|Yuki|£120,000|1,150|£98,000|Live
    Ember campaign|Sunda Snacks|Marcus|£38,000|450|£41,000|Live
    Flint signage|Civic Museum|Yuki|£17,500|130|£9,800|Live
    Grove report|Norrland Air|Marcus|£12,500|90|£7,000|Proposed
    Harbor film|Civic Museum|Priya|£45,000|300|£29,500|Proposed
  labels: |
    Client => Customer|Account|Commissioned by ; Print partner|Referred by
    Lead => Project owner|Run by|Person in charge ; Proofreader|Invoice approver
    Fee => Contract value|Price agreed|Project revenue|Billings ; Media budget|Late fee|Deposit held
    Hours => Time logged|Hrs|Effort (h)|Timesheet hours ; Revision rounds|Deliverables|Meetings held
    Direct cost => Cost to deliver|Job costs|COGS ; Overhead share|Discount given|VAT
    Delivered => Completed|Handed over|Finished ; Cancelled|On hold
    Live => In progress|Active|Under way ; Lost|Paused
    Proposed => Pitched|Quoted|Proposal sent ; Abandoned|In dispute
  questions: |
    What if Delta's cost overruns by 15%? Give me the new cost. => cell("Delta app", "Direct cost") * (1 + q("15%"))
    + what would we make on it then? => cell("Delta app", "Fee") - cell("Delta app", "Direct cost") * (1 + q("15%"))
    What are we charging for the rebrand? => cell("Atlas rebrand", "Fee")
    Total fees if we don't win the Harbor film => sum(column("Fee")) - cell("Harbor film", "Fee")
    What's the deadline for Flint signage? => none
    Which job costs more than it brings in? => labels(column("Direct cost") > column("Fee"))
    Tolley Bank's fees with 8% added => sum(where(column("Fee"), "Tolley Bank")) * (1 + q("8%"))
    How much time has gone into Beacon? => cell("Beacon website", "Hours")
    How much of the Delta fee has been invoiced? => none
    If we billed Ember at £110 an hour, what would the fee be? => cell("Ember campaign", "Hours") * q("£110")
    effective hourly rate on Comet => cell("Comet packaging", "Fee") / cell("Comet packaging", "Hours")
    + and across everything? => sum(column("Fee")) / sum(column("Hours"))
    Trim direct costs 5% on live projects: saving? => sum(where(column("Direct cost"), "Live")) * q("5%")
    How many projects does Omar lead? => none
    Who runs the signage job? => cell("Flint signage", "Lead")
    Ask for £6,000 more on Ember. What's the fee? => cell("Ember campaign", "Fee") + q("£6,000")
    profit on all projects together => sum(column("Fee")) - sum(column("Direct cost"))
    + if costs run 10% higher => sum(column("Fee")) - sum(column("Direct cost")) * (1 + q("10%"))
    Budgeted hours versus actual on Atlas? => none
    Win half of the proposed work by value and that's how much? => sum(where(column("Fee"), "Proposed")) / 2
    Which lead has the highest fee total? => argmax(sum_by(column("Fee"), "Lead"))
    Beacon's margin had the fee been £65,000 => (q("£65,000") - cell("Beacon website", "Direct cost")) / q("£65,000") ; percent
    freelancer spend on Delta => none
    How many jobs are finished? => count(where(rows(), "Delivered"))
    Grove takes double the hours. How many is that? => cell("Grove report", "Hours") * 2
    What's the museum worth to us in fees? => sum(where(column("Fee"), "Civic Museum"))
    Fee for the Iris brochure => none
    margin on Atlas => (cell("Atlas rebrand", "Fee") - cell("Atlas rebrand", "Direct cost")) / cell("Atlas rebrand", "Fee") ; percent
    hours by client => items(sum_by(column("Hours"), "Client"))
    Our second biggest project by fee? => arglarge(column("Fee"), q("second"))
    Average fee on Marcus's projects => mean(where(column("Fee"), "Marcus"))
- owner: Corriedale Holdings
  table: |
    Five-year record
    NZ$ million unless stated

    Year|Revenue|EBITDA|Net profit|Capex|Net debt|Dividend per share (cents)|Employees
    2020|412|58|21|34|140|8.0|1,520
    2021|438|66|27|29|126|9.5|1,560
    2022|501|79|36|52|151|12.0|1,710
    2023|487|61|18|47|173|7.5|1,685
    2024|534|83|39|38|149|13.0|1,740
  labels: |
    Revenue => Turnover|Sales|Operating revenue ; Order book|Market capitalisation
    EBITDA => Earnings before interest, tax, depreciation and amortisation|Operating profit before D&A|EBIT plus depn and amortisation ; Gross margin|Working capital
    Net profit => NPAT|Earnings after tax|Bottom line ; Net assets|Tax paid|Interest cover (times)
    Capex => Capital expenditure|Fixed asset additions|Investment in plant ; Opex|Depreciation|Share buybacks
    Net debt => Borrowings less cash|Net borrowings|Interest-bearing liabilities, net ; Net tangible assets|Bad debts|Inventories
    Dividend per share (cents) => DPS (cents)|Payout per share (cents)|Distribution per share (cents) ; Share price (cents)|Asset backing per share (cents)
    Employees => Headcount|Staff numbers|Workforce|FTEs ; Shareholders|Suppliers|Customers
  questions: |
    2025 revenue if we grow 6%? => cell("2024", "Revenue") * (1 + q("6%")) ; million
    + and if we shrink 2%? => cell("2024", "Revenue") * (1 - q("2%")) ; million
    What did we invest in 2022? => cell("2022", "Capex") ; million
    Lift the dividend by 1.5 cents. What's it per share? => cell("2024", "Dividend per share (cents)") + q("1.5")
    Gross profit in 2023? => none
    EBITDA margin last year => cell("2024", "EBITDA") / cell("2024", "Revenue") ; percent
    If 2024 EBITDA had been 10 lower, what would the margin be? => (cell("2024", "EBITDA") - q("10")) / cell("2024", "Revenue") ; percent
    When was our workforce largest? => argmax(column("Employees"))
    What would we have saved with capex 20% lower in every year? => sum(column("Capex")) * q("20%") ; million
    net debt in 2019 => none
    leverage in 2023, net debt over EBITDA => cell("2023", "Net debt") / cell("2023", "EBITDA")
    + 2024 => cell("2024", "Net debt") / cell("2024", "EBITDA")
    A 5% headcount cut is how many jobs? => cell("2024", "Employees") * q("5%")
    What was the share price at the end of 2022? => none
    Total earnings after tax since 2022 => sum(where(column("Net profit"), since(q("2022")))) ; million
    Value the business at 7 times 2024 EBITDA. => cell("2024", "EBITDA") * q("7") ; million
    How much did sales dip in 2023? => cell("2022", "Revenue") - cell("2023", "Revenue") ; million
    + in percentage terms => (cell("2022", "Revenue") - cell("2023", "Revenue")) / cell("2022", "Revenue") ; percent
    Net debt after a 45 million acquisition paid in cash => cell("2024", "Net debt") + q("45") ; million
    profit growth in 2020 => none
    What would five-year profit be had 2023 come in at 32? => sum(column("Net profit")) - cell("2023", "Net profit") + q("32") ; million
    Annualised revenue growth from 2020 to 2024 => cagr(cell("2020", "Revenue"), cell("2024", "Revenue")) ; percent
    What did we pay in wages in 2021? => none
    Halve net debt => cell("2024", "Net debt") / 2 ; million
    What was the payout per share in 2021? => cell("2021", "Dividend per share (cents)")
    net profit 25% down on 2024 => cell("2024", "Net profit") * (1 - q("25%")) ; million
    Revenue from Australia in 2024 => none
    mean yearly capital spending => mean(column("Capex")) ; million
    How many years topped 500 in sales? => count(column("Revenue") > q("500"))
    How many people did we add between 2020 and 2024? => cell("2024", "Employees") - cell("2020", "Employees")
    Were we more indebted in 2024 than 2022? => cell("2024", "Net debt") > cell("2022", "Net debt")
- owner: Tidepool Learning
  table: |
    Recurring costs review

    Vendor|What for|Category|Monthly cost|Notice (months)|Essential
    Stratus Cloud|Hosting|Tech|$4,800|1|Yes
    Chatterbox|Team messaging|Tech|$420|1|No
    Pipewise|CRM|Sales|$1,150|3|Yes
    Leadlamp|Prospect data|Sales|$890|2|No
    Deskhive|Coworking|Office|$3,600|3|Yes
    Snackwagon|Snacks|Office|$340|1|No
    Tally & Finch|Bookkeeping|Advisers|$1,400|2|Yes
    Brightside PR|Public relations|Advisers|$2,750|6|No
    Vidora|Video streaming|Tech|$1,900|12|Yes
  labels: |
    Vendor => Supplier|Provider|Paid to
    What for => Purpose|Service|Used for ; Payment method|Signed by
    Category => Cost type|Spend group|Class ; Budget holder|Billing country
    Monthly cost => Charge per month|$/mo|Monthly fee|Spend a month ; Setup cost|Exit penalty|Deposit paid
    Notice (months) => Cancellation period (months)|Time to exit (months)|Termination notice (months) ; Time as customer (months)|Free trial (months)|Users
    Bookkeeping => Accounting|Keeping the books|Ledger services ; Recruiting|Legal advice
    Tech => IT|Software and systems|Technology ; Travel|Insurance
    Sales => Business development|Selling tools|Commercial ; Training|Recruitment
    Advisers => Professional services|Consultants|Outside advisors ; Utilities|Vehicles
  questions: |
    Cancel everything non-essential, what do we save a month? => sum(where(column("Monthly cost"), "No"))
    + a year? => sum(where(column("Monthly cost"), "No")) * 12, answer(1) * 12
    hosting up 25% => cell("Stratus Cloud", "Monthly cost") * (1 + q("25%"))
    What does our desk space cost? => cell("Deskhive", "Monthly cost")
    How much is the insurance each month? => none
    Monthly total without the PR agency => sum(column("Monthly cost")) - cell("Brightside PR", "Monthly cost")
    Which contract takes longest to get out of? => argmax(column("Notice (months)"))
    If Pipewise drops to $800, what's the Sales category total? => sum(where(column("Monthly cost"), "Sales")) - cell("Pipewise", "Monthly cost") + q("$800")
    How many CRM users do we pay for? => none
    Who does our books? => cell("Bookkeeping", "Vendor")
    + what do they charge? => cell("Tally & Finch", "Monthly cost")
    All vendors add 6%. How much more per month? => sum(column("Monthly cost")) * q("6%")
    spend per category => items(sum_by(column("Monthly cost"), "Category"))
    When did we sign with Vidora? => none
    Get $500 off Deskhive and we pay what? => cell("Deskhive", "Monthly cost") - q("$500")
    What will Brightside cost us through its notice period? => cell("Brightside PR", "Monthly cost") * cell("Brightside PR", "Notice (months)")
    If Tech costs double, what's the overall monthly bill? => sum(column("Monthly cost")) + sum(where(column("Monthly cost"), "Tech"))
    Total for the Travel category => none
    How many suppliers charge more than $1,000 a month? => count(column("Monthly cost") > q("$1,000"))
    + which? => labels(column("Monthly cost") > q("$1,000"))
    Advisers at 30% less would come to? => sum(where(column("Monthly cost"), "Advisers")) * (1 - q("30%"))
    What do we use Leadlamp for? => cell("Leadlamp", "What for")
    hosting plus email, monthly => none
    Add a $650 payroll tool. New monthly total? => sum(column("Monthly cost")) + q("$650")
    annual run rate of all this => sum(column("Monthly cost")) * 12
    Stratus as a percentage of the whole => cell("Stratus Cloud", "Monthly cost") / sum(column("Monthly cost")) ; percent
    How much has hosting risen since January? => none
    What's the saving from halving snacks? => cell("Snackwagon", "Monthly cost") / 2
    cheapest essential vendor => argmin(where(column("Monthly cost"), "Yes"))
    Are we under $18,000 a month in total? => sum(column("Monthly cost")) < q("$18,000")
- owner: Ferreira Lobo Cerâmica
  implied: ["Total"]
  table: |
    |Units||Average price (€)||Sales (€)|
    Line|2023|2024|2023|2024|2023|2024
    Dinner plates|40,000|44,000|6.00|6.50|240,000|286,000
    Bowls|32,000|30,000|4.50|5.00|144,000|150,000
    Mugs|55,000|68,000|3.20|3.25|176,000|221,000
    Teapots|4,000|3,500|18.00|20.00|72,000|70,000
    Vases|6,000|7,500|15.00|14.00|90,000|105,000
    Total|137,000|153,000|||722,000|832,000
  labels: |
    Dinner plates => Main course plates|Large plates|Dining plates ; Wall tiles|Side plates|Jugs
    Bowls => Soup and cereal bowls|Bowl range|Deep dishes ; Platters|Egg cups|Candle holders
    Mugs => Coffee mugs|Beakers|Large cups ; Saucers|Butter dishes|Figurines
    Teapots => Tea pots|Pots for tea|Tea brewers ; Plant pots|Tea caddies|Casseroles
    Vases => Flower vases|Flower holders|Vessels for flowers ; Lamp bases|Ashtrays|Coasters
    Total => All lines|Total range|Overall total
  questions: |
    Mug volume grows 10% in 2025. How many is that? => cell("Mugs", "Units > 2024") * (1 + q("10%"))
    How many teapots did we ship in 2023? => cell("Teapots", "Units > 2023")
    + at what price? => cell("Teapots", "Average price (€) > 2023")
    2024 sales without teapots => cell("Total", "Sales (€) > 2024") - cell("Teapots", "Sales (€) > 2024")
    What does a bowl cost to make? => none
    If vases had sold at €16 in 2024, what would they have brought in? => cell("Vases", "Units > 2024") * q("€16")
    Which line earned most in 2024? => argmax(column("Sales (€) > 2024"))
    Put 40 cents on a plate, so 0.40 more. New price? => cell("Dinner plates", "Average price (€) > 2024") + q("0.40")
    sales of jugs in 2024 => none
    How much did overall revenue grow, in percent? => (cell("Total", "Sales (€) > 2024") - cell("Total", "Sales (€) > 2023")) / cell("Total", "Sales (€) > 2023") ; percent
    + and volume? => (cell("Total", "Units > 2024") - cell("Total", "Units > 2023")) / cell("Total", "Units > 2023") ; percent
    What does a 3% price rise add to 2024 total sales? => cell("Total", "Sales (€) > 2024") * q("3%")
    + 5%? => cell("Total", "Sales (€) > 2024") * q("5%")
    Bowls sold in 2022 => none
    Which lines sold fewer pieces in 2024 than 2023? => labels(column("Units > 2024") < column("Units > 2023"))
    Total 2024 sales if bowl revenue were 20% lower => cell("Total", "Sales (€) > 2024") - cell("Bowls", "Sales (€) > 2024") * q("20%")
    By how much did we raise the teapot price? => cell("Teapots", "Average price (€) > 2024") - cell("Teapots", "Average price (€) > 2023")
    Which line is most profitable? => none
    vase revenue doubled => cell("Vases", "Sales (€) > 2024") * 2
    Mugs as a share of 2023 turnover => cell("Mugs", "Sales (€) > 2023") / cell("Total", "Sales (€) > 2023") ; percent
    What would 2024 plate sales have been at 2023 prices? => cell("Dinner plates", "Units > 2024") * cell("Dinner plates", "Average price (€) > 2023")
    How many mugs broke in the kiln in 2024? => none
    A hotel orders 2,500 bowls at the 2024 price. What's that worth? => q("2,500") * cell("Bowls", "Average price (€) > 2024")
    Did vases get cheaper? => cell("Vases", "Average price (€) > 2024") < cell("Vases", "Average price (€) > 2023")
    teapot price less 15% => cell("Teapots", "Average price (€) > 2024") * (1 - q("15%"))
    What was the 2024 sales target for plates? => none
    Income from mugs over both years => cell("Mugs", "Sales (€) > 2023") + cell("Mugs", "Sales (€) > 2024")
    What did the average piece fetch in 2024, all lines together? => cell("Total", "Sales (€) > 2024") / cell("Total", "Units > 2024")
    How many more mugs than plates went out in 2024? => cell("Mugs", "Units > 2024") - cell("Dinner plates", "Units > 2024")
    lowest-priced line in 2023 => argmin(column("Average price (€) > 2023"))
- owner: Bramblewick Nurseries Ltd
  implied: ["Total income", "Total expenditure", "Surplus", "Variance"]
  table: |
    Board pack - nine months to 30 September
    |Actual|Budget|Variance|Last year
    Parent fees|612,000|640,000|(28,000)|571,000
    Government funding|248,000|225,000|23,000|190,000
    Holiday club|31,000|35,000|(4,000)|33,500
    Total income|891,000|900,000|(9,000)|794,500
    Salaries|548,000|560,000|(12,000)|502,000
    Agency cover|46,000|18,000|28,000|27,000
    Food|39,500|37,000|2,500|34,000
    Rent and rates|108,000|108,000|0|102,000
    Toys and materials|12,500|15,000|(2,500)|13,500
    Total expenditure|754,000|738,000|16,000|678,500
    Surplus|137,000|162,000|(25,000)|116,000
  labels: |
    Actual => Outturn|Achieved
    Budget => Plan|Target|Budgeted ; Next year forecast|Sector benchmark
    Variance => Difference|Over/(under) plan|Var
    Last year => Prior year|PY|Same period a year ago ; Next year|Two years ago
    Parent fees => Private childcare fees|Paid by families|Tuition from parents ; Donations|Room hire|Uniform sales
    Government funding => Funded hours|Early years grant|State subsidy|Free entitlement income ; Fundraising|Bank interest|Insurance claim
    Holiday club => School break playscheme|Vacation care|Holiday camp ; Breakfast club|Baby yoga|Photo commission
    Total income => Total revenue|All receipts|Total turnover
    Salaries => Staff pay|Wages|Payroll ; Training|Depreciation|Minibus
    Agency cover => Temps|Supply staff|Relief workers|Agency staff ; Insurance cover|DBS checks|Advertising
    Food => Meals and snacks|Catering|Groceries ; Nappies|Cleaning|Outings
    Rent and rates => Premises costs|Occupancy|Lease and property tax ; Heat and light|Repairs and renewals|Software
    Toys and materials => Play resources|Learning supplies|Games and craft ; Cleaning materials|Uniforms|Registration fee
    Total expenditure => Total costs|All spending|Total outgoings
    Surplus => Profit|Net result|Income less costs
  questions: |
    What would the surplus be with no agency cover? => cell("Surplus", "Actual") + cell("Agency cover", "Actual")
    + with half of it? => cell("Surplus", "Actual") + cell("Agency cover", "Actual") / 2
    What have families paid us so far? => cell("Parent fees", "Actual")
    If fees were 5% higher, how much more income? => cell("Parent fees", "Actual") * q("5%")
    How many children are enrolled? => none
    How far over budget are temps? => cell("Agency cover", "Variance"), cell("Agency cover", "Actual") - cell("Agency cover", "Budget")
    Minimum wage adds 6.7% to salaries. Total expenditure? => cell("Total expenditure", "Actual") + cell("Salaries", "Actual") * q("6.7%")
    + surplus? => cell("Surplus", "Actual") - cell("Salaries", "Actual") * q("6.7%")
    What did we budget for training? => none
    What did meals cost a year ago? => cell("Food", "Last year")
    Government funding is cut by 30,000. What's total income? => cell("Total income", "Actual") - q("30,000")
    income growth on last year => (cell("Total income", "Actual") - cell("Total income", "Last year")) / cell("Total income", "Last year") ; percent
    food budget up 8% => cell("Food", "Budget") * (1 + q("8%"))
    Salaries in September alone? => none
    Is profit ahead of last year? => cell("Surplus", "Actual") > cell("Surplus", "Last year")
    + by how much? => cell("Surplus", "Actual") - cell("Surplus", "Last year")
    If parent fees had hit budget, what would the surplus be? => cell("Surplus", "Actual") - cell("Parent fees", "Actual") + cell("Parent fees", "Budget")
    What share of our income comes from the state? => cell("Government funding", "Actual") / cell("Total income", "Actual") ; percent
    What was last year's budget for food? => none
    With rent and rates at 120,000, what does expenditure total? => cell("Total expenditure", "Actual") - cell("Rent and rates", "Actual") + q("120,000")
    planned surplus margin => cell("Surplus", "Budget") / cell("Total income", "Budget") ; percent
    Surplus as a percent of income if we spent 20,000 less => (cell("Surplus", "Actual") + q("20,000")) / cell("Total income", "Actual") ; percent
    Breakfast club income so far => none
    All staffing, permanent plus agency, year to date => cell("Salaries", "Actual") + cell("Agency cover", "Actual")
    Scrap the holiday club, what income is left? => cell("Total income", "Actual") - cell("Holiday club", "Actual")
    Average spend per month over the nine months => cell("Total expenditure", "Actual") / q("nine")
    If nappies cost 10% more, what's the extra? => none
    How much of the toy budget is unspent? => cell("Toys and materials", "Budget") - cell("Toys and materials", "Actual")
    Did we keep the wage bill within plan? => cell("Salaries", "Actual") <= cell("Salaries", "Budget")
    How much more are the premises costing than last year? => cell("Rent and rates", "Actual") - cell("Rent and rates", "Last year")
