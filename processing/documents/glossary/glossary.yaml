# Line items and metrics, in groups. An entry takes its group's fields unless it has its own.
#
#   names     what people call it, in questions and in print
#   labels    what only a printed row calls it
#   pattern   a regular expression for other labels, over the tokens of lexicon.py
#   loose     names that often mean something else
#   formulas  best first, over the entries' own names; a percentage is written as its fraction
#   kind      amount (the default), percent, ratio, days, count or per unit
#   cost      a cost or outflow; each of its names may also end in "expense"
#   balance   held at a date
#   asked     false if its names, in a question, ask for a calculation on another entry
#
# Case, plurals, hyphens and the spellings of lexicon.py need no names of their own: "cost" is
# "expense", and "earnings" and "loss" are "profit". Nor do "Total ..." and "..., net".

# Income and results
- entries:
    revenue:
      names: [sales, net sales, turnover, net revenue, sales revenue, top line, operating revenue, net turnover]
      labels: [net operating revenue, revenue from operations, revenue from contracts with customers, sales to customers, sales and other operating revenue, net sales and revenue, sales and revenue, sales income, trading income, net sales revenue, operating revenue and sales]
      loose: [income, total income, takings, receipts, gross sales, gross revenue, revenue and other income, external revenue, sales to external customers, revenue from external customers, gross receipts, billings]
    gross sales: {names: [gross revenue, gross turnover]}
    product revenue:
      names: [product sales, sales of products, sale of goods, merchandise sales]
      labels: [product income, net product sales, net product revenue]
    service revenue:
      names: [service sales, sales of services, service income, revenue from services]
      labels: [rendering of services, net service sales]
    subscription revenue: {names: [subscription income, subscription sales]}
    license revenue: {names: [licensing revenue, license income]}
    fee income: {names: [fee revenue, fees earned, fee and commission income]}
    rental income: {names: [rent received, rental revenue, rent income, rents receivable]}
    royalty income: {names: [royalty revenue, royalties received]}
    grant income: {names: [grants received, government grants, grant revenue]}
    donations received: {names: [donation income, donations and legacies, contributions received, gifts received], loose: [donations]}
    other revenue: {names: [other sales]}
    other operating income: {}
    other income:
      names: [sundry income, miscellaneous income, non-operating income]
      labels: [other income and expense, other income expense, other non-operating income, interest and other income, interest income and other, non-operating income expense]
    total income:
      names: [total incoming resources, total receipts, money coming in, incomings]
      labels: [total revenue and other income, incoming resources, support and revenue, income and endowments, total money in]
      formulas: [revenue + other income]
    interest income:
      names: [interest received, interest earned, finance income, financial income, interest revenue, bank interest received, savings interest]
      labels: [interest receivable and similar income, interest and dividend income, interest and investment income]
      loose: [interest receivable, investment income]
    investment income: {names: [net investment income, income from investments]}
    dividend income: {names: [dividends received]}
    net interest income: {names: [NII], formulas: [interest income - interest expense]}
    non-interest income: {names: [non-interest revenue]}
    premiums earned: {names: [net premiums earned, earned premiums]}
    equity income:
      names: [share of profit of associates, equity in earnings of affiliates, income from equity method investments]
      labels: [share of results of associates, share of profit of joint ventures and associates, equity in earnings of unconsolidated affiliates, income from equity affiliates]
    gain on disposal: {names: [gain on sale of assets, profit on disposal, gain on disposal of assets, profit on sale of fixed assets]}
    foreign exchange gain: {names: [FX gain, exchange gain, foreign exchange loss, foreign currency gain]}
    gross profit:
      names: [gross income, gross surplus]
      loose: [gross margin, GP]
      formulas: [revenue - cost of sales]
    contribution:
      names: [contribution profit]
      loose: [contribution margin]
      formulas: [revenue - variable costs]
    operating income:
      names: [operating profit, income from operations, profit from operations, operating result, trading profit, op profit, op income]
      labels: [operating income from continuing operations, net operating income, net operating profit, results from operating activities, profit from operating activities, operating surplus, operating loss income, operating income loss]
      loose: [EBIT]
      formulas: [gross profit - operating expenses, revenue - total expenses, revenue - operating expenses]
    ebit:
      names: [earnings before interest and taxes, PBIT, income before interest and taxes]
      formulas: [operating income, income before tax + interest expense, net income + income tax + interest expense]
    ebitda:
      names: ["earnings before interest, taxes, depreciation and amortization"]
      formulas: [ebit + depreciation and amortization]
    adjusted ebitda: {names: [underlying EBITDA, adj EBITDA]}
    adjusted ebita: {}
    ebita: {formulas: [ebit + amortization]}
    ebitdar: {formulas: [ebitda + rent]}
    adjusted operating income: {names: [adjusted operating profit, underlying operating profit, non-GAAP operating income, adjusted EBIT]}
    nopat:
      names: [net operating profit after tax]
      formulas: [ebit * (1 - income tax / income before tax)]
    income before tax:
      pattern: '(net )?((income|profit) )+(from continuing operation )?before (?!.*((?<!minority )(?<!controlling )interest|depreciation|exceptional))(\w+ ){0,4}tax( expense| benefit| provision| and .*)*'
      names: [profit before tax, pre-tax profit, pre-tax income, income before income taxes, PBT, EBT, net profit before tax, before-tax profit]
      labels: [profit before income taxes, income before provision for income taxes, profit before provision for income taxes, income before income tax expense, profit before income tax expense, income before income tax provision, income before taxes on income, profit before taxes on income, profit before provision for taxes on income, profit on ordinary activities before tax, income from continuing operations before income taxes, profit from continuing operations before income taxes, profit before tax from continuing operations, income from continuing operations before taxes, net income before taxes, net income before income taxes, net profit before income taxes, surplus before tax, profit before income tax benefit, income before income tax benefit]
      formulas: [net income + income tax]
    net income:
      pattern: '(consolidated )?(net )?((income|profit) )+(for|after tax for) (financial |fiscal )?(year|period|quarter|month)|net ((income|profit) ?){2}'
      names: [net profit, net earnings, profit after tax, bottom line, after-tax profit, net profit after tax, income after tax, NPAT, take-home profit, final profit, clear profit]
      labels: [profit for the year, profit for the period, profit for the financial year, net profit for the year, net income for the year, net profit for the period, profit after income tax, profit after tax for the year, net result, net income loss, net loss income, net income including non-controlling interests, net profit including non-controlling interests]
      loose: [profit, PAT, surplus, net surplus]
    adjusted net income: {names: [adjusted net profit, underlying profit, adjusted earnings, non-GAAP net income]}
    surplus:
      names: [net surplus, excess of income over expenditure]
      labels: [surplus for the year, surplus deficit, income less expenses, net incoming resources, net movement in funds]
      formulas: [total income - total expenses]
    income from continuing operations: {names: [profit from continuing operations, net income from continuing operations]}
    income from discontinued operations: {names: [profit from discontinued operations], labels: [discontinued operations]}
    non-controlling interests' income:
      names: [net income attributable to non-controlling interests, profit attributable to non-controlling interests]
      labels: [net profit attributable to non-controlling interests, net income attributable to minority interests]
    other comprehensive income: {names: [OCI, other comprehensive loss]}
    comprehensive income: {names: [comprehensive loss], labels: [comprehensive income for the year]}
    backlog: {names: [order book, order backlog], balance: true}
    bookings: {names: [order intake]}
    annual recurring revenue: {names: [ARR]}
    monthly recurring revenue: {names: [MRR]}

