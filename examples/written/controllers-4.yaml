- owner: Takemori Precision KK
  implied: ["Gross profit", "Operating income", "Ordinary income", "Net income"]
  table: |
    Consolidated results (millions of yen)
    |FY2020|FY2021|FY2022|FY2023|FY2024
    Net sales|38,200|44,900|51,300|47,600|53,800
    Cost of sales|27,900|31,700|36,400|34,800|37,600
    Gross profit|10,300|13,200|14,900|12,800|16,200
    SG&A expenses|8,100|8,700|9,600|9,900|10,500
    Operating income|2,200|4,500|5,300|2,900|5,700
    Foreign exchange gain (loss)|-150|320|610|480|-270
    Ordinary income|2,050|4,820|5,910|3,380|5,430
    Income taxes|640|1,450|1,760|1,050|1,630
    Net income|1,410|3,370|4,150|2,330|3,800

    Overseas sales|19,500|24,700|29,800|26,200|32,300
    Employees|1,840|1,875|1,960|1,990|2,015
  labels: |
    Net sales => Revenue|Turnover|Top line ; Orders received|Net assets|Backlog
    Cost of sales => COGS|Manufacturing cost of goods|Direct costs ; Capital investment|Extraordinary losses|Inventories
    Gross profit => Gross margin|Sales less COGS|GP
    SG&A expenses => Selling and admin|Overheads|Opex ; Interest expenses|Impairment loss|Dividends
    Operating income => Operating profit|EBIT|Trading result
    Foreign exchange gain (loss) => FX result|Currency gains/(losses)|Forex differences ; Gain (loss) on securities|Subsidies|Equity-method income
    Ordinary income => Recurring profit|Ordinary profit|Keijo rieki
    Income taxes => Corporate tax|Taxation|Tax charge ; Minority interests|Directors' bonuses|Dividend income
    Net income => Profit after tax|Bottom line|Net earnings
    Overseas sales => International revenue|Turnover outside Japan|Foreign sales ; Overseas assets|R&D spending|Royalty receipts
    Employees => Workforce|Staff|Headcount ; Shareholders|Patents held|Plants
  questions: |
    Could you confirm revenue for the latest fiscal year? => cell("Net sales", "FY2024") ; million
    + is that higher than FY2022? => cell("Net sales", "FY2024") > cell("Net sales", "FY2022")
    What's the overseas sales ratio for FY2024, in percent? => cell("Overseas sales", "FY2024") / cell("Net sales", "FY2024") ; percent
    How much were domestic sales in FY2023? => cell("Net sales", "FY2023") - cell("Overseas sales", "FY2023") ; million
    How much were sales to China in FY2023? => none
    What was the FX result in FY2022? => cell("Foreign exchange gain (loss)", "FY2022") ; million
    In how many years did currency go against us? => count(row("Foreign exchange gain (loss)") < 0)
    OP margin for FY2021, please. => cell("Operating income", "FY2021") / cell("Net sales", "FY2021") ; percent
    + which year was it highest? => argmax(row("Operating income") / row("Net sales"))
    What's the R&D to sales ratio in FY2024? => none
    How many points did gross margin deteriorate in FY2023? => cell("Gross profit", "FY2022") / cell("Net sales", "FY2022") - cell("Gross profit", "FY2023") / cell("Net sales", "FY2023") ; percent
    Average annual compound growth of operating profit, FY2020 to FY2024? => cagr(cell("Operating income", "FY2020"), cell("Operating income", "FY2024")) ; percent
    Compound growth of net sales, FY2015 to FY2024? => none
    A stronger yen cuts overseas sales 8%. FY2024 net sales then? => cell("Net sales", "FY2024") - cell("Overseas sales", "FY2024") * q("8%") ; million
    Excluding the exchange loss, what is FY2024 ordinary income? => cell("Ordinary income", "FY2024") - cell("Foreign exchange gain (loss)", "FY2024"), cell("Operating income", "FY2024") ; million
    If we reduce SG&A by 600, what's FY2024 operating income? => cell("Operating income", "FY2024") + q("600") ; million
    What would FY2023 gross profit be with COGS 2% lower? => cell("Gross profit", "FY2023") + cell("Cost of sales", "FY2023") * q("2%") ; million
    + and 4% lower? => cell("Gross profit", "FY2023") + cell("Cost of sales", "FY2023") * q("4%") ; million
    On sales of 60,000, what would FY2024 SG&A be as a percentage? => cell("SG&A expenses", "FY2024") / q("60,000") ; percent
    If we return 35% of FY2024 profit after tax, how much? => cell("Net income", "FY2024") * q("35%") ; million
    What was ROIC in FY2024? => none
    Operating profit per person in FY2024? => cell("Operating income", "FY2024") / cell("Employees", "FY2024") ; million
    Which year ranks second for net earnings? => arglarge(row("Net income"), q("second"))
    What tax rate did we bear in FY2022? => cell("Income taxes", "FY2022") / cell("Ordinary income", "FY2022") ; percent
    What were extraordinary losses in FY2020? => none
    Cumulative operating income for FY2022 to FY2024? => sum(where(row("Operating income"), between(q("FY2022"), q("FY2024")))) ; million
    + and the yearly mean? => mean(where(row("Operating income"), between(q("FY2022"), q("FY2024")))) ; million
    What was the sales decrease in FY2023? => cell("Net sales", "FY2022") - cell("Net sales", "FY2023") ; million
    How did FY2020 net income compare with the year before? => none
    Which year saw the largest increase in sales? => argmax(steps(row("Net sales")))
    What were selling and admin costs in FY2021? => cell("SG&A expenses", "FY2021") ; million
    Did the workforce pass 2,000 in FY2024? => cell("Employees", "FY2024") > q("2,000")
    What is the mid-term plan target for operating income? => none
    What's the net FX effect over all five years? => sum(row("Foreign exchange gain (loss)")) ; million
    Cost of sales ratio in FY2020, in percent? => cell("Cost of sales", "FY2020") / cell("Net sales", "FY2020") ; percent
    By what percent did international sales grow in FY2024? => (cell("Overseas sales", "FY2024") - cell("Overseas sales", "FY2023")) / cell("Overseas sales", "FY2023") ; percent
