- owner: Brackwell Joinery Ltd
  implied: ["GP", "Total o/heads", "PBT"]
  table: |
    Brackwell Joinery Ltd - P&L
    £000

    |2022|2023|2024
    Turnover|1,240|1,410|1,565
    COGS|760|850|930
    GP|480|560|635
    Wages|210|238|266
    Rent|48|48|54
    Light & heat|19|31|27
    Motor|22|25|29
    Depn|34|36|41
    Loan int.|12|17|15
    Total o/heads|345|395|432
    PBT|135|165|203
  labels: |
    Turnover => Sales|Revenue|Income from trading|Work invoiced ; Order book|Grants received|Interest received
    COGS => Cost of sales|Direct costs|CoS|Materials & direct job costs ; Cost of finance leases|Selling expenses
    GP => Gross profit|Gross margin|Sales less direct costs|Trading margin
    Wages => Payroll|Staff costs|Salaries|Employee pay ; Advertising|Accountancy|Staff training
    Rent => Premises lease|Workshop rental|Paid to landlord|Property lease ; Business rates|Insurance|Tool rental
    Light & heat => Energy|Gas & electricity|Utilities|Power & heating ; Water rates|Phone & internet|Light tools
    Motor => Vehicle costs|Van running costs|Auto expenses|Cars & vans ; Machine repairs|Postage|Waste disposal
    Depn => Depreciation|Fixed asset write-down|Wear & tear charge ; Bad debts|Repairs|Legal fees
    Loan int. => Finance costs|Interest payable|Cost of borrowing|Debt interest ; Deposit int. earned|Card fees|Subscriptions
    Total o/heads => Total expenses|Total indirect costs|All running costs|Total overheads
    PBT => Profit before tax|Pre-tax earnings|EBT|Income before taxes
  questions: |
    What were sales in 2024? => cell("Turnover", "2024") ; thousand
    + and two years earlier? => cell("Turnover", "2022") ; thousand
    What was the insurance bill in 2024? => none
    Cost of goods sold for 2023, please. => cell("COGS", "2023") ; thousand
    How much gross profit did they make in 2022? => cell("GP", "2022") ; thousand
    What were sales in 2021? => none
    pre-tax profit 2024 => cell("PBT", "2024") ; thousand
    What did they pay their staff in 2023? => cell("Wages", "2023") ; thousand
    What did they pay in dividends in 2023? => none
    How big is the latest depreciation charge? => cell("Depn", "2024") ; thousand
    Gross margin in 2024? => cell("GP", "2024") / cell("Turnover", "2024") ; percent
    By what percentage did revenue grow from 2023 to 2024? => (cell("Turnover", "2024") - cell("Turnover", "2023")) / cell("Turnover", "2023") ; percent
    By what percentage did exports grow from 2023 to 2024? => none
    Add up the energy bills for all three years. => sum(row("Light & heat")) ; thousand
    Salaries and rent together in 2024 => cell("Wages", "2024") + cell("Rent", "2024") ; thousand
    Rent and advertising together in 2024 => none
    Which year had the highest interest cost? => argmax(row("Loan int."))
    Average yearly vehicle costs? => mean(row("Motor")) ; thousand
    Average yearly legal fees? => none
    What share of 2024 revenue goes on payroll? => cell("Wages", "2024") / cell("Turnover", "2024") ; percent
    How much did overheads rise between 2022 and 2024? => cell("Total o/heads", "2024") - cell("Total o/heads", "2022") ; thousand
    How much did overheads rise between 2024 and 2025? => none
    Did profit before tax top 200 thousand in 2024? => cell("PBT", "2024") > q("200 thousand")
    In how many years was revenue above 1,300? => count(row("Turnover") > q("1,300"))
    Which year had the highest bad debts? => none
    If sales grow 8% on 2024, what will they be? => cell("Turnover", "2024") * (1 + q("8%")) ; thousand
    What would 2024 profit be with the wage bill 5% higher? => cell("PBT", "2024") - cell("Wages", "2024") * q("5%") ; thousand
    What would 2024 profit be with the pension bill 5% higher? => none
    Compound annual growth in revenue, 2022 to 2024 => cagr(cell("Turnover", "2022"), cell("Turnover", "2024")) ; percent
    How far did utilities fall from 2023 to 2024? => cell("Light & heat", "2023") - cell("Light & heat", "2024") ; thousand
    Revenue per employee in 2024? => none
    Say the landlord adds 6 to the 2024 rent. New rent? => cell("Rent", "2024") + q("6") ; thousand
    When was gross profit at its lowest? => argmin(row("GP"))
    How much cash did they have at the end of 2024? => none
    What's the monthly wage bill, on average, for 2024? => cell("Wages", "2024") / 12 ; thousand
    Take out the interest: what is 2023 profit then? => cell("PBT", "2023") + cell("Loan int.", "2023") ; thousand
    What was turnover in Q4 2024? => none
    Halve the 2024 vehicle costs and what do they come to? => cell("Motor", "2024") / 2 ; thousand
    cumulative gross profit over the period => sum(row("GP")) ; thousand
    Were cost of sales higher in 2024 than in 2023? => cell("COGS", "2024") > cell("COGS", "2023")
