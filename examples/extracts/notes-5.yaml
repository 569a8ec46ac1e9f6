- owner: Glenarvon Asset Partners, Inc.
  table: |
    Payable under the agreement ($000)|2021|2020
    Current portion|9,420|6,180
    Long-term portion|171,350|128,900
    Total payable|180,770|135,080
  text: |
    Tax Receivable Agreement
    When the original partners exchange their partnership units for our common stock, we obtain a step-up in the tax basis of the partnership's assets. Under an agreement signed at our listing in February 2018, we must pay them 85% of the resulting cash tax savings and we keep the other 15%. Savings are determined by comparing our actual tax bill with what we would have owed without the step-up.
    The liability grew in 2021 through the exchange of 5.2 million units in a secondary offering and a rise in our blended state rate. Amounts arising on exchanges are charged to additional paid-in capital, whereas later remeasurements go through other expense. Payments, which are due 125 days after we file our federal return, were $6.2 million in 2021 and $4.9 million in 2020.
    The obligation would be accelerated upon a change of control or a material breach on our part. The lump sum then payable would equal the present value of all expected future payments, estimated at $143.0 million. The partners need not return any payment if a deduction is later disallowed.
  questions: |
    When does the company obtain a step-up in tax basis? => text("When the original … common stock")
    What share of the tax savings goes to the original partners? => text("85%")
    When was the agreement signed? => text("February 2018")
    How are the tax savings determined? => text("by comparing our … the step-up")
    Why did the liability grow in 2021? => text("the exchange of … state rate")
    Where are amounts arising on exchanges and later remeasurements recorded? => join(text("additional paid-in capital"), text("other expense"))
    When are payments under the agreement due? => text("125 days after … federal return")
    What would cause the obligation to be accelerated? => text("a change of … our part")
    How would the lump sum be calculated? => text("the present value … future payments")
    How much is the lump sum estimated to be? => text("$143.0 million")
    By how much did payments rise from 2020 to 2021? => text("$6.2 million") - text("$4.9 million") ; million
    What was the current portion of the payable in 2021? => cell("Current portion", "2021") ; thousand
    How many units were exchanged in the secondary offering? => text("5.2 million")
    What happens if a deduction is later disallowed? => text("The partners need … any payment")
    How much was paid to the partners in 2020? => text("$4.9 million")

- owner: Sablewick Genomics, Inc.
  table: |
    Exercise price range|Options (thousands)|Remaining life (years)
    Under $5|1,840|3.2
    $5 to $15|4,615|7.9
    Over $15|920|6.4
  text: |
    Option Exchange
    An option is underwater when its exercise price is above the current market price of the stock. By mid-2022 this was true of 78% of employee options, and the compensation committee concluded that they had stopped serving as a means of retention. In a tender offer that closed on September 16, 2022, 312 employees surrendered 3.6 million options and received 2.4 million new ones priced at $6.85. Directors and executive officers were barred from participating.
    The exchange ratios were set so that the new grants would have roughly the same fair value as those given up. A small incremental cost of $0.8 million nevertheless arose because the share price moved between the launch and the close of the offer. The surrendered options were valued with a binomial lattice, which better captures exercise behavior for deeply underwater awards. The incremental cost is being recognized over the new vesting period of 18 months.
    Intrinsic value is the amount by which the share price exceeds the exercise price. For options exercised it totaled $1.2 million in 2022 and $19.7 million in 2021.
  questions: |
    When is an option said to be underwater? => text("when its exercise … the stock")
    What percentage of employee options was underwater by mid-2022? => text("78%")
    What did the compensation committee conclude about the options? => text("they had stopped … of retention")
    When did the tender offer close? => text("September 16, 2022")
    Who was not allowed to take part in the exchange? => join(text("Directors"), text("executive officers"))
    How were the exchange ratios set? => text("so that the … given up")
    Why did an incremental cost arise? => text("the share price moved … the offer")
    Why was a binomial lattice used? => text("better captures exercise … underwater awards")
    Over what period is the incremental cost recognized? => text("18 months")
    What is intrinsic value? => text("the amount by … the exercise price")
    By how many did the exchange reduce the number of options? => text("3.6 million") - text("2.4 million") ; million
    How many options have an exercise price over $15? => cell("Over $15", "Options (thousands)") ; thousand
    How much cash was received from option exercises in 2022? => none
    What is the exercise price of the new options? => text("$6.85")
    What was the intrinsic value of options exercised in 2021? => text("$19.7 million")

