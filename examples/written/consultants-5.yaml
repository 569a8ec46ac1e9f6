- owner: Almira Home Textiles
  table: |
    Almira Home Textiles
    Product profitability, FY2025

    Product|Units sold|Unit price ($)|Unit cost ($)|Sales ($)|Gross profit ($)|Units returned
    Bath towels|24,000|15|9|360,000|144,000|480
    Duvet sets|5,000|80|52|400,000|140,000|450
    Pillows|18,000|20|11|360,000|162,000|900
    Throws|3,000|45|20|135,000|75,000|60
    Curtains|2,200|120|96|264,000|52,800|330
    Rugs|900|210|140|189,000|63,000|72
    Napkins|30,000|4|3|120,000|30,000|150
  labels: |
    Units sold => Sales volume|Qty sold|Pieces shipped|Quantity ; Units in stock|On order|Samples given
    Unit price ($) => Selling price ($)|Price each ($)|ASP ($)|Sells for ($) ; Unit weight (lb)|Duty per piece ($)|Shipping each ($)
    Unit cost ($) => Cost each ($)|COGS per piece ($)|Make cost per item ($) ; Unit rebate ($)|Competitor price ($)|Sales tax each ($)
    Sales ($) => Revenue ($)|Turnover ($)|Invoiced value ($)
    Gross profit ($) => Margin ($)|GP ($)|Sales less COGS ($)
    Units returned => Returns (qty)|Sent back|Customer returns|Pieces refunded ; Units backordered|Factory seconds|Reviews
    Bath towels => Bath sheets|Bathroom towels|Terry bath linen ; Bath mats|Robes|Aprons
    Duvet sets => Quilt cover sets|Comforter sets|Doona covers ; Mattress toppers|Cutlery sets|Valances
    Pillows => Bed pillows|Sleeping pillows|Pillow range ; Mattresses|Tablecloths|Bean bags
    Throws => Blankets|Throw blankets|Afghans ; Slippers|Wall hangings|Oven gloves
    Curtains => Drapes|Drapery|Window panels ; Lampshades|Chair covers|Laundry bags
    Rugs => Carpets|Area rugs|Floor mats ; Tea towels|Hammocks|Ottomans
    Napkins => Serviettes|Table napkins|Dinner napkins ; Placemats|Coasters|Table runners
  questions: |
    Which product sells the most by volume? => argmax(column("Units sold"))
    + and by value? => argmax(column("Sales ($)"))
    What does one rug cost us to make? => cell("Rugs", "Unit cost ($)")
    Total turnover if we leave out napkins => sum(column("Sales ($)")) - cell("Napkins", "Sales ($)")
    How many tablecloths were sold? => none
    Which line makes the most profit per unit? => argmax(column("Unit price ($)") - column("Unit cost ($)")), argmax(column("Gross profit ($)") / column("Units sold"))
    How many pillows were sold net of returns? => cell("Pillows", "Units sold") - cell("Pillows", "Units returned")
    How many products are priced at $45 or above? => count(column("Unit price ($)") >= q("$45"))
    What does a customer pay for one rug? => cell("Rugs", "Unit price ($)")
    Put $5 on duvet sets: how much more revenue? => cell("Duvet sets", "Units sold") * q("$5")
    Which line makes the most profit in total? => argmax(column("Gross profit ($)"))
    + and the second most? => arglarge(column("Gross profit ($)"), q("second"))
    What is the net profit on curtains? => none
    What percent of curtains came back? => cell("Curtains", "Units returned") / cell("Curtains", "Units sold") ; percent
    What's the median selling price in the range? => median(column("Unit price ($)"))
    How many products are priced above $45? => count(column("Unit price ($)") > q("$45"))
    How much did pillows bring in? => cell("Pillows", "Sales ($)")
    Towel sales through wholesale only => none
    Which line has the best percentage margin? => argmax(column("Gross profit ($)") / column("Sales ($)"))
    Put $5 on duvet sets: what do their sales become? => cell("Duvet sets", "Sales ($)") + cell("Duvet sets", "Units sold") * q("$5")
    What percent of all returns were curtains? => cell("Curtains", "Units returned") / sum(column("Units returned")) ; percent
    What did customers spend on rugs altogether? => cell("Rugs", "Sales ($)")
    Which item is sent back most, by count? => argmax(column("Units returned"))
    + and by rate? => argmax(column("Units returned") / column("Units sold"))
    How many throws sold in FY2024? => none
    Average revenue per unit across everything sold => sum(column("Sales ($)")) / sum(column("Units sold"))
    How much less profit do duvets make than pillows? => cell("Pillows", "Gross profit ($)") - cell("Duvet sets", "Gross profit ($)")
    Stop selling curtains and total gross profit is what? => sum(column("Gross profit ($)")) - cell("Curtains", "Gross profit ($)")
    Average revenue per product line, please => mean(column("Sales ($)"))
    How many pillows were returned as faulty? => none
    Throws' share of the company's gross profit => cell("Throws", "Gross profit ($)") / sum(column("Gross profit ($)")) ; percent
    + and of its sales? => cell("Throws", "Sales ($)") / sum(column("Sales ($)")) ; percent
    How much more does one duvet set sell for than a pillow? => cell("Duvet sets", "Unit price ($)") - cell("Pillows", "Unit price ($)")
    Cotton up 15%: what would a towel cost us? => cell("Bath towels", "Unit cost ($)") * (1 + q("15%"))
    Sales of only the items priced under $25 => sum(where(column("Sales ($)"), column("Unit price ($)") < q("$25")))
    Which products missed their volume targets? => none
    Gross profit as a share of throws' sales => cell("Throws", "Gross profit ($)") / cell("Throws", "Sales ($)") ; percent
    Which product is third from the bottom on units sold? => argsmall(column("Units sold"), q("third"))
    How many napkins go out per week? => cell("Napkins", "Units sold") / 52
    Do towels bring in more sales than pillows? => cell("Bath towels", "Sales ($)") > cell("Pillows", "Sales ($)")
