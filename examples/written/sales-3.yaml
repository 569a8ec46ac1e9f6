- owner: Quillfeather Notes
  implied: ["Closing subscribers"]
  table: |
    Paid plan: subscriber movements 2025

    |Jan|Feb|Mar|Apr|May|Jun
    Opening subscribers|4,200|4,410|4,560|4,830|4,790|5,020
    New|380|340|470|290|450|510
    Reactivated|40|35|50|30|45|60
    Cancelled|210|225|250|360|265|240
    Closing subscribers|4,410|4,560|4,830|4,790|5,020|5,350
    Trials started|1,520|1,410|1,790|1,260|1,680|1,850
    ARPU ($)|11.20|11.25|11.40|11.90|11.95|12.10
  labels: |
    Opening subscribers => Subs at start|Starting base|Paying users b/f
    New => First-time subs|Fresh sign-ups|Newly acquired ; Upgraded|Paused
    Reactivated => Win-backs|Returning subs|Rejoined ; Transferred in|Gifted
    Cancelled => Churned|Lost subs|Cancellations ; Downgraded|Payment retried
    Closing subscribers => Subs at month end|Ending base|Paying users c/f
    Trials started => New trialists|Free-trial sign-ups|Test periods begun ; Trials expired|Support tickets|App downloads
    ARPU ($) => Avg revenue per user ($)|Income per subscriber ($)|Average spend per account ($) ; CAC ($)|Hosting cost per user ($)
  questions: |
    signups march => cell("New", "Mar")
    + apr? => cell("New", "Apr")
    how many left us in april => cell("Cancelled", "Apr")
    + as % of opening base => cell("Cancelled", "Apr") / cell("Opening subscribers", "Apr") ; percent
    upgrades in may => none
    worst month for churned users => argmax(row("Cancelled"))
    subs at end of june +4% next month = ? => cell("Closing subscribers", "Jun") * (1 + q("4%"))
    + and a second month at that rate => cell("Closing subscribers", "Jun") * (1 + q("4%")) * (1 + q("4%"))
    winbacks ytd => sum(row("Reactivated"))
    trial to new conversion feb => cell("New", "Feb") / cell("Trials started", "Feb") ; percent
    july cancellations => none
    june mrr, closing subs x arpu => cell("Closing subscribers", "Jun") * cell("ARPU ($)", "Jun")
    + with arpu $1.50 higher => cell("Closing subscribers", "Jun") * (cell("ARPU ($)", "Jun") + q("$1.50"))
    if april cancels had been only 250, where would april have closed => cell("Closing subscribers", "Apr") + cell("Cancelled", "Apr") - q("250")
    avg trials a month => mean(row("Trials started"))
    new subs jan vs dec, % change => none
    net adds may => cell("Closing subscribers", "May") - cell("Opening subscribers", "May"), cell("New", "May") + cell("Reactivated", "May") - cell("Cancelled", "May")
    did we end may above 5,000 => cell("Closing subscribers", "May") > q("5,000")
    months w/ more than 400 new => labels(row("New") > q("400"))
    cost per trial june => none
    halve june churn, how many subs saved => cell("Cancelled", "Jun") / 2
    rev per user, % up jan to jun => (cell("ARPU ($)", "Jun") - cell("ARPU ($)", "Jan")) / cell("ARPU ($)", "Jan") ; percent
    Q2 trials total => sum(where(row("Trials started"), q("Q2")))
    + Q1 => sum(where(row("Trials started"), q("Q1")))
    say 30% of june trials convert. how many payers is that => cell("Trials started", "Jun") * q("30%")
    annual plan subscribers at end of march => none
    2nd best month for new => arglarge(row("New"), q("2nd"))
    how far off 6,000 subs are we => q("6,000") - cell("Closing subscribers", "Jun")
    how many did we start feb with => cell("Opening subscribers", "Feb")
    any month where cancels beat new? => any(row("Cancelled") > row("New"))
    list arpu by month => items(row("ARPU ($)"))
