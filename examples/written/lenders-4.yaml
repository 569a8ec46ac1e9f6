- owner: Ravensike Brewery Ltd
  implied: ["Cash generated from operations", "CFADS", "Movement in cash"]
  table: |
    £'000|FY2022|FY2023|FY2024|FY2025
    EBITDA|1,450|1,280|1,620|1,790
    Stock movement|(120)|(210)|60|(90)
    Debtor movement|(180)|40|(150)|(110)
    Creditor movement|140|90|(70)|130
    Cash generated from operations|1,290|1,200|1,460|1,720
    Tax paid|(130)|(150)|(110)|(190)
    Maintenance capex|(220)|(240)|(260)|(280)
    CFADS|940|810|1,090|1,250
    Expansion capex|0|(600)|(150)|0
    Bank interest|(160)|(230)|(270)|(240)
    Loan repayments|(400)|(400)|(480)|(480)
    Dividends|(200)|0|(100)|(250)
    Movement in cash|180|(420)|90|280
  labels: |
    EBITDA => Cash profit|Trading earnings before depreciation|Operating profit plus D&A ; Turnover|Net profit
    Stock movement => Change in inventory|Stock build|Inventory swing ; Stock write-off|Closing stock
    Debtor movement => Change in receivables|Debtor swing|Sales ledger movement ; Bad debts|Prepayment movement
    Creditor movement => Change in payables|Supplier credit swing|Purchase ledger movement ; Provisions|Deferred grants
    Cash generated from operations => Operating cash flow|OCF|Trading cash flow ; Cash sales|Operating profit
    Tax paid => Corporation tax|Tax on profits|Company tax ; Beer duty|VAT paid
    Maintenance capex => Replacement capex|Stay-in-business capex|Sustaining investment ; Repairs expense|Depreciation
    CFADS => Cash available for debt service|Pre-financing cash flow|Cash for lenders ; Closing cash|Net debt
    Expansion capex => Growth capex|Development spend|New capacity ; Acquisitions|Disposals
    Bank interest => Interest paid|Finance cost|Loan interest ; Lease interest|Arrangement fees
    Loan repayments => Capital repaid|Principal|Amortisation ; New loans|HP payments
    Dividends => Distributions|Paid to shareholders|Payouts ; Share issue|Bonuses
    Movement in cash => Net cash flow|Change in cash|Cash increase ; Opening cash|Overdraft limit
  questions: |
    Debt service cover FY2023 on CFADS => cell("CFADS", "FY2023") / (abs(cell("Bank interest", "FY2023")) + abs(cell("Loan repayments", "FY2023")))
    + and in FY2025? => cell("CFADS", "FY2025") / (abs(cell("Bank interest", "FY2025")) + abs(cell("Loan repayments", "FY2025")))
    Corporation tax in FY2024 => abs(cell("Tax paid", "FY2024")) ; thousand
    Beer duty in FY2024 => none
    How much of their FY2025 EBITDA turned into operating cash, as a %? => cell("Cash generated from operations", "FY2025") / cell("EBITDA", "FY2025") ; percent
    What have they spent on growing capacity over the four years? => abs(sum(row("Expansion capex"))) ; thousand
    What have they spent on acquisitions over the four years? => none
    Flex FY2025 EBITDA down by a quarter. CFADS? => cell("CFADS", "FY2025") - cell("EBITDA", "FY2025") / 4 ; thousand
    Net working capital movement in FY2022 => cell("Stock movement", "FY2022") + cell("Debtor movement", "FY2022") + cell("Creditor movement", "FY2022") ; thousand
    Paid to shareholders in the last two years => abs(sum(last(row("Dividends"), q("two")))) ; thousand
    Stay-in-business capex for FY2023 => abs(cell("Maintenance capex", "FY2023")) ; thousand
    Depreciation for FY2023 => none
    Without the expansion spend, would FY2023 have been cash positive? => cell("Movement in cash", "FY2023") + abs(cell("Expansion capex", "FY2023")) > 0
    Total debt service in FY2024 => abs(cell("Bank interest", "FY2024")) + abs(cell("Loan repayments", "FY2024")) ; thousand
    EBITDA margin FY2024 => none
    Which year did inventory soak up the most cash? => argmin(row("Stock movement"))
    Smoothed annual growth in trading cash flow FY2022 to FY2025 => cagr(cell("Cash generated from operations", "FY2022"), cell("Cash generated from operations", "FY2025")) ; percent
    If we step repayments up to 650 in FY2025, what's the movement in cash? => cell("Movement in cash", "FY2025") + abs(cell("Loan repayments", "FY2025")) - q("650") ; thousand
    EBITDA to interest, FY2024 => cell("EBITDA", "FY2024") / abs(cell("Bank interest", "FY2024"))
    Capital repaid from FY2023 to FY2025 => abs(sum(where(row("Loan repayments"), between(q("FY2023"), q("FY2025"))))) ; thousand
    New loans drawn from FY2023 to FY2025 => none
    Free cash flow after all capex, before financing, FY2024 => cell("CFADS", "FY2024") - abs(cell("Expansion capex", "FY2024")) ; thousand
    Did they pay out more to shareholders than to us in interest in FY2025? => abs(cell("Dividends", "FY2025")) > abs(cell("Bank interest", "FY2025"))
    With interest 15% dearer in every year, cumulative cash movement? => sum(row("Movement in cash")) - abs(sum(row("Bank interest"))) * q("15%") ; thousand
    How much better was cash available for debt service in FY2024 than the year before? => cell("CFADS", "FY2024") - cell("CFADS", "FY2023") ; thousand
    + in percentage terms => growth(cell("CFADS", "FY2023"), cell("CFADS", "FY2024")) ; percent
    CFADS forecast for FY2026 => none
    What did stretching suppliers contribute in FY2025? => cell("Creditor movement", "FY2025") ; thousand
    Replacement spend as a share of all capex across the years => sum(row("Maintenance capex")) / (sum(row("Maintenance capex")) + sum(row("Expansion capex"))) ; percent
    Weakest year for EBITDA => argmin(row("EBITDA"))
