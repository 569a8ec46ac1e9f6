- owner: Casa Almendra Restaurant
  implied: ["Total sales"]
  table: |
    Weekly flash report
    |Week 1|Week 2|Week 3|Week 4
    Dine-in sales|$21,400|$22,850|$19,960|$24,310
    Takeout sales|$5,120|$4,780|$6,040|$5,590
    Beverage sales|$7,830|$8,410|$6,920|$9,260
    Total sales|$34,350|$36,040|$32,920|$39,160

    Covers|612|648|571|689
    Gratuities|$4,960|$5,330|$4,510|$5,780
    Kitchen labor|$6,240|$6,380|$6,150|$6,720
    Waitstaff labor|$3,870|$4,020|$3,690|$4,260
    Comps|$310|$185|$440|$265
  labels: |
    Dine-in sales => Eat-in revenue|Table service|Dining room takings ; Catering sales|Gift cards
    Takeout sales => Takeaway|To-go orders|Carry-out revenue ; Merchandise sales|Private events
    Beverage sales => Drinks|Bar takings|Wet sales ; Beverage cost|Cooking classes
    Total sales => Total revenue|Total takings|All sales
    Covers => Guests served|Diners|Customer count ; Reservations|No-shows
    Gratuities => Tips|Tip pool|Service tips ; Sales tax|Card fees
    Kitchen labor => Cooks' wages|BOH payroll|Back-of-house pay ; Kitchen supplies|Management salaries
    Waitstaff labor => Servers' wages|FOH payroll|Front-of-house pay ; Cleaning labor|Linen
    Comps => Free meals|On the house|Complimentary items ; Breakage|Cash shortages
  questions: |
    How much did we take in takeaways in week 3? => cell("Takeout sales", "Week 3")
    Outside catering sales in week 3? => none
    tips week 2 => cell("Gratuities", "Week 2")
    sales tax week 2 => none
    How many diners did we serve in week 4? => cell("Covers", "Week 4")
    For week 4, how many reservations were cancelled? => none
    What did the bar do in week 1? => cell("Beverage sales", "Week 1")
    What did we pay for drinks stock in week 1? => none
    chefs' wages in week 2 => cell("Kitchen labor", "Week 2")
    Tell me what the servers cost in week 3. => cell("Waitstaff labor", "Week 3")
    Tell me what the cleaners cost in week 3. => none
    Value of meals on the house, week 3 => cell("Comps", "Week 3")
    Value of spoiled food, week 1 => none
    eat-in revenue for week 4 => cell("Dine-in sales", "Week 4")
    What were overall takings in week 2? => cell("Total sales", "Week 2")
    What was overall profit in week 2? => none
    BOH payroll, week 4 => cell("Kitchen labor", "Week 4")
    to-go orders in dollars for week 1 => cell("Takeout sales", "Week 1")
    gift certificates in dollars for week 1 => none
    guest count week 1 => cell("Covers", "Week 1")
    + and drinks revenue in week 4? => cell("Beverage sales", "Week 4")
    Spend per head in week 4 => cell("Total sales", "Week 4") / cell("Covers", "Week 4")
    Sales per table in week 4 => none
    Front and back of house wages together, week 1 => cell("Waitstaff labor", "Week 1") + cell("Kitchen labor", "Week 1")
    Cooks' wages plus food cost, week 1 => none
    Drinks were what percent of week 2 revenue? => cell("Beverage sales", "Week 2") / cell("Total sales", "Week 2") ; percent
    Desserts were what percent of week 2 revenue? => none
    Which week was best for tips? => argmax(row("Gratuities"))
    Which week was worst for breakages? => none
    average weekly carry-out => mean(row("Takeout sales"))
    How much did we give away free over the four weeks? => sum(row("Comps"))
    How much did delivery apps charge us over the four weeks? => none
    How many more guests came in week 4 than week 3? => cell("Covers", "Week 4") - cell("Covers", "Week 3")
    If drinks had sold 12% more in week 3, what would takings be? => cell("Total sales", "Week 3") + cell("Beverage sales", "Week 3") * q("12%")
    If the manager's salary had been 12% more in week 3, what would it be? => none
    Split week 4's tips among 9 staff. => cell("Gratuities", "Week 4") / q("9")
    Did the cooks cost more than the waiters in week 2? => cell("Kitchen labor", "Week 2") > cell("Waitstaff labor", "Week 2")
    percent change in takeaway from week 2 to week 3 => (cell("Takeout sales", "Week 3") - cell("Takeout sales", "Week 2")) / cell("Takeout sales", "Week 2") ; percent
    Our slowest week for customers? => argmin(row("Covers"))
    tips as a percentage of revenue in week 1 => cell("Gratuities", "Week 1") / cell("Total sales", "Week 1") ; percent
    rent as a percentage of revenue in week 1 => none
    Food revenue, eat-in and takeaway, for week 4 => cell("Dine-in sales", "Week 4") + cell("Takeout sales", "Week 4")
