- owner: Thistledown Home Devices, Inc.
  table: |
    In thousands|Fiscal 2021|Fiscal 2020
    Unspecified upgrade rights (1)|24,816|19,370
    Companion cloud service (2)|37,209|26,554
    Goods in transit (3)|5,148|1,902
    Total deferred|67,173|47,826
  text: |
    The price of each connected speaker is allocated among the hardware and two implied promises. The table reports the amounts not yet earned.
    (1) This is the customer's right to receive future firmware features on a when-and-if-available basis. Because the right is never sold alone, we estimate its price from expected engineering cost plus a reasonable margin. Between $2 and $6 is deferred per unit.
    (2) Recognized over the period that a device is expected to stay in use, which we extended to six years from five in fiscal 2021 after analyzing activation logs.
    (3) Relates to retailers whose terms pass title on arrival. The balance was unusually high because rail delays in Chicago left containers undelivered at year end.
    We expect to earn 34% of the total within twelve months and 25% in the following year. Shipping that occurs after control has passed is treated as a fulfillment activity, and cost $12.6 million and $8.8 million in fiscal 2021 and 2020, respectively.
  questions: |
    What does the table report? => text("the amounts not yet earned")
    What are unspecified upgrade rights? => text("the customer's right … when-and-if-available basis")
    How is the price of the upgrade right estimated? => text("from expected engineering … reasonable margin")
    Why does the price of the upgrade right have to be estimated? => text("the right is never sold alone")
    How much is deferred per unit for upgrades? => text("Between $2 and $6")
    How long is a device now expected to stay in use? => text("six years")
    What do goods in transit relate to? => text("retailers whose terms … on arrival")
    Why was the goods in transit balance unusually high? => text("rail delays in … year end")
    What share of the total will be earned within twelve months? => text("34%")
    How is shipping after the transfer of control treated? => text("as a fulfillment activity")
    What did shipping cost in fiscal 2020? => text("$8.8 million")
    What was deferred for the companion cloud service in fiscal 2021? => cell("Companion cloud service (2)", "Fiscal 2021") ; thousand
    What share of the total will be earned in the next two years? => text("34%") + text("25%") ; percent
    What were shipping costs in fiscal 2021 and 2020, respectively? => join(text("$12.6 million"), text("$8.8 million"))
    How many speakers were sold in fiscal 2021? => none

- owner: Kirkstall Legal Software, Inc.
  table: |
    (in thousands)|2020|2019
    Opening sales tax reserve|6,420|2,175
    New exposures (1)|1,388|4,690
    Payments to states (2)|(3,054)|(445)
    Amounts released|(912)|0
    Closing sales tax reserve|3,842|6,420
  text: |
    We reserve for indirect taxes that we may have been required to collect from subscribers but did not. The table traces the reserve, which is charged to general and administrative expense.
    (1) A nexus study finished in October 2019 showed that we had passed economic thresholds in 17 states. Our estimate rests on historical sales by jurisdiction, statutory rates and the proportion of customers likely to be exempt. It includes interest and penalties of $0.6 million at the end of 2020 and $1.1 million at the end of 2019.
    (2) Made under voluntary disclosure agreements, which limit the look-back period and waive penalties in return for registration. The largest went to Texas and Pennsylvania.
    Amounts were released when law firms supplied proof that they had already paid use tax. We began charging tax on invoices in February 2020 and have chosen not to bill customers for earlier periods, to avoid harming renewals. Losses of up to $1.5 million above the reserve are reasonably possible.
  questions: |
    What is the reserve held for? => text("indirect taxes that … did not")
    To which expense line is the reserve charged? => text("general and administrative expense")
    What did the nexus study show? => text("we had passed … 17 states")
    When was the nexus study finished? => text("October 2019")
    What is the estimate of exposure based on? => text("historical sales by … be exempt")
    How much interest and penalties was included at the end of 2019? => text("$1.1 million")
    What do voluntary disclosure agreements do? => text("limit the look-back … for registration")
    Which states received the largest payments? => join(text("Texas"), text("Pennsylvania"))
    Why were amounts released from the reserve? => text("law firms supplied … use tax")
    Why does the company not bill customers for earlier periods? => text("to avoid harming renewals")
    When did the company begin charging tax on invoices? => text("February 2020")
    What was the closing sales tax reserve in 2020? => cell("Closing sales tax reserve", "2020") ; thousand
    What was the change in interest and penalties during 2020? => text("$0.6 million") - text("$1.1 million") ; million
    How much loss beyond the reserve is reasonably possible? => text("up to $1.5 million")
    In how many states had thresholds been passed? => text("17")