# Costs
- cost: true
  entries:
    cost of sales:
      names: [cost of goods sold, COGS, cost of revenue, direct costs, cost of goods, cost of stock sold, cost of items sold]
      labels: [cost of products sold, cost of net revenue, cost of net sales, cost of merchandise sold, cost of products and services, cost of goods and services sold, cost of sales and services, merchandise costs, cost of operating revenue]
      loose: [COS, cost of services, purchases]
    cost of products: {names: [cost of product revenue, cost of product sales]}
    cost of services: {names: [cost of service revenue, cost of services sold]}
    purchases: {names: [stock purchases, goods purchased, inventory purchases]}
    materials: {names: [raw materials and consumables, cost of materials, material costs], labels: [raw materials and consumables used]}
    direct labor: {names: [direct wages]}
    subcontractors: {names: [subcontracting, contract labor, subbies, contractor costs, freelancer costs]}
    sales returns: {names: [returns and allowances, sales returns and allowances, returns inwards], loose: [refunds]}
    discounts: {names: [sales discounts, discounts allowed, discounts given]}
    variable costs: {}
    fixed costs: {}
    operating expenses:
      names: [opex, overheads, running costs, running expenses, indirect costs, day-to-day costs, cost of running the business]
      labels: [operating costs and expenses]
      loose: [expenses, total expenses]
      formulas:
        - research and development + selling, general and administrative
        - research and development + sales and marketing + general and administrative
        - distribution costs + administrative expenses
    total expenses:
      names: [total outgoings, total spending, money going out, total spend, total outlay]
      labels: [operating costs and expenses, costs and expenses, resources expended, costs and other deductions, total money out]
      loose: [expenses, outgoings, spending]
      formulas: [cost of sales + operating expenses]
    selling, general and administrative:
      names: [SG&A, SGA]
      labels: [selling and administrative, "selling, marketing, general and administrative", "selling, marketing and administrative expenses", "selling, administrative and general", "sales, general and administrative", "marketing, general and administrative", "selling, general and administrative and other", "operating, selling, general and administrative", "selling, informational and administrative", "selling, marketing and administrative"]
      formulas: [sales and marketing + general and administrative]
    sales and marketing:
      names: [S&M, selling and marketing, selling expenses, marketing and sales]
      loose: [marketing, marketing expenses]
    general and administrative: {names: [G&A], loose: [administrative expenses]}
    administrative expenses: {labels: [administrative], loose: [general and administrative, general and administrative expenses]}
    distribution costs: {names: [selling and distribution]}
    research and development:
      names: [R&D, research spending]
      labels: ["research, development and engineering", research and product development]
      loose: [product development, technology and development]
    marketing: {names: [marketing spend, marketing and promotion], loose: [advertising, advertising and promotion]}
    advertising: {names: [ad spend, ads, advertising and promotion, adverts, advertisements, publicity], labels: [advertising and marketing, marketing and advertising]}
    staff costs:
      names: [payroll, wages, salaries, wages and salaries, salaries and wages, personnel costs, employee costs, labor costs, wage bill, staffing, staff pay, salary bill, pay bill, people costs, employee pay, payroll bill]
      labels: [employee benefits expense, salaries and benefits, compensation and benefits, salaries and employee benefits, "salaries, wages and benefits", compensation expense, staff wages, staff salaries, employment costs, salaries and related costs]
      loose: [labor, staff, personnel]
    payroll taxes: {names: [social security costs, employer's national insurance, employer's NI, employer taxes, FICA, NICs]}
    pension costs: {names: [pension contributions, net periodic benefit cost, net periodic pension cost, retirement benefit costs, workplace pension, retirement contributions]}
    directors' pay: {names: [directors' remuneration, directors' emoluments, officers' compensation, directors' fees, directors' salaries, owner's salary, officers' salaries]}
    stock-based compensation: {names: [share-based compensation, share-based payments, SBC, stock compensation, equity-based compensation, stock comp]}
    commissions: {names: [sales commissions, commissions paid]}
    rent: {names: [rental expense, rent paid, lease expense, operating lease cost, rent bill, shop rent], labels: [rent and rates, office rent], loose: [premises costs, occupancy]}
    business rates: {names: [property taxes, real estate taxes], loose: [council tax]}
    utilities: {names: [light and heat, heat and light, gas and electricity, energy costs, utility bills, energy bills, gas and electric, heating and lighting], labels: ["light, heat and power"]}
    insurance: {names: [insurance premiums, insurance bill, business insurance]}
    repairs and maintenance: {names: [repairs, maintenance and repairs, repairs and renewals, upkeep, repair bills, R&M], loose: [maintenance]}
    travel: {names: [travel and subsistence, travel and entertainment, T&E, travelling, business trips, business travel]}
    entertainment: {names: [meals and entertainment, entertaining]}
    vehicle costs: {names: [motor expenses, auto expenses, car expenses, motor vehicle expenses, van costs, motoring costs, car and truck expenses, vehicle running costs]}
    fuel: {labels: [aircraft fuel, aircraft fuel and related taxes], names: [petrol, gasoline, fuel bill]}
    shipping: {names: [freight, carriage, delivery costs, shipping and handling, freight and delivery, postage and packing, P&P, courier costs, delivery charges, postage and delivery]}
    office supplies: {names: [stationery, printing and stationery, office expenses], labels: ["printing, postage and stationery"]}
    telephone: {names: [telephone and internet, phone and internet, telecoms, phone bill, phone costs, phone and broadband, telephone bill]}
    software costs: {names: [IT costs, computer expenses, software subscriptions, software licenses, tech costs]}
    professional fees: {names: [legal and professional fees, legal and professional, legal and accounting]}
    accountancy fees: {names: [accounting fees, accountancy, bookkeeping, accountant's fees, bookkeeper fees, CPA fees]}
    audit fees: {names: [auditor's remuneration]}
    legal fees: {names: [legal costs, solicitors' fees, attorney fees, lawyers' fees]}
    bank charges: {names: [bank fees, bank service charges, banking fees]}
    training: {names: [staff training]}
    bad debts: {names: [provision for doubtful accounts, provision for credit losses, provision for loan losses, provision for bad debts, bad debts written off, doubtful debts, uncollectible accounts, debts written off]}
    non-interest expense: {}
    depreciation:
      names: [depreciation charge, wear and tear, depn]
      labels: ["depreciation of property, plant and equipment", depreciation of property and equipment, depreciation of fixed assets, depreciation of tangible assets]
    amortization:
      names: [amortization of intangibles, amortization of intangible assets]
      labels: [amortization of acquired intangible assets, amortization of purchased intangibles, amortization of acquired intangibles, amortization of purchased intangible assets]
    depreciation and amortization:
      pattern: 'depreciation and amortization of (property|fixed asset|plant).*'
      names: [D&A, "depreciation, depletion and amortization", DD&A]
      labels: [amortization and depreciation, "depreciation, amortization and accretion", "depreciation, amortization and other", "depreciation, amortization and impairment", depreciation and depletion, depreciation and amortization of property and equipment]
      formulas: [depreciation + amortization, depreciation]
    impairment: {names: [impairment charges, impairment losses, asset impairments, write-downs]}
    goodwill impairment: {names: [impairment of goodwill], labels: [goodwill impairment charges]}
    restructuring: {names: [restructuring charges], labels: [restructuring and other, restructuring and other charges, restructuring and related charges]}
    exceptional items: {names: [special items, non-recurring items, one-off costs, exceptional costs]}
    other operating expenses: {labels: [other operating charges], loose: [other expenses], names: [other opex, other overheads, other running costs]}
    other expenses: {names: [sundry expenses, sundries, miscellaneous expenses, misc expenses]}
    interest expense:
      names: [finance costs, interest charges, finance charges, financing costs, borrowing costs, financial expenses, loan interest, interest on loans, interest bill]
      labels: [interest payable and similar charges, interest payable and similar expenses, interest and debt expense, interest on debt, interest on borrowings]
      loose: [interest, interest payable, interest paid, net interest expense, net finance costs]
    income tax:
      names: [tax expense, provision for income taxes, tax charge, corporation tax, tax provision, income tax provision, tax bill, corporate tax, company tax, corp tax]
      labels: [taxes on income, tax on profit, tax on profit on ordinary activities, provision for taxes, provision for taxes on income, income tax charge, income tax benefit, benefit from income taxes, income tax credit, income tax expense benefit]
      loose: [tax]
    current tax: {names: [current income tax], labels: [current tax provision]}
    deferred tax expense: {names: [deferred income tax expense], labels: [deferred tax provision, change in deferred income taxes, change in deferred taxes]}
    sales tax: {names: [VAT, GST, value added tax]}
    preferred dividends: {names: [preference dividends, preferred stock dividends]}

# Assets
- balance: true
  entries:
    cash:
      names: [cash and cash equivalents, cash and equivalents, cash at bank, cash balance, cash on hand, cash at bank and in hand, bank balance, cash in hand, money in the bank, cash position]
      labels: [cash and bank balances, cash and bank, cash and due from banks, bank accounts, cash in bank]
      loose: [closing cash, cash at end of year, cash at end of period, cash and cash equivalents at end of year, cash and cash equivalents at end of period]
    cash equivalents: {}
    restricted cash: {labels: [restricted cash and cash equivalents]}
    opening cash:
      names: [opening cash balance, beginning cash, cash brought forward, starting cash]
      labels: [cash at beginning of year, cash at beginning of period, cash at start of year, cash and cash equivalents at beginning of year, cash and cash equivalents at beginning of period, cash and equivalents at beginning of year, "cash, cash equivalents and restricted cash at beginning of year", "cash, cash equivalents and restricted cash at beginning of period", "cash, cash equivalents and restricted cash, beginning balances"]
    closing cash:
      names: [closing cash balance, ending cash, cash carried forward]
      labels: [cash at end of year, cash at end of period, cash and cash equivalents at end of year, cash and cash equivalents at end of period, cash and equivalents at end of year, "cash, cash equivalents and restricted cash at end of year", "cash, cash equivalents and restricted cash at end of period", "cash, cash equivalents and restricted cash, ending balances"]
    short-term investments:
      names: [marketable securities, current investments, short-term deposits]
      labels: [current marketable securities, short-term marketable securities, current asset investments, short-term and other investments]
    cash and short-term investments:
      labels: ["cash, cash equivalents and short-term investments", "cash, cash equivalents and marketable securities"]
      formulas: [cash + short-term investments]
    accounts receivable:
      pattern: '(account|trade) receivable (from customer|trade and other|current)'
      names: [receivables, trade receivables, debtors, trade debtors, trade and other receivables, trade accounts receivable, money owed to us, money owed by customers, owed by customers, customers owe us]
      labels: ["accounts receivable, net and other", accounts and notes receivable, notes and accounts receivable, accounts receivable trade, accounts and other receivables, customer receivables, notes and accounts receivable trade, A/R]
      loose: [AR]
    other receivables: {names: [other debtors, non-trade receivables], labels: [vendor non-trade receivables]}
    allowance for doubtful accounts: {names: [bad debt provision, allowance for credit losses, allowance for bad debts, allowance for loan losses, loss allowance]}
    contract assets: {names: [unbilled receivables, accrued income, unbilled revenue]}
    inventory:
      names: [merchandise inventory, stock on hand, stock in trade, stock held, unsold stock]
      labels: [current stock, stock and work in progress]
      loose: [stock, closing stock]
    raw materials: {labels: [raw materials and supplies]}
    work in progress: {names: [work in process, WIP]}
    finished goods: {names: [finished products]}
    prepaid expenses:
      names: [prepayments, prepaids]
      labels: [prepaid expenses and other current assets, prepaid expenses and other, prepayments and accrued income, prepaid and other current assets]
    other current assets: {labels: [current other assets]}
    assets held for sale: {labels: [assets classified as held for sale]}
    current assets: {}
    quick assets:
      names: [liquid assets]
      formulas: [cash + short-term investments + accounts receivable, cash + accounts receivable]
    property, plant and equipment:
      pattern: 'property( plant)?( and)? equipment and (capitalized |internal use )?software'
      names: [PP&E, PPE, property and equipment, tangible fixed assets, plant and equipment, net PP&E]
      labels: [net properties, properties net, tangible assets, premises and equipment, "plant, property and equipment", "net property, plant and equipment", net property and equipment]
      loose: [fixed assets, net fixed assets]
    gross property, plant and equipment:
      names: [gross PP&E]
      labels: ["property, plant and equipment, gross", "property and equipment, gross", gross property and equipment, "property, plant and equipment, at cost", "property and equipment, at cost"]
    accumulated depreciation: {labels: [accumulated depreciation and amortization], cost: true}
    accumulated amortization: {cost: true}
    leasehold improvements: {}
    land and buildings: {names: [freehold property]}
    machinery and equipment: {names: [plant and machinery]}
    fixtures and fittings: {names: [furniture and fixtures]}
    construction in progress: {names: [assets under construction, construction in process]}
    right-of-use assets: {names: [ROU assets, operating lease assets], labels: [operating lease right-of-use assets]}
    investment property: {}
    goodwill: {}
    intangible assets:
      names: [intangibles, intangible fixed assets]
      labels: [other intangible assets, other intangibles, acquired intangible assets, purchased intangible assets, identifiable intangible assets]
    long-term investments:
      names: [non-current investments, fixed asset investments]
      labels: [non-current marketable securities, long-term marketable securities]
      loose: [investments]
    equity method investments: {names: [investments in associates], labels: [investments in joint ventures and associates]}
    loans receivable: {names: [loans and advances to customers, net loans, loans and leases]}
    valuation allowance: {names: [deferred tax valuation allowance, tax valuation allowance]}
    unrecognized tax benefits: {names: [unrecognised tax benefits, uncertain tax positions, gross unrecognized tax benefits]}
    deferred tax assets: {names: [deferred income tax assets, DTA]}
    other non-current assets: {names: [other long-term assets], labels: [non-current other assets], loose: [other assets]}
    non-current assets:
      names: [long-term assets]
      loose: [fixed assets]
      formulas: [total assets - current assets]
    total assets: {loose: [assets], names: [balance sheet total]}

# Liabilities and equity
- balance: true
  entries:
    accounts payable:
      names: [payables, trade payables, trade creditors, trade and other payables, trade accounts payable, money owed to suppliers, owed to suppliers, owe suppliers, unpaid supplier bills]
      labels: [accounts payable trade, A/P]
      loose: [AP, creditors, accounts payable and accrued expenses, accounts payable and accrued liabilities]
    accrued expenses:
      names: [accruals, accrued liabilities]
      labels: [accrued expenses and other current liabilities, accrued expenses and other liabilities, accrued and other current liabilities, accrued liabilities and other, accruals and deferred income, accrued expenses and other, accrued and other liabilities]
    accrued compensation: {names: [accrued payroll, accrued wages, wages payable], labels: [accrued compensation and benefits, accrued salaries and related expenses]}
    other payables: {names: [other creditors]}
    deferred revenue: {names: [unearned revenue, deferred income, contract liabilities, unearned income], labels: [short-term unearned revenue, current deferred revenue, deferred revenue current]}
    long-term deferred revenue: {names: [non-current deferred revenue, long-term unearned revenue], labels: [deferred revenue non-current]}
    customer deposits: {names: [customer advances]}
    taxes payable: {names: [income taxes payable, corporation tax payable, current tax liabilities, accrued income taxes, accrued taxes, tax owed, tax owing], labels: [current corporation tax]}
    dividends payable: {}
    short-term debt:
      names: [short-term borrowings, short-term loans, current borrowings, current debt]
      labels: [unsecured short-term borrowings, debt due within one year, debt maturing within one year, loans and notes payable, notes and loans payable, short-term debt and current portion of long-term debt, short-term borrowings and current maturities of long-term debt, short-term borrowings and current portion of long-term debt, current loans and borrowings, current bank loans, current loans, current notes payable, current bank loans and overdrafts, current interest-bearing loans and borrowings, borrowings current, debt current, current portion of debt, current portion of debt and finance leases]
      loose: [notes payable]
      formulas: [commercial paper, bank overdraft]
    commercial paper: {}
    bank overdraft: {names: [overdraft]}
    current portion of long-term debt:
      names: [current maturities of long-term debt]
      labels: [long-term debt due within one year, current term debt, current long-term debt, long-term debt current portion, current installments of long-term debt, current portion of long-term borrowings, current portion of long-term debt and finance lease obligations]
    other current liabilities: {labels: [current other liabilities]}
    current liabilities: {labels: [creditors amounts falling due within one year, creditors due within one year]}
    long-term debt:
      names: [long-term borrowings, long-term loans, non-current borrowings, non-current debt]
      labels: [unsecured long-term borrowings, non-current term debt, non-current loans and borrowings, non-current bank loans, non-current loans, non-current notes payable, non-current interest-bearing loans and borrowings, debt due after one year, borrowings non-current, debt non-current, long-term debt and finance lease obligations, long-term debt and finance leases, debt net of current portion, debt and finance leases net of current portion, long-term debt excluding current installments]
      loose: [bank loans]
    total debt:
      names: [total borrowings, gross debt, financial debt, interest-bearing debt, total loans, money borrowed]
      loose: [debt, borrowings, loans and borrowings]
      formulas:
        - short-term debt + current portion of long-term debt + long-term debt
        - short-term debt + long-term debt
        - current portion of long-term debt + long-term debt
        - long-term debt
    net debt: {names: [net borrowings, net financial debt, net interest-bearing debt], formulas: [total debt - cash]}
    lease liabilities: {names: [lease obligations], loose: [operating lease liabilities]}
    operating lease liabilities: {names: [operating lease obligations], labels: [long-term operating lease liabilities]}
    finance lease liabilities: {names: [finance lease obligations, capital lease obligations, hire purchase]}
    provisions: {labels: [provisions for liabilities, provisions for liabilities and charges, long-term provisions, non-current provisions]}
    pension liabilities: {names: [retirement benefit obligations, pension obligations, pension deficit]}
    deferred tax liabilities: {names: [deferred income tax liabilities, DTL]}
    other non-current liabilities: {names: [other long-term liabilities], labels: [non-current other liabilities], loose: [other liabilities]}
    non-current liabilities:
      names: [long-term liabilities]
      labels: [creditors amounts falling due after more than one year, creditors due after one year]
    total liabilities:
      loose: [liabilities]
      formulas: [current liabilities + non-current liabilities, total assets - total equity, total assets - equity]
    share capital: {names: [common stock, ordinary share capital, issued capital, called-up share capital, capital stock], labels: [issued share capital]}
    preferred stock: {names: [preference shares, preferred shares]}
    additional paid-in capital: {names: [APIC, share premium, capital in excess of par value, capital surplus, paid-in capital], labels: [share premium account]}
    retained earnings: {names: [accumulated deficit, accumulated profits, profit and loss reserve, reinvested earnings], labels: [accumulated income, accumulated earnings, profit and loss account, retained deficit, earnings reinvested]}
    treasury stock: {names: [treasury shares, own shares], labels: [common stock held in treasury], cost: true}
    accumulated other comprehensive income: {names: [AOCI, accumulated other comprehensive loss]}
    other reserves: {}
    non-controlling interests: {names: [minority interests, NCI]}
    equity:
      pattern: '(?!.*\b(liability|on|in|to|of|and|other|average|per|percent|from|adjusted|tangible)\b)(\w+ ){1,4}shareholder (equity|deficit)'
      names: [shareholders' equity, shareholders' funds, net assets, net worth, owners' equity, book value of equity, members' equity, owner's capital]
      labels: [shareholders' deficit, common shareholders' equity, shareholders' investment, equity attributable to owners of the parent, equity attributable to shareholders, capital and reserves, partners' capital]
      loose: [book value, total equity]
      formulas: [total equity]
    total equity: {labels: [equity including non-controlling interests, total deficit], asked: false}
    total liabilities and equity:
      names: [total liabilities and shareholders' equity, total equity and liabilities]
      labels: [liabilities and equity, liabilities and shareholders' equity, liabilities and shareholders' deficit, "liabilities, redeemable non-controlling interests and equity"]
      formulas: [total liabilities + equity]
    working capital:
      names: [net working capital, net current assets, NWC]
      formulas: [current assets - current liabilities]
    trade working capital: {names: [operating working capital], formulas: [accounts receivable + inventory - accounts payable]}
    capital employed:
      labels: [total assets less current liabilities]
      formulas: [total assets - current liabilities]
    invested capital: {formulas: [total debt + equity - cash]}
    tangible book value:
      names: [tangible net worth, net tangible assets, tangible equity]
      formulas: [equity - goodwill - intangible assets, equity - goodwill, equity - intangible assets]
    market capitalization: {names: [market cap], formulas: [share price * shares outstanding]}
    enterprise value: {formulas: [market capitalization + net debt]}

# Cash flows
- entries:
    operating cash flow:
      pattern: '(net )?cash (?!.*(discontinued|before|other))(\w+ ){0,7}operating activity( (from|of) continuing operation| continuing operation)?'
      names: [cash from operations, cash flow from operations, cash flow from operating activities, net cash from operating activities, cash from operating activities, OCF, cash provided by operating activities, net cash provided by operating activities]
      labels: [total operating activities, net cash used in operating activities, cash used in operating activities, net cash generated from operating activities, cash generated by operating activities, net cash flow from operating activities, net cash inflow from operating activities, net cash outflow from operating activities, net cash flows provided by operating activities, net cash flows used in operating activities, cash flows provided by operating activities, net cash flows generated from operating activities, net cash provided by operations, cash provided by operations, net cash from operations, net operating cash flow, net cash provided by used in operating activities]
      loose: [operating activities, cash generated from operations]
    investing cash flow:
      pattern: '(net )?cash (?!.*(discontinued|before|other))(\w+ ){0,7}investing activity( (from|of) continuing operation| continuing operation)?'
      names: [cash flow from investing activities, net cash from investing activities, cash from investing, cash flow from investing, cash from investing activities, cash used in investing activities, net cash used in investing activities]
      labels: [total investing activities, net cash provided by investing activities, cash provided by investing activities, net cash generated from investing activities, cash generated by investing activities, net cash flow from investing activities, net cash inflow from investing activities, net cash outflow from investing activities, net cash flows provided by investing activities, net cash flows used in investing activities, cash flows used in investing activities, net cash used in investing, net cash from investing, net cash provided by used in investing activities]
      loose: [CFI, investing activities]
    financing cash flow:
      pattern: '(net )?cash (?!.*(discontinued|before|other))(\w+ ){0,7}financing activity( (from|of) continuing operation| continuing operation)?'
      names: [cash flow from financing activities, net cash from financing activities, cash from financing, cash flow from financing, cash from financing activities, cash used in financing activities, net cash used in financing activities]
      labels: [total financing activities, net cash provided by financing activities, cash provided by financing activities, net cash generated from financing activities, cash generated by financing activities, net cash flow from financing activities, net cash inflow from financing activities, net cash outflow from financing activities, net cash flows provided by financing activities, net cash flows used in financing activities, cash flows used in financing activities, cash flows provided by financing activities, net cash used in financing, net cash from financing, net cash provided by used in financing activities]
      loose: [CFF, financing activities]
    net change in cash:
      pattern: '(net )?((increase|change|movement) )+in cash( and| cash| equivalent| restricted)*'
      names: [net cash flow, net increase in cash, net movement in cash]
      labels: [net increase in cash and cash equivalents, net change in cash and cash equivalents, increase in cash and cash equivalents, change in cash and cash equivalents, increase in cash, net increase in cash and equivalents, "net increase in cash, cash equivalents and restricted cash", "increase in cash, cash equivalents and restricted cash", "net change in cash, cash equivalents and restricted cash", net increase in cash and cash equivalents and restricted cash]
    free cash flow:
      names: [FCF]
      formulas: [operating cash flow - capital expenditure]
    proceeds from borrowings:
      names: [new loans, debt issued, proceeds from issuance of debt, loans received, new borrowings]
      labels: [proceeds from issuance of long-term debt, proceeds from long-term debt, proceeds from debt, issuance of debt, issuance of long-term debt, proceeds from issuance of term debt, proceeds from long-term borrowings, proceeds from loans]
    proceeds from share issues:
      names: [proceeds from issuance of common stock, proceeds from issue of shares, equity raised]
      labels: [issuance of common stock, issuance of stock, issue of share capital, proceeds from issuance of shares]
    proceeds from disposals:
      names: [disposal proceeds, proceeds from sale of assets, asset sales]
      labels: ["proceeds from sale of property, plant and equipment", proceeds from sale of property and equipment, "proceeds from disposal of property, plant and equipment", sale of fixed assets, proceeds from disposal of assets]
    proceeds from investments: {labels: [proceeds from sales of investments, sales of investments, proceeds from sales and maturities of investments, proceeds from sales of marketable securities]}

# Outflows
- cost: true
  entries:
    capital expenditure:
      pattern: '(cash )?(purchase|payment|addition|acquisition|(capital )?expense|paid)( (of|for|to|acquire|purchase|acquisition))+ (property (plant|and equipment|equipment)|(\w+ ){0,3}(and )?equipment|plant|premise and|fixed asset|tangible)(?!.*(accrued|unpaid|payable|included|under)).*'
      names: [capex, capital spending, "purchases of property, plant and equipment", purchases of property and equipment, purchase of fixed assets, capital investment, capital spend, equipment spending]
      labels: ["additions to property, plant and equipment", additions to property and equipment, "payments for property, plant and equipment", payments for property and equipment, "payments for acquisition of property, plant and equipment", "acquisition of property, plant and equipment", acquisition of property and equipment, "expenditures for property, plant and equipment", "property, plant and equipment additions", purchase of tangible fixed assets, purchase of equipment, equipment purchases, purchases of PP&E, "cash paid for property, plant and equipment", cash paid for property and equipment, "investments in property, plant and equipment", purchases related to property and equipment and intangible assets]
    acquisitions:
      names: [business acquisitions, acquisition of businesses, acquisition of subsidiaries, M&A]
      labels: [business combinations, payments for acquisitions, cash paid for acquisitions, payments for business acquisitions, purchases of businesses]
    purchases of investments: {names: [purchases of marketable securities], labels: [purchases of short-term investments]}
    repayment of debt:
      names: [debt repayments, loan repayments, repayment of borrowings, repayment of loans]
      labels: [debt repaid, repayments of long-term debt, payments of debt, payments of long-term debt, principal payments on debt, principal payments on long-term debt, repayments of term debt, repayment of long-term borrowings, repayment of bank loans]
    lease payments: {labels: [repayment of lease liabilities, payment of lease liabilities, principal payments on finance leases]}
    dividends paid:
      pattern: '(cash |common |ordinary |stock )*dividend (and dividend equivalent )?((paid|payment) (to|on) (common .*|(?!.*(non|minority|prefer)).*)|common and preferred)'
      names: [dividend payments, cash dividends paid, cash dividends, distributions to shareholders]
      labels: [payments of dividends to shareholders, payment of dividends, payments for dividends, dividends paid to shareholders, cash dividends paid to shareholders, payments for dividends and dividend equivalents, dividends to shareholders, equity dividends paid, cash paid for dividends, common stock cash dividends paid, payment of cash dividends, cash dividends on common stock, dividends paid on common stock]
      loose: [dividends]
    share repurchases:
      pattern: '(payment (for|to) )?(repurchase|purchase|buyback)( of)?( company| class \w| common| ordinary| treasury| own)+ (stock|share)'
      names: [buybacks, share buybacks, stock buybacks, stock repurchases, repurchases of common stock, purchase of own shares]
      labels: [share repurchase programs, common share repurchases, purchases of treasury stock, purchase of treasury shares, common stock repurchased, common stock repurchases, repurchase of shares, repurchases of stock, purchases of common stock, purchases of stock for treasury, treasury stock purchases, purchase of company stock, payments for repurchases of common stock, cash paid for treasury stock]
    shareholder distributions:
      names: [cash returned to shareholders, capital returned to shareholders, total payout]
      formulas: [dividends paid + share repurchases]
    drawings: {names: [owner's draw, owner's drawings, owner's withdrawals, owner draws]}
    interest paid: {names: [cash paid for interest, interest payments], labels: [cash payments for interest, cash paid during the period for interest]}
    taxes paid: {names: [income taxes paid, cash paid for income taxes, cash taxes, tax payments], labels: [cash payments for income taxes, cash paid during the period for income taxes, corporation tax paid, cash paid for taxes]}

# Movements in working capital, as a cash flow statement signs them
- asked: false
  entries:
    change in receivables: {labels: [change in accounts receivable, change in trade receivables, change in debtors, change in trade and other receivables, increase in receivables, increase in accounts receivable, increase in trade receivables, increase in debtors, increase in trade and other receivables, movement in debtors]}
    change in inventory: {labels: [change in stock, change in merchandise inventory, increase in inventory, increase in stock, movement in stock]}
    change in payables: {labels: [change in accounts payable, change in trade payables, change in creditors, change in trade and other payables, increase in payables, increase in accounts payable, increase in trade payables, increase in creditors, increase in trade and other payables, movement in creditors]}
    change in deferred revenue: {labels: [change in unearned revenue, increase in deferred revenue]}
    change in working capital: {labels: [movement in working capital, increase in working capital, changes in operating assets and liabilities, net change in operating assets and liabilities]}

# Shares and people
- kind: count
  entries:
    shares outstanding:
      names: [shares in issue, share count, outstanding shares, number of shares]
      labels: [common shares outstanding, common stock shares outstanding, ordinary shares in issue]
      balance: true
    basic shares:
      pattern: '(?!.*(anti|effect|excluded|price|value))(?=.*basic)(basic )?(share used|(number of )?weighted average|average (\w+ )*share|denominator for).*'
      names: [weighted average shares, weighted average shares outstanding, weighted average number of shares, basic share count]
      labels: [basic weighted average shares outstanding, basic weighted average shares, weighted average basic shares outstanding, weighted average shares outstanding basic, weighted average common shares outstanding, weighted average common shares outstanding basic, basic weighted average common shares outstanding, weighted average shares basic, average shares outstanding, basic and diluted shares, weighted average number of ordinary shares]
    diluted shares:
      pattern: '(?!.*(anti|effect|excluded|price|value))(?=.*(diluted|dilution))(diluted )?(share used|(number of )?weighted average|average (\w+ )*share|denominator for).*'
      names: [diluted share count, diluted weighted average shares, diluted shares outstanding]
      labels: [diluted weighted average shares outstanding, weighted average diluted shares outstanding, weighted average diluted shares, weighted average shares outstanding diluted, weighted average common shares outstanding diluted, diluted weighted average common shares outstanding, weighted average shares diluted, average shares outstanding assuming dilution, assuming dilution shares]
    employees:
      names: [headcount, number of employees, staff numbers, workforce, FTE, full-time equivalents, employee count, number of workers, staff count, team size]
      labels: [average number of employees, number of staff, average headcount]
      loose: [staff]
      balance: true
    units sold: {names: [sales volume, unit sales, quantity sold, items sold, qty sold]}

- kind: per unit
  entries:
    earnings per share:
      pattern: '(basic (and diluted )?)?(net )?((income|profit) )+per (basic |weighted average |common |ordinary )*share( of common stock)?( basic( and diluted)?)?'
      names: [EPS, basic EPS, basic earnings per share, net income per share]
      labels: [basic net income per share, basic net profit per share, net profit per share, earnings per share basic, net income per share basic, net profit per share basic, earnings per common share, basic earnings per common share, earnings per common share basic, net income per common share, basic net income per common share, net income per common share basic, basic and diluted earnings per share, basic and diluted net profit per share, net profit per share basic and diluted, net income earnings per share, basic earnings per ordinary share]
      formulas: [net income / basic shares, net income / shares outstanding]
    diluted earnings per share:
      pattern: '(diluted )?(net )?((income|profit) )+per (diluted |weighted average |common |ordinary )*share( of common stock)?( diluted| assuming dilution)?'
      names: [diluted EPS, diluted net income per share]
      labels: [diluted net profit per share, earnings per share diluted, net income per share diluted, net profit per share diluted, diluted earnings per common share, earnings per common share diluted, diluted net income per common share, net income per common share diluted, earnings per diluted share, net income per diluted share, assuming dilution earnings per share, EPS diluted]
      formulas: [net income / diluted shares]
    dividends per share:
      names: [DPS]
      labels: [dividends declared per share, cash dividends declared per share, cash dividends per share, dividends per common share, dividends declared per common share, cash dividends declared per common share, cash dividends per common share, dividends paid per share]
      formulas: [dividends paid / basic shares, dividends paid / shares outstanding]
    share price: {names: [stock price, price per share], balance: true}
    book value per share: {names: [BVPS, net assets per share, NAV per share], formulas: [equity / shares outstanding]}
    revenue per share: {names: [sales per share], formulas: [revenue / basic shares, revenue / shares outstanding]}
    free cash flow per share: {names: [FCF per share], formulas: [free cash flow / diluted shares, free cash flow / basic shares]}
    revenue per employee: {names: [sales per employee, turnover per employee, revenue per head], formulas: [revenue / employees]}
    profit per employee: {names: [net income per employee], formulas: [net income / employees]}
    selling price:
      names: [sale price, retail price, sell price]
      labels: [unit price, price each, price per unit, list price, shelf price, menu price, RRP]
      loose: [price]
    unit cost:
      names: [cost price, cost per unit, buying price]
      labels: [cost each, cost per item, buy price, purchase price, wholesale price]
    profit per unit: {names: [unit profit, profit per item, unit margin], formulas: [selling price - unit cost]}
    average selling price: {names: [ASP, revenue per unit], formulas: [revenue / units sold]}

# Margins, shares of revenue and returns
- kind: percent
  entries:
    gross margin:
      names: [gross profit margin, gross margin percentage, gross profit percentage, GP margin, gross profit ratio, gross margin ratio, GP%, GM%, gross margin on sales]
      labels: [gross margin rate, gross profit rate, gross profit as a percentage of revenue, gross profit as a percentage of net sales]
      loose: [margin, GM]
      formulas: [gross profit / revenue, (selling price - unit cost) / selling price]
    operating margin:
      names: [operating profit margin, operating income margin, return on sales, op margin]
      labels: [operating income percent, operating profit percent, income from operations percent]
      formulas: [operating income / revenue]
    ebit margin: {labels: [EBIT percent], formulas: [ebit / revenue]}
    ebitda margin: {labels: [EBITDA percent], formulas: [ebitda / revenue]}
    adjusted ebitda margin: {formulas: [adjusted ebitda / revenue]}
    pre-tax margin: {names: [pre-tax profit margin, PBT margin], formulas: [income before tax / revenue]}
    net margin:
      names: [net profit margin, profit margin, net income margin, net profit ratio, bottom-line margin, after-tax margin]
      labels: [net income percent, net profit percent]
      loose: [margin]
      formulas: [net income / revenue]
    contribution margin: {names: [contribution margin ratio], formulas: [contribution / revenue]}
    free cash flow margin: {names: [FCF margin], formulas: [free cash flow / revenue]}
    operating cash flow margin: {names: [cash flow margin, OCF margin], formulas: [operating cash flow / revenue]}
    markup: {names: [mark-up on cost, markup percentage], formulas: [gross profit / cost of sales, (selling price - unit cost) / unit cost]}
    cost of sales ratio: {names: [COGS ratio, COGS margin], labels: [cost of sales percent, cost of revenue percent], formulas: [cost of sales / revenue]}
    operating expense ratio: {names: [opex ratio, overhead ratio], labels: [operating expenses percent], formulas: [operating expenses / revenue]}
    research intensity: {names: [R&D intensity, R&D ratio, research and development intensity], labels: [research and development percent], formulas: [research and development / revenue]}
    sg&a ratio: {names: [SG&A margin], labels: ["selling, general and administrative percent"], formulas: ["selling, general and administrative / revenue"]}
    staff cost ratio: {names: [payroll ratio, labor cost ratio, wage ratio], formulas: [staff costs / revenue]}
    capex intensity: {names: [capex ratio, capex to sales, capex to revenue], loose: [capital intensity], formulas: [capital expenditure / revenue]}
    efficiency ratio: {names: [cost-to-income ratio], formulas: [non-interest expense / (net interest income + non-interest income), operating expenses / revenue]}
    effective tax rate: {names: [ETR, effective income tax rate], loose: [tax rate, effective rate], formulas: [income tax / income before tax]}
    statutory tax rate: {names: [statutory rate, federal statutory rate], labels: [federal statutory income tax rate, statutory federal income tax rate, US federal statutory rate, statutory income tax rate]}
    cost of debt: {names: [average interest rate on debt], formulas: [interest expense / average(total debt), interest expense / total debt]}
    return on equity:
      names: [ROE, return on shareholders' equity, return on average equity, return on shareholders' funds, ROAE]
      formulas: [net income / average(equity), net income / equity]
    return on assets:
      names: [ROA, return on total assets, return on average assets, ROAA]
      formulas: [net income / average(total assets), net income / total assets]
    return on capital employed: {names: [ROCE], loose: [return on capital], formulas: [ebit / capital employed]}
    return on invested capital: {names: [ROIC], formulas: [nopat / average(invested capital), nopat / invested capital]}
    return on closing assets:
      names: [return on ending assets, return on year-end assets, return on period-end assets, return on closing total assets, return on ending total assets, return on year-end total assets]
      formulas: [net income / total assets]
    return on closing equity:
      names: [return on ending equity, return on year-end equity, return on period-end equity, return on closing shareholders' equity, return on ending shareholders' equity, return on year-end shareholders' equity]
      formulas: [net income / equity]
    return on tangible equity: {names: [ROTE], formulas: [net income / average(tangible book value), net income / tangible book value]}
    payout ratio: {names: [dividend payout ratio, dividend payout], formulas: [dividends paid / net income, dividends per share / earnings per share]}
    retention ratio: {names: [plowback ratio, earnings retention ratio], formulas: [(net income - dividends paid) / net income]}
    dividend yield: {formulas: [dividends per share / share price]}
    earnings yield: {formulas: [earnings per share / share price]}
    free cash flow yield: {names: [FCF yield], formulas: [free cash flow / market capitalization]}
    cash conversion: {names: [cash conversion ratio, cash conversion rate], formulas: [operating cash flow / net income]}
    free cash flow conversion: {names: [FCF conversion], formulas: [free cash flow / net income]}
    gearing: {names: [gearing ratio], formulas: [total debt / equity]}
    net gearing: {names: [net debt to equity], formulas: [net debt / equity]}

# Liquidity, leverage, turnover and valuation
- kind: ratio
  entries:
    current ratio: {names: [working capital ratio], loose: [liquidity ratio], formulas: [current assets / current liabilities]}
    quick ratio:
      names: [acid test, acid test ratio]
      formulas: [quick assets / current liabilities, (current assets - inventory) / current liabilities]
    cash ratio: {formulas: [cash and short-term investments / current liabilities, cash / current liabilities]}
    operating cash flow ratio: {formulas: [operating cash flow / current liabilities]}
    debt to equity:
      names: [debt to equity ratio, D/E, D/E ratio]
      loose: [leverage, leverage ratio]
      formulas: [total debt / equity]
    liabilities to equity: {names: [liabilities to equity ratio], formulas: [total liabilities / equity]}
    debt to assets: {names: [debt to assets ratio, debt to total assets], formulas: [total debt / total assets]}
    debt ratio: {names: [liabilities to assets, liabilities to assets ratio], formulas: [total liabilities / total assets]}
    debt to capital: {names: [debt to capital ratio, debt to capitalization], formulas: [total debt / (total debt + equity)]}
    debt to ebitda: {names: [debt to EBITDA ratio, gross leverage], formulas: [total debt / ebitda]}
    net debt to ebitda: {names: [net debt to EBITDA ratio, net leverage, net leverage ratio], formulas: [net debt / ebitda]}
    equity ratio: {names: [equity to assets, equity to assets ratio], formulas: [equity / total assets]}
    equity multiplier: {names: [financial leverage, assets to equity], formulas: [total assets / equity]}
    interest coverage: {names: [interest cover, interest coverage ratio, times interest earned], formulas: [ebit / interest expense]}
    debt service coverage: {names: [DSCR, debt service coverage ratio], formulas: [ebitda / (interest expense + repayment of debt)]}
    cash flow to debt: {names: [cash flow to debt ratio], formulas: [operating cash flow / total debt]}
    dividend cover: {names: [dividend coverage, dividend coverage ratio], formulas: [net income / dividends paid]}
    capex to depreciation: {formulas: [capital expenditure / depreciation and amortization]}
    asset turnover:
      names: [asset turnover ratio, total asset turnover]
      formulas: [revenue / average(total assets), revenue / total assets]
    fixed asset turnover:
      names: [fixed asset turnover ratio, PP&E turnover]
      formulas: ["revenue / average(property, plant and equipment)", "revenue / property, plant and equipment"]
    inventory turnover:
      names: [stock turnover, inventory turns, stock turn, inventory turnover ratio]
      formulas: [cost of sales / average(inventory), cost of sales / inventory]
    receivables turnover:
      names: [accounts receivable turnover, debtor turnover, receivables turnover ratio, AR turnover]
      formulas: [revenue / average(accounts receivable), revenue / accounts receivable]
    payables turnover:
      names: [accounts payable turnover, creditor turnover, payables turnover ratio, AP turnover]
      formulas: [cost of sales / average(accounts payable), cost of sales / accounts payable]
    working capital turnover: {formulas: [revenue / average(working capital), revenue / working capital]}
    staff turnover: {names: [employee turnover, attrition rate], kind: percent}
    price to earnings: {names: [P/E, P/E ratio, price to earnings ratio], formulas: [share price / earnings per share]}
    price to book: {names: [P/B, price to book ratio], formulas: [share price / book value per share]}
    price to sales: {names: [price to sales ratio], formulas: [market capitalization / revenue]}
    ev to ebitda: {names: [enterprise value to EBITDA, EBITDA multiple], formulas: [enterprise value / ebitda]}

# Days, of a year's flows
- kind: days
  entries:
    days sales outstanding:
      names: [DSO, debtor days, receivable days, days receivable, collection period, days sales in receivables]
      formulas: [accounts receivable / revenue * 365]
    days inventory outstanding:
      names: [DIO, inventory days, stock days, days in inventory, days of inventory, days sales of inventory]
      formulas: [inventory / cost of sales * 365]
    days payable outstanding:
      names: [DPO, creditor days, payable days, days payable]
      formulas: [accounts payable / cost of sales * 365]
    operating cycle: {formulas: [days inventory outstanding + days sales outstanding]}
    cash conversion cycle:
      names: [CCC, cash cycle, working capital cycle]
      formulas: [days inventory outstanding + days sales outstanding - days payable outstanding]
