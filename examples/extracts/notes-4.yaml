- owner: Avonmere Photonics, Inc.
  table: |
    Credit carryforwards (in thousands)|Amount|First expiry
    Federal research|18,740|2029
    Foreign tax|6,115|2025
    Massachusetts investment|2,308|2024
  text: |
    Research Expenditures and Credits
    Beginning in 2022, Section 174 requires research expenditures to be capitalized for tax purposes and deducted over five years for work performed in the United States and fifteen years for work performed abroad. The requirement raised our cash tax payments by $21.6 million and created a deferred tax asset of $24.9 million. It also enlarged our deduction for foreign-derived intangible income, which is a reduced rate on profits from serving overseas customers, to $7.2 million from $2.8 million in 2021.
    The federal research credit is computed as a percentage of qualified spending above a base amount. Qualified spending includes engineers' wages, prototype materials and 65% of contract research fees, but excludes market studies and work funded by customers. Investment credits are accounted for by the flow-through method, under which they reduce tax expense in the year the equipment is placed in service.
    Our French subsidiary earned a further $1.9 million of credits. These are netted against research expense instead of income taxes because they are refundable regardless of taxable profit.
  questions: |
    Which provision requires research expenditures to be capitalized? => text("Section 174")
    Over how long is research performed abroad deducted? => text("fifteen years")
    What was the effect of the capitalization requirement on cash and deferred taxes? => text("raised our cash … $24.9 million")
    What is the deduction for foreign-derived intangible income? => text("a reduced rate … overseas customers")
    How is the federal research credit computed? => text("as a percentage … base amount")
    What does qualified spending include? => text("engineers' wages, prototype … research fees")
    What does qualified spending exclude? => text("market studies and … by customers")
    How does the flow-through method treat investment credits? => text("they reduce tax … in service")
    Why are the French credits netted against research expense? => text("they are refundable … taxable profit")
    How much did the French subsidiary earn in credits? => text("$1.9 million")
    What are the deduction periods for domestic and foreign research? => join(text("five years"), text("fifteen years"))
    By how much did the foreign-derived income deduction increase? => text("$7.2 million") - text("$2.8 million") ; million
    How large is the foreign tax credit carryforward? => cell("Foreign tax", "Amount") ; thousand
    What share of contract research fees qualifies for the credit? => text("65%")
    How large a deferred tax asset did the requirement create? => text("$24.9 million")

- owner: Coppersmith Vale Bancorp
  table: |
    Director awards|2020|2019
    Deferred units granted|28,400|19,650
    Units settled|7,120|11,300
    Units outstanding|164,930|143,650
  text: |
    Non-Employee Director Compensation
    Each outside director receives an annual equity award worth $85,000, and the board chair an award worth $130,000. The number of units is found by dividing that value by the average closing price for the ten days before the annual meeting. Awards vest on the earlier of the first anniversary of grant and the next stockholders' meeting.
    Directors may also elect to take their cash retainers as deferred stock units, which are bookkeeping entries that track one share each and carry no vote. Deferred units are settled when the director leaves the board or upon a change in control. They earn dividend equivalents, credited in the form of additional units on each payment date. Elections must be filed by December 15 of the preceding year.
    More units were granted in 2020 as a consequence of the depressed share price in April and the addition of two board seats. Director equity expense was $1.1 million in 2020 and $0.9 million in 2019. Ownership guidelines call for each director to hold stock equal to five times the retainer within four years of joining.
  questions: |
    How much is the board chair's annual equity award worth? => text("$130,000")
    How is the number of units in a director's award determined? => text("by dividing that … annual meeting")
    When do the directors' awards vest? => text("on the earlier … stockholders' meeting")
    What are deferred stock units? => text("bookkeeping entries that … no vote")
    When are deferred units settled? => text("when the director … in control")
    How are dividend equivalents credited? => text("in the form … payment date")
    By what date must directors file their elections? => text("December 15 of … preceding year")
    Why were more units granted in 2020? => text("the depressed share … board seats")
    How much stock must each director hold? => text("five times the retainer")
    What was director equity expense in 2020 and 2019? => join(text("$1.1 million"), text("$0.9 million"))
    How much more is the chair's award worth than another director's? => text("$130,000") - text("$85,000")
    How many units were settled in 2019? => cell("Units settled", "2019")
    How much is the annual cash retainer? => none
    How long does a new director have to meet the ownership guideline? => text("four years")
    What was the expense for director equity in 2019? => text("$0.9 million")

