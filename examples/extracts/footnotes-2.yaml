- owner: Dunmarrow Security Software Ltd.
  table: |
    U.S. dollars in thousands|2020|2019
    Opening deferred commissions|27,604|21,330
    Capitalized (1)|18,912|15,847
    Amortized (2)|(12,075)|(9,573)
    Closing deferred commissions|34,441|27,604
  text: |
    We treat sales commissions as incremental costs of obtaining a contract, as they would not have been incurred had the contract not been signed. Movements in the resulting asset are shown in the table.
    (1) Capitalized amounts also take in related social security charges and referral fees paid to resellers. Bonuses for sales managers are expensed immediately, because they depend on regional profit targets rather than on individual deals.
    (2) Amortization follows the pattern in which the underlying products are transferred, over a benefit period of four years. Until January 2020 the period was three years; it was lengthened in light of improved retention among enterprise accounts, and the change lowered 2020 expense by $2.2 million.
    The current portion, $13.5 million and $10.8 million at the end of 2020 and 2019, respectively, is carried in prepaid expenses, and the rest in other long-term assets. We test the asset for impairment whenever a customer gives notice of early cancellation.
  questions: |
    Why are sales commissions treated as incremental costs? => text("they would not … been signed")
    What else is capitalized along with commissions? => join(text("related social security charges"), text("referral fees paid to resellers"))
    What is the current benefit period? => text("four years")
    Why are sales managers' bonuses expensed immediately? => text("they depend on … individual deals")
    What was the benefit period before the change? => text("three years")
    What prompted the longer benefit period? => text("improved retention among enterprise accounts")
    By how much did the change in estimate lower 2020 expense? => text("$2.2 million")
    How much was capitalized in 2019? => cell("Capitalized (1)", "2019") ; thousand
    What pattern does amortization follow? => text("the pattern in … are transferred")
    What was the current portion of deferred commissions at the end of 2019? => text("$10.8 million")
    In which line is the noncurrent portion carried? => text("other long-term assets")
    When is the commission asset tested for impairment? => text("whenever a customer … early cancellation")
    By how much did the current portion increase in 2020? => text("$13.5 million") - text("$10.8 million") ; million
    What does the table show? => text("Movements in the resulting asset")
    What commission rate do salespeople earn? => none

- owner: Calloway Peak Semiconductor, Inc.
  table: |
    In millions|2019|2018
    Ship-and-debit credits (1)|44.8|52.6
    Stock rotation (2)|9.3|8.1
    Price protection (3)|2.7|4.0
    Total distributor allowances|56.8|64.7
  text: |
    Sales to distributors, 63% of revenue in 2019 and 67% in 2018, are recorded net of variable consideration, which we estimate under the expected value method. The allowances outstanding at year end are listed above.
    (1) Ship-and-debit credits are price reductions granted after a distributor resells parts to an approved customer below list price. The balance shrank with lower channel inventory in Asia and faster claims processing. Claims are normally settled within 30 days of resale.
    (2) Stock rotation rights permit distributors to return slow-moving parts every six months, up to a cap of 4% of their purchases in the period, provided that they place an offsetting order of equal value.
    (3) Price protection applies when we cut published prices on goods still in a distributor's warehouse. Our last general price cut took place in November 2018.
    Revisions to prior-year estimates increased revenue by $3.4 million in 2019 and by $1.9 million in 2018.
  questions: |
    What proportion of revenue came from distributors in 2018? => text("67%")
    What are ship-and-debit credits? => text("price reductions granted … list price")
    Which method is used to estimate variable consideration? => text("the expected value method")
    Why did the ship-and-debit balance shrink? => text("lower channel inventory … claims processing")
    What do stock rotation rights permit distributors to do? => text("return slow-moving parts every six months")
    What is the cap on stock rotation returns? => text("4% of their … the period")
    What condition must a distributor meet to rotate stock? => text("they place an … equal value")
    When does price protection apply? => text("when we cut … distributor's warehouse")
    When was the last general price cut? => text("November 2018")
    What was the percentage change in total distributor allowances? => (cell("Total distributor allowances", "2019") - cell("Total distributor allowances", "2018")) / cell("Total distributor allowances", "2018") ; percent
    How quickly are claims normally settled? => text("within 30 days of resale")
    How much did revisions to estimates add to revenue in 2019 and 2018, respectively? => join(text("$3.4 million"), text("$1.9 million"))
    What did revisions to estimates add to revenue across both years? => text("$3.4 million") + text("$1.9 million") ; million
    How much did revised estimates increase revenue in 2019? => text("$3.4 million")
    How often can distributors return slow-moving parts? => text("every six months")