- owner: Dunmarrow Fasteners
  implied: ["Total"]
  table: |
    Dunmarrow Fasteners: net sales by territory, 2024
    £000

    Territory|Bolts|Screws|Anchors|Rivets|Total
    Scotland|420|310|150|60|940
    North West|610|480|220|130|1,440
    Midlands|890|560|305|245|2,000
    Wales|190|175|80|35|480
    South East|740|820|410|90|2,060
    Ireland|260|205|135|50|650
    Total|3,110|2,550|1,300|610|7,570
  labels: |
    Bolts => Bolt range|Hex and coach bolts|Bolting ; Washers|Hinges|Nails
    Screws => Screw range|Wood and machine screws|Screw products ; Brackets|Staples|Adhesives
    Anchors => Wall fixings|Masonry fixings|Anchoring ; Springs|Drill bits|Hose clips
    Rivets => Pop rivets|Blind fasteners|Riveting ; Cable ties|Split pins|Chain
    Total => Grand total|Total sales|Overall total
  questions: |
    How much did our Welsh customers spend with us altogether? => cell("Wales", "Total") ; thousand
    + And the Irish ones? => cell("Ireland", "Total") ; thousand
    We are putting bolts up by 6% in January. On the same volumes, what would company sales come to? => cell("Total", "Total") + cell("Total", "Bolts") * q("6%") ; thousand
    + What if we only get 3.5% through? => cell("Total", "Total") + cell("Total", "Bolts") * q("3.5%") ; thousand
    What did we sell in washers in the Midlands? => none
    Where do rivets sell best? => argmax(column("Rivets"))
    + How much do they bring in there? => max(column("Rivets")) ; thousand
    What proportion of the business comes from the South East? => cell("South East", "Total") / cell("Total", "Total") ; percent
    If our Irish distributor walks away and takes the whole territory, what turnover are we left with? => cell("Total", "Total") - cell("Ireland", "Total") ; thousand
    Could you give me the screw sales for the North East? => none
    Which product family leads in Scotland? => argmax(row("Scotland"))
    By how much do bolts outsell screws nationally? => cell("Total", "Bolts") - cell("Total", "Screws") ; thousand
    What would a 12% rebate on Midlands anchors cost us? => cell("Midlands", "Anchors") * q("12%") ; thousand
    Add Scotland and Wales together for me, anchors only. => cell("Scotland", "Anchors") + cell("Wales", "Anchors") ; thousand
    How much has the North West grown since 2023? => none
    Is the Midlands a bigger territory than the South East? => cell("Midlands", "Total") > cell("South East", "Total")
    I need the three strongest territories with their figures. => items(top(column("Total"), q("three"))) ; thousand
    + What do they add up to? => sum(top(column("Total"), q("three"))) ; thousand
    What does the average territory take in screws? => mean(column("Screws")) ; thousand
    Had Wales sold as many pounds' worth of bolts as Scotland, what would the Welsh total have been? => cell("Wales", "Total") - cell("Wales", "Bolts") + cell("Scotland", "Bolts") ; thousand
    What margin do we make on anchors? => none
    How many territories invoiced more than £1 million? => count(column("Total") > q("£1 million"))
    Show me how the North West splits by product. => items(row("North West")) ; thousand
    Rivets make up what percentage of Midlands revenue? => cell("Midlands", "Rivets") / cell("Midlands", "Total") ; percent
    + How about in Ireland? => cell("Ireland", "Rivets") / cell("Ireland", "Total") ; percent
    Where would Scotland be after two years of 5% growth? => cell("Scotland", "Total") * (1 + q("5%")) * (1 + q("5%")) ; thousand
    How many boxes of bolts went to Scotland? => none
    In which territories are screws ahead of bolts? => labels(column("Screws") > column("Bolts"))
    What does the South East do in an average month? => cell("South East", "Total") / 12 ; thousand
    Which is our smallest patch? => argmin(column("Total"))
    If we doubled rivets, what would they be worth? => cell("Total", "Rivets") * 2 ; thousand
- owner: Corvane Medical Supplies
  table: |
    Field team, Q3 2025

    Rep|Team|Quota ($)|Booked ($)|Deals|Demos|Commission rate
    Alma Reyes|West|240,000|268,500|19|52|6%
    Ben Tolliver|West|220,000|171,200|12|47|5%
    Chidi Anozie|East|260,000|301,900|23|58|6%
    Dara Feeney|East|200,000|194,400|16|39|5%
    Eli Brandt|Central|180,000|122,700|9|41|4%
    Farah Qasim|Central|210,000|233,100|21|44|6%
    Gus Lindahl|East|150,000|88,600|7|30|4%
    Hana Mori|West|190,000|205,300|14|36|5%
  labels: |
    Team => Region|Sales group|Squad ; Product line|Seniority
    Quota ($) => Target ($)|Sales goal ($)|Plan ($) ; Base salary ($)|Expenses ($)|Pipeline ($)
    Booked ($) => Sales closed ($)|Orders won ($)|Bookings ($) ; Discounts ($)|Lost bids ($)|Travel booked ($)
    Deals => Wins|Contracts closed|No. of sales ; Cold calls|Leads|Deals lost
    Demos => Product presentations|Demonstrations|Showings ; Quotes|Complaints|Training days
    Commission rate => Rep's cut ; Discount rate|Gross margin|Return rate
    West => Western|West region|Team West ; North|International
    East => Eastern|East region|Team East ; South|Federal
  questions: |
    who hit target => labels(column("Booked ($)") >= column("Quota ($)"))
    + how many is that => count(column("Booked ($)") >= column("Quota ($)"))
    eli attainment => cell("Eli Brandt", "Booked ($)") / cell("Eli Brandt", "Quota ($)") ; percent
    + farah => cell("Farah Qasim", "Booked ($)") / cell("Farah Qasim", "Quota ($)") ; percent
    ben short by how much => cell("Ben Tolliver", "Quota ($)") - cell("Ben Tolliver", "Booked ($)")
    gus base salary => none
    east sold? => sum(where(column("Booked ($)"), "East"))
    + without gus => sum(where(column("Booked ($)"), "East")) - cell("Gus Lindahl", "Booked ($)")
    raise all quotas 8%, new total => sum(column("Quota ($)")) * (1 + q("8%"))
    alma's commission in dollars => cell("Alma Reyes", "Booked ($)") * cell("Alma Reyes", "Commission rate")
    + if she was on 7.5% => cell("Alma Reyes", "Booked ($)") * q("7.5%")
    south team bookings => none
    dara lands another $18,000, % of quota then? => (cell("Dara Feeney", "Booked ($)") + q("$18,000")) / cell("Dara Feeney", "Quota ($)") ; percent
    top seller => argmax(column("Booked ($)"))
    avg deal size chidi => cell("Chidi Anozie", "Booked ($)") / cell("Chidi Anozie", "Deals")
    cold calls by hana => none
    best demo to deal ratio, who => argmax(column("Deals") / column("Demos"))
    wins per team => items(sum_by(column("Deals"), "Team"))
    chidi's $45,000 order gets cancelled. still over quota? => cell("Chidi Anozie", "Booked ($)") - q("$45,000") > cell("Chidi Anozie", "Quota ($)")
    what did alma book in Q2 => none
    which team is hana on => cell("Hana Mori", "Team")
    overall % to goal => sum(column("Booked ($)")) / sum(column("Quota ($)")) ; percent
    $250 spiff per deal, cost for west => sum(where(column("Deals"), "West")) * q("$250")
    reps under 40 demos => labels(column("Demos") < q("40"))
    + their combined bookings => sum(where(column("Booked ($)"), column("Demos") < q("40")))
    median bookings => median(column("Booked ($)"))
    farah + marcus deals => none
    headcount central => count(where(rows(), "Central"))
    bottom 2 by revenue => labels(bottom(column("Booked ($)"), q("2")))
    if eli had just made quota whats the company total => sum(column("Booked ($)")) - cell("Eli Brandt", "Booked ($)") + cell("Eli Brandt", "Quota ($)")
    who's furthest behind in $ => argmax(column("Quota ($)") - column("Booked ($)"))
