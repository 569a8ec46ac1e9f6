- owner: Kuusijärvi Sawmill
  implied: ["Closing debt"]
  table: |
    Covenant file, EUR thousand

    Year|Opening debt|Drawn|Repaid|Closing debt|Interest|EBITDA|Cash
    2018|5,000|0|600|4,400|165|1,900|520
    2019|4,400|1,500|700|5,200|170|1,650|430
    2020|5,200|400|700|4,900|175|1,480|690
    2021|4,900|0|1,200|3,700|140|3,600|1,850
    2022|3,700|3,000|900|5,800|190|3,100|1,400
    2023|5,800|800|1,000|5,600|320|1,350|610
    2024|5,600|0|1,000|4,600|295|1,720|540
    2025|4,600|500|1,100|4,000|210|2,150|780
  labels: |
    Opening debt => Loans at start|Borrowings b/f|Beginning loan balance ; Opening equity|Facility limit
    Drawn => New borrowing|Loans taken|Withdrawn from facility ; Grants|Owner contributions
    Repaid => Amortisation of loans|Instalments|Principal paid ; Dividends|Lease rentals
    Closing debt => Loans at end|Gross debt|Borrowings c/f ; Trade payables|Guarantees given
    Interest => Finance cost|Cost of borrowing|Interest expense ; Commitment fee|Interest income
    EBITDA => Operating margin before depreciation|Cash earnings|Earnings before interest, tax and depreciation ; Net profit|Turnover
    Cash => Money in bank|Liquid assets|Cash reserves ; Timber stock|Receivables
  questions: |
    Net leverage in 2023 => (cell("2023", "Closing debt") - cell("2023", "Cash")) / cell("2023", "EBITDA")
    + is it over the limit 3.5? => answer(1) > q("3.5")
    Equity ratio in 2023 => none
    How much new loan was lifted in 2022? => cell("2022", "Drawn") ; thousand
    How much grants was received in 2022? => none
    DSCR 2024, EBITDA against instalments and interest => cell("2024", "EBITDA") / (cell("2024", "Repaid") + cell("2024", "Interest"))
    Instalments during the last four years => sum(last(column("Repaid"), q("four"))) ; thousand
    Dividends during the last four years => none
    If EBITDA drops 20% in 2025, what is interest cover? => cell("2025", "EBITDA") * (1 - q("20%")) / cell("2025", "Interest")
    What did borrowing cost in 2019 => cell("2019", "Interest") ; thousand
    Average interest rate 2024 on mean of opening and closing loans => cell("2024", "Interest") / average(cell("2024", "Opening debt"), cell("2024", "Closing debt")) ; percent
    + same for 2021 => cell("2021", "Interest") / average(cell("2021", "Opening debt"), cell("2021", "Closing debt")) ; percent
    Money in bank at end of 2020 => cell("2020", "Cash") ; thousand
    Timber in stock at end of 2020 => none
    Which year we were most in debt at year end? => argmax(column("Closing debt"))
    Without the 2025 drawdown, what would closing loans be? => cell("2025", "Closing debt") - cell("2025", "Drawn") ; thousand
    Cash earnings from 2020 to 2022 in total => sum(where(column("EBITDA"), between(q("2020"), q("2022")))) ; thousand
    EBITDA margin 2022 => none
    In which year EBITDA collapsed the most? => argmin(steps(column("EBITDA")))
    If interest had been 30 thousand more every year, total finance cost? => sum(column("Interest")) + q("30") * count(column("Interest")) ; thousand
    How much gross debt has shrunk from 2022 to 2025? => cell("2022", "Closing debt") - cell("2025", "Closing debt") ; thousand
    In how many years we borrowed more than paid back? => count(column("Drawn") > column("Repaid"))
    Interest for 2016 => none
    What even yearly growth takes EBITDA from 2018 to 2025 level? => cagr(cell("2018", "EBITDA"), cell("2025", "EBITDA")) ; percent
    Loans at start of 2021 => cell("2021", "Opening debt") ; thousand
    + what share of it was paid during that year? => cell("2021", "Repaid") / cell("2021", "Opening debt") ; percent
    If 2024 repayment was 1,400 thousand, closing debt? => cell("2024", "Closing debt") + cell("2024", "Repaid") - q("1,400") ; thousand
    Debt service in 2023 => cell("2023", "Repaid") + cell("2023", "Interest") ; thousand
    Was liquid assets ever below 450 thousand? => any(column("Cash") < q("450"))
    Interest eats how many percent of EBITDA in 2023 => cell("2023", "Interest") / cell("2023", "EBITDA") ; percent
