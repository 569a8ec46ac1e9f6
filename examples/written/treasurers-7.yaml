- owner: Ellerby Scout Group
  table: |
    Cash book, current account

    Date|Details|Section|Money in|Money out|Balance
    01/01/2025|Brought forward|Group|||3,200
    10/01/2025|Cub subs|Cubs|960||4,160
    14/01/2025|Scout subs|Scouts|1,120||5,280
    28/01/2025|Hut insurance|Group||740|4,540
    06/02/2025|Badges|Cubs||135|4,405
    15/02/2025|Jumble sale|Group|615||5,020
    21/02/2025|Capitation fee|Group||2,150|2,870
    04/03/2025|New tents|Scouts||1,280|1,590
    12/03/2025|Rotary gift|Group|500||2,090
    19/03/2025|Climbing wall|Scouts||310|1,780
    27/03/2025|Beaver subs|Beavers|720||2,500
    31/03/2025|Craft materials|Beavers||85|2,415
  labels: |
    Date => Day|Entry date|When
    Details => Description|Particulars|Narrative
    Section => Age group|Unit|Branch ; Signed by|Method
    Money in => Receipts|Credit|Paid in|Income ; Pledged|Gift Aid due
    Money out => Payments|Debit|Spent|Withdrawals ; Budgeted|VAT
    Balance => Running total|In bank|Cash position
    Brought forward => Opening balance|B/f|Starting funds
    Cub subs => Cub fees|Pack dues|Cubs' membership ; Cub camp|Explorer subs
    Scout subs => Scout fees|Troop dues|Scouts' membership ; Scout uniforms|Bag packing
    Hut insurance => HQ cover|Hall premium|Building policy ; Hut electricity|Minibus fuel
    Badges => Awards and patches|Insignia|Badge order ; Neckers|First aid course
    Jumble sale => Rummage sale|Bring and buy|Second-hand sale ; Cake sale|Quiz night
    Capitation fee => HQ membership levy|Census payment|Per-head charge ; Campsite fee|Bank charge
    New tents => Tent purchase|Camping shelters|Replacement canvas ; New stoves|Canoes
    Rotary gift => Rotary Club donation|Grant from Rotarians|Rotary cheque ; Council grant|Legacy
    Climbing wall => Indoor climbing|Bouldering session|Rock wall trip ; Swimming gala|Archery
    Beaver subs => Beaver fees|Colony dues|Beavers' membership ; Beaver sleepover|Hall letting
    Craft materials => Art supplies|Glue, paint and card|Making kit ; Cleaning materials|Snacks
    Cubs => Cub pack|Wolf Cubs|Cub Scouts ; Explorers|Squirrels
    Scouts => Troop|Scout troop|Scout section ; Network|Guides
  questions: |
    How much came into the account over the quarter? => sum(column("Money in"))
    + And how much left it? => sum(column("Money out"))
    + So what was the net movement? => answer(2) - answer(1)
    What did the jumble sale raise? => cell("Jumble sale", "Money in")
    What did the car wash raise? => none
    How much did we start the year with? => cell("Brought forward", "Balance")
    If the tents had been 15% cheaper, what would we have paid for them? => cell("New tents", "Money out") * (1 - q("15%"))
    How many tents did we buy? => none
    How low did the bank balance get? => min(column("Balance"))
    + On what date was that? => cells("Date", bottom(column("Balance"), 1))
    What has been spent on the Scouts section? => sum(where(column("Money out"), "Scouts"))
    + And on the Cubs? => sum(where(column("Money out"), "Cubs"))
    What has been spent on the Explorers section? => none
    The camp deposit of 900 is due next. What will be left from the latest balance once it is paid? => cell("Craft materials", "Balance") - q("900")
    When did we pay the premium on the hut? => cell("Hut insurance", "Date")
    What was our heaviest outlay? => cells("Details", top(column("Money out"), 1))
    What did we pay out in February? => sum(where(column("Money out"), q("February")))
    What did we pay out in April? => none
    If the three sections' subs had all been 10% higher, how much extra would we have had? => (cell("Cub subs", "Money in") + cell("Scout subs", "Money in") + cell("Beaver subs", "Money in")) * q("10%")
    What percentage of our spending was the capitation fee? => cell("Capitation fee", "Money out") / sum(column("Money out")) ; percent
    Do the Scouts bring in as much as they cost? => sum(where(column("Money in"), "Scouts")) >= sum(where(column("Money out"), "Scouts"))
    What is in the deposit account? => none
    Without the Rotary's kindness, what would our receipts have been? => sum(column("Money in")) - cell("Rotary gift", "Money in")
    There are 24 Cubs. What did each pay in subs? => cell("Cub subs", "Money in") / q("24")
    Which payments were over 500? => cells("Details", column("Money out") > q("500"))
    What was the cheque number for the badges? => none
    Did the balance ever dip below 1,500? => any(column("Balance") < q("1,500"))
    Had the capitation fee been 2,400, what would our payments total? => sum(column("Money out")) - cell("Capitation fee", "Money out") + q("2,400")
    Which section went climbing? => cell("Climbing wall", "Section")
    How many entries are there for March? => count(where(rows(), q("March")))
    What did the badges and the craft materials cost between them? => cell("Badges", "Money out") + cell("Craft materials", "Money out")
