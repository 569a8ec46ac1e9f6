- owner: Pellucid Broadband
  table: |
    Customer base by quarter

    Quarter|Opening base|Gross adds|Disconnections|Closing base|Revenue (£000)|Acquisition spend (£000)
    Q1 2024|61,000|5,200|2,900|63,300|5,780|624
    Q2 2024|63,300|4,700|3,600|64,400|6,130|611
    Q3 2024|64,400|6,800|3,100|68,100|6,360|748
    Q4 2024|68,100|5,900|2,800|71,200|6,690|708
    Q1 2025|71,200|5,400|3,300|73,300|6,940|729
    Q2 2025|73,300|4,900|4,400|73,800|7,390|735
  labels: |
    Opening base => Customers at start|Subscribers b/f|Starting lines
    Gross adds => New connections|Sign-ups|Customers won ; Speed upgrades|Faults reported|Home moves
    Disconnections => Churned customers|Ceases|Cancellations ; Complaints|Outages|Engineer visits
    Closing base => Customers at end|Subscribers c/f|Ending lines
    Revenue (£000) => Turnover (£000)|Sales (£000)|Billings (£000) ; Capex (£000)|Bad debt (£000)|Payroll (£000)
    Acquisition spend (£000) => Cost of winning customers (£000)|SAC (£000)|New-customer marketing (£000) ; Network spend (£000)|Retention spend (£000)|Compensation paid (£000)
  questions: |
    how many customers do we have now => cell("Q2 2025", "Closing base")
    + a year earlier => cell("Q2 2024", "Closing base")
    + % growth => (answer(2) - answer(1)) / answer(1) ; percent
    churn % Q2 2025 => cell("Q2 2025", "Disconnections") / cell("Q2 2025", "Opening base") ; percent
    fibre adds Q3 2024 => none
    2024 turnover => sum(where(column("Revenue (£000)"), q("2024"))) ; thousand
    + with prices 7.9% higher => sum(where(column("Revenue (£000)"), q("2024"))) * (1 + q("7.9%")) ; thousand
    cac in pounds Q4 2024 => cell("Q4 2024", "Acquisition spend (£000)") * 1000 / cell("Q4 2024", "Gross adds")
    Q1 2024 revenue vs same qtr prior yr => none
    hold Q2 2025 churn at 4% of opening, how many disconnects => cell("Q2 2025", "Opening base") * q("4%")
    best qtr for new connections => argmax(column("Gross adds"))
    + how many => max(column("Gross adds"))
    net adds Q1 2025 => cell("Q1 2025", "Gross adds") - cell("Q1 2025", "Disconnections"), cell("Q1 2025", "Closing base") - cell("Q1 2025", "Opening base")
    retention spend Q2 2025 => none
    housing assoc with 2,500 lines leaves. base after? => cell("Q2 2025", "Closing base") - q("2,500")
    customers lost in 2025 => sum(where(column("Disconnections"), q("2025")))
    annualise latest revenue => cell("Q2 2025", "Revenue (£000)") * 4 ; thousand
    complaints Q4 2024 => none
    add 1,500 net every qtr for 4 more qtrs, base? => cell("Q2 2025", "Closing base") + q("1,500") * q("4")
    avg spend on winning customers per qtr => mean(column("Acquisition spend (£000)")) ; thousand
    qtrs with over 3,200 leaving => labels(column("Disconnections") > q("3,200"))
    rev above £7 million in Q1 2025? => cell("Q1 2025", "Revenue (£000)") > q("£7 million")
    closing base Q3 2025 => none
    £50 gift card for each Q3 2024 joiner, cost in £ => cell("Q3 2024", "Gross adds") * q("£50")
    acquisition as % of rev, Q2 2024 => cell("Q2 2024", "Acquisition spend (£000)") / cell("Q2 2024", "Revenue (£000)") ; percent
    thinnest net growth qtr => argmin(column("Gross adds") - column("Disconnections"))
    revenue step ups each qtr => items(steps(column("Revenue (£000)"))) ; thousand
    gross adds down how much Q3 2024 to Q2 2025 => cell("Q3 2024", "Gross adds") - cell("Q2 2025", "Gross adds")
    last four qtrs revenue => sum(last(column("Revenue (£000)"), q("four"))) ; thousand
    + acquisition spend same period => sum(last(column("Acquisition spend (£000)"), 4)) ; thousand
    to go till 80,000 customers => q("80,000") - cell("Q2 2025", "Closing base")