- owner: The Gannet Rock Hotel
  table: |
    The Gannet Rock Hotel, 48 rooms
    Season 2024

    Month|Rooms available|Rooms sold|Room revenue (£)|Restaurant (£)|Spa (£)|No-shows
    April|1,440|820|90,200|31,400|6,100|14
    May|1,488|1,040|124,800|40,900|7,800|11
    June|1,440|1,190|160,650|48,200|8,400|19
    July|1,488|1,395|223,200|59,700|9,900|23
    August|1,488|1,450|246,500|63,100|9,300|27
    September|1,440|1,120|145,600|44,600|10,200|12
    October|1,488|760|79,800|28,300|8,700|8
  labels: |
    Rooms available => Capacity (room nights)|Room supply|Sellable nights ; Rooms out of order|Guests|Staff hours
    Rooms sold => Occupied rooms|Nights let|Room nights taken ; Rooms refurbished|Enquiries|Dinner covers
    Room revenue (£) => Accommodation income (£)|Lodging sales (£)|Bedroom takings (£) ; Wedding revenue (£)|Wages (£)|Room cleaning (£)
    Restaurant (£) => Dining (£)|Food sales (£)|Brasserie (£) ; Golf (£)|Gift shop (£)|Conferences (£)
    Spa (£) => Wellness (£)|Treatments (£)|Massage and beauty (£) ; Parking (£)|Boat trips (£)|Laundry (£)
    No-shows => Non-arrivals|Failed to arrive|Guests who never came ; Walk-ins|Complaints|Late check-outs
  questions: |
    How full were we in July, as a percentage? => cell("July", "Rooms sold") / cell("July", "Rooms available") ; percent
    + And over the season as a whole? => sum(column("Rooms sold")) / sum(column("Rooms available")) ; percent
    What was the average nightly rate we achieved in August? => cell("August", "Room revenue (£)") / cell("August", "Rooms sold")
    + Do the same for October. => cell("October", "Room revenue (£)") / cell("October", "Rooms sold")
    What did the car park take in June? => none
    If I had charged £10 more a night in May, what would the rooms have brought in? => cell("May", "Room revenue (£)") + cell("May", "Rooms sold") * q("£10")
    How much did guests spend on dining from June to August? => sum(where(column("Restaurant (£)"), between(q("June"), q("August"))))
    When were treatments at their most lucrative? => argmax(column("Spa (£)"))
    How many rooms stood empty in April? => cell("April", "Rooms available") - cell("April", "Rooms sold")
    + What would they have earned at £75 each? => (cell("April", "Rooms available") - cell("April", "Rooms sold")) * q("£75")
    How many rooms did we sell in March? => none
    We're thinking of a £50 fee for guests who don't turn up. What would that have raised this season? => sum(column("No-shows")) * q("£50")
    Please work out RevPAR for September. => cell("September", "Room revenue (£)") / cell("September", "Rooms available")
    What were September's takings from rooms, restaurant and spa combined? => cell("September", "Room revenue (£)") + cell("September", "Restaurant (£)") + cell("September", "Spa (£)")
    What was the average length of stay in July? => none
    At 70% occupancy, how many room nights would October have had? => cell("October", "Rooms available") * q("70%")
    By what percentage did accommodation income drop between August and September? => (cell("August", "Room revenue (£)") - cell("September", "Room revenue (£)")) / cell("August", "Room revenue (£)") ; percent
    In how many months did we let more than 1,100 rooms? => count(column("Rooms sold") > q("1,100"))
    + Which ones were they? => labels(column("Rooms sold") > q("1,100"))
    Was August better than the August before? => none
    Assume next season's room revenue is 7% up on this one. What should I budget? => sum(column("Room revenue (£)")) * (1 + q("7%"))
    What does the spa make in a typical month, on average? => mean(column("Spa (£)"))
    Did the restaurant clear £60,000 in July? => cell("July", "Restaurant (£)") > q("£60,000")
    Which was our quietest month for rooms sold? => argmin(column("Rooms sold"))
    + How many no-shows did we have then? => cell("October", "No-shows")
    How many covers did the restaurant serve in May? => none
    If the spa had been shut in April and May, what would it have taken for the season? => sum(column("Spa (£)")) - cell("April", "Spa (£)") - cell("May", "Spa (£)")
    What share of the season's room revenue fell in August? => cell("August", "Room revenue (£)") / sum(column("Room revenue (£)")) ; percent
    Tell me the restaurant spend per occupied room in June. => cell("June", "Restaurant (£)") / cell("June", "Rooms sold")
    Show the month-to-month change in rooms sold. => items(steps(column("Rooms sold")))
    How many bookings failed to arrive in August? => cell("August", "No-shows")