- owner: Nordhavn Optics A/S
  implied: ["Total assets", "Total liabilities"]
  table: |
    Statement of financial position
    DKK million
    |31 Dec 2024|31 Dec 2023
    Intangible assets|142|156
    Land and buildings|388|371
    Right-of-use assets|64|72
    Finished goods|119|98
    Trade receivables|207|183
    Short-term investments|55|90
    Total assets|975|970
    Bank loans|240|285
    Lease liabilities|69|76
    Deferred income|48|33
    Retirement benefit obligations|81|94
    Trade payables|136|121
    Total liabilities|574|609
  labels: |
    Intangible assets => Intangibles|Goodwill, patents and software|Non-physical assets ; Deferred tax assets|Investments in associates
    Land and buildings => Property|Real estate|Freehold premises ; Plant and machinery|Vehicles
    Right-of-use assets => ROU assets|Leased assets|Capitalised leases ; Contract assets|Construction in progress
    Finished goods => Completed products|Stock ready for sale|FG inventory ; Raw materials|Prepayments
    Trade receivables => Debtors|A/R|Due from customers ; Tax receivables|Deposits paid
    Short-term investments => Marketable securities|Current financial assets|Money market holdings ; Long-term loans granted|Assets held for sale
    Total assets => All assets|Balance sheet total|Assets in total
    Bank loans => Borrowings|Debt to credit institutions|Bank debt ; Bank guarantees provision|Income tax due
    Lease liabilities => Lease obligations|IFRS 16 debt|Capitalised rentals owed ; Deferred tax liabilities|Warranty provisions
    Deferred income => Unearned revenue|Contract liabilities|Billed in advance ; Deferred tax|Holiday pay accrual
    Retirement benefit obligations => Pension liabilities|Defined benefit deficit|Post-employment provisions ; Restoration obligations|Derivatives
    Trade payables => Creditors|A/P|Due to suppliers ; Dividends payable|VAT owed
    Total liabilities => Total obligations|Total owed|All liabilities
  questions: |
    What's our real estate carried at in 2024? => cell("Land and buildings", "31 Dec 2024") ; million
    What's our vehicle fleet carried at in 2024? => none
    unearned revenue 2023 => cell("Deferred income", "31 Dec 2023") ; million
    deferred tax 2023 => none
    How big is the pension deficit at the end of 2024? => cell("Retirement benefit obligations", "31 Dec 2024") ; million
    How big is the warranty provision at the end of 2024? => none
    ROU assets, 2024 => cell("Right-of-use assets", "31 Dec 2024") ; million
    Marketable securities held in 2023? => cell("Short-term investments", "31 Dec 2023") ; million
    Investments in associates held in 2023? => none
    What did we owe the banks in 2024? => cell("Bank loans", "31 Dec 2024") ; million
    What did we owe bondholders in 2024? => none
    Stock ready for sale in 2023 => cell("Finished goods", "31 Dec 2023") ; million
    Raw materials in 2023 => none
    Give me debtors for 2024. => cell("Trade receivables", "31 Dec 2024") ; million
    Give me tax receivable for 2024. => none
    supplier bills unpaid at the 2023 close => cell("Trade payables", "31 Dec 2023") ; million
    dividends payable at the 2023 close => none
    intangibles 2024 => cell("Intangible assets", "31 Dec 2024") ; million
    What was still owed on leases in 2023? => cell("Lease liabilities", "31 Dec 2023") ; million
    Everything the company owns, 2024 => cell("Total assets", "31 Dec 2024") ; million
    How much had customers paid in advance at the end of 2024? => cell("Deferred income", "31 Dec 2024") ; million
    Bank debt and lease obligations combined for 2024 => cell("Bank loans", "31 Dec 2024") + cell("Lease liabilities", "31 Dec 2024") ; million
    Bank debt and shareholder loans combined for 2024 => none
    By how much did the pension liability shrink? => cell("Retirement benefit obligations", "31 Dec 2023") - cell("Retirement benefit obligations", "31 Dec 2024") ; million
    By how much did share capital grow? => none
    Property as a percent of the balance sheet total, 2024 => cell("Land and buildings", "31 Dec 2024") / cell("Total assets", "31 Dec 2024") ; percent
    Machinery as a percent of the balance sheet total, 2024 => none
    What we own minus what we owe in 2023 => cell("Total assets", "31 Dec 2023") - cell("Total liabilities", "31 Dec 2023") ; million
    Growth rate of debtors between the two dates => (cell("Trade receivables", "31 Dec 2024") - cell("Trade receivables", "31 Dec 2023")) / cell("Trade receivables", "31 Dec 2023") ; percent
    Growth rate of net income between the two dates => none
    average AP over the two year ends => mean(row("Trade payables")), average(cell("Trade payables", "31 Dec 2024"), cell("Trade payables", "31 Dec 2023")) ; million
    average work in progress over the two year ends => none
    Interest at 5% on the 2024 bank borrowings would be how much? => cell("Bank loans", "31 Dec 2024") * q("5%") ; million
    Is AR bigger than AP in 2024? => cell("Trade receivables", "31 Dec 2024") > cell("Trade payables", "31 Dec 2024")
    Revalue the 2024 premises upward by 15%. => cell("Land and buildings", "31 Dec 2024") * (1 + q("15%")) ; million
    bank debt to assets, 2023 => cell("Bank loans", "31 Dec 2023") / cell("Total assets", "31 Dec 2023")
    sales to assets, 2023 => none
    At which date was unearned revenue higher? => argmax(row("Deferred income"))
    If we sold the securities to repay the bank in 2024, what would we still owe it? => cell("Bank loans", "31 Dec 2024") - cell("Short-term investments", "31 Dec 2024") ; million
    What part of all we owed in 2024 is pensions, in %? => cell("Retirement benefit obligations", "31 Dec 2024") / cell("Total liabilities", "31 Dec 2024") ; percent
    movement in creditors => cell("Trade payables", "31 Dec 2024") - cell("Trade payables", "31 Dec 2023") ; million
    ROU assets less lease debt for 2023 => cell("Right-of-use assets", "31 Dec 2023") - cell("Lease liabilities", "31 Dec 2023") ; million
- owner: Town of Millbrook Falls
  implied: ["Total"]
  table: |
    General fund appropriations ($000)
    Department|FY2024|FY2025|FY2026
    Police|4,820|5,010|5,290
    Fire and rescue|3,140|3,260|3,410
    Sanitation|1,730|1,810|1,960
    Highways|2,450|2,180|2,720
    Parks and recreation|910|975|940
    Public library|620|635|655
    Snow removal|380|510|460
    Senior services|270|295|330
    Debt service|1,180|1,140|1,095
    Total|15,500|15,815|16,860
  labels: |
    Police => Law enforcement|Police department|PD ; Courts|Animal control
    Fire and rescue => Fire department|Firefighting and EMS|Fire brigade ; Building inspection|Planning
    Sanitation => Trash collection|Refuse|Solid waste ; Water supply|Public health
    Highways => Roads|Streets|Road maintenance ; Transit|Cemeteries
    Parks and recreation => Leisure and open spaces|Parks & rec|Playgrounds and sports ; Parking enforcement|Elections
    Public library => Library services|Town library|Libraries ; Public housing|Museum
    Snow removal => Plowing|Winter road clearing|Snow and ice control ; Graffiti removal|Street lighting
    Senior services => Elder programs|Council on Aging|Older residents' support ; Youth services|Town clerk
    Debt service => Bond payments|Principal and interest|Loan repayments ; Pensions|Legal services
    Total => All departments|Total appropriations|Total general fund
  questions: |
    What's law enforcement getting in FY2026? => cell("Police", "FY2026") ; thousand
    What are the courts getting in FY2026? => none
    garbage collection FY2025 => cell("Sanitation", "FY2025") ; thousand
    street lighting FY2025 => none
    How much was voted for roads in FY2024? => cell("Highways", "FY2024") ; thousand
    How much was voted for schools in FY2024? => none
    plowing budget for FY2025 => cell("Snow removal", "FY2025") ; thousand
    What do programs for the elderly receive in FY2026? => cell("Senior services", "FY2026") ; thousand
    What do youth services receive in FY2026? => none
    Loan payments in FY2024? => cell("Debt service", "FY2024") ; thousand
    Outstanding debt in FY2024? => none
    Funding for the firefighters, FY2025 => cell("Fire and rescue", "FY2025") ; thousand
    Number of firefighters, FY2025 => none
    parks & rec FY2024 => cell("Parks and recreation", "FY2024") ; thousand
    public transit FY2024 => none
    What's the whole town budget for FY2026? => cell("Total", "FY2026"), sum(column("FY2026")) ; thousand
    What's the whole property tax take for FY2026? => none
    I'm trying to find what the cops got in FY2024 => cell("Police", "FY2024") ; thousand
    rubbish and waste in FY2026 => cell("Sanitation", "FY2026") ; thousand
    Money for playgrounds and green spaces in FY2026 => cell("Parks and recreation", "FY2026") ; thousand
    street repairs FY2026 => cell("Highways", "FY2026") ; thousand
    PD and FD together in FY2026 => cell("Police", "FY2026") + cell("Fire and rescue", "FY2026") ; thousand
    PD and animal control together in FY2026 => none
    How much does the roads budget rise from FY2025 to FY2026? => cell("Highways", "FY2026") - cell("Highways", "FY2025") ; thousand
    How much does the housing budget rise from FY2025 to FY2026? => none
    What share of FY2025 goes on repaying loans? => cell("Debt service", "FY2025") / cell("Total", "FY2025") ; percent
    What share of FY2025 goes on public health? => none
    Average cost of clearing snow per year => mean(row("Snow removal")) ; thousand
    In which year does trash pickup cost most? => argmax(row("Sanitation"))
    In which year does the museum cost most? => none
    Trim policing by 3% in FY2026 and the total is what? => cell("Total", "FY2026") - cell("Police", "FY2026") * q("3%") ; thousand
    Trim the mayor's office by 3% in FY2026 and the total is what? => none
    percent increase for older residents, FY2024 to FY2026 => (cell("Senior services", "FY2026") - cell("Senior services", "FY2024")) / cell("Senior services", "FY2024") ; percent
    Do roads get more than the fire brigade in FY2026? => cell("Highways", "FY2026") > cell("Fire and rescue", "FY2026")
    Which service is least funded in FY2025? => argmin(column("FY2025"))
    Three-year outlay on bond payments => sum(row("Debt service")) ; thousand
    Three-year outlay on elections => none
    Roads plus plowing in FY2024 => cell("Highways", "FY2024") + cell("Snow removal", "FY2024") ; thousand
    How many times the library's money does law enforcement get in FY2025? => cell("Police", "FY2025") / cell("Public library", "FY2025")
    Whose funding is cut between FY2025 and FY2026? => labels(column("FY2026") < column("FY2025"))
    garbage per month in FY2026 => cell("Sanitation", "FY2026") / 12 ; thousand
