- owner: Hivewell Coworking
  implied: ["Total"]
  table: |
    Recurring revenue by product (€)

    Month|Hot desks|Fixed desks|Private offices|Virtual address|Total
    Oct 2024|8,400|14,700|41,000|2,100|66,200
    Nov 2024|8,900|15,050|41,000|2,250|67,200
    Dec 2024|7,200|14,350|38,500|2,300|62,350
    Jan 2025|9,600|15,400|38,500|2,550|66,050
    Feb 2025|10,300|16,100|44,200|2,700|73,300
    Mar 2025|11,100|16,450|47,800|2,850|78,200
    Apr 2025|10,700|17,150|47,800|3,100|78,750
    May 2025|11,800|16,800|52,300|3,250|84,150
  labels: |
    Hot desks => Flex seats|Unassigned desks|Floating membership ; Meeting rooms|Lockers|Cafe
    Fixed desks => Dedicated desks|Reserved seats|Assigned workstations ; Parking|Printing|Event space
    Private offices => Suites|Enclosed rooms|Serviced offices ; Podcast studio|Storage|Private dining
    Virtual address => Mail handling|Business mailbox|Registered office service ; Gym access|IT support|Bike racks
    Total => Total MRR|All products|Total revenue
  questions: |
    current mrr => cell("May 2025", "Total")
    + annualised => cell("May 2025", "Total") * 12
    meeting rooms march => none
    offices feb => cell("Feb 2025", "Private offices")
    + jump from jan => cell("Feb 2025", "Private offices") - cell("Jan 2025", "Private offices")
    law firm paying 6,400 gives notice. may total without them => cell("May 2025", "Total") - q("6,400")
    flex desk income 2025 to date => sum(where(column("Hot desks"), q("2025")))
    how many fixed desks let in april => none
    index offices 3.2%, new total off may => cell("May 2025", "Total") + cell("May 2025", "Private offices") * q("3.2%")
    + everything 3.2% instead => cell("May 2025", "Total") * (1 + q("3.2%"))
    low point overall => argmin(column("Total"))
    mailbox service growth oct to may % => (cell("May 2025", "Virtual address") - cell("Oct 2024", "Virtual address")) / cell("Oct 2024", "Virtual address") ; percent
    may 2025 vs may 2024 => none
    fixed desks are 350 each, so how many in march => cell("Mar 2025", "Fixed desks") / q("350")
    summer promo 20% off hot desks, cost on may numbers => cell("May 2025", "Hot desks") * q("20%")
    Q1 2025 total => sum(where(column("Total"), q("Q1 2025")))
    + Q4 2024 => sum(where(column("Total"), q("Q4 2024")))
    offices as % of april => cell("Apr 2025", "Private offices") / cell("Apr 2025", "Total") ; percent
    arrears in dec => none
    june if we add the same € as apr to may => cell("May 2025", "Total") + (cell("May 2025", "Total") - cell("Apr 2025", "Total"))
    avg dedicated desk rev => mean(column("Fixed desks"))
    months above 75k => labels(column("Total") > q("75k"))
    + count => count(column("Total") > q("75k"))
    both desk types nov => cell("Nov 2024", "Hot desks") + cell("Nov 2024", "Fixed desks")
    hot desks sept => none
    breakeven is 70,000. were we there in jan => cell("Jan 2025", "Total") >= q("70,000")
    smallest line in may => argmin(row("May 2025"))
    virtual doubles, may total => cell("May 2025", "Total") + cell("May 2025", "Virtual address")
    dec mix => items(row("Dec 2024"))
    biggest monthly gain in total came when => argmax(steps(column("Total")))
    hot desk record => max(column("Hot desks"))
