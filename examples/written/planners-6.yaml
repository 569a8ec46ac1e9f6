- owner: Ashgrove Primary School
  implied: ["Remaining", "Total"]
  table: |
    Curriculum budgets 2025-26

    Subject|Allocation (£)|Spent (£)|Remaining (£)|Last year's spend (£)
    English|4,500|3,120|1,380|4,260
    Maths|3,800|3,950|-150|3,410
    Science|2,600|1,480|1,120|2,730
    Physical education|3,200|2,240|960|2,980
    Music|1,400|1,525|-125|1,150
    Art|1,800|990|810|1,870
    Computing|5,000|4,310|690|6,200
    Humanities|1,200|435|765|1,090
    Total|23,500|18,050|5,450|23,690
  labels: |
    Allocation (£) => Budget (£)|Funds given (£)|Allowance (£) ; Amount requested (£)|PTA donations (£)
    Spent (£) => Used (£)|Expenditure (£)|Actual to date (£) ; On order (£)|Income (£)
    Remaining (£) => Left (£)|Balance (£)|Unspent (£)
    Last year's spend (£) => Prior year outturn (£)|Spent previous year (£) ; Last year's bid (£)|Next year's plan (£)
    English => Literacy|Reading and writing|Language arts ; French|Drama
    Maths => Numeracy|Mathematics|Math ; PSHE|Library
    Science => Sciences|Primary science|Sci ; Cookery|Spanish
    Physical education => PE|Sport|Games and gym ; Religious education|Forest school
    Music => Singing and instruments|Music lessons|Musical education ; Early years|Gardening
    Art => Art and design|Drawing and painting|Visual arts ; SEND|Languages
    Computing => ICT|IT|Computer studies ; Design technology|Citizenship
    Humanities => History and geography|Social studies|Hist/Geog ; Phonics|Outdoor learning
    Total => All subjects|Curriculum total|School total
  questions: |
    How much has PE got left? => cell("Physical education", "Remaining (£)")
    + out of how much? => cell("Physical education", "Allocation (£)")
    What has literacy used so far? => cell("English", "Spent (£)")
    What's the allocation for French? => none
    Which subjects have gone over? => labels(column("Remaining (£)") < 0), labels(column("Spent (£)") > column("Allocation (£)"))
    + by how much is Music over? => cell("Music", "Spent (£)") - cell("Music", "Allocation (£)"), abs(cell("Music", "Remaining (£)"))
    If Science orders £450 of kit, what's left? => cell("Science", "Remaining (£)") - q("£450")
    What percentage of the whole pot is gone? => cell("Total", "Spent (£)") / cell("Total", "Allocation (£)") ; percent
    How much did Art spend in October? => none
    Who has most money still available? => argmax(column("Remaining (£)"))
    + and who's next? => arglarge(column("Remaining (£)"), 2)
    Cut every allocation by 10%. What's the total? => cell("Total", "Allocation (£)") * (1 - q("10%"))
    English, Maths and Science budgets together => cell("English", "Allocation (£)") + cell("Maths", "Allocation (£)") + cell("Science", "Allocation (£)")
    Music and Drama spend combined => none
    Has numeracy already spent more than last year? => cell("Maths", "Spent (£)") > cell("Maths", "Last year's spend (£)")
    What did ICT cost us last year? => cell("Computing", "Last year's spend (£)")
    Maths allocation with 15% more next time? => cell("Maths", "Allocation (£)") * (1 + q("15%"))
    What was Computing's allocation last year? => none
    How many subjects have over £900 remaining? => count(column("Remaining (£)") > q("£900"))
    Computing's share of spending so far => cell("Computing", "Spent (£)") / cell("Total", "Spent (£)") ; percent
    Average allocation for a subject => mean(column("Allocation (£)"))
    Clawing back 50% of English's balance gives us what? => cell("English", "Remaining (£)") * q("50%")
    How much do we spend per pupil? => none
    Which subject has used the smallest fraction of its budget? => argmin(column("Spent (£)") / column("Allocation (£)"))
    Spending so far without Computing => cell("Total", "Spent (£)") - cell("Computing", "Spent (£)")
    How much smaller is this year's pot than last year's spend? => cell("Total", "Last year's spend (£)") - cell("Total", "Allocation (£)")
    The PTA gives Music £600. What's its allocation now? => cell("Music", "Allocation (£)") + q("£600")
    What's left for school trips? => none
    Three best funded subjects this year => labels(top(column("Allocation (£)"), q("Three")))
    + what do they get between them? => sum(top(column("Allocation (£)"), q("Three")))
    Is there still £5,000 unspent overall? => cell("Total", "Remaining (£)") >= q("£5,000")
    How much more has PE spent than Art? => cell("Physical education", "Spent (£)") - cell("Art", "Spent (£)")
    What's on order for Humanities? => none
    Total spend if Art had spent double => cell("Total", "Spent (£)") + cell("Art", "Spent (£)")
    Who was given less than they spent last year? => labels(column("Allocation (£)") < column("Last year's spend (£)"))
    Cheapest subject last year was which? => argmin(column("Last year's spend (£)"))
    What's history and geography's budget? => cell("Humanities", "Allocation (£)")
    Percent of its allocation Science has left => cell("Science", "Remaining (£)") / cell("Science", "Allocation (£)") ; percent
    Show what each subject has spent. => items(column("Spent (£)"))
