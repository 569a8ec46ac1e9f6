- owner: Tessaline Semiconductor Corporation
  table: |
    Pre-tax income ($ millions)|2020|2019|2018
    United States|41.7|63.2|28.4
    Malaysia|188.5|152.9|140.6
    Other countries|22.3|19.8|25.1
  text: |
    Tax Incentives
    Our assembly subsidiary in Penang operates under a tax holiday that exempts income from qualifying power modules until June 30, 2026. The holiday is conditional upon employing at least 900 local engineers and meeting agreed capital spending targets. A separate arrangement in Costa Rica, which lowers the rate on testing services to 6% from the statutory 30%, runs out in December 2023.
    Together these incentives reduced tax expense by $38.4 million ($0.41 per diluted share), $30.9 million ($0.33 per diluted share) and $27.2 million ($0.28 per diluted share) in 2020, 2019 and 2018, respectively. The benefit was larger in 2020. Management attributes this to the transfer of automotive product lines from Arizona and improved factory yields.
    Were we to miss the conditions, the authorities could reclaim benefits granted in the preceding five years together with interest. No liability has been recorded for that possibility, as we were in compliance at each measurement date. Deferred taxes on differences reversing after the holiday ends are provided at the full Malaysian rate of 24%.
  questions: |
    What does the Penang tax holiday exempt? => text("income from qualifying power modules")
    When does the Penang holiday end? => text("June 30, 2026")
    What conditions must be met to keep the tax holiday? => text("employing at least … spending targets")
    What does the Costa Rica arrangement do? => text("lowers the rate … statutory 30%")
    By how much did the incentives reduce tax expense in 2019? => text("$30.9 million")
    What was the benefit per diluted share in 2018? => text("$0.28")
    Why was the tax benefit larger in 2020? => text("the transfer of … factory yields")
    What could happen if the company misses the conditions? => text("the authorities could … with interest")
    Why has no liability been recorded for a possible clawback? => text("we were in … measurement date")
    What is the full Malaysian tax rate? => text("24%")
    What were the per-share benefits in 2020 and 2019? => join(text("$0.41"), text("$0.33"))
    What was the average tax saving for 2020 and 2019? => average(text("$38.4 million"), text("$30.9 million")) ; million
    How much pre-tax income was earned in Malaysia in 2019? => cell("Malaysia", "2019") ; million
    How many people does the company employ in Costa Rica? => none
    When does the Costa Rica incentive expire? => text("December 2023")

- owner: Wrenfield Cloud Services, Inc.
  table: |
    Purchase plan activity|2021|2020|2019
    Shares purchased|412,600|538,100|497,300
    Average price paid ($)|61.20|39.75|34.10
    Participants|2,140|1,820|1,515
  text: |
    Employee Stock Purchase Plan
    The purchase plan, which stockholders approved in May 2016, allows eligible employees to buy common stock through payroll deductions of up to 12% of base pay. Eligible employees are those who customarily work more than twenty hours a week and own less than 5% of our voting stock. The purchase price equals 85% of the lower of the market price on the first day of the offering or on the purchase date. Each offering lasts 24 months and contains four purchase periods, which end in February and August.
    If the share price on a purchase date is below that at the start of the offering, participants are automatically moved into a new offering. Such a reset occurred in August 2019 and was accounted for as a modification, giving rise to incremental cost of $1.7 million.
    The plan is considered compensatory because of the size of the discount and the look-back feature. We expensed $9.8 million in 2021 and $7.1 million in 2020, with the growth coming from wider enrollment after the plan was opened to staff in Canada. At year end 3.6 million shares remained available.
  questions: |
    What does the purchase plan allow employees to do? => text("buy common stock … base pay")
    Who is eligible to take part in the plan? => text("those who customarily … voting stock")
    How is the purchase price set? => text("85% of the … purchase date")
    How long does each offering last? => text("24 months")
    In which months do the purchase periods end? => join(text("February"), text("August", "end in February and"))
    When are participants moved into a new offering? => text("If the share … start of the offering")
    How was the 2019 reset accounted for? => text("as a modification")
    What incremental cost did the reset create? => text("$1.7 million")
    Why is the plan considered compensatory? => text("the size of … look-back feature")
    Why did the plan's expense grow in 2021? => text("wider enrollment after … in Canada")
    How many shares were still available at year end? => text("3.6 million")
    How much more was expensed in 2021 than in 2020? => text("$9.8 million") - text("$7.1 million") ; million
    How many shares were purchased in 2020? => cell("Shares purchased", "2020")
    When did stockholders approve the plan? => text("May 2016")
    What is the maximum share of base pay that can be deducted? => text("12%")

