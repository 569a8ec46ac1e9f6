- owner: Tessamere Cloud, Inc.
  table: |
    As of January 31|2023|2022|2021
    Annual recurring revenue ($ millions)|684|541|402
    Customers above $100,000|1,126|874|615
    Total customers|14,300|12,150|9,870
  text: |
    Key Business Metrics
    Annual recurring revenue (“ARR”) means the annualized value of all subscription contracts in force on the last day of the period. ARR does not capture month-to-month arrangements, overage fees or one-time onboarding charges. A contract that has expired remains in ARR for up to 60 days provided that we are actively negotiating its renewal.
    We arrive at our net retention rate by dividing current ARR from the customers we had one year earlier by the ARR from those same customers at that earlier date. The rate was 114%, 123% and 119% at January 31, 2023, 2022 and 2021, respectively. The most recent decline is a consequence of seat reductions among technology customers and longer approval cycles for upgrades. Gross retention, which ignores expansion, held steady at 93%.
    We count as a customer each legal entity with a separately billed paid account. Growth in our largest accounts was led by adoption of the compliance module that we introduced in June 2021. Those accounts supplied $397 million of ARR, compared with $292 million a year before.
  questions: |
    What does ARR mean here? => text("the annualized value … the period")
    What does ARR leave out? => text("month-to-month arrangements, overage … onboarding charges")
    On what condition does an expired contract stay in ARR? => text("we are actively … its renewal")
    How is net retention calculated? => text("by dividing current … earlier date")
    What was net retention at January 31, 2022? => text("123%")
    Why did NRR come down? => text("seat reductions among … for upgrades")
    What is gross retention running at? => text("93%")
    How is a customer defined? => text("each legal entity … paid account")
    When was the compliance module launched? => text("June 2021")
    How much did ARR from the largest accounts increase? => text("$397 million") - text("$292 million") ; million
    How many customers were there in total in 2022? => cell("Total customers", "2022")
    What was the customer acquisition payback period? => none
    What were the net retention rates in 2023 and 2021? => join(text("114%"), text("119%"))
    How long can a lapsed contract be counted? => text("up to 60 days")
    What led the growth in large accounts? => text("adoption of the compliance module")

- owner: Ridgecomb Tower Corporation
  table: |
    Capital expenditures, in millions|2019|2018
    Discretionary|412|356
    Ground lease purchases|88|73
    Sustaining|47|52
    Total|547|481
  text: |
    Capital Expenditures
    We sort our capital spending into three groups. Discretionary expenditures are investments in new towers, small cells and structural upgrades that we expect to generate additional rent. Sustaining expenditures are those needed to keep existing sites in working order, such as lighting, fencing and access road repairs. Ground lease purchases are made in order to secure long-term control of the land beneath our towers.
    We built 610 towers in 2019 and 485 in 2018, at an average cost of $290,000 per site. Construction ordinarily starts only after an anchor tenant has signed a lease of at least ten years. Discretionary spending rose with the acceleration of small cell deployments in Phoenix and Atlanta, while sustaining spending fell because hurricane repairs performed in the prior year did not recur.
    For 2020 we have budgeted between $590 million and $640 million, which we plan to finance with operating cash flow and borrowings under our commercial paper program. Tenants reimbursed $61 million of our outlays in 2019; such prepayments are amortized into site rental revenue over the remaining lease term.
  questions: |
    What counts as discretionary capex? => text("investments in new … additional rent")
    What are sustaining expenditures? => text("those needed to … road repairs")
    Why does the company buy ground leases? => text("to secure long-term … our towers")
    How many towers were built in 2018? => text("485")
    What does an average new tower cost? => text("$290,000")
    What has to happen before construction starts? => text("an anchor tenant … ten years")
    Why was maintenance capex lower? => text("hurricane repairs performed … not recur")
    In which cities did small cell builds speed up? => join(text("Phoenix"), text("Atlanta"))
    What's the capex budget for 2020? => text("between $590 million … $640 million")
    What is the midpoint of the 2020 budget? => average(text("$590 million"), text("$640 million")) ; million
    How will next year's spending be financed? => text("with operating cash … paper program")
    How much did tenants reimburse? => text("$61 million")
    How are tenant prepayments recognized? => text("amortized into site … lease term")
    How much went on ground lease purchases in 2019? => cell("Ground lease purchases", "2019") ; million
    How many groups is capital spending split into? => text("three")

