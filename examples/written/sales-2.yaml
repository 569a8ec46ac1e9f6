- owner: Paper Heron Stationery
  table: |
    Order #|Created|Country|Channel|Items|Subtotal|Shipping|Discount code|Fulfilment
    #7720|Mar 02, 2025|Canada|Etsy|2|17.00|6.00|None|Shipped
    #7721|Mar 04, 2025|UK|Shopify|8|44.00|16.00|WELCOME10|Shipped
    #7722|Mar 08, 2025|Australia|Shopify|1|7.75|21.00|WELCOME10|Shipped
    #7723|Mar 13, 2025|Canada|Etsy|1|7.25|6.00|SPRING15|Shipped
    #7724|Mar 17, 2025|Canada|Faire|51|522.75|26.00|None|Pending
    #7725|Mar 19, 2025|UK|Faire|37|268.25|28.00|WELCOME10|Refunded
    #7726|Mar 22, 2025|UK|Shopify|8|76.00|16.00|None|Shipped
    #7727|Mar 25, 2025|UK|Shopify|3|32.25|16.00|SPRING15|Shipped
    #7728|Mar 27, 2025|USA|Faire|55|288.75|29.50|WELCOME10|Shipped
    #7729|Mar 31, 2025|Australia|Shopify|9|83.25|21.00|None|Shipped
    #7730|Apr 04, 2025|Canada|Shopify|7|57.75|6.00|None|Shipped
    #7731|Apr 07, 2025|Canada|Faire|50|350.00|26.00|None|Refunded
    #7732|Apr 10, 2025|Canada|Shopify|7|77.00|6.00|None|Shipped
    #7733|Apr 16, 2025|USA|Faire|35|201.25|21.50|None|Pending
    #7734|Apr 18, 2025|USA|Etsy|4|32.00|9.50|SPRING15|Shipped
    #7735|Apr 21, 2025|USA|Shopify|8|96.00|9.50|None|Shipped
    #7736|Apr 24, 2025|USA|Shopify|3|36.00|9.50|SPRING15|Shipped
    #7737|Apr 29, 2025|USA|Etsy|2|17.00|9.50|None|Shipped
    #7738|May 01, 2025|USA|Shopify|4|46.00|9.50|None|Pending
    #7739|May 05, 2025|Australia|Etsy|9|65.25|21.00|None|Shipped
    #7740|May 06, 2025|USA|Etsy|3|31.50|9.50|SPRING15|Shipped
    #7741|May 11, 2025|Australia|Faire|41|205.00|37.00|None|Shipped
    #7742|May 14, 2025|USA|Shopify|9|65.25|9.50|None|Pending
    #7743|May 19, 2025|Australia|Shopify|1|9.75|21.00|None|Shipped
    #7744|May 22, 2025|USA|Shopify|6|64.50|9.50|None|Shipped
    #7745|May 26, 2025|UK|Etsy|6|52.50|16.00|WELCOME10|Refunded
    #7746|May 27, 2025|USA|Shopify|1|9.25|9.50|None|Refunded
  labels: |
    Order # => Order no.|Ref|Sale ID
    Created => Order date|Placed on|Date
    Country => Ship to|Destination|Market ; Carrier|Payment type
    Items => Qty|Units|Pieces ; Items returned|Days to ship|Weight (oz)
    Subtotal => Goods total|Merchandise subtotal|Total before shipping
    Shipping => Postage|P&P|Delivery charge ; Sales tax|Gift wrap|Seller fees
    Discount code => Coupon|Promo code|Voucher ; Tracking code|Gift note
    Fulfilment => Order status|Dispatch state|Fulfillment ; Fraud risk|Packaging
    Pending => Awaiting dispatch|Unfulfilled|Not yet sent ; Lost in post|Exchanged
    Refunded => Money returned|Reimbursed|Refund issued ; Replaced|Collected
  questions: |
    Where did order #7741 go? => cell("#7741", "Country")
    #7733 status => cell("#7733", "Fulfilment")
    What postage did the customer pay on #7728? => cell("#7728", "Shipping")
    + and the order with postage included? => cell("#7728", "Subtotal") + cell("#7728", "Shipping")
    which coupon was on #7736 => cell("#7736", "Discount code")
    By what percentage did our subtotals drop from March to April? => (sum(where(column("Subtotal"), q("March"))) - sum(where(column("Subtotal"), q("April")))) / sum(where(column("Subtotal"), q("March"))) ; percent
    shopify vs etsy order count, diff => count(where(rows(), "Shopify")) - count(where(rows(), "Etsy"))
    Faire share of subtotal => sum(where(column("Subtotal"), "Faire")) / sum(column("Subtotal")) ; percent
    What percentage of orders were refunded? => count(where(rows(), "Refunded")) / count(rows()) ; percent
    median basket value => median(column("Subtotal"))
    How much postage have we collected altogether? => sum(column("Shipping"))
    How many countries have ordered from us? => distinct(rows(), "Country")
    US orders still to ship => count(where(rows(), "USA", "Pending"))
    + what are they worth before postage? => sum(where(column("Subtotal"), "USA", "Pending"))
    times SPRING15 was used => count(where(rows(), "SPRING15"))
    What is the average subtotal on Shopify orders from outside Canada? => mean(where(column("Subtotal"), "Shopify", not "Canada"))
    items ordered in May, etsy => sum(where(column("Items"), "Etsy", q("May")))
    + shopify => sum(where(column("Items"), "Shopify", q("May")))
    + and over all months => sum(where(column("Items"), "Shopify"))
    On which orders was the shipping more than the goods? => cells("Order #", column("Shipping") > column("Subtotal"))
    top country by # of orders => argmax(count_by(rows(), "Country"))
    Give me the subtotal for each month. => items(sum_by(column("Subtotal"), monthly("Created")))
    etsy fee 6.5% on subtotals => sum(where(column("Subtotal"), "Etsy")) * q("6.5%")
    If we offered free shipping on orders over $50, how much postage would we have given up? => sum(where(column("Shipping"), column("Subtotal") > q("$50")))
    shipping income at a flat $12 per order => count(rows()) * q("$12")
    What would Canadian subtotals come to with 13% tax on top? => sum(where(column("Subtotal"), "Canada")) * (1 + q("13%"))
    any refunds from Australia => any(where(rows(), "Australia", "Refunded"))
    Is the average UK subtotal higher than the average American one? => mean(where(column("Subtotal"), "UK")) > mean(where(column("Subtotal"), "USA"))
    parcel weight #7724 => none
    How many orders came from Germany? => none
    repeat customers April => none
    Which courier took #7730? => none
