- owner: Copperline Noodle Houses, Inc.
  table: |
    In thousands|2023|2022
    Fixed rent|48,310|45,920
    Variable lease cost|12,740|10,880
    Short-term lease cost|620|710
    Sublease income|(1,450)|(980)
  text: |
    Restaurant Leases
    We lease 312 of our 340 restaurants, typically for an initial term of 15 years with two five-year renewal options. Renewal periods are counted in the lease term only when abandoning the site would mean forfeiting significant leasehold improvements. Because our leases do not state an implicit rate, we discount payments at a rate derived from yields on secured debt of similarly rated borrowers, adjusted for lease length. The weighted average discount rate was 6.8% in 2023 and 6.1% in 2022, and the weighted average remaining term was 9.4 years and 9.9 years, respectively.
    Variable lease cost includes percentage rent, common area maintenance and real estate taxes. It grew in 2023 on account of stronger sales at airport locations and the expiry of landlord concessions. Tenant improvement allowances are recorded as a reduction of the right-of-use asset.
    We remain secondarily liable on 21 leases assigned to franchisees, with maximum exposure of $16.5 million (2022: $19.0 million). Leases signed but not yet commenced, totaling $27.8 million, relate to drive-through units due to open in Arizona next spring.
  questions: |
    How many restaurants are leased? => text("312")
    When are renewal periods included in the lease term? => text("only when abandoning … leasehold improvements")
    Where does the discount rate come from? => text("yields on secured … lease length")
    What was the average remaining lease term in 2022? => text("9.9 years")
    What does variable lease cost include? => text("percentage rent, common … estate taxes")
    Why did variable rent grow? => text("stronger sales at … landlord concessions")
    What was fixed rent in 2023? => cell("Fixed rent", "2023") ; thousand
    How are tenant improvement allowances recorded? => text("as a reduction … right-of-use asset")
    What were the discount rates in 2023 and 2022? => join(text("6.8%"), text("6.1%"))
    What's the most they could owe on assigned leases in 2023? => text("$16.5 million")
    What do the leases not yet commenced relate to? => text("drive-through units due … next spring")
    How many restaurants are not leased? => text("340") - text("312")
    Usual initial term? => text("15 years")
    How many leases have been assigned to franchisees? => text("21")
    How many franchisees are behind on rent? => none

- owner: Dunmarrow Offshore Drilling Limited
  table: |
    $ millions|Claims|Cash paid|New notes received
    Revolving lenders|640|215|425
    Senior noteholders|1,380|0|150
    Shipyard creditors|172|38|60
    Trade vendors|49|49|0
  text: |
    Emergence from Chapter 11
    On March 3, 2021, the Company and 26 subsidiaries filed voluntary petitions in Houston, prompted by a prolonged slump in rig dayrates and the inability to refinance notes falling due that summer. The court confirmed the plan on August 12, 2021 and it took effect on September 30, 2021. The table summarizes what each class of creditor recovered in cash and debt. Senior noteholders additionally received 94% of the reorganized equity, and former shareholders were given seven-year warrants over 6% of it.
    We adopted fresh start accounting because the old owners ended up with under half of the voting shares and our asset value was less than allowed claims. Reorganization value approximates the price a willing buyer would pay for our assets immediately after the restructuring. Our advisers put enterprise value between $1,050 million and $1,350 million, using discounted cash flows at 13.5%.
    Reorganization items consist of professional fees, the write-off of unamortized debt discounts and the gain on settled liabilities. We stopped accruing interest on unsecured debt at the petition date; unrecorded contractual interest came to $61 million.
  questions: |
    Why did the company file for bankruptcy? => text("a prolonged slump … that summer")
    When did the plan become effective? => text("September 30, 2021")
    What does the table summarize? => text("what each class … and debt")
    How much of the new equity went to noteholders? => text("94%")
    Why was fresh start accounting adopted? => text("the old owners … allowed claims")
    How much cash did shipyard creditors get? => cell("Shipyard creditors", "Cash paid") ; million
    What is reorganization value? => text("the price a willing … the restructuring")
    What is the midpoint of the enterprise value range? => average(text("$1,050 million"), text("$1,350 million")) ; million
    What do reorganization items consist of? => text("professional fees, the … settled liabilities")
    Where were the petitions filed? => text("Houston")
    What did the old shareholders get? => text("seven-year warrants over … of it")
    On what dates was the case filed and the plan confirmed? => join(text("March 3, 2021"), text("August 12, 2021"))
    How much contractual interest went unrecorded? => text("$61 million")
    Discount rate used by the advisers? => text("13.5%")
    How many subsidiaries filed? => text("26")