- owner: Maplethorn Restaurants, Inc.
  table: |
    Percent of restaurant sales|2022|2021
    Food and paper|31.8|29.6
    Labor|30.4|29.9
    Occupancy|7.7|8.3
    Other operating|14.5|13.8
  text: |
    Restaurant Operating Costs
    Food and paper costs took a larger share of sales in 2022, owing to commodity inflation of 14% concentrated in chicken and cooking oil, only partly recovered through menu pricing. We raised prices by 3.5% in February and by 4.0% in September. About 55% of our 2023 chicken requirement is covered by fixed-price agreements with two suppliers.
    Labor includes hourly wages, manager salaries and bonuses, payroll taxes and workers' compensation. Its increase was traceable to statutory minimum wage changes and overtime paid in understaffed locations. Average hourly pay was $15.40, compared with $14.10 in 2021. Occupancy improved as a percentage of sales because largely fixed rents were spread over higher average unit volumes.
    Other operating costs were pressured by commissions paid to third-party delivery services and higher natural gas rates. Delivery commissions totaled $26.7 million, against $19.5 million in the previous year. Restaurant-level margin, a non-GAAP measure that disregards pre-opening costs, depreciation and corporate expenses, narrowed to 15.6% from 18.4%.
  questions: |
    Why did food costs rise as a share of sales? => text("commodity inflation of … menu pricing")
    What was commodity inflation? => text("14%")
    How big was the September price increase? => text("4.0%")
    How much of next year's chicken is locked in? => text("About 55%")
    What is included in labor? => text("hourly wages, manager … workers' compensation")
    What made labor go up? => text("statutory minimum wage … understaffed locations")
    Why did occupancy lever? => text("largely fixed rents … unit volumes")
    What put pressure on other operating costs? => text("commissions paid to … gas rates")
    What was wage inflation per hour, in percent? => (text("$15.40") - text("$14.10")) / text("$14.10") ; percent
    What does restaurant-level margin ignore? => text("pre-opening costs, depreciation … corporate expenses")
    What were delivery commissions in each of the two years? => join(text("$26.7 million"), text("$19.5 million"))
    What was labor as a percent of sales in 2021? => cell("Labor", "2021") ; percent
    What was hourly staff turnover in 2022? => none
    Restaurant-level margin in 2022? => text("15.6%")
    What was average hourly pay in 2021? => text("$14.10")