- owner: Karoo Fresh Holdings (Pty) Ltd
  implied: ["Total non-current assets", "Total current assets", "Total assets", "Total equity", "Total non-current liabilities", "Total current liabilities"]
  table: |
    Statement of financial position
    R'000

    |2023|2024
    Non-current assets
    Property, plant and equipment|214,000|238,500
    Right-of-use assets|36,000|31,500
    Intangible assets|12,000|11,000
    Total non-current assets|262,000|281,000
    Current assets
    Inventories|48,500|57,200
    Trade and other receivables|71,300|80,600
    Cash and cash equivalents|22,200|13,200
    Total current assets|142,000|151,000
    Total assets|404,000|432,000
    Equity
    Stated capital|60,000|60,000
    Retained earnings|148,000|166,000
    Total equity|208,000|226,000
    Non-current liabilities
    Borrowings|78,000|70,000
    Lease liabilities|34,000|30,000
    Total non-current liabilities|112,000|100,000
    Current liabilities
    Trade and other payables|76,000|84,500
    Bank overdraft|8,000|21,500
    Total current liabilities|84,000|106,000
  labels: |
    Property, plant and equipment => Fixed assets|PPE|Land, buildings and machinery ; Biological assets|Investment property|Deferred tax
    Right-of-use assets => Leased assets|ROU|Capitalised leases ; Associates|Loans to growers|Pension assets
    Intangible assets => Intangibles|Goodwill and brands|Non-physical assets ; Financial assets|Long-term deposits|Orchards
    Inventories => Stock|Produce and packaging held|Goods on hand ; Tax receivable|Derivatives|Assets held for sale
    Trade and other receivables => Debtors|Accounts receivable|Amounts owed to us ; Trade investments|Standing crop|Provisional tax
    Cash and cash equivalents => Bank and cash|Liquid funds|Money on call ; Listed shares|Forward cover|Group loans
    Total current assets => All short-term assets|Current assets total|Total assets realisable within a year
    Total assets => All assets|Balance sheet total|Assets, total
    Stated capital => Share capital|Issued shares|Paid-in equity ; Revaluation reserve|Non-controlling interest|Working capital
    Retained earnings => Accumulated profit|Undistributed income|Revenue reserve ; Translation reserve|Treasury shares|Hedging reserve
    Total equity => Total shareholders' funds|Total capital and reserves|Net worth
    Borrowings => Long-term loans|Interest-bearing debt|Term finance ; Deferred grants|Provisions|Post-retirement benefits
    Lease liabilities => Lease obligations|IFRS 16 debt|Future rentals owed ; Deferred tax liabilities|Contingent consideration|Land claims
    Total non-current liabilities => Total long-term obligations|Total due after one year|All long-term liabilities
    Trade and other payables => Creditors|Accounts payable|Owed to suppliers and others ; Dividends payable|Taxation due|Contract liabilities
    Bank overdraft => Overdrawn accounts|O/D|Negative bank balance ; Bank guarantees|Leave provision|Shareholder loan
    Total current liabilities => Total due within one year|All short-term obligations|Current liabilities total
  questions: |
    What's the NAV at the end of 2024? => cell("Total equity", "2024") ; thousand
    And NAV per share for 2024? => none
    How did the current ratio look in 2023? => cell("Total current assets", "2023") / cell("Total current liabilities", "2023")
    + and in 2024? => cell("Total current assets", "2024") / cell("Total current liabilities", "2024")
    + so what's the change? => answer(1) - answer(2)
    What's cash net of the overdraft now? => cell("Cash and cash equivalents", "2024") - cell("Bank overdraft", "2024") ; thousand
    Total debt including leases and overdraft in 2024? => cell("Borrowings", "2024") + cell("Lease liabilities", "2024") + cell("Bank overdraft", "2024") ; thousand
    What is the deferred tax liability for 2024? => none
    What are total liabilities at the latest date? => cell("Total non-current liabilities", "2024") + cell("Total current liabilities", "2024"), cell("Total assets", "2024") - cell("Total equity", "2024") ; thousand
    What's the ROU asset carried at for 2023? => cell("Right-of-use assets", "2023") ; thousand
    Which current asset increased the most in rand? => argmax(column("2024", "Inventories") - column("2023", "Inventories"))
    + and percentage-wise? => argmax(growth(column("2023", "Inventories"), column("2024", "Inventories")))
    How many days of stock are we holding in 2024? => none
    Spoilage wipes out 12% of 2024 stock. What's it worth then? => cell("Inventories", "2024") * (1 - q("12%")) ; thousand
    After a 15,000 dividend, what would retained earnings be? => cell("Retained earnings", "2024") - q("15,000") ; thousand
    If we term out the overdraft, what's the 2024 current ratio? => cell("Total current assets", "2024") / (cell("Total current liabilities", "2024") - cell("Bank overdraft", "2024"))
    What's 2024 equity once intangibles are written off? => cell("Total equity", "2024") - cell("Intangible assets", "2024") ; thousand
    A rights issue raises 40,000; what's stated capital afterwards? => cell("Stated capital", "2024") + q("40,000") ; thousand
    If debtors came down 10%, how much cash would that free? => cell("Trade and other receivables", "2024") * q("10%") ; thousand
    Equity as a percentage of total assets in 2024? => cell("Total equity", "2024") / cell("Total assets", "2024") ; percent
    + and the prior year? => cell("Total equity", "2023") / cell("Total assets", "2023") ; percent
    How much did creditors grow, in percent? => (cell("Trade and other payables", "2024") - cell("Trade and other payables", "2023")) / cell("Trade and other payables", "2023") ; percent
    What were biological assets valued at in 2024? => none
    Is the overdraft larger than our cash at 2024? => cell("Bank overdraft", "2024") > cell("Cash and cash equivalents", "2024")
    Liquid ratio excluding stock for 2024? => (cell("Total current assets", "2024") - cell("Inventories", "2024")) / cell("Total current liabilities", "2024")
    What's our interest cover for 2024? => none
    What's the average asset base across both years? => average(cell("Total assets", "2023"), cell("Total assets", "2024")), mean(row("Total assets")) ; thousand
    How much has equity grown since 2021? => none
    What's capital employed for 2024, assets less current liabilities? => cell("Total assets", "2024") - cell("Total current liabilities", "2024") ; thousand
    How much did PPE increase over the year? => cell("Property, plant and equipment", "2024") - cell("Property, plant and equipment", "2023") ; thousand
    How many non-current asset lines decreased? => count(column("2024", "Intangible assets") < column("2023", "Intangible assets"))
    Receivables plus loans to directors in 2024? => none
    What's the IFRS 16 liability at 2024? => cell("Lease liabilities", "2024") ; thousand
    Long-term borrowings to equity for 2023? => cell("Borrowings", "2023") / cell("Total equity", "2023")
    How much cash did we burn through in 2024? => cell("Cash and cash equivalents", "2023") - cell("Cash and cash equivalents", "2024") ; thousand
    Give me the make-up of 2024 current assets. => items(column("2024", "Inventories")) ; thousand
