- owner: Elderglen Robotics Corporation
  table: |
    Stock compensation by line (in thousands)|2023|2022|2021
    Cost of revenue|2,914|2,370|1,688
    Research and development|18,502|14,961|9,347
    Sales and marketing|9,733|10,425|6,810
    General and administrative|16,280|8,114|7,052
  text: |
    Classification of Share-Based Expense
    Share-based expense is assigned to the same income statement line as the recipient's cash pay. The amounts shown are stated after $1.3 million, $0.9 million and $0.6 million capitalized into inventory in 2023, 2022 and 2021, respectively.
    General and administrative expense for 2023 contains a charge of $6.2 million connected with the retirement of the former chief executive officer in May 2023. Under the separation agreement, vesting of 140,000 units was accelerated and the window for exercising options was lengthened from 90 days to two years. The incremental cost was calculated by comparing the fair value of the awards immediately before and after the change. Sales and marketing expense slipped because of departures from the European field team, while research and development expense climbed on retention grants to machine vision engineers.
    We account for forfeitures as they occur instead of estimating them in advance. The income tax benefit recognized on share-based expense was $7.9 million in 2023 and $6.5 million in 2022, and is limited by the cap on deductions for officer pay.
  questions: |
    How does the company decide which line share-based expense goes to? => text("the same income … cash pay")
    How much was capitalized into inventory in 2022? => text("$0.9 million")
    What was the $6.2 million charge connected with? => text("the retirement of … May 2023")
    What changes did the separation agreement make to the awards? => text("vesting of 140,000 … two years")
    How was the incremental cost of the modification calculated? => text("by comparing the … the change")
    Why did share-based expense in sales and marketing fall? => text("departures from the … field team")
    Why did share-based expense in research and development rise? => text("retention grants to … vision engineers")
    How are forfeitures accounted for? => text("as they occur")
    What limits the tax benefit on share-based expense? => text("the cap on … officer pay")
    How many units had their vesting accelerated? => text("140,000")
    What was the exercise window before and after the agreement? => join(text("90 days"), text("two years"))
    By how much did the income tax benefit increase in 2023? => text("$7.9 million") - text("$6.5 million") ; million
    How much stock compensation was in cost of revenue in 2021? => cell("Cost of revenue", "2021") ; thousand
    How much cash severance did the former chief executive officer receive? => none
    What tax benefit was recognized in 2022? => text("$6.5 million")

- owner: Braddowick Marine Terminals, Inc.
  table: |
    Net book value, $ millions|2021|2020
    Wharves|344.2|352.8
    Cranes|218.9|196.4
    Yard tractors|27.3|41.0
    Information systems|15.6|13.2
  text: |
    Change in Estimated Useful Lives
    Effective July 1, 2021, we lengthened the depreciable life of ship-to-shore cranes from 20 years to 28 years. The decision rested on an engineering survey of metal fatigue and our experience of operating older units beyond their book lives. At the same time we shortened the life of diesel yard tractors from ten years to six years, because state emission rules will require electric replacements by 2026.
    Both revisions are changes in accounting estimate under ASC 250 and have been applied prospectively, by spreading the remaining carrying amount over the revised remaining life. The crane revision lowered 2021 depreciation by $4.8 million and the tractor revision raised it by $3.1 million. Taken together they increased net income by $1.3 million, or $0.03 per diluted share.
    Salvage value is the amount we expect to obtain for scrap steel after dismantling costs, and remains at 4% of original cost. Improvements on leased berths are depreciated over the shorter of their economic life and the port concession.
  questions: |
    When did the new useful lives take effect? => text("July 1, 2021")
    What is the new depreciable life of the cranes? => text("28 years")
    What was the decision to lengthen crane lives based on? => text("an engineering survey … book lives")
    Why was the life of yard tractors shortened? => text("state emission rules … by 2026")
    Which accounting standard covers the revisions? => text("ASC 250")
    How were the revisions applied? => text("prospectively, by spreading … remaining life")
    What was the combined effect of the revisions on earnings? => text("increased net income … diluted share")
    What is salvage value? => text("the amount we … dismantling costs")
    Over what period are improvements on leased berths depreciated? => text("the shorter of … port concession")
    What were the old and new lives of the yard tractors? => join(text("ten years"), text("six years"))
    What was the net reduction in 2021 depreciation? => text("$4.8 million") - text("$3.1 million") ; million
    What was the net book value of cranes in 2020? => cell("Cranes", "2020") ; million
    By how much did the tractor revision raise depreciation? => text("$3.1 million")
    What percentage of original cost is assumed as salvage value? => text("4%")
    What was the effect of the crane revision alone? => text("lowered 2021 depreciation … $4.8 million")