- owner: Cottonwood Plains Farm Lending
  table: |
    Borrower|Operation|County|Renewal|Acres|Line amount|Projected income|Actual income
    Arrow K Farms|Row crop|Harlow|12/01/2025|2,400|900,000|1,850,000|1,710,000
    Bent Rail Ranch|Cow-calf|Tenney|12/15/2025|6,800|450,000|720,000|835,000
    Clover Flat Dairy|Dairy|Harlow|01/10/2026|640|1,100,000|3,100,000|2,940,000
    Dry Fork Grain|Row crop|Sumner|01/31/2026|3,100|1,250,000|2,400,000|2,050,000
    Elk Draw Cattle|Cow-calf|Sumner|02/15/2026|5,200|380,000|590,000|660,000
    Four Winds Pork|Hogs|Tenney|02/28/2026|320|700,000|1,900,000|1,980,000
    Goldstem Acres|Row crop|Tenney|03/15/2026|1,500|520,000|1,120,000|1,160,000
    High Meadow Milk|Dairy|Sumner|03/31/2026|480|800,000|2,250,000|2,010,000
    Indigo Creek Swine|Hogs|Harlow|04/15/2026|210|430,000|1,300,000|1,240,000
    Juniper Bench Farms|Row crop|Harlow|04/30/2026|1,900|640,000|1,400,000|1,430,000
  labels: |
    Borrower => Producer|Farm|Member ; Landlord|Elevator
    Operation => Enterprise|Farm type|Commodity ; Entity type|Irrigation
    County => Area|Location|Home county ; State|Loan officer
    Renewal => Line expiry|Comes up on|Renewal date ; Last inspection|Planting date
    Acres => Land farmed|Acreage|Ground ; Head count|Bushels
    Line amount => Operating line|Commitment|Credit limit ; Drawn balance|Land loan
    Projected income => Budgeted revenue|Planned receipts|Forecast income ; Projected expenses|Crop insurance
    Actual income => Realized revenue|Actual receipts|Income earned ; Net worth|Government payments
    Row crop => Corn and beans|Crop farms|Grain growers ; Orchard|Vineyard
    Cow-calf => Beef herds|Ranchers|Beef breeding ; Sheep|Horses
    Dairy => Milk producers|Milking herds|Dairies ; Poultry|Timber
    Hogs => Swine|Pig farms|Pork producers ; Turkeys|Catfish
  questions: |
    What are we committed to with the pig farms? => sum(where(column("Line amount"), "Hogs"))
    What are we committed to with the turkey farms? => none
    Who fell short of their plan? => cells("Borrower", column("Actual income") < column("Projected income"))
    + who missed by the most dollars? => argmax(column("Projected income") - column("Actual income"))
    Line per acre for Dry Fork Grain => cell("Dry Fork Grain", "Line amount") / cell("Dry Fork Grain", "Acres")
    Bushels per acre for Dry Fork Grain => none
    How much ground do our Harlow borrowers work? => sum(where(column("Acres"), "Harlow"))
    How many head do our Harlow borrowers run? => none
    If milk checks drop 18%, what's actual dairy income? => sum(where(column("Actual income"), "Dairy")) * (1 - q("18%"))
    Lines coming up from December 2025 through January 2026, in dollars => sum(where(column("Line amount"), between(q("December 2025"), q("January 2026"))))
    Plan attainment for the corn and bean growers => sum(where(column("Actual income"), "Row crop")) / sum(where(column("Projected income"), "Row crop")) ; percent
    + and the ranchers? => sum(where(column("Actual income"), "Cow-calf")) / sum(where(column("Projected income"), "Cow-calf")) ; percent
    What did Goldstem Acres budget to bring in? => cell("Goldstem Acres", "Projected income")
    What did Goldstem Acres budget to spend? => none
    Which enterprise has the biggest average line? => argmax(mean_by(column("Line amount"), "Operation"))
    Bump every Tenney line 10%. Total commitments for the portfolio? => sum(column("Line amount")) + sum(where(column("Line amount"), "Tenney")) * q("10%")
    What does Elk Draw Cattle raise? => cell("Elk Draw Cattle", "Operation")
    How much has Elk Draw Cattle drawn? => none
    Commitments to actual revenue, excluding dairies => sum(where(column("Line amount"), not "Dairy")) / sum(where(column("Actual income"), not "Dairy")) ; percent
    How many renewals do I have after February 2026? => count(where(rows(), after(q("February 2026"))))
    Livestock concentration: everything but row crop over total lines => sum(where(column("Line amount"), not "Row crop")) / sum(column("Line amount")) ; percent
    If Arrow K Farms had hit its projection, what would row crop actual income be? => sum(where(column("Actual income"), "Row crop")) - cell("Arrow K Farms", "Actual income") + cell("Arrow K Farms", "Projected income")
    Did anybody in Sumner beat budget? => any(where(column("Actual income"), "Sumner") > where(column("Projected income"), "Sumner"))
    Realized receipts by county => items(sum_by(column("Actual income"), "County"))
    Government payments by county => none
    When does High Meadow Milk's line expire? => cell("High Meadow Milk", "Renewal")
    Cut Clover Flat Dairy to 850,000, what's our dairy commitment? => sum(where(column("Line amount"), "Dairy")) - cell("Clover Flat Dairy", "Line amount") + q("850,000")
    Gross per acre on Juniper Bench Farms, actual => cell("Juniper Bench Farms", "Actual income") / cell("Juniper Bench Farms", "Acres")
    Busiest renewal month by dollars => argmax(sum_by(column("Line amount"), monthly("Renewal")))
    How many farm more than 2,000 acres? => count(column("Acres") > q("2,000"))
