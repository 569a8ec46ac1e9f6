- owner: Brannock Garden Machinery Ltd
  implied: ["Year", "Total"]
  table: |
    Brannock Garden Machinery Ltd
    Sales by territory, 2024
    £'000

    Territory|Q1|Q2|Q3|Q4|Year
    Scotland|210|385|340|165|1,100
    North East|145|260|275|120|800
    Midlands|430|720|655|395|2,200
    Wales|95|190|170|105|560
    South West|260|515|540|235|1,550
    London|180|240|225|285|930
    Total|1,320|2,310|2,205|1,305|7,140
  labels: |
    Year => Annual total|All quarters
    Total => All territories|Company total|Grand total
  questions: |
    Which territory sold the second most over the year? => arglarge(column("Year"), q("second"))
    + and how much did it sell? => large(column("Year"), q("second")) ; thousand
    What was turnover for the year excluding London? => cell("Total", "Year") - cell("London", "Year") ; thousand
    How many territories took at least 260 in Q2? => count(column("Q2") >= q("260"))
    What did Wales bring in per quarter, on average? => mean(row("Wales")) ; thousand
    What did the North West sell in Q2? => none
    Scottish sales for the last two quarters together => sum(last(row("Scotland"), q("two"))) ; thousand
    + and for the first two? => sum(first(row("Scotland"), q("two"))) ; thousand
    What share of annual sales came from the Midlands? => cell("Midlands", "Year") / cell("Total", "Year") ; percent
    Which area grew most from Q1 to Q2 in pounds? => argmax(column("Q2") - column("Q1"))
    If Wales sold 10% more, what would the year's total be? => cell("Total", "Year") + cell("Wales", "Year") * q("10%") ; thousand
    Give me Q3 sales excluding the online channel. => none
    What is the median territory's annual turnover? => median(column("Year")) ; thousand
    How much less did London take than Scotland in Q3? => cell("Scotland", "Q3") - cell("London", "Q3") ; thousand
    Which territory sold the second least over the year? => argsmall(column("Year"), q("second"))
    How many territories took over 260 in Q2? => count(column("Q2") > q("260"))
    + which ones were they? => labels(column("Q2") > q("260"))
    What was the Midlands budget for Q4? => none
    Of the Midlands' year, what share fell in Q2? => cell("Midlands", "Q2") / cell("Midlands", "Year") ; percent
    South West revenue before Q4, added up => sum(where(row("South West"), before(q("Q4")))) ; thousand
    Which area grew most from Q1 to Q2 in percent? => argmax(growth(column("Q1"), column("Q2")))
    How much extra would 10% more from Wales bring for the year? => cell("Wales", "Year") * q("10%") ; thousand
    What was the mean annual turnover per territory? => mean(column("Year")) ; thousand
    How many mowers did Scotland sell in Q1? => none
    In which quarter did London do best? => argmax(row("London"))
    How much more did London take than Scotland in Q4? => cell("London", "Q4") - cell("Scotland", "Q4") ; thousand
    Of Q2 sales, what share was the Midlands? => cell("Midlands", "Q2") / cell("Total", "Q2") ; percent
    What has the South West billed since Q2, inclusive? => sum(where(row("South West"), since(q("Q2")))) ; thousand
    Welsh and Irish sales combined for the year => none
    How much did London take in its best quarter? => max(row("London")) ; thousand
    Add 50 to North East's Q4: what does it become? => cell("North East", "Q4") + q("50") ; thousand
    By what percent did company sales drop from Q3 to Q4? => (cell("Total", "Q3") - cell("Total", "Q4")) / cell("Total", "Q3") ; percent
    + and as an amount? => cell("Total", "Q3") - cell("Total", "Q4") ; thousand
    What do the three largest territories make together annually? => sum(top(column("Year"), q("three"))) ; thousand
    How did Q1 compare with Q1 of 2023? => none
    Which territories sold less in Q3 than in Q2? => labels(column("Q3") < column("Q2"))
    Q1 takings for Scotland and Wales only => cell("Scotland", "Q1") + cell("Wales", "Q1") ; thousand
    Had London's Q4 been 200, what would Q4 total? => cell("Total", "Q4") - cell("London", "Q4") + q("200") ; thousand
    Which territories sold more in Q3 than in Q2? => labels(column("Q3") > column("Q2"))
    What do the three smallest territories make together annually? => sum(bottom(column("Year"), q("three"))) ; thousand
