- owner: Ardleigh Vale District Council
  table: |
    Property|Cost (£m)|Valuation (£m)|Rent (£000)
    Meridian House|28.5|17.9|1,140
    Foundry Retail Park|19.2|16.4|1,385
    Junction 9 warehouse|14.0|16.8|860
  text: |
    Commercial property holdings
    The three assets were bought between 2017 and 2019, wholly with borrowed money, to replace income lost through cuts in government grant. After interest and debt repayment they contributed £520,000 to services, where the budget looked for £1,300,000. The shortfall is the result of the main tenant leaving two floors of Meridian House and a rent cut imposed by a struggling furniture chain.
    Values are assessed each March by capitalising market rents at yields seen in comparable sales. Falls do not affect council tax unless the property is sold for less than its outstanding debt. While the floors are empty the council bears business rates, service charges and security, together £310,000 a year. The average unexpired lease term is 4.7 years.
    Meridian House cannot lawfully be re-let after 2027 without better insulation and new chillers, priced at £3.6 million. The options appraised by Tennant Rowe were refurbishment and conversion to flats. Officers advise selling the warehouse first, since demand for distribution space is at a peak. No further purchases for yield will be made, and the income risk reserve stands at £2.2 million.
  questions: |
    Why did the council buy these properties? => text("to replace income … government grant")
    What did they contribute to services? => text("£520,000")
    How far below budget was the contribution? => text("£1,300,000") - text("£520,000")
    What caused the income shortfall? => text("the main tenant … furniture chain")
    How are the values assessed? => text("by capitalising market … comparable sales")
    When would a fall in value hit council tax? => text("the property is sold … outstanding debt")
    What costs do we bear on the empty floors? => text("business rates, service charges and security")
    Average lease length remaining? => text("4.7 years")
    What will the insulation and chillers cost? => text("£3.6 million")
    Which options were appraised? => join(text("refurbishment"), text("conversion to flats"))
    Why sell the warehouse first? => text("demand for distribution … a peak")
    What is Foundry Retail Park valued at? => cell("Foundry Retail Park", "Valuation (£m)") ; million
    How much is in the income risk reserve? => text("£2.2 million")
    Who appraised the options? => text("Tennant Rowe")
    What interest rate are we paying on the property loans? => none

- owner: Bramwell Sight Society
  table: |
    Cost of incident (£000)|Incurred|Insured
    Forensic investigation|118|118
    System rebuild|204|95
    Legal advice and notices|67|52
    Lost donations|150|0
  text: |
    Serious incident: ransomware attack
    On 17 February our supporter database and finance system were encrypted. The attackers got in through a former contractor's remote account that had never been disabled. No ransom was paid. The helpline was restored in two days and the finance system in five weeks, the latter taking longer because its backups were stored on the same network.
    Records of 46,000 supporters were copied. They contained names, addresses and giving history, but no card details. We told the data regulator within 48 hours, and it has closed the case without a fine in view of our prompt response and the improvements since made. Lost donations have been estimated by comparing the postponed spring appeal with the average of the previous three.
    The total cost was £539,000 and insurers have accepted £265,000. They declined part of the rebuild on the basis that it improved on what was there before. Cover will be renewed only if two-step sign-in is applied to every account. The trustees have appointed Keystone Secure to watch our systems around the clock for £42,000 a year, and have added training for staff and volunteers.
  questions: |
    When did the attack happen? => text("17 February")
    How did the attackers get in? => text("through a former … been disabled")
    How long was the finance system down? => text("five weeks")
    Why did finance take longer to restore? => text("its backups were … same network")
    How many supporters were affected? => text("46,000")
    What was in the stolen records? => text("names, addresses and giving history")
    Why weren't we fined? => text("our prompt response … since made")
    How were lost donations estimated? => text("by comparing the … previous three")
    How much of the cost falls on us after insurance? => text("£539,000") - text("£265,000")
    Why did insurers refuse part of the rebuild? => text("it improved on … there before")
    What's the condition for renewing cover? => text("two-step sign-in is … every account")
    What did the forensic investigation cost? => cell("Forensic investigation", "Incurred") ; thousand
    Which systems were encrypted? => join(text("supporter database"), text("finance system", "database and"))
    Who monitors our systems now? => text("Keystone Secure")
    Annual cost of the monitoring? => text("£42,000")

