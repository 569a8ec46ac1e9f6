- owner: Nordhavn Feeder Line A/S
  table: |
    DKK million|2024|2023
    Ships on time charter|2,140|2,860
    Leased containers|615|702
    Depots and offices|188|173
    Lease liabilities|2,943|3,735
  text: |
    Chartered-in tonnage
    Time charter hire is split between a lease component and a service component, and only the former is capitalised. The service component is the part of the hire that pays for crew, lubricants and technical upkeep. It is estimated from the running costs of comparable ships that we own, and amounted to DKK 486 million in 2024 and DKK 531 million in 2023. Charters of twelve months or less are expensed directly.
    Lease liabilities came down as expensive charters fixed during the freight boom expired and were replaced by shorter ones. Extension options with undiscounted payments of DKK 920 million are not included, their rates being well above the current market. We reassess options whenever a ship is assigned to a new long-term service.
    Three vessels are sublet to a competitor for the whole of their remaining term. These sublets are finance leases, so the right-of-use assets were replaced by a receivable and a loss of DKK 74 million was recorded. No hire is payable while a ship is off-hire through breakdown or dry-docking. The average borrowing rate applied to new charters was 5.9%, and to new container leases 5.3%.
  questions: |
    What is the service component? => text("the part of … technical upkeep")
    How is the service component estimated? => text("from the running … we own")
    How much was the service component in 2023? => text("DKK 531 million")
    Why did lease liabilities come down? => text("expensive charters fixed … shorter ones")
    Why are extension options left out? => text("their rates being … current market")
    When are options reassessed? => text("whenever a ship … long-term service")
    What was the liability for leased containers in 2024? => cell("Leased containers", "2024") ; million
    How many vessels are sublet? => text("Three")
    What loss arose on the sublets? => text("DKK 74 million")
    When is no hire due? => text("while a ship … or dry-docking")
    What rates were applied to new charters and new container leases? => join(text("5.9%"), text("5.3%"))
    Which charters go straight to expense? => text("Charters of twelve … or less")
    What was the change in the service component? => text("DKK 486 million") - text("DKK 531 million") ; million
    Value of the excluded extension payments? => text("DKK 920 million")
    How much sublet income is expected next year? => none

- owner: Thornbury Vale Housing Association
  table: |
    £'000|2024|2023
    Cladding replacement|21,400|26,900
    Fire doors and alarms|4,750|3,300
    Interim safety patrols|610|1,480
    Grant receivable|(8,200)|(9,650)
  text: |
    Building safety liabilities
    Intrusive surveys have been completed on 37 blocks, of which 12 need remedial work. We provide for costs only where we have told leaseholders in writing that they will not be charged, thereby creating a constructive obligation. Works to rented homes are instead capitalised as they are carried out. Estimates rest on tendered prices plus a 15% allowance for hidden defects.
    Spending on patrols dropped after linked alarm systems were installed in the four tallest towers. We are pursuing the original contractors for £13.6 million, alleging defective cavity barriers and the use of combustible insulation. One claim was settled in January 2024 for £2.9 million; the others are contingent assets.
    Our funders have agreed a carve-out that removes up to £30 million of safety spending from the interest cover test until March 2027. Cover was 148% with the carve-out and 103% without it, compared with a minimum of 110%. Affected blocks are given no value as loan security until a fire engineer has certified the external walls. The programme should be finished by December 2026.
  questions: |
    How many blocks need remedial work? => text("12")
    When does the association provide for costs? => text("only where we … be charged")
    What are the estimates based on? => text("tendered prices plus … hidden defects")
    Why did patrol spending drop? => text("linked alarm systems … tallest towers")
    What is alleged against the contractors? => text("defective cavity barriers … combustible insulation")
    For how much was one claim settled? => text("£2.9 million")
    What was provided for cladding replacement in 2023? => cell("Cladding replacement", "2023") ; thousand
    What does the carve-out do? => text("removes up to … March 2027")
    What was interest cover with and without the carve-out? => join(text("148%"), text("103%"))
    Until when are affected blocks worthless as security? => text("until a fire … external walls")
    When should the works be done? => text("December 2026")
    What share of surveyed blocks need work? => text("12") / text("37") ; percent
    Minimum interest cover required? => text("110%")
    How are works on rented homes accounted for? => text("capitalised as they … carried out")
    How much is being claimed from contractors? => text("£13.6 million")

