- owner: Argosy Point Cruises Ltd.
  table: |
    $ millions|2024|2023
    Redemption premium|58|12
    Issuance costs written off|21|6
    Third-party fees|4|2
    Loss on extinguishment|83|20
  text: |
    Refinancing Transactions
    In March 2024 we issued $900 million of 6.25% unsecured notes due 2031 and used the proceeds, with cash on hand, to redeem all of our 11.50% secured notes. The redemption price included a make-whole premium, computed as the present value of the coupons remaining to the first call date. The transaction released liens on four ships and our private island, and lowers annual interest by about $52 million.
    In July 2024 we repriced our term loan, cutting the margin from 3.50% to 2.75%. For continuing lenders this was accounted for as a modification because the present value of cash flows changed by less than 10%. Fees paid to those lenders are deferred and amortized over the remaining term, and the repricing saves a further $9 million a year. The components of the loss recognized on both transactions are listed above.
    Until we regain an investment grade rating from two agencies, the new indenture restricts dividends, asset sales and additional liens. Our card processors may hold back customer deposits if liquidity falls under $400 million; no such reserve was in place at November 30, 2024.
  questions: |
    What coupon do the new notes pay? => text("6.25%")
    What were the proceeds used for? => text("to redeem all … secured notes")
    How was the make-whole computed? => text("the present value of the coupons … call date")
    Which collateral was freed? => text("four ships and … private island")
    Why was the repricing a modification? => text("the present value of cash … than 10%")
    What was the redemption premium in 2024? => cell("Redemption premium", "2024") ; million
    What is the term loan margin after repricing? => text("2.75%")
    How are fees to continuing lenders treated? => text("deferred and amortized … remaining term")
    What does the new indenture restrict? => join(text("dividends"), text("asset sales"), text("additional liens"))
    What's the total yearly interest saving from both deals? => text("$52 million") + text("$9 million") ; million
    When can card processors withhold deposits? => text("if liquidity falls … $400 million")
    How long do the indenture restrictions last? => text("Until we regain … two agencies")
    When was the term loan repriced? => text("July 2024")
    Maturity year of the new notes? => text("2031")
    How much is held in customer deposits? => none

- owner: Holloway Spire Office Trust
  table: |
    In thousands|Ground leases|Air rights
    2025|4,210|380
    2026|4,290|380
    2027|6,850|395
    Thereafter|512,400|21,700
  text: |
    Ground Lease Obligations
    Five of our towers stand on land owned by others, under leases expiring between 2061 and 2114. At expiry the buildings revert to the landowner without compensation. Minimum payments in the table exclude participation rent and future resets that cannot yet be quantified. Participation rent, equal to 4% of building revenue above a stated base, was $1.9 million in 2024 and $2.4 million in 2023.
    Rent at Canal Plaza resets in 2027 to 6% of the appraised value of the land as if vacant. The landowner contends that the appraisal should assume residential use, while we maintain that it must reflect the existing office zoning. If the parties cannot agree by June 2026, the value will be fixed by a panel of three arbitrators.
    The Wharf Street lease is classified as a finance lease because it contains a purchase option that we are reasonably certain to exercise. The option price is $38.0 million. Our mortgage lenders are entitled to notice of any ground lease default and 60 days to cure it. A property is removed from our unencumbered pool when its lease has fewer than 30 years remaining.
  questions: |
    What happens when a ground lease expires? => text("the buildings revert … without compensation")
    What do the minimum payments exclude? => text("participation rent and … be quantified")
    How is participation rent calculated? => text("4% of building … stated base")
    What was participation rent in 2023? => text("$2.4 million")
    What will Canal Plaza rent reset to? => text("6% of the … if vacant")
    What is the landowner's position? => text("the appraisal should … residential use")
    What ground lease payments are due in 2027? => cell("2027", "Ground leases") ; thousand
    Who decides if there is no agreement? => text("a panel of three arbitrators")
    Why is Wharf Street a finance lease? => text("it contains a … to exercise")
    Price of the purchase option? => text("$38.0 million")
    In what years do the first and last leases expire? => join(text("2061"), text("2114"))
    When does a building drop out of the unencumbered pool? => text("when its lease … years remaining")
    How much did participation rent decrease? => text("$2.4 million") - text("$1.9 million") ; million
    How long do mortgage lenders have to cure? => text("60 days")
    Which property has a rent reset coming? => text("Canal Plaza")

