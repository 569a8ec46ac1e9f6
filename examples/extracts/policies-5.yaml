- owner: Cressingdale Homes plc
  table: |
    £m|2023|2022
    Opening provision|96.0|41.5
    New buildings identified|22.4|63.0
    Works completed|(18.9)|(9.3)
    Unwinding of discount|3.1|0.8
  text: |
    20. Building safety remediation
    By signing the government's contract on 13 March 2023, the Group committed to fix life-critical fire defects in blocks over 11 metres that it built in the past 30 years. The provision now covers 58 buildings (2022: 47 buildings). Additions were made after intrusive surveys uncovered missing cavity barriers and timber balconies at schemes previously thought compliant.
    For the 21 buildings already tendered, the estimate is taken from contractors' fixed prices. For the others it is extrapolated from the average cost per apartment on finished projects, with a contingency of 12%. The amount allows for scaffolding, professional fees and temporary fire patrols, but not for residents' claims for lost rent.
    Recoveries from architects and cladding installers are recognised only when virtually certain; £4.2 million was received in the year and a further £15.0 million is being pursued. The charge is presented as exceptional in view of its size and its connection with homes sold long ago. Work should be complete within four years, though progress is hampered by a shortage of fire engineers and slow access agreements with freeholders.
  questions: |
    What did the Group commit to do? => text("to fix life-critical … 30 years")
    When was the contract signed? => text("13 March 2023")
    Why were more buildings added? => text("intrusive surveys uncovered … thought compliant")
    How is the cost estimated for buildings not yet tendered? => text("extrapolated from the … of 12%")
    How many buildings are still not tendered? => text("58 buildings") - text("21 buildings")
    What costs are allowed for? => text("scaffolding, professional fees … fire patrols")
    What is left out of the provision? => text("residents' claims for lost rent")
    How much is still being pursued from third parties? => text("£15.0 million")
    From whom are recoveries sought? => join(text("architects"), text("cladding installers"))
    Why is the charge exceptional? => text("its size and … long ago")
    What was the unwinding of discount in 2023? => cell("Unwinding of discount", "2023") ; million
    What is slowing the work down? => text("a shortage of … with freeholders")
    What contingency is applied? => text("12%")
    Which discount rate was used on the provision? => none
    How many buildings were covered in 2022? => text("47 buildings")

- owner: Hoshimura Foods Holdings, Inc.
  table: |
    Billions of yen|Japan|Americas|Asia
    Revenue|412.6|138.9|97.3
    Core operating profit|31.4|15.2|8.8
    Capital expenditure|18.0|12.7|5.1
  text: |
    5. Operating segments
    The reportable segments are components for which separate financial information is available and which the Executive Committee reviews monthly to allocate resources. The Japan segment makes seasonings, frozen dumplings and instant soups. The Americas segment sells noodles and sauces to club stores and restaurants. Thailand, Indonesia and China have been aggregated into Asia because they have similar margins, customers and distribution methods.
    Core operating profit is gross profit less selling, general and administrative expenses, plus equity-method income. It is not affected by impairment losses or gains on land sales. Transfers between segments are priced with reference to prevailing wholesale prices. Unallocated costs of ¥6.3 billion (previous year: ¥5.6 billion) mainly represent basic research and head office functions.
    In April 2023 the export business was moved out of Japan and into the destination regions, to make each regional head accountable for all sales in the territory. Profit in the Americas improved on the strength of two price increases and lower ocean freight, notwithstanding start-up losses at the Georgia factory. One trading house accounted for 13.1% of revenue (previous year: 14.4%).
  questions: |
    Who reviews the segment results? => text("the Executive Committee")
    What does the Japan segment make? => text("seasonings, frozen dumplings … instant soups")
    Why were three countries aggregated? => text("they have similar … distribution methods")
    How is core operating profit defined? => text("gross profit less … equity-method income")
    How are intersegment transfers priced? => text("with reference to … wholesale prices")
    What do unallocated costs represent? => text("basic research and … office functions")
    What was capital expenditure in the Americas? => cell("Capital expenditure", "Americas") ; billion
    Which countries form the Asia segment? => join(text("Thailand"), text("Indonesia"), text("China"))
    When was the export business reallocated? => text("April 2023")
    What was the aim of moving the export business? => text("to make each … the territory")
    Why Americas profit got better? => text("two price increases … Georgia factory")
    How much did unallocated costs rise? => text("¥6.3 billion") - text("¥5.6 billion") ; billion
    What share of revenue came from the largest customer this year? => text("13.1%")
    Unallocated costs in the previous year? => text("¥5.6 billion")
    How often are the segments reviewed? => text("monthly")