- owner: Eastwick Mutual Building Society
  table: |
    £m|2023|2022
    Central bank reserves|2,840|2,515
    Gilts|610|470
    Covered bonds held|385|402
    Supranational paper|190|155
  text: |
    Liquidity and funding risk
    Liquidity risk is the danger that the Society cannot meet its obligations as they fall due, or can do so only at excessive cost. Funding risk, in contrast, is an over-reliance on any one source or maturity of borrowing. The buffer analysed above is sized to survive a 90-day stress combining a run on retail deposits with the closure of wholesale markets.
    The liquidity coverage ratio ended the year at 196% (2022: 171%), compared with a regulatory floor of 100%. The improvement came from strong inflows into fixed-rate savings bonds and slower mortgage completions. We repaid £450 million of central bank term funding early, leaving £1,100 million to be refinanced by October 2025. That will be achieved through two benchmark covered bond issues and further growth in member balances.
    An asset is treated as encumbered when it has been pledged and is no longer freely available to raise cash. Encumbrance stood at 21.4% of total assets (2022: 24.9%). Limits are monitored daily by Treasury and reviewed monthly by the Assets and Liabilities Committee.
  questions: |
    What is funding risk? => text("an over-reliance on … of borrowing")
    How does the Society define liquidity risk? => text("the danger that … excessive cost")
    What was the LCR in 2022? => text("171%")
    Why did the coverage ratio improve? => text("strong inflows into … mortgage completions")
    How much did gilt holdings rise? => cell("Gilts", "2023") - cell("Gilts", "2022") ; million
    What does the stress scenario combine? => text("a run on … wholesale markets")
    How much term funding was repaid early? => text("£450 million")
    How will the remaining term funding be refinanced? => text("through two benchmark … member balances")
    When is an asset encumbered? => text("when it has … raise cash")
    Who reviews the limits each month? => text("the Assets and Liabilities Committee")
    What was encumbrance in 2023 and 2022 respectively? => join(text("21.4%"), text("24.9%"))
    How much central bank term funding was there before the early repayment? => text("£450 million") + text("£1,100 million") ; million
    By when must the rest be refinanced? => text("October 2025")
    What is the regulatory minimum for the coverage ratio? => text("100%")
    What was the net stable funding ratio? => none

