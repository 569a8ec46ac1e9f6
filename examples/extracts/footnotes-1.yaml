- owner: Quillmere Software, Inc.
  table: |
    (in thousands)|2019|2018
    Beginning balance|84,310|71,925
    Billings deferred (1)|162,448|139,070
    Assumed in acquisition (2)|3,120|940
    Revenue recognized|(148,602)|(127,625)
    Ending balance|101,276|84,310
  text: |
    Deferred revenue consists of amounts invoiced in advance for subscriptions, maintenance and unperformed training. The following table presents a rollforward of current and noncurrent deferred revenue for the last two fiscal years:
    (1) Excludes unpaid invoices for service periods that had not begun at year end. Billings grew primarily because of earlier renewals by public sector customers and longer prepaid terms, partially offset by a weaker euro.
    (2) Relates to our purchase of Ledgerfinch Ltd. in August 2019 and of Ostrava Forms LLC in March 2018. The assumed obligations were valued at the cost of fulfilling them plus a normal profit margin.
    Subscription fees are recognized ratably over the contract term, beginning when access is provided, whereas training fees are recognized as the classes are delivered. During fiscal 2019 and 2018, we recognized $76.4 million and $63.8 million, respectively, that was included in the opening balance. Payment is generally due within 45 days, and our typical contract runs for three years.
  questions: |
    What does deferred revenue consist of? => text("amounts invoiced in … unperformed training")
    When did the company buy Ledgerfinch Ltd.? => text("August 2019")
    Why did billings grow? => text("earlier renewals by … weaker euro")
    What information does the table present? => text("a rollforward of … fiscal years")
    How much revenue was recognized from the opening balance in fiscal 2018? => text("$63.8 million")
    What is left out of billings deferred? => text("unpaid invoices for … year end")
    Which businesses were acquired in the two years? => join(text("Ledgerfinch Ltd."), text("Ostrava Forms LLC"))
    How are subscription fees recognized? => text("ratably over the … is provided")
    How long do customers generally have to pay? => text("45 days")
    What was the ending balance of deferred revenue in 2019? => cell("Ending balance", "2019") ; thousand
    How were the assumed obligations valued? => text("at the cost … profit margin")
    What is the length of a typical contract? => text("three years")
    By how much did revenue recognized from the opening balance rise in fiscal 2019? => text("$76.4 million") - text("$63.8 million") ; million
    When does the company record training fees as revenue? => text("as the classes are delivered")
    What was the purchase price of Ostrava Forms LLC? => none

- owner: Harrowgate Photonics Corporation
  table: |
    $ in millions|Fiscal 2020|Fiscal 2019|Fiscal 2018
    United States|212.4|198.7|190.2
    Greater China (1)|147.9|181.3|166.0
    EMEA (2)|96.5|88.1|79.4
    Rest of world|41.2|39.6|35.8
  text: |
    Net revenue is attributed to geographic areas based on the ship-to location named on the purchase order, which may differ from the location of the end customer. Long-lived assets, by contrast, are attributed according to where they are physically installed.
    (1) Greater China includes mainland China, Hong Kong and Taiwan. Revenue from the region fell in fiscal 2020. The decline reflected export license restrictions on one carrier customer and an inventory correction at module makers.
    (2) EMEA stands for Europe, the Middle East and Africa. Germany contributed $52.3 million, $47.0 million and $41.6 million in fiscal 2020, 2019 and 2018, respectively, with the latest increase driven by demand for welding lasers from battery manufacturers.
    International sales represented 57% of net revenue in fiscal 2020, compared with 61% in the prior year. Substantially all sales are denominated in U.S. dollars, except those of our Osaka subsidiary, which invoices in Japanese yen. Beginning in April 2019, we moved Israel out of Rest of world to match the way our sales force is managed.
  questions: |
    On what basis is net revenue attributed to geographic areas? => text("the ship-to location … purchase order")
    What share of net revenue came from international sales in fiscal 2019? => text("61%")
    What does EMEA stand for? => text("Europe, the Middle East and Africa")
    Why did Greater China revenue fall in fiscal 2020? => text("export license restrictions … module makers")
    How much revenue did Germany contribute in fiscal 2018? => text("$41.6 million")
    Which places make up Greater China? => join(text("mainland China"), text("Hong Kong"), text("Taiwan"))
    How are long-lived assets assigned to a region? => text("according to where … physically installed")
    In which currency does the Osaka subsidiary bill its customers? => text("Japanese yen")
    What was the average revenue from Germany in fiscal 2020 and 2019? => average(text("$52.3 million"), text("$47.0 million")) ; million
    What drove the latest increase in German revenue? => text("demand for welding … battery manufacturers")
    How much revenue did the United States contribute in fiscal 2019? => cell("United States", "Fiscal 2019") ; million
    Which country was moved out of Rest of world? => text("Israel")
    What was the reason for moving Israel to another region? => text("to match the … is managed")
    When did the regional reclassification take effect? => text("April 2019")
    What does Greater China include? => text("mainland China, Hong Kong and Taiwan")