- owner: Birrawong Toll Roads Trust
  table: |
    A$m|Eastern Link|Harbour Tunnel
    Concession asset at cost|2,860|1,540
    Accumulated amortisation|(715)|(590)
    Maintenance provision|148|96
  text: |
    B9 Service concession arrangements
    The concessions are accounted for as intangible assets under AASB Interpretation 12, since the Trust's return depends on traffic and the State guarantees no minimum income. Eastern Link expires in 2057 and Harbour Tunnel in 2044, at which point each road must be handed back for no payment and in a specified condition. Amortisation follows actual trips as a proportion of the total trips forecast over the concession.
    Tolls on Eastern Link escalate each quarter by the greater of consumer inflation and 1%. Tolls on the tunnel are reset annually by agreement with the transport minister. If revenue exceeds the original financial model by more than 10%, the State takes 30% of the excess; A$12.5 million (2023: A$7.0 million) was payable under this clause.
    The maintenance provision builds up as the roads are used and covers resurfacing, replacement of ventilation fans and renewal of tolling gantries. Pavement is resurfaced every 11 years. The State may terminate early in the event of prolonged closure or persistent safety breaches. During widening works, construction revenue is recognised at cost with no margin.
  questions: |
    Why are the concessions intangible assets? => text("the Trust's return … minimum income")
    Which pronouncement applies? => text("AASB Interpretation 12")
    When does the tunnel concession end? => text("2044")
    What happens at expiry? => text("each road must … specified condition")
    What is amortisation based on? => text("actual trips as … the concession")
    How do Eastern Link tolls go up? => text("each quarter by … and 1%")
    What does the maintenance provision cover? => text("resurfacing, replacement of … tolling gantries")
    What is the maintenance provision for Harbour Tunnel? => cell("Maintenance provision", "Harbour Tunnel") ; million
    How often is the pavement redone? => text("every 11 years")
    On what grounds can the State terminate? => join(text("prolonged closure"), text("persistent safety breaches"))
    What share of excess revenue goes to the State? => text("30%")
    By how much did the revenue share payable increase? => text("A$12.5 million") - text("A$7.0 million") ; million
    How many trips were made on Eastern Link? => none
    How is construction revenue measured? => text("at cost with no margin")
    When does revenue sharing kick in? => text("If revenue exceeds … than 10%")

