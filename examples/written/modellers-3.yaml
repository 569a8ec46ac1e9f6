- owner: Wendlow Savings Bank balance sheet planning
  implied: ["Net interest income", "Total income", "Profit before tax"]
  table: |
    £m|2022|2023|2024|2025
    Interest receivable|96|168|204|198
    Interest payable|31|89|126|117
    Net interest income|65|79|78|81
    Fees and commissions|11|12|14|15
    Total income|76|91|92|96
    Staff costs|27|30|33|34
    Technology|12|15|18|17
    Branch costs|8|8|7|6
    Impairment|4|9|6|5
    Profit before tax|25|29|28|34
    Customer loans|3,100|3,320|3,480|3,710
    Customer deposits|3,450|3,600|3,890|4,050
    Risk-weighted assets|1,400|1,510|1,590|1,700
    CET1 capital|224|243|261|284
  labels: |
    Interest receivable => Interest earned|Gross interest income|Lending income ; Dividend income|Trading gains
    Interest payable => Funding cost|Interest expense|Paid to savers ; Bank levy|Dividends paid
    Net interest income => NII|Spread income|Net interest earned ; Net income|Hedge result
    Fees and commissions => Non-interest income|Fee income|Charges earned ; Broker fees paid|Rental income
    Staff costs => Personnel|Comp and benefits|Payroll ; Consultants|Headcount
    Technology => IT spend|Systems|Tech costs ; Marketing|Fraud losses
    Branch costs => Retail network|High-street premises|Branch estate ; Head office rent|ATM fees
    Impairment => ECL charge|Credit losses|Bad debt charge ; Arrears|Conduct provisions
    Profit before tax => PBT|Pre-tax earnings|EBT ; Profit after tax|Retained earnings
    Customer loans => Loan book|Advances|Lending balances ; New originations|Liquid assets
    Customer deposits => Savings balances|Retail funding|Deposit base ; Wholesale funding|Accounts opened
    Risk-weighted assets => RWA|Risk exposure amount|Weighted exposures ; Total assets|Leverage exposure
    CET1 capital => Core capital|Common equity tier 1|Core tier one ; Tier 2 capital|AT1
  questions: |
    NII 2024 => cell("Net interest income", "2024") ; million
    + over average loans => answer(1) / average(cell("Customer loans", "2023"), cell("Customer loans", "2024")) ; percent
    Cost-income ratio 2025, before impairment => (cell("Staff costs", "2025") + cell("Technology", "2025") + cell("Branch costs", "2025")) / cell("Total income", "2025") ; percent
    ECL charge in 2023 => cell("Impairment", "2023") ; million
    NPL balance in 2023 => none
    Double the 2025 credit losses. PBT? => cell("Profit before tax", "2025") - cell("Impairment", "2025") ; million
    CET1 ratio 2025 => cell("CET1 capital", "2025") / cell("Risk-weighted assets", "2025") ; percent
    + if RWAs inflate 12% => cell("CET1 capital", "2025") / (cell("Risk-weighted assets", "2025") * (1 + q("12%"))) ; percent
    LCR 2025 => none
    LDR 2024 => cell("Customer loans", "2024") / cell("Customer deposits", "2024") ; percent
    What did we pay savers in 2024? => cell("Interest payable", "2024") ; million
    What did we pay shareholders in 2024? => none
    How fast has the book compounded annually from 2022 to 2025? => cagr(cell("Customer loans", "2022"), cell("Customer loans", "2025")) ; percent
    IT spend, last three years combined => sum(last(row("Technology"), q("three"))) ; million
    Marketing spend, last three years combined => none
    Pre-provision profit 2023 => cell("Profit before tax", "2023") + cell("Impairment", "2023") ; million
    Deposit pricing goes up 0.25% on the whole 2025 balance. What's NII? => cell("Net interest income", "2025") - cell("Customer deposits", "2025") * q("0.25%") ; million
    Non-interest income's share of the total in 2025 => cell("Fees and commissions", "2025") / cell("Total income", "2025") ; percent
    Did pre-tax earnings go backwards in 2024? => cell("Profit before tax", "2024") < cell("Profit before tax", "2023")
    Cost of risk 2023 on closing loans => cell("Impairment", "2023") / cell("Customer loans", "2023") ; percent
    Gross new originations in 2023 => none
    Size of the loan book in 2023 => cell("Customer loans", "2023") ; million
    + net growth on the year before => cell("Customer loans", "2023") - cell("Customer loans", "2022") ; million
    Close the whole branch estate in 2025, income intact: pre-tax profit? => cell("Profit before tax", "2025") + cell("Branch costs", "2025") ; million
    Year of the largest deposit inflow => argmax(steps(row("Customer deposits")))
    Comp and benefits 2022 => cell("Staff costs", "2022") ; million
    Tier 2 capital 2022 => none
    By how much do deposits outstrip lending in 2025? => cell("Customer deposits", "2025") - cell("Customer loans", "2025") ; million
    Excess core capital in 2025 above a 13.5% floor => cell("CET1 capital", "2025") - cell("Risk-weighted assets", "2025") * q("13.5%") ; million
    Mean PBT since 2023 => mean(where(row("Profit before tax"), since(q("2023")))) ; million