- owner: St Brannoc's Day Surgery
  table: |
    Theatre utilisation study

    Case|Date|Surgeon|Specialty|Payer|Planned minutes|Actual minutes|Charge (£)
    C-21|2025-02-13|Achebe|Eyes|Insurer|30|28|2,400
    C-22|2025-02-18|Blythe|Knees|Self-pay|90|115|6,800
    C-23|2025-02-25|Costa|Hernia|Insurer|60|60|3,100
    C-24|2025-03-13|Achebe|Eyes|Self-pay|30|48|2,650
    C-25|2025-03-18|Blythe|Hands|Public|45|40|1,900
    C-26|2025-03-27|Blythe|Knees|Insurer|120|135|7,500
    C-27|2025-04-15|Costa|Hernia|Public|60|82|2,700
    C-28|2025-04-22|Achebe|Eyes|Public|25|22|1,500
    C-29|2025-04-29|Costa|Hands|Insurer|50|47|2,200
    C-30|2025-05-14|Blythe|Knees|Insurer|100|94|7,100
    C-31|2025-05-21|Achebe|Eyes|Insurer|35|33|2,500
    C-32|2025-05-28|Blythe|Hands|Self-pay|40|55|3,000
  labels: |
    Surgeon => Operating doctor|Consultant|Performed by ; Anaesthetist|Scrub nurse
    Specialty => Speciality|Procedure group|Clinical area|Discipline ; Theatre|Anaesthetic type
    Planned minutes => Booked time (min)|Scheduled duration|Slot length (mins)|Est. minutes ; Recovery minutes|Wait before surgery (min)|Patient age
    Actual minutes => Time taken (min)|Real duration|Mins used ; Fasting minutes|Cleaning time (min)|Days on waiting list
    Charge (£) => Fee (£)|Billed (£)|Price (£)|Invoice value (£) ; Implant cost (£)|Deposit (£)|Staff cost (£)
    Eyes => Ophthalmology|Ophthalmic|Eye surgery ; ENT|Dental|Skin
    Knees => Knee surgery|Ortho - knee|Knee joint ; Hips|Shoulders|Spine
    Hands => Hand surgery|Hand & wrist|Fingers and hand ; Feet|Veins|Urology
    Insurer => Insured|Private medical cover|PMI|Health plan ; Charity|Research trial
    Self-pay => Out of pocket|Patient-funded|Own funds ; Employer|Embassy
    Public => NHS|State-funded|Government ; Charitable fund|Pro bono
  questions: |
    How many operations ran over their slot? => count(column("Actual minutes") > column("Planned minutes"))
    + and under? => count(column("Actual minutes") < column("Planned minutes"))
    How long was Blythe actually operating in total? => sum(where(column("Actual minutes"), "Blythe"))
    Which case overran by the most minutes? => argmax(column("Actual minutes") - column("Planned minutes"))
    What did hip operations bring in? => none
    Income from all cases except the knees => sum(where(column("Charge (£)"), not "Knees"))
    How many insured eye cases were done? => count(where(rows(), "Insurer", "Eyes"))
    How long was Blythe scheduled for in total? => sum(where(column("Planned minutes"), "Blythe"))
    How many cases really took 60 minutes or more? => count(column("Actual minutes") >= q("60"))
    If insurers paid 5% less, what would we lose? => sum(where(column("Charge (£)"), "Insurer")) * q("5%")
    Which case overran by the largest percentage? => argmax(growth(column("Planned minutes"), column("Actual minutes"))), argmax(column("Actual minutes") / column("Planned minutes"))
    How many cases did Dr Engel do? => none
    How much was charged for insured eye cases? => sum(where(column("Charge (£)"), "Insurer", "Eyes"))
    + on average? => mean(where(column("Charge (£)"), "Insurer", "Eyes"))
    How many different doctors operate on hands? => distinct(where(rows(), "Hands"), "Surgeon")
    What share of self-pay income is Blythe's? => sum(where(column("Charge (£)"), "Self-pay", "Blythe")) / sum(where(column("Charge (£)"), "Self-pay")) ; percent
    Median actual length of an operation => median(column("Actual minutes"))
    Charges for emergency cases only => none
    How many cases really took over 60 minutes? => count(column("Actual minutes") > q("60"))
    If insurers paid 5% less, what would they pay? => sum(where(column("Charge (£)"), "Insurer")) * (1 - q("5%"))
    Billing up to the end of March => sum(where(column("Charge (£)"), until(q("March"))))
    What share of Blythe's income is self-pay? => sum(where(column("Charge (£)"), "Self-pay", "Blythe")) / sum(where(column("Charge (£)"), "Blythe")) ; percent
    Which operation had the second highest bill? => arglarge(column("Charge (£)"), q("second"))
    + and the second lowest? => argsmall(column("Charge (£)"), q("second"))
    How many knee cases were done in January? => none
    Charge per actual minute for Achebe's list => sum(where(column("Charge (£)"), "Achebe")) / sum(where(column("Actual minutes"), "Achebe"))
    Median planned length of an operation => median(column("Planned minutes"))
    Billing from March onwards, all surgeons => sum(where(column("Charge (£)"), since(q("March"))))
    Allow 10 more minutes per case: what's total planned time? => sum(column("Planned minutes")) + count(rows()) * q("10")
    Average actual minutes for patients over 65 => none
    Charge per case for Achebe's list => mean(where(column("Charge (£)"), "Achebe"))
    Which specialty has the most cases? => argmax(count_by(rows(), "Specialty"))
    + and the most income? => argmax(sum_by(column("Charge (£)"), "Specialty"))
    How much less did Costa bill than Achebe? => sum(where(column("Charge (£)"), "Achebe")) - sum(where(column("Charge (£)"), "Costa"))
    Waive £800 of C-22 and the patient pays what? => cell("C-22", "Charge (£)") - q("£800")
    How many of Costa's cases were postponed? => none
    What did the last four operations bill? => sum(last(column("Charge (£)"), q("four")))
    Shortest actual time on anything other than eyes => min(where(column("Actual minutes"), not "Eyes"))
    Which publicly funded cases cost at most £1,900? => labels(where(rows(), "Public", column("Charge (£)") <= q("£1,900")))
    Did Achebe do any self-pay work in April? => any(where(rows(), "Achebe", "Self-pay", q("April")))
