- owner: Quarrybank Community Theatre Trust
  implied: ["Total incoming", "Total outgoing", "Result for the year"]
  table: |
    Income and expenditure account

    |2023||2024|
    |Budget|Actual|Budget|Actual
    Incoming
    Box office|58,000|61,400|64,000|59,200
    Bar|14,000|15,300|16,000|17,100
    Hall hire|9,000|7,800|8,500|10,400
    Friends scheme|4,000|4,500|4,500|4,300
    Total incoming|85,000|89,000|93,000|91,000
    Outgoing
    Royalties|(9,500)|(10,200)|(11,000)|(10,600)
    Sets and costumes|(16,000)|(18,700)|(18,000)|(21,300)
    Heat and light|(15,000)|(19,400)|(21,000)|(18,900)
    Caretaker|(22,000)|(22,000)|(23,500)|(23,800)
    Publicity|(5,500)|(4,700)|(5,500)|(6,400)
    Total outgoing|(68,000)|(75,000)|(79,000)|(81,000)
    Result for the year|17,000|14,000|14,000|10,000
  labels: |
    Budget => Planned|Estimate|Projected
    Actual => Outturn|Real figure|As it turned out
    Box office => Ticket sales|Admissions|Seat takings ; Arts grant|Programme adverts|Youth classes
    Bar => Drinks sales|Interval drinks|Wet sales ; Raffle|Car park|Legacies
    Hall hire => Lettings|Venue rental|Room bookings ; Costume hire|Sponsorship|Bank interest
    Friends scheme => Supporters' club|Patron subscriptions|Membership ; Gift shop|Touring fees|Tax relief
    Total incoming => Total income|All receipts|Total revenue
    Royalties => Performing rights|Script licences|Authors' fees ; Insurance|Bar stock|Musicians
    Sets and costumes => Scenery and wardrobe|Staging and outfits|Production design ; Ticketing fees|Roof repairs|Audit
    Heat and light => Energy|Gas and electricity|Utilities ; Rates|Telephone|Sound equipment
    Caretaker => Janitor|Custodian|Building attendant ; Director's fee|Bookkeeper|Loan interest
    Publicity => Marketing|Advertising|Posters and flyers ; Training|Postage|Van hire
    Total outgoing => Total expenditure|All costs|Total spent
    Result for the year => Surplus/(deficit)|Net income|Profit or loss
  questions: |
    What did we really take in ticket sales in 2024? => cell("Box office", "2024 > Actual")
    + What had we hoped for? => cell("Box office", "2024 > Budget")
    + So what was the shortfall? => answer(1) - answer(2)
    What did we really take from programme sales in 2024? => none
    By how much did scenery and wardrobe overshoot the estimate in 2024? => abs(cell("Sets and costumes", "2024 > Actual")) - abs(cell("Sets and costumes", "2024 > Budget"))
    Had seat prices been 10% higher with the same audiences, what would the actual 2024 result have been? => cell("Result for the year", "2024 > Actual") + cell("Box office", "2024 > Actual") * q("10%")
    What figure is shown for performing rights actually paid in 2023? => cell("Royalties", "2023 > Actual")
    What is the 2025 budget for royalties? => none
    Which income lines beat their budget in 2024? => labels(column("2024 > Actual", "Bar") > column("2024 > Budget", "Bar"))
    + And in 2023? => labels(column("2023 > Actual", "Bar") > column("2023 > Budget", "Bar"))
    If volunteers took over the caretaking, how large would the actual 2024 surplus have been? => cell("Result for the year", "2024 > Actual") + abs(cell("Caretaker", "2024 > Actual"))
    What percentage of actual 2024 income came from selling drinks? => cell("Bar", "2024 > Actual") / cell("Total incoming", "2024 > Actual") ; percent
    What did the bar stock cost us in 2024? => none
    Did we actually spend less on energy in 2024 than in 2023? => abs(cell("Heat and light", "2024 > Actual")) < abs(cell("Heat and light", "2023 > Actual"))
    Another 20% on the actual heat and light bill would have left what result in 2024? => cell("Result for the year", "2024 > Actual") - abs(cell("Heat and light", "2024 > Actual")) * q("20%")
    By what percentage did actual lettings grow from 2023 to 2024? => (cell("Hall hire", "2024 > Actual") - cell("Hall hire", "2023 > Actual")) / cell("Hall hire", "2023 > Actual") ; percent
    How many Friends did we have in 2023? => none
    What surplus did we really make over the two years together? => cell("Result for the year", "2023 > Actual") + cell("Result for the year", "2024 > Actual")
    We sold 4,625 seats in 2024. What was the average price paid? => cell("Box office", "2024 > Actual") / q("4,625")
    If the Friends had given 6,000 in 2024, what would actual income have totalled? => cell("Total incoming", "2024 > Actual") - cell("Friends scheme", "2024 > Actual") + q("6,000")
    What was our second best earner in 2023, on the actuals? => arglarge(column("2023 > Actual", "Bar"), q("second"))
    How much did the pantomime make in 2023? => none
    What share of actual 2024 spending went on advertising? => abs(cell("Publicity", "2024 > Actual")) / abs(cell("Total outgoing", "2024 > Actual")) ; percent
    What surplus was planned for 2023? => cell("Result for the year", "2023 > Budget")
    + Did we achieve it? => cell("Result for the year", "2023 > Actual") >= cell("Result for the year", "2023 > Budget")
    The AGM proposes to put 40% of the actual 2024 result into the roof fund. What sum is that? => cell("Result for the year", "2024 > Actual") * q("40%")
    Please itemise the income we budgeted for 2024. => items(column("2024 > Budget", "Bar"))
    How much more income did we budget for 2024 than for 2023? => cell("Total incoming", "2024 > Budget") - cell("Total incoming", "2023 > Budget")
    What did the bar actually take per month in 2023? => cell("Bar", "2023 > Actual") / 12
    How does the actual box office in 2023 compare with 2022? => none
    Did actual income top 90,000 in 2024? => cell("Total incoming", "2024 > Actual") > q("90,000")