- owner: Larkspindle Interactive, Inc.
  table: |
    Fiscal 2021, in millions|Class A|Class B
    Allocated net income|212.4|70.8
    Basic shares|118.0|39.3
    Diluted shares|163.5|39.3
  text: |
    Net Income per Share of Class A and Class B Stock
    The two classes have the same dividend and liquidation rights and differ only in voting power and convertibility. Class A carries one vote per share and Class B ten votes per share. Undistributed earnings are therefore allocated proportionately, as if all of the year's profit had been paid out.
    A Class B share converts automatically when it is transferred to anyone other than a family trust. All remaining Class B shares will convert on October 9, 2028 or, if sooner, when they make up less than 10% of total common stock. Holders converted 4.6 million shares in fiscal 2021 and 2.1 million in fiscal 2020, mostly to make charitable gifts and sell under prearranged trading plans.
    The diluted Class A count is much higher than the basic count because it assumes conversion of every Class B share and the vesting of employee awards. Class C stock, of which 50 million shares are authorized and none issued, is reserved for future acquisitions. Shares held in escrow for a studio purchase are left out of basic shares until the indemnity period ends.
  questions: |
    How do the two classes of stock differ? => text("voting power and convertibility")
    How many votes does a Class B share carry? => text("ten votes")
    How are undistributed earnings allocated between the classes? => text("proportionately, as if … paid out")
    When does an individual Class B share convert automatically? => text("when it is … family trust")
    On what date will all remaining Class B shares convert at the latest? => text("October 9, 2028")
    Why did holders convert their shares? => text("to make charitable … trading plans")
    Why is the diluted Class A count so much higher than the basic count? => text("it assumes conversion … employee awards")
    What is Class C stock reserved for? => text("future acquisitions")
    For how long are escrowed shares left out of basic shares? => text("until the indemnity period ends")
    How many shares were converted in fiscal 2021 and 2020, respectively? => join(text("4.6 million"), text("2.1 million"))
    How many shares were converted over the two years? => text("4.6 million") + text("2.1 million") ; million
    How much net income was allocated to Class B? => cell("Allocated net income", "Class B") ; million
    How many Class C shares are authorized? => text("50 million")
    Which rights are the same for both classes? => text("dividend and liquidation rights")
    How many Class B shares were converted in fiscal 2020? => text("2.1 million")

- owner: Hollinbeck Veterinary Group, Inc.
  table: |
    Practices acquired|2022|2021|2020
    General clinics|34|52|21
    Emergency hospitals|5|8|2
    Diagnostic laboratories|1|0|3
  text: |
    Individually Immaterial Acquisitions
    We buy independent practices to add density in markets we already serve. Aggregate consideration was $187.0 million, $296.0 million and $104.0 million in 2022, 2021 and 2020, respectively. Activity slowed in 2022 as borrowing costs rose and sellers held on to high price expectations.
    Part of each price is retained as a holdback, meaning cash kept for up to 18 months to satisfy claims against the seller. Holdbacks payable were $11.8 million at year end. Selling veterinarians also sign covenants not to compete within fifteen miles, which we value by comparing projected cash flows with and without the covenant and amortize over five years. Client lists are amortized over eight years.
    In states that prohibit corporate ownership of a practice, we purchase only the non-medical assets and enter into a long-term management agreement. Goodwill recognized in 2022 was $149.5 million, of which $121.0 million is deductible because the deals were structured as asset purchases. Pro forma results are omitted since the effect on consolidated revenue would not be material.
  questions: |
    Why does the company buy independent practices? => text("to add density … already serve")
    What was the aggregate consideration in 2021? => text("$296.0 million")
    Why did acquisition activity slow in 2022? => text("borrowing costs rose … price expectations")
    What is a holdback? => text("cash kept for … the seller")
    How much was payable in holdbacks at year end? => text("$11.8 million")
    How are the covenants not to compete valued? => text("by comparing projected … the covenant")
    What are the amortization periods for covenants and client lists? => join(text("five years"), text("eight years"))
    What does the company do in states that prohibit corporate ownership? => text("purchase only the … management agreement")
    Why is most of the goodwill tax deductible? => text("the deals were … asset purchases")
    Why are no pro forma results given? => text("the effect on … be material")
    How much of the 2022 goodwill is not deductible? => text("$149.5 million") - text("$121.0 million") ; million
    How many emergency hospitals were acquired in 2021? => cell("Emergency hospitals", "2021")
    How much revenue did the practices bought in 2022 contribute? => none
    Within what distance are the sellers barred from competing? => text("fifteen miles")
    How much goodwill was recognized in 2022? => text("$149.5 million")

