- owner: Kalahira Energy plc
  table: |
    US$m|2023|2022
    Billed to state utility|214|163
    Of which overdue|171|109
    Loss allowance|(26)|(12)
    Prepayment facility|140|200
  text: |
    Sovereign receivables and oil prepayment
    All our gas is sold to the national power utility on 45-day terms, but invoices were settled after an average of 290 days. Arrears built up because of a shortage of dollars at the central bank and frozen retail tariffs. The allowance is calculated by applying a default probability implied by government bond spreads to the overdue balance. Payment is backed by a letter of credit for US$50 million, which we have chosen not to call so as to preserve licence renewal talks. A plan signed in November 2023 provides for arrears to be cleared in 18 monthly payments.
    In 2022 a trading company advanced US$200 million against future crude cargoes. The advance is treated as a financial liability rather than deferred revenue, since it must be refunded in cash if liftings are missed. It is amortised by withholding 35% of the value of each cargo and costs SOFR plus 6.5%.
    Cash of US$31 million (2022: US$18 million) is held in local currency and cannot be sent abroad without exchange control approval. Our political risk policy covers expropriation and war but not late payment.
  questions: |
    How long does the utility actually take to pay? => text("290 days")
    Why did arrears build up? => text("a shortage of … retail tariffs")
    How is the allowance calculated? => text("by applying a … overdue balance")
    Why hasn't the letter of credit been called? => text("to preserve licence renewal talks")
    What does the November plan provide for? => text("arrears to be … monthly payments")
    How much was overdue in 2023? => cell("Of which overdue", "2023") ; million
    Why is the advance a financial liability? => text("it must be … are missed")
    How is the prepayment paid down? => text("by withholding 35% … each cargo")
    What does the prepayment cost? => text("SOFR plus 6.5%")
    How much cash was trapped locally in 2022? => text("US$18 million")
    Which risks does the political risk policy cover? => join(text("expropriation"), text("war"))
    What was the rise in local currency cash? => text("US$31 million") - text("US$18 million") ; million
    Amount of the letter of credit? => text("US$50 million")
    Who buys the gas? => text("the national power utility")
    What interest is charged on late invoices? => none

- owner: Trivane Foundry Services Inc.
  table: |
    $ millions|2024|2023
    Customer advances, current|310|185
    Customer advances, long-term|1,120|1,390
    Imputed interest|62|48
  text: |
    Customer Capacity Advances
    Seven customers have prepaid for wafers in order to reserve output from our new 300mm line in New York. The advances contain a significant financing component because more than a year passes between payment and delivery. We accrete interest at 4.4%, the rate at which we could have borrowed when the contracts were signed, and later recognize the accreted amount as revenue.
    Advances are refundable only if we miss qualification deadlines or deliver under 85% of committed volume for two quarters. Customers that order less than agreed forfeit a proportional part. Forfeitures added $73 million to revenue in 2024 and $19 million in 2023, largely from an automotive customer that cancelled a radar chip program. The current portion is estimated from customers' rolling twelve-month order forecasts.
    One customer holds a second-ranking lien over the lithography scanners bought with its money. Another has consigned $240 million of its own tools, which we do not record as assets as it can remove them at will. Our bank covenants exclude advances from indebtedness unless a refund has been demanded and remains unpaid for 30 days.
  questions: |
    Why did customers prepay? => text("to reserve output … New York")
    How many customers have made advances? => text("Seven")
    Why is there a financing component? => text("more than a … and delivery")
    At what rate is interest accreted? => text("4.4%")
    When are advances refundable? => text("only if we … two quarters")
    Where did the forfeitures mostly come from? => text("an automotive customer … chip program")
    What was imputed interest in 2023? => cell("Imputed interest", "2023") ; million
    How is the current portion estimated? => text("from customers' rolling … order forecasts")
    What does the customer's lien cover? => text("the lithography scanners … its money")
    Value of the consigned tools? => text("$240 million")
    Why aren't consigned tools on the balance sheet? => text("it can remove … at will")
    What did forfeitures add in 2024 and 2023? => join(text("$73 million"), text("$19 million"))
    When do advances count as debt for the banks? => text("a refund has … 30 days")
    How much did forfeiture revenue increase? => text("$73 million") - text("$19 million") ; million
    Where is the new line? => text("New York")

