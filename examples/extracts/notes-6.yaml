- owner: Cressbrook Aggregates, Inc.
  table: |
    Mineral properties ($ millions)|2019|2018
    Owned reserves|612.4|570.8
    Leased reserves|148.0|151.3
    Quarry development|73.9|61.2
    Accumulated depletion|(204.6)|(181.5)
  text: |
    Mineral Reserves and Depletion
    Depletion is computed quarry by quarry on the units-of-production method, by dividing tons extracted by total permitted reserves. Proven reserves are deposits whose size and quality have been established by closely spaced drilling. Probable reserves are deposits inferred from more widely spaced samples and nearby geology. At current output our reserves would last 62 years.
    Stripping is the removal of soil and waste rock to expose saleable stone. Before a quarry opens these costs are capitalized as development; afterward they are treated as a cost of the inventory produced. Production-phase stripping cost $18.7 million in 2019 and $14.2 million in 2018, the rise being caused by a wet spring and deeper overburden at our Knoxville pit.
    Depletion expense was $23.1 million and $20.6 million, respectively. Royalties on leased reserves are based on a fixed amount per ton sold, subject to annual minimums. We also own 9,400 acres of buffer land, which is held to shield neighbors from noise and dust and is not depleted.
  questions: |
    How is depletion computed? => text("quarry by quarry … permitted reserves")
    What are proven reserves? => text("deposits whose size … spaced drilling")
    What are probable reserves? => text("deposits inferred from … nearby geology")
    How long would the reserves last at current output? => text("62 years")
    What is stripping? => text("the removal of … saleable stone")
    How are stripping costs treated after a quarry opens? => text("as a cost … inventory produced")
    Why did stripping costs rise in 2019? => text("a wet spring … Knoxville pit")
    What was depletion expense in 2018? => text("$20.6 million")
    What are royalties based on? => text("a fixed amount … annual minimums")
    Why does the company hold buffer land? => text("to shield neighbors … and dust")
    What did production-phase stripping cost in 2019 and 2018? => join(text("$18.7 million"), text("$14.2 million"))
    By how much did depletion expense increase? => text("$23.1 million") - text("$20.6 million") ; million
    How much was quarry development in 2019? => cell("Quarry development", "2019") ; million
    How much buffer land does the company own? => text("9,400 acres")
    Which depletion method does the company use? => text("units-of-production method")

- owner: Tindervale Social, Inc.
  table: |
    Expense at listing, in thousands|Amount
    Engineering|148,300
    Sales|52,750
    Administration|61,950
    Total catch-up|263,000
  text: |
    Awards with a Liquidity Condition
    Units granted while we were a private company vest only when both a service requirement and a liquidity event have been met. A liquidity event is defined as a sale of the company or the effectiveness of a registration statement. We recognized no expense before our offering on April 15, 2021, because such an event is not deemed probable until it happens. On that day we recorded a cumulative charge using the accelerated attribution method, which treats each vesting installment as a separate award.
    In the absence of a public market, the board valued our stock by considering third-party appraisals, recent preferred financings and secondary trades. Discounts for lack of marketability fell from 24% in early 2019 to 7% in early 2021 as the expected time to listing shortened.
    Some employees were permitted to exercise options before vesting. The cash received is held as a liability until the shares vest, and stood at $2.9 million and $5.4 million at the end of 2021 and 2020, respectively. If the holder leaves, we may buy back unvested shares at the original exercise price.
  questions: |
    What must happen for the pre-listing units to vest? => text("both a service … been met")
    How is a liquidity event defined? => text("a sale of … registration statement")
    Why was no expense recognized before the offering? => text("such an event … it happens")
    When did the offering take place? => text("April 15, 2021")
    How does the accelerated attribution method work? => text("treats each vesting … separate award")
    What did the board consider when valuing the stock? => text("third-party appraisals, recent … secondary trades")
    What were the marketability discounts in early 2019 and early 2021? => join(text("24%"), text("7%"))
    Why did the marketability discount fall? => text("the expected time … listing shortened")
    How is cash from early exercises accounted for? => text("held as a … shares vest")
    What was the early exercise liability at the end of 2020? => text("$5.4 million")
    By how much did the early exercise liability fall in 2021? => text("$5.4 million") - text("$2.9 million") ; million
    How much of the catch-up expense related to sales? => cell("Sales", "Amount") ; thousand
    What was the offering price per share? => none
    At what price can the company buy back unvested shares? => text("the original exercise price")
    Which method was used to record the cumulative charge? => text("accelerated attribution method")

