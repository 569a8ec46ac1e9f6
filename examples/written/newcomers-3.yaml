- owner: Harbourlight Hospice Trust
  implied: ["Total income", "Total expenditure", "Net surplus"]
  table: |
    Statement of financial activities
    |2024/25|2023/24
    |£|£
    Donations|612,400|574,900
    Legacies|388,000|521,300
    Charity shops|446,700|419,250
    Investment income|37,900|28,600
    Total income|1,485,000|1,544,050
    Nursing care|918,300|872,100
    Bereavement support|104,600|96,400
    Cost of raising funds|231,500|244,800
    Governance|42,200|39,700
    Total expenditure|1,296,600|1,253,000
    Net surplus|188,400|291,050
  labels: |
    Donations => Gifts|Voluntary giving|Contributions ; NHS contract|Lottery
    Legacies => Bequests|Gifts in wills|Estates received ; Grants|Course fees
    Charity shops => Retail|Thrift stores|Shop takings ; Charity ball|Room hire
    Investment income => Dividends and interest|Portfolio returns|Income from funds invested ; Catering income|Insurance claims
    Total income => Total incoming resources|Total revenue|All receipts
    Nursing care => Patient nursing|Nurses and ward care|Clinical care ; Research|Chaplaincy
    Bereavement support => Grief counselling|Help for the bereaved|Loss and grief services ; IT support|Patient transport
    Cost of raising funds => Fundraising expenses|Income generation costs|Appeal costs ; Cost of building works|Education
    Governance => Trustee and audit costs|Board and compliance|Constitutional costs ; Depreciation|Volunteer training
    Total expenditure => Total resources expended|Total costs|All spending
    Net surplus => Net income|Excess of income over spending|Result for the year
  questions: |
    How much was left to us in wills in 2024/25? => cell("Legacies", "2024/25")
    How much came to us in government grants in 2024/25? => none
    bequests 2023/24 => cell("Legacies", "2023/24")
    What did the thrift stores take in 2023/24? => cell("Charity shops", "2023/24")
    Lottery takings for 2023/24? => none
    How much did supporters give in 2024/25? => cell("Donations", "2024/25")
    How many supporters gave in 2024/25? => none
    fundraising expenses, 2024/25 => cell("Cost of raising funds", "2024/25")
    catering expenses, 2024/25 => none
    What did grief counselling cost in 2023/24? => cell("Bereavement support", "2023/24")
    I'd like the physiotherapy cost for 2023/24. => none
    What did our portfolio earn in 2024/25? => cell("Investment income", "2024/25")
    What was our portfolio worth in 2024/25? => none
    Spend on nurses in the latest year => cell("Nursing care", "2024/25")
    Cost of running the board of trustees, 2023/24 => cell("Governance", "2023/24")
    How much did we have left over after all spending in 2024/25? => cell("Net surplus", "2024/25")
    unrestricted reserves 2024/25 => none
    all outgoings 2023/24 => cell("Total expenditure", "2023/24")
    What came in altogether in 2023/24? => cell("Total income", "2023/24")
    retail income 2024/25 => cell("Charity shops", "2024/25")
    rental income 2024/25 => none
    How far did bequests drop year on year? => cell("Legacies", "2023/24") - cell("Legacies", "2024/25")
    Did corporate sponsorship drop year on year? => none
    Contributions from donors plus bequests, 2024/25 => cell("Donations", "2024/25") + cell("Legacies", "2024/25")
    Sum bequests and membership fees for 2024/25 => none
    What percent of 2024/25 spending went on fundraising? => cell("Cost of raising funds", "2024/25") / cell("Total expenditure", "2024/25") ; percent
    Medicines were what percent of 2024/25 spending? => none
    Growth in store takings, as a percentage => (cell("Charity shops", "2024/25") - cell("Charity shops", "2023/24")) / cell("Charity shops", "2023/24") ; percent
    With no gifts in wills at all, where would 2024/25 have ended up? => cell("Net surplus", "2024/25") - cell("Legacies", "2024/25")
    With no Gift Aid at all, where would 2024/25 have ended up? => none
    average of the two years' returns on investments => mean(row("Investment income")), average(cell("Investment income", "2024/25"), cell("Investment income", "2023/24"))
    Did bequests beat the stores in 2023/24? => cell("Legacies", "2023/24") > cell("Charity shops", "2023/24")
    Revenue for each pound of fundraising spend in 2024/25 => cell("Total income", "2024/25") / cell("Cost of raising funds", "2024/25")
    Nursing spend for each patient in 2024/25 => none
    Nurses' costs go up 6% on 2024/25. What's the extra? => cell("Nursing care", "2024/25") * q("6%")
    Which year did we spend more on grief services? => argmax(row("Bereavement support"))
    Which year did we spend more on volunteer training? => none
    nursing and grief counselling combined in 2023/24 => cell("Nursing care", "2023/24") + cell("Bereavement support", "2023/24")
    Change in overall spending => cell("Total expenditure", "2024/25") - cell("Total expenditure", "2023/24")
    How reliant were we on wills in 2023/24, as a share of revenue? => cell("Legacies", "2023/24") / cell("Total income", "2023/24") ; percent
    Giving over both years, added up => sum(row("Donations"))
    Were outgoings under £1,300,000 in 2024/25? => cell("Total expenditure", "2024/25") < q("£1,300,000")