- owner: Meridew Consulting Group, Inc.
  table: |
    $ in thousands|2021|2020|2019
    401(k) match (1)|11,480|5,216|9,934
    Profit sharing (2)|4,100|0|3,250
    Non-U.S. plans (3)|6,722|6,105|5,871
  text: |
    Expense under our defined contribution arrangements is presented by plan in the table.
    (1) The savings plan is open to all U.S. employees who are at least 21 years old and have completed 90 days of service. We match 50% of the first 6% of eligible pay, subject to an annual ceiling of $7,500 per participant ($6,000 before 2021). The match was suspended from May 2020 to December 2020 to preserve liquidity while client projects were on hold. Matching amounts vest in equal installments over four years.
    (2) Profit sharing awards are made at the discretion of the compensation committee and are allocated in proportion to each participant's base salary.
    (3) Consists mainly of statutory provident fund payments in India and a group personal pension in the United Kingdom. We have no obligation beyond the monthly payments.
    Forfeited balances, $410,000 in 2021 and $655,000 in 2020, are used to pay plan administration costs and reduce future employer contributions.
  questions: |
    Who is eligible for the savings plan? => text("all U.S. employees … of service")
    How is the company match calculated? => text("50% of the … eligible pay")
    What was the annual ceiling on the match before 2021? => text("$6,000")
    Why was the match suspended? => text("to preserve liquidity … on hold")
    How do matching contributions vest? => text("in equal installments over four years")
    Who decides on profit sharing awards? => text("the compensation committee")
    How are profit sharing awards allocated? => text("in proportion to … base salary")
    What does the expense for non-U.S. plans mainly consist of? => text("statutory provident fund … United Kingdom")
    What was the profit sharing expense in 2019? => cell("Profit sharing (2)", "2019") ; thousand
    What are forfeited balances used for? => text("to pay plan … employer contributions")
    How much was forfeited in 2020? => text("$655,000")
    In which months did the suspension start and end? => join(text("May 2020"), text("December 2020"))
    By how much was the annual ceiling raised? => text("$7,500") - text("$6,000")
    How many days of service are needed to join the savings plan? => text("90 days")
    How many employees take part in the savings plan? => none