- owner: Halcyon Marine Engineering Pte Ltd
  table: |
    S$000|Budget|Actual
    Exchange gain or loss|0|(612)
    Forward contract result|0|385
    Bank charges|(48)|(57)
    Interest received|120|164
  text: |
    Below the operating line: currency commentary
    About 70% of our invoices are in US dollars, whereas wages and yard rent are paid locally. The exchange loss arose on retranslating unpaid customer balances after the US dollar weakened in July. Of the total, S$430,000 is unrealised, that is to say it relates to invoices that have not yet been settled.
    Board policy is to sell forward between half and four-fifths of contracted receipts for the next twelve months. Tenders are not hedged, because the work may never be won. Cover stood at 44% at the month end, below the minimum, as a large rig repair was signed two days before the close; it was put right on 5 August.
    The budget rate was 1.36 and the closing rate 1.29. Each one-cent movement alters annual profit by S$210,000. A natural offset comes from buying steel plate and engine spares in the same currency. Forward contracts of US$14.5 million (June: US$11.0 million) are held with Straits Union Bank and Meranti Bank, and either may call for cash collateral if losses on them pass S$1 million. Options are prohibited without the board's approval.
  questions: |
    What caused the exchange loss? => text("retranslating unpaid customer … in July")
    How much of the loss is unrealised? => text("S$430,000")
    What does unrealised mean here? => text("it relates to … been settled")
    What is our hedging policy? => text("to sell forward … twelve months")
    Why don't we hedge tenders? => text("the work may never be won")
    What was hedge cover at month end? => text("44%")
    Why were we under the minimum cover? => text("a large rig … the close")
    What exchange rate was in the budget? => text("1.36")
    What does a one-cent move do to profit? => text("S$210,000")
    Where does the natural offset come from? => text("buying steel plate … same currency")
    By how much have forward contracts increased since June? => text("US$14.5 million") - text("US$11.0 million") ; million
    Which banks hold our forwards? => join(text("Straits Union Bank"), text("Meranti Bank"))
    When could the banks ask for collateral? => text("if losses on … S$1 million")
    How much interest did we actually receive? => cell("Interest received", "Actual") ; thousand
    What is our exposure to the euro? => none

- owner: University of Carrick Sound
  table: |
    Faculty|Applications|Approved|Annual saving (£000)
    Arts|96|71|4,260
    Science|58|29|2,030
    Health|21|6|410
    Professional services|174|122|5,490
  text: |
    Voluntary severance scheme: closing report
    The scheme was opened in order to remove £15.0 million from the pay bill without compulsory redundancies, and has secured £12.2 million. Leavers receive three weeks' pay for each year of service, up to a maximum of nine months' salary. Staff on externally funded research contracts or with under two years' service were not eligible.
    Applications were refused where the post would have had to be refilled or was needed for professional accreditation. That explains the low approval rate in Health. The cost, £8.1 million, was recognised on the date that each signed agreement became irrevocable, and will be recouped in eight months. Anyone rehired within three years must repay a proportion.
    Departures will lift the ratio of students to academic staff from 16.4 to 18.1. Degrees in German and Music will close to new entrants, with existing students taught to completion by the remaining staff and visiting lecturers. The rest of the target is to be found by holding vacancies open and suspending the promotions round. The unions have lodged a dispute about workload, and their ballot closes on 14 November.
  questions: |
    What was the scheme for? => text("to remove £15.0 million … compulsory redundancies")
    How much saving has been secured? => text("£12.2 million")
    How much of the pay bill target is still to find? => text("£15.0 million") - text("£12.2 million") ; million
    How is a leaver's payment calculated? => text("three weeks' pay … months' salary")
    Who couldn't apply? => text("Staff on externally … years' service")
    On what grounds were applications refused? => text("the post would … professional accreditation")
    What did the scheme cost? => text("£8.1 million")
    When was the cost recognised? => text("on the date … became irrevocable")
    How quickly do we get the money back? => text("eight months")
    Which degrees are closing? => join(text("German"), text("Music"))
    How will the remaining savings be made? => text("by holding vacancies … promotions round")
    How many applications were approved in Science? => cell("Science", "Approved")
    When does the union ballot close? => text("14 November")
    What will the student to staff ratio be afterwards? => text("18.1")
    Who will teach the students left on closing degrees? => text("the remaining staff and visiting lecturers")