- owner: Meridian Crest Hotels
  table: |
    Hotel performance

    ||Occupancy||ADR (€)||Rooms revenue (€k)||F&B revenue (€k)|
    Hotel|Region|FY24|FY25|FY24|FY25|FY24|FY25|FY24|FY25
    Lisbon|Iberia|66.3%|68.4%|154|156|5,514|6,465|1,577|1,924
    Porto|Iberia|80.0%|85.3%|128|123|6,694|6,803|1,903|1,850
    Seville|Iberia|78.1%|74.9%|142|139|3,075|3,345|1,000|1,145
    Lyon|France|80.1%|79.2%|164|176|7,659|7,437|1,811|1,794
    Nice|France|81.2%|81.4%|162|173|4,167|4,918|1,601|1,765
    Bordeaux|France|82.6%|80.7%|137|136|3,028|3,076|782|823
    Munich|DACH|65.4%|70.6%|141|137|3,275|3,370|1,058|1,089
    Vienna|DACH|77.9%|73.6%|162|153|2,737|2,763|973|977
    Zurich|DACH|80.5%|78.2%|156|165|6,521|6,656|1,796|1,863
  labels: |
    Region => Cluster|Area|Territory ; Brand|Star rating
  questions: |
    How full was Porto in FY25? => cell("Porto", "Occupancy > FY25") ; percent
    Nice avg room rate FY24 => cell("Nice", "ADR (€) > FY24")
    What did the restaurants and bars at Lyon take in FY25? => cell("Lyon", "F&B revenue (€k) > FY25") ; thousand
    + and the bedrooms? => cell("Lyon", "Rooms revenue (€k) > FY25") ; thousand
    + combined => answer(1) + answer(2) ; thousand
    Vienna accom rev FY24 => cell("Vienna", "Rooms revenue (€k) > FY24") ; thousand
    Munich occ change, pts => cell("Munich", "Occupancy > FY25") - cell("Munich", "Occupancy > FY24") ; percent
    By what percentage did Lisbon grow its rooms revenue? => (cell("Lisbon", "Rooms revenue (€k) > FY25") - cell("Lisbon", "Rooms revenue (€k) > FY24")) / cell("Lisbon", "Rooms revenue (€k) > FY24") ; percent
    + and its F&B? => (cell("Lisbon", "F&B revenue (€k) > FY25") - cell("Lisbon", "F&B revenue (€k) > FY24")) / cell("Lisbon", "F&B revenue (€k) > FY24") ; percent
    ADR gap Zurich vs Munich FY25 => cell("Zurich", "ADR (€) > FY25") - cell("Munich", "ADR (€) > FY25")
    How large was Seville's food and drink revenue as a percentage of its rooms revenue in FY25? => cell("Seville", "F&B revenue (€k) > FY25") / cell("Seville", "Rooms revenue (€k) > FY25") ; percent
    France % of rooms rev FY24 => sum(where(column("Rooms revenue (€k) > FY24"), "France")) / sum(column("Rooms revenue (€k) > FY24")) ; percent
    portfolio rooms rev FY25 => sum(column("Rooms revenue (€k) > FY25")) ; thousand
    What was the simple average of the hotels' occupancy in FY25? => mean(column("Occupancy > FY25")) ; percent
    lowest ADR FY25, the figure => min(column("ADR (€) > FY25"))
    + which hotel => argmin(column("ADR (€) > FY25"))
    How much F&B did the Iberian hotels sell in FY24? => sum(where(column("F&B revenue (€k) > FY24"), "Iberia")) ; thousand
    hotels above 80% occ FY25 => labels(column("Occupancy > FY25") > q("80%"))
    How many hotels raised their average rate? => count(column("ADR (€) > FY25") > column("ADR (€) > FY24"))
    Which hotel lost the most occupancy? => argmin(column("Occupancy > FY25") - column("Occupancy > FY24"))
    top region rooms rev FY25 => argmax(sum_by(column("Rooms revenue (€k) > FY25"), "Region"))
    RevPAR Nice FY25 => cell("Nice", "ADR (€) > FY25") * cell("Nice", "Occupancy > FY25")
    Bordeaux FY25 ADR + €9 => cell("Bordeaux", "ADR (€) > FY25") + q("€9")
    The operator takes 3% of rooms revenue. What is its fee for Zurich in FY25? => cell("Zurich", "Rooms revenue (€k) > FY25") * q("3%") ; thousand
    DACH rooms rev next yr @ +5% => sum(where(column("Rooms revenue (€k) > FY25"), "DACH")) * (1 + q("5%")) ; thousand
    If we sold Vienna, what would FY25 F&B revenue be for the rest? => sum(column("F&B revenue (€k) > FY25")) - cell("Vienna", "F&B revenue (€k) > FY25") ; thousand
    Was Nice fuller than Lyon in FY25? => cell("Nice", "Occupancy > FY25") > cell("Lyon", "Occupancy > FY25")
    Porto rate down YoY? => cell("Porto", "ADR (€) > FY25") < cell("Porto", "ADR (€) > FY24")
    GOP Lisbon FY25 => none
    What was Munich's guest review score in FY24? => none
    Seville occ FY23 => none
    How much did the spa at Zurich earn in FY25? => none
