- owner: Quillhaven Networks, Inc.
  table: |
    Function|2022|2021
    Engineering|1,412|1,236
    Selling and marketing|968|1,004
    Customer support|530|471
    Administration|284|262
  text: |
    Human Capital
    The table below sets out our full-time headcount by function at each fiscal year end. Headcount excludes interns, agency workers and employees on unpaid leave of more than 90 days. We also engaged 315 and 240 independent contractors in 2022 and 2021, respectively, principally for localization and seasonal testing work.
    Our engineering organization grew considerably during the year. This reflected the opening of a development center in Porto and the hiring of a cryptography team, partially offset by the closure of our Tucson laboratory. Selling and marketing headcount fell because we moved smaller accounts to resellers.
    Voluntary turnover, which we calculate by dividing resignations during the year by average monthly headcount, was 11.4% in 2022, compared with 14.9% in 2021 and an industry benchmark of 16.0%. Average tenure was 4.7 years. None of our U.S. employees is represented by a union, although our employees in France and Austria are covered by industry-wide collective agreements. We have never experienced a work stoppage, and we consider our employee relations to be constructive.
  questions: |
    Why did the number of engineers grow? => text("the opening of … Tucson laboratory")
    How long do people stay with the company on average? => text("4.7 years")
    Who is left out of the headcount? => text("interns, agency workers … 90 days")
    What does the table set out? => text("our full-time headcount … year end")
    How many people worked in customer support in 2021? => cell("Customer support", "2021")
    What was voluntary turnover in 2021? => text("14.9%")
    How is voluntary turnover calculated? => text("by dividing resignations … monthly headcount")
    In which countries are staff covered by collective agreements? => join(text("France"), text("Austria"))
    What are the contractors used for? => text("localization and seasonal testing work")
    How many independent contractors were engaged in 2021? => text("240")
    Why fewer sales people? => text("we moved smaller accounts to resellers")
    Where is the new development center? => text("Porto")
    How many more contractors were there in 2022 than in 2021? => text("315") - text("240")
    How does management view its relations with employees? => text("constructive")
    What share of the workforce is female? => none
    What is the industry benchmark for turnover? => text("16.0%")

- owner: Brackenmoor Water Group plc
  table: |
    Pence per share|2024|2023
    Interim dividend|8.4|7.9
    Final dividend|17.1|16.2
    Special dividend|5.0|2.5
    Total for the year|30.5|26.6
  text: |
    Dividends
    The Board’s policy, adopted in May 2020, is to raise the ordinary dividend each year at least in line with consumer price inflation while keeping cover above 1.5 times. Dividend cover means underlying profit after tax divided by ordinary dividends declared for the year, and stood at 1.8 times (2023: 2.1 times). The reduction was the result of higher power prices and the cost of repairing mains after the January freeze.
    Subject to approval by shareholders at the Annual General Meeting, the final dividend will be paid on 2 August 2024 to holders on the register on 21 June 2024; the shares will be quoted ex-dividend from 20 June 2024. It will absorb £46.2 million (2023: £43.5 million). The special dividend, which cost £13.5 million, was funded from the proceeds of selling surplus reservoir land.
    A reinvestment plan allows holders to use their cash dividend to buy further shares in the market at a commission of 0.75%. Dividends that remain unclaimed for 12 years are forfeited and donated to the customer hardship fund.
  questions: |
    When will I get the final dividend? => text("2 August 2024")
    What is the dividend policy? => text("to raise the … 1.5 times")
    What does dividend cover mean? => text("underlying profit after … the year")
    Where did the money for the special dividend come from? => text("the proceeds of … reservoir land")
    What was the cover in 2024 and 2023 respectively? => join(text("1.8 times"), text("2.1 times"))
    What commission is charged for reinvesting? => text("0.75%")
    Why did cover drop? => text("higher power prices … January freeze")
    By how much did the cost of the final dividend rise? => text("£46.2 million") - text("£43.5 million") ; million
    What is the record date? => text("21 June 2024")
    What happens to dividends nobody claims? => text("forfeited and donated … hardship fund")
    What was the interim dividend per share in 2023? => cell("Interim dividend", "2023")
    What does payment of the final dividend depend on? => text("approval by shareholders … General Meeting")
    How much did the special dividend cost? => text("£13.5 million")
    What does the reinvestment plan let shareholders do? => text("use their cash … the market")
    When was the policy adopted? => text("May 2020")

