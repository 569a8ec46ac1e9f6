- owner: Hartwell Tooling Co.
  implied: ["Gross profit", "Operating income", "Net income"]
  table: |
    Hartwell Tooling Co. - lender package
    $000s

    |2022|2023|2024
    Income statement
    Net sales|27,300|30,900|33,450
    Cost of goods sold|19,400|21,600|23,750
    Gross profit|7,900|9,300|9,700
    SG&A|4,700|5,150|5,800
    Depreciation|1,050|1,200|1,400
    Operating income|2,150|2,950|2,500
    Interest expense|340|520|690
    Income taxes|450|610|440
    Net income|1,360|1,820|1,370
    Balance sheet
    Cash|1,100|1,650|900
    Receivables|4,200|4,900|5,700
    Inventory|3,800|4,150|5,100
    Total current assets|9,100|10,700|11,700
    Total assets|18,900|22,400|25,300
    Current liabilities|4,600|5,300|6,500
    Funded debt|5,800|7,400|8,200
    Net worth|8,500|9,700|10,600
  labels: |
    Net sales => Revenue|Turnover|Billings ; Bookings|Backlog|Scrap proceeds
    Cost of goods sold => COGS|Cost of sales|Shop costs ; R&D|Owner draws|Cost of new machinery
    Gross profit => Gross margin|GP|Manufacturing margin
    SG&A => Overheads|Selling and admin|Operating expenses ; Restructuring|Capex|Royalties
    Depreciation => D&A|Equipment wear charge|Depr ; Rent|Bad debts|Profit sharing
    Operating income => EBIT|Operating profit|Earnings from operations
    Interest expense => Finance charges|Cost of debt|Loan interest ; Interest income|Principal payments|Legal settlement
    Income taxes => Tax provision|Taxation|Federal and state tax ; Property taxes|Distributions|Other income
    Net income => Profit after tax|Bottom line|Net earnings
    Cash => Bank balances|Checking|Liquid funds ; Prepaids|Securities|Deposits paid
    Receivables => A/R|Trade debtors|Due from customers ; Payables|Officer loans|Tax credits
    Inventory => Stock|Materials and WIP|Goods on hand ; Machinery|Patents|Life insurance value
    Total current assets => All short-term assets|Current assets, total|Total working assets
    Total assets => All assets|Balance sheet total|Assets, total
    Current liabilities => Due within one year|Short-term obligations|Near-term creditors ; Contingent liabilities|Deferred taxes|Pension deficit
    Funded debt => Borrowings|Interest-bearing loans|Bank and term debt ; Unfunded pensions|Unused revolver|Letters of credit
    Net worth => Equity|Shareholders' funds|Book value
  questions: |
    What's 2024 EBITDA for the covenant certificate? => cell("Operating income", "2024") + cell("Depreciation", "2024"), cell("Gross profit", "2024") - cell("SG&A", "2024") ; thousand
    + and funded debt as a multiple of that? => cell("Funded debt", "2024") / (cell("Operating income", "2024") + cell("Depreciation", "2024"))
    What's fixed charge coverage including rent for 2024? => none
    Where does the current ratio stand most recently? => cell("Total current assets", "2024") / cell("Current liabilities", "2024")
    Is the 2024 quick ratio at least 1? => (cell("Cash", "2024") + cell("Receivables", "2024")) / cell("Current liabilities", "2024") >= q("1")
    How many days does it take us to collect in 2024? => cell("Receivables", "2024") / cell("Net sales", "2024") * 365
    + and in 2022? => cell("Receivables", "2022") / cell("Net sales", "2022") * 365
    What are days payable outstanding for 2024? => none
    Inventory turns for 2023 on year-end stock? => cell("Cost of goods sold", "2023") / cell("Inventory", "2023")
    What was return on assets in 2023? => cell("Net income", "2023") / cell("Total assets", "2023") ; percent
    + and on equity? => cell("Net income", "2023") / cell("Net worth", "2023") ; percent
    What did we spend on capex in 2023? => none
    The bank lends 85% against receivables. What's our 2024 availability? => cell("Receivables", "2024") * q("85%") ; thousand
    With interest 30% higher, what's 2024 EBIT coverage? => cell("Operating income", "2024") / (cell("Interest expense", "2024") * (1 + q("30%")))
    Add back 280 of owner perks. What's 2024 operating income? => cell("Operating income", "2024") + q("280") ; thousand
    Had SG&A stayed flat on 2023, what's 2024 EBIT? => cell("Operating income", "2024") + cell("SG&A", "2024") - cell("SG&A", "2023") ; thousand
    Finance a 1,500 machine with debt: what's 2024 debt to worth? => (cell("Funded debt", "2024") + q("1,500")) / cell("Net worth", "2024")
    Steel adds 2% to 2024 COGS; what's gross profit? => cell("Gross profit", "2024") - cell("Cost of goods sold", "2024") * q("2%") ; thousand
    What was our backlog at the end of 2024? => none
    What's shareholders' equity at the end of 2023? => cell("Net worth", "2023") ; thousand
    Gross margin change in points between 2023 and 2024? => cell("Gross profit", "2024") / cell("Net sales", "2024") - cell("Gross profit", "2023") / cell("Net sales", "2023") ; percent
    Did AR grow faster than sales in 2024? => cell("Receivables", "2024") / cell("Receivables", "2023") > cell("Net sales", "2024") / cell("Net sales", "2023")
    Revenue CAGR from 2022 to 2024? => cagr(cell("Net sales", "2022"), cell("Net sales", "2024")) ; percent
    Net income CAGR from 2020 to 2024? => none
    What's the three-year average net profit? => mean(row("Net income")) ; thousand
    Which year had the best EBIT? => argmax(row("Operating income"))
    + and the next best? => arglarge(row("Operating income"), 2)
    What are sales per employee for 2024? => none
    How much working capital did we have in 2023? => cell("Total current assets", "2023") - cell("Current liabilities", "2023") ; thousand
    What's debt net of cash at the latest close? => cell("Funded debt", "2024") - cell("Cash", "2024") ; thousand
    Earnings before tax for 2022? => cell("Operating income", "2022") - cell("Interest expense", "2022"), cell("Net income", "2022") + cell("Income taxes", "2022") ; thousand
    What are non-current assets for 2024? => cell("Total assets", "2024") - cell("Total current assets", "2024") ; thousand
    By what percent did stock build during 2024? => (cell("Inventory", "2024") - cell("Inventory", "2023")) / cell("Inventory", "2023") ; percent
    How many years ended with over 1,000 in cash? => count(row("Cash") > q("1,000"))
    Sales to total assets in 2022? => cell("Net sales", "2022") / cell("Total assets", "2022")
    What's the net margin we ended 2024 on? => cell("Net income", "2024") / cell("Net sales", "2024") ; percent
