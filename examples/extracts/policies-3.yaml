- owner: Dunmarrow Breweries plc
  table: |
    Scheme assets, £m|2023|2022
    Insurance policy|212.0|0.0
    Liability-driven investments|148.5|296.3
    Corporate bonds|71.2|139.0
    Property funds|24.8|41.6
  text: |
    Pension scheme assets and funding
    In July 2023 the Trustee paid a premium of £231 million for a bulk annuity covering 3,150 pensioners. The purpose of the buy-in was to remove longevity and investment risk for the oldest section of the membership. The policy is valued at an amount equal to the accounting liability for the benefits insured, and the resulting loss of £19 million was taken to other comprehensive income. It was not treated as a settlement because legal responsibility for paying the pensions stays with the scheme.
    The liability-driven portfolio holds gilts, repurchase agreements and inflation swaps, and hedges 95% of interest rate exposure and 88% of inflation exposure. Property funds are stated at the latest net asset value reported by the manager.
    The triennial valuation at 5 April 2022 revealed a funding shortfall of £34 million. That measure differs from the accounting position since the Trustee is required by law to use prudent rather than best-estimate assumptions. The Company agreed to pay £6.5 million a year until August 2027, although payments are suspended if the funding level exceeds 102% at two successive quarter ends.
  questions: |
    What was the purpose of the buy-in? => text("to remove longevity … the membership")
    How many pensioners does the annuity cover? => text("3,150")
    How is the insurance policy valued? => text("at an amount … benefits insured")
    Why it is not a settlement? => text("legal responsibility for … the scheme")
    What's in the LDI portfolio? => text("gilts, repurchase agreements … inflation swaps")
    How much of the inflation exposure is hedged? => text("88%")
    What were corporate bonds in 2022? => cell("Corporate bonds", "2022") ; million
    Why is the funding deficit different from the accounting number? => text("the Trustee is … best-estimate assumptions")
    Date of the triennial valuation? => text("5 April 2022")
    When can the Company stop paying contributions? => text("if the funding … quarter ends")
    What is the loss as a percentage of the premium? => text("£19 million") / text("£231 million") ; percent
    How much is the annual deficit payment and until when? => join(text("£6.5 million"), text("August 2027"))
    Which insurer wrote the bulk annuity? => none
    On what basis are property funds stated? => text("the latest net … the manager")
    What shortfall did the valuation reveal? => text("£34 million")

- owner: Aubrac Lumière SA
  table: |
    € thousands|Statutory auditor|Network firms
    Certification of parent accounts|410|0
    Certification of subsidiaries|265|590
    Sustainability assurance|85|0
    Other services|38|122
  text: |
    Note 32 – Statutory auditor's remuneration
    Fees are stated before VAT and out-of-pocket expenses, and correspond to the amounts expensed for the financial year whether or not invoiced. The auditor was appointed by the general meeting of 17 May 2021 for a term of six financial years, following a tender in which four firms took part.
    Other services supplied by the statutory auditor concerned comfort letters for the green bond issue and attestations of covenant ratios. Those supplied by network firms concerned vendor due diligence on the street lighting division and payroll compliance in Morocco. The Audit Committee chose the network for the due diligence on the grounds that its existing knowledge of the division allowed a tight timetable to be met. Independence was safeguarded by using a separate team and a second partner review.
    Non-audit fees may not exceed 70% of the average audit fee for the previous three years; the actual ratio was 13% (2022: 21%). Bookkeeping, valuation work and the design of internal controls are prohibited outright. A further €74 thousand (2022: €92 thousand) was paid to unrelated firms for auditing small subsidiaries in Chile and Senegal.
  questions: |
    When was the auditor appointed? => text("17 May 2021")
    What other services did the network firms provide? => text("vendor due diligence … in Morocco")
    What were the statutory auditor's own other services? => text("comfort letters for … covenant ratios")
    Why was the network chosen for due diligence? => text("its existing knowledge … be met")
    How was independence protected? => text("by using a … partner review")
    How long is the mandate? => text("six financial years")
    What is the cap on non-audit fees? => text("70% of the … three years")
    What did the statutory auditor charge for sustainability assurance? => cell("Sustainability assurance", "Statutory auditor") ; thousand
    Which services are forbidden? => text("Bookkeeping, valuation work … internal controls")
    What was the non-audit ratio in 2022? => text("21%")
    Where are the subsidiaries audited by other firms? => join(text("Chile"), text("Senegal"))
    What is the change in fees paid to unrelated firms? => text("€74 thousand") - text("€92 thousand") ; thousand
    How many firms tendered? => text("four")
    What is excluded from the fee figures? => text("VAT and out-of-pocket expenses")
    How much went to unrelated firms this year? => text("€74 thousand")