- owner: Tamsin Bay Community Energy Society
  table: |
    Site|Forecast (MWh)|Generated (MWh)
    Hilltop turbine|2,350|1,880
    School roofs|410|428
    Weir hydro|620|705
  text: |
    Directors' report on generation
    The turbine had a poor year, standing idle for 58 days while a replacement gearbox bearing was shipped from Denmark. The hydro scheme beat its forecast thanks to a wet summer and a new self-cleaning intake screen. Forecasts are based on twenty years of local weather records, reduced for the ageing of equipment.
    Our maintenance contract guarantees 96% availability, and the supplier must make good the revenue lost below that level. A claim for £41,000 has been agreed. Power is sold to Evergreen Supply at 11.2 pence a unit until September 2026; the schools buy theirs at 14 pence, about half the usual retail price.
    Surpluses are applied first to loan repayments, then to members' interest and lastly to the community fund. The directors propose interest of 4.5%, as against 5.0% last year. The fund received £36,000 and £48,000 in 2025 and 2024, respectively, and paid for draught-proofing visits and a battery for the village hall. Members can withdraw their shares if the board is satisfied that enough cash remains for repairs. Each year £9,000 is put aside to dismantle the turbine and restore the field when the lease ends.
  questions: |
    Why did the turbine underperform? => text("standing idle for … from Denmark")
    Why did hydro beat forecast? => text("a wet summer … intake screen")
    What are the forecasts based on? => text("twenty years of … of equipment")
    What availability is guaranteed? => text("96%")
    How much is the agreed claim? => text("£41,000")
    Who buys our power? => text("Evergreen Supply")
    In what order are surpluses used? => text("first to loan … community fund")
    What interest is proposed for members? => text("4.5%")
    How much did the community fund get over both years? => text("£36,000") + text("£48,000")
    What did the community fund pay for? => join(text("draught-proofing visits"), text("a battery for the village hall"))
    Can I take my shares out? => text("if the board … for repairs")
    What is the yearly set-aside for? => text("to dismantle the … lease ends")
    How much did the school roofs generate? => cell("School roofs", "Generated (MWh)")
    What do the schools pay per unit? => text("14 pence")
    How much is outstanding on the loan? => none