- owner: Pulsewell Fitness Clubs
  table: |
    Club KPIs by year

    KPI|2021|2022|2023|2024
    Clubs open|14|17|21|24
    Members at year end|31,500|42,800|55,600|61,900
    Joiners|16,200|24,900|30,400|28,700
    Leavers|11,900|13,600|17,600|22,400
    Membership revenue|8,900,000|13,400,000|18,700,000|23,100,000
    Personal training revenue|700,000|1,300,000|2,100,000|2,400,000
    Total revenue|9,600,000|14,700,000|20,800,000|25,500,000
    Site EBITDA|2,400,000|5,150,000|7,900,000|9,180,000
    Head office costs|1,600,000|1,950,000|2,500,000|2,950,000
    Marketing spend|490,000|820,000|1,120,000|1,290,000
  labels: |
    Clubs open => Gyms trading|Sites|Locations in operation ; Clubs refurbished|Trainers|Classes a week
    Members at year end => Subscribers at 31 Dec ; Staff at year end
    Joiners => New members|Sign-ups|Enrolments ; Enquiries|Frozen accounts|Upgrades
    Leavers => Cancellations|Members lost|Attrition ; No-shows|Complaints|Transfers between clubs
    Membership revenue => Subscriptions|Dues|Monthly fee income ; Café revenue|Locker hire|Day passes
    Personal training revenue => PT income|One-to-one coaching|Trainer session sales ; Retail revenue|Swim school|Sunbeds
    Total revenue => Total sales|All income|Total turnover
    Site EBITDA => Club-level profit|Four-wall earnings|Gym contribution ; Site rent|Capex|Net debt
    Head office costs => Central overheads|Corporate expenses|Support centre ; Pre-opening costs|Equipment leases|Interest
    Marketing spend => Advertising|Promotion budget used|Ads and campaigns ; Maintenance spend|Energy|Cleaning
  questions: |
    How many gyms are we operating now? => cell("Clubs open", "2024")
    + how many more than in 2021? => cell("Clubs open", "2024") - cell("Clubs open", "2021")
    How many people cancelled in 2023? => cell("Leavers", "2023")
    Attrition in 2024 as a percentage of opening members? => cell("Leavers", "2024") / cell("Members at year end", "2023") ; percent
    What were visits per member in 2024? => none
    What's group EBITDA after central costs for 2024? => cell("Site EBITDA", "2024") - cell("Head office costs", "2024")
    + and for 2022? => cell("Site EBITDA", "2022") - cell("Head office costs", "2022")
    Marketing cost per sign-up in 2023? => cell("Marketing spend", "2023") / cell("Joiners", "2023")
    What did PT bring in last year? => cell("Personal training revenue", "2024")
    + what share of turnover is that? => cell("Personal training revenue", "2024") / cell("Total revenue", "2024") ; percent
    What did vending bring in last year? => none
    Members per club at the end of 2022? => cell("Members at year end", "2022") / cell("Clubs open", "2022")
    What's the fit-out cost per club in 2023? => none
    If subscriptions rise 6%, what's 2024 total revenue? => cell("Total revenue", "2024") + cell("Membership revenue", "2024") * q("6%")
    With 10% fewer leavers in 2024, how many members would we have? => cell("Members at year end", "2024") + cell("Leavers", "2024") * q("10%")
    A 25 joining fee on 2024 joiners would raise how much? => cell("Joiners", "2024") * q("25")
    What would 30 clubs turn over at the 2024 average per club? => cell("Total revenue", "2024") / cell("Clubs open", "2024") * q("30")
    Take 400,000 out of head office. What does it cost then? => cell("Head office costs", "2024") - q("400,000")
    If we doubled 2024 marketing, what would we be spending? => cell("Marketing spend", "2024") * 2
    Three-year CAGR in total revenue to 2024? => cagr(cell("Total revenue", "2021"), cell("Total revenue", "2024")) ; percent
    Membership CAGR since 2019? => none
    What's the site-level margin for 2023? => cell("Site EBITDA", "2023") / cell("Total revenue", "2023") ; percent
    + how many points did it change in 2024? => cell("Site EBITDA", "2024") / cell("Total revenue", "2024") - cell("Site EBITDA", "2023") / cell("Total revenue", "2023") ; percent
    Which year had the best net member growth, joiners less leavers? => argmax(row("Joiners") - row("Leavers"))
    Did sign-ups slow in 2024 versus 2023? => cell("Joiners", "2024") < cell("Joiners", "2023")
    Rent as a share of revenue in 2024? => none
    Monthly membership revenue per year-end member for 2024? => cell("Membership revenue", "2024") / cell("Members at year end", "2024") / 12
    How many people have joined in total since 2022? => sum(where(row("Joiners"), since(q("2022"))))
    Average joiners a year from 2020 to 2022? => none
    Which year was second highest for new members? => arglarge(row("Joiners"), q("second"))
    Central overhead as a percent of sales in 2021? => cell("Head office costs", "2021") / cell("Total revenue", "2021") ; percent
    How much EBITDA did the average site make in 2024? => cell("Site EBITDA", "2024") / cell("Clubs open", "2024")
    What was net profit in 2023? => none
    In how many years did marketing exceed 1 million? => count(row("Marketing spend") > q("1 million"))
    By what percent did cancellations rise from 2023 to 2024? => (cell("Leavers", "2024") - cell("Leavers", "2023")) / cell("Leavers", "2023") ; percent
    What did we take in dues in 2022? => cell("Membership revenue", "2022")
- owner: Greaveson Medical Supplies Inc.
  implied: ["Total", "Var $", "Var %"]
  table: |
    Opex by department - FY25 close

    Department|FY25 Actual|FY25 Budget|Var $|Var %|FY24 Actual|FTE
    Sales|4,620,000|4,400,000|220,000|5.0%|4,150,000|31
    Marketing|1,425,000|1,500,000|(75,000)|-5.0%|1,380,000|8
    Warehouse|2,916,000|2,700,000|216,000|8.0%|2,590,000|44
    Customer service|882,000|900,000|(18,000)|-2.0%|905,000|14
    Quality|672,000|600,000|72,000|12.0%|510,000|5
    Finance|970,000|1,000,000|(30,000)|-3.0%|940,000|7
    IT|1,352,000|1,300,000|52,000|4.0%|1,105,000|6
    HR|400,000|400,000|0|0.0%|420,000|3
    Total|13,237,000|12,800,000|437,000|3.4%|12,000,000|118
  labels: |
    Var $ => Difference $|Over/(under) budget $|Variance $
    Var % => Difference %|Over/(under) budget %|Variance %
    FTE => Headcount|Staff|Full-time equivalents ; Open reqs|Laptops|Projects
    Sales => Field reps|Commercial team|Selling ; Purchasing|Legal|R&D
    Marketing => Brand and promotion|Marcomms|Advertising ; Regulatory|Facilities|Executive
    Warehouse => Distribution center|Stores and shipping|Fulfillment ; Manufacturing|Fleet|Security
    Customer service => Client support|Help line|Customer care ; Field service|Sourcing|Clinical affairs
    Quality => QA|QA/QC|Inspection and assurance ; Safety|Engineering|Strategy
    Finance => Accounting|Controller's office|Accounts ; Investor relations|Contracts|Mailroom
    IT => Technology|Information systems|MIS ; Product design|Real estate|Internal audit
    HR => People|Personnel|Human resources ; PR|Compliance|Procurement
    Total => All departments|Total opex|Company total
  questions: |
    How much did we overshoot the opex plan overall? => cell("Total", "Var $"), cell("Total", "FY25 Actual") - cell("Total", "FY25 Budget")
    + in percentage terms? => cell("Total", "Var %"), (cell("Total", "FY25 Actual") - cell("Total", "FY25 Budget")) / cell("Total", "FY25 Budget") ; percent
    Who blew their budget by the largest percentage? => argmax(column("Var %"))
    + and by the most dollars? => argmax(column("Var $"))
    What did Legal spend in FY25? => none
    How many departments finished under budget? => count(column("Var $") < 0), count(column("FY25 Actual") < column("FY25 Budget"))
    What did the people team cost in the prior year? => cell("HR", "FY24 Actual")
    What was Marketing's FY24 budget? => none
    Cost per head in the warehouse this year? => cell("Warehouse", "FY25 Actual") / cell("Warehouse", "FTE")
    Which function is the most expensive per FTE? => argmax(column("FY25 Actual") / column("FTE"))
    What's total opex as a percent of revenue? => none
    How much has tech spend grown year over year, in percent? => (cell("IT", "FY25 Actual") - cell("IT", "FY24 Actual")) / cell("IT", "FY24 Actual") ; percent
    Which teams spent less than last year? => labels(column("FY25 Actual") < column("FY24 Actual"))
    A 4% cut across the board on actuals leaves what total? => cell("Total", "FY25 Actual") * (1 - q("4%"))
    + how much does that save? => cell("Total", "FY25 Actual") * q("4%")
    Had Warehouse hit budget, what would the total variance be? => cell("Total", "Var $") - cell("Warehouse", "Var $")
    Outsource customer service for $700,000: what's total opex? => cell("Total", "FY25 Actual") - cell("Customer service", "FY25 Actual") + q("$700,000")
    Give Quality 10% more than its FY25 budget. What's that? => cell("Quality", "FY25 Budget") * (1 + q("10%"))
    If Sales adds 4 reps, what's company headcount? => cell("Total", "FTE") + q("4")
    What's Marketing's spend if a $60,000 accrual was missed? => cell("Marketing", "FY25 Actual") + q("$60,000")
    Back office total this year: Finance, IT and HR? => cell("Finance", "FY25 Actual") + cell("IT", "FY25 Actual") + cell("HR", "FY25 Actual")
    Finance and Procurement budgets combined? => none
    What share of FY25 spend sits in Sales? => cell("Sales", "FY25 Actual") / cell("Total", "FY25 Actual") ; percent
    Did anyone land exactly on budget? => any(column("Var $") == 0)
    + who was it? => labels(column("Var $") == 0)
    What was Warehouse headcount in FY24? => none
    Second largest department by staff? => arglarge(column("FTE"), q("Second"))
    What's the total overspend among departments that went over? => sum(column("Var $") > 0)
    Average IT spend from FY23 to FY25? => none
    Whose costs rose fastest against FY24? => argmax(growth(column("FY24 Actual"), column("FY25 Actual")))
    How much underspend did Marketing leave on the table? => cell("Marketing", "FY25 Budget") - cell("Marketing", "FY25 Actual"), abs(cell("Marketing", "Var $"))
    Was Finance within its allowance? => cell("Finance", "FY25 Actual") <= cell("Finance", "FY25 Budget")
    How much of the Sales spend was travel? => none
    What's our average monthly opex in FY25? => cell("Total", "FY25 Actual") / 12
    Which departments are more than 6% over? => labels(column("Var %") > q("6%"))
    What was QA allocated for the year? => cell("Quality", "FY25 Budget")
