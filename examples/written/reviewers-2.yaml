- owner: The Saffron Table Restaurant
  implied: ["Total sales", "Total costs", "Profit", "H1"]
  table: |
    The Saffron Table - trading summary 2025

    |Jan|Feb|Mar|Apr|May|Jun|H1
    Sales
    Food|38,200|41,500|44,900|47,300|52,800|55,100|279,800
    Drinks|12,400|14,800|15,200|17,600|20,100|22,900|103,000
    Takeaway|7,900|7,100|6,800|6,200|5,900|5,400|39,300
    Total sales|58,500|63,400|66,900|71,100|78,800|83,400|422,100
    Costs
    Ingredients|17,300|18,600|19,900|21,400|23,200|24,800|125,200
    Wages|22,100|22,400|23,800|25,200|26,900|27,500|147,900
    Rent|6,000|6,000|6,000|6,500|6,500|6,500|37,500
    Utilities|3,900|3,700|3,300|2,800|2,500|2,600|18,800
    Total costs|49,300|50,700|53,000|55,900|59,100|61,400|329,400
    Profit|9,200|12,700|13,900|15,200|19,700|22,000|92,700
  labels: |
    Food => Meals|Kitchen sales|Dine-in food ; Room hire|Gift vouchers
    Drinks => Beverages|Bar|Wet sales ; Cookery classes|Service charge
    Takeaway => To-go|Takeout|Collection orders ; Cookbooks|Outside catering
    Total sales => Total takings|All revenue|Total turnover
    Ingredients => Food purchases|Produce|Kitchen supplies bought ; Laundry|Delivery app fees
    Wages => Labour|Staff pay|Team payroll ; Marketing|Repairs
    Rent => Lease|Landlord|Premises rental ; Insurance|Music licence
    Utilities => Gas, electric and water|Energy & water|Power and water bills ; Waste collection|Card charges
    Total costs => All outgoings|Total expenses|Total expenditure
    Profit => Net earnings|Surplus|What we made
  questions: |
    what did the bar take in May => cell("Drinks", "May")
    + month before => cell("Drinks", "Apr")
    + and the kitchen, eat-in food? => cell("Food", "Apr")
    + How much have we paid the landlord so far this year? => cell("Rent", "H1"), sum(row("Rent"))
    How much did we clear in March after all costs? => cell("Profit", "Mar")
    + as a percentage of sales => answer(1) / cell("Total sales", "Mar") ; percent
    + June's? => cell("Profit", "Jun") / cell("Total sales", "Jun") ; percent
    Takeaway looks like it's sliding. What was it in January? => cell("Takeaway", "Jan")
    + and by June? => cell("Takeaway", "Jun")
    + so we've lost how much a month => answer(2) - answer(1)
    + percentage-wise? => (cell("Takeaway", "Jan") - cell("Takeaway", "Jun")) / cell("Takeaway", "Jan") ; percent
    Gas and electric for the first quarter => sum(where(row("Utilities"), q("first quarter")))
    + second quarter => sum(where(row("Utilities"), q("second quarter")))
    + same for staff => sum(where(row("Wages"), q("second quarter")))
    + Which month had the highest total costs? => argmax(row("Total costs"))
    What's our biggest cost over the half? => argmax(column("H1", "Ingredients"))
    + then what? => arglarge(column("H1", "Ingredients"), 2)
    + how much did that come to => cell("Ingredients", "H1"), large(column("H1", "Ingredients"), 2)
    Overall takings in June => cell("Total sales", "Jun")
    + May? => cell("Total sales", "May")
    + July? => none
    How much went on produce and other ingredients in February? => cell("Ingredients", "Feb")
    + say suppliers had charged 7% more => answer(1) * (1 + q("7%"))
    + what would that month's profit have been then? => cell("Profit", "Feb") - cell("Ingredients", "Feb") * q("7%")
    Mean monthly wage bill? => mean(row("Wages"))
    + and the highest it got => max(row("Wages"))
    + when was that => argmax(row("Wages"))
    + Were April's total sales over 70,000? => cell("Total sales", "Apr") > q("70,000")
    List the months where profit topped 15,000 => labels(row("Profit") > q("15,000"))
    + and those under 10,000 => labels(row("Profit") < q("10,000"))
    + What were food sales for the six months? => cell("Food", "H1"), sum(row("Food"))
    drinks as a share of sales, Jan => cell("Drinks", "Jan") / cell("Total sales", "Jan") ; percent
    + over the whole half => cell("Drinks", "H1") / cell("Total sales", "H1") ; percent
    + takeaway's => cell("Takeaway", "H1") / cell("Total sales", "H1") ; percent
    + and catering's? => none
