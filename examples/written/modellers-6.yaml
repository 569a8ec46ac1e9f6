- owner: Selwick Journals publishing finance
  implied: ["Total revenue", "Total costs", "Operating profit"]
  table: |
    £000|2021|2022|2023|2024|2025
    Library subscriptions|21,400|21,100|20,500|19,600|18,800
    Author charges|3,200|4,500|6,100|8,000|10,300
    Reprints|1,300|1,200|1,000|900|700
    Conferences|600|1,900|2,400|2,700|2,900
    Total revenue|26,500|28,700|30,000|31,200|32,700
    Editorial|7,100|7,700|8,400|9,200|9,900
    Typesetting|2,000|2,300|2,600|2,900|3,300
    Print and postage|2,400|2,300|2,000|1,600|1,200
    Platform|1,800|2,100|2,500|2,900|3,100
    Society royalties|4,200|4,500|4,700|4,800|5,000
    Total costs|17,500|18,900|20,200|21,400|22,500
    Operating profit|9,000|9,800|9,800|9,800|10,200
  labels: |
    Library subscriptions => Institutional subs|Paywall income|Site licences ; Personal subscriptions|Pay-per-view
    Author charges => APCs|Open access fees|Pay-to-publish income ; Articles published|Waivers
    Reprints => Offprints|Article copies sold|Bulk reprint sales ; Advertising|Book sales
    Conferences => Events|Congress income|Meetings revenue ; Training courses|Data licensing
    Editorial => Editors and peer review|Content staff|Journal office ; Sales team|Legal
    Typesetting => Composition|Page make-up|Prepress ; Translation|Plagiarism checks
    Print and postage => Hard-copy costs|Printing and mailing|Physical distribution ; Warehousing|Office rent
    Platform => Online hosting|Digital delivery|Website costs ; Marketing|Archiving fees
    Society royalties => Partner share|Paid to learned societies|Owner royalties ; Author advances|Agent commission
    Operating profit => EBIT|Trading profit|Operating surplus ; Net income|Cash generated
  questions: |
    APC revenue 2024 => cell("Author charges", "2024") ; thousand
    + OA share of the total => answer(1) / cell("Total revenue", "2024") ; percent
    Average APC per article 2024 => none
    Constant annual rate of change in institutional subs, 2021 to 2025 => cagr(cell("Library subscriptions", "2021"), cell("Library subscriptions", "2025")) ; percent
    Go online-only in 2025, no revenue lost. EBIT? => cell("Operating profit", "2025") + cell("Print and postage", "2025") ; thousand
    What did the learned societies get in 2023? => cell("Society royalties", "2023") ; thousand
    What did the subscription agents get in 2023? => none
    Revenue net of partner royalties, 2025 => cell("Total revenue", "2025") - cell("Society royalties", "2025") ; thousand
    Has OA growth offset the subs decline between 2021 and 2025? => cell("Author charges", "2025") - cell("Author charges", "2021") >= cell("Library subscriptions", "2021") - cell("Library subscriptions", "2025")
    Events income in the last three years => sum(last(row("Conferences"), q("three"))) ; thousand
    Advertising income in the last three years => none
    Libraries cancel 12% in 2025, costs flat. Margin? => (cell("Operating profit", "2025") - cell("Library subscriptions", "2025") * q("12%")) / (cell("Total revenue", "2025") - cell("Library subscriptions", "2025") * q("12%")) ; percent
    Composition costs 2022 => cell("Typesetting", "2022") ; thousand
    Translation costs 2022 => none
    Underlying growth in 2022, excluding events => growth(cell("Total revenue", "2021") - cell("Conferences", "2021"), cell("Total revenue", "2022") - cell("Conferences", "2022")) ; percent
    Automate typesetting and save 40% each year. Five-year profit? => sum(row("Operating profit")) + sum(row("Typesetting")) * q("40%") ; thousand
    Year with the thinnest operating margin => argmin(row("Operating profit") / row("Total revenue"))
    Online hosting 2025 => cell("Platform", "2025") ; thousand
    + how much more than hard-copy costs? => answer(1) - cell("Print and postage", "2025") ; thousand
    Renewal rate 2025 => none
    Incremental margin 2024 to 2025 => (cell("Operating profit", "2025") - cell("Operating profit", "2024")) / (cell("Total revenue", "2025") - cell("Total revenue", "2024")) ; percent
    Offprint sales before 2024 => sum(where(row("Reprints"), before(q("2024")))) ; thousand
    Editors and peer review as a share of 2023 costs => cell("Editorial", "2023") / cell("Total costs", "2023") ; percent
    Royalties reset to 20% of revenue in 2025. Total costs? => cell("Total costs", "2025") - cell("Society royalties", "2025") + cell("Total revenue", "2025") * q("20%") ; thousand
    Paywall income in 2022 => cell("Library subscriptions", "2022") ; thousand
    Paywall income in 2027 => none
    Rule of 40 score for 2025, growth plus operating margin => growth(cell("Total revenue", "2024"), cell("Total revenue", "2025")) + cell("Operating profit", "2025") / cell("Total revenue", "2025") ; percent
    Cost of each pound of revenue in 2021 => cell("Total costs", "2021") / cell("Total revenue", "2021")
    + now, in 2025? => cell("Total costs", "2025") / cell("Total revenue", "2025")
    When did author fees step up most? => argmax(steps(row("Author charges")))
