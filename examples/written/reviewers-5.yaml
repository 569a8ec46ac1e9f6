- owner: Bluegum Physiotherapy
  implied: ["Total fees", "Total costs", "Practice profit"]
  table: |
    Practice P&L by half year ($)

    |H1 2023|H2 2023|H1 2024|H2 2024|H1 2025
    Private patients|182,400|191,700|204,300|216,800|228,500
    Insurer payments|96,200|88,500|101,900|97,400|112,600
    Pilates classes|14,800|18,300|23,600|27,100|25,900
    Total fees|293,400|298,500|329,800|341,300|367,000
    Clinician pay|158,000|163,500|177,200|186,900|198,400
    Reception pay|34,600|35,100|37,800|38,200|41,300
    Rooms|42,000|42,000|44,100|44,100|46,300
    Supplies|9,700|11,200|10,400|13,800|12,100
    Total costs|244,300|251,800|269,500|283,000|298,100
    Practice profit|49,100|46,700|60,300|58,300|68,900
  labels: |
    Private patients => Self-funded clients|Self-pay fees|Out-of-pocket consults ; Product sales|Room sublet
    Insurer payments => Health fund receipts|Insurance claims|Third-party payers ; Government grants|Interest
    Pilates classes => Reformer sessions|Group Pilates|Mat & reformer ; Aqua classes|Massage
    Total fees => Total income|Total billings|All revenue
    Clinician pay => Physio wages|Therapist salaries|Practitioner costs ; Clinician training|Marketing
    Reception pay => Front desk wages|Receptionists|Admin salaries ; Cleaner's pay|Software
    Rooms => Rent|Clinic lease|Premises ; Indemnity|Phones
    Supplies => Consumables|Tape, needles etc.|Treatment materials ; Laundry|Accounting
    Total costs => Total expenses|All outgoings|Total overheads
    Practice profit => Net earnings|Clinic surplus|Bottom line
  questions: |
    What did we bill in H1 2025 altogether? => cell("Total fees", "H1 2025")
    + same half last year => cell("Total fees", "H1 2024")
    + growth rate? => (answer(2) - answer(1)) / answer(1) ; percent
    + What's the most we've spent on supplies in a half? => max(row("Supplies"))
    How much did the health funds pay us in H2 2024? => cell("Insurer payments", "H2 2024")
    + the half before => cell("Insurer payments", "H1 2024")
    + and self-paying patients then? => cell("Private patients", "H1 2024")
    Profit for 2024 as a whole => cell("Practice profit", "H1 2024") + cell("Practice profit", "H2 2024"), sum(where(row("Practice profit"), q("2024")))
    + 2023? => cell("Practice profit", "H1 2023") + cell("Practice profit", "H2 2023"), sum(where(row("Practice profit"), q("2023")))
    + how much did it improve => answer(2) - answer(1)
    + Rent for H2 2023? => cell("Rooms", "H2 2023")
    physios' wages in the most recent half => cell("Clinician pay", "H1 2025")
    + as a proportion of fees => answer(1) / cell("Total fees", "H1 2025") ; percent
    + and two years ago => cell("Clinician pay", "H1 2023") / cell("Total fees", "H1 2023") ; percent
    When did Pilates do best? => argmax(row("Pilates classes"))
    + how much did it earn? => max(row("Pilates classes")), cell("Pilates classes", "H2 2024")
    + and in the next half => cell("Pilates classes", "H1 2025")
    + how much did it slip => answer(2) - answer(1)
    What did the front desk cost in H1 2023? => cell("Reception pay", "H1 2023")
    + six months later => cell("Reception pay", "H2 2023")
    + and cleaning? => none
    Average profit per half => mean(row("Practice profit"))
    + split between three partners => answer(1) / q("three")
    + Were total costs under 280,000 in H2 2024? => cell("Total costs", "H2 2024") < q("280,000")
    What are we paying for the rooms now? => cell("Rooms", "H1 2025")
    + the landlord wants 8% more => answer(1) * (1 + q("8%"))
    + what would profit be with that? => cell("Practice profit", "H1 2025") - cell("Rooms", "H1 2025") * q("8%")
    Which half was least profitable? => argmin(row("Practice profit"))
    + and which had the lowest fees => argmin(row("Total fees"))
    + All private patient income on the sheet, summed => sum(row("Private patients"))
    running costs H1 2024 => cell("Total costs", "H1 2024")
    + per month, it's 6 months => answer(1) / q("6")
    + what were the total costs a year earlier => cell("Total costs", "H1 2023")
    + and a year before that => none