- owner: Zephyrine Display Technology Co., Ltd.
  table: |
    NT$ millions|2021|2020
    Taiwan|18,420|17,035
    Vietnam (1)|6,914|2,280
    Mexico (2)|1,106|1,893
    All other countries|342|377
  text: |
    Information about non-current assets by location appears in the table. For this purpose, non-current assets comprise property, plant and equipment, right-of-use assets and intangibles, and leave out financial instruments and deferred tax assets.
    (1) The increase is explained by construction of a second module assembly line in Hai Phong, which entered volume production in September 2021. The site is held under a land use right of 47 years. We chose the location to shorten delivery times to notebook assemblers and to lessen our exposure to tariffs.
    (2) Stated after an impairment of NT$512 million (2020: NT$138 million) on television backlight equipment in Tijuana. The recoverable amount was taken to be fair value less costs of disposal, determined from quotations by second-hand machinery dealers.
    Assets in Taiwan with a carrying amount of NT$7,300 million are mortgaged as collateral for a syndicated loan maturing in 2026. Transfers of machinery between countries are made at net book value.
  questions: |
    What do non-current assets comprise in this table? => text("property, plant and … and intangibles")
    Which items are not counted in non-current assets? => join(text("financial instruments"), text("deferred tax assets"))
    What explains the increase in Vietnam? => text("construction of a … Hai Phong")
    When did the new line enter volume production? => text("September 2021")
    How long is the land use right? => text("47 years")
    Why did the company choose Hai Phong? => text("to shorten delivery … to tariffs")
    What was the impairment in Mexico in 2020? => text("NT$138 million")
    Which assets were impaired? => text("television backlight equipment in Tijuana")
    How was fair value less costs of disposal determined? => text("from quotations by … machinery dealers")
    What were non-current assets in Taiwan in 2020? => cell("Taiwan", "2020") ; million
    What is the carrying amount of the mortgaged assets? => text("NT$7,300 million")
    Why are some assets in Taiwan mortgaged? => text("as collateral for … in 2026")
    How much higher was the impairment in 2021 than in 2020? => text("NT$512 million") - text("NT$138 million") ; million
    At what value is machinery transferred between countries? => text("net book value")
    What was taken as the recoverable amount? => text("fair value less costs of disposal")

- owner: Pinnock Analytics Holdings, Inc.
  table: |
    In thousands|Trade receivables|Lease receivables|Contract assets
    December 31, 2019|4,118|1,260|305
    Adoption adjustment (1)|690|842|118
    Provision (2)|3,457|1,015|96
    Write-offs|(2,204)|(388)|(41)
    December 31, 2020|6,061|2,729|478
  text: |
    ASU 2016-13 replaces the incurred loss model with one that reflects losses expected over the life of a financial asset. The table rolls forward our allowance for credit losses by portfolio.
    (1) We applied the standard from January 1, 2020 through a charge to retained earnings of $1.3 million, net of tax of $0.4 million. Earlier periods were not restated.
    (2) The provision was elevated by a worsening outlook for our restaurant and hotel clients and by payment holidays granted in the spring.
    Receivables are pooled according to customer size, industry and country. Our forecast period is 18 months, after which we revert to long-run loss experience over a further six months. The economic indicators we rely on most are unemployment and business insolvencies. A lease is placed on nonaccrual status when any installment is more than 120 days late, and accrual resumes once the lessee has made three consecutive timely payments.
  questions: |
    What does ASU 2016-13 change? => text("replaces the incurred … financial asset")
    From what date was the credit loss standard applied? => text("January 1, 2020")
    What was the after-tax charge to retained earnings? => text("$1.3 million")
    Why was the provision elevated? => text("a worsening outlook … the spring")
    How are receivables pooled? => text("according to customer … and country")
    How long is the forecast period? => text("18 months")
    Which economic indicators does the company rely on most? => join(text("unemployment"), text("business insolvencies"))
    When is a lease placed on nonaccrual status? => text("when any installment … days late")
    What has to happen for accrual to resume? => text("the lessee has … timely payments")
    What was the charge to retained earnings before tax? => text("$1.3 million") + text("$0.4 million") ; million
    What was the provision for lease receivables? => cell("Provision (2)", "Lease receivables") ; thousand
    What is rolled forward in the table? => text("our allowance for … by portfolio")
    What happens after the forecast period ends? => text("we revert to … six months")
    What was the tax effect of adoption? => text("$0.4 million")
    What unemployment rate was assumed in the forecast? => none

