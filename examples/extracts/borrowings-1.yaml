- owner: Korvanth Tankers Ltd.
  table: |
    $ thousands|2022|2021
    Suezmax facility|184,300|211,700
    Aframax facility|96,450|108,250
    Deferred financing costs|(3,120)|(4,060)
    Net secured debt|277,630|315,890
  text: |
    8. Secured Vessel Loans
    In April 2019, six of our subsidiaries entered into a $260.0 million term loan (the “Suezmax Facility”), the proceeds of which were applied to fund the delivery instalments on four newbuildings and to retire a seller's credit. The Suezmax Facility bears interest at SOFR plus 2.35% and is repayable in 28 quarterly instalments, together with a balloon of $88.0 million. It is secured by first preferred ship mortgages, assignments of earnings and insurances and a pledge of the shares of each borrower.
    The Aframax Facility, signed in November 2020, carries a margin of 2.80% and was drawn to reimburse the Company for scrubber retrofits. Both agreements contain a collateral maintenance clause. Should the charter-free value of the mortgaged ships fall below 135% of the outstanding principal, we must prepay the shortfall or post additional security within 30 days. Vessel values are established by averaging two desktop appraisals from brokers approved by the agent.
    Interest expense on these loans was $13.6 million, $9.4 million and $11.2 million for 2022, 2021 and 2020, respectively. The rise in 2022 reflects higher benchmark rates in the second half, partially offset by scheduled amortization.
  questions: |
    What secures the Suezmax Facility? => text("first preferred ship … each borrower")
    What margin do they pay on the Aframax loan? => text("2.80%")
    How are vessel values established? => text("by averaging two … the agent")
    What was interest expense in 2021? => text("$9.4 million")
    What were the Suezmax loan proceeds used for? => text("to fund the … seller's credit")
    What was outstanding on the Aframax facility in 2021? => cell("Aframax facility", "2021") ; thousand
    Why did the interest bill climb in 2022? => text("higher benchmark rates … scheduled amortization")
    Size of the balloon? => text("$88.0 million")
    What happens if the collateral maintenance test is failed? => text("we must prepay … 30 days")
    When were the Suezmax and Aframax facilities signed, respectively? => join(text("April 2019"), text("November 2020"))
    Why was the Aframax Facility drawn? => text("to reimburse the … scrubber retrofits")
    By how much did interest expense increase from 2021 to 2022? => text("$13.6 million") - text("$9.4 million") ; million
    What triggers a call for extra security? => text("the charter-free value … outstanding principal")
    How long do the borrowers have to cure a collateral shortfall? => text("30 days")
    Which bank acts as agent? => none

- owner: Ashlowe Quay Properties plc
  table: |
    Covenant|Limit|Actual
    Loan to value (%)|60|43
    Interest cover (times)|1.75|2.60
    Unencumbered assets (times)|1.50|2.10
    Priority debt (%)|25|11
  text: |
    Financial covenants
    The table above compares the ratios reported to lenders at 31 March 2024 with the thresholds in the Group's unsecured borrowing agreements. Loan to value is defined as consolidated net borrowings divided by the market value of investment and development properties, whereas interest cover is net rental income for the trailing twelve months divided by net finance charges. For this purpose, finance charges exclude capitalised interest, swap break costs and the unwinding of discounts on head leases.
    Loan to value moved up by five percentage points during the year. This was caused by outward yield movement on regional offices and spending on the Cardiff scheme, mitigated by £64 million of disposals (2023: £112 million). Property values could fall by a further 28% (2023: 37%), and rental income by 33% (2023: 45%), before any threshold was breached.
    Compliance certificates are delivered semi-annually, within 90 days of the period end. The Group may cure a breach by depositing cash in a blocked account, although this right cannot be exercised on consecutive test dates.
  questions: |
    What does the table compare? => text("the ratios reported … borrowing agreements")
    How far could values drop at March 2024 before a breach? => text("28%")
    How is interest cover defined? => text("net rental income … net finance charges")
    What is left out of finance charges for the covenant? => text("capitalised interest, swap … head leases")
    What is the limit on priority debt? => cell("Priority debt (%)", "Limit") ; percent
    Why did LTV go up? => text("outward yield movement … of disposals")
    How often are compliance certificates delivered? => text("semi-annually")
    What is loan to value? => text("consolidated net borrowings … development properties")
    How much did the Group sell in 2023? => text("£112 million")
    How can a breach be fixed? => text("by depositing cash … blocked account")
    What was the rental income headroom in 2024 and 2023? => join(text("33%"), text("45%"))
    Any restriction on the cure right? => text("cannot be exercised … test dates")
    What were total disposals over the two years? => text("£64 million") + text("£112 million") ; million
    Where is the scheme that the Group has been spending on? => text("Cardiff")
    Deadline for the certificates? => text("within 90 days … period end")