- owner: Cindervale Motors Company
  table: |
    Campaign accrual (millions)|Brake hose|Seat latch|Software
    Accrued in year|86|24|11
    Paid in year|39|17|9
    Remaining|47|7|2
  text: |
    Recalls and Field Actions
    A safety recall is a repair program required by regulation to correct a defect that creates a risk of injury. A customer satisfaction campaign is a voluntary repair offered after the warranty has lapsed in order to preserve brand loyalty. We accrue for the former when a vehicle is sold, using a paid-loss model by model year, and for the latter when management approves the action.
    In August 2022 we recalled 212,000 pickup trucks whose front brake hoses could chafe against the suspension. The cost estimate covers replacement parts, dealer labor, owner mailings and loaner vehicles, and assumes that 82% of owners will respond. The seat latch campaign, announced in March 2022, involves 95,000 vans. The software action was comparatively cheap because most vehicles could be updated remotely.
    It is reasonably possible that costs will exceed the accrual by as much as $30 million if the regulator widens the brake recall to earlier model years. Any civil penalty would be recorded in selling and administrative expense rather than cost of sales.
  questions: |
    What is a safety recall? => text("a repair program … of injury")
    What is a customer satisfaction campaign? => text("a voluntary repair … brand loyalty")
    When does the company accrue for a customer satisfaction campaign? => text("when management approves the action")
    How many pickup trucks were recalled? => text("212,000")
    What was wrong with the recalled trucks? => text("front brake hoses … the suspension")
    What does the recall cost estimate cover? => text("replacement parts, dealer … loaner vehicles")
    What owner response rate is assumed? => text("82%")
    Why did the software action cost so little? => text("most vehicles could … updated remotely")
    Under what condition could costs exceed the accrual? => text("if the regulator … model years")
    When were the brake recall and the seat latch campaign launched? => join(text("August 2022"), text("March 2022"))
    How many trucks and vans are affected altogether? => text("212,000") + text("95,000")
    How much was paid on the seat latch campaign during the year? => cell("Paid in year", "Seat latch") ; million
    Which supplier made the brake hoses? => none
    Where would a civil penalty be recorded? => text("selling and administrative expense")
    How large could the additional loss be? => text("$30 million")