- owner: Ostrander Cold Chain Corp.
  table: |
    Square feet in thousands|Owned|Leased
    Midwest|2,140|615
    Southeast|1,385|920
    Pacific|460|1,270
    Canada|310|185
  text: |
    Item 2. Properties
    Our corporate headquarters is located in Omaha, Nebraska, where we occupy approximately 84,000 square feet under a lease that expires in September 2031 and may be renewed for two further terms of five years each. We sublet 21,000 square feet of that space to an insurance broker until April 2026. A separate building in Boise, Idaho houses our dispatch center and backup data systems.
    The table summarizes refrigerated warehouse space by region and form of tenure. Owned space includes buildings that stand on land held under ground leases of more than 40 years, while leased space includes sites that we manage on behalf of grocery customers. Warehouses in Joliet, Macon and Fresno are mortgaged to secure our term loan.
    During the year we vacated our Mobile facility as a result of repeated storm flooding and the loss of its principal poultry customer. We expect to sell the site for about $9.5 million. We believe that our remaining facilities are well maintained and adequate for at least the next 24 months; should we need more room, we would expand on adjoining land that we already own.
  questions: |
    Where is the head office? => text("Omaha, Nebraska")
    What is the Boise building used for? => text("our dispatch center … data systems")
    Why did they leave Mobile? => text("repeated storm flooding … poultry customer")
    When does the headquarters lease run out? => text("September 2031")
    What does owned space include? => text("buildings that stand … 40 years")
    Which warehouses are mortgaged? => join(text("Joliet"), text("Macon"), text("Fresno"))
    How much space is leased in the Pacific region? => cell("Pacific", "Leased") ; thousand
    What is the annual rent on the headquarters? => none
    What counts as leased space? => text("sites that we … grocery customers")
    How much headquarters space is left after the sublet, in square feet? => text("84,000") - text("21,000")
    What would the company do if it needed more room? => text("expand on adjoining … already own")
    What price is expected for the Mobile site? => text("$9.5 million")
    Who is the subtenant? => text("an insurance broker")
    What is summarized in the table? => text("refrigerated warehouse space … of tenure")
    For how long can the head office lease be renewed? => text("two further terms … years each")
    How big is the headquarters? => text("approximately 84,000 square feet")

- owner: Veldane Software Holdings, Inc.
  table: |
    Period|Shares purchased|Average price paid ($)
    October|412,300|58.14
    November|655,900|54.72
    December|238,100|61.05
  text: |
    Issuer Purchases of Equity Securities
    In February 2021 our board authorized the repurchase of up to $300 million of common stock (the “Prior Program”), which was exhausted in July 2023. In August 2023 it approved a further $450 million (the “Current Program”), of which $362 million remained available at year end. The Current Program is intended to offset dilution from employee equity awards and to return surplus cash to stockholders, and it lapses on December 31, 2026.
    Purchases may be made in the open market, in privately negotiated transactions or through accelerated repurchase agreements. Their timing and size will depend on our share price, competing acquisition opportunities and the covenants in our credit facility. Repurchased shares are retired and restored to the status of authorized but unissued stock.
    (1) Shares purchased in the fourth quarter include 37,450 shares surrendered by employees to cover tax withholding on the vesting of restricted stock units.
    (2) The average price paid excludes brokerage commissions and the 1% federal excise tax.
  questions: |
    What is the point of the current buyback? => text("to offset dilution … to stockholders")
    How much is still available for repurchases? => text("$362 million")
    What does the average price leave out? => text("brokerage commissions and … excise tax")
    How can the company buy its shares? => text("in the open … repurchase agreements")
    How many shares were purchased in November? => cell("November", "Shares purchased")
    When was the Prior Program used up? => text("July 2023")
    What determines when and how much they buy? => text("our share price … credit facility")
    How much of the Current Program has been spent? => text("$450 million") - text("$362 million") ; million
    What were the sizes of the Prior and Current Programs respectively? => join(text("$300 million"), text("$450 million"))
    Why did employees surrender shares? => text("to cover tax … stock units")
    What happens to the shares once bought back? => text("retired and restored … unissued stock")
    Expiry date of the Current Program? => text("December 31, 2026")
    How many shares did employees hand in? => text("37,450")
    When did the board approve the latest authorization? => text("August 2023")
    What is the excise tax rate? => text("1%")