- owner: Maison Orvelle Group SA
  table: |
    Brand, € million|Carrying amount|Headroom
    Orvelle|640|1,210
    Casa Tindari|215|34
    Linnet & Rowe|88|0
  text: |
    12.2 Brands with indefinite lives
    A brand is given an indefinite life when it has a long history, an international reputation and legal protection that can be renewed at trivial cost. Other brands are amortised over a maximum of 20 years. Spending on brands created in-house is expensed, because it cannot be distinguished from the cost of developing the business as a whole.
    Values are tested by discounting the royalties that the Group would have to pay if it did not own the name. Royalty rates of 8.0% for leather goods and 4.5% for fragrances were selected from licence agreements observed between unrelated parties. Forecasts extend to ten years instead of the usual five, as repositioning a luxury house takes longer to bear fruit.
    Linnet & Rowe was written down by €27 million (2022: €12 million) in consequence of the withdrawal from American department stores and a muted reception for its menswear line. Its life will be treated as finite from January 2024, adding €4.4 million to yearly amortisation. For Casa Tindari, the recoverable amount would equal the carrying amount if the discount rate rose from 9.2% to 10.1%.
  questions: |
    When does a brand get an indefinite life? => text("when it has … trivial cost")
    Maximum amortisation period for other brands? => text("20 years")
    Why are home-grown brands not capitalised? => text("it cannot be … a whole")
    How are brand values tested? => text("by discounting the … the name")
    What royalty rate is used for fragrances? => text("4.5%")
    Where do the royalty rates come from? => text("licence agreements observed … unrelated parties")
    Why is the forecast longer than five years? => text("repositioning a luxury … bear fruit")
    What is the headroom on Casa Tindari? => cell("Casa Tindari", "Headroom") ; million
    Why was Linnet & Rowe impaired? => text("the withdrawal from … menswear line")
    What is the effect of making its life finite? => text("adding €4.4 million … yearly amortisation")
    What were the write-downs in 2023 and 2022? => join(text("€27 million"), text("€12 million"))
    By how many points can the Casa Tindari discount rate rise before impairment? => text("10.1%") - text("9.2%") ; percent
    What is the break-even discount rate for Casa Tindari? => text("10.1%")
    From when is Linnet & Rowe amortised? => text("January 2024")
    How long do the forecasts run? => text("ten years")

- owner: Ashworthy Recruitment plc
  table: |
    £m|2024|2023
    Temporary placements|684.2|712.5
    Permanent placements|96.8|124.1
    Managed services|41.0|35.6
  text: |
    3. Turnover and net fees
    Turnover from temporary placements includes the wages of the workers supplied, because the Group directs their assignment and is responsible for their performance. It is recorded as hours are worked, and an accrual is made for timesheets received up to three weeks after the year end. Permanent fees, typically 18% of first-year salary, are recorded on the day the candidate starts. Retained executive searches are billed in three stages and recognised as shortlisting, interviews and appointment are each completed.
    Clients are entitled to a partial refund if the candidate leaves within 12 weeks. The related liability of £1.6 million (2023: £2.0 million) is derived from drop-out rates over the previous two years.
    In managed services the Group merely arranges for other agencies to provide staff, and £310 million of pass-through billings is therefore omitted from turnover. Net fees, the Board's preferred measure, are turnover less the pay and social security costs of temporary workers. Permanent income contracted as technology employers froze hiring and candidates grew reluctant to move, with the steepest falls in Ireland and Singapore.
  questions: |
    Why does turnover include the temps' wages? => text("the Group directs … their performance")
    When are permanent fees recorded? => text("on the day … candidate starts")
    What is a typical permanent fee? => text("18% of first-year salary")
    When can a client get a refund? => text("if the candidate … 12 weeks")
    What is the refund liability based on? => text("drop-out rates over … two years")
    What are net fees? => text("turnover less the … temporary workers")
    How much pass-through billing is excluded? => text("£310 million")
    What was the percentage change in managed services turnover? => (cell("Managed services", "2024") - cell("Managed services", "2023")) / cell("Managed services", "2023") ; percent
    Why permanent income fell? => text("technology employers froze … to move")
    Where were the falls steepest? => join(text("Ireland"), text("Singapore"))
    What is the average refund liability over the two years? => average(text("£1.6 million"), text("£2.0 million")) ; million
    Why is the Group an agent in managed services? => text("the Group merely … provide staff")
    How many temporary workers were on assignment? => none
    What's the cut-off for late timesheets? => text("three weeks after … year end")
    What was the refund liability in 2023? => text("£2.0 million")