- owner: Galdermere Industries, Inc.
  table: |
    (in thousands)|2019|2018
    Net income|74,920|66,310
    Preferred dividends|3,250|3,250
    Allocated to participating securities|1,084|902
    Income available to common holders|70,586|62,158
  text: |
    Income per Common Share
    Participating securities are unvested share awards that carry non-forfeitable rights to dividends. Since our restricted shares have such rights, we apply the two-class method, an allocation formula that divides earnings between common stock and participating securities according to dividends declared and their rights in undistributed profit. Losses are not allocated to the restricted shares because their holders have no contractual duty to fund them.
    Income available to common holders, as reconciled above, is net income reduced by preferred dividends and the earnings assigned to restricted shares. The Series B preferred stock, issued in October 2015, accrues dividends at 6.5% a year whether or not declared and is convertible into 1.4 million common shares. Conversion was not assumed in either year, as adding back the dividends would have increased per-share earnings.
    Restricted shares outstanding averaged 472,000 in 2019 and 438,000 in 2018. Dividends declared on each common share were $0.88 and $0.80, respectively. All share data have been adjusted retroactively for the three-for-two split distributed on June 14, 2019.
  questions: |
    What are participating securities? => text("unvested share awards … to dividends")
    What is the two-class method? => text("an allocation formula … undistributed profit")
    Why are losses not allocated to restricted shares? => text("their holders have … fund them")
    How is income available to common holders calculated? => text("net income reduced … assigned to restricted shares")
    At what rate does the Series B preferred stock accrue dividends? => text("6.5%")
    When was the preferred stock issued? => text("October 2015")
    Why was conversion of the preferred stock not assumed? => text("adding back the … per-share earnings")
    What dividend per common share was declared in 2018? => text("$0.80")
    What have the share data been adjusted for? => text("the three-for-two split … 14, 2019")
    What was the average number of restricted shares in 2019 and 2018? => join(text("472,000"), text("438,000"))
    By what percentage did the dividend per common share rise? => (text("$0.88") - text("$0.80")) / text("$0.80") ; percent
    How much was allocated to participating securities in 2019? => cell("Allocated to participating securities", "2019") ; thousand
    What is the liquidation preference of the Series B stock? => none
    Into how many common shares can the preferred stock be converted? => text("1.4 million")
    Why does the company apply the two-class method? => text("our restricted shares have such rights")