- owner: Nordhaven Shipping ASA
  implied: ["Total revenue", "EBITDA", "Operating profit", "Net profit"]
  table: |
    Consolidated income statement
    USD million

    |FY2020|FY2021|FY2022|FY2023|FY2024
    Freight revenue|412|538|704|596|631
    Charter hire income|64|71|93|88|79
    Total revenue|476|609|797|684|710
    Bunker fuel|(118)|(152)|(231)|(184)|(176)
    Crew costs|(96)|(101)|(109)|(117)|(124)
    Port charges|(57)|(66)|(74)|(72)|(81)
    Administration|(28)|(30)|(35)|(37)|(39)
    EBITDA|177|260|348|274|290
    Depreciation|(82)|(86)|(94)|(103)|(108)
    Operating profit|95|174|254|171|182
    Interest expense|(31)|(27)|(33)|(46)|(42)
    Net profit|64|147|221|125|140
  labels: |
    Freight revenue => Voyage income|Cargo earnings|Carriage receipts ; Management fees|Vessel sale gains
    Charter hire income => Time charter revenue|Vessels let out|T/C earnings ; Interest income|Insurance recoveries
    Total revenue => Total operating income|Total turnover|All revenues
    Bunker fuel => Bunkers|Marine oil|Ship fuel ; Dry-docking|Hull insurance
    Crew costs => Seafarer wages|Manning|Crewing ; Repair costs|Broker commissions
    Port charges => Harbour dues|Berthing and pilotage|Port call costs ; Emission charges|Spares
    Administration => G&A|Shore overheads|Head office ; Lubricants|Claims
    EBITDA => Operating result before depreciation|Earnings before interest, tax and D&A|Pre-depreciation profit
    Depreciation => D&A|Fleet amortisation|Depn ; Currency losses|Newbuild instalments
    Operating profit => EBIT|Operating result|Earnings from operations
    Interest expense => Finance costs|Cost of debt|Loan interest ; Interest income|Tonnage tax
    Net profit => Result for the year|Net earnings|Bottom line
  questions: |
    Top line for FY2023? => cell("Total revenue", "FY2023") ; million
    + prior year => cell("Total revenue", "FY2022") ; million
    + by what percentage did it fall? => (answer(1) - answer(2)) / answer(1) ; percent
    + Show the depreciation line for FY2020. => cell("Depreciation", "FY2020") ; million
    What does the sheet show for fuel in FY2022? => cell("Bunker fuel", "FY2022") ; million
    + relative to total revenue, in % => abs(cell("Bunker fuel", "FY2022")) / cell("Total revenue", "FY2022") ; percent
    + and two years on => abs(cell("Bunker fuel", "FY2024")) / cell("Total revenue", "FY2024") ; percent
    + crew instead => abs(cell("Crew costs", "FY2024")) / cell("Total revenue", "FY2024") ; percent
    In which year did earnings peak at the net level? => argmax(row("Net profit"))
    + second best? => arglarge(row("Net profit"), q("second"))
    + the figure for that year, please => cell("Net profit", "FY2021"), large(row("Net profit"), 2) ; million
    Compound annual growth in freight revenue, FY2020 to FY2024 => cagr(cell("Freight revenue", "FY2020"), cell("Freight revenue", "FY2024")) ; percent
    + for EBITDA => cagr(cell("EBITDA", "FY2020"), cell("EBITDA", "FY2024")) ; percent
    + start from FY2021 instead => cagr(cell("EBITDA", "FY2021"), cell("EBITDA", "FY2024")) ; percent
    + from FY2018? => none
    EBIT FY2024 => cell("Operating profit", "FY2024") ; million
    + how many times does that cover interest? => answer(1) / abs(cell("Interest expense", "FY2024"))
    + and the year before, the cover => cell("Operating profit", "FY2023") / abs(cell("Interest expense", "FY2023"))
    What did we earn from chartering out ships in FY2021? => cell("Charter hire income", "FY2021") ; million
    + cumulatively over the whole period => sum(row("Charter hire income")) ; million
    + per year on average => mean(row("Charter hire income")) ; million
    + Was FY2024 net profit above FY2021's? => cell("Net profit", "FY2024") > cell("Net profit", "FY2021")
    Give me the most recent EBITDA. => cell("EBITDA", "FY2024") ; million
    + with fuel 10% dearer? => answer(1) + cell("Bunker fuel", "FY2024") * q("10%") ; million
    + and 20% dearer => cell("EBITDA", "FY2024") + cell("Bunker fuel", "FY2024") * q("20%") ; million
    Net margin in FY2020 => cell("Net profit", "FY2020") / cell("Total revenue", "FY2020") ; percent
    + FY2022 => cell("Net profit", "FY2022") / cell("Total revenue", "FY2022") ; percent
    + Which year was freight income lowest? => argmin(row("Freight revenue"))
    harbour dues line, FY2023 => cell("Port charges", "FY2023") ; million
    + admin => cell("Administration", "FY2023") ; million
    + dry-docking => none
    How much did operating profit change from FY2022 to FY2023? => cell("Operating profit", "FY2023") - cell("Operating profit", "FY2022") ; million
    + and over the following year? => cell("Operating profit", "FY2024") - cell("Operating profit", "FY2023") ; million
    + in percentage terms => answer(1) / cell("Operating profit", "FY2023") ; percent
    + Total net profit across the five years? => sum(row("Net profit")) ; million
