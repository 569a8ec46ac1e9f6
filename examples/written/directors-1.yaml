- owner: Mwangaza Bakeries Ltd
  implied: ["FY 2024", "Total revenue", "Total cost of sales", "Gross profit", "Total overheads", "Operating profit"]
  table: |
    Mwangaza Bakeries Ltd
    Management accounts, year to 31 December 2024
    KES '000

    |Q1 2024|Q2 2024|Q3 2024|Q4 2024|FY 2024
    Revenue
    Bread|18,420|19,160|20,340|21,870|79,790
    Cakes & pastries|6,210|5,880|6,940|9,320|28,350
    School contracts|4,100|4,650|3,980|2,240|14,970
    Total revenue|28,730|29,690|31,260|33,430|123,110
    Cost of sales
    Flour|9,840|10,720|11,150|11,460|43,170
    Sugar, fats & yeast|3,120|3,060|3,410|4,080|13,670
    Packaging|1,240|1,290|1,330|1,510|5,370
    Total cost of sales|14,200|15,070|15,890|17,050|62,210
    Gross profit|14,530|14,620|15,370|16,380|60,900
    Overheads
    Salaries|5,600|5,640|5,910|6,480|23,630
    Electricity|1,870|2,040|2,260|2,190|8,360
    Van fuel|1,130|1,210|1,180|1,350|4,870
    Rent|1,500|1,500|1,650|1,650|6,300
    Advertising|260|410|190|720|1,580
    Total overheads|10,360|10,800|11,190|12,390|44,740
    Operating profit|4,170|3,820|4,180|3,990|16,160
  labels: |
    Bread => Loaves|Bread sales|Loaves and rolls ; Biscuits|Drinks|Crisps
    Cakes & pastries => Confectionery|Sweet bakes|Patisserie ; Sandwiches|Pizza|Baking classes
    School contracts => Supply to schools|Education tenders|Student meal deals ; Hotel contracts|Hospitals|Exports
    Total revenue => Total sales|All income|Total turnover
    Flour => Milled wheat|Baker's flour|Unga ; Eggs|Milk|Oven gas
    Packaging => Wrappers and bags|Packing materials|Bread bags and boxes ; Spoilage|Casual labour|Water
    Gross profit => Gross margin|GP|Sales less ingredients and packing
    Salaries => Staff pay|Wages|Payroll ; Security|Licences|Audit
    Electricity => Power|KPLC bills|Mains energy ; Airtime|Cleaning|Insurance
    Van fuel => Delivery diesel|Petrol for vehicles|Fleet fuel ; Van repairs|Generator fuel|Parking
    Rent => Premises lease|Bakery rental|Landlord ; County rates|Bank charges|Depreciation
    Advertising => Marketing|Promotions|Publicity ; Uniforms|Legal|Stationery
    Total overheads => Total opex|All running costs|Total indirect expenses
    Operating profit => EBIT|Trading surplus|Operating income
  questions: |
    What was our turnover in the third quarter? => cell("Total revenue", "Q3 2024") ; thousand
    + and the one before it? => cell("Total revenue", "Q2 2024") ; thousand
    How much we paid to the landlord for whole year => cell("Rent", "FY 2024"), sum(row("Rent")) ; thousand
    power bill Q2 => cell("Electricity", "Q2 2024") ; thousand
    If flour had cost 15% more, what would the operating profit for the year have been? => cell("Operating profit", "FY 2024") - cell("Flour", "FY 2024") * q("15%") ; thousand
    + and at 25%? => cell("Operating profit", "FY 2024") - cell("Flour", "FY 2024") * q("25%") ; thousand
    How many loaves did we sell in Q4? => none
    By what percentage did cake sales rise from Q3 to Q4? => (cell("Cakes & pastries", "Q4 2024") - cell("Cakes & pastries", "Q3 2024")) / cell("Cakes & pastries", "Q3 2024") ; percent
    The schools may not renew. What is full-year revenue without them? => cell("Total revenue", "FY 2024") - cell("School contracts", "FY 2024") ; thousand
    What was the gross margin in Q1? => cell("Gross profit", "Q1 2024") / cell("Total revenue", "Q1 2024") ; percent
    Which overhead was the second largest over the year? => arglarge(column("FY 2024", "Salaries"), q("second"))
    What did we spend on oven repairs in Q3? => none
    Staff are asking 8% increment. How much extra would that be on the year's salaries? => cell("Salaries", "FY 2024") * q("8%") ; thousand
    What did fuel for the vans cost in the first half? => sum(where(row("Van fuel"), q("first half"))) ; thousand
    bread as % of everything we sold in 2024 => cell("Bread", "FY 2024") / cell("Total revenue", "FY 2024") ; percent
    Suppose rent had been 1,800 in every quarter. What would total overheads be for the year? => cell("Total overheads", "FY 2024") - cell("Rent", "FY 2024") + q("1,800") * 4 ; thousand
    What was the gross profit on cakes alone? => none
    In which quarter was operating profit lowest? => argmin(row("Operating profit"))
    Did we make more operating profit in Q4 than in Q1? => cell("Operating profit", "Q4 2024") > cell("Operating profit", "Q1 2024")
    Kindly add electricity and van fuel for Q4 => cell("Electricity", "Q4 2024") + cell("Van fuel", "Q4 2024") ; thousand
    solar panels cut electricity by 40%, yearly saving? => cell("Electricity", "FY 2024") * q("40%") ; thousand
    What was the operating profit in Q4 2023? => none
    What is the average quarterly spend on packaging? => mean(row("Packaging")) ; thousand
    Project next quarter's bread sales at 6% above Q4. => cell("Bread", "Q4 2024") * (1 + q("6%")) ; thousand
    How far did school income fall between Q2 and Q4? => cell("School contracts", "Q2 2024") - cell("School contracts", "Q4 2024") ; thousand
    how much of the salaries is for drivers => none
    What would be left of the year's operating profit after tax at 30%? => cell("Operating profit", "FY 2024") * (1 - q("30%")) ; thousand
    Break down the Q2 cost of sales. => items(column("Q2 2024", "Flour")) ; thousand
    Which quarters had advertising above 300? => labels(row("Advertising") > q("300"))
    price per bag of flour in Q1 => none
    Were overheads in Q3 under KES 11 million? => cell("Total overheads", "Q3 2024") < q("11 million")