- owner: Mossy Paw Pet Foods
  table: |
    Campaign|Channel|Spend (€)|Impressions|Clicks|Orders|Revenue (€)
    Puppy Starter|Search|4,800|210,000|8,400|390|17,550
    Brand Terms|Search|1,900|64,000|7,100|520|21,840
    Senior Cats|Social|3,600|480,000|5,300|140|6,020
    Treat Tuesday|Email|350|42,000|2,900|210|5,460
    Raw Range Launch|Video|7,200|910,000|4,100|95|5,890
    Basket Rescue|Email|280|11,500|1,750|265|11,130
    Muddy Walks|Social|2,950|395,000|4,600|118|4,130
    Vet Approved|Display|2,400|720,000|2,200|44|2,110
    Bulk Bags|Search|3,100|118,000|4,900|230|16,100
  labels: |
    Channel => Medium|Ad type|Traffic source ; Country|Manager
    Spend (€) => Cost (€)|Media outlay (€)|Invested (€) ; Vouchers redeemed (€)|Delivery (€)
    Impressions => Ad views|Times shown|Impr. ; Followers|Likes|Samples sent
    Clicks => Click-throughs|Visits from ad|Taps ; Comments|Saves|Opt-outs
    Orders => Purchases|Conversions|Checkouts completed ; Newsletter sign-ups|Orders returned|Reviews
    Revenue (€) => Sales (€)|Turnover (€)|Income generated (€) ; Refunds (€)|VAT (€)|Product cost (€)
    Search => PPC|Google Ads|SEM ; Affiliate|Radio
    Social => Facebook and Instagram|Social media|Paid social ; Print|Podcast
    Email => E-shot|Newsletter|eDM ; SMS|Outdoor
  questions: |
    roas puppy starter => cell("Puppy Starter", "Revenue (€)") / cell("Puppy Starter", "Spend (€)")
    + bulk bags? => cell("Bulk Bags", "Revenue (€)") / cell("Bulk Bags", "Spend (€)")
    what did social cost us => sum(where(column("Spend (€)"), "Social"))
    + and bring in => sum(where(column("Revenue (€)"), "Social"))
    podcast spend => none
    ctr on senior cats => cell("Senior Cats", "Clicks") / cell("Senior Cats", "Impressions") ; percent
    kill vet approved, total spend after => sum(column("Spend (€)")) - cell("Vet Approved", "Spend (€)")
    + revenue after => sum(column("Revenue (€)")) - cell("Vet Approved", "Revenue (€)")
    which ones cost more than they made => labels(column("Spend (€)") > column("Revenue (€)"))
    open rate treat tuesday => none
    cpc brand terms => cell("Brand Terms", "Spend (€)") / cell("Brand Terms", "Clicks")
    search gets 20% pricier, extra cost? => sum(where(column("Spend (€)"), "Search")) * q("20%")
    cheapest campaign per order => argmin(column("Spend (€)") / column("Orders"))
    purchases by channel pls => items(sum_by(column("Orders"), "Channel"))
    muddy walks at 4% click to order, how many orders => cell("Muddy Walks", "Clicks") * q("4%")
    kitten starter clicks => none
    how many times was raw range launch shown => cell("Raw Range Launch", "Impressions")
    email share of sales € => sum(where(column("Revenue (€)"), "Email")) / sum(column("Revenue (€)")) ; percent
    put €5,000 in bulk bags at same roas, revenue? => q("€5,000") * cell("Bulk Bags", "Revenue (€)") / cell("Bulk Bags", "Spend (€)")
    + €8,000 => q("€8,000") * cell("Bulk Bags", "Revenue (€)") / cell("Bulk Bags", "Spend (€)")
    how many channels we running => distinct(rows(), "Channel")
    budget left on senior cats => none
    aov basket rescue => cell("Basket Rescue", "Revenue (€)") / cell("Basket Rescue", "Orders")
    €5 voucher on every treat tuesday order, revenue net of that => cell("Treat Tuesday", "Revenue (€)") - cell("Treat Tuesday", "Orders") * q("€5")
    top 3 earners => labels(top(column("Revenue (€)"), q("3"))), items(top(column("Revenue (€)"), q("3")))
    + their total => sum(top(column("Revenue (€)"), q("3")))
    total spend under 30k? => sum(column("Spend (€)")) < q("30k")
    clicks excl search => sum(where(column("Clicks"), not "Search"))
    mobile clicks for muddy walks => none
    cpm vet approved => cell("Vet Approved", "Spend (€)") / cell("Vet Approved", "Impressions") * 1000
    channel w most impressions => argmax(sum_by(column("Impressions"), "Channel"))