- owner: Oddny Office Interiors
  table: |
    Order book extract for the revenue audit

    Order|Date|Customer|Product|Channel|Qty|Unit price|Value
    SO-711|08/01/2025|Pellam Law|Desk|Showroom|6|320|1,920
    SO-712|17/01/2025|Quarrie Media|Chair|Web|20|145|2,900
    SO-713|29/01/2025|Torvik Labs|Cabinet|Web|4|210|840
    SO-714|13/02/2025|Pellam Law|Chair|Web|10|155|1,550
    SO-715|21/02/2025|Unwin College|Desk|Tender|30|270|8,100
    SO-716|14/03/2025|Torvik Labs|Booth|Showroom|1|3,400|3,400
    SO-717|19/03/2025|Quarrie Media|Desk|Showroom|8|310|2,480
    SO-718|27/03/2025|Unwin College|Chair|Tender|45|120|5,400
    SO-719|15/04/2025|Vasco Dental|Cabinet|Showroom|3|225|675
    SO-720|24/04/2025|Pellam Law|Booth|Showroom|2|3,250|6,500
    SO-721|16/05/2025|Torvik Labs|Chair|Web|10|150|1,500
    SO-722|28/05/2025|Vasco Dental|Desk|Web|5|330|1,650
  labels: |
    Customer => Client|Account|Sold to
    Product => Item|Article|Furniture line ; Finish|Salesperson
    Qty => Units|Number ordered|Pieces ; Lead days|Qty returned
    Unit price => Each|Rate|Selling price ; Unit cost|Fitting charge
    Value => Amount|Line total|Revenue
    Desk => Workstation|Work table|Office desk ; Sofa|Partition
    Chair => Seat|Task seating|Office chair ; Shelving|Locker
    Showroom => In store|Walk-in|Sales floor ; Phone|Dealer
    Web => Online|Internet|E-commerce ; Catalogue|Trade fair
    Tender => Competitive bid|RFP|Bid process ; Referral|Auction
  questions: |
    How many orders came through the website? => count(where(rows(), "Web"))
    Which order has the highest unit price? => argmax(column("Unit price"))
    How many chairs were sold in all? => sum(where(column("Qty"), "Chair"))
    + only the web ones => sum(where(column("Qty"), "Chair", "Web"))
    How much did telephone orders bring in? => none
    What is the order book worth excluding tenders? => sum(where(column("Value"), not "Tender"))
    How many different clients placed an order? => distinct(rows(), "Customer")
    Which order has the highest value? => argmax(column("Value"))
    + and the second highest? => arglarge(column("Value"), q("second"))
    How much came through the website? => sum(where(column("Value"), "Web"))
    What did Pellam Law spend on average per order? => mean(where(column("Value"), "Pellam Law"))
    How many orders were for at least 10 units? => count(column("Qty") >= q("10"))
    What did Whitlow Bank spend on desks? => none
    Sales booked before March, in total => sum(where(column("Value"), before(q("March"))))
    If desk prices rose 5%, how much more would we bill? => sum(where(column("Value"), "Desk")) * q("5%")
    How many orders were for chairs? => count(where(rows(), "Chair"))
    What share of desk sales went to Unwin College? => sum(where(column("Value"), "Desk", "Unwin College")) / sum(where(column("Value"), "Desk")) ; percent
    What did Pellam Law spend with us altogether? => sum(where(column("Value"), "Pellam Law"))
    How many of the web orders were cancelled? => none
    What is the median order worth? => median(column("Value"))
    + and the average one? => mean(column("Value"))
    How many orders were for more than 10 units? => count(column("Qty") > q("10"))
    What were the last three orders worth together? => sum(last(column("Value"), q("three")))
    If desk prices rose 5%, what would desk sales be? => sum(where(column("Value"), "Desk")) * (1 + q("5%"))
    Sales booked since March, in total => sum(where(column("Value"), since(q("March"))))
    Which salesperson wrote the most showroom orders? => none
    What share of Unwin College's spend was on desks? => sum(where(column("Value"), "Desk", "Unwin College")) / sum(where(column("Value"), "Unwin College")) ; percent
    Who is our third biggest buyer by value? => arglarge(sum_by(column("Value"), "Customer"), q("third"))
    What did one booth cost on SO-720? => cell("SO-720", "Unit price")
    How many distinct products has Torvik Labs bought? => distinct(where(rows(), "Torvik Labs"), "Product")
    Total value of orders placed in July => none
    What would SO-715 come to with 12% off? => cell("SO-715", "Value") * (1 - q("12%"))
    Which product sold the most by units? => argmax(sum_by(column("Qty"), "Product"))
    + and by money? => argmax(sum_by(column("Value"), "Product"))
    What were the first three orders worth together? => sum(first(column("Value"), q("three")))
    How much was billed in all on SO-720? => cell("SO-720", "Value")
    What is the margin on showroom desks? => none
    If SO-718 falls through, what is the book worth? => sum(column("Value")) - cell("SO-718", "Value")
    How much less did Vasco Dental buy than Torvik Labs? => sum(where(column("Value"), "Torvik Labs")) - sum(where(column("Value"), "Vasco Dental"))
    Showroom takings in March only, please => sum(where(column("Value"), "Showroom", q("March")))
- owner: Cressing Vale Hospice Trust
  implied: ["Variance", "Total expenditure"]
  table: |
    Cressing Vale Hospice Trust
    Expenditure against budget, year to 31 March 2025 (£)

    Cost line|Budget|Actual|Variance
    Nursing pay|640,000|668,000|28,000
    Agency cover|45,000|72,000|27,000
    Medicines|88,000|83,500|-4,500
    Catering|52,000|54,600|2,600
    Heat and light|60,000|69,000|9,000
    Laundry|18,000|16,200|-1,800
    Training|15,000|9,700|-5,300
    Insurance|22,000|22,000|0
    Total expenditure|940,000|995,000|55,000
  labels: |
    Budget => Plan|Allocation|Approved ; Last year|Grant funded
    Actual => Spent|Outturn|Incurred ; Committed|Next year
    Variance => Over/(under)|Difference|Overspend
    Nursing pay => Nurses' salaries|RN wages|Ward staff payroll ; Doctors' pay|Fundraising|Chaplaincy
    Agency cover => Temporary staff|Locums|Bought-in shifts ; Agency advertising|Patient transport|Audit
    Medicines => Drugs|Pharmacy|Medication ; Oxygen equipment|Dressings|Mattresses
    Catering => Food|Patient meals|Kitchen ; Gardening|IT
    Heat and light => Energy|Gas and electricity|Power and fuel ; Water|Rent
    Laundry => Linen service|Washing|Bedding cleaning ; Waste disposal|Security
    Training => Staff development|CPD|Courses ; Recruitment|Travel
    Insurance => Premiums|Indemnity policies|Liability and property cover ; Legal fees|Repairs
    Total expenditure => Total spend|All costs|Total outgoings
  questions: |
    What did we plan to spend on drugs? => cell("Medicines", "Budget")
    + and what did we really spend? => cell("Medicines", "Actual")
    Which line overspent the most in pounds? => argmax(column("Variance")), argmax(column("Actual") - column("Budget"))
    How many lines came in under budget? => count(column("Actual") < column("Budget")), count(column("Variance") < 0)
    What was spent in total excluding nurses' pay? => cell("Total expenditure", "Actual") - cell("Nursing pay", "Actual")
    What was the forecast for agency cover? => none
    Which is the third largest cost by actual spend? => arglarge(column("Actual"), q("third"))
    Meals as a share of total actual spending => cell("Catering", "Actual") / cell("Total expenditure", "Actual") ; percent
    By how much did the energy bill exceed plan? => cell("Heat and light", "Variance"), cell("Heat and light", "Actual") - cell("Heat and light", "Budget")
    If temps had cost 20% less, what would we have saved? => cell("Agency cover", "Actual") * q("20%")
    How many lines were budgeted at 60,000 or more? => count(column("Budget") >= q("60,000"))
    What did the day unit spend on catering? => none
    Which line overspent the most in percentage terms? => argmax(growth(column("Budget"), column("Actual"))), argmax(column("Variance") / column("Budget"))
    + by what percent? => max(growth(column("Budget"), column("Actual"))), cell("Agency cover", "Variance") / cell("Agency cover", "Budget") ; percent
    What did laundry actually cost per month? => cell("Laundry", "Actual") / 12
    What is the median budget across the cost lines? => median(column("Budget"))
    Which lines came in under budget? => labels(column("Actual") < column("Budget")), labels(column("Variance") < 0)
    Actual spend on medicines and oxygen together => none
    What was budgeted in total excluding nurses' pay? => cell("Total expenditure", "Budget") - cell("Nursing pay", "Budget")
    By what percent did the energy bill exceed plan? => cell("Heat and light", "Variance") / cell("Heat and light", "Budget"), (cell("Heat and light", "Actual") - cell("Heat and light", "Budget")) / cell("Heat and light", "Budget") ; percent
    How much less than planned went on staff courses? => cell("Training", "Budget") - cell("Training", "Actual")
    If temps had cost 20% less, what would total spend be? => cell("Total expenditure", "Actual") - cell("Agency cover", "Actual") * q("20%")
    Which is the third largest cost by budget? => arglarge(column("Budget"), q("third"))
    + how big is that budget? => large(column("Budget"), q("third"))
    What did heating cost in the winter quarter only? => none
    How many lines were budgeted above 60,000? => count(column("Budget") > q("60,000"))
    Of the whole overspend, what share is agency? => cell("Agency cover", "Variance") / cell("Total expenditure", "Variance") ; percent
    What is the average budget per cost line? => mean(column("Budget"))
    Add up only the overspends, ignoring any savings. => sum(column("Variance") > 0)
    What was last year's actual for insurance? => none
    Raise the catering budget by £4,000: what is it then? => cell("Catering", "Budget") + q("£4,000")
    What proportion of the training allowance got used? => cell("Training", "Actual") / cell("Training", "Budget") ; percent
    Did insurance cost at least what was budgeted? => cell("Insurance", "Actual") >= cell("Insurance", "Budget")
    How much more did drugs actually cost than meals? => cell("Medicines", "Actual") - cell("Catering", "Actual")
    + and on the budget figures? => cell("Medicines", "Budget") - cell("Catering", "Budget")
    What is the nursing cost per patient? => none
    Name the two smallest items of actual spend. => labels(bottom(column("Actual"), q("two")))
    Did insurance cost more than was budgeted? => cell("Insurance", "Actual") > cell("Insurance", "Budget")
    What would a 4% rise add to actual nursing pay? => cell("Nursing pay", "Actual") * q("4%")
    What was the laundry budget per month? => cell("Laundry", "Budget") / 12
