- owner: Kestrava Freight business finance
  implied: ["Total revenue", "Total operating costs", "Operating profit"]
  table: |
    $000|H1 Budget|H1 Actual|H2 Budget|H2 Forecast
    Linehaul|21,000|20,300|22,500|21,900
    Fuel surcharge|3,100|3,450|3,300|3,600
    Accessorials|900|1,050|950|1,100
    Total revenue|25,000|24,800|26,750|26,600
    Driver pay|8,400|8,650|8,900|9,100
    Diesel|5,200|5,700|5,500|5,950
    Purchased transport|3,600|3,150|4,000|3,500
    Fleet maintenance|1,700|1,880|1,750|1,900
    Insurance|1,100|1,240|1,100|1,300
    Depreciation|2,400|2,380|2,500|2,450
    Total operating costs|22,400|23,000|23,750|24,200
    Operating profit|2,600|1,800|3,000|2,400
  labels: |
    Linehaul => Base freight revenue|Haulage income|Core freight charges ; Warehousing|Brokerage income
    Fuel surcharge => FSC|Fuel levy billed|Diesel recovery ; Fuel tax credit|Peak surcharge
    Accessorials => Detention and extras|Ancillary charges|Add-on fees billed ; Equipment sales|Customs fees
    Total revenue => Top line|Total sales|Gross revenue ; Cash collected|Backlog
    Driver pay => Driver wages|Driver comp|Trucker payroll ; Dispatcher pay|Driver recruitment
    Diesel => Fuel cost|Pump spend|Fuel expense ; Tolls|Gallons
    Purchased transport => Third-party carriers|Subcontracted haulage|Outsourced loads ; Truck purchases|Trailer rent
    Fleet maintenance => R&M|Truck repairs|Workshop costs ; Permits|Telematics
    Insurance => Premiums|Liability cover|Risk cover ; Fines|Legal fees
    Depreciation => D&A|Fleet write-down|Depn ; Capex|Interest
    Operating profit => EBIT|Operating income|Trading profit ; Net income|Pre-tax profit
  questions: |
    OR for H1 actuals, costs over revenue => cell("Total operating costs", "H1 Actual") / cell("Total revenue", "H1 Actual") ; percent
    + vs budget OR? just give me the budget one => cell("Total operating costs", "H1 Budget") / cell("Total revenue", "H1 Budget") ; percent
    FSC billed in H1 => cell("Fuel surcharge", "H1 Actual") ; thousand
    Tolls paid in H1 => none
    6+6 outlook for EBIT => cell("Operating profit", "H1 Actual") + cell("Operating profit", "H2 Forecast") ; thousand
    + how far under the full-year budget is that? => cell("Operating profit", "H1 Budget") + cell("Operating profit", "H2 Budget") - answer(1) ; thousand
    Pump prices up 15% on the H2 forecast, none recovered. Operating profit? => cell("Operating profit", "H2 Forecast") - cell("Diesel", "H2 Forecast") * q("15%") ; thousand
    What did we actually pay outside carriers in the first half? => cell("Purchased transport", "H1 Actual") ; thousand
    Revenue per loaded mile in the first half => none
    H1 actual fuel cost net of surcharge => cell("Diesel", "H1 Actual") - cell("Fuel surcharge", "H1 Actual") ; thousand
    R&M overspend in H1 => cell("Fleet maintenance", "H1 Actual") - cell("Fleet maintenance", "H1 Budget") ; thousand
    EBITDA, H2 forecast => cell("Operating profit", "H2 Forecast") + cell("Depreciation", "H2 Forecast") ; thousand
    Net income, H2 forecast => none
    Did detention and extras beat plan in H1? => cell("Accessorials", "H1 Actual") > cell("Accessorials", "H1 Budget")
    Had premiums held at budget in H1, what would we have made? => cell("Operating profit", "H1 Actual") + cell("Insurance", "H1 Actual") - cell("Insurance", "H1 Budget") ; thousand
    Full-year budget for trucker wages => cell("Driver pay", "H1 Budget") + cell("Driver pay", "H2 Budget") ; thousand
    Full-year budget for dispatcher wages => none
    H1 actual operating ratio with the surcharge netted out of both costs and revenue => (cell("Total operating costs", "H1 Actual") - cell("Fuel surcharge", "H1 Actual")) / (cell("Total revenue", "H1 Actual") - cell("Fuel surcharge", "H1 Actual")) ; percent
    Drivers as a share of the H2 forecast cost base => cell("Driver pay", "H2 Forecast") / cell("Total operating costs", "H2 Forecast") ; percent
    Annualise H1 actual revenue => cell("Total revenue", "H1 Actual") * 2 ; thousand
    Q1 actual revenue => none
    Lose a 1,200 linehaul contract from the H2 forecast: total revenue? => cell("Total revenue", "H2 Forecast") - q("1,200") ; thousand
    Base freight, % variance to plan in H1 => growth(cell("Linehaul", "H1 Budget"), cell("Linehaul", "H1 Actual")) ; percent
    What share of the diesel bill did we recover from shippers in H1? => cell("Fuel surcharge", "H1 Actual") / cell("Diesel", "H1 Actual") ; percent
    + and expected in H2? => cell("Fuel surcharge", "H2 Forecast") / cell("Diesel", "H2 Forecast") ; percent
    Gallons burned in H1 => none
    Half-on-half growth implied by the revenue forecast => growth(cell("Total revenue", "H1 Actual"), cell("Total revenue", "H2 Forecast")) ; percent
    Depn planned for H2 in the original budget => cell("Depreciation", "H2 Budget") ; thousand
    H2 forecast margin if drivers get 3% more => (cell("Operating profit", "H2 Forecast") - cell("Driver pay", "H2 Forecast") * q("3%")) / cell("Total revenue", "H2 Forecast") ; percent
    What does H2 have to deliver in EBIT for us to still hit the annual budget? => cell("Operating profit", "H1 Budget") + cell("Operating profit", "H2 Budget") - cell("Operating profit", "H1 Actual") ; thousand
    Is forecast H2 opex running above its budget? => cell("Total operating costs", "H2 Forecast") > cell("Total operating costs", "H2 Budget")