- owner: Larchmont Lodge & Cabins
  table: |
    Rate card 2026 (NZ$ per night)

    Room type|Units|Sleeps|Low season|Shoulder|Peak|Cleaning fee
    Bunk Room|6|4|95|120|160|20
    Garden Double|14|2|145|185|250|25
    Lake View King|10|2|195|255|345|25
    Family Loft|5|5|230|290|395|45
    Forest Cabin|8|4|260|330|450|60
    Boathouse|1|6|480|620|850|110
  labels: |
    Units => No. of rooms|Keys|Inventory ; Bathrooms|Minimum stay|Car spaces
    Sleeps => Max guests|Capacity|Persons per room ; Floor|Size (m2)|Nights minimum
    Low season => Off-peak|Quiet months|Off-season rate ; Extra guest|Day use|Staff rate
    Shoulder => Mid season|Between seasons|Shoulder rate ; Bond|Breakfast|Corporate
    Peak => High season|Top season rate|Busy months ; Deposit|Late checkout|Cancellation charge
    Cleaning fee => Housekeeping charge|Servicing charge|Exit clean ; Pet fee|Booking fee|Cot hire
    Bunk Room => Dorm|Bunkhouse|Backpacker Bunks ; Tent Site|Honeymoon Suite
    Garden Double => Garden-Side Double|Double, Garden View|Garden Room for Two ; Courtyard Single|Treehouse
    Lake View King => Lakefront King|King, Water View|Lakeside King Room ; Mountain View Twin|Yurt
    Family Loft => Family Attic|Loft for Families|Upstairs Family Room ; Accessible Studio|Campervan Site
    Forest Cabin => Woodland Chalet|Bush Hut|Cabin in the Trees ; Glamping Dome|Farmhouse
    Boathouse => Boat Shed|The Boat House|Boatshed Suite ; Gatehouse|Stables
  questions: |
    What do we ask for the Boathouse at the busiest time of year? => cell("Boathouse", "Peak")
    + And off season? => cell("Boathouse", "Low season")
    A couple wants a Lake View King for 4 nights in shoulder season. What is the room charge? => cell("Lake View King", "Shoulder") * q("4")
    + Add the cleaning to that. => cell("Lake View King", "Shoulder") * q("4") + cell("Lake View King", "Cleaning fee")
    What is the weekend rate for a Garden Double? => none
    How many keys do we have altogether? => sum(column("Units"))
    If we lift peak prices by 8%, what does a Forest Cabin become? => cell("Forest Cabin", "Peak") * (1 + q("8%"))
    + And the Family Loft? => cell("Family Loft", "Peak") * (1 + q("8%"))
    How many guests can we take with every bed full? => sum(column("Units") * column("Sleeps"))
    What do we charge for a dog in the cabins? => none
    What would a sold-out night in peak season bring in? => sum(column("Units") * column("Peak"))
    + And at 65% occupancy? => sum(column("Units") * column("Peak")) * q("65%")
    Which rooms can take at least 5 people? => labels(column("Sleeps") >= q("5"))
    An agent gets 15% off the shoulder rate. What do they pay for a Garden Double? => cell("Garden Double", "Shoulder") * (1 - q("15%"))
    How much is the Honeymoon Suite in low season? => none
    By what percentage is peak dearer than low season for the Bunk Room? => (cell("Bunk Room", "Peak") - cell("Bunk Room", "Low season")) / cell("Bunk Room", "Low season") ; percent
    What's the peak price per head in a full Family Loft? => cell("Family Loft", "Peak") / cell("Family Loft", "Sleeps")
    If 3 of the Forest Cabins are closed for repairs, what can the remaining ones earn on a peak night? => (cell("Forest Cabin", "Units") - q("3")) * cell("Forest Cabin", "Peak")
    What was the Lake View King's peak rate in 2025? => none
    Which type do we have most of? => argmax(column("Units"))
    What does the upgrade from Garden Double to Lake View King cost per night in peak? => cell("Lake View King", "Peak") - cell("Garden Double", "Peak")
    Is there anything under $100 in low season? => any(column("Low season") < q("$100"))
    Take $30 off the Family Loft's low season price for a winter offer. What do we advertise? => cell("Family Loft", "Low season") - q("$30")
    How many Forest Cabins are booked for peak season? => none
    What is the average shoulder rate across the room types? => mean(column("Shoulder"))
    What is the housekeeping charge on the Boathouse? => cell("Boathouse", "Cleaning fee")
    Which is our second most expensive option at peak? => arglarge(column("Peak"), q("second"))
    + What does it go for? => large(column("Peak"), 2), cell("Forest Cabin", "Peak")
    Read me all the low season prices. => items(column("Low season"))
    What percentage of our units are Garden Doubles? => cell("Garden Double", "Units") / sum(column("Units")) ; percent
    Is a cabin in low season dearer than a Garden Double at peak? => cell("Forest Cabin", "Low season") > cell("Garden Double", "Peak")
- owner: Zestra Energy Drinks
  table: |
    Creator programme, spring push

    Creator|Platform|Followers|Fee ($)|Posts|Views|Code uses|Sales ($)
    Juno Lifts|Video|420,000|6,000|3|910,000|640|19,200
    Kai on Wheels|Stream|185,000|3,500|8|340,000|415|13,280
    Mira Runs|Photo|96,000|1,200|4|128,000|210|5,880
    NightOwl Nate|Stream|610,000|9,000|6|1,250,000|270|8,100
    Pia Climbs|Photo|54,000|800|5|77,000|165|5,115
    Rowdy Rex|Video|1,100,000|14,000|2|2,300,000|380|10,640
    Study with Sol|Video|240,000|2,800|4|560,000|520|14,040
    The Long Ride|Podcast|38,000|1,500|3|61,000|92|3,220
  labels: |
    Platform => Channel|Medium|Content format ; Agency|Country
    Followers => Audience size|Subscribers|Fans ; Likes|Comments|Shares
    Fee ($) => Paid to creator ($)|Talent cost ($)|Payout ($) ; Samples ($)|Travel ($)|Ad boost ($)
    Posts => Uploads|Pieces of content|Deliverables ; Events attended|Contract weeks|Cases gifted
    Views => Plays|Times watched|Impressions ; Link clicks|Saves|Reactions
    Code uses => Redemptions|Coupon orders|Promo code hits ; Giveaway entries|App installs|Mentions
    Sales ($) => Revenue ($)|Attributed turnover ($)|Order value ($) ; Refunds ($)|Shipping ($)|Sales tax ($)
    Video => YouTube|Vlog|Recorded clips ; Blog|Newsletter
    Stream => Live broadcast|Twitch|Livestream ; Forum|Print
  questions: |
    what did we pay rex => cell("Rowdy Rex", "Fee ($)")
    + per post => cell("Rowdy Rex", "Fee ($)") / cell("Rowdy Rex", "Posts")
    likes on mira's posts => none
    who didn't earn back their fee => labels(column("Sales ($)") < column("Fee ($)"))
    + what did those cost us total => sum(where(column("Fee ($)"), column("Sales ($)") < column("Fee ($)")))
    nate on 20% rev share instead, he'd get? => cell("NightOwl Nate", "Sales ($)") * q("20%")
    redemptions from streamers => sum(where(column("Code uses"), "Stream"))
    + video => sum(where(column("Code uses"), "Video"))
    blog creators total fee => none
    best sales per $ fee => argmax(column("Sales ($)") / column("Fee ($)"))
    juno wants 25% more next time. new fee => cell("Juno Lifts", "Fee ($)") * (1 + q("25%"))
    pia audience size => cell("Pia Climbs", "Followers")
    cost per redemption sol => cell("Study with Sol", "Fee ($)") / cell("Study with Sol", "Code uses")
    link clicks kai => none
    drop rex and nate, fees left => sum(column("Fee ($)")) - cell("Rowdy Rex", "Fee ($)") - cell("NightOwl Nate", "Fee ($)")
    + sales left => sum(column("Sales ($)")) - cell("Rowdy Rex", "Sales ($)") - cell("NightOwl Nate", "Sales ($)")
    total views over 5 million? => sum(column("Views")) > q("5 million")
    influencers under 100k followers, how many => count(column("Followers") < q("100k"))
    mira does 10 posts at same sales per post. sales? => cell("Mira Runs", "Sales ($)") / cell("Mira Runs", "Posts") * q("10")
    juno sales in the autumn push => none
    rev by platform => items(sum_by(column("Sales ($)"), "Platform"))
    overall sales minus fees => sum(column("Sales ($)")) - sum(column("Fee ($)"))
    each code use costs us $4 in discount. total? => sum(column("Code uses")) * q("$4")
    where does kai post => cell("Kai on Wheels", "Platform")
    free cans sent to pia => none
    rex % of all fees => cell("Rowdy Rex", "Fee ($)") / sum(column("Fee ($)")) ; percent
    median fee => median(column("Fee ($)"))
    most watched => argmax(column("Views"))
    + least => argmin(column("Views"))
    views per post long ride => cell("The Long Ride", "Views") / cell("The Long Ride", "Posts")
    sol outsell kai? => cell("Study with Sol", "Sales ($)") > cell("Kai on Wheels", "Sales ($)")
