- owner: Tamarind Street Kitchens
  implied: ["Total"]
  table: |
    Tamarind Street Kitchens
    Sales by outlet and channel, 2024 (AUD)

    Outlet|Dine-in|Takeaway|Delivery|Catering|Total
    Fitzroy|420,000|130,000|210,000|40,000|800,000
    Carlton|510,000|90,000|120,000|25,000|745,000
    Geelong|180,000|100,000|160,000|10,000|450,000
    Richmond|350,000|150,000|290,000|85,000|875,000
    Ballarat|205,000|70,000|45,000|60,000|380,000
    Total|1,665,000|540,000|825,000|220,000|3,250,000
  labels: |
    Dine-in => Eat-in|Table service|In restaurant ; Gift cards|Merchandise
    Takeaway => Pick-up|To go|Carry-out ; Cooking classes|Bottled sauces
    Delivery => Courier orders|Sent to door|Home delivered ; Market stall|Vending
    Catering => Functions|Event food|Off-site events ; Wholesale|Franchise fees
    Total => Grand total|Overall total|Total sales
  questions: |
    What share of Geelong's sales is delivery? => cell("Geelong", "Delivery") / cell("Geelong", "Total") ; percent
    Which restaurant is second for eat-in trade? => arglarge(column("Dine-in"), q("second"))
    + and overall? => arglarge(column("Total"), q("second"))
    Richmond's takings with catering stripped out => cell("Richmond", "Total") - cell("Richmond", "Catering")
    What did the drive-through take at Geelong? => none
    How many outlets sold at least 100,000 in takeaway? => count(column("Takeaway") >= q("100,000"))
    What's the average delivery income per outlet? => mean(column("Delivery"))
    Which site has the most catering in dollars? => argmax(column("Catering"))
    What share of delivery sales is Geelong's? => cell("Geelong", "Delivery") / cell("Total", "Delivery") ; percent
    + and Richmond's? => cell("Richmond", "Delivery") / cell("Total", "Delivery") ; percent
    Apps keep 28% of delivery sales; how much is that? => cell("Total", "Delivery") * q("28%")
    What were dine-in sales at Bendigo? => none
    Which channel is Ballarat's second biggest? => arglarge(row("Ballarat"), q("second"))
    Catering takings with Richmond stripped out => cell("Total", "Catering") - cell("Richmond", "Catering")
    Which site has the most catering relative to its sales? => argmax(column("Catering") / column("Total"))
    How many outlets sold above 100,000 in takeaway? => count(column("Takeaway") > q("100,000"))
    What does Carlton turn over per week? => cell("Carlton", "Total") / 52
    Fitzroy's dine-in sales at lunch only => none
    What's the median delivery income per outlet? => median(column("Delivery"))
    Apps keep 28% of delivery sales; what's left for us? => cell("Total", "Delivery") * (1 - q("28%"))
    Where does takeaway bring in more than delivery? => labels(column("Takeaway") > column("Delivery"))
    + and less? => labels(column("Takeaway") < column("Delivery"))
    How much more does Carlton make from tables than Fitzroy? => cell("Carlton", "Dine-in") - cell("Fitzroy", "Dine-in")
    How many delivery orders did Richmond handle? => none
    Takeaway and delivery only, across the chain => cell("Total", "Takeaway") + cell("Total", "Delivery")
    Shut Ballarat and what would the chain turn over? => cell("Total", "Total") - cell("Ballarat", "Total")
    How much less does Carlton make overall than Fitzroy? => cell("Fitzroy", "Total") - cell("Carlton", "Total")
    + as a percent of Fitzroy's? => (cell("Fitzroy", "Total") - cell("Carlton", "Total")) / cell("Fitzroy", "Total") ; percent
    What does Carlton turn over per month? => cell("Carlton", "Total") / 12
    What did Carlton sell in December alone? => none
    Which is the weakest channel at Ballarat? => argmin(row("Ballarat"))
    What do the bottom two outlets sell between them? => sum(bottom(column("Total"), q("two")))
    If Geelong's catering tripled, what would it be? => cell("Geelong", "Catering") * 3
    Dine-in dollars per dollar of delivery, whole chain => cell("Total", "Dine-in") / cell("Total", "Delivery")
    Which outlet is the weakest for takeaway? => argmin(column("Takeaway"))
    Which outlet grew its delivery most since 2023? => none
    What is the lowest catering income at any outlet? => min(column("Catering"))
    Is delivery at least 800,000 across all sites? => cell("Total", "Delivery") >= q("800,000")
    Rank the top three sites by total sales, with amounts. => items(top(column("Total"), q("three")))
    Dine-in sales only at outlets with total under 500,000 => sum(where(column("Dine-in"), column("Total") < q("500,000")))