- owner: Marisol Media Group
  implied: ["Total"]
  table: |
    Divisional analysis (EUR m)

    |Revenue|||Adjusted EBITA||
    Division|2022|2023|2024|2022|2023|2024
    Broadcast|540|512|498|97|77|70
    Streaming|88|139|204|-42|-25|6
    Studios|230|261|247|30|37|32
    Radio|96|94|97|19|17|20
    Publishing|146|124|104|12|8|2
    Total|1,100|1,130|1,150|116|114|130
  labels: |
    Broadcast => Linear TV|Television channels|Free-to-air ; Cinemas|Outdoor|Live events
    Streaming => On-demand|OTT|SVOD ; Gaming|Ticketing|Theme parks
    Studios => Production|Content making|Film and TV production ; Music label|Talent agency|Merchandising
    Radio => Audio stations|FM network|Radio stations ; Classifieds|Sports rights|Education
    Publishing => Print|Books and magazines|Press ; Telecoms|E-commerce|Exhibitions
    Total => Group total|All divisions|Consolidated total
  questions: |
    What did Studios turn over last year? => cell("Studios", "Revenue > 2024") ; million
    + and what profit did it make? => cell("Studios", "Adjusted EBITA > 2024") ; million
    Has Streaming broken even in 2024? => cell("Streaming", "Adjusted EBITA > 2024") >= 0
    How many streaming subscribers did we have in 2024? => none
    What margin did Radio earn in 2023? => cell("Radio", "Adjusted EBITA > 2023") / cell("Radio", "Revenue > 2023") ; percent
    How many margin points has Broadcast lost since 2022? => cell("Broadcast", "Adjusted EBITA > 2022") / cell("Broadcast", "Revenue > 2022") - cell("Broadcast", "Adjusted EBITA > 2024") / cell("Broadcast", "Revenue > 2024") ; percent
    Which division shrank the most in percent, 2022 to 2024? => argmin(growth(column("Revenue > 2022"), column("Revenue > 2024")))
    What's Streaming's revenue CAGR from 2022 to 2024? => cagr(cell("Streaming", "Revenue > 2022"), cell("Streaming", "Revenue > 2024")) ; percent
    + and the group's? => cagr(cell("Total", "Revenue > 2022"), cell("Total", "Revenue > 2024")) ; percent
    What's Publishing's revenue CAGR from 2020? => none
    Who improved profit the most in 2024? => argmax(column("Adjusted EBITA > 2024") - column("Adjusted EBITA > 2023"))
    What was Live Events revenue in 2023? => none
    Dispose of Publishing and what's 2024 group revenue? => cell("Total", "Revenue > 2024") - cell("Publishing", "Revenue > 2024") ; million
    What would 2022 group EBITA have been without Streaming's losses? => cell("Total", "Adjusted EBITA > 2022") - cell("Streaming", "Adjusted EBITA > 2022") ; million
    TV sales fall another 5% from 2024. What's Broadcast then? => cell("Broadcast", "Revenue > 2024") * (1 - q("5%")) ; million
    What would Radio fetch at 8x its 2024 EBITA? => cell("Radio", "Adjusted EBITA > 2024") * q("8x") ; million
    + and at 10x? => cell("Radio", "Adjusted EBITA > 2024") * q("10x") ; million
    If Streaming reached a 15% margin on 2024 sales, what's its profit? => cell("Streaming", "Revenue > 2024") * q("15%") ; million
    Charge 18 of central costs against 2024 total EBITA. What remains? => cell("Total", "Adjusted EBITA > 2024") - q("18") ; million
    What was statutory profit before tax in 2024? => none
    Broadcast's weight in 2024 group sales? => cell("Broadcast", "Revenue > 2024") / cell("Total", "Revenue > 2024") ; percent
    + and in group profit? => cell("Broadcast", "Adjusted EBITA > 2024") / cell("Total", "Adjusted EBITA > 2024") ; percent
    How many divisions grew sales in 2024? => count(column("Revenue > 2024") > column("Revenue > 2023"))
    Which unit had the top margin in 2024? => argmax(column("Adjusted EBITA > 2024") / column("Revenue > 2024"))
    How much of Broadcast's 2024 revenue is advertising? => none
    Radio and Publishing together, what did they earn in 2022 EBITA? => cell("Radio", "Adjusted EBITA > 2022") + cell("Publishing", "Adjusted EBITA > 2022") ; million
    Average Studios revenue over 2022, 2023 and 2024? => average(cell("Studios", "Revenue > 2022"), cell("Studios", "Revenue > 2023"), cell("Studios", "Revenue > 2024")) ; million
    Revenue per employee at Studios in 2024? => none
    Which was the third biggest division by 2024 turnover? => arglarge(column("Revenue > 2024"), q("third"))
    What's the group's return on sales for the latest year? => cell("Total", "Adjusted EBITA > 2024") / cell("Total", "Revenue > 2024") ; percent
    How much revenue has Publishing shed since 2022? => cell("Publishing", "Revenue > 2022") - cell("Publishing", "Revenue > 2024") ; million
    What was Radio's EBITA in 2021? => none
    Was Streaming bigger than Publishing on 2023 sales? => cell("Streaming", "Revenue > 2023") > cell("Publishing", "Revenue > 2023")
    By what percent did total profit rise in 2024? => (cell("Total", "Adjusted EBITA > 2024") - cell("Total", "Adjusted EBITA > 2023")) / cell("Total", "Adjusted EBITA > 2023") ; percent
    List each division's 2024 profit. => items(column("Adjusted EBITA > 2024")) ; million
    Which divisions lost money in 2023? => labels(column("Adjusted EBITA > 2023") < 0)
