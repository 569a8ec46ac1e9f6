- owner: Farthingale Grocers plc
  table: |
    £m|2024|2023
    Offset against trade payables|38|33
    Within trade receivables|12|15
    Within accrued income|21|17
    Deducted from inventory|(6)|(5)
  text: |
    Commercial income
    Commercial income is the collective term for the discounts, rebates and promotional support that the Group negotiates with its suppliers. It is credited to cost of sales, except for the part that relates to goods still unsold. Fixed contributions, which pay for end-of-aisle displays and features in the customer magazine, are recognised over the weeks in which the campaign runs. Volume rebates are accrued by applying the expected tier rate to purchases made so far.
    Volume rebates call for the most judgement, as many agreements follow the calendar year whereas the Group's year ends in February. They made up 27% of the total (2023: 24%). Accrued income rose following the renegotiation of soft drinks terms and a delay in billing during the ledger migration. By 12 April 2024, £18 million of it had been invoiced and £14 million collected.
    Amounts due are netted against payables only where the supply contract gives a legal right of set-off and the Group intends to use it. Internal audit confirms a sample of 120 agreements directly with suppliers each year, and buyers receive annual training on the groceries code.
  questions: |
    What is commercial income? => text("the discounts, rebates … its suppliers")
    What do fixed contributions pay for? => text("end-of-aisle displays and … customer magazine")
    How are volume rebates accrued? => text("by applying the … so far")
    Why are volume rebates judgemental? => text("many agreements follow … in February")
    What share of the total were volume rebates in 2023? => text("24%")
    Why did accrued income rise? => text("the renegotiation of … ledger migration")
    How much was within trade receivables in 2024? => cell("Within trade receivables", "2024") ; million
    When can we net the amounts against payables? => text("only where the … use it")
    How many agreements does internal audit confirm? => text("120")
    How much had been invoiced but not collected by 12 April 2024? => text("£18 million") - text("£14 million") ; million
    Which line is commercial income credited to? => text("cost of sales")
    When are fixed contributions recognised? => text("over the weeks … campaign runs")
    How much was invoiced and how much collected after year end? => join(text("£18 million"), text("£14 million"))
    Which supplier gives the largest rebate? => none
    In what month does the Group's year end? => text("February")

- owner: Anadolu Kestrel Beverages N.V.
  table: |
    Türkiye|2023|2022|2021
    Consumer price index|1,860|1,130|690
    Closing lira per euro|32.7|20.0|15.1
    Revenue (€ million)|214|188|162
  text: |
    2.6 Hyperinflation and foreign operations
    The Turkish subsidiary has applied IAS 29 since April 2022, when cumulative inflation over three years passed 100%. Non-monetary items, chiefly bottling lines, returnable crates and inventories, are restated by the change in the general price index since the date they were acquired. Monetary items need no restatement as they are already expressed in current purchasing power.
    The results of that subsidiary are translated at the closing rate, while those of all other foreign operations are translated at monthly average rates. Group comparatives are left unchanged because the euro is not a hyperinflationary currency.
    A net monetary gain of €8.7 million (2022: €5.8 million) is reported in finance income. It arises from the subsidiary's lira borrowings and payables exceeding its cash and receivables. Overall, the accounting raised revenue by €16 million but lowered operating profit by €4 million, the latter through heavier depreciation and a higher cost of materials consumed. Exchange differences held in the translation reserve are released to profit upon disposal or liquidation of the operation concerned. Management is also monitoring Egypt and Nigeria, neither of which met the criteria at year end.
  questions: |
    Since when has IAS 29 been applied? => text("April 2022")
    What are the main non-monetary items? => text("bottling lines, returnable … and inventories")
    How are non-monetary items restated? => text("by the change … were acquired")
    Why monetary items are not restated? => text("they are already … purchasing power")
    At what rate are the Turkish results translated? => text("the closing rate")
    Why weren't the comparatives changed? => text("the euro is … hyperinflationary currency")
    What gives rise to the monetary gain? => text("the subsidiary's lira … and receivables")
    What was the consumer price index in 2022? => cell("Consumer price index", "2022")
    Which other countries are being watched? => join(text("Egypt"), text("Nigeria"))
    Net monetary gain in 2022? => text("€5.8 million")
    Why did the restatement reduce operating profit? => text("heavier depreciation and … materials consumed")
    What is the percentage growth in the monetary gain? => (text("€8.7 million") - text("€5.8 million")) / text("€5.8 million") ; percent
    When is the translation reserve recycled? => text("upon disposal or … operation concerned")
    By how much did hyperinflation accounting lift revenue? => text("€16 million")
    Where is the monetary gain reported? => text("finance income")