- owner: Pellam Catering Supplies
  table: |
    Ord #|Date|Cust|Prod|Qty|Amt|Rep
    SO-501|06/01/2025|Hotel Marlow|Napkins|40|320|Anita
    SO-502|14/01/2025|Cafe Juno|Cups|120|540|Ben
    SO-503|23/01/2025|Deli Rossa|Trays|25|475|Anita
    SO-504|04/02/2025|Hotel Marlow|Cups|200|880|Carys
    SO-505|11/02/2025|Bistro Nine|Foil|30|390|Ben
    SO-506|19/02/2025|Cafe Juno|Napkins|65|515|Ben
    SO-507|27/02/2025|Deli Rossa|Foil|18|234|Carys
    SO-508|05/03/2025|Hotel Marlow|Trays|60|1110|Anita
    SO-509|12/03/2025|Bistro Nine|Cups|90|405|Carys
    SO-510|20/03/2025|Cafe Juno|Trays|15|285|Anita
    SO-511|28/03/2025|Hotel Marlow|Foil|44|572|Ben
  labels: |
    Cust => Customer|Buyer|Sold to|Account ; Carrier|Manufacturer
    Prod => Product|Item|Goods|Article ; Warehouse|Delivery method
    Qty => Units|Quantity|No. ordered|Pcs ; Weight kg|Qty returned|Delivery miles
    Amt => Value|Order total|Sales|Amount ; VAT amt|Carriage|Discount
    Rep => Salesperson|Sold by|Account manager|Sales agent ; Driver|Packed by
    Napkins => Serviettes|Paper napkins|Table serviettes ; Straws|Tablecloths|Napkin rings
    Cups => Beakers|Disposable cups|Drinking cups ; Plates|Cup lids|Cutlery
    Trays => Serving trays|Platters|Food trays ; Bowls|Gloves|Tray liners
    Foil => Aluminium wrap|Tinfoil|Aluminum foil|Alu rolls ; Cling film|Baking paper|Bin bags
  questions: |
    What are total sales? => sum(column("Amt"))
    How much has Hotel Marlow spent with you? => sum(where(column("Amt"), "Hotel Marlow"))
    + and Deli Rossa? => sum(where(column("Amt"), "Deli Rossa"))
    How much has Hotel Belmont spent with you? => none
    Who is the biggest customer by value? => argmax(sum_by(column("Amt"), "Cust"))
    Which region is the biggest by value? => none
    How many cups were sold? => sum(where(column("Qty"), "Cups"))
    How many straws were sold? => none
    Average order value => mean(column("Amt"))
    Revenue in February? => sum(where(column("Amt"), q("February")))
    Revenue in April? => none
    Which salesperson brought in the most money? => argmax(sum_by(column("Amt"), "Rep"))
    How many orders did Ben take? => count(where(rows(), "Ben"))
    How many orders did Dylan take? => none
    Who placed SO-507? => cell("SO-507", "Cust")
    What quantity was on SO-504? => cell("SO-504", "Qty")
    What discount was on SO-504? => none
    What percentage of takings comes from trays? => sum(where(column("Amt"), "Trays")) / sum(column("Amt")) ; percent
    What's the profit on trays? => none
    Show me sales by product. => items(sum_by(column("Amt"), "Prod"))
    Value of napkins and foil combined => sum(where(column("Amt"), "Napkins" or "Foil"))
    Value of napkins and gloves combined => none
    How many different clients are there? => distinct(rows(), "Cust")
    Largest single order amount? => max(column("Amt"))
    Count the orders worth over 500. => count(column("Amt") > q("500"))
    By how much did March sales beat January's? => sum(where(column("Amt"), q("March"))) - sum(where(column("Amt"), q("January")))
    By how much did January sales beat December's? => none
    Which item shifts the fewest units? => argmin(sum_by(column("Qty"), "Prod"))
    If Cafe Juno walked away, what would total revenue be? => sum(column("Amt")) - sum(where(column("Amt"), "Cafe Juno"))
    Put prices up 6% and what do all the orders come to? => sum(column("Amt")) * (1 + q("6%"))
    Total delivery charges? => none
    Unit price on SO-508? => cell("SO-508", "Amt") / cell("SO-508", "Qty")
    What would a 4% commission on Anita's sales cost? => sum(where(column("Amt"), "Anita")) * q("4%")
    Did Carys sell more than Farah? => none
    Best month for revenue => argmax(sum_by(column("Amt"), monthly("Date")))
    What if SO-511 had been twice the value, how much would it be? => cell("SO-511", "Amt") * 2
    When was SO-505 paid? => none
    When was SO-505 ordered? => cell("SO-505", "Date")
    Knock 50 off SO-502. What's the amount now? => cell("SO-502", "Amt") - q("50")
    total units ordered by Bistro Nine => sum(where(column("Qty"), "Bistro Nine"))
- owner: Orrin Cycle Stores
  implied: ["Total"]
  table: |
    Net sales by shop, 2025 (£)

    Shop|Jan|Feb|Mar|Apr|May|Jun|Total
    Leeds|21,000|19,500|26,400|31,200|35,800|38,100|172,000
    York|14,200|13,100|17,900|22,500|24,300|26,000|118,000
    Hull|9,800|10,400|12,100|14,700|13,900|16,600|77,500
    Online|12,500|11,800|15,300|18,600|21,700|20,900|100,800
    Total|57,500|54,800|71,700|87,000|95,700|101,600|468,300
  labels: |
    Total => All shops|Grand total|Overall|Total sales
    Online => Web|E-commerce|Internet sales|Webshop ; Sheffield|Trade counter|Market stall
  questions: |
    What did York take in March? => cell("York", "Mar")
    What did Sheffield take in March? => none
    Turnover for the whole six months? => cell("Total", "Total")
    How much came through the website in May? => cell("Online", "May")
    + and in April? => cell("Online", "Apr")
    How much came through the website in July? => none
    Which branch sells the most? => argmax(column("Total"))
    Which branch has the most staff? => none
    Weakest month overall => argmin(row("Total"))
    What does Hull bring in per month on average? => mean(row("Hull"))
    What rent does Hull pay per month on average? => none
    Leeds revenue in the first quarter => sum(where(row("Leeds"), q("first quarter")))
    Leeds revenue in the third quarter => none
    What proportion of sales is e-commerce? => cell("Online", "Total") / cell("Total", "Total") ; percent
    What proportion of sales is wholesale? => none
    How much did takings go up from May to June? => cell("Total", "Jun") - cell("Total", "May")
    York and Hull combined for February? => cell("York", "Feb") + cell("Hull", "Feb")
    York and Harrogate combined for February? => none
    Percentage growth at Leeds, January to June => (cell("Leeds", "Jun") - cell("Leeds", "Jan")) / cell("Leeds", "Jan") ; percent
    Did the web shop outsell York in April? => cell("Online", "Apr") > cell("York", "Apr")
    How many months did the business clear £80,000? => count(row("Total") > q("£80,000"))
    Which store came second in June? => arglarge(column("Jun"), q("second"))
    What profit did Leeds make in June? => none
    How far ahead of York is Leeds year to date? => cell("Leeds", "Total") - cell("York", "Total")
    How far ahead of target is Leeds year to date? => none
    Close Hull and what's left of total revenue? => cell("Total", "Total") - cell("Hull", "Total")
    June's internet sales plus 12% would be? => cell("Online", "Jun") * (1 + q("12%"))
    Total sales in June 2024 => none
    List each outlet's May income. => items(column("May"))
    What was the most York ever took in a month? => max(row("York"))
    How many bikes did York sell in May? => none
    Suppose Leeds had lost 10% of its sales. What would the grand total be? => cell("Total", "Total") - cell("Leeds", "Total") * q("10%")
    Which shops took under 15,000 in January? => labels(column("Jan") < q("15,000"))
    Company revenue from March through May => sum(where(row("Total"), between(q("March"), q("May"))))
    Hull's drop from April to May? => cell("Hull", "Apr") - cell("Hull", "May")
    Bradford's drop from April to May? => none
    If the half-year total doubled, what would it be? => cell("Total", "Total") * 2
    With another £2,500, what would Hull have taken in February? => cell("Hull", "Feb") + q("£2,500")
    average takings per shop in April => mean(column("Apr"))
    Web sales over the last three months? => sum(last(row("Online"), q("three")))
