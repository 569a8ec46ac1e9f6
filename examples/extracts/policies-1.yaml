- owner: Harrowmere Packaging plc
  table: |
    £000|2023|2022
    Not yet due|18,420|16,905
    1 to 30 days overdue|3,116|2,240
    31 to 90 days overdue|1,384|902
    Over 90 days overdue|771|615
  text: |
    17. Trade receivables
    The ageing of gross trade receivables at the reporting date is analysed above. The Group applies the simplified approach permitted by IFRS 9, under which a lifetime loss allowance is recorded from the date of invoice. Expected loss rates are based on the payment profiles of sales over the preceding 36 months and the credit losses suffered within that period, and are then adjusted for forecast insolvency rates in the food manufacturing sector.
    The average credit period granted is 47 days (2022: 43 days), and interest is charged on late balances at 4% above base rate. A customer is regarded as in default when payment is more than 120 days late or an administrator has been appointed. Balances are written off only where there is no reasonable expectation of recovery.
    The loss allowance stood at £912,000 and £640,000 at 31 December 2023 and 2022, respectively. The movement reflects the failure of a bakery customer in Belgium and slower collections from wholesalers, partly offset by wider credit insurance cover. Policies in force reimburse 85% of insured invoices but exclude disputed amounts and sales to public bodies.
  questions: |
    What are the expected loss rates based on? => text("the payment profiles … within that period")
    How many days credit customers got last year, in 2022? => text("43 days")
    When is a customer regarded as in default? => text("when payment is … been appointed")
    Why the loss allowance has increased? => text("the failure of … insurance cover")
    Which standard permits the simplified approach? => text("IFRS 9")
    What was the amount not yet due in 2023? => cell("Not yet due", "2023") ; thousand
    What does the insurance not cover? => text("disputed amounts and … public bodies")
    Under what condition are balances written off? => text("where there is … of recovery")
    What was the loss allowance at the end of 2022? => text("£640,000")
    What does the table analyse? => text("The ageing of … reporting date")
    Interest rate on late payers? => text("4% above base rate")
    What was the average credit period in 2023 and 2022 respectively? => join(text("47 days"), text("43 days"))
    For what are the historical rates adjusted? => text("forecast insolvency rates … manufacturing sector")
    By what percentage did the loss allowance grow? => (text("£912,000") - text("£640,000")) / text("£640,000") ; percent
    In which country was the failed customer? => text("Belgium")
    How much premium was paid for the credit insurance? => none

- owner: Koolyarra Minerals Limited
  table: |
    A$m|Rehabilitation|Plant dismantling
    Opening balance|84.6|22.1
    Additional provisions|13.9|1.7
    Amounts used|(5.2)|(0.4)
    Closing balance|93.3|23.4
  text: |
    Note 21 Mine closure obligations
    Rehabilitation costs comprise reshaping waste dumps, capping tailings dams, revegetation and post-closure water monitoring. Dismantling costs, by contrast, cover the demolition of crushers and conveyors and the removal of concrete footings. Both are provided for in the period in which the ground is disturbed and are measured at the present value of the expenditure expected to settle the obligation, using a real discount rate of 1.9% (2022: 1.4%).
    Estimates for the Dingo Flat pit were revised upwards by A$9.8 million during the year. This followed a new requirement from the state regulator to backfill the northern void, together with higher contractor haulage rates. A smaller revision of A$2.6 million at Mount Carrow resulted from a survey that found acid-forming rock in the eastern stockpile.
    Changes in estimate for operating sites are added to the cost of the related mine asset, whereas those for closed sites are taken immediately to profit or loss. Most of the outflows are expected between 2031 and 2038, although monitoring will continue for 25 years after production ends. Bank guarantees of A$61.0 million have been lodged with the regulator.
  questions: |
    What do dismantling costs cover? => text("the demolition of … concrete footings")
    What is inside the rehabilitation costs? => text("reshaping waste dumps … water monitoring")
    Which discount rate was used in 2022? => text("1.4%")
    Why was the Dingo Flat estimate revised? => text("a new requirement … haulage rates")
    How long the monitoring continues after the mine stops? => text("25 years")
    How are the closure provisions measured? => text("at the present … the obligation")
    What was the closing balance for plant dismantling? => cell("Closing balance", "Plant dismantling") ; million
    What caused the Mount Carrow revision? => text("a survey that … eastern stockpile")
    What is the value of guarantees given to the regulator? => text("A$61.0 million")
    How do we treat a change in estimate if the site is already closed? => text("taken immediately to … or loss")
    At which two sites were estimates revised? => join(text("Dingo Flat"), text("Mount Carrow"))
    When are most of the outflows expected? => text("between 2031 and 2038")
    What is the total of the two site revisions? => text("A$9.8 million") + text("A$2.6 million") ; million
    When are the costs provided for? => text("in the period … is disturbed")
    Size of the revision at Mount Carrow? => text("A$2.6 million")

