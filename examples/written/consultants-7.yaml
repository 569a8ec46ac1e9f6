- owner: Corrigan Electrical Wholesale
  implied: ["Balance", "Total"]
  table: |
    Corrigan Electrical Wholesale
    Aged debtors at 31 October 2025 (€)

    Customer|Current|One month|Two months|Older|Balance|Credit limit
    Athlone Sparks|12,000|6,500|0|0|18,500|25,000
    Boyne Fitouts|8,000|9,000|7,500|5,500|30,000|30,000
    Clare Lighting|3,200|0|0|9,800|13,000|10,000
    Duggan Homes|31,000|14,000|2,000|0|47,000|40,000
    Erne Alarms|1,500|2,400|1,100|600|5,600|8,000
    Foyle Marine|0|4,100|6,400|11,400|21,900|20,000
    Glen Solar|17,300|3,000|0|0|20,300|50,000
    Total|73,000|39,000|17,000|27,300|156,300|183,000
  labels: |
    Current => Not yet due|Within terms|This month ; Disputed|Deposits held
    Two months => 2 mths|Two months overdue ; Credit notes|Retentions
    Older => 90+ days|Three months plus|Long overdue ; Written off|Unallocated cash
    Balance => Total owed|Amount outstanding|Total due
    Credit limit => Max exposure|Approved facility|Account ceiling|Cr. limit ; Credit notes|Last payment
    Total => All customers|Ledger total|Total debtors
  questions: |
    Who is our second biggest debtor? => arglarge(column("Balance"), q("second"))
    What does Boyne owe excluding the current column? => cell("Boyne Fitouts", "Balance") - cell("Boyne Fitouts", "Current")
    + and Foyle? => cell("Foyle Marine", "Balance") - cell("Foyle Marine", "Current")
    How many accounts are over their limit? => count(column("Balance") > column("Credit limit"))
    How much does Hanlon Pumps owe? => none
    What share of the older debt is Clare's? => cell("Clare Lighting", "Older") / cell("Total", "Older") ; percent
    Who is furthest over their limit in euros? => argmax(column("Balance") - column("Credit limit"))
    What does the median customer owe us? => median(column("Balance"))
    Total receivables excluding Duggan Homes => cell("Total", "Balance") - cell("Duggan Homes", "Balance")
    Provide 60% against older debt: what's the charge? => cell("Total", "Older") * q("60%")
    How many accounts are at or over their limit? => count(column("Balance") >= column("Credit limit"))
    + which are they? => labels(column("Balance") >= column("Credit limit"))
    How much of Foyle's balance is disputed? => none
    What share of Clare's debt is older? => cell("Clare Lighting", "Older") / cell("Clare Lighting", "Balance") ; percent
    Who is furthest over their limit in percent? => argmax(column("Balance") / column("Credit limit")), argmax(growth(column("Credit limit"), column("Balance")))
    What does the average customer owe us? => mean(column("Balance"))
    How many invoices does Erne Alarms have open? => none
    Provide 60% against older debt: what's the net ledger? => cell("Total", "Balance") - cell("Total", "Older") * q("60%")
    How much headroom has Glen Solar got left? => cell("Glen Solar", "Credit limit") - cell("Glen Solar", "Balance")
    Who has the second biggest credit line? => arglarge(column("Credit limit"), q("second"))
    + how big? => large(column("Credit limit"), q("second"))
    How many customers have any older debt? => count(column("Older") > 0)
    Total balance for the Dublin customers only => none
    How much more does Foyle owe than Glen? => cell("Foyle Marine", "Balance") - cell("Glen Solar", "Balance")
    If Duggan pays €15,000, what will they still owe? => cell("Duggan Homes", "Balance") - q("€15,000")
    How much older debt is there altogether? => cell("Total", "Older"), sum(column("Older"))
    What do the three smallest balances come to? => sum(bottom(column("Balance"), q("three")))
    + and the three largest? => sum(top(column("Balance"), q("three")))
    What was Athlone's balance at 30 September? => none
    How much lower is Foyle's limit than Glen's? => cell("Glen Solar", "Credit limit") - cell("Foyle Marine", "Credit limit")
    Which customers have nothing in the older bucket? => labels(column("Older") == 0)
    Raise Clare's limit by 50%: what would it be? => cell("Clare Lighting", "Credit limit") * (1 + q("50%"))
    What percent of its limit is Athlone using? => cell("Athlone Sparks", "Balance") / cell("Athlone Sparks", "Credit limit") ; percent
    Boyne's balance net of credit insurance => none
    Balances of only those with limits of 30,000 or more => sum(where(column("Balance"), column("Credit limit") >= q("30,000")))
    Who owes the least in the current column? => argmin(column("Current"))
    What percent of the ledger is Athlone? => cell("Athlone Sparks", "Balance") / cell("Total", "Balance") ; percent
    Who owes the least overall? => argmin(column("Balance"))
    Two months and older together, across all accounts => cell("Total", "Two months") + cell("Total", "Older")
    Does Erne owe less than €5,000 in all? => cell("Erne Alarms", "Balance") < q("€5,000")