- owner: Red Sumac Petroleum Corp.
  table: |
    (in millions)|Fall 2023|Spring 2023|Fall 2022
    Borrowing base|725|850|800
    Elected commitments|600|650|550
    Loans drawn|310|265|190
    Letters of credit|18|14|12
  text: |
    Reserve-Based Credit Facility
    Availability under our senior revolver is limited to the least of the borrowing base, the elected commitments and a maximum note amount of $1.5 billion. The borrowing base is set by the lenders on the basis of the discounted value of our proved reserves, our hedge book and their internal price decks, and is redetermined each May and November. Increases require unanimous approval, while a reaffirmation or decrease needs only banks holding 66.7% of the commitments.
    At the most recent redetermination the base was lowered, principally as a result of weaker natural gas strip prices and the divestiture of our Oklahoma acreage. It is also cut automatically by 25% of the principal of any new senior notes. A “Deficiency” exists whenever loans and letters of credit together exceed the base then in effect, and may be repaid in six equal monthly installments.
    We must keep mortgages in place on at least 85% of our proved reserves by value. Distributions to shareholders are permitted only if utilization is below 80% and pro forma leverage does not exceed 2.0 to 1.0. Commitment fees were $1.7 million in 2023 and $2.1 million in 2022.
  questions: |
    What is the borrowing base based on? => text("the discounted value … price decks")
    In which months is the base redetermined? => join(text("May"), text("November"))
    Why did the banks cut the base? => text("weaker natural gas … Oklahoma acreage")
    What is the maximum note amount? => text("$1.5 billion")
    When does a Deficiency exist? => text("whenever loans and … in effect")
    Under what conditions can they pay shareholders? => text("utilization is below … to 1.0")
    What share of reserves has to be mortgaged? => text("at least 85%")
    How much did drawn loans grow from Fall 2022 to Fall 2023? => cell("Loans drawn", "Fall 2023") - cell("Loans drawn", "Fall 2022") ; million
    What caps availability under the revolver? => text("the least of … $1.5 billion")
    commitment fees 2022? => text("$2.1 million")
    How may a Deficiency be repaid? => text("in six equal monthly installments")
    What lender consent is needed to raise the base? => text("unanimous approval")
    What was the percentage change in commitment fees? => (text("$1.7 million") - text("$2.1 million")) / text("$2.1 million") ; percent
    What does issuing new senior notes do to the base? => text("cut automatically by … senior notes")
    When does the senior revolver mature? => none

