- owner: Pennywhistle Toys Ltd
  implied: ["Gross profit"]
  table: |
    Pennywhistle Toys Ltd
    Trading summary, £'000

    |2022|2023|2024
    Turnover|2,840|3,115|3,460
    Cost of sales|1,610|1,795|1,932
    Gross profit|1,230|1,320|1,528
    Selected expenses
    Wages and salaries|462|508|571
    Carriage outwards|74|89|103
    Advertising|58|47|96
    Motor expenses|31|36|34
    Interest payable|22|29|41
    Depreciation|44|52|61
  labels: |
    Turnover => Revenue|Sales|Net sales ; Order book|Grants received
    Cost of sales => COGS|Direct costs|Cost of toys sold ; Cost of borrowing fees|Stock on hand
    Gross profit => Gross margin|Trading margin|GP
    Wages and salaries => Payroll|Staff pay|Employee remuneration ; Rent and rates|Insurance
    Carriage outwards => Delivery to customers|Outbound freight|Shipping costs ; Carriage inwards|Warehouse rent
    Advertising => Marketing|Promotion|Publicity spend ; Safety testing|Royalties
    Motor expenses => Vehicle running costs|Cars and vans|Auto costs ; Legal expenses|Heat and light
    Interest payable => Finance costs|Loan interest|Borrowing charges ; Interest receivable|Bad debts
    Depreciation => Depn|Wear and tear|Fixed asset write-off charge ; Repairs|Audit fee
  questions: |
    What was revenue in 2023? => cell("Turnover", "2023") ; thousand
    What was net profit in 2023? => none
    COGS 2022 => cell("Cost of sales", "2022") ; thousand
    How big was payroll in 2024? => cell("Wages and salaries", "2024") ; thousand
    How much interest did we earn in 2024? => none
    How much interest did the bank charge us in 2022? => cell("Interest payable", "2022") ; thousand
    I'm after the 2023 figure for shipping orders to customers => cell("Carriage outwards", "2023") ; thousand
    ad spend in 2024 => cell("Advertising", "2024") ; thousand
    travel expenses in 2024 => none
    Vehicle running costs for 2022, please. => cell("Motor expenses", "2022") ; thousand
    Amortisation of goodwill for 2022, please. => none
    whats the GP for 2024 => cell("Gross profit", "2024") ; thousand
    Give me the top line for 2022. => cell("Turnover", "2022") ; thousand
    Give me the bottom line for 2024. => none
    depn charge 2023 => cell("Depreciation", "2023") ; thousand
    What did we pay our employees in 2022? => cell("Wages and salaries", "2022") ; thousand
    What did we pay our shareholders in 2022? => none
    Interest expense in the latest year? => cell("Interest payable", "2024") ; thousand
    Can you tell me the 2024 cost of goods sold? => cell("Cost of sales", "2024") ; thousand
    How many toys did we sell in 2024? => none
    By what percent did sales grow from 2023 to 2024? => (cell("Turnover", "2024") - cell("Turnover", "2023")) / cell("Turnover", "2023") ; percent
    By what percent did export sales grow from 2022 to 2023? => none
    Payroll as a share of revenue in 2024 => cell("Wages and salaries", "2024") / cell("Turnover", "2024") ; percent
    Rent as a share of revenue in 2024 => none
    Add up ads and outbound freight for 2023. => cell("Advertising", "2023") + cell("Carriage outwards", "2023") ; thousand
    Add up ads and insurance for 2023. => none
    How much did delivery costs go up between 2022 and 2024? => cell("Carriage outwards", "2024") - cell("Carriage outwards", "2022") ; thousand
    average yearly vehicle costs => mean(row("Motor expenses")) ; thousand
    average yearly interest income => none
    In which year did we spend least on adverts? => argmin(row("Advertising"))
    In which year was profit after tax highest? => none
    If COGS had been 5% higher in 2024, what would gross profit be? => cell("Gross profit", "2024") - cell("Cost of sales", "2024") * q("5%") ; thousand
    Everyone gets a 4% raise. What does the 2024 wage bill become? => cell("Wages and salaries", "2024") * (1 + q("4%")) ; thousand
    What would the 2024 pension bill become after a 4% rise? => none
    GP as a percentage of sales, 2023 => cell("Gross profit", "2023") / cell("Turnover", "2023") ; percent
    What's our net margin for 2023? => none
    Were borrowing costs higher than vehicle costs in 2024? => cell("Interest payable", "2024") > cell("Motor expenses", "2024")
    Total revenue over all three years? => sum(row("Turnover")) ; thousand
    staff pay, ads and vehicles together in 2022 => cell("Wages and salaries", "2022") + cell("Advertising", "2022") + cell("Motor expenses", "2022") ; thousand
    How much more went on staff than on ads in 2023? => cell("Wages and salaries", "2023") - cell("Advertising", "2023") ; thousand
    Revenue CAGR from 2022 to 2024 => cagr(cell("Turnover", "2022"), cell("Turnover", "2024")) ; percent
