- owner: Blackthorn Basin Energy, Inc.
  table: |
    Million barrels equivalent|Developed|Undeveloped
    Oil|142.6|88.3
    Natural gas|71.9|40.2
    Gas liquids|38.4|21.7
  text: |
    Our Reserves
    Proved reserves are quantities that can be estimated with reasonable certainty to be economically producible under existing conditions. Our estimates were prepared by in-house engineers and audited by Calloway Petroleum Consultants, whose review covered 86% of the total. They rest on the average of first-of-month prices over the year, which for oil was $78.20 per barrel in 2023 and $93.70 in 2022.
    Downward revisions of 24 million barrels were caused by lower prices and interference between closely spaced wells. Extensions added 61 million barrels, nearly all in Reeves County. Undeveloped locations are booked only if they are scheduled for drilling within five years, and converting them is expected to cost $1.9 billion.
    Reserve life, which we obtain by dividing year-end reserves by annual production, is 10.8 years. Gas is converted to oil equivalent at six thousand cubic feet per barrel, a ratio that reflects energy content rather than market value. Leases on 12,500 acres will expire in 2024 unless we establish production or pay to extend them.
  questions: |
    What are proved reserves? => text("quantities that can … existing conditions")
    Who audited the reserves? => text("Calloway Petroleum Consultants")
    Why were reserves revised down? => text("lower prices and … spaced wells")
    What oil price was used for 2022? => text("$93.70")
    How is reserve life worked out? => text("by dividing year-end … annual production")
    How large are undeveloped natural gas reserves? => cell("Natural gas", "Undeveloped") ; million
    When can undeveloped locations be booked? => text("only if they … five years")
    What will it cost to develop the undeveloped reserves? => text("$1.9 billion")
    How much lower was the oil price used in 2023 than in 2022? => text("$93.70") - text("$78.20")
    How many wells were drilled in 2023? => none
    Where were most of the extensions? => text("Reeves County")
    What prices are the estimates based on? => text("the average of … the year")
    How long will the reserves last? => text("10.8 years")
    How can the company stop the leases expiring? => text("establish production or … extend them")
    What were the downward revisions and the extensions, respectively? => join(text("24 million barrels"), text("61 million barrels"))

- owner: Merriden Care Homes Group plc
  table: |
    Survey result (%)|2024|2023|Sector norm
    Response rate|78|69|62
    Engagement index|74|70|71
    Would recommend as employer|67|61|64
    Feel fairly paid|48|39|44
  text: |
    Listening to colleagues
    Our annual survey is run anonymously by Brightwell Insight and was open for three weeks in February. The engagement index is the average favourable response to five questions on pride, motivation and intention to stay. Its improvement is credited to publishing rotas six weeks ahead and paying for handover time. Colleagues were least positive about the reliability of tablets used for care records.
    A designated non-executive director chairs the Colleague Forum, which meets quarterly and exists to bring front-line views into the boardroom. At its suggestion we introduced a hardship grant of up to £500, which 940 people have received.
    Better retention allowed us to reduce spending on agency staff to £18.4 million from £26.9 million. Nurse vacancies remain hardest to fill in Devon and Cumbria, where housing is scarce and public transport is poor. Every new carer completes a twelve-day induction covering safeguarding, dementia awareness and safe lifting, and is paired with a mentor for the first six months.
  questions: |
    Who runs the staff survey? => text("Brightwell Insight")
    What is the engagement index? => text("the average favourable … to stay")
    Why did engagement improve? => text("publishing rotas six … handover time")
    What were staff most unhappy about? => text("the reliability of … care records")
    What was the response rate in 2023? => cell("Response rate", "2023") ; percent
    What is the purpose of the Colleague Forum? => text("to bring front-line … the boardroom")
    How much was saved on agency staff? => text("£26.9 million") - text("£18.4 million") ; million
    Where is it hardest to hire nurses? => join(text("Devon"), text("Cumbria"))
    What does the induction cover? => text("safeguarding, dementia awareness … safe lifting")
    How big is the hardship grant? => text("up to £500")
    How often does the forum meet? => text("quarterly")
    Why are nurse posts hard to fill in those counties? => text("housing is scarce … is poor")
    How many people got the grant? => text("940")
    Who chairs the forum? => text("A designated non-executive director")
    What was agency spending this year? => text("£18.4 million")