- owner: Stonebriar Ridge Homes, Inc.
  table: |
    (dollars in thousands)|2019|2018
    Fit and finish reserve|9,860|8,745
    Structural reserve|37,210|33,080
    Stucco reserve|14,500|21,900
    Total reserves|61,570|63,725
  text: |
    Home Warranty and Construction Defect Reserves
    Buyers receive a one-year warranty on fit and finish, a two-year warranty on mechanical systems and a ten-year structural warranty. A structural defect means a failure of a load-bearing element that makes the home unsafe to live in. As each home closes we set aside between 0.6% and 1.1% of its price, depending on the region's soil conditions and claims history.
    Subcontractors perform nearly all construction and are required to indemnify us and name us on their liability policies. Our own cost therefore arises mainly when a subcontractor has gone out of business or disputes responsibility.
    The stucco reserve covers water intrusion in about 1,150 homes built near Orlando between 2011 and 2015. It was calculated by multiplying the number of unrepaired homes by our recent average repair cost. The reserve fell in 2019 because 420 homes were repaired and fewer new claims came in than forecast. Insurers reimbursed $5.8 million in 2019 and $3.2 million in 2018.
  questions: |
    What counts as a structural defect? => text("a failure of … live in")
    How long is the warranty on mechanical systems? => text("two-year")
    How much of a home's price is set aside at closing? => text("between 0.6% and 1.1%")
    What does the percentage set aside depend on? => text("the region's soil … claims history")
    What are subcontractors required to do? => text("indemnify us and … liability policies")
    When does the company bear the cost itself? => text("when a subcontractor … disputes responsibility")
    What does the stucco reserve cover? => text("water intrusion in … and 2015")
    How was the stucco reserve calculated? => text("by multiplying the … repair cost")
    Why did the stucco reserve fall in 2019? => text("420 homes were … than forecast")
    Near which city were the affected homes built? => text("Orlando")
    How much did insurers reimburse in each of 2019 and 2018? => join(text("$5.8 million"), text("$3.2 million"))
    How much did insurers reimburse in total over both years? => text("$5.8 million") + text("$3.2 million") ; million
    By how much did the structural reserve increase in 2019? => cell("Structural reserve", "2019") - cell("Structural reserve", "2018") ; thousand
    How many homes were repaired in 2019? => text("420")
    What did insurers pay back in 2018? => text("$3.2 million")