- owner: Matsuhara Precision Storage Corporation
  table: |
    Billions of yen|2019|2018
    Retained earnings effect (1)|41.7|0.0
    Unrealized loss in earnings (2)|(9.3)|0.0
    Dividends received|2.2|2.0
    Gains on sales|0.8|5.6
  text: |
    From April 1, 2018, ASU 2016-01 has required changes in the fair value of equity securities to be reported in net income. Before that date they were accumulated in other comprehensive income until a sale or impairment. The table highlights how our shareholdings affected each year.
    (1) The cumulative unrealized gain transferred at adoption, after tax of ¥18.4 billion.
    (2) Caused principally by falling share prices of Japanese component suppliers in the December quarter.
    We hold these shares to maintain stable procurement and joint development relationships. Each year the board examines whether the benefits of a holding exceed our cost of capital, and as a result the number of listed holdings was cut to 46 from 59. Unlisted shares of ¥7.5 billion are measured under the cost-based alternative, since they have no readily determinable fair value. A 10% decline in market prices would reduce pretax income by about ¥11.2 billion.
  questions: |
    What does ASU 2016-01 require? => text("changes in the … net income")
    From what date has the standard applied? => text("April 1, 2018")
    How were fair value changes treated before adoption? => text("accumulated in other … or impairment")
    What does the retained earnings effect represent? => text("The cumulative unrealized … at adoption")
    What was the tax on the amount transferred? => text("¥18.4 billion")
    What caused the unrealized loss? => text("falling share prices … December quarter")
    Why does the company hold the shares? => text("to maintain stable … development relationships")
    What does the board examine each year? => text("whether the benefits … of capital")
    How many listed holdings were there before and after the cut? => join(text("59"), text("46"))
    Why are unlisted shares measured under the cost-based alternative? => text("they have no … fair value")
    What is the amount of unlisted shares? => text("¥7.5 billion")
    What were dividends received in 2018? => cell("Dividends received", "2018") ; billion
    By how many was the number of listed holdings reduced? => text("59") - text("46")
    By how much would a 10% market decline reduce pretax income? => text("about ¥11.2 billion")
    Which company is the largest shareholding? => none