- owner: Ferncastle Recruitment Software
  table: |
    Inbound funnel, first half 2025

    Stage|January|February|March|April|May|June
    Enquiries|640|710|820|760|905|870
    Qualified leads|256|270|344|289|380|339
    Demos held|118|131|160|142|171|166
    Proposals sent|54|63|79|61|88|90
    Contracts signed|17|22|31|19|29|36
    New contract value (£)|81,600|112,200|148,800|104,500|136,300|190,800
    Average days to close|44|41|38|47|40|35
  labels: |
    Enquiries => Inbound requests|Inquiries|Raw leads ; Website visits|Support tickets|Job applications
    Qualified leads => SQLs|Vetted prospects|Sales-ready opportunities ; Webinar attendees|Partner referrals|Duplicate leads
    Demos held => Product walkthroughs|Demonstrations given|Presentations run ; Demos cancelled|Trials opened|Cold calls
    Proposals sent => Quotes issued|Offers made|Bids submitted ; Brochures sent|References taken|Security reviews
    Contracts signed => Deals won|New customers|Closed won ; Contracts cancelled|Renewals|Deals lost
    New contract value (£) => Bookings (£)|Value of deals won (£)|New business signed (£) ; Renewal value (£)|Marketing spend (£)|Commission (£)
    Average days to close => Sales cycle (days)|Mean time to win (days)|Avg deal length in days ; Average days to pay|Onboarding days|Hours to first reply
  questions: |
    How many deals did we win in May? => cell("Contracts signed", "May")
    + What was the average one worth? => cell("New contract value (£)", "May") / cell("Contracts signed", "May")
    How many people got in touch in February? => cell("Enquiries", "February")
    How many demos were cancelled in April? => none
    What percentage of March's proposals turned into contracts? => cell("Contracts signed", "March") / cell("Proposals sent", "March") ; percent
    + Which month was best for that? => argmax(row("Contracts signed") / row("Proposals sent"))
    If April had closed 40% of its proposals, how many contracts would that have been? => cell("Proposals sent", "April") * q("40%")
    How long was the sales cycle in June? => cell("Average days to close", "June")
    + How much shorter is that than in January? => cell("Average days to close", "January") - cell("Average days to close", "June")
    What was the value of renewals in March? => none
    Had we given everyone a 10% discount, what would the half year's new business have come to? => sum(row("New contract value (£)")) * (1 - q("10%"))
    How many enquiries failed to qualify in May? => cell("Enquiries", "May") - cell("Qualified leads", "May")
    I expect enquiries to climb 6% in July and 6% again in August. How many will August have? => cell("Enquiries", "June") * (1 + q("6%")) * (1 + q("6%"))
    What did each qualified lead cost us in January? => none
    How many product walkthroughs did the team give from March to May? => sum(where(row("Demos held"), between(q("March"), q("May"))))
    When did we sign the least value? => argmin(row("New contract value (£)"))
    One June client worth £32,000 has pulled out. What does the month drop to? => cell("New contract value (£)", "June") - q("£32,000")
    + Is that still better than March? => cell("New contract value (£)", "June") - q("£32,000") > cell("New contract value (£)", "March")
    How did January's signings compare with December's? => none
    On average, how many proposals do we send a month? => mean(row("Proposals sent"))
    How many demos does it take to get one contract, over the whole period? => sum(row("Demos held")) / sum(row("Contracts signed"))
    With 1,000 enquiries and June's conversion from enquiry to contract, how many would we sign? => q("1,000") * cell("Contracts signed", "June") / cell("Enquiries", "June")
    In which months did we book more than £120,000? => labels(row("New contract value (£)") > q("£120,000"))
    How many of May's enquiries came from webinars? => none
    What's the percentage rise in qualified leads from April to May? => (cell("Qualified leads", "May") - cell("Qualified leads", "April")) / cell("Qualified leads", "April") ; percent
    How many new clients did we take on in Q1? => sum(where(row("Contracts signed"), q("Q1")))
    + And in Q2? => sum(where(row("Contracts signed"), q("Q2")))
    The half-year goal was £800,000. What percentage of it did we reach? => sum(row("New contract value (£)")) / q("£800,000") ; percent
    What is the longest that closing took in any month? => max(row("Average days to close"))
    Show me how demos went month by month. => items(row("Demos held"))
    Did we send more proposals in June than in May? => cell("Proposals sent", "June") > cell("Proposals sent", "May")
