- owner: Brackenfield Council IT service
  implied: ["Year", "Total IT"]
  table: |
    ICT revenue budget, phased
    £000

    Cost line|Quarter 1|Quarter 2|Quarter 3|Quarter 4|Year
    Staff pay|412|418|431|436|1,697
    Contractors|96|124|88|57|365
    Software licences|285|74|91|143|593
    Hardware refresh|38|162|115|49|364
    Telephony|44|43|41|39|167
    Data centre|71|73|78|82|304
    Training|9|14|22|6|51
    Total IT|955|908|866|812|3,541
  labels: |
    Year => Annual total|Total
    Staff pay => Salaries|Employee costs|Payroll ; Staff travel|Printing
    Contractors => Interims|Agency workers|Freelancers ; Insurance|Audit fees
    Software licences => Application subscriptions|Licensing|Software fees ; Cyber insurance|Recruitment
    Hardware refresh => Device replacement|New PCs & laptops|Kit renewal ; Hardware disposal|Website
    Telephony => Phones|Voice & mobiles|Telecoms ; Postage|Penetration testing
    Data centre => Server hosting|Colocation|Server room ; Data protection|Office rent
    Training => Courses|L&D|Staff development ; Subsistence|Consumables
    Total IT => Total ICT budget|All cost lines|Service total
  questions: |
    What's set aside for phones in quarter 3? => cell("Telephony", "Quarter 3") ; thousand
    + and for the whole year? => cell("Telephony", "Year"), sum(row("Telephony")) ; thousand
    How much is allowed for new laptops and kit annually? => cell("Hardware refresh", "Year"), sum(row("Hardware refresh")) ; thousand
    What do we budget for cyber insurance? => none
    A 3.5% pay award adds how much to the year? => cell("Staff pay", "Year") * q("3.5%") ; thousand
    + and the new overall budget? => cell("Total IT", "Year") + cell("Staff pay", "Year") * q("3.5%") ; thousand
    How much of the budget falls in the first half? => sum(where(row("Total IT"), q("first half"))) ; thousand
    When do licence costs hit hardest? => argmax(row("Software licences"))
    Permanent staff and contractors together in Q2 => cell("Staff pay", "Quarter 2") + cell("Contractors", "Quarter 2") ; thousand
    How much has actually been spent on training? => none
    What's the non-pay budget for the year? => cell("Total IT", "Year") - cell("Staff pay", "Year") ; thousand
    Software's percentage of the annual total? => cell("Software licences", "Year") / cell("Total IT", "Year") ; percent
    Drop Q3 contractors by a flat 20. What's left for them? => cell("Contractors", "Quarter 3") - q("20") ; thousand
    Which line comes after pay in size? => arglarge(column("Year"), 2)
    What's the telephony budget for May? => none
    Does the data centre cost more in Q4 than Q1? => cell("Data centre", "Quarter 4") > cell("Data centre", "Quarter 1")
    + how much more? => cell("Data centre", "Quarter 4") - cell("Data centre", "Quarter 1") ; thousand
    Mean quarterly provision for freelancers => mean(row("Contractors")) ; thousand
    Licences inflate 9%. What's the yearly figure? => cell("Software licences", "Year") * (1 + q("9%")) ; thousand
    Printing and telephony for the year, combined => none
    How many lines are under 200 for the year? => count(column("Year") < q("200"))
    What is the lightest quarter overall? => argmin(row("Total IT"))
    Percentage fall in contractors between Q2 and Q4 => (cell("Contractors", "Quarter 2") - cell("Contractors", "Quarter 4")) / cell("Contractors", "Quarter 2") ; percent
    What would Q2 total if we cancelled the hardware? => cell("Total IT", "Quarter 2") - cell("Hardware refresh", "Quarter 2") ; thousand
    How many software licences do we hold? => none
    Courses in the last two quarters come to what? => sum(last(row("Training"), q("two"))) ; thousand
    Show me the four biggest lines in Q1. => items(top(column("Quarter 1"), q("four"))) ; thousand
    Is the annual budget below £3.5 million? => cell("Total IT", "Year") < q("£3.5 million")
    We need 6% savings overall. How much is that? => cell("Total IT", "Year") * q("6%") ; thousand
    How does pay compare with last year's budget? => none
    Which line rises most going from Q1 to Q2? => argmax(column("Quarter 2") - column("Quarter 1"))
    + and which drops most? => argmin(column("Quarter 2") - column("Quarter 1"))
    Cumulative salaries by the end of Q3 => sum(where(row("Staff pay"), until(q("Q3")))) ; thousand
    What proportion of licences is paid in Q1? => cell("Software licences", "Quarter 1") / cell("Software licences", "Year") ; percent
    Cut travel by 15%, what do we save? => none
    Is hardware bigger than contractors over the year? => cell("Hardware refresh", "Year") > cell("Contractors", "Year")
    In which quarters is hardware over 100? => labels(row("Hardware refresh") > q("100"))
    Data centre, telephony and training for Q4 => cell("Data centre", "Quarter 4") + cell("Telephony", "Quarter 4") + cell("Training", "Quarter 4") ; thousand
    What does the whole service cost in Q3? => cell("Total IT", "Quarter 3") ; thousand