- owner: Chao Fah Airways Public Company Limited
  table: |
    Million Baht|2023|2022
    Unflown tickets|9,420|6,815
    Frequent flyer miles|3,160|2,980
    Travel vouchers|410|1,275
  text: |
    20. Unearned transportation revenue
    Fares are deferred on sale and taken to income when the passenger is carried. Tickets are valid for 12 months. Breakage, meaning the value of tickets that customers are expected never to use, is recognised in line with the pattern of flights actually flown and is estimated at 3.2% of sales (2022: 4.5%). Change fees are not regarded as a separate service, for the passenger obtains no benefit from them apart from the flight.
    Members of the Orchid Wings programme earn miles on flights and through partner credit cards. The stand-alone value of a mile is determined from the average fare of the seats for which miles are redeemed, reduced for expected expiry. Miles lapse after 36 months, and 18% are assumed to do so. A one-point change in this assumption would alter revenue by Baht 39 million.
    The voucher balance shrank because credits issued for pandemic cancellations were redeemed or reached their final expiry on 30 September 2023. Where the Company sells seats on flights of other carriers it acts as agent, and reports only the commission retained, which was Baht 215 million (2022: Baht 140 million).
  questions: |
    When are fares recognised as income? => text("when the passenger is carried")
    What does breakage mean? => text("the value of … to use")
    What was the breakage rate in 2022? => text("4.5%")
    Why change fees are not a separate service? => text("the passenger obtains … the flight")
    How is the value of a mile determined? => text("from the average … expected expiry")
    After how long do miles lapse? => text("36 months")
    Why did vouchers decrease? => text("credits issued for … September 2023")
    What is the name of the loyalty programme? => text("Orchid Wings")
    What was the balance of unflown tickets in 2023? => cell("Unflown tickets", "2023") ; million
    How is breakage recognised? => text("in line with … actually flown")
    What was the growth rate of agency commission? => (text("Baht 215 million") - text("Baht 140 million")) / text("Baht 140 million") ; percent
    In which two ways do members earn miles? => join(text("on flights", "earn miles"), text("through partner credit cards"))
    How many members does the programme have? => none
    In what situation is the Company an agent? => text("Where the Company … other carriers")
    What share of miles is assumed to expire? => text("18%")