- owner: Gallowfield Civil Contractors commercial team
  table: |
    Contract|Sector|Form|Awarded|Contract sum (£)|Cost to date (£)|Forecast final cost (£)|Billed (£)
    K-301|Highways|Target cost|12/03/2024|8,400,000|6,900,000|7,750,000|7,200,000
    K-302|Water|Lump sum|07/05/2024|3,200,000|2,950,000|3,380,000|2,700,000
    K-303|Rail|Reimbursable|19/08/2024|5,600,000|3,100,000|5,100,000|3,550,000
    K-304|Highways|Lump sum|04/11/2024|2,100,000|1,400,000|1,860,000|1,650,000
    K-305|Flood defence|Target cost|16/12/2024|6,900,000|2,800,000|6,300,000|2,900,000
    K-306|Water|Reimbursable|27/01/2025|4,500,000|1,700,000|4,140,000|1,950,000
    K-307|Rail|Lump sum|10/03/2025|1,800,000|1,050,000|1,920,000|900,000
    K-308|Highways|Target cost|22/04/2025|11,200,000|2,200,000|10,150,000|2,600,000
    K-309|Flood defence|Lump sum|09/06/2025|2,700,000|480,000|2,390,000|610,000
    K-310|Water|Target cost|28/07/2025|7,300,000|350,000|6,720,000|300,000
  labels: |
    Contract => Job no.|Scheme|Project ref ; Client|Site manager
    Sector => Market|Work type|End market ; Region|Framework
    Form => Pricing basis|Contract type|Commercial model ; Payment terms|Bond type
    Awarded => Won on|Date signed|Order date ; Completion date|Tender date
    Contract sum (£) => Order value|Agreed price|Contract value ; Variations claimed|Performance bond
    Cost to date (£) => Incurred|Spent so far|ITD cost ; Committed orders|Tender cost
    Forecast final cost (£) => EAC|Outturn cost|Cost at completion ; Risk allowance|Liquidated damages
    Billed (£) => Invoiced|Applications raised|Billings to date ; Cash received|Retention held
    Highways => Roads|Road schemes|Motorway works ; Airports|Ports
    Water => Water utilities|Pipes and treatment|Water and sewerage ; Power|Telecoms
    Rail => Railway|Track works|Rail infrastructure ; Housing|Schools
    Lump sum => Fixed price|Firm price|Stipulated sum ; Remeasurable|Concession
    Reimbursable => Cost-plus|Open book|Cost and fee ; Joint venture|Design only
  questions: |
    POC on K-303, cost-to-cost => cell("K-303", "Cost to date (£)") / cell("K-303", "Forecast final cost (£)") ; percent
    + revenue earned on that basis => answer(1) * cell("K-303", "Contract sum (£)")
    + overbilled by how much? => cell("K-303", "Billed (£)") - answer(1)
    Order value on roads => sum(where(column("Contract sum (£)"), "Highways"))
    Order value on ports => none
    How many onerous contracts, where EAC tops the price? => count(column("Forecast final cost (£)") > column("Contract sum (£)"))
    Cost to complete on K-308 => cell("K-308", "Forecast final cost (£)") - cell("K-308", "Cost to date (£)")
    Retention held on K-308 => none
    If outturn cost on fixed-price jobs rises 5%, what profit do they make together? => sum(where(column("Contract sum (£)"), "Lump sum")) - sum(where(column("Forecast final cost (£)"), "Lump sum")) * (1 + q("5%"))
    Order intake in 2025 => sum(where(column("Contract sum (£)"), q("2025")))
    Order intake in 2023 => none
    End-of-job margin for the portfolio, excluding rail => 1 - sum(where(column("Forecast final cost (£)"), not "Rail")) / sum(where(column("Contract sum (£)"), not "Rail")) ; percent
    Invoiced on cost-plus work => sum(where(column("Billed (£)"), "Reimbursable"))
    Collected on cost-plus work => none
    Which market has the smallest jobs on average, by value? => argmin(mean_by(column("Contract sum (£)"), "Sector"))
    Pricing basis for K-305 => cell("K-305", "Form")
    We win a 250,000 claim on K-302 at no extra cost. Final profit? => cell("K-302", "Contract sum (£)") + q("250,000") - cell("K-302", "Forecast final cost (£)")
    LDs exposure on K-302 => none
    Unbilled backlog overall => sum(column("Contract sum (£)")) - sum(column("Billed (£)"))
    Jobs where we've spent more than we've invoiced => labels(column("Cost to date (£)") > column("Billed (£)"))
    Work won from November 2024 to March 2025 => sum(where(column("Contract sum (£)"), between(q("November 2024"), q("March 2025"))))
    What have we burned so far on the railway jobs? => sum(where(column("Cost to date (£)"), "Rail"))
    Client terminates K-310. Water order value left? => sum(where(column("Contract sum (£)"), "Water")) - cell("K-310", "Contract sum (£)")
    Fattest forecast margin, which job? => argmin(column("Forecast final cost (£)") / column("Contract sum (£)"))
    When did we win K-306? => cell("K-306", "Awarded")
    When do we hand over K-306? => none
    Reset K-301's EAC to 8,100,000: margin? => 1 - q("8,100,000") / cell("K-301", "Contract sum (£)") ; percent
    Is K-307 going to make money? => cell("K-307", "Contract sum (£)") > cell("K-307", "Forecast final cost (£)")
    Best quarter for awards by value => argmax(sum_by(column("Contract sum (£)"), quarterly("Awarded")))
    Fixed-price exposure as % of the order book => sum(where(column("Contract sum (£)"), "Lump sum")) / sum(column("Contract sum (£)")) ; percent
    + target cost? => sum(where(column("Contract sum (£)"), "Target cost")) / sum(column("Contract sum (£)")) ; percent
