- owner: Bluegum Brewing Pty Ltd
  implied: ["Gross profit", "EBIT", "NPAT"]
  table: |
    Profit and loss, A$'000

    |H1 2024|H2 2024|H1 2025
    Revenue|2,140|2,610|2,380
    Excise|(590)|(725)|(670)
    Ingredients|(380)|(455)|(430)
    Pkg|(260)|(320)|(305)
    Gross profit|910|1,110|975
    Emp benefits|(430)|(470)|(485)
    Distn|(120)|(150)|(140)
    A&P|(85)|(130)|(70)
    Amort|(60)|(60)|(65)
    EBIT|215|300|215
    Int|(35)|(32)|(41)
    Tax|(45)|(67)|(44)
    NPAT|135|201|130
  labels: |
    Revenue => Sales|Turnover|Beer takings ; Grant income|Interest earned|Forward orders
    Excise => Alcohol duty|Beer tax|Liquor levy ; Rebates|Container deposits|Payroll tax
    Ingredients => Malt, hops & yeast|Raw materials|Brewing inputs ; Energy|Water|Keg losses
    Pkg => Packaging|Cans & cartons|Bottles and labels ; Lab testing|Cleaning|Repairs
    Gross profit => Gross margin|GP|Sales less direct costs
    Emp benefits => Wages & super|Staff costs|Payroll ; Marketing|Rent|Insurance
    Distn => Distribution|Freight out|Delivery|Logistics ; Sponsorship|IT|Legal
    Amort => Amortisation|Intangibles write-off|Amortization charge ; Bad debts|Royalties|FX loss
    EBIT => Operating profit|Trading result|Earnings before interest & tax
    Int => Interest|Finance costs|Borrowing charges ; Dividends|Donations|Restructuring
    NPAT => Net profit|After-tax earnings|Bottom line
  questions: |
    What were sales in H2 2024? => cell("Revenue", "H2 2024") ; thousand
    What were sales in H2 2025? => none
    Profit after tax in the latest half => cell("NPAT", "H1 2025") ; thousand
    + and in H1 2024? => cell("NPAT", "H1 2024") ; thousand
    Dividend in the latest half => none
    Beer duty in H1 2025 => cell("Excise", "H1 2025") ; thousand
    Keg rental in H1 2025 => none
    What does packaging show for H2 2024? => cell("Pkg", "H2 2024") ; thousand
    What does electricity show for H2 2024? => none
    Advertising and promotion in H1 2024 => cell("A&P", "H1 2024") ; thousand
    Advertising and promotion in H2 2023 => none
    Full-year 2024 turnover => cell("Revenue", "H1 2024") + cell("Revenue", "H2 2024") ; thousand
    Full-year 2024 taproom sales => none
    Staff costs as a percentage of sales in H1 2025 => abs(cell("Emp benefits", "H1 2025")) / cell("Revenue", "H1 2025") ; percent
    Rent as a percentage of sales in H1 2025 => none
    Operating margin in H2 2024 => cell("EBIT", "H2 2024") / cell("Revenue", "H2 2024") ; percent
    Interest cover in H1 2025 => cell("EBIT", "H1 2025") / abs(cell("Int", "H1 2025"))
    Stock turn in H1 2025 => none
    Which half had the best gross profit? => argmax(row("Gross profit"))
    Which beer had the best gross profit? => none
    Sales growth, H1 2025 on H1 2024 => (cell("Revenue", "H1 2025") - cell("Revenue", "H1 2024")) / cell("Revenue", "H1 2024") ; percent
    Volume growth in litres, H1 2025 on H1 2024 => none
    Average operating profit per half => mean(row("EBIT")) ; thousand
    Raw materials and packaging together in H1 2024, as a positive figure => abs(cell("Ingredients", "H1 2024")) + abs(cell("Pkg", "H1 2024")) ; thousand
    Raw materials and repairs together in H1 2024 => none
    Distribution cost, H2 2024 => cell("Distn", "H2 2024") ; thousand
    How much did net earnings drop from H2 2024 to H1 2025? => cell("NPAT", "H2 2024") - cell("NPAT", "H1 2025") ; thousand
    H1 2025 EBIT if excise rises 4% => cell("EBIT", "H1 2025") + cell("Excise", "H1 2025") * q("4%") ; thousand
    H1 2025 EBIT if insurance rises 4% => none
    Add back amortisation to the latest operating profit. => cell("EBIT", "H1 2025") - cell("Amort", "H1 2025") ; thousand
    Did the bottom line exceed 200 in any half? => any(row("NPAT") > q("200"))
    Latest turnover with 10% growth => cell("Revenue", "H1 2025") * (1 + q("10%")) ; thousand
    Double H1 2025's net profit for a full year. => cell("NPAT", "H1 2025") * 2 ; thousand
    Gross margin in H1 2024 => cell("Gross profit", "H1 2024") / cell("Revenue", "H1 2024") ; percent
    A new brewer costs 45 a half. What's H1 2025 operating profit then? => cell("EBIT", "H1 2025") - q("45") ; thousand
    Net income across all three periods => sum(row("NPAT")) ; thousand
    Finance charges in H2 2024 => cell("Int", "H2 2024") ; thousand
    How many halves had sales over 2,300? => count(row("Revenue") > q("2,300"))
    Weakest period for income from sales => argmin(row("Revenue"))
    Pre-tax profit in H1 2024, EBIT after interest => cell("EBIT", "H1 2024") + cell("Int", "H1 2024") ; thousand