- owner: Jacaranda Solar
  table: |
    Residential deals - H2 2024

    Deal|Signed|Installed|Consultant|State|kW|Contract A$|Finance?|Lead source
    JS401|07/07/24|23/08/24|Linh|QLD|6.6|7,250|No|Referral
    JS402|12/07/24|19/08/24|Bec|QLD|6.6|7,400|No|Web
    JS403|19/07/24|29/08/24|Bec|VIC|8|9,600|No|Referral
    JS404|27/07/24|12/08/24|Raj|NSW|5|5,900|Yes|Web
    JS405|29/07/24|21/08/24|Hamish|NSW|10|12,850|No|Web
    JS406|08/08/24|12/09/24|Linh|QLD|13.2|16,200|Yes|Web
    JS407|11/08/24|27/08/24|Raj|VIC|8|8,650|Yes|Door knock
    JS408|18/08/24|02/09/24|Hamish|VIC|6.6|7,050|Yes|Door knock
    JS409|24/08/24|25/09/24|Hamish|NSW|6.6|8,550|Yes|Web
    JS410|02/09/24|26/09/24|Bec|NSW|5|5,550|Yes|Referral
    JS411|06/09/24|19/10/24|Linh|NSW|6.6|7,450|No|Web
    JS412|18/09/24|05/10/24|Hamish|QLD|6.6|6,550|Yes|Door knock
    JS413|26/09/24|02/11/24|Bec|VIC|8|10,300|Yes|Web
    JS414|28/09/24|30/10/24|Hamish|QLD|6.6|7,950|Yes|Web
    JS415|04/10/24|20/11/24|Hamish|QLD|5|5,300|Yes|Web
    JS416|10/10/24|27/10/24|Linh|QLD|5|5,600|No|Web
    JS417|20/10/24|14/11/24|Raj|NSW|6.6|7,750|No|Referral
    JS418|25/10/24|08/12/24|Raj|VIC|6.6|7,050|No|Web
    JS419|31/10/24|06/12/24|Linh|VIC|13.2|15,600|Yes|Door knock
    JS420|10/11/24|11/12/24|Bec|NSW|10|10,100|No|Door knock
    JS421|16/11/24|25/12/24|Linh|NSW|13.2|12,550|No|Referral
    JS422|22/11/24|20/12/24|Raj|VIC|5|5,400|No|Referral
    JS423|26/11/24|28/12/24|Raj|QLD|6.6|6,850|No|Door knock
    JS424|04/12/24|15/01/25|Bec|VIC|6.6|8,000|Yes|Web
  labels: |
    Signed => Contract date|Sold on|Date agreed
    Installed => Fitted|Install date|Job completed
    Consultant => Sales rep|Adviser|Sold by ; Electrician|Panel brand
    kW => System size (kW)|Capacity kW|kWp ; Battery kWh|Roof pitch|Travel km
    Contract A$ => Deal value A$|Price A$|Sale amount A$ ; Rebate A$|Deposit A$|Commission A$
    Lead source => Channel|How they found us|Enquiry origin ; Roof type|Energy retailer
    Referral => Word of mouth|Recommended|Referred by friend ; Radio|Home show
    Web => Online|Website enquiry|Internet ; Newspaper|Mall kiosk
    Door knock => Canvassing|Door-to-door|D2D ; Telemarketing|Billboard
  questions: |
    Who sold JS413? => cell("JS413", "Consultant")
    system size JS420 => cell("JS420", "kW")
    When did the panels go up on JS411? => cell("JS411", "Installed")
    JS406 price => cell("JS406", "Contract A$")
    How much more has Linh sold than Raj? => sum(where(column("Contract A$"), "Linh")) - sum(where(column("Contract A$"), "Raj"))
    signed $ Q4 vs Q3 % => (sum(where(column("Contract A$"), q("Q4"))) - sum(where(column("Contract A$"), q("Q3")))) / sum(where(column("Contract A$"), q("Q3"))) ; percent
    $/kW in Victoria => sum(where(column("Contract A$"), "VIC")) / sum(where(column("kW"), "VIC"))
    What proportion of customers took finance? => count(where(rows(), value("Finance?", "Yes"))) / count(rows()) ; percent
    total kW sold => sum(column("kW"))
    What is a typical contract worth, going by the median? => median(column("Contract A$"))
    contracts signed last 3 months, value => sum(last(sum_by(column("Contract A$"), monthly("Signed")), q("3")))
    How many Queensland deals came from the web? => count(where(rows(), "QLD", "Web"))
    + their value? => sum(where(column("Contract A$"), "QLD", "Web"))
    + same for NSW => sum(where(column("Contract A$"), "NSW", "Web"))
    avg contract, cash buyers => mean(where(column("Contract A$"), value("Finance?", "No")))
    How many systems bigger than 8 kW has Linh sold? => count(where(rows(), "Linh", column("kW") > q("8")))
    Bec sales signed before October => sum(where(column("Contract A$"), "Bec", before(q("October"))))
    leaderboard by contract value => items(sum_by(column("Contract A$"), "Consultant"))
    Which lead source gives us the biggest contracts on average? => argmax(mean_by(column("Contract A$"), "Lead source"))
    Who signed the largest single contract? => cells("Consultant", top(column("Contract A$"), 1))
    + worth? => max(column("Contract A$"))
    We pay $250 for each referral that signs. What have we paid out? => count(where(rows(), "Referral")) * q("$250")
    Hamish comm 4.5% => sum(where(column("Contract A$"), "Hamish")) * q("4.5%")
    + if it were 6% => sum(where(column("Contract A$"), "Hamish")) * q("6%")
    JS419 after a $3,200 rebate => cell("JS419", "Contract A$") - q("$3,200")
    If we had stopped door knocking, what would our contracts add up to? => sum(where(column("Contract A$"), not "Door knock"))
    NSW bigger than QLD by value? => sum(where(column("Contract A$"), "NSW")) > sum(where(column("Contract A$"), "QLD"))
    Did Raj reach a target of 45,000? => sum(where(column("Contract A$"), "Raj")) >= q("45,000")
    batteries sold in VIC => none
    What did the installation of JS408 cost us? => none
    WA deals Sept => none
    How many leads did Bec get that never signed? => none
- owner: Ondine Teas
  implied: ["Total"]
  table: |
    Monthly revenue by range (£)

    Period|Black|Green|Herbal|Matcha|Teaware|Total|Budget
    Jul-23|14,700|8,531|10,487|3,950|2,530|40,198|38,500
    Aug-23|14,656|7,675|10,465|3,906|3,507|40,209|40,000
    Sep-23|18,048|7,660|11,959|3,604|4,594|45,865|43,500
    Oct-23|19,815|9,320|12,383|3,759|5,585|50,862|47,500
    Nov-23|20,454|10,028|11,708|4,299|6,174|52,663|53,500
    Dec-23|21,210|10,065|12,459|4,368|6,360|54,462|55,000
    Jan-24|20,926|9,457|13,365|4,817|6,064|54,629|54,500
    Feb-24|21,343|10,260|13,981|5,068|5,019|55,671|53,500
    Mar-24|20,344|10,037|11,393|6,101|3,822|51,697|51,000
    Apr-24|20,094|11,168|11,771|5,861|3,034|51,928|48,000
    May-24|16,997|10,521|11,784|7,402|2,707|49,411|45,500
    Jun-24|16,588|8,626|11,265|6,880|2,244|45,603|44,500
    Jul-24|13,146|9,699|11,032|7,748|2,373|43,998|46,500
    Aug-24|14,480|8,842|12,734|7,784|3,519|47,359|47,500
    Sep-24|16,993|9,284|11,670|8,274|3,965|50,186|52,000
    Oct-24|16,544|10,505|13,167|7,312|5,671|53,199|57,000
    Nov-24|18,460|11,086|15,562|8,524|5,794|59,426|61,500
    Dec-24|24,123|11,781|16,224|7,924|6,429|66,481|63,000
    Jan-25|22,747|10,999|14,821|9,058|6,225|63,850|65,000
    Feb-25|19,696|12,010|15,133|10,929|4,668|62,436|63,000
    Mar-25|18,526|10,246|12,878|10,263|4,340|56,253|60,500
    Apr-25|19,208|10,574|13,425|11,871|2,992|58,070|60,000
    May-25|15,276|11,700|11,816|13,206|2,593|54,591|57,000
    Jun-25|16,315|9,360|12,106|13,452|2,397|53,630|55,000
  labels: |
    Black => Black teas|Black leaf|Fully oxidised teas ; Oolong|White|Coffee
    Green => Green teas|Green leaf|Unoxidised leaf teas ; Pu-erh|Biscuits|Cocoa
    Herbal => Tisanes|Infusions|Botanicals ; Honey|Gift cards|Tasting classes
    Matcha => Powdered green tea|Stone-ground tea|Matcha powder ; Kombucha|Yellow|Books
    Teaware => Pots and cups|Brewing accessories|Tea equipment ; Cakes|Candles|Postage
    Total => All ranges|Total revenue|Total sales
    Budget => Plan|Target|Budgeted sales ; Last year|Cost of sales
  questions: |
    matcha Mar-25 => cell("Mar-25", "Matcha")
    What did pots, cups and the like bring in during December 2024? => cell("Dec-24", "Teaware")
    How much had we planned to sell in April 2025? => cell("Apr-25", "Budget")
    infusions rev Nov 23 => cell("Nov-23", "Herbal")
    green MoM Jun-25 => cell("Jun-25", "Green") - cell("May-25", "Green")
    + in % => (cell("Jun-25", "Green") - cell("May-25", "Green")) / cell("May-25", "Green") ; percent
    How did December 2024 compare with the previous December overall, in percent? => (cell("Dec-24", "Total") - cell("Dec-23", "Total")) / cell("Dec-23", "Total") ; percent
    Oct-24 act vs bud % => (cell("Oct-24", "Total") - cell("Oct-24", "Budget")) / cell("Oct-24", "Budget") ; percent
    matcha mix latest month => cell("Jun-25", "Matcha") / cell("Jun-25", "Total") ; percent
    What percentage of the 2024 budget did we achieve? => sum(where(column("Total"), q("2024"))) / sum(where(column("Budget"), q("2024"))) ; percent
    LTM revenue => sum(last(column("Total"), 12))
    What did black tea sell in calendar 2024? => sum(where(column("Black"), q("2024")))
    + herbal => sum(where(column("Herbal"), q("2024")))
    + gap => answer(2) - answer(1)
    What has matcha averaged per month since January 2025? => mean(where(column("Matcha"), since(q("January 2025"))))
    black + green + herbal Feb-25 => cell("Feb-25", "Black") + cell("Feb-25", "Green") + cell("Feb-25", "Herbal")
    In how many months of 2024 did we come in under budget? => count(where(rows(), q("2024"), column("Total") < column("Budget")))
    months matcha beat green => labels(column("Matcha") > column("Green"))
    Which was our best month ever? => argmax(column("Total"))
    + second best? => arglarge(column("Total"), q("second"))
    biggest miss vs budget, which month => argmin(column("Total") - column("Budget"))
    At what compound rate per month has matcha grown from Jul-23 to Jun-25? => cagr(cell("Jul-23", "Matcha"), cell("Jun-25", "Matcha")) ; percent
    2024 revenue if we'd dropped teaware => sum(where(column("Total"), q("2024"))) - sum(where(column("Teaware"), q("2024")))
    A shortage could cut matcha by 35%. What would June 2025 have totalled in that case? => cell("Jun-25", "Total") - cell("Jun-25", "Matcha") * q("35%")
    annualise Jun-25 matcha => cell("Jun-25", "Matcha") * 12
    We give 1% of sales to charity. How much is that for Q1 2025? => sum(where(column("Total"), q("Q1 2025"))) * q("1%")
    Dec-24 over budget? => cell("Dec-24", "Total") > cell("Dec-24", "Budget")
    Was black tea at least a third of revenue in May 2025? => cell("May-25", "Black") / cell("May-25", "Total") >= 1 / 3
    oolong Jan-25 => none
    How many tins of matcha did we sell in May 2025? => none
    gross profit Q1 2025 => none
    What were online sales of green tea in August 2024? => none