- owner: Sierra Madrona Electric Corporation
  table: |
    $ millions|2024|2023
    Accrued wildfire claims|1,460|2,210
    Insurance receivable|380|720
    Recovery bonds outstanding|1,175|1,240
  text: |
    Wildfire Claims and Recovery Bonds
    State investigators concluded that the 2021 Coyote Ridge fire was ignited by a dead pine falling onto one of our distribution lines. The fire burned 63,000 acres and destroyed 1,140 structures. Under state law a utility can be held liable for property damage without proof of negligence. The accrual covers claims by homeowners, subrogated insurers and public agencies, and excludes fines and punitive damages. We added $190 million to it in 2024 and $340 million in 2023 as individual settlements came in above our earlier assumptions.
    In 2022 a special purpose subsidiary issued recovery bonds at an average rate of 4.7% to spread the cost to customers over a longer period. The bonds are secured by recovery property, which is the irrevocable right to collect a dedicated charge on electricity bills. The charge is trued up at least annually to correct for over- or under-collection. Bondholders have no recourse to the utility itself.
    Our liability cover for the current policy year is $900 million, above a self-insured retention of $100 million. The deadline for filing new claims passed on September 14, 2024.
  questions: |
    What started the Coyote Ridge fire? => text("a dead pine … distribution lines")
    How many structures were destroyed? => text("1,140")
    Whose claims does the accrual cover? => join(text("homeowners"), text("subrogated insurers"), text("public agencies"))
    What does the accrual exclude? => text("fines and punitive damages")
    Why was the accrual topped up? => text("individual settlements came … earlier assumptions")
    Why were recovery bonds issued? => text("to spread the … longer period")
    What is recovery property? => text("the irrevocable right … electricity bills")
    By how much did accrued wildfire claims fall? => cell("Accrued wildfire claims", "2023") - cell("Accrued wildfire claims", "2024") ; million
    What's the point of the true-up? => text("to correct for … or under-collection")
    Self-insured retention? => text("$100 million")
    When was the claims deadline? => text("September 14, 2024")
    How much was added to the accrual in the two years together? => text("$190 million") + text("$340 million") ; million
    What rate do the recovery bonds pay? => text("4.7%")
    Who issued the bonds? => text("a special purpose subsidiary")
    How large a fine has the regulator proposed? => none

- owner: Calyx Analog Devices Holdings
  table: |
    $ millions|2024|2023
    Term loan B|1,620|1,845
    Covenant EBITDA|438|512
    Permitted add-backs|57|31
    Netted cash|150|150
  text: |
    Term Loan Prepayments and Restricted Payments
    The term loan was incurred in 2021 to acquire a radio-frequency filter business, and amortizes at 1% a year. We must also prepay it with 50% of excess cash flow, a share that steps down to 25% when first lien leverage is below 3.0 times. Excess cash flow is defined as EBITDA less cash interest, taxes, capital spending and increases in working capital. The sweep paid in 2024 was $96 million, and voluntary prepayments added $110 million. No sweep will be due in 2025 because voluntary payments are credited against it.
    Proceeds of asset sales must be offered to lenders unless they are reinvested in the business within 15 months. Add-backs to EBITDA comprise restructuring charges, share-based pay and projected synergies, and are capped at 20% of the total. They were larger this year due to the shutdown of our six-inch fab in Oregon.
    Dividends may be paid from a general basket of $125 million and from a builder basket that grows with half of cumulative net income. The agreement forbids the transfer of material patents to unrestricted subsidiaries.
  questions: |
    Why was the term loan taken on? => text("to acquire a … filter business")
    How is excess cash flow defined? => text("EBITDA less cash … working capital")
    When does the sweep step down? => text("when first lien … 3.0 times")
    How much was the 2024 sweep? => text("$96 million")
    Why is no sweep due in 2025? => text("voluntary payments are … against it")
    How long do they have to reinvest sale proceeds? => text("15 months")
    What do the add-backs comprise? => text("restructuring charges, share-based … projected synergies")
    Why were add-backs bigger? => text("the shutdown of … in Oregon")
    What was covenant EBITDA in 2023? => cell("Covenant EBITDA", "2023") ; million
    What is the cap on add-backs? => text("20%")
    What were sweep and voluntary prepayments combined? => text("$96 million") + text("$110 million") ; million
    What are the initial and reduced sweep percentages? => join(text("50%"), text("25%"))
    How does the builder basket grow? => text("with half of … net income")
    What transfer is forbidden? => text("material patents to unrestricted subsidiaries")
    Size of the general dividend basket? => text("$125 million")