- owner: Tolvane Telecom Group
  implied: ["Group"]
  table: |
    Tolvane Telecom Group
    Segment information (EUR million)

    |Revenue|||EBITDA||
    |2022|2023|2024|2022|2023|2024
    Mobile|1,800|1,890|1,950|620|660|700
    Broadband|900|1,010|1,150|270|320|390
    Television|420|400|360|60|48|30
    Enterprise|650|700|790|130|150|145
    Towers|130|150|200|78|92|125
    Group|3,900|4,150|4,450|1,158|1,270|1,390
  labels: |
    Mobile => Wireless|Cellular|Mobile services ; Fixed voice|Payphones|Data centres
    Broadband => Home internet|Fibre & DSL|Fixed internet ; Directories|Wholesale voice|Payments
    Television => TV|Pay-TV|Video services ; Radio|Gaming|Smart home
    Enterprise => B2B|Business customers|Corporate services ; Handset retail|Subsea cables|Advertising
    Towers => Masts|TowerCo|Cell site infrastructure ; Satellites|Call centres|Cloud hosting
    Group => Consolidated|Total|All segments
  questions: |
    Group sales in 2024 without the mobile arm => cell("Group", "Revenue > 2024") - cell("Mobile", "Revenue > 2024") ; million
    + and EBITDA? => cell("Group", "EBITDA > 2024") - cell("Mobile", "EBITDA > 2024") ; million
    Which division added the most revenue in 2024, in euros? => argmax(column("Revenue > 2024") - column("Revenue > 2023"))
    What was Broadband's EBITDA margin in 2024? => cell("Broadband", "EBITDA > 2024") / cell("Broadband", "Revenue > 2024") ; percent
    What was cloud revenue in 2023? => none
    How much did Enterprise turn over in 2023? => cell("Enterprise", "Revenue > 2023") ; million
    Which division grew revenue fastest in 2024, in percent? => argmax(growth(column("Revenue > 2023"), column("Revenue > 2024")))
    + at what rate? => max(growth(column("Revenue > 2023"), column("Revenue > 2024"))) ; percent
    What was Broadband's share of group EBITDA in 2024? => cell("Broadband", "EBITDA > 2024") / cell("Group", "EBITDA > 2024") ; percent
    If 2024 TV revenue drops another 10%, what's left? => cell("Television", "Revenue > 2024") * (1 - q("10%")) ; million
    Mobile revenue in 2024 from prepaid only => none
    Mobile and Broadband only: combined 2022 EBITDA => cell("Mobile", "EBITDA > 2022") + cell("Broadband", "EBITDA > 2022") ; million
    Which division's EBITDA was second lowest in 2024? => argsmall(column("EBITDA > 2024"), q("second"))
    How much less did TV sell in 2024 than 2022? => cell("Television", "Revenue > 2022") - cell("Television", "Revenue > 2024") ; million
    + as a percentage? => (cell("Television", "Revenue > 2022") - cell("Television", "Revenue > 2024")) / cell("Television", "Revenue > 2022") ; percent
    By what percent did Towers' EBITDA grow in 2022? => none
    Which divisions had lower EBITDA in 2024 than 2023? => labels(column("EBITDA > 2024") < column("EBITDA > 2023"))
    If 2024 TV revenue drops another 10%, how much goes? => cell("Television", "Revenue > 2024") * q("10%") ; million
    Enterprise's average yearly revenue over the three years => average(cell("Enterprise", "Revenue > 2022"), cell("Enterprise", "Revenue > 2023"), cell("Enterprise", "Revenue > 2024")) ; million
    Which division had the fattest EBITDA margin in 2023? => argmax(column("EBITDA > 2023") / column("Revenue > 2023"))
    What was Mobile's net income in 2024? => none
    How many divisions sold under 700 in 2023? => count(column("Revenue > 2023") < q("700"))
    Which division's revenue was second lowest in 2024? => argsmall(column("Revenue > 2024"), q("second"))
    Enterprise's total revenue over the three years => cell("Enterprise", "Revenue > 2022") + cell("Enterprise", "Revenue > 2023") + cell("Enterprise", "Revenue > 2024") ; million
    Sell the masts business: what's 2024 group EBITDA? => cell("Group", "EBITDA > 2024") - cell("Towers", "EBITDA > 2024") ; million
    Broadband revenue in Austria for 2024 => none
    What was Broadband's share of group revenue in 2024? => cell("Broadband", "Revenue > 2024") / cell("Group", "Revenue > 2024") ; percent
    + and in 2022? => cell("Broadband", "Revenue > 2022") / cell("Group", "Revenue > 2022") ; percent
    Which divisions had lower revenue in 2024 than 2023? => labels(column("Revenue > 2024") < column("Revenue > 2023"))
    Towers' compound yearly revenue growth, 2022 to 2024 => cagr(cell("Towers", "Revenue > 2022"), cell("Towers", "Revenue > 2024")) ; percent
    Savings of 35 would lift Enterprise's 2024 EBITDA to what? => cell("Enterprise", "EBITDA > 2024") + q("35") ; million
    Did 2024 group EBITDA meet guidance? => none
    How much more did Broadband sell in 2024 than 2022? => cell("Broadband", "Revenue > 2024") - cell("Broadband", "Revenue > 2022") ; million
    Towers' total percentage revenue growth, 2022 to 2024 => (cell("Towers", "Revenue > 2024") - cell("Towers", "Revenue > 2022")) / cell("Towers", "Revenue > 2022") ; percent
    Was Enterprise's 2023 EBITDA at least 150? => cell("Enterprise", "EBITDA > 2023") >= q("150")
    Mobile revenue per month in 2023 => cell("Mobile", "Revenue > 2023") / 12 ; million
    How much EBITDA did Enterprise make in 2023? => cell("Enterprise", "EBITDA > 2023") ; million
    How many divisions sold 700 or less in 2023? => count(column("Revenue > 2023") <= q("700"))
    Was Enterprise's 2023 EBITDA above 150? => cell("Enterprise", "EBITDA > 2023") > q("150")
- owner: Fenwright Borough IT Services
  table: |
    Software licence audit

    Application|Vendor|Department|Hosting|Licences bought|Licences used|Price per licence (£)|Annual cost (£)
    MailHub|Orbix|Corporate|Cloud|800|760|90|72,000
    PlanDraw|Quadra|Planning|On-site|25|14|1,400|35,000
    LedgerOne|Orbix|Finance|On-site|60|66|700|42,000
    CaseTrack|Ravelin|Social care|Cloud|200|200|310|62,000
    MapView|Quadra|Planning|Cloud|50|21|480|24,000
    PayRun|Sigmet|Finance|Cloud|10|9|2,100|21,000
    MeetNow|Orbix|Corporate|Cloud|500|310|40|20,000
    RotaPro|Ravelin|Social care|On-site|120|135|85|10,200
    SignIt|Tellus|Corporate|Cloud|100|38|150|15,000
    AuditPad|Sigmet|Finance|On-site|8|2|600|4,800
  labels: |
    Vendor => Supplier|Publisher|Software house|Provider ; System owner|Contract type
    Licences bought => Seats purchased|Entitlements|Licenses owned|Paid seats ; Support tickets|Servers|Licences expired
    Licences used => Active users|Seats in use|Deployed|Licenses assigned ; Licences requested|Outages|Staff trained
    Price per licence (£) => Seat cost (£)|Unit rate (£)|Per-user fee (£) ; Set-up fee (£)|Training per user (£)|Exit penalty (£)
    Annual cost (£) => Yearly spend (£)|Charge p.a. (£)|Cost per year (£)
    Corporate => Central services|Council-wide|Corporate centre ; Housing|Libraries|Highways
    Planning => Development control|Town planning|Land use ; Waste|Education|Leisure
    Finance => Accounts|Treasury|Financial services ; Legal|Parking|Elections
    Cloud => SaaS|Vendor-hosted|Online ; Hybrid|Mobile app only
    On-site => On-prem|In-house|Local servers|Self-hosted ; Co-located|Shared with county
  questions: |
    Which tool is dearest per seat? => argmax(column("Price per licence (£)"))
    How many Orbix licences are we paying for? => sum(where(column("Licences bought"), "Orbix"))
    + and actually using? => sum(where(column("Licences used"), "Orbix"))
    Yearly software bill excluding the Corporate department => sum(where(column("Annual cost (£)"), not "Corporate"))
    What does Housing spend on cloud software? => none
    Which tool costs the most per year? => argmax(column("Annual cost (£)"))
    How many Orbix applications are we paying for? => count(where(rows(), "Orbix"))
    Which application has the most idle licences? => argmax(column("Licences bought") - column("Licences used"))
    How many products have at least 100 licences bought? => count(column("Licences bought") >= q("100"))
    Orbix wants 8% more: what's the increase? => sum(where(column("Annual cost (£)"), "Orbix")) * q("8%")
    How much are we paying Orbix? => sum(where(column("Annual cost (£)"), "Orbix"))
    + cloud only => sum(where(column("Annual cost (£)"), "Orbix", "Cloud"))
    How many licences did we buy from Vantor? => none
    Which application uses the lowest percentage of its licences? => argmin(column("Licences used") / column("Licences bought"))
    How many distinct suppliers does Finance buy from? => distinct(where(rows(), "Finance"), "Vendor")
    What share of on-site spend belongs to Finance? => sum(where(column("Annual cost (£)"), "On-site", "Finance")) / sum(where(column("Annual cost (£)"), "On-site")) ; percent
    Where are we using more licences than we own? => labels(column("Licences used") > column("Licences bought"))
    How many MailHub licences are used by contractors? => none
    How many products have over 100 licences in use? => count(column("Licences used") > q("100"))
    Orbix wants 8% more: what would their bill be? => sum(where(column("Annual cost (£)"), "Orbix")) * (1 + q("8%"))
    What does MapView cost per licence actually used? => cell("MapView", "Annual cost (£)") / cell("MapView", "Licences used")
    What share of Finance's spend is on-site? => sum(where(column("Annual cost (£)"), "On-site", "Finance")) / sum(where(column("Annual cost (£)"), "Finance")) ; percent
    Median yearly cost of an application => median(column("Annual cost (£)"))
    + and the average? => mean(column("Annual cost (£)"))
    Annual cost of contracts expiring before March => none
    Which supplier gets the second most money? => arglarge(sum_by(column("Annual cost (£)"), "Vendor"), q("second"))
    What does MapView cost per month? => cell("MapView", "Annual cost (£)") / 12
    Cut SignIt to 40 licences and it costs what? => cell("SignIt", "Price per licence (£)") * q("40")
    For how many applications do we use fewer than we own? => count(column("Licences used") < column("Licences bought"))
    What was budgeted for CaseTrack? => none
    How much more per seat is PayRun than PlanDraw? => cell("PayRun", "Price per licence (£)") - cell("PlanDraw", "Price per licence (£)")
    Which cloud application has the smallest yearly bill? => argmin(where(column("Annual cost (£)"), "Cloud"))
    + how much is that? => min(where(column("Annual cost (£)"), "Cloud"))
    Retire MeetNow: what's the new total annual cost? => sum(column("Annual cost (£)")) - cell("MeetNow", "Annual cost (£)")
    How much less per year is PayRun than PlanDraw? => cell("PlanDraw", "Annual cost (£)") - cell("PayRun", "Annual cost (£)")
    LedgerOne's annual cost excluding support fees => none
    What do the three biggest contracts cost together? => sum(top(column("Annual cost (£)"), q("three")))
    What percent of all purchased licences get used? => sum(column("Licences used")) / sum(column("Licences bought")) ; percent
    Which application has the third most users? => arglarge(column("Licences used"), q("third"))
    Is anything in Planning under £500 a licence? => any(where(column("Price per licence (£)"), "Planning") < q("£500"))