- owner: Fjallvind Tours
  table: |
    Booking|Tour date|Tour|Sold by|Adults|Children|Amount (€)|Pickup
    FT-880|04.09.2024|Glacier Walk|Viator|7|3|1,020|Yes
    FT-881|10.09.2024|Northern Lights|Website|3|2|335|No
    FT-882|15.09.2024|Northern Lights|Hotel desk|4|0|340|Yes
    FT-883|19.09.2024|Golden Loop|Hotel desk|8|0|560|Yes
    FT-884|25.09.2024|Golden Loop|Viator|5|2|420|No
    FT-885|26.09.2024|Northern Lights|Viator|4|2|420|Yes
    FT-886|30.09.2024|Glacier Walk|Hotel desk|2|0|240|Yes
    FT-887|06.10.2024|Whale Watch|Website|6|2|660|Yes
    FT-888|11.10.2024|Whale Watch|Website|4|3|515|Yes
    FT-889|14.10.2024|Golden Loop|Website|4|1|315|Yes
    FT-890|23.10.2024|Golden Loop|Cruise line|4|3|385|Yes
    FT-891|26.10.2024|Northern Lights|Website|1|3|205|Yes
    FT-892|29.10.2024|Whale Watch|Cruise line|6|0|570|No
    FT-893|05.11.2024|Glacier Walk|Website|6|2|840|Yes
    FT-894|08.11.2024|Glacier Walk|Hotel desk|2|2|360|No
    FT-895|12.11.2024|Whale Watch|Cruise line|4|0|380|Yes
    FT-896|18.11.2024|Glacier Walk|Website|5|0|600|No
    FT-897|23.11.2024|Glacier Walk|Website|5|1|660|Yes
    FT-898|26.11.2024|Whale Watch|Viator|1|0|95|Yes
    FT-899|01.12.2024|Glacier Walk|Cruise line|4|0|480|No
    FT-900|08.12.2024|Golden Loop|Viator|6|3|525|Yes
    FT-901|10.12.2024|Northern Lights|Website|2|3|290|No
    FT-902|14.12.2024|Golden Loop|Website|2|0|140|Yes
    FT-903|21.12.2024|Northern Lights|Hotel desk|7|3|715|Yes
    FT-904|25.12.2024|Whale Watch|Cruise line|3|1|330|No
  labels: |
    Tour => Excursion|Trip|Activity ; Guide|Language
    Sold by => Channel|Booked through|Seller ; Paid by|Nationality
    Adults => Grown-ups|Adult pax|Over-18s ; Guides|Vehicles|Hours
    Children => Kids|Child pax|Minors ; Lunches|Bags|Boots hired
    Amount (€) => Price (€)|Booking value (€)|Charged (€) ; Commission (€)|Tips (€)|Amount refunded (€)
    Pickup => Transfer|Collection|Shuttle ; Insurance|Lunch
    Glacier Walk => Ice Hike|Glacier Trek|Icefield Hike ; Volcano Walk|Horse Riding
    Northern Lights => Aurora Hunt|Aurora Borealis|Polar Lights ; Hot Springs|Midnight Sun
    Whale Watch => Whale Safari|Whale Spotting|Humpback Cruise ; Puffin Watch|Snowmobiling
    Website => Online direct|Own site|Our web shop ; Phone|Tourist office
    Hotel desk => Concierge|Hotel reception|Front desk ; Airport desk|Airline
    Cruise line => Ship operator|Cruise company|Cruise partner ; Coach company|Street kiosk
  questions: |
    What trip is FT-893 booked on? => cell("FT-893", "Tour")
    kids on FT-888 => cell("FT-888", "Children")
    + whole party? => cell("FT-888", "Adults") + cell("FT-888", "Children")
    FT-899 needs collecting? => cell("FT-899", "Pickup")
    How much did FT-903 pay? => cell("FT-903", "Amount (€)")
    Nov vs Oct takings => sum(where(column("Amount (€)"), q("Nov"))) - sum(where(column("Amount (€)"), q("Oct")))
    How many more adults went on the glacier than went whale watching? => sum(where(column("Adults"), "Glacier Walk")) - sum(where(column("Adults"), "Whale Watch"))
    website % of revenue => sum(where(column("Amount (€)"), "Website")) / sum(column("Amount (€)")) ; percent
    How many adults do we carry for every child? => sum(column("Adults")) / sum(column("Children"))
    total pax => sum(column("Adults")) + sum(column("Children"))
    What was the smallest amount paid for a booking? => min(column("Amount (€)"))
    aurora revenue => sum(where(column("Amount (€)"), "Northern Lights"))
    + December only => sum(where(column("Amount (€)"), "Northern Lights", q("December")))
    How many bookings from the hotel desk needed a pickup? => count(where(rows(), "Hotel desk", value("Pickup", "Yes")))
    bookings w/ at least 2 children => count(where(rows(), column("Children") >= q("2")))
    What is the average booking worth when it comes through Viator or a cruise line? => mean(where(column("Amount (€)"), "Viator" or "Cruise line"))
    adults on tours after October => sum(where(column("Adults"), after(q("October"))))
    lowest earning tour => argmin(sum_by(column("Amount (€)"), "Tour"))
    + what did it make => min(sum_by(column("Amount (€)"), "Tour"))
    How many bookings did each sales channel bring? => items(count_by(rows(), "Sold by"))
    Which tour is the most popular with children? => argmax(sum_by(column("Children"), "Tour"))
    Viator net of their 25% => sum(where(column("Amount (€)"), "Viator")) * (1 - q("25%"))
    If we charged €15 a booking for pickups, how much would that raise? => count(where(rows(), value("Pickup", "Yes"))) * q("€15")
    glacier prices +8%, new overall total => sum(column("Amount (€)")) + sum(where(column("Amount (€)"), "Glacier Walk")) * q("8%")
    The park now wants €4 for each adult on the Golden Loop. What would we owe? => sum(where(column("Adults"), "Golden Loop")) * q("€4")
    Sept above €3,000? => sum(where(column("Amount (€)"), q("Sept"))) > q("€3,000")
    Has a cruise line ever booked the Northern Lights? => any(where(rows(), "Cruise line", "Northern Lights"))
    guide for FT-890 => none
    How many tours were called off for weather in November? => none
    snowmobile revenue => none
    What did fuel cost on the whale watching trips? => none