- owner: Veldhoek Retail N.V.
  table: |
    € million|Stores|Warehouses|Vehicles
    Cost|612|148|37
    Accumulated depreciation|(254)|(41)|(19)
    Carrying amount|358|107|18
  text: |
    Right-of-use assets
    The Group rents 418 stores and 6 distribution centres. Store contracts typically run for 10 years and those for distribution centres for 15 years, while vehicles are taken for 48 months. A right-of-use asset is initially measured at the amount of the lease liability plus initial direct costs and restoration costs, less any incentives received, and is subsequently depreciated over the shorter of its useful life and the lease term.
    Because the rate implicit in a property contract can seldom be determined, payments are discounted at the incremental borrowing rate. This is the rate that the subsidiary would pay to borrow, over a similar term and with similar security, the funds needed for a comparable asset. Its weighted average was 3.8% in 2023, 2.9% in 2022 and 2.1% in 2021.
    Rents linked to turnover, which are found mainly in Portugal and Austria, amounted to €14.2 million (2022: €11.5 million) and are expensed in the month in which the underlying sales occur. Low-value items, for which no asset is recorded, consist of card terminals, handheld scanners and coffee machines. Renewal periods are counted in the term only if the store has been profitable for two consecutive years and a refit has been approved.
  questions: |
    How many stores does the Group rent? => text("418")
    What is the incremental borrowing rate? => text("the rate that … comparable asset")
    How is a right-of-use asset measured at the start? => text("at the amount … incentives received")
    What was the weighted average borrowing rate in 2022? => text("2.9%")
    Why they don't use the implicit rate? => text("the rate implicit … be determined")
    In which countries are turnover rents mainly found? => join(text("Portugal"), text("Austria"))
    What kind of things are low-value items? => text("card terminals, handheld … coffee machines")
    How much did turnover-linked rent increase? => text("€14.2 million") - text("€11.5 million") ; million
    Over what period is the asset depreciated? => text("the shorter of … lease term")
    Typical contract length for a distribution centre? => text("15 years")
    What is the carrying amount of warehouses? => cell("Carrying amount", "Warehouses") ; million
    When is a renewal period included in the lease term? => text("only if the … been approved")
    How much income came from subletting? => none
    For how long are vehicles leased? => text("48 months")
    When do turnover rents hit the P&L? => text("in the month … sales occur")
    What were the turnover rents in 2023? => text("€14.2 million")