- owner: Lumen & Loam Garden Centres
  table: |
    Store|Jan-25|Feb-25|Mar-25|Apr-25|May-25|Jun-25|Jul-25|Aug-25|Sep-25
    Ashby|41,200|46,800|78,300|112,500|134,900|101,400|83,600|72,100|61,700
    Belper|28,700|31,500|55,900|86,200|92,400|95,800|64,300|58,800|47,200
    Kenilworth|52,600|50,100|91,700|141,300|138,200|118,500|97,900|88,400|79,600
    Ludlow|19,400|23,800|38,600|59,700|71,300|54,200|49,500|51,900|33,100
    Oakham|33,900|37,200|62,400|90,800|108,600|87,700|70,200|56,300|52,500
  questions: |
    How did Ludlow do in April? => cell("Ludlow", "Apr-25")
    + Oakham? => cell("Oakham", "Apr-25")
    What did all the shops take in May? => sum(column("May-25"))
    What did Stamford take in June? => none
    Ashby's takings for the second quarter => sum(where(row("Ashby"), q("second quarter")))
    + and the third quarter? => sum(where(row("Ashby"), q("third quarter")))
    + how big is the drop? => answer(2) - answer(1)
    Which branch led in July? => argmax(column("Jul-25"))
    Had rain cut Belper's June by 15%, what would it be? => cell("Belper", "Jun-25") * (1 - q("15%"))
    Kenilworth sales in October 2025? => none
    When was Belper at its busiest? => argmax(row("Belper"))
    How much has Kenilworth sold so far this year? => sum(row("Kenilworth"))
    Average store takings in March => mean(column("Mar-25"))
    How many months did Oakham clear 80,000? => count(row("Oakham") > q("80,000"))
    What was Ashby's footfall in May? => none
    Chain total for August if Ludlow were shut => sum(column("Aug-25")) - cell("Ludlow", "Aug-25")
    Ashby's share of the chain in September => cell("Ashby", "Sep-25") / sum(column("Sep-25")) ; percent
    Did any store grow from July to August? => any(column("Aug-25") > column("Jul-25"))
    + which one? => labels(column("Aug-25") > column("Jul-25"))
    What is 5% more on Oakham's sales to date worth? => sum(row("Oakham")) * q("5%")
    Belper and Buxton combined in February => none
    By what percent did Kenilworth jump from February to March? => (cell("Kenilworth", "Mar-25") - cell("Kenilworth", "Feb-25")) / cell("Kenilworth", "Feb-25") ; percent
    Ludlow's average over its first four months => mean(first(row("Ludlow"), q("four")))
    Put another 4,000 on Ludlow's January. => cell("Ludlow", "Jan-25") + q("4,000")
    Who came second from bottom in June? => argsmall(column("Jun-25"), q("second"))
    Was Oakham up on March 2024? => none
    How far was Ashby behind Kenilworth in April? => cell("Kenilworth", "Apr-25") - cell("Ashby", "Apr-25")
    Which sites passed 100,000 in May? => labels(column("May-25") > q("100,000"))
    April across all stores with an 8% uplift => sum(column("Apr-25")) * (1 + q("8%"))
    Belper plus Ludlow for the year to date => sum(row("Belper")) + sum(row("Ludlow"))
    How much profit did Kenilworth make in July? => none
    What was Ashby's steepest month-on-month gain? => max(steps(row("Ashby")))
    Did Belper beat Oakham in June? => cell("Belper", "Jun-25") > cell("Oakham", "Jun-25")
    Oakham from May to August, added up => sum(where(row("Oakham"), between(q("May"), q("August"))))
    Kenilworth's year-to-date sales less 2% for returns => sum(row("Kenilworth")) * (1 - q("2%"))
    Ludlow's total for the fourth quarter? => none
    List Kenilworth's three strongest months. => labels(top(row("Kenilworth"), q("three")))
    How much did total sales change from August to September? => sum(column("Sep-25")) - sum(column("Aug-25"))
    What's the least Belper took in any month? => min(row("Belper"))
    Which store lost most between May and June? => argmin(column("Jun-25") - column("May-25"))
- owner: Zephyr Cycle Works GmbH
  implied: ["Gross profit", "EBITDA", "EBIT"]
  table: |
    Five-year plan
    in € thousand

    |2025|2026|2027|2028|2029
    Revenue|8,400|9,650|11,200|12,900|14,300
    Cost of goods sold|5,460|6,180|7,050|8,000|8,720
    Gross profit|2,940|3,470|4,150|4,900|5,580
    Personnel|1,620|1,790|2,010|2,230|2,380
    Marketing|540|680|720|760|740
    Premises|310|320|450|465|480
    Administration|190|205|225|240|260
    EBITDA|280|475|745|1,205|1,720
    Depreciation|330|360|420|440|430
    EBIT|-50|115|325|765|1,290
  labels: |
    Revenue => Turnover|Net sales|Top line ; Order backlog|Subsidies
    Cost of goods sold => COGS|Cost of sales|Direct costs ; Cost of capital|Inventory
    Gross profit => Gross margin|GP|Sales less direct costs
    Personnel => Staff costs|Wages and salaries|Payroll ; Warranty|Freight out
    Marketing => Advertising|Promotion|A&P ; Research|Insurance
    Premises => Rent and utilities|Occupancy|Buildings ; Vehicles|Patents
    Administration => G&A|Office overheads|Admin ; Distribution|Bad debts
    EBITDA => Earnings before interest, tax and D&A|Operating profit before depreciation|Pre-depreciation earnings
    Depreciation => D&A|Depn|Asset write-downs for wear ; Interest|Capex
    EBIT => Operating profit|Operating result|Earnings before interest and tax
  questions: |
    What sales are we planning for 2027? => cell("Revenue", "2027") ; thousand
    Compound annual growth of turnover over the plan? => cagr(cell("Revenue", "2025"), cell("Revenue", "2029")) ; percent
    + and of EBITDA? => cagr(cell("EBITDA", "2025"), cell("EBITDA", "2029")) ; percent
    What's the revenue projection for 2030? => none
    Gross margin percentage in 2028 => cell("Gross profit", "2028") / cell("Revenue", "2028") ; percent
    + in 2025? => cell("Gross profit", "2025") / cell("Revenue", "2025") ; percent
    EBITDA in 2026 if COGS comes in 4% higher => cell("EBITDA", "2026") - cell("Cost of goods sold", "2026") * q("4%") ; thousand
    Do we make an operating loss in any year? => any(row("EBIT") < 0)
    + when? => labels(row("EBIT") < 0)
    How much interest do we pay in 2027? => none
    What do our people cost in the final year? => cell("Personnel", "2029") ; thousand
    Cumulative EBIT for the first three years => sum(first(row("EBIT"), q("three"))) ; thousand
    Reduce 2028 marketing by 25%: how much is saved? => cell("Marketing", "2028") * q("25%") ; thousand
    + and EBIT afterwards? => cell("EBIT", "2028") + cell("Marketing", "2028") * q("25%") ; thousand
    How fast does revenue grow in 2025? => none
    How fast does revenue grow in 2026? => (cell("Revenue", "2026") - cell("Revenue", "2025")) / cell("Revenue", "2025") ; percent
    Which year do building costs step up most? => argmax(steps(row("Premises")))
    Admin and premises for 2027 in one figure => cell("Administration", "2027") + cell("Premises", "2027") ; thousand
    How many bikes do we sell in 2028? => none
    Staff costs relative to sales in 2026, as a percent => cell("Personnel", "2026") / cell("Revenue", "2026") ; percent
    What's 2029 revenue if we undershoot by 10%? => cell("Revenue", "2029") * (1 - q("10%")) ; thousand
    How many years is EBITDA above 700? => count(row("EBITDA") > q("700"))
    Average annual marketing over the plan => mean(row("Marketing")) ; thousand
    What's the capex in 2026? => none
    Does turnover exceed €12 million in 2028? => cell("Revenue", "2028") > q("€12 million")
    How much does gross profit improve from 2026 to 2029? => cell("Gross profit", "2029") - cell("Gross profit", "2026") ; thousand
    New hires add 120 to 2027 personnel. What's that line? => cell("Personnel", "2027") + q("120") ; thousand
    In which year does depreciation top out? => argmax(row("Depreciation"))
    Marketing plus R&D in 2029? => none
    Total sales across all five years => sum(row("Revenue")) ; thousand
    What are direct costs in 2026? => cell("Cost of goods sold", "2026") ; thousand
    EBITDA margin at the end of the plan => cell("EBITDA", "2029") / cell("Revenue", "2029") ; percent
    Whole-plan premises cost if it all rises 6% => sum(row("Premises")) * (1 + q("6%")) ; thousand
    Average EBIT from 2023 to 2026 => none
    Is marketing lower in 2029 than 2028? => cell("Marketing", "2029") < cell("Marketing", "2028")
    Operating profit from 2027 onwards, summed => sum(where(row("EBIT"), since(q("2027")))) ; thousand
    How many times bigger is 2029 EBITDA than 2025? => cell("EBITDA", "2029") / cell("EBITDA", "2025")
    Which year has the best EBITDA margin? => argmax(row("EBITDA") / row("Revenue"))
    By how much does personnel exceed marketing in 2025? => cell("Personnel", "2025") - cell("Marketing", "2025") ; thousand