- owner: Rwenzori Foothills Coffee Union
  table: |
    Farmer payment vouchers, UGX

    Voucher|Society|Grade|Delivered|Kg|Price per kg|Loan recovered|Paid by
    FV-1|Upper Ridge|Parchment|08/10/2024|420|11,000|300,000|Mobile money
    FV-2|Lakeside|Cherry|19/10/2024|1,150|2,800|0|Cash
    FV-3|River Bend|Hulled|02/11/2024|260|13,500|450,000|Bank
    FV-4|Upper Ridge|Cherry|21/11/2024|980|2,900|120,000|Cash
    FV-5|Lakeside|Parchment|05/12/2024|510|11,400|600,000|Bank
    FV-6|River Bend|Cherry|18/12/2024|1,400|3,000|0|Mobile money
    FV-7|Hot Springs|Parchment|09/01/2025|330|12,000|200,000|Mobile money
    FV-8|Upper Ridge|Hulled|24/01/2025|190|14,200|0|Cash
    FV-9|Hot Springs|Cherry|07/02/2025|760|3,100|150,000|Cash
    FV-10|Lakeside|Hulled|20/02/2025|300|14,000|500,000|Bank
  labels: |
    Voucher => Payment slip|PV number|Receipt no ; Farmer number|Lot
    Society => Primary co-op|Farmer group|Collection centre ; District|Buyer
    Grade => Coffee form|Product|Processing stage ; Cup score|Certification
    Delivered => Brought in on|Weighing date|Intake date ; Paid on|Harvested
    Kg => Weight|Kilos|Quantity ; Bags|Moisture
    Price per kg => Farm-gate price|Rate|Buying price ; Export price|Bonus per kg
    Loan recovered => Advance deducted|Credit repayment|Debt withheld ; Membership fee|Transport deduction
    Paid by => Payment channel|Mode|Method ; Approved by|Weighed by
    Cherry => Fresh berries|Red cherry|Unprocessed fruit ; Roasted|Cocoa
    Parchment => Washed coffee in husk|Pergamino|Dried parchment ; Vanilla|Seedlings
    Hulled => Green bean|Milled coffee|Clean coffee ; Ground|Husks
    Mobile money => Phone transfer|MoMo|Mobile wallet ; Cheque|Goods in kind
  questions: |
    What is the gross value of FV-5? => cell("FV-5", "Kg") * cell("FV-5", "Price per kg")
    + and what did the farmer take after the loan? => answer(1) - cell("FV-5", "Loan recovered")
    How many kilos of fresh berries came in? => sum(where(column("Kg"), "Cherry"))
    How many bags of fresh berries came in? => none
    Weighted average farm-gate price for parchment => sum(where(column("Kg") * column("Price per kg"), "Parchment")) / sum(where(column("Kg"), "Parchment"))
    Average export price for parchment => none
    Advances deducted from Lakeside => sum(where(column("Loan recovered"), "Lakeside"))
    Transport deducted from Lakeside => none
    Gross purchases settled through the phone => sum(where(column("Kg") * column("Price per kg"), "Mobile money"))
    Gross purchases settled by cheque => none
    If we top up 250 per kilo as second payment, what does it cost? => sum(column("Kg")) * q("250")
    Weight received from December 2024 up to January 2025 => sum(where(column("Kg"), between(q("December 2024"), q("January 2025"))))
    Which farmer group brings the heaviest deliveries on average? => argmax(mean_by(column("Kg"), "Society"))
    How was FV-7 paid? => cell("FV-7", "Paid by")
    Who weighed FV-7? => none
    Loan recovery as a percentage of gross purchases => sum(column("Loan recovered")) / sum(column("Kg") * column("Price per kg")) ; percent
    Suppose the scale over-read by 3% of recorded weight at Upper Ridge, how many kilos is that? => sum(where(column("Kg"), "Upper Ridge")) * q("3%")
    What rate did we give on FV-3 => cell("FV-3", "Price per kg")
    + is it less than FV-10? => cell("FV-3", "Price per kg") < cell("FV-10", "Price per kg")
    Cash exposure, the share of gross value paid in cash => sum(where(column("Kg") * column("Price per kg"), "Cash")) / sum(column("Kg") * column("Price per kg")) ; percent
    How many cash vouchers had no loan deduction? => count(where(rows(), "Cash", column("Loan recovered") == 0))
    Value of coffee bought in 2025 => sum(where(column("Kg") * column("Price per kg"), q("2025")))
    + and in 2024 => sum(where(column("Kg") * column("Price per kg"), q("2024")))
    If green bean was all bought at 13,000, what would it have cost? => sum(where(column("Kg"), "Hulled")) * q("13,000")
    Moisture content of the green bean => none
    Which voucher is largest in value? => argmax(column("Kg") * column("Price per kg"))
    Net payout to all farmers after recoveries => sum(column("Kg") * column("Price per kg")) - sum(column("Loan recovered"))
    Did Hot Springs deliver any milled coffee? => any(where(rows(), "Hot Springs", "Hulled"))
    If FV-6 is fictitious, what is the true cherry weight? => sum(where(column("Kg"), "Cherry")) - cell("FV-6", "Kg")
    Peak month by kilos => argmax(sum_by(column("Kg"), monthly("Delivered")))
- owner: Negev Tamar Irrigation Group
  implied: ["Group", "Gross profit", "Net profit"]
  table: |
    Consolidation 2024, ILS thousand|Parent|Export sub|Service sub|Eliminations|Group
    Revenue|52,000|31,000|8,400|-18,500|72,900
    Cost of revenue|33,800|24,200|5,100|-17,700|45,400
    Gross profit|18,200|6,800|3,300|-800|27,500
    Research|4,600|0|0|0|4,600
    Marketing|2,900|3,400|450|0|6,750
    General expenses|3,700|1,300|1,150|0|6,150
    Financing|820|540|60|0|1,420
    Taxes|1,420|390|380|-180|2,010
    Net profit|4,760|1,170|1,260|-620|6,570
  labels: |
    Parent => Holding company|Mother company|Solo ; Associate|Joint venture
    Export sub => Overseas subsidiary|Foreign sales company|Export company ; Finance sub|Property sub
    Service sub => Maintenance subsidiary|Service company|After-sales entity ; Retail sub|Minority holders
    Eliminations => Intercompany adjustments|Consolidation entries|Intra-group cancellations ; Translation differences|Goodwill
    Group => Consolidated|Whole group|Combined after eliminations ; Budget|Prior year
    Revenue => Sales|Turnover|Income from customers ; Backlog|Grants
    Cost of revenue => COGS|Cost of sales|Direct costs ; Inventory|Royalties
    Research => R&D|Development spend|Product innovation ; Patent income|Training
    Marketing => Selling expenses|Sales and promotion|S&M ; Bad debts|Share-based pay
    General expenses => G&A|Administration|Management overhead ; Restructuring|Donations
    Financing => Finance expense|Interest cost|Cost of debt ; Loans|Hedging gains
    Taxes => Income tax|Tax expense|Tax on profit ; VAT|Customs
    Net profit => Bottom line|Profit after tax|Net earnings ; Dividend|Cash flow
  questions: |
    Consolidated turnover => cell("Revenue", "Group") ; thousand
    + and before the eliminations? => cell("Revenue", "Parent") + cell("Revenue", "Export sub") + cell("Revenue", "Service sub") ; thousand
    Consolidated backlog => none
    How much sales were inside the group? => abs(cell("Revenue", "Eliminations")) ; thousand
    Unrealised profit taken out, before tax => abs(cell("Gross profit", "Eliminations")) ; thousand
    R&D intensity of the group => cell("Research", "Group") / cell("Revenue", "Group") ; percent
    R&D grants of the group => none
    EBIT of the mother company => cell("Net profit", "Parent") + cell("Taxes", "Parent") + cell("Financing", "Parent") ; thousand
    EBITDA of the mother company => none
    If export company's selling expenses grow 15%, what's group profit, ignoring tax? => cell("Net profit", "Group") - cell("Marketing", "Export sub") * q("15%") ; thousand
    Effective tax rate in the service company => cell("Taxes", "Service sub") / (cell("Net profit", "Service sub") + cell("Taxes", "Service sub")) ; percent
    + in the export one? => cell("Taxes", "Export sub") / (cell("Net profit", "Export sub") + cell("Taxes", "Export sub")) ; percent
    G&A of the overseas subsidiary => cell("General expenses", "Export sub") ; thousand
    G&A of the property subsidiary => none
    Is the service sub a significant component, above 15% of group revenue? => cell("Revenue", "Service sub") / cell("Revenue", "Group") > q("15%")
    Outsiders hold 30% of the service sub. What's their part of its profit? => cell("Net profit", "Service sub") * q("30%") ; thousand
    Interest cost solo => cell("Financing", "Parent") ; thousand
    Loans outstanding solo => none
    Gross margin of export company => cell("Gross profit", "Export sub") / cell("Revenue", "Export sub") ; percent
    If we sell off the service company, what bottom line is left for the group? => cell("Net profit", "Group") - cell("Net profit", "Service sub") ; thousand
    Group opex, research plus marketing plus general => cell("Research", "Group") + cell("Marketing", "Group") + cell("General expenses", "Group") ; thousand
    Who earns more after tax, is it service over export? => cell("Net profit", "Service sub") > cell("Net profit", "Export sub")
    + by how much => cell("Net profit", "Service sub") - cell("Net profit", "Export sub") ; thousand
    Capitalise 1,200 thousand of development. Group pre-tax profit? => cell("Net profit", "Group") + cell("Taxes", "Group") + q("1,200") ; thousand
    Group net earnings in 2023 => none
    Parent's contribution to consolidated net profit in percent => cell("Net profit", "Parent") / cell("Net profit", "Group") ; percent
    COGS of the after-sales entity => cell("Cost of revenue", "Service sub") ; thousand
    If group direct costs were 47,000 thousand, what's the gross margin? => (cell("Revenue", "Group") - q("47,000")) / cell("Revenue", "Group") ; percent
    Average quarterly sales of the parent => cell("Revenue", "Parent") / 4 ; thousand
    How much less does the parent spend on promotion than the export sub? => cell("Marketing", "Export sub") - cell("Marketing", "Parent") ; thousand