- owner: Iveldane Optical Components, Inc.
  table: |
    $000|FY2018|FY2017
    Income before taxes|96,420|88,175
    Provision for income taxes|41,653|16,048
    Net income|54,767|72,127
  text: |
    Provision for Income Taxes
    Our effective tax rate was 43.2% for fiscal 2018 and 18.2% for fiscal 2017. The rate jumped primarily because of a one-time levy on accumulated foreign earnings and the remeasurement of deferred tax assets at the lower federal rate. These items amounted to $21.4 million and $5.3 million, respectively. We have elected to pay the levy in installments over eight years. The fiscal 2017 rate was below the statutory rate as a result of profits earned in low-tax jurisdictions and the release of reserves upon closing a state audit.
    Our subsidiary in Thailand operates under a tax holiday that runs until December 2024. The holiday is conditional upon our maintaining specified levels of local employment and capital investment. It lowered our taxes by $7.6 million, or $0.16 per diluted share, in fiscal 2018.
    We continue to carry a valuation allowance against California research credits, as we generate such credits faster than we are able to use them. For fiscal 2019 we project a rate of 14% to 16%, which leaves out any excess benefits from employee stock awards.
  questions: |
    Why did the tax rate jump in fiscal 2018? => text("a one-time levy … federal rate")
    What was the effective tax rate in fiscal 2017? => text("18.2%")
    How much was the deferred tax remeasurement? => text("$5.3 million")
    What was the combined amount of the levy and the remeasurement? => text("$21.4 million") + text("$5.3 million") ; million
    Over how long will the levy be paid? => text("eight years")
    Why was the fiscal 2017 rate under the statutory rate? => text("profits earned in … state audit")
    Where does the company have a tax holiday? => text("Thailand")
    What strings are attached to the tax holiday? => text("maintaining specified levels … capital investment")
    When does the holiday end? => text("December 2024")
    What was the effect of the tax holiday? => text("lowered our taxes … diluted share")
    Why is there a valuation allowance? => text("we generate such … use them")
    What tax rate should I model for fiscal 2019? => text("14% to 16%")
    What's excluded from the projected rate? => text("any excess benefits … stock awards")
    What was the provision for income taxes in FY2017? => cell("Provision for income taxes", "FY2017") ; thousand
    What were the effective rates for fiscal 2018 and 2017? => join(text("43.2%"), text("18.2%"))

- owner: Wexcombe Industrial Supply Co.
  table: |
    Millions|2019|2018|2017
    Share repurchases|325|210|140
    Dividends paid|118|109|101
    Total returned|443|319|241
  text: |
    Returns to Shareholders
    Our first priority for cash is organic investment in distribution centers and digital ordering tools; what remains is available for acquisitions and distributions. We aim to pay dividends equal to 30% to 35% of the prior year's earnings. In July 2019 the quarterly dividend was lifted to $0.54 per share from $0.49 per share. Future declarations will depend on our earnings, capital needs and the restrictions in our note agreements.
    In August 2019 we entered into an accelerated share repurchase (“ASR”) under which we paid $150 million and received an initial delivery of 1.4 million shares. The final number of shares was based on the volume-weighted average price during the term of the agreement, less a discount. Settlement took place in November 2019, when a further 0.3 million shares were delivered. Open-market purchases, made chiefly to offset dilution from employee equity plans, accounted for the balance.
    At year end $475 million remained under the authorization, which has no expiration date. We would suspend buybacks if debt were to exceed twice our EBITDA. Repurchased shares are held in treasury at cost.
  questions: |
    What is the top priority for cash? => text("organic investment in … ordering tools")
    What's the target payout? => text("30% to 35% … year's earnings")
    What is the new quarterly dividend? => text("$0.54 per share")
    What will future dividends depend on? => text("our earnings, capital … note agreements")
    How much was paid under the ASR? => text("$150 million")
    How was the final ASR share count determined? => text("the volume-weighted average … a discount")
    How many shares did the ASR deliver in all? => text("1.4 million") + text("0.3 million") ; million
    What was the reason for the open-market buybacks? => text("to offset dilution … equity plans")
    How much buyback capacity is left? => text("$475 million")
    When would the company stop repurchasing? => text("if debt were … our EBITDA")
    When was the ASR entered into and when did it settle? => join(text("August 2019"), text("November 2019"))
    How much was paid in dividends in 2018? => cell("Dividends paid", "2018") ; million
    Which bank was the ASR counterparty? => none
    How are the bought-back shares carried? => text("in treasury at cost")
    What is ASR short for? => text("accelerated share repurchase")

