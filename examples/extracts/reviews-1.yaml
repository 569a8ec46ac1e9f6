- owner: Quillhaven Software, Inc.
  table: |
    (in thousands)|2019|2018
    Subscription|412,806|331,470
    Perpetual license|38,215|52,904
    Professional services|61,337|55,118
    Total revenue|512,358|439,492
  text: |
    Revenue
    The following table sets forth our revenue by type of offering for the periods indicated. Subscription revenue consists of fees for access to our hosted platform, term licenses and the related technical support, and is recognized ratably over the contract term beginning on the date the service is made available. Our contracts typically run for three years and are invoiced annually in advance.
    Subscription revenue grew 25% in 2019. The growth was attributable to the purchase of additional seats by existing customers and, to a lesser extent, the addition of 640 new customers. Existing customers contributed $57.9 million of the increase and new customers contributed $23.4 million. Perpetual license revenue declined 28% as a result of our decision in April 2019 to stop offering such licenses to mid-market accounts.
    Professional services revenue, which includes implementation, data migration and training fees, rose 11% because of a greater number of large deployments in Germany. We expect services to decline as a share of revenue as we shift more implementation work to certified partners. Revenue from outside the United States represented 31%, 27% and 24% of the total in 2019, 2018 and 2017, respectively.
  questions: |
    What drove the growth in subscription revenue? => text("the purchase of … new customers")
    How long is a typical contract? => text("three years")
    What does subscription revenue consist of? => text("fees for access … technical support")
    What share of 2018 revenue was international? => text("27%")
    Why did perpetual license sales fall? => text("our decision in … mid-market accounts")
    What was professional services revenue in 2018? => cell("Professional services", "2018") ; thousand
    How is subscription revenue recognized? => text("ratably over the … made available")
    How many logos were added in the year? => text("640")
    What does the table show? => text("our revenue by … periods indicated")
    How much of the subscription increase came from existing and new customers respectively? => join(text("$57.9 million"), text("$23.4 million"))
    What fees are in professional services? => text("implementation, data … training fees")
    In which country were there more large deployments? => text("Germany")
    How much more did existing customers add than new ones? => text("$57.9 million") - text("$23.4 million") ; million
    Why should services shrink in the mix going forward? => text("we shift more … certified partners")
    How often are customers billed? => text("annually in advance")
    What was the subscription renewal rate? => none

- owner: Brantmoor Hydraulics Corporation
  table: |
    $ in millions|Fiscal 2021|Fiscal 2020|Fiscal 2019
    Net sales|1,846.2|1,602.7|1,911.5
    Cost of products sold|1,307.1|1,163.6|1,338.0
    Gross profit|539.1|439.1|573.5
  text: |
    Gross Profit
    Gross margin was 29.2% in fiscal 2021, compared with 27.4% in fiscal 2020 and 30.0% in fiscal 2019. The improvement in fiscal 2021 reflected better absorption of fixed overhead on higher volumes and two list price increases, partially offset by steel inflation and expedited freight. The contraction in fiscal 2020 was caused by temporary plant shutdowns and an unfavorable shift in mix toward original equipment sales.
    Cost of products sold comprises purchased castings and components, direct labor, plant depreciation and inbound freight. Because we report warehousing costs within selling expenses, our margin may not be comparable to that of other manufacturers. We recorded LIFO charges of $12.6 million and $3.1 million in fiscal 2021 and 2020, respectively, while expedited freight totaled $8.4 million in the latest year.
    Approximately 45% of our customer agreements contain material surcharge clauses. These clauses take effect when the published hot-rolled steel index moves by more than 10% in a quarter, and recoveries generally lag our costs by four months. We expect the new foundry in Saltillo to reach full output in June 2022.
  questions: |
    What was gross margin in fiscal 2020? => text("27.4%")
    Why did margin expand in fiscal 2021? => text("better absorption of … expedited freight")
    What hurt the margin in fiscal 2020? => text("temporary plant shutdowns … equipment sales")
    By how much did the LIFO charge increase? => text("$12.6 million") - text("$3.1 million") ; million
    What makes up cost of products sold? => text("purchased castings and … inbound freight")
    When do the surcharges kick in? => text("when the published … a quarter")
    How long is the lag on steel cost recovery? => text("four months")
    Why may the margin not be comparable with peers? => text("we report warehousing … selling expenses")
    Where is the new foundry? => text("Saltillo")
    What was gross profit in fiscal 2019? => cell("Gross profit", "Fiscal 2019") ; million
    How much was spent on rush shipping in fiscal 2021? => text("$8.4 million")
    What were the LIFO charges in fiscal 2021 and 2020? => join(text("$12.6 million"), text("$3.1 million"))
    What proportion of customer agreements have surcharge clauses? => text("Approximately 45%")
    When is the foundry expected to be fully ramped? => text("June 2022")
    Where are warehousing costs reported? => text("within selling expenses")

