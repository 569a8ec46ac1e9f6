- owner: Voltaria Elektro Handel AG
  table: |
    Sales channel, € million|Q1 2023/24|Q1 2022/23
    Stores|3,118|3,204
    Web shop|1,042|987
    Services and solutions|296|251
  text: |
    Quarterly statement
    Christmas trading was mixed. Televisions and laptops declined in the absence of a major football tournament and after the home-office boom, whereas air fryers and games consoles sold briskly. Services and solutions encompasses extended warranties, repairs, installation and the brokering of mobile contracts.
    Our marketplace now hosts 1,250 outside sellers, compared with 800 a year ago. Because we act as agent, only the commission is shown as sales. The pick-up rate, that is, the proportion of web orders collected in a store, was 41%.
    A ransomware attack on 8 November disabled tills in Austria and Hungary for four days. We put the lost sales at €55 million and the recovery costs at €9 million; an insurance claim is pending. Earnings were further diluted by hyperinflation accounting for our Turkish subsidiary. The Management Board confirms its forecast of a slight rise in sales, on the proviso that consumer confidence in Germany does not deteriorate further.
  questions: |
    What does services and solutions encompass? => text("extended warranties, repairs, … mobile contracts")
    Which products sold well at Christmas? => join(text("air fryers"), text("games consoles"))
    Why did TVs and laptops decline? => text("the absence of … home-office boom")
    Why is only commission shown as marketplace sales? => text("we act as agent")
    What's the pick-up rate a measure of? => text("the proportion of … a store")
    When was the cyber attack? => text("8 November")
    What did the ransomware do? => text("disabled tills in … four days")
    How much in sales was lost to the attack? => text("€55 million")
    What caveat is attached to the forecast? => text("consumer confidence in … deteriorate further")
    How many marketplace sellers were added in a year? => text("1,250") - text("800")
    What were web shop sales in Q1 2023/24? => cell("Web shop", "Q1 2023/24") ; million
    Did they pay a ransom, and how much? => none
    What further diluted earnings? => text("hyperinflation accounting for … Turkish subsidiary")
    What proportion of web orders is collected in store? => text("41%")
    What were the recovery costs? => text("€9 million")

- owner: PT Menara Cakrawala Tbk
  table: |
    Portfolio|2023|2022|2021
    Towers|21,460|18,920|17,300
    Tenants|35,840|32,730|31,150
    Fibre (km)|46,200|31,500|19,800
  text: |
    Operational highlights
    The tenancy ratio, obtained by dividing the number of tenants by the number of towers, slipped to 1.67 times. This dilution is the result of buying 2,100 single-tenant sites from Nusaring Seluler and the removal of overlapping equipment after two operators merged. The sites cost Rp3.2 trillion and are leased back to the seller for ten years.
    Colocation is our most profitable source of growth, since a second tenant requires almost no additional investment. Rents escalate every January by reference to the national consumer price index, capped at 4%. Demand was strongest in Sulawesi and Kalimantan, where nickel and coal activity is drawing in new workers.
    Finance costs increased to Rp1,480 billion from Rp1,210 billion on account of higher policy rates and acquisition borrowings. Cash costs are made up of site maintenance, security, insurance and permits; electricity is recharged to tenants. Management targets revenue growth of 7% to 9% for 2024.
  questions: |
    How is the tenancy ratio obtained? => text("by dividing the … of towers")
    Why did the tenancy ratio slip? => text("buying 2,100 single-tenant … operators merged")
    Who sold the sites? => text("Nusaring Seluler")
    How long is the leaseback? => text("ten years")
    Why is colocation so profitable? => text("a second tenant … additional investment")
    How do rents escalate? => text("by reference to … at 4%")
    Where was demand strongest? => join(text("Sulawesi"), text("Kalimantan"))
    Reason for higher finance costs? => text("higher policy rates … acquisition borrowings")
    What are cash costs made up of? => text("site maintenance, security, … and permits")
    What was the increase in finance costs? => text("Rp1,480 billion") - text("Rp1,210 billion") ; billion
    How many towers did the company have in 2022? => cell("Towers", "2022")
    What growth is targeted for 2024? => text("7% to 9%")
    How much was paid for the sites? => text("Rp3.2 trillion")
    Where does the tenancy ratio stand? => text("1.67 times")
    Who ends up paying for electricity? => text("tenants", "is recharged to")