- owner: Ravensholt Insurance Services, Inc.
  table: |
    Rate reconciliation|2022|2021
    Federal statutory rate|21.0%|21.0%
    State taxes|4.3%|3.6%
    Nondeductible items|2.9%|0.8%
    Life insurance|1.1%|(1.4)%
    Effective rate|29.3%|24.0%
  text: |
    Reconciliation of the Statutory Rate
    Presented above are the reasons why reported tax expense differs from the amount obtained by applying the federal rate to pre-tax income. State taxes are shown net of their federal benefit, and took a larger share in 2022 after New Jersey changed its apportionment rules and we opened brokerage offices in California.
    Nondeductible items are made up of client entertainment, lobbying dues and, in 2022 only, a regulatory fine of $8.5 million. The life insurance line reflects movements in the cash surrender value of policies held to fund deferred compensation. Those movements are neither taxable nor deductible, so that the $5.4 million investment loss in 2022 pushed the rate up while the $6.9 million gain in 2021 pulled it down.
    In interim periods we compute the provision by applying an estimated annual rate to year-to-date ordinary income. Discrete items, such as audit settlements and changes in law, are booked in the quarter in which they happen. For 2023 we anticipate an effective rate of 25% to 26%.
  questions: |
    What does the rate reconciliation present? => text("the reasons why … pre-tax income")
    Why did state taxes take a larger share in 2022? => text("New Jersey changed … in California")
    What are nondeductible items made up of? => text("client entertainment, lobbying … $8.5 million")
    How large was the regulatory fine? => text("$8.5 million")
    What does the life insurance line reflect? => text("movements in the … deferred compensation")
    How is the tax provision computed in interim periods? => text("by applying an … ordinary income")
    What are some examples of discrete items? => join(text("audit settlements"), text("changes in law"))
    When are discrete items booked? => text("in the quarter … they happen")
    What effective rate does the company expect for 2023? => text("25% to 26%")
    What was the gain on the insurance policies in 2021? => text("$6.9 million")
    By how much did the 2021 policy gain exceed the 2022 policy loss? => text("$6.9 million") - text("$5.4 million") ; million
    What was the effective tax rate in 2021? => cell("Effective rate", "2021") ; percent
    Why does the company hold life insurance policies? => text("to fund deferred compensation")
    Which state changed its apportionment rules? => text("New Jersey")
    On what basis are state taxes shown? => text("net of their federal benefit")

- owner: Willowmarch Apparel Group, Inc.
  table: |
    Trademarks ($ thousands)|Fiscal 2020|Fiscal 2019
    Harbor Knit|64,000|64,000
    Little Acre|21,500|38,200
    Dune Road|11,875|12,500
    Total trademarks|97,375|114,700
  text: |
    Trademarks
    A trademark is assigned an indefinite life where no legal, contractual or competitive factor limits the period over which it will produce cash. Such marks are valued by estimating the license fees we avoid by owning them, with royalty rates of 2.0% to 5.5% drawn from comparable apparel agreements.
    The Little Acre children's brand was impaired by $16.7 million in fiscal 2020, compared with $4.3 million in fiscal 2019. The latest charge followed the liquidation of its largest department store customer and heavier markdowns in outlet stores. A half-point reduction in its royalty rate would have added $3.6 million to the charge.
    On November 1, 2019 we concluded that Dune Road no longer has an indefinite life, as we plan to fold its swimwear into the Harbor Knit label, and began amortizing it over five years. No write-down was needed at that date. Harbor Knit was reviewed only qualitatively, considering its sales growth, stable margins and the wide cushion in its last valuation. Costs of renewing registrations are expensed when paid.
  questions: |
    When is a trademark given an indefinite life? => text("where no legal … produce cash")
    How are indefinite-lived trademarks valued? => text("by estimating the … owning them")
    What range of royalty rates was used? => text("2.0% to 5.5%")
    Where do the royalty rates come from? => text("comparable apparel agreements")
    Why was Little Acre impaired in fiscal 2020? => text("the liquidation of … outlet stores")
    What was the impairment in fiscal 2019? => text("$4.3 million")
    Why does Dune Road no longer have an indefinite life? => text("we plan to … Knit label")
    Over how long is Dune Road being amortized? => text("five years")
    What factors were considered in the qualitative review of Harbor Knit? => text("its sales growth … last valuation")
    How are the costs of renewing registrations treated? => text("expensed when paid")
    What would the fiscal 2020 charge have been with a royalty rate half a point lower? => text("$16.7 million") + text("$3.6 million") ; million
    What were the Little Acre impairments in fiscal 2020 and 2019? => join(text("$16.7 million"), text("$4.3 million"))
    What was the carrying amount of Dune Road in fiscal 2020? => cell("Dune Road", "Fiscal 2020") ; thousand
    When was the Harbor Knit brand acquired? => none
    On what date was the life of Dune Road reassessed? => text("November 1, 2019")

