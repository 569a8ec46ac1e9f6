- owner: Pendragon Coach Holidays
  implied: ["Total"]
  table: |
    Pendragon Coach Holidays
    Tour income, plan and outturn (£000)

    |2023||2024|
    |Budget|Actual|Budget|Actual
    Highlands|520|545|580|610
    Lake District|340|310|350|362
    Cornwall|410|455|480|430
    Normandy|180|150|170|204
    Rhine Valley|260|275|300|285
    Day trips|90|105|120|139
    Total|1,800|1,840|2,000|2,030
  labels: |
    Budget => Plan|Target|Expected ; Deposits|Capacity
    Actual => Outturn|Achieved|Earned ; Refunds|Tour costs
    Day trips => Excursions|One-day outings|Days out ; School trips|Airport transfers|Private hire
    Total => All tours|Total income|Grand total
  questions: |
    What did Cornwall really bring in during 2024? => cell("Cornwall", "2024 > Actual") ; thousand
    + and what was the target? => cell("Cornwall", "2024 > Budget") ; thousand
    Which tour beat its 2024 budget by most pounds? => argmax(column("2024 > Actual") - column("2024 > Budget"))
    Actual 2024 income without the day trips => cell("Total", "2024 > Actual") - cell("Day trips", "2024 > Actual") ; thousand
    How many tours missed plan in 2023? => count(column("2023 > Actual") < column("2023 > Budget"))
    What is the 2025 budget for the Highlands? => none
    Which was the second best earner in 2024 on actuals? => arglarge(column("2024 > Actual"), q("second"))
    How much did Normandy's actual income grow on 2023? => cell("Normandy", "2024 > Actual") - cell("Normandy", "2023 > Actual") ; thousand
    + in percent? => (cell("Normandy", "2024 > Actual") - cell("Normandy", "2023 > Actual")) / cell("Normandy", "2023 > Actual") ; percent
    What would 5% on top of Highlands' 2024 actual make? => cell("Highlands", "2024 > Actual") * (1 + q("5%")) ; thousand
    How many tours were budgeted at least 350 for 2024? => count(column("2024 > Budget") >= q("350"))
    Actual 2024 income from the Tuscany tour => none
    Which tour beat its 2024 budget by most percent? => argmax(growth(column("2024 > Budget"), column("2024 > Actual")))
    Median actual income per tour in 2023 => median(column("2023 > Actual")) ; thousand
    What share of the 2024 plan was the Highlands? => cell("Highlands", "2024 > Budget") / cell("Total", "2024 > Budget") ; percent
    How far short of target was Cornwall in 2024? => cell("Cornwall", "2024 > Budget") - cell("Cornwall", "2024 > Actual") ; thousand
    Which tours missed plan in 2023? => labels(column("2023 > Actual") < column("2023 > Budget"))
    + and in 2024? => labels(column("2024 > Actual") < column("2024 > Budget"))
    What did the Lakes earn in summer 2024 only? => none
    Budgeted 2024 income without the day trips => cell("Total", "2024 > Budget") - cell("Day trips", "2024 > Budget") ; thousand
    How much was Normandy's budget cut between the two years? => cell("Normandy", "2023 > Budget") - cell("Normandy", "2024 > Budget") ; thousand
    Had Cornwall hit budget, what would 2024 actuals total? => cell("Total", "2024 > Actual") - cell("Cornwall", "2024 > Actual") + cell("Cornwall", "2024 > Budget") ; thousand
    Average actual income per tour in 2023 => mean(column("2023 > Actual")) ; thousand
    What share of its 2024 plan did the Highlands achieve? => cell("Highlands", "2024 > Actual") / cell("Highlands", "2024 > Budget") ; percent
    Income per passenger on the Rhine in 2024 => none
    How many tours were budgeted over 350 for 2024? => count(column("2024 > Budget") > q("350"))
    What did the Rhine actually earn across both years? => cell("Rhine Valley", "2023 > Actual") + cell("Rhine Valley", "2024 > Actual") ; thousand
    Which was the second worst earner in 2024 on actuals? => argsmall(column("2024 > Actual"), q("second"))
    + what did it earn? => small(column("2024 > Actual"), q("second")) ; thousand
    How much is 5% extra on Highlands' 2024 actual? => cell("Highlands", "2024 > Actual") * q("5%") ; thousand
    How much did actual income grow from 2022 to 2023? => none
    How far above target was Cornwall in 2023? => cell("Cornwall", "2023 > Actual") - cell("Cornwall", "2023 > Budget") ; thousand
    Did the business take less than planned in 2024? => cell("Total", "2024 > Actual") < cell("Total", "2024 > Budget")
    Normandy and Rhine only: actual sales in 2023 => cell("Normandy", "2023 > Actual") + cell("Rhine Valley", "2023 > Actual") ; thousand
    Which trip's actual takings fell year on year? => labels(column("2024 > Actual") < column("2023 > Actual"))
    Cornwall's 2024 income net of agents' commission => none
    Take 40 off the Lakes' 2024 budget: what remains? => cell("Lake District", "2024 > Budget") - q("40") ; thousand
    What did the top three actually earn together in 2024? => sum(top(column("2024 > Actual"), q("three"))) ; thousand
    What was the smallest target set for 2023? => min(column("2023 > Budget")) ; thousand
    Which tour had the smallest target for 2023? => argmin(column("2023 > Budget"))