- owner: Quillon Microdevices, Inc.
  table: |
    In thousands|Fiscal 2024|Fiscal 2023
    Principal|402,500|402,500
    Unamortized issuance costs|(5,870)|(7,940)
    Net carrying amount|396,630|394,560
    Estimated fair value|451,200|368,900
  text: |
    Convertible Senior Notes
    In August 2021 we sold 0.75% convertible senior notes due 2027 (the “Notes”) in a private placement, receiving $391.4 million after underwriters' discounts. The initial conversion price of $84.60 per share is subject to adjustment for stock splits, cash dividends and certain issuer tender offers. Before the final quarter of their term, holders may convert only if our stock has closed above 130% of the conversion price on at least 20 trading days in the preceding quarter.
    Upon conversion we will pay the principal in cash and any premium in cash or shares at our election. The Notes rank equally with our other unsecured obligations and are structurally junior to all liabilities of our wafer fabrication subsidiaries. Following a fundamental change, which means a takeover of the Company, a sale of substantially all its assets or a delisting of its stock, holders can require repurchase at par.
    We spent $38.2 million of the proceeds on capped calls, with a cap price of $125.30, in order to reduce potential dilution to our common stockholders. These are recorded in equity because they are indexed to our own stock and can be settled in shares. The effective interest rate on the Notes is 1.28%.
  questions: |
    What coupon do the converts carry? => text("0.75%")
    What counts as a fundamental change? => text("a takeover of … its stock")
    Why did the company buy capped calls? => text("to reduce potential … common stockholders")
    What is the effective interest rate? => text("1.28%")
    What are the Notes structurally subordinated to? => text("all liabilities of … fabrication subsidiaries")
    What are the conversion price and the cap price? => join(text("$84.60"), text("$125.30"))
    When is early conversion allowed? => text("only if our … preceding quarter")
    What was the estimated fair value in fiscal 2023? => cell("Estimated fair value", "Fiscal 2023") ; thousand
    Why are the capped calls in equity? => text("they are indexed … in shares")
    When were the Notes issued? => text("August 2021")
    Which events adjust the conversion price? => text("stock splits, cash … tender offers")
    How much of the proceeds remained after paying for the capped calls? => text("$391.4 million") - text("$38.2 million") ; million
    How will conversions be settled? => text("pay the principal … our election")
    What did the capped calls cost? => text("$38.2 million")
    What can holders do after a fundamental change? => text("require repurchase at par")

- owner: Pellmoor Poultry Group Limited
  table: |
    £000|Base case|Downside
    Minimum liquidity|14,800|2,300
    Covenant EBITDA|31,500|19,700
    Peak net debt|88,200|101,400
  text: |
    Going concern
    The directors have reviewed forecasts covering the 15 months to June 2025. The base case assumes stable bird volumes, a gradual easing of feed costs and renewal of the two largest supermarket contracts. The severe but plausible downside models an avian influenza outbreak closing the Norfolk hatchery for ten weeks together with a 12% rise in wheat prices.
    In that scenario the Group would breach its leverage covenant in December 2024, entitling the banks to demand immediate repayment of the £75 million term loan and to cancel the £30 million overdraft. Mitigating actions within management's control comprise deferring the new cutting line, freezing recruitment and suspending the dividend, which would save £4.6 million, £1.3 million and £2.2 million, respectively.
    Talks on resetting the covenant began in February 2024 but no amendment has been signed. Because lender consent lies outside the Group's control, a material uncertainty exists that may cast significant doubt on its ability to continue trading. The directors nevertheless expect agreement, given the banks' record of granting waivers and the surplus value in the freehold farms. These accounts omit the write-downs and reclassifications that a break-up basis would require.
  questions: |
    How long is the forecast period? => text("15 months")
    What does the base case assume? => text("stable bird volumes … supermarket contracts")
    What is modelled in the downside? => text("an avian influenza … wheat prices")
    When would the leverage covenant be breached? => text("December 2024")
    What could the banks do on a breach? => text("demand immediate repayment … million overdraft")
    Which mitigating actions are available? => join(text("deferring the new cutting line"), text("freezing recruitment"), text("suspending the dividend"))
    How much would stopping the dividend save? => text("£2.2 million")
    Why is there a material uncertainty? => text("lender consent lies … Group's control")
    What is peak net debt in the downside? => cell("Peak net debt", "Downside") ; thousand
    Why do directors think the banks will say yes? => text("the banks' record … freehold farms")
    What would the mitigations save in total? => text("£4.6 million") + text("£1.3 million") + text("£2.2 million") ; million
    When did covenant talks start? => text("February 2024")
    What is not included in the accounts? => text("the write-downs and … would require")
    How big is the term loan? => text("£75 million")
    What fee have the banks asked for the reset? => none