- owner: Emberlyn Telecom Holdings, Inc.
  table: |
    Integration costs ($ millions)|2021|2020
    Workforce|44|112
    Network decommissioning|138|65
    Billing migration|57|29
    Rebranding|8|41
  text: |
    Merger Integration
    Following our combination with Sable Wireless in April 2020, we launched a three-year effort to operate a single network under a single brand. Workforce costs relate to severance and stay bonuses for duplicate headquarters roles. Network decommissioning costs relate to removing antennas from overlapping towers and ending backhaul circuits early. The latter more than doubled in 2021 as the shutdown of Sable's older network was brought forward by nine months.
    A liability for terminating a contract is recognized when we give written notice to the counterparty. Through year end we had switched off 3,900 of the 6,500 sites targeted. The amounts in the table exclude accelerated depreciation of $96 million in 2021 and $38 million in 2020.
    Integration costs are kept out of segment profit because management does not consider them indicative of continuing performance. We now project run-rate synergies of $620 million, up from $500 million at announcement, thanks to better handset purchasing terms and lower tower rents. The final customers are due to move to our billing platform by March 2023.
  questions: |
    What is the goal of the integration effort? => text("to operate a … single brand")
    With which company did Emberlyn combine? => text("Sable Wireless")
    What do workforce costs relate to? => text("severance and stay … headquarters roles")
    What do network decommissioning costs relate to? => text("removing antennas from … circuits early")
    Why did decommissioning costs more than double in 2021? => text("the shutdown of … nine months")
    When is a contract termination liability recognized? => text("when we give … the counterparty")
    How many of the targeted sites are still to be switched off? => text("6,500") - text("3,900")
    What do the amounts in the table exclude? => text("accelerated depreciation of … million in 2020")
    Why are integration costs kept out of segment profit? => text("management does not … continuing performance")
    Why was the synergy projection raised? => text("better handset purchasing … tower rents")
    What are the current and the original synergy estimates? => join(text("$620 million"), text("$500 million"))
    What did billing migration cost in 2021? => cell("Billing migration", "2021") ; million
    How many employees lost their jobs in the integration? => none
    By when will the last customers move to the billing platform? => text("March 2023")
    How much accelerated depreciation was recorded in 2020? => text("$38 million")

- owner: Pellucine Diagnostics Corporation
  table: |
    Long-lived assets by country, $000|2023|2022
    United States|184,300|171,950
    Switzerland|62,480|40,115
    Japan|15,720|18,060
    Elsewhere|21,340|19,875
  text: |
    Instruments Placed with Customers
    Under reagent rental arrangements we install an analyzer at no upfront charge in return for a commitment to buy test kits. We keep title to the analyzer, which is moved from inventory to equipment upon installation and depreciated to cost of revenue over five years. Demonstration units are depreciated to selling expense over three years. Such non-cash transfers amounted to $34.2 million in 2023 and $27.5 million in 2022.
    Returned analyzers are refurbished if the work would cost less than 40% of a new unit, and are otherwise scrapped for parts. Losses on scrapping rose to $2.6 million from $0.7 million, as pandemic testing sites closed and sent back first-generation models.
    For the geographic disclosure above, long-lived assets comprise net property and operating lease assets, and are attributed to countries according to physical location. Goodwill, deferred taxes and financial instruments are excluded. The increase in Switzerland reflects a new filling line in Basel and the strengthening of the franc, while the decline in Japan reflects depreciation outpacing new placements.
  questions: |
    How does a reagent rental arrangement work? => text("we install an … test kits")
    Over how many years are demonstration units depreciated? => text("three years")
    To which lines are customer analyzers and demonstration units depreciated? => join(text("cost of revenue"), text("selling expense"))
    How much was transferred from inventory to equipment in 2022? => text("$27.5 million")
    Under what condition is a returned analyzer refurbished? => text("if the work … new unit")
    Why did losses on scrapping rise? => text("pandemic testing sites … first-generation models")
    What do long-lived assets comprise? => text("net property and … lease assets")
    How are long-lived assets attributed to countries? => text("according to physical location")
    What is excluded from long-lived assets? => text("Goodwill, deferred taxes … financial instruments")
    Why did long-lived assets in Switzerland increase? => text("a new filling … the franc")
    What explains the decline in Japan? => text("depreciation outpacing new placements")
    By how much did scrapping losses increase? => text("$2.6 million") - text("$0.7 million") ; million
    What were long-lived assets in Japan in 2023? => cell("Japan", "2023") ; thousand
    In which city is the new filling line? => text("Basel")
    When is an analyzer moved from inventory to equipment? => text("upon installation")