- owner: Pravaah Vehicle Finance Ltd
  implied: ["Net interest income", "Pre-provision profit", "Profit after tax"]
  table: |
    ₹ million|Q1 FY25|Q2 FY25|Q3 FY25|Q4 FY25
    Interest income|1,840|1,930|2,050|2,160
    Finance costs|-860|-915|-985|-1,030
    Net interest income|980|1,015|1,065|1,130
    Fee income|95|102|118|135
    Employee benefits|-270|-282|-295|-318
    Other opex|-155|-160|-173|-187
    Pre-provision profit|650|675|715|760
    Impairment|-170|-235|-255|-200
    Tax|-120|-110|-115|-140
    Profit after tax|360|330|345|420
    AUM|44,000|46,200|48,900|51,500
    Stage 3 assets|1,320|1,520|1,710|1,600
    Borrowings|35,600|37,500|39,900|42,000
  labels: |
    Interest income => Interest earned|Income from loans|Finance income ; Treasury gains|Dividend income
    Finance costs => Interest expended|Funding cost|Interest paid ; Dealer payouts|Rating fees
    Net interest income => NII|Interest spread income|Net interest earned ; Net worth|Assignment income
    Fee income => Non-interest fees|Processing and other fees|Charges collected ; Bad debt recoveries|Rental income
    Employee benefits => Staff cost|Salaries|Personnel expenses ; Headcount|CSR spend
    Other opex => Non-staff overheads|Administrative costs|Other operating costs ; Capex|Exceptional items
    Pre-provision profit => PPOP|Operating profit before provisions|Core operating profit ; Comprehensive income|Reserves
    Impairment => Credit cost|ECL charge|Loan loss provisions ; Provision stock|Repossessed stock
    Tax => Income tax|Tax expense|Tax charge ; GST|TDS
    Profit after tax => PAT|Net profit|Earnings ; EPS|Dividend
    AUM => Loan book|Assets under management|Portfolio ; Disbursements|Investments
    Stage 3 assets => GNPA|Bad loans|Credit-impaired loans ; Stage 2 assets|Restructured book
    Borrowings => Debt|Funds borrowed|Outside funding ; Tier 1 capital|Liquidity buffer
  questions: |
    NIM for Q4 FY25, annualised on closing AUM => cell("Net interest income", "Q4 FY25") * 4 / cell("AUM", "Q4 FY25") ; percent
    GNPA ratio in Q3 FY25 => cell("Stage 3 assets", "Q3 FY25") / cell("AUM", "Q3 FY25") ; percent
    + next quarter? => cell("Stage 3 assets", "Q4 FY25") / cell("AUM", "Q4 FY25") ; percent
    NNPA ratio in Q3 FY25 => none
    PPOP for the full year => sum(row("Pre-provision profit")) ; million
    Loan book at Q2 FY25 => cell("AUM", "Q2 FY25") ; million
    Disbursements in Q2 FY25 => none
    If ECL charge doubles in Q4 FY25, what is profit before tax? => cell("Pre-provision profit", "Q4 FY25") - abs(cell("Impairment", "Q4 FY25")) * 2 ; million
    Cost to income for Q1 FY25 => (abs(cell("Employee benefits", "Q1 FY25")) + abs(cell("Other opex", "Q1 FY25"))) / (cell("Net interest income", "Q1 FY25") + cell("Fee income", "Q1 FY25")) ; percent
    Staff cost in the last two quarters => abs(sum(last(row("Employee benefits"), q("two")))) ; million
    Staff strength in the last two quarters => none
    Funding cost higher by 8% in all quarters: full year NII? => sum(row("Net interest income")) - abs(sum(row("Finance costs"))) * q("8%") ; million
    Which quarter took the biggest hit from loan losses? => argmin(row("Impairment"))
    + how much was provided? => abs(min(row("Impairment"))) ; million
    CRAR at Q4 FY25 => none
    Cost of funds in Q2 FY25, annualised on closing debt => abs(cell("Finance costs", "Q2 FY25")) * 4 / cell("Borrowings", "Q2 FY25") ; percent
    What did they pay their own lenders in Q3 FY25? => abs(cell("Finance costs", "Q3 FY25")) ; million
    Quarterly compounded growth of portfolio from Q1 FY25 to Q4 FY25 => cagr(cell("AUM", "Q1 FY25"), cell("AUM", "Q4 FY25")) ; percent
    Bad loans at Q1 FY25 => cell("Stage 3 assets", "Q1 FY25") ; million
    Stage 2 loans at Q1 FY25 => none
    Remove fee income, what is Q4 FY25 PPOP? => cell("Pre-provision profit", "Q4 FY25") - cell("Fee income", "Q4 FY25") ; million
    What share of the year's pre-provision profit was eaten by credit costs? => abs(sum(row("Impairment"))) / sum(row("Pre-provision profit")) ; percent
    Did earnings dip in Q2 FY25 sequentially? => cell("Profit after tax", "Q2 FY25") < cell("Profit after tax", "Q1 FY25")
    PAT in the first two quarters => sum(first(row("Profit after tax"), q("two"))) ; million
    + and in the last two? => sum(last(row("Profit after tax"), q("two"))) ; million
    PAT in Q4 FY24 => none
    Another 400 million slips into Stage 3 at Q4 FY25. GNPA %? => (cell("Stage 3 assets", "Q4 FY25") + q("400 million")) / cell("AUM", "Q4 FY25") ; percent
    How much fresh debt was added, net, between Q1 FY25 and Q4 FY25? => cell("Borrowings", "Q4 FY25") - cell("Borrowings", "Q1 FY25") ; million
    Full-year RoA on average AUM => sum(row("Profit after tax")) / mean(row("AUM")) ; percent
    Non-staff overheads, Q3 FY25 => abs(cell("Other opex", "Q3 FY25")) ; million
- owner: Stanmere Civil Contractors Ltd
  table: |
    Work in progress schedule supplied to the bank

    Job|Employer type|Completion|Contract sum £|Budget cost £|Cost to date £|Certified £|Retention £
    Mill Lane bridge|Council|31/10/2025|2,400,000|2,100,000|1,890,000|2,050,000|102,500
    Eastfield drainage|Utility|30/11/2025|860,000|740,000|765,000|800,000|40,000
    Quarry Road estate|Housebuilder|19/12/2025|1,750,000|1,500,000|1,050,000|1,120,000|56,000
    Northgate roundabout|Council|30/01/2026|1,100,000|990,000|495,000|600,000|18,000
    Weir pumping station|Utility|27/02/2026|3,200,000|2,720,000|1,360,000|1,480,000|74,000
    Orchard Rise roads|Housebuilder|31/03/2026|940,000|800,000|320,000|290,000|14,500
    Canal towpath|Council|30/04/2026|420,000|350,000|70,000|95,000|2,850
    Reservoir spillway|Utility|30/06/2026|2,050,000|1,800,000|360,000|340,000|17,000
    Beacon Park sewers|Housebuilder|31/07/2026|680,000|610,000|61,000|50,000|2,500
    School Street paving|Council|30/09/2025|310,000|265,000|281,000|310,000|9,300
  labels: |
    Job => Project|Contract|Site ; Subcontractor|Site manager
    Employer type => Client type|Customer class|Who it's for ; Contract form|Region
    Completion => Finish date|Due to end|Handover ; Start on site|Defects period end
    Contract sum £ => Contract value|Agreed price|Order value ; Variations|Bond amount
    Budget cost £ => Estimated cost|Planned cost|Tender cost ; Contingency|Damages
    Cost to date £ => Spent so far|Costs incurred|Actual cost ; Committed orders|Labour hours
    Certified £ => Billed to date|Signed-off work|Valuations agreed ; Cash received|Claims
    Retention £ => Held back|Retainage|Withheld by client ; Advance payment|CIS deductions
    Council => Local authority|Public sector|Municipal ; Railway|Defence
    Utility => Water company|Utilities|Network operator ; Airport|Retailer
    Housebuilder => Residential developer|Home builder|Housing developer ; University|Factory owner
  questions: |
    Order book left to bill => sum(column("Contract sum £")) - sum(column("Certified £"))
    + how much of that is local authority? => sum(where(column("Contract sum £"), "Council")) - sum(where(column("Certified £"), "Council"))
    How much are the residential developers holding back? => sum(where(column("Retention £"), "Housebuilder"))
    How much are the residential developers claiming in damages? => none
    Which jobs have already blown their budget? => cells("Job", column("Cost to date £") > column("Budget cost £"))
    Tender margin on Weir pumping station => (cell("Weir pumping station", "Contract sum £") - cell("Weir pumping station", "Budget cost £")) / cell("Weir pumping station", "Contract sum £") ; percent
    Bond amount on Weir pumping station => none
    If costs overrun budget by 8% everywhere, what profit is left on the whole book? => sum(column("Contract sum £")) - sum(column("Budget cost £")) * (1 + q("8%"))
    Value of contracts finishing between December 2025 and March 2026 => sum(where(column("Contract sum £"), between(q("December 2025"), q("March 2026"))))
    Percent complete on Quarry Road estate, cost basis => cell("Quarry Road estate", "Cost to date £") / cell("Quarry Road estate", "Budget cost £") ; percent
    + so what revenue has it earned? => answer(1) * cell("Quarry Road estate", "Contract sum £")
    What's been signed off on the Canal towpath? => cell("Canal towpath", "Certified £")
    What variations are there on the Canal towpath? => none
    Which kind of client gives them the biggest jobs on average? => argmax(mean_by(column("Contract sum £"), "Employer type"))
    Spent so far on water company work => sum(where(column("Cost to date £"), "Utility"))
    Spent so far on railway work => none
    If Reservoir spillway is pulled, what's the total contract value? => sum(column("Contract sum £")) - cell("Reservoir spillway", "Contract sum £")
    When's handover at Northgate roundabout? => cell("Northgate roundabout", "Completion")
    When did they start on site at Northgate roundabout? => none
    Retention rate on Mill Lane bridge => cell("Mill Lane bridge", "Retention £") / cell("Mill Lane bridge", "Certified £") ; percent
    How many jobs have cost more than has been billed? => count(column("Cost to date £") > column("Certified £"))
    Write off 40% of the housebuilder retentions. Retentions remaining in total? => sum(column("Retention £")) - sum(where(column("Retention £"), "Housebuilder")) * q("40%")
    Cost to complete on Orchard Rise roads => cell("Orchard Rise roads", "Budget cost £") - cell("Orchard Rise roads", "Cost to date £")
    Labour hours on Orchard Rise roads => none
    Retentions on jobs ending in 2025 => sum(where(column("Retention £"), q("2025")))
    Who's Eastfield drainage for? => cell("Eastfield drainage", "Employer type")
    If Eastfield drainage ends up costing 900,000, what's the result on it? => cell("Eastfield drainage", "Contract sum £") - q("900,000")
    Billings net of retention, all jobs => sum(column("Certified £")) - sum(column("Retention £"))
    Is any council job worth over 2,000,000? => any(where(column("Contract sum £"), "Council") > q("2,000,000"))
    How many run beyond March 2026? => count(where(rows(), after(q("March 2026"))))