- owner: Harrow Creek Bancorp
  table: |
    Dollars in thousands|Amortized cost|Unrealized loss|Fair value
    Treasury notes|212,400|9,850|202,550
    Agency mortgage-backed|538,900|61,300|477,600
    Municipal bonds|144,700|12,420|132,280
    Corporate debt|39,000|4,110|34,890
  text: |
    Securities Available for Sale
    At December 31, 2023, 287 securities were in a loss position, compared with 314 a year earlier. Management attributes the losses to increases in market yields since purchase rather than any deterioration in issuer credit. In judging whether an allowance is needed, the Bank considers rating agency actions, the payment record of the issuer and the extent of any government guarantee.
    A security is written down through earnings when the Bank intends to sell it or will probably be forced to do so before recovery. Premiums on callable bonds are amortized to the earliest call date, while discounts are accreted over the contractual life using the level-yield method. Corporate debt consists of subordinated notes of other community banks in Ohio and Indiana.
    Securities carried at $356.2 million and $298.5 million at the end of 2023 and 2022, respectively, were pledged to secure public deposits and repurchase agreements. During the third quarter the Bank sold $47.0 million of low-coupon bonds at a pre-tax loss of $3.9 million so as to pay down overnight wholesale funding. The portfolio's effective duration shortened to 4.3 years from 5.1 years.
  questions: |
    What caused the unrealized losses? => text("increases in market … issuer credit")
    How many securities were under water at the end of 2022? => text("314")
    What does the Bank look at when deciding on an allowance? => text("rating agency actions … government guarantee")
    What is the fair value of municipal bonds? => cell("Municipal bonds", "Fair value") ; thousand
    When is a security written down through earnings? => text("when the Bank intends … before recovery")
    What does corporate debt consist of? => text("subordinated notes of … and Indiana")
    What was pledged at year-end 2023? => text("$356.2 million")
    Why are securities pledged? => text("to secure public … repurchase agreements")
    How are discounts accreted? => text("over the contractual … level-yield method")
    What is the portfolio's duration now? => text("4.3 years")
    Reason for the Q3 bond sale? => text("to pay down … wholesale funding")
    What was the increase in pledged securities? => text("$356.2 million") - text("$298.5 million") ; million
    In which states are the corporate issuers? => join(text("Ohio"), text("Indiana"))
    What loss was taken on the sale? => text("$3.9 million")
    To what date are premiums on callable bonds amortized? => text("the earliest call date")

- owner: Selvagen Bulk Carriers ASA
  table: |
    USD million|2023|2022
    Within one year|42.6|35.1
    One to five years|151.8|128.4
    After five years|97.3|64.9
    Undiscounted hire|291.7|228.4
  text: |
    Note 14 Sale and leaseback arrangements
    During 2023 the Group sold three Kamsarmax vessels to a Japanese owner for USD 81.0 million and chartered them back on bareboat terms for eleven years. In 2022, two Ultramax vessels were sold to a Chinese lessor for USD 46.5 million under eight-year charters. None of the transfers qualifies as a sale under IFRS 15, since the Group holds fixed-price options to buy the ships back. Consequently, the vessels stay on the balance sheet and the cash received is shown as a financial liability.
    Hire under the Kamsarmax charters is made up of a fixed daily capital element and a floating element tied to three-month SOFR; hire for the Ultramaxes is fixed at USD 7,450 per day. The purchase options first become exercisable on the fourth anniversary of delivery. As charterer, the Group remains responsible for crewing, insurance, dry-docking and class surveys.
    The owners may terminate if hire is unpaid for five banking days or the parent ceases to be listed in Oslo. The transactions released USD 33.8 million of cash after repayment of the existing mortgages, which was earmarked for fleet renewal.
  questions: |
    Why don't the transfers qualify as sales? => text("the Group holds … ships back")
    How long are the Kamsarmax charters? => text("eleven years")
    What is the accounting consequence of the failed sale? => text("the vessels stay … financial liability")
    What makes up Kamsarmax hire? => text("a fixed daily … three-month SOFR")
    What were the sale proceeds in 2023 and 2022? => join(text("USD 81.0 million"), text("USD 46.5 million"))
    Which standard was applied to test for a sale? => text("IFRS 15")
    When can the Group first buy the ships back? => text("on the fourth anniversary of delivery")
    What does the charterer still have to take care of? => text("crewing, insurance, dry-docking … class surveys")
    How much hire fell due within one year in 2023? => cell("Within one year", "2023") ; million
    In what circumstances can owners end the charters? => text("if hire is … in Oslo")
    Daily rate on the Ultramaxes? => text("USD 7,450")
    How much higher were 2023 sale proceeds than those of 2022? => text("USD 81.0 million") - text("USD 46.5 million") ; million
    What is the released cash meant for? => text("fleet renewal")
    How much cash did the deals free up? => text("USD 33.8 million")
    What is the strike price of the purchase options? => none