- owner: Federal Finance Office of Marenia
  implied: ["Total revenue", "Total spending", "Balance"]
  table: |
    Central government budget
    Billions of crowns

    |2021|2022|2023|2024
    Revenue
    Income tax|84.0|91.5|98.0|103.5
    VAT|66.0|74.0|77.5|80.0
    Corporation tax|21.0|29.5|33.0|28.5
    Excise duties|17.0|16.0|16.5|17.0
    Total revenue|188.0|211.0|225.0|229.0
    Spending
    Pensions|72.0|76.5|84.0|90.0
    Health|48.0|46.0|48.5|51.0
    Education|33.0|34.5|36.0|38.0
    Defence|12.0|15.0|19.5|25.0
    Transport|27.0|24.0|22.0|21.5
    Debt interest|6.0|8.0|12.0|15.5
    Total spending|198.0|204.0|222.0|241.0
    Balance|-10.0|7.0|3.0|-12.0
  labels: |
    Income tax => Personal tax|PIT|Tax on earnings ; Inheritance tax|Social contributions|Oil royalties
    VAT => Value added tax|GST|General sales tax ; Property tax|Stamp duty|State dividends
    Corporation tax => Company profits levy|CIT|Business profits tax ; Wealth tax|Licence fees|Foreign grants
    Excise duties => Alcohol, tobacco and fuel taxes|Sin taxes|Excises ; Customs duties|Fines|Privatisation proceeds
    Total revenue => Total receipts|All government income|Total inflows
    Pensions => Retirement benefits|Old-age payments|Superannuation ; Unemployment benefit|Housing|Farm subsidies
    Health => Medical services|Hospitals and clinics|Healthcare ; Justice|Environment|Culture
    Education => Schools and universities|Teaching and learning|Schooling ; Foreign aid|Energy|Sport
    Defence => Military|Armed forces|Defense ; Police|Diplomacy|Prisons
    Transport => Roads and rail|Transportation|Highways and transit ; Water supply|Research|Tourism
    Debt interest => Borrowing costs|Coupon payments|Interest on bonds ; Debt repayment|Grants to regions|Disaster relief
    Total spending => Total expenditure|All outlays|Total expenses
    Balance => Surplus/deficit|Net lending|Fiscal result
  questions: |
    How much did the state spend on the armed forces in 2023? => cell("Defence", "2023") ; billion
    + And on schools and universities? => cell("Education", "2023") ; billion
    How much did the state spend on the police in 2023? => none
    In which years was the budget in the red? => labels(row("Balance") < 0)
    What does the servicing of the debt take from the 2024 revenue, in percent? => cell("Debt interest", "2024") / cell("Total revenue", "2024") ; percent
    + How was it in 2021? => cell("Debt interest", "2021") / cell("Total revenue", "2021") ; percent
    How high is the national debt in 2024? => none
    If VAT would yield 8% more, what would be the balance of 2024? => cell("Balance", "2024") + cell("VAT", "2024") * q("8%") ; billion
    + And with 15% more? => cell("Balance", "2024") + cell("VAT", "2024") * q("15%") ; billion
    What did companies pay on their profits in 2022? => cell("Corporation tax", "2022") ; billion
    Which spending item has grown the fastest from 2021 to 2024? => argmax(growth(column("2021", "Health"), column("2024", "Health")))
    What was the deficit as a share of GDP in 2024? => none
    Had the pensions been frozen at their 2023 amount, what would the state have spent in 2024? => cell("Total spending", "2024") - cell("Pensions", "2024") + cell("Pensions", "2023") ; billion
    Is more going to the retired than to health and education together in 2024? => cell("Pensions", "2024") > cell("Health", "2024") + cell("Education", "2024")
    What is the cumulated balance of the four years? => sum(row("Balance")) ; billion
    The alliance demands 32 billion for defence. How much is lacking against 2024? => q("32 billion") - cell("Defence", "2024") ; billion
    How much did inheritance tax bring in 2022? => none
    Which taxes brought less in 2024 than in 2023? => labels(column("2024", "VAT") < column("2023", "VAT"))
    By which percentage must all spending be cut to match the revenue of 2024? => (cell("Total spending", "2024") - cell("Total revenue", "2024")) / cell("Total spending", "2024") ; percent
    If the interest bill doubles, what becomes of the 2024 balance? => cell("Balance", "2024") - cell("Debt interest", "2024") ; billion
    What is the forecast of revenue for 2025? => none
    How much has been taken away from roads and railways between 2021 and 2024? => cell("Transport", "2021") - cell("Transport", "2024") ; billion
    What is the annual compound growth of income tax over 2021 to 2024? => cagr(cell("Income tax", "2021"), cell("Income tax", "2024")) ; percent
    Name the three biggest expenditures of 2022. => labels(top(column("2022", "Health"), q("three")))
    + How much do they make together? => sum(top(column("2022", "Health"), q("three"))) ; billion
    Abolishing the excise duties would leave which revenue in 2023? => cell("Total revenue", "2023") - cell("Excise duties", "2023") ; billion
    How much of the excise in 2023 came from tobacco? => none
    What was the average yearly outlay on health? => mean(row("Health")) ; billion
    When did the tax on companies bring the most? => argmax(row("Corporation tax"))
    Was the state's income above 220 billion in 2023? => cell("Total revenue", "2023") > q("220 billion")
    How much is paid out in pensions each month of 2024? => cell("Pensions", "2024") / 12 ; billion
