- owner: Fallowmere Home Security, Inc.
  table: |
    Recurring monthly revenue ($000)|2018|2017
    Opening|41,260|39,480
    Additions|6,915|6,730
    Cancellations|(5,610)|(4,950)
    Closing|42,565|41,260
  text: |
    Subscriber Economics
    Recurring monthly revenue (“RMR”) is the sum of the monitoring fees billable each month under contracts in effect. Lenders look to it as the basis for our borrowing capacity. Attrition worsened to 13.6% from 12.5% because more customers moved house and self-installed systems drew away price-sensitive accounts.
    Our creation multiple expresses the net cost of acquiring subscribers as a multiple of the RMR they add. It improved to 34.2 times from 36.8 times as we charged higher upfront installation fees and relied less on door-to-door selling. Accounts bought from independent dealers are subject to a twelve-month guarantee, during which the dealer must replace or refund any account that cancels. We hold back 10% of the purchase price to secure that promise.
    Capitalized subscriber costs are amortized over 15 years with a declining-balance method that mirrors the expected pattern of cancellations. Wireless carriers will shut down their older networks in February 2022, forcing us to swap the radios in 380,000 homes at an estimated cost of $55 million.
  questions: |
    What is RMR? => text("the sum of … in effect")
    What do lenders use RMR for? => text("the basis for … borrowing capacity")
    Why did attrition worsen? => text("more customers moved … price-sensitive accounts")
    What was attrition in 2018 and 2017? => join(text("13.6%"), text("12.5%"))
    What does the creation multiple express? => text("the net cost … they add")
    Why did the creation multiple improve? => text("we charged higher … door-to-door selling")
    What must a dealer do during the guarantee period? => text("replace or refund … that cancels")
    How large is the dealer holdback? => text("10%")
    Over what period are subscriber costs amortized? => text("15 years")
    When will the old wireless networks be shut down? => text("February 2022")
    What will the radio swap cost? => text("$55 million")
    By how much did the creation multiple change? => text("34.2 times") - text("36.8 times")
    What were RMR additions in 2017? => cell("Additions", "2017") ; thousand
    What's the average monthly fee per subscriber? => none
    How many homes need new radios? => text("380,000")

- owner: Drummond Quay Robotics, Inc.
  table: |
    Stock compensation (thousands)|2022|2021
    Cost of revenue|4,218|2,905
    Engineering|27,640|18,112
    Selling|12,377|9,460
    Administrative|21,054|33,786
  text: |
    Equity Compensation
    The table shows how stock compensation was distributed across our expense lines. The engineering charge went up because of retention grants made after our share price fell and the conversion of cash bonuses into restricted units. The administrative charge came down owing to the reversal of $7.4 million on awards forfeited by our former chief operating officer.
    Restricted units vest over four years and are valued at the closing share price on the grant date. Performance units are earned according to the number of warehouse systems accepted by customers over a three-year period, with payouts ranging from zero to 200% of target. We currently accrue them at 85%. Unrecognized cost was $138.5 million for restricted units and $19.6 million for performance units, to be expensed over 2.7 years and 1.6 years, respectively.
    In August 2022 we switched from selling shares on employees' behalf to withholding shares for taxes, in order to limit dilution. The switch used $16.3 million of cash, which is shown in financing activities. Net dilution from awards was 2.4% of shares outstanding.
  questions: |
    What does the table show? => text("how stock compensation … expense lines")
    Why did engineering stock comp go up? => text("retention grants made … restricted units")
    Why was administrative stock comp lower? => text("the reversal of … operating officer")
    What's the vesting period for restricted units? => text("four years")
    How are restricted units valued? => text("at the closing … grant date")
    What are performance units earned on? => text("the number of … three-year period")
    At what level are performance units being accrued? => text("85%")
    What is total unrecognized cost? => text("$138.5 million") + text("$19.6 million") ; million
    Over what period will the remaining performance unit cost be expensed? => text("1.6 years")
    Why did the company switch to withholding shares? => text("to limit dilution")
    How much cash did net settlement use? => text("$16.3 million")
    What is the unrecognized cost for restricted and performance units respectively? => join(text("$138.5 million"), text("$19.6 million"))
    How much stock compensation was in Selling in 2021? => cell("Selling", "2021") ; thousand
    What's the payout range on performance units? => text("zero to 200% of target")
    What was net dilution? => text("2.4%")