- owner: Tavernet Kitchens group FP&A
  implied: ["Net sales", "Restaurant profit"]
  table: |
    $000|Jan|Feb|Mar|Apr|May|Jun
    Dine-in|2,840|2,910|3,260|3,180|3,520|3,440
    Delivery|960|900|880|840|810|830
    Catering|150|190|260|310|420|380
    Net sales|3,950|4,000|4,400|4,330|4,750|4,650
    Food cost|1,190|1,210|1,300|1,310|1,450|1,400
    Hourly labour|980|970|1,050|1,040|1,120|1,130
    Management salaries|310|310|315|315|320|320
    Aggregator fees|211|198|194|185|178|183
    Occupancy|420|420|420|432|432|432
    Other controllables|399|382|411|408|440|455
    Restaurant profit|440|510|710|640|810|730
  labels: |
    Dine-in => Eat-in|Table service|On-premise sales ; Drive-through|Gift cards
    Delivery => Home delivery|Courier orders|Delivered sales ; Click and collect|Retail sauces
    Catering => Events|Off-site functions|Group orders ; Franchise royalties|Merchandise
    Net sales => Revenue|Top line|Takings ; Covers|Tips
    Food cost => Ingredients|COGS|Cost of food ; Food waste|Smallwares
    Hourly labour => Crew wages|Shift pay|Variable labour ; Labour hours|Training
    Management salaries => Salaried staff|GM pay|Managers' payroll ; Head office|Bonuses
    Aggregator fees => Delivery app commission|Platform fees|Marketplace cut ; Card fees|Loyalty rewards
    Occupancy => Rent and property|Premises cost|Site costs ; Depreciation|Pre-opening costs
    Other controllables => Misc opex|Sundry operating costs|Other store expenses ; Interest|Tax
    Restaurant profit => Four-wall profit|Store-level EBITDA|Site contribution ; Net profit|Group EBITDA
  questions: |
    Prime cost % for May, food plus all labour => (cell("Food cost", "May") + cell("Hourly labour", "May") + cell("Management salaries", "May")) / cell("Net sales", "May") ; percent
    Four-wall in March => cell("Restaurant profit", "Mar") ; thousand
    + margin => answer(1) / cell("Net sales", "Mar") ; percent
    Covers in March => none
    What did the apps keep in Feb? => cell("Aggregator fees", "Feb") ; thousand
    + as a take rate on delivery => answer(1) / cell("Delivery", "Feb") ; percent
    Minimum wage lifts crew pay 8% in every month. H1 restaurant profit? => sum(row("Restaurant profit")) - sum(row("Hourly labour")) * q("8%") ; thousand
    Eat-in sales for Q2 => sum(where(row("Dine-in"), q("Q2"))) ; thousand
    Drive-through sales for Q2 => none
    Ingredients, first two months => sum(first(row("Food cost"), q("two"))) ; thousand
    Food waste, first two months => none
    If food had run at 28% of sales in April, what profit? => cell("Restaurant profit", "Apr") + cell("Food cost", "Apr") - cell("Net sales", "Apr") * q("28%") ; thousand
    Off-premise mix in Jan, delivery and catering => (cell("Delivery", "Jan") + cell("Catering", "Jan")) / cell("Net sales", "Jan") ; percent
    Peak month for events => argmax(row("Catering"))
    EBITDAR for June, restaurant profit before occupancy => cell("Restaurant profit", "Jun") + cell("Occupancy", "Jun") ; thousand
    Average check for June => none
    Premises cost from February to May => sum(where(row("Occupancy"), between(q("February"), q("May")))) ; thousand
    Drop delivery in June: net sales? => cell("Net sales", "Jun") - cell("Delivery", "Jun") ; thousand
    How far has delivery slid between Jan and May? => cell("Delivery", "Jan") - cell("Delivery", "May") ; thousand
    Did June takings top May's? => cell("Net sales", "Jun") > cell("Net sales", "May")
    Did July takings top June's? => none
    Salaried staff cost in April => cell("Management salaries", "Apr") ; thousand
    Sales per labour hour in April => none
    Delivery net of commission for the half => sum(row("Delivery")) - sum(row("Aggregator fees")) ; thousand
    Rent review adds 35 to June occupancy. Margin? => (cell("Restaurant profit", "Jun") - q("35")) / cell("Net sales", "Jun") ; percent
    Run-rate annual revenue off the latest three months => sum(last(row("Net sales"), q("three"))) * 4 ; thousand
    Months where profit cleared 700 => count(row("Restaurant profit") > q("700"))
    Shift pay in Jan => cell("Hourly labour", "Jan") ; thousand
    + and the month after => cell("Hourly labour", "Feb") ; thousand
    Sales left per dollar after food, first half overall => 1 - sum(row("Food cost")) / sum(row("Net sales")) ; percent
- owner: Ostrand Logistics Parks asset management
  table: |
    Unit|Estate|Tenant sector|Lease expiry|Covenant|Area (sqm)|Passing rent (€)|ERV (€)
    U-11|Northgate|Parcels|2026-03-31|Strong|12,000|780,000|900,000
    U-12|Northgate|Grocery|2029-09-30|Strong|18,500|1,295,000|1,390,000
    U-13|Northgate|Automotive|2027-06-30|Weak|6,200|465,000|440,000
    U-21|Canalside|Pharma|2031-12-31|Strong|9,400|846,000|865,000
    U-22|Canalside|Parcels|2026-11-30|Medium|7,800|507,000|600,000
    U-23|Canalside|Grocery|2028-04-30|Medium|14,000|980,000|1,020,000
    U-31|Airfield|Automotive|2026-08-31|Weak|5,500|396,000|360,000
    U-32|Airfield|Pharma|2030-02-28|Strong|8,100|770,000|755,000
    U-33|Airfield|Parcels|2027-01-31|Medium|10,600|689,000|810,000
    U-34|Airfield|Grocery|2028-10-31|Weak|4,300|288,000|305,000
  labels: |
    Unit => Demise|Shed|Building ref ; Tenant name|Title no.
    Estate => Park|Scheme|Site ; Fund|Country
    Tenant sector => Occupier industry|Tenant trade|Use ; EPC rating|Lease type
    Lease expiry => Lease end|Term date|Expires ; Break option|Rent review date
    Covenant => Tenant credit|Credit quality|Financial strength ; Guarantor|Building condition
    Area (sqm) => GLA|Lettable space|Floorspace ; Eaves height|Yard area
    Passing rent (€) => Contracted rent|Current rent|In-place rent ; Service charge|Arrears
    ERV (€) => Market rent|Estimated rental value|Rent if relet today ; Book value|Rent deposit
    Parcels => Couriers|Last mile|Express delivery ; Fashion|Data centres
    Grocery => Supermarkets|Food retail|Grocers ; Furniture|Electronics
    Pharma => Medicines|Drug distributors|Life sciences ; Chemicals|Aerospace
    Weak => Poor credit|Shaky|High risk ; Insolvent|Unrated
  questions: |
    Total rent roll => sum(column("Passing rent (€)"))
    + capitalised at 5.25% => answer(1) / q("5.25%")
    Reversionary potential in %, portfolio => growth(sum(column("Passing rent (€)")), sum(column("ERV (€)"))) ; percent
    GLA at Canalside => sum(where(column("Area (sqm)"), "Canalside"))
    Loading docks at Canalside => none
    How many units are over-rented? => count(column("Passing rent (€)") > column("ERV (€)"))
    Income rolling off in 2026 => sum(where(column("Passing rent (€)"), q("2026")))
    + what would it relet for? => sum(where(column("ERV (€)"), q("2026")))
    If every shaky tenant defaults, what rent survives? => sum(where(column("Passing rent (€)"), not "Weak"))
    Arrears from the shaky tenants => none
    Rent psm on U-21 => cell("U-21", "Passing rent (€)") / cell("U-21", "Area (sqm)")
    Service charge psm on U-21 => none
    What do the couriers pay us? => sum(where(column("Passing rent (€)"), "Parcels"))
    What do the fashion tenants pay us? => none
    Index Northgate by 3.2%. Portfolio rent? => sum(column("Passing rent (€)")) + sum(where(column("Passing rent (€)"), "Northgate")) * q("3.2%")
    Which park has the largest sheds on average? => argmax(mean_by(column("Area (sqm)"), "Estate"))
    When does U-33 run out? => cell("U-33", "Lease expiry")
    Next rent review on U-33 => none
    Space secured beyond 2028, so expiring after it => sum(where(column("Area (sqm)"), after(q("2028"))))
    Market rent for U-12 => cell("U-12", "ERV (€)")
    Yield on book value for U-12 => none
    Share of income from strong credits => sum(where(column("Passing rent (€)"), "Strong")) / sum(column("Passing rent (€)")) ; percent
    Regear U-11 at 860,000: Northgate income? => sum(where(column("Passing rent (€)"), "Northgate")) - cell("U-11", "Passing rent (€)") + q("860,000")
    Where's the most euros of upside to market? => argmax(column("ERV (€)") - column("Passing rent (€)"))
    How good is the credit on U-23? => cell("U-23", "Covenant")
    Cost of a 9 month void on U-22 at current rent => cell("U-22", "Passing rent (€)") * q("9") / 12
    Leases ending from 2027 to 2029, count => count(where(rows(), between(q("2027"), q("2029"))))
    Any supermarket in less than 5,000 sqm? => any(where(column("Area (sqm)"), "Grocery") < q("5,000"))
    NOI for Airfield, assuming 7% leakage off passing rent => sum(where(column("Passing rent (€)"), "Airfield")) * (1 - q("7%"))
    + ICR against 900,000 of interest => answer(1) / q("900,000")
    Market rents soften 8%. Would ERV still be above passing overall? => sum(column("ERV (€)")) * (1 - q("8%")) > sum(column("Passing rent (€)"))
