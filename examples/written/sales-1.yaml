- owner: Tarnwick Coffee Roasters
  implied: ["Order value"]
  table: |
    Wholesale orders, Jan-Jun 2025

    Order|Date|Customer|Product|Kg|Price/kg|Order value|Paid?
    W1041|07/01/2025|The Daily Grind|Decaf|40|23.50|940.00|Yes
    W1042|16/01/2025|The Daily Grind|Single Origin|24|29.00|696.00|No
    W1043|18/01/2025|Platform 9 Kiosk|Filter Roast|8|21.00|168.00|Yes
    W1044|27/01/2025|Bean & Barrow|Single Origin|28|29.00|812.00|Yes
    W1045|02/02/2025|Bean & Barrow|Filter Roast|8|21.00|168.00|No
    W1046|14/02/2025|Café Lumen|Single Origin|10|29.00|290.00|Yes
    W1047|21/02/2025|Hotel Orsett|Filter Roast|28|21.00|588.00|No
    W1048|25/02/2025|Café Lumen|Single Origin|56|28.00|1,568.00|Yes
    W1049|10/03/2025|Café Lumen|Espresso Blend|42|17.50|735.00|No
    W1050|11/03/2025|Bean & Barrow|Decaf|10|23.50|235.00|Yes
    W1051|22/03/2025|Platform 9 Kiosk|Espresso Blend|14|18.50|259.00|No
    W1052|31/03/2025|Bean & Barrow|Filter Roast|24|21.00|504.00|Yes
    W1053|06/04/2025|Platform 9 Kiosk|Decaf|14|23.50|329.00|No
    W1054|09/04/2025|Café Lumen|Decaf|36|23.50|846.00|Yes
    W1055|21/04/2025|Hotel Orsett|Espresso Blend|56|17.50|980.00|Yes
    W1056|27/04/2025|Hotel Orsett|Espresso Blend|26|18.50|481.00|Yes
    W1057|05/05/2025|The Daily Grind|Single Origin|36|29.00|1,044.00|Yes
    W1058|11/05/2025|Hotel Orsett|Filter Roast|54|20.00|1,080.00|Yes
    W1059|20/05/2025|Hotel Orsett|Espresso Blend|34|18.50|629.00|Yes
    W1060|30/05/2025|The Daily Grind|Filter Roast|20|21.00|420.00|Yes
    W1061|01/06/2025|The Daily Grind|Single Origin|44|28.00|1,232.00|No
    W1062|12/06/2025|Café Lumen|Decaf|46|22.50|1,035.00|No
    W1063|21/06/2025|Bean & Barrow|Espresso Blend|6|18.50|111.00|Yes
    W1064|22/06/2025|Platform 9 Kiosk|Decaf|36|23.50|846.00|Yes
  labels: |
    Customer => Account|Buyer|Client
    Product => Coffee|Item|Line ; Courier|Sales rep
    Kg => Weight (kg)|Kilos|Qty (kg) ; Kg returned|Delivery miles|Days to ship
    Price/kg => Rate/kg|Per kilo|Unit price/kg ; Roasting cost/kg|Carriage/kg
    Order value => Amount|Invoice total|Line value
    Decaf => Decaffeinated|Caffeine-free|Swiss Water Decaf ; Chai|Drinking Chocolate
    Single Origin => Single Estate|One-Farm Coffee|S.O. Beans ; Instant|Cold Brew Concentrate
    Filter Roast => Drip Coffee|Pour-Over Roast|Batch Brew ; Turkish Grind|Hazelnut Flavoured
    Espresso Blend => Espresso Roast|House Espresso|Barista Blend ; Tea Blend|Cascara
  questions: |
    W1055 customer => cell("W1055", "Customer")
    How much coffee went out on order W1048? => cell("W1048", "Kg")
    + and what did we bill for it? => cell("W1048", "Order value")
    what did we charge a kilo on W1062 => cell("W1062", "Price/kg")
    Which coffee was W1047 for? => cell("W1047", "Product")
    sales May vs Apr, % chg => (sum(where(column("Order value"), q("May"))) - sum(where(column("Order value"), q("Apr")))) / sum(where(column("Order value"), q("Apr"))) ; percent
    How much more has Café Lumen spent with us than Bean & Barrow? => sum(where(column("Order value"), "Café Lumen")) - sum(where(column("Order value"), "Bean & Barrow"))
    decaf % of volume => sum(where(column("Kg"), "Decaf")) / sum(column("Kg")) ; percent
    What did we realise per kilo across all the Single Origin orders taken together? => sum(where(column("Order value"), "Single Origin")) / sum(where(column("Kg"), "Single Origin"))
    AOV => mean(column("Order value"))
    + just the hotel => mean(where(column("Order value"), "Hotel Orsett"))
    kilos shipped Q2 => sum(where(column("Kg"), q("Q2")))
    What were sales for the year to the end of April? => sum(where(column("Order value"), until(q("April"))))
    How much are we still owed? => sum(where(column("Order value"), value("Paid?", "No")))
    + of that, Daily Grind? => sum(where(column("Order value"), "The Daily Grind", value("Paid?", "No")))
    # of decaf orders => count(where(rows(), "Decaf"))
    How much espresso has Hotel Orsett taken, by weight? => sum(where(column("Kg"), "Hotel Orsett", "Espresso Blend"))
    rev excl. kiosk since March => sum(where(column("Order value"), not "Platform 9 Kiosk", since(q("March"))))
    Which coffee brings in the most money? => argmax(sum_by(column("Order value"), "Product"))
    kg by customer => items(sum_by(column("Kg"), "Customer"))
    Who owes us the most? => argmax(sum_by(where(column("Order value"), value("Paid?", "No")), "Customer"))
    Café Lumen are asking for a 7% rebate on everything they have bought. What would that cost us? => sum(where(column("Order value"), "Café Lumen")) * q("7%")
    W1057 with 5% off => cell("W1057", "Order value") * (1 - q("5%"))
    What would total sales have been without The Daily Grind? => sum(where(column("Order value"), not "The Daily Grind"))
    total sales if decaf +10% => sum(column("Order value")) + sum(where(column("Order value"), "Decaf")) * q("10%")
    june over 3k in sales? => sum(where(column("Order value"), q("june"))) > q("3k")
    Do we sell more kilos of filter than of espresso? => sum(where(column("Kg"), "Filter Roast")) > sum(where(column("Kg"), "Espresso Blend"))
    margin on decaf orders => none
    How many days does Hotel Orsett take to pay, on average? => none
    cold brew kg March => none
    What was the delivery charge on W1052? => none