- owner: Zephyrine Marketplace N.V.
  table: |
    € million|2023|2022
    Fashion|2,914|2,650
    Electronics|1,372|1,488
    Home and hobby|1,106|902
    Total GMV|5,392|5,040
  text: |
    How we measure the marketplace
    Gross merchandise value (GMV) is the total paid by buyers for goods, including shipping and VAT, after cancellations and returns. The table breaks it down by product category. Electronics contracted because we removed sellers of uncertified refurbished phones.
    Take rate denotes marketplace revenue as a percentage of GMV. It climbed to 11.6% from 10.3%, lifted by promoted listings and a new buyer protection fee, with some drag from free-shipping campaigns. Our medium-term ambition is 13%.
    An active buyer is anyone who has completed a purchase in the past twelve months, while an active seller is anyone who has listed an item in the past 90 days. At the year end we had 26.3 million of the former and 4.8 million of the latter. Buyers placed 6.1 orders each on average, and frequency is highest in Lithuania, our oldest market. Payment is held in escrow until the buyer confirms that the item is as described, or for a maximum of 48 hours after delivery.
  questions: |
    What is GMV? => text("the total paid … and returns")
    Why did electronics shrink? => text("we removed sellers … refurbished phones")
    What does take rate mean? => text("marketplace revenue as … of GMV")
    How many active sellers are there? => text("4.8 million")
    What moved the take rate? => text("promoted listings and … free-shipping campaigns")
    What was fashion GMV in 2022? => cell("Fashion", "2022") ; million
    Who is an active seller? => text("anyone who has listed … 90 days")
    What take rate are they aiming for? => text("13%")
    In which country do people order most often? => text("Lithuania")
    What proportion of orders are returned? => none
    By how many points did the take rate rise? => text("11.6%") - text("10.3%") ; percent
    How is an active buyer defined? => text("anyone who has completed … twelve months")
    How long is payment kept in escrow? => text("until the buyer … after delivery")
    How many active buyers and sellers were there, respectively? => join(text("26.3 million"), text("4.8 million"))
    Average orders per buyer? => text("6.1")

- owner: Tolliver Aerospace Fasteners, Inc.
  table: |
    Perquisite ($)|Chief executive|Chief operating officer
    Personal aircraft use|118,400|22,750
    Home security|46,200|3,900
    Financial planning|15,000|12,500
    Relocation|0|184,300
  text: |
    All Other Compensation
    (1) Personal use of company aircraft is valued at its incremental cost to us, taking in fuel, landing fees, catering and crew travel. Fixed costs such as pilot salaries and hangar rent are omitted because they would be incurred in any case. The chief executive must reimburse us for personal flights costing more than $150,000 in a year.
    (2) Home security was provided on the recommendation of an outside threat assessment completed in 2021. The amount covers alarm monitoring and the installation of cameras at one residence.
    (3) The chief operating officer moved from Wichita to Charlotte in July 2023. The relocation benefit included $96,000 for the loss on sale of a house and $41,500 for temporary lodging, and must be repaid in full if he resigns within two years.
    Executives also take part in the retirement savings plan on the same terms as other employees, under which we match contributions up to 6% of pay. Club memberships were discontinued in January 2022 after investors questioned their business purpose.
  questions: |
    How is personal use of the jet valued? => text("at its incremental … crew travel")
    Why are fixed costs left out? => text("they would be … any case")
    Above what amount must the CEO pay for flights? => text("$150,000")
    What does the home security amount cover? => text("alarm monitoring and … one residence")
    How much financial planning did the chief operating officer get? => cell("Financial planning", "Chief operating officer")
    From where to where did the chief operating officer move? => join(text("Wichita"), text("Charlotte"))
    When would the relocation benefit have to be repaid? => text("if he resigns within two years")
    How much was paid for temporary lodging? => text("$41,500")
    Why were club memberships stopped? => text("investors questioned their business purpose")
    What is the company match in the savings plan? => text("up to 6% of pay")
    What did the house loss and lodging come to together? => text("$96,000") + text("$41,500")
    What prompted the home security? => text("an outside threat … in 2021")
    When did club memberships end? => text("January 2022")
    What are examples of fixed aircraft costs? => text("pilot salaries and hangar rent")
    When did the relocation take place? => text("July 2023")