- owner: Pellucid Circuits Ltd.
  table: |
    Percent of revenue|2021|2020|2019
    Customer A (1)|24|19|17
    Customer B (2)|13|16|21
    Customer C|11|12|10
  text: |
    Significant customers are defined as those that account for at least one tenth of revenue or of gross receivables in any period presented. The table below lists each such customer's share of consolidated revenue.
    (1) Customer A is a stocking distributor headquartered in Singapore. Its share rose as a result of its merger with another of our distributors in February 2021.
    (2) Figures for Customer B include purchases made on its behalf by contract manufacturers and logistics hubs. Our supply agreement with this customer expires in June 2024 and may be terminated earlier if we miss agreed quality levels for two consecutive quarters.
    Our ten largest customers generated 72%, 69% and 66% of revenue in 2021, 2020 and 2019, respectively. At December 31, 2021, Customer A owed us $18.6 million and Customer B owed us $7.9 million. We limit credit risk by reviewing financial statements regularly and requiring letters of credit from newer accounts. We expect concentration to persist because a small number of handset makers control most of the market.
  questions: |
    What percentage of revenue did the ten largest customers generate in 2020? => text("69%")
    How are significant customers defined? => text("those that account … period presented")
    Where is Customer A headquartered? => text("Singapore")
    What caused Customer A's share to rise? => text("its merger with … February 2021")
    What do the figures for Customer B include? => text("purchases made on … logistics hubs")
    When does the supply agreement with Customer B run out? => text("June 2024")
    Under what condition can the supply agreement be ended early? => text("if we miss … consecutive quarters")
    What was the combined amount owed by Customers A and B at the end of 2021? => text("$18.6 million") + text("$7.9 million") ; million
    How does the company limit its credit risk? => text("by reviewing financial … newer accounts")
    What percentage of revenue did Customer C generate in 2020? => cell("Customer C", "2020") ; percent
    How much did Customer B owe at December 31, 2021? => text("$7.9 million")
    Why is customer concentration expected to continue? => text("a small number … the market")
    What were the shares of the top ten customers in 2021 and 2019, respectively? => join(text("72%"), text("66%"))
    What does the table list? => text("each such customer's … consolidated revenue")
    In which country is Customer C based? => none