- owner: Oskaway Wireless Holdings, Inc.
  table: |
    Subscribers (thousands)|2018|2017
    Postpaid phone|3,418|3,265
    Prepaid|1,092|1,174
    Connected devices|806|611
  text: |
    Key Operating Metrics
    Average revenue per user (“ARPU”) is calculated by dividing service revenue for the period by the average number of subscribers and by the number of months in the period. It excludes equipment sales, regulatory fees and wholesale roaming revenue. Postpaid ARPU was $46.12 in 2018 and $47.85 in 2017, with the decline driven by the migration of customers to unsubsidized plans and the dilutive effect of added family lines.
    Churn represents the percentage of subscribers whose service was disconnected during an average month. Customers who cancel within 14 days of activation are not counted as either additions or disconnections. A prepaid account is treated as disconnected if its balance has not been replenished for 90 consecutive days. Postpaid churn improved to 1.18% from 1.31% owing to wider low-band coverage and tighter credit screening, whereas prepaid churn rose to 4.62% from 4.20% because of aggressive promotions by cable resellers in Ohio and Kentucky.
    Management uses these measures to evaluate pricing decisions and to forecast future service revenue.
  questions: |
    How is ARPU calculated? => text("by dividing service … in the period")
    What is left out of ARPU? => text("equipment sales, regulatory … roaming revenue")
    What was postpaid ARPU in 2017? => text("$47.85")
    Why was postpaid ARPU down? => text("the migration of … family lines")
    What was prepaid ARPU in 2018? => none
    How does the company define churn? => text("the percentage of … average month")
    When does a prepaid account count as lost? => text("if its balance … consecutive days")
    What helped postpaid churn? => text("wider low-band coverage … credit screening")
    What was prepaid churn in 2018? => text("4.62%")
    In which states did cable resellers promote heavily? => join(text("Ohio"), text("Kentucky"))
    What was the percentage change in postpaid ARPU? => (text("$46.12") - text("$47.85")) / text("$47.85") ; percent
    How many connected devices were there in 2018? => cell("Connected devices", "2018") ; thousand
    How long is the early cancellation window that's ignored in churn? => text("14 days")
    What does management use the metrics for? => text("to evaluate pricing … service revenue")
    Postpaid churn in the prior year? => text("1.31%")
    What does ARPU stand for? => text("Average revenue per user")