- owner: Penhallow Dental Partners, Inc.
  table: |
    (in millions)|Amount
    Cash paid|96.0
    Previously held interest|54.0
    Noncontrolling interest|34.0
    Total fair value|184.0
  text: |
    Step Acquisition of Brightmoor Labs
    We had owned 30% of Brightmoor Labs, a maker of crowns and clear aligners, since 2016 and accounted for it under the equity method. On May 31, 2022 we bought a further 50% and obtained control through the right to appoint four of five directors. Our earlier stake, with a book value of $31.8 million, was remeasured to $54.0 million, and the difference was credited to non-operating income. That value was derived from the transaction price after removing an estimated control premium.
    The founders keep the remaining 20%. Their interest was valued using earnings multiples of listed laboratories, discounted for lack of marketability. It is presented outside permanent equity because the founders can require us to buy their shares from June 2025. The redemption price is set at nine times trailing operating profit less net debt.
    A supply contract between the two companies was effectively settled on closing. No gain or loss arose on it, as its prices were in line with the market. None of the goodwill is deductible for tax purposes.
  questions: |
    What does Brightmoor Labs do? => text("a maker of … clear aligners")
    How was the original stake accounted for? => text("under the equity method")
    How did the company obtain control of Brightmoor? => text("through the right … five directors")
    On what date was the additional stake bought? => text("May 31, 2022")
    What was the gain on remeasuring the earlier stake? => text("$54.0 million") - text("$31.8 million") ; million
    How was the fair value of the earlier stake derived? => text("from the transaction … control premium")
    How was the founders' interest valued? => text("using earnings multiples … of marketability")
    Why is the noncontrolling interest shown outside permanent equity? => text("the founders can … June 2025")
    How is the redemption price determined? => text("nine times trailing … net debt")
    Why was there no gain or loss on the supply contract? => text("its prices were … the market")
    What percentage was owned before, and what percentage was added in 2022? => join(text("30%"), text("50%"))
    How much cash was paid? => cell("Cash paid", "Amount") ; million
    What percentage do the founders still hold? => text("20%")
    What was the book value of the earlier stake? => text("$31.8 million")
    Where was the remeasurement gain recorded? => text("non-operating income")

- owner: Ashgrove Hollow Utilities Services Corp.
  table: |
    Early retirement program|Eligible|Accepted
    Field operations|520|318
    Customer care|240|131
    Corporate|185|97
    Total employees|945|546
  text: |
    Voluntary Early Retirement Program
    In January 2019 we offered early retirement to non-union employees aged at least 57 with fifteen or more years of service. The aim was to flatten management layers ahead of the rollout of remote metering. Those who accepted by the March 15 deadline receive two weeks of pay per year of service, an enhanced pension credit and subsidized medical cover for 18 months.
    Because the offer was voluntary, the liability was recognized when each employee's acceptance became irrevocable. Cash benefits of $41.2 million were charged to operations and maintenance expense, and special pension benefits of $16.5 million were charged to other deductions. The total exceeded our original forecast of $48.0 million owing to unexpectedly high take-up among senior line supervisors.
    The departures also triggered a curtailment, that is, a significant reduction in the expected future service of plan participants, which produced a loss of $5.3 million. Pension benefits will be paid from the assets of the retirement trust. About 60 retirees have agreed to stay until June 2020 to train their successors.
  questions: |
    Who was offered early retirement? => text("non-union employees aged … years of service")
    What was the aim of the program? => text("to flatten management … remote metering")
    What do the employees who accepted receive? => text("two weeks of … 18 months")
    What was the deadline for accepting? => text("March 15")
    When was the liability recognized? => text("when each employee's … became irrevocable")
    How much were the special pension benefits? => text("$16.5 million")
    Why did the cost exceed the original forecast? => text("unexpectedly high take-up … line supervisors")
    What is a curtailment? => text("a significant reduction … plan participants")
    How large was the curtailment loss? => text("$5.3 million")
    To which lines were the cash benefits and the pension benefits charged? => join(text("operations and maintenance expense"), text("other deductions"))
    What was the total of cash benefits and special pension benefits? => text("$41.2 million") + text("$16.5 million") ; million
    How many customer care employees accepted the offer? => cell("Customer care", "Accepted")
    What annual savings does the company expect from the program? => none
    Why are some retirees staying until June 2020? => text("to train their successors")
    How will the pension benefits be funded? => text("from the assets … retirement trust")