- owner: Nordvik Wind Partners ASA
  table: |
    Project stage|Onshore MW|Offshore MW
    In operation|1,840|420
    Under construction|365|610
    Ready to build|520|0
    Early development|2,900|3,400
  text: |
    Our portfolio
    A project is described as ready to build once it has land rights, final permits and a grid connection offer. Early development projects lack at least one of these, and historically only 35% of them have been completed. Capacity is shown in proportion to our ownership interest.
    Generation amounted to 6,240 GWh, which was 7% under budget; the shortfall is explained by calm weather in the first quarter and a cable fault at Havbris. Availability, meaning the share of time in which turbines are technically able to run, was 96.1% onshore and 91.8% offshore.
    We sell 72% of output under fixed-price agreements with aluminium smelters and data centre operators, which have an average of 11 years left to run. The rest is sold on the spot market. We approve an investment only where the expected return exceeds our cost of capital by two percentage points. Construction is financed partly by selling minority stakes in finished wind farms, which brought in NOK 2.7 billion this year and NOK 1.1 billion last year.
  questions: |
    When is a project ready to build? => text("once it has … connection offer")
    Why was generation below budget? => text("calm weather in … at Havbris")
    What does availability mean? => text("the share of … to run")
    What was offshore availability? => text("91.8%")
    Who buys the fixed-price power? => join(text("aluminium smelters"), text("data centre operators"))
    How much offshore capacity is under construction? => cell("Under construction", "Offshore MW")
    What hurdle must an investment clear? => text("the expected return … percentage points")
    How is construction financed? => text("partly by selling … wind farms")
    How much electricity was generated? => text("6,240 GWh")
    What average price was achieved on the spot market? => none
    How much more did stake sales bring in than last year? => text("NOK 2.7 billion") - text("NOK 1.1 billion") ; billion
    How long do the fixed-price agreements still run? => text("11 years")
    What proportion of early projects get completed? => text("35%")
    On what basis is capacity shown? => text("in proportion to our ownership interest")
    How much of the output is sold at fixed prices? => text("72%")

- owner: Hartigan Office Interiors, Inc.
  table: |
    Offering period ended|Shares bought|Purchase price ($)
    May 2022|84,310|19.55
    November 2022|91,775|16.83
    May 2023|102,460|15.47
    November 2023|79,920|21.08
  text: |
    Proposal 4: Amendment of the Employee Stock Purchase Plan
    We are asking shareholders to add 1,200,000 shares to the plan, under which only 263,000 remain. Without the increase we expect the reserve to be exhausted by mid-2025. The Board supports the plan because it encourages hourly workers to think like owners and helps us recruit in tight labor markets.
    The plan is open to employees who work more than 20 hours a week and have completed three months of service, other than those who own 5% or more of our stock. Participants may set aside up to 10% of pay, subject to a limit of $25,000 a year. Shares are bought at 85% of the lower of the market price on the first and last day of each six-month offering period.
    A participant who withdraws receives a refund of accumulated deductions without interest. The plan is meant to qualify under Section 423 of the tax code. Approval requires the affirmative vote of a majority of the shares present, and abstentions will have the same effect as a vote against.
  questions: |
    How many extra shares are being requested? => text("1,200,000")
    Why does the Board back the plan? => text("it encourages hourly … labor markets")
    Who can join the plan? => text("employees who work … our stock")
    How is the purchase price set? => text("85% of the … offering period")
    What was the purchase price for the period ended May 2023? => cell("May 2023", "Purchase price ($)")
    What do I get back if I withdraw? => text("a refund of … without interest")
    What vote is needed to pass the proposal? => text("the affirmative vote … shares present")
    When would the reserve run out without the increase? => text("mid-2025")
    How many shares would be available if the proposal passes? => text("1,200,000") + text("263,000")
    What is the annual dollar limit? => text("$25,000")
    What is the effect of abstaining? => text("the same effect … vote against")
    What are the two caps on contributions? => join(text("10% of pay"), text("$25,000 a year"))
    Under which tax section should the plan qualify? => text("Section 423")
    How much service is needed before joining? => text("three months")
    How many shares are left in the plan? => text("263,000")