- owner: Ironbark General Insurance
  implied: ["Underwriting result", "Profit before tax"]
  table: |
    Ironbark General Insurance - technical account ($000)
    |2021|2022|2023|2024
    Gross written premium|182,000|201,000|236,000|259,000
    Reinsurance ceded|(31,000)|(36,000)|(49,000)|(56,000)
    Net earned premium|146,000|158,000|178,000|197,000
    Net claims incurred|(92,000)|(121,000)|(119,000)|(122,000)
    Commissions|(22,000)|(23,500)|(26,000)|(28,500)
    Operating expenses|(21,000)|(22,500)|(24,000)|(25,500)
    Underwriting result|11,000|(9,000)|9,000|21,000
    Investment income|3,200|1,400|8,900|11,300
    Profit before tax|14,200|(7,600)|17,900|32,300
  labels: |
    Gross written premium => GWP|Policies written, gross|Top-line premiums ; Sums insured|Unearned premium reserve|Fee income
    Reinsurance ceded => Outward reinsurance|Premiums passed to reinsurers|Cessions ; Reinsurance recoveries|Fire levy|Stamp duty
    Net earned premium => NEP|Net insurance revenue|Premiums earned after cessions
    Net claims incurred => Losses|Claims cost|Net loss expense ; Salvage income|Premium refunds|Net assets
    Commissions => Brokerage|Paid to intermediaries|Agent remuneration ; Levies|Policyholder dividends|Bad debts
    Operating expenses => Overheads|Admin costs|Management expenses ; Finance expenses|Catastrophe reserve|Amortisation
    Underwriting result => Technical profit|Insurance profit before investments|U/W gain or loss
    Investment income => Portfolio returns|Interest and dividends|Yield on float ; Instalment fees|Service income|FX gain
    Profit before tax => Pre-tax earnings|PBT|NPBT
  questions: |
    What was GWP in the latest year? => cell("Gross written premium", "2024") ; thousand
    + what growth is that on 2023? => (cell("Gross written premium", "2024") - cell("Gross written premium", "2023")) / cell("Gross written premium", "2023") ; percent
    What was the loss ratio in 2022? => abs(cell("Net claims incurred", "2022")) / cell("Net earned premium", "2022") ; percent
    + and last year? => abs(cell("Net claims incurred", "2024")) / cell("Net earned premium", "2024") ; percent
    Give me the combined ratio for 2023. => (abs(cell("Net claims incurred", "2023")) + abs(cell("Commissions", "2023")) + abs(cell("Operating expenses", "2023"))) / cell("Net earned premium", "2023") ; percent
    What's our solvency ratio at 2024? => none
    What percent of 2024 gross premium do we cede? => abs(cell("Reinsurance ceded", "2024")) / cell("Gross written premium", "2024") ; percent
    Net written premium for 2021? => cell("Gross written premium", "2021") - abs(cell("Reinsurance ceded", "2021")) ; thousand
    What did catastrophe claims cost in 2022? => none
    Which year did underwriting lose money? => labels(row("Underwriting result") < 0), argmin(row("Underwriting result"))
    What did the portfolio earn us in 2023? => cell("Investment income", "2023") ; thousand
    What was the yield on invested assets in 2023? => none
    If claims had run 10% higher, what's the 2024 underwriting result? => cell("Underwriting result", "2024") - abs(cell("Net claims incurred", "2024")) * q("10%") ; thousand
    + and 20% higher? => cell("Underwriting result", "2024") - abs(cell("Net claims incurred", "2024")) * q("20%") ; thousand
    One more storm costing 12,000 takes 2024 PBT to what? => cell("Profit before tax", "2024") - q("12,000") ; thousand
    What would 2022 claims have been at a 65% loss ratio? => cell("Net earned premium", "2022") * q("65%") ; thousand
    Halve investment returns and what's 2024 pre-tax profit? => cell("Profit before tax", "2024") - cell("Investment income", "2024") / 2 ; thousand
    Rates go up 7% on the 2024 book. GWP then? => cell("Gross written premium", "2024") * (1 + q("7%")) ; thousand
    After 30% tax, what would 2023 profit be? => cell("Profit before tax", "2023") * (1 - q("30%")) ; thousand
    How many points did the loss ratio improve from 2022 to 2023? => abs(cell("Net claims incurred", "2022")) / cell("Net earned premium", "2022") - abs(cell("Net claims incurred", "2023")) / cell("Net earned premium", "2023") ; percent
    What's the average premium per policy in 2024? => none
    NEP compound growth from 2021 to 2024? => cagr(cell("Net earned premium", "2021"), cell("Net earned premium", "2024")) ; percent
    What has PBT averaged from 2019 through 2024? => none
    What's our average underwriting profit over the four years? => mean(row("Underwriting result")) ; thousand
    What's the brokerage line for 2024? => cell("Commissions", "2024") ; thousand
    Expense ratio including commissions for 2024? => (abs(cell("Commissions", "2024")) + abs(cell("Operating expenses", "2024"))) / cell("Net earned premium", "2024") ; percent
    How much of 2024 PBT came from investments, in percent? => cell("Investment income", "2024") / cell("Profit before tax", "2024") ; percent
    How much reserve release was there in 2024? => none
    Did underwriting out-earn investments in 2023? => cell("Underwriting result", "2023") > cell("Investment income", "2023")
    How many profitable years have we had before tax? => count(row("Profit before tax") > 0)
    Which year comes second on pre-tax earnings? => arglarge(row("Profit before tax"), q("second"))
    + with how much? => large(row("Profit before tax"), 2) ; thousand
    How much more did reinsurance cost in 2024 than 2021? => abs(cell("Reinsurance ceded", "2024")) - abs(cell("Reinsurance ceded", "2021")) ; thousand
    What was motor GWP in 2023? => none
    What was the swing in technical result from 2022 to 2023? => cell("Underwriting result", "2023") - cell("Underwriting result", "2022") ; thousand
    Underwriting margin on earned premium for 2021? => cell("Underwriting result", "2021") / cell("Net earned premium", "2021") ; percent