- owner: Pellbrook Snacks Company
  table: |
    Net sales growth (points)|North America|International
    Volume|1.8|4.6
    Price and mix|3.2|5.1
    Acquisitions|2.4|0.7
    Foreign exchange|(0.3)|(6.2)
  text: |
    Organic Net Sales
    We define organic net sales as reported net sales excluding the effects of acquisitions, divestitures, currency translation and the 53rd week. A business is regarded as acquired for the first twelve months after closing. We believe the measure is useful because it allows investors to compare underlying demand on a consistent basis from year to year.
    Reported net sales were $3.42 billion in 2022 against $3.21 billion a year earlier. In North America, volume gains came from expanded distribution of kettle chips in convenience stores and the relaunch of our pretzel line. International volume benefited from the reopening of schools and travel outlets in Brazil. The purchase of Harrowgate Nut Company, completed in February 2022, added $58 million to net sales, while the disposal of the frozen appetizer business removed $21 million.
    Net sales are stated after trade promotion allowances, which are estimated on the basis of historical redemption rates and the terms of each retailer program. Such allowances amounted to 16.3% of gross sales, down from 17.5%, since we ran fewer in-store events while supply was constrained.
  questions: |
    What are organic net sales? => text("reported net sales excluding … 53rd week")
    Why does the company think organic sales is a useful measure? => text("it allows investors … to year")
    For how long is a business treated as acquired? => text("the first twelve months")
    Where did the North American volume gains come from? => text("expanded distribution of … pretzel line")
    What lifted volumes abroad? => text("the reopening of … in Brazil")
    Which business was bought in 2022? => text("Harrowgate Nut Company")
    How much revenue was lost through the divestiture? => text("$21 million")
    What are the trade allowance estimates based on? => text("historical redemption rates … retailer program")
    Why did trade spend drop as a share of gross sales? => text("we ran fewer … was constrained")
    What was the increase in reported net sales? => text("$3.42 billion") - text("$3.21 billion") ; billion
    How many points did price and mix add in International? => cell("Price and mix", "International")
    When did the nut deal close? => text("February 2022")
    What were allowances as a percentage of gross sales this year and last? => join(text("16.3%"), text("17.5%"))
    What were reported net sales in 2022? => text("$3.42 billion")
    Which business was sold? => text("the frozen appetizer business")

- owner: Veltrona Semiconductor Corp.
  table: |
    In millions|2020|2019|2018
    Research and development|286.4|251.9|263.0
    Sales and marketing|104.7|112.3|108.8
    General and administrative|66.1|59.5|57.2
  text: |
    Research and Development (“R&D”)
    R&D expense is made up primarily of engineering compensation, photomask and prototype wafer costs, and licenses for design automation tools. Mask costs are expensed as incurred unless the related design has already been qualified for volume production, in which case they are capitalized and depreciated over two years.
    The 2020 increase in R&D resulted from three tape-outs on the 7-nanometer node and the expansion of our design center in Hsinchu. Personnel costs rose by $19.8 million, mask costs by $11.2 million and tool licenses by $3.5 million. In 2019, spending had fallen following the cancellation of our set-top box program. Engineering headcount stood at 1,245 at year end, up from 1,108.
    Customers occasionally fund custom development under non-recurring engineering arrangements. We record this funding as a reduction of R&D expense when the customer accepts the contractual milestone. Offsets were $9.3 million, $14.0 million and $6.7 million in 2020, 2019 and 2018, respectively. We intend to direct most future investment toward automotive radar and battery management products.
  questions: |
    What are the main components of R&D expense? => text("engineering compensation, photomask … automation tools")
    Under what condition are masks capitalized? => text("the related design … volume production")
    Over what period are capitalized masks depreciated? => text("two years")
    Why was R&D higher in 2020? => text("three tape-outs on … in Hsinchu")
    Why did R&D dip in 2019? => text("the cancellation of … box program")
    How much did mask costs rise? => text("$11.2 million")
    How many engineers at the end of 2020? => text("1,245")
    How is customer funding accounted for? => text("as a reduction … contractual milestone")
    What was the customer-funded offset in 2018? => text("$6.7 million")
    What was the average offset over 2020 and 2019? => average(text("$9.3 million"), text("$14.0 million")) ; million
    Where will future R&D dollars go? => text("automotive radar and … management products")
    How much did R&D expense rise from 2019 to 2020? => cell("Research and development", "2020") - cell("Research and development", "2019") ; million
    How much R&D tax credit was claimed? => none
    By how much did personnel costs and tool licenses go up, respectively? => join(text("$19.8 million"), text("$3.5 million"))
    Where is the expanded design center located? => text("Hsinchu")