- owner: Tallgrass Grain Cooperative
  implied: ["Gross pay"]
  table: |
    Payroll register, pay period ending June 14
    Employee|Regular pay|Overtime pay|Gross pay|Federal withholding|401(k)|Net pay
    Dana Whitlock|2,640|0|2,640|290|158|2,192
    Luis Arriaga|1,920|324|2,244|231|96|1,917
    Priya Menon|2,310|0|2,310|246|185|1,879
    Cole Brandt|1,760|495|2,255|228|0|2,027
    Hattie Sorensen|1,680|126|1,806|162|84|1,560
    Marcus Bell|2,080|273|2,353|251|104|1,998
    Yuki Tanabe|2,450|0|2,450|268|147|2,035
    Owen Pruitt|1,520|209|1,729|149|45|1,535
  labels: |
    Regular pay => Base wages|Straight time|Basic earnings ; Bonus|Vacation pay
    Overtime pay => OT|Time and a half|Extra hours earnings ; Sick pay|Per diem
    Gross pay => Total earnings|Pay before deductions|Gross wages
    Federal withholding => FIT|Federal income tax|IRS tax withheld ; State withholding|Health premium
    Net pay => Take-home|Check amount|Paid after deductions
  questions: |
    What's Priya's take-home? => cell("Priya Menon", "Net pay")
    What's Priya's hourly rate? => none
    How much OT did Cole get paid? => cell("Cole Brandt", "Overtime pay")
    How much holiday pay did Cole get? => none
    Dana's base wage => cell("Dana Whitlock", "Regular pay")
    Dana's bonus => none
    How much income tax was taken off Marcus? => cell("Marcus Bell", "Federal withholding")
    How much was taken off Marcus for health insurance? => none
    What did Yuki put into her pension? => cell("Yuki Tanabe", "401(k)")
    union dues for Yuki => none
    Luis's earnings before deductions? => cell("Luis Arriaga", "Gross pay")
    How many hours did Luis work? => none
    What lands in Owen's bank account? => cell("Owen Pruitt", "Net pay")
    retirement contribution, Sorensen => cell("Hattie Sorensen", "401(k)")
    state withholding, Sorensen => none
    basic salary of Brandt => cell("Cole Brandt", "Regular pay")
    Tell me what went to the IRS from Whitlock's check. => cell("Dana Whitlock", "Federal withholding")
    pre-tax pay for Hattie => cell("Hattie Sorensen", "Gross pay")
    What did Arriaga make from extra hours? => cell("Luis Arriaga", "Overtime pay")
    What did Arriaga make from commission? => none
    after-deductions pay for Bell => cell("Marcus Bell", "Net pay")
    Total take-home for everyone => sum(column("Net pay"))
    Total mileage reimbursed for everyone => none
    Who saves the most for retirement? => argmax(column("401(k)"))
    Who has the most vacation days? => none
    Who isn't paying into the pension plan? => labels(column("401(k)") == 0)
    OT as a percent of Cole's total earnings => cell("Cole Brandt", "Overtime pay") / cell("Cole Brandt", "Gross pay") ; percent
    Average base wage? => mean(column("Regular pay"))
    Average Social Security deduction? => none
    Tax plus pension for Priya => cell("Priya Menon", "Federal withholding") + cell("Priya Menon", "401(k)")
    Tax plus child support for Owen => none
    How much more does Dana take home than Owen? => cell("Dana Whitlock", "Net pay") - cell("Owen Pruitt", "Net pay")
    Give Hattie a 5% raise on her base. What's the new figure? => cell("Hattie Sorensen", "Regular pay") * (1 + q("5%"))
    Raise Hattie's shift allowance 5%. What's the new figure? => none
    How many people got OT? => count(column("Overtime pay") > 0)
    How many people got sick pay? => none
    What's Yuki's effective tax rate on her pre-tax earnings? => cell("Yuki Tanabe", "Federal withholding") / cell("Yuki Tanabe", "Gross pay") ; percent
    top two by take-home => labels(top(column("Net pay"), q("two")))
    Did Marcus earn more before deductions than Priya? => cell("Marcus Bell", "Gross pay") > cell("Priya Menon", "Gross pay")
    How much tax do we remit for the whole crew? => sum(column("Federal withholding"))
    If we matched 50% of all retirement savings, what would it cost? => sum(column("401(k)")) * q("50%")
    Luis and Cole's OT together => cell("Luis Arriaga", "Overtime pay") + cell("Cole Brandt", "Overtime pay")
- owner: Marlpit Lane Developments
  implied: ["Total"]
  table: |
    Plot 7 cost report (£)
    Trade|Estimate|Spent to date|Cost to complete
    Groundworks|48,000|51,300|0
    Brickwork|62,500|58,900|4,800
    Roofing|27,000|19,400|8,100
    Carpentry|34,000|16,750|18,500
    Plumbing|22,500|9,200|13,900
    Electrical installation|19,800|7,650|12,400
    Glazing|16,400|15,100|1,200
    Decorating|11,000|0|11,500
    Scaffolding|8,600|9,950|700
    Skip hire|3,200|2,480|950
    Total|253,000|190,730|72,050
  labels: |
    Estimate => Budget|Tender sum|Allowance ; Retention|Claimed from buyer
    Spent to date => Cost so far|Actual|Incurred ; Variations to date|VAT
    Cost to complete => Still to spend|Remaining cost|ETC ; Cost of defects|Contingency
    Groundworks => Foundations and drainage|Earthworks|Substructure ; Demolition|Landscaping
    Brickwork => Masonry|Bricklayers|Walling ; Steel frame|Plastering
    Roofing => Roof covering|Tiles and felt|Roofers ; Insulation|Floor screed
    Carpentry => Joinery|Woodwork|Chippies ; Kitchens|Carpets
    Plumbing => Pipework|Plumbers|Water and sanitary ; Driveway|Wall tiling
    Electrical installation => Wiring|Electrics|Sparks ; Lift installation|Fencing
    Glazing => Windows|Glass|Window fitting ; Rendering|Ironmongery
    Decorating => Painting|Paint and wallpaper|Painters ; Site security|Final clean
    Scaffolding => Access staging|Scaffold|Tube and boards ; Crane|Surveys
    Skip hire => Dumpsters|Waste removal|Rubbish containers ; Plant hire|Welfare cabin
    Total => All trades|Plot total|Total build cost
  questions: |
    How much have the bricklayers cost so far? => cell("Brickwork", "Spent to date")
    How much have the plasterers cost so far? => none
    What did we budget for the windows? => cell("Glazing", "Estimate")
    What did we budget for the kitchen units? => none
    wiring, still to spend => cell("Electrical installation", "Cost to complete")
    landscaping, still to spend => none
    What's gone on dumpster rental? => cell("Skip hire", "Spent to date")
    What's gone on crane hire? => none
    Original allowance for painting? => cell("Decorating", "Estimate")
    How much more will it take to finish the joinery? => cell("Carpentry", "Cost to complete")
    How many more weeks will it take to finish the joinery? => none
    foundations and digging, actual cost => cell("Groundworks", "Spent to date")
    Show the budget for pipework. => cell("Plumbing", "Estimate")
    Show the retention held on pipework. => none
    What have we paid out on the roof? => cell("Roofing", "Spent to date")
    What have we paid the architect? => none
    remaining spend on the whole job => cell("Total", "Cost to complete"), sum(column("Cost to complete"))
    sale price of the whole house => none
    Electrician's budget => cell("Electrical installation", "Estimate")
    + and what's he had so far? => cell("Electrical installation", "Spent to date")
    scaffold costs incurred => cell("Scaffolding", "Spent to date")
    What will the woodwork finally cost, spent plus remaining? => cell("Carpentry", "Spent to date") + cell("Carpentry", "Cost to complete")
    What will the flooring finally cost, spent plus remaining? => none
    By how much did the excavation go over budget? => cell("Groundworks", "Spent to date") - cell("Groundworks", "Estimate")
    By how much did the insulation go over budget? => none
    Budget for pipes and wiring together => cell("Plumbing", "Estimate") + cell("Electrical installation", "Estimate")
    Budget for pipes and tiling together => none
    Masonry makes up what share of the budget? => cell("Brickwork", "Estimate") / cell("Total", "Estimate") ; percent
    Contingency makes up what share of the budget? => none
    Which trade has most left to spend? => argmax(column("Cost to complete"))
    Which trade has most men on site? => none
    What percent of the window budget is used up? => cell("Glazing", "Spent to date") / cell("Glazing", "Estimate") ; percent
    Which trades have already blown their budget? => labels(column("Spent to date") > column("Estimate"))
    The painter wants 9% on top of the budget. What's that make it? => cell("Decorating", "Estimate") * (1 + q("9%"))
    The surveyor wants 9% on top of the budget for his fee. What's that make it? => none
    mean budget per trade => mean(column("Estimate"))
    Have we paid more for the roof than for the windows? => cell("Roofing", "Spent to date") > cell("Glazing", "Spent to date")
    Forecast final cost of the plot => cell("Total", "Spent to date") + cell("Total", "Cost to complete")
    What haven't we paid anything for yet? => labels(column("Spent to date") == 0)
    Add £2,000 to what's left on the roof. => cell("Roofing", "Cost to complete") + q("£2,000")
    difference between the masonry and joinery budgets => cell("Brickwork", "Estimate") - cell("Carpentry", "Estimate")
    dumpsters and scaffold, paid so far => cell("Skip hire", "Spent to date") + cell("Scaffolding", "Spent to date")
