- owner: Saltmarsh Carers Support
  implied: ["Total 2025", "Total income", "Total expenditure", "Net income"]
  table: |
    Saltmarsh Carers Support
    Statement of financial activities (£)

    |Unrestricted|Restricted|Total 2025|Total 2024
    Income
    Donations|42,300|6,500|48,800|44,150
    Legacies|18,000|0|18,000|61,000
    Grants|25,000|134,600|159,600|141,200
    Fundraising events|14,750|2,100|16,850|12,900
    Bank interest|3,150|0|3,150|1,750
    Total income|103,200|143,200|246,400|261,000
    Expenditure
    Respite breaks|21,400|72,800|94,200|88,600
    Helpline|28,900|31,500|60,400|57,300
    Young carers club|9,600|33,700|43,300|35,900
    Premises|19,200|0|19,200|18,400
    Independent examination|2,400|0|2,400|2,200
    Total expenditure|81,500|138,000|219,500|202,400
    Net income|21,700|5,200|26,900|58,600
  labels: |
    Unrestricted => General funds|Free funds|Untied ; Endowment
    Restricted => Tied funds|Donor-specified|Special-purpose funds ; Endowment
    Donations => Gifts|Voluntary giving|Contributions ; Shop sales|Membership fees|Room hire
    Legacies => Bequests|Gifts in wills|Estate income ; Training fees|Lottery tickets|Rent received
    Grants => Funder awards|Trust and statutory funding|Grant income ; Consultancy|Insurance claims|Sale of assets
    Fundraising events => Galas and fun runs|Charity functions|Events income ; Service contracts|Cafe takings|Advertising
    Bank interest => Interest earned|Savings income|Deposit returns ; Bank compensation|Royalties|Client charges
    Total income => Total incoming resources|All receipts|Total revenue
    Respite breaks => Short breaks for carers|Relief care|Time-off holidays ; Counselling|Hardship payments|Transport
    Helpline => Phone support|Advice line|Hotline ; Newsletter|Home visits|Campaigning
    Young carers club => Youth group|Under-18s sessions|Junior carers' activities ; Dementia cafe|Bereavement group|Staff training
    Premises => Rent and utilities|Office accommodation|Building costs ; IT|Publicity|Recruitment
    Independent examination => Accounts review|Examiner's fee ; Legal advice|Trustee travel|Bank charges
    Total expenditure => Total resources expended|All spending|Total costs
    Net income => Surplus|Net incoming resources|Income less expenditure
  questions: |
    How much were we left in people's wills in 2025? => cell("Legacies", "Total 2025")
    + And the year before that? => cell("Legacies", "Total 2024")
    + So how big was the drop? => answer(1) - answer(2)
    What did it cost to run the telephone advice service in 2024? => cell("Helpline", "Total 2024")
    The trustees meet on the 14th and will want to know the surplus for 2025. => cell("Net income", "Total 2025")
    How much Gift Aid did we reclaim in 2025? => none
    What proportion of our 2025 income came with restrictions attached? => cell("Total income", "Restricted") / cell("Total income", "Total 2025") ; percent
    Had no legacies arrived at all, where would the 2025 net income have stood? => cell("Net income", "Total 2025") - cell("Legacies", "Total 2025")
    Which activity took the most restricted money? => argmax(column("Restricted", "Helpline"))
    + And which took the most from unrestricted funds? => argmax(column("Unrestricted", "Helpline"))
    By what percentage has our spending gone up since 2024? => (cell("Total expenditure", "Total 2025") - cell("Total expenditure", "Total 2024")) / cell("Total expenditure", "Total 2024") ; percent
    What were donations in 2023? => none
    If funders cut our grants by 20%, how much income would we have on the 2025 figures? => cell("Total income", "Total 2025") - cell("Grants", "Total 2025") * q("20%")
    What did the bank pay us on our savings in 2025? => cell("Bank interest", "Total 2025")
    Please add together respite breaks and the young carers for 2025. => cell("Respite breaks", "Total 2025") + cell("Young carers club", "Total 2025")
    Please add together premises and insurance for 2025. => none
    Did the restricted income cover the restricted spending? => cell("Total income", "Restricted") >= cell("Total expenditure", "Restricted")
    A new lease would take the cost of the building to £24,000. What would 2025 expenditure be then? => cell("Total expenditure", "Total 2025") - cell("Premises", "Total 2025") + q("£24,000")
    List the sources of income that were higher in 2025 than in 2024. => labels(column("Total 2025", "Grants") > column("Total 2024", "Grants"))
    How much do we spend in an average month, going by 2025? => cell("Total expenditure", "Total 2025") / 12
    What was the budget for the helpline in 2025? => none
    We arranged 157 respite breaks in 2025. What did each one cost? => cell("Respite breaks", "Total 2025") / q("157")
    Supposing our events had raised double, what would they have brought in for 2025? => cell("Fundraising events", "Total 2025") * 2
    What was the examiner's fee in 2024? => cell("Independent examination", "Total 2024")
    Which was our third biggest source of money in 2025? => arglarge(column("Total 2025", "Grants"), q("third"))
    How large are our free reserves? => none
    I want to budget the young carers club at 7.5% above its 2025 cost. What figure should I put in? => cell("Young carers club", "Total 2025") * (1 + q("7.5%"))
    + What if I allow 10% instead? => cell("Young carers club", "Total 2025") * (1 + q("10%"))
    Were we over the £250,000 income threshold in 2024? => cell("Total income", "Total 2024") > q("£250,000")
    Show me how the unrestricted spending divides up. => items(column("Unrestricted", "Helpline"))
    How much more did grants bring in than gifts from the public in 2025? => cell("Grants", "Total 2025") - cell("Donations", "Total 2025")