- owner: Oxenford Clinical Data Services, Inc.
  table: |
    $ millions|2021|2020
    Opening backlog|3,120|2,845
    Gross awards (1)|1,690|1,402
    Cancellations (2)|(238)|(311)
    Revenue earned|(1,054)|(816)
    Closing backlog|3,518|3,120
  text: |
    Backlog is our estimate of future fees from studies that are under way or have been awarded in writing. Its movement over two years is presented in the table.
    (1) An award is added only if the sponsor has secured funding and the trial is due to start within twelve months. Awards leave out investigator grants and other pass-through expenses. Vaccine work made up $270 million of the 2021 figure and $415 million of the 2020 figure.
    (2) Sponsors can usually cancel on 60 days' notice. The most common causes are disappointing efficacy data, safety findings and slow patient enrollment. On cancellation we are paid for services rendered and for the orderly wind-down of the study.
    Net book-to-bill, which is awards less cancellations divided by revenue, was 1.38 in 2021 and 1.34 in 2020. About $1.2 billion of backlog should convert in 2022. Conversion has been slowing as our mix moves toward longer oncology trials.
  questions: |
    What is backlog? => text("our estimate of … in writing")
    Under what conditions is an award added to backlog? => text("if the sponsor … twelve months")
    What do awards exclude? => text("investigator grants and other pass-through expenses")
    How much of the 2020 awards was vaccine work? => text("$415 million")
    How much notice must sponsors give to cancel? => text("60 days")
    What are the most common causes of cancellation? => join(text("disappointing efficacy data"), text("safety findings"), text("slow patient enrollment"))
    What is the company paid for when a study is cancelled? => text("services rendered and … the study")
    How is net book-to-bill calculated? => text("awards less cancellations divided by revenue")
    What was net book-to-bill in 2021? => text("1.38")
    How much backlog should convert in 2022? => text("About $1.2 billion")
    Why has backlog conversion been slowing? => text("our mix moves … oncology trials")
    What were gross awards in 2020? => cell("Gross awards (1)", "2020") ; million
    What was the percentage change in vaccine awards? => (text("$270 million") - text("$415 million")) / text("$415 million") ; percent
    What was net book-to-bill in 2020? => text("1.34")
    How much vaccine work was awarded in 2021? => text("$270 million")

- owner: Fallowmere Networks, Inc.
  table: |
    In thousands|Quarter to March|Quarter to June|Quarter to September
    Cost of revenue|1,204|1,318|6,742
    Research and development (1)|3,866|4,051|27,390
    Sales and marketing|2,947|3,120|15,608
    General and administrative (2)|5,713|2,264|19,025
  text: |
    Our quarterly costs for 2021 contain stock-based compensation in the amounts tabulated above. Expense surged in the September quarter because our initial public offering satisfied the liquidity condition on restricted stock units. A catch-up charge of $52.4 million was recorded on July 22, 2021 under the accelerated attribution method.
    (1) Net of $1.6 million capitalized in the nine months as part of our network controller software.
    (2) The March quarter includes $3.5 million from a tender offer in which existing investors bought employees' shares. That amount is the excess of the price paid over the fair value of the stock.
    Our founder holds an award that vests only if the average share price reaches $90 within seven years; it was valued with a Monte Carlo simulation. Unrecognized cost was $143.0 million for restricted stock units and $18.7 million for options, to be expensed over 3.1 years and 1.8 years, respectively. Forfeitures are accounted for as they occur.
  questions: |
    Why did stock-based compensation surge in the September quarter? => text("our initial public … restricted stock units")
    How large was the catch-up charge? => text("$52.4 million")
    On what date was the catch-up charge recorded? => text("July 22, 2021")
    Which method was used for the catch-up charge? => text("the accelerated attribution method")
    What gave rise to the $3.5 million in the March quarter? => text("a tender offer … employees' shares")
    How was the tender offer expense measured? => text("the excess of … the stock")
    Under what condition does the founder's award vest? => text("if the average … seven years")
    How was the founder's award valued? => text("a Monte Carlo simulation")
    Over what period will the unrecognized cost of options be expensed? => text("1.8 years")
    How are forfeitures accounted for? => text("as they occur")
    What was the expense in sales and marketing for the quarter to June? => cell("Sales and marketing", "Quarter to June") ; thousand
    What is the unrecognized cost for restricted stock units and options, respectively? => join(text("$143.0 million"), text("$18.7 million"))
    What is the total unrecognized cost? => text("$143.0 million") + text("$18.7 million") ; million
    How much stock-based compensation was capitalized? => text("$1.6 million")
    What was the offering price per share? => none