- owner: Redbud Fastener Corp.
  implied: ["Total current assets", "Total assets", "Total liabilities"]
  table: |
    Balance sheet at December 31
    (in thousands of dollars)
    |2024|2023
    Cash and cash equivalents|1,284|946
    Accounts receivable|2,310|2,075
    Inventories|3,142|3,390
    Prepaid expenses|187|164
    Total current assets|6,923|6,575
    Property, plant and equipment|5,460|5,118
    Total assets|12,383|11,693
    Accounts payable|1,725|1,902
    Income taxes payable|238|171
    Long-term debt|3,200|3,650
    Total liabilities|5,163|5,723
    Stockholders' equity|7,220|5,970
  labels: |
    Cash and cash equivalents => Bank and cash|Liquid funds|Money on deposit ; Notes from officers|Derivative assets
    Accounts receivable => Trade debtors|Due from customers|A/R ; Interest receivable|Assets held for sale
    Inventories => Stocks|Goods and materials on hand|Merchandise ; Marketable securities|Contract deposits
    Prepaid expenses => Prepayments|Costs paid in advance|Prepaids ; Deferred tax assets|Employee loans
    Property, plant and equipment => PP&E|Tangible fixed assets|Land, buildings and machinery ; Goodwill|Intellectual property
    Total assets => All assets|Assets, total|Total resources
    Accounts payable => Trade creditors|Due to vendors|A/P ; Dividends payable|Accrued wages
    Income taxes payable => Corporation tax owed|Current tax liability|Accrued income tax ; Sales taxes payable|Warranty accrual
    Long-term debt => Non-current borrowings|Term loans|Loans due after one year ; Pension liability|Long-term deferred revenue
    Total liabilities => Total obligations|Total owed|All liabilities
    Stockholders' equity => Shareholders' funds|Net worth|Book value
  questions: |
    What were trade debtors at the end of 2024? => cell("Accounts receivable", "2024") ; thousand
    What was goodwill at the end of 2024? => none
    How much did we owe suppliers in 2023? => cell("Accounts payable", "2023") ; thousand
    How much did we owe employees in 2023? => none
    value of stock in the warehouse, 2024 => cell("Inventories", "2024") ; thousand
    PP&E 2023 => cell("Property, plant and equipment", "2023") ; thousand
    intangibles 2023 => none
    How much money do we have in the bank? => cell("Cash and cash equivalents", "2024") ; thousand
    Show shareholders' funds for 2023 => cell("Stockholders' equity", "2023") ; thousand
    Show retained earnings for 2023 => none
    prepayments in 2024? => cell("Prepaid expenses", "2024") ; thousand
    accrued expenses in 2024? => none
    What did customers owe us in 2023? => cell("Accounts receivable", "2023") ; thousand
    AP balance 2024 => cell("Accounts payable", "2024") ; thousand
    I need the tax we still owed at the 2024 close. => cell("Income taxes payable", "2024") ; thousand
    I need the deferred tax at the 2024 close. => none
    How large were long-term borrowings in 2023? => cell("Long-term debt", "2023") ; thousand
    How large were long-term investments in 2023? => none
    Tangible fixed assets for 2024 => cell("Property, plant and equipment", "2024") ; thousand
    What were our net assets in 2024? => cell("Stockholders' equity", "2024"), cell("Total assets", "2024") - cell("Total liabilities", "2024") ; thousand
    What were our net sales in 2024? => none
    By how much did stock on hand fall from 2023 to 2024? => cell("Inventories", "2023") - cell("Inventories", "2024") ; thousand
    By how much did finished goods fall from 2023 to 2024? => none
    % change in AR year on year => (cell("Accounts receivable", "2024") - cell("Accounts receivable", "2023")) / cell("Accounts receivable", "2023") ; percent
    % change in deferred revenue year on year => none
    Debtors plus stock less creditors for 2024 => cell("Accounts receivable", "2024") + cell("Inventories", "2024") - cell("Accounts payable", "2024") ; thousand
    Cash plus marketable securities for 2024 => none
    What fraction of total assets was PPE in 2024, in percent? => cell("Property, plant and equipment", "2024") / cell("Total assets", "2024") ; percent
    Divide 2023 long-term loans by shareholders' funds. => cell("Long-term debt", "2023") / cell("Stockholders' equity", "2023")
    Divide 2023 net income by shareholders' funds. => none
    Average trade creditors across the two years => mean(row("Accounts payable")), average(cell("Accounts payable", "2024"), cell("Accounts payable", "2023")) ; thousand
    Could the 2024 bank balance cover what we owe vendors? => cell("Cash and cash equivalents", "2024") >= cell("Accounts payable", "2024")
    If 3% of 2024 debtors never pay, how much do we lose? => cell("Accounts receivable", "2024") * q("3%") ; thousand
    If we wrote 2024 stock down 10%, what would total assets be? => cell("Total assets", "2024") - cell("Inventories", "2024") * q("10%") ; thousand
    If we wrote 2024 patents down 10%, what would total assets be? => none
    How much did the long-term loan come down during 2024? => cell("Long-term debt", "2023") - cell("Long-term debt", "2024") ; thousand
    How much did the share premium go up during 2024? => none
    Which year had the higher prepaids? => argmax(row("Prepaid expenses"))
    bank and debtors combined, 2023 => cell("Cash and cash equivalents", "2023") + cell("Accounts receivable", "2023") ; thousand
    Ratio of debtors to creditors in 2024? => cell("Accounts receivable", "2024") / cell("Accounts payable", "2024")
    How much did net worth increase from 2023 to 2024? => cell("Stockholders' equity", "2024") - cell("Stockholders' equity", "2023") ; thousand
    Did stock exceed debtors in 2023? => cell("Inventories", "2023") > cell("Accounts receivable", "2023")
- owner: The Copper Kettle Tearoom
  implied: ["Total"]
  table: |
    Running costs 2025 (£)
    Expense|Jan|Feb|Mar|Apr
    Ingredients|3,410|3,185|3,760|4,120
    Wages|5,230|5,080|5,490|5,915
    Rent|1,450|1,450|1,450|1,525
    Electricity|612|587|534|478
    Refuse collection|96|96|118|104
    Card processing fees|173|161|198|226
    Laundry|84|72|91|109
    Repairs|0|345|60|215
    Telephone & broadband|67|69|66|71
    Total|11,122|11,045|11,767|12,763
  labels: |
    Ingredients => Food purchases|Baking supplies|Provisions ; Crockery|Takeaway cups
    Wages => Staff pay|Payroll|Labour ; Owner's drawings|Accountant
    Rent => Shop lease|Premises rental|Landlord payments ; Business rates|Insurance
    Electricity => Power|Electric bill|Light and power ; Water|Gas
    Refuse collection => Bins|Trade waste|Garbage pickup ; Pest control|Cash collection
    Card processing fees => Merchant charges|Payment terminal costs|Card machine commission ; Loyalty card printing|Loan interest
    Laundry => Linen washing|Tablecloth cleaning|Wash service ; Window cleaning|Flowers
    Repairs => Maintenance|Upkeep|Fixing and mending ; Advertising|Music licence
    Telephone & broadband => Phone and internet|Telecoms|Comms ; Postage & stationery|Till software
    Total => Total costs|All expenses|Total outgoings
  questions: |
    how much was the power bill in feb => cell("Electricity", "Feb")
    how much was the gas bill in feb => none
    What did the landlord get in April? => cell("Rent", "Apr")
    What did the accountant get in April? => none
    Trash pickup for March? => cell("Refuse collection", "Mar")
    staff pay january => cell("Wages", "Jan")
    staff training january => none
    What did it cost us to take cards in March? => cell("Card processing fees", "Mar")
    We had things fixed in February, what did that come to? => cell("Repairs", "Feb")
    phone and internet, April => cell("Telephone & broadband", "Apr")
    water, April => none
    Tell me the January food cost. => cell("Ingredients", "Jan")
    Tell me the January food sales. => none
    What did washing the linen cost in Feb? => cell("Laundry", "Feb")
    What did window cleaning cost in Feb? => none
    Overall outgoings in March => cell("Total", "Mar"), sum(column("Mar"))
    Overall takings in March => none
    bins in jan => cell("Refuse collection", "Jan")
    How much were merchant fees in April? => cell("Card processing fees", "Apr")
    How much were legal fees in April? => none
    What was payroll in March? => cell("Wages", "Mar")
    + and maintenance? => cell("Repairs", "Mar")
    Power and rubbish together for January => cell("Electricity", "Jan") + cell("Refuse collection", "Jan")
    Power and insurance together for January => none
    What percentage of April's spending was labour? => cell("Wages", "Apr") / cell("Total", "Apr") ; percent
    What percentage of April's spending was advertising? => none
    How far did the electric drop from Jan to Apr? => cell("Electricity", "Jan") - cell("Electricity", "Apr")
    What do we spend on food supplies in an average month? => mean(row("Ingredients"))
    What do we spend on takeaway packaging in an average month? => none
    Which month was worst for maintenance costs? => argmax(row("Repairs"))
    Which month was worst for overtime? => none
    Sum the waste removal over the four months. => sum(row("Refuse collection"))
    If the lease payment goes up 6% on April's, what will it be? => cell("Rent", "Apr") * (1 + q("6%"))
    If business rates go up 6% on April's, what will they be? => none
    March total if staff costs had been 10% lower => cell("Total", "Mar") - cell("Wages", "Mar") * q("10%")
    Growth in card charges from March to April, in % => (cell("Card processing fees", "Apr") - cell("Card processing fees", "Mar")) / cell("Card processing fees", "Mar") ; percent
    Was the phone bill bigger than the washing in February? => cell("Telephone & broadband", "Feb") > cell("Laundry", "Feb")
    food, labour and rent in Feb, all in => cell("Ingredients", "Feb") + cell("Wages", "Feb") + cell("Rent", "Feb")
    food, labour and loan repayments in Feb, all in => none
    In which months was power over £550? => labels(row("Electricity") > q("£550"))
    What's the ratio of payroll to food cost in January? => cell("Wages", "Jan") / cell("Ingredients", "Jan")
    The second biggest outgoing in April? => arglarge(column("Apr"), q("second"))