- owner: Dunmarrow Defense Systems, Inc.
  table: |
    Backlog, $ millions|Funded|Unfunded|Total
    Sensors|1,420|865|2,285
    Naval electronics|978|1,310|2,288
    Training services|312|540|852
  text: |
    Backlog
    Funded backlog represents the unperformed value of firm orders for which money has been appropriated and obligated by the customer. Unfunded backlog is the remaining value of awarded contracts for which funding has yet to be authorized. Neither category includes unexercised options or potential task orders under indefinite-delivery contracts.
    Total backlog climbed during 2023, chiefly on the strength of a $740 million sonar award from Australia and follow-on radar production lots. We removed $96 million from backlog in the third quarter after a competitor successfully protested a simulator contract. Bookings were $2.9 billion in 2023 and $2.3 billion in 2022, giving book-to-bill ratios of 1.21 and 1.04, respectively.
    We expect to convert about 42% of backlog into sales during 2024 and a further 30% during 2025. Government customers may terminate contracts for convenience at any time. In that event we would be entitled to reimbursement of allowable costs incurred plus a reasonable profit on the work performed. Our longest-running program extends through 2031.
  questions: |
    What does funded backlog represent? => text("the unperformed value … the customer")
    What is meant by unfunded backlog? => text("the remaining value … be authorized")
    What isn't counted in backlog? => text("unexercised options or … indefinite-delivery contracts")
    What pushed backlog up in 2023? => text("a $740 million … production lots")
    How big was the de-booking? => text("$96 million")
    Why was an amount taken out of backlog in Q3? => text("a competitor successfully … simulator contract")
    What was book-to-bill in 2022? => text("1.04")
    By what percent did bookings grow? => (text("$2.9 billion") - text("$2.3 billion")) / text("$2.3 billion") ; percent
    How much of the backlog should turn into sales in 2024? => text("about 42%")
    What does the company get if a contract is terminated for convenience? => text("reimbursement of allowable … work performed")
    Which country placed the sonar order? => text("Australia")
    What is the unfunded backlog of Naval electronics? => cell("Naval electronics", "Unfunded") ; million
    What were bookings in 2023 and 2022? => join(text("$2.9 billion"), text("$2.3 billion"))
    Until when does the longest program run? => text("2031")
    What was the value of the sonar award? => text("$740 million")

- owner: Larkspindle Outfitters, Inc.
  table: |
    Store count|Fiscal 2019|Fiscal 2018
    Beginning of year|418|396
    Opened|27|31
    Closed|(12)|(9)
    End of year|433|418
  text: |
    Comparable Sales
    A store enters the comparable base on the first day of its fourteenth full month of operation. It is removed from the base if it is closed for more than seven consecutive days or its selling area changes by at least 20%. Comparable sales include orders placed through our website and mobile application but exclude gift card breakage and sales to liquidators.
    Comparable sales increased 3.4% in fiscal 2019, following a 0.9% decrease in fiscal 2018. The gain was the product of a higher average ticket and improved conversion, tempered by weaker mall traffic. Outerwear and footwear were our best-performing categories, whereas accessories suffered from late deliveries of holiday merchandise. Non-comparable stores added $44.6 million of sales, compared with $51.3 million in the prior year.
    The table above summarizes changes in the size of our store fleet. A new store requires an average investment of $1.1 million, net of landlord allowances, and we target a payback period of 30 months. In fiscal 2020 we plan to open 22 stores, mostly in open-air centers across the Mountain West.
  questions: |
    When does a store become comparable? => text("on the first … of operation")
    In what cases is a store dropped from the comp base? => text("if it is … least 20%")
    What do comparable sales exclude? => text("gift card breakage … to liquidators")
    What was comp growth in fiscal 2019? => text("3.4%")
    What was behind the comp gain? => text("a higher average … mall traffic")
    Which categories did best? => join(text("Outerwear"), text("footwear"))
    What went wrong in accessories? => text("late deliveries of holiday merchandise")
    What was the change in sales added by non-comparable stores? => text("$44.6 million") - text("$51.3 million") ; million
    What does the table summarize? => text("changes in the … store fleet")
    How much does it cost to open a store? => text("$1.1 million")
    Target payback on new stores? => text("30 months")
    How many stores were opened in fiscal 2018? => cell("Opened", "Fiscal 2018")
    How many openings are planned for fiscal 2020? => text("22")
    What were sales per square foot? => none
    Where will most of the new stores be? => text("in open-air centers … Mountain West")