- owner: Brindlecote Staffing Solutions, Inc.
  table: |
    In thousands|2019|2018|2017
    Balance at start of year|2,915|2,480|2,204
    Charged to expense (1)|1,862|1,109|987
    Deductions (2)|(1,034)|(674)|(711)
    Balance at end of year|3,743|2,915|2,480
  text: |
    Schedule II — Valuation and Qualifying Accounts
    Activity in the allowance for doubtful accounts is summarized above. We estimate the allowance by applying historical loss rates to each aging category and adding specific reserves for disputed invoices. An account is considered delinquent once it is 60 days past due and is referred to an outside agency after 150 days.
    (1) Recorded within selling, general and administrative expenses. The higher charge in 2019 was attributable to the bankruptcy of a regional hospital group, which filed for protection in September 2019 owing us $0.8 million.
    (2) Deductions represent uncollectible accounts written off, net of recoveries. Recoveries amounted to $126,000, $94,000 and $58,000 in 2019, 2018 and 2017, respectively. Balances are written off when all reasonable collection efforts have been exhausted.
    The schedule omits our reserve for placement fall-offs, which covers refunds due when a candidate leaves within the guarantee period. That reserve, $0.5 million at the end of 2019, is presented in accrued liabilities.
  questions: |
    What do the deductions represent? => text("uncollectible accounts written … of recoveries")
    How is the allowance for doubtful accounts estimated? => text("by applying historical … disputed invoices")
    After how many days is an account sent to an outside agency? => text("150 days")
    What were the recoveries in 2018? => text("$94,000")
    Why was the charge higher in 2019? => text("the bankruptcy of a regional hospital group")
    In which income statement line is bad debt expense recorded? => text("selling, general and administrative expenses")
    What was the amount charged to expense in 2017? => cell("Charged to expense (1)", "2017") ; thousand
    At what point are balances written off? => text("when all reasonable … been exhausted")
    How much did the hospital group owe the company? => text("$0.8 million")
    What were the recoveries in each of 2019, 2018 and 2017? => join(text("$126,000"), text("$94,000"), text("$58,000"))
    What does the reserve for placement fall-offs cover? => text("refunds due when … guarantee period")
    When did the hospital group file for protection? => text("September 2019")
    What was the percentage change in recoveries from 2018 to 2019? => (text("$126,000") - text("$94,000")) / text("$94,000") ; percent
    Where on the balance sheet is the fall-off reserve shown? => text("accrued liabilities")
    When is an account regarded as delinquent? => text("once it is … past due")

- owner: Veltrane Networks N.V.
  table: |
    € thousands|2020|2019
    Interest income|1,204|2,871
    Foreign exchange result (1)|(3,390)|642
    Government grants (2)|2,150|780
    Miscellaneous (3)|915|(204)
    Other income, net|879|4,089
  text: |
    The components of other income, net, are set out in the table. Interest income declined on account of lower deposit rates and the use of cash to repay our term loan.
    (1) Arises mainly from the remeasurement of intercompany loans denominated in Brazilian reais and Turkish lira. The amount is shown after gains on forward contracts of €1.3 million in 2020 and €0.4 million in 2019.
    (2) Grants are received from the Flemish Innovation Fund and are intended to support research into low-power optical switching. They become repayable if headcount at our Ghent laboratory falls below 120 employees before December 2025.
    (3) For 2020, comprises an insurance settlement for flood damage and rent from subleased offices. For 2019, comprises bank guarantee fees and a loss on scrapped test equipment. The insurance settlement, €0.7 million, was collected in November 2020, and no further proceeds are anticipated. The sublease has a remaining term of 28 months.
  questions: |
    Why did interest income decline? => text("lower deposit rates … term loan")
    Who provides the grants? => text("the Flemish Innovation Fund")
    What does the miscellaneous line comprise for 2019? => text("bank guarantee fees … test equipment")
    What were the gains on forward contracts in 2020? => text("€1.3 million")
    What is the main source of the foreign exchange result? => text("the remeasurement of … Turkish lira")
    What are the grants meant to be used for? => text("to support research … optical switching")
    In which currencies are the intercompany loans denominated? => join(text("Brazilian reais"), text("Turkish lira"))
    When would the company have to pay the grants back? => text("if headcount at … December 2025")
    How large was the insurance settlement? => text("€0.7 million")
    What was the change in interest income from 2019 to 2020? => cell("Interest income", "2020") - cell("Interest income", "2019") ; thousand
    What is included in miscellaneous income for 2020? => text("an insurance settlement … subleased offices")
    How much time is left on the sublease? => text("28 months")
    What were total gains on forward contracts over both years? => text("€1.3 million") + text("€0.4 million") ; million
    When was the insurance money collected? => text("November 2020")
    What interest rate did the term loan carry? => none