- owner: Glenmorrow Hosting Corporation
  table: |
    Three months ended|June 30, 2022|June 30, 2021
    Contractual coupon|1,078|1,078
    Amortization of discount (1)|0|5,346
    Amortization of issuance costs|612|455
    Capitalized interest (2)|(390)|(214)
    Interest expense|1,300|6,665
  text: |
    Interest expense on our 0.75% convertible senior notes due 2026 is analyzed above, in thousands.
    (1) No discount is amortized in 2022 because we adopted ASU 2020-06, which eliminates the separate accounting for cash conversion features. On transition, the carrying value of the notes rose by $96.4 million and additional paid-in capital fell by $128.0 million. The effective interest rate dropped to 1.19% from 5.83%.
    (2) Interest is capitalized on data halls under construction in Reno and Columbus, and ceases to be capitalized when a hall is ready to receive customer equipment.
    The new guidance also obliges us to use the if-converted method for diluted earnings per share, which added 4.6 million shares to the denominator this quarter. Holders may convert early only if our stock trades above 130% of the conversion price for 20 days in a quarter. Issuance costs, made up of underwriting discounts and legal and rating agency fees, are spread over the life of the notes.
  questions: |
    What is the coupon on the convertible senior notes? => text("0.75%")
    What does ASU 2020-06 eliminate? => text("the separate accounting … conversion features")
    By how much did additional paid-in capital fall on transition? => text("$128.0 million")
    What was the effective interest rate before adoption? => text("5.83%")
    Why is no discount amortized in 2022? => text("we adopted ASU … conversion features")
    Where are the data halls being built? => join(text("Reno"), text("Columbus"))
    When does the company stop capitalizing interest? => text("when a hall … customer equipment")
    Which method must now be used for diluted earnings per share? => text("the if-converted method")
    Under what condition may holders convert early? => text("if our stock … a quarter")
    What are issuance costs made up of? => text("underwriting discounts and … agency fees")
    By how many percentage points did the effective interest rate drop? => text("5.83%") - text("1.19%") ; percent
    What was interest expense for the three months ended June 30, 2021? => cell("Interest expense", "June 30, 2021") ; thousand
    How many shares were added to the diluted denominator? => text("4.6 million")
    How are issuance costs expensed? => text("spread over the … the notes")
    On what is interest capitalized? => text("data halls under … and Columbus")

- owner: Wexcombe Telematics plc
  table: |
    £ thousands|31 March 2020
    Goodwill (1)|8,350
    Inventories|3,926
    Trade receivables|5,471
    Assets held for sale|17,747
    Associated liabilities (2)|6,208
  text: |
    In January 2020 the board committed to a plan to dispose of the Marine Tracking unit, whose major classes of assets and liabilities are given in the table. A disposal group is classified as held for sale when it is available for immediate sale and a transaction is highly probable within a year. It is then measured at the lower of carrying amount and fair value less costs to sell.
    (1) Goodwill is stated after a write-down of £4.1 million, which was triggered by indicative offers coming in below book value. Goodwill was apportioned to the unit on a relative value basis.
    (2) Associated liabilities comprise trade payables, airtime prepaid by customers and a dilapidations provision for the Aberdeen depot. Intercompany loans of £2.6 million are excluded, as they will be waived before completion.
    Depreciation ceased on classification, which benefited the year's result by £0.3 million. Completion, expected by September 2020, remains subject to clearance by the Norwegian competition authority.
  questions: |
    Which unit is being disposed of? => text("Marine Tracking")
    When is a disposal group classified as held for sale? => text("when it is … a year")
    How is a disposal group measured? => text("at the lower … to sell")
    What triggered the goodwill write-down? => text("indicative offers coming … book value")
    How large was the goodwill write-down? => text("£4.1 million")
    What do the associated liabilities comprise? => text("trade payables, airtime … Aberdeen depot")
    Why are intercompany loans excluded? => text("they will be waived before completion")
    When did the board commit to the sale? => text("January 2020")
    What was the amount of inventories held for sale? => cell("Inventories", "31 March 2020") ; thousand
    What does completion still depend on? => text("clearance by the Norwegian competition authority")
    How was goodwill apportioned to the unit? => text("on a relative value basis")
    What was the write-down net of the benefit from ceasing depreciation? => text("£4.1 million") - text("£0.3 million") ; million
    When is the sale expected to complete? => text("by September 2020")
    What were the amounts of the write-down and the intercompany loans, respectively? => join(text("£4.1 million"), text("£2.6 million"))
    Which bank is advising on the disposal? => none