- owner: Halloway Stream Media Ltd
  table: |
    Thousands|Q1|Q2|Q3|Q4
    Paying members|3,820|3,955|3,902|4,187
    Trial members|410|386|455|612
    Advertising-tier viewers|1,240|1,515|1,790|2,064
  text: |
    Key Operating Metrics
    We define a paying member as an account with a valid payment method that has been billed at least once in the preceding 31 days. A trial member is an account within its first 14 days for which no charge has yet been made. Accounts obtained through mobile carriers are counted only when the viewer has activated the service.
    Average revenue per member (“ARM”) is computed as subscription revenue for the period divided by the mean of opening and closing paying members. Monthly ARM was $9.84, $9.10 and $8.75 in 2023, 2022 and 2021, respectively. The latest improvement was driven by a price rise in Australia and a shift toward family plans, partly offset by a weaker yen. Management uses ARM to judge the return on content spending and to set regional prices.
    Paying members declined in the third quarter owing to the end of the rugby season and a delayed drama slate. Monthly churn peaked at 5.2% in August before easing to 3.6% in December.
  questions: |
    How does the company define a paying member? => text("an account with … 31 days")
    What was ARM in 2022? => text("$9.10")
    What pushed up revenue per member? => text("a price rise … weaker yen")
    How many trial members were there in Q3? => cell("Trial members", "Q3") ; thousand
    What is a trial member? => text("an account within … been made")
    How high did churn get? => text("5.2%")
    How is ARM worked out? => text("subscription revenue for … paying members")
    What does it cost to acquire a new member? => none
    Why did they lose members in the third quarter? => text("the end of … drama slate")
    When are accounts from mobile carriers counted? => text("only when the … the service")
    What was the percentage rise in ARM from 2022 to 2023? => (text("$9.84") - text("$9.10")) / text("$9.10") ; percent
    What does management use ARM for? => text("to judge the … regional prices")
    In which country did prices go up? => text("Australia")
    Give the monthly ARM for 2023 and 2021. => join(text("$9.84"), text("$8.75"))
    In what month was churn at its worst? => text("August")
    How long does a trial last? => text("14 days")

- owner: Penhallow Foods plc
  table: |
    £000|Chief executive|Finance director
    Salary|685|442
    Benefits|31|24
    Pension allowance|55|35
    Annual bonus|719|387
    Single total figure|1,490|888
  text: |
    Single figure of remuneration (audited)
    The table reports the pay earned by each executive director for the 52 weeks ended 30 September 2023. Salaries were raised by 3.5% from 1 January 2023, below the 6.0% awarded to the wider workforce, and are set by reference to companies of similar size in the food and drink sector.
    (1) Benefits comprise a car allowance, private medical cover and life assurance of four times salary. For the chief executive they also reflect £9,000 of tax advice (prior year: £6,500).
    (2) The pension allowance was cut from 15% to 8% of salary in order to match the rate available to most factory colleagues.
    (3) One third of any bonus is deferred into shares for three years. Deferred shares are forfeited if the director resigns or is dismissed for misconduct before they are released. The Committee reduced the formulaic bonus outcome by ten percentage points. It did so because of a serious injury at the Spalding bakery and a product recall in June.
  questions: |
    What perks do the directors get? => text("a car allowance … times salary")
    What pay rise did ordinary staff receive? => text("6.0%")
    Why did the Committee cut the bonus? => text("a serious injury … in June")
    How are salaries set? => text("by reference to … drink sector")
    What was the finance director's annual bonus? => cell("Annual bonus", "Finance director") ; thousand
    How much of the bonus is deferred? => text("One third")
    Why was the pension allowance lowered? => text("to match the … factory colleagues")
    When would a director lose the deferred shares? => text("if the director … are released")
    What does the table report? => text("the pay earned … September 2023")
    What were the old and new pension allowance rates? => join(text("15%"), text("8%"))
    How much more was spent on tax advice than in the prior year? => text("£9,000") - text("£6,500")
    From what date did the salary increase apply? => text("1 January 2023")
    How long is the deferral period? => text("three years")
    Where did the injury happen? => text("the Spalding bakery")
    By how much was the formulaic outcome reduced? => text("ten percentage points")

