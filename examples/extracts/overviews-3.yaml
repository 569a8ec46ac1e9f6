- owner: Harrowfield Agritech, Inc.
  table: |
    Product line|Our share %|Largest rival's share %
    Guidance systems|27|41
    Soil sensors|35|18
    Farm software|12|23
  text: |
    Competition
    The market for precision farming tools is fragmented and changes quickly. In guidance systems we face Drummond Tractor and Avelar Positioning, both of which have far greater resources than we do, while in software we compete with seed companies that give their applications away. The shares in the table are management estimates drawn from dealer surveys and import statistics.
    Growers choose among suppliers on the basis of accuracy, ease of installation, dealer support and price. We believe our main advantage is that our kits work on mixed fleets of any make or age. Our principal weakness is a thin dealer network in Brazil, where we have 42 outlets, as compared with 610 in North America.
    Average selling prices for receivers fell 9% in 2023 and 4% in 2022. The steeper decline resulted from the entry of low-cost Asian manufacturers and discounting to clear an older model. New entrants nonetheless face significant barriers, such as the expense of building a correction signal network and the need for several seasons of field data. We responded in September 2023 by lengthening our warranty to five years.
  questions: |
    Who are the main rivals in guidance systems? => join(text("Drummond Tractor"), text("Avelar Positioning"))
    How do growers choose a supplier? => text("on the basis … and price")
    What is the company's edge? => text("our kits work … or age")
    How much did receiver prices fall in 2022? => text("4%")
    Why did prices fall faster in 2023? => text("the entry of … older model")
    What is our market share in soil sensors? => cell("Soil sensors", "Our share %") ; percent
    What keeps new competitors out? => text("the expense of … field data")
    What are the market share estimates based on? => text("dealer surveys and import statistics")
    How many outlets are there in Brazil? => text("42")
    What is the biggest weakness? => text("a thin dealer network in Brazil")
    How many outlets are there in Brazil and North America combined? => text("42") + text("610")
    How long is the warranty now? => text("five years")
    What is the total size of the precision farming market? => none
    Who does the company compete with in software? => text("seed companies that … applications away")
    When was the warranty extended? => text("September 2023")

- owner: Loxley Parcel Network plc
  table: |
    Bonus measure|Weight %|Payout % of maximum
    Adjusted operating profit|50|64
    Free cash flow|20|100
    On-time delivery|15|0
    Personal objectives|15|80
  text: |
    Annual bonus outcome
    The maximum opportunity was 175% of salary, half of which is earned for on-target performance. Adjusted operating profit came to £212 million against a target of £205 million and a stretch level of £230 million. For bonus purposes, profit is restated at budgeted exchange rates and stripped of property disposal gains, so that management is neither rewarded nor penalised for matters beyond its control.
    On-time delivery is the proportion of parcels that arrive on the promised day at the first attempt. The result of 91.3% missed the 94.0% threshold, following a sorting machine failure at Rugby and a shortage of drivers before Christmas. The chief executive’s personal objectives centred on agreeing a pay deal with the union and launching the locker network.
    Nothing is paid under any measure unless profit exceeds £170 million. Bonuses were settled in June 2024. For the coming year, personal objectives will be replaced by a measure of carbon emitted per parcel. Next year’s targets are withheld for now because the Board regards them as commercially sensitive.
  questions: |
    What was the profit target for the bonus? => text("£205 million")
    Why was the delivery target missed? => text("a sorting machine … before Christmas")
    How is profit adjusted for the bonus? => text("restated at budgeted … disposal gains")
    What is the most a director can get as bonus? => text("175% of salary")
    What is on-time delivery? => text("the proportion of … first attempt")
    What was the payout on personal objectives? => cell("Personal objectives", "Payout % of maximum") ; percent
    What were the CEO's personal goals? => text("agreeing a pay … locker network")
    By how much did profit beat the target? => text("£212 million") - text("£205 million") ; million
    Why aren't next year's targets shown? => text("the Board regards … commercially sensitive")
    What were the on-time result and its threshold? => join(text("91.3%"), text("94.0%"))
    What will replace personal objectives? => text("a measure of … per parcel")
    When were bonuses paid? => text("June 2024")
    What profit must be exceeded before any bonus is paid? => text("£170 million")
    Why is profit restated for bonus purposes? => text("so that management … its control")
    What was the stretch level? => text("£230 million")

