- owner: Harrowgate Lane Estate Agents
  implied: ["Total"]
  table: |
    Fees banked by negotiator (£)

    Negotiator|Jan|Feb|Mar|Apr|Total|Target to date
    Aisha|14,200|18,900|22,400|16,500|72,000|64,000
    Callum|9,800|7,400|15,100|12,700|45,000|56,000
    Delia|21,300|19,600|24,800|27,300|93,000|80,000
    Fraser|6,500|11,200|8,900|13,400|40,000|40,000
    Ines|12,100|13,800|10,600|15,000|51,500|60,000
    Jonah|4,300|5,900|9,700|11,600|31,500|28,000
    Total|68,200|76,800|91,500|96,500|333,000|328,000
  labels: |
    Total => Total fees|Total banked|Grand total
    Target to date => Budget so far|Cumulative quota ; Pipeline|Salary to date
  questions: |
    How much did Ines bring in during February? => cell("Ines", "Feb")
    + And the month after? => cell("Ines", "Mar")
    How many houses did Callum sell in March? => none
    Who is behind where they should be? => labels(column("Total") < column("Target to date"))
    Delia has been approached by a rival. What would the office have banked without her? => cell("Total", "Total") - cell("Delia", "Total")
    + What percentage of our income is she? => cell("Delia", "Total") / cell("Total", "Total") ; percent
    I pay 10% on anything above target. What is Aisha's bonus so far? => (cell("Aisha", "Total") - cell("Aisha", "Target to date")) * q("10%")
    + And Jonah's? => (cell("Jonah", "Total") - cell("Jonah", "Target to date")) * q("10%")
    What did Fraser bank in May? => none
    Who topped the board in January? => argmax(column("Jan"))
    If our fees had been 12% higher, what would April have produced? => cell("Total", "Apr") * (1 + q("12%"))
    What does Callum need to catch up with his target? => cell("Callum", "Target to date") - cell("Callum", "Total")
    How much has Rosie billed so far? => none
    What did the office earn in the first quarter? => cell("Total", "Jan") + cell("Total", "Feb") + cell("Total", "Mar")
    Should Jonah add another 15% to his April figure next month, what will he bank? => cell("Jonah", "Apr") * (1 + q("15%"))
    Who is furthest ahead of target in percentage terms? => argmax(column("Total") / column("Target to date"))
    Has Fraser met his number? => cell("Fraser", "Total") >= cell("Fraser", "Target to date")
    What are Delia's lettings fees for April? => none
    What did the average negotiator make for us in March? => mean(column("Mar"))
    A £4,800 fee of Aisha's has to be refunded. What does her total become? => cell("Aisha", "Total") - q("£4,800")
    + Is she still over target then? => cell("Aisha", "Total") - q("£4,800") > cell("Aisha", "Target to date")
    Who had a worse April than March? => labels(column("Apr") < column("Mar"))
    By what percentage has the office's monthly income risen from January to April? => (cell("Total", "Apr") - cell("Total", "Jan")) / cell("Total", "Jan") ; percent
    How many valuations did Ines attend? => none
    How many people cleared £15,000 in March? => count(column("Mar") > q("£15,000"))
    If Ines had reached her target, what would the office total be? => cell("Total", "Total") - cell("Ines", "Total") + cell("Ines", "Target to date")
    Who is third in the league table overall? => arglarge(column("Total"), q("third"))
    What's the gap between our best and weakest performer so far? => max(column("Total")) - min(column("Total"))
    What did Callum and Fraser manage between them in April? => cell("Callum", "Apr") + cell("Fraser", "Apr")
    Show everybody's February. => items(column("Feb"))
    + Just the top two. => items(top(column("Feb"), q("two")))