- owner: Kingsmead Catering Equipment
  table: |
    Customer orders 2024-25

    Ref|Order date|Account|Region|Product line|Amount (£)|Discount (£)
    K201|15/01/2024|Platter & Co|North|Ovens|7,800|390
    K202|12/03/2024|Bistro Verde|South|Fridges|3,250|0
    K203|08/05/2024|Unity Schools|North|Dishwashers|5,600|560
    K204|19/06/2024|Harbour Inns|West|Ovens|11,400|855
    K205|03/09/2024|Bistro Verde|South|Ovens|4,900|120
    K206|22/10/2024|Unity Schools|North|Fridges|6,300|630
    K207|05/12/2024|Harbour Inns|West|Dishwashers|4,150|0
    K208|21/01/2025|Platter & Co|North|Fridges|2,700|80
    K209|18/02/2025|Harbour Inns|West|Fridges|8,950|670
    K210|11/03/2025|Bistro Verde|South|Dishwashers|3,480|0
    K211|29/04/2025|Unity Schools|North|Ovens|13,200|1,320
    K212|16/06/2025|Cove Cafe|South|Ovens|3,900|95
  labels: |
    Order date => Placed|Date ordered|Booked on
    Account => Customer|Client|Buyer
    Region => Territory|Area|Sales patch ; Sector|Rep
    Product line => Range|Equipment type|Category ; Brand|Warranty
    Amount (£) => Order value (£)|Sales (£)|Invoiced (£) ; Installation (£)|Deposit (£)
    Discount (£) => Money off (£)|Reduction (£)|Allowance (£) ; Delivery (£)|Commission (£)
    North => Northern|North region|Nth ; East|Export
    South => Southern|South region|Sth ; Midlands|Online
    West => Western|West region|W region ; Central|Overseas
    Ovens => Cookers|Ranges & combis|Stoves ; Mixers|Extraction
    Fridges => Refrigeration|Chillers|Coolers ; Fryers|Coffee machines
    Dishwashers => Warewashing|Dish machines|Pot washers ; Worktables|Slicers
  questions: |
    What did we sell in 2024? => sum(where(column("Amount (£)"), q("2024")))
    + up North => sum(where(column("Amount (£)"), q("2024"), "North"))
    + and this year, 2025? => sum(where(column("Amount (£)"), q("2025"), "North"))
    + Which order got the biggest discount? => argmax(column("Discount (£)"))
    Orders in Q1 2025, by value => sum(where(column("Amount (£)"), q("Q1 2025")))
    + and Q1 2024 => sum(where(column("Amount (£)"), q("Q1 2024")))
    + so up by what percent => (answer(2) - answer(1)) / answer(1) ; percent
    How much have we knocked off for Unity Schools? => sum(where(column("Discount (£)"), "Unity Schools"))
    + on orders worth? => sum(where(column("Amount (£)"), "Unity Schools"))
    + what rate does that work out to => answer(2) / answer(1) ; percent
    + and the rate for Harbour Inns => sum(where(column("Discount (£)"), "Harbour Inns")) / sum(where(column("Amount (£)"), "Harbour Inns")) ; percent
    refrigeration sales => sum(where(column("Amount (£)"), "Fridges"))
    + number of orders => count(where(rows(), "Fridges"))
    + typical size, the mean => mean(where(column("Amount (£)"), "Fridges"))
    + What did Cove Cafe buy? => cell("Cove Cafe", "Product line")
    Which region is strongest? => argmax(sum_by(column("Amount (£)"), "Region"))
    + weakest? => argmin(sum_by(column("Amount (£)"), "Region"))
    + its total => min(sum_by(column("Amount (£)"), "Region")), sum(where(column("Amount (£)"), "South"))
    + and East's? => none
    Which orders went through at full price? => labels(column("Discount (£)") == 0)
    + what were they worth => sum(where(column("Amount (£)"), column("Discount (£)") == 0))
    + How many times has Bistro Verde ordered? => count(where(rows(), "Bistro Verde"))
    Value of K209 => cell("K209", "Amount (£)")
    + after its discount => answer(1) - cell("K209", "Discount (£)")
    + and K204 on that basis => cell("K204", "Amount (£)") - cell("K204", "Discount (£)")
    Who buys the most ovens by value? => argmax(sum_by(where(column("Amount (£)"), "Ovens"), "Account"))
    + fridges? => argmax(sum_by(where(column("Amount (£)"), "Fridges"), "Account"))
    + fryers? => none
    Dishwasher revenue in total => sum(where(column("Amount (£)"), "Dishwashers"))
    + outside the West => sum(where(column("Amount (£)"), "Dishwashers", not "West"))
    + When was our latest order? => cells("Order date", last(rows(), 1))
    Platter & Co's lifetime spend => sum(where(column("Amount (£)"), "Platter & Co"))
    + how much of our business is that, % => answer(1) / sum(column("Amount (£)")) ; percent
    + what would total sales be without them => sum(column("Amount (£)")) - sum(where(column("Amount (£)"), "Platter & Co")), sum(where(column("Amount (£)"), not "Platter & Co"))