- owner: Lumenpath Software
  table: |
    Quarterly KPIs, 2024
    Metric|Q1|Q2|Q3|Q4
    MRR ($)|84,200|91,600|97,300|108,900
    New customers|46|53|41|68
    Churned customers|12|9|17|11
    Active customers|412|456|480|537
    CAC ($)|1,340|1,215|1,480|1,105
    NPS|38|42|35|47
    Support tickets opened|921|1,034|1,276|1,118
    Uptime|99.7%|99.9%|98.8%|99.6%
    Headcount|27|29|32|34
  labels: |
    MRR ($) => Monthly recurring revenue ($)|Subscription run rate per month ($)|Recurring monthly income ($) ; Cash burn ($)|Pipeline ($)
    New customers => Logos won|Accounts added|Client wins ; New hires|Free trials
    Churned customers => Accounts lost|Cancellations|Client losses ; Upgraded customers|Overdue invoices
    Active customers => Live accounts|Client base|Current subscribers ; Active resellers|Qualified leads
    CAC ($) => Customer acquisition cost ($)|Cost to win a client ($)|Spend per new account ($) ; LTV ($)|Hosting cost per user ($)
    NPS => Net Promoter Score|Recommendation score|Promoter index ; App store rating|Employee engagement
    Support tickets opened => Help requests|New cases logged|Inbound tickets ; Support tickets escalated|Features shipped
    Uptime => Availability ; Gross margin|Trial conversion
    Headcount => Employees|Team size|Staff ; Open roles|Investors
  questions: |
    What was monthly recurring revenue in Q3? => cell("MRR ($)", "Q3")
    What was consulting revenue in Q3? => none
    How many clients cancelled in the second quarter? => cell("Churned customers", "Q2")
    How many clients upgraded in the second quarter? => none
    net promoter score Q4 => cell("NPS", "Q4")
    net revenue retention Q4 => none
    Customer acquisition cost for Q1? => cell("CAC ($)", "Q1")
    Customer lifetime value for Q1? => none
    How many people worked here in Q2? => cell("Headcount", "Q2")
    How many accounts did we win in Q4? => cell("New customers", "Q4")
    What was service availability in Q3? => cell("Uptime", "Q3") ; percent
    What was the average response time in Q3? => none
    help requests raised in Q1 => cell("Support tickets opened", "Q1")
    support tickets resolved in Q1 => none
    Size of the customer base in Q3 => cell("Active customers", "Q3")
    What did it cost to land one customer in Q4? => cell("CAC ($)", "Q4")
    I'd like the number of customers we lost in Q3. => cell("Churned customers", "Q3")
    I'd like the number of free trials we started in Q3. => none
    employees Q4 => cell("Headcount", "Q4")
    new logos, first quarter => cell("New customers", "Q1")
    new hires in engineering, first quarter => none
    How many live accounts were there in Q1? => cell("Active customers", "Q1")
    Total cancellations over the year => sum(row("Churned customers"))
    Total refunds over the year => none
    By what percent did monthly recurring revenue grow from Q1 to Q4? => (cell("MRR ($)", "Q4") - cell("MRR ($)", "Q1")) / cell("MRR ($)", "Q1") ; percent
    By what percent did website visits grow from Q1 to Q4? => none
    Clients won minus clients lost in Q2 => cell("New customers", "Q2") - cell("Churned customers", "Q2")
    monthly recurring revenue per employee in Q4 => cell("MRR ($)", "Q4") / cell("Headcount", "Q4")
    payroll per employee in Q4 => none
    Which quarter had the best net promoter score? => argmax(row("NPS"))
    Which quarter had the best gross margin? => none
    What was the mean acquisition cost across the quarters? => mean(row("CAC ($)"))
    How many more staff did we have in Q4 than Q1? => cell("Headcount", "Q4") - cell("Headcount", "Q1")
    Helpdesk cases per live account, Q3 => cell("Support tickets opened", "Q3") / cell("Active customers", "Q3")
    Logins per live account, Q3 => none
    If we sign 25% more clients than we did in Q4, how many is that? => cell("New customers", "Q4") * (1 + q("25%"))
    When was availability at its lowest? => argmin(row("Uptime"))
    Did we lose more clients in Q3 than in Q4? => cell("Churned customers", "Q3") > cell("Churned customers", "Q4")
    Did we get more leads in Q3 than in Q4? => none
    Annualise the Q4 monthly recurring revenue. => cell("MRR ($)", "Q4") * 12
    Q2 cancellations as a percentage of the Q1 client base => cell("Churned customers", "Q2") / cell("Active customers", "Q1") ; percent
    How many clients did we sign up in the first half? => sum(where(row("New customers"), q("first half"))), cell("New customers", "Q1") + cell("New customers", "Q2")