- owner: Corvane Semiconductor Corporation
  table: |
    Percent of net revenue|2021|2020|2019
    Distributor A|24|21|17
    Distributor B|13|15|16
    Handset maker C|11|18|22
  text: |
    Customers
    We sell our power management chips to makers of handsets, industrial drives and electric vehicles. Our ten largest customers accounted for 67%, 71% and 74% of net revenue in 2021, 2020 and 2019, respectively, and those that individually exceeded one tenth of net revenue are listed below. Sales to Handset maker C have fallen in each of the last two years, mainly because it brought charger design in-house and withdrew from the Indian market.
    Distributors provide warehousing, local credit and first-line technical support to some 4,300 smaller end customers. Our agreements give them stock rotation rights, which permit the return of up to 5% of the prior six months’ purchases in exchange for an order of equal value. Either party may terminate on 60 days’ written notice.
    We generally sell under individual purchase orders rather than long-term contracts. A design win, meaning a customer’s decision to build our part into a specific product, typically precedes volume shipments by 9 to 18 months. Most shipments are delivered to contract assemblers in Vietnam and Malaysia.
  questions: |
    Who buys the company's chips? => text("makers of handsets … electric vehicles")
    What share of revenue came from the top ten customers in 2020? => text("71%")
    What is a design win? => text("a customer’s decision … specific product")
    Why are sales to Handset maker C shrinking? => text("it brought charger … Indian market")
    What do the distributors provide? => text("warehousing, local credit … technical support")
    How much notice is needed to end a distributor agreement? => text("60 days’")
    What do stock rotation rights allow? => text("the return of … equal value")
    Where do most shipments go? => join(text("Vietnam"), text("Malaysia"))
    What percent of revenue came from Distributor B in 2019? => cell("Distributor B", "2019") ; percent
    How long from design win to volume shipments? => text("9 to 18 months")
    What was the average share of the ten largest customers in 2021 and 2020? => average(text("67%"), text("71%")) ; percent
    How many design wins were there in 2021? => none
    On what basis are sales generally made? => text("under individual purchase … long-term contracts")
    About how many small customers do distributors serve? => text("4,300")
    What kind of product does the company sell? => text("power management chips")

- owner: Skarholm Paper AB
  table: |
    Thousand tonnes CO2e|2023|2022|Base year
    Scope 1|318|352|497
    Scope 2|64|91|188
    Scope 3|1,105|1,072|1,240
  text: |
    Climate
    We report emissions in accordance with the Greenhouse Gas Protocol, using the operational control approach. Scope 1 covers fuel burned in our boilers, lime kilns and own vehicles, whereas Scope 2 covers electricity and steam bought from third parties. Carbon dioxide from burning bark is disclosed separately.
    Direct emissions fell as a consequence of converting the Gävle kiln to tall oil pitch and a six-week market stoppage in the autumn. Scope 3 moved the other way, reflecting longer haulage distances for pulpwood and greater purchases of bleaching chemicals. We invested SEK 410 million in decarbonisation projects, against SEK 265 million a year earlier.
    Our target is to halve combined Scope 1 and 2 emissions by 2030, measured from a 2017 baseline, and to reach net zero by 2045. The baseline is recalculated whenever acquisitions or disposals alter total emissions by more than 5%. Investment proposals above SEK 20 million bear an internal carbon price of EUR 110 per tonne, which serves to rank projects by their long-term climate cost.
  questions: |
    Which standard is used for reporting emissions? => text("the Greenhouse Gas Protocol")
    What does Scope 2 cover? => text("electricity and steam … third parties")
    Why did Scope 3 emissions go up? => text("longer haulage distances … bleaching chemicals")
    By when do they aim for net zero? => text("2045")
    How much did Scope 1 emissions change from 2022 to 2023? => cell("Scope 1", "2023") - cell("Scope 1", "2022") ; thousand
    What is in Scope 1? => text("fuel burned in … own vehicles")
    What is the internal carbon price? => text("EUR 110 per tonne")
    When does the baseline get recalculated? => text("whenever acquisitions or … than 5%")
    What brought direct emissions down? => text("converting the Gävle … the autumn")
    What was invested in decarbonisation this year and last? => join(text("SEK 410 million"), text("SEK 265 million"))
    What is the carbon price for? => text("to rank projects … climate cost")
    Which year is the baseline? => text("2017")
    What was the two-year total invested in decarbonisation? => text("SEK 410 million") + text("SEK 265 million") ; million
    Above what size must a proposal carry the carbon price? => text("SEK 20 million")
    How is carbon dioxide from bark treated? => text("disclosed separately")

