- owner: Larkspur Leisure Clubs
  table: |
    Membership by club, September 2025

    Club|Area|Members at start|Joiners|Leavers|Frozen|Monthly fee (£)
    Ashby|North|1,840|132|96|41|39
    Canal Street|City|2,610|245|210|88|52
    Denholm|North|1,120|64|81|27|35
    Exchange Square|City|3,050|298|187|102|58
    Fernleigh|South|1,470|110|72|33|42
    Harbourside|South|1,960|141|158|59|46
    Kingsmead|South|890|97|38|12|37
  labels: |
    Area => Region|District|Cluster ; Manager|Club format
    Members at start => Opening membership|Roll b/f|Starting base ; Club capacity|Visits|Guest passes
    Joiners => New members|Sign-ups|Enrolments ; Tours given|Enquiries|Upgrades
    Leavers => Cancellations|Members lost|Quits ; Complaints|Late payers|Class no-shows
    Frozen => On hold|Suspended|Paused memberships ; In arrears|On waiting list|Students
    Monthly fee (£) => Dues per month (£)|Subscription (£)|Membership price (£) ; Joining fee (£)|Day pass (£)|Locker rent (£)
    North => Northern|North area|N region ; East|Coast
    City => Downtown|Town centre|Inner city ; West|Rural
    South => Southern|South area|S region ; Airport|Islands
  questions: |
    How many people signed up at Fernleigh? => cell("Fernleigh", "Joiners")
    + And how many quit? => cell("Fernleigh", "Leavers")
    + So what did it finish the month on? => cell("Fernleigh", "Members at start") + cell("Fernleigh", "Joiners") - cell("Fernleigh", "Leavers")
    What is the joining fee at Ashby? => none
    Which clubs lost more people than they gained? => labels(column("Leavers") > column("Joiners"))
    If Canal Street put £3 on the subscription, how much more a month would its opening members pay in total? => cell("Canal Street", "Members at start") * q("£3")
    What was attrition at Harbourside as a percentage of its starting base? => cell("Harbourside", "Leavers") / cell("Harbourside", "Members at start") ; percent
    + Which club is worst on that measure? => argmax(column("Leavers") / column("Members at start"))
    How many joined Denholm in August? => none
    How many memberships are on hold across the estate? => sum(column("Frozen"))
    + Only in the South, please. => sum(where(column("Frozen"), "South"))
    What would a student pay at Exchange Square with 25% off? => cell("Exchange Square", "Monthly fee (£)") * (1 - q("25%"))
    What does a year at Kingsmead cost a member? => cell("Kingsmead", "Monthly fee (£)") * 12
    How many of Ashby's joiners came by referral? => none
    Which area recruited the most? => argmax(sum_by(column("Joiners"), "Area"))
    Had we talked 20% of all leavers out of going, how many would we have kept? => sum(column("Leavers")) * q("20%")
    Where is it cheapest to be a member? => argmin(column("Monthly fee (£)"))
    Tell me the net gain for the whole group. => sum(column("Joiners")) - sum(column("Leavers"))
    How many members did Westgate start with? => none
    The Denholm lease is ending. How many opening members would we have without that club? => sum(column("Members at start")) - cell("Denholm", "Members at start")
    What's the average fee in our City clubs? => mean(where(column("Monthly fee (£)"), "City"))
    Did any club take on more than 300 new members? => any(column("Joiners") > q("300"))
    Work out Ashby's monthly dues from its starting members. => cell("Ashby", "Members at start") * cell("Ashby", "Monthly fee (£)")
    If Kingsmead keeps signing people at this pace for 6 months, how many joiners is that? => cell("Kingsmead", "Joiners") * q("6")
    What did personal training bring in at Canal Street? => none
    How many times bigger was Exchange Square than Kingsmead at the start? => cell("Exchange Square", "Members at start") / cell("Kingsmead", "Members at start")
    Which area does Harbourside belong to? => cell("Harbourside", "Area")
    How many clubs charge £45 or more? => count(column("Monthly fee (£)") >= q("£45"))
    + How many cancellations did they have between them? => sum(where(column("Leavers"), column("Monthly fee (£)") >= q("£45")))
    Break the opening membership down by area. => items(sum_by(column("Members at start"), "Area"))
    What share of all the new sign-ups did the North deliver? => sum(where(column("Joiners"), "North")) / sum(column("Joiners")) ; percent