- owner: Corvantis Foods Company
  table: |
    Held for sale ($ millions)|2022|2021
    Land and buildings|18.6|4.1
    Production lines|7.9|0.0
    Aircraft|0.0|9.5
    Total|26.5|13.6
  text: |
    Assets Held for Sale
    An asset is classified as held for sale when management has committed to a disposal plan, the asset is being actively marketed and a sale is probable within one year. It is then reported at the lower of carrying value and fair value less costs to sell, and depreciation stops.
    In March 2022 we decided to sell our cannery in Yakima, since consumer demand has moved toward frozen vegetables and the site would need costly boiler upgrades. We recognized a write-down of $11.2 million in the Shelf-Stable segment. Fair value was established from broker opinions and two non-binding offers, and costs to sell include commissions, title fees and transfer taxes.
    The corporate aircraft was sold in July 2022 for $12.3 million, producing a gain of $2.8 million that is reported in other operating income. The proceeds were used to repay commercial paper. A vacant depot in Fresno was returned to held-and-used status in November 2022 after the buyer failed to secure zoning approval, and we recorded catch-up depreciation of $0.4 million.
  questions: |
    When is an asset classified as held for sale? => text("when management has … one year")
    How is an asset held for sale measured? => text("at the lower … costs to sell")
    Why did the company decide to sell the cannery? => text("consumer demand has … boiler upgrades")
    Where is the cannery located? => text("Yakima")
    How large was the write-down on the cannery? => text("$11.2 million")
    How was the cannery's fair value established? => text("from broker opinions … non-binding offers")
    What do costs to sell include? => text("commissions, title fees … transfer taxes")
    What were the sale price of the aircraft and the gain on it? => join(text("$12.3 million"), text("$2.8 million"))
    What were the aircraft proceeds used for? => text("to repay commercial paper")
    Why was the depot moved back to held-and-used status? => text("the buyer failed … zoning approval")
    When was the aircraft sold? => text("July 2022")
    What carrying value is implied by the aircraft's sale price and gain? => text("$12.3 million") - text("$2.8 million") ; million
    How much land and buildings was held for sale in 2022? => cell("Land and buildings", "2022") ; million
    Which segment bore the write-down? => text("Shelf-Stable")
    How much catch-up depreciation was recorded? => text("$0.4 million")

- owner: Redmarsh Freight Lines, Inc.
  table: |
    Claims accruals (thousands)|Current|Long-term
    Auto liability|31,480|66,215
    Workers' compensation|12,906|28,740
    Employee medical|8,352|0
    Cargo|2,617|410
  text: |
    Accrued Claims and Insurance
    We retain the first $5.0 million of each auto liability occurrence, $1.5 million of each workers' compensation claim and $400,000 of annual medical costs per person. The auto retention was raised from $3.0 million on April 1, 2021 in response to steep premium increases in the excess insurance market.
    The accruals represent the estimated ultimate cost of reported claims and of those incurred but not yet reported. They are developed by an independent actuary from case reserves, our own loss development factors and trends in jury awards. Workers' compensation accruals are discounted at 2.1% because their payment pattern is reliably determinable; other accruals are undiscounted.
    Adverse development on prior-year claims was $14.7 million in 2021, compared with $6.2 million in 2020, and arose largely from two highway accidents in Louisiana and court delays that lengthened litigation. Letters of credit of $48.0 million and surety bonds of $17.5 million have been posted to secure our obligations to insurers and state regulators.
  questions: |
    How much of each workers' compensation claim does the company retain? => text("$1.5 million")
    Why was the auto retention raised? => text("steep premium increases … insurance market")
    On what date did the auto retention change? => text("April 1, 2021")
    What do the claims accruals represent? => text("the estimated ultimate … yet reported")
    What does the actuary use to develop the accruals? => text("case reserves, our … jury awards")
    What discount rate is applied to workers' compensation accruals? => text("2.1%")
    Why are workers' compensation accruals discounted? => text("their payment pattern … reliably determinable")
    What caused the adverse development in 2021? => text("two highway accidents … lengthened litigation")
    What is the purpose of the letters of credit and surety bonds? => text("to secure our … state regulators")
    What is the total of letters of credit and surety bonds posted? => text("$48.0 million") + text("$17.5 million") ; million
    How much was adverse development in 2021 and 2020? => join(text("$14.7 million"), text("$6.2 million"))
    How much of the auto liability accrual is long-term? => cell("Auto liability", "Long-term") ; thousand
    What is the company's retention on cargo claims? => none
    What was the auto retention before it was raised? => text("$3.0 million")
    Who develops the accruals? => text("an independent actuary")