- owner: Quillon Digital
  table: |
    Campaign results, September
    Channel|Spend ($)|Impressions|Clicks|Leads|CTR
    Paid search|14,200|410,000|16,400|574|4.0%
    Paid social|9,800|980,000|11,760|312|1.2%
    Display|4,500|1,500,000|4,500|61|0.3%
    Email|1,100|120,000|6,000|288|5.0%
    Affiliates|3,650|210,000|3,780|140|1.8%
    Online video|7,300|730,000|2,920|47|0.4%
    Influencers|5,900|350,000|5,250|96|1.5%
    Podcasts|2,400|90,000|540|23|0.6%
  labels: |
    Spend ($) => Cost ($)|Media outlay ($)|Budget used ($) ; Revenue ($)|Pipeline ($)
    Impressions => Ad views|Times shown|Impr. ; Followers|Shares
    Clicks => Click-throughs|Link taps|Visits from ads ; Likes|Unsubscribes
    Leads => Enquiries|Prospects captured|Form fills ; Orders|App installs
    CTR => Click-through rate|Clicks per impression
    Paid search => PPC|Google Ads|SEM ; Organic search|Direct mail
    Paid social => Social ads|Facebook and Instagram ads|Sponsored social posts ; Organic social|Radio
    Display => Banners|Programmatic|GDN ; Billboards|Print
    Email => Newsletters|EDM|E-mail marketing ; SMS|Webinars
    Affiliates => Partner referrals|Affiliate network|Commission publishers ; Trade shows|Telemarketing
    Online video => YouTube|Pre-roll|Digital video ; Cinema|Online directories
    Influencers => Creators|KOLs|Creator partnerships ; Press releases|Push notifications
    Podcasts => Audio shows|Podcast sponsorships|Host-read ads ; Television|In-game ads
  questions: |
    What did PPC search ads cost us? => cell("Paid search", "Spend ($)")
    What did organic search cost us? => none
    click-through rate on the newsletter => cell("Email", "CTR") ; percent
    open rate on the newsletter => none
    How many times were the banner ads shown? => cell("Display", "Impressions")
    How many enquiries came from social media ads? => cell("Paid social", "Leads")
    How much revenue came from social media ads? => none
    creators: how much did we pay them => cell("Influencers", "Spend ($)")
    billboards: how much did we pay for them => none
    Prospects generated by referral partners => cell("Affiliates", "Leads")
    Prospects generated by trade shows => none
    ad views for video => cell("Online video", "Impressions")
    How many people clicked through from podcasts? => cell("Podcasts", "Clicks")
    How many people clicked through from SMS? => none
    Outlay on banners? => cell("Display", "Spend ($)")
    Outlay on radio? => none
    What's the click rate of search ads? => cell("Paid search", "CTR") ; percent
    What's the bounce rate of search ads? => none
    inquiries from e-mail => cell("Email", "Leads")
    unsubscribes from e-mail => none
    Money put into video ads => cell("Online video", "Spend ($)")
    CPC for social => cell("Paid social", "Spend ($)") / cell("Paid social", "Clicks")
    ROAS for social => none
    Cost per enquiry on banners => cell("Display", "Spend ($)") / cell("Display", "Leads")
    Cost per closed deal on banners => none
    Which channel has the best click-through rate? => argmax(column("CTR"))
    What did the whole campaign cost? => sum(column("Spend ($)"))
    What did the whole campaign earn? => none
    Search and social enquiries added together => cell("Paid search", "Leads") + cell("Paid social", "Leads")
    Search and webinar enquiries added together => none
    What share of the money went to creators? => cell("Influencers", "Spend ($)") / sum(column("Spend ($)")) ; percent
    Where did we get the fewest prospects? => argmin(column("Leads"))
    Where did we get the most new followers? => none
    If the newsletter produced 30% more enquiries, how many would that be? => cell("Email", "Leads") * (1 + q("30%"))
    average outlay per channel => mean(column("Spend ($)"))
    Were banners seen more often than social ads? => cell("Display", "Impressions") > cell("Paid social", "Impressions")
    How much more did we put into video than banners? => cell("Online video", "Spend ($)") - cell("Display", "Spend ($)")
    List the channels costing above $5,000. => labels(column("Spend ($)") > q("$5,000"))
    Which channel has the lowest CPL? => argmin(column("Spend ($)") / column("Leads"))
    Total cost if we drop banners => sum(column("Spend ($)")) - cell("Display", "Spend ($)")
    What percent of newsletter clicks became enquiries? => cell("Email", "Leads") / cell("Email", "Clicks") ; percent
    ad views, all channels => sum(column("Impressions"))