- owner: Tidewater Pixel Games Corp.
  table: |
    In millions|2022|2021
    Monthly active users|84.6|97.2
    Daily active users|19.3|21.8
    Monthly payers|2.4|2.3
  text: |
    Player Metrics
    Daily active users are individuals who open one of our games on a given day, averaged over the period. Someone who plays two games, or one game on two devices, is counted twice, as we lack the data to link anonymous accounts. Audience shrank in 2022 with the lifting of stay-at-home orders and our withdrawal of three aging puzzle titles.
    Bookings equal revenue plus the change in deferred revenue, and were $738 million in 2022 and $702 million in 2021. We regard bookings as a timelier indicator than revenue, which is spread over an estimated player life of nine months. Bookings grew despite the smaller audience on the strength of season passes and limited-time tournaments.
    Our two largest games, Harbor Barons and Gemstone Trail, generated 39% and 22% of bookings, respectively. App store operators keep 30% of each purchase. In the second quarter we improved our detection of automated accounts, which lowered reported monthly users by about 1.7 million. The metrics are produced by an internal analytics system and have not been independently verified.
  questions: |
    What are bookings? => text("revenue plus the … deferred revenue")
    Why did the audience get smaller? => text("the lifting of … puzzle titles")
    Which are the two biggest games? => join(text("Harbor Barons"), text("Gemstone Trail"))
    What share of bookings came from Gemstone Trail? => text("22%")
    Why are some players counted twice? => text("we lack the … anonymous accounts")
    How many daily active users were there in 2021? => cell("Daily active users", "2021") ; million
    How did bookings grow with fewer players? => text("season passes and limited-time tournaments")
    What cut do app stores take? => text("30%")
    What was the effect of better bot detection? => text("lowered reported monthly … 1.7 million")
    What is the estimated player life? => text("nine months")
    How much advertising revenue was earned in 2022? => none
    Who counts as a daily active user? => text("individuals who open … the period")
    What was the growth rate of bookings? => (text("$738 million") - text("$702 million")) / text("$702 million") ; percent
    Where do the metrics come from? => text("an internal analytics system")
    Bookings in 2021? => text("$702 million")

- owner: Ravensby Chemicals plc
  table: |
    Holder|Shares (million)|Voting rights %
    Ravensby Family Trust|41.2|18.6
    Northlight Asset Management|19.7|8.9
    Cobalt Pension Partners|11.3|5.1
    Employee Benefit Trust|4.4|2.0
  text: |
    Share capital and substantial holdings
    The Company has one class of ordinary shares of 10p each, listed in London, with a secondary listing in Johannesburg. The table gives the interests of 2% or more notified to us by 31 December 2023. On 9 February 2024 Northlight advised that its stake had risen to 10.2%.
    Under a relationship agreement, the Family Trust may nominate one director for as long as it holds at least 15% of the votes. In return it has undertaken to deal with the Company at arm’s length and not to seek a delisting. The Employee Benefit Trust holds shares to satisfy awards under staff incentive schemes and has waived its right to dividends.
    At the last annual meeting the directors were authorised to buy back up to 22,150,000 shares, and 3,400,000 were subsequently acquired for £27.9 million and placed in treasury. Treasury shares carry no votes. There are no restrictions on transfer, except that the Board may refuse to register shares that are not fully paid.
  questions: |
    Where is the secondary listing? => text("Johannesburg")
    What does the table give? => text("the interests of … December 2023")
    For how long can the family appoint a director? => text("for as long … the votes")
    What has the Family Trust promised in return? => text("to deal with … a delisting")
    What percentage of votes does Cobalt Pension Partners have? => cell("Cobalt Pension Partners", "Voting rights %") ; percent
    Why does the Employee Benefit Trust own shares? => text("to satisfy awards … incentive schemes")
    What is Northlight's latest stake? => text("10.2%")
    How many shares remain under the buyback authority? => text("22,150,000") - text("3,400,000")
    How much did the buyback cost? => text("£27.9 million")
    Is there any exception to free transfer of shares? => text("the Board may … fully paid")
    What is the nominal value of a share? => text("10p")
    In which cities are the shares listed? => join(text("London"), text("Johannesburg"))
    When did Northlight report its increase? => text("9 February 2024")
    What has the employee trust given up? => text("its right to dividends")
    What was done with the shares bought back? => text("placed in treasury")