- owner: Ravelin Coatings corporate development, trading comps
  table: |
    Peer|Subsector|Listing|Market cap ($m)|Net debt ($m)|Sales ($m)|EBITDA ($m)|Beta
    Peer A|Decorative|US|4,200|900|2,600|425|1.05
    Peer B|Industrial|Europe|1,850|620|1,900|260|1.25
    Peer C|Marine|Asia|760|-80|640|88|0.90
    Peer D|Industrial|US|3,100|1,450|2,750|440|1.35
    Peer E|Decorative|Asia|5,600|-300|1,800|330|0.80
    Peer F|Automotive|Europe|1,200|780|1,550|215|1.50
    Peer G|Marine|Europe|940|210|820|115|1.10
    Peer H|Automotive|US|2,700|1,300|2,200|385|1.40
    Peer J|Decorative|Europe|2,050|350|1,700|245|0.95
    Peer K|Industrial|Asia|680|120|790|92|1.15
  labels: |
    Peer => Comp|Comparable|Company ; Ticker|Analyst
    Subsector => End market|Segment|Niche ; Credit rating|Index
    Listing => Region|Quoted in|Home market ; Reporting currency|Year end
    Market cap ($m) => Equity value|Capitalisation|Market value of shares ; Book equity|Share price
    Net debt ($m) => Net borrowings|Debt less cash|Net financial position ; Pension deficit|Minorities
    Sales ($m) => Revenue|Turnover|Top line ; Order book|Capex
    EBITDA ($m) => Operating earnings pre D&A|OIBDA|Cash operating profit ; Net income|Free cash flow
    Beta => Market sensitivity|Systematic risk|Equity beta ; Volatility|Dividend yield
    Decorative => Architectural|House paint|Deco ; Adhesives|Inks
    Marine => Ship coatings|Hull paint|Maritime ; Aerospace|Packaging
    Automotive => Car paint|Vehicle coatings|Auto ; Wood finishes|Pigments
  questions: |
    EV of Peer D => cell("Peer D", "Market cap ($m)") + cell("Peer D", "Net debt ($m)") ; million
    + x EBITDA => answer(1) / cell("Peer D", "EBITDA ($m)")
    + apply that to our 64 => answer(1) * q("64") ; million
    P/E of Peer D => none
    Aggregate EV/EBITDA for the architectural names => (sum(where(column("Market cap ($m)"), "Decorative")) + sum(where(column("Net debt ($m)"), "Decorative"))) / sum(where(column("EBITDA ($m)"), "Decorative"))
    Aggregate EV/EBITDA for the adhesives names => none
    Median systematic risk => median(column("Beta"))
    + cost of equity at 4.2% risk-free and a 5.5% ERP => q("4.2%") + answer(1) * q("5.5%") ; percent
    Median dividend yield => none
    Who's sitting on net cash? => labels(column("Net debt ($m)") < 0)
    Most levered comp on debt to EBITDA => argmax(column("Net debt ($m)") / column("EBITDA ($m)"))
    Equity value of Peer G => cell("Peer G", "Market cap ($m)") ; million
    Book value of Peer G => none
    Take Peer G out at a 30% premium. EV? => cell("Peer G", "Market cap ($m)") * (1 + q("30%")) + cell("Peer G", "Net debt ($m)") ; million
    Unlever Peer F's beta at 25% tax => cell("Peer F", "Beta") / (1 + (1 - q("25%")) * cell("Peer F", "Net debt ($m)") / cell("Peer F", "Market cap ($m)"))
    Riskiest end market by mean beta => argmax(mean_by(column("Beta"), "Subsector"))
    Combined turnover of the hull paint makers => sum(where(column("Sales ($m)"), "Marine")) ; million
    Combined capex of the hull paint makers => none
    Drop Asia from the set. Pooled margin? => sum(where(column("EBITDA ($m)"), not "Asia")) / sum(where(column("Sales ($m)"), not "Asia")) ; percent
    Where is Peer H quoted? => cell("Peer H", "Listing")
    How many comps have margins above 15%? => count(column("EBITDA ($m)") / column("Sales ($m)") > q("15%"))
    Peer B's earnings fall 20%. Leverage? => cell("Peer B", "Net debt ($m)") / (cell("Peer B", "EBITDA ($m)") * (1 - q("20%")))
    Peer B's revenue growth => none
    Debt weight in Peer A's capital structure => cell("Peer A", "Net debt ($m)") / (cell("Peer A", "Net debt ($m)") + cell("Peer A", "Market cap ($m)")) ; percent
    Second biggest by capitalisation => arglarge(column("Market cap ($m)"), q("Second"))
    Car paint borrowings, net => sum(where(column("Net debt ($m)"), "Automotive")) ; million
    If European shares de-rate 10%, total market cap of the set? => sum(column("Market cap ($m)")) - sum(where(column("Market cap ($m)"), "Europe")) * q("10%") ; million
    Any US name with beta under 1? => any(where(column("Beta"), "US") < q("1"))
    Price-to-sales for Peer E => cell("Peer E", "Market cap ($m)") / cell("Peer E", "Sales ($m)")
    What niche is Peer K in? => cell("Peer K", "Subsector")