- owner: Lanternfield Properties Trust
  table: |
    Tax character of dividends|2022|2021
    Ordinary income|71.4%|82.0%
    Capital gain|19.1%|3.5%
    Return of capital|9.5%|14.5%
  text: |
    Tax Status
    We have elected to be taxed as a real estate investment trust since 2004. To keep that status we must distribute at least 90% of taxable income and satisfy tests on the nature of our assets and revenue. Should we fail, we would pay corporate tax and be barred from re-electing for four years.
    A taxable subsidiary is a corporation through which we carry on activities that the trust may not conduct directly. Ours provides parking management, tenant concierge services and construction supervision, and incurred tax of $2.7 million in 2022 and $1.8 million in 2021. We also pay margin tax in Texas and franchise tax in Tennessee.
    Taxable income differs from net income chiefly because of longer depreciation lives, straight-line rent and deferred gains on property exchanges. The table gives the treatment of our dividends in the hands of shareholders. The capital gain share jumped in 2022 when we sold two office towers without reinvesting the proceeds. The tax basis of our properties was $3.4 billion, against a book basis of $3.1 billion.
  questions: |
    Since when has the company been taxed as a real estate investment trust? => text("2004")
    What must the company do to keep its tax status? => text("distribute at least … and revenue")
    What would happen if it failed to qualify? => text("we would pay … four years")
    What is a taxable subsidiary? => text("a corporation through … conduct directly")
    Which services does the taxable subsidiary provide? => text("parking management, tenant … construction supervision")
    How much tax did the subsidiary incur in 2021? => text("$1.8 million")
    In which states does the trust pay margin or franchise tax? => join(text("Texas"), text("Tennessee"))
    Why does taxable income differ from net income? => text("longer depreciation lives … property exchanges")
    What does the table give? => text("the treatment of … of shareholders")
    Why did the capital gain share jump in 2022? => text("we sold two … the proceeds")
    By how much does the tax basis of the properties exceed the book basis? => text("$3.4 billion") - text("$3.1 billion") ; billion
    What share of the 2021 dividends was a return of capital? => cell("Return of capital", "2021") ; percent
    What is the minimum share of taxable income that must be distributed? => text("90%")
    What is the book basis of the properties? => text("$3.1 billion")
    For how long would the company be barred from re-electing? => text("four years")

- owner: Oxenholt Agricultural Machinery, Inc.
  table: |
    Reserve by region (millions)|Europe|South America|North America
    January 1|38.0|6.5|4.2
    Provisions|12.4|3.1|1.6
    Reversals|7.8|0.2|0.5
    Payments|21.3|5.9|4.0
  text: |
    Revisions to the 2020 Footprint Program
    Our European severance is governed by social plans, which are agreements negotiated with works councils that set payments by age and length of service. We accrued the statutory minimum when the program was announced in July 2020, and the enhanced amounts when the German plan was signed in February 2021.
    During 2021 we reversed part of the reserve because more employees than expected resigned or took other jobs within the group, and because a surge in tractor orders led us to keep the second shift at Kassel. Planned job reductions accordingly fell from 1,100 to 840. Reversals are credited to the same line on which the charge was first recorded.
    In South America the program involves merging two harvester plants into one site at Curitiba. Related inventory write-offs of $2.3 million are reported in cost of goods sold and are not part of the reserve. Certain German employees have entered partial retirement, under which they work full time for three years and are then released on reduced pay; those payments will run until 2027.
  questions: |
    What are social plans? => text("agreements negotiated with … of service")
    When was the program announced, and when was the German plan signed? => join(text("July 2020"), text("February 2021"))
    What was accrued when the program was announced? => text("the statutory minimum")
    Why was part of the reserve reversed in 2021? => text("more employees than … at Kassel")
    How many job reductions are now planned? => text("840")
    Where are reversals recorded? => text("the same line … first recorded")
    What does the program involve in South America? => text("merging two harvester … at Curitiba")
    How large were the inventory write-offs? => text("$2.3 million")
    How does partial retirement work? => text("they work full … reduced pay")
    Until when will partial retirement payments run? => text("2027")
    By how many did planned job reductions fall? => text("1,100") - text("840")
    How much of the European reserve was reversed? => cell("Reversals", "Europe") ; million
    How many employees entered partial retirement? => none
    In which line are the inventory write-offs reported? => text("cost of goods sold")
    Why did the company keep the second shift at Kassel? => text("a surge in tractor orders")