- owner: Sprocket & Spoke Parts
  table: |
    SKU|Name|Category|Price|Landed cost|Units sold|Returned|In stock|Rating
    CH-11|Chain 11sp|Drivetrain|29.00|13.50|1,420|21|380|4.7
    CS-34|Cassette|Drivetrain|64.00|35.00|610|18|95|4.5
    TY-28|Road tyre|Wheels|42.00|19.00|2,240|45|760|4.6
    TB-01|Inner tube|Wheels|6.50|1.80|8,900|62|4,100|4.3
    LT-80|Front light|Accessories|38.00|14.00|1,150|104|40|3.8
    LK-05|D-lock|Accessories|49.00|22.50|780|9|310|4.8
    SD-02|Gel saddle|Comfort|55.00|24.00|430|69|520|3.6
    GR-07|Cork grips|Comfort|16.00|4.50|960|14|0|4.4
  labels: |
    Name => Product|Item|Description
    Category => Group|Department|Product type ; Brand|Warehouse
    Price => Sells for|Retail|RRP ; Postage|Fitting charge|VAT
    Landed cost => Buy-in incl. freight|Unit cost|Cost delivered to us ; Storage cost|Marketplace fee|Discount
    Units sold => Sales volume|Qty shipped|Pieces sold ; Units ordered in|Page views|Wishlisted
    Returned => Sent back|Returns|RMAs ; Reserved|Stolen|Reviews
    In stock => On hand|Inventory|Available qty ; In transit|Reorder point|Carton size
    Rating => Stars|Review score|Customer score ; Weight (kg)|Warranty years|Lead time (weeks)
    Cassette => Rear sprocket set|Gear cluster|Cog set ; Crankset|Shifter
    Road tyre => Road tire|Slick|Racing tyre ; Gravel tyre|Rim tape
    Inner tube => Tube|Butyl inner|Tyre tube ; Sealant|Valve core
    Front light => Headlamp|Headlight|Front lamp ; Rear light|Mudguard
    D-lock => U-lock|Shackle lock|Bike lock ; Kickstand|Helmet
    Gel saddle => Padded seat|Gel seat|Cushioned saddle ; Gel gloves|Seatpost
    Cork grips => Handlebar grips|Cork handles|Bar grips ; Bar-end mirror|Stem
    Drivetrain => Transmission|Gears and chains|Groupset parts ; Brakes|Frames
    Accessories => Add-ons|Extras|Accs ; Clothing|Nutrition
  questions: |
    tubes left on the shelf => cell("Inner tube", "In stock")
    + worth at cost => cell("Inner tube", "In stock") * cell("Inner tube", "Landed cost")
    helmets sold => none
    whats sold out => cells("Name", column("In stock") <= 0)
    saddle at 30% off => cell("Gel saddle", "Price") * (1 - q("30%"))
    + clear all the stock at that price, cash in? => cell("Gel saddle", "Price") * (1 - q("30%")) * cell("Gel saddle", "In stock")
    return rate front light => cell("Front light", "Returned") / cell("Front light", "Units sold") ; percent
    + locks => cell("D-lock", "Returned") / cell("D-lock", "Units sold") ; percent
    how many reviews on the cassette => none
    tyre revenue => cell("Road tyre", "Price") * cell("Road tyre", "Units sold")
    tariff adds 25% to chain cost. profit per chain then => cell("Chain 11sp", "Price") - cell("Chain 11sp", "Landed cost") * (1 + q("25%"))
    worst reviewed => argmin(column("Rating"))
    drivetrain units => sum(where(column("Units sold"), "Drivetrain"))
    grips on order from supplier => none
    tubes to 7.25, extra rev same volume => (q("7.25") - cell("Inner tube", "Price")) * cell("Inner tube", "Units sold")
    total inventory at retail => sum(column("Price") * column("In stock"))
    + at cost => sum(column("Landed cost") * column("In stock"))
    what is LK-05 => cell("LK-05", "Name")
    markup % on grips => (cell("Cork grips", "Price") - cell("Cork grips", "Landed cost")) / cell("Cork grips", "Landed cost") ; percent
    competitor price road tyre => none
    delist lights, units sold overall would be => sum(column("Units sold")) - cell("Front light", "Units sold")
    products under 4 stars => cells("Name", column("Rating") < q("4"))
    + returns on those => sum(where(column("Returned"), column("Rating") < q("4")))
    top product by revenue => argmax(column("Price") * column("Units sold"))
    chain + cassette bundle less 10% => (cell("Chain 11sp", "Price") + cell("Cassette", "Price")) * (1 - q("10%"))
    page views TY-28 => none
    category with most sent back => argmax(sum_by(column("Returned"), "Category"))
    avg rating accessories => mean(where(column("Rating"), "Accessories"))
    lock sales up 40% next season, units => cell("D-lock", "Units sold") * (1 + q("40%"))
    enough cassettes for an order of 120? => cell("Cassette", "In stock") >= q("120")
    what do we pay for a saddle => cell("Gel saddle", "Landed cost")
- owner: The Allotment Quarterly
  implied: ["Total circulation", "Total income"]
  table: |
    Circulation and income, five years

    |2020|2021|2022|2023|2024
    Copies per issue
    Print subscribers|21,400|22,900|21,100|19,300|17,800
    Digital subscribers|2,100|3,800|5,600|7,900|10,400
    Newsstand|8,500|7,200|6,400|5,100|4,300
    Total circulation|32,000|33,900|33,100|32,300|32,500
    Income (£)
    Subscriptions|641,000|709,000|702,000|718,000|741,000
    Shop sales|119,000|104,000|96,000|82,000|73,000
    Advertising|188,000|214,000|231,000|205,000|192,000
    Total income|948,000|1,027,000|1,029,000|1,005,000|1,006,000
  labels: |
    Print subscribers => Postal readers|Paper edition subs|Hard-copy subscriptions ; Free copies|Unsold returns
    Digital subscribers => Online readers (paid)|E-edition subs|App subscriptions ; Contributor copies|Show giveaways
    Newsstand => Single-copy sales|Newsagents|Retail copies ; Library copies|Airline bulk copies
    Total circulation => Total copies|All copies distributed|Total circ.
    Subscriptions => Subscriber revenue|Subs income|Reader renewals and sign-ups ; Events|Grants|Syndication
    Advertising => Ad sales|Display and classifieds|Space sold ; Donations|Reader tours|Book royalties
    Total income => Total revenue|Total turnover|All receipts
  questions: |
    How many readers took the online edition in 2023? => cell("Digital subscribers", "2023")
    + And the paper one by post? => cell("Print subscribers", "2023")
    What did we earn from events in 2024? => none
    What has the yearly growth rate of digital been, compounded from 2020 to 2024? => cagr(cell("Digital subscribers", "2020"), cell("Digital subscribers", "2024")) ; percent
    If print subscribers shrink by a further 8%, how many will we have next year? => cell("Print subscribers", "2024") * (1 - q("8%"))
    + And the year after that, at the same rate? => cell("Print subscribers", "2024") * (1 - q("8%")) * (1 - q("8%"))
    When did advertisers pay us the most? => argmax(row("Advertising"))
    + How far have we fallen since then? => max(row("Advertising")) - cell("Advertising", "2024"), cell("Advertising", "2022") - cell("Advertising", "2024")
    How many subscribers lapsed in 2022? => none
    What would 2024 income have been with subscription prices 6% higher? => cell("Total income", "2024") + cell("Subscriptions", "2024") * q("6%")
    How many subscribers of both kinds did we have in 2024? => cell("Print subscribers", "2024") + cell("Digital subscribers", "2024")
    + What did each pay us on average? => cell("Subscriptions", "2024") / (cell("Print subscribers", "2024") + cell("Digital subscribers", "2024"))
    The seed company books £46,000 of our adverts. What would ad income be in 2024 if they left? => cell("Advertising", "2024") - q("£46,000")
    What was circulation in 2019? => none
    In which years did digital outnumber the newsstand? => labels(row("Digital subscribers") > row("Newsstand"))
    What proportion of 2021 income was advertising? => cell("Advertising", "2021") / cell("Total income", "2021") ; percent
    If we withdrew from the newsagents entirely, what would our latest circulation be? => cell("Total circulation", "2024") - cell("Newsstand", "2024")
    What did printing cost in 2023? => none
    Add up our ad revenue since 2022. => sum(where(row("Advertising"), since(q("2022"))))
    What has annual income averaged over the five years? => mean(row("Total income"))
    If 15% of today's print subscribers moved over, how many digital subscribers would there be? => cell("Digital subscribers", "2024") + cell("Print subscribers", "2024") * q("15%")
    By what percentage have newsstand copies dropped from 2020 to 2024? => (cell("Newsstand", "2020") - cell("Newsstand", "2024")) / cell("Newsstand", "2020") ; percent
    How many years did we turn over more than £1 million? => count(row("Total income") > q("£1 million"))
    How many overseas subscribers did we have in 2024? => none
    Where did our money come from in 2022? => items(column("2022", "Subscriptions"))
    Is circulation higher now than it was in 2020? => cell("Total circulation", "2024") > cell("Total circulation", "2020")
    Which year saw the biggest gain in digital readers? => argmax(steps(row("Digital subscribers")))
    + How big was it? => max(steps(row("Digital subscribers")))
    We publish 4 issues a year. What was advertising per issue in 2023? => cell("Advertising", "2023") / q("4")
    What was our lowest total income? => min(row("Total income"))
    How much did subs income change in 2022? => cell("Subscriptions", "2022") - cell("Subscriptions", "2021")