- owner: Larchmont Primary School
  implied: ["Total"]
  table: |
    School budget monitoring (£)

    Heading|2023/24 Actual|2024/25 Budget|2024/25 Actual|2025/26 Budget
    Teachers|684,000|712,000|728,500|756,000
    Teaching assistants|196,400|205,000|198,700|214,000
    Supply cover|31,800|24,000|42,300|30,000
    Energy|46,500|52,000|44,900|47,000
    Catering|58,200|60,000|63,400|66,000
    Learning resources|27,900|32,000|25,600|28,000
    Maintenance|22,300|26,000|34,800|29,000
    Trips|11,600|13,000|12,100|14,000
    Total|1,078,700|1,124,000|1,150,300|1,184,000
  labels: |
    Teachers => Teaching staff|Teacher salaries|Qualified teaching pay ; Office staff|Caretaker
    Teaching assistants => TAs|Classroom support|Aides ; Midday supervisors|Teaching school levy
    Supply cover => Substitute teachers|Relief staff|Agency teachers ; Insurance cover|Staff training
    Energy => Gas and electricity|Heat and light|Fuel and power ; Water|Rates
    Catering => School meals|Dinners|Kitchen service ; Cleaning|Breakfast club staff
    Learning resources => Books and materials|Classroom supplies|Curriculum equipment ; Human resources|Broadband
    Maintenance => Repairs|Building upkeep|R&M ; Security|Photocopying
    Trips => Educational visits|Outings|Excursions ; Uniform|Swimming lessons
    Total => All headings|Total expenditure|School total
  questions: |
    What did we spend on school dinners in 2024/25? => cell("Catering", "2024/25 Actual")
    + and the year before? => cell("Catering", "2023/24 Actual")
    + what's pencilled in for 2025/26 => cell("Catering", "2025/26 Budget")
    + Which heading has the smallest 2024/25 budget? => argmin(column("2024/25 Budget"))
    How far over budget was supply cover in 2024/25? => cell("Supply cover", "2024/25 Actual") - cell("Supply cover", "2024/25 Budget")
    + maintenance? => cell("Maintenance", "2024/25 Actual") - cell("Maintenance", "2024/25 Budget")
    + the school as a whole => cell("Total", "2024/25 Actual") - cell("Total", "2024/25 Budget")
    + as a % of budget => answer(1) / cell("Total", "2024/25 Budget") ; percent
    TA budget for 2025/26 => cell("Teaching assistants", "2025/26 Budget")
    + the previous year's => cell("Teaching assistants", "2024/25 Budget")
    + how much has been added? => answer(2) - answer(1)
    Where did we underspend in 2024/25? => labels(column("2024/25 Actual") < column("2024/25 Budget"))
    + which by the most? => argmax(column("2024/25 Budget") - column("2024/25 Actual"))
    + how much was saved there => cell("Energy", "2024/25 Budget") - cell("Energy", "2024/25 Actual"), max(column("2024/25 Budget") - column("2024/25 Actual"))
    + What did outings cost in 2023/24? => cell("Trips", "2023/24 Actual")
    Teachers' share of actual spending, 2024/25 => cell("Teachers", "2024/25 Actual") / cell("Total", "2024/25 Actual") ; percent
    + a year earlier => cell("Teachers", "2023/24 Actual") / cell("Total", "2023/24 Actual") ; percent
    + in the new budget => cell("Teachers", "2025/26 Budget") / cell("Total", "2025/26 Budget") ; percent
    What's the total we plan to spend in 2025/26? => cell("Total", "2025/26 Budget")
    + with 210 pupils, per child? => answer(1) / q("210")
    + and with 198? => cell("Total", "2025/26 Budget") / q("198")
    Heating and lighting actual for 2023/24 => cell("Energy", "2023/24 Actual")
    + the year after => cell("Energy", "2024/25 Actual")
    + and the actual for 2025/26? => none
    How much went on books and learning materials in 2024/25? => cell("Learning resources", "2024/25 Actual")
    + was that within budget? => cell("Learning resources", "2024/25 Actual") <= cell("Learning resources", "2024/25 Budget")
    + Third biggest cost in 2023/24? => arglarge(column("2023/24 Actual"), q("Third"))
    Next year's allocation for teacher pay => cell("Teachers", "2025/26 Budget")
    + if the award adds another 1.5% => answer(1) * (1 + q("1.5%"))
    + so we'd need to find => answer(1) - answer(2)
    + Did total spending rise between 2023/24 and 2024/25? => cell("Total", "2024/25 Actual") > cell("Total", "2023/24 Actual")
    building repairs, 2023/24 => cell("Maintenance", "2023/24 Actual")
    + cover teachers => cell("Supply cover", "2023/24 Actual")
    + staff training => none
- owner: Nimbus Retail Holdings
  implied: ["Gross profit", "Operating income", "Net income"]
  table: |
    Selected quarterly results
    $ millions, except per share and stores

    |Q3 2023|Q4 2023|Q1 2024|Q2 2024|Q3 2024|Q4 2024
    Net sales|842|1,196|768|815|889|1,274
    Cost of goods sold|531|742|492|516|553|779
    Gross profit|311|454|276|299|336|495
    Store operating costs|198|236|194|201|210|251
    Corporate overhead|54|61|57|55|59|66
    Operating income|59|157|25|43|67|178
    Income tax|14|39|6|11|16|44
    Net income|45|118|19|32|51|134
    Earnings per share|0.45|1.18|0.19|0.33|0.53|1.40
    Stores|412|418|416|423|431|440
  labels: |
    Net sales => Revenue|Turnover|Merchandise sales ; Inventory|Gift card liability
    Cost of goods sold => COGS|Cost of sales|Merchandise costs ; Capital expenditures|Markdowns
    Gross profit => Gross margin|GP|Merchandise margin
    Store operating costs => Shop running expenses|Store opex|Retail expenses ; Store closure charges|Advertising
    Corporate overhead => Head office|G&A|Central costs ; Interest expense|Impairments
    Operating income => EBIT|Operating profit|Earnings from operations
    Income tax => Tax provision|Taxation|Tax expense ; Interest income|Dividends
    Net income => Net earnings|Profit after tax|Bottom line
    Earnings per share => EPS|Per-share profit|Net income/share ; Dividend per share|Share price
    Stores => Store count|Locations|Outlets open ; Stores remodeled|Warehouses
  questions: |
    Holiday quarter sales, Q4 2024? => cell("Net sales", "Q4 2024") ; million
    + year-ago quarter => cell("Net sales", "Q4 2023") ; million
    + YoY % => (answer(2) - answer(1)) / answer(1) ; percent
    + same comparison for net income => (cell("Net income", "Q4 2024") - cell("Net income", "Q4 2023")) / cell("Net income", "Q4 2023") ; percent
    EPS Q2 2024 => cell("Earnings per share", "Q2 2024")
    + prior quarter => cell("Earnings per share", "Q1 2024")
    + and that quarter a year earlier? => none
    How many locations did we have in Q3 2024? => cell("Stores", "Q3 2024")
    + twelve months before => cell("Stores", "Q3 2023")
    + net openings => answer(2) - answer(1)
    + What was COGS in Q1 2024? => cell("Cost of goods sold", "Q1 2024") ; million
    Full-year 2024 revenue => sum(where(row("Net sales"), q("2024"))) ; million
    + operating income => sum(where(row("Operating income"), q("2024"))) ; million
    + implied margin? => answer(1) / answer(2) ; percent
    Which quarter had the weakest gross profit? => argmin(row("Gross profit"))
    + what was the gross margin in it => cell("Gross profit", "Q1 2024") / cell("Net sales", "Q1 2024") ; percent
    + and in the one after => cell("Gross profit", "Q2 2024") / cell("Net sales", "Q2 2024") ; percent
    + Average quarterly head office cost? => mean(row("Corporate overhead")) ; million
    What did it cost to run the stores in Q4 2023? => cell("Store operating costs", "Q4 2023") ; million
    + one year later => cell("Store operating costs", "Q4 2024") ; million
    + trim that by 3% => answer(1) * (1 - q("3%")) ; million
    Taxes for the second half of 2024 => cell("Income tax", "Q3 2024") + cell("Income tax", "Q4 2024") ; million
    + same period of 2023 => cell("Income tax", "Q3 2023") + cell("Income tax", "Q4 2023") ; million
    + the increase => answer(2) - answer(1) ; million
    + Did the store count drop in Q1 2024? => cell("Stores", "Q1 2024") < cell("Stores", "Q4 2023")
    How many quarters had earnings above 50 at the net income line? => count(row("Net income") > q("50"))
    + list them => labels(row("Net income") > q("50"))
    + What's the best EPS we've posted? => max(row("Earnings per share"))
    Sequential change in sales in Q3 2024 => cell("Net sales", "Q3 2024") - cell("Net sales", "Q2 2024") ; million
    + in Q1 2024 => cell("Net sales", "Q1 2024") - cell("Net sales", "Q4 2023") ; million
    + for operating income => cell("Operating income", "Q1 2024") - cell("Operating income", "Q4 2023") ; million
    What was EBIT in Q3 2023? => cell("Operating income", "Q3 2023") ; million
    + after tax? => cell("Net income", "Q3 2023") ; million
    + and the dividend? => none