- owner: Moonrake Games Ltd
  implied: ["Total bookings", "Total costs", "Studio profit"]
  table: |
    Studio P&L (USD 000)
    |Q3 2024|Q4 2024|Q1 2025|Q2 2025
    Bookings
    In-app purchases|5,200|6,900|6,100|5,750
    Advertising|1,350|1,900|1,400|1,520
    Subscriptions|450|600|700|830
    Total bookings|7,000|9,400|8,200|8,100
    Costs
    Platform fees|1,695|2,250|2,040|1,974
    User acquisition|2,300|3,600|2,450|1,900
    Developer salaries|1,480|1,520|1,690|1,720
    Servers|275|380|340|326
    Total costs|5,750|7,750|6,520|5,920
    Studio profit|1,250|1,650|1,680|2,180
  labels: |
    In-app purchases => IAP|Microtransactions|Virtual goods ; Premium downloads|Merchandise|Licensing
    Advertising => Ad revenue|Rewarded video and banners|Ad monetisation ; Work for hire|Esports|Tax credits
    Subscriptions => Memberships|Recurring plans|VIP monthly passes ; Console ports|Soundtrack sales|Publisher advances
    Total bookings => Total sales|All revenue|Total gross receipts
    Platform fees => App store commission|Apple and Google cut|Storefront share ; Legal fees|Engine royalties|Localisation
    User acquisition => UA|Install marketing|Paid player growth ; User support|Office rent|QA outsourcing
    Developer salaries => Dev payroll|Engineering wages|Game team pay ; Developer tools|Voice acting|Travel
    Servers => Hosting|Cloud infrastructure|Backend compute ; Laptops|Music rights|Insurance
    Total costs => Total expenses|All spend|Total outgoings
    Studio profit => Operating result|Net earnings|Bookings less costs
  questions: |
    How much IAP did we book last quarter? => cell("In-app purchases", "Q2 2025") ; thousand
    + and over all four quarters? => sum(row("In-app purchases")) ; thousand
    What was DAU in Q2 2025? => none
    What was UA spend in Q4 2024? => cell("User acquisition", "Q4 2024") ; thousand
    + as a share of bookings? => cell("User acquisition", "Q4 2024") / cell("Total bookings", "Q4 2024") ; percent
    What was cost per install in Q4 2024? => none
    What did the app stores take in Q1 2025? => cell("Platform fees", "Q1 2025") ; thousand
    Bookings net of platform fees in the latest quarter? => cell("Total bookings", "Q2 2025") - cell("Platform fees", "Q2 2025") ; thousand
    What did merchandise bring in for Q1 2025? => none
    What's our profit margin in Q2 2025? => cell("Studio profit", "Q2 2025") / cell("Total bookings", "Q2 2025") ; percent
    + how many points up from Q4 2024? => cell("Studio profit", "Q2 2025") / cell("Total bookings", "Q2 2025") - cell("Studio profit", "Q4 2024") / cell("Total bookings", "Q4 2024") ; percent
    Which revenue stream grew fastest from Q3 2024 to Q2 2025? => argmax(growth(column("Q3 2024", "Subscriptions"), column("Q2 2025", "Subscriptions")))
    How do Q2 2025 bookings compare with a year ago? => none
    If store fees were halved, what's Q2 2025 profit? => cell("Studio profit", "Q2 2025") + cell("Platform fees", "Q2 2025") / 2 ; thousand
    Ad rates slump 20%. What are Q2 2025 total bookings? => cell("Total bookings", "Q2 2025") - cell("Advertising", "Q2 2025") * q("20%") ; thousand
    Put UA back to 2,500 and what are the latest total costs? => cell("Total costs", "Q2 2025") - cell("User acquisition", "Q2 2025") + q("2,500") ; thousand
    If subs grow 15% next quarter, what will they be? => cell("Subscriptions", "Q2 2025") * (1 + q("15%")) ; thousand
    What would a 10% profit share cost on Q1 2025? => cell("Studio profit", "Q1 2025") * q("10%") ; thousand
    A new team adds 240 a quarter. Developer salaries then? => cell("Developer salaries", "Q2 2025") + q("240") ; thousand
    What was profit for the full year 2024? => none
    What's profit so far in 2025? => sum(where(row("Studio profit"), q("2025"))), cell("Studio profit", "Q1 2025") + cell("Studio profit", "Q2 2025") ; thousand
    What's our biggest cost in the latest quarter? => argmax(column("Q2 2025", "Servers"))
    + and in Q4 2024? => argmax(column("Q4 2024", "Servers"))
    Which cost fell the most between Q1 2025 and Q2 2025? => argmin(column("Q2 2025", "Servers") - column("Q1 2025", "Servers"))
    Servers and software licences for Q3 2024? => none
    What does hosting average per quarter? => mean(row("Servers")) ; thousand
    Has profit risen between Q1 2025 and Q2 2025 despite lower bookings? => cell("Studio profit", "Q2 2025") > cell("Studio profit", "Q1 2025")
    How much of Q3 2024 income came from ads, in percent? => cell("Advertising", "Q3 2024") / cell("Total bookings", "Q3 2024") ; percent
    Bookings per developer in Q2 2025? => none
    Which quarter ranks second on total bookings? => arglarge(row("Total bookings"), q("second"))
    How many quarters had UA above 2,000? => count(row("User acquisition") > q("2,000"))
    QoQ change in bookings for Q1 2025, in percent? => (cell("Total bookings", "Q1 2025") - cell("Total bookings", "Q4 2024")) / cell("Total bookings", "Q4 2024") ; percent
    Bookings for each dollar of UA in Q2 2025? => cell("Total bookings", "Q2 2025") / cell("User acquisition", "Q2 2025")
    Player spending, purchases plus subscriptions, in Q4 2024? => cell("In-app purchases", "Q4 2024") + cell("Subscriptions", "Q4 2024") ; thousand
    How much lower are total costs now than in Q4 2024? => cell("Total costs", "Q4 2024") - cell("Total costs", "Q2 2025") ; thousand
    What was engineering payroll in Q1 2025? => cell("Developer salaries", "Q1 2025") ; thousand
- owner: Andesol Alimentos SAC
  table: |
    Subsidiary summary for the group CFO (US$ thousands)

    Entity|Revenue|EBITDA|Net income|Cash|Debt|Current assets|Current liabilities|Employees
    Peru|84,000|12,600|6,100|5,200|28,000|31,500|21,000|620
    Chile|52,500|6,300|2,400|3,900|19,500|18,200|15,400|310
    Colombia|38,200|3,050|-450|1,100|14,800|12,600|13,900|405
    Ecuador|16,900|2,870|1,750|2,600|0|7,700|3,100|140
    Bolivia|8,400|680|200|4,200|1,700|6,000|2,600|95
    Group total|200,000|25,500|10,000|17,000|64,000|76,000|56,000|1,570
  labels: |
    Revenue => Sales|Turnover|Top line ; Capex|Exports backlog|Payroll
    EBITDA => Operating profit before D&A|Earnings before interest, tax and depreciation|OIBDA ; Free cash flow|Marketing|Royalties
    Net income => Profit after tax|Bottom line|Net earnings ; Dividends remitted|Interest income|Tax losses
    Cash => Bank balances|Liquid funds|Cash and equivalents ; Fixed assets|Goodwill|Guarantees
    Debt => Borrowings|Loans|Financial obligations ; Equity|Bad debt|Provisions
    Current assets => Short-term assets|Circulating assets|Cash, stock and debtors ; Intangible assets|Land|Share capital
    Current liabilities => Due within a year|Short-term obligations|Near-term creditors ; Contingent liabilities|Deferred tax|Retained earnings
    Employees => Staff|Headcount|Workforce ; Distributors|Trucks|SKUs
    Group total => Consolidated total|All subsidiaries|Total
  questions: |
    What does Chile owe the banks? => cell("Chile", "Debt") ; thousand
    + and net of its cash? => cell("Chile", "Debt") - cell("Chile", "Cash") ; thousand
    What does Argentina owe the banks? => none
    What's consolidated net debt to EBITDA? => (cell("Group total", "Debt") - cell("Group total", "Cash")) / cell("Group total", "EBITDA")
    Which subsidiary is most levered on debt to EBITDA? => argmax(column("Debt") / column("EBITDA"))
    + how many times? => max(column("Debt") / column("EBITDA"))
    What's Peru's debt to equity? => none
    What's the current ratio in Colombia? => cell("Colombia", "Current assets") / cell("Colombia", "Current liabilities")
    What's the quick ratio in Chile, excluding inventory? => none
    Does any entity have negative working capital? => any(column("Current liabilities") > column("Current assets"))
    Which company is debt free? => labels(column("Debt") == 0)
    What's Ecuador's EBITDA margin? => cell("Ecuador", "EBITDA") / cell("Ecuador", "Revenue") ; percent
    + how many points above the group's? => cell("Ecuador", "EBITDA") / cell("Ecuador", "Revenue") - cell("Group total", "EBITDA") / cell("Group total", "Revenue") ; percent
    How much did Ecuador grow on last year? => none
    If Bolivia's cash is trapped, what can the group use? => cell("Group total", "Cash") - cell("Bolivia", "Cash") ; thousand
    The peso falls and Chile's sales lose 10%. Group revenue? => cell("Group total", "Revenue") - cell("Chile", "Revenue") * q("10%") ; thousand
    Inject 5,000 to repay Colombia's loans; what debt remains there? => cell("Colombia", "Debt") - q("5,000") ; thousand
    What would group net income be without Colombia? => cell("Group total", "Net income") - cell("Colombia", "Net income") ; thousand
    If Peru remits 70% of its earnings, how much is that? => cell("Peru", "Net income") * q("70%") ; thousand
    What's Ecuador worth at 6x EBITDA? => cell("Ecuador", "EBITDA") * q("6x") ; thousand
    What's Chile's interest cover? => none
    Where is revenue per head highest? => argmax(column("Revenue") / column("Employees"))
    What's Peru's share of group turnover? => cell("Peru", "Revenue") / cell("Group total", "Revenue") ; percent
    + and of the borrowings? => cell("Peru", "Debt") / cell("Group total", "Debt") ; percent
    How many subsidiaries are profitable after tax? => count(column("Net income") > 0)
    What was Bolivia's revenue budget? => none
    Who has the second largest workforce? => arglarge(column("Employees"), q("second"))
    Chile and Colombia together, what's their EBITDA? => cell("Chile", "EBITDA") + cell("Colombia", "EBITDA") ; thousand
    Peru and Brazil together, what's their revenue? => none
    What's the group's net margin? => cell("Group total", "Net income") / cell("Group total", "Revenue") ; percent
    Which entities hold more cash than debt? => labels(column("Cash") > column("Debt"))
    How much working capital sits in Peru? => cell("Peru", "Current assets") - cell("Peru", "Current liabilities") ; thousand
    What's the bottom line in Colombia? => cell("Colombia", "Net income") ; thousand
    Is Chile's debt more than 3x its EBITDA? => cell("Chile", "Debt") / cell("Chile", "EBITDA") > q("3x")
    What's the average EBITDA per subsidiary? => mean(column("EBITDA")) ; thousand
    How many staff do we have outside Peru? => cell("Group total", "Employees") - cell("Peru", "Employees")