- owner: Halcyard Appliance Corporation
  table: |
    Deferred service revenue, $m|2019|2018
    Balance brought forward|126.4|113.0
    Contracts sold|68.9|61.7
    Revenue recognized|54.2|48.3
    Balance carried forward|141.1|126.4
  text: |
    Extended Service Contracts
    An assurance-type warranty is a promise that the appliance will perform as specified during its first twelve months, and is not a separate performance obligation. A service-type warranty is optional coverage, priced separately, that begins when the factory guarantee ends; its term ranges from two to five years. Payments for the latter are deferred and released to revenue in proportion to the repair costs expected in each contract year.
    Sales of contracts were higher in 2019, helped by a new checkout prompt on our website and stronger demand for connected refrigerators. We expect to recognize 39% of the closing balance in 2020, 31% in 2021 and the remainder afterward.
    Dealer commissions are capitalized because they would not have been incurred had the contract not been obtained. Unamortized commissions stood at $22.6 million and $19.9 million at the end of 2019 and 2018, respectively. Repair costs are charged to cost of services as incurred, and a loss is accrued if expected costs plus unamortized commissions exceed the unearned revenue of a contract group.
  questions: |
    What is an assurance-type warranty? => text("a promise that … twelve months")
    What is a service-type warranty? => text("optional coverage, priced … guarantee ends")
    How long do the extended contracts run? => text("two to five years")
    How are deferred payments released to revenue? => text("in proportion to … each contract year")
    Why were more service contracts sold in 2019? => text("a new checkout … connected refrigerators")
    What share of the closing balance will be recognized in 2021? => text("31%")
    Why does the company capitalize dealer commissions? => text("they would not … been obtained")
    What were unamortized commissions at the end of 2018? => text("$19.9 million")
    In what situation is a loss accrued on the contracts? => text("if expected costs … contract group")
    To which line are repair costs charged? => text("cost of services")
    What percentages will be recognized in 2020 and 2021, respectively? => join(text("39%"), text("31%"))
    By how much did unamortized commissions increase during 2019? => text("$22.6 million") - text("$19.9 million") ; million
    How much service revenue was recognized in 2019? => cell("Revenue recognized", "2019") ; million
    How long is the assurance period? => text("twelve months")
    How are repair costs accounted for? => text("charged to cost … as incurred")

- owner: Ombrey Specialty Chemicals, Inc.
  table: |
    Unaudited pro forma, in millions|2021|2020
    Net sales|2,418.6|2,106.3
    Operating income|301.2|188.7
    Net earnings|196.4|104.9
  text: |
    Supplemental Pro Forma Information
    The figures above give the combined results of Ombrey and Vantreck Coatings as though the merger, which closed on August 2, 2021, had taken place on January 1, 2020. They were prepared by adding together the historical results of both companies after converting those of Vantreck from IFRS.
    Recurring adjustments comprise amortization of acquired intangibles, extra depreciation on revalued plants and interest on the new term loan. Nonrecurring adjustments comprise $17.8 million of advisory fees and $23.5 million of inventory step-up, both of which were moved from 2021 into 2020. The step-up is the amount by which acquired finished goods were written up to selling price less a reasonable margin. All adjustments were tax-effected at a blended statutory rate of 24.5%.
    The pro forma results do not reflect procurement savings, integration spending or the sale of a resin plant demanded by competition authorities. Vantreck's actual sales since closing were $214.0 million. It is impracticable to disclose its earnings for that period because its operations were merged immediately into our Industrial segment.
  questions: |
    What do the pro forma figures show? => text("the combined results … January 1, 2020")
    When did the merger actually close? => text("August 2, 2021")
    How were the pro forma figures prepared? => text("by adding together … from IFRS")
    What are the recurring adjustments? => text("amortization of acquired … term loan")
    What is the inventory step-up? => text("the amount by … reasonable margin")
    How much were the advisory fees? => text("$17.8 million")
    What tax rate was applied to the adjustments? => text("24.5%")
    What is not reflected in the pro forma results? => text("procurement savings, integration … competition authorities")
    Why can't the company disclose Vantreck's earnings since closing? => text("its operations were … Industrial segment")
    What do the two nonrecurring adjustments add up to? => text("$17.8 million") + text("$23.5 million") ; million
    What were pro forma net earnings in 2020? => cell("Net earnings", "2020") ; million
    Which two items were moved from 2021 into 2020? => join(text("advisory fees"), text("inventory step-up"))
    What interest rate does the new term loan bear? => none
    What were Vantreck's sales after the merger closed? => text("$214.0 million")
    Which accounting framework did Vantreck use before? => text("IFRS")