- owner: Saint-Elzéar Equipment Finance Corp.
  table: |
    C$ thousands|2023|2022
    Less than one year|41,200|36,750
    One to three years|62,480|58,110
    More than three years|19,930|22,400
    Unearned finance income|(15,870)|(12,640)
  text: |
    8. The Corporation as lessor
    A contract is classified as a finance lease when it passes substantially all the risks and rewards of ownership to the customer. Indicators include a bargain purchase option or a term covering most of the machine's economic life. Harvesters and excavators are generally placed on such contracts for 54 months, while forklifts are rented under operating leases averaging 20 months.
    The net investment is the total of the payments receivable and the unguaranteed residual value, discounted at the rate implicit in the contract. Finance income is allocated so as to produce a constant periodic return on the outstanding balance. The portfolio yielded 8.9%, 7.4% and 6.8% in 2023, 2022 and 2021, respectively.
    The Corporation limits its residual value risk through buy-back agreements with manufacturers and surcharges for excess operating hours. Unguaranteed residuals were $9.6 million (2022 – $8.0 million) and are compared with auction prices every quarter. Gains on the sale of returned machines narrowed to $1.3 million as new equipment became readily available again and second-hand prices eased. Customers in Quebec account for 57% of the book and those in New Brunswick for 23%.
  questions: |
    When is a contract a finance lease? => text("when it passes … the customer")
    What is the net investment? => text("the total of … in the contract")
    What was the portfolio yield in 2021? => text("6.8%")
    How does the Corporation manage residual value risk? => text("through buy-back agreements … operating hours")
    Average length of forklift rentals? => text("20 months")
    Why did gains on returned machines shrink? => text("new equipment became … prices eased")
    How is finance income allocated? => text("so as to … outstanding balance")
    How much was receivable in less than one year in 2022? => cell("Less than one year", "2022") ; thousand
    Which machines go on finance leases? => join(text("Harvesters"), text("excavators"))
    What are the signs of a finance lease? => text("a bargain purchase … economic life")
    How often are residuals checked against auctions? => text("every quarter")
    What share of the book do Quebec and New Brunswick make together? => text("57%") + text("23%") ; percent
    What were unguaranteed residuals in 2023? => text("$9.6 million")
    What are residuals compared with? => text("auction prices")
    What percent of the book is in New Brunswick? => text("23%")

- owner: Ibarrola Cerámicas, S.A.
  table: |
    Thousands of euros|Carrying amount before test|Recoverable amount
    Castellón tile plant|58,300|44,100
    Puebla sanitaryware plant|21,700|26,900
    Showroom network|9,450|8,200
  text: |
    7.2 Impairment of property, plant and equipment
    Each factory is a cash-generating unit, whereas showrooms are grouped by city because customers commonly browse in one outlet and order in another. A test of the tile plant was triggered by the doubling of gas prices and the closure of the Algerian export market. Its recoverable amount was established as fair value less costs of disposal, on the basis of an appraisal dated 30 November 2023 that relied on recent sales of industrial land and the depreciated replacement cost of the kilns. Costs of disposal, put at 3% of the gross value, cover brokerage, notary fees and site clean-up.
    The loss of €14.2 million was allocated pro rata to buildings and machinery, no asset being reduced below its own market value.
    At the Mexican plant, €3.6 million of a €6.0 million loss booked in 2020 has been reversed. The improvement comes from a five-year supply contract with a North American home improvement chain. Reversals are limited to the carrying amount that would have existed had no loss been recorded. Mexican cash flows were discounted at 13.1% and those of the showrooms at 9.6%.
  questions: |
    Why are showrooms grouped by city? => text("customers commonly browse … in another")
    What triggered the test of the tile plant? => text("the doubling of … export market")
    What is the date of the appraisal? => text("30 November 2023")
    What did the appraisal rely on? => text("recent sales of … the kilns")
    What do costs of disposal cover? => text("brokerage, notary fees … site clean-up")
    How was the loss allocated? => text("pro rata to … and machinery")
    How much was reversed in Mexico? => text("€3.6 million")
    Reason for the reversal? => text("a five-year supply … improvement chain")
    What is the recoverable amount of the showroom network? => cell("Showroom network", "Recoverable amount") ; thousand
    Until what limit an impairment can be reversed? => text("the carrying amount … been recorded")
    What discount rates were used for Mexico and the showrooms? => join(text("13.1%"), text("9.6%"))
    How much of the 2020 loss remains unreversed? => text("€6.0 million") - text("€3.6 million") ; million
    In which year was the Mexican loss first booked? => text("2020")
    What terminal growth rate was used for the showrooms? => none
    How large was this year's loss on the tile plant? => text("€14.2 million")