- owner: Thistledown Veterinary Group
  implied: ["Gross profit", "Total administrative costs", "Net profit"]
  table: |
    Profit and loss account for the years ended 30 April

    |2025|2024|2023|2022
    Turnover|3,480,000|3,215,000|2,870,000|2,640,000
    Drugs and consumables|(835,000)|(804,000)|(746,000)|(660,000)
    Gross profit|2,645,000|2,411,000|2,124,000|1,980,000
    Administrative costs
    Vet salaries|(980,000)|(865,000)|(760,000)|(690,000)
    Nurse salaries|(520,000)|(470,000)|(415,000)|(380,000)
    Locums|(95,000)|(186,000)|(142,000)|(60,000)
    Rent and rates|(168,000)|(160,000)|(152,000)|(150,000)
    Lab fees|(122,000)|(110,000)|(95,000)|(90,000)
    Total administrative costs|(1,885,000)|(1,791,000)|(1,564,000)|(1,370,000)
    Net profit|760,000|620,000|560,000|610,000

    Vets (FTE)|14|12.5|11.5|11
    Active clients|9,800|9,650|9,300|9,450
  labels: |
    Turnover => Fee income|Revenue|Sales ; Rent received|Grants|Supplier rebates
    Drugs and consumables => Medicines and supplies|Pharmacy and clinical stock|Cost of sales ; Cremation charges|Equipment leases|Referral costs
    Gross profit => Gross margin|GP|Income after drugs
    Vet salaries => Veterinary surgeons' pay|Clinician wages|DVM payroll ; Reception salaries|CPD|Motor expenses
    Nurse salaries => RVN pay|Vet tech wages|Nursing payroll ; Manager salaries|Uniforms|Insurance
    Locums => Relief vets|Temporary cover|Stand-in clinicians ; Recruitment|Software|Advertising
    Rent and rates => Premises|Occupancy|Lease and property tax ; Heat and light|Repairs|Card charges
    Total administrative costs => Total overheads|All operating expenses|Total opex
    Net profit => Bottom line|Earnings for the year|Net income
    Vets (FTE) => Veterinary surgeons (FTE)|Veterinarians (FTE)|Doctors (FTE) ; Nurses (FTE)|Receptionists (FTE)|Branches
    Active clients => Current customers|Registered pet owners|Live accounts ; Lapsed clients|Consultations|Operations
  questions: |
    What did the practice take in the latest year? => cell("Turnover", "2025")
    + what's that per vet? => cell("Turnover", "2025") / cell("Vets (FTE)", "2025")
    What's the average fee per consultation in 2025? => none
    Annual spend per client in 2024? => cell("Turnover", "2024") / cell("Active clients", "2024")
    What does the medicines line show for 2023? => cell("Drugs and consumables", "2023")
    + as a percentage of income? => abs(cell("Drugs and consumables", "2023")) / cell("Turnover", "2023") ; percent
    What did receptionists cost in 2024? => none
    How much did we save on locums in 2025 against 2024? => abs(cell("Locums", "2024")) - abs(cell("Locums", "2025"))
    Total clinical staffing for 2025: vets, nurses and locums? => abs(cell("Vet salaries", "2025")) + abs(cell("Nurse salaries", "2025")) + abs(cell("Locums", "2025"))
    What's the average vet's salary now? => abs(cell("Vet salaries", "2025")) / cell("Vets (FTE)", "2025")
    What's the average nurse's salary now? => none
    If fees go up 6% with costs flat, what's 2025 profit? => cell("Net profit", "2025") + cell("Turnover", "2025") * q("6%")
    Another vet at £68,000 takes the latest profit to what? => cell("Net profit", "2025") - q("£68,000")
    With no locums, what would 2024 have made? => cell("Net profit", "2024") + abs(cell("Locums", "2024"))
    A buying group offers 9% off drugs. Saving on 2025? => abs(cell("Drugs and consumables", "2025")) * q("9%")
    + and what would gross profit be? => cell("Gross profit", "2025") + abs(cell("Drugs and consumables", "2025")) * q("9%")
    Shared among four partners, what's 2025 profit each? => cell("Net profit", "2025") / q("four")
    If the client base shrinks 5%, how many are left? => cell("Active clients", "2025") * (1 - q("5%"))
    How much came from the pet health plan in 2025? => none
    At what compound rate has revenue grown from 2022 to 2025? => cagr(cell("Turnover", "2022"), cell("Turnover", "2025")) ; percent
    At what compound rate has profit grown from 2020 to 2025? => none
    How many points has GP margin gained since 2023? => cell("Gross profit", "2025") / cell("Turnover", "2025") - cell("Gross profit", "2023") / cell("Turnover", "2023") ; percent
    Which year had the best net margin? => argmax(row("Net profit") / row("Turnover"))
    Which year was the second best for profit? => arglarge(row("Net profit"), q("second"))
    + and the worst? => argmin(row("Net profit"))
    What was the tax bill for 2024? => none
    Did profit go backwards in 2023? => cell("Net profit", "2023") < cell("Net profit", "2022")
    What's average profit for 2023 to 2025? => mean(where(row("Net profit"), between(q("2023"), q("2025"))))
    By what percent did overheads rise in 2024? => (abs(cell("Total administrative costs", "2024")) - abs(cell("Total administrative costs", "2023"))) / abs(cell("Total administrative costs", "2023")) ; percent
    How much did turnover grow in 2022? => none
    Premises cost as a share of 2025 sales? => abs(cell("Rent and rates", "2025")) / cell("Turnover", "2025") ; percent
    How many clients does each vet look after in 2025? => cell("Active clients", "2025") / cell("Vets (FTE)", "2025")
    In how many years did we make over £600,000? => count(row("Net profit") > q("£600,000"))
    Did locums cost more than rent and rates in 2024? => abs(cell("Locums", "2024")) > abs(cell("Rent and rates", "2024"))
    How much more revenue do we have now than in 2022? => cell("Turnover", "2025") - cell("Turnover", "2022")
    What's our weekly turnover on the 2025 figures? => cell("Turnover", "2025") / 52