- owner: St Brannock's Roof Appeal
  table: |
    Roof appeal: gifts received

    Date|Donor|Donor type|Method|Amount (£)|Gift Aid
    06/01/2025|Mrs E. Tolley|Individual|Cheque|250|Yes
    14/01/2025|Harker & Dunn|Business|Transfer|1,500|No
    29/01/2025|Mr P. Okonjo|Individual|Online|60|Yes
    03/02/2025|Quillon Trust|Trust|Transfer|8,000|No
    17/02/2025|Dr A. Vasey|Individual|Cheque|1,000|Yes
    23/02/2025|Miss L. Crane|Individual|Cash|40|No
    04/03/2025|The Wheatsheaf Inn|Business|Cash|385|No
    12/03/2025|Mr R. Sandhu|Individual|Online|120|Yes
    27/03/2025|Amory Bequest Fund|Trust|Cheque|3,500|No
    08/04/2025|Mrs J. Petrie|Individual|Transfer|600|Yes
    20/04/2025|Ms K. Wozniak|Individual|Online|75|No
    02/05/2025|Bolt Garage|Business|Online|200|No
    15/05/2025|Col. H. Marsh|Individual|Cheque|2,200|Yes
    30/05/2025|Lowen Foundation|Trust|Transfer|5,000|No
  labels: |
    Date => Given on|Received|Day of gift
    Donor => Benefactor|Given by|Contributor
    Method => How paid|Payment route|Means ; Parish|Acknowledged by
    Amount (£) => Gift (£)|Sum (£)|Donated (£) ; Bank fee (£)|Tax rebate (£)|Amount promised for next year (£)
    Individual => Person|Private donor|Personal ; Diocese|School
    Business => Firm|Commercial|Company ; Government|Choir
    Trust => Charitable foundation|Grant-giving body|Foundation ; Parish council|Sports club
    Cheque => Chq|Check|Paper cheque ; Standing order|Shares
    Online => Website|Internet giving|JustGiving ; Text|Payroll
    Cash => Notes and coins|Banknotes|In cash ; Card machine|Voucher
  questions: |
    How much has the appeal raised so far? => sum(column("Amount (£)"))
    + How much of that was from local firms? => sum(where(column("Amount (£)"), "Business"))
    What did the Colonel give? => cell("Col. H. Marsh", "Amount (£)")
    + When did it arrive? => cell("Col. H. Marsh", "Date")
    What did Mrs Hathaway give? => none
    We need £40,000 for the roof. How far short are we? => q("£40,000") - sum(column("Amount (£)"))
    If we claim 25% on every gift marked for Gift Aid, how much comes back to us? => sum(where(column("Amount (£)"), "Yes")) * q("25%")
    Who has been our most generous private individual? => argmax(sum_by(where(column("Amount (£)"), "Individual"), "Donor"))
    How many people paid through the website? => count(where(rows(), "Online"))
    How much came in by standing order? => none
    In which month did we receive the most? => argmax(sum_by(column("Amount (£)"), monthly("Date")))
    What is the average size of a gift from an individual? => mean(where(column("Amount (£)"), "Individual"))
    + And the median? => median(where(column("Amount (£)"), "Individual"))
    Should Dr Vasey's cheque bounce, what will the total be? => sum(column("Amount (£)")) - cell("Dr A. Vasey", "Amount (£)")
    The vicar writes personally to anyone who gives £1,000 or more. Who is on that list? => cells("Donor", column("Amount (£)") >= q("£1,000"))
    What percentage of the money is from charitable trusts? => sum(where(column("Amount (£)"), "Trust")) / sum(column("Amount (£)")) ; percent
    How much has been pledged but not yet received? => none
    An anonymous friend will match everything given in May. What would May then be worth? => sum(where(column("Amount (£)"), q("May"))) * 2
    How did Mr Sandhu pay? => cell("Mr R. Sandhu", "Method")
    Give me the totals for each way of paying. => items(sum_by(column("Amount (£)"), "Method"))
    What was received from February to April inclusive? => sum(where(column("Amount (£)"), between(q("February"), q("April"))))
    Has any business given more than £2,000? => any(where(column("Amount (£)"), "Business") > q("£2,000"))
    What is Mrs Petrie's address? => none
    The website keeps 3% of online gifts. How much are we left with from those? => sum(where(column("Amount (£)"), "Online")) * (1 - q("3%"))
    How much have we had in notes and coins or by cheque? => sum(where(column("Amount (£)"), "Cash" or "Cheque"))
    Which individuals have not signed up to Gift Aid? => cells("Donor", where(rows(), "Individual", "No"))
    + How much did they give between them? => sum(where(column("Amount (£)"), "Individual", "No"))
    How much did schools donate? => none
    If Lowen raised their gift to £7,500, where would the appeal stand? => sum(column("Amount (£)")) - cell("Lowen Foundation", "Amount (£)") + q("£7,500")
    What do the three largest gifts come to? => sum(top(column("Amount (£)"), q("three")))
    What was the smallest donation? => min(column("Amount (£)"))
