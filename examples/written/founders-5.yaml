- owner: Hokey Pokey Gelato
  implied: ["Total"]
  table: |
    Gelato takings 2024, NZ$
    Month|Shop|Cart|Wholesale|Total
    Jan|24,600|9,800|4,100|38,500
    Feb|21,900|8,200|3,900|34,000
    Mar|16,400|4,700|3,600|24,700
    Apr|11,200|2,100|3,200|16,500
    May|7,300|0|2,800|10,100
    Jun|5,100|0|2,500|7,600
    Jul|5,800|0|2,700|8,500
    Aug|6,400|0|3,000|9,400
    Sep|8,900|900|3,400|13,200
    Oct|12,700|3,300|4,000|20,000
    Nov|17,500|5,600|4,800|27,900
    Dec|26,200|11,400|6,000|43,600
    Total|164,000|46,000|44,000|254,000
  labels: |
    Shop => Parlour|In-store|Gelateria ; Online orders|Classes
    Cart => Mobile stand|Trolley|Street vending ; Franchise fees|Gift cards
    Wholesale => Trade sales|B2B|Supply to stockists ; Birthday parties|Factory tours
    Total => Total takings|Grand total|All takings
  questions: |
    What did the cart earn all year? => cell("Total", "Cart"), sum(column("Cart"))
    + what percent of the business is that? => cell("Total", "Cart") / cell("Total", "Total") ; percent
    How much did we sell in November? => cell("Nov", "Total")
    What did online orders make in March? => none
    Which months was the cart parked up with no sales? => labels(column("Cart") == 0)
    When's the shop at its deadest? => argmin(column("Shop"))
    + and its busiest? => argmax(column("Shop"))
    What would the year be if shop prices rose 6%? => cell("Total", "Total") + cell("Total", "Shop") * q("6%")
    How many scoops did we sell in January? => none
    What did wholesale bring in during Q3? => sum(where(column("Wholesale"), q("Q3")))
    + and during Q4? => sum(where(column("Wholesale"), q("Q4")))
    What's a month worth to us on average? => mean(column("Total"))
    A second cart doubles cart sales, so what's the year? => cell("Total", "Total") + cell("Total", "Cart")
    What's our best selling flavour? => none
    Did the cart beat wholesale over the year? => cell("Total", "Cart") > cell("Total", "Wholesale")
    How many months came in below $12,000? => count(column("Total") < q("$12,000"))
    + name those months => labels(column("Total") < q("$12,000"))
    What's December's wholesale with 15% GST added? => cell("Dec", "Wholesale") * (1 + q("15%"))
    What did we take in December 2023? => none
    How much did takings slide from February to March? => cell("Feb", "Total") - cell("Mar", "Total")
    What were our best four months? => labels(top(column("Total"), q("four")))
    What did the shop make before April? => sum(where(column("Shop"), before(q("April"))))
    Give wholesale customers 5% off and what do I lose? => cell("Total", "Wholesale") * q("5%")
    What did milk cost us in October? => none
    By what percent did the shop grow in October? => (cell("Oct", "Shop") - cell("Sep", "Shop")) / cell("Sep", "Shop") ; percent
    Was the second half better than the first half? => sum(where(column("Total"), q("second half"))) > sum(where(column("Total"), q("first half")))
    Shop and cart combined for February? => cell("Feb", "Shop") + cell("Feb", "Cart")
    If we shut for June, what's the yearly total? => cell("Total", "Total") - cell("Jun", "Total")
    How much profit does the cart make? => none
    What's the most wholesale made in one month? => max(column("Wholesale"))
    In which months did the cart outsell wholesale? => labels(column("Cart") > column("Wholesale"))
    What share of the year did January give us? => cell("Jan", "Total") / cell("Total", "Total") ; percent
    What's next January if it's up 10%? => cell("Jan", "Total") * (1 + q("10%"))
    Was July under budget? => none
    How much separates our best and worst months? => max(column("Total")) - min(column("Total"))
    Did we crack $250,000? => cell("Total", "Total") > q("$250,000")
    What did we sell over the counter in August? => cell("Aug", "Shop")
    Which was the cart's third best month? => arglarge(column("Cart"), q("third"))
    What did the final three months add up to? => sum(last(column("Total"), q("three")))