- owner: Quillon Cyber sales finance
  table: |
    Opp|Segment|Territory|Stage|Close date|ACV ($)|Win probability|Term (months)
    OP-710|Enterprise|East|Won|2025-07-18|340,000|100%|36
    OP-711|SMB|West|Lost|2025-07-30|28,000|0%|12
    OP-712|Mid-market|Central|Won|2025-08-14|96,000|100%|24
    OP-713|Enterprise|West|Lost|2025-08-29|410,000|0%|36
    OP-714|SMB|East|Won|2025-09-12|35,000|100%|12
    OP-715|Mid-market|East|Commit|2025-10-10|120,000|85%|24
    OP-716|Enterprise|Central|Commit|2025-10-31|285,000|80%|48
    OP-717|SMB|Central|Upside|2025-11-14|22,000|40%|12
    OP-718|Mid-market|West|Upside|2025-12-05|88,000|35%|12
    OP-719|Enterprise|East|Upside|2025-12-19|520,000|30%|36
    OP-720|Mid-market|West|Commit|2026-01-23|140,000|75%|36
    OP-721|Enterprise|West|Upside|2026-02-20|260,000|25%|24
  labels: |
    Opp => Opportunity|Deal ID|CRM ref ; Account|Quote no.
    Segment => Customer size|Market tier|Customer class ; Industry|Product
    Territory => Region|Patch|Geo ; Rep|Lead source
    Stage => Forecast category|Deal status|Funnel position ; Loss reason|Next step
    Close date => Signing date|Decision date|Expected close ; Created date|Renewal date
    ACV ($) => Annual contract value|Yearly deal value|Annualised booking ; Implementation fee|Commission
    Win probability => Likelihood|Odds|Confidence ; Discount|Gross margin
    Term (months) => Contract length|Duration|Tenor ; Sales cycle|Payment terms
    Enterprise => Large accounts|ENT|Major corporates ; Public sector|Partners
    SMB => Small business|SME|Smaller firms ; Consumer|Education
    Won => Closed-won|Signed|Booked ; Renewed|Invoiced
    Upside => Best case|Stretch|Possible ; Omitted|Unqualified
  questions: |
    Weighted pipe, commit and upside only => sum(where(column("ACV ($)") * column("Win probability"), "Commit" or "Upside"))
    + unweighted? => sum(where(column("ACV ($)"), "Commit" or "Upside"))
    What have we booked so far? => sum(where(column("ACV ($)"), "Won"))
    What have we invoiced so far? => none
    TCV of OP-716 => cell("OP-716", "ACV ($)") * cell("OP-716", "Term (months)") / 12
    Win rate by count on decided deals => count(where(rows(), "Won")) / count(where(rows(), "Won" or "Lost")) ; percent
    + by dollars => sum(where(column("ACV ($)"), "Won")) / sum(where(column("ACV ($)"), "Won" or "Lost")) ; percent
    Odds on OP-719? => cell("OP-719", "Win probability") ; percent
    Discount on OP-719? => none
    If OP-716 slips out, what remains in commit? => sum(where(column("ACV ($)"), "Commit")) - cell("OP-716", "ACV ($)")
    ACV with a close date in Q4 2025 => sum(where(column("ACV ($)"), q("Q4 2025")))
    Which segment commits to the longest contracts on average? => argmax(mean_by(column("Term (months)"), "Segment"))
    Which segment has the longest sales cycle on average? => none
    Best-case deals in the West, total value => sum(where(column("ACV ($)"), "Upside", "West"))
    Assume we convert just 20% of upside and all of commit. New ACV from the two? => sum(where(column("ACV ($)"), "Upside")) * q("20%") + sum(where(column("ACV ($)"), "Commit"))
    Whose patch is OP-712 in, which geo? => cell("OP-712", "Territory")
    Coverage of a 600,000 gap by open pipe (not won, not lost) => sum(where(column("ACV ($)"), not "Won", not "Lost")) / q("600,000")
    Quota attainment for East => none
    Deals closing from December 2025 to February 2026, count => count(where(rows(), between(q("December 2025"), q("February 2026"))))
    Average small-business ticket => mean(where(column("ACV ($)"), "SMB"))
    Average public-sector ticket => none
    How many multi-year deals, over 12 months, have we signed? => count(where(rows(), "Won", column("Term (months)") > q("12")))
    Mark OP-719 up to 60%. How much does the weighted figure gain? => cell("OP-719", "ACV ($)") * (q("60%") - cell("OP-719", "Win probability"))
    Biggest deal that got away => argmax(where(column("ACV ($)"), "Lost"))
    Why did we lose OP-713? => none
    Tenor on OP-720 => cell("OP-720", "Term (months)")
    Knock 10% off all enterprise pricing: total ACV on the sheet? => sum(column("ACV ($)")) - sum(where(column("ACV ($)"), "Enterprise")) * q("10%")
    Any commit deal below 80% confidence? => any(where(column("Win probability"), "Commit") < q("80%"))
    Value dated after 2025 => sum(where(column("ACV ($)"), after(q("2025"))))
    MRR equivalent of what's been won => sum(where(column("ACV ($)"), "Won")) / 12
    + for large accounts alone => sum(where(column("ACV ($)"), "Won", "Enterprise")) / 12