- owner: Baltimar Logistics Software Oyj
  table: |
    EUR thousands|2021|2020
    Provision at 1 January|2,906|1,140
    Recognised (1)|1,775|2,480
    Utilised|(1,632)|(714)
    Reversed (2)|(590)|0
    Provision at 31 December|2,459|2,906
  text: |
    A customer contract is onerous when the unavoidable costs of meeting it exceed the benefits we expect to receive. The table tracks our provision for such contracts, which is measured at the lower of the cost of completing the work and the penalty for withdrawing.
    (1) The 2021 addition concerns a port scheduling system in Gdynia, where interfaces to customs databases proved more complex than tendered. The 2020 addition concerned a fixed-price rail freight platform.
    (2) Reversed after the rail operator agreed to a narrower scope and a higher maintenance fee.
    Amendments to IAS 37, effective on 1 January 2022, clarify that the cost of fulfilling a contract includes an allocation of directly related overheads. We have so far counted only incremental costs, and estimate that the change will add EUR 0.4 million to the provision and EUR 0.1 million to deferred tax assets. The provision is not discounted, since outflows are expected within 14 months.
  questions: |
    When is a customer contract onerous? => text("when the unavoidable … to receive")
    How is the provision measured? => text("at the lower … for withdrawing")
    Which project does the 2021 addition concern? => text("a port scheduling system in Gdynia")
    What went wrong on the port project? => text("interfaces to customs … than tendered")
    What did the 2020 addition concern? => text("a fixed-price rail freight platform")
    Why was part of the provision reversed? => text("the rail operator … maintenance fee")
    Which standard has been amended? => text("IAS 37")
    When do the amendments take effect? => text("1 January 2022")
    What do the amendments clarify? => text("the cost of fulfilling … related overheads")
    How much will the change add to the provision? => text("EUR 0.4 million")
    Why is the provision not discounted? => text("outflows are expected within 14 months")
    How much provision was recognised in 2020? => cell("Recognised (1)", "2020") ; thousand
    What is the effect of the amendments net of deferred tax? => text("EUR 0.4 million") - text("EUR 0.1 million") ; million
    What did the rail operator agree to? => join(text("a narrower scope"), text("a higher maintenance fee"))
    Which costs has the company counted so far? => text("incremental costs")

- owner: Cresswold Lighting Controls, Inc.
  table: |
    Thousands|2019|2018
    Duty drawback (1)|2,744|310
    Business interruption proceeds (2)|4,100|0
    Scrap sales|386|452
    Class action receipt (3)|0|1,927
  text: |
    Miscellaneous income for each year is separated into its elements above.
    (1) Drawback is a refund of customs duty paid on imported components that are later exported in finished products. We record it when the claim is accepted by the customs agency. Claims multiplied after tariffs on Chinese drivers were raised to 25% from 10% in May 2019.
    (2) Compensation for profit lost when a tornado damaged our Dayton warehouse. A further $6.3 million, received for destroyed inventory and racking, was offset against the related loss in cost of sales. Our policy carries a deductible of $250,000. An additional claim of $1.8 million has not been recognized because the insurer disputes the length of the outage.
    (3) Our share of a settlement with capacitor manufacturers accused of fixing prices between 2004 and 2013, after counsel's fees. We do not expect any more distributions.
    Scrap sales consist largely of copper offcuts and aluminum housings.
  questions: |
    What is duty drawback? => text("a refund of … finished products")
    When is drawback recorded? => text("when the claim … customs agency")
    Why did drawback claims multiply? => text("tariffs on Chinese … May 2019")
    What was the tariff rate before the increase? => text("10%")
    What did the business interruption proceeds compensate for? => text("profit lost when … Dayton warehouse")
    How much was received for destroyed inventory and racking? => text("$6.3 million")
    What is the deductible on the insurance policy? => text("$250,000")
    Why has the additional claim not been recognized? => text("the insurer disputes … the outage")
    What were the capacitor manufacturers accused of? => text("fixing prices between 2004 and 2013")
    What do scrap sales largely consist of? => join(text("copper offcuts"), text("aluminum housings"))
    How much was received from scrap sales in 2018? => cell("Scrap sales", "2018") ; thousand
    By how many percentage points was the tariff raised? => text("25%") - text("10%") ; percent
    How large is the unrecognized claim? => text("$1.8 million")
    Where was the damaged warehouse? => text("Dayton")
    How much were counsel's fees in the class action? => none