- owner: Halberd Access Systems
  table: |
    Open opportunities at 1 September 2025

    Account|Owner|Stage|Value ($)|Probability|Expected close|Sector
    Pinecrest Schools|Noor|Proposal|84,000|50%|2025-10-15|Education
    Orbell Logistics|Tomas|Negotiation|142,000|75%|2025-09-26|Transport
    Wexcombe Clinic|Noor|Discovery|38,000|10%|2025-12-05|Health
    Ardent Storage|Imogen|Proposal|61,500|40%|2025-10-30|Property
    Lakemont College|Tomas|Discovery|210,000|15%|2025-12-18|Education
    Bluecap Ferries|Imogen|Negotiation|97,000|80%|2025-09-19|Transport
    Sorrel Dental|Noor|Contract|22,400|95%|2025-09-08|Health
    Tamber Towers|Imogen|Proposal|128,000|45%|2025-11-12|Property
    Northgate Hospice|Tomas|Proposal|46,800|50%|2025-11-21|Health
    Kiteway Couriers|Noor|Negotiation|55,000|70%|2025-10-03|Transport
    Elmfield Estates|Tomas|Contract|73,200|90%|2025-09-12|Property
  labels: |
    Account => Prospect|Customer|Organisation
    Owner => Rep|Salesperson|Handled by ; Competitor|Product
    Stage => Phase|Pipeline step|Deal status ; Source|Territory
    Value ($) => Deal size ($)|Amount ($)|Opportunity worth ($) ; Bid cost ($)|Discount ($)|Past spend ($)
    Probability => Win chance|Likelihood ; Margin|Discount rate
    Expected close => Decision due|Est. signing date|Forecast close
    Proposal => Quote issued|Bid submitted|Offer sent ; Pilot|On hold
    Negotiation => Agreeing terms|Bargaining|Commercial talks ; Demo|Lost
    Discovery => Needs analysis|Fact-finding|Scoping ; Installation|Renewal
    Education => Schools and colleges|Academic|Learning ; Retail|Banking
    Transport => Logistics|Transportation|Freight and travel ; Energy|Hospitality
    Health => Medical|Healthcare|Clinics and care ; Defence|Manufacturing
  questions: |
    How big is the whole pipeline right now? => sum(column("Value ($)"))
    + And leaving out anything still in discovery? => sum(where(column("Value ($)"), not "Discovery"))
    Who is looking after the Bluecap Ferries deal? => cell("Bluecap Ferries", "Owner")
    Lakemont has gone quiet. If we lose it, what does Tomas have left? => sum(where(column("Value ($)"), "Tomas")) - cell("Lakemont College", "Value ($)")
    When did we first speak to Ardent Storage? => none
    How much is due to sign in October? => sum(where(column("Value ($)"), q("October")))
    + What about November? => sum(where(column("Value ($)"), q("November")))
    Orbell want 8% off to sign this week. What would the deal be worth then? => cell("Orbell Logistics", "Value ($)") * (1 - q("8%"))
    + How much are we giving away? => cell("Orbell Logistics", "Value ($)") * q("8%")
    What do we have open in the retail sector? => none
    How likely are we to win Tamber Towers? => cell("Tamber Towers", "Probability") ; percent
    Which accounts are we negotiating with? => cells("Account", where(rows(), "Negotiation"))
    If we win 35% of the value sitting at proposal stage, how much do we book? => sum(where(column("Value ($)"), "Proposal")) * q("35%")
    Which salesperson is carrying the most value? => argmax(sum_by(column("Value ($)"), "Owner"))
    What is Imogen's quota? => none
    How many opportunities is Noor working on? => count(where(rows(), "Noor"))
    + How many of those are in health? => count(where(rows(), "Noor", "Health"))
    What's the average size of a transport deal? => mean(where(column("Value ($)"), "Transport"))
    Suppose Pinecrest expands its order to $110,000. Where does that put the pipeline total? => sum(column("Value ($)")) - cell("Pinecrest Schools", "Value ($)") + q("$110,000")
    Who are we competing against at Wexcombe Clinic? => none
    Do we have anything worth more than $200,000? => any(column("Value ($)") > q("$200,000"))
    Give me the value at each stage. => items(sum_by(column("Value ($)"), "Stage"))
    What would Kiteway's weighted value be if I moved it to 90%? => cell("Kiteway Couriers", "Value ($)") * q("90%")
    Add up the deals that are at least 70% likely. => sum(where(column("Value ($)"), column("Probability") >= q("70%")))
    + What fraction of the pipeline is that, in percent? => answer(1) / sum(column("Value ($)")) ; percent
    How much did we close in August? => none
    Which is the smallest opportunity on the list? => argmin(column("Value ($)"))
    When should Northgate Hospice land? => cell("Northgate Hospice", "Expected close")
    How much is in either education or health? => sum(where(column("Value ($)"), "Education" or "Health"))
    Is Ardent Storage worth more to us than Elmfield Estates? => cell("Ardent Storage", "Value ($)") > cell("Elmfield Estates", "Value ($)")
    How far along is Sorrel Dental? => cell("Sorrel Dental", "Stage")