- owner: Ashlock Data Systems, Inc.
  table: |
    (in millions)|As reported|Adjustments|Under prior guidance
    License revenue (1)|318.6|(27.4)|291.2
    Support revenue|402.1|9.8|411.9
    Sales and marketing (2)|244.7|12.3|257.0
    Net income|88.5|(23.1)|65.4
  text: |
    On February 1, 2018, we adopted Topic 606 using the modified retrospective method, applied to contracts not completed at that date. The table compares our reported fiscal 2019 results with those that Topic 605 would have produced.
    (1) Term license revenue is now recognized upon delivery of the software key; previously it was spread over the arrangement because we lacked vendor-specific objective evidence of fair value for support.
    (2) Commissions on new contracts are now capitalized and amortized over five years, while commissions on renewals are amortized over 18 months. We determined the longer period by considering customer attrition, product life cycles and the pace of technological change.
    Adoption reduced our opening accumulated deficit by $61.5 million, of which $39.2 million related to commissions and the remainder to licenses. It had no effect on cash provided by operating activities. Under a practical expedient, we do not adjust for financing components when payment is expected within one year of delivery.
  questions: |
    Which transition method was used to adopt Topic 606? => text("the modified retrospective method")
    What does the table compare? => text("our reported fiscal … have produced")
    When was the new revenue standard adopted? => text("February 1, 2018")
    How is term license revenue recognized now? => text("upon delivery of the software key")
    Over what period are renewal commissions amortized? => text("18 months")
    Why was term license revenue previously spread over the arrangement? => text("we lacked vendor-specific … for support")
    What factors were considered in setting the five-year amortization period? => text("customer attrition, product … technological change")
    By how much did adoption reduce the opening accumulated deficit? => text("$61.5 million")
    How much of the reduction in accumulated deficit related to licenses? => text("$61.5 million") - text("$39.2 million") ; million
    To which contracts was the standard applied? => text("contracts not completed at that date")
    What would net income have been under prior guidance? => cell("Net income", "Under prior guidance") ; million
    What are the amortization periods for commissions on new contracts and on renewals, respectively? => join(text("five years"), text("18 months"))
    In what circumstances does the company ignore financing components? => text("when payment is … of delivery")
    How much of the opening adjustment related to commissions? => text("$39.2 million")
    How did adoption affect operating cash flow? => text("It had no effect … operating activities")

- owner: Corvendale Technologies Corp.
  table: |
    $000|2018|2017
    Net sales|46,280|91,734
    Operating costs (1)|(44,915)|(86,102)
    Gain on disposal (2)|19,640|0
    Income tax provision|(5,212)|(1,970)
    Income from discontinued operations|15,793|3,662
  text: |
    On July 2, 2018, we sold our Kiosk Printing division to Marlstone Holdings for $74.0 million in cash. We exited the business in order to concentrate our resources on cloud payment software. The sale qualified for discontinued operations treatment since it represented a strategic shift with a major effect on our results.
    (1) Operating costs exclude corporate overhead previously allocated to the division, which now remains in continuing operations. They include interest of $0.6 million and $1.4 million for 2018 and 2017, respectively, allocated on the basis of the debt required to be repaid at closing.
    (2) The gain is stated after legal and advisory fees of $2.9 million.
    Of the price, $5.5 million is held in escrow for 15 months to secure our indemnification obligations for product warranty claims. Under a transition services agreement lasting nine months, we provide the buyer with payroll processing, warehouse space and help desk support.
  questions: |
    Who bought the Kiosk Printing division? => text("Marlstone Holdings")
    Why did the company exit the kiosk business? => text("to concentrate our … payment software")
    What is excluded from operating costs? => text("corporate overhead previously … the division")
    How much interest was allocated to discontinued operations in 2017? => text("$1.4 million")
    Why did the sale qualify as a discontinued operation? => text("it represented a … our results")
    What was the sale price of the division? => text("$74.0 million")
    On what basis was interest allocated? => text("the debt required … at closing")
    What is the purpose of the escrow? => text("to secure our … warranty claims")
    What percentage of the price is held in escrow? => text("$5.5 million") / text("$74.0 million") ; percent
    How long does the transition services agreement last? => text("nine months")
    Which services does the company provide to the buyer? => join(text("payroll processing"), text("warehouse space"), text("help desk support"))
    What were the division's net sales in 2017? => cell("Net sales", "2017") ; thousand
    On what date was the division sold? => text("July 2, 2018")
    How much was spent on legal and advisory fees? => text("$2.9 million")
    How many employees transferred to the buyer? => none