- owner: Northumber Strait Seafoods Inc.
  table: |
    (in thousands)|2023|2022
    Accrued obligation, opening|28,410|35,920
    Current service cost|610|940
    Interest cost|1,395|1,080
    Plan amendment|(3,200)|0
    Benefits paid|(1,520)|(1,465)
  text: |
    16. Post-retirement benefits other than pensions
    The Company provides prescription drug, dental and life insurance coverage to retirees who reached age 55 with ten years of service. The plans are unfunded, and claims are met from operating cash as they are submitted. The most recent full valuation was performed as at October 1, 2022 and the next is due as at October 1, 2025.
    In June 2023 the Company amended the plan to make generic substitution mandatory and to impose a lifetime maximum of $75,000 per member. The resulting past service credit was recognized immediately in administrative expenses. Unionized staff at the Lunenburg plant are unaffected, since their benefits are fixed by a collective agreement running to 2026.
    Drug costs are assumed to rise by 6.4% next year, grading down to an ultimate rate of 4.0% by 2040; dental costs are assumed to rise by 3.5% throughout. The trend assumption is developed from the plan's own claims history and national projections of health spending. Sensitivities are computed by varying one assumption while holding the others fixed, and may not be representative because assumptions tend to move together.
  questions: |
    What benefits do retirees get? => text("prescription drug, dental … insurance coverage")
    Who is eligible for the coverage? => text("retirees who reached … of service")
    When is the next valuation due? => text("October 1, 2025")
    What did the plan amendment change? => text("to make generic … per member")
    How was the past service credit accounted for? => text("recognized immediately in administrative expenses")
    Why are Lunenburg staff not affected? => text("their benefits are … to 2026")
    What is the ultimate drug cost trend rate? => text("4.0%")
    What was the interest cost in 2023? => cell("Interest cost", "2023") ; thousand
    Where does the trend assumption come from? => text("the plan's own … health spending")
    How are the sensitivities computed? => text("by varying one … others fixed")
    How many points will the drug trend fall between next year and 2040? => text("6.4%") - text("4.0%") ; percent
    What increases are assumed next year for drug and dental costs? => join(text("6.4%"), text("3.5%"))
    How many retirees are in the plan? => none
    Lifetime cap per member? => text("$75,000")
    Why might the sensitivities be misleading? => text("assumptions tend to move together")
    When was the plan amended? => text("June 2023")