- owner: Penhallow Water Holdings plc
  table: |
    £m|2024|2023
    Fixed rate debt|1,420|1,265
    Index-linked debt|980|915
    Floating rate debt|310|402
    Gross borrowings|2,710|2,582
  text: |
    Interest rate and inflation risk
    The table gives the profile of borrowings after taking account of swaps. The Group deliberately keeps about a third of its debt linked to inflation, because customer tariffs and the regulatory asset base rise with the same index. Floating rate debt is capped by policy at 20% of the total.
    Swaps with a notional value of £450 million convert variable bank loans to an average fixed rate of 2.35% and are designated as cash flow hedges. A further £200 million, which turn a sterling bond into floating debt, are designated as fair value hedges. The hedging reserve represents the cumulative effective gains on instruments whose hedged payments have yet to occur. Amounts are recycled to finance costs in the periods when the hedged interest is paid. Effectiveness is assessed by comparing each swap with a hypothetical derivative that mirrors the loan.
    The indexation charge fell to £52 million from £118 million, reflecting the retreat of retail price inflation from its peak, slightly offset by a new issue in January 2024. One extra point of inflation would cost £9.8 million a year, and one extra point on SONIA £3.1 million.
  questions: |
    Why does the Group hold inflation-linked debt? => text("customer tariffs and … same index")
    What is the policy limit on floating debt? => text("20%")
    What does the hedging reserve represent? => text("the cumulative effective … to occur")
    How is hedge effectiveness assessed? => text("by comparing each … the loan")
    What fixed rate do the swaps achieve? => text("2.35%")
    Why did the indexation charge fall? => text("the retreat of … January 2024")
    When are amounts recycled out of the reserve? => text("in the periods … is paid")
    What was index-linked debt in 2023? => cell("Index-linked debt", "2023") ; million
    What does the table give? => text("the profile of … of swaps")
    What notional is in fair value hedges? => text("£200 million")
    Total notional of all the swaps? => text("£450 million") + text("£200 million") ; million
    What would a one point rise in SONIA cost? => text("£3.1 million")
    What was the indexation charge this year and last year? => join(text("£52 million"), text("£118 million"))
    What do the £450 million swaps do? => text("convert variable bank … of 2.35%")
    How are the swaps on the bank loans designated? => text("as cash flow hedges")

- owner: Jinhe Lianchuang Battery Holdings Limited
  table: |
    RMB'000|2023|2022
    Current enterprise income tax|84,310|96,720
    Withholding tax|12,500|7,000
    Deferred tax|(9,860)|(4,115)
    Income tax expense|86,950|99,605
  text: |
    10. INCOME TAX
    The Company is incorporated in the Cayman Islands and bears no tax there. No Hong Kong profits tax has been provided as the Group had no assessable profits arising in that territory. Mainland subsidiaries are taxed at the statutory rate of 25%, except that the Changzhou subsidiary pays 15% by virtue of its accreditation as a high and new technology enterprise. The accreditation, renewed in December 2022, is valid for three years and is conditional on research spending remaining above 3% of sales.
    The super deduction is an incentive that lets qualifying research costs be deducted twice in computing taxable profit. Qualifying costs take in engineers' salaries, trial materials and depreciation of laboratory equipment. It saved the Group RMB31.4 million (2022: RMB22.6 million).
    Dividends remitted abroad attract withholding tax at 10%, reduced to 5% where the recipient is a Hong Kong resident and the beneficial owner. No deferred liability has been set up on undistributed earnings of RMB1,870 million. In the opinion of the directors, these funds will be retained to finance the cathode plant in Sichuan.
  questions: |
    Why is no Hong Kong tax provided? => text("the Group had … that territory")
    Why does Changzhou enjoy a lower rate? => text("its accreditation as … technology enterprise")
    Where is the Company incorporated? => text("the Cayman Islands")
    What is the super deduction? => text("an incentive that … taxable profit")
    Which costs qualify for it, the super deduction? => text("engineers' salaries, trial … laboratory equipment")
    How long the accreditation is valid? => text("three years")
    What condition is attached to the accreditation? => text("research spending remaining … of sales")
    What was the withholding tax in 2023? => cell("Withholding tax", "2023") ; thousand
    When does the reduced withholding rate apply? => text("where the recipient … beneficial owner")
    Why no deferred tax on undistributed earnings? => text("these funds will … in Sichuan")
    How much are the undistributed earnings? => text("RMB1,870 million")
    By how much did the super deduction saving increase? => text("RMB31.4 million") - text("RMB22.6 million") ; million
    What are the statutory and the Changzhou tax rates? => join(text("25%"), text("15%"))
    How much will the cathode plant cost? => none
    When was the accreditation renewed? => text("December 2022")