- owner: Stonehaven Brewing Company
  implied: ["Gross profit", "Operating profit"]
  table: |
    Monthly P&L forecast
    $000|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep
    Net sales|310|325|372|398|455|512|548|521|436
    Ingredients|74|77|89|96|108|123|134|126|103
    Cans and kegs|52|55|63|66|78|88|93|90|72
    Gross profit|184|193|220|236|269|301|321|305|261
    Labor|118|118|121|124|132|141|146|143|129
    Distribution|28|29|34|36|41|47|51|48|39
    Promotions|15|12|26|31|44|38|35|22|18
    Facility|37|36|35|33|33|34|36|35|34
    Operating profit|-14|-2|4|12|19|41|53|57|41
  labels: |
    Net sales => Revenue|Turnover|Net beer income ; Excise tax|Keg deposits
    Ingredients => Malt and hops|Raw materials|Brewing inputs ; Lab testing|Royalties
    Cans and kegs => Packaging|Containers|Pack materials ; Taproom snacks|Spoilage
    Gross profit => Gross margin|GP|Margin after materials
    Labor => Wages|Payroll|Staff ; Insurance|Interest
    Distribution => Delivery|Freight out|Trucking ; Depreciation|Licenses
    Promotions => Marketing|Advertising & promo|A&P ; Legal|Software
    Facility => Premises|Rent and utilities|Occupancy ; Accounting|Travel
    Operating profit => EBIT|Operating income|Income from operations
  questions: |
    What's the top line in June? => cell("Net sales", "Jun") ; thousand
    + and the bottom line? => cell("Operating profit", "Jun") ; thousand
    Malt and hops cost what over Q2? => sum(where(row("Ingredients"), q("Q2"))) ; thousand
    How much excise duty is due in May? => none
    How many months are we in the red? => count(row("Operating profit") < 0)
    + which are they? => labels(row("Operating profit") < 0)
    July profit if packaging costs 20% more => cell("Operating profit", "Jul") - cell("Cans and kegs", "Jul") * q("20%") ; thousand
    Net sales expected in October? => none
    Gross margin for the third quarter => sum(where(row("Gross profit"), q("third quarter"))) / sum(where(row("Net sales"), q("third quarter"))) ; percent
    When do we promote the hardest? => argmax(row("Promotions"))
    Cumulative operating profit through June => sum(where(row("Operating profit"), until(q("June")))) ; thousand
    What does trimming all promotions 25% save? => sum(row("Promotions")) * q("25%") ; thousand
    + total profit after that? => sum(row("Operating profit")) + sum(row("Promotions")) * q("25%") ; thousand
    How many barrels do we brew in April? => none
    Average monthly payroll over the forecast => mean(row("Labor")) ; thousand
    Delivery cost as a percent of August sales => cell("Distribution", "Aug") / cell("Net sales", "Aug") ; percent
    May sales 6% under forecast would be? => cell("Net sales", "May") * (1 - q("6%")) ; thousand
    Labor and insurance together for March => none
    Which month do sales gain the most? => argmax(steps(row("Net sales")))
    Ingredients plus packaging for January => cell("Ingredients", "Jan") + cell("Cans and kegs", "Jan") ; thousand
    Is August more profitable than July? => cell("Operating profit", "Aug") > cell("Operating profit", "Jul")
    + by how much? => cell("Operating profit", "Aug") - cell("Operating profit", "Jul") ; thousand
    What are taproom sales in July? => none
    A seasonal hire adds 9 to June labor. New labor cost? => cell("Labor", "Jun") + q("9") ; thousand
    Sales growth from February to July, percent => (cell("Net sales", "Jul") - cell("Net sales", "Feb")) / cell("Net sales", "Feb") ; percent
    Building costs for the last four months => sum(last(row("Facility"), q("four"))) ; thousand
    In which months do sales pass 500? => labels(row("Net sales") > q("500"))
    Fourth quarter gross profit, please => none
    All distribution with a 7% fuel surcharge => sum(row("Distribution")) * (1 + q("7%")) ; thousand
    Which month has the best operating margin? => argmax(row("Operating profit") / row("Net sales"))
    Does gross profit cover labor in January? => cell("Gross profit", "Jan") >= cell("Labor", "Jan")
    Revenue over all nine months => sum(row("Net sales")) ; thousand
    What did we sell last March, the year before? => none
    February's result with no promotions at all => cell("Operating profit", "Feb") + cell("Promotions", "Feb") ; thousand
    Labor, distribution and facility in September => cell("Labor", "Sep") + cell("Distribution", "Sep") + cell("Facility", "Sep") ; thousand
    What's the third highest monthly gross profit? => large(row("Gross profit"), q("third")) ; thousand
    How far do sales fall from August to September? => cell("Net sales", "Aug") - cell("Net sales", "Sep") ; thousand
    Average sales during the first quarter => mean(where(row("Net sales"), q("first quarter"))) ; thousand
    Wages as a share of total sales => sum(row("Labor")) / sum(row("Net sales")) ; percent