- owner: Halvergate Chemicals plc
  table: |
    Maximum exposure, £m|2023|2022
    Performance bonds|26.5|22.0
    Customs guarantees|4.8|5.1
    Disputed indirect taxes|17.3|14.6
  text: |
    33. Contingent liabilities
    A contingent liability is a possible obligation whose existence depends on future events outside the Group's control, or a present one that cannot be measured reliably. Performance bonds are issued by banks to assure water utilities of uninterrupted chlorine deliveries; none has been called since 2011.
    The authorities in São Paulo have challenged credits claimed on goods moved between states from 2015 to 2019. The Group won at first instance in August 2022 and lost on appeal in May 2023. No provision has been made, as counsel advises that success in the superior court is more likely than not. The exposure grew through statutory interest and the strengthening of the real. A judicial deposit of £3.9 million (2022: £3.4 million) is included in non-current receivables.
    A subsidiary is one of 23 defendants in proceedings brought by residents near a disused site in Ohio, who allege that solvents leaked into private wells and depressed property values. The directors cannot estimate any outflow because the claimants have not quantified their damages and expert evidence has yet to be exchanged. Trial is listed for January 2026.
  questions: |
    What is a contingent liability? => text("a possible obligation … measured reliably")
    Why are performance bonds issued? => text("to assure water … chlorine deliveries")
    What have the São Paulo authorities challenged? => text("credits claimed on … to 2019")
    When did the Group lose the appeal? => text("May 2023")
    Why is there no provision for the tax case? => text("counsel advises that … than not")
    What made the tax exposure bigger? => text("statutory interest and … the real")
    How much were customs guarantees in 2022? => cell("Customs guarantees", "2022") ; million
    How many defendants are there in the Ohio case? => text("23")
    What do the residents allege? => text("solvents leaked into … property values")
    Why can't the Ohio outflow be estimated? => text("the claimants have … be exchanged")
    Trial date? => text("January 2026")
    What was the increase in the judicial deposit? => text("£3.9 million") - text("£3.4 million") ; million
    In which places does the Group face disputes? => join(text("São Paulo"), text("Ohio"))
    Where is the judicial deposit in the balance sheet? => text("non-current receivables")
    In what year was a bond last called? => text("2011")

- owner: Mabuhay Ridge Homes Corporation
  table: |
    In millions of pesos|2023|2022
    Instalment contracts receivable|18,240|15,730
    Unamortised discount|(1,105)|(960)
    Due from housing fund|2,310|1,845
    Advances to brokers|420|385
  text: |
    6. Receivables from Home Buyers
    Instalment contracts arise from sales of house-and-lot packages and are collectible monthly over periods of up to 15 years, with interest ranging from 9% to 14%. A sale is first recorded once the buyer has paid 10% of the price, the level at which management judges that the buyer's stake is enough to motivate continued payment. Non-interest-bearing contracts are initially measured by discounting the instalments at the rate banks charge on comparable home loans.
    The allowance for credit losses is negligible. This is because title passes only on full payment and repossessed units can be resold at higher prices. A contract is cancelled if arrears remain unpaid 60 days after a notarised demand, and buyers who have paid for at least two years are refunded 50% of their payments. Cancellations numbered 412 in 2023 and 530 in 2022, the improvement being traced to stronger remittances from overseas workers and tighter screening of applicants.
    Amounts due from the housing fund represent loan proceeds withheld pending the transfer of land titles. Advances to brokers are cleared by deduction from future commissions. The projects in Cavite and Iloilo account for most of the balances.
  questions: |
    Over what period are instalments collected? => text("up to 15 years")
    What is the range of interest rates? => text("9% to 14%")
    When is a sale first recorded? => text("once the buyer … the price")
    How are interest-free contracts measured initially? => text("by discounting the … home loans")
    Why is the ECL allowance so small? => text("title passes only … higher prices")
    Under what circumstances is a contract cancelled? => text("if arrears remain … notarised demand")
    How many cancellations were there in 2022? => text("530")
    Why were there fewer cancellations? => text("stronger remittances from … of applicants")
    What does the amount due from the housing fund represent? => text("loan proceeds withheld … land titles")
    How much were advances to brokers in 2023? => cell("Advances to brokers", "2023") ; million
    How do broker advances get settled? => text("by deduction from future commissions")
    What is the percentage change in cancellations? => (text("412") - text("530")) / text("530") ; percent
    Where are the main projects? => join(text("Cavite"), text("Iloilo"))
    What is the average selling price of a house? => none
    What portion is refunded to long-paying buyers? => text("50%")