- owner: Guarantor statement for Lone Cedar Marine LLC
  implied: ["Total assets", "Total liabilities", "Net worth"]
  table: |
    Personal financial statement

    USD|2023|2024|2025
    Checking and savings|142,000|118,000|176,000
    Marketable securities|385,000|440,000|492,000
    Retirement accounts|610,000|688,000|745,000
    Primary residence|950,000|1,000,000|1,040,000
    Rental property|520,000|540,000|560,000
    Interest in the business|1,400,000|1,650,000|1,800,000
    Total assets|4,007,000|4,436,000|4,813,000
    Home mortgage|480,000|462,000|443,000
    Rental mortgage|335,000|324,000|312,000
    Auto loans|46,000|71,000|54,000
    Credit cards|12,000|27,000|19,000
    Total liabilities|873,000|884,000|828,000
    Net worth|3,134,000|3,552,000|3,985,000
  labels: |
    Checking and savings => Cash in banks|Bank deposits|Cash ; Life insurance cash value|Notes receivable
    Marketable securities => Brokerage account|Stocks and bonds|Listed investments ; Crypto|Stock options
    Retirement accounts => 401(k) and IRA|Pension savings|Retirement funds ; College fund|Social Security
    Primary residence => Home|Homestead|Own house ; Vacation home|Household goods
    Rental property => Investment real estate|Income property|Rented house ; Rental income|Raw land
    Interest in the business => Company stake|Closely held equity|Ownership share ; Salary|Interest income
    Total assets => Everything owned|Gross assets|Asset total ; Total income|Trust assets
    Home mortgage => Loan on the residence|House note|Residential mortgage ; HELOC|Property taxes
    Rental mortgage => Loan on the rental|Investment property loan|Rental note ; Margin loan|Tenant deposits
    Auto loans => Car notes|Vehicle debt|Car financing ; Student loans|Boat loan
    Credit cards => Card balances|Plastic|Revolving consumer debt ; Card limits|Unpaid taxes
    Total liabilities => Everything owed|Total debts|Obligations ; Contingent liabilities|Living expenses
    Net worth => Personal equity|Net assets|Wealth ; Net income|Credit score
  questions: |
    Guarantor liquidity in 2025, cash plus brokerage => cell("Checking and savings", "2025") + cell("Marketable securities", "2025")
    + how many times does that cover a 500,000 guaranty? => answer(1) / q("500,000")
    Outside net worth for 2025, excluding the company stake => cell("Net worth", "2025") - cell("Interest in the business", "2025")
    What's in the 401(k) and IRA as of 2024? => cell("Retirement accounts", "2024")
    What's in the college fund as of 2024? => none
    Home equity 2025 => cell("Primary residence", "2025") - cell("Home mortgage", "2025")
    HELOC balance 2025 => none
    Market drops 30%: 2025 net worth, hitting the brokerage account only? => cell("Net worth", "2025") - cell("Marketable securities", "2025") * q("30%")
    Car notes in 2024 => cell("Auto loans", "2024")
    Student loans in 2024 => none
    Debt to worth, 2023 => cell("Total liabilities", "2023") / cell("Net worth", "2023")
    Debt to income, 2023 => none
    What annual rate has wealth compounded at between 2023 and 2025? => cagr(cell("Net worth", "2023"), cell("Net worth", "2025")) ; percent
    Mark the business at 900,000 for 2025. Total assets? => cell("Total assets", "2025") - cell("Interest in the business", "2025") + q("900,000")
    LTV on the income property in 2025 => cell("Rental mortgage", "2025") / cell("Rental property", "2025") ; percent
    + two years earlier? => cell("Rental mortgage", "2023") / cell("Rental property", "2023") ; percent
    Rent collected on the income property in 2025 => none
    Which year was the plastic highest? => argmax(row("Credit cards"))
    How much of the 2025 asset total is real estate, percent? => (cell("Primary residence", "2025") + cell("Rental property", "2025")) / cell("Total assets", "2025") ; percent
    If cash is used to clear the cards in 2025, what's left in the bank? => cell("Checking and savings", "2025") - cell("Credit cards", "2025")
    Average bank deposits over the last two statements => mean(last(row("Checking and savings"), q("two")))
    Could the stocks and bonds alone retire the house note in 2025? => cell("Marketable securities", "2025") >= cell("Home mortgage", "2025")
    Contingent liabilities in 2025 => none
    Everything owed in 2024 => cell("Total liabilities", "2024")
    How much principal came off the house note from 2023 to 2025? => cell("Home mortgage", "2023") - cell("Home mortgage", "2025")
    Add a new 250,000 loan to the 2025 debts. Total? => cell("Total liabilities", "2025") + q("250,000")
    What value did the guarantor put on the homestead the year before 2025? => cell("Primary residence", "2024")
    Consumer debt in 2023, cars and cards => cell("Auto loans", "2023") + cell("Credit cards", "2023")
    By what percent was the company stake marked up from 2023 to 2024? => growth(cell("Interest in the business", "2023"), cell("Interest in the business", "2024")) ; percent
    + and from 2024 to 2025? => growth(cell("Interest in the business", "2024"), cell("Interest in the business", "2025")) ; percent