- owner: Aldersyke Engineering Group plc
  table: |
    % per annum|2024|2023
    Discount rate|4.85|4.60
    RPI inflation|3.20|3.35
    CPI inflation|2.65|2.75
    Increases to pensions in payment|3.05|3.15
  text: |
    26. Retirement benefits (continued)
    Set out above are the principal financial assumptions adopted by the scheme actuary. The discount rate is derived from yields on AA-rated sterling corporate bonds of a duration matching the liabilities, whereas the inflation assumption is derived from the gap between fixed-interest and index-linked gilt yields, less a risk premium of 0.3%.
    A man now aged 65 is assumed to live a further 21.4 years and a woman a further 23.8 years. Both figures are lower than a year ago owing to the greater weight given to post-pandemic death rates in the latest projection model. The effect of this change was to reduce the obligation by £5.3 million and to turn a small deficit into a surplus.
    The scheme closed to new entrants in April 2004 and to future accrual in September 2016. Its obligation, which is calculated using the projected unit credit method, is attributable to deferred members (42%) and pensioners (58%). The surplus is recognised in full because the trust deed gives the Company an unconditional right to a refund once the last member has left. A fall of half a percentage point in the discount rate would add £18.7 million to liabilities; an equal rise in inflation would add £11.2 million.
  questions: |
    From what is the discount rate derived? => text("yields on AA-rated … the liabilities")
    When did the scheme close to future accrual? => text("September 2016")
    Why did life expectancy go down? => text("the greater weight … projection model")
    What was the CPI inflation assumption in 2023? => cell("CPI inflation", "2023") ; percent
    Why is it OK to recognise the whole surplus? => text("the trust deed … has left")
    How many more years is a woman of 65 expected to live? => text("23.8 years")
    What is shown in the table? => text("the principal financial … scheme actuary")
    Which method is used for calculate the obligation? => text("the projected unit credit method")
    What was the effect of the mortality change? => text("to reduce the … a surplus")
    What share of the obligation relates to pensioners? => text("58%")
    How is the inflation assumption worked out? => text("the gap between … of 0.3%")
    What are the remaining life expectancies of men and women respectively? => join(text("21.4 years"), text("23.8 years"))
    How much would liabilities rise if inflation were half a point higher? => text("£11.2 million")
    By how much does the discount rate sensitivity exceed the inflation one? => text("£18.7 million") - text("£11.2 million") ; million
    When were new joiners stopped? => text("April 2004")

- owner: Seng Wah Lian Holdings Ltd
  table: |
    S$'000|2023|2022
    Cold chain|24,310|24,310
    Freight forwarding|8,150|12,650
    Last-mile delivery|5,720|5,720
    Total goodwill|38,180|42,680
  text: |
    14. Impairment testing of goodwill
    Goodwill is allocated to the cash-generating units (“CGUs”) expected to benefit from the synergies of each acquisition, and is tested every November or sooner where indicators exist. Recoverable amounts were determined from value-in-use calculations, which draw on budgets approved by the directors covering five years. Later cash flows are extrapolated at 1.8% (2022: 2.2%), a rate that does not exceed the long-term growth forecast for the logistics industry in South-East Asia.
    Pre-tax discount rates of 10.4%, 12.7% and 13.5% were applied to the cold chain, freight forwarding and last-mile CGUs respectively. Budgeted gross margins reflect past performance and the tariffs already agreed with key accounts. The projections leave out uncommitted restructurings and any benefit from the planned Johor hub.
    A charge of S$4.5 million was recorded against freight forwarding and is presented within other operating expenses. It was brought about by the collapse in container spot rates and the loss of an electronics customer in the second half. For cold chain, headroom is S$16.9 million (2022: S$21.3 million), which would be eliminated if electricity prices rose by a third and could not be passed on.
  questions: |
    What led to the impairment of freight forwarding? => text("the collapse in … second half")
    What discount rate was applied to the last-mile CGU? => text("13.5%")
    In which month is the annual test done? => text("November")
    What do budgeted gross margins reflect? => text("past performance and … key accounts")
    What is excluded from the projections? => text("uncommitted restructurings and … Johor hub")
    How were recoverable amounts determined? => text("from value-in-use calculations")
    Who was the external valuer? => none
    In which line I can find the impairment charge? => text("other operating expenses")
    What is the terminal growth rate for 2023 and 2022? => join(text("1.8%"), text("2.2%"))
    What would wipe out the cold chain headroom? => text("if electricity prices … passed on")
    How many years do the budgets cover? => text("five years")
    What was the percentage change in cold chain headroom? => (text("S$16.9 million") - text("S$21.3 million")) / text("S$21.3 million") ; percent
    To what is goodwill allocated? => text("the cash-generating units … each acquisition")
    How much goodwill was allocated to last-mile delivery in 2023? => cell("Last-mile delivery", "2023") ; thousand
    How big was the impairment? => text("S$4.5 million")
    What benchmark caps the extrapolation rate? => text("the long-term growth … South-East Asia")