- owner: Selwyn Harbor Oncology, Inc.
  table: |
    Cost of the Verrin purchase ($000)|Amount
    Upfront cash|45,000
    Shares issued|28,500
    Direct costs|1,700
    Total cost|75,200
  text: |
    Asset Acquisition
    In January 2023 we bought Verrin Bio, a private company with four employees and one antibody in early trials. We first applied the screen test, which asks whether substantially all of the fair value acquired is concentrated in a single identifiable asset. As the antibody accounted for 96% of that value, the purchase was treated as an asset acquisition and no goodwill was recorded.
    The cost, including direct legal fees, was allocated on a relative fair value basis. We expensed $72.1 million at once because the compound has no use outside the current study, and capitalized $0.6 million for the workforce, to be amortized over two years. The shares issued were valued at the closing quotation on the day before completion.
    The sellers may earn development milestones of up to $130.0 million and sales milestones of up to $275.0 million, plus royalties of 4% to 7%. These will be recorded when the contingency is resolved and the amount becomes payable. The first, of $15.0 million, is triggered by dosing a patient in a pivotal trial.
  questions: |
    When did the company buy Verrin Bio? => text("January 2023")
    What does the screen test ask? => text("whether substantially all … identifiable asset")
    Why was the purchase treated as an asset acquisition? => text("the antibody accounted … that value")
    How was the cost allocated? => text("on a relative … value basis")
    How much was expensed immediately? => text("$72.1 million")
    Why was most of the cost expensed at once? => text("the compound has … current study")
    Over what period is the workforce amortized? => text("two years")
    How were the shares issued valued? => text("at the closing … before completion")
    What are the maximum development and sales milestones? => join(text("$130.0 million"), text("$275.0 million"))
    When will the milestones be recorded? => text("when the contingency … becomes payable")
    What triggers the first milestone? => text("dosing a patient … pivotal trial")
    What is the most that could be paid in milestones altogether? => text("$130.0 million") + text("$275.0 million") ; million
    How much cash was paid upfront? => cell("Upfront cash", "Amount") ; thousand
    What royalty rates may the sellers earn? => text("4% to 7%")
    How large is the first milestone? => text("$15.0 million")

