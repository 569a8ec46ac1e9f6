- owner: Lathbury Mutual Assurance Limited
  table: |
    £m|Household|Commercial
    Present value of future claims|214|388
    Risk adjustment|13|31
    Liability for remaining coverage|96|122
  text: |
    18. Insurance contract liabilities
    The premium allocation approach is used throughout, as nearly all policies give cover for a year or less. Ultimate claims are projected from the historical development of paid and incurred losses, supplemented for recent years by expected loss ratios. Cash flows are discounted using a risk-free curve plus an illiquidity premium of 25 basis points.
    The risk adjustment is the compensation the Company requires for bearing uncertainty about the amount and timing of claims. It corresponds to a confidence level of 80% (2022: 85%), lowered because the new reinsurance treaty has narrowed the range of outcomes. That treaty, effective 1 July 2023, responds to any single weather event costing more than £15 million.
    Prior year reserves were strengthened by £22 million for household and released by £9 million for commercial. The household strengthening was needed for subsidence following the dry summer and burst pipes in December 2022. The commercial release came from favourable court rulings on business interruption wordings. A loss component is established when facts indicate that a group of policies will cost more than its premiums.
  questions: |
    Why is the premium allocation approach used? => text("nearly all policies … or less")
    How are ultimate claims projected? => text("from the historical … loss ratios")
    What is the illiquidity premium? => text("25 basis points")
    What is meant by the risk adjustment? => text("the compensation the … of claims")
    What confidence level applied in 2022? => text("85%")
    Why was the confidence level lowered? => text("the new reinsurance … of outcomes")
    How much is the risk adjustment for commercial? => cell("Risk adjustment", "Commercial") ; million
    When did the treaty take effect? => text("1 July 2023")
    Why were household reserves strengthened? => text("subsidence following the … December 2022")
    Where did the commercial release come from? => text("favourable court rulings … interruption wordings")
    What is the net prior year strengthening? => text("£22 million") - text("£9 million") ; million
    When is a loss component set up? => text("when facts indicate … its premiums")
    What were the household strengthening and the commercial release? => join(text("£22 million"), text("£9 million"))
    What is the solvency ratio? => none
    Above what loss does the treaty respond? => text("£15 million")

- owner: Nusantara Menara Tbk
  table: |
    Billions of rupiah|2023|2022
    Tower rental|6,420|5,980
    Fibre services|815|520
    Power pass-through|390|372
  text: |
    25. Revenue and customer concentration
    Space on towers is let to mobile operators under non-cancellable agreements of ten years, and rental is recognised on a straight-line basis from the date the site is certified ready for installation. Operators generally pay one year in advance. Colocation refers to adding a second or later tenant to an existing structure, and carries a higher margin since ground rent and security costs are already covered. The tenancy ratio was 1.82 (2022: 1.88), diluted by the purchase of 1,450 single-tenant towers in Sulawesi.
    The three largest operators provided 41%, 27% and 16% of revenue. After two customers merged, 620 overlapping sites were cancelled, for which the Company obtained a termination fee of Rp96 billion. The fee is being spread over the remaining contracts because it was negotiated together with their extension.
    Rental from one smaller operator is recorded only on receipt of cash, in view of its court-supervised debt moratorium. Service credits are granted if power availability at a site drops under 99.5% in a month; they amounted to Rp18 billion (2022: Rp24 billion).
  questions: |
    How long are the tower agreements? => text("ten years")
    From when is rental recognised? => text("from the date … for installation")
    What does colocation refer to? => text("adding a second … existing structure")
    Why colocation has higher margin? => text("ground rent and … already covered")
    Why did the tenancy ratio fall? => text("the purchase of … in Sulawesi")
    What share of revenue is from each of the top three operators? => join(text("41%"), text("27%"), text("16%"))
    How many sites were cancelled? => text("620")
    What was fibre services revenue in 2023? => cell("Fibre services", "2023") ; billion
    Why is the termination fee not recognised at once? => text("it was negotiated … their extension")
    Why is one operator on a cash basis? => text("its court-supervised debt moratorium")
    When are service credits given? => text("if power availability … a month")
    What was the decrease in service credits? => text("Rp24 billion") - text("Rp18 billion") ; billion
    How much was the termination fee? => text("Rp96 billion")
    Tenancy ratio in 2022? => text("1.88")
    How far ahead do operators pay? => text("one year in advance")