- owner: Thackray Family Lettings
  table: |
    Rent roll prepared by the agent, 30 June 2025

    Unit|Tenant|Town|Beds|Lease start|Rent pcm (£)|Arrears (£)|Deposit (£)|Furnished
    4 Alma Rd|J. Pryce|Halifax|2|01/02/2023|725|0|835|No
    6 Alma Rd|S. Nawaz|Halifax|3|15/08/2024|860|430|990|No
    11 Kiln St|D. Oyelaran|Halifax|1|01/11/2024|540|0|620|Yes
    12a Kiln St|M. Kowal|Halifax|1|10/01/2025|525|1050|605|Yes
    2 Weir View|H. Barraclough|Todmorden|3|01/06/2022|910|0|1050|No
    3 Weir View|T. Lindqvist|Todmorden|2|20/09/2023|780|0|900|Yes
    9 Canal Row|R. Akhtar|Todmorden|2|01/03/2025|795|265|915|No
    18 Moor Lane|C. Devlin|Brighouse|4|01/07/2021|1250|0|1440|No
    20 Moor Lane|P. Sutcliffe|Brighouse|3|12/04/2024|975|1950|1125|No
    1 Dyers Ct|A. Mensah|Brighouse|1|01/05/2025|595|0|685|Yes
    5 Dyers Ct|E. Rowntree|Brighouse|2|01/10/2023|740|0|850|Yes
    7 Dyers Ct|L. Ferreira|Brighouse|2|18/02/2024|755|120|870|Yes
    33 Hope St|G. Whitlam|Elland|2|01/12/2022|665|0|765|No
    35 Hope St|N. Bibi|Elland|3|01/09/2024|820|0|945|No
    41 Hope St|K. Tordoff|Elland|2|05/06/2023|680|680|780|No
    8 Chapel Fold|B. Ionescu|Elland|1|01/04/2025|495|0|570|Yes
    14 Pellon Rise|W. Greaves|Halifax|4|01/08/2022|1180|0|1360|No
    16 Pellon Rise|F. Adeyemi|Halifax|3|22/11/2023|935|310|1075|Yes
    27 Bank Top|O. Hirst|Todmorden|1|01/01/2024|560|0|645|Yes
    29 Bank Top|V. Chauhan|Todmorden|4|14/03/2024|1120|0|1290|No
    52 Gibb Lane|I. Moxon|Halifax|2|01/06/2025|770|0|885|No
    54 Gibb Lane|Y. Tesfay|Halifax|2|01/05/2024|735|85|845|Yes
  labels: |
    Tenant => Occupier|Renter|Let to
    Town => Location|Area|Locality ; Property type|Letting agent
    Beds => Bedrooms|No. of bedrooms|Size (bed) ; Bathrooms|Occupants|Parking spaces
    Lease start => Tenancy began|Move-in date|Commenced
    Rent pcm (£) => Monthly rent (£)|Charge per month (£)|Monthly let price (£) ; Council tax pcm (£)|Agent's fee (£)|Mortgage payment (£)
    Arrears (£) => Owed (£)|Overdue rent (£)|Behind by (£) ; Repairs (£)|Insurance (£)|Housing benefit (£)
    Deposit (£) => Bond (£)|Security held (£)|Damage deposit (£) ; Ground rent (£)|Referencing fee (£)|Service charge (£)
  questions: |
    Who lives at 9 Canal Row? => cell("9 Canal Row", "Tenant")
    How far behind is Sutcliffe? => cell("P. Sutcliffe", "Arrears (£)")
    What is the total monthly rent from Halifax? => sum(where(column("Rent pcm (£)"), "Halifax"))
    + just the furnished ones => sum(where(column("Rent pcm (£)"), "Halifax", "Yes"))
    + and if I put those up 4%? => sum(where(column("Rent pcm (£)"), "Halifax", "Yes")) * (1 + q("4%"))
    What is the mortgage payment on 18 Moor Lane? => none
    If Devlin moves out and I can't relet, what does the monthly rent roll drop to? => sum(column("Rent pcm (£)")) - cell("C. Devlin", "Rent pcm (£)")
    How many tenants are in arrears? => count(column("Arrears (£)") > 0)
    The agent wants 11% of the rent. How much is that a month? => sum(column("Rent pcm (£)")) * q("11%")
    Which tenants owe more than their deposit would cover? => cells("Tenant", column("Arrears (£)") > column("Deposit (£)"))
    When does the lease on 4 Alma Rd end? => none
    What would the Elland properties bring in each month if every rent there rose by £30? => sum(where(column("Rent pcm (£)"), "Elland")) + count(where(rows(), "Elland")) * q("£30")
    Which town has the highest average rent? => argmax(mean_by(column("Rent pcm (£)"), "Town"))
    annual rent on 2 Weir View => cell("2 Weir View", "Rent pcm (£)") * 12
    What share of the arrears is in Brighouse? => sum(where(column("Arrears (£)"), "Brighouse")) / sum(column("Arrears (£)")) ; percent
    Say we only ever get 60% of the arrears back. What do we lose? => sum(column("Arrears (£)")) * (1 - q("60%"))
    total rent from the Huddersfield flats => none
    How much more does 14 Pellon Rise fetch than 16 Pellon Rise? => cell("14 Pellon Rise", "Rent pcm (£)") - cell("16 Pellon Rise", "Rent pcm (£)")
    How many leases started in 2024? => count(where(rows(), q("2024")))
    + and 2025? => count(where(rows(), q("2025")))
    Relet 33 Hope St at £750 and the whole roll comes to what per month? => sum(column("Rent pcm (£)")) - cell("33 Hope St", "Rent pcm (£)") + q("£750")
    What is the median rent? => median(column("Rent pcm (£)"))
    Are we holding over £20,000 in deposits? => sum(column("Deposit (£)")) > q("£20,000")
    What's the yield on 29 Bank Top? => none
    three worst debtors => items(top(sum_by(column("Arrears (£)"), "Tenant"), q("three")))
    How much rent would I lose if 20 Moor Lane stood empty for 3 months? => cell("20 Moor Lane", "Rent pcm (£)") * q("3")
    average rent for places with at least 3 bedrooms => mean(where(column("Rent pcm (£)"), column("Beds") >= q("3")))
    Rent per bedroom at 18 Moor Lane => cell("18 Moor Lane", "Rent pcm (£)") / cell("18 Moor Lane", "Beds")
    How many of the Todmorden tenants have pets? => none
    Kowal has offered to pay £400 on Friday. What will he still owe? => cell("M. Kowal", "Arrears (£)") - q("£400")
    What do the unfurnished homes outside Halifax bring in a month? => sum(where(column("Rent pcm (£)"), "No", not "Halifax"))
    When did Mrs Bibi move in? => cell("N. Bibi", "Lease start")
