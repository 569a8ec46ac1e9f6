- owner: Marrowby Vets Ltd
  implied: ["Total inc", "Total exp", "Op profit"]
  table: |
    Marrowby Vets Ltd
    Management P&L (£)

    |Apr-25|May-25|Jun-25|YTD
    Consults|38,200|41,000|39,600|118,800
    Surgery|22,500|19,800|26,100|68,400
    Meds sold|17,300|18,200|18,900|54,400
    Total inc|78,000|79,000|84,600|241,600
    Drug purch|16,900|17,400|18,800|53,100
    Salaries|35,000|35,000|36,500|106,500
    Locums|2,400|5,600|1,200|9,200
    Lab fees|3,100|2,900|3,600|9,600
    Ins|1,250|1,250|1,250|3,750
    Tel & IT|980|1,040|1,010|3,030
    CPD|0|1,810|640|2,450
    Total exp|59,630|65,000|63,000|187,630
    Op profit|18,370|14,000|21,600|53,970
  labels: |
    Consults => Appointments|Consultation fees|Examinations ; Boarding|Grooming|Cremations
    Surgery => Operations|Surgical fees|Theatre work ; Pet food sales|Health plans|Puppy classes
    Meds sold => Pharmacy sales|Dispensing income|Drug revenue ; Accessories sold|Microchipping|Rent received
    Total inc => Total revenue|Total turnover|All income
    Drug purch => Medicines bought|Pharmaceutical costs|Cost of meds ; Equipment purch|Clinical waste|Rent
    Salaries => Staff pay|Wages|Payroll ; Rates|Vehicle costs|Marketing
    Locums => Relief vets|Temporary cover|Agency vets ; Cleaners|Accountants|Bad debts
    Lab fees => Pathology|External testing|Diagnostics lab ; Bank fees|Laundry|Legal fees
    Ins => Insurance|Indemnity & cover|Premiums ; Heat & light|Repairs|Depreciation
    Tel & IT => Phones & computers|Comms & tech|Telecoms and software ; Print & post|Uniforms|Security
    CPD => Training|Professional development|Courses|Continuing education ; Recruitment|Entertaining|Subscriptions
    Total exp => Total costs|All outgoings|Total expenditure
    Op profit => EBIT|Trading surplus|Operating income
  questions: |
    What's the practice's turnover so far this year? => cell("Total inc", "YTD")
    How much did operations on animals bring in during June? => cell("Surgery", "Jun-25")
    How much did grooming bring in during June? => none
    Insurance cost year to date => cell("Ins", "YTD")
    Rent cost year to date => none
    What went on temporary cover in May? => cell("Locums", "May-25")
    + and the month after? => cell("Locums", "Jun-25")
    What went on temporary cover in March? => none
    Staff training spend to date => cell("CPD", "YTD")
    Recruitment spend to date => none
    Operating margin for the year to date => cell("Op profit", "YTD") / cell("Total inc", "YTD") ; percent
    Which month made the least money? => argmin(row("Op profit"))
    Average monthly phone and computer costs => mean(row("Tel & IT"))
    Average monthly bank charges => none
    Medicine sales less drug purchases, year to date => cell("Meds sold", "YTD") - cell("Drug purch", "YTD")
    Pet food sales less drug purchases, year to date => none
    Wages plus locums in April => cell("Salaries", "Apr-25") + cell("Locums", "Apr-25")
    Wages plus pensions in April => none
    What percentage of income is from consultations? => cell("Consults", "YTD") / cell("Total inc", "YTD") ; percent
    What percentage of income is from health plans? => none
    By how much did expenditure climb from April to May? => cell("Total exp", "May-25") - cell("Total exp", "Apr-25")
    By how much did expenditure climb from June to July? => none
    Revenue growth from May to June in percent => (cell("Total inc", "Jun-25") - cell("Total inc", "May-25")) / cell("Total inc", "May-25") ; percent
    When were laboratory charges highest? => argmax(row("Lab fees"))
    Were June's costs under £64,000? => cell("Total exp", "Jun-25") < q("£64,000")
    Were June's costs under budget? => none
    How many months had earnings above 15,000? => count(row("Op profit") > q("15,000"))
    How many appointments were there in May? => none
    Year-to-date profit with no locums at all => cell("Op profit", "YTD") + cell("Locums", "YTD")
    Raise consultation fees 8%: extra income on the year to date? => cell("Consults", "YTD") * q("8%")
    Raise vaccination fees 8%: extra income on the year to date? => none
    A new nurse costs 2,300 a month. What would June's payroll be? => cell("Salaries", "Jun-25") + q("2,300")
    What did they spend buying medicines in April? => cell("Drug purch", "Apr-25")
    Multiply year-to-date profit by 4 for a full year. => cell("Op profit", "YTD") * q("4")
    Pay as a proportion of all expenses => cell("Salaries", "YTD") / cell("Total exp", "YTD") ; percent
    Best monthly revenue figure => max(row("Total inc"))
    June profit if drugs had cost 10% less => cell("Op profit", "Jun-25") + cell("Drug purch", "Jun-25") * q("10%")
    Did surgery out-earn medicine sales in May? => cell("Surgery", "May-25") > cell("Meds sold", "May-25")
    total outgoings in April => cell("Total exp", "Apr-25")
    How much more did consultations earn than surgery to date? => cell("Consults", "YTD") - cell("Surgery", "YTD")