- owner: Tidepool Eyewear
  implied: ["Net sales ($)"]
  table: |
    Store dashboard

    Metric|Jul 2025|Aug 2025|Sep 2025|Oct 2025|Nov 2025|Dec 2025
    Sessions|88,000|92,500|79,400|83,100|141,000|126,300
    Add to carts|6,900|7,300|6,050|6,600|13,800|11,200
    Orders|1,850|1,990|1,580|1,740|4,230|3,410
    Gross sales ($)|166,500|181,100|145,400|161,800|372,200|320,500
    Discounts ($)|8,300|10,900|5,800|7,200|74,400|38,500
    Returns ($)|14,100|16,300|13,900|12,600|21,800|35,200
    Net sales ($)|144,100|153,900|125,700|142,000|276,000|246,800
    Ad spend ($)|31,000|33,500|28,000|30,200|68,000|52,400
  labels: |
    Sessions => Site visits|Traffic|Web visits ; Emails sent|Followers|Support chats
    Add to carts => Basket adds|ATCs|Added to bag ; Wishlist saves|Virtual try-ons|Product reviews
    Orders => Purchases|Transactions|Completed checkouts ; New accounts|Eye tests|Back orders
    Gross sales ($) => Revenue before deductions ($)|Top-line takings ($)|GMV ($) ; Gross profit ($)|Inventory ($)
    Discounts ($) => Promo reductions ($)|Markdowns ($)|Money off ($) ; Chargebacks ($)|Sales tax ($)
    Returns ($) => Refunds ($)|Goods sent back ($)|Returned merchandise ($) ; Shipping ($)|Payment fees ($)
    Net sales ($) => Net revenue ($)|Turnover after deductions ($)|Sales after discounts and returns ($)
    Ad spend ($) => Paid media ($)|Advertising ($)|Marketing cost ($) ; Packaging spend ($)|Payroll ($)|App subscriptions ($)
  questions: |
    traffic oct => cell("Sessions", "Oct 2025")
    + vs sep, % => (cell("Sessions", "Oct 2025") - cell("Sessions", "Sep 2025")) / cell("Sessions", "Sep 2025") ; percent
    cvr nov => cell("Orders", "Nov 2025") / cell("Sessions", "Nov 2025") ; percent
    + dec => cell("Orders", "Dec 2025") / cell("Sessions", "Dec 2025") ; percent
    bounce rate aug => none
    nov net if we'd capped discounts at 40,000 => cell("Net sales ($)", "Nov 2025") + cell("Discounts ($)", "Nov 2025") - q("40,000")
    value of stuff sent back in dec => cell("Returns ($)", "Dec 2025")
    net sales Q4 => sum(where(row("Net sales ($)"), q("Q4")))
    + Q3? => sum(where(row("Net sales ($)"), q("Q3")))
    + gap between them => answer(2) - answer(1)
    net sales Q2 => none
    sep orders at a 2.5% conversion rate => cell("Sessions", "Sep 2025") * q("2.5%")
    gross aov july => cell("Gross sales ($)", "Jul 2025") / cell("Orders", "Jul 2025")
    carts that didnt become orders, aug => cell("Add to carts", "Aug 2025") - cell("Orders", "Aug 2025")
    shipping cost nov => none
    jan usually drops 45% from dec. net sales estimate => cell("Net sales ($)", "Dec 2025") * (1 - q("45%"))
    slowest month by visits => argmin(row("Sessions"))
    marketing cost per order oct => cell("Ad spend ($)", "Oct 2025") / cell("Orders", "Oct 2025")
    highest return rate on gross, which month => argmax(row("Returns ($)") / row("Gross sales ($)"))
    nov yoy => none
    cut ads 10% over the whole period, saving => sum(row("Ad spend ($)")) * q("10%")
    avg orders last 3 months => mean(last(row("Orders"), q("3")))
    promo giveaway as % of gross nov => cell("Discounts ($)", "Nov 2025") / cell("Gross sales ($)", "Nov 2025") ; percent
    dec net over 250k? => cell("Net sales ($)", "Dec 2025") > q("250k")
    first time buyers in sep => none
    $6 more per order in oct, gross would be => cell("Gross sales ($)", "Oct 2025") + cell("Orders", "Oct 2025") * q("$6")
    months where returns > discounts => labels(row("Returns ($)") > row("Discounts ($)"))
    orders since october => sum(where(row("Orders"), since(q("october"))))
    aug net after ads => cell("Net sales ($)", "Aug 2025") - cell("Ad spend ($)", "Aug 2025")
    record month for gross, amount => max(row("Gross sales ($)"))
    biggest mom jump in orders => max(steps(row("Orders")))
- owner: Brackwater Packaging
  implied: ["Total"]
  table: |
    Key accounts: invoiced revenue (CAD)

    Customer|2021|2022|2023|2024
    Maplecroft Dairy|412,000|455,000|498,000|540,000
    Norrin Pharma|180,000|236,000|310,000|405,000
    Glacier Seafoods|350,000|342,000|296,000|251,000
    Hollis Bakeries|128,000|141,000|139,000|162,000
    Juniper Cosmetics|45,000|82,000|120,000|188,000
    Redpine Brewing|205,000|219,000|244,000|198,000
    Total|1,320,000|1,475,000|1,607,000|1,744,000
  labels: |
    Total => All key accounts|Total invoiced|Grand total
  questions: |
    What did we bill the dairy in 2023? => cell("Maplecroft Dairy", "2023")
    + And the brewery? => cell("Redpine Brewing", "2023")
    Maplecroft is out to tender. If we lose them, what does 2024 revenue look like? => cell("Total", "2024") - cell("Maplecroft Dairy", "2024")
    + And if we only lose half of their business? => cell("Total", "2024") - cell("Maplecroft Dairy", "2024") / 2
    How much does Glacier Seafoods owe us? => none
    What is Juniper's compound annual growth from 2021 to 2024? => cagr(cell("Juniper Cosmetics", "2021"), cell("Juniper Cosmetics", "2024")) ; percent
    + How does the whole book look on that basis? => cagr(cell("Total", "2021"), cell("Total", "2024")) ; percent
    Who bought less from us in 2024 than in 2023? => labels(column("2024") < column("2023"))
    By how much did Hollis grow in 2021 over the previous year? => none
    Carry Norrin forward into 2025 at 25% growth. => cell("Norrin Pharma", "2024") * (1 + q("25%"))
    How dependent were we on our largest customer in 2024, as a share of the total? => max(column("2024")) / cell("Total", "2024"), cell("Maplecroft Dairy", "2024") / cell("Total", "2024") ; percent
    What has Hollis Bakeries been worth to us over all four years? => sum(row("Hollis Bakeries"))
    I've offered Redpine a 4% loyalty rebate on their 2024 purchases. How big is the cheque? => cell("Redpine Brewing", "2024") * q("4%")
    What were sales to Stonefield Meats in 2022? => none
    When did Redpine peak? => argmax(row("Redpine Brewing"))
    How much business have we lost at Glacier between 2021 and 2024? => cell("Glacier Seafoods", "2021") - cell("Glacier Seafoods", "2024")
    If Glacier had held at its 2021 level, what would the 2024 total be? => cell("Total", "2024") - cell("Glacier Seafoods", "2024") + cell("Glacier Seafoods", "2021")
    Who was our third biggest account in 2022? => arglarge(column("2022"), q("third"))
    How profitable was Norrin Pharma in 2024? => none
    Had Norrin overtaken Glacier by 2023? => cell("Norrin Pharma", "2023") > cell("Glacier Seafoods", "2023")
    What was the average account worth in 2024? => mean(column("2024"))
    + And the median one? => median(column("2024"))
    Which customer added the most dollars from 2023 to 2024? => argmax(column("2024") - column("2023"))
    With a 3% price increase for everybody except Maplecroft, how much extra would we get on 2024 volumes? => (cell("Total", "2024") - cell("Maplecroft Dairy", "2024")) * q("3%")
    Give me Juniper's average for 2020 to 2022. => none
    What growth do we need on 2024 to reach 2 million? => (q("2 million") - cell("Total", "2024")) / cell("Total", "2024") ; percent
    How many accounts were below 200,000 in 2024? => count(column("2024") < q("200,000"))
    + Name them. => labels(column("2024") < q("200,000"))
    Let me see the pharma account year by year. => items(row("Norrin Pharma"))
    What did the top two customers spend together in 2021? => sum(top(column("2021"), q("two")))
    How fast did total turnover rise in 2023? => (cell("Total", "2023") - cell("Total", "2022")) / cell("Total", "2022") ; percent