- owner: The Clarion Ledger Company
  table: |
    Subscribers (in thousands)|December 2023|December 2022
    Digital bundle|1,184|742
    News only|906|1,130
    Puzzles|415|388
    Print|262|301
  text: |
    Subscription and advertising trends
    Digital subscription revenues climbed 15.3%, largely because readers graduated from introductory offers to full price and more of them chose the bundle. The bundle provides access to news, recipes, puzzles and our sports site for $22 a month. Promotional pricing generally lasts 26 weeks.
    Advertising revenues were $148.6 million, $163.0 million and $157.4 million in 2023, 2022 and 2021, respectively. The latest decline owes much to marketers avoiding coverage of war and reduced referrals from search engines. Other revenues, which derive from licensing, product review commissions and printing for third parties, were flat.
    In December we sued a developer of chatbots, alleging that it copied millions of our articles without permission. Related legal costs of $3.8 million are excluded from adjusted profit, as we do not regard them as part of ordinary operations. The closure of the Dayton press, scheduled for June 2024, should save $11 million a year.
  questions: |
    Why did digital subscription revenues climb? => text("readers graduated from … the bundle")
    What do you get with the bundle? => text("access to news, … sports site")
    How long do promo prices last? => text("26 weeks")
    What were advertising revenues in 2022? => text("$163.0 million")
    What's behind the drop in advertising? => text("marketers avoiding coverage … search engines")
    Where do other revenues come from? => text("licensing, product review … third parties")
    What does the lawsuit allege? => text("it copied millions … without permission")
    Why are the legal costs left out of adjusted profit? => text("we do not … ordinary operations")
    What was average ad revenue across 2023 and 2022? => average(text("$148.6 million"), text("$163.0 million")) ; million
    How many print subscribers were left in December 2023? => cell("Print", "December 2023") ; thousand
    Which press is closing, and when? => join(text("Dayton"), text("June 2024"))
    What damages is the publisher seeking? => none
    Annual saving from shutting the press? => text("$11 million")
    How much does the bundle cost? => text("$22 a month")
    How much has the suit cost in legal fees? => text("$3.8 million")

- owner: Corvexa Therapeutics, Inc.
  table: |
    (in thousands)|Q3 2024|Q2 2024
    Product revenue, net|$38,420|$21,760
    Collaboration revenue|$6,150|$31,200
    Research and development|$52,880|$49,310
    Selling and administrative|$34,070|$30,940
  text: |
    Launch update and financial guidance
    Zelmira was approved in January 2024 for adults with a rare inherited form of heart muscle disease. By quarter end 1,420 patients had started therapy, and the average wait from prescription to first shipment had shortened to 24 days from 45 days as insurers published formal coverage policies. Gross-to-net discounts, currently 18%, are expected to widen early next year when patient deductibles reset.
    Collaboration revenue fell because the preceding quarter included a $25 million milestone earned on the European filing by our partner, Halden Pharma. We remain eligible for tiered royalties of 12% to 20%.
    Cost of sales is unusually low at present, as inventory made before approval was expensed as research. We expect that inventory to be used up by mid-2025.
    In August we sold a priority review voucher for $105 million. Together with existing cash of $290 million, this should fund operations through the readout of our pediatric trial and into 2027.
  questions: |
    Who is Zelmira approved for? => text("adults with a … muscle disease")
    How many patients are on the drug? => text("1,420")
    Why are patients getting the drug faster? => text("insurers published formal coverage policies")
    How many days shorter is the wait for a first shipment? => text("45 days") - text("24 days")
    Why did collaboration revenue fall? => text("the preceding quarter … Halden Pharma")
    What royalty rates could the company receive? => text("12% to 20%")
    Why is cost of sales so low? => text("inventory made before … as research")
    What did the voucher fetch? => text("$105 million")
    How long will the cash last? => text("through the readout … into 2027")
    By what percentage did net product revenue grow from Q2? => (cell("Product revenue, net", "Q3 2024") - cell("Product revenue, net", "Q2 2024")) / cell("Product revenue, net", "Q2 2024") ; percent
    Name the European partner and the milestone it triggered. => join(text("Halden Pharma"), text("$25 million"))
    When will discounts widen? => text("early next year … deductibles reset")
    What's the current gross-to-net discount? => text("18%")
    When did Zelmira win approval? => text("January 2024")
    When will pre-approval stock run out? => text("mid-2025")