- owner: Inverlochan Distillers plc
  table: |
    £m|2024|2023
    Maturing spirit|486|431
    Casks|72|64
    Bottled stock|39|45
    Barley and packaging|17|19
  text: |
    16. Maturing stocks
    Whisky is classified as a current asset, even though £402 million of it will not be sold within a year, because maturation forms part of the normal operating cycle. Its cost takes in malted barley, distillery energy, warehousing and the depreciation of casks. Interest is not added, as the spirit is produced in large quantities on a repetitive basis. Evaporation, which averages 2% a year, is absorbed into the cost of the remaining liquid.
    Overheads are allocated on the basis of normal distilling capacity. Costs of £1.8 million incurred during the seven-week silent season were therefore expensed; the stoppage was longer than usual owing to low river levels and the replacement of two stills. The rise in maturing spirit reflects a decision to lay down more malt for sale in Asia in the next decade.
    Excise duty becomes payable when goods leave a bonded warehouse. An obsolescence allowance of £2.6 million (2023: £1.5 million) is held against discontinued gift packs and labels made redundant by new health warnings. Casks are counted on a rolling basis so that each warehouse is covered every 18 months.
  questions: |
    Why is whisky a current asset? => text("maturation forms part … operating cycle")
    How much won't be sold within a year? => text("£402 million")
    What does the cost of whisky include? => text("malted barley, distillery … of casks")
    Why isn't interest capitalised? => text("the spirit is … repetitive basis")
    Annual evaporation rate? => text("2%")
    How are overheads allocated? => text("on the basis … distilling capacity")
    Why was the stoppage longer than usual? => join(text("low river levels"), text("the replacement of two stills"))
    What was bottled stock in 2023? => cell("Bottled stock", "2023") ; million
    What explains the increase in maturing spirit? => text("a decision to … next decade")
    When does excise duty become payable? => text("when goods leave … bonded warehouse")
    What is the obsolescence allowance held against? => text("discontinued gift packs … health warnings")
    By how much did the obsolescence allowance increase? => text("£2.6 million") - text("£1.5 million") ; million
    How many casks are in the warehouses? => none
    How often is each warehouse counted? => text("every 18 months")
    How much was expensed for the silent season? => text("£1.8 million")

- owner: Donaufeld Energie AG
  table: |
    € million|2023|2022
    Hybrid capital|750|500
    Coupons paid|19|14
    Accrued coupons not recognised|11|6
  text: |
    (22) Hybrid bonds
    The hybrid bonds are reported within equity under IAS 32, since they have no maturity date and the Company can defer coupons indefinitely. Deferred coupons must nevertheless be made good if a dividend is paid or ordinary shares are repurchased. Holders have no voting rights.
    The first tranche, of €500 million, carries a coupon of 2.75% and is callable from June 2026. The second, of €250 million, was placed in March 2023 at 5.875% to fund grid connections for solar parks and is callable from March 2029. If a tranche is not called, its coupon resets to the five-year swap rate plus the original margin and a step-up of 25 basis points. Early redemption is also permitted upon an adverse change in tax law or in rating methodology.
    Issue costs of €2.8 million, made up of underwriting commissions and listing fees, were deducted from equity. Coupons are treated like dividends, while the related tax relief is credited to the income statement because the payments derive from past profits. The bonds are listed in Luxembourg.
  questions: |
    Why are the hybrids classified as equity? => text("they have no maturity … coupons indefinitely")
    When must deferred coupons be paid? => text("if a dividend … are repurchased")
    What is the coupon on the second tranche? => text("5.875%")
    What was the second tranche issued for? => text("to fund grid … solar parks")
    What are the first call dates of the two tranches? => join(text("June 2026"), text("March 2029"))
    What does the coupon reset to? => text("the five-year swap … basis points")
    In what events is early redemption allowed? => text("an adverse change … rating methodology")
    How much were coupons paid in 2023? => cell("Coupons paid", "2023") ; million
    What did issue costs consist of? => text("underwriting commissions and listing fees")
    Why does the tax relief go to the income statement? => text("the payments derive … past profits")
    What is the annual coupon in euros on the first tranche? => text("€500 million") * text("2.75%") ; million
    Where are the bonds listed? => text("Luxembourg")
    When was the second tranche placed? => text("March 2023")
    Amount of issue costs? => text("€2.8 million")
    Which standard decides the classification? => text("IAS 32")