- owner: Lac Brunet Forest Products Inc.
  table: |
    (thousands of Canadian dollars)|2023|2022
    Audit fees|1,140|985
    Audit-related fees (1)|212|148
    Tax fees (2)|96|173
    All other fees (3)|34|21
  text: |
    External auditor service fees
    The table summarizes the amounts billed by the external auditor for each of the last two fiscal years. Audit fees rose chiefly on account of first-time procedures at the acquired Chibougamau sawmill and testing of the new general ledger. Tax fees declined as a transfer pricing study was completed in the prior year and did not recur.
    Under a policy adopted in May 2019 and last amended in February 2023, every non-audit engagement requires advance approval from the Audit Committee. Its chair may approve individual engagements of up to $50,000, subject to an annual ceiling of $150,000, provided that they are reported at the next scheduled meeting. The lead partner rotates every seven years.
    (1) Consists of quarterly reviews, pension plan audits and French translation of the financial statements.
    (2) Relates to preparation of corporate returns and advice on research credits.
    (3) Represents a subscription to an accounting research tool and a cyber-readiness workshop.
  questions: |
    What do audit-related fees consist of? => text("quarterly reviews, pension … financial statements")
    Why did tax fees drop? => text("a transfer pricing … not recur")
    When was the pre-approval policy last amended? => text("February 2023")
    What are the all other fees for? => text("a subscription to … cyber-readiness workshop")
    Who must approve non-audit work? => text("the Audit Committee")
    What was the change in audit fees from 2022 to 2023? => cell("Audit fees", "2023") - cell("Audit fees", "2022") ; thousand
    What drove the audit fee higher? => text("first-time procedures at … general ledger")
    How often the lead partner is changed? => text("every seven years")
    What does the table summarize? => text("the amounts billed … fiscal years")
    What is the chair's limit for a single engagement? => text("$50,000")
    On what condition may the chair approve engagements? => text("provided that they … scheduled meeting")
    Which services sit in tax fees? => text("preparation of corporate … research credits")
    When was the policy adopted and when amended? => join(text("May 2019"), text("February 2023"))
    How many maximum-size engagements fit under the chair's annual ceiling? => text("$150,000") / text("$50,000")
    What is the yearly cap on the chair's approvals? => text("$150,000")

- owner: Nordhavn Signalteknik A/S
  table: |
    DKK million|2023|2022
    Turnkey projects|1,842|1,530
    Spare parts|416|398
    Maintenance agreements|655|571
    Revenue|2,913|2,499
  text: |
    2.1 Revenue from contracts with customers
    Turnkey signalling projects are accounted for over time, since the installations have no alternative use and the Group has an enforceable right to payment for work done. Progress is measured by comparing costs incurred to date with total forecast costs, disregarding uninstalled materials and abnormal rework. Spare parts are recognised on handover to the carrier at the Aalborg depot, and maintenance income is recognised evenly over the term of the agreement, ordinarily eight years.
    Variable consideration takes the form of delay penalties, availability bonuses and price indexation. It enters the transaction price only to the extent that a significant reversal is highly improbable. At year end, bonuses of DKK 48 million (2022: DKK 31 million) had been held back on this basis.
    The order backlog totalled DKK 7,200 million, of which 35% is expected to convert in 2024 and 28% in 2025. Project revenue advanced thanks to faster track access on the Jutland corridor and the start of a metro contract in Helsinki, tempered by a weaker Swedish krona. Invoices fall due 45 days after each milestone is certified.
  questions: |
    Why are turnkey projects recognised over time? => text("the installations have … work done")
    How is progress measured? => text("by comparing costs … abnormal rework")
    At what point is revenue on spare parts booked? => text("on handover to … Aalborg depot")
    How long is a normal maintenance agreement? => text("eight years")
    What types of variable consideration are there? => text("delay penalties, availability … price indexation")
    How much is the order backlog? => text("DKK 7,200 million")
    What was the revenue from spare parts in 2022? => cell("Spare parts", "2022") ; million
    What explains the growth in project revenue? => text("faster track access … Swedish krona")
    What portion of backlog should convert in 2025? => text("28%")
    How much of the backlog, in DKK, is expected to convert in 2024? => text("DKK 7,200 million") * text("35%") ; million
    When can variable consideration be included in the price? => text("only to the … highly improbable")
    Which costs are ignored when measuring progress? => join(text("uninstalled materials"), text("abnormal rework"))
    How is maintenance income recognised? => text("evenly over the … the agreement")
    What bonuses were held back in 2022? => text("DKK 31 million")
    What was the margin on the Helsinki contract? => none
    Where is the new metro contract? => text("Helsinki")