- owner: Kowhai Pacific Airlines Limited
  table: |
    Passenger revenue (NZ$m)|2024|2023
    Domestic|1,102|1,168
    Tasman and islands|894|842
    Long haul|1,731|1,596
  text: |
    Chair's letter
    Earnings before tax fell to NZ$164 million from NZ$410 million. At home, demand was sapped by cuts to government travel budgets and a sluggish economy, and on North American routes we faced a 45% surge in rival seats. We have responded by suspending Chicago and Seoul.
    The result includes NZ$58 million of breakage, which is the value of pandemic-era travel credits that we no longer expect customers to redeem. Credits still outstanding total NZ$130 million and lapse in January 2026.
    Our loyalty scheme has 3.9 million members and generates cash mainly by selling points to banks and supermarkets. Revenue from points is deferred until the member takes the reward flight.
    We have withdrawn our 2030 emissions target, given delays to new aircraft and the scarcity of affordable sustainable fuel. Auckland landing charges are set to treble over five years to pay for a new terminal, and we have asked ministers for an inquiry. No earnings guidance is offered at this time.
  questions: |
    What sapped domestic demand? => text("cuts to government … sluggish economy")
    Which routes were suspended? => join(text("Chicago"), text("Seoul"))
    What is breakage? => text("the value of … to redeem")
    How much breakage is in the result? => text("NZ$58 million")
    When do the remaining credits expire? => text("January 2026")
    How does the loyalty scheme generate cash? => text("by selling points … and supermarkets")
    Until when is points revenue deferred? => text("until the member … reward flight")
    Why drop the climate target? => text("delays to new … sustainable fuel")
    Why are Auckland's charges going up? => text("to pay for … new terminal")
    What was the percentage change in pre-tax earnings? => (text("NZ$164 million") - text("NZ$410 million")) / text("NZ$410 million") ; percent
    What was long haul revenue in 2023? => cell("Long haul", "2023") ; million
    What final dividend was declared? => none
    How many loyalty members are there? => text("3.9 million")
    How much did competitor capacity to North America grow? => text("45%")
    What were earnings before tax last year? => text("NZ$410 million")

- owner: Helvand Privatbank AG
  table: |
    Client assets, CHF bn|2023|2022
    Discretionary mandates|42.6|39.8
    Advisory mandates|58.1|56.4
    Execution only|71.3|74.9
  text: |
    Business performance
    Net new money comprises inflows from new and existing clients less withdrawals, and disregards interest, dividends and market movements. It totalled CHF 6.4 billion, with the largest contributions from Singapore and Dubai, and would have been higher but for clients repaying securities-backed loans. We hired 74 relationship managers, who typically need three years to become profitable.
    Recurring fees are charged on the average monthly value of each portfolio. Trading income dropped 14%, mirroring subdued currency volatility and weak appetite for structured products.
    Net profit was halved by a CHF 186 million write-off of loans to a single property conglomerate. The loans had been secured on unlisted shares in the borrower's own holding companies. Following an external review, the Board resolved to wind down the private debt book and cancel executive bonuses for the year. The remaining book of CHF 520 million, down from CHF 900 million, should be repaid by the end of 2026.
  questions: |
    What does net new money comprise? => text("inflows from new … less withdrawals")
    What does net new money ignore? => text("interest, dividends and market movements")
    Which locations brought in the most money? => join(text("Singapore"), text("Dubai"))
    How many relationship managers were hired? => text("74")
    What are recurring fees based on? => text("the average monthly … each portfolio")
    Why did trading income drop? => text("subdued currency volatility … structured products")
    What halved profit? => text("a CHF 186 … property conglomerate")
    What collateral backed the bad loans? => text("unlisted shares in … holding companies")
    What did the board decide after the review? => text("to wind down … the year")
    By how much has the private debt book shrunk? => text("CHF 900 million") - text("CHF 520 million") ; million
    How much was in advisory mandates in 2023? => cell("Advisory mandates", "2023") ; billion
    How much net new money came in? => text("CHF 6.4 billion")
    How long before a new banker pays their way? => text("three years")
    When should the remaining loans be repaid? => text("the end of 2026")
    How far did trading income fall? => text("14%")