- owner: St Aldric's Hospice fundraising
  implied: ["Total income"]
  table: |
    Voluntary income (£)

    |2023|2023|2024|2024
    Source|Budget|Actual|Budget|Actual
    Legacies|420,000|515,300|450,000|388,900
    Regular giving|185,000|179,400|190,000|196,200
    Charity shops|310,000|322,700|335,000|341,500
    Events|140,000|118,600|130,000|152,800
    Lottery|96,000|98,100|102,000|99,300
    Corporate partners|75,000|61,200|80,000|84,600
    Trusts|110,000|124,500|120,000|107,000
    Total income|1,336,000|1,419,800|1,407,000|1,370,300
  labels: |
    Legacies => Bequests|Gifts in wills|Estate gifts ; Gift Aid|NHS grant
    Regular giving => Monthly donors|Direct debit donations|Committed gifts ; In-memory giving|Street collections
    Charity shops => Retail|Thrift stores|Op shops ; Cafe|Investment income
    Events => Fundraisers|Galas & sponsored walks|Event income ; Christmas appeal|Room hire
    Lottery => Weekly draw|Lotto|Prize draw ; Major donors|Collection tins
    Corporate partners => Business supporters|Company giving|Corporates ; Schools|Church groups
    Trusts => Foundations|Grant-makers|Charitable funders ; Crowdfunding|Training fees
    Total income => Total raised|All sources|Total voluntary income
    Budget => Target|Plan|Expected ; Costs|Sector average
    Actual => Raised|Received|Outturn ; Pledged|Fundraising spend
  questions: |
    How much came from gifts in wills in 2024? => cell("Legacies", "2024 > Actual")
    + what had we budgeted? => cell("Legacies", "2024 > Budget")
    + so what's the shortfall? => answer(1) - answer(2)
    What did retail actually raise in 2023? => cell("Charity shops", "2023 > Actual")
    What's the events budget for 2025? => none
    Did we reach our overall 2024 budget? => cell("Total income", "2024 > Actual") >= cell("Total income", "2024 > Budget")
    Which sources beat plan in 2023? => labels(column("2023 > Actual") > column("2023 > Budget"))
    + and in 2024? => labels(column("2024 > Actual") > column("2024 > Budget"))
    If 2024 legacy income fell 20%, how much would we lose? => cell("Legacies", "2024 > Actual") * q("20%")
    How much did the NHS grant bring in 2024? => none
    Percentage growth in actual events income, 2023 to 2024 => (cell("Events", "2024 > Actual") - cell("Events", "2023 > Actual")) / cell("Events", "2023 > Actual") ; percent
    What share of 2024 actual income did shops provide? => cell("Charity shops", "2024 > Actual") / cell("Total income", "2024 > Actual") ; percent
    Set next year's lottery 5% over the 2024 actual. => cell("Lottery", "2024 > Actual") * (1 + q("5%"))
    Actual 2024 income leaving legacies aside => cell("Total income", "2024 > Actual") - cell("Legacies", "2024 > Actual")
    How many regular donors did we have in 2023? => none
    Which stream raised least in 2024? => argmin(column("2024 > Actual"))
    How much did the total budget go up in 2024? => cell("Total income", "2024 > Budget") - cell("Total income", "2023 > Budget")
    Companies and trusts together, 2023 actual => cell("Corporate partners", "2023 > Actual") + cell("Trusts", "2023 > Actual")
    With one more £50,000 bequest, what's 2024 actual income? => cell("Total income", "2024 > Actual") + q("£50,000")
    What did it cost to run events in 2024? => none
    Where was the largest favourable variance in 2024? => argmax(column("2024 > Actual") - column("2024 > Budget"))
    + how large? => max(column("2024 > Actual") - column("2024 > Budget"))
    What did the lottery raise over both years? => cell("Lottery", "2023 > Actual") + cell("Lottery", "2024 > Actual")
    How many sources raised over £150,000 in 2024? => count(column("2024 > Actual") > q("£150,000"))
    Actual shop income for 2022? => none
    Trim the 2024 trusts budget by 15%. New amount? => cell("Trusts", "2024 > Budget") * (1 - q("15%"))
    What percent of its 2023 target did corporate achieve? => cell("Corporate partners", "2023 > Actual") / cell("Corporate partners", "2023 > Budget") ; percent
    Top three earners in 2023, by actuals => labels(top(column("2023 > Actual"), q("three")))
    Did monthly donors give more in 2024 than 2023? => cell("Regular giving", "2024 > Actual") > cell("Regular giving", "2023 > Actual")
    Lottery and major donors in 2024 added together => none
    2024 actual total had events raised 10% more => cell("Total income", "2024 > Actual") + cell("Events", "2024 > Actual") * q("10%")
    Average actual legacy income across the two years => average(cell("Legacies", "2023 > Actual"), cell("Legacies", "2024 > Actual"))
    How far above budget was 2023 overall? => cell("Total income", "2023 > Actual") - cell("Total income", "2023 > Budget")
    Shop takings in Q4 2024? => none
    Which incomes actually went down in 2024? => labels(column("2024 > Actual") < column("2023 > Actual"))
    Double the 2024 corporate actual, what is it? => cell("Corporate partners", "2024 > Actual") * 2
    What was the plan for regular giving in 2023? => cell("Regular giving", "2023 > Budget")
    Shops' actual 2024 income per month => cell("Charity shops", "2024 > Actual") / 12
    Second biggest line in the 2024 budget? => arglarge(column("2024 > Budget"), q("Second"))