- owner: Yarrabilly Education Group Limited
  table: |
    $'000|2023|2022
    Parent entity profit|21,480|17,920
    Parent entity total assets|304,600|288,150
    Parent entity total liabilities|92,300|97,440
  text: |
    F3 Tax consolidation and cross guarantee
    The Company and its wholly owned Australian subsidiaries formed a tax consolidated group on 1 July 2014 and are taxed as a single entity. Each member works out its own tax as though it were a stand-alone taxpayer. The tax funding agreement requires subsidiaries to reimburse the head entity for current tax it assumes on their behalf. The tax sharing agreement, on the other hand, limits each member's exposure should the head entity default. Nothing has been recognised for the latter, default being considered remote.
    Amounts owed under the funding agreement were $6.4 million (2022: $5.0 million) and are settled quarterly. The colleges in Malaysia and Canada are outside the group and lodge their own returns.
    Eight subsidiaries are party to a deed of cross guarantee, by which each company guarantees the debts of the others on a winding up. The benefit of the deed is relief from preparing separate audited financial reports. A nursing college was added by an assumption deed on 9 May 2023, and an English language school was released following its sale to management.
  questions: |
    When was the tax consolidated group formed? => text("1 July 2014")
    How does each member calculate its tax? => text("as though it … stand-alone taxpayer")
    What does the tax funding agreement require? => text("subsidiaries to reimburse … their behalf")
    What does the tax sharing agreement do? => text("limits each member's … entity default")
    Why is nothing recognised for the sharing agreement? => text("default being considered remote")
    How often are funding amounts settled? => text("quarterly")
    Which countries' colleges are outside the tax group? => join(text("Malaysia"), text("Canada"))
    What was the parent entity's profit in 2022? => cell("Parent entity profit", "2022") ; thousand
    How many subsidiaries are in the deed? => text("Eight")
    What's the point of the cross guarantee deed? => text("relief from preparing … financial reports")
    What is the growth in amounts owed under the funding agreement, in percent? => (text("$6.4 million") - text("$5.0 million")) / text("$5.0 million") ; percent
    Why was the language school released? => text("its sale to management")
    For what price was the language school sold? => none
    When did the nursing college join the deed? => text("9 May 2023")
    What do the parties promise under the cross guarantee? => text("each company guarantees … winding up")

- owner: Carrickmourne Games plc
  table: |
    €000|2023|2022
    Licence royalties|12,640|9,310
    Game downloads|48,220|51,780
    In-game purchases|33,150|26,400
  text: |
    Accounting policy: digital sales and licensing
    Consumable items, such as extra lives and boosts, are recognised as the player uses them. Durable items, such as characters and costumes, are recognised over the estimated playing life of a paying user. That life is determined by tracking cohorts from first purchase to last log-in, and was extended to 11 months from 8 months after seasonal content improved retention. The change deferred an additional €2.9 million of revenue into next year.
    Sales through mobile storefronts are shown gross, with the 30% platform fee in cost of sales, because the Group sets the price and hosts the game. Sales through the Chinese publishing partner are shown net, as the partner holds the regulatory licence and runs the servers.
    A licence to include a finished title in a subscription service is a right to use, and the minimum guarantee is recognised on delivery of the master copy. Royalties above the guarantee are accrued when the underlying sales take place, using estimates where statements, which arrive 60 days in arrears, are outstanding. Last year's estimate proved too low by €0.4 million.
  questions: |
    When are consumable items recognised? => text("as the player uses them")
    Give examples of durable items. => join(text("characters"), text("costumes"))
    Over what period are durables recognised? => text("the estimated playing … paying user")
    How is playing life determined? => text("by tracking cohorts … last log-in")
    Why was the playing life extended? => text("seasonal content improved retention")
    What was the effect of the change in estimate? => text("deferred an additional … next year")
    How much is the platform fee? => text("30%")
    Why are mobile sales shown gross? => text("the Group sets … the game")
    Why China sales are net? => text("the partner holds … the servers")
    What were in-game purchases in 2022? => cell("In-game purchases", "2022") ; thousand
    When is the minimum guarantee recognised? => text("on delivery of … master copy")
    By how many months did playing life increase? => text("11 months") - text("8 months")
    How late do royalty statements arrive? => text("60 days")
    By how much was last year's royalty estimate off? => text("€0.4 million")
    What is the current playing life? => text("11 months")