- owner: Hollin Farm Partnership
  table: |
    Hollin Farm Partnership
    Harvest 2024 enterprise margins

    |Wheat|Barley|Oats|Rapeseed|Beans|Potatoes
    Hectares|180|110|40|70|50|20
    Tonnes harvested|1,620|770|240|245|200|900
    Sales (£)|307,800|130,900|38,400|98,000|46,000|198,000
    Seed (£)|14,400|8,250|2,800|5,600|7,500|24,000
    Fertiliser (£)|45,000|20,900|6,000|17,500|2,000|9,000
    Sprays (£)|39,600|16,500|3,200|14,000|6,500|15,000
    Gross margin (£)|208,800|85,250|26,400|60,900|30,000|150,000
  labels: |
    Hectares => Area (ha)|Land cropped|Ha sown|Planted area ; Fields|Tractor hours
    Tonnes harvested => Production (t)|Crop weight (t)|Output tonnage|Tonnes cut or lifted ; Tonnes of lime spread|Straw bales|Storage capacity (t)
    Sales (£) => Crop income (£)|Revenue (£)|Receipts (£) ; Subsidy (£)|Insurance value (£)|Stewardship grant (£)
    Seed (£) => Seed cost (£)|Planting material (£)|Sowing stock (£) ; Drying (£)|Diesel (£)|Casual labour (£)
    Fertiliser (£) => Fertilizer (£)|NPK (£)|Crop nutrition (£)|Fert (£) ; Irrigation (£)|Haulage (£)|Land rent (£)
    Sprays (£) => Crop protection (£)|Pesticides (£)|Agrochemicals (£)|Ag-chem (£) ; Contract combining (£)|Storage (£)|Levies (£)
    Gross margin (£) => GM (£)|Contribution (£)|Sales less inputs (£)
    Wheat => Winter wheat|Milling wheat|Wheat crop ; Rye|Maize
    Barley => Spring barley|Malting barley|Barley crop ; Triticale|Millet
    Oats => Milling oats|Oat crop|Porridge oats ; Spelt|Hay
    Rapeseed => OSR|Canola|Oilseed rape ; Linseed|Sunflowers
    Beans => Field beans|Faba|Spring beans ; Peas|Clover
    Potatoes => Spuds|Tatties|Maincrop potatoes ; Sugar beet|Carrots|Onions
  questions: |
    Which crop has the best gross margin per hectare? => argmax(row("Gross margin (£)") / row("Hectares"))
    + and in total? => argmax(row("Gross margin (£)"))
    What did barley fetch per tonne? => cell("Sales (£)", "Barley") / cell("Tonnes harvested", "Barley")
    Crop income with the potatoes taken out => sum(row("Sales (£)")) - cell("Sales (£)", "Potatoes")
    How many hectares were in maize? => none
    How many crops cover at least 50 hectares? => count(row("Hectares") >= q("50"))
    Which crop brought in the second most money? => arglarge(row("Sales (£)"), q("second"))
    What share of the land is in wheat? => cell("Hectares", "Wheat") / sum(row("Hectares")) ; percent
    + and of the sales? => cell("Sales (£)", "Wheat") / sum(row("Sales (£)")) ; percent
    If fertiliser rises 30%, what's the whole bill? => sum(row("Fertiliser (£)")) * (1 + q("30%"))
    What did barley fetch per hectare? => cell("Sales (£)", "Barley") / cell("Hectares", "Barley")
    What was the net margin on oats after overheads? => none
    Which crop takes the second most land? => arglarge(row("Hectares"), q("second"))
    How many crops cover more than 50 hectares? => count(row("Hectares") > q("50"))
    Average spend on pesticides per crop => mean(row("Sprays (£)"))
    Seed as a share of potato sales => cell("Seed (£)", "Potatoes") / cell("Sales (£)", "Potatoes") ; percent
    Tonnes of spring barley only, please => none
    If fertiliser rises 30%, how much extra do we pay? => sum(row("Fertiliser (£)")) * q("30%")
    For which crops do sprays cost more than fertiliser? => labels(row("Sprays (£)") > row("Fertiliser (£)"))
    + and less? => labels(row("Sprays (£)") < row("Fertiliser (£)"))
    Potatoes as a share of the seed bill => cell("Seed (£)", "Potatoes") / sum(row("Seed (£)")) ; percent
    Which crop has the lowest yield per hectare? => argmin(row("Tonnes harvested") / row("Hectares"))
    What was the wheat tonnage in 2023? => none
    What's the median gross margin among the crops? => median(row("Gross margin (£)"))
    How much wheat did we bring in, in tonnes? => cell("Tonnes harvested", "Wheat")
    At £210 a tonne, what would the wheat sell for? => cell("Tonnes harvested", "Wheat") * q("£210")
    Which crop gave the lowest total tonnage? => argmin(row("Tonnes harvested"))
    How much of the rapeseed land is rented? => none
    How much more did beans sell for than oats? => cell("Sales (£)", "Beans") - cell("Sales (£)", "Oats")
    + in percent? => (cell("Sales (£)", "Beans") - cell("Sales (£)", "Oats")) / cell("Sales (£)", "Oats") ; percent
    Rapeseed's input costs excluding seed => cell("Fertiliser (£)", "Rapeseed") + cell("Sprays (£)", "Rapeseed")
    Add 15 hectares of oats: how big is the farm? => sum(row("Hectares")) + q("15")
    How much did wheat bring in, in pounds? => cell("Sales (£)", "Wheat")
    Seed and diesel together for beans => none
    How many fewer tonnes of beans than oats? => cell("Tonnes harvested", "Oats") - cell("Tonnes harvested", "Beans")
    Area of wheat, barley and oats only => cell("Hectares", "Wheat") + cell("Hectares", "Barley") + cell("Hectares", "Oats")
    Spray cost per hectare over the whole farm => sum(row("Sprays (£)")) / sum(row("Hectares"))
    Which crops cleared a margin of £30,000 at most? => labels(row("Gross margin (£)") <= q("£30,000"))
    How large is the third biggest fertiliser bill? => large(row("Fertiliser (£)"), q("third"))
    Did potatoes earn less margin than wheat? => cell("Gross margin (£)", "Potatoes") < cell("Gross margin (£)", "Wheat")