- owner: Oakhanger Investment Trust plc
  table: |
    Total return (%)|One year|Three years|Ten years
    Net asset value|9.4|21.7|148.2
    Share price|5.1|12.3|131.6
    Benchmark|7.8|24.9|112.5
  text: |
    Key performance indicators and glossary
    The Trust’s objective is to achieve long-term capital growth from smaller European companies. Outperformance over the past year came from holdings in Italian banks and from avoiding property developers.
    The discount is the amount by which the share price falls short of net asset value per share. It widened from 8.2% to 11.9%, as wealth managers switched into government bonds. The Board will hold a tender offer for a quarter of the shares if the discount averages more than 10% over the three years to March 2027.
    Ongoing charges are the recurring costs of running the Trust expressed as a percentage of average net assets; they omit interest, dealing costs and one-off legal fees. The figure was 0.84% (2023: 0.91%). The manager, Selwyn Capital, receives 0.70% a year on the first £500 million of net assets and 0.55% thereafter. Gearing, which may not exceed 15%, stood at 6%, and is provided by a loan note repayable in 2041.
  questions: |
    What is the trust trying to achieve? => text("long-term capital growth … European companies")
    What is the discount? => text("the amount by … per share")
    Why did the discount widen? => text("wealth managers switched into government bonds")
    Who is the manager? => text("Selwyn Capital")
    What would trigger a tender offer? => text("if the discount … March 2027")
    What was the benchmark's return over three years? => cell("Benchmark", "Three years") ; percent
    What do ongoing charges leave out? => text("interest, dealing costs … legal fees")
    What were ongoing charges in 2023? => text("0.91%")
    How did the trust beat its benchmark last year? => text("holdings in Italian … property developers")
    What is the dividend yield? => none
    By how many points did the discount widen? => text("11.9%") - text("8.2%") ; percent
    What are the two tiers of the management fee? => join(text("0.70%"), text("0.55%"))
    What is the gearing limit? => text("15%")
    What are ongoing charges? => text("the recurring costs … net assets")
    When is the loan note due? => text("2041")

- owner: Vantry Identity Systems, Inc.
  table: |
    Security program|2023|2022
    Penetration tests|14|9
    Vendor assessments|186|142
    Staff completing training (%)|99|96
  text: |
    Item 1C. Cybersecurity
    Our security program is modeled on the NIST Cybersecurity Framework and is led by the chief information security officer, who has 22 years of experience and reports to the general counsel. Board oversight has been delegated to the Risk Committee, which is briefed quarterly on emerging threats, audit findings and progress in fixing known weaknesses.
    Vendors are ranked according to the sensitivity of the data they handle and their access to our network. Those in the top tier are reassessed every year and the others every three years. The number of assessments went up because the acquisition of Keyhold brought 40 additional suppliers.
    In June 2023 a misconfigured storage service exposed the names and work email addresses of about 61,000 users. No passwords were involved. We incurred $3.4 million for forensic work and customer notification, of which insurers reimbursed $2.1 million. Our policy has a limit of $50 million and does not cover regulatory fines or acts of war. An incident is escalated to the full Board whenever it interrupts service for more than four hours.
  questions: |
    Which framework does the security program follow? => text("the NIST Cybersecurity Framework")
    What is the Risk Committee briefed on? => text("emerging threats, audit … known weaknesses")
    How are vendors ranked? => text("according to the … our network")
    What data leaked? => text("the names and … 61,000 users")
    How many penetration tests were run in 2022? => cell("Penetration tests", "2022")
    Why were there more vendor assessments? => text("the acquisition of … additional suppliers")
    What did the incident cost after insurance? => text("$3.4 million") - text("$2.1 million") ; million
    Who does the security chief report to? => text("the general counsel")
    What isn't covered by the insurance? => text("regulatory fines or acts of war")
    When does the full Board get told of an incident? => text("whenever it interrupts … four hours")
    What is the insurance limit? => text("$50 million")
    When did the leak happen? => text("June 2023")
    How often are top-tier and other vendors reassessed? => join(text("every year"), text("every three years"))
    What caused the exposure? => text("a misconfigured storage service")
    How experienced is the security chief? => text("22 years")