- owner: Marrowbone Sauces
  table: |
    Retailer terms and sales, 2024

    Retailer|Type|Stores|Gross sales (£)|Discount|Promo funding (£)|Payment days
    Greenbasket|Supermarket|420|860,000|18%|64,000|60
    Pricewise|Discounter|610|540,000|26%|12,000|45
    Hartley's|Supermarket|190|395,000|15%|31,000|45
    Corner & Co|Convenience|880|270,000|10%|9,500|30
    The Good Larder|Deli|35|88,000|5%|2,000|14
    QuickStop|Convenience|340|122,000|12%|6,800|30
    Farmgate|Deli|22|47,000|5%|0|21
  labels: |
    Type => Channel|Format|Kind of retailer ; Account manager|Region
    Stores => Outlets|Branches|Doors ; Lines listed|Deliveries|Cases sold
    Gross sales (£) => Revenue before discount (£)|List-price turnover (£)|GSV (£) ; Gross profit (£)|Owed to us (£)|Credit limit (£)
    Discount => Trade allowance|Price reduction ; Market share|On-time delivery|Wastage
    Promo funding (£) => Promotional support (£)|Trade spend (£)|Offer contributions (£) ; Haulage (£)|Returns (£)|Late-delivery fines (£)
    Payment days => Credit terms (days)|Days to pay|Settlement period ; Lead time days|Shelf life|Weeks listed
    Supermarket => Grocery multiple|Big grocer|Superstore ; Cash and carry|Garden centre
    Discounter => Budget chain|Value retailer|Discount store ; Online|Department store
    Deli => Delicatessen|Fine food shop|Speciality grocer ; Butcher|Caterer
  questions: |
    How many branches of Hartley's carry us? => cell("Hartley's", "Stores")
    + What do we sell per branch there? => cell("Hartley's", "Gross sales (£)") / cell("Hartley's", "Stores")
    What is the shelf price at Greenbasket? => none
    What does the Pricewise discount cost us in pounds? => cell("Pricewise", "Gross sales (£)") * cell("Pricewise", "Discount")
    + They're pushing for 30%. What would it cost then? => cell("Pricewise", "Gross sales (£)") * q("30%")
    If Greenbasket delists us, what gross sales remain? => sum(column("Gross sales (£)")) - cell("Greenbasket", "Gross sales (£)")
    + What percentage would we have lost? => cell("Greenbasket", "Gross sales (£)") / sum(column("Gross sales (£)")) ; percent
    Who takes longest to settle up? => argmax(column("Payment days"))
    How much did we sell through wholesalers? => none
    What did we contribute to promotions at the supermarkets? => sum(where(column("Promo funding (£)"), "Supermarket"))
    QuickStop might roll us out to 500 stores. At today's sales per store, what would the account be worth? => cell("QuickStop", "Gross sales (£)") / cell("QuickStop", "Stores") * q("500")
    Which retailers get more than 12% off? => labels(column("Discount") > q("12%"))
    How many jars did Corner & Co buy? => none
    What is left of Hartley's sales after the discount and the promo money? => cell("Hartley's", "Gross sales (£)") * (1 - cell("Hartley's", "Discount")) - cell("Hartley's", "Promo funding (£)")
    How much would a 5.5% list price increase add across all accounts? => sum(column("Gross sales (£)")) * q("5.5%")
    + And if the discounter refuses to take it? => sum(where(column("Gross sales (£)"), not "Discounter")) * q("5.5%"), (sum(column("Gross sales (£)")) - cell("Pricewise", "Gross sales (£)")) * q("5.5%")
    Where do we sell the most per store? => argmax(column("Gross sales (£)") / column("Stores"))
    How overdue is Pricewise at the moment? => none
    In how many shops can people buy our sauce? => sum(column("Stores"))
    If the delis grow 25% next year, what will they be worth together? => sum(where(column("Gross sales (£)"), "Deli")) * (1 + q("25%"))
    What terms is Farmgate on, in days? => cell("Farmgate", "Payment days")
    What is promo funding as a percentage of gross sales at Greenbasket? => cell("Greenbasket", "Promo funding (£)") / cell("Greenbasket", "Gross sales (£)") ; percent
    + And overall? => sum(column("Promo funding (£)")) / sum(column("Gross sales (£)")) ; percent
    What did The Good Larder buy in 2023? => none
    Summarise gross sales by kind of retailer. => items(sum_by(column("Gross sales (£)"), "Type"))
    Does Hartley's get a deeper discount than QuickStop? => cell("Hartley's", "Discount") > cell("QuickStop", "Discount")
    What would we spend on promotions if I capped Greenbasket at £40,000? => sum(column("Promo funding (£)")) - cell("Greenbasket", "Promo funding (£)") + q("£40,000")
    What's the average credit period we give? => mean(column("Payment days"))
    Which are our two smallest accounts by sales? => labels(bottom(column("Gross sales (£)"), q("two")))
    How much do we sell to those who pay within 30 days? => sum(where(column("Gross sales (£)"), column("Payment days") <= q("30")))
    What is the most generous discount we give? => max(column("Discount")) ; percent
- owner: Summit Pass Resort
  table: |
    On the books for the coming winter, as at 15 October

    |Dec|Jan|Feb|Mar
    Capacity (room nights)|3,720|3,720|3,360|3,720
    Booked nights|2,310|1,860|2,690|1,120
    Same time last year|2,150|1,990|2,480|1,260
    Booked revenue ($)|785,400|483,600|847,350|246,400
    Revenue goal ($)|1,050,000|780,000|990,000|620,000
    Group block nights|240|520|180|410
  labels: |
    Capacity (room nights) => Available room nights|Supply (room nights)|Sellable inventory (room nights) ; Out of order (room nights)|Lift passes sold
    Booked nights => Nights reserved|Room nights sold|OTB rooms ; Cancelled nights|Ski lessons booked|Enquiries
    Same time last year => STLY|Prior-year pace|A year ago ; Waitlist|Same time last week
    Booked revenue ($) => Sales on the books ($)|Reservation value ($)|OTB income ($) ; Deposits received ($)|Agent commission ($)|Lost revenue ($)
    Revenue goal ($) => Sales target ($)|Budgeted income ($)|Revenue plan ($) ; Payroll budget ($)|Marketing spend ($)|Refunds ($)
    Group block nights => Nights held for groups|Party allocations|Group allotment ; Owner nights|Complimentary nights|Staff housing nights
  questions: |
    feb occ on the books => cell("Booked nights", "Feb") / cell("Capacity (room nights)", "Feb") ; percent
    + march => cell("Booked nights", "Mar") / cell("Capacity (room nights)", "Mar") ; percent
    april booked nights => none
    unsold nights jan => cell("Capacity (room nights)", "Jan") - cell("Booked nights", "Jan")
    + sell 60% of those at $230, extra rev => (cell("Capacity (room nights)", "Jan") - cell("Booked nights", "Jan")) * q("60%") * q("$230")
    which months are pacing behind ly => labels(row("Booked nights") < row("Same time last year"))
    dec adr => cell("Booked revenue ($)", "Dec") / cell("Booked nights", "Dec")
    lift pass revenue feb => none
    gap to budget march => cell("Revenue goal ($)", "Mar") - cell("Booked revenue ($)", "Mar")
    + whole winter => sum(row("Revenue goal ($)")) - sum(row("Booked revenue ($)"))
    jan groups all pull out, nights left on books => cell("Booked nights", "Jan") - cell("Group block nights", "Jan")
    last yrs dec revenue => none
    pace vs ly feb in % => (cell("Booked nights", "Feb") - cell("Same time last year", "Feb")) / cell("Same time last year", "Feb") ; percent
    no snow, 18% of dec cancels. rev after => cell("Booked revenue ($)", "Dec") * (1 - q("18%"))
    total $ on the books => sum(row("Booked revenue ($)"))
    + over 2 million? => sum(row("Booked revenue ($)")) > q("2 million")
    closest to goal in %, which month => argmax(row("Booked revenue ($)") / row("Revenue goal ($)"))
    suite nights booked jan => none
    $25 resort fee per booked night all season => sum(row("Booked nights")) * q("$25")
    groups % of march bookings => cell("Group block nights", "Mar") / cell("Booked nights", "Mar") ; percent
    emptiest month by nights booked => argmin(row("Booked nights"))
    feb sells out at current adr, revenue => cell("Booked revenue ($)", "Feb") / cell("Booked nights", "Feb") * cell("Capacity (room nights)", "Feb")
    cancellations so far dec => none
    inventory for the season => sum(row("Capacity (room nights)"))
    jan target => cell("Revenue goal ($)", "Jan")
    + cut by 10% => cell("Revenue goal ($)", "Jan") * (1 - q("10%"))
    nights needed for 75% in dec, on top of booked => cell("Capacity (room nights)", "Dec") * q("75%") - cell("Booked nights", "Dec")
    avg group nights per month => mean(row("Group block nights"))
    where were we for march a year ago => cell("Same time last year", "Mar")
    adr by month => items(row("Booked revenue ($)") / row("Booked nights"))
    jan+feb rev booked => cell("Booked revenue ($)", "Jan") + cell("Booked revenue ($)", "Feb")