- owner: Kaveri Spice Traders
  table: |
    Invoice|Date|Distributor|Zone|Item|Kg|Rate (₹)|Value (₹)|Paid
    KS/71|04-Jul-2025|Anand Stores|South|Turmeric|400|180|72,000|Yes
    KS/72|10-Jul-2025|Bhatia & Sons|North|Cumin|250|340|85,000|Yes
    KS/73|18-Jul-2025|Coastal Mart|West|Pepper|120|680|81,600|No
    KS/74|29-Jul-2025|Anand Stores|South|Chilli|500|220|110,000|Yes
    KS/75|05-Aug-2025|Das Provisions|East|Turmeric|300|185|55,500|Yes
    KS/76|13-Aug-2025|Bhatia & Sons|North|Cardamom|40|2,600|104,000|No
    KS/77|21-Aug-2025|Coastal Mart|West|Chilli|350|225|78,750|Yes
    KS/78|28-Aug-2025|Eshwar Agencies|South|Pepper|200|660|132,000|Yes
    KS/79|03-Sep-2025|Das Provisions|East|Cumin|150|350|52,500|No
    KS/80|11-Sep-2025|Anand Stores|South|Turmeric|600|175|105,000|No
    KS/81|19-Sep-2025|Bhatia & Sons|North|Chilli|280|230|64,400|Yes
    KS/82|26-Sep-2025|Eshwar Agencies|South|Cardamom|25|2,700|67,500|No
  labels: |
    Invoice => Bill no.|Inv #|Voucher no.
    Distributor => Party|Dealer|Stockist|Buyer
    Zone => Region|Territory|Area ; Transporter|Grade
    Item => Spice|Commodity|Particulars ; Godown|Packing
    Kg => Qty (kg)|Weight (kg)|Kilos ; Shortage (kg)|Credit days|Distance (km)
    Rate (₹) => Price per kg (₹)|Unit price (₹)|Per kilo (₹) ; Freight (₹)|Brokerage (₹)
    Value (₹) => Amount (₹)|Bill total (₹)|Invoiced (₹)
    South => Southern|South zone|South India ; Central|Export
    West => Western|West zone|West India ; Islands|Gulf
    East => Eastern|East zone|East India ; Overseas|Central zone
    Turmeric => Haldi|Curcuma|Turmeric powder ; Coriander|Fenugreek
    Pepper => Peppercorns|Kali mirch|Black pepper ; Cloves|Nutmeg
    Chilli => Lal mirch|Red chili|Dried chillies ; Fennel|Mustard seed
  questions: |
    total outstanding pls => sum(where(column("Value (₹)"), "No"))
    + south zone only => sum(where(column("Value (₹)"), "No", "South"))
    turmeric qty dispatched => sum(where(column("Kg"), "Turmeric"))
    + in sept => sum(where(column("Kg"), "Turmeric", q("sept")))
    coriander qty => none
    bhatia billing => sum(where(column("Value (₹)"), "Bhatia & Sons"))
    + if we give him 3% scheme discount how much is discount => sum(where(column("Value (₹)"), "Bhatia & Sons")) * q("3%")
    chilli up ₹15 per kg, extra on same qty => sum(where(column("Kg"), "Chilli")) * q("₹15")
    due date KS/76 => none
    no.1 party by value => argmax(sum_by(column("Value (₹)"), "Distributor"))
    price per kg on KS/78 => cell("KS/78", "Rate (₹)")
    KS/80 at rate 190 would be? => cell("KS/80", "Kg") * q("190")
    central zone sale => none
    august billing => sum(where(column("Value (₹)"), q("august")))
    + how many bills => count(where(rows(), q("august")))
    anand stops buying, total sale becomes => sum(column("Value (₹)")) - sum(where(column("Value (₹)"), "Anand Stores")), sum(where(column("Value (₹)"), not "Anand Stores"))
    zonewise value => items(sum_by(column("Value (₹)"), "Zone"))
    freight on KS/74 => none
    KS/73 with 5% gst => cell("KS/73", "Value (₹)") * (1 + q("5%"))
    weighted avg rate pepper => sum(where(column("Value (₹)"), "Pepper")) / sum(where(column("Kg"), "Pepper"))
    collection % => sum(where(column("Value (₹)"), "Yes")) / sum(column("Value (₹)")) ; percent
    bills above 100,000 which => cells("Invoice", column("Value (₹)") > q("100,000"))
    next qtr target = this total +12% => sum(column("Value (₹)")) * (1 + q("12%"))
    purchase rate of cumin => none
    lowest rate given on turmeric => min(where(column("Rate (₹)"), "Turmeric"))
    + highest => max(where(column("Rate (₹)"), "Turmeric"))
    who took KS/79 => cell("KS/79", "Distributor")
    east + west kg => sum(where(column("Kg"), "East" or "West"))
    how many diff spices sold => distinct(rows(), "Item")
    which spice moves most by weight => argmax(sum_by(column("Kg"), "Item"))
    july higher than sept in value? => sum(where(column("Value (₹)"), q("july"))) > sum(where(column("Value (₹)"), q("sept")))