- owner: Bukit Selasih Plantations Berhad
  table: |
    RM'000|Teluk Refinery|Sinar Bulking
    Non-current assets|188,400|52,700
    Current assets|96,250|14,900
    Liabilities|(121,300)|(20,100)
    Net assets|163,350|47,500
  text: |
    9. Investments in associates
    An associate is an entity in whose financial and operating decisions the Group can participate without having control or joint control. Such holdings are accounted for using the equity method from the date on which that influence begins. The summarised information above represents the amounts in the associates' own accounts after alignment to Group policies, and not the Group's share of them.
    The Group owns 35% of Teluk Refinery, which processes crude palm oil into olein and stearin, and 18% of Sinar Bulking, which operates storage tanks at Lahad Datu port. Although the latter stake is below one fifth, the directors consider that significant influence exists. They reached this view because the Group appoints two of the seven board members and supplies most of the throughput.
    Dividends of RM4.2 million and RM0.9 million were received from Teluk Refinery and Sinar Bulking respectively. The refinery closes its books on 30 September in order to match the reporting calendar of its majority shareholder, and cannot make distributions unless its lenders have given written consent. Unrealised gains on sales to associates are eliminated in proportion to the Group's interest.
  questions: |
    What is an associate? => text("an entity in … joint control")
    Why is there significant influence in Sinar Bulking with so small stake? => text("the Group appoints … the throughput")
    What percentage of Teluk Refinery is owned? => text("35%")
    What does Sinar Bulking do? => text("operates storage tanks … Datu port")
    Which accounting method is applied to associates? => text("the equity method")
    What are the net assets of Sinar Bulking? => cell("Net assets", "Sinar Bulking") ; thousand
    What is the refinery's year end? => text("30 September")
    Why does the refinery use a different year end? => text("to match the … majority shareholder")
    How much dividend came from Sinar Bulking? => text("RM0.9 million")
    What does the summarised information represent? => text("the amounts in … Group policies")
    Total dividends received from both associates? => text("RM4.2 million") + text("RM0.9 million") ; million
    How are unrealised gains eliminated? => text("in proportion to … Group's interest")
    What products does the refinery make? => join(text("olein"), text("stearin"))
    What is needed before the refinery can pay out? => text("its lenders have … written consent")
    How many board members does the Group appoint at Sinar Bulking? => text("two")

- owner: Quillfeather Media plc
  table: |
    £m|2024|2023
    Profit before tax|88.0|71.5
    Tax at the standard rate|22.0|13.6
    Non-deductible expenses|2.4|1.1
    Prior year adjustments|(1.7)|0.5
    Total tax charge|22.7|15.2
  text: |
    8. Taxation
    The note reconciles the charge for the year to the amount that would arise at the UK standard rate. The effective rate was 25.8% (2023: 21.3%), the step up being attributable to the higher UK corporation tax rate from 1 April 2023 and a greater share of profit earned in Germany. Non-deductible expenses are principally acquisition advisory fees and client entertaining. The prior year credit arose on agreement of capital allowance claims for the Salford studios.
    The adjusted effective rate, which management uses to set earnings targets for the bonus plan, is defined as tax on adjusted profit divided by adjusted profit before associates. It is expected to settle at around 26.5% over the medium term.
    Provisions for uncertain positions of £6.4 million (2023: £8.0 million) concern the pricing of content licences between group companies. They are estimated using the single most likely outcome, having regard to external advice. Enquiries are open in France and Italy, and the earliest is unlikely to conclude before December 2025. Cash tax paid was £19.9 million (2023: £16.3 million), below the charge because relief for pension contributions is given when they are paid.
  questions: |
    Why did the effective tax rate rise? => text("the higher UK … in Germany")
    What was the effective rate in 2023? => text("21.3%")
    How is the adjusted effective rate defined? => text("tax on adjusted … before associates")
    What does management use the adjusted rate for? => text("to set earnings … bonus plan")
    What makes up the non-deductible expenses? => text("acquisition advisory fees … client entertaining")
    Where are tax enquiries open? => join(text("France"), text("Italy"))
    How much tax was actually paid in cash in 2024? => text("£19.9 million")
    What is the uncertain tax provision about? => text("the pricing of … group companies")
    What was the total tax charge in 2023? => cell("Total tax charge", "2023") ; million
    What gave rise to the prior year credit? => text("agreement of capital … Salford studios")
    By how much did the uncertain positions provision fall? => text("£8.0 million") - text("£6.4 million") ; million
    Medium-term guidance for the adjusted rate? => text("around 26.5%")
    Why cash tax is less than the charge? => text("relief for pension … are paid")
    What is the statutory tax rate in Germany? => none
    From which date did the higher UK rate apply? => text("1 April 2023")
    How are uncertain positions estimated? => text("using the single … external advice")