- owner: Dovercliff Boat Company
  table: |
    Dealer-related accruals, thousands|2023|2022
    Floor plan interest|8,640|3,120
    Retail promotions|14,215|5,980
    Repurchase reserve|1,750|900
  text: |
    Accrued Dealer Programs
    Floor plan financing is credit extended by third-party lenders that lets dealers stock boats ahead of the selling season. We reimburse the interest for up to nine months on boats ordered between September and March, so as to keep our factories running evenly through the winter. The accrual nearly tripled in 2023 because benchmark rates climbed and boats stayed longer on dealers' lots.
    Retail promotions are accrued at the later of shipment to the dealer and announcement of the offer. The estimate depends on field inventory and expected redemption rates.
    We have agreed to buy back new, unused boats from the lenders if a dealer defaults. The price is the unpaid invoice amount, reduced by 1.5% for each month since delivery. Our maximum exposure was $94.0 million and $71.0 million at the end of 2023 and 2022, respectively. The reserve is far smaller than this because repossessed boats can usually be resold to other dealers at a modest discount. We repurchased 26 boats in 2023, following the failure of a dealer in Michigan.
  questions: |
    What is floor plan financing? => text("credit extended by … selling season")
    For how long does the company reimburse dealers' interest? => text("up to nine months")
    Why does the company reimburse the interest? => text("to keep our … the winter")
    Why did the floor plan accrual nearly triple? => text("benchmark rates climbed … dealers' lots")
    When are retail promotions accrued? => text("at the later … the offer")
    Which two factors does the promotions estimate depend on? => join(text("field inventory"), text("expected redemption rates"))
    When must the company buy boats back from the lenders? => text("if a dealer defaults")
    How is the buyback price determined? => text("the unpaid invoice … since delivery")
    What was the maximum exposure at the end of 2022? => text("$71.0 million")
    Why is the reserve so much smaller than the exposure? => text("repossessed boats can … modest discount")
    By what percentage did the maximum exposure grow? => (text("$94.0 million") - text("$71.0 million")) / text("$71.0 million") ; percent
    How much was accrued for retail promotions in 2023? => cell("Retail promotions", "2023") ; thousand
    What loss was made on reselling the repurchased boats? => none
    How many boats were repurchased in 2023? => text("26")
    Where was the dealer that failed? => text("Michigan")

- owner: Ambleworth Medical Imaging Corporation
  table: |
    Warranty expense (in thousands)|As reported|As revised
    Fiscal 2017|18,240|20,110
    Fiscal 2018|19,875|22,530
    First half of fiscal 2019|10,460|11,695
  text: |
    Revision of Previously Issued Statements
    While preparing our third-quarter report we found that the warranty accrual for scanners had been understated. The error occurred because engineers' travel time was omitted from the cost per service call and coverage was counted from shipment instead of installation. It came to light during the move to a new field service system.
    We assessed materiality under SAB 99, considering the effect on earnings trends, loan covenants and management bonuses. No earlier period was materially misstated. We have nonetheless revised the comparatives, since correcting the cumulative $7.9 million in one quarter would have distorted fiscal 2019 results. The part relating to years before fiscal 2017 was recorded as a $1.6 million reduction of opening retained earnings, after tax.
    The revision lowered diluted earnings per share by $0.04 for fiscal 2017 and $0.06 for fiscal 2018, and did not change operating cash flow. To prevent a recurrence, we have introduced a quarterly comparison of accrued and actual costs and a second review by the corporate controller. Scanner coverage normally lasts 24 months.
  questions: |
    Why was the warranty accrual understated? => text("engineers' travel time … of installation")
    How was the error discovered? => text("during the move … service system")
    Under which guidance was materiality assessed? => text("SAB 99")
    What did management consider in assessing materiality? => text("the effect on … management bonuses")
    Why were the comparatives revised? => text("correcting the cumulative … 2019 results")
    What was the cumulative amount of the error? => text("$7.9 million")
    How was the part relating to earlier years recorded? => text("as a $1.6 … after tax")
    By how much did the revision lower earnings per share in fiscal 2017 and 2018? => join(text("$0.04"), text("$0.06"))
    What has the company introduced to prevent a recurrence? => text("a quarterly comparison … corporate controller")
    How long does scanner coverage normally last? => text("24 months")
    What was the total per-share effect over the two fiscal years? => text("$0.04") + text("$0.06")
    By how much was fiscal 2018 warranty expense revised? => cell("Fiscal 2018", "As revised") - cell("Fiscal 2018", "As reported") ; thousand
    What was the per-share effect for fiscal 2018? => text("$0.06")
    What was left out of the cost per service call? => text("engineers' travel time")
    Who performs the second review? => text("the corporate controller")