- owner: Nordhavn Microdevices ASA
  table: |
    USD thousands|2022|2021
    Service cost|3,418|3,702
    Interest cost|1,265|804
    Expected return on assets (1)|(1,590)|(1,433)
    Curtailment gain (2)|(922)|0
    Net periodic pension cost|2,171|3,073
  text: |
    We sponsor defined benefit plans for employees in Norway, Switzerland and the Philippines. Benefits depend on years of credited service and average salary during the final three years of employment. Net periodic pension cost was made up as shown above.
    (1) The expected return is derived from long-term forecasts for each asset class, weighted by the target allocation. The rates assumed were 3.9% for 2022 and 3.6% for 2021.
    (2) The gain resulted from the closure of our Cebu test facility, which removed 214 participants from future accrual.
    The discount rate, 2.8% at the end of 2022 against 1.1% a year earlier, is set by reference to yields on high-quality corporate bonds of matching duration. Actuarial losses are amortized only when they exceed ten percent of the greater of the obligation or plan assets. Our funding policy is to contribute the minimum required by local law, and we expect to pay $2.6 million into the plans in 2023.
  questions: |
    In which countries does the company sponsor defined benefit plans? => join(text("Norway"), text("Switzerland"), text("the Philippines"))
    What do pension benefits depend on? => text("years of credited … of employment")
    What rate of return on assets was assumed for 2021? => text("3.6%")
    What gave rise to the curtailment gain? => text("the closure of … test facility")
    How is the expected return on assets derived? => text("from long-term forecasts … target allocation")
    How many participants were removed from future accrual? => text("214")
    What was the service cost in 2022? => cell("Service cost", "2022") ; thousand
    How does the company set its discount rate? => text("by reference to … matching duration")
    What was the discount rate at the end of 2021? => text("1.1%")
    When are actuarial losses amortized? => text("when they exceed … plan assets")
    What is the company's funding policy? => text("to contribute the … local law")
    By how many percentage points did the discount rate increase? => text("2.8%") - text("1.1%") ; percent
    How much does the company expect to contribute in 2023? => text("$2.6 million")
    Where was the test facility that closed? => text("Cebu")
    What was the discount rate at the end of 2022? => text("2.8%")

- owner: Fennimore Learning Cloud, Inc.
  table: |
    In thousands|First quarter|Second quarter (1)|Third quarter|Fourth quarter (2)
    Revenue|58,204|61,377|79,950|66,812
    Gross profit|40,118|42,005|58,631|46,290
    Net income (loss)|(2,306)|(9,874)|8,412|21,560
  text: |
    Selected Quarterly Financial Data (Unaudited)
    The following table sets forth our unaudited operating results for each quarter of 2019. In management's opinion it reflects all normal recurring adjustments necessary for a fair statement. Revenue peaks in the third quarter because school districts place most orders at the start of the academic year.
    (1) Net loss includes a $6.8 million charge for the abandonment of two floors of our Denver headquarters and $1.7 million of severance.
    (2) Net income includes a tax benefit of $19.3 million from the release of our federal valuation allowance. We made the release after concluding that three years of cumulative profits made realization more likely than not.
    Quarterly per share amounts may not add up to the annual figure, as each period is computed independently using its own weighted average share count. Options on 2.4 million shares were omitted from the first-quarter diluted calculation because their effect would have been antidilutive.
  questions: |
    What does the table set forth? => text("our unaudited operating … of 2019")
    Why does revenue peak in the third quarter? => text("school districts place … academic year")
    How much severance was recorded in the second quarter? => text("$1.7 million")
    What was the $6.8 million charge for? => text("the abandonment of … Denver headquarters")
    Where did the fourth-quarter tax benefit come from? => text("the release of … valuation allowance")
    What was the size of the tax benefit in the fourth quarter? => text("$19.3 million")
    Why might the quarterly per share amounts not sum to the annual amount? => text("each period is … share count")
    In which city is the company's head office? => text("Denver")
    What was the total of the abandonment charge and severance? => text("$6.8 million") + text("$1.7 million") ; million
    What was gross profit in the third quarter? => cell("Gross profit", "Third quarter") ; thousand
    Why were options left out of the diluted calculation? => text("their effect would have been antidilutive")
    How many shares under option were omitted in the first quarter? => text("2.4 million")
    Which adjustments are reflected in the quarterly data? => text("all normal recurring … fair statement")
    What were the abandonment charge and the severance cost, respectively? => join(text("$6.8 million"), text("$1.7 million"))
    What was diluted earnings per share for the full year? => none