- owner: Sierra Madroño Vineyards
  table: |
    Capital projects, post-completion review, €

    Project|Area|Funding|Finished|Approved|Final cost|Yearly saving|Quotes obtained
    CX-1|Cellar|Own funds|15/03/2023|120,000|134,000|22,000|3
    CX-2|Vineyard|Grant|30/06/2023|85,000|81,500|14,500|3
    CX-3|Bottling|Lease|20/10/2023|260,000|298,000|61,000|1
    CX-4|Visitor centre|Bank loan|12/12/2023|190,000|236,000|18,000|2
    CX-5|Cellar|Grant|28/02/2024|72,000|70,200|16,800|4
    CX-6|Vineyard|Own funds|17/05/2024|45,000|45,000|6,000|2
    CX-7|Bottling|Own funds|09/09/2024|38,000|41,700|12,400|1
    CX-8|Cellar|Bank loan|25/11/2024|310,000|305,000|47,000|3
    CX-9|Vineyard|Lease|31/01/2025|96,000|103,000|19,500|3
    CX-10|Visitor centre|Own funds|21/03/2025|28,000|26,400|3,100|2
  labels: |
    Project => Investment|Capex ref|Scheme ; Contractor|Asset tag
    Area => Department|Part of the estate|Site ; Sponsor|Wine brand
    Funding => Financed by|Source of money|Finance method ; Priority|Tax treatment
    Finished => Completion date|Put in service|Commissioned ; Started|Board meeting
    Approved => Budget|Authorised amount|Sanctioned spend ; Residual value|Contingency
    Final cost => Actual cost|Outturn|Amount spent ; Maintenance cost|VAT
    Yearly saving => Annual benefit|Cost reduction per year|Savings p.a. ; Yearly depreciation|Energy saved kWh
    Quotes obtained => Bids|Offers received|Tenders ; Change orders|Invoices
    Cellar => Winery|Bodega|Barrel hall ; Laboratory|Head office
    Vineyard => Fields|Vines|Plantation ; Olive grove|Warehouse
    Bottling => Filling line|Packaging plant|Bottle line ; Distillery|Fleet
    Visitor centre => Wine tourism|Tasting room|Guest centre ; Hotel|Online shop
    Grant => Subsidy|Public aid|Subvention ; Crowdfunding|Shareholder loan
  questions: |
    Payback of CX-3 in years => cell("CX-3", "Final cost") / cell("CX-3", "Yearly saving")
    + and with the budgeted cost? => cell("CX-3", "Approved") / cell("CX-3", "Yearly saving")
    Useful life of CX-3 in years => none
    How many projects passed their budget? => count(column("Final cost") > column("Approved"))
    What cost finally the works of the bodega? => sum(where(column("Final cost"), "Cellar"))
    What cost finally the works of the laboratory? => none
    Deviation in percent of CX-4 => (cell("CX-4", "Final cost") - cell("CX-4", "Approved")) / cell("CX-4", "Approved") ; percent
    Projects with less than 3 offers => labels(where(rows(), column("Quotes obtained") < q("3")))
    + how much was spent on them? => sum(where(column("Final cost"), column("Quotes obtained") < 3))
    Projects with more than 3 change orders => none
    If the savings are 25% lower than promised, what is the overall payback? => sum(column("Final cost")) / (sum(column("Yearly saving")) * (1 - q("25%")))
    Spent on what was put in service in 2024 => sum(where(column("Final cost"), q("2024")))
    How was financed CX-8? => cell("CX-8", "Funding")
    Which contractor did CX-8? => none
    Simple ROI of the subsidised projects, annual saving over cost => sum(where(column("Yearly saving"), "Grant")) / sum(where(column("Final cost"), "Grant")) ; percent
    Which part of the estate gets fewest bids on average? => argmin(mean_by(column("Quotes obtained"), "Area"))
    What the board authorised for wine tourism => sum(where(column("Approved"), "Visitor centre"))
    If the contractor returns 20,000 on CX-4, what is the total net overrun? => sum(column("Final cost")) - q("20,000") - sum(column("Approved"))
    Annual benefit from the filling line => sum(where(column("Yearly saving"), "Bottling"))
    Annual maintenance of the filling line => none
    Budget of projects ended between October 2023 and February 2024 => sum(where(column("Approved"), between(q("October 2023"), q("February 2024"))))
    Which investment is recovered most quickly? => argmin(column("Final cost") / column("Yearly saving"))
    Self-financing ratio on final cost => sum(where(column("Final cost"), "Own funds")) / sum(column("Final cost")) ; percent
    Did we grant any job with one single bid? => any(column("Quotes obtained") == 1)
    Total cost leaving outside the leased ones => sum(where(column("Final cost"), not "Lease"))
    + depreciated over 10 years, how much per year? => answer(1) / q("10")
    When started CX-5? => none
    When was CX-5 commissioned? => cell("CX-5", "Finished")
    Outturn by quarter of completion => items(sum_by(column("Final cost"), quarterly("Finished")))