- owner: Sablewood Medical Devices, Inc.
  table: |
    $ millions|2023|2022|2021
    Net income|58.3|41.7|66.0
    Interest and taxes|34.9|27.2|30.4
    Depreciation and amortization|47.5|44.1|36.8
    Other adjustments|39.6|52.3|21.5
    Adjusted EBITDA|180.3|165.3|154.7
  text: |
    Non-GAAP Measures
    The table reconciles net income to Adjusted EBITDA for the last three years. Our board relies on this measure to approve budgets and to size the annual bonus pool, and our lenders use a similar one to test covenants. Its chief limitation is that it ignores the cash needed to replace worn equipment and to service debt.
    (1) Other adjustments comprise stock-based compensation, acquisition costs, legal settlements and spending to comply with new European device rules. Stock-based compensation was $24.0 million, $20.5 million and $16.2 million in 2023, 2022 and 2021, respectively.
    (2) The 2022 figure includes $18.0 million paid to settle a patent dispute over our hip stem. Compliance spending, which we expect to end in 2026, is added back because it is a one-off cost of re-registering existing products.
    Adjusted EBITDA margin slipped to 21.3% from 22.0%, as higher titanium prices and sales force expansion outweighed factory savings. Beginning in 2023 we no longer add back upfront license payments, and earlier years have been recast.
  questions: |
    What does the board use Adjusted EBITDA for? => text("to approve budgets … bonus pool")
    What is in other adjustments? => text("stock-based compensation, acquisition … device rules")
    What was stock-based compensation in 2022? => text("$20.5 million")
    What's wrong with Adjusted EBITDA as a measure? => text("it ignores the … service debt")
    Why did the margin slip? => text("higher titanium prices … factory savings")
    What was depreciation and amortization in 2021? => cell("Depreciation and amortization", "2021") ; million
    What was the lawsuit about? => text("a patent dispute … hip stem")
    When should compliance spending end? => text("2026")
    Why is compliance spending added back? => text("it is a … existing products")
    What leverage ratio do the covenants allow? => none
    What was average stock-based compensation in 2023 and 2022? => average(text("$24.0 million"), text("$20.5 million")) ; million
    How much was the settlement? => text("$18.0 million")
    What is no longer added back? => text("upfront license payments")
    What was the margin this year and last? => join(text("21.3%"), text("22.0%"))
    What does the table reconcile? => text("net income to … three years")

- owner: Glenmorrow Distillers Ltd
  table: |
    Packaging (tonnes)|2024|2023
    Glass|38,400|41,900
    Cardboard|6,150|7,020
    Plastic|410|655
    Metal closures|290|305
  text: |
    Packaging and waste
    Glass accounts for 44% of our value chain footprint, so it is where we concentrate our effort. The weight of our flagship bottle was brought down from 620 grams to 495 grams by thinning the base and shortening the neck. Cardboard use fell after we stopped supplying gift boxes with whiskies aged under twelve years.
    We class a pack as recyclable if it can be collected at the kerbside in our five biggest markets without being taken apart. On that basis 92% qualifies (2023: 87%); the remainder consists of ceramic decanters, cork stoppers and miniature bottles. Recycled content in clear glass remains low, at 28%, owing to a scarcity of colour-sorted cullet in Scotland.
    Spent grain is sold as cattle feed, while pot ale is piped to a digester at Keith that produces gas for our stills. No operational waste has gone to landfill since August 2021. Producer responsibility levies, which are charged by weight and type of material, are expected to cost £3.1 million next year.
  questions: |
    How was the bottle made lighter? => text("by thinning the … the neck")
    When is a pack classed as recyclable? => text("if it can … taken apart")
    What does the non-recyclable packaging consist of? => text("ceramic decanters, cork … miniature bottles")
    How many grams were taken out of the flagship bottle? => text("620") - text("495")
    Why is recycled content in clear glass low? => text("a scarcity of … in Scotland")
    How many tonnes of plastic were used in 2023? => cell("Plastic", "2023")
    What happens to spent grain? => text("sold as cattle feed")
    Since when has nothing gone to landfill? => text("August 2021")
    Why less cardboard? => text("we stopped supplying … twelve years")
    What will the levies cost next year? => text("£3.1 million")
    What share of packaging was recyclable in 2024 and 2023? => join(text("92%"), text("87%"))
    How are the levies charged? => text("by weight and type of material")
    Where is the digester? => text("Keith")
    How much of the footprint is due to glass? => text("44%")
    What does the flagship bottle weigh now? => text("495 grams")