- owner: Sunnyrow Orchards & Canning Co.
  table: |
    In thousands|Fiscal 2024|Fiscal 2023
    Tomato contracts|84,600|97,200
    Peach contracts|41,300|38,900
    Steel cans|126,000|143,500
    Co-packing minimums|17,800|12,400
  text: |
    Unconditional Purchase Commitments
    We agree each winter to buy the entire crop from specified acreage, so the quantities above are estimates based on five-year average yields. Tomato contracts last a single season, whereas peach contracts run for up to 20 years to match the productive life of an orchard. Fruit prices are negotiated annually with a growers' bargaining association. We may reject loads that fail state inspection for mold or size.
    Cans come from one supplier under an agreement ending in December 2028, at prices that follow a tinplate index with a six-month delay. If we terminate, we must buy the supplier's dedicated production line at its depreciated cost, currently $22.5 million.
    A loss on firm commitments is recorded when contract cost plus processing exceeds the expected selling price. We recorded $5.6 million of such losses in fiscal 2024 and $1.3 million in fiscal 2023, as cheap imported peaches forced down foodservice prices. Unpaid growers benefit from a statutory trust that ranks ahead of our secured lenders; amounts subject to it peak in September and were $9.4 million at year end.
  questions: |
    What are the crop quantity estimates based on? => text("five-year average yields")
    Why are peach contracts so long? => text("to match the … an orchard")
    Who are fruit prices negotiated with? => text("a growers' bargaining association")
    Which loads can be rejected? => text("loads that fail … or size")
    When does the can agreement end? => text("December 2028")
    What must the company do if it ends the can deal? => text("buy the supplier's … depreciated cost")
    What was the steel can commitment in fiscal 2024? => cell("Steel cans", "Fiscal 2024") ; thousand
    When is a loss on commitments recorded? => text("when contract cost … selling price")
    What caused the commitment losses? => text("cheap imported peaches … foodservice prices")
    How long do tomato and peach contracts last, respectively? => join(text("a single season"), text("up to 20 years"))
    How much was subject to the growers' trust at year end? => text("$9.4 million")
    What was the year-over-year increase in commitment losses? => text("$5.6 million") - text("$1.3 million") ; million
    What do can prices follow? => text("a tinplate index … six-month delay")
    In which month do amounts owed to growers peak? => text("September")
    How many acres are under contract? => none

- owner: Caldermoor Reinsurance Ltd.
  table: |
    $ millions|Commitment|In use
    Secured bilateral facility|800|655
    Unsecured syndicated facility|450|210
    Funds at market facility|300|300
  text: |
    Letter of Credit Facilities
    Because we are not licensed in most American states, cedants can take credit for our reinsurance only if we collateralize it. We do so with letters of credit and trust accounts. Fees are 0.40% on secured letters and 1.10% on unsecured ones. Utilization rose in 2024 owing to reserves for two Gulf hurricanes and growth in casualty business.
    The syndicated facility requires a financial strength rating of at least A- and consolidated net worth of $2.4 billion. The net worth floor is increased each year by 25% of positive earnings and half of any equity raised. On a breach, the banks could stop issuing letters and demand cash cover for those outstanding. About 45% of our treaties also let the client cancel mid-term upon a downgrade or a loss of one-fifth of our capital.
    The holding company relies on dividends from its Bermuda subsidiary to pay interest. Without regulatory consent these are limited to a quarter of the prior year's statutory surplus, or $710 million for 2025. Dividends actually remitted were $280 million in 2024 and $195 million in 2023.
  questions: |
    Why must the company collateralize its reinsurance? => text("we are not … American states")
    What are the fees on secured and unsecured letters? => join(text("0.40%"), text("1.10%"))
    Why did utilization rise? => text("reserves for two … casualty business")
    What minimum net worth is required? => text("$2.4 billion")
    How does the net worth floor increase? => text("by 25% of … equity raised")
    What could the banks do after a breach? => text("stop issuing letters … those outstanding")
    How much of the unsecured syndicated facility is in use? => cell("Unsecured syndicated facility", "In use") ; million
    What lets clients cancel mid-term? => text("a downgrade or … our capital")
    What share of treaties have a cancellation clause? => text("About 45%")
    How does the holding company pay its interest? => text("dividends from its Bermuda subsidiary")
    How is the dividend limit determined? => text("a quarter of … statutory surplus")
    How much can be paid up in 2025 without consent? => text("$710 million")
    By what percentage did remitted dividends grow? => (text("$280 million") - text("$195 million")) / text("$195 million") ; percent
    Dividends remitted in 2023? => text("$195 million")
    What forms does the collateral take? => text("letters of credit and trust accounts")