- owner: Junco Outdoor Stores
  table: |
    Refunds and voids, loss prevention sample

    Slip|Date|Store|Cashier|Reason|Tender|Items|Refund ($)
    R-901|2024-09-14|Boulder|Alvarez|Faulty|Card|1|189
    R-902|2024-09-22|Reno|Boone|Wrong size|Cash|2|140
    R-903|2024-10-13|Boulder|Chu|Unwanted|Cash|4|420
    R-904|2024-10-19|Ogden|Dietz|Faulty|Card|1|65
    R-905|2024-10-27|Reno|Boone|Unwanted|Cash|3|510
    R-906|2024-11-16|Boulder|Alvarez|Wrong size|Voucher|1|100
    R-907|2024-11-23|Reno|Boone|Faulty|Cash|1|675
    R-908|2024-11-30|Ogden|Dietz|Wrong size|Card|5|230
    R-909|2024-12-15|Reno|Ekberg|Unwanted|Card|2|88
    R-910|2024-12-21|Boulder|Chu|Faulty|Card|3|300
    R-911|2024-12-27|Reno|Boone|Unwanted|Cash|6|360
    R-912|2024-12-29|Ogden|Dietz|Unwanted|Voucher|2|54
  labels: |
    Date => Refunded on|Transaction day|Processed
    Cashier => Clerk|Till operator|Associate|Rung up by ; Customer|Approving manager
    Items => Qty|Units returned|Pieces|No. of articles ; Days since purchase|Loyalty points|Register no.
    Refund ($) => Amount returned ($)|Paid back ($)|Credit value ($) ; Restocking fee ($)|Sales tax ($)|Shipping ($)
    Faulty => Defective|Broken|Not working ; Late delivery|Price match|Wrong color
    Unwanted => Changed mind|No longer needed|Buyer's remorse ; Recalled|Double charged|Missing parts
    Card => Credit/debit|Visa/Mastercard|Bank card ; Check|PayPal
    Cash => Notes and coins|Currency|Cash from till ; Bank transfer|Loyalty points
    Voucher => Store credit|Gift certificate|Credit note ; Exchange|Mobile wallet
  questions: |
    How many cash refunds did Reno give? => count(where(rows(), "Cash", "Reno"))
    + how much did they total? => sum(where(column("Refund ($)"), "Cash", "Reno"))
    Money handed back, not counting vouchers => sum(where(column("Refund ($)"), not "Voucher"))
    Which slip covers the most items? => argmax(column("Items"))
    How much was refunded at the Tahoe store? => none
    How many defective items came back? => sum(where(column("Items"), "Faulty"))
    How many refunds were for $300 or more? => count(column("Refund ($)") >= q("$300"))
    Which slip is worth the most? => argmax(column("Refund ($)"))
    + and the third most? => arglarge(column("Refund ($)"), q("third"))
    If 40% of Boone's refunds were fake, what's the loss? => sum(where(column("Refund ($)"), "Boone")) * q("40%")
    How many different clerks gave refunds in Boulder? => distinct(where(rows(), "Boulder"), "Cashier")
    How many refunds were for late delivery? => none
    What percent of cash refund dollars were Boone's? => sum(where(column("Refund ($)"), "Cash", "Boone")) / sum(where(column("Refund ($)"), "Cash")) ; percent
    How many refund slips cite a fault? => count(where(rows(), "Faulty"))
    Average amount returned per slip in Ogden => mean(where(column("Refund ($)"), "Ogden"))
    Value of refunds before November => sum(where(column("Refund ($)"), before(q("November"))))
    How many refunds were for more than $300? => count(column("Refund ($)") > q("$300"))
    Card refunds given without a manager's approval => none
    Average amount returned per item in Ogden => sum(where(column("Refund ($)"), "Ogden")) / sum(where(column("Items"), "Ogden"))
    What percent of Reno's refund dollars were cash? => sum(where(column("Refund ($)"), "Cash", "Reno")) / sum(where(column("Refund ($)"), "Reno")) ; percent
    A 15% restocking fee on unwanted goods would raise what? => sum(where(column("Refund ($)"), "Unwanted")) * q("15%")
    Value of refunds in November only => sum(where(column("Refund ($)"), q("November")))
    + and since November? => sum(where(column("Refund ($)"), since(q("November"))))
    What did Chu refund in August? => none
    Which cashier is second by dollars refunded? => arglarge(sum_by(column("Refund ($)"), "Cashier"), q("second"))
    What's the median refund on a card? => median(where(column("Refund ($)"), "Card"))
    After a 15% restocking fee, what would unwanted refunds total? => sum(where(column("Refund ($)"), "Unwanted")) * (1 - q("15%"))
    Which cashier is second by number of slips? => arglarge(count_by(rows(), "Cashier"), q("second"))
    How much more did Reno refund than Boulder? => sum(where(column("Refund ($)"), "Reno")) - sum(where(column("Refund ($)"), "Boulder"))
    Refunds on footwear only, in dollars => none
    Which single-item refunds were over $150? => labels(where(rows(), column("Items") == 1, column("Refund ($)") > q("$150")))
    Reverse R-907 and what do Reno's refunds come to? => sum(where(column("Refund ($)"), "Reno")) - cell("R-907", "Refund ($)")
    Total of the first five slips => sum(first(column("Refund ($)"), q("five")))
    + and the last five? => sum(last(column("Refund ($)"), q("five")))
    Which month saw the least money refunded? => argmin(sum_by(column("Refund ($)"), monthly("Date")))
    What percent of Ogden's sales were refunded? => none
    Reno's refunds by anyone other than Boone => sum(where(column("Refund ($)"), "Reno", not "Boone"))
    Which refund was largest per item? => argmax(column("Refund ($)") / column("Items"))
    How many slips were under $100? => count(column("Refund ($)") < q("$100"))
    Did Ogden ever pay out in cash? => any(where(rows(), "Ogden", "Cash"))
