- owner: Halcyra LNG Shipping Partners
  table: |
    $ thousands|2023|2022
    Bonds at closing exchange rate|147,600|152,100
    Cross-currency swap liability|24,900|19,300
    Cash collateral posted|8,400|3,100
  text: |
    Norwegian Bonds
    The Partnership has NOK 1,500 million of senior unsecured bonds outstanding, listed in Oslo and maturing in February 2027. They pay three-month NIBOR plus 5.15%. Since all our charter income is in dollars, we entered into cross-currency swaps that fix the principal at $171.0 million and the interest rate at 6.42%.
    The swap liability widened during 2023 due to the weakening of the krone against the dollar, tempered by higher US forward rates. Collateral has to be transferred weekly to the extent the negative market value exceeds $16.5 million, and is reported as restricted cash.
    The bond terms require free liquidity of at least $35.0 million and an equity ratio of 30%. Free liquidity means unrestricted cash plus undrawn credit lines with more than six months to run. The equity ratio is book equity divided by total assets adjusted to broker values. At year end these stood at $92.4 million and 41%, respectively. Bondholders may put their bonds at 101% of par if our sponsor ceases to own the general partner. A waiver needs the support of two-thirds of the votes cast at a meeting.
  questions: |
    Why did the Partnership enter cross-currency swaps? => text("all our charter … in dollars")
    When do the bonds mature? => text("February 2027")
    What fixed rate is paid after the swaps? => text("6.42%")
    Why did the swap liability widen? => text("the weakening of … forward rates")
    How much cash collateral was posted in 2022? => cell("Cash collateral posted", "2022") ; thousand
    What does free liquidity mean? => text("unrestricted cash plus … to run")
    How is the equity ratio worked out? => text("book equity divided … broker values")
    What was the actual equity ratio at year end? => text("41%")
    How much headroom is there on the liquidity covenant? => text("$92.4 million") - text("$35.0 million") ; million
    When can holders put the bonds? => text("if our sponsor … general partner")
    What minimum liquidity and equity ratio are required? => join(text("$35.0 million"), text("30%"))
    What majority is needed for a waiver? => text("two-thirds of the … a meeting")
    What's the threshold for posting collateral? => text("$16.5 million")
    How is the collateral reported? => text("as restricted cash")
    Who is the bond trustee? => none

- owner: Wrexcombe Shopping Centres Limited
  table: |
    £000|2023|2022
    Loan in default|146,000|148,500
    Default interest accrued|2,190|0
    Cash trapped|5,640|1,270
    Value of charged centres|139,000|181,000
  text: |
    Default and standstill
    On 17 July 2023 the facility agent served notice of default on the loan secured on three northern centres, the borrower having failed to remedy a loan-to-value breach within the 20 business days allowed. Values had been hit by the insolvency of a department store anchor and a lack of buyers for secondary retail. The whole loan is shown as a current liability as the Group has no right to defer settlement for twelve months.
    A standstill agreement was reached on 4 September 2023 and runs to 30 April 2024. Under it the lenders have undertaken not to appoint receivers or enforce their share pledges. In return, the borrower must market the centres for sale and supply weekly cash flow reports. A fee of £365,000 was paid on signing and another £730,000 is due on exit, while default interest accrues at 3% above the normal rate.
    All rent is swept into a lender-controlled account, from which only service charge shortfalls, ground rents and essential repairs may be paid. The parent's exposure is confined to an interest guarantee capped at £6.0 million. No other Group facility contains a cross-default to this loan.
  questions: |
    When was notice of default served? => text("17 July 2023")
    What hurt the centres' values? => text("the insolvency of … secondary retail")
    Why is the loan classified as current? => text("the Group has … twelve months")
    When does the standstill end? => text("30 April 2024")
    What have lenders agreed to under the standstill? => text("not to appoint … share pledges")
    What must the borrower do in return? => text("market the centres … flow reports")
    By how much did the charged centres' value change? => cell("Value of charged centres", "2023") - cell("Value of charged centres", "2022") ; thousand
    What are the total standstill fees? => text("£365,000") + text("£730,000")
    What can be paid out of the swept account? => join(text("service charge shortfalls"), text("ground rents"), text("essential repairs"))
    What is the parent on the hook for? => text("an interest guarantee … £6.0 million")
    How long was the remedy period? => text("20 business days")
    Exit fee? => text("£730,000")
    Why did the agent call a default? => text("the borrower having … days allowed")
    At what rate does default interest run? => text("3% above the normal rate")
    What is the loan secured on? => text("three northern centres")