- owner: Trellick Motors
  table: |
    Used car sales log

    Stk|Model|Fuel|Sold on|Buy £|Sell £|GP £|Days in stk|Exec
    U301|Hatchback|Petrol|04/09/2025|6,200|7,650|1,450|21|Moira
    U302|Estate|Diesel|12/09/2025|9,800|11,200|1,400|48|Jamal
    U303|SUV|Hybrid|25/09/2025|17,500|20,400|2,900|15|Moira
    U304|Hatchback|Electric|03/10/2025|11,900|11,500|-400|96|Ted
    U305|Saloon|Petrol|14/10/2025|8,300|9,950|1,650|33|Jamal
    U306|SUV|Diesel|29/10/2025|14,100|16,300|2,200|27|Ted
    U307|Van|Diesel|06/11/2025|10,400|12,750|2,350|12|Moira
    U308|Hatchback|Petrol|18/11/2025|4,900|6,100|1,200|19|Jamal
    U309|SUV|Electric|27/11/2025|22,000|23,100|1,100|71|Ted
    U310|Estate|Hybrid|28/11/2025|13,600|15,400|1,800|38|Moira
  labels: |
    Stk => Stock no.|Unit ref|Vehicle ID
    Model => Body style|Vehicle type|Car ; Colour|Source
    Fuel => Powertrain|Engine type|Runs on ; Gearbox|Trim
    Buy £ => Cost £|Purchase price £|Paid £|Bought for £ ; Prep £|Warranty £|Road tax £
    Sell £ => Sale price £|Sold for £|Invoice £ ; Deposit £|Part-ex £|Finance £
    GP £ => Profit £|Margin £|Gross £
    Days in stk => Days on forecourt|Age at sale|Time to sell|Days held ; Test drives|Previous owners|Days to MOT
    Exec => Salesperson|Sold by|Rep ; Valeter|Buyer
    Estate => Station wagon|Wagon|Tourer ; Coupe|Convertible
    SUV => 4x4|Sport utility|Crossover ; Roadster|Minibus
    Van => LCV|Panel van|Light commercial ; Motorbike|Camper|Limousine
    Diesel => Derv|TDI|Oil burner ; LPG|Hydrogen
    Hybrid => Petrol-electric|HEV|Self-charging ; CNG|Ethanol
    Electric => EV|Battery|BEV ; Autogas|Biofuel
  questions: |
    What's the total turnover? => sum(column("Sell £"))
    How much gross profit did they make? => sum(column("GP £"))
    How much finance commission did they make? => none
    How many vehicles did Moira sell? => count(where(rows(), "Moira"))
    + and Ted? => count(where(rows(), "Ted"))
    How many vehicles did Shaun sell? => none
    What did they pay for U305? => cell("U305", "Buy £")
    What's the mileage of U305? => none
    Average profit on an SUV => mean(where(column("GP £"), "SUV"))
    Average profit on a convertible => none
    How long does a car sit on the forecourt on average? => mean(column("Days in stk"))
    Which one was sold at a loss? => cells("Stk", column("GP £") < 0)
    Which one came back under warranty? => none
    Best salesperson by profit => argmax(sum_by(column("GP £"), "Exec"))
    Best showroom by profit => none
    October revenue => sum(where(column("Sell £"), q("October")))
    December revenue => none
    What share of sales value is electric? => sum(where(column("Sell £"), "Electric")) / sum(column("Sell £")) ; percent
    What share of sales value is part exchange? => none
    Overall margin on sales => sum(column("GP £")) / sum(column("Sell £")) ; percent
    Takings from vans and estates together => sum(where(column("Sell £"), "Van" or "Estate"))
    Takings from vans and pickups together => none
    Which vehicle took longest to shift? => argmax(column("Days in stk"))
    How much more profit was made in November than September? => sum(where(column("GP £"), q("November"))) - sum(where(column("GP £"), q("September")))
    How much more profit was made in September than August? => none
    How many went for over £15,000? => count(column("Sell £") > q("£15,000"))
    What did U303 fetch? => cell("U303", "Sell £")
    Who bought U303? => none
    Total cost of the cars sold => sum(column("Buy £"))
    Total cost of valeting => none
    If Jamal gets 10% of his gross profit, what's he due? => sum(where(column("GP £"), "Jamal")) * q("10%")
    Profit on U307 after a £600 repair? => cell("U307", "GP £") - q("£600")
    Units sold by engine type => items(count_by(rows(), "Fuel"))
    Gross profit leaving out the diesels => sum(where(column("GP £"), not "Diesel"))
    Who handled the sale of U309? => cell("U309", "Exec")
    Selling prices 3% lower would give what revenue? => sum(column("Sell £")) * (1 - q("3%"))
    Which body style brings the most revenue? => argmax(sum_by(column("Sell £"), "Model"))
    Did U306 make more than U307 in profit? => cell("U306", "GP £") > cell("U307", "GP £")
    Highest purchase price paid => max(column("Buy £"))
    What if hybrid profit doubled? How much would it be? => sum(where(column("GP £"), "Hybrid")) * 2