- owner: Driftwood Hostels
  table: |
    Portfolio KPIs, August

    Property|Country|Beds|Occupancy|Avg bed rate (€)|Revenue (€)|Review score|Direct share
    Porto Ribeira|Portugal|120|91%|31|104,950|9.1|34%
    Lagos Beach|Portugal|84|97%|38|95,980|8.7|41%
    Seville Patio|Spain|96|68%|24|48,570|9.3|29%
    Valencia Port|Spain|140|88%|33|126,030|8.2|22%
    Bilbao Casco|Spain|72|83%|35|64,840|8.9|37%
    Split Old Town|Croatia|110|95%|42|136,060|8.5|18%
    Naples Centro|Italy|88|76%|29|60,130|7.9|25%
  labels: |
    Country => Nation|Market|Located in ; Manager|Tenure
    Beds => Capacity|Bunks|Sleeping places ; Staff|Bathrooms|Bookings
    Occupancy => Utilisation ; Cancellation rate|Profit margin
    Avg bed rate (€) => ADR (€)|Mean nightly price (€)|Price per bed-night (€) ; Avg bar spend (€)|Tourist tax (€)|Cleaning cost per bed (€)
    Revenue (€) => Takings (€)|Sales (€)|Turnover (€) ; Rent (€)|Payroll (€)|Refurbishment (€)
    Review score => Guest rating|Satisfaction mark|Rating out of 10 ; Avg stay (nights)|Fire audit score|Km to station
    Direct share => Non-OTA mix ; Group share|No-show rate|Staff turnover
  questions: |
    how full was seville => cell("Seville Patio", "Occupancy") ; percent
    + naples => cell("Naples Centro", "Occupancy") ; percent
    lisbon occupancy => none
    spain takings => sum(where(column("Revenue (€)"), "Spain"))
    + % of group => sum(where(column("Revenue (€)"), "Spain")) / sum(column("Revenue (€)")) ; percent
    lagos +€4 a bed, new rate => cell("Lagos Beach", "Avg bed rate (€)") + q("€4")
    guests' favourite => argmax(column("Review score"))
    + its score => max(column("Review score"))
    bar revenue split old town => none
    seville at 85% occ, revenue would be => cell("Seville Patio", "Revenue (€)") * q("85%") / cell("Seville Patio", "Occupancy")
    sites above 90% full => labels(column("Occupancy") > q("90%"))
    capacity in portugal => sum(where(column("Beds"), "Portugal"))
    € booked direct at valencia => cell("Valencia Port", "Revenue (€)") * cell("Valencia Port", "Direct share")
    porto revenue july => none
    lose the naples lease, group rev => sum(column("Revenue (€)")) - cell("Naples Centro", "Revenue (€)")
    + beds => sum(column("Beds")) - cell("Naples Centro", "Beds")
    rev per bed bilbao => cell("Bilbao Casco", "Revenue (€)") / cell("Bilbao Casco", "Beds")
    most reliant on otas, ie lowest direct => argmin(column("Direct share"))
    staff count valencia => none
    all prices +5% same occupancy, extra € => sum(column("Revenue (€)")) * q("5%")
    simple avg occupancy => mean(column("Occupancy")) ; percent
    beds filled on a typical night porto => cell("Porto Ribeira", "Beds") * cell("Porto Ribeira", "Occupancy")
    add 20 beds in split at same rev per bed, added revenue => cell("Split Old Town", "Revenue (€)") / cell("Split Old Town", "Beds") * q("20")
    private room rate lagos => none
    anyone rated below 8 => any(column("Review score") < q("8"))
    + who => labels(column("Review score") < q("8"))
    hostels per country => items(count_by(rows(), "Country"))
    occ gap lagos vs seville in points => cell("Lagos Beach", "Occupancy") - cell("Seville Patio", "Occupancy") ; percent
    priciest bed in spain, where => argmax(where(column("Avg bed rate (€)"), "Spain"))
    sept is normally 22% below aug. split forecast => cell("Split Old Town", "Revenue (€)") * (1 - q("22%"))
    valencia made more than porto? => cell("Valencia Port", "Revenue (€)") > cell("Porto Ribeira", "Revenue (€)")