- owner: Halcyon Reach Communications Equipment, Inc.
  table: |
    Asset category|Target|2019 actual|2018 actual
    Equity securities (1)|35%|37%|46%
    Fixed income (2)|55%|52%|44%
    Alternatives (3)|8%|8%|7%
    Cash|2%|3%|3%
  text: |
    The table compares the target mix of our U.S. pension assets with the actual mix at each measurement date. Our investment objective is to meet benefit payments as they fall due while limiting swings in funded status. The portfolio is rebalanced whenever a category drifts more than five percentage points from target.
    (1) Held through index funds and valued at closing prices on the principal exchange. Company stock made up $1.2 million and $1.5 million of the holdings in 2019 and 2018, respectively.
    (2) Includes Treasury strips, investment-grade corporate bonds and agency mortgage securities. The allocation was raised in June 2019 because the plan's funded ratio passed the 90% trigger in our de-risking schedule.
    (3) Alternatives are interests in real estate and private credit partnerships, valued using the net asset value reported by the fund manager. Redemption requires 95 days' notice, and unfunded commitments were $4.8 million.
    The guidelines prohibit short sales and purchases on margin.
  questions: |
    What is the investment objective of the pension plan? => text("to meet benefit … funded status")
    When is the portfolio rebalanced? => text("whenever a category … from target")
    How much company stock did the plan hold in 2018? => text("$1.5 million")
    How are equity securities valued? => text("at closing prices … principal exchange")
    What does fixed income include? => text("Treasury strips, investment-grade … mortgage securities")
    Why was the fixed income allocation raised? => text("the plan's funded … de-risking schedule")
    When was the fixed income allocation raised? => text("June 2019")
    What are the alternatives? => text("interests in real … credit partnerships")
    How much notice is required for a redemption? => text("95 days")
    What is the target allocation for equity securities? => cell("Equity securities (1)", "Target") ; percent
    Which practices do the guidelines prohibit? => join(text("short sales"), text("purchases on margin"))
    What were the unfunded commitments? => text("$4.8 million")
    What was the percentage change in company stock held by the plan? => (text("$1.2 million") - text("$1.5 million")) / text("$1.5 million") ; percent
    What is used to value the partnerships? => text("the net asset … fund manager")
    What funded ratio acts as the de-risking trigger? => text("90%")

- owner: Orrinsay Games Limited
  table: |
    RMB millions|2020|2019
    Consumable items (1)|312|268
    Durable items (2)|1,147|905
    Unspent virtual currency (3)|426|390
    Licensing advances|88|121
  text: |
    Our deferred revenue from online games is broken down by source in the table.
    (1) Consumable items are virtual goods that are used up by a single player action, such as potions. Revenue from them is recorded upon consumption.
    (2) Durable items are virtual goods that stay accessible for as long as the player remains active. Their price is recognized over the estimated playing period of paying users, which ranged from four to 14 months in 2020 and from three to 11 months in 2019. We regard a player as lost after 90 days without a login.
    (3) Currency in dormant accounts is released to revenue when the likelihood of its use becomes remote. Such breakage was RMB23 million in 2020 and RMB17 million in 2019.
    Licensing advances are upfront fees from publishers in Korea and Thailand for exclusive operating rights. They diminished in 2020 owing to the early shutdown of one martial arts title.
  questions: |
    What are durable items? => text("virtual goods that stay … remains active")
    What are consumable items? => text("virtual goods that are … player action")
    When is revenue from consumable items recorded? => text("upon consumption")
    What was the range of the estimated playing period in 2019? => text("three to 11 months")
    Over what period is the price of durable items recognized? => text("the estimated playing … paying users")
    When is a player regarded as lost? => text("after 90 days without a login")
    When is currency in dormant accounts released to revenue? => text("when the likelihood … becomes remote")
    How much breakage was recognized in 2020? => text("RMB23 million")
    What are licensing advances? => text("upfront fees from … operating rights")
    In which countries are the licensed publishers? => join(text("Korea"), text("Thailand"))
    Why did licensing advances decrease in 2020? => text("the early shutdown … arts title")
    By how much did deferred revenue from durable items increase? => cell("Durable items (2)", "2020") - cell("Durable items (2)", "2019") ; million
    What was the average breakage for the two years? => average(text("RMB23 million"), text("RMB17 million")) ; million
    What example of a consumable item is given? => text("potions")
    How many paying users were there in 2020? => none