- owner: Pinnock Data Centers, Inc.
  table: |
    Lease expiry|Number of leases|Annualized rent ($000)
    2024|312|88,450
    2025|247|102,310
    2026|158|74,920
    Thereafter|203|296,700
  text: |
    Tenants and Lease Expirations
    The schedule shows when the leases in place at December 31, 2023 fall due, assuming that no tenant exercises a renewal option. Annualized rent is the contractual base rent for December multiplied by twelve, before any free-rent periods. It does not include metered power, which is billed to tenants at cost.
    Our tenants are mostly cloud providers, banks and government agencies. The largest contributes 16.8% of annualized rent and the second largest 7.3%. Wholesale leases generally run for ten to fifteen years with annual increases of 2.5%, whereas retail colocation leases run for two to three years and renew automatically unless either side objects.
    Rents on renewal rose 6.9% in 2023 after falling 1.2% in 2022. The turnaround came about because utility connection delays have restricted new supply just as demand for machine learning capacity has surged. Vacancy is lowest in Northern Virginia and highest in Houston, where an energy trading tenant filed for bankruptcy in May. Tenants seldom leave, given the cost and outage risk of moving live equipment.
  questions: |
    How is annualized rent calculated? => text("the contractual base … free-rent periods")
    Who are the tenants? => text("cloud providers, banks … government agencies")
    How much rent comes from the biggest tenant? => text("16.8%")
    Why did renewal rents turn upward? => text("utility connection delays … has surged")
    How many leases expire in 2025? => cell("2025", "Number of leases")
    How long are wholesale leases? => text("ten to fifteen years")
    Why do tenants rarely move out? => text("the cost and … live equipment")
    What assumption does the schedule make? => text("no tenant exercises a renewal option")
    Where is vacancy lowest and highest, respectively? => join(text("Northern Virginia"), text("Houston"))
    What is the name of the largest tenant? => none
    What share of rent do the two largest tenants make up together? => text("16.8%") + text("7.3%") ; percent
    What is the yearly rent increase on wholesale leases? => text("2.5%")
    What is left out of annualized rent? => text("metered power")
    What happened in Houston? => text("an energy trading … in May")
    By how much did renewal rents fall in 2022? => text("1.2%")

- owner: Eastmere Savings Bancorp
  table: |
    Officer|Required multiple of salary|Actual multiple
    Chief executive officer|6|11.4
    Chief financial officer|3|4.2
    Chief risk officer|3|1.9
    General counsel|2|2.6
  text: |
    Stock Ownership Guidelines and Recoupment
    Our guidelines exist to ensure that executives bear the same risks as long-term shareholders. Holdings that count toward the requirement are shares owned outright, shares in the savings plan and unvested time-based units; unexercised options and unearned performance shares are disregarded. Compliance is tested each March using the average closing price for the preceding 90 days, most recently $38.60 (prior year: $42.15).
    Officers have five years from appointment to comply, and until they do they must retain 75% of the net shares from each award. The chief risk officer is below the guideline because she joined only in November 2022.
    Under the recoupment policy adopted on October 2, 2023, the Board must recover excess incentive pay if the financial statements are restated, regardless of fault. The look-back period is three fiscal years. The Board may also cancel awards for conduct that causes serious reputational harm. Directors and officers are prohibited from short selling, hedging with derivatives and pledging our stock as loan collateral.
  questions: |
    Why does the bank have ownership guidelines? => text("to ensure that … long-term shareholders")
    Which holdings count toward the requirement? => text("shares owned outright … time-based units")
    How long do officers have to comply? => text("five years")
    Why is the chief risk officer short of the guideline? => text("she joined only in November 2022")
    When must the Board claw back pay? => text("if the financial … of fault")
    What multiple of salary does the chief financial officer actually hold? => cell("Chief financial officer", "Actual multiple")
    What are insiders banned from doing? => text("short selling, hedging … loan collateral")
    When was the recoupment policy adopted? => text("October 2, 2023")
    Which holdings are disregarded? => join(text("unexercised options"), text("unearned performance shares"))
    How much of each award must be kept until the guideline is met? => text("75%")
    How is compliance tested? => text("using the average … 90 days")
    By how much did the test price fall from the prior year? => text("$42.15") - text("$38.60")
    How far back can the clawback reach? => text("three fiscal years")
    For what else can awards be cancelled? => text("conduct that causes … reputational harm")
    What share price was used in the latest test? => text("$38.60")