- owner: Hob & Hearth Appliances
  table: |
    Product margins, Q2
    Product|Cost price|Selling price|Qty sold|Gross profit
    Refrigerators|£310|£479|84|£14,196
    Washing machines|£245|£369|112|£13,888
    Cookers|£280|£449|57|£9,633
    Vacuum cleaners|£72|£129|203|£11,571
    Televisions|£335|£429|146|£13,724
    Tumble dryers|£190|£299|49|£5,341
    Extractor hoods|£65|£119|38|£2,052
    Air conditioners|£215|£349|71|£9,514
    Kettles|£11|£25|390|£5,460
  labels: |
    Cost price => Unit cost|Bought at|Trade price ; Delivery cost|Warranty price
    Selling price => Retail|Ticket price|Sold at ; Rival's price|Installation fee
    Qty sold => Units|Sales volume|Number shifted ; Qty in stock|Returns
    Gross profit => Margin earned|GP|Contribution
    Refrigerators => Fridges|Coolers and fridges|Refrigeration ; Dishwashers|Microwaves
    Washing machines => Washers|Clothes washers|Front loaders ; Coffee machines|Irons
    Cookers => Stoves|Ranges|Ovens ; Toasters|Blenders
    Vacuum cleaners => Hoovers|Vacs|Vacuums ; Steam mops|Sewing machines
    Televisions => TVs|Tellies|Flat screens ; Radios|Laptops
    Tumble dryers => Clothes dryers|Laundry dryers|Tumblers ; Hair dryers|Chest freezers
    Extractor hoods => Range hoods|Kitchen vents|Cooker extractors ; Juice extractors|Water heaters
    Air conditioners => A/C units|Aircon|Room cooling units ; Air fryers|Dehumidifiers
  questions: |
    How many fridges went out the door? => cell("Refrigerators", "Qty sold")
    How many chest freezers went out the door? => none
    What do we pay the supplier for a TV? => cell("Televisions", "Cost price")
    What do we pay the supplier for a soundbar? => none
    What does a customer pay for a stove? => cell("Cookers", "Selling price")
    What does a customer pay for installing a stove? => none
    GP on hoovers => cell("Vacuum cleaners", "Gross profit")
    net profit on hoovers => none
    washers, units => cell("Washing machines", "Qty sold")
    dishwashers, units => none
    Retail on an AC unit? => cell("Air conditioners", "Selling price")
    Retail on an air fryer? => none
    How much did we make on clothes dryers before overheads? => cell("Tumble dryers", "Gross profit")
    How much did we make on hair dryers before overheads? => none
    wholesale cost of a range hood => cell("Extractor hoods", "Cost price")
    Number of tellies purchased by customers => cell("Televisions", "Qty sold")
    Number of tellies in the stockroom => none
    What's the tag on a fridge? => cell("Refrigerators", "Selling price")
    + and what do we buy them in at? => cell("Refrigerators", "Cost price")
    aircon gross => cell("Air conditioners", "Gross profit")
    What's our buy price on vacs? => cell("Vacuum cleaners", "Cost price")
    Revenue from fridges => cell("Refrigerators", "Selling price") * cell("Refrigerators", "Qty sold")
    Revenue from microwaves => none
    How much do we make on each TV? => cell("Televisions", "Selling price") - cell("Televisions", "Cost price"), cell("Televisions", "Gross profit") / cell("Televisions", "Qty sold")
    Markup on stoves, in percent => (cell("Cookers", "Selling price") - cell("Cookers", "Cost price")) / cell("Cookers", "Cost price") ; percent
    Return rate on stoves, in percent => none
    washers and dryers sold, between them => cell("Washing machines", "Qty sold") + cell("Tumble dryers", "Qty sold")
    kettles and toasters sold, between them => none
    Which appliance earns the most GP? => argmax(column("Gross profit"))
    Which appliance has the most warranty claims? => none
    What moves in the biggest volume? => argmax(column("Qty sold"))
    Fridges' share of all GP => cell("Refrigerators", "Gross profit") / sum(column("Gross profit")) ; percent
    What's a TV after a 15% markdown? => cell("Televisions", "Selling price") * (1 - q("15%"))
    What's a laptop after a 15% markdown? => none
    Mean purchase cost of the range => mean(column("Cost price"))
    Mean delivery charge of the range => none
    Do we charge more for a stove than a washer? => cell("Cookers", "Selling price") > cell("Washing machines", "Selling price")
    How many appliances did we move in total? => sum(column("Qty sold"))
    Which items retail for over £400? => labels(column("Selling price") > q("£400"))
    cost to restock 25 hoovers => cell("Vacuum cleaners", "Cost price") * q("25")
    How many more TVs than AC units did people buy? => cell("Televisions", "Qty sold") - cell("Air conditioners", "Qty sold")
    COGS for washers => cell("Washing machines", "Cost price") * cell("Washing machines", "Qty sold")