- owner: Wexcombe Industrial Holdings plc
  table: |
    £000|2023|2022
    Final for the prior year|9,840|9,120
    Interim for the current year|4,610|4,375
    Preference dividends|130|130
    Unclaimed dividends forfeited|(46)|(22)
  text: |
    10 Distributions to shareholders
    Final dividends become a liability when they are approved by members at the annual general meeting; interim dividends are recorded only when paid, since the Board may revoke them until that moment. The preference shares carry a cumulative coupon of 6.5%. Dividends left unclaimed for twelve years are forfeited and donated to an engineering apprenticeship charity.
    During the year the directors became aware that the interim dividend of November 2021 had been paid otherwise than in accordance with the Companies Act 2006. Although sufficient reserves existed, the accounts demonstrating this had not been filed with the registrar before payment. A resolution passed on 11 May 2023 released shareholders and directors from any claim for repayment. To prevent a recurrence the Company has introduced a legal checklist signed by the company secretary ahead of each distribution.
    Retained earnings of the parent are £164 million, of which £39 million is not distributable because it arose on an intra-group sale settled by a loan note. Dividend cover, being adjusted earnings per share over the full-year dividend per share, was 2.3 times (2022: 2.6 times).
  questions: |
    When does a final dividend become a liability? => text("when they are … general meeting")
    Why are interims only booked on payment? => text("the Board may … that moment")
    What coupon do the preference shares carry? => text("6.5%")
    What was wrong with the 2021 interim dividend? => text("the accounts demonstrating … before payment")
    What did the resolution do? => text("released shareholders and … for repayment")
    After how many years are unclaimed dividends forfeited? => text("twelve years")
    What control was put in place to stop it happening again? => text("a legal checklist … each distribution")
    How much of the parent's retained earnings is distributable? => text("£164 million") - text("£39 million") ; million
    Why is part of retained earnings not distributable? => text("it arose on … loan note")
    How is dividend cover defined? => text("adjusted earnings per … dividend per share")
    What were the preference dividends in 2023? => cell("Preference dividends", "2023") ; thousand
    When was the resolution passed? => text("11 May 2023")
    Dividend cover in each of the two years? => join(text("2.3 times"), text("2.6 times"))
    Who receives the forfeited dividends? => text("an engineering apprenticeship charity")
    Which law was not complied with? => text("the Companies Act 2006")

- owner: Saarikoski Automation Oyj
  table: |
    EUR million|2023|2022
    Research and development spend|47.5|42.0
    Of which capitalised|13.8|9.1
    Amortisation|7.2|6.6
    Closing carrying amount|36.4|31.7
  text: |
    3.4 Internally generated intangible assets
    Development expenditure is capitalised from the point at which a working prototype has passed the design review and a business case has been approved. The amount carried includes engineering hours, external testing and certification fees, but not general administration or the training of sales staff. Amortisation begins on the first commercial shipment and runs for 4 years for software and 7 years for robot hardware.
    The capitalised share grew because the warehouse picking robot moved out of the research phase in March 2023. Projects not yet available for use, carried at EUR 15.9 million (2022: EUR 8.4 million), are tested annually. One of them, a welding vision sensor, was written off at a cost of EUR 1.9 million after the pilot customer chose a rival technology.
    Fees for configuring cloud applications are expensed, as the Group does not control the underlying code. Such fees came to EUR 2.7 million and related to the new customer management platform. Innovation grants are deducted from the cost of the asset concerned, and must be repaid if the resulting patents are transferred outside Finland within five years.
  questions: |
    From what point is development spend capitalised? => text("a working prototype … been approved")
    What costs are included in the capitalised amount? => text("engineering hours, external … certification fees")
    And which costs are kept out of capitalised development? => text("general administration or … sales staff")
    What is the amortisation period for robot hardware? => text("7 years")
    Why was more capitalised this year? => text("the warehouse picking … March 2023")
    Which project was written off? => text("a welding vision sensor")
    Why was the sensor written off? => text("the pilot customer … rival technology")
    How much was amortisation in 2022? => cell("Amortisation", "2022") ; million
    Why are cloud configuration fees expensed? => text("the Group does … underlying code")
    How much were the cloud fees? => text("EUR 2.7 million")
    In which case grants must be paid back? => text("if the resulting … five years")
    What is the increase in projects not yet available for use? => text("EUR 15.9 million") - text("EUR 8.4 million") ; million
    When does amortisation start? => text("on the first commercial shipment")
    What are the lives of software and hardware respectively? => join(text("4 years"), text("7 years"))
    How much grant money was received in 2023? => none

