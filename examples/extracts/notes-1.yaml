- owner: Quillhaven Networks, Inc.
  table: |
    (in thousands)|2019|2018|2017
    Federal|8,412|6,930|14,275
    State|1,906|1,544|1,731
    Foreign|5,227|4,018|3,660
    Total current provision|15,545|12,492|19,666
  text: |
    Note 11. Income Taxes
    The table above sets out the components of the current provision for income taxes by jurisdiction. Our effective tax rate was 23.4%, 18.9% and 36.2% for fiscal 2019, 2018 and 2017, respectively. The increase in fiscal 2019 was primarily due to lower excess tax benefits from employee equity awards and a shift of earnings toward Germany, partially offset by a larger research credit. The decrease in fiscal 2018 reflected the reduction of the federal statutory rate and a one-time benefit of $3.1 million from remeasuring deferred tax liabilities.
    We account for income taxes under the asset and liability method. Deferred balances are measured using the enacted rates expected to apply in the years in which the underlying differences reverse, and the effect of a change in rates is recorded in the period that includes the enactment date.
    Cash paid for income taxes, net of refunds, was $13.8 million in fiscal 2019 and $11.5 million in fiscal 2018. Prepaid income taxes of $2.2 million, which consist of estimated federal installments and refundable withholding taxes in India, are included in other current assets.
  questions: |
    Why did the effective tax rate increase in fiscal 2019? => text("lower excess tax … research credit")
    What was the effective tax rate in fiscal 2018? => text("18.9%")
    What does the table show? => text("the components of … by jurisdiction")
    Which method does the company use to account for income taxes? => text("the asset and liability method")
    What caused the tax rate to fall in fiscal 2018? => text("the reduction of … tax liabilities")
    How are deferred tax balances measured? => text("using the enacted … differences reverse")
    How much was the state provision in 2018? => cell("State", "2018") ; thousand
    When is the effect of a change in tax rates recorded? => text("in the period … enactment date")
    How much cash went to the tax authorities in fiscal 2019, after refunds? => text("$13.8 million")
    What do prepaid income taxes consist of? => text("estimated federal installments … in India")
    What were the effective tax rates in fiscal 2019 and 2017, respectively? => join(text("23.4%"), text("36.2%"))
    Where on the balance sheet would I find prepaid income taxes? => text("other current assets")
    By how much did cash paid for income taxes grow from fiscal 2018 to 2019? => text("$13.8 million") - text("$11.5 million") ; million
    How large was the one-time remeasurement benefit? => text("$3.1 million")
    How much interest did the company receive on its tax refunds? => none

- owner: Brambleton Fluid Controls Corporation
  table: |
    $ millions|2021|2020
    Opening balance|31.6|28.9
    Additions for current year positions|4.4|5.2
    Settlements|(6.1)|(0.8)
    Lapse of statutes|(2.3)|(1.7)
    Closing balance|27.6|31.6
  text: |
    Uncertain Tax Positions
    The Company recognizes the benefit of a tax position only if it is more likely than not to be sustained on examination based on its technical merits. A position that meets this threshold is measured as the largest amount having a greater than 50% chance of being realized on settlement. The reconciliation above excludes interest, penalties and the federal benefit of state items.
    Of the closing balance at December 31, 2021 and 2020, $19.4 million and $22.8 million, respectively, would affect the effective tax rate if recognized. The balance declined during 2021. This was mainly the result of the conclusion of a transfer pricing audit in Italy and the expiry of assessment periods in Ohio and Texas.
    Interest and penalties are classified as a component of income tax expense, and the related accrual was $3.7 million at the end of 2021 compared with $4.5 million a year earlier. It is reasonably possible that unrecognized tax benefits will fall by up to $5.0 million within the next twelve months because of an expected ruling on the deductibility of intercompany royalties. Federal returns remain open for 2018 and later years.
  questions: |
    Under what condition does the Company recognize the benefit of a tax position? => text("only if it … technical merits")
    How much of the 2020 balance would affect the effective tax rate if recognized? => text("$22.8 million")
    What is left out of the reconciliation? => text("interest, penalties and … state items")
    Why did unrecognized tax benefits decline during 2021? => text("the conclusion of … and Texas")
    How is a position that meets the threshold measured? => text("the largest amount … on settlement")
    In which states did assessment periods expire? => join(text("Ohio"), text("Texas"))
    How does the Company classify interest and penalties? => text("as a component … tax expense")
    What was accrued for interest and penalties at the end of 2021? => text("$3.7 million")
    What was the change in the interest and penalties accrual from 2020 to 2021? => text("$3.7 million") - text("$4.5 million") ; million
    Why might the balance fall in the coming year? => text("an expected ruling … intercompany royalties")
    In which country was the transfer pricing audit? => text("Italy")
    How much was added for current year positions in 2020? => cell("Additions for current year positions", "2020") ; million
    By how much could unrecognized tax benefits fall within twelve months? => text("up to $5.0 million")
    Which federal tax years are still open? => text("2018 and later years")
    What is the Company's assessment of a tax position based on? => text("its technical merits")