- owner: Pellucid Air
  table: |
    Operating statistics
    |2021|2022|2023|2024
    Passengers carried (000)|2,140|4,860|6,310|6,975
    Flights operated|19,400|35,200|42,800|45,900
    Load factor|61%|78%|84%|86%
    On-time performance|88%|69%|74%|81%
    Aircraft in fleet|28|31|36|39
    Ticket revenue ($m)|198|512|704|781
    Ancillary revenue ($m)|41|118|172|209
    Jet fuel ($m)|63|204|238|226
    Airport charges ($m)|34|71|92|104
    Cabin crew|540|720|865|930
  labels: |
    Passengers carried (000) => Pax (000)|Travellers flown (000)|Customers boarded (000) ; Bags carried (000)|Loyalty members (000)
    Flights operated => Departures|Sectors flown|Services run ; Flights cancelled|Routes
    Load factor => Seat occupancy|PLF ; Market share|Fuel hedged
    On-time performance => Punctuality|OTP|Arrivals on schedule ; Customer satisfaction|Online check-in share
    Aircraft in fleet => Planes|Fleet size|Jets operated ; Aircraft on order|Destinations
    Ticket revenue ($m) => Fare income ($m)|Passenger sales ($m)|Seat revenue ($m) ; Cargo revenue ($m)|Maintenance ($m)
    Ancillary revenue ($m) => Extras ($m)|Bags, seats and add-ons ($m)|Non-ticket income ($m) ; Charter revenue ($m)|Interest income ($m)
    Jet fuel ($m) => Kerosene ($m)|Aviation fuel ($m)|Fuel bill ($m) ; Jet leases ($m)|Salaries ($m)
    Airport charges ($m) => Landing fees ($m)|Airport dues ($m)|Terminal and runway costs ($m) ; Finance charges ($m)|Marketing ($m)
    Cabin crew => Flight attendants|Stewards|Inflight staff ; Pilots|Ground crew
  questions: |
    How many planes did we have in 2023? => cell("Aircraft in fleet", "2023")
    How many routes did we have in 2023? => none
    punctuality in 2022 => cell("On-time performance", "2022") ; percent
    lost baggage rate in 2022 => none
    What percentage of seats were filled in 2024? => cell("Load factor", "2024") ; percent
    What did fares bring in for 2023? => cell("Ticket revenue ($m)", "2023") ; million
    What did cargo bring in for 2023? => none
    How many flight attendants in 2024? => cell("Cabin crew", "2024")
    How many pilots in 2024? => none
    kerosene bill 2022 => cell("Jet fuel ($m)", "2022") ; million
    maintenance bill 2022 => none
    What were landing fees in 2021? => cell("Airport charges ($m)", "2021") ; million
    What were aircraft leasing charges in 2021? => none
    pax 2023 => cell("Passengers carried (000)", "2023") ; thousand
    Income from add-ons and extras in 2024 => cell("Ancillary revenue ($m)", "2024") ; million
    Operating income in 2024 => none
    How many departures did we fly in 2022? => cell("Flights operated", "2022")
    How many flights did we cancel in 2022? => none
    OTP latest year => cell("On-time performance", "2024") ; percent
    How many travellers flew with us in 2021? => cell("Passengers carried (000)", "2021") ; thousand
    number of jets, 2021 => cell("Aircraft in fleet", "2021")
    Fares plus extras in 2024 => cell("Ticket revenue ($m)", "2024") + cell("Ancillary revenue ($m)", "2024") ; million
    Fares plus charter revenue in 2024 => none
    How many planes did we add between 2021 and 2024? => cell("Aircraft in fleet", "2024") - cell("Aircraft in fleet", "2021")
    How many ground staff did we add between 2021 and 2024? => none
    Fuel as a percentage of fare income, 2023 => cell("Jet fuel ($m)", "2023") / cell("Ticket revenue ($m)", "2023") ; percent
    Crew pay as a percentage of fare income, 2023 => none
    Which year were we least punctual? => argmin(row("On-time performance"))
    Which year did we emit the most CO2? => none
    departures per plane in 2024 => cell("Flights operated", "2024") / cell("Aircraft in fleet", "2024")
    flying hours per plane in 2024 => none
    traffic growth in travellers, 2023 to 2024, % => (cell("Passengers carried (000)", "2024") - cell("Passengers carried (000)", "2023")) / cell("Passengers carried (000)", "2023") ; percent
    Average yearly landing fees? => mean(row("Airport charges ($m)")) ; million
    Oil rises and fuel costs 20% more than in 2024. How much extra? => cell("Jet fuel ($m)", "2024") * q("20%") ; million
    Catering costs 20% more than in 2024. How much extra? => none
    Did extras cover the fuel bill in 2024? => cell("Ancillary revenue ($m)", "2024") >= cell("Jet fuel ($m)", "2024")
    Stewards per jet in 2023 => cell("Cabin crew", "2023") / cell("Aircraft in fleet", "2023")
    When were the planes fullest? => argmax(row("Load factor"))
    How many people have we flown since 2022? => sum(where(row("Passengers carried (000)"), since(q("2022")))) ; thousand
    fuel and landing fees, 2022 => cell("Jet fuel ($m)", "2022") + cell("Airport charges ($m)", "2022") ; million
    Daily departures in 2023 => cell("Flights operated", "2023") / 365
    In which years did fares top 500? => labels(row("Ticket revenue ($m)") > q("500"))