- owner: Kestrel & Moss Outdoor
  implied: ["Total"]
  table: |
    Kestrel & Moss Outdoor - net sales by channel
    $000

    Month|Webstore|Amazon|Retail stores|Wholesale|Total|Target
    Jan 2024|247|150|303|185|885|830
    Feb 2024|199|136|316|180|831|830
    Mar 2024|210|132|281|212|835|840
    Apr 2024|205|115|295|185|800|840
    May 2024|177|98|376|188|839|840
    Jun 2024|211|98|395|176|880|830
    Jul 2024|216|110|378|158|862|820
    Aug 2024|252|106|375|123|856|860
    Sep 2024|252|121|332|130|835|840
    Oct 2024|266|156|314|136|872|910
    Nov 2024|308|167|316|155|946|900
    Dec 2024|277|176|311|156|920|900
    Jan 2025|315|150|277|190|932|890
    Feb 2025|269|135|265|217|886|890
    Mar 2025|240|149|305|205|899|900
    Apr 2025|244|119|332|204|899|920
    May 2025|269|105|299|208|881|870
    Jun 2025|255|123|372|157|907|880
    Jul 2025|260|130|377|139|906|930
    Aug 2025|337|139|370|139|985|920
  labels: |
    Webstore => Own website|Online shop|DTC e-commerce ; Catalog|Gear rental|Pop-up events
    Retail stores => Shops|Brick-and-mortar|Own outlets ; Repairs|Licensing|Call center
    Wholesale => Trade accounts|B2B|Stockists ; eBay|Guided tours|TV shopping
    Total => All channels|Total net sales|Grand total
    Target => Goal|Plan|Budget ; Prior year|Returns
  questions: |
    What did our own site take in November 2024? => cell("Nov 2024", "Webstore") ; thousand
    + and Amazon that month? => cell("Nov 2024", "Amazon") ; thousand
    + both together => answer(1) + answer(2) ; thousand
    bricks and mortar Jun 25 => cell("Jun 2025", "Retail stores") ; thousand
    What were we aiming for in July 2025? => cell("Jul 2025", "Target") ; thousand
    all channels, latest month => cell("Aug 2025", "Total") ; thousand
    webstore MoM % Aug 2025 => (cell("Aug 2025", "Webstore") - cell("Jul 2025", "Webstore")) / cell("Jul 2025", "Webstore") ; percent
    + YoY? => (cell("Aug 2025", "Webstore") - cell("Aug 2024", "Webstore")) / cell("Aug 2024", "Webstore") ; percent
    By how much did we miss target in October 2024? => cell("Oct 2024", "Target") - cell("Oct 2024", "Total") ; thousand
    How far did wholesale fall between May and June 2025? => cell("May 2025", "Wholesale") - cell("Jun 2025", "Wholesale") ; thousand
    Jan 25 % to target => cell("Jan 2025", "Total") / cell("Jan 2025", "Target") ; percent
    What proportion of December's sales came through Amazon? => cell("Dec 2024", "Amazon") / cell("Dec 2024", "Total") ; percent
    wholesale 2025 YTD => sum(where(column("Wholesale"), q("2025"))) ; thousand
    avg store sales last 6 mths => mean(last(column("Retail stores"), q("6"))) ; thousand
    What did the whole business turn over in Q4 2024? => sum(where(column("Total"), q("Q4 2024"))) ; thousand
    + and the target for that quarter? => sum(where(column("Target"), q("Q4 2024"))) ; thousand
    Add up the webstore and Amazon for March 2025. => cell("Mar 2025", "Webstore") + cell("Mar 2025", "Amazon") ; thousand
    how many months beat target => count(where(rows(), column("Total") > column("Target")))
    Amazon worst month => argmin(column("Amazon"))
    In which month did the shops take the most? => argmax(column("Retail stores"))
    top 3 months overall => items(top(column("Total"), q("3"))) ; thousand
    What is the webstore's compound monthly growth rate from January 2024 to August 2025? => cagr(cell("Jan 2024", "Webstore"), cell("Aug 2025", "Webstore")) ; percent
    Amazon keeps 15% of what we sell there. What did that come to in 2024? => sum(where(column("Amazon"), q("2024"))) * q("15%") ; thousand
    Aug 25 total w/o wholesale => cell("Aug 2025", "Total") - cell("Aug 2025", "Wholesale") ; thousand
    If sales grow 4% on the latest month, what will next month be? => cell("Aug 2025", "Total") * (1 + q("4%")) ; thousand
    Jul 2025 total if stores were down 10% => cell("Jul 2025", "Total") - cell("Jul 2025", "Retail stores") * q("10%") ; thousand
    did we hit target Feb 2025 => cell("Feb 2025", "Total") >= cell("Feb 2025", "Target")
    Has the webstore ever gone above $350k in a month? => any(column("Webstore") > q("$350k"))
    webstore orders Nov 2024 => none
    What did we sell on eBay in March 2025? => none
    amazon Nov 2023 => none
    What was the target for wholesale alone in April 2025? => none