- owner: Stroudley Imaging Systems, Inc.
  table: |
    (in thousands)|As previously reported|Correction|As revised
    First quarter revenue (1)|72,918|(1,406)|71,512
    Second quarter revenue|75,340|(2,213)|73,127
    Third quarter cost of sales (2)|41,662|935|42,597
  text: |
    While preparing our 2018 annual statements we identified two errors, whose effect on previously issued quarterly information is shown above.
    (1) Revenue had been overstated because scanners shipped to a Brazilian reseller under an undisclosed side letter were recorded as sold. The side letter gave the reseller the right to return unsold units at any time. Such sales are now recorded when the reseller installs the unit at a hospital.
    (2) Cost of sales had been understated as a result of a spreadsheet formula that omitted inbound freight and import duties.
    We assessed materiality under Staff Accounting Bulletin No. 99 and concluded that no earlier filing needed to be amended. The corrections reduced nine-month net income by $2.3 million, or $0.06 per diluted share. The audit committee's inquiry, concluded in February 2019, cost $1.1 million in 2018 and $0.7 million in 2019. Remediation includes quarterly certifications by sales staff and automated landed-cost calculations.
  questions: |
    How many errors were identified? => text("two")
    Why had revenue been overstated? => text("scanners shipped to … as sold")
    What right did the side letter give the reseller? => text("the right to … any time")
    When are sales to the reseller recorded now? => text("when the reseller … a hospital")
    What caused cost of sales to be understated? => text("a spreadsheet formula … import duties")
    Under which guidance was materiality assessed? => text("Staff Accounting Bulletin No. 99")
    By how much did the corrections reduce nine-month net income? => text("$2.3 million")
    What was the effect per diluted share? => text("$0.06")
    What was second quarter revenue as revised? => cell("Second quarter revenue", "As revised") ; thousand
    When did the audit committee finish its inquiry? => text("February 2019")
    What was the total cost of the inquiry? => text("$1.1 million") + text("$0.7 million") ; million
    What does the remediation include? => text("quarterly certifications by … landed-cost calculations")
    Which costs did the formula omit? => join(text("inbound freight"), text("import duties"))
    What did the company conclude from its materiality assessment? => text("no earlier filing … be amended")
    How much did the inquiry cost in 2019? => text("$0.7 million")

- owner: Amberlane Infotech Limited
  table: |
    ₹ millions|March 31, 2022|March 31, 2021
    Obligation at start of year|4,860|4,215
    Current service cost|702|618
    Actuarial loss (gain) (1)|(164)|291
    Benefits paid (2)|(587)|(264)
    Obligation at end of year|4,811|4,860
  text: |
    Our gratuity plan provides a lump sum on retirement, death or resignation to employees who have served at least five years. The payment equals 15 days of final salary for each completed year. The obligation, reconciled in the table, is valued by an independent actuary using the projected unit credit method.
    (1) The gain in fiscal 2022 arose from higher government bond yields, partly offset by faster assumed salary growth. Remeasurements are recognized in other comprehensive income and are never recycled.
    (2) Payments more than doubled as attrition among software engineers climbed to 24% from 11%.
    The discount rates were 6.9% and 6.2%, and the salary escalation rates 8.0% and 7.5%, at March 31, 2022 and 2021, respectively. A one-point rise in the discount rate would lower the obligation by ₹288 million, and a one-point fall would raise it by ₹321 million. Contributions are invested in insurer-managed funds by an employee trust.
  questions: |
    What does the gratuity plan provide? => text("a lump sum … five years")
    How is the gratuity payment calculated? => text("15 days of … completed year")
    Which actuarial method is used? => text("the projected unit credit method")
    What gave rise to the actuarial gain in fiscal 2022? => text("higher government bond … salary growth")
    Where are remeasurements recognized? => text("in other comprehensive income")
    Why did benefit payments more than double? => text("attrition among software … from 11%")
    What was the salary escalation rate at March 31, 2021? => text("7.5%")
    What was the discount rate at March 31, 2022? => text("6.9%")
    By how much would a one-point fall in the discount rate raise the obligation? => text("₹321 million")
    What was the current service cost for the year ended March 31, 2021? => cell("Current service cost", "March 31, 2021") ; million
    What were the discount rates in 2022 and 2021, respectively? => join(text("6.9%"), text("6.2%"))
    By how many percentage points did attrition rise? => text("24%") - text("11%") ; percent
    Who values the obligation? => text("an independent actuary")
    How are the contributions invested? => text("in insurer-managed funds")
    What is the normal retirement age? => none