- owner: Bodega Tres Cuervos
  table: |
    Trade price list 2025
    Prices per bottle, USD

    Wine|Style|Landed cost|Trade price|Retail price|Bottles/case|Cases in stock
    Cuervo Joven|Red|4.80|8.50|14.00|12|310
    Crianza|Red|7.20|12.75|21.00|12|185
    Reserva|Red|12.60|22.00|38.00|6|92
    Gran Reserva|Red|24.00|41.00|70.00|6|28
    Verdejo|White|4.30|7.90|13.00|12|240
    Albariño|White|8.10|13.50|23.00|12|66
    Barrel Viura|White|10.40|17.25|29.00|6|45
    Rosado|Rosé|4.10|7.25|12.00|12|402
    Cava Brut|Sparkling|6.50|11.00|19.00|6|150
    Cava Nature|Sparkling|9.90|18.50|32.00|6|37
  labels: |
    Landed cost => Cost incl. freight and duty|Our buy-in price|All-in import cost ; Corkage|Sales commission|Storage cost
    Trade price => Wholesale|Price to stockists|Dealer rate ; Auction price|Excise|Bottle deposit
    Retail price => MSRP|Shelf price|RRP ; Staff price|Rebate|Shipping
    Bottles/case => Pack size|Case size|Btls per box ; Cases/pallet|ABV|Months in oak
    Cases in stock => Inventory (cases)|Cs on hand|Boxes held ; Cases sold|Cases on order|Critic score
    Red => Tinto|Red wine|Rouge ; Sherry|Vermouth
    White => Blanco|White wine|Blanc ; Fortified|Orange
    Sparkling => Fizz|Bubbly|Espumoso ; Dessert|Brandy
  questions: |
    What do restaurants pay us for a bottle of Crianza? => cell("Crianza", "Trade price")
    albarino shelf price => cell("Albariño", "Retail price")
    What does Gran Reserva cost us to bring in? => cell("Gran Reserva", "Landed cost")
    pack size Cava Brut => cell("Cava Brut", "Bottles/case")
    How much does a trade buyer save on a bottle of Reserva compared with retail? => cell("Reserva", "Retail price") - cell("Reserva", "Trade price")
    + as a % of retail => (cell("Reserva", "Retail price") - cell("Reserva", "Trade price")) / cell("Reserva", "Retail price") ; percent
    Nature vs Brut trade price, % premium => (cell("Cava Nature", "Trade price") - cell("Cava Brut", "Trade price")) / cell("Cava Brut", "Trade price") ; percent
    case price Verdejo, trade => cell("Verdejo", "Trade price") * cell("Verdejo", "Bottles/case")
    + Barrel Viura => cell("Barrel Viura", "Trade price") * cell("Barrel Viura", "Bottles/case")
    + one case of each => answer(1) + answer(2)
    What share of the cases we hold is red? => sum(where(column("Cases in stock"), "Red")) / sum(column("Cases in stock")) ; percent
    How many bottles of Rosado do we have? => cell("Rosado", "Cases in stock") * cell("Rosado", "Bottles/case")
    total cases => sum(column("Cases in stock"))
    What is the average retail price of our whites? => mean(where(column("Retail price"), "White"))
    fizz cases on hand => sum(where(column("Cases in stock"), "Sparkling"))
    Which wines retail for less than $20? => labels(column("Retail price") < q("$20"))
    no. of reds over $20 trade => count(where(rows(), "Red", column("Trade price") > q("$20")))
    cheapest white at trade => argmin(where(column("Trade price"), "White"))
    Which wine earns us the most per bottle when sold to the trade? => argmax(column("Trade price") - column("Landed cost"))
    3 lowest stock lines => items(bottom(column("Cases in stock"), q("3")))
    trade margin % Joven => (cell("Cuervo Joven", "Trade price") - cell("Cuervo Joven", "Landed cost")) / cell("Cuervo Joven", "Trade price") ; percent
    A new tariff adds 15% to landed cost. What would Albariño cost us? => cell("Albariño", "Landed cost") * (1 + q("15%"))
    + and what would we make on a trade bottle then? => cell("Albariño", "Trade price") - cell("Albariño", "Landed cost") * (1 + q("15%"))
    quote 60 btls Cava Brut at trade => cell("Cava Brut", "Trade price") * q("60")
    What would 24 bottles of Gran Reserva come to at retail less 10%? => cell("Gran Reserva", "Retail price") * q("24") * (1 - q("10%"))
    Crianza stock after shipping 40 cases => cell("Crianza", "Cases in stock") - q("40")
    Do we have enough Cava Nature for an order of 50 cases? => cell("Cava Nature", "Cases in stock") >= q("50")
    Rosado cheaper than Verdejo at retail? => cell("Rosado", "Retail price") < cell("Verdejo", "Retail price")
    cases of Reserva sold => none
    What vintage is the Gran Reserva? => none
    sherry trade price => none
    How much of Crianza's landed cost is freight? => none
