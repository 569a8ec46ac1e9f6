- owner: Vantorre Biosciences SA
  table: |
    Unused tax losses, € thousand|2023|2022
    Expiring within five years|8,300|6,150
    Expiring after five years|19,740|21,020
    No expiry|64,900|55,480
  text: |
    11.3 Deferred tax assets
    Deferred tax is measured at the rates enacted or substantively enacted by the closing date that will apply when the differences reverse. An asset of €7.6 million (2022: €2.9 million) has been recognised for losses of the Belgian parent, which was loss-making until 2021. Management considers recovery probable in view of the royalty agreement signed in June 2023 and the end of spending on the phase III trial. The assessment rests on a business plan limited to four years and weighted for the probability of regulatory approval.
    No asset is carried for the Spanish subsidiary, given that it has no marketed product and no taxable differences against which to set its losses. The unrecognised benefit amounts to €15.1 million (2022: €17.4 million).
    Local law restricts the annual use of losses to €1 million plus 70% of the remaining taxable profit, and they would be forfeited upon a change of control that lacks a genuine economic purpose. Other temporary differences relate to capitalised patent costs, share options and accrued holiday pay. Assets and liabilities are offset where they are levied by the same authority on the same entity.
  questions: |
    Why does management think the parent's losses are recoverable? => text("the royalty agreement … III trial")
    At what rates is deferred tax measured? => text("the rates enacted … differences reverse")
    How much benefit is unrecognised in 2023? => text("€15.1 million")
    Why nothing is recognised for Spain? => text("it has no marketed … its losses")
    Until when was the parent loss-making? => text("2021")
    What is the recoverability assessment based on? => text("a business plan … regulatory approval")
    What amount of losses had no expiry in 2023? => cell("No expiry", "2023") ; thousand
    In which case the losses would be lost? => text("upon a change … economic purpose")
    What do the other temporary differences relate to? => text("capitalised patent costs … holiday pay")
    What asset was recognised in 2023 and 2022 respectively? => join(text("€7.6 million"), text("€2.9 million"))
    When was the royalty deal signed? => text("June 2023")
    How much did the recognised asset go up? => text("€7.6 million") - text("€2.9 million") ; million
    When are deferred tax balances netted? => text("where they are … same entity")
    What royalty rate does the agreement carry? => none
    How many years does the business plan run? => text("four years")

- owner: Pellingford Travel Group plc
  table: |
    £m|Redundancy|Onerous contracts|Legal claims
    At 1 October 2022|3.2|7.9|4.4
    Charged|11.6|2.3|1.8
    Paid|(6.1)|(3.5)|(0.7)
    At 30 September 2023|8.7|6.7|5.5
  text: |
    22 Provisions for liabilities
    Redundancy. In January 2023 the Board announced the closure of 64 high street branches and the call centre in Swindon, affecting some 530 roles. The decision was prompted by the continuing migration of bookings to the website and mobile app. A constructive obligation is treated as arising once a detailed formal plan exists and its main features have been communicated to those affected. The provision does not include retraining or relocation of continuing staff.
    Onerous contracts. These are guaranteed hotel room commitments in Tunisia and Egypt that are not expected to be filled. They are provided for at the lower of the cost of fulfilling the contract and the penalty for leaving it, and will unwind over three summer seasons.
    Legal claims. The balance covers customer illness cases and compensation for delayed flights, and is estimated from the number of open files and the average settlement achieved in the last 18 months. Claims typically take 2.5 years to resolve. Were the average settlement to be 10% higher, a further £0.6 million would be needed. Discounting has not been applied as its effect would be immaterial.
  questions: |
    How many branches are closing? => text("64")
    What prompted the closures? => text("the continuing migration … mobile app")
    When does a constructive obligation arise? => text("once a detailed … those affected")
    What is not included in the redundancy provision? => text("retraining or relocation … continuing staff")
    What are the onerous contracts? => text("guaranteed hotel room … be filled")
    Where is the call centre? => text("Swindon")
    How is the onerous contract provision measured? => text("at the lower … leaving it")
    How much was charged for legal claims? => cell("Charged", "Legal claims") ; million
    How long do claims usually take? => text("2.5 years")
    How did they estimate the legal provision? => text("from the number … 18 months")
    In which countries are the hotel commitments? => join(text("Tunisia"), text("Egypt"))
    Why are the provisions not discounted? => text("its effect would be immaterial")
    Roles affected per branch closed? => text("530") / text("64")
    When did the Board announce the restructuring? => text("January 2023")
    What extra would be needed if settlements were 10% higher? => text("£0.6 million")