- owner: Bexhollow Commerce Technologies, Inc.
  table: |
    $ millions|2021|2020
    Unrealized gains on equity stakes (1)|37.2|4.9
    Loss on debt extinguishment (2)|(11.6)|0.0
    Equity method losses (3)|(5.3)|(2.8)
    Non-operating income, net|20.3|2.1
  text: |
    Non-operating income, net, contained the following items.
    (1) We carry stakes in private companies at cost, less impairment, adjusted for observable price changes. The 2021 gain followed a Series D financing by a warehouse automation start-up in which we first invested in 2017. Cumulative upward adjustments stand at $46.0 million and cumulative impairments at $3.5 million.
    (2) The loss consists of a call premium and the write-off of unamortized financing fees. It was incurred in April 2021, when we redeemed our 6.25% senior notes with the proceeds of a new term loan bearing 2.75%.
    (3) Represents our 30% share of the results of Parcelwise, a last-mile delivery venture, recorded one quarter in arrears since its accounts are not available in time for our close. We do not consolidate the venture because we lack the power to appoint its management or approve its budget. Its losses widened with its expansion into Canada.
  questions: |
    How are stakes in private companies carried? => text("at cost, less … price changes")
    What event led to the 2021 unrealized gain? => text("a Series D … automation start-up")
    What are the cumulative impairments on the stakes? => text("$3.5 million")
    What does the loss on debt extinguishment consist of? => text("a call premium … financing fees")
    When were the senior notes redeemed? => text("April 2021")
    How was the redemption funded? => text("the proceeds of … term loan")
    What percentage of Parcelwise's results does the company record? => text("30%")
    Why are the venture's results recorded a quarter late? => text("its accounts are … our close")
    Why is Parcelwise not consolidated? => text("we lack the … its budget")
    What were the interest rates on the senior notes and the new term loan, respectively? => join(text("6.25%"), text("2.75%"))
    What are cumulative upward adjustments net of impairments? => text("$46.0 million") - text("$3.5 million") ; million
    What was non-operating income, net, in 2020? => cell("Non-operating income, net", "2020") ; million
    What kind of business is Parcelwise? => text("a last-mile delivery venture")
    Why did the venture's losses widen? => text("its expansion into Canada")
    In what year did the company first invest in the start-up? => text("2017")