- owner: Southern Reach Bank, business hardship and arrears
  table: |
    Account|Industry|Region|Last payment|Balance ($)|Arrears ($)|Promised ($)|Action
    B-4401|Building|Hunter|14/04/2025|186,000|12,400|6,000|Arrangement
    B-4402|Cafes|Illawarra|02/05/2025|74,000|3,900|3,900|Reminder
    B-4403|Trucking|Riverina|21/02/2025|312,000|34,800|0|Legal
    B-4404|Building|Illawarra|28/03/2025|128,000|11,100|4,500|Hardship
    B-4405|Beauty|Hunter|19/05/2025|41,000|1,300|1,300|Reminder
    B-4406|Cafes|Hunter|17/01/2025|96,000|15,600|2,000|Legal
    B-4407|Trucking|Illawarra|08/04/2025|254,000|16,200|10,000|Arrangement
    B-4408|Building|Riverina|26/05/2025|203,000|5,100|5,100|Reminder
    B-4409|Beauty|Riverina|11/03/2025|58,000|5,700|1,500|Hardship
    B-4410|Trucking|Hunter|30/04/2025|167,000|8,900|7,000|Arrangement
  labels: |
    Account => Loan no.|Facility|File ; ABN|BSB
    Industry => Trade|Sector|Business type ; Entity|Product
    Region => Area|District|Patch ; Collector|Postcode
    Last payment => Last paid|Most recent receipt|Latest instalment date ; Next call|Default notice date
    Balance ($) => Total owing|Exposure|Loan outstanding ; Security value|Limit
    Arrears ($) => Behind by|Overdue amount|Missed repayments ; Default interest|ATO debt
    Promised ($) => Promise to pay|PTP|Undertaken ; Waived|Dishonour fees
    Action => Treatment|Strategy|Collection stage ; Cause|Risk grade
    Building => Builders|Construction|Tradies ; Mining|Real estate agents
    Cafes => Coffee shops|Eateries|Espresso bars ; Pubs|Motels
    Trucking => Truckies|Road freight|Haulage ; Taxis|Farming
    Beauty => Salons|Hair and nails|Personal care ; Gyms|Chemists
    Legal => With solicitors|Enforcement|Court action ; Written off|Sold
    Arrangement => Payment plan|Catch-up plan|Agreed schedule ; Refinanced|Mediation
  questions: |
    How far behind are the truckies in total? => sum(where(column("Arrears ($)"), "Trucking"))
    + and what have they undertaken to pay? => sum(where(column("Promised ($)"), "Trucking"))
    How far behind are the pubs in total? => none
    Arrears as a percentage of balances => sum(column("Arrears ($)")) / sum(column("Balance ($)")) ; percent
    Exposure that's with the solicitors => sum(where(column("Balance ($)"), "Legal"))
    Exposure that's been written off => none
    If only 70% of promises are kept, what arrears remain? => sum(column("Arrears ($)")) - sum(column("Promised ($)")) * q("70%")
    Which accounts have promised to clear the lot? => cells("Account", column("Promised ($)") >= column("Arrears ($)"))
    How many haven't paid since before April? => count(where(rows(), before(q("April"))))
    + what do they owe all up? => sum(where(column("Balance ($)"), before(q("April"))))
    Which patch is worst for average overdue amount? => argmax(mean_by(column("Arrears ($)"), "Region"))
    What are we doing about B-4409? => cell("B-4409", "Action")
    Why did B-4409 fall behind? => none
    PTP coverage of arrears, not counting legal files => sum(where(column("Promised ($)"), not "Legal")) / sum(where(column("Arrears ($)"), not "Legal")) ; percent
    Missed repayments on B-4404, in dollars => cell("B-4404", "Arrears ($)")
    ATO debt on B-4404, in dollars => none
    Capitalise the hardship arrears: what arrears are left on the list? => sum(where(column("Arrears ($)"), not "Hardship"))
    When did we last see money from B-4406? => cell("B-4406", "Last payment")
    When did we last ring B-4406? => none
    Remind me how many builders are on here => count(where(rows(), "Building"))
    Expected loss on legal files at a 45% LGD => sum(where(column("Balance ($)"), "Legal")) * q("45%")
    If B-4403 promises 15,000, what do Riverina promises total? => sum(where(column("Promised ($)"), "Riverina")) - cell("B-4403", "Promised ($)") + q("15,000")
    Any salons on a payment plan? => any(where(rows(), "Beauty", "Arrangement"))
    Overdue on accounts that last paid from March to April => sum(where(column("Arrears ($)"), between(q("March"), q("April"))))
    Which loan is deepest in arrears relative to its size? => argmax(column("Arrears ($)") / column("Balance ($)"))
    + what trade is it in? => cells("Industry", top(column("Arrears ($)") / column("Balance ($)"), 1))
    Security cover on the Hunter accounts => none
    If Hunter arrears blow out 25%, what do they reach? => sum(where(column("Arrears ($)"), "Hunter")) * (1 + q("25%"))
    Gap between arrears and promises for the coffee shops => sum(where(column("Arrears ($)"), "Cafes")) - sum(where(column("Promised ($)"), "Cafes"))
    Total owing by treatment => items(sum_by(column("Balance ($)"), "Action"))