- owner: Brightloom Software
  table: |
    Opp ID|Account|AE|Segment|Stage|Close date|ARR ($)|Seats
    OP-2200|Alder Freight|Priya|Mid-market|Negotiation|2025-02-01|30,080|64
    OP-2203|Bexley Dental|Tom|Enterprise|Closed Won|2025-02-11|95,410|203
    OP-2206|Corvid Labs|Marcus|SMB|Closed Won|2025-02-20|5,060|11
    OP-2209|Dunmore Foods|Elena|Enterprise|Closed Won|2025-02-28|111,150|285
    OP-2212|Eastgate Legal|Priya|SMB|Proposal|2025-03-08|14,700|30
    OP-2215|Fathom Marine|Elena|Mid-market|Proposal|2025-03-13|28,560|68
    OP-2218|Gilt Media|Marcus|Enterprise|Closed Won|2025-03-20|96,750|225
    OP-2221|Harlow Steel|Marcus|Mid-market|Closed Won|2025-03-28|18,400|46
    OP-2224|Ionic Health|Tom|SMB|Closed Won|2025-04-03|7,920|18
    OP-2227|Juniper Bank|Priya|SMB|Negotiation|2025-04-11|5,170|11
    OP-2230|Kiln Studios|Priya|Mid-market|Closed Lost|2025-04-16|18,900|42
    OP-2233|Larch Energy|Marcus|SMB|Proposal|2025-04-24|6,020|14
    OP-2236|Mistral Air|Priya|Mid-market|Closed Won|2025-04-28|41,760|87
    OP-2239|Norbury Homes|Elena|SMB|Closed Won|2025-05-05|11,280|24
    OP-2242|Opal Travel|Tom|SMB|Closed Lost|2025-05-17|4,080|8
    OP-2245|Pike Security|Elena|Enterprise|Closed Won|2025-05-20|118,900|290
    OP-2248|Quill Press|Tom|SMB|Closed Won|2025-06-01|3,780|9
    OP-2251|Rowan Care|Tom|Enterprise|Proposal|2025-06-07|128,310|273
    OP-2254|Sable Mining|Priya|Enterprise|Negotiation|2025-06-16|180,900|402
    OP-2257|Tern Logistics|Elena|Mid-market|Negotiation|2025-06-23|50,400|120
    OP-2260|Umber Paints|Marcus|Enterprise|Closed Lost|2025-06-27|160,200|356
    OP-2263|Vale Water|Marcus|Enterprise|Proposal|2025-07-02|89,870|209
    OP-2266|Wren Toys|Priya|SMB|Negotiation|2025-07-09|11,730|23
    OP-2269|Yarrow Farms|Tom|Mid-market|Closed Lost|2025-07-22|20,580|42
    OP-2272|Zephyr Telecom|Elena|Mid-market|Closed Lost|2025-07-24|55,930|119
  labels: |
    Account => Customer|Company|Prospect
    AE => Account executive|Sales rep|Deal owner ; Competitor|Region
    Stage => Deal status|Pipeline step|Phase ; Lead source|Product
    ARR ($) => Annual recurring revenue ($)|Yearly subscription value ($)|ACV ($) ; Setup fee ($)|Commission ($)|Discount ($)
    Seats => Licenses|Users|Seat count ; Meetings|Days open|Support tickets
    Enterprise => Large corporate|ENT|Major accounts ; Public sector|Nonprofit
    Negotiation => Negotiating|Agreeing terms|In talks on terms ; Discovery|Demo
    Closed Won => Won|Signed|Deal secured ; On Hold|Qualification
    Proposal => Quote sent|Offer submitted|Proposal out ; Trial|First contact
    Closed Lost => Lost|Unsuccessful|Did not win ; Nurture|Security review
  questions: |
    who owns Sable Mining => cell("Sable Mining", "AE")
    Where are we with the Rowan Care deal? => cell("Rowan Care", "Stage")
    OP-2245 deal size => cell("OP-2245", "ARR ($)")
    How many licences did Dunmore Foods buy? => cell("Dunmore Foods", "Seats")
    Elena vs Marcus won ARR, gap => sum(where(column("ARR ($)"), "Elena", "Closed Won")) - sum(where(column("ARR ($)"), "Marcus", "Closed Won"))
    How much bigger is the Pike Security deal than Gilt Media? => cell("Pike Security", "ARR ($)") - cell("Gilt Media", "ARR ($)")
    ARR per seat Bexley Dental => cell("Bexley Dental", "ARR ($)") / cell("Bexley Dental", "Seats")
    What percentage of all our opportunities ended up lost? => count(where(rows(), "Closed Lost")) / count(rows()) ; percent
    median deal size => median(column("ARR ($)"))
    How much ARR have we won? => sum(where(column("ARR ($)"), "Closed Won"))
    + Q2 only => sum(where(column("ARR ($)"), "Closed Won", q("Q2")))
    + and what we lost in that quarter? => sum(where(column("ARR ($)"), "Closed Lost", q("Q2")))
    open pipeline (proposal + negotiation) => sum(where(column("ARR ($)"), "Proposal" or "Negotiation"))
    How many deals does Priya have in negotiation? => count(where(rows(), "Priya", "Negotiation"))
    avg seats enterprise => mean(where(column("Seats"), "Enterprise"))
    won deals > 50k, count => count(where(rows(), "Closed Won", column("ARR ($)") > q("50k")))
    Which rep has won the most business by value? => argmax(sum_by(where(column("ARR ($)"), "Closed Won"), "AE"))
    + how much? => max(sum_by(where(column("ARR ($)"), "Closed Won"), "AE"))
    opp count by stage => items(count_by(rows(), "Stage"))
    Which account was our biggest loss? => cells("Account", top(where(column("ARR ($)"), "Closed Lost"), 1))
    What is our win rate by number of deals, counting only those won or lost? => count(where(rows(), "Closed Won")) / count(where(rows(), "Closed Won" or "Closed Lost")) ; percent
    Tom's commission @ 9% of closed won => sum(where(column("ARR ($)"), "Tom", "Closed Won")) * q("9%")
    Sable Mining wants 12% off. What would the ARR be then? => cell("Sable Mining", "ARR ($)") * (1 - q("12%"))
    Vale Water at $400 a seat => cell("Vale Water", "Seats") * q("$400")
    If everything in negotiation closes, what will our won ARR come to? => sum(where(column("ARR ($)"), "Closed Won" or "Negotiation"))
    + and if only 40% of the negotiation value comes in? => sum(where(column("ARR ($)"), "Closed Won")) + sum(where(column("ARR ($)"), "Negotiation")) * q("40%")
    Elena past 200k won? => sum(where(column("ARR ($)"), "Elena", "Closed Won")) > q("200k")
    Has Marcus lost any enterprise deals? => any(where(rows(), "Marcus", "Enterprise", "Closed Lost"))
    avg sales cycle days, enterprise => none
    What is Priya's quota? => none
    won ARR EMEA => none
    How much discount did we give Mistral Air? => none
- owner: Noodle Harbour Restaurants
  implied: ["Group total"]
  table: |
    Noodle Harbour - site KPIs

    ||2023|||2024||
    Restaurant|Region|Sales £|Covers|Wages £|Sales £|Covers|Wages £
    Leeds|North|654,291|33,419|225,428|654,418|33,680|230,020
    York|North|1,229,329|49,898|382,921|1,376,809|57,784|461,262
    Newcastle|North|675,399|26,049|200,532|640,577|24,262|189,575
    Derby|Midlands|1,227,918|48,169|299,172|1,465,016|55,738|355,884
    Leicester|Midlands|981,023|41,228|249,897|1,097,255|47,093|288,059
    Coventry|Midlands|728,646|37,833|203,789|698,138|36,042|194,539
    Brighton|South|447,638|21,316|171,010|448,027|21,431|175,883
    Reading|South|755,793|29,555|224,387|876,409|31,809|245,319
    Oxford|South|496,443|26,527|164,592|485,157|27,051|160,948
    Bath|South|708,228|33,601|238,876|789,631|37,364|280,449
    Group total||7,904,708|347,595|2,360,604|8,531,437|372,254|2,581,938
  labels: |
    Region => Area|Territory|Zone ; Format|Manager
    Sales £ => Turnover £|Takings £|Revenue £ ; Tips £|Food cost £|Sales tax £
    Covers => Diners|Guests served|Customers fed ; Staff hours|No-shows|Reviews
    Wages £ => Labour £|Payroll £|Staff cost £ ; Rent £|Utilities £|Wastage £
    Group total => All restaurants|Company total|Total, all sites
    North => Northern|North of England|Up North ; Scotland|Wales
    Midlands => Central England|Mids|The Midlands ; East Anglia|Ireland
    South => Southern|South of England|Down South ; Overseas|Highlands
  questions: |
    York takings 2024 => cell("York", "2024 > Sales £")
    How many diners did Bath serve in 2023? => cell("Bath", "2023 > Covers")
    Derby payroll 23 => cell("Derby", "2023 > Wages £")
    Which region does Reading come under? => cell("Reading", "Region")
    Leicester sales YoY % => (cell("Leicester", "2024 > Sales £") - cell("Leicester", "2023 > Sales £")) / cell("Leicester", "2023 > Sales £") ; percent
    How many covers did Newcastle lose from one year to the next? => cell("Newcastle", "2023 > Covers") - cell("Newcastle", "2024 > Covers")
    Derby vs York 2024 sales diff => cell("Derby", "2024 > Sales £") - cell("York", "2024 > Sales £")
    spend per head Oxford 2024 => cell("Oxford", "2024 > Sales £") / cell("Oxford", "2024 > Covers")
    What share of group sales did the South bring in during 2024? => sum(where(column("2024 > Sales £"), "South")) / cell("Group total", "2024 > Sales £") ; percent
    What was the wage bill for the whole group in 2024? => cell("Group total", "2024 > Wages £"), sum(column("2024 > Wages £"))
    avg covers per site 2023 => mean(column("2023 > Covers"))
    North sales 2024 => sum(where(column("2024 > Sales £"), "North"))
    + Midlands => sum(where(column("2024 > Sales £"), "Midlands"))
    How many restaurants took more than £1m in 2024? => count(column("2024 > Sales £") > q("£1m"))
    Brighton + Oxford wages 2024 => cell("Brighton", "2024 > Wages £") + cell("Oxford", "2024 > Wages £")
    Which restaurants saw their sales go down? => labels(column("2024 > Sales £") < column("2023 > Sales £"))
    fastest growing site by sales % => argmax(growth(column("2023 > Sales £"), column("2024 > Sales £")))
    Which southern restaurant was the busiest in 2024 by covers? => argmax(where(column("2024 > Covers"), "South"))
    2024 wages by region => items(sum_by(column("2024 > Wages £"), "Region"))
    labour % Brighton 2024 => cell("Brighton", "2024 > Wages £") / cell("Brighton", "2024 > Sales £") ; percent
    The minimum wage rise adds 6.7% to pay. How much extra is that on the group's 2024 wages? => cell("Group total", "2024 > Wages £") * q("6.7%")
    group sales 2024 if we'd shut Coventry => cell("Group total", "2024 > Sales £") - cell("Coventry", "2024 > Sales £")
    What would Leeds have taken in 2024 at £22 a head? => cell("Leeds", "2024 > Covers") * q("£22")
    York 2025 sales at +8% => cell("York", "2024 > Sales £") * (1 + q("8%"))
    Were wages at York more than 30% of its sales in 2024? => cell("York", "2024 > Wages £") / cell("York", "2024 > Sales £") > q("30%")
    Oxford covers up on last yr? => cell("Oxford", "2024 > Covers") > cell("Oxford", "2023 > Covers")
    food cost Derby 2024 => none
    How many staff did Leeds have in 2024? => none
    Manchester sales 2023 => none
    What were Reading's takeaway sales in 2024? => none