- owner: Kingsmead Business Park
  table: |
    Tenancy schedule
    Tenant|Block|Use|Sq ft|Rent pa|Svc chg|Arrs|Yrs unexp
    Acorn Print|North|Workshop|3,200|28,800|4,800|0|4.5
    Bolt Couriers|North|Warehouse|8,500|59,500|10,200|9,900|1.0
    Cedar Accountants|South|Office|1,400|22,400|3,500|0|7.0
    Dynamo Gym|East|Leisure|5,000|45,000|7,500|3,750|9.5
    Ember Ceramics|North|Workshop|1,800|17,100|2,700|1,425|2.0
    Fathom Design|South|Office|2,100|35,700|5,250|0|0.5
    Grain Store Ltd|East|Warehouse|11,000|71,500|13,200|0|6.0
    Helix Labs|South|Office|3,000|54,000|7,500|0|3.5
  labels: |
    Block => Building|Wing|Estate section ; Agent|EPC band
    Use => Unit type|Purpose|Occupied as ; Lease type|Floor
    Sq ft => Floor area|Size|Space let|NIA ; Parking bays|Staff on site|Power kVA
    Rent pa => Annual rent|Passing rent|Yearly lease income ; Rates pa|Deposit|Fit-out grant
    Svc chg => Service charge|CAM|Estate upkeep levy ; Insurance chg|Electricity|Legal fees
    Arrs => Arrears|Overdue|Unpaid|Owing ; Prepaid|Incentives|Dilapidations
    Yrs unexp => Lease remaining|Years to expiry|Term left ; Yrs in occupation|Rent-free months|Yrs to review
    North => Northern block|N|North side ; West|Central
    Warehouse => Storage|Distribution shed|Depot ; Retail|Restaurant|Nursery
    Office => Offices|Desk space|Business suite ; Showroom|Clinic|Yard
  questions: |
    What's the annual rental income? => sum(column("Rent pa"))
    What's the annual maintenance spend? => none
    How much floor space does Dynamo Gym have? => cell("Dynamo Gym", "Sq ft")
    How many parking spaces does Dynamo Gym have? => none
    Who is behind with payments? => labels(column("Arrs") > 0)
    + by how much in total? => sum(column("Arrs"))
    Who has a break clause? => none
    Service charge for Helix Labs => cell("Helix Labs", "Svc chg")
    Service charge for Indigo Media => none
    Whose lease ends soonest? => argmin(column("Yrs unexp"))
    Whose deposit is largest? => none
    Yearly rent from the offices => sum(where(column("Rent pa"), "Office"))
    Yearly rent from the shops => none
    Total area of the North block => sum(where(column("Sq ft"), "North"))
    Total area of the West block => none
    Rent per square foot for Acorn Print => cell("Acorn Print", "Rent pa") / cell("Acorn Print", "Sq ft")
    Average lease length remaining => mean(column("Yrs unexp"))
    Average energy rating => none
    Grain Store's share of the rent roll => cell("Grain Store Ltd", "Rent pa") / sum(column("Rent pa")) ; percent
    Rent plus service charge for Bolt Couriers => cell("Bolt Couriers", "Rent pa") + cell("Bolt Couriers", "Svc chg")
    Rent plus business rates for Bolt Couriers => none
    Which building earns the most rent? => argmax(sum_by(column("Rent pa"), "Block"))
    How many occupiers are there? => count(rows())
    How many leases have less than 3 years to run? => count(column("Yrs unexp") < q("3"))
    What's the park worth at a 7.5% yield? => sum(column("Rent pa")) / q("7.5%")
    What was the park bought for? => none
    If Fathom doesn't renew, what's the rent roll? => sum(column("Rent pa")) - cell("Fathom Design", "Rent pa")
    If Juno Bakery doesn't renew, what's the rent roll? => none
    Cedar's monthly rent => cell("Cedar Accountants", "Rent pa") / 12
    Warehouse rents up 10% would be? => sum(where(column("Rent pa"), "Warehouse")) * (1 + q("10%"))
    How much more rent does Helix pay than Dynamo? => cell("Helix Labs", "Rent pa") - cell("Dynamo Gym", "Rent pa")
    How much more rent does Helix pay than in 2022? => none
    What is Ember Ceramics' unit used as? => cell("Ember Ceramics", "Use")
    Bolt clears 5,000 of its arrears. What's left? => cell("Bolt Couriers", "Arrs") - q("5,000")
    Who pays the most per square foot? => argmax(column("Rent pa") / column("Sq ft"))
    Floor area by type of use => items(sum_by(column("Sq ft"), "Use"))
    An agent at 6% of rents would cost? => sum(column("Rent pa")) * q("6%")
    Is Acorn's unit bigger than Helix's? => cell("Acorn Print", "Sq ft") > cell("Helix Labs", "Sq ft")
    Smallest occupier by size => argmin(column("Sq ft"))
    Extend Bolt's lease by 5 years and how long is left? => cell("Bolt Couriers", "Yrs unexp") + q("5")