- owner: Torrowen Steel Corporation
  table: |
    Idling charges, $ millions|Gary Works|Mobile Works
    Asset write-downs|212|64
    Employee benefits|58|17
    Supply contracts|33|9
    Spare parts|21|6
  text: |
    Idling of Facilities
    A temporary idling is a halt in production during which equipment is kept ready to restart within weeks. An indefinite idling is a shutdown with no planned restart date and only minimal upkeep. Depreciation continues in both cases.
    We indefinitely idled the older blast furnace at Gary in December 2019, rather than spend $240 million relining it, in view of weak sheet prices and our shift to electric arc production. The pipe mill at Mobile followed in March 2020 because drilling activity collapsed and imports stayed high. Some 1,450 and 380 workers, respectively, were laid off.
    Employee benefit charges consist of supplemental unemployment pay and continued health insurance owed under the union agreement, and are payable for up to two years depending on seniority. Supply contract charges cover minimum purchases of industrial gases that we will no longer use. The written-down assets were valued at estimated scrap proceeds net of demolition expense. Carrying costs, such as security and property taxes, run at about $3 million a quarter and are expensed as incurred.
  questions: |
    What is a temporary idling? => text("a halt in … within weeks")
    What is an indefinite idling? => text("a shutdown with … minimal upkeep")
    Why was the Gary blast furnace idled? => text("weak sheet prices … arc production")
    How much would it have cost to reline the furnace? => text("$240 million")
    Why was the Mobile pipe mill idled? => text("drilling activity collapsed … stayed high")
    When were the furnace and the pipe mill idled, respectively? => join(text("December 2019"), text("March 2020"))
    How many workers were laid off at Mobile? => text("380")
    What do the employee benefit charges consist of? => text("supplemental unemployment pay … union agreement")
    What do the supply contract charges cover? => text("minimum purchases of … longer use")
    How were the written-down assets valued? => text("at estimated scrap … demolition expense")
    How many workers were laid off in total? => text("1,450") + text("380")
    What was the charge for spare parts at Gary Works? => cell("Spare parts", "Gary Works") ; million
    For how long are the employee benefits payable? => text("up to two years")
    How much are the carrying costs each quarter? => text("about $3 million")
    What are some examples of carrying costs? => text("security and property taxes")

- owner: Nimbrel Solar Technologies, Inc.
  table: |
    Warranty liability by product (thousands)|2020|2019
    Modules|58,420|71,305
    Inverters|24,760|18,940
    Batteries|6,115|1,870
  text: |
    Long-Term Performance Warranty
    We guarantee that each module will deliver at least 97% of its labeled power in the first year, declining by no more than 0.5% annually for 25 years. Inverters and batteries are warranted for twelve years and ten years, respectively. If a module falls short we may, at our choice, repair it, supply additional panels or refund its market value.
    As our products have been in the field for far less time than the warranty lasts, return rates are projected from accelerated aging tests and monitoring data from installed systems. Accelerated aging tests are laboratory procedures that expose modules to extreme heat, humidity and ultraviolet light. Hot climates are assumed to yield a return rate of 1.8%, and temperate climates 0.7%.
    In 2020 we reduced the module liability by $19.4 million, reflecting the falling cost of manufacturing replacements. We added $4.3 million for inverters on account of capacitor failures and dearer ocean freight. Customers can transfer the warranty to a new owner so long as the system stays at its original site.
  questions: |
    What does the company guarantee about each module? => text("each module will … 25 years")
    How long are batteries warranted? => text("ten years")
    What remedies can the company offer if a module falls short? => text("repair it, supply … market value")
    How are return rates projected? => text("from accelerated aging … installed systems")
    What are accelerated aging tests? => text("laboratory procedures that … ultraviolet light")
    What return rates are assumed for hot and temperate climates? => join(text("1.8%"), text("0.7%"))
    Why was the module liability reduced in 2020? => text("the falling cost … manufacturing replacements")
    Why was more accrued for inverters? => text("capacitor failures and … ocean freight")
    On what condition can the warranty be transferred? => text("the system stays … original site")
    What was the net reduction from the module and inverter adjustments? => text("$19.4 million") - text("$4.3 million") ; million
    What was the warranty liability for batteries in 2020? => cell("Batteries", "2020") ; thousand
    How many modules were returned in 2020? => none
    By how much was the module liability reduced? => text("$19.4 million")
    What is the maximum annual decline in power allowed? => text("0.5%")
    How long is the inverter warranty? => text("twelve years")