- owner: Cendrix Therapeutics R&D finance
  implied: ["Total R&D", "Total spend", "Closing cash"]
  table: |
    $000|Q1 2025|Q2 2025|Q3 2025|Q4 2025|Q1 2026|Q2 2026
    Clinical trials|4,200|4,900|5,800|6,500|7,100|6,800
    Drug manufacturing|1,500|2,300|1,400|1,900|2,600|1,700
    Discovery|1,100|1,150|1,200|1,000|900|900
    Regulatory|200|250|300|400|600|700
    Total R&D|7,000|8,600|8,700|9,800|11,200|10,100
    Corporate|1,800|1,850|1,900|2,100|2,150|2,200
    Patents|300|250|400|300|350|300
    Total spend|9,100|10,700|11,000|12,200|13,700|12,600
    Partner milestones|0|5,000|0|0|12,000|0
    Grants|600|600|750|750|400|400
    Closing cash|91,500|86,400|76,150|64,700|63,400|51,200
  labels: |
    Clinical trials => CRO and site costs|Patient studies|Clinical development ; Patients enrolled|Animal toxicology
    Drug manufacturing => CMC|Drug supply|Batch production ; Lab equipment|Cold-chain shipping
    Discovery => Early research|Bench science|Lead finding ; In-licensing|Medical affairs
    Regulatory => Filings|Agency submissions|Reg affairs ; Pharmacovigilance|Market access
    Total R&D => Research and development|R&D expense|Pipeline spend ; R&D tax credit|Launch costs
    Corporate => G&A|Head office|Overheads ; Stock comp|Sales force
    Patents => IP costs|Intellectual property|Patent attorneys ; Litigation|Royalties paid
    Total spend => Gross burn|Total opex|Cash costs ; Capex|Budget
    Partner milestones => Collaboration receipts|Licensee payments|Alliance income ; Product sales|Royalty income
    Grants => Public funding|Government awards|Grant income ; Equity raised|Interest income
    Closing cash => Cash on hand|Bank balance|Cash c/f ; Venture debt|Receivables
  questions: |
    Runway in months at end Q2 2026 on that quarter's gross burn => cell("Closing cash", "Q2 2026") / cell("Total spend", "Q2 2026") * 3
    + if we raise 40,000 => (cell("Closing cash", "Q2 2026") + q("40,000")) / cell("Total spend", "Q2 2026") * 3
    CMC spend Q2 2025 => cell("Drug manufacturing", "Q2 2025") ; thousand
    Medical affairs spend Q2 2025 => none
    Net burn in Q4 2025, after grants and milestones => cell("Total spend", "Q4 2025") - cell("Grants", "Q4 2025") - cell("Partner milestones", "Q4 2025") ; thousand
    If the Q1 2026 milestone never arrives, where's cash at Q2 2026? => cell("Closing cash", "Q2 2026") - cell("Partner milestones", "Q1 2026") ; thousand
    Cost per patient enrolled in 2025 => none
    What are we paying to protect our IP in Q3 2025? => cell("Patents", "Q3 2025") ; thousand
    R&D intensity as a share of all spend, Q1 2026 => cell("Total R&D", "Q1 2026") / cell("Total spend", "Q1 2026") ; percent
    Collaboration receipts to date => sum(row("Partner milestones")) ; thousand
    Royalty receipts to date => none
    Trials cost 15% more in every quarter. Final cash balance? => cell("Closing cash", "Q2 2026") - sum(row("Clinical trials")) * q("15%") ; thousand
    When does gross burn peak? => argmax(row("Total spend"))
    G&A for the latest two quarters => sum(last(row("Corporate"), q("two"))) ; thousand
    + YoY change vs the first two => growth(sum(first(row("Corporate"), q("two"))), answer(1)) ; percent
    SBC for the latest two quarters => none
    Mothball early research in Q2 2026: total R&D? => cell("Total R&D", "Q2 2026") - cell("Discovery", "Q2 2026") ; thousand
    Do we ever breach a 55,000 minimum liquidity test? => any(row("Closing cash") < q("55,000"))
    Public funding from Q3 2025 to Q1 2026 => sum(where(row("Grants"), between(q("Q3 2025"), q("Q1 2026")))) ; thousand
    How much of cumulative spend is covered by non-dilutive money, grants plus milestones? => (sum(row("Grants")) + sum(row("Partner milestones"))) / sum(row("Total spend")) ; percent
    Bank balance at Q4 2025 => cell("Closing cash", "Q4 2025") ; thousand
    Bank balance at Q4 2026 => none
    Average monthly gross burn in Q3 2025 => cell("Total spend", "Q3 2025") / 3 ; thousand
    How many times larger is clinical than discovery in Q2 2026? => cell("Clinical trials", "Q2 2026") / cell("Discovery", "Q2 2026")
    Agency filings cost Q1 2026 => cell("Regulatory", "Q1 2026") ; thousand
    + if it were 950, total spend would be? => cell("Total spend", "Q1 2026") - answer(1) + q("950") ; thousand
    Interest earned on cash in Q1 2026 => none
    How much did cash run down between Q1 2025 and Q2 2026? => cell("Closing cash", "Q1 2025") - cell("Closing cash", "Q2 2026") ; thousand
    Overhead per dollar of R&D in Q4 2025, leaving patents out => cell("Corporate", "Q4 2025") / cell("Total R&D", "Q4 2025")