- owner: Ironvale Shale Resources, Inc.
  table: |
    Contract|Volume (MMBtu per day)|Floor ($)|Ceiling ($)
    2025 collars|180,000|3.10|4.45
    2025 three-way collars|60,000|3.35|4.90
    2026 collars|95,000|3.25|4.70
  text: |
    Natural Gas Hedging Program
    A collar combines a purchased put and a sold call, so that we receive a price between the floor and the ceiling. A three-way collar adds a second, lower sold put, which leaves us exposed to prices beneath $2.40. We also use basis swaps to lock in the discount between Appalachian delivery points and the national benchmark.
    Our lenders require us to hedge at least 50% of projected output from producing wells for the next 24 months, and forbid hedging more than 90%. Counterparties are nine members of our bank group. We post no margin with them because they share in the collateral securing the credit agreement.
    Cash settlements brought in $226 million in 2024, whereas we paid $48 million in 2023; the swing was the result of a mild winter and record storage levels that pushed spot prices under our floors. Option values are estimated from forward curves, implied volatilities and each party's credit spread, and are categorized as Level 2. Assets and liabilities with the same counterparty are presented net where a master agreement gives a right of set-off. The largest counterparty accounts for 27% of the net asset.
  questions: |
    What does a collar combine? => text("a purchased put … sold call")
    Below what price is the company exposed on three-way collars? => text("$2.40")
    What are basis swaps used for? => text("to lock in … national benchmark")
    What minimum and maximum hedge levels do lenders set? => join(text("50%"), text("90%"))
    Why is no margin posted? => text("they share in … credit agreement")
    What's the ceiling on the 2026 collars? => cell("2026 collars", "Ceiling ($)")
    Why did settlements swing in 2024? => text("a mild winter … our floors")
    How are option values estimated? => text("from forward curves … credit spread")
    Which fair value level are the options in? => text("Level 2")
    When are derivatives shown net? => text("where a master … of set-off")
    How concentrated is the exposure to the biggest counterparty? => text("27%")
    What was the net cash from settlements across 2023 and 2024? => text("$226 million") - text("$48 million") ; million
    Who are the counterparties? => text("nine members of … bank group")
    How far ahead does the hedging requirement run? => text("24 months")
    How much oil production is hedged? => none

- owner: Zenqor Test & Assembly Berhad
  table: |
    RM'000|2024|2023
    Murabahah term financing|186,400|142,900
    Ijarah equipment facility|58,700|66,200
    Bankers' acceptances|31,500|44,800
    Sukuk|250,000|250,000
  text: |
    Islamic financing facilities
    Under the murabahah facility the bank buys commodities and resells them to the Group at a marked-up price payable in instalments. It was obtained to part-finance a flip-chip packaging plant in Penang, and carries a profit rate of 4.65% (2023: 4.30%). Under the ijarah facility, the financier owns the wafer probers and rents them to the Group for 60 months.
    The sukuk were issued on 22 April 2021 under a RM800 million programme and are redeemable in one sum after seven years. The Group must build up a sinking fund in the final year through twelve equal monthly deposits. It has also covenanted to keep gearing, being total financing less cash divided by tangible net worth, at or below 1.25 times; the reported figure was 0.68 times.
    The facilities are secured by a fixed charge over leasehold land and a corporate guarantee from the holding company. Bankers' acceptances, used for purchases of gold wire and substrates, were reduced as customers began consigning their own materials. Late payments attract compensation of 1% per annum, which is not compounded.
  questions: |
    How does the murabahah facility work? => text("the bank buys … in instalments")
    Why was the murabahah financing obtained? => text("to part-finance a … in Penang")
    What was the profit rate in 2023? => text("4.30%")
    When were the sukuk issued? => text("22 April 2021")
    How is the sinking fund built up? => text("through twelve equal monthly deposits")
    How is gearing defined? => text("total financing less … net worth")
    What security is given? => join(text("a fixed charge … leasehold land"), text("a corporate guarantee … holding company"))
    What are bankers' acceptances used for? => text("purchases of gold … and substrates")
    Why did acceptances go down? => text("customers began consigning … own materials")
    What was owed on the ijarah equipment facility in 2024? => cell("Ijarah equipment facility", "2024") ; thousand
    Size of the sukuk programme? => text("RM800 million")
    How long is the rental period for the probers? => text("60 months")
    By how many points did the profit rate rise? => text("4.65%") - text("4.30%") ; percent
    What gearing was reported? => text("0.68 times")
    What's the charge for paying late? => text("1% per annum")