- owner: Bazarika Commerce Ltd.
  table: |
    US$ million|2023|2022
    Seller commissions|1,486|1,120
    Logistics services|712|495
    Consumer credit|538|301
    Direct sales|264|340
  text: |
    Letter to shareholders
    Items sold grew 31%, spurred by a lower free-shipping threshold and next-day delivery in 40 more cities. We scaled back direct sales on purpose, leaving groceries and large appliances to third-party merchants. Logistics fees are now presented gross, since under revised terms we bear responsibility for the delivery; the change added US$118 million to revenue and nothing to profit.
    The credit portfolio reached US$1.9 billion. Limits are set using a shopper's purchase history and repayment behaviour on our platform, and the typical loan runs for four months. Balances past due were 7.8% of the total, against 10.3% a year before, thanks to a tilt toward lower-risk borrowers.
    Fourth-quarter income absorbed a one-time charge of US$92 million following an adverse supreme court ruling on withholding tax for cross-border software payments. The cash had already been deposited with the court. In 2024 we will open fulfilment centres in Izmir and Casablanca and invest about US$450 million.
  questions: |
    What spurred growth in items sold? => text("a lower free-shipping … more cities")
    Why are logistics fees now shown gross? => text("under revised terms … the delivery")
    What was the effect of the presentation change? => text("added US$118 million … to profit")
    How big is the loan book? => text("US$1.9 billion")
    How are credit limits set? => text("using a shopper's … our platform")
    Why did arrears improve? => text("a tilt toward lower-risk borrowers")
    What led to the one-time charge? => text("an adverse supreme … software payments")
    Where will new warehouses open? => join(text("Izmir"), text("Casablanca"))
    By how many points did past-due balances fall? => text("10.3%") - text("7.8%") ; percent
    How much did seller commissions increase? => cell("Seller commissions", "2023") - cell("Seller commissions", "2022") ; million
    Typical loan term? => text("four months")
    What interest rate do borrowers pay? => none
    How much investment is planned for 2024? => text("about US$450 million")
    Which categories were left to outside merchants? => text("groceries and large appliances")
    How large was the tax charge? => text("US$92 million")

- owner: Blackwater Ridge Coal Inc.
  table: |
    Per ton|Metallurgical|Thermal
    Sales price|$184.20|$16.90
    Cash cost|$102.75|$14.35
    Cash margin|$81.45|$2.55
  text: |
    Second Quarter Segment Commentary
    The table gives unit economics for our two segments in the three months ended June 30. Metallurgical shipments were reduced by about 400,000 tons when a bridge collapse blocked the channel to our main export terminal. We rerouted cargoes through Norfolk, incurring $13 million in extra rail surcharges and $5 million of demurrage, the fee owed to shipowners when vessels wait beyond the agreed loading time.
    Productivity at the Laurel Fork longwall was hampered by a sandstone intrusion in the seam. Mining will move into thicker reserves in October.
    Thermal demand continued to erode under the weight of cheap natural gas and high utility stockpiles. We are managing those mines for cash and have prefunded their closure through a $142 million reclamation trust.
    Under our capital return framework, half of discretionary cash flow goes to dividends and the rest to repurchases. Full-year coking coal guidance is trimmed to 8.2 million tons from 8.8 million tons.
  questions: |
    What does the table give? => text("unit economics for … June 30")
    Why were metallurgical shipments reduced? => text("a bridge collapse … export terminal")
    What is demurrage? => text("the fee owed … loading time")
    Which port took the diverted cargoes? => text("Norfolk")
    What did the rerouting cost in total? => text("$13 million") + text("$5 million") ; million
    What hampered the longwall? => text("a sandstone intrusion … the seam")
    Why is thermal demand eroding? => text("cheap natural gas … utility stockpiles")
    How is mine closure being funded? => text("through a $142 … reclamation trust")
    How is spare cash split up? => text("half of discretionary … to repurchases")
    What are the revised and previous coking coal forecasts? => join(text("8.2 million tons"), text("8.8 million tons"))
    What was the cash cost per ton for thermal? => cell("Cash cost", "Thermal")
    How much volume was lost? => text("about 400,000 tons")
    When does mining reach thicker coal? => text("October")
    How much went on extra rail surcharges? => text("$13 million")
    Which longwall had problems? => text("Laurel Fork")