- owner: Qamar Al Sahel Cement PJSC
  table: |
    AED'000|2023|2022
    Balance at 1 January|38,420|36,100
    Charge for the year|5,960|5,215
    Paid to leavers|(7,840)|(2,895)
    Balance at 31 December|36,540|38,420
  text: |
    17 Employees' end of service benefits
    Expatriate staff earn a terminal payment of 21 days' basic wage for each of the first five years and 30 days' basic wage for each year thereafter. Basic wage does not include housing, transport or schooling allowances. The entitlement is subject to completion of one year of service and is capped at two years' pay. For nationals, the Company instead contributes 12.5% of salary to the federal pension authority and has no further obligation.
    Payments to leavers were unusually high on account of the mothballing of the second kiln at Fujairah and the outsourcing of quarry operations. Headcount went from 910 to 764.
    Management discounts the obligation at 5.1% (2022: 4.7%). There being no deep market in dirham corporate bonds, the rate is taken from US dollar bonds of similar term, adjusted for country risk. No assets are set aside. The Company is studying a voluntary savings scheme that would replace future accruals with monthly payments into a licensed fund, and a decision is expected by September 2024.
  questions: |
    What does basic wage exclude? => text("housing, transport or schooling allowances")
    How much do expatriates earn for each year after the fifth? => text("30 days' basic wage")
    What is the cap on the benefit? => text("two years' pay")
    What is the qualifying condition? => text("completion of one … of service")
    What rate is contributed for nationals? => text("12.5%")
    Why were payments to leavers so high? => text("the mothballing of … quarry operations")
    What was the charge for the year in 2023? => cell("Charge for the year", "2023") ; thousand
    By how many did headcount reduce? => text("910") - text("764")
    From where the discount rate is taken? => text("US dollar bonds … country risk")
    Why not use local bonds for the rate? => text("no deep market … corporate bonds")
    Discount rates for 2023 and 2022? => join(text("5.1%"), text("4.7%"))
    What would the savings scheme do? => text("replace future accruals … licensed fund")
    What salary increase rate is assumed? => none
    When is a decision on the savings scheme expected? => text("September 2024")
    To whom are nationals' contributions paid? => text("the federal pension authority")

- owner: Selworthy Garden Centres plc
  table: |
    £000|2024|2023
    Cash at bank|14,310|9,870
    Card receipts in transit|2,140|1,905
    Money market funds|20,000|12,500
    Overdrafts|(3,260)|(4,410)
  text: |
    21. Cash and cash equivalents
    Cash equivalents are highly liquid investments that mature within three months of being placed and carry an insignificant risk of changing in value. Card receipts are included because they clear within two working days and cannot be cancelled by the acquirer. A deposit of £5.0 million with a term of 185 days is shown as a short-term investment instead.
    For the cash flow statement, overdrafts are deducted as they are repayable on demand and swing regularly between credit and debit. On the balance sheet they are presented gross, the Group not having physically swept its pooled accounts at the reporting date. Money market funds yielded 5.2% (2023: 3.1%) and are measured at fair value through profit or loss.
    Two balances are restricted. A sum of £1.3 million is held on trust for members of the Christmas savings club. A further £0.7 million sits in escrow to meet drainage works required by the planning consent at the Taunton site, and will be released when the council certifies completion. Non-cash transactions in the year were the addition of new leases and the issue of shares in lieu of dividends.
  questions: |
    What are cash equivalents? => text("highly liquid investments … in value")
    Why do card receipts count as cash? => text("they clear within … the acquirer")
    What is the term of the deposit shown as an investment? => text("185 days")
    Why are overdrafts deducted in the cash flow statement? => text("they are repayable … and debit")
    Why are overdrafts gross on the balance sheet? => text("the Group not … reporting date")
    What did money market funds yield in 2023? => text("3.1%")
    How much was in money market funds in 2024? => cell("Money market funds", "2024") ; thousand
    What is total restricted cash? => text("£1.3 million") + text("£0.7 million") ; million
    For whom is cash held on trust? => text("members of the … savings club")
    What is the escrow money for? => text("to meet drainage … Taunton site")
    When will the escrow be released? => text("when the council certifies completion")
    What were the non-cash transactions? => join(text("the addition of new leases"), text("the issue of … of dividends"))
    How are money market funds measured? => text("at fair value … or loss")
    How much is in escrow? => text("£0.7 million")
    How quickly do card receipts clear? => text("within two working days")