- owner: Calder Ridge Engineering Inc.
  table: |
    Expense claims selected for testing

    Claim|Date|Claimant|Category|City|Receipt|Amount ($)
    E-41|2025-01-14|Navarro|Airfare|Denver|Attached|640
    E-42|2025-01-16|Navarro|Hotel|Denver|Attached|500
    E-43|2025-01-27|Whitcomb|Meals|Tulsa|Missing|86
    E-44|2025-02-13|Ibarra|Airfare|Boise|Attached|415
    E-45|2025-02-18|Ibarra|Meals|Boise|Missing|132
    E-46|2025-02-25|Whitcomb|Hotel|Tulsa|Missing|378
    E-47|2025-03-17|Navarro|Meals|Omaha|Attached|100
    E-48|2025-03-19|Tsai|Airfare|Denver|Attached|910
    E-49|2025-03-21|Tsai|Hotel|Denver|Missing|725
    E-50|2025-04-15|Ibarra|Taxi|Omaha|Attached|58
    E-51|2025-04-22|Navarro|Airfare|Tulsa|Missing|530
    E-52|2025-04-29|Tsai|Meals|Boise|Attached|164
    E-53|2025-05-20|Navarro|Taxi|Denver|Attached|72
  labels: |
    Date => Incurred|Day|Expense date
    Claimant => Employee|Submitted by|Traveler ; Approver|Tester
    City => Location|Place|Destination ; Project|Card used
    Amount ($) => Claimed ($)|Cost ($)|Value ($) ; Policy cap ($)|Tax amount ($)|Advance ($)
    Airfare => Flights|Plane tickets|Air travel ; Rail fare|Conference fee
    Hotel => Lodging|Accommodation|Room nights ; Car rental|Tools
    Meals => Food|Dining|Subsistence ; Phone|Gifts
    Taxi => Cab|Rideshare|Uber/Lyft ; Parking|Laundry
    Attached => Provided|On file|Enclosed ; Not required|Illegible
    Missing => Not provided|Lost|None ; Exempt|Duplicate
  questions: |
    How many claims have no receipt? => count(where(rows(), "Missing"))
    + and what do they add up to? => sum(where(column("Amount ($)"), "Missing"))
    What did Navarro spend on flights? => sum(where(column("Amount ($)"), "Navarro", "Airfare"))
    Which claim is the third largest? => arglarge(column("Amount ($)"), q("third"))
    What did Navarro spend on car rental? => none
    Total claimed, not counting plane tickets => sum(where(column("Amount ($)"), not "Airfare"))
    How many different people claimed for food? => distinct(where(rows(), "Meals"), "Claimant")
    How many claims are $500 or more? => count(column("Amount ($)") >= q("$500"))
    What does a hotel claim come to on average? => mean(where(column("Amount ($)"), "Hotel"))
    If unreceipted claims are refused, how much gets paid? => sum(where(column("Amount ($)"), not "Missing")), sum(where(column("Amount ($)"), "Attached"))
    How much was claimed in Seattle without a receipt? => none
    Which employee files claims most often? => argmax(count_by(rows(), "Claimant"))
    What share of Denver spending was Tsai's? => sum(where(column("Amount ($)"), "Denver", "Tsai")) / sum(where(column("Amount ($)"), "Denver")) ; percent
    How much has been claimed since March? => sum(where(column("Amount ($)"), since(q("March"))))
    + Navarro only => sum(where(column("Amount ($)"), since(q("March")), "Navarro"))
    How many flights did Navarro claim for? => count(where(rows(), "Navarro", "Airfare"))
    How large is the third largest claim? => large(column("Amount ($)"), q("third"))
    How many of Ibarra's claims were rejected? => none
    Fares go up 12%: how much more on airfare? => sum(where(column("Amount ($)"), "Airfare")) * q("12%")
    How many claims are above $500? => count(column("Amount ($)") > q("$500"))
    What do the hotel claims come to in total? => sum(where(column("Amount ($)"), "Hotel"))
    Who has the highest average claim? => argmax(mean_by(column("Amount ($)"), "Claimant"))
    + and the lowest? => argmin(mean_by(column("Amount ($)"), "Claimant"))
    What share of Tsai's spending was in Denver? => sum(where(column("Amount ($)"), "Denver", "Tsai")) / sum(where(column("Amount ($)"), "Tsai")) ; percent
    What was the hotel cost per night in Tulsa? => none
    How much was claimed before March? => sum(where(column("Amount ($)"), before(q("March"))))
    To how many distinct cities did Navarro travel? => distinct(where(rows(), "Navarro"), "City")
    Fares go up 12%: what does airfare come to? => sum(where(column("Amount ($)"), "Airfare")) * (1 + q("12%"))
    Median claim among those with a receipt attached => median(where(column("Amount ($)"), "Attached"))
    Which month had the second highest spend? => arglarge(sum_by(column("Amount ($)"), monthly("Date")), q("second"))
    Meals claimed in June, in total => none
    How much more did Tsai claim than Ibarra? => sum(where(column("Amount ($)"), "Tsai")) - sum(where(column("Amount ($)"), "Ibarra"))
    Which unreceipted claims are under $200? => labels(where(rows(), "Missing", column("Amount ($)") < q("$200")))
    Add up the last five claims listed. => sum(last(column("Amount ($)"), q("five")))
    + what's their average? => mean(last(column("Amount ($)"), q("five")))
    Knock $125 off E-49 and what is payable on it? => cell("E-49", "Amount ($)") - q("$125")
    How much did Delgado claim for taxis? => none
    Is any cab fare missing its receipt? => any(where(rows(), "Taxi", "Missing"))
    Add up the five biggest claims listed. => sum(top(column("Amount ($)"), q("five")))
    Lodging and food together, outside Denver => sum(where(column("Amount ($)"), "Hotel" or "Meals", not "Denver"))
- owner: Marram Bay Hotel
  table: |
    Marram Bay Hotel - operating statistics 2024

    Month|Rooms available|Rooms sold|Guests|Room revenue (€)|Restaurant revenue (€)|Complaints
    January|1,240|430|690|38,700|14,200|4
    February|1,160|500|820|46,000|17,900|6
    March|1,240|640|1,050|62,700|21,500|5
    April|1,200|810|1,420|89,100|30,400|10
    May|1,240|930|1,600|111,600|35,800|8
    June|1,200|1,080|2,010|156,600|44,100|12
    July|1,240|1,190|2,460|196,400|52,700|19
    August|1,240|1,215|2,390|194,400|56,300|15
    September|1,200|1,000|1,710|128,000|39,600|10
    October|1,240|720|1,180|74,200|26,000|7
    November|1,200|460|700|40,900|15,300|3
    December|1,240|610|1,130|67,100|41,200|9
  labels: |
    Rooms available => Room supply|Capacity (room nights)|Sellable keys ; Rooms refurbished|Staff on duty
    Rooms sold => Occupied nights|Room nights let|Keys booked ; Rooms cancelled|No-shows
    Guests => Sleepers|Visitors staying|Pax ; Spa treatments|Weddings|Enquiries
    Room revenue (€) => Accommodation sales (€)|Lodging income (€)|Rooms takings (€) ; Spa revenue (€)|Room cleaning cost (€)|Payroll (€)
    Restaurant revenue (€) => Dining sales (€)|F&B income (€)|Food takings (€) ; Parking revenue (€)|Restaurant wages (€)|Energy (€)
    Complaints => Grievances|Guest issues raised|Negative feedback ; Compliments|Upgrades|Lost property
  questions: |
    Which month sold the most rooms? => argmax(column("Rooms sold"))
    What did the bedrooms earn in the last three months? => sum(last(column("Room revenue (€)"), q("three")))
    Room revenue per room sold in July => cell("July", "Room revenue (€)") / cell("July", "Rooms sold")
    + and in November? => cell("November", "Room revenue (€)") / cell("November", "Rooms sold")
    In how many months were there 10 or more complaints? => count(column("Complaints") >= q("10"))
    What did the spa take in August? => none
    Which month made the most from rooms? => argmax(column("Room revenue (€)"))
    Dining income for the year excluding December => sum(column("Restaurant revenue (€)")) - cell("December", "Restaurant revenue (€)")
    How many people stayed before June? => sum(where(column("Guests"), before(q("June"))))
    What's the median number of rooms sold monthly? => median(column("Rooms sold"))
    If August rates were 7% higher, how much extra room revenue? => cell("August", "Room revenue (€)") * q("7%")
    How many business guests stayed in March? => none
    Room revenue per available room in July => cell("July", "Room revenue (€)") / cell("July", "Rooms available")
    What was the restaurant's third best month? => arglarge(column("Restaurant revenue (€)"), q("third"))
    + and its takings then? => large(column("Restaurant revenue (€)"), q("third"))
    What did the bedrooms earn in the first three months? => sum(first(column("Room revenue (€)"), q("three")))
    In how many months were there over 10 complaints? => count(column("Complaints") > q("10"))
    What percentage of May's rooms were filled? => cell("May", "Rooms sold") / cell("May", "Rooms available") ; percent
    Restaurant revenue in June, drinks only => none
    How many people have stayed since June? => sum(where(column("Guests"), since(q("June"))))
    By how much did room income drop from September to October? => cell("September", "Room revenue (€)") - cell("October", "Room revenue (€)")
    + what's that in percent? => (cell("September", "Room revenue (€)") - cell("October", "Room revenue (€)")) / cell("September", "Room revenue (€)") ; percent
    If August rates were 7% higher, what would room revenue be? => cell("August", "Room revenue (€)") * (1 + q("7%"))
    What's the average number of rooms sold monthly? => mean(column("Rooms sold"))
    How many suites were sold in July? => none
    What percentage of the year's rooms sold fell in May? => cell("May", "Rooms sold") / sum(column("Rooms sold")) ; percent
    When was restaurant spend per guest highest? => argmax(column("Restaurant revenue (€)") / column("Guests"))
    How many rooms stood empty in January? => cell("January", "Rooms available") - cell("January", "Rooms sold")
    Sell 90 more rooms in February and that makes how many? => cell("February", "Rooms sold") + q("90")
    Which months sold fewer than 500 rooms? => labels(column("Rooms sold") < q("500"))
    + and at most 500? => labels(column("Rooms sold") <= q("500"))
    Was April's room revenue ahead of budget? => none
    What was the second quietest month for visitors? => argsmall(column("Guests"), q("second"))
    Complaints in the second half of the year => sum(where(column("Complaints"), q("second half")))
    How much less did dining make than rooms in December? => cell("December", "Room revenue (€)") - cell("December", "Restaurant revenue (€)")
    Halve July's complaints and August's: how many fewer altogether? => (cell("July", "Complaints") + cell("August", "Complaints")) / 2
    How many guests came in December 2023? => none
    Restaurant takings only for months above 2,000 guests => sum(where(column("Restaurant revenue (€)"), column("Guests") > q("2,000")))
    Did August host more people than July? => cell("August", "Guests") > cell("July", "Guests")
    Guests per room sold over the whole year => sum(column("Guests")) / sum(column("Rooms sold"))