- owner: Kelderby Water Technologies, Inc.
  table: |
    Balances with former parent ($ millions)|2020|2019
    Indemnification receivable|22.5|31.0
    Indemnification payable|8.4|8.9
    Income taxes due|0.0|14.7
  text: |
    Income Taxes Before and After the Spin-Off
    Until our separation on October 1, 2019, we were included in the consolidated returns of Kelderby Industries. Taxes for those periods were calculated on the separate return basis, as though we had been a stand-alone taxpayer. Current taxes were deemed settled through the parent's net investment. Credits of $12.8 million that existed only in this hypothetical calculation were eliminated at separation, because the parent had already used them.
    The tax matters agreement makes the former parent responsible for federal and combined state taxes before the distribution, and makes us responsible for foreign taxes of the entities we now own. The indemnification receivable decreased in 2020 upon the lapse of the 2016 assessment period. The decrease was charged to other expense and matched by an equal tax benefit.
    To preserve the tax-free nature of the distribution, for two years we may not merge, sell more than 35% of our assets or issue substantial equity without a legal opinion. If our actions made it taxable, we could owe about $410.0 million.
  questions: |
    When did the separation take place? => text("October 1, 2019")
    In whose tax returns was the company included before the spin-off? => text("Kelderby Industries")
    How were taxes calculated before the separation? => text("on the separate … stand-alone taxpayer")
    How were current taxes deemed to be settled? => text("through the parent's net investment")
    Why were some credits eliminated at separation? => text("the parent had … used them")
    Which taxes is the former parent responsible for? => text("federal and combined … before the distribution")
    Which taxes is the company itself responsible for? => text("foreign taxes of … now own")
    Why did the indemnification receivable decrease? => text("the lapse of … assessment period")
    For how long do the restrictions apply, and what share of assets may be sold? => join(text("two years"), text("35%"))
    What is the purpose of the restrictions? => text("To preserve the … of the distribution")
    How much could the company owe if the distribution became taxable? => text("about $410.0 million")
    What percentage of the potential tax on the distribution do the eliminated credits equal? => text("$12.8 million") / text("$410.0 million") ; percent
    What was the indemnification payable in 2020? => cell("Indemnification payable", "2020") ; million
    How many shares were distributed in the spin-off? => none
    What amount of credits was eliminated? => text("$12.8 million")

- owner: Fallowmere Gaming & Resorts, Inc.
  table: |
    Licenses and rights (in millions)|Carrying amount
    Pennsylvania gaming license|62.5
    Ontario operating right|41.8
    Sports betting access|27.0
    Player database|9.3
  text: |
    Gaming Licenses and Market Access Rights
    The Pennsylvania license is recorded at the one-time fee paid to the state in 2014. We expect to hold it in perpetuity, given that renewal every five years is routine and no operator has ever been refused. The Ontario right, by contrast, is amortized through March 2038, when the province may put the contract out to tender.
    Market access rights are payments to local casino owners that allow us to offer online wagering under their licenses. Amortization starts when betting goes live in the state concerned, and runs for the contract term, typically ten years. Rights of $8.0 million are not yet being amortized because enabling legislation is still pending. In 2022 we wrote off $5.5 million after voters rejected a ballot measure.
    The player database contains the names, preferences and wagering histories of loyalty members. It is amortized by the sum-of-the-years'-digits method, since visits from acquired members drop most steeply in the early years. Total amortization was $10.9 million in 2022 and $8.4 million in 2021, and annual regulatory fees are expensed.
  questions: |
    At what amount is the Pennsylvania license recorded? => text("the one-time fee … in 2014")
    Why does the company expect to hold the Pennsylvania license forever? => text("renewal every five … been refused")
    Until when is the Ontario right amortized? => text("March 2038")
    What are market access rights? => text("payments to local … their licenses")
    When does amortization of market access rights start? => text("when betting goes … state concerned")
    What is the typical term of a market access contract? => text("ten years")
    Why are some rights not being amortized yet? => text("enabling legislation is still pending")
    What prompted the write-off in 2022? => text("voters rejected a ballot measure")
    What does the player database contain? => text("the names, preferences … loyalty members")
    Why is the database amortized on an accelerated method? => text("visits from acquired … early years")
    What was total amortization in 2022 and 2021? => join(text("$10.9 million"), text("$8.4 million"))
    What were amortization and the write-off together in 2022? => text("$10.9 million") + text("$5.5 million") ; million
    What is the carrying amount of the player database? => cell("Player database", "Carrying amount") ; million
    How much was written off in 2022? => text("$5.5 million")
    How often is the Pennsylvania license renewed? => text("every five years")