- owner: Corvantic Networks, Inc.
  table: |
    (In millions)|2017|2016
    Operating activities|318.5|264.0
    Investing activities|(402.2)|(87.6)
    Financing activities|61.9|(143.8)
  text: |
    Operating Cash Flow
    Our largest source of operating cash is collections from sales of switches and related maintenance contracts. Our primary uses are payments to contract manufacturers, employee compensation and income taxes.
    Cash generated by operations in 2017 reflected net income of $171.3 million, non-cash charges of $118.9 million and a working capital inflow of $28.3 million. The non-cash charges consisted of depreciation, intangible amortization and share-based awards, net of deferred taxes. Deferred revenue rose $64.0 million due to a greater number of multi-year support renewals billed up front. Inventory absorbed $37.2 million as we built buffer stock of memory components ahead of anticipated shortages.
    Days sales outstanding (“DSO”), which we compute as ending receivables divided by fourth-quarter revenue and multiplied by 91, lengthened to 58 days from 51 days. The change stemmed from a concentration of shipments in the final three weeks of December. Inventory turns were 6.4 in 2017 and 7.9 in 2016. We anticipate that operating cash flow will fluctuate with the timing of annual bonus payments, which are made in March.
  questions: |
    What is the largest source of operating cash? => text("collections from sales … maintenance contracts")
    What does the company mainly spend operating cash on? => text("payments to contract … income taxes")
    What was net income in 2017? => text("$171.3 million")
    What did non-cash charges consist of? => text("depreciation, intangible amortization … deferred taxes")
    Why did deferred revenue rise? => text("a greater number … up front")
    Why was inventory a drag on cash? => text("we built buffer … anticipated shortages")
    How is DSO computed? => text("ending receivables divided … by 91")
    What was DSO at the end of 2017? => text("58 days")
    Why did DSO stretch out? => text("a concentration of … of December")
    What were inventory turns in the two years? => join(text("6.4"), text("7.9"))
    What do net income and non-cash charges add up to? => text("$171.3 million") + text("$118.9 million") ; million
    How much cash came from operating activities in 2016? => cell("Operating activities", "2016") ; million
    In which month are bonuses paid? => text("March")
    How large was the working capital inflow? => text("$28.3 million")
    How much cash went into inventory? => text("$37.2 million")

- owner: Hesperly Fiber Communications, Inc.
  table: |
    Dollars in thousands|2022|2021
    Term loan interest|48,310|33,925
    Senior notes interest|29,250|29,250
    Amortization of issuance costs|3,104|2,877
    Capitalized interest|(7,642)|(4,018)
  text: |
    Interest Expense
    Interest expense grew in 2022 mainly on account of higher benchmark rates on our variable-rate debt and a $200 million incremental borrowing in May, partly mitigated by greater amounts capitalized. Our weighted average cost of debt was 5.7%, versus 4.6% in 2021.
    The term loan bears interest at Term SOFR plus a margin of 3.25%, subject to a floor of 0.50%. The margin steps down by a quarter point if our first lien leverage ratio falls below 3.0 to 1.0. The senior notes carry a fixed coupon of 6.5% and mature in October 2028. We capitalize interest on fiber construction projects that take longer than ninety days to complete, and capitalization ceases once a route is lit and available to customers.
    To limit our exposure to rising rates, we hold swaps with a notional amount of $450 million that expire in July 2025. After giving effect to them, a one percentage point rise in rates would increase annual interest expense by $4.1 million. Cash paid for interest was $71.8 million and $60.2 million in 2022 and 2021, respectively.
  questions: |
    Why did interest expense grow in 2022? => text("higher benchmark rates … amounts capitalized")
    What was the average cost of debt in 2021? => text("4.6%")
    How is the term loan priced? => text("Term SOFR plus … of 0.50%")
    What triggers the margin step-down? => text("our first lien … to 1.0")
    When are the senior notes due? => text("October 2028")
    On which projects is interest capitalized? => text("fiber construction projects … to complete")
    At what point does capitalization stop? => text("once a route … to customers")
    What is the purpose of the swaps? => text("To limit our … rising rates")
    What's the swap notional? => text("$450 million")
    What would a 100 bp rate rise do? => text("increase annual interest … $4.1 million")
    How much more cash interest was paid in 2022 than in 2021? => text("$71.8 million") - text("$60.2 million") ; million
    What was term loan interest in 2021? => cell("Term loan interest", "2021") ; thousand
    What fixed rate does the company pay under the swaps? => none
    What are the coupon and maturity of the senior notes? => join(text("6.5%"), text("October 2028"))
    How large was the incremental borrowing? => text("$200 million")