- owner: Halloran Precision Castings
  table: |
    Payroll sample, May 2025 (EUR)

    Employee|Department|Site|Contract|Hours|Gross pay|Deductions|Net pay
    Aoife Renn|Foundry|Cork|Permanent|168|3,900|980|2,920
    Bartek Sowa|Foundry|Cork|Temporary|176|3,300|610|2,690
    Ciara Doyne|Finance|Cork|Permanent|150|4,800|1,520|3,280
    Dara Quill|Machining|Ennis|Permanent|160|4,100|1,090|3,010
    Elif Tunc|Machining|Ennis|Temporary|120|2,450|340|2,110
    Fergal Moy|Foundry|Ennis|Permanent|182|4,350|1,210|3,140
    Gita Raman|Quality|Cork|Permanent|160|4,600|1,180|3,420
    Hugo Brel|Machining|Cork|Permanent|172|4,000|1,030|2,970
    Ines Vidal|Finance|Ennis|Temporary|80|1,900|190|1,710
    Jarlath Fox|Quality|Ennis|Permanent|155|3,650|860|2,790
    Kemi Alade|Foundry|Cork|Temporary|140|2,700|420|2,280
  labels: |
    Department => Section|Team|Function ; Shift|Grade
    Hours => Time worked|Hrs|Clocked time ; Leave hours|Parts made
    Gross pay => Earnings|Before deductions|Gross wages ; Employer PRSI|Expenses repaid
    Deductions => Withheld|Tax and stoppages|Taken off ; Bonus|Employer pension
    Net pay => Take-home|Paid to bank|After deductions
    Foundry => Casting shop|Melt and pour|Furnace floor ; Dispatch|Toolroom
    Finance => Accounts|Accounting|Bookkeeping ; Sales|Personnel
    Permanent => Indefinite|Perm|Open-ended ; Apprentice|Intern
    Temporary => Fixed-term|Temp|Short-term ; Director|Seconded
  questions: |
    Who has the highest pay before deductions? => argmax(column("Gross pay"))
    + and after deductions? => argmax(column("Net pay"))
    How many temps work at the Cork site? => count(where(rows(), "Temporary", "Cork"))
    What is the gross wage bill excluding Finance? => sum(where(column("Gross pay"), not "Finance"))
    What does Dara Quill take home? => cell("Dara Quill", "Net pay")
    What is total gross pay at the Galway site? => none
    Average gross pay in the Foundry, please => mean(where(column("Gross pay"), "Foundry"))
    How many people worked at least 160 hours? => count(column("Hours") >= q("160"))
    What is Fergal's gross pay per hour? => cell("Fergal Moy", "Gross pay") / cell("Fergal Moy", "Hours")
    What share of Cork staff are temporary? => count(where(rows(), "Cork", "Temporary")) / count(where(rows(), "Cork")) ; percent
    How much would a 3% raise add to gross payroll? => sum(column("Gross pay")) * q("3%")
    How many overtime hours did Machining work? => none
    Who put in the second longest hours? => arglarge(column("Hours"), q("second"))
    + how many hours was that? => large(column("Hours"), q("second"))
    How much do the Cork temps take home together? => sum(where(column("Net pay"), "Temporary", "Cork"))
    Total gross pay in the Foundry, please => sum(where(column("Gross pay"), "Foundry"))
    How many different departments are there in Ennis? => distinct(where(rows(), "Ennis"), "Department")
    What does Liam Hart take home? => none
    How many people worked over 160 hours? => count(column("Hours") > q("160"))
    + and under 160? => count(column("Hours") < q("160"))
    What share of temporary staff are in Cork? => count(where(rows(), "Cork", "Temporary")) / count(where(rows(), "Temporary")) ; percent
    What would gross payroll be after a 3% raise? => sum(column("Gross pay")) * (1 + q("3%"))
    What does Dara Quill earn before anything is withheld? => cell("Dara Quill", "Gross pay")
    Median take-home for permanent staff only => median(where(column("Net pay"), "Permanent"))
    Average net pay of the apprentices in Cork => none
    Which department has the highest average gross? => argmax(mean_by(column("Gross pay"), "Department"))
    How much less does Elif net than Hugo? => cell("Hugo Brel", "Net pay") - cell("Elif Tunc", "Net pay")
    What percent of Ciara's gross is withheld? => cell("Ciara Doyne", "Deductions") / cell("Ciara Doyne", "Gross pay") ; percent
    Give Ines €250 more gross and she earns what? => cell("Ines Vidal", "Gross pay") + q("€250")
    What was Gita's net pay in April? => none
    Which department has the highest total gross? => argmax(sum_by(column("Gross pay"), "Department"))
    + and the lowest? => argmin(sum_by(column("Gross pay"), "Department"))
    Who in Ennis has the smallest take-home? => argmin(where(column("Net pay"), "Ennis"))
    How many people are on the books in Ennis? => count(where(rows(), "Ennis"))
    If Kemi left, what would total net pay be? => sum(column("Net pay")) - cell("Kemi Alade", "Net pay")
    List everyone grossing less than 3,000. => labels(column("Gross pay") < q("3,000"))
    How much of the deductions is pension only? => none
    Hours worked by permanent staff outside the Foundry => sum(where(column("Hours"), "Permanent", not "Foundry"))
    What is the smallest take-home in Ennis? => min(where(column("Net pay"), "Ennis"))
    List everyone netting more than 3,000. => labels(column("Net pay") > q("3,000"))