- owner: The Tremblay-Osei household
  implied: ["Difference", "Total in", "Total out", "Left over"]
  table: |
    Family budget - October 2025

    Item|Planned|Actual|Difference
    Money in
    Nadia take-home|$4,350|$4,350|$0
    Kofi take-home|$3,600|$3,885|$285
    Child benefit|$520|$520|$0
    Basement suite rent|$1,100|$950|-$150
    Total in|$9,570|$9,705|$135
    Money out
    Mortgage|$2,780|$2,780|$0
    Property tax|$365|$365|$0
    Hydro|$170|$214|$44
    Groceries|$1,150|$1,342|$192
    Daycare|$980|$1,040|$60
    Car loan|$455|$455|$0
    Gasoline|$260|$228|-$32
    Phones & internet|$195|$207|$12
    Restaurants|$240|$418|$178
    Hockey fees|$310|$275|-$35
    Total out|$6,905|$7,324|$419
    Left over|$2,665|$2,381|-$284
  labels: |
    Planned => Budgeted|Expected|Target ; Last month
    Actual => Real|What happened|Actuals ; Next month|Same month last year
    Difference => Variance|Over/under|Gap
    Nadia take-home => Nadia net pay|Nadia's paycheque|Nadia salary after tax ; Nadia's RRSP withdrawal|Tax refund|Gifts received
    Kofi take-home => Kofi net pay|Kofi's paycheque|Kofi wages after tax ; Kofi's expense claims|Dividends|Garage sale
    Basement suite rent => Tenant income|Downstairs rental|Lodger's payment ; Parking spot rent|Bank interest|GST credit
    Total in => Total income|All money received|Total coming in
    Mortgage => Home loan|House payment|Mortgage instalment ; Condo fees|Home insurance|Renovations
    Hydro => Electricity|Power bill|Electric ; Water|Natural gas|Snow removal
    Groceries => Supermarket|Food shopping|Weekly shop ; Clothing|Pharmacy|Pet care
    Daycare => Childcare|Nursery|Child minding ; Piano lessons|Dentist|Summer camp
    Car loan => Auto financing|Vehicle payment|Car instalment ; Car insurance|Student loan|Transit pass
    Gasoline => Fuel|Petrol|Fill-ups ; Parking|Oil changes|Tolls
    Restaurants => Eating out|Dining|Meals out ; Movies|Gym|Vacation
    Total out => Total spending|All expenses|Total outgoings
    Left over => Surplus|Remaining|Income less spending
  questions: |
    What did Kofi actually bring home? => cell("Kofi take-home", "Actual")
    How much had we set aside for eating out? => cell("Restaurants", "Planned")
    + and what did we really spend? => cell("Restaurants", "Actual")
    + so how many times the plan is that => answer(1) / answer(2)
    Our mortgage renews soon. If the payment goes to $3,250, what would we actually have left over? => cell("Left over", "Actual") + cell("Mortgage", "Actual") - q("$3,250")
    What is the interest rate on the mortgage? => none
    By how much did groceries exceed the plan? => cell("Groceries", "Difference"), cell("Groceries", "Actual") - cell("Groceries", "Planned")
    What percentage of our actual income goes on the mortgage? => cell("Mortgage", "Actual") / cell("Total in", "Actual") ; percent
    If the basement tenant left, what would our actual income be? => cell("Total in", "Actual") - cell("Basement suite rent", "Actual")
    Which expense went furthest over plan? => argmax(column("Difference", "Mortgage"))
    How much did we spend on groceries in September? => none
    halve the actual restaurant spend - what do we save => cell("Restaurants", "Actual") / 2
    Did we spend more than planned overall? => cell("Total out", "Actual") > cell("Total out", "Planned")
    car loan plus gas, actual => cell("Car loan", "Actual") + cell("Gasoline", "Actual")
    Nadia is thinking of going to four days, so 20% less pay. What happens to the actual left over figure, what's it become? => cell("Left over", "Actual") - cell("Nadia take-home", "Actual") * q("20%")
    What is Nadia's salary before tax? => none
    What were our three biggest actual expenses? => items(top(column("Actual", "Mortgage"), q("three")))
    In percent, how far over plan was hydro? => cell("Hydro", "Difference") / cell("Hydro", "Planned"), (cell("Hydro", "Actual") - cell("Hydro", "Planned")) / cell("Hydro", "Planned") ; percent
    + daycare? => cell("Daycare", "Difference") / cell("Daycare", "Planned"), (cell("Daycare", "Actual") - cell("Daycare", "Planned")) / cell("Daycare", "Planned") ; percent
    If daycare stays at October's actual amount, what will it cost over 12 months? => cell("Daycare", "Actual") * q("12")
    Which expenses came in under plan? => labels(column("Actual", "Mortgage") < column("Planned", "Mortgage")), labels(column("Difference", "Mortgage") < 0)
    car insurance actual => none
    What was our actual savings rate, left over as a share of income? => cell("Left over", "Actual") / cell("Total in", "Actual") ; percent
    Once the car is paid off, what will planned spending come to? => cell("Total out", "Planned") - cell("Car loan", "Planned")
    How much more did Nadia actually bring in than Kofi? => cell("Nadia take-home", "Actual") - cell("Kofi take-home", "Actual")
    Assume food prices climb 7% from what we actually paid. What is the new grocery bill? => cell("Groceries", "Actual") * (1 + q("7%"))
    How much is still owing on the car loan? => none
    What were the two pay cheques planned to add up to? => cell("Nadia take-home", "Planned") + cell("Kofi take-home", "Planned")
    Did we end up with at least $2,000 spare? => cell("Left over", "Actual") >= q("$2,000")
    what if we'd had a $650 vet bill on top, total actual outgoings? => cell("Total out", "Actual") + q("$650")
    How many expense lines were actually above $400? => count(column("Actual", "Mortgage") > q("$400"))
    What was the smallest amount we planned for any expense? => min(column("Planned", "Mortgage"))
- owner: Vardhini Softworks Pvt Ltd
  table: |
    Emp ID|Name|Dept|Location|DOJ|Annual CTC (INR)|Variable pay (INR)|Leave bal.|On notice
    VS101|Ananya Rao|Engineering|Pune|12-Apr-2019|2400000|240000|18|N
    VS102|Rohit Bhasin|Sales|Chennai|03-Jun-2020|1500000|450000|7|N
    VS103|Meera Pillai|HR|Pune|21-Sep-2020|1100000|60000|22|N
    VS104|Imran Qureshi|Engineering|Indore|11-Jan-2021|1850000|150000|12|Y
    VS105|Divya Nair|Support|Chennai|08-Mar-2021|620000|30000|15|N
    VS106|Karthik Subbu|Engineering|Chennai|19-Jul-2021|2100000|200000|26|N
    VS107|Pooja Deshmukh|Finance|Pune|04-Oct-2021|1350000|90000|9|N
    VS108|Sandeep Gill|Sales|Indore|14-Feb-2022|1200000|380000|4|Y
    VS109|Farah Sheikh|Support|Indore|02-May-2022|540000|25000|11|N
    VS110|Nikhil Joshi|Engineering|Pune|18-Jul-2022|1600000|120000|20|N
    VS111|Lakshmi Iyer|Finance|Chennai|07-Nov-2022|980000|55000|14|N
    VS112|Arjun Menon|Sales|Pune|16-Jan-2023|1750000|520000|6|N
    VS113|Tanvi Kulkarni|Engineering|Pune|06-Mar-2023|1280000|100000|16|Y
    VS114|Joseph Mathew|Support|Chennai|22-May-2023|580000|28000|10|N
    VS115|Ritu Saxena|HR|Indore|10-Jul-2023|760000|40000|13|N
    VS116|Varun Reddy|Engineering|Chennai|25-Sep-2023|1420000|110000|8|N
    VS117|Sneha Ghosh|Sales|Chennai|08-Jan-2024|1050000|300000|5|N
    VS118|Aditya Jain|Engineering|Indore|15-Apr-2024|950000|70000|9|N
    VS119|Harleen Kaur|Support|Pune|01-Jul-2024|660000|32000|6|Y
    VS120|Manoj Patil|Engineering|Pune|12-Aug-2024|1150000|85000|7|N
    VS121|Zoya Ansari|Finance|Indore|04-Nov-2024|720000|36000|3|N
    VS122|Deepak Yadav|Support|Indore|13-Jan-2025|480000|20000|2|N
    VS123|Kavya Shetty|Engineering|Chennai|03-Mar-2025|890000|65000|1|N
  labels: |
    Name => Employee|Staff member|Full name
    Dept => Function|Team|Department|Business unit ; Grade|Shift
    Location => Office|City|Base ; Reporting manager|Employment type
    Annual CTC (INR) => Yearly package (INR)|Cost to company (INR)|Compensation p.a. (INR) ; Annual TDS (INR)|Gratuity accrued (INR)|Salary advance (INR)
    Variable pay (INR) => Bonus (INR)|Incentive (INR)|Performance-linked (INR) ; HRA (INR)|Provident fund (INR)|Travel claims (INR)
    Leave bal. => Holidays left|PTO remaining|Unused leave days ; Leave taken|Experience (yrs)|Appraisal score
    Engineering => Development|Software dev|Tech ; Legal|Admin|Procurement
    Sales => Business development|BD|Commercial ; Marketing|Design|Training
    HR => People|Human resources|Personnel ; Facilities|PR|Security
    Support => Helpdesk|Customer care|Client service ; Research|Compliance|Product
    Finance => Accounts|Accounting|F&A ; Strategy|Logistics|Content
  questions: |
    What is Karthik's package? => cell("Karthik Subbu", "Annual CTC (INR)")
    VS115 is sitting in which office? => cell("VS115", "Location")
    What will the Engineering CTC total be after a 9% hike? => sum(where(column("Annual CTC (INR)"), "Engineering")) * (1 + q("9%"))
    + only the additional amount please => sum(where(column("Annual CTC (INR)"), "Engineering")) * q("9%")
    What is Meera Pillai's appraisal rating? => none
    How many people are serving notice? => count(where(rows(), "Y"))
    + who are they => cells("Name", where(rows(), "Y"))
    Once everyone on notice has left, what will the annual CTC bill be? => sum(where(column("Annual CTC (INR)"), not "Y")), sum(column("Annual CTC (INR)")) - sum(where(column("Annual CTC (INR)"), "Y"))
    What is the average CTC in Support? => mean(where(column("Annual CTC (INR)"), "Support"))
    Please share department wise headcount => items(count_by(rows(), "Dept"))
    How many sick days did the Chennai team take? => none
    If we pay out only 70% of variable pay this year, how much goes to Sales? => sum(where(column("Variable pay (INR)"), "Sales")) * q("70%")
    Who has the most leave saved up? => cells("Name", top(column("Leave bal."), 1))
    Pune accounts for what percentage of total CTC? => sum(where(column("Annual CTC (INR)"), "Pune")) / sum(column("Annual CTC (INR)")) ; percent
    Leave encashment at Rs 3,500 per day for all pending leaves would cost how much? => sum(column("Leave bal.")) * q("3,500")
    total CTC of Marketing dept => none
    How much more does Arjun Menon earn in CTC than Rohit Bhasin? => cell("Arjun Menon", "Annual CTC (INR)") - cell("Rohit Bhasin", "Annual CTC (INR)")
    How many engineers joined after 2022? => count(where(rows(), "Engineering", after(q("2022"))))
    We want to counter-offer Imran at 2,200,000. How much is that above his present CTC? => q("2,200,000") - cell("Imran Qureshi", "Annual CTC (INR)")
    Is the average CTC in Chennai higher than in Indore? => mean(where(column("Annual CTC (INR)"), "Chennai")) > mean(where(column("Annual CTC (INR)"), "Indore"))
    What is the average CTC of our women employees? => none
    median CTC across company => median(column("Annual CTC (INR)"))
    Suppose we hire 4 more Support staff at the current Support average CTC. What is the added cost? => mean(where(column("Annual CTC (INR)"), "Support")) * q("4")
    Which department has the largest total variable pay? => argmax(sum_by(column("Variable pay (INR)"), "Dept"))
    + and the smallest? => argmin(sum_by(column("Variable pay (INR)"), "Dept"))
    Divya Nair monthly CTC => cell("Divya Nair", "Annual CTC (INR)") / 12
    When is Sandeep Gill's last working day? => none
    Give each person in Indore a 15,000 festival bonus, total outgo? => count(where(rows(), "Indore")) * q("15,000")
    What is the combined CTC of HR and Finance? => sum(where(column("Annual CTC (INR)"), "HR" or "Finance"))
    How many staff in Pune have more than 15 days of leave pending? => count(where(rows(), "Pune", column("Leave bal.") > q("15")))
    Sneha's variable as a percent of her CTC => cell("Sneha Ghosh", "Variable pay (INR)") / cell("Sneha Ghosh", "Annual CTC (INR)") ; percent
    Does anyone have over 25 leave days? => any(column("Leave bal.") > q("25"))