- owner: Statistical Office of Veldmark
  table: |
    Table 4.2 Unemployment rate by province, persons aged 15-64

    Province|2019|2020|2021|2022|2023|2024
    Aldenau|4.1%|5.6%|5.2%|4.4%|4.0%|4.3%
    Brevik Coast|6.8%|9.7%|8.9%|7.1%|6.5%|6.2%
    Corvane|3.2%|4.0%|3.9%|3.3%|3.1%|3.5%
    Dornholt|8.9%|10.4%|10.8%|9.6%|9.2%|9.9%
    Eastern Lakes|5.5%|6.9%|6.1%|5.0%|4.7%|4.6%
    Falkirch|7.3%|8.2%|7.8%|7.6%|7.9%|8.4%
    Grenmoor|4.8%|6.3%|5.7%|5.3%|5.1%|4.9%
  questions: |
    What was the jobless rate in Dornholt in 2022? => cell("Dornholt", "2022") ; percent
    + And in Falkirch? => cell("Falkirch", "2022") ; percent
    How many people were out of work in Dornholt in 2022? => none
    In which province it was hardest to find a job in 2024? => argmax(column("2024"))
    + And where was it the easiest? => argmin(column("2024"))
    By how many points did unemployment jump on the Brevik Coast from 2019 to 2020? => cell("Brevik Coast", "2020") - cell("Brevik Coast", "2019") ; percent
    I would like to know the youth unemployment in Corvane for 2023. => none
    Which provinces are worse off in 2024 than they were in 2019? => labels(column("2024") > column("2019"))
    + How many is that? => count(column("2024") > column("2019"))
    If the rate of Falkirch would fall by 1.5 points from 2024, what would it be? => cell("Falkirch", "2024") - q("1.5") ; percent
    When did joblessness peak in Grenmoor? => argmax(row("Grenmoor"))
    What is the mean rate of Aldenau over all the six years? => mean(row("Aldenau")) ; percent
    + Only since 2022, please. => mean(where(row("Aldenau"), since(q("2022")))) ; percent
    How did Aldenau's rate change from 2018 to 2019? => none
    The minister promised to halve the 2024 rate in Dornholt. Which level does this mean? => cell("Dornholt", "2024") / 2 ; percent
    How wide was the gap between the highest and the lowest province in 2021? => max(column("2021")) - min(column("2021")) ; percent
    Was Eastern Lakes below 5% in 2023? => cell("Eastern Lakes", "2023") < q("5%")
    What was the rate in Western Lakes in 2023? => none
    Corvane has a labour force of 410,000. How many unemployed does the 2024 rate imply? => cell("Corvane", "2024") * q("410,000")
    How many times higher is Dornholt than Corvane in the latest year? => cell("Dornholt", "2024") / cell("Corvane", "2024")
    Give me the median of the provinces for 2020. => median(column("2020")) ; percent
    Which province improved the most between 2020 and 2024, in points? => argmax(column("2020") - column("2024"))
    Suppose that a recession adds 2 points to the 2024 rate of Grenmoor. What rate is this? => cell("Grenmoor", "2024") + q("2") ; percent
    In how many years was Falkirch above 7.5%? => count(row("Falkirch") > q("7.5%"))
    What was the rate among women in Grenmoor in 2021? => none
    Name the two provinces with the lowest unemployment in 2022. => labels(bottom(column("2022"), q("two")))
    Did any province go over 10% in 2021? => any(column("2021") > q("10%"))
    Show the whole series for the coast. => items(row("Brevik Coast")) ; percent
    What was inflation in Aldenau in 2022? => none
    What is the best rate that Eastern Lakes has reached? => min(row("Eastern Lakes")) ; percent
- owner: Haverleigh Grammar School
  implied: ["On roll", "Whole school"]
  table: |
    Haverleigh Grammar School
    Autumn census

    Year group|Boys|Girls|On roll|Places|Boarders|Bursary holders|Termly fee (£)
    Year 7|48|44|92|96|11|9|5,200
    Year 8|45|49|94|96|14|12|5,200
    Year 9|53|47|100|104|22|10|5,850
    Year 10|50|53|103|104|27|15|5,850
    Year 11|46|42|88|104|25|8|5,850
    Lower Sixth|37|41|78|90|33|17|6,400
    Upper Sixth|34|36|70|90|31|13|6,400
    Whole school|313|312|625|684|163|84|
  labels: |
    Boys => Male pupils|Males|M ; Teachers|Applicants
    Girls => Female pupils|Females|F ; Leavers|Prefects
    On roll => Total pupils|Enrolment|Headcount
    Places => Capacity|Seats available|Admission limit ; Applications|Waiting list|Lockers
    Boarders => Resident pupils|Living in|Boarding students ; Bus users|Overseas pupils|Choristers
    Bursary holders => Assisted pupils|On financial aid|Fee-help recipients ; Siblings|SEN pupils|Bus pass holders
    Termly fee (£) => Tuition per term (£)|Charge each term (£)|Term's fees (£) ; Registration fee (£)|Lunches (£)|Uniform (£)
    Lower Sixth => Year 12|L6|First-year sixth ; Prep
    Upper Sixth => Year 13|U6|Final-year sixth ; Nursery
    Whole school => All years|School total|Total
  questions: |
    How many pupils do we have altogether? => cell("Whole school", "On roll"), sum(column("On roll"))
    How many children in Year 9 sleep at the school? => cell("Year 9", "Boarders")
    + And how many are day pupils? => cell("Year 9", "On roll") - cell("Year 9", "Boarders")
    How many empty desks are there in Year 11? => cell("Year 11", "Places") - cell("Year 11", "On roll")
    How many are on the waiting list for Year 7? => none
    What do parents pay each term for a child in the Lower Sixth? => cell("Lower Sixth", "Termly fee (£)")
    + What would that be after a 4.5% increase? => cell("Lower Sixth", "Termly fee (£)") * (1 + q("4.5%"))
    How full is the school, as a percentage of capacity? => cell("Whole school", "On roll") / cell("Whole school", "Places") ; percent
    In which year groups do the girls outnumber the boys? => labels(column("Girls") > column("Boys"))
    How many girls are there in Year 6? => none
    If 12 more pupils joined the Upper Sixth, how much extra fee income would that be per term? => q("12") * cell("Upper Sixth", "Termly fee (£)")
    What is the size of the sixth form, both years together? => cell("Lower Sixth", "On roll") + cell("Upper Sixth", "On roll")
    Which year has the most children receiving help with fees? => argmax(column("Bursary holders"))
    + And the fewest? => argmin(column("Bursary holders"))
    What is a bursary worth on average? => none
    At full fees, what does Year 10 bring in each term? => cell("Year 10", "On roll") * cell("Year 10", "Termly fee (£)")
    + And the whole school? => sum(column("On roll") * column("Termly fee (£)"))
    The governors fear that we shall lose 8% of our pupils. How many would remain? => cell("Whole school", "On roll") * (1 - q("8%"))
    What fraction of the Upper Sixth boards, in per cent? => cell("Upper Sixth", "Boarders") / cell("Upper Sixth", "On roll") ; percent
    How many of the boarders are girls? => none
    Once the Upper Sixth have left, and if we take in 96 new children, what will the roll be? => cell("Whole school", "On roll") - cell("Upper Sixth", "On roll") + q("96")
    What is the average size of a year group? => mean(column("On roll"))
    Is there room for anyone else in Year 10? => cell("Year 10", "Places") > cell("Year 10", "On roll")
    Where do we have the most unfilled places? => argmax(column("Places") - column("On roll"))
    What is the boarding fee for Year 8? => none
    Were we to charge every boarder £85 for laundry, what would it raise? => cell("Whole school", "Boarders") * q("£85")
    How many year groups have fewer than 90 pupils? => count(column("On roll") < q("90"))
    How much dearer is a term in Year 9 than in Year 8? => cell("Year 9", "Termly fee (£)") - cell("Year 8", "Termly fee (£)")
    By how much has the roll grown since last autumn? => none
    With 20% VAT on top, how much tax would be added to one Year 7 termly bill? => cell("Year 7", "Termly fee (£)") * q("20%")
    Could I have the boarding numbers year by year? => items(column("Boarders"))