- owner: Brindlecote Appliances cost accounting
  table: |
    PO|Commodity|Supplier|Incoterm|Received|Qty|Standard cost|Invoice price
    P-8801|Steel|Varnholt|DDP|2025-04-03|40,000|2.10|2.28
    P-8802|Motors|Eskaro|FOB|2025-04-17|6,000|18.50|17.90
    P-8803|Resin|Plastrell|DDP|2025-05-06|25,000|1.60|1.52
    P-8804|Circuit boards|Eskaro|EXW|2025-05-21|8,000|11.20|12.40
    P-8805|Steel|Drummick|FOB|2025-06-09|55,000|2.10|2.19
    P-8806|Motors|Drummick|DDP|2025-06-25|4,500|18.50|19.30
    P-8807|Resin|Plastrell|DDP|2025-07-14|30,000|1.60|1.66
    P-8808|Circuit boards|Eskaro|EXW|2025-07-29|9,500|11.20|10.95
    P-8809|Steel|Varnholt|DDP|2025-08-12|48,000|2.10|2.35
    P-8810|Motors|Eskaro|FOB|2025-09-02|7,200|18.50|18.10
    P-8811|Resin|Varnholt|EXW|2025-09-19|18,000|1.60|1.49
  labels: |
    PO => Purchase order|Order ref|Order no. ; GRN|Part no.
    Commodity => Material group|Spend category|Input ; Plant|Buyer
    Supplier => Vendor|Source|Bought from ; Carrier|Country of origin
    Incoterm => Delivery terms|Shipping terms|Trade terms ; Payment terms|Currency
    Received => Goods-in date|Arrived|Delivery date ; Ordered|Paid on
    Qty => Volume|Units bought|Quantity ; Rejects|Lead time
    Standard cost => Std|Frozen cost|Budget unit cost ; Index price|Freight per unit
    Invoice price => Actual unit price|Price paid|Billed rate ; Duty|Rebate
    Steel => Sheet metal|Coil|Ferrous ; Copper|Glass
    Motors => Drives|Electric motors|Motor assemblies ; Compressors|Pumps
    Resin => Polymer|Plastic pellets|Plastics ; Paint|Cartons
    Circuit boards => PCBs|Electronics|Control boards ; Cables|Displays
    EXW => Ex works|Factory gate|Collected by us ; CIF|Consignment
  questions: |
    Total PPV, adverse as positive => sum(column("Qty") * column("Invoice price")) - sum(column("Qty") * column("Standard cost"))
    + sheet metal only => sum(where(column("Qty") * column("Invoice price"), "Steel")) - sum(where(column("Qty") * column("Standard cost"), "Steel"))
    Usage variance on steel => none
    How many POs came in above std? => count(column("Invoice price") > column("Standard cost"))
    PCB volume => sum(where(column("Qty"), "Circuit boards"))
    PCB rejects => none
    Weighted average price paid for motors => sum(where(column("Qty") * column("Invoice price"), "Motors")) / sum(where(column("Qty"), "Motors"))
    + how far is that above an 18.00 target? => answer(1) - q("18.00")
    Eskaro asks for 4.5% more. Their spend becomes? => sum(where(column("Qty") * column("Invoice price"), "Eskaro")) * (1 + q("4.5%"))
    Q3 spend at invoice => sum(where(column("Qty") * column("Invoice price"), q("Q3")))
    Q1 spend at invoice => none
    Who did we buy P-8806 from? => cell("P-8806", "Supplier")
    Payment terms on P-8806 => none
    Shipping terms on P-8806 => cell("P-8806", "Incoterm")
    Worst order for % over standard => argmax(column("Invoice price") / column("Standard cost"))
    Polymer spend => sum(where(column("Qty") * column("Invoice price"), "Resin"))
    Copper spend => none
    Had all steel been locked at 2.15, what would we have saved? => sum(where(column("Qty") * column("Invoice price"), "Steel")) - sum(where(column("Qty"), "Steel")) * q("2.15")
    Varnholt's share of wallet => sum(where(column("Qty") * column("Invoice price"), "Varnholt")) / sum(column("Qty") * column("Invoice price")) ; percent
    Deliveries from May to July, count => count(where(rows(), between(q("May"), q("July"))))
    Which vendor ships the largest lots on average? => argmax(mean_by(column("Qty"), "Supplier"))
    Frozen cost for P-8804 => cell("P-8804", "Standard cost")
    Duty paid on P-8804 => none
    Add 0.40 a unit for freight on factory-gate orders. What's their landed total? => sum(where(column("Qty") * column("Invoice price"), "EXW")) + sum(where(column("Qty"), "EXW")) * q("0.40")
    Receipts valued at standard, excluding Plastrell => sum(where(column("Qty") * column("Standard cost"), not "Plastrell"))
    Have we ever paid more than 19 for a motor? => any(where(column("Invoice price"), "Motors") > q("19"))
    Month with the heaviest invoiced spend => argmax(sum_by(column("Qty") * column("Invoice price"), monthly("Received")))
    Take P-8809 out: steel volume? => sum(where(column("Qty"), "Steel")) - cell("P-8809", "Qty")
    When did P-8810 arrive? => cell("P-8810", "Received")
    + and its favourable variance in dollars? => (cell("P-8810", "Standard cost") - cell("P-8810", "Invoice price")) * cell("P-8810", "Qty")
    How many sources do we have for plastics? => distinct(where(rows(), "Resin"), "Supplier")