- owner: Sunspire Residential Solar, Inc.
  table: |
    $ millions|2024|2023
    Investor contributions|486|412
    Distributions to investors|(71)|(58)
    Redeemable interests|329|274
    Assets of the funds|3,105|2,560
  text: |
    Tax Equity Funds
    We finance rooftop systems through eleven partnership funds in which outside investors contribute cash in exchange for most of the tax credits and depreciation. Investors receive 99% of taxable results until the flip date, and 5% thereafter. The flip date is the later of the fifth anniversary of the last installation and the day the investor achieves its target return.
    Income is attributed using the hypothetical liquidation at book value method, which measures what each partner would receive if the fund were wound up at carrying amounts. Certain interests are shown outside permanent equity because the holder can compel us to purchase them.
    We have agreed to indemnify investors against the recapture or disallowance of credits caused by overstated system values. Payments under these indemnities were $4.4 million in 2024 and $1.6 million in 2023, and we carry insurance with a limit of $250 million. One fund is under audit for its 2020 tax year. Undrawn investor commitments of $318 million should finance installations through August 2025; funding may be suspended if customer delinquencies exceed 4% or tax law changes adversely.
  questions: |
    What do investors get for their cash? => text("most of the … and depreciation")
    How many funds are there? => text("eleven")
    What is the flip date? => text("the later of … target return")
    What share of taxable results do investors get before and after the flip? => join(text("99%"), text("5%"))
    Which method is used to attribute income? => text("the hypothetical liquidation … value method")
    Why are some interests outside permanent equity? => text("the holder can … purchase them")
    What does the indemnity cover? => text("the recapture or … system values")
    What were investor contributions in 2023? => cell("Investor contributions", "2023") ; million
    What's the insurance limit? => text("$250 million")
    When can investors stop funding? => text("if customer delinquencies … changes adversely")
    What was paid under the indemnities over both years? => text("$4.4 million") + text("$1.6 million") ; million
    Which tax year is being audited? => text("2020")
    How much investor money is still undrawn? => text("$318 million")
    What does the liquidation method measure? => text("what each partner … carrying amounts")
    What is the investors' target rate of return? => none

- owner: Kestrane Memory Technology Co., Ltd.
  table: |
    NT$ million|2023|2022
    Receivables sold|9,840|13,270
    Advances received|8,360|11,410
    Retention due from factors|1,480|1,860
    Unused factoring lines|6,640|3,590
  text: |
    Transfers of financial assets
    The Company sells receivables from module makers to three banks without recourse. They are derecognised on transfer since the banks assume substantially all the risk of customer insolvency and late payment. The Company still bears losses arising from commercial disputes, such as returns and price protection claims, and has issued promissory notes of NT$1,500 million as security for that obligation.
    The banks advance up to 90% of face value and hold back the remainder until the customer pays. Advances bore interest of 5.9% to 6.4% in 2023 and 2.1% to 5.2% in 2022. Factoring charges, included in finance costs, were NT$412 million and NT$296 million, respectively. The volume sold shrank because of the collapse in DRAM contract prices and inventory cuts by PC customers.
    Receivables that are eligible but not yet sold are measured at fair value through other comprehensive income, as they are held both to collect and to sell. Bank acceptances discounted in Suzhou, NT$230 million in all, remain on the balance sheet because the holder retains full recourse to the Company. The lines are uncommitted and come up for renewal every June.
  questions: |
    Why are the sold receivables derecognised? => text("the banks assume … late payment")
    Which losses does the Company still bear? => text("losses arising from … protection claims")
    What amount of promissory notes was issued? => text("NT$1,500 million")
    What's the advance rate? => text("up to 90%")
    What interest did advances bear in 2022? => text("2.1% to 5.2%")
    Why were fewer receivables sold? => text("the collapse in … PC customers")
    How much of the factoring lines was unused in 2023? => cell("Unused factoring lines", "2023") ; million
    How are unsold eligible receivables measured? => text("at fair value … comprehensive income")
    Why do discounted acceptances stay on the books? => text("the holder retains … the Company")
    What were factoring charges in 2023 and 2022? => join(text("NT$412 million"), text("NT$296 million"))
    In which line are factoring charges reported? => text("finance costs")
    What was the percentage increase in factoring charges? => (text("NT$412 million") - text("NT$296 million")) / text("NT$296 million") ; percent
    When are the lines renewed? => text("every June")
    How long do the banks keep the holdback? => text("until the customer pays")
    Whose receivables are sold? => text("module makers")