- owner: Wexmoor Animal Rescue
  table: |
    Gifts received, independent examiner's listing

    Ref|Received|Donor|Donor type|Fund|Method|Gift (£)
    G-71|13/01/2025|Mrs Aldous|Individual|General|Cheque|250
    G-72|22/01/2025|Brayford Tyres|Company|Kennels|Transfer|2,000
    G-73|17/02/2025|Colley Foundation|Trust|Vet care|Transfer|7,500
    G-74|25/02/2025|Mr Dhillon|Individual|Kennels|Card|100
    G-75|18/03/2025|Mrs Aldous|Individual|Vet care|Cheque|500
    G-76|26/03/2025|Eastlea Vets|Company|General|Card|750
    G-77|14/04/2025|Mr Dhillon|Individual|Kennels|Card|120
    G-78|29/04/2025|Fairhurst Fund|Trust|Kennels|Cheque|12,000
    G-79|15/05/2025|Ms Goode|Individual|General|Transfer|1,000
    G-80|21/05/2025|Brayford Tyres|Company|General|Transfer|1,500
    G-81|16/06/2025|Mrs Aldous|Individual|General|Card|300
    G-82|30/06/2025|Colley Foundation|Trust|General|Transfer|4,000
  labels: |
    Received => Date|Banked on|Given on
    Donor => Supporter|Benefactor|From
    Donor type => Supporter category|Kind of giver|Source class ; Appeal type|Region
    Fund => Purpose|Designation|Pot ; Acknowledged by|Frequency
    Gift (£) => Donation (£)|Sum (£)|Contribution (£) ; Gift Aid (£)|Pledge outstanding (£)
    Individual => Private person|Personal|Member of public ; School|Council
    Company => Business|Corporate|Firm ; Church|Club
    Trust => Foundation|Grant-maker|Charitable body ; Estate|Government
    General => Unrestricted|Core funds|Wherever needed ; Cattery|Education
    Kennels => Dog housing|Kennel block|Dog shelter ; Ambulance|Wildlife
    Vet care => Animal treatment|Medical|Veterinary ; Foster care|Feed
    Cheque => Check|Chq|Paper draft ; Cash|Text
    Transfer => BACS|Bank payment|Wire ; Shares|PayPal
    Card => Debit/credit|Visa|Plastic ; Voucher|Payroll giving
  questions: |
    How many separate donors gave this year? => distinct(rows(), "Donor")
    How much did businesses give to the general fund? => sum(where(column("Gift (£)"), "Company", "General"))
    What is the median size of a donation? => median(column("Gift (£)"))
    + excluding trusts => median(where(column("Gift (£)"), not "Trust"))
    How much came in as cash? => none
    How many donations were received this year? => count(rows())
    Which supporter gave the second most overall? => arglarge(sum_by(column("Gift (£)"), "Donor"), q("second"))
    How many gifts were at least £1,000? => count(column("Gift (£)") >= q("£1,000"))
    + what did those total? => sum(column("Gift (£)") >= q("£1,000"))
    Gift Aid at 25% on individuals' gifts adds how much? => sum(where(column("Gift (£)"), "Individual")) * q("25%")
    What did companies give to the cattery fund? => none
    What part of the kennels money came from trusts? => sum(where(column("Gift (£)"), "Kennels", "Trust")) / sum(where(column("Gift (£)"), "Kennels")) ; percent
    What is the mean size of a donation? => mean(column("Gift (£)"))
    How many times did Mrs Aldous give? => count(where(rows(), "Mrs Aldous"))
    Money raised before May, all funds => sum(where(column("Gift (£)"), before(q("May"))))
    How big was the second largest single gift? => large(column("Gift (£)"), q("second"))
    How much has Mr Hollis given by card? => none
    How many gifts were bigger than £1,000? => count(column("Gift (£)") > q("£1,000"))
    What would individuals' gifts be worth with 25% Gift Aid added? => sum(where(column("Gift (£)"), "Individual")) * (1 + q("25%"))
    How much did Mrs Aldous give? => sum(where(column("Gift (£)"), "Mrs Aldous"))
    + by cheque only => sum(where(column("Gift (£)"), "Mrs Aldous", "Cheque"))
    What part of the trusts' money went to kennels? => sum(where(column("Gift (£)"), "Kennels", "Trust")) / sum(where(column("Gift (£)"), "Trust")) ; percent
    Which fund attracted the most gifts by number? => argmax(count_by(rows(), "Fund"))
    What was raised from legacies since March? => none
    Money raised since May, all funds => sum(where(column("Gift (£)"), since(q("May"))))
    Which fund attracted the most by value? => argmax(sum_by(column("Gift (£)"), "Fund"))
    If Fairhurst's cheque bounces, what's our total? => sum(column("Gift (£)")) - cell("G-78", "Gift (£)"), sum(where(column("Gift (£)"), not "Fairhurst Fund"))
    How many different individuals have donated? => distinct(where(rows(), "Individual"), "Donor")
    Card gifts net of processing fees => none
    Total for every fund except General => sum(where(column("Gift (£)"), not "General"))
    What did the three most recent gifts come to? => sum(last(column("Gift (£)"), q("three")))
    + and the three largest? => sum(top(column("Gift (£)"), q("three")))
    How much more did trusts give than companies? => sum(where(column("Gift (£)"), "Trust")) - sum(where(column("Gift (£)"), "Company"))
    Add a pledged £3,000 to vet care: where does it stand? => sum(where(column("Gift (£)"), "Vet care")) + q("£3,000")
    How many gifts arrived in September? => none
    In which month did we raise the least? => argmin(sum_by(column("Gift (£)"), monthly("Received")))
    Smallest amount sent by bank transfer => min(where(column("Gift (£)"), "Transfer"))
    Did any company pay by cheque? => any(where(rows(), "Company", "Cheque"))
    Average gift for each kind of donor => items(mean_by(column("Gift (£)"), "Donor type"))
    How many card gifts were below £300? => count(where(rows(), "Card", column("Gift (£)") < q("£300")))
- owner: Norcliffe Instruments plc
  implied: ["Total assets", "Total liabilities", "Net assets"]
  table: |
    Norcliffe Instruments plc
    Balance sheet at year end, £m

    |2021|2022|2023|2024
    Assets
    Goodwill|120|120|185|170
    Property and plant|210|228|240|276
    Inventories|64|81|96|90
    Receivables|88|95|110|132
    Cash|48|26|19|42
    Total assets|530|550|650|710
    Liabilities
    Bank loans|140|150|220|205
    Payables|72|68|85|101
    Pension deficit|38|22|15|24
    Total liabilities|250|240|320|330
    Net assets|280|310|330|380
  labels: |
    Goodwill => Acquisition premium|Purchased goodwill|Excess paid on takeovers ; Patents|Deferred tax asset|Associates
    Inventories => Stock|Materials and finished goods|Stocks and WIP ; Prepayments|Investments
    Receivables => Debtors|Owed by customers|Trade A/R ; Derivatives|Assets held for sale
    Cash => Bank balances|Liquid funds|Cash and equivalents ; Tax recoverable|Right-of-use assets
    Total assets => All assets|Gross assets|Assets, total
    Bank loans => Borrowings|Debt|Term facilities ; Lease liabilities|Provisions
    Payables => Creditors|Owed to suppliers|Trade A/P ; Deferred income|Current tax
    Pension deficit => Retirement benefit obligation|DB scheme shortfall|Unfunded pensions ; Warranty reserve|Deferred consideration
    Total liabilities => All obligations|Total owed|Liabilities, total
    Net assets => Equity|Shareholders' funds|Book value
  questions: |
    What was gross borrowing at the end of 2024? => cell("Bank loans", "2024") ; million
    + and net of cash? => cell("Bank loans", "2024") - cell("Cash", "2024") ; million
    Which asset was the second largest in 2022? => arglarge(column("2022", "Goodwill"), q("second"))
    Net assets in 2024 excluding goodwill => cell("Net assets", "2024") - cell("Goodwill", "2024") ; million
    What were lease liabilities in 2023? => none
    Which asset grew most in pounds from 2023 to 2024? => argmax(column("2024", "Goodwill") - column("2023", "Goodwill"))
    In how many years was stock at least 90? => count(row("Inventories") >= q("90"))
    Average amount customers owed over the last two years => mean(last(row("Receivables"), q("two"))) ; million
    What proportion of 2024 liabilities is bank debt? => cell("Bank loans", "2024") / cell("Total liabilities", "2024") ; percent
    If 5% of 2024 debtors go bad, what do we lose? => cell("Receivables", "2024") * q("5%") ; million
    Total assets in 2024 excluding goodwill => cell("Total assets", "2024") - cell("Goodwill", "2024") ; million
    Receivables in 2024 over 90 days only => none
    Which asset grew most in percent from 2023 to 2024? => argmax(growth(column("2023", "Goodwill"), column("2024", "Goodwill")))
    When was the bank balance second lowest? => argsmall(row("Cash"), q("second"))
    + what was it then? => small(row("Cash"), q("second")) ; million
    In how many years was stock above 90? => count(row("Inventories") > q("90"))
    How much more did we owe suppliers in 2024 than 2021? => cell("Payables", "2024") - cell("Payables", "2021") ; million
    + in percentage terms? => (cell("Payables", "2024") - cell("Payables", "2021")) / cell("Payables", "2021") ; percent
    How much did cash change during 2021? => none
    Average amount customers owed over the first two years => mean(first(row("Receivables"), q("two"))) ; million
    If 5% of 2024 debtors go bad, what are net assets? => cell("Net assets", "2024") - cell("Receivables", "2024") * q("5%") ; million
    Bank debt as a proportion of 2024 net assets => cell("Bank loans", "2024") / cell("Net assets", "2024") ; percent
    What is the median year-end cash holding? => median(row("Cash")) ; million
    What were net assets per share in 2024? => none
    Which liabilities were smaller in 2024 than in 2023? => labels(column("2024", "Bank loans") < column("2023", "Bank loans"))
    Highest level of borrowings before 2023 => max(where(row("Bank loans"), before(q("2023")))) ; million
    Repay 30 of the 2024 loans: what is still owed? => cell("Bank loans", "2024") - q("30") ; million
    Stock and debtors only, at the end of 2023 => cell("Inventories", "2023") + cell("Receivables", "2023") ; million
    Inventories of finished goods only in 2022 => none
    How much smaller was the pension hole in 2023 than 2021? => cell("Pension deficit", "2021") - cell("Pension deficit", "2023") ; million
    Which liabilities were bigger in 2024 than in 2023? => labels(column("2024", "Bank loans") > column("2023", "Bank loans"))
    Highest level of borrowings since 2023 => max(where(row("Bank loans"), since(q("2023")))) ; million
    Compound annual growth in equity from 2021 to 2024 => cagr(cell("Net assets", "2021"), cell("Net assets", "2024")) ; percent
    + and total growth, in percent? => (cell("Net assets", "2024") - cell("Net assets", "2021")) / cell("Net assets", "2021") ; percent
    Had the 2024 pension deficit been 60, what would liabilities total? => cell("Total liabilities", "2024") - cell("Pension deficit", "2024") + q("60") ; million
    How much cash did the US subsidiary hold in 2024? => none
    Which asset was the third largest in 2024? => arglarge(column("2024", "Goodwill"), q("third"))
    Did customers owe us more than we owed suppliers in 2022? => cell("Receivables", "2022") > cell("Payables", "2022")
    Which year had the highest ratio of liabilities to assets? => argmax(row("Total liabilities") / row("Total assets"))
    Which year had the highest liabilities outright? => argmax(row("Total liabilities"))