- owner: Merriden Insurance Services
  implied: ["Total"]
  table: |
    Workforce movements by function, 2024

    Function|Opening headcount|Hires|Resignations|Redundancies|Closing headcount|Payroll (£000)
    Claims|240|52|48|4|240|7,680
    Underwriting|110|15|7|0|118|6,490
    Sales|150|60|45|20|145|5,800
    Technology|80|34|10|0|104|7,280
    Finance|45|4|3|6|40|2,200
    Legal|15|6|5|0|16|1,360
    Total|640|171|118|30|663|30,810
  labels: |
    Opening headcount => Staff at start|Employees b/f
    Hires => Joiners|New starters|Recruits ; Promotions|Vacancies|Applicants
    Resignations => Voluntary leavers|Quits|Resigned ; Retirements|Secondments|Grievances
    Redundancies => Layoffs|Retrenched|Roles cut|Made redundant ; Maternity leave|Misconduct dismissals|Internal transfers
    Closing headcount => Staff at end|Employees c/f
    Payroll (£000) => Wage bill (£000)|Salaries (£000)|Staff cost (£000) ; Training (£000)|Agency fees (£000)|Travel (£000)
    Claims => Claims handling|Loss adjusting|Settlements team ; Actuarial|Facilities|Complaints
    Underwriting => Underwriters|Risk selection|U/W ; Reinsurance|Internal audit|Investments
    Sales => New business|Distribution|Business development ; Customer care|HR|Procurement
    Technology => IT|Systems|ICT ; Marketing|Post room|Fraud
    Finance => Accounts|Accounting|Financial control ; People team|Strategy|Communications
    Legal => Counsel|Lawyers|Legal affairs ; Training|Estates|Pricing
    Total => All functions|Company total|Total workforce
  questions: |
    How many people did Sales recruit? => cell("Sales", "Hires")
    Which team lost the most people to resignation? => argmax(column("Resignations"))
    + and relative to opening headcount? => argmax(column("Resignations") / column("Opening headcount"))
    Year-end staff numbers, not including Claims => cell("Total", "Closing headcount") - cell("Claims", "Closing headcount")
    How many people resigned from Marketing? => none
    How many left Sales, counting layoffs too? => cell("Sales", "Resignations") + cell("Sales", "Redundancies")
    Which team has the second biggest wage bill? => arglarge(column("Payroll (£000)"), q("second"))
    How many functions hired at least 15 people? => count(column("Hires") >= q("15"))
    What was IT's net change in headcount? => cell("Technology", "Closing headcount") - cell("Technology", "Opening headcount")
    + as a percentage? => (cell("Technology", "Closing headcount") - cell("Technology", "Opening headcount")) / cell("Technology", "Opening headcount") ; percent
    What would a 3.5% pay award add overall? => cell("Total", "Payroll (£000)") * q("3.5%") ; thousand
    How many of Technology's hires were graduates? => none
    How many left Sales voluntarily, layoffs excluded? => cell("Sales", "Resignations")
    Which team is best paid per head at year end? => argmax(column("Payroll (£000)") / column("Closing headcount"))
    What share of all layoffs hit Finance? => cell("Finance", "Redundancies") / cell("Total", "Redundancies") ; percent
    How many functions hired more than 15 people? => count(column("Hires") > q("15"))
    Median team size at the end of the year => median(column("Closing headcount"))
    + and at the start? => median(column("Opening headcount"))
    How many retired from Underwriting? => none
    What would total payroll be after a 3.5% pay award? => cell("Total", "Payroll (£000)") * (1 + q("3.5%")) ; thousand
    What share of Finance's opening staff were laid off? => cell("Finance", "Redundancies") / cell("Finance", "Opening headcount") ; percent
    Which teams ended the year smaller than they began? => labels(column("Closing headcount") < column("Opening headcount"))
    Which team has the second biggest closing headcount? => arglarge(column("Closing headcount"), q("second"))
    Hires in Claims during the first half only => none
    Average number of new starters per function => mean(column("Hires"))
    How many teams ended at least as big as they began? => count(column("Closing headcount") >= column("Opening headcount"))
    Cut 12 more from Claims: what's its closing headcount? => cell("Claims", "Closing headcount") - q("12")
    How much less does Sales cost than Underwriting? => cell("Underwriting", "Payroll (£000)") - cell("Sales", "Payroll (£000)") ; thousand
    Legal's payroll excluding bonuses, please => none
    How many more people end the year in Sales than Underwriting? => cell("Sales", "Closing headcount") - cell("Underwriting", "Closing headcount")
    Which functions made nobody redundant? => labels(column("Redundancies") == 0)
    + how many is that? => count(column("Redundancies") == 0)
    Outsource Legal and the remaining wage bill is what? => cell("Total", "Payroll (£000)") - cell("Legal", "Payroll (£000)") ; thousand
    What's the Claims wage bill per month? => cell("Claims", "Payroll (£000)") / 12 ; thousand
    Is Technology over its approved headcount? => none
    Company-wide hires net of resignations and redundancies => cell("Total", "Hires") - cell("Total", "Resignations") - cell("Total", "Redundancies"), cell("Total", "Closing headcount") - cell("Total", "Opening headcount")
    Payroll of only the teams closing below 100 people => sum(where(column("Payroll (£000)"), column("Closing headcount") < q("100"))) ; thousand
    Which two teams recruited the fewest? => labels(bottom(column("Hires"), q("two")))
    Staff numbers at the start, not including Claims => cell("Total", "Opening headcount") - cell("Claims", "Opening headcount")
    Did more people quit Claims than joined it? => cell("Claims", "Resignations") > cell("Claims", "Hires")