- owner: Fjellvik Salmon ASA
  table: |
    NOK million|2024|2023
    Fish at cost|3,410|3,055
    Fair value uplift|1,120|1,685
    Smolt and broodstock|390|342
    Biological assets|4,920|5,082
  text: |
    Fair value of live fish
    Fish in the sea are valued under IAS 41 with a present value model, in which expected harvest revenue is reduced by the remaining costs of feeding, harvesting and transport. Prices are taken from quoted forward contracts for the month of planned harvest. Smolt and broodstock are kept at cost because little biological transformation has occurred. Fish are regarded as ready for harvest at a live weight of 4.8 kg.
    The monthly discount rate of 5.0% (2023: 6.0%) reflects biological risk, the time value of money and a notional rent for farming licences. Normal mortality is assumed to be 1.1% a month. Mortality is deemed abnormal, and expensed immediately, when a site loses more than 3% of its fish in one month. Such losses cost NOK 214 million in 2024 and NOK 88 million in 2023, the jump being due to jellyfish attacks and winter sores at sites in Troms.
    A price change of NOK 1 per kg would move the valuation by NOK 61 million. The biomass is pledged to the bank syndicate, whose covenant calculations disregard the fair value uplift and the effects of lease capitalisation.
  questions: |
    Under which standard are the fish valued? => text("IAS 41")
    Where do the prices in the model come from? => text("quoted forward contracts … planned harvest")
    Why is smolt held at cost? => text("little biological transformation has occurred")
    At what weight is a fish harvest-ready? => text("4.8 kg")
    What does the discount rate reflect? => text("biological risk, the … farming licences")
    When is mortality abnormal? => text("when a site … one month")
    What was the fair value uplift in 2023? => cell("Fair value uplift", "2023") ; million
    Why did abnormal losses jump? => text("jellyfish attacks and … in Troms")
    How sensitive is the valuation to a NOK 1 price move? => text("NOK 61 million")
    What do the bank covenants ignore? => text("the fair value uplift … lease capitalisation")
    What were the monthly discount rates for 2024 and 2023? => join(text("5.0%"), text("6.0%"))
    How much more did abnormal mortality cost in 2024? => text("NOK 214 million") - text("NOK 88 million") ; million
    Assumed normal monthly mortality? => text("1.1%")
    Who has a pledge over the biomass? => text("the bank syndicate")
    How much did insurers pay for the lost fish? => none