- owner: Vintermoor Staffing Solutions, Inc.
  table: |
    Accrued compensation (thousands)|2022|2021
    Wages|46,120|51,884
    Paid time off|13,905|17,260
    Commissions|10,377|12,941
    Sabbaticals|2,814|2,530
  text: |
    Compensated Absences and Other Employee Accruals
    Paid time off is accrued as employees earn it, at current pay rates plus employer taxes. Hourly staff may carry over up to 80 hours into the next year. On January 1, 2022 salaried staff moved to a flexible leave policy under which days neither accumulate nor are paid on departure, and we consequently reversed $4.1 million of the accrual. Balances of California employees, totaling $1.3 million, were paid out in cash as state law forbids their forfeiture.
    Employees qualify for a six-week paid sabbatical after every seven years of continuous service. The cost is accrued over the qualifying period using assumptions about staff turnover and salary growth.
    Accrued wages represent hours worked by temporary associates but unpaid at the balance sheet date, and vary with the weekday on which the year ends. Recruiter commissions are calculated on the gross margin of each placement and can be clawed back if the candidate leaves within 90 days. They were lower at the end of 2022 due to a hiring slowdown among technology clients.
  questions: |
    At what rates is paid time off accrued? => text("at current pay … employer taxes")
    How many hours can hourly staff carry over? => text("up to 80 hours")
    Why was part of the paid time off accrual reversed? => text("salaried staff moved … on departure")
    How much of the accrual was reversed? => text("$4.1 million")
    Why were California balances paid out in cash? => text("state law forbids their forfeiture")
    When does an employee qualify for a sabbatical? => text("after every seven … continuous service")
    Which assumptions go into the sabbatical accrual? => join(text("staff turnover"), text("salary growth"))
    What do accrued wages represent? => text("hours worked by … sheet date")
    What are recruiter commissions calculated on? => text("the gross margin … each placement")
    When can a commission be clawed back? => text("if the candidate … 90 days")
    Why were accrued commissions lower at the end of 2022? => text("a hiring slowdown … technology clients")
    What do the reversal and the California payout add up to? => text("$4.1 million") + text("$1.3 million") ; million
    How much was accrued for sabbaticals in 2021? => cell("Sabbaticals", "2021") ; thousand
    How many employees took a sabbatical in 2022? => none
    When did the flexible leave policy begin? => text("January 1, 2022")

- owner: Crestavia Airlines Group, Inc.
  table: |
    Income tax receivable, millions|2021|2020
    Federal carryback claim|96|284
    State refunds|14|22
    Overpaid estimates|3|31
    Total receivable|113|337
  text: |
    Loss Carryback
    Legislation enacted on March 27, 2020 permitted losses of 2018 through 2020 to be carried back five years and temporarily raised the limit on interest deductions from 30% to 50% of adjusted income. We carried our 2020 loss back to 2015 and 2016. Doing so produced an extra benefit of $113 million, since the loss offset profits originally taxed at 35% rather than the present 21%. The loss itself was enlarged by bonus depreciation on eleven aircraft delivered in that year.
    We collected $188 million in October 2021. The balance has been delayed by processing backlogs and the congressional review required for large refunds, and we have reclassified it as non-current because receipt is no longer expected within a year. It earns statutory interest, of which $5 million was recognized in 2021.
    The carryback displaced foreign tax credits previously claimed, and $9 million of these were written off. Most states do not follow the federal rule; state losses will instead be carried forward for periods of up to twenty years.
  questions: |
    When was the legislation enacted? => text("March 27, 2020")
    What did the legislation change? => text("permitted losses of … adjusted income")
    To which years was the 2020 loss carried back? => join(text("2015"), text("2016"))
    Why did the carryback produce an extra benefit? => text("the loss offset … present 21%")
    How large was the extra benefit? => text("$113 million")
    What made the tax loss bigger? => text("bonus depreciation on … that year")
    How much of the refund was collected in October 2021? => text("$188 million")
    What has delayed the rest of the refund? => text("processing backlogs and … large refunds")
    Why was the receivable reclassified as non-current? => text("receipt is no … a year")
    What will happen to the state losses? => text("carried forward for … twenty years")
    What is the gap between the old and the present federal tax rate? => text("35%") - text("21%") ; percent
    How much in state refunds was receivable in 2020? => cell("State refunds", "2020") ; million
    How much interest on the refund was recognized in 2021? => text("$5 million")
    How did the carryback affect foreign tax credits? => text("displaced foreign tax … written off")
    To what level was the limit on interest deductions raised? => text("50%")