- owner: Lough Derrane Veterinary Practice
  implied: ["Output VAT", "Input VAT", "Net VAT"]
  table: |
    VAT control 2024, €|Q1|Q2|Q3|Q4
    Sales excluding VAT|210,000|248,000|226,000|198,000
    VAT on consultations|20,250|24,300|21,600|18,900
    VAT on pet products|13,800|15,640|15,180|13,340
    Output VAT|34,050|39,940|36,780|32,240
    VAT on drugs bought|9,400|11,900|10,200|8,700
    VAT on overheads|3,100|2,950|3,300|3,650
    VAT on equipment|0|14,260|0|2,070
    Input VAT|12,500|29,110|13,500|14,420
    Net VAT|21,550|10,830|23,280|17,820
    Paid per bank|21,550|10,830|22,380|17,820
  labels: |
    Sales excluding VAT => Net turnover|Ex-VAT sales|Net takings ; Purchases excluding VAT|Exempt income
    VAT on consultations => Tax on vet services|VAT on fees|Tax on clinical work ; VAT on kennelling|VAT on grooming
    VAT on pet products => Tax on shop sales|VAT on retail|Tax on pet goods ; VAT on rent received|Excise
    Output VAT => Sales VAT|VAT charged|Tax on supplies ; PAYE|Corporation tax
    VAT on drugs bought => Tax on medicines purchased|VAT on pharmaceuticals|Medicine input tax ; VAT on fuel|Import duty
    VAT on overheads => Tax on running costs|VAT on expenses|Overhead input tax ; Commercial rates|VAT on entertainment
    VAT on equipment => Tax on capital items|VAT on capex|Fixed asset input tax ; Capital allowances|Vehicle registration tax
    Input VAT => Purchase VAT|VAT reclaimed|Deductible tax ; Bad debt relief|Blocked VAT
    Net VAT => Liability per return|VAT payable|Amount declared ; Interest|Surcharge
    Paid per bank => Remitted|Cash paid over|Per bank statement ; Refund received|Bank fees
  questions: |
    What did we actually hand over for Q3? => cell("Paid per bank", "Q3")
    + how much short of the return is that? => cell("Net VAT", "Q3") - cell("Paid per bank", "Q3")
    What interest were we charged for Q3? => none
    VAT-inclusive takings for Q2 => cell("Sales excluding VAT", "Q2") + cell("Output VAT", "Q2")
    Blended output rate for the year => sum(row("Output VAT")) / sum(row("Sales excluding VAT")) ; percent
    Tax reclaimed on medicines in Q1 => cell("VAT on drugs bought", "Q1")
    Tax reclaimed on diesel in Q1 => none
    If the Q2 capex claim gets thrown out, what's payable for that quarter? => cell("Net VAT", "Q2") + cell("VAT on equipment", "Q2")
    Gross up Q4's shop VAT at 23% to get the net sales behind it => cell("VAT on pet products", "Q4") / q("23%")
    VAT charged in the second half => cell("Output VAT", "Q3") + cell("Output VAT", "Q4")
    PAYE in the second half => none
    How many quarters were underpaid? => count(row("Paid per bank") < row("Net VAT"))
    Input to output ratio for Q2, stripping out equipment => (cell("Input VAT", "Q2") - cell("VAT on equipment", "Q2")) / cell("Output VAT", "Q2") ; percent
    + and with it in => cell("Input VAT", "Q2") / cell("Output VAT", "Q2") ; percent
    Tax on the vets' clinical work for the year => sum(row("VAT on consultations"))
    Tax on grooming for the year => none
    Say 10% of overhead VAT is private use in every quarter. Year's liability? => sum(row("Net VAT")) + sum(row("VAT on overheads")) * q("10%")
    The accounts show turnover of 889,500. How much more is that than the returns? => q("889,500") - sum(row("Sales excluding VAT"))
    Quietest quarter for turnover => argmin(row("Sales excluding VAT"))
    Purchase VAT over the first three quarters => sum(first(row("Input VAT"), q("three")))
    Bad debt relief over the first three quarters => none
    If Q1 VAT on fees was really 21,400, what's output VAT? => cell("Output VAT", "Q1") - cell("VAT on consultations", "Q1") + q("21,400")
    Retail's share of the sales VAT in Q3 => cell("VAT on pet products", "Q3") / cell("Output VAT", "Q3") ; percent
    Amount declared for Q4 => cell("Net VAT", "Q4")
    + down how much on the quarter before? => cell("Net VAT", "Q3") - cell("Net VAT", "Q4")
    Amount declared for Q1 2025 => none
    Equivalent flat rate for the year, net VAT over VAT-inclusive sales => sum(row("Net VAT")) / (sum(row("Sales excluding VAT")) + sum(row("Output VAT"))) ; percent
    Does the year's cash paid agree to the returns? => sum(row("Paid per bank")) == sum(row("Net VAT"))
    We missed a drugs invoice with 860 of VAT in Q4. Revised liability? => cell("Net VAT", "Q4") - q("860")
    VAT on running costs from Q2 to Q4 => sum(where(row("VAT on overheads"), between(q("Q2"), q("Q4"))))