- owner: Marlowick Beverage Distributors, Inc.
  table: |
    Accrued expenses, in thousands|2021|2020
    Customer rebates|38,760|31,045
    Container deposits|12,418|11,902
    Excise taxes|9,330|8,174
    Deferred payroll taxes|4,650|9,300
    Interest|2,085|3,611
  text: |
    Note 9: Accrued Expenses
    Customer rebates are amounts owed to retailers for reaching annual volume tiers or giving our brands display space. They are estimated by the most likely amount method and recorded as a reduction of revenue. The accrual was higher at the end of 2021 as bars and restaurants reopened and more accounts reached the top tier. Rebates are normally settled within 75 days of year end.
    Container deposits are refundable sums collected on kegs and pallets, at $30 a keg and $12 a pallet. We release a deposit to income once a container has been missing for three years; releases were $0.8 million in 2021 and $1.4 million in 2020.
    Pandemic relief legislation allowed us to postpone the employer share of social security contributions for most of 2020. Half was paid in December 2021 and the rest falls due on January 3, 2023. Accrued interest dropped following the refinancing of our senior notes at a lower coupon and a switch to quarterly payments.
  questions: |
    What are customer rebates? => text("amounts owed to … display space")
    Which method is used to estimate rebates? => text("most likely amount method")
    Why was the rebate accrual higher at the end of 2021? => text("bars and restaurants … top tier")
    How quickly are rebates normally settled? => text("within 75 days … year end")
    What are container deposits? => text("refundable sums collected … and pallets")
    What is the deposit on a keg and on a pallet? => join(text("$30"), text("$12"))
    When is a deposit released to income? => text("once a container … three years")
    What did the relief legislation let the company postpone? => text("the employer share … of 2020")
    When is the rest of the deferred payroll tax due? => text("January 3, 2023")
    Why did accrued interest drop? => text("the refinancing of … quarterly payments")
    What was the change in deposit releases between 2020 and 2021? => text("$0.8 million") - text("$1.4 million") ; million
    What was the percentage change in accrued excise taxes? => (cell("Excise taxes", "2021") - cell("Excise taxes", "2020")) / cell("Excise taxes", "2020") ; percent
    How are rebates recorded in the income statement? => text("as a reduction of revenue")
    How much in deposits was released in 2020? => text("$1.4 million")
    When was the first half of the postponed tax paid? => text("December 2021")

- owner: Solvanne Energy Systems, Inc.
  table: |
    Award year|Target units|Fair value per unit ($)|Volatility
    2021|184,000|58.40|47%
    2022|226,500|43.15|52%
    2023|251,200|49.90|49%
  text: |
    Market-Based Awards
    Senior executives receive units that vest according to our total shareholder return (“TSR”) relative to an index of 40 clean energy companies. TSR is defined as share price appreciation plus reinvested dividends over a three-year period. Nothing is earned below the 25th percentile, target is earned at the 55th percentile and twice target at the 85th percentile. The payout is capped at target whenever our own TSR is negative.
    Since the goal is a market condition, it is built into the grant-date value, and expense is not reversed if the goal is missed, provided that the executive completes the service period. The simulation uses a correlation coefficient, which measures how closely our daily price movements track those of the index members. A discount of 8.5% is applied to reflect the mandatory one-year holding period after vesting.
    The 2020 awards were certified in February 2023 at 136% of target, and the 2019 awards a year earlier at 172%. Expense for these awards came to $10.4 million in 2023 and $9.2 million in 2022.
  questions: |
    How is TSR defined? => text("share price appreciation … three-year period")
    What determines whether the units vest? => text("our total shareholder … energy companies")
    At what percentile is the target payout earned? => text("55th percentile")
    When is the payout capped at target? => text("whenever our own … is negative")
    What happens to the expense if the market goal is missed? => text("expense is not … service period")
    What does the correlation coefficient measure? => text("how closely our … index members")
    Why is a discount applied to the value? => text("to reflect the … after vesting")
    How large is the discount? => text("8.5%")
    At what percentage of target did the 2020 and 2019 awards pay out? => join(text("136%"), text("172%"))
    When were the 2020 awards certified? => text("February 2023")
    By what percentage did expense for these awards rise in 2023? => (text("$10.4 million") - text("$9.2 million")) / text("$9.2 million") ; percent
    How many target units were awarded in 2022? => cell("2022", "Target units")
    What risk-free rate was used in the simulation? => none
    Who receives the market-based awards? => text("Senior executives")
    How many companies are in the comparison index? => text("40")