- owner: Garrowby Pumps plc
  implied: ["Total"]
  table: |
    Workforce report, year to March 2025
    Department|Headcount|Starters|Leavers|Sickness days|Basic pay (£)
    Production|148|23|19|1,036|4,292,000
    Human Resources|7|1|2|31|273,000
    Information Technology|12|4|3|44|612,000
    Finance|14|2|1|58|644,000
    Research & Development|26|6|4|83|1,378,000
    Purchasing|9|0|1|47|351,000
    Despatch|31|11|13|294|806,000
    Customer Service|18|7|5|152|486,000
    Quality Assurance|11|3|0|39|429,000
    Total|276|57|48|1,784|9,271,000
  labels: |
    Headcount => Employees|Staff in post|Number employed ; Vacancies|Agency temps
    Starters => New hires|Joiners|Recruits ; Promotions|Apprentices
    Leavers => Departures|Exits|Terminations ; Secondments|Disciplinaries
    Sickness days => Days off ill|Sick leave|Illness absence ; Training days|Holiday taken
    Basic pay (£) => Base salaries (£)|Standard wages (£)|Contractual earnings (£) ; Overtime pay (£)|Pension costs (£)
    Production => Manufacturing|Works|Shop floor ; Marketing|Facilities
    Human Resources => HR|Personnel|People Team ; Legal|Health & Safety
    Information Technology => IT|Computer Services|Systems ; Internal Audit|Security
    Finance => Accounts|Accounting|Financial Control ; Sales|Estates
    Research & Development => R&D|Innovation|New Product Engineering ; Learning & Development|Maintenance
    Purchasing => Procurement|Buying|Sourcing ; Communications|Canteen
    Despatch => Shipping|Dispatch|Goods Out ; Toolroom|Reception
    Customer Service => Client Support|Customer Care|Helpdesk ; Field Sales|Building Services
    Quality Assurance => QA|Quality Control|Inspection ; Sustainability|Company Secretariat
    Total => All departments|Company total|Total workforce
  questions: |
    How many people are in HR? => cell("Human Resources", "Headcount")
    How many people are in Legal? => none
    new hires in IT => cell("Information Technology", "Starters")
    open vacancies in IT => none
    How many left R&D? => cell("Research & Development", "Leavers")
    How many were promoted in R&D? => none
    Days off ill in manufacturing? => cell("Production", "Sickness days")
    Days of holiday in manufacturing? => none
    What's the base salary bill for procurement? => cell("Purchasing", "Basic pay (£)")
    What's the overtime pay bill for procurement? => none
    shipping team size => cell("Despatch", "Headcount")
    marketing team size => none
    How many joined QA? => cell("Quality Assurance", "Starters")
    Departures from the accounts department => cell("Finance", "Leavers")
    How many employees does the company have altogether? => cell("Total", "Headcount"), sum(column("Headcount"))
    How many agency temps does the company have altogether? => none
    Tell me how many sick days customer support took. => cell("Customer Service", "Sickness days")
    Tell me how many training days customer support took. => none
    base pay, personnel dept => cell("Human Resources", "Basic pay (£)")
    How many did we recruit across the firm? => cell("Total", "Starters"), sum(column("Starters"))
    exits in dispatch => cell("Despatch", "Leavers")
    + and hires? => cell("Despatch", "Starters")
    Which team lost the most people? => argmax(column("Leavers"))
    Which team had the most accidents? => none
    Average base salary per person in R&D => cell("Research & Development", "Basic pay (£)") / cell("Research & Development", "Headcount")
    Average bonus per person in R&D => none
    HR and IT staff combined => cell("Human Resources", "Headcount") + cell("Information Technology", "Headcount")
    HR and Sales staff combined => none
    What share of all employees work in manufacturing? => cell("Production", "Headcount") / cell("Total", "Headcount") ; percent
    What share of all employees are women? => none
    Staff turnover in shipping: exits as a percent of staff => cell("Despatch", "Leavers") / cell("Despatch", "Headcount") ; percent
    Hires less exits for the whole company? => cell("Total", "Starters") - cell("Total", "Leavers")
    What would a 3% raise for QA cost? => cell("Quality Assurance", "Basic pay (£)") * q("3%")
    What would a 3% raise for Security cost? => none
    List the three biggest departments by number of staff. => labels(top(column("Headcount"), q("three")))
    Did IT hire more people than it lost? => cell("Information Technology", "Starters") > cell("Information Technology", "Leavers")
    days off sick per employee in procurement => cell("Purchasing", "Sickness days") / cell("Purchasing", "Headcount")
    How many more people are in R&D than in QA? => cell("Research & Development", "Headcount") - cell("Quality Assurance", "Headcount")
    How many more part-timers are in R&D than in QA? => none
    Which departments recruited nobody? => labels(column("Starters") == 0)
    If customer support takes on 6 more, how many staff will it have? => cell("Customer Service", "Headcount") + q("6")
    mean number of joiners per department => mean(column("Starters"))
- owner: Oddfellow Greengrocers
  table: |
    Week 23 produce sheet
    Product|Kg sold|Kg wasted|Selling price per kg (£)|Takings (£)
    Aubergines|42|5|3.20|134.40
    Courgettes|68|7|2.50|170.00
    Rocket|11|3|9.00|99.00
    Coriander|6|2|12.00|72.00
    Spring onions|24|4|4.50|108.00
    Beetroot|37|1|1.80|66.60
    Swede|29|0|1.10|31.90
    Potatoes|315|12|1.20|378.00
    Peppers|54|6|3.90|210.60
    Mangetout|9|1|8.50|76.50
  labels: |
    Kg sold => Sales weight (kg)|Kilos sold|Volume through till (kg) ; Kg ordered|Kg in store
    Kg wasted => Spoilage (kg)|Kilos binned|Thrown out (kg) ; Kg delivered|Kg reserved
    Selling price per kg (£) => Retail per kilo (£)|Shelf price (£/kg)|Charged per kilo (£) ; Cost price per kg (£)|Haulage per kg (£)
    Takings (£) => Revenue (£)|Sales value (£)|Till receipts (£)
    Aubergines => Eggplants|Brinjals|Baingan ; Artichokes|Okra
    Courgettes => Zucchini|Baby marrows|Zucchinis ; Cucumbers|Pumpkins
    Rocket => Arugula|Rucola|Roquette ; Watercress|Spinach
    Coriander => Cilantro|Dhania|Chinese parsley ; Basil|Mint
    Spring onions => Scallions|Green onions|Salad onions ; Red onions|Spring greens
    Beetroot => Beets|Red beet|Table beets ; Radishes|Carrots
    Swede => Rutabaga|Neeps|Swedish turnip ; Parsnips|Celeriac
    Potatoes => Spuds|Tatties|Taters ; Tomatoes|Cauliflower
    Peppers => Capsicums|Bell peppers|Sweet peppers ; Mushrooms|Leeks
    Mangetout => Snow peas|Chinese pea pods|Mange tout ; Broad beans|Asparagus
  questions: |
    How many kilos of eggplant did we sell? => cell("Aubergines", "Kg sold")
    How many kilos of cucumber did we sell? => none
    zucchini revenue => cell("Courgettes", "Takings (£)")
    zucchini profit => none
    What do we charge for a kilo of arugula? => cell("Rocket", "Selling price per kg (£)")
    What do we pay the wholesaler for a kilo of arugula? => none
    How much cilantro got thrown away? => cell("Coriander", "Kg wasted")
    How much parsley got thrown away? => none
    Money taken on scallions? => cell("Spring onions", "Takings (£)")
    Money taken on red onions? => none
    retail price of beets => cell("Beetroot", "Selling price per kg (£)")
    What weight of spuds did customers buy? => cell("Potatoes", "Kg sold")
    What weight of sweet potatoes did customers buy? => none
    Spoilage on bell peppers, in kg => cell("Peppers", "Kg wasted")
    Stock left of bell peppers, in kg => none
    What did snow peas bring in? => cell("Mangetout", "Takings (£)")
    rutabaga, volume sold => cell("Swede", "Kg sold")
    I want to know how many kilos of potatoes we binned. => cell("Potatoes", "Kg wasted")
    I want to know how many kilos of potatoes we ordered. => none
    How much is eggplant per kilo? => cell("Aubergines", "Selling price per kg (£)")
    + and zucchini? => cell("Courgettes", "Selling price per kg (£)")
    sales value of capsicums => cell("Peppers", "Takings (£)")
    Total revenue for the week? => sum(column("Takings (£)"))
    Total purchase cost for the week? => none
    Eggplant and zucchini revenue added together => cell("Aubergines", "Takings (£)") + cell("Courgettes", "Takings (£)")
    Eggplant and tomato revenue added together => none
    Which veg do we throw out most of? => argmax(column("Kg wasted"))
    Which veg has the best markup? => none
    What's the most expensive thing per kilo? => argmax(column("Selling price per kg (£)"))
    What percent of revenue comes from spuds? => cell("Potatoes", "Takings (£)") / sum(column("Takings (£)")) ; percent
    What percent of revenue comes from carrots? => none
    How much dearer is a kilo of cilantro than a kilo of arugula? => cell("Coriander", "Selling price per kg (£)") - cell("Rocket", "Selling price per kg (£)")
    Put green onions up 10%. New price? => cell("Spring onions", "Selling price per kg (£)") * (1 + q("10%"))
    Put leeks up 10%. New price? => none
    Average spoilage per product => mean(column("Kg wasted"))
    At shelf price, what was the discarded zucchini worth? => cell("Courgettes", "Kg wasted") * cell("Courgettes", "Selling price per kg (£)")
    Did beets earn more than snow peas? => cell("Beetroot", "Takings (£)") > cell("Mangetout", "Takings (£)")
    Did beets earn more than radishes? => none
    top three earners => labels(top(column("Takings (£)"), q("three")))
    How many lines brought in over £100? => count(column("Takings (£)") > q("£100"))
    kilos of arugula, cilantro and scallions sold, combined => cell("Rocket", "Kg sold") + cell("Coriander", "Kg sold") + cell("Spring onions", "Kg sold")
    What would 5 kilos of rutabaga cost a customer? => cell("Swede", "Selling price per kg (£)") * q("5")