- owner: Wick & Thistle Candles
  table: |
    Order|Date|Customer|Country|Product|Qty|Amount|Shipping|Status
    W2101|2025-01-06|R. Haldane|UK|Jar candle|2|48.00|3.95|Delivered
    W2102|2025-01-11|M. Duclos|France|Diffuser|1|32.00|9.50|Delivered
    W2103|2025-01-19|S. Okoro|UK|Gift set|3|165.00|0.00|Delivered
    W2104|2025-01-28|K. Vogt|Germany|Jar candle|4|96.00|9.50|Refunded
    W2105|2025-02-02|R. Haldane|UK|Wax melts|6|39.00|3.95|Delivered
    W2106|2025-02-09|P. Ansell|UK|Gift set|1|55.00|3.95|Delivered
    W2107|2025-02-12|M. Duclos|France|Gift set|2|110.00|9.50|Delivered
    W2108|2025-02-21|J. Terpstra|Netherlands|Diffuser|3|96.00|8.50|Delivered
    W2109|2025-03-03|S. Okoro|UK|Jar candle|10|240.00|0.00|Delivered
    W2110|2025-03-10|L. Brennan|UK|Diffuser|2|64.00|3.95|Refunded
    W2111|2025-03-17|K. Vogt|Germany|Wax melts|4|26.00|9.50|Delivered
    W2112|2025-03-24|P. Ansell|UK|Jar candle|1|24.00|3.95|Pending
    W2113|2025-03-29|J. Terpstra|Netherlands|Gift set|4|220.00|8.50|Pending
  labels: |
    Order => Order no.|Ref|Sale ID
    Date => Ordered on|Placed|Order date
    Customer => Buyer|Name|Shopper
    Product => Item|Goods|Description ; Scent|Courier
    Qty => Units|Quantity|No. bought ; Loyalty points|Days to deliver|Qty returned
    Amount => Goods value|Sale value|Order value ; VAT|Discount|Card fee
    Shipping => Postage|Carriage|Delivery fee ; Gift wrap|Duty|Tip
    Jar candle => Candle in glass|Container candle|Glass jar candle ; Taper candle|Room spray
    Diffuser => Reed diffuser|Scent sticks|Fragrance reeds ; Snuffer|Soap
    Gift set => Present box|Hamper|Gift bundle ; Gift card|Tealights
    Refunded => Money back|Reimbursed|Credited ; Exchanged|Lost in transit
    Pending => Awaiting dispatch|In progress|Not yet sent ; Disputed|Damaged
  questions: |
    feb sales => sum(where(column("Amount"), q("feb")))
    + uk only => sum(where(column("Amount"), q("feb"), "UK"))
    who placed W2108 => cell("W2108", "Customer")
    tracking no for W2112 => none
    how many jar candles ordered => sum(where(column("Qty"), "Jar candle"))
    + diffusers => sum(where(column("Qty"), "Diffuser"))
    money given back on refunds => sum(where(column("Amount"), "Refunded"))
    gift sets 15% off, what would they have made => sum(where(column("Amount"), "Gift set")) * (1 - q("15%"))
    orders to spain => none
    biggest spender => argmax(sum_by(column("Amount"), "Customer"))
    + how much => max(sum_by(column("Amount"), "Customer"))
    total amount if okoro never ordered => sum(column("Amount")) - sum(where(column("Amount"), "S. Okoro")), sum(where(column("Amount"), not "S. Okoro"))
    postage charged on french orders => sum(where(column("Shipping"), "France"))
    avg basket => mean(column("Amount"))
    + outside the uk => mean(where(column("Amount"), not "UK"))
    flat 4.50 shipping on every order would collect what => count(rows()) * q("4.50")
    profit on wax melts => none
    which orders still pending => cells("Order", where(rows(), "Pending"))
    W2107 incl delivery => cell("W2107", "Amount") + cell("W2107", "Shipping")
    unique buyers => distinct(rows(), "Customer")
    april = march + 10%, gives? => sum(where(column("Amount"), q("march"))) * (1 + q("10%"))
    room spray units => none
    takings per month => items(sum_by(column("Amount"), monthly("Date")))
    refund rate by order count => count(where(rows(), "Refunded")) / count(rows()) ; percent
    add 2 to the price of each diffuser, extra revenue => sum(where(column("Qty"), "Diffuser")) * q("2")
    orders over 100, count => count(column("Amount") > q("100"))
    + which => cells("Order", column("Amount") > q("100"))
    vat on W2103 => none
    unit price on W2105 => cell("W2105", "Amount") / cell("W2105", "Qty")
    best seller by units => argmax(sum_by(column("Qty"), "Product"))
    germany bigger than france in value? => sum(where(column("Amount"), "Germany")) > sum(where(column("Amount"), "France"))
- owner: Orchard Gate Cider
  table: |
    Trade price list and volumes
    Prices and costs in £ per case

    Product|List price|Unit cost|Cases 2023|Cases 2024
    Dry Still|26.00|14.20|3,400|3,150
    Medium Sparkling|28.50|15.10|8,900|9,750
    Vintage Reserve|44.00|21.80|1,200|1,480
    Perry|31.00|18.40|2,050|1,820
    Berry Blush|29.00|16.90|4,600|6,300
    Alcohol Free|22.00|13.50|900|2,250
    Apple Juice|18.00|11.70|2,700|2,640
  labels: |
    List price => Trade price|Selling price|Catalogue rate ; Duty|Carriage|Keg deposit
    Unit cost => Cost per case|COGS each|Cost to make ; Unit weight|Rebate|Promo allowance
    Dry Still => Still Dry Cider|Flat Dry|Uncarbonated Dry ; Sweet Still|Mulled
    Medium Sparkling => Medium Fizzy|Carbonated Medium|Demi-Sec Bubbly ; Sparkling Water|Ginger Spiced
    Vintage Reserve => Aged Reserve|Vintage Cider|Cellar-Aged ; Toffee Apple|Cider Vinegar
    Perry => Pear Cider|Poiré|Traditional Perry ; Mead|Plum Jerkum
    Berry Blush => Berry Rosé|Pink Fruit Cider|Summer Berries ; Elderflower|Mango Twist
    Alcohol Free => Non-Alcoholic|Zero ABV ; Sugar Free|Extra Strong
    Apple Juice => Pressed Apple|Orchard Juice|Pure Juice ; Apple Brandy|Cloudy Lemonade
  questions: |
    What do we charge for a case of Perry? => cell("Perry", "List price")
    + And what does it cost us to make? => cell("Perry", "Unit cost")
    + So what do we make on each case? => cell("Perry", "List price") - cell("Perry", "Unit cost"), answer(2) - answer(1)
    How many cases of mulled cider went out in 2024? => none
    What was Berry Blush worth at list in 2024? => cell("Berry Blush", "List price") * cell("Berry Blush", "Cases 2024")
    If Medium Sparkling went to £30 a case, how much more would it earn on 2024 volumes? => (q("£30") - cell("Medium Sparkling", "List price")) * cell("Medium Sparkling", "Cases 2024")
    Which line grew fastest in percentage terms? => argmax(growth(column("Cases 2023"), column("Cases 2024")))
    + By what percentage? => max(growth(column("Cases 2023"), column("Cases 2024"))) ; percent
    A wholesaler is asking for 18% off Vintage Reserve. What would he pay per case? => cell("Vintage Reserve", "List price") * (1 - q("18%"))
    + What would that leave us after cost? => cell("Vintage Reserve", "List price") * (1 - q("18%")) - cell("Vintage Reserve", "Unit cost")
    How many cases of Dry Still did we shift in 2022? => none
    Which products sold fewer cases in 2024 than the year before? => labels(column("Cases 2024") < column("Cases 2023"))
    What is the percentage margin on the juice? => (cell("Apple Juice", "List price") - cell("Apple Juice", "Unit cost")) / cell("Apple Juice", "List price") ; percent
    If Berry Blush repeats its growth rate, how many cases will it do next year? => cell("Berry Blush", "Cases 2024") * cell("Berry Blush", "Cases 2024") / cell("Berry Blush", "Cases 2023")
    How many cases did we ship in all during 2024? => sum(column("Cases 2024"))
    + How many more is that than in 2023? => sum(column("Cases 2024")) - sum(column("Cases 2023"))
    How much Perry do we have in stock? => none
    What's the dearest thing on the price list? => argmax(column("List price"))
    Glass is going up by £0.85 a case. What will Dry Still cost us then? => cell("Dry Still", "Unit cost") + q("£0.85")
    Value the whole 2024 volume at list prices. => sum(column("List price") * column("Cases 2024"))
    What is the duty on a case of Vintage Reserve? => none
    There are 12 bottles in a case, so what is the list price of one bottle of Medium Sparkling? => cell("Medium Sparkling", "List price") / q("12")
    Did the zero-alcohol one more than double? => cell("Alcohol Free", "Cases 2024") > cell("Alcohol Free", "Cases 2023") * 2
    Were we to drop Perry and Apple Juice, what would 2024 volume have been? => sum(column("Cases 2024")) - cell("Perry", "Cases 2024") - cell("Apple Juice", "Cases 2024")
    How many of our lines list below £28? => count(column("List price") < q("£28"))
    What share of 2023 volume was Medium Sparkling? => cell("Medium Sparkling", "Cases 2023") / sum(column("Cases 2023")) ; percent
    How many cases of Berry Blush were exported? => none
    Which product has the thinnest cash margin per case? => argmin(column("List price") - column("Unit cost"))
    What is the average list price across the range? => mean(column("List price"))
    Name the runner-up by volume in 2024. => arglarge(column("Cases 2024"), 2)
    What would a customer pay for 40 cases of Dry Still? => cell("Dry Still", "List price") * q("40")