- owner: Oakhollow Garden Centres
  implied: ["Total"]
  table: |
    Like-for-like trading, May

    |Sales (£)||Transactions||Footfall|
    Branch|2024|2025|2024|2025|2024|2025
    Amberley|312,000|338,500|8,900|9,150|14,800|15,600
    Birchgrove|245,000|231,200|7,400|6,800|12,100|11,300
    Coldwell|408,000|452,900|10,200|11,050|17,900|19,400
    Dunsfold|156,000|171,600|5,100|5,500|7,700|8,600
    Eversley|289,000|284,300|8,300|8,350|13,500|14,200
    Total|1,410,000|1,478,500|39,900|40,850|66,000|69,100
  labels: |
    Total => All branches|Group total|Total, all centres
  questions: |
    What did Coldwell take in 2025? => cell("Coldwell", "Sales (£) > 2025")
    + How much is that up on the year before, in percent? => (cell("Coldwell", "Sales (£) > 2025") - cell("Coldwell", "Sales (£) > 2024")) / cell("Coldwell", "Sales (£) > 2024") ; percent
    How many people came through the door at Dunsfold in 2024? => cell("Dunsfold", "Footfall > 2024")
    + And how many purchases were made? => cell("Dunsfold", "Transactions > 2024")
    What did the café take at Amberley in 2025? => none
    Which branches went backwards on sales? => labels(column("Sales (£) > 2025") < column("Sales (£) > 2024"))
    If every customer at Eversley had spent £2 more per transaction in 2025, what would its sales have been? => cell("Eversley", "Sales (£) > 2025") + cell("Eversley", "Transactions > 2025") * q("£2")
    What was the average basket at Birchgrove in 2025? => cell("Birchgrove", "Sales (£) > 2025") / cell("Birchgrove", "Transactions > 2025")
    + And across the chain? => cell("Total", "Sales (£) > 2025") / cell("Total", "Transactions > 2025")
    What was Coldwell's footfall in 2023? => none
    Should we sell Birchgrove, what would the rest have turned over in 2025? => cell("Total", "Sales (£) > 2025") - cell("Birchgrove", "Sales (£) > 2025")
    What percentage of Amberley's visitors bought something in 2025? => cell("Amberley", "Transactions > 2025") / cell("Amberley", "Footfall > 2025") ; percent
    Which centre grew its sales fastest? => argmax(growth(column("Sales (£) > 2024"), column("Sales (£) > 2025")))
    + Which did worst? => argmin(growth(column("Sales (£) > 2024"), column("Sales (£) > 2025")))
    Budget next May at 4.5% above the 2025 group sales. => cell("Total", "Sales (£) > 2025") * (1 + q("4.5%"))
    What are Dunsfold's sales per square foot? => none
    How many more visitors did the group have in 2025 than in 2024? => cell("Total", "Footfall > 2025") - cell("Total", "Footfall > 2024")
    If Eversley had converted 65% of its 2025 footfall, how many transactions would it have rung up? => cell("Eversley", "Footfall > 2025") * q("65%")
    Did we break £1.5 million in 2025? => cell("Total", "Sales (£) > 2025") > q("£1.5 million")
    How much did Farnleigh sell in 2025? => none
    What share of 2025 takings came from Coldwell? => cell("Coldwell", "Sales (£) > 2025") / cell("Total", "Sales (£) > 2025") ; percent
    What would a 10% voucher on everything have cost at Amberley in 2025? => cell("Amberley", "Sales (£) > 2025") * q("10%")
    Which branch was the least visited in 2025? => argmin(column("Footfall > 2025"))
    How many till receipts did Birchgrove lose year on year? => cell("Birchgrove", "Transactions > 2024") - cell("Birchgrove", "Transactions > 2025")
    What was Eversley's sales target for 2025? => none
    What did the average branch sell in 2024? => mean(column("Sales (£) > 2024"))
    + And in 2025? => mean(column("Sales (£) > 2025"))
    How many sites had more than 14,000 visitors in 2025? => count(column("Footfall > 2025") > q("14,000"))
    List the change in sales for each branch in pounds. => items(column("Sales (£) > 2025") - column("Sales (£) > 2024"))
    Put Amberley's and Dunsfold's 2025 sales together. => cell("Amberley", "Sales (£) > 2025") + cell("Dunsfold", "Sales (£) > 2025")
    What is each visitor worth in sales at Coldwell in 2025? => cell("Coldwell", "Sales (£) > 2025") / cell("Coldwell", "Footfall > 2025")