- owner: Ellesby Ventures Trust plc
  table: |
    £000|Level 1|Level 2|Level 3
    Quoted shares|31,400|2,150|0
    Unquoted shares|0|0|118,600
    Loan notes|0|0|24,750
  text: |
    15. Fair value measurement
    Level 1 holdings are priced at the closing bid on an active exchange. Level 2 is used for quoted shares that trade too rarely for the last price to be relied on. Within Level 3, profitable companies are valued by applying a multiple drawn from listed peers to maintainable earnings, and early-stage companies by calibrating to the latest funding round and adjusting for milestones since achieved. Maintainable earnings are the last twelve months' operating profit stripped of one-off items and founders' excess pay.
    The weighted average multiple was 9.4 times (2023: 10.8 times), after a discount of 20% that allows for the smaller size and poorer marketability of the investees. Moving the multiple by one turn would change net assets by £7.9 million.
    One holding worth £5.6 million left Level 3 on its admission to a public market in October 2023. Transfers are deemed to occur at the start of the half-year in which the event takes place. Although the Trust owns more than a fifth of 14 investees, it does not equity account for them, having taken the exemption available to venture capital organisations in IAS 28.
  questions: |
    How are Level 1 holdings priced? => text("at the closing … active exchange")
    What is Level 2 used for? => text("quoted shares that … relied on")
    How are early-stage companies valued? => text("by calibrating to … since achieved")
    What are maintainable earnings? => text("the last twelve … excess pay")
    What was the average multiple in 2023? => text("10.8 times")
    What does the discount allow for? => text("the smaller size … the investees")
    Why did a holding move out of Level 3? => text("its admission to … October 2023")
    What is the value of loan notes in Level 3? => cell("Loan notes", "Level 3") ; thousand
    When are transfers deemed to happen? => text("at the start … takes place")
    How large is the discount on the multiple? => text("20%")
    How much did the multiple fall? => text("10.8 times") - text("9.4 times")
    In how many investees does the Trust own over a fifth? => text("14")
    Why no equity accounting? => text("the exemption available … IAS 28")
    What was the transferred holding worth, and when did it list? => join(text("£5.6 million"), text("October 2023"))
    Effect on net assets of one turn in the multiple? => text("£7.9 million")

- owner: Zeeburg Offshore Wind B.V.
  table: |
    € million|2023|2022
    Opening lease liabilities|264|241
    New contracts|58|19
    Remeasurements|22|31
    Interest|11|8
    Payments|(47)|(35)
  text: |
    13 Lease liabilities and related judgements
    The largest contracts are seabed rights, with an average remaining term of 27 years, and charters of service vessels, with 6 years. A charter contains a lease where the ship is named and the Group decides where and when it sails. Crew and catering are separated from the hire on the basis of market day rates for bareboat charters, and are expensed.
    The cable corridor agreements have been judged not to be leases, since the State remains free to let others use the same strip of seabed. Remeasurements were due to the annual indexation of harbour rents and a decision to keep the Eemshaven base beyond its break date. The discount rate is revised when the term changes but stays as it was for indexation.
    In December 2023 the Group sold its control centre for €36 million and leased it back for 12 years. Of the €9.0 million surplus over book value, only €3.6 million was taken to profit, being the part that relates to the rights transferred to the buyer. Not yet reflected in the liability is €84 million for a crane vessel whose charter starts in April 2025.
  questions: |
    What is the remaining term of the seabed rights? => text("27 years")
    When does a charter contain a lease? => text("where the ship … it sails")
    On what basis are crew costs split out? => text("market day rates … bareboat charters")
    Why are cable corridors not leases? => text("the State remains … of seabed")
    What caused the remeasurements? => text("the annual indexation … break date")
    For how much was the control centre sold? => text("€36 million")
    What does the gain taken to profit represent? => text("the part that … the buyer")
    How much were new contracts in 2022? => cell("New contracts", "2022") ; million
    When do they update the discount rate? => text("when the term changes")
    How long is the leaseback? => text("12 years")
    What percentage of the surplus was taken to profit? => text("€3.6 million") / text("€9.0 million") ; percent
    What are the largest lease contracts? => join(text("seabed rights"), text("charters of service vessels"))
    Who bought the control centre? => none
    When does the crane vessel charter begin? => text("April 2025")
    What commitment is not yet in the liability? => text("€84 million for … April 2025")