- owner: Goldfurrow Grain Merchants Ltd
  table: |
    A$ million|2024|2023
    Eligible grain stocks|412|587
    Eligible receivables|138|164
    Lender reserves|(27)|(31)
    Seasonal facility drawn|355|498
  text: |
    Seasonal inventory finance
    Grain bought at harvest is funded by an asset-based facility whose limit steps up from A$400 million to A$750 million between November and April. Lenders advance 85% against hedged grain and 65% against unhedged grain. Stocks are eligible only if they are insured, graded and held at an approved silo. Receivables are disqualified when they are over 60 days past due or owed by buyers in sanctioned countries.
    Lender reserves cover unpaid amounts owed to growers, who may have a prior claim on the grain. Drawings were lower this year because drought in Western Australia shrank the crop and barley prices eased. The facility must be cleaned down to nil for ten consecutive days each September.
    A fixed charge cover test of 1.10 times applies only while excess availability is less than A$40 million; it was not in force at any time in the year. An independent inspector counts stocks every quarter. Trading inventories are carried at fair value less costs to sell, with reference to port bids net of rail freight.
  questions: |
    What is the peak facility limit? => text("A$750 million")
    What are the advance rates for hedged and unhedged grain? => join(text("85%"), text("65%"))
    What makes stocks eligible? => text("they are insured … approved silo")
    When are receivables disqualified? => text("when they are over … sanctioned countries")
    What do lender reserves cover? => text("unpaid amounts owed to growers")
    Why were drawings lower? => text("drought in Western … prices eased")
    How much of the seasonal facility was drawn in 2023? => cell("Seasonal facility drawn", "2023") ; million
    How long is the clean-down? => text("ten consecutive days")
    When does the fixed charge test apply? => text("only while excess … A$40 million")
    Who counts the stocks? => text("An independent inspector")
    How are trading inventories carried? => text("at fair value … to sell")
    How big is the seasonal step-up? => text("A$750 million") - text("A$400 million") ; million
    What level is the fixed charge cover test set at? => text("1.10 times")
    In which month must the facility be at nil? => text("September")
    How many tonnes of wheat were in store? => none