- owner: Marlpit Plumbing & Heating
  table: |
    Sales invoices
    Invoice|Issued|Customer|Job type|Engineer|Net|Paid?
    INV-7101|06/05/2025|Dunmore Lettings|Repair|Kev|185|Yes
    INV-7102|12/05/2025|Mrs Okafor|Installation|Raj|2,650|Yes
    INV-7103|20/05/2025|St Anne's School|Service|Kev|540|Yes
    INV-7104|27/05/2025|Dunmore Lettings|Service|Molly|360|No
    INV-7105|03/06/2025|Pike Hotel|Repair|Raj|720|Yes
    INV-7106|09/06/2025|Dunmore Lettings|Installation|Raj|3,100|No
    INV-7107|16/06/2025|Mr Tulloch|Repair|Molly|140|Yes
    INV-7108|25/06/2025|Pike Hotel|Service|Kev|890|No
    INV-7109|02/07/2025|St Anne's School|Installation|Molly|4,480|No
    INV-7110|08/07/2025|Dunmore Lettings|Repair|Kev|265|Yes
    INV-7111|17/07/2025|Pike Hotel|Repair|Molly|410|No
    INV-7112|29/07/2025|Mrs Okafor|Service|Raj|95|Yes
  labels: |
    Issued => Invoice date|Raised|Billed on
    Customer => Client|Bill to|Account name
    Job type => Work category|Kind of work|Nature of call ; Area|Payment terms
    Engineer => Plumber|Fitter|Done by|Technician ; Booked by|Merchant
    Net => Amount ex VAT|Pre-tax value|Charge before VAT ; Parts cost|Deposit
    Repair => Fix|Breakdown|Fault call-out ; Survey|Quote visit
    Installation => Fitting|New install|Supply and fit ; Removal|Drain survey
    Service => Annual maintenance|Routine check|Boiler servicing ; Design|Disconnection
  questions: |
    How much are we still owed? => sum(where(column("Net"), "No"))
    + by Pike Hotel => sum(where(column("Net"), "No", "Pike Hotel"))
    + by Dunmore => sum(where(column("Net"), "No", "Dunmore Lettings"))
    + and what have they already paid? => sum(where(column("Net"), "Yes", "Dunmore Lettings"))
    What has Raj billed? => sum(where(column("Net"), "Raj"))
    + Molly? => sum(where(column("Net"), "Molly"))
    + is that more than Raj => answer(1) > answer(2)
    + When did INV-7108 go out? => cell("INV-7108", "Issued")
    number of repair jobs => count(where(rows(), "Repair"))
    + in July => count(where(rows(), "Repair", q("July")))
    + all job types => count(where(rows(), q("July")))
    Largest invoice we've raised? => max(column("Net"))
    + who to? => cells("Customer", top(column("Net"), 1))
    + and which engineer did it => cells("Engineer", top(column("Net"), 1)), cell("INV-7109", "Engineer")
    + What's the average service job worth? => mean(where(column("Net"), "Service"))
    June invoicing total => sum(where(column("Net"), q("June")))
    + and for May? => sum(where(column("Net"), q("May")))
    + what's the growth, percent => (answer(2) - answer(1)) / answer(1) ; percent
    How much is INV-7106 for? => cell("INV-7106", "Net")
    + plus VAT at 20% => answer(1) * (1 + q("20%"))
    + when is it due? => none
    Which kind of work earns us the most? => argmax(sum_by(column("Net"), "Job type"))
    + and which do we do most often => argmax(count_by(rows(), "Job type"))
    + How much has the school been invoiced? => sum(where(column("Net"), "St Anne's School"))
    Income from fitting new installations => sum(where(column("Net"), "Installation"))
    + out of the total, what percent? => answer(1) / sum(column("Net")) ; percent
    + and repairs' share => sum(where(column("Net"), "Repair")) / sum(column("Net")) ; percent
    List Kev's invoices. => labels(where(rows(), "Kev"))
    + unpaid ones only => labels(where(rows(), "Kev", "No"))
    + now Molly's => labels(where(rows(), "Molly", "No"))
    + and Steve's => none
    How many invoices were under 300? => count(column("Net") < q("300"))
    + under 600? => count(column("Net") < q("600"))
    + total of those => sum(column("Net") < q("600"))
    + Which engineer has billed the least? => argmin(sum_by(column("Net"), "Engineer"))