- owner: Aldersyde Pharma Holdings, Inc.
  table: |
    Deferred tax liabilities (millions)|2021|2020
    Acquired intangibles|418|372
    Fixed assets|96|88
    Lease assets|41|47
    Unremitted earnings|12|9
  text: |
    Intra-Entity Transfer and Changes in Tax Law
    In November 2020 we moved the non-U.S. rights to our respiratory portfolio from Bermuda to Ireland, so as to align ownership of the patents with the people who manage them. No gain was recognized in pre-tax income, as the sale was between wholly owned subsidiaries. Under ASU 2016-16, however, we recorded a deferred tax asset of $264 million, representing the future Irish deductions for the stepped-up value of the rights. The deductions will be claimed over 15 years, and are restricted each year to 80% of related profits.
    In June 2021 the United Kingdom enacted an increase in its corporate rate from 19% to 25%, effective April 2023. This obliged us to remeasure the liabilities on intangibles acquired with our Cambridge unit, at a cost of $58 million. A cantonal rate cut in Switzerland gave a benefit of $7 million.
    Deferred tax assets and liabilities are offset when they relate to the same taxpayer and the same jurisdiction, and all are shown as non-current. The liability for fixed assets stems from faster depreciation in tax returns than in our books.
  questions: |
    Why were the respiratory rights moved? => text("to align ownership … manage them")
    From where and to where were the rights moved? => join(text("Bermuda"), text("Ireland"))
    Why was no gain recognized on the transfer? => text("the sale was … owned subsidiaries")
    Under which standard was the deferred tax asset recorded? => text("ASU 2016-16")
    What does the $264 million deferred tax asset represent? => text("the future Irish … the rights")
    Over how many years will the deductions be claimed? => text("15 years")
    When does the higher United Kingdom rate take effect? => text("April 2023")
    How did the United Kingdom rate increase affect the company? => text("obliged us to … $58 million")
    When are deferred tax assets and liabilities offset? => text("when they relate … same jurisdiction")
    What gives rise to the deferred tax liability for fixed assets? => text("faster depreciation in … our books")
    What was the net cost of the British and Swiss rate changes? => text("$58 million") - text("$7 million") ; million
    What was the deferred tax liability on lease assets in 2020? => cell("Lease assets", "2020") ; million
    What is the new corporate rate in the United Kingdom? => text("25%")
    What is the annual limit on the Irish deductions? => text("80% of related profits")
    When did the transfer of rights take place? => text("November 2020")