- owner: Ironvale Mission Services Corporation
  table: |
    (millions)|September 30, 2021|September 30, 2020
    Billed receivables|412|388
    Contract assets (1)|267|219
    Retainage (2)|34|41
    Contract liabilities (3)|(126)|(153)
  text: |
    The timing of revenue recognition, invoicing and collection gives rise to the balances in the table, which are reported net on a contract-by-contract basis.
    (1) Contract assets are rights to payment for completed work that remain conditional on something other than the passage of time. The growth during the year stemmed from the ramp-up of a satellite ground station program and delayed milestone approvals. They are transferred to receivables when the customer accepts the related milestone.
    (2) Retainage is the portion of an invoice that the customer withholds until final inspection, usually 5% of the amount billed. About $11 million is expected to be collected after one year.
    (3) Contract liabilities are advances and billings in excess of costs incurred. They decreased as we worked down a prepayment received from an overseas navy in May 2020.
    Impairments of contract assets were $3 million in fiscal 2021 and $8 million in fiscal 2020; the earlier amount concerned a terminated border radar subcontract.
  questions: |
    What are contract assets? => text("rights to payment … of time")
    What are contract liabilities? => text("advances and billings … costs incurred")
    What percentage of a bill is usually withheld? => text("5%")
    What caused contract assets to grow during the year? => text("the ramp-up of … milestone approvals")
    How much retainage is expected to be collected after one year? => text("$11 million")
    When do contract assets become receivables? => text("when the customer … related milestone")
    What is meant by retainage? => text("the portion of … final inspection")
    What were impairments of contract assets in fiscal 2021 and 2020, respectively? => join(text("$3 million"), text("$8 million"))
    Why did contract liabilities go down? => text("we worked down … May 2020")
    By how much did billed receivables change during the year? => cell("Billed receivables", "September 30, 2021") - cell("Billed receivables", "September 30, 2020") ; million
    Who made the prepayment? => text("an overseas navy")
    What did the fiscal 2020 impairment concern? => text("a terminated border radar subcontract")
    What was the change in impairments from fiscal 2020 to fiscal 2021? => text("$3 million") - text("$8 million") ; million
    When was the prepayment received? => text("May 2020")
    How are the contract balances reported? => text("net on a contract-by-contract basis")