- owner: Calloway Finch Apparel Ltd
  table: |
    Factory audit grade|Bangladesh|Vietnam|Turkey
    Green|41|33|18
    Amber|26|12|15
    Red|5|1|3
  text: |
    Responsible sourcing
    We own no factories. Tier one suppliers are those that cut, sew and finish our garments, and tier two suppliers are the mills and dye houses that serve them. All tier one sites are audited annually, 60% of them without notice, and the table records the latest grade by country.
    A red grade is given where we find locked fire exits, withheld wages or unauthorised subcontracting. The factory then has 90 days to put matters right, during which no new orders are placed. We parted with four suppliers this year because they falsified working time records. The most common amber finding was excessive overtime before holiday periods.
    Workers can raise concerns through a confidential helpline run by the charity Fair Thread, which took 1,270 calls (last year: 830). The rise followed the printing of the number on payslips. We arranged repayment of £310,000 of recruitment fees to migrant workers. Certified cotton made up 81% of our usage, and we aim to trace all of it to the farm by 2028.
  questions: |
    What are tier two suppliers? => text("the mills and … serve them")
    When does a factory get a red grade? => text("where we find … unauthorised subcontracting")
    How long does a factory have to fix problems? => text("90 days")
    Why were four suppliers dropped? => text("they falsified working time records")
    How many factories in Vietnam were graded amber? => cell("Amber", "Vietnam")
    Who runs the helpline? => text("Fair Thread")
    Why did helpline calls go up? => text("the printing of … on payslips")
    What share of audits are unannounced? => text("60%")
    What is the average wage in supplier factories? => none
    What was the most frequent amber finding? => text("excessive overtime before holiday periods")
    How many more calls did the helpline take than last year? => text("1,270") - text("830")
    How much was repaid to migrant workers? => text("£310,000")
    What does the table record? => text("the latest grade by country")
    How many calls came in this year and last? => join(text("1,270"), text("830"))
    What do tier one suppliers do? => text("cut, sew and finish our garments")

- owner: Ambergate Therapeutics Corp.
  table: |
    Candidate|Trial phase|Patients enrolled
    AMB-210|3|640
    AMB-334|2|185
    AMB-507|1|36
  text: |
    Overview
    We are a clinical-stage company developing oral medicines for rare kidney diseases. Our lead candidate, AMB-210, is designed to block an enzyme that drives scarring of the kidney’s filters. The main goal of its pivotal trial is the reduction in urinary protein after 36 weeks, and results are due in the third quarter of 2025. We estimate that 45,000 people in the United States and 60,000 in Europe have the condition.
    AMB-210 received orphan drug designation in March 2022, which would entitle us to seven years of market exclusivity upon approval. Enrollment for AMB-334 was paused for four months after two patients showed raised liver enzymes, and resumed at a lower dose.
    We have licensed Japanese rights to Hoshimura Pharma, which paid $35 million upfront and may pay up to $180 million more on reaching regulatory and sales milestones. We have no plants of our own and depend on a contract manufacturer in Ireland. We expect our cash of $264 million to fund operations into early 2027.
  questions: |
    What does the company do? => text("developing oral medicines … kidney diseases")
    How is the lead drug supposed to work? => text("block an enzyme … kidney’s filters")
    When are the pivotal results expected? => text("the third quarter of 2025")
    Why was the AMB-334 trial paused? => text("two patients showed … liver enzymes")
    How many patients are enrolled for AMB-334? => cell("AMB-334", "Patients enrolled")
    What is the benefit of orphan designation? => text("seven years of … upon approval")
    Who has the Japanese rights? => text("Hoshimura Pharma")
    What could the Japan deal be worth in total? => text("$35 million") + text("$180 million") ; million
    What is the pivotal trial's main goal? => text("the reduction in … 36 weeks")
    How long will the cash last? => text("into early 2027")
    How many people have the condition in the US and Europe respectively? => join(text("45,000"), text("60,000"))
    What do the further payments depend on? => text("reaching regulatory and sales milestones")
    Who makes the drugs? => text("a contract manufacturer in Ireland")
    How long was enrollment paused? => text("four months")
    How much cash does the company have? => text("$264 million")