- owner: Aurelian Skyways Holdings
  table: |
    Aircraft type|Owned|Leased|On order
    Narrow-body|64|48|55
    Wide-body|11|9|6
    Turboprop|18|4|0
  text: |
    Fleet and operating statistics
    The average age of the fleet was 8.6 years at the year end, down from 9.4 years. Aircraft on order will be used to replace the oldest leased jets and to open routes to West Africa. Deliveries are running about seven months late on account of engine inspections and a shortage of cabin seats, and we have received €34 million in credits from the manufacturer.
    Capacity is expressed in available seat kilometres, that is, the number of seats for sale multiplied by the distance flown. Load factor is the percentage of that capacity filled by paying passengers, and reached 87.2% (last year: 83.5%). We carried 31.8 million passengers, compared with 27.4 million.
    Ancillary revenue, which takes in baggage charges, seat selection and commission on car hire, averaged €23.10 per passenger. Punctuality deteriorated to 71% as a result of air traffic control strikes and summer thunderstorms; a flight is deemed punctual if it reaches the gate within 15 minutes of schedule. The turboprops, based at Palermo, will all be retired by 2027.
  questions: |
    What is load factor? => text("the percentage of … paying passengers")
    Why are the new planes late? => text("engine inspections and … cabin seats")
    How old is the fleet on average? => text("8.6 years")
    What will the ordered aircraft be used for? => text("to replace the … West Africa")
    How many wide-body aircraft are leased? => cell("Wide-body", "Leased")
    What does ancillary revenue include? => text("baggage charges, seat … car hire")
    When does a flight count as on time? => text("if it reaches … of schedule")
    How much compensation came from the manufacturer? => text("€34 million")
    What are available seat kilometres? => text("the number of … distance flown")
    How much of next year's fuel is hedged? => none
    What was the percentage growth in passengers? => (text("31.8 million") - text("27.4 million")) / text("27.4 million") ; percent
    Why did punctuality get worse? => text("air traffic control … summer thunderstorms")
    What was the load factor this year and last year? => join(text("87.2%"), text("83.5%"))
    Where are the turboprops based? => text("Palermo")
    What is ancillary revenue per passenger? => text("€23.10")

- owner: Juniper Hollow Learning, Inc.
  table: |
    Students enrolled|Fall 2023|Fall 2022
    Nursing|21,460|19,830
    Business|12,115|13,540
    Information technology|8,720|8,195
    Education|4,380|4,610
  text: |
    Regulation of Our Schools
    Our universities depend on federal student aid, which supplied 76% of cash receipts in 2023 and 79% in 2022. An institution loses eligibility if that proportion exceeds 90% for two consecutive years. Our share declined as more students had tuition paid by their employers.
    The cohort default rate measures the percentage of borrowers who default within three years of starting repayment. Our latest rate was 6.4%, well under the 30% ceiling. We are accredited by the Western Plains Commission on Colleges, whose next full review is scheduled for spring 2027. Separately, each nursing program needs approval from a state board, which looks at licensing exam pass rates, faculty credentials and the availability of clinical placements.
    In April 2023 our Tampa campus was placed on probation after its pass rate fell short for a second year. Probation bars the campus from enlarging its intake. We have posted a $22.5 million letter of credit, previously $15.0 million, to cover refunds owed to students who withdraw mid-term.
  questions: |
    How much of cash receipts came from federal aid in 2022? => text("79%")
    How could a school lose its eligibility for aid? => text("if that proportion … consecutive years")
    What does the cohort default rate measure? => text("the percentage of … starting repayment")
    Who accredits the universities? => text("the Western Plains … on Colleges")
    Why was Tampa put on probation? => text("its pass rate … second year")
    What was the change in nursing enrollment from fall 2022 to fall 2023? => cell("Nursing", "Fall 2023") - cell("Nursing", "Fall 2022")
    What do state boards look at? => text("licensing exam pass … clinical placements")
    What is the letter of credit for? => text("to cover refunds … withdraw mid-term")
    When is the next accreditation review? => text("spring 2027")
    What is the effect of probation? => text("bars the campus … its intake")
    By how much was the letter of credit increased? => text("$22.5 million") - text("$15.0 million") ; million
    What are the latest default rate and its ceiling? => join(text("6.4%"), text("30%"))
    Why did reliance on federal aid go down? => text("more students had … their employers")
    When did the probation begin? => text("April 2023")
    How big is the letter of credit now? => text("$22.5 million")