- owner: Marrowgate Systems, Inc.
  table: |
    In thousands|2019 (1)|2018 (2)|2017 (3)
    Revenue|842,610|731,244|655,087
    Operating income|96,320|58,915|71,402
    Net income|74,118|39,560|22,873
    Total assets|1,604,552|1,388,019|1,012,736
  text: |
    Selected Financial Data
    The following data are derived from our audited consolidated statements and should be read together with management’s discussion and the accompanying notes. Our fiscal year ends on the Saturday nearest to January 31.
    (1) At the start of fiscal 2019 we adopted ASC 842 using the modified retrospective method, which added $88.4 million of right-of-use assets to the balance sheet. Earlier periods were not restated. Operating income benefited from a $12.6 million insurance recovery relating to the fire at our Reno plant.
    (2) Fiscal 2018 contained 53 weeks and reflects the results of Lintel Analytics from its acquisition on June 4, 2018. Operating income is after restructuring charges of $17.3 million, consisting of severance, lease exit costs and the write-off of abandoned software.
    (3) Net income for fiscal 2017 was reduced by a $28.9 million tax charge arising from the remeasurement of deferred tax assets and a one-time levy on foreign earnings. Restructuring charges in that year were $4.1 million and related to the merger of two European sales offices.
  questions: |
    What were the 2018 restructuring charges made up of? => text("severance, lease exit … abandoned software")
    When does the fiscal year end? => text("the Saturday nearest … January 31")
    Which accounting standard was adopted in 2019? => text("ASC 842")
    What caused the big tax charge in 2017? => text("the remeasurement of … foreign earnings")
    What was net income in 2018? => cell("Net income", "2018 (2)") ; thousand
    What was the effect of adopting the new standard? => text("added $88.4 million … balance sheet")
    Which business was bought in 2018? => text("Lintel Analytics")
    How much was paid for Lintel Analytics? => none
    What was the insurance money for? => text("the fire at … Reno plant")
    Where do the figures come from? => text("our audited consolidated statements")
    What were restructuring charges in 2018 and 2017 respectively? => join(text("$17.3 million"), text("$4.1 million"))
    How many weeks were in fiscal 2018? => text("53 weeks")
    What did the 2017 restructuring relate to? => text("the merger of … sales offices")
    How much higher were restructuring charges in 2018 than 2017? => text("$17.3 million") - text("$4.1 million") ; million
    Which transition method was used? => text("the modified retrospective method")
    How large was the insurance recovery? => text("$12.6 million")

- owner: Ashcombe Rail Engineering plc
  table: |
    Measure|Weighting %|Threshold|Maximum
    EPS growth %|40|4|11
    Relative TSR percentile|35|50|75
    Cash conversion %|25|80|100
  text: |
    Performance Share Plan
    Awards were granted on 14 April 2022 in the form of nil-cost options, with a face value of 200% of salary for the chief executive and 160% for other executive directors. The number of shares was determined using the average closing price over the five dealing days before grant, which was 412p (2021 awards: 515p).
    Total shareholder return (“TSR”) is the growth in share price assuming that dividends are reinvested, and is ranked against a group of 22 listed engineering and construction companies. Cash conversion is operating cash flow after capital spending as a proportion of operating profit. At threshold performance 25% of each element vests, rising on a straight line to full vesting at maximum.
    Performance is assessed over three financial years, after which vested shares must be held for a further two years. In view of the lower grant price, the Committee may scale back vesting if it concludes that participants have enjoyed a windfall gain. Good leavers keep a portion of their award that is based on the time served during the performance period.
  questions: |
    What is TSR? => text("the growth in … are reinvested")
    When were the awards granted? => text("14 April 2022")
    How was the number of shares decided? => text("using the average … before grant")
    How much vests at threshold? => text("25%")
    Who is the company's TSR compared with? => text("a group of … construction companies")
    What weighting does cash conversion have? => cell("Cash conversion %", "Weighting %") ; percent
    In what case can vesting be scaled back? => text("if it concludes … windfall gain")
    What form do the awards take? => text("nil-cost options")
    How is cash conversion defined? => text("operating cash flow … operating profit")
    What were the grant prices for the 2022 and 2021 awards? => join(text("412p"), text("515p"))
    How long must shares be held after they vest? => text("two years")
    What is a good leaver's portion based on? => text("the time served … performance period")
    By how many points of salary does the chief executive's award exceed the other directors'? => text("200%") - text("160%") ; percent
    Over what period is performance measured? => text("three financial years")
    How big is the chief executive's award? => text("200% of salary")