- owner: Ironbark Commercial Insurance
  table: |
    Claims file review

    Claim|Peril|State|Handler|Status|Gross loss ($)|Recovery ($)|Net loss ($)|Days open
    CL-A1|Fire|Ohio|Mercer|Settled|180,000|120,000|60,000|140
    CL-A2|Flood|Iowa|Nakamura|Open|95,000|10,000|85,000|210
    CL-A3|Theft|Ohio|Nakamura|Settled|12,000|2,000|10,000|30
    CL-A4|Hail|Kansas|Ortega|Settled|41,000|0|41,000|45
    CL-A5|Fire|Iowa|Mercer|Open|260,000|190,000|70,000|90
    CL-A6|Theft|Kansas|Ortega|Litigated|28,000|0|28,000|320
    CL-A7|Flood|Ohio|Mercer|Settled|50,000|15,000|35,000|75
    CL-A8|Hail|Iowa|Ortega|Open|22,000|0|22,000|18
    CL-A9|Fire|Kansas|Nakamura|Litigated|130,000|55,000|75,000|260
    CL-B1|Hail|Kansas|Mercer|Open|36,000|4,000|32,000|60
    CL-B2|Theft|Ohio|Mercer|Open|8,500|1,000|7,500|12
  labels: |
    Peril => Cause of loss|Event type|Hazard ; Industry|Policy form
    State => Jurisdiction|Location|Loss state ; Broker|Reinsurer
    Handler => Adjuster|Examiner|File owner ; Underwriter|Attorney
    Gross loss ($) => Claim before recoveries ($)|Damage amount ($)|Gross incurred ($) ; Gross premium ($)|Policy limit ($)
    Recovery ($) => Salvage and subrogation ($)|Recouped ($)|Money recovered ($) ; Deductible ($)|Legal costs ($)
    Net loss ($) => Claim after recoveries ($)|Net incurred ($)|Final cost ($)
    Days open => Age of file|Duration|Time outstanding ; Days to report|Site visits
    Fire => Blaze|Burn damage|Conflagration ; Earthquake|Liability
    Flood => Inundation|Rising water|Flooding ; Tornado|Cyber
    Theft => Burglary|Stolen property|Larceny ; Vandalism|Collapse
    Hail => Hailstorm|Ice stones|Hail damage ; Lightning|Freeze
    Settled => Paid and closed|Resolved|Finalized ; Denied|Withdrawn
    Litigated => In suit|In court|Legal action ; Reopened|Fraud check
  questions: |
    Which claim is the largest before recoveries? => argmax(column("Gross loss ($)"))
    How many hail claims came from Kansas? => count(where(rows(), "Hail", "Kansas"))
    + what did they cost, net? => sum(where(column("Net loss ($)"), "Hail", "Kansas"))
    Gross losses from everything other than fire => sum(where(column("Gross loss ($)"), not "Fire"))
    What is the net loss on windstorm claims? => none
    Which claim is the largest after recoveries? => argmax(column("Net loss ($)"))
    + and the second largest? => arglarge(column("Net loss ($)"), q("second"))
    How many files have run for at least 90 days? => count(column("Days open") >= q("90"))
    Average days to close, settled claims only => mean(where(column("Days open"), "Settled"))
    What percent of gross fire losses did we get back? => sum(where(column("Recovery ($)"), "Fire")) / sum(where(column("Gross loss ($)"), "Fire")) ; percent
    If litigated net losses worsen 40%, how much more? => sum(where(column("Net loss ($)"), "Litigated")) * q("40%")
    How many theft claims came from Nebraska? => none
    How many different perils has Ortega handled? => distinct(where(rows(), "Ortega"), "Peril")
    Net losses from everything other than fire => sum(where(column("Net loss ($)"), not "Fire"))
    Which adjuster has the most files? => argmax(count_by(rows(), "Handler"))
    How many files have run beyond 90 days? => count(column("Days open") > q("90"))
    What percent of all recoveries came from fire? => sum(where(column("Recovery ($)"), "Fire")) / sum(column("Recovery ($)")) ; percent
    How many of Mercer's claims were denied? => none
    Median days to close, settled claims only => median(where(column("Days open"), "Settled"))
    Which adjuster has the highest average net loss? => argmax(mean_by(column("Net loss ($)"), "Handler"))
    If litigated net losses worsen 40%, what do they reach? => sum(where(column("Net loss ($)"), "Litigated")) * (1 + q("40%"))
    On how many claims did we recover nothing? => count(column("Recovery ($)") == 0)
    + which ones? => labels(column("Recovery ($)") == 0)
    Gross flood losses reported before June => none
    How much has Mercer recovered in Ohio? => sum(where(column("Recovery ($)"), "Mercer", "Ohio"))
    Which state is second worst for gross losses? => arglarge(sum_by(column("Gross loss ($)"), "State"), q("second"))
    How much less did burglaries cost than floods, net? => sum(where(column("Net loss ($)"), "Flood")) - sum(where(column("Net loss ($)"), "Theft"))
    Recover another $20,000 on CL-A2: what's its net loss? => cell("CL-A2", "Net loss ($)") - q("$20,000")
    What share of Kansas claims are in court? => count(where(rows(), "Kansas", "Litigated")) / count(where(rows(), "Kansas")) ; percent
    Recoveries from reinsurers only, for fire => none
    Gross loss per claim in Iowa => mean(where(column("Gross loss ($)"), "Iowa"))
    + and in total? => sum(where(column("Gross loss ($)"), "Iowa"))
    What share of claims in court are from Kansas? => count(where(rows(), "Kansas", "Litigated")) / count(where(rows(), "Litigated")) ; percent
    Which unsettled claim has dragged on longest? => argmax(where(column("Days open"), not "Settled"))
    Without CL-A5, what would gross losses total? => sum(column("Gross loss ($)")) - cell("CL-A5", "Gross loss ($)")
    What net loss is on Patel's open files? => none
    Which of Mercer's claims exceed $50,000 gross? => labels(where(rows(), "Mercer", column("Gross loss ($)") > q("$50,000")))
    How big is the third smallest net loss? => small(column("Net loss ($)"), q("third"))
    Which claim had the best recovery rate on gross? => argmax(column("Recovery ($)") / column("Gross loss ($)"))
    Is any Iowa claim already settled? => any(where(rows(), "Iowa", "Settled"))