- owner: Fennimoor Data Storage, Inc.
  table: |
    Cash held, $ millions|2018|2017
    Ireland|312|684
    Singapore|147|265
    China|88|79
    United States|596|171
  text: |
    Undistributed Foreign Earnings
    The transition tax is a one-time levy on the accumulated earnings of foreign subsidiaries that had not previously been taxed in the United States. We recorded a provisional charge of $164 million in 2017 and, on completing our analysis in December 2018, revised it to $151 million. The revision came from refined calculations of foreign tax credits and new guidance on what counts as cash. We have elected to pay over eight years without interest.
    Earnings in Ireland and Singapore are no longer regarded as permanently reinvested, and during 2018 we brought home $720 million to fund share repurchases and retire maturing notes. Earnings of $205 million in China remain indefinitely reinvested because they are needed for the expansion of our Suzhou factory. If distributed, they would attract local withholding tax of about $20 million. For our other outside basis differences, estimating the unrecorded liability is not practicable given the many ways in which a reversal could be structured.
    Our policy is to treat the tax on global intangible low-taxed income as a period cost when incurred.
  questions: |
    What is the transition tax? => text("a one-time levy … United States")
    What provisional charge was recorded in 2017? => text("$164 million")
    Why was the transition tax charge revised? => text("refined calculations of … as cash")
    Over how many years will the transition tax be paid? => text("eight years")
    Which countries' earnings are no longer permanently reinvested? => join(text("Ireland"), text("Singapore"))
    What was the repatriated cash used for? => text("to fund share … maturing notes")
    Why do the Chinese earnings remain indefinitely reinvested? => text("they are needed … Suzhou factory")
    What would happen if the Chinese earnings were distributed? => text("they would attract … $20 million")
    Why is the unrecorded liability not practicable to estimate? => text("the many ways … be structured")
    How does the company treat the tax on global intangible low-taxed income? => text("as a period … when incurred")
    By how much was the transition tax charge reduced? => text("$164 million") - text("$151 million") ; million
    How much cash was held in Singapore in 2018? => cell("Singapore", "2018") ; million
    How much money was repatriated during 2018? => text("$720 million")
    When did the company finish its analysis? => text("December 2018")
    How much of the earnings is indefinitely reinvested in China? => text("$205 million")

- owner: Juniperra Learning, Inc.
  table: |
    Capitalized software (in thousands)|2023|2022
    In service|84,310|66,925
    In development|9,870|14,402
    Accumulated amortization|(47,118)|(33,560)
    Net|47,062|47,767
  text: |
    Internal-Use Software
    Capitalization begins once the preliminary project stage is complete and management has authorized funding, and ends when the software is substantially ready for its intended use. Capitalized costs include developer payroll, related equity compensation and fees paid to outside contractors. Costs of training, data conversion and routine maintenance are expensed.
    We capitalized $15.9 million in 2023 and $21.3 million in 2022; the reduction reflects completion of the tutoring platform and a move of engineering work to lower-cost teams in Portugal. Assets in service are amortized over three years, except for the billing system, which is amortized over seven years.
    During the third quarter of 2023 we wrote off $3.0 million of unfinished work on a virtual reality classroom, as pilot schools showed little willingness to pay for it.
    Implementation costs for hosted arrangements are accounted for under ASU 2018-15 and are not in the table. They amounted to $4.7 million at year end and are spread over the fixed term of the hosting contract plus reasonably certain renewals.
  questions: |
    When does capitalization of software costs begin? => text("once the preliminary … authorized funding")
    At what point does the company stop capitalizing? => text("when the software … intended use")
    Which costs are capitalized? => text("developer payroll, related … outside contractors")
    Which software costs are expensed? => text("training, data conversion … routine maintenance")
    Why was less capitalized in 2023? => text("completion of the … in Portugal")
    What is the amortization period of the billing system? => text("seven years")
    How much unfinished work was written off? => text("$3.0 million")
    Why was the virtual reality classroom written off? => text("pilot schools showed … for it")
    Which standard governs implementation costs for hosted arrangements? => text("ASU 2018-15")
    Over what period are hosting implementation costs spread? => text("the fixed term … certain renewals")
    How much was capitalized in each of 2023 and 2022? => join(text("$15.9 million"), text("$21.3 million"))
    What was the percentage change in costs capitalized in 2023? => (text("$15.9 million") - text("$21.3 million")) / text("$21.3 million") ; percent
    How much software was in development in 2022? => cell("In development", "2022") ; thousand
    How many schools took part in the pilot? => none
    What did hosting implementation costs amount to at year end? => text("$4.7 million")