- owner: Arcwright Games Studio
  implied: ["All platforms"]
  table: |
    Net revenue by platform (€m)
    Year|PC|Console|Mobile|Licensing|All platforms
    2019|8.2|5.4|1.1|0.3|15.0
    2020|12.6|7.9|2.4|0.5|23.4
    2021|11.3|9.8|4.7|0.9|26.7
    2022|9.5|8.1|6.9|1.6|26.1
    2023|15.8|13.2|7.5|1.2|37.7
    2024|13.4|14.6|9.3|2.8|40.1
  labels: |
    PC => Computer|Desktop|Windows/Steam ; VR|Arcade
    Console => PlayStation & Xbox|Home consoles|Games consoles ; Cloud streaming|Board games
    Mobile => iOS & Android|Phone and tablet|Smartphone ; Smart TV|Esports
    Licensing => Royalties|IP deals|Rights income ; Work for hire|Grants
    All platforms => Total|Total net revenue|Studio total
  questions: |
    What did phone games earn in 2022? => cell("2022", "Mobile") ; million
    + and computer games? => cell("2022", "PC") ; million
    What did VR bring in during 2023? => none
    Studio revenue CAGR over 2019 to 2024 => cagr(cell("2019", "All platforms"), cell("2024", "All platforms")) ; percent
    + mobile only => cagr(cell("2019", "Mobile"), cell("2024", "Mobile")) ; percent
    Which platform led in 2024? => argmax(row("2024"))
    Console 2024 if it grows another 9% => cell("2024", "Console") * (1 + q("9%")) ; million
    Company revenue in 2018 was what? => none
    Lifetime royalties from licensing so far => sum(column("Licensing")) ; million
    Did overall revenue dip in 2022? => cell("2022", "All platforms") < cell("2021", "All platforms")
    + by how much? => cell("2021", "All platforms") - cell("2022", "All platforms") ; million
    2024 total with PC down 15% => cell("2024", "All platforms") - cell("2024", "PC") * q("15%") ; million
    How many copies sold on console in 2021? => none
    Mobile's share of the business in 2023 => cell("2023", "Mobile") / cell("2023", "All platforms") ; percent
    + back in 2019? => cell("2019", "Mobile") / cell("2019", "All platforms") ; percent
    PC and console combined in 2020 => cell("2020", "PC") + cell("2020", "Console") ; million
    In what year did we grow most, in euros? => argmax(steps(column("All platforms")))
    A 1.5 million film deal lifts 2024 licensing to what? => cell("2024", "Licensing") + q("1.5 million") ; million
    Licensing and merchandise for 2022 => none
    How many years has PC been above 12? => count(column("PC") > q("12"))
    Console's average over the last four years => mean(last(column("Console"), q("four"))) ; million
    2021 revenue with mobile left out => cell("2021", "All platforms") - cell("2021", "Mobile") ; million
    How much would a 20% drop in 2024 mobile lose? => cell("2024", "Mobile") * q("20%") ; million
    PC revenue in Q4 2023? => none
    What was PC's best year? => argmax(column("PC"))
    Percent jump in console from 2022 to 2023 => (cell("2023", "Console") - cell("2022", "Console")) / cell("2022", "Console") ; percent
    Has mobile ever beaten console? => any(column("Mobile") > column("Console"))
    What did development cost in 2024? => none
    Whole 2024 revenue up 12.5% is how much? => cell("2024", "All platforms") * (1 + q("12.5%")) ; million
    Total earned from 2021 to 2023 => sum(where(column("All platforms"), between(q("2021"), q("2023")))) ; million
    Which years topped €25 million? => labels(column("All platforms") > q("€25 million"))
    How much more has PC made than console overall? => sum(column("PC")) - sum(column("Console")) ; million
    Mobile growth rate in 2019? => none
    2023 total had licensing doubled => cell("2023", "All platforms") + cell("2023", "Licensing") ; million
    Second best year for licensing? => arglarge(column("Licensing"), q("Second"))
    Give me 2020 by platform. => items(row("2020")) ; million
    What's the least console ever made? => min(column("Console")) ; million
    PC's change in 2024 versus the year before => cell("2024", "PC") - cell("2023", "PC") ; million
    Mobile revenue before 2022, all told => sum(where(column("Mobile"), before(q("2022")))) ; million
- owner: Northgate General Hospital theatres
  implied: ["Total pay", "Total non-pay"]
  table: |
    Theatres directorate: month 7 report (£000)

    |Month budget|Month actual|YTD budget|YTD actual
    Pay
    Consultants|410|422|2,870|2,935
    Nursing|365|348|2,555|2,461
    Agency|40|87|280|512
    Admin|32|31|224|219
    Total pay|847|888|5,929|6,127
    Non-pay
    Implants|190|214|1,330|1,408
    Drugs|76|72|532|547
    Sterile services|44|45|308|296
    Equipment hire|18|9|126|101
    Total non-pay|328|340|2,296|2,352
  labels: |
    Month budget => In-month plan|M7 budget|Period plan ; Annual budget|Month last year
    Month actual => In-month spend|M7 actual|Period spend ; Month income|Next month forecast
    YTD budget => ; Full-year budget|YTD savings target
    YTD actual => ; YTD last year
    Consultants => Senior doctors|Consultant medical staff|Attending physicians ; Junior doctors|Porters
    Nursing => Nurses|Theatre nurses|RNs ; Radiographers|Pharmacists
    Agency => Temporary staff|Locums and temps|Agency workers ; Apprentices|Technicians
    Admin => Clerical|A&C|Office staff ; Domestics|Physiotherapists
    Total pay => Total staff costs|All pay|Total payroll
    Implants => Prostheses|Prosthetic devices|Implantable devices ; Blood products|Dressings
    Drugs => Medicines|Pharmacy|Pharmaceuticals ; Linen|Pathology tests
    Sterile services => Decontamination|CSSD|Instrument sterilisation ; Catering services|Clinical waste
    Equipment hire => Kit rental|Leased equipment|Loan kit ; Equipment repairs|Patient transport
    Total non-pay => Total non-staff costs|All non-pay|Total supplies and services
  questions: |
    What did nurses cost this month? => cell("Nursing", "Month actual") ; thousand
    + and so far this year? => cell("Nursing", "YTD actual") ; thousand
    How far over is agency year to date? => cell("Agency", "YTD actual") - cell("Agency", "YTD budget") ; thousand
    + in percent? => (cell("Agency", "YTD actual") - cell("Agency", "YTD budget")) / cell("Agency", "YTD budget") ; percent
    What did porters cost this month? => none
    Pay and non-pay actuals together, year to date => cell("Total pay", "YTD actual") + cell("Total non-pay", "YTD actual") ; thousand
    Cutting YTD agency spend 35% would have saved what? => cell("Agency", "YTD actual") * q("35%") ; thousand
    + and total pay would be? => cell("Total pay", "YTD actual") - cell("Agency", "YTD actual") * q("35%") ; thousand
    What's the full-year forecast for implants? => none
    Were medicines within budget this month? => cell("Drugs", "Month actual") <= cell("Drugs", "Month budget")
    + and cumulatively? => cell("Drugs", "YTD actual") <= cell("Drugs", "YTD budget")
    What's the monthly allowance for prostheses? => cell("Implants", "Month budget") ; thousand
    Consultants' monthly budget after a 4% award => cell("Consultants", "Month budget") * (1 + q("4%")) ; thousand
    How many operations did we do this month? => none
    Which pay line has cost most this year? => argmax(column("YTD actual", "Consultants"))
    Agency as a share of this month's pay bill => cell("Agency", "Month actual") / cell("Total pay", "Month actual") ; percent
    How much is nursing underspent to date? => cell("Nursing", "YTD budget") - cell("Nursing", "YTD actual") ; thousand
    Add a late 23 invoice to this month's implants. => cell("Implants", "Month actual") + q("23") ; thousand
    Drugs and blood products year to date => none
    Smallest non-pay cost this month? => argmin(column("Month actual", "Implants"))
    Nursing plus agency actuals for the month => cell("Nursing", "Month actual") + cell("Agency", "Month actual") ; thousand
    YTD non-pay actuals other than implants => cell("Total non-pay", "YTD actual") - cell("Implants", "YTD actual") ; thousand
    This month's non-pay if implants were 10% cheaper => cell("Total non-pay", "Month actual") - cell("Implants", "Month actual") * q("10%") ; thousand
    What was agency spend last year? => none
    Has pay passed £6 million so far? => cell("Total pay", "YTD actual") > q("£6 million")
    What's this month's overspend on staff overall? => cell("Total pay", "Month actual") - cell("Total pay", "Month budget") ; thousand
    Percent of the YTD equipment hire budget used => cell("Equipment hire", "YTD actual") / cell("Equipment hire", "YTD budget") ; percent
    How many nursing vacancies are there? => none
    YTD sterilisation spend with 5% added => cell("Sterile services", "YTD actual") * (1 + q("5%")) ; thousand
    Annualise this month's actual agency cost. => cell("Agency", "Month actual") * 12 ; thousand
    List the non-pay actuals for the year so far. => items(column("YTD actual", "Implants")) ; thousand
    What had consultants cost before this month? => cell("Consultants", "YTD actual") - cell("Consultants", "Month actual") ; thousand
    Laundry budget for the month? => none
    Take 3% off the monthly non-pay budget. => cell("Total non-pay", "Month budget") * (1 - q("3%")) ; thousand
    How much more have consultants cost than nurses YTD? => cell("Consultants", "YTD actual") - cell("Nursing", "YTD actual") ; thousand
    The directorate's whole budget for one month => cell("Total pay", "Month budget") + cell("Total non-pay", "Month budget") ; thousand
    Did agency cost more than drugs this month? => cell("Agency", "Month actual") > cell("Drugs", "Month actual")
    What have clerical staff cost to date? => cell("Admin", "YTD actual") ; thousand
    Second biggest non-pay budget for the month? => arglarge(column("Month budget", "Implants"), q("Second"))