- owner: Tessellate Lab Instruments
  table: |
    Trade shows attended in 2024

    Show|City|Stand cost ($)|Travel ($)|Staff sent|Leads|Orders won|Order value ($)
    LabWorld|Chicago|28,000|9,400|6|410|14|336,000
    BioForum|Boston|19,500|6,100|4|265|11|297,000
    ChemTech|Houston|15,000|5,800|4|180|3|54,000
    Food Safety Days|Chicago|7,200|2,900|2|95|5|85,000
    Materials Summit|Denver|11,800|4,700|3|72|1|14,500
    PharmaQuality|Boston|22,400|7,300|5|320|16|448,000
    Water Analysis Expo|Phoenix|6,500|3,600|2|110|4|62,000
  labels: |
    City => Location|Held in|Host town ; Organizer|Month
    Stand cost ($) => Booth fee ($)|Exhibit space ($)|Floor space charge ($) ; Giveaways ($)|Freight ($)|Brochure cost ($)
    Travel ($) => Flights and hotels ($)|Trip expenses ($)|T&E ($) ; Sponsorship ($)|Insurance ($)|Advertising ($)
    Staff sent => Team size|Our attendees|Employees attending ; Show days|Talks given|Instruments displayed
    Leads => Prospects|Contacts captured|Inquiries ; Exhibitors|Samples handed out|Press mentions
    Orders won => Deals closed|No. of sales|POs received ; Orders lost|Demos|Quotes issued
    Order value ($) => Sales booked ($)|Revenue won ($)|Deal value ($) ; Demo kit value ($)|Discounts ($)|Commission ($)
  questions: |
    What did the booth at BioForum set us back? => cell("BioForum", "Stand cost ($)")
    + And with flights and hotels included? => cell("BioForum", "Stand cost ($)") + cell("BioForum", "Travel ($)")
    + What is that per lead? => (cell("BioForum", "Stand cost ($)") + cell("BioForum", "Travel ($)")) / cell("BioForum", "Leads")
    How many people attended LabWorld in total? => none
    If we skip Materials Summit next year, how much do we save on stand and travel? => cell("Materials Summit", "Stand cost ($)") + cell("Materials Summit", "Travel ($)")
    Which event gave us the most contacts? => argmax(column("Leads"))
    How much business came out of the Boston shows? => sum(where(column("Order value ($)"), "Boston"))
    + And the Chicago ones? => sum(where(column("Order value ($)"), "Chicago"))
    What did we spend on giveaways at ChemTech? => none
    Organisers are raising stand prices by 9%. What will all the stands cost then? => sum(column("Stand cost ($)")) * (1 + q("9%"))
    What percentage of PharmaQuality leads ended in an order? => cell("PharmaQuality", "Orders won") / cell("PharmaQuality", "Leads") ; percent
    Had ChemTech converted 5% of its leads, how many orders would we have had from it? => cell("ChemTech", "Leads") * q("5%")
    How many of us went to the water show? => cell("Water Analysis Expo", "Staff sent")
    How many leads did we get from the Seattle show? => none
    What would travel to LabWorld cost if I sent only 4 people at the same cost per head? => cell("LabWorld", "Travel ($)") / cell("LabWorld", "Staff sent") * q("4")
    What did the entire programme cost, stands plus travel? => sum(column("Stand cost ($)")) + sum(column("Travel ($)"))
    Which show returned the most order value per dollar of stand cost? => argmax(column("Order value ($)") / column("Stand cost ($)"))
    + And the least? => argmin(column("Order value ($)") / column("Stand cost ($)"))
    Assuming a 45% gross margin, what did we make on the orders from Food Safety Days? => cell("Food Safety Days", "Order value ($)") * q("45%")
    How did BioForum's leads compare with 2023? => none
    What is the average order we win at a show? => sum(column("Order value ($)")) / sum(column("Orders won"))
    Where was ChemTech held? => cell("ChemTech", "City")
    Which shows produced fewer than 5 orders? => labels(column("Orders won") < q("5"))
    + What did their stands cost in all? => sum(where(column("Stand cost ($)"), column("Orders won") < q("5")))
    A $96,000 order from PharmaQuality has fallen through. Is it still ahead of LabWorld? => cell("PharmaQuality", "Order value ($)") - q("$96,000") > cell("LabWorld", "Order value ($)")
    How big was our stand at LabWorld in square feet? => none
    How many cities did we exhibit in? => distinct(rows(), "City")
    What's the median stand price? => median(column("Stand cost ($)"))
    Did the shows generate over $1 million in orders? => sum(column("Order value ($)")) > q("$1 million")
    What share of all leads came from the two biggest lead sources? => sum(top(column("Leads"), q("two"))) / sum(column("Leads")) ; percent
    Split the travel bill by city. => items(sum_by(column("Travel ($)"), "City"))