- owner: Lumabird Apparel Online
  implied: ["Net sales"]
  table: |
    Lumabird Apparel Online: trading summary

    |Jan 2025|Feb 2025|Mar 2025|Apr 2025|May 2025|Jun 2025|Jul 2025|Aug 2025
    Gross sales ($)|84,000|78,000|96,000|102,000|118,000|110,000|99,000|125,000
    Refunds ($)|12,600|7,000|9,100|11,200|10,600|14,300|8,900|18,800
    Net sales ($)|71,400|71,000|86,900|90,800|107,400|95,700|90,100|106,200
    Ad spend ($)|9,000|8,500|11,000|12,000|15,500|12,500|10,000|17,000
    Orders|1,200|1,130|1,350|1,400|1,620|1,540|1,410|1,690
    New customers|410|380|520|500|690|560|470|740
  labels: |
    Gross sales ($) => Revenue before returns ($)|GMV ($)|Top-line takings ($) ; Shipping income ($)|Gross margin ($)
    Refunds ($) => Returns ($)|Money back ($)|Credited to customers ($) ; Discounts ($)|Payment fees ($)|Sales tax ($)
    Net sales ($) => Revenue after returns ($)|Net revenue ($)|Takings less refunds ($)
    Ad spend ($) => Advertising ($)|Paid media ($)|Marketing cost ($) ; Packaging spend ($)|Fulfilment ($)|Payroll ($)
    Orders => Transactions|Purchases placed|Checkouts ; Site visits|Abandoned carts|Reviews
    New customers => First-time buyers|Shoppers acquired|New clients ; Repeat customers|New products|Email sign-ups
  questions: |
    Which month had the highest sales before refunds? => argmax(row("Gross sales ($)"))
    Net sales over the last three months, added up => sum(last(row("Net sales ($)"), q("three")))
    + and gross? => sum(last(row("Gross sales ($)"), q("three")))
    How many months had at least 1,400 orders? => count(row("Orders") >= q("1,400"))
    What was net revenue per order in May? => cell("Net sales ($)", "May 2025") / cell("Orders", "May 2025")
    What were net sales in September? => none
    How much went on advertising before April? => sum(where(row("Ad spend ($)"), before(q("April"))))
    What's the median monthly amount paid back to shoppers? => median(row("Refunds ($)"))
    Which month had the highest sales after refunds? => argmax(row("Net sales ($)"))
    + how much was that? => max(row("Net sales ($)"))
    If August refunds halved, what would August net sales be? => cell("Net sales ($)", "Aug 2025") + cell("Refunds ($)", "Aug 2025") / 2
    How many orders came from the mobile app in June? => none
    By how many did orders rise from July to August? => cell("Orders", "Aug 2025") - cell("Orders", "Jul 2025")
    Net sales over the first three months, added up => sum(first(row("Net sales ($)"), q("three")))
    What percent of January's gross was refunded? => cell("Refunds ($)", "Jan 2025") / cell("Gross sales ($)", "Jan 2025") ; percent
    How many months had more than 1,400 orders? => count(row("Orders") > q("1,400"))
    + which months? => labels(row("Orders") > q("1,400"))
    Menswear only: what were gross sales in March? => none
    How much went on advertising after April? => sum(where(row("Ad spend ($)"), after(q("April"))))
    Marketing cost per new customer in August => cell("Ad spend ($)", "Aug 2025") / cell("New customers", "Aug 2025")
    When did we win the second most first-time buyers? => arglarge(row("New customers"), q("second"))
    What's the average monthly amount paid back to shoppers? => mean(row("Refunds ($)"))
    Cutting August's ad spend by 15% saves how much? => cell("Ad spend ($)", "Aug 2025") * q("15%")
    By what percent did orders rise from July to August? => (cell("Orders", "Aug 2025") - cell("Orders", "Jul 2025")) / cell("Orders", "Jul 2025") ; percent
    How far below target were February's net sales? => none
    What percent of all refunds happened in January? => cell("Refunds ($)", "Jan 2025") / sum(row("Refunds ($)")) ; percent
    Gross sales to date, leaving out August => sum(row("Gross sales ($)")) - cell("Gross sales ($)", "Aug 2025")
    Which month had the worst refund rate on gross sales? => argmax(row("Refunds ($)") / row("Gross sales ($)"))
    What was gross revenue per order in May? => cell("Gross sales ($)", "May 2025") / cell("Orders", "May 2025")
    + and in February? => cell("Gross sales ($)", "Feb 2025") / cell("Orders", "Feb 2025")
    How much did orders change from December to January? => none
    Cutting August's ad spend by 15% leaves how much? => cell("Ad spend ($)", "Aug 2025") * (1 - q("15%"))
    How many fewer buyers signed up in July than June? => cell("New customers", "Jun 2025") - cell("New customers", "Jul 2025")
    Which month had the smallest refunds in dollars? => argmin(row("Refunds ($)"))
    Average monthly orders since May, May included => mean(where(row("Orders"), since(q("May"))))
    Ad spend on search only, for June => none
    With 200 more orders, where would July have landed? => cell("Orders", "Jul 2025") + q("200")
    Did net sales ever fall below $70,000? => any(row("Net sales ($)") < q("$70,000"))
    What was the third lowest monthly ad spend? => small(row("Ad spend ($)"), q("third"))
    How much did we keep after refunds in Q2? => sum(where(row("Net sales ($)"), q("Q2")))