- owner: Ascenda Lifts Oyj
  table: |
    MEUR|1-12/2023|1-12/2022
    New equipment|2,614|3,020
    Maintenance|2,188|1,996
    Modernisation|941|803
  text: |
    Financial statement bulletin
    New equipment sales contracted as liquidity constraints among Chinese property developers slowed construction sites. China's share of sales was 24%, compared with 31% in the previous year. We have tightened terms there and now require full payment before a lift leaves the factory.
    The maintenance base passed 920,000 units. Our conversion rate, the percentage of newly installed lifts that come under a service contract when the warranty ends, was 63%. Connected units transmit sensor data, which is used to predict faults before passengers notice them. Modernisation was propelled by ageing buildings in Europe and energy efficiency subsidies.
    Items affecting comparability amounted to EUR 88 million and consisted of restructuring costs and a loss on leaving Russia. We completed 19 small acquisitions of service firms, mostly in Spain and Italy, for EUR 134 million in total. In 2024, falling component prices should support margins, while wage settlements and intense price competition are expected to burden them.
  questions: |
    Why did new equipment sales contract? => text("liquidity constraints among … construction sites")
    What's China's share of sales now? => text("24%")
    How have terms in China been tightened? => text("require full payment … the factory")
    Define the conversion rate. => text("the percentage of … warranty ends")
    What is sensor data used for? => text("to predict faults … notice them")
    What propelled modernisation? => text("ageing buildings in … efficiency subsidies")
    What did items affecting comparability consist of? => text("restructuring costs and … leaving Russia")
    Where were most of the acquisitions? => join(text("Spain"), text("Italy"))
    What was the average price per acquisition? => text("EUR 134 million") / text("19") ; million
    What will weigh on margins in 2024? => text("wage settlements and … price competition")
    What were maintenance sales in 2023? => cell("Maintenance", "1-12/2023") ; million
    How many lifts are under maintenance? => text("920,000")
    Who bought the Russian business? => none
    How many service firms were bought? => text("19")
    What should support margins next year? => text("falling component prices")

- owner: Tindall's Home Improvement Limited
  table: |
    R million|2024|2023
    Building materials|6,842|6,615
    Paint and decor|2,190|2,274
    Solar and backup power|735|1,410
    Garden|918|880
  text: |
    Commentary on the annual results
    Sales of inverters and batteries almost halved once the national grid stabilised and the household tax rebate expired. We were left overstocked and have written these lines down by R96 million. Selling price inflation, measured on a fixed basket of 2,000 products, averaged 3.4%.
    Trade customers, namely builders and plumbers who hold an account with us, contributed 38% of turnover. They are given 30 days to pay, and the balances are insured. Cash customers in rural areas were affected by the late payment of social grants.
    We received a final R47 million from insurers for stores looted in 2021, in addition to the R115 million received earlier. This is omitted from headline earnings to the extent that it compensates for damaged property. The group will leave Zambia by December owing to persistent currency losses and difficulty in repatriating cash. Revenue in the first six weeks of the new year is up 5%.
  questions: |
    Why did inverter and battery sales collapse? => text("the national grid … rebate expired")
    How large was the stock write-down? => text("R96 million")
    How is selling price inflation measured? => text("on a fixed … 2,000 products")
    Who are trade customers? => text("builders and plumbers … with us")
    What credit period do trade customers get? => text("30 days")
    What affected rural shoppers? => text("the late payment … social grants")
    How much have insurers paid in all for the looting? => text("R47 million") + text("R115 million") ; million
    Why is the group leaving Zambia? => text("persistent currency losses … repatriating cash")
    How has the new year started? => text("Revenue in the … up 5%")
    What were garden sales in 2024? => cell("Garden", "2024") ; million
    Which country is being exited and by when? => join(text("Zambia"), text("December"))
    Share of turnover from trade? => text("38%")
    What was price inflation? => text("3.4%")
    To what extent is the insurance money omitted from headline earnings? => text("to the extent … damaged property")
    In what year were stores looted? => text("2021")