- owner: Kittering Paper Mills Corporation
  table: |
    $ in thousands|2020|2019
    Obligation at January 1|23,180|21,640
    Accretion|1,460|1,375
    Revisions|4,920|810
    Spending|(2,115)|(645)
    Obligation at December 31|27,445|23,180
  text: |
    Asset Retirement Obligations
    Our retirement obligations arise from legal requirements to cap on-site landfills and drain wastewater lagoons. A liability is recorded at fair value when incurred, with an equal amount added to the cost of the related property. Accretion is the growth in the liability caused by the passage of time, and is charged to cost of products sold.
    Estimates assume inflation of 2.4% and are discounted at credit-adjusted rates between 5.1% and 7.8%. The upward revision in 2020 was due to a thicker clay liner demanded by Wisconsin regulators and the earlier closure of one landfill, now planned for 2027 rather than 2034. After closure we must monitor groundwater for 30 years.
    Several older mills contain asbestos that would have to be removed in a major renovation. We have recognized nothing for this, because the buildings have no foreseeable demolition date from which a value could be estimated. Trust funds of $6.3 million at the end of 2020 and $5.7 million at the end of 2019 are legally restricted to paying for landfill closure.
  questions: |
    What do the retirement obligations arise from? => text("legal requirements to … wastewater lagoons")
    How is a retirement liability initially recorded? => text("at fair value … related property")
    What is accretion? => text("the growth in … of time")
    What inflation rate do the estimates assume? => text("2.4%")
    What was the upward revision in 2020 due to? => text("a thicker clay … one landfill")
    For how long must groundwater be monitored after closure? => text("30 years")
    Why has no liability been recognized for asbestos? => text("the buildings have … be estimated")
    What can the trust funds be used for? => text("paying for landfill closure")
    What are the lowest and highest discount rates used? => join(text("5.1%"), text("7.8%"))
    By how much did the trust funds grow in 2020? => text("$6.3 million") - text("$5.7 million") ; million
    How much accretion was recorded in 2019? => cell("Accretion", "2019") ; thousand
    In what year is the landfill now planned to close? => text("2027")
    To which line is accretion charged? => text("cost of products sold")
    How much was in the trust funds at the end of 2019? => text("$5.7 million")
    When would the asbestos have to be removed? => text("in a major renovation")