- owner: Mekong Sao Viet Apparel JSC
  table: |
    VND billion|2023|2022
    Short-term bank loans|1,240|1,015
    Long-term loan reclassified|380|0
    Long-term loan|0|450
  text: |
    20. Borrowings and breach of covenant
    Short-term loans finance purchases of fabric and the monthly payroll, and are secured by export receivables and land use rights in Binh Duong. Dong loans cost between 6.5% and 9.0%, and dollar loans between 4.2% and 5.8%.
    The long-term loan was obtained in 2021 to build a dyeing workshop with closed-loop water treatment. It requires a debt service coverage ratio of at least 1.25, computed as earnings before interest, tax and depreciation over scheduled principal and interest. The ratio achieved was 0.94. The shortfall was caused by order cancellations from European retailers and the bankruptcy of an American customer.
    The lender issued a waiver on 26 February 2024. The whole balance is nonetheless classified as current, because at the reporting date the Company did not have the right to postpone payment for twelve months. As a condition of the waiver, the Company may not pay cash dividends until the ratio is restored, and the margin rises by 0.5%. The principal shareholder has given a letter of support valid until June 2025.
  questions: |
    What are the short-term loans used for? => text("purchases of fabric … monthly payroll")
    What secures the short-term loans? => text("export receivables and … Binh Duong")
    Interest range on dollar loans? => text("between 4.2% and 5.8%")
    What was the purpose of the long-term loan? => text("to build a … water treatment")
    How is the coverage ratio computed? => text("earnings before interest … and interest")
    What are the required and actual ratios? => join(text("1.25"), text("0.94"))
    Why was the covenant missed? => text("order cancellations from … American customer")
    When did the lender issue the waiver? => text("26 February 2024")
    If there is waiver, why the loan is still current? => text("at the reporting … twelve months")
    How much were short-term bank loans in 2022? => cell("Short-term bank loans", "2022") ; billion
    By how much did the ratio fall short? => text("1.25") - text("0.94")
    What conditions came with the waiver? => text("the Company may … by 0.5%")
    How much did the bankrupt customer owe? => none
    Until when is the support letter valid? => text("June 2025")
    Who gave the letter of support? => text("The principal shareholder")

- owner: Baie-Verte Transit Manufacturing Ltd.
  table: |
    $ thousands|2023|2022
    Federal credits|4,820|4,105
    Provincial credits|2,360|2,210
    Credits under review|1,150|640
  text: |
    12. Investment tax credits
    The Company earns credits on scientific research carried out on battery buses. They are accounted for by the cost reduction method, under which the credit is netted against the expense or asset that generated it. Federal credits, earned at 15%, are non-refundable and may be carried forward for 20 years; provincial credits, earned at 10%, are paid in cash regardless of taxable income.
    Eligible spending consists of engineering wages, prototype materials and a prescribed allowance for overhead. Claims were larger this year as cold-weather range testing was brought in-house from a laboratory in Michigan. Management records 90% of the amount claimed, a proportion founded on the results of past government audits.
    The revenue agency is reviewing the 2020 and 2021 claims and has proposed to deny $780,000. Its position is that the work on charging software was routine engineering without technological uncertainty. The Company filed a notice of objection on August 14, 2023 and has provided $260,000. Any difference on final assessment will be recorded in the year in which it becomes known.
  questions: |
    Which method is used for the credits? => text("the cost reduction method")
    How does the cost reduction method work? => text("the credit is … generated it")
    What are the federal and provincial credit rates? => join(text("15%"), text("10%"))
    How long can federal credits be carried forward? => text("20 years")
    What does eligible spending consist of? => text("engineering wages, prototype … for overhead")
    Why were claims larger this year? => text("cold-weather range testing … in Michigan")
    What is the recorded proportion based on? => text("the results of … government audits")
    What were provincial credits in 2023? => cell("Provincial credits", "2023") ; thousand
    How much does the agency want to deny? => text("$780,000")
    What is the agency's argument? => text("the work on … technological uncertainty")
    When was the objection filed? => text("August 14, 2023")
    What percentage of the proposed denial is provided for? => text("$260,000") / text("$780,000") ; percent
    When will a difference on assessment be booked? => text("in the year … becomes known")
    On what does the Company earn the credits? => text("scientific research carried … battery buses")
    How much of each claim does management record? => text("90%")