- owner: Hearthside Book Club
  table: |
    Email sends

    Email|Sent on|Type|List|Recipients|Opens|Clicks|Orders|Unsubs
    August Picks|07 Aug 2024|Newsletter|Members|17,213|5,883|1,161|90|22
    Beach Reads|08 Aug 2024|Promo|Gift buyers|5,666|1,906|100|13|7
    Back to School|18 Aug 2024|Promo|Members|15,380|4,429|442|67|26
    Author Q&A|25 Aug 2024|Newsletter|Gift buyers|6,882|2,385|435|29|27
    We Miss You|02 Sep 2024|Win-back|Gift buyers|5,863|2,780|360|15|20
    Crime Week|06 Sep 2024|Newsletter|Members|16,731|4,643|399|47|74
    Autumn Preview|11 Sep 2024|Newsletter|Members|18,298|6,967|832|64|84
    Free Postage|16 Sep 2024|Win-back|Members|18,414|5,971|352|41|76
    Prize Shortlist|24 Sep 2024|Newsletter|Prospects|30,740|14,010|1,707|82|101
    Come Back Offer|05 Oct 2024|Win-back|Members|19,110|6,895|775|59|53
    Ghost Stories|10 Oct 2024|Newsletter|Prospects|30,743|6,027|1,068|96|39
    Half Term|18 Oct 2024|Promo|Members|16,847|6,143|575|45|18
    Signed Editions|21 Oct 2024|Promo|Members|15,918|7,355|1,034|52|43
    Cosy Season|27 Oct 2024|Newsletter|Gift buyers|7,075|2,474|215|21|35
    Early Access|02 Nov 2024|Promo|Prospects|26,564|11,632|1,481|133|44
    Bonfire Sale|07 Nov 2024|Promo|Prospects|30,575|14,196|2,647|387|63
    Midnight Madness|14 Nov 2024|Promo|Members|19,702|8,142|517|79|52
    Gift Guide|21 Nov 2024|Promo|Members|17,671|3,591|394|56|26
    Best of the Year|02 Dec 2024|Newsletter|Prospects|31,215|10,045|1,045|105|66
    Stocking Fillers|04 Dec 2024|Promo|Gift buyers|6,580|2,002|330|15|14
    Last Post|13 Dec 2024|Promo|Prospects|29,776|6,502|1,172|170|134
    E-vouchers|21 Dec 2024|Promo|Members|17,595|7,853|1,177|144|53
  labels: |
    Email => Campaign|Mailing|Send name
    Sent on => Send date|Mailed|Date
    List => Audience|Segment|Sent to ; Template|Written by
    Recipients => Emails sent|Audience size|Addressees ; Bounces|Forwards|Spam reports
    Opens => Opened|Reads|Times viewed ; Replies|Blocked|Shares
    Clicks => Click-throughs|Link taps|Clicked ; Complaints|Auto-replies|Referrals
    Orders => Purchases|Conversions|No. of sales ; Returns|Reviews|Wishlist adds
    Unsubs => Opt-outs|Unsubscribes|Left list ; New sign-ups|Hard bounces|Survey answers
    Newsletter => Bulletin|Digest|Regular update ; Survey|Receipt
    Promo => Offer|Promotion|Sales push ; Welcome|Service notice
    Win-back => Re-engagement|Reactivation|Lapsed recovery ; Birthday|Onboarding
    Members => Club subscribers|Current members|Membership ; Authors|Schools
    Prospects => Leads|Potential customers|Not yet joined ; Press|Librarians
  questions: |
    How many people got the Gift Guide? => cell("Gift Guide", "Recipients")
    opt-outs from Last Post => cell("Last Post", "Unsubs")
    When did Crime Week go out? => cell("Crime Week", "Sent on")
    Ghost Stories audience, which list => cell("Ghost Stories", "List")
    How many more orders did Bonfire Sale produce than Midnight Madness? => cell("Bonfire Sale", "Orders") - cell("Midnight Madness", "Orders")
    orders Dec vs Nov % => (sum(where(column("Orders"), q("Dec"))) - sum(where(column("Orders"), q("Nov")))) / sum(where(column("Orders"), q("Nov"))) ; percent
    open rate Early Access => cell("Early Access", "Opens") / cell("Early Access", "Recipients") ; percent
    + Half Term => cell("Half Term", "Opens") / cell("Half Term", "Recipients") ; percent
    + pts between them => answer(2) - answer(1) ; percent
    What is the click-to-open rate for newsletters as a whole? => sum(where(column("Clicks"), "Newsletter")) / sum(where(column("Opens"), "Newsletter")) ; percent
    total unsubs => sum(column("Unsubs"))
    How many orders does an email generate on average? => mean(column("Orders"))
    + promos only => mean(where(column("Orders"), "Promo"))
    clicks Sep-Nov => sum(where(column("Clicks"), between(q("Sep"), q("Nov"))))
    How many emails did members receive in October? => count(where(rows(), "Members", q("October")))
    promo orders from prospects => sum(where(column("Orders"), "Promo", "Prospects"))
    Which emails lost more subscribers than they won orders? => cells("Email", column("Unsubs") > column("Orders"))
    sends with 1,000+ clicks, count => count(column("Clicks") >= q("1,000"))
    top 5 emails by orders => items(top(sum_by(column("Orders"), "Email"), q("5")))
    Which email had the worst open rate? => argmin(column("Opens") / column("Recipients"))
    In which month did we lose the most subscribers? => argmax(sum_by(column("Unsubs"), monthly("Sent on")))
    E-vouchers revenue at £28 AOV => cell("E-vouchers", "Orders") * q("£28")
    If Gift Guide had been opened by 35% of its recipients, how many opens would that be? => cell("Gift Guide", "Recipients") * q("35%")
    win-back orders if doubled => sum(where(column("Orders"), "Win-back")) * 2
    How many unsubscribes would we avoid by cutting those from promos by 20%? => sum(where(column("Unsubs"), "Promo")) * q("20%")
    Beach Reads open rate over 30%? => cell("Beach Reads", "Opens") / cell("Beach Reads", "Recipients") > q("30%")
    Did prospects place more orders than members? => sum(where(column("Orders"), "Prospects")) > sum(where(column("Orders"), "Members"))
    bounces Prize Shortlist => none
    How much revenue did Bonfire Sale make? => none
    mobile opens Oct => none
    How many orders came from the Valentine's email? => none