- owner: Rushmere Primary Care Partnership
  table: |
    Drug group|Spend (£000)|Change on last year (%)
    Diabetes|8,940|17.5
    Anticoagulants|4,120|(31.0)
    Respiratory|5,675|2.4
    Pain relief|2,380|(4.8)
  text: |
    Prescribing budget
    Data reach us two months in arrears, so the latest months are accrued using the average daily cost multiplied by the number of dispensing days. On that footing we project spending of £52.8 million against a budget of £50.0 million. Diabetes costs are climbing with wider use of glucose sensors and weekly injections. Anticoagulant costs tumbled when the leading product lost its patent.
    A price concession is a temporary increase in what pharmacies are paid for a medicine in short supply. Concessions applied to 148 products and have cost £1.6 million to date. Practice budgets are weighted for the age of patients, deprivation and care home residents.
    Practices may keep 25% of any underspend, provided they also meet the target for reducing antibiotics; the money has to be spent on equipment or staff training that benefits patients. Unused medicines are thought to waste £900,000 a year, chiefly through automatic reordering of repeat prescriptions. Pharmacists reviewed 3,700 patients taking ten or more drugs and stopped two each on average. The surgeries furthest over budget are Mill Street and Heathside, which will be visited in January.
  questions: |
    How are the latest months accrued? => text("using the average … dispensing days")
    What spend are we projecting? => text("£52.8 million")
    By what percentage will we exceed the budget? => (text("£52.8 million") - text("£50.0 million")) / text("£50.0 million") ; percent
    Why are diabetes costs rising? => text("wider use of … weekly injections")
    Why did anticoagulants get cheaper? => text("the leading product lost its patent")
    What is a price concession? => text("a temporary increase … short supply")
    What have concessions cost so far? => text("£1.6 million")
    What are practice budgets weighted for? => text("the age of … home residents")
    How much of an underspend can a practice keep? => text("25%")
    What must practices spend their retained savings on? => text("equipment or staff … benefits patients")
    What's the main cause of medicine waste? => text("automatic reordering of repeat prescriptions")
    Which surgeries are most over budget? => join(text("Mill Street"), text("Heathside"))
    How much do we spend on respiratory drugs? => cell("Respiratory", "Spend (£000)") ; thousand
    How old is the data when we get it? => text("two months")
    How many patients did pharmacists review? => text("3,700")

- owner: Oxbow Publishing Partners Ltd
  table: |
    List|Titles issued|Advances paid (£000)|Written off (£000)
    Fiction|46|1,380|410
    Cookery|18|720|265
    Children's|33|295|48
    History|21|340|72
  text: |
    Author advances and backlist
    An advance is a payment on account of future royalties that the author does not have to return if sales disappoint. It is normally paid in thirds, on signature, delivery and publication. Unearned balances are reviewed twelve months after publication and written down to the royalties expected from remaining sales and rights deals. This year's charge of £795,000 (last year: £530,000) was swollen by two celebrity cookbooks whose television series were cancelled.
    Backlist, by which we mean any title first published more than a year ago, produced 57% of turnover. It enjoyed a windfall when a 2016 novel was taken up by readers on social media and sold 210,000 copies. Audio grew 28%, helped by a licence with Earshot Media that lasts until 2028.
    Booksellers may return unsold copies for up to 15 months. Slow sellers are moved to print on demand once annual sales drop below 300 copies, which avoids warehouse charges and keeps the rights from reverting. Any offer above £75,000 must now be supported by a sales estimate from outside the commissioning team. Translation rights sold best in Germany and Korea.
  questions: |
    What is an advance? => text("a payment on … sales disappoint")
    When are advances paid? => text("on signature, delivery and publication")
    What are unearned advances written down to? => text("the royalties expected … rights deals")
    Why was the write-off so large? => text("two celebrity cookbooks … were cancelled")
    By what percentage did the write-off charge rise? => (text("£795,000") - text("£530,000")) / text("£530,000") ; percent
    What counts as backlist? => text("any title first … year ago")
    How much of turnover is backlist? => text("57%")
    Who is the audio licence with? => text("Earshot Media")
    How long do booksellers have to return books? => text("up to 15 months")
    When does a book go to print on demand? => text("once annual sales … 300 copies")
    What's the benefit of print on demand? => text("avoids warehouse charges … from reverting")
    Best markets for translation rights? => join(text("Germany"), text("Korea"))
    How many children's titles were issued? => cell("Children's", "Titles issued")
    Above what size does an offer need an independent estimate? => text("£75,000")
    What royalty rate do we pay on e-books? => none