- owner: Talmere Gas & Electric Company
  table: |
    $ millions|2024|2023
    Balance at January 1|118|96
    Revisions to estimates|27|35
    Cash spent|(19)|(13)
    Balance at December 31|126|118
  text: |
    Former Manufactured Gas Plant Sites
    The Company has been named a potentially responsible party at 14 locations where its predecessors produced gas from coal, nine of which are under active remediation. The accrual represents the undiscounted cost of soil excavation, groundwater treatment and long-term monitoring, but does not cover natural resource damages or third-party injury claims. Where no amount within a range is a better estimate than another, we record the low end.
    Estimates were revised upward in 2024 following the discovery of coal tar in river sediment next to the Eastbank site. The 2023 revision, by contrast, stemmed from higher landfill tipping fees and contractor wage rates. It is reasonably possible that costs could exceed the accrual by up to $58 million, depending on the dredging remedy that the state selects. A decision is expected in the second quarter of 2026.
    Prudently incurred spending is recovered from gas customers through a bill surcharge over seven years, without a return. Insurers paid us $6 million in 2024 and $11 million in 2023 under historical liability policies, 90% of which is credited to ratepayers.
  questions: |
    At how many locations is the Company a potentially responsible party? => text("14")
    What does the accrual represent? => text("the undiscounted cost … long-term monitoring")
    What's excluded from the reserve? => text("natural resource damages … injury claims")
    Why were estimates raised in 2024? => text("the discovery of … Eastbank site")
    What drove the 2023 revision? => text("higher landfill tipping … wage rates")
    How much more than the accrual might it cost? => text("up to $58 million")
    How much was accrued at December 31, 2024? => cell("Balance at December 31", "2024") ; million
    What does the additional exposure depend on? => text("the dredging remedy … state selects")
    When should the state decide? => text("the second quarter of 2026")
    How does the utility get its cleanup spending back? => text("through a bill … a return")
    What did insurers pay in 2024 and 2023, respectively? => join(text("$6 million"), text("$11 million"))
    What were average annual insurance receipts? => average(text("$6 million"), text("$11 million")) ; million
    What portion of insurance money goes to customers? => text("90%")
    When is the low end of a range recorded? => text("Where no amount … than another")
    How many sites are being actively remediated? => text("nine")

- owner: Brindlecoat Cereals Co.
  table: |
    Notional, in millions|May 2024|May 2023
    Corn futures|86.4|112.0
    Oat forwards|23.9|19.5
    Soybean oil options|31.2|44.8
    Diesel swaps|12.7|9.6
  text: |
    Commodity Price Risk
    We enter into futures, options and swaps to lessen the volatility of ingredient and freight costs, generally for no longer than 18 months ahead. We have elected not to apply hedge accounting to these positions because the documentation burden outweighs the benefit. Changes in their value are therefore recognized immediately in cost of goods sold and held in unallocated corporate expense until the underlying ingredient is consumed.
    Mark-to-market losses were $14.3 million in fiscal 2024, against $5.8 million in fiscal 2023. The larger loss resulted from a record corn harvest that depressed futures prices, partly offset by gains on diesel. Supply contracts that qualify for the normal purchases exception, namely those for sugar, cocoa and packaging board, are not carried at fair value.
    Exchange-traded positions are settled daily through a broker in Chicago, with whom we had $9.1 million of margin on deposit. Our over-the-counter agreements would oblige us to post a further $3.4 million if our senior debt were rated below investment grade. A hypothetical 10% fall in prices would reduce the value of open contracts by $13.0 million.
  questions: |
    Why does the company use commodity derivatives? => text("to lessen the … freight costs")
    How far out do they hedge? => text("18 months")
    Why no hedge accounting? => text("the documentation burden … the benefit")
    How are changes in value recognized? => text("immediately in cost … is consumed")
    What was the mark-to-market loss in fiscal 2023? => text("$5.8 million")
    What explains the bigger loss in fiscal 2024? => text("a record corn … on diesel")
    Which inputs fall under the normal purchases exception? => join(text("sugar"), text("cocoa"), text("packaging board"))
    How much margin is on deposit? => text("$9.1 million")
    Under what condition must more collateral be posted? => text("if our senior … investment grade")
    What was the change in corn futures notional? => cell("Corn futures", "May 2024") - cell("Corn futures", "May 2023") ; million
    What would a 10% price fall do? => text("reduce the value … $13.0 million")
    What would total collateral be after a downgrade to junk? => text("$9.1 million") + text("$3.4 million") ; million
    Where is the broker? => text("Chicago")
    How often are exchange positions settled? => text("daily")
    What share of next year's corn needs is hedged? => none