- owner: Hotel Miravento
  implied: ["Total"]
  table: |
    Production by source, June 2025

    Source|Bookings|Room nights|Revenue (€)|Commission (€)|Cancellations
    Own website|310|868|147,560|0|28
    Phone & walk-in|95|190|34,200|0|4
    Online agents|540|1,350|216,000|36,720|162
    Tour operators|120|720|79,200|7,920|6
    Corporate|180|288|40,320|2,016|22
    Groups|14|420|50,400|4,032|2
    Total|1,259|3,836|567,680|50,688|224
  labels: |
    Bookings => Reservations|Stays booked|Res. count ; Enquiries|Reviews|Upgrades
    Room nights => Nights sold|RNs|Occupied nights ; Guests|Breakfasts|Room moves
    Revenue (€) => Sales (€)|Income (€)|Turnover (€) ; City tax (€)|Deposits held (€)|Refunds (€)
    Commission (€) => Agent fees (€)|Channel cost (€)|Intermediary cut (€) ; Discounts (€)|Tips (€)|Cleaning cost (€)
    Cancellations => Cancelled stays|CXLs|Called off ; No-shows|Amendments|Complaints
    Own website => Brand.com|Direct online|Hotel booking engine ; Airline crews|Gift vouchers
    Phone & walk-in => Calls & front desk|Direct offline|Telephone and off the street ; Loyalty redemptions|Staff rate
    Online agents => OTAs|Booking sites|Internet travel portals ; Tourist office|Timeshare
    Tour operators => Package holiday firms|Wholesalers|TOs ; Film crews|Complimentary
    Corporate => Business accounts|Company rates|Business travel ; Long stay|Owners' use
    Groups => Block bookings|Parties|Group business ; Day use|Prize draws
    Total => All sources|Hotel total|Total production
  questions: |
    ota revenue => cell("Online agents", "Revenue (€)")
    + net of commission => cell("Online agents", "Revenue (€)") - cell("Online agents", "Commission (€)")
    adr corporate => cell("Corporate", "Revenue (€)") / cell("Corporate", "Room nights")
    + whole hotel => cell("Total", "Revenue (€)") / cell("Total", "Room nights")
    airline crew room nights => none
    online agents go to 20% comm. what do we pay them => cell("Online agents", "Revenue (€)") * q("20%")
    + how much more than now => cell("Online agents", "Revenue (€)") * q("20%") - cell("Online agents", "Commission (€)")
    avg stay tour ops => cell("Tour operators", "Room nights") / cell("Tour operators", "Bookings")
    occupancy june => none
    who cancels most => argmax(column("Cancellations"))
    website + phone, share of rev => (cell("Own website", "Revenue (€)") + cell("Phone & walk-in", "Revenue (€)")) / cell("Total", "Revenue (€)") ; percent
    no groups at all, nights left? => cell("Total", "Room nights") - cell("Groups", "Room nights")
    what % do tour operators take => cell("Tour operators", "Commission (€)") / cell("Tour operators", "Revenue (€)") ; percent
    website bookings in may => none
    corp rate up €12 a night, new corp revenue => cell("Corporate", "Revenue (€)") + cell("Corporate", "Room nights") * q("€12")
    reservations in total => cell("Total", "Bookings"), sum(column("Bookings"))
    commission free sources? => labels(column("Commission (€)") <= 0)
    best rate per night comes from => argmax(column("Revenue (€)") / column("Room nights"))
    + worst => argmin(column("Revenue (€)") / column("Room nights"))
    no shows from online agents => none
    5% book direct discount on the website costs us what => cell("Own website", "Revenue (€)") * q("5%")
    business travellers, how many bookings => cell("Corporate", "Bookings")
    paid to middlemen overall => cell("Total", "Commission (€)"), sum(column("Commission (€)"))
    july rev if 11% above june => cell("Total", "Revenue (€)") * (1 + q("11%"))
    breakfast revenue groups => none
    groups bigger than corporate in €? => cell("Groups", "Revenue (€)") > cell("Corporate", "Revenue (€)")
    nights by source => items(column("Room nights"))
    value per group booking => cell("Groups", "Revenue (€)") / cell("Groups", "Bookings")
    cancels per booking on our site, % => cell("Own website", "Cancellations") / cell("Own website", "Bookings") ; percent
    + online agents => cell("Online agents", "Cancellations") / cell("Online agents", "Bookings") ; percent
    sources above 500 nights, count => count(column("Room nights") > q("500"))