- owner: Penhallow Sailing Club
  implied: ["Total assets", "Total liabilities", "Members' funds", "Change"]
  table: |
    Statement of assets and liabilities

    |31 Dec 2023|31 Dec 2024|Change
    Assets
    Clubhouse|185,000|181,000|-4,000
    Club dinghies|24,600|31,900|7,300
    Safety boats|18,200|15,400|-2,800
    Bar stock|2,850|3,320|470
    Subscriptions owed|1,940|2,760|820
    Savings account|42,000|35,500|-6,500
    Current account|8,730|11,240|2,510
    Total assets|283,320|281,120|-2,200
    Liabilities
    Member loans|30,000|22,500|-7,500
    Mooring fees in advance|9,400|10,850|1,450
    Unpaid bills|3,160|2,080|-1,080
    Total liabilities|42,560|35,430|-7,130
    Members' funds|240,760|245,690|4,930
  labels: |
    Change => Movement|Up/(down)|Difference
    Clubhouse => Club building|Premises|Pavilion ; Slipway|Pontoons
    Club dinghies => Sailing fleet|Training boats|Club-owned sailboats ; Trophies|Tractor
    Safety boats => Rescue craft|RIBs|Patrol boats ; Safety clothing|Crane
    Bar stock => Drinks inventory|Cellar stock|Beer and spirits held ; Bar furniture|Prepaid insurance
    Subscriptions owed => Dues receivable|Members' arrears|Unpaid subs ; Grant owed|Gift Aid due
    Savings account => Deposit account|Reserve at bank|Interest-bearing account ; Shares|Petty cash
    Current account => Checking account|Everyday bank|Cheque account ; Fuel stock|Regalia
    Total assets => All assets|Total owned|Assets in total
    Member loans => Borrowed from members|Members' debentures|Loans from the membership ; Bank loans|Key deposits
    Mooring fees in advance => Prepaid berths|Deferred mooring income|Berthing paid ahead ; Regatta entries in advance|VAT due
    Unpaid bills => Creditors|Accounts payable|Owed to suppliers ; Overdraft|Dredging provision
    Total liabilities => Total owed|All debts|Liabilities in total
    Members' funds => Net assets|Accumulated fund|Club reserves
  questions: |
    How much is on deposit in savings at the end of 2024? => cell("Savings account", "31 Dec 2024")
    + and in the current account? => cell("Current account", "31 Dec 2024")
    + so all our cash => answer(2) + answer(1)
    + what was that a year ago? => cell("Savings account", "31 Dec 2023") + cell("Current account", "31 Dec 2023")
    What do we still owe members who lent us money? => cell("Member loans", "31 Dec 2024")
    + how much did we pay back during the year? => cell("Member loans", "31 Dec 2023") - cell("Member loans", "31 Dec 2024"), abs(cell("Member loans", "Change"))
    + at that pace, how many years to clear it => answer(2) / answer(1)
    + What was the bar stock in 2023? => cell("Bar stock", "31 Dec 2023")
    Which asset went up the most? => argmax(column("Change", "Clubhouse"))
    + and down the most? => argmin(column("Change", "Clubhouse"))
    + show its change => cell("Savings account", "Change"), min(column("Change", "Clubhouse"))
    rescue boats value 2023 => cell("Safety boats", "31 Dec 2023")
    + 2024 => cell("Safety boats", "31 Dec 2024")
    + percent lost? => (answer(2) - answer(1)) / answer(2) ; percent
    + Are the members' funds higher than last year? => cell("Members' funds", "31 Dec 2024") > cell("Members' funds", "31 Dec 2023")
    How much in subs is overdue at the latest date? => cell("Subscriptions owed", "31 Dec 2024")
    + if we only collect 80%? => answer(1) * q("80%")
    + and how many members is that? => none
    What proportion of our assets is the building, in 2024? => cell("Clubhouse", "31 Dec 2024") / cell("Total assets", "31 Dec 2024") ; percent
    + the dinghies? => cell("Club dinghies", "31 Dec 2024") / cell("Total assets", "31 Dec 2024") ; percent
    + the year before => cell("Club dinghies", "31 Dec 2023") / cell("Total assets", "31 Dec 2023") ; percent
    The club's debts in total at end 2023 => cell("Total liabilities", "31 Dec 2023")
    + break that down => items(column("31 Dec 2023", "Member loans"))
    + and for 2024 => items(column("31 Dec 2024", "Member loans"))
    + Our second most valuable asset in 2023? => arglarge(column("31 Dec 2023", "Clubhouse"), q("second"))
    Prepaid moorings at December 2024 => cell("Mooring fees in advance", "31 Dec 2024")
    + the December before => cell("Mooring fees in advance", "31 Dec 2023")
    + and the one before that => none
    How did unpaid bills move? => cell("Unpaid bills", "Change"), cell("Unpaid bills", "31 Dec 2024") - cell("Unpaid bills", "31 Dec 2023")
    + total assets? => cell("Total assets", "Change"), cell("Total assets", "31 Dec 2024") - cell("Total assets", "31 Dec 2023")
    + What's the clubhouse valued at now? => cell("Clubhouse", "31 Dec 2024")
    What is the club worth net, end of 2024? => cell("Members' funds", "31 Dec 2024")
    + shared among 320 members => answer(1) / q("320")
    + and on the 2023 figure => cell("Members' funds", "31 Dec 2023") / q("320")