- owner: Cascabel Foods SA de CV
  implied: ["Total assets", "Total L&E"]
  table: |
    Consolidated balance sheet, US$ millions

    |Q1 2025|Q2 2025|Q3 2025
    Cash & equiv|18.4|12.9|21.6
    Trade recs|42.0|47.5|45.1
    Inventories|36.6|41.2|38.3
    Investments|9.0|9.0|11.5
    Intangibles|24.0|23.4|22.8
    Plant & mach|110.0|116.0|118.7
    Total assets|240.0|250.0|258.0
    Trade pays|39.5|44.0|41.2
    ST debt|15.0|21.0|17.5
    LT debt|68.0|65.0|72.0
    Lease liabs|11.5|11.0|10.4
    Provisions|6.0|6.5|7.9
    Equity|100.0|102.5|109.0
    Total L&E|240.0|250.0|258.0
  labels: |
    Cash & equiv => Bank and deposits|Liquid funds|Cash on hand ; Derivative assets|Recoverable VAT|Prepaids
    Trade recs => Accounts receivable|Debtors|Due from customers ; Tax recs|Advances to suppliers|Assets held for sale
    Inventories => Stocks|Goods on hand|Materials & finished product ; Deferred tax assets|Guarantee deposits|Pension surplus
    Investments => Securities held|Financial holdings|Stakes & securities ; Biological assets|Prepaid rent|Employee loans
    Intangibles => Brands & goodwill|Non-physical assets|Intangible assets ; Land|Right-of-use assets|Livestock
    Plant & mach => Production equipment|Machinery|Factory equipment ; Farmland|Tax credits|Office buildings
    Total assets => All assets|Assets, total|Total resources
    Trade pays => Accounts payable|Suppliers|Creditors ; Dividends payable|Taxes due|Customer advances
    ST debt => Current borrowings|Loans due within a year|Short-term loans ; ST employee benefits|Accrued expenses|Deferred revenue
    LT debt => Non-current borrowings|Loans due after a year|Long-term loans ; Deferred tax|LT pension deficit|Derivative liabs
    Lease liabs => Lease obligations|IFRS 16 debt|Rentals owed under leases ; Tax liabs|Due to related parties|Grants deferred
    Provisions => Reserves for liabilities|Estimated obligations|Provisions for charges ; Payroll payable|VAT payable|Unearned income
    Equity => Shareholders' funds|Net worth|Stockholders' capital
  questions: |
    What's the long-term borrowing now? => cell("LT debt", "Q3 2025") ; million
    + and short-term? => cell("ST debt", "Q3 2025") ; million
    What's the pension deficit now? => none
    Accounts receivable in Q2 => cell("Trade recs", "Q2 2025") ; million
    Accounts receivable in Q4 => none
    How much stock did they hold in the first quarter? => cell("Inventories", "Q1 2025") ; million
    How much land did they hold in the first quarter? => none
    Short and long term loans together, Q3 => cell("ST debt", "Q3 2025") + cell("LT debt", "Q3 2025") ; million
    Provisions and deferred tax together, Q3 => none
    What do they owe on leases? => cell("Lease liabs", "Q3 2025") ; million
    What do they owe in accrued wages? => none
    Shareholders' funds as a percentage of assets in Q3 => cell("Equity", "Q3 2025") / cell("Total assets", "Q3 2025") ; percent
    Net income as a percentage of assets in Q3 => none
    When was liquidity lowest, going by cash? => argmin(row("Cash & equiv"))
    Average supplier balance over the three quarters => mean(row("Trade pays")) ; million
    Average cost of sales over the three quarters => none
    How much has machinery grown from Q1 to Q3? => cell("Plant & mach", "Q3 2025") - cell("Plant & mach", "Q1 2025") ; million
    How much has machinery grown since Q3 2024? => none
    Tangible net worth in Q3: equity less intangibles => cell("Equity", "Q3 2025") - cell("Intangibles", "Q3 2025") ; million
    Percentage change in the balance sheet total, Q1 to Q2 => (cell("Total assets", "Q2 2025") - cell("Total assets", "Q1 2025")) / cell("Total assets", "Q1 2025") ; percent
    Does cash cover the short-term loans in Q2? => cell("Cash & equiv", "Q2 2025") >= cell("ST debt", "Q2 2025")
    Does cash cover the dividend in Q2? => none
    Peak amount owed by customers => max(row("Trade recs")) ; million
    Working capital in Q3 as debtors plus stock minus creditors => cell("Trade recs", "Q3 2025") + cell("Inventories", "Q3 2025") - cell("Trade pays", "Q3 2025") ; million
    In how many quarters was stock above 38? => count(row("Inventories") > q("38"))
    In how many quarters was EBITDA above 10? => none
    Interest at 9% on the latest long-term debt would be? => cell("LT debt", "Q3 2025") * q("9%") ; million
    Issue 20 of new shares and equity becomes? => cell("Equity", "Q3 2025") + q("20") ; million
    How many shares are in issue? => none
    Total assets after selling the investments and paying out the proceeds => cell("Total assets", "Q3 2025") - cell("Investments", "Q3 2025") ; million
    Long-term gearing in Q1, long-term debt over equity => cell("LT debt", "Q1 2025") / cell("Equity", "Q1 2025")
    How far did cash fall in the second quarter from the first? => cell("Cash & equiv", "Q1 2025") - cell("Cash & equiv", "Q2 2025") ; million
    Minority interests in Q1 => none
    Intangible assets in Q1 => cell("Intangibles", "Q1 2025") ; million
    Trim Q3 stock by 15%. How much cash is freed? => cell("Inventories", "Q3 2025") * q("15%") ; million
    Which quarter had the highest payables? => argmax(row("Trade pays"))
    If provisions doubled from Q3, where would they stand? => cell("Provisions", "Q3 2025") * 2 ; million
    Book value of the company at Q2 => cell("Equity", "Q2 2025") ; million
    Were debtors larger than creditors in Q1? => cell("Trade recs", "Q1 2025") > cell("Trade pays", "Q1 2025")
    Stock's share of total assets in Q2 => cell("Inventories", "Q2 2025") / cell("Total assets", "Q2 2025") ; percent
- owner: Windrush Youth Trust
  table: |
    Card statement analysis

    Txn|Date|Payee|Cost ctr|Exp type|Amt|Rcpt
    T01|07/01/2025|Railnet|Outreach|Travel|86.40|Yes
    T02|15/01/2025|Papermill|Office|Stationery|43.10|Yes
    T03|28/01/2025|Telco One|Office|Phone|119.00|No
    T04|05/02/2025|Skillbridge|Outreach|Training|450.00|Yes
    T05|13/02/2025|Postbox Ltd|Fundraising|Postage|212.60|Yes
    T06|26/02/2025|Telco One|Office|Phone|124.00|Yes
    T07|04/03/2025|Railnet|Fundraising|Travel|158.20|No
    T08|11/03/2025|Adspark|Fundraising|Advertising|640.00|Yes
    T09|19/03/2025|Shinewell|Office|Cleaning|180.00|No
    T10|27/03/2025|Railnet|Outreach|Travel|64.70|Yes
    T11|31/03/2025|Papermill|Outreach|Stationery|97.50|Yes
  labels: |
    Payee => Merchant|Supplier|Paid to ; Cardholder|Approver
    Cost ctr => Department|Budget area|Team|Charged to ; Funder|Card used
    Exp type => Category|Spend heading|Nature of cost ; VAT code|Town
    Amt => Value|Spend|Charge|Sum paid ; VAT amt|Cashback|FX fee
    Outreach => Community work|Street & field work|Engagement ; Governance|Charity shop|Residential
    Office => Admin|HQ|Back office ; Sports club|Counselling|Cafe
    Fundraising => Development|Income generation|Appeals ; Research|Volunteering|Safeguarding
    Travel => Fares|Transport|Journeys ; Refreshments|Insurance|Room hire
    Stationery => Office supplies|Paper & pens|Desk consumables ; Furniture|Software|First aid
    Phone => Telephone|Mobiles|Telecoms|Calls ; Electricity|Water|Bank charges
    Training => Courses|Staff development|Learning ; Recruitment|DBS checks|Gifts
    Postage => Stamps|Mailing|Post & courier ; Photocopier|Parking|Repairs
    Advertising => Publicity|Promotion|Marketing|Ads ; Legal|Memberships|Audit
    Cleaning => Janitorial|Housekeeping|Cleaners ; Gardening|Security|Catering
  questions: |
    What did we put on the card in total? => sum(column("Amt"))
    How much went on marketing? => sum(where(column("Amt"), "Advertising")), cell("T08", "Amt")
    How much went on catering? => none
    Telephone costs altogether? => sum(where(column("Amt"), "Phone"))
    + and stamps? => sum(where(column("Amt"), "Postage")), cell("T05", "Amt")
    Software costs altogether? => none
    How many payments have no receipt? => count(where(rows(), "No"))
    How many payments were made by the director? => none
    Which department spent the most? => argmax(sum_by(column("Amt"), "Cost ctr"))
    Which cardholder spent the most? => none
    What have we paid Railnet? => sum(where(column("Amt"), "Railnet"))
    What have we paid Coachways? => none
    February expenditure => sum(where(column("Amt"), q("February")))
    April expenditure => none
    Average size of a transaction => mean(column("Amt"))
    Fundraising's share of the spend => sum(where(column("Amt"), "Fundraising")) / sum(column("Amt")) ; percent
    Governance's share of the spend => none
    Office supplies and cleaning combined => sum(where(column("Amt"), "Stationery" or "Cleaning"))
    Security and cleaning combined => none
    Who was T04 paid to? => cell("T04", "Payee")
    How much VAT was in T04? => none
    Did we spend more on courses than on fares? => sum(where(column("Amt"), "Training")) > sum(where(column("Amt"), "Travel"))
    Did we spend more on hotels than on fares? => none
    Increase in spending from January to March => sum(where(column("Amt"), q("March"))) - sum(where(column("Amt"), q("January")))
    Which supplier got the least from us? => argmin(sum_by(column("Amt"), "Payee"))
    Value of the items without receipts => sum(where(column("Amt"), "No"))
    How much did fundraising raise? => none
    Any single payment above 500? => any(column("Amt") > q("500"))
    Fares rise 5%. What would the travel have cost? => sum(where(column("Amt"), "Travel")) * (1 + q("5%"))
    Break the spending down by category. => items(sum_by(column("Amt"), "Exp type"))
    Total with the advertising stripped out => sum(where(column("Amt"), not "Advertising"))
    How much of the Outreach budget is left? => none
    What did Outreach spend on travel? => sum(where(column("Amt"), "Outreach", "Travel"))
    If Skillbridge refunds 150, what did T04 cost us? => cell("T04", "Amt") - q("150")
    How many purchases in March? => count(where(rows(), q("March")))
    Four quarters like this would cost how much? => sum(column("Amt")) * 4
    When was T09 charged? => cell("T09", "Date")
    Saving from a 20% cut in Office spending => sum(where(column("Amt"), "Office")) * q("20%")
    Our three biggest payments, by reference => labels(top(column("Amt"), q("three")))
    How many different vendors did we use? => distinct(rows(), "Payee")