- owner: Odhiambo Photography
  implied: ["Total earned", "Total spent", "Profit before tax", "Profit after tax"]
  table: |
    My yearly figures
    Year ending 5 April|2023|2024|2025
    Weddings|28,400|35,900|33,200
    Portraits|7,600|8,100|11,700
    Commercial|4,200|9,500|14,800
    Total earned|40,200|53,500|59,700
    Studio|(6,000)|(6,600)|(7,200)
    Cameras and lenses|(5,300)|(1,900)|(4,400)
    Travel|(2,100)|(3,000)|(2,800)
    Assistant|(1,500)|(4,200)|(5,600)
    Albums and prints|(2,700)|(3,400)|(3,100)
    Total spent|(17,600)|(19,100)|(23,100)
    Profit before tax|22,600|34,400|36,600
    Tax|(2,900)|(5,700)|(6,200)
    Profit after tax|19,700|28,700|30,400
  labels: |
    Weddings => Bridal shoots|Marriage coverage|Wedding days ; Workshops|Sports events
    Portraits => Sittings|Headshots and family|Portraiture ; Stock library|Landscapes
    Commercial => Business clients|Corporate and advertising|Brand shoots ; School photos|Teaching
    Total earned => Total income|Total turnover|All fees
    Studio => Premises rent|Workspace|Studio hire ; Insurance|Website
    Cameras and lenses => Equipment|Photo gear|Bodies and glass ; Editing software|Props and costumes
    Assistant => Second shooter|Helper|Hired hand ; Accountant|Advertising
    Total spent => Total expenses|All costs|Total outgoings
    Profit before tax => Pre-tax earnings|PBT|Taxable surplus
    Tax => HMRC bill|Income tax|Self assessment ; Pension|Drawings
    Profit after tax => Net earnings|Take-home|PAT
  questions: |
    What did I actually keep in 2025? => cell("Profit after tax", "2025")
    + and before the taxman? => cell("Profit before tax", "2025")
    How much did weddings pay in 2024? => cell("Weddings", "2024")
    How many weddings did I shoot in 2024? => none
    What did I spend on gear in 2023? => cell("Cameras and lenses", "2023")
    + and two years later? => cell("Cameras and lenses", "2025")
    Charge 10% more for weddings, what's 2025 income? => cell("Total earned", "2025") + cell("Weddings", "2025") * q("10%")
    What did school photos earn in 2025? => none
    What percent of my 2025 income was commercial work? => cell("Commercial", "2025") / cell("Total earned", "2025") ; percent
    + and back in 2023? => cell("Commercial", "2023") / cell("Total earned", "2023") ; percent
    Which year was best for weddings? => argmax(row("Weddings"))
    Without the assistant, what's my 2025 pre-tax profit? => cell("Profit before tax", "2025") + abs(cell("Assistant", "2025")), cell("Profit before tax", "2025") - cell("Assistant", "2025")
    What did I earn in 2022? => none
    How much did my income go up in 2024? => cell("Total earned", "2024") - cell("Total earned", "2023")
    + and in 2025? => cell("Total earned", "2025") - cell("Total earned", "2024")
    How much tax have I paid in all? => abs(sum(row("Tax"))), -sum(row("Tax"))
    If studio rent goes up 8%, how much extra is that? => abs(cell("Studio", "2025")) * q("8%")
    What does my website cost a year? => none
    Did commercial make more than portraits in 2024? => cell("Commercial", "2024") > cell("Portraits", "2024")
    What's my average yearly take-home? => mean(row("Profit after tax"))
    What rate of tax did I pay in 2025? => abs(cell("Tax", "2025")) / cell("Profit before tax", "2025") ; percent
    What would portraits make at twice 2025's level? => cell("Portraits", "2025") * 2
    How many miles did I drive in 2024? => none
    What did I live on per month in 2024, after tax? => cell("Profit after tax", "2024") / 12
    How fast did portraits grow in 2025? => (cell("Portraits", "2025") - cell("Portraits", "2024")) / cell("Portraits", "2024") ; percent
    Which years did I earn over 50,000? => labels(row("Total earned") > q("50,000"))
    Offer 15% off portraits and what's 2025's figure? => cell("Portraits", "2025") * (1 - q("15%"))
    What's my forecast for 2026? => none
    What were my costs in 2024? => cell("Total spent", "2024")
    What has commercial work made me altogether? => sum(row("Commercial"))
    Did wedding income fall in 2025? => cell("Weddings", "2025") < cell("Weddings", "2024")
    What's left of 2025 if I put 4,000 in a pension? => cell("Profit after tax", "2025") - q("4,000")
    What did travel and insurance cost in 2023? => none
    What did I earn outside weddings in 2025? => cell("Total earned", "2025") - cell("Weddings", "2025"), cell("Portraits", "2025") + cell("Commercial", "2025")
    What share of 2024's earnings went on expenses? => abs(cell("Total spent", "2024")) / cell("Total earned", "2024") ; percent
    When did I keep the least? => argmin(row("Profit after tax"))
    What did my helper cost in 2024? => cell("Assistant", "2024")
    Have I ever cleared 30,000 after tax? => any(row("Profit after tax") > q("30,000")), any(row("Profit after tax") >= q("30,000"))
    Show my income for every year. => items(row("Total earned"))