- owner: Zephrine Interactive Entertainment, Inc.
  table: |
    In millions|Fiscal 2021|Fiscal 2020
    Net revenue|1,538|1,297
    Change in deferred revenue|164|48
    Net bookings|1,702|1,345
  text: |
    Net Bookings
    Net bookings is an operating metric equal to the value of games and virtual items sold in the period, regardless of when the revenue is recognized. We monitor it since it gives a more timely signal of player spending than reported revenue does.
    We divide virtual items into two kinds. Consumable items are those that a player uses up through a single action, and their revenue is recorded immediately. Durable items are enhancements that remain accessible for as long as the player stays in the game, and their revenue is spread over the estimated playing period. In the second quarter we lengthened that estimate from eight months to eleven months after observing that paying users were remaining active for longer. The change reduced net revenue by $72 million and diluted earnings per share by $0.41.
    Bookings growth came from the launch of Emberfall Tactics and record participation in seasonal events, less the natural decline of older catalog titles. Mobile accounted for 46% of bookings and consoles for 38%. Platform owners generally retain 30% of the purchase price, which we report in cost of revenue.
  questions: |
    What are net bookings? => text("the value of … is recognized")
    Why does management track bookings? => text("it gives a … revenue does")
    What are consumable items? => text("those that a … single action")
    What are durable items? => text("enhancements that remain … the game")
    How is revenue on durable items recognized? => text("spread over the … playing period")
    What is the current estimated playing period? => text("eleven months")
    What prompted the change in estimate? => text("paying users were … for longer")
    What impact did the change in estimate have? => text("reduced net revenue … by $0.41")
    Where did bookings growth come from? => text("the launch of … catalog titles")
    Which new title was launched? => text("Emberfall Tactics")
    What cut do the platforms take? => text("30%")
    What share of bookings came from mobile and consoles together? => text("46%") + text("38%") ; percent
    What were the mobile and console shares of bookings? => join(text("46%"), text("38%"))
    By what percentage did net bookings grow? => (cell("Net bookings", "Fiscal 2021") - cell("Net bookings", "Fiscal 2020")) / cell("Net bookings", "Fiscal 2020") ; percent
    In which line are platform fees reported? => text("cost of revenue")

- owner: Calderose Cable Partners, Inc.
  table: |
    (millions)|2017|2016
    Programming|1,184|1,102
    Field operations|396|407
    Customer care|171|188
    Franchise and regulatory fees|129|126
  text: |
    Costs to Serve Customers
    Programming, our largest single expense, represents license fees paid to cable networks and retransmission fees paid to broadcast stations. The fees are generally calculated by multiplying a contractual monthly rate by the number of subscribers receiving the channel. Programming expense climbed 7.4% on contractual escalators and the renewal of a regional sports agreement, offset in part by the loss of 63,000 video customers. Monthly cost per video subscriber was $52.30, up from $47.10.
    When an agreement lapses and we continue to carry the channel, we accrue expense using our best estimate of the rates that will ultimately be negotiated. Settlements of such accruals yielded favorable adjustments of $9 million in 2017 and $15 million in 2016. Agreements covering 28% of programming expense come up for renewal in 2018.
    Field operations expense declined because more customers installed their own equipment, which reduced technician visits. Customer care benefited from the closure of our Tulsa call center and wider use of online billing. Franchise fees, which local authorities may set at up to 5% of video revenue, are passed through to customers.
  questions: |
    What does programming expense represent? => text("license fees paid … broadcast stations")
    How are programming fees calculated? => text("by multiplying a … the channel")
    Why did programming costs climb? => text("contractual escalators and … video customers")
    How many video subs were lost? => text("63,000")
    By how much did monthly cost per video subscriber rise? => text("$52.30") - text("$47.10")
    How is expense accrued when a carriage deal has lapsed? => text("using our best … be negotiated")
    What was the favorable adjustment in 2016? => text("$15 million")
    What portion of programming is up for renewal in 2018? => text("28%")
    Why did field operations cost less? => text("more customers installed … technician visits")
    What helped customer care expense? => text("the closure of … online billing")
    What is the cap on franchise fees? => text("5% of video revenue")
    How many broadband customers were added? => none
    What was customer care expense in 2016? => cell("Customer care", "2016") ; million
    What were the accrual settlement benefits in 2017 and 2016? => join(text("$9 million"), text("$15 million"))
    Which call center was shut? => text("Tulsa")