- owner: Bloomcrate Flowers
  table: |
    Subscribers still active, by signup cohort

    Cohort|Signed up|After 1 month|After 3 months|After 6 months|Promo used|Promo cost (£)
    Winter Sale|1,200|840|540|372|Half price|14,400
    Valentine|2,600|1,300|650|390|Free vase|15,600
    Mothering Sunday|3,100|1,860|1,085|744|Free vase|18,600
    Spring Organic|700|616|504|427|Full price|0
    Refer a Friend|950|808|646|523|Half price|11,400
    Summer Radio|1,450|986|609|406|Free delivery|7,250
  labels: |
    Signed up => Joined|Starting subscribers|Cohort size ; Invited|Page visits
    After 1 month => Month 1|Active at 30 days|M1 retained ; After 1 week|After 2 months
    After 3 months => Month 3|Active at 90 days|One quarter on ; After 4 months|Complaints
    After 6 months => Month 6|Half a year on|Active at 180 days ; After 12 months|Friends referred
    Promo used => Offer|Incentive|Joining deal ; Bouquet size|Ad channel
    Promo cost (£) => Offer spend (£)|Incentive outlay (£)|Cost of the deal (£) ; Flower cost (£)|Revenue (£)|Refunds (£)
    Half price => 50% off|Half off ; Gift card|Double points
    Free vase => Complimentary vase|Vase included|Vase giveaway ; Free chocolates|Prize draw
  questions: |
    valentine joiners => cell("Valentine", "Signed up")
    + still with us at 6 months => cell("Valentine", "After 6 months")
    + as % => cell("Valentine", "After 6 months") / cell("Valentine", "Signed up") ; percent
    winter sale after 12 months => none
    stickiest cohort at 3 months, by rate => argmax(column("After 3 months") / column("Signed up"))
    dropouts in first month, mothering sunday => cell("Mothering Sunday", "Signed up") - cell("Mothering Sunday", "After 1 month")
    if summer radio had kept 45% to 6 months, how many is that => cell("Summer Radio", "Signed up") * q("45%")
    black friday cohort size => none
    what did the vases cost us => sum(where(column("Promo cost (£)"), "Free vase"))
    + if they get 18% dearer => sum(where(column("Promo cost (£)"), "Free vase")) * (1 + q("18%"))
    offer given to referrals => cell("Refer a Friend", "Promo used")
    6 month survivors all cohorts => sum(column("After 6 months"))
    + at £28 each whats that monthly => sum(column("After 6 months")) * q("£28")
    revenue from spring organic => none
    incentive cost per signup winter sale => cell("Winter Sale", "Promo cost (£)") / cell("Winter Sale", "Signed up")
    skip valentine altogether, promo total => sum(column("Promo cost (£)")) - cell("Valentine", "Promo cost (£)")
    biggest intake => argmax(column("Signed up"))
    refer a friend after 2 months => none
    overall 1 month retention => sum(column("After 1 month")) / sum(column("Signed up")) ; percent
    spring organic loses another 10% after month 6, left? => cell("Spring Organic", "After 6 months") * (1 - q("10%"))
    signups per offer type => items(sum_by(column("Signed up"), "Promo used"))
    cohorts with 500+ left at 6 months => labels(column("After 6 months") >= q("500"))
    radio airtime cost => none
    £15 credit per referral signup instead, cost => cell("Refer a Friend", "Signed up") * q("£15")
    + how much more than we spent => cell("Refer a Friend", "Signed up") * q("£15") - cell("Refer a Friend", "Promo cost (£)")
    more left from spring organic than valentine at 6 months? => cell("Spring Organic", "After 6 months") > cell("Valentine", "After 6 months")
    lost between 3 and 6 months, everyone => sum(column("After 3 months")) - sum(column("After 6 months"))
    avg cohort size => mean(column("Signed up"))
    half price share of signups => sum(where(column("Signed up"), "Half price")) / sum(column("Signed up")) ; percent
    referrals double next time, signups => cell("Refer a Friend", "Signed up") * 2
    most expensive promo bill => max(column("Promo cost (£)"))