- owner: Winterslow Photo Apps, Inc.
  table: |
    Share of receivables|2022|2021
    App store operator 1 (1)|46%|51%
    App store operator 2|22%|19%
    Card processor (2)|17%|11%
    Advertising networks|9%|13%
  text: |
    Although no individual subscriber is material to us, our receivables are concentrated among the intermediaries named in the table, which collect payments on our behalf.
    (1) The stores keep 30% of a subscription in its first year and 15% thereafter, and remit the rest within 35 days of month end. We present their commission in cost of revenue, having concluded that we are the principal because we control the service and are responsible for delivering it.
    (2) The processor's share climbed following the launch of discounted annual plans on our website. It withholds a rolling reserve of $1.4 million to cover refunds and fraudulent charges.
    We carry no allowance on these balances in view of their short settlement cycle and the absence of past defaults. Cash is a second concentration: $88.0 million was held at two banks at the end of 2022, against $61.5 million in 2021, far above the federally insured limit. Surplus funds are swept nightly into government money market funds.
  questions: |
    What do the intermediaries do for the company? => text("collect payments on our behalf")
    What percentage do the stores keep after the first year? => text("15%")
    How soon do the stores remit the money? => text("within 35 days of month end")
    In which line is the stores' commission presented? => text("cost of revenue")
    Why does the company consider itself the principal? => text("we control the … delivering it")
    Why did the card processor's share climb? => text("the launch of … our website")
    How large is the rolling reserve? => text("$1.4 million")
    What is the rolling reserve for? => text("to cover refunds and fraudulent charges")
    Why is no allowance carried on these balances? => text("their short settlement … past defaults")
    How much cash was held at the two banks in 2021? => text("$61.5 million")
    What share of receivables did advertising networks owe in 2021? => cell("Advertising networks", "2021") ; percent
    What are the store commissions in the first year and later years, respectively? => join(text("30%"), text("15%"))
    By how much did cash at the two banks increase? => text("$88.0 million") - text("$61.5 million") ; million
    What happens to surplus funds? => text("swept nightly into … market funds")
    At how many banks is the cash held? => text("two")

- owner: Dalgarno Engineering Software, Inc.
  table: |
    In thousands|2020|2019
    Sabbatical accrual (1)|14,362|12,095
    Self-insured medical (2)|5,870|6,914
    Long-term disability (3)|2,441|2,308
  text: |
    In addition to retirement plans, we maintain the employee benefit liabilities in the table.
    (1) Full-time staff in North America earn six weeks of paid leave after every five years of continuous service. The cost is accrued over the qualifying period, using assumptions about turnover and salary growth. The accrual rose in 2020 as employees postponed their leave during travel restrictions, and we extended the deadline for taking it to December 2022.
    (2) Represents claims reported but unpaid together with an actuarial estimate of those incurred but not reported. Stop-loss insurance reimburses us for any individual's claims above $350,000 a year, up from $300,000 in 2019. The liability declined with the deferral of elective procedures. Total claims expense was $41.2 million and $44.7 million in 2020 and 2019, respectively.
    (3) The present value of continued health coverage for 37 former employees, discounted at 2.1%. Coverage ends when the recipient recovers or turns 65.
  questions: |
    Who is eligible for a sabbatical? => text("Full-time staff in North America")
    How long is the paid sabbatical leave? => text("six weeks")
    How is the cost of sabbaticals accrued? => text("over the qualifying … salary growth")
    Why did the sabbatical accrual rise in 2020? => text("employees postponed their … travel restrictions")
    To what date was the deadline for taking leave extended? => text("December 2022")
    What does the self-insured medical liability represent? => text("claims reported but … not reported")
    What was the stop-loss threshold in 2019? => text("$300,000")
    Why did the medical liability decline? => text("the deferral of elective procedures")
    What was total claims expense in 2020 and 2019, respectively? => join(text("$41.2 million"), text("$44.7 million"))
    At what rate is the disability liability discounted? => text("2.1%")
    When does disability coverage end? => text("when the recipient … turns 65")
    What was the sabbatical accrual in 2019? => cell("Sabbatical accrual (1)", "2019") ; thousand
    What was the average claims expense over the two years? => average(text("$41.2 million"), text("$44.7 million")) ; million
    How many former employees receive continued health coverage? => text("37")
    How many employees took a sabbatical in 2020? => none