- owner: Ombrey Data Centres capacity finance
  implied: ["Revenue", "EBITDA"]
  table: |
    Driver|Q2 2025|Q3 2025|Q4 2025|Q1 2026|Q2 2026
    Built capacity (MW)|36|36|44|44|52
    Leased capacity (MW)|29|31|34|38|41
    Colocation ($)|11,300,000|12,200,000|13,500,000|15,200,000|16,600,000
    Interconnection ($)|1,400,000|1,500,000|1,650,000|1,800,000|1,950,000
    Power recharged ($)|3,800,000|4,500,000|4,450,000|4,900,000|5,550,000
    Revenue ($)|16,500,000|18,200,000|19,600,000|21,900,000|24,100,000
    Electricity ($)|4,600,000|5,500,000|5,200,000|5,700,000|6,500,000
    Site staff ($)|1,900,000|1,950,000|2,250,000|2,300,000|2,600,000
    Repairs ($)|800,000|950,000|850,000|1,100,000|1,000,000
    Ground rent ($)|1,200,000|1,200,000|1,500,000|1,500,000|1,800,000
    EBITDA ($)|8,000,000|8,600,000|9,800,000|11,300,000|12,200,000
  labels: |
    Built capacity (MW) => Installed megawatts|Commissioned IT load|Fitted-out power ; Planned capacity|Floor space
    Leased capacity (MW) => Contracted megawatts|Sold load|Let capacity ; Racks|Metered draw
    Colocation ($) => Colo|Rack and cage rent|Space and power fees ; Managed cloud|Installation fees
    Interconnection ($) => Cross-connects|Peering revenue|Connectivity income ; Remote hands|Hardware resale
    Power recharged ($) => Energy pass-through|Utility recoveries|Power billed on ; Grid incentives|Heat sales
    Electricity ($) => Utility bill|Power purchased|Energy cost ; Water|Generator diesel
    Site staff ($) => Facility payroll|On-site team|Operations labour ; Sales commissions|Corporate staff
    Repairs ($) => R&M|Upkeep|Maintenance ; Build capex|Insurance
    Ground rent ($) => Land lease|Site rent|Head lease ; Property tax|Interest
    EBITDA ($) => Operating earnings pre D&A|Site profit|OIBDA ; AFFO|Net income
  questions: |
    Utilisation Q1 2026 => cell("Leased capacity (MW)", "Q1 2026") / cell("Built capacity (MW)", "Q1 2026") ; percent
    PUE Q1 2026 => none
    Cross-connect revenue Q4 2025 => cell("Interconnection ($)", "Q4 2025")
    + a quarter earlier => cell("Interconnection ($)", "Q3 2025")
    Remote hands revenue Q4 2025 => none
    EBITDA margin ex pass-through revenue, Q2 2026 => cell("EBITDA ($)", "Q2 2026") / (cell("Revenue ($)", "Q2 2026") - cell("Power recharged ($)", "Q2 2026")) ; percent
    Colo per leased kW per month in Q2 2026 => cell("Colocation ($)", "Q2 2026") / (cell("Leased capacity (MW)", "Q2 2026") * 1000) / 3
    Tariffs spike 25% in Q3 2025 and recharges don't move. EBITDA? => cell("EBITDA ($)", "Q3 2025") - cell("Electricity ($)", "Q3 2025") * q("25%")
    LTM EBITDA => sum(last(row("EBITDA ($)"), 4))
    LTM AFFO => none
    Unrecovered power in Q3 2025 => cell("Electricity ($)", "Q3 2025") - cell("Power recharged ($)", "Q3 2025")
    Vacant MW at Q2 2026 => cell("Built capacity (MW)", "Q2 2026") - cell("Leased capacity (MW)", "Q2 2026")
    MW under construction at Q2 2026 => none
    Lease Q2 2026 up to 48 MW at the same colo yield. Colo revenue? => cell("Colocation ($)", "Q2 2026") / cell("Leased capacity (MW)", "Q2 2026") * q("48")
    R&M from Q3 2025 to Q1 2026 => sum(where(row("Repairs ($)"), between(q("Q3 2025"), q("Q1 2026"))))
    Build capex from Q3 2025 to Q1 2026 => none
    Best quarter for net absorption of MW => argmax(steps(row("Leased capacity (MW)")))
    Buy the freeholds, so no land lease in any quarter. Cumulative EBITDA? => sum(row("EBITDA ($)")) + sum(row("Ground rent ($)"))
    Utility bill for 2026 so far => sum(where(row("Electricity ($)"), q("2026")))
    Water bill for 2026 so far => none
    YoY revenue growth at Q2 2026 => growth(cell("Revenue ($)", "Q2 2025"), cell("Revenue ($)", "Q2 2026")) ; percent
    Commissioned IT load in Q4 2025 => cell("Built capacity (MW)", "Q4 2025")
    Connectivity's share of Q1 2026 revenue => cell("Interconnection ($)", "Q1 2026") / cell("Revenue ($)", "Q1 2026") ; percent
    Does peering income cover the on-site team in Q2 2026? => cell("Interconnection ($)", "Q2 2026") >= cell("Site staff ($)", "Q2 2026")
    Facility payroll Q2 2025 => cell("Site staff ($)", "Q2 2025")
    LQA EBITDA => cell("EBITDA ($)", "Q2 2026") * 4
    + yield on a 520,000,000 build cost => answer(1) / q("520,000,000") ; percent
    A tenant paying 900,000 a quarter walks in Q1 2026. Revenue? => cell("Revenue ($)", "Q1 2026") - q("900,000")
    How much less did upkeep cost in Q4 2025 than Q3 2025? => cell("Repairs ($)", "Q3 2025") - cell("Repairs ($)", "Q4 2025")
- owner: Caddow Aerostructures forecast risks and opportunities
  table: |
    Ref|Kind|Programme|Driver|Decision date|State|Impact (£)|Likelihood
    RO-01|Risk|Narrowbody|Volume|2026-01-20|Open|1,400,000|40%
    RO-02|Opportunity|Defence|Price|2026-02-10|Open|650,000|60%
    RO-03|Risk|Widebody|Materials|2026-02-27|Mitigated|900,000|10%
    RO-04|Risk|Business jet|Labour|2026-03-18|Open|380,000|70%
    RO-05|Opportunity|Narrowbody|Materials|2026-04-07|Banked|520,000|100%
    RO-06|Risk|Defence|Volume|2026-05-12|Escalated|2,100,000|35%
    RO-07|Opportunity|Widebody|Volume|2026-06-02|Open|1,150,000|25%
    RO-08|Risk|Narrowbody|Currency|2026-07-14|Open|760,000|50%
    RO-09|Opportunity|Business jet|Price|2026-08-25|Open|290,000|80%
    RO-10|Risk|Widebody|Labour|2026-09-15|Escalated|610,000|65%
    RO-11|Opportunity|Defence|Currency|2026-10-20|Banked|340,000|100%
    RO-12|Risk|Narrowbody|Materials|2026-11-10|Mitigated|480,000|15%
  labels: |
    Ref => Item no.|Log ID|R&O number ; Owner|Work order
    Kind => Direction|Risk or opp|Nature ; Severity|Source
    Programme => Platform|Aircraft type|Product line ; Site|Customer
    Driver => Cause|Root factor|Lever ; Mitigation|Account
    Decision date => Crystallises on|Trigger date|Known by ; Raised on|Last reviewed
    State => Status|Standing|Progress ; Priority|Audit flag
    Impact (£) => Gross value|EBIT effect|Size ; Mitigation cost|Provision held
    Likelihood => Probability|Chance|Odds ; Completion|Margin
    Risk => Downside|Threat|Headwind ; Issue|Assumption
    Opportunity => Upside|Tailwind|Opp ; Action|Dependency
    Narrowbody => Single aisle|Short-haul jets|NB ; Helicopter|Space
    Defence => Military|Fighter work|Armed forces ; Aftermarket|Drones
    Currency => FX|Exchange rates|Forex ; Interest rates|Tariffs
  questions: |
    Gross downside => sum(where(column("Impact (£)"), "Risk"))
    + factored => sum(where(column("Impact (£)") * column("Likelihood"), "Risk"))
    Net weighted R&O, opps less risks => sum(where(column("Impact (£)") * column("Likelihood"), "Opportunity")) - sum(where(column("Impact (£)") * column("Likelihood"), "Risk"))
    + overlay that on a base EBIT of 18,500,000 => q("18,500,000") + answer(1)
    FX headwinds, unweighted => sum(where(column("Impact (£)"), "Risk", "Currency"))
    Tariff headwinds, unweighted => none
    Chance of RO-06 happening => cell("RO-06", "Likelihood") ; percent
    Provision held against RO-06 => none
    If RO-06 goes to 75%, by how much does its expected loss rise? => cell("RO-06", "Impact (£)") * (q("75%") - cell("RO-06", "Likelihood"))
    Risks crystallising in Q1, gross => sum(where(column("Impact (£)"), "Risk", q("Q1")))
    Military upside, gross => sum(where(column("Impact (£)"), "Opportunity", "Defence"))
    Helicopter upside, gross => none
    How many threats are more likely than not? => count(where(rows(), "Risk", column("Likelihood") > 1 / 2))
    Largest item on expected value => argmax(column("Impact (£)") * column("Likelihood"))
    Remove the mitigated ones. Gross risk remaining? => sum(where(column("Impact (£)"), "Risk", not "Mitigated"))
    What did the mitigations cost? => none
    What's behind RO-10? => cell("RO-10", "Driver")
    Who owns RO-10? => none
    Opportunity cover, gross opps over gross risks => sum(where(column("Impact (£)"), "Opportunity")) / sum(where(column("Impact (£)"), "Risk"))
    Which platform has the biggest items on average? => argmax(mean_by(column("Impact (£)"), "Programme"))
    Items to be decided from April to September, count => count(where(rows(), between(q("April"), q("September"))))
    Say labour impacts escalate 20%. Gross risk total? => sum(where(column("Impact (£)"), "Risk")) + sum(where(column("Impact (£)"), "Risk", "Labour")) * q("20%")
    When will we know on RO-07? => cell("RO-07", "Decision date")
    When was RO-07 first raised? => none
    Single-aisle share of gross risk => sum(where(column("Impact (£)"), "Risk", "Narrowbody")) / sum(where(column("Impact (£)"), "Risk")) ; percent
    Would a 2,500,000 contingency cover the factored risks? => q("2,500,000") >= sum(where(column("Impact (£)") * column("Likelihood"), "Risk"))
    Tailwinds already in the bag => sum(where(column("Impact (£)"), "Opportunity", "Banked"))
    + still to play for? => sum(where(column("Impact (£)"), "Opportunity", "Open"))
    Gross opps dated after June => sum(where(column("Impact (£)"), "Opportunity", after(q("June"))))
    Resize RO-01 to 2,000,000: its weighted value? => q("2,000,000") * cell("RO-01", "Likelihood")
    Value-weighted probability of the risks => sum(where(column("Impact (£)") * column("Likelihood"), "Risk")) / sum(where(column("Impact (£)"), "Risk")) ; percent