- owner: The Lindqvist-Rao house
  implied: ["Total"]
  table: |
    Our meter readings and bills, 2024

    Month|Electricity (kWh)|Gas (kWh)|Solar exported (kWh)|Electricity bill (£)|Gas bill (£)
    January|380|2,150|20|122|168
    February|340|1,870|55|111|147
    March|310|1,480|130|103|118
    April|260|920|240|82|65
    May|220|410|330|72|34
    June|200|210|385|67|22
    July|205|180|360|64|19
    August|215|190|305|66|20
    September|245|350|195|73|29
    October|295|880|105|91|65
    November|345|1,560|40|103|107
    December|405|1,990|15|118|134
    Total|3,420|12,190|2,180|1,072|928
  labels: |
    Electricity (kWh) => Power used (kWh)|Elec consumption (kWh)|Grid import (kWh) ; Water (m3)|Battery stored (kWh)
    Gas (kWh) => Gas used (kWh)|Mains gas consumption (kWh)|Boiler fuel (kWh) ; Firewood (kg)|Heating oil (litres)
    Solar exported (kWh) => Sold to grid (kWh)|PV feed-in (kWh)|Panel export (kWh) ; Solar used at home (kWh)|Car charging (kWh)
    Electricity bill (£) => Power cost (£)|Elec charges (£)|Paid for electric (£) ; Water bill (£)|Council tax (£)
    Gas bill (£) => Gas charges (£)|Paid for gas (£)|Mains gas cost (£) ; Broadband bill (£)|Home insurance (£)
    Total => Year total|All months|Annual total
  questions: |
    What did we pay for gas and electricity together over the year? => cell("Total", "Electricity bill (£)") + cell("Total", "Gas bill (£)")
    How much gas did we burn in February? => cell("February", "Gas (kWh)")
    + What did that cost us? => cell("February", "Gas bill (£)")
    + And per unit? => cell("February", "Gas bill (£)") / cell("February", "Gas (kWh)")
    How much was the water bill in February? => none
    When did the panels send the most to the grid? => argmax(column("Solar exported (kWh)"))
    If we were paid £0.15 for each unit exported, what would the year have earned? => cell("Total", "Solar exported (kWh)") * q("£0.15")
    What did the solar panels cost to install? => none
    In which months did we export more power than we used? => labels(column("Solar exported (kWh)") > column("Electricity (kWh)"))
    What is our typical monthly electricity bill, taking the mean? => mean(column("Electricity bill (£)"))
    Loft insulation is supposed to take 18% off the gas bill. How much would we save in a year? => cell("Total", "Gas bill (£)") * q("18%")
    + How many years would it take to earn back £900? => q("£900") / answer(1)
    How many units of gas went between June and September? => sum(where(column("Gas (kWh)"), between(q("June"), q("September"))))
    What percentage of the year's gas was used in January alone? => cell("January", "Gas (kWh)") / cell("Total", "Gas (kWh)") ; percent
    How much electricity did we use at night in March? => none
    Was December's power bill higher than January's? => cell("December", "Electricity bill (£)") > cell("January", "Electricity bill (£)")
    An electric car would add 250 kWh every month. What would our annual electricity use become? => cell("Total", "Electricity (kWh)") + q("250") * 12
    By how much did the gas bill fall from March to April? => cell("March", "Gas bill (£)") - cell("April", "Gas bill (£)")
    Which was our most expensive month for gas? => argmax(column("Gas bill (£)"))
    + And the cheapest? => argmin(column("Gas bill (£)"))
    How much gas did we use in December 2023? => none
    How many gas bills were over £100? => count(column("Gas bill (£)") > q("£100"))
    Imagine electricity goes up 10% and gas goes up 6%. What would the two cost for a year? => cell("Total", "Electricity bill (£)") * (1 + q("10%")) + cell("Total", "Gas bill (£)") * (1 + q("6%"))
    What did electricity cost in the last three months of the year? => sum(last(column("Electricity bill (£)"), q("three")))
    What is the standing charge on the gas? => none
    If we pay £175 a month by direct debit, how much are we in credit after a year of both bills? => q("£175") * 12 - cell("Total", "Electricity bill (£)") - cell("Total", "Gas bill (£)")
    By what percent did our power consumption climb from October to November? => (cell("November", "Electricity (kWh)") - cell("October", "Electricity (kWh)")) / cell("October", "Electricity (kWh)") ; percent
    What was the second highest monthly gas usage? => large(column("Gas (kWh)"), q("second"))
    How much did we feed back in the first half? => sum(where(column("Solar exported (kWh)"), q("first half")))
    Why was July's gas so low? => none
    Did we stay under 3,500 units of electricity for the year? => cell("Total", "Electricity (kWh)") < q("3,500")