- owner: Hexworthy Mapping Technologies, Inc.
  table: |
    $ thousands|As first presented|Reclassification|As now presented
    Subscription revenue (1)|118,402|9,315|127,717
    Services revenue|44,960|(9,315)|35,645
    Cost of subscriptions (2)|27,884|(4,120)|23,764
    Selling expense|51,036|4,120|55,156
  text: |
    Certain 2018 amounts have been regrouped to conform to the current presentation, as the table demonstrates. The changes, made in the second quarter of 2019, did not affect total revenue, operating loss or cash flows.
    (1) Recurring imagery refreshes were previously reported as services. We moved them because they are now sold only as part of an annual plan. What remains in services is custom aerial surveys and on-site training.
    (2) The cost of our customer success team, 54 people at the time, was transferred to selling expense after its role shifted from technical support to renewals and upselling. Cost of subscriptions continues to contain hosting fees, satellite data royalties and amortization of acquired technology.
    As regrouped, subscription gross margin for 2018 was 81.4%, compared with 76.4% as first presented. For 2017, the revenue moved was $7.2 million and the cost moved was $3.3 million. We believe the new layout makes us easier to compare with other software vendors.
  questions: |
    Why were 2018 amounts regrouped? => text("to conform to the current presentation")
    When were the changes made? => text("the second quarter of 2019")
    Which measures were not affected by the changes? => text("total revenue, operating … cash flows")
    Why were imagery refreshes moved to subscription revenue? => text("they are now … annual plan")
    What remains in services revenue? => join(text("custom aerial surveys"), text("on-site training"))
    How many people were in the customer success team? => text("54")
    Why was the customer success team's cost moved to selling expense? => text("its role shifted … and upselling")
    What does cost of subscriptions contain? => text("hosting fees, satellite … acquired technology")
    What was the 2018 subscription gross margin as first presented? => text("76.4%")
    How much revenue was moved for 2017? => text("$7.2 million")
    What is selling expense as now presented? => cell("Selling expense", "As now presented") ; thousand
    By how many percentage points did the regrouping raise subscription gross margin? => text("81.4%") - text("76.4%") ; percent
    What benefit does the company see in the new layout? => text("makes us easier … software vendors")
    How were imagery refreshes previously reported? => text("as services")
    How much cost was moved for 2017? => text("$3.3 million")