- owner: Zephyr Car Wash
  implied: ["Total"]
  table: |
    Revenue by site ($)

    Month|Airport|Downtown|Lakeside|Total|Cars washed
    Mar 2024|21,400|17,800|12,300|51,500|3,420
    Apr 2024|23,900|18,600|14,700|57,200|3,760
    May 2024|26,200|19,100|18,900|64,200|4,180
    Jun 2024|27,800|18,200|22,400|68,400|4,390
    Jul 2024|29,100|16,900|24,600|70,600|4,510
    Aug 2024|28,300|17,400|23,100|68,800|4,350
    Sep 2024|24,700|19,800|16,500|61,000|3,890
    Oct 2024|22,600|20,300|13,200|56,100|3,570
    Nov 2024|20,900|18,700|9,800|49,400|3,110
    Dec 2024|25,400|21,500|8,600|55,500|3,380
    Jan 2025|19,700|22,800|7,900|50,400|3,060
    Feb 2025|20,100|21,200|9,100|50,400|3,040
    Mar 2025|23,800|19,500|13,900|57,200|3,490
    Apr 2025|26,500|20,700|16,400|63,600|3,850
  labels: |
    Airport => Airport site|Airfield|By the terminal ; Mall|Highway
    Downtown => City center|Town centre|CBD ; Suburbs|University
    Total => All sites|Total revenue|Combined total
    Cars washed => Vehicles cleaned|Wash count|No. of washes ; Cars turned away|Memberships sold
  questions: |
    What did the Airport site make in April 2025? => cell("Apr 2025", "Airport")
    + April last year? => cell("Apr 2024", "Airport")
    + Lakeside then? => cell("Apr 2024", "Lakeside")
    + Which month did we wash the most cars? => argmax(column("Cars washed"))
    How many vehicles came through in Jan 2025? => cell("Jan 2025", "Cars washed")
    + month before => cell("Dec 2024", "Cars washed")
    + how many fewer in January => answer(1) - answer(2)
    Revenue per car in July 2024 => cell("Jul 2024", "Total") / cell("Jul 2024", "Cars washed")
    + in the latest month => cell("Apr 2025", "Total") / cell("Apr 2025", "Cars washed")
    + how much has it gone up? => answer(1) - answer(2)
    + Downtown's best month ever? => argmax(column("Downtown"))
    Lakeside takings for Q3 2024 => sum(where(column("Lakeside"), q("Q3 2024")))
    + Q4 2024 => sum(where(column("Lakeside"), q("Q4 2024")))
    + percentage fall => (answer(2) - answer(1)) / answer(2) ; percent
    Downtown so far in 2025 => sum(where(column("Downtown"), q("2025")))
    + monthly average => mean(where(column("Downtown"), q("2025")))
    + Airport's => mean(where(column("Airport"), q("2025")))
    + and the Mall site's? => none
    In which months did Downtown beat Airport? => labels(column("Downtown") > column("Airport"))
    + and Lakeside beat Downtown? => labels(column("Lakeside") > column("Downtown"))
    + Total cars over the last three months => sum(last(column("Cars washed"), q("three")))
    All sites, March 2025 => cell("Mar 2025", "Total")
    + a year earlier => cell("Mar 2024", "Total")
    + and the month before that? => none
    What's the worst month Lakeside has had, in dollars? => min(column("Lakeside"))
    + when? => argmin(column("Lakeside"))
    + and in 2024 only => argmin(where(column("Lakeside"), q("2024")))
    + What did Downtown take in October? => cell("Oct 2024", "Downtown")
    Airport revenue for August => cell("Aug 2024", "Airport")
    + the airport authority takes 9% of that, how much? => answer(1) * q("9%")
    + and for September => cell("Sep 2024", "Airport") * q("9%")
    What share of June's revenue was Lakeside? => cell("Jun 2024", "Lakeside") / cell("Jun 2024", "Total") ; percent
    + December's? => cell("Dec 2024", "Lakeside") / cell("Dec 2024", "Total") ; percent
    + over the whole period => sum(column("Lakeside")) / sum(column("Total")) ; percent