- owner: Photara Wafer Systems, Inc.
  table: |
    $ thousands|2024|2023
    Accrued legal contingencies|28,500|9,000
    Defense costs expensed|11,260|7,430
    Escrowed royalties|4,180|0
  text: |
    Legal Proceedings
    In June 2021, Nexlith Licensing LLC sued us in Delaware, alleging that our plasma etch chambers infringe four patents on gas distribution. The plaintiff seeks lost royalties, enhanced damages and a permanent injunction. In February 2024 a jury found two of the patents infringed and awarded $46.0 million, which the judge later reduced to $28.5 million on the ground that overseas sales had been wrongly included in the royalty base.
    We have appealed, arguing that the trial court misconstrued the claims and excluded relevant prior art. To stay execution of the judgment we posted a surety bond of $31.4 million. Pending the outcome, a running royalty of 1.5% on affected tools is being paid into escrow. A redesigned showerhead began shipping in July 2024.
    Separately, a former distributor has started arbitration in Seoul claiming $12.0 million for wrongful termination. Nothing has been accrued for that matter, as discovery has not begun and the claimant has not explained its damages theory. We accrue for litigation when a loss is probable and its amount can be reasonably estimated; outside counsel's fees are expensed as incurred.
  questions: |
    Who brought the patent suit? => text("Nexlith Licensing LLC")
    What does the patent plaintiff allege? => text("our plasma etch … gas distribution")
    What relief is sought in the patent case? => join(text("lost royalties"), text("enhanced damages"), text("a permanent injunction"))
    What did the jury award? => text("$46.0 million")
    Why was the award cut? => text("overseas sales had … royalty base")
    What are the grounds of appeal? => text("the trial court … prior art")
    Why was a surety bond posted? => text("To stay execution … the judgment")
    What were defense costs in 2023? => cell("Defense costs expensed", "2023") ; thousand
    Rate of the running royalty? => text("1.5%")
    Why is there no accrual for the arbitration? => text("discovery has not … damages theory")
    When does the company accrue for litigation? => text("when a loss … reasonably estimated")
    By how much did the judge reduce the award? => text("$46.0 million") - text("$28.5 million") ; million
    Where is the distributor arbitration held? => text("Seoul")
    When did the redesigned part start shipping? => text("July 2024")
    How are lawyers' fees treated? => text("expensed as incurred")

- owner: Marisol Crest Hotels Trust
  table: |
    Instrument|Notional ($m)|Strike or fixed rate (%)|Fair value ($m)
    Swap A|200|1.92|8.7
    Swap B|150|3.64|1.1
    Resort loan cap|115|4.50|0.9
  text: |
    Interest Rate Hedges
    Our objective in using derivatives is to add stability to interest expense on floating-rate hotel mortgages. The two swaps are designated as cash flow hedges, so their gains and losses are deferred in accumulated other comprehensive income and released as the hedged interest is paid. Effectiveness is assessed quarterly by regression against a hypothetical perfect derivative. We expect $6.2 million to be reclassified to earnings over the next twelve months, compared with $7.9 million actually reclassified in 2023 and $1.4 million in 2022.
    The cap was bought for $2.6 million as a condition of extending the loan on our Key Largo resort, and is not designated. It expires in January 2026, at which point the lender requires a replacement with a strike no higher than 5.00%.
    In May 2023 we discontinued hedge accounting for a third swap because the sale of two Denver hotels made the forecast payments improbable. The counterparty paid us $3.3 million to terminate it. After giving effect to hedges, 78% of our debt was fixed at year end, down from 86%. A default on any recourse borrowing above $25 million would allow counterparties to close out their positions.
  questions: |
    What is the objective of the derivatives? => text("to add stability … hotel mortgages")
    How is hedge effectiveness assessed? => text("by regression against … perfect derivative")
    How much is expected to be reclassified in the coming year? => text("$6.2 million")
    How are swap gains and losses accounted for? => text("deferred in accumulated … is paid")
    Why did the Trust buy the cap? => text("as a condition … Largo resort")
    What's the notional of Swap B? => cell("Swap B", "Notional ($m)") ; million
    When does the cap run out? => text("January 2026")
    Why was hedge accounting stopped on the third swap? => text("the sale of … payments improbable")
    What share of debt was fixed at year end? => text("78%")
    What was reclassified in 2023 and in 2022? => join(text("$7.9 million"), text("$1.4 million"))
    What would let counterparties close out? => text("A default on … $25 million")
    How much more was reclassified in 2023 than 2022? => text("$7.9 million") - text("$1.4 million") ; million
    Premium paid for the cap? => text("$2.6 million")
    What did they receive on terminating the swap? => text("$3.3 million")
    Which bank is the counterparty to Swap A? => none