- owner: Little Acorns Nursery
  table: |
    Autumn term summary

    |Sep|Oct|Nov|Dec|Total
    Parent fees|31,400|32,100|32,800|27,900|124,200
    LA funding|14,200|14,200|14,900|11,300|54,600
    Late fines|180|240|310|120|850
    Payroll|29,800|30,100|30,900|31,400|122,200
    Agency|1,100|2,600|3,900|800|8,400
    Meals|2,300|2,450|2,400|1,750|8,900
    Toys & equip|1,900|420|380|900|3,600
    Mortgage|3,100|3,100|3,100|3,100|12,400
    Util|740|980|1,320|1,460|4,500
  labels: |
    Total => Whole term|Term total|All months
    Parent fees => Childcare charges|Private fees|Paid by families ; Donations|Uniform sales|Parent deposits
    LA funding => Council grant|Funded hours|Local authority payments|Government entitlement ; Fundraising|Bank interest|Room hire
    Late fines => Late pickup charges|Lateness penalties|Overstay fees ; Registration fees|Photo sales|Trip money
    Payroll => Wages|Staff salaries|Employee pay ; Insurance|Training|Ofsted fee
    Agency => Temps|Supply staff|Relief cover ; Advertising|Accountancy|Cleaning
    Meals => Food|Catering|Lunches & snacks ; Nappies|Outings|Laundry
    Toys & equip => Play resources|Playthings & kit|Learning materials ; Repairs|Software|Garden upkeep
    Mortgage => Property loan|Building repayments|Home loan on premises ; Business rates|Minibus lease|Tax
    Util => Utilities|Gas, electric & water|Energy and water ; Waste|Postage|Security
  questions: |
    How much did families pay in fees over the term? => cell("Parent fees", "Total")
    How much did families pay in deposits over the term? => none
    What came from the local authority in November? => cell("LA funding", "Nov")
    + and December? => cell("LA funding", "Dec")
    What came from the local authority in January? => none
    Food bill for October => cell("Meals", "Oct")
    Nappy bill for October => none
    What are wages per month on average? => mean(row("Payroll"))
    What are rates per month on average? => none
    When did they lean hardest on temporary staff? => argmax(row("Agency"))
    When did they have the most children? => none
    Fees and council money together for the term => cell("Parent fees", "Total") + cell("LA funding", "Total")
    Fees and fundraising together for the term => none
    How much did utilities go up from September to December? => cell("Util", "Dec") - cell("Util", "Sep")
    How much did utilities go up from August to September? => none
    Salaries as a percentage of parent fees in September => cell("Payroll", "Sep") / cell("Parent fees", "Sep") ; percent
    Training as a percentage of parent fees in September => none
    What's the loan repayment on the building in October? => cell("Mortgage", "Oct")
    What's the outstanding balance on the building loan? => none
    Penalties for late pick-up, whole term => cell("Late fines", "Total")
    Spending on play things and equipment in September => cell("Toys & equip", "Sep")
    Spending on outings in September => none
    In how many months was agency cover above 2,000? => count(row("Agency") > q("2,000"))
    Did parents' fees cover the wages in December? => cell("Parent fees", "Dec") >= cell("Payroll", "Dec")
    Did parents' fees reach budget in December? => none
    Term's payroll with a 6% rise => cell("Payroll", "Total") * (1 + q("6%"))
    Term's insurance with a 6% rise => none
    If council funding is cut 10%, how much is lost over the term? => cell("LA funding", "Total") * q("10%")
    Percent drop in fee income from November to December => (cell("Parent fees", "Nov") - cell("Parent fees", "Dec")) / cell("Parent fees", "Nov") ; percent
    Own staff plus temps in November => cell("Payroll", "Nov") + cell("Agency", "Nov")
    Mortgage for a full year at September's level => cell("Mortgage", "Sep") * 12
    Cheapest month for feeding the children => argmin(row("Meals"))
    The mortgage goes up by 450. What's December's payment then? => cell("Mortgage", "Dec") + q("450")
    Halve the term's agency bill. => cell("Agency", "Total") / 2
    What share of the term's equipment spend fell in September? => cell("Toys & equip", "Sep") / cell("Toys & equip", "Total") ; percent
    Highest monthly wage bill => max(row("Payroll"))
    Gas and electric for October and November => cell("Util", "Oct") + cell("Util", "Nov")
    Which months had fee income over 32,000? => labels(row("Parent fees") > q("32,000"))
    October's meals if food were 12% dearer => cell("Meals", "Oct") * (1 + q("12%"))
    How much more did the term's meals cost than agency? => cell("Meals", "Total") - cell("Agency", "Total")
- owner: Tidewell Seafoods
  table: |
    Cold store position

    Lot|Species|Form|Loc|Wt kg|Cost/kg|Value|Alloc kg|Days held
    L-11|Cod|Fillet|Freezer A|2,400|7.50|18,000|1,500|22
    L-12|Salmon|Whole|Chiller|900|8.00|7,200|900|2
    L-13|Prawns|Peeled|Freezer B|1,300|11.00|14,300|400|64
    L-14|Haddock|Fillet|Freezer A|1,750|6.80|11,900|0|41
    L-15|Cod|Whole|Chiller|600|4.50|2,700|350|3
    L-16|Scallops|Peeled|Freezer B|280|24.00|6,720|100|95
    L-17|Salmon|Fillet|Freezer A|1,100|13.00|14,300|650|18
    L-18|Mackerel|Whole|Freezer B|3,200|2.20|7,040|0|130
  labels: |
    Species => Fish|Product|Seafood type ; Vessel|Catch area
    Loc => Store|Held in|Location ; Supplier|Grade
    Wt kg => Weight kg|Kilos on hand|Qty kg ; Boxes|Temp °C|Trim loss kg
    Cost/kg => Buy price per kilo|Unit cost|Paid per kg ; Sell/kg|Freight/kg|Storage fee
    Value => Stock worth|Holding at cost|Extended cost
    Alloc kg => Reserved kg|Committed kg|Earmarked kg ; Spoiled kg|On order kg|Ice kg
    Days held => Age (days)|Time in store|Days since intake ; Days to expiry|Pallets|Checks done
    Cod => Atlantic cod|Codfish|Gadus morhua ; Hake|Plaice|Tuna
    Salmon => Atlantic salmon|Salmo salar|Scottish salmon ; Trout|Sea bass
    Prawns => Shrimp|King prawns|Crevettes ; Mussels|Crab|Squid
    Haddock => Haddie|North Sea haddock|Haddock (MSC) ; Pollock|Sole
    Mackerel => Atlantic mackerel|Scomber|Mackerel (line caught) ; Herring|Sardines
    Fillet => Filleted|Boneless sides|Filet ; Smoked|Minced|Breaded
    Chiller => Fridge|Cooler|Chill room ; Live tank|Dry store|Loading bay
  questions: |
    What's all the stock worth? => sum(column("Value"))
    What's all the stock insured for? => none
    How many kilos of cod are there? => sum(where(column("Wt kg"), "Cod"))
    + and of salmon? => sum(where(column("Wt kg"), "Salmon"))
    How many kilos of tuna are there? => none
    What did they pay per kilo for the shrimp? => cell("Prawns", "Cost/kg")
    What did they pay per kilo for the lobster? => none
    Which batch is oldest? => argmax(column("Days held"))
    Which boat landed the most? => none
    How much weight is already reserved for customers? => sum(column("Alloc kg"))
    How much weight has been condemned? => none
    Value in Freezer B => sum(where(column("Value"), "Freezer B"))
    Value in Freezer C => none
    Where is L-14 stored? => cell("L-14", "Loc")
    Where was L-14 caught? => none
    Unallocated weight on L-11 => cell("L-11", "Wt kg") - cell("L-11", "Alloc kg")
    Fillets as a share of inventory value => sum(where(column("Value"), "Fillet")) / sum(column("Value")) ; percent
    Smoked fish as a share of inventory value => none
    Average time in storage => mean(column("Days held"))
    Average temperature in storage => none
    Haddock and mackerel together, by weight => sum(where(column("Wt kg"), "Haddock" or "Mackerel"))
    Haddock and herring together, by weight => none
    Which fish ties up the most money? => argmax(sum_by(column("Value"), "Species"))
    How many lots have nothing allocated? => count(column("Alloc kg") == 0)
    What's the selling price of the scallops? => none
    Worth of anything held more than 60 days => sum(where(column("Value"), column("Days held") > q("60")))
    We'd advance 50% on the frozen stock, meaning all but the Chiller. How much? => sum(where(column("Value"), not "Chiller")) * q("50%")
    Write the mackerel down by 40%. What's it worth? => cell("Mackerel", "Value") * (1 - q("40%"))
    Write the squid down by 40%. What's it worth? => none
    How much heavier is L-18 than L-13? => cell("L-18", "Wt kg") - cell("L-13", "Wt kg")
    Stock value if Freezer A broke down and was lost => sum(column("Value")) - sum(where(column("Value"), "Freezer A"))
    Highest unit cost => max(column("Cost/kg"))
    Total weight in tonnes => sum(column("Wt kg")) / 1000
    Kilos by storage area => items(sum_by(column("Wt kg"), "Loc"))
    Ship 500 kg from L-17 and what's left? => cell("L-17", "Wt kg") - q("500")
    Is L-12 fully spoken for? => cell("L-12", "Alloc kg") >= cell("L-12", "Wt kg")
    What kind of fish is L-15? => cell("L-15", "Species")
    How many different species do they hold? => distinct(rows(), "Species")
    Haddock's cost per kilo plus a 25% markup => cell("Haddock", "Cost/kg") * (1 + q("25%"))
    Overall cost per kilo, value over weight => sum(column("Value")) / sum(column("Wt kg"))