- owner: Ossery Software Holdings, Inc.
  table: |
    Assumption|2020|2019
    Expected volatility|44.1%|38.6%
    Risk-free rate|0.7%|2.3%
    Expected term (years)|5.8|6.1
    Dividend yield|0.0%|0.0%
  text: |
    Valuation of Stock Options
    We estimate the grant-date fair value of options with the Black-Scholes model. Expected volatility is based on a blend of our own trading history and that of six listed peers of similar size, while the risk-free rate is derived from zero-coupon Treasury yields with maturities matching the life of the award. The expected term represents the period during which granted options are likely to remain outstanding. Because we lack sufficient exercise history, we calculate it as the midpoint between the vesting date and the end of the contractual life. We assume no dividend yield since our credit agreement prohibits distributions and the board has no plans to declare any.
    The weighted-average fair value of options granted in 2020, 2019 and 2018 was $14.62, $11.05 and $8.47 per share, respectively. Options generally vest over four years and expire ten years after grant.
    At December 31, 2020, unrecognized compensation cost for options was $21.3 million, to be expensed over a weighted-average period of 2.6 years; the corresponding cost for restricted stock was $34.9 million, to be expensed over 1.9 years.
  questions: |
    What is expected volatility based on? => text("a blend of … similar size")
    Which model is used to value the options? => text("Black-Scholes model")
    What does the expected term represent? => text("the period during … remain outstanding")
    How does the company work out the expected term? => text("the midpoint between … contractual life")
    What was the weighted-average fair value of an option granted in 2019? => text("$11.05")
    Why is the dividend yield assumed to be zero? => text("our credit agreement … declare any")
    Where does the risk-free rate come from? => text("zero-coupon Treasury yields … the award")
    How long after grant do the options expire? => text("ten years")
    Over what period will the remaining restricted stock cost be expensed? => text("1.9 years")
    What is the combined unrecognized cost for options and restricted stock? => text("$21.3 million") + text("$34.9 million") ; million
    What expected volatility was used in 2019? => cell("Expected volatility", "2019") ; percent
    Why does the company use a midpoint for the expected term? => text("we lack sufficient exercise history")
    What were the fair values per option granted in 2020 and 2018? => join(text("$14.62"), text("$8.47"))
    What forfeiture rate does the company assume? => none
    How much option cost had not yet been recognized at the end of 2020? => text("$21.3 million")