- owner: Stirling Gully Wines Limited
  table: |
    Number of shares, thousands|2024|2023
    Weighted average, basic|182,400|171,950
    Performance rights|1,860|1,420
    Convertible notes|12,500|0
    Weighted average, diluted|196,760|173,370
  text: |
    A5 Earnings per share
    Basic earnings per share is the profit attributable to ordinary holders divided by the weighted number of shares on issue, net of treasury shares. For the diluted measure, profit is increased by the after-tax interest that would be saved if the notes converted, which was $2.1 million. The comparative share count has been multiplied by 1.03 to reflect the bonus element in the entitlement offer of August 2023.
    That offer raised $48 million at $3.20 a share, and the money was applied to buying vineyards in Tasmania and repaying seasonal debt. The notes, issued in July 2023, convert at $4.80 at the holder's choice at any time before June 2028.
    Performance rights are treated as dilutive to the extent that their hurdles would have been met had the year end been the testing date. A total of 2,350,000 options (2023: 1,900,000) were left out of the calculation because their exercise price was above the average market price for the year. Underlying earnings per share, of 19.4 cents, ignores the fair value movement on grapes and the cost of bushfire smoke damage.
  questions: |
    How is basic EPS calculated? => text("the profit attributable … treasury shares")
    What is added to profit for diluted EPS? => text("the after-tax interest … notes converted")
    Why was last year's share count adjusted? => text("to reflect the … August 2023")
    What were the offer proceeds used for? => text("buying vineyards in … seasonal debt")
    What is the conversion price? => text("$4.80")
    How many shares were issued in the offer? => text("$48 million") / text("$3.20") ; million
    When are performance rights dilutive? => text("to the extent … testing date")
    Why were some options excluded? => text("their exercise price … for the year")
    What was the basic weighted average number of shares in 2023? => cell("Weighted average, basic", "2023") ; thousand
    What does underlying EPS ignore? => text("the fair value … smoke damage")
    How many options were anti-dilutive in 2024 and 2023? => join(text("2,350,000"), text("1,900,000"))
    When were the notes issued? => text("July 2023")
    What adjustment factor was applied to the comparative? => text("1.03")
    Underlying EPS? => text("19.4 cents")
    How much did the entitlement offer raise? => text("$48 million")

- owner: Kilbrannan Pharma Services plc
  table: |
    $m|Profit before tax|Covered taxes|Top-up tax
    Ireland|142.0|18.1|2.6
    Hungary|36.5|3.4|1.5
    Switzerland|28.2|3.9|0.2
  text: |
    Global minimum tax
    Legislation implementing the Pillar Two rules was enacted on 18 December 2023 and applies to the Group from 1 January 2024, its consolidated revenue being above the threshold of €750 million. A top-up is payable wherever the effective rate in a jurisdiction falls short of 15%. The table lists the territories in which a charge arose for the year.
    The charge is reduced by the substance-based exclusion, which is a fixed return on local payroll costs and tangible assets. Hungary's low rate results from a development tax credit earned on the sterile filling line at Debrecen. In 19 of its 22 territories the Group relies on the transitional safe harbour, which uses country-by-country reporting data in place of the full computation and expires after 2026.
    As required by the amendment to IAS 12, the Group neither recognises nor discloses deferred tax connected with these rules. The top-up added 1.4 percentage points to the effective rate. It is classified as a non-current liability because the first payment is not due until June 2026. Future charges will depend on the geographic mix of profit and the treatment of refundable research credits.
  questions: |
    When was the legislation enacted? => text("18 December 2023")
    When is a top-up payable? => text("wherever the effective … of 15%")
    What does the table list? => text("the territories in … the year")
    What is the substance-based exclusion? => text("a fixed return … tangible assets")
    Why is the rate in Hungary low? => text("a development tax … at Debrecen")
    What is the revenue threshold? => text("€750 million")
    How much top-up tax arose in Ireland? => cell("Ireland", "Top-up tax") ; million
    How does the safe harbour simplify things? => text("uses country-by-country reporting … full computation")
    In how many territories is the safe harbour not used? => text("22") - text("19")
    Why the liability is non-current? => text("the first payment … June 2026")
    What will future charges depend on? => join(text("the geographic mix of profit"), text("the treatment of … research credits"))
    Which standard was amended? => text("IAS 12")
    What was the impact on the effective rate? => text("1.4 percentage points")
    What did it cost to implement the new rules? => none
    From when do the rules apply to the Group? => text("1 January 2024")