- owner: Kingsmead Scholarship Foundation
  table: |
    Scholars supported in 2025/26

    Scholar|Subject|University|Year of study|Tuition grant|Living grant|Household income|Mark
    Aisha Bello|Medicine|Northbridge|3|£9,250|£4,000|£18,400|74
    Tom Garrity|History|Eastholm|1|£4,500|£2,500|£27,900|63
    Mei Lau|Engineering|Northbridge|2|£9,250|£3,000|£21,300|81
    Owen Probert|Law|Southwold|3|£6,000|£0|£34,600|58
    Sana Qureshi|Medicine|Eastholm|5|£9,250|£5,000|£12,800|69
    Luca Ferri|Music|Southwold|2|£4,500|£1,500|£29,500|72
    Grace Adjei|Engineering|Eastholm|1|£7,000|£3,500|£16,200|66
    Rory McAteer|Law|Northbridge|2|£6,000|£2,000|£24,700|54
    Ivana Horvat|Engineering|Southwold|4|£7,000|£0|£38,100|77
  labels: |
    Subject => Course|Degree|Major ; Home town|Mentor
    University => Institution|College|Studying at ; Former school|Named fund
    Year of study => Course year|Level|Yr ; Siblings|Course length|Age
    Tuition grant => Fee award|Help with course fees|Tuition support ; Travel grant|Student loan|Prize money
    Living grant => Maintenance award|Stipend|Subsistence allowance ; Laptop grant|Rent paid|Part-time earnings
    Household income => Family earnings|Parental means|Home income ; Household debt|Savings|House value
    Mark => Grade|Exam score|Result ; Attendance|Credits|Volunteer hours
    Medicine => MBBS|Medical degree|Medical studies ; Dentistry|Economics
    Engineering => BEng|Eng.|Engineering science ; Geography|Philosophy
    Law => LLB|Legal studies|Jurisprudence ; Chemistry|Languages
  questions: |
    What is Mei reading? => cell("Mei Lau", "Subject")
    + And where? => cell("Mei Lau", "University")
    Which school did Mei attend before university? => none
    What does Sana receive from us in all? => cell("Sana Qureshi", "Tuition grant") + cell("Sana Qureshi", "Living grant")
    What is the foundation's total commitment for the year, fees and maintenance together? => sum(column("Tuition grant")) + sum(column("Living grant"))
    If we raised every maintenance award by 6%, what would they total? => sum(column("Living grant")) * (1 + q("6%"))
    How much do we give in travel grants? => none
    How much do we pay in fees for our future doctors? => sum(where(column("Tuition grant"), "Medicine"))
    + And for the lawyers? => sum(where(column("Tuition grant"), "Law"))
    How much do we pay in fees for our future vets? => none
    Who comes from the poorest family? => argmin(column("Household income"))
    If we limited help to households under £25,000, how many scholars would still qualify? => count(column("Household income") < q("£25,000"))
    + What would their tuition grants add up to? => sum(where(column("Tuition grant"), column("Household income") < q("£25,000")))
    The rules require a mark of 60. Who has fallen below it? => labels(column("Mark") < q("60"))
    What mark did Rory get last year? => none
    Should Rory drop out, what will the tuition bill be? => sum(column("Tuition grant")) - cell("Rory McAteer", "Tuition grant")
    Which university's scholars have the best average result? => argmax(mean_by(column("Mark"), "University"))
    + What is that average? => max(mean_by(column("Mark"), "University"))
    Who gets nothing towards living costs? => labels(column("Living grant") <= 0)
    What would it cost to give each Eastholm scholar a £350 book allowance? => count(where(rows(), "Eastholm")) * q("£350")
    How old is Luca? => none
    What is the median family income of our scholars? => median(column("Household income"))
    What percentage of the tuition money goes to Northbridge? => sum(where(column("Tuition grant"), "Northbridge")) / sum(column("Tuition grant")) ; percent
    Grace's living grant is paid in three instalments. How much is each? => cell("Grace Adjei", "Living grant") / q("three")
    Did Aisha score higher than Ivana? => cell("Aisha Bello", "Mark") > cell("Ivana Horvat", "Mark")
    If Tom's fee support were lifted to £9,250, how much more would we be paying? => q("£9,250") - cell("Tom Garrity", "Tuition grant")
    How many applicants did we turn away? => none
    How many scholars do we have in each subject? => items(count_by(rows(), "Subject"))
    Who is the top engineer by marks? => argmax(where(column("Mark"), "Engineering"))
    How far through his degree is Owen, in years of study? => cell("Owen Probert", "Year of study")
    Is there anyone at Southwold whose family earns over £35,000? => any(where(column("Household income"), "Southwold") > q("£35,000"))
- owner: Sunita Raghavan, retirement planning
  implied: ["Closing pot"]
  table: |
    My workplace pension, statement by statement

    Year|Salary|I paid in|Employer paid in|Investment growth|Charges|Closing pot
    2018|£36,000|£1,800|£2,160|-£420|£90|£21,450
    2019|£38,000|£1,900|£2,280|£3,610|£120|£29,120
    2020|£38,500|£1,925|£2,310|£1,480|£145|£34,690
    2021|£42,000|£2,520|£2,940|£4,950|£185|£44,915
    2022|£45,000|£2,700|£3,150|-£4,310|£200|£46,255
    2023|£49,000|£3,920|£3,430|£4,120|£235|£57,490
    2024|£52,000|£4,160|£3,640|£6,700|£290|£71,700
  labels: |
    Salary => Annual pay|Earnings|Gross wage ; Bonus|Life cover|Income tax
    I paid in => My contributions|Employee share|Own payments ; Transfers in|I withdrew
    Employer paid in => Company contributions|Firm's share|ER conts ; Tax relief|Employer NI
    Investment growth => Returns|Fund gains|Market performance ; Projected pension|State pension forecast
    Charges => Fees|Management costs|AMC ; Lump sum taken|Loyalty bonus
    Closing pot => Fund balance|Total saved
  questions: |
    How big was my fund at the end of 2022? => cell("2022", "Closing pot")
    + And what has it grown by since then, up to 2024? => cell("2024", "Closing pot") - cell("2022", "Closing pot")
    How big was my fund at the end of 2016? => none
    How much has the company contributed over all these years? => sum(column("Employer paid in"))
    + And how much have I? => sum(column("I paid in"))
    + Is my total the bigger of the two? => sum(column("I paid in")) > sum(column("Employer paid in"))
    In which years did the markets lose me money? => labels(column("Investment growth") < 0)
    If I had put in 10% of my pay in 2024, how much would that have been? => cell("2024", "Salary") * q("10%")
    + How much more is that than I did pay? => cell("2024", "Salary") * q("10%") - cell("2024", "I paid in")
    How much tax relief did I get in 2024? => none
    What percentage of my earnings did I contribute in 2021? => cell("2021", "I paid in") / cell("2021", "Salary") ; percent
    What have the provider's fees added up to? => sum(column("Charges"))
    I can take 25% of the latest pot tax free. What would stay invested? => cell("2024", "Closing pot") * (1 - q("25%"))
    What will my state pension be? => none
    At what compound rate has my pay risen from 2018 to 2024? => cagr(cell("2018", "Salary"), cell("2024", "Salary")) ; percent
    Which year did I get my biggest pay rise? => argmax(steps(column("Salary")))
    If the pot earns 5% next year and £8,000 goes in at the end, what will it be? => cell("2024", "Closing pot") * (1 + q("5%")) + q("£8,000")
    What was my bonus in 2023? => none
    What went in altogether in 2023, from me and from work? => cell("2023", "I paid in") + cell("2023", "Employer paid in")
    My goal is £250,000. What percentage of the way there am I? => cell("2024", "Closing pot") / q("£250,000") ; percent
    If the charges had been half as much, how much would I have kept over the years? => sum(column("Charges")) / 2
    How much of the pot is in shares? => none
    What was the best return I had in a single year, in pounds? => max(column("Investment growth"))
    What did the investments make on average per year? => mean(column("Investment growth"))
    Had there been no loss in 2022, what would the pot have closed at that year? => cell("2022", "Closing pot") - cell("2022", "Investment growth")
    Did the markets add more than I did myself in 2019? => cell("2019", "Investment growth") > cell("2019", "I paid in")
    What did my husband pay in during 2020? => none
    How much did I earn per month in 2020? => cell("2020", "Salary") / 12
    For how many years has the pot been above £40,000? => count(column("Closing pot") > q("£40,000"))
    What did I contribute before 2021? => sum(where(column("I paid in"), before(q("2021"))))
    How many times my salary is the pot in 2024? => cell("2024", "Closing pot") / cell("2024", "Salary")