- owner: Kestrelmoor Brands, Inc.
  table: |
    (shares in thousands)|Fiscal 2022|Fiscal 2021
    Basic weighted-average shares|48,310|49,775
    Dilutive options|612|840
    Dilutive restricted units|395|428
    Diluted weighted-average shares|49,317|51,043
  text: |
    4. Earnings per Share
    Basic earnings per share is computed by dividing net income by the weighted-average number of common shares outstanding during the year. Diluted earnings per share is computed by adding to the denominator the incremental shares that would be issued on the exercise or vesting of awards, determined under the treasury stock method. Assumed proceeds under that method include the exercise price payable by the employee and the average compensation cost not yet recognized.
    Options on 1.8 million, 1.2 million and 0.7 million shares were omitted from the diluted computation in fiscal 2022, 2021 and 2020, respectively, because their exercise prices exceeded the average market price of the stock. A further 260,000 performance shares were omitted in fiscal 2022 as the required return on capital had not been achieved by year end.
    The basic share count fell in fiscal 2022 owing to open-market repurchases in the first half, partly offset by shares issued to employees. Those repurchases, which cost $96.0 million and were completed in June 2022, added approximately $0.07 to diluted earnings per share.
  questions: |
    How is basic earnings per share computed? => text("by dividing net … the year")
    How is diluted earnings per share calculated? => text("by adding to … stock method")
    How many options were omitted from the diluted computation in fiscal 2021? => text("1.2 million")
    What do assumed proceeds include? => text("the exercise price … yet recognized")
    Why were some options left out of diluted earnings per share? => text("their exercise prices … the stock")
    Why were the performance shares not counted? => text("the required return … year end")
    How many performance shares were omitted? => text("260,000")
    What made the basic share count go down? => text("open-market repurchases in … to employees")
    When were the buybacks finished? => text("June 2022")
    What effect did the repurchases have on earnings per share? => text("added approximately $0.07 … per share")
    How much did the company spend buying back stock? => text("$96.0 million")
    What was the average number of options omitted in fiscal 2022 and 2021? => average(text("1.8 million"), text("1.2 million")) ; million
    How many shares were used for diluted earnings per share in fiscal 2021? => cell("Diluted weighted-average shares", "Fiscal 2021") ; thousand
    How many options were omitted in fiscal 2022 and fiscal 2020, respectively? => join(text("1.8 million"), text("0.7 million"))
    Which method determines the incremental shares? => text("treasury stock method")

- owner: Dunmarrow Aerospace Components Co.
  table: |
    In millions|Structures|Avionics|Aftermarket
    Goodwill at January 1|412.0|288.5|96.3
    Acquired|0.0|37.2|11.4
    Impairment|(74.0)|0.0|0.0
    Goodwill at December 31|338.0|325.7|107.7
  text: |
    Goodwill
    Goodwill is the excess of the price paid for a business over the fair value of its identifiable net assets. It is tested for impairment each year as of October 1 and between annual tests whenever events suggest that a reporting unit may be worth less than its carrying amount.
    In the second quarter of 2020 we performed an interim test of the Structures unit. The test was prompted by deep cuts in wide-body production schedules and a sustained fall in our share price. We estimated fair value by weighting a discounted cash flow analysis at 70% and guideline company multiples at 30%, using a discount rate of 11.5% (9.0% in the prior annual test) and terminal growth of 2.5%. The higher discount rate reflects greater uncertainty over the timing of a recovery in air travel. The resulting charge, of which only $12.6 million is deductible for tax purposes, had no effect on liquidity or on compliance with debt covenants.
    At the annual test, the fair values of Avionics and Aftermarket exceeded their carrying amounts by 42% and 17%, respectively.
  questions: |
    What is goodwill? => text("the excess of … net assets")
    On what date is the annual impairment test performed? => text("October 1")
    What triggered the interim test of the Structures unit? => text("deep cuts in … share price")
    When must goodwill be tested between annual tests? => text("whenever events suggest … carrying amount")
    How did management estimate the fair value of Structures? => text("by weighting a … at 30%")
    What discount rate was used in the prior annual test? => text("9.0%")
    Why was the discount rate higher this time? => text("greater uncertainty over … air travel")
    How much of the impairment charge can be deducted for tax? => text("$12.6 million")
    By how much did the fair value of Aftermarket exceed its carrying amount? => text("17%")
    By how many percentage points did the discount rate rise? => text("11.5%") - text("9.0%") ; percent
    How much goodwill did Avionics acquire during the year? => cell("Acquired", "Avionics") ; million
    Which two valuation techniques were weighted? => join(text("discounted cash flow analysis"), text("guideline company multiples"))
    When was the interim test carried out? => text("second quarter of 2020")
    How did the charge affect liquidity and covenants? => text("had no effect … debt covenants")
    What discount rate was applied to the Avionics unit? => none