- owner: Ambrevale Beauty Brands, Inc.
  table: |
    Growth in net sales|As reported|Constant currency
    Skin care|2.1%|7.4%
    Fragrance|(1.6)%|4.9%
    Color cosmetics|0.8%|3.7%
  text: |
    Impact of Foreign Currency
    About 62% of our net sales are denominated in currencies other than the U.S. dollar, principally the euro, the Korean won and the British pound. Constant currency results are derived by translating current-year local currency amounts at the prior year's monthly average exchange rates. They do not adjust for transaction gains and losses on intercompany inventory purchases.
    The stronger dollar reduced net sales by $187 million and operating income by $41 million in fiscal 2023; in fiscal 2022 the corresponding reductions were $52 million and $9 million. Fragrance was the most affected category because nearly all of its sales are made in continental Europe. The effect on earnings was cushioned by the natural hedge provided by our French manufacturing cost base.
    Beginning in April 2022, we have accounted for Turkey as a highly inflationary economy, since its cumulative three-year inflation exceeded 100%. As a consequence, remeasurement of that subsidiary's monetary assets is recorded in other expense, and produced a loss of $6 million this year. We generally hedge forecasted purchases up to 18 months ahead.
  questions: |
    How are constant currency figures worked out? => text("by translating current-year … exchange rates")
    What share of sales is non-dollar? => text("About 62%")
    Which are the main foreign currencies? => join(text("euro"), text("Korean won"), text("British pound"))
    What do constant currency results not adjust for? => text("transaction gains and … inventory purchases")
    What was the FX hit to operating income in fiscal 2023? => text("$41 million")
    Why was fragrance hit hardest by currency? => text("nearly all of … continental Europe")
    What softened the earnings impact? => text("the natural hedge … cost base")
    Which country is treated as highly inflationary? => text("Turkey")
    Why is Turkey considered highly inflationary? => text("its cumulative three-year … exceeded 100%")
    How much larger was the sales headwind in fiscal 2023 than in fiscal 2022? => text("$187 million") - text("$52 million") ; million
    How far out does the company hedge? => text("up to 18 months")
    What was skin care growth in constant currency? => cell("Skin care", "Constant currency") ; percent
    What was the remeasurement loss? => text("$6 million")
    What was the consequence of highly inflationary accounting? => text("remeasurement of that … this year")
    Since when has inflationary accounting applied? => text("April 2022")