- owner: Northgarth Aerostructures, Inc.
  table: |
    Catch-up adjustments ($ millions)|2019|2018|2017
    Gross favorable|38.6|45.1|29.7
    Gross unfavorable|(71.4)|(26.3)|(22.0)
    Net|(32.8)|18.8|7.7
  text: |
    Changes in Contract Estimates
    Most of our sales are recognized over time, with progress measured by the ratio of costs incurred to total costs expected at completion. We review these estimates every quarter, taking into account labor productivity, supplier pricing and the customer's announced build rates. A revision is recorded on a cumulative catch-up basis in the period in which it is identified.
    The unfavorable adjustments of 2019 arose largely from rework on composite wing panels and a slower learning curve at our Wichita facility. Favorable adjustments were generated by the retirement of technical risks on a mature helicopter cabin program. Net adjustments lowered diluted earnings per share by $0.52 in 2019, having raised it by $0.29 in 2018.
    A forward loss is recorded in full as soon as estimated costs on a contract exceed its estimated consideration. Our forward loss reserve was $84.5 million at the end of 2019 and $49.0 million at the end of 2018, and relates mostly to a business jet nacelle contract that ends in 2023. A 1% change in estimated margins on all open contracts would move operating income by $17 million.
  questions: |
    How is progress on contracts measured? => text("the ratio of … at completion")
    How often are estimates reviewed? => text("every quarter")
    What factors go into the estimate reviews? => text("labor productivity, supplier … build rates")
    How are revisions booked? => text("on a cumulative … is identified")
    What caused the negative adjustments in 2019? => text("rework on composite … Wichita facility")
    What was the source of the favorable adjustments? => text("the retirement of … cabin program")
    What was the EPS hit from net adjustments in 2019? => text("$0.52")
    When is a forward loss recorded? => text("as soon as … estimated consideration")
    How much did the forward loss reserve grow? => text("$84.5 million") - text("$49.0 million") ; million
    Which contract is most of the loss reserve for? => text("a business jet nacelle contract")
    When does the nacelle contract finish? => text("2023")
    How sensitive is operating income to a 1% margin change? => text("$17 million")
    What were gross favorable adjustments in 2018? => cell("Gross favorable", "2018") ; million
    What was the forward loss reserve at the end of 2019 and 2018? => join(text("$84.5 million"), text("$49.0 million"))
    Which site had a slower learning curve? => text("Wichita")

- owner: Sorrelgate Footwear, Inc.
  table: |
    Net sales by channel, in thousands|2021|2020
    Wholesale|603,480|512,926
    E-commerce|288,115|241,760
    Owned stores|134,702|79,338
    Licensing|11,254|9,017
  text: |
    Channel Performance
    Wholesale sales recovered as department stores replenished depleted inventories and we shipped fewer closeout goods at a discount. We estimate that $35 million of orders slipped from the fourth quarter into 2022 because of a ten-week factory closure in Vietnam and congestion at West Coast ports. Wholesale revenue is recorded upon delivery to the customer's freight forwarder.
    Our direct-to-consumer business comprises our websites, 74 full-price stores and 39 outlets. Online growth was fueled by a larger loyalty membership and the introduction of extended widths. The online return rate rose to 21% from 17%, which we attribute to a shift in demand from slippers toward dress styles. Consumers may return unworn products within 45 days.
    Licensing income is earned on socks, handbags and shoe care products sold by third parties under our trademarks. Royalties are computed as the greater of a contractual minimum or a percentage of the licensee's net sales. Pairs sold across all channels were 19.2 million in 2021 and 16.8 million in 2020.
  questions: |
    Why did wholesale recover? => text("department stores replenished … a discount")
    How much in orders slipped into 2022? => text("$35 million")
    Why were orders delayed? => text("a ten-week factory … Coast ports")
    When is wholesale revenue recorded? => text("upon delivery to … freight forwarder")
    What makes up the DTC business? => text("our websites, 74 … 39 outlets")
    What fueled online growth? => text("a larger loyalty … extended widths")
    Why are returns higher? => text("a shift in … dress styles")
    How long is the return window? => text("45 days")
    How are royalties computed? => text("the greater of … net sales")
    How many more pairs were sold in 2021? => text("19.2 million") - text("16.8 million") ; million
    What were e-commerce sales in 2020? => cell("E-commerce", "2020") ; thousand
    How many loyalty members are there? => none
    Which product types are licensed? => join(text("socks"), text("handbags"), text("shoe care products"))
    What was the online return rate in 2021? => text("21%")
    Number of outlets? => text("39")