- owner: Velloway Health Analytics, Inc.
  table: |
    (in thousands)|Fair value
    Cash|3,140
    Developed technology|28,600
    Customer relationships|41,200
    Goodwill|79,460
    Liabilities assumed|(10,400)
  text: |
    Acquisition of Pinecrake Data
    On March 4, 2019, we purchased all of the outstanding equity of Pinecrake Data LLC (“Pinecrake”), a provider of claims auditing software for regional health insurers, in order to broaden our payer offering and shorten our entry into the dental market. The consideration of $142.0 million comprised $118.0 million in cash and $24.0 million in common stock. We financed the cash portion with borrowings under our revolving facility and proceeds from maturing investments.
    Goodwill is attributable to the assembled workforce and anticipated cross-selling to hospital customers. Developed technology was valued using the relief-from-royalty method and customer relationships using the multi-period excess earnings method; they are being amortized over six years and eleven years, respectively. The allocation remains preliminary pending receipt of final tax returns and agreement on closing working capital.
    Transaction costs of $2.9 million, consisting of legal, valuation and due diligence fees, were charged to general and administrative expense. From the closing date through December 31, 2019, Pinecrake contributed revenue of $26.7 million and a net loss of $1.4 million.
  questions: |
    What kind of business is Pinecrake? => text("a provider of … health insurers")
    When did the company buy Pinecrake? => text("March 4, 2019")
    Why did the company make the acquisition? => text("to broaden our … dental market")
    How was the cash part of the price financed? => text("borrowings under our … maturing investments")
    What is the goodwill attributable to? => text("the assembled workforce … hospital customers")
    Over how long are customer relationships amortized? => text("eleven years")
    Which method was used to value developed technology? => text("relief-from-royalty method")
    Why is the purchase price allocation not final yet? => text("pending receipt of … working capital")
    What did the transaction costs consist of? => text("legal, valuation and … diligence fees")
    What percentage of the consideration was paid in stock? => text("$24.0 million") / text("$142.0 million") ; percent
    How much revenue did Pinecrake contribute after closing? => text("$26.7 million")
    What value was assigned to customer relationships? => cell("Customer relationships", "Fair value") ; thousand
    How much was paid in cash and in stock, respectively? => join(text("$118.0 million"), text("$24.0 million"))
    To which line were the deal costs charged? => text("general and administrative expense")
    What did the purchase consideration comprise? => text("$118.0 million in … common stock")

- owner: Harrowgale Printing Systems Inc.
  table: |
    $000|Severance|Facilities|Other
    Accrual, start of year|2,150|880|0
    Charges|17,420|4,310|1,270
    Cash payments|11,960|1,540|1,105
    Accrual, end of year|7,610|3,650|165
  text: |
    Note 7 — Restructuring
    In February 2018 the board approved a program (the “Focus Plan”) intended to simplify the sales organization and move toner production to contract manufacturers. The Focus Plan eliminates approximately 640 positions, or 9% of the workforce, and closes plants in Dayton and Tilburg. It follows the 2016 Plan, which removed 210 positions and was adopted in response to falling demand for monochrome office devices.
    Severance under our ongoing benefit arrangements is accrued when payment is probable and the amount can be reasonably estimated. One-time termination benefits for employees who must stay beyond sixty days are recognized ratably over the remaining service period. Other charges include equipment relocation, outplacement services and fees for cancelling supply contracts.
    We expect cumulative charges of $31.0 million, of which $23.0 million had been incurred by year end, and we anticipate annual savings of $27 million to $32 million once the actions are complete. Remaining severance should be paid by September 2019, whereas facility payments will continue until April 2023 because the Dutch lease cannot be terminated early.
  questions: |
    What is the purpose of the Focus Plan? => text("to simplify the … contract manufacturers")
    How many positions does the Focus Plan eliminate? => text("approximately 640")
    Where are the plants that will close? => join(text("Dayton"), text("Tilburg"))
    What was the 2016 Plan a response to? => text("falling demand for … office devices")
    When is severance under ongoing benefit arrangements accrued? => text("when payment is … reasonably estimated")
    How are one-time termination benefits recognized for staff who stay past sixty days? => text("ratably over the … service period")
    What is included in other charges? => text("equipment relocation, outplacement … supply contracts")
    How much of the expected charges is still to be incurred? => text("$31.0 million") - text("$23.0 million") ; million
    How much does the company expect to save each year? => text("$27 million to $32 million")
    By when should the remaining severance be paid? => text("September 2019")
    Why will facility payments go on for so long? => text("the Dutch lease … terminated early")
    How much severance was paid in cash during the year? => cell("Cash payments", "Severance") ; thousand
    When did the board approve the Focus Plan? => text("February 2018")
    What share of the workforce is affected by the Focus Plan? => text("9%")
    What was the total cost of the 2016 Plan? => none