- owner: Tamarind State Health Department
  implied: ["State total"]
  table: |
    Annex C. Health resources by district, 2023

    District|Zone|Population|Doctors|Nurses|Hospital beds|Births|Infants immunised
    Bandari|Coast|480,000|192|860|720|14,400|12,960
    Chemka|Inland|265,000|53|345|290|9,800|7,350
    Dumela|Inland|310,000|71|420|335|10,900|9,265
    Kilele|Mountain|140,000|18|150|110|5,300|3,445
    Mwamba|Mountain|95,000|14|120|85|3,600|2,700
    Pwani South|Coast|360,000|126|590|505|11,500|10,580
    Ziwa|Inland|250,000|46|315|255|9,500|7,600
    State total||1,900,000|520|2,800|2,300|65,000|53,900
  labels: |
    Zone => Region|Belt|Geographic area ; Lead partner|Priority tier
    Population => Residents|Inhabitants|People ; Households|Outpatient visits|Area (km2)
    Doctors => Physicians|Medical officers|MDs ; Dentists|Pharmacists|Ambulances
    Nurses => Nursing staff|RNs|Nursing officers ; Lab technicians|Community volunteers|Clinics
    Hospital beds => Inpatient capacity|Ward places|Bed count ; Hospital admissions|Operating theatres|Dispensaries
    Births => Babies born|Deliveries|Newborns ; Deaths|Malaria cases|Antenatal visits
    Infants immunised => Babies vaccinated|Under-1s jabbed|Infant vaccinations ; Infants underweight|Bed nets issued|Adults screened
    State total => All districts|Statewide total|Grand total
    Coast => Coastal|Littoral|Seaboard ; Desert|Capital
    Inland => Interior|Hinterland|Upcountry ; Islands|Border
    Mountain => Highlands|Upland|Hill country ; Delta|Metropolitan
  questions: |
    How many physicians are posted in Chemka? => cell("Chemka", "Doctors")
    + And how many people does each of them serve? => cell("Chemka", "Population") / cell("Chemka", "Doctors")
    How many midwives are posted in Chemka? => none
    Which district is having the most inhabitants per doctor? => argmax(column("Population") / column("Doctors"))
    What percent of the newborns got their vaccines in Kilele? => cell("Kilele", "Infants immunised") / cell("Kilele", "Births") ; percent
    + And statewide? => cell("State total", "Infants immunised") / cell("State total", "Births") ; percent
    To reach 95% of births, how many more infants must be immunised in Ziwa? => cell("Ziwa", "Births") * q("95%") - cell("Ziwa", "Infants immunised")
    How many infants died in Ziwa? => none
    Kindly state the number of beds in the mountain zone. => sum(where(column("Hospital beds"), "Mountain"))
    + The same for the inland zone. => sum(where(column("Hospital beds"), "Inland"))
    If we transfer 15 doctors from Bandari to Kilele, how many will Kilele have? => cell("Kilele", "Doctors") + q("15")
    + And how many remain in Bandari? => cell("Bandari", "Doctors") - q("15")
    How many beds per 1,000 people are there in Dumela? => cell("Dumela", "Hospital beds") / cell("Dumela", "Population") * q("1,000")
    What is the bed occupancy in Dumela? => none
    How many babies were delivered in the entire state? => cell("State total", "Births"), sum(column("Births"))
    About 12% of nurses are due to retire. How many would the state be left with? => cell("State total", "Nurses") * (1 - q("12%"))
    What share of the doctors is working at the coast? => sum(where(column("Doctors"), "Coast")) / cell("State total", "Doctors") ; percent
    How many nurses are in Pwani North? => none
    The norm is one doctor for 2,500 people. How many doctors should Mwamba have? => cell("Mwamba", "Population") / q("2,500")
    Which districts have fewer than 50 doctors? => labels(column("Doctors") < q("50"))
    Where were the most babies left unvaccinated? => argmax(column("Births") - column("Infants immunised"))
    What was the population of Bandari in 2020? => none
    Does Dumela have more nursing staff than Chemka and Mwamba combined? => cell("Dumela", "Nurses") > cell("Chemka", "Nurses") + cell("Mwamba", "Nurses")
    If the population grows 2.8% while no doctors are added, how many people per doctor will the state have? => cell("State total", "Population") * (1 + q("2.8%")) / cell("State total", "Doctors")
    In which zone does Ziwa fall? => cell("Ziwa", "Zone")
    Please tabulate the population zone-wise. => items(sum_by(column("Population"), "Zone"))
    What is the median number of beds in a district? => median(column("Hospital beds"))
    How many clinics does Mwamba have? => none
    How many nurses are there to one doctor in Pwani South? => cell("Pwani South", "Nurses") / cell("Pwani South", "Doctors")
    Which is the least populated of the inland districts? => argmin(where(column("Population"), "Inland"))
    A new hospital with 180 beds will open in Ziwa. What will the state total be? => cell("State total", "Hospital beds") + q("180")