- owner: Port Kallis Terminals SA
  implied: ["Total revenue", "Total operating costs", "EBITDA"]
  table: |
    Business plan tracking, EUR m

    |2022A|2023A|2024A|2025F|2026F
    Revenue
    Containers|118|126|141|150|162
    Bulk cargo|34|31|29|28|27
    Cruise|9|17|24|27|30
    Storage|19|12|14|15|16
    Total revenue|180|186|208|220|235
    Operating costs
    Dock labour|58|62|68|71|74
    Concession fee|18|19|21|22|24
    Energy|16|13|12|13|13
    Other opex|22|24|25|26|27
    Total operating costs|114|118|126|132|138
    EBITDA|66|68|82|88|97
    Capital expenditure|21|48|37|64|30
  labels: |
    Containers => Box handling|TEU traffic|Container terminal ; Ro-ro|Ferries|Marina
    Bulk cargo => Dry and liquid bulk|Loose commodities|Grain, ore and oil ; Project cargo|Towage|Ship repair
    Cruise => Liner calls|Passenger ships|Cruise terminal ; Fishing harbour|Bunkering|Pilotage
    Storage => Warehousing|Yard rent|Demurrage and sheds ; Rail services|Car parks|Waste reception
    Total revenue => Total turnover|All income|Total sales
    Dock labour => Stevedores|Longshore wages|Quay workforce ; Dock repairs|Dredging|Security
    Concession fee => Port authority royalty|Landlord levy|Operating rights payment ; Management fee|Insurance|Customs fines
    Energy => Power and fuel|Electricity and diesel|Utilities ; IT|Crane spares|Marketing
    Total operating costs => Total opex|All running expenses|Total cash costs
    EBITDA => Operating profit before D&A|Cash operating result|Revenue less opex
    Capital expenditure => Capex|Investment in cranes and quays|Fixed asset additions ; Capital grants|Debt repayment|Dividends
  questions: |
    What EBITDA are we forecasting for 2026? => cell("EBITDA", "2026F") ; million
    + at what margin? => cell("EBITDA", "2026F") / cell("Total revenue", "2026F") ; percent
    What EBITDA are we forecasting for 2027? => none
    What was turnover in the last actual year? => cell("Total revenue", "2024A") ; million
    What growth does the 2025 forecast assume for total revenue? => (cell("Total revenue", "2025F") - cell("Total revenue", "2024A")) / cell("Total revenue", "2024A") ; percent
    + just for the box business, containers? => (cell("Containers", "2025F") - cell("Containers", "2024A")) / cell("Containers", "2024A") ; percent
    What's container revenue per TEU in 2024? => none
    What did the stevedores cost in 2023? => cell("Dock labour", "2023A") ; million
    What did dredging cost in 2023? => none
    Concession fee as a percentage of 2024 revenue? => cell("Concession fee", "2024A") / cell("Total revenue", "2024A") ; percent
    EBITDA less capex in the 2025 forecast? => cell("EBITDA", "2025F") - cell("Capital expenditure", "2025F") ; million
    + and in 2026? => cell("EBITDA", "2026F") - cell("Capital expenditure", "2026F") ; million
    What's forecast net debt for 2025? => none
    A shipping line leaves with 15% of containers. 2025 revenue then? => cell("Total revenue", "2025F") - cell("Containers", "2025F") * q("15%") ; million
    If the 2025 capex overruns by 20%, what's the spend? => cell("Capital expenditure", "2025F") * (1 + q("20%")) ; million
    A strike settlement adds 4 to labour. What's 2026 EBITDA? => cell("EBITDA", "2026F") - q("4") ; million
    What if cruise stays at its 2024 level: 2026 total revenue? => cell("Total revenue", "2026F") - cell("Cruise", "2026F") + cell("Cruise", "2024A") ; million
    What would the concession fee be at 12% of 2025 revenue? => cell("Total revenue", "2025F") * q("12%") ; million
    Energy doubles in 2025; what are total operating costs? => cell("Total operating costs", "2025F") + cell("Energy", "2025F") ; million
    What did ferries earn us in 2024? => none
    EBITDA CAGR from 2022 to 2026 on this plan? => cagr(cell("EBITDA", "2022A"), cell("EBITDA", "2026F")) ; percent
    Cruise CAGR from 2019 to 2024? => none
    How many points of EBITDA margin did we gain in 2024? => cell("EBITDA", "2024A") / cell("Total revenue", "2024A") - cell("EBITDA", "2023A") / cell("Total revenue", "2023A") ; percent
    Which revenue line grew fastest between 2022 and 2024? => argmax(growth(column("2022A", "Cruise"), column("2024A", "Cruise")))
    Which activity is forecast to shrink from 2024 to 2026? => labels(column("2026F", "Cruise") < column("2024A", "Cruise"))
    Does cruise overtake bulk in 2026? => cell("Cruise", "2026F") > cell("Bulk cargo", "2026F")
    Total investment planned for 2025 and 2026? => cell("Capital expenditure", "2025F") + cell("Capital expenditure", "2026F") ; million
    Which year is the capex peak? => argmax(row("Capital expenditure"))
    + and the second highest? => arglarge(row("Capital expenditure"), q("second"))
    Average EBITDA across the three actual years? => average(cell("EBITDA", "2022A"), cell("EBITDA", "2023A"), cell("EBITDA", "2024A")), mean(first(row("EBITDA"), q("three"))) ; million
    Average capex from 2020 to 2024? => none
    What's the containers share of revenue in 2026? => cell("Containers", "2026F") / cell("Total revenue", "2026F") ; percent
    How much did warehousing income fall in 2023? => cell("Storage", "2022A") - cell("Storage", "2023A") ; million
    How many years show revenue above 200? => count(row("Total revenue") > q("200"))
    Cargo handling, containers plus bulk, in 2024? => cell("Containers", "2024A") + cell("Bulk cargo", "2024A") ; million
    What was total opex in 2022? => cell("Total operating costs", "2022A") ; million