- owner: Quillfeather Software BV
  table: |
    Customer base for due diligence

    Customer|Country|Plan|Status|Seats|Price per seat (€)|Monthly fee (€)|Tickets
    Aldwyn Freight|Netherlands|Pro|Active|120|18|2,160|14
    Bosk Studios|Germany|Basic|Active|15|12|180|3
    Cantera Foods|Spain|Enterprise|Active|400|15|6,000|22
    Dovre Energy|Germany|Enterprise|Churned|250|21|5,250|41
    Elstar Clinics|Netherlands|Pro|Active|50|24|1,200|6
    Fiesole Travel|Spain|Basic|Churned|20|11|220|9
    Gannet Legal|Germany|Pro|Active|100|22|2,200|5
    Hexley Retail|Netherlands|Enterprise|Active|310|16|4,960|17
    Isola Print|Spain|Pro|Trial|35|20|700|2
    Jutta Bikes|Germany|Basic|Trial|10|13|130|0
    Korrel Farms|Netherlands|Basic|Active|28|10|280|4
    Lessing Labs|Germany|Pro|Churned|80|19|1,520|26
  labels: |
    Country => Nation|Market|Domicile ; Industry|Account owner
    Plan => Tier|Edition|Package ; Billing cycle|Sales channel
    Seats => Users|Licences|Named logins ; Projects|Contract months
    Price per seat (€) => Per-user rate (€)|Licence price (€)|Unit fee (€) ; Hosting cost per seat (€)|Onboarding charge (€)
    Monthly fee (€) => MRR (€)|Subscription per month (€)|Recurring charge (€)
    Tickets => Support cases|Helpdesk requests|Issues logged ; Logins|NPS|Invoices
    Pro => Professional|Pro tier|Advanced ; Academic|Partner
    Basic => Starter|Essentials|Entry ; Charity|Developer
    Enterprise => Corporate|Large account|Ent ; Personal|Legacy
    Active => Live|Paying|Current ; Suspended|Lead
    Churned => Cancelled|Lost|Terminated ; Overdue|Merged
    Trial => Evaluation|Pilot|Test period ; Paused|In renewal
  questions: |
    Who pays the most per seat? => argmax(column("Price per seat (€)"))
    + and the most per month? => argmax(column("Monthly fee (€)"))
    How many German accounts are still active? => count(where(rows(), "Germany", "Active"))
    Monthly fees in total, excluding churned accounts => sum(where(column("Monthly fee (€)"), not "Churned"))
    What do the French customers pay each month? => none
    How many clients hold at least 100 licences? => count(column("Seats") >= q("100"))
    What is the median monthly fee on Pro? => median(where(column("Monthly fee (€)"), "Pro"))
    How much monthly revenue walked away through churn? => sum(where(column("Monthly fee (€)"), "Churned"))
    What share of Enterprise customers have churned? => count(where(rows(), "Enterprise", "Churned")) / count(where(rows(), "Enterprise")) ; percent
    If Cantera adds 60 seats, how much more per month? => cell("Cantera Foods", "Price per seat (€)") * q("60")
    How many seats do active German accounts hold? => sum(where(column("Seats"), "Germany", "Active"))
    How many accounts are on the Premium plan? => none
    Who raised the second most support requests? => arglarge(column("Tickets"), q("second"))
    + among active accounts only? => arglarge(where(column("Tickets"), "Active"), q("second"))
    In how many countries do we have Enterprise customers? => distinct(where(rows(), "Enterprise"), "Country")
    What is the average monthly fee on Pro? => mean(where(column("Monthly fee (€)"), "Pro"))
    What does Hexley Retail pay per year? => cell("Hexley Retail", "Monthly fee (€)") * 12
    How many urgent tickets did Dovre Energy raise? => none
    How many clients hold more than 100 licences? => count(column("Seats") > q("100"))
    + who are they? => labels(column("Seats") > q("100"))
    How many customers walked away through churn? => count(where(rows(), "Churned"))
    If Cantera adds 60 seats, how many will it have? => cell("Cantera Foods", "Seats") + q("60")
    What share of Dutch fees comes from Pro? => sum(where(column("Monthly fee (€)"), "Netherlands", "Pro")) / sum(where(column("Monthly fee (€)"), "Netherlands")) ; percent
    What does Hexley Retail pay per licence? => cell("Hexley Retail", "Price per seat (€)")
    Which customers have churned since March? => none
    Which country has the most customers? => argmax(count_by(rows(), "Country"))
    Lift Basic fees 9%: what would they total monthly? => sum(where(column("Monthly fee (€)"), "Basic")) * (1 + q("9%"))
    How much less does Aldwyn pay monthly than Gannet? => cell("Gannet Legal", "Monthly fee (€)") - cell("Aldwyn Freight", "Monthly fee (€)")
    + and per seat? => cell("Gannet Legal", "Price per seat (€)") - cell("Aldwyn Freight", "Price per seat (€)")
    What share of Pro fees comes from the Dutch? => sum(where(column("Monthly fee (€)"), "Netherlands", "Pro")) / sum(where(column("Monthly fee (€)"), "Pro")) ; percent
    Seats sold through resellers in Spain => none
    Which country has the most seats? => argmax(sum_by(column("Seats"), "Country"))
    Tickets per seat at Lessing Labs => cell("Lessing Labs", "Tickets") / cell("Lessing Labs", "Seats")
    Name the smallest active account by monthly fee. => argmin(where(column("Monthly fee (€)"), "Active"))
    Losing Hexley would leave what in active monthly fees? => sum(where(column("Monthly fee (€)"), "Active")) - cell("Hexley Retail", "Monthly fee (€)")
    Monthly fees from suspended accounts only => none
    How many accounts logged no tickets at all? => count(column("Tickets") == 0)
    Licences held outside Spain, not counting trials => sum(where(column("Seats"), not "Spain", not "Trial"))
    What fraction of all fees do the top two pay? => sum(top(column("Monthly fee (€)"), q("two"))) / sum(column("Monthly fee (€)")) ; percent
    Give me average seats per customer for each plan. => items(mean_by(column("Seats"), "Plan"))