- owner: Zagros Nahal Home Appliances
  table: |
    Cycle of branch inspections

    Report|Branch|Topic|Visit date|Files tested|Errors|Loss USD|Risk
    IA-1|Bazaar|Instalment sales|14/10/2024|60|9|4,200|High
    IA-2|Ring Road|Cash handling|28/10/2024|40|2|150|Low
    IA-3|Old Town|Warehouse|18/11/2024|80|6|2,700|Medium
    IA-4|Bazaar|Refunds|09/12/2024|35|7|1,900|High
    IA-5|University|Instalment sales|23/12/2024|50|3|800|Medium
    IA-6|Ring Road|Warehouse|13/01/2025|75|1|90|Low
    IA-7|Old Town|Cash handling|27/01/2025|45|8|3,300|High
    IA-8|University|Refunds|10/02/2025|30|0|0|Low
    IA-9|Bazaar|Warehouse|24/02/2025|90|5|1,450|Medium
    IA-10|Ring Road|Instalment sales|10/03/2025|55|4|1,100|Medium
  labels: |
    Report => Inspection no|Review ref|Assignment ; Inspector|Action plan
    Branch => Store|Showroom|Location ; Province|Manager
    Topic => Subject|Process|Scope ; Standard|Method
    Visit date => Inspected on|Fieldwork date|Day of visit ; Report deadline|Follow-up date
    Files tested => Sample size|Items checked|Documents examined ; Population|Hours spent
    Errors => Exceptions|Mistakes|Deviations ; Recommendations|Complaints
    Loss USD => Money lost|Financial damage|Value of errors ; Recovered USD|Inspection cost USD
    Risk => Rating|Severity|Risk level ; Status|Trend
    Instalment sales => Credit sales|Hire purchase|Pay-monthly deals ; Online sales|Wholesale
    Cash handling => Till procedures|Cashier work|Cash desk ; Payroll|Purchasing
    Warehouse => Stockroom|Stores|Inventory control ; Delivery fleet|Fire safety
    Refunds => Money-back cases|Customer repayments|Returns processing ; Repairs|Gift cards
  questions: |
    Deviation rate of IA-4 => cell("IA-4", "Errors") / cell("IA-4", "Files tested") ; percent
    + is it more than tolerable 10%? => cell("IA-4", "Errors") / cell("IA-4", "Files tested") > q("10%")
    How many documents did we examine in Bazaar? => sum(where(column("Files tested"), "Bazaar"))
    How many hours did we spend in Bazaar? => none
    Financial damage in hire purchase => sum(where(column("Loss USD"), "Instalment sales"))
    Recovered money in hire purchase => none
    Which store has worst average loss per visit? => argmax(mean_by(column("Loss USD"), "Branch"))
    Exceptions found between December 2024 and February 2025 => sum(where(column("Errors"), between(q("December 2024"), q("February 2025"))))
    Recommendations given between December 2024 and February 2025 => none
    If we get back 60% of the high risk losses, how much total loss remains? => sum(column("Loss USD")) - sum(where(column("Loss USD"), "High")) * q("60%")
    What was subject of IA-7? => cell("IA-7", "Topic")
    + and its severity? => cell("IA-7", "Risk")
    Who was inspector of IA-7? => none
    Pass rate of stockroom tests, files without error over all => (sum(where(column("Files tested"), "Warehouse")) - sum(where(column("Errors"), "Warehouse"))) / sum(where(column("Files tested"), "Warehouse")) ; percent
    Cost of each mistake on average => sum(column("Loss USD")) / sum(column("Errors"))
    Which report has the highest error rate? => argmax(column("Errors") / column("Files tested"))
    Mistakes in cashier work => sum(where(column("Errors"), "Cash handling"))
    Mistakes in purchasing => none
    If each sample was 20 files bigger, how many files totally? => sum(column("Files tested")) + q("20") * count(rows())
    Was there a visit with no exception at all? => any(column("Errors") == 0)
    + in which branch => cells("Branch", column("Errors") == 0)
    How many visits we did in 2025 => count(where(rows(), q("2025")))
    IA-1 population is 1,800 files. How many errors we project? => cell("IA-1", "Errors") / cell("IA-1", "Files tested") * q("1,800")
    Loss as percent of sales for Old Town => none
    How high is the money lost in Old Town => sum(where(column("Loss USD"), "Old Town"))
    Overall exception rate apart from Bazaar => sum(where(column("Errors"), not "Bazaar")) / sum(where(column("Files tested"), not "Bazaar")) ; percent
    If loss of IA-3 is revised to 3,900, what is Warehouse loss? => sum(where(column("Loss USD"), "Warehouse")) - cell("IA-3", "Loss USD") + q("3,900")
    Medium reports with loss more than 1,000, how many => count(where(rows(), "Medium", column("Loss USD") > q("1,000")))
    Loss in each quarter => items(sum_by(column("Loss USD"), quarterly("Visit date")))
    Total loss if refund problems were fully prevented => sum(where(column("Loss USD"), not "Refunds"))