- owner: Castellan Recruitment
  implied: ["Total"]
  table: |
    Branch league table, FY25

    Branch|NFI £k|Bud £k|LY £k|Placements|Consultants|Debtor days
    London|1,480|1,600|1,520|148|14|52
    Manchester|760|700|640|112|8|44
    Birmingham|590|620|575|94|7|61
    Glasgow|410|380|330|71|4|38
    Cardiff|230|300|265|43|4|70
    Total|3,470|3,600|3,330|468|37|
  labels: |
    NFI £k => Net fee income £k|Gross profit £k|Net fees £k ; Payroll £k|Rent £k|Bad debt £k
    Bud £k => Target £k|Plan £k|Budget £k ; Pipeline £k|Bonus pool £k
    LY £k => Prior year £k|Last year £k ; Next year £k|Overheads £k
    Placements => Hires made|Jobs filled|Starts ; Interviews|Vacancies|CVs sent
    Consultants => Recruiters|Fee earners|Billing heads ; Clients|Candidates|Admin staff
    Debtor days => DSO|Collection period|Days to get paid ; Creditor days|Time to fill|Sick days
    Total => All branches|Company total|Nationwide
  questions: |
    What's total net fee income? => cell("Total", "NFI £k") ; thousand
    What's total operating profit? => none
    What did Glasgow bill in fees? => cell("Glasgow", "NFI £k") ; thousand
    + and last year? => cell("Glasgow", "LY £k") ; thousand
    What did Edinburgh bill in fees? => none
    How many candidates did Manchester place? => cell("Manchester", "Placements")
    How many candidates did Manchester interview? => none
    Which office takes longest to get paid? => argmax(column("Debtor days"))
    Which office has the highest rent? => none
    How many recruiters are in Birmingham? => cell("Birmingham", "Consultants")
    How many recruiters are in Belfast? => none
    What was Cardiff's target? => cell("Cardiff", "Bud £k") ; thousand
    What's Cardiff's target for FY26? => none
    Which offices beat plan? => labels(column("NFI £k") > column("Bud £k"))
    London's share of fees => cell("London", "NFI £k") / cell("Total", "NFI £k") ; percent
    Temp desks' share of fees => none
    Growth on the prior year for Manchester, percent => (cell("Manchester", "NFI £k") - cell("Manchester", "LY £k")) / cell("Manchester", "LY £k") ; percent
    Growth on the prior year for Liverpool, percent => none
    Fee income per head in London => cell("London", "NFI £k") / cell("London", "Consultants") ; thousand
    Salary per head in London => none
    Hires made by Glasgow and Cardiff together => cell("Glasgow", "Placements") + cell("Cardiff", "Placements")
    Hires made by Glasgow and Leeds together => none
    Average collection period across the branches => mean(column("Debtor days"))
    Average creditor days across the branches => none
    How far short of budget is the firm? => cell("Total", "Bud £k") - cell("Total", "NFI £k") ; thousand
    How many branches are down on last year? => count(column("NFI £k") < column("LY £k"))
    Fee income in the third quarter => none
    Close Cardiff and what are total fees? => cell("Total", "NFI £k") - cell("Cardiff", "NFI £k") ; thousand
    If London slips another 15%, what does it bill? => cell("London", "NFI £k") * (1 - q("15%")) ; thousand
    Which branch fills the most jobs per consultant? => argmax(column("Placements") / column("Consultants"))
    Hiring two more people in Glasgow makes how many? => cell("Glasgow", "Consultants") + q("two")
    Who is second for revenue? => arglarge(column("NFI £k"), q("second"))
    A bonus pool of 8% of total fees would be? => cell("Total", "NFI £k") * q("8%") ; thousand
    Do Birmingham's clients pay slower than London's? => cell("Birmingham", "Debtor days") > cell("London", "Debtor days")
    Collect 10 days faster in Cardiff and the figure is? => cell("Cardiff", "Debtor days") - q("10")
    Previous year's income for each office => items(column("LY £k")) ; thousand
    What percent of its budget did Birmingham reach? => cell("Birmingham", "NFI £k") / cell("Birmingham", "Bud £k") ; percent
    Total number of fee earners => cell("Total", "Consultants"), sum(column("Consultants"))
    Where do customers pay within 45 days? => labels(column("Debtor days") <= q("45"))
    Fewest placements, which office? => argmin(column("Placements"))