- owner: Drayford Logistics Group plc
  table: |
    £m|2024|2023
    Organic investment|142|118
    Acquisitions|96|231
    Ordinary dividends|64|59
    Share buybacks|75|0
  text: |
    Capital allocation
    Our first call on cash is investment in warehouse automation and low-emission vehicles. Next come the ordinary dividend and then acquisitions, which must add a new country or specialist skill and cover their cost of capital by the third year. Whatever is left is returned to shareholders when leverage is forecast to stay under the bottom of our range.
    Leverage is net debt, excluding leases, divided by EBITDA for the last twelve months. We aim for 1.0 to 2.0 times, and ended the year at 0.9 times. The Board chose a buyback over a special dividend because it considered the shares to be undervalued.
    Return on capital employed is adjusted operating profit over the monthly average of net assets plus net debt. It was 16.3%, against 18.1% in 2023, diluted by a full year of goodwill on the Vermeer Pharma purchase and start-up losses in Poland. Our pre-tax cost of capital is put at 10.5%. A further buyback of £100 million will begin in September 2024 and take about nine months.
  questions: |
    What is the first priority for cash? => text("investment in warehouse … low-emission vehicles")
    What tests must an acquisition meet? => text("add a new … third year")
    How is leverage defined? => text("net debt, excluding … twelve months")
    What is the target leverage range? => text("1.0 to 2.0 times")
    Why a buyback and not a special dividend? => text("it considered the … be undervalued")
    How much was spent on acquisitions in 2023? => cell("Acquisitions", "2023") ; million
    Why did return on capital fall? => text("a full year … in Poland")
    How big is the next buyback? => text("£100 million")
    How is return on capital employed calculated? => text("adjusted operating profit … net debt")
    What is the company's credit rating? => none
    By how much did this year's return exceed the cost of capital? => text("16.3%") - text("10.5%") ; percent
    What was return on capital employed in 2024 and 2023? => join(text("16.3%"), text("18.1%"))
    When is surplus cash handed back? => text("when leverage is … our range")
    When does the new buyback start? => text("September 2024")
    Where did leverage end the year? => text("0.9 times")

- owner: Fairlight Audio Corporation
  table: |
    Percent of sales|Fiscal 2022|Fiscal 2021
    National retailers|46|53
    Custom installers|21|19
    Own website|24|18
    Overseas distributors|9|10
  text: |
    Sales, Marketing and Distribution
    Our speakers are sold in about 9,800 stores in 44 countries. Retailers receive allowances for in-store displays and cooperative advertising, and are given price protection, under which we credit them for unsold stock when we lower a list price. Custom installers are independent firms that design and wire sound systems for new homes.
    Sales through our own website gained share, spurred by a trade-in offer for older models and exclusive color options. We favor this channel since it yields higher margins and a direct relationship with the listener. Online buyers may return products within 45 days, while the limit in stores is usually 14 days.
    Marketing expense was $86.2 million in fiscal 2022 and $71.9 million in fiscal 2021, with the additional money going to the launch of our first headphones. Existing owners accounted for 41% of product registrations. Orders are shipped from third-party warehouses in Memphis and Venlo. We stopped selling through online auction sites in October 2021 in an effort to curb counterfeits.
  questions: |
    How does price protection work? => text("we credit them … list price")
    Who are custom installers? => text("independent firms that … new homes")
    Why did website sales gain share? => text("a trade-in offer … color options")
    How long do I have to return something bought online? => text("45 days")
    What share of sales went through national retailers in fiscal 2021? => cell("National retailers", "Fiscal 2021") ; percent
    Why does the company prefer selling direct? => text("it yields higher … the listener")
    Where are the warehouses? => join(text("Memphis"), text("Venlo"))
    By what percent did marketing expense rise? => (text("$86.2 million") - text("$71.9 million")) / text("$71.9 million") ; percent
    What did the extra marketing money go on? => text("the launch of our first headphones")
    In how many countries are the speakers sold? => text("44")
    Why did they quit auction sites? => text("to curb counterfeits")
    What do retailers get allowances for? => text("in-store displays and cooperative advertising")
    What share of registrations came from existing owners? => text("41%")
    What was marketing expense in fiscal 2021? => text("$71.9 million")
    When did auction site sales stop? => text("October 2021")