- owner: Ptarmigan Books
  table: |
    Royalty audit: title sales for the year

    Title|Author|Genre|Format|Copies sold|Copies returned|Cover price (£)|Royalty (£)
    Salt Road|Ingleby|Crime|Paperback|24,000|3,600|9|16,500
    Night Ferry|Ingleby|Crime|Hardback|6,000|1,500|20|11,200
    Fern and Stone|Jardine|Nature|Hardback|4,200|300|25|12,100
    Owl Year|Jardine|Nature|Paperback|10,000|800|11|8,100
    Small Plates|Kapoor|Cookery|Hardback|15,000|4,200|28|36,300
    Cold Harbour|Lowrie|Crime|Ebook|31,000|0|5|38,700
    The Wool Kings|Munro|History|Hardback|2,500|900|30|5,700
    Border Feuds|Munro|History|Paperback|5,500|600|12|4,700
    One Pot|Kapoor|Cookery|Ebook|3,000|0|8|6,000
    Last Witness|Ingleby|Crime|Ebook|12,500|0|4|12,500
  labels: |
    Author => Writer|Written by|Penned by ; Editor|Illustrator
    Copies sold => Sales units|Volume|Books bought|Qty sold ; Copies printed|Stock on hand|Review copies
    Copies returned => Returns|Sent back|Unsolds from trade ; Copies pulped|Pre-orders|Pages
    Cover price (£) => RRP (£)|List price (£)|Retail (£) ; Print cost (£)|Cover design (£)|Postage (£)
    Royalty (£) => Author earnings (£)|Due to writer (£)|Royalties payable (£) ; Advance (£)|Publicity (£)|Translation fee (£)
    Crime => Mystery|Detective fiction|Whodunnits ; Romance|Poetry|Travel
    Paperback => Softcover|PB|Soft-bound ; Audiobook|Box set
    Hardback => Hardcover|HB|Cased ; Spiral-bound|Audio CD
    Ebook => Digital edition|Kindle|EPUB ; Large print|Board book
  questions: |
    Which book sold the second most copies? => arglarge(column("Copies sold"), q("second"))
    How many crime titles do we publish? => count(where(rows(), "Crime"))
    Salt Road's copies net of returns => cell("Salt Road", "Copies sold") - cell("Salt Road", "Copies returned")
    + and gross? => cell("Salt Road", "Copies sold")
    How many audiobooks did Ingleby sell? => none
    Total royalties on print only, no ebooks => sum(where(column("Royalty (£)"), not "Ebook")), sum(where(column("Royalty (£)"), "Paperback" or "Hardback"))
    How many crime copies did we sell? => sum(where(column("Copies sold"), "Crime"))
    How many different writers have a hardback? => distinct(where(rows(), "Hardback"), "Author")
    How many titles shifted at least 10,000? => count(column("Copies sold") >= q("10,000"))
    Raise Kapoor's royalties 6%: how much more do we owe? => sum(where(column("Royalty (£)"), "Kapoor")) * q("6%")
    Which book had the most copies sent back? => argmax(column("Copies returned"))
    + and as a share of copies sold? => argmax(column("Copies returned") / column("Copies sold"))
    What royalties did poetry earn? => none
    What share of crime royalties goes to Ingleby? => sum(where(column("Royalty (£)"), "Crime", "Ingleby")) / sum(where(column("Royalty (£)"), "Crime")) ; percent
    Average retail price of a hardback => mean(where(column("Cover price (£)"), "Hardback"))
    How many titles shifted over 10,000? => count(column("Copies sold") > q("10,000"))
    Which book earned its author the second most? => arglarge(column("Royalty (£)"), q("second"))
    Copies of Small Plates sold overseas => none
    Raise Kapoor's royalties 6% and they come to what? => sum(where(column("Royalty (£)"), "Kapoor")) * (1 + q("6%"))
    Royalty per copy sold on Owl Year => cell("Owl Year", "Royalty (£)") / cell("Owl Year", "Copies sold")
    Which writer earned the second most? => arglarge(sum_by(column("Royalty (£)"), "Author"), q("second"))
    + and who earned least? => argmin(sum_by(column("Royalty (£)"), "Author"))
    What share of ebook copies sold were crime? => sum(where(column("Copies sold"), "Crime", "Ebook")) / sum(where(column("Copies sold"), "Ebook")) ; percent
    Munro's royalties net of the advance => none
    Median retail price of a hardback => median(where(column("Cover price (£)"), "Hardback"))
    Which title has the highest cover price? => argmax(column("Cover price (£)"))
    With £2 added, what would Owl Year retail at? => cell("Owl Year", "Cover price (£)") + q("£2")
    What share of crime copies sold were ebooks? => sum(where(column("Copies sold"), "Crime", "Ebook")) / sum(where(column("Copies sold"), "Crime")) ; percent
    How many copies did Night Ferry sell before Christmas? => none
    Which title's sales are worth most at cover price? => argmax(column("Copies sold") * column("Cover price (£)"))
    How much less did Munro earn than Jardine? => sum(where(column("Royalty (£)"), "Jardine")) - sum(where(column("Royalty (£)"), "Munro"))
    Ingleby's paperback returns, how many? => sum(where(column("Copies returned"), "Ingleby", "Paperback")), cell("Salt Road", "Copies returned")
    If Lowrie leaves us, what's the remaining royalty bill? => sum(column("Royalty (£)")) - cell("Cold Harbour", "Royalty (£)"), sum(where(column("Royalty (£)"), not "Lowrie"))
    Which books retail below £9? => labels(column("Cover price (£)") < q("£9"))
    + and at £9 or below? => labels(column("Cover price (£)") <= q("£9"))
    What did Nesbitt earn from history titles? => none
    Average royalty per title for Ingleby => mean(where(column("Royalty (£)"), "Ingleby"))
    What's our best seller outside crime, by copies? => argmax(where(column("Copies sold"), not "Crime"))
    Copies sold by the bottom four titles together => sum(bottom(column("Copies sold"), q("four")))
    How many titles had no returns? => count(column("Copies returned") == 0)
- owner: Nakuru Valley Tea Estates
  table: |
    Nakuru Valley Tea Estates
    Auction proceeds by grade, KES '000

    Grade|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec
    Pekoe|820|760|690|940|1,100|1,000|780|720|850|1,050|1,180|1,120
    Fannings|400|380|350|470|520|500|410|360|430|540|610|560
    Dust|210|230|190|260|300|280|220|200|240|290|270|330
    Green|90|70|110|130|150|170|160|140|180|200|250|220
    Purple|0|0|0|20|35|40|30|45|60|55|80|120
  labels: |
    Pekoe => Pekoe leaf|Broken pekoe|BP1 ; Oolong|White
    Fannings => Fngs|PF1|Tea fannings ; Silver tips|Stalk
    Dust => Tea dust|D1|Dust grade ; Instant|Herbal
    Green => Green tea|Unoxidised|Sencha-style ; Yellow|Smoked
    Purple => Purple tea|Purple leaf|Anthocyanin tea ; Golden tips|Jasmine
  questions: |
    Pekoe sales over the last six months => sum(last(row("Pekoe"), q("six"))) ; thousand
    What did all grades except Pekoe fetch in May? => sum(column("May")) - cell("Pekoe", "May") ; thousand
    Which was Fannings' third strongest month? => arglarge(row("Fannings"), q("third"))
    + how much did it make? => large(row("Fannings"), q("third")) ; thousand
    What did white tea fetch in June? => none
    In how many months did Pekoe make at least 1,000? => count(row("Pekoe") >= q("1,000"))
    What does Dust earn in an average month? => mean(row("Dust")) ; thousand
    Green tea income before July => sum(where(row("Green"), before(q("July")))) ; thousand
    + and after July? => sum(where(row("Green"), after(q("July")))) ; thousand
    What share of December's proceeds was Purple? => cell("Purple", "Dec") / sum(column("Dec")) ; percent
    If Pekoe prices fell 8%, what's the year's loss? => sum(row("Pekoe")) * q("8%") ; thousand
    How many kilos of Dust were sold in March? => none
    Pekoe sales over the first six months => sum(first(row("Pekoe"), q("six"))) ; thousand
    Which grade gained most from March to April, in shillings? => argmax(column("Apr") - column("Mar"))
    In how many months did Pekoe make more than 1,000? => count(row("Pekoe") > q("1,000"))
    What does Dust earn in the median month? => median(row("Dust")) ; thousand
    Green tea sold direct to packers in October => none
    What share of Purple's year came in December? => cell("Purple", "Dec") / sum(row("Purple")) ; percent
    If Pekoe prices fell 8%, what's its yearly total? => sum(row("Pekoe")) * (1 - q("8%")) ; thousand
    Which was Fannings' third weakest month? => argsmall(row("Fannings"), q("third"))
    Which grade gained most from October to November, in percent? => argmax(growth(column("Oct"), column("Nov")))
    Fannings proceeds net of brokerage in April => none
    Purple's monthly average, only for months with sales => mean(row("Purple") > 0) ; thousand
    + and over all months? => mean(row("Purple")) ; thousand
    How much less did Pekoe make in July than June? => cell("Pekoe", "Jun") - cell("Pekoe", "Jul") ; thousand
    + in percent? => (cell("Pekoe", "Jun") - cell("Pekoe", "Jul")) / cell("Pekoe", "Jun") ; percent
    What did Dust bring in during the third quarter? => sum(where(row("Dust"), q("third quarter"))) ; thousand
    Had February's Green been 125, what's the month's total? => sum(column("Feb")) - cell("Green", "Feb") + q("125") ; thousand
    Pekoe from the Kericho estate only, for August => none
    Which grade came second in September? => arglarge(column("Sep"), q("second"))
    Fannings takings from April through August => sum(where(row("Fannings"), between(q("April"), q("August")))) ; thousand
    Which months did Purple earn nothing? => labels(row("Purple") == 0)
    What did Dust bring in over the whole year? => sum(row("Dust")) ; thousand
    Double November's Purple and what would it be? => cell("Purple", "Nov") * 2 ; thousand
    Fannings takings in April and August only => cell("Fannings", "Apr") + cell("Fannings", "Aug") ; thousand
    How far ahead of budget was Pekoe in November? => none
    How much more did Dust earn than Green all year? => sum(row("Dust")) - sum(row("Green")) ; thousand
    Green's annual income with November taken out => sum(row("Green")) - cell("Green", "Nov") ; thousand
    How many grades made under 200 in August? => count(column("Aug") < q("200"))
    Was Green ever ahead of Dust in any month? => any(row("Green") > row("Dust"))