- owner: Selwick Poultry Foods, Inc.
  table: |
    Per pound, in cents|2021|2020
    Average selling price|98.4|77.1
    Feed cost|36.9|27.5
    Processing cost|41.2|38.0
  text: |
    Feed Costs and Commodity Positions
    Feed is our largest input and is milled mainly from corn and soybean meal. Our feed bill rose by $312 million in 2021, the result of heavy export buying and a poor South American harvest. We paid an average of $5.74 per bushel of corn, against $3.81 in 2020. Grain prices reach cost of sales with a delay of about nine weeks, the time it takes to raise and process a flock.
    We buy futures to lock in margins on fixed-price contracts with restaurant chains. As we do not apply hedge accounting, changes in their value are recorded immediately in cost of sales; they produced a gain of $24 million in 2021 and a loss of $9 million in 2020. A 10% rise in grain prices would add $118 million to annual costs.
    Selling prices were lifted by the popularity of chicken sandwiches and tight industry supply caused by low hatch rates. Processing costs reflect higher starting wages and the outsourcing of deboning. A February ice storm in Mississippi destroyed 1.2 million birds.
  questions: |
    What is feed made from? => join(text("corn", "mainly from"), text("soybean meal"))
    How much did the feed bill rise? => text("$312 million")
    Why was feed more expensive? => text("heavy export buying … American harvest")
    By what percent did the price paid for corn rise? => (text("$5.74") - text("$3.81")) / text("$3.81") ; percent
    How long before grain prices hit cost of sales? => text("about nine weeks")
    Why does the company buy futures? => text("to lock in … restaurant chains")
    How are changes in the value of futures accounted for? => text("recorded immediately in … of sales")
    What was the futures loss in 2020? => text("$9 million")
    What would a 10% rise in grain do? => text("add $118 million … annual costs")
    What lifted selling prices? => text("the popularity of … hatch rates")
    What do processing costs reflect? => text("higher starting wages … of deboning")
    How many birds were lost to the storm? => text("1.2 million")
    What was the feed cost per pound in 2020? => cell("Feed cost", "2020")
    What was the average price paid for soybean meal? => none
    Where did the ice storm hit? => text("Mississippi")

- owner: Altamere Enterprise Networks, Inc.
  table: |
    Revenue, $ millions|2019|2018
    Strategic services|1,524|1,431
    Legacy services|886|1,047
    Dark fiber|133|109
  text: |
    Business Services Revenue
    Strategic services comprise Ethernet, wavelengths, managed security and software-defined networking. Legacy services comprise copper-based private lines and traditional voice. When a customer migrates from one to the other, monthly billing typically drops by 20% at first, but margin improves because we no longer lease last-mile circuits from other carriers. Such third-party access costs fell to $498 million from $561 million.
    Dark fiber is sold through indefeasible rights of use, which give the buyer exclusive access to specified strands for a term of usually 20 years. Cash is received at the outset and recognized as revenue across the term. We collected $210 million of such prepayments in 2019, mostly from cloud providers linking their data centers.
    A building is on-net when it is directly connected to fiber that we own. We added 2,350 such buildings, bringing the total to 31,800, and we approve a new connection only if the contracted revenue repays the construction cost within 30 months. Installation intervals lengthened to 74 days, a setback we attribute to municipal permitting delays.
  questions: |
    What do strategic services comprise? => text("Ethernet, wavelengths, managed … software-defined networking")
    What's in legacy services? => text("copper-based private lines … traditional voice")
    How much does billing drop when a customer migrates? => text("20%")
    Why does margin improve after migration? => text("we no longer … other carriers")
    By how much did third-party access costs fall? => text("$561 million") - text("$498 million") ; million
    What does an indefeasible right of use give the buyer? => text("exclusive access to … 20 years")
    How much in dark fiber prepayments was collected? => text("$210 million")
    Who made most of the prepayments? => text("cloud providers linking … data centers")
    When is a building on-net? => text("when it is … we own")
    How many on-net buildings were added and what's the total? => join(text("2,350"), text("31,800"))
    What's the condition for approving a new connection? => text("the contracted revenue … 30 months")
    Why are installs taking longer? => text("municipal permitting delays")
    What was the percentage change in legacy services revenue? => (cell("Legacy services", "2019") - cell("Legacy services", "2018")) / cell("Legacy services", "2018") ; percent
    How long is the installation interval? => text("74 days")
    What were third-party access costs in 2018? => text("$561 million")