- owner: Lanka Serendib Tea Estates PLC
  table: |
    Rs. '000|2024|2023
    Immature plantations|412,600|365,200
    Mature plantations|1,284,900|1,240,300
    Timber|958,400|871,000
    Green leaf on bushes|14,700|18,900
  text: |
    14. Bearer plants and consumable assets
    Tea bushes and rubber trees are bearer plants and are carried at cost less depreciation under LKAS 16. The cost of immature fields is made up of land preparation, nursery plants, fertiliser and attributable labour. A field is transferred to the mature category when it is fit for commercial plucking or tapping, after which tea is depreciated over 33 years and rubber over 20 years. Infilling is capitalised only where it raises the yield of the field above its previous standard.
    Timber is valued each year by a chartered valuer on the basis of tree girth, expected volume at felling and state auction prices. Trees on steep slopes and stream banks are left out, since felling there is prohibited by forestry regulations. The discount rate was 17.5% (2023: 24.0%), the reduction mirroring the fall in treasury bond yields after the debt restructuring.
    Unharvested leaf is measured using three days' crop at the bought-leaf formula price. During the year 46 hectares of rubber in Ratnapura were written off, at a cost of Rs. 21 million, due to a fungal leaf disease.
  questions: |
    Which assets are bearer plants? => join(text("Tea bushes"), text("rubber trees"))
    What makes up the cost of immature fields? => text("land preparation, nursery … attributable labour")
    When is a field transferred to mature? => text("when it is fit … or tapping")
    Over how many years rubber is depreciated? => text("20 years")
    When can infilling be capitalised? => text("only where it … previous standard")
    On what basis is timber valued? => text("tree girth, expected … auction prices")
    Why are some trees left out of the valuation? => text("felling there is … forestry regulations")
    What was the value of timber in 2023? => cell("Timber", "2023") ; thousand
    What is this year's discount rate? => text("17.5%")
    Why did the discount rate come down? => text("the fall in … debt restructuring")
    How much longer is the life of tea than rubber? => text("33 years") - text("20 years")
    How is unharvested leaf measured? => text("using three days' … formula price")
    What area was written off? => text("46 hectares")
    Reason for the rubber write-off? => text("a fungal leaf disease")
    Which standard applies to the bushes? => text("LKAS 16")

- owner: Ostergaard Hearing Group A/S
  table: |
    DKK million|Brazil|Poland
    Non-controlling share of profit|24|11
    Dividends to minorities|15|6
    Accumulated interest|132|58
  text: |
    5.3 Non-controlling interests and put options
    Outside shareholders own 30% of the Brazilian clinic chain and 51% of the Polish distributor. The Polish company is consolidated all the same, because a shareholders' agreement lets the Group appoint its management and set its budget. Minority interests are initially measured at their proportionate share of identifiable net assets.
    The Brazilian founders may require the Group to buy their shares at any time from July 2026. The exercise price is set at eight times average operating earnings for the two preceding years, less net debt. A liability of DKK 286 million (2022: DKK 220 million) is carried for the present value of that amount. It increased on the back of faster clinic openings and the passage of time. As IFRS gives no clear guidance, the Group has elected to record such changes directly in equity.
    In May 2023 the remaining 20% of the Korean subsidiary was acquired for DKK 74 million. No goodwill arose, given that purchases which do not alter control are transactions between owners. Cash of DKK 39 million in Brazil can be remitted only after registration with the central bank.
  questions: |
    Why is the Polish company consolidated? => text("a shareholders' agreement … its budget")
    What share of the Brazilian chain do outsiders hold? => text("30%")
    How are minorities measured at first? => text("at their proportionate … net assets")
    From when can the put be exercised? => text("July 2026")
    How is the exercise price determined? => text("eight times average … net debt")
    Why did the put liability increase? => text("faster clinic openings … of time")
    Where are changes in the put liability recorded? => text("directly in equity")
    What dividends went to minorities in Poland? => cell("Dividends to minorities", "Poland") ; million
    What was the percentage increase in the put liability? => (text("DKK 286 million") - text("DKK 220 million")) / text("DKK 220 million") ; percent
    Why no goodwill on the Korean purchase? => text("purchases which do … between owners")
    What stake was bought in Korea and for how much? => join(text("20%"), text("DKK 74 million"))
    What restriction is there on Brazilian cash? => text("can be remitted … central bank")
    How many clinics are there in Brazil? => none
    What was the put liability in 2022? => text("DKK 220 million")
    When did the Korean buy-out take place? => text("May 2023")