- owner: Tidewell Home Lending, Inc.
  table: |
    In millions|Capacity|Outstanding|Collateral
    Warehouse line I|900|612|641
    Warehouse line II|500|288|303
    Early funding facility|250|74|76
    Servicing rights line|300|185|396
  text: |
    Warehouse Borrowings and Repurchase Exposure
    We fund new mortgages under master repurchase agreements until they are sold, which takes 19 days on average. The agreements are accounted for as secured financings and have terms of 364 days. Of total capacity, only $650 million is committed. A lender may issue a margin call when the market value of pledged loans falls beneath the agreed advance amount, and we must satisfy it by the next business day.
    We did not meet the profitability covenant in the fourth quarter of 2022, as a result of a sharp drop in refinancing volume and severance costs. Both lenders waived the breach, on condition that we keep $60 million of unrestricted cash, up from $40 million.
    Investors can make us buy back sold loans for underwriting defects, borrower fraud or a missed payment in the first four months. The reserve for this exposure is estimated from historical defect rates, appeal success and loss severity by vintage. It was $22.7 million at December 31, 2023 and $29.4 million a year before. Repurchased loans are usually resold at about 82% of principal.
  questions: |
    How long does it take on average to sell a loan? => text("19 days")
    How are the repurchase agreements accounted for? => text("as secured financings")
    How much capacity is committed? => text("$650 million")
    When can a lender make a margin call? => text("when the market … advance amount")
    Why was the profitability covenant missed? => text("a sharp drop … severance costs")
    On what condition was the breach waived? => text("we keep $60 million … unrestricted cash")
    How much room is left on Warehouse line I? => cell("Warehouse line I", "Capacity") - cell("Warehouse line I", "Outstanding") ; million
    For what reasons can investors force a buyback? => join(text("underwriting defects"), text("borrower fraud"), text("a missed payment … four months"))
    What is the repurchase reserve based on? => text("historical defect rates … by vintage")
    What was the reserve at the end of 2022? => text("$29.4 million")
    By how much did the reserve change in 2023? => text("$22.7 million") - text("$29.4 million") ; million
    How fast must a margin call be met? => text("by the next business day")
    Which covenant was broken? => text("the profitability covenant")
    Tenor of the warehouse agreements? => text("364 days")
    What do repurchased loans fetch? => text("about 82% of principal")

- owner: Brackenfield Refining Company
  table: |
    $ millions|Q4 2023|Q3 2023|Q2 2023
    Intermediation obligation|538|671|594
    Deferred payment balance|85|110|95
    Financing fees|14|16|13
  text: |
    Inventory Intermediation Agreement
    Under an agreement with a commodity trading house, the counterparty holds title to the crude oil and refined products stored at our Lake Verret refinery. We buy the crude back as it enters the processing units. Although title passes, the barrels remain in our inventory because we are obliged to repurchase them when the arrangement ends. The agreement expires on May 31, 2026 and renews for one year unless either side objects 180 days beforehand.
    The obligation contains an embedded derivative and is remeasured each month using Gulf Coast index prices adjusted for grade and location. It decreased in the fourth quarter on lower crude prices and a drawdown of tanks ahead of the January turnaround. Volumes covered were 6.1 million barrels at year end, compared with 6.8 million barrels at September 30.
    We may also defer payments up to the lesser of $125 million and 85% of eligible receivables, at a spread of 3.75%. Financing fees comprise a per-barrel handling charge and a cost of capital on stored volumes. Were the agreement terminated, we would need to find replacement working capital and post letters of credit to crude suppliers.
  questions: |
    What does the counterparty hold title to? => text("the crude oil … Verret refinery")
    Why do the barrels stay in inventory? => text("we are obliged … arrangement ends")
    When does the intermediation agreement expire? => text("May 31, 2026")
    How is the obligation remeasured? => text("using Gulf Coast … and location")
    Why did the obligation fall in Q4? => text("lower crude prices … January turnaround")
    What were financing fees in Q3 2023? => cell("Financing fees", "Q3 2023") ; million
    How many barrels were covered at year end? => text("6.1 million")
    What is the limit on deferred payments? => text("the lesser of … eligible receivables")
    What are the two parts of the financing fees? => join(text("a per-barrel handling charge"), text("a cost of … stored volumes"))
    What would termination mean for the company? => text("we would need … crude suppliers")
    Spread on deferred payments? => text("3.75%")
    How much notice stops the renewal? => text("180 days")
    What was the decline in barrels covered during the quarter? => text("6.8 million") - text("6.1 million") ; million
    At what point is crude bought back? => text("as it enters … processing units")
    How big is the early termination fee? => none