- owner: Rowan & Pike Solicitors
  table: |
    Fee earner costs and billings, 2024

    Name|Grade|Dept|Sal|Chg hrs|Billed|WIP|W/off
    Helen Rowan|Partner|Corporate|140,000|1,180|436,000|62,000|9,000
    David Pike|Partner|Property|128,000|1,090|371,000|38,000|14,500
    Anya Sethi|Associate|Corporate|78,000|1,460|350,000|71,000|6,200
    Craig Muir|Associate|Litigation|72,000|1,380|304,000|96,000|22,000
    Bola Akin|Associate|Family|64,000|1,250|238,000|29,000|11,300
    Ewan Frost|Trainee|Property|32,000|940|103,000|12,000|7,800
    Jade Lam|Paralegal|Litigation|29,000|1,120|112,000|18,000|0
    Noor Haddad|Paralegal|Family|27,500|1,010|96,000|8,500|1,900
  labels: |
    Grade => Level|Position|Rank ; Office|Working pattern
    Dept => Practice area|Team|Specialism ; Supervisor|Law school
    Sal => Salary|Annual pay|Remuneration ; Bonus|Pension|Expenses
    Chg hrs => Billable hours|Chargeable time|Client hours ; Pro bono hrs|Open files|Training hrs
    Billed => Fees invoiced|Billings|Revenue ; Collected|Target|Disbursements
    WIP => Unbilled time|Work in progress|Not yet invoiced ; Client money|Debtors|Counsel's fees
    W/off => Written off|Unrecovered time|Write-downs ; Referral fees|Interest|Retainers
    Partner => Principal|Equity partner|Member of the firm ; Secretary|Consultant
    Associate => Assistant solicitor|Assoc|Associate lawyer ; Costs draftsman|Notary
    Paralegal => Legal assistant|Law clerk|Caseworker ; Barrister|Receptionist
    Property => Real estate|Conveyancing|Land law ; Employment|Intellectual property|Tax
    Litigation => Disputes|Contentious|Dispute resolution ; Probate|Immigration
    Family => Matrimonial|Divorce & children|Domestic relations ; Crime|Pensions|Charity
  questions: |
    What did the firm invoice in total? => sum(column("Billed"))
    What did the firm collect in total? => none
    How much work in progress is there? => sum(column("WIP"))
    + in Litigation alone? => sum(where(column("WIP"), "Litigation"))
    How much client money is there? => none
    How many chargeable hours did Anya record? => cell("Anya Sethi", "Chg hrs")
    How many pro bono hours did Anya record? => none
    Who wrote off the most? => argmax(column("W/off"))
    Who brought in the most new clients? => none
    What is Craig paid? => cell("Craig Muir", "Sal")
    What is Fiona paid? => none
    Revenue from the conveyancing side, Property => sum(where(column("Billed"), "Property"))
    Revenue from Employment => none
    Average salary of an associate => mean(where(column("Sal"), "Associate"))
    Average salary of a secretary => none
    Partners' share of the billings => sum(where(column("Billed"), "Partner")) / sum(column("Billed")) ; percent
    Partners' share of the capital => none
    Bola's billings as a multiple of pay => cell("Bola Akin", "Billed") / cell("Bola Akin", "Sal")
    Effective hourly rate for Helen => cell("Helen Rowan", "Billed") / cell("Helen Rowan", "Chg hrs")
    Which practice area earns the least? => argmin(sum_by(column("Billed"), "Dept"))
    Wages for Family and Litigation together => sum(where(column("Sal"), "Family" or "Litigation"))
    Wages for Family and Probate together => none
    How many people did more than 1,200 billable hours? => count(column("Chg hrs") > q("1,200"))
    How much more did Helen bill than David? => cell("Helen Rowan", "Billed") - cell("David Pike", "Billed")
    How much more did Helen bill than in 2023? => none
    Write-offs as a percentage of invoicing => sum(column("W/off")) / sum(column("Billed")) ; percent
    Indemnity insurance as a percentage of invoicing => none
    David retires and his clients go. What's turnover? => sum(column("Billed")) - cell("David Pike", "Billed")
    I'd pay 60% for the unbilled work. How much? => sum(column("WIP")) * q("60%")
    What's Ewan's position? => cell("Ewan Frost", "Grade")
    When did Ewan join? => none
    Payroll after a 5% increase => sum(column("Sal")) * (1 + q("5%"))
    Jade's pay with 3,000 more => cell("Jade Lam", "Sal") + q("3,000")
    The top three billers => labels(top(column("Billed"), q("three")))
    How many paralegals are there? => count(where(rows(), "Paralegal"))
    Did Jade log more time than David? => cell("Jade Lam", "Chg hrs") > cell("David Pike", "Chg hrs")
    Fees less salaries for the whole firm => sum(column("Billed")) - sum(column("Sal"))
    Halving write-offs would recover how much? => sum(column("W/off")) / 2
    Time charged by department => items(sum_by(column("Chg hrs"), "Dept"))
    Lowest paid member of staff => argmin(column("Sal"))