- owner: Fenwold Aerostructures plc
  table: |
    £m|2023|2022
    Ordinary trade payables|118.4|109.7
    Payables in the supplier scheme|46.2|31.5
    Accruals|57.9|61.3
    Customer advances|83.0|70.8
  text: |
    19 Payables and supplier finance
    The Group sponsors a scheme through which suppliers can choose to be paid early by a bank at a small discount. It was set up in 2018 to support smaller machining firms through the ramp-up in aircraft build rates. Invoices in the scheme are due after 105 days, against 60 days for comparable suppliers outside it. At the year end 74 suppliers took part and had already drawn £39.8 million.
    The balances are shown as trade payables instead of borrowings. In reaching that judgement the directors noted that the Group gives no security, pays no interest and keeps its right to dispute invoices. They would be reclassified if terms were stretched beyond 150 days. Usage expanded when two titanium forging suppliers joined in the autumn.
    The bank may withdraw the £60 million facility on 30 days' notice, in which case the Group would draw on its committed credit lines to restore normal terms. Customer advances are sums received from airframe makers to fund tooling, and are worked off through a reduction in the price of each shipset delivered.
  questions: |
    Why was the supplier scheme set up? => text("to support smaller … build rates")
    In which year did the scheme begin? => text("2018")
    What are payment terms inside and outside the scheme? => join(text("105 days"), text("60 days"))
    How many suppliers participate? => text("74")
    Why is it trade payables and not debt? => text("the Group gives … dispute invoices")
    What would trigger reclassification? => text("if terms were … 150 days")
    Why did scheme usage grow? => text("two titanium forging … the autumn")
    What were accruals in 2022? => cell("Accruals", "2022") ; million
    What will the Group do if the bank pulls the facility? => text("draw on its … normal terms")
    What are customer advances? => text("sums received from … fund tooling")
    How many extra days of credit does the scheme give? => text("105 days") - text("60 days")
    How much had suppliers already drawn? => text("£39.8 million")
    How are the advances worked off? => text("through a reduction … shipset delivered")
    How big is the facility? => text("£60 million")
    What does the scheme allow suppliers to do? => text("to be paid … small discount")

- owner: Gulf of Bothnia Steel AB
  table: |
    SEK million|2023|2022
    Premiums to multi-employer plan|214|296
    Other defined contribution plans|388|361
    Special payroll tax|146|159
  text: |
    Note 7 Multi-employer pension plan
    Retirement pensions for salaried staff born before 1979 are secured through a mutual insurer. Although this is a defined benefit plan, it is reported as defined contribution, for the insurer is unable to apportion assets and obligations among the participating employers. Premiums are individually calculated and depend on salary, pension already earned and expected remaining service. They dropped in 2023 thanks to a temporary rebate granted out of the insurer's surplus.
    The collective funding ratio is the market value of the insurer's assets as a percentage of its commitments. It stood at 161% at year end (2022: 174%) and is normally allowed to vary between 125% and 175%. Should it fall below that range, the insurer may raise the price of new policies; should it rise above, premiums may be cut or refunded.
    The Group's share of total contributions is 0.42% and its share of active members is 0.37%. Premiums for 2024 are forecast at SEK 235 million. Production workers belong to a separate plan under which the employer's duty ends with paying 4.5% of wages.
  questions: |
    Who is covered by the mutual insurer's plan? => text("salaried staff born before 1979")
    Why is it reported as defined contribution? => text("the insurer is … participating employers")
    What do the premiums depend on? => text("salary, pension already … remaining service")
    Why were premiums lower in 2023? => text("a temporary rebate … insurer's surplus")
    What is the collective funding ratio? => text("the market value … its commitments")
    What was the funding ratio in 2022? => text("174%")
    What is the permitted range for the ratio? => text("between 125% and 175%")
    What may happen if the ratio gets too low? => text("the insurer may … new policies")
    How much was special payroll tax in 2023? => cell("Special payroll tax", "2023") ; million
    Forecast premiums for next year? => text("SEK 235 million")
    What are the Group's shares of contributions and of active members? => join(text("0.42%"), text("0.37%"))
    How many points did the funding ratio change? => text("161%") - text("174%") ; percent
    What would it cost to withdraw from the plan? => none
    What does the employer pay for production workers? => text("4.5% of wages")
    And if the ratio goes above the range, what happens? => text("premiums may be … or refunded")