- owner: Penhallow Mutual Insurance planning and reserving
  implied: ["Net written premium", "Underwriting result"]
  table: |
    £m|2021|2022|2023|2024|2025
    Gross written premium|210|228|255|284|301
    Reinsurance ceded|32|36|45|53|54
    Net written premium|178|192|210|231|247
    Net earned premium|172|186|201|222|240
    Attritional claims|92|104|116|121|127
    Weather claims|9|24|13|28|11
    Commission|31|34|37|41|44
    Admin expenses|24|25|27|29|30
    Underwriting result|16|-1|8|3|28
    Investment income|5|3|9|13|14
    Own funds|150|148|161|173|205
    Capital requirement|88|95|102|111|117
  labels: |
    Gross written premium => GWP|Top-line premium|Gross premiums ; Policies in force|Sum insured
    Reinsurance ceded => Outwards reinsurance|RI spend|Ceded premium ; Reinsurance recoveries|Premium tax
    Net written premium => NWP|Retained premium|Premium after cessions ; Unearned premium|Renewal premium
    Net earned premium => NEP|Earned income from policies|Net premiums earned ; Fee income|Premium receivable
    Attritional claims => Everyday losses|Underlying claims|Working losses ; Reserve releases|Claim count
    Weather claims => Storm and flood losses|Nat cat|Weather events ; Cyber claims|Fraud losses
    Commission => Brokerage|Paid to intermediaries|Broker remuneration ; Levies|Advertising
    Admin expenses => Overheads|Running costs|Management expenses ; Finance costs|Tax
    Underwriting result => UW profit|Technical result|Insurance profit ; Profit after tax|Member dividend
    Investment income => Portfolio return|Interest and dividends earned|Income on the float ; Invested assets|Instalment income
    Own funds => Eligible capital|Available capital|Regulatory capital held ; Claims reserves|Sub debt
    Capital requirement => SCR|Required capital|Solvency requirement ; Risk margin|MCR
  questions: |
    COR 2024 => (cell("Attritional claims", "2024") + cell("Weather claims", "2024") + cell("Commission", "2024") + cell("Admin expenses", "2024")) / cell("Net earned premium", "2024") ; percent
    + ex weather => (cell("Attritional claims", "2024") + cell("Commission", "2024") + cell("Admin expenses", "2024")) / cell("Net earned premium", "2024") ; percent
    GWP 2023 => cell("Gross written premium", "2023") ; million
    PIF 2023 => none
    What did storms and floods cost us in 2022? => cell("Weather claims", "2022") ; million
    What did fraud cost us in 2022? => none
    Normalise 2025 weather to 17. UW result? => cell("Underwriting result", "2025") + cell("Weather claims", "2025") - q("17") ; million
    Solvency cover 2025 => cell("Own funds", "2025") / cell("Capital requirement", "2025") ; percent
    + after a 15% shock to own funds => cell("Own funds", "2025") * (1 - q("15%")) / cell("Capital requirement", "2025") ; percent
    Three-year average nat cat load, most recent years => mean(last(row("Weather claims"), q("Three"))) ; million
    How much did we pass to reinsurers in 2024? => cell("Reinsurance ceded", "2024") ; million
    How much did we get back from reinsurers in 2024? => none
    Loss ratio 2023, all claims over earned => (cell("Attritional claims", "2023") + cell("Weather claims", "2023")) / cell("Net earned premium", "2023") ; percent
    Premium growth per year, compounded, gross, 2021 to 2025 => cagr(cell("Gross written premium", "2021"), cell("Gross written premium", "2025")) ; percent
    Did we ever write at a technical loss? => any(row("Underwriting result") < 0)
    Brokers' cut in 2025 => cell("Commission", "2025") ; million
    Claims inflation of 7% on the 2025 attritional line leaves what underwriting profit? => cell("Underwriting result", "2025") - cell("Attritional claims", "2025") * q("7%") ; million
    Reserve releases in 2025 => none
    Cession rate 2022 => cell("Reinsurance ceded", "2022") / cell("Gross written premium", "2022") ; percent
    Surplus over the SCR in 2023 => cell("Own funds", "2023") - cell("Capital requirement", "2023") ; million
    What did the float earn us from 2022 to 2024? => sum(where(row("Investment income"), between(q("2022"), q("2024")))) ; million
    Investment yield on invested assets in 2024 => none
    Second worst year for weather => arglarge(row("Weather claims"), q("Second"))
    Overheads 5% leaner in every year: cumulative underwriting result? => sum(row("Underwriting result")) + sum(row("Admin expenses")) * q("5%") ; million
    NEP 2021 => cell("Net earned premium", "2021") ; million
    + 2020? => none
    Expense ratio incl. commission on earned premium, 2025 => (cell("Commission", "2025") + cell("Admin expenses", "2025")) / cell("Net earned premium", "2025") ; percent
    How much more did investments make than underwriting in 2024? => cell("Investment income", "2024") - cell("Underwriting result", "2024") ; million
    Weather's slice of total claims, 2024 => cell("Weather claims", "2024") / (cell("Weather claims", "2024") + cell("Attritional claims", "2024")) ; percent
    With no reinsurance bought in 2023, how much more premium would we have kept? => cell("Reinsurance ceded", "2023") ; million
    Running costs for 2022 => cell("Admin expenses", "2022") ; million
- owner: Maribeck Apparel store finance
  table: |
    Store|Format|Region|Tenure|Sq ft|Sales LY|Sales TY|Rent
    S01|Mall|North|Leased|4,200|1,680,000|1,610,000|231,000
    S02|High street|North|Leased|2,600|910,000|965,000|104,000
    S03|Outlet|South|Licence|5,100|1,420,000|1,590,000|153,000
    S04|Mall|South|Leased|3,800|1,750,000|1,820,000|247,000
    S05|High street|Midlands|Holding over|2,200|640,000|585,000|92,000
    S06|Travel|South|Licence|900|820,000|940,000|188,000
    S07|Mall|Midlands|Leased|4,500|1,390,000|1,340,000|216,000
    S08|Outlet|North|Leased|4,800|1,180,000|1,275,000|125,000
    S09|High street|South|Holding over|3,000|1,260,000|1,230,000|171,000
    S10|Travel|Midlands|Licence|750|560,000|618,000|117,000
    S11|Outlet|Midlands|Leased|5,400|1,330,000|1,405,000|140,000
  labels: |
    Store => Branch|Door|Shop no. ; Landlord|Manager
    Format => Store type|Location type|Fascia format ; Refit status|Grade
    Region => Area|Territory|Division ; Town|Country
    Tenure => Occupancy basis|Lease status|Property agreement ; Lease expiry|Break date
    Sq ft => Selling space|Floor area|Footprint ; Footfall|Headcount
    Sales LY => Prior-year sales|PY revenue|Last year's takings ; Sales target|Profit LY
    Sales TY => Current-year sales|CY revenue|This year's takings ; Transactions TY|Returns TY
    Rent => Lease cost|Paid to landlord|Passing rent ; Business rates|Service charge
    Mall => Shopping centre|Covered centre|Arcade ; Retail park|Concession
    Outlet => Factory store|Off-price|Discount village ; Pop-up|Flagship
    Travel => Airport and station|Transit hubs|Travel retail ; Online|Franchise
    Holding over => Lease expired|Out of term|Past expiry ; Freehold|Sublet
  questions: |
    LFL growth for the estate => growth(sum(column("Sales LY")), sum(column("Sales TY"))) ; percent
    + stripping out travel => growth(sum(where(column("Sales LY"), not "Travel")), sum(where(column("Sales TY"), not "Travel"))) ; percent
    Sales density at S04, TY => cell("S04", "Sales TY") / cell("S04", "Sq ft")
    Conversion rate at S04, TY => none
    How many doors are comping negative? => count(column("Sales TY") < column("Sales LY"))
    What do the shopping-centre landlords get from us? => sum(where(column("Rent"), "Mall"))
    Service charge on the shopping-centre stores => none
    Close S05 and S09 with no sales transfer. Estate sales TY? => sum(column("Sales TY")) - cell("S05", "Sales TY") - cell("S09", "Sales TY")
    Rent-to-sales for the South this year => sum(where(column("Rent"), "South")) / sum(where(column("Sales TY"), "South")) ; percent
    + North? => sum(where(column("Rent"), "North")) / sum(where(column("Sales TY"), "North")) ; percent
    Footprint of the off-price stores => sum(where(column("Sq ft"), "Outlet"))
    Footfall of the off-price stores => none
    Which format takes the least per store this year, on average? => argmin(mean_by(column("Sales TY"), "Format"))
    Reviews push mall rents up 6%: total rent roll? => sum(column("Rent")) + sum(where(column("Rent"), "Mall")) * q("6%")
    On what basis are we holding S06? => cell("S06", "Tenure")
    When's the break on S06? => none
    PY takings in the Midlands => sum(where(column("Sales LY"), "Midlands"))
    Priciest space per foot, which branch? => argmax(column("Rent") / column("Sq ft"))
    Contribution after rent at S07 TY, assuming 55% gross margin => cell("S07", "Sales TY") * q("55%") - cell("S07", "Rent")
    Four-wall EBITDA at S07 after payroll => none
    If S10 moved to a turnover rent of 15% of TY sales, how much would we save? => cell("S10", "Rent") - cell("S10", "Sales TY") * q("15%")
    Stores trading past lease expiry => labels(where(rows(), "Holding over"))
    Fastest grower YoY => argmax(growth(column("Sales LY"), column("Sales TY")))
    Airport and station sales, current year => sum(where(column("Sales TY"), "Travel"))
    Retail park sales, current year => none
    Roll TY forward 2 years at 3.5% a year for the whole estate => sum(column("Sales TY")) * (1 + q("3.5%")) * (1 + q("3.5%"))
    Does any high street shop pay more than 150,000? => any(where(column("Rent"), "High street") > q("150,000"))
    Average weekly takings at S03 this year => cell("S03", "Sales TY") / 52
    Breakeven sales for S05 to cover rent alone at a 48% margin => cell("S05", "Rent") / q("48%")
    How much did S03 add on last year? => cell("S03", "Sales TY") - cell("S03", "Sales LY")
    + in % => growth(cell("S03", "Sales LY"), cell("S03", "Sales TY")) ; percent