- owner: Ferrow Timber Products Ltd
  table: |
    Ferrow Timber Products Ltd
    Fixed asset note at 31 December 2024
    £'000

    Asset class|Gross cost|Accumulated depreciation|Net book value|Additions|Disposals
    Buildings|4,800|1,200|3,600|150|0
    Sawmill plant|6,200|3,900|2,300|720|260
    Kilns|1,900|650|1,250|500|0
    Lorries|2,400|1,560|840|380|410
    Forklifts|700|420|280|90|55
    Computers|300|255|45|60|25
    Total|16,300|7,985|8,315|1,900|750
  labels: |
    Gross cost => Original price|Historical cost|At cost ; Insured value|Repair cost
    Accumulated depreciation => Written off to date|Cumulative depn|Provision for wear ; Revaluation surplus|Finance outstanding
    Net book value => Carrying amount|NBV|Written-down value
    Additions => Purchases|Capex|Acquired ; Impairments|Transfers|Grants
    Disposals => Sold or scrapped|Retirements|Assets removed ; Capital commitments|Maintenance|Lease rentals
    Buildings => Premises|Property|Structures ; Woodland|Roads
    Sawmill plant => Cutting machinery|Saw lines|Mill equipment ; Treatment plant|Biomass boiler
    Kilns => Drying chambers|Timber dryers|Seasoning ovens ; Cranes|Weighbridge
    Lorries => Trucks|HGVs|Haulage fleet ; Company cars|Harvesters
    Forklifts => Lift trucks|FLTs|Fork hoists ; Chippers|Racking
    Computers => IT equipment|Hardware|PCs and servers ; Furniture|Hand tools
    Total => All classes|Total fixed assets|Grand total
  questions: |
    Which asset class is biggest at gross cost? => argmax(column("Gross cost"))
    + and at net value? => argmax(column("Net book value"))
    What are the trucks carried at after depreciation? => cell("Lorries", "Net book value") ; thousand
    Total book value excluding the buildings => cell("Total", "Net book value") - cell("Buildings", "Net book value") ; thousand
    What is the net book value of the land? => none
    How many classes had additions of at least 500? => count(column("Additions") >= q("500"))
    Which class is most written down in percentage terms? => argmax(column("Accumulated depreciation") / column("Gross cost"))
    What was capex net of disposals overall? => cell("Total", "Additions") - cell("Total", "Disposals") ; thousand
    What did the trucks originally cost? => cell("Lorries", "Gross cost") ; thousand
    Impair the kilns' book value 20%: how big is the charge? => cell("Kilns", "Net book value") * q("20%") ; thousand
    Which class had the second largest purchases? => arglarge(column("Additions"), q("second"))
    + how much? => large(column("Additions"), q("second")) ; thousand
    Gross cost of only the leased forklifts => none
    Sawmill plant's share of all accumulated depreciation => cell("Sawmill plant", "Accumulated depreciation") / cell("Total", "Accumulated depreciation") ; percent
    Which class is most written down in pounds? => argmax(column("Accumulated depreciation"))
    What's the median net value across the classes? => median(column("Net book value")) ; thousand
    How many classes had additions of over 500? => count(column("Additions") > q("500"))
    Total original cost excluding the buildings => cell("Total", "Gross cost") - cell("Buildings", "Gross cost") ; thousand
    What were the kilns worth at December 2023? => none
    Accumulated depreciation as a share of sawmill plant's cost => cell("Sawmill plant", "Accumulated depreciation") / cell("Sawmill plant", "Gross cost") ; percent
    + same for IT equipment => cell("Computers", "Accumulated depreciation") / cell("Computers", "Gross cost") ; percent
    Impair the kilns' book value 20%: what is left? => cell("Kilns", "Net book value") * (1 - q("20%")) ; thousand
    Where did we dispose of more than we bought? => labels(column("Disposals") > column("Additions"))
    What was gross capex overall, ignoring disposals? => cell("Total", "Additions"), sum(column("Additions")) ; thousand
    How many lorries were bought this year? => none
    How much was spent buying lorries this year? => cell("Lorries", "Additions") ; thousand
    What's the mean net value across the classes? => mean(column("Net book value")) ; thousand
    Which classes had no disposals whatsoever? => labels(column("Disposals") == 0)
    Revalue buildings up by 900: new total book value? => cell("Total", "Net book value") + q("900") ; thousand
    How much more did lorries cost than kilns, gross? => cell("Lorries", "Gross cost") - cell("Kilns", "Gross cost") ; thousand
    How far over budget were sawmill additions? => none
    Lorries and forklifts only: combined carrying amount => cell("Lorries", "Net book value") + cell("Forklifts", "Net book value") ; thousand
    + and combined gross cost? => cell("Lorries", "Gross cost") + cell("Forklifts", "Gross cost") ; thousand
    Which class is third smallest by net book value? => argsmall(column("Net book value"), q("third"))
    How much less are lorries worth than kilns, net? => cell("Kilns", "Net book value") - cell("Lorries", "Net book value") ; thousand
    If computer purchases doubled, what would total additions be? => cell("Total", "Additions") + cell("Computers", "Additions") ; thousand
    Disposals at the Hexham yard only => none
    In how many classes did we buy more than we disposed of? => count(column("Additions") > column("Disposals"))
    Are the forklifts carried at less than 300? => cell("Forklifts", "Net book value") < q("300")
    What percent of new investment went into kilns? => cell("Kilns", "Additions") / cell("Total", "Additions") ; percent