- owner: Vaultline Security Cloud
  table: |
    Renewals due

    Account|CSM|Tier|Seats|ARR ($)|Renewal date|Health|Open tickets
    Abbott Freight|Lena|Enterprise|850|153,000|2026-01-15|Green|2
    Birdsong Media|Marco|Growth|120|26,400|2026-01-31|Amber|5
    Cinder Labs|Lena|Starter|25|6,000|2026-02-10|Green|0
    Delmar Credit|Yusuf|Enterprise|1,400|238,000|2026-02-28|Red|11
    Evergate Schools|Marco|Growth|300|54,000|2026-02-20|Green|1
    Fable Foods|Yusuf|Growth|180|39,600|2026-03-05|Red|7
    Gantry Build|Lena|Growth|210|44,100|2026-03-18|Amber|3
    Hexley Law|Marco|Starter|40|9,600|2026-03-31|Green|0
    Ionic Mobility|Yusuf|Enterprise|620|117,800|2026-04-12|Amber|4
    Juneberry Retail|Marco|Enterprise|940|159,800|2026-04-30|Green|6
  labels: |
    Account => Customer|Client|Company
    CSM => Success manager|Account owner|Looked after by ; Reseller|Industry
    Tier => Plan|Package|Subscription level ; Region|Billing cycle
    Seats => Licences|Users|Licensed headcount ; Integrations|Months as customer|Logins
    ARR ($) => Annual recurring revenue ($)|Yearly subscription ($)|Contract value p.a. ($) ; Overdue ($)|Onboarding fee ($)|Service credits ($)
    Renewal date => Contract end|Expires|Renews on
    Open tickets => Unresolved cases|Support backlog|Outstanding issues ; Closed tickets|NPS|Training sessions
    Enterprise => Corporate|Ent.|Large business ; Free|Education
    Growth => Scale-up|Growth plan|Mid tier ; Legacy|Government
    Green => Healthy|Good|On track ; Not scored|Onboarding
    Amber => Yellow|Watch|Some concern ; Unknown|Newly signed
    Red => At risk|Critical|Poor ; Unrated|Migrating
  questions: |
    arr in the red => sum(where(column("ARR ($)"), "Red"))
    + plus amber => sum(where(column("ARR ($)"), "Red" or "Amber"))
    when's delmar up => cell("Delmar Credit", "Renewal date")
    + who owns it => cell("Delmar Credit", "CSM")
    nps for fable foods => none
    delmar churns, yusuf's book? => sum(where(column("ARR ($)"), "Yusuf")) - cell("Delmar Credit", "ARR ($)")
    licences at ionic => cell("Ionic Mobility", "Seats")
    + how many actually in use => none
    6% uplift on all greens adds => sum(where(column("ARR ($)"), "Green")) * q("6%")
    $ renewing in february => sum(where(column("ARR ($)"), q("february")))
    + # of accounts => count(where(rows(), q("february")))
    price per seat abbott => cell("Abbott Freight", "ARR ($)") / cell("Abbott Freight", "Seats")
    gantry cuts to 150 seats same unit price, new arr => cell("Gantry Build", "ARR ($)") / cell("Gantry Build", "Seats") * q("150")
    priya's accounts total arr => none
    noisiest account for support => argmax(column("Open tickets"))
    enterprise % of arr => sum(where(column("ARR ($)"), "Enterprise")) / sum(column("ARR ($)")) ; percent
    juneberry wants 12% off for a 3 yr deal. yearly price => cell("Juneberry Retail", "ARR ($)") * (1 - q("12%"))
    + over the 3 yrs => cell("Juneberry Retail", "ARR ($)") * (1 - q("12%")) * q("3")
    tickets closed for birdsong => none
    lena's customers => cells("Account", where(rows(), "Lena"))
    avg seats growth tier => mean(where(column("Seats"), "Growth"))
    we renew 88% of everything, arr lost => sum(column("ARR ($)")) * (1 - q("88%"))
    arr per csm => items(sum_by(column("ARR ($)"), "CSM"))
    hexley mrr => cell("Hexley Law", "ARR ($)") / 12
    what did evergate pay last year => none
    accts over 100k with 4+ tickets => labels(where(column("ARR ($)"), column("ARR ($)") > q("100k"), column("Open tickets") >= q("4")))
    who pays least per seat => argmin(column("ARR ($)") / column("Seats"))
    arr due before march => sum(where(column("ARR ($)"), before(q("march"))))
    marco got any reds? => count(where(rows(), "Marco", "Red")) > 0
    cinder labs plan => cell("Cinder Labs", "Tier")
    top 3 contracts combined => sum(top(column("ARR ($)"), q("3")))
- owner: Aurelia Conference Hotel
  implied: ["Variance", "Total revenue", "Total rooms", "Total food & beverage", "Total other"]
  table: |
    Revenue report, March 2025
    CHF

    |Actual|Budget|Variance|Last year
    Rooms
    Transient|284,000|270,000|14,000|259,000
    Group|146,000|175,000|-29,000|168,000
    Total rooms|430,000|445,000|-15,000|427,000
    Food & beverage
    Breakfast|52,000|54,000|-2,000|50,500
    Bar|31,500|27,000|4,500|26,200
    Banqueting|88,000|102,000|-14,000|97,300
    Total food & beverage|171,500|183,000|-11,500|174,000
    Other
    Meeting room hire|39,000|42,000|-3,000|36,800
    Parking|12,400|11,000|1,400|10,100
    Total other|51,400|53,000|-1,600|46,900
    Total revenue|652,900|681,000|-28,100|647,900
  labels: |
    Actual => Achieved|Result|Realised
    Budget => Plan|Target|Budgeted
    Variance => Difference|+/- vs budget|Deviation
    Last year => Prior year|LY|Year ago ; Last month
    Transient => Individual guests|FIT|Independent travellers ; Airline crew|No-show fees
    Group => Block bookings|Tours and delegations|Group blocks ; Day use|Long-stay
    Total rooms => Total accommodation|All lodging revenue|Rooms subtotal
    Breakfast => Morning buffet|Morning meals|Bkfst ; Room service|Dinner|Minibar
    Bar => Lounge drinks|Cocktail lounge|Bar takings ; Patisserie|Vending|Lunch
    Banqueting => Event catering|Functions|Banquets ; Afternoon tea|Staff canteen|Takeaway
    Total food & beverage => Total F&B|All catering revenue|Total food and drink
    Meeting room hire => Conference space rental|Function room fees|Seminar rooms ; Bicycle hire|Spa|Laundry
    Parking => Garage|Car park|Vehicle spaces ; Telephone|Gift shop|Airport shuttle
    Total revenue => Total turnover|Total hotel income|All sales
  questions: |
    How much did the house bring in altogether? => cell("Total revenue", "Actual")
    + What were we aiming for? => cell("Total revenue", "Budget")
    + And what did we do a year ago? => cell("Total revenue", "Last year")
    What did the minibars take? => none
    If groups had come in on budget, what would total revenue have been? => cell("Total revenue", "Actual") - cell("Group", "Actual") + cell("Group", "Budget"), cell("Total revenue", "Actual") - cell("Group", "Variance")
    By what percentage did banquets miss the budget? => (cell("Banqueting", "Budget") - cell("Banqueting", "Actual")) / cell("Banqueting", "Budget") ; percent
    How much did we make from the garage? => cell("Parking", "Actual")
    + What would that be with tariffs 20% higher? => cell("Parking", "Actual") * (1 + q("20%"))
    What is the forecast for April rooms revenue? => none
    Which revenue line earned the most? => argmax(column("Actual"))
    How has the bar grown on last year, in percent? => (cell("Bar", "Actual") - cell("Bar", "Last year")) / cell("Bar", "Last year") ; percent
    + And the conference rooms? => (cell("Meeting room hire", "Actual") - cell("Meeting room hire", "Last year")) / cell("Meeting room hire", "Last year") ; percent
    A pharma client accounts for 45,000 of the group business. What would rooms revenue be without them? => cell("Total rooms", "Actual") - q("45,000")
    What was the food cost on banqueting? => none
    What share of all revenue comes from accommodation? => cell("Total rooms", "Actual") / cell("Total revenue", "Actual") ; percent
    Are individual travellers ahead of plan? => cell("Transient", "Actual") > cell("Transient", "Budget")
    With transient rates 5% higher and nothing else changed, would we have made the total budget? => cell("Total revenue", "Actual") + cell("Transient", "Actual") * q("5%") >= cell("Total revenue", "Budget")
    What is the variance on breakfast? => cell("Breakfast", "Variance"), cell("Breakfast", "Actual") - cell("Breakfast", "Budget")
    How many group room nights did we have? => none
    There are 31 days in March, so what did F&B take per day? => cell("Total food & beverage", "Actual") / q("31")
    Had we waived half of the meeting room hire, where would total revenue be? => cell("Total revenue", "Actual") - cell("Meeting room hire", "Actual") / 2
    How far is group business down on last year? => cell("Group", "Last year") - cell("Group", "Actual")
    Give me the budget for each revenue line. => items(column("Budget"))
    What was last year's budget for the bar? => none
    Next March I want total revenue 3% above this one's actual. What number is that? => cell("Total revenue", "Actual") * (1 + q("3%"))
    What did banqueting and room hire for meetings make together? => cell("Banqueting", "Actual") + cell("Meeting room hire", "Actual")
    + And last year? => cell("Banqueting", "Last year") + cell("Meeting room hire", "Last year")
    For each franc of rooms revenue, how much do we get in food and drink? => cell("Total food & beverage", "Actual") / cell("Total rooms", "Actual")
    What percentage of the overall budget did we achieve? => cell("Total revenue", "Actual") / cell("Total revenue", "Budget") ; percent
    Did breakfast exceed 50,000? => cell("Breakfast", "Actual") > q("50,000")
    How much growth over last year was built into the total budget, in francs? => cell("Total revenue", "Budget") - cell("Total revenue", "Last year")