- owner: Casa Almendra Hotel
  table: |
    Casa Almendra - reservations, summer 2025

    Res #|Guest|Check-in|Nights|Room|Source|Total €|Status
    R5310|Andersen|03 May 2025|6|Standard|Booking.com|720|Stayed
    R5311|Baptiste|08 May 2025|1|Standard|Booking.com|110|No-show
    R5312|Chowdhury|14 May 2025|1|Suite|Expedia|240|Stayed
    R5313|Dvorak|18 May 2025|8|Sea View|Direct|1,240|Cancelled
    R5314|Esposito|25 May 2025|1|Suite|Booking.com|240|Stayed
    R5315|Fischer|28 May 2025|3|Sea View|Direct|450|Stayed
    R5316|Gallagher|03 Jun 2025|6|Suite|Direct|1,530|Stayed
    R5317|Haddad|04 Jun 2025|1|Standard|Direct|95|Stayed
    R5318|Ito|08 Jun 2025|9|Sea View|Booking.com|1,440|Stayed
    R5319|Jansen|13 Jun 2025|8|Sea View|Direct|1,200|Stayed
    R5320|Kowalski|21 Jun 2025|3|Sea View|Direct|435|Cancelled
    R5321|Lindqvist|21 Jun 2025|8|Suite|Expedia|2,000|Stayed
    R5322|Moreau|29 Jun 2025|8|Sea View|Expedia|1,360|Cancelled
    R5323|Nakamura|05 Jul 2025|3|Standard|Direct|345|Stayed
    R5324|Oyelaran|09 Jul 2025|6|Standard|Booking.com|660|Stayed
    R5325|Petrov|14 Jul 2025|2|Sea View|Booking.com|320|Stayed
    R5326|Quinn|17 Jul 2025|3|Standard|Direct|315|Stayed
    R5327|Rossi|21 Jul 2025|6|Sea View|Direct|870|Stayed
    R5328|Schmidt|25 Jul 2025|5|Suite|Booking.com|1,175|Stayed
    R5329|Tanaka|01 Aug 2025|7|Sea View|Booking.com|1,085|Stayed
    R5330|Ulrich|04 Aug 2025|6|Suite|Booking.com|1,500|Stayed
    R5331|Varela|07 Aug 2025|8|Standard|Expedia|800|No-show
    R5332|Walsh|14 Aug 2025|6|Suite|Booking.com|1,410|Stayed
    R5333|Xu|19 Aug 2025|6|Suite|Direct|1,470|No-show
    R5334|Yilmaz|21 Aug 2025|2|Standard|Direct|230|Stayed
    R5335|Zielinski|26 Aug 2025|9|Standard|Expedia|900|Cancelled
  labels: |
    Guest => Customer|Booked name|Surname
    Check-in => Arrival|Arrives on|Start of stay
    Nights => Length of stay|LOS|Nts ; Adults|Floor|Days booked ahead
    Room => Room type|Accommodation|Category ; Meal plan|Nationality
    Source => Channel|Booked via|Origin of booking ; Payment method|Purpose of trip
    Total € => Total charge €|Booking total €|Stay value €
    Suite => Luxury suite|Ste|Suite room ; Dormitory|Single
    Sea View => Ocean View|Seafront ; Garden View|Courtyard
    Direct => Booked with hotel|Own channel|Direct booking ; Tour operator|Airbnb
    Stayed => Checked out|Completed|Stay taken ; Waitlisted|Provisional
    No-show => Did not arrive|Failed to turn up|DNA ; Relocated|Awaiting deposit
    Cancelled => Canceled|CXL|Called off ; Overbooked|Enquiry
  questions: |
    How long was the Jansen stay? => cell("Jansen", "Nights")
    R5328 booked via? => cell("R5328", "Source")
    What did the Lindqvist bill come to? => cell("Lindqvist", "Total €")
    + per night? => cell("Lindqvist", "Total €") / cell("Lindqvist", "Nights")
    Rossi arrival date => cell("Rossi", "Check-in")
    nights booked Aug minus Jul => sum(where(column("Nights"), q("Aug"))) - sum(where(column("Nights"), q("Jul")))
    How much more was booked through Booking.com than through Expedia, in euros? => sum(where(column("Total €"), "Booking.com")) - sum(where(column("Total €"), "Expedia"))
    cancellation rate => count(where(rows(), "Cancelled")) / count(rows()) ; percent
    What share of booking value came to us direct? => sum(where(column("Total €"), "Direct")) / sum(column("Total €")) ; percent
    avg LOS => mean(column("Nights"))
    What is the most any one reservation was worth? => max(column("Total €"))
    How much revenue came from guests who actually stayed? => sum(where(column("Total €"), "Stayed"))
    + suites only => sum(where(column("Total €"), "Suite", "Stayed"))
    + and sea view => sum(where(column("Total €"), "Sea View", "Stayed"))
    nights lost to cancellations + no-shows => sum(where(column("Nights"), "Cancelled" or "No-show"))
    How many direct bookings were there for June? => count(where(rows(), "Direct", q("June")))
    bookings of 7+ nights => count(where(rows(), column("Nights") >= q("7")))
    Which guests never turned up? => cells("Guest", where(rows(), "No-show"))
    best month by booking value => argmax(sum_by(column("Total €"), monthly("Check-in")))
    Which channel has the highest average booking value? => argmax(mean_by(column("Total €"), "Source"))
    nights per room type => items(sum_by(column("Nights"), "Room"))
    ADR suites => sum(where(column("Total €"), "Suite")) / sum(where(column("Nights"), "Suite"))
    Booking.com charges 17% on completed stays. How much do we owe them? => sum(where(column("Total €"), "Booking.com", "Stayed")) * q("17%")
    + at 15%? => sum(where(column("Total €"), "Booking.com", "Stayed")) * q("15%")
    city tax at €2.50 a night on stayed bookings => sum(where(column("Nights"), "Stayed")) * q("€2.50")
    What would the Ito booking cost with a 10% loyalty discount? => cell("Ito", "Total €") * (1 - q("10%"))
    Walsh bill + €85 airport transfer => cell("Walsh", "Total €") + q("€85")
    any suite cancellations? => any(where(rows(), "Suite", "Cancelled"))
    Do Expedia guests book longer stays than direct guests on average? => mean(where(column("Nights"), "Expedia")) > mean(where(column("Nights"), "Direct"))
    How many adults were on the Gallagher booking? => none
    occupancy % July => none
    Airbnb nights June => none
    How far in advance did Tanaka book? => none