- owner: Mandalong Freight Rail Limited
  table: |
    $m|FY24|FY23
    Revenue|186.2|241.0
    Expenses|(179.5)|(226.8)
    Remeasurement loss|(28.0)|0.0
    Result before tax|(21.3)|14.2
  text: |
    E2 Discontinued operation
    On 22 February 2024 the Group agreed to sell its road haulage division, so that capital could be concentrated on bulk grain and mineral rail corridors. The division qualifies as discontinued because it is a separate major line of business, and the comparatives have been re-presented. Its results are shown above after eliminating charges from the rail business.
    Assets are classed as held for sale when their value will be recovered principally through a disposal that is highly probable within a year. From then on depreciation stops and they are held at the lower of carrying amount and fair value less costs to sell. The disposal group contains 340 prime movers, eleven depots and the associated employee liabilities; the Dubbo terminal is being kept since it also serves rail customers.
    The agreed price is $132 million, of which $20 million is deferred for 18 months. Completion is subject to clearance by the competition regulator and the novation of two supermarket contracts, and is anticipated in October 2024. Divisional revenue fell owing to flooding on inland highways and the exit from parcel deliveries.
  questions: |
    Why is the road haulage division being sold? => text("so that capital … rail corridors")
    When was the sale agreed? => text("22 February 2024")
    Why does it count as discontinued? => text("it is a separate … of business")
    When are assets classed as held for sale? => text("when their value … a year")
    How are held for sale assets measured? => text("at the lower … to sell")
    What is in the disposal group? => text("340 prime movers … employee liabilities")
    Which terminal is not being sold? => text("Dubbo")
    How much of the price is payable upfront? => text("$132 million") - text("$20 million") ; million
    What conditions remain before completion? => join(text("clearance by the competition regulator"), text("the novation of … supermarket contracts"))
    What was the division's revenue in FY23? => cell("Revenue", "FY23") ; million
    Why the division revenue dropped? => text("flooding on inland … parcel deliveries")
    For how long is part of the price deferred? => text("18 months")
    Expected completion? => text("October 2024")
    Why keep the Dubbo terminal? => text("it also serves rail customers")
    What is the agreed price? => text("$132 million")