- owner: Drumlin Plastics
  table: |
    Factory scorecard

    Qtr|Output (t)|Scrap (t)|Downtime hrs|OTIF %|Accidents|Heads|kWh
    Q1 2024|1,420|71|96|91%|2|64|812,000
    Q2 2024|1,510|68|74|93%|0|66|845,000
    Q3 2024|1,380|83|141|86%|3|66|809,000
    Q4 2024|1,590|64|62|95%|1|69|878,000
    Q1 2025|1,640|59|58|96%|0|71|884,000
    Q2 2025|1,575|66|88|92%|1|70|861,000
  labels: |
    Output (t) => Production (t)|Tonnes made|Volume produced (t) ; Resin bought (t)|Stock (t)|CO2 (t)
    Scrap (t) => Waste (t)|Rejects (t)|Spoilage (t) ; Capacity (t)|Backlog (t)|Packaging used (t)
    Downtime hrs => Stoppage hours|Lost machine time|Idle hrs ; Overtime hrs|Training hrs|Changeovers
    OTIF % => On time in full %|Delivery performance %|DIFOT % ; OEE %|Absence %|Recycled content %
    Accidents => Injuries|Safety incidents|LTIs ; Complaints|Audits|Suggestions
    Heads => Employees|Workforce|Staff no. ; Machines|Vacancies|Shifts
    kWh => Electricity used|Power consumption|Energy use ; Water m3|Compressed air m3|Cycles
  questions: |
    How many tonnes did they produce in Q4 2024? => cell("Q4 2024", "Output (t)")
    How many tonnes did they produce in Q4 2025? => none
    Total production in 2024 => sum(where(column("Output (t)"), q("2024")))
    Total production in 2023 => none
    How much material was wasted in Q3 2024? => cell("Q3 2024", "Scrap (t)")
    How much material was recycled in Q3 2024? => none
    Best quarter for on-time delivery => argmax(column("OTIF %"))
    Best quarter for sales => none
    How many injuries have there been in all? => sum(column("Accidents"))
    How many customer complaints have there been in all? => none
    Average hours the machines stood idle per quarter => mean(column("Downtime hrs"))
    Average overtime hours per quarter => none
    How big is the workforce now? => cell("Q2 2025", "Heads")
    + and in Q2 2024? => cell("Q2 2024", "Heads")
    How big is the order book now? => none
    Electricity used in Q1 2025 => cell("Q1 2025", "kWh")
    Water used in Q1 2025 => none
    Tonnes per employee in Q1 2025 => cell("Q1 2025", "Output (t)") / cell("Q1 2025", "Heads")
    Cost per tonne in Q1 2025 => none
    Waste as a percentage of production, Q2 2024 => cell("Q2 2024", "Scrap (t)") / cell("Q2 2024", "Output (t)") ; percent
    Growth in volume from Q1 2024 to Q1 2025, as a percent => (cell("Q1 2025", "Output (t)") - cell("Q1 2024", "Output (t)")) / cell("Q1 2024", "Output (t)") ; percent
    Growth in volume from Q4 2023 to Q4 2024, as a percent => none
    Which quarters were accident free? => labels(column("Accidents") == 0)
    How often was on time in full below 92%? => count(column("OTIF %") < q("92%"))
    How often was absenteeism above 5%? => none
    By how many hours did stoppages drop from Q3 2024 to Q4 2024? => cell("Q3 2024", "Downtime hrs") - cell("Q4 2024", "Downtime hrs")
    Energy per tonne in Q2 2025 => cell("Q2 2025", "kWh") / cell("Q2 2025", "Output (t)")
    At €0.18 a unit, what did Q2 2025's power cost? => cell("Q2 2025", "kWh") * q("€0.18")
    Production 10% above Q2 2025 would be? => cell("Q2 2025", "Output (t)") * (1 + q("10%"))
    How much did the night shift produce in Q2 2025? => none
    When was power consumption lowest? => argmin(column("kWh"))
    Lay off 8 people from the latest headcount and how many remain? => cell("Q2 2025", "Heads") - q("8")
    Did they make more in Q2 2025 than in Q1 2025? => cell("Q2 2025", "Output (t)") > cell("Q1 2025", "Output (t)")
    Half the total scrap would be how many tonnes? => sum(column("Scrap (t)")) / 2
    Delivery performance in Q3 2024 => cell("Q3 2024", "OTIF %") ; percent
    Longest downtime in a quarter => max(column("Downtime hrs"))
    Lost machine hours in 2025 so far => sum(where(column("Downtime hrs"), q("2025")))
    What would a 12% energy saving on Q4 2024 be in kWh? => cell("Q4 2024", "kWh") * q("12%")
    Top two quarters by tonnage made => labels(top(column("Output (t)"), q("two")))
    Average staff numbers in 2024 => mean(where(column("Heads"), q("2024")))