- owner: Maison Verdelle Chocolats SA
  table: |
    CHF thousand|2023|2022
    Loan from founding family|24,000|18,000
    Beans bought from associate|37,650|28,910
    Rent paid to family company|1,320|1,290
    Advances to associate|5,400|3,850
  text: |
    Dealings with shareholders and associates
    The founding family, which holds 61% of the votes, increased its loan in October 2023 to help meet margin calls on cocoa futures. The loan bears 3.75%, the maximum rate accepted by the tax authorities for shareholder debt, and has no fixed maturity. It is subordinated, and our banks count it as equity provided that no repayment is made before the syndicated loan expires.
    About a fifth of our beans come from Cacao Bandama SARL, a 30%-owned exporter in Ivory Coast. Purchases are priced at the London futures quotation plus a premium for certified origin. Advances to the associate pre-finance the main harvest and are recovered by deduction from invoices, normally within four months. An allowance of CHF 420 thousand (2022: CHF 150 thousand) was set against them after heavy rain and crop disease delayed deliveries.
    The Fribourg factory is rented from a family company until 2038. The rent is reviewed every five years by an independent surveyor. Directors with an interest in a transaction must leave the meeting and abstain from the vote.
  questions: |
    Why did the family increase its loan? => text("to help meet … cocoa futures")
    What interest does the family loan bear? => text("3.75%")
    On what condition do banks treat the loan as equity? => text("no repayment is … loan expires")
    What's the name of the associate? => text("Cacao Bandama SARL")
    How are bean purchases priced? => text("at the London … certified origin")
    How are the advances recovered? => text("by deduction from invoices")
    Why was an allowance made? => text("heavy rain and … delayed deliveries")
    How much rent was paid to the family company in 2022? => cell("Rent paid to family company", "2022") ; thousand
    What was the allowance in 2023 and 2022? => join(text("CHF 420 thousand"), text("CHF 150 thousand"))
    Until when is the factory rented? => text("2038")
    What must conflicted directors do? => text("leave the meeting … the vote")
    Family's voting share? => text("61%")
    How much did the allowance rise? => text("CHF 420 thousand") - text("CHF 150 thousand") ; thousand
    Who reviews the rent? => text("an independent surveyor")
    What dividend did the associate pay? => none