- owner: Calderfen Packaging Company
  table: |
    (millions)|2022|2021
    Land|58.4|57.9
    Buildings|402.7|371.2
    Machinery|1,288.1|1,196.5
    Construction in progress|143.6|88.0
    Accumulated depreciation|(861.3)|(790.4)
  text: |
    Property, Plant and Equipment
    Property is carried at historical cost less accumulated depreciation. Depreciation is calculated on a straight-line basis over estimated useful lives, which are 20 to 40 years for buildings and 5 to 15 years for machinery. Routine repairs are expensed as incurred, whereas outlays are capitalized if they extend an asset's life or increase its rated output.
    Depreciation expense was $92.5 million, $84.0 million and $81.3 million in 2022, 2021 and 2020, respectively. The rise in 2022 resulted from the start-up of a second corrugator in Macon and a full year of charges on new warehouse robotics.
    Construction in progress primarily represents a recycled fiber mill and related water treatment works, which we expect to place in service in the third quarter of 2024. Interest of $4.6 million was capitalized in 2022 (2021: $1.9 million), determined by applying our average borrowing rate to accumulated project expenditures. Capital purchases of $12.2 million that were unpaid at year end have been excluded from the statement of cash flows since they did not involve cash during the period.
  questions: |
    At what amount is property carried? => text("historical cost less accumulated depreciation")
    How is depreciation calculated? => text("on a straight-line … useful lives")
    What is the useful life of machinery? => text("5 to 15 years")
    When does the company capitalize spending rather than expense it? => text("if they extend … rated output")
    What was depreciation expense in 2020? => text("$81.3 million")
    Why was depreciation higher in 2022? => text("the start-up of … warehouse robotics")
    What does construction in progress mainly represent? => text("a recycled fiber … treatment works")
    When is the mill expected to begin operating? => text("third quarter of 2024")
    How is capitalized interest determined? => text("by applying our … project expenditures")
    How much interest was capitalized in 2022 and in 2021? => join(text("$4.6 million"), text("$1.9 million"))
    What was the percentage change in depreciation expense from 2021 to 2022? => (text("$92.5 million") - text("$84.0 million")) / text("$84.0 million") ; percent
    By how much did construction in progress increase in 2022? => cell("Construction in progress", "2022") - cell("Construction in progress", "2021") ; million
    How are routine repairs treated? => text("expensed as incurred")
    How much of the capital purchases was still unpaid at year end? => text("$12.2 million")
    Why are unpaid capital purchases left out of the cash flow statement? => text("they did not … the period")

- owner: Sorrelby Outdoor Retail Corp.
  table: |
    (in thousands)|February 1, 2020|February 2, 2019
    Payroll and benefits|22,418|27,903
    Gift cards|18,655|16,270
    Sales returns|7,309|6,842
    Other (1)|13,071|11,586
    Total accrued liabilities|61,453|62,601
  text: |
    6. Accrued Liabilities
    Accrued payroll and benefits decreased as a result of a smaller annual bonus pool and the timing of the final January pay run. Gift cards, which carry no expiry date, are recorded as a liability when sold. Breakage is the portion of card value that customers are not expected to redeem, and is taken to net sales in proportion to actual redemptions over roughly 30 months. Breakage income totaled $1.6 million in fiscal 2019 and $1.3 million in fiscal 2018.
    The sales return reserve is estimated from trailing return rates by channel and the volume of holiday shipments. Store customers may return merchandise within 45 days and online customers within 60 days. A related asset of $3.4 million, representing the cost of goods we expect to recover, is presented within prepaid expenses.
    (1) Comprises freight, utilities, advertising and sales taxes collected but not yet remitted, none of which individually exceeds 5% of total current liabilities. The fiscal 2019 amount also contains $0.9 million for a wage claim in Oregon.
  questions: |
    Why did accrued payroll and benefits decrease? => text("a smaller annual … pay run")
    What is meant by breakage? => text("the portion of … to redeem")
    How is breakage taken to net sales? => text("in proportion to … 30 months")
    How much breakage income was there in fiscal 2018? => text("$1.3 million")
    How does the company estimate its sales return reserve? => text("from trailing return … holiday shipments")
    How long does an online customer have to return goods? => text("60 days")
    What does the asset related to returns represent? => text("the cost of … to recover")
    What makes up the other accrued liabilities? => text("freight, utilities, advertising … yet remitted")
    In which state was the wage claim brought? => text("Oregon")
    What was the total breakage income over the two years? => text("$1.6 million") + text("$1.3 million") ; million
    What was the gift card liability at February 1, 2020? => cell("Gift cards", "February 1, 2020") ; thousand
    What are the return windows for store and online customers, respectively? => join(text("45 days"), text("60 days"))
    Where is the return asset presented? => text("within prepaid expenses")
    How many gift cards were sold in fiscal 2019? => none
    How much was accrued for the wage claim? => text("$0.9 million")