- owner: Formosa Lantern Semiconductor Corp.
  table: |
    NT$ million|2023|2022
    Customer A|8,920|11,340
    Customer B|4,615|3,870
    Distributors|12,480|14,050
    Refund liabilities|1,236|904
  text: |
    22. Sales through distributors and refund liabilities
    Control of chips passes to direct customers when they draw the goods from the consignment hub, and to distributors on departure from the Hsinchu warehouse. Distributors enjoy two forms of protection. Price protection is a credit for stock on hand whenever the Company lowers its list price. Stock rotation is a right to exchange slow-moving parts, limited to 5% of purchases in the preceding six months.
    Both are estimated by the expected value method, drawing on historical claims, channel inventory reports and planned price changes. The liability swelled in 2023 as weak notebook demand left distributors holding excess display drivers. Channel inventory stood at 14 weeks of sales, compared with 9 weeks in 2022 and 5 weeks in 2021. The asset for goods expected to come back is carried at their former cost less retesting expenses.
    Customer A has paid a deposit of NT$2,400 million to reserve wafer capacity through 2026, of which NT$600 million has been returned. The remainder is forfeited if annual orders fall below the contracted minimum.
  questions: |
    When does control pass to direct customers? => text("when they draw … consignment hub")
    What is price protection? => text("a credit for … list price")
    What does stock rotation mean? => text("a right to … six months")
    Which method is used to estimate the refunds? => text("the expected value method")
    What data feeds the estimate? => text("historical claims, channel … price changes")
    Why did the refund liability increase? => text("weak notebook demand … display drivers")
    How many weeks of channel inventory in 2022? => text("9 weeks")
    What was the change in sales to Customer B? => cell("Customer B", "2023") - cell("Customer B", "2022") ; million
    How is the return asset measured? => text("at their former … retesting expenses")
    Why did Customer A pay a deposit? => text("to reserve wafer … through 2026")
    How much deposit is still held? => text("NT$2,400 million") - text("NT$600 million") ; million
    Where is the warehouse? => text("Hsinchu")
    In what case the customer loses the deposit? => text("if annual orders … contracted minimum")
    What was channel inventory in 2023 and in 2021? => join(text("14 weeks"), text("5 weeks"))
    How much of the deposit has been given back? => text("NT$600 million")