- owner: Aerlith Regional Airways network finance
  implied: ["Total revenue", "Total costs", "EBIT"]
  table: |
    Millions|2022|2023|2024|2025
    Seat-km flown|3,200|3,750|4,100|4,380
    Passenger-km|2,270|2,890|3,280|3,590
    Passengers|3.6|4.5|5.1|5.5
    Ticket revenue (€)|262|338|381|412
    Ancillary revenue (€)|43|61|77|90
    Total revenue (€)|305|399|458|502
    Jet fuel (€)|98|112|116|118
    Crew (€)|62|73|84|93
    Airport charges (€)|58|72|83|91
    Engineering (€)|39|46|57|62
    Aircraft leases (€)|54|60|66|70
    Total costs (€)|311|363|406|434
    EBIT (€)|-6|36|52|68
  labels: |
    Seat-km flown => ASK|Capacity|Available seat kilometres ; Block hours|Departures
    Passenger-km => RPK|Traffic|Revenue passenger kilometres ; Cargo tonne-km|Fleet size
    Passengers => Pax|Travellers carried|Customers flown ; No-shows|Loyalty members
    Ticket revenue (€) => Fare income|Seat sales|Scheduled fares ; Cargo revenue|Charter revenue
    Ancillary revenue (€) => Bags and extras|Add-ons|Non-ticket income ; Route subsidies|Wet-lease income
    Jet fuel (€) => Kerosene|Fuel bill|Avtur ; Carbon allowances|De-icing
    Crew (€) => Pilots and cabin staff|Flying staff pay|Aircrew ; Head office staff|Simulator hire
    Airport charges (€) => Landing fees|Airport dues|Landing and terminal fees ; Delay compensation|Air traffic control
    Engineering (€) => MRO|Aircraft maintenance|Overhauls and repairs ; IT|Catering
    Aircraft leases (€) => Fleet rentals|Lessor payments|Plane hire ; Aircraft purchases|Hangar rent
    EBIT (€) => Operating result|Operating profit|Operating income ; Net profit|Operating cash flow
  questions: |
    Load factor 2025 => cell("Passenger-km", "2025") / cell("Seat-km flown", "2025") ; percent
    CASK ex fuel, 2024 => (cell("Total costs (€)", "2024") - cell("Jet fuel (€)", "2024")) / cell("Seat-km flown", "2024")
    + RASK for the same year => cell("Total revenue (€)", "2024") / cell("Seat-km flown", "2024")
    Pax 2023 => cell("Passengers", "2023") ; million
    Block hours 2023 => none
    Kerosene up 20% in 2025, unhedged. EBIT? => cell("EBIT (€)", "2025") - cell("Jet fuel (€)", "2025") * q("20%") ; million
    + margin? => answer(1) / cell("Total revenue (€)", "2025") ; percent
    Bags and extras per head, 2025 => cell("Ancillary revenue (€)", "2025") / cell("Passengers", "2025")
    Cargo revenue, 2025 => none
    MRO in 2024 => cell("Engineering (€)", "2024") ; million
    Steady annual capacity growth rate, 2022 to 2025 => cagr(cell("Seat-km flown", "2022"), cell("Seat-km flown", "2025")) ; percent
    What did the lessors get over the past three years? => sum(last(row("Aircraft leases (€)"), q("three"))) ; million
    What did carbon allowances cost over the past three years? => none
    Breakeven load factor in 2023 at that year's total revenue per RPK => cell("Total costs (€)", "2023") / cell("Total revenue (€)", "2023") * cell("Passenger-km", "2023") / cell("Seat-km flown", "2023") ; percent
    Were we in the red in 2022? => cell("EBIT (€)", "2022") < 0
    Pilots and cabin staff, 2023 => cell("Crew (€)", "2023") ; million
    Strip out ancillaries altogether: 2024 operating result? => cell("EBIT (€)", "2024") - cell("Ancillary revenue (€)", "2024") ; million
    Fuel's weight in the 2022 cost base => cell("Jet fuel (€)", "2022") / cell("Total costs (€)", "2022") ; percent
    Fuel burn in tonnes for 2022 => none
    Average fare 2024, tickets only => cell("Ticket revenue (€)", "2024") / cell("Passengers", "2024")
    Landing fees since 2024 => sum(where(row("Airport charges (€)"), since(q("2024")))) ; million
    Delay compensation since 2024 => none
    If each 2025 passenger paid 3 more, what would total revenue be? => cell("Total revenue (€)", "2025") + cell("Passengers", "2025") * q("3") ; million
    Year of the biggest EBIT improvement => argmax(steps(row("EBIT (€)")))
    RPKs in 2024 => cell("Passenger-km", "2024") ; million
    + 2019? => none
    Did traffic grow faster than capacity from 2024 to 2025? => growth(cell("Passenger-km", "2024"), cell("Passenger-km", "2025")) > growth(cell("Seat-km flown", "2024"), cell("Seat-km flown", "2025"))
    Crew deal takes 2025 crew to 101. Total costs? => cell("Total costs (€)", "2025") - cell("Crew (€)", "2025") + q("101") ; million
    How much dearer was fuel than crew in 2025? => cell("Jet fuel (€)", "2025") - cell("Crew (€)", "2025") ; million
    Profit before aircraft rent in 2025 => cell("EBIT (€)", "2025") + cell("Aircraft leases (€)", "2025") ; million