- owner: Sablewick Storage, Inc.
  table: |
    In thousands|Before adoption|Effect of Topic 842|After adoption
    Right-of-use assets (1)|0|48,730|48,730
    Property and equipment (2)|131,406|(22,118)|109,288
    Lease liabilities|0|54,962|54,962
    Deferred rent|6,232|(6,232)|0
  text: |
    The FASB issued ASU 2016-02 in February 2016. It requires lessees to record most leases on the balance sheet and to expand their disclosures. We adopted it on December 30, 2018 without recasting comparative periods.
    (1) Measured as the lease liability less unamortized landlord incentives and accrued rent. Since our leases seldom state an implicit rate, payments were discounted at our incremental borrowing rate, which averaged 5.4%.
    (2) Reflects the derecognition of a build-to-suit campus in Boise, of which we had been the deemed owner during construction. Removing the related financing obligation of $24.6 million produced a credit to retained earnings of $2.5 million.
    We elected the package of practical expedients, which allows us to carry forward earlier conclusions on lease identification, classification and initial direct costs. We did not elect the hindsight expedient. Leases with a term of 12 months or less are expensed on a straight-line basis; the remaining leases had an average life of 6.7 years at adoption.
  questions: |
    When did the FASB issue the leases standard? => text("February 2016")
    What does ASU 2016-02 require of lessees? => text("to record most … their disclosures")
    How were right-of-use assets measured? => text("the lease liability less … accrued rent")
    What was the average incremental borrowing rate? => text("5.4%")
    Why was the incremental borrowing rate used? => text("our leases seldom … implicit rate")
    What does the adjustment to property and equipment reflect? => text("the derecognition of … in Boise")
    How much was credited to retained earnings? => text("$2.5 million")
    What does the package of practical expedients allow the company to do? => text("carry forward earlier … direct costs")
    Which expedient was not elected? => text("the hindsight expedient")
    What were lease liabilities after adoption? => cell("Lease liabilities", "After adoption") ; thousand
    How are short-term leases accounted for? => text("expensed on a straight-line basis")
    When was the standard issued and when was it adopted? => join(text("February 2016"), text("December 30, 2018"))
    By how much did the financing obligation exceed the credit to retained earnings? => text("$24.6 million") - text("$2.5 million") ; million
    What was the average lease life at adoption? => text("6.7 years")
    How much rent expense was recorded in 2018? => none

- owner: Tessaly Workforce Platforms, Inc.
  table: |
    $ millions|Within 12 months|13 to 24 months|Thereafter
    Subscription|684.2|391.5|208.7
    Professional services (1)|57.3|12.6|3.1
    Total obligations|741.5|404.1|211.8
  text: |
    Remaining performance obligations (“RPO”) represent contracted revenue that has not yet been recognized, whether or not it has been invoiced. The table indicates when we expect to convert RPO at April 30, 2022 into revenue.
    (1) Covers fixed-fee implementation projects only. Time-and-materials engagements are omitted because we recognize them in the amount we have the right to invoice.
    Unbilled RPO was $822.9 million at quarter end, up from $701.4 million at January 31, 2022, owing chiefly to a seven-year agreement signed with a national grocery chain. The balance is influenced by seasonality, renewal timing and exchange rates. Contracts in foreign currencies are translated at the spot rate on the last day of the period, and the stronger dollar lowered RPO by $14.2 million in the quarter.
    Government orders are counted only after the agency has appropriated the funds. Unfunded orders totaled $36.0 million, and the weighted average remaining contract life was 2.3 years.
  questions: |
    What do remaining performance obligations represent? => text("contracted revenue that … been invoiced")
    What was unbilled RPO at January 31, 2022? => text("$701.4 million")
    Why are time-and-materials engagements omitted? => text("we recognize them … to invoice")
    What does the professional services line cover? => text("fixed-fee implementation projects")
    What was the main reason for the rise in unbilled RPO? => text("a seven-year agreement … grocery chain")
    Which factors influence the RPO balance? => join(text("seasonality"), text("renewal timing"), text("exchange rates"))
    How are foreign currency contracts translated? => text("at the spot … the period")
    By how much did the stronger dollar lower RPO? => text("$14.2 million")
    How much subscription revenue is expected within 12 months? => cell("Subscription", "Within 12 months") ; million
    When are government orders counted in RPO? => text("after the agency … the funds")
    What was the total of unfunded orders? => text("$36.0 million")
    By what percentage did unbilled RPO grow in the quarter? => (text("$822.9 million") - text("$701.4 million")) / text("$701.4 million") ; percent
    What is the weighted average remaining life of the contracts? => text("2.3 years")
    What does the table indicate? => text("when we expect … into revenue")
    With whom was the seven-year agreement signed? => text("a national grocery chain")