- owner: Elspeth Row Florists
  implied: ["Total out", "Net"]
  table: |
    Cash plan

    Month|Cash in|Flowers|Wages|Other bills|Total out|Net|Bank balance
    Jan|9,200|3,900|4,100|2,300|10,300|-1,100|5,400
    Feb|21,500|9,400|5,200|2,250|16,850|4,650|10,050
    Mar|18,300|7,600|4,900|3,400|15,900|2,400|12,450
    Apr|11,800|4,700|4,200|2,100|11,000|800|13,250
    May|15,600|6,300|4,600|2,150|13,050|2,550|15,800
    Jun|17,900|7,100|5,000|3,600|15,700|2,200|18,000
    Jul|13,400|5,500|4,800|2,050|12,350|1,050|19,050
    Aug|10,100|4,200|4,700|2,000|10,900|-800|18,250
    Sep|12,700|5,100|4,300|3,500|12,900|-200|18,050
    Oct|10,900|4,400|4,150|2,200|10,750|150|18,200
    Nov|11,600|5,800|4,250|2,350|12,400|-800|17,400
    Dec|23,800|8,900|5,900|3,750|18,550|5,250|22,650
  labels: |
    Cash in => Receipts|Takings|Money received ; Orders booked|Stock value
    Flowers => Stems|Cut flower purchases|Blooms bought ; Vases|Van
    Wages => Staff pay|Payroll|Labour ; Drawings|VAT
    Other bills => Sundry costs|Misc expenses|Remaining overheads ; Other income|Loan received
    Total out => Total payments|All outgoings|Total spent
    Net => In less out|Cash movement|Surplus/deficit
    Bank balance => Closing cash|In the account|Month-end funds
  questions: |
    What comes through the till in February? => cell("Feb", "Cash in")
    + and what goes to growers? => cell("Feb", "Flowers")
    How much is in the account after August? => cell("Aug", "Bank balance")
    How much do weddings bring in during June? => none
    Which months do we spend more than we take? => labels(column("Net") < 0), labels(column("Total out") > column("Cash in"))
    + how many is that? => count(column("Net") < 0), count(column("Total out") > column("Cash in"))
    Yearly flower bill if wholesale prices climb 10% => sum(column("Flowers")) * (1 + q("10%"))
    Staff pay in the last quarter, Q4 => sum(where(column("Wages"), q("Q4")))
    What's the van lease in April? => none
    How much cash do we add over the year? => sum(column("Net"))
    + if wages were 5% higher? => sum(column("Net")) - sum(column("Wages")) * q("5%")
    When does the balance peak? => argmax(column("Bank balance"))
    Average takings in the second half => mean(where(column("Cash in"), q("second half")))
    A £2,400 fridge in July leaves what in the bank? => cell("Jul", "Bank balance") - q("£2,400")
    Cash in for January next year? => none
    Flowers as a percent of December receipts => cell("Dec", "Flowers") / cell("Dec", "Cash in") ; percent
    How many months do receipts top 15,000? => count(column("Cash in") > q("15,000"))
    Outgoings in the first four months => sum(first(column("Total out"), q("four")))
    March's net if takings are 8% down => cell("Mar", "Net") - cell("Mar", "Cash in") * q("8%")
    How many bouquets do we sell in May? => none
    Does the balance ever go under 5,000? => any(column("Bank balance") < q("5,000"))
    By what percent do takings rise from November to December? => (cell("Dec", "Cash in") - cell("Nov", "Cash in")) / cell("Nov", "Cash in") ; percent
    September's spending aside from flowers => cell("Sep", "Total out") - cell("Sep", "Flowers")
    Save 15% on other bills: how much a year? => sum(column("Other bills")) * q("15%")
    Wages and pension for October together => none
    Second busiest month for money in? => arglarge(column("Cash in"), q("Second"))
    + and third? => arglarge(column("Cash in"), q("third"))
    Flowers and wages in May, totalled => cell("May", "Flowers") + cell("May", "Wages")
    How much does the bank grow from March to June? => cell("Jun", "Bank balance") - cell("Mar", "Bank balance")
    What did we take last December, the year before? => none
    December wages with a 700 bonus => cell("Dec", "Wages") + q("700")
    Receipts year to date at September => sum(where(column("Cash in"), until(q("September"))))
    When do takings slump most from the month before? => argmin(steps(column("Cash in")))
    How much tax do we owe in January? => none
    Do we take more in Q1 than Q2? => sum(where(column("Cash in"), q("Q1"))) > sum(where(column("Cash in"), q("Q2")))
    What's the worst monthly net figure? => min(column("Net"))
    Wages' share of all the year's outgoings => sum(column("Wages")) / sum(column("Total out")) ; percent
    Average weekly takings over the year => sum(column("Cash in")) / 52
    The three lightest months for spending => labels(bottom(column("Total out"), q("three")))