- owner: Westerlode Power Holdings, Inc.
  table: |
    Dilutive effect (thousands of shares)|2021|2020
    Forward sale agreements|410|95
    Equity units|1,265|0
    Employee plans|588|642
  text: |
    Dilution from Forward Sales and Equity Units
    In May 2021 we entered into forward sale agreements covering 7.5 million shares at an initial price of $68.40. They let us lock in a price today while postponing issuance until cash is needed for transmission projects. The forward price is adjusted daily for an overnight interest factor and reduced on set dates by expected dividends. No amount is recorded until settlement, which must occur by November 2022. Dilution arises only when our average market price is above the adjusted forward price.
    Each equity unit, sold for $50 in August 2020, consists of a contract to purchase our stock in three years and an interest in a remarketable note. Holders receive total distributions of 6.25% a year, made up of note interest of 1.50% and contract adjustment payments. The present value of those payments was charged to equity at issuance. The units had no effect in 2020 because the stock traded below the threshold price of $71.25.
    We intend to settle the forwards physically, which would bring in approximately $505 million.
  questions: |
    How many shares do the forward sale agreements cover? => text("7.5 million")
    What is the advantage of the forward sale agreements? => text("lock in a … transmission projects")
    How is the forward price adjusted? => text("daily for an … expected dividends")
    By when must the forwards be settled? => text("November 2022")
    When do the forwards cause dilution? => text("only when our … adjusted forward price")
    What does each equity unit consist of? => text("a contract to … remarketable note")
    What is the annual rate of the contract adjustment payments? => text("6.25%") - text("1.50%") ; percent
    How were the contract adjustment payments accounted for? => text("charged to equity at issuance")
    Why did the equity units cause no dilution in 2020? => text("the stock traded … of $71.25")
    What are the initial forward price and the threshold price? => join(text("$68.40"), text("$71.25"))
    What was the dilutive effect of employee plans in 2020? => cell("Employee plans", "2020") ; thousand
    How many equity units were sold? => none
    How much would physical settlement bring in? => text("approximately $505 million")
    When were the equity units sold? => text("August 2020")
    What annual distribution rate do unit holders receive? => text("6.25%")

- owner: Harlowen Equipment Rentals, Inc.
  table: |
    Rental fleet at cost, $ millions|2022|2021
    Aerial lifts|1,420|1,265
    Earthmoving|880|792
    Generators|346|281
    Trucks and trailers|214|220
  text: |
    Rental Equipment
    Rental equipment is depreciated whether or not it is on hire, over an average of 84 months, to a residual value of between 10% and 35% of cost. Residual values are reviewed each year against auction results and manufacturers' trade-in offers. Original equipment cost means the price first paid for a machine, ignoring any later purchase accounting adjustment.
    We sell used machines in the ordinary course of business to keep the fleet young and limit repair bills. Proceeds are presented as revenue and the remaining book value as cost of sales. Sales brought in $238 million in 2022 against a book value of $119 million; margins were exceptionally strong because factory delays left contractors short of new machines. The average age of the fleet rose to 51 months from 47 months, as we held units back to meet rental demand.
    Major overhauls that replace an engine or boom are capitalized and add three years to the unit's life. Equipment missing for over 120 days is written off and billed to the customer at replacement price.
  questions: |
    Over what average period is rental equipment depreciated? => text("84 months")
    What residual values does the company assume? => text("between 10% and … of cost")
    What are residual values checked against? => text("auction results and … trade-in offers")
    What does original equipment cost mean? => text("the price first … accounting adjustment")
    Why does the company sell used machines? => text("to keep the … repair bills")
    Why were margins on used sales so strong? => text("factory delays left … new machines")
    What was the profit on sales of used machines in 2022? => text("$238 million") - text("$119 million") ; million
    What is the average age of the fleet now, and what was it before? => join(text("51 months"), text("47 months"))
    Why did the fleet get older? => text("we held units … rental demand")
    Which overhauls are capitalized? => text("Major overhauls that … or boom")
    What happens to equipment that stays missing? => text("written off and … replacement price")
    What was the cost of generators in the fleet in 2021? => cell("Generators", "2021") ; million
    How much life does a major overhaul add? => text("three years")
    How much did used equipment sales bring in? => text("$238 million")
    After how many days is missing equipment written off? => text("120 days")