- owner: Fennel & Flint Homeware
  table: |
    SKU|Description|Category|Cost|RRP|Units sold|On hand
    KT-101|Cast iron skillet|Kitchen|14.20|39.00|412|88
    KT-102|Olive wood board|Kitchen|9.75|28.00|655|140
    KT-103|Copper kettle|Kitchen|31.00|72.00|138|19
    KT-104|Pepper mill|Kitchen|6.40|19.50|520|210
    TB-201|Stoneware mug|Tableware|2.90|12.00|1,840|465
    TB-202|Pasta bowl|Tableware|4.10|14.00|1,120|96
    TB-203|Glass carafe|Tableware|7.80|22.00|305|330
    TX-301|Linen apron|Textiles|11.50|32.00|276|54
    TX-302|Wool throw|Textiles|38.00|95.00|194|41
    TX-303|Waffle tea towel|Textiles|2.15|8.50|1,465|620
    DC-401|Fig candle|Decor|5.30|24.00|980|12
    DC-402|Rattan mirror|Decor|44.00|89.00|67|73
    DC-403|Bud vase|Decor|3.60|11.00|590|255
  labels: |
    Description => Product|Item|Name
    Category => Department|Range|Product group ; Supplier|Country of origin
    Cost => Buy price|Unit cost|We pay ; Postage|Import duty|Unit weight
    RRP => Retail price|MSRP|Ticket price ; Trade price|VAT|Packaging
    Units sold => Sales qty|Volume|Pieces shifted ; Units returned|Page views|Breakages
    On hand => In stock|Inventory|Qty held ; On order|Reorder level|Case size
    Cast iron skillet => Iron frying pan|Cast-iron frypan|Skillet ; Cast iron casserole|Wok
    Olive wood board => Chopping board|Wooden cutting board|Olivewood block ; Olive wood spoon|Knife set
    Copper kettle => Stovetop kettle|Copper teakettle|Kettle ; Copper saucepan|Toaster
    Stoneware mug => Ceramic cup|Pottery mug|Coffee mug ; Stoneware jug|Egg cup
    Pasta bowl => Spaghetti dish|Pasta plate|Shallow bowl ; Pasta maker|Butter dish
    Glass carafe => Decanter|Water pitcher|Carafe ; Glass tumbler|Cake stand
    Linen apron => Pinny|Cook's apron|Flax pinafore ; Linen napkin|Oven glove
    Wool throw => Woollen blanket|Sofa blanket|Lambswool throw ; Wool cushion|Doormat
    Waffle tea towel => Dish towel|Drying-up cloth|Waffle-weave kitchen towel ; Waffle bathrobe|Table runner
    Fig candle => Scented candle|Fig-scented votive|Candle, fig ; Fig soap|Photo frame
    Rattan mirror => Wicker mirror|Cane-framed mirror|Woven looking glass ; Rattan basket|Wall clock
    Bud vase => Posy holder|Single-stem vase|Small flower vase ; Bookends|Lantern
    Kitchen => Cookware|Cookshop|Kitchenware ; Bathroom|Garden
    Tableware => Dining|Dinnerware|Crockery and glass ; Lighting|Storage
    Decor => Home accents|Ornaments|Decorative ; Furniture|Stationery
  questions: |
    what's TX-302 => cell("TX-302", "Description")
    What do we pay the supplier for a copper kettle? => cell("Copper kettle", "Cost")
    + and sell it for? => cell("Copper kettle", "RRP")
    + so what do we make on each => answer(1) - answer(2)
    candles left in stock => cell("Fig candle", "On hand")
    How many mugs have we shifted? => cell("Stoneware mug", "Units sold")
    skillet vs olive board price gap => cell("Cast iron skillet", "RRP") - cell("Olive wood board", "RRP")
    How many more tea towels than aprons have we sold? => cell("Waffle tea towel", "Units sold") - cell("Linen apron", "Units sold")
    tableware share of units sold => sum(where(column("Units sold"), "Tableware")) / sum(column("Units sold")) ; percent
    GM% wool throw => (cell("Wool throw", "RRP") - cell("Wool throw", "Cost")) / cell("Wool throw", "RRP") ; percent
    + markup? => (cell("Wool throw", "RRP") - cell("Wool throw", "Cost")) / cell("Wool throw", "Cost") ; percent
    What is all our stock worth at cost? => sum(column("Cost") * column("On hand"))
    avg RRP kitchen => mean(where(column("RRP"), "Kitchen"))
    What revenue did pasta bowls bring in at full price? => cell("Pasta bowl", "RRP") * cell("Pasta bowl", "Units sold")
    SKUs under 50 on hand, how many => count(column("On hand") < q("50"))
    How many units of decor are sitting in the warehouse? => sum(where(column("On hand"), "Decor"))
    Which products have more on hand than we have sold? => cells("Description", column("On hand") > column("Units sold"))
    slowest seller => cells("Description", bottom(column("Units sold"), 1))
    Which category sells the most units? => argmax(sum_by(column("Units sold"), "Category"))
    top 3 products by units => items(top(sum_by(column("Units sold"), "Description"), q("3")))
    dearest RRP in the range => max(column("RRP"))
    rattan mirror 30% off => cell("Rattan mirror", "RRP") * (1 - q("30%"))
    What would it cost us to reorder 400 fig candles? => cell("Fig candle", "Cost") * q("400")
    If the cost of the skillet goes up 15%, how much do we make on each one? => cell("Cast iron skillet", "RRP") - cell("Cast iron skillet", "Cost") * (1 + q("15%"))
    clear all carafes at 12.50, takings? => cell("Glass carafe", "On hand") * q("12.50")
    Is the apron dearer to buy in than the olive board? => cell("Linen apron", "Cost") > cell("Olive wood board", "Cost")
    bud vase margin above 65%? => (cell("Bud vase", "RRP") - cell("Bud vase", "Cost")) / cell("Bud vase", "RRP") > q("65%")
    mug returns => none
    What is the supplier lead time for the wool throw? => none
    RRP dinner plate => none
    How many pepper mills did we sell in December? => none