- owner: Margit Halloran, private saver
  implied: ["Gain", "Portfolio total"]
  table: |
    My investments at 31 March 2025

    Holding|Asset class|Account|Units|Cost (£)|Value (£)|Gain|Annual income (£)
    Northgate World Tracker|Equity|ISA|1,200|18,000|24,600|6,600|410
    Pellam Smaller Companies|Equity|ISA|850|7,500|6,800|-700|95
    Arden Asia Growth|Equity|Pension|2,000|9,000|10,400|1,400|120
    Treasury 2031|Bond|Pension|150|14,200|13,950|-250|600
    Corvid Corporate Credit|Bond|ISA|4,000|8,000|8,320|320|440
    Quayside Warehouses|Property|Dealing|3,500|5,600|4,550|-1,050|315
    Brightwater Utilities|Equity|Dealing|600|4,200|5,880|1,680|290
    Sovereign Gold Fund|Commodity|Pension|90|3,000|4,500|1,500|0
    Portfolio total||||69,500|79,000|9,500|2,270
  labels: |
    Asset class => Investment type|Category|Kind of asset ; Region|Risk level
    Account => Wrapper|Held in|Pot ; Currency|Fund manager
    Units => Shares held|Quantity|No. held ; Months held|Trades|Units sold
    Cost (£) => Amount invested (£)|Book cost (£)|Paid (£) ; Platform fees (£)|Stamp duty (£)
    Value (£) => Worth now (£)|Market valuation (£)|Current value (£) ; Withdrawn (£)|Monthly top-up (£)
    Gain => Profit/loss|Unrealised P&L|Growth
    Annual income (£) => Dividends per year (£)|Yearly payout (£)|Distributions p.a. (£) ; Annual charges (£)|Tax due (£)
    Portfolio total => All holdings|Total investments|Grand total
    Equity => Shares|Stocks|Equities ; Cash|Crypto
    Bond => Fixed income|Debt securities|Fixed interest ; Hedge fund|Currency
    Property => Real estate|REIT|Bricks and mortar ; Fine wine|Money market
    ISA => Individual Savings Account|Stocks and shares ISA|Tax-free wrapper ; Family trust|Offshore
    Pension => SIPP|Retirement pot|Personal pension ; Employee share plan|Child's account
  questions: |
    What is everything worth now? => cell("Portfolio total", "Value (£)"), sum(column("Value (£)"))
    + And what did I put in? => cell("Portfolio total", "Cost (£)"), sum(column("Cost (£)"))
    What did I pay for the gold? => cell("Sovereign Gold Fund", "Cost (£)")
    When did I buy the gold? => none
    Which investments have lost me money? => labels(column("Gain") < 0)
    + How much have they lost in all? => abs(sum(column("Gain") < 0))
    If shares fell by 25% and the rest stayed put, what would my portfolio be worth? => cell("Portfolio total", "Value (£)") - sum(where(column("Value (£)"), "Equity")) * q("25%")
    What is my percentage return on the world tracker? => cell("Northgate World Tracker", "Gain") / cell("Northgate World Tracker", "Cost (£)") ; percent
    What is the annual charge on the world tracker? => none
    How much is sitting in my retirement pot? => sum(where(column("Value (£)"), "Pension"))
    + What is that as a share of the whole? => sum(where(column("Value (£)"), "Pension")) / cell("Portfolio total", "Value (£)") ; percent
    What dividend does Brightwater pay me in a year? => cell("Brightwater Utilities", "Annual income (£)")
    Which holding has the best yield on its current value? => argmax(column("Annual income (£)") / column("Value (£)"))
    Say I sell 200 of my Brightwater shares at today's value. How much would I get? => cell("Brightwater Utilities", "Value (£)") / cell("Brightwater Utilities", "Units") * q("200")
    How much do I hold in cryptocurrency? => none
    What is one unit of Arden worth? => cell("Arden Asia Growth", "Value (£)") / cell("Arden Asia Growth", "Units")
    Could you split the value by type of asset? => items(sum_by(column("Value (£)"), "Asset class"))
    How much would I have to live on each month if I drew 4% of the portfolio a year? => cell("Portfolio total", "Value (£)") * q("4%") / 12
    Do I have more in bonds than in property? => sum(where(column("Value (£)"), "Bond")) > sum(where(column("Value (£)"), "Property"))
    How many different investments are in the ISA? => count(where(rows(), "ISA"))
    What was the portfolio worth a year ago? => none
    Quayside may suspend its payout. What would my yearly income be without it? => cell("Portfolio total", "Annual income (£)") - cell("Quayside Warehouses", "Annual income (£)")
    Where do I keep the Treasury stock? => cell("Treasury 2031", "Account")
    What has made me the biggest profit in pounds? => argmax(column("Gain"))
    + What comes second? => arglarge(column("Gain"), q("second"))
    How much income arises outside the ISA? => sum(where(column("Annual income (£)"), not "ISA"))
    After adding £6,000 of new money, what would the ISA stand at? => sum(where(column("Value (£)"), "ISA")) + q("£6,000")
    How many units of Pellam Emerging Markets do I own? => none
    By what percentage must Pellam rise for me to break even? => (cell("Pellam Smaller Companies", "Cost (£)") - cell("Pellam Smaller Companies", "Value (£)")) / cell("Pellam Smaller Companies", "Value (£)") ; percent
    Is any single holding worth more than £20,000? => any(column("Value (£)") > q("£20,000"))
    What are my four largest positions? => items(top(column("Value (£)"), q("four")))