- owner: Copperleaf Insurance Brokers
  implied: ["Total", "Year", "Total digital", "Total offline"]
  table: |
    Marketing spend 2024 (AUD)

    |Q1|Q2|Q3|Q4|Year
    Digital
    Paid search|22,000|24,500|26,000|21,500|94,000
    Paid social|9,000|11,200|12,800|10,000|43,000
    SEO agency|6,000|6,000|6,600|6,600|25,200
    Total digital|37,000|41,700|45,400|38,100|162,200
    Offline
    Radio|14,000|8,000|15,500|5,000|42,500
    Trade shows|3,500|18,000|2,000|12,500|36,000
    Direct mail|4,200|4,400|3,900|5,100|17,600
    Sponsorship|7,500|7,500|7,500|9,000|31,500
    Total offline|29,200|37,900|28,900|31,600|127,600
    Total|66,200|79,600|74,300|69,700|289,800
  labels: |
    Year => Annual total
    Paid search => PPC|Google Ads|SEM ; Email marketing|Webinars|Paid reviews
    Paid social => Facebook and LinkedIn ads|Social media advertising|Boosted posts ; Affiliates|Website build|SMS
    SEO agency => Search optimisation|Organic ranking consultants|SEO retainer ; Video agency|CRM licence|Podcast ads
    Total digital => Total online|All digital|Online subtotal
    Radio => On-air spots|FM advertising|Radio commercials ; Television|Billboards|Cinema
    Trade shows => Exhibitions|Expos|Industry fairs ; Trade press|Client gifts|Market research
    Direct mail => Mailshots|Postal campaigns|Letterbox drops ; Telemarketing|Bus ads|Signage
    Sponsorship => Sponsored teams and events|Sponsor deals|Club backing ; Newspaper ads|Branded pens|PR
    Total offline => Total traditional media|All non-digital|Offline subtotal
    Total => Grand total|Total marketing|All spend
  questions: |
    What did exhibitions cost us in the second quarter? => cell("Trade shows", "Q2")
    + And in the fourth? => cell("Trade shows", "Q4")
    How much went on television over the year? => none
    Finance wants offline trimmed by 15%. What would the whole year's spend come to? => cell("Total", "Year") - cell("Total offline", "Year") * q("15%")
    + Try it at 30%. => cell("Total", "Year") - cell("Total offline", "Year") * q("30%")
    What percentage of the annual money goes online? => cell("Total digital", "Year") / cell("Total", "Year") ; percent
    Which single activity was the most expensive in Q3? => argmax(column("Q3"))
    How many leads did paid search generate in Q1? => none
    If I moved all the radio money into paid social, what would social have for the year? => cell("Paid social", "Year") + cell("Radio", "Year")
    What did the letterbox drops and mailings cost in the second half? => sum(where(row("Direct mail"), q("second half"))), cell("Direct mail", "Q3") + cell("Direct mail", "Q4")
    By what percentage did the SEO retainer go up between Q2 and Q3? => (cell("SEO agency", "Q3") - cell("SEO agency", "Q2")) / cell("SEO agency", "Q2") ; percent
    Were we over budget on radio in Q3? => none
    In which quarter did we spend most overall? => argmax(row("Total"))
    + And least? => argmin(row("Total"))
    The club is asking 10,000 a quarter for sponsorship. How much more is that than we paid for the year? => q("10,000") * 4 - cell("Sponsorship", "Year")
    Was digital ever lower than offline in a quarter? => any(row("Total digital") < row("Total offline"))
    What is our average quarterly outlay on search ads? => mean(row("Paid search"))
    Add up radio and billboards for Q1. => none
    Itemise everything we spent in Q4. => items(column("Q4"))
    If click prices push paid search up 12% next year, what should I pencil in for it? => cell("Paid search", "Year") * (1 + q("12%"))
    How much less did we put into radio in Q4 than in Q3? => cell("Radio", "Q3") - cell("Radio", "Q4")
    What does marketing cost us per month, taking the year as a whole? => cell("Total", "Year") / 12
    We had 300,000 approved for the year. How much was left unspent? => q("300,000") - cell("Total", "Year")
    What did we spend on paid social in February? => none
    What would Q2 have cost had we skipped the trade shows? => cell("Total", "Q2") - cell("Trade shows", "Q2")
    Which quarters saw more than 10,000 go on radio? => labels(row("Radio") > q("10,000"))
    Did sponsorship cost more than the SEO people over the year? => cell("Sponsorship", "Year") > cell("SEO agency", "Year")
    + By how much? => cell("Sponsorship", "Year") - cell("SEO agency", "Year")
    What is the ratio of search to social for the year? => cell("Paid search", "Year") / cell("Paid social", "Year")
    How much of Q1's digital spend was the agency, in percent? => cell("SEO agency", "Q1") / cell("Total digital", "Q1") ; percent
    + And for Q4? => cell("SEO agency", "Q4") / cell("Total digital", "Q4") ; percent