- owner: Ironquay Power Tools, Inc.
  table: |
    $ in millions|2023|2022
    Beginning reserve|44.8|41.0
    Warranties issued|29.3|27.6
    Changes in estimates|8.7|(1.2)
    Claims paid|(31.5)|(22.6)
    Ending reserve|51.3|44.8
  text: |
    Product Warranties
    Our standard warranty covers defects in materials and workmanship under normal use, and runs for three years on professional tools and 18 months on consumer tools. It does not extend to blades, abrasives or damage caused by unauthorized repair. We record the estimated cost at the time the product is shipped, basing the accrual on units in the field, historical failure rates and the average cost of a repair.
    The unfavorable change in estimates in 2023 relates to overheating in a battery pack introduced in May 2021 and higher labor rates at independent service centers. The favorable change in 2022 stemmed from better than expected reliability of brushless motors. We have recorded a receivable of $5.2 million from the cell supplier, which is not netted against the reserve; supplier recoveries are recognized only when the supplier has accepted responsibility in writing.
    Of the ending reserve, $33.9 million and $29.1 million was classified as current at December 31, 2023 and 2022, respectively, with the remainder in other long-term liabilities. A one-point rise in failure rates would increase the reserve by about $6.4 million.
  questions: |
    What does the standard warranty cover? => text("defects in materials … normal use")
    How long is the warranty on consumer tools? => text("18 months")
    What is excluded from the warranty? => text("blades, abrasives or … unauthorized repair")
    When is the estimated warranty cost recorded? => text("at the time … is shipped")
    What is the warranty accrual based on? => text("units in the … a repair")
    What caused the unfavorable change in estimates in 2023? => text("overheating in a … service centers")
    Why was the change in estimates favorable in 2022? => text("better than expected … brushless motors")
    How much is due from the cell supplier? => text("$5.2 million")
    Under what condition are supplier recoveries recognized? => text("only when the … in writing")
    How much of the reserve was current at the end of 2022? => text("$29.1 million")
    By how much did the current part of the reserve increase? => text("$33.9 million") - text("$29.1 million") ; million
    How much was accrued for warranties issued in 2023? => cell("Warranties issued", "2023") ; million
    How long are professional and consumer tools warranted, respectively? => join(text("three years"), text("18 months"))
    When was the faulty battery pack introduced? => text("May 2021")
    What would happen if failure rates rose by one point? => text("increase the reserve … $6.4 million")