- owner: Osprey Vale Council Procurement
  table: |
    Purchase orders raised, first half 2025

    PO|Raised|Supplier|Service|Route|Ordered (£)|Invoiced (£)
    P-610|15/01/2025|Tarmaline|Highways|Tender|84,000|91,500
    P-611|23/01/2025|Greenhithe|Parks|Quote|9,500|9,500
    P-612|14/02/2025|Bytewell|Libraries|Direct|4,800|6,000
    P-613|26/02/2025|Tarmaline|Parks|Direct|25,000|24,100
    P-614|13/03/2025|Lumex|Highways|Tender|56,000|52,000
    P-615|20/03/2025|Bytewell|Housing|Quote|18,000|18,900
    P-616|16/04/2025|Keystone|Housing|Tender|120,000|88,000
    P-617|24/04/2025|Greenhithe|Highways|Direct|7,200|7,000
    P-618|19/05/2025|Tarmaline|Highways|Direct|31,000|35,400
    P-619|27/05/2025|Lumex|Libraries|Quote|12,500|11,800
    P-620|18/06/2025|Keystone|Housing|Direct|10,000|3,500
  labels: |
    Supplier => Vendor|Contractor|Awarded to ; Buyer|Approver
    Service => Department|Directorate|Ordering team ; Ward|Funding source
    Route => Procurement method|Sourcing process|How bought ; Payment terms|Risk level
    Ordered (£) => PO value (£)|Committed (£)|Order amount (£) ; Budget (£)|Savings (£)
    Invoiced (£) => Billed (£)|Charged to date (£)|Invoices received (£) ; Retention (£)|VAT (£)
    Highways => Roads|Streets|Road network ; Schools|Waste
    Libraries => Library service|Book lending|Reading services ; Leisure centres|Cemeteries
    Housing => Council homes|Homes and tenancies|Social dwellings ; Adult care|Elections
    Tender => Competitive bid|Open competition|ITT ; Framework|Purchase card
    Direct => Single source|No competition|Direct award ; E-auction|Consortium
  questions: |
    How many orders were direct awards? => count(where(rows(), "Direct"))
    How much has Tarmaline billed us? => sum(where(column("Invoiced (£)"), "Tarmaline"))
    + and how much did we order from them? => sum(where(column("Ordered (£)"), "Tarmaline"))
    Which PO was overbilled by the largest amount? => argmax(column("Invoiced (£)") - column("Ordered (£)"))
    What was ordered through the framework route? => none
    Ordered value of everything that skipped a tender => sum(where(column("Ordered (£)"), not "Tender"))
    How many different firms does Highways buy from? => distinct(where(rows(), "Highways"), "Supplier")
    How many POs were raised for £25,000 or more? => count(column("Ordered (£)") >= q("£25,000"))
    How much was ordered by direct award? => sum(where(column("Ordered (£)"), "Direct"))
    + for Highways only => sum(where(column("Ordered (£)"), "Direct", "Highways"))
    A 4% rebate on Tarmaline's invoices is worth what? => sum(where(column("Invoiced (£)"), "Tarmaline")) * q("4%")
    How much did Social Care order from Bytewell? => none
    Which PO was overbilled by the largest percentage? => argmax(growth(column("Ordered (£)"), column("Invoiced (£)"))), argmax(column("Invoiced (£)") / column("Ordered (£)"))
    Which vendor is second by invoiced value? => arglarge(sum_by(column("Invoiced (£)"), "Supplier"), q("second"))
    What is the median ordered value of a PO? => median(column("Ordered (£)"))
    How many orders did Highways place? => count(where(rows(), "Highways"))
    Value ordered after March, all services => sum(where(column("Ordered (£)"), after(q("March"))))
    How much of Keystone's invoicing has been paid? => none
    How many POs were raised for more than £25,000? => count(column("Ordered (£)") > q("£25,000"))
    Of Highways' ordered value, what share went to Lumex? => sum(where(column("Ordered (£)"), "Highways", "Lumex")) / sum(where(column("Ordered (£)"), "Highways")) ; percent
    What would Tarmaline's invoices total after a 4% rebate? => sum(where(column("Invoiced (£)"), "Tarmaline")) * (1 - q("4%"))
    Which orders were billed for less than ordered? => labels(column("Invoiced (£)") < column("Ordered (£)"))
    + and for more? => labels(column("Invoiced (£)") > column("Ordered (£)"))
    Average invoiced per PO in Housing => mean(where(column("Invoiced (£)"), "Housing"))
    How many tenders were raised in August? => none
    Value ordered up to and including March => sum(where(column("Ordered (£)"), until(q("March"))))
    Of Lumex's ordered value, what share was for Highways? => sum(where(column("Ordered (£)"), "Highways", "Lumex")) / sum(where(column("Ordered (£)"), "Lumex")) ; percent
    How much of P-616 is still to be billed? => cell("P-616", "Ordered (£)") - cell("P-616", "Invoiced (£)")
    Cancel P-616 and what is the total ordered? => sum(column("Ordered (£)")) - cell("P-616", "Ordered (£)")
    Who got the biggest direct award, by ordered value? => cells("Supplier", top(where(column("Ordered (£)"), "Direct"), 1))
    + how big was it? => max(where(column("Ordered (£)"), "Direct"))
    Total invoiced by local suppliers only => none
    Which department has been billed the least? => argmin(sum_by(column("Invoiced (£)"), "Service"))
    Total invoiced on the first two orders => sum(first(column("Invoiced (£)"), q("two")))
    If P-620 is billed another £5,000, what's invoiced on it? => cell("P-620", "Invoiced (£)") + q("£5,000")
    Did Libraries award anything directly above £10,000? => any(where(rows(), "Libraries", "Direct", column("Ordered (£)") > q("£10,000")))
    Who approved the direct award to Bytewell? => none
    Total invoiced on the latest two orders => sum(last(column("Invoiced (£)"), q("two")))
    Count the POs under each buying route. => items(count_by(rows(), "Route"))
    What did Housing order excluding Keystone? => sum(where(column("Ordered (£)"), "Housing", not "Keystone"))