- owner: Lumivane Robotics GmbH
  implied: ["Opening cash", "Total receipts", "Total payments", "Net cash flow", "Closing cash"]
  table: |
    Lumivane Robotics GmbH - cash report for the board
    EUR

    |Jan-25|Feb-25|Mar-25|Apr-25|May-25|Jun-25
    Opening cash|912,000|827,700|725,050|758,350|657,800|563,200
    Receipts
    Customer payments|48,500|61,200|57,900|84,300|79,600|102,400
    Research grant|0|0|120,000|0|0|45,000
    VAT refund|9,400|7,100|8,800|11,300|6,900|10,200
    Total receipts|57,900|68,300|186,700|95,600|86,500|157,600
    Payments
    Payroll|(96,000)|(96,000)|(104,500)|(104,500)|(118,200)|(118,200)
    Components|(31,400)|(44,800)|(27,600)|(52,100)|(38,900)|(47,300)
    Workshop lease|(8,200)|(8,200)|(8,200)|(8,600)|(8,600)|(8,600)
    Cloud & software|(4,100)|(4,350)|(4,900)|(5,250)|(5,700)|(6,150)
    Patent lawyers|(2,500)|(14,000)|(1,800)|(3,200)|(9,700)|(2,100)
    Trade fairs|0|(3,600)|(6,400)|(22,500)|0|(1,900)
    Total payments|(142,200)|(170,950)|(153,400)|(196,150)|(181,100)|(184,250)
    Net cash flow|(84,300)|(102,650)|33,300|(100,550)|(94,600)|(26,650)
    Closing cash|827,700|725,050|758,350|657,800|563,200|536,550
  labels: |
    Customer payments => Sales collections|Cash from clients|Invoices settled ; Investor funds|Bank loan|Interest
    Research grant => R&D funding|Innovation subsidy|Public science award ; Research tax credit|Prize money|Sublet income
    VAT refund => Input tax reclaimed|Sales tax rebate|VAT repayment received ; Insurance refund|Deposit returned|Asset sale
    Total receipts => Total cash in|All inflows|Total money received
    Payroll => Salaries|Wages|Staff pay ; Freelancers|Travel|Recruiting
    Components => Parts|Hardware purchases|Build materials ; Freight|Certification|Machine tools
    Workshop lease => Rent|Premises|Shop floor rental ; Car lease|Electricity|Insurance
    Cloud & software => IT subscriptions|Hosting and licences|SaaS ; Phones|Laptops|Bookkeeping
    Patent lawyers => IP counsel|Patent attorneys|Legal fees for IP ; Employment lawyers|Tax adviser|Notary
    Trade fairs => Exhibitions|Expos|Industry shows ; Online ads|Trade association dues|Team events
    Total payments => Total cash out|All outflows|Total disbursements
    Net cash flow => Movement in cash|Inflow less outflow|Net burn
    Closing cash => Ending bank balance|Cash c/f|Funds at month end
  questions: |
    How much was in the bank at the end of April? => cell("Closing cash", "Apr-25")
    What did customers pay us in May? => cell("Customer payments", "May-25")
    + and in June? => cell("Customer payments", "Jun-25")
    + growth between them in %? => (answer(1) - answer(2)) / answer(2) ; percent
    Where would June's closing cash be if the June grant had not arrived? => cell("Closing cash", "Jun-25") - cell("Research grant", "Jun-25")
    How much did we invoice in March? => none
    How much grant money have we received in total? => sum(row("Research grant"))
    If payroll had been 10% higher in June, what would the net cash flow have been? => cell("Net cash flow", "Jun-25") - abs(cell("Payroll", "Jun-25")) * q("10%")
    In which month was the net cash flow worst? => argmin(row("Net cash flow"))
    How many employees were we in May? => none
    By how much has the closing cash fallen from January to June? => cell("Closing cash", "Jan-25") - cell("Closing cash", "Jun-25")
    An investor wires €500,000 on the last day of June. Closing cash then? => cell("Closing cash", "Jun-25") + q("€500,000")
    What is the average monthly net cash flow? => mean(row("Net cash flow"))
    Which part of the April payments was payroll, in percent? => cell("Payroll", "Apr-25") / cell("Total payments", "Apr-25") ; percent
    If we burn 90,000 a month from now on, how many months does the June cash last? => cell("Closing cash", "Jun-25") / q("90,000")
    closing cash July => none
    Was there any month with a positive net cash flow? => any(row("Net cash flow") > 0)
    What were customer receipts in the second quarter? => sum(where(row("Customer payments"), q("second quarter")))
    + vs the first quarter, how much more? => sum(where(row("Customer payments"), q("second quarter"))) - sum(where(row("Customer payments"), q("first quarter")))
    Imagine we had skipped the fair in April. What would net cash flow have been that month? => cell("Net cash flow", "Apr-25") + abs(cell("Trade fairs", "Apr-25"))
    What is the compound monthly growth of customer payments from January to June? => cagr(cell("Customer payments", "Jan-25"), cell("Customer payments", "Jun-25")) ; percent
    How much did we pay for motors in February? => none
    New supplier is 12% cheaper. What would we have saved on June components? => abs(cell("Components", "Jun-25")) * q("12%")
    lease and cloud together in March => abs(cell("Workshop lease", "Mar-25")) + abs(cell("Cloud & software", "Mar-25"))
    In which months did total receipts exceed 100,000? => labels(row("Total receipts") > q("100,000"))
    What would July customer payments be if they grew 15% on June? => cell("Customer payments", "Jun-25") * (1 + q("15%"))
    What was our net profit in the first quarter? => none
    Did the cash stay above 600,000 at end of May? => cell("Closing cash", "May-25") > q("600,000")
    legal bill feb => cell("Patent lawyers", "Feb-25")
    With a lease of 11,000 instead, how would the June net cash flow look? => cell("Net cash flow", "Jun-25") + abs(cell("Workshop lease", "Jun-25")) - q("11,000")
    What is the biggest VAT refund we got? => max(row("VAT refund"))
    How much VAT came back over the last three months? => sum(last(row("VAT refund"), q("three")))