- owner: Veridian Clinics Group
  implied: ["Total"]
  table: |
    Departmental spend, budget v actual ($000)

    |Q1||Q2||Q3|
    Department|Budget|Actual|Budget|Actual|Budget|Actual
    Nursing|820|846|830|871|840|833
    Pharmacy|310|298|315|342|320|355
    Imaging|245|251|245|229|260|274
    Facilities|180|203|170|166|175|171
    IT|125|118|140|157|130|126
    Administration|150|147|152|149|155|162
    Total|1,830|1,863|1,852|1,914|1,880|1,921
  labels: |
    Budget => Plan|Allotted|Budgeted ; Prior year|Revenue
    Actual => Spent|Incurred|Actuals ; Requested|Encumbered
    Nursing => Nurses|Nursing services|RN staff ; Laboratory|Physical therapy
    Pharmacy => Dispensary|Medications|Rx ; Dietary|Surgery
    Imaging => Radiology|X-ray and MRI|Scans ; Pathology|Dental
    Facilities => Buildings|Estates|Plant operations ; Marketing|Ambulance
    IT => Information systems|Technology|Computing ; Research|Security
    Administration => Admin|Management and office|Back office ; Social work|Outreach
    Total => All departments|Group total|Total spend
  questions: |
    What did Pharmacy spend in Q2? => cell("Pharmacy", "Q2 > Actual") ; thousand
    + against a budget of? => cell("Pharmacy", "Q2 > Budget") ; thousand
    + overspend? => answer(2) - answer(1) ; thousand
    + and the next quarter's overspend => cell("Pharmacy", "Q3 > Actual") - cell("Pharmacy", "Q3 > Budget") ; thousand
    How much was set aside for IT in Q3? => cell("IT", "Q3 > Budget") ; thousand
    + Q1? => cell("IT", "Q1 > Budget") ; thousand
    + for Imaging => cell("Imaging", "Q1 > Budget") ; thousand
    + What did we actually spend overall in Q3? => cell("Total", "Q3 > Actual") ; thousand
    Which departments went over budget in Q1? => labels(column("Q1 > Actual") > column("Q1 > Budget"))
    + in Q3? => labels(column("Q3 > Actual") > column("Q3 > Budget"))
    + and which stayed under => labels(column("Q3 > Actual") < column("Q3 > Budget"))
    Nursing actuals, all three quarters together => sum(row("Nursing", "Q1 > Actual")) ; thousand
    + the budget for the same => sum(row("Nursing", "Q1 > Budget")) ; thousand
    + what percent of budget have they used? => answer(2) / answer(1) ; percent
    + Did Facilities stay within budget in Q2? => cell("Facilities", "Q2 > Actual") <= cell("Facilities", "Q2 > Budget")
    Who spent the least in Q2? => argmin(column("Q2 > Actual"))
    + how much? => min(column("Q2 > Actual")), cell("Administration", "Q2 > Actual") ; thousand
    + second lowest department? => argsmall(column("Q2 > Actual"), q("second"))
    Building upkeep, i.e. Facilities: actual cost in the first quarter => cell("Facilities", "Q1 > Actual") ; thousand
    + third quarter => cell("Facilities", "Q3 > Actual") ; thousand
    + fourth? => none
    Total Q2 budget => cell("Total", "Q2 > Budget") ; thousand
    + if it had been cut 5% => answer(1) * (1 - q("5%")) ; thousand
    + What's the average quarterly actual for Imaging? => mean(row("Imaging", "Q1 > Actual")) ; thousand
    Which department overshot by the most dollars in Q2? => argmax(column("Q2 > Actual") - column("Q2 > Budget"))
    + by how much => max(column("Q2 > Actual") - column("Q2 > Budget")), cell("Nursing", "Q2 > Actual") - cell("Nursing", "Q2 > Budget") ; thousand
    + who was it in Q3? => argmax(column("Q3 > Actual") - column("Q3 > Budget"))
    What proportion of Q1 actual spend was nursing? => cell("Nursing", "Q1 > Actual") / cell("Total", "Q1 > Actual") ; percent
    + admin? => cell("Administration", "Q1 > Actual") / cell("Total", "Q1 > Actual") ; percent
    + and on the budget figures => cell("Administration", "Q1 > Budget") / cell("Total", "Q1 > Budget") ; percent
    + Pathology? => none
    What did the scanning department, Imaging, really cost in Q3 => cell("Imaging", "Q3 > Actual") ; thousand
    + one quarter earlier => cell("Imaging", "Q2 > Actual") ; thousand
    + how much did it climb? => answer(2) - answer(1) ; thousand
    + Largest budget in Q1 belongs to whom? => argmax(column("Q1 > Budget"))
- owner: Oakhollow Farm Co-operative
  implied: ["Total fixed assets", "Total current assets", "Total creditors", "Net assets"]
  table: |
    Balance sheet as at 30 September
    |2025|2024
    |£|£
    Fixed assets
    Land and buildings|640,000|652,000
    Machinery|218,500|174,300
    Breeding herd|96,400|88,900
    Total fixed assets|954,900|915,200
    Current assets
    Crops in store|73,200|91,600
    Trade debtors|41,800|36,500
    Bank|27,300|52,400
    Total current assets|142,300|180,500
    Creditors
    Trade creditors|58,700|49,200
    Hire purchase|84,000|46,500
    Mortgage|295,000|318,000
    Total creditors|437,700|413,700
    Net assets|659,500|682,000
  labels: |
    Land and buildings => Freehold property|Real estate|Farmland and sheds ; Milk quota|Investments
    Machinery => Plant and equipment|Tractors and implements|Farm kit ; Standing timber|Water rights
    Breeding herd => Breeding livestock|Cows and bulls|Production animals ; Orchards|Shares held
    Total fixed assets => Total non-current assets|All long-term assets|Total capital assets
    Crops in store => Harvested produce|Grain on hand|Stored harvest ; Growing crops|Fertiliser in store
    Trade debtors => Receivables|Owed by customers|A/R ; VAT recoverable|Prepayments
    Bank => Cash|Current account|Money at bank ; Subsidy due|Fuel stocks
    Total current assets => Total short-term assets|All current assets|Total circulating assets
    Trade creditors => Payables|Owed to suppliers|A/P ; Tax owed|Members' loans
    Hire purchase => HP|Asset finance|Instalment agreements ; Overdraft|Deferred grants
    Mortgage => Land loan|Secured property loan|Farm mortgage ; Accruals|Pension liability
    Total creditors => Total liabilities|All debts|Total owed
    Net assets => Net worth|Members' equity|Assets less liabilities
  questions: |
    What are the tractors and machinery on the books at? => cell("Machinery", "2025")
    + last year => cell("Machinery", "2024")
    + the increase? => answer(2) - answer(1)
    + How much is left on the mortgage? => cell("Mortgage", "2025")
    How much cash did we hold in 2024? => cell("Bank", "2024")
    + and now? => cell("Bank", "2025")
    + what's the percentage drop => (answer(2) - answer(1)) / answer(2) ; percent
    Everything we owe, 2025 => cell("Total creditors", "2025")
    + not counting the mortgage => answer(1) - cell("Mortgage", "2025")
    + on the same basis a year ago => cell("Total creditors", "2024") - cell("Mortgage", "2024")
    + What value is put on the cattle in 2025? => cell("Breeding herd", "2025")
    Which current asset is the biggest this year? => argmax(column("2025", "Bank"))
    + smallest? => argmin(column("2025", "Bank"))
    + was it the same in 2024, which was smallest then? => argmin(column("2024", "Bank"))
    + and its amount => min(column("2024", "Bank")), cell("Trade debtors", "2024")
    HP balance 2025 => cell("Hire purchase", "2025")
    + as a slice of total creditors => answer(1) / cell("Total creditors", "2025") ; percent
    + and the overdraft? => none
    What's the grain in the shed worth at the latest year end? => cell("Crops in store", "2025")
    + if prices fall 15%? => answer(1) * (1 - q("15%"))
    + how much would we lose => answer(2) - answer(1)
    + Have net assets gone up since 2024? => cell("Net assets", "2025") > cell("Net assets", "2024")
    How much do buyers owe the farm? => cell("Trade debtors", "2025")
    + and we owe merchants how much? => cell("Trade creditors", "2025")
    + how much more do we owe than we're owed => answer(1) - answer(2)
    Change in the mortgage over the year => cell("Mortgage", "2025") - cell("Mortgage", "2024")
    + in hire purchase => cell("Hire purchase", "2025") - cell("Hire purchase", "2024")
    + in net assets => cell("Net assets", "2025") - cell("Net assets", "2024")
    Fixed and current assets added together for 2024 => cell("Total fixed assets", "2024") + cell("Total current assets", "2024")
    + 2025 => cell("Total fixed assets", "2025") + cell("Total current assets", "2025")
    + 2023 => none
    Land and buildings this year? => cell("Land and buildings", "2025")
    + what percent of fixed assets is that => answer(1) / cell("Total fixed assets", "2025") ; percent
    + and machinery? => cell("Machinery", "2025") / cell("Total fixed assets", "2025") ; percent
    + Itemise the 2024 creditors. => items(column("2024", "Mortgage"))