- owner: Orbelis Satellite S.A.
  table: |
    € million|FY 2023-24|FY 2022-23
    Broadcast|548|611
    Government|162|139
    Maritime and in-flight|187|124
    Rural broadband|73|66
  text: |
    Revenues by application
    Broadcast continued its structural decline, accentuated by sanctions against certain channels and the non-renewal of a contract in Brazil. Maritime and in-flight revenues rose by half following the entry into service of Orbelis 9 over the North Atlantic. The fill rate was 71%, against 76%, the fall being a mechanical effect of the added capacity.
    Backlog represents future revenues under signed, non-cancellable capacity agreements. It stood at €3.1 billion, equivalent to 3.2 years of sales.
    Orbelis 7 suffered a partial failure of its solar array in January, which shortens its expected life from 15 years to 9 years. We have filed an insurance claim for €190 million and moved affected customers to neighbouring satellites. Separately, we collected €260 million from American mobile operators in return for vacating radio spectrum ahead of schedule. Dividends are suspended for three years in order to finance the low-orbit constellation.
  questions: |
    What made the broadcast decline worse? => text("sanctions against certain … in Brazil")
    Why did maritime and in-flight grow so fast? => text("the entry into … North Atlantic")
    Why did the fill rate go down? => text("a mechanical effect … added capacity")
    What does backlog represent? => text("future revenues under … capacity agreements")
    What happened to Orbelis 7? => text("a partial failure … solar array")
    How many years of life has the damaged satellite lost? => text("15 years") - text("9 years")
    How much is being claimed from insurers? => text("€190 million")
    What did US mobile operators pay for? => text("vacating radio spectrum … of schedule")
    Why no dividend? => text("to finance the low-orbit constellation")
    What was the fill rate this year and last? => join(text("71%"), text("76%"))
    What did Government bring in during FY 2023-24? => cell("Government", "FY 2023-24") ; million
    What will the low-orbit constellation cost? => none
    How many years of sales does backlog cover? => text("3.2 years")
    For how long are dividends suspended? => text("three years")
    Size of the backlog? => text("€3.1 billion")

- owner: Haneul Wave Entertainment Co., Ltd.
  table: |
    KRW billion|3Q23|2Q23|3Q22
    Albums|112|168|94
    Concerts|87|61|38
    Merchandise|54|49|41
    Fan platform|19|17|12
  text: |
    Earnings summary
    Album revenue was down on the quarter, with fewer comebacks scheduled and a drop in bulk purchases by overseas fan clubs. Concert revenue reached a record as our leading boy group moved from arenas to stadiums, drawing 640,000 people to 22 shows. For performances abroad we receive a minimum guarantee from the local promoter plus a share of ticket profits.
    The operating margin narrowed to 13.5% from 17.0%. Artist royalties stepped up upon contract renewal, and we spent KRW 11 billion on the debut of a new girl group in Los Angeles. Signing bonuses are capitalised and amortised over the exclusive contract period, normally seven years. Trainee costs, covering lessons, housing and meals, are expensed when incurred.
    Two members of the boy group will begin military service in March 2024, for 18 months. We plan to bridge the gap with solo releases and pre-recorded documentaries. The acquisition of the Latin label Sonora Viva, for KRW 42 billion, closed in September.
  questions: |
    Why was album revenue down on the quarter? => text("fewer comebacks scheduled … fan clubs")
    What took concert revenue to a record? => text("our leading boy … to stadiums")
    What was the average audience per show? => text("640,000") / text("22")
    How does the company get paid for overseas shows? => text("a minimum guarantee … ticket profits")
    How are signing bonuses accounted for? => text("capitalised and amortised … contract period")
    What do trainee costs cover? => text("lessons, housing and meals")
    How long is a normal artist contract? => text("seven years")
    How will the label cope while members are in the army? => text("with solo releases … pre-recorded documentaries")
    Which label was acquired and for how much? => join(text("Sonora Viva"), text("KRW 42 billion"))
    What was spent launching the girl group? => text("KRW 11 billion")
    What was merchandise revenue in 2Q23? => cell("Merchandise", "2Q23") ; billion
    When does military service start? => text("March 2024")
    What did the operating margin narrow to? => text("13.5%")
    Why did the margin narrow? => text("Artist royalties stepped … Los Angeles")
    Where did the new group debut? => text("Los Angeles")