- owner: Forkful Meal Kits
  table: |
    Plan|Billing|Price per box ($)|Food cost per box ($)|Subscribers|Paused|Boxes shipped
    Solo|Weekly|42|19|1,240|210|3,980
    Couple|Weekly|68|29|3,860|540|12,900
    Family|Weekly|104|47|2,150|260|7,420
    Veggie Duo|Weekly|62|22|1,480|190|4,950
    Weekender|Fortnightly|55|24|720|130|1,160
    Chef's Table|Monthly|129|66|310|25|285
  labels: |
    Billing => Payment cycle|Charged|Invoice frequency ; Delivery day|Cuisine
    Price per box ($) => Box price ($)|Charge per kit ($)|Selling price ($) ; Shipping per box ($)|Sign-up credit ($)
    Food cost per box ($) => Ingredients per kit ($)|Unit ingredient cost ($)|Groceries per box ($) ; Packaging cost per box ($)|Labor per box ($)
    Subscribers => Customers|Members|Active accounts ; Waitlist|Referrals|Reviews
    Paused => On hold|Suspended|Taking a break ; Cancelled|On trial|Past due
    Boxes shipped => Kits sent|Deliveries|Units dispatched ; Boxes damaged|Recipes viewed|Support calls
    Solo => Single|One Person|Just Me ; Student|Keto
    Couple => For Two|Two-Person|Pair ; Breakfast|Office
    Family => Household|Family Size|Parents and Kids ; Athlete|Dessert
    Veggie Duo => Vegetarian for Two|Meat-Free Pair|Plant-Based Two ; Seafood Duo|Gluten-Free
    Weekender => Weekend Box|Sat-Sun Kit|Weekend Only ; Lunchbox|Smoothie
    Chef's Table => Gourmet|Chef's Selection|Fine Dining ; Budget Basics|Baby Meals
    Weekly => Every week|Each 7 days|Per week ; Quarterly|Annual
  questions: |
    family box price => cell("Family", "Price per box ($)")
    + +6%? => cell("Family", "Price per box ($)") * (1 + q("6%"))
    total subs => sum(column("Subscribers"))
    + minus the paused => sum(column("Subscribers")) - sum(column("Paused"))
    keto plan subs => none
    couple revenue => cell("Couple", "Price per box ($)") * cell("Couple", "Boxes shipped")
    + all plans => sum(column("Price per box ($)") * column("Boxes shipped"))
    ingredients up 9%, solo margin per box? => cell("Solo", "Price per box ($)") - cell("Solo", "Food cost per box ($)") * (1 + q("9%"))
    cancellations on weekender => none
    most popular plan => argmax(column("Subscribers"))
    pause rate veggie => cell("Veggie Duo", "Paused") / cell("Veggie Duo", "Subscribers") ; percent
    + highest of any plan, which => argmax(column("Paused") / column("Subscribers"))
    first box 40% off on couple, do we still cover food cost => cell("Couple", "Price per box ($)") * (1 - q("40%")) >= cell("Couple", "Food cost per box ($)")
    delivery cost per box family => none
    deliveries on weekly plans => sum(where(column("Boxes shipped"), "Weekly"))
    how often is weekender charged => cell("Weekender", "Billing")
    scrap chef's table, revenue lost => cell("Chef's Table", "Price per box ($)") * cell("Chef's Table", "Boxes shipped")
    food cost % family => cell("Family", "Food cost per box ($)") / cell("Family", "Price per box ($)") ; percent
    boxes per sub, solo => cell("Solo", "Boxes shipped") / cell("Solo", "Subscribers")
    $2 fuel surcharge on every box raises? => sum(column("Boxes shipped")) * q("$2")
    + at $3.50 => sum(column("Boxes shipped")) * q("$3.50")
    couple subs last month => none
    plans under $65 => labels(column("Price per box ($)") < q("$65"))
    300 solo people switch to couple. couple subs then => cell("Couple", "Subscribers") + q("300")
    fattest $ margin per box => argmax(column("Price per box ($)") - column("Food cost per box ($)"))
    veggie duo cheaper than couple by => cell("Couple", "Price per box ($)") - cell("Veggie Duo", "Price per box ($)")
    boxes damaged, family => none
    total grocery bill => sum(column("Food cost per box ($)") * column("Boxes shipped"))
    family as % of all boxes => cell("Family", "Boxes shipped") / sum(column("Boxes shipped")) ; percent
    how many plans do we sell => count(rows())
    avg price weekly plans => mean(where(column("Price per box ($)"), "Weekly"))