- owner: Ketterling Test Systems Corporation
  table: |
    In millions|United States|Foreign subsidiaries
    Cash|96.3|274.8
    Money market funds|141.0|58.5
    Marketable securities|322.7|40.2
  text: |
    Cash Held Abroad and Investment Policy
    The table shows where our cash and investments were held at December 31, 2020. The foreign balances sit mainly in Singapore and Ireland. We consider $210 million of them to be indefinitely reinvested, because the funds are needed to build a second assembly plant and to support local working capital. Were we to distribute that amount, we would owe withholding and state taxes of approximately $13 million. We repatriated $180 million in 2020 and $265 million in 2019, and applied the money to retire our term loan.
    The objectives of our investment policy are preservation of principal, ready access to funds and, secondarily, yield. Marketable securities consist of Treasury bills, agency bonds and investment-grade corporate notes. No single corporate issuer may make up more than 5% of the portfolio and no security may have a maturity beyond 36 months; the weighted average maturity was 9 months.
    Interest income dropped to $6.2 million from $15.9 million as maturing securities were reinvested at sharply lower yields. Unrealized gains are carried in accumulated other comprehensive income until the securities are sold.
  questions: |
    What does the table show? => text("where our cash … 31, 2020")
    In which countries is the offshore cash? => join(text("Singapore"), text("Ireland"))
    How much is indefinitely reinvested? => text("$210 million")
    Why is that overseas cash regarded as indefinitely reinvested? => text("the funds are … working capital")
    What tax would be due on bringing the reinvested cash home? => text("approximately $13 million")
    What was the repatriated cash used for? => text("to retire our term loan")
    How much was repatriated over the two years? => text("$180 million") + text("$265 million") ; million
    What are the goals of the investment policy? => text("preservation of principal, … secondarily, yield")
    What do marketable securities consist of? => text("Treasury bills, agency … corporate notes")
    What's the longest maturity allowed? => text("36 months")
    What was the weighted average maturity? => text("9 months")
    Why did interest income drop? => text("maturing securities were … lower yields")
    How are unrealized gains treated? => text("carried in accumulated … are sold")
    How much cash was held by foreign subsidiaries? => cell("Cash", "Foreign subsidiaries") ; million
    What's the single-issuer limit? => text("5%")