- owner: Holmbury Veterinary Group plc
  table: |
    Estimated effect, £m|Low|High
    Flood damage|2.0|3.5
    Practice acquisitions|18.0|21.5
    Share buyback|25.0|30.0
  text: |
    35. Events after the reporting period
    Adjusting events are those that give evidence of conditions already existing at the year end; non-adjusting events are those that point to conditions arising afterwards. The accounts were authorised for issue on 24 September 2024.
    On 9 July 2024 a wholesaler owing rebates of £1.2 million entered liquidation. The receivable has been written down by £0.9 million in these accounts, as the wholesaler was already in financial difficulty in June. On 3 August 2024 a river flood damaged the referral hospital in Shrewsbury, destroying a scanner and two operating theatres. No adjustment has been made, and the loss is insured subject to an excess of £100,000. Patients are being sent to Chester until the site reopens in January 2025.
    The Group has also bought five practices in Australia in order to enter a market with little corporate ownership. Fair values are not disclosed because the completion accounts have not yet been agreed. Finally, the Board has approved a buyback, which will begin only after the competition authority publishes its provisional findings on the sector.
  questions: |
    What are adjusting events? => text("those that give … year end")
    And how are non-adjusting events defined? => text("those that point … arising afterwards")
    When were the accounts authorised? => text("24 September 2024")
    Why was the wholesaler receivable adjusted? => text("the wholesaler was … in June")
    What is left of the rebate receivable after write-down? => text("£1.2 million") - text("£0.9 million") ; million
    What did the flood destroy? => join(text("a scanner"), text("two operating theatres"))
    What is the insurance excess? => text("£100,000")
    Where are patients going meanwhile? => text("Chester")
    What is the high estimate for flood damage? => cell("Flood damage", "High") ; million
    Why buy practices in Australia? => text("to enter a … corporate ownership")
    Why fair values are not given? => text("the completion accounts … been agreed")
    When will the buyback start? => text("only after the … the sector")
    What revenue do the Australian practices have? => none
    Date of the flood? => text("3 August 2024")
    When will the hospital reopen? => text("January 2025")

- owner: Tessaloro Elevators Holding S.A.
  table: |
    € thousand|2023|2022
    Interest on bank loans|8,940|5,120
    Interest on leases|1,310|1,085
    Modification loss|2,270|0
    Commitment fees|460|395
  text: |
    9. Finance costs and refinancing
    Loans are carried at amortised cost, with arrangement fees spread over their life by the effective interest method. In October 2023 the Group renegotiated its €180 million term loan, pushing the maturity out to 2028 in exchange for a margin of 2.40% instead of 1.85%. A renegotiation is accounted for as an extinguishment if the discounted cash flows change by at least 10% or the currency is altered. Here the difference was 1.3%, so the original liability was kept.
    The modification loss was calculated by discounting the revised payments at the original effective rate and comparing the result with the carrying amount. Fees of €1.1 million paid to the banks adjust the loan balance, whereas legal costs relating to an abandoned bond offering were expensed. The offering was dropped because investors demanded a coupon above the Board's ceiling.
    The margin falls by 5 basis points in any year in which targets for workplace accidents and fleet emissions are both achieved. Commitment fees are charged at 35% of the margin on the undrawn part of the revolving line.
  questions: |
    How are arrangement fees treated? => text("spread over their … interest method")
    When was the loan renegotiated? => text("October 2023")
    What are the new and old margins? => join(text("2.40%"), text("1.85%"))
    When is a renegotiation an extinguishment? => text("if the discounted … is altered")
    What was the result of the 10% test? => text("1.3%")
    How was the modification loss calculated? => text("by discounting the … carrying amount")
    What was the increase in interest on bank loans? => cell("Interest on bank loans", "2023") - cell("Interest on bank loans", "2022") ; thousand
    Which costs were expensed? => text("legal costs relating … bond offering")
    Why was the bond offering dropped? => text("investors demanded a … Board's ceiling")
    What must be achieved to get the margin discount? => text("targets for workplace … fleet emissions")
    By how many points did the margin go up? => text("2.40%") - text("1.85%") ; percent
    How are commitment fees charged? => text("at 35% of … revolving line")
    New maturity of the term loan? => text("2028")
    How much was paid in fees to the banks? => text("€1.1 million")
    What is the size of the term loan? => text("€180 million")