- owner: Jessop Vale Laundries buyout model
  implied: ["Total debt", "Net debt"]
  table: |
    €m|2025|2026|2027|2028|2029|2030
    Sales|120|128|137|146|155|163
    EBITDA|24|26|29|32|35|37
    Linen purchases|9|10|10|11|12|12
    Cash interest|9.0|8.6|8.0|7.2|6.2|5.0
    Monitoring fee|0.5|0.5|0.5|0.6|0.6|0.6
    Senior loan|96|91|84|75|63|49
    PIK note|20|22|25|28|31|35
    Vendor loan|10|10|10|5|5|0
    Total debt|126|123|119|108|99|84
    Cash|4|5|6|6|8|10
    Net debt|122|118|113|102|91|74
  labels: |
    Sales => Revenue|Turnover|Top line ; Kilos washed|Contract backlog
    EBITDA => Covenant earnings|Operating profit pre D&A|OIBDA ; Net income|EBIT
    Linen purchases => Textile capex|New sheets and towels|Rental stock investment ; Machinery capex|Detergent
    Cash interest => Interest paid|Cash-pay coupon|Finance cost paid ; Arrangement fees|Cash tax
    Monitoring fee => Sponsor fee|PE management charge|Investor oversight fee ; Audit fee|Exit fee
    Senior loan => TLB|First lien|Bank term debt ; Revolver|Second lien
    PIK note => Roll-up paper|Payment-in-kind debt|Accreting note ; Preference shares|Warrants
    Vendor loan => Seller note|Seller financing|VLN ; Earn-out|Trade payables
    Total debt => Gross debt|All borrowings|Debt stack ; Total liabilities|Leases
    Cash => Bank balance|Cash on balance sheet|Liquid funds ; Escrow|Receivables
  questions: |
    Net leverage at 2025 => cell("Net debt", "2025") / cell("EBITDA", "2025")
    + through the senior only, gross => cell("Senior loan", "2025") / cell("EBITDA", "2025")
    Management's sweet equity in 2030 => none
    TLB balance 2028 => cell("Senior loan", "2028") ; million
    RCF balance 2028 => none
    EBITDA misses by 15% in 2027, debt unchanged. Net leverage? => cell("Net debt", "2027") / (cell("EBITDA", "2027") * (1 - q("15%")))
    What rate is the roll-up paper accreting at per year, 2025 to 2030? => cagr(cell("PIK note", "2025"), cell("PIK note", "2030")) ; percent
    What does the sponsor charge over the whole hold? => sum(row("Monitoring fee")) ; million
    What do the auditors charge over the whole hold? => none
    Interest cover after textile capex, 2026 => (cell("EBITDA", "2026") - cell("Linen purchases", "2026")) / cell("Cash interest", "2026")
    Seller note outstanding in 2027 => cell("Vendor loan", "2027") ; million
    Earn-out outstanding in 2027 => none
    Dividend recap adds 30 of senior in 2028, all paid out. Net debt? => cell("Net debt", "2028") + q("30") ; million
    Coupon paid in cash, first three years => sum(first(row("Cash interest"), q("three"))) ; million
    Cash tax, first three years => none
    Total deleveraging in net debt from 2025 to 2030 => cell("Net debt", "2025") - cell("Net debt", "2030") ; million
    Convert the PIK to equity in 2029: gross debt? => cell("Total debt", "2029") - cell("PIK note", "2029") ; million
    Year of the largest first-lien paydown => argmin(steps(row("Senior loan")))
    New sheets and towels in 2029 => cell("Linen purchases", "2029") ; million
    + over sales => answer(1) / cell("Sales", "2029") ; percent
    Junior paper, PIK plus vendor, as a share of the 2027 stack => (cell("PIK note", "2027") + cell("Vendor loan", "2027")) / cell("Total debt", "2027") ; percent
    Turnover 2031 => none
    Turnover from 2027 to 2029 => sum(where(row("Sales"), between(q("2027"), q("2029")))) ; million
    Margin expansion between 2025 and 2030 => cell("EBITDA", "2030") / cell("Sales", "2030") - cell("EBITDA", "2025") / cell("Sales", "2025") ; percent
    Interest 10% dearer every year: extra cost over the plan? => sum(row("Cash interest")) * q("10%") ; million
    Liquid funds in 2026 => cell("Cash", "2026") ; million