- owner: Kittiwake Plastics Oy
  table: |
    Kittiwake Plastics Oy
    Line performance, October

    |Line A|Line B|Line C|Line D|Line E
    Planned units|50,000|80,000|30,000|65,000|20,000
    Units produced|52,500|74,000|33,000|65,000|16,000
    Units scrapped|1,050|2,960|1,980|1,300|400
    Run hours|420|560|300|500|210
    Downtime hours|24|61|40|18|75
    Operators|6|9|4|8|3
    Material cost (€)|63,000|81,400|49,500|71,500|28,800
  labels: |
    Planned units => Target output|Scheduled quantity|Production plan|Budgeted pieces ; Units shipped|Pieces in stock|Units reworked
    Units produced => Actual output|Pieces made|Qty manufactured|Parts moulded ; Units sold|Pieces in stock|Customer returns
    Units scrapped => Rejects|Scrap qty|Pieces written off|Spoilage (pcs) ; Units dispatched|Back orders|Samples tested
    Run hours => Uptime (hrs)|Operating time|Machine hours worked|Time in production ; Training hours|Staff overtime|Sick leave (hrs)
    Downtime hours => Stoppage time|Hours stopped|Idle time (hrs)|Lost machine time ; Overtime hours|Staff absence (hrs)|Training time
    Operators => Crew size|Line workers|Machine hands|Headcount ; Moulds fitted|Shifts|Safety incidents
    Material cost (€) => Raw materials (€)|Resin spend (€)|Feedstock (€)|Direct mat'ls (€) ; Energy cost (€)|Wages (€)|Tooling (€)
  questions: |
    Which line threw away the most units? => argmax(row("Units scrapped"))
    + and as a share of its output? => argmax(row("Units scrapped") / row("Units produced"))
    What was Line B supposed to make? => cell("Planned units", "Line B")
    Total output with Line E left out => sum(row("Units produced")) - cell("Units produced", "Line E")
    How many units did Line F produce? => none
    How many lines made at least their plan? => count(row("Units produced") >= row("Planned units"))
    Line A's output per running hour => cell("Units produced", "Line A") / cell("Run hours", "Line A")
    What's the median stoppage time across the lines? => median(row("Downtime hours"))
    What did Line B actually make? => cell("Units produced", "Line B")
    + and net of scrap? => cell("Units produced", "Line B") - cell("Units scrapped", "Line B")
    Resin up 6%: what would materials cost in total? => sum(row("Material cost (€)")) * (1 + q("6%"))
    Line C's scrap on the night shift => none
    Which line missed plan by the most units? => argmax(row("Planned units") - row("Units produced")), argmin(row("Units produced") - row("Planned units"))
    How many lines made more than their plan? => count(row("Units produced") > row("Planned units"))
    Line A's output per operator => cell("Units produced", "Line A") / cell("Operators", "Line A")
    Which line stood idle the second longest? => arglarge(row("Downtime hours"), q("second"))
    + for how long? => large(row("Downtime hours"), q("second"))
    How much of Line E's downtime was planned maintenance? => none
    What's the average stoppage time across the lines? => mean(row("Downtime hours"))
    Resin up 6%: how much more would materials cost? => sum(row("Material cost (€)")) * q("6%")
    What percent of all rejects came from Line C? => cell("Units scrapped", "Line C") / sum(row("Units scrapped")) ; percent
    Which line achieved the lowest percentage of plan? => argmin(row("Units produced") / row("Planned units"))
    Material cost per unit on Line D => cell("Material cost (€)", "Line D") / cell("Units produced", "Line D")
    Labour cost per unit on Line D => none
    What percent of Line C's output was rejected? => cell("Units scrapped", "Line C") / cell("Units produced", "Line C") ; percent
    Which lines have a crew of 6 or more? => labels(row("Operators") >= q("6"))
    + and fewer than 6? => labels(row("Operators") < q("6"))
    Halve Line B's scrap and what does plant scrap become? => sum(row("Units scrapped")) - cell("Units scrapped", "Line B") / 2
    How many more hours did Line B run than Line D? => cell("Run hours", "Line B") - cell("Run hours", "Line D")
    What did Line A produce in September? => none
    Which line has the dearest materials per unit made? => argmax(row("Material cost (€)") / row("Units produced"))
    By what percent did Line C beat its target? => (cell("Units produced", "Line C") - cell("Planned units", "Line C")) / cell("Planned units", "Line C") ; percent
    Headcount on Line A and Line C only => cell("Operators", "Line A") + cell("Operators", "Line C")
    Which line has the biggest materials bill? => argmax(row("Material cost (€)"))
    Give Line E 50 more run hours: what's its new figure? => cell("Run hours", "Line E") + q("50")
    What was the budgeted material cost for Line B? => none
    By how many units did Line C beat its target? => cell("Units produced", "Line C") - cell("Planned units", "Line C")
    What did the two highest-output lines make together? => sum(top(row("Units produced"), q("two")))
    Did the plant as a whole make less than planned? => sum(row("Units produced")) < sum(row("Planned units"))
    What is the third lowest materials spend? => small(row("Material cost (€)"), q("third"))