- owner: Copperkettle Coffee Ltd
  table: |
    Estate KPIs

    |FY23|FY24|FY25
    Company-owned shops|38|44|47
    Franchised shops|12|19|31
    Shop sales (£)|17,100,000|20,680,000|23,030,000
    Franchise royalties (£)|290,000|480,000|810,000
    Cost of sales (£)|4,620,000|5,790,000|6,910,000
    Barista wages (£)|5,300,000|6,620,000|7,600,000
    Occupancy costs (£)|2,740,000|3,210,000|3,480,000
    Central overheads (£)|2,150,000|2,560,000|2,900,000
    EBITDA (£)|2,580,000|2,980,000|2,950,000
    Transactions|3,170,000|3,560,000|3,715,000
    Like-for-like growth|8.2%|4.6%|1.3%
  labels: |
    Company-owned shops => Managed cafés|Corporate stores|Own outlets ; Shops closed|Roasteries|Vending machines
    Franchised shops => Partner-run cafés|Licensed stores|Franchise outlets ; Shops refitted|Wholesale accounts|Sites in pipeline
    Shop sales (£) => Café takings (£)|Retail revenue (£)|Till turnover (£) ; Wholesale sales (£)|Online beans (£)|Gift card float (£)
    Franchise royalties (£) => Licensee fees (£)|Income from franchisees (£)|Partner royalty income (£) ; Franchise loans (£)|Supplier rebates (£)|Sublet rent (£)
    Cost of sales (£) => COGS (£)|Coffee, milk and food (£)|Ingredients (£) ; Marketing (£)|Delivery commission (£)|Fit-out cost (£)
    Barista wages (£) => Café staff pay (£)|Store labour (£)|Counter team payroll (£) ; Barista training (£)|Machine servicing (£)|Tips (£)
    Occupancy costs (£) => Rent and rates (£)|Premises (£)|Property charges (£) ; Pre-opening costs (£)|Card fees (£)|Waste (£)
    Central overheads (£) => Head office (£)|Corporate G&A (£)|Support centre (£) ; Interest (£)|Depreciation (£)|Tax (£)
    EBITDA (£) => Operating profit before D&A (£)|Cash earnings (£)|Earnings before interest, tax and depreciation (£)
    Transactions => Tickets|Purchases rung up|Orders served ; Loyalty members|App downloads|Cups recycled
    Like-for-like growth => Same-store increase|Comps ; Wage growth|Staff turnover|Takeaway share
  questions: |
    How many sites do we have in all today? => cell("Company-owned shops", "FY25") + cell("Franchised shops", "FY25")
    + what percent are franchised? => cell("Franchised shops", "FY25") / (cell("Company-owned shops", "FY25") + cell("Franchised shops", "FY25")) ; percent
    How many shops did we close in FY25? => none
    What was LFL last year? => cell("Like-for-like growth", "FY25") ; percent
    + how many points slower than FY23? => cell("Like-for-like growth", "FY23") - cell("Like-for-like growth", "FY25") ; percent
    What's the average transaction value in FY25? => cell("Shop sales (£)", "FY25") / cell("Transactions", "FY25")
    What share of FY25 sales is food? => none
    Average weekly sales per owned shop in FY24? => cell("Shop sales (£)", "FY24") / cell("Company-owned shops", "FY24") / 52
    What did franchisees pay us in FY24? => cell("Franchise royalties (£)", "FY24")
    + per franchised shop? => cell("Franchise royalties (£)", "FY24") / cell("Franchised shops", "FY24")
    What were franchisees' own sales in FY24? => none
    Total revenue including royalties for FY25? => cell("Shop sales (£)", "FY25") + cell("Franchise royalties (£)", "FY25")
    Gross margin on shop sales in FY23? => (cell("Shop sales (£)", "FY23") - cell("Cost of sales (£)", "FY23")) / cell("Shop sales (£)", "FY23") ; percent
    Bean prices push cost of sales up 7%. FY25 EBITDA? => cell("EBITDA (£)", "FY25") - cell("Cost of sales (£)", "FY25") * q("7%")
    An extra £0.20 on every FY25 transaction brings what? => cell("Transactions", "FY25") * q("£0.20")
    If hourly pay rises 5.5%, what's the FY25 wage bill? => cell("Barista wages (£)", "FY25") * (1 + q("5.5%"))
    Sign 15 more franchises and how many do we have? => cell("Franchised shops", "FY25") + q("15")
    With head office capped at £2,500,000, what's FY25 EBITDA? => cell("EBITDA (£)", "FY25") + cell("Central overheads (£)", "FY25") - q("£2,500,000")
    What's FY25 EBITDA with no royalty income? => cell("EBITDA (£)", "FY25") - cell("Franchise royalties (£)", "FY25")
    What was operating profit after depreciation in FY25? => none
    How many points has labour risen as a share of shop sales since FY23? => cell("Barista wages (£)", "FY25") / cell("Shop sales (£)", "FY25") - cell("Barista wages (£)", "FY23") / cell("Shop sales (£)", "FY23") ; percent
    What's the royalty CAGR over FY23 to FY25? => cagr(cell("Franchise royalties (£)", "FY23"), cell("Franchise royalties (£)", "FY25")) ; percent
    What's the EBITDA CAGR over FY21 to FY25? => none
    What was EBITDA before central costs in FY24? => cell("EBITDA (£)", "FY24") + cell("Central overheads (£)", "FY24")
    Property cost per owned shop in the latest year? => cell("Occupancy costs (£)", "FY25") / cell("Company-owned shops", "FY25")
    Sales per barista in FY25? => none
    Did EBITDA grow in FY25? => cell("EBITDA (£)", "FY25") > cell("EBITDA (£)", "FY24")
    + what was the change? => cell("EBITDA (£)", "FY25") - cell("EBITDA (£)", "FY24")
    What's mean like-for-like over the three years? => mean(row("Like-for-like growth")) ; percent
    What was like-for-like in FY22? => none
    Which year had the highest EBITDA? => argmax(row("EBITDA (£)"))
    How many customers do we ring up per day in FY25? => cell("Transactions", "FY25") / 365
    How fast did shop takings grow in FY24? => (cell("Shop sales (£)", "FY24") - cell("Shop sales (£)", "FY23")) / cell("Shop sales (£)", "FY23") ; percent
    How many years was same-store growth above 3%? => count(row("Like-for-like growth") > q("3%"))
    Wages and COGS together in FY24? => cell("Barista wages (£)", "FY24") + cell("Cost of sales (£)", "FY24")
    Net new owned shops in FY24? => cell("Company-owned shops", "FY24") - cell("Company-owned shops", "FY23")