- owner: Ansel Broadband Support Centre
  table: |
    Support centre scorecard

    Measure|Q1 2024|Q2 2024|Q3 2024|Q4 2024|Q1 2025|Q2 2025
    Calls received|42,000|39,500|45,200|51,000|47,400|40,000
    Calls answered|38,600|37,400|40,100|43,900|44,100|38,300
    Emails|11,200|12,000|12,900|15,100|14,300|13,600
    Escalations|820|700|1,050|1,400|1,000|640
    Agents|48|46|47|55|58|50
    Wages ($)|432,000|419,000|433,000|512,000|551,000|480,000
    Overtime ($)|18,000|9,500|31,000|44,000|15,000|7,000
  labels: |
    Calls received => Inbound volume|Calls offered|Incoming phone contacts ; Calls made|Web chats|Engineer visits
    Calls answered => Calls handled|Picked up|Connected to an agent ; Calls transferred|Callbacks booked|Voicemails
    Emails => Mail enquiries|Inbox messages|E-mail contacts ; Letters|Social posts|Texts
    Escalations => Passed to tier 2|Referred upward|Escalated cases ; Cancellations|Compliments|Refunds issued
    Agents => Advisers|Operators|CSRs|Frontline headcount ; Vacancies|Phone lines|Outages
    Wages ($) => Payroll ($)|Base pay ($)|Salaries ($) ; Telecoms ($)|Training ($)|Rent ($)
    Overtime ($) => OT ($)|Extra hours pay ($)|Additional shifts ($) ; Bonuses ($)|Goodwill credits ($)|Software ($)
  questions: |
    How many calls came in during 2024? => sum(where(row("Calls received"), q("2024")))
    + and how many did we pick up? => sum(where(row("Calls answered"), q("2024")))
    Which quarter had the second most escalations? => arglarge(row("Escalations"), q("second"))
    Wages per agent in Q1 2025 => cell("Wages ($)", "Q1 2025") / cell("Agents", "Q1 2025")
    How many live chats came in Q4 2024? => none
    Average overtime bill over the last four quarters => mean(last(row("Overtime ($)"), q("four")))
    How many quarters had at least 50 people on the phones? => count(row("Agents") >= q("50"))
    When did we answer the most calls? => argmax(row("Calls answered"))
    How many calls went unanswered in Q4 2024? => cell("Calls received", "Q4 2024") - cell("Calls answered", "Q4 2024")
    + as a share of those received? => (cell("Calls received", "Q4 2024") - cell("Calls answered", "Q4 2024")) / cell("Calls received", "Q4 2024") ; percent
    What would Q2 2025 wages be after a 5% rise? => cell("Wages ($)", "Q2 2025") * (1 + q("5%"))
    Overtime for the night shift only in Q3 2024 => none
    Emails received since Q4 2024, in total => sum(where(row("Emails"), since(q("Q4 2024"))))
    When did we answer the highest percentage of calls? => argmax(row("Calls answered") / row("Calls received"))
    Total overtime bill over the last four quarters => sum(last(row("Overtime ($)"), q("four")))
    How many quarters had more than 50 people on the phones? => count(row("Agents") > q("50"))
    Q4 2024 pay including overtime comes to what? => cell("Wages ($)", "Q4 2024") + cell("Overtime ($)", "Q4 2024")
    How many escalations were there in Q3 2025? => none
    Answered calls per agent in Q1 2025 => cell("Calls answered", "Q1 2025") / cell("Agents", "Q1 2025")
    + and a year earlier? => cell("Calls answered", "Q1 2024") / cell("Agents", "Q1 2024")
    How much would a 5% rise add to Q2 2025 wages? => cell("Wages ($)", "Q2 2025") * q("5%")
    Emails received before Q4 2024, in total => sum(where(row("Emails"), before(q("Q4 2024"))))
    What's the median quarterly number of escalations? => median(row("Escalations"))
    How many billing calls were answered in Q2 2024? => none
    By what percent did escalations fall from Q1 2025 to Q2 2025? => (cell("Escalations", "Q1 2025") - cell("Escalations", "Q2 2025")) / cell("Escalations", "Q1 2025") ; percent
    Which quarter had the second fewest escalations? => argsmall(row("Escalations"), q("second"))
    Q4 2024 pay excluding overtime comes to what? => cell("Wages ($)", "Q4 2024")
    Lose 6 agents from Q2 2025 and how many remain? => cell("Agents", "Q2 2025") - q("6")
    What share of 2024's overtime fell in Q4 2024? => cell("Overtime ($)", "Q4 2024") / sum(where(row("Overtime ($)"), q("2024"))) ; percent
    Growth in emails from Q1 2023 to Q1 2024 => none
    How many fewer escalations in Q2 2025 than Q1 2025? => cell("Escalations", "Q1 2025") - cell("Escalations", "Q2 2025")
    Which quarters kept overtime under $15,000? => labels(row("Overtime ($)") < q("$15,000"))
    + how many is that? => count(row("Overtime ($)") < q("$15,000"))
    Overtime as a share of wages in Q4 2024 => cell("Overtime ($)", "Q4 2024") / cell("Wages ($)", "Q4 2024") ; percent
    How many agents were temps in Q4 2024? => none
    If bots took 30% of Q2 2025 emails, how many are left? => cell("Emails", "Q2 2025") * (1 - q("30%"))
    Average overtime bill over the first four quarters => mean(first(row("Overtime ($)"), q("four")))
    What was the biggest quarterly jump in incoming calls? => max(steps(row("Calls received")))
    Was the team smaller in Q2 2025 than Q2 2024? => cell("Agents", "Q2 2025") < cell("Agents", "Q2 2024")
    What was our peak number of inbound calls? => max(row("Calls received"))
- owner: Larchmont Academy Trust
  table: |
    Staffing review, autumn term

    Name|School|Role|Basis|Years of service|Salary (£)|Sick days
    R. Abiola|Oakfield|Teacher|Full-time|12|47,000|2
    S. Brandt|Oakfield|Assistant|Part-time|3|14,500|9
    T. Cheung|Oakfield|Head|Full-time|18|78,000|0
    U. Dacosta|Millbrook|Teacher|Part-time|5|24,000|4
    V. Eames|Millbrook|Teacher|Full-time|10|44,500|15
    W. Farouk|Millbrook|Head|Full-time|7|72,000|1
    X. Gallo|Millbrook|Caretaker|Full-time|21|25,500|6
    Y. Hendry|Stonecross|Teacher|Full-time|2|33,000|5
    Z. Iqbal|Stonecross|Assistant|Part-time|6|15,200|12
    A. Jessop|Stonecross|Teacher|Full-time|15|50,000|3
    B. Kaur|Oakfield|Teacher|Part-time|8|28,600|0
    C. Lomax|Millbrook|Assistant|Full-time|1|22,000|7
  labels: |
    School => Academy|Site|Campus ; Subject|Line manager
    Role => Post|Job title|Position ; Qualification|Union
    Years of service => Tenure|Time employed|Length of employment ; Age|Years to pension
    Salary (£) => Annual pay (£)|Earnings (£)|Gross p.a. (£) ; Pension cost (£)|Expenses (£)
    Sick days => Illness absence|Days off unwell|Sickness ; Training days|Holiday taken|Classes taught
    Teacher => Classroom educator|Teaching staff|Schoolmaster/mistress ; Cook|Librarian
    Assistant => TA|Classroom aide|Learning support ; Bursar|Nurse
    Head => Principal|Headteacher|School leader ; Governor|Technician
    Full-time => FT|Whole-time|1.0 FTE ; Supply|Volunteer
    Part-time => PT|Reduced hours|Fractional ; Agency|Seconded
  questions: |
    How many full-time teachers does the trust employ? => count(where(rows(), "Teacher", "Full-time"))
    What is the average salary excluding heads? => mean(where(column("Salary (£)"), not "Head"))
    + and the median? => median(where(column("Salary (£)"), not "Head"))
    Who has been here the second longest? => arglarge(column("Years of service"), q("second"))
    What do the librarians cost at Oakfield? => none
    How many staff have served at least 10 years? => count(column("Years of service") >= q("10"))
    What do the full-time teachers cost altogether? => sum(where(column("Salary (£)"), "Teacher", "Full-time"))
    What percent of teachers work part-time? => count(where(rows(), "Teacher", "Part-time")) / count(where(rows(), "Teacher")) ; percent
    Which school lost the most days to illness? => argmax(sum_by(column("Sick days"), "School"))
    + and per person? => argmax(mean_by(column("Sick days"), "School"))
    What would a 4% award for teachers cost extra? => sum(where(column("Salary (£)"), "Teacher")) * q("4%")
    How many teachers work at Ferndale? => none
    Who is the second best paid? => arglarge(column("Salary (£)"), q("second"))
    How many distinct roles are there at Millbrook? => distinct(where(rows(), "Millbrook"), "Role")
    What does Jessop earn per month? => cell("A. Jessop", "Salary (£)") / 12
    How many staff have served longer than 10 years? => count(column("Years of service") > q("10"))
    What percent of part-timers are teachers? => count(where(rows(), "Teacher", "Part-time")) / count(where(rows(), "Part-time")) ; percent
    What is Eames paid net of tax? => none
    How many people work at Millbrook? => count(where(rows(), "Millbrook"))
    + what's their wage bill? => sum(where(column("Salary (£)"), "Millbrook"))
    What would teachers cost in all after a 4% award? => sum(where(column("Salary (£)"), "Teacher")) * (1 + q("4%"))
    How many people took any sick leave? => count(column("Sick days") > 0)
    How much less does Farouk earn than Cheung? => cell("T. Cheung", "Salary (£)") - cell("W. Farouk", "Salary (£)")
    Average salary of the women teachers => none
    Who is the lowest paid among full-timers only? => argmin(where(column("Salary (£)"), "Full-time"))
    How many days of sick leave were taken? => sum(column("Sick days"))
    By what percent does Cheung out-earn Farouk? => (cell("T. Cheung", "Salary (£)") - cell("W. Farouk", "Salary (£)")) / cell("W. Farouk", "Salary (£)") ; percent
    Put Hendry on £36,000: how big a rise is that? => q("£36,000") - cell("Y. Hendry", "Salary (£)")
    How many sick days did Iqbal take in October? => none
    Which Oakfield staff earn under £30,000? => labels(where(rows(), "Oakfield", column("Salary (£)") < q("£30,000")))
    + and over it? => labels(where(rows(), "Oakfield", column("Salary (£)") > q("£30,000")))
    What's the top salary for a teacher? => max(where(column("Salary (£)"), "Teacher"))
    Put Hendry on £36,000: what is the total payroll? => sum(column("Salary (£)")) - cell("Y. Hendry", "Salary (£)") + q("£36,000")
    Stonecross's share of the trust's pay bill => sum(where(column("Salary (£)"), "Stonecross")) / sum(column("Salary (£)")) ; percent
    How many assistants are on fixed-term contracts? => none
    Which teacher is on the top salary? => argmax(where(column("Salary (£)"), "Teacher"))
    Stonecross's share of the trust's headcount => count(where(rows(), "Stonecross")) / count(rows()) ; percent
    Average tenure of everyone except the assistants => mean(where(column("Years of service"), not "Assistant"))
    Who are the three most recent hires? => labels(bottom(column("Years of service"), q("three")))
    Does any head earn less than £70,000? => any(where(column("Salary (£)"), "Head") < q("£70,000"))