- owner: Haldane Marine Services
  implied: ["Net cash from operating activities", "Net increase in cash"]
  table: |
    Cash flow statement
    $ million
    |FY22|FY23|FY24
    Receipts from customers|412.6|448.1|503.7
    Payments to suppliers|(221.4)|(247.9)|(268.2)
    Payments to employees|(108.3)|(116.5)|(129.8)
    Income tax paid|(14.2)|(15.8)|(21.4)
    Net cash from operating activities|68.7|67.9|84.3
    Purchase of property, plant and equipment|(38.5)|(61.2)|(44.6)
    Interest received|1.3|2.1|3.4
    Proceeds from borrowings|10.0|35.0|5.5
    Dividends paid|(18.0)|(19.5)|(24.0)
    Net increase in cash|23.5|24.3|24.6
  labels: |
    Receipts from customers => Cash collected from clients|Sales collections|Customer payments received ; Receipts from insurers|Government grants
    Payments to suppliers => Vendor disbursements|Cash paid to trade creditors|Supplier outflows ; Payments to pension fund|Legal settlements
    Payments to employees => Wages paid|Payroll outflow|Staff and crew pay ; Payments to charities|Port fines
    Income tax paid => Corporation tax payments|Cash taxes|Tax on profits paid ; Interest paid|Customs bonds lodged
    Net cash from operating activities => Operating cash flow|Cash generated by operations|OCF
    Purchase of property, plant and equipment => Capex|Fixed asset additions|Capital spending ; Purchase of subsidiaries|Loans to associates
    Interest received => Finance income collected|Interest earned on deposits|Bank interest in ; Dividends received|Sale of vessels
    Proceeds from borrowings => Loans drawn|New debt raised|Drawdowns ; Proceeds from share issue|Lease incentives
    Dividends paid => Distributions to shareholders|Payout to owners|Cash dividends ; Share buybacks|Lease principal paid
    Net increase in cash => Change in cash|Net cash flow|Movement in bank balances
  questions: |
    What was operating cash flow in FY23? => cell("Net cash from operating activities", "FY23") ; million
    What was operating profit in FY23? => none
    capex FY24 => cell("Purchase of property, plant and equipment", "FY24") ; million
    depreciation FY24 => none
    How much did we collect from clients in FY22? => cell("Receipts from customers", "FY22") ; million
    How much did clients still owe in FY22? => none
    Interest income for FY24? => cell("Interest received", "FY24") ; million
    Interest expense for FY24? => none
    How much did we borrow in FY23? => cell("Proceeds from borrowings", "FY23") ; million
    Show the payout to shareholders for FY22. => cell("Dividends paid", "FY22") ; million
    Show dividends received for FY22. => none
    payroll outflow in FY23 => cell("Payments to employees", "FY23") ; million
    What's the line for vendor payments in FY24? => cell("Payments to suppliers", "FY24") ; million
    What's the line for lease payments in FY24? => none
    cash taxes, FY22 => cell("Income tax paid", "FY22") ; million
    OCF in the most recent year => cell("Net cash from operating activities", "FY24") ; million
    By how much did the bank balance grow during FY23? => cell("Net increase in cash", "FY23") ; million
    What was the bank balance at the end of FY23? => none
    New loans drawn in FY22 => cell("Proceeds from borrowings", "FY22") ; million
    New shares issued in FY22 => none
    What did our deposits earn in interest in FY22? => cell("Interest received", "FY22") ; million
    Look up capital expenditure for FY22 => cell("Purchase of property, plant and equipment", "FY22") ; million
    Free cash flow in FY24, meaning OCF after capex => cell("Net cash from operating activities", "FY24") + cell("Purchase of property, plant and equipment", "FY24"), cell("Net cash from operating activities", "FY24") - abs(cell("Purchase of property, plant and equipment", "FY24")) ; million
    How fast did customer collections grow in FY24 versus FY23? => (cell("Receipts from customers", "FY24") - cell("Receipts from customers", "FY23")) / cell("Receipts from customers", "FY23") ; percent
    How fast did EBITDA grow in FY24 versus FY23? => none
    capex as a % of operating cash flow, FY23 => abs(cell("Purchase of property, plant and equipment", "FY23")) / cell("Net cash from operating activities", "FY23") ; percent
    share buybacks as a % of operating cash flow, FY23 => none
    Total new debt raised over the three years => sum(row("Proceeds from borrowings")) ; million
    Total proceeds from selling equipment over the three years => none
    Average annual cash generated by operations? => mean(row("Net cash from operating activities")) ; million
    In which year did we borrow the most? => argmax(row("Proceeds from borrowings"))
    In which year did we repay the most debt? => none
    How many times did FY24 OCF cover the divi? => cell("Net cash from operating activities", "FY24") / abs(cell("Dividends paid", "FY24"))
    Change in interest income from FY22 to FY24 => cell("Interest received", "FY24") - cell("Interest received", "FY22") ; million
    If collections had been 2% lower in FY24, what would operating cash flow be? => cell("Net cash from operating activities", "FY24") - cell("Receipts from customers", "FY24") * q("2%") ; million
    Add new loans and interest earned for FY23. => cell("Proceeds from borrowings", "FY23") + cell("Interest received", "FY23") ; million
    Add new loans and government grants for FY23. => none
    Was cash from operations lower in FY23 than FY22? => cell("Net cash from operating activities", "FY23") < cell("Net cash from operating activities", "FY22")
    What share of FY22 collections went out to staff? => abs(cell("Payments to employees", "FY22")) / cell("Receipts from customers", "FY22") ; percent
    What share of FY22 collections went on acquisitions? => none
    Project next year's OCF at 8% above FY24 => cell("Net cash from operating activities", "FY24") * (1 + q("8%")) ; million
    How much more did we borrow in FY23 than in FY24? => cell("Proceeds from borrowings", "FY23") - cell("Proceeds from borrowings", "FY24") ; million