- owner: Penhale Legal Services
  table: |
    Time recorded, billing review

    Entry|Date|Fee earner|Client|Work|Billable|Hours|Rate (£)|Value (£)
    T-11|14/04/2025|Rosewarne|Arden Mills|Drafting|Yes|6|300|1,800
    T-12|16/04/2025|Singh|Boscawen Ltd|Research|No|4|180|720
    T-13|23/04/2025|Trevail|Arden Mills|Court|Yes|8|420|3,360
    T-14|29/04/2025|Singh|Carne Farms|Drafting|Yes|11|170|1,870
    T-15|13/05/2025|Rosewarne|Boscawen Ltd|Meeting|Yes|2|310|620
    T-16|19/05/2025|Trevail|Carne Farms|Meeting|No|1.5|450|675
    T-17|22/05/2025|Singh|Arden Mills|Research|Yes|9|175|1,575
    T-18|28/05/2025|Rosewarne|Dunstan Port|Court|Yes|7|320|2,240
    T-19|17/06/2025|Trevail|Dunstan Port|Drafting|Yes|5|400|2,000
    T-20|20/06/2025|Singh|Arden Mills|Drafting|No|3|185|555
    T-21|26/06/2025|Rosewarne|Arden Mills|Research|Yes|5|290|1,450
  labels: |
    Fee earner => Lawyer|Timekeeper|Solicitor|Attorney ; Opposing party|Judge
    Client => Customer|Instructed by|Acting for|Account name ; Opponent|Expert witness
    Work => Activity|Task|Type of service|Work type ; Office|Payment method
    Hours => Time spent|Hrs|Duration (h)|Time booked ; Pages|Miles travelled|Days unbilled
    Rate (£) => Charge-out (£)|Price per hour (£)|Hourly rate (£)|Hourly tariff (£) ; Disbursements (£)|Mileage claimed (£)|Court fee (£)
    Value (£) => Amount (£)|Time charge (£)|Fees (£)|WIP value (£)
    Drafting => Document preparation|Writing documents|Drawing up papers ; Travel|Filing|Phone calls
    Court => Hearing|Advocacy|Court attendance|Trial appearance ; Mediation|Travel|Correspondence
    Meeting => Conference|Consultation|Face-to-face ; Emails|Bundling|Travel time
  questions: |
    How many hours did Singh record? => sum(where(column("Hours"), "Singh"))
    + chargeable ones only => sum(where(column("Hours"), "Singh", "Yes"))
    Which entry carries the highest hourly rate? => argmax(column("Rate (£)"))
    What's the Arden Mills time worth excluding court? => sum(where(column("Value (£)"), "Arden Mills", not "Court"))
    How many hours of travel did Trevail record? => none
    How many entries did Singh record? => count(where(rows(), "Singh"))
    Which lawyer logged the most hours? => argmax(sum_by(column("Hours"), "Fee earner"))
    + and the most value? => argmax(sum_by(column("Value (£)"), "Fee earner"))
    How many entries run to at least 5 hours? => count(column("Hours") >= q("5"))
    Give Arden Mills 10% off: what's the discount worth? => sum(where(column("Value (£)"), "Arden Mills")) * q("10%")
    Which entry carries the highest value? => argmax(column("Value (£)"))
    What is Uren's time on Carne Farms worth? => none
    For how many different clients has Rosewarne worked? => distinct(where(rows(), "Rosewarne"), "Client")
    What share of drafting hours did Singh do? => sum(where(column("Hours"), "Drafting", "Singh")) / sum(where(column("Hours"), "Drafting")) ; percent
    Value of time recorded after April => sum(where(column("Value (£)"), after(q("April"))))
    What is the median length of an entry? => median(column("Hours"))
    How many entries run longer than 5 hours? => count(column("Hours") > q("5"))
    How much of Dunstan Port's time has been paid? => none
    How much time can't be charged, in pounds? => sum(where(column("Value (£)"), "No"))
    + and in hours? => sum(where(column("Hours"), "No"))
    Give Arden Mills 10% off: what's their time worth then? => sum(where(column("Value (£)"), "Arden Mills")) * (1 - q("10%"))
    What share of Singh's hours went on drafting? => sum(where(column("Hours"), "Drafting", "Singh")) / sum(where(column("Hours"), "Singh")) ; percent
    Which client is second by value of time? => arglarge(sum_by(column("Value (£)"), "Client"), q("second"))
    Value of time recorded in April only => sum(where(column("Value (£)"), q("April")))
    Hours of research done in March => none
    Average value per entry for Trevail => mean(where(column("Value (£)"), "Trevail"))
    What would T-14 be worth at £200 an hour? => cell("T-14", "Hours") * q("£200")
    How many fewer hours did Trevail log than Rosewarne? => sum(where(column("Hours"), "Rosewarne")) - sum(where(column("Hours"), "Trevail"))
    Trevail's value per hour across all entries => sum(where(column("Value (£)"), "Trevail")) / sum(where(column("Hours"), "Trevail"))
    Billable hours at the Truro office only => none
    Hours on the earliest four entries combined => sum(first(column("Hours"), q("four")))
    + and the latest four? => sum(last(column("Hours"), q("four")))
    Which kind of work took the least time? => argmin(sum_by(column("Hours"), "Work"))
    Write off T-13 and what's the remaining total value? => sum(column("Value (£)")) - cell("T-13", "Value (£)")
    What's the lowest rate Rosewarne has charged? => min(where(column("Rate (£)"), "Rosewarne"))
    How far is Singh below target hours? => none
    Billable value for Arden Mills in June => sum(where(column("Value (£)"), "Arden Mills", "Yes", q("June")))
    Which entries are priced under £180 an hour? => labels(column("Rate (£)") < q("£180"))
    What's the third highest value on any entry? => large(column("Value (£)"), q("third"))
    Court and meeting hours, added together => sum(where(column("Hours"), "Court" or "Meeting"))