- owner: Nimbrel Data Services, Inc.
  table: |
    (thousands)|2021|2020
    Net loss|(42,118)|(67,530)
    Depreciation and amortization|58,904|51,277
    Stock-based compensation|46,350|30,812
    Other adjustments|19,661|22,409
    Adjusted EBITDA|82,797|36,968
  text: |
    Adjusted EBITDA
    Adjusted EBITDA is net loss before interest, taxes, depreciation and amortization, further adjusted to remove equity awards and items we do not consider indicative of core operations. Our board relies on it to approve the annual budget and to set executive bonus targets. Its principal limitation is that it does not reflect the cash needed to replace servers as they wear out. The table presents a reconciliation to the most directly comparable GAAP measure.
    (1) Other adjustments in 2021 comprise net interest, income taxes, secondary offering fees and a lease abandonment charge. The offering fees were $2.3 million, and the abandonment charge of $5.9 million related to two vacated floors of our Denver headquarters.
    (2) We exclude stock-based compensation because its amount depends on share price movements outside management's control. The 2021 figure contains $8.8 million of catch-up expense triggered by the satisfaction of a market condition in August 2021.
    Adjusted EBITDA margin reached 17.2%, up from 9.6%, thanks to renegotiated bandwidth contracts and slower hiring in administrative functions.
  questions: |
    How is Adjusted EBITDA defined? => text("net loss before … core operations")
    What does the board use Adjusted EBITDA for? => text("to approve the … bonus targets")
    What's the main shortcoming of the measure? => text("it does not … wear out")
    What is in other adjustments for 2021? => text("net interest, income … abandonment charge")
    How much were the offering fees? => text("$2.3 million")
    What did the abandonment charge relate to? => text("two vacated floors … Denver headquarters")
    Why is SBC added back? => text("its amount depends … management's control")
    How much catch-up expense was booked? => text("$8.8 million")
    When was the market condition met? => text("August 2021")
    What drove the margin improvement? => text("renegotiated bandwidth contracts … administrative functions")
    What was the Adjusted EBITDA margin in 2021 and in 2020? => join(text("17.2%"), text("9.6%"))
    What is the sum of the offering fees and the abandonment charge? => text("$2.3 million") + text("$5.9 million") ; million
    How much stock-based compensation was there in 2020? => cell("Stock-based compensation", "2020") ; thousand
    What is the Adjusted EBITDA guidance for 2022? => none
    In which city is the head office? => text("Denver")

- owner: Stroudwick Machinery Group
  table: |
    Millions of dollars|December 31, 2020|December 31, 2019
    Cash and equivalents|614|287
    Revolver availability|1,172|940
    Receivables facility availability|135|190
    Total liquidity|1,921|1,417
  text: |
    Sources of Liquidity
    We regard total liquidity as unrestricted cash plus the undrawn portion of our committed facilities, less outstanding letters of credit. In March 2020 we drew $500 million on the revolver as a precaution against disruption in the commercial paper market; the borrowing was repaid in September 2020 with proceeds from the sale of our crane rental unit.
    The revolver was amended during the year to raise commitments from $1.0 billion to $1.2 billion and to extend its maturity to November 2025. It requires us to keep net debt at or below 3.5 times trailing EBITDA, although the ceiling rises to 4.0 times for four quarters following an acquisition with a price above $250 million. Our actual ratio at year end was 1.9 times.
    Availability under the receivables facility is determined by the balance of eligible domestic dealer accounts, after concentration reserves. It shrank in 2020 because dealers ordered fewer excavators while working down their inventories. We believe these sources will be sufficient to fund operations, pension contributions and dividends for at least the next twelve months.
  questions: |
    How does the company define total liquidity? => text("unrestricted cash plus … of credit")
    Why did they draw on the revolver? => text("as a precaution … paper market")
    How much was drawn in March 2020? => text("$500 million")
    How was the draw paid back? => text("with proceeds from … rental unit")
    When does the revolver mature? => text("November 2025")
    By how much were commitments raised? => text("$1.2 billion") - text("$1.0 billion") ; billion
    What does the leverage covenant require? => text("keep net debt … trailing EBITDA")
    What was actual leverage at year end? => text("1.9 times")
    What determines availability under the receivables facility? => text("the balance of … concentration reserves")
    Why did the receivables facility capacity shrink? => text("dealers ordered fewer … their inventories")
    What was total liquidity at December 31, 2019? => cell("Total liquidity", "December 31, 2019") ; million
    When was the revolver drawn and when repaid? => join(text("March 2020"), text("September 2020"))
    How long does the higher covenant ceiling last after a deal? => text("four quarters")
    What are the liquidity sources expected to cover? => text("operations, pension contributions and dividends")
    Above what deal size does the covenant loosen? => text("$250 million")