- owner: Nakagawa-Brandt Optics Inc.
  implied: ["Total current assets", "Total assets", "Total current liabilities", "Total liabilities", "Total stockholders' equity"]
  table: |
    Condensed balance sheets (in millions)
    |FY2024|FY2025
    Current assets
    Cash and cash equivalents|186|142
    Short-term investments|95|160
    Accounts receivable, net|214|248
    Inventories|305|290
    Total current assets|800|840
    Property and equipment, net|460|515
    Goodwill|380|520
    Acquired intangibles|160|225
    Total assets|1,800|2,100
    Current liabilities
    Accounts payable|132|149
    Deferred revenue|68|91
    Current portion of debt|40|110
    Total current liabilities|240|350
    Long-term debt|460|540
    Total liabilities|700|890
    Stockholders' equity
    Paid-in capital|620|655
    Retained earnings|690|835
    Treasury stock|(210)|(280)
    Total stockholders' equity|1,100|1,210
  labels: |
    Cash and cash equivalents => Bank balances|Liquid funds|Cash on hand ; Prepaid expenses|Tax receivable|Contract assets
    Short-term investments => Marketable securities|Treasury bills held|Current financial assets ; Equity-method investments|Supplier advances|Assets held for sale
    Accounts receivable, net => Trade debtors|A/R|Due from customers ; Notes receivable, net|Derivatives|Rebates due
    Inventories => Stock|Goods and materials|Product on hand ; Deposits|Deferred commissions|Insurance claims
    Total current assets => All short-term assets|Current assets, total|Total near-term assets
    Property and equipment, net => Fixed assets|PP&E|Plant and machinery ; Lease assets, net|Deferred tax assets|Pension surplus
    Goodwill => Acquisition premium|Excess purchase price|Goodwill on consolidation ; Joint ventures|Restricted funds|Long-term loans made
    Acquired intangibles => Purchased patents and brands|Identifiable intangible assets|IP from acquisitions ; Acquired land|Venture stakes|Demo units
    Total assets => All assets|Balance sheet total|Assets, total
    Accounts payable => Trade creditors|A/P|Owed to vendors ; Taxes payable|Accrued wages|Warranty reserve
    Deferred revenue => Unearned income|Contract liabilities|Billed in advance ; Deferred taxes|Dividends declared|Restructuring accrual
    Current portion of debt => Borrowings due within a year|Short-term loans|Current maturities ; Current lease obligations|Accrued interest|Legal provisions
    Total current liabilities => Total due within a year|All short-term obligations|Current liabilities, total
    Long-term debt => Non-current borrowings|Notes and term loans|Loans due after a year ; Long-term tax liabilities|Retirement benefits|Earn-outs
    Total liabilities => All obligations|Total owed|Liabilities, total
    Paid-in capital => Share capital and premium|Contributed equity|Common stock and APIC ; Noncontrolling interests|Translation reserve|Working capital
    Retained earnings => Accumulated profits|Reinvested income|P&L reserve ; Accumulated OCI|Hedge reserve|Revaluation surplus
    Treasury stock => Own shares held|Repurchased shares|Buybacks at cost ; Preferred stock|Warrants|Pension adjustment
    Total stockholders' equity => Total shareholders' funds|Net worth|Total capital and reserves
  questions: |
    What's total liquidity, cash plus investments, at FY2025? => cell("Cash and cash equivalents", "FY2025") + cell("Short-term investments", "FY2025") ; million
    + and at the prior year end? => cell("Cash and cash equivalents", "FY2024") + cell("Short-term investments", "FY2024") ; million
    What are long-term investments at FY2025? => none
    How much debt falls due within twelve months now? => cell("Current portion of debt", "FY2025") ; million
    What's gross debt at the latest date? => cell("Current portion of debt", "FY2025") + cell("Long-term debt", "FY2025") ; million
    + relative to equity? => (cell("Current portion of debt", "FY2025") + cell("Long-term debt", "FY2025")) / cell("Total stockholders' equity", "FY2025")
    What's debt to EBITDA at FY2025? => none
    How much did the current ratio change year over year? => cell("Total current assets", "FY2025") / cell("Total current liabilities", "FY2025") - cell("Total current assets", "FY2024") / cell("Total current liabilities", "FY2024")
    Acid-test ratio for FY2024, please. => (cell("Total current assets", "FY2024") - cell("Inventories", "FY2024")) / cell("Total current liabilities", "FY2024")
    What's tangible book value in FY2025? => cell("Total stockholders' equity", "FY2025") - cell("Goodwill", "FY2025") - cell("Acquired intangibles", "FY2025") ; million
    What's book value per share in FY2025? => none
    Goodwill and intangibles as a percent of FY2025 assets? => (cell("Goodwill", "FY2025") + cell("Acquired intangibles", "FY2025")) / cell("Total assets", "FY2025") ; percent
    Impair 25% of FY2025 goodwill; what are total assets? => cell("Total assets", "FY2025") - cell("Goodwill", "FY2025") * q("25%") ; million
    Buy back another 100 of stock and what's equity? => cell("Total stockholders' equity", "FY2025") - q("100") ; million
    If we refinance the current debt long, what's FY2025 working capital? => cell("Total current assets", "FY2025") - cell("Total current liabilities", "FY2025") + cell("Current portion of debt", "FY2025") ; million
    What would our investments yield in a year at 4.2%? => cell("Short-term investments", "FY2025") * q("4.2%") ; million
    Get inventory down to 250: how much cash is released? => cell("Inventories", "FY2025") - q("250") ; million
    If payables stretch by 12%, what's the balance? => cell("Accounts payable", "FY2025") * (1 + q("12%")) ; million
    What's the allowance for doubtful accounts in FY2025? => none
    How fast did unearned revenue grow? => (cell("Deferred revenue", "FY2025") - cell("Deferred revenue", "FY2024")) / cell("Deferred revenue", "FY2024") ; percent
    What was revenue for FY2025? => none
    Which current asset grew the most in dollars? => argmax(column("FY2025", "Inventories") - column("FY2024", "Inventories"))
    + and which ones declined? => labels(column("FY2025", "Inventories") < column("FY2024", "Inventories"))
    What does the treasury share line show now? => cell("Treasury stock", "FY2025") ; million
    What were total assets in FY2023? => none
    How many points did the equity-to-assets ratio fall? => cell("Total stockholders' equity", "FY2024") / cell("Total assets", "FY2024") - cell("Total stockholders' equity", "FY2025") / cell("Total assets", "FY2025") ; percent
    Can cash alone meet the current debt at FY2025? => cell("Cash and cash equivalents", "FY2025") >= cell("Current portion of debt", "FY2025")
    What's net PP&E for FY2024? => cell("Property and equipment, net", "FY2024") ; million
    + and how much was added, net, in FY2025? => cell("Property and equipment, net", "FY2025") - cell("Property and equipment, net", "FY2024") ; million
    Payables and accrued compensation at FY2025? => none
    What's average equity over the two years? => mean(row("Total stockholders' equity")), average(cell("Total stockholders' equity", "FY2024"), cell("Total stockholders' equity", "FY2025")) ; million
    What's the largest current liability at FY2025? => argmax(column("FY2025", "Deferred revenue"))
    How much did accumulated profits increase? => cell("Retained earnings", "FY2025") - cell("Retained earnings", "FY2024") ; million
    Are liabilities under half of total assets in FY2025? => cell("Total liabilities", "FY2025") < cell("Total assets", "FY2025") / 2
    What was APIC at FY2024? => cell("Paid-in capital", "FY2024") ; million
    What are trade debtors at the most recent close? => cell("Accounts receivable, net", "FY2025") ; million
- owner: Ballyvaughan Seafoods DAC
  table: |
    Company history (€)

    Year|Turnover|Gross margin %|Overheads|EBITDA|Profit after tax|Borrowings|Staff
    2019|6,200,000|24.0%|1,050,000|438,000|205,000|1,400,000|41
    2020|4,750,000|21.0%|960,000|37,500|-148,000|1,850,000|35
    2021|6,900,000|25.0%|1,110,000|615,000|332,000|1,600,000|43
    2022|8,400,000|22.5%|1,390,000|500,000|214,000|2,300,000|52
    2023|8,100,000|26.0%|1,420,000|686,000|301,000|2,050,000|50
    2024|9,300,000|27.0%|1,560,000|951,000|518,000|1,700,000|55
  labels: |
    Turnover => Sales|Revenue|Income from trading ; Stock|Quota value|Grants
    Gross margin % => GP %|Margin on sales %|Gross profit rate % ; Export share %|Fillet yield %|Return on capital %
    Overheads => Operating expenses|Indirect costs|Opex ; Capex|Interest|Dividends
    EBITDA => Earnings before interest, tax and D&A|Operating profit pre-depreciation|Cash trading profit
    Profit after tax => Net income|Bottom line|PAT ; Tax paid|Net assets|Cash flow
    Borrowings => Debt|Bank loans|Loans outstanding ; Debtors|Cash|Trade creditors
    Staff => Employees|Headcount|Workforce ; Boats|Customers|Products
  questions: |
    What were sales in our most recent year? => cell("2024", "Turnover")
    + and five years before that? => cell("2019", "Turnover")
    + so what's the CAGR between them? => cagr(cell("2019", "Turnover"), cell("2024", "Turnover")) ; percent
    What's the sales CAGR from 2014 to 2024? => none
    What was GM in 2022? => cell("2022", "Gross margin %") ; percent
    How many points did gross margin pick up from 2022 to 2024? => cell("2024", "Gross margin %") - cell("2022", "Gross margin %") ; percent
    What's 2023 gross profit in euro? => cell("2023", "Turnover") * cell("2023", "Gross margin %"), cell("2023", "EBITDA") + cell("2023", "Overheads")
    What were export sales in 2023? => none
    Debt to EBITDA at the end of 2022? => cell("2022", "Borrowings") / cell("2022", "EBITDA")
    + and now? => cell("2024", "Borrowings") / cell("2024", "EBITDA")
    What's net debt after cash for 2024? => none
    Did we ever make a loss after tax? => any(column("Profit after tax") < 0)
    + when was that? => labels(column("Profit after tax") < 0), argmin(column("Profit after tax"))
    What was profit before tax in 2021? => none
    At a 30% gross margin, what would 2024 gross profit be? => cell("2024", "Turnover") * q("30%")
    Overheads creep up 8%: what's 2024 EBITDA? => cell("2024", "EBITDA") - cell("2024", "Overheads") * q("8%")
    A new smokehouse needs €750,000 of loans. Total borrowings then? => cell("2024", "Borrowings") + q("€750,000")
    If quota cuts take 15% off 2024 sales, what's left? => cell("2024", "Turnover") * (1 - q("15%"))
    With 60 staff, what's 2024 turnover per head? => cell("2024", "Turnover") / q("60")
    Put half of 2024 net profit against the loans. Balance? => cell("2024", "Borrowings") - cell("2024", "Profit after tax") / 2
    Turnover per tonne landed in 2024? => none
    What's our runner-up year for net income? => arglarge(column("Profit after tax"), 2)
    Which year was EBITDA margin highest? => argmax(column("EBITDA") / column("Turnover"))
    Average EBITDA from 2021 to 2023? => mean(where(column("EBITDA"), between(q("2021"), q("2023"))))
    Average PAT from 2017 to 2021? => none
    How many years had gross margin of at least 25%? => count(column("Gross margin %") >= q("25%"))
    By what percent did revenue collapse in 2020? => (cell("2019", "Turnover") - cell("2020", "Turnover")) / cell("2019", "Turnover") ; percent
    What was the wage bill in 2022? => none
    Opex as a percentage of sales last year? => cell("2024", "Overheads") / cell("2024", "Turnover") ; percent
    Total earnings after tax across the six years? => sum(column("Profit after tax"))
    How much debt have we cleared since 2022? => cell("2022", "Borrowings") - cell("2024", "Borrowings")
    What sales did we need to cover 2024 overheads? => cell("2024", "Overheads") / cell("2024", "Gross margin %")
    How many were on the payroll in 2020? => cell("2020", "Staff")
    Has EBITDA more than doubled since 2019? => cell("2024", "EBITDA") > cell("2019", "EBITDA") * 2
    What's the net margin for 2021? => cell("2021", "Profit after tax") / cell("2021", "Turnover") ; percent
    Which years had turnover above €8 million? => labels(column("Turnover") > q("€8 million"))