- owner: Pinecrest Realty Group
  table: |
    Agent compensation 2024 ($)

    Agent|Ofc|Deals|Vol|Base|Comm|Benefits|Ttl comp
    Rosa Delgado|Tampa|31|11,400,000|30,000|114,000|9,200|153,200
    Mike Brandt|Orlando|18|5,900,000|30,000|59,000|8,700|97,700
    Keisha Ford|Tampa|24|9,300,000|32,000|93,000|9,200|134,200
    Andy Zhou|Naples|12|10,100,000|28,000|101,000|6,400|135,400
    Beth Nolan|Orlando|9|2,600,000|26,000|26,000|0|52,000
    Luis Prado|Naples|15|8,800,000|28,000|88,000|7,900|123,900
    Tara Singh|Orlando|22|7,200,000|31,000|72,000|8,700|111,700
  labels: |
    Ofc => Office|Branch|Location ; Specialty|License type
    Deals => Closings|Transactions|Homes sold|Sides ; Listings|Showings|Open houses
    Vol => Sales volume|Value sold|Dollar production ; Pipeline|Marketing budget|Escrow held
    Base => Salary|Fixed pay|Guaranteed pay ; Desk fee|Mileage|Signing bonus
    Comm => Commission|Split earned|Sales-based pay ; Referral fees paid|Tax withheld|MLS dues
    Benefits => Fringe|Health & 401(k)|Perks ; Expenses|Advances|Training cost
    Ttl comp => Total pay|Total earnings|All-in package
  questions: |
    Who closed the most sales? => argmax(column("Deals"))
    Who has the most listings? => none
    Total commission paid => sum(column("Comm"))
    Total severance paid => none
    What did Keisha make all in? => cell("Keisha Ford", "Ttl comp")
    + and her fixed salary? => cell("Keisha Ford", "Base")
    What did Greg make all in? => none
    Sales volume for the Tampa office => sum(where(column("Vol"), "Tampa"))
    Sales volume for the Miami office => none
    Average basic salary => mean(column("Base"))
    Average tenure => none
    How many realtors work in Orlando? => count(where(rows(), "Orlando"))
    How many realtors work in Sarasota? => none
    Andy's average sale price => cell("Andy Zhou", "Vol") / cell("Andy Zhou", "Deals")
    Andy's average days on market => none
    What part of total compensation is commission, in percent? => sum(column("Comm")) / sum(column("Ttl comp")) ; percent
    What part of total compensation is stock options, in percent? => none
    Which branch costs the most in total pay? => argmax(sum_by(column("Ttl comp"), "Ofc"))
    Rosa and Tara together closed how many? => cell("Rosa Delgado", "Deals") + cell("Tara Singh", "Deals")
    Rosa and Wendy together closed how many? => none
    Where does Luis work? => cell("Luis Prado", "Ofc")
    Who gets no perks or benefits? => labels(column("Benefits") == 0)
    How much more commission did Rosa earn than Mike? => cell("Rosa Delgado", "Comm") - cell("Mike Brandt", "Comm")
    How much more commission did Rosa earn than in 2023? => none
    How many people earned over $120,000 overall? => count(column("Ttl comp") > q("$120,000"))
    How many people hit their quota? => none
    If Rosa leaves after I buy, what volume is left? => sum(column("Vol")) - cell("Rosa Delgado", "Vol")
    Cost of raising every base by 5% => sum(column("Base")) * q("5%")
    Who is the third best paid overall? => arglarge(column("Ttl comp"), q("third"))
    Mike's salary plus benefits => cell("Mike Brandt", "Base") + cell("Mike Brandt", "Benefits")
    Mike's salary plus mileage => none
    Naples' share of the value sold => sum(where(column("Vol"), "Naples")) / sum(column("Vol")) ; percent
    Give Beth a $4,000 bump. New base? => cell("Beth Nolan", "Base") + q("$4,000")
    Transactions per office => items(sum_by(column("Deals"), "Ofc"))
    What does the whole team cost? => sum(column("Ttl comp"))
    Commission bill after a 10% cut => sum(column("Comm")) * (1 - q("10%"))
    Did Andy sell more by value than Keisha? => cell("Andy Zhou", "Vol") > cell("Keisha Ford", "Vol")
    Tara's total pay per month => cell("Tara Singh", "Ttl comp") / 12
    If Beth doubled her closings, how many would she have? => cell("Beth Nolan", "Deals") * 2
    Weakest agent by dollar volume => argmin(column("Vol"))