- owner: Oakhollow Dairy Co-operative
  table: |
    NZ$ million|2024|2023
    Payables in the programme|142|97
    Of which already paid by the bank|118|74
    Other trade payables|263|281
    Owing to farmer members|510|566
  text: |
    Supplier finance arrangements
    The Co-operative offers a programme under which packaging and freight vendors may sell their approved invoices to a bank at a discount. Participation is voluntary, and milk suppliers are not eligible. Invoices in the programme are settled after 120 days, against 45 days for comparable vendors outside it. The facility limit was lifted from NZ$110 million to NZ$175 million in November 2023.
    These balances are presented within trade payables rather than borrowings because we give no security, pay no interest and owe the same amount as originally invoiced. The related payments are classified as operating cash flows. Usage rose during the season as two carton manufacturers joined and resin prices increased.
    The bank can withdraw the arrangement on 60 days' notice. Withdrawal would cause a one-off working capital outflow of about NZ$89 million, which we would cover by drawing on undrawn standby lines or slowing advance payments to farmers. For gearing purposes our rating agency treats as debt any amount outstanding beyond 90 days. Amounts owing to members rank behind all bank creditors under our constitution.
  questions: |
    What can vendors do under the programme? => text("sell their approved … a discount")
    Who can't take part? => text("milk suppliers")
    What are payment terms inside and outside the programme? => join(text("120 days"), text("45 days"))
    Why isn't supplier finance shown as debt? => text("we give no … originally invoiced")
    What is the current facility limit? => text("NZ$175 million")
    What drove higher usage? => text("two carton manufacturers … prices increased")
    How much was owed to farmer members in 2023? => cell("Owing to farmer members", "2023") ; million
    How much notice must the bank give? => text("60 days' notice")
    What would be the effect of the bank pulling out? => text("a one-off working … NZ$89 million")
    How would the co-op cover that the programme is withdrawn? => text("by drawing on … to farmers")
    What does the rating agency count as debt? => text("any amount outstanding … 90 days")
    By how much was the limit raised? => text("NZ$175 million") - text("NZ$110 million") ; million
    When was the limit increased? => text("November 2023")
    How are the payments classified in the cash flow statement? => text("as operating cash flows")
    Where do member balances rank? => text("behind all bank creditors")

- owner: Greywater Midstream Partners LP
  table: |
    $ millions|Ownership (%)|Carrying value|Distributions received
    Caliche Pipeline|50|412|58
    Port Ansel Terminal|35|167|21
    Bluestem Fractionator|20|73|9
  text: |
    Investments in Unconsolidated Affiliates
    We account for Caliche under the equity method, although we operate it, since budgets, expansions and borrowings all require the consent of both members. Its carrying value exceeds our share of underlying net assets by $84 million. That basis difference is attributable to shipper contracts and rights-of-way, and is being amortized over 22 years.
    Distributions are classified using the cumulative earnings approach, under which receipts above our accumulated share of profits are reported as investing inflows. Equity earnings were $71 million, $66 million and $49 million in 2024, 2023 and 2022, respectively.
    In the fourth quarter of 2024 we wrote down Bluestem by $39 million after its anchor customer declined to renew a minimum volume commitment. We judged the decline other than temporary in view of surplus processing capacity in the region. Port Ansel has a $300 million construction loan, of which we severally guarantee $105 million. The guarantee falls away once the third dock has operated at design throughput for 90 consecutive days. We expect to contribute a further $26 million in 2025 to finish two crude storage tanks.
  questions: |
    Why isn't Caliche consolidated? => text("budgets, expansions and … both members")
    What is the basis difference attributable to? => text("shipper contracts and rights-of-way")
    Over what period is the basis difference amortized? => text("22 years")
    What were equity earnings in 2023? => text("$66 million")
    How does the cumulative earnings approach work? => text("receipts above our … investing inflows")
    What triggered the Bluestem impairment? => text("its anchor customer … volume commitment")
    What is the stake in Port Ansel Terminal? => cell("Port Ansel Terminal", "Ownership (%)") ; percent
    Why was the decline seen as other than temporary? => text("surplus processing capacity … the region")
    How much JV debt does the partnership guarantee? => text("$105 million")
    When is the guarantee released? => text("once the third … consecutive days")
    What is the 2025 contribution for? => text("to finish two … storage tanks")
    What proportion of the construction loan is guaranteed? => text("$105 million") / text("$300 million") ; percent
    Equity earnings for 2024 and 2022? => join(text("$71 million"), text("$49 million"))
    How large was the write-down? => text("$39 million")
    Who is the other member of Caliche? => none