- owner: Ironbark Boxing Gym
  implied: ["Total"]
  table: |
    Memberships

    Plan|Members|Monthly fee|Monthly income|Joined this month|Left this month
    Adult unlimited|86|$120|$10,320|9|4
    Adult off-peak|34|$75|$2,550|2|5
    Student|41|$60|$2,460|11|3
    Junior|52|$45|$2,340|6|1
    Family|12|$190|$2,280|0|2
    Fighter squad|15|$150|$2,250|1|0
    Total|240||$22,200|29|15
  labels: |
    Members => Sign-ups on the books|Subscribers|Headcount ; Waiting list|Visits
    Monthly fee => Dues per month|Price p/m|Subscription rate ; Joining fee|Casual visit price
    Monthly income => Revenue per month|MRR|Dues collected
    Joined this month => New starters|Additions|Newly enrolled ; Paused this month|Trials booked
    Left this month => Cancellations|Quit|Churned ; Injured this month|In arrears
    Adult unlimited => Adult anytime|Full access adult|Grown-ups all hours ; Corporate|Online only
    Adult off-peak => Adult daytime|Quiet hours adult|Non-peak adult ; Adult personal training|Women only
    Student => Uni rate|College|Tertiary ; Pensioner|Veteran
    Junior => Kids|Under 18s|Youth ; Masters|Staff
    Family => Household|Parents and kids|Family pass ; Ten-class card|Rehab
    Fighter squad => Competition team|Bout team|Amateur fighters ; Boxercise|Weights only
    Total => All plans|Gym total|Total memberships
  questions: |
    How many people train here? => cell("Total", "Members"), sum(column("Members"))
    What do students pay? => cell("Student", "Monthly fee")
    + and the kids? => cell("Junior", "Monthly fee")
    What's the pensioner rate? => none
    How much do fees bring in a month? => cell("Total", "Monthly income"), sum(column("Monthly income"))
    + and per year? => cell("Total", "Monthly income") * 12, answer(1) * 12
    Put every plan up 5%, what's my monthly income? => cell("Total", "Monthly income") * (1 + q("5%"))
    How many quit this month? => cell("Total", "Left this month"), sum(column("Left this month"))
    How many joined last month? => none
    Which plan signed up the most newcomers? => argmax(column("Joined this month"))
    Which plans lost more than they gained? => labels(column("Left this month") > column("Joined this month"))
    What would juniors bring in at $50 each? => cell("Junior", "Members") * q("$50")
    + and at $55? => cell("Junior", "Members") * q("$55")
    How many women are members? => none
    What's my net gain in members this month? => cell("Total", "Joined this month") - cell("Total", "Left this month")
    What does the average member pay? => cell("Total", "Monthly income") / cell("Total", "Members")
    What percent of members are students? => cell("Student", "Members") / cell("Total", "Members") ; percent
    If the squad doubles, what's my total income? => cell("Total", "Monthly income") + cell("Fighter squad", "Monthly income")
    What's the joining fee for a family? => none
    What's the dearest membership? => argmax(column("Monthly fee"))
    + how many are on it? => cells("Members", top(column("Monthly fee"), 1)), cell("Family", "Members")
    How many adults do I have on the two adult plans? => cell("Adult unlimited", "Members") + cell("Adult off-peak", "Members")
    What's unlimited with a 25% mates' discount? => cell("Adult unlimited", "Monthly fee") * (1 - q("25%"))
    What does personal training earn me? => none
    Did any families sign up this month? => cell("Family", "Joined this month") > 0
    How much monthly income walked out with the leavers? => sum(column("Left this month") * column("Monthly fee"))
    Which plan makes the second most money? => arglarge(column("Monthly income"), q("second"))
    How much would 10 more students add each month? => cell("Student", "Monthly fee") * q("10")
    How many members are behind on fees? => none
    Which plans cost less than $100? => labels(column("Monthly fee") < q("$100"))
    How much cheaper is off-peak than unlimited? => cell("Adult unlimited", "Monthly fee") - cell("Adult off-peak", "Monthly fee")
    What's left each month after $6,500 rent? => cell("Total", "Monthly income") - q("$6,500")
    What do I pay my coaches? => none
    Do juniors bring in more than families? => cell("Junior", "Monthly income") > cell("Family", "Monthly income")
    What share of income is the unlimited plan? => cell("Adult unlimited", "Monthly income") / cell("Total", "Monthly income") ; percent
    Which plan has the fewest people? => argmin(column("Members"))
    How many plans have over 40 members? => count(column("Members") > q("40"))
    What does a fighter pay in a year? => cell("Fighter squad", "Monthly fee") * 12
    Which plan lost nobody? => labels(column("Left this month") == 0)
- owner: Copper Kettle Coffee Roasters
  table: |
    Wholesale orders
    Ref|Sent|Cafe|Blend|Kilos|Total|Status
    W-11|2025-04-02|Daily Grind|House|20|£380|Paid
    W-12|2025-04-09|Moka Pot|Espresso|35|£735|Paid
    W-13|2025-04-17|The Nook|Decaf|5|£115|Paid
    W-14|2025-04-28|Daily Grind|Espresso|15|£315|Overdue
    W-15|2025-05-06|Platform One|House|50|£900|Paid
    W-16|2025-05-13|Moka Pot|Espresso|40|£840|Overdue
    W-17|2025-05-21|The Nook|House|12|£228|Paid
    W-18|2025-06-03|Platform One|House|55|£990|Due
    W-19|2025-06-10|Daily Grind|Decaf|8|£184|Due
    W-20|2025-06-18|Moka Pot|House|25|£475|Due
    W-21|2025-06-24|The Nook|Espresso|10|£210|Paid
  labels: |
    Sent => Dispatched|Shipped on|Delivery date
    Cafe => Customer|Account|Coffee shop ; Courier|Roaster on duty
    Blend => Coffee|Product|Roast ; Grind|Bag type
    Kilos => Kg|Weight|Quantity (kg) ; Miles|Days in transit
    Total => Order total|Total billed|Total value
    House => Signature|Everyday blend|House roast ; Single origin|Christmas
    Espresso => Espresso roast|Barista blend|Shot blend ; Cold brew|Filter
    Decaf => Caffeine-free|Decaffeinated|Swiss Water ; Chai|Cocoa
    Paid => Settled|Cleared|Money received ; Cancelled|Free sample
    Overdue => Late|Past due|In arrears ; Refunded|Draft
  questions: |
    How much coffee have we shipped? => sum(column("Kilos"))
    + how much was decaf? => sum(where(column("Kilos"), "Decaf"))
    How much money is overdue? => sum(where(column("Total"), "Overdue"))
    + which cafes is that? => cells("Cafe", where(rows(), "Overdue"))
    What has Bean Scene ordered? => none
    Which cafe spends the most with us? => argmax(sum_by(column("Total"), "Cafe"))
    What did we sell in May? => sum(where(column("Total"), q("May")))
    What would House have made at 8% higher prices? => sum(where(column("Total"), "House")) * (1 + q("8%"))
    How many kilos of Colombian did we send? => none
    What's the price per kilo on W-15? => cell("W-15", "Total") / cell("W-15", "Kilos")
    How much does Moka Pot still have to pay? => sum(where(column("Total"), "Moka Pot", not "Paid"))
    + and Daily Grind? => sum(where(column("Total"), "Daily Grind", not "Paid"))
    Knock 5% off W-18 for early payment. => cell("W-18", "Total") * (1 - q("5%"))
    What did we ship in March? => none
    How many times has The Nook ordered? => count(where(rows(), "The Nook"))
    What's our most popular blend by weight? => argmax(sum_by(column("Kilos"), "Blend"))
    How big is a typical order in kilos, on average? => mean(column("Kilos"))
    If Platform One doubled their orders, what would they spend? => sum(where(column("Total"), "Platform One")) * 2
    What was the postage on W-12? => none
    When did W-16 go out? => cell("W-16", "Sent")
    Did June beat April in pounds? => sum(where(column("Total"), q("June"))) > sum(where(column("Total"), q("April")))
    + by how much? => sum(where(column("Total"), q("June"))) - sum(where(column("Total"), q("April")))
    What's W-20 with £12 delivery added? => cell("W-20", "Total") + q("£12")
    How much green coffee is in stock? => none
    Which orders were 40 kilos or more? => labels(column("Kilos") >= q("40"))
    What percent of sales is espresso? => sum(where(column("Total"), "Espresso")) / sum(column("Total")) ; percent
    How many invoices have been settled? => count(where(rows(), "Paid"))
    What are sales if we lose The Nook? => sum(where(column("Total"), not "The Nook")), sum(column("Total")) - sum(where(column("Total"), "The Nook"))
    What did we earn from retail bags? => none
    Who placed the smallest order by weight? => cells("Cafe", bottom(column("Kilos"), 1))
    What's the second largest invoice worth? => large(column("Total"), q("second"))
    Charge 2% interest on the overdue ones, how much? => sum(where(column("Total"), "Overdue")) * q("2%")
    What's our profit on decaf? => none
    Is Platform One overdue on anything? => count(where(rows(), "Platform One", "Overdue")) > 0, any(where(rows(), "Platform One", "Overdue"))
    Show sales month by month. => items(sum_by(column("Total"), monthly("Sent")))
    What do we get per kilo overall? => sum(column("Total")) / sum(column("Kilos"))
    How many cafes buy from us? => distinct(rows(), "Cafe")
    Which blend was order W-19? => cell("W-19", "Blend")
    How much House did we send in June, in kilos? => sum(where(column("Kilos"), "House", q("June")))