- owner: Larchmere Homes (Phase Two) Ltd
  implied: ["Total costs"]
  table: |
    Development monitoring report

    £000|Original budget|Spent to date|Cost to complete|Forecast final
    Land|2,400|2,400|0|2,400
    Groundworks|780|865|20|885
    Main build|4,600|2,950|1,900|4,850
    Professional fees|420|310|125|435
    Section 106|300|150|150|300
    Sales and marketing|190|45|135|180
    Finance costs|560|290|350|640
    Contingency|350|0|110|110
    Total costs|9,600|7,010|2,790|9,800
  text: |
    The valuer puts gross development value at £12,200 thousand across 32 houses.
    The facility is £7,000 thousand, of which £4,350 thousand has been drawn.
    Groundworks overran because soft clay required piled foundations.
  labels: |
    Original budget => Day one appraisal|Sanctioned budget|Initial estimate ; Tender price|Prior report
    Spent to date => Incurred|Paid so far|Actual to date ; Spent this month|Retention
    Cost to complete => CTC|Still to spend|Remaining cost ; Sales to date|Equity to come
    Forecast final => Outturn|Expected total|Estimated final cost ; Insured value|Residual value
    Land => Site purchase|Plot cost|Site acquisition ; Stamp duty|Landscaping
    Groundworks => Foundations and drainage|Substructure|Site works ; Demolition|Utility connections
    Main build => Construction|Superstructure|Build contract ; Show home|Warranty
    Professional fees => Consultants|Architects and engineers|Design team ; Planning application|Insurance
    Section 106 => Planning obligations|S106|Developer contributions ; CIL|Council tax
    Sales and marketing => Selling costs|Agents and advertising|Promotion ; Buyer incentives|Sales proceeds
    Finance costs => Rolled-up interest|Funding costs|Interest and bank fees ; Mezzanine|Corporation tax
    Contingency => Buffer|Risk allowance|Reserve for overruns ; Developer's fee|VAT
  questions: |
    LTGDV on the full facility => text("7,000") / text("12,200") ; percent
    Loan to cost on the forecast outturn => text("7,000") / cell("Total costs", "Forecast final") ; percent
    + and on the day one figures? => text("7,000") / cell("Total costs", "Original budget") ; percent
    What's still to spend on construction? => cell("Main build", "Cost to complete") ; thousand
    What's still to spend on landscaping? => none
    Does the undrawn facility cover the cost to complete? => text("7,000") - text("4,350") >= cell("Total costs", "Cost to complete")
    + what's the funding gap? => cell("Total costs", "Cost to complete") - (text("7,000") - text("4,350")) ; thousand
    S106 paid so far => cell("Section 106", "Spent to date") ; thousand
    CIL paid so far => none
    Why did the foundations go over? => text("soft clay … foundations")
    Profit on cost at outturn => (text("12,200") - cell("Total costs", "Forecast final")) / cell("Total costs", "Forecast final") ; percent
    If sale values come in 10% lower, what's the forecast profit? => text("12,200") * (1 - q("10%")) - cell("Total costs", "Forecast final") ; thousand
    What did they pay for the site? => cell("Land", "Spent to date") ; thousand
    What stamp duty did they pay on the site? => none
    Which line has overrun most against the appraisal? => argmax(column("Forecast final") - column("Original budget"))
    Remaining build costs up 12%: new total outturn? => cell("Total costs", "Forecast final") + cell("Main build", "Cost to complete") * q("12%") ; thousand
    Original allowance for the design team => cell("Professional fees", "Original budget") ; thousand
    Original allowance for demolition => none
    Forecast all-in cost per house => cell("Total costs", "Forecast final") / text("32") ; thousand
    Forecast build cost per square foot => none
    How much of the buffer has been eaten, comparing budget with forecast? => cell("Contingency", "Original budget") - cell("Contingency", "Forecast final") ; thousand
    A delay adds 120 to rolled-up interest. Total cost to complete? => cell("Total costs", "Cost to complete") + q("120") ; thousand
    How far through are they by spend, against the forecast total? => cell("Total costs", "Spent to date") / cell("Total costs", "Forecast final") ; percent
    How many houses have been pre-sold? => none
    Developer's cash in so far, spend less our drawings => cell("Total costs", "Spent to date") - text("4,350") ; thousand
    Strip the contingency out. What's the outturn? => cell("Total costs", "Forecast final") - cell("Contingency", "Forecast final") ; thousand
    Are selling costs expected to come in under budget? => cell("Sales and marketing", "Forecast final") < cell("Sales and marketing", "Original budget")
    Outturn for funding costs => cell("Finance costs", "Forecast final") ; thousand
    + what % above budget is that? => growth(cell("Finance costs", "Original budget"), cell("Finance costs", "Forecast final")) ; percent
    Land as a share of the original budget => cell("Land", "Original budget") / cell("Total costs", "Original budget") ; percent