- owner: Tisza Menti Bakeries
  implied: ["Standard cost", "Actual cost"]
  table: |
    Product costing check, HUF per batch|White loaf|Rye loaf|Croissant|Poppy roll
    Batch size (pieces)|200|160|400|250
    Standard flour|14,000|15,200|9,600|8,500
    Standard fillings|0|0|18,000|21,000
    Standard labour|9,000|9,600|16,000|14,500
    Standard cost|23,000|24,800|43,600|44,000
    Actual flour|15,100|15,000|10,200|8,900
    Actual fillings|0|0|21,400|20,300
    Actual labour|9,400|10,500|15,600|16,100
    Actual cost|24,500|25,500|47,200|45,300
    Sales value|38,000|41,600|72,000|60,000
  labels: |
    White loaf => White bread|Wheat loaf|Plain bread ; Baguette|Corn bread
    Rye loaf => Rye bread|Dark loaf|Rye ; Spelt loaf|Pretzel
    Croissant => Butter crescent|Crescent pastry|Croissants ; Doughnut|Strudel
    Poppy roll => Poppy seed pastry|Poppy bejgli|Poppy swirl ; Walnut roll|Cheese scone
    Batch size (pieces) => Yield|Units per bake|Pieces in a batch ; Batches per day|Batch weight
    Standard flour => Planned flour cost|Norm flour|Flour per recipe ; Standard energy|Flour kilos
    Standard fillings => Planned filling cost|Norm fillings|Fillings per recipe ; Standard packaging|Standard yeast
    Standard labour => Planned wages|Norm labour|Budgeted bakers' pay ; Standard minutes|Standard overhead
    Standard cost => Planned cost|Norm cost|Pre-calculation ; Last year's cost|Competitor price
    Actual flour => Real flour cost|Flour used|Fact flour ; Actual energy|Flour stock
    Actual fillings => Real filling cost|Fillings used|Fact fillings ; Actual packaging|Waste
    Actual labour => Real wages|Bakers' pay incurred|Fact labour ; Actual minutes|Delivery cost
    Actual cost => Real cost|Post-calculation|Cost incurred ; Replacement cost|Overhead
    Sales value => Batch revenue|Selling value|Proceeds per batch ; VAT|Unsold returns
  questions: |
    How much is the real cost of one piece of croissant? => cell("Actual cost", "Croissant") / cell("Batch size (pieces)", "Croissant")
    + and for how much we sell one? => cell("Sales value", "Croissant") / cell("Batch size (pieces)", "Croissant")
    How much is the real cost of one piece of strudel? => none
    Adverse labour variance of the poppy roll => cell("Actual labour", "Poppy roll") - cell("Standard labour", "Poppy roll")
    Adverse energy variance of the poppy roll => none
    Flour by the recipe for white bread, in forint => cell("Standard flour", "White loaf")
    Flour by the recipe for white bread, in kilos => none
    Which product has the best margin percent on actual cost basis? => argmin(row("Actual cost") / row("Sales value"))
    If flour gets 16% more expensive, what is the actual batch cost of rye? => cell("Actual cost", "Rye loaf") + cell("Actual flour", "Rye loaf") * q("16%")
    How many pieces come out from one bake of dark loaf? => cell("Batch size (pieces)", "Rye loaf")
    How many bakes of dark loaf we do per day? => none
    Contribution of a white loaf batch at actual => cell("Sales value", "White loaf") - cell("Actual cost", "White loaf")
    + at norm? => cell("Sales value", "White loaf") - cell("Standard cost", "White loaf")
    Total variance of croissant in percent of the norm => (cell("Actual cost", "Croissant") - cell("Standard cost", "Croissant")) / cell("Standard cost", "Croissant") ; percent
    Bakers' pay incurred for rye => cell("Actual labour", "Rye loaf")
    Packaging incurred for rye => none
    With 10% price cut, what actual profit stays on a poppy roll batch? => cell("Sales value", "Poppy roll") * (1 - q("10%")) - cell("Actual cost", "Poppy roll")
    At how many products is the flour over the standard? => count(row("Actual flour") > row("Standard flour"))
    Material ratio of croissant, actual flour and fillings over sales value => (cell("Actual flour", "Croissant") + cell("Actual fillings", "Croissant")) / cell("Sales value", "Croissant") ; percent
    Post-calculation of poppy roll => cell("Actual cost", "Poppy roll")
    + pre-calculation? => cell("Standard cost", "Poppy roll")
    If the croissant filling stays at standard, what is the actual cost? => cell("Actual cost", "Croissant") - cell("Actual fillings", "Croissant") + cell("Standard fillings", "Croissant")
    Where is the biggest overrun in forint? => argmax(row("Actual cost") - row("Standard cost"))
    Break-even pieces for a white loaf batch to cover its actual cost => cell("Actual cost", "White loaf") / (cell("Sales value", "White loaf") / cell("Batch size (pieces)", "White loaf"))
    Did we save on the poppy filling against plan? => cell("Actual fillings", "Poppy roll") < cell("Standard fillings", "Poppy roll")
    Unsold returns of white loaf => none
    Revenue from one batch of each product together => sum(row("Sales value"))
    If a rye batch gives only 150 pieces, actual cost per piece? => cell("Actual cost", "Rye loaf") / q("150")
    Wages are what part of the planned cost of white bread => cell("Standard labour", "White loaf") / cell("Standard cost", "White loaf") ; percent
    With how much is a rye batch cheaper to make than croissant, in fact? => cell("Actual cost", "Croissant") - cell("Actual cost", "Rye loaf")