- owner: The Delgado kitchen remodel
  implied: ["Total"]
  table: |
    Kitchen remodel: three quotes

    Work|Ace Builders|Baxter & Son|Cornerstone
    Demolition|$1,800|$2,200|$1,500
    Cabinets|$12,500|$10,900|$14,200
    Countertops|$4,600|$5,300|$4,100
    Plumbing|$2,400|$1,900|$2,750
    Electrical|$3,100|$2,800|$3,350
    Flooring|$3,700|$4,400|$3,200
    Painting|$1,200|$950|$1,400
    Total|$29,300|$28,450|$30,500
  labels: |
    Demolition => Tear-out|Gutting|Demo ; Permits|Windows
    Cabinets => Cupboards|Kitchen units|Cabinetry ; Appliances|Backsplash
    Countertops => Worktops|Counters|Benchtops ; Drywall|Range hood
    Plumbing => Pipework|Water and drains|Plumber ; HVAC|Insulation
    Electrical => Wiring|Electrician|Outlets and circuits ; Framing|Design fee
    Flooring => Floors|Floor covering|Underfoot tile ; Ceiling|Doors
    Painting => Decorating|Paintwork|Prime and paint ; Final cleaning|Dumpster
    Total => Total bid|Quote total|All work
  questions: |
    Who comes out cheapest overall? => argmin(row("Total"))
    + what's their price? => min(row("Total"))
    What does Ace want for the cabinets? => cell("Cabinets", "Ace Builders")
    + and Cornerstone? => cell("Cabinets", "Cornerstone")
    What's Baxter charging for appliances? => none
    How much would we save picking Baxter over Cornerstone? => cell("Total", "Cornerstone") - cell("Total", "Baxter & Son")
    If Cornerstone takes 10% off, what's their total? => cell("Total", "Cornerstone") * (1 - q("10%"))
    Who charges most for wiring? => argmax(row("Electrical"))
    How long would Ace take? => none
    What's the average quote for floors? => mean(row("Flooring"))
    What's Baxter's total if we paint it ourselves? => cell("Total", "Baxter & Son") - cell("Painting", "Baxter & Son")
    + and Ace's? => cell("Total", "Ace Builders") - cell("Painting", "Ace Builders")
    What share of Ace's quote is cabinets? => cell("Cabinets", "Ace Builders") / cell("Total", "Ace Builders") ; percent
    What did Dunmore Homes quote? => none
    Is any quote under $28,000? => any(row("Total") < q("$28,000"))
    Where is Cornerstone cheaper than Baxter? => labels(column("Cornerstone") < column("Baxter & Son"))
    Add 6% sales tax to Baxter's quote. => cell("Total", "Baxter & Son") * (1 + q("6%"))
    How much of Ace's price is labor? => none
    What's Baxter's second biggest item? => arglarge(column("Baxter & Son"), q("second"))
    Plumbing plus electrical from Cornerstone is how much? => cell("Plumbing", "Cornerstone") + cell("Electrical", "Cornerstone")
    What's the lowest price for counters? => min(row("Countertops"))
    + who's offering that? => argmin(row("Countertops"))
    What's Ace's total if cabinets run 15% over? => cell("Total", "Ace Builders") + cell("Cabinets", "Ace Builders") * q("15%")
    What do flooring and tiling cost with Baxter? => none
    How much is tearing out the old kitchen with Ace? => cell("Demolition", "Ace Builders")
    Is Ace cheaper than Baxter on plumbing? => cell("Plumbing", "Ace Builders") < cell("Plumbing", "Baxter & Son")
    What's a 30% down payment to Baxter? => cell("Total", "Baxter & Son") * q("30%")
    How much have we paid Cornerstone? => none
    How many of Ace's items are over $3,000? => count(column("Ace Builders") > q("$3,000"))
    What's the spread between the cabinet quotes? => max(row("Cabinets")) - min(row("Cabinets"))
    If Cornerstone's plumbing doubles, what's their total? => cell("Total", "Cornerstone") + cell("Plumbing", "Cornerstone")
    What's the permit going to cost? => none
    What percent more is Cornerstone than Ace? => (cell("Total", "Cornerstone") - cell("Total", "Ace Builders")) / cell("Total", "Ace Builders") ; percent
    With $32,000 saved, what's left after paying Ace? => q("$32,000") - cell("Total", "Ace Builders")
    Show everyone's price for painting. => items(row("Painting"))
    What are Cornerstone's three cheapest items? => labels(bottom(column("Cornerstone"), q("three")))
    What's Baxter's quote spread over 24 months? => cell("Total", "Baxter & Son") / q("24")
    Which builders come in below $30,000? => labels(row("Total") < q("$30,000"))
    What do the three quotes average? => mean(row("Total"))