- owner: Riverbend Barge Holdings, Inc.
  table: |
    $ thousands|Parent|Guarantors|Non-guarantors
    Revenue|0|684,200|91,500
    Total assets|38,400|1,472,000|263,800
    Third-party debt|550,000|12,600|148,900
  text: |
    Guarantor Information
    The 7.875% senior notes are guaranteed, jointly and severally, by each wholly owned domestic subsidiary that guarantees our bank debt. The non-guarantors consist of our Paraguay river operations and two entities that own government-financed towboats. Figures in the table are shown before the elimination of intercompany balances. The parent has no operations of its own.
    A guarantor is released automatically if it is sold to an unaffiliated buyer or designated as unrestricted. Each guarantee is capped at the largest amount that would not be voidable as a fraudulent transfer. Non-guarantors produced 14% of EBITDA in 2023 and 9% in 2022, their share rising because low water on the Mississippi curtailed domestic grain loadings.
    The towboat entities owe $96.0 million on bonds insured by a federal maritime program, and the Paraguayan business owes $52.9 million to a development lender. The former may not distribute cash unless their working capital is positive and a reserve fund is fully paid up. Before April 15, 2025 we may redeem up to 40% of the notes with the proceeds of an equity offering.
  questions: |
    Who guarantees the senior notes? => text("each wholly owned … bank debt")
    What do the non-guarantors consist of? => text("our Paraguay river … government-financed towboats")
    On what basis are the table's figures shown? => text("before the elimination … intercompany balances")
    When is a guarantor released? => text("if it is … as unrestricted")
    What is each guarantee capped at? => text("the largest amount … fraudulent transfer")
    What share of EBITDA came from non-guarantors in 2022? => text("9%")
    Why did the non-guarantors' share rise? => text("low water on … grain loadings")
    What are the total assets of the guarantors? => cell("Total assets", "Guarantors") ; thousand
    How much do the towboat entities and the Paraguayan business each owe? => join(text("$96.0 million"), text("$52.9 million"))
    When can the towboat entities distribute cash? => text("their working capital … paid up")
    Coupon on the senior notes? => text("7.875%")
    How much of the notes can be redeemed from an equity offering? => text("up to 40%")
    How much more do the towboat entities owe than the Paraguayan business? => text("$96.0 million") - text("$52.9 million") ; million
    When does the equity clawback right end? => text("April 15, 2025")
    How many barges are mortgaged? => none