- owner: Tenby Marine Chandlers
  table: |
    Stock count attended 30 September

    Item|Category|Supplier|Units|Reorder level|Unit cost (£)|Stock value (£)
    Anchor 10kg|Deck|Norhaven|14|10|85|1,190
    Mooring rope|Deck|Selkie|60|40|22|1,320
    Fender|Deck|Selkie|25|25|18|450
    Lifejacket|Safety|Aegir|48|30|64|3,072
    Flare pack|Safety|Aegir|9|20|39|351
    Liferaft|Safety|Norhaven|2|3|940|1,880
    VHF radio|Electronics|Pharos|12|8|135|1,620
    Chartplotter|Electronics|Pharos|4|4|610|2,440
    Depth sounder|Electronics|Norhaven|0|5|175|0
    Antifoul tin|Paint|Selkie|36|15|72|2,592
    Varnish tin|Paint|Corrie|20|24|27|540
  labels: |
    Category => Group|Department|Range ; Shelf|Counted by
    Supplier => Vendor|Bought from|Source ; Condition|Store room
    Units => Qty counted|On hand|In stock ; Units sold|On order
    Reorder level => Minimum stock|Restock trigger|ROL ; Pack size|Lead days|Maximum level
    Unit cost (£) => Buy price (£)|Cost each (£)|Purchase rate (£) ; Retail price (£)|Unit weight (kg)
    Stock value (£) => Inventory worth (£)|Holding at cost (£)|Extended cost (£)
    Lifejacket => PFD|Life vest|Buoyancy aid ; Wetsuit|Harness
    Flare pack => Distress signals|Pyrotechnics kit|Flare set ; First aid pack|Foghorn
    VHF radio => Marine transceiver|Ship-to-shore set|Two-way radio ; Radar|Autopilot
    Chartplotter => GPS navigator|Electronic chart display|Plotter ; Compass|Wind gauge
    Varnish tin => Clear wood lacquer|Can of varnish|Brightwork finish ; Primer tin|Epoxy filler
    Deck => Topside gear|Deck hardware|Mooring and fittings ; Galley|Engine
    Safety => Lifesaving|Emergency gear|Survival ; Clothing|Plumbing
    Electronics => Instruments|Nav and comms|Marine tech ; Books|Fishing
    Paint => Coatings|Finishes|Paints and varnishes ; Sails|Fasteners
  questions: |
    Which item costs the most per unit? => argmax(column("Unit cost (£)"))
    How many safety lines do they carry? => count(where(rows(), "Safety"))
    What is the inventory worth without the electronics? => sum(where(column("Stock value (£)"), not "Electronics"))
    + and the electronics only? => sum(where(column("Stock value (£)"), "Electronics"))
    Which items are below their reorder level? => labels(column("Units") < column("Reorder level"))
    What is the clothing stock worth? => none
    Which item ties up the most money? => argmax(column("Stock value (£)"))
    + and which comes third? => arglarge(column("Stock value (£)"), q("third"))
    How many different vendors supply the shop? => distinct(rows(), "Supplier")
    How many safety units are on the shelves? => sum(where(column("Units"), "Safety"))
    What does a single chartplotter cost us? => cell("Chartplotter", "Unit cost (£)")
    Write paint down by 30%: what is the loss? => sum(where(column("Stock value (£)"), "Paint")) * q("30%")
    What does a lifejacket sell for? => none
    What share of Selkie's stock value is deck gear? => sum(where(column("Stock value (£)"), "Selkie", "Deck")) / sum(where(column("Stock value (£)"), "Selkie")) ; percent
    How many lines have 20 units or fewer? => count(column("Units") <= q("20"))
    Median unit cost across the whole range => median(column("Unit cost (£)"))
    Which items are at or below their reorder level? => labels(column("Units") <= column("Reorder level"))
    + how many is that? => count(column("Units") <= column("Reorder level"))
    How much safety stock is held, in pounds? => sum(where(column("Stock value (£)"), "Safety"))
    How many fenders are at the Milford branch? => none
    What are all our chartplotters worth together? => cell("Chartplotter", "Stock value (£)")
    Write paint down by 30%: what is it then worth? => sum(where(column("Stock value (£)"), "Paint")) * (1 - q("30%"))
    Which is the second cheapest item to buy? => argsmall(column("Unit cost (£)"), q("second"))
    What share of deck stock value comes from Selkie? => sum(where(column("Stock value (£)"), "Selkie", "Deck")) / sum(where(column("Stock value (£)"), "Deck")) ; percent
    Stock value excluding the damaged items => none
    How many lines have fewer than 20 units? => count(column("Units") < q("20"))
    How many categories does Norhaven supply? => distinct(where(rows(), "Norhaven"), "Category")
    Average unit cost of the Pharos lines => mean(where(column("Unit cost (£)"), "Pharos"))
    + and their total stock value? => sum(where(column("Stock value (£)"), "Pharos"))
    If 15 more flare packs arrive, how many are there? => cell("Flare pack", "Units") + q("15")
    Value of deck items bought from Brightwater => none
    How much dearer is one VHF radio than one anchor? => cell("VHF radio", "Unit cost (£)") - cell("Anchor 10kg", "Unit cost (£)")
    Which vendor accounts for the most units? => argmax(sum_by(column("Units"), "Supplier"))
    Is anything in electronics completely sold out? => any(where(column("Units"), "Electronics") == 0)
    At £70 each, what would the lifejackets be worth? => cell("Lifejacket", "Units") * q("£70")
    How many liferafts did the previous count show? => none
    Show the stock value per category. => items(sum_by(column("Stock value (£)"), "Category"))
    How many varnish tins short of reorder level are we? => cell("Varnish tin", "Reorder level") - cell("Varnish tin", "Units")
    Priciest thing per unit outside the safety range? => argmax(where(column("Unit cost (£)"), not "Safety"))
    Which category holds the least money? => argmin(sum_by(column("Stock value (£)"), "Category"))