- owner: Stavenby Financial Technologies Corp.
  table: |
    Office exit charges ($000)|Q1|Q2|Q3|Q4
    Right-of-use impairment|0|8,940|1,215|3,360
    Leasehold write-offs|0|2,780|340|905
    Moving costs|115|460|620|210
  text: |
    Real Estate Consolidation
    Having adopted a permanent hybrid working policy in April 2022, we vacated four floors in Chicago and our entire office in Denver, together about 186,000 square feet. Space that we intend to sublet is treated as its own asset group because it generates cash flows independent of the rest of the business. Space that we have abandoned is instead amortized on a shortened schedule ending on the cease-use date.
    Impairment was measured as the excess of carrying value over the present value of expected sublease receipts. The key assumptions were market rent, tenant incentives and a vacancy period of 14 months, with cash flows discounted at 7.25%. A further charge became necessary in the fourth quarter when a prospective subtenant withdrew and downtown asking rents weakened.
    The lease liabilities are unaffected, since we remain the primary obligor until the leases end in 2029 (Chicago) and 2026 (Denver). The actions are expected to lower occupancy expense by $5.6 million in 2023 and $7.4 million in 2024.
  questions: |
    When was the hybrid working policy adopted? => text("April 2022")
    How much floor space was vacated? => text("about 186,000 square feet")
    Why is space to be sublet treated as its own asset group? => text("it generates cash … the business")
    How is abandoned space accounted for? => text("amortized on a … cease-use date")
    How was the impairment measured? => text("the excess of … sublease receipts")
    What were the key assumptions in the impairment? => text("market rent, tenant … 14 months")
    At what rate were the cash flows discounted? => text("7.25%")
    Why was another charge needed in the fourth quarter? => text("a prospective subtenant … rents weakened")
    Why are the lease liabilities unaffected? => text("we remain the … 2026 (Denver)")
    In what years do the Chicago and Denver leases end? => join(text("2029"), text("2026"))
    What is the total expected saving over 2023 and 2024? => text("$5.6 million") + text("$7.4 million") ; million
    How much were leasehold write-offs in the second quarter? => cell("Leasehold write-offs", "Q2") ; thousand
    How long is the space assumed to stay empty? => text("14 months")
    By how much should occupancy expense fall in 2024? => text("$7.4 million")
    Which premises did the company vacate? => text("four floors in … in Denver")

- owner: Maribeck Biosciences Corporation
  table: |
    (in millions)|Gross|Accumulated amortization|Net
    Marketed products|940.0|312.5|627.5
    Licenses|86.0|41.2|44.8
    In-process research|275.0|0.0|275.0
  text: |
    In-Process Research and Development
    In-process research and development (“IPR&D”) is the value assigned to acquired drug candidates that have not yet won marketing approval. When obtained in a business combination it is held as an indefinite-lived asset until the project is completed or abandoned. When obtained in an asset purchase it is expensed at once unless it has an alternative future use.
    In September 2020 our migraine candidate was approved, and $190.0 million was transferred to marketed products, where it is amortized over 13 years, the remaining life of the principal patent. In November 2020 we halted the lupus program because an interim analysis showed no advantage over placebo, and wrote off its entire $64.0 million carrying value. The 2019 impairment of $22.0 million was caused by a competitor's earlier launch and a two-year slip in enrollment.
    The remaining balance relates to a gene therapy for inherited hearing loss. It was valued by discounting probability-weighted cash flows at 12.5%, assuming a 45% chance of approval and a launch in 2025.
  questions: |
    What is IPR&D? => text("the value assigned … marketing approval")
    How is IPR&D from a business combination accounted for? => text("held as an … or abandoned")
    How is IPR&D from an asset purchase accounted for? => text("expensed at once … future use")
    How much was transferred to marketed products? => text("$190.0 million")
    What is the amortization period of the migraine drug based on? => text("the remaining life … principal patent")
    Why was the lupus program halted? => text("an interim analysis … over placebo")
    What caused the impairment in 2019? => text("a competitor's earlier … in enrollment")
    What does the remaining IPR&D balance relate to? => text("a gene therapy … hearing loss")
    What probability of approval was assumed? => text("45%")
    When was the migraine candidate approved? => text("September 2020")
    What were the impairments in 2020 and 2019, respectively? => join(text("$64.0 million"), text("$22.0 million"))
    How much larger was the 2020 write-off than the 2019 impairment? => text("$64.0 million") - text("$22.0 million") ; million
    What is the net carrying amount of licenses? => cell("Licenses", "Net") ; million
    How much will it cost to finish developing the gene therapy? => none
    In what year is the gene therapy assumed to launch? => text("2025")