- owner: Birchanger Office Interiors, Inc.
  table: |
    Sale of headquarters|$ thousands
    Gross proceeds|88,000
    Closing costs|1,900
    Net book value|51,400
    Gain recognized|34,700
  text: |
    Sale and Leaseback of Headquarters
    On December 12, 2019 we sold our Grand Rapids campus to a real estate fund and leased back two of its three buildings. We undertook the transaction to release capital for an e-commerce warehouse and to contribute to our frozen pension plan. The lease has an initial term of 15 years, with two five-year renewal options, and first-year rent of $4.4 million that rises 2% annually.
    The transfer qualified as a sale under ASC 842 because control passed to the buyer and we hold no repurchase option. The gain was recognized in full at closing, once an independent appraisal had confirmed that the price and rent were at market. The renewal periods are excluded from the lease term, since we are not reasonably certain to use them. We remain responsible for insurance, roof repairs and real estate taxes.
    A similar transaction in 2017, involving our Reno factory, failed sale accounting owing to a fixed-price buyback right. That property stays on our balance sheet, and the $23.0 million received is shown as a financing obligation bearing imputed interest of 6.9%.
  questions: |
    When was the headquarters campus sold? => text("December 12, 2019")
    Who bought the campus? => text("a real estate fund")
    Why did the company enter into the sale and leaseback? => text("to release capital … pension plan")
    What is the initial term of the lease? => text("15 years")
    Why did the transfer qualify as a sale? => text("control passed to … repurchase option")
    What did the independent appraisal confirm? => text("the price and … at market")
    Why are the renewal periods excluded from the lease term? => text("we are not … use them")
    Which costs does the company still bear? => text("insurance, roof repairs … estate taxes")
    Why did the Reno transaction fail sale accounting? => text("a fixed-price buyback right")
    How is the cash received for the Reno factory shown? => text("as a financing … of 6.9%")
    What is the first-year rent, and at what rate does it rise? => join(text("$4.4 million"), text("2%"))
    What is one year's imputed interest on the Reno proceeds? => text("$23.0 million") * text("6.9%") ; million
    How large was the gain on the headquarters? => cell("Gain recognized", "$ thousands") ; thousand
    How much was contributed to the pension plan? => none
    Under which standard was the sale assessed? => text("ASC 842")

- owner: Quenby Cyber Defense, Inc.
  table: |
    Replacement awards (in millions)|Options|Restricted units
    Total fair value|18.4|46.0
    Attributed to purchase price|11.1|12.5
    Attributed to future service|7.3|33.5
  text: |
    Equity Awards Assumed in the Lockridge Merger
    At closing on July 8, 2021, unvested awards held by Lockridge employees were converted into awards over our stock at a ratio of 0.412, keeping their original vesting dates. The ratio was obtained by dividing the per-share merger price by our ten-day average share price. Vested options were cancelled in return for cash of $27.6 million.
    The part of a replacement award included in purchase price is determined by the share of the total service period already worked at closing. The remainder is expensed over an average of 2.3 years. Certain managers have double-trigger protection, which means that their awards vest in full if they are dismissed without cause within a year of the merger. Six such dismissals in the finance and legal departments led to a charge of $4.9 million.
    In addition, 520,000 shares issued to the three founders are subject to our right of repurchase, lapsing quarterly through July 2024. Their $39.0 million value is excluded from consideration transferred because the shares are forfeited automatically on resignation. No further grants may be made from the Lockridge plan.
  questions: |
    What happened to unvested Lockridge awards at closing? => text("converted into awards … vesting dates")
    What was the conversion ratio? => text("0.412")
    How was the conversion ratio obtained? => text("by dividing the … share price")
    How much cash was paid for vested options? => text("$27.6 million")
    What determines the part of an award included in purchase price? => text("the share of … worked at closing")
    Over what period is the remainder expensed? => text("2.3 years")
    What does double-trigger protection mean? => text("their awards vest … the merger")
    What led to the $4.9 million charge? => text("Six such dismissals … legal departments")
    In which departments were managers dismissed? => join(text("finance"), text("legal"))
    Why are the founders' shares excluded from the consideration? => text("the shares are … on resignation")
    By how much does the value of the founders' shares exceed the cash paid for vested options? => text("$39.0 million") - text("$27.6 million") ; million
    How much of the restricted units' value was attributed to future service? => cell("Attributed to future service", "Restricted units") ; million
    How many shares were issued to the founders? => text("520,000")
    When did the merger close? => text("July 8, 2021")
    How does the repurchase right lapse? => text("quarterly through July 2024")