- owner: Lusitânia Verde Papel, SGPS
  table: |
    Thousand tonnes of CO2|2023|2022
    Allowances held at start|412|455
    Granted free|520|548
    Purchased|130|60
    Surrendered|(604)|(651)
  text: |
    24. Emission allowances and environmental liabilities
    In the absence of a specific standard, the Group has developed its own policy under IAS 8. Allowances granted free are recorded at nil, and those bought are recorded as intangible assets at acquisition cost. A liability is recognised only when cumulative emissions exceed the free allocation on hand, and is measured at the cost of allowances already bought, with any uncovered balance at the closing market price. That price was €77 per tonne (2022: €84 per tonne).
    Emissions decreased following the conversion of the Aveiro lime kiln to biomass and a six-week maintenance stop at the tissue mill. Allowances for each year must be handed over by 30 September of the next.
    Separately, €5.4 million (2022: €4.5 million) is provided for sealing a sludge landfill and treating contaminated groundwater beneath a former bleaching plant. The figure is supported by a study that an environmental consultancy updates every three years. No provision is made for dismantling the mills themselves, as they stand on freehold land and no closure date can be foreseen.
  questions: |
    Under which standard was the policy developed? => text("IAS 8")
    How are purchased allowances recorded? => text("as intangible assets … acquisition cost")
    When is an emissions liability recognised? => text("only when cumulative … on hand")
    How is that emissions liability measured? => text("at the cost … market price")
    What was the market price at the end of 2022? => text("€84 per tonne")
    Why did emissions go down? => text("the conversion of … tissue mill")
    How many allowances were purchased in 2023? => cell("Purchased", "2023") ; thousand
    What is the environmental provision for? => text("sealing a sludge … bleaching plant")
    Deadline for surrendering allowances? => text("30 September")
    What evidence supports the provision? => text("a study that … three years")
    Why there is no provision for dismantling the mills? => text("they stand on … be foreseen")
    By what percentage did the environmental provision rise? => (text("€5.4 million") - text("€4.5 million")) / text("€4.5 million") ; percent
    State the environmental provision for both years. => join(text("€5.4 million"), text("€4.5 million"))
    How much did the kiln conversion cost? => none
    At what value are free allowances recorded? => text("nil")

- owner: Tanjong Merah Marine Services Ltd
  table: |
    US$'000|2023|2022
    Charter income from associates|6,840|5,210
    Management fees to holding company|1,150|1,080
    Loan to associate|14,000|9,500
    Key management compensation|3,275|2,940
  text: |
    31. Related party balances
    The ultimate holding company is Merah Capital Pte Ltd, which owns 61.4% of the shares. Management fees pay for treasury, legal and information technology support, and are charged at cost plus a mark-up of 5%. Charter rates with associates are set by reference to two independent shipbrokers' quotations.
    The loan to the Indonesian associate was increased to finance the purchase of two anchor-handling tugs. It is secured by a second mortgage over the vessels, bears interest at 7.25% (2022: 5.50%) and is repayable in June 2028. A separate advance of US$2.2 million is regarded as part of the net investment, because settlement is neither planned nor likely in the foreseeable future.
    The Group has stopped recognising its share of the losses of a Vietnamese associate, its interest having been reduced to zero with no obligation to provide further funds. The unrecognised share was US$0.7 million for the year and US$2.8 million cumulatively. Recognition will resume only after later profits have made good those losses. Key management personnel are the directors, the chief financial officer and the heads of the three fleets.
  questions: |
    Who is the ultimate holding company? => text("Merah Capital Pte Ltd")
    What do the management fees pay for? => text("treasury, legal and … technology support")
    How are charter rates with associates set? => text("by reference to … shipbrokers' quotations")
    Why was the loan increased? => text("to finance the … anchor-handling tugs")
    What security is there for the loan? => text("a second mortgage … the vessels")
    When must the loan be repaid? => text("June 2028")
    Why is the advance treated as net investment? => text("settlement is neither … foreseeable future")
    What was key management compensation in 2022? => cell("Key management compensation", "2022") ; thousand
    Why stop picking up the Vietnamese losses? => text("its interest having … further funds")
    What is the cumulative unrecognised loss? => text("US$2.8 million")
    Who counts as key management? => text("the directors, the … three fleets")
    What were the unrecognised losses at the start of the year? => text("US$2.8 million") - text("US$0.7 million") ; million
    What was the loan's interest rate in 2023 and 2022? => join(text("7.25%"), text("5.50%"))
    How much of the shares does the parent own? => text("61.4%")
    When will loss-making associate's results be recognised again? => text("only after later … those losses")