- owner: Yarrowby Auto Parts inventory finance
  table: |
    Part|Group|Warehouse|Movement|Last sale|On hand|Annual demand|Unit cost ($)
    AP-100|Brakes|Reno|Fast|2026-02-26|8,400|61,000|14.50
    AP-115|Filters|Tulsa|Fast|2026-02-27|22,000|190,000|3.20
    AP-130|Lighting|Reno|Slow|2025-11-12|3,900|2,600|41.00
    AP-145|Suspension|Akron|Steady|2026-02-10|2,700|8,900|58.00
    AP-160|Brakes|Akron|Slow|2025-12-03|5,100|3,400|22.00
    AP-175|Batteries|Tulsa|Fast|2026-02-25|4,300|38,000|67.00
    AP-190|Lighting|Tulsa|Obsolete|2025-03-19|1,800|40|35.00
    AP-205|Filters|Akron|Steady|2026-01-29|9,600|31,000|5.10
    AP-220|Suspension|Reno|Obsolete|2025-06-24|640|25|112.00
    AP-235|Batteries|Akron|Steady|2026-02-17|1,500|6,200|94.00
    AP-250|Brakes|Tulsa|Steady|2026-01-15|3,300|12,500|31.00
  labels: |
    Part => SKU|Item no.|Stock code ; Supplier|Bin
    Group => Product family|Category|Line ; Vehicle make|Brand
    Warehouse => DC|Stocking location|Depot ; Store|Port
    Movement => Velocity|Turn class|Stock status ; Condition|Hazard class
    Last sale => Last sold|Most recent issue|Last shipped ; Last counted|Next delivery
    On hand => SOH|Units in stock|Quantity held ; On order|Reorder point
    Annual demand => Yearly usage|Units sold per year|Annual offtake ; Returns|Minimum order
    Unit cost ($) => Cost each|Carrying value per unit|Standard cost ; Selling price|Salvage value
    Brakes => Pads and discs|Braking|Brake parts ; Clutches|Exhausts
    Lighting => Lamps|Headlights and bulbs|Lights ; Mirrors|Wipers
    Suspension => Shocks and struts|Dampers and springs|Ride control ; Tyres|Radiators
    Obsolete => Dead stock|Discontinued|Non-moving ; Damaged|Consigned
  questions: |
    Inventory at cost => sum(column("On hand") * column("Unit cost ($)"))
    + annual holding cost at 22% => answer(1) * q("22%")
    Inventory at selling price => none
    Turns overall => sum(column("Annual demand") * column("Unit cost ($)")) / sum(column("On hand") * column("Unit cost ($)"))
    + in days => 365 / answer(1)
    Value of dead stock => sum(where(column("On hand") * column("Unit cost ($)"), "Obsolete"))
    Value of damaged stock => none
    E&O reserve with obsolete in full and slow at 40% => sum(where(column("On hand") * column("Unit cost ($)"), "Obsolete")) + sum(where(column("On hand") * column("Unit cost ($)"), "Slow")) * q("40%")
    Weeks of cover on AP-145 => cell("AP-145", "On hand") / cell("AP-145", "Annual demand") * 52
    Lead time on AP-145 => none
    How many SKUs hold more than a year's supply? => count(column("On hand") > column("Annual demand"))
    SOH for pads and discs => sum(where(column("On hand"), "Brakes"))
    On order for pads and discs => none
    Cut Akron's stock by 15%. Cash freed? => sum(where(column("On hand") * column("Unit cost ($)"), "Akron")) * q("15%")
    Stock value that last sold before 2026 => sum(where(column("On hand") * column("Unit cost ($)"), before(q("2026"))))
    Which DC holds AP-190? => cell("AP-190", "Warehouse")
    Which family moves slowest on average yearly usage? => argmin(mean_by(column("Annual demand"), "Group"))
    GMROI on batteries => none
    Annual COGS on batteries => sum(where(column("Annual demand") * column("Unit cost ($)"), "Batteries"))
    + if lead prices add 8%? => answer(1) * (1 + q("8%"))
    Job off AP-220 at 30 each. Loss against cost? => (cell("AP-220", "Unit cost ($)") - q("30")) * cell("AP-220", "On hand")
    Where's the most cash tied up, which part? => argmax(column("On hand") * column("Unit cost ($)"))
    Yearly usage of shocks and struts => sum(where(column("Annual demand"), "Suspension"))
    Yearly usage of wipers => none
    DIO for Tulsa, excluding obsolete lines => sum(where(column("On hand") * column("Unit cost ($)"), "Tulsa", not "Obsolete")) / sum(where(column("Annual demand") * column("Unit cost ($)"), "Tulsa", not "Obsolete")) * 365
    When did AP-130 last move? => cell("AP-130", "Last sale")
    Parts last sold from November 2025 to January 2026, count => count(where(rows(), between(q("November 2025"), q("January 2026"))))
    Bring AP-160 down to 1,000 units. Total units held? => sum(column("On hand")) - cell("AP-160", "On hand") + q("1,000")
    Any fast mover costing over 50 apiece? => any(where(column("Unit cost ($)"), "Fast") > q("50"))
    Lines that last shipped in February 2026 => labels(where(rows(), q("February 2026")))