- owner: Stackhaven Cloud
  implied: ["Closing ARR"]
  table: |
    ARR bridge
    USD thousands

    |Q3 2024|Q4 2024|Q1 2025|Q2 2025
    Opening ARR|6,200|6,710|7,420|7,760
    New logos|540|720|460|650
    Expansion|260|330|290|410
    Downgrades|(70)|(90)|(120)|(80)
    Churn|(220)|(250)|(290)|(200)
    Closing ARR|6,710|7,420|7,760|8,540

    Sales & marketing cost|690|810|760|840
    Support cost|180|195|215|230
  labels: |
    Opening ARR => Starting ARR|Recurring revenue b/f|BoP run-rate
    New logos => New customers|New business|First-time accounts ; FX effect|Reactivations
    Expansion => Upsell|Upgrades and add-ons|Growth in existing accounts ; Acquired ARR|Currency gains
    Downgrades => Contraction|Downsell|Plan reductions ; Bad debts|Divested ARR
    Churn => Cancellations|Lost customers|Attrition ; Service credits|Reclassifications
    Closing ARR => Ending ARR|Recurring revenue c/f|EoP run-rate
    Sales & marketing cost => S&M spend|Go-to-market expense|Selling and promotion ; R&D cost|G&A|Interest
    Support cost => Helpdesk spend|Customer service expense|Customer care ; Hosting cost|Legal|Office rent
  questions: |
    arr now => cell("Closing ARR", "Q2 2025") ; thousand
    + monthly equivalent => cell("Closing ARR", "Q2 2025") / 12 ; thousand
    upsell Q4 2024 => cell("Expansion", "Q4 2024") ; thousand
    + next quarter => cell("Expansion", "Q1 2025") ; thousand
    how many customers churned Q1 2025 => none
    churn as % of opening, Q1 2025 => abs(cell("Churn", "Q1 2025")) / cell("Opening ARR", "Q1 2025") ; percent
    grow latest arr 9% a qtr for two more qtrs => cell("Closing ARR", "Q2 2025") * (1 + q("9%")) * (1 + q("9%")) ; thousand
    new business all four qtrs => sum(row("New logos")) ; thousand
    + avg => mean(row("New logos")) ; thousand
    r&d cost Q2 2025 => none
    Q1 2025 close with zero churn => cell("Closing ARR", "Q1 2025") - cell("Churn", "Q1 2025"), cell("Closing ARR", "Q1 2025") + abs(cell("Churn", "Q1 2025")) ; thousand
    net new arr Q4 2024 => cell("Closing ARR", "Q4 2024") - cell("Opening ARR", "Q4 2024") ; thousand
    s&m per dollar of new logo arr, Q2 2025 => cell("Sales & marketing cost", "Q2 2025") / cell("New logos", "Q2 2025")
    + Q3 2024 => cell("Sales & marketing cost", "Q3 2024") / cell("New logos", "Q3 2024")
    expansion Q2 2025 vs Q2 2024 => none
    biggest account is 6% of arr. they leave, arr? => cell("Closing ARR", "Q2 2025") * (1 - q("6%")) ; thousand
    weakest qtr for new logos => argmin(row("New logos"))
    past 8 million yet? => cell("Closing ARR", "Q2 2025") > q("8 million")
    5% price uplift on current arr adds how much => cell("Closing ARR", "Q2 2025") * q("5%") ; thousand
    + 7% => cell("Closing ARR", "Q2 2025") * q("7%") ; thousand
    enterprise arr at end of Q4 2024 => none
    helpdesk spend 2025 so far => sum(where(row("Support cost"), q("2025"))), cell("Support cost", "Q1 2025") + cell("Support cost", "Q2 2025") ; thousand
    qoq arr growth latest => (cell("Closing ARR", "Q2 2025") - cell("Closing ARR", "Q1 2025")) / cell("Closing ARR", "Q1 2025") ; percent
    if new logos had been 700 in Q1 2025, closing? => cell("Closing ARR", "Q1 2025") - cell("New logos", "Q1 2025") + q("700") ; thousand
    did expansion cover churn in Q3 2024 => cell("Expansion", "Q3 2024") >= abs(cell("Churn", "Q3 2024"))
    contraction line Q4 2024 => cell("Downgrades", "Q4 2024") ; thousand
    new logo target Q2 2025 => none
    s&m plus support, Q4 2024 => cell("Sales & marketing cost", "Q4 2024") + cell("Support cost", "Q4 2024") ; thousand
    qtrs with expansion over 300 => labels(row("Expansion") > q("300"))
    peak s&m spend => max(row("Sales & marketing cost")) ; thousand
    why did churn spike in Q1 => none