- owner: Drummerly Oilfield Services, Inc.
  table: |
    Liability awards ($ thousands)|2022|2021
    Appreciation rights|7,940|2,615
    Phantom units|11,380|6,470
    Total liability|19,320|9,085
  text: |
    Cash-Settled Awards
    A stock appreciation right entitles its holder to cash equal to the rise in our share price above the grant price. A phantom unit entitles its holder to cash equal to the full value of one share on the vesting date. We began issuing both in 2020 in order to conserve the shares left in our equity plan while the price was low. Rights lapse after seven years, and phantom units vest in thirds over three years.
    These awards are classified as liabilities because they cannot be settled in stock. They are remeasured at each reporting date until paid, and the liability equals current fair value multiplied by the fraction of the service period completed. Expense was $16.8 million, $7.3 million and $2.2 million in 2022, 2021 and 2020, respectively; the latest increase is explained by an 84% rise in our share price.
    To limit this volatility, in June 2022 we entered into a total return swap on 600,000 shares. Payments to any one holder are capped at four times the grant price. Cash paid on settlement was $6.6 million in 2022.
  questions: |
    What does a stock appreciation right give its holder? => text("cash equal to the rise … above the grant price")
    What does a phantom unit give its holder? => text("cash equal to the full … vesting date")
    Why did the company start issuing cash-settled awards? => text("to conserve the … was low")
    After how long do appreciation rights lapse? => text("seven years")
    Why are these awards classified as liabilities? => text("they cannot be … in stock")
    How is the liability calculated? => text("current fair value … period completed")
    What was the expense for the awards in 2021? => text("$7.3 million")
    What explains the increase in expense in 2022? => text("an 84% rise … share price")
    What did the company do to limit the volatility? => text("entered into a … 600,000 shares")
    What was the expense in 2022 and 2020, respectively? => join(text("$16.8 million"), text("$2.2 million"))
    By how much did the expense exceed the cash paid in 2022? => text("$16.8 million") - text("$6.6 million") ; million
    What was the liability for phantom units in 2021? => cell("Phantom units", "2021") ; thousand
    When does the total return swap mature? => none
    What is the cap on payments to one holder? => text("four times the grant price")
    How often are the awards remeasured? => text("at each reporting … until paid")