- owner: Solvarra Fastigheter AB
  table: |
    SEK m|2024|2023
    Hybrid bonds|3,200|4,500
    Green senior bonds|8,750|10,400
    Secured bank loans|19,600|15,300
  text: |
    Liability management
    With bond spreads prohibitively wide, the company turned to its Nordic relationship banks, and secured debt rose to 34% of assets from 26%. The bond terms cap that ratio at 45%. In February 2024 we repurchased hybrids with a nominal value of SEK 1,300 million for SEK 845 million through a reverse auction. The gain was credited directly to retained earnings, because the hybrids are equity instruments.
    The board deferred the June coupon on the remaining hybrids in order to protect liquidity ahead of next year's maturities. Deferred coupons accumulate and must be settled before any dividend on ordinary shares. One agency responded by lowering the issuer rating to BB+, which triggered a coupon step-up of 1.25 percentage points on the euro bonds. The step-up costs SEK 68 million a year and ends when investment grade status is restored.
    Green bond proceeds are reserved for certified buildings and refurbishments that cut energy use by at least 30%. Our liquidity target is that cash and undrawn lines should cover eighteen months of maturities. Disposals signed after year end will bring in SEK 2,100 million.
  questions: |
    What is the cap on secured debt? => text("45%")
    How were the hybrids repurchased? => text("through a reverse auction")
    Why did the gain bypass the income statement? => text("the hybrids are equity instruments")
    What was the gain on the hybrid buyback? => text("SEK 1,300 million") - text("SEK 845 million") ; million
    Why was the June coupon deferred? => text("to protect liquidity … year's maturities")
    What happens to deferred coupons? => text("accumulate and must … ordinary shares")
    What's the issuer rating now? => text("BB+")
    What was the effect of the downgrade? => text("a coupon step-up … euro bonds")
    When does the step-up end? => text("when investment grade … is restored")
    What can green bond proceeds be used for? => text("certified buildings and … least 30%")
    What were secured bank loans in 2023? => cell("Secured bank loans", "2023") ; million
    What is the liquidity target? => text("cash and undrawn … of maturities")
    Secured debt to assets, now and previously? => join(text("34%"), text("26%"))
    Annual cost of the step-up? => text("SEK 68 million")
    How much will the post-year-end disposals raise? => text("SEK 2,100 million")

- owner: Brightmoor Energy Supply Limited
  table: |
    £m|2023|2022
    Initial margin|184|412
    Variation margin posted|96|0
    Variation margin received|0|538
    Parent support drawn|150|325
  text: |
    Basis of preparation and parental support
    The Company buys power and gas forward to match its fixed-price customer contracts, and this exposes it to large cash calls. Initial margin is a deposit set by the exchange to cover potential losses on a default. Variation margin is the daily payment that settles movements in market value. The former declined in 2023 as volatility subsided and trades were moved to bilateral agreements.
    Net current liabilities were £227 million (2022: £143 million). The directors have obtained a letter of support in which the parent confirms that it will not recall its loans and will provide up to £600 million until 30 September 2025. The letter is not legally binding. In relying on it, the directors considered the parent's undrawn bank lines and the Company's strategic importance to the group.
    A reverse stress test showed that funding would be exhausted only if wholesale prices fell by 55% during an unusually warm winter. Customer credit balances of £310 million may have to be ring-fenced if the regulator's minimum capital target is missed. That target is £115 for each dual-fuel household.
  questions: |
    Why does the Company buy energy forward? => text("to match its … customer contracts")
    What is initial margin? => text("a deposit set … a default")
    What is meant by variation margin? => text("the daily payment … market value")
    Why did initial margin decline? => text("volatility subsided and … bilateral agreements")
    What were net current liabilities in 2022? => text("£143 million")
    What does the parent confirm in its letter? => text("it will not … September 2025")
    What did directors consider in relying on the letter? => join(text("the parent's undrawn bank lines"), text("the Company's strategic … the group"))
    How much parent support was drawn in 2023? => cell("Parent support drawn", "2023") ; million
    What would it take to run out of funding? => text("wholesale prices fell … warm winter")
    How large are customer credit balances? => text("£310 million")
    When might credit balances need ring-fencing? => text("if the regulator's … is missed")
    How much did net current liabilities widen? => text("£227 million") - text("£143 million") ; million
    Capital target per household? => text("£115")
    Until what date does the support run? => text("30 September 2025")
    What is the parent's credit rating? => none