- owner: Halcott Care Homes
  table: |
    Agency shifts booked, cost reduction study

    Booking|Date|Home|Agency|Grade|Shift|Hours|Hourly rate (£)|Cost (£)
    AB-1|13/06/2025|Rowan House|Medrota Staff|Nurse|Night|12|42|504
    AB-2|15/06/2025|Elder Lodge|Swiftcare|Carer|Day|8|21|168
    AB-3|21/06/2025|Rowan House|Swiftcare|Carer|Night|12|24|288
    AB-4|28/06/2025|Linden Court|Topshift|Nurse|Day|6|55|330
    AB-5|14/07/2025|Elder Lodge|Medrota Staff|Nurse|Night|10|45|450
    AB-6|19/07/2025|Rowan House|Topshift|Cook|Day|7|26|182
    AB-7|26/07/2025|Linden Court|Swiftcare|Carer|Day|10|20|200
    AB-8|13/08/2025|Rowan House|Medrota Staff|Nurse|Day|13|40|520
    AB-9|17/08/2025|Elder Lodge|Swiftcare|Carer|Night|11|25|275
    AB-10|23/08/2025|Rowan House|Topshift|Nurse|Night|12|50|600
    AB-11|25/08/2025|Linden Court|Swiftcare|Carer|Night|9|30|270
    AB-12|30/08/2025|Elder Lodge|Swiftcare|Cook|Day|5|23|115
  labels: |
    Home => Care home|Site|Residence|Facility ; Booked by|Reason
    Agency => Staffing firm|Temp supplier|Provider ; Funder|Worker
    Hours => Shift length|Time worked|Hrs ; Residents|Miles|Notice given (days)
    Hourly rate (£) => Per hour (£)|Charge/hr (£)|Price an hour (£) ; Travel allowance (£)|Booking fee (£)|Mileage rate (£)
    Cost (£) => Spend (£)|Invoiced (£)|Shift charge (£)
    Nurse => RN|RGN|Registered nurse ; Cleaner|Physiotherapist
    Carer => Care assistant|HCA|Support worker|Caregiver ; Handyman|Receptionist
    Night => Overnight|Nights|Waking night ; Twilight|On call
    Day => Daytime|Days|Day duty ; Sleep-in|Split
  questions: |
    How many night shifts were covered by nurses? => count(where(rows(), "Night", "Nurse"))
    + how many hours was that? => sum(where(column("Hours"), "Night", "Nurse"))
    Which booking was dearest per hour? => argmax(column("Hourly rate (£)"))
    Temp spend at every home but Rowan House => sum(where(column("Cost (£)"), not "Rowan House"))
    What did agency cleaners cost in July? => none
    How much did night nurses cost? => sum(where(column("Cost (£)"), "Night", "Nurse"))
    Which booking was dearest in total? => argmax(column("Cost (£)"))
    How many shifts lasted 12 hours or longer? => count(column("Hours") >= q("12"))
    How many different agencies does Elder Lodge use? => distinct(where(rows(), "Elder Lodge"), "Agency")
    Negotiate 12% off Topshift: what do we save? => sum(where(column("Cost (£)"), "Topshift")) * q("12%")
    Average hourly rate for carers on nights => mean(where(column("Hourly rate (£)"), "Carer", "Night"))
    + and on days? => mean(where(column("Hourly rate (£)"), "Carer", "Day"))
    How many hours did Willow Grange book? => none
    What part of Swiftcare's bill was for nights? => sum(where(column("Cost (£)"), "Swiftcare", "Night")) / sum(where(column("Cost (£)"), "Swiftcare")) ; percent
    Which firm supplied the most hours? => argmax(sum_by(column("Hours"), "Agency"))
    + and billed the most? => argmax(sum_by(column("Cost (£)"), "Agency"))
    How many shifts lasted longer than 12 hours? => count(column("Hours") > q("12"))
    Cost of twilight shifts at Linden Court => none
    Negotiate 12% off Topshift: what's our overall spend? => sum(column("Cost (£)")) - sum(where(column("Cost (£)"), "Topshift")) * q("12%")
    What part of the night bill was Swiftcare's? => sum(where(column("Cost (£)"), "Swiftcare", "Night")) / sum(where(column("Cost (£)"), "Night")) ; percent
    Hours bought in since July => sum(where(column("Hours"), since(q("July"))))
    What does the median booking cost? => median(column("Cost (£)"))
    Which home is the second heaviest spender? => arglarge(sum_by(column("Cost (£)"), "Home"), q("second"))
    Nurse hours booked in May => none
    Hours bought in before July => sum(where(column("Hours"), before(q("July"))))
    Average cost per shift for carers on nights => mean(where(column("Cost (£)"), "Carer", "Night"))
    At a capped £38 an hour, what would AB-10 cost? => cell("AB-10", "Hours") * q("£38")
    How much more did nights cost than days? => sum(where(column("Cost (£)"), "Night")) - sum(where(column("Cost (£)"), "Day"))
    How many Swiftcare bookings were to cover sickness? => none
    Lowest rate paid for a nurse => min(where(column("Hourly rate (£)"), "Nurse"))
    + on which booking? => argmin(where(column("Hourly rate (£)"), "Nurse"))
    How many fewer hours on days than nights? => sum(where(column("Hours"), "Night")) - sum(where(column("Hours"), "Day"))
    An extra £3 per hour everywhere adds how much? => sum(column("Hours")) * q("£3")
    Rowan House's August spend on nurses only => sum(where(column("Cost (£)"), "Rowan House", "Nurse", q("August")))
    Agency cost per resident at Elder Lodge => none
    Agency cost per hour at Elder Lodge overall => sum(where(column("Cost (£)"), "Elder Lodge")) / sum(where(column("Hours"), "Elder Lodge"))
    Which bookings cost £200 or less? => labels(column("Cost (£)") <= q("£200"))
    What did the final five bookings cost together? => sum(last(column("Cost (£)"), q("five")))
    What's the third highest rate we paid? => large(column("Hourly rate (£)"), q("third"))
    Has Topshift ever sent a carer? => any(where(rows(), "Topshift", "Carer"))