- owner: The Abernathy-Cole household
  implied: ["Total spending"]
  table: |
    Where the money went
    |September|October|November
    Mortgage|$1,840|$1,840|$1,840
    Groceries|$912|$868|$1,045
    Gasoline|$226|$251|$198
    Daycare|$1,150|$1,210|$980
    Cell phones|$134|$139|$141
    Restaurants|$287|$342|$215
    Auto insurance|$162|$162|$171
    Vacation fund|$300|$250|$150
    Prescriptions|$48|$95|$62
    Streaming|$41|$44|$57
    Total spending|$5,100|$5,201|$4,859
  labels: |
    Mortgage => Home loan|House payment|Housing loan ; Property tax|Student loan
    Groceries => Supermarket|Food shopping|Food at home ; Clothing|Pet care
    Gasoline => Petrol|Car fuel|Fill-ups ; Parking|Electricity
    Daycare => Childcare|Nursery fees|Creche ; Swim lessons|Dog walker
    Cell phones => Mobiles|Wireless bill|Phone plans ; Home internet|Water
    Restaurants => Eating out|Dining|Meals out ; Gifts|Haircuts
    Auto insurance => Car cover|Motor premium|Vehicle policy ; Life insurance|Auto repairs
    Vacation fund => Holiday savings|Trip money|Travel pot ; College fund|Charity
    Prescriptions => Medications|Pharmacy|Rx ; Dentist|Gym
    Streaming => Netflix and Spotify|Video subscriptions|On-demand TV ; Newspapers|Movie tickets
    Total spending => Total outgoings|All expenses|Total spent
  questions: |
    petrol in October => cell("Gasoline", "October")
    bus fares in October => none
    What did we spend eating out in September? => cell("Restaurants", "September")
    What did we spend on clothes in September? => none
    How much was childcare in November? => cell("Daycare", "November")
    How much was pet care in November? => none
    mobile bill sept => cell("Cell phones", "September")
    electric bill sept => none
    What did we put by for the holiday in October? => cell("Vacation fund", "October")
    What did we put by for college in October? => none
    The supermarket shop in November came to what? => cell("Groceries", "November")
    Car insurance for November? => cell("Auto insurance", "November")
    Home insurance for November? => none
    How much was the house payment in October? => cell("Mortgage", "October")
    How much was the car payment in October? => none
    meds, October => cell("Prescriptions", "October")
    dentist, October => none
    What are the TV subscriptions costing as of November? => cell("Streaming", "November")
    nursery fees in September => cell("Daycare", "September")
    How much went out in October all told? => cell("Total spending", "October"), sum(column("October"))
    How much came in in October all told? => none
    home loan, Nov => cell("Mortgage", "November")
    Food shopping plus dining out in October => cell("Groceries", "October") + cell("Restaurants", "October")
    Fuel and car cover together for September => cell("Gasoline", "September") + cell("Auto insurance", "September")
    Fuel and car repairs together for September => none
    What share of November's outgoings was childcare? => cell("Daycare", "November") / cell("Total spending", "November") ; percent
    What share of November's outgoings was gifts? => none
    How much less did we spend on meals out in November than October? => cell("Restaurants", "October") - cell("Restaurants", "November")
    Average monthly petrol => mean(row("Gasoline"))
    Average monthly gym fees => none
    How much have we saved toward the trip over the three months? => sum(row("Vacation fund"))
    Which month was dearest for medicine? => argmax(row("Prescriptions"))
    Which month was dearest for heating? => none
    If the nursery charges 7% more than in October, what will we pay? => cell("Daycare", "October") * (1 + q("7%"))
    Cut out dining out and what's September's total? => cell("Total spending", "September") - cell("Restaurants", "September")
    Cut out alcohol and what's September's total? => none
    A year of house payments at November's level => cell("Mortgage", "November") * 12
    Did childcare cost more than food shopping in November? => cell("Daycare", "November") > cell("Groceries", "November")
    % rise in the supermarket bill from October to November => (cell("Groceries", "November") - cell("Groceries", "October")) / cell("Groceries", "October") ; percent
    our cheapest month overall => argmin(row("Total spending"))
    mobiles and TV subs for the whole three months => sum(row("Cell phones")) + sum(row("Streaming"))
    Split September's home loan payment between two of us => cell("Mortgage", "September") / q("two")
- owner: Stenmark Plastics AB
  table: |
    Moulding plant, week 41
    Line|Units produced|Scrap units|Downtime (hrs)|Operators|Energy (kWh)|OEE
    Bottles|184,000|3,680|6.5|9|21,400|82%
    Caps|420,000|5,040|3.0|5|12,900|88%
    Crates|26,500|1,060|11.5|7|18,700|69%
    Buckets|41,200|824|4.5|6|15,300|79%
    Trays|97,000|4,365|14.0|8|13,800|64%
    Tubing|63,400|951|2.0|4|9,600|91%
    Pallets|7,800|195|8.5|10|24,100|73%
    Jerry cans|33,600|1,176|5.5|6|16,200|77%
  labels: |
    Units produced => Output|Pieces made|Production count ; Units ordered|Shipped
    Scrap units => Rejects|Defective pieces|Waste parts ; Units in stock|Samples
    Downtime (hrs) => Stoppages (hrs)|Idle time (hrs)|Lost hours ; Overtime (hrs)|Training (hrs)
    Operators => Crew|Line staff|Machine minders ; Moulds|Shifts
    Energy (kWh) => Electricity used (kWh)|Power consumption (kWh)|kWh consumed ; Resin (kg)|Cooling water (m3)
    OEE => Overall equipment effectiveness|Line efficiency|Machine effectiveness ; Recycled content|On-time delivery
    Bottles => PET bottles|Flasks|Bottle blowing ; Cups|Film
    Caps => Closures|Lids|Screw tops ; Cutlery|Hangers
    Crates => Totes|Stacking boxes|Carrying cases ; Chairs|Plant pots
    Buckets => Pails|Tubs with handles|Bucket moulding ; Funnels|Wheelie bins
    Trays => Platters|Punnets and trays|Tray forming ; Bags|Toys
    Tubing => Hose|Pipe|Tube extrusion ; Sheeting|Gaskets
    Pallets => Skids|Load platforms|Plastic pallets ; Pellets|Traffic cones
    Jerry cans => Canisters|Fuel containers|Jerricans ; Watering cans|Helmets
  questions: |
    What was the output of the bottle line? => cell("Bottles", "Units produced")
    What was the target for the bottle line? => none
    rejects on trays => cell("Trays", "Scrap units")
    customer returns on trays => none
    How long was the crate line stopped? => cell("Crates", "Downtime (hrs)")
    How long did changeovers take on the crate line? => none
    How many people run the pallet line? => cell("Pallets", "Operators")
    How many machines make up the pallet line? => none
    Electricity used making pails => cell("Buckets", "Energy (kWh)")
    Water used making pails => none
    Overall equipment effectiveness for tubes? => cell("Tubing", "OEE") ; percent
    On-time delivery for tubes? => none
    How many lids did we make? => cell("Caps", "Units produced")
    How many cups did we make? => none
    defective jerrycans => cell("Jerry cans", "Scrap units")
    I need the hours lost on Trays. => cell("Trays", "Downtime (hrs)")
    crew size for lids => cell("Caps", "Operators")
    power consumption, bottles => cell("Bottles", "Energy (kWh)")
    resin consumption, bottles => none
    How many pails were thrown out? => cell("Buckets", "Scrap units")
    How many pails were shipped? => none
    Defect rate on the crate line => cell("Crates", "Scrap units") / cell("Crates", "Units produced") ; percent
    Which line stood idle longest? => argmax(column("Downtime (hrs)"))
    Which line had the most injuries? => none
    Output per worker for tubes => cell("Tubing", "Units produced") / cell("Tubing", "Operators")
    Revenue per worker for tubes => none
    total power draw for the plant => sum(column("Energy (kWh)"))
    total overtime for the plant => none
    Rejects on bottles and lids combined => cell("Bottles", "Scrap units") + cell("Caps", "Scrap units")
    Rejects on bottles and drums combined => none
    What percent of all stoppage time was on Trays? => cell("Trays", "Downtime (hrs)") / sum(column("Downtime (hrs)")) ; percent
    If we cut tray rejects by 40%, how many are left? => cell("Trays", "Scrap units") * (1 - q("40%"))
    If we cut tray labour cost by 40%, what is left? => none
    Average crew per line => mean(column("Operators"))
    Which lines have equipment effectiveness below 75%? => labels(column("OEE") < q("75%"))
    How many more pails than crates did we turn out? => cell("Buckets", "Units produced") - cell("Crates", "Units produced")
    Does the pallet line use more electricity than the bottle line? => cell("Pallets", "Energy (kWh)") > cell("Bottles", "Energy (kWh)")
    good lids, after taking off the rejects => cell("Caps", "Units produced") - cell("Caps", "Scrap units")
    three most power-hungry lines => labels(top(column("Energy (kWh)"), q("three")))
    Electricity per pallet made => cell("Pallets", "Energy (kWh)") / cell("Pallets", "Units produced")
    How many workers are on the shop floor in all? => sum(column("Operators"))
    Where is waste lowest, in pieces? => argmin(column("Scrap units"))