- owner: Tarangini Pharma Ltd, consortium position
  table: |
    Line|Bank|Facility|Renewed on|Limit (₹ mn)|Availed (₹ mn)|ROI|Charge
    L1|Deccan Crest Bank|Cash credit|12-Nov-2024|400|372|9.40%|Pari passu
    L2|Deccan Crest Bank|Term loan|12-Nov-2024|650|510|9.85%|Exclusive
    L3|Konkan Shore Bank|Cash credit|05-Dec-2024|250|256|9.65%|Pari passu
    L4|Konkan Shore Bank|Packing credit|05-Dec-2024|180|140|7.20%|Pari passu
    L5|Malwa Trust Bank|Cash credit|22-Jan-2025|150|98|10.10%|Pari passu
    L6|Malwa Trust Bank|Bill discounting|22-Jan-2025|120|115|8.60%|Unsecured
    L7|Nilgiri Union Bank|Term loan|18-Feb-2025|300|285|10.25%|Exclusive
    L8|Nilgiri Union Bank|Packing credit|18-Feb-2025|100|64|7.45%|Pari passu
    L9|Vindhya First Bank|Bill discounting|27-Mar-2025|90|93|8.90%|Unsecured
    L10|Vindhya First Bank|Cash credit|27-Mar-2025|200|161|9.55%|Pari passu
  labels: |
    Line => Serial|Facility ref|Item no. ; Account number|Charge ID
    Bank => Lender|Member bank|Financier ; Trustee|Rating agency
    Facility => Nature of limit|Product|Credit type ; Currency|Purpose
    Renewed on => Last renewal|Reviewed|Date of renewal ; Stock audit date|First sanction
    Limit (₹ mn) => Sanction|Tied-up amount|Commitment ; Drawing power|Proposed enhancement
    Availed (₹ mn) => Utilised|Outstanding|Drawn ; Overdue|Margin money
    ROI => Rate of interest|Pricing|Lending rate ; Processing fee|Penal charge
    Charge => Security ranking|Nature of security|Lien ; Guarantee|Covenant
    Cash credit => CC|Running working capital account|OCC ; Channel finance|Bank guarantee
    Term loan => TL|Project loan|Long-term loan ; NCD|Commercial paper
    Packing credit => EPC|Pre-shipment finance|Export packing ; Buyer's credit|Forward contract
    Bill discounting => Bills purchased|Invoice discounting|Bill finance ; Letter of credit|Vehicle loan
    Unsecured => Clean|Without security|No charge ; Second charge|Subservient
  questions: |
    Total CC tied up => sum(where(column("Limit (₹ mn)"), "Cash credit")) ; million
    + Konkan Shore Bank's share in it => sum(where(column("Limit (₹ mn)"), "Cash credit", "Konkan Shore Bank")) / answer(1) ; percent
    Total BG tied up => none
    Pre-shipment finance utilised => sum(where(column("Availed (₹ mn)"), "Packing credit")) ; million
    Buyer's credit utilised => none
    Which lines are overdrawn? => cells("Line", column("Availed (₹ mn)") > column("Limit (₹ mn)"))
    Weighted average cost of borrowing on the outstanding => sum(column("Availed (₹ mn)") * column("ROI")) / sum(column("Availed (₹ mn)")) ; percent
    If rates go up by 0.5% on everything drawn, what is the additional annual interest? => sum(column("Availed (₹ mn)")) * q("0.5%") ; million
    Which member is cheapest on average? => argmin(mean_by(column("ROI"), "Bank"))
    Pricing on L7 => cell("L7", "ROI")
    Processing fee on L7 => none
    Clean exposure outstanding => sum(where(column("Availed (₹ mn)"), "Unsecured")) ; million
    Second charge exposure outstanding => none
    Limits renewed from December 2024 to February 2025 => sum(where(column("Limit (₹ mn)"), between(q("December 2024"), q("February 2025")))) ; million
    Working capital utilisation, i.e. everything other than term loans => sum(where(column("Availed (₹ mn)"), not "Term loan")) / sum(where(column("Limit (₹ mn)"), not "Term loan")) ; percent
    If Malwa Trust Bank exits, what limits remain? => sum(where(column("Limit (₹ mn)"), not "Malwa Trust Bank")) ; million
    Who is the lead, going by total sanction? => argmax(sum_by(column("Limit (₹ mn)"), "Bank"))
    + how much is drawn from them? => sum(where(column("Availed (₹ mn)"), "Deccan Crest Bank")) ; million
    What security ranking does L2 have? => cell("L2", "Charge")
    Residual tenor of L2 => none
    Enhance cash credit by 15%. Overall limits then? => sum(column("Limit (₹ mn)")) + sum(where(column("Limit (₹ mn)"), "Cash credit")) * q("15%") ; million
    Yearly interest outgo on L2 at the present balance => cell("L2", "Availed (₹ mn)") * cell("L2", "ROI") ; million
    How many lines do the banks charge above 9.5% on? => count(column("ROI") > q("9.5%"))
    Cushion available with Nilgiri Union Bank => sum(where(column("Limit (₹ mn)"), "Nilgiri Union Bank")) - sum(where(column("Availed (₹ mn)"), "Nilgiri Union Bank")) ; million
    Drawing power allocated to Nilgiri Union Bank => none
    Company prepays 100 on L7. TL outstanding after? => sum(where(column("Availed (₹ mn)"), "Term loan")) - q("100") ; million
    How many were last reviewed in 2024? => count(where(rows(), q("2024")))
    Has Vindhya First Bank given any project loan? => any(where(rows(), "Vindhya First Bank", "Term loan"))
    Facility-wise outstanding => items(sum_by(column("Availed (₹ mn)"), "Facility")) ; million
    + largest one? => argmax(sum_by(column("Availed (₹ mn)"), "Facility"))
- owner: Merrindale Motors Pty Ltd
  implied: ["Total gross", "Operating profit"]
  table: |
    Dealership half-yearly result

    $'000|H1 2024|H2 2024|H1 2025
    New vehicle gross|2,140|1,960|1,720
    Used vehicle gross|880|910|990
    Parts gross|620|655|690
    Service gross|1,310|1,380|1,470
    F&I income|540|505|480
    Total gross|5,490|5,410|5,350
    Personnel|(2,560)|(2,610)|(2,680)
    Occupancy|(640)|(650)|(670)
    Advertising|(270)|(310)|(340)
    Floorplan interest|(390)|(470)|(520)
    Other overheads|(730)|(740)|(750)
    Operating profit|900|630|390
  labels: |
    New vehicle gross => New car margin|Showroom profit|Gross on new units ; New units sold|Factory bonus
    Used vehicle gross => Second-hand margin|Pre-owned profit|Used car gross ; Trade-in stock|Rental fleet income
    Parts gross => Spares margin|Parts counter profit|Spare parts gross ; Parts stock|Tyre shop
    Service gross => Workshop margin|Servicing profit|Mechanical gross ; Panel shop|Warranty claims
    F&I income => Finance and insurance|Finance commissions|Business office income ; Interest received|Registration fees
    Total gross => Dealership gross profit|All departments' gross|Overall gross ; Turnover|Gross assets
    Personnel => Wages|People costs|Staff ; Training|Fringe benefits tax
    Occupancy => Rent and outgoings|Premises|Site costs ; Showroom refit|Land value
    Advertising => Marketing|Promotion|Ad spend ; Demonstrator costs|Freight
    Floorplan interest => Bailment charges|Stock funding cost|Wholesale finance cost ; Floorplan limit|Mortgage interest
    Other overheads => Sundry expenses|General costs|Miscellaneous ; Income tax|Dividends
    Operating profit => Trading result|Dealer profit|Net operating result ; Cash flow|Net assets
  questions: |
    What did the workshop make in H1 2025? => cell("Service gross", "H1 2025") ; thousand
    What did the panel shop make in H1 2025? => none
    Absorption for H1 2025: parts and service gross over all expenses => (cell("Parts gross", "H1 2025") + cell("Service gross", "H1 2025")) / (cell("Total gross", "H1 2025") - cell("Operating profit", "H1 2025")) ; percent
    + same for H1 2024 => (cell("Parts gross", "H1 2024") + cell("Service gross", "H1 2024")) / (cell("Total gross", "H1 2024") - cell("Operating profit", "H1 2024")) ; percent
    Bailment charges for calendar 2024 => abs(cell("Floorplan interest", "H1 2024") + cell("Floorplan interest", "H2 2024")) ; thousand
    Mortgage interest for calendar 2024 => none
    New car margin falls another 20% from H1 2025. Profit? => cell("Operating profit", "H1 2025") - cell("New vehicle gross", "H1 2025") * q("20%") ; thousand
    Interest cover in H2 2024, adding the floorplan back => (cell("Operating profit", "H2 2024") + abs(cell("Floorplan interest", "H2 2024"))) / abs(cell("Floorplan interest", "H2 2024"))
    Rolling twelve months' profit, so the last two halves => sum(last(row("Operating profit"), q("two"))) ; thousand
    Gross on pre-owned in H2 2024 => cell("Used vehicle gross", "H2 2024") ; thousand
    Gross per pre-owned unit in H2 2024 => none
    How much is profit down on pcp in H1 2025, in percent? => (cell("Operating profit", "H1 2024") - cell("Operating profit", "H1 2025")) / cell("Operating profit", "H1 2024") ; percent
    If finance commissions were banned, would H1 2025 still be profitable? => cell("Operating profit", "H1 2025") - cell("F&I income", "H1 2025") > 0
    People costs to gross, H1 2025 => abs(cell("Personnel", "H1 2025")) / cell("Total gross", "H1 2025") ; percent
    Return on sales, H1 2025 => none
    Rent and outgoings H1 2024 => abs(cell("Occupancy", "H1 2024")) ; thousand
    Peg marketing at 250 in H1 2025, what's the result? => cell("Operating profit", "H1 2025") + abs(cell("Advertising", "H1 2025")) - q("250") ; thousand
    Which half had the best spares margin in dollars? => argmax(row("Parts gross"))
    Front-end gross, new plus used, for H2 2024 => cell("New vehicle gross", "H2 2024") + cell("Used vehicle gross", "H2 2024") ; thousand
    + share of the dealership's total? => answer(1) / cell("Total gross", "H2 2024") ; percent
    Factory bonus in H2 2024 => none
    Stock funding 10% dearer in each half: total profit over the three? => sum(row("Operating profit")) - abs(sum(row("Floorplan interest"))) * q("10%") ; thousand
    Is the showroom's new car gross still ahead of service in H1 2025? => cell("New vehicle gross", "H1 2025") > cell("Service gross", "H1 2025")
    + by how much? => cell("New vehicle gross", "H1 2025") - cell("Service gross", "H1 2025") ; thousand
    Total gross in H2 2023 => none
    Growth per half in servicing profit, compounded, H1 2024 to H1 2025 => cagr(cell("Service gross", "H1 2024"), cell("Service gross", "H1 2025")) ; percent
    All expenses in H1 2024 => cell("Total gross", "H1 2024") - cell("Operating profit", "H1 2024") ; thousand
    How much more went on promotion in H1 2025 than H1 2024? => abs(cell("Advertising", "H1 2025")) - abs(cell("Advertising", "H1 2024")) ; thousand
    Sundry expenses in the latest half => abs(cell("Other overheads", "H1 2025")) ; thousand
    How much of each gross dollar was kept as profit in H2 2024, as a percentage? => cell("Operating profit", "H2 2024") / cell("Total gross", "H2 2024") ; percent