- owner: Penhallow Securities Group
  table: |
    $ millions|Overnight|Up to 30 days|Over 30 days
    Government bonds|8,420|3,150|960
    Corporate bonds|610|1,240|1,480
    Equities|1,930|270|540
  text: |
    Collateralized Financing
    The table disaggregates our repurchase and securities lending liabilities by collateral type and remaining maturity. We enter into these transactions to finance trading inventory and to cover customers' short positions. They are recorded at the amount of cash received plus accrued interest.
    The main risk is that a fall in collateral prices forces us to deliver additional securities at short notice. We manage it by spreading funding across more than 70 counterparties and by borrowing for longer against less liquid assets. The weighted average maturity of financing for non-government collateral was 84 days at year end, versus 67 days in the prior year. A haircut is the margin by which the value of the collateral exceeds the cash lent.
    We had received securities worth $21.6 billion that we were permitted to repledge, of which $17.9 billion had been reused. Quarter-end balances were 12% below the daily average, owing to reduced client activity around holidays and greater netting through the clearing house. Our broker-dealer subsidiary had net capital of $1.3 billion and may not pay dividends without giving its regulator two days' notice.
  questions: |
    How does the table break down the liabilities? => text("by collateral type … remaining maturity")
    Why does the firm use repos and stock lending? => text("to finance trading … short positions")
    At what amount are the transactions recorded? => text("the amount of … accrued interest")
    What's the main risk? => text("a fall in … short notice")
    How is the collateral risk managed? => text("by spreading funding … liquid assets")
    What is a haircut? => text("the margin by … cash lent")
    How much overnight funding is backed by equities? => cell("Equities", "Overnight") ; million
    What was the average maturity for non-government collateral this year and last? => join(text("84 days"), text("67 days"))
    How much collateral had been reused? => text("$17.9 billion")
    Why were quarter-end balances below average? => text("reduced client activity … clearing house")
    How much repledgeable collateral was still unused? => text("$21.6 billion") - text("$17.9 billion") ; billion
    Net capital of the broker-dealer? => text("$1.3 billion")
    How many counterparties provide funding? => text("more than 70")
    What notice is needed before a dividend? => text("two days' notice")
    How far under the daily average were quarter-end balances? => text("12%")

- owner: Boreal Reach Product Carriers Corp.
  table: |
    Vessel class|Number|Carrying value ($m)|Broker value ($m)
    LR2|8|368|452
    MR|19|494|571
    Handysize|6|121|104
  text: |
    Recoverability of Vessel Carrying Values
    We test a ship for impairment whenever its broker value is below book value or it is likely to be sold early. Undiscounted cash flows are projected using contracted rates for fixed days and the ten-year historical average for open days. We assume utilization of 96%, cost inflation of 2.5% and a useful life of 25 years. Residual value is the product of lightweight tonnage and a scrap price of $340 per ton.
    Four Handysize ships passed the test despite their low appraisals. The other two were written down by $11.8 million in 2022, compared with charges of $3.5 million in 2021, as new carbon intensity rules will force them to sail more slowly. Had we used five-year average rates, an additional $7.6 million would have been charged.
    A vessel is classified as held for sale once the board has approved a disposal and a buyer is being actively sought, and depreciation then stops. Impairments do not affect our net worth covenant, which adds back non-cash write-downs made after January 2020. Broker values assume a prompt, charter-free delivery between willing parties.
  questions: |
    When is a ship tested for impairment? => text("whenever its broker … sold early")
    What rates go into the cash flow projections? => text("contracted rates for … open days")
    What utilization is assumed? => text("96%")
    How is residual value calculated? => text("the product of … per ton")
    Why were two Handysize ships written down? => text("new carbon intensity … more slowly")
    What is the broker value of the MR fleet? => cell("MR", "Broker value ($m)") ; million
    What were impairment charges in 2022 and 2021? => join(text("$11.8 million"), text("$3.5 million"))
    When does a vessel become held for sale? => text("once the board … actively sought")
    What does the net worth covenant add back? => text("non-cash write-downs made … January 2020")
    What do broker values assume? => text("a prompt, charter-free … willing parties")
    Useful life of a ship? => text("25 years")
    What would the 2022 charge have been on five-year average rates? => text("$11.8 million") + text("$7.6 million") ; million
    What scrap price is used? => text("$340 per ton")
    Assumed cost inflation? => text("2.5%")
    Which brokers appraised the fleet? => none