- owner: Juniper Lane Candles
  table: |
    Online sales by month (€)
    Month|2022|2023|2024
    Jan|3,120|3,980|4,610
    Feb|3,540|4,420|5,270
    Mar|2,980|4,150|4,890
    Apr|2,610|3,370|3,940
    May|2,450|3,090|3,020
    Jun|2,130|2,760|3,310
    Jul|1,980|2,840|3,150
    Aug|2,270|2,690|3,480
    Sep|3,360|4,010|4,720
    Oct|4,820|5,930|6,850
    Nov|7,940|9,480|12,160
    Dec|8,710|10,260|11,390
  questions: |
    How much did I sell in November 2024? => cell("Nov", "2024")
    + and the November before? => cell("Nov", "2023")
    + that's up how many percent? => (answer(2) - answer(1)) / answer(1) ; percent
    + What was my quietest month in 2022? => argmin(column("2022"))
    Whole of 2023 => sum(column("2023"))
    + 2024 => sum(column("2024"))
    + how much more did I make? => answer(1) - answer(2)
    January 2024 takings => cell("Jan", "2024")
    + the month just before it => cell("Dec", "2023")
    + same month a year earlier => cell("Dec", "2022")
    + and a year before that? => none
    Which month was best in 2023? => argmax(column("2023"))
    + in 2024? => argmax(column("2024"))
    + what came second => arglarge(column("2024"), q("second"))
    + with? => large(column("2024"), 2), cell("Dec", "2024")
    What's my monthly average for 2022 => mean(column("2022"))
    + median instead => median(column("2022"))
    + Did any month in 2024 fall short of the same month in 2023? => any(column("2024") < column("2023"))
    In 2024, what did June to August add up to? => sum(where(column("2024"), between(q("June"), q("August"))))
    + the summer before => sum(where(column("2023"), between(q("June"), q("August"))))
    + growth? => (answer(2) - answer(1)) / answer(1) ; percent
    december 2024 revenue => cell("Dec", "2024")
    + how much of the year is that, as a % => answer(1) / sum(column("2024")) ; percent
    + What did March 2022 bring in? => cell("Mar", "2022")
    In how many months of 2024 did I pass €4,000? => count(column("2024") > q("€4,000"))
    + and the previous year => count(column("2023") > q("€4,000"))
    + name them => labels(column("2023") > q("€4,000"))
    What came in during October 2024? => cell("Oct", "2024")
    + project it forward at 18% growth => answer(1) * (1 + q("18%"))
    + more cautiously, 10% => cell("Oct", "2024") * (1 + q("10%"))
    + My three best months of 2022, with amounts => items(top(column("2022"), q("three")))
    Sales in Q1 of 2023? => sum(where(column("2023"), q("Q1")))
    + Q4? => sum(where(column("2023"), q("Q4")))
    + monthly average for that quarter => mean(where(column("2023"), q("Q4")))
    + and how many orders was that? => none