- owner: Burlmont Packaging Corporation
  table: |
    $ millions|2018|2017|2016
    Cash from operations|742|688|715
    Capital spending|(336)|(291)|(254)
    Asset sale proceeds|19|8|27
    Free cash flow|425|405|488
  text: |
    Free Cash Flow
    As we use the term, free cash flow is cash from operations less capital spending plus proceeds from the disposal of property. It should not be read as cash available for discretionary purposes, given that mandatory debt service and finance lease payments are not deducted. Free cash flow conversion, meaning free cash flow as a percentage of adjusted net income, was 94% in 2018 and 101% in 2017.
    The year-over-year gain in free cash flow was delivered by higher containerboard prices and lower cash taxes, which outweighed spending on the rebuild of a paper machine in Louisiana. We also made a voluntary pension contribution of $60 million in September 2018 so as to claim the deduction at the former, higher tax rate. Required contributions were $14 million.
    Certain suppliers take part in a financing program that lets them sell our payables to a bank at their own discretion. The program has helped us extend payment terms to 105 days. Amounts outstanding under it, which are classified in accounts payable, were $153 million and $122 million at the end of 2018 and 2017, respectively.
  questions: |
    How is free cash flow defined? => text("cash from operations … of property")
    Why isn't FCF the same as discretionary cash? => text("mandatory debt service … not deducted")
    What is free cash flow conversion? => text("free cash flow as … net income")
    What was conversion in 2017? => text("101%")
    Why did free cash flow improve? => text("higher containerboard prices … in Louisiana")
    How large was the voluntary pension contribution? => text("$60 million")
    Why did they prefund the pension? => text("to claim the … tax rate")
    What were total pension contributions, voluntary plus required? => text("$60 million") + text("$14 million") ; million
    What does the supplier financing program let suppliers do? => text("sell our payables … own discretion")
    What are payment terms now? => text("105 days")
    Where on the balance sheet is supplier finance? => text("accounts payable")
    What was outstanding under the supplier program at the end of 2018 and 2017? => join(text("$153 million"), text("$122 million"))
    What was free cash flow in 2016? => cell("Free cash flow", "2016") ; million
    How much will the paper machine rebuild cost in total? => none
    In which state is the machine being rebuilt? => text("Louisiana")

- owner: Aldervane Security Software, Inc.
  table: |
    Year ended July 31 (thousands)|2020|2019
    Personnel|182,440|149,305
    Commission amortization|41,876|30,552
    Marketing programs|36,019|44,731
    Allocated overhead|22,583|18,960
  text: |
    Sales and Marketing
    Sales and marketing expense rose 16%, mainly reflecting the hiring of quota-carrying representatives for our federal and Japanese teams. Average headcount in the function was 912, against 748 in fiscal 2019. Marketing program spending went the other way, since our annual user conference was converted to a virtual event; cancellation fees of $1.9 million were more than covered by venue and travel savings of $10.6 million.
    Commissions on initial contracts are deferred and amortized over a benefit period of five years. We determined that period by considering the life of our technology, historical customer attrition and expected renewals. Renewal commissions, which are paid at much lower rates, are amortized over the renewal term, which averages 14 months. The requirement to defer these costs came with our adoption of ASC 340-40.
    Allocated overhead refers to rent, information technology and recruiting costs shared among departments, and it is apportioned according to relative headcount. We expect sales and marketing to fall gradually from 52% of revenue as renewals become a larger part of our billings.
  questions: |
    Why did sales and marketing expense rise? => text("the hiring of … Japanese teams")
    What was average sales and marketing headcount in fiscal 2019? => text("748")
    Why was marketing program spend down? => text("our annual user … virtual event")
    What was the net saving on the conference after cancellation fees? => text("$10.6 million") - text("$1.9 million") ; million
    Over how long are initial commissions amortized? => text("five years")
    How was the benefit period determined? => text("by considering the … expected renewals")
    What's the average renewal term? => text("14 months")
    Which standard requires deferring commissions? => text("ASC 340-40")
    What is allocated overhead? => text("rent, information technology … among departments")
    On what basis is overhead apportioned? => text("relative headcount")
    Why does management expect S&M leverage? => text("renewals become a … our billings")
    What is S&M as a percent of revenue? => text("52%")
    By how much did commission amortization go up? => cell("Commission amortization", "2020") - cell("Commission amortization", "2019") ; thousand
    What were the cancellation fees and the venue and travel savings? => join(text("$1.9 million"), text("$10.6 million"))
    How are renewal commissions expensed? => text("amortized over the renewal term")