- owner: Fennimore Books Group
  implied: ["Net cash used in financing"]
  table: |
    Investing and financing flows, £m
    |2022|2023|2024
    Acquisition of subsidiaries|14.2|3.8|26.5
    Proceeds from disposal of fixed assets|1.9|6.4|0.7
    Dividends received|0.8|1.1|1.3
    Financing
    Repayment of borrowings|8.0|12.5|5.0
    Interest paid|2.6|3.1|3.9
    Lease payments|4.3|4.5|4.9
    Purchase of own shares|1.5|7.2|2.4
    Issue of ordinary shares|0.6|0.9|10.2
    Net cash used in financing|15.8|26.4|6.0
    Cash at end of year|19.7|13.2|17.6
  labels: |
    Acquisition of subsidiaries => Businesses bought|M&A spend|Purchase of companies ; Acquisition of publishing rights|Loans to associates
    Proceeds from disposal of fixed assets => Sale of PP&E|Asset sale receipts|Cash from selling property and equipment ; Proceeds from insurance|Grants received
    Dividends received => Distributions from investees|Dividend income|Payouts from associates ; Interest received|Royalty advances
    Repayment of borrowings => Loans repaid|Debt paydown|Principal repayments ; New borrowings|Arrangement fees
    Interest paid => Finance costs paid|Debt interest|Cash interest ; Dividends paid|Hedge settlements
    Lease payments => Rentals paid|IFRS 16 outflows|Lease principal ; Pension payments|Earn-outs
    Purchase of own shares => Buybacks|Stock repurchases|Treasury stock acquired ; Purchase of minority interests|Bond issue costs
    Issue of ordinary shares => Equity raised|New stock sold|Share issue proceeds ; Issue of bonds|Government loan
    Cash at end of year => Year-end bank balance
  questions: |
    How much debt did we pay off in 2023? => cell("Repayment of borrowings", "2023") ; million
    How much new debt did we take on in 2023? => none
    buybacks 2023 => cell("Purchase of own shares", "2023") ; million
    What did we spend on buying other companies in 2024? => cell("Acquisition of subsidiaries", "2024") ; million
    What did we spend on buying equipment in 2024? => none
    Dividend income in 2022? => cell("Dividends received", "2022") ; million
    Dividends paid to our shareholders in 2022? => none
    closing cash balance for 2024 => cell("Cash at end of year", "2024") ; million
    How much equity did we raise in 2024? => cell("Issue of ordinary shares", "2024") ; million
    How much did we raise from bonds in 2024? => none
    What did asset sales bring in in 2023? => cell("Proceeds from disposal of fixed assets", "2023") ; million
    What did book sales bring in in 2023? => none
    Cash interest cost for 2024, please => cell("Interest paid", "2024") ; million
    Interest received for 2024, please => none
    rent paid under leases 2022 => cell("Lease payments", "2022") ; million
    tax paid 2022 => none
    M&A outlay in 2022 => cell("Acquisition of subsidiaries", "2022") ; million
    What did lenders charge us in 2022? => cell("Interest paid", "2022") ; million
    How much was in the bank when 2023 closed? => cell("Cash at end of year", "2023") ; million
    loan principal repaid, 2024 => cell("Repayment of borrowings", "2024") ; million
    loans outstanding, 2024 => none
    Debt service in 2023, principal and interest => cell("Repayment of borrowings", "2023") + cell("Interest paid", "2023") ; million
    Buybacks plus dividends paid out in 2023 => none
    Total spent on takeovers across the three years => sum(row("Acquisition of subsidiaries")) ; million
    Total paid in author royalties across the three years => none
    Which year had the biggest stock repurchase? => argmax(row("Purchase of own shares"))
    Which year had the biggest pension top-up? => none
    How much did closing cash fall from 2022 to 2023? => cell("Cash at end of year", "2022") - cell("Cash at end of year", "2023") ; million
    Percent increase in the interest bill, 2023 to 2024 => (cell("Interest paid", "2024") - cell("Interest paid", "2023")) / cell("Interest paid", "2023") ; percent
    Percent increase in the wage bill, 2023 to 2024 => none
    average yearly debt paydown => mean(row("Repayment of borrowings")) ; million
    New equity less buybacks in 2024 => cell("Issue of ordinary shares", "2024") - cell("Purchase of own shares", "2024") ; million
    What share of 2024 M&A was covered by new equity? => cell("Issue of ordinary shares", "2024") / cell("Acquisition of subsidiaries", "2024") ; percent
    What share of 2024 M&A was covered by operating profit? => none
    Without the repurchases, what would 2023 closing cash have been? => cell("Cash at end of year", "2023") + cell("Purchase of own shares", "2023") ; million
    Were rentals larger than the interest bill in 2024? => cell("Lease payments", "2024") > cell("Interest paid", "2024")
    Asset sales and dividend income together, 2023 => cell("Proceeds from disposal of fixed assets", "2023") + cell("Dividends received", "2023") ; million
    Asset sales and insurance payouts together, 2023 => none
    If leasing costs 8% more than in 2024, what do we pay? => cell("Lease payments", "2024") * (1 + q("8%")) ; million
    lowest year-end bank balance => min(row("Cash at end of year")) ; million
    + which year was that? => argmin(row("Cash at end of year"))
    Change in dividend income between 2022 and 2024 => cell("Dividends received", "2024") - cell("Dividends received", "2022") ; million