- owner: Tessaly Print Works
  table: |
    Payroll - May 2025

    Emp|Dept|Hrs|Rate|OT pay|Gross|Tax|Net
    Alan Voss|Press|160|16|240|2800|420|2380
    Bea Okoro|Press|152|15|90|2370|335|2035
    Colm Reddy|Finishing|160|13|0|2080|275|1805
    Dina Park|Design|140|21|0|2940|450|2490
    Eli Strand|Design|120|19|114|2394|340|2054
    Fay Lomax|Admin|80|14|0|1120|85|1035
    Gus Arden|Press|168|17|306|3162|495|2667
    Hana Weiss|Finishing|144|12|72|1800|220|1580
    Ivo Marsh|Admin|156|18|0|2808|425|2383
  labels: |
    Dept => Department|Section|Team|Work area ; Shift|Pay method
    Hrs => Hours worked|Time worked|Paid hours ; Holiday hrs|Sick days|Age
    Rate => Hourly pay|Per hour|£/hr|Hourly wage ; Mileage rate|Meal allowance
    OT pay => Overtime|Extra hours pay|O/T earnings ; Sick pay|Bonus|Commission
    Gross => Total earnings|Pay before tax|Gross wages|Pre-deduction pay
    Tax => PAYE|Income tax|Withholding|Tax deducted ; Pension|Union dues|Student loan
    Net => Take-home|Paid to bank|Pay after tax|Net wages
    Press => Printing|Print room|Machine room|Pressroom ; Dispatch|Sales|Warehouse
    Finishing => Bindery|Post-press|Trim & bind|Print finishing ; Delivery|Maintenance|Estimating
    Design => Studio|Artwork|Graphics|Creative ; Stores|Mailing|Quality control
    Admin => Office|Administration|Back office|Clerical ; Transport|Marketing|Security
  questions: |
    What's the total wage bill before deductions? => sum(column("Gross"))
    What does Dina take home? => cell("Dina Park", "Net")
    What does Jonas take home? => none
    How many people are on the payroll? => count(rows())
    How many hours did the Press team work? => sum(where(column("Hrs"), "Press"))
    + and Finishing? => sum(where(column("Hrs"), "Finishing"))
    How many hours did the Warehouse team work? => none
    Who has the highest hourly wage? => argmax(column("Rate"))
    Who has the longest service? => none
    Total overtime paid => sum(column("OT pay"))
    Total bonuses paid => none
    Which department costs the most in gross pay? => argmax(sum_by(column("Gross"), "Dept"))
    Which team is Hana Weiss in? => cell("Hana Weiss", "Dept")
    Average hourly pay in Design? => mean(where(column("Rate"), "Design"))
    Average hourly pay in Sales? => none
    How much PAYE was withheld from Gus? => cell("Gus Arden", "Tax")
    How much pension was withheld from Gus? => none
    Overtime as a percentage of gross pay => sum(column("OT pay")) / sum(column("Gross")) ; percent
    How many employees got any overtime? => count(column("OT pay") > 0)
    How many employees took sick days? => none
    How much more did Alan gross than Bea? => cell("Alan Voss", "Gross") - cell("Bea Okoro", "Gross")
    How much more did Alan gross than Petra? => none
    Who worked the fewest hours? => argmin(column("Hrs"))
    Headcount by department, please => items(count_by(rows(), "Dept"))
    What would a 3% rise add to the gross payroll? => sum(column("Gross")) * q("3%")
    What was the gross payroll in April? => none
    Name the three top earners before tax. => labels(top(column("Gross"), q("three")))
    Take-home for Admin and Design together => sum(where(column("Net"), "Admin" or "Design"))
    Take-home for Admin and Dispatch together => none
    If Ivo leaves, what is total gross pay? => sum(column("Gross")) - cell("Ivo Marsh", "Gross")
    Give Colm 2 more an hour and what's he on? => cell("Colm Reddy", "Rate") + q("2")
    Which workers put in over 155 hours? => labels(column("Hrs") > q("155"))
    median take-home pay => median(column("Net"))
    What's Eli's job title? => none
    Does Fay get more per hour than Hana? => cell("Fay Lomax", "Rate") > cell("Hana Weiss", "Rate")
    Gross payroll with all overtime stopped? => sum(column("Gross")) - sum(column("OT pay"))
    Press's share of the hours worked => sum(where(column("Hrs"), "Press")) / sum(column("Hrs")) ; percent
    Tax and national insurance together, what's the total? => none
    Cut Bea's hours by 25%. How many would she work? => cell("Bea Okoro", "Hrs") * (1 - q("25%"))
    How much tax is deducted in all? => sum(column("Tax"))