- owner: Holloway Park School
  implied: ["Total income", "Total expenditure", "Net"]
  table: |
    Governors' finance report
    £'000

    |2024 Act|2025 Bud|2025 Fcst
    Tuition fees|4,120|4,380|4,290
    Donations|210|180|265
    Lettings|95|110|105
    Total income|4,425|4,670|4,660
    Teaching staff|2,480|2,610|2,655
    Support staff|620|640|632
    Catering|265|280|296
    Premises|410|455|438
    Transport|118|125|131
    Bursaries|300|330|345
    Total expenditure|4,193|4,440|4,497
    Net|232|230|163
  labels: |
    Tuition fees => School fees|Fee income|Charges to parents for teaching ; Exam fees|Uniform shop|Investment income
    Donations => Gifts|Voluntary income|Philanthropy ; Government grant|Trip charges|Bank interest
    Lettings => Facility hire|Rental income|Hall & pitch hire ; Registration fees|Insurance claims|Book sales
    Total income => Total revenue|All receipts|Total incoming
    Teaching staff => Teachers' pay|Faculty salaries|Academic payroll ; Teaching materials|Exam entries|Marketing
    Support staff => Non-teaching pay|Ancillary salaries|Admin & auxiliary wages ; IT support|Legal fees|Depreciation
    Catering => School meals|Kitchen|Food service ; Library|Sports kit|Insurance
    Premises => Buildings & grounds|Estates|Property upkeep ; Loan interest|Inspections|Recruitment
    Transport => Buses|Minibus & coaches|Pupil travel ; Laundry|Music|Printing
    Bursaries => Financial aid|Fee assistance|Means-tested awards ; Bad debts|Staff training|Audit
    Total expenditure => Total costs|All spending|Total outgoings
    Net => Surplus/(deficit)|Result|Income less spend
  questions: |
    What did parents pay in 2024? => cell("Tuition fees", "2024 Act") ; thousand
    What did parents pay in 2023? => none
    What's the forecast surplus? => cell("Net", "2025 Fcst") ; thousand
    + and the budgeted one? => cell("Net", "2025 Bud") ; thousand
    What's the forecast cash balance? => none
    Budget for school meals => cell("Catering", "2025 Bud") ; thousand
    Budget for textbooks => none
    How much did we receive in gifts in 2024? => cell("Donations", "2024 Act") ; thousand
    How much did we receive in government grants in 2024? => none
    Teachers' pay as a share of forecast income => cell("Teaching staff", "2025 Fcst") / cell("Total income", "2025 Fcst") ; percent
    Loan interest as a share of forecast income => none
    All staff, teaching and support, in the budget => cell("Teaching staff", "2025 Bud") + cell("Support staff", "2025 Bud") ; thousand
    Transport and sports together in the budget => none
    How far is forecast spending above budget? => cell("Total expenditure", "2025 Fcst") - cell("Total expenditure", "2025 Bud") ; thousand
    What did the buildings cost us in 2024? => cell("Premises", "2024 Act") ; thousand
    What did exam entries cost us in 2024? => none
    Expected rise in scholarships from the 2024 actual to the forecast => cell("Bursaries", "2025 Fcst") - cell("Bursaries", "2024 Act") ; thousand
    Expected rise in scholarships from the 2025 budget to the 2026 budget => none
    Are the buses forecast to cost more than budget? => cell("Transport", "2025 Fcst") > cell("Transport", "2025 Bud")
    Is IT forecast to cost more than budget? => none
    Percent growth in revenue from 2024 to the budget => (cell("Total income", "2025 Bud") - cell("Total income", "2024 Act")) / cell("Total income", "2024 Act") ; percent
    Income from hiring out the facilities, forecast => cell("Lettings", "2025 Fcst") ; thousand
    Income from boarding, forecast => none
    Fees per pupil in 2024 => none
    If fee income is 4% below forecast, what's the surplus? => cell("Net", "2025 Fcst") - cell("Tuition fees", "2025 Fcst") * q("4%") ; thousand
    A 3% award on forecast teacher salaries costs how much? => cell("Teaching staff", "2025 Fcst") * q("3%") ; thousand
    Forecast result without any donations => cell("Net", "2025 Fcst") - cell("Donations", "2025 Fcst") ; thousand
    Forecast result without any investment income => none
    Surplus margin in 2024 => cell("Net", "2024 Act") / cell("Total income", "2024 Act") ; percent
    Monthly outgoings on the budget => cell("Total expenditure", "2025 Bud") / 12 ; thousand
    By how much will tuition miss its budget? => cell("Tuition fees", "2025 Bud") - cell("Tuition fees", "2025 Fcst") ; thousand
    Add 75 for the roof to the premises budget. New figure? => cell("Premises", "2025 Bud") + q("75") ; thousand
    Does the projected surplus stay above 150? => cell("Net", "2025 Fcst") > q("150")
    Non-teaching wages last year, 2024 => cell("Support staff", "2024 Act") ; thousand
    What percentage of budgeted fees goes back out as bursaries? => cell("Bursaries", "2025 Bud") / cell("Tuition fees", "2025 Bud") ; percent
    Double the budgeted lettings and they'd be? => cell("Lettings", "2025 Bud") * 2 ; thousand
    Average of budget and forecast for food => average(cell("Catering", "2025 Bud"), cell("Catering", "2025 Fcst")) ; thousand
    Total costs in 2024 => cell("Total expenditure", "2024 Act") ; thousand
    How much smaller is the forecast surplus than 2024's? => cell("Net", "2024 Act") - cell("Net", "2025 Fcst") ; thousand
    Did meals cost more than twice the transport in 2024? => cell("Catering", "2024 Act") > cell("Transport", "2024 Act") * 2