- owner: Jadeport Land Holdings Limited
  table: |
    RMB million|2023|2022
    Guarantees for buyers' mortgages|18,640|22,310
    Guarantees for joint ventures|3,270|4,050
    Pre-sale proceeds in escrow|5,910|7,480
  text: |
    Financial guarantees and restricted proceeds
    The Group guarantees bank mortgages taken out by purchasers of its unfinished flats. Each guarantee runs from the grant of the loan until the ownership certificate is delivered to the bank, usually within two years of handover. If a purchaser defaults, the Group must repay the outstanding loan and may take back legal title to the flat. Payments of RMB46 million (2022: RMB19 million) were made on such defaults. The directors consider no provision necessary because the resale value of the flats would cover the amounts guaranteed.
    Guarantees for joint ventures are given in proportion to the Group's equity interest. A loss allowance of RMB215 million was recognised on a project in Wuhan, where the partner stopped funding and construction was suspended.
    Proceeds in escrow may be applied only to building costs and taxes of the project concerned, and are therefore unavailable to service offshore bonds. They are released in stages upon approval by the local housing bureau. The offshore bonds have the benefit of a keepwell deed, which is an undertaking to keep the issuer solvent that falls short of a legal guarantee.
  questions: |
    How long does each mortgage guarantee run? => text("from the grant … the bank")
    What happens if a buyer defaults? => text("the Group must … the flat")
    Why is no provision made for mortgage guarantees? => text("the resale value … amounts guaranteed")
    What was paid on purchaser defaults in 2022? => text("RMB19 million")
    On what basis are JV guarantees given? => text("in proportion to … equity interest")
    Why was an allowance needed for the Wuhan project? => text("the partner stopped … was suspended")
    What can escrowed proceeds be spent on? => text("building costs and … project concerned")
    How did pre-sale proceeds in escrow change? => cell("Pre-sale proceeds in escrow", "2023") - cell("Pre-sale proceeds in escrow", "2022") ; million
    Who approves releases from escrow? => text("the local housing bureau")
    What is a keepwell deed? => text("an undertaking to … legal guarantee")
    How large was the loss allowance? => text("RMB215 million")
    What were default payments in both years? => join(text("RMB46 million"), text("RMB19 million"))
    What was the increase in payments on defaults? => text("RMB46 million") - text("RMB19 million") ; million
    Where is the troubled joint venture project? => text("Wuhan")
    How soon is the ownership certificate usually delivered? => text("within two years of handover")

- owner: Cinder Bluff Generation LLC
  table: |
    $ millions|2024|2023
    Equity securities|1,284|1,102
    Fixed income|866|841
    Private credit funds|173|148
    Trust total|2,323|2,091
  text: |
    Nuclear Decommissioning Trust
    The trust holds funds set aside to dismantle our two reactors after their licenses expire in 2044 and 2047. Its assets are beyond the reach of our creditors and cannot be invested in securities of any nuclear plant owner. The target allocation is 55% to equities, with rebalancing whenever the weight drifts by more than five points.
    Listed shares are valued at closing exchange prices, and bonds by a pricing service that uses benchmark yields and reported trades. Private credit funds are measured at net asset value as a practical expedient and sit outside the fair value hierarchy. They cannot be redeemed; capital comes back as the underlying loans are repaid, over an estimated six years. Unfunded commitments to them were $64 million.
    Net unrealized gains were $188 million in 2024 and $142 million in 2023, driven by a rally in large technology stocks. We report funding status to the federal regulator every two years. Any shortfall against the regulatory minimum would have to be covered by a parent guarantee, a surety bond or additional deposits.
  questions: |
    What is the trust's money for? => text("to dismantle our two reactors")
    When do the reactor licenses expire? => join(text("2044"), text("2047"))
    What can't the trust invest in? => text("securities of any … plant owner")
    Target equity weight? => text("55%")
    When is the portfolio rebalanced? => text("whenever the weight … five points")
    How are bonds valued? => text("by a pricing … reported trades")
    How are the private credit funds measured? => text("at net asset … practical expedient")
    What was held in fixed income in 2024? => cell("Fixed income", "2024") ; million
    What drove the unrealized gains? => text("a rally in … technology stocks")
    How much is still committed to private credit? => text("$64 million")
    How would a funding shortfall be covered? => text("a parent guarantee … additional deposits")
    How often is funding status reported? => text("every two years")
    By what percentage did unrealized gains grow? => (text("$188 million") - text("$142 million")) / text("$142 million") ; percent
    Over how long will private credit capital be returned? => text("six years")
    What is the estimated cost of dismantling the reactors? => none