- owner: Stellan Packaging Oy
  implied: ["CFO", "FCF"]
  table: |
    Cash flow summary, € thousand

    |2021|2022|2023|2024
    Op profit|1,120|940|1,310|1,480
    Depn|460|490|540|610
    Chg in WC|-210|-580|190|-140
    Tax paid|-200|-230|-180|-270
    CFO|1,170|620|1,860|1,680
    Capex|-650|-1,100|-720|-930
    FCF|520|-480|1,140|750
    New loans|0|900|0|300
    Divs paid|-300|-150|-400|-500
    YE cash|610|880|1,620|2,170
  labels: |
    Op profit => EBIT|Operating result|Trading earnings ; Order intake|Grants received|Share issue
    Depn => Depreciation|D&A|Asset wear charge ; Provisions|FX effects|Share awards
    Chg in WC => Working capital movement|Stock, debtor & creditor change|NWC swing ; Chg in pensions|Interest received|Disposal gains
    Tax paid => Income taxes|Cash tax|Corporation tax ; Interest paid|Fines|Lease payments
    CFO => Operating cash flow|Cash from operations|OCF
    Capex => Investment in fixed assets|Capital spending|Plant purchases ; Acquisitions|Asset sales|R&D
    FCF => Free cash flow|Cash after investment|Surplus cash generated
    New loans => Borrowings raised|Debt drawn|Loan proceeds ; Loans repaid|New shares|Subsidies
    Divs paid => Dividends|Distributions to owners|Shareholder payout ; Divs received|Buybacks|Bonuses paid
    YE cash => Closing bank balance|Ending funds
  questions: |
    Free cash flow in 2023? => cell("FCF", "2023") ; thousand
    Free cash flow in 2020? => none
    How much cash did operations generate in 2024? => cell("CFO", "2024") ; thousand
    + and in 2022? => cell("CFO", "2022") ; thousand
    How much cash did disposals generate in 2024? => none
    Year-end bank balance for 2022 => cell("YE cash", "2022") ; thousand
    Year-end debtors for 2022 => none
    How much have they borrowed over the four years? => sum(row("New loans")) ; thousand
    How much have they raised in shares over the four years? => none
    Working capital movement in 2022 => cell("Chg in WC", "2022") ; thousand
    Interest paid in 2022 => none
    Which year did they burn cash after investment? => labels(row("FCF") < 0)
    Average depreciation => mean(row("Depn")) ; thousand
    Average sales => none
    EBITDA for 2024, operating profit plus depreciation => cell("Op profit", "2024") + cell("Depn", "2024") ; thousand
    Operating profit plus grants for 2024 => none
    What percent of 2024 free cash flow went to shareholders? => abs(cell("Divs paid", "2024")) / cell("FCF", "2024") ; percent
    What percent of 2024 free cash flow went on acquisitions? => none
    Best year for EBIT => argmax(row("Op profit"))
    Best year for gross margin => none
    How much has cash built up from 2021 to 2024? => cell("YE cash", "2024") - cell("YE cash", "2021") ; thousand
    How much has cash built up from 2019 to 2024? => none
    Capital expenditure in 2021 => cell("Capex", "2021") ; thousand
    Lease payments in 2021 => none
    Cash conversion in 2023, operating cash flow as a percent of operating profit => cell("CFO", "2023") / cell("Op profit", "2023") ; percent
    In how many years did they take on new debt? => count(row("New loans") > 0)
    Did they invest more than they depreciated in 2024? => abs(cell("Capex", "2024")) > cell("Depn", "2024")
    2024 free cash flow with capex 20% higher => cell("FCF", "2024") + cell("Capex", "2024") * q("20%") ; thousand
    With no dividend in 2024, what would closing cash be? => cell("YE cash", "2024") - cell("Divs paid", "2024") ; thousand
    With no buyback in 2024, what would closing cash be? => none
    Spend 1,500 on a new line from the latest cash. What remains? => cell("YE cash", "2024") - q("1,500") ; thousand
    Percentage growth in operating earnings, 2023 to 2024 => (cell("Op profit", "2024") - cell("Op profit", "2023")) / cell("Op profit", "2023") ; percent
    Cumulative free cash flow => sum(row("FCF")) ; thousand
    Corporation tax in 2023 => cell("Tax paid", "2023") ; thousand
    Value the firm at 12 times 2024 free cash flow. => cell("FCF", "2024") * q("12") ; thousand
    Lowest operating cash flow => min(row("CFO")) ; thousand
    If 2024 operating profit fell 25%, what would it be? => cell("Op profit", "2024") * (1 - q("25%")) ; thousand
    Dividends in 2022 => cell("Divs paid", "2022") ; thousand
    Years that ended with over 1,000 in the bank => labels(row("YE cash") > q("1,000"))
    Mean free cash flow of the last two years => mean(last(row("FCF"), q("two"))) ; thousand
- owner: Dunlin Plumbing & Heating
  table: |
    Job no|Date|Eng|Job type|Area|Hrs|Lab £|Parts £|Inv £|Paid?
    PH1|06/10/2025|Stu|Boiler service|Hove|1.5|90|12|102|Y
    PH2|09/10/2025|Mags|Leak|Lewes|2|130|38|168|Y
    PH3|17/10/2025|Stu|Install|Hove|14|840|1,650|2,490|N
    PH4|28/10/2025|Raj|Blockage|Worthing|1|75|0|75|Y
    PH5|04/11/2025|Mags|Install|Worthing|18|1,080|2,100|3,180|Y
    PH6|12/11/2025|Raj|Boiler service|Lewes|1.5|90|25|115|N
    PH7|21/11/2025|Stu|Leak|Hove|3|195|64|259|Y
    PH8|02/12/2025|Mags|Boiler service|Hove|2|120|48|168|Y
    PH9|10/12/2025|Raj|Install|Lewes|11|660|1,320|1,980|N
    PH10|15/12/2025|Stu|Blockage|Worthing|2.5|185|15|200|N
  labels: |
    Eng => Engineer|Plumber|Technician|Attended by ; Customer|Booked by
    Job type => Work done|Call reason|Service ; Property type|Urgency
    Area => Town|Location|District ; Van|Lead source
    Hrs => Time on job|Hours|Duration ; Miles|Visits|Days waiting
    Lab £ => Labour £|Time charge £|Workmanship £ ; Parking £|VAT £|Discount £
    Parts £ => Materials £|Spares £|Components £ ; Travel £|Deposit £|Skip hire £
    Inv £ => Total billed £|Job total £|Charged £
    Boiler service => Annual boiler check|Furnace tune-up|Boiler maintenance ; Boiler removal|Power flush|Quote visit
    Leak => Burst pipe|Water escape|Drip repair ; No heating|Low pressure|Survey
    Install => New fit|Fitting|Installation ; Inspection|Disconnection|Warranty call
    Blockage => Clog|Blocked drain|Unblocking ; Frozen pipe|Thermostat fault|Gas certificate
  questions: |
    What have they billed altogether? => sum(column("Inv £"))
    What have they quoted and lost? => none
    How much is still owed by customers? => sum(where(column("Inv £"), "N"))
    How much is still owed to merchants? => none
    Total labour charged => sum(column("Lab £"))
    + and materials? => sum(column("Parts £"))
    Total call-out fees charged => none
    Which plumber brings in the most? => argmax(sum_by(column("Inv £"), "Eng"))
    Which van does the most miles? => none
    How many hours has Raj worked? => sum(where(column("Hrs"), "Raj"))
    How many hours has Colin worked? => none
    Average invoice for an installation => mean(where(column("Inv £"), "Install"))
    Average invoice for a bathroom refit => none
    Revenue from Hove => sum(where(column("Inv £"), "Hove"))
    Revenue from Crawley => none
    November's turnover => sum(where(column("Inv £"), q("November")))
    September's turnover => none
    Who attended PH7? => cell("PH7", "Eng")
    Who was the customer on PH7? => none
    What percentage of billing is parts? => sum(column("Parts £")) / sum(column("Inv £")) ; percent
    What percentage of billing is VAT? => none
    How many leaks and blocked drains were there? => count(where(rows(), "Leak" or "Blockage"))
    How many leaks and radiator jobs were there? => none
    Longest job => argmax(column("Hrs"))
    Labour rate per hour on PH5 => cell("PH5", "Lab £") / cell("PH5", "Hrs")
    How much less was invoiced in December than November? => sum(where(column("Inv £"), q("November"))) - sum(where(column("Inv £"), q("December")))
    How much less was invoiced in January than December? => none
    How many jobs have been paid for? => count(where(rows(), "Y"))
    Put labour up 10%. How much extra? => sum(column("Lab £")) * q("10%")
    Sales if Mags leaves and takes her work => sum(where(column("Inv £"), not "Mags"))
    Jobs per town => items(count_by(rows(), "Area"))
    PH3's bill with £200 off => cell("PH3", "Inv £") - q("£200")
    How long does a boiler service take on average? => mean(where(column("Hrs"), "Boiler service"))
    Materials with a 15% price increase => sum(column("Parts £")) * (1 + q("15%"))
    Any bills over £3,000? => any(column("Inv £") > q("£3,000"))
    What sort of work was PH4? => cell("PH4", "Job type")
    Twice as many installs would bring in how much? => sum(where(column("Inv £"), "Install")) * 2
    Stu's unpaid invoices, in pounds => sum(where(column("Inv £"), "Stu", "N"))
    Busiest month by time worked => argmax(sum_by(column("Hrs"), monthly("Date")))
    Smallest amount invoiced => min(column("Inv £"))