- owner: Lumora Skincare
  implied: ["Total"]
  table: |
    Paid media log 2025

    Campaign|Launched|Platform|Objective|Spend|Clicks|Conv.|Revenue
    New Year Glow|01/05/2025|Pinterest|Retargeting|$3,450|3,741|112|$5,938
    Dry Skin SOS|01/14/2025|Meta|Brand|$6,600|7,370|248|$15,844
    Serum Launch|01/24/2025|Meta|Retargeting|$1,800|2,679|114|$7,065
    Winter Bundle|02/04/2025|Google|Brand|$4,650|3,138|67|$3,335
    Valentine Duo|02/12/2025|Meta|Prospecting|$3,450|3,679|53|$3,403
    Cart Rescue|02/16/2025|Pinterest|Prospecting|$8,550|5,281|259|$17,786
    Retinol 101|02/22/2025|Pinterest|Prospecting|$6,350|7,709|363|$19,120
    Creator Picks|03/08/2025|Google|Prospecting|$6,200|9,935|441|$27,392
    Spring Reset|03/16/2025|Google|Retargeting|$4,300|2,353|52|$3,006
    Refill Club|03/19/2025|Google|Prospecting|$4,350|3,247|124|$6,272
    Clean Beauty|03/31/2025|Meta|Prospecting|$8,200|10,995|518|$31,175
    Eye Cream Push|04/09/2025|Meta|Prospecting|$8,500|8,191|489|$24,500
    Easter Minis|04/16/2025|TikTok|Prospecting|$3,350|2,883|53|$3,604
    Earth Week|04/21/2025|Meta|Prospecting|$6,550|7,134|406|$25,073
    Gifts for Mom|05/02/2025|Google|Brand|$1,650|2,215|56|$2,927
    SPF Early Bird|05/06/2025|TikTok|Brand|$2,700|2,480|49|$2,824
    Bridal Prep|05/13/2025|Meta|Prospecting|$2,450|2,477|127|$8,155
    Memorial Sale|05/24/2025|TikTok|Brand|$6,600|5,484|321|$21,013
    Travel Kit|05/30/2025|Google|Retargeting|$6,600|5,193|125|$7,261
    Grad Gifts|06/07/2025|Meta|Prospecting|$3,550|2,069|25|$1,145
    Lip Oil Drop|06/17/2025|Google|Retargeting|$3,150|4,992|156|$9,943
    Solstice Flash|06/24/2025|TikTok|Retargeting|$5,800|5,812|180|$9,535
    Total||||$108,800|109,057|4338|$256,316
  labels: |
    Platform => Ad network|Channel|Media outlet ; Agency|Market
    Objective => Goal|Campaign aim|Purpose ; Ad format|Owner
    Spend => Media cost|Ad outlay|Amount spent ; Creative fee|Discounts given|Refunds
    Clicks => Click-throughs|Link taps|Ad visits ; Impressions|Likes|Video views
    Conv. => Conversions|Purchases|Orders ; Shares|Comments|New followers
    Revenue => Sales|Attributed income|Purchase value ; Shipping cost|Agency fee|Cost of goods
    Total => All campaigns|Grand total|Overall total
    Brand => Awareness|Brand building|Image ; App installs|Recruitment
    Prospecting => New customer acquisition|Cold audiences|Acquisition ; Loyalty|Win-back
  questions: |
    How much did we put behind Creator Picks? => cell("Creator Picks", "Spend")
    Refill Club ran where => cell("Refill Club", "Platform")
    How many purchases did Earth Week drive? => cell("Earth Week", "Conv.")
    Memorial Sale rev => cell("Memorial Sale", "Revenue")
    + ROAS on it => cell("Memorial Sale", "Revenue") / cell("Memorial Sale", "Spend")
    Meta vs Google spend diff => sum(where(column("Spend"), "Meta")) - sum(where(column("Spend"), "Google"))
    By how much did Grad Gifts fall short of covering its spend? => cell("Grad Gifts", "Spend") - cell("Grad Gifts", "Revenue")
    CPC Retinol 101 => cell("Retinol 101", "Spend") / cell("Retinol 101", "Clicks")
    What percentage of clicks on Clean Beauty converted? => cell("Clean Beauty", "Conv.") / cell("Clean Beauty", "Clicks") ; percent
    total ad spend => cell("Total", "Spend"), sum(column("Spend"))
    How many clicks does a campaign get on average? => mean(column("Clicks"))
    spend on Q1 launches => sum(where(column("Spend"), q("Q1")))
    + Q2 => sum(where(column("Spend"), q("Q2")))
    + % change => (answer(1) - answer(2)) / answer(2) ; percent
    What revenue did prospecting on Meta generate? => sum(where(column("Revenue"), "Meta", "Prospecting"))
    How many campaigns cost more than they brought in? => count(where(rows(), column("Spend") > column("Revenue")))
    conv. tiktok + pinterest => sum(where(column("Conv."), "TikTok" or "Pinterest"))
    best ROAS campaign => argmax(column("Revenue") / column("Spend"))
    Break revenue down by objective. => items(sum_by(column("Revenue"), "Objective"))
    Which platform sent us the fewest clicks? => argmin(sum_by(column("Clicks"), "Platform"))
    + how many was it => min(sum_by(column("Clicks"), "Platform"))
    TikTok CPA => sum(where(column("Spend"), "TikTok")) / sum(where(column("Conv."), "TikTok"))
    The agency bills 12% of media spend. What is its fee on the Google campaigns? => sum(where(column("Spend"), "Google")) * q("12%")
    total spend if brand cut by 50% => cell("Total", "Spend") - sum(where(column("Spend"), "Brand")) * q("50%")
    What would the Travel Kit clicks have cost at $0.90 each? => cell("Travel Kit", "Clicks") * q("$0.90")
    Serum Launch budget plus another $2,500 => cell("Serum Launch", "Spend") + q("$2,500")
    Did Winter Bundle bring in more than it cost? => cell("Winter Bundle", "Revenue") > cell("Winter Bundle", "Spend")
    tiktok spend under 20k? => sum(where(column("Spend"), "TikTok")) < q("20k")
    CTR Cart Rescue => none
    How many impressions did the TikTok campaigns get? => none
    youtube spend Q2 => none
    For how many days did Spring Reset run? => none