- owner: Oakenshaw Lumber & Panel Co.
  table: |
    Thousands of dollars|Initial|Revised
    Inventory|14,200|15,050
    Sawmills and equipment|52,700|58,900
    Timber rights|9,300|9,300
    Deferred tax liability|(3,100)|(4,850)
  text: |
    Bargain Purchase
    On January 17, 2020 we acquired two sawmills in Arkansas from a seller in bankruptcy for $61.5 million. A bargain purchase arises when the fair value of the net assets acquired is greater than the consideration given. Before recording a gain we reassessed whether every asset and liability had been identified and whether the valuation procedures were appropriate. We believe the gain came about because the seller needed cash quickly and few bidders could close within the court's deadline.
    The gain was first estimated at $11.6 million and was increased to $16.9 million in the third quarter, following a physical inspection of the kilns and a recount of log inventory. It is presented, net of deferred taxes, on a separate line below operating income. Had the revised values been used from the outset, first-half depreciation would have been $0.3 million higher.
    Equipment was appraised at replacement cost less physical and economic obsolescence. Timber rights, which entitle us to harvest 80,000 tons of pine a year through 2031, were appraised by reference to recent stumpage prices.
  questions: |
    When does a bargain purchase arise? => text("when the fair … consideration given")
    How much did the company pay for the sawmills? => text("$61.5 million")
    What did management reassess before recording the gain? => text("whether every asset … were appropriate")
    Why was the company able to buy at a bargain? => text("the seller needed … court's deadline")
    What led to the revision of the gain? => text("a physical inspection … log inventory")
    What were the initial and revised amounts of the gain? => join(text("$11.6 million"), text("$16.9 million"))
    Where is the gain presented in the income statement? => text("on a separate … operating income")
    How was the equipment appraised? => text("at replacement cost … economic obsolescence")
    What do the timber rights entitle the company to do? => text("harvest 80,000 tons … through 2031")
    In which state are the sawmills? => text("Arkansas")
    By how much was the gain increased? => text("$16.9 million") - text("$11.6 million") ; million
    By how much was the value of sawmills and equipment revised? => cell("Sawmills and equipment", "Revised") - cell("Sawmills and equipment", "Initial") ; thousand
    What was the acquisition date? => text("January 17, 2020")
    How much higher would first-half depreciation have been with the revised values? => text("$0.3 million")
    How were the timber rights valued? => text("by reference to … stumpage prices")