- owner: Pinecrest Vale Homes Corporation
  table: |
    $ thousands|2024|2023
    Cash option deposits|118,400|94,700
    Remaining purchase price|1,362,000|1,105,000
    Inventory not owned|76,900|52,300
    Performance bonds|284,500|251,800
  text: |
    Land Options and Off-Balance Sheet Arrangements
    We control 18,600 lots through option contracts, which let us postpone buying land until we are ready to build on it. Deposits average 9% of the purchase price, and our loss on walking away is generally limited to the deposit and capitalized due diligence costs. We abandoned options in Boise and Austin during 2024, writing off $7.8 million (2023: $15.1 million), after projected margins there slipped below our underwriting hurdle.
    Inventory not owned represents lots that we sold to land bankers while keeping a right to reacquire them. The land bankers charge a monthly option fee equivalent to 11.5% a year. We do not consolidate any seller, as we lack the power to direct zoning, development or financing decisions.
    Municipalities require performance bonds to assure completion of roads, sewers and other subdivision improvements. The bonds are released when the local authority formally accepts the work, commonly within three years. We estimate the cost to finish bonded work at $131.0 million and do not expect any material draws.
  questions: |
    How many lots are controlled by option? => text("18,600")
    What's the benefit of option contracts? => text("let us postpone … on it")
    What does the builder lose if it walks away? => text("the deposit and … diligence costs")
    In which markets were options abandoned? => join(text("Boise"), text("Austin"))
    Why were options abandoned in 2024? => text("projected margins there … underwriting hurdle")
    What is inventory not owned? => text("lots that we … reacquire them")
    What do land bankers charge annually? => text("11.5%")
    Why are the sellers not consolidated? => text("we lack the … financing decisions")
    What were cash option deposits in 2024? => cell("Cash option deposits", "2024") ; thousand
    What are performance bonds for? => text("to assure completion … subdivision improvements")
    When do the bonds get released? => text("when the local … the work")
    How much was written off in 2023? => text("$15.1 million")
    What was the change in write-offs? => text("$7.8 million") - text("$15.1 million") ; million
    Estimated cost to complete the bonded work? => text("$131.0 million")
    How large are deposits relative to price? => text("9%")

- owner: Lumeris Photonic Chips, Inc.
  table: |
    In thousands|2023|2022
    Term loan principal|30,000|20,000
    Accreted final payment|780|260
    Unamortized warrant discount|(1,140)|(1,020)
    Cash and equivalents|21,600|54,900
  text: |
    Liquidity and Venture Loan
    We have incurred losses since inception and used $41.7 million of cash in operations in 2023 and $33.2 million in 2022. Existing cash is expected to last only into the third quarter of 2024. Substantial doubt about our ability to continue as a going concern arises from recurring losses, a delayed customer qualification and the start of loan amortization. Management's plans include licensing our modulator designs, selling shares under an at-the-market program and trimming tape-out spending. These plans do not alleviate the doubt, since none is wholly within our control.
    The venture loan bears interest at the greater of 9.25% and prime plus 2.75%, and is interest-only until July 1, 2024. A final payment of 4.5% of the amount borrowed is due at maturity. The lender has a lien on all assets other than intellectual property, which is subject to a negative pledge. It also received warrants for 412,000 shares, valued with the Black-Scholes model.
    We have classified the loan as current because the lender could invoke the material adverse change clause. A third tranche of $10.0 million becomes available upon our first volume order from a data center customer.
  questions: |
    How long will the cash last? => text("into the third … of 2024")
    What gives rise to the going concern doubt? => text("recurring losses, a … loan amortization")
    What are management's plans? => text("licensing our modulator … tape-out spending")
    Why don't the plans remove the doubt? => text("none is wholly … our control")
    How is the loan's interest rate set? => text("the greater of … plus 2.75%")
    When does the interest-only period end? => text("July 1, 2024")
    How much cash did the company hold in 2023? => cell("Cash and equivalents", "2023") ; thousand
    What is carved out of the lien? => text("intellectual property")
    How many shares do the warrants cover? => text("412,000")
    Why is the loan shown as current? => text("the lender could … change clause")
    What unlocks the third tranche? => text("our first volume … center customer")
    What was operating cash burn in 2023 and 2022? => join(text("$41.7 million"), text("$33.2 million"))
    What was the average yearly cash burn? => average(text("$41.7 million"), text("$33.2 million")) ; million
    How were the warrants valued? => text("the Black-Scholes model")
    What is the exercise price of the warrants? => none