- owner: Wattlebrook Insurance Brokers Limited
  table: |
    Dividend|Cents per share|Total $'000
    Final 2022|11.0|15,620
    Interim 2023|7.5|10,710
    Special 2023|4.0|5,712
  text: |
    C4 Dividends and franking account
    The Board aims to distribute between 60% and 75% of underlying profit, being statutory profit before amortisation of customer lists and earn-out revaluations. The special dividend was paid on 14 April 2023 to return the proceeds from selling the premium funding business. All distributions were fully franked at a tax rate of 30%.
    Since balance date the directors have resolved to pay a final dividend of 12.5 cents per share on 6 October 2023 to holders on the register at 8 September 2023. No liability has been recorded for it, as it had not been declared by the end of the financial year.
    The Dividend Reinvestment Plan (DRP) allows shareholders resident in Australia or New Zealand to take new shares instead of cash. Shares are priced at the volume weighted average market price over ten trading days, less a discount of 1.5%. Franking credits available for later periods were $27.4 million (2022: $23.9 million), a balance that has been adjusted for credits that will arise on payment of the current tax liability. They can be used only while the company has sufficient retained profits to declare dividends.
  questions: |
    What is the target payout range? => text("between 60% and 75%")
    What is meant by underlying profit? => text("statutory profit before … earn-out revaluations")
    Why was a special dividend paid? => text("to return the … funding business")
    What is the record date for the new final dividend? => text("8 September 2023")
    Why no liability is booked for the final dividend? => text("it had not … financial year")
    How are DRP shares priced? => text("at the volume … of 1.5%")
    What was the total of the 2023 interim dividend? => cell("Interim 2023", "Total $'000") ; thousand
    Where must a shareholder live to join the DRP? => join(text("Australia"), text("New Zealand"))
    At what tax rate were dividends franked? => text("30%")
    What has the franking balance been adjusted for? => text("credits that will … tax liability")
    How much per share was resolved after balance date? => text("12.5 cents")
    What is the average franking credit balance over the two years? => average(text("$27.4 million"), text("$23.9 million")) ; million
    What does DRP stand for? => text("Dividend Reinvestment Plan")
    Is there some condition for using the franking credits? => text("only while the … declare dividends")
    When was the special dividend paid? => text("14 April 2023")