- owner: Halvard Marine Services AS
  implied: ["Total assets", "Total liabilities", "Total equity"]
  table: |
    Balance sheet at 31 December
    EUR thousands

    |2023|2024
    Assets
    Cash|310|265
    AR|540|688
    Inventory|225|247
    Prepaids|35|40
    PP&E|1,190|1,360
    Total assets|2,300|2,600
    Liabilities
    AP|380|455
    Accruals|90|105
    Bank loan|720|790
    Total liabilities|1,190|1,350
    Equity
    Share capital|400|400
    Retained earnings|710|850
    Total equity|1,110|1,250
  labels: |
    Cash => Bank balances|Liquid funds|Cash at bank|Money in bank ; Goodwill|Shares in associates|Deferred tax asset
    AR => Trade debtors|Accounts receivable|Owed by customers|Receivables ; Tax refund due|Loans to staff|Intangibles
    Inventory => Stock|Goods on hand|Stores & spares ; Investments|Licences|Pension asset
    Prepaids => Prepayments|Expenses paid in advance|Deferred charges ; Accrued income|Goodwill|VAT recoverable
    PP&E => Tangible fixed assets|Property, plant and equipment|Buildings & machinery ; Patents|Investment in subsidiaries|Derivatives
    Total assets => All assets|Sum of assets|Total owned
    AP => Trade creditors|Accounts payable|Owed to suppliers|Payables ; Tax payable|Customer deposits|Lease liabilities
    Accruals => Accrued expenses|Costs incurred not yet billed|Accrued liabilities ; Deferred income|Pension obligation|Dividend payable
    Bank loan => Borrowings|Term debt|Owed to bank|Loan payable ; Deferred tax|Warranty provision|Shareholder loan
    Retained earnings => Accumulated profits|P&L reserve|Undistributed profit|Earned surplus ; Share premium|Revaluation reserve
    Total equity => Shareholders' funds|Net worth|Total capital and reserves|Net assets
  questions: |
    How much do customers owe them at the end of 2024? => cell("AR", "2024") ; thousand
    What do they owe suppliers? => cell("AP", "2024") ; thousand
    + and a year before? => cell("AP", "2023") ; thousand
    What do they owe on finance leases? => none
    Value of stock in 2023 => cell("Inventory", "2023") ; thousand
    Value of goodwill in 2023 => none
    What are the fixed assets carried at in 2024? => cell("PP&E", "2024") ; thousand
    What's the net worth of the company? => cell("Total equity", "2024") ; thousand
    What's the turnover of the company? => none
    How much did borrowings increase over the year? => cell("Bank loan", "2024") - cell("Bank loan", "2023") ; thousand
    Cash at the end of 2022? => none
    Debt to equity for 2024, using the bank loan => cell("Bank loan", "2024") / cell("Total equity", "2024")
    Receivables as a share of total assets in 2024 => cell("AR", "2024") / cell("Total assets", "2024") ; percent
    Receivables as a share of sales in 2024 => none
    Cash plus debtors, 2024 => cell("Cash", "2024") + cell("AR", "2024") ; thousand
    Cash plus investments, 2024 => none
    Growth in trade debtors, in percent? => (cell("AR", "2024") - cell("AR", "2023")) / cell("AR", "2023") ; percent
    Which is the largest asset in 2024? => argmax(column("2024", "Cash"))
    Smallest liability in 2023? => argmin(column("2023", "AP"))
    Is there enough cash to cover trade creditors in 2024? => cell("Cash", "2024") >= cell("AP", "2024")
    Is there enough cash to cover the tax due in 2024? => none
    How much did the bank balance drop? => cell("Cash", "2023") - cell("Cash", "2024") ; thousand
    Average stock over the two years => mean(row("Inventory")) ; thousand
    Average provisions over the two years => none
    What were prepayments in 2023? => cell("Prepaids", "2023") ; thousand
    If 10% of the 2024 receivables go bad, how much is lost? => cell("AR", "2024") * q("10%") ; thousand
    How much interest is paid on the loan? => none
    We lend them another 250. What does the loan become? => cell("Bank loan", "2024") + q("250") ; thousand
    Write inventory down by 20% and what are total assets? => cell("Total assets", "2024") - cell("Inventory", "2024") * q("20%") ; thousand
    Write the patents down by 20% and what are total assets? => none
    Accrued expenses at the latest year end => cell("Accruals", "2024") ; thousand
    How much bigger are receivables than payables in 2024? => cell("AR", "2024") - cell("AP", "2024") ; thousand
    Net debt in 2024, loan less cash => cell("Bank loan", "2024") - cell("Cash", "2024") ; thousand
    Change in accumulated profits from 2023 to 2024 => cell("Retained earnings", "2024") - cell("Retained earnings", "2023") ; thousand
    Change in equity from 2024 to 2025 => none
    Break down what they owed in 2024. => items(column("2024", "AP")) ; thousand
    How many asset lines were above 300 in 2023? => count(column("2023", "Cash") > q("300"))
    How big is the director's loan? => none
    What would cash be after paying a dividend of 120? => cell("Cash", "2024") - q("120") ; thousand
    Shareholders' funds if they grew 15% from 2024? => cell("Total equity", "2024") * (1 + q("15%")) ; thousand