- owner: Calloway Audio Group
  implied: ["Worldwide", "Total Americas", "Total EMEA", "Total APAC"]
  table: |
    Net revenue by market
    US$ million

    Market|H1 2024|H2 2024|H1 2025
    Americas
    United States|42.5|58.1|45.9
    Canada|5.2|7.0|5.0
    Mexico|2.3|3.4|3.1
    Total Americas|50.0|68.5|54.0
    EMEA
    United Kingdom|11.4|15.8|10.9
    Germany|13.1|17.2|14.6
    Gulf states|3.0|3.9|4.5
    Total EMEA|27.5|36.9|30.0
    APAC
    Japan|9.6|11.3|9.1
    Australia|4.4|6.0|4.9
    Total APAC|14.0|17.3|14.0
    Worldwide|91.5|122.7|98.0
  labels: |
    Total Americas => Americas subtotal|All Americas|Total AMER
    Total EMEA => Total Europe, Middle East and Africa|EMEA subtotal|All EMEA
    Total APAC => Total Asia-Pacific|APAC subtotal|All Asia Pacific
    Worldwide => Global total|All markets|Group total
  questions: |
    What did we sell in Britain in the first half of 2025? => cell("United Kingdom", "H1 2025") ; million
    + And in the same half of the previous year? => cell("United Kingdom", "H1 2024") ; million
    What were sales in Brazil in H2 2024? => none
    What was global revenue for the whole of 2024? => cell("Worldwide", "H1 2024") + cell("Worldwide", "H2 2024") ; million
    If a weaker yen takes 11% off Japan, what does APAC come to for H1 2025? => cell("Total APAC", "H1 2025") - cell("Japan", "H1 2025") * q("11%") ; million
    How much has the Gulf grown from H1 2024 to H1 2025, in percent? => (cell("Gulf states", "H1 2025") - cell("Gulf states", "H1 2024")) / cell("Gulf states", "H1 2024") ; percent
    + What about Mexico? => (cell("Mexico", "H1 2025") - cell("Mexico", "H1 2024")) / cell("Mexico", "H1 2024") ; percent
    How much of German revenue was headphones? => none
    Project H2 2025 worldwide as 7% above H2 2024. => cell("Worldwide", "H2 2024") * (1 + q("7%")) ; million
    + And what would the full year be then? => cell("Worldwide", "H1 2025") + cell("Worldwide", "H2 2024") * (1 + q("7%")) ; million
    Which EMEA market was the largest in H2 2024? => argmax(column("H2 2024", "Germany"))
    What percentage of the latest half's revenue came from outside the US? => (cell("Worldwide", "H1 2025") - cell("United States", "H1 2025")) / cell("Worldwide", "H1 2025") ; percent
    What would a 4% US price rise have added in H1 2025? => cell("United States", "H1 2025") * q("4%") ; million
    What did Australia do in Q1 2025? => none
    How big was Asia Pacific in H2 2024? => cell("Total APAC", "H2 2024") ; million
    Our Canadian distributor has gone under. What would the Americas have been in H1 2025 with no Canada? => cell("Total Americas", "H1 2025") - cell("Canada", "H1 2025") ; million
    Is Germany now bigger than the UK? => cell("Germany", "H1 2025") > cell("United Kingdom", "H1 2025")
    + By how much? => cell("Germany", "H1 2025") - cell("United Kingdom", "H1 2025") ; million
    How did H2 2024 worldwide compare with H2 2023? => none
    Break the Americas down for H1 2025. => items(column("H1 2025", "Canada")) ; million
    Had the UK done 13.0 in H1 2025, what would the worldwide figure be? => cell("Worldwide", "H1 2025") - cell("United Kingdom", "H1 2025") + q("13.0") ; million
    What has Japan averaged per half? => mean(row("Japan")) ; million
    How far were we from $100 million in H1 2025? => q("$100 million") - cell("Worldwide", "H1 2025") ; million
    What was EMEA's operating profit in H1 2025? => none
    When was Australia strongest? => argmax(row("Australia"))
    What do America's two neighbours, Canada and Mexico, add up to in H2 2024? => cell("Canada", "H2 2024") + cell("Mexico", "H2 2024") ; million
    How many times the size of APAC was the Americas region in H1 2025? => cell("Total Americas", "H1 2025") / cell("Total APAC", "H1 2025")
    What part of EMEA did the Gulf represent in H1 2024? => cell("Gulf states", "H1 2024") / cell("Total EMEA", "H1 2024") ; percent
    + And now? => cell("Gulf states", "H1 2025") / cell("Total EMEA", "H1 2025") ; percent
    How much did US sales fall after the holiday half, from H2 2024 to H1 2025? => cell("United States", "H2 2024") - cell("United States", "H1 2025") ; million
    Total up Germany over all three halves. => sum(row("Germany")) ; million