- owner: Haverlock Industrial Holdings, Inc.
  table: |
    Diluted per-share amounts ($)|2019|2018
    Continuing operations|(0.64)|1.92
    Discontinued operations|2.31|0.45
    Net income|1.67|2.37
  text: |
    Per-Share Effect of Discontinued Operations
    The control number is the earnings figure used to decide whether potential shares are dilutive, and for us it is income from continuing operations. Because continuing operations made a loss in 2019, 1.3 million potential shares were omitted from every per-share amount, even though the company as a whole was profitable. In 2018, 1.6 million such shares were included.
    The 2019 loss was brought about by an arbitration award to a former distributor and corporate overhead that could no longer be allocated to the pump division. Discontinued operations comprise the results of that division until its sale on August 30, 2019 and an after-tax disposal gain of $118.0 million. Interest was assigned to them only on debt that had to be repaid from the proceeds.
    Under an earlier purchase agreement we may have to issue 450,000 shares if the acquired valve business reaches $60.0 million of annual orders. Contingently issuable shares enter the basic count on the date all necessary conditions have been satisfied. Orders were $52.0 million in 2019.
  questions: |
    What is the control number? => text("the earnings figure … are dilutive")
    Which figure does the company use as its control number? => text("income from continuing operations")
    Why were potential shares omitted in 2019? => text("continuing operations made … loss in 2019")
    How many potential shares were included in 2018? => text("1.6 million")
    What caused the loss from continuing operations? => text("an arbitration award … pump division")
    What do discontinued operations comprise? => text("the results of … $118.0 million")
    When was the pump division sold? => text("August 30, 2019")
    On which debt was interest assigned to discontinued operations? => text("debt that had … the proceeds")
    Under what condition would the company issue 450,000 shares? => text("if the acquired … annual orders")
    When do contingently issuable shares enter the basic count? => text("on the date … been satisfied")
    By how much did 2019 orders fall short of the target? => text("$60.0 million") - text("$52.0 million") ; million
    What was the per-share amount from discontinued operations in 2019? => cell("Discontinued operations", "2019")
    How many potential shares were there in 2019 and in 2018? => join(text("1.3 million"), text("1.6 million"))
    Who bought the pump division? => none
    How large was the after-tax gain on the disposal? => text("$118.0 million")

- owner: Wexcombe Online Marketplace, Inc.
  table: |
    Other current liabilities ($000)|2018|2017
    Indirect tax reserve|26,840|9,115
    Amounts due to sellers|74,302|61,558
    Chargeback reserve|3,970|2,884
    Accrued marketing|11,226|13,040
  text: |
    Indirect Taxes and Other Current Liabilities
    Economic nexus is an obligation to collect sales tax that arises from the volume of sales into a state, without any physical presence there. After a court decision in June 2018 upheld the concept, we reviewed our position in 31 states and recorded $15.2 million of tax and $2.5 million of interest for periods before we began collecting. The estimate rests on historical sales by destination, less purchases by exempt resellers. We are pursuing voluntary disclosure agreements, which typically waive penalties and limit the look-back to three years.
    Amounts due to sellers represent buyers' payments that we have collected but not yet passed on, and are usually remitted within five business days. They rose because the year ended on a holiday weekend and order volumes were higher.
    The chargeback reserve provides for card payments reversed through fraud or non-delivery that we cannot recover from the seller. Chargeback losses equaled 0.14% of payment volume in 2018 and 0.11% in 2017. The indirect tax reserve is charged to general and administrative expense, as it falls outside the scope of ASC 740.
  questions: |
    What is economic nexus? => text("an obligation to … presence there")
    When was the court decision handed down? => text("June 2018")
    In how many states did the company review its position? => text("31")
    How much tax and interest was recorded for earlier periods? => join(text("$15.2 million"), text("$2.5 million"))
    What is the sales tax estimate based on? => text("historical sales by … exempt resellers")
    What are the benefits of voluntary disclosure agreements? => text("waive penalties and … three years")
    What do amounts due to sellers represent? => text("buyers' payments that … passed on")
    How soon are sellers usually paid? => text("within five business days")
    Why did amounts due to sellers rise? => text("the year ended … were higher")
    What does the chargeback reserve provide for? => text("card payments reversed … the seller")
    What was the total of tax and interest recorded after the review? => text("$15.2 million") + text("$2.5 million") ; million
    How much marketing was accrued in 2017? => cell("Accrued marketing", "2017") ; thousand
    What were chargeback losses as a share of payment volume in 2017? => text("0.11%")
    Why is the indirect tax reserve not charged to income tax expense? => text("it falls outside … ASC 740")
    To which line is the indirect tax reserve charged? => text("general and administrative expense")