- owner: Nettlefold Hardware
  table: |
    Stock count 30 Sept 2025
    Item|Cat|Supp|QOH|Min|Cost ea|Stk val
    Claw hammer|Tools|Borex|42|20|6.50|273.00
    Hand saw|Tools|Borex|14|15|9.00|126.00
    Cordless drill|Tools|Voltan|11|6|48.00|528.00
    White emulsion|Paint|Tintco|60|30|12.00|720.00
    Wood stain|Paint|Tintco|8|12|7.25|58.00
    Primer|Paint|Tintco|26|10|8.50|221.00
    Extension lead|Electrical|Voltan|35|25|5.20|182.00
    LED bulb|Electrical|Voltan|180|100|1.40|252.00
    Hose reel|Garden|Greenly|0|5|19.00|0.00
    Spade|Garden|Borex|17|8|14.00|238.00
  labels: |
    Cat => Category|Product group|Dept|Range ; Aisle|Counted by
    Supp => Supplier|Vendor|Bought from|Source ; Bin location|Stock checker
    QOH => In stock|Qty on hand|Units held|Counted ; Qty on order|Sold last month|Damaged
    Min => Reorder level|Minimum stock|ROP|Reorder point ; Max|Pack size|Lead days
    Cost ea => Unit cost|Buy price|Purchase price|Cost per item ; Sell price|Weight ea|RRP
    Stk val => Inventory value|Holding at cost|Extended cost|Stock worth
    Claw hammer => Carpenter's hammer|Nail hammer|Hammer, claw ; Sledge hammer|Chisel|Pliers
    Hand saw => Panel saw|Handsaw|Manual wood saw ; Hand plane|Spirit level|Wrench
    Cordless drill => Battery drill|Drill driver 18V|Rechargeable drill ; Cordless sander|Angle grinder|Jigsaw
    White emulsion => White wall paint|White latex paint|Matt white interior ; White spirit|Black gloss|Filler
    Wood stain => Timber dye|Woodstain|Timber tint ; Wood glue|Paint stripper|Masonry paint
    Primer => Undercoat|Base coat|Priming paint ; Varnish|Thinner|Gloss topcoat
    Extension lead => Extension cord|Power strip|Trailing socket ; Extension ladder|Fuse box|Doorbell
    LED bulb => LED lamp|Light bulb|LED globe ; Dimmer switch|Smoke alarm|LED torch
    Hose reel => Garden hose|Hosepipe on reel|Wind-up hosepipe ; Cable reel|Watering can|Wheelbarrow
    Spade => Digging spade|Garden shovel|Shovel ; Rake|Shears|Hoe
    Tools => Hand & power tools|Tooling|DIY implements ; Plumbing|Timber|Fixings
    Paint => Decorating|Coatings|Paints & finishes ; Flooring|Adhesives|Locks
    Electrical => Electrics|Lighting & power|Elec ; Bathroom|Kitchenware|Workwear
    Garden => Outdoor|Lawn & yard|Gardening ; Automotive|Roofing|Pet care
  questions: |
    What is the inventory worth? => sum(column("Stk val"))
    How many drills are on hand? => cell("Cordless drill", "QOH")
    How many ladders are on hand? => none
    Who supplies the primer? => cell("Primer", "Supp")
    What do you pay for a spade? => cell("Spade", "Cost ea")
    What do you sell a spade for? => none
    How much money is tied up in paint? => sum(where(column("Stk val"), "Paint"))
    + and in electrical? => sum(where(column("Stk val"), "Electrical"))
    How much money is tied up in plumbing? => none
    Which category holds the most value? => argmax(sum_by(column("Stk val"), "Cat"))
    Which category has the best margin? => none
    What's out of stock? => labels(column("QOH") == 0)
    Which lines are below their minimum? => labels(column("QOH") < column("Min"))
    How many products come from Voltan? => count(where(rows(), "Voltan"))
    How many products come from Fixmaster? => none
    Dearest item per unit => argmax(column("Cost ea"))
    Fastest selling item => none
    Average unit cost of the tools => mean(where(column("Cost ea"), "Tools"))
    What share of stock value is from Tintco? => sum(where(column("Stk val"), "Tintco")) / sum(column("Stk val")) ; percent
    Total quantity on the shelves? => sum(column("QOH"))
    Total quantity on order? => none
    Hammers and saws together, how many in stock? => cell("Claw hammer", "QOH") + cell("Hand saw", "QOH")
    Hammers and chisels together, how many in stock? => none
    What's the reorder level for bulbs? => cell("LED bulb", "Min")
    What's the lead time for bulbs? => none
    I'd pay 70% of book value for the stock. How much is that? => sum(column("Stk val")) * q("70%")
    Stock value by vendor => items(sum_by(column("Stk val"), "Supp"))
    How much more is the emulsion stock worth than the primer? => cell("White emulsion", "Stk val") - cell("Primer", "Stk val")
    How much more is the emulsion stock worth than the varnish? => none
    If drills go up 10%, what does one cost? => cell("Cordless drill", "Cost ea") * (1 + q("10%"))
    What would 12 hose reels cost to buy in? => cell("Hose reel", "Cost ea") * q("12")
    How many suppliers do you use? => distinct(rows(), "Supp")
    What was the stock worth in June? => none
    What is the second most valuable line? => arglarge(column("Stk val"), q("second"))
    Leave out Garden and what's the valuation? => sum(where(column("Stk val"), not "Garden"))
    Sell 15 extension leads and how many are left? => cell("Extension lead", "QOH") - q("15")
    Which aisle is the wood stain in? => none
    Number of items costing under 8 apiece => count(column("Cost ea") < q("8"))
    Are there more than 40 hammers? => cell("Claw hammer", "QOH") > q("40")
    What's the holding worth if the wood stain is written off? => sum(column("Stk val")) - cell("Wood stain", "Stk val")