- owner: St Brendan's Parent Association
  implied: ["Raised", "Total"]
  table: |
    Fundraising 2024/25 (€)
    Event|Organiser|Helpers|Takings|Expenses|Raised
    Halloween disco|Aoife|9|1,240|380|860
    Christmas fair|Declan|24|5,870|1,420|4,450
    Table quiz|Aoife|5|1,650|210|1,440
    Bake sale|Grainne|12|730|0|730
    Fashion show|Sinead|16|2,100|2,350|-250
    Sponsored walk|Declan|14|3,920|160|3,760
    Bag packing|Grainne|20|1,180|45|1,135
    Sports day BBQ|Declan|8|960|575|385
    Total|||17,650|5,140|12,510
  labels: |
    Organiser => Run by|Coordinator|In charge ; Sponsor|Venue
    Helpers => Volunteers|Parents helping|Hands on the day ; Attendees|Stalls
    Takings => Gross income|Receipts|Money in ; Float|Target
    Expenses => Costs|Outlay|Money out ; Pledges unpaid|Matched funding
    Raised => Net proceeds|Profit|Cleared
    Halloween disco => Spooky dance|Hallowe'en party|Samhain disco ; Valentine's disco|Cinema night
    Christmas fair => Xmas market|Festive bazaar|Yuletide fete ; Christmas cards|Easter egg hunt
    Table quiz => Trivia night|Pub quiz|Quiz evening ; Bingo|Race night
    Bake sale => Cake stall|Buns and cakes|Home baking ; Book sale|Car wash
    Fashion show => Catwalk night|Style evening|Runway event ; Talent show|Art auction
    Sponsored walk => Walkathon|Charity hike|Fundraising ramble ; Sponsored read|Golf classic
    Bag packing => Supermarket bag pack|Checkout helpers|Grocery bagging ; Clothes recycling|Raffle
    Sports day BBQ => Field day cookout|Sports day barbecue|Sports day grill ; Coffee morning|Non-uniform day
    Total => All events|Year total|Grand total
  questions: |
    How much did we raise for the school? => cell("Total", "Raised"), sum(column("Raised"))
    What did the quiz make after expenses? => cell("Table quiz", "Raised")
    + and the walk? => cell("Sponsored walk", "Raised")
    What did the Easter raffle raise? => none
    Did any event lose money? => any(column("Raised") < 0)
    + which one? => labels(column("Raised") < 0), argmin(column("Raised"))
    Who ran the fashion show? => cell("Fashion show", "Organiser")
    If the fair's takings rise 20%, what does it raise? => cell("Christmas fair", "Raised") + cell("Christmas fair", "Takings") * q("20%")
    How many children went to the disco? => none
    How much did Declan's events raise? => sum(where(column("Raised"), "Declan"))
    + and Aoife's? => sum(where(column("Raised"), "Aoife"))
    Which event cost us nothing? => labels(column("Expenses") == 0)
    A sponsor doubles what the walk raised, so how much? => cell("Sponsored walk", "Raised") * 2
    How much did Padraig's events take? => none
    What needed the most volunteers? => argmax(column("Helpers"))
    What share of the money raised came from the fair? => cell("Christmas fair", "Raised") / cell("Total", "Raised") ; percent
    How far short of €15,000 raised are we? => q("€15,000") - cell("Total", "Raised")
    What would we have raised without the fashion show? => cell("Total", "Raised") - cell("Fashion show", "Raised")
    What was the target for the bake sale? => none
    What does an event raise on average? => mean(column("Raised"))
    Which were our three best fundraisers? => labels(top(column("Raised"), q("three")))
    + and the worst two? => labels(bottom(column("Raised"), q("two")))
    Cut all expenses 15% and what do we save? => cell("Total", "Expenses") * q("15%")
    What did the DJ cost at the disco? => none
    How much did bag packing raise per helper? => cell("Bag packing", "Raised") / cell("Bag packing", "Helpers")
    How many events did Grainne organise? => count(where(rows(), "Grainne"))
    Did the disco take more than the barbecue? => cell("Halloween disco", "Takings") > cell("Sports day BBQ", "Takings")
    Give 10% of what we raised to charity, what's left? => cell("Total", "Raised") * (1 - q("10%"))
    What did the fair raise the year before? => none
    How much did we spend running everything? => cell("Total", "Expenses"), sum(column("Expenses"))
    Which events took over €2,000? => labels(column("Takings") > q("€2,000"))
    Save €600 on the fair and what are its expenses? => cell("Christmas fair", "Expenses") - q("€600")
    What have we spent the money on? => none
    Which organiser raised the most? => argmax(sum_by(column("Raised"), "Organiser"))
    What percent of the BBQ's takings went on costs? => cell("Sports day BBQ", "Expenses") / cell("Sports day BBQ", "Takings") ; percent
    How much did the cakes bring in? => cell("Bake sale", "Takings"), cell("Bake sale", "Raised")
    How much more did the fair raise than the walk? => cell("Christmas fair", "Raised") - cell("Sponsored walk", "Raised")
    How many events had fewer than 10 helpers? => count(column("Helpers") < q("10"))
    How much did the fashion show lose? => abs(cell("Fashion show", "Raised")), -cell("Fashion show", "Raised")