- owner: Stennet Office Interiors
  table: |
    Quotation log, second quarter 2025

    Quote|Sent|Client|Salesperson|Category|Quoted (£)|Cost (£)|Outcome
    SQ-401|03/04/2025|Avery Legal|Maya|Desks|18,400|12,100|Won
    SQ-402|09/04/2025|Bramble Media|Owen|Seating|7,250|4,600|Lost
    SQ-403|17/04/2025|Castell Bank|Maya|Fit-out|96,000|71,500|Won
    SQ-404|28/04/2025|Dovetail Labs|Rashid|Storage|5,900|3,400|Won
    SQ-405|06/05/2025|Avery Legal|Maya|Seating|11,300|6,900|Won
    SQ-406|14/05/2025|Eastway Council|Owen|Fit-out|142,000|113,000|Lost
    SQ-407|22/05/2025|Foxglove Travel|Rashid|Desks|9,800|6,500|Lost
    SQ-408|30/05/2025|Bramble Media|Owen|Desks|14,600|9,300|Won
    SQ-409|05/06/2025|Castell Bank|Maya|Storage|8,100|4,900|Open
    SQ-410|12/06/2025|Granby Health|Rashid|Fit-out|67,500|49,000|Open
    SQ-411|19/06/2025|Dovetail Labs|Rashid|Seating|12,750|7,800|Won
    SQ-412|26/06/2025|Harlow Games|Owen|Seating|21,000|13,200|Open
  labels: |
    Sent => Issued|Quote date|Date submitted
    Client => Customer|Quoted to|Account
    Salesperson => Rep|Account manager|Prepared by ; Installer|Manufacturer
    Quoted (£) => Price offered (£)|Bid value (£)|Quote amount (£) ; Deposit (£)|VAT (£)|Rival's price (£)
    Cost (£) => Our cost (£)|Buy-in (£)|COGS (£) ; Discount (£)|Commission (£)|Client budget (£)
    Outcome => Result|Status|Decision ; Priority|Lead source
    Desks => Workstations|Desking|Work tables ; Lighting|Blinds
    Seating => Chairs|Task chairs and sofas|Seats ; Whiteboards|Plants
    Fit-out => Refurbishment|Interior build|Build-out ; Removals|Cleaning
    Won => Accepted|Successful|Order placed ; Withdrawn|Draft
    Lost => Declined|Unsuccessful|Rejected ; Superseded|Void
    Open => Pending|Awaiting decision|Live ; Duplicate|No bid
  questions: |
    How much business did we land this quarter? => sum(where(column("Quoted (£)"), "Won"))
    + How much of it was Maya's? => sum(where(column("Quoted (£)"), "Won", "Maya"))
    + And Rashid's? => sum(where(column("Quoted (£)"), "Won", "Rashid"))
    Why did Eastway Council turn us down? => none
    What percentage of all our quotes have we won, by number? => count(where(rows(), "Won")) / count(rows()) ; percent
    If I knock 7% off for Granby Health, what profit is left in the job? => cell("Granby Health", "Quoted (£)") * (1 - q("7%")) - cell("Granby Health", "Cost (£)")
    How much have we quoted for chairs? => sum(where(column("Quoted (£)"), "Seating"))
    What have we put out in lighting quotes? => none
    What is the margin on SQ-403 in percent? => (cell("SQ-403", "Quoted (£)") - cell("SQ-403", "Cost (£)")) / cell("SQ-403", "Quoted (£)") ; percent
    Supposing every open quote comes in, what will we have won in total? => sum(where(column("Quoted (£)"), "Won" or "Open")), sum(where(column("Quoted (£)"), "Won")) + sum(where(column("Quoted (£)"), "Open"))
    Which clients have yet to give us an answer? => cells("Client", where(rows(), "Open"))
    How many quotes went out in May? => count(where(rows(), q("May")))
    + What were they worth? => sum(where(column("Quoted (£)"), q("May")))
    What deposit has Castell Bank paid? => none
    Our supplier is raising desk costs by 5%. What does that add across all the desk quotes? => sum(where(column("Cost (£)"), "Desks")) * q("5%")
    Who has let the most value slip away in lost quotes? => argmax(sum_by(where(column("Quoted (£)"), "Lost"), "Salesperson"))
    How much was the largest quote we lost? => max(where(column("Quoted (£)"), "Lost"))
    When does the Harlow Games quote expire? => none
    At 2.5% commission on won work, what has Owen earned? => sum(where(column("Quoted (£)"), "Won", "Owen")) * q("2.5%")
    What happened with the Foxglove job? => cell("Foxglove Travel", "Outcome")
    What's the gross profit on everything we've won? => sum(where(column("Quoted (£)"), "Won")) - sum(where(column("Cost (£)"), "Won"))
    How many different clients have we quoted? => distinct(rows(), "Client")
    What is the average quote once fit-outs are left aside? => mean(where(column("Quoted (£)"), not "Fit-out"))
    + And for the fit-outs themselves? => mean(where(column("Quoted (£)"), "Fit-out"))
    If we had priced SQ-406 at £130,000, how much would we have made on it? => q("£130,000") - cell("SQ-406", "Cost (£)")
    How many quotes did Maya send in March? => none
    Count the quotes for each salesperson. => items(count_by(rows(), "Salesperson"))
    On what date did SQ-408 go out? => cell("SQ-408", "Sent")
    Which month had the highest quoted value? => argmax(sum_by(column("Quoted (£)"), monthly("Sent")))
    Is there more than £100,000 still undecided? => sum(where(column("Quoted (£)"), "Open")) > q("£100,000")
    What would SQ-412 come to with VAT at 20% on top? => cell("SQ-412", "Quoted (£)") * (1 + q("20%"))