- owner: Okanagan Crest Apartment REIT
  table: |
    (thousands of dollars)|Q1|Q2|Q3|Q4
    Distributions declared|10,420|10,465|10,510|10,880
    Reinvested in units|1,980|2,015|2,060|690
    Cash flow from operations|9,150|13,740|14,220|12,905
  text: |
    14. Distributions and tax status
    Distributions are set by the trustees having regard to forecast cash flow, mortgage maturities and the capital needs of the buildings. The monthly rate was lifted to $0.062 per unit from $0.060 per unit beginning in October 2023. In the first quarter distributions exceeded operating cash flow, as heating bills and property tax instalments are concentrated in winter; the shortfall was met from the revolving credit line.
    The reinvestment plan was suspended on November 15, 2023 because the units were trading well below net asset value. Exchangeable partnership units are classified as liabilities under IAS 32, and payments on them, totalling $3.1 million, are accordingly shown as interest expense.
    The REIT pays no income tax provided that it distributes all its taxable income and earns at least 90% of its revenue from rents. For unitholders, 64% of the year's distributions was a return of capital, 29% was other income and 7% was capital gains. A return of capital is not taxed on receipt but lowers the holder's cost base.
  questions: |
    What do trustees consider in setting distributions? => text("forecast cash flow … the buildings")
    What is the new monthly rate? => text("$0.062 per unit")
    Why did Q1 distributions exceed cash flow? => text("heating bills and … in winter")
    How was the gap funded? => text("from the revolving credit line")
    When was the reinvestment plan suspended? => text("November 15, 2023")
    Why they stopped the reinvestment plan? => text("the units were … asset value")
    What was cash flow from operations in Q3? => cell("Cash flow from operations", "Q3") ; thousand
    Under which standard are exchangeable units liabilities? => text("IAS 32")
    On what conditions is the REIT free of tax? => text("provided that it … from rents")
    What percentage of distributions was other income? => text("29%")
    How is a return of capital treated for the holder? => text("not taxed on … cost base")
    By what percentage was the monthly rate raised? => (text("$0.062") - text("$0.060")) / text("$0.060") ; percent
    What portions were return of capital and capital gains? => join(text("64%"), text("7%"))
    How are payments on exchangeable units presented? => text("as interest expense")
    How much was paid on exchangeable units? => text("$3.1 million")