- owner: Greaves Tolland Recruitment Ltd
  implied: ["Profit before taxation", "Profit after taxation", "Retained profit"]
  table: |
    Profit and loss account, year ended 30 April
    |2025|2024
    Fee income|£1,284,000|£1,142,000
    Staff costs|(£702,000)|(£648,000)
    Directors' remuneration|(£165,000)|(£150,000)
    Establishment costs|(£88,000)|(£84,000)
    Bad debts written off|(£19,000)|(£31,000)
    Auditors' remuneration|(£12,000)|(£11,000)
    Interest receivable|£7,000|£3,000
    Profit before taxation|£305,000|£221,000
    Corporation tax|(£76,000)|(£53,000)
    Profit after taxation|£229,000|£168,000
    Dividends|(£120,000)|(£90,000)
    Retained profit|£109,000|£78,000
  labels: |
    Fee income => Turnover|Placement revenue|Billings ; Rental income|Grants
    Staff costs => Payroll|Wages and salaries|Employee expenses ; Advertising costs|Travel
    Directors' remuneration => Board pay|Directors' emoluments|Officers' compensation ; Directors' travel|Depreciation
    Establishment costs => Premises expenses|Rent, rates and utilities|Occupancy ; Legal costs|Job board fees
    Bad debts written off => Uncollectable accounts|Credit losses|Irrecoverable invoices ; Goodwill written off|Bank charges
    Auditors' remuneration => Audit fee|External audit|Statutory audit costs ; Solicitors' fees|Insurance
    Interest receivable => Finance income|Bank interest earned|Return on deposits ; Interest payable|Exchange gains
    Profit before taxation => PBT|Pre-tax income|Earnings before tax
    Corporation tax => Income tax expense|Tax charge|Taxation ; Apprenticeship levy|Charitable gifts
    Profit after taxation => Net income|PAT|Earnings after tax
    Dividends => Distributions|Paid to shareholders|Owner payouts ; Share buyback|Transfer to capital reserve
    Retained profit => Earnings kept|Undistributed profit|Added to reserves
  questions: |
    net income 2025 => cell("Profit after taxation", "2025")
    What was revenue from temp placements in 2024? => none
    interest earned 2025 => cell("Interest receivable", "2025")
    interest payable 2025 => none
    Show the audit fee for 2024. => cell("Auditors' remuneration", "2024")
    Show the legal fees for 2024. => none
    What's the line for board pay in 2025? => cell("Directors' remuneration", "2025")
    What's the line for directors' loans in 2025? => none
    EBT in 2024? => cell("Profit before taxation", "2024")
    EPS in 2024? => none
    premises costs 2025 => cell("Establishment costs", "2025")
    advertising costs 2025 => none
    Income tax expense for 2025 => cell("Corporation tax", "2025")
    VAT for 2025 => none
    uncollectible invoices in 2024 => cell("Bad debts written off", "2024")
    outstanding invoices in 2024 => none
    What was distributed to the owners in 2025? => cell("Dividends", "2025")
    How much profit was kept in the business in 2024? => cell("Retained profit", "2024")
    How much cash was in the business in 2024? => none
    payroll 2024 => cell("Staff costs", "2024")
    What did we bill clients in 2025? => cell("Fee income", "2025")
    Net margin, 2025 => cell("Profit after taxation", "2025") / cell("Fee income", "2025") ; percent
    Return on assets, 2025 => none
    How much did pre-tax earnings improve? => cell("Profit before taxation", "2025") - cell("Profit before taxation", "2024")
    How much did the number of placements improve? => none
    What percent of 2025 billings goes on employees' pay? => abs(cell("Staff costs", "2025")) / cell("Fee income", "2025") ; percent
    What percent of 2025 billings goes on job boards? => none
    sales growth % => (cell("Fee income", "2025") - cell("Fee income", "2024")) / cell("Fee income", "2024") ; percent
    Payout ratio in 2024 => abs(cell("Dividends", "2024")) / cell("Profit after taxation", "2024") ; percent
    If payroll were 5% higher in 2025, what would PBT be? => cell("Profit before taxation", "2025") - abs(cell("Staff costs", "2025")) * q("5%")
    If travel were 5% higher in 2025, what would PBT be? => none
    Turnover and interest income added, 2024 => cell("Fee income", "2024") + cell("Interest receivable", "2024")
    Turnover and rent receivable added, 2024 => none
    Average net profit for the two years => mean(row("Profit after taxation")), average(cell("Profit after taxation", "2025"), cell("Profit after taxation", "2024"))
    Average depreciation for the two years => none
    What rate of tax did we pay on 2025 pre-tax income? => abs(cell("Corporation tax", "2025")) / cell("Profit before taxation", "2025") ; percent
    Was the bottom line above £200,000 in 2025? => cell("Profit after taxation", "2025") > q("£200,000")
    Which year did the bank pay us more interest? => argmax(row("Interest receivable"))
    2024 PBT had every customer paid up and nothing been written off => cell("Profit before taxation", "2024") + abs(cell("Bad debts written off", "2024"))
    monthly billings in 2025 => cell("Fee income", "2025") / 12
    Earnings ploughed back over both years => sum(row("Retained profit"))
- owner: Cinderford Care Homes
  table: |
    Staffing by role, August
    Role|Employees|Vacancies|Hourly rate (£)|Overtime hours|Annual leave days taken
    Registered nurses|24|5|22.40|318|61
    Care assistants|96|14|12.60|1,142|228
    Domestic staff|21|2|11.70|96|54
    Catering staff|17|1|12.10|134|39
    Maintenance|5|0|14.80|42|12
    Receptionists|6|1|12.00|18|17
    Activities coordinators|7|2|13.20|25|20
    Physiotherapists|3|0|24.50|9|8
    Drivers|4|1|12.90|57|6
  labels: |
    Employees => Headcount|Staff in post|People employed ; Leavers|Agency workers
    Vacancies => Unfilled posts|Open positions|Jobs to fill ; New starters|On probation
    Hourly rate (£) => Pay per hour (£)|Wage (£/hr)|Base rate (£) ; Night premium (£)|Uniform allowance (£)
    Overtime hours => Extra hours worked|OT hrs|Additional time ; Training hours|Sickness hours
    Annual leave days taken => Holiday used|Vacation days|PTO taken ; Sick days taken|Study days
    Registered nurses => RNs|Qualified nursing staff|RGNs ; Pharmacists|Social workers
    Care assistants => Carers|HCAs|Support workers ; Admin assistants|Home managers
    Domestic staff => Cleaners|Housekeepers|Housekeeping ; Security staff|Hairdressers
    Catering staff => Kitchen team|Cooks|Food service ; Finance staff|Gardeners
    Maintenance => Handypersons|Repairs team|Caretakers ; Trainers|Chaplains
    Receptionists => Front desk|Reception staff|Welcome desk ; Payroll clerks|Dietitians
    Physiotherapists => Physios|Physical therapists|PTs ; Speech therapists|Chiropodists
    Drivers => Minibus drivers|Transport staff|Chauffeurs ; Porters|Volunteers
  questions: |
    How many RNs are on the payroll? => cell("Registered nurses", "Employees")
    How many doctors are on the payroll? => none
    open positions for carers => cell("Care assistants", "Vacancies")
    applicants for carer jobs => none
    What do the cleaners earn an hour? => cell("Domestic staff", "Hourly rate (£)")
    What do the gardeners earn an hour? => none
    OT worked by the kitchen => cell("Catering staff", "Overtime hours")
    Night shifts worked by the kitchen => none
    How many vacation days did the front desk use? => cell("Receptionists", "Annual leave days taken")
    How many sick days did the front desk use? => none
    physios headcount => cell("Physiotherapists", "Employees")
    pharmacists headcount => none
    What's the pay rate of the handymen? => cell("Maintenance", "Hourly rate (£)")
    How many nursing posts are unfilled? => cell("Registered nurses", "Vacancies")
    How many nurses resigned? => none
    PTO used by caregivers => cell("Care assistants", "Annual leave days taken")
    Maternity leave used by caregivers => none
    How many extra hours did housekeeping put in? => cell("Domestic staff", "Overtime hours")
    How many cooks and kitchen hands do we employ? => cell("Catering staff", "Employees")
    wage per hour, minibus drivers => cell("Drivers", "Hourly rate (£)")
    agency rate per hour, nurses => none
    Job openings on reception? => cell("Receptionists", "Vacancies")
    How many jobs are we trying to fill overall? => sum(column("Vacancies"))
    How many residents do we look after overall? => none
    Which job is best paid? => argmax(column("Hourly rate (£)"))
    Which job has the longest average service? => none
    RNs and carers together, how many people? => cell("Registered nurses", "Employees") + cell("Care assistants", "Employees")
    RNs and managers together, how many people? => none
    OT per head among carers => cell("Care assistants", "Overtime hours") / cell("Care assistants", "Employees")
    Training hours per head among carers => none
    How much more an hour does an RN get than a carer? => cell("Registered nurses", "Hourly rate (£)") - cell("Care assistants", "Hourly rate (£)")
    What share of the workforce are cleaners? => cell("Domestic staff", "Employees") / sum(column("Employees")) ; percent
    What share of the workforce are part-time? => none
    Give the kitchen a 6% pay bump. New rate? => cell("Catering staff", "Hourly rate (£)") * (1 + q("6%"))
    Which teams have no openings? => labels(column("Vacancies") == 0)
    average holiday taken per role => mean(column("Annual leave days taken"))
    If every open carer post were filled, how many carers would we have? => cell("Care assistants", "Employees") + cell("Care assistants", "Vacancies")
    Do physios make more per hour than RNs? => cell("Physiotherapists", "Hourly rate (£)") > cell("Registered nurses", "Hourly rate (£)")
    What did the nurses' OT cost at their normal wage? => cell("Registered nurses", "Overtime hours") * cell("Registered nurses", "Hourly rate (£)")
    two roles doing the most extra hours => labels(top(column("Overtime hours"), q("two")))
    carers per nurse => cell("Care assistants", "Employees") / cell("Registered nurses", "Employees")
    Which jobs pay under £12.50? => labels(column("Hourly rate (£)") < q("£12.50"))