- owner: Verano Footwear
  table: |
    Sales by channel against plan (EUR '000)

    |Spring||Summer||Autumn|
    Channel|Plan|Actual|Plan|Actual|Plan|Actual
    Own stores|820|790|1,050|1,130|760|715
    Webshop|540|610|700|845|580|660
    Marketplaces|210|235|290|270|230|255
    Wholesale|1,200|1,110|640|600|1,350|1,280
    Outlets|150|165|260|310|170|140
    Total|2,920|2,910|2,940|3,155|3,090|3,050
  implied: ["Total"]
  labels: |
    Plan => Budget|Target|Expected ; Last year
    Actual => Result|Realised|Sold
    Own stores => Company shops|Directly run retail|Brand boutiques ; Franchises|Duty free|Licensing
    Webshop => Own website|Online store|Direct e-commerce ; Mail order|TV shopping|Repairs
    Marketplaces => Amazon and Zalando|Third-party platforms|3P online sellers ; Trade fairs|Corporate gifts|Staff sales
    Wholesale => Trade customers|B2B|Stockists ; Pop-ups|Made to measure|Telesales
    Outlets => Factory shops|Clearance stores|Off-price ; Airport shops|Rentals|Subscriptions
    Total => All channels|Total sales|Company total
  questions: |
    What did we actually sell through our own website in summer? => cell("Webshop", "Summer > Actual") ; thousand
    + What had we budgeted? => cell("Webshop", "Summer > Plan") ; thousand
    + So by what percentage did we beat it? => (cell("Webshop", "Summer > Actual") - cell("Webshop", "Summer > Plan")) / cell("Webshop", "Summer > Plan") ; percent
    What is the winter plan for wholesale? => none
    How far short of plan did wholesale fall in spring? => cell("Wholesale", "Spring > Plan") - cell("Wholesale", "Spring > Actual") ; thousand
    Which channels missed their autumn number? => labels(column("Autumn > Actual") < column("Autumn > Plan"))
    + And in summer? => labels(column("Summer > Actual") < column("Summer > Plan"))
    If the shops we run ourselves had made plan in autumn, what would total autumn sales have been? => cell("Total", "Autumn > Actual") - cell("Own stores", "Autumn > Actual") + cell("Own stores", "Autumn > Plan") ; thousand
    How much did the franchise partners sell in spring? => none
    Add up actual outlet sales for the three seasons. => cell("Outlets", "Spring > Actual") + cell("Outlets", "Summer > Actual") + cell("Outlets", "Autumn > Actual"), sum(row("Outlets", "Spring > Actual")) ; thousand
    The marketplaces keep 14% of what we sell there. What is left of the autumn actual? => cell("Marketplaces", "Autumn > Actual") * (1 - q("14%")) ; thousand
    Did the company as a whole reach its spring target? => cell("Total", "Spring > Actual") >= cell("Total", "Spring > Plan")
    How many pairs did the webshop sell in autumn? => none
    Which channel sold the most in summer? => argmax(column("Summer > Actual"))
    + Which came second? => arglarge(column("Summer > Actual"), q("second"))
    Set next spring's webshop target 20% above what it achieved this spring. => cell("Webshop", "Spring > Actual") * (1 + q("20%")) ; thousand
    What part of autumn's actual sales was wholesale, in percent? => cell("Wholesale", "Autumn > Actual") / cell("Total", "Autumn > Actual") ; percent
    One department store is 30% of wholesale. Without it, what would total autumn sales have been? => cell("Total", "Autumn > Actual") - cell("Wholesale", "Autumn > Actual") * q("30%") ; thousand
    How did sandals do against plan in summer? => none
    How much did actual store sales drop from summer to autumn? => cell("Own stores", "Summer > Actual") - cell("Own stores", "Autumn > Actual") ; thousand
    List the summer targets for every channel. => items(column("Summer > Plan")) ; thousand
    What percentage of plan did the outlets deliver in autumn? => cell("Outlets", "Autumn > Actual") / cell("Outlets", "Autumn > Plan") ; percent
    Had the summer plan been 3,300 in total, how much would we have missed it by? => q("3,300") - cell("Total", "Summer > Actual") ; thousand
    What did webshop and marketplaces take between them in spring? => cell("Webshop", "Spring > Actual") + cell("Marketplaces", "Spring > Actual") ; thousand
    + And in autumn? => cell("Webshop", "Autumn > Actual") + cell("Marketplaces", "Autumn > Actual") ; thousand
    What were returns on the webshop in summer? => none
    Who beat the spring plan by the widest amount? => argmax(column("Spring > Actual") - column("Spring > Plan"))
    How many channels sold over 500 in spring? => count(column("Spring > Actual") > q("500"))
    What was the lowest autumn result of any channel? => min(column("Autumn > Actual")) ; thousand
    Imagine the outlets had been closed all summer; what would the season's total have been? => cell("Total", "Summer > Actual") - cell("Outlets", "Summer > Actual") ; thousand
    Did summer sales top 3 million? => cell("Total", "Summer > Actual") > q("3 million")