- owner: Voltaro Robotics (Series A)
  implied: ["Total spend", "Net burn"]
  table: |
    Voltaro Robotics - burn tracker, EUR
    |Q2 2024|Q3 2024|Q4 2024|Q1 2025|Q2 2025
    Customer revenue|85,000|140,000|210,000|195,000|330,000
    Grant income|120,000|0|150,000|0|90,000
    Spend
    Payroll|610,000|680,000|745,000|820,000|835,000
    Prototype parts|190,000|260,000|175,000|310,000|220,000
    Lab rent|54,000|54,000|54,000|72,000|72,000
    Cloud and tools|31,000|36,000|41,000|48,000|55,000
    Legal and patents|65,000|20,000|45,000|30,000|88,000
    Total spend|950,000|1,050,000|1,060,000|1,280,000|1,270,000
    Net burn|745,000|910,000|700,000|1,085,000|850,000
    Cash at quarter end|8,400,000|7,490,000|6,790,000|5,705,000|4,855,000
    Team size|24|27|29|32|32
  labels: |
    Customer revenue => Sales|Commercial income|Client billings ; Equity raised|Bank interest|Loan drawn
    Grant income => Public funding|Subsidies|Non-dilutive awards ; Licence income|Convertible notes|VAT refunds
    Payroll => Salaries|Team pay|Personnel ; Recruiters|Travel|Insurance
    Prototype parts => Hardware components|Build materials|Test-rig BOM ; Certification|Marketing|Shipping
    Cloud and tools => Software and hosting|SaaS and compute|AWS and licences ; Office supplies|Trade shows|Utilities
    Legal and patents => Lawyers and IP|Counsel and filings|IP and legal fees ; Accounting|Advisers' travel|Training
    Total spend => Total costs|All outgoings|Total expenses
    Net burn => Cash consumed|Net outflow|Spend less income
    Cash at quarter end => Closing bank balance|Funds remaining|Ending cash
    Team size => Headcount|Employees|People ; Robots deployed|Pilots running|Open roles
  questions: |
    How much money is in the bank today? => cell("Cash at quarter end", "Q2 2025")
    How many quarters of runway at the latest net burn? => cell("Cash at quarter end", "Q2 2025") / cell("Net burn", "Q2 2025")
    + and in months? => cell("Cash at quarter end", "Q2 2025") / cell("Net burn", "Q2 2025") * 3
    What was monthly net burn in Q1 2025? => cell("Net burn", "Q1 2025") / 3
    What was gross burn in Q4 2024? => cell("Total spend", "Q4 2024")
    What was our gross margin in Q4 2024? => none
    Which quarter did we burn the most, net? => argmax(row("Net burn"))
    + and the least? => argmin(row("Net burn"))
    How much subsidy money have we received in total? => sum(row("Grant income"))
    How much did we raise in the last round? => none
    Quarterly payroll per person in Q2 2025? => cell("Payroll", "Q2 2025") / cell("Team size", "Q2 2025")
    Which cost line grew fastest between Q2 2024 and Q2 2025? => argmax(growth(column("Q2 2024", "Payroll"), column("Q2 2025", "Payroll")))
    What did we spend on recruiting in Q1 2025? => none
    Without the grant, what would Q2 2025 net burn have been? => cell("Net burn", "Q2 2025") + cell("Grant income", "Q2 2025")
    If we cut payroll 15%, what's the latest total spend? => cell("Total spend", "Q2 2025") - cell("Payroll", "Q2 2025") * q("15%")
    Close a 3 million bridge and what's our cash? => cell("Cash at quarter end", "Q2 2025") + q("3 million")
    At 1,000,000 burn per quarter, how many quarters do we last? => cell("Cash at quarter end", "Q2 2025") / q("1,000,000")
    If sales doubled from Q2 2025, what would net burn be? => cell("Net burn", "Q2 2025") - cell("Customer revenue", "Q2 2025")
    Parts get 12% dearer; what would Q2 2025's have cost? => cell("Prototype parts", "Q2 2025") * (1 + q("12%"))
    Year-on-year sales growth in the latest quarter? => (cell("Customer revenue", "Q2 2025") - cell("Customer revenue", "Q2 2024")) / cell("Customer revenue", "Q2 2024") ; percent
    Year-on-year sales growth in Q1 2025? => none
    Average net burn over the last four quarters? => mean(last(row("Net burn"), q("four")))
    Average net burn since Q3 2023? => none
    What fraction of Q2 2025 spend is people, in percent? => cell("Payroll", "Q2 2025") / cell("Total spend", "Q2 2025") ; percent
    + and a year earlier? => cell("Payroll", "Q2 2024") / cell("Total spend", "Q2 2024") ; percent
    What have the lawyers and patents cost in 2025? => sum(where(row("Legal and patents"), q("2025")))
    Are we below 5 million in cash now? => cell("Cash at quarter end", "Q2 2025") < q("5 million")
    Revenue per robot shipped in Q2 2025? => none
    How many quarters had no grant money? => count(row("Grant income") == 0)
    Total inflow from customers and grants in Q4 2024? => cell("Customer revenue", "Q4 2024") + cell("Grant income", "Q4 2024")
    + how much of that quarter's spend did it cover? => (cell("Customer revenue", "Q4 2024") + cell("Grant income", "Q4 2024")) / cell("Total spend", "Q4 2024") ; percent
    How much has cash fallen since Q2 2024? => cell("Cash at quarter end", "Q2 2024") - cell("Cash at quarter end", "Q2 2025")
    Lab rent and utilities for Q1 2025? => none
    Did we add anyone between Q1 2025 and Q2 2025? => cell("Team size", "Q2 2025") > cell("Team size", "Q1 2025")
    What's our annualised revenue run rate on the latest quarter? => cell("Customer revenue", "Q2 2025") * 4
    What was the software and hosting bill in Q3 2024? => cell("Cloud and tools", "Q3 2024")
- owner: Tidewater Grocers Cooperative
  table: |
    Ratio summary for the board

    Measure|2020|2021|2022|2023|2024
    Sales growth|9.4%|2.1%|6.8%|4.5%|-1.2%
    Gross margin|36.2%|35.8%|34.9%|35.4%|36.0%
    Labor % of sales|23.1%|24.0%|24.6%|25.2%|25.9%
    Shrink % of sales|1.6%|1.9%|2.4%|2.2%|1.8%
    Net margin|2.9%|1.7%|0.4%|0.6%|0.3%
    Current ratio|1.9|1.8|1.4|1.3|1.5
    Debt to equity|0.8|0.7|1.2|1.1|1.0
    Inventory turns|17.5|16.8|15.2|16.1|16.9
    Net sales ($)|28,000,000|28,588,000|30,532,000|31,906,000|31,523,000
    Member-owners|9,400|9,850|10,300|10,720|10,910
  labels: |
    Sales growth => Revenue increase|YoY turnover change|Top-line growth ; Membership growth|Food inflation|Market share
    Gross margin => Margin after cost of goods|Gross profit rate ; Return on assets|Local share of range|Patronage rate
    Labor % of sales => Wage cost % ; Rent % of sales
    Shrink % of sales => Waste and theft % ; Discounts % of sales
    Net margin => Return on sales ; Return on equity|Tax rate|Net promoter score
    Current ratio => Working capital ratio|Current assets to liabilities|Short-term liquidity cover ; Interest cover|Payout ratio|Asset turnover
    Debt to equity => Gearing|Leverage|D/E ; Debt service cover|Days cash on hand|Price to book
    Inventory turns => Stock turnover|Stockturn|Times stock sold through ; Payable days|Items per basket|Visits per week
    Net sales ($) => Revenue ($)|Turnover ($)|Store takings ($) ; Net assets ($)|Patronage refund ($)|Capital spending ($)
    Member-owners => Members|Co-op shareholders|Membership count ; Employees|Local vendors|Volunteers
  questions: |
    What's our latest liquidity reading on the current ratio? => cell("Current ratio", "2024")
    + and at its worst? => min(row("Current ratio"))
    What's the quick ratio for 2024? => none
    How many points has labor's share of sales climbed since 2020? => cell("Labor % of sales", "2024") - cell("Labor % of sales", "2020") ; percent
    What was gross profit in dollars for 2023? => cell("Net sales ($)", "2023") * cell("Gross margin", "2023")
    + and net income? => cell("Net sales ($)", "2023") * cell("Net margin", "2023")
    How many dollars did we lose to shrink in 2022? => cell("Net sales ($)", "2022") * cell("Shrink % of sales", "2022")
    What was the operating margin in 2022? => none
    Which year did the top line grow fastest? => argmax(row("Sales growth"))
    + second fastest? => arglarge(row("Sales growth"), q("second"))
    What was D/E in 2022? => cell("Debt to equity", "2022")
    How much debt did we have in 2022? => none
    How many days of inventory does 2024's turn imply? => 365 / cell("Inventory turns", "2024")
    At a 2% net margin, what would 2024 have earned? => cell("Net sales ($)", "2024") * q("2%")
    If revenue grows 3.5% from 2024, what's next year's? => cell("Net sales ($)", "2024") * (1 + q("3.5%"))
    With 500 new members, what's the membership? => cell("Member-owners", "2024") + q("500")
    If we halved 2024 shrink, what percent of sales would it be? => cell("Shrink % of sales", "2024") / 2 ; percent
    A $20 rebate to every current member costs what? => cell("Member-owners", "2024") * q("$20")
    What would 2024 sales be after losing $1,200,000 to a competitor? => cell("Net sales ($)", "2024") - q("$1,200,000")
    Average gross margin for 2021 to 2023? => mean(where(row("Gross margin"), between(q("2021"), q("2023")))) ; percent
    Average net margin for 2018 to 2022? => none
    Margin after labor in 2024, gross margin less labor percent? => cell("Gross margin", "2024") - cell("Labor % of sales", "2024") ; percent
    How many years was net margin below 1%? => count(row("Net margin") < q("1%"))
    Did revenue contract last year? => cell("Sales growth", "2024") < 0, cell("Net sales ($)", "2024") < cell("Net sales ($)", "2023")
    What's occupancy cost as a percent of sales in 2024? => none
    What do sales per member come to in 2024? => cell("Net sales ($)", "2024") / cell("Member-owners", "2024")
    Revenue CAGR for 2020 through 2024? => cagr(cell("Net sales ($)", "2020"), cell("Net sales ($)", "2024")) ; percent
    How much did sales grow in 2023, percentage-wise? => cell("Sales growth", "2023"), (cell("Net sales ($)", "2023") - cell("Net sales ($)", "2022")) / cell("Net sales ($)", "2022") ; percent
    What are sales per labor hour in 2023? => none
    Has leverage ever gone above 1.5? => any(row("Debt to equity") > q("1.5"))
    When was stock moving slowest? => argmin(row("Inventory turns"))
    + how many turns was that? => min(row("Inventory turns"))
    How many points did GM recover from 2022 to 2024? => cell("Gross margin", "2024") - cell("Gross margin", "2022") ; percent
    What was the gross margin in 2019? => none
    What was payroll in dollars last year? => cell("Net sales ($)", "2024") * cell("Labor % of sales", "2024")
    In which years was shrink above 2%? => labels(row("Shrink % of sales") > q("2%"))