- owner: Lumaris Fibre investor planning
  implied: ["Closing subscribers"]
  table: |
    Month|Homes passed|Gross adds|Disconnects|Closing subscribers|Service revenue (€)|Acquisition spend (€)|Network opex (€)
    Jul 2025|210,000|2,100|640|61,460|2,430,000|588,000|710,000
    Aug 2025|214,500|1,950|700|62,710|2,485,000|566,000|718,000
    Sep 2025|220,000|2,680|760|64,630|2,560,000|697,000|731,000
    Oct 2025|226,000|2,540|720|66,450|2,642,000|686,000|745,000
    Nov 2025|231,000|3,050|690|68,810|2,718,000|854,000|752,000
    Dec 2025|233,500|1,820|610|70,020|2,790,000|564,000|790,000
    Jan 2026|237,000|2,400|930|71,490|2,905,000|660,000|801,000
    Feb 2026|242,000|2,310|880|72,920|2,968,000|647,000|786,000
    Mar 2026|248,500|2,760|810|74,870|3,041,000|731,000|798,000
    Apr 2026|255,000|2,620|790|76,700|3,125,000|708,000|812,000
  labels: |
    Homes passed => Premises covered|Network footprint|Serviceable addresses ; Km of fibre|Homes planned
    Gross adds => New connections|Sign-ups|Activations ; Leads|Upgrades
    Disconnects => Churned lines|Ceases|Leavers ; Faults|Complaints
    Closing subscribers => Customer base|EoP subs|Active lines ; Order backlog|TV customers
    Service revenue (€) => Subscription income|Recurring billings|Broadband revenue ; Installation fees|Router sales
    Acquisition spend (€) => SAC|Sales and marketing cost|Spend to win customers ; Retention credits|Build capex
    Network opex (€) => Network running costs|Cost to operate the network|Infrastructure opex ; Call centre cost|Depreciation
  questions: |
    ARPU Mar 2026 on closing subs => cell("Mar 2026", "Service revenue (€)") / cell("Mar 2026", "Closing subscribers")
    Net adds in Nov => cell("Nov 2025", "Gross adds") - cell("Nov 2025", "Disconnects")
    + Dec? => cell("Dec 2025", "Gross adds") - cell("Dec 2025", "Disconnects")
    How many people left us in January? => cell("Jan 2026", "Disconnects")
    How many people complained in January? => none
    Take-up at April 2026, subs over premises => cell("Apr 2026", "Closing subscribers") / cell("Apr 2026", "Homes passed") ; percent
    Sign-ups from November 2025 to February 2026 => sum(where(column("Gross adds"), between(q("November 2025"), q("February 2026"))))
    Speed upgrades from November 2025 to February 2026 => none
    With a 4% price rise and no extra churn, April service revenue would be? => cell("Apr 2026", "Service revenue (€)") * (1 + q("4%"))
    Monthly churn in Feb on the opening base => cell("Feb 2026", "Disconnects") / cell("Jan 2026", "Closing subscribers") ; percent
    Footprint at year-end 2025 => cell("Dec 2025", "Homes passed")
    Build cost per home passed in 2025 => none
    Blended CAC over the whole sheet => sum(column("Acquisition spend (€)")) / sum(column("Gross adds"))
    Cheapest month to win a customer? => argmin(column("Acquisition spend (€)") / column("Gross adds"))
    Cut ceases by 10% every month. How many more subs would we have by now? => sum(column("Disconnects")) * q("10%")
    L3M subscription income => sum(last(column("Service revenue (€)"), 3))
    + annualised => answer(1) * 4
    Installation fees, latest three months => none
    What did it cost to keep the network running in Q1 2026? => sum(where(column("Network opex (€)"), q("Q1 2026")))
    Was the call centre cheaper in Feb than Jan? => none
    Was the network cheaper to run in Feb than Jan? => cell("Feb 2026", "Network opex (€)") < cell("Jan 2026", "Network opex (€)")
    April contribution after network costs and SAC, if SAC were 600,000 => cell("Apr 2026", "Service revenue (€)") - cell("Apr 2026", "Network opex (€)") - q("600,000")
    Month with the most new premises added => argmax(steps(column("Homes passed")))
    Customer base in Sep => cell("Sep 2025", "Closing subscribers")
    Customer base in May 2026 => none
    How much bigger is the base in Apr 2026 than Jul 2025, in %? => growth(cell("Jul 2025", "Closing subscribers"), cell("Apr 2026", "Closing subscribers")) ; percent
    Network margin Oct, revenue less network opex over revenue => 1 - cell("Oct 2025", "Network opex (€)") / cell("Oct 2025", "Service revenue (€)") ; percent
    + and if opex were 50,000 higher? => 1 - (cell("Oct 2025", "Network opex (€)") + q("50,000")) / cell("Oct 2025", "Service revenue (€)") ; percent
    Months with activations above 2,500, count => count(column("Gross adds") > q("2,500"))
    November's share of all SAC => cell("Nov 2025", "Acquisition spend (€)") / sum(column("Acquisition spend (€)")) ; percent
    At 40% penetration, how many subs would April's footprint give us? => cell("Apr 2026", "Homes passed") * q("40%")