- owner: Stanhope Cross City Council
  table: |
    Audit opinion|This year|Last year
    Substantial assurance|9|12
    Reasonable assurance|21|22
    Limited assurance|8|4
    No assurance|1|0
  text: |
    Annual report of the head of internal audit
    The table compares the opinions given on completed reviews in each of the last two years. Limited assurance signifies that significant weaknesses put the objectives of a service at risk. No assurance signifies that controls are absent or routinely ignored, and was given to the markets service, where stall rents were collected in cash without receipts.
    We delivered 840 of 960 planned days, the remainder being lost to a vacancy and an unplanned investigation at the crematorium. Topics are selected by scoring each service for size, recent change and time since its last review. Managers completed 68% of high-priority actions on time; any that is more than 90 days late is reported to this committee with the director in attendance.
    Data matching identified 1,130 wrongly claimed single person discounts, worth £452,000. Separately, £87,000 was paid to a fraudster after a supplier's bank details were changed on the strength of an email. Changes are now confirmed by telephoning a number already on file. Our work conforms with the Public Audit Practice Code, as an external assessor found in June 2023. Next year's plan gives priority to procurement cards and agency workers.
  questions: |
    What does the table compare? => text("the opinions given … two years")
    What does limited assurance mean? => text("significant weaknesses put … at risk")
    Which service got no assurance? => text("the markets service")
    What was wrong in markets? => text("stall rents were … without receipts")
    What share of planned audit days was delivered? => text("840") / text("960") ; percent
    Why weren't all the planned days delivered? => text("a vacancy and … the crematorium")
    How are audit topics chosen? => text("by scoring each … last review")
    What proportion of high-priority actions were done on time? => text("68%")
    How much did we lose to the fraudster? => text("£87,000")
    How do we check bank detail changes now? => text("by telephoning a … on file")
    What standard does internal audit follow? => text("the Public Audit Practice Code")
    What are next year's priorities? => join(text("procurement cards"), text("agency workers"))
    How many limited assurance opinions were there last year? => cell("Limited assurance", "Last year")
    What were the wrongly claimed discounts worth? => text("£452,000")
    How did the fraudulent payment come about? => text("a supplier's bank … an email")

- owner: Newlands Pathway Trust
  table: |
    Cohort|Starters|In work at six months|Payments earned (£000)
    Spring|140|49|245
    Summer|165|66|318
    Autumn|152|41|204
  text: |
    Prison leavers' employment contract
    The commissioner pays £600 for each person enrolled and £3,300 for each sustained job, which the contract defines as at least 16 hours of paid work a week for 26 weeks. Outcome income is booked only after payslips have been checked by the independent validator. A further £118,000 of claims is awaiting evidence, as participants often change phones and lose touch once they are working.
    The autumn group did less well. Many were released early at short notice with nowhere to live, and the building trade was laying people off. Across the year 34% found lasting work, while the contract breaks even at 38%. The best employers have been rail maintenance and commercial kitchens.
    Working capital comes from a £500,000 loan from Common Good Finance, of which £350,000 is drawn. Interest is 6%, and the last fifth of the principal is forgiven if reoffending among participants is ten points below that of a comparison group. Either side may end the contract on six months' notice. The trustees have asked for the enrolment fee to be raised to reflect the time that coaches spend finding accommodation.
  questions: |
    What do we get paid per sustained job? => text("£3,300")
    What counts as a sustained job? => text("at least 16 … 26 weeks")
    When is outcome income booked? => text("only after payslips … independent validator")
    Why is evidence hard to get? => text("participants often change … are working")
    Why did the autumn group do worse? => text("Many were released … people off")
    What success rate do we need to break even? => text("38%")
    Which sectors have been the best employers? => join(text("rail maintenance"), text("commercial kitchens"))
    Who lent us the working capital? => text("Common Good Finance")
    How much of the loan is undrawn? => text("£500,000") - text("£350,000")
    Under what condition is part of the loan forgiven? => text("if reoffending among … comparison group")
    What's the notice period on the contract? => text("six months")
    Why do we want a higher enrolment fee? => text("to reflect the … finding accommodation")
    How many started in the summer cohort? => cell("Summer", "Starters")
    Value of claims waiting for evidence? => text("£118,000")
    How many coaches do we employ? => none