- owner: Ardent Lattice Corporation
  table: |
    In millions|2024|2023
    Initial cost|214|188
    Cumulative upward adjustments|97|81
    Cumulative impairments|(63)|(29)
    Carrying value|248|240
  text: |
    Strategic Investments
    We take minority stakes in private companies to gain early access to new lithography materials and chip design tools. Lacking readily determinable fair values, the holdings are carried at cost less impairment, adjusted for observable price changes in similar securities of the same issuer. Each quarter we screen them for warning signs, including missed technical milestones, less than nine months of cash and the departure of key engineers.
    Impairments of $34 million in 2024 related mostly to a quantum computing start-up that raised money at a much lower valuation. Impairments were $12 million in 2023 and $5 million in 2022. Where a new round carries different rights from our shares, we adjust the price using an option pricing model.
    One investee, Borealux Materials, listed its shares in September 2024 and was transferred to marketable securities at $41 million. We are barred from selling for 180 days, but apply no discount since the restriction attaches to us rather than to the shares. We also hold an $18 million convertible loan to a substrate supplier, for which we elected the fair value option to avoid separating the conversion feature.
  questions: |
    Why does the company invest in private firms? => text("to gain early … design tools")
    How are the holdings carried? => text("at cost less … same issuer")
    Which warning signs are screened for? => join(text("missed technical milestones"), text("less than nine … of cash"), text("the departure of key engineers"))
    What did 2024 impairments relate to? => text("a quantum computing … lower valuation")
    What were impairments in 2022? => text("$5 million")
    What was the carrying value in 2023? => cell("Carrying value", "2023") ; million
    Which investee went public? => text("Borealux Materials")
    How long is the lock-up? => text("180 days")
    Why is no discount applied for the lock-up? => text("the restriction attaches … the shares")
    Why was the fair value option elected? => text("to avoid separating … conversion feature")
    What were total impairments over the three years? => text("$34 million") + text("$12 million") + text("$5 million") ; million
    When is an option pricing model used? => text("Where a new … our shares")
    Who borrowed under the convertible loan? => text("a substrate supplier")
    At what value was the listed stake transferred? => text("$41 million")
    When did the listing happen? => text("September 2024")

- owner: Tulliver Infant Nutrition plc
  table: |
    £m|Provided|Contingent
    Customer refunds|8.4|0.0
    Stock destruction|5.1|0.0
    Consumer claims|3.7|22.0
    Regulatory penalties|0.0|9.5
  text: |
    Product recall
    On 6 February 2024 the Group recalled 1.9 million tins of formula after routine testing found bacteria in a spray dryer at its Cavan factory. Production resumed on 20 May 2024. The refund provision is based on the number of tins sold and a return rate of 62% seen in earlier recalls. It does not include lost sales or the cost of advertising to rebuild the brand.
    A group action has been filed on behalf of 340 families. Amounts are provided for those with a medically confirmed illness, and the remainder is disclosed as a contingent liability because causation is disputed. The food safety authority is investigating whether cleaning records were properly kept, and can impose fines of up to 2% of turnover.
    The Group's contamination policy has a limit of £15.0 million and an excess of £1.5 million. Insurers have reserved their position, so no asset has been recognised. In April the lenders agreed to disregard up to £20.0 million of recall costs when testing leverage, in exchange for a 50 basis point margin increase and a pause in acquisitions.
  questions: |
    Why was the formula recalled? => text("routine testing found … Cavan factory")
    How many tins were recalled? => text("1.9 million")
    When did production restart? => text("20 May 2024")
    What is the refund provision based on? => text("the number of … earlier recalls")
    What does the provision leave out? => text("lost sales or … the brand")
    How much is provided for stock destruction? => cell("Stock destruction", "Provided") ; million
    Why are the remaining claims only contingent? => text("causation is disputed")
    What is the regulator looking into? => text("whether cleaning records … properly kept")
    What are the policy limit and excess? => join(text("£15.0 million"), text("£1.5 million"))
    Why has no insurance asset been booked? => text("Insurers have reserved their position")
    What did the lenders get for their concession? => text("a 50 basis … in acquisitions")
    How many families are suing? => text("340")
    What is the excess as a percentage of the policy limit? => text("£1.5 million") / text("£15.0 million") ; percent
    Maximum fine? => text("2% of turnover")
    When will the group action be heard? => none