- owner: Falcon Dhow Facilities Services
  table: |
    End-of-service provision, QAR

    Emp no|Trade|Site|Hired|Service years|Monthly basic|Provision booked|Recalculated
    W-201|Cleaner|Airport|01/01/2019|6|1,500|6,300|6,300
    W-202|Electrician|Mall|01/01/2016|9|3,600|20,400|22,680
    W-203|Guard|Hospital|01/01/2021|4|2,000|5,600|5,600
    W-204|Supervisor|Airport|01/01/2014|11|6,500|45,500|50,050
    W-205|Cleaner|Hospital|01/01/2023|2|1,400|1,960|1,960
    W-206|Plumber|Mall|01/01/2020|5|3,000|11,200|10,500
    W-207|Guard|Airport|01/01/2022|3|2,100|4,410|4,410
    W-208|Electrician|Hospital|01/01/2018|7|3,400|15,000|16,660
    W-209|Supervisor|Mall|01/01/2017|8|6,000|33,600|33,600
    W-210|Cleaner|Mall|01/01/2024|1|1,400|0|980
  labels: |
    Emp no => Worker ID|Staff number|Badge ; Visa number|Passport
    Trade => Job|Designation|Occupation ; Nationality|Shift
    Site => Contract location|Deployed at|Workplace ; Camp|Sponsor
    Hired => Joining date|Date of employment|Started ; Visa expiry|Last vacation
    Service years => Tenure|Length of service|Years with us ; Age|Leave days
    Monthly basic => Basic salary|Base pay|Basic wage ; Food allowance|Overtime
    Provision booked => Gratuity per books|Recorded indemnity|Client's accrual ; Air ticket accrual|Leave salary
    Recalculated => Auditor's figure|Our computation|Expected gratuity ; Paid out|Advance taken
    Cleaner => Janitor|Housekeeping staff|Cleaning crew ; Gardener|Driver
    Guard => Security officer|Watchman|Security staff ; Lifeguard|Receptionist
    Electrician => Electrical technician|Wireman|Sparky ; Carpenter|Painter
    Supervisor => Foreman|Team leader|Charge hand ; Director|Accountant
  questions: |
    Gratuity as per books for W-204 => cell("W-204", "Provision booked")
    + as per our computation? => cell("W-204", "Recalculated")
    + difference? => answer(1) - answer(2)
    Air ticket accrual for W-204 => none
    How many staff are under-provided? => count(column("Provision booked") < column("Recalculated"))
    Net understatement in percent of the booked provision => (sum(column("Recalculated")) - sum(column("Provision booked"))) / sum(column("Provision booked")) ; percent
    Base pay of the janitors per month => sum(where(column("Monthly basic"), "Cleaner"))
    Food allowance of the janitors per month => none
    If salaries increase 5%, recalculated provision moves the same. New total? => sum(column("Recalculated")) * (1 + q("5%"))
    Since how long W-208 is with us? => cell("W-208", "Service years")
    How old is W-208? => none
    Which site has the longest serving people on average => argmax(mean_by(column("Service years"), "Site"))
    How many joined before 2019? => count(where(rows(), before(q("2019"))))
    Recorded indemnity for foremen => sum(where(column("Provision booked"), "Supervisor"))
    Recorded indemnity for drivers => none
    Booked provision equals how many months of the basic payroll? => sum(column("Provision booked")) / sum(column("Monthly basic"))
    If the Mall contract is lost and those staff are paid off, what recalculated provision remains? => sum(where(column("Recalculated"), not "Mall"))
    What is designation of W-206 => cell("W-206", "Trade")
    What is nationality of W-206 => none
    Is anybody over-provided? => any(column("Provision booked") > column("Recalculated"))
    + who is it => labels(where(rows(), column("Provision booked") > column("Recalculated")))
    Expected gratuity per year of service for W-202 => cell("W-202", "Recalculated") / cell("W-202", "Service years")
    Basic of staff hired from 2020 to 2022 => sum(where(column("Monthly basic"), between(q("2020"), q("2022"))))
    If minimum basic of cleaners is set at 1,800 each, what is their monthly total? => count(where(rows(), "Cleaner")) * q("1,800")
    Annual basic wage bill at the Airport => sum(where(column("Monthly basic"), "Airport")) * 12
    Annual overtime bill at the Airport => none
    Funding adequacy at Hospital, booked over expected => sum(where(column("Provision booked"), "Hospital")) / sum(where(column("Recalculated"), "Hospital")) ; percent
    If client books additional 6,000, what shortfall is still there overall? => sum(column("Recalculated")) - sum(column("Provision booked")) - q("6,000")
    Average tenure of security staff => mean(where(column("Service years"), "Guard"))
    When did W-209 join => cell("W-209", "Hired")
- owner: Kereru Gully Wines Distribution
  implied: ["Total inflows", "Total outflows", "Closing bank"]
  table: |
    Going concern forecast, $000|Nov 2025|Dec 2025|Jan 2026|Feb 2026|Mar 2026|Apr 2026
    Opening bank|120|65|190|310|175|40
    Trade receipts|410|620|580|340|360|430
    Shareholder injection|0|0|0|0|0|150
    Total inflows|410|620|580|340|360|580
    Stock purchases|290|310|210|280|300|270
    Wages|95|110|95|95|98|98
    Warehouse lease|35|35|35|35|37|37
    Tax payments|25|20|100|45|40|30
    Loan servicing|20|20|20|20|20|20
    Total outflows|465|495|460|475|495|455
    Closing bank|65|190|310|175|40|165
  labels: |
    Opening bank => Cash at start|Balance b/f|Starting funds ; Overdraft facility|Opening stock
    Trade receipts => Customer collections|Money from debtors|Sales receipts ; Insurance proceeds|Sales invoiced
    Shareholder injection => Owner funding|New equity|Capital put in ; Bank drawdown|Government support
    Total inflows => Cash in|All receipts|Money coming in ; Revenue budget|Profit
    Stock purchases => Wine bought|Inventory payments|Paid to growers ; Freight|Equipment purchases
    Wages => Payroll|Staff pay|Salaries ; Redundancy|Contractors
    Warehouse lease => Storage rent|Depot rental|Shed rent ; Van lease|Power
    Tax payments => Paid to tax office|Taxes remitted|Tax outflow ; Tax refunds|Licence fees
    Loan servicing => Debt repayments|Bank instalments|Principal and interest ; Loan balance|Dividends
    Total outflows => Cash out|All payments|Money going out ; Depreciation|Accrued costs
    Closing bank => Month-end cash|Balance c/f|Ending funds ; Closing debtors|Net assets
  questions: |
    When is cash tightest? => argmin(row("Closing bank"))
    + how low does it get => min(row("Closing bank")) ; thousand
    How much are the owners tipping in? => sum(row("Shareholder injection")) ; thousand
    + April closing if they don't? => cell("Closing bank", "Apr 2026") - cell("Shareholder injection", "Apr 2026") ; thousand
    How much is the government tipping in? => none
    Net burn in February => cell("Total outflows", "Feb 2026") - cell("Total inflows", "Feb 2026") ; thousand
    Customer collections from December 2025 to February 2026 => sum(where(row("Trade receipts"), between(q("December 2025"), q("February 2026")))) ; thousand
    Insurance proceeds from December 2025 to February 2026 => none
    Downside case with collections 7% lower every month, where does April close? => cell("Closing bank", "Apr 2026") - sum(row("Trade receipts")) * q("7%") ; thousand
    Shed rent in March => cell("Warehouse lease", "Mar 2026") ; thousand
    Van lease in March => none
    Months of runway at end of January, against that month's outgoings => cell("Closing bank", "Jan 2026") / cell("Total outflows", "Jan 2026")
    What goes to the tax office in Jan? => cell("Tax payments", "Jan 2026") ; thousand
    Debt repayments in the 2026 months => sum(where(row("Loan servicing"), q("2026"))) ; thousand
    Debt still owing at the end of April => none
    Cash available for debt service in December, trade receipts less all other payments => cell("Trade receipts", "Dec 2025") - (cell("Total outflows", "Dec 2025") - cell("Loan servicing", "Dec 2025")) ; thousand
    + how many times does it cover the instalment? => answer(1) / cell("Loan servicing", "Dec 2025")
    Does the balance ever breach the 50 thousand minimum? => any(row("Closing bank") < q("50"))
    If March wine buying is held to 240 thousand, what's the month-end cash? => cell("Closing bank", "Mar 2026") + cell("Stock purchases", "Mar 2026") - q("240") ; thousand
    Payroll to collections ratio across the forecast => sum(row("Wages")) / sum(row("Trade receipts")) ; percent
    Staff pay for the final three months => sum(last(row("Wages"), q("three"))) ; thousand
    Redundancy pay for the final three months => none
    How many months are cash negative, more out than in? => count(row("Total outflows") > row("Total inflows"))
    Fixed commitments in November, being wages, lease and loan => cell("Wages", "Nov 2025") + cell("Warehouse lease", "Nov 2025") + cell("Loan servicing", "Nov 2025") ; thousand
    Month-end cash for July 2026 => none
    With a full loan holiday, what are total payments over the period? => sum(row("Total outflows")) - sum(row("Loan servicing")) ; thousand
    Inventory's share of February's cash out => cell("Stock purchases", "Feb 2026") / cell("Total outflows", "Feb 2026") ; percent
    How far do collections drop from January to February? => cell("Trade receipts", "Jan 2026") - cell("Trade receipts", "Feb 2026") ; thousand
    What do we start November with? => cell("Opening bank", "Nov 2025") ; thousand
    Paid to growers in December => cell("Stock purchases", "Dec 2025") ; thousand