- owner: Granite Fork Savings Financial
  table: |
    Dollars in thousands|2023|2022
    Fixed-rate advances|410,000|225,000
    Putable advances|75,000|0
    Brokered certificates|168,300|52,700
    Junior subordinated debentures|30,900|30,900
  text: |
    Wholesale Funding
    Advances from our regional home loan bank are collateralized by a blanket lien on residential and multifamily mortgages. Remaining capacity was $612.0 million at December 31, 2023, and a further $240.0 million was available at the discount window. We borrowed more during the year to replace deposits that migrated to money market funds. Putable advances carry a lower coupon because the lender may demand repayment quarterly after a one-year lockout.
    As a member we must own stock in the home loan bank equal to 4.5% of our advances. The stock is carried at cost, as it can be redeemed only at par and has no market. Our ability to accept brokered certificates depends on remaining well capitalized under regulatory standards.
    The debentures were issued in 2005 to a statutory trust and mature in 2035. We may defer interest for up to 20 consecutive quarters, during which time we could not pay common dividends or repurchase shares. The highest month-end balance of short-term borrowings was $295.0 million in 2023 and $140.0 million in 2022, and their average cost was 5.21% and 2.34%, respectively.
  questions: |
    What collateralizes the advances? => text("a blanket lien … multifamily mortgages")
    How much was available at the discount window? => text("$240.0 million")
    Why did the bank borrow more? => text("to replace deposits … market funds")
    Why are putable advances cheaper? => text("the lender may … one-year lockout")
    Why is the home loan bank stock held at cost? => text("it can be … no market")
    What does access to brokered deposits depend on? => text("remaining well capitalized … regulatory standards")
    What was the increase in brokered certificates? => cell("Brokered certificates", "2023") - cell("Brokered certificates", "2022") ; thousand
    For how long can debenture interest be deferred? => text("up to 20 consecutive quarters")
    What's the consequence of deferring interest? => text("we could not … repurchase shares")
    What did short-term borrowings cost on average in 2022? => text("2.34%")
    In which years were the debentures issued and due? => join(text("2005"), text("2035"))
    What is total unused borrowing capacity? => text("$612.0 million") + text("$240.0 million") ; million
    Peak month-end short-term borrowings in 2023? => text("$295.0 million")
    How much stock must a member hold? => text("4.5% of our advances")
    To whom were the debentures issued? => text("a statutory trust")

- owner: Okeanis Vehicle Carriers Pte. Ltd.
  table: |
    US$'000|2024|2023
    Fuel swaps|(2,340)|1,870
    Freight forwards|910|(460)
    Carbon allowance futures|(1,150)|0
  text: |
    Bunker and emissions exposure
    Roughly 70% of our fuel bill is passed to customers through bunker adjustment clauses, which reprice freight with a lag of one quarter. Swaps are used for the rest, and covered 96,000 tonnes at an average US$571 per tonne (2023: 74,000 tonnes at US$608). We hedge only the crude oil component of the fuel price, because contracts on low-sulphur marine fuel are illiquid beyond six months. Ineffectiveness arises from differences in delivery port and changes in the timing of voyages. The table gives the net fair value of each class of contract at 31 December.
    From January 2024 we must surrender allowances for carbon emitted on voyages to and from European ports. The obligation covers 40% of such emissions in the first year and 70% in the second. The liability is measured at the cost of allowances already held and at market price for any shortfall. First surrender is due by 30 September 2025.
    Freight forwards are held for trading and are subject to a stop-loss limit of US$3 million set by the board. Fuel swaps turned into a liability after oil prices slid on weak Chinese demand.
  questions: |
    How is most of the fuel bill passed on? => text("through bunker adjustment clauses")
    How many tonnes were hedged in 2023? => text("74,000")
    Why is only the crude component hedged? => text("contracts on low-sulphur … six months")
    What are the sources of ineffectiveness? => join(text("differences in delivery port"), text("changes in the … of voyages"))
    What does the table give? => text("the net fair … of contract")
    For what must allowances be surrendered? => text("carbon emitted on … European ports")
    How is the emissions liability measured? => text("at the cost … any shortfall")
    When is the first surrender due? => text("30 September 2025")
    What was the fair value of freight forwards in 2024? => cell("Freight forwards", "2024") ; thousand
    What's the stop-loss limit? => text("US$3 million")
    Why did the fuel swaps become a liability? => text("oil prices slid … Chinese demand")
    How much lower is the average hedge price than in 2023? => text("US$608") - text("US$571")
    How long is the repricing lag? => text("one quarter")
    What share of emissions is covered in year one? => text("40%")
    How many allowances does the company hold? => none