- owner: Vantorre Logistics Parks SE
  table: |
    Input|Germany|Poland|Spain
    Market rent (€ per sq m)|74|52|61
    Exit yield (%)|4.9|6.6|5.7
    Discount rate (%)|5.8|7.7|6.9
    Void period (months)|6|11|9
  text: |
    Measurement of investment property
    The significant unobservable inputs for each country are summarised above. Completed warehouses are appraised twice a year by external valuers using a ten-year discounted cash flow model, while sites under construction are measured at their value on completion less remaining costs and a developer's profit. Undeveloped land is assessed by reference to recent sales of comparable plots. All properties fall within Level 3, as the principal assumptions cannot be corroborated by market data.
    Market rent denotes the amount for which vacant space could be let to a willing tenant on the valuation date. The void period is the time expected to elapse between one lease ending and the next beginning.
    The Group booked a revaluation deficit of €187 million in 2023, after a surplus of €92 million in 2022, as rising financing costs pushed up yields faster than indexation lifted rents. A widening of 25 basis points in exit yields would lower the portfolio's value by €104 million; a 5% decline in rents would lower it by €131 million. Valuers are paid a fixed fee per building and must be rotated after five years.
  questions: |
    How are sites under construction measured? => text("at their value … developer's profit")
    How frequently are the warehouses appraised? => text("twice a year")
    What does market rent mean? => text("the amount for … valuation date")
    Why is everything Level 3? => text("the principal assumptions … market data")
    What is the exit yield in Poland? => cell("Exit yield (%)", "Poland") ; percent
    Define void period. => text("the time expected … next beginning")
    What was the 2022 revaluation surplus? => text("€92 million")
    Why was there a deficit in 2023? => text("rising financing costs … lifted rents")
    How much value is lost if rents decline 5%? => text("€131 million")
    How is land valued? => text("by reference to … comparable plots")
    What is the combined hit from the yield and rent sensitivities? => text("€104 million") + text("€131 million") ; million
    On what basis are valuers paid? => text("a fixed fee per building")
    After how long must valuers be changed? => text("five years")
    Which model is used for completed warehouses? => text("a ten-year discounted … flow model")
    What were the revaluation results for 2023 and 2022? => join(text("deficit of €187 million"), text("surplus of €92 million"))