- owner: Brennhofer Werkzeuge AG
  table: |
    Effect on profit, CHF million|10% stronger|10% weaker
    Euro|8.4|(8.4)
    US dollar|5.1|(4.7)
    Chinese yuan|1.9|(1.6)
  text: |
    29.2 Currency risk
    Transaction exposure arises because production is concentrated in Switzerland while most customers are invoiced in their local currency. Translation exposure, which is left unhedged, stems from the consolidation of foreign subsidiaries' net assets into francs. Group Treasury covers 80% of forecast net inflows for the coming six months and 40% for the six months thereafter, using forward contracts and zero-cost collars.
    The table illustrates how pre-tax profit would respond to a movement in each currency against the franc. It assumes that interest rates and sales volumes stay constant, and it takes in only monetary items outstanding at the year end. The dollar result is asymmetrical owing to the floors built into the option contracts.
    Hedges with a notional amount of CHF 264 million (2022: CHF 220 million) were open at 31 December, at average rates of 0.97 for the euro and 0.89 for the dollar. Ineffectiveness may result from shifts in the timing of shipments or a deterioration in a bank's credit standing; the amount expensed was CHF 0.3 million. The Brazilian real is not covered, the cost of doing so being judged out of proportion to the exposure.
  questions: |
    Why does transaction exposure arise? => text("production is concentrated … local currency")
    Where does translation exposure come from? => text("the consolidation of … into francs")
    Which instruments are used for hedging? => join(text("forward contracts"), text("zero-cost collars"))
    What share of the next six months' inflows is hedged? => text("80%")
    What does the table illustrate? => text("how pre-tax profit … the franc")
    What is assumed in the sensitivity? => text("interest rates and … stay constant")
    What is the effect on profit of a 10% stronger US dollar? => cell("US dollar", "10% stronger") ; million
    Why is the dollar effect not the same in both directions? => text("the floors built … option contracts")
    Notional of open hedges in 2022? => text("CHF 220 million")
    What are the sources of hedge ineffectiveness? => text("shifts in the … credit standing")
    What was the average hedged rate for the dollar? => text("0.89")
    Which currency is not covered? => text("The Brazilian real")
    By what percent did the notional amount increase? => (text("CHF 264 million") - text("CHF 220 million")) / text("CHF 220 million") ; percent
    How much ineffectiveness was expensed? => text("CHF 0.3 million")
    Which banks are the hedge counterparties? => none
    Who does the hedging? => text("Group Treasury")

- owner: Kam Tsuen Estates Limited
  table: |
    HK$ million|2023|2022
    Offices|14,820|15,960
    Shopping arcades|9,340|9,115
    Car parks|1,206|1,180
    Sites under development|2,475|1,890
  text: |
    15 Investment properties
    The portfolio was revalued at 31 December 2023 by an independent firm of chartered surveyors. Completed buildings are valued by capitalising the rent passing and the reversionary income expected when tenancies expire. Sites under development are valued by estimating the worth of the finished scheme and deducting the remaining construction costs and a developer's margin. All measurements fall within Level 3 of the hierarchy in HKFRS 13.
    Capitalisation rates adopted for offices, arcades and car parks were 3.75%, 4.50% and 5.25% respectively. Office values declined in the face of abundant new supply in Kowloon East and downsizing by financial tenants, whereas the arcades benefited from the return of visitors and higher restaurant takings.
    Gross rentals were HK$1,032 million (2022: HK$1,068 million) and direct outgoings, which include government rates, building management and agency commissions, were HK$187 million (2022: HK$174 million). The finance team reviews the inputs with the surveyors twice a year. A building is transferred to property, plant and equipment when the Group begins to occupy it for its own administration.
  questions: |
    How are sites under development valued? => text("by estimating the … developer's margin")
    Who performed the valuation? => text("an independent firm … chartered surveyors")
    What cap rate was used for the arcades? => text("4.50%")
    Why did office values fall? => text("abundant new supply … financial tenants")
    What do direct outgoings include? => text("government rates, building … agency commissions")
    Which fair value level applies? => text("Level 3")
    What was the net rental after direct outgoings in 2023? => text("HK$1,032 million") - text("HK$187 million") ; million
    What helped the arcades? => text("the return of … restaurant takings")
    How frequently are inputs reviewed with the surveyors? => text("twice a year")
    What was the value of car parks in 2022? => cell("Car parks", "2022") ; million
    What triggers a transfer to PPE? => text("when the Group … own administration")
    What's the valuation approach for finished buildings? => text("by capitalising the … tenancies expire")
    Give the gross rentals for 2023 and 2022. => join(text("HK$1,032 million"), text("HK$1,068 million"))
    How much were outgoings in 2022? => text("HK$174 million")
    At what date was the portfolio revalued? => text("31 December 2023")