- owner: Vireo Analytics Inc.
  table: |
    Vireo Analytics Inc.
    ARR bridge, $ thousands

    |FY2021|FY2022|FY2023|FY2024|FY2025
    Opening ARR|2,000|3,400|5,600|7,900|9,700
    New customers|1,300|2,000|2,200|1,900|2,400
    Upsell|400|700|1,000|1,300|1,750
    Downgrades|100|150|300|500|350
    Churn|200|350|600|900|800
    Closing ARR|3,400|5,600|7,900|9,700|12,700
    Sales and marketing spend|1,500|2,600|3,300|3,800|3,600
  labels: |
    Opening ARR => Starting recurring revenue|ARR b/f|Beginning run-rate
    New customers => New logos|New business|First-time clients ; Price rises|FX effect|Reactivations
    Upsell => Expansion|Upgrades|Growth in existing accounts ; Acquired ARR|Win-backs|One-off services
    Downgrades => Contraction|Downsell|Plan reductions ; Bad debts|Currency movement|Refunds
    Churn => Cancellations|Lost customers|Attrition ; Disposals|Credit notes|Deferred starts
    Closing ARR => Ending recurring revenue|ARR c/f|Exit run-rate
    Sales and marketing spend => S&M|Go-to-market cost|Selling and promotion expense ; R&D spend|Hosting|G&A
  questions: |
    Gross ARR added in FY2024, new plus upsell => cell("New customers", "FY2024") + cell("Upsell", "FY2024") ; thousand
    Which year was second best for new logo ARR? => arglarge(row("New customers"), q("second"))
    What recurring revenue did FY2023 start with? => cell("Opening ARR", "FY2023") ; thousand
    + and end with? => cell("Closing ARR", "FY2023") ; thousand
    How many customers churned in FY2024? => none
    Net ARR added in FY2024, after all losses => cell("Closing ARR", "FY2024") - cell("Opening ARR", "FY2024") ; thousand
    How much ARR did cancellations cost in FY2024? => cell("Churn", "FY2024") ; thousand
    + including downgrades? => cell("Churn", "FY2024") + cell("Downgrades", "FY2024") ; thousand
    In how many years was upsell at least 1,000? => count(row("Upsell") >= q("1,000"))
    Halve FY2025 churn: where does closing ARR land? => cell("Closing ARR", "FY2025") + cell("Churn", "FY2025") / 2 ; thousand
    Average expansion revenue in the last three years => mean(last(row("Upsell"), q("three"))) ; thousand
    FY2025 upsell from enterprise accounts only => none
    Which year added the most ARR in dollars, net? => argmax(row("Closing ARR") - row("Opening ARR"))
    Churn as a percent of opening ARR in FY2023 => cell("Churn", "FY2023") / cell("Opening ARR", "FY2023") ; percent
    In how many years was upsell above 1,000? => count(row("Upsell") > q("1,000"))
    Total go-to-market spend before FY2024 => sum(where(row("Sales and marketing spend"), before(q("FY2024")))) ; thousand
    What was churn in FY2020? => none
    Which year grew ARR fastest in percentage terms? => argmax(growth(row("Opening ARR"), row("Closing ARR"))), argmax(row("Closing ARR") / row("Opening ARR"))
    Halve FY2025 churn: how much ARR is saved? => cell("Churn", "FY2025") / 2 ; thousand
    Total expansion revenue in the first three years => sum(first(row("Upsell"), q("three"))) ; thousand
    Total go-to-market spend since FY2024 => sum(where(row("Sales and marketing spend"), since(q("FY2024")))) ; thousand
    Marketing spend alone in FY2023, without sales => none
    FY2025 closing ARR excluding that year's new customers => cell("Closing ARR", "FY2025") - cell("New customers", "FY2025") ; thousand
    Spend per dollar of new customer ARR in FY2022 => cell("Sales and marketing spend", "FY2022") / cell("New customers", "FY2022")
    + and in FY2024? => cell("Sales and marketing spend", "FY2024") / cell("New customers", "FY2024")
    What's the median annual loss to downgrades? => median(row("Downgrades")) ; thousand
    Grow FY2025's closing ARR 30% and we reach what? => cell("Closing ARR", "FY2025") * (1 + q("30%")) ; thousand
    Closing ARR in Europe for FY2024 => none
    How much less was churned in FY2025 than FY2024? => cell("Churn", "FY2024") - cell("Churn", "FY2025") ; thousand
    + in percent? => (cell("Churn", "FY2024") - cell("Churn", "FY2025")) / cell("Churn", "FY2024") ; percent
    New customer ARR per dollar of spend in FY2022 => cell("New customers", "FY2022") / cell("Sales and marketing spend", "FY2022")
    FY2023's share of all five years' churn => cell("Churn", "FY2023") / sum(row("Churn")) ; percent
    Take 500 out of FY2025 spend: what's left? => cell("Sales and marketing spend", "FY2025") - q("500") ; thousand
    Which year was second worst for new logo ARR? => argsmall(row("New customers"), q("second"))
    How did FY2025 closing ARR compare with the board plan? => none
    Closing ARR growth per year from FY2021 to FY2025, compounded => cagr(cell("Closing ARR", "FY2021"), cell("Closing ARR", "FY2025")) ; percent
    Which years lost no more than 350 to churn? => labels(row("Churn") <= q("350"))
    How much more did new customers add than upsell in FY2025? => cell("New customers", "FY2025") - cell("Upsell", "FY2025") ; thousand
    FY2025 closing ARR expressed per month => cell("Closing ARR", "FY2025") / 12 ; thousand
    Was upsell ever less than churn? => any(row("Upsell") < row("Churn"))