- owner: Truvessa Home Security, Inc.
  table: |
    (millions)|Domestic|Netherlands|Brazil
    Gross deferred tax assets|188.4|42.6|19.3
    Allowance|11.2|0.0|19.3
    Net deferred tax assets|177.2|42.6|0.0
  text: |
    Release of Valuation Allowance
    In the fourth quarter of 2019 we released $131.5 million of the allowance against domestic deferred tax assets, which raised diluted earnings per share by $1.74. The positive evidence consisted of twelve consecutive profitable quarters, a growing base of multi-year monitoring contracts and lower interest costs. The negative evidence consisted of competition from self-installed cameras and our record of losses before 2017. We gave the most weight to recent results, since they can be objectively verified.
    The domestic allowance that remains applies to capital losses and Illinois credits likely to lapse before use. To realize the rest, we must generate roughly $740 million of taxable income before 2036.
    The Dutch allowance of $8.9 million was released in 2018 on the strength of a tax planning strategy, namely the sale and license-back of our European brand. In Brazil a full allowance is still required because the subsidiary is in a three-year cumulative loss position.
  questions: |
    How much of the domestic allowance was released? => text("$131.5 million")
    What effect did the domestic release have on earnings per share? => text("raised diluted earnings … by $1.74")
    What positive evidence did management consider? => text("twelve consecutive profitable … interest costs")
    What negative evidence did management consider? => text("competition from self-installed … before 2017")
    Why were recent results given the most weight? => text("they can be objectively verified")
    What does the remaining domestic allowance apply to? => text("capital losses and … before use")
    How much taxable income is needed to realize the assets? => text("roughly $740 million")
    What was the tax planning strategy in the Netherlands? => text("the sale and … European brand")
    Why is a full allowance still needed in Brazil? => text("the subsidiary is … loss position")
    When were the domestic and Dutch allowances released, respectively? => join(text("fourth quarter of 2019"), text("2018"))
    What is the sum of the domestic and Dutch releases? => text("$131.5 million") + text("$8.9 million") ; million
    How much domestic allowance remains? => cell("Allowance", "Domestic") ; million
    When do the Brazilian tax losses expire? => none
    How large was the Dutch allowance? => text("$8.9 million")
    Before what year must the taxable income be generated? => text("2036")

- owner: Greywater Point Hospitality, Inc.
  table: |
    Storm-related items ($000)|2018|2017
    Property written off|1,240|19,860
    Clean-up costs|2,905|4,430
    Insurance advances received|21,000|7,500
  text: |
    Hurricane Damage
    In September 2017 a hurricane flooded our resorts in Key Largo and Naples, closing them for eleven months and four months, respectively. The write-off was determined by applying the adjuster's damage percentages to the net book value of each building component. Our policies carry a deductible equal to 3% of the insured value of each location.
    A receivable for insurance is recorded to the extent of losses already recognized, when collection is probable. Proceeds beyond that level are gain contingencies and are not recognized until the insurer has agreed the claim in final form. On that basis we reported a property gain of $4.4 million and business interruption income of $6.1 million in 2018. Business interruption cover compensates us for lost room profits and payroll that continued during the closures.
    Proceeds for physical damage are classified as investing cash flows. Rebuilding cost $33.7 million, more than the insured amount, because we chose to raise the ground floors and install impact-resistant glass. A claim for beach erosion remains in dispute.
  questions: |
    Which resorts were flooded? => join(text("Key Largo"), text("Naples"))
    For how long was the Naples resort closed? => text("four months")
    How was the property write-off determined? => text("by applying the … building component")
    How large is the insurance deductible? => text("3% of the … each location")
    When does the company record an insurance receivable? => text("when collection is probable")
    When are proceeds in excess of losses recognized? => text("the insurer has … final form")
    What does business interruption cover compensate for? => text("lost room profits … the closures")
    How much business interruption income was reported in 2018? => text("$6.1 million")
    How are proceeds for physical damage classified in the cash flow statement? => text("as investing cash flows")
    Why did rebuilding cost more than the insured amount? => text("we chose to … impact-resistant glass")
    What were the property gain and business interruption income together? => text("$4.4 million") + text("$6.1 million") ; million
    How much were clean-up costs in 2017? => cell("Clean-up costs", "2017") ; thousand
    When did the hurricane strike? => text("September 2017")
    What did the rebuilding cost? => text("$33.7 million")
    Which claim is still disputed? => text("A claim for beach erosion")