- owner: Thornquist Power Equipment, Inc.
  table: |
    Warranty reserve (in millions)|2022|2021
    Opening balance|88.4|79.1
    Provisions|67.2|52.6
    Claims paid|(55.9)|(43.3)
    Closing balance|99.7|88.4
  text: |
    Warranty Costs
    Residential generators are sold with a five-year limited warranty and commercial units with a two-year warranty. We provide for the expected cost at the time of sale, using claim frequency by model year and the average cost per repair. Warranty expense equaled 2.9% of net sales in 2022 and 2.4% in 2021. The higher ratio was brought about by increased dealer labor rates and elevated failures of a purchased voltage regulator.
    In November 2022 we announced a voluntary recall of about 64,000 portable units whose fuel valves could leak in cold weather. The associated charge of $11.5 million, which is not part of the reserve shown above, covers replacement parts, customer notification and dealer reimbursement. We are seeking $7.0 million from the valve supplier but will recognize a recovery only when a written settlement has been reached.
    Extended coverage is sold separately for terms of up to ten years. Proceeds are deferred and taken into revenue on a straight-line basis after the standard warranty expires.
  questions: |
    How long is the warranty on commercial units? => text("two-year")
    What is the warranty provision based on? => text("claim frequency by … per repair")
    Why did warranty expense rise relative to sales? => text("increased dealer labor … voltage regulator")
    What was warranty expense as a share of sales in 2022 and 2021? => join(text("2.9%"), text("2.4%"))
    How many units were recalled? => text("about 64,000")
    What was the defect behind the recall? => text("fuel valves could … cold weather")
    What does the recall charge cover? => text("replacement parts, customer … dealer reimbursement")
    When will a supplier recovery be recognized? => text("only when a … been reached")
    What would the recall cost net of the full amount sought from the supplier? => text("$11.5 million") - text("$7.0 million") ; million
    When was the recall announced? => text("November 2022")
    How is extended warranty revenue recognized? => text("on a straight-line … warranty expires")
    What were warranty provisions in 2021? => cell("Provisions", "2021") ; million
    How many injuries were reported? => none
    How much is being claimed from the valve maker? => text("$7.0 million")
    Maximum term of extended coverage? => text("ten years")

- owner: Lumacrest Satellite Services, Inc.
  table: |
    Revenue in thousands|2016|2015
    Maritime|142,610|151,388
    Aviation|97,245|68,902
    Government|120,473|116,050
    Energy|44,831|63,527
  text: |
    Revenue by Market
    Aviation was our fastest-growing market, lifted by the activation of 310 additional aircraft and higher passenger take rates on transatlantic routes. Take rate is the share of passengers on an equipped flight who purchase an internet session, and it averaged 8.7% in 2016, compared with 6.9% in 2015. Maritime revenue softened because excess industry capacity forced down the price per megabit at renewal.
    Energy revenue fell by nearly a third as offshore drillers idled rigs in response to low oil prices. We served 128 rigs at year end, down from 181. One driller filed for bankruptcy in June 2016, and we now recognize its revenue only as cash is received. Government revenue included a termination fee of $4.8 million.
    Our fleet fill rate, or leased transponder capacity divided by total capacity available for sale, was 71%. It is expected to dip temporarily once our newest satellite enters service in the third quarter of 2017. That spacecraft, which will cover the Indian Ocean, has a design life of 15 years.
  questions: |
    Which market grew the fastest? => text("Aviation")
    What lifted aviation revenue? => text("the activation of … transatlantic routes")
    What is take rate? => text("the share of … internet session")
    What was the take rate in each year? => join(text("8.7%"), text("6.9%"))
    Why was maritime soft? => text("excess industry capacity … at renewal")
    What explains the drop in energy? => text("offshore drillers idled … oil prices")
    How many fewer rigs were served at year end? => text("181") - text("128")
    How is revenue from the bankrupt driller recognized? => text("only as cash is received")
    How big was the termination fee in government revenue? => text("$4.8 million")
    How is fill rate measured? => text("leased transponder capacity … for sale")
    When does the new satellite go into service? => text("the third quarter of 2017")
    Which region will the new spacecraft cover? => text("the Indian Ocean")
    What's the design life of the newest satellite? => text("15 years")
    What was maritime revenue in 2015? => cell("Maritime", "2015") ; thousand
    What was the fleet fill rate? => text("71%")