- owner: Kowhai Ridge School Rebuild
  table: |
    Work package tracker (NZD, excl. GST)

    WP|Description|Stage|Contractor|Due|Budget|Spent to date|Days late|Status
    WP01|Demolition|Enabling|Tuatara Civil|14/02/2025|86,000|91,400|0|Complete
    WP02|Asbestos removal|Enabling|Clearsite|28/02/2025|42,000|67,800|12|Complete
    WP03|Site fencing|Enabling|Tuatara Civil|07/02/2025|9,500|8,900|0|Complete
    WP04|Earthworks|Enabling|Tuatara Civil|28/03/2025|128,000|134,500|6|Complete
    WP05|Piling|Structure|Deepset|25/04/2025|215,000|208,300|0|Complete
    WP06|Ground slab|Structure|Deepset|23/05/2025|164,000|171,200|9|Complete
    WP07|Steel frame|Structure|Rimu Build|27/06/2025|342,000|318,000|15|In progress
    WP08|Timber trusses|Structure|Rimu Build|18/07/2025|97,000|61,500|4|In progress
    WP09|Roofing|Envelope|Rimu Build|15/08/2025|146,000|38,000|0|In progress
    WP10|Cladding|Envelope|Rimu Build|12/09/2025|188,000|22,400|0|In progress
    WP11|Windows|Envelope|Clearsite|26/09/2025|112,000|56,000|0|On hold
    WP12|Drainage|Services|Tuatara Civil|20/06/2025|74,000|79,600|21|In progress
    WP13|Wiring|Services|Voltaic South|17/10/2025|156,000|41,000|0|In progress
    WP14|Heat pumps|Services|Voltaic South|31/10/2025|93,000|27,900|0|On hold
    WP15|Fire alarms|Services|Voltaic South|14/11/2025|38,000|0|0|Not started
    WP16|Plumbing|Services|Deepset|24/10/2025|81,000|12,300|0|In progress
    WP17|Wall linings|Fit-out|Rimu Build|21/11/2025|69,000|0|0|Not started
    WP18|Flooring|Fit-out|Clearsite|05/12/2025|58,000|0|0|Not started
    WP19|Joinery|Fit-out|Rimu Build|12/12/2025|77,000|15,400|0|On hold
    WP20|Painting|Fit-out|Clearsite|19/12/2025|44,000|0|0|Not started
    WP21|Playground|Fit-out|Tuatara Civil|19/12/2025|63,000|0|0|Not started
  labels: |
    WP => Package no.|Work package|Ref
    Description => Scope|Task|Work item
    Stage => Phase|Work group|Project step ; Building|Risk level
    Contractor => Subbie|Firm|Awarded to ; Inspector|Designer
    Budget => Allowance|Approved sum|Planned cost ; Retention|Bond|Variations claimed
    Spent to date => Actual cost|Paid so far|Incurred ; Funded to date|Contingency|Liquidated damages
    Days late => Delay (days)|Slippage|Behind schedule (days) ; Rain days|Crew size|Defects
    Asbestos removal => Asbestos abatement|ACM strip-out|Hazmat clearance ; Tree removal|Soil testing
    Steel frame => Structural steel|Steelwork|Portal frames ; Blockwork|Steel gates
    Roofing => Roof covering|Roof works|Long-run roof ; Scaffolding|Insulation
    Cladding => Siding|Weatherboards|Facade panels ; Decking|Ceilings
    Wiring => Electrical|Cabling|Electrics ; Sprinklers|Lift
    Playground => Play area|Outdoor play equipment|Adventure play space ; Car park|Bike sheds
    Enabling => Early works|Site preparation|Prelims ; Handover|Design
    Envelope => Building shell|Exterior skin|Weathertightness ; Landscaping|Consenting
    Services => MEP|M&E|Building systems ; Commissioning|Roading
    Fit-out => Interiors|Internal finishes|Fitout ; Close-out|Procurement
    Complete => Done|Finished|Closed out ; Cancelled|Disputed
    In progress => Under way|Ongoing|Active ; Out to tender|Descoped
    On hold => Paused|Suspended|Stalled ; Rejected|Awaiting sign-off
    Not started => Yet to begin|To do|Unstarted ; Rework|Terminated
  questions: |
    Who is doing the roof? => cell("Roofing", "Contractor")
    How much was allowed for WP07? => cell("WP07", "Budget")
    Which work packages have already overspent? => cells("Description", column("Spent to date") > column("Budget")), cells("WP", column("Spent to date") > column("Budget"))
    + how many is that => count(column("Spent to date") > column("Budget"))
    What would the total budget be with a 10% contingency added? => sum(column("Budget")) * (1 + q("10%"))
    How many labour hours went into the piling? => none
    By what percentage did asbestos removal overrun? => (cell("Asbestos removal", "Spent to date") - cell("Asbestos removal", "Budget")) / cell("Asbestos removal", "Budget") ; percent
    The board may cut the playground. What's the overall budget then? => sum(column("Budget")) - cell("Playground", "Budget")
    How much of the total budget is still unspent? => sum(column("Budget")) - sum(column("Spent to date"))
    If we charge $850 for each day late, what does Rimu Build owe us? => sum(where(column("Days late"), "Rimu Build")) * q("$850")
    + Tuatara Civil? => sum(where(column("Days late"), "Tuatara Civil")) * q("$850")
    What is the budget for landscaping? => none
    Which contractor has been paid the most so far? => argmax(sum_by(column("Spent to date"), "Contractor"))
    Spend so far on the Enabling stage, with GST at 15% on top => sum(where(column("Spent to date"), "Enabling")) * (1 + q("15%"))
    What proportion of the Services budget has been used? => sum(where(column("Spent to date"), "Services")) / sum(where(column("Budget"), "Services")) ; percent
    When did the drainage work start? => none
    How many packages are on hold? => count(where(rows(), "On hold"))
    + what's their budget => sum(where(column("Budget"), "On hold"))
    Everything not started comes in 18% dearer than budgeted: how much more money do I need to find? => sum(where(column("Budget"), "Not started")) * q("18%")
    Show the budget by stage. => items(sum_by(column("Budget"), "Stage"))
    Is the steel frame still within budget? => cell("Steel frame", "Spent to date") <= cell("Steel frame", "Budget")
    How many defects were logged against Deepset? => none
    Holding back 5% retention on what's been spent on completed work would give us how much? => sum(where(column("Spent to date"), "Complete")) * q("5%")
    budget for everything due in December => sum(where(column("Budget"), q("December")))
    Which job is running latest? => cells("Description", top(column("Days late"), 1))
    What is the average budget of a Fit-out package? => mean(where(column("Budget"), "Fit-out"))
    If cladding is re-quoted at 214,000, what does the Envelope budget become? => sum(where(column("Budget"), "Envelope")) - cell("Cladding", "Budget") + q("214,000")
    What was Voltaic South's original tender price for the lift? => none
    How much is left on wiring? => cell("Wiring", "Budget") - cell("Wiring", "Spent to date")
    rimu build in progress jobs, spend so far => sum(where(column("Spent to date"), "Rimu Build", "In progress"))
    Have we spent more than half of the overall budget? => sum(column("Spent to date")) > sum(column("Budget")) / 2