- owner: Wrenfield Homes plc
  table: |
    Five-year record|2023|2022|2021|2020|2019
    Homes completed|4,120|5,260|4,980|3,410|5,105
    Average price (£000)|318|304|287|279|271
    Operating margin (%)|13.1|19.4|18.2|11.6|20.3
    Net cash (£m)|186|342|295|61|228
  text: |
    Notes to the five-year record
    (1) Completions are recorded when legal title passes to the buyer and include our share of joint venture homes. Volumes in 2020 were depressed by a nine-week closure of all sites, and those in 2023 by the jump in mortgage rates and the end of a government equity loan scheme.
    (2) Operating margin is stated before exceptional charges of £48 million in 2022 and £19 million in 2021, which were incurred to replace unsafe cladding on 37 apartment blocks.
    (3) Net cash is cash less bank loans and private placement notes. It takes no account of land creditors, which amounted to £274 million at the latest year end.
    (4) The figures for 2019 have not been restated for IFRS 16. Per-share data published elsewhere in this report were adjusted for the rights issue of September 2020, which raised £150 million to buy land at distressed prices. The rise in average price over the period owes more to a larger proportion of four-bedroom houses than to inflation.
  questions: |
    When is a completion recorded? => text("when legal title … the buyer")
    Why were fewer homes sold in 2023? => text("the jump in … loan scheme")
    What were the exceptional charges for? => text("to replace unsafe … apartment blocks")
    How is net cash defined? => text("cash less bank … placement notes")
    What was the operating margin in 2021? => cell("Operating margin (%)", "2021") ; percent
    How much did the rights issue raise? => text("£150 million")
    What hit volumes in 2020? => text("a nine-week closure of all sites")
    How much is owed to land creditors? => text("£274 million")
    What were the exceptional charges in 2022 and 2021? => join(text("£48 million"), text("£19 million"))
    How many plots are in the land bank? => none
    What was the rights issue money for? => text("to buy land at distressed prices")
    What were total exceptional charges over both years? => text("£48 million") + text("£19 million") ; million
    For which standard was 2019 not restated? => text("IFRS 16")
    What mainly explains the higher average price? => text("a larger proportion of four-bedroom houses")
    When was the rights issue? => text("September 2020")

- owner: Cindervale Robotics, Inc.
  table: |
    $ in thousands|Fiscal 2024|Fiscal 2023
    Personnel|61,840|52,310
    Prototypes and materials|14,275|17,960
    Outside services|8,630|6,445
  text: |
    Research and Development
    Our engineers work at laboratories in Pittsburgh and Zurich, with the former devoted to grippers and machine vision and the latter to fleet routing software. The team numbered 388 at year end, of whom 71 hold doctorates. Research spending equaled 17% of revenue in fiscal 2024 and 19% in fiscal 2023, and we intend to bring it down to about 14% over time.
    Our current priority is a mobile arm that can unload loose cartons from trailers. Field trials began in February 2024 with two parcel carriers, and commercial release is planned for late 2025. Prototype costs were lower this year since more testing is now done in simulation.
    Projects move from one stage to the next only when a review board is satisfied as to safety, unit cost and customer demand. We abandoned our fruit-picking program in light of short harvest seasons and poor reliability in rain. Government grants of $2.9 million (fiscal 2023: $1.8 million) were received for work on battery recycling and are netted against the related expense.
  questions: |
    Where are the labs? => join(text("Pittsburgh"), text("Zurich"))
    What is the top development priority? => text("a mobile arm … from trailers")
    Why did prototype costs come down? => text("more testing is … in simulation")
    What percentage of revenue went on research in fiscal 2023? => text("19%")
    Why was the fruit-picking robot dropped? => text("short harvest seasons … in rain")
    What was spent on outside services in fiscal 2024? => cell("Outside services", "Fiscal 2024") ; thousand
    When can a project move to the next stage? => text("only when a … customer demand")
    When is commercial release planned? => text("late 2025")
    What does the Zurich lab work on? => text("fleet routing software")
    How many of the team have doctorates? => text("71")
    How are the grants accounted for? => text("netted against the related expense")
    How much did grants increase? => text("$2.9 million") - text("$1.8 million") ; million
    What were the grants for? => text("work on battery recycling")
    When did field trials start? => text("February 2024")
    What is the long-run goal for research as a share of revenue? => text("about 14%")