- owner: Solvane Beverages SA
  implied: ["Total receipts", "Total payments", "Net cash flow"]
  table: |
    Solvane Beverages SA
    Cash flow 2025, CHF thousands

    |Jan|Feb|Mar|Apr|May|Jun
    Receipts
    Supermarkets|310|295|340|380|450|520
    Restaurants|120|135|150|175|210|200
    Exports|60|0|95|40|130|85
    Total receipts|490|430|585|595|790|805
    Payments
    Ingredients|170|180|230|260|300|285
    Bottles|70|65|90|105|140|120
    Payroll|150|150|155|155|170|215
    Haulage|30|28|36|41|52|58
    Loan repayment|100|0|0|100|0|0
    Total payments|520|423|511|661|662|678
    Net cash flow|-30|7|74|-66|128|127
  labels: |
    Supermarkets => Grocery chains|Food retailers|Multiples ; Vending machines|Web shop|Subsidies
    Restaurants => Eateries|Dining trade|Gastronomy ; Airlines|Petrol stations|Interest
    Exports => Foreign sales|Overseas customers|International ; Licensing|Factory tours|Asset sales
    Total receipts => Total inflows|All cash in|Total collected
    Ingredients => Raw materials|Syrups and fruit|Recipe inputs ; Electricity|Advertising|Rent
    Bottles => Glass and PET|Containers|Empties purchased ; Pallets|Bottle line repairs|Cleaning
    Payroll => Wages|Salaries|Staff pay ; Taxes|Insurance|Consultants
    Haulage => Freight|Transport|Trucking ; Warehousing|Customs duty|Travel
    Loan repayment => Debt instalment|Borrowings repaid|Amortisation of credit ; Dividend|Loan arrangement fee|New machinery
    Total payments => Total outflows|All cash out|Total disbursed
    Net cash flow => Cash movement|Surplus/(shortfall)|In less out
  questions: |
    What were gross cash inflows in May? => cell("Total receipts", "May") ; thousand
    + and net? => cell("Net cash flow", "May") ; thousand
    April's outgoings excluding the loan instalment => cell("Total payments", "Apr") - cell("Loan repayment", "Apr") ; thousand
    In how many months did more go out than came in? => count(row("Net cash flow") < 0), count(row("Total payments") > row("Total receipts"))
    What did petrol stations pay us in March? => none
    Which payment was the second largest in June? => arglarge(column("Jun", "Ingredients"), q("second"))
    Overseas receipts in the first two months => sum(first(row("Exports"), q("two"))) ; thousand
    How much do wages cost per month on average? => mean(row("Payroll")) ; thousand
    What share of June's receipts came from restaurants? => cell("Restaurants", "Jun") / cell("Total receipts", "Jun") ; percent
    If June bottles cost 10% more, what's the net cash flow? => cell("Net cash flow", "Jun") - cell("Bottles", "Jun") * q("10%") ; thousand
    Which month brought in the most cash, gross? => argmax(row("Total receipts"))
    Export receipts from Italy only in May => none
    How many months had exports of at least 85? => count(row("Exports") >= q("85"))
    + and more than 85? => count(row("Exports") > q("85"))
    Transport costs from April onwards, summed => sum(where(row("Haulage"), since(q("April")))) ; thousand
    Overseas receipts in the last two months => sum(last(row("Exports"), q("two"))) ; thousand
    Which month brought in the most cash, net? => argmax(row("Net cash flow"))
    What was the payroll in July? => none
    How much did wages cost over the six months? => sum(row("Payroll")) ; thousand
    What share of restaurant receipts came in June? => cell("Restaurants", "Jun") / sum(row("Restaurants")) ; percent
    If June bottles cost 10% more, how much extra is that? => cell("Bottles", "Jun") * q("10%") ; thousand
    Which income source rose most from April to May, in francs? => argmax(column("May", "Supermarkets") - column("Apr", "Supermarkets"))
    Transport costs before April, summed => sum(where(row("Haulage"), before(q("April")))) ; thousand
    How much of April's loan repayment was interest? => none
    By what percent did supermarket money rise from May to June? => (cell("Supermarkets", "Jun") - cell("Supermarkets", "May")) / cell("Supermarkets", "May") ; percent
    + and in francs? => cell("Supermarkets", "Jun") - cell("Supermarkets", "May") ; thousand
    Median monthly spend on raw materials => median(row("Ingredients")) ; thousand
    March receipts from domestic customers only, no exports => cell("Total receipts", "Mar") - cell("Exports", "Mar"), cell("Supermarkets", "Mar") + cell("Restaurants", "Mar") ; thousand
    Skip January's loan payment: what is that month's net flow? => cell("Net cash flow", "Jan") + cell("Loan repayment", "Jan") ; thousand
    In which months did more come in than went out? => labels(row("Net cash flow") > 0), labels(row("Total receipts") > row("Total payments"))
    Bottles and labels together for February => none
    Which payment was the third largest in June? => arglarge(column("Jun", "Ingredients"), q("third"))
    How much less went on bottles in June than May? => cell("Bottles", "May") - cell("Bottles", "Jun") ; thousand
    Had February exports been 75, what would receipts total? => cell("Total receipts", "Feb") - cell("Exports", "Feb") + q("75") ; thousand
    How did May's receipts compare with the forecast? => none
    What did we pay out in total in Q2? => sum(where(row("Total payments"), q("Q2"))) ; thousand
    Net cash flow for all months apart from April => sum(row("Net cash flow")) - cell("Net cash flow", "Apr") ; thousand
    When were outgoings at their lowest? => argmin(row("Total payments"))
    How low did monthly outgoings get? => min(row("Total payments")) ; thousand