- owner: Isenford Electrical Supply, Inc.
  table: |
    Provisional values, $ millions|As first reported|As adjusted
    Receivables|148.0|143.5
    Inventories|205.0|197.2
    Customer contracts|310.0|334.0
    Goodwill|422.0|404.1
  text: |
    Measurement Period Adjustments
    The measurement period is the time, not exceeding one year from closing, during which an acquirer may revise provisional amounts for facts that existed at the acquisition date. For our purchase of Tolland Wire it ended on September 30, 2019.
    Receivables were lowered to reflect rebates promised to contractors before closing. Inventories were lowered after we identified obsolete lighting fixtures at nine branches. Customer contracts were increased when a fuller analysis cut the assumed annual attrition rate from 10% to 8%. In accordance with ASU 2015-16, the adjustments were recorded in the quarter in which they were determined, without restating earlier periods, and included catch-up amortization of $1.5 million.
    The seller refunded $6.2 million under the working capital clause, which reduced the purchase price. By contrast, $3.5 million released to us from escrow in December 2019 for a breach of warranties was credited to other income, because it was agreed after the measurement period had closed. Gross contractual receivables were $151.0 million, of which $2.4 million was not expected to be collected.
  questions: |
    What is the measurement period? => text("the time, not … acquisition date")
    When did the measurement period for Tolland Wire end? => text("September 30, 2019")
    Why were receivables lowered? => text("to reflect rebates … before closing")
    Why were inventories adjusted downward? => text("we identified obsolete … nine branches")
    What caused the value of customer contracts to go up? => text("a fuller analysis … to 8%")
    Which accounting update governs the adjustments? => text("ASU 2015-16")
    When were the adjustments recorded? => text("in the quarter … were determined")
    How much catch-up amortization was recorded? => text("$1.5 million")
    Why was the escrow release credited to other income? => text("it was agreed … had closed")
    What were the original and revised attrition rates? => join(text("10%"), text("8%"))
    How much did the company get back from the refund and the escrow together? => text("$6.2 million") + text("$3.5 million") ; million
    What is goodwill after the adjustments? => cell("Goodwill", "As adjusted") ; million
    What was the effect of the seller's working capital refund? => text("reduced the purchase price")
    How much of the acquired receivables was not expected to be collected? => text("$2.4 million")
    What was the escrow money released for? => text("a breach of warranties")

- owner: Ferncastle Consumer Products Company
  table: |
    Quarter of 2020|Diluted shares (millions)|Diluted EPS ($)
    First|142.6|0.91
    Second|136.9|1.08
    Third|135.2|1.15
    Fourth|135.0|0.87
  text: |
    Accelerated Share Repurchase and Per-Share Amounts
    On March 2, 2020 we paid a bank $500 million under an accelerated repurchase agreement and took initial delivery of 6.4 million shares, representing 80% of the prepayment at that day's price. The initial delivery immediately reduced the weighted-average share count. The unsettled portion was accounted for as a forward contract indexed to our own stock.
    The final number of shares was based on the volume-weighted average price over the term, less an agreed discount. On completion in July 2020 we received another 1.9 million shares, bringing the average cost to $60.24. Had the price instead risen sharply, we could have been obliged to deliver cash or stock at our option. Shares receivable under the contract were ignored in diluted earnings per share, as counting them would have been anti-dilutive.
    The quarterly amounts do not add up to the annual figure of $4.00 because each period is computed independently and the share count changed during the year. The repurchase was funded by the sale of our battery business; $350 million of the authorization is unused.
  questions: |
    How much did the company pay the bank? => text("$500 million")
    What did the initial delivery represent? => text("80% of the … day's price")
    What effect did the initial delivery have on the share count? => text("immediately reduced the … share count")
    How was the unsettled portion accounted for? => text("as a forward … own stock")
    What was the final number of shares based on? => text("the volume-weighted average … agreed discount")
    When was the repurchase completed? => text("July 2020")
    What was the average cost per share? => text("$60.24")
    Why do the quarterly amounts not add up to the annual figure? => text("each period is … the year")
    How was the repurchase funded? => text("the sale of … battery business")
    How many shares were received initially and on completion? => join(text("6.4 million"), text("1.9 million"))
    How many shares were repurchased in total? => text("6.4 million") + text("1.9 million") ; million
    What was diluted EPS in the third quarter? => cell("Third", "Diluted EPS ($)")
    When does the repurchase authorization expire? => none
    Why were shares receivable under the contract ignored? => text("counting them would … been anti-dilutive")
    How much of the authorization remains? => text("$350 million")