- owner: Narmada Vale Textiles Limited
  table: |
    ₹ crore|31 March 2024|31 March 2023
    Present value of obligation|86.4|74.9
    Fair value of plan assets|61.2|58.3
    Net liability|25.2|16.6
  text: |
    Note 34: Gratuity
    In accordance with Ind AS 19, the Company accounts for gratuity as a defined benefit plan. Every employee who has completed five years of continuous service is entitled on leaving to fifteen days' last drawn salary for each completed year. The plan is funded through a group policy with a life insurer, administered by an approved trust.
    The valuation used a discount rate of 7.15% (previous year 7.45%), fixed by reference to market yields on government securities at the balance sheet date. Salary escalation of 8.0% (previous year 7.0%) takes account of inflation, seniority, promotion and the supply of skilled weavers. Attrition is taken at 12% for mill workers and 6% for office staff.
    The actuarial loss for the year is mainly on account of the wage settlement reached with the union at Surat and the softening of bond yields. Remeasurements are recognised in other comprehensive income and are never reclassified. Investment risk denotes the chance that the insurer credits a return below the discount rate; liquidity risk denotes the chance that many employees resign together before funds can be released. The weighted average duration of the obligation is 7.8 years.
  questions: |
    Who is eligible for gratuity? => text("Every employee who … continuous service")
    What does an employee get on leaving? => text("fifteen days' last … completed year")
    Kindly tell the discount rate of previous year. => text("7.45%")
    How is the plan funded? => text("through a group … approved trust")
    What factors does salary escalation take into account? => text("inflation, seniority, promotion … skilled weavers")
    What is the attrition rate for office staff? => text("6%")
    Why was there an actuarial loss? => text("the wage settlement … bond yields")
    What is investment risk here? => text("the chance that the insurer … discount rate")
    What is the duration of the obligation? => text("7.8 years")
    What was the percentage change in the net liability? => (cell("Net liability", "31 March 2024") - cell("Net liability", "31 March 2023")) / cell("Net liability", "31 March 2023") ; percent
    Under which standard is gratuity accounted for? => text("Ind AS 19")
    The discount rate is fixed with reference to what? => text("market yields on … sheet date")
    What salary growth was assumed this year and last? => join(text("8.0%"), text("7.0%"))
    By how many points did the discount rate fall? => text("7.45%") - text("7.15%") ; percent
    What contribution is expected next year? => none
    Where do remeasurements go? => text("other comprehensive income")