- owner: Canavera Sugar & Ethanol S.A.
  table: |
    R$ million|2024|2023
    Export prepayment loans|1,920|1,640
    Agribusiness certificates|1,350|900
    Rural credit|410|525
    Land partnership liabilities|2,270|2,415
  text: |
    Loans and agricultural partnerships
    Export prepayment loans are dollar advances that are repaid with the proceeds of future raw sugar shipments. They are designated as a hedge of highly probable export sales, with exchange differences held in equity until the cargo is invoiced. The Company must keep assigned sales contracts worth 120% of the next instalment.
    In August 2023 the Company raised R$450 million through agribusiness certificates, to finance the replanting of cane fields and a biogas unit at the Goiás mill. Their principal is indexed to consumer inflation and pays a real rate of 6.7%. Rural credit is cheaper, at 5.5%, because banks must lend a share of their demand deposits to farming.
    Land partnership liabilities relate to 148,000 hectares farmed under contracts averaging two crop cycles. Payments are based on a fixed tonnage of cane per hectare multiplied by the industry's recoverable sugar price. The liability fell as a consequence of lower ethanol quotations in that index, partly offset by contract renewals. Net debt for covenant purposes excludes these liabilities and is reduced by readily marketable inventories; it may not exceed 3.5 times EBITDA and was 1.9 times.
  questions: |
    What are export prepayment loans? => text("dollar advances that … sugar shipments")
    How long are exchange differences kept in equity? => text("until the cargo is invoiced")
    What contract coverage must be maintained? => text("120%")
    What were the August 2023 certificates raised for? => text("to finance the … Goiás mill")
    Why is rural credit cheaper? => text("banks must lend … to farming")
    What real rate do the certificates pay? => text("6.7%")
    How much rural credit was outstanding in 2023? => cell("Rural credit", "2023") ; million
    What are land payments based on? => text("a fixed tonnage … sugar price")
    Why did the partnership liability go down? => text("lower ethanol quotations … contract renewals")
    How much land is under partnership? => text("148,000 hectares")
    What are the maximum and actual leverage? => join(text("3.5 times"), text("1.9 times"))
    How many turns of leverage headroom remain? => text("3.5") - text("1.9")
    What is deducted in arriving at covenant net debt? => text("readily marketable inventories")
    Average length of the land contracts? => text("two crop cycles")
    What do the dollar loans hedge? => text("highly probable export sales")