- owner: Yarrowgate Engineering, Inc.
  table: |
    Acquired intangibles|Fair value ($000)|Life (years)
    Backlog|12,400|2
    Agency relationships|38,900|12
    Trade name|3,100|3
    Favorable leases|850|6
  text: |
    Intangibles Recognized in the Corliss Transaction
    Backlog represents signed and funded task orders that had not been performed at the closing date. It is amortized as the underlying revenue is earned, so that about 70% will be expensed in the first year. Agency relationships represent the expectation of repeat awards from state transportation departments, and their life was chosen by reference to the period in which 90% of the discounted cash flows arise. Cash flows for backlog and relationships were discounted at 9.5% and 13.0%, respectively, the lower rate reflecting the greater certainty of contracted work.
    Both valuations deduct contributory asset charges, which are notional rents for the working capital, equipment and staff needed to generate the earnings. The trade name was given a short life since we intend to retire it by December 2024. The workforce of 610 engineers was not recognized separately because it is neither contractual nor separable.
    The weighted-average life of the acquired assets is 9.2 years, and no residual value is assumed. Amortization since closing was $7.7 million, of which $5.1 million concerned backlog.
  questions: |
    What does backlog represent? => text("signed and funded … closing date")
    How is backlog amortized? => text("as the underlying … is earned")
    What do agency relationships represent? => text("the expectation of … transportation departments")
    How was the life of agency relationships chosen? => text("by reference to … flows arise")
    What discount rates were used for backlog and relationships? => join(text("9.5%"), text("13.0%"))
    Why is the discount rate for backlog lower? => text("the greater certainty … contracted work")
    What are contributory asset charges? => text("notional rents for … the earnings")
    Why does the trade name have a short life? => text("we intend to … December 2024")
    Why was the workforce not recognized as an asset? => text("it is neither … nor separable")
    What is the weighted-average life of the acquired assets? => text("9.2 years")
    How much of the amortization since closing did not concern backlog? => text("$7.7 million") - text("$5.1 million") ; million
    What fair value was given to the trade name? => cell("Trade name", "Fair value ($000)") ; thousand
    How many engineers came with the acquisition? => text("610")
    How much of the backlog will be expensed in the first year? => text("about 70%")
    At what rate were the cash flows from relationships discounted? => text("13.0%")

- owner: Moorcroft Vale Plastics Corporation
  table: |
    Environmental accrual (in millions)|2018|2017
    Former Toledo plant|14.6|9.8
    Shared disposal sites|5.3|5.9
    Operating plants|2.7|3.0
    Total accrued|22.6|18.7
  text: |
    Accrued Environmental Costs
    Remediation costs are accrued no later than the completion of a feasibility study. Where only a range can be estimated and no figure within it is more likely than another, we record the low end. The accrual takes in soil excavation, groundwater treatment and consultants' oversight fees; it leaves out legal defense costs and possible insurance recoveries.
    At Toledo, which we operated until 1994, the accrual was raised by $6.1 million in 2018 after sampling found solvent vapor beneath neighboring warehouses. Spending there is expected to continue for about 15 years. We have also been named a responsible party at seven shared disposal sites, where our portion is estimated from the volume of waste we shipped relative to other contributors. Our portion could grow if other parties become insolvent.
    Payments were $2.2 million in 2018 and $3.4 million in 2017. The accrual is not discounted because the timing of the work depends on agency approvals. Reasonably possible losses beyond the amounts recorded range up to $12.0 million.
  questions: |
    By what point are remediation costs accrued? => text("no later than … feasibility study")
    When does the company record the low end of a range? => text("Where only a … than another")
    Which costs does the environmental accrual include? => text("soil excavation, groundwater … oversight fees")
    What is left out of the accrual? => text("legal defense costs … insurance recoveries")
    Why was the Toledo accrual raised? => text("sampling found solvent … neighboring warehouses")
    Until what year did the company operate the Toledo plant? => text("1994")
    At how many shared disposal sites is the company a responsible party? => text("seven")
    How is the company's portion of shared site costs estimated? => text("from the volume … other contributors")
    Why is the accrual not discounted? => text("the timing of … agency approvals")
    How much was paid in 2018 and in 2017? => join(text("$2.2 million"), text("$3.4 million"))
    What was the average annual payment over the two years? => average(text("$2.2 million"), text("$3.4 million")) ; million
    How much was accrued for operating plants in 2017? => cell("Operating plants", "2017") ; million
    How much has been recovered from insurers so far? => none
    For how long will spending at Toledo continue? => text("about 15 years")
    How high could losses beyond the accrual be? => text("$12.0 million")