- owner: Sunbird Tailoring
  table: |
    What I charge (GHS)

    Garment|For|Fabric cost|Labour|Price|Days to make
    Kaba and slit|Women|220|180|560|6
    Wrap dress|Women|140|110|350|3
    Wedding gown|Women|1,400|1,200|3,800|21
    Skirt|Women|70|50|160|1
    Kaftan|Men|190|140|450|4
    Two-piece suit|Men|650|500|1,600|10
    Shirt|Men|80|60|190|2
    School uniform|Children|55|40|120|2
    Party dress|Children|95|85|260|3
  labels: |
    Fabric cost => Cloth|Material|Textile price ; Delivery cost|Embroidery
    Labour => Workmanship|Sewing charge|Making ; Zips and buttons|Packaging
    Price => Customer pays|Charge|Sells for ; Deposit|Express surcharge
    Days to make => Turnaround (days)|Lead time|Sewing days ; Fittings|Yards needed
    Kaba and slit => Kaba set|Traditional blouse and long skirt|Slit and kaba ; Jumpsuit|Headwrap
    Wrap dress => Wraparound frock|Crossover dress|Tie dress ; Maternity dress|Blazer
    Wedding gown => Bridal dress|Bride's outfit|Marriage gown ; Graduation gown|Choir robe
    Skirt => Ladies' skirt|Skirts|Plain skirt ; Trousers|Shawl
    Kaftan => Caftan|Long tunic|Boubou ; Waistcoat|Shorts
    Two-piece suit => Jacket and trousers|Business suit|2pc suit ; Two-piece swimsuit
    Shirt => Button-up|Men's top|Dress shirt ; Cap|Necktie
    School uniform => Schoolwear|Pupil's outfit|School clothes ; Nurse's uniform|Pyjamas
    Party dress => Occasion frock|Celebration outfit|Birthday frock ; Raincoat|Dungarees
    Women => Ladies|Female|Womenswear ; Home|Pets
    Men => Gents|Male|Menswear ; Church|Hotels
    Children => Kids|Boys and girls|Juniors ; Brides|Companies
  questions: |
    How much do I sell a kaftan for? => cell("Kaftan", "Price")
    + how long does it take me? => cell("Kaftan", "Days to make")
    What does the cloth cost for a suit? => cell("Two-piece suit", "Fabric cost")
    How much are men's trousers? => none
    What do I gain on a wrap dress after fabric and labour? => cell("Wrap dress", "Price") - cell("Wrap dress", "Fabric cost") - cell("Wrap dress", "Labour")
    + and on a shirt? => cell("Shirt", "Price") - cell("Shirt", "Fabric cost") - cell("Shirt", "Labour")
    What's the gown after a 12% price increase? => cell("Wedding gown", "Price") * (1 + q("12%"))
    Which garment is quickest to sew? => argmin(column("Days to make"))
    How many skirts have I sold? => none
    What would I charge for 30 school uniforms? => cell("School uniform", "Price") * q("30")
    + and with 10% off that? => cell("School uniform", "Price") * q("30") * (1 - q("10%")), answer(1) * (1 - q("10%"))
    What do I make for men? => labels(where(rows(), "Men"))
    How many yards does a kaba need? => none
    What's the average price of women's clothes? => mean(where(column("Price"), "Women"))
    + and of children's? => mean(where(column("Price"), "Children"))
    If fabric goes up 20%, what's the kaftan's cloth? => cell("Kaftan", "Fabric cost") * (1 + q("20%"))
    What can I finish in 2 days or less? => labels(column("Days to make") <= q("2"))
    What do I charge for alterations? => none
    Is a party dress dearer than a shirt? => cell("Party dress", "Price") > cell("Shirt", "Price")
    What percent of the suit's price is workmanship? => cell("Two-piece suit", "Labour") / cell("Two-piece suit", "Price") ; percent
    Rush jobs cost double, so what's a rush skirt? => cell("Skirt", "Price") * 2
    What did a shirt cost last year? => none
    What's my second most expensive garment? => arglarge(column("Price"), q("second"))
    What does a customer pay for a suit and shirt? => cell("Two-piece suit", "Price") + cell("Shirt", "Price")
    How many things sell for under 300? => count(column("Price") < q("300"))
    Customer brings her own cloth, what's the kaba price? => cell("Kaba and slit", "Price") - cell("Kaba and slit", "Fabric cost")
    How much is a skirt and blouse? => none
    What does the gown cost me to make in all? => cell("Wedding gown", "Fabric cost") + cell("Wedding gown", "Labour")
    What's the cheapest thing for men? => argmin(where(column("Price"), "Men"))
    Add 15% VAT to the party dress. => cell("Party dress", "Price") * (1 + q("15%"))
    What deposit do I take on a gown? => none
    How much longer does a gown take than a suit? => cell("Wedding gown", "Days to make") - cell("Two-piece suit", "Days to make")
    Does anything take more than 14 days? => any(column("Days to make") > q("14"))
    Raise the shirt's labour by 25 and what is it? => cell("Shirt", "Labour") + q("25")
    What does the suit earn per day of work? => cell("Two-piece suit", "Price") / cell("Two-piece suit", "Days to make")
    Which three use the costliest material? => labels(top(column("Fabric cost"), q("three")))
    Give me the children's prices. => items(where(column("Price"), "Children"))
    How many styles do I offer women? => count(where(rows(), "Women"))
    What's my lowest price on the list? => min(column("Price"))