- owner: Brightwell Housing Association
  table: |
    Empty homes (voids) performance review

    Property|Estate|Kind|Contractor|Bedrooms|Days empty|Repair cost (£)|Rent lost (£)
    Aspen Walk|Northside|Flat|Fixwell|1|21|1,400|270
    Bramley Close|Northside|House|Gable|3|64|7,800|1,190
    Cedar Row|Parkend|Flat|Fixwell|2|28|2,100|420
    Damson Way|Parkend|House|Homeright|4|45|9,500|990
    Elm Terrace|Quarry|Bungalow|Gable|2|90|6,200|1,410
    Fir Court|Quarry|Flat|Fixwell|1|14|650|180
    Gorse Lane|Northside|House|Fixwell|3|35|3,000|650
    Hazel Mews|Parkend|Flat|Gable|2|52|4,400|780
    Ivy Place|Northside|Bungalow|Homeright|1|28|1,900|390
    Juniper Rise|Quarry|House|Gable|2|73|5,000|1,150
    Kestrel Yard|Northside|Flat|Fixwell|2|18|900|260
  labels: |
    Contractor => Repair firm|Builder|Works by ; Housing officer|Last tenant
    Bedrooms => Beds|No. of bedrooms|Size (bed) ; Bathrooms|Viewings|Floor level
    Days empty => Void period|Time vacant (days)|Days unlet|Relet time ; Days' notice|Applicants|Repair orders
    Repair cost (£) => Works spend (£)|Void works (£)|Refurbishment (£) ; Council tax (£)|Security cost (£)|Former tenant arrears (£)
    Rent lost (£) => Void loss (£)|Income forgone (£)|Vacancy loss (£) ; Rent deposit (£)|Legal fees (£)|Utility charges (£)
    Flat => Apartment|Flatted unit|Apt ; Garage|Hostel room
    House => Family house|Terrace or semi|Two-storey home ; Bedsit|Shop
    Bungalow => Single-storey home|One-level dwelling|Bung. ; Maisonette|Caravan pitch
  questions: |
    Which home stood vacant the second longest? => arglarge(column("Days empty"), q("second"))
    How many Northside flats were empty? => count(where(rows(), "Northside", "Flat"))
    + what rent did they lose? => sum(where(column("Rent lost (£)"), "Northside", "Flat"))
    Works bill in total, bungalows excepted => sum(where(column("Repair cost (£)"), not "Bungalow"))
    What did maisonette repairs cost? => none
    How many homes were relet within 28 days? => count(column("Days empty") <= q("28"))
    Which builder has the longest average turnaround? => argmax(mean_by(column("Days empty"), "Contractor"))
    Which home cost the second most to fix? => arglarge(column("Repair cost (£)"), q("second"))
    + and per bedroom, which cost most? => argmax(column("Repair cost (£)") / column("Bedrooms"))
    If Gable charged 10% less, what would we save? => sum(where(column("Repair cost (£)"), "Gable")) * q("10%")
    How many homes were empty under 28 days? => count(column("Days empty") < q("28"))
    Rent lost on the Riverside estate => none
    What share of house repair costs went to Gable? => sum(where(column("Repair cost (£)"), "House", "Gable")) / sum(where(column("Repair cost (£)"), "House")) ; percent
    What's the median time a property stands empty? => median(column("Days empty"))
    + flats only => median(where(column("Days empty"), "Flat"))
    How many different builders worked in Parkend? => distinct(where(rows(), "Parkend"), "Contractor")
    Rent lost per day at Damson Way => cell("Damson Way", "Rent lost (£)") / cell("Damson Way", "Days empty")
    How many of Quarry's voids followed an eviction? => none
    If Gable charged 10% less, what would their bill be? => sum(where(column("Repair cost (£)"), "Gable")) * (1 - q("10%"))
    What share of Gable's bill was for houses? => sum(where(column("Repair cost (£)"), "House", "Gable")) / sum(where(column("Repair cost (£)"), "Gable")) ; percent
    What's the mean time a property stands empty? => mean(column("Days empty"))
    Repairs on homes with at least 2 bedrooms => sum(where(column("Repair cost (£)"), column("Bedrooms") >= q("2")))
    Which builder did the most jobs? => argmax(count_by(rows(), "Contractor"))
    + and was paid the most? => argmax(sum_by(column("Repair cost (£)"), "Contractor"))
    Elm Terrace repairs net of tenant recharges => none
    Elm Terrace's cost including the rent lost => cell("Elm Terrace", "Repair cost (£)") + cell("Elm Terrace", "Rent lost (£)")
    Repairs on homes with more than 2 bedrooms => sum(where(column("Repair cost (£)"), column("Bedrooms") > q("2")))
    Shave 20 days off Juniper Rise: how long was it empty? => cell("Juniper Rise", "Days empty") - q("20")
    How much less rent did Parkend lose than Quarry? => sum(where(column("Rent lost (£)"), "Quarry")) - sum(where(column("Rent lost (£)"), "Parkend"))
    What did Jackson Build charge in Northside? => none
    How many bedrooms stood empty in Northside? => sum(where(column("Bedrooms"), "Northside"))
    Fixwell's average bill per property => mean(where(column("Repair cost (£)"), "Fixwell"))
    Without Damson Way, what would repairs total? => sum(column("Repair cost (£)")) - cell("Damson Way", "Repair cost (£)")
    How much more did Parkend's repairs cost than Quarry's? => sum(where(column("Repair cost (£)"), "Parkend")) - sum(where(column("Repair cost (£)"), "Quarry"))
    Rent lost on flats since April => none
    Which houses were empty for over 40 days? => labels(where(rows(), "House", column("Days empty") > q("40")))
    Fixwell's total bill across its properties => sum(where(column("Repair cost (£)"), "Fixwell"))
    Which house was the cheapest to put right? => argmin(where(column("Repair cost (£)"), "House"))
    Rent forgone on the worst three for lost rent => sum(top(column("Rent lost (£)"), q("three")))
    How many properties have exactly 2 bedrooms? => count(column("Bedrooms") == q("2"))