- owner: Gorsefield Borough Transparency Team
  table: |
    Payments to suppliers over £500

    Voucher|Paid on|Supplier|Directorate|Purpose|Net amount
    V7701|03/04/2025|Kerbline Ltd|Place|Road repairs|£48,200
    V7702|07/04/2025|Brightpath Care|Adults|Home care|£126,500
    V7703|11/04/2025|Ledger & Finch|Corporate|Consultancy|£32,000
    V7704|22/04/2025|Swift Cabs|Children|School transport|£18,750
    V7705|30/04/2025|Tempo People|Children|Agency staff|£41,300
    V7706|06/05/2025|Brightpath Care|Adults|Home care|£131,900
    V7707|12/05/2025|Ledger & Finch|Place|Consultancy|£27,500
    V7708|19/05/2025|Kerbline Ltd|Place|Road repairs|£9,640
    V7709|23/05/2025|Regal Banqueting|Corporate|Hospitality|£2,180
    V7710|28/05/2025|Swift Cabs|Children|School transport|£21,400
    V7711|04/06/2025|Tempo People|Adults|Agency staff|£36,800
    V7712|10/06/2025|Brightpath Care|Adults|Home care|£129,200
    V7713|17/06/2025|Marlow Advisory|Corporate|Consultancy|£54,000
    V7714|25/06/2025|Swift Cabs|Children|School transport|£19,950
  labels: |
    Paid on => Payment date|Date|Settled
    Supplier => Vendor|Payee|Beneficiary
    Directorate => Department|Service area|Division ; Ward|Procurement route
    Purpose => Description|Expense type|What for ; Authorised by|Payment method
    Net amount => Value ex VAT|Sum paid|Spend before tax ; VAT amount|Retention|Contract ceiling
    Children => Young people|Children's services|Families and schools ; Housing|Public Health
    Road repairs => Highway maintenance|Potholes|Carriageway works ; Roof repairs|Waste disposal
    Home care => Domiciliary support|Care at home|Visiting carers ; Home insulation|Library books
    Consultancy => Advisory fees|Consultants|Professional advice ; Software|Energy
    Agency staff => Temps|Interim workers|Temporary labour ; Staff training|Printing
  questions: |
    How much has the borough splashed out on consultants? => sum(where(column("Net amount"), "Consultancy"))
    + Is that more than it spent fixing potholes? => sum(where(column("Net amount"), "Consultancy")) > sum(where(column("Net amount"), "Road repairs"))
    How much has the borough spent on legal fees? => none
    Which company got the most public money? => argmax(sum_by(column("Net amount"), "Supplier"))
    + What slice of the total did it get? => max(sum_by(column("Net amount"), "Supplier")) / sum(column("Net amount")) ; percent
    What was the payment to Regal Banqueting for? => cell("Regal Banqueting", "Purpose")
    Who signed off the payment to Regal Banqueting? => none
    If the bill for temps were cut by 20%, what would be saved? => sum(where(column("Net amount"), "Agency staff")) * q("20%")
    What did the taxi firm receive in May? => sum(where(column("Net amount"), "Swift Cabs", q("May")))
    + And in June? => sum(where(column("Net amount"), "Swift Cabs", q("June")))
    What did the taxi firm receive in March? => none
    Adding VAT at 20%, what did the Marlow Advisory invoice come to? => cell("Marlow Advisory", "Net amount") * (1 + q("20%"))
    How many payments were bigger than £40,000? => count(column("Net amount") > q("£40,000"))
    Which departments hired Ledger & Finch? => cells("Directorate", where(rows(), "Ledger & Finch"))
    What is Ledger & Finch's day rate? => none
    These figures cover one quarter. At the same pace, what would home care cost in a year? => sum(where(column("Net amount"), "Home care")) * 4
    Can you give me spending month by month? => items(sum_by(column("Net amount"), monthly("Paid on")))
    How many separate firms were paid? => distinct(rows(), "Supplier")
    The auditor says V7708 was paid in error. What is the total without it? => sum(column("Net amount")) - cell("V7708", "Net amount")
    What did children's services spend other than on agency workers? => sum(where(column("Net amount"), "Children", not "Agency staff"))
    How much did the Housing directorate pay out? => none
    What's the largest single payment? => max(column("Net amount"))
    + Who received it? => cells("Supplier", top(column("Net amount"), 1))
    A nurse earns £37,000. How many nurses could the consultancy bill have paid for? => sum(where(column("Net amount"), "Consultancy")) / q("£37,000")
    On what date did V7705 go out? => cell("V7705", "Paid on")
    What was Brightpath's average invoice? => mean(where(column("Net amount"), "Brightpath Care"))
    How many hours of care did Brightpath deliver? => none
    If Swift Cabs knocked £1,000 off every invoice, what would it have been paid in all? => sum(where(column("Net amount"), "Swift Cabs")) - count(where(rows(), "Swift Cabs")) * q("£1,000")
    Was anything under £1,000 included? => any(column("Net amount") < q("£1,000"))
    How much more went out in June than in April? => sum(where(column("Net amount"), q("June"))) - sum(where(column("Net amount"), q("April")))
    Which directorate spent the least? => argmin(sum_by(column("Net amount"), "Directorate"))