- owner: Etchmont Specialty Gases Corp.
  table: |
    In thousands|2024|2023
    Series A preferred|162,400|149,800
    Dividends paid in kind|12,600|11,700
    Embedded derivative|8,900|14,200
  text: |
    Redeemable Preferred Stock
    On June 30, 2021 we sold 125,000 preferred shares to a private equity fund for $125.0 million, to build a neon purification plant serving chip fabs in Texas. Dividends accrue at 8.0% and step up to 12.0% after the sixth anniversary. They have been paid in kind to date because our credit agreement blocks cash distributions. The shares are presented as temporary equity, since the holder can demand redemption after June 2028.
    The redemption price is the greater of the accreted value and 1.5 times the original investment. If we fail to redeem, the holder may appoint a majority of the board and start a sale process. Its consent is also needed for borrowings above $300.0 million and for any senior class of stock.
    The change-of-control put is accounted for separately as a derivative. We value it by comparing the worth of the shares with and without the feature. Its value fell in 2024 because we lowered the assumed likelihood of a takeover to 15% from 25%. Issuance costs of $4.1 million are accreted through the first redemption date.
  questions: |
    Who bought the preferred shares? => text("a private equity fund")
    What was the money raised for? => text("to build a … in Texas")
    What are the dividend rates before and after the step-up? => join(text("8.0%"), text("12.0%"))
    Why are dividends paid in kind? => text("our credit agreement … cash distributions")
    Why are the shares in temporary equity? => text("the holder can … June 2028")
    How is the redemption price set? => text("the greater of … original investment")
    What if the company doesn't redeem? => text("the holder may … sale process")
    What was the embedded derivative worth in 2023? => cell("Embedded derivative", "2023") ; thousand
    How is the put valued? => text("by comparing the … the feature")
    Why did the derivative's value fall? => text("we lowered the … from 25%")
    Above what level of debt is the holder's consent needed? => text("$300.0 million")
    What were the proceeds net of issuance costs? => text("$125.0 million") - text("$4.1 million") ; million
    When was the preferred sold? => text("June 30, 2021")
    Number of preferred shares? => text("125,000")
    What takeover probability is assumed now? => text("15%")

- owner: Glenarrow Distillers & Maltings Ltd
  table: |
    £000|2024|2023
    Private placement notes|120,000|120,000
    Cask-backed loan|64,500|48,200
    Trade loans to pubs|7,340|8,910
    Duty deferment guarantee|15,000|12,000
  text: |
    Private placement and other commitments
    The notes were placed with three American insurers in two series: £70 million at 3.12% due 2029 and £50 million at 3.46% due 2034. They include a most favoured lender clause, under which any tighter covenant given to the banks is automatically extended to noteholders. Covenants are tested on frozen GAAP, meaning the accounting rules in force when the notes were signed. Leverage may spike to 4.0 times for two test dates following a significant acquisition, at an extra cost of 0.75%.
    The cask-backed loan grew as more spirit was laid down for export to India. Maturing whisky is valued for the lender by age and distillery, using prices from broker trades, after allowing 2% a year for evaporation.
    Trade loans are made to publicans in return for exclusive supply, and are usually repaid through volume discounts rather than cash. The duty guarantee allows excise tax to be paid a month after goods leave the bonded warehouse. It was enlarged in August 2023 to accommodate a rise in duty rates.
  questions: |
    Who holds the notes? => text("three American insurers")
    What rate does the 2034 series pay? => text("3.46%")
    What does the most favoured lender clause do? => text("any tighter covenant … to noteholders")
    What is frozen GAAP? => text("the accounting rules … were signed")
    When is a leverage spike allowed? => text("for two test … significant acquisition")
    Why did the cask loan grow? => text("more spirit was … to India")
    How is maturing whisky valued for the lender? => text("by age and … for evaporation")
    What were trade loans to pubs in 2024? => cell("Trade loans to pubs", "2024") ; thousand
    How do publicans repay their loans? => text("through volume discounts … than cash")
    When do the two series fall due? => join(text("2029"), text("2034"))
    Why was the duty guarantee enlarged? => text("to accommodate a … duty rates")
    How much larger is the 2029 series than the 2034 series? => text("£70 million") - text("£50 million") ; million
    Extra cost during a spike? => text("0.75%")
    What does the company get for lending to pubs? => text("exclusive supply")
    How many casks are pledged? => none