- owner: Yarrowby Wireless Infrastructure Ltd.
  table: |
    US$ millions|2020|2019
    Guaranteed customer loans (1)|96.0|71.5
    Direct vendor loans (2)|38.4|45.2
    Undrawn commitments|120.0|64.0
    Loss provision|(11.7)|(6.9)
  text: |
    To win network rollouts in emerging markets we sometimes arrange or provide financing for operators. Our exposure is quantified in the table.
    (1) We must pay the lending bank if an operator misses two successive installments. The guarantees are initially recognized at fair value, estimated as the interest saving that the borrower obtains from our support. The last of them lapses in 2027.
    (2) Loans run for up to six years and are secured on the base stations supplied. Borrowers in Nigeria and Bangladesh owe US$21.0 million and US$12.5 million, respectively. Export credit agencies insure 85% of the principal against political risk.
    The provision was increased because a shortage of hard currency has prevented one African operator from remitting payments. Commitments can be drawn only against delivered equipment, and nearly doubled with the signing of a rural coverage project in Peru. We aim to sell the loans to banks within 18 months of origination.
  questions: |
    Why does the company provide financing to operators? => text("To win network … emerging markets")
    When must the company pay the lending bank? => text("if an operator … successive installments")
    How is the fair value of the guarantees estimated? => text("the interest saving … our support")
    When does the last guarantee lapse? => text("2027")
    What is the maximum term of the vendor loans? => text("six years")
    What are the loans secured on? => text("the base stations supplied")
    How much do borrowers in Bangladesh owe? => text("US$12.5 million")
    What share of the principal is insured against political risk? => text("85%")
    Why was the loss provision increased? => text("a shortage of … remitting payments")
    Why did undrawn commitments nearly double? => text("the signing of … in Peru")
    What were undrawn commitments in 2019? => cell("Undrawn commitments", "2019") ; million
    In which countries are the named borrowers? => join(text("Nigeria"), text("Bangladesh"))
    How much more is owed from Nigeria than from Bangladesh? => text("US$21.0 million") - text("US$12.5 million") ; million
    Who insures the loans? => text("Export credit agencies")
    What interest rate is charged on the vendor loans? => none

- owner: Pellingbrook Tax Software Corporation
  table: |
    In millions|October quarter|January quarter|April quarter|July quarter
    Net revenue (1)|64|188|512|231
    Marketing expense (2)|19|97|142|48
    Operating income (loss)|(58)|(12)|274|86
  text: |
    Our results swing sharply from quarter to quarter, as the fiscal 2020 figures in the table make plain. We normally lose money in the first half, when revenue is minimal but development spending continues at a steady pace.
    (1) About $155 million slipped from the April quarter into the July quarter, the federal filing deadline having been postponed by three months. Revenue from desktop products is deferred until the final tax forms are released, while online revenue is recognized when a return is printed or filed.
    (2) Television production costs are expensed the first time a commercial airs. We spent an unplanned $24 million to keep our campaign running through the longer season.
    Interim income taxes are computed by applying the estimated annual effective rate, 23.5% in fiscal 2020 and 22.1% in fiscal 2019, to year-to-date results. We cover off-season cash needs with a $300 million revolving line, which must be fully repaid for 30 consecutive days each year.
  questions: |
    Why does the company normally lose money in the first half? => text("revenue is minimal … steady pace")
    How much revenue slipped into the July quarter? => text("About $155 million")
    Why did revenue slip from the April quarter? => text("the federal filing … three months")
    Until when is desktop revenue deferred? => text("until the final … are released")
    When is online revenue recognized? => text("when a return … or filed")
    When are television production costs expensed? => text("the first time a commercial airs")
    What was the unplanned marketing spending for? => text("to keep our … longer season")
    How are interim income taxes computed? => text("by applying the … year-to-date results")
    What was the estimated annual effective rate in fiscal 2019? => text("22.1%")
    What is the size of the revolving line? => text("$300 million")
    For how long must the line be fully repaid each year? => text("30 consecutive days")
    What was marketing expense in the January quarter? => cell("Marketing expense (2)", "January quarter") ; million
    What were the effective rates in fiscal 2020 and 2019, respectively? => join(text("23.5%"), text("22.1%"))
    What was the change in the effective rate? => text("23.5%") - text("22.1%") ; percent
    How much unplanned marketing spending was there? => text("$24 million")