- owner: Zephrine Mobility, Inc.
  table: |
    Potential shares excluded (thousands)|2022|2021
    Convertible notes|9,615|9,615
    Stock options|6,204|7,331
    Warrants|2,500|4,100
    Unvested units|3,877|2,046
  text: |
    Net Loss per Share
    Basic and diluted loss per share are identical for both years, since including any potential common shares would have reduced the loss per share. The table lists the securities outstanding at year end that could dilute earnings in the future.
    Our $250.0 million of 1.25% convertible notes mature in March 2027 and have a conversion price of $26.00. Upon adopting ASU 2020-06 on January 1, 2022, we began applying the if-converted method, which assumes that the notes were exchanged for stock at the start of the period and adds back after-tax interest. We also paid $28.4 million for capped calls, which are designed to offset dilution on conversion up to a share price of $41.50. They are disregarded in the computation because their effect is always anti-dilutive.
    Basic shares include 1.1 million pre-funded warrants, as these can be exercised at any time for a nominal sum. They exclude 3.0 million sponsor shares that will be forfeited unless the stock closes above $15.00 for twenty trading days before June 2026.
  questions: |
    Why are basic and diluted loss per share the same? => text("including any potential … reduced the loss per share")
    What does the table list? => text("the securities outstanding … the future")
    When do the convertible notes mature? => text("March 2027")
    What is the conversion price of the notes? => text("$26.00")
    How does the if-converted method work? => text("assumes that the … after-tax interest")
    What are the capped calls designed to do? => text("offset dilution on … of $41.50")
    Why are the capped calls ignored in the computation? => text("their effect is always anti-dilutive")
    Why are pre-funded warrants included in basic shares? => text("these can be … nominal sum")
    Under what condition will the sponsor shares be forfeited? => text("unless the stock … June 2026")
    Which standard was adopted, and on what date? => join(text("ASU 2020-06"), text("January 1, 2022"))
    How far above the conversion price is the cap price? => text("$41.50") - text("$26.00")
    How many stock options were excluded in 2021? => cell("Stock options", "2021") ; thousand
    Which banks sold the capped calls? => none
    How much did the capped calls cost? => text("$28.4 million")
    What is the coupon on the notes? => text("1.25%")

- owner: Thornequist Mining Equipment, Inc.
  table: |
    Jurisdiction|Earliest open year|Reserve ($ millions)
    United States|2017|12.4
    Chile|2015|8.8
    Australia|2018|3.1
    Canada|2014|15.9
  text: |
    Tax Examinations
    In June 2021 the Canadian tax authority issued a reassessment for 2014 through 2016 asserting that our Ontario subsidiary paid excessive management fees to its parent. It seeks $37.0 million of tax and $9.5 million of interest. We disagree and have requested competent authority relief, a treaty procedure in which two governments negotiate to eliminate double taxation. In order to pursue the appeal, we were required to deposit $18.5 million, which is carried in other non-current assets. A decision is not expected before 2024.
    The Chilean audit concerns the deductibility of losses on currency forwards. We increased the related reserve by $2.6 million in 2021 in light of an unfavorable court ruling involving another taxpayer.
    The federal examination of 2015 and 2016 closed in February 2021, resulting in a refund of $4.2 million and the release of $6.7 million of reserves. We regard a position as effectively settled when the examiner has finished all procedures and the chance of reopening is remote. Reserves assumed with our drill bit business are covered by an indemnity from its former owner.
  questions: |
    What does the Canadian reassessment assert? => text("our Ontario subsidiary … its parent")
    When was the reassessment issued? => text("June 2021")
    How much tax and how much interest is Canada seeking? => join(text("$37.0 million"), text("$9.5 million"))
    What is competent authority relief? => text("a treaty procedure … double taxation")
    How much did the company have to deposit? => text("$18.5 million")
    What is the Chilean audit about? => text("the deductibility of … currency forwards")
    Why was the Chilean reserve increased? => text("an unfavorable court … another taxpayer")
    What was the outcome of the federal examination? => text("a refund of … of reserves")
    When is a tax position regarded as effectively settled? => text("when the examiner … is remote")
    What is the total amount Canada is claiming? => text("$37.0 million") + text("$9.5 million") ; million
    How large is the reserve for Australia? => cell("Australia", "Reserve ($ millions)") ; million
    Which years does the Canadian reassessment cover? => text("2014 through 2016")
    Where is the deposit carried on the balance sheet? => text("other non-current assets")
    When did the federal examination close? => text("February 2021")
    What protects the company against the reserves assumed with the drill bit business? => text("an indemnity from … former owner")