- owner: The Morning Ledgerline
  table: |
    Newsletter sends

    Issue|Audience|Delivered|Opens|Clicks|Unsubscribes|Sponsor fee ($)
    Rate Watch|Free|48,200|20,700|2,310|96|1,900
    Tax Season Guide|Free|49,100|24,100|4,050|71|2,600
    Founder Stories|Premium|6,300|4,350|980|5|800
    Housing Special|Free|50,400|19,600|1,870|143|2,100
    Model Portfolio|Premium|6,450|4,900|1,620|3|1,100
    We Miss You|Lapsed|12,800|2,050|190|310|0
    Midyear Outlook|Free|51,900|23,400|3,120|88|3,000
  labels: |
    Audience => List|Segment|Reader group ; Editor|Send day
    Delivered => Inboxes reached|Received|Successful sends ; Bounced|Word count|Web views
    Opens => Reads|Opened|Emails viewed ; Forwards|Replies|Poll votes
    Clicks => Link taps|Click-throughs|Links followed ; Shares|Likes|Comments
    Unsubscribes => Opt-outs|Unsubs|List leavers ; New subscribers|Spam reports|Upgrades
    Sponsor fee ($) => Ad revenue ($)|Sponsorship income ($)|Advertiser paid ($) ; Writer fee ($)|Sending cost ($)|Reader tips ($)
    Free => Non-paying|Free tier|Unpaid readers ; Staff|Press
    Premium => Paid|Paying subscribers|Pro tier ; Students|Advertisers
    Lapsed => Former subscribers|Expired|Churned ; Waitlist|Event guests
  questions: |
    open rate housing special => cell("Housing Special", "Opens") / cell("Housing Special", "Delivered") ; percent
    + rate watch => cell("Rate Watch", "Opens") / cell("Rate Watch", "Delivered") ; percent
    bounces on midyear outlook => none
    opt outs total => sum(column("Unsubscribes"))
    + excl lapsed => sum(where(column("Unsubscribes"), not "Lapsed"))
    ad money from free sends => sum(where(column("Sponsor fee ($)"), "Free"))
    + if we charged 15% more => sum(where(column("Sponsor fee ($)"), "Free")) * (1 + q("15%"))
    best click to open => argmax(column("Clicks") / column("Opens"))
    crypto special opens => none
    sponsor pays $0.90 a click instead, tax guide earns? => cell("Tax Season Guide", "Clicks") * q("$0.90")
    + better than the fee we got? => cell("Tax Season Guide", "Clicks") * q("$0.90") > cell("Tax Season Guide", "Sponsor fee ($)")
    how many inboxes did founder stories reach => cell("Founder Stories", "Delivered")
    who sponsored rate watch => none
    we miss you at 30% open rate = how many opens => cell("We Miss You", "Delivered") * q("30%")
    fee per 1000 delivered, midyear => cell("Midyear Outlook", "Sponsor fee ($)") / cell("Midyear Outlook", "Delivered") * q("1000")
    which email drove most people off the list => argmax(column("Unsubscribes"))
    avg clicks premium => mean(where(column("Clicks"), "Premium"))
    spam complaints housing special => none
    midyear sponsor doesnt pay. total fees then => sum(column("Sponsor fee ($)")) - cell("Midyear Outlook", "Sponsor fee ($)")
    issues w over 20,000 opens => labels(column("Opens") > q("20,000"))
    sends per audience => items(count_by(rows(), "Audience"))
    model portfolio went to who => cell("Model Portfolio", "Audience")
    list grows 3% from midyear outlook, next delivery count => cell("Midyear Outlook", "Delivered") * (1 + q("3%"))
    paid upgrades from tax season guide => none
    blended open rate => sum(column("Opens")) / sum(column("Delivered")) ; percent
    + premium only => sum(where(column("Opens"), "Premium")) / sum(where(column("Delivered"), "Premium")) ; percent
    unopened, rate watch => cell("Rate Watch", "Delivered") - cell("Rate Watch", "Opens")
    2 most clicked => labels(top(column("Clicks"), q("2")))
    tax guide clicks minus housing clicks => cell("Tax Season Guide", "Clicks") - cell("Housing Special", "Clicks")
    double the premium sponsor fees, total for premium => sum(where(column("Sponsor fee ($)"), "Premium")) * 2
    anything with more unsubs than clicks => any(column("Unsubscribes") > column("Clicks"))
- owner: Savanna Agri Machines
  implied: ["Total"]
  table: |
    Units retailed, 2025

    Month|Tractors|Balers|Ploughs|Sprayers|Total|Target
    Jan|18|4|22|9|53|50
    Feb|21|3|30|12|66|55
    Mar|29|6|41|17|93|80
    Apr|26|11|28|24|89|95
    May|22|19|14|27|82|90
    Jun|17|24|9|19|69|75
    Jul|15|16|12|11|54|50
    Aug|24|8|26|7|65|70
  labels: |
    Tractors => Farm tractors|Tractor units|Ag tractors ; Combines|Trailers|Quad bikes
    Balers => Baling machines|Hay presses|Round and square balers ; Mowers|Seed drills|Loaders
    Ploughs => Plows|Mouldboards|Ploughing implements ; Planters|Water pumps|Threshers
    Sprayers => Crop spraying rigs|Chemical applicators|Spray units ; Feed mixers|Maize shellers|Generators
    Total => All machines|Total units|Total retailed
    Target => Goal|Quota|Plan ; Last year|In stock
  questions: |
    How many machines did we move in March? => cell("Mar", "Total")
    + How far above the goal was that? => cell("Mar", "Total") - cell("Mar", "Target")
    How many combines went out in June? => none
    In which months did we fall short? => labels(column("Total") < column("Target"))
    What is the tractor count for the year so far? => sum(column("Tractors"))
    + If each one sells for 38,000, what is that in money? => sum(column("Tractors")) * q("38,000")
    What revenue did balers bring in during May? => none
    The co-op took 12 of March's ploughs. Would we still have met that month's target without them? => cell("Mar", "Total") - q("12") >= cell("Mar", "Target")
    When is the high season for balers? => argmax(column("Balers"))
    + And for sprayers? => argmax(column("Sprayers"))
    If September comes in 20% higher than August, how many units is that? => cell("Aug", "Total") * (1 + q("20%"))
    What was the target for tractors alone in April? => none
    How many ploughs found a buyer in the first quarter? => sum(where(column("Ploughs"), q("first quarter")))
    + And in the second quarter? => sum(where(column("Ploughs"), q("second quarter")))
    Where do we stand against target for the year to date, as a percentage achieved? => sum(column("Total")) / sum(column("Target")) ; percent
    At our average monthly pace, how many sprayers would we sell in a full year? => mean(column("Sprayers")) * 12
    How many did we sell in September? => none
    Were tractors ahead of ploughs in July? => cell("Jul", "Tractors") > cell("Jul", "Ploughs")
    Head office is thinking of adding 5 units to every month's target. What would the targets add up to? => sum(column("Target")) + count(column("Target")) * q("5")
    What portion of February's units were ploughs? => cell("Feb", "Ploughs") / cell("Feb", "Total") ; percent
    By what percentage did baler sales fall from June to August? => (cell("Jun", "Balers") - cell("Aug", "Balers")) / cell("Jun", "Balers") ; percent
    How many of January's tractors were second-hand? => none
    What was the fewest tractors we sold in any month? => min(column("Tractors"))
    A 750 cashback on each baler sold since June would cost how much? => sum(where(column("Balers"), since(q("June")))) * q("750")
    Which month beat its target by the most units? => argmax(column("Total") - column("Target"))
    What were we supposed to sell in May? => cell("May", "Target")
    + What did we really do? => cell("May", "Total")
    How many months had at least 20 tractor sales? => count(column("Tractors") >= q("20"))
    Give me April's sprayers and balers as one number. => cell("Apr", "Sprayers") + cell("Apr", "Balers")
    What do the last three months average in total units? => mean(last(column("Total"), q("three")))
    List our three best months with their totals. => items(top(column("Total"), q("three")))