- owner: Willowmere Guest House
  table: |
    Ref|Guest|Arrival|Nights|Room|Booked via|Total (£)|Deposit (£)|Adults
    B301|Achterberg|02/05/2025|3|Rose|Website|375|100|2
    B302|Mbeki|09/05/2025|2|Attic|Agency|190|0|1
    B303|Sandoval|16/05/2025|5|Orchard|Phone|725|200|2
    B304|Whitcombe|23/05/2025|2|Rose|Agency|270|0|2
    B305|Nakamura|04/06/2025|7|Orchard|Website|1,015|300|3
    B306|O'Rourke|13/06/2025|1|Attic|Phone|105|50|1
    B307|Lindgren|20/06/2025|4|Rose|Agency|560|0|2
    B308|Patel|27/06/2025|3|Orchard|Website|465|150|4
    B309|Fontaine|05/07/2025|6|Rose|Website|870|250|2
    B310|Kowalczyk|12/07/2025|2|Attic|Agency|230|0|2
    B311|Ellery|19/07/2025|4|Orchard|Phone|660|200|3
  labels: |
    Guest => Name|Visitor|Booked by
    Arrival => Check-in|Date in|Arriving
    Nights => Length of stay|Nts|Duration ; Dogs|Previous visits|Cars
    Room => Bedroom|Staying in|Accommodation ; Breakfast choice|Home town
    Total (£) => Total bill (£)|Total price (£)|Full charge (£)
    Deposit (£) => Prepaid (£)|Advance (£)|Down payment (£) ; Commission (£)|Extras (£)|Discount (£)
    Adults => Grown-ups|Adult guests|Over-18s ; Children|Cots|Packed lunches
    Attic => Loft|Garret|Top-floor room ; Basement|Coach House
    Website => Online direct|Own site|Web ; Walk-in|Letter
    Agency => Travel agent|OTA|Third party ; Gift voucher|Owner's friend
    Phone => Telephone|Call|Rang us ; Email|At the door
  questions: |
    when do the patels get here => cell("Patel", "Arrival")
    + how long for => cell("Patel", "Nights")
    + balance to pay => cell("Patel", "Total (£)") - cell("Patel", "Deposit (£)")
    kids on the nakamura booking => none
    june income => sum(where(column("Total (£)"), q("june")))
    + if nakamura cancels => sum(where(column("Total (£)"), q("june"))) - cell("Nakamura", "Total (£)")
    agency takes 15%, whats that cost me => sum(where(column("Total (£)"), "Agency")) * q("15%")
    nights sold in the attic => sum(where(column("Nights"), "Attic"))
    nights sold in the garden room => none
    lindgren nightly rate => cell("Lindgren", "Total (£)") / cell("Lindgren", "Nights")
    ellery stays 2 more nights same rate, new total => cell("Ellery", "Total (£)") / cell("Ellery", "Nights") * (cell("Ellery", "Nights") + q("2"))
    who's paid nothing upfront => cells("Guest", column("Deposit (£)") <= 0)
    best earning room => argmax(sum_by(column("Total (£)"), "Room"))
    fontaine phone number => none
    sandoval's a regular, 10% off makes it => cell("Sandoval", "Total (£)") * (1 - q("10%"))
    avg length of stay => mean(column("Nights"))
    + people who rang up => mean(where(column("Nights"), "Phone"))
    august bookings value => none
    rose up £12 a night, extra on these bookings => sum(where(column("Nights"), "Rose")) * q("£12")
    still to collect overall => sum(column("Total (£)")) - sum(column("Deposit (£)"))
    which room is mbeki in => cell("Mbeki", "Room")
    how many stays of 4 nights or more => count(column("Nights") >= q("4"))
    what date did whitcombe make the booking => none
    had i asked 30% deposit from everyone id be holding => sum(column("Total (£)")) * q("30%")
    website share of the money => sum(where(column("Total (£)"), "Website")) / sum(column("Total (£)")) ; percent
    arrivals by month, count => items(count_by(rows(), monthly("Arrival")))
    biggest booking £ => max(column("Total (£)"))
    + whose => cells("Guest", top(column("Total (£)"), 1))
    grown ups arriving in july => sum(where(column("Adults"), q("july")))
    orchard via website total => sum(where(column("Total (£)"), "Orchard", "Website"))
    over 5000 booked yet => sum(column("Total (£)")) > q("5000")
- owner: Pennywhistle Games
  table: |
    Crowdfunding campaign: pledges by reward

    Reward|Pledge ($)|Backers|Limit|Cost to make ($)|Postage ($)
    Print and Play|8|640|5,000|0|0
    Early Bird|39|500|500|13|9
    Standard Box|49|1,870|4,000|13|9
    Deluxe Box|85|1,120|1,500|27|12
    Retailer Pack|150|64|200|78|30
    Be a Character|400|10|10|60|12
  labels: |
    Pledge ($) => Tier price ($)|Backer pays ($)|Contribution ($) ; Retail price ($)|Platform fee ($)
    Backers => Supporters|Funders|No. of pledgers ; Comments|Dropouts|Page views
    Limit => Cap|Max available|Slots offered ; Weight (g)|Cards included|Weeks to deliver
    Cost to make ($) => Manufacturing ($)|Unit production cost ($)|COGS ($) ; Royalty ($)|Cost to advertise ($)|Customs ($)
    Postage ($) => Shipping ($)|Delivery ($)|P&P ($) ; Sales tax ($)|Card fee ($)|Storage ($)
    Print and Play => PnP|Printable PDF|DIY Download ; Art Print|Soundtrack
    Early Bird => First-Day Special|Launch Discount|Earlybird Offer ; Late Pledge|T-Shirt
    Standard Box => Base Game|Core Edition|Regular Copy ; Expansion Only|Playmat
    Deluxe Box => Premium Edition|Collector's Edition|Deluxe Copy ; Dice Box|Studio Visit
    Retailer Pack => Store Bundle|Trade Case|Shop Tier ; Sticker Pack|Thank-You Card
  questions: |
    How many people supported us in all? => sum(column("Backers"))
    + And how much did they pledge? => sum(column("Pledge ($)") * column("Backers"))
    + What's left once the platform takes its 8%? => sum(column("Pledge ($)") * column("Backers")) * (1 - q("8%"))
    How many backers chose the Collector's Edition? => none
    How many Deluxe Boxes are still available? => cell("Deluxe Box", "Limit") - cell("Deluxe Box", "Backers")
    + What would they raise if they all went? => (cell("Deluxe Box", "Limit") - cell("Deluxe Box", "Backers")) * cell("Deluxe Box", "Pledge ($)")
    Which rewards have sold out? => labels(column("Backers") >= column("Limit"))
    What do we keep from a Standard Box after making and mailing it? => cell("Standard Box", "Pledge ($)") - cell("Standard Box", "Cost to make ($)") - cell("Standard Box", "Postage ($)")
    What is the postage on a Deluxe Box to Australia? => none
    If the early birds had paid the standard price, how much more would we have raised? => (cell("Standard Box", "Pledge ($)") - cell("Early Bird", "Pledge ($)")) * cell("Early Bird", "Backers")
    Which tier raised the most money? => argmax(column("Pledge ($)") * column("Backers"))
    + Which had the most takers? => argmax(column("Backers"))
    The carrier has warned of a 20% rise. What would our whole shipping bill be? => sum(column("Postage ($)") * column("Backers")) * (1 + q("20%"))
    How many Standard Box pledges came in on the first day? => none
    What does a shop pay for its pack? => cell("Retailer Pack", "Pledge ($)")
    If 10% of Standard Box backers upgrade, how many Deluxe Boxes must we make? => cell("Deluxe Box", "Backers") + cell("Standard Box", "Backers") * q("10%")
    What will the factory charge for all the Deluxe Boxes? => cell("Deluxe Box", "Cost to make ($)") * cell("Deluxe Box", "Backers")
    What percentage of supporters only wanted the printable version? => cell("Print and Play", "Backers") / sum(column("Backers")) ; percent
    What was our funding goal? => none
    A chain that took 25 Retailer Packs has withdrawn. How much money do we lose? => cell("Retailer Pack", "Pledge ($)") * q("25")
    Did we raise more than $200,000? => sum(column("Pledge ($)") * column("Backers")) > q("$200,000")
    What discount did the Early Bird represent against the Standard Box, in percent? => (cell("Standard Box", "Pledge ($)") - cell("Early Bird", "Pledge ($)")) / cell("Standard Box", "Pledge ($)") ; percent
    I plan to sell the Deluxe Box in shops for 30% above the pledge. What price is that? => cell("Deluxe Box", "Pledge ($)") * (1 + q("30%"))
    How many Early Bird payments failed? => none
    How many people pledged $85 or more? => sum(where(column("Backers"), column("Pledge ($)") >= q("$85")))
    What is the cap on Retailer Packs? => cell("Retailer Pack", "Limit")
    + How much of it is taken, as a percentage? => cell("Retailer Pack", "Backers") / cell("Retailer Pack", "Limit") ; percent
    Which reward is the costliest to manufacture? => argmax(column("Cost to make ($)"))
    Show me the money raised for each reward. => items(column("Pledge ($)") * column("Backers"))
    What did the average backer give? => sum(column("Pledge ($)") * column("Backers")) / sum(column("Backers"))
    How many reward levels did we offer? => count(rows())