- owner: Wyvern Quay Bank, impairment model extract
  table: |
    Exposure|Portfolio|Stage|EAD £|PD|LGD|Provision £|Prior provision £
    X01|SME|Stage 1|1,200,000|1.2%|35%|5,040|4,600
    X02|Corporate|Stage 1|6,500,000|0.6%|45%|17,550|19,200
    X03|Property|Stage 2|3,800,000|9.0%|20%|68,400|15,100
    X04|SME|Stage 3|420,000|100.0%|55%|231,000|188,000
    X05|Leveraged|Stage 2|5,000,000|14.0%|40%|280,000|295,000
    X06|Property|Stage 1|7,200,000|0.9%|15%|9,720|9,900
    X07|Corporate|Stage 2|2,600,000|7.5%|45%|87,750|21,000
    X08|SME|Stage 2|760,000|11.0%|30%|25,080|27,400
    X09|Leveraged|Stage 3|1,900,000|100.0%|60%|1,140,000|860,000
    X10|Corporate|Stage 1|4,400,000|0.4%|40%|7,040|7,040
  labels: |
    Exposure => Obligor code|Position|Record ; Rating grade|Country
    Portfolio => Book|Segment|Business line ; Product|Model version
    Stage => IFRS 9 bucket|Staging|Impairment stage ; Forbearance flag|Days past due
    EAD £ => Exposure at default|Amount at risk|Gross exposure ; RWA|Collateral
    PD => Probability of default|Chance of failure|Default likelihood ; Effective interest rate|Conversion factor
    LGD => Loss given default|Severity|Loss rate on failure ; LTV|Cure rate
    Provision £ => ECL|Allowance|Current impairment ; Overlay|Write-off
    Prior provision £ => Last period's ECL|Opening allowance|Previous impairment ; Budgeted provision|Prior exposure
    SME => Small business|Smaller firms|Small and medium ; Consumer|Sovereign
    Property => Real estate|CRE|Property lending ; Shipping|Aviation
    Leveraged => Buyout loans|LBO|Sponsor finance ; Project finance|Trade finance
    Stage 3 => Credit-impaired|Defaulted|Non-performing ; POCI|Derecognised
    Stage 2 => SICR|Underperforming|Significantly deteriorated ; Forborne|Unrated
  questions: |
    ECL on the buyout loans => sum(where(column("Provision £"), "Leveraged"))
    + what was it last time? => sum(where(column("Prior provision £"), "Leveraged"))
    + so the charge is? => answer(2) - answer(1)
    ECL on the shipping loans => none
    Coverage ratio on credit-impaired exposures => sum(where(column("Provision £"), "Stage 3")) / sum(where(column("EAD £"), "Stage 3")) ; percent
    How likely is X07 to fail? => cell("X07", "PD")
    What's the LTV on X07? => none
    Which exposures had a release? => cells("Exposure", column("Provision £") < column("Prior provision £"))
    Uplift Stage 2 provisions by 30%. Total allowance? => sum(column("Provision £")) + sum(where(column("Provision £"), "Stage 2")) * q("30%")
    Amount at risk in real estate => sum(where(column("EAD £"), "Property"))
    RWA in real estate => none
    Which book has the worst average severity? => argmax(mean_by(column("LGD"), "Portfolio"))
    Recompute X03's expected loss with LGD at 35% => cell("X03", "EAD £") * cell("X03", "PD") * q("35%")
    Exposure-weighted LGD => sum(column("EAD £") * column("LGD")) / sum(column("EAD £")) ; percent
    Which bucket is X08 in? => cell("X08", "Stage")
    How many days past due is X08? => none
    What proportion of the book has SICR? => sum(where(column("EAD £"), "Stage 2")) / sum(column("EAD £")) ; percent
    If X05 defaults, what would its provision need to be? => cell("X05", "EAD £") * cell("X05", "LGD")
    + how much more than we hold? => answer(1) - cell("X05", "Provision £")
    Allowance for small business => sum(where(column("Provision £"), "SME"))
    Management overlay for small business => none
    Cost of risk for the period, change in provisions over EAD => (sum(column("Provision £")) - sum(column("Prior provision £"))) / sum(column("EAD £")) ; percent
    Biggest increase in provision, which one? => argmax(column("Provision £") - column("Prior provision £"))
    Sell X09 and what allowance is left? => sum(column("Provision £")) - cell("X09", "Provision £")
    Any corporate names non-performing? => any(where(rows(), "Corporate", "Stage 3"))
    Implied recovery rate on X04 => 1 - cell("X04", "LGD") ; percent
    Interest rate on X04 => none
    How many have a default likelihood above 5%, ignoring Stage 3? => count(where(rows(), not "Stage 3", column("PD") > q("5%")))
    Gross exposure by stage => items(sum_by(column("EAD £"), "Stage"))
    Net carrying amount of the corporate book => sum(where(column("EAD £"), "Corporate")) - sum(where(column("Provision £"), "Corporate"))