- owner: Kinloch Reach Distillers group reporting
  implied: ["Net revenue", "Gross profit", "Brand contribution"]
  table: |
    £000|Europe|Americas|Asia|Duty free
    Gross revenue|38,000|26,500|19,000|7,200
    Excise|14,500|4,200|3,800|0
    Distributor discounts|3,500|3,300|1,700|1,200
    Net revenue|20,000|19,000|13,500|6,000
    Liquid|4,600|3,900|2,500|1,200
    Glass and closures|2,900|2,400|1,600|900
    Shipping|700|1,500|1,100|300
    Gross profit|11,800|11,200|8,300|3,600
    Advertising and promotion|3,200|4,100|2,900|700
    Local overhead|2,100|2,600|1,700|400
    Brand contribution|6,500|4,500|3,700|2,500
  labels: |
    Gross revenue => Duty-inclusive sales|Invoiced sales|Gross sales ; Cases shipped|Depletions
    Excise => Alcohol duty|Spirits tax|Liquor duty ; Corporation tax|VAT
    Distributor discounts => Trade allowances|Importer rebates|Customer discounts ; Bad debts|Breakages
    Net revenue => NSV|Net sales|Sales after duty and discounts ; Net profit|Cask sales
    Liquid => Spirit cost|Whisky in the bottle|Matured spirit ; Evaporation loss|Cask purchases
    Glass and closures => Dry goods|Bottles and corks|Packaging ; Recycling levy|Bottling labour
    Shipping => Freight|Logistics|Carriage ; Bonded storage|Insurance
    Advertising and promotion => A&P|Brand investment|Marketing ; Visitor centre|Legal fees
    Local overhead => In-market structure|Regional office costs|Market SG&A ; Head office|Interest
    Brand contribution => Market profit|Regional contribution|Segment result ; Group EBIT|Cash flow
    Duty free => Travel retail|GTR|Airports ; E-commerce|Africa
    Americas => North and South America|Western hemisphere|US and LatAm ; Middle East|Australia
  questions: |
    NSV in GTR => cell("Net revenue", "Duty free") ; thousand
    NSV in Africa => none
    A&P reinvestment rate for the Americas => cell("Advertising and promotion", "Americas") / cell("Net revenue", "Americas") ; percent
    + group => sum(row("Advertising and promotion")) / sum(row("Net revenue")) ; percent
    Spirits tax in Europe => cell("Excise", "Europe") ; thousand
    VAT in Europe => none
    A 10% tariff on Americas net revenue, fully absorbed. Contribution there? => cell("Brand contribution", "Americas") - cell("Net revenue", "Americas") * q("10%") ; thousand
    CAAP for Asia, gross profit after A&P => cell("Gross profit", "Asia") - cell("Advertising and promotion", "Asia") ; thousand
    Dry goods, all regions => sum(row("Glass and closures")) ; thousand
    + if they rise 11%, group gross profit? => sum(row("Gross profit")) - answer(1) * q("11%") ; thousand
    Net revenue per case in Asia => none
    Richest market on contribution margin => argmax(row("Brand contribution") / row("Net revenue"))
    Freight to Asia => cell("Shipping", "Asia") ; thousand
    Bonded storage for Asia => none
    Discounts as % of duty-exclusive sales, Europe => cell("Distributor discounts", "Europe") / (cell("Gross revenue", "Europe") - cell("Excise", "Europe")) ; percent
    Lose travel retail altogether: total contribution? => sum(row("Brand contribution")) - cell("Brand contribution", "Duty free") ; thousand
    Europe's weight in group NSV => cell("Net revenue", "Europe") / sum(row("Net revenue")) ; percent
    What does the whisky itself cost for the Americas? => cell("Liquid", "Americas") ; thousand
    Angel's share for the year => none
    Is Asia's gross margin better than Europe's? => cell("Gross profit", "Asia") / cell("Net revenue", "Asia") > cell("Gross profit", "Europe") / cell("Net revenue", "Europe")
    Group profit after 5,400 of central costs => sum(row("Brand contribution")) - q("5,400") ; thousand
    Take Asia A&P to 3,600 with no sales response. Contribution? => cell("Brand contribution", "Asia") + cell("Advertising and promotion", "Asia") - q("3,600") ; thousand
    In-market structure cost, Europe => cell("Local overhead", "Europe") ; thousand
    + Americas => cell("Local overhead", "Americas") ; thousand
    Organic growth in the Americas => none
    How far does the Americas trail Europe on contribution? => cell("Brand contribution", "Europe") - cell("Brand contribution", "Americas") ; thousand
    Third largest market by gross profit => arglarge(row("Gross profit"), q("Third"))
    Europe duty goes up 3.6% and we eat it. Net revenue? => cell("Net revenue", "Europe") - cell("Excise", "Europe") * q("3.6%") ; thousand
    COGS for duty free, freight included => cell("Liquid", "Duty free") + cell("Glass and closures", "Duty free") + cell("Shipping", "Duty free") ; thousand
    Tax take out of each pound invoiced, group-wide => sum(row("Excise")) / sum(row("Gross revenue")) ; percent
- owner: Embry Contact Services bid modelling
  table: |
    Account|Industry|Delivery site|Billing|Expires|Agents|Annual revenue|Annual direct cost
    AC-01|Telecoms|Manila|Per hour|2026-06-30|420|9,660,000|6,720,000
    AC-02|Banking|Belfast|Per seat|2027-03-31|180|8,280,000|6,480,000
    AC-03|Retail|Durban|Per call|2026-01-31|150|3,450,000|2,850,000
    AC-04|Travel|Manila|Per call|2026-10-31|110|2,310,000|1,830,000
    AC-05|Energy|Belfast|Per hour|2026-12-31|240|9,840,000|8,880,000
    AC-06|Banking|Durban|Per seat|2028-05-31|95|2,760,000|1,810,000
    AC-07|Retail|Belfast|Per call|2027-01-31|70|2,450,000|2,590,000
    AC-08|Telecoms|Durban|Per hour|2027-09-30|310|7,750,000|5,580,000
    AC-09|Travel|Belfast|Per seat|2028-02-29|55|2,420,000|1,980,000
    AC-10|Energy|Manila|Per hour|2027-06-30|130|2,990,000|2,020,000
  labels: |
    Account => Client code|Contract|Programme ; Account director|Queue
    Industry => Vertical|Client sector|Market ; Language|Channel
    Delivery site => Centre|Served from|Location ; Client HQ|Backup site
    Billing => Charging model|Pricing unit|Commercial basis ; Invoice currency|Payment terms
    Expires => Contract end|Up for renewal|Term date ; Signed|Price review
    Agents => FTE|Advisors|Frontline heads ; Team leaders|Calls handled
    Annual revenue => ACV|Yearly billings|Fees p.a. ; Service credits|Transition fee
    Annual direct cost => Cost to serve|Delivery cost|COGS ; Allocated overhead|Bid cost
    Telecoms => Telco|Phone and broadband|Mobile operators ; Media|Healthcare
    Banking => Financial services|Banks|Lenders ; Government|Automotive
    Energy => Utilities|Power and gas|Energy suppliers ; Logistics|Gaming
    Per call => Transactional|By contact|Unit priced ; Outcome based|Per minute
  questions: |
    GM% on AC-05 => 1 - cell("AC-05", "Annual direct cost") / cell("AC-05", "Annual revenue") ; percent
    + price needed for 20% => cell("AC-05", "Annual direct cost") / (1 - q("20%"))
    + uplift on today's => answer(1) / cell("AC-05", "Annual revenue") - 1 ; percent
    Telco billings => sum(where(column("Annual revenue"), "Telecoms"))
    Healthcare billings => none
    Revenue per FTE in Manila => sum(where(column("Annual revenue"), "Manila")) / sum(where(column("Agents"), "Manila"))
    Agent attrition in Manila => none
    Revenue up for renewal in 2026 => sum(where(column("Annual revenue"), q("2026")))
    Which account is loss-making? => labels(column("Annual direct cost") > column("Annual revenue"))
    Belfast costs inflate 5.5%, no indexation. Site gross profit? => sum(where(column("Annual revenue"), "Belfast")) - sum(where(column("Annual direct cost"), "Belfast")) * (1 + q("5.5%"))
    Offshore mix by heads, everything outside Belfast => sum(where(column("Agents"), not "Belfast")) / sum(column("Agents")) ; percent
    Cost to serve the utilities => sum(where(column("Annual direct cost"), "Energy"))
    Service credits paid to the utilities => none
    How do we charge AC-08? => cell("AC-08", "Billing")
    AHT on AC-08 => none
    Bots deflect 25% of transactional volume. Revenue at risk? => sum(where(column("Annual revenue"), "Per call")) * q("25%")
    Vertical with the highest average ACV => argmax(mean_by(column("Annual revenue"), "Industry"))
    Advisors on contracts ending from October 2026 to March 2027 => sum(where(column("Agents"), between(q("October 2026"), q("March 2027"))))
    Team leaders on contracts ending from October 2026 to March 2027 => none
    Move AC-07 offshore at 19,000 per agent. Its gross profit? => cell("AC-07", "Annual revenue") - cell("AC-07", "Agents") * q("19,000")
    Client concentration, top three by revenue => sum(top(column("Annual revenue"), q("three"))) / sum(column("Annual revenue")) ; percent
    When's AC-02 up? => cell("AC-02", "Expires")
    If AC-01 isn't renewed and its costs go too, total gross profit? => sum(column("Annual revenue")) - sum(column("Annual direct cost")) - cell("AC-01", "Annual revenue") + cell("AC-01", "Annual direct cost")
    Frontline heads on the banks => sum(where(column("Agents"), "Banking"))
    Calls handled for the banks => none
    Best margin account => argmin(column("Annual direct cost") / column("Annual revenue"))
    Durban accounts with more than 100 agents, count => count(where(rows(), "Durban", column("Agents") > q("100")))
    Fees secured past 2027, expiring after that year => sum(where(column("Annual revenue"), after(q("2027"))))
    Implied hourly rate on AC-10 at 1,750 billable hours per agent => cell("AC-10", "Annual revenue") / (cell("AC-10", "Agents") * q("1,750"))
    Does retail make money overall? => sum(where(column("Annual revenue"), "Retail")) > sum(where(column("Annual direct cost"), "Retail"))