- owner: Umberleigh Memory Products, Inc.
  table: |
    In thousands|2021|2020
    Domestic income (loss) (1)|(18,406)|7,215
    Malaysia (2)|64,930|41,778
    Other foreign|9,152|8,604
    Income before taxes|55,676|57,597
  text: |
    The geographic sources of pretax income are given in the table and follow the residence of the legal entity that earned it.
    (1) The domestic loss in 2021 is attributable to patent litigation fees and interest on acquisition debt, neither of which is recharged abroad.
    (2) Our Kulim operation enjoys pioneer status, a full exemption from tax on qualifying manufacturing profits. The incentive runs through March 2028 and is conditional on our investing $120 million locally and employing at least 300 engineers. It saved $13.9 million ($0.29 per diluted share) in 2021 and $8.7 million ($0.18 per diluted share) in 2020. Without it, the profits would be taxed at 24%.
    We account for the U.S. minimum tax on foreign earnings as a period cost. Withholding taxes have not been accrued on $210 million of undistributed profits, which are earmarked for a new packaging and test building. Estimating that liability is impracticable owing to the many ways in which the funds could be remitted.
  questions: |
    What determines the geographic source of pretax income? => text("the residence of … earned it")
    What is the 2021 domestic loss attributable to? => text("patent litigation fees … acquisition debt")
    What is pioneer status? => text("a full exemption … manufacturing profits")
    When does the tax incentive end? => text("March 2028")
    What are the conditions of the incentive? => join(text("investing $120 million locally"), text("employing at least 300 engineers"))
    How much did the incentive save per diluted share in 2020? => text("$0.18")
    At what rate would the profits be taxed without the incentive? => text("24%")
    How is the U.S. minimum tax on foreign earnings accounted for? => text("as a period cost")
    What are the undistributed profits earmarked for? => text("a new packaging and test building")
    Why is it impracticable to estimate the withholding tax liability? => text("the many ways … be remitted")
    What was pretax income from Malaysia in 2020? => cell("Malaysia (2)", "2020") ; thousand
    By how much did the tax saving increase in 2021? => text("$13.9 million") - text("$8.7 million") ; million
    What is the amount of undistributed profits? => text("$210 million")
    What does the table give? => text("The geographic sources of pretax income")
    How many engineers currently work in Kulim? => none

- owner: Stanmoor Event Technology, Inc.
  table: |
    ($ thousands)|2020|2019
    Funds payable to organizers (1)|118,640|264,907
    Advance payouts (2)|41,385|152,210
    Signing fees, net (3)|9,726|21,483
    Refund reserve|33,150|2,870
  text: |
    Balances with event organizers who sell tickets through our platform are described below and quantified in the table.
    (1) The face value of tickets sold, less our fees, that has not yet been passed on. It is ordinarily settled five business days after the event.
    (2) Qualified organizers may draw proceeds early to pay for venues and performers. If the event is then called off and the organizer cannot repay, we bear the cost of refunding ticket buyers. We halted new advances on March 11, 2020 and resumed them on a limited scale in September 2020.
    (3) Signing fees are incentives paid to secure exclusive ticketing rights. They are amortized against revenue over the contract, whose remaining life averages 2.6 years. Write-offs reached $7.4 million in 2020, versus $1.6 million in 2019, because many independent music clubs closed permanently.
    The refund reserve is estimated from the status of each event, the organizer's financial condition and our chargeback experience to date.
  questions: |
    What are funds payable to organizers? => text("The face value … passed on")
    When are organizers ordinarily paid? => text("five business days after the event")
    What do organizers use advance payouts for? => text("to pay for venues and performers")
    When does the company bear the cost of refunding ticket buyers? => text("If the event … cannot repay")
    On what date were new advances halted? => text("March 11, 2020")
    When were advances resumed? => text("September 2020")
    What are signing fees? => text("incentives paid to … ticketing rights")
    How are signing fees amortized? => text("against revenue over the contract")
    What is the average remaining contract life? => text("2.6 years")
    Why were write-offs so high in 2020? => text("many independent music … closed permanently")
    What is the refund reserve estimated from? => text("the status of … to date")
    By how much did the refund reserve increase? => cell("Refund reserve", "2020") - cell("Refund reserve", "2019") ; thousand
    What were write-offs in 2020 and 2019, respectively? => join(text("$7.4 million"), text("$1.6 million"))
    How much higher were write-offs in 2020 than in 2019? => text("$7.4 million") - text("$1.6 million") ; million
    What were write-offs of signing fees in 2019? => text("$1.6 million")