- owner: Castelmoro Telecomunicazioni S.p.A.
  table: |
    € million|2023|2022
    Costs to obtain contracts|146|131
    Costs to fulfil contracts|58|64
    Contract assets|92|77
    Contract liabilities|203|188
  text: |
    6. Contract balances and costs
    Where a handset is sold together with airtime, the total price is allocated between the two in proportion to their stand-alone selling prices. A contract asset results when the revenue attributed to the device exceeds the amount paid at the till; it is transferred to receivables as monthly bills are issued. Contract liabilities are made up of unused prepaid credit and activation fees billed in advance. Of the opening liability, €161 million (2022: €149 million) was released to revenue.
    Costs to obtain contracts are commissions paid to dealers and bonuses paid to the direct sales force. Costs to fulfil contracts are technician visits and cabling needed to connect a home to fibre. The former are amortised over 30 months and the latter over 72 months, periods that correspond to the expected life of the customer relationship in each business. The fibre period was lengthened from 60 months with effect from 1 July 2023, following evidence of lower churn in areas where copper has been switched off.
    As a practical expedient, no financing component is separated if the customer pays within one year of delivery.
  questions: |
    How is the bundle price split between phone and airtime? => text("in proportion to … selling prices")
    When does a contract asset arise? => text("when the revenue … the till")
    What are contract liabilities made up of? => text("unused prepaid credit … in advance")
    Over how long are costs to obtain contracts amortised? => text("30 months")
    What are costs to fulfil contracts? => text("technician visits and … to fibre")
    Why was the fibre period lengthened? => text("evidence of lower … switched off")
    How much of the opening liability became revenue in 2022? => text("€149 million")
    How much were contract assets in 2023? => cell("Contract assets", "2023") ; million
    From when did the new period apply? => text("1 July 2023")
    By how many months was the fibre period extended? => text("72 months") - text("60 months")
    When is the financing component ignored? => text("if the customer … of delivery")
    What do the amortisation periods correspond to? => text("the expected life … each business")
    What was the old amortisation period for fibre? => text("60 months")
    Which two kinds of payment are capitalised as costs to obtain contracts? => join(text("commissions paid to dealers"), text("bonuses paid to … sales force"))
    Revenue released from the opening liability in 2023? => text("€161 million")

- owner: Tamarack Ridge Pipelines Ltd.
  table: |
    ($ millions)|Q1|Q2|Q3|Q4
    Share of joint venture earnings|12.4|9.8|3.1|13.6
    Distributions received|15.0|15.0|8.0|16.5
    Contributions made|2.0|6.5|11.0|4.0
  text: |
    7. Joint arrangements
    The Company classifies each arrangement according to its legal form, the contractual terms and whether the parties take substantially all of the output. The 50% interest in Peace Bend Storage is a joint venture, because the partners have rights only to the net assets of a separate partnership. The 62.5% interest in the Kettle Lateral is a joint operation, for which the Company records its own share of assets, liabilities, revenues and expenses line by line. Despite holding a majority, it does not control the lateral: capital budgets and tolls require the unanimous consent of all three owners.
    Third-quarter earnings were depressed by a 19-day shutdown during the Alberta wildfires and the related cost of evacuating staff. Contributions were used to develop two additional salt caverns, scheduled to enter service in November 2025.
    The carrying amount of the venture exceeds the Company's share of its book equity by $44 million (2022 – $47 million). This difference represents the value ascribed to long-term shipper contracts on acquisition. The Company has committed a further $38 million and has guaranteed $25 million of the venture's letters of credit.
  questions: |
    Why is Peace Bend Storage a joint venture? => text("the partners have … separate partnership")
    What is the interest in the Kettle Lateral? => text("62.5%")
    Why no control over the lateral even with majority? => text("capital budgets and … three owners")
    What hurt earnings in Q3? => text("a 19-day shutdown … evacuating staff")
    What were the contributions used for? => text("to develop two … salt caverns")
    When will the caverns enter service? => text("November 2025")
    What were the distributions received in Q3? => cell("Distributions received", "Q3") ; million
    What does the excess over book equity represent? => text("the value ascribed … on acquisition")
    How much has been guaranteed? => text("$25 million")
    On what basis are arrangements classified? => text("its legal form … the output")
    What is the sum of the further commitment and the guarantee? => text("$38 million") + text("$25 million") ; million
    What does the Company record for the joint operation? => text("its own share … by line")
    Name the two joint arrangements. => join(text("Peace Bend Storage"), text("Kettle Lateral"))
    What is the capacity of the new caverns? => none
    What was the excess over book equity in 2022? => text("$47 million")