- owner: Meridell Aircraft Finance DAC
  table: |
    US$ million|2023|2022
    Maintenance reserves held|742|688
    Cash security deposits|196|181
    Letters of credit from lessees|315|342
    Deferred rent receivable|54|97
  text: |
    Lessee credit support
    Most airlines pay monthly maintenance reserves, calculated on hours flown and cycles operated, which we refund when they complete a qualifying engine or airframe overhaul. Balances we do not expect to refund are recognised as revenue at the end of the lease. Stronger carriers instead pay end-of-lease compensation, being a cash adjustment for the condition of the aircraft on return.
    Security deposits typically equal three months' rent. We move a lessee to cash accounting when arrears exceed the security held and collection is no longer probable. Four lessees were on that basis at year end, against seven in 2022, and they represented 5.3% of fleet book value. Deferred rent fell as Asian carriers resumed repayments following the reopening of their borders.
    We repossessed six aircraft in 2023 at a cost of US$14 million (2022: US$23 million), covering legal fees, ferry flights and unpaid airport charges. All but one were placed with new operators within five months. Reserves are not segregated, except for US$88 million which the terms of our secured notes require to be held in a pledged account.
  questions: |
    How are maintenance reserves calculated? => text("on hours flown … cycles operated")
    When are reserves refunded? => text("when they complete … airframe overhaul")
    What is end-of-lease compensation? => text("a cash adjustment … on return")
    Typical size of a security deposit? => text("three months' rent")
    When is a lessee put on cash accounting? => text("when arrears exceed … longer probable")
    How many lessees were on a cash basis in 2022? => text("seven")
    Why did deferred rent fall? => text("Asian carriers resumed … their borders")
    What were cash security deposits in 2022? => cell("Cash security deposits", "2022") ; million
    What did repossession costs cover? => text("legal fees, ferry … airport charges")
    How much of the reserves sits in a pledged account? => text("US$88 million")
    What did repossessions cost in 2023 and 2022? => join(text("US$14 million"), text("US$23 million"))
    How much lower were repossession costs in 2023? => text("US$23 million") - text("US$14 million") ; million
    What share of the fleet is with cash-basis lessees? => text("5.3%")
    What happens to reserves that won't be refunded? => text("recognised as revenue … the lease")
    How quickly were repossessed aircraft re-leased? => text("within five months")