- owner: Ridgepole Commercial Mortgage Trust
  table: |
    Risk rating|Number of loans|Principal ($m)
    Low|9|512
    Moderate|41|2,930
    Elevated|7|684
    Impaired|3|297
  text: |
    Troubled Loans and Foreclosed Real Estate
    Each loan is rated quarterly on the basis of debt yield, sponsor strength and progress against the business plan. Impaired loans are collateral dependent, meaning that repayment is expected to come substantially from selling the property. Their specific reserve is the excess of amortized cost over the appraised value less selling costs, and stood at $88 million, up from $41 million. Interest received on them is applied to reduce principal.
    We modified five loans in 2024, typically granting a longer term and a partial deferral of interest. Borrowers contributed $63 million of fresh equity in return. Most of the stress is in office buildings, where remote working and costly tenant fit-outs have eroded cash flow.
    On August 8, 2024 we took title to a Minneapolis tower by deed in lieu of foreclosure. It was recorded at $54 million, using a capitalization rate of 9.25% and a discount rate of 11.0%, against a loan balance of $92 million. We intend to hold the building until occupancy recovers to at least 80%. Defaulted loans must be removed from our securitization vehicles to keep the par value test in compliance.
  questions: |
    What are the loan ratings based on? => text("debt yield, sponsor … business plan")
    What does collateral dependent mean? => text("repayment is expected … the property")
    How is the specific reserve calculated? => text("the excess of … selling costs")
    What's done with interest on impaired loans? => text("applied to reduce principal")
    What concessions did modified loans get? => text("a longer term … of interest")
    How much new equity did borrowers put in? => text("$63 million")
    Why are offices under stress? => text("remote working and … cash flow")
    How much principal is rated elevated? => cell("Elevated", "Principal ($m)") ; million
    When did the Trust take over the tower? => text("August 8, 2024")
    What cap rate and discount rate valued the tower? => join(text("9.25%"), text("11.0%"))
    What was the shortfall on the Minneapolis loan? => text("$92 million") - text("$54 million") ; million
    How long will the building be held? => text("until occupancy recovers … least 80%")
    Why are defaulted loans taken out of the securitizations? => text("to keep the … in compliance")
    Current specific reserve? => text("$88 million")
    In which city is the foreclosed building? => text("Minneapolis")

- owner: Blackthorn Seam Coal Inc.
  table: |
    In thousands|Face amount|Collateral posted
    Reclamation bonds|386,000|112,400
    Black lung self-insurance|64,500|21,000
    Rail and port guarantees|28,200|9,700
  text: |
    Financial Assurance and Take-or-Pay Contracts
    Mining permits require us to post bonds guaranteeing that disturbed land will be regraded, replanted and its water treated. The face amount is higher than our recorded reclamation liability of $214.0 million since regulators assume immediate closure and the use of outside contractors. Several insurers have left the market in response to investor pressure over thermal coal, and our average premium has climbed to 2.9% from 1.8%.
    In May 2023 we reached an accord with our remaining sureties, who agreed to make no further collateral demands through December 2026. We in turn pay $6.0 million each quarter into a sinking fund and may not repurchase stock unless liquidity exceeds $200.0 million.
    We are committed to ship 4.5 million tons a year through a Virginia export terminal, and owe $3.20 for each ton not shipped. Shortfall charges were $2.6 million in 2024 and $0.7 million in 2023; the increase followed a roof fall that idled the longwall for nine weeks. Such charges are excused if the terminal itself declares force majeure.
  questions: |
    What do the reclamation bonds guarantee? => text("disturbed land will … water treated")
    Why is the face amount above the recorded liability? => text("regulators assume immediate … outside contractors")
    Why have insurers left the market? => text("investor pressure over thermal coal")
    What is the average premium now? => text("2.9%")
    What did the sureties agree to? => text("to make no … December 2026")
    How much goes into the sinking fund per quarter? => text("$6.0 million")
    When may the company buy back stock? => text("liquidity exceeds $200.0 million")
    How much collateral backs black lung self-insurance? => cell("Black lung self-insurance", "Collateral posted") ; thousand
    Annual volume commitment at the terminal? => text("4.5 million tons")
    Why did shortfall charges increase? => text("a roof fall … nine weeks")
    What were shortfall charges in 2024 and 2023? => join(text("$2.6 million"), text("$0.7 million"))
    When are the charges excused? => text("if the terminal … force majeure")
    How many points has the premium risen? => text("2.9%") - text("1.8%") ; percent
    When was the surety accord reached? => text("May 2023")
    When does the terminal contract end? => none