- owner: Cedarline Furniture Inc.
  implied: ["Total current assets", "Total long-term assets", "Total assets", "Total current liabilities", "Total long-term liabilities", "Total liabilities", "Owners' equity"]
  table: |
    Cedarline Furniture Inc.
    Balance sheet at December 31
    (in thousands of dollars)

    |2022|2023|2024
    Current assets
    Cash|640|415|782
    Accounts receivable|1,120|1,385|1,260
    Inventory|1,740|2,210|2,045
    Prepaid expenses|85|96|110
    Total current assets|3,585|4,106|4,197
    Long-term assets
    Land and buildings|3,200|3,120|3,040
    Machinery|1,460|1,930|1,775
    Total long-term assets|4,660|5,050|4,815
    Total assets|8,245|9,156|9,012
    Current liabilities
    Accounts payable|890|1,140|965
    Line of credit|300|750|420
    Accrued wages|175|198|214
    Total current liabilities|1,365|2,088|1,599
    Long-term liabilities
    Mortgage|2,100|1,980|1,855
    Equipment loan|480|860|690
    Total long-term liabilities|2,580|2,840|2,545
    Total liabilities|3,945|4,928|4,144
    Owners' equity|4,300|4,228|4,868
  labels: |
    Cash => Money in bank|Checking and savings|Liquid funds ; Securities|Vendor deposits|Tax refund due
    Accounts receivable => Customer balances|Debtors|A/R ; Rent receivable|Employee advances|Notes held
    Inventory => Stock|Lumber and finished goods|Merchandise ; Certificates of deposit|Shareholder loan|Contract assets
    Total current assets => All short-term assets|Current assets, total|Total assets due within a year
    Land and buildings => Real estate|Property|Premises owned ; Vehicles|Goodwill|Timber rights
    Total assets => All assets|Total owned|Assets, total
    Accounts payable => Supplier balances|Creditors|A/P ; Sales tax payable|Customer deposits|Warranty reserve
    Line of credit => Revolver|Bank overdraft|Operating line ; Credit cards|Gift certificates|Income tax due
    Total current liabilities => Total due within a year|All short-term debts|Current liabilities, total
    Mortgage => Property loan|Real estate note|Building debt ; Deferred taxes|Owner's loan|Pension obligation
    Equipment loan => Machinery finance|Plant note|Asset finance ; SBA disaster loan|Bonds|Deferred rent
    Total liabilities => Total owed|All debts|Liabilities, total
    Owners' equity => Net worth|Shareholders' funds|Proprietors' capital
  questions: |
    What did we owe suppliers in 2023? => cell("Accounts payable", "2023") ; thousand
    If we wrote down 2024 inventory by 20%, what would equity be? => cell("Owners' equity", "2024") - cell("Inventory", "2024") * q("20%") ; thousand
    What were sales in 2024? => none
    How much did cash increase between 2023 and 2024? => cell("Cash", "2024") - cell("Cash", "2023") ; thousand
    Were we to pay off the line of credit out of cash, how much cash would remain at the end of 2024? => cell("Cash", "2024") - cell("Line of credit", "2024") ; thousand
    What percentage of 2024 total assets is tied up in stock? => cell("Inventory", "2024") / cell("Total assets", "2024") ; percent
    How much of the 2024 receivables is over 90 days old? => none
    Which current asset was the largest in 2022? => argmax(column("2022", "Cash"))
    + by how much did it grow the next year? => cell("Inventory", "2023") - cell("Inventory", "2022") ; thousand
    At 7.5% interest, what would a year cost on the 2024 mortgage balance? => cell("Mortgage", "2024") * q("7.5%") ; thousand
    working capital 2024 => cell("Total current assets", "2024") - cell("Total current liabilities", "2024") ; thousand
    Add up the credit line, mortgage and equipment loan for 2023. => cell("Line of credit", "2023") + cell("Mortgage", "2023") + cell("Equipment loan", "2023") ; thousand
    + now 2024 => cell("Line of credit", "2024") + cell("Mortgage", "2024") + cell("Equipment loan", "2024") ; thousand
    What was our equity in 2021? => none
    The bank offers another $600k loan. Where would that put total liabilities, starting from 2024? => cell("Total liabilities", "2024") + q("$600k") ; thousand
    Did we have enough cash in 2023 to cover accounts payable? => cell("Cash", "2023") >= cell("Accounts payable", "2023")
    In which year were total liabilities highest? => argmax(row("Total liabilities"))
    Worst case, 8% of the latest receivables never get paid. How big is the hit? => cell("Accounts receivable", "2024") * q("8%") ; thousand
    What's the limit on our line of credit? => none
    What was the percentage change in equity from 2022 to 2024? => (cell("Owners' equity", "2024") - cell("Owners' equity", "2022")) / cell("Owners' equity", "2022") ; percent
    average inventory over the three years => mean(row("Inventory")) ; thousand
    An appraiser values the land and buildings at 4,500. What would 2024 total assets be on that basis? => cell("Total assets", "2024") - cell("Land and buildings", "2024") + q("4,500") ; thousand
    liabilities to equity, 2024 => cell("Total liabilities", "2024") / cell("Owners' equity", "2024")
    How much lumber was in the 2023 inventory? => none
    My brother holds 35%. What would his share be worth at 2024 book equity? => cell("Owners' equity", "2024") * q("35%") ; thousand
    How much of the mortgage did we pay down during 2024? => cell("Mortgage", "2023") - cell("Mortgage", "2024") ; thousand
    List the 2024 current liabilities with amounts. => items(column("2024", "Accounts payable")) ; thousand
    Has cash ever been below 500 at a year end? => any(row("Cash") < q("500"))
    What was the company's net worth on the books in 2022? => cell("Owners' equity", "2022") ; thousand