- owner: Westmarch Electoral Services
  implied: ["Borough total"]
  table: |
    Borough election results by ward

    Ward|Electorate|Ballots issued|Postal votes|Civic Party|Residents First|Ecology|Spoilt
    Abbey|8,400|3,108|930|1,420|1,105|565|18
    Brookside|7,150|2,145|710|640|1,190|303|12
    Castle Hill|9,020|4,059|1,380|1,730|1,688|620|21
    Dockside|6,800|1,564|390|815|480|255|14
    Fairfield|7,900|3,318|1,150|960|1,040|1,302|16
    Priory|8,230|2,963|885|1,210|1,395|349|9
    Borough total|47,500|17,157|5,445|6,775|6,898|3,394|90
  labels: |
    Electorate => Registered voters|On the roll|Eligible to vote ; Population|Households
    Ballots issued => Papers handed out|Votes cast|Voting papers given ; Ballots printed|Doors canvassed
    Postal votes => Mail-in ballots|Absentee ballots|By post ; Proxy votes|Turned away|New registrations
    Spoilt => Rejected papers|Invalid|Void ballots ; Write-ins|Polling staff|Recounts
    Borough total => All wards|Total|Borough-wide total
  questions: |
    What was the turnout in Dockside? => cell("Dockside", "Ballots issued") / cell("Dockside", "Electorate") ; percent
    + And across the borough? => cell("Borough total", "Ballots issued") / cell("Borough total", "Electorate") ; percent
    What was the turnout in Dockside at the previous election? => none
    How many people are on the register in Priory? => cell("Priory", "Electorate")
    + How many of them stayed at home? => cell("Priory", "Electorate") - cell("Priory", "Ballots issued")
    What was the Civic Party's majority over Residents First in Castle Hill? => cell("Castle Hill", "Civic Party") - cell("Castle Hill", "Residents First")
    + If 25 of those Civic voters had switched to Residents First, would Civic still be ahead? => cell("Castle Hill", "Civic Party") - q("25") > cell("Castle Hill", "Residents First") + q("25")
    Who was the Civic Party candidate in Castle Hill? => none
    Where did the greens poll best? => argmax(column("Ecology"))
    How many papers were rejected in Abbey? => cell("Abbey", "Spoilt")
    How many proxy votes were cast in Abbey? => none
    If Civic and Ecology had stood on a joint ticket, how many votes would they have had in Priory? => cell("Priory", "Civic Party") + cell("Priory", "Ecology")
    + Would that have beaten Residents First? => cell("Priory", "Civic Party") + cell("Priory", "Ecology") > cell("Priory", "Residents First")
    In which wards did Residents First finish ahead of the Civic Party? => labels(column("Residents First") > column("Civic Party"))
    What share of Fairfield's ballots came by mail? => cell("Fairfield", "Postal votes") / cell("Fairfield", "Ballots issued") ; percent
    How many votes did the independents get in Fairfield? => none
    Had 50% of the borough's electors voted, how many more ballots would we have issued? => cell("Borough total", "Electorate") * q("50%") - cell("Borough total", "Ballots issued")
    Which ward was the keenest to vote, relative to its size? => argmax(column("Ballots issued") / column("Electorate"))
    Each postal vote costs us £2.35. What was the bill for the borough? => cell("Borough total", "Postal votes") * q("£2.35")
    How many postal votes went to Ecology? => none
    How many electors does the average ward have? => mean(column("Electorate"))
    A new estate will add 1,200 electors to Brookside. How large will its register be? => cell("Brookside", "Electorate") + q("1,200")
    How many people voted in person in Brookside? => cell("Brookside", "Ballots issued") - cell("Brookside", "Postal votes")
    What was the electorate of Riverside ward? => none
    In how many wards did the Civic Party top 1,000 votes? => count(column("Civic Party") > q("1,000"))
    If Ecology's borough vote grew by 30%, what would it be? => cell("Borough total", "Ecology") * (1 + q("30%"))
    Which two wards have the smallest registers? => labels(bottom(column("Electorate"), q("two")))
    What percentage of all ballots issued went to Residents First? => cell("Borough total", "Residents First") / cell("Borough total", "Ballots issued") ; percent
    Did any ward have more than 20 invalid papers? => any(column("Spoilt") > q("20"))
    Read me the Ecology vote ward by ward. => items(column("Ecology"))