- owner: St Aldric's College
  table: |
    Subject summary 2024
    Subject|Students enrolled|Teaching staff|Pass rate|Withdrawals|Tuition income (£)
    Mathematics|214|9|88%|11|856,000
    Physical Education|132|5|94%|6|462,000
    Computer Science|176|6|81%|19|792,000
    Modern Languages|68|7|91%|4|238,000
    Religious Studies|41|2|86%|3|143,500
    Economics|158|4|83%|14|632,000
    Biology|193|8|85%|9|868,500
    Performing Arts|87|5|96%|7|348,000
    Design and Technology|74|3|79%|8|333,000
  labels: |
    Students enrolled => Pupils on roll|Enrolment|Learners ; Applicants|Students on bursaries
    Teaching staff => Teachers|Faculty|Tutors ; Support staff|Classrooms
    Pass rate => Share passing|Achievement rate ; Attendance rate|Top grade share
    Withdrawals => Dropouts|Left the course|Non-completers ; Resits|Exclusions
    Tuition income (£) => Fee revenue (£)|Course fees (£)|Teaching income (£) ; Grant income (£)|Materials cost (£)
    Mathematics => Maths|Math|Pure and Applied Maths ; Physics|Philosophy
    Physical Education => PE|Sport|Gym and Games ; Physical Geography|Psychology
    Computer Science => Computing|CS|Informatics ; Environmental Science|Media Studies
    Modern Languages => MFL|French, German and Spanish|Foreign Languages ; Modern History|Latin
    Religious Studies => RE|Divinity|Theology ; Film Studies|Sociology
    Economics => Econ|Economic Studies|Micro and Macro ; Politics|Law
    Biology => Life Sciences|Bio|Biological Science ; Chemistry|Geology
    Performing Arts => Drama and Dance|Theatre and Performance|Stage Arts ; Fine Arts|English Literature
    Design and Technology => D&T|Product Design|DT ; Photography|Health and Social Care
  questions: |
    How many pupils take maths? => cell("Mathematics", "Students enrolled")
    How many pupils take history? => none
    teachers in PE => cell("Physical Education", "Teaching staff")
    technicians in Biology => none
    How many dropped out of computing? => cell("Computer Science", "Withdrawals")
    How many applied for computing? => none
    What percentage got through their exams in RS? => cell("Religious Studies", "Pass rate") ; percent
    What percentage got an A grade in RS? => none
    Course fees earned by econ => cell("Economics", "Tuition income (£)")
    Research grants earned by econ => none
    How many learners are doing drama and dance? => cell("Performing Arts", "Students enrolled")
    D&T success rate => cell("Design and Technology", "Pass rate") ; percent
    D&T attendance rate => none
    How many lecturers teach foreign languages? => cell("Modern Languages", "Teaching staff")
    How many lecturers teach chemistry? => none
    bio dropouts => cell("Biology", "Withdrawals")
    What does math bring in? => cell("Mathematics", "Tuition income (£)")
    What does math cost to run? => none
    enrolment for comp sci => cell("Computer Science", "Students enrolled")
    + sport? => cell("Physical Education", "Students enrolled")
    Number who left the languages course early => cell("Modern Languages", "Withdrawals")
    Pupil to teacher ratio in econ => cell("Economics", "Students enrolled") / cell("Economics", "Teaching staff")
    Pupil to teacher ratio in geography => none
    Which course loses the most students? => argmax(column("Withdrawals"))
    Which course has the most overseas students? => none
    What's the most popular course? => argmax(column("Students enrolled"))
    Total fee revenue => sum(column("Tuition income (£)"))
    Total bursaries awarded => none
    dropout rate for computing => cell("Computer Science", "Withdrawals") / cell("Computer Science", "Students enrolled") ; percent
    Maths and bio pupils together => cell("Mathematics", "Students enrolled") + cell("Biology", "Students enrolled")
    Maths and physics pupils together => none
    Fees per head in PE => cell("Physical Education", "Tuition income (£)") / cell("Physical Education", "Students enrolled")
    Average number of tutors per subject => mean(column("Teaching staff"))
    Average teacher salary per subject => none
    If fees for bio rose 3%, what would it earn? => cell("Biology", "Tuition income (£)") * (1 + q("3%"))
    What share of the faculty teaches math? => cell("Mathematics", "Teaching staff") / sum(column("Teaching staff")) ; percent
    What share of the faculty teaches English? => none
    Do more people study econ than PE? => cell("Economics", "Students enrolled") > cell("Physical Education", "Students enrolled")
    Worst exam success rate, which subject? => argmin(column("Pass rate"))
    How many subjects have under 100 learners? => count(column("Students enrolled") < q("100"))
    How much more fee money does computing make than D&T? => cell("Computer Science", "Tuition income (£)") - cell("Design and Technology", "Tuition income (£)")
    Lose the religion course and what's total fee revenue? => sum(column("Tuition income (£)")) - cell("Religious Studies", "Tuition income (£)")