- owner: Pacifica Appliances
  implied: ["Total"]
  table: |
    2026 demand plan, units
    Product line|Q1|Q2|Q3|Q4|Total|2025 total
    Refrigerators|12,400|15,800|17,100|13,200|58,500|55,900
    Washing machines|14,900|14,200|14,600|16,300|60,000|61,700
    Dryers|8,700|5,300|5,900|10,600|30,500|28,400
    Dishwashers|6,200|6,500|6,800|8,900|28,400|25,100
    Air conditioners|3,100|18,600|21,400|2,400|45,500|38,200
    Microwaves|9,800|9,100|9,500|14,700|43,100|46,300
  labels: |
    Total => All quarters
    Refrigerators => Fridges|Refrigeration|Fridge-freezers ; Ovens|Water heaters
    Washing machines => Washers|Clothes washers|Front and top loaders ; Coffee machines|Vacuum cleaners
    Dryers => Tumble dryers|Tumblers|Clothes driers ; Range hoods|Cooktops
    Dishwashers => Dish machines|DW|Dishwashing units ; Garbage disposals|Toasters
    Air conditioners => AC units|Aircon|Room cooling ; Air fryers|Televisions
    Microwaves => Microwave ovens|MWO|Countertop microwaves ; Blenders|Kettles
  questions: |
    How many fridges do we plan for Q3? => cell("Refrigerators", "Q3")
    + and aircon units? => cell("Air conditioners", "Q3")
    How many washers did we sell in 2025? => cell("Washing machines", "2025 total")
    How many ovens are planned for Q2? => none
    Units across all lines in Q4 => sum(column("Q4"))
    + with a 5% safety buffer? => sum(column("Q4")) * (1 + q("5%"))
    Which lines are planned below last year? => labels(column("Total") < column("2025 total"))
    Dishwasher growth over 2025, in percent => (cell("Dishwashers", "Total") - cell("Dishwashers", "2025 total")) / cell("Dishwashers", "2025 total") ; percent
    What's the revenue from dryers in Q1? => none
    A heatwave lifts Q2 air conditioners 30%. How many? => cell("Air conditioners", "Q2") * (1 + q("30%"))
    + how many extra is that? => cell("Air conditioners", "Q2") * q("30%")
    Washers and dryers together in Q1 => cell("Washing machines", "Q1") + cell("Dryers", "Q1")
    Which product tops Q4 demand? => argmax(column("Q4"))
    + and Q2? => argmax(column("Q2"))
    Microwave demand in 2024 was what? => none
    Dishwashers in the second half => cell("Dishwashers", "Q3") + cell("Dishwashers", "Q4")
    2026 volume if we discontinue microwaves => sum(column("Total")) - cell("Microwaves", "Total")
    Refrigerators' share of the 2026 plan => cell("Refrigerators", "Total") / sum(column("Total")) ; percent
    Refrigerators and freezers for Q4 => none
    How many lines need over 10,000 units in Q3? => count(column("Q3") > q("10,000"))
    A retailer orders 1,500 more dryers in Q3. New figure? => cell("Dryers", "Q3") + q("1,500")
    Which line grows fastest against 2025? => argmax(growth(column("2025 total"), column("Total")))
    Do we need more washers than fridges in 2026? => cell("Washing machines", "Total") > cell("Refrigerators", "Total")
    How many dishwashers in March? => none
    What portion of yearly microwaves falls in Q4? => cell("Microwaves", "Q4") / cell("Microwaves", "Total") ; percent
    How steeply does aircon fall from Q3 to Q4, in units? => cell("Air conditioners", "Q3") - cell("Air conditioners", "Q4")
    Annual washers if demand softens 4% => cell("Washing machines", "Total") * (1 - q("4%"))
    How many microwaves are in stock? => none
    Average fridges per quarter in 2026 => cell("Refrigerators", "Total") / 4
    How many more units in 2026 than 2025 overall? => sum(column("Total")) - sum(column("2025 total"))
    Lowest-volume line in Q1? => argmin(column("Q1"))
    Q2 units if dishwashers double => sum(column("Q2")) + cell("Dishwashers", "Q2")
    Dryer plan for 2027, please => none
    Is Q3 busier than Q2 in total? => sum(column("Q3")) > sum(column("Q2"))
    Last year's top three products => labels(top(column("2025 total"), q("three")))
    Which products drop from Q1 to Q2? => labels(column("Q2") < column("Q1"))
    Q3 demand excluding air conditioners => sum(column("Q3")) - cell("Air conditioners", "Q3")
    What's the full-year plan for tumble dryers? => cell("Dryers", "Total")
    Does any line exceed 20,000 in Q3? => any(column("Q3") > q("20,000"))