- owner: Verhulst Cold Chain NV
  implied: ["Gross profit", "Operating profit", "Net profit"]
  table: |
    Verhulst Cold Chain NV
    Five-year income statement
    EUR thousands

    |2020|2021|2022|2023|2024
    Revenue|8,200|9,100|10,800|11,500|13,000
    Cost of sales|5,700|6,200|7,700|7,900|8,800
    Gross profit|2,500|2,900|3,100|3,600|4,200
    Staff costs|1,100|1,200|1,400|1,500|1,750
    Premises|400|420|560|540|600
    Depreciation|350|380|440|460|650
    Operating profit|650|900|700|1,100|1,200
    Interest|90|80|130|210|360
    Tax|140|205|140|220|210
    Net profit|420|615|430|670|630
  labels: |
    Revenue => Turnover|Sales|Top line ; Order intake|Subsidies
    Gross profit => Gross margin|Sales less direct costs|GP
    Staff costs => Personnel|Payroll|Wages and salaries ; Marketing costs|Professional fees|IT
    Premises => Property costs|Rent and facilities|Occupancy ; Insurance|Travel|Bad debts
    Depreciation => D&A|Depn|Asset write-down charge ; Restructuring|Research|Royalties
    Operating profit => EBIT|Trading result|Operating income
    Interest => Finance costs|Borrowing charges|Interest expense ; Exchange losses|Dividends|Share of associates
    Tax => Corporate income tax|Taxation|Levy on profits ; Minority share|Exceptional items
    Net profit => Earnings after tax|Bottom line|Result for the year
  questions: |
    Which year had the best bottom line? => argmax(row("Net profit"))
    Total turnover in the years before 2023 => sum(where(row("Revenue"), before(q("2023")))) ; thousand
    By how much did payroll grow from 2023 to 2024? => cell("Staff costs", "2024") - cell("Staff costs", "2023") ; thousand
    What was revenue from Belgium only in 2024? => none
    Average operating profit over the last three years => mean(last(row("Operating profit"), q("three"))) ; thousand
    In how many years was EBIT at least 900? => count(row("Operating profit") >= q("900"))
    If 2024 interest doubled, how much extra would we pay? => cell("Interest", "2024") ; thousand
    What was the second highest annual tax charge? => large(row("Tax"), q("second")) ; thousand
    + in which year? => arglarge(row("Tax"), q("second"))
    By what percent did sales grow in 2020? => none
    How much lower was net profit in 2024 than 2023? => cell("Net profit", "2023") - cell("Net profit", "2024") ; thousand
    Total turnover from 2023 onwards, please => sum(where(row("Revenue"), since(q("2023")))) ; thousand
    Which year had the best gross profit? => argmax(row("Gross profit"))
    What was 2024 operating profit excluding depreciation? => cell("Operating profit", "2024") + cell("Depreciation", "2024") ; thousand
    By what percent did payroll grow from 2023 to 2024? => (cell("Staff costs", "2024") - cell("Staff costs", "2023")) / cell("Staff costs", "2023") ; percent
    What was 2024 operating profit excluding restructuring costs? => none
    Median yearly earnings after tax, all five years => median(row("Net profit")) ; thousand
    Average operating profit over the first three years => mean(first(row("Operating profit"), q("three"))) ; thousand
    + and the total for those? => sum(first(row("Operating profit"), q("three"))) ; thousand
    In how many years did EBIT exceed 900? => count(row("Operating profit") > q("900"))
    With 2024 sales 8% higher, what would revenue be? => cell("Revenue", "2024") * (1 + q("8%")) ; thousand
    How did 2023 revenue compare with budget? => none
    Interest as a percentage of operating profit in 2024 => cell("Interest", "2024") / cell("Operating profit", "2024") ; percent
    What did the buildings cost per month in 2024? => cell("Premises", "2024") / 12 ; thousand
    Which year had the thinnest net margin? => argmin(row("Net profit") / row("Revenue"))
    How much higher was gross profit in 2024 than 2023? => cell("Gross profit", "2024") - cell("Gross profit", "2023") ; thousand
    What were staff costs per employee in 2022? => none
    Trim 2024 premises by 100: what's the new operating profit? => cell("Operating profit", "2024") + q("100") ; thousand
    How many times did 2024 operating profit cover interest? => cell("Operating profit", "2024") / cell("Interest", "2024")
    + and back in 2021? => cell("Operating profit", "2021") / cell("Interest", "2021")
    Revenue growth per year, compounded, from 2020 to 2024 => cagr(cell("Revenue", "2020"), cell("Revenue", "2024")) ; percent
    Net profit over all years except 2020 => sum(row("Net profit")) - cell("Net profit", "2020") ; thousand
    Gross profit for the second half of 2024 => none
    Which years did lenders get less than 130? => labels(row("Interest") < q("130"))
    Overall percent growth in revenue from 2020 to 2024 => (cell("Revenue", "2024") - cell("Revenue", "2020")) / cell("Revenue", "2020") ; percent
    What would 8% higher sales have added in 2024? => cell("Revenue", "2024") * q("8%") ; thousand
    What was 2022 profit before tax? => cell("Net profit", "2022") + cell("Tax", "2022"), cell("Operating profit", "2022") - cell("Interest", "2022") ; thousand
    How small was net profit at its worst? => min(row("Net profit")) ; thousand
- owner: Saffron Walk Architects LLP
  table: |
    Sales ledger at 30 June 2025

    Invoice|Client|Partner|Issued|Status|Net|VAT|Gross
    INV-301|Ashby Homes|Okoro|14/01/2025|Paid|12,000|2,400|14,400
    INV-302|Birchall School|Lindgren|28/01/2025|Paid|5,000|1,000|6,000
    INV-303|Corder Hotels|Okoro|18/02/2025|Overdue|18,500|3,700|22,200
    INV-304|Ashby Homes|Mistry|13/03/2025|Paid|7,500|1,500|9,000
    INV-305|Dunmow Parish|Lindgren|25/03/2025|Overdue|2,400|480|2,880
    INV-306|Corder Hotels|Okoro|15/04/2025|Disputed|9,000|1,800|10,800
    INV-307|Ashby Homes|Okoro|29/04/2025|Overdue|6,200|1,240|7,440
    INV-308|Elm Clinic|Mistry|16/05/2025|Paid|15,000|3,000|18,000
    INV-309|Birchall School|Lindgren|27/05/2025|Open|4,300|860|5,160
    INV-310|Elm Clinic|Mistry|17/06/2025|Open|10,500|2,100|12,600
    INV-311|Ashby Homes|Lindgren|26/06/2025|Open|3,100|620|3,720
  labels: |
    Client => Customer|Billed to|Account
    Partner => Principal|Lead architect|Responsible director ; Contractor|Project stage
    Net => Fees ex VAT|Before tax|Net amount ; Retention|Consultants' costs
    VAT => Sales tax|Output tax|Tax charged ; Disbursements|Late interest
    Gross => Total inc tax|Invoice total|Total billed
    Paid => Settled|Received|Cleared ; Written off|Draft
    Overdue => Late|Past due|In arrears ; Credited|Cancelled
    Disputed => Queried|Contested|Challenged ; Pro forma|Factored
  questions: |
    How much is overdue, including VAT? => sum(where(column("Gross"), "Overdue"))
    + and excluding it? => sum(where(column("Net"), "Overdue"))
    How many bills has Okoro raised? => count(where(rows(), "Okoro"))
    Which invoice is the second largest before tax? => arglarge(column("Net"), q("second"))
    What gross amount has been written off? => none
    How many separate clients has Lindgren billed? => distinct(where(rows(), "Lindgren"), "Client")
    Net fees invoiced since April, April included => sum(where(column("Net"), since(q("April"))))
    What share of Okoro's net billing is overdue? => sum(where(column("Net"), "Okoro", "Overdue")) / sum(where(column("Net"), "Okoro")) ; percent
    How many invoices are past due? => count(where(rows(), "Overdue"))
    + only Ashby Homes => count(where(rows(), "Overdue", "Ashby Homes"))
    If INV-306 is credited, what does gross billing fall to? => sum(column("Gross")) - cell("INV-306", "Gross")
    How much has Okoro billed before VAT? => sum(where(column("Net"), "Okoro"))
    How much has Fenwick billed before VAT? => none
    What's the average invoice with tax included? => mean(column("Gross"))
    How many invoices are at least 9,000 net? => count(column("Net") >= q("9,000"))
    Gross total of everything except the paid ones => sum(where(column("Gross"), not "Paid"))
    Which client got the most invoices? => argmax(count_by(rows(), "Client"))
    Net fees invoiced before April, in total => sum(where(column("Net"), before(q("April"))))
    On what date did Elm Clinic pay? => none
    What share of overdue net billing is Okoro's? => sum(where(column("Net"), "Okoro", "Overdue")) / sum(where(column("Net"), "Overdue")) ; percent
    A 25% provision on overdue gross would be how much? => sum(where(column("Gross"), "Overdue")) * q("25%")
    What's the median invoice with tax included? => median(column("Gross"))
    How much has Ashby Homes settled, gross? => sum(where(column("Gross"), "Ashby Homes", "Paid"))
    + and how much have they not? => sum(where(column("Gross"), "Ashby Homes", not "Paid"))
    How many invoices are over 9,000 gross? => count(column("Gross") > q("9,000"))
    Net billing to overseas clients only => none
    Which partner has the highest net fee per invoice? => argmax(mean_by(column("Net"), "Partner"))
    Tax charged on the last four invoices => sum(last(column("VAT"), q("four")))
    Overdue gross after a 25% provision comes to what? => sum(where(column("Gross"), "Overdue")) * (1 - q("25%"))
    How much less did Lindgren bill than Mistry, net? => sum(where(column("Net"), "Mistry")) - sum(where(column("Net"), "Lindgren"))
    What VAT did we charge in December? => none
    Who was the smallest invoice sent to? => cells("Client", bottom(column("Net"), 1)), cells("Client", bottom(column("Gross"), 1))
    + and how much was it, net? => min(column("Net"))
    Which client was billed the second most, net? => arglarge(sum_by(column("Net"), "Client"), q("second"))
    Tax charged on the first four invoices => sum(first(column("VAT"), q("four")))
    Corder pays 10,000 towards INV-303; what gross is left on it? => cell("INV-303", "Gross") - q("10,000")
    How many hours were billed to Birchall School? => none
    Which invoices are either disputed or overdue? => labels(where(rows(), "Disputed" or "Overdue"))
    What percent of invoices, by number, are settled? => count(where(rows(), "Paid")) / count(rows()) ; percent
    What percent of gross value is settled? => sum(where(column("Gross"), "Paid")) / sum(column("Gross")) ; percent