- owner: Fennimark Payments, Inc.
  table: |
    Segment results ($ millions)|Merchant Solutions|Issuer Processing
    Revenue|1,264|702
    Direct expenses|871|455
    Segment profit|393|247
  text: |
    Segment Results
    Merchant Solutions provides card acceptance, terminals and fraud screening to small and mid-sized businesses. Its revenue is based mainly on a percentage of the dollar value of each transaction. Issuer Processing supplies account hosting and statement production to banks and credit unions, and its revenue depends on the number of accounts on file.
    Merchant Solutions revenue advanced 13% in 2018, propelled by higher restaurant volumes and new referral agreements with software vendors. Payment volume was $148 billion, compared with $129 billion in 2017. Issuer Processing revenue slipped 2%, reflecting the deconversion of a regional bank portfolio and price concessions granted on early renewals. That portfolio held 3.6 million accounts and left our platform in May 2018.
    The chief executive officer evaluates the segments on segment profit, which omits corporate overhead, acquired intangible amortization and integration costs. Unallocated corporate overhead was $112 million in 2018, $104 million in 2017 and $97 million in 2016. Effective January 2019, our prepaid card activities will move to Issuer Processing to align with a change in management responsibility.
  questions: |
    What does Merchant Solutions do? => text("provides card acceptance, … mid-sized businesses")
    What is merchant revenue based on? => text("a percentage of … each transaction")
    What does Issuer Processing revenue depend on? => text("the number of … on file")
    What propelled merchant growth? => text("higher restaurant volumes … software vendors")
    Why did issuer revenue slip? => text("the deconversion of … early renewals")
    How many accounts were lost with the bank portfolio? => text("3.6 million")
    What was the growth rate of payment volume? => (text("$148 billion") - text("$129 billion")) / text("$129 billion") ; percent
    Which costs are not in segment profit? => text("corporate overhead, acquired … integration costs")
    Who evaluates segment performance? => text("The chief executive officer")
    What was unallocated overhead in 2017? => text("$104 million")
    Why are prepaid cards being moved between segments? => text("to align with … management responsibility")
    What was the segment profit of Issuer Processing? => cell("Segment profit", "Issuer Processing") ; million
    How many merchants does the company serve? => none
    Give corporate overhead for 2018 and 2016. => join(text("$112 million"), text("$97 million"))
    When did the regional bank leave the platform? => text("May 2018")

- owner: Galewood Appliance Corporation
  table: |
    Restructuring charges (millions)|2016|2015
    Severance|34.5|12.8
    Asset write-downs|18.2|4.4
    Other exit costs|7.9|2.6
    Total|60.6|19.8
  text: |
    Restructuring
    In October 2015 our board approved a program, which we call Project Keystone, to consolidate laundry production into fewer plants and simplify our European sales organization. The program will eliminate roughly 1,350 positions, of which 820 had been eliminated by the end of 2016, and involves closing the factories in Evansville and Lodz.
    We now expect cumulative charges of $115 million, as against an original estimate of $95 million. The revision is explained by richer severance terms negotiated with works councils and a lower appraised value for idle tooling. Other exit costs cover equipment relocation, site security and lease termination penalties. Severance is accrued when payment is probable and the amount can be reasonably estimated, whereas relocation is expensed as incurred.
    Savings were $22 million in 2016 and should reach an annual rate of $70 million by mid-2018. We plan to reinvest about half of the savings in connected appliance development and brand advertising. Remaining cash payments will be funded from operations.
  questions: |
    What is the aim of Project Keystone? => text("to consolidate laundry … sales organization")
    When was the program approved? => text("October 2015")
    How many jobs will go in total? => text("roughly 1,350")
    Which factories are closing? => join(text("Evansville"), text("Lodz"))
    Why did the cost estimate go up? => text("richer severance terms … idle tooling")
    By how much has the estimate of total charges been raised? => text("$115 million") - text("$95 million") ; million
    What do other exit costs cover? => text("equipment relocation, site … termination penalties")
    When is severance accrued? => text("when payment is … reasonably estimated")
    What run-rate savings are targeted? => text("$70 million")
    What will the savings be reinvested in? => text("connected appliance development … brand advertising")
    How much was charged for severance in 2015? => cell("Severance", "2015") ; million
    What savings were achieved in 2016? => text("$22 million")
    How are relocation costs treated? => text("expensed as incurred")
    What's the restructuring program called? => text("Project Keystone")
    How will the remaining payments be funded? => text("from operations")