- owner: Castellan Engineering Pty
  table: |
    Salary review list (A$)

    Name|Team|Office|Start date|Salary|Bonus
    Mei Lam|Design|Perth|12/03/2018|118,000|9,500
    Tom Radic|Design|Adelaide|05/07/2021|94,000|5,000
    Sunita Bose|Projects|Perth|20/01/2016|142,000|16,000
    Will Eckert|Projects|Darwin|14/11/2022|108,000|6,500
    Aroha King|Finance|Perth|02/05/2019|101,000|7,000
    Noel Fitz|Workshop|Adelaide|23/08/2015|86,000|3,000
    Cara Dunn|Workshop|Adelaide|06/02/2023|71,000|0
    Yusuf Demir|Design|Perth|18/09/2023|88,000|2,500
    Pia Lund|Finance|Adelaide|09/10/2020|79,000|4,000
    Rob Tane|Workshop|Darwin|27/04/2021|82,000|0
    Elle Moss|Projects|Adelaide|15/06/2023|97,000|4,500
    Dev Anand|Design|Darwin|01/12/2017|112,000|8,000
  labels: |
    Team => Department|Group|Function ; Grade|Manager
    Office => Location|Based in|Branch ; Birthplace|Contract type
    Start date => Hired|Joined|Commenced
    Salary => Base pay|Annual wage|Fixed remuneration ; Super|Leave liability
    Bonus => Incentive|STI|Performance pay ; Car allowance|Overtime
    Design => Drafting|Design office|Engineering design ; Sales|HR
    Projects => Project delivery|PMO|Project management ; Procurement|Safety
    Workshop => Fabrication|Shop floor|Machine shop ; Stores|IT
  questions: |
    Who's paid the most? => argmax(column("Salary"))
    + in Adelaide => argmax(where(column("Salary"), "Adelaide"))
    + and the least there? => argmin(where(column("Salary"), "Adelaide"))
    + what's she on => cell("Cara Dunn", "Salary"), min(where(column("Salary"), "Adelaide"))
    What does the Design team cost in salaries? => sum(where(column("Salary"), "Design"))
    + bonuses? => sum(where(column("Bonus"), "Design"))
    + bonus as a percent of salary then => answer(1) / answer(2) ; percent
    + When did Noel join? => cell("Noel Fitz", "Start date")
    Headcount in Perth => count(where(rows(), "Perth"))
    + Darwin => count(where(rows(), "Darwin"))
    + Sydney => none
    How much does Aroha earn? => cell("Aroha King", "Salary")
    + after a 4.5% raise? => answer(1) * (1 + q("4.5%"))
    + monthly? => answer(1) / 12
    + What's the whole bonus pool? => sum(column("Bonus"))
    Average workshop salary => mean(where(column("Salary"), "Workshop"))
    + company-wide => mean(column("Salary"))
    + how far below is the workshop? => answer(1) - answer(2)
    Who was hired in 2023? => labels(where(rows(), q("2023")))
    + 2021? => labels(where(rows(), q("2021")))
    + what do they earn between them => sum(where(column("Salary"), q("2021")))
    How many staff are on more than 100,000? => count(column("Salary") > q("100,000"))
    + of those, in Perth? => count(where(rows(), "Perth", column("Salary") > q("100,000")))
    + names => labels(where(rows(), "Perth", column("Salary") > q("100,000")))
    + Which office has the smallest salary bill? => argmin(sum_by(column("Salary"), "Office"))
    Dev's bonus => cell("Dev Anand", "Bonus")
    + Will's => cell("Will Eckert", "Bonus")
    + and his super? => none
    Which team has the highest average pay? => argmax(mean_by(column("Salary"), "Team"))
    + what is it? => max(mean_by(column("Salary"), "Team")), mean(where(column("Salary"), "Projects"))
    + Did anyone miss out on a bonus? => any(column("Bonus") == 0)
    Total salaries for the Adelaide office please => sum(where(column("Salary"), "Adelaide"))
    + take out the workshop people => sum(where(column("Salary"), "Adelaide", not "Workshop"))
    + just the workshop people => sum(where(column("Salary"), "Adelaide", "Workshop"))
    + their share of the company's salaries => answer(1) / sum(column("Salary")) ; percent