- owner: Ionwick Semiconductor Corporation
  table: |
    In millions|Total|Under 1 year|1-3 years|Beyond 3 years
    Wafer commitments (1)|1,240|410|620|210
    Design tool licenses|96|38|49|9
    Transition tax (2)|54|24|30|0
    Office leases|71|15|27|29
  text: |
    Contractual Obligations
    The preceding table sets out our non-cancelable payment commitments by due date as of January 28, 2024. It omits $43 million of uncertain tax positions, for which we cannot reliably predict the timing of settlement with the authorities.
    (1) Represents minimum take-or-pay volumes under capacity reservation agreements with foundries in Taiwan and Singapore. If we order less than the minimum, we owe a penalty equal to 40% of the price of the unordered wafers. We have paid refundable deposits of $180 million, which are returned as credits against future invoices once annual volume targets are met. In fiscal 2024 we recorded a $62 million charge on these agreements (fiscal 2023: $17 million) because forecast demand for handset chips dropped below committed supply.
    (2) Represents the remaining installments of the one-time levy on accumulated foreign earnings, the last of which is payable in May 2026.
    We expect to meet these commitments from operating cash flow and maturing short-term investments. In December 2023 one foundry agreed to extend our purchase window by two years in exchange for a 3% price increase.
  questions: |
    What does the table set out? => text("our non-cancelable payment … due date")
    Why are uncertain tax positions omitted? => text("we cannot reliably … the authorities")
    Where are the foundries? => join(text("Taiwan"), text("Singapore"))
    How is the shortfall penalty calculated? => text("40% of the … unordered wafers")
    How much has been paid in deposits? => text("$180 million")
    How do they get the deposits back? => text("as credits against … are met")
    What led to the charge on the foundry agreements? => text("forecast demand for … committed supply")
    How much of the wafer commitments is due in under a year? => cell("Wafer commitments (1)", "Under 1 year") ; million
    When is the final transition tax payment? => text("May 2026")
    How will the commitments be funded? => text("from operating cash … short-term investments")
    What did the foundry get for extending the window? => text("a 3% price increase")
    By how much did the charge grow year on year? => text("$62 million") - text("$17 million") ; million
    What does the transition tax line represent? => text("the remaining installments … foreign earnings")
    Amount of uncertain tax positions left out? => text("$43 million")
    How many wafers were ordered in fiscal 2024? => none

- owner: Thalassine Container Lines Inc.
  table: |
    US$ thousands|2023|2022|2021
    Technical management fees|11,840|10,960|9,310
    Chartering commissions|4,275|5,630|3,480
    Newbuilding supervision|1,500|750|0
    Office rent|310|295|288
  text: |
    Transactions with Affiliates
    Our fleet is managed by Orsolo Marine Services S.A. (the “Manager”), a company controlled by the family of our chairman. In return for a daily fee of $825 per vessel ($790 in 2022), the Manager provides crew recruitment, maintenance, purchasing and regulatory compliance services. The fee is reset every January in line with euro area consumer price inflation, subject to a ceiling of 5%. A separate affiliate, Kymara Brokers Ltd., earns 1.25% of gross charter revenue.
    The management agreement runs until December 31, 2029. If we end it early without cause, we must pay three times the fees billed in the preceding twelve months. Amounts due from the Manager, $7.2 million and $4.5 million at the end of 2023 and 2022, respectively, represent working capital advanced to cover two months of vessel operating costs; they are unsecured and interest free.
    Commissions declined in 2023 owing to the re-fixing of seven ships at lower charter rates. Any new dealing with an affiliate above $500,000 must be cleared by the conflicts committee, which is composed of three directors with no ties to the controlling shareholder.
  questions: |
    Who controls the Manager? => text("the family of our chairman")
    What services does the Manager provide? => text("crew recruitment, maintenance … compliance services")
    What was the daily fee in 2022? => text("$790")
    How is the management fee adjusted? => text("in line with … of 5%")
    Which affiliate earns the charter commission? => text("Kymara Brokers Ltd.")
    What's the cost of walking away from the agreement early? => text("three times the … twelve months")
    What do the amounts due from the Manager represent? => text("working capital advanced … operating costs")
    What were technical management fees in 2021? => cell("Technical management fees", "2021") ; thousand
    Why were commissions lower in 2023? => text("the re-fixing of … charter rates")
    When does the management agreement expire? => text("December 31, 2029")
    Who sits on the conflicts committee? => text("three directors with … controlling shareholder")
    How much did the Manager owe at the end of 2023 and 2022? => join(text("$7.2 million"), text("$4.5 million"))
    By what percent did the daily fee rise? => (text("$825") - text("$790")) / text("$790") ; percent
    Above what size does a related party deal need clearance? => text("$500,000")
    On what terms are the advances made? => text("unsecured and interest free")