- owner: Ferrybridge Cold Foods Ltd
  table: |
    Line|Efficiency (%)|Downtime (hours)|Waste (%)
    Pies|71|46|3.8
    Ready meals|64|83|5.6
    Desserts|78|29|2.9
  text: |
    Factory performance and product recall
    Line efficiency is good output expressed as a share of what the line could make at full speed in the hours staffed. Ready meals trailed because of repeated faults on the tray sealer and frequent changeovers for short promotional runs. Giveaway, the product we put in a pack beyond its declared weight, cost £54,000 in the month and £61,000 in the month before.
    On 9 October we recalled 38,000 fish pies after a supplier changed a sauce recipe without declaring that it contained mustard. Nobody was harmed. The provision of £420,000 comprises customer refunds, retailers' handling charges and disposal of stock. We expect to recover £300,000 from the supplier, Saxby Sauces, but have recognised nothing since its insurer has yet to accept the claim.
    Fixed overheads were under-absorbed by £73,000, as the line stood still for four days during the investigation. Every delivery of sauce is now held until an allergen test comes back clear. Retailers fine us when fewer than 98.5% of cases arrive on time, and we achieved 96.2%. Unannounced audits at Goole and Selby were both passed. A new sealer arrives in 14 weeks.
  questions: |
    What is line efficiency? => text("good output expressed … hours staffed")
    Why is the ready meals line lagging? => text("repeated faults on … promotional runs")
    What's giveaway? => text("the product we … declared weight")
    How many pies were recalled? => text("38,000")
    What caused the recall? => text("a supplier changed … contained mustard")
    What is in the recall provision? => text("customer refunds, retailers' … of stock")
    What would the recall cost net of the expected recovery? => text("£420,000") - text("£300,000")
    Why haven't we booked the recovery? => text("its insurer has … the claim")
    Which supplier was at fault? => text("Saxby Sauces")
    Why were overheads under-absorbed? => text("the line stood … the investigation")
    When do retailers fine us? => text("when fewer than … on time")
    How many hours of downtime on desserts? => cell("Desserts", "Downtime (hours)")
    Which sites passed their audits? => join(text("Goole"), text("Selby"))
    How long until the new sealer comes? => text("14 weeks")
    What on-time delivery did we achieve? => text("96.2%")

- owner: Merriden Polytechnic University
  table: |
    £000|2024|2023|2022
    Licence income|1,860|1,420|1,510
    Sales of shares|4,300|0|780
    Patent costs|(640)|(585)|(530)
    Paid to inventors|(1,725)|(390)|(655)
  text: |
    Commercialising our discoveries
    Academics disclosed 112 inventions, and we filed 31 patents and formed five companies. The year's share proceeds came from the takeover of Voltaic Membranes, a battery venture founded in 2015. Another £1.4 million is held in escrow for 18 months to meet any warranty claims by the buyer.
    The university now takes 10% of a new software company and 25% of one built on laboratory patents, having formerly taken 40% of both. The stakes were lowered because investors said that founders were left with too little incentive. Net licence income is divided equally among the inventors, their department and central funds. A patent is allowed to lapse if no licensee has been found within four years.
    Holdings are valued at the price of the most recent funding round, discounted where milestones have since been missed. The portfolio stood at £17.5 million, down from £20.0 million, after the failure of a wound dressing in clinical trials. The proof-of-concept fund gives up to £50,000 for building prototypes and testing the market. Most of our companies remain nearby, at Canal Basin Labs and the Enterprise Quarter.
  questions: |
    How many patents did we file? => text("31")
    Where did this year's share proceeds come from? => text("the takeover of Voltaic Membranes")
    Why is money held in escrow? => text("to meet any … the buyer")
    For how long is the escrow held? => text("18 months")
    What stake do we take in a software spin-out? => text("10%")
    Why did we cut our stakes? => text("investors said that … little incentive")
    How is licence income shared? => text("equally among the … central funds")
    When do we let a patent lapse? => text("if no licensee … four years")
    How are the holdings valued? => text("at the price … been missed")
    Why did the portfolio lose value? => text("the failure of … clinical trials")
    What was the percentage change in the portfolio's value? => (text("£17.5 million") - text("£20.0 million")) / text("£20.0 million") ; percent
    What was licence income in 2023? => cell("Licence income", "2023") ; thousand
    Where are most of the spin-outs based? => join(text("Canal Basin Labs"), text("the Enterprise Quarter"))
    Maximum proof-of-concept award? => text("£50,000")
    How many people do our spin-outs employ? => none