- owner: Colegio Santa Ilaria
  table: |
    School canteen, meals served per week

    Week|Hot meals|Vegetarian|Sandwiches|Staff meals|Food cost (€)|Waste (kg)
    Week 1|1,120|260|340|95|3,630|142
    Week 2|1,185|275|310|102|3,790|155
    Week 3|1,160|290|325|98|3,720|131
    Week 4|940|230|270|80|3,140|168
    Week 5|1,210|305|295|105|3,910|126
    Week 6|1,195|320|300|110|3,980|119
    Week 7|1,075|315|410|92|3,850|137
    Week 8|1,230|335|285|108|4,060|112
  labels: |
    Hot meals => Cooked lunches|Hot dinners|Warm dishes ; Breakfasts|Snacks|Drinks
    Vegetarian => Meat-free|Veggie|No-meat option ; Gluten-free|Halal|Desserts
    Sandwiches => Bocadillos|Filled rolls|Sarnies ; Soups|Fruit pots|Salads
    Staff meals => Teacher lunches|Employee dinners|Personnel served ; Visitor meals|Staff hours|Milk cartons
    Food cost (€) => Ingredients (€)|Provisions spend (€)|Groceries (€) ; Labour cost (€)|Takings (€)|Gas (€)
    Waste (kg) => Thrown away (kg)|Leftovers binned (kg)|Scraps (kg) ; Bread delivered (kg)|Stock held (kg)|Laundry (kg)
  questions: |
    How many lunches without meat did we serve in week 5? => cell("Week 5", "Vegetarian")
    + And in the week after? => cell("Week 6", "Vegetarian")
    How many lunches without gluten did we serve in week 5? => none
    How much food was thrown to the rubbish in total? => sum(column("Waste (kg)"))
    + Which week was the worst? => argmax(column("Waste (kg)"))
    If we manage to reduce the waste by 30%, how many kilos would it be in an average week? => mean(column("Waste (kg)")) * (1 - q("30%"))
    How many times did the teachers eat with us in week 2? => cell("Week 2", "Staff meals")
    What did we pay the cooks in week 2? => none
    What have the ingredients cost us in these eight weeks? => sum(column("Food cost (€)"))
    + And if the suppliers had charged 5% more? => sum(column("Food cost (€)")) * (1 + q("5%"))
    Charging €4.20 for a hot meal, how much would we collect from those in week 8? => cell("Week 8", "Hot meals") * q("€4.20")
    In which weeks were the vegetarian dishes more than the sandwiches? => labels(column("Vegetarian") > column("Sandwiches"))
    + How many weeks are they? => count(column("Vegetarian") > column("Sandwiches"))
    How many hot meals were there in week 9? => none
    In what percentage has the vegetarian option grown from week 1 to week 8? => (cell("Week 8", "Vegetarian") - cell("Week 1", "Vegetarian")) / cell("Week 1", "Vegetarian") ; percent
    How many meals of all the four kinds went out in week 4? => cell("Week 4", "Hot meals") + cell("Week 4", "Vegetarian") + cell("Week 4", "Sandwiches") + cell("Week 4", "Staff meals")
    If we stop the sandwiches and those children take the hot meal, how many hot meals would week 7 have had? => cell("Week 7", "Hot meals") + cell("Week 7", "Sandwiches")
    How many breakfasts do we serve in a normal week? => none
    How many sandwiches do we make in an average week? => mean(column("Sandwiches"))
    The budget for food is €32,000 for the period. How much is left to us? => q("€32,000") - sum(column("Food cost (€)"))
    Was there any week in which the shopping passed €4,000? => any(column("Food cost (€)") > q("€4,000"))
    What is the lowest number of hot meals that we had? => min(column("Hot meals"))
    What was the cost of meat in week 3? => none
    The region pays €0.35 for each vegetarian meal. How much can we claim for all the weeks? => sum(column("Vegetarian")) * q("€0.35")
    How many fewer hot meals were there in week 4 than in week 3? => cell("Week 3", "Hot meals") - cell("Week 4", "Hot meals")
    Tell me the spending on food of the last two weeks together. => sum(last(column("Food cost (€)"), q("two")))
    Did we throw away less in week 8 than in week 1? => cell("Week 8", "Waste (kg)") < cell("Week 1", "Waste (kg)")
    Which were the three weeks with less leftovers? => labels(bottom(column("Waste (kg)"), q("three")))
    How many hot meals were served on the Monday of week 6? => none
    If the staff had paid €3 for each meal instead of eating free, what would we have received? => sum(column("Staff meals")) * q("€3")
    What did the food cost per day in week 1, with five school days? => cell("Week 1", "Food cost (€)") / q("five")
- owner: Wyvern College Endowment Committee
  implied: ["Closing value", "Total fund"]
  table: |
    Movement in the endowment, year to 31 July
    £m

    Asset class|Opening value|Purchases|Sales|Gains|Closing value|Income|Target weight
    UK equities|24.0|1.0|3.5|1.7|23.2|0.9|15%
    Overseas equities|52.0|4.5|2.0|6.3|60.8|1.0|45%
    Gilts|14.0|3.0|0.5|-0.6|15.9|0.6|12%
    Farmland|18.5|0.0|1.2|0.9|18.2|0.4|10%
    Commercial property|12.5|0.0|0.0|-1.3|11.2|0.8|8%
    Private equity|9.0|2.2|1.4|1.1|10.9|0.0|8%
    Cash|4.0|1.3|1.5|0.0|3.8|0.2|2%
    Total fund|134.0|12.0|10.1|8.1|144.0|3.9|100%
  labels: |
    Opening value => Brought forward|At start of year|Starting valuation ; Historic cost|Insured value
    Purchases => Additions|Bought|Acquisitions ; Management fees|Gifts received
    Sales => Disposals|Sold|Realisations ; Write-offs|Tax
    Gains => Revaluation|Market movement|Appreciation ; Transfers|Custody charges
    Closing value => Carried forward|Ending valuation
    Income => Dividends, rent and interest|Yield received|Investment earnings ; Borrowing|Undrawn commitments|Running costs
    Target weight => Policy allocation|Strategic mix|Intended share ; Target return|Volatility|Fee rate
    UK equities => British shares|Domestic stocks|London-listed shares ; Hedge funds|UK corporate bonds
    Overseas equities => International shares|Foreign stocks|Global ex-UK stocks ; Overseas bonds|Commodities
    Gilts => UK government bonds|Treasury stock|Sovereign debt ; Gold|Infrastructure
    Farmland => Agricultural estates|Farms|Rural land ; Artworks|Wine cellar
    Commercial property => Shops and offices|Business real estate|Non-residential buildings ; Residential property|Private credit
    Cash => Bank deposits|Liquidity|Money on call ; Derivatives|Patents
    Total fund => Total endowment|All assets|Portfolio total
  questions: |
    What was the endowment worth at the year end? => cell("Total fund", "Closing value"), sum(column("Closing value")) ; million
    + And at the start? => cell("Total fund", "Opening value"), sum(column("Opening value")) ; million
    + What growth does that represent, in per cent? => (answer(2) - answer(1)) / answer(1) ; percent
    How much do we hold in hedge funds? => none
    The statutes let us draw 3.5% of the closing value. What may we spend? => cell("Total fund", "Closing value") * q("3.5%") ; million
    How much agricultural land did we dispose of? => cell("Farmland", "Sales") ; million
    How many acres of farmland do we own? => none
    What proportion of the fund was in foreign shares at the close? => cell("Overseas equities", "Closing value") / cell("Total fund", "Closing value") ; percent
    + What is it supposed to be? => cell("Overseas equities", "Target weight") ; percent
    If we rebalanced to target, how much would be held in government bonds? => cell("Gilts", "Target weight") * cell("Total fund", "Closing value") ; million
    On which classes did we suffer a capital loss? => labels(column("Gains") < 0)
    What fees did we pay the private equity managers? => none
    Were overseas equities to drop by 20% from their close, what would the fund stand at? => cell("Total fund", "Closing value") - cell("Overseas equities", "Closing value") * q("20%") ; million
    What rent did the shops and offices produce? => cell("Commercial property", "Income") ; million
    + What yield is that on their opening value? => cell("Commercial property", "Income") / cell("Commercial property", "Opening value") ; percent
    What was the total return, meaning gains plus income, as a percentage of the opening fund? => (cell("Total fund", "Gains") + cell("Total fund", "Income")) / cell("Total fund", "Opening value") ; percent
    What did the benchmark return? => none
    An old member has promised £5 million. With that, how big is the fund? => cell("Total fund", "Closing value") + q("£5 million") ; million
    Were we net buyers of British shares? => cell("UK equities", "Purchases") > cell("UK equities", "Sales")
    Where did we put the most new money? => argmax(column("Purchases"))
    Which class had the best gain relative to its opening value? => argmax(column("Gains") / column("Opening value"))
    What were gilts worth at the half year? => none
    If we sold half the commercial property at its closing value, how much cash would we then hold? => cell("Cash", "Closing value") + cell("Commercial property", "Closing value") / 2 ; million
    What do the two quoted equity holdings, UK and overseas, total at the close? => cell("UK equities", "Closing value") + cell("Overseas equities", "Closing value") ; million
    How many classes ended the year lower than they began it? => count(column("Closing value") < column("Opening value"))
    By how much did what we bought exceed what we sold? => cell("Total fund", "Purchases") - cell("Total fund", "Sales") ; million
    May I see the four largest holdings at the year end? => items(top(column("Closing value"), q("four"))) ; million
    What is the target weight for infrastructure? => none
    Inflation was 4%. What would the fund have needed to close at merely to keep pace? => cell("Total fund", "Opening value") * (1 + q("4%")) ; million
    Which holding paid us nothing? => labels(column("Income") <= 0)
    Did the fund's income reach £4 million? => cell("Total fund", "Income") >= q("£4 million")