- owner: Morvane Chemical Products Corporation
  table: |
    Environmental spending (millions)|2017|2016
    Compliance operating costs|46.2|43.8
    Capital projects|21.5|12.9
    Remediation payments|17.3|19.6
  text: |
    Environmental Matters
    Compliance operating costs cover wastewater treatment, waste disposal and emissions monitoring at active plants. Capital projects increased in 2017 with the installation of a thermal oxidizer required by a consent decree signed in June 2016, and we expect to spend $28 million on them in 2018.
    We are involved in cleanups at 26 locations, most of them no longer operated by us. Accruals are based on engineering studies, currently available technology and our likely share among the responsible parties, and are not discounted. They totaled $132 million at the end of 2017 and $118 million at the end of 2016. The addition was prompted by the regulator's selection of a more extensive dredging remedy at a former dye works in Rhode Island. It is reasonably possible that costs could exceed the accrual by as much as $65 million.
    A prior owner must indemnify us for 40% of the cost at two sites, so long as the contamination predates 1994. Payments will be spread over roughly 25 years, and we therefore do not expect them to strain our liquidity in any one period.
  questions: |
    What do compliance operating costs cover? => text("wastewater treatment, waste … active plants")
    Why did environmental capex increase? => text("the installation of … June 2016")
    What is the planned spend on capital projects in 2018? => text("$28 million")
    At how many sites is the company involved in cleanups? => text("26")
    What are the accruals based on? => text("engineering studies, currently … responsible parties")
    What were the accruals at the end of 2017 and 2016? => join(text("$132 million"), text("$118 million"))
    Why was the accrual increased? => text("the regulator's selection … Rhode Island")
    How far could costs exceed the accrual? => text("$65 million")
    What's the worst-case cost including the 2017 accrual? => text("$132 million") + text("$65 million") ; million
    On what condition does the prior owner's indemnity apply? => text("the contamination predates 1994")
    What share does the prior owner cover? => text("40%")
    Over how long will cleanup payments be made? => text("roughly 25 years")
    What were remediation payments in 2016? => cell("Remediation payments", "2016") ; million
    How much was paid in fines? => none
    When was the consent decree signed? => text("June 2016")

- owner: Cresswick Learning Platforms, Inc.
  table: |
    In thousands|2021|2020
    Capitalized development|38,460|26,115
    Amortization of software|19,872|14,530
    Hosting fees|44,309|31,248
  text: |
    Platform Investment
    We capitalize the cost of building internal-use software from the point at which management commits to fund the project and completion is probable. Eligible costs are the salaries of developers and the fees of outside contractors working directly on the code. Planning, training and bug fixes are expensed. We capitalized 29% of development spending in 2021, up from 23%, as engineers turned from maintenance to building a new assessment engine.
    Amortization begins when a feature is released to customers and runs for three years. We wrote off $3.7 million relating to a tutoring application that failed to attract enough school districts.
    Hosting fees grew faster than revenue because of heavier video usage and the cost of running duplicate environments during our move to a public cloud. The move was completed in November 2021. We have committed to spend $240 million with the provider over five years, in return for a discount of 18% from list prices, and must pay any shortfall in cash at the end of the term. So far we have consumed $36 million of the commitment.
  questions: |
    When does capitalization of software start? => text("the point at … is probable")
    Which costs are eligible for capitalization? => text("the salaries of … the code")
    Which development activities are expensed? => text("Planning, training and bug fixes")
    What share of development was capitalized in 2021 and the year before? => join(text("29%"), text("23%"))
    Why did the capitalization rate go up? => text("engineers turned from … assessment engine")
    How long is the amortization period? => text("three years")
    What did the write-off relate to? => text("a tutoring application … school districts")
    Why did hosting outgrow revenue? => text("heavier video usage … public cloud")
    When was the cloud migration finished? => text("November 2021")
    How much of the cloud commitment remains? => text("$240 million") - text("$36 million") ; million
    What discount does the cloud provider give? => text("18%")
    What happens if the company underspends its commitment? => text("must pay any … the term")
    What were hosting fees in 2020? => cell("Hosting fees", "2020") ; thousand
    How much software was written off? => text("$3.7 million")
    When does amortization begin? => text("when a feature … to customers")