- owner: Wyvern Golf Club
  implied: ["Total funds", "Total"]
  table: |
    Balance sheet, 30 September (£)

    |2025|2024
    Course & land|1,200,000|1,200,000
    Clubhouse|640,000|660,000
    Mowers & plant|148,000|112,000
    Bar stock|14,500|12,800
    Subs receivable|21,000|16,200
    Deposit a/c|180,000|240,000
    Current a/c|36,500|29,000
    Total|2,240,000|2,270,000
    Subs in advance|198,000|186,000
    Trade creds|42,000|37,000
    VAT due|11,000|9,000
    Members' loans|150,000|190,000
    Mortgage|385,000|420,000
    Total funds|1,454,000|1,428,000
  labels: |
    Course & land => Grounds|Freehold land|Golf links ; Investments|Trophies|Goodwill
    Clubhouse => Club building|Pavilion|Buildings ; Buggies|Software|Car park
    Mowers & plant => Greenkeeping equipment|Machinery|Turf kit ; Furniture|Computers|Paintings
    Bar stock => Drinks inventory|Wines, beers & spirits|Cellar ; Pro shop stock|Prepayments|Fertiliser stock
    Subs receivable => Dues owed by members|Unpaid subscriptions|Membership debtors ; Grant receivable|Insurance claim|Prepaid rates
    Deposit a/c => Savings|Interest-bearing account|Money on deposit ; Petty cash|Shares held|Staff loans
    Current a/c => Checking account|Everyday bank|Cheque account ; Till floats|Gilts|Tax refund
    Total => Total assets|All assets|Total owned
    Subs in advance => Prepaid dues|Deferred membership income|Unearned subscriptions ; Accruals|Levy fund|Function deposits
    Trade creds => Suppliers owed|Accounts payable|Trade creditors ; Wages owed|Overdraft|HP
    VAT due => Sales tax payable|VAT liability|Output tax owed ; PAYE due|Corporation tax|Prize fund
    Members' loans => Debentures held by members|Borrowed from members|Member advances ; Brewery loan|Members' card balances|Finance leases
    Mortgage => Property loan|Secured bank borrowing|Loan on freehold ; Deferred grant|Pension deficit|Repairs provision
    Total funds => Net assets|Total reserves|Members' equity
  questions: |
    How much is in the savings account in 2025? => cell("Deposit a/c", "2025")
    How much is in the investment portfolio in 2025? => none
    What do we owe suppliers? => cell("Trade creds", "2025")
    + and last year? => cell("Trade creds", "2024")
    What do we owe on hire purchase? => none
    Unpaid membership fees in 2025 => cell("Subs receivable", "2025")
    Green fee income in 2025 => none
    What's the greenkeeping machinery valued at? => cell("Mowers & plant", "2025")
    What are the buggies valued at? => none
    Both bank accounts together for 2025 => cell("Deposit a/c", "2025") + cell("Current a/c", "2025")
    Bar stock and pro shop stock together for 2025 => none
    How much of the mortgage was paid off in the year? => cell("Mortgage", "2024") - cell("Mortgage", "2025")
    How much mortgage interest was paid in the year? => none
    What have members lent the club, as of 2024? => cell("Members' loans", "2024")
    What had members lent the club, as of 2023? => none
    Net assets in 2025 => cell("Total funds", "2025")
    Number of members in 2025 => none
    Mortgage as a percentage of the land value, 2025 => cell("Mortgage", "2025") / cell("Course & land", "2025") ; percent
    Wages as a percentage of subscriptions, 2025 => none
    Percent rise in prepaid subscriptions => (cell("Subs in advance", "2025") - cell("Subs in advance", "2024")) / cell("Subs in advance", "2024") ; percent
    Percent rise in accruals => none
    Could the 2025 deposit account repay the members' loans? => cell("Deposit a/c", "2025") >= cell("Members' loans", "2025")
    Average drinks inventory over the two years => mean(row("Bar stock"))
    Average bar takings over the two years => none
    Total borrowing in 2025, mortgage and members' loans => cell("Mortgage", "2025") + cell("Members' loans", "2025")
    Sales tax owed in 2024 => cell("VAT due", "2024")
    Payroll tax owed in 2024 => none
    Revalue the course up 25%. What's it worth? => cell("Course & land", "2025") * (1 + q("25%"))
    Spend 95,000 on irrigation from the deposit account. What's left? => cell("Deposit a/c", "2025") - q("95,000")
    Interest at 6% on the 2025 mortgage would be? => cell("Mortgage", "2025") * q("6%")
    By how much did the building's book value fall? => cell("Clubhouse", "2024") - cell("Clubhouse", "2025")
    If half the overdue subs are never paid, what do we lose? => cell("Subs receivable", "2025") / 2
    Which year had more in the current account? => argmax(row("Current a/c"))
    Change in reserves from 2024 to 2025 => cell("Total funds", "2025") - cell("Total funds", "2024")
    Total assets in 2024 => cell("Total", "2024")
    Clubhouse as a share of all assets in 2025 => cell("Clubhouse", "2025") / cell("Total", "2025") ; percent
    Borrow 60,000 more on the mortgage and it's? => cell("Mortgage", "2025") + q("60,000")
    Were payables above 40,000 in 2025? => cell("Trade creds", "2025") > q("40,000")
    How much did equipment go up? => cell("Mowers & plant", "2025") - cell("Mowers & plant", "2024")
    Land and buildings combined, 2024 => cell("Course & land", "2024") + cell("Clubhouse", "2024")