- owner: Flat 3B house share
  table: |
    Shared expenses

    Date|What|Category|Paid by|Amount
    02/09/2025|Broadband September|Bills|Noor|£32.00
    04/09/2025|Big shop|Food|Callum|£86.40
    09/09/2025|Hoover|Household|Wei|£119.00
    13/09/2025|Pizza night|Fun|Noor|£41.50
    18/09/2025|Market veg|Food|Wei|£23.75
    25/09/2025|Energy September|Bills|Callum|£104.00
    02/10/2025|Broadband October|Bills|Noor|£32.00
    06/10/2025|Bulk rice and tins|Food|Wei|£58.20
    11/10/2025|Cleaning stuff|Household|Callum|£17.85
    17/10/2025|Cinema|Fun|Wei|£36.00
    24/10/2025|Energy October|Bills|Callum|£138.00
    29/10/2025|Halloween party|Fun|Noor|£64.30
  labels: |
    Date => When|Day|Bought on
    What => Item|Description|Purchase
    Category => Type|Kind of spend|Heading ; Shop|Split rule
    Paid by => Payer|Who covered it|Bought by ; Paid to|Entered by
    Amount => Cost|Price|How much|Spent ; Cashback|Tip|Amount refunded
    Hoover => Vacuum cleaner|Vac|New vacuum ; Kettle|Ironing board
    Energy September => Gas and electric Sept|September power bill|Sept fuel bill ; Water September
    Broadband October => Internet Oct|October Wi-Fi|Oct fibre bill ; Council tax October
    Cinema => Movies|Film night out|The pictures ; Bowling|Pub quiz
    Energy October => Gas and electric Oct|October power bill|Oct fuel bill ; Rent October
    Halloween party => Hallowe'en do|Spooky night ; Birthday party|Karaoke
    Bills => Utilities|Services|Monthly charges ; Rent|Transport
    Food => Groceries|Eating|Meals and shopping ; Pets|Garden
    Household => Home supplies|Things for the flat|Domestic ; Travel|Medical
    Fun => Entertainment|Social|Leisure ; Study|Gifts
  questions: |
    How much has Noor forked out so far? => sum(where(column("Amount"), "Noor"))
    + What about Wei? => sum(where(column("Amount"), "Wei"))
    How much has Jasmine forked out so far? => none
    If we split everything three ways, what is each person's share? => sum(column("Amount")) / q("three")
    + How much has Callum paid over that share? => sum(where(column("Amount"), "Callum")) - answer(1)
    Who bought the vacuum cleaner? => cell("Hoover", "Paid by")
    Which shop did the hoover come from? => none
    If the landlord pays us back for the hoover, what does the total come down to? => sum(column("Amount")) - cell("Hoover", "Amount")
    What did we spend on groceries in September? => sum(where(column("Amount"), "Food", q("September")))
    What did we spend on groceries in August? => none
    Which of us has put in the least? => argmin(sum_by(column("Amount"), "Paid by"))
    By what percentage did the energy bill go up from September to October? => (cell("Energy October", "Amount") - cell("Energy September", "Amount")) / cell("Energy September", "Amount") ; percent
    If November's energy is 25% up on October's, what should we expect? => cell("Energy October", "Amount") * (1 + q("25%"))
    How much is the rent? => none
    What percentage of our spending is on entertainment? => sum(where(column("Amount"), "Fun")) / sum(column("Amount")) ; percent
    Was October more expensive than September? => sum(where(column("Amount"), q("October"))) > sum(where(column("Amount"), q("September")))
    Suppose we'd capped the Halloween party at £40. What would the fun category add up to? => sum(where(column("Amount"), "Fun")) - cell("Halloween party", "Amount") + q("£40")
    When did we go to the pictures? => cell("Cinema", "Date")
    How many things has Callum paid for? => count(where(rows(), "Callum"))
    + What were they? => cells("What", where(rows(), "Callum"))
    What did the TV licence cost? => none
    What would the internet cost for a full year at the October price? => cell("Broadband October", "Amount") * 12
    Where does our money go, by category? => items(sum_by(column("Amount"), "Category"))
    Noor has just sent Callum £35. Counting that, how much has Noor put in? => sum(where(column("Amount"), "Noor")) + q("£35")
    What's the average size of a purchase? => mean(column("Amount"))
    Did Wei ever pay more than £100 in one go? => any(where(column("Amount"), "Wei") > q("£100"))
    How much did we spend on transport? => none
    What have we spent on everything except bills? => sum(where(column("Amount"), not "Bills"))
    How much was the third priciest thing? => large(column("Amount"), q("third"))
    How much went on food and household things together? => sum(where(column("Amount"), "Food" or "Household"))