- owner: O'Rahilly Civil Engineering Ltd
  implied: ["Gross profit", "EBITDA", "EBIT"]
  table: |
    Management P&L, €

    |This year|Budget|Last year
    Contract revenue|17,850,000|19,000,000|16,200,000
    Direct costs
    Subcontractors|6,420,000|6,650,000|5,510,000
    Materials|4,280,000|4,750,000|4,210,000
    Site labour|3,030,000|3,040,000|2,750,000
    Plant hire|1,160,000|950,000|890,000
    Total direct costs|14,890,000|15,390,000|13,360,000
    Gross profit|2,960,000|3,610,000|2,840,000
    Overheads|1,710,000|1,760,000|1,590,000
    EBITDA|1,250,000|1,850,000|1,250,000
    Depreciation|410,000|400,000|360,000
    EBIT|840,000|1,450,000|890,000

    Order book|22,400,000|25,000,000|19,700,000
  labels: |
    This year => Current year|Actual|CY ; Next year|Tender pipeline
    Budget => Plan|Target|Budgeted ; Reforecast|Five-year average
    Last year => Prior year|PY|Previous year ; Two years ago|Sector benchmark
    Contract revenue => Turnover|Work certified|Project income ; Contract retentions|Rental income|Asset sales
    Subcontractors => Subbies|Sublet work|Trade packages ; Design fees|Bonds|Site security
    Materials => Concrete, steel and stone|Building supplies|Construction inputs ; Tipping charges|Permits|Traffic management
    Site labour => Operatives' wages|Field crew pay|Direct workforce ; Site cabins|Surveys|Insurance
    Plant hire => Equipment rental|Hired machinery|Diggers and cranes rented ; Plant repairs|Diesel|Testing
    Total direct costs => Total cost of sales|All job costs|Total project spend
    Gross profit => Contract margin|GP|Gross margin
    Overheads => Admin expenses|Indirect costs|Head office ; Interest|Tax|Exceptional claims
    EBITDA => Profit before depreciation, interest and tax|Cash operating earnings|OIBDA
    Depreciation => Depn|Wear and tear|Asset write-off for year ; Dividends|Bad debts|Exchange loss
    EBIT => Operating profit|Trading result|PBIT
    Order book => Backlog|Work in hand|Secured future work ; Tenders submitted|Book value of fleet|Debtors
  questions: |
    What's our backlog standing at? => cell("Order book", "This year")
    + how many years of current revenue is that? => cell("Order book", "This year") / cell("Contract revenue", "This year")
    What did the subbies cost us this year? => cell("Subcontractors", "This year")
    + and the year before? => cell("Subcontractors", "Last year")
    How much is held in retentions this year? => none
    By what percentage did turnover miss budget? => (cell("Contract revenue", "Budget") - cell("Contract revenue", "This year")) / cell("Contract revenue", "Budget") ; percent
    What GP margin did we budget for? => cell("Gross profit", "Budget") / cell("Contract revenue", "Budget") ; percent
    + and what did we get? => cell("Gross profit", "This year") / cell("Contract revenue", "This year") ; percent
    Which direct cost went over budget? => labels(column("This year", "Materials") > column("Budget", "Materials"))
    What's next year's budget for materials? => none
    Is EBITDA exactly flat on last year? => cell("EBITDA", "This year") == cell("EBITDA", "Last year")
    EBIT margin against last year, how many points? => cell("EBIT", "This year") / cell("Contract revenue", "This year") - cell("EBIT", "Last year") / cell("Contract revenue", "Last year") ; percent
    What's PBT for this year? => none
    If equipment hire had been on budget, what's EBIT? => cell("EBIT", "This year") + cell("Plant hire", "This year") - cell("Plant hire", "Budget")
    We win a €350,000 claim. What does EBITDA become? => cell("EBITDA", "This year") + q("€350,000")
    Steel inflation adds 6% to materials. Gross profit then? => cell("Gross profit", "This year") - cell("Materials", "This year") * q("6%")
    What gross profit would the order book give at 17%? => cell("Order book", "This year") * q("17%")
    Shave 5% off this year's overheads; what are they? => cell("Overheads", "This year") * (1 - q("5%"))
    Had revenue been 18,500,000 with the same EBITDA, what margin? => cell("EBITDA", "This year") / q("18,500,000") ; percent
    Which direct cost rose the most on last year, in euro? => argmax(column("This year", "Materials") - column("Last year", "Materials"))
    + and proportionally? => argmax(growth(column("Last year", "Materials"), column("This year", "Materials")))
    Site labour cost per hour this year? => none
    What share of direct costs is subcontracted? => cell("Subcontractors", "This year") / cell("Total direct costs", "This year") ; percent
    How big is the operating profit gap to plan? => cell("EBIT", "Budget") - cell("EBIT", "This year")
    Revenue CAGR over the past three years? => none
    By what percent did the top line grow on last year? => (cell("Contract revenue", "This year") - cell("Contract revenue", "Last year")) / cell("Contract revenue", "Last year") ; percent
    Labour and materials combined in the budget? => cell("Site labour", "Budget") + cell("Materials", "Budget")
    Plant hire and fuel combined this year? => none
    Were indirect costs kept below budget? => cell("Overheads", "This year") < cell("Overheads", "Budget")
    Overheads as a percentage of last year's sales? => cell("Overheads", "Last year") / cell("Contract revenue", "Last year") ; percent
    What was this year's cost of sales? => cell("Total direct costs", "This year")
    What's our tender win rate this year? => none
    How many direct cost lines were under budget? => count(column("This year", "Materials") < column("Budget", "Materials"))
    Average gross profit across this year and last? => average(cell("Gross profit", "This year"), cell("Gross profit", "Last year"))
    How much higher is the depreciation charge than last year's? => cell("Depreciation", "This year") - cell("Depreciation", "Last year")
    What's the smallest direct cost this year? => argmin(column("This year", "Materials"))