- owner: Skylark Data Centres
  implied: ["Total revenue", "Total direct costs", "Adjusted EBITDA"]
  table: |
    Q3 board flash (S$ '000)

    |Q3 Actual|Q3 Budget|Q2 Actual|Q3 Last Year
    Revenue
    Colocation|18,900|18,500|18,100|15,600
    Interconnection|3,450|3,600|3,300|2,750
    Power recharges|6,200|5,400|5,700|5,050
    Installation fees|450|900|1,100|600
    Total revenue|29,000|28,400|28,200|24,000
    Direct costs
    Electricity|7,900|6,800|7,100|6,400
    Site staff|2,350|2,400|2,300|2,050
    Maintenance contracts|1,450|1,500|1,600|1,250
    Ground rent|800|800|800|750
    Total direct costs|12,500|11,500|11,800|10,450
    Corporate overhead|3,100|3,200|3,050|2,850
    Adjusted EBITDA|13,400|13,700|13,350|10,700
  labels: |
    Q3 Actual => Q3 outturn|Third-quarter result|Q3 reported ; Q4 Forecast|Q1 Actual
    Q3 Budget => Q3 plan|Third-quarter target|Q3 AOP ; Q4 Budget|Full-year outlook
    Q2 Actual => Q2 outturn|Q2 reported ; Q2 Budget|Year to date
    Q3 Last Year => Q3 PY|Prior-year Q3 ; Q3 Next Year|Q4 Last Year
    Colocation => Rack rental|Colo|Cabinet and cage space ; Managed cloud|Consulting|Office sublets
    Interconnection => Cross-connects|Peering|Network links ; Remote hands|Backup services|Hardware resale
    Power recharges => Electricity billed to clients|Metered energy income|Utility pass-through ; Late charges|Security services|Heat sales
    Installation fees => Set-up charges|NRC|Fit-out income ; Termination fees|Interest earned|Grants
    Total revenue => Total sales|All income|Total turnover
    Electricity => Utility bill|Grid energy cost|Power purchased ; Water|Insurance|Bandwidth
    Ground rent => Land lease|Site rental|Leasehold charge ; Property tax|Equipment rent|Guarding
    Total direct costs => Total cost of sales|All site costs|Total cost of service
    Corporate overhead => Head office|G&A|Central costs ; Corporate tax|Depreciation|Interest
    Adjusted EBITDA => Underlying earnings before D&A|Normalised EBITDA|Adj. cash operating profit
  questions: |
    Did we beat the top-line budget this quarter? => cell("Total revenue", "Q3 Actual") > cell("Total revenue", "Q3 Budget")
    + and on EBITDA? => cell("Adjusted EBITDA", "Q3 Actual") > cell("Adjusted EBITDA", "Q3 Budget")
    + how big is that miss? => cell("Adjusted EBITDA", "Q3 Budget") - cell("Adjusted EBITDA", "Q3 Actual") ; thousand
    What was the Q2 budget for colocation? => none
    What's year-on-year colo growth? => (cell("Colocation", "Q3 Actual") - cell("Colocation", "Q3 Last Year")) / cell("Colocation", "Q3 Last Year") ; percent
    + and quarter on quarter? => (cell("Colocation", "Q3 Actual") - cell("Colocation", "Q2 Actual")) / cell("Colocation", "Q2 Actual") ; percent
    What was Q1 revenue? => none
    What percent of the power bill did we recharge this quarter? => cell("Power recharges", "Q3 Actual") / cell("Electricity", "Q3 Actual") ; percent
    How much electricity cost did we absorb after recharges in Q2? => cell("Electricity", "Q2 Actual") - cell("Power recharges", "Q2 Actual") ; thousand
    Revenue per cabinet this quarter? => none
    What's this quarter's EBITDA margin? => cell("Adjusted EBITDA", "Q3 Actual") / cell("Total revenue", "Q3 Actual") ; percent
    + how many points better than a year ago? => cell("Adjusted EBITDA", "Q3 Actual") / cell("Total revenue", "Q3 Actual") - cell("Adjusted EBITDA", "Q3 Last Year") / cell("Total revenue", "Q3 Last Year") ; percent
    What did managed services earn this quarter? => none
    Had electricity been on budget, what's this quarter's EBITDA? => cell("Adjusted EBITDA", "Q3 Actual") + cell("Electricity", "Q3 Actual") - cell("Electricity", "Q3 Budget") ; thousand
    Apply the 3% escalator to current colocation. What do we get? => cell("Colocation", "Q3 Actual") * (1 + q("3%")) ; thousand
    Tariffs rise 10% more; what are this quarter's direct costs? => cell("Total direct costs", "Q3 Actual") + cell("Electricity", "Q3 Actual") * q("10%") ; thousand
    Issue 350 of SLA credits and what's actual Q3 revenue? => cell("Total revenue", "Q3 Actual") - q("350") ; thousand
    What's Q2 revenue without the one-off installation fees? => cell("Total revenue", "Q2 Actual") - cell("Installation fees", "Q2 Actual") ; thousand
    If this quarter repeats four times, what's annual EBITDA? => cell("Adjusted EBITDA", "Q3 Actual") * q("four") ; thousand
    What's year-to-date EBITDA? => none
    Which revenue line is furthest below budget? => argmin(column("Q3 Actual", "Colocation") - column("Q3 Budget", "Colocation"))
    Which direct cost rose fastest on last year? => argmax(growth(column("Q3 Last Year", "Ground rent"), column("Q3 Actual", "Ground rent")))
    How many direct costs came in under budget? => count(column("Q3 Actual", "Ground rent") < column("Q3 Budget", "Ground rent"))
    What did cross-connects bring in the previous quarter? => cell("Interconnection", "Q2 Actual") ; thousand
    Site staff and security costs this quarter? => none
    What's gross profit after direct costs in the budget? => cell("Total revenue", "Q3 Budget") - cell("Total direct costs", "Q3 Budget") ; thousand
    Head office as a share of this quarter's revenue? => cell("Corporate overhead", "Q3 Actual") / cell("Total revenue", "Q3 Actual") ; percent
    What's the Q4 forecast for electricity? => none
    What's the second largest revenue line this quarter? => arglarge(column("Q3 Actual", "Colocation"), q("second"))
    Average actual EBITDA over Q2 and Q3? => average(cell("Adjusted EBITDA", "Q2 Actual"), cell("Adjusted EBITDA", "Q3 Actual")) ; thousand
    By what percent did the energy bill overshoot plan? => (cell("Electricity", "Q3 Actual") - cell("Electricity", "Q3 Budget")) / cell("Electricity", "Q3 Budget") ; percent
    What were sales in the same quarter last year? => cell("Total revenue", "Q3 Last Year") ; thousand
    Is ground rent exactly on budget? => cell("Ground rent", "Q3 Actual") == cell("Ground rent", "Q3 Budget")
    Colocation plus interconnection for the current quarter? => cell("Colocation", "Q3 Actual") + cell("Interconnection", "Q3 Actual") ; thousand
    How much did setup fees fall from Q2? => cell("Installation fees", "Q2 Actual") - cell("Installation fees", "Q3 Actual") ; thousand
    What were total costs including corporate overhead this quarter? => cell("Total direct costs", "Q3 Actual") + cell("Corporate overhead", "Q3 Actual") ; thousand
- owner: Wrenfield Equipment Rental Inc.
  table: |
    Fleet economics ($ millions)
    |2019|2020|2021|2022|2023|2024
    Rental revenue|142|128|151|186|214|221
    Used equipment sales|21|26|19|17|29|35
    Total revenue|163|154|170|203|243|256
    Adjusted EBITDA|68|61|73|93|112|113
    Fleet depreciation|34|35|36|42|51|56
    Interest|11|10|9|14|23|26
    Pretax income|23|16|28|37|38|31
    Fleet at original cost|355|340|378|452|520|548
    Fleet purchases|62|24|79|112|118|84
    Total debt|204|171|190|262|305|298
    Time utilization|69%|63%|71%|74%|72%|68%
  labels: |
    Rental revenue => Hire income|Equipment rents|Time charges ; Delivery revenue|Parts and service|Training
    Used equipment sales => Fleet disposals|Second-hand machine proceeds|Ex-rental sales ; New equipment sales|Fuel recharges|Damage waivers
    Total revenue => Total sales|All income|Total turnover
    Adjusted EBITDA => Underlying earnings before D&A|Adj. EBITDA|Normalized cash operating profit ; Free cash flow|SG&A|Adjusted tax
    Fleet depreciation => Rental asset wear|Depn of hire equipment|Machine write-down for year ; Fleet maintenance|Branch rents|Amortization of intangibles
    Interest => Finance costs|Borrowing expense|Cost of debt ; Insurance|Dividends|Payroll
    Pretax income => Profit before tax|EBT|Earnings before taxes ; Taxes paid|Other income|Buybacks
    Fleet at original cost => OEC|Gross rental assets|Equipment at purchase price ; Fleet at auction value|Real estate|Goodwill
    Fleet purchases => Rental capex|New machines bought|Equipment additions ; Acquisitions|Fleet repairs|IT investment
    Total debt => Total borrowings|All loans and notes|Gross indebtedness
    Time utilization => Physical utilisation|Share of days hired out ; Rate growth|Market share|Return on capital
  questions: |
    What's dollar utilization in 2024, rental revenue over fleet cost? => cell("Rental revenue", "2024") / cell("Fleet at original cost", "2024") ; percent
    + which year was it best? => argmax(row("Rental revenue") / row("Fleet at original cost"))
    What's the average age of the fleet in 2024? => none
    How many points has time utilization slipped since 2022? => cell("Time utilization", "2022") - cell("Time utilization", "2024") ; percent
    What was gross capex on the fleet in 2023? => cell("Fleet purchases", "2023") ; million
    + and net of used sales? => cell("Fleet purchases", "2023") - cell("Used equipment sales", "2023") ; million
    What margin did we make on used equipment in 2023? => none
    What's the latest leverage multiple on EBITDA? => cell("Total debt", "2024") / cell("Adjusted EBITDA", "2024")
    How many years was debt above 2.7x EBITDA? => count(row("Total debt") / row("Adjusted EBITDA") > q("2.7x"))
    What was EBIT in 2022, EBITDA less fleet depreciation? => cell("Adjusted EBITDA", "2022") - cell("Fleet depreciation", "2022"), cell("Pretax income", "2022") + cell("Interest", "2022") ; million
    Rental rates soften 3%. What's 2024 pretax income? => cell("Pretax income", "2024") - cell("Rental revenue", "2024") * q("3%") ; million
    Refinance the 2024 debt at 7%: what's annual interest? => cell("Total debt", "2024") * q("7%") ; million
    + how much would that save? => cell("Interest", "2024") - cell("Total debt", "2024") * q("7%") ; million
    If we cut 2024 fleet buying by 40%, what do we spend? => cell("Fleet purchases", "2024") * (1 - q("40%")) ; million
    An acquisition brings 18 of EBITDA. What's pro forma 2024? => cell("Adjusted EBITDA", "2024") + q("18") ; million
    At 25% tax, what would we keep from 2023 pretax? => cell("Pretax income", "2023") * (1 - q("25%")) ; million
    Had used sales been 20 in 2024, what's total revenue? => cell("Total revenue", "2024") - cell("Used equipment sales", "2024") + q("20"), cell("Rental revenue", "2024") + q("20") ; million
    Rental revenue per branch in 2024? => none
    What's the five-year CAGR of rental income? => cagr(cell("Rental revenue", "2019"), cell("Rental revenue", "2024")) ; percent
    What's the eight-year CAGR of EBITDA? => none
    How much of 2023's added revenue flowed through to EBITDA, in percent? => (cell("Adjusted EBITDA", "2023") - cell("Adjusted EBITDA", "2022")) / (cell("Total revenue", "2023") - cell("Total revenue", "2022")) ; percent
    Which year was second highest for PBT? => arglarge(row("Pretax income"), q("second"))
    What did we invest in fleet from 2021 through 2024? => sum(where(row("Fleet purchases"), between(q("2021"), q("2024")))) ; million
    + per year on average? => mean(where(row("Fleet purchases"), between(q("2021"), q("2024")))) ; million
    What did delivery fees bring in for 2024? => none
    When did we buy less fleet than we depreciated? => labels(row("Fleet purchases") < row("Fleet depreciation"))
    EBITDA to interest coverage in 2021? => cell("Adjusted EBITDA", "2021") / cell("Interest", "2021")
    Was 2024's EBITDA margin lower than 2023's? => cell("Adjusted EBITDA", "2024") / cell("Total revenue", "2024") < cell("Adjusted EBITDA", "2023") / cell("Total revenue", "2023")
    Average utilization from 2017 to 2020? => none
    Disposals made up what share of 2024 sales? => cell("Used equipment sales", "2024") / cell("Total revenue", "2024") ; percent
    How much has the fleet's gross value grown since 2020? => cell("Fleet at original cost", "2024") - cell("Fleet at original cost", "2020") ; million
    Depreciation as a percent of original cost in 2024? => cell("Fleet depreciation", "2024") / cell("Fleet at original cost", "2024") ; percent
    Which year brought the biggest rise in borrowings? => argmax(steps(row("Total debt")))
    What were earnings before tax in 2020? => cell("Pretax income", "2020") ; million
    How much did total sales grow last year, in percent? => (cell("Total revenue", "2024") - cell("Total revenue", "2023")) / cell("Total revenue", "2023") ; percent