- owner: Stannard Recycling commercial analysis
  implied: ["Site margin (£)"]
  table: |
    Month|Tonnes in|Tonnes recovered|Gate fees (£)|Material sales (£)|Landfill cost (£)|Sorting cost (£)|Site margin (£)
    Aug 2025|14,200|11,500|852,000|690,000|351,000|780,000|411,000
    Sep 2025|14,800|12,100|888,000|702,000|351,000|799,000|440,000
    Oct 2025|15,100|12,200|906,000|659,000|377,000|815,000|373,000
    Nov 2025|14,600|11,700|876,000|608,000|377,000|803,000|304,000
    Dec 2025|16,400|12,600|984,000|630,000|494,000|902,000|218,000
    Jan 2026|18,300|14,500|1,153,000|754,000|494,000|970,000|443,000
    Feb 2026|13,700|11,200|863,000|627,000|325,000|767,000|398,000
    Mar 2026|15,000|12,400|945,000|744,000|338,000|810,000|541,000
    Apr 2026|15,300|12,700|964,000|787,000|364,000|842,000|545,000
  labels: |
    Tonnes in => Inbound volume|Throughput|Waste received ; Permitted capacity|Truck loads
    Tonnes recovered => Recyclate output|Diverted tonnes|Tonnes recycled ; Tonnes incinerated|Bales in stock
    Gate fees (£) => Tipping fees|Intake charges|Paid to drop off ; Collection charges|Skip hire
    Material sales (£) => Commodity revenue|Recyclate income|Bale sales ; Packaging credits|Energy sales
    Landfill cost (£) => Residual disposal|Tip charges paid|Burial cost ; Haulage|Permit fees
    Sorting cost (£) => Processing opex|MRF running cost|Picking line cost ; Depreciation|Insurance
    Site margin (£) => Plant contribution|Facility profit|Site result ; Net profit|Budget margin
  questions: |
    Diversion rate in Dec => cell("Dec 2025", "Tonnes recovered") / cell("Dec 2025", "Tonnes in") ; percent
    + whole period => sum(column("Tonnes recovered")) / sum(column("Tonnes in")) ; percent
    Tipping fees in Oct => cell("Oct 2025", "Gate fees (£)")
    Skip hire in Oct => none
    Basket price per recovered tonne, March => cell("Mar 2026", "Material sales (£)") / cell("Mar 2026", "Tonnes recovered")
    Plastics price per tonne, March => none
    Commodity prices slump 30% in April. Site margin? => cell("Apr 2026", "Site margin (£)") - cell("Apr 2026", "Material sales (£)") * q("30%")
    Throughput from November 2025 to February 2026 => sum(where(column("Tonnes in"), between(q("November 2025"), q("February 2026"))))
    Throughput vs permitted capacity in January => none
    Residual disposal spend, latest four months => sum(last(column("Landfill cost (£)"), q("four")))
    Haulage spend, latest four months => none
    Landfill goes up 22% across all months. Cumulative margin? => sum(column("Site margin (£)")) - sum(column("Landfill cost (£)")) * q("22%")
    Worst month for margin per inbound tonne => argmin(column("Site margin (£)") / column("Tonnes in"))
    Processing cost per tonne in Feb, net of material sales => (cell("Feb 2026", "Sorting cost (£)") - cell("Feb 2026", "Material sales (£)")) / cell("Feb 2026", "Tonnes in")
    How many tonnes weren't recovered in January? => cell("Jan 2026", "Tonnes in") - cell("Jan 2026", "Tonnes recovered")
    + disposal cost per tonne on those => cell("Jan 2026", "Landfill cost (£)") / answer(1)
    Bale sales in Q1 2026 => sum(where(column("Material sales (£)"), q("Q1 2026")))
    Packaging credits in Q1 2026 => none
    At a gate fee of 68 a tonne, what's April's margin? => cell("Apr 2026", "Site margin (£)") - cell("Apr 2026", "Gate fees (£)") + cell("Apr 2026", "Tonnes in") * q("68")
    Months when intake charges alone covered sorting, count => count(column("Gate fees (£)") >= column("Sorting cost (£)"))
    Plant contribution in Sep => cell("Sep 2025", "Site margin (£)")
    Plant contribution in July => none
    Commodity-exposed share of revenue overall => sum(column("Material sales (£)")) / (sum(column("Material sales (£)")) + sum(column("Gate fees (£)"))) ; percent
    Breakeven gate fee per tonne in December => (cell("Dec 2025", "Gate fees (£)") - cell("Dec 2025", "Site margin (£)")) / cell("Dec 2025", "Tonnes in")
    Was April better than March? => cell("Apr 2026", "Site margin (£)") > cell("Mar 2026", "Site margin (£)")
    Optical sorter takes 60,000 off March processing. Margin? => cell("Mar 2026", "Site margin (£)") + q("60,000")
    Biggest month-on-month fall in volume => argmin(steps(column("Tonnes in")))
    Picking line cost in Aug => cell("Aug 2025", "Sorting cost (£)")
    + per tonne received => answer(1) / cell("Aug 2025", "Tonnes in")
    By how much was December's margin down on September's? => cell("Sep 2025", "Site margin (£)") - cell("Dec 2025", "Site margin (£)")