- owner: Zephyrine Cosmetics
  implied: ["Total"]
  table: |
    Marketing effectiveness review, spring campaign

    Channel|Budget ($)|Spend ($)|Clicks|Leads|Customers won|Revenue ($)
    Paid search|40,000|46,000|92,000|3,100|620|148,000
    Social|35,000|33,500|134,000|4,200|410|82,000
    Influencers|20,000|28,000|51,000|1,500|350|91,000
    Email|5,000|4,000|26,000|2,000|500|67,000
    Podcasts|15,000|15,000|9,000|600|90|13,500
    Affiliates|10,000|8,500|30,000|1,100|230|48,500
    Total|125,000|135,000|342,000|12,500|2,200|450,000
  labels: |
    Budget ($) => Allocation ($)|Planned outlay ($)|Approved funds ($)|Budgeted ($) ; Discounts given ($)|Refunds ($)|Samples value ($)
    Spend ($) => Actual cost ($)|Outlay ($)|Amount spent ($)|Expenditure ($) ; Returns ($)|Coupons redeemed ($)|Sales tax ($)
    Clicks => Click-throughs|Link taps|Visits from ads|Ad clicks ; Impressions|Likes|Video views
    Leads => Prospects|Enquiries|Leads generated|MQLs ; Unsubscribes|Followers|Shares
    Customers won => New buyers|Conversions|Clients acquired|New customers ; Customers lost|Complaints|Reviews posted
    Revenue ($) => Sales ($)|Income ($)|Attributed turnover ($)|Rev. ($) ; Refunds ($)|Shipping cost ($)|Cost of goods ($)
    Paid search => PPC|Google Ads|SEM|Search ads ; Organic search|Billboards|TV
    Social => Social media|Facebook & Instagram|Meta and TikTok ; Print|Radio|Cinema
    Influencers => Creators|Bloggers & vloggers|KOLs|Influencer partnerships ; In-store demos|Magazines|Trade shows
    Email => Newsletters|E-shots|EDM|E-mail campaigns ; Direct mail|SMS|Telesales
    Podcasts => Podcast ads|Audio show sponsorships|Host-read audio ; Outdoor|Webinars|Television
    Affiliates => Referral partners|Affiliate network|Commission partner sites ; Display banners|Catalogs|Pop-up events
    Total => All channels|Campaign total|Grand total
  questions: |
    What did social cost per lead? => cell("Social", "Spend ($)") / cell("Social", "Leads")
    + and per customer? => cell("Social", "Spend ($)") / cell("Social", "Customers won")
    Which channel brought the second most buyers? => arglarge(column("Customers won"), q("second"))
    Total outlay apart from paid search => cell("Total", "Spend ($)") - cell("Paid search", "Spend ($)")
    How many leads did television generate? => none
    Which channel earned the most revenue? => argmax(column("Revenue ($)"))
    How many channels produced 2,000 leads or more? => count(column("Leads") >= q("2,000"))
    What was set aside for influencers? => cell("Influencers", "Budget ($)")
    What share of all new customers came from email? => cell("Email", "Customers won") / cell("Total", "Customers won") ; percent
    Trim social spend 20% and how much do we save? => cell("Social", "Spend ($)") * q("20%")
    Which channel earned the most per dollar spent? => argmax(column("Revenue ($)") / column("Spend ($)"))
    + and the least? => argmin(column("Revenue ($)") / column("Spend ($)"))
    Social clicks from mobile phones only => none
    What was actually paid to influencers? => cell("Influencers", "Spend ($)")
    Affiliates' revenue net of what we spent on them => cell("Affiliates", "Revenue ($)") - cell("Affiliates", "Spend ($)")
    How many channels produced over 2,000 leads? => count(column("Leads") > q("2,000"))
    What's the median spend of a channel? => median(column("Spend ($)"))
    What was the revenue target for podcasts? => none
    What share of email leads became customers? => cell("Email", "Customers won") / cell("Email", "Leads") ; percent
    Trim social spend 20% and what's the campaign's total spend? => cell("Total", "Spend ($)") - cell("Social", "Spend ($)") * q("20%")
    Which channels used more than their allowance? => labels(column("Spend ($)") > column("Budget ($)"))
    + and less? => labels(column("Spend ($)") < column("Budget ($)"))
    Which channel brought the second most traffic? => arglarge(column("Clicks"), q("second"))
    Email revenue from returning customers only => none
    By what percent did paid search overshoot its budget? => (cell("Paid search", "Spend ($)") - cell("Paid search", "Budget ($)")) / cell("Paid search", "Budget ($)") ; percent
    Total allowance apart from paid search => cell("Total", "Budget ($)") - cell("Paid search", "Budget ($)")
    What's the average spend of a channel? => mean(column("Spend ($)"))
    Drop podcasts: how many customers would we have won? => cell("Total", "Customers won") - cell("Podcasts", "Customers won")
    By how many dollars did paid search overshoot its budget? => cell("Paid search", "Spend ($)") - cell("Paid search", "Budget ($)")
    What did affiliates spend in the autumn campaign? => none
    Where is a new customer cheapest to get? => argmin(column("Spend ($)") / column("Customers won"))
    + how cheap? => min(column("Spend ($)") / column("Customers won"))
    How much more did influencers sell than social? => cell("Influencers", "Revenue ($)") - cell("Social", "Revenue ($)")
    Sales from only the channels that spent under $10,000 => sum(where(column("Revenue ($)"), column("Spend ($)") < q("$10,000")))
    With $2,500 more, what would email's budget be? => cell("Email", "Budget ($)") + q("$2,500")
    Paid search leads from Canada, please => none
    How many fewer buyers did influencers win than social? => cell("Social", "Customers won") - cell("Influencers", "Customers won")
    Did podcasts bring in at least what they cost? => cell("Podcasts", "Revenue ($)") >= cell("Podcasts", "Spend ($)")
    Revenue per customer over the whole campaign => cell("Total", "Revenue ($)") / cell("Total", "Customers won")
    Name the three channels with the fewest clicks. => labels(bottom(column("Clicks"), q("three")))
- owner: Harrowgate Estates Fund
  table: |
    Tenancy schedule supplied for valuation

    Tenant|Building|Use|Area (sq ft)|Rent per sq ft (£)|Annual rent (£)|Years left|Arrears (£)
    Axby Books|Corn Court|Retail|2,000|38|76,000|3|0
    Bellhouse Tax|Corn Court|Office|5,000|26|130,000|7|0
    Crumb Cafe|Corn Court|Retail|900|52|46,800|1|11,700
    Dray Logistics|Wharf Park|Warehouse|30,000|8|240,000|10|0
    Ellery Design|Mint House|Office|3,500|31|108,500|5|9,000
    Fosse Tools|Wharf Park|Warehouse|18,000|9|162,000|2|27,000
    Gild Jewellers|Mint House|Retail|600|70|42,000|6|0
    Hask Recruitment|Mint House|Office|7,200|28|201,600|4|0
    Ibex Outdoor|Wharf Park|Retail|8,000|17|136,000|5|5,500
    Juniper Health|Corn Court|Office|4,000|24|96,000|12|0
  labels: |
    Building => Property|Premises|Block|Asset ; Managing agent|Guarantor
    Use => Property type|Sector|Use class|Type of space ; Tenure|Condition|EPC band
    Area (sq ft) => Floorspace (sq ft)|NIA (sq ft)|Size (sq ft)|Lettable area (sq ft) ; Frontage (ft)|Parking spaces|Ceiling height (ft)
    Rent per sq ft (£) => Rate psf (£)|Rent psf (£)|Price per square foot (£) ; Service charge per sq ft (£)|Business rates psf (£)|Fit-out cost psf (£)
    Annual rent (£) => Rent p.a. (£)|Yearly lease income (£)|Passing rent (£)|Contracted income pa (£)
    Years left => Unexpired term|Lease remaining (yrs)|Term to expiry|Yrs to run ; Years in occupation|Rent-free months|Floors
    Arrears (£) => Overdue (£)|Unpaid rent (£)|Owing (£)|Past due (£) ; Deposit held (£)|Insurance (£)|Dilapidations (£)
    Retail => Shop|Store|Retail unit ; Residential|Hotel|Car park
    Office => Offices|Business suite|Workspace ; Gym|Flats|Laboratory
    Warehouse => Storage|Distribution shed|Depot|Logistics unit ; Cinema|Nursery|Showroom
  questions: |
    Who pays the highest rent per square foot? => argmax(column("Rent per sq ft (£)"))
    How many shops are there in Corn Court? => count(where(rows(), "Retail", "Corn Court"))
    + how much floor do they take? => sum(where(column("Area (sq ft)"), "Retail", "Corn Court"))
    The yearly rent roll without the warehouses => sum(where(column("Annual rent (£)"), not "Warehouse"))
    What rent comes from the residential units? => none
    Who pays the highest rent per year? => argmax(column("Annual rent (£)"))
    + and the third highest? => arglarge(column("Annual rent (£)"), q("third"))
    How many leases have at least 5 years to run? => count(column("Years left") >= q("5"))
    How many occupiers are behind with the rent? => count(column("Arrears (£)") > 0)
    A 3% uplift on office rents yields how much more? => sum(where(column("Annual rent (£)"), "Office")) * q("3%")
    How much of Mint House's rent is from offices, in percent? => sum(where(column("Annual rent (£)"), "Mint House", "Office")) / sum(where(column("Annual rent (£)"), "Mint House")) ; percent
    How much office space is let in Abbey Tower? => none
    What is the median unit size? => median(column("Area (sq ft)"))
    How much are occupiers behind with the rent? => sum(column("Arrears (£)"))
    + shops only => sum(where(column("Arrears (£)"), "Retail"))
    How many leases have more than 5 years to run? => count(column("Years left") > q("5"))
    What does Fosse Tools pay per month? => cell("Fosse Tools", "Annual rent (£)") / 12
    What's Bellhouse Tax's rent net of service charge? => none
    How much of office rent is from Mint House, in percent? => sum(where(column("Annual rent (£)"), "Mint House", "Office")) / sum(where(column("Annual rent (£)"), "Office")) ; percent
    A 3% uplift takes office rents to what? => sum(where(column("Annual rent (£)"), "Office")) * (1 + q("3%"))
    How many different uses does Wharf Park have? => distinct(where(rows(), "Wharf Park"), "Use")
    What is the average unit size? => mean(column("Area (sq ft)"))
    Whose lease runs out second soonest? => argsmall(column("Years left"), q("second"))
    How much of Wharf Park is vacant? => none
    What does Fosse Tools pay per square foot? => cell("Fosse Tools", "Rent per sq ft (£)")
    Which property earns the least rent? => argmin(sum_by(column("Annual rent (£)"), "Building"))
    Annual rent on leases with under 3 years left => sum(where(column("Annual rent (£)"), column("Years left") < q("3")))
    + and with 3 years or less? => sum(where(column("Annual rent (£)"), column("Years left") <= q("3")))
    If Dray leaves, what does Wharf Park still earn? => sum(where(column("Annual rent (£)"), "Wharf Park")) - cell("Dray Logistics", "Annual rent (£)")
    Who owes the most relative to their annual rent? => argmax(column("Arrears (£)") / column("Annual rent (£)"))
    Arrears older than six months at Corn Court => none
    Which property has the least floor space? => argmin(sum_by(column("Area (sq ft)"), "Building"))
    How much more a year does Hask pay than Ellery? => cell("Hask Recruitment", "Annual rent (£)") - cell("Ellery Design", "Annual rent (£)")
    Who owes the most in pounds? => argmax(column("Arrears (£)"))
    At £20 a square foot, what would Ibex pay yearly? => cell("Ibex Outdoor", "Area (sq ft)") * q("£20")
    What did Axby Books pay the year before? => none
    How much less per square foot does Hask pay than Ellery? => cell("Ellery Design", "Rent per sq ft (£)") - cell("Hask Recruitment", "Rent per sq ft (£)")
    Which office tenants occupy over 4,000 square feet? => labels(where(rows(), "Office", column("Area (sq ft)") > q("4,000")))
    Average unexpired term outside Corn Court => mean(where(column("Years left"), not "Corn Court"))
    Who is the smallest office occupier by area? => argmin(where(column("Area (sq ft)"), "Office"))