- owner: Mossgiel Distillers
  implied: ["Total"]
  table: |
    Export shipments by market
    Market|Cases 2023|Cases 2024|Revenue 2023 (£k)|Revenue 2024 (£k)
    United States|41,200|44,900|5,356|6,061
    Germany|18,600|17,300|2,046|1,990
    Netherlands|7,900|8,450|869|972
    United Arab Emirates|5,100|6,800|816|1,156
    Japan|12,400|13,950|1,860|2,232
    South Africa|4,300|3,700|387|352
    New Zealand|2,200|2,650|253|318
    France|22,800|21,100|2,166|2,110
    Total|114,500|118,850|13,753|15,191
  labels: |
    Total => All markets|Total exports|Worldwide total
  questions: |
    US sales value in 2024 => cell("United States", "Revenue 2024 (£k)") ; thousand
    UK sales value in 2024 => none
    How many cases went to Holland in 2023? => cell("Netherlands", "Cases 2023")
    How many cases went to Belgium in 2023? => none
    UAE volume 2024 => cell("United Arab Emirates", "Cases 2024")
    Saudi volume 2024 => none
    What did Japanese buyers pay us in 2023? => cell("Japan", "Revenue 2023 (£k)") ; thousand
    What did Chinese buyers pay us in 2023? => none
    NZ turnover, 2024 => cell("New Zealand", "Revenue 2024 (£k)") ; thousand
    NZ duty paid, 2024 => none
    Boxes shipped to the German market in 2024? => cell("Germany", "Cases 2024")
    Boxes shipped to South Korea in 2024? => none
    French turnover for 2023 => cell("France", "Revenue 2023 (£k)") ; thousand
    French profit for 2023 => none
    What quantity did the Americans take in 2023? => cell("United States", "Cases 2023")
    What quantity did the Canadians take in 2023? => none
    Dutch income 2024 => cell("Netherlands", "Revenue 2024 (£k)") ; thousand
    worldwide volume in 2024 => cell("Total", "Cases 2024"), sum(column("Cases 2024"))
    worldwide freight cost in 2024 => none
    How much money came from the Emirates in 2023? => cell("United Arab Emirates", "Revenue 2023 (£k)") ; thousand
    South African volume for 2023 => cell("South Africa", "Cases 2023")
    USA as a percent of 2024 turnover => cell("United States", "Revenue 2024 (£k)") / cell("Total", "Revenue 2024 (£k)") ; percent
    India as a percent of 2024 turnover => none
    Volume growth in the UAE => (cell("United Arab Emirates", "Cases 2024") - cell("United Arab Emirates", "Cases 2023")) / cell("United Arab Emirates", "Cases 2023") ; percent
    Market share growth in the UAE => none
    German, French and Dutch turnover in 2024 combined => cell("Germany", "Revenue 2024 (£k)") + cell("France", "Revenue 2024 (£k)") + cell("Netherlands", "Revenue 2024 (£k)") ; thousand
    Australia and NZ volume in 2024 combined => none
    Which country bought the smallest quantity in 2024? => argmin(column("Cases 2024"))
    Which country had the most distributors in 2024? => none
    Tariffs cut American turnover by 10%. How much of the 2024 figure do we lose? => cell("United States", "Revenue 2024 (£k)") * q("10%") ; thousand
    Tariffs cut Mexican turnover by 10%. How much of the 2024 figure do we lose? => none
    How much did German volume drop? => cell("Germany", "Cases 2023") - cell("Germany", "Cases 2024")
    Where did volumes fall? => labels(column("Cases 2024") < column("Cases 2023"))
    average turnover per country in 2023 => mean(column("Revenue 2023 (£k)")) ; thousand
    Did the Japanese spend more with us than the French in 2024? => cell("Japan", "Revenue 2024 (£k)") > cell("France", "Revenue 2024 (£k)")
    2024 turnover outside the US => cell("Total", "Revenue 2024 (£k)") - cell("United States", "Revenue 2024 (£k)") ; thousand
    Top three countries by money earned in 2024 => labels(top(column("Revenue 2024 (£k)"), q("three")))
    Holland's volume over both years => cell("Netherlands", "Cases 2023") + cell("Netherlands", "Cases 2024")
    By how much did NZ income go up? => cell("New Zealand", "Revenue 2024 (£k)") - cell("New Zealand", "Revenue 2023 (£k)") ; thousand
    How many countries took more than 10,000 boxes in 2024? => count(column("Cases 2024") > q("10,000"))
    US volume divided by German volume, 2023 => cell("United States", "Cases 2023") / cell("Germany", "Cases 2023")
    If the Dutch order 500 more than in 2024, what's their volume? => cell("Netherlands", "Cases 2024") + q("500")