- owner: Lindqvist Architects AB
  implied: ["Total"]
  table: |
    Billable hours by grade

    Grade|September|October|November|December
    Partners|310|345|328|240
    Associates|720|785|760|590
    Architects|1,840|2,010|1,950|1,420
    Technicians|960|1,080|1,130|810
    Interior designers|410|380|465|350
    Trainees|280|340|390|215
    Total|4,520|4,940|5,023|3,625
  labels: |
    Partners => Principals|Owners|Equity directors ; Surveyors|Administrators
    Associates => Associate directors|Assoc.|Associate grade ; Freelancers|Planners
    Architects => Qualified architects|Project architects|Registered architects ; Structural engineers|Model makers
    Technicians => Technologists|CAD staff|Draughtspeople ; Project managers|Cost consultants
    Interior designers => Interiors team|Fit-out designers|Interiors ; Graphic designers|Landscape team
    Trainees => Interns|Graduates|Students in practice ; Visualisers|Site inspectors
    Total => All grades|Total hours|Practice total
  questions: |
    How much time did partners charge in October? => cell("Partners", "October")
    + and the juniors in training? => cell("Trainees", "October")
    How many hours did the practice bill altogether? => sum(row("Total"))
    How many hours did landscape designers bill in November? => none
    Technicians' hours in the fourth quarter => sum(where(row("Technicians"), q("fourth quarter")))
    December total if architects billed 10% more => cell("Total", "December") + cell("Architects", "December") * q("10%")
    Which month was fullest for interiors? => argmax(row("Interior designers"))
    + and emptiest? => argmin(row("Interior designers"))
    What fees did associates earn in September? => none
    Partners and associates together in November => cell("Partners", "November") + cell("Associates", "November")
    + as a share of that month? => (cell("Partners", "November") + cell("Associates", "November")) / cell("Total", "November") ; percent
    Percent fall in total hours from November to December => (cell("Total", "November") - cell("Total", "December")) / cell("Total", "November") ; percent
    If we write off 6% of all hours, how many go? => sum(row("Total")) * q("6%")
    Architects' hours in August were what? => none
    Associates' monthly average over the period => mean(row("Associates"))
    Who billed second most in December? => arglarge(column("December"), q("second"))
    Add 120 hours to September's technicians. => cell("Technicians", "September") + q("120")
    How many non-billable hours were there in October? => none
    Did we reach 5,000 hours in any month? => any(row("Total") >= q("5,000"))
    + which? => labels(row("Total") >= q("5,000"))
    October's hours without the trainees => cell("Total", "October") - cell("Trainees", "October")
    Which grades billed more in November than October? => labels(column("November") > column("October"))
    Trainee hours overall, up by 20% => sum(row("Trainees")) * (1 + q("20%"))
    Technicians and surveyors in December => none
    How many grades logged under 400 hours in September? => count(column("September") < q("400"))
    Whose hours rose most from September to October? => argmax(column("October") - column("September"))
    Architect hours per partner hour in November => cell("Architects", "November") / cell("Partners", "November")
    Partners' November hours cut by 25% => cell("Partners", "November") * (1 - q("25%"))
    What's the hourly rate for an associate? => none
    Did trainees outbill partners in November? => cell("Trainees", "November") > cell("Partners", "November")
    Architects in the first two months => sum(first(row("Architects"), q("two")))
    Architects' portion of all hours billed => sum(row("Architects")) / sum(row("Total")) ; percent
    What was the hours target for December? => none
    September's total had we lost 200 hours => cell("Total", "September") - q("200")
    How many more hours did technicians bill than associates overall? => sum(row("Technicians")) - sum(row("Associates"))
    What's the most partners billed in a month? => max(row("Partners"))
    Bottom two grades in October, with hours => items(bottom(column("October"), q("two")))
    Firm-wide hours up to November => sum(where(row("Total"), until(q("November"))))
    Interior design change from October to November => cell("Interior designers", "November") - cell("Interior designers", "October")