- owner: Ravensmoor Facilities Group plc
  table: |
    £m|2023|2022
    Employer's liability|19.4|17.8
    Motor fleet|8.1|9.0
    Dilapidations|12.6|10.2
    Total|40.1|37.0
  text: |
    Self-insurance and property provisions
    The Group retains the first £500,000 of each employer's liability claim and the first £250,000 of each motor claim through a captive insurer in Guernsey, because doing so is cheaper than buying cover for frequent small losses. The provision is assessed every six months by an independent actuary and embraces reported claims, incidents incurred but not yet reported and handling costs. It is pitched at the 75th percentile of the range of outcomes. Motor costs eased after cameras and speed monitoring were fitted to all vans.
    Dilapidations are the costs of returning leased depots to the condition required by the landlord. Where they concern the removal of alterations, they are provided in full when the work is installed; where they concern wear and tear, they are built up gradually over the tenancy. The estimate uses a rate of £14 per square foot (2022: £11 per square foot), raised in the light of recent exit settlements and dearer building labour.
    Roughly £9 million of the total should be spent within a year, and the rest by 2034.
  questions: |
    How much of each motor claim is retained? => text("£250,000")
    Where is the captive based? => text("Guernsey")
    Why does the Group self-insure? => text("doing so is … small losses")
    What does the insurance provision include? => text("reported claims, incidents … handling costs")
    Who assesses the provision? => text("an independent actuary")
    Why did motor costs come down? => text("cameras and speed … all vans")
    What are dilapidations? => text("the costs of … the landlord")
    How is wear and tear provided for? => text("built up gradually … the tenancy")
    What was the dilapidations provision in 2022? => cell("Dilapidations", "2022") ; million
    Why was the rate per square foot raised? => text("recent exit settlements … building labour")
    At what confidence level is the provision set? => text("the 75th percentile")
    By what percentage did the rate per square foot go up? => (text("£14") - text("£11")) / text("£11") ; percent
    What are the retentions for employer's liability and motor? => join(text("£500,000"), text("£250,000"))
    How many claims were open at the year end? => none
    When are removal of alterations costs provided? => text("when the work is installed")
    How much will be spent within a year? => text("Roughly £9 million")

- owner: Karaméa Cocoa Trading SA
  table: |
    Deposits and derivatives, USD million|2023|2022
    Rated AA- or better|96|121
    Rated A- to A+|174|88
    Rated BBB+ or lower|23|31
    Unrated|7|9
  text: |
    27(c) Counterparty and commodity risk
    Surplus cash may be placed only with banks on an approved list, and the limit for each is set according to its credit rating and the price of its default swaps. No bank may hold more than USD 60 million. Lower-rated balances are tolerated in Ghana and Ecuador, where local accounts are needed to pay farmer cooperatives during the harvest.
    Derivatives are traded under master netting agreements. These do not qualify for offset in the balance sheet, as the right to net becomes enforceable only on default or insolvency. Margin posted with exchanges jumped to USD 212 million from USD 53 million, a consequence of record bean prices after poor West African crops.
    Price exposure is controlled with value at risk, a statistical estimate of the largest one-day loss expected at 95% confidence. It is computed from 500 days of price history, and averaged USD 3.4 million against a Board limit of USD 6.0 million. Its main shortcoming is that it says nothing about the size of losses beyond the confidence level. Actual losses exceeded the estimate on 17 days, which led management to halve open positions and introduce weekly stress tests.
  questions: |
    How is each bank's limit set? => text("according to its … default swaps")
    What is the most that one bank can hold? => text("USD 60 million")
    Why are lower-rated banks accepted in some countries? => text("local accounts are … the harvest")
    Why aren't derivatives offset? => text("the right to … or insolvency")
    Why did margin jump? => text("record bean prices … African crops")
    What is value at risk? => text("a statistical estimate … 95% confidence")
    What is the VaR limit? => text("USD 6.0 million")
    What was the unrated exposure in 2022? => cell("Unrated", "2022") ; million
    What is the weakness of VaR? => text("it says nothing … confidence level")
    On how many days did losses exceed VaR? => text("17 days")
    What did management do about the exceedances? => text("halve open positions … stress tests")
    In which countries are lower-rated balances held? => join(text("Ghana"), text("Ecuador"))
    How many times larger is margin posted than last year? => text("USD 212 million") / text("USD 53 million")
    How much price history goes in the model? => text("500 days")
    Average VaR for the year? => text("USD 3.4 million")