- owner: Larchmere Community Theatre
  implied: ["Var", "Total income", "Total costs", "Surplus"]
  table: |
    Budget v actual, year to March 2025

    |Bud|Act|Var
    Income
    Box office|180,000|171,400|-8,600
    Bar|42,000|47,300|5,300
    Grants|60,000|55,000|-5,000
    Hall hire|18,000|21,800|3,800
    Total income|300,000|295,500|-4,500
    Costs
    Salaries|138,000|141,200|3,200
    Productions|84,000|79,500|-4,500
    Mktg|16,000|12,900|-3,100
    Utilities|22,000|26,700|4,700
    Insurance|9,000|9,400|400
    R&M|11,000|14,600|3,600
    Total costs|280,000|284,300|4,300
    Surplus|20,000|11,200|-8,800
  labels: |
    Bud => Budget|Plan|Target|Budgeted ; Prior year|Five-year average
    Act => Actual|Outturn|Achieved|Result ; Next year's forecast|Committed
    Var => Variance|Difference|Over/(under)|+/-
    Box office => Ticket sales|Admissions|Seat revenue|Ticketing ; Sponsorship|Programme sales|Youth workshops
    Bar => Drinks sales|Bar takings|Interval drinks|Wet sales ; Merchandise|Car park|Membership fees
    Grants => Public funding|Subsidy|Grant aid|Funding awards ; Raffles|Bank interest|Costume hire
    Hall hire => Venue rental|Lettings|Room bookings|Space rental ; Costume hire|Legacies|Programme adverts
    Total income => Total revenue|All receipts|Total incoming resources
    Salaries => Staff pay|Wages|Payroll|Employee costs ; Rent|Repairs|Volunteer expenses
    Productions => Show costs|Staging costs|Putting on plays|Production spend ; Cleaning|Audit fee|Building upkeep
    Mktg => Marketing|Publicity|Advertising & promotion ; Legal fees|Licences|IT support
    Utilities => Gas, power & water|Heat, light & water|Energy and water ; Business rates|Security|Bank charges
    Insurance => Premiums|Cover|Liability & buildings policies ; Depreciation|Training|Loan interest
    Total costs => Total expenditure|All outgoings|Total spend
    Surplus => Net result|Income less costs|Profit|Net income
  questions: |
    What did ticket sales actually bring in? => cell("Box office", "Act")
    + and what was planned? => cell("Box office", "Bud")
    What did sponsorship actually bring in? => none
    How much was spent on advertising? => cell("Mktg", "Act")
    How much was spent on travel? => none
    What's the budget for repairs and maintenance? => cell("R&M", "Bud")
    What's the budget for training? => none
    By how much did wages overshoot? => cell("Salaries", "Var"), cell("Salaries", "Act") - cell("Salaries", "Bud")
    By how much did rent overshoot? => none
    What profit did we end up with? => cell("Surplus", "Act")
    What was the surplus the year before? => none
    Which expense was furthest over budget? => argmax(column("Var", "Salaries"))
    Biggest source of revenue? => argmax(column("Act", "Box office"))
    What share of actual income is grant funding? => cell("Grants", "Act") / cell("Total income", "Act") ; percent
    What share of actual income is membership fees? => none
    Actual spend on gas, water and electricity => cell("Utilities", "Act")
    Drinks sales and hall hire together, actual => cell("Bar", "Act") + cell("Hall hire", "Act")
    Bar and merchandise together, actual => none
    Did the bar beat its target? => cell("Bar", "Act") > cell("Bar", "Bud")
    How many cost lines ran over? => count(column("Var", "Salaries") > 0)
    How far short of plan was total revenue? => cell("Total income", "Bud") - cell("Total income", "Act")
    Utilities overspend in percent => cell("Utilities", "Var") / cell("Utilities", "Bud") ; percent
    How many tickets were sold? => none
    Staff costs as a proportion of all actual spending? => cell("Salaries", "Act") / cell("Total costs", "Act") ; percent
    If the grants were cut by 20%, what would the actual surplus be? => cell("Surplus", "Act") - cell("Grants", "Act") * q("20%")
    If donations were cut by 20%, what would the actual surplus be? => none
    What did putting on the shows cost? => cell("Productions", "Act")
    Average actual expenditure per month => cell("Total costs", "Act") / 12
    Actual expenditure in December => none
    Premiums go up 9% on what we paid. What will insurance be? => cell("Insurance", "Act") * (1 + q("9%"))
    Top three costs by actual spend => items(top(column("Act", "Salaries"), q("three")))
    Which income lines missed budget? => labels(column("Var", "Box office") < 0)
    Did we spend more on upkeep than on marketing? => cell("R&M", "Act") > cell("Mktg", "Act")
    Did we spend more on cleaning than on marketing? => none
    Add 5,000 to the marketing budget and it becomes? => cell("Mktg", "Bud") + q("5,000")
    What would actual income be without the bar? => cell("Total income", "Act") - cell("Bar", "Act")
    variance on venue rental income => cell("Hall hire", "Var")
    How much do we hold in reserves? => none
    With ticket income 10% above the actual figure, what would it be? => cell("Box office", "Act") * (1 + q("10%"))
    Smallest budgeted outgoing? => argmin(column("Bud", "Salaries"))
- owner: Quennell Surveying
  table: |
    Inv|Client|Issued|Net|VAT|Total due|Status|Days o/d
    Q-311|Ashby Homes|08/04/2025|2400|480|2880|Paid|0
    Q-312|Corran Estates|17/04/2025|1150|230|1380|Unpaid|74
    Q-313|Dunmore Build|29/04/2025|3800|760|4560|Paid|0
    Q-314|Ashby Homes|07/05/2025|950|190|1140|Unpaid|54
    Q-315|Felton Trust|15/05/2025|5200|1040|6240|Disputed|46
    Q-316|Corran Estates|27/05/2025|1700|340|2040|Paid|0
    Q-317|Dunmore Build|04/06/2025|2650|530|3180|Unpaid|26
    Q-318|Ashby Homes|13/06/2025|4100|820|4920|Unpaid|17
    Q-319|Felton Trust|24/06/2025|600|120|720|Paid|0
  labels: |
    Client => Customer|Billed to|Account name ; Surveyor|Site
    Issued => Invoice date|Raised|Billed on
    Net => Fee ex VAT|Before tax|Subtotal|Amount excl. VAT ; Retention held|Deposit taken
    VAT => Sales tax|Tax|Output tax|GST ; Disbursements|Late fee|Mileage
    Total due => Gross|Invoice total|Amount payable|Total inc VAT
    Status => Payment state|Position|Settlement ; Job type|Sent by
    Days o/d => Days overdue|Days late|Past due|Arrears age ; Days on site|Hours billed|Pages
    Paid => Settled|Cleared|Payment received ; Cancelled|Draft|Written off
    Unpaid => Outstanding|Owing|Awaiting payment|Open ; Voided|Refunded|Credited
    Disputed => Contested|In query|Challenged|Under dispute ; Written off|Not yet sent|Reissued
  questions: |
    How much was billed in all, before VAT? => sum(column("Net"))
    What do the unpaid invoices come to with tax? => sum(where(column("Total due"), "Unpaid"))
    + just Ashby Homes => sum(where(column("Total due"), "Unpaid", "Ashby Homes"))
    What do the credit notes come to? => none
    How late is Q-314? => cell("Q-314", "Days o/d")
    How late is Q-325? => none
    Which customer has been billed the most, net? => argmax(sum_by(column("Net"), "Client"))
    Which surveyor has billed the most, net? => none
    Sales tax charged in May => sum(where(column("VAT"), q("May")))
    Sales tax charged in August => none
    How many bills have been settled? => count(where(rows(), "Paid"))
    Which customer is contesting an invoice? => cells("Client", where(rows(), "Disputed"))
    Average invoice excluding VAT => mean(column("Net"))
    Average hours per invoice => none
    Which invoice is the most overdue? => argmax(column("Days o/d"))
    Net fees from Dunmore Build => sum(where(column("Net"), "Dunmore Build"))
    Net fees from Garrick Developments => none
    When was Q-316 raised? => cell("Q-316", "Issued")
    Who signed off Q-316? => none
    What part of net billings is Felton Trust, in percent? => sum(where(column("Net"), "Felton Trust")) / sum(column("Net")) ; percent
    How many invoices are more than 30 days late? => count(column("Days o/d") > q("30"))
    Gross value of those over 45 days past due => sum(where(column("Total due"), column("Days o/d") > q("45")))
    Change in net billing from April to May => sum(where(column("Net"), q("May"))) - sum(where(column("Net"), q("April")))
    Change in net billing from March to April => none
    If we advance 80% against the unpaid invoices including VAT, how much is that? => sum(where(column("Total due"), "Unpaid")) * q("80%")
    What is Corran Estates' credit limit? => none
    Corran and Dunmore together, ex VAT? => sum(where(column("Net"), "Corran Estates" or "Dunmore Build"))
    Corran and Whitlock together, ex VAT? => none
    Smallest bill including tax => min(column("Total due"))
    They pay 1,000 towards Q-318. What's left? => cell("Q-318", "Total due") - q("1,000")
    Number of invoices per customer => items(count_by(rows(), "Client"))
    Has Q-313 been paid? What's its status? => cell("Q-313", "Status")
    What did the work on Q-313 cost to do? => none
    Net revenue with the disputed one taken out? => sum(where(column("Net"), not "Disputed"))
    Q-315 net, after a 15% discount => cell("Q-315", "Net") * (1 - q("15%"))
    How many invoices went out in June? => count(where(rows(), q("June")))
    How many invoices went out in 2024? => none
    Is Q-317 bigger than Q-311 before tax? => cell("Q-317", "Net") > cell("Q-311", "Net")
    Had fees been 5% higher, what would the net total be? => sum(column("Net")) * (1 + q("5%"))
    Who was Q-319 sent to? => cell("Q-319", "Client")