- owner: Penhallow Direct Nutrition, Inc.
  table: |
    Quarter of 2019|First|Second|Third|Fourth
    Marketing ($ millions)|58.2|34.7|31.0|22.4
    New customers (thousands)|412|236|198|131
    Revenue ($ millions)|191.5|182.3|160.8|129.9
  text: |
    Marketing Efficiency
    We concentrate our advertising in the first quarter, when consumers make resolutions to lose weight. Marketing expense consists of television and online media, celebrity endorsement fees and the cost of free samples. Customer acquisition cost, which is marketing expense divided by the number of first-time buyers, rose to $150 from $131. We blame the rise on higher social media auction prices and a January campaign that did not resonate.
    Reactivation revenue comes from former customers who return more than nine months after their initial purchase. It carries a higher margin because little advertising is needed to win it, and it made up 32% of revenue in 2019 and 28% in 2018. The average customer stays on a meal plan for 11 weeks.
    Referral credits are recorded as a reduction of revenue rather than as marketing and came to $8.6 million. In 2020 we plan to shift $15 million from television to podcasts and search, where results can be measured more precisely. We aim to recover acquisition cost by a customer's second shipment.
  questions: |
    Why is advertising concentrated in Q1? => text("consumers make resolutions … lose weight")
    What does marketing expense consist of? => text("television and online … free samples")
    How is CAC defined? => text("marketing expense divided … first-time buyers")
    What was CAC in 2019? => text("$150")
    By what percentage did customer acquisition cost rise? => (text("$150") - text("$131")) / text("$131") ; percent
    Why did it get more expensive to acquire customers? => text("higher social media … not resonate")
    Where does reactivation revenue come from? => text("former customers who … initial purchase")
    Why is reactivation revenue more profitable? => text("little advertising is … win it")
    How long does the average customer stay? => text("11 weeks")
    How are referral credits recorded? => text("as a reduction of revenue")
    To which channels is budget being shifted? => join(text("podcasts"), text("search"))
    How many new customers were there in the second quarter? => cell("New customers (thousands)", "Second") ; thousand
    What is the lifetime value of a customer? => none
    What share of 2018 revenue was reactivation? => text("28%")
    How much were referral credits? => text("$8.6 million")

- owner: Garrowby Turbine Services, Inc.
  table: |
    Millions|2020|2019
    Income from continuing operations|84.3|141.7
    Discontinued operations, net of tax|12.9|48.5
    Net income|97.2|190.2
  text: |
    Separation of the Controls Business
    On July 1, 2020 we spun off our controls business as Veridane Automation, distributing one of its shares for every four of ours. The board concluded that separation would let each company pursue its own capital allocation and acquisition strategy. The distribution was structured to be tax-free, except for cash paid in place of fractional shares. Just beforehand, the new company paid us a dividend of $450 million, which we used to redeem our 2021 notes and fund the pension plan.
    Discontinued operations contain the unit's results through the spin date and $39 million of separation costs, but no allocation of general corporate overhead. Separation costs were mainly for advisory services, the cloning of information systems and rebranding. Another $12 million was incurred in 2019.
    We retained a 15% interest, which we must dispose of within five years to preserve the tax treatment. It is carried at quoted market value, with changes recognized in earnings. Under a tax matters agreement, the new company must compensate us if its own actions cause the distribution to become taxable.
  questions: |
    When did the spin-off take place? => text("July 1, 2020")
    What's the name of the spun-off company? => text("Veridane Automation")
    What was the distribution ratio? => text("one of its … of ours")
    Why did the board decide to separate? => text("separation would let … acquisition strategy")
    What part of the distribution is not tax-free? => text("cash paid in … fractional shares")
    How large was the dividend from the new company? => text("$450 million")
    What was the dividend used for? => text("to redeem our … pension plan")
    What were the separation costs for? => text("advisory services, the … and rebranding")
    What were separation costs over both years? => text("$39 million") + text("$12 million") ; million
    What stake was retained and how soon must it be sold? => join(text("15%"), text("within five years"))
    How is the retained stake carried? => text("at quoted market … in earnings")
    When must the new company compensate the parent? => text("if its own … become taxable")
    What was income from continuing operations in 2019? => cell("Income from continuing operations", "2019") ; million
    What isn't allocated to discontinued operations? => text("general corporate overhead")
    How much were separation costs in 2019? => text("$12 million")