- owner: Kestrelmoor Health IT, Inc.
  table: |
    In thousands|Point in time|Over time
    Software licenses (1)|64,903|8,117
    Hosting (2)|0|142,580
    Third-party hardware (3)|19,246|0
    Implementation|2,035|51,774
  text: |
    The table disaggregates 2020 revenue by offering and by timing of transfer, the categories that best depict how economic factors affect our cash flows.
    (1) Licenses are recognized over time only where we significantly customize the code for a health system. Progress on those projects is measured by labor hours incurred relative to total estimated hours. Standalone selling price for licenses is established with the residual approach, given that our pricing is highly variable.
    (2) Hosting is a stand-ready obligation to keep the application available, with a guaranteed uptime of 99.9%. Credits issued for missed service levels were $420,000 in 2020 and $265,000 in 2019.
    (3) Hardware consists of barcode readers, label printers and bedside tablets. We report it gross because we set the price and bear the inventory risk. Control passes on delivery to the customer's loading dock.
    Reimbursed travel, included in implementation, dropped to $1.8 million from $6.4 million as go-lives were conducted remotely. Sales taxes are excluded from revenue.
  questions: |
    How does the table disaggregate revenue? => text("by offering and … of transfer")
    In what case are licenses recognized over time? => text("where we significantly … health system")
    How is progress on customization projects measured? => text("by labor hours … estimated hours")
    Which approach establishes the standalone selling price of licenses? => text("the residual approach")
    Why is the residual approach used? => text("our pricing is highly variable")
    What uptime is guaranteed? => text("99.9%")
    How much was issued in service level credits in 2019? => text("$265,000")
    Which products make up hardware? => join(text("barcode readers"), text("label printers"), text("bedside tablets"))
    Why is hardware revenue reported gross? => text("we set the … inventory risk")
    When does control of hardware pass? => text("on delivery to … loading dock")
    How much implementation revenue was recognized over time? => cell("Implementation", "Over time") ; thousand
    Why did reimbursed travel drop? => text("go-lives were conducted remotely")
    By how much did reimbursed travel fall? => text("$6.4 million") - text("$1.8 million") ; million
    What was reimbursed travel in 2020? => text("$1.8 million")
    How many health systems use the hosting service? => none

- owner: Thornbury Vale Electronics, Inc.
  table: |
    Share of purchases|Fiscal 2022|Fiscal 2021
    Contract manufacturer X (1)|48%|56%
    Contract manufacturer Y (2)|27%|14%
    Chipset vendor Z (3)|12%|15%
  text: |
    We depend on a few vendors to build our routers; those above a tenth of total purchases are identified in the table.
    (1) Operates plants in Suzhou and Penang. Our agreement renews automatically each October unless either party gives 180 days' written notice. We shifted volume away from this vendor in response to import duties and repeated pandemic shutdowns.
    (2) Qualified as a second source in March 2021. We advanced it $9.0 million to finance tooling and test fixtures, recoverable through a rebate on each unit delivered.
    (3) The sole source of our wireless processors. Replacing it would require redesigning our circuit boards and obtaining new regulatory certifications, a process we estimate at 12 to 18 months.
    Noncancelable orders with these vendors were $214.5 million and $97.3 million at the end of fiscal 2022 and 2021, respectively; the jump reflects component lead times that now exceed a year. We record a liability when committed quantities surpass our demand forecast.
  questions: |
    Where does contract manufacturer X operate plants? => join(text("Suzhou"), text("Penang"))
    How much notice is needed to stop the agreement from renewing? => text("180 days")
    Why did the company shift volume away from manufacturer X? => text("import duties and repeated pandemic shutdowns")
    When was manufacturer Y qualified as a second source? => text("March 2021")
    What was the advance to manufacturer Y for? => text("to finance tooling and test fixtures")
    How will the advance be recovered? => text("through a rebate … unit delivered")
    What would replacing the chipset vendor require? => text("redesigning our circuit … regulatory certifications")
    How long would it take to replace the chipset vendor? => text("12 to 18 months")
    What were noncancelable orders at the end of fiscal 2021? => text("$97.3 million")
    What does the jump in noncancelable orders reflect? => text("component lead times … a year")
    What share of purchases came from manufacturer Y in fiscal 2022? => cell("Contract manufacturer Y (2)", "Fiscal 2022") ; percent
    When does the company record a liability for its commitments? => text("when committed quantities … demand forecast")
    By how much did noncancelable orders rise? => text("$214.5 million") - text("$97.3 million") ; million
    How much was advanced to the second source? => text("$9.0 million")
    What does vendor Z supply? => text("wireless processors")