- owner: Maple Hollow Elementary PTA
  implied: ["Total expenses"]
  table: |
    Spending plan 2024-25
    Category|Budget|Actual
    Field trips|$6,500|$7,140
    Bus transportation|$3,200|$3,615
    Library books|$2,000|$1,870
    Teacher appreciation|$1,400|$1,255
    Playground equipment|$9,000|$8,420
    Math club|$750|$690
    Janitorial services|$1,100|$1,330
    Liability insurance|$580|$605
    Postage|$240|$115
    Total expenses|$24,770|$25,040
  labels: |
    Budget => Planned|Allocated|Approved amount ; Last year|Pledged
    Actual => Spent|Paid out|Real cost ; Next year's request|Donations received
    Field trips => Class outings|Excursions|School visits ; Field day|Yearbook
    Bus transportation => Busing|Coach hire|School bus rental ; Crossing guards|Assemblies
    Library books => Reading collection|Media center titles|Books for the library ; Library furniture|Art supplies
    Teacher appreciation => Staff thank-you gifts|Educator recognition|Faculty treats ; Teacher training|Student awards
    Playground equipment => Swings and slides|Recess gear|Play structures ; Science equipment|School garden
    Math club => Maths club|Mathletes|Numbers team ; Chess club|Choir
    Janitorial services => Cleaning|Custodial|Caretaking ; Translation services|Security
    Liability insurance => Public liability cover|Insurance premium|Third-party coverage ; Bank fees|State dues
    Postage => Stamps|Mailing|Mail costs ; Copying|Website
    Total expenses => Total spending|All costs|Total outlay
  questions: |
    What did we really spend on school outings? => cell("Field trips", "Actual")
    What did we really spend on school meals? => none
    How much was planned for coach hire? => cell("Bus transportation", "Budget")
    How much was planned for hall hire? => none
    cleaning, amount spent => cell("Janitorial services", "Actual")
    security, amount spent => none
    What was set aside for maths club? => cell("Math club", "Budget")
    What was set aside for chess club? => none
    What have stamps cost us? => cell("Postage", "Actual")
    What has printing cost us? => none
    Allowance for thank-you gifts to teachers => cell("Teacher appreciation", "Budget")
    Allowance for teacher training => none
    How much went on the library? => cell("Library books", "Actual")
    Find the premium we paid for liability cover. => cell("Liability insurance", "Actual")
    planned outlay on play equipment => cell("Playground equipment", "Budget")
    planned outlay on computer equipment => none
    What did everything end up costing? => cell("Total expenses", "Actual"), sum(column("Actual"))
    What did the fundraisers end up bringing in? => none
    How much did we allocate to mailing? => cell("Postage", "Budget")
    custodial budget => cell("Janitorial services", "Budget")
    + and what was paid? => cell("Janitorial services", "Actual")
    What had we expected to spend overall? => cell("Total expenses", "Budget"), sum(column("Budget"))
    By how much did excursions overshoot the plan? => cell("Field trips", "Actual") - cell("Field trips", "Budget")
    By how much did the yearbook overshoot the plan? => none
    Outings and buses together, what did we pay? => cell("Field trips", "Actual") + cell("Bus transportation", "Actual")
    Outings and snacks together, what did we pay? => none
    What part of all spending went to the play area, as a percentage? => cell("Playground equipment", "Actual") / cell("Total expenses", "Actual") ; percent
    What part of all spending went to scholarships, as a percentage? => none
    Which lines cost more than planned? => labels(column("Actual") > column("Budget"))
    Which lines cost more than last year? => none
    How much of the stamps allowance is unspent? => cell("Postage", "Budget") - cell("Postage", "Actual")
    percent overspend on cleaning => (cell("Janitorial services", "Actual") - cell("Janitorial services", "Budget")) / cell("Janitorial services", "Budget") ; percent
    Where did we spend the most? => argmax(column("Actual"))
    If coaches cost 12% more than we paid this time, what's the bill? => cell("Bus transportation", "Actual") * (1 + q("12%"))
    If uniforms cost 12% more than we paid this time, what's the bill? => none
    Did maths club stay within its allocation? => cell("Math club", "Actual") <= cell("Math club", "Budget")
    Did the science fair stay within its allocation? => none
    average planned amount per category => mean(column("Budget"))
    Drop the play equipment and what is the planned total? => cell("Total expenses", "Budget") - cell("Playground equipment", "Budget")
    How much more was spent on books than on thanking teachers? => cell("Library books", "Actual") - cell("Teacher appreciation", "Actual")
    Planned cleaning, liability cover and mailing, summed => cell("Janitorial services", "Budget") + cell("Liability insurance", "Budget") + cell("Postage", "Budget")
    What has the smallest allocation? => argmin(column("Budget"))