- owner: Arvendale Chemicals transformation office
  table: |
    Initiative|Workstream|Lever|Go-live|RAG|Target saving|Realised saving|Cost to achieve
    V-01|Procurement|Price|15/01/2025|Green|480,000|520,000|60,000
    V-02|Operations|Yield|10/02/2025|Amber|750,000|540,000|310,000
    V-03|Logistics|Demand|03/03/2025|Green|220,000|235,000|25,000
    V-04|Back office|Headcount|24/03/2025|Red|600,000|190,000|420,000
    V-05|Procurement|Demand|14/04/2025|Green|160,000|158,000|12,000
    V-06|Operations|Headcount|12/05/2025|Amber|410,000|300,000|275,000
    V-07|Logistics|Price|09/06/2025|Red|340,000|85,000|40,000
    V-08|Back office|Price|07/07/2025|Green|130,000|144,000|18,000
    V-09|Operations|Yield|18/08/2025|Green|560,000|575,000|230,000
    V-10|Procurement|Price|22/09/2025|Amber|390,000|210,000|55,000
    V-11|Logistics|Headcount|20/10/2025|Red|180,000|30,000|95,000
  labels: |
    Initiative => Measure ID|Action|Savings project ; Cost centre|Owner
    Workstream => Function|Pillar|Programme area ; Site|Wave
    Lever => Saving type|Driver|Mechanism ; Risk|Dependency
    Go-live => Launch date|Implemented on|In effect from ; Review date|Approved on
    RAG => Traffic light|Health|Delivery status ; Priority|Gate
    Target saving => Planned benefit|Business case|Saving goal ; Baseline spend|Revenue uplift
    Realised saving => Banked|Delivered benefit|Actual saving ; Cost avoidance|Cash released
    Cost to achieve => CTA|One-off cost|Implementation spend ; Recurring cost|Budgeted CTA
    Procurement => Purchasing|Sourcing|Buying ; Sales|R&D
    Logistics => Freight and warehousing|Distribution|Transport ; Maintenance|Quality
    Back office => Support functions|G&A|Admin ; Laboratory|Marketing
    Headcount => Staff reduction|FTE cuts|Role removal ; Automation|Outsourcing
    Red => Off track|Failing|Critical ; Cancelled|Not started
  questions: |
    How much have we banked in total? => sum(column("Realised saving"))
    + net of one-offs => answer(1) - sum(column("Cost to achieve"))
    Delivery rate vs business case for sourcing => sum(where(column("Realised saving"), "Procurement")) / sum(where(column("Target saving"), "Procurement")) ; percent
    Savings as % of baseline spend for sourcing => none
    CTA on the FTE cuts => sum(where(column("Cost to achieve"), "Headcount"))
    How many FTE come out under V-04? => none
    Risk-adjust the targets with green in full, amber at 60% and red at nil => sum(where(column("Target saving"), "Green")) + sum(where(column("Target saving"), "Amber")) * q("60%")
    Initiatives ahead of case, how many? => count(column("Realised saving") > column("Target saving"))
    Payback in months on V-09, treating realised as annual => cell("V-09", "Cost to achieve") / cell("V-09", "Realised saving") * 12
    Planned benefit launched in Q1 => sum(where(column("Target saving"), q("Q1")))
    + Q3? => sum(where(column("Target saving"), q("Q3")))
    Which lever is dearest to implement on average? => argmax(mean_by(column("Cost to achieve"), "Lever"))
    Traffic light on V-06 => cell("V-06", "RAG")
    Owner of V-06 => none
    Pull the plug on the reds: what target remains? => sum(where(column("Target saving"), not "Red"))
    Gap to go on the off-track items => sum(where(column("Target saving"), "Red")) - sum(where(column("Realised saving"), "Red"))
    Delivered by G&A => sum(where(column("Realised saving"), "Back office"))
    Delivered by R&D => none
    Best bang for the buck, realised per unit of one-off spend => argmax(column("Realised saving") / column("Cost to achieve"))
    If Operations' one-offs overrun 25%, what's the programme CTA? => sum(column("Cost to achieve")) + sum(where(column("Cost to achieve"), "Operations")) * q("25%")
    Savings banked on things live before June => sum(where(column("Realised saving"), before(q("June"))))
    When did V-07 kick in? => cell("V-07", "Go-live")
    Working capital released by V-07 => none
    ROI on V-02, realised less cost over cost => (cell("V-02", "Realised saving") - cell("V-02", "Cost to achieve")) / cell("V-02", "Cost to achieve") ; percent
    Say V-04 recovers to 450,000. Total realised? => sum(column("Realised saving")) - cell("V-04", "Realised saving") + q("450,000")
    Has any initiative cost more than it has saved? => any(column("Cost to achieve") > column("Realised saving"))
    + which? => labels(column("Cost to achieve") > column("Realised saving"))
    Go-lives from April to August, count => count(where(rows(), between(q("April"), q("August"))))
    Goal for freight and warehousing => sum(where(column("Target saving"), "Logistics"))
    Recurring cost of the freight and warehousing initiatives => none
    Total realised after tax at 25% => sum(column("Realised saving")) * (1 - q("25%"))