- owner: Nettlecombe Technology Distribution, Inc.
  table: |
    Days|Fiscal 2022|Fiscal 2021
    Receivables|57|54
    Inventory|38|29
    Payables|71|68
    Cash conversion cycle|24|15
  text: |
    Working Capital Efficiency
    Because our operating margin is only about 2%, returns depend heavily on how fast we turn working capital. The cash conversion cycle is days of receivables plus days of inventory, minus days of payables. It lengthened in fiscal 2022 since we held partly complete orders while waiting for scarce networking parts. Each additional day ties up around $65 million.
    We sell certain receivables without recourse in order to offer large resellers longer terms without straining our own balance sheet. Receivables sold and uncollected were $1.1 billion at year end, compared with $0.8 billion a year earlier. Discount fees, included in interest expense, rose to $19 million from $7 million.
    Most vendors give us price protection, which is a credit for the decline in value of stock on hand when they cut list prices. We take early payment discounts whenever the implied return exceeds our short-term borrowing cost. Our cash flow is countercyclical: when sales slow, receivables and inventory unwind and release cash. Software resold as an agent is reported net, which inflates the receivable and payable day counts.
  questions: |
    What do returns depend on? => text("how fast we … working capital")
    How is the cash conversion cycle defined? => text("days of receivables … of payables")
    Why did the cash cycle lengthen? => text("we held partly … networking parts")
    How much cash does one extra day absorb? => text("around $65 million")
    Why does the company factor receivables? => text("to offer large … balance sheet")
    How much in sold receivables was uncollected at year end? => text("$1.1 billion")
    How much did discount fees rise? => text("$19 million") - text("$7 million") ; million
    In which line are the factoring fees? => text("interest expense")
    What is price protection? => text("a credit for … list prices")
    When does the company take early payment discounts? => text("whenever the implied … borrowing cost")
    What is the effect of reporting agency software net? => text("inflates the receivable … day counts")
    What were inventory days in fiscal 2021? => cell("Inventory", "Fiscal 2021")
    How large is the allowance for doubtful accounts? => none
    What were discount fees this year and last? => join(text("$19 million"), text("$7 million"))
    Roughly what is the operating margin? => text("about 2%")

- owner: Ravensholt Apparel Group, Inc.
  table: |
    Loyalty and card liabilities ($000)|2019|2018
    Unredeemed gift cards|58,340|55,127
    Loyalty points|24,906|17,483
    Merchandise credits|9,215|9,870
  text: |
    Loyalty Program and Credit Card Income
    Members earn a $10 certificate for every $200 they spend. We defer part of each sale according to the value of the points issued and the likelihood that they will be redeemed. The liability grew in 2019 because we opened the program to shoppers who do not hold our credit card and extended the life of certificates from 60 days to 90 days. Members now generate 72% of sales.
    Our private label card is issued by Stonemarch Bank, which owns the accounts and makes all credit decisions. We receive a share of the portfolio's finance charges and late fees, after deducting write-offs and funding costs. That income was $63.5 million in 2019 and $69.8 million in 2018, the decrease being due to higher delinquencies among newer cardholders. A signing bonus of $40 million is being recognized evenly through January 2026.
    Gift cards do not expire. Breakage, the value we expect never to be used, is recognized in proportion to actual redemptions and amounted to $4.4 million. We recognize none in states whose laws require unclaimed balances to be remitted.
  questions: |
    What do loyalty members earn? => text("a $10 certificate … they spend")
    What determines how much of a sale is deferred? => text("the value of … be redeemed")
    Why did the loyalty liability grow? => text("we opened the … 90 days")
    What portion of sales comes from members? => text("72%")
    Who issues the store card? => text("Stonemarch Bank")
    What does the company receive from the card portfolio? => text("a share of … funding costs")
    Why did credit card income decrease? => text("higher delinquencies among newer cardholders")
    What was the change in card income? => text("$63.5 million") - text("$69.8 million") ; million
    How big was the signing bonus and until when is it recognized? => join(text("$40 million"), text("January 2026"))
    What is breakage? => text("the value we … be used")
    How is breakage recognized? => text("in proportion to actual redemptions")
    How much breakage was recognized? => text("$4.4 million")
    What was the liability for unredeemed gift cards in 2018? => cell("Unredeemed gift cards", "2018") ; thousand
    Where is no breakage taken? => text("in states whose … be remitted")
    How long are certificates valid now? => text("90 days")