- owner: Dunmarrow Marine Services Ltd
  table: |
    $ million|Low end|High end
    Revenue|1,180|1,240
    Adjusted EBITDA|265|295
    Capital expenditure|110|130
    Free cash flow|70|105
  text: |
    Outlook for 2025
    Our guidance, shown in the table, assumes fleet utilisation of 82%, an average day rate of $27,500 and no further vessel sales. In 2024 utilisation was 78% and the average day rate was $25,000. We expect revenue growth to come from offshore wind installation in Taiwan and the repricing of older charters, tempered by softer demand in the North Sea.
    Earnings will be weighted to the second half, since seven vessels are due in dry dock before June. Each change of one point in utilisation moves annual EBITDA by roughly $8 million, while a 10% strengthening of the krone would raise crew costs by $5 million. Guidance does not take account of any award in the pending shipyard arbitration.
    Capital expenditure will be directed mainly to battery retrofits and a new cable-laying carousel. The Board intends to resume dividends once net debt has stayed below twice EBITDA for two consecutive quarters, and will next update investors on 8 May 2025.
  questions: |
    What assumptions is the guidance built on? => text("fleet utilisation of … vessel sales")
    Why will the second half be stronger? => text("seven vessels are … before June")
    What was utilisation in 2024? => text("78%")
    When will dividends come back? => text("once net debt … consecutive quarters")
    Where is revenue growth expected to come from? => text("offshore wind installation … North Sea")
    What is the high end of free cash flow guidance? => cell("Free cash flow", "High end") ; million
    What is not included in guidance? => text("any award in … shipyard arbitration")
    What tax rate is expected for 2025? => none
    When is the next update? => text("8 May 2025")
    What will capex be spent on? => text("battery retrofits and … cable-laying carousel")
    What percentage rise in the day rate is assumed? => (text("$27,500") - text("$25,000")) / text("$25,000") ; percent
    How much is one point of utilisation worth in EBITDA? => text("$8 million")
    What would a stronger krone do? => text("raise crew costs by $5 million")
    What are the day rates for 2025 and 2024 respectively? => join(text("$27,500"), text("$25,000"))
    Where is demand softer? => text("the North Sea")

- owner: Fennimore Biologics, Inc.
  table: |
    Price per share ($)|High|Low
    First quarter|18.42|12.10
    Second quarter|21.75|15.33
    Third quarter|16.90|8.64
    Fourth quarter|11.28|7.95
  text: |
    Market for Our Common Stock
    Our common stock has traded on the Nasdaq Global Market under the symbol FNMB since October 12, 2016, before which there was no public market for it. Our warrants are quoted over the counter under the symbol FNMBW. The table presents the highest and lowest intraday sale prices for each quarter of 2020.
    On March 1, 2021 there were 187 holders of record of our common stock and 14 holders of record of our warrants. The number of actual stockholders is considerably greater because most shares are held in street name by brokers and other nominees. The closing price on that date was $9.36, compared with $8.20 on December 31, 2020.
    We have never paid a cash dividend. We intend to retain any earnings to finance late-stage clinical trials and build a commercial organization. In addition, our loan agreement prohibits distributions without the lender’s prior written consent. Any future decision to pay dividends rests with our board of directors and will turn on our results, capital needs and contractual restrictions.
  questions: |
    What is the ticker for the common stock? => text("FNMB", "Market under the symbol")
    Where are the shares listed? => text("the Nasdaq Global Market")
    Why are there more shareholders than holders of record? => text("most shares are … other nominees")
    What does the company plan to do with its earnings? => text("finance late-stage clinical … commercial organization")
    What was the lowest price in the third quarter? => cell("Third quarter", "Low")
    How many holders of record does the common stock have? => text("187")
    What does the table present? => text("the highest and … of 2020")
    Since when has the stock been public? => text("October 12, 2016")
    What does the loan agreement forbid? => text("distributions without the … written consent")
    How much did the closing price rise between December 31, 2020 and March 1, 2021? => text("$9.36") - text("$8.20")
    Who decides on future dividends? => text("our board of directors")
    What factors would a dividend decision depend on? => text("our results, capital … contractual restrictions")
    How many record holders are there of the stock and the warrants respectively? => join(text("187"), text("14"))
    Where do the warrants trade? => text("over the counter")
    What did the stock close at at the end of 2020? => text("$8.20")