- owner: Tollbridge Rowing Club
  table: |
    Boathouse loan: repayment schedule
    Equal instalments of capital, interest on the opening balance

    Year|Opening balance|Interest|Capital repaid|Total payment|Closing balance
    2025|£96,000|£4,800|£12,000|£16,800|£84,000
    2026|£84,000|£4,200|£12,000|£16,200|£72,000
    2027|£72,000|£3,600|£12,000|£15,600|£60,000
    2028|£60,000|£3,000|£12,000|£15,000|£48,000
    2029|£48,000|£2,400|£12,000|£14,400|£36,000
    2030|£36,000|£1,800|£12,000|£13,800|£24,000
    2031|£24,000|£1,200|£12,000|£13,200|£12,000
    2032|£12,000|£600|£12,000|£12,600|£0
  labels: |
    Opening balance => Owed at start|Debt b/f|Starting principal
    Interest => Finance charge|Cost of borrowing|Int. payable ; Arrangement fee|Insurance|Interest earned
    Capital repaid => Principal paid|Loan reduction|Amortisation ; Capital grant|Penalty charge
    Total payment => Total instalment|Total debt service|Total due
    Closing balance => Owed at end|Debt c/f|Remaining principal
  questions: |
    How much will the club still owe at the end of 2028? => cell("2028", "Closing balance")
    + And two years later? => cell("2030", "Closing balance")
    What do we have to hand over to the bank in 2026? => cell("2026", "Total payment")
    + How much is that a month? => cell("2026", "Total payment") / 12
    What will the loan cost us in interest over its whole life? => sum(column("Interest"))
    What was the arrangement fee? => none
    How much did we borrow to begin with? => cell("2025", "Opening balance")
    If the rate were 7% in 2027, what would the interest be that year? => cell("2027", "Opening balance") * q("7%")
    + How much more is that than the schedule shows? => cell("2027", "Opening balance") * q("7%") - cell("2027", "Interest")
    What rate are we being charged, judging by 2025? => cell("2025", "Interest") / cell("2025", "Opening balance") ; percent
    How much interest did we pay in 2024? => none
    A member has offered £15,000 towards the debt at the end of 2026. What would be outstanding after that? => cell("2026", "Closing balance") - q("£15,000")
    In which years do we pay more than £15,000? => labels(column("Total payment") > q("£15,000"))
    How much principal is paid off in the first three years? => sum(first(column("Capital repaid"), q("three")))
    What part of the 2029 instalment is interest, in per cent? => cell("2029", "Interest") / cell("2029", "Total payment") ; percent
    What is the penalty for repaying early in 2029? => none
    If we cleared the loan at the end of 2029, how much later interest would we avoid? => sum(where(column("Interest"), after(q("2029"))))
    Will the debt be under £50,000 when 2028 closes? => cell("2028", "Closing balance") < q("£50,000")
    What is the average yearly instalment? => mean(column("Total payment"))
    Shared among 140 members, what does the 2025 payment come to per head? => cell("2025", "Total payment") / q("140")
    What is the boathouse valued at? => none
    How much lighter is the payment in 2032 than in 2025? => cell("2025", "Total payment") - cell("2032", "Total payment")
    Which is the heaviest year for us? => argmax(column("Total payment"))
    Add up everything we pay from 2027 to 2030. => sum(where(column("Total payment"), between(q("2027"), q("2030"))))
    + Just the interest, please. => sum(where(column("Interest"), between(q("2027"), q("2030"))))
    Suppose the bank waived half of the 2025 interest. What would we pay that year? => cell("2025", "Total payment") - cell("2025", "Interest") / 2
    What is due in 2034? => none
    How many annual payments are there? => count(column("Total payment"))
    The bar clears £18,500 a year. How much of that would be left after the 2027 payment? => q("£18,500") - cell("2027", "Total payment")
    What do we owe at the start of 2031? => cell("2031", "Opening balance")
    How much is outstanding on the minibus loan in 2026? => none
- owner: Wexcombe District Council
  implied: ["Variance", "Net cost of services", "Total funding"]
  table: |
    General Fund outturn 2024/25
    £000; income in brackets

    Service|Budget|Outturn|Variance
    Refuse and recycling|4,820|5,010|190
    Homelessness|2,150|2,940|790
    Leisure centres|1,360|1,285|(75)
    Planning|980|1,045|65
    Parks and cemeteries|1,120|1,090|(30)
    Democratic services|740|755|15
    Car parks|(1,870)|(1,725)|145
    Net cost of services|9,300|10,400|1,100
    Funding
    Council tax|(6,100)|(6,140)|(40)
    Business rates|(2,500)|(2,780)|(280)
    Government grant|(700)|(720)|(20)
    Total funding|(9,300)|(9,640)|(340)
  labels: |
    Budget => Estimate|Approved|Plan
    Outturn => Actual|Final spend
    Variance => Over/(under)|Difference|Deviation
    Refuse and recycling => Waste collection|Bins|Rubbish services ; Environmental health|Licensing|Coast protection
    Homelessness => Temporary accommodation|Rough sleeping and housing need|Homeless support ; Tourism|Elections|Economic development
    Leisure centres => Sports facilities|Pools and gyms|Recreation centres ; Visitor centres|Museums|CCTV
    Planning => Development control|Development management|Town planning ; Emergency response|Markets|Pest control
    Parks and cemeteries => Open spaces and burial grounds|Green spaces and graveyards|Gardens and bereavement ; Public toilets|Street cleaning|Harbours
    Car parks => Parking|Off-street parking|Pay and display ; Caravan parks|Commercial property|Land charges
    Net cost of services => Total service spending|Net service expenditure|Total net cost
    Council tax => Domestic property tax|Household levy|Ctax income ; Use of reserves|Investment interest|Tourist tax
    Business rates => NNDR|Non-domestic rates|Commercial property levy ; Business loans repaid|Developer contributions|Asset sales
    Government grant => Central funding|Whitehall support|RSG ; Lottery grant|Company dividends|Borrowing
    Total funding => Total financing|All resources|Total sources of income
  questions: |
    What did the council actually spend on emptying the bins? => cell("Refuse and recycling", "Outturn") ; thousand
    + What had it planned to spend? => cell("Refuse and recycling", "Budget") ; thousand
    Which service blew its budget by the most? => argmax(column("Variance", "Planning"))
    + By how much? => max(column("Variance", "Planning")) ; thousand
    What did the council actually spend on libraries? => none
    For my story I need the homelessness overspend as a percentage of its budget. => cell("Homelessness", "Variance") / cell("Homelessness", "Budget") ; percent
    If parking were made free and that income vanished, what would the net cost of services have been? => cell("Net cost of services", "Outturn") + abs(cell("Car parks", "Outturn")) ; thousand
    How much of the funding actually came from council tax, in percentage terms? => cell("Council tax", "Outturn") / cell("Total funding", "Outturn") ; percent
    What is the Band D council tax? => none
    Which services came in under budget? => labels(column("Variance", "Planning") < 0)
    + How many went over? => count(column("Variance", "Planning") > 0)
    How big was the hole between what services cost and the funding received? => cell("Net cost of services", "Outturn") - abs(cell("Total funding", "Outturn")) ; thousand
    How much extra would a 2.99% rise on the council tax collected bring in? => abs(cell("Council tax", "Outturn")) * q("2.99%") ; thousand
    What was set aside for the swimming pools and gyms? => cell("Leisure centres", "Budget") ; thousand
    What was the homelessness outturn in 2023/24? => none
    Did services end up costing more than £10 million net? => cell("Net cost of services", "Outturn") > q("£10 million")
    Had homelessness stuck to its budget, what would the net cost of services have come to? => cell("Net cost of services", "Outturn") - cell("Homelessness", "Outturn") + cell("Homelessness", "Budget") ; thousand
    What was spent on planning and parks combined? => cell("Planning", "Outturn") + cell("Parks and cemeteries", "Outturn") ; thousand
    + And the budget for those two? => cell("Planning", "Budget") + cell("Parks and cemeteries", "Budget") ; thousand
    How much did parking fines bring in? => none
    What is the overall overspend on services? => cell("Net cost of services", "Variance") ; thousand
    The opposition wants leisure spending cut by 15% from its outturn. What would be left of it? => cell("Leisure centres", "Outturn") * (1 - q("15%")) ; thousand
    Was more spent on housing the homeless than on leisure? => cell("Homelessness", "Outturn") > cell("Leisure centres", "Outturn")
    What are the three dearest services by actual spend? => items(top(column("Outturn", "Planning"), q("three"))) ; thousand
    What does the outturn column show for money from Whitehall? => cell("Government grant", "Outturn") ; thousand
    By how much did street cleaning overspend? => none
    Refuse takes what share of the budgeted net cost? => cell("Refuse and recycling", "Budget") / cell("Net cost of services", "Budget") ; percent
    If the government withdrew its grant, how much funding would the council have received, as a positive figure? => abs(cell("Total funding", "Outturn")) - abs(cell("Government grant", "Outturn")) ; thousand
    What did the bins cost per month? => cell("Refuse and recycling", "Outturn") / 12 ; thousand
    Which service had the second largest budget? => arglarge(column("Budget", "Planning"), q("second"))
    By how much did receipts from business rates beat the plan? => abs(cell("Business rates", "Variance")), abs(cell("Business rates", "Outturn")) - abs(cell("Business rates", "Budget")) ; thousand