- owner: Ostrava Gate Commercial Bank
  table: |
    CZK m|Stage 1|Stage 2|Stage 3
    Loan commitments|48,200|3,910|240
    Financial guarantees|11,650|870|115
    Performance guarantees|7,300|640|190
    Provisions held|96|158|212
  text: |
    Commitments and guarantees given
    The table analyses off-balance sheet credit exposures by impairment stage. Financial guarantees oblige the Bank to reimburse a holder when a named debtor fails to pay on time, whereas performance guarantees compensate a buyer if a contractor does not deliver agreed work. After issue, financial guarantees are carried at the higher of the expected credit loss and the unamortised premium.
    Undrawn amounts are converted into exposures using factors of 75% for corporate revolvers and 40% for credit cards, derived from drawing behaviour in the year before past defaults. An exposure moves to Stage 2 if its probability of default has tripled since origination or the client is placed on the watch list. Commitments that the Bank can cancel without notice are left out of the table.
    The net provision charge was CZK 134 million (2022: CZK 51 million) and related chiefly to two construction groups that entered insolvency in the autumn. Guarantees called and paid came to CZK 77 million. Fee income from guarantees, CZK 268 million, is recognised evenly over the life of each contract.
  questions: |
    What does the table analyse? => text("off-balance sheet credit … impairment stage")
    What do performance guarantees do? => text("compensate a buyer … agreed work")
    How are financial guarantees carried after issue? => text("at the higher … unamortised premium")
    What conversion factor applies to credit cards? => text("40%")
    Where do the conversion factors come from? => text("drawing behaviour in … past defaults")
    When does an exposure move to Stage 2? => text("if its probability … watch list")
    How much of the loan commitments is in Stage 2? => cell("Loan commitments", "Stage 2") ; million
    What's not in the table? => text("Commitments that the … without notice")
    What did the provision charge mainly relate to? => text("two construction groups … the autumn")
    How much was paid on called guarantees? => text("CZK 77 million")
    How is guarantee fee income recognised? => text("evenly over the … each contract")
    Give the provision charge for this year and for 2022. => join(text("CZK 134 million"), text("CZK 51 million"))
    By how much did guarantee fees exceed guarantees paid? => text("CZK 268 million") - text("CZK 77 million") ; million
    How much fee income came from guarantees? => text("CZK 268 million")
    What collateral is held against the guarantees? => none

- owner: Corriveau Harbour Towage Inc.
  table: |
    $000|2024|2023
    Claims reserve|6,820|4,150
    Recoverable from insurers|4,900|2,480
    Club calls expensed|3,360|3,010
  text: |
    Marine Casualties and Insurance
    On January 9, 2024, one of our tugs struck a grain pier near Sorel while assisting a bulk carrier in heavy ice. The pier owner claims $18.5 million for structural repairs and eleven weeks of lost throughput. We have applied to limit our liability to $4.2 million, a figure calculated from the tonnage of the tug. The right to limit is lost only if the damage resulted from an intentional or reckless act of the owner. Trial is set for October 2025.
    Third-party risks are placed with a mutual protection and indemnity club, subject to a deductible of $150,000 per incident; the hull policy has a deductible of $250,000. As a member we can be assessed supplementary calls when the club's claims for a policy year outrun its premiums and investment income. Three policy years remain open. Calls expensed were higher in 2024 because of a general rate increase and the addition of four escort tugs.
    Insurance recoveries are recorded as assets once the insurer has confirmed cover in writing, and are not netted against the reserve. The reserve also provides for crew injuries incurred but not yet reported.
  questions: |
    When did the pier collision happen? => text("January 9, 2024")
    What is the pier owner claiming for? => text("structural repairs and … lost throughput")
    How is the limitation figure calculated? => text("from the tonnage … the tug")
    When would the right to limit be lost? => text("only if the … the owner")
    When is the trial? => text("October 2025")
    What are the P&I and hull deductibles? => join(text("$150,000"), text("$250,000"))
    When can the club levy supplementary calls? => text("when the club's … investment income")
    Why did club calls go up? => text("a general rate … escort tugs")
    What was recoverable from insurers in 2024? => cell("Recoverable from insurers", "2024") ; thousand
    At what point are recoveries booked? => text("once the insurer … in writing")
    By how much does the claim exceed the limit sought? => text("$18.5 million") - text("$4.2 million") ; million
    How big is the pier owner's claim? => text("$18.5 million")
    What else does the reserve provide for? => text("crew injuries incurred … yet reported")
    Who insures third-party risks? => text("a mutual protection … indemnity club")
    Near which town was the accident? => text("Sorel")