- owner: Kestrel Ridge Mining Limited
  table: |
    Safety indicator|FY24|FY23
    Recordable injuries|46|61
    Lost time injuries|9|14
    High potential incidents|23|17
    Safety observations|18,420|15,960
  text: |
    Keeping our people safe
    Our headline measure is the total recordable injury frequency rate (TRIFR), being the number of injuries needing more than first aid per million hours worked. It improved to 4.1 from 5.6, against a target of 4.5, thanks largely to remote-controlled loaders underground and a hand injury campaign at the concentrator. The figures cover employees, contractors and visitors at operated sites, but not the Yarrabin joint venture.
    A high potential incident is an event that could have killed someone in slightly different circumstances. More were logged this year, which we attribute to a simpler reporting app and the start of shaft sinking. Every such incident must be investigated within 21 days and the findings are presented to the Sustainability Committee.
    We spent A$6.8 million on safety training (FY23: A$5.2 million) and A$2.4 million on dust monitoring. Our management system was certified to ISO 45001 in November 2023. In the event of a fatality, the safety component of the executive bonus is reduced to nil.
  questions: |
    What does TRIFR measure? => text("the number of … hours worked")
    What was the TRIFR target? => text("4.5")
    Why were more high potential incidents logged? => text("a simpler reporting … shaft sinking")
    Who is covered by the safety figures? => text("employees, contractors and … operated sites")
    How many lost time injuries were there in FY23? => cell("Lost time injuries", "FY23")
    What helped the injury rate improve? => text("remote-controlled loaders underground … the concentrator")
    What happens to bosses' bonuses if someone dies? => text("the safety component … to nil")
    How quickly must an incident be investigated? => text("within 21 days")
    What is meant by a high potential incident? => text("an event that … different circumstances")
    How much was paid in safety fines? => none
    Which standard is the management system certified to? => text("ISO 45001")
    What was the increase in safety training spend? => text("A$6.8 million") - text("A$5.2 million") ; million
    Which operation is left out of the numbers? => text("the Yarrabin joint venture")
    What was spent on safety training and dust monitoring in FY24, respectively? => join(text("A$6.8 million"), text("A$2.4 million"))
    Who receives the investigation findings? => text("the Sustainability Committee")

- owner: Aldergrove Defense Electronics Co.
  table: |
    $ in millions|Funded|Unfunded
    Radar|1,846|920
    Secure Radios|733|268
    Space Payloads|512|1,104
  text: |
    Backlog
    Funded backlog represents firm orders for which the customer has appropriated money, less revenue already recognized. Unfunded backlog represents the remaining value of signed contracts that still await appropriation. Neither category includes unexercised options or potential orders under indefinite-quantity agreements.
    New orders were $2.9 billion in 2022 and $2.3 billion in 2021. The growth stemmed from a coastal surveillance award in Norway and follow-on satellite work, net of a $140 million cancellation in Secure Radios. Our book-to-bill ratio, which is new orders divided by sales for the same period, was 1.18 and 0.97 in those years, respectively.
    We expect to convert approximately 44% of total backlog into sales during 2023 and a further 31% during 2024. Backlog may not be a reliable guide to future sales because government customers can terminate contracts for convenience at any time. In that event we are generally entitled to reimbursement of costs incurred plus a reasonable profit on the work performed. Our longest contract runs until 2034.
  questions: |
    What is unfunded backlog? => text("the remaining value … await appropriation")
    How much of the backlog should turn into sales in 2023? => text("44%")
    Why can't I rely on backlog to predict sales? => text("government customers can … any time")
    What is excluded from backlog? => text("unexercised options or … indefinite-quantity agreements")
    What was the book-to-bill ratio in 2021? => text("0.97")
    What does the company get if a contract is terminated? => text("reimbursement of costs … work performed")
    What is the funded backlog of Space Payloads? => cell("Space Payloads", "Funded") ; million
    What drove the growth in orders? => text("a coastal surveillance … Secure Radios")
    How is book-to-bill calculated? => text("new orders divided … same period")
    What were new orders in 2022 and 2021? => join(text("$2.9 billion"), text("$2.3 billion"))
    How large was the cancellation? => text("$140 million")
    What does funded backlog represent? => text("firm orders for … already recognized")
    What share of backlog converts over 2023 and 2024 together? => text("44%") + text("31%") ; percent
    Until when does the longest contract run? => text("2034")
    Which country made the coastal surveillance award? => text("Norway")