- owner: Bellwright Consumer Credit portfolio modelling
  table: |
    Pool|Product|Grade|Originated|Balance ($)|APR|Default probability|Loss severity
    L-01|Auto|Prime|2023-03-31|42,000,000|7.9%|1.2%|40%
    L-02|Personal|Near prime|2023-09-30|18,500,000|15.5%|5.0%|75%
    L-03|Point of sale|Subprime|2023-12-31|6,200,000|27.0%|13.0%|85%
    L-04|Auto|Near prime|2024-03-31|31,000,000|11.8%|3.8%|45%
    L-05|Home improvement|Prime|2024-06-30|24,400,000|9.2%|1.5%|65%
    L-06|Personal|Prime|2024-12-31|27,800,000|10.9%|2.1%|70%
    L-07|Auto|Subprime|2025-03-31|14,600,000|19.4%|10.5%|50%
    L-08|Point of sale|Near prime|2025-06-30|11,300,000|21.0%|6.4%|85%
    L-09|Home improvement|Near prime|2025-09-30|9,900,000|13.6%|4.2%|65%
    L-10|Personal|Subprime|2025-12-31|7,700,000|29.5%|15.0%|80%
  labels: |
    Pool => Cohort|Tranche|Book segment ; Servicer|Dealer
    Product => Loan type|Lending line|Purpose ; Channel|State
    Grade => Credit tier|Risk band|Borrower quality ; Arrears bucket|Income band
    Originated => Vintage|Written on|Booked ; Matures|Securitised on
    Balance ($) => EAD|Outstanding principal|Exposure ; Undrawn limits|Collateral value
    APR => Customer rate|Gross yield|Interest rate ; Funding cost|Origination fee
    Default probability => PD|Default rate|Chance of default ; Prepayment rate|Approval rate
    Loss severity => LGD|Loss given default|Write-off share ; LTV|Cure rate
    Auto => Car loans|Vehicle finance|Motor ; Boats|Student loans
    Personal => Unsecured cash loans|Signature loans|Instalment loans ; Credit cards|Mortgages
    Point of sale => POS|Checkout finance|Retail finance ; Payday|Small business
    Subprime => Weakest credits|Non-prime lowest tier|High-risk borrowers ; Super prime|Thin file
  questions: |
    ECL on L-07 => cell("L-07", "Balance ($)") * cell("L-07", "Default probability") * cell("L-07", "Loss severity")
    + with PD stressed to 16% => cell("L-07", "Balance ($)") * q("16%") * cell("L-07", "Loss severity")
    LGD on L-03 => cell("L-03", "Loss severity") ; percent
    LTV on L-03 => none
    WAC across the book => sum(column("Balance ($)") * column("APR")) / sum(column("Balance ($)")) ; percent
    + spread over a 5.4% cost of funds => answer(1) - q("5.4%") ; percent
    WAL across the book => none
    Exposure to car loans => sum(where(column("Balance ($)"), "Auto"))
    Exposure to credit cards => none
    2024 vintage outstanding => sum(where(column("Balance ($)"), q("2024")))
    2022 vintage outstanding => none
    Risk-adjusted yield on L-10, APR less expected loss rate => cell("L-10", "APR") - cell("L-10", "Default probability") * cell("L-10", "Loss severity") ; percent
    A 24% rate cap comes in. Annual interest lost on L-10? => cell("L-10", "Balance ($)") * (cell("L-10", "APR") - q("24%"))
    Which product defaults most on a simple average? => argmax(mean_by(column("Default probability"), "Product"))
    Which product prepays most on a simple average? => none
    Sell the subprime pools. Remaining interest income? => sum(where(column("Balance ($)") * column("APR"), not "Subprime"))
    Credit tier of L-08 => cell("L-08", "Grade")
    Balance-weighted PD, prime only => sum(where(column("Balance ($)") * column("Default probability"), "Prime")) / sum(where(column("Balance ($)"), "Prime")) ; percent
    Checkout finance principal => sum(where(column("Balance ($)"), "Point of sale"))
    Checkout finance arrears => none
    Pools priced above 20%, count => count(column("APR") > q("20%"))
    Grow personal balances 25%. Total book? => sum(column("Balance ($)")) + sum(where(column("Balance ($)"), "Personal")) * q("25%")
    Recovery rate on L-04 => 1 - cell("L-04", "Loss severity") ; percent
    Balances written from December 2024 to June 2025 => sum(where(column("Balance ($)"), between(q("December 2024"), q("June 2025"))))
    Highest expected loss rate, which pool? => argmax(column("Default probability") * column("Loss severity"))
    What do customers pay on L-05? => cell("L-05", "APR") ; percent
    Borrowing base at an 85% advance rate, subprime ineligible => sum(where(column("Balance ($)"), not "Subprime")) * q("85%")
    + equity needed to fund the rest of the book => sum(column("Balance ($)")) - answer(1)
    Is any near-prime pool above 6% PD? => any(where(column("Default probability"), "Near prime") > q("6%"))
    Share of the book originated since 2025 => sum(where(column("Balance ($)"), since(q("2025")))) / sum(column("Balance ($)")) ; percent
    If PDs rise by 50% everywhere, what balance defaults? => sum(column("Balance ($)") * column("Default probability")) * (1 + q("50%"))