- owner: Tomasz and Ines Wieczorek
  implied: ["Total spent", "Saved"]
  table: |
    Home money 2025 (EUR)

    |Jan|Feb|Mar|Apr|May|Jun
    Net wages|3,900|3,900|4,050|4,050|4,050|4,700
    Spending
    Rent|1,150|1,150|1,150|1,210|1,210|1,210
    Groceries|620|575|640|690|610|655
    Kindergarten|340|340|340|340|340|170
    Public transport|98|98|98|116|116|116
    Phone and internet|72|72|72|74|74|74
    Restaurants|110|185|90|160|230|275
    Clothes|210|0|85|140|60|320
    Total spent|2,600|2,420|2,475|2,730|2,640|2,820
    Saved|1,300|1,480|1,575|1,320|1,410|1,880
  labels: |
    Net wages => Take-home pay|Salary after tax|Paychecks ; Child benefit|Tax refund|Gifts received
    Rent => Flat rental|Landlord|Housing ; Heating|Insurance|Furniture
    Groceries => Supermarket|Food shopping|Weekly shop ; Pharmacy|Pets|Hobbies
    Kindergarten => Nursery|Preschool|Childcare|Kita ; Toys|Swimming lessons|Dentist
    Public transport => Bus and tram|Transit passes|Train and metro fares ; Petrol|Car loan|Holidays
    Phone and internet => Mobile and broadband|Telecoms|Cell and Wi-Fi ; Electricity|Gym|Newspapers
    Restaurants => Eating out|Dining|Meals out ; Cinema|Presents|Haircuts
    Clothes => Clothing|Apparel|Wardrobe ; Books|Charity|Repairs
    Total spent => Total outgoings|All expenses|Total expenditure
    Saved => Left over|Put aside|Surplus
  questions: |
    How much we spent for food shopping in April? => cell("Groceries", "Apr")
    + And for eating outside? => cell("Restaurants", "Apr")
    + And this in the next month? => cell("Restaurants", "May")
    How much money we have put aside in all six months? => sum(row("Saved"))
    How much we spent for petrol in April? => none
    If the flat becomes 8% more expensive than in June, how much will be the rent? => cell("Rent", "Jun") * (1 + q("8%"))
    Which part of our June salary goes to the landlord, in percent? => cell("Rent", "Jun") / cell("Net wages", "Jun") ; percent
    In which month we were spending the least? => argmin(row("Total spent"))
    What is costing us the childcare from January until March? => sum(where(row("Kindergarten"), between(q("January"), q("March"))))
    What was the gross salary in March? => none
    Our daughter goes to school soon. How much we would save in May without the kindergarten? => cell("Saved", "May") + cell("Kindergarten", "May")
    Please tell me the average for bus and tram per month. => mean(row("Public transport"))
    Is it true that in June we paid more for clothes than for restaurants? => cell("Clothes", "Jun") > cell("Restaurants", "Jun")
    How much did Ines earn in February? => none
    What was our second biggest expense in March? => arglarge(column("Mar", "Rent"), q("second"))
    + How much it was? => large(column("Mar", "Rent"), q("second"))
    If we go to restaurants only half so much, how much we would have spared over the whole period? => sum(row("Restaurants")) / 2
    By how many euros the rent went up in April? => cell("Rent", "Apr") - cell("Rent", "Mar")
    In which months we saved more than 1,400? => labels(row("Saved") > q("1,400"))
    How much were the groceries in July? => none
    We want to collect 15,000 for a car. How much is still missing after these months of saving? => q("15,000") - sum(row("Saved"))
    With a wage of only 3,200 in May, what would remain after the spending? => q("3,200") - cell("Total spent", "May")
    + And with 2,900? => q("2,900") - cell("Total spent", "May")
    What is our savings rate for the full half year? => sum(row("Saved")) / sum(row("Net wages")) ; percent
    How much is phone and electricity together in January? => none
    Was there some month when we bought clothes for more than 300? => any(row("Clothes") > q("300"))
    How many percent more did we earn in June than in January? => (cell("Net wages", "Jun") - cell("Net wages", "Jan")) / cell("Net wages", "Jan") ; percent
    Show me please where the money went in February. => items(column("Feb", "Rent"))
    Another provider offers phone and internet for 49. What would be then the total spending of June? => cell("Total spent", "Jun") - cell("Phone and internet", "Jun") + q("49")
    What is the most we ever left in the supermarket in one month? => max(row("Groceries"))
    How much came in during the second quarter? => sum(where(row("Net wages"), q("second quarter")))