- owner: Larkin Court Apartments
  implied: ["Net operating income"]
  table: |
    Larkin Court operating statement
    |2022|2023|2024
    Rental income|$486,000|$512,400|$538,900
    Laundry income|$7,200|$7,850|$8,300
    Late fees|$2,900|$4,150|$3,400
    Real estate taxes|$61,500|$64,200|$70,800
    Management fees|$38,900|$41,000|$43,100
    Elevator maintenance|$9,400|$16,700|$10,200
    Landscaping|$11,300|$12,100|$13,650
    Water and sewer|$24,600|$27,300|$29,050
    Pest control|$2,100|$3,900|$2,600
    Net operating income|$348,300|$359,200|$381,200
  labels: |
    Rental income => Rents collected|Tenant rent|Lease revenue ; Parking income|Interest earned
    Laundry income => Coin-op washers|Washer and dryer revenue|Laundromat takings ; Storage income|Vending
    Late fees => Overdue rent penalties|Delinquency charges|Late payment income ; Pet fees|Application charges
    Real estate taxes => Property tax|Rates|Municipal levy ; Payroll taxes|Insurance
    Management fees => Managing agent|Property manager's charge|PM fees ; Legal fees|Advertising
    Elevator maintenance => Lift servicing|Elevator contract|Lift repairs ; Pool maintenance|Roof repairs
    Landscaping => Groundskeeping|Gardening|Lawn care ; Snow removal|Painting
    Water and sewer => Water rates|Water and wastewater|W&S ; Gas and electric|Trash
    Pest control => Exterminator|Vermin treatment|Fumigation ; Access control|Janitorial
    Net operating income => NOI|Operating profit|Income after expenses
  questions: |
    NOI 2023 => cell("Net operating income", "2023")
    cap rate 2023 => none
    How much rent did we collect in 2022? => cell("Rental income", "2022")
    How much ground rent did we pay in 2022? => none
    What did servicing the lift cost in 2023? => cell("Elevator maintenance", "2023")
    What did servicing the boiler cost in 2023? => none
    gardening for 2024 => cell("Landscaping", "2024")
    snow removal for 2024 => none
    Property tax bill in 2024? => cell("Real estate taxes", "2024")
    Income tax bill in 2024? => none
    What did the managing agent charge in 2022? => cell("Management fees", "2022")
    What did the exterminator get in 2023? => cell("Pest control", "2023")
    What did the security guard get in 2023? => none
    takings from the washers and dryers, 2024 => cell("Laundry income", "2024")
    takings from parking spaces, 2024 => none
    Penalties tenants paid for overdue rent in 2023 => cell("Late fees", "2023")
    Deposits tenants paid in 2023 => none
    Look up the 2022 water rates. => cell("Water and sewer", "2022")
    What was the building's operating profit in 2024? => cell("Net operating income", "2024")
    grounds upkeep 2022 => cell("Landscaping", "2022")
    rent roll for 2024 => cell("Rental income", "2024")
    How much did property tax go up from 2023 to 2024? => cell("Real estate taxes", "2024") - cell("Real estate taxes", "2023")
    How much did insurance go up from 2023 to 2024? => none
    Agent's cut as a percent of rent in 2024 => cell("Management fees", "2024") / cell("Rental income", "2024") ; percent
    Vacancy loss as a percent of rent in 2024 => none
    Lift and gardens together, 2023 => cell("Elevator maintenance", "2023") + cell("Landscaping", "2023")
    Lift and roof repairs together, 2023 => none
    average NOI => mean(row("Net operating income"))
    When did the lift cost most? => argmax(row("Elevator maintenance"))
    When did the pool cost most? => none
    If rents had been 4% higher in 2024, what would NOI be? => cell("Net operating income", "2024") + cell("Rental income", "2024") * q("4%")
    What's 2024 NOI after the mortgage payments? => none
    Rent, washer takings and overdue penalties for 2022, summed => cell("Rental income", "2022") + cell("Laundry income", "2022") + cell("Late fees", "2022")
    NOI growth between 2022 and 2024 in percent => (cell("Net operating income", "2024") - cell("Net operating income", "2022")) / cell("Net operating income", "2022") ; percent
    Three years of bug and rodent treatment comes to? => sum(row("Pest control"))
    Three years of trash removal comes to? => none
    Was the garden dearer than the lift in 2024? => cell("Landscaping", "2024") > cell("Elevator maintenance", "2024")
    monthly rent take in 2023 => cell("Rental income", "2023") / 12
    Self-manage and save the agent: 2024 NOI becomes what? => cell("Net operating income", "2024") + cell("Management fees", "2024")
    With 36 flats, what's the 2024 property tax per flat? => cell("Real estate taxes", "2024") / q("36")
    Which years was the water bill above $25,000? => labels(row("Water and sewer") > q("$25,000"))
    operating profit as a share of rent, 2022 => cell("Net operating income", "2022") / cell("Rental income", "2022") ; percent
- owner: Bramblewick Pharmacy
  table: |
    Over-the-counter sales by category (£)
    Category|Last year|This year|Target
    Analgesics|18,420|19,760|19,000
    Antihistamines|9,150|11,340|10,000
    Cough and cold|14,870|13,220|15,500
    Vitamins and supplements|21,300|24,910|23,000
    Oral care|7,640|7,980|8,200
    Sun protection|5,210|6,730|5,800
    Plasters and dressings|3,480|3,390|3,600
    Smoking cessation|6,900|5,870|7,000
    Fragrances|12,050|10,640|12,500
    Indigestion remedies|4,760|5,120|4,900
  labels: |
    Last year => Prior year|Previous 12 months|LY ; Two years ago|Stock value
    This year => Current year|TY|Latest 12 months ; Next year's forecast|Purchases
    Target => Goal|Budget|Plan ; Regional average|Write-offs
    Analgesics => Painkillers|Pain relief|Headache and pain tablets ; Laxatives|Sleep aids
    Antihistamines => Allergy relief|Hay fever remedies|Anti-allergy tablets ; Antiseptics|Travel sickness
    Cough and cold => Winter remedies|Flu and sore throat|Colds and coughs ; Cold sore creams|Eye care
    Vitamins and supplements => VMS|Nutritionals|Dietary health ; Baby milk|Slimming
    Oral care => Dental|Toothpaste and brushes|Mouth hygiene ; Foot care|Shaving
    Sun protection => Sunscreen|SPF products|Suncare ; Insect protection|Cosmetics
    Plasters and dressings => Bandages|Wound care|Band-Aids and gauze ; Mobility aids|Contraceptives
    Smoking cessation => Nicotine replacement|Quit aids|NRT ; Weight loss|Hair care
    Fragrances => Perfume|Scents|Cologne and aftershave ; Deodorants|Reading glasses
    Indigestion remedies => Antacids|Heartburn relief|Dyspepsia treatments ; Herbal remedies|Head lice
  questions: |
    How much have painkillers sold this year? => cell("Analgesics", "This year")
    How much have antibiotics sold this year? => none
    hay fever tablets last year => cell("Antihistamines", "Last year")
    sleeping tablets last year => none
    What's the goal for perfume? => cell("Fragrances", "Target")
    What's the goal for make-up? => none
    Sunscreen sales in the current year => cell("Sun protection", "This year")
    Sunglasses sales in the current year => none
    toothpaste and mouthwash, prior year => cell("Oral care", "Last year")
    shampoo and conditioner, prior year => none
    What were we aiming for on bandages? => cell("Plasters and dressings", "Target")
    How did nicotine patches and other quit aids do this year? => cell("Smoking cessation", "This year")
    How did weight loss aids do this year? => none
    antacids LY => cell("Indigestion remedies", "Last year")
    Find me this year's takings on vits. => cell("Vitamins and supplements", "This year")
    Find me this year's margin on vits. => none
    flu remedies goal => cell("Cough and cold", "Target")
    What did allergy relief make this year? => cell("Antihistamines", "This year")
    How many packs of allergy relief went this year? => none
    pain relief, previous year => cell("Analgesics", "Last year")
    Dental products this year? => cell("Oral care", "This year")
    By what percent is sun cream up on a year ago? => (cell("Sun protection", "This year") - cell("Sun protection", "Last year")) / cell("Sun protection", "Last year") ; percent
    By what percent is hand cream up on a year ago? => none
    How far short of goal is perfume? => cell("Fragrances", "Target") - cell("Fragrances", "This year")
    How far short of goal is baby care? => none
    Painkillers and heartburn remedies together this year => cell("Analgesics", "This year") + cell("Indigestion remedies", "This year")
    Painkillers and eye drops together this year => none
    Which ranges beat their goal? => labels(column("This year") > column("Target"))
    Which ranges are low on stock? => none
    What share of this year's revenue is supplements? => cell("Vitamins and supplements", "This year") / sum(column("This year")) ; percent
    What share of this year's revenue is prescriptions? => none
    Top seller in the prior year? => argmax(column("Last year"))
    If allergy tablets add another 10% to this year, what do they reach? => cell("Antihistamines", "This year") * (1 + q("10%"))
    Did stop-smoking products hit the goal? => cell("Smoking cessation", "This year") >= cell("Smoking cessation", "Target")
    Did foot care hit the goal? => none
    What do the goals add up to? => sum(column("Target"))
    How much has perfume fallen since the previous year? => cell("Fragrances", "Last year") - cell("Fragrances", "This year")
    average of the two years for bandages => average(cell("Plasters and dressings", "Last year"), cell("Plasters and dressings", "This year"))
    pain relief, percent of goal achieved => cell("Analgesics", "This year") / cell("Analgesics", "Target") ; percent
    The two weakest ranges in the current year => labels(bottom(column("This year"), q("two")))
    How much more does dental make than sunscreen this year? => cell("Oral care", "This year") - cell("Sun protection", "This year")
    Current-year revenue leaving out perfume => sum(column("This year")) - cell("Fragrances", "This year")