- owner: Torrock Copper mine planning
  implied: ["Site costs"]
  table: |
    Item|Q1 2025|Q2 2025|Q3 2025|Q4 2025|Q1 2026
    Waste moved (t)|2,900,000|3,150,000|3,400,000|3,050,000|2,800,000
    Ore milled (t)|820,000|860,000|790,000|905,000|880,000
    Copper produced (t)|6,400|6,950|5,900|7,500|7,150
    Copper sales ($)|56,300,000|63,900,000|55,500,000|72,800,000|70,100,000
    Gold credits ($)|3,100,000|3,600,000|3,200,000|4,400,000|4,500,000
    Mining ($)|14,200,000|15,100,000|15,800,000|15,300,000|14,600,000
    Processing ($)|10,500,000|10,900,000|11,400,000|11,600,000|11,300,000
    Site admin ($)|3,300,000|3,400,000|3,400,000|3,700,000|3,500,000
    Site costs ($)|28,000,000|29,400,000|30,600,000|30,600,000|29,400,000
    Royalties ($)|2,250,000|2,560,000|2,220,000|2,910,000|2,800,000
    Sustaining capital ($)|5,000,000|6,200,000|8,100,000|5,600,000|4,900,000
  labels: |
    Waste moved (t) => Overburden|Stripping tonnes|Barren rock hauled ; Tailings|Stockpile
    Ore milled (t) => Mill throughput|Plant feed|Tonnes processed ; Ore reserves|Metres drilled
    Copper produced (t) => Cu output|Metal production|Red metal tonnes ; Gold ounces|Zinc produced
    Copper sales ($) => Cu revenue|Copper income|Primary metal revenue ; Hedge gains|Copper inventory
    Gold credits ($) => By-product revenue|Au credits|Gold income ; Silver credits|Carbon credits
    Mining ($) => Pit costs|Drill, blast and haul|Extraction cost ; Exploration|Rehabilitation
    Processing ($) => Mill costs|Concentrator opex|Plant costs ; Smelter charges|Ocean freight
    Site admin ($) => Site G&A|Mine overhead|Camp and office ; Corporate G&A|Community fund
    Site costs ($) => Total site opex|On-site cash costs|Mine operating costs ; Depreciation|Finance costs
    Royalties ($) => State levy on sales|Mineral royalty|NSR payments ; Income tax|Export duty
    Sustaining capital ($) => SIB capex|Maintenance capex|Sustaining capex ; Expansion capital|Closure bond
  questions: |
    Strip ratio Q3 2025, waste to ore milled => cell("Waste moved (t)", "Q3 2025") / cell("Ore milled (t)", "Q3 2025")
    Throughput Q4 2025 => cell("Ore milled (t)", "Q4 2025")
    + prior quarter => cell("Ore milled (t)", "Q3 2025")
    Cash cost per tonne of Cu in Q4 2025, site costs net of by-products => (cell("Site costs ($)", "Q4 2025") - cell("Gold credits ($)", "Q4 2025")) / cell("Copper produced (t)", "Q4 2025")
    + AISC version, adding royalties and sustaining => (cell("Site costs ($)", "Q4 2025") - cell("Gold credits ($)", "Q4 2025") + cell("Royalties ($)", "Q4 2025") + cell("Sustaining capital ($)", "Q4 2025")) / cell("Copper produced (t)", "Q4 2025")
    Gold ounces in Q4 2025 => none
    Copper price off 10% in Q1 2026: what's Cu revenue less site costs? => cell("Copper sales ($)", "Q1 2026") * (1 - q("10%")) - cell("Site costs ($)", "Q1 2026")
    Calendar 2025 metal output => sum(where(row("Copper produced (t)"), q("2025")))
    Calendar 2024 metal output => none
    Drill, blast and haul cost for Q2 2025 => cell("Mining ($)", "Q2 2025")
    Exploration cost for Q2 2025 => none
    Effective royalty rate on copper sales, Q1 2026 => cell("Royalties ($)", "Q1 2026") / cell("Copper sales ($)", "Q1 2026") ; percent
    + if it went to 6%, how much extra do we pay? => cell("Copper sales ($)", "Q1 2026") * q("6%") - cell("Royalties ($)", "Q1 2026")
    Which quarter was SIB capex heaviest? => argmax(row("Sustaining capital ($)"))
    Which quarter was expansion capex heaviest? => none
    LTM by-product revenue => sum(last(row("Gold credits ($)"), 4))
    Concentrator opex per tonne of feed in Q3 2025 => cell("Processing ($)", "Q3 2025") / cell("Ore milled (t)", "Q3 2025")
    Smelter charges per tonne in Q3 2025 => none
    Power tariff adds 800,000 to processing in Q1 2026. Site costs? => cell("Site costs ($)", "Q1 2026") + q("800,000")
    Overburden shifted in Q1 2025 => cell("Waste moved (t)", "Q1 2025")
    Pit's share of site opex, Q3 2025 => cell("Mining ($)", "Q3 2025") / cell("Site costs ($)", "Q3 2025") ; percent
    Is Q1 2026 output ahead of the same quarter last year? => cell("Copper produced (t)", "Q1 2026") > cell("Copper produced (t)", "Q1 2025")
    Realised price per tonne in Q2 2025, assuming all production was sold => cell("Copper sales ($)", "Q2 2025") / cell("Copper produced (t)", "Q2 2025")
    Mine overhead, Q4 2025 => cell("Site admin ($)", "Q4 2025")
    Income tax, Q4 2025 => none
    Contractor rates lift mining 5% in all quarters. Cumulative site costs? => sum(row("Site costs ($)")) + sum(row("Mining ($)")) * q("5%")
    By how many tonnes did copper output slump from Q2 2025 to Q3 2025? => cell("Copper produced (t)", "Q2 2025") - cell("Copper produced (t)", "Q3 2025")
    Cu revenue from Q3 2025 to Q1 2026 => sum(where(row("Copper sales ($)"), between(q("Q3 2025"), q("Q1 2026"))))
    Recovered grade Q1 2026, metal out per tonne of ore => cell("Copper produced (t)", "Q1 2026") / cell("Ore milled (t)", "Q1 2026") ; percent
    Gold as a proportion of combined metal revenue in Q1 2026 => cell("Gold credits ($)", "Q1 2026") / (cell("Gold credits ($)", "Q1 2026") + cell("Copper sales ($)", "Q1 2026")) ; percent