- owner: Lusatra Tourism Research Unit
  implied: ["All markets"]
  table: |
    Overnight stays by country of residence
    (thousands)

    Market|2019|2020|2021|2022|2023
    Europe
    Germany|1,840|620|910|1,590|1,905
    France|760|210|340|690|780
    Poland|410|190|305|480|615
    Italy|530|120|185|420|500
    Overseas
    United States|390|45|80|330|460
    Japan|220|20|5|40|115
    Brazil|150|25|15|90|125
    All markets|4,300|1,230|1,840|3,640|4,500
  labels: |
    Overseas => Long-haul|Outside Europe|Rest of world
    All markets => Total|All countries|Total stays
  questions: |
    How many nights did the Germans spend here in 2022? => cell("Germany", "2022") ; thousand
    + And the Americans? => cell("United States", "2022") ; thousand
    How many nights did the Spanish spend here in 2022? => none
    By what percentage did tourism collapse from 2019 to 2020? => (cell("All markets", "2019") - cell("All markets", "2020")) / cell("All markets", "2019") ; percent
    Has the French market recovered to its 2019 level in 2023? => cell("France", "2023") >= cell("France", "2019")
    + And the Japanese one? => cell("Japan", "2023") >= cell("Japan", "2019")
    If Japan came back to its 2019 volume, what would the total for 2023 be? => cell("All markets", "2023") - cell("Japan", "2023") + cell("Japan", "2019") ; thousand
    How much money did Japanese visitors spend in 2023? => none
    What was the sum for the European countries in 2021? => sum(where(column("2021"), "Europe")) ; thousand
    + And for the long-haul ones? => sum(where(column("2021"), "Overseas")) ; thousand
    How dependent are we on Germany, as a share of the 2023 nights? => cell("Germany", "2023") / cell("All markets", "2023") ; percent
    A German recession could remove 15% of their 2023 nights. How many nights is that? => cell("Germany", "2023") * q("15%") ; thousand
    What was the average length of stay of Italians in 2019? => none
    In which year did we see the fewest Brazilians staying? => argmin(row("Brazil"))
    What is the yearly compound growth of Poland from 2019 to 2023? => cagr(cell("Poland", "2019"), cell("Poland", "2023")) ; percent
    + If it grows 10% more on 2023, where does it arrive? => cell("Poland", "2023") * (1 + q("10%")) ; thousand
    Which overseas market was the largest in 2020? => argmax(where(column("2020"), "Overseas"))
    How did the total change from 2018 to 2019? => none
    With a new flight bringing 60 thousand extra nights, what would the United States reach from its 2023 level? => cell("United States", "2023") + q("60 thousand") ; thousand
    Which European markets were above their 2019 result in 2023? => labels(where(column("2023"), "Europe") > where(column("2019"), "Europe"))
    What is the five-year mean for Italy? => mean(row("Italy")) ; thousand
    How many nights were spent by domestic tourists in 2021? => none
    Did we exceed 4 million nights in 2023? => cell("All markets", "2023") > q("4 million")
    How many nights were gained in total between 2021 and 2022? => cell("All markets", "2022") - cell("All markets", "2021") ; thousand
    If 2020 had been equal to 2019 for France, how many more nights would we have had? => cell("France", "2019") - cell("France", "2020") ; thousand
    How many Polish nights were there in total since 2021? => sum(where(row("Poland"), since(q("2021")))) ; thousand
    What were the German nights in the summer of 2023? => none
    Please show the year-to-year changes of the total. => items(steps(row("All markets"))) ; thousand
    In how many of the years was Italy under 200? => count(row("Italy") < q("200"))
    What would the 2022 total be without any American guests? => cell("All markets", "2022") - cell("United States", "2022") ; thousand
    How many times bigger was the US market in 2023 than in 2020? => cell("United States", "2023") / cell("United States", "2020")