- owner: Shirakane Precision Motors Co., Ltd.
  table: |
    Millions of yen|FY2024|FY2023
    Beginning of year|6,410|5,870
    Provided|4,925|3,340
    Utilised|(3,118)|(2,560)
    Reversed|(402)|(240)
    End of year|7,815|6,410
  text: |
    19. Provision for product warranties
    The Group undertakes to repair defective products free of charge for 24 months in the case of industrial servo motors and 60 months in the case of elevator drives. The general portion of the provision is calculated by multiplying sales still under guarantee by the claim ratio of the past three years. The specific portion is recorded when a corrective campaign has been decided and its cost can be reasonably estimated, and is based on the number of affected units and the expected repair cost for each.
    Amounts provided in the current year include ¥1,350 million for a campaign announced in August 2023. The campaign became necessary because a resin seal was found to crack in humid climates. It covers about 42,000 units shipped to Thailand and Vietnam. Reversals were mainly the result of fewer inverter failures than had been anticipated.
    The Group expects to recover ¥540 million (previous year: ¥120 million) from component suppliers. Such reimbursements are presented in other current assets, and are recorded only once the supplier has accepted responsibility in writing.
  questions: |
    How is the general portion calculated? => text("by multiplying sales … three years")
    How long is the warranty for elevator drives? => text("60 months")
    What was the reason of the campaign? => text("a resin seal … humid climates")
    When is the specific portion recorded? => text("when a corrective … reasonably estimated")
    How many units does the campaign cover? => text("about 42,000")
    What is the specific portion based on? => text("the number of … for each")
    To which countries were the affected units shipped? => join(text("Thailand"), text("Vietnam"))
    Why were some amounts reversed? => text("fewer inverter failures … been anticipated")
    How much was provided in FY2023? => cell("Provided", "FY2023") ; million
    Where are supplier reimbursements shown? => text("other current assets")
    When was the campaign announced? => text("August 2023")
    What is the increase in expected supplier recoveries? => text("¥540 million") - text("¥120 million") ; million
    What must happen before we book a reimbursement? => text("the supplier has … in writing")
    Who supplied the resin seal? => none
    How much was set aside for the campaign? => text("¥1,350 million")

- owner: Glenfarrow Dairies plc
  table: |
    €m|Within 1 year|1 to 5 years|After 5 years
    Bank loans|22.5|140.8|0.0
    Private placement notes|6.3|25.2|168.9
    Trade payables|214.7|0.0|0.0
    Derivatives|3.1|1.4|0.0
  text: |
    Liquidity risk
    Liquidity risk is the possibility that the Group will be unable to meet its obligations as they fall due. The maturity analysis presents contractual undiscounted cash flows, including future interest, and so does not agree to the balance sheet. Borrowing needs peak in June, as milk intake is highest in early summer while cheese must mature before it can be sold.
    The Group has a revolving facility of €250 million, provided by five banks and expiring in March 2028, of which €115 million was drawn. An overdraft of €20 million is kept for day-to-day settlement of farmer payments. Treasury policy requires that no more than 30% of debt should mature in any single year.
    Lenders test two covenants each half-year: leverage must remain below 3.5 times and interest cover above 4.0 times. The actual ratios were 1.8 times and 9.2 times, respectively. For this purpose net debt excludes lease liabilities and amounts owed under the supplier finance programme. A breach, unless remedied within 20 business days, would entitle the lenders to cancel their commitments and demand immediate repayment.
  questions: |
    Define liquidity risk. => text("the possibility that … fall due")
    Why do borrowings peak in June? => text("milk intake is … be sold")
    When does the revolver expire? => text("March 2028")
    What is the overdraft used for? => text("day-to-day settlement of farmer payments")
    What was the actual interest cover? => text("9.2 times")
    How much of the revolving facility is undrawn? => text("€250 million") - text("€115 million") ; million
    What is left out of net debt for covenants? => text("lease liabilities and … finance programme")
    What happens if covenant is broken? => text("would entitle the … immediate repayment")
    How much of the bank loans is payable within 1 year? => cell("Bank loans", "Within 1 year") ; million
    How many banks provide the facility? => text("five")
    What does the maturity analysis present? => text("contractual undiscounted cash … future interest")
    What are the covenant limits for leverage and interest cover? => join(text("below 3.5 times"), text("above 4.0 times"))
    How long is there to cure a breach? => text("20 business days")
    What does treasury policy require? => text("no more than … single year")
    Size of the overdraft? => text("€20 million")