- owner: Marlspur Veterinary Group M&A
  table: |
    Target|Type|Area|Stage|Expected close|Revenue (£)|Adj. EBITDA (£)|Headline price (£)
    Alder|Small animal|Scotland|Completed|2025-10-15|2,400,000|430,000|3,870,000
    Birch|Equine|Wales|Completed|2025-11-28|1,300,000|170,000|1,190,000
    Cedar|Referral|England|Exclusivity|2026-01-30|6,800,000|1,450,000|17,400,000
    Damson|Small animal|England|Diligence|2026-02-27|3,100,000|590,000|5,600,000
    Elm|Farm|Scotland|Withdrawn|2026-02-13|1,900,000|210,000|1,580,000
    Fir|Small animal|Wales|Exclusivity|2026-03-20|1,700,000|320,000|2,720,000
    Hazel|Referral|Scotland|Diligence|2026-04-30|5,200,000|980,000|11,300,000
    Juniper|Farm|England|Diligence|2026-05-29|2,600,000|340,000|2,210,000
    Larch|Equine|England|Withdrawn|2026-06-12|2,000,000|290,000|2,610,000
    Maple|Small animal|England|Exclusivity|2026-07-17|4,400,000|900,000|9,000,000
  labels: |
    Target => Project name|Codename|Acquisition ; Vendor|Adviser
    Type => Practice kind|Discipline|Case mix ; Deal structure|Ownership
    Area => Nation|Geography|Region ; Postcode|Catchment
    Stage => Deal status|Process step|Phase ; Priority|Financing
    Expected close => Completion date|Closing|Deal date ; First contact|Offer date
    Revenue (£) => Turnover|Sales|Fee income ; Net debt|Client count
    Adj. EBITDA (£) => Normalised earnings|Underlying EBITDA|Run-rate profit ; Synergies|Net profit
    Headline price (£) => EV|Consideration|Purchase price ; Earn-out|Deal fees
    Small animal => Pets|Companion animal|Cats and dogs ; Exotics|Crematoria
    Equine => Horses|Horse practice|Stables work ; Laboratories|Online pharmacy
    Farm => Livestock|Cattle and sheep|Production animal ; Out of hours|Grooming
    Diligence => DD|Under review|Due diligence ; Longlist|Integration
    Withdrawn => Aborted|Dead|Walked away ; Divested|Blocked
  questions: |
    Entry multiple on Cedar => cell("Cedar", "Headline price (£)") / cell("Cedar", "Adj. EBITDA (£)")
    + post 300,000 of synergies => cell("Cedar", "Headline price (£)") / (cell("Cedar", "Adj. EBITDA (£)") + q("300,000"))
    Earn-out on Cedar => none
    Consideration for everything in DD => sum(where(column("Headline price (£)"), "Diligence"))
    Adviser fees for everything in DD => none
    Blended EV/EBITDA, ignoring dead deals => sum(where(column("Headline price (£)"), not "Withdrawn")) / sum(where(column("Adj. EBITDA (£)"), not "Withdrawn"))
    Turnover of the horse practices => sum(where(column("Revenue (£)"), "Equine"))
    Turnover of the exotics practices => none
    Funding need for Q1 2026 closes, excl. withdrawn => sum(where(column("Headline price (£)"), q("Q1 2026"), not "Withdrawn"))
    + with 60% debt, the equity cheque is? => answer(1) * (1 - q("60%"))
    Chip 10% off everything in exclusivity. What do we pay for those? => sum(where(column("Headline price (£)"), "Exclusivity")) * (1 - q("10%"))
    Which target is cheapest per pound of earnings? => argmin(column("Headline price (£)") / column("Adj. EBITDA (£)"))
    When should Hazel complete? => cell("Hazel", "Expected close")
    How many vets does Hazel employ? => none
    Margin across the pet clinics => sum(where(column("Adj. EBITDA (£)"), "Small animal")) / sum(where(column("Revenue (£)"), "Small animal")) ; percent
    How many did we walk away from? => count(where(rows(), "Withdrawn"))
    QoE knocks 80,000 off Damson's EBITDA. Price at the same multiple? => cell("Damson", "Headline price (£)") / cell("Damson", "Adj. EBITDA (£)") * (cell("Damson", "Adj. EBITDA (£)") - q("80,000"))
    Damson's equity value after net debt => none
    Nation with the highest average ticket => argmax(mean_by(column("Headline price (£)"), "Area"))
    Earnings acquired in 2025 => sum(where(column("Adj. EBITDA (£)"), q("2025")))
    Where have we got to with Juniper? => cell("Juniper", "Stage")
    Regulator blocks Maple. Small animal revenue on the list then? => sum(where(column("Revenue (£)"), "Small animal")) - cell("Maple", "Revenue (£)")
    Underlying profit of the livestock vets => sum(where(column("Adj. EBITDA (£)"), "Farm"))
    Planned synergies at the livestock vets => none
    Deals dated from November 2025 to March 2026, how many => count(where(rows(), between(q("November 2025"), q("March 2026"))))
    Is anything in Wales over 2,500,000 in price? => any(where(column("Headline price (£)"), "Wales") > q("2,500,000"))
    EV/sales for Fir => cell("Fir", "Headline price (£)") / cell("Fir", "Revenue (£)")
    + and Birch => cell("Birch", "Headline price (£)") / cell("Birch", "Revenue (£)")
- owner: Norrowby Staffing branch planning
  implied: ["Net fees", "Total overheads", "Operating profit"]
  table: |
    £000|Industrial|Healthcare|Technology|Office
    Temp billings|24,000|15,500|19,200|8,300
    Temp pay|20,900|12,700|16,300|6,900
    Permanent fees|350|620|2,400|1,150
    Net fees|3,450|3,420|5,300|2,550
    Consultant salaries|1,250|1,180|1,900|1,100
    Commission|310|370|840|290
    Job boards|180|140|330|160
    Property|290|170|310|340
    Central recharge|620|600|900|480
    Total overheads|2,650|2,460|4,280|2,370
    Operating profit|800|960|1,020|180
  labels: |
    Temp billings => Contractor revenue|Temporary sales|Invoiced temp hours ; Temp hours|Managed service fees
    Temp pay => Contractor wages|Worker pay cost|Cost of temps ; Holiday accrual|Apprenticeship levy
    Permanent fees => Perm|Placement fees|Direct hire income ; Rebates|Placements made
    Net fees => NFI|Gross profit|Net fee income ; Net profit|Cash collected
    Consultant salaries => Recruiter base pay|Fee-earner salaries|Desk salaries ; Consultant headcount|Directors' pay
    Commission => Variable comp|Sales incentives|Recruiter bonus ; Referral rewards|Pension
    Job boards => Vacancy advertising|Candidate attraction|Online listings ; Background checks|CRM licences
    Property => Branch rent|Premises|Offices cost ; Company cars|Bad debts
    Central recharge => HQ allocation|Group overhead charge|Shared services ; Interest|Tax
    Operating profit => EBIT|Divisional profit|Trading result ; Budget profit|Dividend
    Technology => IT desk|Tech|Digital ; Education|Legal
    Healthcare => Nursing and care|Medical|Clinical staffing ; Hospitality|Finance
  questions: |
    Conversion ratio for tech, EBIT over NFI => cell("Operating profit", "Technology") / cell("Net fees", "Technology") ; percent
    + group-wide => sum(row("Operating profit")) / sum(row("Net fees")) ; percent
    Perm in Office => cell("Permanent fees", "Office") ; thousand
    Number of perm placements in Office => none
    Temp margin in Industrial => 1 - cell("Temp pay", "Industrial") / cell("Temp billings", "Industrial") ; percent
    If perm drops 30% in Technology and costs stick, what's its profit? => cell("Operating profit", "Technology") - cell("Permanent fees", "Technology") * q("30%") ; thousand
    What does HQ charge the nursing desk? => cell("Central recharge", "Healthcare") ; thousand
    What does HQ charge the education desk? => none
    Office contribution before central costs => cell("Operating profit", "Office") + cell("Central recharge", "Office") ; thousand
    Close Office and its recharge is stranded. Group profit? => sum(row("Operating profit")) - cell("Operating profit", "Office") - cell("Central recharge", "Office") ; thousand
    Vacancy advertising, all divisions => sum(row("Job boards")) ; thousand
    Background checks, all divisions => none
    Which division has the highest NFI? => argmax(row("Net fees"))
    + runner-up? => arglarge(row("Net fees"), 2)
    NFI per consultant in Healthcare => none
    Comp ratio in Healthcare, salaries and commission over net fees => (cell("Consultant salaries", "Healthcare") + cell("Commission", "Healthcare")) / cell("Net fees", "Healthcare") ; percent
    Contractor wages in tech => cell("Temp pay", "Technology") ; thousand
    Temp pay rises 2% everywhere and we can't pass it on. Total net fees? => sum(row("Net fees")) - sum(row("Temp pay")) * q("2%") ; thousand
    Perm mix of group net fees => sum(row("Permanent fees")) / sum(row("Net fees")) ; percent
    Does Healthcare out-earn Industrial at the EBIT line? => cell("Operating profit", "Healthcare") > cell("Operating profit", "Industrial")
    Branch rent for Industrial => cell("Property", "Industrial") ; thousand
    Bad debts for Industrial => none
    Markup on temp pay in Healthcare => cell("Temp billings", "Healthcare") / cell("Temp pay", "Healthcare") - 1 ; percent
    Downsize Office property to 200: its overheads? => cell("Total overheads", "Office") - cell("Property", "Office") + q("200") ; thousand
    + and profit? => cell("Net fees", "Office") - answer(1) ; thousand
    How much less does Office make than Technology? => cell("Operating profit", "Technology") - cell("Operating profit", "Office") ; thousand
    Variable comp across the group => sum(row("Commission")) ; thousand
    Group EBIT last year => none
    Average weekly temp billings for Industrial, taking this as a full year => cell("Temp billings", "Industrial") / 52 ; thousand
    Group turnover, temp and perm together => sum(row("Temp billings")) + sum(row("Permanent fees")) ; thousand