- owner: Northlight Web Studio
  implied: ["Closing balance"]
  table: |
    Bank account, 2025
    |Jan|Feb|Mar|Apr|May|Jun|Jul|Aug
    Opening balance|12,000|14,300|9,800|15,600|13,100|19,400|17,900|11,200
    Money in|18,500|11,200|24,600|15,300|23,900|17,100|12,400|21,800
    Money out|16,200|15,700|18,800|17,800|17,600|18,600|19,100|16,900
    Closing balance|14,300|9,800|15,600|13,100|19,400|17,900|11,200|16,100
  labels: |
    Opening balance => Brought forward|Start of month|Beginning cash
    Money in => Receipts|Deposits|Credits|Inflows ; Invoices raised|Overdraft limit
    Money out => Payments|Withdrawals|Debits|Outflows ; Bills not yet due|Money owed to us
    Closing balance => Carried forward|End of month|Ending cash
  questions: |
    How much was in the bank at the end of June? => cell("Closing balance", "Jun")
    + and at the start? => cell("Opening balance", "Jun")
    What did clients pay us in March? => cell("Money in", "Mar")
    What did we spend on hosting in April? => none
    Which months did we spend more than we got? => labels(row("Money out") > row("Money in"))
    + how many months is that? => count(row("Money out") > row("Money in"))
    What do we burn in an average month? => mean(row("Money out"))
    If spending fell 10%, how much would we have saved? => sum(row("Money out")) * q("10%")
    What's the balance at the end of September? => none
    What's the lowest we've ended a month on? => min(row("Closing balance"))
    + when was that? => argmin(row("Closing balance"))
    How much has come in this year? => sum(row("Money in"))
    + and gone out? => sum(row("Money out"))
    What's August's closing balance after a 5,000 tax bill? => cell("Closing balance", "Aug") - q("5,000")
    How many invoices did we send in May? => none
    How much did we lose in July? => cell("Money out", "Jul") - cell("Money in", "Jul"), cell("Opening balance", "Jul") - cell("Closing balance", "Jul")
    What was our best month for income? => argmax(row("Money in"))
    What did we receive in Q2? => sum(where(row("Money in"), q("Q2")))
    What would May's income be with rates up 15%? => cell("Money in", "May") * (1 + q("15%"))
    How much are clients still owing us? => none
    Have we ever been overdrawn at month end? => any(row("Closing balance") < 0)
    How much has our cash grown since the year began? => cell("Closing balance", "Aug") - cell("Opening balance", "Jan")
    By what percent did income bounce back in August? => (cell("Money in", "Aug") - cell("Money in", "Jul")) / cell("Money in", "Jul") ; percent
    If February's income had doubled, where would February have closed? => cell("Closing balance", "Feb") + cell("Money in", "Feb")
    What came in during December 2024? => none
    Did we cover our costs in June? => cell("Money in", "Jun") >= cell("Money out", "Jun"), cell("Money in", "Jun") > cell("Money out", "Jun")
    Which month had the second heaviest spending? => arglarge(row("Money out"), q("second"))
    Set aside 20% of March's income, how much is that? => cell("Money in", "Mar") * q("20%")
    What interest did the bank pay us? => none
    Which months brought in over 20,000? => labels(row("Money in") > q("20,000"))
    What percent of May's income did we spend? => cell("Money out", "May") / cell("Money in", "May") ; percent
    Hire someone at 3,500 a month, what's August's spend? => cell("Money out", "Aug") + q("3,500")
    What's in the savings account? => none
    What did we pay out in the last three months? => sum(last(row("Money out"), q("three")))
    How many months of average spending is August's closing cash? => cell("Closing balance", "Aug") / mean(row("Money out"))
    Which month did we come out furthest ahead? => argmax(row("Money in") - row("Money out"))
    What did we start the year with? => cell("Opening balance", "Jan")
    How much less came in during April than March? => cell("Money in", "Mar") - cell("Money in", "Apr")
    What's our average income up to April? => mean(where(row("Money in"), until(q("April"))))
- owner: Greenhithe Garden Centre
  table: |
    Seasonal staff hours
    Name|Dept|Pay per hour|Week 1|Week 2|Week 3|Week 4
    Alfie|Plants|£11.50|24|30|32|18
    Bronwen|Tills|£12.00|37|37|40|35
    Cal|Yard|£13.25|40|42|45|38
    Dilys|Cafe|£11.75|16|20|12|22
    Esme|Plants|£12.50|28|0|34|30
    Finn|Cafe|£10.00|8|12|14|10
    Gita|Tills|£12.20|20|25|27|29
  labels: |
    Dept => Section|Team|Work area ; Shift|Manager
    Pay per hour => Hourly rate|Wage (£/hr)|Rate ; Travel per day|Uniform deposit
    Tills => Checkouts|Cash desk|Registers ; Deliveries|Aquatics
    Cafe => Tea room|Coffee shop|Restaurant ; Gift shop|Grotto
  questions: |
    How many hours did Cal do in week 3? => cell("Cal", "Week 3")
    + and the week after? => cell("Cal", "Week 4")
    What do I owe Bronwen for week 1? => cell("Bronwen", "Week 1") * cell("Bronwen", "Pay per hour")
    + and Alfie? => cell("Alfie", "Week 1") * cell("Alfie", "Pay per hour")
    How many hours did Dilys work in week 5? => none
    Who was off in week 2? => labels(column("Week 2") == 0)
    What's the wage bill for week 4? => sum(column("Week 4") * column("Pay per hour"))
    + and with a 5% pay rise? => sum(column("Week 4") * column("Pay per hour")) * (1 + q("5%")), answer(1) * (1 + q("5%"))
    What does Harvey get an hour? => none
    Who's on the lowest wage? => argmin(column("Pay per hour"))
    How many hours did everyone work in week 1? => sum(column("Week 1"))
    + just the cafe? => sum(where(column("Week 1"), "Cafe"))
    What would Finn's rate be with £1.20 more? => cell("Finn", "Pay per hour") + q("£1.20")
    What did the cafe take in week 2? => none
    Who went over 35 hours in week 3? => labels(column("Week 3") > q("35"))
    Did Gita work more in week 4 than week 1? => cell("Gita", "Week 4") > cell("Gita", "Week 1")
    What's my average hourly pay? => mean(column("Pay per hour"))
    What's Cal's bank holiday rate at double pay? => cell("Cal", "Pay per hour") * 2
    How many hours did deliveries use in week 1? => none
    Who's on the tills? => labels(where(rows(), "Tills"))
    Which department used the most hours in week 3? => argmax(sum_by(column("Week 3"), "Dept"))
    Cut week 3's hours by 10% and how many remain? => sum(column("Week 3")) * (1 - q("10%"))
    How much tax did Esme pay? => none
    How many hours did Alfie lose between week 3 and week 4? => cell("Alfie", "Week 3") - cell("Alfie", "Week 4")
    Who worked the second most in week 2? => arglarge(column("Week 2"), q("second"))
    What would Dilys earn for a 30 hour week? => cell("Dilys", "Pay per hour") * q("30")
    Which days does Finn work? => none
    How many earn at least £12 an hour? => count(column("Pay per hour") >= q("£12"))
    What share of week 4's hours were Cal's? => cell("Cal", "Week 4") / sum(column("Week 4")) ; percent
    Add 12.07% holiday pay to Gita's rate. => cell("Gita", "Pay per hour") * (1 + q("12.07%"))
    How many breaks did Bronwen take in week 3? => none
    How much more an hour is Esme on than Alfie? => cell("Esme", "Pay per hour") - cell("Alfie", "Pay per hour")
    Finn's hours for week 1 and week 2 together? => cell("Finn", "Week 1") + cell("Finn", "Week 2")
    Which bit does Esme work in? => cell("Esme", "Dept")
    Did anyone do over 44 hours in week 2? => any(column("Week 2") > q("44"))
    Who earned the most in week 3? => argmax(column("Week 3") * column("Pay per hour"))
    How many seasonal staff did I hire? => count(rows())
    What were the average hours in week 4? => mean(column("Week 4"))
    Whose hours went up from week 3 to week 4? => labels(column("Week 4") > column("Week 3"))