- owner: Northgate Lantern Asset Management Inc.
  table: |
    $ millions|2024|2023
    Accrued carried interest|1,184|932
    Potential clawback|146|88
    Tax receivable agreement|412|447
    Fund commitments|365|290
  text: |
    Contingent Repayments and Amounts Due to Former Partners
    Carried interest received from a fund must be given back if, at the end of its life, investors have not recovered their capital plus an 8% preferred return. The potential clawback shown assumes that every fund was liquidated at its current marks. It increased because of write-downs in our 2018 real estate fund. Employees are responsible for 60% of any repayment, and $37 million of their distributions is held in escrow for the purpose. Were all remaining investments worthless, $820 million would be repayable.
    Under the tax receivable agreement we pay our pre-listing partners 85% of the cash tax we save from their exchanges of units for shares. Payments were $41 million in 2024 and $36 million in 2023. The obligation accelerates upon a merger or a material breach, in which case it is valued on the assumption that we will have enough income to use all deductions.
    We commit our own capital to new funds to align our interests with those of clients. Commitments can be called on ten days' notice and are expected to be drawn over four years.
  questions: |
    When must carried interest be given back? => text("if, at the … preferred return")
    What does the potential clawback assume? => text("every fund was … current marks")
    Why did the clawback increase? => text("write-downs in our … estate fund")
    What's the preferred return? => text("8%")
    How much of a repayment falls on employees? => text("60%")
    What would be repayable if all investments were worthless? => text("$820 million")
    What does the firm pay under the tax receivable agreement? => text("85% of the … for shares")
    Which events accelerate the obligation? => join(text("a merger"), text("a material breach"))
    What was the change in accrued carried interest? => cell("Accrued carried interest", "2024") - cell("Accrued carried interest", "2023") ; million
    Why does the firm invest in its own funds? => text("to align our … of clients")
    What were total payments to former partners over 2023 and 2024? => text("$41 million") + text("$36 million") ; million
    Amount in escrow? => text("$37 million")
    Over what period should commitments be drawn? => text("four years")
    On what assumption is an accelerated obligation valued? => text("we will have … all deductions")
    Who receives the tax receivable payments? => text("our pre-listing partners")