- owner: Ivorygate Consulting Group, Inc.
  table: |
    Share reserve (thousands)|2019|2018
    Available at start of year|4,120|5,035
    Newly authorized|3,000|0
    Counted for grants|1,710|1,240
    Returned to the pool|290|325
  text: |
    Description of the Omnibus Plan
    The 2019 Omnibus Plan, which replaced the 2011 Plan on June 6, 2019, is intended to attract senior consultants and tie their rewards to those of stockholders. It permits grants of options, restricted stock, performance shares and cash incentives, and is administered by the talent committee of the board. Each option uses one share of the reserve, while each full-value award uses 1.85 shares. A full-value award is one for which the recipient pays no exercise price.
    Shares return to the pool when an award expires, is forfeited or is settled in cash. Shares tendered to pay an exercise price do not. Awards must vest over at least one year, apart from a carve-out of 5% of the reserve.
    Employees whose age plus service totals 70 keep their awards on retirement. Their grants are expensed immediately, since no further work is needed to earn them, which is why expense is concentrated in the first quarter ($14.6 million of the annual $33.2 million). Awards can be recouped following a financial restatement or a breach of non-solicitation duties. We satisfy exercises from treasury shares.
  questions: |
    What is the Omnibus Plan intended to do? => text("to attract senior … of stockholders")
    When did the new plan replace the old one? => text("June 6, 2019")
    What kinds of awards does the plan permit? => text("options, restricted stock … cash incentives")
    Who administers the plan? => text("the talent committee … the board")
    How many shares of the reserve does a full-value award use? => text("1.85 shares")
    What is a full-value award? => text("one for which … no exercise price")
    When do shares return to the pool? => text("when an award … in cash")
    What is the minimum vesting period? => text("one year")
    Why are grants to retirement-eligible employees expensed immediately? => text("no further work … earn them")
    In which two situations can awards be recouped? => join(text("a financial restatement"), text("a breach of non-solicitation duties"))
    What share of the annual expense falls in the first quarter? => text("$14.6 million") / text("$33.2 million") ; percent
    How many shares were newly authorized in 2019? => cell("Newly authorized", "2019") ; thousand
    When does the 2019 Omnibus Plan expire? => none
    Where do the shares for option exercises come from? => text("treasury shares")
    Which employees keep their awards when they retire? => text("Employees whose age … totals 70")