- owner: Assiniboine Aurora Gold Corp.
  table: |
    $000s|2023|2022
    Carrying value, January 1|64,200|58,900
    Share of loss|(3,850)|(2,100)
    Dilution gain|1,420|0
    Impairment|(17,600)|0
  text: |
    9. Investment in Caribou Lake Exploration
    The Company's holding fell from 31.5% to 26.0% in March 2023, when it declined to take part in a private placement by the associate. The dilution gain is the difference between the Company's share of the new proceeds and the carrying value of the interest deemed sold. Results are picked up with a lag of three months, because the associate publishes its statements after the Company's own filing deadline.
    At September 30, 2023 management concluded that there was objective evidence of impairment, citing a prolonged decline in the quoted share price and the refusal of a permit for the access road. The investment was written down to its market value of $0.84 per share; by year end the price had recovered to $0.91 per share. A reversal will be recorded only if the permit is granted on appeal or drilling materially enlarges the resource.
    The Company also holds 4,000,000 warrants, carried at fair value through profit or loss, and a 2% royalty on future production from the Nunavut property. Under an investor rights agreement it may nominate one director so long as its stake stays above 15%.
  questions: |
    Why did the holding fall? => text("it declined to … the associate")
    How is the dilution gain calculated? => text("the difference between … deemed sold")
    What is the reporting lag? => text("three months")
    Why is there a lag in picking up results? => text("the associate publishes … filing deadline")
    What was the evidence of impairment? => text("a prolonged decline … access road")
    To what price per share was the investment written down? => text("$0.84")
    What would allow a reversal? => text("if the permit … the resource")
    What was the dilution gain in 2023? => cell("Dilution gain", "2023") ; thousand
    How many warrants are held? => text("4,000,000")
    How are the warrants carried? => text("at fair value … or loss")
    What was the stake before and after the placement? => join(text("31.5%"), text("26.0%"))
    By how many points was the stake diluted? => text("31.5%") - text("26.0%") ; percent
    What is the exercise price of the warrants? => none
    On what condition can the Company nominate a director? => text("so long as … above 15%")
    When was impairment identified? => text("September 30, 2023")

- owner: Morava Tramvaje a.s.
  table: |
    CZK million|2023|2022
    Grants for assets|1,480|1,215
    Grants for operating costs|96|142
    Released to income|188|203
  text: |
    19. Government assistance
    Grants are not recorded until there is reasonable assurance that the conditions will be met and the money received. Those for assets are held as deferred income and released over the useful life of the equipment funded. Those for operating costs are matched with the expenses they compensate, and declined this year because the national cap on electricity prices replaced direct energy subsidies.
    The principal award, CZK 410 million from a European cohesion programme, paid for 55% of a test track and a climate chamber at Olomouc. The Company must keep the facility in operation and maintain 120 skilled jobs until December 2029. Failure to do so would oblige it to repay a proportionate part together with penalty interest. The last inspection, in June 2023, raised no findings.
    A state development bank has also lent CZK 300 million at 1.0%, when a commercial lender would have charged 6.8%. The benefit is measured as the gap between the cash received and the fair value of the loan at inception. Export guarantees are disclosed but not valued, there being no comparable product on the private market.
  questions: |
    When are grants first recorded? => text("there is reasonable … money received")
    How are asset grants accounted for? => text("held as deferred … equipment funded")
    Why did operating grants decline? => text("the national cap … energy subsidies")
    How large is the principal award? => text("CZK 410 million")
    What facilities did the award help to pay for? => join(text("a test track"), text("a climate chamber"))
    What conditions must the Company meet? => text("keep the facility … December 2029")
    What happens if conditions are not fulfilled? => text("repay a proportionate … penalty interest")
    How much was released to income in 2022? => cell("Released to income", "2022") ; million
    When was the last inspection? => text("June 2023")
    How is the benefit of the cheap loan measured? => text("the gap between … at inception")
    What rate would a commercial lender charge? => text("6.8%")
    How far below market is the state loan's rate? => text("6.8%") - text("1.0%") ; percent
    Why export guarantees have no value assigned? => text("there being no … private market")
    How many jobs must be maintained? => text("120")
    In which town is the test track? => text("Olomouc")