- owner: Ardent Research Council
  table: |
    Grants under compliance review (EUR)

    Grant|Institution|Field|Scheme|Requested|Awarded|Drawn down|Researchers
    Coral Genomes|Westmere|Biology|Major|900,000|720,000|610,000|9
    Quiet Turbines|Norland Tech|Engineering|Major|1,200,000|1,000,000|350,000|12
    Saga Archive|Eastwick|History|Starter|150,000|150,000|150,000|2
    Soil Carbon|Westmere|Biology|Starter|240,000|120,000|95,000|3
    Light Alloys|Norland Tech|Engineering|Starter|200,000|180,000|40,000|4
    Sleep Study|Southby|Medicine|Major|1,500,000|950,000|880,000|15
    Port Ledgers|Westmere|History|Travel|30,000|24,000|24,000|1
    Malaria Markers|Eastwick|Medicine|Major|800,000|760,000|500,000|8
    Bridge Sensors|Southby|Engineering|Travel|45,000|36,000|0|2
    Bee Vision|Eastwick|Biology|Starter|260,000|200,000|130,000|5
    Heart Valves|Westmere|Medicine|Major|700,000|500,000|210,000|6
  labels: |
    Institution => Host|University|Grantee|Recipient body ; Co-funder|Auditor
    Field => Discipline|Subject|Research area ; Country|Risk rating
    Requested => Applied for|Bid amount|Sum sought|Ask ; Matched funding|Clawed back|Overhead charge
    Awarded => Granted|Approved funding|Amount offered ; Industry contribution|Disallowed|Patent income
    Drawn down => Disbursed|Paid to date|Claimed so far ; Written down|Co-financing|Interest earned
    Researchers => Team size|Scientists|Research staff|Investigators ; Publications|Months|Patents
    Biology => Life sciences|Biosciences|Biological studies ; Physics|Economics|Geology
    Medicine => Medical research|Clinical science|Health ; Law|Mathematics|Linguistics
    Major => Large grant|Flagship|Major award ; Equipment|Outreach
    Starter => Seed|Early-career|First grant ; Renewal|Publication
    Travel => Mobility|Trips and visits|Travel bursary ; Infrastructure|Prize
  questions: |
    Which project asked for the most? => argmax(column("Requested"))
    + and which got the most? => argmax(column("Awarded"))
    How many major grants does Westmere hold? => count(where(rows(), "Major", "Westmere"))
    Total awarded outside the Major scheme => sum(where(column("Awarded"), not "Major"))
    How much was awarded for chemistry? => none
    How much has Eastwick actually taken so far? => sum(where(column("Drawn down"), "Eastwick"))
    Which bid was cut most in euros? => argmax(column("Requested") - column("Awarded"))
    How many awards are at least 200,000? => count(column("Awarded") >= q("200,000"))
    How many different universities work on biology? => distinct(where(rows(), "Biology"), "Institution")
    Claw back 10% of medicine awards: how much returns? => sum(where(column("Awarded"), "Medicine")) * q("10%")
    How much has Eastwick been granted? => sum(where(column("Awarded"), "Eastwick"))
    + in the Starter scheme only => sum(where(column("Awarded"), "Eastwick", "Starter"))
    How many Fellowship grants does Southby hold? => none
    Which bid won the lowest percentage of its request? => argmin(column("Awarded") / column("Requested"))
    What's the median award, all schemes? => median(column("Awarded"))
    Westmere's share of the medicine money awarded => sum(where(column("Awarded"), "Westmere", "Medicine")) / sum(where(column("Awarded"), "Medicine")) ; percent
    How many scientists work on the biology grants? => sum(where(column("Researchers"), "Biology"))
    How much was drawn down before 2024? => none
    How many awards exceed 200,000? => count(column("Awarded") > q("200,000"))
    Claw back 10% of medicine awards: how much stays? => sum(where(column("Awarded"), "Medicine")) * (1 - q("10%"))
    Award per researcher on Sleep Study => cell("Sleep Study", "Awarded") / cell("Sleep Study", "Researchers")
    + and on Heart Valves? => cell("Heart Valves", "Awarded") / cell("Heart Valves", "Researchers")
    Medicine's share of the money awarded to Westmere => sum(where(column("Awarded"), "Westmere", "Medicine")) / sum(where(column("Awarded"), "Westmere")) ; percent
    How many of Quiet Turbines' researchers are students? => none
    Which university ranks second by money awarded? => arglarge(sum_by(column("Awarded"), "Institution"), q("second"))
    What's the average request in the Starter scheme? => mean(where(column("Requested"), "Starter"))
    How much of Quiet Turbines' award is still undrawn? => cell("Quiet Turbines", "Awarded") - cell("Quiet Turbines", "Drawn down")
    Top up Soil Carbon by 60,000: new award? => cell("Soil Carbon", "Awarded") + q("60,000")
    What did Kingsmoor request for engineering? => none
    Which grants have been drawn in full? => labels(column("Drawn down") == column("Awarded")), labels(column("Drawn down") >= column("Awarded"))
    How much less was Southby awarded than it asked for? => sum(where(column("Requested"), "Southby")) - sum(where(column("Awarded"), "Southby"))
    Which project has drawn the third most? => arglarge(column("Drawn down"), q("third"))
    + how much? => large(column("Drawn down"), q("third"))
    Withdraw Bridge Sensors and total awards are what? => sum(column("Awarded")) - cell("Bridge Sensors", "Awarded")
    How many biology grants are there? => count(where(rows(), "Biology"))
    Total requested by the rejected applications => none
    Smallest award if travel grants are ignored => min(where(column("Awarded"), not "Travel"))
    Money awarded to teams of fewer than 5 => sum(where(column("Awarded"), column("Researchers") < q("5")))
    Which subject has the highest average award? => argmax(mean_by(column("Awarded"), "Field"))
    What percent of everything requested was granted? => sum(column("Awarded")) / sum(column("Requested")) ; percent
- owner: Bramblewick Convenience Stores
  implied: ["Week total"]
  table: |
    Till takings by day, week 23 (£)

    Shop|Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday|Week total
    High Street|2,100|1,900|2,000|2,300|3,100|3,600|1,400|16,400
    Station|2,800|2,900|2,750|3,000|3,300|1,500|850|17,100
    Seafront|900|800|1,100|1,200|1,900|4,100|3,700|13,700
    Campus|1,600|1,700|1,850|1,750|1,500|700|600|9,700
    Village|750|700|820|780|1,000|1,250|900|6,200
    Total|8,150|8,000|8,520|9,030|10,800|11,150|7,450|63,100
  labels: |
    Week total => Total for week|All seven days|Weekly total
    Station => Railway station|Train station|Rail concourse ; Airport|Hospital
    Seafront => Promenade|Esplanade|Beachfront ; Retail park|Market square
    Campus => University|College site|Uni shop ; Motorway services|Business park
    Total => All shops|Chain total|Grand total
  questions: |
    What was Station's second best day? => arglarge(row("Station"), q("second"))
    + how much did it take then? => large(row("Station"), q("second"))
    Seafront's week without the weekend => cell("Seafront", "Week total") - cell("Seafront", "Saturday") - cell("Seafront", "Sunday")
    What share of Saturday's trade was at Seafront? => cell("Seafront", "Saturday") / cell("Total", "Saturday") ; percent
    What did the Airport shop take on Friday? => none
    On how many days did High Street reach at least £2,000? => count(row("High Street") >= q("£2,000"))
    What does Campus take per day on average? => mean(row("Campus"))
    Which store was second best for the week? => arglarge(column("Week total"), q("second"))
    Seafront's sales for the weekend only => cell("Seafront", "Saturday") + cell("Seafront", "Sunday")
    Close everywhere on Sunday: what does the week drop to? => cell("Total", "Week total") - cell("Total", "Sunday")
    What share of Seafront's trade was on Saturday? => cell("Seafront", "Saturday") / cell("Seafront", "Week total") ; percent
    + and Station's? => cell("Station", "Saturday") / cell("Station", "Week total") ; percent
    Station's takings on Monday morning only => none
    On how many days did High Street top £2,000? => count(row("High Street") > q("£2,000"))
    Which store gained most from Thursday to Friday, in pounds? => argmax(column("Friday") - column("Thursday"))
    What's the median daily take at Campus? => median(row("Campus"))
    Village's sales over the first three days => sum(first(row("Village"), q("three")))
    How much of Tuesday's total was paid by card? => none
    If Station sold 4% more, what's the weekly gain? => cell("Station", "Week total") * q("4%")
    Which store gained most from Thursday to Friday, in percent? => argmax(growth(column("Thursday"), column("Friday")))
    The chain's Friday sales except High Street => cell("Total", "Friday") - cell("High Street", "Friday")
    Village's sales over the last three days => sum(last(row("Village"), q("three")))
    + and Campus? => sum(last(row("Campus"), q("three")))
    What did Campus take in week 22? => none
    On which days did Village outsell Campus? => labels(row("Village") > row("Campus"))
    If Station sold 4% more, what would its week be? => cell("Station", "Week total") * (1 + q("4%"))
    How much less did Station take on Saturday than Friday? => cell("Station", "Friday") - cell("Station", "Saturday")
    + in percent? => (cell("Station", "Friday") - cell("Station", "Saturday")) / cell("Station", "Friday") ; percent
    Takings per customer at Village on Wednesday => none
    Average takings per shop on Wednesday => mean(column("Wednesday"))
    Which day was quietest for the chain? => argmin(row("Total"))
    How many shops took under £900 on Sunday? => count(column("Sunday") < q("£900"))
    Had Campus taken £1,200 on Saturday, what's its week? => cell("Campus", "Week total") - cell("Campus", "Saturday") + q("£1,200")
    High Street's week excluding lottery sales => none
    Which shop was quietest on Sunday? => argmin(column("Sunday"))
    How much more did High Street take on Saturday than Friday? => cell("High Street", "Saturday") - cell("High Street", "Friday")
    Which shops took £900 or less on Sunday? => labels(column("Sunday") <= q("£900"))
    What did Seafront's two best days make together? => sum(top(row("Seafront"), q("two")))
    What would Village make in a year at this rate? => cell("Village", "Week total") * 52
    Did Seafront take less than Campus on Thursday? => cell("Seafront", "Thursday") < cell("Campus", "Thursday")