- owner: Hollin Moor Community Energy Society
  implied: ["Net to society (£)"]
  table: |
    Turbine performance, 2024

    |Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec
    Output (MWh)|182|165|148|110|84|66|58|79|104|139|161|194
    Forecast (MWh)|175|155|150|115|95|75|70|80|105|140|160|180
    Hours stopped|6|12|9|30|14|72|96|8|5|18|11|4
    Electricity sales (£)|21,840|19,800|17,760|12,100|9,240|7,260|6,380|8,690|11,440|16,680|19,320|23,280
    Maintenance (£)|1,500|1,500|1,500|3,200|1,500|6,800|9,400|1,500|1,500|2,100|1,500|1,500
    Land rent (£)|900|900|900|900|900|900|950|950|950|950|950|950
    Net to society (£)|19,440|17,400|15,360|8,000|6,840|-440|-3,970|6,240|8,990|13,630|16,870|20,830
  labels: |
    Output (MWh) => Generation (MWh)|Electricity produced (MWh)|Actual yield (MWh) ; Grid import (MWh)|Wind speed (m/s)
    Forecast (MWh) => Expected (MWh)|Predicted yield (MWh)|P50 estimate (MWh) ; Last year (MWh)|Curtailed (MWh)
    Hours stopped => Downtime (hrs)|Outage hours|Time offline (h) ; Volunteer hours|Site visits|Noise complaints
    Electricity sales (£) => Power revenue (£)|Export income (£)|Energy sold (£) ; Grants (£)|Share sales (£)
    Maintenance (£) => Servicing (£)|O&M (£)|Repairs and upkeep (£) ; Insurance (£)|Loan interest (£)
    Land rent (£) => Site lease (£)|Landowner payment (£)|Ground rent (£) ; Business rates (£)|Grid charges (£)
    Net to society (£) => Surplus (£)|Profit (£)|Left after costs (£)
  questions: |
    How much did the turbine generate over the year? => sum(row("Output (MWh)"))
    + What were we told to expect? => sum(row("Forecast (MWh)"))
    What was the average wind speed in March? => none
    In which months did we do better than predicted? => labels(row("Output (MWh)") > row("Forecast (MWh)"))
    How long was the machine out of action in July? => cell("Hours stopped", "Jul")
    + What did the repairs cost that month? => cell("Maintenance (£)", "Jul")
    Which part failed in July? => none
    What did we pay the farmer for the site in the whole year? => sum(row("Land rent (£)"))
    If the price of power had been 15% lower, what would the society have netted for the year? => sum(row("Net to society (£)")) - sum(row("Electricity sales (£)")) * q("15%")
    What price per megawatt hour did we get in April? => cell("Electricity sales (£)", "Apr") / cell("Output (MWh)", "Apr")
    + And in November? => cell("Electricity sales (£)", "Nov") / cell("Output (MWh)", "Nov")
    How many months ran at a loss? => count(row("Net to society (£)") < 0)
    We have been offered a fixed service contract at £2,400 a month. How much would that have saved over the year? => sum(row("Maintenance (£)")) - q("£2,400") * 12
    What was the insurance premium in January? => none
    What did we earn from selling power in the fourth quarter? => sum(where(row("Electricity sales (£)"), q("fourth quarter")))
    If 30% of the year's net goes to the village fund, what does the fund receive? => sum(row("Net to society (£)")) * q("30%")
    Which was our most productive month? => argmax(row("Output (MWh)"))
    + And the next best? => arglarge(row("Output (MWh)"), 2)
    How much interest was paid to members? => none
    By what percentage did July's generation miss the forecast? => (cell("Forecast (MWh)", "Jul") - cell("Output (MWh)", "Jul")) / cell("Forecast (MWh)", "Jul") ; percent
    A home uses 2.7 MWh a year. How many homes did we supply? => sum(row("Output (MWh)")) / q("2.7")
    What is the median monthly downtime? => median(row("Hours stopped"))
    Had June's maintenance been the usual £1,500, what would that month's net have been? => cell("Net to society (£)", "Jun") + cell("Maintenance (£)", "Jun") - q("£1,500")
    What was the output in December 2023? => none
    What share of the year's sales went on upkeep? => sum(row("Maintenance (£)")) / sum(row("Electricity sales (£)")) ; percent
    Was the turbine ever stopped for more than 100 hours in a month? => any(row("Hours stopped") > q("100"))
    How much did it produce from May through August? => sum(where(row("Output (MWh)"), between(q("May"), q("August"))))
    With a second identical turbine, what would January's sales have been? => cell("Electricity sales (£)", "Jan") * 2
    Where did we fall furthest below forecast, in MWh? => argmax(row("Forecast (MWh)") - row("Output (MWh)"))
    How much carbon did we save in October? => none
    Did the year's sales pass £170,000? => sum(row("Electricity sales (£)")) > q("£170,000")
- owner: Akwaaba Women's Credit Cooperative
  table: |
    Loan book at end of June (GHS)

    Member|Group|Trade|Disbursed|Repaid|Outstanding|Days overdue|Savings
    Abena O.|Unity|Tailoring|4,000|2,600|1,400|0|950
    Efua K.|Unity|Fish smoking|6,500|1,300|5,200|45|400
    Adwoa M.|Unity|Provisions|3,000|3,000|0|0|1,720
    Yaa S.|Progress|Poultry|9,000|4,500|4,500|0|2,100
    Akosua D.|Progress|Provisions|2,500|500|2,000|92|150
    Ama T.|Progress|Tailoring|5,000|3,750|1,250|0|1,380
    Esi B.|Victory|Fish smoking|7,000|2,800|4,200|12|860
    Afia N.|Victory|Poultry|8,000|1,600|6,400|0|1,150
    Araba Q.|Victory|Hairdressing|3,500|2,100|1,400|33|620
    Maame F.|Victory|Provisions|1,500|1,200|300|0|540
  labels: |
    Group => Circle|Solidarity team|Cell ; Loan officer|Village
    Trade => Business|Occupation|Livelihood ; Collateral|Repayment cycle
    Disbursed => Lent|Loan amount|Advanced ; Applied for|Processing fee
    Repaid => Paid back|Recovered|Collections ; Interest charged|Written off
    Outstanding => Balance owed|Still due|Unpaid
    Days overdue => Arrears (days)|Days late|DPD ; Days of grace|Meetings attended|Loan term (weeks)
    Savings => Deposits|Susu balance|Amount put by ; Penalties|Insurance premium|Monthly sales
    Tailoring => Dressmaking|Sewing|Seamstress ; Soap making|Pottery
    Fish smoking => Smoked fish|Fish curing|Fish processing ; Fish farming|Baking
    Poultry => Chicken rearing|Fowls and eggs|Hen keeping ; Goats|Cassava
  questions: |
    How much did we lend to Yaa? => cell("Yaa S.", "Disbursed")
    + How much has she brought back? => cell("Yaa S.", "Repaid")
    What interest rate is Yaa paying? => none
    Please, which of the women are behind with their payments? => labels(column("Days overdue") > 0)
    + How much are they owing altogether? => sum(where(column("Outstanding"), column("Days overdue") > 0))
    What percentage of the outstanding book is more than 30 days late? => sum(where(column("Outstanding"), column("Days overdue") > q("30"))) / sum(column("Outstanding")) ; percent
    If we seize Akosua's savings against her loan, what will she still owe? => cell("Akosua D.", "Outstanding") - cell("Akosua D.", "Savings")
    When is Akosua's next instalment due? => none
    What work does Araba do? => cell("Araba Q.", "Trade")
    Who has finished paying? => labels(column("Outstanding") <= 0)
    A member may borrow 3 times her savings. What is the most that Adwoa can take? => cell("Adwoa M.", "Savings") * q("3")
    How much have we given out to the chicken farmers? => sum(where(column("Disbursed"), "Poultry"))
    + And to the seamstresses? => sum(where(column("Disbursed"), "Tailoring"))
    How much have we given out to the cocoa farmers? => none
    If the fish smokers all default, how much of the outstanding money is still good? => sum(where(column("Outstanding"), not "Fish smoking"))
    Which group has saved the most? => argmax(sum_by(column("Savings"), "Group"))
    + How much is it? => max(sum_by(column("Savings"), "Group"))
    What is the size of our average loan? => mean(column("Disbursed"))
    How many members are in the Harmony group? => none
    The auditor wants a provision of 5% on everything outstanding. How much must we set aside? => sum(column("Outstanding")) * q("5%")
    What part of her loan has Esi cleared, in percent? => cell("Esi B.", "Repaid") / cell("Esi B.", "Disbursed") ; percent
    Are the members' deposits enough to cover what is still owed to us? => sum(column("Savings")) >= sum(column("Outstanding"))
    Who is standing as guarantor for Efua? => none
    If Efua pays 650 every month, how many months will she need to finish? => cell("Efua K.", "Outstanding") / q("650")
    Who has delayed the longest? => argmax(column("Days overdue"))
    Whose savings are bigger than her remaining debt? => labels(column("Savings") > column("Outstanding"))
    How many Victory members took 3,500 or more? => count(where(column("Disbursed"), "Victory") >= q("3,500"))
    After a fresh loan of 2,000 to Maame, what would our total outstanding be? => sum(column("Outstanding")) + q("2,000")
    How much did Abena repay in May? => none
    Let me have the unpaid balances trade by trade. => items(sum_by(column("Outstanding"), "Trade"))
    How many different trades are we financing? => distinct(rows(), "Trade")