- owner: Fennimore Direct Lending Corp.
  table: |
    In thousands|Cost|Fair value
    First lien loans|1,184,200|1,161,900
    Second lien loans|203,600|178,400
    Preferred equity|48,900|52,300
    Warrants|6,100|9,700
  text: |
    Portfolio Valuation and Non-Accruals
    Performing loans are valued by a yield analysis that compares each contractual coupon with current spreads for similar credits. For distressed borrowers we instead use a waterfall that allocates enterprise value to claims in order of seniority. An independent firm reviews every position at least once a year, except those smaller than 1% of net assets.
    Loans are placed on non-accrual when payments are 90 days overdue or collection in full is doubtful, and are restored after arrears are cleared and six months of timely payments have been made. At September 30, 2024, five borrowers were on non-accrual, representing 3.8% of the portfolio at cost and 1.9% at fair value. The two additions in the year were a dental practice chain and a freight broker.
    Payment-in-kind income is interest added to the loan balance instead of being paid in cash. It rose to $14.6 million from $8.2 million, mostly owing to amendments granted to software borrowers struggling with higher base rates. Our asset coverage ratio was 182%, against a statutory minimum of 150%, and unfunded commitments were $137.0 million.
  questions: |
    How are performing loans valued? => text("by a yield … similar credits")
    What method applies to distressed borrowers? => text("a waterfall that … of seniority")
    Which positions escape independent review? => text("those smaller than … net assets")
    When does a loan go on non-accrual? => text("when payments are … is doubtful")
    How many borrowers were on non-accrual? => text("five")
    What is PIK income? => text("interest added to … in cash")
    How far below cost are the second lien loans marked? => cell("Second lien loans", "Cost") - cell("Second lien loans", "Fair value") ; thousand
    Why did payment-in-kind income rise? => text("amendments granted to … base rates")
    What were non-accruals as a share of fair value? => text("1.9%")
    Which borrowers were added to non-accrual? => join(text("a dental practice chain"), text("a freight broker"))
    What does it take to return to accrual status? => text("arrears are cleared … been made")
    What is the statutory minimum asset coverage? => text("150%")
    What was the growth rate of PIK income? => (text("$14.6 million") - text("$8.2 million")) / text("$8.2 million") ; percent
    Unfunded commitments? => text("$137.0 million")
    How often does the outside firm review positions? => text("at least once a year")

- owner: Norrsund Ferries AB
  table: |
    SEK m|2025|2026|2027
    Yard instalments|620|1,480|910
    Owner's supplies|35|90|75
    Shore charging works|48|112|20
  text: |
    Capital commitments
    In September 2023 the Group ordered two battery-hybrid ro-pax ferries from a yard in Finland at a price of SEK 1,880 million each, to replace ageing tonnage on the Gotland route. The expected timing of the remaining payments appears in the table. Instalments fall due on steel cutting, keel laying, launching and delivery. Owner's supplies are items bought directly by the Group, such as galley equipment, furniture and spare parts.
    Advances already made, SEK 750 million at year end, are protected by refund guarantees from two investment-grade banks. The Group may cancel either contract if delivery is more than 210 days late or trial speed falls short by over one knot. For shorter delays the yard pays liquidated damages of SEK 0.3 million per day.
    Post-delivery financing has been committed for 70% of the price, with a tenor of twelve years; the balance will come from retained cash and the sale of the outgoing ships. Borrowing costs of SEK 41 million (previous year: SEK 9 million) were capitalised at a rate of 5.2%. An option for a third ferry lapses on 30 June 2025.
  questions: |
    Why were the ferries ordered? => text("to replace ageing … Gotland route")
    What does each ferry cost? => text("SEK 1,880 million")
    At which milestones are instalments due? => join(text("steel cutting"), text("keel laying"), text("launching"), text("delivery", "launching and"))
    What are owner's supplies? => text("items bought directly … spare parts")
    How are the advances protected? => text("by refund guarantees … investment-grade banks")
    When can the Group cancel a contract? => text("if delivery is … one knot")
    What yard instalments are due in 2026? => cell("Yard instalments", "2026") ; million
    How much of the price is covered by committed financing? => text("70%")
    Where will the unfinanced part come from? => text("retained cash and … outgoing ships")
    What capitalisation rate was used? => text("5.2%")
    When does the option on a third ship expire? => text("30 June 2025")
    What was the rise in capitalised borrowing costs? => text("SEK 41 million") - text("SEK 9 million") ; million
    What appears in the table? => text("The expected timing … remaining payments")
    In what country is the yard? => text("Finland")
    What margin applies to the post-delivery loan? => none