- owner: Nimbus Kitchenware
  implied: ["Contribution"]
  table: |
    Marketplace P&L by country, FY25
    € thousands

    |Germany|France|Italy|Spain|Poland
    Product sales|1,860|940|610|480|220
    Refunds|-149|-56|-31|-29|-9
    Referral fees|-279|-141|-92|-72|-33
    Fulfilment|-242|-132|-98|-77|-26
    Sponsored ads|-167|-113|-85|-58|-44
    Cost of goods|-651|-329|-214|-168|-88
    Contribution|372|169|90|76|20
  labels: |
    Product sales => Gross revenue|Goods sold|Merchandise turnover ; Shipping credits|Gift wrap income
    Refunds => Returns|Money back to customers|Customer credits ; Coupons|Import duty|Currency losses
    Fulfilment => Pick, pack and ship|FBA fees|Order handling and delivery ; Translation|Insurance|Recycling levy
    Sponsored ads => PPC|Advertising|Paid placements ; Photography|Account subscription|Customer service
    Cost of goods => COGS|Product cost|Cost of sales ; Cost of compliance|Software|Salaries
    Contribution => Profit after direct costs|Contribution margin|Channel profit
  questions: |
    italian turnover => cell("Product sales", "Italy") ; thousand
    + spanish => cell("Product sales", "Spain") ; thousand
    sweden sales => none
    contribution margin france => cell("Contribution", "France") / cell("Product sales", "France") ; percent
    + poland => cell("Contribution", "Poland") / cell("Product sales", "Poland") ; percent
    + which country's best => argmax(row("Contribution") / row("Product sales"))
    fulfilment +10% in germany, contribution? => cell("Contribution", "Germany") + cell("Fulfilment", "Germany") * q("10%"), cell("Contribution", "Germany") - abs(cell("Fulfilment", "Germany")) * q("10%") ; thousand
    storage fees italy => none
    sales all countries => sum(row("Product sales")) ; thousand
    + if we exit poland => sum(row("Product sales")) - cell("Product sales", "Poland") ; thousand
    ppc as % of sales, poland => abs(cell("Sponsored ads", "Poland")) / cell("Product sales", "Poland") ; percent
    no ads in spain, same sales. contribution => cell("Contribution", "Spain") - cell("Sponsored ads", "Spain"), cell("Contribution", "Spain") + abs(cell("Sponsored ads", "Spain")) ; thousand
    units sold france => none
    cogs germany => cell("Cost of goods", "Germany") ; thousand
    least profitable market => argmin(row("Contribution"))
    german refund rate => abs(cell("Refunds", "Germany")) / cell("Product sales", "Germany") ; percent
    poland sales growing 35% a yr, in 2 yrs? => cell("Product sales", "Poland") * (1 + q("35%")) * (1 + q("35%")) ; thousand
    france contribution FY24 => none
    italy + spain contribution => cell("Contribution", "Italy") + cell("Contribution", "Spain") ; thousand
    + more than france? => cell("Contribution", "Italy") + cell("Contribution", "Spain") > cell("Contribution", "France")
    referral fee at 17% of sales, what would france pay => cell("Product sales", "France") * q("17%") ; thousand
    germany's share of total contribution => cell("Contribution", "Germany") / sum(row("Contribution")) ; percent
    markets selling over 500k => labels(row("Product sales") > q("500k"))
    spain sales after refunds => cell("Product sales", "Spain") + cell("Refunds", "Spain"), cell("Product sales", "Spain") - abs(cell("Refunds", "Spain")) ; thousand
    frying pan sales germany => none
    4% price cut in italy, sales lost => cell("Product sales", "Italy") * q("4%") ; thousand
    avg contribution per country => mean(row("Contribution")) ; thousand
    pick pack ship line for france => cell("Fulfilment", "France") ; thousand
    germany is how many x poland in sales => cell("Product sales", "Germany") / cell("Product sales", "Poland")
    contribution by country pls => items(row("Contribution")) ; thousand
    halve german refunds, how much do we keep extra => abs(cell("Refunds", "Germany")) / 2 ; thousand