- owner: Noxbury Logistics Technology, Inc.
  table: |
    Goodwill reassigned, in millions|Former Domestic|Former International
    Brokerage|214.6|58.1
    Warehousing|97.3|44.9
    Software|131.0|12.7
  text: |
    Segment Realignment and Reporting Units
    A reporting unit is an operating segment, or a component one level below it, whose results are regularly reviewed by segment management. On April 1, 2021 we replaced our two geographic segments with three organized by service, to match the way the new chief operating officer allocates capital. Goodwill was reassigned in proportion to the relative fair values of the businesses transferred. We tested for impairment immediately before and after the change and found none.
    We also moved our annual testing date from December 31 to November 1. The new date is preferable because it coincides with the preparation of our five-year plan and leaves more time before filing. The change was not applied retrospectively, as doing so would require the use of hindsight.
    The sum of the units' fair values was reconciled to market capitalization, implying a control premium of 22%. Warehousing has the thinnest headroom, at 8%, against 64% for Software, and could be impaired if wage inflation persists or a major grocery contract is not renewed. Accumulated impairment losses, all dating from 2012, total $57.0 million.
  questions: |
    What is a reporting unit? => text("an operating segment … segment management")
    Why did the company reorganize its segments? => text("to match the … allocates capital")
    When did the segment change take place? => text("April 1, 2021")
    How was goodwill reassigned to the new units? => text("in proportion to … businesses transferred")
    What are the old and new annual testing dates? => join(text("December 31"), text("November 1"))
    Why is the new testing date preferable? => text("it coincides with … before filing")
    Why was the change of date not applied retrospectively? => text("doing so would … of hindsight")
    What control premium was implied? => text("22%")
    What could cause Warehousing to be impaired? => text("wage inflation persists … not renewed")
    How many percentage points more headroom does Software have than Warehousing? => text("64%") - text("8%") ; percent
    How much goodwill moved from the former International segment to Brokerage? => cell("Brokerage", "Former International") ; million
    What is the headroom of the Brokerage unit? => none
    What do accumulated impairment losses total? => text("$57.0 million")
    What was the sum of the units' fair values reconciled to? => text("market capitalization")
    In which year did the past impairments occur? => text("2012")

- owner: Bellwether Cay Restaurants, Inc.
  table: |
    Closure program|2019|2018
    Restaurants closed|47|19
    Leases terminated|31|12
    Locations subleased|6|4
  text: |
    Restaurant Closures and Impairment
    We review a restaurant for impairment when it has been open for two years and its trailing cash flow is negative. Recoverability is judged by comparing its carrying amount with the undiscounted cash flows expected over the remaining lease term. Newer restaurants are exempt because sales take time to settle after opening.
    In October 2019 we announced our withdrawal from Minnesota and Colorado, where brand awareness was too low to support television advertising. Closure costs were $18.3 million in 2019 and $6.6 million in 2018, and were made up of landlord settlements, sign removal and pay for crew members who could not be transferred. Furniture and kitchen equipment were written down to what used-equipment dealers would pay at auction.
    The closed restaurants had sales of $52.4 million and operating losses of $7.9 million in 2019. They are not reported as discontinued operations, since the withdrawal is not a strategic shift with a major effect on our results. We expect negotiations over the remaining leases to end by the middle of 2021.
  questions: |
    When is a restaurant reviewed for impairment? => text("when it has … is negative")
    How is recoverability judged? => text("by comparing its … lease term")
    Why are newer restaurants exempt from the review? => text("sales take time … after opening")
    From which states is the company withdrawing? => join(text("Minnesota"), text("Colorado"))
    Why did the company leave those two states? => text("brand awareness was … television advertising")
    What were closure costs made up of? => text("landlord settlements, sign … be transferred")
    How much were closure costs in 2018? => text("$6.6 million")
    To what value was the kitchen equipment written down? => text("what used-equipment dealers … at auction")
    Why aren't the closures reported as discontinued operations? => text("the withdrawal is … our results")
    What were the closed restaurants' operating losses as a percentage of their sales? => text("$7.9 million") / text("$52.4 million") ; percent
    How many restaurants were closed in 2019? => cell("Restaurants closed", "2019")
    When was the withdrawal announced? => text("October 2019")
    What sales did the closed restaurants have in 2019? => text("$52.4 million")
    By when should the lease negotiations be over? => text("the middle of 2021")
    What were closure costs in 2019 and 2018, respectively? => join(text("$18.3 million"), text("$6.6 million"))