- owner: Tamarisk Display Glass Corporation
  table: |
    In millions|2016|2015
    Depreciation|388|451
    Start-up costs|57|14
    Idle capacity charges|23|49
  text: |
    Manufacturing Costs
    During the first quarter of 2016 we extended the useful life of our melting furnaces from six years to nine years. An engineering review had shown that improved refractory linings allow longer intervals between rebuilds. The revision, applied prospectively, lowered depreciation by $74 million and raised net income by $52 million.
    Start-up costs are the labor, utilities and trial materials consumed by a new line before it yields saleable glass. This year's costs were incurred at our plant in Hefei, which adjoins a customer's panel factory and should begin commercial output in May 2017. The local government is contributing $180 million toward construction, repayable if we cease operating there within ten years.
    Idle capacity is charged directly to expense whenever production falls below 80% of normal levels. Charges eased as panel makers restocked and average television screen sizes grew. Glass prices declined 11%, the mildest fall in five years, while our unit costs declined 13% through thinner substrates and better yields. Our prices are set in Japanese yen.
  questions: |
    What is the new useful life of the furnaces? => text("nine years")
    Why was the furnace life extended? => text("improved refractory linings … between rebuilds")
    What was the effect of the change in useful life? => text("lowered depreciation by … $52 million")
    What are start-up costs? => text("the labor, utilities … saleable glass")
    Where is the new plant? => text("Hefei")
    When should commercial output begin? => text("May 2017")
    How much is the local government putting in? => text("$180 million")
    When would the government contribution have to be repaid? => text("if we cease … ten years")
    When is idle capacity expensed? => text("whenever production falls … normal levels")
    Why did idle charges ease? => text("panel makers restocked … sizes grew")
    How were unit costs reduced? => join(text("thinner substrates"), text("better yields"))
    By how many points did the unit cost decline exceed the price decline? => text("13%") - text("11%") ; percent
    What were start-up costs in 2015? => cell("Start-up costs", "2015") ; million
    What is the annual capacity of the new plant? => none
    In what currency is the glass priced? => text("Japanese yen")

- owner: Holloway Crest Freight Equipment, Inc.
  table: |
    SG&A (dollars in millions)|2023|2022
    Salaries and incentives|112.6|94.1
    Information technology|31.8|19.5
    Legal|26.4|8.2
    Insurance recoveries|(9.0)|(1.5)
  text: |
    Selling, General and Administrative Expenses
    In April 2023 a ransomware attack disabled our order and scheduling systems, halting trailer production for nine days. We incurred $10.7 million of direct costs for forensic specialists, system restoration and credit monitoring for employees. No ransom was paid. Our cyber policy has a limit of $20 million, and we record recoveries when the insurer confirms coverage in writing. About 1,100 trailers were shifted from the second quarter into the third.
    Legal expense rose on account of a jury verdict in a rear-impact collision case in Missouri. The jury awarded $46 million, but we have accrued only $15 million, which is our self-insured retention, and have appealed. Incentive pay was higher because operating income and cash flow both exceeded the maximum targets set by the board.
    We are also replacing five legacy planning systems with a single cloud platform, a project expected to last until 2026 and to cost $58 million. Overall, these expenses were 6.4% of sales, compared with 5.1% in 2022.
  questions: |
    When did the cyberattack happen? => text("April 2023")
    What did the ransomware attack do? => text("disabled our order … nine days")
    What were the direct costs of the attack spent on? => text("forensic specialists, system … for employees")
    What's the limit on the cyber policy? => text("$20 million")
    When are insurance recoveries recorded? => text("when the insurer … in writing")
    How many trailers slipped into Q3? => text("About 1,100")
    Why did legal expense rise? => text("a jury verdict … in Missouri")
    By how much does the jury award exceed the accrual? => text("$46 million") - text("$15 million") ; million
    What does the $15 million accrual represent? => text("our self-insured retention")
    Why was incentive pay higher? => text("operating income and … the board")
    What will the systems replacement cost? => text("$58 million")
    What was SG&A as a share of sales in 2023 and 2022? => join(text("6.4%"), text("5.1%"))
    What was information technology expense in 2022? => cell("Information technology", "2022") ; million
    How long was production halted? => text("nine days")
    What does the systems project involve? => text("replacing five legacy … cloud platform")