- owner: Foxglove Weddings & Events
  implied: ["Total", "Balance due"]
  table: |
    Ellery / Nakamura wedding, 14 June
    Item|Quoted|Deposit paid|Balance due
    Venue hire|£6,800|£2,000|£4,800
    Catering|£7,350|£1,500|£5,850
    Photographer|£1,900|£400|£1,500
    Florist|£1,450|£300|£1,150
    Band|£1,700|£850|£850
    Marquee|£2,600|£650|£1,950
    Stationery|£480|£480|£0
    Chauffeur|£550|£100|£450
    Bridal gown|£2,100|£1,050|£1,050
    Total|£24,930|£7,330|£17,600
  labels: |
    Quoted => Estimate|Agreed price|Supplier's quote|Contract price ; Gratuity|Cancellation charge
    Deposit paid => Down payment|Paid up front|Advance paid|Retainer paid ; Discount given|Commission paid|Damage waiver
    Balance due => Still to pay|Outstanding|Amount owing|Remaining balance
    Venue hire => Venue rental|Hall booking|Room hire|Use of the premises ; Suit hire|Registrar|Guest accommodation
    Catering => Food and drink|Caterer|Wedding breakfast|Meals for guests ; Favours|Security|Honeymoon
    Photographer => Photography|Wedding photos|Pictures and album ; Celebrant|Hair and make-up|Toastmaster
    Florist => Flowers|Bouquets and buttonholes|Floral arrangements|Blooms ; Fireworks|Balloons|Lighting
    Band => Live music|Musicians|Evening band|Live group ; Magician|Crèche|Caricaturist
    Marquee => Tent|Marquee hire|Canvas pavilion|Tent rental ; Portable toilets|Generator|Dance floor
    Stationery => Invitations and place cards|Paper goods|Invites and printing|Wedding stationery ; Rings|Thank-you gifts|Wedding insurance
    Chauffeur => Wedding car|Car and driver|Limousine|Limo service ; Ushers|Bell ringers|Wedding planner
    Bridal gown => Wedding dress|Bride's dress|The dress|Wedding gown ; Groom's suit|Bridal jewellery|Bridesmaids' dresses
    Total => Grand total|All items|Total for the day
  questions: |
    What's the price for the flowers? => cell("Florist", "Quoted")
    What's the price for the cake? => none
    How much is still owed on the food? => cell("Catering", "Balance due")
    How much is still owed on the rings? => none
    down payment on the dress => cell("Bridal gown", "Deposit paid")
    down payment on the groom's suit => none
    What are the musicians charging? => cell("Band", "Quoted")
    What is the videographer charging? => none
    tent, left to pay => cell("Marquee", "Balance due")
    fireworks, left to pay => none
    How much did the invitations come to? => cell("Stationery", "Quoted")
    How much have we put down on the wedding car? => cell("Chauffeur", "Deposit paid")
    How much have we put down on the honeymoon? => none
    Outstanding on the pictures? => cell("Photographer", "Balance due")
    When is the balance on the pictures due? => none
    cost of renting the hall => cell("Venue hire", "Quoted")
    cost of the registrar => none
    What's been paid up front altogether? => cell("Total", "Deposit paid"), sum(column("Deposit paid"))
    What does the whole day cost? => cell("Total", "Quoted"), sum(column("Quoted"))
    advance given to the caterer => cell("Catering", "Deposit paid")
    + and to the photo people? => cell("Photographer", "Deposit paid")
    Flowers and music together, full price => cell("Florist", "Quoted") + cell("Band", "Quoted")
    Flowers and hairdresser together, full price => none
    With 90 guests, what's the meal per head? => cell("Catering", "Quoted") / q("90")
    With 90 guests, what are the favours per head? => none
    What percentage of the whole bill is the dress? => cell("Bridal gown", "Quoted") / cell("Total", "Quoted") ; percent
    What percentage of the whole bill is insurance? => none
    Who do we owe the most? => argmax(column("Balance due"))
    What's already settled in full? => labels(column("Balance due") == 0)
    Skip the tent and the overall price becomes? => cell("Total", "Quoted") - cell("Marquee", "Quoted")
    Skip the magician and the overall price becomes? => none
    What proportion of the hall has been prepaid? => cell("Venue hire", "Deposit paid") / cell("Venue hire", "Quoted") ; percent
    average down payment => mean(column("Deposit paid"))
    average cancellation fee => none
    Are the photos dearer than the live music? => cell("Photographer", "Quoted") > cell("Band", "Quoted")
    Are the photos dearer than the bridesmaids' dresses? => none
    If we pay £1,000 toward the food now, what remains on it? => cell("Catering", "Balance due") - q("£1,000")
    How much more is the food than the hall? => cell("Catering", "Quoted") - cell("Venue hire", "Quoted")
    Flowers with 10% knocked off => cell("Florist", "Quoted") * (1 - q("10%"))
    cheapest thing on the list => argmin(column("Quoted"))
    Remaining to pay on the car, the tent and the dress => cell("Chauffeur", "Balance due") + cell("Marquee", "Balance due") + cell("Bridal gown", "Balance due")
    How many suppliers are owed over £1,200? => count(column("Balance due") > q("£1,200"))
- owner: Sunhollow Solar Installers
  implied: ["Total receipts", "Total payments", "Closing balance"]
  table: |
    Cash forecast 2026 (AUD)
    |Jul|Aug|Sep
    Opening balance|42,000|55,300|38,100
    Receipts
    Customer deposits|36,000|28,500|44,000
    Final invoices collected|118,000|104,000|131,500
    Government rebates|21,400|18,900|25,200
    Total receipts|175,400|151,400|200,700
    Payments
    Panels and inverters|88,000|92,500|101,000
    Subcontractors|41,600|37,800|46,300
    Superannuation|6,900|6,700|7,400
    GST remitted|17,400|23,400|15,800
    Loan repayments|8,200|8,200|8,600
    Total payments|162,100|168,600|179,100
    Closing balance|55,300|38,100|59,700
  labels: |
    Opening balance => Cash at start of month|Balance b/f|Beginning cash|Bank brought forward
    Customer deposits => Down payments|Upfront payments from clients|Advances on orders|Deposits taken ; Term deposit interest|Asset sales|Owner's capital injection
    Final invoices collected => Completion payments|Balances received on handover|Final bills paid by clients|End-of-job collections ; Insurance claims collected|Loan drawdown|Referral commissions
    Government rebates => State subsidies|Solar incentives|Govt rebate income|STC rebates ; Supplier rebates|Interest earned|Warranty recoveries
    Total receipts => Total cash in|Total inflows|All money received
    Panels and inverters => Solar hardware|PV equipment|Modules and inverters|System components ; Vehicles and fuel|Scaffold hire|Rent and outgoings
    Subcontractors => Subbies|Contract installers|Outsourced labour|Outside trades ; Office salaries|Advertising|Accountants
    Superannuation => Super|Pension contributions|Retirement fund payments|Super guarantee ; Payroll tax|Workers' comp|Long service leave
    GST remitted => GST paid to ATO|Goods and services tax|Sales tax paid over|Net GST payment ; PAYG remitted|Company tax|Import duty
    Loan repayments => Debt service|Loan instalments|Borrowings repaid|Finance repayments ; Dividends|Loan application fees|Insurance premiums
    Total payments => Total cash out|Total outgoings|All disbursements
    Closing balance => Cash at month end|Balance c/f|Ending cash|Bank carried forward
  questions: |
    How much cash do we start August with? => cell("Opening balance", "Aug")
    What's in the bank at the end of September? => cell("Closing balance", "Sep")
    What's in the warehouse at the end of September? => none
    subbies in July => cell("Subcontractors", "Jul")
    apprentices' wages in July => none
    pension contributions for August => cell("Superannuation", "Aug")
    workers' comp premiums for August => none
    How much sales tax do we hand over in September? => cell("GST remitted", "Sep")
    How much company income tax do we hand over in September? => none
    Down payments from clients in Aug => cell("Customer deposits", "Aug")
    Refunds to clients in Aug => none
    What do state incentives bring in for July? => cell("Government rebates", "Jul")
    What do supplier rebates bring in for July? => none
    solar hardware purchases, Sep => cell("Panels and inverters", "Sep")
    battery purchases, Sep => none
    What goes to the lender in July? => cell("Loan repayments", "Jul")
    What goes to the landlord in July? => none
    cash in for August => cell("Total receipts", "Aug")
    All money going out in July? => cell("Total payments", "Jul")
    balance b/f in September => cell("Opening balance", "Sep")
    completion payments from customers in July => cell("Final invoices collected", "Jul")
    Inflows less outflows in August => cell("Total receipts", "Aug") - cell("Total payments", "Aug"), cell("Closing balance", "Aug") - cell("Opening balance", "Aug")
    Super for the whole three months => sum(row("Superannuation"))
    Fuel for the whole three months => none
    Hardware and contract labour together in Sep => cell("Panels and inverters", "Sep") + cell("Subcontractors", "Sep")
    Hardware and tool hire together in Sep => none
    What share of July's inflows is subsidy? => cell("Government rebates", "Jul") / cell("Total receipts", "Jul") ; percent
    What share of July's inflows is servicing income? => none
    When is month-end cash lowest? => argmin(row("Closing balance"))
    When is the number of installs highest? => none
    If subs cost 10% more in July, what's the ending cash that month? => cell("Closing balance", "Jul") - cell("Subcontractors", "Jul") * q("10%")
    If insurance costs 10% more in July, what's the ending cash that month? => none
    average monthly outflow => mean(row("Total payments"))
    How much do upfront payments from clients rise from August to September? => cell("Customer deposits", "Sep") - cell("Customer deposits", "Aug")
    How much do new loans rise from August to September? => none
    Does more go out than come in during August? => cell("Total payments", "Aug") > cell("Total receipts", "Aug")
    Largest outgoing in August => argmax(column("Aug", "Subcontractors"))
    September ending cash if the subsidy doesn't arrive that month => cell("Closing balance", "Sep") - cell("Government rebates", "Sep")
    % change in goods and services tax, July to August => (cell("GST remitted", "Aug") - cell("GST remitted", "Jul")) / cell("GST remitted", "Jul") ; percent
    Which months end with over 50,000 in the bank? => labels(row("Closing balance") > q("50,000"))
    debt instalments over the period => sum(row("Loan repayments"))
    Outside crews as a percent of Sep outflows => cell("Subcontractors", "Sep") / cell("Total payments", "Sep") ; percent