- owner: Almshouses of the Holy Well
  table: |
    £000|Holy Well Charity|Weavers' Homes|Combined
    Housing properties|5,240|1,860|7,100
    Investments|3,115|420|3,535
    Cash|486|74|560
    Loans|(610)|(295)|(905)
  text: |
    Proposed merger with Weavers' Homes
    The Weavers' trustees approached us in May, having been unable to replace their retiring clerk or to afford new roofs. Their 18 cottages would join our 52 flats. The transfer would be accounted for as a gift, with the net assets brought in at fair value and the surplus shown as income.
    Residents are not tenants. They pay a weekly maintenance contribution, which goes towards repairs, the warden and the alarm service, of £128 with us and £104 at Weavers'; the two will be aligned over four years so that nobody faces a sudden increase. Applicants must be over 60, of limited means and resident in the parish for five years.
    Our enquiries revealed damp in six cottages and an unregistered right of way. Putting the buildings right will cost £340,000, while savings of £27,000 a year should come from a single audit and shared insurance. The merger will complete on 1 April provided that the regulator approves a new governing scheme and the lender consents. Permanent endowment cannot be spent, but may be borrowed against if it is replaced within 25 years. Two Weavers' trustees will join our board.
  questions: |
    Why does Weavers' want to merge? => text("unable to replace … new roofs")
    How many homes would we have altogether? => text("18") + text("52")
    How would the transfer be accounted for? => text("as a gift, … as income")
    What does the weekly contribution go towards? => text("repairs, the warden … alarm service")
    What do Weavers' residents pay each week? => text("£104")
    Why is the alignment being phased? => text("so that nobody … sudden increase")
    Who is eligible to apply for a home? => text("over 60, of … five years")
    What problems did due diligence turn up? => join(text("damp in six cottages"), text("an unregistered right of way"))
    What will the building repairs cost? => text("£340,000")
    Where will the savings come from? => text("a single audit and shared insurance")
    What conditions must be met for completion? => text("the regulator approves … lender consents")
    When will the merger complete? => text("1 April")
    What are the combined investments? => cell("Investments", "Combined") ; thousand
    How much will we save a year? => text("£27,000")
    Over how long will contributions be aligned? => text("four years")