- owner: Lanternfield Hospital System
  implied: ["Total operating revenue", "Total expenses", "Operating income"]
  table: |
    Statement of operations and statistics
    Dollars in thousands
    |FY22|FY23|FY24|FY25
    Inpatient revenue|248,000|256,000|271,000|284,000
    Outpatient revenue|172,000|191,000|214,000|243,000
    Total operating revenue|420,000|447,000|485,000|527,000
    Expenses
    Salaries and benefits|221,000|238,000|256,000|272,000
    Contract nursing|34,000|41,000|22,000|14,000
    Drugs and supplies|88,000|95,000|107,000|121,000
    Purchased services|49,000|52,000|58,000|63,000
    Depreciation|24,000|25,000|27,000|29,000
    Interest|8,000|8,500|9,000|9,000
    Total expenses|424,000|459,500|479,000|508,000
    Operating income|(4,000)|(12,500)|6,000|19,000

    Discharges|17,900|18,100|18,700|19,200
    Staffed beds|310|305|318|324
  labels: |
    Inpatient revenue => Admitted care income|Overnight stay billings|IP revenue ; Research revenue|Cafeteria|Philanthropy
    Outpatient revenue => Ambulatory income|Clinic and day-visit billings|OP revenue ; Premium revenue|Parking|Teaching grants
    Total operating revenue => Total income|All operating receipts|Total turnover
    Salaries and benefits => Payroll|Employee compensation|Staff costs ; Malpractice insurance|Utilities|Provider tax
    Contract nursing => Agency nurses|Travelers|Temp RN cover ; Nursing education|Physician fees|Leases
    Drugs and supplies => Pharmacy and consumables|Medical materials|Meds and disposables ; Food|Repairs|Marketing
    Purchased services => Outsourcing|Third-party vendors|Bought-in services ; Charity care|Licenses|Travel
    Depreciation => D&A|Capital asset consumption|Depr. ; Bad debt|Pension settlement|Rent
    Interest => Finance costs|Bond coupon expense|Cost of debt ; Legal claims|IT|Community grants
    Total expenses => Total costs|All spending|Total opex
    Operating income => Operating surplus|Margin from operations|EBIT
    Discharges => Patients sent home|Completed stays|Separations ; ER visits|Surgeries|Births
    Staffed beds => Beds in service|Open bed count|Operational capacity (beds) ; Operating rooms|Physicians|Ambulances
  questions: |
    What operating margin did we finish FY25 with? => cell("Operating income", "FY25") / cell("Total operating revenue", "FY25") ; percent
    + and at the FY23 trough? => cell("Operating income", "FY23") / cell("Total operating revenue", "FY23") ; percent
    What did agency nurses cost us in FY23? => cell("Contract nursing", "FY23") ; thousand
    + how much has that dropped by FY25? => cell("Contract nursing", "FY23") - cell("Contract nursing", "FY25") ; thousand
    How many days cash on hand do we have? => none
    FY24 EBITDA, adding back depreciation and interest? => cell("Operating income", "FY24") + cell("Depreciation", "FY24") + cell("Interest", "FY24") ; thousand
    Inpatient revenue per discharge in the latest year? => cell("Inpatient revenue", "FY25") / cell("Discharges", "FY25") ; thousand
    Outpatient revenue per visit in the latest year? => none
    Total labor including contract staff for FY22? => cell("Salaries and benefits", "FY22") + cell("Contract nursing", "FY22") ; thousand
    + as a percent of revenue? => (cell("Salaries and benefits", "FY22") + cell("Contract nursing", "FY22")) / cell("Total operating revenue", "FY22") ; percent
    What's the outpatient CAGR from FY22 to FY25? => cagr(cell("Outpatient revenue", "FY22"), cell("Outpatient revenue", "FY25")) ; percent
    What's the expense CAGR from FY19 to FY25? => none
    Reimbursement is cut 2% on all FY25 revenue. Operating income? => cell("Operating income", "FY25") - cell("Total operating revenue", "FY25") * q("2%") ; thousand
    With no contract nursing at all, what's FY23 operating income? => cell("Operating income", "FY23") + cell("Contract nursing", "FY23") ; thousand
    What does a 3% merit increase add to FY25 salaries? => cell("Salaries and benefits", "FY25") * q("3%") ; thousand
    If we open 24 more beds, how many do we have? => cell("Staffed beds", "FY25") + q("24")
    Group purchasing saves 5,500 on supplies; FY25 total expenses then? => cell("Total expenses", "FY25") - q("5,500") ; thousand
    What would FY24 have earned at a 4% margin? => cell("Total operating revenue", "FY24") * q("4%") ; thousand
    What share of FY25 revenue is Medicare? => none
    How much of FY25 revenue is ambulatory, in percent? => cell("Outpatient revenue", "FY25") / cell("Total operating revenue", "FY25") ; percent
    Which expense has grown fastest from FY22 to FY25? => argmax(growth(column("FY22", "Interest"), column("FY25", "Interest")))
    How many years were we in the red? => count(row("Operating income") < 0)
    Have we earned back the losses over the four years combined? => sum(row("Operating income")) > 0
    What was charity care in FY24? => none
    Discharges per bed in FY23? => cell("Discharges", "FY23") / cell("Staffed beds", "FY23")
    What's our second biggest expense in FY25? => arglarge(column("FY25", "Interest"), q("second"))
    + how much is it? => large(column("FY25", "Interest"), 2) ; thousand
    How many points did operating margin gain in FY24? => cell("Operating income", "FY24") / cell("Total operating revenue", "FY24") - cell("Operating income", "FY23") / cell("Total operating revenue", "FY23") ; percent
    What were total expenses in FY21? => none
    Average outsourced services spend over FY23 to FY25? => mean(where(row("Purchased services"), between(q("FY23"), q("FY25")))) ; thousand
    What does it cost per day to run the system in FY25? => cell("Total expenses", "FY25") / 365 ; thousand
    Did expenses outrun revenue in FY22? => cell("Total expenses", "FY22") > cell("Total operating revenue", "FY22")
    Why did supply costs jump in FY25? => none
    By what percent did patient discharges rise in FY24? => (cell("Discharges", "FY24") - cell("Discharges", "FY23")) / cell("Discharges", "FY23") ; percent
    What did pharmacy and medical supplies cost last year? => cell("Drugs and supplies", "FY25") ; thousand
    Which year had the fewest beds? => argmin(row("Staffed beds"))