- owner: Lumenbrook Therapeutics, Inc.
  table: |
    (in thousands)|2021|2020
    Loss carryforwards|96,204|71,880
    Research credits|14,377|10,952
    Accruals and reserves|3,118|2,406
    Valuation allowance|(113,699)|(85,238)
  text: |
    Valuation Allowance and Carryforwards
    We maintain a full valuation allowance because our history of operating losses makes it unlikely that the deferred tax assets will be used. The allowance grew by $28.5 million in 2021 and by $19.7 million in 2020, chiefly on account of additional losses generated by our late-stage clinical trials. We will keep it in place until there is sufficient evidence of sustained taxable profits.
    At December 31, 2021 we had federal and state net operating loss carryforwards of $388.1 million and $214.6 million, respectively. Federal losses of $92.3 million arose before 2018 and begin to expire in 2031; the rest may be carried forward indefinitely but can offset no more than 80% of taxable income in any year. State losses start expiring in 2027.
    Use of these attributes may be restricted under Section 382 following an ownership change, meaning a cumulative shift of more than fifty points among significant stockholders within three years. A study completed in August 2021 identified one such change, which was caused by our initial public offering. As a consequence, we wrote off $2.4 million of credits that would lapse unused.
  questions: |
    Why does the company keep a full valuation allowance? => text("our history of … be used")
    By how much did the valuation allowance grow in 2020? => text("$19.7 million")
    What was the main reason the allowance grew? => text("additional losses generated … clinical trials")
    For how long will the allowance be kept? => text("until there is … taxable profits")
    How large are the state net operating loss carryforwards? => text("$214.6 million")
    When do the older federal losses and the state losses begin to expire? => join(text("2031"), text("2027"))
    How much of the federal losses can be carried forward indefinitely? => text("$388.1 million") - text("$92.3 million") ; million
    What is an ownership change? => text("a cumulative shift … three years")
    Which tax provision may restrict the use of the losses? => text("Section 382")
    What caused the ownership change? => text("our initial public offering")
    What was the consequence of the ownership change? => text("we wrote off … lapse unused")
    When was the study completed? => text("August 2021")
    What was the deferred tax asset for research credits in 2020? => cell("Research credits", "2020") ; thousand
    How large are the foreign loss carryforwards? => none
    What limit applies to using the newer federal losses? => text("no more than … any year")

- owner: Pemberlake Payments Corporation
  table: |
    Units in thousands|Time-based|Performance-based
    Unvested at start of year|2,904|716
    Granted|1,377|342
    Vested|1,120|198
    Forfeited|265|54
    Unvested at end of year|2,896|806
  text: |
    Restricted Stock Units
    A restricted stock unit (“RSU”) is a right to receive one common share upon completion of a service period. A performance unit (“PSU”) is an award whose payout depends on cumulative adjusted revenue over three fiscal years, and it may settle at between 0% and 200% of target. The fair value of each is equal to the closing share price on the grant date, less the present value of dividends forgone during vesting.
    RSU cost is recognized evenly over the four-year vesting term. PSU cost is recognized tranche by tranche once achievement of the goal becomes probable. In the fourth quarter of 2022 we reversed $3.8 million of PSU expense after concluding that the loss of a large merchant had put the 2020 goal out of reach.
    The fair value of units that vested in 2022, 2021 and 2020 was $71.4 million, $88.2 million and $52.9 million, respectively. We withheld 455,000 shares in 2022 to cover employees' payroll tax obligations, and the $24.6 million remitted is shown as a financing outflow.
  questions: |
    What is a restricted stock unit? => text("a right to … service period")
    What does the payout of a PSU depend on? => text("cumulative adjusted revenue … fiscal years")
    How is the fair value of the units determined? => text("the closing share … during vesting")
    What is the payout range for performance units? => text("between 0% and … of target")
    How is the cost of RSUs recognized? => text("evenly over the … vesting term")
    How is the cost of PSUs recognized? => text("tranche by tranche … becomes probable")
    How much PSU expense was reversed? => text("$3.8 million")
    Why was PSU expense reversed? => text("the loss of … of reach")
    What was the fair value of the units that vested in 2021? => text("$88.2 million")
    How many shares were withheld in 2022? => text("455,000")
    For what purpose does the company withhold shares? => text("to cover employees' … tax obligations")
    What was the change in the fair value of vested units from 2021 to 2022? => text("$71.4 million") - text("$88.2 million") ; million
    How many time-based units were granted? => cell("Granted", "Time-based") ; thousand
    What was the value of units vested in 2022 and 2020, respectively? => join(text("$71.4 million"), text("$52.9 million"))
    When did the company book the reversal? => text("fourth quarter of 2022")