- owner: Corvale Surgical Centres decision support
  table: |
    Line code|Specialty|Payer|Setting|Plan cases|Actual cases|Reimbursement per case|Direct cost per case
    SL-1|Orthopaedics|Commercial|Day case|620|688|9,400|5,900
    SL-2|Orthopaedics|Medicare|Overnight|410|455|7,800|7,100
    SL-3|Ophthalmology|Medicare|Day case|2,300|2,180|1,250|780
    SL-4|Ophthalmology|Self-pay|Day case|540|610|2,900|1,150
    SL-5|Gastroenterology|Commercial|Day case|1,900|1,965|1,480|620
    SL-6|Gastroenterology|Medicare|Day case|1,400|1,310|690|640
    SL-7|Spine|Commercial|Overnight|180|162|21,500|13,800
    SL-8|Spine|Medicare|Overnight|120|131|12,400|13,100
    SL-9|Urology|Commercial|Day case|480|470|4,100|2,350
    SL-10|Urology|Self-pay|Overnight|90|74|6,300|3,900
  labels: |
    Line code => Service line ID|Line ref|SL no. ; CPT code|Surgeon code
    Specialty => Clinical area|Discipline|Service ; Facility|Anaesthesia type
    Payer => Funder|Financial class|Who pays ; Referrer|Vendor
    Setting => Stay type|Care setting|Admission type ; Theatre|Acuity
    Plan cases => Budgeted volume|Expected procedures|Target caseload ; Waiting list|Theatre slots
    Actual cases => Procedures performed|Delivered volume|Surgeries done ; Cancellations|Consultations
    Reimbursement per case => Net rate|Payment per procedure|Revenue per case ; Gross charge|Copay
    Direct cost per case => Variable cost per procedure|Unit cost|Case cost ; Allocated overhead|Minutes per case
    Orthopaedics => Ortho|Bones and joints|Joint surgery ; Podiatry|Cardiology
    Ophthalmology => Eyes|Eye surgery|Ophtho ; ENT|Dermatology
    Gastroenterology => GI|Endoscopy|Digestive ; Gynaecology|Pain management
    Commercial => Private insurers|Employer plans|Managed care ; Medicaid|Workers' comp
    Self-pay => Cash patients|Out of pocket|Uninsured payers ; Charity care|Veterans
    Day case => Same-day|Ambulatory|Outpatient ; Emergency|Telehealth
  questions: |
    Net patient revenue on actual volume => sum(column("Actual cases") * column("Reimbursement per case"))
    + just the private insurers => sum(where(column("Actual cases") * column("Reimbursement per case"), "Commercial"))
    + so commercial mix by revenue? => answer(1) / answer(2) ; percent
    How many eye operations did we do? => sum(where(column("Actual cases"), "Ophthalmology"))
    How many heart operations did we do? => none
    CM per case on SL-7 => cell("SL-7", "Reimbursement per case") - cell("SL-7", "Direct cost per case")
    Fully absorbed margin on SL-7 after overhead => none
    Medicare cuts rates 3.4%. Revenue lost at actual volume? => sum(where(column("Actual cases") * column("Reimbursement per case"), "Medicare")) * q("3.4%")
    Lines behind plan on volume, count => count(column("Actual cases") < column("Plan cases"))
    Which lines lose money on every case? => labels(column("Direct cost per case") > column("Reimbursement per case"))
    Budgeted GI volume => sum(where(column("Plan cases"), "Gastroenterology"))
    GI waiting list => none
    Volume variance in dollars of revenue for SL-1 => (cell("SL-1", "Actual cases") - cell("SL-1", "Plan cases")) * cell("SL-1", "Reimbursement per case")
    Who foots the bill on SL-4? => cell("SL-4", "Payer")
    Stop doing SL-8. Total cases? => sum(column("Actual cases")) - cell("SL-8", "Actual cases")
    Best-paying funder on a simple average of rates => argmax(mean_by(column("Reimbursement per case"), "Payer"))
    Cash patients treated => sum(where(column("Actual cases"), "Self-pay"))
    Medicaid patients treated => none
    Same-day rate, share of actual cases => sum(where(column("Actual cases"), "Day case")) / sum(column("Actual cases")) ; percent
    Implants add 450 to each SL-2 case. Total contribution on that line? => (cell("SL-2", "Reimbursement per case") - cell("SL-2", "Direct cost per case") - q("450")) * cell("SL-2", "Actual cases")
    What do we get paid for one SL-9? => cell("SL-9", "Reimbursement per case")
    What's the patient copay for one SL-9? => none
    Ortho attainment to plan => sum(where(column("Actual cases"), "Orthopaedics")) / sum(where(column("Plan cases"), "Orthopaedics")) ; percent
    + spine => sum(where(column("Actual cases"), "Spine")) / sum(where(column("Plan cases"), "Spine")) ; percent
    Variable spend by clinical area at actual volumes => items(sum_by(column("Actual cases") * column("Direct cost per case"), "Specialty"))
    Did SL-3 make its number? => cell("SL-3", "Actual cases") >= cell("SL-3", "Plan cases")
    Theatre minutes used by SL-3 => none
    Case-weighted average reimbursement, excluding spine => sum(where(column("Actual cases") * column("Reimbursement per case"), not "Spine")) / sum(where(column("Actual cases"), not "Spine"))
    Renegotiate SL-5 to 1,600 a case: annual uplift on actual volume? => (q("1,600") - cell("SL-5", "Reimbursement per case")) * cell("SL-5", "Actual cases")
    Overnight lines with more than 150 actual cases, how many => count(where(rows(), "Overnight", column("Actual cases") > q("150")))
- owner: Halvern Solar project finance
  implied: ["Total income", "Total opex", "CFADS"]
  table: |
    €000|2026|2027|2028|2029|2030|2031
    PPA revenue|8,400|8,480|8,560|8,640|8,720|8,800
    Merchant revenue|2,600|2,350|2,100|1,980|2,050|2,200
    Green certificates|500|470|440|400|380|350
    Total income|11,500|11,300|11,100|11,020|11,150|11,350
    O&M|1,200|1,230|1,260|1,290|1,320|1,350
    Land lease|450|460|470|480|490|500
    Grid charges|350|360|370|380|390|400
    Total opex|2,000|2,050|2,100|2,150|2,200|2,250
    Tax paid|300|420|510|580|690|800
    CFADS|9,200|8,830|8,490|8,290|8,260|8,300
    Senior interest|3,100|2,930|2,750|2,570|2,380|2,180
    Senior principal|3,600|3,700|3,750|3,850|4,000|4,150
  labels: |
    PPA revenue => Contracted offtake|Fixed-price power sales|Offtaker payments ; Capacity payments|Battery revenue
    Merchant revenue => Spot market sales|Uncontracted power|Wholesale sales ; Curtailment compensation|Generation MWh
    Green certificates => Guarantees of origin|GoOs|RECs ; Capital grant|Tax credits
    Total income => Total revenue|Project revenue|Top line ; Net income|Interest income
    O&M => Operations and maintenance|Plant upkeep|Servicing contract ; Insurance|Inverter replacement
    Land lease => Site rent|Landowner payments|Ground rent ; Property tax|Decommissioning
    Grid charges => Network fees|Use-of-system costs|Connection charges ; Imbalance costs|Audit fees
    Total opex => Operating costs|Running costs|Opex ; Capex|Depreciation
    CFADS => Cash available for debt service|Pre-financing cash flow|Cash for lenders ; DSRA balance|Closing cash
    Senior interest => Loan interest|Bank coupon|Interest on senior debt ; Mezzanine interest|Agency fee
    Senior principal => Scheduled amortisation|Loan repayments|Capital repaid ; Loan balance|Shareholder loan repayment
  questions: |
    DSCR 2028 => cell("CFADS", "2028") / (cell("Senior interest", "2028") + cell("Senior principal", "2028"))
    + with merchant down 30%, tax unchanged => (cell("CFADS", "2028") - cell("Merchant revenue", "2028") * q("30%")) / (cell("Senior interest", "2028") + cell("Senior principal", "2028"))
    What does the offtaker pay us in 2027? => cell("PPA revenue", "2027") ; thousand
    Capacity payments in 2027? => none
    Contracted share of revenue, 2030 => cell("PPA revenue", "2030") / cell("Total income", "2030") ; percent
    GoO income over the first four years => sum(first(row("Green certificates"), q("four"))) ; thousand
    Cash left for equity after debt service in 2026 => cell("CFADS", "2026") - cell("Senior interest", "2026") - cell("Senior principal", "2026") ; thousand
    What do the landowners get in 2029? => cell("Land lease", "2029") ; thousand
    What do the insurers get in 2029? => none
    Certificates go to zero throughout. Cumulative CFADS? => sum(row("CFADS")) - sum(row("Green certificates")) ; thousand
    What escalator is implied for O&M between 2026 and 2031? => cagr(cell("O&M", "2026"), cell("O&M", "2031")) ; percent
    Capture price per MWh in 2029 => none
    When do spot sales bottom out? => argmin(row("Merchant revenue"))
    EBITDA margin 2027 => (cell("Total income", "2027") - cell("Total opex", "2027")) / cell("Total income", "2027") ; percent
    Scheduled amortisation from 2028 to 2030 => sum(where(row("Senior principal"), between(q("2028"), q("2030")))) ; thousand
    Mezz interest from 2028 to 2030 => none
    Retender O&M at 1,050 in 2030. Total opex? => cell("Total opex", "2030") - cell("O&M", "2030") + q("1,050") ; thousand
    Does CFADS ever drop below 8,300? => any(row("CFADS") < q("8,300"))
    Network fees 2031 => cell("Grid charges", "2031") ; thousand
    Network fees 2032 => none
    How much less interest do we pay in 2031 than in 2026? => cell("Senior interest", "2026") - cell("Senior interest", "2031") ; thousand
    Average DSCR over the six years, total CFADS over total debt service => sum(row("CFADS")) / (sum(row("Senior interest")) + sum(row("Senior principal")))
    Low-irradiance case, all income 6% lower in 2026. CFADS? => cell("CFADS", "2026") - cell("Total income", "2026") * q("6%") ; thousand
    Plant upkeep as a portion of running costs in 2028 => cell("O&M", "2028") / cell("Total opex", "2028") ; percent
    DSRA balance in 2028 => none
    Uncontracted power sales in 2026 => cell("Merchant revenue", "2026") ; thousand
    + % change by 2029 => growth(cell("Merchant revenue", "2026"), cell("Merchant revenue", "2029")) ; percent
    Pre-tax CFADS 2031 => cell("CFADS", "2031") + cell("Tax paid", "2031") ; thousand