- owner: Okuma Ridge Robotics K.K.
  table: |
    Millions of yen|2020|2019
    Opening warranty accrual|1,842|1,610
    Warranties issued|1,377|1,458
    Changes in estimates (1)|496|(73)
    Claims settled (2)|(1,521)|(1,153)
    Closing warranty accrual|2,194|1,842
  text: |
    Our standard warranty covers defects in materials and workmanship for 24 months on robot arms and 12 months on controllers. We accrue the expected cost at the time of shipment, based on historical failure rates and the average cost of a repair visit.
    (1) The upward revision in 2020 was caused by premature wear in a gearbox seal used in our palletizing models. The downward revision in 2019 was caused by cheaper replacement circuit boards.
    (2) Claims settled consist of parts, field engineers' wages and freight. They are shown before supplier reimbursements of ¥210 million in 2020 and ¥85 million in 2019, which we record only when the supplier has accepted liability in writing.
    Extended warranties are sold separately and do not appear in the table; the fees are deferred and taken to revenue evenly over the coverage period. The seal replacement campaign involves about 3,400 units and should be finished by October 2021.
  questions: |
    What does the standard warranty cover? => text("defects in materials and workmanship")
    How long is the warranty on controllers? => text("12 months")
    What is the warranty accrual based on? => text("historical failure rates … repair visit")
    Why were estimates revised downward in 2019? => text("cheaper replacement circuit boards")
    Why were estimates revised upward in 2020? => text("premature wear in … palletizing models")
    What do claims settled consist of? => text("parts, field engineers' wages and freight")
    How much did suppliers reimburse in 2019? => text("¥85 million")
    When are supplier reimbursements recorded? => text("when the supplier … in writing")
    What are the warranty periods for robot arms and controllers, respectively? => join(text("24 months"), text("12 months"))
    How are extended warranty fees accounted for? => text("deferred and taken … coverage period")
    How many units does the seal replacement campaign involve? => text("about 3,400")
    What was the closing warranty accrual in 2020? => cell("Closing warranty accrual", "2020") ; million
    By how much did supplier reimbursements increase? => text("¥210 million") - text("¥85 million") ; million
    By when should the replacement campaign be complete? => text("October 2021")
    Which supplier made the gearbox seal? => none

- owner: Larkhollow Payments Group, Inc.
  table: |
    (thousands)|2021|2020
    Accrued compensation (1)|38,455|27,190
    Merchant loss reserve (2)|9,074|12,638
    Partner residuals (3)|16,302|13,847
    Sundry accruals|7,719|8,025
  text: |
    Accrued expenses and other current liabilities were composed of the items above at December 31.
    (1) Includes employer payroll taxes of $3.1 million and $6.2 million at the end of 2021 and 2020, respectively, whose payment was postponed under the CARES Act. The final installment falls due on January 3, 2023. Accrued compensation rose overall due to above-target bonus attainment and the addition of 340 employees.
    (2) We are liable for a chargeback when a merchant is unable to refund a disputed card transaction. The reserve is calculated by multiplying the last six months of processing volume by our trailing loss ratio. It was reduced in 2021 following the recovery of our travel and ticketing merchants.
    (3) Residuals are the share of processing fees owed to independent sales organizations for accounts they referred. They are paid monthly in arrears and classified in cost of services.
    No single item within sundry accruals exceeded 5% of total current liabilities.
  questions: |
    Under which law was the payment of payroll taxes postponed? => text("the CARES Act")
    Why did accrued compensation rise? => text("above-target bonus attainment … 340 employees")
    How much payroll tax was postponed at the end of 2020? => text("$6.2 million")
    When is the company liable for a chargeback? => text("when a merchant … card transaction")
    How is the merchant loss reserve calculated? => text("by multiplying the … loss ratio")
    When is the final payroll tax installment due? => text("January 3, 2023")
    What are residuals? => text("the share of … they referred")
    What led to the reduction of the merchant loss reserve in 2021? => text("the recovery of … ticketing merchants")
    How many employees were added? => text("340")
    What was the amount of sundry accruals in 2020? => cell("Sundry accruals", "2020") ; thousand
    How often are residuals paid? => text("monthly in arrears")
    What were the postponed payroll taxes at the end of 2021 and 2020, respectively? => join(text("$3.1 million"), text("$6.2 million"))
    In which expense line are residuals classified? => text("cost of services")
    What was the average postponed payroll tax balance for the two years? => average(text("$3.1 million"), text("$6.2 million")) ; million
    Who receives the residuals? => text("independent sales organizations")