- owner: Hotel Belvarra
  table: |
    Hotel Belvarra, summer 2024
    |June|July|August|September
    Rooms sold|1,890|2,310|2,405|1,760
    Occupancy|75%|89%|92%|70%
    ADR (€)|128|154|167|119
    Rooms revenue (€)|241,920|355,740|401,635|209,440
    F&B revenue (€)|68,400|91,250|97,800|59,300
    Parking revenue (€)|7,150|9,820|10,460|6,380
    OTA commission (€)|21,700|33,400|36,900|18,200
    No-shows|24|37|31|19
    Guest complaints|14|26|33|11
  labels: |
    Rooms sold => Room nights|Occupied rooms|Nights let ; Rooms refurbished|Breakfasts served
    Occupancy => Fill rate|Share of rooms taken ; Cancellation rate
    ADR (€) => Average daily rate (€)|Mean room price (€)|ARR (€) ; Cleaning cost per room (€)|Tourist tax per night (€)
    Rooms revenue (€) => Accommodation sales (€)|Lodging income (€)|Bedroom takings (€) ; Spa revenue (€)|Rooms payroll (€)
    F&B revenue (€) => Restaurant and bar sales (€)|Food and drink income (€)|Catering takings (€) ; F&B cost (€)|Meeting hire (€)
    Parking revenue (€) => Garage income (€)|Car park takings (€)|Parking fees (€) ; Laundry revenue (€)|Excursion sales (€)
    OTA commission (€) => Booking site fees (€)|Online travel agent charges (€)|Booking.com and Expedia cut (€) ; Card commission (€)|Energy (€)
    No-shows => Non-arrivals|Guests who failed to turn up|DNA bookings ; Walk-ins|Late check-outs
    Guest complaints => Customer grievances|Problems reported by guests|Complaints logged ; Guest upgrades|Lost property items
  questions: |
    What was the average daily rate in July? => cell("ADR (€)", "July")
    What was the average length of stay in July? => none
    food and beverage sales for August => cell("F&B revenue (€)", "August")
    spa sales for August => none
    How full were we in June? => cell("Occupancy", "June") ; percent
    What did the car park make in September? => cell("Parking revenue (€)", "September")
    What did the gift shop make in September? => none
    How much did we pay online travel agents in July? => cell("OTA commission (€)", "July")
    How much did we pay housekeepers in July? => none
    How many bookings didn't turn up in August? => cell("No-shows", "August")
    How many walk-ins turned up in August? => none
    room nights, June => cell("Rooms sold", "June")
    Accommodation income in September? => cell("Rooms revenue (€)", "September")
    Conference income in September? => none
    How many times did guests complain in July? => cell("Guest complaints", "July")
    How did guests rate us in July? => none
    What did restaurant and bar take in June? => cell("F&B revenue (€)", "June")
    What did restaurant and bar supplies cost in June? => none
    booking site fees sept => cell("OTA commission (€)", "September")
    Typical price of a night in August => cell("ADR (€)", "August")
    occ % for September => cell("Occupancy", "September") ; percent
    Give me July's lodging sales. => cell("Rooms revenue (€)", "July")
    Food and drink plus car park income for July => cell("F&B revenue (€)", "July") + cell("Parking revenue (€)", "July")
    Food and drink plus laundry income for July => none
    How much did the nightly rate drop from August to September? => cell("ADR (€)", "August") - cell("ADR (€)", "September")
    Booking site fees as a percentage of accommodation income in August => cell("OTA commission (€)", "August") / cell("Rooms revenue (€)", "August") ; percent
    Card fees as a percentage of accommodation income in August => none
    In which month were we fullest? => argmax(row("Occupancy"))
    In which month were we most profitable? => none
    room nights over the whole summer => sum(row("Rooms sold"))
    breakfasts served over the whole summer => none
    Average monthly car park takings? => mean(row("Parking revenue (€)"))
    Average monthly energy bill? => none
    What was food and drink income per room night in June? => cell("F&B revenue (€)", "June") / cell("Rooms sold", "June")
    We want to cut what we pay the booking sites by 20%. What would that have saved in July? => cell("OTA commission (€)", "July") * q("20%")
    % rise in food and beverage from June to July => (cell("F&B revenue (€)", "July") - cell("F&B revenue (€)", "June")) / cell("F&B revenue (€)", "June") ; percent
    % rise in wedding revenue from June to July => none
    Did more people fail to show up in July than in August? => cell("No-shows", "July") > cell("No-shows", "August")
    Which months had an average daily rate above €150? => labels(row("ADR (€)") > q("€150"))
    Add €10 to the June nightly rate and what do you get? => cell("ADR (€)", "June") + q("€10")
    When did customers complain least? => argmin(row("Guest complaints"))
    June accommodation income after paying the travel agents => cell("Rooms revenue (€)", "June") - cell("OTA commission (€)", "June")
- owner: Tidewater Auto Parts
  table: |
    Parts inventory, May 31
    Part|Qty on hand|Reorder point|Unit cost|Lead time (days)
    Windshields|14|6|$182.00|12
    Mufflers|23|10|$74.50|7
    Tires|168|80|$61.00|4
    Hoods|5|3|$240.00|21
    Fenders|9|12|$96.00|18
    Transmissions|2|4|$1,350.00|30
    Brake pads|210|120|$18.40|3
    Turn signal bulbs|340|150|$1.15|2
    Oil filters|96|140|$4.80|5
    Gas caps|47|20|$6.25|6
  labels: |
    Qty on hand => In stock|Units held|Inventory count ; Qty on order
    Reorder point => Minimum level|Restock trigger|ROP ; Case pack|Maximum stock
    Unit cost => Cost each|Buy price|Purchase price ; Core charge|List price|Unit weight
    Lead time (days) => Delivery wait (days)|Days to restock|Supplier turnaround (days) ; Warranty (days)|Time on shelf (days)
    Windshields => Windscreens|Front glass|Front screens ; Windshield wipers|Side mirrors
    Mufflers => Silencers|Exhaust boxes|Back boxes ; Catalytic converters|Radiators
    Tires => Tyres|Rubber|Radials ; Rims|Batteries
    Hoods => Bonnets|Engine lids|Hood panels ; Trunk lids|Doors
    Fenders => Wings|Mudguards|Wing panels ; Grilles|Spoilers
    Transmissions => Gearboxes|Trannies|Gear units ; Alternators|Starter motors
    Brake pads => Disc pads|Friction pads|Brake linings ; Brake hoses|Shock absorbers
    Turn signal bulbs => Indicator lamps|Blinker bulbs|Flasher lamps ; Headlight bulbs|Fuses
    Oil filters => Lube filters|Engine oil elements|Spin-on filters ; Air filters|Spark plugs
    Gas caps => Petrol caps|Fuel filler lids|Tank caps ; Hub caps|Gas struts
  questions: |
    How many windscreens are in stock? => cell("Windshields", "Qty on hand")
    How many wipers are in stock? => none
    What do we pay for one silencer? => cell("Mufflers", "Unit cost")
    What do we sell one silencer for? => none
    how long do tyres take to arrive => cell("Tires", "Lead time (days)")
    how long is the warranty on tyres => none
    bonnets available => cell("Hoods", "Qty on hand")
    bumpers available => none
    At what level do we restock gearboxes? => cell("Transmissions", "Reorder point")
    At what level do we restock clutches? => none
    Purchase price of an indicator bulb? => cell("Turn signal bulbs", "Unit cost")
    Purchase price of a headlight bulb? => none
    Tell me how many petrol caps we've got. => cell("Gas caps", "Qty on hand")
    Tell me how many petrol caps we've sold. => none
    minimum stock level for oil filters => cell("Oil filters", "Reorder point")
    minimum stock level for air filters => none
    What's the delivery wait on brake pads? => cell("Brake pads", "Lead time (days)")
    What's the delivery wait on brake discs? => none
    gearbox cost each => cell("Transmissions", "Unit cost")
    How many tyres are left? => cell("Tires", "Qty on hand")
    + and silencers? => cell("Mufflers", "Qty on hand")
    ROP for fenders => cell("Fenders", "Reorder point")
    What is our tyre stock worth at cost? => cell("Tires", "Qty on hand") * cell("Tires", "Unit cost")
    What is our tyre stock worth at retail? => none
    Which parts are below their minimum level? => labels(column("Qty on hand") < column("Reorder point"))
    Which item takes longest to be delivered? => argmax(column("Lead time (days)"))
    Which item gets returned most? => none
    Windscreens and bonnets in stock, together => cell("Windshields", "Qty on hand") + cell("Hoods", "Qty on hand")
    Windscreens and doors in stock, together => none
    Average wait for delivery across all parts => mean(column("Lead time (days)"))
    What would 8 more gearboxes cost us? => cell("Transmissions", "Unit cost") * q("8")
    What would 8 more batteries cost us? => none
    How many oil filters short of the restock level are we? => cell("Oil filters", "Reorder point") - cell("Oil filters", "Qty on hand")
    If the buying price of windscreens rises 7%, what is it? => cell("Windshields", "Unit cost") * (1 + q("7%"))
    cheapest thing we buy => argmin(column("Unit cost"))
    Is a bonnet dearer than a windscreen? => cell("Hoods", "Unit cost") > cell("Windshields", "Unit cost")
    What percentage of all pieces in stock are indicator bulbs? => cell("Turn signal bulbs", "Qty on hand") / sum(column("Qty on hand")) ; percent
    What percentage of all pieces in stock are spark plugs? => none
    Value the whole stockroom at what we paid. => sum(column("Qty on hand") * column("Unit cost"))
    A fleet customer takes 40 tyres. How many remain? => cell("Tires", "Qty on hand") - q("40")
    How many days longer do we wait for gearboxes than for silencers? => cell("Transmissions", "Lead time (days)") - cell("Mufflers", "Lead time (days)")
    How many parts take more than 10 days to come in? => count(column("Lead time (days)") > q("10"))