- owner: Keswick Lift Maintenance
  table: |
    Call-out log, service level audit

    Job|Logged|Site|Engineer|Priority|Cover|Response hours|Parts (£)|Labour (£)
    J-61|14/01/2025|Abbey Court|Farrell|Urgent|Contract|2|340|180
    J-62|22/01/2025|Bank Tower|Gomez|Routine|Contract|26|0|120
    J-63|13/02/2025|Abbey Court|Farrell|Urgent|Chargeable|4|1,250|480
    J-64|20/02/2025|City Mall|Hirsch|Routine|Chargeable|48|90|240
    J-65|27/02/2025|Bank Tower|Gomez|Urgent|Contract|6|610|360
    J-66|18/03/2025|Dock House|Farrell|Routine|Contract|20|45|90
    J-67|25/03/2025|City Mall|Hirsch|Urgent|Chargeable|3|2,100|540
    J-68|15/04/2025|Abbey Court|Gomez|Routine|Contract|24|0|150
    J-69|23/04/2025|Bank Tower|Farrell|Urgent|Contract|1|180|720
    J-70|14/05/2025|Abbey Court|Hirsch|Routine|Chargeable|36|420|300
    J-71|29/05/2025|City Mall|Farrell|Urgent|Contract|9|760|210
  labels: |
    Site => Building|Location|Premises ; Lift make|Parts supplier
    Engineer => Technician|Mechanic|Attended by|Fitter ; Reported by|Dispatcher
    Response hours => Time to attend (h)|Hrs to arrive|Reaction time (hrs) ; Repair hours|Miles driven|Floors served
    Parts (£) => Spares (£)|Materials (£)|Components (£) ; Travel (£)|SLA penalty (£)|Parking (£)
    Labour (£) => Labor (£)|Engineer time (£)|Man-hours charge (£)|Workmanship (£) ; Access hire (£)|VAT (£)|Mileage (£)
    Urgent => Emergency|High|Immediate|P1 ; Deferred|Cancelled
    Routine => Standard|Normal|Non-urgent ; Recall|Out of hours
    Contract => Under agreement|Included in plan|Service contract ; Goodwill|Insurance claim
    Chargeable => Billable|Pay as you go|Invoiced extra ; Maker's warranty|Disputed
  questions: |
    How many urgent jobs took over 4 hours to reach? => count(where(rows(), "Urgent", column("Response hours") > q("4")))
    + which ones? => labels(where(rows(), "Urgent", column("Response hours") > q("4")))
    What did spares cost at Abbey Court? => sum(where(column("Parts (£)"), "Abbey Court"))
    Average response time on emergencies only => mean(where(column("Response hours"), "Urgent"))
    How many jobs did Ingram attend? => none
    Which job had the second highest labour bill? => arglarge(column("Labour (£)"), q("second"))
    Parts spend excluding the chargeable work => sum(where(column("Parts (£)"), not "Chargeable")), sum(where(column("Parts (£)"), "Contract"))
    How many different buildings has Farrell visited? => distinct(where(rows(), "Farrell"), "Site")
    What did Abbey Court cost in parts and labour? => sum(where(column("Parts (£)"), "Abbey Court")) + sum(where(column("Labour (£)"), "Abbey Court"))
    If labour rates go up 6%, what's the extra? => sum(column("Labour (£)")) * q("6%")
    How many urgent jobs took 4 hours or more to reach? => count(where(rows(), "Urgent", column("Response hours") >= q("4")))
    Parts cost on warranty jobs only => none
    How many visits has Farrell made? => count(where(rows(), "Farrell"))
    + since March? => count(where(rows(), "Farrell", since(q("March"))))
    Median response time on emergencies only => median(where(column("Response hours"), "Urgent"))
    What percent of Farrell's jobs were urgent? => count(where(rows(), "Farrell", "Urgent")) / count(where(rows(), "Farrell")) ; percent
    Which job had the second highest parts bill? => arglarge(column("Parts (£)"), q("second"))
    How many urgent call-outs came from Eden Plaza? => none
    If labour rates go up 6%, what's the labour total? => sum(column("Labour (£)")) * (1 + q("6%"))
    Which building calls us out most often? => argmax(count_by(rows(), "Site"))
    + and which uses the most in parts? => argmax(sum_by(column("Parts (£)"), "Site"))
    What percent of urgent jobs were Farrell's? => count(where(rows(), "Farrell", "Urgent")) / count(where(rows(), "Urgent")) ; percent
    Labour cost of jobs logged before March => sum(where(column("Labour (£)"), before(q("March"))))
    Average repair time for routine jobs => none
    Which engineer is slowest to arrive on average? => argmax(mean_by(column("Response hours"), "Engineer"))
    On how many jobs did parts cost more than labour? => count(column("Parts (£)") > column("Labour (£)"))
    Credit £500 of J-67's parts: what remains on them? => cell("J-67", "Parts (£)") - q("£500")
    Labour cost of jobs logged after March => sum(where(column("Labour (£)"), after(q("March"))))
    What did City Mall's parts cost in June? => none
    On how many jobs did parts cost less than labour? => count(column("Parts (£)") < column("Labour (£)"))
    What was the quickest response on a routine call? => min(where(column("Response hours"), "Routine"))
    + on which job? => argmin(where(column("Response hours"), "Routine"))
    How much more labour did Farrell book than Gomez? => sum(where(column("Labour (£)"), "Farrell")) - sum(where(column("Labour (£)"), "Gomez"))
    A £75 fee per urgent call would raise how much? => count(where(rows(), "Urgent")) * q("£75")
    How many Bank Tower jobs are still open? => none
    Mean response over the last three call-outs => mean(last(column("Response hours"), q("three")))
    Which jobs needed no parts? => labels(column("Parts (£)") == 0)
    Labour per job at Bank Tower => mean(where(column("Labour (£)"), "Bank Tower"))
    Mean response over the first three call-outs => mean(first(column("Response hours"), q("three")))
    Hirsch's labour on routine work only => sum(where(column("Labour (£)"), "Hirsch", "Routine"))