- owner: Kestrel Ridge Distribution
  table: |
    Warehouse labor hours, 2025

    Month|Receiving|Picking|Packing|Shipping|Returns
    Jan|1,240|3,850|2,110|1,420|980
    Feb|1,180|3,420|1,890|1,310|610
    Mar|1,360|3,690|2,040|1,380|540
    Apr|1,410|3,780|2,150|1,450|520
    May|1,390|4,020|2,260|1,530|570
    Jun|1,520|4,160|2,330|1,490|600
    Jul|1,470|3,940|2,190|1,510|640
    Aug|1,830|4,280|2,400|1,620|590
    Sep|2,150|4,510|2,570|1,700|630
    Oct|2,480|5,230|2,940|1,960|710
    Nov|2,060|7,120|4,080|2,740|860
    Dec|1,330|6,750|4,210|2,880|1,290
  labels: |
    Receiving => Inbound|Goods in|Intake dock ; Cycle counts|Training
    Picking => Order selection|Pulling orders|Pick hours ; Replenishment|Maintenance
    Packing => Boxing|Pack-out|Packaging ; Put-away|Cleaning
    Shipping => Outbound|Dispatch|Goods out ; Security|Quality audits
    Returns => Reverse logistics|RMA processing|Send-backs ; Kitting|Supervision
  questions: |
    How many hours did pickers work in October? => cell("Oct", "Picking")
    + and packers? => cell("Oct", "Packing")
    Time spent on goods in during September? => cell("Sep", "Receiving")
    How many hours went on stock counts in June? => none
    All warehouse hours for November => sum(row("Nov"))
    + how does that compare with February, in extra hours? => sum(row("Nov")) - sum(row("Feb"))
    Annual hours spent handling returns => sum(column("Returns"))
    Scanners cut picking 12%. Hours saved a year? => sum(column("Picking")) * q("12%")
    What did packing labor cost in March? => none
    Dispatch hours in the fourth quarter => sum(where(column("Shipping"), q("fourth quarter")))
    + as a share of its year? => sum(where(column("Shipping"), q("fourth quarter"))) / sum(column("Shipping")) ; percent
    Which month is Receiving busiest? => argmax(column("Receiving"))
    Average packing hours a month in H1 => mean(where(column("Packing"), q("H1")))
    December shipping with 300 more hours? => cell("Dec", "Shipping") + q("300")
    How much overtime was there in December? => none
    Number of months picking exceeded 4,500 hours => count(column("Picking") > q("4,500"))
    Which activity took the fewest hours in January? => argmin(row("Jan"))
    Pick and pack combined for July => cell("Jul", "Picking") + cell("Jul", "Packing")
    By what percent did returns climb from November to December? => (cell("Dec", "Returns") - cell("Nov", "Returns")) / cell("Nov", "Returns") ; percent
    Picking hours in January 2026? => none
    Yearly packing hours if volume adds 7% => sum(column("Packing")) * (1 + q("7%"))
    May's hours for everything but picking => sum(row("May")) - cell("May", "Picking")
    When did picking shoot up the most? => argmax(steps(column("Picking")))
    + by how many hours? => max(steps(column("Picking")))
    Did Receiving need more hours than Shipping in August? => cell("Aug", "Receiving") > cell("Aug", "Shipping")
    Shipping plus forklift maintenance in April => none
    Receiving hours year to date through July => sum(where(column("Receiving"), until(q("July"))))
    What would January returns be after a 35% cut? => cell("Jan", "Returns") * (1 - q("35%"))
    The three slowest months for packing => labels(bottom(column("Packing"), q("three")))
    What percent of June's hours were picking? => cell("Jun", "Picking") / sum(row("Jun")) ; percent
    How many orders did we pick in May? => none
    Returns hours over the last five months => sum(last(column("Returns"), q("five")))
    Take 10% off all October hours. What's the total? => sum(row("Oct")) * (1 - q("10%"))
    Was shipping ever under 1,300 hours? => any(column("Shipping") < q("1,300"))
    What's the median month for picking, in hours? => median(column("Picking"))
    Planned hours for Receiving in Q2? => none
    Add 50 hours monthly to Returns: new annual figure? => sum(column("Returns")) + q("50") * 12
    How many fewer receiving hours in December than October? => cell("Oct", "Receiving") - cell("Dec", "Receiving")
    Which months had returns above 800? => labels(column("Returns") > q("800"))
    Give me the March split by activity. => items(row("Mar"))