- owner: Aldermoor University
  implied: ["Total"]
  table: |
    Admissions funnel by faculty, 2025 entry

    |Arts|Business|Engineering|Law|Medicine|Science|Total
    Applications|4,200|6,800|3,500|2,400|3,000|4,600|24,500
    Offers|3,300|4,400|2,600|1,500|450|3,400|15,650
    Target intake|800|1,100|600|400|250|750|3,900
    Actual intake|690|1,240|600|460|255|700|3,945
    Of whom overseas|70|620|240|90|20|140|1,180
    Fee income (£000)|7,400|19,800|9,600|5,700|3,100|8,900|54,500
  labels: |
    Arts => Humanities|Liberal arts|Faculty of Arts ; Education|Agriculture
    Business => Management|Commerce|Business School ; Architecture|Sport
    Engineering => Eng.|School of Engineering|Engineering & Technology ; Music|Theology
    Law => Legal studies|Law School|Jurisprudence ; Journalism|Social work
    Medicine => Medical School|MBBS|Clinical medicine ; Veterinary|Dentistry
    Science => Natural sciences|Sciences|Faculty of Science ; Design|Hospitality
    Total => All faculties|University total|Grand total
    Applications => Applicants|Candidates applying|UCAS forms received ; Open day visitors|Graduates|Prospectus requests
    Offers => Places offered|Admits|Offers made ; Interviews|Deferrals|Appeals
    Target intake => Planned enrolment|Recruitment goal|Places to fill ; Hall beds|Waiting list|Target graduations
    Actual intake => Enrolled|New entrants|Students starting|Matriculated ; Withdrawals|Academic staff|Scholarships
    Of whom overseas => International students|Foreign entrants|Non-UK ; Of whom mature|Part-time|Care leavers
    Fee income (£000) => Tuition revenue (£000)|Student fees (£000)|Tuition (£000) ; Research income (£000)|Bursaries (£000)|Teaching cost (£000)
  questions: |
    How many home students started in Business, excluding overseas? => cell("Actual intake", "Business") - cell("Of whom overseas", "Business")
    Which faculty had the second most applicants? => arglarge(row("Applications"), q("second"))
    + and the second fewest? => argsmall(row("Applications"), q("second"))
    Applicants per offer in Medicine => cell("Applications", "Medicine") / cell("Offers", "Medicine")
    How many offers did Education make? => none
    How many faculties reached their target or better? => count(row("Actual intake") >= row("Target intake"))
    What percent of Engineering's entrants are international? => cell("Of whom overseas", "Engineering") / cell("Actual intake", "Engineering") ; percent
    Which faculty beat its target by the most students? => argmax(row("Actual intake") - row("Target intake"))
    + and by percent? => argmax(growth(row("Target intake"), row("Actual intake"))), argmax(row("Actual intake") / row("Target intake"))
    If overseas numbers fall 20%, how many do we lose? => cell("Of whom overseas", "Total") * q("20%")
    Tuition revenue without the Business faculty => cell("Fee income (£000)", "Total") - cell("Fee income (£000)", "Business") ; thousand
    How many Law applications came from overseas? => none
    How many students did Arts hope to enrol? => cell("Target intake", "Arts")
    How many faculties exceeded their target? => count(row("Actual intake") > row("Target intake"))
    What percent of international entrants are in Engineering? => cell("Of whom overseas", "Engineering") / cell("Of whom overseas", "Total") ; percent
    Median number of offers per faculty => median(row("Offers"))
    Science's actual intake through clearing only => none
    If overseas numbers fall 20%, what's the total intake? => cell("Actual intake", "Total") - cell("Of whom overseas", "Total") * q("20%")
    How many students did Arts really enrol? => cell("Actual intake", "Arts")
    + how far short is that? => cell("Target intake", "Arts") - cell("Actual intake", "Arts")
    Applicants per enrolled student in Medicine => cell("Applications", "Medicine") / cell("Actual intake", "Medicine")
    Which faculty earns the most per student enrolled? => argmax(row("Fee income (£000)") / row("Actual intake"))
    What was the fee income target for Law? => none
    Average number of offers per faculty => mean(row("Offers"))
    Where are applicants least likely to get an offer? => argmin(row("Offers") / row("Applications"))
    Add 50 places to Medicine's target: what is it? => cell("Target intake", "Medicine") + q("50")
    How many Science applicants got no offer? => cell("Applications", "Science") - cell("Offers", "Science")
    Which faculties got at most 3,000 applications? => labels(row("Applications") <= q("3,000"))
    + and under 3,000? => labels(row("Applications") < q("3,000"))
    How many applied to Business for 2024 entry? => none
    How much more does Engineering earn than Science? => cell("Fee income (£000)", "Engineering") - cell("Fee income (£000)", "Science") ; thousand
    Actual intake for Engineering and Science only => cell("Actual intake", "Engineering") + cell("Actual intake", "Science")
    Law's fees up 3%: what would they come to? => cell("Fee income (£000)", "Law") * (1 + q("3%")) ; thousand
    Which faculty is third for tuition revenue? => arglarge(row("Fee income (£000)"), q("third"))
    Arts fee income net of scholarships => none
    How many fewer students joined Engineering than Science? => cell("Actual intake", "Science") - cell("Actual intake", "Engineering")
    Which faculties under-recruited against target? => labels(row("Actual intake") < row("Target intake"))
    What share of Law's offers turned into enrolments? => cell("Actual intake", "Law") / cell("Offers", "Law") ; percent
    What share of all offers were Law's? => cell("Offers", "Law") / cell("Offers", "Total") ; percent
    What's the smallest number of international students anywhere? => min(row("Of whom overseas"))
- owner: Mistlethwaite Craft Marketplace
  table: |
    Seller payouts, reconciliation for May

    Seller|Craft|Country|Tier|Orders|Gross sales (€)|Commission (€)|Net payout (€)
    Anka Clay|Pottery|Poland|Gold|140|8,400|670|7,730
    Brin Wool|Knitwear|Ireland|Standard|65|5,200|780|4,420
    Cielo Silver|Jewellery|Portugal|Gold|90|12,600|1,010|11,590
    Dunlin Prints|Art|Ireland|Standard|210|4,600|690|3,910
    Esker Pots|Pottery|Ireland|Standard|100|8,800|1,320|7,480
    Faro Tiles|Pottery|Portugal|New|12|1,500|75|1,425
    Gdynia Amber|Jewellery|Poland|Standard|48|7,200|1,080|6,120
    Heath Knits|Knitwear|Ireland|Gold|120|10,000|800|9,200
    Iskra Ink|Art|Poland|New|30|900|45|855
    Jade Loop|Jewellery|Ireland|New|8|2,000|100|1,900
  labels: |
    Craft => Product type|Category|Discipline ; Payout method|Courier
    Country => Based in|Seller location|Nation ; Language|Bank
    Orders => No. of sales|Transactions|Purchases ; Listings|Reviews|Returns
    Gross sales (€) => GMV (€)|Takings (€)|Turnover before fees (€) ; Postage (€)|Stock value (€)|Refunds (€)
    Commission (€) => Platform fee (€)|Our cut (€)|Marketplace charge (€) ; VAT (€)|Ad spend (€)|Chargebacks (€)
    Net payout (€) => Remitted (€)|Paid to seller (€)|Settlement (€)
    Pottery => Ceramics|Clayware|Stoneware ; Woodwork|Candles
    Jewellery => Jewelry|Rings and necklaces|Jewellery making ; Leather|Soap
    Gold => Gold tier|Top level|Premium ; Suspended|Charity
    Standard => Regular|Basic|Ordinary ; Dormant|Wholesale
    New => Newcomer|Just joined|Starter ; Legacy|Closed
  questions: |
    Who is third by sales before commission? => arglarge(column("Gross sales (€)"), q("third"))
    + and after commission? => arglarge(column("Net payout (€)"), q("third"))
    How many Irish shops are on the Standard tier? => count(where(rows(), "Ireland", "Standard"))
    Our cut from everyone except Gold sellers => sum(where(column("Commission (€)"), not "Gold"))
    What were gross sales in woodwork? => none
    How many makers had at least 100 orders? => count(column("Orders") >= q("100"))
    What did the potters actually receive? => sum(where(column("Net payout (€)"), "Pottery"))
    Who has the biggest gross sales per order? => argmax(column("Gross sales (€)") / column("Orders"))
    How many orders did Irish Standard shops get? => sum(where(column("Orders"), "Ireland", "Standard"))
    A €2 fee on every order would raise how much? => sum(column("Orders")) * q("€2")
    What did the potters sell before our cut? => sum(where(column("Gross sales (€)"), "Pottery"))
    + outside Ireland? => sum(where(column("Gross sales (€)"), "Pottery", not "Ireland"))
    Net payout to sellers in Spain => none
    How many different crafts come from Poland? => distinct(where(rows(), "Poland"), "Craft")
    How many makers had over 100 orders? => count(column("Orders") > q("100"))
    Jewellery's share of Portuguese gross sales => sum(where(column("Gross sales (€)"), "Jewellery", "Portugal")) / sum(where(column("Gross sales (€)"), "Portugal")) ; percent
    Who paid us the most commission? => argmax(column("Commission (€)"))
    How many of Anka Clay's orders were refunded? => none
    If Gold commission rose 25%, what would it total? => sum(where(column("Commission (€)"), "Gold")) * (1 + q("25%"))
    What's the median payout to a seller? => median(column("Net payout (€)"))
    + and the mean? => mean(column("Net payout (€)"))
    Portugal's share of jewellery gross sales => sum(where(column("Gross sales (€)"), "Jewellery", "Portugal")) / sum(where(column("Gross sales (€)"), "Jewellery")) ; percent
    What commission rate does Brin Wool pay on gross? => cell("Brin Wool", "Commission (€)") / cell("Brin Wool", "Gross sales (€)") ; percent
    Commission earned from Platinum sellers => none
    Who has the biggest gross sales overall? => argmax(column("Gross sales (€)"))
    If Gold commission rose 25%, how much more is that? => sum(where(column("Commission (€)"), "Gold")) * q("25%")
    How much more did Esker gross than Anka? => cell("Esker Pots", "Gross sales (€)") - cell("Anka Clay", "Gross sales (€)")
    Which craft gets the fewest orders? => argmin(sum_by(column("Orders"), "Craft"))
    + and the lowest gross sales? => argmin(sum_by(column("Gross sales (€)"), "Craft"))
    What was Heath Knits paid out in April? => none
    How much less did Esker net than Anka? => cell("Anka Clay", "Net payout (€)") - cell("Esker Pots", "Net payout (€)")
    Average number of orders for New sellers only => mean(where(column("Orders"), "New"))
    If Cielo Silver quits, what's our commission total? => sum(column("Commission (€)")) - cell("Cielo Silver", "Commission (€)")
    Which sellers received less than €2,000? => labels(column("Net payout (€)") < q("€2,000"))
    Dunlin Prints' gross sales excluding postage => none
    Commission per order across the whole marketplace => sum(column("Commission (€)")) / sum(column("Orders"))
    Which country is second for money paid out? => arglarge(sum_by(column("Net payout (€)"), "Country"), q("second"))
    Commission per seller across the whole marketplace => mean(column("Commission (€)"))
    Who is Ireland's smallest seller by order count? => argmin(where(column("Orders"), "Ireland"))
    How many sellers grossed €2,000 or less? => count(column("Gross sales (€)") <= q("€2,000"))