- owner: Redwing Parcel Carriers
  table: |
    Fleet cost study, twelve months to June

    Vehicle|Depot|Class|Fuel|Miles|Deliveries|Running cost (£)|Breakdowns
    RW01|Derby|Van|Diesel|31,000|14,200|12,400|2
    RW02|Derby|Van|Electric|22,000|13,100|5,500|0
    RW03|Derby|Truck|Diesel|58,000|3,900|34,800|3
    RW04|Stoke|Van|Diesel|30,000|12,500|13,500|5
    RW05|Stoke|Truck|Diesel|64,000|4,400|36,500|1
    RW06|Stoke|Van|Electric|19,500|11,800|5,100|1
    RW07|Lincoln|Van|Petrol|26,000|9,600|12,700|4
    RW08|Lincoln|Truck|Diesel|41,000|2,700|29,900|6
    RW09|Lincoln|Van|Diesel|35,500|10,900|14,900|0
    RW10|Derby|Van|Electric|24,500|15,300|6,300|2
  labels: |
    Depot => Base|Hub|Home site ; Driver|Make
    Fuel => Power source|Energy type|Propulsion ; Ownership|Gearbox
    Miles => Distance|Mileage|Driven ; Engine hours|Payload
    Deliveries => Drops|Parcels delivered|Stops made ; Collections|Failed deliveries|Shifts
    Running cost (£) => Operating spend (£)|Opex (£)|Cost to run (£) ; Purchase cost (£)|Revenue (£)|Resale value (£)
    Breakdowns => Roadside failures|Mechanical faults|Recovery call-outs ; Accidents|Speeding tickets|Services
    Van => LCV|Panel van|Light goods ; Cargo bike|Car
    Truck => Lorry|HGV|Heavy goods ; Moped|Trailer
    Diesel => DERV|Diesel engine|Gas oil ; Hydrogen|LPG
    Electric => EV|Battery|BEV ; Hybrid|CNG
  questions: |
    Which vehicle costs the most to run? => argmax(column("Running cost (£)"))
    + and per mile? => argmax(column("Running cost (£)") / column("Miles"))
    How many electric vans are based at Derby? => count(where(rows(), "Electric", "Van", "Derby"))
    Total mileage with the lorries left out => sum(where(column("Miles"), not "Truck"))
    What do the hybrid vans cost to run? => none
    How many vehicles covered at least 30,000 miles? => count(column("Miles") >= q("30,000"))
    What is RW04's cost per drop? => cell("RW04", "Running cost (£)") / cell("RW04", "Deliveries")
    How many vehicles broke down at all? => count(column("Breakdowns") > 0)
    Average running cost of a diesel van => mean(where(column("Running cost (£)"), "Diesel", "Van"))
    + and an electric one? => mean(where(column("Running cost (£)"), "Electric", "Van"))
    If diesel vehicles cost 8% more, what's the increase? => sum(where(column("Running cost (£)"), "Diesel")) * q("8%")
    How many miles did the Leicester depot cover? => none
    Which vehicle made the third most drops? => arglarge(column("Deliveries"), q("third"))
    What share of Derby's deliveries were electric? => sum(where(column("Deliveries"), "Derby", "Electric")) / sum(where(column("Deliveries"), "Derby")) ; percent
    How many breakdowns were there in all? => sum(column("Breakdowns"))
    What is RW04's cost per mile? => cell("RW04", "Running cost (£)") / cell("RW04", "Miles")
    How many different fuels does Stoke use? => distinct(where(rows(), "Stoke"), "Fuel")
    How many of RW02's deliveries were late? => none
    How many vehicles covered under 30,000 miles? => count(column("Miles") < q("30,000"))
    + list them => labels(column("Miles") < q("30,000"))
    If diesel vehicles cost 8% more, what's the whole fleet's bill? => sum(column("Running cost (£)")) + sum(where(column("Running cost (£)"), "Diesel")) * q("8%")
    What share of electric deliveries were Derby's? => sum(where(column("Deliveries"), "Derby", "Electric")) / sum(where(column("Deliveries"), "Electric")) ; percent
    Median distance driven, vans only => median(where(column("Miles"), "Van"))
    RW08's running cost excluding insurance => none
    Which depot is the second most expensive overall? => arglarge(sum_by(column("Running cost (£)"), "Depot"), q("second"))
    Combined running cost of the diesel vans => sum(where(column("Running cost (£)"), "Diesel", "Van"))
    Scrap RW08 and Lincoln's costs come to what? => sum(where(column("Running cost (£)"), "Lincoln")) - cell("RW08", "Running cost (£)")
    How much further did RW05 drive than RW03? => cell("RW05", "Miles") - cell("RW03", "Miles")
    + in percent? => (cell("RW05", "Miles") - cell("RW03", "Miles")) / cell("RW03", "Miles") ; percent
    How many breakdowns did Stoke have in winter? => none
    Which van is the least reliable? => argmax(where(column("Breakdowns"), "Van"))
    What does RW05 cost per week? => cell("RW05", "Running cost (£)") / 52
    Which vehicle made the third fewest drops? => argsmall(column("Deliveries"), q("third"))
    With 2,500 more drops, what would RW07 reach? => cell("RW07", "Deliveries") + q("2,500")
    Which base runs the most vehicles? => argmax(count_by(rows(), "Depot"))
    Miles driven by agency drivers at Derby => none
    Cost per mile across the electric fleet => sum(where(column("Running cost (£)"), "Electric")) / sum(where(column("Miles"), "Electric"))
    How many diesels had more than 2 breakdowns? => count(where(rows(), "Diesel", column("Breakdowns") > q("2")))
    Parcels delivered by every depot but Stoke => sum(where(column("Deliveries"), not "Stoke"))
    How many diesels had 2 breakdowns or more? => count(where(rows(), "Diesel", column("Breakdowns") >= q("2")))