- owner: Larkhaven Auto Finance LLC
  table: |
    $ millions|Series 2022-A|Series 2023-A|Series 2023-B
    Notes outstanding|214.6|388.1|472.9
    Receivables pledged|262.3|451.7|531.0
    Reserve account|6.0|7.5|8.2
  text: |
    Asset-Backed Term Funding
    We transfer pools of retail installment contracts to bankruptcy-remote trusts, which issue notes to institutional investors. The trusts are consolidated because we direct their collection activity as servicer and hold the first-loss certificates. Noteholders have no claim on our general assets except for breaches of the eligibility representations made at closing.
    Credit enhancement takes the form of overcollateralization, cash reserves and excess spread. Excess spread is the interest collected from borrowers less note coupons, trust expenses and charge-offs. If cumulative net losses in a pool pass a specified trigger, cash that would otherwise be released to us is diverted to repay the senior class. Losses on Series 2022-A reached 8.4% against a trigger of 9.5%, reflecting weaker used-vehicle auction prices and higher repossession rates among first-time buyers.
    We earn a servicing fee of 2.25% a year and may call the notes once a pool has paid down to 10% of its original balance. Residual distributions totaled $57.3 million in 2023 and $81.9 million in 2022. Collections must be remitted to the trustee within two business days.
  questions: |
    Why are the trusts consolidated? => text("we direct their … first-loss certificates")
    What is excess spread? => text("the interest collected … and charge-offs")
    What forms of credit enhancement are there? => join(text("overcollateralization"), text("cash reserves"), text("excess spread", "cash reserves and"))
    What is the loss trigger on Series 2022-A? => text("9.5%")
    What happens when a pool passes its loss trigger? => text("cash that would … senior class")
    For what do noteholders have recourse to the company? => text("breaches of the … at closing")
    What's behind the 2022-A losses? => text("weaker used-vehicle auction … first-time buyers")
    Servicing fee rate? => text("2.25%")
    When can the notes be called? => text("once a pool … original balance")
    How much is in the reserve account of Series 2023-B? => cell("Reserve account", "Series 2023-B") ; million
    What were residual distributions in 2022? => text("$81.9 million")
    How quickly must collections reach the trustee? => text("within two business days")
    How much did residual distributions fall? => text("$81.9 million") - text("$57.3 million") ; million
    Who buys the notes? => text("institutional investors")
    What rating does the senior class have? => none

- owner: Windrath Offshore Power Ltd
  table: |
    £m|2024|2023
    Commercial bank tranche|512|548
    Export credit tranche|296|321
    Shareholder loans|174|161
    Restricted cash|63|58
  text: |
    Project financing
    The senior debt was raised to build the 440 MW Skerry Bank wind farm and is non-recourse to the sponsors. Repayments are sculpted to match the revenue expected under the fixed-price offtake contract, with final maturity in September 2036. The export credit tranche benefits from a 95% guarantee given by a Danish state agency.
    The debt service cover ratio (“DSCR”) is calculated as operating cash flow after tax divided by scheduled senior principal and interest. Distributions are locked up below 1.15x, and an event of default arises below 1.05x. The ratio was 1.22x for 2024 and 1.41x for 2023, the deterioration being attributable to an export cable fault that halted generation for 47 days, net of business interruption proceeds.
    Restricted cash comprises six months of debt service and a reserve for major gearbox overhauls. Shareholder loans accrue interest at 8.5%, which is added to principal whenever the lock-up applies or cash is insufficient. They cannot be accelerated until all senior creditors have been paid in full.
  questions: |
    How is the DSCR calculated? => text("operating cash flow … and interest")
    At what level are distributions blocked? => text("below 1.15x")
    Why did cover weaken in 2024? => text("an export cable … interruption proceeds")
    What was the senior debt raised for? => text("to build the … wind farm")
    When is final maturity? => text("September 2036")
    What does restricted cash comprise? => text("six months of … gearbox overhauls")
    Who guarantees the export credit tranche? => text("a Danish state agency")
    What was the DSCR in 2024 and 2023? => join(text("1.22x"), text("1.41x"))
    When does shareholder loan interest get capitalised? => text("whenever the lock-up … is insufficient")
    What was the percentage change in shareholder loans? => (cell("Shareholder loans", "2024") - cell("Shareholder loans", "2023")) / cell("Shareholder loans", "2023") ; percent
    How is the repayment profile shaped? => text("sculpted to match … offtake contract")
    How long was the outage? => text("47 days")
    What rate do the sponsors' loans earn? => text("8.5%")
    How far did the cover ratio drop between 2023 and 2024? => text("1.41x") - text("1.22x")
    Until when are shareholders barred from accelerating? => text("until all senior … in full")