- owner: Stanmoor Residential REIT
  table: |
    C$ thousands|Balance|Average rate (%)
    Insured mortgages|1,426,000|2.94
    Conventional mortgages|318,500|4.37
    Construction loans|92,300|7.10
    Vendor take-back loan|15,000|3.00
  text: |
    Mortgages Payable
    The REIT favours government-insured mortgages because they carry lower spreads and remain available when credit markets tighten. Insurance premiums are paid up front and expensed over the 25-year amortization period of each loan, while legal and lender fees are spread over the shorter contractual term. Maturities are staggered so that no more than 15% of principal comes due in any year.
    During 2023 the REIT renewed C$164 million of maturing loans that bore 2.61% with C$231 million of new ones at 4.48%. The top-up proceeds went toward suite renovations and repayment of the operating line. The weighted average term to maturity lengthened from 4.7 years to 5.6 years.
    The vendor take-back loan arose on the purchase of a Halifax apartment tower and was initially recognized at fair value, its coupon being below market. Construction loans convert to permanent financing once a building reaches stabilization, meaning 93% occupancy sustained for three consecutive months. The Declaration of Trust prohibits total debt above 65% of gross book value; the actual ratio was 44.2%.
  questions: |
    Why does the REIT prefer insured mortgages? => text("they carry lower … markets tighten")
    How are insurance premiums expensed? => text("over the 25-year … each loan")
    What rate did the maturing loans bear? => text("2.61%")
    What were the top-up proceeds spent on? => text("suite renovations and … operating line")
    What is the average rate on construction loans? => cell("Construction loans", "Average rate (%)") ; percent
    What does stabilization mean? => text("93% occupancy sustained … consecutive months")
    How did the vendor take-back loan arise? => text("on the purchase … apartment tower")
    What is the average term to maturity now? => text("5.6 years")
    How much extra was raised in the 2023 renewals? => text("C$231 million") - text("C$164 million") ; million
    Which document caps leverage? => text("The Declaration of Trust")
    What are the debt ceiling and the actual debt ratio? => join(text("65%"), text("44.2%"))
    What is the aim of staggering maturities? => text("no more than … any year")
    Over what period are lender fees spread? => text("the shorter contractual term")
    Rate on the new loans? => text("4.48%")
    Why was the vendor loan first recorded at fair value? => text("its coupon being below market")