- owner: Dunmarra Regional Airport
  implied: ["Total passengers"]
  table: |
    Dunmarra Regional Airport: traffic history

    Year|Domestic passengers|International passengers|Total passengers|Flights|Cargo (tonnes)|Parking income ($)
    2017|610,000|140,000|750,000|9,400|2,100|3,000,000
    2018|650,000|175,000|825,000|10,000|2,350|3,450,000
    2019|690,000|230,000|920,000|10,900|2,200|4,050,000
    2020|240,000|35,000|275,000|4,800|3,100|1,100,000
    2021|380,000|50,000|430,000|6,300|3,600|1,950,000
    2022|590,000|160,000|750,000|8,700|3,000|3,700,000
    2023|700,000|245,000|945,000|10,400|2,700|4,900,000
    2024|735,000|315,000|1,050,000|11,200|2,850|5,300,000
  labels: |
    Domestic passengers => Domestic pax|In-country travellers|Internal-route travelers|National pax ; Domestic mail items|Bags handled|Meeters and greeters
    International passengers => Intl pax|Overseas travellers|Cross-border flyers|Foreign-route passengers ; International parcels|Cars parked|Bags screened
    Total passengers => Total pax|All travellers|Total passenger throughput
    Flights => Aircraft movements|Take-offs and landings|ATMs (air transport movements)|Flights handled ; Routes|Employees|Noise complaints
    Cargo (tonnes) => Freight (tonnes)|Goods handled (tonnes)|Airfreight (tonnes) ; Fuel uplift (tonnes)|Waste (tonnes)|CO2 emitted (tonnes)
    Parking income ($) => Car park revenue ($)|Parking lot receipts ($)|Garage and lot fees ($) ; Retail income ($)|Landing fees ($)|Hangar rents ($)
  questions: |
    Which was the second busiest year for travellers? => arglarge(column("Total passengers"), q("second"))
    + and for aircraft movements? => arglarge(column("Flights"), q("second"))
    Freight handled in all the years before 2020 => sum(where(column("Cargo (tonnes)"), before(q("2020"))))
    How many passengers per flight in 2024? => cell("2024", "Total passengers") / cell("2024", "Flights")
    How many transit passengers were there in 2023? => none
    How many years had at least 10,000 flights? => count(column("Flights") >= q("10,000"))
    Average car park takings in the last three years => mean(last(column("Parking income ($)"), q("three")))
    What share of 2024's passengers flew abroad? => cell("2024", "International passengers") / cell("2024", "Total passengers") ; percent
    Passengers in 2022 excluding international ones => cell("2022", "Domestic passengers"), cell("2022", "Total passengers") - cell("2022", "International passengers")
    If 2024 parking charges were 12% higher, what's the income? => cell("2024", "Parking income ($)") * (1 + q("12%"))
    Freight handled in all the years since 2020 => sum(where(column("Cargo (tonnes)"), since(q("2020"))))
    How many of 2024's flights were international? => none
    By what percent did total traffic collapse from 2019 to 2020? => (cell("2019", "Total passengers") - cell("2020", "Total passengers")) / cell("2019", "Total passengers") ; percent
    + by how many people? => cell("2019", "Total passengers") - cell("2020", "Total passengers")
    How many years had over 10,000 flights? => count(column("Flights") > q("10,000"))
    Parking income per passenger in 2024 => cell("2024", "Parking income ($)") / cell("2024", "Total passengers")
    What's the median yearly freight tonnage? => median(column("Cargo (tonnes)"))
    How much did cargo grow between 2015 and 2019? => none
    Average car park takings in the first three years => mean(first(column("Parking income ($)"), q("three")))
    If 2024 parking charges were 12% higher, what's the gain? => cell("2024", "Parking income ($)") * q("12%")
    In which year was parking income per passenger highest? => argmax(column("Parking income ($)") / column("Total passengers"))
    What share of 2024's passengers flew within the country? => cell("2024", "Domestic passengers") / cell("2024", "Total passengers") ; percent
    Long-stay parking income only, for 2023 => none
    Which years carried less than 2,350 tonnes? => labels(column("Cargo (tonnes)") < q("2,350"))
    + and no more than 2,350? => labels(column("Cargo (tonnes)") <= q("2,350"))
    In which year was parking income highest? => argmax(column("Parking income ($)"))
    Total flights over the period, ignoring 2020 => sum(column("Flights")) - cell("2020", "Flights")
    A new route adds 45,000 to 2024 international: new figure? => cell("2024", "International passengers") + q("45,000")
    What's the average yearly freight tonnage? => mean(column("Cargo (tonnes)"))
    Domestic passengers in the summer of 2022 => none
    How many more people flew domestic than international in 2021? => cell("2021", "Domestic passengers") - cell("2021", "International passengers")
    Flights per day during 2023, on average => cell("2023", "Flights") / 365
    What was the third best year for cargo? => arglarge(column("Cargo (tonnes)"), q("third"))
    + how many tonnes? => large(column("Cargo (tonnes)"), q("third"))
    Lose 15% of 2024's domestic travellers: how many go? => cell("2024", "Domestic passengers") * q("15%")
    Did 2024 passengers beat the master plan forecast? => none
    Were there fewer flights in 2023 than in 2019? => cell("2023", "Flights") < cell("2019", "Flights")
    Annual compound growth in overseas travellers, 2017 to 2024 => cagr(cell("2017", "International passengers"), cell("2024", "International passengers")) ; percent
    Fewest total passengers in any year after 2020 => min(where(column("Total passengers"), after(q("2020"))))
    Were there fewer passengers in 2023 than in 2019? => cell("2023", "Total passengers") < cell("2019", "Total passengers")