- owner: Tollgate Tyre Depots
  implied: ["Total"]
  table: |
    Units in stock by depot, 1 August

    Tyre|Derby|Stoke|Crewe|Total|Price (£)
    Economy 15in|120|85|64|269|42
    Economy 16in|96|110|48|254|49
    Touring 17in|74|52|90|216|78
    Sport 18in|38|21|17|76|124
    Van heavy duty|55|68|29|152|96
    Winter 16in|12|0|33|45|71
    All-terrain|19|26|8|53|138
  labels: |
    Total => All depots|Total units|Total stock
    Price (£) => Each (£)|Retail (£)|Sells at (£) ; Fitting (£)|Disposal fee (£)
    Van heavy duty => Commercial reinforced|HD van|Light truck extra load ; Motorcycle|Tractor
    All-terrain => A/T|On/off-road|4x4 mixed surface ; Run-flat
  questions: |
    How many Touring 17in are at Stoke? => cell("Touring 17in", "Stoke")
    + Crewe? => cell("Touring 17in", "Crewe")
    + everywhere => cell("Touring 17in", "Total")
    + What do we charge for an all-terrain? => cell("All-terrain", "Price (£)")
    All the tyres Derby is holding, how many? => sum(column("Derby"))
    + and Crewe => sum(column("Crewe"))
    + how many fewer is that => answer(2) - answer(1)
    + what about Telford's count? => none
    Which tyre do we have most of? => argmax(column("Total"))
    + at Crewe? => argmax(column("Crewe"))
    + fewest there? => argmin(column("Crewe"))
    + how many => min(column("Crewe")), cell("All-terrain", "Crewe")
    price of the van tyre => cell("Van heavy duty", "Price (£)")
    + a set of four? => answer(1) * q("four")
    + knock off £30 => answer(1) - q("£30")
    + Is Stoke out of anything? => any(column("Stoke") == 0)
    What would the Sport 18in stock fetch at list price? => cell("Sport 18in", "Total") * cell("Sport 18in", "Price (£)")
    + only the Derby ones => cell("Sport 18in", "Derby") * cell("Sport 18in", "Price (£)")
    + and Derby's winter tyres => cell("Winter 16in", "Derby") * cell("Winter 16in", "Price (£)")
    Which lines are below 30 units at Stoke? => labels(column("Stoke") < q("30"))
    + same check for Derby => labels(column("Derby") < q("30"))
    + How many tyres do we hold in all? => sum(column("Total"))
    Economy 15in, total units => cell("Economy 15in", "Total")
    + the 16in economy => cell("Economy 16in", "Total")
    + both => answer(2) + answer(1)
    + as a percentage of all our stock => answer(1) / sum(column("Total")) ; percent
    What's the priciest tyre? => argmax(column("Price (£)"))
    + the one just below it => arglarge(column("Price (£)"), 2)
    + Derby's van tyre count? => cell("Van heavy duty", "Derby")
    Winter tyres at Crewe => cell("Winter 16in", "Crewe")
    + if we send 15 over to Stoke, how many are left? => answer(1) - q("15")
    + and how many are on order? => none
    Average selling price across the range => mean(column("Price (£)"))
    + how many lines cost more than that? => count(column("Price (£)") > answer(1))
    + which? => labels(column("Price (£)") > mean(column("Price (£)")))
- owner: Fairwater Youth Trust
  table: |
    Payments made, autumn term 2024

    Date|Payee|Project|Type|Method|Amount
    04/09/2024|Roam Coaches|Outdoors|Transport|Transfer|£480
    11/09/2024|Tunebox|Music|Equipment|Card|£1,150
    19/09/2024|Eastside Hall|Drop-in|Venue|Transfer|£600
    27/09/2024|Costsave|Drop-in|Food|Card|£132
    03/10/2024|Peak Centre|Outdoors|Venue|Transfer|£1,740
    09/10/2024|Roam Coaches|Outdoors|Transport|Transfer|£525
    16/10/2024|Costsave|Outdoors|Food|Card|£218
    23/10/2024|Eastside Hall|Music|Venue|Transfer|£350
    06/11/2024|Tunebox|Music|Equipment|Card|£295
    13/11/2024|Costsave|Drop-in|Food|Cash|£87
    21/11/2024|Eastside Hall|Drop-in|Venue|Transfer|£640
    05/12/2024|Roam Coaches|Music|Transport|Transfer|£310
    12/12/2024|Costsave|Drop-in|Food|Card|£264
    17/12/2024|Playwell|Drop-in|Equipment|Cash|£176
  labels: |
    Date => Paid on|Payment date|When
    Payee => Paid to|Supplier|Recipient
    Project => Programme|Activity|Scheme ; Funder|Authorised by
    Type => Category|Cost heading|Kind of spend ; Age group|Status
    Amount => Sum paid|Cost|Value ; VAT reclaimed|Budget left
    Outdoors => Adventure|Outdoor activities|Open-air ; Mentoring|Drama
    Music => Music-making|Band project|Music sessions ; Art|Coding
    Drop-in => Open access|Walk-in sessions|Open youth club ; Homework help|Counselling
    Transport => Travel|Coach hire|Getting there ; Insurance|Publicity
    Equipment => Kit|Gear|Apparatus ; Tutors|Training
    Venue => Room hire|Hall rental|Premises ; Printing|Volunteers
    Food => Refreshments|Catering|Snacks & meals ; Prizes|Phone
    Card => Debit card|Visa|Plastic ; Cheque|Direct debit
    Cash => Petty cash|Notes and coins|From the tin ; Voucher|PayPal
  questions: |
    What has the Music project cost us? => sum(where(column("Amount"), "Music"))
    + without the equipment => sum(where(column("Amount"), "Music", not "Equipment"))
    + same for Drop-in => sum(where(column("Amount"), "Drop-in", not "Equipment"))
    + How many payments were in cash? => count(where(rows(), "Cash"))
    How much went on hiring rooms and venues? => sum(where(column("Amount"), "Venue"))
    + in October => sum(where(column("Amount"), "Venue", q("October")))
    + November now => sum(where(column("Amount"), "Venue", q("November")))
    + drop the venue bit, all spending that month => sum(where(column("Amount"), q("November")))
    Who have we paid the most to? => argmax(sum_by(column("Amount"), "Payee"))
    + and next? => arglarge(sum_by(column("Amount"), "Payee"), 2)
    + how much did they get => sum(where(column("Amount"), "Eastside Hall")), large(sum_by(column("Amount"), "Payee"), 2)
    Grocery spend this term => sum(where(column("Amount"), "Food"))
    + average per shop => mean(where(column("Amount"), "Food"))
    + the biggest one => max(where(column("Amount"), "Food"))
    + What date did we pay Peak Centre? => cell("Peak Centre", "Date")
    Total outgoings => sum(column("Amount"))
    + on the card => sum(where(column("Amount"), "Card"))
    + so the card is what percent? => answer(1) / answer(2) ; percent
    What did Outdoors spend altogether? => sum(where(column("Amount"), "Outdoors"))
    + the grant for it was £3,500, what's left? => q("£3,500") - answer(1)
    + And the Football project, what did that spend? => none
    Which month was the most expensive? => argmax(sum_by(column("Amount"), monthly("Date")))
    + cheapest => argmin(sum_by(column("Amount"), monthly("Date")))
    + Show me totals per project. => items(sum_by(column("Amount"), "Project"))
    How many times did we pay Roam Coaches? => count(where(rows(), "Roam Coaches"))
    + adding up to? => sum(where(column("Amount"), "Roam Coaches"))
    + and if their prices go up 6%? => answer(1) * (1 + q("6%"))
    September payments, total => sum(where(column("Amount"), q("September")))
    + December's => sum(where(column("Amount"), q("December")))
    + how much lower? => answer(2) - answer(1)
    + What was the Playwell payment for, which type? => cell("Playwell", "Type")
    How much did we spend on kit and equipment? => sum(where(column("Amount"), "Equipment"))
    + on getting people around? => sum(where(column("Amount"), "Transport"))
    + on insurance? => none