- owner: Alder Street Pharmacy
  table: |
    Front shop inventory

    Product|Sect|Open qty|Recd|Sold|Close qty|CP|SP|Shrink
    Paracetamol|Medicines|240|600|655|180|0.35|0.99|5
    Cough syrup|Medicines|60|120|131|49|2.10|4.75|0
    Vitamin D|Supplements|85|100|92|91|2.80|7.50|2
    Fish oil|Supplements|40|24|19|45|4.60|10.99|0
    Sunscreen|Skincare|30|150|118|55|3.90|9.50|7
    Hand cream|Skincare|52|0|21|30|1.70|4.25|1
    Nappies|Baby|70|96|124|42|4.40|6.99|0
    Formula|Baby|26|48|57|13|8.90|12.50|4
    Plasters|First aid|110|0|38|72|0.80|2.49|0
  labels: |
    Sect => Section|Category|Department|Range ; Supplier|Shelf
    Open qty => Starting stock|B/f units|Beginning inventory ; Reorder qty|Shelf capacity
    Recd => Received|Deliveries|Goods in|Intake ; On order|Returned|Reserved
    Sold => Units out|Sales qty|Rung through till ; Expired|Transferred|Backordered
    Close qty => Ending stock|C/f units|Left on hand
    CP => Cost price|Buy-in|Unit cost|Trade price ; VAT each|Rebate|Pack weight
    SP => Selling price|Retail|Shelf price ; Competitor price|Dispensing fee|Loyalty points
    Shrink => Stock loss|Missing units|Unaccounted|Shortage ; Facings|Samples|Min level
    Paracetamol => Acetaminophen|Panadol|APAP tablets ; Ibuprofen|Antihistamine|Aspirin
    Cough syrup => Linctus|Cough mixture|Expectorant ; Eye drops|Antacid|Nasal spray
    Vitamin D => Vit D3|Cholecalciferol|D3 tablets ; Vitamin C|Iron|Zinc
    Fish oil => Omega-3|Cod liver capsules|EPA/DHA ; Baby oil|Probiotics|Magnesium
    Sunscreen => Sunblock|SPF lotion|Sun cream ; Insect repellent|Lip balm|Fake tan
    Hand cream => Hand lotion|Hand moisturiser|Balm for hands ; Hand sanitiser|Face wash|Shampoo
    Nappies => Diapers|Disposable nappies|Pampers ; Wipes|Dummies|Bibs
    Formula => Infant milk|Baby milk powder|Breast milk substitute ; Teething gel|Rusks|Bottles
    Plasters => Band-Aids|Adhesive bandages|Sticking strips ; Thermometers|Antiseptic|Tweezers
    Medicines => OTC drugs|Remedies|Medication ; Cosmetics|Dental|Fragrance
    Supplements => Vitamins & minerals|Nutritionals|VMS ; Haircare|Footcare|Travel
    Baby => Infant care|Mother & child|Nursery ; Men's grooming|Mobility|Optical
  questions: |
    How many units were sold in total? => sum(column("Sold"))
    What's the selling price of sunscreen? => cell("Sunscreen", "SP")
    + and its cost price? => cell("Sunscreen", "CP")
    What's the selling price of shampoo? => none
    How many packs of nappies are left? => cell("Nappies", "Close qty")
    How many packs of wipes are left? => none
    How much paracetamol was delivered? => cell("Paracetamol", "Recd")
    How much ibuprofen was delivered? => none
    Which line had the most go missing? => argmax(column("Shrink"))
    Which line expires soonest? => none
    Closing stock valued at cost => sum(column("Close qty") * column("CP"))
    Sales revenue from all these lines => sum(column("Sold") * column("SP"))
    Revenue from prescriptions => none
    Units sold in the baby section => sum(where(column("Sold"), "Baby"))
    Units sold in the perfume section => none
    Slowest mover => argmin(column("Sold"))
    Cheapest wholesaler => none
    Average shelf price of the supplements => mean(where(column("SP"), "Supplements"))
    Margin per unit on fish oil => cell("Fish oil", "SP") - cell("Fish oil", "CP")
    Margin per unit on zinc => none
    How many products had no delivery? => count(column("Recd") == 0)
    How many products are on promotion? => none
    What share of units sold were medicines? => sum(where(column("Sold"), "Medicines")) / sum(column("Sold")) ; percent
    How much hand cream did they start with? => cell("Hand cream", "Open qty")
    What's the reorder point for hand cream? => none
    By how many did plaster stock go down? => cell("Plasters", "Open qty") - cell("Plasters", "Close qty")
    Cough syrup and paracetamol sold, combined => cell("Cough syrup", "Sold") + cell("Paracetamol", "Sold")
    Cough syrup and lozenges sold, combined => none
    Which items ended with fewer than 45 on the shelf? => labels(column("Close qty") < q("45"))
    Vitamin D's price after a 10% increase => cell("Vitamin D", "SP") * (1 + q("10%"))
    Which department received the most units? => argmax(sum_by(column("Recd"), "Sect"))
    Total stock losses in units => sum(column("Shrink"))
    Total customer returns in units => none
    If baby milk costs us 0.60 more, what's its cost? => cell("Formula", "CP") + q("0.60")
    Did they end with more fish oil than they began with? => cell("Fish oil", "Close qty") > cell("Fish oil", "Open qty")
    Sunscreen volume if sales halve in winter => cell("Sunscreen", "Sold") / 2
    Order 60 more formula and the closing stock is? => cell("Formula", "Close qty") + q("60")
    Priciest product for customers => argmax(column("SP"))
    Units sold if everything grew 5% => sum(column("Sold")) * (1 + q("5%"))
    Which aisle category are plasters under? => cell("Plasters", "Sect")
- owner: Zephyr Office Furniture GmbH
  implied: ["Total", "Year"]
  table: |
    Net revenue by market, 2024, EUR k

    Market|Q1|Q2|Q3|Q4|Year
    Germany|920|985|870|1,125|3,900
    Austria|210|235|190|265|900
    Switzerland|305|290|310|345|1,250
    Netherlands|140|175|205|230|750
    Poland|60|85|115|160|420
    UK|185|150|120|95|550
    Total|1,820|1,920|1,810|2,220|7,770
  labels: |
    Year => FY total|Annual
    Total => All markets|Group total|Overall
  questions: |
    Annual turnover? => cell("Total", "Year") ; thousand
    Annual profit? => none
    What did Dutch customers buy in Q3? => cell("Netherlands", "Q3") ; thousand
    What did Belgian customers buy in Q3? => none
    Swiss sales for the year => cell("Switzerland", "Year") ; thousand
    + and British? => cell("UK", "Year") ; thousand
    French sales for the year => none
    How reliant are they on Germany, as a percentage of the year? => cell("Germany", "Year") / cell("Total", "Year") ; percent
    How reliant are they on desks, as a percentage of the year? => none
    Which country is the smallest over the year? => argmin(column("Year"))
    Which dealer is the smallest over the year? => none
    Strongest quarter for the business => argmax(row("Total"))
    Average quarterly income from Austria => mean(row("Austria")) ; thousand
    Average quarterly income from Denmark => none
    Germany, Austria and Switzerland added up for Q1 => cell("Germany", "Q1") + cell("Austria", "Q1") + cell("Switzerland", "Q1") ; thousand
    Poland and Czechia added up for Q1 => none
    Polish growth from Q1 to Q4 in percent => (cell("Poland", "Q4") - cell("Poland", "Q1")) / cell("Poland", "Q1") ; percent
    Polish growth from 2023 to 2024 in percent => none
    How much did Britain shrink between Q1 and Q4? => cell("UK", "Q1") - cell("UK", "Q4") ; thousand
    First half sales in Holland => cell("Netherlands", "Q1") + cell("Netherlands", "Q2") ; thousand
    October sales in Holland => none
    How many countries exceed 800 a year? => count(column("Year") > q("800"))
    Which markets were lower in Q3 than Q2? => labels(column("Q3") < column("Q2"))
    Did Poland overtake the UK in Q4? => cell("Poland", "Q4") > cell("UK", "Q4")
    Did Poland overtake Sweden in Q4? => none
    Sales outside Germany for the year => cell("Total", "Year") - cell("Germany", "Year") ; thousand
    Pull out of the UK and Q4 revenue is what? => cell("Total", "Q4") - cell("UK", "Q4") ; thousand
    If German demand drops 10%, what's the year's total? => cell("Total", "Year") - cell("Germany", "Year") * q("10%") ; thousand
    If Italian demand drops 10%, what's the year's total? => none
    Who's the second biggest market in Q2? => arglarge(column("Q2"), q("second"))
    How many units went to Austria in Q2? => none
    Poland's year doubled would be? => cell("Poland", "Year") * 2 ; thousand
    Fastest growing country from Q3 to Q4 => argmax(growth(column("Q3"), column("Q4")))
    Give me the fourth quarter by country. => items(column("Q4")) ; thousand
    A new 90 contract on top of Austria's Q4 makes? => cell("Austria", "Q4") + q("90") ; thousand
    Group revenue per month, on average => cell("Total", "Year") / 12 ; thousand
    Lowest Swiss quarter, how much? => min(row("Switzerland")) ; thousand
    What would 6% growth make the annual total? => cell("Total", "Year") * (1 + q("6%")) ; thousand
    What percent of the year's sales fall in Q4? => cell("Total", "Q4") / cell("Total", "Year") ; percent
    Gap between Switzerland and Austria over the year => cell("Switzerland", "Year") - cell("Austria", "Year") ; thousand