- owner: Marlowe & Finch Solicitors
  implied: ["Firm total"]
  table: |
    Fee income by practice area (£'000)

    Practice|FY21|FY22|FY23|FY24|FY25
    Conveyancing|1,340|1,610|1,275|1,120|1,305
    Family|720|755|810|865|890
    Wills and probate|580|640|695|770|862
    Employment|465|430|512|598|571
    Commercial|910|1,045|1,180|1,150|1,392
    Litigation|655|590|738|925|680
    Firm total|4,670|5,070|5,210|5,428|5,700
  labels: |
    Conveyancing => Residential property|House sales and purchases|Property transfers ; Immigration|Criminal defence
    Family => Matrimonial|Divorce and children|Family law ; Tax advice|Planning
    Wills and probate => Private client|Estates and succession|Wills & estates ; Notarial work|Licensing
    Employment => Labour law|Workplace law|HR legal ; Intellectual property|Charity law
    Commercial => Business law|Corporate|CoCo ; Agricultural|Mental health law
    Litigation => Dispute resolution|Contentious|Court work ; Pensions|Data protection
    Firm total => All practices|Total fees|Whole firm
  questions: |
    What did house sales work bill in FY23? => cell("Conveyancing", "FY23") ; thousand
    How much did the firm earn last year, FY25? => cell("Firm total", "FY25") ; thousand
    + up how much on the year before? => cell("Firm total", "FY25") - cell("Firm total", "FY24") ; thousand
    What were immigration fees in FY24? => none
    Annualised growth rate for probate, FY21 to FY25 => cagr(cell("Wills and probate", "FY21"), cell("Wills and probate", "FY25")) ; percent
    Which team billed most in FY24? => argmax(column("FY24"))
    + and in FY22? => argmax(column("FY22"))
    Put Family's FY25 fees up 6%. => cell("Family", "FY25") * (1 + q("6%")) ; thousand
    Commercial fee income in FY20? => none
    What was the record year for disputes? => argmax(row("Litigation"))
    + what did they bill? => max(row("Litigation")) ; thousand
    How dependent were we on conveyancing in FY22, in percent? => cell("Conveyancing", "FY22") / cell("Firm total", "FY22") ; percent
    Firm's FY25 fees if conveyancing slumps 25% => cell("Firm total", "FY25") - cell("Conveyancing", "FY25") * q("25%") ; thousand
    How many hours did Employment bill in FY23? => none
    Commercial, Employment and Litigation together in FY25 => cell("Commercial", "FY25") + cell("Employment", "FY25") + cell("Litigation", "FY25") ; thousand
    Five-year average for the Employment team => mean(row("Employment")) ; thousand
    Which practices went backwards in FY25? => labels(column("FY25") < column("FY24"))
    What would 3% on all FY25 fees add? => cell("Firm total", "FY25") * q("3%") ; thousand
    What's the Family budget for FY26? => none
    Did probate overtake litigation in FY25? => cell("Wills and probate", "FY25") > cell("Litigation", "FY25")
    How much did conveyancing shrink from FY22 to FY24? => cell("Conveyancing", "FY22") - cell("Conveyancing", "FY24") ; thousand
    + as a percentage => (cell("Conveyancing", "FY22") - cell("Conveyancing", "FY24")) / cell("Conveyancing", "FY22") ; percent
    In how many years did Commercial exceed 1,100? => count(row("Commercial") > q("1,100"))
    Family and Criminal fees for FY22 => none
    A new partner brings Employment 180 on FY25. Its total? => cell("Employment", "FY25") + q("180") ; thousand
    Which area grew quickest from FY21 to FY25? => argmax(growth(column("FY21"), column("FY25")))
    Divorce and family fees over the last two years => sum(last(row("Family"), q("two"))) ; thousand
    All practices but Commercial in FY23 => cell("Firm total", "FY23") - cell("Commercial", "FY23") ; thousand
    Profit per partner in FY25? => none
    Which year did firm income rise the least? => argmin(steps(row("Firm total")))
    Third largest practice in FY21? => arglarge(column("FY21"), q("Third"))
    Litigation FY24 less a one-off case worth 210 => cell("Litigation", "FY24") - q("210") ; thousand
    Were we over £5 million in FY22? => cell("Firm total", "FY22") > q("£5 million")
    Firm CAGR between FY19 and FY24 => none
    Average fees per practice in FY25 => mean(column("FY25")) ; thousand
    If 4% of FY24 Commercial is written off, what remains? => cell("Commercial", "FY24") * (1 - q("4%")) ; thousand
    Everything Litigation has billed since FY23, inclusive => sum(where(row("Litigation"), since(q("FY23")))) ; thousand
    Who billed under 600 in FY21? => labels(column("FY21") < q("600"))
    Commercial's growth rate in FY25 => (cell("Commercial", "FY25") - cell("Commercial", "FY24")) / cell("Commercial", "FY24") ; percent
- owner: Pinecrest Family Dental
  implied: ["Total income", "Total costs", "Net profit", "YTD"]
  table: |
    Pinecrest Family Dental
    Income statement by month, USD

    |Jan|Feb|Mar|Apr|May|YTD
    Income
    Insurance claims|61,000|58,400|66,200|63,800|69,500|318,900
    Patient payments|22,500|24,100|27,300|21,900|26,400|122,200
    Membership plans|5,200|5,400|5,700|6,100|6,300|28,700
    Total income|88,700|87,900|99,200|91,800|102,200|469,800
    Costs
    Payroll|42,000|42,000|44,500|43,200|45,800|217,500
    Lab fees|8,300|7,600|10,100|8,900|9,700|44,600
    Clinical supplies|6,100|5,800|7,400|5,200|6,900|31,400
    Rent|7,500|7,500|7,500|7,500|7,500|37,500
    Utilities|1,450|1,380|1,210|1,040|1,120|6,200
    Total costs|65,350|64,280|70,710|65,840|71,020|337,200
    Net profit|23,350|23,620|28,490|25,960|31,180|132,600
  labels: |
    Insurance claims => Insurer reimbursements|Carrier payments|Third-party payers ; Product sales|Interest income
    Patient payments => Self-pay|Out-of-pocket receipts|Paid by patients ; Patient refunds|Sublet income
    Membership plans => In-house plan dues|Subscriptions|Dental club fees ; Grants|Lecture fees
    Total income => Total collections|Total revenue|All receipts
    Payroll => Staff wages|Salaries|Team compensation ; Marketing|Malpractice cover
    Lab fees => Laboratory bills|Crown & denture work|Dental technician charges ; Legal fees|Card fees
    Clinical supplies => Dental materials|Consumables|Chairside sundries ; Office supplies|Software
    Rent => Office lease|Occupancy|Suite rental ; Equipment loan|Continuing education
    Utilities => Power & water|Electric, gas, water|Energy and water bills ; Janitorial|Licenses
    Total costs => Total expenses|Total overhead|All spending
    Net profit => Net income|Earnings|Bottom line
  questions: |
    What's the bottom line so far this year? => cell("Net profit", "YTD"), sum(row("Net profit"))
    What did insurers pay us in March? => cell("Insurance claims", "Mar")
    + and patients themselves? => cell("Patient payments", "Mar")
    What did we spend on marketing in April? => none
    First-quarter staff cost, all in => sum(where(row("Payroll"), q("First-quarter")))
    Year-to-date profit after a 4% raise for everyone? => cell("Net profit", "YTD") - cell("Payroll", "YTD") * q("4%")
    Which month was the most profitable? => argmax(row("Net profit"))
    + and the least? => argmin(row("Net profit"))
    What were lab fees in June? => none
    Net margin for May, please => cell("Net profit", "May") / cell("Total income", "May") ; percent
    Lab and supplies together, year to date => cell("Lab fees", "YTD") + cell("Clinical supplies", "YTD")
    + as a percent of income? => (cell("Lab fees", "YTD") + cell("Clinical supplies", "YTD")) / cell("Total income", "YTD") ; percent
    Rent goes up $600. What would May's be? => cell("Rent", "May") + q("$600")
    How many patients did we see in February? => none
    What do we collect in an average month? => mean(row("Total income"))
    Did expenses drop in April? => cell("Total costs", "Apr") < cell("Total costs", "Mar")
    Membership growth since January, in percent => (cell("Membership plans", "May") - cell("Membership plans", "Jan")) / cell("Membership plans", "Jan") ; percent
    A lab that's 15% cheaper saves what to date? => cell("Lab fees", "YTD") * q("15%")
    Total income for the second half => none
    February's costs, not counting payroll => cell("Total costs", "Feb") - cell("Payroll", "Feb")
    What's our second largest expense year to date? => arglarge(column("YTD", "Payroll"), q("second"))
    How many months did profit pass $25,000? => count(row("Net profit") > q("$25,000"))
    May income if insurers paid 5% less => cell("Total income", "May") - cell("Insurance claims", "May") * q("5%")
    + and profit? => cell("Net profit", "May") - cell("Insurance claims", "May") * q("5%")
    Rent and malpractice cover in January, summed => none
    How much have the utility bills come down, January to April? => cell("Utilities", "Jan") - cell("Utilities", "Apr")
    Earnings in the last two months => sum(last(row("Net profit"), q("two")))
    Biggest source of income in April? => argmax(column("Apr", "Insurance claims"))
    How does YTD payroll compare to budget? => none
    What would YTD memberships be if they doubled? => cell("Membership plans", "YTD") * 2
    Have we paid over $30,000 for materials and supplies? => cell("Clinical supplies", "YTD") > q("$30,000")
    In which month did revenue rise most? => argmax(steps(row("Total income")))
    Insurance as a portion of all income to date => cell("Insurance claims", "YTD") / cell("Total income", "YTD") ; percent
    What was December's net profit? => none
    March supplies with a 10% discount => cell("Clinical supplies", "Mar") * (1 - q("10%"))
    Patient payments from February to April => sum(where(row("Patient payments"), between(q("February"), q("April"))))
    List January's costs line by line. => items(column("Jan", "Payroll"))
    What was the highest monthly lab bill? => max(row("Lab fees"))
    Did memberships cover the lease in May? => cell("Membership plans", "May") >= cell("Rent", "May")
- owner: Ironbark Mining Services Pty
  implied: ["Total capex"]
  table: |
    Capital expenditure plan, A$ million
    Category|2024|2025|2026|2027
    Haul trucks|14.2|9.6|18.5|7.3
    Drill rigs|6.8|11.4|4.2|8.9
    Workshops|2.1|5.7|1.3|0.8
    Camp accommodation|3.5|1.2|0|4.6
    IT systems|0.9|1.6|2.4|1.1
    Safety upgrades|1.7|1.9|2.2|2.5
    Total capex|29.2|31.4|28.6|25.2
  labels: |
    Haul trucks => Dump trucks|Haulage fleet|Ore carriers ; Water trucks|Excavators
    Drill rigs => Drilling equipment|Drills|Boring machines ; Crushers|Conveyors
    Workshops => Maintenance sheds|Service bays|Repair facilities ; Access roads|Fuel farm
    Camp accommodation => Worker housing|Dongas|FIFO village ; Airstrip|Head office fit-out
    IT systems => Technology|Computers & software|ICT ; Ventilation systems|Generators
    Safety upgrades => WHS improvements|HSE works|Hazard controls ; Power upgrades|Land rehabilitation
    Total capex => Total capital spend|All categories|Total investment
  questions: |
    How much are we investing in 2026? => cell("Total capex", "2026") ; million
    + how much of that is lorries? => cell("Haul trucks", "2026") ; million
    What's earmarked for worker housing in 2027? => cell("Camp accommodation", "2027") ; million
    What's planned for excavators in 2025? => none
    Drilling equipment over the four years => sum(row("Drill rigs")) ; million
    + and yearly on average? => mean(row("Drill rigs")) ; million
    If trucks cost 12% more, what's the 2026 total? => cell("Total capex", "2026") + cell("Haul trucks", "2026") * q("12%") ; million
    Which is the heaviest investment year? => argmax(row("Total capex"))
    Total capex for 2028, please => none
    Safety as a percent of the whole programme => sum(row("Safety upgrades")) / sum(row("Total capex")) ; percent
    Where does most money go in 2025? => argmax(column("2025"))
    + and next after that? => arglarge(column("2025"), 2)
    Defer 40% of 2025 workshops. How much is freed? => cell("Workshops", "2025") * q("40%") ; million
    How many trucks are we buying in 2026? => none
    Trucks and rigs combined in 2024 => cell("Haul trucks", "2024") + cell("Drill rigs", "2024") ; million
    Is anything going on camps in 2026? => cell("Camp accommodation", "2026") > 0
    How much lower is 2027 spend than 2025? => cell("Total capex", "2025") - cell("Total capex", "2027") ; million
    Whole programme with a 10% contingency on top => sum(row("Total capex")) * (1 + q("10%")) ; million
    What's the depreciation on drill rigs in 2026? => none
    Safety spend CAGR, 2024 to 2027 => cagr(cell("Safety upgrades", "2024"), cell("Safety upgrades", "2027")) ; percent
    Which years break the 29 million cap? => labels(row("Total capex") > q("29 million"))
    + how many is that? => count(row("Total capex") > q("29 million"))
    2027 investment other than trucks => cell("Total capex", "2027") - cell("Haul trucks", "2027") ; million
    Add 0.7 to technology in 2027. New figure? => cell("IT systems", "2027") + q("0.7") ; million
    Workshops and land purchases in 2024 => none
    By what percent does IT rise in 2026? => (cell("IT systems", "2026") - cell("IT systems", "2025")) / cell("IT systems", "2025") ; percent
    Which categories get less in 2025 than 2024? => labels(column("2025") < column("2024"))
    Truck spend in the first two years => sum(first(row("Haul trucks"), q("two"))) ; million
    How did 2024 capex change from 2023? => none
    What's 2024 capex after a 15% cut? => cell("Total capex", "2024") * (1 - q("15%")) ; million
    Do rigs outweigh trucks in 2027? => cell("Drill rigs", "2027") > cell("Haul trucks", "2027")
    Smallest item in the 2024 plan? => argmin(column("2024"))
    Rigs' share of spending in 2025 => cell("Drill rigs", "2025") / cell("Total capex", "2025") ; percent
    IT spend in Q1 2026? => none
    Halve trucks in 2026: what do they cost then? => cell("Haul trucks", "2026") / 2 ; million
    What's left to invest after 2025? => sum(where(row("Total capex"), after(q("2025")))) ; million
    Peak annual outlay on workshops? => max(row("Workshops")) ; million
    Two largest items for 2027 with amounts => items(top(column("2027"), q("Two"))) ; million
    How many categories get over 2 million in 2026? => count(column("2026") > q("2 million"))
- owner: Bluewhistle Mobile
  table: |
    Subscriber plan

    Metric|Jan 2026|Feb 2026|Mar 2026|Apr 2026|May 2026|Jun 2026
    Opening subscribers|48,000|49,150|50,020|51,560|52,730|54,510
    New connections|2,300|2,050|2,640|2,410|2,950|3,120
    Disconnections|1,150|1,180|1,100|1,240|1,170|1,330
    Closing subscribers|49,150|50,020|51,560|52,730|54,510|56,300
    Airtime revenue ($)|874,000|892,500|914,200|938,600|965,100|997,300
    Handset revenue ($)|138,000|119,000|161,000|142,000|183,000|176,000
    Dealer commission ($)|57,500|51,250|66,000|60,250|73,750|78,000
  labels: |
    Opening subscribers => Starting base|Customers b/f|Subs at start of month
    New connections => Gross adds|Activations|Sign-ups ; Upgrades|New cell sites
    Disconnections => Churn|Cancellations|Customers lost ; Complaints|SIM swaps
    Closing subscribers => Ending base|Customers c/f|Subs at month end
    Airtime revenue ($) => Service revenue ($)|Calls & data income ($)|Usage billings ($) ; Advertising revenue ($)|Late fees ($)
    Handset revenue ($) => Device sales ($)|Phone sales ($)|Equipment income ($) ; Handset cost ($)|Insurance revenue ($)
    Dealer commission ($) => Reseller payouts ($)|Channel commissions ($)|Agent fees ($) ; Dealer deposits ($)|Network rent ($)
  questions: |
    How many customers do we sign up in March? => cell("New connections", "Mar 2026")
    + and how many leave? => cell("Disconnections", "Mar 2026")
    + net gain then? => answer(2) - answer(1)
    What's the base at the end of June? => cell("Closing subscribers", "Jun 2026")
    How much roaming revenue is there in May? => none
    Gross adds in the first quarter => sum(where(row("New connections"), q("first quarter")))
    April leavers as a percent of opening subscribers => cell("Disconnections", "Apr 2026") / cell("Opening subscribers", "Apr 2026") ; percent
    If cancellations drop 10% in June, how many are there? => cell("Disconnections", "Jun 2026") * (1 - q("10%"))
    New connections planned for August? => none
    What do phone sales bring in over Q2? => sum(where(row("Handset revenue ($)"), q("Q2")))
    Which month do we lose the fewest customers? => argmin(row("Disconnections"))
    Airtime and handsets together for February => cell("Airtime revenue ($)", "Feb 2026") + cell("Handset revenue ($)", "Feb 2026")
    What would a 3% tariff rise add to total airtime? => sum(row("Airtime revenue ($)")) * q("3%")
    + and 5%? => sum(row("Airtime revenue ($)")) * q("5%")
    How many prepaid subscribers at the end of April? => none
    Commission per new connection in May => cell("Dealer commission ($)", "May 2026") / cell("New connections", "May 2026")
    Do we reach 55,000 subscribers by the end of May? => cell("Closing subscribers", "May 2026") >= q("55,000")
    Average sign-ups per month across the plan => mean(row("New connections"))
    A promotion adds 800 joiners in February. How many join? => cell("New connections", "Feb 2026") + q("800")
    What does the network cost in January? => none
    Airtime growth, January to June, in percent => (cell("Airtime revenue ($)", "Jun 2026") - cell("Airtime revenue ($)", "Jan 2026")) / cell("Airtime revenue ($)", "Jan 2026") ; percent
    Which month has the best net additions? => argmax(row("New connections") - row("Disconnections"))
    How much do resellers earn from us in total? => sum(row("Dealer commission ($)"))
    + and if we cut that by 20%? => sum(row("Dealer commission ($)")) * (1 - q("20%"))
    Handset revenue in March 2025? => none
    How many months have handset sales above $150,000? => count(row("Handset revenue ($)") > q("$150,000"))
    Airtime per closing subscriber in June => cell("Airtime revenue ($)", "Jun 2026") / cell("Closing subscribers", "Jun 2026")
    Customers lost in the last four months => sum(last(row("Disconnections"), q("four")))
    June's closing base if 500 more people leave => cell("Closing subscribers", "Jun 2026") - q("500")
    Handset and accessory revenue for April => none
    When does device revenue have its second best month? => arglarge(row("Handset revenue ($)"), q("second"))
    Are joiners fewer in April than March? => cell("New connections", "Apr 2026") < cell("New connections", "Mar 2026")
    How many users do we start the year with? => cell("Opening subscribers", "Jan 2026")
    What's airtime revenue for the third quarter? => none
    January handsets at 15% over plan => cell("Handset revenue ($)", "Jan 2026") * (1 + q("15%"))
    How much does commission grow between February and May? => cell("Dealer commission ($)", "May 2026") - cell("Dealer commission ($)", "Feb 2026")
    Does airtime ever hit $1 million in a month? => any(row("Airtime revenue ($)") >= q("$1 million"))
    Airtime billed up to April => sum(where(row("Airtime revenue ($)"), until(q("April"))))
    Months with more than 1,200 disconnections? => labels(row("Disconnections") > q("1,200"))
- owner: Gannet Bay Hotel
  implied: ["Var", "Total"]
  table: |
    Departmental expenses - September

    Expense|Actual|Budget|Var|Last Year
    Housekeeping|18,640|17,500|1,140|16,920
    Front desk|11,280|11,600|-320|10,850
    Kitchen|27,950|25,800|2,150|26,410
    Bar|8,730|9,200|-470|9,060
    Spa|6,410|7,000|-590|5,240
    Maintenance|9,870|6,500|3,370|7,130
    Laundry|4,120|4,300|-180|4,480
    Booking commissions|13,500|12,100|1,400|11,310
    Total|100,500|94,000|6,500|91,400
  labels: |
    Actual => Spent|Incurred|Act ; Forecast|Committed
    Budget => Plan|Allowance|Bud ; Last Month|Revenue
    Var => Difference|Over/(under)|+/-
    Last Year => Prior Year|LY|Year Ago ; Last Month|Next Year
    Housekeeping => Room cleaning|Room attendants|HSK ; Security|Kids' club
    Front desk => Reception|Front office|Check-in ; Valet parking|Accounts
    Kitchen => Culinary|Food production|Chefs & galley ; Gift shop|Shuttle
    Bar => Beverage|Lounge bar|Drinks service ; Golf course|Conference suite
    Spa => Wellness|Treatments|Health & beauty ; Marina|Entertainment
    Maintenance => Engineering|Repairs|Property upkeep ; Utilities|Insurance
    Laundry => Linen|Linen washing|Wash house ; Flowers|IT
    Booking commissions => OTA fees|Travel agent fees|Agents' cut ; Card commissions|Advertising
    Total => All departments|Total expenses|Hotel total
  questions: |
    What did reception cost this month? => cell("Front desk", "Actual")
    + and a year ago? => cell("Front desk", "Last Year")
    How much did we overspend in total? => cell("Total", "Var"), cell("Total", "Actual") - cell("Total", "Budget")
    + what's that in percent of budget? => cell("Total", "Var") / cell("Total", "Budget") ; percent
    What did valet parking cost us? => none
    Which line blew its budget worst? => argmax(column("Var")), argmax(column("Actual") - column("Budget"))
    What was planned for room cleaning? => cell("Housekeeping", "Budget")
    If kitchen spend came down 8%, what would it be? => cell("Kitchen", "Actual") * (1 - q("8%"))
    + would that be within budget? => cell("Kitchen", "Actual") * (1 - q("8%")) <= cell("Kitchen", "Budget")
    Housekeeping actual for August? => none
    Kitchen and bar spend put together => cell("Kitchen", "Actual") + cell("Bar", "Actual")
    How much did the spa underspend? => cell("Spa", "Budget") - cell("Spa", "Actual"), abs(cell("Spa", "Var"))
    Travel agents' commission as a share of actual costs => cell("Booking commissions", "Actual") / cell("Total", "Actual") ; percent
    Cut commissions by 30% and what do we save? => cell("Booking commissions", "Actual") * q("30%")
    How much revenue did the spa make? => none
    Which areas kept under budget? => labels(column("Actual") < column("Budget")), labels(column("Var") < 0)
    + how many? => count(column("Actual") < column("Budget")), count(column("Var") < 0)
    Percent increase in repairs over last year => (cell("Maintenance", "Actual") - cell("Maintenance", "Last Year")) / cell("Maintenance", "Last Year") ; percent
    Total actual without the 2,900 boiler repair? => cell("Total", "Actual") - q("2,900")
    What's the year-to-date kitchen spend? => none
    Is laundry cheaper than last year? => cell("Laundry", "Actual") < cell("Laundry", "Last Year")
    Our three costliest areas this month => labels(top(column("Actual"), q("three")))
    Budget for all areas except the kitchen => cell("Total", "Budget") - cell("Kitchen", "Budget")
    Uplift the whole budget 5%. What does it come to? => cell("Total", "Budget") * (1 + q("5%"))
    Spa and gym budgets added together => none
    How many lines are over by more than 1,200? => count(column("Var") > q("1,200"))
    Which cost rose most on last year, in money? => argmax(column("Actual") - column("Last Year"))
    What did everything cost last year? => cell("Total", "Last Year")
    What was occupancy in September? => none
    Give Maintenance 1,500 more budget: what's its allowance? => cell("Maintenance", "Budget") + q("1,500")
    Sum of the overspends only => sum(column("Var") > 0)
    Did we keep total spend below 100,000? => cell("Total", "Actual") < q("100,000")
    Who had the smallest allowance? => argmin(column("Budget"))
    What was the bar's budget last year? => none
    Overall actuals if housekeeping cost 6% more => cell("Total", "Actual") + cell("Housekeeping", "Actual") * q("6%")
    Mean actual spend per area => mean(column("Actual"))
    How much more is housekeeping than laundry? => cell("Housekeeping", "Actual") - cell("Laundry", "Actual")
    Kitchen's budget utilisation as a percentage => cell("Kitchen", "Actual") / cell("Kitchen", "Budget") ; percent
    Where did we save the most against plan? => argmin(column("Var")), argmin(column("Actual") - column("Budget"))