- owner: Ironwood Security Services
  implied: ["Q1 total", "Total"]
  table: |
    Gross pay by employee, first quarter

    Employee|Grade|January|February|March|Q1 total
    D. Achterberg|Supervisor|3,450|3,380|3,720|10,550
    M. Bello|Guard|2,610|2,340|2,890|7,840
    C. Costa|Guard|2,480|2,520|2,460|7,460
    J. Drummond|Dog handler|2,950|3,110|2,870|8,930
    A. Eze|Guard|1,320|2,400|2,650|6,370
    P. Falk|Supervisor|3,600|3,540|3,580|10,720
    L. Grewal|Dog handler|3,020|2,780|3,240|9,040
    N. Hale|Guard|2,730|2,190|1,080|6,000
    Total||22,160|22,260|22,490|66,910
  labels: |
    Grade => Rank|Role|Position ; Site|Shift pattern
    Q1 total => Jan-Mar total
    Total => All employees|Total payroll|Grand total
    Supervisor => Team leader|Shift lead|Officer in charge ; Dispatcher|Trainer
    Guard => Security officer|Watchman|Sentry ; Alarm engineer|Clerk
    Dog handler => K9 officer|Canine unit|Dog patrol ; Cash handler|CCTV operator
  questions: |
    What did Bello get in February? => cell("M. Bello", "February")
    + March? => cell("M. Bello", "March")
    + how much extra was that => answer(1) - answer(2)
    + What grade is Grewal? => cell("L. Grewal", "Grade")
    January payroll => cell("Total", "January"), sum(column("January"))
    + guards only => sum(where(column("January"), "Guard"))
    + supervisors instead => sum(where(column("January"), "Supervisor"))
    + for the whole quarter => sum(where(column("Q1 total"), "Supervisor"))
    Top earner in March => argmax(column("March"))
    + and over the quarter? => argmax(column("Q1 total"))
    + among the guards => argmax(where(column("Q1 total"), "Guard"))
    + how much did he make => max(where(column("Q1 total"), "Guard")), cell("M. Bello", "Q1 total")
    How much has Hale been paid this quarter? => cell("N. Hale", "Q1 total"), sum(row("N. Hale"))
    + average month => mean(row("N. Hale"))
    + and Costa's => mean(row("C. Costa"))
    + How many dog handlers have we got? => count(where(rows(), "Dog handler"))
    Who earned less in March than in February? => labels(column("March") < column("February"))
    + whose pay fell the most? => argmax(column("February") - column("March")), argmin(column("March") - column("February"))
    + by how much => cell("N. Hale", "February") - cell("N. Hale", "March"), max(column("February") - column("March"))
    What's the wage bill for the quarter? => cell("Total", "Q1 total"), sum(column("Q1 total"))
    + with 13.8% employer costs on top => answer(1) * (1 + q("13.8%"))
    + times four for the year => answer(1) * q("four")
    Eze, January => cell("A. Eze", "January")
    + Drummond => cell("J. Drummond", "January")
    + and the December before? => none
    How many people got over 3,000 in January? => count(column("January") > q("3,000"))
    + next month => count(column("February") > q("3,000"))
    + who were they => labels(column("February") > q("3,000"))
    + Which month was Falk's highest? => argmax(row("P. Falk"))
    Mean quarterly pay of a guard => mean(where(column("Q1 total"), "Guard"))
    + of a dog handler => mean(where(column("Q1 total"), "Dog handler"))
    + of a driver => none
    Achterberg's March pay => cell("D. Achterberg", "March")
    + out of that month's total, in % => answer(1) / cell("Total", "March") ; percent
    + Who was lowest paid in February? => argmin(column("February"))
- owner: Solway Pet Foods
  table: |
    Warehouse stock by batch

    Batch|Product|Animal|Bay|Cases|Value (£)|Best before
    B-41|Kibble|Dog|North|320|5,760|15/03/2026
    B-42|Pouches|Cat|North|540|6,480|20/11/2025
    B-43|Tins|Dog|South|410|4,510|10/08/2026
    B-44|Treats|Dog|Mezzanine|150|2,850|05/12/2025
    B-45|Kibble|Cat|South|260|4,160|22/04/2026
    B-46|Hay|Rabbit|Mezzanine|90|720|18/10/2025
    B-47|Tins|Cat|North|380|3,800|12/09/2026
    B-48|Treats|Cat|Mezzanine|120|1,980|09/02/2026
    B-49|Kibble|Dog|South|470|8,930|25/06/2026
    B-50|Pellets|Rabbit|South|135|1,485|14/01/2026
  labels: |
    Product => Item|Food type|Line ; Supplier|Flavour
    Animal => Pet|Species|Made for ; Life stage|Brand
    Bay => Location|Zone|Storage area ; QC status|Factory
    Cases => Cartons|Boxes held|Qty (cs) ; Weight (kg)|Days in stock
    Value (£) => Stock worth (£)|Valuation (£)|Book amount (£) ; Freight (£)|Storage charge (£)
    Best before => Expiry|BBE|Use by
    Kibble => Dry food|Dry biscuits|Complete dry ; Litter|Frozen raw
    Tins => Cans|Canned food|Tinned meat ; Supplements|Bedding
    Treats => Snacks|Rewards|Titbits ; Milk powder|Seed mix
    Dog => Canine|Dogs|Hound ; Horse|Fish
    Cat => Feline|Cats|Kitty ; Bird|Ferret
    Rabbit => Bunny|Rabbits|Lagomorph ; Hamster|Tortoise
    North => North bay|N side|Northern ; East|Yard
    South => South bay|S side|Southern ; West|Cold store
    Mezzanine => Mezz|Upper deck|Raised floor ; Basement|Loading dock
  questions: |
    How many cases of dog food are there? => sum(where(column("Cases"), "Dog"))
    + just the dry kibble => sum(where(column("Cases"), "Dog", "Kibble"))
    + for cats? => sum(where(column("Cases"), "Cat", "Kibble"))
    + and its value => sum(where(column("Value (£)"), "Cat", "Kibble"))
    What's sitting on the mezzanine worth? => sum(where(column("Value (£)"), "Mezzanine"))
    + the North bay => sum(where(column("Value (£)"), "North"))
    + how many times more is that => answer(1) / answer(2)
    + When does B-44 expire? => cell("B-44", "Best before")
    Which batch is worth the most? => argmax(column("Value (£)"))
    + where is it? => cell("B-49", "Bay"), cells("Bay", top(column("Value (£)"), 1))
    + how many cases in it => cell("B-49", "Cases"), cells("Cases", top(column("Value (£)"), 1))
    Value of stock that goes out of date in 2025 => sum(where(column("Value (£)"), q("2025")))
    + sold off at 40% discount it'd raise? => answer(1) * (1 - q("40%"))
    + so we would be giving up => answer(2) - answer(1)
    + Total cases in the warehouse? => sum(column("Cases"))
    cost per case on B-42 => cell("B-42", "Value (£)") / cell("B-42", "Cases")
    + B-47 => cell("B-47", "Value (£)") / cell("B-47", "Cases")
    + B-52 => none
    Which bay holds the most cases? => argmax(sum_by(column("Cases"), "Bay"))
    + and the fewest => argmin(sum_by(column("Cases"), "Bay"))
    + How much canned stock do we have, by value? => sum(where(column("Value (£)"), "Tins"))
    Rabbit stock value => sum(where(column("Value (£)"), "Rabbit"))
    + its percentage of the lot => answer(1) / sum(column("Value (£)")) ; percent
    + cats' percentage => sum(where(column("Value (£)"), "Cat")) / sum(column("Value (£)")) ; percent
    + birds'? => none
    How many batches have more than 300 cases? => count(column("Cases") > q("300"))
    + in South => count(where(rows(), "South", column("Cases") > q("300")))
    + regardless of size => count(where(rows(), "South"))
    Cases of treats => sum(where(column("Cases"), "Treats"))
    + after shipping 85 tomorrow => answer(1) - q("85")
    + What's the average batch value? => mean(column("Value (£)"))
    What's in B-50? => cell("B-50", "Product")
    + for which animal => cell("B-50", "Animal")
    + and B-43 is for? => cell("B-43", "Animal")