- owner: Bayou Belle Hot Sauce
  implied: ["Total"]
  table: |
    Bottles sold by outlet, 2024

    Sauce|Website|Farmers market|Grocery stores|Restaurants|Total
    Mild Magnolia|1,200|860|3,400|540|6,000
    Cajun Classic|2,900|1,450|5,100|2,250|11,700
    Smoky Gator|1,750|980|1,600|770|5,100
    Mango Fire|2,300|1,620|900|180|5,000
    Ghost Walk|3,100|410|0|90|3,600
    Total|11,250|5,320|11,000|3,830|31,400
  labels: |
    Website => Online|E-commerce|Web store ; Gift shops|Export
    Farmers market => Market stall|Greenmarket|Saturday booth ; Gas stations|Airport market
    Grocery stores => Supermarkets|Food retailers|Grocers ; Hardware stores|Subscription boxes
    Restaurants => Food service|Eateries|Diners and cafes ; Festivals|Corporate gifts
    Total => Total bottles|Grand total|Overall total
  questions: |
    How many bottles did we move in all? => cell("Total", "Total")
    How much Ghost Walk sold online? => cell("Ghost Walk", "Website")
    + and at the market? => cell("Ghost Walk", "Farmers market")
    How many dollars did the website make? => none
    Where do we sell the most? => argmax(row("Total"))
    + and the least? => argmin(row("Total"))
    What's the favorite at the farmers market? => argmax(column("Farmers market"))
    At $7 a bottle, what did Cajun Classic earn? => cell("Cajun Classic", "Total") * q("$7")
    How many bottles went to gift shops? => none
    Which sauce isn't selling in supermarkets? => labels(column("Grocery stores") == 0)
    What percent of our bottles go to restaurants? => cell("Total", "Restaurants") / cell("Total", "Total") ; percent
    + and to grocery stores? => cell("Total", "Grocery stores") / cell("Total", "Total") ; percent
    If web sales grow 25%, how many bottles is that online? => cell("Total", "Website") * (1 + q("25%"))
    How much Garlic Blaze did we sell? => none
    Did Smoky Gator outsell Mango Fire? => cell("Smoky Gator", "Total") > cell("Mango Fire", "Total")
    + by how many bottles? => cell("Smoky Gator", "Total") - cell("Mango Fire", "Total")
    Quit the market and how many bottles are left? => cell("Total", "Total") - cell("Total", "Farmers market")
    How many Mild Magnolia sold in June? => none
    Where does Mango Fire do best? => argmax(row("Mango Fire"))
    How many bottles do we sell a month? => cell("Total", "Total") / 12
    What's our total if restaurant orders double? => cell("Total", "Total") + cell("Total", "Restaurants")
    What does a bottle cost us to make? => none
    Which sauces sold over 2,000 on the website? => labels(column("Website") > q("2,000"))
    What's the number two sauce overall? => arglarge(column("Total"), 2)
    How many Cajun Classic went to stores and restaurants? => cell("Cajun Classic", "Grocery stores") + cell("Cajun Classic", "Restaurants")
    If stores order 10% fewer, how many do we lose? => cell("Total", "Grocery stores") * q("10%")
    How many bottles did we sell in 2023? => none
    What does the average sauce sell at restaurants? => mean(column("Restaurants"))
    How much of Ghost Walk sells online, in percent? => cell("Ghost Walk", "Website") / cell("Ghost Walk", "Total") ; percent
    Add 1,500 more Smoky Gator and what's its total? => cell("Smoky Gator", "Total") + q("1,500")
    How many bottles are in the warehouse? => none
    Which sauces sell better online than in stores? => labels(column("Website") > column("Grocery stores"))
    Split Mild Magnolia by outlet. => items(row("Mild Magnolia"))
    How many cases of 12 is the grocery total? => cell("Total", "Grocery stores") / q("12")
    Did any sauce pass 10,000 bottles? => any(column("Total") > q("10,000"))
    What's our slowest sauce? => argmin(column("Total"))
    What are the restaurants' top three? => labels(top(column("Restaurants"), q("three")))
    How many sauces sold under 1,000 at the market? => count(column("Farmers market") < q("1,000"))
    How many more sold online than at the market? => cell("Total", "Website") - cell("Total", "Farmers market")