- owner: Brackenholt Construction plc
  table: |
    £m|As reported|Adjustment|Restated
    Revenue|812.4|(9.6)|802.8
    Operating profit|31.0|(12.1)|18.9
    Contract assets|104.7|(9.6)|95.1
    Net assets|188.3|(9.8)|178.5
  text: |
    2. Prior period restatement
    An internal audit in September 2023 found that claims against customers on three hospital contracts had been counted as revenue before their recovery was highly probable. It also found that £2.5 million of subcontractor costs had been moved to unrelated projects in order to conceal overruns. An investigation by outside lawyers, which cost £1.4 million and lasted 14 weeks, concluded that the practice was confined to the Northern building division.
    The table sets out the effect of the corrections on the year ended 31 March 2023. Basic earnings per share were reduced from 24.6p to 14.8p. Cash flows were unaffected. A third balance sheet has not been presented, because the errors had no material bearing on the opening position.
    The root causes were identified as weak challenge of site forecasts and a bonus scheme tied solely to divisional margin. In response, any claim above £250,000 now needs a written legal opinion and sign-off by the group commercial director. The lenders waived the resulting breach of the information undertaking on 8 December 2023, in return for a fee and monthly reporting of contract margins.
  questions: |
    What did internal audit find about the claims? => text("claims against customers … highly probable")
    Why were subcontractor costs moved? => text("to conceal overruns")
    How long did the investigation take? => text("14 weeks")
    Which division was involved? => text("the Northern building division")
    What does the table set out? => text("the effect of … March 2023")
    What is restated operating profit? => cell("Operating profit", "Restated") ; million
    Why no third balance sheet? => text("the errors had … opening position")
    What were the root causes? => text("weak challenge of … divisional margin")
    What does a large claim now need? => text("a written legal … commercial director")
    What was EPS before and after restatement? => join(text("24.6p"), text("14.8p"))
    By what percentage did EPS change on restatement? => (text("14.8p") - text("24.6p")) / text("24.6p") ; percent
    What did the lenders get for the waiver? => text("a fee and … contract margins")
    When was the waiver given? => text("8 December 2023")
    How many employees were dismissed? => none
    What did the lawyers' investigation cost? => text("£1.4 million")

- owner: Weisskamm Logistik SE
  table: |
    € million|2023|2022
    Pensions, Germany|318|287
    Severance, Austria|42|39
    Partial retirement|17|21
    Jubilee awards|11|10
  text: |
    [25] Long-term personnel obligations
    German employees who joined before 2005 have a direct promise of a lifelong pension, the size of which depends on years of service and final pay grade. Later entrants receive a capital account credited with 2.5% of salary. The promises are partly covered by assets in a contractual trust arrangement, whose function is to protect beneficiaries should the employer become insolvent.
    Austrian severance is a statutory lump sum owed on retirement or dismissal to staff hired before 2003, and can reach twelve months' pay. Partial retirement follows the block model, in which an employee works full time for the first half of the period and is released for the second. Top-up payments are accrued in instalments over the working phase. Jubilee awards are paid after 25 years and 40 years with the company.
    Experience losses of €13 million (2022: €20 million) arose because current pensions had to be raised in line with consumer prices by more than had been assumed. Net interest is obtained by applying the opening discount rate to the net liability, and appears in the financial result. Benefit payments of €19 million are expected in 2024.
  questions: |
    What does the size of the German pension depend on? => text("years of service … pay grade")
    What is the trust arrangement for? => text("to protect beneficiaries … become insolvent")
    What percent of salary is credited for later entrants? => text("2.5%")
    What is Austrian severance? => text("a statutory lump … before 2003")
    How does the block model work? => text("an employee works … the second")
    After how many years are jubilee awards paid? => join(text("25 years"), text("40 years"))
    Why were there experience losses? => text("current pensions had … been assumed")
    How is net interest calculated? => text("by applying the … net liability")
    What was the partial retirement obligation in 2022? => cell("Partial retirement", "2022") ; million
    What benefit payments are expected in 2024? => text("€19 million")
    Maximum severance in Austria? => text("twelve months' pay")
    How are top-up payments accrued? => text("in instalments over … working phase")
    What are the total experience losses over both years? => text("€13 million") + text("€20 million") ; million
    In which line is net interest shown? => text("the financial result")
    What were the experience losses in 2022? => text("€20 million")