- owner: Oakhanger Software plc
  table: |
    Valuation inputs|Performance plan|Sharesave
    Share price at grant (pence)|642|618
    Exercise price (pence)|0|494
    Expected volatility (%)|34|31
    Fair value per award (pence)|471|208
  text: |
    27. Share-based payments
    Awards under the Performance Plan vest after three years, subject to growth in recurring revenue and total shareholder return against a peer group, and executive directors must then hold the shares for another two years. The Sharesave scheme is open to all UK staff with at least six months' service, who may save up to £500 a month towards options priced at a 20% discount.
    Performance awards are valued with a Monte Carlo simulation and Sharesave options with a binomial model. Expected volatility was determined by examining daily share price movements over a period equal to the life of the award. Market conditions are built into the grant-date value, while non-market conditions are dealt with by revising the number of awards expected to vest at each reporting date.
    The expense was £5.8 million (2022: £7.3 million), the reduction being caused by lapses on the departure of two senior executives and a lower vesting estimate for the 2021 grant. If an employee stops saving, the remaining charge is accelerated and recognised at once. The employee benefit trust, which held 1,240,000 shares at the year end, exists to satisfy awards without diluting existing investors.
  questions: |
    What are the vesting conditions of the Performance Plan? => text("growth in recurring … peer group")
    Who can join Sharesave? => text("all UK staff … months' service")
    Maximum monthly saving? => text("£500")
    Which model values the Sharesave options? => text("a binomial model")
    How was expected volatility determined? => text("by examining daily … the award")
    Why is the expense lower this year? => text("lapses on the … 2021 grant")
    What is the fair value per Sharesave award, in pence? => cell("Fair value per award (pence)", "Sharesave")
    How are non-market conditions handled? => text("by revising the … reporting date")
    How many shares did the trust hold? => text("1,240,000")
    What happens when somebody stops saving? => text("the remaining charge … at once")
    What is the purpose of the employee benefit trust? => text("to satisfy awards … existing investors")
    What was the percentage change in the expense? => (text("£5.8 million") - text("£7.3 million")) / text("£7.3 million") ; percent
    How long are the vesting period and the holding period? => join(text("three years"), text("two years"))
    At what discount are the options priced? => text("20%")
    What was the 2022 share-based payment expense? => text("£7.3 million")

- owner: Fjellvik Havbruk ASA
  table: |
    NOK million|2023|2022
    Cost of fish in sea|2,140|1,865
    Fair value adjustment|918|1,102
    Smolt and roe|274|231
    Biological assets|3,332|3,198
  text: |
    Note 13 Biological assets
    Salmon in the sea are carried at fair value less costs to sell under IAS 41. Smolt and roe are kept at cost, as little biological transformation has taken place and no active market exists. Fish are considered ready for harvest at a live weight of 4.8 kg, normally reached 16 months after release.
    The valuation model starts from quoted forward prices for the month of planned harvest, with deductions for gutting, freight to Oslo and quality downgrades. Cash flows are discounted at 5% per month, a rate intended to capture biological risk, a notional licence rent and the time value of money. Normal mortality is assumed to be 1.1% per month in the northern region and 1.6% in the western region.
    Mortality is classed as an incident when a site loses more than 3% of its stock in a single month. Incident costs were NOK 96 million in 2023, against NOK 41 million in 2022 and NOK 58 million in 2021. The sharp rise is explained by jellyfish attacks in the autumn and winter sores at two sites. A price change of NOK 2 per kg would move the valuation by NOK 112 million.
  questions: |
    Why are smolt kept at cost? => text("little biological transformation … market exists")
    At what weight is a fish ready for harvest? => text("4.8 kg")
    What does the discount rate capture? => text("biological risk, a … of money")
    What is deducted from the forward price? => text("gutting, freight to … quality downgrades")
    What normal mortality is assumed in the west? => text("1.6%")
    When does mortality count as an incident? => text("when a site … single month")
    What were incident costs in 2021? => text("NOK 58 million")
    Why incident costs were so much higher? => text("jellyfish attacks in … two sites")
    What was the fair value adjustment in 2022? => cell("Fair value adjustment", "2022") ; million
    How are salmon in the sea measured? => text("at fair value … to sell")
    Average incident costs for 2023 and 2022? => average(text("NOK 96 million"), text("NOK 41 million")) ; million
    Which standard governs the fish valuation? => text("IAS 41")
    What is the starting point of the model? => text("quoted forward prices … planned harvest")
    What are the mortality assumptions for the northern and western regions? => join(text("1.1%"), text("1.6%"))
    How much did insurers pay for the jellyfish losses? => none
    How long after release do fish reach harvest size? => text("16 months")