- owner: Kirkbride Steel Holdings, Inc.
  table: |
    Bargaining unit|Employees covered|Agreement expires
    Gary melt shop|1,480|2026
    Toledo rolling mill|920|2024
    Hamilton tube plant|610|2025
    Monterrey service center|275|2027
  text: |
    Labor Relations
    About 58% of our 5,660 employees belong to unions, chiefly the Allied Metal Trades Federation. The agreement at Gary, ratified in September 2022, provides for wage increases of 4% a year, an extra paid holiday and a freeze on health premiums. Each member also received a signing bonus of $4,000, compared with $2,500 under the previous agreement.
    Workers at Hamilton struck for 23 days in the spring over proposed changes to weekend shift patterns. The stoppage reduced shipments by 48,000 tons and pre-tax income by $31 million. We kept key customers supplied by diverting orders to our other mills and buying tube from competitors.
    Hourly employees share in profits through a quarterly payment based on operating income per ton shipped. Nearly a third of our electricians will be eligible to retire within five years, and we have accordingly set up an apprenticeship with two community colleges. Talks at Toledo are due to open in May; if they fail, the existing terms continue until either party gives 72 hours’ notice.
  questions: |
    Which is the main union? => text("the Allied Metal Trades Federation")
    What does the Gary agreement provide? => text("wage increases of … health premiums")
    What was the strike about? => text("proposed changes to … shift patterns")
    How long did the strike last? => text("23 days")
    What was the impact of the stoppage? => text("reduced shipments by … $31 million")
    How many employees are covered at the Toledo rolling mill? => cell("Toledo rolling mill", "Employees covered")
    How were customers kept supplied? => text("by diverting orders … from competitors")
    What is profit sharing based on? => text("operating income per ton shipped")
    How much bigger was the signing bonus than last time? => text("$4,000") - text("$2,500")
    How much profit sharing was paid in the year? => none
    What percentage of staff are unionized? => text("58%")
    Why was an apprenticeship set up? => text("Nearly a third … five years")
    When was the Gary deal ratified? => text("September 2022")
    What were the new and previous signing bonuses? => join(text("$4,000"), text("$2,500"))
    What happens if the Toledo talks fail? => text("the existing terms … hours’ notice")

- owner: Meridel Shipping Technologies Ltd.
  table: |
    Depositary service|Fee per 100 ADSs ($)|Collected in year ($000)
    Issuance|5.00|212
    Cancellation|4.00|148
    Cash distribution|2.00|936
    Annual administration|1.50|702
  text: |
    Information for Holders of American Depositary Shares
    Each American Depositary Share (“ADS”) represents four ordinary shares; before the ratio was changed on November 6, 2023 it represented one. The change was made to regain compliance with the exchange’s minimum bid price rule. The depositary is Hudson Fiduciary Bank, and the underlying shares are held by a custodian in Tel Aviv.
    Dividends are declared in shekels and converted into dollars at the rate the depositary obtains on the day of receipt. Tax is withheld at 25%, or at 15% for holders who file a treaty residence certificate. The depositary collects its fees by deducting them from distributions or by billing brokers.
    ADS holders cannot vote in person but may send instructions at least six days before a meeting. If none are received, the shares are left unvoted. The depositary reimbursed us $640,000 this year and $515,000 last year for investor relations and listing expenses. As a foreign private issuer we are exempt from quarterly reporting and the proxy solicitation rules.
  questions: |
    How many ordinary shares is one ADS? => text("four ordinary shares")
    Why was the ratio changed? => text("to regain compliance … price rule")
    Who is the depositary? => text("Hudson Fiduciary Bank")
    How are dividends converted to dollars? => text("at the rate … of receipt")
    Who gets the lower withholding rate? => text("holders who file … residence certificate")
    What is the cancellation fee per 100 ADSs? => cell("Cancellation", "Fee per 100 ADSs ($)")
    How does the depositary collect its fees? => text("by deducting them … billing brokers")
    What happens if I send no voting instructions? => text("the shares are left unvoted")
    What are the standard and treaty withholding rates? => join(text("25%"), text("15%"))
    What was the reimbursement for? => text("investor relations and listing expenses")
    How much did the reimbursement increase? => text("$640,000") - text("$515,000")
    When did the ratio change? => text("November 6, 2023")
    What is the company exempt from? => text("quarterly reporting and … solicitation rules")
    Where are the underlying shares held? => text("Tel Aviv")
    In what currency are dividends declared? => text("shekels")