- owner: Bluestem Medical Devices
  table: |
    Sales pipeline, forecast audit

    Deal|Rep|Region|Stage|Source|List value ($)|Discount ($)|Net value ($)
    Ames General|Kovac|Plains|Won|Referral|90,000|9,000|81,000
    Brule Clinic|Lamb|Lakes|Lost|Trade show|45,000|2,000|43,000
    Cedar Ortho|Kovac|Lakes|Proposal|Inbound|150,000|30,000|120,000
    Dell Surgical|Moreau|Plains|Won|Inbound|60,000|15,000|45,000
    Eno Valley|Lamb|Coast|Won|Referral|130,000|6,000|124,000
    Finch Rehab|Moreau|Coast|Proposal|Trade show|25,000|0|25,000
    Gault Memorial|Kovac|Coast|Lost|Inbound|200,000|24,000|176,000
    Hoyt Pediatrics|Lamb|Plains|Proposal|Referral|38,000|3,000|35,000
    Irving Heart|Kovac|Lakes|Won|Trade show|100,000|12,000|88,000
    Jasper Care|Moreau|Lakes|Lost|Referral|52,000|5,000|47,000
    Keel Harbor|Kovac|Coast|Won|Referral|74,000|4,000|70,000
  labels: |
    Rep => Salesperson|Account exec|Deal owner|Sold by ; Buyer contact|Competitor
    Region => Territory|Sales area|Zone|District ; Product line|Contract type
    Source => Lead origin|Channel|How found|Lead source ; Payment terms|Device family
    List value ($) => Gross amount ($)|Price before discount ($)|Catalog price ($)|At list ($) ; Build cost ($)|Freight ($)|Warranty value ($)
    Discount ($) => Price reduction ($)|Concession ($)|Amount off ($)|Disc. ($) ; Commission ($)|Sales tax ($)|Deposit ($)
    Net value ($) => After discount ($)|Final price ($)|Net amount ($)
    Won => Closed won|Signed|Secured|Booked ; On hold|Demo|Qualifying
    Lost => Closed lost|Unsuccessful|Went elsewhere ; Deferred|Discovery|In trial
    Proposal => Quote sent|Bid submitted|Offer made|Proposal out ; First contact|Parked|Demo booked
    Referral => Word of mouth|Recommended|Introduction|Referred ; Cold call|Tender portal|Print ad
    Trade show => Expo|Exhibition|Industry fair|Convention booth ; Trade magazine|Direct mail|Outbound call
  questions: |
    How many deals has Kovac closed successfully? => count(where(rows(), "Kovac", "Won"))
    + worth how much, net? => sum(where(column("Net value ($)"), "Kovac", "Won"))
    Which deal got the biggest price cut in dollars? => argmax(column("Discount ($)"))
    Net pipeline value excluding lost deals => sum(where(column("Net value ($)"), not "Lost"))
    How many deals are at the negotiation stage? => none
    Which opportunity is second largest at list price? => arglarge(column("List value ($)"), q("second"))
    + and after discount? => arglarge(column("Net value ($)"), q("second"))
    How many deals list at $100,000 or higher? => count(column("List value ($)") >= q("$100,000"))
    What percent of referrals were won? => count(where(rows(), "Referral", "Won")) / count(where(rows(), "Referral")) ; percent
    If 35% of proposals' net value closes, how much is that? => sum(where(column("Net value ($)"), "Proposal")) * q("35%")
    Which deal got the biggest price cut in percent? => argmax(column("Discount ($)") / column("List value ($)"))
    Net value won in the Mountain region => none
    Average discount Moreau gives per deal => mean(where(column("Discount ($)"), "Moreau"))
    In how many regions has Lamb got deals? => distinct(where(rows(), "Lamb"), "Region")
    Pipeline at list price excluding lost deals => sum(where(column("List value ($)"), not "Lost"))
    How many deals list higher than $100,000? => count(column("List value ($)") > q("$100,000"))
    What percent of Kovac's deals were won? => count(where(rows(), "Kovac", "Won")) / count(where(rows(), "Kovac")) ; percent
    How many wins came from cold calls? => none
    Total discount Moreau has given away => sum(where(column("Discount ($)"), "Moreau"))
    What is the median net value of a win? => median(where(column("Net value ($)"), "Won"))
    + and of a loss? => median(where(column("Net value ($)"), "Lost"))
    Another $10,000 off Cedar Ortho leaves what net value? => cell("Cedar Ortho", "Net value ($)") - q("$10,000")
    What share of won net value came from referrals? => sum(where(column("Net value ($)"), "Referral", "Won")) / sum(where(column("Net value ($)"), "Won")) ; percent
    What has Lamb won since January, net? => none
    Which salesperson is second by net value won? => arglarge(sum_by(where(column("Net value ($)"), "Won"), "Rep"), q("second"))
    Another $10,000 off Cedar Ortho makes its discount what? => cell("Cedar Ortho", "Discount ($)") + q("$10,000")
    What share of referral net value was won? => sum(where(column("Net value ($)"), "Referral", "Won")) / sum(where(column("Net value ($)"), "Referral")) ; percent
    Which Coast deals were not lost? => labels(where(rows(), "Coast", not "Lost"))
    How much net value has Novak lost? => none
    How much bigger is Cedar Ortho than Eno Valley at list? => cell("Cedar Ortho", "List value ($)") - cell("Eno Valley", "List value ($)")
    Which lead source yields the most deals? => argmax(count_by(rows(), "Source"))
    + and the least net value? => argmin(sum_by(column("Net value ($)"), "Source"))
    Had we landed Gault Memorial, what would net wins total? => sum(where(column("Net value ($)"), "Won")) + cell("Gault Memorial", "Net value ($)")
    How much smaller is Cedar Ortho than Eno Valley, net? => cell("Eno Valley", "Net value ($)") - cell("Cedar Ortho", "Net value ($)")
    What percent of quota has Moreau reached? => none
    Which deal went out at full price? => labels(column("Discount ($)") == 0)
    Net value of the Lakes deals that got away => sum(where(column("Net value ($)"), "Lakes", "Lost"))
    How large was the smallest win, net? => min(where(column("Net value ($)"), "Won"))
    Has Moreau won anything through a trade show? => any(where(rows(), "Moreau", "Won", "Trade show"))
    Which was the smallest win, net? => argmin(where(column("Net value ($)"), "Won"))