- owner: Hanuri Display Drivers Co., Ltd.
  table: |
    KRW billion|Assets|Liabilities|Hedged
    US dollar|842|515|210
    Japanese yen|36|188|95
    Chinese yuan|124|47|0
  text: |
    Currency risk
    The Company invoices most customers in dollars, while its yen exposure comes from purchases of photoresist and inspection equipment. Monetary positions at year end are presented by currency in the table. We first reduce risk by matching receipts and payments in the same currency, and cover up to 70% of what is left with forwards of six months or less. Internal rules ban leveraged options and any trade without an underlying order.
    The yuan is left unhedged because forward costs outweigh the expected volatility. A 10% appreciation of the won against the dollar would have cut pre-tax profit by KRW 11.7 billion (2022: KRW 19.4 billion). The analysis assumes that interest rates and sales volumes stay unchanged. Sensitivity has lessened since we took out a dollar loan that offsets part of our receivables.
    A separate yen borrowing is designated as a hedge of the net investment in our Yokohama design centre. Translation gains of KRW 4.8 billion on it were taken to other comprehensive income and will be recycled upon disposal of that subsidiary. Positions are reported monthly to the Risk Management Council.
  questions: |
    Where does the yen exposure come from? => text("purchases of photoresist … inspection equipment")
    How does the company first reduce currency risk? => text("by matching receipts … same currency")
    What is the maximum tenor of the forwards? => text("six months")
    What do internal rules ban? => join(text("leveraged options"), text("any trade without … underlying order"))
    Why isn't the yuan hedged? => text("forward costs outweigh … expected volatility")
    What was the dollar sensitivity in 2022? => text("KRW 19.4 billion")
    What does the sensitivity analysis assume? => text("interest rates and … stay unchanged")
    Why has sensitivity lessened? => text("we took out … our receivables")
    What are net US dollar assets before hedging? => cell("US dollar", "Assets") - cell("US dollar", "Liabilities") ; billion
    What does the yen borrowing hedge? => text("the net investment … design centre")
    When will the translation gains be recycled? => text("upon disposal of that subsidiary")
    Who receives the monthly position reports? => text("the Risk Management Council")
    By how much did the profit sensitivity shrink? => text("KRW 19.4 billion") - text("KRW 11.7 billion") ; billion
    Size of the translation gains? => text("KRW 4.8 billion")
    How much of the residual exposure may be covered? => text("up to 70%")

- owner: Drovers Mile Meats Corporation
  table: |
    $ millions|Direct purchasers|Consumers|Opt-out retailers
    Settlements agreed|72.5|31.0|18.4
    Paid to date|72.5|15.5|6.0
    Remaining accrual|0.0|15.5|12.4
  text: |
    Antitrust Litigation and Grower Guarantees
    Beginning in 2019, class actions were filed in Minnesota accusing us and five other processors of restricting hog slaughter and exchanging confidential price data. We deny wrongdoing but have settled with most claimants to avoid the expense and uncertainty of a jury trial. Opt-out retailers are large grocers that left the class in order to sue on their own. Nine of their suits remain, and any damages would be trebled by statute. Settlement charges, reported in selling and administrative expense, were $44.0 million in 2024 and $77.9 million in 2023.
    We also guarantee bank loans that independent farmers use to build barns meeting our animal welfare standards. The guarantees last up to ten years and our maximum exposure is $58.0 million. We would have to perform if a grower missed three consecutive payments, and could then take over the barn and the herd. The recorded liability is immaterial.
    Under our market price support program, growers receive advances when hog prices fall below their cost of production and repay them when prices recover. Advances outstanding were $12.3 million, net of allowances.
  questions: |
    What are the processors accused of? => text("restricting hog slaughter … price data")
    Why did the company settle? => text("to avoid the … jury trial")
    Who are the opt-out retailers? => text("large grocers that … their own")
    How many opt-out suits remain? => text("Nine")
    Where were the class actions filed? => text("Minnesota")
    What were settlement charges in 2023? => text("$77.9 million")
    How much has been paid to consumers so far? => cell("Paid to date", "Consumers") ; million
    What do farmers use the guaranteed loans for? => text("to build barns … welfare standards")
    When would the company have to pay on a guarantee? => text("if a grower … consecutive payments")
    What are the maximum term and exposure of the guarantees? => join(text("ten years"), text("$58.0 million"))
    When do growers get advances? => text("when hog prices … of production")
    What were settlement charges for both years combined? => text("$44.0 million") + text("$77.9 million") ; million
    In which line are settlements reported? => text("selling and administrative expense")
    What recourse does the company have after paying a grower's loan? => text("take over the … the herd")
    How many growers have guaranteed loans? => none