- owner: Okapi Beverages
  implied: ["Variance", "Total"]
  table: |
    Sales vs budget, September 2025
    KES '000

    |Month|||YTD||
    Territory|Actual|Budget|Variance|Actual|Budget|Variance
    Nairobi|18,420|17,500|920|158,300|152,000|6,300
    Coast|9,150|10,200|-1,050|84,760|88,500|-3,740
    Rift Valley|7,880|7,400|480|66,120|64,000|2,120
    Western|4,310|4,900|-590|41,050|42,300|-1,250
    Nyanza|5,640|5,500|140|46,480|47,900|-1,420
    Central|8,070|7,750|320|70,940|67,200|3,740
    Eastern|3,260|3,600|-340|31,870|31,000|870
    Total|56,730|56,850|-120|499,520|492,900|6,620
  labels: |
    Actual => Achieved|Sales made|Act.
    Budget => Target|Plan|Bgt
    Variance => Difference|Gap|Ahead/(behind)
    Total => All territories|National total|Company total
  questions: |
    Coast sales this month => cell("Coast", "Month > Actual") ; thousand
    What has Nairobi sold so far this year? => cell("Nairobi", "YTD > Actual") ; thousand
    + and what should it have sold? => cell("Nairobi", "YTD > Budget") ; thousand
    Western Sept target => cell("Western", "Month > Budget") ; thousand
    How far ahead of budget is Central for the year to date? => cell("Central", "YTD > Variance"), cell("Central", "YTD > Actual") - cell("Central", "YTD > Budget") ; thousand
    Coast var % month => cell("Coast", "Month > Variance") / cell("Coast", "Month > Budget") ; percent
    + YTD => cell("Coast", "YTD > Variance") / cell("Coast", "YTD > Budget") ; percent
    By how much did Central outsell Rift Valley in September? => cell("Central", "Month > Actual") - cell("Rift Valley", "Month > Actual") ; thousand
    Nyanza YTD achievement % => cell("Nyanza", "YTD > Actual") / cell("Nyanza", "YTD > Budget") ; percent
    How much of the company's year-to-date sales comes from Nairobi, in percent? => cell("Nairobi", "YTD > Actual") / cell("Total", "YTD > Actual") ; percent
    national sales YTD => cell("Total", "YTD > Actual"), sum(column("YTD > Actual")) ; thousand
    What did the average territory sell in the month? => mean(column("Month > Actual")) ; thousand
    What had Eastern sold this year before September began? => cell("Eastern", "YTD > Actual") - cell("Eastern", "Month > Actual") ; thousand
    Western + Nyanza YTD actual => cell("Western", "YTD > Actual") + cell("Nyanza", "YTD > Actual") ; thousand
    + their budget => cell("Western", "YTD > Budget") + cell("Nyanza", "YTD > Budget") ; thousand
    + shortfall => answer(1) - answer(2)
    Which territories missed budget this month? => labels(column("Month > Actual") < column("Month > Budget")), labels(column("Month > Variance") < 0)
    # territories over 50m YTD => count(column("YTD > Actual") > q("50m"))
    worst YTD variance => argmin(column("YTD > Variance"))
    Who had the best attainment against budget in September? => argmax(column("Month > Actual") / column("Month > Budget"))
    What are the two largest territories by sales for the year so far? => items(top(column("YTD > Actual"), q("two"))) ; thousand
    month total if Coast had hit budget => cell("Total", "Month > Actual") - cell("Coast", "Month > Actual") + cell("Coast", "Month > Budget") ; thousand
    Distributors get a 2.5% rebate. How much is that on Rift Valley's sales to date? => cell("Rift Valley", "YTD > Actual") * q("2.5%") ; thousand
    Nairobi Oct forecast = Sept actual +6% => cell("Nairobi", "Month > Actual") * (1 + q("6%")) ; thousand
    If Central repeats September for 3 more months, where does it finish the year? => cell("Central", "YTD > Actual") + cell("Central", "Month > Actual") * q("3") ; thousand
    Eastern ahead YTD? => cell("Eastern", "YTD > Actual") > cell("Eastern", "YTD > Budget")
    Did the company as a whole make its September budget? => cell("Total", "Month > Actual") >= cell("Total", "Month > Budget")
    Coast vs last year => none
    How many crates did Nairobi sell in September? => none
    Western August actual => none
    What is Nyanza's budget for the full year? => none
- owner: Marlowe Street Motors
  table: |
    Used car sales log

    Stock no|Sold|Make|Body|Salesperson|Bought for|Sold for|Days on lot|Part-ex
    U2210|06/01/2025|BMW|Hatch|Callum|£16,500|£17,395|89|No
    U2212|09/01/2025|Ford|Estate|Aisha|£8,250|£8,195|41|Yes
    U2214|16/01/2025|Toyota|SUV|Callum|£14,150|£14,895|66|No
    U2216|22/01/2025|Toyota|Hatch|Callum|£14,650|£15,395|58|Yes
    U2218|24/01/2025|Ford|Hatch|Callum|£10,550|£12,295|11|No
    U2220|29/01/2025|Ford|SUV|Aisha|£6,100|£6,995|11|Yes
    U2222|04/02/2025|Kia|Estate|Callum|£10,650|£11,595|82|No
    U2224|09/02/2025|Ford|SUV|Aisha|£9,150|£9,195|36|Yes
    U2226|17/02/2025|Kia|Estate|Aisha|£6,450|£7,095|82|Yes
    U2228|18/02/2025|Toyota|SUV|Dean|£14,200|£17,195|53|No
    U2230|24/02/2025|Toyota|SUV|Dean|£13,900|£14,295|95|Yes
    U2232|28/02/2025|Toyota|Hatch|Aisha|£6,100|£6,595|27|No
    U2234|06/03/2025|Kia|Hatch|Dean|£14,400|£16,195|88|Yes
    U2236|10/03/2025|Ford|Hatch|Dean|£7,550|£8,595|71|Yes
    U2238|19/03/2025|BMW|Estate|Dean|£13,650|£13,995|92|No
    U2240|20/03/2025|BMW|SUV|Callum|£13,550|£15,295|21|No
    U2242|28/03/2025|Toyota|Estate|Dean|£9,950|£9,995|56|No
    U2244|30/03/2025|Kia|SUV|Dean|£9,700|£11,695|90|Yes
    U2246|05/04/2025|BMW|Estate|Aisha|£19,650|£23,695|27|No
    U2248|12/04/2025|BMW|Estate|Aisha|£15,000|£16,995|86|Yes
    U2250|18/04/2025|BMW|SUV|Callum|£16,200|£19,995|94|Yes
    U2252|21/04/2025|Kia|Hatch|Aisha|£11,150|£13,595|71|No
    U2254|28/04/2025|Ford|Hatch|Dean|£13,950|£14,595|53|Yes
  labels: |
    Stock no => Vehicle ref|Unit ID|Stock #
    Make => Brand|Marque|Manufacturer ; Colour|Fuel
    Salesperson => Sold by|Sales exec|Rep ; Valeter|Finance company
    Bought for => Cost price|Purchase cost|Buy-in ; Reconditioning|Warranty cost|Commission
    Sold for => Sale price|Customer paid|Price achieved ; Book value|Deposit|Price when new
    Days on lot => Days in stock|Time to sell (days)|Stock age ; Test drives|Previous owners|Days of warranty
    Hatch => Hatchback|Five-door hatch|Liftback ; Saloon|Cabriolet
    SUV => Sport utility|4x4|Crossover ; Coupe|Panel van
  questions: |
    What did U2246 go for? => cell("U2246", "Sold for")
    + what had we paid for it? => cell("U2246", "Bought for")
    + profit => answer(2) - answer(1)
    how long did U2230 sit => cell("U2230", "Days on lot")
    Who closed U2222? => cell("U2222", "Salesperson")
    units Mar vs Apr => count(where(rows(), q("Mar"))) - count(where(rows(), q("Apr")))
    How much longer does a BMW take to sell than a Ford, on average? => mean(where(column("Days on lot"), "BMW")) - mean(where(column("Days on lot"), "Ford"))
    part ex rate => count(where(rows(), value("Part-ex", "Yes"))) / count(rows()) ; percent
    What share of our turnover came from SUVs? => sum(where(column("Sold for"), "SUV")) / sum(column("Sold for")) ; percent
    Q1 turnover => sum(where(column("Sold for"), q("Q1")))
    What is the total gross profit on all these cars? => sum(column("Sold for")) - sum(column("Bought for"))
    + just Callum's => sum(where(column("Sold for"), "Callum")) - sum(where(column("Bought for"), "Callum"))
    fastest sale, days => min(column("Days on lot"))
    How many Toyotas has Dean sold? => count(where(rows(), "Toyota", "Dean"))
    avg sale price hatchbacks ex BMW => mean(where(column("Sold for"), "Hatch", not "BMW"))
    cars over 90 days => count(column("Days on lot") > q("90"))
    Which cars did we sell at a loss? => cells("Stock no", column("Sold for") < column("Bought for"))
    Who turns cars over the quickest on average? => argmin(mean_by(column("Days on lot"), "Salesperson"))
    sales £ by make => items(sum_by(column("Sold for"), "Make"))
    What make was the most expensive car we bought? => cells("Make", top(column("Bought for"), 1))
    markup U2250 => (cell("U2250", "Sold for") - cell("U2250", "Bought for")) / cell("U2250", "Bought for") ; percent
    Aisha gets £120 a car. What has she earned? => count(where(rows(), "Aisha")) * q("£120")
    stocking cost U2238 at £7 a day => cell("U2238", "Days on lot") * q("£7")
    What is left of the profit on U2228 after £640 of repairs? => cell("U2228", "Sold for") - cell("U2228", "Bought for") - q("£640")
    Kia sales if prices were 3% higher => sum(where(column("Sold for"), "Kia")) * (1 + q("3%"))
    avg days on lot under 60? => mean(column("Days on lot")) < q("60")
    Has Dean sold more cars than Callum? => count(where(rows(), "Dean")) > count(where(rows(), "Callum"))
    mileage U2216 => none
    How many Audis did we sell in February? => none
    finance commission March => none
    What did we allow for the part-exchange on U2234? => none