- owner: Calloway & Webb Solicitors
  implied: ["Var", "Total fees", "Total overheads", "Net profit"]
  table: |
    Management report, August 2025 (£)

    |Month|||Year to date||
    |Actual|Budget|Var|Actual|Budget|Var
    Fees
    Conveyancing|48,200|52,000|-3,800|402,500|416,000|-13,500
    Family|31,600|28,000|3,600|241,900|224,000|17,900
    Probate|22,400|24,000|-1,600|205,300|192,000|13,300
    Litigation|39,900|35,000|4,900|262,700|280,000|-17,300
    Total fees|142,100|139,000|3,100|1,112,400|1,112,000|400
    Overheads
    Salaries|78,300|76,000|2,300|619,400|608,000|11,400
    Indemnity insurance|9,200|9,000|200|73,600|72,000|1,600
    Premises|12,500|12,800|-300|101,200|102,400|-1,200
    IT|6,900|5,500|1,400|47,800|44,000|3,800
    Total overheads|106,900|103,300|3,600|842,000|826,400|15,600
    Net profit|35,200|35,700|-500|270,400|285,600|-15,200
  labels: |
    Actual => Achieved|Act.|Result ; Last year|Work in progress
    Budget => Plan|Target|Bgt ; Prior year|Written off
    Var => Diff|Variance|Better/(worse)
    Conveyancing => Property|Home moves|Residential transfers ; Crime|Employment
    Family => Divorce|Matrimonial work|Family law ; Immigration|Corporate
    Probate => Estate administration|Wills and estates|Deceased estates ; Tax planning|Trade marks
    Litigation => Disputes|Civil claims|Contentious work ; Notary|Licensing
    Total fees => Total billings|All fee income|Total revenue
    Salaries => Staff costs|Pay|Wage bill ; Marketing|Counsel's fees
    Indemnity insurance => PII|Professional liability cover|Malpractice premium ; Health insurance|Practising certificates
    Premises => Rent and rates|Office accommodation|Occupancy ; Law library|Travel
    IT => Computers|Technology|Systems and software ; Postage|Training
    Total overheads => Total expenses|All running costs|Total expenditure
    Net profit => Partners' profit|Surplus|Bottom line
  questions: |
    What did the family team bill this month? => cell("Family", "Month > Actual")
    + year to date? => cell("Family", "Year to date > Actual")
    + against what budget => cell("Family", "Year to date > Budget")
    + so ahead by what percent? => (answer(2) - answer(1)) / answer(1) ; percent
    YTD profit => cell("Net profit", "Year to date > Actual")
    + how does that compare with budget => cell("Net profit", "Year to date > Var"), answer(1) - cell("Net profit", "Year to date > Budget")
    + and for August alone => cell("Net profit", "Month > Var")
    + What was the monthly IT budget? => cell("IT", "Month > Budget")
    Which practice area is furthest behind budget for the year so far? => argmin(column("Year to date > Var", "Family"))
    + in the month? => argmin(column("Month > Var", "Family"))
    + and furthest ahead => argmax(column("Month > Var", "Family"))
    How much did we earn from wills and estates in August? => cell("Probate", "Month > Actual")
    + from house sales? => cell("Conveyancing", "Month > Actual")
    + from employment work? => none
    Staff costs for the year to date => cell("Salaries", "Year to date > Actual")
    + as a percentage of fees => answer(1) / cell("Total fees", "Year to date > Actual") ; percent
    + what did the budget assume for that percentage? => cell("Salaries", "Year to date > Budget") / cell("Total fees", "Year to date > Budget") ; percent
    + Did August fees beat the budget? => cell("Total fees", "Month > Actual") > cell("Total fees", "Month > Budget")
    Litigation fees YTD => cell("Litigation", "Year to date > Actual")
    + that's 8 months, so per month? => answer(1) / q("8")
    + and a full year at that rate => answer(1) * 12
    Which overheads are above budget year to date? => labels(column("Year to date > Var", "Salaries") > 0)
    + the worst of them? => argmax(column("Year to date > Var", "Salaries"))
    + by? => cell("Salaries", "Year to date > Var"), max(column("Year to date > Var", "Salaries"))
    + What did the offices cost in August? => cell("Premises", "Month > Actual")
    PI insurance charge for the month => cell("Indemnity insurance", "Month > Actual")
    + renewal is 11% higher, what will it be => answer(1) * (1 + q("11%"))
    + What's the budgeted profit for the year to date? => cell("Net profit", "Year to date > Budget")
    Total fee income in August => cell("Total fees", "Month > Actual")
    + overheads => cell("Total overheads", "Month > Actual")
    + and in July? => none
    Who's our top-earning department year to date? => argmax(column("Year to date > Actual", "Family"))
    + followed by => arglarge(column("Year to date > Actual", "Family"), 2)
    + what's the gap between the two? => cell("Conveyancing", "Year to date > Actual") - cell("Litigation", "Year to date > Actual")