- owner: Kestrow Software BV
  table: |
    Board KPIs

    KPI|Q1 2024|Q2 2024|Q3 2024|Q4 2024|Q1 2025
    MRR (€)|84,000|91,500|97,200|108,000|116,400
    Active custs|210|226|238|259|274
    New logos|24|27|22|33|29
    Cancellations|9|11|10|12|14
    FTE|18|19|22|23|25
    NPS|38|41|36|44|47
    Tickets|640|702|815|770|748
    Cash (€)|920,000|845,000|760,000|705,000|668,000
  labels: |
    MRR (€) => Monthly recurring revenue (€)|Subscription income per month (€)|Monthly subs run rate (€) ; Monthly burn (€)|Pipeline (€)|One-off services (€)
    Active custs => Live accounts|Paying clients|Customer count|Subscribers ; Active trials|Resellers|Open leads
    New logos => Customers won|New clients|Accounts added|Sign-ups ; New features|Demos given|Renewals
    Cancellations => Churned accounts|Customers lost|Terminations|Lost logos ; Upgrades|Outages|Late payers
    FTE => Headcount|Staff|Employees|Team size ; Open roles|Offices|Releases
    NPS => Net promoter score|Promoter score|Would-recommend score ; Uptime|Security score|Page speed
    Tickets => Support requests|Helpdesk cases|Customer queries ; Deployments|Webinars|Sales calls
    Cash (€) => Bank balance (€)|Funds on hand (€)|Money in bank (€) ; Debt (€)|Receivables (€)|Cash burn (€)
  questions: |
    What's monthly recurring revenue now? => cell("MRR (€)", "Q1 2025")
    What's EBITDA now? => none
    How many staff did they have in Q3 2024? => cell("FTE", "Q3 2024")
    + and in Q4 2024? => cell("FTE", "Q4 2024")
    How many staff did they have in Q3 2023? => none
    How many customers did they win in 2024? => sum(where(row("New logos"), q("2024")))
    How many leads did they get in 2024? => none
    How many clients left in Q1 2025? => cell("Cancellations", "Q1 2025")
    How many employees left in Q1 2025? => none
    Best quarter for net promoter score => argmax(row("NPS"))
    Best quarter for uptime => none
    Average support requests per quarter => mean(row("Tickets"))
    Average response time per quarter => none
    Money in the bank at Q2 2024? => cell("Cash (€)", "Q2 2024")
    How much cash was burned between Q1 2024 and Q1 2025? => cell("Cash (€)", "Q1 2024") - cell("Cash (€)", "Q1 2025")
    Recurring revenue growth from Q1 2024 to Q1 2025, in percent => (cell("MRR (€)", "Q1 2025") - cell("MRR (€)", "Q1 2024")) / cell("MRR (€)", "Q1 2024") ; percent
    Recurring revenue growth from Q1 2025 to Q2 2025, in percent => none
    MRR per customer in Q4 2024 => cell("MRR (€)", "Q4 2024") / cell("Active custs", "Q4 2024")
    Marketing spend per new customer in Q4 2024 => none
    How big is the customer base at the latest count? => cell("Active custs", "Q1 2025")
    By how many did headcount grow from Q2 2024 to Q1 2025? => cell("FTE", "Q1 2025") - cell("FTE", "Q2 2024")
    In how many quarters was NPS above 40? => count(row("NPS") > q("40"))
    Wins minus losses of customers in Q3 2024 => cell("New logos", "Q3 2024") - cell("Cancellations", "Q3 2024")
    Wins plus upgrades in Q3 2024 => none
    Annualise the Q1 2025 recurring revenue. => cell("MRR (€)", "Q1 2025") * 12
    When was the helpdesk busiest? => argmax(row("Tickets"))
    If they hire 4 more people, what's the headcount? => cell("FTE", "Q1 2025") + q("4")
    What is the average salary? => none
    A 7% price rise takes the latest MRR to what? => cell("MRR (€)", "Q1 2025") * (1 + q("7%"))
    Total customers lost over the five quarters => sum(row("Cancellations"))
    Is cash still above €650,000? => cell("Cash (€)", "Q1 2025") > q("€650,000")
    Is debt still above €650,000? => none
    Customers per employee, Q1 2025 => cell("Active custs", "Q1 2025") / cell("FTE", "Q1 2025")
    Lowest number of sign-ups in any quarter? => min(row("New logos"))
    We put in €500,000. What would they have in the bank? => cell("Cash (€)", "Q1 2025") + q("€500,000")
    Which quarters had more than 10 customers churn? => labels(row("Cancellations") > q("10"))
    Why did NPS dip in Q3 2024? => none
    Lose 5% of today's recurring revenue and how much goes? => cell("MRR (€)", "Q1 2025") * q("5%")
    What if Q4 2024 support cases were halved? => cell("Tickets", "Q4 2024") / 2
    Cancellations as a percentage of active customers in Q2 2024 => cell("Cancellations", "Q2 2024") / cell("Active custs", "Q2 2024") ; percent