- owner: Inkwell Academy Online
  table: |
    Course|Subject|Tutor|Price (£)|Page visits|Enrolments|Refunds|Completed
    Novel in a Year|Fiction|H. Marsh|420|18,500|310|19|142
    Short Story Lab|Fiction|D. Achebe|160|22,300|690|24|455
    Poetry Basics|Poetry|L. Soto|95|14,100|520|11|390
    Life Writing|Non-fiction|H. Marsh|180|9,800|275|8|198
    Pitching Editors|Non-fiction|R. Kemp|75|12,600|610|37|470
    Writing for Screen|Script|D. Achebe|340|16,900|205|22|96
    Picture Books|Fiction|L. Soto|140|11,200|430|9|335
    Radio Drama|Script|R. Kemp|190|3,400|58|6|31
  labels: |
    Course => Class|Programme|Title
    Subject => Genre|Topic|Discipline ; Level|Delivery mode
    Tutor => Instructor|Taught by|Teacher ; Moderator|Exam board
    Price (£) => Fee (£)|Tuition (£)|Cost to student (£) ; Tutor pay (£)|Ad cost (£)|Bursary (£)
    Page visits => Web traffic|Landing page views|Hits ; Forum posts|Emails sent|Video minutes
    Enrolments => Students signed up|Registrations|Enrollments ; Waiting list|Enquiries|Reviews
    Refunds => Money-backs|Fees returned|Refunded students ; Deferrals|Complaints|Scholarships
    Completed => Finished|Graduates|Completions ; Published|Assignments marked|Re-enrolled
    Fiction => Novels and stories|Prose fiction|Storytelling ; Translation|Grammar
    Script => Screen and radio writing|Scriptwriting|Dramatic writing ; Songwriting|Calligraphy
  questions: |
    How many students signed up for the poetry course? => cell("Poetry Basics", "Enrolments")
    + How many of them saw it through? => cell("Poetry Basics", "Completed")
    + What's that as a percentage? => cell("Poetry Basics", "Completed") / cell("Poetry Basics", "Enrolments") ; percent
    What do we charge for Crime Writing? => none
    What did Novel in a Year gross? => cell("Novel in a Year", "Price (£)") * cell("Novel in a Year", "Enrolments")
    + And if the tutor's cut is 35%, what does she get? => cell("Novel in a Year", "Price (£)") * cell("Novel in a Year", "Enrolments") * q("35%")
    Who teaches the screenwriting one? => cell("Writing for Screen", "Tutor")
    If I raised Pitching Editors to £90 and lost 10% of the enrolments, what would it take? => q("£90") * cell("Pitching Editors", "Enrolments") * (1 - q("10%"))
    How many weeks does Life Writing run? => none
    Which course page converts its visitors best? => argmax(column("Enrolments") / column("Page visits"))
    How much money did we hand back on Short Story Lab? => cell("Short Story Lab", "Refunds") * cell("Short Story Lab", "Price (£)")
    Kemp is retiring. How many enrolments would we have without those courses? => sum(where(column("Enrolments"), not "R. Kemp")), sum(column("Enrolments")) - sum(where(column("Enrolments"), "R. Kemp"))
    What rating did students give Picture Books? => none
    How much traffic did the fiction courses attract? => sum(where(column("Page visits"), "Fiction"))
    + And the script ones? => sum(where(column("Page visits"), "Script"))
    What would Radio Drama cost with a £45 voucher? => cell("Radio Drama", "Price (£)") - q("£45")
    Which tutor has the most students? => argmax(sum_by(column("Enrolments"), "Tutor"))
    How many people are on the waiting list for Novel in a Year? => none
    If 2% of the visitors to Writing for Screen enrolled, how many students would it have? => cell("Writing for Screen", "Page visits") * q("2%")
    What is our overall refund rate? => sum(column("Refunds")) / sum(column("Enrolments")) ; percent
    Which courses cost less than £150? => labels(column("Price (£)") < q("£150"))
    + How many enrolments did they get altogether? => sum(where(column("Enrolments"), column("Price (£)") < q("£150")))
    Price a bundle of Life Writing and Pitching Editors at 20% off. => (cell("Life Writing", "Price (£)") + cell("Pitching Editors", "Price (£)")) * (1 - q("20%"))
    What did we spend advertising Poetry Basics? => none
    What are total course sales before refunds? => sum(column("Price (£)") * column("Enrolments"))
    What does Soto teach? => cells("Course", where(rows(), "L. Soto"))
    With enrolments up 12% next year, how many would we have in total? => sum(column("Enrolments")) * (1 + q("12%"))
    Is Picture Books more popular than Life Writing? => cell("Picture Books", "Enrolments") > cell("Life Writing", "Enrolments")
    Give me the average fee in each subject. => items(mean_by(column("Price (£)"), "Subject"))
    Which course is second from bottom for enrolments? => argsmall(column("Enrolments"), q("second"))
    How many fiction courses do we run? => count(where(rows(), "Fiction"))