- owner: Al Rimal Catering LLC
  table: |
    Supplier invoices - export from accounts, AED

    Inv No|Supplier|Category|Inv Date|Due Date|Amount|Paid Amt|Approved By
    P-5501|Gulf Crest Meats|Food|03/03/2025|02/04/2025|18,400|18,400|Samira
    P-5502|Oasis Pack|Disposables|05/03/2025|04/04/2025|3,250|3,250|Joel
    P-5503|Blue Flame Gas|Utilities|09/03/2025|24/03/2025|5,120|5,120|Joel
    P-5504|Nakheel Fresh|Food|14/03/2025|13/04/2025|9,870|9,870|Samira
    P-5505|Swift Chill Vans|Transport|20/03/2025|19/04/2025|12,000|12,000|Hamad
    P-5506|Gulf Crest Meats|Food|27/03/2025|26/04/2025|22,650|15,000|Hamad
    P-5507|Crisp Linen Co|Laundry|31/03/2025|30/04/2025|2,780|2,780|Joel
    P-5508|Nakheel Fresh|Food|04/04/2025|04/05/2025|11,340|11,340|Samira
    P-5509|Blue Flame Gas|Utilities|09/04/2025|24/04/2025|4,860|4,860|Joel
    P-5510|Oasis Pack|Disposables|12/04/2025|12/05/2025|4,410|0|Joel
    P-5511|Swift Chill Vans|Transport|20/04/2025|20/05/2025|12,600|6,000|Hamad
    P-5512|Gulf Crest Meats|Food|23/04/2025|23/05/2025|16,900|0|Samira
    P-5513|Crisp Linen Co|Laundry|30/04/2025|30/05/2025|3,140|3,140|Joel
    P-5514|Nakheel Fresh|Food|02/05/2025|01/06/2025|8,520|4,000|Samira
    P-5515|Blue Flame Gas|Utilities|09/05/2025|24/05/2025|5,490|5,490|Joel
    P-5516|Gulf Crest Meats|Food|13/05/2025|12/06/2025|25,300|0|Hamad
    P-5517|Oasis Pack|Disposables|16/05/2025|15/06/2025|2,960|0|Samira
    P-5518|Swift Chill Vans|Transport|20/05/2025|19/06/2025|13,200|0|Hamad
    P-5519|Nakheel Fresh|Food|26/05/2025|25/06/2025|10,180|0|Samira
    P-5520|Crisp Linen Co|Laundry|31/05/2025|30/06/2025|2,590|0|Joel
    P-5521|Blue Flame Gas|Utilities|09/06/2025|24/06/2025|6,030|0|Joel
    P-5522|Gulf Crest Meats|Food|11/06/2025|11/07/2025|19,750|0|Hamad
  labels: |
    Supplier => Vendor|Billed by|Creditor ; Event|Kitchen
    Inv Date => Billed On|Invoice Date|Issued
    Due Date => Pay By|Payment Deadline|Maturity
    Amount => Invoice Value|Billed|Gross Sum ; VAT|Discount|Credit Limit
    Paid Amt => Settled|Payments Made|Remitted ; Disputed Amt|Delivery Charge|Rebate
    Approved By => Authoriser|Signed Off|Approver ; Received By|Driver
    Food => Ingredients|Provisions|Groceries ; Uniforms|Equipment|Rent
    Transport => Delivery|Haulage|Logistics ; Visas|Pest control|Marketing
    Laundry => Linen service|Washing|Linen cleaning ; Flowers|Repairs|Agency staff
  questions: |
    How much do we still owe in total? => sum(column("Amount")) - sum(column("Paid Amt"))
    + to Gulf Crest only => sum(where(column("Amount"), "Gulf Crest Meats")) - sum(where(column("Paid Amt"), "Gulf Crest Meats"))
    Who signed off P-5511? => cell("P-5511", "Approved By")
    By when I must pay P-5516? => cell("P-5516", "Due Date")
    How many kilos of meat did we buy in April? => none
    If Nakheel Fresh gave us a 6% discount on all its invoices, how much would we save? => sum(where(column("Amount"), "Nakheel Fresh")) * q("6%")
    What was the total invoiced for food in May? => sum(where(column("Amount"), "Food", q("May")))
    + in March? => sum(where(column("Amount"), "Food", q("March")))
    + what is the gap => abs(answer(1) - answer(2))
    in case gas price will go up 20%, how much become the total of Blue Flame invoices => sum(where(column("Amount"), "Blue Flame Gas")) * (1 + q("20%"))
    On which date was P-5504 paid? => none
    Which supplier has billed us the most? => argmax(sum_by(column("Amount"), "Supplier"))
    How many invoices have had nothing paid on them? => count(column("Paid Amt") <= 0)
    What would P-5518 come to with 5% VAT added? => cell("P-5518", "Amount") * (1 + q("5%"))
    Transport is how many percent from all the invoices amount? => sum(where(column("Amount"), "Transport")) / sum(column("Amount")) ; percent
    How much did Khalid approve? => none
    I transfer 50,000 to suppliers tomorrow. What remains outstanding after? => sum(column("Amount")) - sum(column("Paid Amt")) - q("50,000")
    Give me the invoiced amount month by month. => items(sum_by(column("Amount"), monthly("Inv Date")))
    What is the average laundry invoice? => mean(where(column("Amount"), "Laundry"))
    If we washed the linen ourselves and dropped that supplier, what would total invoices be? => sum(column("Amount")) - sum(where(column("Amount"), "Crisp Linen Co")), sum(where(column("Amount"), not "Crisp Linen Co"))
    Has P-5506 been paid in full? => cell("P-5506", "Paid Amt") >= cell("P-5506", "Amount")
    what is our credit limit with Oasis Pack => none
    How many invoices above 15,000 did Hamad approve? => count(where(rows(), "Hamad", column("Amount") > q("15,000")))
    Assuming food bills rise by 10% and the rest stay the same, what is the new grand total? => sum(column("Amount")) + sum(where(column("Amount"), "Food")) * q("10%")
    What is the largest single invoice amount? => max(column("Amount"))
    How much did the invoiced total change from April to May? => sum(where(column("Amount"), q("May"))) - sum(where(column("Amount"), q("April")))
    late fee 2% on P-5512 would be? => cell("P-5512", "Amount") * q("2%")
    How much of the food was for wedding events? => none
    How many suppliers do we deal with? => distinct(rows(), "Supplier")
    What percentage of the amount invoiced has been settled? => sum(column("Paid Amt")) / sum(column("Amount")) ; percent
    Did Joel approve more invoices than Samira? => count(where(rows(), "Joel")) > count(where(rows(), "Samira"))
- owner: Sorriso Dental Clinics
  implied: ["All clinics"]
  table: |
    Sorriso Dental Clinics - results by clinic

    |2023|||2024||
    Clinic|Patients|Fees (€)|Staff cost (€)|Patients|Fees (€)|Staff cost (€)
    Porto|4,820|742,000|356,000|5,140|815,000|392,000
    Braga|3,110|451,000|228,000|3,390|506,000|241,000
    Coimbra|2,760|398,000|214,000|2,610|384,000|226,000
    Aveiro|1,940|276,000|151,000|2,280|338,000|163,000
    Faro|2,350|412,000|187,000|2,470|455,000|209,000
    Viseu|1,280|169,000|118,000|1,150|157,000|124,000
    Leiria|1,670|238,000|132,000|1,890|281,000|140,000
    All clinics|17,930|2,686,000|1,386,000|18,930|2,936,000|1,495,000
  labels: |
    Patients => People treated|Clients seen|Patient count ; Implants fitted|Missed appointments|X-rays
    Fees (€) => Revenue (€)|Treatment income (€)|Billings (€) ; Lab fees paid (€)|Rent (€)|Equipment (€)
    Staff cost (€) => Payroll (€)|Wages (€)|Personnel (€) ; Materials cost (€)|Advertising (€)|Utilities (€)
    All clinics => Total|Group total|All practices
  questions: |
    How many people did Braga treat in 2024? => cell("Braga", "2024 > Patients")
    What was the wage bill in Faro in 2023? => cell("Faro", "2023 > Staff cost (€)")
    If we close Viseu, what would group fees be on 2024 figures? => cell("All clinics", "2024 > Fees (€)") - cell("Viseu", "2024 > Fees (€)")
    + and the staff cost? => cell("All clinics", "2024 > Staff cost (€)") - cell("Viseu", "2024 > Staff cost (€)")
    How many dentists work in Porto? => none
    By what percentage did Aveiro's fees grow? => (cell("Aveiro", "2024 > Fees (€)") - cell("Aveiro", "2023 > Fees (€)")) / cell("Aveiro", "2023 > Fees (€)") ; percent
    What was the average fee per patient in Faro in 2024? => cell("Faro", "2024 > Fees (€)") / cell("Faro", "2024 > Patients")
    + Coimbra => cell("Coimbra", "2024 > Fees (€)") / cell("Coimbra", "2024 > Patients")
    What would Leiria have billed in 2024 at €165 a patient? => cell("Leiria", "2024 > Patients") * q("€165")
    Which clinic grew its patient numbers fastest? => argmax(growth(column("2023 > Patients"), column("2024 > Patients")))
    Lisbon fees 2024 => none
    The union asks 6% but I offer 4%. With my offer, how much is the total staff cost, based on 2024? => cell("All clinics", "2024 > Staff cost (€)") * (1 + q("4%"))
    Which clinics lost patients? => labels(column("2024 > Patients") < column("2023 > Patients"))
    What share of 2024 fees came from Porto? => cell("Porto", "2024 > Fees (€)") / cell("All clinics", "2024 > Fees (€)") ; percent
    What was the rent for the Braga clinic in 2024? => none
    Coimbra wins 300 more patients than in 2024: how many has it then? => cell("Coimbra", "2024 > Patients") + q("300")
    Porto and Braga fees together, 2023 => cell("Porto", "2023 > Fees (€)") + cell("Braga", "2023 > Fees (€)")
    Did staff cost take more than 70% of Viseu's fees in 2024? => cell("Viseu", "2024 > Staff cost (€)") / cell("Viseu", "2024 > Fees (€)") > q("70%")
    Forecast Porto's 2025 fees assuming 7% growth. => cell("Porto", "2024 > Fees (€)") * (1 + q("7%"))
    How many of the 2024 patients were children? => none
    What are the top 3 clinics by fees in 2024? => items(top(column("2024 > Fees (€)"), q("3")))
    How much did the group's staff cost go up? => cell("All clinics", "2024 > Staff cost (€)") - cell("All clinics", "2023 > Staff cost (€)")
    What is left of Aveiro's 2024 fees after paying the staff? => cell("Aveiro", "2024 > Fees (€)") - cell("Aveiro", "2024 > Staff cost (€)")
    + and if its fees were 10% lower? => cell("Aveiro", "2024 > Fees (€)") * (1 - q("10%")) - cell("Aveiro", "2024 > Staff cost (€)")
    What was the average number of patients per clinic in 2023? => mean(column("2023 > Patients"))
    A manager bonus of 1.5% of 2024 fees would cost what in Braga? => cell("Braga", "2024 > Fees (€)") * q("1.5%")
    fees from implants in Faro, 2023 => none
    How many clinics billed under €400,000 in 2024? => count(column("2024 > Fees (€)") < q("€400,000"))
    Which clinic had the lowest staff cost in 2023? => argmin(column("2023 > Staff cost (€)"))
    Had Viseu kept its 2023 fees, what would the 2024 group total have been? => cell("All clinics", "2024 > Fees (€)") - cell("Viseu", "2024 > Fees (€)") + cell("Viseu", "2023 > Fees (€)")
    Did Faro bill more than Coimbra in 2023? => cell("Faro", "2023 > Fees (€)") > cell("Coimbra", "2023 > Fees (€)")
    What did the whole group earn in fees in 2024? => cell("All clinics", "2024 > Fees (€)"), sum(column("2024 > Fees (€)"))