- owner: Lanternway Payments plc
  table: |
    £m|2024|2023
    Safeguarded merchant funds|1,284|1,067
    Collateral from merchants|73|58
    Chargeback provision|9|14
    Settlement facility drawn|120|45
  text: |
    Merchant credit exposure
    A chargeback is a reversal of a card payment demanded by the cardholder's bank. We bear the loss when the merchant is insolvent and cannot reimburse us. Exposure is greatest in sectors where customers pay long before delivery, notably airlines, furniture and event ticketing. Undelivered goods and services were estimated at £2.6 billion (2023: £2.2 billion). We mitigate the risk by delaying payouts, holding rolling reserves and obtaining bank guarantees.
    The provision reduced because claims from a failed tour operator were settled for less than expected. Realised losses were 1.4 basis points of processed volume.
    Merchant funds are held in segregated accounts at banks rated A or higher and are excluded from net debt. The £250 million settlement facility bridges the gap between paying merchants and receiving cash from the card schemes, and each drawing must be repaid within five business days. Usage was high at the balance sheet date as the year ended on a holiday weekend. The schemes may require us to lodge collateral if our tangible equity falls below £150 million.
  questions: |
    What is a chargeback? => text("a reversal of … cardholder's bank")
    When does the company bear the loss? => text("when the merchant … reimburse us")
    Which sectors are riskiest? => join(text("airlines"), text("furniture"), text("event ticketing"))
    How is merchant risk mitigated? => text("by delaying payouts … bank guarantees")
    Why did the provision reduce? => text("claims from a … than expected")
    What were undelivered goods and services in 2023? => text("£2.2 billion")
    How much collateral was held from merchants in 2024? => cell("Collateral from merchants", "2024") ; million
    Where are merchant funds kept? => text("in segregated accounts … or higher")
    What is the settlement facility for? => text("bridges the gap … card schemes")
    How soon must drawings be repaid? => text("within five business days")
    Why was usage high at year end? => text("the year ended … holiday weekend")
    What was the growth in undelivered goods and services, in percent? => (text("£2.6 billion") - text("£2.2 billion")) / text("£2.2 billion") ; percent
    Realised loss rate? => text("1.4 basis points")
    Below what tangible equity can the schemes ask for collateral? => text("£150 million")
    How big is the settlement facility? => text("£250 million")