- owner: Meridew Mutual Insurance
  table: |
    Results by class of business, 2024
    $m, except policy counts
    Class|Gross written premium|Claims paid|Commission|Policies in force
    Motor|182.4|131.7|18.2|246,000
    Household|96.8|54.3|14.5|198,500
    Travel|21.5|11.9|5.4|312,000
    Pet|34.2|26.8|4.1|87,400
    Marine|17.9|8.6|2.7|6,200
    Employers' liability|43.6|22.1|6.5|14,800
    Medical|128.3|104.9|9.0|72,600
    Agricultural|26.7|19.4|3.2|9,900
  labels: |
    Gross written premium => GWP|Premium income|Premiums booked ; Investment return|Gross reserves
    Claims paid => Losses settled|Payouts|Indemnity payments ; Reinsurance ceded|Tax paid
    Commission => Brokerage|Agents' fees|Intermediary costs ; Admin expenses|Salvage recoveries
    Policies in force => Live contracts|Active policies|PIF ; Policies lapsed|Quotes issued
    Motor => Auto|Car|Vehicle ; Aviation|Cyber
    Household => Home|Homeowners|Buildings and contents ; Life|Legal expenses
    Travel => Trip cover|Holiday|Travellers ; Wedding|Gadget
    Pet => Cat and dog|Companion animal|Vet bill cover ; Jewellery|Credit
    Marine => Hull and cargo|Shipping|Boats ; Energy|Engineering
    Employers' liability => Workers' comp|EL|Workplace injury ; Product liability|Surety
    Medical => Health|PMI|Private healthcare ; Funeral|Income protection
    Agricultural => Farm|Crop and livestock|Rural ; Construction|Fine art
  questions: |
    GWP for auto => cell("Motor", "Gross written premium") ; million
    reinsurance cost for auto => none
    How much did we pay out on home insurance? => cell("Household", "Claims paid") ; million
    How much did we pay out on life insurance? => none
    What did brokers earn on health cover? => cell("Medical", "Commission") ; million
    What did investments earn on health cover? => none
    How many active contracts do we have for boats? => cell("Marine", "Policies in force")
    How many active contracts do we have for aircraft? => none
    farm premiums => cell("Agricultural", "Gross written premium") ; million
    cyber premiums => none
    Payouts on cats and dogs? => cell("Pet", "Claims paid") ; million
    Number of claims on cats and dogs? => none
    Live holiday insurance policies => cell("Travel", "Policies in force")
    Lapsed holiday insurance policies => none
    What did customers pay us for health insurance? => cell("Medical", "Gross written premium") ; million
    broker fees on car insurance => cell("Motor", "Commission") ; million
    EL payouts => cell("Employers' liability", "Claims paid") ; million
    EL reserves => none
    How many homeowners policies are on the books? => cell("Household", "Policies in force")
    Losses settled in the farm book => cell("Agricultural", "Claims paid") ; million
    premium income from shipping cover => cell("Marine", "Gross written premium") ; million
    Payouts as a percent of premiums for car cover => cell("Motor", "Claims paid") / cell("Motor", "Gross written premium") ; percent
    Admin expenses as a percent of premiums for car cover => none
    Home and auto GWP combined => cell("Household", "Gross written premium") + cell("Motor", "Gross written premium") ; million
    Home and credit GWP combined => none
    Which line costs us most in payouts? => argmax(column("Claims paid"))
    Which line has the most fraud? => none
    total paid to intermediaries => sum(column("Commission")) ; million
    total paid in premium tax => none
    Health is what percent of all GWP? => cell("Medical", "Gross written premium") / sum(column("Gross written premium")) ; percent
    Storms push home payouts up 35%. What do they come to? => cell("Household", "Claims paid") * (1 + q("35%")) ; million
    What's left of farm premiums after payouts and broker fees? => cell("Agricultural", "Gross written premium") - cell("Agricultural", "Claims paid") - cell("Agricultural", "Commission") ; million
    What's left of farm premiums after payouts and staff costs? => none
    mean GWP per line => mean(column("Gross written premium")) ; million
    Do we have more holiday policies than car policies? => cell("Travel", "Policies in force") > cell("Motor", "Policies in force")
    Do we have more holiday policies than wedding policies? => none
    Smallest book by number of contracts => argmin(column("Policies in force"))
    How much more premium does auto write than health? => cell("Motor", "Gross written premium") - cell("Medical", "Gross written premium") ; million
    brokerage rate on trip cover => cell("Travel", "Commission") / cell("Travel", "Gross written premium") ; percent
    Rank the top three lines by GWP. => labels(top(column("Gross written premium"), q("three")))
    Which lines paid out over 50? => labels(column("Claims paid") > q("50"))
    If 6% of home customers leave, how many contracts do we lose? => cell("Household", "Policies in force") * q("6%")