- owner: Marrowgate Building Society
  table: |
    £m|Gross loans|Allowance
    Stage 1|4,812|2.1
    Stage 2|655|9.4
    Stage 3|48|7.7
  text: |
    Impairment of residential mortgages
    Loans move from Stage 1 to Stage 2 if their lifetime probability of default has doubled since origination or they are 30 days in arrears. Stage 3 contains accounts that are three payments behind, in possession or subject to bankruptcy proceedings. An account returns to a better stage only after a probation period of 12 months.
    Loss given default is the shortfall expected after selling the property, allowing for a forced sale discount and legal costs. Exposure at default is the projected balance at the point of failure, including unpaid interest. Four economic scenarios are used, with the base, upside, downside and severe cases weighted at 50%, 10%, 25% and 15% respectively. The weights are approved quarterly by the Credit Risk Committee.
    Post-model adjustments totalled £4.6 million (2022: £3.5 million). An affordability overlay of £3.4 million is held because the models were built in a period of low rates and do not capture the payment shock on refinancing. The remaining £1.2 million addresses flats with combustible cladding that may prove difficult to sell. Forbearance offered to members includes term extensions, temporary interest-only periods and payment holidays.
  questions: |
    What makes a loan move to Stage 2? => text("if their lifetime … in arrears")
    What is loss given default? => text("the shortfall expected … legal costs")
    What weight has the downside scenario? => text("25%")
    Who approves the scenario weights? => text("the Credit Risk Committee")
    Why is an affordability overlay held? => text("the models were … on refinancing")
    Which accounts are in Stage 3? => text("accounts that are … bankruptcy proceedings")
    How long is the probation period? => text("12 months")
    What is the allowance on Stage 2 loans? => cell("Stage 2", "Allowance") ; million
    Explain exposure at default please. => text("the projected balance … unpaid interest")
    What forms of forbearance are offered? => join(text("term extensions"), text("temporary interest-only periods"), text("payment holidays"))
    What proportion of post-model adjustments is the affordability overlay? => text("£3.4 million") / text("£4.6 million") ; percent
    What is the £1.2 million adjustment for? => text("flats with combustible … to sell")
    Total post-model adjustments in 2022? => text("£3.5 million")
    How many economic scenarios are there? => text("Four")
    How much is held for cladding? => text("£1.2 million")

- owner: Hanbit Daeyang Shipping Co., Ltd.
  table: |
    In billions of won|2023|2022
    Container vessels|3,420|3,115
    Bulk carriers|1,086|1,240
    Dry-docking component|142|118
    Vessels under construction|765|390
  text: |
    10. Vessels
    Vessels are depreciated on a straight-line basis over 25 years from delivery by the yard. Residual value is estimated as the lightweight tonnage of the ship multiplied by the ten-year average price of scrap steel. Expenditure on dry-docking is treated as a separate component and written off over the interval to the next survey, generally 5 years, whereas routine repairs and the replacement of stores are expensed as incurred.
    From 1 January 2023 the Group shortened the lives of nine older bulk carriers to 20 years. Management took this step because the ships cannot meet tightening carbon intensity rules without uneconomic modification. As a consequence annual depreciation increased by ₩37 billion and the gain on a later disposal was correspondingly higher.
    Vessels under construction represent instalments paid on six methanol-fuelled ships, together with supervision fees and capitalised interest. Borrowing costs of ₩21 billion (2022: ₩8 billion) were capitalised at a rate of 5.3% (2022: 3.6%). Capitalisation ceases when sea trials are complete and the ship is accepted. The first delivery, from a yard in Geoje, is scheduled for May 2025.
  questions: |
    How is residual value estimated? => text("the lightweight tonnage … scrap steel")
    What is the normal useful life of a vessel? => text("25 years")
    Why were the bulk carriers' lives shortened? => text("the ships cannot … uneconomic modification")
    What was the impact of the shorter lives? => text("annual depreciation increased … correspondingly higher")
    Which costs are expensed as incurred? => text("routine repairs and … of stores")
    What do vessels under construction represent? => text("instalments paid on … capitalised interest")
    What was the capitalisation rate in 2022? => text("3.6%")
    When does interest capitalisation stop? => text("when sea trials … is accepted")
    By how much did container vessels increase? => cell("Container vessels", "2023") - cell("Container vessels", "2022") ; billion
    How many ships had their life changed? => text("nine")
    How much interest was capitalised in both years together? => text("₩21 billion") + text("₩8 billion") ; billion
    Where and when is the first new ship delivered? => join(text("Geoje"), text("May 2025"))
    How is dry-docking spend accounted for? => text("treated as a … next survey")
    What is the contract price of each methanol ship? => none
    Borrowing costs capitalised in 2023? => text("₩21 billion")