- owner: Tidewater Montessori School
  implied: ["Balance due"]
  table: |
    Tuition ledger, fall semester

    Family|Program|Children|Billed|Financial aid|Received|Balance due|Plan
    Alvarez|Primary|2|$13,600|$2,000|$11,600|$0|Upfront
    Brennan|Toddler|1|$7,900|$0|$4,740|$3,160|Monthly
    Chaudhry|Elementary|3|$22,500|$6,750|$9,450|$6,300|Monthly
    Dubois|Primary|1|$6,800|$0|$6,800|$0|Upfront
    Eriksen|Elementary|1|$7,500|$1,500|$3,000|$3,000|Quarterly
    Fontaine|Toddler|2|$15,800|$3,950|$7,110|$4,740|Monthly
    Goldberg|Elementary|2|$15,000|$0|$15,000|$0|Upfront
    Huang|Primary|1|$6,800|$3,400|$1,700|$1,700|Quarterly
    Ibrahim|Primary|2|$13,600|$1,360|$2,450|$9,790|Monthly
    Jessup|Toddler|1|$7,900|$0|$7,900|$0|Upfront
  labels: |
    Program => Level|Class|Age group ; Campus|Teacher
    Children => Students enrolled|Kids|No. of pupils ; Days per week|Years with us|Late pickups
    Billed => Tuition charged|Invoiced|Fees assessed ; Donations|Deposit held
    Financial aid => Scholarship|Tuition assistance|Bursary ; Late fees|Lunch charges|Aftercare
    Received => Paid|Collected|Payments to date ; Refunded|Pledged
    Balance due => Outstanding|Still owed|A/R
    Plan => Payment schedule|Terms|Billing option ; Meal choice|Bus route
    Toddler => Under-3s|Young Children's Community|Tots ; Middle School|Summer Camp
    Upfront => Paid in full|Lump sum|In advance ; Weekly|Deferred
    Monthly => Every month|Per month|Month by month ; Biweekly|Employer-paid
  questions: |
    How much do the Chaudhrys still owe us? => cell("Chaudhry", "Balance due")
    + How many kids do they have here? => cell("Chaudhry", "Children")
    How much do the Kowalskis still owe us? => none
    How many students are enrolled in total? => sum(column("Children"))
    + And in the toddler room? => sum(where(column("Children"), "Toddler"))
    How much scholarship money are we giving away this semester? => sum(column("Financial aid"))
    + What's that as a percent of gross tuition? => sum(column("Financial aid")) / sum(column("Billed")) ; percent
    How much have we billed for aftercare? => none
    If we add a 1.5% late charge to all open balances, how much does that generate? => sum(column("Balance due")) * q("1.5%")
    Which family is the furthest behind? => argmax(column("Balance due"))
    + What payment schedule are they on? => cells("Plan", top(column("Balance due"), 1))
    When did the Ibrahims last make a payment? => none
    If the board awards the Ibrahims another $2,500 in aid, what will they owe? => cell("Ibrahim", "Balance due") - q("$2,500")
    What's the sticker price per child for the Fontaines? => cell("Fontaine", "Billed") / cell("Fontaine", "Children")
    How many families pay full price, with no assistance? => count(column("Financial aid") <= 0)
    What would a 3% discount for the upfront payers cost us, on what they were billed? => sum(where(column("Billed"), "Upfront")) * q("3%")
    What have we collected from the middle school program? => none
    Which program has brought in the most cash so far? => argmax(sum_by(column("Received"), "Program"))
    What is tuition revenue net of aid? => sum(column("Billed")) - sum(column("Financial aid"))
    The Goldbergs may move away. What would gross billings be without them? => sum(column("Billed")) - cell("Goldberg", "Billed")
    What is the Huangs' household income? => none
    What fraction of the Huangs' bill is covered by aid, in percent? => cell("Huang", "Financial aid") / cell("Huang", "Billed") ; percent
    Who on the monthly plan owes over $4,000? => labels(where(column("Balance due"), "Monthly") > q("$4,000"))
    If every family had been billed $400 more per child, what would billings total? => sum(column("Billed")) + sum(column("Children")) * q("$400")
    Have we collected at least $70,000? => sum(column("Received")) >= q("$70,000")
    What were the Brennans billed for the spring semester? => none
    If the Brennans clear what's left in four equal payments, how much is each? => cell("Brennan", "Balance due") / q("four")
    What's the average award among families who get aid? => mean(column("Financial aid") > 0)
    Break out the receivables by payment plan, please. => items(sum_by(column("Balance due"), "Plan"))
    Which families have siblings at the school? => labels(column("Children") > 1)
    How much more have the Alvarezes paid than the Eriksens? => cell("Alvarez", "Received") - cell("Eriksen", "Received")
- owner: Agrarian Policy Institute of Dravonia
  table: |
    Cereal harvest by oblast

    ||Area (ha)||Harvest (t)|
    Oblast|Belt|2023|2024|2023|2024
    Belagora|North|82,000|79,500|344,400|302,100
    Cherna|South|145,000|151,000|797,500|724,800
    Dolina|South|118,000|120,500|601,800|626,600
    Ezera|North|56,000|58,000|218,400|237,800
    Krasnik|Central|97,000|92,000|456,000|414,000
    Livada|Central|134,000|138,000|683,400|745,200
    Morava|South|73,000|69,000|335,800|248,400
  labels: |
    Belt => Zone|Agro-region|Part of country ; Soil type|Main crop
    North => Northern|Northern belt|N ; East|Coastal
    South => Southern|Southern belt|S ; West|Mountain
    Central => Middle|Heartland|Centre ; Far East|Islands
  questions: |
    How much grain was gathered in Dolina in 2024? => cell("Dolina", "Harvest (t) > 2024")
    + From how much land? => cell("Dolina", "Area (ha) > 2024")
    + So what is the yield per hectare? => answer(2) / answer(1)
    How much sunflower was gathered in Dolina in 2024? => none
    What was the national crop in 2023? => sum(column("Harvest (t) > 2023"))
    + And one year later? => sum(column("Harvest (t) > 2024"))
    Which oblast had the best yield per hectare in 2024? => argmax(column("Harvest (t) > 2024") / column("Area (ha) > 2024"))
    How much rain fell in Morava in 2024? => none
    By how many percent the crop of Morava has fallen? => (cell("Morava", "Harvest (t) > 2023") - cell("Morava", "Harvest (t) > 2024")) / cell("Morava", "Harvest (t) > 2023") ; percent
    If Morava had kept its 2023 yield per hectare, what would it have harvested on the 2024 area? => cell("Morava", "Harvest (t) > 2023") / cell("Morava", "Area (ha) > 2023") * cell("Morava", "Area (ha) > 2024")
    Where did the farmers sow more land in 2024 than before? => labels(column("Area (ha) > 2024") > column("Area (ha) > 2023"))
    At a price of 210 per tonne, what is the 2024 crop of Livada worth? => cell("Livada", "Harvest (t) > 2024") * q("210")
    How many farms are there in Livada? => none
    What part of the 2024 harvest comes from the southern belt? => sum(where(column("Harvest (t) > 2024"), "South")) / sum(column("Harvest (t) > 2024")) ; percent
    + And from the northern? => sum(where(column("Harvest (t) > 2024"), "North")) / sum(column("Harvest (t) > 2024")) ; percent
    The country consumes 2,400,000 tonnes. How much of the 2024 crop is free for export? => sum(column("Harvest (t) > 2024")) - q("2,400,000")
    What was the harvest of Krasnik in 2022? => none
    If 4% of the sown land must lie fallow, how many hectares would Cherna keep from its 2024 area? => cell("Cherna", "Area (ha) > 2024") * (1 - q("4%"))
    Did Livada overtake Cherna in tonnes in 2024? => cell("Livada", "Harvest (t) > 2024") > cell("Cherna", "Harvest (t) > 2024")
    Which oblast lost the most tonnes between the two years? => argmax(column("Harvest (t) > 2023") - column("Harvest (t) > 2024"))
    How many hectares are irrigated in Cherna? => none
    A subsidy of 85 per hectare is proposed for the Central belt. What would it cost on the 2024 area? => sum(where(column("Area (ha) > 2024"), "Central")) * q("85")
    To which belt belongs Ezera? => cell("Ezera", "Belt")
    What is the mean crop of Belagora over both years? => average(cell("Belagora", "Harvest (t) > 2023"), cell("Belagora", "Harvest (t) > 2024"))
    What was sown in the Western belt in 2023? => none
    How many oblasts produced over 500,000 tonnes in 2023? => count(column("Harvest (t) > 2023") > q("500,000"))
    If hail had destroyed half of the Krasnik crop, what would the national total of 2024 be? => sum(column("Harvest (t) > 2024")) - cell("Krasnik", "Harvest (t) > 2024") / 2
    I need the cultivated land of 2024 summed by belt. => items(sum_by(column("Area (ha) > 2024"), "Belt"))
    Which oblast stands on third place by 2024 production? => arglarge(column("Harvest (t) > 2024"), q("third"))
    What is the smallest sown area of any oblast in 2023? => min(column("Area (ha) > 2023"))