- owner: Veldmark Transmission Holding B.V.
  table: |
    Rating step|Facility margin (bp)|Commitment fee (bp)
    A or better|27.5|9.6
    A minus|35.0|12.3
    BBB plus|47.5|16.6
    BBB or lower|65.0|22.8
  text: |
    Commercial paper and backstop facility
    Seasonal needs are met from a €2.0 billion commercial paper programme, under which €640 million was outstanding at year end (2022: €910 million) with an average remaining life of 34 days. Issuance declined thanks to the receipt of congestion revenues and a green bond placed in March. Paper is classified as non-current to the extent that we have both the intent and a committed means to refinance it.
    The €2.5 billion revolving facility, provided by 16 banks, serves as a backstop in case the paper market closes. It has never been drawn and has no financial covenants. The grid above shows how its pricing varies with our long-term credit rating. The margin is further adjusted by up to 2.5 basis points according to our performance on grid losses, leakage of insulating gas and workplace accidents.
    In June one agency changed its outlook to negative, citing the scale of offshore grid investment and delays in tariff recovery. Our policy is to hold funds from operations above 11% of net debt. Lenders may cancel their commitments if the State's shareholding drops below a majority.
  questions: |
    How large is the commercial paper programme? => text("€2.0 billion")
    Why did paper issuance decline? => text("the receipt of … in March")
    What is the revolver's purpose? => text("a backstop in … market closes")
    What does the grid show? => text("how its pricing … credit rating")
    What margin applies at BBB plus? => cell("BBB plus", "Facility margin (bp)")
    Which sustainability measures affect the margin? => join(text("grid losses"), text("leakage of insulating gas"), text("workplace accidents"))
    Why was the outlook changed to negative? => text("the scale of … tariff recovery")
    How many banks are in the facility? => text("16")
    When may lenders cancel? => text("if the State's … a majority")
    Average remaining life of the paper? => text("34 days")
    What was the percentage change in paper outstanding? => (text("€640 million") - text("€910 million")) / text("€910 million") ; percent
    When is paper treated as non-current? => text("to the extent … refinance it")
    What is the company's financial policy? => text("to hold funds … net debt")
    How much paper was out in 2022? => text("€910 million")
    When does the revolving facility expire? => none

- owner: Maplethorn Snack Brands, Inc.
  table: |
    $ millions|2024|2023
    Opening earn-out liability|46.0|0.0
    Added on acquisition|0.0|38.5
    Remeasurement|(17.2)|7.5
    Closing earn-out liability|28.8|46.0
  text: |
    Contingent Consideration
    When we bought Crispwell Foods in April 2023 for $310.0 million in cash, we agreed to pay the sellers up to $75.0 million more. The payout depends on the brand's gross profit over the two years ending December 2025. The liability is valued with a Monte Carlo simulation, the key inputs being forecast sales, volatility of 24% and a credit-adjusted discount rate of 8.9%.
    The 2024 remeasurement gain followed the loss of shelf space at a warehouse club and a spike in cocoa costs. In 2023, we had recorded a loss because the protein bar launch outperformed the deal model. Both are reported in other operating income and expense. Any payment up to the acquisition-date value will be shown as a financing outflow, and the excess as operating.
    The earn-out is subordinated to our bank debt and cannot be paid while a default is continuing or liquidity is under $50.0 million. Blocked amounts accrue interest at 10%. A separate $6.0 million retention bonus for the founders is treated as compensation, since it is forfeited if they resign.
  questions: |
    What is the maximum earn-out? => text("$75.0 million")
    What does the payout depend on? => text("the brand's gross … December 2025")
    What technique values the liability? => text("a Monte Carlo simulation")
    What led to the gain in 2024? => text("the loss of … cocoa costs")
    Why was there a loss in 2023? => text("the protein bar … deal model")
    What was the closing earn-out liability for 2024? => cell("Closing earn-out liability", "2024") ; million
    What volatility and discount rate were used? => join(text("24%"), text("8.9%"))
    When is the earn-out blocked? => text("while a default … $50.0 million")
    Why is the retention bonus treated as compensation? => text("it is forfeited … they resign")
    What's the most the acquisition could cost including the earn-out? => text("$310.0 million") + text("$75.0 million") ; million
    Which business was acquired? => text("Crispwell Foods")
    Where are remeasurements reported? => text("in other operating … and expense")
    Interest on blocked amounts? => text("10%")
    When did the deal close? => text("April 2023")
    How does the earn-out rank? => text("subordinated to our bank debt")