- owner: Thornbury Town Football Club
  implied: ["Total income", "Total costs", "Result"]
  table: |
    Thornbury Town Football Club
    Half-year finances against budget (£)

    |H1 Budget|H1 Actual|H2 Budget|H2 Actual
    Income
    Gate receipts|90,000|84,000|100,000|118,000
    Sponsorship|60,000|66,000|40,000|35,000
    Bar|45,000|52,000|50,000|57,000
    Club shop|12,000|9,000|15,000|20,000
    Total income|207,000|211,000|205,000|230,000
    Costs
    Players' wages|130,000|141,000|130,000|149,000
    Ground upkeep|28,000|25,000|32,000|44,000
    Away travel|14,000|16,000|16,000|15,000
    Stewarding|10,000|10,000|11,000|13,000
    Total costs|182,000|192,000|189,000|221,000
    Result|25,000|19,000|16,000|9,000
  labels: |
    H1 Budget => First-half plan|H1 target ; H1 last season|League average H1
    H1 Actual => First-half outturn|H1 achieved ; H1 next season|Committed H1
    H2 Budget => Second-half plan|H2 target ; H2 last season|League average H2
    H2 Actual => Second-half outturn|H2 achieved ; H2 next season|Committed H2
    Gate receipts => Ticket sales|Admissions|Turnstile takings ; Prize money|Transfer receipts|Pitch hire
    Sponsorship => Sponsors|Commercial partners|Shirt and board deals ; League grant|Raffle|Youth subs
    Bar => Drinks sales|Clubhouse takings|Wet sales ; Car park|Programmes|Donations
    Club shop => Merchandise|Retail|Replica kit sales ; Club lottery|TV money|Tea hut
    Total income => Total revenue|All receipts|Total turnover
    Players' wages => Squad pay|Playing budget|Footballer salaries ; Coaches' wages|Match officials|Physio
    Ground upkeep => Stadium maintenance|Pitch and stand repairs|Groundskeeping ; Ground rent|Insurance|League fees
    Away travel => Team coach hire|Transport to fixtures|Road trips ; Kit|Fines|Floodlight power
    Total costs => Total spending|All expenses|Total outgoings
    Result => Surplus/(deficit)|Profit or loss|Net
  questions: |
    What did the turnstiles actually take in H2? => cell("Gate receipts", "H2 Actual")
    + and what had we planned? => cell("Gate receipts", "H2 Budget")
    Actual H1 costs excluding the squad's pay => cell("Total costs", "H1 Actual") - cell("Players' wages", "H1 Actual")
    Which cost overshot its H2 budget by most pounds? => argmax(column("H2 Actual", "Stewarding") - column("H2 Budget", "Stewarding"))
    What was actual TV income in H1? => none
    What did sponsors really pay over the full year? => cell("Sponsorship", "H1 Actual") + cell("Sponsorship", "H2 Actual")
    Which was the second largest actual income in H1? => arglarge(column("H1 Actual", "Bar"), q("second"))
    + and in H2? => arglarge(column("H2 Actual", "Bar"), q("second"))
    Actual H2 wages as a share of income => cell("Players' wages", "H2 Actual") / cell("Total income", "H2 Actual") ; percent
    Cut actual H2 wages 10%: what's the result then? => cell("Result", "H2 Actual") + cell("Players' wages", "H2 Actual") * q("10%")
    Which cost overshot its H2 budget by most percent? => argmax(growth(column("H2 Budget", "Stewarding"), column("H2 Actual", "Stewarding")))
    Actual H2 gate receipts from cup games only => none
    What were sponsors budgeted to pay over the full year? => cell("Sponsorship", "H1 Budget") + cell("Sponsorship", "H2 Budget")
    How many cost lines went over budget in H1? => count(column("H1 Actual", "Stewarding") > column("H1 Budget", "Stewarding"))
    Actual H2 wages as a share of costs => cell("Players' wages", "H2 Actual") / cell("Total costs", "H2 Actual") ; percent
    How much less than budget did merchandise make in H1? => cell("Club shop", "H1 Budget") - cell("Club shop", "H1 Actual")
    + in percent? => (cell("Club shop", "H1 Budget") - cell("Club shop", "H1 Actual")) / cell("Club shop", "H1 Budget") ; percent
    What did the bar actually take in October? => none
    Cut actual H2 wages 10%: how much is saved? => cell("Players' wages", "H2 Actual") * q("10%")
    How many cost lines were at or over budget in H1? => count(column("H1 Actual", "Stewarding") >= column("H1 Budget", "Stewarding"))
    Actual H1 income excluding the drinks sales => cell("Total income", "H1 Actual") - cell("Bar", "H1 Actual")
    How much more than budget did merchandise make in H2? => cell("Club shop", "H2 Actual") - cell("Club shop", "H2 Budget")
    Actual H1 wages for the women's team => none
    By what percent did actual pitch upkeep rise from H1 to H2? => (cell("Ground upkeep", "H2 Actual") - cell("Ground upkeep", "H1 Actual")) / cell("Ground upkeep", "H1 Actual") ; percent
    Which income lines fell short of plan in H1? => labels(column("H1 Actual", "Bar") < column("H1 Budget", "Bar"))
    What surplus did the club actually make all year? => cell("Result", "H1 Actual") + cell("Result", "H2 Actual")
    + and the budgeted one? => cell("Result", "H1 Budget") + cell("Result", "H2 Budget")
    A new £8,000 sponsor takes actual H2 income to what? => cell("Total income", "H2 Actual") + q("£8,000")
    Actual away travel cost per match in H2 => none
    Average of the actual H2 income lines => mean(column("H2 Actual", "Bar"))
    Bar and shop only, actual for H2 => cell("Bar", "H2 Actual") + cell("Club shop", "H2 Actual")
    Which income lines beat plan in H2? => labels(column("H2 Actual", "Bar") > column("H2 Budget", "Bar"))
    Had H2 upkeep matched budget, what would actual costs be? => cell("Total costs", "H2 Actual") - cell("Ground upkeep", "H2 Actual") + cell("Ground upkeep", "H2 Budget")
    Median of the actual H2 income lines => median(column("H2 Actual", "Bar"))
    Stewarding and policing together, H1 actual => none
    What is the smallest budgeted cost in H1? => min(column("H1 Budget", "Stewarding"))
    Was actual travel spend less in H2 than H1? => cell("Away travel", "H2 Actual") < cell("Away travel", "H1 Actual")
    Which is the smallest budgeted cost in H1? => argmin(column("H1 Budget", "Stewarding"))
    Was the actual H1 surplus at least £20,000? => cell("Result", "H1 Actual") >= q("£20,000")
    What percent of its H1 budget did the bar achieve? => cell("Bar", "H1 Actual") / cell("Bar", "H1 Budget") ; percent