- owner: Greater Ansley Airport Authority
  table: |
    Revenue ($000)|Year to date|Budget
    Landing fees|8,420|8,900
    Parking|14,760|13,250
    Rental cars|6,105|6,000
    Food and retail|3,340|3,720
  text: |
    Monthly financial highlights
    Boardings totaled 1.62 million, against 1.50 million in the same period last year. Landing fees nonetheless missed budget, as carriers flew fewer but fuller aircraft and a cargo operator moved its night flights elsewhere. The fee, $3.85 per thousand pounds, is set to recover the net cost of the airfield from the airlines that use it, and is trued up each October.
    Parking benefited from the $2 increase in the daily garage rate and longer leisure trips. Concessionaires pay the greater of a guaranteed annual minimum or a percentage of gross sales. Food and retail lagged while the Concourse B food court was boarded up for renovation.
    Airline cost per boarding was $7.40, compared with $9.15 at peer airports. Landing fees are waived for 24 months when a carrier opens a route not served in the previous year; Austin and Raleigh qualified this spring. The passenger facility charge of $4.50 is restricted to debt service on the terminal and the runway extension. Unrestricted cash equals 512 days of operating expenses, above the policy floor of 365 days. Our bonds were upgraded in April in recognition of steady traffic and falling debt.
  questions: |
    How many boardings so far this year? => text("1.62 million")
    What's the growth in boardings? => (text("1.62 million") - text("1.50 million")) / text("1.50 million") ; percent
    Why did landing fees miss budget? => text("carriers flew fewer … flights elsewhere")
    How is the landing fee set? => text("to recover the … use it")
    Why is parking ahead? => text("the $2 increase … leisure trips")
    What do concessionaires pay us? => text("the greater of … gross sales")
    What is our airline cost per boarding? => text("$7.40")
    When does an airline get its landing fees waived? => text("when a carrier … previous year")
    Which new routes qualified? => join(text("Austin"), text("Raleigh"))
    What can the passenger facility charge be used for? => text("debt service on … runway extension")
    How many days of cash do we have? => text("512 days")
    Why were our bonds upgraded? => text("steady traffic and falling debt")
    How far is parking revenue above budget? => cell("Parking", "Year to date") - cell("Parking", "Budget") ; thousand
    What's the policy minimum for cash? => text("365 days")
    When will the food court reopen? => none

- owner: Linthorpe Community Health Services
  table: |
    Pathway|Places|Average occupancy (%)|Cost per day (£)
    Frailty|60|88|142
    Respiratory|40|73|118
    Heart failure|25|52|165
  text: |
    Evaluation of the hospital at home pilot
    A virtual ward is a service in which patients who would otherwise be in hospital are monitored and treated in their own homes. Ours admitted 3,240 people in its first year, at a cost of £4.9 million, and is estimated to have freed beds worth £6.3 million. The estimate was made by matching each patient with a similar inpatient from the year before. Little of the benefit is cash, because the beds released were at once filled by other patients.
    Each patient is lent a tablet, an oxygen monitor and a blood pressure cuff, and stays for 7.5 days on average. People are accepted only if they have a working telephone and can reach the toilet unaided. Readmission within a month was 11%, against 14% for the comparison group. Heart failure places were underused owing to cardiologists' reluctance to refer and the lack of weekend blood tests.
    Carers' views were mixed, the main complaint being anxiety about coping alone at night. National funding ceases on 30 September. The board is invited to continue the frailty and respiratory pathways for two years and to extend them to Ormsby and Skelder.
  questions: |
    What is a virtual ward? => text("a service in … own homes")
    How many people were admitted? => text("3,240")
    By how much does the value of beds freed exceed the cost? => text("£6.3 million") - text("£4.9 million") ; million
    How was the benefit estimated? => text("by matching each … year before")
    Why doesn't it save us cash? => text("the beds released … other patients")
    What kit do patients get? => text("a tablet, an … pressure cuff")
    How long is the average stay? => text("7.5 days")
    What must be true for a patient to be accepted? => text("they have a … toilet unaided")
    What was the readmission rate in the comparison group? => text("14%")
    Why were heart failure places underused? => text("cardiologists' reluctance to … blood tests")
    What did carers complain about? => text("anxiety about coping alone at night")
    When does national funding stop? => text("30 September")
    What is the daily cost on the frailty pathway? => cell("Frailty", "Cost per day (£)")
    Where would the service be extended to? => join(text("Ormsby"), text("Skelder"))
    What did the pilot cost? => text("£4.9 million")