- owner: Lindqvarn Medical AB
  table: |
    SEK m|Fair value acquired
    Customer relationships|310
    Technology|185
    Net working capital|64
    Deferred tax|(102)
    Goodwill|523
  text: |
    Note 4 Business combinations
    On 3 April 2023 the Group bought 90% of Ortivale Oy, a maker of surgical navigation cameras based in Tampere, in order to broaden its offering to orthopaedic clinics and gain a direct sales channel in Finland. Goodwill is attributable to the assembled engineering team and anticipated savings in purchasing, and is not deductible for tax.
    The price comprised cash of SEK 790 million and contingent consideration valued at SEK 140 million. The latter becomes payable if the next-generation camera obtains US clearance before the end of 2025, and is capped at SEK 200 million. Customer relationships were valued using the multi-period excess earnings method and technology using the relief-from-royalty method; they are being amortised over 12 years and 8 years respectively.
    The allocation remains provisional, since the review of product liability exposures has not been finished. Transaction costs of SEK 14 million, consisting of due diligence fees and transfer tax, were charged to administrative expenses. The business has contributed sales of SEK 176 million since completion; had it been owned from the start of the year, the figure would have been SEK 229 million.
  questions: |
    Why did the Group buy Ortivale? => text("to broaden its … in Finland")
    What is the goodwill attributable to? => text("the assembled engineering … in purchasing")
    Acquisition date? => text("3 April 2023")
    Under what condition is the earn-out paid? => text("if the next-generation … of 2025")
    How was the technology valued? => text("the relief-from-royalty method")
    Over how many years is technology amortised? => text("8 years")
    Why is the PPA still provisional? => text("the review of … been finished")
    What was the total purchase price? => text("SEK 790 million") + text("SEK 140 million") ; million
    What did transaction costs consist of? => text("due diligence fees … transfer tax")
    What fair value was given to customer relationships? => cell("Customer relationships", "Fair value acquired") ; million
    What kind of company is Ortivale? => text("a maker of … in Tampere")
    What is the maximum contingent consideration? => text("SEK 200 million")
    What were the sales since completion and on a full-year basis? => join(text("SEK 176 million"), text("SEK 229 million"))
    How big a stake was acquired? => text("90%")
    To which line were deal costs charged? => text("administrative expenses")