- owner: Cobalt Ridge Bank
  implied: ["Total income", "Profit before tax"]
  table: |
    Medium-term plan, $ million

    |2024A|2025F|2026F|2027F
    Net interest income|412|428|451|483
    Fees and commissions|96|104|117|129
    Trading income|23|15|18|20
    Total income|531|547|586|632
    Staff expenses|178|186|191|197
    Technology|64|79|85|76
    Branch costs|51|47|41|36
    Loan losses|38|56|49|44
    Profit before tax|200|179|220|279
  labels: |
    Net interest income => NII|Interest earned less paid|Lending spread income ; Dividend income|Insurance premiums
    Fees and commissions => Fee income|Service charges|Commission revenue ; Rental income|Disposal gains
    Trading income => Markets revenue|Dealing profits|Trading gains ; Leasing income|Share of associates
    Total income => Total revenue|Total operating income|All income
    Staff expenses => Personnel costs|Compensation and benefits|Payroll ; Marketing expenses|Regulatory levies
    Technology => IT|Systems spend|Tech and data ; Legal|Restructuring
    Branch costs => Retail network|Branch premises|Outlet running costs ; Audit costs|Deposit insurance
    Loan losses => Credit impairments|Bad debt charge|Provisions for credit ; Fraud losses|Fines
    Profit before tax => PBT|Pre-tax earnings|Income before taxes
  questions: |
    What's pre-tax profit in 2026? => cell("Profit before tax", "2026F") ; million
    + and after tax at 25%? => cell("Profit before tax", "2026F") * (1 - q("25%")) ; million
    How much do bad debts cost in 2025? => cell("Loan losses", "2025F") ; million
    What are customer deposits in 2026? => none
    NII growth from 2024 to 2027, annualised => cagr(cell("Net interest income", "2024A"), cell("Net interest income", "2027F")) ; percent
    + fees? => cagr(cell("Fees and commissions", "2024A"), cell("Fees and commissions", "2027F")) ; percent
    2025 profit if impairments double => cell("Profit before tax", "2025F") - cell("Loan losses", "2025F") ; million
    Total income planned for 2028? => none
    When does IT spending peak? => argmax(row("Technology"))
    Staff, technology and branches in 2026 => cell("Staff expenses", "2026F") + cell("Technology", "2026F") + cell("Branch costs", "2026F") ; million
    + as a percentage of income? => (cell("Staff expenses", "2026F") + cell("Technology", "2026F") + cell("Branch costs", "2026F")) / cell("Total income", "2026F") ; percent
    How much do branch costs come down by 2027 from 2024? => cell("Branch costs", "2024A") - cell("Branch costs", "2027F") ; million
    2027 income with net interest 4% lower => cell("Total income", "2027F") - cell("Net interest income", "2027F") * q("4%") ; million
    How many branches are open in 2025? => none
    Does profit fall in 2025? => cell("Profit before tax", "2025F") < cell("Profit before tax", "2024A")
    + by what percent? => (cell("Profit before tax", "2024A") - cell("Profit before tax", "2025F")) / cell("Profit before tax", "2024A") ; percent
    Non-interest income for 2024 is what? => cell("Total income", "2024A") - cell("Net interest income", "2024A"), cell("Fees and commissions", "2024A") + cell("Trading income", "2024A") ; million
    A 3% headcount cost cut in 2027 saves what? => cell("Staff expenses", "2027F") * q("3%") ; million
    Technology and marketing spend in 2025 => none
    Cumulative profit from 2025 to 2027 => sum(where(row("Profit before tax"), between(q("2025"), q("2027")))) ; million
    Average credit losses per year => mean(row("Loan losses")) ; million
    Add 12 million to 2026 technology. What's the line? => cell("Technology", "2026F") + q("12 million") ; million
    What's return on equity in 2027? => none
    How many years is income above 550? => count(row("Total income") > q("550"))
    Fees' share of 2027 revenue => cell("Fees and commissions", "2027F") / cell("Total income", "2027F") ; percent
    Which is the weakest year for trading? => argmin(row("Trading income"))
    2026 fees if they beat plan by 8% => cell("Fees and commissions", "2026F") * (1 + q("8%")) ; million
    Loan losses in 2023 were what? => none
    Which year does profit improve the most? => argmax(steps(row("Profit before tax")))
    Do we spend more on tech than branches in 2024? => cell("Technology", "2024A") > cell("Branch costs", "2024A")
    Payroll over the last two plan years => sum(last(row("Staff expenses"), q("two"))) ; million
    Profit in 2026 after a 30 million fine => cell("Profit before tax", "2026F") - q("30 million") ; million
    Net interest income for Q1 2025? => none
    Pre-tax margin in the final year => cell("Profit before tax", "2027F") / cell("Total income", "2027F") ; percent
    Years with loan losses over 45? => labels(row("Loan losses") > q("45"))
    2025 profit before loan losses => cell("Profit before tax", "2025F") + cell("Loan losses", "2025F") ; million
    Percent revenue growth expected in 2026 => (cell("Total income", "2026F") - cell("Total income", "2025F")) / cell("Total income", "2025F") ; percent
    What did our people cost in 2024? => cell("Staff expenses", "2024A") ; million
    Does profit reach $300 million in any year? => any(row("Profit before tax") >= q("$300 million"))
- owner: Mossgiel Ski Area
  implied: ["Season"]
  table: |
    Winter revenue budget (CAD)

    Department|Nov 2025|Dec 2025|Jan 2026|Feb 2026|Mar 2026|Apr 2026|Season
    Lift tickets|85,000|620,000|710,000|845,000|590,000|130,000|2,980,000
    Season passes|410,000|95,000|22,000|8,000|46,000|174,000|755,000
    Ski school|12,000|138,000|165,000|192,000|121,000|19,000|647,000
    Equipment rental|16,000|112,000|124,000|151,000|98,000|21,000|522,000
    Restaurants|28,000|204,000|219,000|263,000|187,000|44,000|945,000
    Parking|4,000|31,000|36,000|42,000|29,000|7,000|149,000
  labels: |
    Season => Winter total|Season total|All months
    Lift tickets => Day passes|Day tickets|Window ticket sales ; Tubing park|Lodging
    Season passes => All-winter passes|Pass holders|Annual memberships ; Gift cards|Race fees
    Ski school => Lessons|Snow school|Instruction ; Ski shop|Daycare
    Equipment rental => Gear hire|Ski and board hire|Rentals ; Equipment repair|Lockers
    Restaurants => Food and beverage|Dining|F&B ; Retail|Sponsorship
    Parking => Car park|Lot fees|Parkade ; Shuttle|Snowmobile tours
  questions: |
    What do lessons bring in during February? => cell("Ski school", "Feb 2026")
    + and gear hire? => cell("Equipment rental", "Feb 2026")
    Resort revenue for the whole winter => sum(column("Season"))
    + if poor snow takes 18% off? => sum(column("Season")) * (1 - q("18%"))
    What does lodging earn in January? => none
    Food sales in the first three months => sum(first(row("Restaurants"), q("three")))
    Which department leads in April? => argmax(column("Apr 2026"))
    + and in March? => argmax(column("Mar 2026"))
    Lift ticket revenue for May 2026? => none
    Tickets and passes together for the season => cell("Lift tickets", "Season") + cell("Season passes", "Season")
    Raise parking 25%: how much more over the season? => cell("Parking", "Season") * q("25%")
    What's December worth across all departments? => sum(column("Dec 2025"))
    How many skiers do we expect in February? => none
    Share of pass sales made in November => cell("Season passes", "Nov 2025") / cell("Season passes", "Season") ; percent
    Average monthly revenue from rentals => mean(row("Equipment rental"))
    January lift tickets at 7% higher prices => cell("Lift tickets", "Jan 2026") * (1 + q("7%"))
    How many months does dining exceed 200,000? => count(row("Restaurants") > q("200,000"))
    + which months are those? => labels(row("Restaurants") > q("200,000"))
    Ski school and daycare in December => none
    Percent drop in lift tickets from February to March => (cell("Lift tickets", "Feb 2026") - cell("Lift tickets", "Mar 2026")) / cell("Lift tickets", "Feb 2026") ; percent
    Season revenue from everything except lift tickets => sum(column("Season")) - cell("Lift tickets", "Season")
    March restaurants with a 15,000 corporate event => cell("Restaurants", "Mar 2026") + q("15,000")
    What does snowmaking cost in November? => none
    Second largest department over the season? => arglarge(column("Season"), q("Second"))
    Does the ski school out-earn rentals in April? => cell("Ski school", "Apr 2026") > cell("Equipment rental", "Apr 2026")
    Lift revenue before New Year, in 2025 => sum(where(row("Lift tickets"), q("2025")))
    February total if ski school falls 10% => sum(column("Feb 2026")) - cell("Ski school", "Feb 2026") * q("10%")
    What did parking make last season? => none
    When are pass sales slowest? => argmin(row("Season passes"))
    Restaurants as a percent of season revenue => cell("Restaurants", "Season") / sum(column("Season")) ; percent
    How much bigger is February than January overall? => sum(column("Feb 2026")) - sum(column("Jan 2026"))
    Season rentals after a 5% discount => cell("Equipment rental", "Season") * (1 - q("5%"))
    What's the price of a season pass? => none
    Will lift tickets reach 3 million? => cell("Lift tickets", "Season") >= q("3 million")
    Lessons from January to March, summed => sum(where(row("Ski school"), between(q("January"), q("March"))))
    Which departments grow from March to April? => labels(column("Apr 2026") > column("Mar 2026"))
    Biggest one-month rise in restaurant sales => max(steps(row("Restaurants")))
    November's two smallest earners, with figures => items(bottom(column("Nov 2025"), q("two")))
    What does the car park make all winter? => cell("Parking", "Season"), sum(row("Parking"))