- owner: Ulverton Microdevices Corporation
  table: |
    Incentives received, millions|2023|2022
    Investment tax credit|142|0
    State capital grants|35|20
    Training subsidies|4|3
  text: |
    Government Incentives for Plant Construction
    Incentives tied to capital spending are deducted from the cost of the related property, and so reach earnings through lower depreciation. Incentives tied to operations are offset against the expense they are meant to reimburse. In either case we recognize them when there is reasonable assurance that we will meet the conditions and receive the money.
    The federal credit refunds 25% of qualifying investment in wafer fabrication equipment placed in service after 2022. It can be recaptured if we materially expand capacity in certain foreign countries within ten years. The grant from Idaho, worth up to $90 million in total, requires us to create 700 jobs by December 2027 and to pay average wages above the county median. Incentives lowered depreciation by $11 million in 2023 and $2 million in 2022.
    To obtain a property tax abatement, we conveyed legal title to the Boise site to the county in exchange for industrial revenue bonds. The site remains in our property balance because we can regain title at any time for a nominal fee.
  questions: |
    How are incentives tied to capital spending accounted for? => text("deducted from the … related property")
    How are incentives tied to operations accounted for? => text("offset against the … to reimburse")
    When does the company recognize government incentives? => text("when there is … the money")
    What percentage of qualifying investment does the federal credit refund? => text("25%")
    Under what circumstances can the federal credit be recaptured? => text("if we materially … ten years")
    Which state provided the grant? => text("Idaho")
    What does the state grant require of the company? => text("to create 700 … county median")
    By how much did incentives lower depreciation in 2023 and 2022? => join(text("$11 million"), text("$2 million"))
    Why did the company convey title to the county? => text("To obtain a … tax abatement")
    Why does the Boise site remain on the balance sheet? => text("we can regain … nominal fee")
    How much greater was the reduction in depreciation in 2023 than in 2022? => text("$11 million") - text("$2 million") ; million
    How much was received in state capital grants in 2022? => cell("State capital grants", "2022") ; million
    How many jobs has the company created so far? => none
    What is the maximum value of the state grant? => text("$90 million")
    What did the company receive in exchange for the title? => text("industrial revenue bonds")

- owner: Rookhaven Broadband, Inc.
  table: |
    Deal-related items (in thousands)|2020|2019
    Advisory and legal|8,350|14,720
    Bridge commitment fees|5,100|2,400
    Retention awards|3,260|1,180
  text: |
    Terminated Merger
    In May 2019 we agreed to acquire Calloway Fiber for $1.9 billion, with the aim of extending our network into the Carolinas. The parties ended the agreement on April 20, 2020, after antitrust authorities sued to block the deal and rejected our offer to divest eleven markets.
    We paid Calloway a reverse termination fee of $66.0 million, equal to about 3.5% of the price. A reverse termination fee is compensation owed by a buyer that fails to complete for specified reasons. Notes of $800.0 million issued to fund the purchase had to be redeemed at 101% of principal, and the resulting loss of $17.4 million comprised the redemption premium and the write-off of unamortized issuance costs.
    Advisory costs had originally been treated as nondeductible. They became deductible when the transaction was abandoned, yielding a tax benefit of $5.5 million. Retention awards were paid in full despite the outcome, because they were conditioned only on employment through June 2020. Both sides have released all claims, and a commercial agreement gives us access to Calloway's long-haul routes for seven years.
  questions: |
    Which company had Rookhaven agreed to acquire? => text("Calloway Fiber")
    What was the aim of the proposed acquisition? => text("extending our network … the Carolinas")
    Why was the merger agreement ended? => text("antitrust authorities sued … eleven markets")
    When was the agreement made, and when was it ended? => join(text("May 2019"), text("April 20, 2020"))
    How large was the reverse termination fee? => text("$66.0 million")
    What is a reverse termination fee? => text("compensation owed by … specified reasons")
    At what price were the notes redeemed? => text("101% of principal")
    What did the loss on the notes comprise? => text("the redemption premium … issuance costs")
    When did the advisory costs become deductible? => text("when the transaction was abandoned")
    Why were retention awards paid even though the deal failed? => text("they were conditioned … June 2020")
    What did the termination fee and the loss on the notes cost together? => text("$66.0 million") + text("$17.4 million") ; million
    How much were bridge commitment fees in 2020? => cell("Bridge commitment fees", "2020") ; thousand
    What does the commercial agreement give the company? => text("access to Calloway's … seven years")
    What was the agreed purchase price? => text("$1.9 billion")
    How large was the tax benefit on the advisory costs? => text("$5.5 million")