- owner: Tinderbox Theatre Company
  table: |
    Season results by production
    Production|Performances|Attendance|Box office (£)|Programme sales (£)|Production cost (£)
    The Glass Orchard|18|4,320|95,040|3,110|71,500
    Winter Pantomime|42|15,960|335,160|12,480|188,000
    A Borrowed Coat|12|1,980|35,640|1,020|44,200
    Salt and Iron|16|3,520|80,960|2,370|66,800
    Youth Showcase|4|1,140|9,120|640|7,900
    Midsummer Musical|28|9,520|276,080|8,950|203,400
    The Last Ferry|10|1,450|27,550|780|38,600
    Comedy Gala|3|1,170|37,440|910|19,300
  labels: |
    Performances => Shows|No. of perfs|Times staged|Shows given ; Rehearsals|Cast size|Press reviews
    Attendance => Audience|Admissions|Seats filled|Patrons ; Seating capacity|Programmes printed|Volunteer hours
    Box office (£) => Ticket sales (£)|Ticket income (£)|Admission takings (£)|Gross B.O. (£) ; Bar takings (£)|Sponsorship (£)|Arts grant (£)
    Programme sales (£) => Playbill income (£)|Programmes (£)|Show booklet takings (£) ; Ice cream sales (£)|Donations (£)|Cloakroom takings (£)
    Production cost (£) => Cost to stage (£)|Show spend (£)|Staging expenses (£)|Cost of mounting (£) ; Production grant (£)|Tax relief claimed (£)
    Winter Pantomime => Christmas Panto|Panto|Festive Pantomime ; Winter Ballet|Spring Opera
    Youth Showcase => Young Performers' Show|Junior Showcase|Youth Theatre Night ; Playwrights' Showcase|Poetry Evening
    Midsummer Musical => Summer Musical|Midsummer Song and Dance Show ; Midsummer Shakespeare|Autumn Thriller
    Comedy Gala => Stand-up Night|Comedy Night|Comedians' Evening ; Dance Gala|Jazz Evening
  questions: |
    How many people saw the panto? => cell("Winter Pantomime", "Attendance")
    How many people saw the opera? => none
    ticket sales for Salt and Iron => cell("Salt and Iron", "Box office (£)")
    bar sales for Salt and Iron => none
    How many nights did Last Ferry run? => cell("The Last Ferry", "Performances")
    How many rehearsals did Last Ferry have? => none
    What did the musical cost to stage? => cell("Midsummer Musical", "Production cost (£)")
    What did the musical get in sponsorship? => none
    playbill income, Glass Orchard => cell("The Glass Orchard", "Programme sales (£)")
    ice cream income, Glass Orchard => none
    Audience for the kids' showcase? => cell("Youth Showcase", "Attendance")
    Cast size for the kids' showcase? => none
    What did the gala gross in tickets? => cell("Comedy Gala", "Box office (£)")
    What did the ballet gross in tickets? => none
    number of shows, Borrowed Coat => cell("A Borrowed Coat", "Performances")
    star rating, Borrowed Coat => none
    How much did we spend putting on the panto? => cell("Winter Pantomime", "Production cost (£)")
    + and what did it take at the door? => cell("Winter Pantomime", "Box office (£)")
    bums on seats for the musical => cell("Midsummer Musical", "Attendance")
    What did programs earn at the stand-up gala? => cell("Comedy Gala", "Programme sales (£)")
    Expense of mounting Salt and Iron => cell("Salt and Iron", "Production cost (£)")
    Average ticket price at the panto => cell("Winter Pantomime", "Box office (£)") / cell("Winter Pantomime", "Attendance")
    Percent of capacity filled at the panto => none
    audience per night for Glass Orchard => cell("The Glass Orchard", "Attendance") / cell("The Glass Orchard", "Performances")
    Which show drew the smallest crowd? => argmin(column("Attendance"))
    Which show had the most free tickets? => none
    Ticket revenue for the season => sum(column("Box office (£)"))
    Arts grant revenue for the season => none
    Tickets plus playbills for the musical => cell("Midsummer Musical", "Box office (£)") + cell("Midsummer Musical", "Programme sales (£)")
    Tickets plus merchandise for the musical => none
    Which plays cost more to put on than they took in tickets? => labels(column("Production cost (£)") > column("Box office (£)"))
    What share of all theatregoers came to the panto? => cell("Winter Pantomime", "Attendance") / sum(column("Attendance")) ; percent
    What share of all theatregoers were students? => none
    If seats for the gala had cost 10% more, what would it have taken? => cell("Comedy Gala", "Box office (£)") * (1 + q("10%"))
    If royalties for the gala had cost 10% more, what would they have been? => none
    What had the longest run? => argmax(column("Performances"))
    mean staging cost => mean(column("Production cost (£)"))
    How far short of its costs did Last Ferry's ticket money fall? => cell("The Last Ferry", "Production cost (£)") - cell("The Last Ferry", "Box office (£)")
    Did Salt and Iron pull a bigger audience than Glass Orchard? => cell("Salt and Iron", "Attendance") > cell("The Glass Orchard", "Attendance")
    How many times did the curtain go up this season? => sum(column("Performances"))
    The two priciest to stage, with figures => items(top(column("Production cost (£)"), q("two")))
    playbill spend per visitor at the musical => cell("Midsummer Musical", "Programme sales (£)") / cell("Midsummer Musical", "Attendance")