- owner: Aldercrag North Sea plc
  table: |
    $m|2023|2022
    Platforms and subsea|684|731
    Well abandonment|455|392
    Onshore terminal|61|58
    Total provision|1,200|1,181
  text: |
    Decommissioning obligations and security
    A provision is recognised when a well is drilled or a facility is installed, and is measured at the present value of the Group's share of future removal costs. Cash flows are inflated at 2.0% and discounted at 4.1% (2022: 3.6%). Most of the spending is expected between 2029 and 2041. The well abandonment estimate increased because of tighter rig availability and new guidance on cement barriers.
    Under field security agreements, each partner must post collateral once the remaining value of a field drops below 150% of its removal cost. The Group has met these calls with letters of credit of $212 million and surety bonds of $145 million. Surety providers can demand cash cover at any time following a change of control or a two-notch downgrade.
    The seller of the Tern Ridge field has retained liability for all wells drilled before 2016, up to a limit of $90 million. The associated reimbursement is carried as a separate asset, recovery being virtually certain. Licensees are jointly and severally liable in law, so a partner's insolvency would raise the Group's share of costs.
  questions: |
    At what point is a provision recognised? => text("when a well … is installed")
    How is the provision measured? => text("at the present … removal costs")
    What was the 2022 discount rate? => text("3.6%")
    Why did well abandonment costs increase? => text("tighter rig availability … cement barriers")
    When does a partner have to post collateral? => text("once the remaining … its removal cost")
    How much security has been posted altogether? => text("$212 million") + text("$145 million") ; million
    What lets sureties ask for cash? => join(text("a change of control"), text("a two-notch downgrade"))
    What liability did the seller keep? => text("all wells drilled before 2016")
    What was provided for the onshore terminal in 2023? => cell("Onshore terminal", "2023") ; million
    Cap on the seller's liability? => text("$90 million")
    When will most of the money be spent? => text("between 2029 and 2041")
    What if a partner goes bust? => text("would raise the … of costs")
    What inflation rate is assumed? => text("2.0%")
    How much is in surety bonds? => text("$145 million")
    What tax relief is expected on decommissioning? => none

- owner: Silvane Power Semiconductors N.V.
  table: |
    € million|2024|2023
    Development bank loan|250|125
    Repayable state advance|68|44
    Deferred grant income|193|120
  text: |
    Public funding of the Dresden fab
    In 2022 the Company obtained a €400 million development bank loan, which may be used solely for silicon carbide pilot lines and related research within the European Union. Two tranches have been drawn, at fixed rates of 2.85% and 3.40%; the undrawn part is available until April 2026. The bank may demand prepayment if project spending ends up below twice the amount lent.
    The state advance is interest-free. It was first measured by discounting expected repayments at a market rate of 4.6%, and the difference from the cash received is treated as a government grant under IAS 20. Repayment is by a levy of 2% on sales of the funded products, and any balance left after 2035 is forgiven.
    Capital grants are released to income over the useful lives of the subsidised equipment. They can be clawed back should the site employ fewer than 850 people or cease production within ten years. Headcount was 910 at year end. Management regards a clawback as remote in light of signed long-term orders from three carmakers. Releases amounted to €17 million in 2024 and €8 million in 2023.
  questions: |
    What may the development bank loan be used for? => text("silicon carbide pilot … European Union")
    What rates apply to the two tranches? => join(text("2.85%"), text("3.40%"))
    Until when can the rest be drawn? => text("April 2026")
    When could the bank ask for early repayment? => text("if project spending … amount lent")
    How was the state advance initially measured? => text("by discounting expected … of 4.6%")
    Under which standard is the benefit accounted for? => text("IAS 20")
    How is the advance paid back? => text("by a levy … funded products")
    What was deferred grant income in 2024? => cell("Deferred grant income", "2024") ; million
    What would trigger a clawback? => text("the site employ … ten years")
    Why is clawback considered remote? => text("signed long-term orders … three carmakers")
    How many staff above the minimum does the site have? => text("910") - text("850")
    How much grant was released in 2023? => text("€8 million")
    How are capital grants taken to income? => text("over the useful … subsidised equipment")
    Total size of the loan facility? => text("€400 million")
    What was year-end headcount? => text("910")