- owner: Ironbark Regional Arts Fund
  table: |
    Round 12 decisions

    Ref|Applicant|Art form|Shire|Requested ($)|Awarded ($)|Score|Report received
    A101|Dusty Boots Theatre|Theatre|Merrindah|24,000|20,000|86|Yes
    A102|Coolabin Brass|Music|Coolabin|6,500|6,500|91|Yes
    A103|Silo Mural Collective|Visual arts|Yarrowee|38,000|25,000|78|No
    A104|Riverbend Writers|Literature|Merrindah|4,200|0|52|No
    A105|Red Earth Movers|Dance|Yarrowee|15,000|12,000|81|Yes
    A106|Woolshed Sessions|Music|Merrindah|11,800|9,000|74|No
    A107|Kiln Women|Visual arts|Coolabin|7,400|7,400|88|Yes
    A108|Puppet Truck|Theatre|Yarrowee|19,500|0|58|No
    A109|Plains Youth Choir|Music|Yarrowee|8,900|8,000|83|No
    A110|Bush Verse Festival|Literature|Coolabin|13,000|10,500|76|Yes
    A111|Lantern Street Players|Theatre|Coolabin|9,600|4,800|67|Yes
  labels: |
    Applicant => Organisation|Group|Submitted by
    Art form => Discipline|Genre|Creative field ; Assessor|Grant stream
    Shire => Council area|LGA|District ; Auspice body|Venue
    Requested ($) => Sought ($)|Ask ($)|Applied for ($) ; Co-contribution ($)|Ticket income ($)
    Awarded ($) => Granted ($)|Funded ($)|Approved amount ($) ; In-kind support ($)|Awarded last round ($)
    Score => Panel mark|Assessment points|Rating ; Participants|Project weeks|Artists employed
    Theatre => Drama|Stage|Theater ; Film|Fashion
    Music => Bands and choirs|Musical|Live music ; Digital games|Circus
  questions: |
    How much did the mural people ask for? => cell("Silo Mural Collective", "Requested ($)")
    + And what did they get? => cell("Silo Mural Collective", "Awarded ($)")
    What is the total we gave out in this round? => sum(column("Awarded ($)"))
    What is the total we gave out in Round 11? => none
    Which applicants were turned down and got nothing? => cells("Applicant", column("Awarded ($)") <= 0)
    What percentage of the money sought did we fund? => sum(column("Awarded ($)")) / sum(column("Requested ($)")) ; percent
    If every award were trimmed by 5%, how much would that free up? => sum(column("Awarded ($)")) * q("5%")
    How much went to musicians? => sum(where(column("Awarded ($)"), "Music"))
    + Leave out Yarrowee. => sum(where(column("Awarded ($)"), "Music", not "Yarrowee"))
    How much went to film projects? => none
    What mark did the panel give Puppet Truck? => cell("Puppet Truck", "Score")
    Puppet Truck has appealed. If we fund their bid in full, what does the round cost? => sum(column("Awarded ($)")) + cell("Puppet Truck", "Requested ($)")
    Which shire did best in dollars awarded? => argmax(sum_by(column("Awarded ($)"), "Shire"))
    + And which lodged the fewest applications? => argmin(count_by(rows(), "Shire"))
    How many bids were met in full? => count(column("Awarded ($)") >= column("Requested ($)"))
    How many people attended the Bush Verse Festival? => none
    Had we funded only those scoring 80 or more, what would we have spent? => sum(where(column("Awarded ($)"), column("Score") >= q("80")))
    + And with the bar at 75? => sum(where(column("Awarded ($)"), column("Score") >= q("75")))
    What was the mean score of the drama applications? => mean(where(column("Score"), "Theatre"))
    Who was funded but has not yet sent in a report? => cells("Applicant", where(column("Awarded ($)"), "No") > 0)
    On what date was Kiln Women paid? => none
    The minister has allocated $120,000 to the round. What remains uncommitted? => q("$120,000") - sum(column("Awarded ($)"))
    Where is Red Earth Movers based? => cell("Red Earth Movers", "Shire")
    How far short of its request did Dusty Boots fall? => cell("Dusty Boots Theatre", "Requested ($)") - cell("Dusty Boots Theatre", "Awarded ($)")
    Should Woolshed Sessions hand back $2,500 unspent, what is their net grant? => cell("Woolshed Sessions", "Awarded ($)") - q("$2,500")
    Did the choir outscore the brass band? => cell("Plains Youth Choir", "Score") > cell("Coolabin Brass", "Score")
    How much matched funding has A105 raised? => none
    How many different art forms applied from Merrindah? => distinct(where(rows(), "Merrindah"), "Art form")
    What is the median request? => median(column("Requested ($)"))
    We pay 80% of each grant up front. How much would the first payment to A110 be? => cell("A110", "Awarded ($)") * q("80%")
    Who was rated highest by the assessors? => cells("Applicant", top(column("Score"), 1))