- owner: Sorrel & Wick Architects
  table: |
    Expense claims Q3 2025

    Ref|Date|Emp|Cat|Amt ($)|Pmt|Appr by
    E-01|2025-07-03|Marta|Airfare|486|Card|Lowell
    E-02|2025-07-09|Devon|Meals|74|Cash|Lowell
    E-03|2025-07-21|Marta|Lodging|612|Card|Singh
    E-04|2025-07-30|Yusuf|Software|240|Card|Singh
    E-05|2025-08-06|Devon|Taxi|38|Cash|Lowell
    E-06|2025-08-14|Claire|Airfare|735|Card|Singh
    E-07|2025-08-25|Claire|Lodging|428|Card|Singh
    E-08|2025-09-02|Yusuf|Meals|129|Card|Lowell
    E-09|2025-09-11|Marta|Taxi|56|Cash|Lowell
    E-10|2025-09-18|Devon|Printing|183|Card|Singh
    E-11|2025-09-26|Claire|Meals|97|Cash|Lowell
  labels: |
    Emp => Employee|Claimant|Staff member|Submitted by ; Project|Merchant
    Cat => Category|Expense type|Nature of spend ; Office|Client
    Amt ($) => Claimed ($)|Cost ($)|Value ($)|Spend ($) ; Sales tax ($)|Advance ($)|Tip amt ($)
    Pmt => Payment method|Paid by|Tender|How paid ; Currency|Receipt type
    Appr by => Approver|Signed off by|Authorizer|OK'd by ; Entered by|Travel agent
    Airfare => Flights|Plane tickets|Air travel ; Rail|Parking|Car rental
    Meals => Food & drink|Dining|Subsistence|Restaurants ; Postage|Gifts|Books
    Lodging => Hotels|Accommodation|Overnight stays ; Conference fees|Fuel|Model supplies
    Software => Apps & licenses|SaaS|Computer programs ; Hardware|Phone|Dues
    Taxi => Cab fares|Rideshare|Cabs ; Tolls|Train|Courier
    Cash => Notes & coins|Petty cash|Paid in cash ; Check|Wire|PayPal
  questions: |
    How much went on flights? => sum(where(column("Amt ($)"), "Airfare"))
    + and hotels? => sum(where(column("Amt ($)"), "Lodging"))
    How much went on training courses? => none
    What has Marta claimed altogether? => sum(where(column("Amt ($)"), "Marta"))
    What has Oliver claimed altogether? => none
    Who spends the most? => argmax(sum_by(column("Amt ($)"), "Emp"))
    Which project spends the most? => none
    Total outlay for the quarter => sum(column("Amt ($)"))
    Total budget for the quarter => none
    Average food claim => mean(where(column("Amt ($)"), "Meals"))
    Average parking claim => none
    Who signed off E-06? => cell("E-06", "Appr by")
    Which airline was E-06 with? => none
    How was E-05 paid? => cell("E-05", "Pmt")
    How many claims did Lowell authorise? => count(where(rows(), "Lowell"))
    How many claims did Brennan authorise? => none
    August spending? => sum(where(column("Amt ($)"), q("August")))
    October spending? => none
    What percentage of the money was paid in cash? => sum(where(column("Amt ($)"), "Cash")) / sum(column("Amt ($)")) ; percent
    Cabs and meals added together => sum(where(column("Amt ($)"), "Taxi" or "Meals"))
    Cabs and postage added together => none
    Which type of expense is the smallest in total? => argmin(sum_by(column("Amt ($)"), "Cat"))
    What's the largest amount on one claim? => max(column("Amt ($)"))
    How many claims exceed $400? => count(column("Amt ($)") > q("$400"))
    How much less was spent in September than July? => sum(where(column("Amt ($)"), q("July"))) - sum(where(column("Amt ($)"), q("September")))
    How much less was spent in June than July? => none
    Cut air travel by 30% and what's saved? => sum(where(column("Amt ($)"), "Airfare")) * q("30%")
    Spend per employee, please. => items(sum_by(column("Amt ($)"), "Emp"))
    Claire's accommodation cost => sum(where(column("Amt ($)"), "Claire", "Lodging"))
    How many miles did Claire drive? => none
    How many people put in claims? => distinct(rows(), "Emp")
    If E-03 is rejected, what's the total? => sum(column("Amt ($)")) - cell("E-03", "Amt ($)")
    Did Devon claim more than Yusuf? => sum(where(column("Amt ($)"), "Devon")) > sum(where(column("Amt ($)"), "Yusuf"))
    Who submitted E-10? => cell("E-10", "Emp")
    How much tax can be reclaimed on E-10? => none
    Everything 10% dearer: new total? => sum(column("Amt ($)")) * (1 + q("10%"))
    Most expensive month => argmax(sum_by(column("Amt ($)"), monthly("Date")))
    What would the software cost if it doubled? => sum(where(column("Amt ($)"), "Software")) * 2, cell("E-04", "Amt ($)") * 2
    Another $200 on meals would make them how much? => sum(where(column("Amt ($)"), "Meals")) + q("$200")
    What was claim E-08 for? => cell("E-08", "Cat")