- owner: Puerto Alcaraz Concesiones S.A.
  table: |
    € thousand|2023|2022
    Fixed concession fees payable|186,300|179,800
    Replacement provision|24,700|21,100
    Performance bond|12,000|12,000
  text: |
    Concession obligations
    The Company operates the container quay under a 35-year concession granted in 2011 and accounted for under IFRIC 12. Fixed fees are recognised as a liability at present value, while a variable fee of €6.40 per container is expensed as cargo is handled. The liability rose in spite of payments made, on account of the annual indexation of fees to inflation.
    We have guaranteed the port authority a minimum of 900,000 moves a year. Throughput was 842,000 moves in 2023, following the diversion of a weekly service to Tangier, and a penalty of €0.4 million was accrued. The authority may revoke the concession if the minimum is missed for three years running or the fees go unpaid. In that event lenders have step-in rights, which allow them to nominate a substitute operator before termination takes effect.
    The replacement provision covers resurfacing the yard and renewing the cranes so that they are handed back in working order. It is built up in line with wear, measured by operating hours. If the concession is ended for reasons of public interest, compensation equals the unamortised investment plus two years of profit.
  questions: |
    How long is the concession? => text("35-year")
    What accounting rule applies to the concession? => text("IFRIC 12")
    What is the variable fee per container? => text("€6.40")
    Why did the fee liability rise? => text("the annual indexation … to inflation")
    Why did throughput miss the minimum? => text("the diversion of … to Tangier")
    By how many moves was the guarantee missed? => text("900,000") - text("842,000")
    When may the authority revoke the concession? => text("if the minimum … go unpaid")
    What do step-in rights allow lenders to do? => text("nominate a substitute … takes effect")
    What works does the replacement provision cover? => join(text("resurfacing the yard"), text("renewing the cranes"))
    What was the replacement provision in 2022? => cell("Replacement provision", "2022") ; thousand
    How is the provision built up? => text("in line with … operating hours")
    What compensation is due on a public interest termination? => text("the unamortised investment … of profit")
    Penalty accrued? => text("€0.4 million")
    In what year was the concession granted? => text("2011")
    Can the concession be extended, and for how long? => none

- owner: Amberline Student Residences Fund
  table: |
    £m|Q1|Q2|Q3|Q4
    Redemption requests|38|64|112|47
    Redemptions paid|38|45|20|71
    Property sales|0|26|15|133
  text: |
    Unitholder redemptions
    Units are puttable and are classified as liabilities, as the two classes do not have identical rights. They are redeemed at net asset value less a 2.5% spread that reflects the cost of selling buildings. Requests surged in the third quarter when pension schemes needed cash to meet collateral calls on their gilt hedges.
    The manager may defer redemptions for up to eight quarters if paying them would harm continuing investors. It used that power on 28 September 2022. Deferred requests are met in date order, at the price ruling when payment is made. The queue stood at £87 million at year end and had been cut to £32 million by March.
    To raise money the Fund sold halls in Leeds and Exeter at an average discount of 6% to their previous valuation. The trust deed allows borrowing for redemptions only up to 10% of gross assets, and the revolving lender prohibits payouts while loan to value exceeds 40%. The valuer attached a material uncertainty clause to its September report, on the ground that too few transactions had taken place to give reliable evidence.
  questions: |
    Why are units classified as liabilities? => text("the two classes … identical rights")
    What does the redemption spread reflect? => text("the cost of selling buildings")
    Why did requests surge in Q3? => text("pension schemes needed … gilt hedges")
    For how long can redemptions be deferred? => text("up to eight quarters")
    Under what condition may the manager defer? => text("if paying them … continuing investors")
    When was the deferral power used? => text("28 September 2022")
    How are deferred requests met? => text("in date order … is made")
    How much was paid out in redemptions in Q4? => cell("Redemptions paid", "Q4") ; million
    Where were the halls that were sold? => join(text("Leeds"), text("Exeter"))
    At what discount were they sold on average? => text("6%")
    When does the lender block payouts? => text("while loan to … exceeds 40%")
    Why did the valuer flag material uncertainty? => text("too few transactions … reliable evidence")
    How much did the queue shrink after year end? => text("£87 million") - text("£32 million") ; million
    Size of the queue at year end? => text("£87 million")
    What is the limit on borrowing to fund redemptions? => text("10% of gross assets")