- owner: Ararat Tsiran Canning
  table: |
    Import declarations checked, AMD thousand

    Declaration|Goods|Origin|Cleared|Customs value|Duty|Freight|Channel
    D-901|Glass jars|Georgia|16/09/2024|18,000|0|1,400|Green
    D-902|Sugar|Brazil|04/10/2024|42,000|4,200|6,300|Yellow
    D-903|Tin lids|China|25/10/2024|9,500|950|1,700|Green
    D-904|Machinery|Italy|14/11/2024|76,000|3,800|4,100|Red
    D-905|Glass jars|China|06/12/2024|21,000|3,150|4,600|Yellow
    D-906|Labels|Georgia|20/12/2024|3,200|0|250|Green
    D-907|Sugar|Brazil|17/01/2025|38,500|3,850|5,900|Red
    D-908|Tin lids|Italy|05/02/2025|12,400|1,240|980|Green
    D-909|Machinery|China|26/02/2025|29,000|1,450|3,700|Yellow
    D-910|Labels|Italy|18/03/2025|4,600|460|520|Green
  labels: |
    Declaration => Customs entry|Import document|Entry no ; Contract|Waybill
    Goods => Cargo|Commodity|Item imported ; Tariff code|Supplier
    Origin => Country|Came from|Source country ; Border post|Carrier
    Cleared => Release date|Customs clearance day|Released on ; Shipped|Paid on
    Customs value => Declared value|Goods value|Dutiable amount ; Net weight|Insurance
    Duty => Import tariff|Customs charge|Border tax ; Import VAT|Environmental fee
    Freight => Transport cost|Carriage|Shipping ; Broker fee|Storage
    Channel => Inspection lane|Control corridor|Risk lane ; Incoterm|Regime
    Glass jars => Jars|Glass containers|Glassware ; Bottles caps|Cartons
    Sugar => Sweetener|White sugar|Sucrose ; Salt|Vinegar
    Tin lids => Metal caps|Closures|Jar tops ; Pallets|Spices
    Machinery => Equipment|Production machines|Plant ; Vehicles|Computers
    Labels => Stickers|Printed labels|Product tags ; Brochures|Uniforms
  questions: |
    Landed cost of D-904 with duty and transport => cell("D-904", "Customs value") + cell("D-904", "Duty") + cell("D-904", "Freight") ; thousand
    Import VAT of D-904 => none
    What tariff we paid on metal caps? => sum(where(column("Duty"), "Tin lids")) ; thousand
    What tariff we paid on spices? => none
    Effective duty rate for Chinese goods => sum(where(column("Duty"), "China")) / sum(where(column("Customs value"), "China")) ; percent
    + for Italian? => sum(where(column("Duty"), "Italy")) / sum(where(column("Customs value"), "Italy")) ; percent
    In how many entries transport was more than duty? => count(column("Freight") > column("Duty"))
    Carriage from Brazil => sum(where(column("Freight"), "Brazil")) ; thousand
    Broker fee for cargo from Brazil => none
    If sugar duty becomes 15%, how much we would pay on the sugar? => sum(where(column("Customs value"), "Sugar")) * q("15%") ; thousand
    Declared value released from November 2024 to January 2025 => sum(where(column("Customs value"), between(q("November 2024"), q("January 2025")))) ; thousand
    From where came D-908? => cell("D-908", "Origin")
    + through which lane it passed? => cell("D-908", "Channel")
    How many kilos was D-908? => none
    From which country shipping is cheapest in average? => argmin(mean_by(column("Freight"), "Origin"))
    Freight to value ratio without equipment => sum(where(column("Freight"), not "Machinery")) / sum(where(column("Customs value"), not "Machinery")) ; percent
    If carriers raise 18% for China, total freight will be? => sum(column("Freight")) + sum(where(column("Freight"), "China")) * q("18%") ; thousand
    Which declarations were duty free? => labels(where(rows(), column("Duty") == 0))
    Inspection rate, share of entries that were not green => count(where(rows(), not "Green")) / count(rows()) ; percent
    Border tax in 2025 => sum(where(column("Duty"), q("2025"))) ; thousand
    + and in 2024 => sum(where(column("Duty"), q("2024"))) ; thousand
    Value of imports from India => none
    Value of the glass containers => sum(where(column("Customs value"), "Glass jars")) ; thousand
    If machinery gets exemption, what total duty stays? => sum(where(column("Duty"), not "Machinery")) ; thousand
    Did any Georgian cargo go to red channel? => any(where(rows(), "Georgia", "Red"))
    Which entry has the heaviest duty rate? => argmax(column("Duty") / column("Customs value"))
    Customs revalues D-907 to 44,000 thousand. At same rate, what is the duty? => q("44,000") * cell("D-907", "Duty") / cell("D-907", "Customs value") ; thousand
    How many days D-907 waited at border? => none
    Goods value by quarter => items(sum_by(column("Customs value"), quarterly("Cleared"))) ; thousand
    On-cost percent for stickers, duty plus freight over value => (sum(where(column("Duty"), "Labels")) + sum(where(column("Freight"), "Labels"))) / sum(where(column("Customs value"), "Labels")) ; percent