- owner: Westerly Subsea Vessels ASA
  table: |
    NOK million|Before|After
    Secured bank debt|7,840|5,100
    Unsecured bonds|1,950|0
    Convertible instrument|0|620
    Book equity|(1,130)|3,270
  text: |
    Completion of the financial restructuring
    The restructuring closed on 21 October 2022, after 28 months of negotiation, and the table illustrates its effect on the capital structure. Creditors swapped NOK 4,070 million of claims for new shares, leaving the previous owners with 4% of the company. Under IFRIC 19 a gain of NOK 1,310 million was recognised, representing the difference between the debt extinguished and the market value of the shares issued. Advisory costs were NOK 185 million.
    The reinstated bank debt is divided between a core fleet and a non-core fleet. Non-core vessels are those older than fifteen years or laid up without a contract. They must be sold by June 2024, and any debt left after a sale is converted to equity. Core debt has no fixed instalments for two years; instead, cash above NOK 500 million is swept to the banks every half-year.
    Until leverage is below four times, the company may not order new ships or pay dividends. A group of minority shareholders has challenged the deal in the Bergen district court, claiming that the fleet was undervalued.
  questions: |
    When did the restructuring close? => text("21 October 2022")
    How long did negotiations take? => text("28 months")
    What does the table illustrate? => text("its effect on … capital structure")
    What stake were the old owners left with? => text("4%")
    What does the gain represent? => text("the difference between … shares issued")
    Which interpretation governed the gain? => text("IFRIC 19")
    Which vessels are non-core? => text("those older than … a contract")
    By how much was secured bank debt reduced? => cell("Secured bank debt", "Before") - cell("Secured bank debt", "After") ; million
    What happens to debt remaining after a vessel sale? => text("converted to equity")
    How is core debt repaid in the first two years? => text("cash above NOK … every half-year")
    What can't the company do while leverage is high? => join(text("order new ships"), text("pay dividends"))
    What do the minority shareholders claim? => text("the fleet was undervalued")
    What was the gain net of advisory costs? => text("NOK 1,310 million") - text("NOK 185 million") ; million
    Deadline for selling non-core ships? => text("June 2024")
    At what price were the new shares issued? => none

- owner: Cobaltine Data Campuses, L.P.
  table: |
    $ millions|Budget|Spent|Loan commitment
    Ashburn phase 3|640|455|420
    Columbus phase 1|510|138|330
    Reno phase 2|285|62|170
  text: |
    Construction Financing and Sponsor Support
    Each campus is financed by its own construction loan, which can be drawn only after our equity has been fully invested and a tenant has signed for 60% of capacity. The loans mature in three years and have two one-year extensions, available on payment of a 0.25% fee and achievement of a 9% debt yield. Debt yield is annualized net operating income divided by the loan balance.
    The Partnership has given a completion guarantee, obliging it to fund cost overruns and discharge contractors' liens. It has also given a repayment guarantee of 25% of principal, which burns down to 10% when rent commences. The loans become fully recourse in the event of fraud, a voluntary bankruptcy filing or an unpermitted transfer.
    The Columbus budget was raised by $45 million due to longer lead times for transformers and higher electrician wages. Its tenant may cancel if power is not delivered by March 31, 2026. Interest is capitalized until a data hall is commissioned and ready for use; we capitalized $38 million, $21 million and $8 million in 2024, 2023 and 2022.
  questions: |
    When can a construction loan be drawn? => text("only after our … of capacity")
    What is needed to extend the loans? => text("payment of a … 9% debt yield")
    What is debt yield? => text("annualized net operating … loan balance")
    What does the completion guarantee oblige the Partnership to do? => text("fund cost overruns … contractors' liens")
    What does the repayment guarantee fall to once rent starts? => text("10%")
    Which events make the loans fully recourse? => join(text("fraud"), text("a voluntary bankruptcy filing"), text("an unpermitted transfer"))
    Why was the Columbus budget raised? => text("longer lead times … electrician wages")
    How much is left to spend on Ashburn phase 3? => cell("Ashburn phase 3", "Budget") - cell("Ashburn phase 3", "Spent") ; million
    By what date must power be delivered at Columbus? => text("March 31, 2026")
    When does interest capitalization stop? => text("a data hall … for use")
    How much interest was capitalized in 2023? => text("$21 million")
    What was average capitalized interest for 2024 and 2023? => average(text("$38 million"), text("$21 million")) ; million
    Extension fee? => text("0.25%")
    What is the initial term of the loans? => text("three years")
    How large was the budget increase? => text("$45 million")