- owner: Voltessa Storage Partners, Inc.
  table: |
    $ millions|2024|2023
    Opening Level 3 balance|(46)|18
    Unrealized change|(29)|(57)
    Settlements|11|(7)
    Closing Level 3 balance|(64)|(46)
  text: |
    Long-Dated Power Contracts
    The table reconciles the net position in derivatives valued with significant unobservable inputs. These are mainly revenue swaps under which we receive a fixed payment and pay the daily spread between peak and off-peak prices. Broker quotes exist for only the first five years; beyond that we rely on an in-house model of plant retirements, demand growth and gas prices. Spreads used ranged from $28 to $74 per megawatt-hour, with a weighted average of $46.
    The liability deepened in 2024 as data center demand lifted expected evening prices in Texas. Any difference between the transaction price and the model value at inception is deferred and released over the contract term. Deferred day-one gains were $13 million at year end and $17 million a year earlier.
    Instead of cash margin, counterparties hold a first lien on the relevant battery project. Valuations are prepared by a middle office that reports to the chief financial officer and are back-tested twice a year. Contracts are moved to Level 2 once their remaining term falls within the quoted period.
  questions: |
    What does the table reconcile? => text("the net position … unobservable inputs")
    How do the revenue swaps work? => text("we receive a … off-peak prices")
    For how long are broker quotes available? => text("the first five years")
    What is used beyond the quoted period? => text("an in-house model … gas prices")
    What was the weighted average spread? => text("$46")
    Why did the liability deepen? => text("data center demand … in Texas")
    How are day-one differences treated? => text("deferred and released … contract term")
    What were settlements in 2024? => cell("Settlements", "2024") ; million
    What security do counterparties have? => text("a first lien … battery project")
    To whom does the middle office report? => text("the chief financial officer")
    When do contracts move to Level 2? => text("once their remaining … quoted period")
    What were the lowest and highest spreads used? => join(text("$28"), text("$74"))
    What was the change in deferred day-one gains? => text("$13 million") - text("$17 million") ; million
    How often are valuations back-tested? => text("twice a year")
    What discount rate does the model use? => none

- owner: Harlan Prairie Frozen Foods, Inc.
  table: |
    In millions|2024|2023
    Assessed tax|61.4|61.4
    Interest and penalties|38.9|31.2
    Deposited with court|22.0|22.0
    Indemnity asset|17.5|16.1
  text: |
    Foreign Tax Assessments and Seller Indemnity
    The Mexican tax authority has assessed our potato processing subsidiary for 2015 through 2018, asserting that royalties paid to an affiliate were excessive and that fries were wrongly zero-rated for sales tax. We lost the administrative appeal in March 2022 and took the case to the federal tax court. A deposit was made to suspend collection while the case is heard. Counsel rates our chances as better than even on the sales tax point, given a favorable ruling obtained by another producer. We have accrued $26.8 million for the royalty issue alone (2023: $24.3 million).
    The former owner must reimburse us for taxes relating to periods before our 2017 acquisition, above a deductible of $2.0 million and up to $45.0 million. The indemnity asset is measured on the same basis as the related liability, less an allowance for collectability. Its recovery is supported by a pledge of the seller's remaining farmland.
    A final ruling could take three to five years. An unpaid judgment over $75.0 million would be a default under our senior notes unless it is stayed or bonded within 60 days.
  questions: |
    What does the tax authority assert? => text("royalties paid to … sales tax")
    Which years were assessed? => text("2015 through 2018")
    When was the administrative appeal lost? => text("March 2022")
    Why was a deposit made? => text("to suspend collection … is heard")
    Why is counsel optimistic on sales tax? => text("a favorable ruling … another producer")
    How much was accrued for the royalty issue in 2023? => text("$24.3 million")
    What must the former owner reimburse? => text("taxes relating to … 2017 acquisition")
    What are the indemnity's deductible and cap? => join(text("$2.0 million"), text("$45.0 million"))
    How is the indemnity asset measured? => text("on the same … for collectability")
    How much did interest and penalties grow? => cell("Interest and penalties", "2024") - cell("Interest and penalties", "2023") ; million
    What backs the seller's promise? => text("a pledge of … remaining farmland")
    How long until a final ruling? => text("three to five years")
    How can a large judgment avoid triggering a default? => text("it is stayed … 60 days")
    What was the percentage increase in the royalty accrual? => (text("$26.8 million") - text("$24.3 million")) / text("$24.3 million") ; percent
    Judgment default threshold under the notes? => text("$75.0 million")