- owner: Mistlethorpe Grocers, Inc.
  table: |
    Stock ownership plan shares|2021|2020
    Allocated|3,418,000|3,205,000
    Committed to be released|240,000|240,000
    Held in suspense|1,920,000|2,160,000
  text: |
    Leveraged Employee Stock Ownership Plan
    The plan covers associates who are at least 21 and have worked 1,000 hours in a year. In 2010 it borrowed $72.0 million from the Company, at 4.25% over twenty years, to buy shares from the founding family. The loan is serviced with Company contributions and dividends on unallocated shares.
    Suspense shares are those still pledged as collateral for the loan. They are released in proportion to the principal and interest paid each year, and are then divided among participants according to their eligible pay. Compensation expense is measured at the average market price of the shares committed to be released, and was $9.6 million in 2021 and $7.2 million in 2020. Suspense shares are not treated as outstanding for earnings per share, and their cost appears as a deduction from stockholders' equity.
    Accounts vest fully after six years of service, or earlier on death, disability or normal retirement. Forfeited balances are used to pay the plan's administrative expenses. The suspense shares had a fair value of $81.6 million at year end.
  questions: |
    Who is covered by the stock ownership plan? => text("associates who are … a year")
    How much did the plan borrow? => text("$72.0 million")
    What are the interest rate and the term of the plan's loan? => join(text("4.25%"), text("twenty years"))
    What was the loan used for? => text("to buy shares … founding family")
    How is the loan serviced? => text("with Company contributions … unallocated shares")
    What are suspense shares? => text("those still pledged … the loan")
    How are shares released from suspense? => text("in proportion to … each year")
    How is compensation expense measured? => text("at the average … be released")
    How long does it take for accounts to vest fully? => text("six years")
    What are forfeited balances used for? => text("to pay the … administrative expenses")
    By what percentage did compensation expense increase in 2021? => (text("$9.6 million") - text("$7.2 million")) / text("$7.2 million") ; percent
    How many shares were held in suspense in 2020? => cell("Held in suspense", "2020")
    Who is the trustee of the plan? => none
    What was the fair value of the suspense shares at year end? => text("$81.6 million")
    On what basis are released shares divided among participants? => text("according to their eligible pay")