- owner: Altamira Foods SL
  implied: ["Total"]
  table: |
    Net sales and gross profit by market (€ thousand)

    |Net sales|||Gross profit||
    Market|2022|2023|2024|2022|2023|2024
    Spain|8,400|8,950|9,310|2,690|2,780|2,980
    Portugal|2,150|2,320|2,280|620|690|650
    France|3,600|4,180|4,940|1,190|1,420|1,730
    Italy|1,720|1,650|1,890|460|410|510
    Morocco|640|910|1,260|170|260|380
    Total|16,510|18,010|19,680|5,130|5,560|6,250
  labels: |
    Total => All markets|Company total|Grand total
  questions: |
    What was turnover in France in 2024? => cell("France", "Net sales > 2024") ; thousand
    + and gross profit? => cell("France", "Gross profit > 2024") ; thousand
    + so the margin is => answer(1) / answer(2) ; percent
    + Italy's? => cell("Italy", "Gross profit > 2024") / cell("Italy", "Net sales > 2024") ; percent
    Which market grew sales fastest from 2023 to 2024? => argmax(growth(column("Net sales > 2023"), column("Net sales > 2024")))
    + at what rate? => max(growth(column("Net sales > 2023"), column("Net sales > 2024"))) ; percent
    + and which did worst => argmin(growth(column("Net sales > 2023"), column("Net sales > 2024")))
    + Company gross profit for 2022? => cell("Total", "Gross profit > 2022") ; thousand
    Portuguese sales 2023 => cell("Portugal", "Net sales > 2023") ; thousand
    + one year later => cell("Portugal", "Net sales > 2024") ; thousand
    + change? => answer(1) - answer(2) ; thousand
    How much of 2024 sales comes from Spain, in percent? => cell("Spain", "Net sales > 2024") / cell("Total", "Net sales > 2024") ; percent
    + two years earlier? => cell("Spain", "Net sales > 2022") / cell("Total", "Net sales > 2022") ; percent
    + and of gross profit => cell("Spain", "Gross profit > 2022") / cell("Total", "Gross profit > 2022") ; percent
    + Where did we sell least in 2023? => argmin(column("Net sales > 2023"))
    What gross profit did Morocco make in 2023 => cell("Morocco", "Gross profit > 2023") ; thousand
    + the year before => cell("Morocco", "Gross profit > 2022") ; thousand
    + and Algeria? => none
    Total sales last year (2024) => cell("Total", "Net sales > 2024") ; thousand
    + outside Spain => answer(1) - cell("Spain", "Net sales > 2024") ; thousand
    + grow that by 12% => answer(1) * (1 + q("12%")) ; thousand
    Rank: which country is second for gross profit in 2024? => arglarge(column("Gross profit > 2024"), q("second"))
    + third? => arglarge(column("Gross profit > 2024"), q("third"))
    + how much did it contribute? => cell("Portugal", "Gross profit > 2024"), large(column("Gross profit > 2024"), 3) ; thousand
    + Did Italian sales fall in 2023? => cell("Italy", "Net sales > 2023") < cell("Italy", "Net sales > 2022")
    Italy revenue in 2022 => cell("Italy", "Net sales > 2022") ; thousand
    + Morocco's => cell("Morocco", "Net sales > 2022") ; thousand
    + how many times bigger was Italy => answer(2) / answer(1)
    How many markets sold above 2,000 in 2022? => count(column("Net sales > 2022") > q("2,000"))
    + which were they => labels(column("Net sales > 2022") > q("2,000"))
    + and in 2021? => none
    By how much did French gross profit rise between 2022 and 2024? => cell("France", "Gross profit > 2024") - cell("France", "Gross profit > 2022") ; thousand
    + Spanish? => cell("Spain", "Gross profit > 2024") - cell("Spain", "Gross profit > 2022") ; thousand
    + now sales rather than profit => cell("Spain", "Net sales > 2024") - cell("Spain", "Net sales > 2022") ; thousand
    + Average 2023 gross profit per market => mean(column("Gross profit > 2023")) ; thousand