- owner: Zephrine Cosmetics marketing finance
  table: |
    Campaign|Channel|Objective|Launched|Budget|Spend|New customers|Attributed sales
    C-51|Paid search|Acquisition|2025-09-01|60,000|64,500|2,150|238,000
    C-52|Paid social|Awareness|2025-09-15|85,000|82,000|1,320|131,000
    C-53|Influencer|Acquisition|2025-10-06|45,000|51,000|1,480|164,000
    C-54|Email|Retention|2025-10-20|8,000|7,200|90|96,000
    C-55|Paid social|Acquisition|2025-11-10|120,000|138,000|4,600|452,000
    C-56|Paid search|Acquisition|2025-11-24|95,000|99,000|3,700|415,000
    C-57|Email|Retention|2025-12-08|10,000|9,400|140|143,000
    C-58|Influencer|Awareness|2026-01-12|70,000|66,000|610|58,000
    C-59|Paid social|Retention|2026-01-26|30,000|27,500|210|88,000
    C-60|Paid search|Awareness|2026-02-09|40,000|41,200|760|79,000
    C-61|Influencer|Acquisition|2026-03-02|55,000|49,000|1,390|157,000
  labels: |
    Campaign => Flight|Activity code|Promo ID ; Agency|Creative
    Channel => Medium|Media type|Platform ; Market|Audience
    Objective => Goal|Funnel stage|Purpose ; Product line|Offer
    Launched => Start date|Went live|On air from ; Ended|Briefed
    Budget => Planned outlay|Allocation|Approved amount ; Sales target|Agency retainer
    Spend => Actual cost|Media outlay|Invested ; Discounts given|Production fee
    New customers => First-time buyers|Acquired shoppers|New-to-file ; Clicks|Repeat buyers
    Attributed sales => Revenue driven|Tracked revenue|Campaign revenue ; Gross profit|Refunds
    Paid search => PPC|SEM|Search ads ; SEO|Display
    Paid social => Social ads|Feed advertising|Sponsored posts ; TV|Podcast
    Influencer => Creators|KOLs|Brand ambassadors ; Affiliates|Sampling
    Email => Newsletters|E-shots|Mailing list ; SMS|Direct mail
    Awareness => Upper funnel|Brand building|Reach ; Clearance|Recruitment of staff
  questions: |
    ROAS on PPC => sum(where(column("Attributed sales"), "Paid search")) / sum(where(column("Spend"), "Paid search"))
    + creators? => sum(where(column("Attributed sales"), "Influencer")) / sum(where(column("Spend"), "Influencer"))
    ROAS on podcasts => none
    First-time buyers from C-55 => cell("C-55", "New customers")
    Impressions from C-55 => none
    CAC, counting acquisition campaigns only => sum(where(column("Spend"), "Acquisition")) / sum(where(column("New customers"), "Acquisition"))
    How many flights overspent? => count(column("Spend") > column("Budget"))
    If only 65% of attributed sales are incremental, what's the true overall return per dollar? => sum(column("Attributed sales")) * q("65%") / sum(column("Spend"))
    Outlay on campaigns launched from November 2025 to January 2026 => sum(where(column("Spend"), between(q("November 2025"), q("January 2026"))))
    Upper-funnel allocation => sum(where(column("Budget"), "Awareness"))
    Which medium acquires the fewest customers per campaign on average? => argmin(mean_by(column("New customers"), "Channel"))
    CPC on C-56 => none
    CPA on C-56 => cell("C-56", "Spend") / cell("C-56", "New customers")
    + LTV to CAC if a customer is worth 110 => q("110") / answer(1)
    Axe awareness altogether. Total spend? => sum(where(column("Spend"), not "Awareness"))
    What was C-59 meant to achieve? => cell("C-59", "Objective")
    Which agency ran C-59? => none
    Revenue driven by newsletters => sum(where(column("Attributed sales"), "Email"))
    Revenue driven by SMS => none
    Any campaign that brought in less than it cost? => any(column("Attributed sales") < column("Spend"))
    Social ad prices inflate 18%. What does total spend become? => sum(column("Spend")) + sum(where(column("Spend"), "Paid social")) * q("18%")
    Q1 2026 launches, total budget => sum(where(column("Budget"), q("Q1 2026")))
    Contribution after marketing on C-53 at a 72% product margin => cell("C-53", "Attributed sales") * q("72%") - cell("C-53", "Spend")
    C-53 sales net of refunds => none
    Most efficient campaign on sales per dollar spent => argmax(column("Attributed sales") / column("Spend"))
    Had C-55 stuck to 120,000, would we be within the overall budget? => sum(column("Spend")) - cell("C-55", "Spend") + q("120,000") <= sum(column("Budget"))
    Launch month that drove the most revenue => argmax(sum_by(column("Attributed sales"), monthly("Launched")))
    When did C-58 go on air? => cell("C-58", "Launched")
    Budget utilisation overall => sum(column("Spend")) / sum(column("Budget")) ; percent
    + for retention => sum(where(column("Spend"), "Retention")) / sum(where(column("Budget"), "Retention")) ; percent