- owner: Eastmarrow Testing Laboratories, Inc.
  table: |
    Goodwill movements ($ millions)|2022|2021
    Start of year|866.0|841.3
    Allocated to divestiture|(48.2)|0.0
    Currency translation|(31.7)|(9.4)
    Purchases|12.9|34.1
    End of year|799.0|866.0
  text: |
    Goodwill Allocated to a Divested Business
    On February 28, 2022 we sold our forensic toxicology operation for $164.0 million, having judged that it shared few customers with our food and water testing activities. Since it met the definition of a business, part of the goodwill of the Life Sciences unit was included in its carrying amount. That part was based on the ratio of the sale price to the fair value of the whole unit. The pre-tax gain was $57.3 million, on which we recorded tax of $23.5 million; the rate is unusually high because the goodwill disposed of had no tax basis.
    Currency translation arises because goodwill is kept in the functional currency of each acquired laboratory. The 2022 movement mainly reflects the weakening of the euro and the Swedish krona.
    For the retained operations we performed a qualitative assessment, which is a review of economic conditions, cost trends and actual results against budget to decide whether a full valuation is necessary. None was. We are providing payroll and computer support to the buyer for up to nine months.
  questions: |
    Which operation did the company sell? => text("forensic toxicology operation")
    Why was the operation sold? => text("it shared few … testing activities")
    What was the sale price? => text("$164.0 million")
    Why was goodwill included in the carrying amount of the operation? => text("it met the … a business")
    What was the goodwill allocation based on? => text("the ratio of … whole unit")
    Why is the tax rate on the gain so high? => text("the goodwill disposed … tax basis")
    What was the gain after tax? => text("$57.3 million") - text("$23.5 million") ; million
    Why does goodwill change with exchange rates? => text("goodwill is kept … acquired laboratory")
    Which currencies weakened in 2022? => join(text("euro"), text("Swedish krona"))
    What is a qualitative assessment? => text("a review of … is necessary")
    How much goodwill was added through purchases in 2021? => cell("Purchases", "2021") ; million
    What services is the company providing to the buyer? => text("payroll and computer support")
    For how long will the buyer be supported? => text("up to nine months")
    To which reporting unit did the sold operation belong? => text("Life Sciences")
    On what date did the sale take place? => text("February 28, 2022")

- owner: Pendrake Travel Technologies, Inc.
  table: |
    Unrecognized benefits by issue (thousands)|2023|2022
    Cost sharing|21,560|19,340
    Permanent establishment|8,925|4,210
    Domestic credits|6,480|7,735
  text: |
    Presentation of Unrecognized Tax Benefits
    An unrecognized tax benefit is the difference between a position taken in a return and the benefit recorded in the financial statements. In line with ASU 2013-11, $14.1 million of the total is netted against deferred tax assets, because available loss carryforwards would be used to settle any disallowance. Another $3.0 million is in current liabilities and the rest is in other long-term liabilities.
    The cost sharing reserve concerns whether equity compensation must be included in the development costs charged to our Swiss affiliate. The permanent establishment reserve concerns whether remote employees have created a taxable presence in countries where we do not file. It doubled in 2023 as more engineers relocated to Spain and Thailand. No limitation period runs in such countries until a return is submitted.
    In October 2023 we applied for an advance pricing agreement, which would fix our intercompany margins for 2022 through 2026. Negotiations generally take around 40 months. We have omitted the long-term amounts from our schedule of contractual obligations since the timing of payment cannot be reliably predicted.
  questions: |
    What is an unrecognized tax benefit? => text("the difference between … financial statements")
    How much is netted against deferred tax assets? => text("$14.1 million")
    Why is part of the total netted against deferred tax assets? => text("available loss carryforwards … any disallowance")
    Which standard does the netting follow? => text("ASU 2013-11")
    What is the cost sharing reserve about? => text("whether equity compensation … Swiss affiliate")
    What is the permanent establishment reserve about? => text("whether remote employees … not file")
    Why did the permanent establishment reserve double? => text("more engineers relocated … and Thailand")
    To which countries did engineers relocate? => join(text("Spain"), text("Thailand"))
    What would the advance pricing agreement do? => text("fix our intercompany … through 2026")
    How long do the negotiations generally take? => text("around 40 months")
    Why are the long-term amounts left out of contractual obligations? => text("the timing of … reliably predicted")
    How much is either netted against deferred tax assets or shown as current? => text("$14.1 million") + text("$3.0 million") ; million
    What was the change in unrecognized benefits for domestic credits in 2023? => cell("Domestic credits", "2023") - cell("Domestic credits", "2022") ; thousand
    How much has been accrued for penalties? => none
    When did the company apply for the advance pricing agreement? => text("October 2023")