- owner: Pedal Republic Bikes
  implied: ["All models"]
  table: |
    Units sold by model

    Model|Apr-24|May-24|Jun-24|Jul-24|Aug-24|Sep-24|Oct-24|Nov-24|Dec-24|Jan-25|Feb-25|Mar-25|Apr-25|May-25|Jun-25
    City|151|179|191|175|164|143|136|122|99|114|123|152|185|203|225
    Gravel|83|82|85|88|77|70|72|72|72|87|86|114|124|120|119
    E-bike|60|63|63|68|67|70|80|65|71|71|71|80|103|122|123
    Kids|45|42|38|36|50|63|79|74|78|86|74|58|44|41|34
    All models|339|366|377|367|358|346|367|333|320|358|354|404|456|486|501
    Plan|355|370|390|385|375|360|350|330|335|355|390|410|455|475|485
  labels: |
    City => Urban|Commuter|Town bike ; Mountain|Tandem|BMX
    Gravel => All-road|Adventure bike|Gravel grinder ; Track|Folding|Triathlon
    E-bike => Electric|Pedelec|Battery-assisted ; Recumbent|Downhill|Tricycle
    Kids => Children's|Junior|Youth ; Racing|Fat bike|Unicycle
    All models => Total|Total bikes|Whole range
    Plan => Target|Budget|Goal ; Prior year|Returns
  questions: |
    electrics sold May 25 => cell("E-bike", "May-25")
    How many children's bikes went out last December? => cell("Kids", "Dec-24")
    What was the goal for March 2025? => cell("Plan", "Mar-25")
    + and what did we really sell? => cell("All models", "Mar-25")
    total bikes Sep 24 => cell("All models", "Sep-24")
    e-bike Jun 25 vs Jun 24 % => (cell("E-bike", "Jun-25") - cell("E-bike", "Jun-24")) / cell("E-bike", "Jun-24") ; percent
    + gravel => (cell("Gravel", "Jun-25") - cell("Gravel", "Jun-24")) / cell("Gravel", "Jun-24") ; percent
    How many more city bikes did we sell in March than in the month before? => cell("City", "Mar-25") - cell("City", "Feb-25")
    Feb variance to plan => cell("All models", "Feb-25") - cell("Plan", "Feb-25")
    What fraction of January's units were kids' bikes, in percent? => cell("Kids", "Jan-25") / cell("All models", "Jan-25") ; percent
    plan attainment Oct => cell("All models", "Oct-24") / cell("Plan", "Oct-24") ; percent
    gravel H1 2025 => sum(where(row("Gravel"), q("H1 2025")))
    How many e-bikes have we sold over the last 12 months? => sum(last(row("E-bike"), q("12")))
    + monthly avg => mean(last(row("E-bike"), q("12")))
    What is the fewest city bikes we have sold in a month? => min(row("City"))
    city + gravel Aug => cell("City", "Aug-24") + cell("Gravel", "Aug-24")
    How many kids' bikes sold from October 2024 through January 2025? => sum(where(row("Kids"), between(q("October 2024"), q("January 2025"))))
    months with 100+ ebikes => labels(row("E-bike") >= q("100"))
    In which month did kids' bikes peak? => argmax(row("Kids"))
    2nd best model Jun 25 => arglarge(column("Jun-25"), q("2nd"))
    Which month saw the biggest jump in gravel sales on the month before? => argmax(steps(row("Gravel")))
    + by how many? => max(steps(row("Gravel")))
    ebike CMGR Jan-25 to Jun-25 => cagr(cell("E-bike", "Jan-25"), cell("E-bike", "Jun-25")) ; percent
    At €2,400 apiece, what were the June 2025 e-bikes worth? => cell("E-bike", "Jun-25") * q("€2,400")
    Jun-25 plan +12% => cell("Plan", "Jun-25") * (1 + q("12%"))
    Had we sold 150 city bikes in December, what would the month's total have been? => cell("All models", "Dec-24") - cell("City", "Dec-24") + q("150")
    Apr-25 total ex kids => cell("All models", "Apr-25") - cell("Kids", "Apr-25")
    Did e-bikes outsell gravel bikes in May 2025? => cell("E-bike", "May-25") > cell("Gravel", "May-25")
    under plan in Nov? => cell("All models", "Nov-24") < cell("Plan", "Nov-24")
    gravel revenue May 25 => none
    How many mountain bikes did we sell in July 2024? => none
    city bikes Feb 2024 => none
    What was the average selling price of an e-bike in March? => none
- owner: Ashgrove Manor Events
  table: |
    Ref|Enquiry date|Event date|Type|Space|Guests|Quote £|Deposit £|Confirmed
    EV310|07-Jan-25|13-May-25|Wedding|Orangery|125|14,625|2,250|Y
    EV311|14-Jan-25|25-Apr-25|Wedding|Great Hall|150|18,450|4,850|Y
    EV312|18-Jan-25|30-Jan-25|Wake|Great Hall|160|4,320|0|N
    EV313|23-Jan-25|08-May-25|Wedding|Orangery|100|9,500|2,350|Y
    EV314|28-Jan-25|01-Jun-25|Party|Library|35|1,855|350|Y
    EV315|02-Feb-25|18-Apr-25|Wedding|Library|30|3,210|1,100|Y
    EV316|06-Feb-25|30-May-25|Conference|Great Hall|115|6,325|0|N
    EV317|10-Feb-25|21-May-25|Wedding|Great Hall|115|14,145|0|N
    EV318|17-Feb-25|19-Jun-25|Wedding|Orangery|165|16,830|0|N
    EV319|20-Feb-25|03-May-25|Wedding|Library|40|4,920|1,100|Y
    EV320|26-Feb-25|19-Jul-25|Party|Library|25|1,350|300|Y
    EV321|03-Mar-25|10-May-25|Conference|Library|55|3,025|0|N
    EV322|07-Mar-25|31-Mar-25|Wake|Library|35|945|250|Y
    EV323|14-Mar-25|01-Apr-25|Wake|Great Hall|105|2,730|600|Y
    EV324|19-Mar-25|23-May-25|Conference|Orangery|70|4,410|1,200|Y
    EV325|24-Mar-25|29-Jul-25|Party|Great Hall|175|7,700|1,200|Y
    EV326|26-Mar-25|27-Jul-25|Party|Orangery|90|4,230|950|Y
    EV327|03-Apr-25|20-Jul-25|Conference|Orangery|55|2,915|0|N
    EV328|06-Apr-25|20-Aug-25|Conference|Orangery|90|4,500|1,150|Y
    EV329|11-Apr-25|17-Jul-25|Wedding|Great Hall|60|6,840|1,800|Y
    EV330|14-Apr-25|13-Jun-25|Party|Library|25|1,575|0|N
    EV331|21-Apr-25|04-Oct-25|Wedding|Orangery|60|5,880|1,200|Y
    EV332|23-Apr-25|18-May-25|Wake|Great Hall|120|3,240|700|Y
  labels: |
    Ref => Booking no.|Reference|Event ID
    Event date => Function day|Held on|Date of function
    Type => Occasion|Kind of event|Function ; Coordinator|Menu
    Space => Room|Venue area|Held in ; Caterer|Lead source
    Guests => Pax|Attendees|Headcount ; Staff on duty|Bedrooms|Guest parking spaces
    Quote £ => Price offered £|Estimate £|Quoted fee £ ; Staff cost £|Bar takings £|Commission £
    Deposit £ => Down payment £|Paid upfront £|Advance £ ; Discount £|Corkage £|Gratuity £
    Wedding => Marriage|Nuptials|Wedding reception ; Film shoot|Exhibition
    Party => Celebration|Private bash|Social ; Auction|Concert
    Orangery => Conservatory|Glasshouse|Garden room ; Cellar|Chapel
    Great Hall => Main Hall|Grand Hall|Banqueting Hall ; Great Barn|Terrace
  questions: |
    When is EV325 taking place? => cell("EV325", "Event date")
    EV318 headcount => cell("EV318", "Guests")
    Which room is EV324 in? => cell("EV324", "Space")
    how much has EV311 put down => cell("EV311", "Deposit £")
    + balance left to pay => cell("EV311", "Quote £") - cell("EV311", "Deposit £")
    EV311 vs EV310 quote diff => cell("EV311", "Quote £") - cell("EV310", "Quote £")
    How many more enquiries came in during March than during February? => count(where(rows(), q("March"))) - count(where(rows(), q("February")))
    pp price EV313 => cell("EV313", "Quote £") / cell("EV313", "Guests")
    What percentage of enquiries have been confirmed? => count(where(rows(), value("Confirmed", "Y"))) / count(rows()) ; percent
    deposits held total => sum(column("Deposit £"))
    What is the largest number of guests we have quoted for? => max(column("Guests"))
    avg wedding quote => mean(where(column("Quote £"), "Wedding"))
    + in the Orangery? => mean(where(column("Quote £"), "Wedding", "Orangery"))
    + how many of those are there => count(where(rows(), "Wedding", "Orangery"))
    What is the value of the quotes that are still unconfirmed? => sum(where(column("Quote £"), value("Confirmed", "N")))
    confirmed Great Hall events over 100 pax => count(where(rows(), "Great Hall", value("Confirmed", "Y"), column("Guests") > q("100")))
    How many guests are we expecting at confirmed events other than weddings? => sum(where(column("Guests"), not "Wedding", value("Confirmed", "Y")))
    quoted £ by space => items(sum_by(column("Quote £"), "Space"))
    What kind of event do we get asked about most often? => argmax(count_by(rows(), "Type"))
    biggest unconfirmed quote, which ref => cells("Ref", top(where(column("Quote £"), value("Confirmed", "N")), 1))
    Which month has the most events taking place? => argmax(count_by(rows(), monthly("Event date")))
    How much is still to collect on confirmed bookings once deposits are taken off? => sum(where(column("Quote £"), value("Confirmed", "Y"))) - sum(where(column("Deposit £"), value("Confirmed", "Y")))
    EV317 quote + 20% VAT => cell("EV317", "Quote £") * (1 + q("20%"))
    What would a welcome drink at £6.50 a guest cost for EV310? => cell("EV310", "Guests") * q("£6.50")
    wedding quotes up 5%, extra income => sum(where(column("Quote £"), "Wedding")) * q("5%")
    + new total for weddings => sum(where(column("Quote £"), "Wedding")) * (1 + q("5%"))
    If we knock £750 off EV318 to close it, what is the price? => cell("EV318", "Quote £") - q("£750")
    EV325 deposit at least 20% of quote? => cell("EV325", "Deposit £") / cell("EV325", "Quote £") >= q("20%")
    Are there any unconfirmed parties? => any(where(rows(), "Party", value("Confirmed", "N")))
    bar spend EV314 => none
    How much have we quoted for events in the Marquee? => none
    Who is the coordinator for EV329? => none
    catering cost weddings => none