- owner: Linden Court Residents' Association
  implied: ["Per flat", "Total service charge"]
  table: |
    Linden Court (24 flats)
    Service charge estimate

    Cost|Contractor|Last year|This year|Per flat
    Buildings insurance|Stanmore Mutual|£9,600|£12,480|£520
    Lift maintenance|Vertex Lifts|£3,840|£4,080|£170
    Cleaning|Spruce & Co|£5,760|£6,000|£250
    Gardening|Hedgerow Services|£3,600|£3,120|£130
    Communal electricity|Voltline|£2,880|£2,400|£100
    Fire alarm testing|Sentry Safe|£960|£1,200|£50
    Managing agent|Pike Estates|£6,240|£6,720|£280
    Sinking fund||£7,200|£12,000|£500
    Total service charge||£40,080|£48,000|£2,000
  labels: |
    Contractor => Supplier|Provider|Firm ; Lease clause|Billing frequency
    Last year => Prior year|Previous budget|Year before ; Five-year average|Next year
    This year => Current year|New estimate|Present budget ; Arrears|Year after next
    Per flat => Each apartment|Share per unit|Per leaseholder
    Buildings insurance => Block policy|Property cover|Structure premium ; Directors' insurance|Legal costs|Ground rent
    Lift maintenance => Elevator servicing|Lift contract|Elevator upkeep ; Gate maintenance|Entryphone|Pest control
    Cleaning => Janitorial|Common parts cleaner|Housekeeping ; Concierge|Bin hire|TV aerial
    Gardening => Grounds care|Landscaping|Lawns and hedges ; Drains|CCTV|Gritting
    Communal electricity => Common area power|Landlord's supply|Shared lighting ; Communal water|Accountancy|Roof inspection
    Managing agent => Management fee|Property manager|Factor's fee ; Surveyor|Bank charges|Letting agent
    Sinking fund => Reserve contribution|Major works provision|Long-term repairs pot ; Social fund|Bad debts|Asbestos survey
    Total service charge => Total budget|All costs|Total payable
  questions: |
    What will each leaseholder have to pay this year? => cell("Total service charge", "Per flat")
    + What is that per quarter? => cell("Total service charge", "Per flat") / 4
    What is the ground rent per flat? => none
    The residents will ask why it has gone up, so which item has risen most in pounds? => argmax(column("This year") - column("Last year"))
    + By how much? => max(column("This year") - column("Last year"))
    Who looks after the elevator? => cell("Lift maintenance", "Contractor")
    When does the lift contract expire? => none
    If we managed the block ourselves and sacked the agent, what would each flat pay? => cell("Total service charge", "Per flat") - cell("Managing agent", "Per flat")
    What is the overall percentage increase on last year? => (cell("Total service charge", "This year") - cell("Total service charge", "Last year")) / cell("Total service charge", "Last year") ; percent
    + And for the insurance alone? => (cell("Buildings insurance", "This year") - cell("Buildings insurance", "Last year")) / cell("Buildings insurance", "Last year") ; percent
    A broker has quoted £10,900 for the insurance. What would this year's total be if we switched? => cell("Total service charge", "This year") - cell("Buildings insurance", "This year") + q("£10,900")
    What is the excess on the insurance? => none
    Which items have got cheaper? => labels(column("This year") < column("Last year"))
    How much are we setting aside for major works this year? => cell("Sinking fund", "This year")
    How much has built up in the sinking fund to date? => none
    The roof will cost £84,000. At this year's rate of saving, how many years would that take? => q("£84,000") / cell("Sinking fund", "This year")
    What did we pay Hedgerow last year? => cell("Hedgerow Services", "Last year")
    + And this year? => cell("Hedgerow Services", "This year")
    If the cleaners came half as often, how much would each flat save? => cell("Cleaning", "Per flat") / 2
    What share of this year's charge goes to Pike Estates? => cell("Pike Estates", "This year") / cell("Total service charge", "This year") ; percent
    What do the gardening and the pest control cost together this year? => none
    What do the gardening and the lighting of the common parts cost together this year? => cell("Gardening", "This year") + cell("Communal electricity", "This year")
    Had we held the increase to 5% on last year, what would the total be? => cell("Total service charge", "Last year") * (1 + q("5%"))
    Which items cost a flat more than £250? => labels(column("Per flat") > q("£250"))
    Which flats are in arrears? => none
    If two flats fail to pay at all, how much will we collect this year? => cell("Total service charge", "This year") - cell("Total service charge", "Per flat") * q("two")
    Does the agent cost more than the cleaners this year? => cell("Managing agent", "This year") > cell("Cleaning", "This year")
    What were last year's three biggest items? => items(top(column("Last year"), q("three")))
    What did each of the 24 flats pay last year? => cell("Total service charge", "Last year") / q("24")
    What is the least expensive thing on this year's estimate? => argmin(column("This year"))
    What does the stair cleaning cost the block per month this year? => cell("Cleaning", "This year") / 12