- owner: Kalinda Microfinance
  table: |
    Loan files sampled by internal audit (USD)

    Borrower|Disbursed|Officer|Purpose|Village|Loan|Repaid|Days late
    Abena Osei|2024-01-18|Mwale|Trading|Chipo|600|600|0
    Bisi Coker|2024-02-21|Phiri|Farming|Dedza|1,000|450|45
    Chanda Tembo|2024-03-15|Mwale|Farming|Chipo|1,500|1,200|0
    Dalia Zulu|2024-04-24|Sakala|Tailoring|Ekwen|400|100|90
    Esi Appiah|2024-05-16|Phiri|Trading|Dedza|800|560|30
    Femi Lawal|2024-06-20|Mwale|Transport|Ekwen|2,500|900|12
    Grace Banda|2024-07-17|Sakala|Farming|Chipo|1,200|240|62
    Hawa Diallo|2024-08-22|Mwale|Trading|Dedza|350|280|0
    Idris Bello|2024-09-19|Phiri|Transport|Chipo|1,800|500|0
    Joy Nkosi|2024-10-23|Mwale|Farming|Ekwen|900|150|8
    Kwame Addo|2024-11-14|Sakala|Trading|Chipo|500|50|0
  labels: |
    Officer => Loan agent|Field worker|Credit officer|Handled by ; Guarantor|Auditor
    Village => Community|Locality|Settlement ; Savings group|Collateral
    Loan => Principal|Amount lent|Borrowed|Advance ; Savings|Interest charged|Loan fee
    Repaid => Paid back|Collected|Repayments to date ; Penalties|Written off|Monthly income
    Days late => Days in arrears|DPD|Overdue (days) ; Days to approve|Instalments|Dependants
    Trading => Petty trade|Buying and selling|Market stall|Commerce ; School fees|Housing
    Farming => Agriculture|Crops and livestock|Smallholding ; Fishing|Carpentry
    Transport => Taxi and haulage|Carrying goods|Transportation ; Hairdressing|Medical bills
  questions: |
    How much did Mwale lend for farming? => sum(where(column("Loan"), "Mwale", "Farming"))
    + how many loans was that? => count(where(rows(), "Mwale", "Farming"))
    Who borrowed the third largest sum? => arglarge(column("Loan"), q("third"))
    Total lent everywhere except Chipo => sum(where(column("Loan"), not "Chipo"))
    How much was lent for school fees? => none
    How many clients are 30 days or more behind? => count(column("Days late") >= q("30"))
    Who has paid back the most in dollars? => argmax(column("Repaid"))
    + and as a share of the loan? => argmax(column("Repaid") / column("Loan"))
    What's Femi's loan net of repayments? => cell("Femi Lawal", "Loan") - cell("Femi Lawal", "Repaid")
    A 2% fee on all trading loans brings in what? => sum(where(column("Loan"), "Trading")) * q("2%")
    Money advanced in the first half of the year => sum(where(column("Loan"), q("first half")))
    How much interest has Chanda repaid? => none
    How many clients are more than 30 days behind? => count(column("Days late") > q("30"))
    In how many different villages does Phiri lend? => distinct(where(rows(), "Phiri"), "Village")
    What fraction of Chipo's lending is for farming? => sum(where(column("Loan"), "Chipo", "Farming")) / sum(where(column("Loan"), "Chipo")) ; percent
    What is the median amount borrowed? => median(column("Loan"))
    Total recovered everywhere except Chipo => sum(where(column("Repaid"), not "Chipo"))
    How many loans did officer Ngoma make? => none
    Add a 2% fee to trading loans: what's their total? => sum(where(column("Loan"), "Trading")) * (1 + q("2%"))
    What fraction of farm lending is in Chipo? => sum(where(column("Loan"), "Chipo", "Farming")) / sum(where(column("Loan"), "Farming")) ; percent
    Average days behind, among late payers only => mean(column("Days late") > 0)
    + and among everyone? => mean(column("Days late"))
    How many loans went out after August? => count(where(rows(), after(q("August"))))
    How much was lent in 2023? => none
    Which officer makes the largest loans on average? => argmax(mean_by(column("Loan"), "Officer"))
    If Grace repays another $200, what's her total repaid? => cell("Grace Banda", "Repaid") + q("$200")
    How much went out since August? => sum(where(column("Loan"), since(q("August"))))
    Which officer has lent the least in total? => argmin(sum_by(column("Loan"), "Officer"))
    Total of the group loans in Dedza => none
    How much less did Dedza borrow than Ekwen? => sum(where(column("Loan"), "Ekwen")) - sum(where(column("Loan"), "Dedza"))
    Who still owes the most? => argmax(column("Loan") - column("Repaid"))
    + how much? => max(column("Loan") - column("Repaid"))
    If Grace repays another $200, what does she still owe? => cell("Grace Banda", "Loan") - cell("Grace Banda", "Repaid") - q("$200")
    Average size of the last four loans made => mean(last(column("Loan"), q("four")))
    How many farming loans were rescheduled? => none
    Which of Mwale's clients are fully up to date? => labels(where(rows(), "Mwale", column("Days late") == 0))
    Average size of the first four loans made => mean(first(column("Loan"), q("four")))
    Who is the second furthest behind? => arglarge(column("Days late"), q("second"))
    What percent of Sakala's lending has come back? => sum(where(column("Repaid"), "Sakala")) / sum(where(column("Loan"), "Sakala")) ; percent
    Is any transport loan smaller than $1,500? => any(where(column("Loan"), "Transport") < q("$1,500"))