- owner: Kestrel Point Fitness Clubs
  implied: ["All clubs"]
  table: |
    Kestrel Point Fitness Clubs - site KPIs, FY2024

    Club|Members|Joiners|Leavers|Staff|Revenue ($)|Costs ($)
    Bayside|2,400|620|480|22|1,440,000|1,150,000
    Downtown|3,100|940|990|31|2,170,000|1,890,000
    Eastgate|1,500|510|300|12|810,000|700,000
    Hillcrest|1,850|390|410|20|1,387,000|1,020,000
    Riverside|900|450|150|11|468,000|530,000
    Uptown|2,000|560|440|18|1,300,000|1,105,000
    All clubs|11,750|3,470|2,770|114|7,575,000|6,395,000
  labels: |
    Members => Subscribers|Membership base|Active accounts ; Visits|Classes run|Lockers
    Joiners => New sign-ups|Enrolments|New members ; Enquiries|Guest passes|Freezes
    Leavers => Cancellations|Churned|Members lost ; Complaints|Upgrades|Accidents
    Staff => Employees|Headcount|Team size ; Machines|Parking spaces
    Revenue ($) => Income ($)|Sales ($)|Turnover ($) ; Capex ($)|Arrears ($)
    Costs ($) => Expenses ($)|Opex ($)|Outgoings ($) ; Debt ($)|Equipment value ($)
    All clubs => Total|Group total|Chain total
  questions: |
    Which gym earns the most revenue per member? => argmax(column("Revenue ($)") / column("Members"))
    How many people quit, excluding Downtown? => cell("All clubs", "Leavers") - cell("Downtown", "Leavers")
    How many clubs have at least 2,000 members? => count(column("Members") >= q("2,000"))
    + name them => labels(column("Members") >= q("2,000"))
    How many student members does Bayside have? => none
    Which gym earns the most revenue overall? => argmax(column("Revenue ($)"))
    What were Eastgate's sign-ups net of cancellations? => cell("Eastgate", "Joiners") - cell("Eastgate", "Leavers")
    Members per employee at Uptown, please => cell("Uptown", "Members") / cell("Uptown", "Staff")
    + and at Riverside? => cell("Riverside", "Members") / cell("Riverside", "Staff")
    What is the median headcount of a club? => median(column("Staff"))
    If Hillcrest raised prices 6%, what would it take? => cell("Hillcrest", "Revenue ($)") * (1 + q("6%"))
    What did the Westfield club cost to run? => none
    Which site is the second most expensive to run? => arglarge(column("Costs ($)"), q("second"))
    How many clubs have more than 2,000 members? => count(column("Members") > q("2,000"))
    What share of all leavers were at Downtown? => cell("Downtown", "Leavers") / cell("All clubs", "Leavers") ; percent
    Which clubs lost more people than they signed up? => labels(column("Leavers") > column("Joiners"))
    How many joined Eastgate in January only? => none
    How many joined Eastgate, before counting any cancellations? => cell("Eastgate", "Joiners")
    How much more does Hillcrest take than Uptown? => cell("Hillcrest", "Revenue ($)") - cell("Uptown", "Revenue ($)")
    + as a percentage? => (cell("Hillcrest", "Revenue ($)") - cell("Uptown", "Revenue ($)")) / cell("Uptown", "Revenue ($)") ; percent
    What is the average headcount of a club? => mean(column("Staff"))
    If Hillcrest raised prices 6%, what would it gain? => cell("Hillcrest", "Revenue ($)") * q("6%")
    Downtown's leavers as a share of its members => cell("Downtown", "Leavers") / cell("Downtown", "Members") ; percent
    Revenue from personal training only, all clubs => none
    Which site is the second cheapest to run? => argsmall(column("Costs ($)"), q("second"))
    Which club makes the biggest profit in dollars? => argmax(column("Revenue ($)") - column("Costs ($)"))
    + how much does it make? => max(column("Revenue ($)") - column("Costs ($)"))
    Close Riverside and group costs drop to what? => cell("All clubs", "Costs ($)") - cell("Riverside", "Costs ($)")
    How many clubs signed up more people than they lost? => count(column("Joiners") > column("Leavers"))
    How many of Uptown's staff are part-time? => none
    What does Bayside cost to run per member? => cell("Bayside", "Costs ($)") / cell("Bayside", "Members")
    Combined income of the two smallest earners => sum(bottom(column("Revenue ($)"), q("two")))
    How many fewer members has Hillcrest than Uptown? => cell("Uptown", "Members") - cell("Hillcrest", "Members")
    What does Bayside cost to run per month? => cell("Bayside", "Costs ($)") / 12
    Why did so many people leave Downtown? => none
    Hire 3 more at Eastgate and its team is how big? => cell("Eastgate", "Staff") + q("3")
    Takings of only the clubs with under 20 staff => sum(where(column("Revenue ($)"), column("Staff") < q("20")))
    Does Riverside spend more than it brings in? => cell("Riverside", "Costs ($)") > cell("Riverside", "Revenue ($)")
    What's the third highest number of sign-ups? => large(column("Joiners"), q("third"))
    Combined income of the two biggest earners => sum(top(column("Revenue ($)"), q("two")))