- owner: Brindlecote Travel Technologies, Inc.
  table: |
    (in millions)|2019|2018
    Gross bookings|14,820|13,110
    Merchant revenue|1,036|902
    Agency revenue|571|548
    Deferred merchant bookings|1,215|1,034
  text: |
    Booking Models and Cash Flow
    Under the merchant model, we collect payment from the traveler at the time of booking and pay the hotel after the stay. Under the agency model, the traveler pays the hotel directly and we invoice a commission afterward. In both cases revenue is recognized at check-in, on average 41 days after the reservation is made.
    The merchant model is a source of cash in the first half, when summer trips are booked, and a use of cash in the second. That benefit would diminish if more travelers chose to pay at the property. Room nights grew 15% in 2019, while average daily rates fell 2% because of faster growth in lower-priced Asian markets and unrest in Hong Kong.
    Revenue margin, defined as revenue as a percentage of gross bookings, was 10.8% against 11.1%; it was reduced by member discounts and lower commissions negotiated by large chains. Several cities contend that we owe occupancy tax on our markup. We have reserved $34 million for these disputes and prepaid $21 million as a precondition for challenging the assessments in court.
  questions: |
    How does the merchant model work? => text("we collect payment … the stay")
    How does the agency model work? => text("the traveler pays … commission afterward")
    When is revenue recognized? => text("at check-in")
    What's the average booking window? => text("41 days")
    What would reduce the working capital benefit? => text("if more travelers … the property")
    How fast did room nights grow? => text("15%")
    Why did ADRs fall? => text("faster growth in … Hong Kong")
    How is revenue margin defined? => text("revenue as a … gross bookings")
    What reduced the revenue margin? => text("member discounts and … large chains")
    What was revenue margin in 2019 and 2018? => join(text("10.8%"), text("11.1%"))
    How much is reserved for the occupancy tax disputes? => text("$34 million")
    Why were the taxes prepaid? => text("as a precondition … in court")
    By how much does the tax reserve exceed the prepayment? => text("$34 million") - text("$21 million") ; million
    What was agency revenue in 2018? => cell("Agency revenue", "2018") ; million
    How many hotels are listed on the platform? => none

- owner: Ellerby Water Metering, Inc.
  table: |
    Debt maturities|$ thousands
    2022|6,500
    2023|6,500
    2024|131,500
    Thereafter|455,500
  text: |
    Refinancing and Outlook
    The schedule above gives the principal falling due on our borrowings after the September 2021 refinancing. We undertook the refinancing to extend maturities and to release the liens on our intellectual property. It cut our average coupon from 5.9% to 3.8% and entailed fees of $8.7 million, of which $6.2 million was deferred.
    Beginning with 2022, we must prepay the term loan with 50% of excess cash flow unless leverage is below 2.5 times. Excess cash flow is defined in the agreement as EBITDA less cash interest, taxes, capital spending and scheduled principal. Noteholders may require us to repurchase their notes at 101% of par upon a change of control accompanied by a ratings downgrade. The obligations are guaranteed by all of our wholly owned domestic subsidiaries.
    For the coming year we expect revenue of $910 million to $950 million. The low end assumes that shortages of radio chips persist through December, while the high end assumes that supply normalizes by mid-year. Longer term, demand should be sustained by utilities' need to detect leaks and replace manual meter reading.
  questions: |
    What does the schedule give? => text("the principal falling … 2021 refinancing")
    When was the debt refinanced? => text("September 2021")
    Why did the company refinance? => text("to extend maturities … intellectual property")
    What was the average coupon before and after? => join(text("5.9%"), text("3.8%"))
    How much of the refinancing fees was not deferred? => text("$8.7 million") - text("$6.2 million") ; million
    When is the cash sweep waived? => text("leverage is below 2.5 times")
    How is excess cash flow defined? => text("EBITDA less cash … scheduled principal")
    What triggers the noteholders' put? => text("a change of … ratings downgrade")
    At what price can the notes be put back? => text("101% of par")
    Who guarantees the debt? => text("all of our … domestic subsidiaries")
    What's the revenue guidance? => text("$910 million to $950 million")
    What does the low end of guidance assume? => text("shortages of radio … through December")
    What should sustain demand over the longer term? => text("utilities' need to … meter reading")
    How much debt matures in 2024? => cell("2024", "$ thousands") ; thousand
    What were total fees on the refinancing? => text("$8.7 million")