- owner: Corrimal Downs Healthcare Limited
  table: |
    $'000|2024|2023
    Annual leave|18,640|17,210
    Long service leave, current|9,305|8,770
    Long service leave, non-current|4,118|3,902
    Wage remediation|6,200|0
  text: |
    B6 Employee entitlements
    Annual leave is measured at the undiscounted amounts expected to be paid, inclusive of on-costs. On-costs are superannuation, payroll tax and workers' compensation premiums. Long service leave is discounted using high quality corporate bond yields, and its measurement gives consideration to future wage levels, staff turnover and periods of service. Wages are assumed to grow by 3.75% (2023: 3.25%).
    Leave is presented as current wherever the Group has no right to defer settlement beyond twelve months, which for long service leave is the case after seven years' employment in Victoria and ten years' in Queensland. On past experience, $11.3 million of the current balance will not be taken in the coming year.
    A payroll review begun in October 2023 identified underpayments to about 2,900 current and former nurses. The errors stemmed from incorrect configuration of overtime and shift allowances in the rostering system. The estimate comprises back pay of $5.1 million and interest of $1.1 million, but makes no allowance for any penalty that the regulator may seek. The Group expects to complete the repayments by March 2025.
  questions: |
    What are on-costs? => text("superannuation, payroll tax … compensation premiums")
    How is annual leave measured? => text("at the undiscounted … of on-costs")
    What caused the underpayments? => text("incorrect configuration of … rostering system")
    How many nurses were underpaid? => text("about 2,900")
    What wage growth was assumed in 2024? => text("3.75%")
    When is leave classified as current? => text("wherever the Group … twelve months")
    What is not allowed for in the remediation estimate? => text("any penalty that … may seek")
    What was the annual leave liability in 2023? => cell("Annual leave", "2023") ; thousand
    By when will staff be repaid? => text("March 2025")
    Which things are considered to measure long service leave? => text("future wage levels … of service")
    What are the back pay and interest amounts? => join(text("$5.1 million"), text("$1.1 million"))
    What is interest as a percentage of back pay? => text("$1.1 million") / text("$5.1 million") ; percent
    What yields are used for discounting? => text("high quality corporate bond yields")
    How much of the current leave won't be taken next year? => text("$11.3 million")
    What did the payroll review cost in adviser fees? => none
    When did the payroll review start? => text("October 2023")

- owner: Thornecliffe Hotels plc
  table: |
    £m|Base case|Downside case
    Lowest liquidity|142|58
    Peak net debt|310|394
    Capital expenditure|75|40
  text: |
    1.2 Going concern
    The directors have reviewed forecasts for the period to 30 June 2025. The base case is built on the approved budget, updated for bookings taken in the first eight weeks of the year, and has occupancy averaging 78%. The downside case assumes a recession in which corporate travel contracts sharply and energy costs return to their peak, with occupancy of 66%.
    A reverse stress test was also run to identify the fall in revenue that would exhaust covenant headroom. It showed that revenue would have to drop by 31% for a full year. The directors regard that as remote, since a decline of such size has occurred only when hotels were closed by law. Mitigating actions within their control include deferring refurbishments, freezing recruitment and suspending the dividend; the sale of freeholds, which could raise £120 million, has not been counted because it depends on the appetite of third parties.
    The £90 million bond maturing in November 2024 is to be repaid from a term loan signed on 19 February 2024. Accordingly, the directors have identified no material uncertainty.
  questions: |
    Up to what date does the going concern review run? => text("30 June 2025")
    What is the base case built on? => text("the approved budget … of the year")
    What does the downside case assume? => text("a recession in … their peak")
    Why was a reverse stress test performed? => text("to identify the … covenant headroom")
    How far must revenue fall to use up headroom? => text("31%")
    Why do directors think this is remote? => text("a decline of … by law")
    What mitigating actions are available? => text("deferring refurbishments, freezing … the dividend")
    What is the lowest liquidity in the downside case? => cell("Lowest liquidity", "Downside case") ; million
    Why freehold sales are not counted? => text("it depends on … third parties")
    What is the occupancy in the base and downside cases? => join(text("78%"), text("66%"))
    When does the bond mature? => text("November 2024")
    How will the bond be repaid? => text("from a term … February 2024")
    What is the gap in occupancy between the two cases? => text("78%") - text("66%") ; percent
    How much could selling freeholds bring in? => text("£120 million")
    Size of the maturing bond? => text("£90 million")