- owner: Sundarban Jute & Fibre Ltd.
  table: |
    Taka million|2023|2022
    Export bills|1,265|1,090
    Local customers|430|512
    Cash incentive receivable|218|164
    VAT refundable|97|83
  text: |
    9.00 Accounts and other receivables
    Export bills are considered good as they are backed by irrevocable letters of credit from first-class banks. Local customers are unsecured save for post-dated cheques and the personal guarantees of their proprietors. No amount is due from any director or officer of the Company.
    Cash incentive is a subsidy paid by the government on the repatriated value of diversified jute goods. The rate is 20% for shopping bags and 7% for yarn. It is accrued when export proceeds have been realised and the claim has been certified by an external auditor. The balance has piled up owing to delay in release of budget funds by the ministry, and Tk 61 million has been outstanding for more than one year. Subsequent to the reporting date Tk 45 million was collected.
    A buyer in Sudan owes Tk 38 million, against which Tk 19 million has been provided because the outbreak of conflict has shut the confirming bank. Balance confirmation letters were sent to 85 parties and replies were received from 52 parties; the rest were verified through subsequent receipts and shipping documents.
  questions: |
    Why are export bills considered good? => text("they are backed … first-class banks")
    What security is held from local customers? => text("post-dated cheques and … their proprietors")
    What is cash incentive? => text("a subsidy paid … jute goods")
    What is the incentive rate on yarn? => text("7%")
    When the incentive is accrued? => text("when export proceeds … external auditor")
    Why has the incentive balance built up? => text("delay in release … the ministry")
    How much is older than one year? => text("Tk 61 million")
    How much VAT was refundable in 2022? => cell("VAT refundable", "2022") ; million
    Why was a provision made on the Sudan buyer? => text("the outbreak of … confirming bank")
    What was the confirmation response rate? => text("52 parties") / text("85 parties") ; percent
    How were the non-replies checked? => text("through subsequent receipts … shipping documents")
    What does the Sudanese buyer owe and how much is provided? => join(text("Tk 38 million"), text("Tk 19 million"))
    What credit period is allowed to local customers? => none
    How much was collected after year end? => text("Tk 45 million")
    To how many parties were letters sent? => text("85")

- owner: Tillingbourne Academic Publishing plc
  table: |
    £000|2023|2022
    Group audit|385|310
    Subsidiary audits|142|168
    Interim review|48|45
    Reporting accountant work|260|0
  text: |
    6. Fees payable to the auditor
    The Group audit fee includes £35,000 of overruns agreed after the 2022 accounts were signed, which were incurred in re-testing royalty calculations following a systems fault. The remaining increase is down to the revised auditing standard on risk assessment and pay inflation in the profession. Subsidiary fees are lower because nine UK companies took the exemption from audit in section 479A, supported by a parent guarantee.
    Reporting accountant work consisted of a working capital report for the circular on the sale of the schools division. Its cost was charged against the profit on disposal. The Committee accepted the appointment on the footing that such work is customarily done by the auditor and involves no advocacy. The pension scheme's auditor, a different firm, received £18,000 (2022: £16,000).
    The current firm was first engaged in 2016, and the audit must be put out to tender no later than 2026. Its effectiveness is evaluated through a questionnaire completed by finance staff and a reading of the regulator's inspection reports. Former members of the audit team may not be hired into senior finance roles for two years.
  questions: |
    How much were the overruns? => text("£35,000")
    What caused the audit overruns? => text("re-testing royalty calculations … systems fault")
    Apart from overruns, why did the Group fee go up? => text("the revised auditing … the profession")
    Why are subsidiary fees lower? => text("nine UK companies … parent guarantee")
    What was the reporting accountant work? => text("a working capital … schools division")
    Where was its cost charged, the reporting accountant work? => text("against the profit on disposal")
    What did the interim review cost in 2023? => cell("Interim review", "2023") ; thousand
    Why did the Committee accept the appointment? => text("such work is … no advocacy")
    Latest year for the next tender? => text("2026")
    How is auditor effectiveness evaluated? => text("through a questionnaire … inspection reports")
    What did the pension scheme auditor receive in each year? => join(text("£18,000"), text("£16,000"))
    What was the percentage rise in the pension scheme audit fee? => (text("£18,000") - text("£16,000")) / text("£16,000") ; percent
    How long is the cooling-off period for ex-auditors? => text("two years")
    When was the firm first engaged? => text("2016")
    How many subsidiaries took the audit exemption? => text("nine")