- owner: Brisk Telesales Bureau
  table: |
    Outbound team, week of 6 October

    |Mon|Tue|Wed|Thu|Fri|Week
    Dials|2,400|2,650|2,580|2,710|1,960|12,300
    Conversations|480|557|490|596|333|2,456
    Appointments|38|51|42|58|24|213
    Sales|11|16|13|19|7|66
    Sales value (£)|4,620|7,040|5,330|8,550|2,730|28,270
    Agent hours|120|128|128|136|96|608
  implied: ["Week"]
  labels: |
    Week => Weekly total|All five days|Total
    Dials => Calls made|Call attempts|Numbers rung ; Emails sent|Inbound calls|Texts sent
    Conversations => Connects|Contacts reached|Live talks ; Voicemails|Wrong numbers|Opt-outs
    Appointments => Meetings booked|Appts|Visits arranged ; Complaints|Brochures posted|Escalations
    Sales => Deals closed|Orders|Wins ; Cancellations|Referrals|Surveys done
    Sales value (£) => Revenue (£)|Order value (£)|Amount sold (£) ; Commission (£)|Call charges (£)|Refund value (£)
    Agent hours => Staff time (hrs)|Hours worked|Rep hours ; Agent absences|System downtime (hrs)|Calls audited
  questions: |
    calls made tues => cell("Dials", "Tue")
    + how many picked up and talked => cell("Conversations", "Tue")
    saturday dials => none
    connect rate fri => cell("Conversations", "Fri") / cell("Dials", "Fri") ; percent
    + whole week => cell("Conversations", "Week") / cell("Dials", "Week") ; percent
    meetings booked this wk => cell("Appointments", "Week"), sum(row("Appointments"))
    agents at £14.50 an hour, weeks wage cost => cell("Agent hours", "Week") * q("£14.50")
    + sales value less that => cell("Sales value (£)", "Week") - cell("Agent hours", "Week") * q("£14.50")
    voicemails left wed => none
    best day £ => argmax(row("Sales value (£)"))
    if fri matched thu, weeks sales value => cell("Sales value (£)", "Week") - cell("Sales value (£)", "Fri") + cell("Sales value (£)", "Thu")
    dials per hour monday => cell("Dials", "Mon") / cell("Agent hours", "Mon")
    avg sale size => cell("Sales value (£)", "Week") / cell("Sales", "Week")
    avg call length thu => none
    15,000 dials at this weeks hit rate = how many sales => q("15,000") * cell("Sales", "Week") / cell("Dials", "Week")
    days with 50+ appts => labels(row("Appointments") >= q("50"))
    close fridays, hours per week => cell("Agent hours", "Week") - cell("Agent hours", "Fri")
    last weeks sales count => none
    deals closed wed => cell("Sales", "Wed")
    + up or down on tue, by how many => cell("Sales", "Wed") - cell("Sales", "Tue")
    12% cancel in cooling off, value we keep for the week => cell("Sales value (£)", "Week") * (1 - q("12%"))
    did we do 30k => cell("Sales value (£)", "Week") >= q("30k")
    + short by => q("30k") - cell("Sales value (£)", "Week")
    daily avg conversations => mean(row("Conversations"))
    appointment no-shows mon => none
    £20 on every sale, new weekly value => cell("Sales value (£)", "Week") + cell("Sales", "Week") * q("£20")
    thu share of weeks £ => cell("Sales value (£)", "Thu") / cell("Sales value (£)", "Week") ; percent
    least productive day, £ per hour => argmin(row("Sales value (£)") / row("Agent hours"))
    mon+tue appts => cell("Appointments", "Mon") + cell("Appointments", "Tue")
    same value every week for 48 weeks => cell("Sales value (£)", "Week") * q("48")
    hours by day => items(row("Agent hours"))