- owner: First Tamarack Bancorp
  table: |
    Loans (dollars in millions)|Balance|Nonaccrual
    Office|1,240|86
    Multifamily|2,915|14
    Commercial and industrial|4,370|31
    Residential|3,105|12
  text: |
    Fourth Quarter Earnings Discussion
    We reported a net loss of $41.7 million, the product of a deliberate repositioning of the securities portfolio. In November we sold $1.1 billion of bonds yielding 1.6% and reinvested at 5.3%, realizing a pre-tax loss of $118 million that we expect to earn back in 2.9 years. Expenses also included a $14.2 million special assessment, levied to replenish the deposit insurance fund after the spring bank failures.
    Office credits remain under scrutiny. Nonaccruals rose when two downtown Minneapolis towers lost their anchor tenants, and reserves on that portfolio were lifted to 8.5% from 5.0%. Criticized loans are those showing potential weaknesses that deserve management's close attention.
    Uninsured deposits, excluding collateralized municipal accounts and intercompany balances, were 27% of the total. Our pending merger with Prairie Union Financial will create a $26 billion institution; either party may walk away if regulators have not approved it by September 30, 2024.
  questions: |
    Why did the bank post a loss? => text("a deliberate repositioning … securities portfolio")
    How long to earn back the bond loss? => text("2.9 years")
    How much yield was picked up on the reinvestment? => text("5.3%") - text("1.6%") ; percent
    What was the special assessment for? => text("to replenish the … bank failures")
    Why did office nonaccruals rise? => text("two downtown Minneapolis … anchor tenants")
    What are criticized loans? => text("those showing potential … close attention")
    What's excluded from uninsured deposits? => text("collateralized municipal accounts … intercompany balances")
    Who is the merger partner? => text("Prairie Union Financial")
    When can either side abandon the merger? => text("if regulators have … 30, 2024")
    What are office reserves now and what were they before? => join(text("8.5%"), text("5.0%"))
    How much is lent on multifamily? => cell("Multifamily", "Balance") ; million
    What is the merger's break fee? => none
    What was the net loss? => text("$41.7 million")
    How many dollars of bonds were sold? => text("$1.1 billion")
    What share of deposits is uninsured? => text("27%")

- owner: Immunara Vaccines SE
  table: |
    Doses delivered (millions)|2023|2022
    Influenza|48.5|52.0
    Travel|6.2|3.9
    Pandemic|4.1|61.7
  text: |
    Review of the financial year
    Travel vaccines rebounded with the revival of tourism to Asia and a new supply agreement with the armed forces. Influenza volumes slipped because of vaccine fatigue and the late selection of one strain, which left only 14 weeks for production.
    Governments cancelled most remaining pandemic orders. We retained €210 million of non-refundable advances, released to revenue once our delivery obligations had lapsed, but wrote off €134 million of expired doses and paid €38 million to exit contract manufacturing agreements. The Dundee filling plant is being marketed for sale.
    Under a preparedness contract with the European authorities, we receive an annual reservation fee of €24 million for keeping one production line ready to start within 90 days. Our tick-borne disease candidate is in a trial of 9,400 volunteers, whose main goal is to show fewer confirmed infections over two summers. Development costs are shared with Ashgrove Biologics, with 40% borne by us and 60% by the partner.
  questions: |
    Why did travel vaccines rebound? => text("the revival of … armed forces")
    Why were flu volumes lower? => text("vaccine fatigue and … one strain")
    When were the advances released to revenue? => text("once our delivery … had lapsed")
    How much in expired doses was written off? => text("€134 million")
    What did the write-off and contract exits cost together? => text("€134 million") + text("€38 million") ; million
    Which plant is up for sale? => text("Dundee")
    What is the reservation fee paid for? => text("keeping one production … 90 days")
    What is the trial's main goal? => text("to show fewer … two summers")
    How many volunteers are in the trial? => text("9,400")
    What shares of development costs do the company and its partner bear? => join(text("40%"), text("60%"))
    How many flu doses were delivered in 2022? => cell("Influenza", "2022") ; million
    Who shares the development costs? => text("Ashgrove Biologics")
    How much is the yearly reservation fee? => text("€24 million")
    How much time was left for flu production? => text("14 weeks")
    What was the effect of the late strain selection? => text("left only 14 … for production")