- owner: Pocket Polyglot App
  table: |
    Weekly growth numbers

    Week|Installs|Registrations|Trials|Purchases|Refunds|UA spend ($)
    Week 31|14,200|9,100|1,820|510|22|17,000
    Week 32|15,600|10,300|2,050|590|31|19,500
    Week 33|13,100|8,400|1,610|470|18|15,200
    Week 34|18,900|12,700|2,730|760|27|24,800
    Week 35|24,500|16,900|3,880|1,140|46|31,000
    Week 36|22,300|15,100|3,300|1,020|63|26,400
    Week 37|17,800|11,600|2,410|730|39|20,100
  labels: |
    Installs => Downloads|New installations|First-time downloads ; Uninstalls|Store page views|Lessons completed
    Registrations => Sign-ups|Accounts created|New profiles ; Daily active users|Push opt-ins|Invites sent
    Trials => Free trial starts|Trialists|Test periods begun ; Ratings|Crashes|Streaks
    Purchases => Paid conversions|Subscriptions bought|New payers ; Support requests|Shares|Failed payments
    Refunds => Money-back requests|Purchases reversed|Reimbursements ; Bug reports|Renewals|Password resets
    UA spend ($) => User acquisition cost ($)|Ad spend ($)|Paid marketing ($) ; Server spend ($)|Revenue ($)|Store fees ($)
  questions: |
    downloads wk 35 => cell("Week 35", "Installs")
    + wk 36 => cell("Week 36", "Installs")
    uninstalls wk 35 => none
    cpi week 34 => cell("Week 34", "UA spend ($)") / cell("Week 34", "Installs")
    + cheapest week on that => argmin(column("UA spend ($)") / column("Installs"))
    at $59 a purchase whats week 37 revenue => cell("Week 37", "Purchases") * q("$59")
    + less ad spend => cell("Week 37", "Purchases") * q("$59") - cell("Week 37", "UA spend ($)")
    android installs week 33 => none
    accounts created, all weeks => sum(column("Registrations"))
    trial > paid % week 32 => cell("Week 32", "Purchases") / cell("Week 32", "Trials") ; percent
    if 35% of week 36 trials had bought, how many extra sales => cell("Week 36", "Trials") * q("35%") - cell("Week 36", "Purchases")
    when did most ppl ask for money back => argmax(column("Refunds"))
    purchases week 38 => none
    installs fall another 15% from week 37, gives => cell("Week 37", "Installs") * (1 - q("15%"))
    avg weekly media cost => mean(column("UA spend ($)"))
    + just the last 3 => mean(last(column("UA spend ($)"), q("3")))
    net purchases after refunds overall => sum(column("Purchases")) - sum(column("Refunds"))
    dau week 34 => none
    $40,000 at week 35 cpi buys how many installs => q("$40,000") * cell("Week 35", "Installs") / cell("Week 35", "UA spend ($)")
    wow change trials week 34, % => (cell("Week 34", "Trials") - cell("Week 33", "Trials")) / cell("Week 33", "Trials") ; percent
    wow change trials week 31, % => none
    weeks w 1,000+ purchases => labels(column("Purchases") >= q("1,000"))
    + what we spent in those => sum(where(column("UA spend ($)"), column("Purchases") >= q("1,000")))
    installed but never signed up, week 31 => cell("Week 31", "Installs") - cell("Week 31", "Registrations")
    week 35 spend capped at 20,000, total spend would be => sum(column("UA spend ($)")) - cell("Week 35", "UA spend ($)") + q("20,000")
    blended cost per buyer => sum(column("UA spend ($)")) / sum(column("Purchases"))
    passed 120k installs total? => sum(column("Installs")) > q("120k")
    2nd lowest week for trials => argsmall(column("Trials"), q("2nd"))
    refund % week 36 => cell("Week 36", "Refunds") / cell("Week 36", "Purchases") ; percent
    range between best and worst install week => max(column("Installs")) - min(column("Installs"))
    first two weeks purchases => sum(first(column("Purchases"), q("two"))), cell("Week 31", "Purchases") + cell("Week 32", "Purchases")