- owner: Department for Civic Administration
  implied: ["Department total"]
  table: |
    Workforce return, 31 March

    Grade|Headcount|Women|Part-time|Joiners|Leavers|Average salary (£)|Sick days
    Administrative assistant|420|273|147|66|84|23,400|4,200
    Administrative officer|1,150|690|322|138|161|26,100|10,350
    Executive officer|980|539|196|108|88|30,800|7,350
    Higher executive officer|640|320|96|70|45|37,900|3,840
    Principal|260|117|31|29|18|58,200|1,040
    Director|50|19|3|4|6|92,500|120
    Department total|3,500|1,958|795|415|402||26,900
  labels: |
    Headcount => Staff in post|Employees|No. of people ; Vacancies|Contractors
    Women => Female staff|Females|F ; Disabled staff|Over-55s|Ethnic minority
    Part-time => Reduced hours|P/T|Not full-time ; Fixed-term|Home-based|On secondment
    Joiners => New hires|Starters|Recruits ; Promotions|Applicants|Apprentices
    Leavers => Departures|Exits|Separations ; Grievances|On maternity leave|Regraded
    Average salary (£) => Mean pay (£)|Typical earnings (£)|Avg annual wage (£) ; Average bonus (£)|Training spend (£)|Pension cost (£)
    Sick days => Illness absence (days)|Days lost to ill health|Medical leave days ; Training days|Overtime hours|Annual leave
    Administrative assistant => AA|Clerical assistant|Admin asst ; Apprentice|Messenger
    Administrative officer => AO|Clerical officer|Admin officer ; Security officer|Driver
    Executive officer => EO|Exec officer|Junior manager ; Scientific officer|Graduate trainee
    Higher executive officer => HEO|Higher exec|Middle manager ; Legal adviser|Statistician
    Principal => Grade 7|G7|Principal officer ; Special adviser|Inspector
    Director => SCS2|Head of directorate|Dir. ; Minister|Intern
    Department total => All grades|Total workforce|All staff
  questions: |
    How many people does the department employ? => cell("Department total", "Headcount"), sum(column("Headcount"))
    + How many of them are men? => cell("Department total", "Headcount") - cell("Department total", "Women")
    How many staff are disabled? => none
    A parliamentary question asks what percentage of directors are female. What is the answer? => cell("Director", "Women") / cell("Director", "Headcount") ; percent
    + And of principals? => cell("Principal", "Women") / cell("Principal", "Headcount") ; percent
    What do female directors earn on average? => none
    How many executive officers did we recruit? => cell("Executive officer", "Joiners")
    + How many quit? => cell("Executive officer", "Leavers")
    What would a 5% pay award for the administrative officers cost in total? => cell("Administrative officer", "Headcount") * cell("Administrative officer", "Average salary (£)") * q("5%")
    In which grades did more people go than arrive? => labels(column("Leavers") > column("Joiners"))
    How many of the leavers were made redundant? => none
    What is the whole pay bill, multiplying each grade's numbers by its salary? => sum(column("Headcount") * column("Average salary (£)"))
    Ministers want the workforce 15% smaller. How many posts would go? => cell("Department total", "Headcount") * q("15%")
    How many days of illness are there per head among administrative assistants? => cell("Administrative assistant", "Sick days") / cell("Administrative assistant", "Headcount")
    Which grade has the highest rate of staff turnover? => argmax(column("Leavers") / column("Headcount"))
    + And the lowest? => argmin(column("Leavers") / column("Headcount"))
    What was the headcount of senior executive officers? => none
    If everyone received a one-off payment of £1,500, what would that cost? => cell("Department total", "Headcount") * q("£1,500")
    How many times an administrative assistant's pay does a director get? => cell("Director", "Average salary (£)") / cell("Administrative assistant", "Average salary (£)")
    How many principals work full time? => cell("Principal", "Headcount") - cell("Principal", "Part-time")
    How many principals work from home? => none
    Had there been a recruitment freeze, with no joiners at all, what would the headcount be? => cell("Department total", "Headcount") - cell("Department total", "Joiners")
    Which grades are paid less than £30,000 on average? => labels(column("Average salary (£)") < q("£30,000"))
    Did the department hire more people than it lost? => cell("Department total", "Joiners") > cell("Department total", "Leavers")
    What pay rise comes with promotion from executive officer to higher executive officer? => cell("Higher executive officer", "Average salary (£)") - cell("Executive officer", "Average salary (£)")
    At £140 for each day lost, what does sickness absence cost the department? => cell("Department total", "Sick days") * q("£140")
    What was the overtime bill for executive officers? => none
    Which is the most numerous grade? => argmax(column("Headcount"))
    How many more women directors would be needed to reach 50% of the present posts? => cell("Director", "Headcount") * q("50%") - cell("Director", "Women")
    Please set out those on reduced hours by grade. => items(column("Part-time"))
    What proportion of all staff are administrative officers? => cell("Administrative officer", "Headcount") / cell("Department total", "Headcount") ; percent