- owner: Rheinauer Kabelwerke GmbH
  table: |
    EUR thousand|2023|2022
    Receivables sold and derecognised|48,900|39,200
    Receivables sold but retained|7,350|9,800
    Continuing involvement|1,470|1,180
  text: |
    (18) Transfers of financial assets
    The Group sells trade receivables on a revolving basis so as to smooth the working capital swings caused by copper purchases. Under the German programme, limited to EUR 60 million, the bank assumes the entire default risk, and the invoices are removed from the balance sheet. Under the Polish programme, limited to EUR 15 million, they remain on the balance sheet because the factor may return any invoice unpaid after 90 days. The cash advanced in Poland is reported under current financial liabilities.
    The continuing involvement corresponds to the maximum interest the Group must bear if customers pay late. The bank withholds 8% of the purchase price as security for rebates, credit notes and other dilutions, and releases it once the customer has settled in full.
    Factoring charges climbed to EUR 2.3 million from EUR 0.9 million, driven by higher Euribor fixings and the addition of two automotive customers to the pool. The Group continues to handle dunning and collection, for which it earns no separate fee. The German agreement runs until September 2026 and can be ended by either side on three months' notice.
  questions: |
    Why does the Group sell its receivables? => text("to smooth the … copper purchases")
    Why are the Polish receivables not derecognised? => text("the factor may … 90 days")
    What is the limit of the German programme? => text("EUR 60 million")
    What is the continuing involvement? => text("the maximum interest … pay late")
    How much of the price does the bank hold back? => text("8%")
    For what is the holdback? => text("as security for … other dilutions")
    What pushed factoring charges up? => text("higher Euribor fixings … the pool")
    What is the combined limit of both programmes? => text("EUR 60 million") + text("EUR 15 million") ; million
    How much was sold and derecognised in 2022? => cell("Receivables sold and derecognised", "2022") ; thousand
    When is the retention released? => text("once the customer … in full")
    Until when does the German agreement run? => text("September 2026")
    Which tasks does the Group still do itself? => join(text("dunning"), text("collection"))
    Where is the Polish cash advance reported? => text("under current financial liabilities")
    When does the Polish programme expire? => none
    What were factoring charges in the previous year? => text("EUR 0.9 million")

- owner: Kauri Point Energy Limited
  table: |
    NZ$m|2024|2023
    Net debt|1,184|1,032
    Equity|2,410|2,465
    Total capital|3,594|3,497
  text: |
    D1 Capital management
    The Group's objectives in managing capital are to keep an investment grade credit rating and to fund new generation without calling on shareholders. Capital is monitored through the gearing ratio, calculated as net debt divided by the sum of net debt and equity. The Board's target band is 25% to 40%, and the outcome was 32.9% (2023: 29.5%). The ratio moved up as a result of construction spending on the Waiharo wind farm and a downward revaluation of the hydro stations.
    Net debt comprises bonds, commercial paper and bank loans at face value, less cash on hand. Cash lodged with the futures exchange, NZ$46 million at balance date (2023: NZ$28 million), is not deducted, as it is unavailable for general use.
    The rating agency treats half of the NZ$300 million capital bonds as equity. Those bonds rank behind all other creditors and allow interest to be deferred for up to five years. Under its negative pledge deed the Group may not grant security over more than 5% of total tangible assets. The rating of BBB+ was reaffirmed in December 2023.
  questions: |
    What are the capital management objectives? => text("to keep an … on shareholders")
    How is gearing calculated? => text("net debt divided … and equity")
    What is the Board's target for gearing? => text("25% to 40%")
    Why did gearing increase? => text("construction spending on … hydro stations")
    What does net debt comprise? => text("bonds, commercial paper … on hand")
    Why is the exchange cash not netted off? => text("it is unavailable … general use")
    What was equity in 2024? => cell("Equity", "2024") ; million
    What is the credit rating? => text("BBB+")
    How long can interest on capital bonds be deferred? => text("up to five years")
    What restriction is in the negative pledge? => text("the Group may … tangible assets")
    Gearing for 2024 and 2023? => join(text("32.9%"), text("29.5%"))
    How much more cash was lodged with the exchange than last year? => text("NZ$46 million") - text("NZ$28 million") ; million
    When was the rating reaffirmed? => text("December 2023")
    How do the capital bonds rank? => text("behind all other creditors")
    How much capital bonds are on issue? => text("NZ$300 million")