- owner: Odile Marchand Photography
  table: |
    Business expenses

    Date|Description|Category|Paid with|Amount
    2024-10-03|Studio October|Rent|Bank|650.00
    2024-10-11|Portrait lens|Gear|Credit card|1,180.00
    2024-10-19|Train to Lyon|Travel|Credit card|96.00
    2024-10-28|Wedding albums|Printing|Bank|420.00
    2024-11-04|Studio November|Rent|Bank|650.00
    2024-11-09|Editing licence|Software|PayPal|144.00
    2024-11-16|Memory cards|Gear|PayPal|78.50
    2024-11-25|Hotel Annecy|Travel|Credit card|212.00
    2024-12-02|Studio December|Rent|Bank|690.00
    2024-12-10|Canvas prints|Printing|Credit card|335.00
    2024-12-14|Flash unit|Gear|Credit card|389.00
    2024-12-20|Gallery hosting|Software|PayPal|59.00
    2024-12-22|Car hire|Travel|Bank|167.00
  labels: |
    Date => Day|Purchased on|When
    Category => Expense type|Heading|Class ; Client|Supplier
    Paid with => Payment method|Paid by|Tender ; Billed to|Receipt status
    Amount => Cost|Spent|Price paid ; VAT|Rebilled
    Portrait lens => 85mm prime|Lens for portraits|Headshot glass ; Wide-angle lens|Tripod
    Wedding albums => Bridal photo books|Wedding books|Albums for couples ; Wedding fair stand|Frames
    Memory cards => SD cards|Camera storage|CF/SD media ; Business cards|Batteries
    Flash unit => Speedlight|Strobe|Flashgun ; Backdrop|Camera bag
    Rent => Studio hire|Lease|Premises ; Insurance|Utilities
    Gear => Equipment|Kit|Camera hardware ; Advertising|Assistants
    Travel => Trips|Transport & lodging|On the road ; Courses|Phone
    Printing => Prints & albums|Photo lab|Print work ; Props|Postage
    Software => Apps|Digital subscriptions|Programs & online tools ; Accountant|Repairs
    Bank => Transfer|Wire|From current account ; Cash|Gift voucher
    Credit card => Visa|CC|Mastercard ; Gift card|Cheque
  questions: |
    How much did I blow on equipment? => sum(where(column("Amount"), "Gear"))
    + without the lens => answer(1) - cell("Portrait lens", "Amount")
    + How many things did I pay by PayPal? => count(where(rows(), "PayPal"))
    What did December cost me? => sum(where(column("Amount"), q("December")))
    + on the credit card => sum(where(column("Amount"), q("December"), "Credit card"))
    + and October? => sum(where(column("Amount"), q("October"), "Credit card"))
    + from the bank instead => sum(where(column("Amount"), q("October"), "Bank"))
    price of the flash => cell("Flash unit", "Amount")
    + when did I buy it => cell("Flash unit", "Date")
    + and the memory cards? => cell("Memory cards", "Date")
    + the tripod? => none
    Which category eats the most money? => argmax(sum_by(column("Amount"), "Category"))
    + and after that => arglarge(sum_by(column("Amount"), "Category"), 2)
    + which eats the least => argmin(sum_by(column("Amount"), "Category"))
    + only how much? => min(sum_by(column("Amount"), "Category")), sum(where(column("Amount"), "Software"))
    All my expenses added up => sum(column("Amount"))
    + if I get 22% back in tax, how much is that? => answer(1) * q("22%")
    + so the real cost is => answer(2) - answer(1)
    Trips and travel total => sum(where(column("Amount"), "Travel"))
    + average instead => mean(where(column("Amount"), "Travel"))
    + How did I pay for the wedding albums? => cell("Wedding albums", "Paid with")
    What was my most expensive purchase? => argmax(column("Amount"))
    + in November => argmax(where(column("Amount"), q("November")))
    + other than rent => argmax(where(column("Amount"), q("November"), not "Rent"))
    How much have I paid the studio's landlord? => sum(where(column("Amount"), "Rent"))
    + what percentage of my costs is that? => answer(1) / sum(column("Amount")) ; percent
    + and printing? => sum(where(column("Amount"), "Printing")) / sum(column("Amount")) ; percent
    + Was anything over 1,000? => any(column("Amount") > q("1,000"))
    November spending => sum(where(column("Amount"), q("November")))
    + versus October => sum(where(column("Amount"), q("October")))
    + and September => none
    Which items were under 100? => labels(column("Amount") < q("100"))
    + sum them => sum(column("Amount") < q("100"))
    + Which payment method do I use most often? => argmax(count_by(rows(), "Paid with"))