- owner: Saltgrass Terminals Authority
  table: |
    $ thousands|2024|2023|2022
    Pledged revenues|128,400|119,700|104,300
    Operating expenses|71,900|66,200|61,800
    Senior debt service|29,600|29,500|24,100
  text: |
    Revenue Bonds
    The bonds are payable solely from wharfage, dockage and crane rental income, and are not backed by any taxing power. The Series 2022 bonds ($140.0 million) paid for deepening two container berths to 50 feet. The Series 2016 bonds ($215.0 million) refunded older debt, producing present value savings of $17.3 million.
    Under the rate covenant, the Authority must set tariffs so that net revenues are at least 125% of annual debt service. If it falls short, it has to hire an independent consultant and follow the recommendations; a default occurs only after two consecutive failures. Operating expenses for this test exclude depreciation and non-cash pension charges. Additional parity bonds may be issued if projected coverage is at least 150% for five years.
    The debt service reserve is funded at maximum annual principal and interest, partly through a surety policy. Bonds totaling $42.5 million are considered defeased because government securities sufficient to repay them have been placed in an irrevocable trust. Two shipping alliances generate 58% of revenue, under minimum annual guarantees that expire in 2028.
  questions: |
    From what sources are the bonds payable? => text("wharfage, dockage and … rental income")
    What did the Series 2022 bonds pay for? => text("deepening two container … 50 feet")
    How much did the refunding save? => text("$17.3 million")
    What does the rate covenant require? => text("set tariffs so … annual debt service")
    What must the Authority do if it misses the rate covenant? => text("hire an independent … the recommendations")
    What is excluded from operating expenses in the test? => join(text("depreciation"), text("non-cash pension charges"))
    What was senior debt service in 2022? => cell("Senior debt service", "2022") ; thousand
    Under what condition can more parity bonds be sold? => text("if projected coverage … five years")
    Why are some bonds considered defeased? => text("government securities sufficient … irrevocable trust")
    How much revenue comes from the two alliances? => text("58%")
    What is the combined size of the two series? => text("$140.0 million") + text("$215.0 million") ; million
    At what level is the reserve funded? => text("maximum annual principal and interest")
    When do the minimum guarantees lapse? => text("2028")
    Amount of defeased bonds? => text("$42.5 million")
    Which insurer wrote the surety policy? => none

- owner: Everholt Senior Living Properties, Inc.
  table: |
    $ thousands|2023|2022
    Base advisory fee|18,920|20,140
    Incentive fee|0|3,760
    Expense reimbursements|4,480|4,210
    Interest to sponsor|2,850|610
  text: |
    Related Party Arrangements
    We have no employees and rely on Everholt Advisors LLC, a subsidiary of our sponsor, to run our business. The base fee is 0.75% a year of the lower of historical property cost and total market capitalization. The incentive fee is 12% of the amount by which our shareholder return beats a healthcare property index over three years. None was earned in 2023 because our share price lagged after the dividend was cut. Reimbursements cover internal audit, information systems and an allocated share of accounting staff, but not executive pay.
    In October 2022 the sponsor extended us a $50.0 million unsecured line to bridge a mortgage maturity that banks had declined to renew. It bears interest at 9.0%, and $35.0 million was drawn at December 31, 2023. Our independent directors approved the terms after obtaining a fairness opinion and two competing quotes.
    To conserve cash, the advisor has agreed to take half of its base fee in shares until June 2025. The sponsor owns 9.8% of our stock and also operates 14 of our communities.
  questions: |
    Who runs the business? => text("Everholt Advisors LLC")
    How is the base fee calculated? => text("0.75% a year … market capitalization")
    How is the incentive fee worked out? => text("12% of the … three years")
    Why was there no incentive fee in 2023? => text("our share price … was cut")
    What do reimbursements cover? => text("internal audit, information … accounting staff")
    Why did the sponsor provide a credit line? => text("to bridge a … to renew")
    What rate does the sponsor charge? => text("9.0%")
    How much of the sponsor line is undrawn? => text("$50.0 million") - text("$35.0 million") ; million
    What did the independent directors obtain before approving? => join(text("a fairness opinion"), text("two competing quotes"))
    How much interest went to the sponsor in 2023? => cell("Interest to sponsor", "2023") ; thousand
    What has the advisor agreed to do to save cash? => text("take half of … June 2025")
    Sponsor's shareholding? => text("9.8%")
    When was the line put in place? => text("October 2022")
    How many communities does the sponsor operate? => text("14")
    What isn't reimbursed? => text("executive pay")