- owner: Shire of Bellbird Creek Finance Branch
  implied: ["Total borrowings"]
  table: |
    Note 14: Schedule of borrowings ($'000)

    Loan|Lender|Rate type|Interest rate|Matures|Opening principal|Repayments|Closing principal|Interest paid
    Aquatic centre|State Treasury|Fixed|3.85%|2036|6,400|430|5,970|238
    Sewer upgrade|State Treasury|Fixed|2.60%|2041|9,800|470|9,330|249
    Saleyards|Outback Bank|Variable|6.40%|2029|1,750|310|1,440|102
    Library|Wattle Mutual|Fixed|4.50%|2032|2,300|245|2,055|98
    Airstrip|Outback Bank|Variable|6.75%|2027|620|195|425|35
    Landfill cell|Wattle Mutual|Variable|5.90%|2030|3,130|450|2,680|171
    Total borrowings|||||24,000|2,100|21,900|893
  labels: |
    Lender => Financier|Borrowed from|Institution ; Security|Council fund
    Interest rate => Coupon|Rate p.a. ; Guarantee fee rate|Share grant-funded
    Matures => End date|Final repayment year|Expiry
    Opening principal => Balance at start|Debt b/f ; Facility limit|Asset value
    Repayments => Principal paid|Redemptions|Paid down ; New drawdowns|Refinancing fees
    Closing principal => Balance at end|Debt c/f
    Interest paid => Finance costs|Borrowing charges|Interest expense ; Interest earned|Break fees|Depreciation
    Aquatic centre => Swimming pool|Pool complex|Baths ; Civic centre|Showground
    Sewer upgrade => Wastewater works|Sewerage renewal|Sewage scheme improvements ; Road upgrade|Solar farm
    Saleyards => Livestock exchange|Cattle market|Stockyards ; Caravan park|Works depot
    Library => Public library|Library building|Book lending centre ; Museum|Childcare centre
    Airstrip => Aerodrome|Runway|Airfield ; Boat ramp|Bridge
    Landfill cell => Tip extension|Waste disposal pit|Rubbish dump ; Quarry|Staff housing
    Total borrowings => Total debt|All loans|Total loan book
    Fixed => Locked|Set rate|Fixed-rate ; Interest-free|CPI-linked
    Variable => Floating|Adjustable|Market-linked ; Zero-interest|Stepped
  questions: |
    How much debt was the shire carrying at year end? => cell("Total borrowings", "Closing principal"), sum(column("Closing principal")) ; thousand
    + How much of that is on a floating rate? => sum(where(column("Closing principal"), "Variable")) ; thousand
    + If those rates go up by 1.25%, what extra interest would we pay in a year? => sum(where(column("Closing principal"), "Variable")) * q("1.25%") ; thousand
    When will the swimming pool be paid off? => cell("Aquatic centre", "Matures")
    When was the swimming pool loan taken out? => none
    Who lent us the money for the rubbish tip? => cell("Landfill cell", "Lender")
    + At what rate? => cell("Landfill cell", "Interest rate") ; percent
    What did servicing our debt cost in all, principal plus interest? => cell("Total borrowings", "Repayments") + cell("Total borrowings", "Interest paid") ; thousand
    How much is owing on the depot loan? => none
    If council pays out the airstrip loan from reserves, what will borrowings be? => cell("Total borrowings", "Closing principal") - cell("Airstrip", "Closing principal") ; thousand
    What would the break fee be on the library loan? => none
    Which is our cheapest money? => argmin(column("Interest rate"))
    What proportion of the closing debt is owed to State Treasury? => sum(where(column("Closing principal"), "State Treasury")) / cell("Total borrowings", "Closing principal") ; percent
    Refinanced at 4.9%, what would a year's interest be on the saleyards' closing balance? => cell("Saleyards", "Closing principal") * q("4.9%") ; thousand
    How much interest went to Outback Bank? => sum(where(column("Interest paid"), "Outback Bank")) ; thousand
    + And to Wattle? => sum(where(column("Interest paid"), "Wattle Mutual")) ; thousand
    How much interest went to Coastal Credit? => none
    By what percentage did we reduce our debt over the year? => cell("Total borrowings", "Repayments") / cell("Total borrowings", "Opening principal"), (cell("Total borrowings", "Opening principal") - cell("Total borrowings", "Closing principal")) / cell("Total borrowings", "Opening principal") ; percent
    Borrowing another $3.5 million for the bridge would take the total to what? => cell("Total borrowings", "Closing principal") + q("$3.5 million") ; thousand
    Which loans are costing us more than 5%? => labels(column("Interest rate") > q("5%"))
    What security is held against the sewer loan? => none
    At this year's pace of repayment, how many more years would the sewer loan take? => cell("Sewer upgrade", "Closing principal") / cell("Sewer upgrade", "Repayments")
    Are we inside our borrowing limit of $25 million? => cell("Total borrowings", "Closing principal") <= q("$25 million")
    What is the simple average rate on the fixed loans? => mean(where(column("Interest rate"), "Fixed")) ; percent
    Had we paid off twice as much on the library, what would remain on it? => cell("Library", "Closing principal") - cell("Library", "Repayments") ; thousand
    What did the aquatic centre cost to build? => none
    How many financiers do we deal with? => distinct(rows(), "Lender")
    On which loan did we pay down the most? => argmax(column("Repayments"))
    Could you summarise the year-end balances by lender? => items(sum_by(column("Closing principal"), "Lender")) ; thousand
    What did we owe on the saleyards at the beginning of the year? => cell("Saleyards", "Opening principal") ; thousand
    What is the interest bill as a percentage of the opening debt? => cell("Total borrowings", "Interest paid") / cell("Total borrowings", "Opening principal") ; percent
- owner: Open Door Night Shelter
  implied: ["Net raised (£)"]
  table: |
    How our appeals performed, 2024

    Appeal|Channel|People asked|Gifts|Raised (£)|Cost (£)|Net raised (£)|Target (£)
    New Year letter|Post|6,000|420|14,700|4,200|10,500|15,000
    Spring newsletter|Email|9,500|190|5,320|150|5,170|4,000
    Sleep-out|Event|800|560|31,400|3,900|27,500|25,000
    Summer raffle|Post|5,500|715|8,580|3,300|5,280|10,000
    Lapsed donor calls|Phone|1,200|96|2,880|3,100|-220|5,000
    Harvest appeal|Email|9,800|245|7,840|180|7,660|7,500
    Carol concert|Event|1,500|380|6,460|1,750|4,710|6,000
    Christmas letter|Post|7,200|936|44,900|5,400|39,500|48,000
  labels: |
    Channel => Medium|Method|Approach ; Organiser|Project funded
    People asked => Audience size|Contacted|Prospects approached ; People housed|Volunteers|Opt-outs
    Gifts => Donations received|Responses|No. of contributions ; Complaints|Returned mail|Thank-you calls
    Raised (£) => Gross income (£)|Proceeds (£)|Brought in (£) ; Gift Aid (£)|Unpaid pledges (£)
    Cost (£) => Expenses (£)|Outlay (£)|Spend (£) ; Match funding (£)|Donated goods (£)
    Net raised (£) => Surplus (£)|Proceeds after costs (£)|Profit (£)
    Target (£) => Goal (£)|Aim (£)|Hoped for (£) ; Last year (£)|Largest gift (£)
    New Year letter => New Year mailshot|Start-of-year appeal ; Easter letter|Quiz night
    Sleep-out => Sponsored night outdoors|Big Sleep|Night on the streets challenge ; Fun run|Bake sale
    Summer raffle => Summer prize draw|Midyear lottery|Summer tombola ; Summer ball|Art auction
    Lapsed donor calls => Reactivation phoning|Win-back telephone campaign|Ringing past supporters ; Major donor dinner|Legacy drive
    Harvest appeal => Harvest festival ask|Autumn appeal|Harvest-time campaign ; Lent appeal|Abseil
    Carol concert => Christmas singing evening|Carol service|Festive choir night ; Jazz concert|Golf day
    Christmas letter => Xmas mailing|Festive postal appeal ; Christmas market|Radio appeal
    Post => Direct mail|Letter|Mail ; Door-to-door|Radio
    Email => E-appeal|E-shot|Electronic mail ; SMS|Press advert
    Event => In person|Live occasion|Function ; Social media|TV
  questions: |
    How many people responded to the Christmas mailing? => cell("Christmas letter", "Gifts")
    + What response rate is that? => cell("Christmas letter", "Gifts") / cell("Christmas letter", "People asked") ; percent
    + And what did they give on average? => cell("Christmas letter", "Raised (£)") / cell("Christmas letter", "Gifts")
    How many people opened the spring newsletter? => none
    Which appeals missed their goal? => labels(column("Raised (£)") < column("Target (£)"))
    What did all our fundraising leave us with after expenses? => sum(column("Net raised (£)"))
    What did the Easter appeal leave us with after expenses? => none
    If the cost of the postal appeals rises by 18%, what will they cost? => sum(where(column("Cost (£)"), "Post")) * (1 + q("18%"))
    Which appeal gives the best return for each pound spent? => argmax(column("Raised (£)") / column("Cost (£)"))
    + And the worst? => argmin(column("Raised (£)") / column("Cost (£)"))
    Had we skipped the telephone campaign, what would the net total have been? => sum(column("Net raised (£)")) - cell("Lapsed donor calls", "Net raised (£)")
    How much did we raise through social media? => none
    How much did our events gross? => sum(where(column("Raised (£)"), "Event"))
    + What share of everything raised is that? => sum(where(column("Raised (£)"), "Event")) / sum(column("Raised (£)")) ; percent
    A bed for the night costs us £38. How many nights did the sleep-out pay for, after its costs? => cell("Sleep-out", "Net raised (£)") / q("£38")
    How many of the sleep-out donors were new to us? => none
    If 10% of those we wrote to at New Year had given, how many gifts would we have had? => cell("New Year letter", "People asked") * q("10%")
    By how much did the harvest appeal beat what we were aiming for? => cell("Harvest appeal", "Raised (£)") - cell("Harvest appeal", "Target (£)")
    Did the year as a whole reach its target? => sum(column("Raised (£)")) >= sum(column("Target (£)"))
    What did the raffle prizes cost? => none
    If a sponsor had covered all the concert's expenses, what would the total cost of our appeals have been? => sum(column("Cost (£)")) - cell("Carol concert", "Cost (£)")
    What percentage of the money raised goes on raising it? => sum(column("Cost (£)")) / sum(column("Raised (£)")) ; percent
    Which channel is the most lucrative after costs? => argmax(sum_by(column("Net raised (£)"), "Channel"))
    What did the Christmas letter raise in 2023? => none
    Had every raffle gift been £3 larger, what would the raffle have raised? => cell("Summer raffle", "Raised (£)") + cell("Summer raffle", "Gifts") * q("£3")
    How many of the appeals went out by email? => count(where(rows(), "Email"))
    Did any appeal lose money? => any(column("Net raised (£)") < 0)
    How was the harvest appeal sent out? => cell("Harvest appeal", "Channel")
    I would like next year's sleep-out target to be 12% above what it raised this time. What is that? => cell("Sleep-out", "Raised (£)") * (1 + q("12%"))
    What did the two best appeals raise between them, before costs? => sum(top(column("Raised (£)"), q("two")))
    How many donations did we process in all? => sum(column("Gifts"))