- owner: Thistledown Defense Systems, Inc.
  table: |
    Accrued contract liabilities ($000)|2021|2020
    Forward loss provisions|47,300|18,650
    Liquidated damages|6,200|2,100
    Rate audit reserve|12,840|14,005
  text: |
    Accrued Losses on Contracts
    A forward loss is the amount by which the estimated cost to finish a contract exceeds the revenue still to be earned on it. The whole loss is accrued in the period in which it becomes evident. Estimated costs take in labor, materials, subcontracts and factory overhead, but not corporate administration.
    In 2021 we recorded $36.4 million on a fixed-price naval radar program and $5.9 million on a training simulator. The radar charge resulted from a failed vibration test and the redesign of the cooling assembly. The simulator charge resulted from a shortage of cleared software engineers. Provisions are drawn down as the work is performed, which for the radar should be by August 2024.
    Liquidated damages are penalties fixed in the contract for late delivery, and accrue at 0.5% of the price per week up to a ceiling of 10%. The rate audit reserve covers indirect costs that government auditors may disallow; audits are complete through 2017. We have filed a $22.0 million claim for customer-directed changes but have recognized none of it, because entitlement is still contested.
  questions: |
    What is a forward loss? => text("the amount by … on it")
    When is a forward loss accrued? => text("in the period … becomes evident")
    Which costs are included in the estimates? => text("labor, materials, subcontracts … factory overhead")
    How much was recorded on the radar program and on the simulator? => join(text("$36.4 million"), text("$5.9 million"))
    What caused the charge on the radar program? => text("a failed vibration … cooling assembly")
    What caused the charge on the simulator? => text("a shortage of … software engineers")
    By when should the radar work be finished? => text("August 2024")
    What are liquidated damages? => text("penalties fixed in … late delivery")
    What is the ceiling on liquidated damages? => text("10%")
    What does the rate audit reserve cover? => text("indirect costs that … may disallow")
    Why has none of the claim been recognized? => text("entitlement is still contested")
    What was the total charge on the two programs? => text("$36.4 million") + text("$5.9 million") ; million
    How large was the rate audit reserve in 2020? => cell("Rate audit reserve", "2020") ; thousand
    Through which year are the government audits complete? => text("2017")
    How large is the claim for customer-directed changes? => text("$22.0 million")

- owner: Jessamy Electric Vehicles Holdings, Inc.
  table: |
    Proceeds of the combination (in millions)|Amount
    Cash in trust|345.0
    Redemptions|(128.0)
    Private placement|200.0
    Issuance costs|(39.0)
    Net proceeds|378.0
  text: |
    Reverse Recapitalization
    On November 19, 2021, Jessamy Motors merged with Northlight Acquisition Corp., a listed shell company formed to find a merger partner. Although Northlight was the legal acquirer, Jessamy Motors is the accounting acquirer, because its owners hold 74% of the votes, its managers run the combined company and it appoints most of the board. The transaction was accounted for as an issuance of stock for the shell's net assets, with no goodwill recognized.
    Earlier share counts and per-share amounts have been restated using the exchange ratio of 2.37. Issuance costs, consisting of deferred underwriting commissions and placement agent fees, were deducted from paid-in capital, while a further $2.6 million allocated to warrants was expensed.
    We assumed 11.5 million public warrants and 6.0 million private warrants. The private warrants are carried as liabilities since their settlement terms change depending on who holds them. Former Jessamy owners will receive 15.0 million more shares if the stock trades above $14.00 for a month within five years. The net proceeds will be used to tool our delivery van plant in Indiana.
  questions: |
    When did the merger with Northlight take place? => text("November 19, 2021")
    What kind of company was Northlight? => text("a listed shell … merger partner")
    Why is Jessamy Motors the accounting acquirer? => text("its owners hold … the board")
    How was the transaction accounted for? => text("as an issuance … goodwill recognized")
    What exchange ratio was used to restate share counts? => text("2.37")
    What did the issuance costs consist of? => text("deferred underwriting commissions … agent fees")
    How much of the costs was allocated to warrants? => text("$2.6 million")
    How many public and private warrants were assumed? => join(text("11.5 million"), text("6.0 million"))
    Why are the private warrants carried as liabilities? => text("their settlement terms … holds them")
    Under what condition will the former owners receive more shares? => text("if the stock … five years")
    What will the net proceeds be used for? => text("to tool our … in Indiana")
    How many warrants were assumed in total? => text("11.5 million") + text("6.0 million") ; million
    How much was raised in the private placement? => cell("Private placement", "Amount") ; million
    What is the exercise price of the public warrants? => none
    What share of the votes do the Jessamy Motors owners hold? => text("74%")