- owner: Siobhan and Declan Mulhare
  table: |
    Joint account - downloaded transactions

    Date|Payee|Category|Method|Paid out|Paid in|Card holder
    02 Jan 2025|Shannon Homeloans|Mortgage|Direct debit|1,285.00||Joint
    04 Jan 2025|Greenvale Market|Groceries|Card|164.30||Siobhan
    09 Jan 2025|Erne Energy|Utilities|Direct debit|248.75||Joint
    15 Jan 2025|Corrib Fuels|Motor|Card|78.20||Declan
    21 Jan 2025|Little Acorns|Childcare|Transfer|720.00||Joint
    28 Jan 2025|Westport Joinery|Wages|Transfer||3,420.00|Declan
    30 Jan 2025|Clew Assay Labs|Wages|Transfer||2,760.00|Siobhan
    03 Feb 2025|Shannon Homeloans|Mortgage|Direct debit|1,285.00||Joint
    07 Feb 2025|Greenvale Market|Groceries|Card|201.85||Declan
    10 Feb 2025|Erne Energy|Utilities|Direct debit|286.10||Joint
    14 Feb 2025|The Copper Pot|Eating out|Card|112.50||Declan
    18 Feb 2025|Tierney Tyres|Motor|Card|340.00||Siobhan
    21 Feb 2025|Little Acorns|Childcare|Transfer|720.00||Joint
    27 Feb 2025|Westport Joinery|Wages|Transfer||3,610.00|Declan
    28 Feb 2025|Clew Assay Labs|Wages|Transfer||2,760.00|Siobhan
    03 Mar 2025|Shannon Homeloans|Mortgage|Direct debit|1,285.00||Joint
    06 Mar 2025|Greenvale Market|Groceries|Card|187.40||Siobhan
    10 Mar 2025|Erne Energy|Utilities|Direct debit|219.60||Joint
    13 Mar 2025|Corrib Fuels|Motor|Card|84.90||Declan
    17 Mar 2025|The Copper Pot|Eating out|Card|68.00||Siobhan
    21 Mar 2025|Little Acorns|Childcare|Transfer|765.00||Joint
    24 Mar 2025|Greenvale Market|Groceries|Card|142.15||Siobhan
    28 Mar 2025|Westport Joinery|Wages|Transfer||3,385.00|Declan
    31 Mar 2025|Clew Assay Labs|Wages|Transfer||2,845.00|Siobhan
  labels: |
    Date => Posted|Transaction day|When
    Payee => Merchant|Counterparty|Paid to or from
    Category => Spending type|Heading|Budget line ; Town|Currency
    Method => Payment type|How paid|Via ; Status|Branch
    Paid out => Debit|Withdrawals|Money spent ; Overdraft limit|FX fee|Points earned
    Paid in => Credit|Lodgements|Deposits|Money received ; Interest rate|Pending holds|Round-up saved
    Mortgage => Home loan|House repayment|Housing loan ; Life cover|Property tax
    Groceries => Food shop|Supermarket|Weekly shopping ; Clothes|Chemist
    Utilities => Energy bills|Gas and electric|Light and heat ; Subscriptions|Charity
    Motor => Car|Vehicle costs|Fuel and tyres ; Rail fares|Holidays
    Childcare => Crèche|Daycare|Childminder ; Child benefit|Vet
    Eating out => Restaurants|Dining|Meals out ; Cinema|Gym
    Direct debit => DD|Auto-pay|SEPA mandate ; Cheque|ATM
    Card => Debit card|POS|Visa ; Cash|Bank draft
  questions: |
    How much went out in February? => sum(where(column("Paid out"), q("February")))
    + and came in? => sum(where(column("Paid in"), q("February")))
    + so what was left => answer(1) - answer(2)
    What did the tyres cost? => cell("Tierney Tyres", "Paid out")
    What was the balance on the account at the end of March? => none
    If the creche had charged 12% more, what would we have paid them altogether? => sum(where(column("Paid out"), "Little Acorns")) * (1 + q("12%")), sum(where(column("Paid out"), "Childcare")) * (1 + q("12%"))
    Which category costs us the most? => argmax(sum_by(column("Paid out"), "Category"))
    How many units of electricity did we use in January? => none
    What would have come in over the period without Declan's wages? => sum(where(column("Paid in"), not "Declan")), sum(column("Paid in")) - sum(where(column("Paid in"), "Declan"))
    What is our average grocery shop? => mean(where(column("Paid out"), "Groceries"))
    Switching energy provider is meant to knock 18% off. What would that have saved us? => sum(where(column("Paid out"), "Erne Energy")) * q("18%"), sum(where(column("Paid out"), "Utilities")) * q("18%")
    How much did Siobhan put on the card in March? => sum(where(column("Paid out"), "Siobhan", "Card", q("March")))
    + and himself, Declan? => sum(where(column("Paid out"), "Declan", "Card", q("March")))
    What did we spend on holidays? => none
    What percentage of our spending went on the mortgage? => sum(where(column("Paid out"), "Mortgage")) / sum(column("Paid out")) ; percent
    Rates go up and each mortgage payment is €140 more. What would the payments here add up to? => sum(where(column("Paid out"), "Mortgage")) + count(where(rows(), "Mortgage")) * q("€140")
    Which month did we spend the least? => argmin(sum_by(column("Paid out"), monthly("Date")))
    how many direct debits went through => count(where(rows(), "Direct debit"))
    How much tax was taken from Declan's February pay? => none
    If groceries had been 15% cheaper, how much would we have saved? => sum(where(column("Paid out"), "Groceries")) * q("15%")
    Did we spend more on the car than on groceries? => sum(where(column("Paid out"), "Motor")) > sum(where(column("Paid out"), "Groceries"))
    How much lower was the energy bill in March than in February? => sum(where(column("Paid out"), "Erne Energy", q("February"))) - sum(where(column("Paid out"), "Erne Energy", q("March")))
    no more meals out - total spending would of been? => sum(column("Paid out")) - sum(where(column("Paid out"), "Eating out")), sum(where(column("Paid out"), not "Eating out"))
    What is the dearest thing we paid for by card? => cells("Payee", top(where(column("Paid out"), "Card"), 1))
    groceries in April => none
    What were total outgoings apart from the mortgage and childcare? => sum(where(column("Paid out"), not "Mortgage", not "Childcare"))
    Say Siobhan gets a 3% rise on her March pay. What will she get? => sum(where(column("Paid in"), "Siobhan", q("March"))) * (1 + q("3%"))
    What is our average monthly spending? => mean(sum_by(column("Paid out"), monthly("Date")))
    When did we pay Tierney Tyres? => cell("Tierney Tyres", "Date")
    How many card payments were over €100? => count(where(rows(), "Card", column("Paid out") > q("€100")))
    Split the spending by payment method. => items(sum_by(column("Paid out"), "Method"))