- owner: Corvane Instruments Inc.
  implied: ["Operating income", "Income before income taxes", "Net income"]
  table: |
    Consolidated statements of income
    In millions, except per share data
    |2024|2023|2022
    Net sales|918|842|795
    Cost of goods sold|507|478|461
    Research and development|88|79|70
    Selling, general and administrative|164|155|149
    Operating income|159|130|115
    Interest expense|17|21|14
    Income before income taxes|142|109|101
    Provision for income taxes|31|25|22
    Net income|111|84|79
    Diluted earnings per share|2.64|1.98|1.85
  labels: |
    Net sales => Revenue|Turnover|Sales, net ; Net orders|Backlog
    Cost of goods sold => Cost of sales|COGS|Product costs ; Restructuring charges|Cost of acquisitions
    Research and development => R&D|Engineering and innovation|Product development ; Amortization of intangibles|Litigation
    Selling, general and administrative => SG&A|Sales and admin overheads|Commercial and office expenses ; Goodwill impairment|Environmental charges
    Operating income => EBIT|Operating profit|Earnings from operations
    Interest expense => Finance costs|Borrowing charges|Interest on debt ; Interest income|Currency losses
    Income before income taxes => Pretax profit|PBT|Earnings before tax
    Provision for income taxes => Tax expense|Taxation|Corporate tax charge ; Provision for warranties|Minority interest
    Net income => Profit after tax|Net earnings|Profit for the year
    Diluted earnings per share => Diluted EPS|Fully diluted profit per share|EPS, diluted ; Dividends per share
  questions: |
    What was turnover in 2022? => cell("Net sales", "2022") ; million
    What was the order backlog in 2022? => none
    R&D 2024 => cell("Research and development", "2024") ; million
    D&A 2024 => none
    How much was SG&A in 2023? => cell("Selling, general and administrative", "2023") ; million
    How much was advertising in 2023? => none
    EBIT for 2022? => cell("Operating income", "2022") ; million
    EBITDA for 2022? => none
    Profit after tax in 2024 => cell("Net income", "2024") ; million
    What's the 2023 PBT? => cell("Income before income taxes", "2023") ; million
    Please give the tax charge for 2024. => cell("Provision for income taxes", "2024") ; million
    Please give the provision for bad debts for 2024. => none
    diluted EPS in 2023 => cell("Diluted earnings per share", "2023")
    dividend per share in 2023 => none
    What were finance costs in 2023? => cell("Interest expense", "2023") ; million
    What was finance income in 2023? => none
    cost of sales, 2024 => cell("Cost of goods sold", "2024") ; million
    What was the bottom line back in 2022? => cell("Net income", "2022") ; million
    I'm looking for 2024 operating profit => cell("Operating income", "2024") ; million
    I'm looking for 2024 operating cash flow => none
    Pre-tax profit 2022 => cell("Income before income taxes", "2022") ; million
    How much did the company sell in 2024, in dollars? => cell("Net sales", "2024") ; million
    How much did the company sell in 2024, in units? => none
    R&D as a percent of revenue in 2023 => cell("Research and development", "2023") / cell("Net sales", "2023") ; percent
    Capex as a percent of revenue in 2023 => none
    How much did net profit rise between 2023 and 2024? => cell("Net income", "2024") - cell("Net income", "2023") ; million
    How much did service revenue rise between 2023 and 2024? => none
    Sum of R&D and SG&A, 2022 => cell("Research and development", "2022") + cell("Selling, general and administrative", "2022") ; million
    Sum of R&D and restructuring, 2022 => none
    Work out the 2024 EBIT margin. => cell("Operating income", "2024") / cell("Net sales", "2024") ; percent
    Work out the 2024 return on equity. => none
    Tax charge over pre-tax profit in 2023, as a percentage => cell("Provision for income taxes", "2023") / cell("Income before income taxes", "2023") ; percent
    three-year average of after-tax earnings => mean(row("Net income")) ; million
    Which year had the heaviest finance costs? => argmax(row("Interest expense"))
    Which year had the heaviest debt? => none
    Were COGS 3% higher in 2024, where would operating profit land? => cell("Operating income", "2024") - cell("Cost of goods sold", "2024") * q("3%") ; million
    EPS growth 2022 to 2024 => (cell("Diluted earnings per share", "2024") - cell("Diluted earnings per share", "2022")) / cell("Diluted earnings per share", "2022") ; percent
    How many times does EBIT cover finance costs in 2024? => cell("Operating income", "2024") / cell("Interest expense", "2024")
    Turnover less cost of sales for 2023 => cell("Net sales", "2023") - cell("Cost of goods sold", "2023") ; million
    Was SG&A above 150 in 2022? => cell("Selling, general and administrative", "2022") > q("150")
    How much tax was charged over the three years? => sum(row("Provision for income taxes")) ; million
    With revenue up 9% on 2024, what would it be? => cell("Net sales", "2024") * (1 + q("9%")) ; million
