- owner: Galloway & Finn Veterinary Group
  implied: ["Total fees", "Total costs", "Surplus"]
  table: |
    Galloway & Finn Veterinary Group
    Branch accounts, year to March 2025 (£'000)

    |Ayr|Dumfries|Moffat|Stranraer|Troon
    Fees
    Consultations|340|410|150|220|290
    Surgery|260|380|60|140|310
    Vaccinations|90|120|55|75|80
    Farm visits|30|290|185|245|0
    Total fees|720|1,200|450|680|680
    Costs
    Vets and nurses|350|560|250|330|300
    Drugs|130|250|105|150|110
    Property|80|95|40|45|120
    Vehicles|10|65|70|60|5
    Total costs|570|970|465|585|535
    Surplus|150|230|-15|95|145
  labels: |
    Consultations => Appointments|Consults|Clinic check-ups|Exam fees ; Pet food sales|Grooming|Cremations
    Surgery => Operations|Surgical procedures|Theatre work ; Boarding|X-rays and scans|Microchipping
    Vaccinations => Jabs|Immunisations|Boosters and shots|Vaccines given ; Worming|Lab tests|Pet passports
    Farm visits => Large animal call-outs|On-farm work|Livestock calls ; Home visits|Kennelling|Puppy classes
    Total fees => Total income|All fee revenue|Total turnover
    Vets and nurses => Clinical staff|Clinician pay|Veterinary team wages ; Receptionists|Insurance|Marketing
    Drugs => Medicines|Pharmaceuticals|Meds|Pharmacy purchases ; External lab|Waste disposal|Equipment hire
    Property => Premises|Building costs|Occupancy|Accommodation ; IT systems|Training|Bank charges
    Total costs => Total expenditure|All outgoings|Total expenses
    Surplus => Profit|Net result|Branch earnings|Fees less costs
  questions: |
    Which branch makes the second largest profit? => arglarge(row("Surplus"), q("second"))
    What part of Troon's income is from operations? => cell("Surgery", "Troon") / cell("Total fees", "Troon") ; percent
    + and of Moffat's? => cell("Surgery", "Moffat") / cell("Total fees", "Moffat") ; percent
    Dumfries fee income without the farm work => cell("Total fees", "Dumfries") - cell("Farm visits", "Dumfries") ; thousand
    What did the Girvan branch earn from surgery? => none
    How many branches spend at least 130 on medicines? => count(row("Drugs") >= q("130"))
    Which branch has the best surplus relative to fees? => argmax(row("Surplus") / row("Total fees"))
    What does clinical pay average per branch? => mean(row("Vets and nurses")) ; thousand
    Group fee income without the Dumfries branch => sum(row("Total fees")) - cell("Total fees", "Dumfries") ; thousand
    If Ayr's drugs cost 12% more, what's its surplus? => cell("Surplus", "Ayr") - cell("Drugs", "Ayr") * q("12%") ; thousand
    Ayr's consultation fees from cats only => none
    What part of all surgery income is Troon's? => cell("Surgery", "Troon") / sum(row("Surgery")) ; percent
    What is Stranraer's second biggest source of fees? => arglarge(column("Stranraer", "Consultations"), q("second"))
    + and how much is it? => large(column("Stranraer", "Consultations"), q("second")) ; thousand
    How many branches spend over 130 on medicines? => count(row("Drugs") > q("130"))
    Which branch has the best surplus in pounds? => argmax(row("Surplus"))
    How many vaccinations did Moffat give? => none
    How much did Moffat earn from jabs? => cell("Vaccinations", "Moffat") ; thousand
    What does clinical pay total across the branches? => sum(row("Vets and nurses")) ; thousand
    If Ayr's drugs cost 12% more, what's the added cost? => cell("Drugs", "Ayr") * q("12%") ; thousand
    How much more do Troon's premises cost than Ayr's? => cell("Property", "Troon") - cell("Property", "Ayr") ; thousand
    + by what percentage? => (cell("Property", "Troon") - cell("Property", "Ayr")) / cell("Property", "Ayr") ; percent
    What was Troon's surplus in the first quarter? => none
    Where do farm visits earn more than surgery? => labels(row("Farm visits") > row("Surgery"))
    What's the median branch's consultation income? => median(row("Consultations")) ; thousand
    Close Moffat and what is the group surplus? => sum(row("Surplus")) - cell("Surplus", "Moffat") ; thousand
    Which is Moffat's smallest cost? => argmin(column("Moffat", "Drugs"))
    Were Dumfries vehicle costs within budget? => none
    How much less do Troon's clinical staff cost than Ayr's? => cell("Vets and nurses", "Ayr") - cell("Vets and nurses", "Troon") ; thousand
    Stranraer's costs other than its vets and nurses => cell("Total costs", "Stranraer") - cell("Vets and nurses", "Stranraer") ; thousand
    Where do farm visits earn less than surgery? => labels(row("Farm visits") < row("Surgery"))
    + how many branches is that? => count(row("Farm visits") < row("Surgery"))
    Put 25 on Moffat's consultations: what are they then? => cell("Consultations", "Moffat") + q("25") ; thousand
    Fees per vet at the Ayr practice => none
    What does Dumfries bill per month on average? => cell("Total fees", "Dumfries") / 12 ; thousand
    Combined surplus of only the profitable branches => sum(row("Surplus") > 0) ; thousand
    Which branch is the second cheapest to run? => argsmall(row("Total costs"), q("second"))
    Does Stranraer bill at least as much as Troon? => cell("Total fees", "Stranraer") >= cell("Total fees", "Troon")
    How small is Moffat's smallest cost? => min(column("Moffat", "Drugs")) ; thousand
    Does Stranraer bill more than Troon? => cell("Total fees", "Stranraer") > cell("Total fees", "Troon")
- owner: Corvina Seafood Exporters
  table: |
    Shipment log handed over for the freight review

    Shipment|Sailed|Destination|Species|Carrier|Gross kg|Net kg|Freight ($)
    SH-81|2024-07-15|Japan|Tuna|Azul Line|5,400|4,500|8,100
    SH-82|2024-07-26|Spain|Squid|Brisa|12,000|11,200|6,600
    SH-83|2024-08-14|Japan|Shrimp|Brisa|8,000|6,900|7,200
    SH-84|2024-08-29|Canada|Shrimp|Cormar|3,600|3,100|2,900
    SH-85|2024-09-17|Spain|Tuna|Azul Line|12,500|10,400|9,400
    SH-86|2024-09-25|Korea|Squid|Cormar|9,300|8,600|7,900
    SH-87|2024-10-16|Japan|Tuna|Azul Line|6,100|5,000|9,800
    SH-88|2024-10-30|Spain|Shrimp|Brisa|7,400|6,500|4,400
    SH-89|2024-11-19|Canada|Tuna|Cormar|2,800|2,300|3,300
    SH-90|2024-12-13|Japan|Squid|Brisa|10,200|9,500|8,700
    SH-91|2024-12-20|Korea|Shrimp|Brisa|4,900|4,200|5,000
  labels: |
    Destination => Shipped to|Export market|Country of delivery|Dest. ; Catch area|Flag state
    Carrier => Shipping line|Shipped via|Ocean operator|Transport company ; Insurer|Customs broker
    Gross kg => Weight with packing (kg)|G.W. (kg)|All-in weight kg|Gross weight (kg) ; Cartons|Volume m3|Spoiled kg
    Net kg => Product weight (kg)|N.W. (kg)|Weight excl. packing kg|Net weight (kg) ; Rejected kg|Pallets|Transit days
    Freight ($) => Shipping cost ($)|Carriage ($)|Transport charge ($)|Ocean freight ($) ; Import duty ($)|Invoice value ($)|Insurance ($)
    Tuna => Tuna fish|Yellowfin|Ahi ; Swordfish|Hake|Mackerel
    Shrimp => Prawns|Shrimps|Vannamei prawn ; Lobster|Crab|Scallops
  questions: |
    How much tuna did we ship, net weight? => sum(where(column("Net kg"), "Tuna"))
    + and gross? => sum(where(column("Gross kg"), "Tuna"))
    How many loads went to Japan with Brisa? => count(where(rows(), "Japan", "Brisa"))
    Which consignment was heaviest including packaging? => argmax(column("Gross kg"))
    How many net kilos of lobster went to Japan? => none
    Shipping costs excluding everything bound for Japan => sum(where(column("Freight ($)"), not "Japan"))
    How many tuna shipments were there? => count(where(rows(), "Tuna"))
    Which consignment cost the most per net kilo? => argmax(column("Freight ($)") / column("Net kg"))
    To how many different countries does Brisa carry? => distinct(where(rows(), "Brisa"), "Destination")
    If Brisa cut rates 7%, what would we save? => sum(where(column("Freight ($)"), "Brisa")) * q("7%")
    Freight paid since October, in total => sum(where(column("Freight ($)"), since(q("October"))))
    + and before October? => sum(where(column("Freight ($)"), before(q("October"))))
    What was the freight to Portugal? => none
    Which consignment was heaviest excluding packaging? => argmax(column("Net kg"))
    How many shipments weighed at least 8,000 kg gross? => count(column("Gross kg") >= q("8,000"))
    What share of Japan's freight went to Azul Line? => sum(where(column("Freight ($)"), "Japan", "Azul Line")) / sum(where(column("Freight ($)"), "Japan")) ; percent
    Average shipping charge per load to Spain => mean(where(column("Freight ($)"), "Spain"))
    How many shrimp shipments went by air? => none
    Which consignment cost the second most to send? => arglarge(column("Freight ($)"), q("second"))
    + what did it cost? => large(column("Freight ($)"), q("second"))
    If Brisa cut rates 7%, what would we pay them? => sum(where(column("Freight ($)"), "Brisa")) * (1 - q("7%"))
    How many shipments weighed over 8,000 kg gross? => count(column("Gross kg") > q("8,000"))
    What share of Azul Line's freight was for Japan? => sum(where(column("Freight ($)"), "Japan", "Azul Line")) / sum(where(column("Freight ($)"), "Azul Line")) ; percent
    Net kilos shipped in May 2024 => none
    How much of SH-85's weight was packaging, in kilos? => cell("SH-85", "Gross kg") - cell("SH-85", "Net kg")
    + and in percent? => (cell("SH-85", "Gross kg") - cell("SH-85", "Net kg")) / cell("SH-85", "Gross kg") ; percent
    Median shipping charge per load to Spain => median(where(column("Freight ($)"), "Spain"))
    Which shipping line did we use most often? => argmax(count_by(rows(), "Carrier"))
    A $350 surcharge per shipment adds how much overall? => count(rows()) * q("$350")
    How many of Cormar's shipments arrived late? => none
    Net weight of the last three sailings => sum(last(column("Net kg"), q("three")))
    Which market took the third most by net weight? => arglarge(sum_by(column("Net kg"), "Destination"), q("third"))
    How much less freight did Canada cost than Korea? => sum(where(column("Freight ($)"), "Korea")) - sum(where(column("Freight ($)"), "Canada"))
    Without SH-87, what would total freight be? => sum(column("Freight ($)")) - cell("SH-87", "Freight ($)")
    Net weight of the first three sailings => sum(first(column("Net kg"), q("three")))
    What was the squid worth per kilo? => none
    Freight on prawns only, to Korea or Spain => sum(where(column("Freight ($)"), "Shrimp", "Korea" or "Spain"))
    Which shipments cost less than $5,000? => labels(column("Freight ($)") < q("$5,000"))
    Where did the lightest load go, by net weight? => cells("Destination", bottom(column("Net kg"), 1))
    Which shipments cost $5,000 at most? => labels(column("Freight ($)") <= q("$5,000"))
- owner: Ashgrove Credit Union
  table: |
    Ashgrove Credit Union: loan book by product at 30 September 2025

    Product|Accounts|Gross balance ($)|Provision ($)|Net balance ($)|Accounts in arrears|Interest earned ($)
    Mortgages|400|48,000,000|240,000|47,760,000|8|2,160,000
    Auto loans|1,500|18,000,000|450,000|17,550,000|60|1,260,000
    Personal loans|2,200|9,900,000|690,000|9,210,000|143|1,190,000
    Credit cards|3,600|5,400,000|540,000|4,860,000|198|970,000
    Student loans|500|6,000,000|180,000|5,820,000|45|330,000
    Farm loans|120|10,200,000|1,100,000|9,100,000|6|710,000
    Total|8,320|97,500,000|3,200,000|94,300,000|460|6,620,000
  labels: |
    Accounts => No. of loans|Loan count|Open accts|Contracts ; Applications|Complaints|Declines
    Gross balance ($) => Principal outstanding ($)|Book before provision ($)|Gross loans ($) ; Collateral value ($)|Undrawn limits ($)|Deposit balance ($)
    Provision ($) => Loss allowance ($)|Bad debt reserve ($)|ECL ($)|Impairment allowance ($) ; Fee income ($)|Recoveries ($)|Prepayments ($)
    Net balance ($) => Carrying amount ($)|Loans after allowance ($)|Net loans ($)
    Accounts in arrears => Delinquent loans|No. past due|Overdue accts|Borrowers behind ; Accounts opened|Loans refinanced|Early payoffs
    Interest earned ($) => Interest income ($)|Finance charges earned ($)|Lending revenue ($) ; Interest paid ($)|Write-offs ($)|Servicing cost ($)
    Mortgages => Home loans|Housing finance|Residential real estate ; Business loans|Overdrafts|Boat loans
    Auto loans => Car finance|Vehicle lending|Motor loans ; Boat loans|Equipment leases|Overdrafts
    Personal loans => Signature loans|Unsecured instalment lending|Consumer term credit ; Commercial loans|Construction finance|Home equity lines
    Credit cards => Card balances|Visa & Mastercard|Revolving card credit ; Overdrafts|Payday advances|Letters of credit
    Student loans => Education finance|Tuition lending|College loans ; Solar loans|Medical financing|RV finance
    Farm loans => Agricultural lending|Ag credit|Agri finance ; Church loans|Franchise finance|Bridging loans
    Total => All products|Total loan book|Portfolio total
  questions: |
    How many car loans are on the books? => cell("Auto loans", "Accounts")
    Which product is third largest by gross balance? => arglarge(column("Gross balance ($)"), q("third"))
    + and by net balance? => arglarge(column("Net balance ($)"), q("third"))
    The net loan book excluding home loans => cell("Total", "Net balance ($)") - cell("Mortgages", "Net balance ($)")
    What is the gross balance on boat loans? => none
    Which product has the most borrowers behind on payments? => argmax(column("Accounts in arrears"))
    How much is lent on car loans, before provisions? => cell("Auto loans", "Gross balance ($)")
    + and after? => cell("Auto loans", "Net balance ($)")
    Average gross balance per farm account => cell("Farm loans", "Gross balance ($)") / cell("Farm loans", "Accounts")
    Raise card provisions by 25%: what's the extra charge? => cell("Credit cards", "Provision ($)") * q("25%")
    How many products have 500 accounts or fewer? => count(column("Accounts") <= q("500"))
    How many dollars are in arrears on personal loans? => none
    Which product has the highest proportion of accounts in arrears? => argmax(column("Accounts in arrears") / column("Accounts"))
    What percent of card accounts are delinquent? => cell("Credit cards", "Accounts in arrears") / cell("Credit cards", "Accounts") ; percent
    The gross loan book excluding home loans => cell("Total", "Gross balance ($)") - cell("Mortgages", "Gross balance ($)")
    Median interest income across the products => median(column("Interest earned ($)"))
    Gross balance of fixed-rate mortgages only => none
    How many products have fewer than 500 accounts? => count(column("Accounts") < q("500"))
    Raise card provisions by 25%: what do they become? => cell("Credit cards", "Provision ($)") * (1 + q("25%"))
    What percent of delinquent accounts are cards? => cell("Credit cards", "Accounts in arrears") / cell("Total", "Accounts in arrears") ; percent
    Which product earns the most interest per dollar of gross balance? => argmax(column("Interest earned ($)") / column("Gross balance ($)"))
    + and the least? => argmin(column("Interest earned ($)") / column("Gross balance ($)"))
    How many student loans were opened since June? => none
    How many student accounts are not in arrears? => cell("Student loans", "Accounts") - cell("Student loans", "Accounts in arrears")
    Which product earns the most interest in dollars? => argmax(column("Interest earned ($)"))
    Mean interest income across the products => mean(column("Interest earned ($)"))
    Sell the student book: what gross balance remains? => cell("Total", "Gross balance ($)") - cell("Student loans", "Gross balance ($)")
    How much more is reserved for farms than for autos? => cell("Farm loans", "Provision ($)") - cell("Auto loans", "Provision ($)")
    Auto loans in arrears at the Elkton branch => none
    Farm provisions as a share of farm gross balance => cell("Farm loans", "Provision ($)") / cell("Farm loans", "Gross balance ($)") ; percent
    Which product has the second smallest reserve? => argsmall(column("Provision ($)"), q("second"))
    + how much is it? => small(column("Provision ($)"), q("second"))
    Interest per account on personal loans => cell("Personal loans", "Interest earned ($)") / cell("Personal loans", "Accounts")
    If 40 more auto accounts fall behind, how many are? => cell("Auto loans", "Accounts in arrears") + q("40")
    Was mortgage interest above or below plan? => none
    Farm provisions as a share of all provisions => cell("Farm loans", "Provision ($)") / cell("Total", "Provision ($)") ; percent
    Which products have a gross balance above $10 million? => labels(column("Gross balance ($)") > q("$10 million"))
    Cards and personal loans only: how many accounts? => cell("Credit cards", "Accounts") + cell("Personal loans", "Accounts")
    How much less interest do cards earn than autos? => cell("Auto loans", "Interest earned ($)") - cell("Credit cards", "Interest earned ($)")
    Which products have a net balance above $10 million? => labels(column("Net balance ($)") > q("$10 million"))
- owner: Moorcroft Festival Company
  table: |
    Box office report for the funder's evaluation

    Event|Genre|Venue|Day|Capacity|Tickets sold|Ticket price (£)|Takings (£)
    Brass at Dusk|Music|Big Tent|Friday|900|810|22|17,820
    Laugh Lines|Comedy|Corn Hall|Friday|400|400|18|7,200
    The Tin Soldier|Theatre|Studio|Saturday|120|96|12|1,152
    Moor Voices|Music|Corn Hall|Saturday|400|250|15|3,750
    Late Larks|Comedy|Big Tent|Saturday|900|880|20|17,600
    Poets Aloud|Talks|Studio|Friday|120|55|8|440
    Cello Suites|Music|Studio|Sunday|120|120|35|4,200
    Winter Tale|Theatre|Corn Hall|Sunday|400|310|25|7,750
    Wild Places|Talks|Corn Hall|Saturday|400|180|10|1,800
    Finale Ceilidh|Music|Big Tent|Sunday|900|640|30|19,200
  labels: |
    Genre => Art form|Category|Type of show|Strand ; Sponsor|Age guidance
    Day => Weekday|Day of week|When ; Promoter|Seating layout
    Capacity => Seats available|House size|Max audience|Places ; Performers|Running time (min)|Programmes sold
    Tickets sold => Paid admissions|Seats bought|Paying audience|Tix sold ; Tickets refunded|Comps|Waiting list
    Ticket price (£) => Admission (£)|Face value (£)|Price per seat (£)|Entry charge (£) ; Booking fee (£)|Programme price (£)|Parking (£)
    Takings (£) => Box office (£)|Ticket income (£)|Gross receipts (£)
    Music => Concerts|Gigs|Live music ; Dance|Film|Circus
    Comedy => Stand-up|Humour|Comic acts ; Magic|Puppetry|Cinema
    Talks => Lectures|Speakers|Spoken events ; Workshops|Exhibitions|Guided walks
  questions: |
    Which show had the dearest ticket? => argmax(column("Ticket price (£)"))
    How many people came to music events? => sum(where(column("Tickets sold"), "Music"))
    + on Sunday only => sum(where(column("Tickets sold"), "Music", "Sunday"))
    Box office income excluding the Big Tent => sum(where(column("Takings (£)"), not "Big Tent"))
    What did the dance events take? => none
    Which show made the most money? => argmax(column("Takings (£)"))
    + and the second most? => arglarge(column("Takings (£)"), q("second"))
    How many music events were there? => count(where(rows(), "Music"))
    How many shows charged £20 or more? => count(column("Ticket price (£)") >= q("£20"))
    With £2 on each ticket, how much extra overall? => sum(column("Tickets sold")) * q("£2")
    How many different genres played the Studio? => distinct(where(rows(), "Studio"), "Genre")
    How many concession tickets did Winter Tale sell? => none
    Which show had the most empty seats? => argmax(column("Capacity") - column("Tickets sold"))
    Comedy's share of the Big Tent's takings => sum(where(column("Takings (£)"), "Comedy", "Big Tent")) / sum(where(column("Takings (£)"), "Big Tent")) ; percent
    What was the median audience at an event? => median(column("Tickets sold"))
    How much did music events bring in? => sum(where(column("Takings (£)"), "Music"))
    How many shows charged more than £20? => count(column("Ticket price (£)") > q("£20"))
    What were the takings on Thursday? => none
    Which show filled the lowest percentage of its seats? => argmin(column("Tickets sold") / column("Capacity"))
    With £2 on each ticket, what would total takings be? => sum(column("Takings (£)")) + sum(column("Tickets sold")) * q("£2")
    The Big Tent's share of comedy takings => sum(where(column("Takings (£)"), "Comedy", "Big Tent")) / sum(where(column("Takings (£)"), "Comedy")) ; percent
    What was the average audience at an event? => mean(column("Tickets sold"))
    + in the Corn Hall? => mean(where(column("Tickets sold"), "Corn Hall"))
    Tickets sold on the door for Laugh Lines => none
    Which events sold out completely? => labels(column("Tickets sold") == column("Capacity")), labels(column("Tickets sold") >= column("Capacity"))
    How much more was a Finale Ceilidh ticket than Late Larks? => cell("Finale Ceilidh", "Ticket price (£)") - cell("Late Larks", "Ticket price (£)")
    Which day drew the smallest crowd overall? => argmin(sum_by(column("Tickets sold"), "Day"))
    + and the least money? => argmin(sum_by(column("Takings (£)"), "Day"))
    Had Moor Voices sold out, what would it have taken? => cell("Moor Voices", "Capacity") * cell("Moor Voices", "Ticket price (£)")
    Cello Suites takings net of the artist's fee => none
    Income per ticket over the whole festival => sum(column("Takings (£)")) / sum(column("Tickets sold"))
    How much more did Finale Ceilidh take than Late Larks? => cell("Finale Ceilidh", "Takings (£)") - cell("Late Larks", "Takings (£)")
    What's the cheapest ticket if we ignore talks? => min(where(column("Ticket price (£)"), not "Talks"))
    Refund half of Winter Tale's takings: how much goes back? => cell("Winter Tale", "Takings (£)") / 2
    Which Saturday shows sold under 200 seats? => labels(where(rows(), "Saturday", column("Tickets sold") < q("200")))
    How many seats were sold in the Chapel? => none
    Income per event over the whole festival => mean(column("Takings (£)"))
    What did the three least attended shows sell, in tickets? => sum(bottom(column("Tickets sold"), q("three")))
    Which genre ranks third on takings? => arglarge(sum_by(column("Takings (£)"), "Genre"), q("third"))
    How many shows did not sell out? => count(column("Tickets sold") < column("Capacity"))
- owner: Stavros Ceramics AE
  table: |
    Energy audit: monthly consumption by area, MWh

    Area|Jul 2024|Aug 2024|Sep 2024|Oct 2024|Nov 2024|Dec 2024|Jan 2025|Feb 2025|Mar 2025
    Kilns|610|320|640|690|700|560|655|670|720
    Dryers|180|95|200|230|260|215|270|250|225
    Presses|90|42|96|104|100|80|98|101|110
    Warehouse|20|18|22|30|44|52|60|48|35
    Offices|36|25|24|16|21|28|32|27|15
    Total|936|500|982|1,070|1,125|935|1,115|1,096|1,105
  labels: |
    Kilns => Firing|Furnaces|Firing ovens ; Glazing|Ball mills|Compressors
    Dryers => Drying|Driers|Moisture removal|Drying chambers ; Polishing|Packing line|Water treatment
    Presses => Pressing|Forming machines|Tile compaction ; Mixers|Sorting|Laboratory
    Warehouse => Stores|Storage building|Stock depot ; Showroom|Canteen|Workshop
    Offices => Admin block|Administration|Office building ; Yard lighting|Quarry|Gatehouse
    Total => All areas|Site total|Total consumption
  questions: |
    How much energy did the kilns use in 2025? => sum(where(row("Kilns"), q("2025")))
    + and on average per month? => mean(where(row("Kilns"), q("2025")))
    Site usage in November with the kilns excluded => cell("Total", "Nov 2024") - cell("Kilns", "Nov 2024")
    Which month was the site's second hungriest? => arglarge(row("Total"), q("second"))
    How much did the glazing line use in October? => none
    In how many months did presses draw at least 100? => count(row("Presses") >= q("100"))
    Dryer consumption over the last four months => sum(last(row("Dryers"), q("four")))
    Which area rose most from October to November, in MWh? => argmax(column("Nov 2024") - column("Oct 2024"))
    What share of January's use went on drying? => cell("Dryers", "Jan 2025") / cell("Total", "Jan 2025") ; percent
    New burners save 9% on March's kiln use: how many MWh? => cell("Kilns", "Mar 2025") * q("9%")
    Kiln consumption in December at night rates only => none
    Warehouse use before December 2024, added together => sum(where(row("Warehouse"), before(q("December 2024"))))
    In how many months did presses draw more than 100? => count(row("Presses") > q("100"))
    + which were they? => labels(row("Presses") > q("100"))
    Which area rose most from October to November, in percent? => argmax(growth(column("Oct 2024"), column("Nov 2024")))
    What is the kilns' median monthly consumption? => median(row("Kilns"))
    What did the offices use in April 2025? => none
    Dryer consumption over the first four months => sum(first(row("Dryers"), q("four")))
    New burners save 9% on March's kiln use: new site total? => cell("Total", "Mar 2025") - cell("Kilns", "Mar 2025") * q("9%")
    What share of all dryer use fell in January? => cell("Dryers", "Jan 2025") / sum(row("Dryers")) ; percent
    Warehouse use since December 2024, added together => sum(where(row("Warehouse"), since(q("December 2024"))))
    How much less did the plant use in August than July? => cell("Total", "Jul 2024") - cell("Total", "Aug 2024")
    + in percent? => (cell("Total", "Jul 2024") - cell("Total", "Aug 2024")) / cell("Total", "Jul 2024") ; percent
    Kiln energy per tonne fired in February => none
    When did the offices use more than the warehouse? => labels(row("Offices") > row("Warehouse"))
    Average monthly site use from September 2024 onward => mean(where(row("Total"), since(q("September 2024"))))
    Which area was the third largest consumer in July? => arglarge(column("Jul 2024"), q("third"))
    + and the second smallest? => argsmall(column("Jul 2024"), q("second"))
    Had January's warehouse used 40, what would the total be? => cell("Total", "Jan 2025") - cell("Warehouse", "Jan 2025") + q("40")
    How much of September's total was solar? => none
    Offices and warehouse only, for February => cell("Offices", "Feb 2025") + cell("Warehouse", "Feb 2025")
    Which month was the site's second lightest? => argsmall(row("Total"), q("second"))
    Kiln consumption for all months except the August shutdown => sum(row("Kilns")) - cell("Kilns", "Aug 2024")
    If March's press use rose 20%, where would it be? => cell("Presses", "Mar 2025") * (1 + q("20%"))
    How much did dryer use change from June to July? => none
    What was the dryers' highest monthly reading? => max(row("Dryers"))
    Did the site ever use under 500 in a month? => any(row("Total") < q("500"))
    In which month did the dryers peak? => argmax(row("Dryers"))
    How much more did the plant use in March than February? => cell("Total", "Mar 2025") - cell("Total", "Feb 2025")
    Which areas used less in March than in February? => labels(column("Mar 2025") < column("Feb 2025"))
- owner: Everly Talent Partners
  table: |
    Placements made, commission check

    Candidate|Start date|Recruiter|Employer|Sector|Salary (£)|Fee (£)|Days to fill
    Noor Haddad|13/01/2025|Beckett|Argent Bank|Finance|70,000|14,000|35
    Owen Pike|27/01/2025|Castillo|Bytefold|Tech|85,000|15,300|52
    Priya Nair|17/02/2025|Beckett|Bytefold|Tech|60,000|12,000|21
    Quentin Roe|24/02/2025|Dunphy|Carewell|Health|42,000|6,300|14
    Rosa Marin|17/03/2025|Castillo|Argent Bank|Finance|95,000|23,750|68
    Sam Okafor|14/04/2025|Dunphy|Carewell|Health|38,000|5,700|30
    Tara Lund|22/04/2025|Beckett|Deltagrid|Tech|110,000|19,800|44
    Umar Sesay|19/05/2025|Dunphy|Elmstead|Finance|48,000|9,600|26
    Vera Holt|27/05/2025|Beckett|Argent Bank|Finance|55,000|11,000|30
    Will Adair|16/06/2025|Castillo|Carewell|Health|64,000|10,240|41
    Xena Floros|23/06/2025|Beckett|Bytefold|Tech|78,000|15,600|19
  labels: |
    Recruiter => Consultant|Placed by|Headhunter|Recruitment agent ; Referee|Hiring manager
    Employer => Client|Hiring company|Placed with ; Previous employer|Job board
    Sector => Industry|Vertical|Field|Market ; Region|Contract type
    Salary (£) => Annual pay (£)|Base (£)|Starting wage (£)|Remuneration (£) ; Signing bonus (£)|Relocation (£)|Advert spend (£)
    Fee (£) => Placement charge (£)|Billed (£)|Agency fee (£)|Invoiced (£) ; Rebate (£)|Expenses (£)|Car allowance (£)
    Days to fill => Time to hire (days)|Search length (days)|Days vacancy open ; Days of notice|Interviews|CVs sent
    Finance => Financial services|Banking|FS ; Legal|Retail|Construction
    Tech => IT|Technology|Software & digital ; Education|Logistics|Hospitality
    Health => Healthcare|Medical|Clinical & care ; Charity|Media|Manufacturing
  questions: |
    Which hire earned us the largest fee? => argmax(column("Fee (£)"))
    How many people did Beckett place in tech? => count(where(rows(), "Beckett", "Tech"))
    + for how much in fees? => sum(where(column("Fee (£)"), "Beckett", "Tech"))
    Fee income from everyone except Argent Bank => sum(where(column("Fee (£)"), not "Argent Bank"))
    What fees came from the legal sector? => none
    Which hire is on the largest salary? => argmax(column("Salary (£)"))
    How many roles took 30 days or less? => count(column("Days to fill") <= q("30"))
    With how many different companies has Castillo placed people? => distinct(where(rows(), "Castillo"), "Employer")
    What's the typical time to hire, as a median? => median(column("Days to fill"))
    + and as a mean? => mean(column("Days to fill"))
    At 15% commission on fees, what is Dunphy owed? => sum(where(column("Fee (£)"), "Dunphy")) * q("15%")
    How many temporary placements did Dunphy make? => none
    Which hire's fee was highest as a percent of salary? => argmax(column("Fee (£)") / column("Salary (£)"))
    Fees on people who started before April => sum(where(column("Fee (£)"), before(q("April"))))
    What proportion of finance fees did Beckett bring? => sum(where(column("Fee (£)"), "Finance", "Beckett")) / sum(where(column("Fee (£)"), "Finance")) ; percent
    How many roles took less than 30 days? => count(column("Days to fill") < q("30"))
    Which consultant bills the most per placement? => argmax(mean_by(column("Fee (£)"), "Recruiter"))
    + and in total? => argmax(sum_by(column("Fee (£)"), "Recruiter"))
    What did Ellison bill at Bytefold? => none
    Fees on people who started after April => sum(where(column("Fee (£)"), after(q("April"))))
    If Rosa Marin's fee is refunded, what's left overall? => sum(column("Fee (£)")) - cell("Rosa Marin", "Fee (£)")
    What proportion of Beckett's fees came from finance? => sum(where(column("Fee (£)"), "Finance", "Beckett")) / sum(where(column("Fee (£)"), "Beckett")) ; percent
    Whose role was the second quickest to fill? => argsmall(column("Days to fill"), q("second"))
    Average salary of tech hires in London => none
    Average pay of the healthcare hires only => mean(where(column("Salary (£)"), "Health"))
    Fees up 10%: how much more from Carewell? => sum(where(column("Fee (£)"), "Carewell")) * q("10%")
    Whose role was the second slowest to fill? => arglarge(column("Days to fill"), q("second"))
    + how long did it take? => large(column("Days to fill"), q("second"))
    How many distinct clients have we placed with? => distinct(rows(), "Employer")
    How many candidates started in July? => none
    How much less did Carewell pay us than Bytefold? => sum(where(column("Fee (£)"), "Bytefold")) - sum(where(column("Fee (£)"), "Carewell"))
    What did the latest two placements bring in? => sum(last(column("Fee (£)"), q("two")))
    Fees up 10%: what would Carewell pay in all? => sum(where(column("Fee (£)"), "Carewell")) * (1 + q("10%"))
    Who in finance is paid at least £70,000? => labels(where(rows(), "Finance", column("Salary (£)") >= q("£70,000")))
    How much of Argent Bank's fees is still unpaid? => none
    Which industry ranks second for fee income? => arglarge(sum_by(column("Fee (£)"), "Sector"), q("second"))
    What did the best two placements bring in? => sum(top(column("Fee (£)"), q("two")))
    What will Tara Lund earn per month? => cell("Tara Lund", "Salary (£)") / 12
    How many starters have there been since May? => count(where(rows(), since(q("May"))))
    Has Dunphy placed anyone in tech? => any(where(rows(), "Dunphy", "Tech"))
- owner: Port Sorrel Township
  implied: ["Total revenues", "Total expenditures"]
  table: |
    Port Sorrel Township - General Fund
    Budgetary comparison schedule, in thousands of dollars

    |Original budget|Final budget|Actual|Prior year
    Revenues
    Property tax|5,200|5,200|5,310|5,020
    Sales tax|2,100|2,250|2,180|2,060
    Permits|400|450|540|380
    State grants|900|1,300|1,150|1,240
    Fines|150|150|120|160
    Total revenues|8,750|9,350|9,300|8,860
    Expenditures
    Police|3,000|3,100|3,220|2,950
    Fire|1,900|1,900|1,860|1,810
    Roads|1,600|2,100|1,950|2,200
    Parks|600|550|605|570
    Administration|1,200|1,250|1,250|1,130
    Total expenditures|8,300|8,900|8,885|8,660
  labels: |
    Original budget => Adopted budget|Initial appropriation|As first approved ; Encumbrances|Next year request
    Final budget => Amended budget|Revised appropriation|As amended ; Five-year average|Open purchase orders
    Actual => Actuals|Outturn|Realized|Current year result ; Next year forecast|Encumbered
    Prior year => Last year|PY|Previous FY|Year before ; Next year|Peer township average
    Property tax => Real estate levy|Ad valorem taxes|Millage|Rates ; Income tax|Franchise fees|Investment earnings
    Sales tax => Sales and use tax|Local option levy on purchases|Retail purchase levy ; Hotel tax|Asset sales|Rental income
    Permits => Licenses and permits|Licensing fees|Building approvals ; Ambulance billing|Donations|Interest
    State grants => State aid|Funding from the state|Intergovernmental - state ; Federal grants|Private gifts|Bond proceeds
    Fines => Penalties|Fines and forfeitures|Citations|Tickets and violations ; Cemetery plots|Marina rents|Recreation fees
    Total revenues => Total income|All receipts|Total inflows
    Police => Law enforcement|Police department|Constabulary|PD ; Library|Municipal court|Animal control
    Fire => Fire protection|Firefighting|Fire brigade|FD ; Sanitation|Public health|Zoning
    Roads => Streets|Highways|Road maintenance ; Sewers|Transit|Harbor
    Parks => Green spaces|Parks and recreation|Public gardens ; Parking|Museum|Senior services
    Administration => General government|Admin|Town hall and management ; Debt service|Refuse collection|Housing
    Total expenditures => Total spending|All outlays|Total expenses
  questions: |
    What was first budgeted for roads? => cell("Roads", "Original budget") ; thousand
    + and in the final version? => cell("Roads", "Final budget") ; thousand
    Actual income excluding money from the state => cell("Total revenues", "Actual") - cell("State grants", "Actual") ; thousand
    Which department actually spent the second most? => arglarge(column("Actual", "Police"), q("second"))
    What did the library actually spend? => none
    How far did policing overshoot its final budget? => cell("Police", "Actual") - cell("Police", "Final budget") ; thousand
    + and its original budget? => cell("Police", "Actual") - cell("Police", "Original budget") ; thousand
    Which department overran its final budget most in percent? => argmax(growth(column("Final budget", "Police"), column("Actual", "Police")))
    Property tax as a share of actual revenue => cell("Property tax", "Actual") / cell("Total revenues", "Actual") ; percent
    If actual sales tax fell 6%, how much is lost? => cell("Sales tax", "Actual") * q("6%") ; thousand
    What did roads really cost in the end? => cell("Roads", "Actual") ; thousand
    Actual property tax from businesses only => none
    How many departments spent more than their final budget? => count(column("Actual", "Police") > column("Final budget", "Police"))
    By what percent did permit income rise on last year? => (cell("Permits", "Actual") - cell("Permits", "Prior year")) / cell("Permits", "Prior year") ; percent
    Which department overran its final budget most in dollars? => argmax(column("Actual", "Police") - column("Final budget", "Police"))
    What was the actual surplus of revenues over expenditures? => cell("Total revenues", "Actual") - cell("Total expenditures", "Actual") ; thousand
    + and last year's? => cell("Total revenues", "Prior year") - cell("Total expenditures", "Prior year") ; thousand
    What is next year's budget for fire? => none
    If actual sales tax fell 6%, what would revenues total? => cell("Total revenues", "Actual") - cell("Sales tax", "Actual") * q("6%") ; thousand
    Which department spent the second most last year? => arglarge(column("Prior year", "Police"), q("second"))
    How many departments spent at least their final budget? => count(column("Actual", "Police") >= column("Final budget", "Police"))
    By how many dollars did permit income rise on last year? => cell("Permits", "Actual") - cell("Permits", "Prior year") ; thousand
    Actual police spending per resident, please => none
    Actual spending on everything but police and fire => cell("Total expenditures", "Actual") - cell("Police", "Actual") - cell("Fire", "Actual") ; thousand
    What is the median actual spend per department? => median(column("Actual", "Police")) ; thousand
    Which revenue sources fell short of the final budget? => labels(column("Actual", "Permits") < column("Final budget", "Permits"))
    + and which beat it? => labels(column("Actual", "Permits") > column("Final budget", "Permits"))
    Add 75 to the final parks budget: what's it then? => cell("Parks", "Final budget") + q("75") ; thousand
    How much did federal grants actually bring in? => none
    Actual property tax as a share of its final budget => cell("Property tax", "Actual") / cell("Property tax", "Final budget") ; percent
    How much less did fines raise than a year ago? => cell("Fines", "Prior year") - cell("Fines", "Actual") ; thousand
    What is the average actual spend per department? => mean(column("Actual", "Police")) ; thousand
    Only the two taxes: what did they actually raise? => cell("Property tax", "Actual") + cell("Sales tax", "Actual") ; thousand
    A 3% cut to actual administration leaves it at what? => cell("Administration", "Actual") * (1 - q("3%")) ; thousand
    Actual fire spending excluding overtime => none
    How much was added to the grants budget on revision? => cell("State grants", "Final budget") - cell("State grants", "Original budget") ; thousand
    What's the third biggest actual source of income? => arglarge(column("Actual", "Permits"), q("third"))
    Did total spending stay within the original budget? => cell("Total expenditures", "Actual") <= cell("Total expenditures", "Original budget")
    What did the fire service actually cost per month? => cell("Fire", "Actual") / 12 ; thousand
    Did total spending stay within the final budget? => cell("Total expenditures", "Actual") <= cell("Total expenditures", "Final budget")
- owner: Nettlebed Brewing Supplies
  table: |
    Creditors listing at 31 May 2025

    Bill|Supplier|Category|Terms|Approved|Days overdue|Amount (£)
    B-501|Hopwood Farms|Hops|Monthly|Yes|0|8,400
    B-502|Maltby & Sons|Malt|Monthly|Yes|45|15,200
    B-503|Kegworks|Packaging|Upfront|No|12|3,900
    B-504|Hopwood Farms|Hops|Monthly|No|60|5,000
    B-505|Yeastlab|Yeast|Weekly|Yes|0|1,250
    B-506|Maltby & Sons|Malt|Monthly|Yes|30|11,700
    B-507|Cancraft|Packaging|Monthly|Yes|95|6,800
    B-508|Kegworks|Packaging|Upfront|Yes|0|2,100
    B-509|Vale Hops|Hops|Weekly|No|8|4,450
    B-510|Maltby & Sons|Malt|Monthly|No|0|9,300
    B-511|Cancraft|Packaging|Monthly|Yes|72|950
    B-512|Hopwood Farms|Hops|Weekly|Yes|21|2,700
  labels: |
    Supplier => Vendor|Creditor|Payee|Owed to ; Haulier|Raised by
    Category => Type of goods|Spend type|Purchase class ; Site|Currency
    Days overdue => Days past due|Days late|Arrears (days)|DPD ; Delivery days|Pallets|Invoice lines
    Amount (£) => Owed (£)|Invoice value (£)|Balance (£)|Payable (£) ; VAT (£)|Carriage (£)|Credit limit (£)
    Hops => Hop pellets|Hop products|Bittering & aroma hops ; Finings|Sugar|CO2
    Malt => Malted barley|Brewing grain|Grist ; Fruit purée|Cleaning chemicals|Spares
    Packaging => Cans and kegs|Containers|Packing materials ; Haulage|Utilities|Lab supplies
    Monthly => Every month|Per month|Month-end account ; Quarterly|Annual|On delivery
  questions: |
    How many bills are late? => count(column("Days overdue") > 0)
    + and how much is that? => sum(where(column("Amount (£)"), column("Days overdue") > 0))
    What do we owe apart from Maltby & Sons? => sum(where(column("Amount (£)"), not "Maltby & Sons"))
    Who is our second largest creditor? => arglarge(sum_by(column("Amount (£)"), "Supplier"), q("second"))
    What do we owe for cleaning chemicals? => none
    How much is at least 30 days overdue? => sum(where(column("Amount (£)"), column("Days overdue") >= q("30")))
    How many different vendors sell us hops? => distinct(where(rows(), "Hops"), "Supplier")
    Which is the second largest single bill? => arglarge(column("Amount (£)"), q("second"))
    Value of hop invoices not yet signed off => sum(where(column("Amount (£)"), "Hops", "No"))
    A 2% settlement discount on malt saves what? => sum(where(column("Amount (£)"), "Malt")) * q("2%")
    How much do we owe Barleycorn Ltd? => none
    How much is more than 30 days overdue? => sum(where(column("Amount (£)"), column("Days overdue") > q("30")))
    + packaging only => sum(where(column("Amount (£)"), column("Days overdue") > q("30"), "Packaging"))
    How many bills are there for hops? => count(where(rows(), "Hops"))
    What's the average bill from Hopwood Farms? => mean(where(column("Amount (£)"), "Hopwood Farms"))
    What share of the unapproved amount is hops? => sum(where(column("Amount (£)"), "Hops", "No")) / sum(where(column("Amount (£)"), "No")) ; percent
    How many of the packaging bills are disputed? => none
    Which invoice has been waiting the longest? => argmax(column("Days overdue"))
    + for how many days? => max(column("Days overdue"))
    A 2% settlement discount on malt leaves what to pay? => sum(where(column("Amount (£)"), "Malt")) * (1 - q("2%"))
    What's the total owed to Hopwood Farms? => sum(where(column("Amount (£)"), "Hopwood Farms"))
    What share of the hops amount is unapproved? => sum(where(column("Amount (£)"), "Hops", "No")) / sum(where(column("Amount (£)"), "Hops")) ; percent
    How much is owed on quarterly terms? => none
    Median lateness, counting only the overdue bills => median(column("Days overdue") > 0)
    Which approved bills are under £2,500? => labels(where(rows(), "Yes", column("Amount (£)") < q("£2,500")))
    Pay Cancraft in full and what do we still owe overall? => sum(where(column("Amount (£)"), not "Cancraft")), sum(column("Amount (£)")) - sum(where(column("Amount (£)"), "Cancraft"))
    How much more is due for hops than for packaging? => sum(where(column("Amount (£)"), "Hops")) - sum(where(column("Amount (£)"), "Packaging"))
    What did we owe Kegworks at 30 April? => none
    Which supplier do we owe the least? => argmin(sum_by(column("Amount (£)"), "Supplier"))
    What percent of bills, by count, have been approved? => count(where(rows(), "Yes")) / count(rows()) ; percent
    + and by value? => sum(where(column("Amount (£)"), "Yes")) / sum(column("Amount (£)")) ; percent
    If we pay £6,000 off B-502, what's left on it? => cell("B-502", "Amount (£)") - q("£6,000")
    How many bills are no bigger than £5,000? => count(column("Amount (£)") <= q("£5,000"))
    What's the Yeastlab bill excluding VAT? => none
    Which supplier do we pay latest on average? => argmax(mean_by(column("Days overdue"), "Supplier"))
    What do the four smallest bills add up to? => sum(bottom(column("Amount (£)"), q("four")))
    How many bills are smaller than £5,000? => count(column("Amount (£)") < q("£5,000"))
    Biggest amount on anything but monthly terms => max(where(column("Amount (£)"), not "Monthly"))
    Is any unapproved bill over 50 days late? => any(where(rows(), "No", column("Days overdue") > q("50")))
    Amount outstanding per category, as a list => items(sum_by(column("Amount (£)"), "Category"))
- owner: Wrenna Learning App
  table: |
    Subscriber movements, prepared for the pricing study

    Month|Opening subscribers|Sign-ups|Cancellations|Closing subscribers|Billings ($)|Refunds ($)
    Jan 2025|8,000|1,400|500|8,900|89,000|2,100
    Feb 2025|8,900|900|620|9,180|92,500|1,700
    Mar 2025|9,180|1,000|580|9,600|97,000|2,600
    Apr 2025|9,600|760|810|9,550|96,200|3,900
    May 2025|9,550|700|950|9,300|94,000|3,000
    Jun 2025|9,300|540|1,100|8,740|88,100|4,400
    Jul 2025|8,740|610|850|8,500|85,400|2,300
    Aug 2025|8,500|1,650|450|9,700|101,000|1,500
    Sep 2025|9,700|1,800|700|10,800|113,600|2,800
  labels: |
    Opening subscribers => Members at start|Subs b/f|Beginning paid users
    Sign-ups => New subscribers|Joiners|Gross adds|Registrations ; App downloads|Plan upgrades|Support tickets
    Cancellations => Churned|Leavers|Subs lost|Unsubscribed ; Paused plans|Downgrades|Failed logins
    Closing subscribers => Members at end|Subs c/f|Ending paid users
    Billings ($) => Invoiced ($)|Amount charged ($)|Gross sales ($) ; Ad spend ($)|Hosting ($)|App store commission ($)
    Refunds ($) => Money returned ($)|Repaid to users ($)|Reimbursed ($) ; Promo discounts ($)|Processing fees ($)|Sales tax ($)
  questions: |
    What were gross additions in September? => cell("Sep 2025", "Sign-ups")
    + and net of cancellations? => cell("Sep 2025", "Sign-ups") - cell("Sep 2025", "Cancellations")
    Which month had the second most leavers? => arglarge(column("Cancellations"), q("second"))
    How many people have joined since July? => sum(where(column("Sign-ups"), since(q("July"))))
    How many Android users signed up in March? => none
    In how many months did at least 1,000 join? => count(column("Sign-ups") >= q("1,000"))
    What were June's billings after refunds? => cell("Jun 2025", "Billings ($)") - cell("Jun 2025", "Refunds ($)")
    Average monthly churn count over the last three months => mean(last(column("Cancellations"), q("three")))
    How many users did we start April with? => cell("Apr 2025", "Opening subscribers")
    A 10% price rise on September's billings adds what? => cell("Sep 2025", "Billings ($)") * q("10%")
    Which month had the biggest net gain in subscribers? => argmax(column("Sign-ups") - column("Cancellations")), argmax(column("Closing subscribers") - column("Opening subscribers"))
    + how big? => max(column("Sign-ups") - column("Cancellations")), max(column("Closing subscribers") - column("Opening subscribers"))
    Billings from annual plans only in August => none
    How many people joined before July? => sum(where(column("Sign-ups"), before(q("July"))))
    What were June's billings before refunds? => cell("Jun 2025", "Billings ($)")
    In how many months did over 1,000 join? => count(column("Sign-ups") > q("1,000"))
    What percent of May's opening base cancelled? => cell("May 2025", "Cancellations") / cell("May 2025", "Opening subscribers") ; percent
    How many cancelled in October? => none
    How many users did we end April with? => cell("Apr 2025", "Closing subscribers")
    Which month had the most sign-ups? => argmax(column("Sign-ups"))
    A 10% price rise takes September's billings to what? => cell("Sep 2025", "Billings ($)") * (1 + q("10%"))
    Average monthly churn count over the first three months => mean(first(column("Cancellations"), q("three")))
    Billings per closing subscriber in August => cell("Aug 2025", "Billings ($)") / cell("Aug 2025", "Closing subscribers")
    + and in January? => cell("Jan 2025", "Billings ($)") / cell("Jan 2025", "Closing subscribers")
    How many refunds were issued in June? => none
    How much was refunded in the second quarter? => sum(where(column("Refunds ($)"), q("second quarter")))
    What percent of all cancellations came in May? => cell("May 2025", "Cancellations") / sum(column("Cancellations")) ; percent
    In which months did more leave than join? => labels(column("Cancellations") > column("Sign-ups"))
    With 300 fewer June cancellations, what's June's closing count? => cell("Jun 2025", "Closing subscribers") + q("300")
    What's the median amount billed in a month? => median(column("Billings ($)"))
    Were September sign-ups ahead of target? => none
    By what percent did billings climb from July to August? => (cell("Aug 2025", "Billings ($)") - cell("Jul 2025", "Billings ($)")) / cell("Jul 2025", "Billings ($)") ; percent
    + in dollars? => cell("Aug 2025", "Billings ($)") - cell("Jul 2025", "Billings ($)")
    Total money returned, not including June => sum(column("Refunds ($)")) - cell("Jun 2025", "Refunds ($)")
    If February sign-ups had doubled, how many would that be? => cell("Feb 2025", "Sign-ups") * 2
    Cancellations among students only, for July => none
    In how many months did more join than leave? => count(column("Sign-ups") > column("Cancellations"))
    How many fewer joined in February than January? => cell("Jan 2025", "Sign-ups") - cell("Feb 2025", "Sign-ups")
    What was the third highest month-end subscriber count? => large(column("Closing subscribers"), q("third"))
    Did billings ever drop under $85,000? => any(column("Billings ($)") < q("$85,000"))
- owner: Castlerigg Motors
  table: |
    Used car sales, margin audit

    Stock no|Body|Fuel|Seller|Payment|Days in stock|Cost (£)|Sale price (£)|Profit (£)
    U-31|Hatchback|Petrol|Gibbs|Finance|18|7,200|8,500|1,300
    U-32|SUV|Diesel|Hussain|Finance|64|19,000|21,400|2,400
    U-33|Estate|Diesel|Gibbs|Cash|90|11,500|11,200|-300
    U-34|Hatchback|Electric|Irvine|Finance|120|14,800|13,900|-900
    U-35|SUV|Petrol|Hussain|Cash|27|16,300|19,100|2,800
    U-36|Hatchback|Petrol|Irvine|Cash|9|3,500|5,000|1,500
    U-37|SUV|Electric|Gibbs|Finance|45|26,000|27,700|1,700
    U-38|Estate|Petrol|Hussain|Finance|60|9,000|10,000|1,000
    U-39|Hatchback|Diesel|Gibbs|Finance|33|6,100|6,950|850
    U-40|SUV|Diesel|Irvine|Cash|75|22,400|24,500|2,100
    U-41|Hatchback|Petrol|Gibbs|Cash|14|4,900|6,100|1,200
  labels: |
    Body => Vehicle type|Body style|Shape|Car class ; Colour|Gearbox
    Fuel => Powertrain|Engine type|Runs on|Fuel type ; Transmission|Make
    Seller => Salesperson|Sold by|Sales exec ; Buyer|Mechanic
    Days in stock => Days on forecourt|Age at sale (days)|Time on lot (days)|Days held ; Days of warranty|Test drives|Previous owners
    Cost (£) => Bought for (£)|Purchase price (£)|Stand-in value (£) ; Road tax (£)|Deposit (£)|Warranty cost (£)
    Sale price (£) => Sold for (£)|Selling price (£)|Invoiced (£)|Proceeds (£) ; Part-exchange allowance (£)|Guide price (£)|Commission (£)
    Profit (£) => Margin (£)|Gain (£)|GP (£)
    Hatchback => Hatch|5-door hatch|Liftback ; Saloon|Convertible|Van
    SUV => 4x4|Sport utility|Crossover ; Coupé|Pickup|MPV
    Petrol => Gasoline|Unleaded|Petrol engine ; LPG|Hydrogen
    Diesel => Derv|Turbodiesel|Diesel engine ; Hybrid|CNG
    Electric => EV|Battery|BEV ; Autogas|Bioethanol
    Finance => Credit|On finance|HP/PCP|Car loan ; Part-exchange|Voucher
    Cash => Paid outright|Cash buyer|Upfront in full ; Lease|Swap
  questions: |
    Which car made the most profit in pounds? => argmax(column("Profit (£)"))
    + and as a percent of its sale price? => argmax(column("Profit (£)") / column("Sale price (£)"))
    How many petrol hatchbacks were sold? => count(where(rows(), "Petrol", "Hatchback"))
    Total margin made, excluding the electric cars => sum(where(column("Profit (£)"), not "Electric"))
    How many convertibles did Gibbs sell? => none
    How many cars sat for at least 60 days? => count(column("Days in stock") >= q("60"))
    What did we pay for the SUVs altogether? => sum(where(column("Cost (£)"), "SUV"))
    + and what did they fetch? => sum(where(column("Sale price (£)"), "SUV"))
    Who shifted the most cars? => argmax(count_by(rows(), "Seller"))
    Selling everything 3% dearer would add how much? => sum(column("Sale price (£)")) * q("3%")
    What's Hussain's average profit per car? => mean(where(column("Profit (£)"), "Hussain"))
    What profit came from lease deals? => none
    How much did the petrol hatchbacks sell for? => sum(where(column("Sale price (£)"), "Petrol", "Hatchback"))
    What percent of diesels were bought on finance? => count(where(rows(), "Diesel", "Finance")) / count(where(rows(), "Diesel")) ; percent
    How many cars sat for longer than 60 days? => count(column("Days in stock") > q("60"))
    Who made the most profit? => argmax(sum_by(column("Profit (£)"), "Seller"))
    Which vehicle fetched the third highest price? => arglarge(column("Sale price (£)"), q("third"))
    What did Irvine sell in March? => none
    Selling everything 3% dearer would make turnover what? => sum(column("Sale price (£)")) * (1 + q("3%"))
    What percent of finance deals were diesels? => count(where(rows(), "Diesel", "Finance")) / count(where(rows(), "Finance")) ; percent
    What's Hussain's total profit on his cars? => sum(where(column("Profit (£)"), "Hussain"))
    Which cars went at a loss? => labels(column("Profit (£)") < 0)
    + how many is that? => count(column("Profit (£)") < 0)
    U-37's profit net of warranty costs => none
    Median days on the forecourt for hatchbacks => median(where(column("Days in stock"), "Hatchback"))
    How many different body types has Hussain sold? => distinct(where(rows(), "Hussain"), "Body")
    Had U-34 sold for £15,500, what would its profit be? => q("£15,500") - cell("U-34", "Cost (£)")
    Which vehicle was the third cheapest to buy in? => argsmall(column("Cost (£)"), q("third"))
    How much less profit did Irvine make than Gibbs? => sum(where(column("Profit (£)"), "Gibbs")) - sum(where(column("Profit (£)"), "Irvine"))
    Average price of the automatic SUVs => none
    U-36's profit as a percentage of cost => cell("U-36", "Profit (£)") / cell("U-36", "Cost (£)") ; percent
    + and of sale price? => cell("U-36", "Profit (£)") / cell("U-36", "Sale price (£)") ; percent
    Profit on only the cars that sold above £10,000 => sum(where(column("Profit (£)"), column("Sale price (£)") > q("£10,000")))
    Charge £150 preparation per car: what's total profit then? => sum(column("Profit (£)")) - count(rows()) * q("£150")
    Which fuel type is slowest to sell on average? => argmax(mean_by(column("Days in stock"), "Fuel"))
    How much profit did Jardine make on estates? => none
    Highest price achieved by anything other than an SUV => max(where(column("Sale price (£)"), not "SUV"))
    Gibbs's turnover from cash buyers only => sum(where(column("Sale price (£)"), "Gibbs", "Cash"))
    How many cars cost us under £9,000? => count(column("Cost (£)") < q("£9,000"))
    What did the two most profitable cars make together? => sum(top(column("Profit (£)"), q("two")))