- owner: Ironbark Building Products
  table: |
    Volume and price by product, FY2024 and FY2025

    |FY2024|FY2025
    Volume (tonnes)
    Cement|48,000|51,500
    Mortar|12,400|11,800
    Render|6,200|7,900
    Grout|1,900|2,050
    Average price ($ per tonne)
    Cement|210|224
    Mortar|340|365
    Render|520|505
    Grout|980|1,040
  labels: |
    Cement => Portland cement|OPC|GP cement ; Sand|Gravel|Lime
    Mortar => Bricklaying mix|Masonry mix|Mortar mix ; Asphalt|Road base|Screed
    Render => Stucco|External plaster|Wall rendering mix ; Tile adhesive|Pavers|Fly ash
    Grout => Tile joint filler|Grouting mix|Grouts ; Sealant|Bricks|Aggregate
  questions: |
    How many tonnes of render did we ship in FY2025? => cell("Volume (tonnes) > Render", "FY2025")
    + And at what price? => cell("Average price ($ per tonne) > Render", "FY2025")
    + So what was the revenue? => cell("Volume (tonnes) > Render", "FY2025") * cell("Average price ($ per tonne) > Render", "FY2025"), answer(2) * answer(1)
    How much plaster did we sell in FY2024? => none
    By what percentage did we put cement prices up? => (cell("Average price ($ per tonne) > Cement", "FY2025") - cell("Average price ($ per tonne) > Cement", "FY2024")) / cell("Average price ($ per tonne) > Cement", "FY2024") ; percent
    + And mortar? => (cell("Average price ($ per tonne) > Mortar", "FY2025") - cell("Average price ($ per tonne) > Mortar", "FY2024")) / cell("Average price ($ per tonne) > Mortar", "FY2024") ; percent
    What would another $8 a tonne on cement be worth at FY2025 volumes? => cell("Volume (tonnes) > Cement", "FY2025") * q("$8")
    What was our total tonnage in FY2025? => sum(column("FY2025", "Volume (tonnes) > Cement"))
    + And the year before? => sum(column("FY2024", "Volume (tonnes) > Cement"))
    What does a tonne of grout cost us to produce? => none
    If we had held render at its FY2024 price, what would FY2025 render revenue have been? => cell("Volume (tonnes) > Render", "FY2025") * cell("Average price ($ per tonne) > Render", "FY2024")
    Which product fetched the most per tonne in FY2025? => argmax(column("FY2025", "Average price ($ per tonne) > Cement"))
    How much mortar volume did we lose between the two years? => cell("Volume (tonnes) > Mortar", "FY2024") - cell("Volume (tonnes) > Mortar", "FY2025")
    A precast customer who takes 6,500 tonnes of cement is switching supplier. What volume of cement remains? => cell("Volume (tonnes) > Cement", "FY2025") - q("6,500")
    + How much revenue goes with them? => q("6,500") * cell("Average price ($ per tonne) > Cement", "FY2025")
    What was the cement price in FY2023? => none
    Did render get cheaper? => cell("Average price ($ per tonne) > Render", "FY2025") < cell("Average price ($ per tonne) > Render", "FY2024")
    What is the grout price after a 7.5% trade discount? => cell("Average price ($ per tonne) > Grout", "FY2025") * (1 - q("7.5%"))
    What were mortar sales in dollars in FY2024? => cell("Volume (tonnes) > Mortar", "FY2024") * cell("Average price ($ per tonne) > Mortar", "FY2024")
    What is our market share in cement? => none
    If render tonnage grows 18% next year, where does it end up? => cell("Volume (tonnes) > Render", "FY2025") * (1 + q("18%"))
    What percentage of FY2025 tonnage was cement? => cell("Volume (tonnes) > Cement", "FY2025") / sum(column("FY2025", "Volume (tonnes) > Cement")) ; percent
    How much grout left the yard over both years? => sum(row("Volume (tonnes) > Grout")), cell("Volume (tonnes) > Grout", "FY2024") + cell("Volume (tonnes) > Grout", "FY2025")
    List the FY2025 prices. => items(column("FY2025", "Average price ($ per tonne) > Cement"))
    How many tonnes of mortar went out in bags rather than bulk? => none
    Which product did we sell least of by weight in FY2024? => argmin(column("FY2024", "Volume (tonnes) > Cement"))
    What's the monthly cement volume in FY2025, on average? => cell("Volume (tonnes) > Cement", "FY2025") / 12
    How much dearer is a tonne of render than a tonne of mortar now? => cell("Average price ($ per tonne) > Render", "FY2025") - cell("Average price ($ per tonne) > Mortar", "FY2025")
    Suppose mortar prices rise 5% but volume slips 3%. What would mortar revenue be? => cell("Average price ($ per tonne) > Mortar", "FY2025") * (1 + q("5%")) * cell("Volume (tonnes) > Mortar", "FY2025") * (1 - q("3%"))
    Did we get past 50,000 tonnes of cement in FY2025? => cell("Volume (tonnes) > Cement", "FY2025") > q("50,000")
    What did we charge for grout in FY2024? => cell("Average price ($ per tonne) > Grout", "FY2024")