- owner: Stannard Pumps & Valves plc
  table: |
    Resolution|For %|Against %|Withheld (000 votes)
    Remuneration report|68.4|31.6|2,140
    Remuneration policy|91.7|8.3|860
    New restricted share plan|84.2|15.8|1,305
  text: |
    Statement of shareholder voting
    The results of the polls held on 27 April 2023 appear in the table. A vote withheld is not a vote in law and is ignored in working out the percentages. Since opposition to the remuneration report exceeded 20%, the Committee chair wrote to our 25 largest investors, representing 63% of the register, and met 14 of them.
    Those who voted against objected to the size of the incoming finance director’s salary and the lowering of a profit target part-way through the year. The Committee had eased the target to reflect the Group’s exit from Russia. Having listened, it has committed not to alter targets for awards in progress without first consulting investors.
    The Committee is advised by Oakhurst Reward, appointed in 2019 after a competitive tender. Its fees of £74,500 (2022: £58,200) were charged on a time and materials basis. The Committee is satisfied that the advice is independent, as the firm provides no other services to the Group. The policy will next be put to a binding vote in 2026.
  questions: |
    Why did shareholders vote against the pay report? => text("the size of … the year")
    When was the vote held? => text("27 April 2023")
    Why had the target been eased? => text("to reflect the … from Russia")
    Who advises the Committee? => text("Oakhurst Reward")
    What percentage voted against the remuneration policy? => cell("Remuneration policy", "Against %") ; percent
    What has the Committee promised? => text("not to alter … consulting investors")
    How were the adviser's fees charged? => text("on a time and materials basis")
    What is the incoming finance director's salary? => none
    Why is the adviser considered independent? => text("the firm provides … the Group")
    How many investors did the chair actually meet? => text("14")
    How much did the adviser's fees go up? => text("£74,500") - text("£58,200")
    What were the adviser's fees in the two years? => join(text("£74,500"), text("£58,200"))
    When is the next binding vote on policy? => text("2026")
    How is a withheld vote treated? => text("ignored in working out the percentages")
    How much of the register do the largest investors hold? => text("63%")

- owner: Copperline Burger Company
  table: |
    Restaurants|Company-operated|Franchised
    Texas|142|210
    Other states|96|684
    International|8|173
  text: |
    Franchising
    A franchisee pays an initial fee of $40,000 per restaurant, a royalty of 5.0% of gross sales and a contribution of 3.5% of gross sales to the marketing fund. Gross sales means all receipts from food and drink other than sales taxes and employee meals. The fund pays for national television, digital campaigns and menu research. Our standard agreement lasts 20 years and can be renewed once, provided that the restaurant is remodeled to current standards.
    We select franchisees for their multi-unit operating experience and local real estate knowledge, and require liquid assets of $750,000. To speed up growth in new markets, we halve the royalty during the first 24 months. Outside the United States we work through master franchisees in Mexico and Kuwait.
    System-wide sales, the combined sales of company-operated and franchised restaurants, were $2.46 billion, though only our own restaurants’ sales are recorded as revenue. We terminated 17 agreements during the year for unpaid royalties or repeated failures of food safety audits. We hold a right of first refusal over any restaurant offered for sale.
  questions: |
    What royalty do franchisees pay? => text("5.0% of gross sales")
    What does gross sales mean? => text("all receipts from … employee meals")
    What is the marketing fund spent on? => text("national television, digital … menu research")
    On what condition can an agreement be renewed? => text("the restaurant is … current standards")
    How many franchised restaurants are in Texas? => cell("Texas", "Franchised")
    How long is a franchise agreement? => text("20 years")
    What does the company look for in a franchisee? => text("multi-unit operating experience … estate knowledge")
    In which countries are there master franchisees? => join(text("Mexico"), text("Kuwait"))
    Why were some agreements terminated? => text("unpaid royalties or … safety audits")
    What are system-wide sales? => text("the combined sales … franchised restaurants")
    What percentage of sales goes on royalty and marketing together? => text("5.0%") + text("3.5%") ; percent
    How much is the upfront fee? => text("$40,000")
    Why is the royalty halved at first? => text("To speed up … new markets")
    How much liquid wealth does a franchisee need? => text("$750,000")
    How much were system-wide sales? => text("$2.46 billion")