- owner: Little Merlion Toys
  table: |
    Store traffic and sales (S$)

    Quarter|Store|Footfall|Transactions|Net sales
    Q1 2024|Orchard|42,890|8,247|329,523
    Q1 2024|Tampines|36,463|6,193|283,335
    Q1 2024|Jurong|26,476|4,046|211,373
    Q1 2024|Changi|36,454|7,955|341,964
    Q2 2024|Orchard|51,441|7,950|376,035
    Q2 2024|Tampines|33,222|5,417|269,145
    Q2 2024|Jurong|28,229|4,480|172,425
    Q2 2024|Changi|44,565|6,902|344,388
    Q3 2024|Orchard|51,514|10,684|566,176
    Q3 2024|Tampines|34,415|6,305|241,268
    Q3 2024|Jurong|33,734|6,449|321,447
    Q3 2024|Changi|44,905|8,337|424,188
    Q4 2024|Orchard|70,931|11,101|609,742
    Q4 2024|Tampines|51,776|7,328|388,836
    Q4 2024|Jurong|40,292|7,222|326,278
    Q4 2024|Changi|63,204|11,164|453,355
    Q1 2025|Orchard|47,470|8,313|406,624
    Q1 2025|Tampines|39,471|6,497|287,476
    Q1 2025|Jurong|30,810|6,107|241,856
    Q1 2025|Changi|39,902|7,103|315,769
  labels: |
    Quarter => Period|Qtr
    Store => Outlet|Branch|Shop
    Footfall => Visitors|Door count|Shopper traffic ; Staff hours|Website hits|Items in stock
    Transactions => Receipts issued|Purchases made|Txns|No. of sales ; Returns|Loyalty sign-ups|Gift wraps
    Net sales => Revenue|Takings|Turnover ; Net profit|Rent|Stock value
  questions: |
    How many people walked into Orchard in Q4 2024? => cell("Q4 2024 > Orchard", "Footfall")
    + how many of them bought? => cell("Q4 2024 > Orchard", "Transactions")
    + so conversion was => answer(1) / answer(2) ; percent
    Jurong rev Q2 24 => cell("Q2 2024 > Jurong", "Net sales")
    receipts Changi Q1 2025 => cell("Q1 2025 > Changi", "Transactions")
    Orchard Q1 sales YoY % => (cell("Q1 2025 > Orchard", "Net sales") - cell("Q1 2024 > Orchard", "Net sales")) / cell("Q1 2024 > Orchard", "Net sales") ; percent
    How much did traffic at Tampines rise from Q3 2024 to Q4 2024? => cell("Q4 2024 > Tampines", "Footfall") - cell("Q3 2024 > Tampines", "Footfall")
    Changi less Jurong, sales Q3 2024 => cell("Q3 2024 > Changi", "Net sales") - cell("Q3 2024 > Jurong", "Net sales")
    ATV Tampines Q1 2025 => cell("Q1 2025 > Tampines", "Net sales") / cell("Q1 2025 > Tampines", "Transactions")
    What part of all sales on the sheet is Orchard's? => sum(where(column("Net sales"), "Orchard")) / sum(column("Net sales")) ; percent
    chain sales Q4 2024 => sum(where(column("Net sales"), q("Q4 2024")))
    What did Changi sell over 2024? => sum(where(column("Net sales"), "Changi", q("2024")))
    + and Tampines? => sum(where(column("Net sales"), "Tampines", q("2024")))
    avg qtrly footfall Jurong => mean(where(column("Footfall"), "Jurong"))
    What is the most that any store has sold in one quarter? => max(column("Net sales"))
    txns Q1 2025 excl Orchard => sum(where(column("Transactions"), q("Q1 2025"), not "Orchard"))
    In how many quarters did Changi sell more than 400,000? => count(where(rows(), "Changi", column("Net sales") > q("400,000")))
    quietest store overall by traffic => argmin(sum_by(column("Footfall"), "Store"))
    Show total sales quarter by quarter. => items(sum_by(column("Net sales"), "Quarter"))
    Which store came second for sales over the whole period? => arglarge(sum_by(column("Net sales"), "Store"), q("second"))
    sales per visitor Changi Q2 2024 => cell("Q2 2024 > Changi", "Net sales") / cell("Q2 2024 > Changi", "Footfall")
    The airport takes 18% of sales as rent. What was Changi's rent for Q1 2025? => cell("Q1 2025 > Changi", "Net sales") * q("18%")
    Jurong Q1 2025 txns at 25% conversion => cell("Q1 2025 > Jurong", "Footfall") * q("25%")
    If each Orchard customer in Q3 2024 had spent $5 more, how much extra would we have taken? => cell("Q3 2024 > Orchard", "Transactions") * q("$5")
    Q1 2025 chain sales +7% => sum(where(column("Net sales"), q("Q1 2025"))) * (1 + q("7%"))
    Did Jurong outsell Tampines in Q3 2024? => cell("Q3 2024 > Jurong", "Net sales") > cell("Q3 2024 > Tampines", "Net sales")
    Orchard ever over 70k visitors in a qtr? => any(where(rows(), "Orchard", column("Footfall") > q("70k")))
    units per txn Orchard Q4 2024 => none
    What were sales at Bugis in Q2 2024? => none
    Tampines December footfall => none
    What are Jurong's sales per square foot for 2024? => none