- owner: Bellhaven Bakeries, Inc.
  table: |
    Dollars in millions|Funded status (%)|2023 contributions|2022 contributions
    Regional Bakers Fund|48|12.4|11.7
    Route Drivers Plan|83|6.9|6.5
    Plant Engineers Trust|97|1.8|1.6
  text: |
    Multiemployer Plan Contingencies
    We contribute to three union-sponsored pension plans on behalf of about 4,200 employees. These differ from single-employer plans in that assets are pooled and the obligations of a departing employer pass to those that remain. A plan is in critical status when it is less than 65% funded and faces a near-term cash shortfall. The Regional Bakers Fund has been so classified since 2014, and its rehabilitation plan imposes annual contribution increases of 5% and the removal of early retirement subsidies.
    The closure of our Toledo plant in August 2023 caused a partial withdrawal, for which we recorded a liability of $34.6 million. The amount was determined from our share of the fund's unfunded vested benefits over the last ten plan years, and is payable monthly for 20 years. An earlier withdrawal, at Wichita, was settled for a lump sum of $9.2 million.
    A complete exit from all three plans would cost an estimated $210 million before tax. No liability is recognized for this, as we have no present intention of leaving. Our credit agreement treats withdrawal assessments above $50 million as an event of default.
  questions: |
    How do multiemployer plans differ from single-employer ones? => text("assets are pooled … that remain")
    When is a plan in critical status? => text("when it is … cash shortfall")
    How many workers are covered? => text("about 4,200")
    What does the rehabilitation plan impose? => text("annual contribution increases … retirement subsidies")
    What caused the partial withdrawal? => text("The closure of … August 2023")
    How was the Toledo liability determined? => text("from our share … plan years")
    How well funded is the Route Drivers Plan? => cell("Route Drivers Plan", "Funded status (%)") ; percent
    Over how long is the Toledo liability paid? => text("20 years")
    What would leaving all plans cost? => text("$210 million")
    Why is nothing booked for a complete exit? => text("we have no … of leaving")
    What were the Toledo and Wichita withdrawal amounts? => join(text("$34.6 million"), text("$9.2 million"))
    How much room is there between the Toledo liability and the default threshold? => text("$50 million") - text("$34.6 million") ; million
    Since when has the Bakers Fund been critical? => text("2014")
    What does the credit agreement treat as a default? => text("withdrawal assessments above $50 million")
    When does the drivers' union contract expire? => none

- owner: Castellan Assurance Holdings
  table: |
    € m|Nominal|Coupon (%)|Carrying amount
    Restricted Tier 1 notes|500|6.375|494
    Tier 2 notes|750|4.250|743
    Tier 3 notes|200|2.125|199
  text: |
    Subordinated capital instruments
    The Restricted Tier 1 notes are perpetual and are classified as equity, because the Group has full discretion to cancel coupons and no duty to redeem. They are written down if own funds fall below 75% of the solvency capital requirement or stay under 100% for three months. The first call date is 15 May 2030, after which the coupon resets to the five-year swap rate plus 3.9%.
    The Tier 2 notes, due 2044, are liabilities held at amortised cost. Interest on them must be deferred whenever payment would cause a solvency breach, but arrears remain owed. Early redemption of any instrument needs the prior approval of the supervisor and is otherwise allowed only after an adverse change in tax law or rating methodology.
    In October 2024 the Group bought back €180 million of legacy notes for €186 million, as they will stop counting as regulatory capital when transitional rules end. Financial leverage, measured as total debt over the sum of debt, equity and the after-tax contractual service margin, declined to 24% from 27%. The solvency ratio was 203%.
  questions: |
    Why are the RT1 notes classed as equity? => text("the Group has … to redeem")
    What triggers a write-down? => text("own funds fall … three months")
    First call date? => text("15 May 2030")
    What does the coupon reset to? => text("the five-year swap … plus 3.9%")
    What coupon do the Tier 2 notes pay? => cell("Tier 2 notes", "Coupon (%)") ; percent
    When must Tier 2 interest be deferred? => text("whenever payment would … solvency breach")
    Why were the legacy notes bought back? => text("they will stop … rules end")
    What premium over nominal was paid in the buyback? => text("€186 million") - text("€180 million") ; million
    How is financial leverage measured? => text("total debt over … service margin")
    What was the solvency ratio? => text("203%")
    When do the Tier 2 notes mature? => text("2044")
    What is leverage now and what was it before? => join(text("24%"), text("27%"))
    Whose consent is needed for early redemption? => text("the supervisor")
    On what basis are the Tier 2 notes carried? => text("at amortised cost")
    When did the buyback take place? => text("October 2024")