- owner: Northmoor Water Capital Office
  table: |
    Capital programme review
    Amounts in £000

    Project|Type|Manager|Status|Budget|Spent
    Alder Reservoir|Storage|Pryor|Active|4,200|3,100
    Beck Lane Main|Pipeline|Sandhu|Complete|850|1,020
    Cray Pumps|Treatment|Pryor|Complete|1,500|1,440
    Denby Filters|Treatment|Walsh|Active|2,600|2,890
    Esk Crossing|Pipeline|Sandhu|Active|1,900|760
    Fell Tower|Storage|Walsh|Paused|700|210
    Garth Relining|Pipeline|Pryor|Active|1,200|1,330
    Holm Dosing|Treatment|Sandhu|Paused|450|90
    Ivy Bridge Main|Pipeline|Walsh|Complete|1,000|940
    Jura Tank|Storage|Pryor|Active|3,000|1,650
  labels: |
    Manager => Project lead|PM|Run by ; Contractor|Catchment
    Budget => Approved sum|Allocation|Planned cost ; Grant income|Annual saving
    Spent => Actual|Outlay to date|Expenditure ; Committed|Contingency
    Storage => Reservoirs and tanks|Water holding|Impoundment ; Metering|Flood defence
    Pipeline => Mains|Pipework|Trunk network ; Telemetry|Offices
    Treatment => Purification|Water processing|WTW ; Hydropower|Fleet
    Active => Live|Under way|In progress ; Proposed|Cancelled
    Complete => Finished|Delivered|Closed ; Tendering|Rejected
    Paused => On hold|Suspended|Stalled ; In design|Scrapped
  questions: |
    How many live schemes does Pryor run? => count(where(rows(), "Active", "Pryor"))
    What has been spent on pipelines so far? => sum(where(column("Spent"), "Pipeline")) ; thousand
    + and what was approved for them? => sum(where(column("Budget"), "Pipeline")) ; thousand
    Which scheme is furthest over budget by amount? => argmax(column("Spent") - column("Budget"))
    What was spent on cancelled projects? => none
    Total budget, leaving out the paused work => sum(where(column("Budget"), not "Paused")) ; thousand
    Which project has the third biggest budget? => arglarge(column("Budget"), q("third"))
    How many projects are budgeted at 1,500 or above? => count(column("Budget") >= q("1,500"))
    What is the average spend per finished project? => mean(where(column("Spent"), "Complete")) ; thousand
    If Jura Tank's budget grew 15%, what would it be? => cell("Jura Tank", "Budget") * (1 + q("15%")) ; thousand
    How much budget do Pryor's live schemes hold? => sum(where(column("Budget"), "Active", "Pryor")) ; thousand
    How many projects does Ogden manage? => none
    Which scheme is furthest over budget by percent? => argmax(growth(column("Budget"), column("Spent"))), argmax(column("Spent") / column("Budget"))
    What share of storage spend is Pryor's? => sum(where(column("Spent"), "Storage", "Pryor")) / sum(where(column("Spent"), "Storage")) ; percent
    How many different managers have something on hold? => distinct(where(rows(), "Paused"), "Manager")
    Which project has the third biggest spend? => arglarge(column("Spent"), q("third"))
    + and the third smallest? => argsmall(column("Spent"), q("third"))
    What did Denby Filters spend in 2024 alone? => none
    How much is left to spend on Esk Crossing? => cell("Esk Crossing", "Budget") - cell("Esk Crossing", "Spent") ; thousand
    How many projects are budgeted above 1,500? => count(column("Budget") > q("1,500"))
    What is the total spend on finished projects? => sum(where(column("Spent"), "Complete")) ; thousand
    How much would 15% on Jura Tank's budget add? => cell("Jura Tank", "Budget") * q("15%") ; thousand
    What share of Pryor's spend is on storage? => sum(where(column("Spent"), "Storage", "Pryor")) / sum(where(column("Spent"), "Pryor")) ; percent
    Budget for the sewer projects under Walsh => none
    Which projects have cost more than was approved? => labels(column("Spent") > column("Budget"))
    + how many is that? => count(column("Spent") > column("Budget"))
    What's the median budget in the programme? => median(column("Budget")) ; thousand
    Who controls the least money by budget? => argmin(sum_by(column("Budget"), "Manager"))
    Drop Fell Tower and the total budget becomes what? => sum(column("Budget")) - cell("Fell Tower", "Budget") ; thousand
    How much less has Sandhu spent than Walsh? => sum(where(column("Spent"), "Walsh")) - sum(where(column("Spent"), "Sandhu")) ; thousand
    Which active project is furthest behind schedule? => none
    What percent of its budget has Alder Reservoir used? => cell("Alder Reservoir", "Spent") / cell("Alder Reservoir", "Budget") ; percent
    Who looks after the most projects? => argmax(count_by(rows(), "Manager"))
    Largest spend on any one treatment job => max(where(column("Spent"), "Treatment")) ; thousand
    + which job is that? => argmax(where(column("Spent"), "Treatment"))
    Spend on contractors only for Cray Pumps => none
    Another 300 on Garth Relining takes its spend to what? => cell("Garth Relining", "Spent") + q("300") ; thousand
    What percent of all spending is Alder Reservoir? => cell("Alder Reservoir", "Spent") / sum(column("Spent")) ; percent
    How many projects have cost less than was approved? => count(column("Spent") < column("Budget"))
    List the pipeline jobs that aren't finished. => labels(where(rows(), "Pipeline", not "Complete"))