- owner: Saltmarsh Swimwear
  implied: ["Full year", "Net sales", "Gross profit", "Total opex", "Operating profit"]
  table: |
    Saltmarsh Swimwear Pty Ltd
    Online store P&L, A$

    |Q1 2024|Q2 2024|Q3 2024|Q4 2024|Full year
    Sales
    Womens|181,099|151,360|214,429|198,149|745,037
    Mens|62,558|56,328|81,191|72,650|272,727
    Accessories|20,350|19,271|24,817|22,718|87,156
    Net sales|264,007|226,959|320,437|293,517|1,104,920
    COGS|100,453|82,502|134,508|105,603|423,066
    Gross profit|163,554|144,457|185,929|187,914|681,854
    Operating costs
    Paid social|40,114|30,600|48,561|45,364|164,639
    Influencers|12,397|9,005|12,008|11,365|44,775
    Pick, pack & ship|25,306|22,398|26,200|26,017|99,921
    Merchant fees|6,256|6,077|7,134|6,537|26,004
    Salaries|44,303|37,139|50,658|49,026|181,126
    Total opex|128,376|105,219|144,561|138,309|516,465
    Operating profit|35,178|39,238|41,368|49,605|165,389
  labels: |
    Womens => Ladies|Womenswear|Female range ; Kids|Gift cards
    Mens => Gents|Menswear|Male range ; Baby|Shipping income
    Accessories => Hats, bags and extras|Add-ons|Accs ; Wetsuits|Repairs
    Net sales => Net revenue|Turnover|Total sales
    COGS => Cost of sales|Product costs|Cost of goods sold ; Customer refunds|Depreciation
    Gross profit => Gross margin|GP|Sales less COGS
    Paid social => Facebook and Instagram ads|Social media advertising|Meta and TikTok spend ; Paid search|Photography|Insurance
    Influencers => Creator fees|Brand ambassadors|KOL spend ; Trade shows|Software|Legal
    Pick, pack & ship => Fulfilment|3PL and postage|Order handling and delivery ; Office rent|Sampling|Travel
    Merchant fees => Payment processing|Card charges|Gateway costs ; Accounting fees|Web hosting|Utilities
    Salaries => Wages|Payroll|Staff pay ; Interest|Bad debts|Design licences
    Total opex => Total operating expenses|Total overheads|All running costs
    Operating profit => EBIT|Trading profit|Operating income
  questions: |
    Q3 turnover => cell("Net sales", "Q3 2024")
    What did fulfilment cost us in the second quarter? => cell("Pick, pack & ship", "Q2 2024")
    card fees for the yr => cell("Merchant fees", "Full year"), sum(row("Merchant fees"))
    How much did we pay creators in Q1? => cell("Influencers", "Q1 2024")
    womens QoQ % Q3 => (cell("Womens", "Q3 2024") - cell("Womens", "Q2 2024")) / cell("Womens", "Q2 2024") ; percent
    + mens? => (cell("Mens", "Q3 2024") - cell("Mens", "Q2 2024")) / cell("Mens", "Q2 2024") ; percent
    How much lower were overheads in Q4 than in Q3? => cell("Total opex", "Q3 2024") - cell("Total opex", "Q4 2024")
    EBIT Q4 vs Q1 => cell("Operating profit", "Q4 2024") - cell("Operating profit", "Q1 2024")
    paid social as % of sales FY => cell("Paid social", "Full year") / cell("Net sales", "Full year") ; percent
    How many dollars of womenswear did we sell for each dollar of menswear in Q2? => cell("Womens", "Q2 2024") / cell("Mens", "Q2 2024")
    H2 gross profit => sum(where(row("Gross profit"), q("H2")))
    + H1 => sum(where(row("Gross profit"), q("H1")))
    + how much better was the second half => answer(2) - answer(1)
    What do salaries run at in an average quarter? => mean(row("Salaries"))
    What did we spend on social ads and influencers together in Q3? => cell("Paid social", "Q3 2024") + cell("Influencers", "Q3 2024")
    accessories Q1 + Q4 => cell("Accessories", "Q1 2024") + cell("Accessories", "Q4 2024")
    Which operating cost was the largest in Q4? => argmax(column("Q4 2024", "Paid social"))
    weakest qtr for sales => argmin(row("Net sales"))
    Which quarter was the most profitable? => argmax(row("Operating profit"))
    GM% Q3 => cell("Gross profit", "Q3 2024") / cell("Net sales", "Q3 2024") ; percent
    + op margin => cell("Operating profit", "Q3 2024") / cell("Net sales", "Q3 2024") ; percent
    Our warehouse is putting its rates up 9%. What would the year's operating profit have been at those rates? => cell("Operating profit", "Full year") - cell("Pick, pack & ship", "Full year") * q("9%")
    Q2 op profit w/ no influencers => cell("Operating profit", "Q2 2024") + cell("Influencers", "Q2 2024")
    If paid social had been capped at 35,000 in Q3, what would total opex have been? => cell("Total opex", "Q3 2024") - cell("Paid social", "Q3 2024") + q("35,000")
    saving from 4% off COGS, full yr => cell("COGS", "Full year") * q("4%")
    What would the year's profit be if salaries were 50,000 every quarter? => cell("Operating profit", "Full year") + cell("Salaries", "Full year") - q("50,000") * 4
    net sales > 1m for the year? => cell("Net sales", "Full year") > q("1m")
    Did we spend more on social ads than on staff in any quarter? => any(row("Paid social") > row("Salaries"))
    refunds Q3 => none
    How many bikinis did we sell in Q4? => none
    COGS for mens Q2 => none
    What were net sales in July? => none