- owner: Helvetia Nova Sport AG
  table: |
    CHF thousand|2023/24|2022/23
    Registrations acquired|38,400|21,900
    Amortisation|24,150|19,600
    Impairment of registrations|3,800|650
    Profit on player sales|29,700|12,300
  text: |
    8 Player registrations
    The cost of a registration comprises the transfer fee, agents' commissions and league levies. It is written off over the player's contract, 3.6 years on average; when a contract is extended, the unamortised balance is spread over the new term. Academy graduates carry no value in the balance sheet. Add-on fees are capitalised once it becomes probable that the appearance target will be reached, and a further CHF 11.2 million (2022/23: CHF 7.5 million) could become payable.
    The first-team squad is tested as a single unit, as no player generates cash flows alone. An individual is taken out of that unit in the case of a career-ending injury or permanent exclusion from selection. This season's impairment concerns two players sold in July 2024 for less than their book value.
    A sale is recognised on the date the international transfer certificate is issued. Instalments receivable beyond a year are discounted at 5.5%. Profit on sales is struck after sell-on payments owed to former clubs, and more than doubled with the departure of a home-grown goalkeeper to England.
  questions: |
    What is in the cost of a registration? => text("the transfer fee … league levies")
    What is the average contract length? => text("3.6 years")
    What happens when a player extends his contract? => text("the unamortised balance … new term")
    When are add-on fees capitalised? => text("once it becomes … be reached")
    Why is the squad tested as one unit? => text("no player generates … flows alone")
    In which cases is a player tested separately? => join(text("a career-ending injury"), text("permanent exclusion from selection"))
    What does this season's impairment relate to? => text("two players sold … book value")
    How much was amortisation in 2022/23? => cell("Amortisation", "2022/23") ; thousand
    At what moment is a sale recognised? => text("on the date … is issued")
    What rate is used to discount instalments? => text("5.5%")
    Why did profit on sales more than double? => text("the departure of … to England")
    How much did possible add-on fees increase? => text("CHF 11.2 million") - text("CHF 7.5 million") ; million
    What is the insured value of the squad? => none
    How much in add-ons could still become payable this season? => text("CHF 11.2 million")
    What is deducted in arriving at profit on sales? => text("sell-on payments owed … former clubs")

- owner: Pilbara Sands Petroleum Limited
  table: |
    US$m|2023|2022
    Opening exploration assets|312|268
    Additions|94|71
    Written off|(57)|(12)
    Moved to development|(120)|(15)
  text: |
    11. Exploration and evaluation
    Expenditure is accumulated by area of interest, that is, a geological basin or permit regarded as a favourable setting for hydrocarbons. It is carried forward so long as tenure is current and either recoupment is expected or active work is continuing. Seismic surveys and costs incurred before a licence is granted are expensed immediately. The Group follows the successful efforts method under AASB 6.
    The Petrel Deep well was written off for US$41 million after it encountered only water-bearing sands. Another US$16 million was expensed on a Timor Sea permit, which the joint venture chose to surrender rather than drill a commitment well. Balances are moved to development when a final investment decision is taken, as happened for the Corella gas field in August 2023.
    Under a farm-out signed in November 2023, a partner will earn 35% of the Bight permit by paying for the next two wells, up to US$80 million. The Group records no gain on such deals and credits any cash against the asset. Minimum work commitments of US$66 million may be varied by negotiation with the titles administrator.
  questions: |
    What is an area of interest? => text("a geological basin … for hydrocarbons")
    Under what conditions is expenditure carried forward? => text("so long as … is continuing")
    Which costs get expensed straight away? => text("Seismic surveys and … is granted")
    What method does the Group follow? => text("the successful efforts method")
    Why was Petrel Deep written off? => text("it encountered only water-bearing sands")
    How much was expensed on the Timor Sea permit? => text("US$16 million")
    When are balances moved to development? => text("when a final … is taken")
    What were additions in 2022? => cell("Additions", "2022") ; million
    Which field was sanctioned, and when? => join(text("the Corella gas field"), text("August 2023"))
    How will the partner earn its interest? => text("by paying for … US$80 million")
    How much larger was the Petrel Deep write-off than the Timor Sea one? => text("US$41 million") - text("US$16 million") ; million
    What stake will the farm-in partner get? => text("35%")
    How are farm-outs accounted for? => text("records no gain … the asset")
    How much are the minimum work commitments? => text("US$66 million")
    How can the commitments be changed? => text("by negotiation with … titles administrator")