- owner: Halcyon Travel Agents
  table: |
    Confirmed bookings, summer 2025

    Ref|Dest|Type|Dep date|Nts|Pax|TTV|Comm|Bal due
    HT-1|Crete|Package|14/06/2025|7|4|3,800|456|0
    HT-2|Norway|Cruise|21/06/2025|10|2|5,400|810|0
    HT-3|Rome|City break|04/07/2025|3|2|980|98|300
    HT-4|Florida|Package|19/07/2025|14|5|9,600|1,056|4,800
    HT-5|Crete|Package|26/07/2025|10|3|3,450|414|1,200
    HT-6|Kenya|Safari|09/08/2025|12|2|8,200|1,312|6,150
    HT-7|Lisbon|City break|22/08/2025|4|6|2,520|252|0
    HT-8|Caribbean|Cruise|06/09/2025|14|2|7,100|1,065|5,300
    HT-9|Rome|City break|18/09/2025|5|2|1,340|134|900
  labels: |
    Dest => Destination|Going to|Resort ; Airline|Branch
    Type => Holiday kind|Product|Trip style ; Board basis|Booked via
    Dep date => Travel date|Leaving on|Outbound
    Nts => Nights|Duration|Length of stay ; Bags|Rooms|Flight hrs
    Pax => Travellers|Party size|Passengers ; Excursions|Stars|Stops
    TTV => Booking value|Total price|Gross sale|Holiday cost ; Insurance|Air tax|Discount
    Comm => Commission|Agency earnings|Our cut ; Card fee|Amendment fee|Refund
    Bal due => Still to pay|Outstanding|Owing ; Visa fees|Voucher used|Supplement
    Package => All-in holiday|Flight + hotel|Inclusive tour ; Flight only|Ski|Camping
    Cruise => Sea voyage|Sailing|Ocean liner trip ; Rail tour|Villa|Coach trip
    City break => Weekend in town|Short urban stay|Citytrip ; Spa break|Trekking|Fly-drive
  questions: |
    How much commission does the agency earn in all? => sum(column("Comm"))
    How much insurance does the agency sell in all? => none
    Total transaction value of the bookings => sum(column("TTV"))
    How many passengers are travelling? => sum(column("Pax"))
    + to Crete? => sum(where(column("Pax"), "Crete"))
    How many children are travelling? => none
    What do customers still have to pay? => sum(column("Bal due"))
    Gross sales of cruises => sum(where(column("TTV"), "Cruise"))
    Gross sales of ski trips => none
    How many nights is the Kenya trip? => cell("Kenya", "Nts")
    How many nights is the Thailand trip? => none
    Where is HT-7 going? => cell("HT-7", "Dest")
    Which hotel is HT-7 in? => none
    Which kind of holiday earns the most commission? => argmax(sum_by(column("Comm"), "Type"))
    Which tour operator pays the most commission? => none
    Average length of stay => mean(column("Nts"))
    Average flight time => none
    Value of July departures => sum(where(column("TTV"), q("July")))
    Value of October departures => none
    Overall commission rate => sum(column("Comm")) / sum(column("TTV")) ; percent
    Overall cancellation rate => none
    Commission on Rome and Lisbon together => sum(where(column("Comm"), "Rome" or "Lisbon"))
    Commission on Rome and Paris together => none
    How many bookings are paid in full? => count(column("Bal due") == 0)
    How many bookings did Sandra make? => none
    Price per person on HT-4 => cell("HT-4", "TTV") / cell("HT-4", "Pax")
    When does HT-8 leave? => cell("HT-8", "Dep date")
    Most expensive holiday => argmax(column("TTV"))
    Commission gap between August and June => sum(where(column("Comm"), q("August"))) - sum(where(column("Comm"), q("June")))
    Commission gap between June and May => none
    If Florida cancels, what commission is left? => sum(column("Comm")) - cell("Florida", "Comm")
    At a flat 14% of booking value, what would they earn? => sum(column("TTV")) * q("14%")
    HT-6 pays 2,000 more. What's outstanding on it? => cell("HT-6", "Bal due") - q("2,000")
    What share of sales value is package holidays? => sum(where(column("TTV"), "Package")) / sum(column("TTV")) ; percent
    How much has HT-5 paid so far? => cell("HT-5", "TTV") - cell("HT-5", "Bal due")
    Travellers by destination => items(sum_by(column("Pax"), "Dest"))
    How many trips last longer than 7 nights? => count(column("Nts") > q("7"))
    A 3% surcharge takes the Norway booking to what? => cell("Norway", "TTV") * (1 + q("3%"))
    Does the safari earn more commission than the Caribbean? => cell("Kenya", "Comm") > cell("Caribbean", "Comm")
    City break commission if it doubled => sum(where(column("Comm"), "City break")) * 2