- owner: Ildermoor Media IT finance
  table: |
    Agreement|Category|Department|Renewal date|Decision|Seats bought|Seats active|Annual cost ($)
    SW-01|Design tools|Editorial|2025-11-01|Renew|220|204|158,400
    SW-02|CRM|Ad sales|2025-12-01|Renegotiate|150|96|270,000
    SW-03|Analytics|Audience|2026-01-15|Renew|60|63|84,000
    SW-04|Collaboration|Editorial|2026-02-01|Renew|900|845|129,600
    SW-05|Analytics|Finance|2026-02-20|Cancel|40|9|52,000
    SW-06|Security|Technology|2026-03-10|Renew|950|962|114,000
    SW-07|Collaboration|Ad sales|2026-04-01|Cancel|180|41|32,400
    SW-08|Design tools|Audience|2026-05-05|Renegotiate|75|48|40,500
    SW-09|CRM|Audience|2026-06-01|Renew|35|33|63,000
    SW-10|Security|Finance|2026-07-15|Renegotiate|120|88|45,600
    SW-11|Analytics|Technology|2026-09-01|Renew|50|47|97,500
  labels: |
    Agreement => Contract ID|Subscription|Licence ref ; Vendor|Invoice no.
    Category => Software type|Tool class|Application area ; Hosting model|Criticality
    Department => Budget holder|Business unit|Charged to ; Approver|Country
    Renewal date => Anniversary|Term end|Comes up on ; Notice deadline|First signed
    Decision => Recommendation|Proposed action|Verdict ; Payment status|Risk score
    Seats bought => Licences purchased|Entitlements|Contracted users ; Storage quota|Headcount
    Seats active => Licences in use|Live users|Adopted seats ; Support tickets|Logins
    Annual cost ($) => Yearly subscription|Spend p.a.|Licence fees ; Setup fee|Exit penalty
    Analytics => BI|Reporting tools|Dashboards ; ERP|Payroll software
    Security => Cyber|Infosec|Threat protection ; Backup|Telephony
    Editorial => Newsroom|Journalists|Content desk ; Legal|Print plant
    Cancel => Terminate|Let lapse|Drop ; Expand|Migrate
  questions: |
    Licence utilisation overall => sum(column("Seats active")) / sum(column("Seats bought")) ; percent
    + excluding the ones we're dropping => sum(where(column("Seats active"), not "Cancel")) / sum(where(column("Seats bought"), not "Cancel")) ; percent
    Cyber spend p.a. => sum(where(column("Annual cost ($)"), "Security"))
    ERP spend p.a. => none
    Shelfware on SW-02 in dollars, idle seats at the average seat price => cell("SW-02", "Annual cost ($)") * (1 - cell("SW-02", "Seats active") / cell("SW-02", "Seats bought"))
    How many contracts are over-deployed? => count(column("Seats active") > column("Seats bought"))
    Value coming up for renewal in Q1 2026 => sum(where(column("Annual cost ($)"), q("Q1 2026")))
    If we get 15% off the renegotiations and drop the cancels, what's the new run-rate? => sum(where(column("Annual cost ($)"), "Renew")) + sum(where(column("Annual cost ($)"), "Renegotiate")) * (1 - q("15%"))
    + saving vs today => sum(column("Annual cost ($)")) - answer(1)
    Exit penalties on the cancels => none
    What's the newsroom paying for software? => sum(where(column("Annual cost ($)"), "Editorial"))
    What's legal paying for software? => none
    When does SW-08 renew? => cell("SW-08", "Renewal date")
    Notice period on SW-08? => none
    Cost per live user on SW-05 => cell("SW-05", "Annual cost ($)") / cell("SW-05", "Seats active")
    Priciest tool class by average contract => argmax(mean_by(column("Annual cost ($)"), "Category"))
    Vendors uplift everything marked renew by 7%. Incremental cost? => sum(where(column("Annual cost ($)"), "Renew")) * q("7%")
    BI entitlements => sum(where(column("Seats bought"), "Analytics"))
    BI support tickets => none
    Agreements renewing from December 2025 to March 2026, count => count(where(rows(), between(q("December 2025"), q("March 2026"))))
    Verdict on SW-10 => cell("SW-10", "Decision")
    Right-size SW-02 to 100 seats at the same unit price. Annual cost? => cell("SW-02", "Annual cost ($)") / cell("SW-02", "Seats bought") * q("100")
    Worst adoption, which subscription? => argmin(column("Seats active") / column("Seats bought"))
    Monthly P&L charge for Ad sales => sum(where(column("Annual cost ($)"), "Ad sales")) / 12
    Who carries SW-09 in their budget? => cell("SW-09", "Department")
    Who's the vendor on SW-09? => none
    True-up on SW-06 for excess users, pro rata => (cell("SW-06", "Seats active") - cell("SW-06", "Seats bought")) * cell("SW-06", "Annual cost ($)") / cell("SW-06", "Seats bought")
    Spend renewing before 2026 => sum(where(column("Annual cost ($)"), before(q("2026"))))
    Are we terminating anything that costs over 50,000? => any(where(column("Annual cost ($)"), "Cancel") > q("50,000"))
    Scrap SW-11 too: what's left in Analytics, cost-wise, counting SW-05 as still there? => sum(where(column("Annual cost ($)"), "Analytics")) - cell("SW-11", "Annual cost ($)")