- owner: Astervane Media Group, Inc.
  table: |
    Year|Amortization ($ millions)
    2020|36.2
    2021|33.8
    2022|27.5
    2023|19.1
    Thereafter|48.4
  text: |
    Intangible Assets Other Than Goodwill
    Our finite-lived intangibles consist of advertiser relationships, subscriber lists and non-compete agreements. Advertiser relationships are amortized on an accelerated basis that mirrors the expected pattern of attrition, over a weighted-average life of 9.4 years, while subscriber lists are amortized straight-line over 3.5 years. Amortization was $39.6 million for 2019 and $31.0 million for 2018, the increase being attributable to the trade magazines purchased in November 2018.
    Broadcast licenses, carried at $218.0 million, are not amortized since they can be renewed indefinitely at little cost. We value them with the greenfield method, which assumes that a hypothetical start-up station owns only the license and builds its other assets from nothing. In 2019 licenses in Tulsa and Spokane were written down by $7.3 million following a reduction in long-range forecasts of local radio spending.
    The table presents estimated future amortization of the finite-lived assets held at December 31, 2019. Actual amounts could differ because of further acquisitions, disposals or revisions to useful lives.
  questions: |
    What do the finite-lived intangibles consist of? => text("advertiser relationships, subscriber … non-compete agreements")
    How are advertiser relationships amortized? => text("on an accelerated … of attrition")
    Over what period are subscriber lists amortized? => text("3.5 years")
    Why did amortization increase in 2019? => text("the trade magazines … November 2018")
    Why aren't broadcast licenses amortized? => text("they can be … little cost")
    What is the carrying amount of the broadcast licenses? => text("$218.0 million")
    What does the greenfield method assume? => text("a hypothetical start-up … from nothing")
    In which markets were licenses written down? => join(text("Tulsa"), text("Spokane"))
    What led to the license write-down? => text("a reduction in … radio spending")
    What information does the table present? => text("estimated future amortization … 31, 2019")
    How much amortization is expected for 2022? => cell("2022", "Amortization ($ millions)") ; million
    How much amortization was recorded for 2018? => text("$31.0 million")
    By what percentage did amortization grow in 2019? => (text("$39.6 million") - text("$31.0 million")) / text("$31.0 million") ; percent
    What is the useful life of the non-compete agreements? => none
    Why could actual amortization differ from the estimate? => text("further acquisitions, disposals … useful lives")
    How large was the impairment of licenses? => text("$7.3 million")

- owner: Northwyke Surgical, Inc.
  table: |
    (in thousands)|2018|2017
    Liability at January 1|18,900|0
    Recognized on acquisition|0|17,300
    Remeasurement|6,450|1,600
    Payments|(10,000)|0
    Liability at December 31|15,350|18,900
  text: |
    Contingent Consideration
    Under the agreement to buy Orrisdale Medical in July 2017, the former owners may receive up to $45.0 million, of which $10.0 million was tied to regulatory clearance of the spinal implant and the remainder depends on product sales exceeding annual thresholds through 2021. Clearance was obtained in April 2018 and the milestone was paid the following month.
    The sales-based obligation is valued with a Monte Carlo simulation. It is classified in Level 3 because the significant inputs cannot be observed in the market. Those inputs are projected revenue, revenue volatility of 28% and a credit-adjusted discount rate of 6.8%. The liability is remeasured every quarter, with changes reported in a separate line of operating expenses. The 2018 charge was driven by faster surgeon adoption than originally modeled, whereas the 2017 charge reflected only the passage of time.
    Separately, $4.0 million is payable to two founders provided that they remain employed until the third anniversary of closing. This sum is treated as post-combination compensation rather than purchase price.
  questions: |
    What is the most the former owners can receive? => text("$45.0 million")
    What was the first milestone payment tied to? => text("regulatory clearance of … spinal implant")
    What does the rest of the earn-out depend on? => text("product sales exceeding … through 2021")
    When was regulatory clearance obtained? => text("April 2018")
    Which technique is used to value the sales-based obligation? => text("Monte Carlo simulation")
    Why is the liability classified in Level 3? => text("the significant inputs … the market")
    What volatility and discount rate were assumed? => join(text("28%"), text("6.8%"))
    How often is the liability remeasured? => text("every quarter")
    What drove the remeasurement charge in 2018? => text("faster surgeon adoption … originally modeled")
    What did the 2017 charge reflect? => text("the passage of time")
    On what condition will the founders be paid? => text("they remain employed … of closing")
    How is the payment to the founders accounted for? => text("as post-combination compensation … purchase price")
    How much of the maximum earn-out depends on sales? => text("$45.0 million") - text("$10.0 million") ; million
    How large was the remeasurement in 2018? => cell("Remeasurement", "2018") ; thousand
    Which company was bought in July 2017? => text("Orrisdale Medical")