- owner: Lion Rock Harbour Ferries Limited
  table: |
    Fuel hedges|2024|2025|2026
    Volume hedged (barrels)|168,000|96,000|36,000
    Average price (US$)|88|84|81
    Share of forecast use (%)|70|40|15
  text: |
    24 Fuel price hedging
    Marine diesel made up 28% of operating costs (2022: 33%). The Group cannot readily pass on increases, as fares on licensed routes may be changed only with government approval. It therefore buys swaps on Singapore gasoil, which has been designated as the hedged risk component because supply contracts are priced explicitly on that benchmark. The supplier's delivery premium is not hedged.
    The table shows the cover in place at the year end for each of the next three years. Forecast consumption is based on published timetables and the average burn of each vessel class. Hedge accounting was discontinued for 22,000 barrels when the Macau night service was cancelled, and a gain of HK$3.6 million was moved from reserves to other income.
    Settlements reduced fuel expense by HK$11.4 million (2022: HK$38.0 million), the smaller benefit following from the expiry of contracts struck at low pandemic prices. Collateral must be posted if the swaps' negative value exceeds HK$20 million. Volumes will taper from 2026 as four electric ferries enter the fleet. Speculative trading is forbidden by the Board.
  questions: |
    What share of operating costs was diesel in 2022? => text("33%")
    Why can't fuel increases be passed on? => text("fares on licensed … government approval")
    Which benchmark is hedged? => text("Singapore gasoil")
    Why does gasoil qualify as a risk component? => text("supply contracts are … that benchmark")
    What does the table show? => text("the cover in … three years")
    What is forecast consumption based on? => text("published timetables and … vessel class")
    What is the average hedged price for 2025? => cell("Average price (US$)", "2025")
    Why was hedge accounting stopped for some barrels? => text("the Macau night … was cancelled")
    What gain was moved out of reserves? => text("HK$3.6 million")
    Why was the hedging benefit smaller? => text("the expiry of … pandemic prices")
    What was the percentage change in the settlement benefit? => (text("HK$11.4 million") - text("HK$38.0 million")) / text("HK$38.0 million") ; percent
    When must collateral be posted? => text("if the swaps' … HK$20 million")
    By how much did settlements cut fuel expense in 2023 and 2022? => join(text("HK$11.4 million"), text("HK$38.0 million"))
    What will the electric ferries cost? => none
    What part of the fuel price is unhedged? => text("The supplier's delivery premium")

- owner: Edderton Instruments Holdings plc
  table: |
    Company only, £m|2023|2022
    Shares in subsidiaries|342.0|371.5
    Loans to subsidiaries|128.4|96.2
    Capital contributions|9.7|8.1
  text: |
    C5. Parent company investments and intra-group loans
    The parent's accounts are prepared under FRS 101. Shares in subsidiaries are held at cost less impairment. Capital contributions represent the cost of share awards granted to subsidiaries' employees and not recharged. A review was prompted this year by the Company's market capitalisation falling below its net assets. It led to a charge of £29.5 million against the Dutch holding company, whose value had been depleted by the payment of a £34.0 million dividend to the parent.
    Loans to subsidiaries are repayable on demand, but are shown as non-current because the directors do not intend to call them within a year. Trading loans bear interest at 6.1% and loans to dormant companies are interest free. Expected losses are assessed by considering whether the borrower could repay from liquid assets or, failing that, from cash generated over time. An allowance of £2.2 million (2022: £0.8 million) relates wholly to the Mexican sales company.
    As part of a project to cut compliance costs and simplify the legal structure, 12 dormant entities were struck off, and another 7 will follow in 2024.
  questions: |
    Under which framework are the parent's accounts prepared? => text("FRS 101")
    How are shares in subsidiaries held? => text("at cost less impairment")
    What do capital contributions represent? => text("the cost of share … not recharged")
    What prompted the impairment review? => text("the Company's market … net assets")
    Which investment was impaired? => text("the Dutch holding company")
    What reduced the Dutch company's value? => text("the payment of … the parent")
    Why are on-demand loans non-current? => text("the directors do … a year")
    What were loans to subsidiaries in 2022? => cell("Loans to subsidiaries", "2022") ; million
    Interest rate on trading loans? => text("6.1%")
    How are expected losses on intercompany loans assessed? => text("by considering whether … over time")
    What was the allowance in 2023 and 2022? => join(text("£2.2 million"), text("£0.8 million"))
    Why were dormant entities struck off? => text("to cut compliance … legal structure")
    By how much did the dividend exceed the impairment charge? => text("£34.0 million") - text("£29.5 million") ; million
    How big was the impairment charge? => text("£29.5 million")
    Which borrower does the allowance relate to? => text("the Mexican sales company")