- owner: Moorgate Managed IT
  table: |
    Contract book, March 2025

    Cust|Sector|Plan|Seats|Mthly fee|Setup|Term (m)|AM
    Arden Law|Legal|Gold|45|3,150|2,000|36|Freya
    Bexley Clinic|Health|Silver|28|1,400|900|24|Omar
    Cobalt Tools|Industry|Bronze|60|1,980|0|12|Freya
    Dray & Sons|Legal|Silver|14|770|500|24|Niall
    Elm Surgery|Health|Gold|22|1,650|1,200|36|Omar
    Flint Castings|Industry|Silver|85|4,080|2,500|48|Niall
    Gable Academy|Education|Bronze|120|3,000|0|12|Freya
    Heron Chambers|Legal|Gold|18|1,350|800|24|Omar
    Isis College|Education|Silver|70|3,220|1,500|36|Niall
  labels: |
    Cust => Client|Customer|Account name
    Sector => Vertical|Line of business ; Region|Lead source
    Plan => Tier|Package|Service level ; Billing method|Data centre
    Seats => Users|Licences|Desks covered ; Servers|Sites|Tickets
    Mthly fee => MRR|Charge per month|Monthly retainer ; Exit fee|Hardware spend|Arrears
    Setup => Onboarding fee|One-off charge|Installation ; Deposit|Service credits|Discount
    Term (m) => Duration (m) ; Notice (m)|Free period (m)
    AM => Account manager|Relationship owner|Looked after by ; Lead engineer|Reseller
    Legal => Law firms|Solicitors|Law ; Retail|Charity|Finance
    Health => Medical|Healthcare|Clinical ; Hospitality|Property|Media
    Education => Schools & colleges|Academic|Learning ; Government|Transport|Farming
    Gold => Gold tier|Gold package|Top tier (Gold) ; Platinum|Pay as you go
    Bronze => Bronze tier|Bronze package|Entry tier (Bronze) ; Diamond|Trial
  questions: |
    What's the recurring income per month? => sum(column("Mthly fee"))
    + and per year? => sum(column("Mthly fee")) * 12
    What's the support cost per month? => none
    How many users does Flint Castings have? => cell("Flint Castings", "Seats")
    How many servers does Flint Castings have? => none
    What does Arden Law pay each month? => cell("Arden Law", "Mthly fee")
    What does Jarvis Law pay each month? => none
    Monthly revenue from healthcare clients => sum(where(column("Mthly fee"), "Health"))
    Monthly revenue from retail clients => none
    How many are on the Gold package? => count(where(rows(), "Gold"))
    How many are on the Platinum package? => none
    Who is the account manager for Elm Surgery? => cell("Elm Surgery", "AM")
    Who is the engineer for Elm Surgery? => none
    Average contract length => mean(column("Term (m)"))
    Average satisfaction score => none
    Largest client by monthly billing => argmax(column("Mthly fee"))
    Largest client by tickets raised => none
    What share of monthly fees does Niall look after? => sum(where(column("Mthly fee"), "Niall")) / sum(column("Mthly fee")) ; percent
    What share of monthly fees does Bridget look after? => none
    One-off onboarding charges in total => sum(column("Setup"))
    Price per user at Gable Academy => cell("Gable Academy", "Mthly fee") / cell("Gable Academy", "Seats")
    Licences in legal and education together => sum(where(column("Seats"), "Legal" or "Education"))
    Licences in legal and banking together => none
    Which customers are tied in for more than 24 months? => labels(column("Term (m)") > q("24"))
    When does the Cobalt Tools contract end? => none
    Value of the Isis College fees over its whole term => cell("Isis College", "Mthly fee") * cell("Isis College", "Term (m)")
    Which tier brings in the most per month? => argmax(sum_by(column("Mthly fee"), "Plan"))
    Monthly income if Flint Castings cancels => sum(column("Mthly fee")) - cell("Flint Castings", "Mthly fee")
    Index all fees by 4.5%. New monthly total? => sum(column("Mthly fee")) * (1 + q("4.5%"))
    How much more a month does Elm Surgery pay than Bexley Clinic? => cell("Elm Surgery", "Mthly fee") - cell("Bexley Clinic", "Mthly fee")
    How much is Bexley Clinic in arrears? => none
    Who paid no installation charge? => labels(column("Setup") == 0)
    Dray & Sons adds 6 users. How many then? => cell("Dray & Sons", "Seats") + q("6")
    Clients per industry sector => items(count_by(rows(), "Sector"))
    Total users supported => sum(column("Seats"))
    Heron Chambers' monthly charge with 10% off => cell("Heron Chambers", "Mthly fee") * (1 - q("10%"))
    Is Cobalt Tools bigger than Arden Law by users? => cell("Cobalt Tools", "Seats") > cell("Arden Law", "Seats")
    Monthly fees with the Bronze clients gone => sum(where(column("Mthly fee"), not "Bronze"))
    What line of business is Dray & Sons in? => cell("Dray & Sons", "Sector")
    Median subscription => median(column("Mthly fee"))