- owner: Orrin Cloud platform engineering
  table: |
    Infrastructure bill, USD
    Service|2025-01|2025-02|2025-03|2025-04|2025-05|2025-06
    Compute|48,200|46,900|53,400|55,100|61,800|58,300
    Storage|12,100|12,600|13,300|14,200|14,900|15,800
    Databases|19,700|19,400|21,200|24,600|23,900|25,100
    Data transfer|6,800|7,300|9,900|8,100|8,700|11,400
    Monitoring|4,300|4,350|4,900|5,600|7,200|5,100
    Support plan|3,000|3,000|3,000|3,500|3,500|3,500
  labels: |
    Compute => Virtual machines|EC2|Server instances ; DNS|Email sending
    Storage => S3|Disks and buckets|Object store ; Security scanning|Message queues
    Databases => RDS|Managed SQL|DB ; Domain names|CI builds
    Data transfer => Bandwidth|Egress|Network traffic ; Data labeling|Key management
    Monitoring => Observability|Metrics and alerts|Telemetry ; Licenses|Firewall
    Support plan => Vendor support|Technical assistance|Premium help tier ; Savings plan|Training
  questions: |
    What did servers cost us in May? => cell("Compute", "2025-05")
    + and bandwidth? => cell("Data transfer", "2025-05")
    What was the whole June invoice? => sum(column("2025-06"))
    + and January's? => sum(column("2025-01"))
    + percent increase between them? => (answer(2) - answer(1)) / answer(1) ; percent
    How much were backups in March? => none
    Reserved instances save 28% on compute. Savings to date? => sum(row("Compute")) * q("28%")
    DB spend for the second quarter => sum(where(row("Databases"), q("second quarter")))
    Storage cost for July 2025? => none
    When did monitoring spike highest? => argmax(row("Monitoring"))
    Which service grew fastest from January to June? => argmax(growth(column("2025-01"), column("2025-06")))
    + and in dollars? => argmax(column("2025-06") - column("2025-01"))
    June storage grown by a further 6% => cell("Storage", "2025-06") * (1 + q("6%"))
    How many terabytes did we store in April? => none
    Compute as a share of the March bill => cell("Compute", "2025-03") / sum(column("2025-03")) ; percent
    Average monthly egress and transfer charge => mean(row("Data transfer"))
    April's bill after a $5,000 credit => sum(column("2025-04")) - q("$5,000")
    Storage plus CDN in February => none
    How many months was compute over $50,000? => count(row("Compute") > q("$50,000"))
    Storage and databases in June together => cell("Storage", "2025-06") + cell("Databases", "2025-06")
    Did the database bill shrink in May? => cell("Databases", "2025-05") < cell("Databases", "2025-04")
    May's total if monitoring were cut 40% => sum(column("2025-05")) - cell("Monitoring", "2025-05") * q("40%")
    What's our cloud budget for June? => none
    February's bill with compute stripped out => sum(column("2025-02")) - cell("Compute", "2025-02")
    What have we paid for vendor support so far? => sum(row("Support plan"))
    Which services got cheaper in June? => labels(column("2025-06") < column("2025-05"))
    A new replica adds 2,700 to June databases. New cost? => cell("Databases", "2025-06") + q("2,700")
    Compute spend in Q4 2024? => none
    Largest monthly increase in compute, in dollars => max(steps(row("Compute")))
    Third most expensive service in April? => arglarge(column("2025-04"), q("Third"))
    Monitoring over the last three months => sum(last(row("Monitoring"), q("three")))
    All data transfer at 20% lower rates => sum(row("Data transfer")) * (1 - q("20%"))
    Which team runs up the most compute? => none
    Was the May bill above 120,000? => sum(column("2025-05")) > q("120,000")
    Annual run rate on June's total => sum(column("2025-06")) * 12
    How much more did databases cost than storage overall? => sum(row("Databases")) - sum(row("Storage"))
    Storage year to date through April => sum(where(row("Storage"), until(q("April"))))
    What was our lowest monthly compute charge? => min(row("Compute"))
    Services under 5,000 in March? => labels(column("2025-03") < q("5,000"))