- owner: Torvik Marine Electronics
  implied: ["Closing backlog"]
  table: |
    Order book 2025 (NOK '000)

    |Q1|Q2|Q3|Q4
    Opening backlog|18,000|20,400|19,100|22,600
    Order intake|14,500|12,800|16,900|13,200
    Cancelled orders|600|900|400|1,500
    Invoiced|11,500|13,200|13,000|16,800
    Closing backlog|20,400|19,100|22,600|17,500
    Intake budget|13,000|14,000|15,000|16,000
  labels: |
    Opening backlog => Order book at start|Unfilled orders b/f|Starting order reserve
    Order intake => New orders|Bookings|Orders received ; Quotes issued|Price adjustments
    Cancelled orders => Cancellations|De-bookings|Orders withdrawn ; Delayed orders|Warranty claims|Currency effect
    Invoiced => Billed|Sales|Revenue ; Cash collected|Purchases
    Closing backlog => Order book at end|Unfilled orders c/f|Ending order reserve
    Intake budget => Bookings target|Planned new orders|Order goal ; R&D budget|Inventory|Production cost
  questions: |
    new orders q3 => cell("Order intake", "Q3") ; thousand
    + vs budget => cell("Order intake", "Q3") - cell("Intake budget", "Q3") ; thousand
    book to bill q4 => cell("Order intake", "Q4") / cell("Invoiced", "Q4")
    + full yr => sum(row("Order intake")) / sum(row("Invoiced"))
    cash collected q2 => none
    billed for the year => sum(row("Invoiced")) ; thousand
    + next yr at +8% => sum(row("Invoiced")) * (1 + q("8%")) ; thousand
    shipyard pulls a 2,800 order, year end backlog? => cell("Closing backlog", "Q4") - q("2,800") ; thousand
    invoicing budget q3 => none
    qtrs we missed intake plan => labels(row("Order intake") < row("Intake budget"))
    order book at its fattest, end of which qtr => argmax(row("Closing backlog"))
    q4 intake on budget, closing backlog would be => cell("Closing backlog", "Q4") - cell("Order intake", "Q4") + cell("Intake budget", "Q4") ; thousand
    sonar orders q1 => none
    intake net of cancellations q2 => cell("Order intake", "Q2") - cell("Cancelled orders", "Q2") ; thousand
    cancellations % of intake, year => sum(row("Cancelled orders")) / sum(row("Order intake")) ; percent
    reprice the closing backlog +3%, gain => cell("Closing backlog", "Q4") * q("3%") ; thousand
    backlog change over the year => cell("Closing backlog", "Q4") - cell("Opening backlog", "Q1") ; thousand
    number of orders in q4 => none
    second half bookings => sum(where(row("Order intake"), q("second half"))), cell("Order intake", "Q3") + cell("Order intake", "Q4") ; thousand
    + first half => sum(where(row("Order intake"), q("first half"))), cell("Order intake", "Q1") + cell("Order intake", "Q2") ; thousand
    10% fee on all cancelled orders would give => sum(row("Cancelled orders")) * q("10%") ; thousand
    qtrs of cover left at q4 billing rate => cell("Closing backlog", "Q4") / cell("Invoiced", "Q4")
    q1 intake growth on previous qtr => none
    avg quarterly sales invoiced => mean(row("Invoiced")) ; thousand
    year intake % of budget => sum(row("Order intake")) / sum(row("Intake budget")) ; percent
    if 1,200 of q4 invoicing had slipped, q4 invoiced => cell("Invoiced", "Q4") - q("1,200") ; thousand
    backlog under 20 million at year end? => cell("Closing backlog", "Q4") < q("20 million")
    what did we carry into q3 => cell("Opening backlog", "Q3"), cell("Closing backlog", "Q2") ; thousand
    worst qtr for cancels => argmax(row("Cancelled orders"))
    + amount => max(row("Cancelled orders")) ; thousand
    intake drop q3 to q4 % => (cell("Order intake", "Q3") - cell("Order intake", "Q4")) / cell("Order intake", "Q3") ; percent
- owner: Cobblestone Pharmacy Rewards
  table: |
    Loyalty scheme by tier, year to June 2025

    Tier|Members|Active members|Visits|Spend ($)|Points issued|Points redeemed
    Basic|48,000|21,600|97,000|2,330,000|2,330,000|690,000
    Silver|15,500|12,400|112,000|3,470,000|5,205,000|2,860,000
    Gold|5,200|4,940|79,000|3,160,000|6,320,000|4,740,000
    Platinum|900|890|21,000|1,240,000|3,720,000|3,350,000
    Staff|640|610|9,000|200,000|400,000|360,000
    Total|70,240|40,440|318,000|10,400,000|17,975,000|12,000,000
  implied: ["Total"]
  labels: |
    Members => Cardholders|Enrolled|People signed up ; Complaints|Coupons mailed|Members lost
    Active members => Engaged cardholders|Currently using card|Actives ; New members|App users|Opt-outs
    Visits => Shopping trips|Transactions|Store trips ; Prescriptions|Emails opened|Flu shots
    Spend ($) => Sales ($)|Purchases ($)|Member revenue ($) ; Discounts ($)|Mailing cost ($)|Refunds ($)
    Points issued => Points earned|Rewards credited|Pts awarded ; Points expired|Items bought
    Points redeemed => Points spent|Rewards cashed in|Pts burned ; Points forfeited|Texts sent
    Basic => Entry level|Standard|Starter ; Diamond|Student
    Silver => Silver tier|Silver card|Silver status ; Seniors|Corporate
    Gold => Gold tier|Gold card|Gold status ; Family|Carers
    Platinum => Platinum tier|Plat.|Platinum status ; Trial|New parents
    Staff => Employees|Colleagues|Team members ; Veterans|Doctors
    Total => All tiers|Scheme total|Grand total
  questions: |
    How many cardholders are on Gold? => cell("Gold", "Members")
    + What does each of them spend in a year? => cell("Gold", "Spend ($)") / cell("Gold", "Members")
    How many Bronze members do we have? => none
    How many Basic members have gone dormant? => cell("Basic", "Members") - cell("Basic", "Active members")
    + If a mailing woke up 6% of them, how many would that be? => (cell("Basic", "Members") - cell("Basic", "Active members")) * q("6%")
    A point is worth $0.01. What are this year's unspent points worth? => (cell("Total", "Points issued") - cell("Total", "Points redeemed")) * q("$0.01")
    How many points expired in the Silver tier? => none
    What percentage of their points do Platinum customers cash in? => cell("Platinum", "Points redeemed") / cell("Platinum", "Points issued") ; percent
    + And Basic customers? => cell("Basic", "Points redeemed") / cell("Basic", "Points issued") ; percent
    Which tier puts the most money through our tills? => argmax(column("Spend ($)"))
    If Silver shoppers spent $3 more on every trip, what would their spend be? => cell("Silver", "Spend ($)") + cell("Silver", "Visits") * q("$3")
    How much did non-members spend? => none
    How often does an active Gold member come in, on average? => cell("Gold", "Visits") / cell("Gold", "Active members")
    What would a flat 5% discount for Gold and Platinum cost us? => (cell("Gold", "Spend ($)") + cell("Platinum", "Spend ($)")) * q("5%")
    What is the scheme's spend without our own employees? => cell("Total", "Spend ($)") - cell("Staff", "Spend ($)")
    How many people joined Silver this year? => none
    Where is the spend per visit highest? => argmax(column("Spend ($)") / column("Visits"))
    + How high is it? => max(column("Spend ($)") / column("Visits"))
    Were we to lose 100 Platinum members of average value, how much spend would go? => cell("Platinum", "Spend ($)") / cell("Platinum", "Members") * q("100")
    How many points did we give out in all? => cell("Total", "Points issued"), sum(column("Points issued"))
    Is more than half of the membership active? => cell("Total", "Active members") > cell("Total", "Members") / 2
    Where will total membership be in two years if it grows 9% each year? => cell("Total", "Members") * (1 + q("9%")) * (1 + q("9%"))
    What did Gold members spend on prescriptions? => none
    Which tiers spent over $3 million? => labels(column("Spend ($)") > q("$3 million"))
    What share of the membership is Platinum? => cell("Platinum", "Members") / cell("Total", "Members") ; percent
    + And what share of the spend? => cell("Platinum", "Spend ($)") / cell("Total", "Spend ($)") ; percent
    How many points does Silver earn per dollar? => cell("Silver", "Points issued") / cell("Silver", "Spend ($)")
    If we halved the points for Gold, how many would the scheme issue overall? => cell("Total", "Points issued") - cell("Gold", "Points issued") / 2
    How many more shopping trips did Silver make than Basic? => cell("Silver", "Visits") - cell("Basic", "Visits")
    I'd like the active members listed by tier. => items(column("Active members"))
    Which group is the smallest by headcount? => argmin(column("Members"))
- owner: Redfern Outdoor Media
  table: |
    Booking|Start|Advertiser|Industry|Format|Weeks|Rate card ($)|Sold for ($)|Seller
    OM-11|2025-01-13|Sunny Motors|Auto|Billboard|8|32,000|27,200|Bea
    OM-12|2025-01-27|Crumb Bakery|Food|Bus shelter|4|6,000|6,000|Carl
    OM-13|2025-02-10|Union Mutual|Finance|Digital screen|12|54,000|43,200|Bea
    OM-14|2025-03-03|Pico Tacos|Food|Bus shelter|6|9,000|8,100|Dev
    OM-15|2025-03-24|Sunny Motors|Auto|Digital screen|4|18,000|15,300|Bea
    OM-16|2025-04-07|Lakeside Zoo|Leisure|Billboard|10|40,000|30,000|Carl
    OM-17|2025-04-28|Fairway Loans|Finance|Billboard|6|24,000|22,800|Dev
    OM-18|2025-05-12|Pico Tacos|Food|Digital screen|2|9,000|9,000|Dev
    OM-19|2025-06-02|Splash Park|Leisure|Bus shelter|8|12,000|10,200|Carl
    OM-20|2025-06-23|Union Mutual|Finance|Billboard|12|48,000|38,400|Bea
  labels: |
    Start => Live from|In-charge date|First day
    Advertiser => Client|Brand|Customer
    Industry => Sector|Business type|Vertical ; Suburb|Agency
    Format => Medium|Panel type|Ad unit ; Artwork status|Payment terms
    Weeks => Duration (wks)|Run length|Campaign period ; Panels|Weeks' notice|Designs
    Rate card ($) => List price ($)|Published rate ($)|Full tariff ($) ; Printing ($)|Site rent ($)
    Sold for ($) => Agreed price ($)|Net booked ($)|Deal value ($) ; Commission ($)|Installation ($)
    Seller => Rep|Account exec|Salesperson ; Installer|Designer
    Auto => Motor trade|Cars|Automotive ; Fashion|Telecom
    Billboard => Hoarding|Large roadside poster|48-sheet ; Taxi wrap|Street banner
    Digital screen => LED display|DOOH|Electronic panel ; Mural|Train poster
  questions: |
    bea's total => sum(where(column("Sold for ($)"), "Bea"))
    + at full rate card => sum(where(column("Rate card ($)"), "Bea"))
    + so she gave away => answer(1) - answer(2), sum(where(column("Rate card ($)"), "Bea")) - sum(where(column("Sold for ($)"), "Bea"))
    airport format revenue => none
    discount % on the zoo => (cell("Lakeside Zoo", "Rate card ($)") - cell("Lakeside Zoo", "Sold for ($)")) / cell("Lakeside Zoo", "Rate card ($)") ; percent
    union mutual walks, revenue left => sum(where(column("Sold for ($)"), not "Union Mutual")), sum(column("Sold for ($)")) - sum(where(column("Sold for ($)"), "Union Mutual"))
    Q2 starts, value => sum(where(column("Sold for ($)"), q("Q2")))
    + billboards only => sum(where(column("Sold for ($)"), q("Q2"), "Billboard"))
    impressions OM-13 => none
    if everything sold at just 10% off list, total => sum(column("Rate card ($)")) * (1 - q("10%"))
    how long is splash park up for => cell("Splash Park", "Weeks")
    weekly price paid by fairway => cell("Fairway Loans", "Sold for ($)") / cell("Fairway Loans", "Weeks")
    + they extend 3 weeks at that, extra $ => cell("Fairway Loans", "Sold for ($)") / cell("Fairway Loans", "Weeks") * q("3")
    carl's target => none
    top sector => argmax(sum_by(column("Sold for ($)"), "Industry"))
    who paid full price => cells("Advertiser", column("Sold for ($)") >= column("Rate card ($)"))
    screens rate card up 15%, new list value of those bookings => sum(where(column("Rate card ($)"), "Digital screen")) * (1 + q("15%"))
    print cost for crumb bakery => none
    car dealers spend with us => sum(where(column("Sold for ($)"), "Auto"))
    dev on 4% comm gets => sum(where(column("Sold for ($)"), "Dev")) * q("4%")
    + carl => sum(where(column("Sold for ($)"), "Carl")) * q("4%")
    avg campaign length => mean(column("Weeks"))
    distinct clients => distinct(rows(), "Advertiser")
    healthcare advertisers total => none
    yield, sold over rate card => sum(column("Sold for ($)")) / sum(column("Rate card ($)")) ; percent
    who sold OM-17 => cell("OM-17", "Seller")
    deals per format => items(count_by(rows(), "Format"))
    OM-20 renegotiated to 35,000. overall total => sum(column("Sold for ($)")) - cell("OM-20", "Sold for ($)") + q("35,000")
    any deal over 45k sold => any(column("Sold for ($)") > q("45k"))
    smallest billboard sale $ => min(where(column("Sold for ($)"), "Billboard"))
    revenue per quarter => items(sum_by(column("Sold for ($)"), quarterly("Start")))
- owner: Hollyhock Theatre
  table: |
    Box office, autumn season

    Production|Performances|Seats on sale|Tickets sold|Comps|Box office (£)|Marketing (£)
    The Glass Orchard|18|7,560|5,290|310|142,830|14,000
    Midnight Ferry|12|5,040|4,590|120|146,880|9,500
    A Quiet Riot|6|2,520|1,130|260|22,600|6,200
    Comedy Gala|2|840|820|20|28,700|1,100
    Badger's Big Day|14|5,880|4,410|180|57,330|4,800
    Jack and the Giant|40|16,800|15,620|400|499,840|31,000
  labels: |
    Performances => Shows|No. of perfs|Times staged ; Rehearsals|Cast size|Reviews
    Seats on sale => Capacity|Tickets available|House inventory ; Programmes printed|Waiting list
    Tickets sold => Paid admissions|Seats bought|Paying audience ; Tickets refunded|Ice creams sold|Brochures mailed
    Comps => Free tickets|Complimentary seats|Guest list ; Concessions|No-shows|Latecomers
    Box office (£) => Ticket revenue (£)|Gross takings (£)|Door receipts (£) ; Bar (£)|Sponsorship (£)|Set build (£)
    Marketing (£) => Publicity (£)|Advertising (£)|Promo spend (£) ; Royalties (£)|Costumes (£)|Cast wages (£)
  questions: |
    How much did Midnight Ferry take? => cell("Midnight Ferry", "Box office (£)")
    + What's that per night? => cell("Midnight Ferry", "Box office (£)") / cell("Midnight Ferry", "Performances")
    What did we make on programmes at The Glass Orchard? => none
    What percentage of the house did A Quiet Riot sell? => cell("A Quiet Riot", "Tickets sold") / cell("A Quiet Riot", "Seats on sale") ; percent
    + Which show did best on that? => argmax(column("Tickets sold") / column("Seats on sale"))
    If we add a £1.50 restoration levy to every ticket sold, what would a season like this raise? => sum(column("Tickets sold")) * q("£1.50")
    How many free tickets did we give away for Badger's Big Day? => cell("Badger's Big Day", "Comps")
    + And over the season? => sum(column("Comps"))
    How many concessions were sold for Jack and the Giant? => none
    What would 5 extra performances of Jack bring in at the same average? => cell("Jack and the Giant", "Box office (£)") / cell("Jack and the Giant", "Performances") * q("5")
    What was the average ticket price for the gala? => cell("Comedy Gala", "Box office (£)") / cell("Comedy Gala", "Tickets sold")
    Had The Glass Orchard sold 85% of its seats, how many tickets would that be? => cell("The Glass Orchard", "Seats on sale") * q("85%")
    Which production cost most to promote per ticket sold? => argmax(column("Marketing (£)") / column("Tickets sold"))
    How did the spring musical sell? => none
    The producer gets 70% of the Midnight Ferry takings. What do we keep? => cell("Midnight Ferry", "Box office (£)") * (1 - q("70%"))
    + And after our publicity costs? => cell("Midnight Ferry", "Box office (£)") * (1 - q("70%")) - cell("Midnight Ferry", "Marketing (£)")
    How many seats were left empty for A Quiet Riot, counting comps as filled? => cell("A Quiet Riot", "Seats on sale") - cell("A Quiet Riot", "Tickets sold") - cell("A Quiet Riot", "Comps")
    What would the season have grossed without Jack and the Giant? => sum(column("Box office (£)")) - cell("Jack and the Giant", "Box office (£)")
    What were the actors paid for the Comedy Gala? => none
    How many times did the curtain go up this season? => sum(column("Performances"))
    Which shows took less than £50,000? => labels(column("Box office (£)") < q("£50,000"))
    If Badger tickets had all been £15, what would it have taken? => cell("Badger's Big Day", "Tickets sold") * q("£15")
    + How much better is that than what we got? => cell("Badger's Big Day", "Tickets sold") * q("£15") - cell("Badger's Big Day", "Box office (£)")
    What is our advertising as a percentage of ticket income? => sum(column("Marketing (£)")) / sum(column("Box office (£)")) ; percent
    How many tickets for Midnight Ferry were bought online? => none
    Did The Glass Orchard draw a bigger paying audience than Midnight Ferry? => cell("The Glass Orchard", "Tickets sold") > cell("Midnight Ferry", "Tickets sold")
    Name the three highest grossing shows. => labels(top(column("Box office (£)"), q("three")))
    How many seats does the house hold, going by the gala? => cell("Comedy Gala", "Seats on sale") / cell("Comedy Gala", "Performances")
    Which had the shortest run? => argmin(column("Performances"))
    What do we spend on marketing a production, on average? => mean(column("Marketing (£)"))
    How many productions ran for more than 10 performances? => count(column("Performances") > q("10"))
- owner: Glowfield Mattresses
  table: |
    Checkout offer test, 14 days

    Variant|Visitors|Checkouts started|Orders|Revenue ($)|Offer cost ($)|Conversion
    Control|40,200|2,010|603|542,700|0|1.50%
    Free pillows|39,800|2,310|716|651,560|28,640|1.80%
    Money off|40,500|2,590|810|688,500|60,750|2.00%
    Pay later|40,000|2,440|760|737,200|29,490|1.90%
    Longer trial|39,500|2,050|632|575,120|9,480|1.60%
  labels: |
    Visitors => Traffic|Users|Shoppers exposed ; Emails sent|Ad impressions
    Checkouts started => Began checkout|Payment page entries|Initiated checkouts ; Live chats|Reviews read|Wishlist saves
    Orders => Purchases|Completed sales|Transactions ; Returns|Newsletter sign-ups|Support calls
    Revenue ($) => Sales ($)|Takings ($)|Turnover ($) ; Shipping ($)|Refunds ($)|Sales tax ($)
    Offer cost ($) => Incentive spend ($)|Promo expense ($)|Giveaway outlay ($) ; Ad cost ($)|Card fees ($)|Warranty claims ($)
    Conversion => CVR|Purchase rate
    Control => Baseline|No offer|Holdout ; Free delivery|Price match
    Free pillows => Pillow giveaway|Complimentary pillows|Pillows included ; Free sheets|Old bed removal
    Money off => Discount|Price cut|Cash saving ; Gift card|Prize draw
    Pay later => BNPL|Installments|Deferred payment ; Next-day shipping|Loyalty points
    Longer trial => Extended try-out|Extra test nights|Extended sleep trial ; Longer warranty|Free assembly
  questions: |
    winner on conversion => argmax(column("Conversion"))
    + on revenue => argmax(column("Revenue ($)"))
    + on revenue after offer cost => argmax(column("Revenue ($)") - column("Offer cost ($)"))
    free delivery variant orders => none
    baseline cvr => cell("Control", "Conversion") ; percent
    pillows lift in orders over control, % => (cell("Free pillows", "Orders") - cell("Control", "Orders")) / cell("Control", "Orders") ; percent
    + bnpl => (cell("Pay later", "Orders") - cell("Control", "Orders")) / cell("Control", "Orders") ; percent
    roll pay later out to 500,000 visitors, orders => q("500,000") * cell("Pay later", "Conversion")
    returns on longer trial => none
    aov money off => cell("Money off", "Revenue ($)") / cell("Money off", "Orders")
    pillows cost $55 an order instead, total offer cost for that arm => cell("Free pillows", "Orders") * q("$55")
    abandoned checkouts control => cell("Control", "Checkouts started") - cell("Control", "Orders")
    + % => (cell("Control", "Checkouts started") - cell("Control", "Orders")) / cell("Control", "Checkouts started") ; percent
    desktop conversion pay later => none
    total traffic in the test => sum(column("Visitors"))
    finance co charges 6% of revenue, pay later cost then => cell("Pay later", "Revenue ($)") * q("6%")
    rev per visitor longer trial => cell("Longer trial", "Revenue ($)") / cell("Longer trial", "Visitors")
    what did all the giveaways cost => sum(column("Offer cost ($)"))
    gross profit control => none
    15% of longer trial revenue gets refunded, still beats control? => cell("Longer trial", "Revenue ($)") * (1 - q("15%")) > cell("Control", "Revenue ($)")
    arms above 1.7% => labels(column("Conversion") > q("1.7%"))
    extra $ from pillows vs control => cell("Free pillows", "Revenue ($)") - cell("Control", "Revenue ($)")
    control with prices up 4%, same orders => cell("Control", "Revenue ($)") * (1 + q("4%"))
    money off orders in week 2 => none
    cost per order of the discount arm => cell("Money off", "Offer cost ($)") / cell("Money off", "Orders")
    orders a day over the 14 days, all arms => sum(column("Orders")) / q("14")
    points between money off and control cvr => cell("Money off", "Conversion") - cell("Control", "Conversion") ; percent
    control at 2.2% conversion, orders => cell("Control", "Visitors") * q("2.2%")
    purchases per variant => items(column("Orders"))
    how many ppl saw the pillow offer => cell("Free pillows", "Visitors")
    test made over 3 million? => sum(column("Revenue ($)")) > q("3 million")
- owner: Stonebridge Van Leasing
  table: |
    Account managers: new contracts, 2025

    ||Q1||Q2|
    Manager|Office|Target|Signed|Target|Signed
    Gareth Lowe|Cardiff|60|68|65|59
    Sunita Rao|Leicester|75|81|80|94
    Piotr Zielak|Leicester|50|37|50|46
    Moira Gunn|Glasgow|55|55|60|71
    Theo Adjei|Cardiff|40|29|45|48
    Wendy Cole|Glasgow|70|76|70|52
  labels: |
    Office => Branch|Base|Location ; Sector|Grade
    Target => Quota|Goal|Plan ; Quotes|Renewals due
    Signed => Won|Closed|Contracts achieved ; Terminated|Credit declined|Enquiries
  questions: |
    How many leases did Sunita write in the second quarter? => cell("Sunita Rao", "Q2 > Signed")
    + What was she asked to do? => cell("Sunita Rao", "Q2 > Target")
    What is Theo's target for Q3? => none
    Who fell short in Q1? => labels(column("Q1 > Signed") < column("Q1 > Target"))
    + And in Q2? => labels(column("Q2 > Signed") < column("Q2 > Target"))
    If each contract earns us £1,150, what was Moira's Q2 worth? => cell("Moira Gunn", "Q2 > Signed") * q("£1,150")
    How many did the Cardiff office sign in Q1? => sum(where(column("Q1 > Signed"), "Cardiff"))
    + How many did Glasgow? => sum(where(column("Q1 > Signed"), "Glasgow"))
    How many of Wendy's Q2 contracts were electric vans? => none
    One courier firm made up 22 of Sunita's Q2 contracts. Would she have hit target without it? => cell("Sunita Rao", "Q2 > Signed") - q("22") >= cell("Sunita Rao", "Q2 > Target")
    What percentage of his Q1 quota did Piotr reach? => cell("Piotr Zielak", "Q1 > Signed") / cell("Piotr Zielak", "Q1 > Target") ; percent
    Who improved the most from Q1 to Q2 in contracts signed? => argmax(column("Q2 > Signed") - column("Q1 > Signed"))
    If I set next quarter's team target 10% above the Q2 target, what will it be? => sum(column("Q2 > Target")) * (1 + q("10%"))
    + And if I base it on what they really signed in Q2? => sum(column("Q2 > Signed")) * (1 + q("10%"))
    What did the Bristol office sign in Q2? => none
    How many deals has Gareth done over the half year? => cell("Gareth Lowe", "Q1 > Signed") + cell("Gareth Lowe", "Q2 > Signed"), sum(row("Gareth Lowe", "Q1 > Signed"))
    Where is Wendy based? => cell("Wendy Cole", "Office")
    Had Wendy repeated her Q1 result, how many would the team have signed in Q2? => sum(column("Q2 > Signed")) - cell("Wendy Cole", "Q2 > Signed") + cell("Wendy Cole", "Q1 > Signed")
    Did the team as a whole make its Q1 number? => sum(column("Q1 > Signed")) >= sum(column("Q1 > Target"))
    How many quotes did Piotr send out in Q1? => none
    At £75 for each contract over target, what does Moira get for Q2? => (cell("Moira Gunn", "Q2 > Signed") - cell("Moira Gunn", "Q2 > Target")) * q("£75")
    Which office signed the most in Q2? => argmax(sum_by(column("Q2 > Signed"), "Office"))
    By what percentage did Theo's signings grow between the quarters? => (cell("Theo Adjei", "Q2 > Signed") - cell("Theo Adjei", "Q1 > Signed")) / cell("Theo Adjei", "Q1 > Signed") ; percent
    What was the average number signed per manager in Q2? => mean(column("Q2 > Signed"))
    What commission was Gareth paid in Q1? => none
    If Piotr leaves, what is Leicester's Q2 target without him? => sum(where(column("Q2 > Target"), "Leicester")) - cell("Piotr Zielak", "Q2 > Target")
    Who carries the heaviest Q2 target? => argmax(column("Q2 > Target"))
    How many managers signed 70 or more in Q2? => count(column("Q2 > Signed") >= q("70"))
    + Who were they? => labels(column("Q2 > Signed") >= q("70"))
    Show each person's Q2 result against target as a difference. => items(column("Q2 > Signed") - column("Q2 > Target"))
    What share of the Q1 contracts were Sunita's? => cell("Sunita Rao", "Q1 > Signed") / sum(column("Q1 > Signed")) ; percent
