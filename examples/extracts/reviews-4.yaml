- owner: Kestermoor Mobile, Inc.
  table: |
    Device receivables (millions)|2019|2018
    Prime|1,284|1,102
    Subprime|736|791
    Allowance|(118)|(131)
    Net receivables|1,902|1,762
  text: |
    Equipment Installment Plans
    Qualified customers may pay for a handset in equal installments over 24 months without stated interest. We discount these receivables at an imputed rate, which reflects current market rates and the credit risk of the customer, and which averaged 7.8% in 2019. Customers may upgrade early once they have paid half of the device price and returned the phone in good condition.
    Equipment revenue decreased 6% because subscribers are keeping their phones longer, although a richer mix of premium models provided some relief. We sold 2.9 million devices, compared with 3.3 million in 2018, and the upgrade rate dropped to 5.1% per quarter.
    Prime customers are those with an internal credit score indicating low delinquency risk or a year of on-time payments. Bad debt expense improved to $142 million from $169 million after we began requiring larger down payments from new subprime applicants. Balances are written off when 120 days past due. During the year we sold receivables to a bank conduit for $610 million; our continuing exposure is limited to a deferred purchase price of $95 million.
  questions: |
    How long are the handset installment plans? => text("24 months")
    What does the imputed rate reflect? => text("current market rates … the customer")
    What was the average imputed rate? => text("7.8%")
    When may a customer upgrade early? => text("once they have … good condition")
    Why was equipment revenue down? => text("subscribers are keeping … some relief")
    How many devices were sold in 2019 and 2018? => join(text("2.9 million"), text("3.3 million"))
    Who are prime customers? => text("those with an … on-time payments")
    Why did bad debt improve? => text("we began requiring … subprime applicants")
    By what percentage did bad debt expense change? => (text("$142 million") - text("$169 million")) / text("$169 million") ; percent
    When are balances written off? => text("when 120 days past due")
    How much was raised by selling receivables? => text("$610 million")
    What exposure remains on the sold receivables? => text("a deferred purchase … $95 million")
    What were subprime receivables in 2018? => cell("Subprime", "2018") ; million
    What was the average selling price per handset? => none
    What's the quarterly upgrade rate? => text("5.1%")

- owner: Ashgrove Wafer Equipment, Inc.
  table: |
    Revenue by region, $M|2023|2022
    China|612|748
    Taiwan|455|590
    Korea|381|466
    United States|297|214
  text: |
    Export Controls and Regional Demand
    Revenue is assigned to regions according to the location of the fabrication plant to which a tool is shipped. Rules issued in October 2022 require us to obtain a license before supplying certain advanced deposition tools to customers in China. We estimate that the rules reduced 2023 revenue by $230 million, of which $175 million was systems and the rest was spares and service. Demand from mature-node customers, who make power and sensor chips for electric vehicles, filled part of the gap.
    Korean revenue fell as memory manufacturers cut wafer starts to work off excess inventory. In the United States, growth was supported by government incentives for domestic fabs and a first order for our etch platform.
    We recognize revenue on established tools at shipment, but on newly introduced tools only after the customer confirms that they meet specifications. Tools awaiting that confirmation were valued at $88 million at year end. Our installed base rose to 9,450 chambers from 8,900, and lead times shortened from eleven months to five months as component shortages abated.
  questions: |
    How is revenue assigned to regions? => text("according to the … is shipped")
    When were the export rules issued? => text("October 2022")
    What do the export rules require? => text("obtain a license … in China")
    How much revenue was lost to export controls? => text("$230 million")
    How much of the lost revenue was spares and service? => text("$230 million") - text("$175 million") ; million
    What do mature-node customers make? => text("power and sensor … electric vehicles")
    Why was Korea weak? => text("memory manufacturers cut … excess inventory")
    What supported US growth? => text("government incentives for … etch platform")
    When is revenue on new tool types recognized? => text("only after the … meet specifications")
    What's the value of tools awaiting customer sign-off? => text("$88 million")
    How large is the installed base? => text("9,450 chambers")
    What were lead times before and after? => join(text("eleven months"), text("five months"))
    How much revenue came from Taiwan in 2022? => cell("Taiwan", "2022") ; million
    Why did lead times shorten? => text("component shortages abated")
    At what point is revenue on established tools booked? => text("at shipment")

- owner: Dovetree Home Furnishings, Inc.
  table: |
    In thousands|Fiscal 2023|Fiscal 2022
    Written orders|684,200|812,950
    Delivered sales|771,430|798,610
    Customer deposits|79,880|124,305
  text: |
    Retail Orders and Deliveries
    Written orders are sales contracts signed in our showrooms that have not necessarily been fulfilled, and they serve as a leading indicator of revenue. They weakened during fiscal 2023 amid slower housing turnover and a return of consumer spending to travel. Delivered sales held up better because our upholstery plants worked through the backlog accumulated in the prior two years. Custom orders now reach the home in six weeks, compared with seventeen weeks at the peak.
    We normally collect a deposit of 50% when the order is placed. Showroom traffic was off 13%, but the average ticket rose to $3,480 from $3,210, aided by greater use of our free in-home design service. Designers were involved in 29% of transactions.
    We offer interest-free financing through a third-party bank, which bears all credit losses. The fees we pay the bank, recorded in selling expenses, rose to $21.6 million from $15.3 million with the increase in short-term interest rates. In response, we shortened our longest promotion from 60 months to 36 months in January 2023.
  questions: |
    What are written orders? => text("sales contracts signed … been fulfilled")
    Why did orders weaken? => text("slower housing turnover … to travel")
    Why did delivered sales hold up better than orders? => text("our upholstery plants … two years")
    How long does a custom order take now? => text("six weeks")
    What deposit do customers put down? => text("50%")
    How much did the average ticket go up? => text("$3,480") - text("$3,210")
    What helped the average ticket? => text("greater use of … design service")
    Who takes the credit risk on customer financing? => text("a third-party bank")
    Why did financing fees rise? => text("the increase in … interest rates")
    How did the company respond to higher financing fees? => text("we shortened our … January 2023")
    What were the bank fees in fiscal 2023 and fiscal 2022? => join(text("$21.6 million"), text("$15.3 million"))
    What were customer deposits in fiscal 2022? => cell("Customer deposits", "Fiscal 2022") ; thousand
    What was the order cancellation rate? => none
    How much did showroom traffic fall? => text("13%")
    Where are the financing fees recorded? => text("selling expenses")

- owner: Sylvaran Workflow, Inc.
  table: |
    Remaining performance obligations (billions)|2022|2021
    Current|1.84|1.49
    Noncurrent|1.37|1.22
    Total|3.21|2.71
  text: |
    Contracted Revenue and Billings
    Remaining performance obligations (“RPO”) represent contracted revenue not yet recognized, whether already invoiced or still to be billed. The balance is influenced by the timing of renewals, average contract length and exchange rates. Weighted average contract duration shortened to 2.3 years from 2.6 years, since customers were less willing to make long commitments in an uncertain economy. Usage-based contracts without a minimum are left out of RPO.
    Calculated billings equal total revenue plus the change in deferred revenue during the period. They came to $2.46 billion in 2022, up from $2.05 billion. Roughly $40 million of the 2022 amount was pulled forward by customers who renewed early to avoid a price increase that took effect on January 1, 2023.
    The fourth quarter generates about 38% of annual billings, a pattern that mirrors the budget cycles of large enterprises and the design of our sales compensation plan. We closed 86 deals worth more than $1 million each, versus 71 in 2021. We will stop reporting billings next year because flexible payment schedules have made it a less reliable gauge of demand.
  questions: |
    What does RPO represent? => text("contracted revenue not … be billed")
    What influences the RPO balance? => text("the timing of … exchange rates")
    What is the average contract duration now? => text("2.3 years")
    Why are contracts getting shorter? => text("customers were less … uncertain economy")
    What is left out of RPO? => text("Usage-based contracts without a minimum")
    How are calculated billings defined? => text("total revenue plus … the period")
    What was billings growth? => (text("$2.46 billion") - text("$2.05 billion")) / text("$2.05 billion") ; percent
    How much billing was pulled forward? => text("Roughly $40 million")
    When did the price increase take effect? => text("January 1, 2023")
    Why are billings so Q4-heavy? => text("the budget cycles … compensation plan")
    How many seven-figure deals were closed in 2022 and 2021? => join(text("86"), text("71"))
    Why is the billings metric being dropped? => text("flexible payment schedules … of demand")
    What was current RPO in 2022? => cell("Current", "2022") ; billion
    What share of billings comes in the fourth quarter? => text("about 38%")
    Why did some customers renew early? => text("to avoid a price increase")

- owner: Brackenridge Drivetrain Corporation
  table: |
    Sales bridge|$ millions
    Prior-year sales|4,210
    Industry production|(318)
    Net new business|264
    Customer pricing|(47)
    Current-year sales|4,109
  text: |
    Sales and Content per Vehicle
    The bridge above isolates the factors that moved our sales between 2018 and 2019. Industry production was hurt by a 40-day strike at our largest customer and weak passenger car demand in China. The strike alone cost us $155 million of sales and $43 million of operating profit. Net new business is the value of newly launched programs minus that of programs that have ended or been lost.
    Content per vehicle, measured as our sales on a platform divided by the number of vehicles built on it, increased to $1,640 from $1,575 because more pickup buyers chose all-wheel drive. Our supply contracts customarily grant annual price reductions of 1% to 2%, which we try to recoup through design changes and supplier negotiations.
    Launch costs were $36 million, double the prior-year level, owing to premium freight and scrap on an electric axle program in Guanajuato. Pre-production engineering is capitalized only where the customer has contractually guaranteed reimbursement. Our new business backlog for the next three years is $920 million, with electrified products making up 44%.
  questions: |
    What does the bridge show? => text("the factors that … and 2019")
    What hurt industry production? => text("a 40-day strike … in China")
    What did the strike cost in sales and in operating profit? => join(text("$155 million"), text("$43 million"))
    What was the decremental margin on the strike-related lost sales? => text("$43 million") / text("$155 million") ; percent
    What is net new business? => text("the value of … been lost")
    How is content per vehicle measured? => text("our sales on … on it")
    Why did content per vehicle increase? => text("more pickup buyers … all-wheel drive")
    How big are the annual price-downs? => text("1% to 2%")
    How does the company try to recoup price reductions? => text("through design changes … supplier negotiations")
    Why did launch costs double? => text("premium freight and … in Guanajuato")
    When is pre-production engineering capitalized? => text("only where the … guaranteed reimbursement")
    How large is the new business backlog? => text("$920 million")
    How much did net new business add to sales? => cell("Net new business", "$ millions") ; million
    What is the name of the largest customer? => none
    What part of the backlog is electrified? => text("44%")

- owner: Wrenfield Streaming Media, Inc.
  table: |
    Thousands, except per-member data|2020|2019
    Paid members|18,420|13,760
    Net additions|4,660|2,310
    Monthly revenue per member|9.84|9.37
  text: |
    Content Costs
    Amortization of content makes up the bulk of cost of revenues, the remainder being delivery network charges, payment processing and customer support. Licensed titles are amortized over the shorter of the license window or their estimated period of use. Original productions are amortized on an accelerated basis, since viewing is heaviest in the weeks after release; on average, 85% of the cost is expensed within three years.
    Content amortization was $1.04 billion in 2020 and $0.86 billion in 2019. Cash spending on content, by contrast, declined to $0.97 billion as filming was suspended from March to July. We expect it to rebound to $1.4 billion in 2021. A write-down of $38 million was taken for two unfinished series that we decided to abandon.
    A paid member is an account with a valid payment method that has been charged for the current billing period. People on a free trial are not counted. Net additions doubled, spurred by stay-at-home orders and a distribution bundle with a Canadian wireless carrier. We ended free trials in October 2020.
  questions: |
    Besides content amortization, what is in cost of revenues? => text("delivery network charges, … customer support")
    Over what period are licensed titles amortized? => text("the shorter of … of use")
    Why are originals amortized on an accelerated basis? => text("viewing is heaviest … after release")
    How much of an original's cost is expensed within three years? => text("85%")
    By how much did content amortization rise? => text("$1.04 billion") - text("$0.86 billion") ; billion
    Why did cash content spend decline? => text("filming was suspended … to July")
    What's the outlook for content spending in 2021? => text("$1.4 billion")
    What was the write-down for? => text("two unfinished series … to abandon")
    What is a paid member? => text("an account with … billing period")
    What spurred net adds? => text("stay-at-home orders and … wireless carrier")
    When were free trials stopped? => text("October 2020")
    How many paid members were there in 2019? => cell("Paid members", "2019") ; thousand
    What were content amortization and cash content spending in 2020? => join(text("$1.04 billion"), text("$0.97 billion"))
    Size of the content write-down? => text("$38 million")
    Who is not counted as a paid member? => text("People on a free trial")

- owner: Hollinger Marsh Pump Company
  table: |
    Millions of dollars|Original equipment|Aftermarket
    Bookings|1,318|1,592
    Sales|1,247|1,540
    Gross profit|243|662
  text: |
    Bookings and Sales Mix
    We record a booking upon receipt of a signed purchase order that commits the customer to a defined scope and price. Original equipment bookings rose 17% in 2018 on the approval of long-deferred refinery projects in the Middle East and new desalination work. The largest single award was $64 million, for a plant in Oman.
    Aftermarket activity encompasses spare parts, repairs, retrofits and remote monitoring. It is steadier than project work because operators must maintain installed pumps whatever the level of commodity prices. We serve it from 112 service centers, nine of which opened this year. Aftermarket was 55% of sales, against 58% in 2017 and 54% in 2016.
    Margins on original equipment were squeezed by the shipment of orders bid at low prices during the downturn and by $12.3 million of liquidated damages. Such damages become payable when we deliver later than the contractual date, and are generally capped at 10% of the order value. On-time delivery improved to 87% from 79% after we introduced a common planning system.
  questions: |
    When is a booking recorded? => text("upon receipt of … and price")
    What drove OE bookings? => text("the approval of … desalination work")
    How large was the biggest award? => text("$64 million")
    Where is the plant for the biggest award? => text("Oman")
    What does aftermarket cover? => text("spare parts, repairs, … remote monitoring")
    Why is aftermarket more stable? => text("operators must maintain … commodity prices")
    What was the aftermarket share of sales in 2017 and 2016? => join(text("58%"), text("54%"))
    What squeezed original equipment margins? => text("the shipment of … liquidated damages")
    When are liquidated damages payable? => text("when we deliver … contractual date")
    What's the cap on late-delivery penalties? => text("10% of the order value")
    By how many points did on-time delivery improve? => text("87%") - text("79%") ; percent
    What were aftermarket bookings? => cell("Bookings", "Aftermarket") ; million
    How much of the bookings was cancelled? => none
    How many service centers are there? => text("112")
    What led to better on-time delivery? => text("we introduced a … planning system")

- owner: Peregrane Pet Products, Inc.
  table: |
    ($ in thousands)|2021|2020
    Compensation and benefits|48,912|39,407
    Professional fees|17,350|6,284
    Insurance|7,106|1,532
    Other|13,771|12,049
  text: |
    General and Administrative Expenses
    We completed our initial public offering in June 2021, selling 14.5 million shares at $19.00 each. General and administrative expenses climbed by almost half, chiefly due to the costs of operating as a listed company and the vesting of awards tied to the offering. Public company costs include directors' and officers' insurance, investor relations and internal control testing, and we expect them to run at $11 million a year.
    Before the offering we paid our former sponsor, Oakhurst Lane Capital, an annual fee of $2.0 million for strategic and financing advice. That agreement ended at closing in return for a one-time payment of $6.5 million, which is within professional fees. We also spent $2.8 million on consultants to remediate a material weakness concerning user access to our accounting system.
    As an emerging growth company we may delay adopting new accounting standards until they apply to private companies. We will lose that status on December 31, 2022 if the market value of shares held by non-affiliates exceeds $700 million at mid-year.
  questions: |
    When was the IPO? => text("June 2021")
    What were the gross IPO proceeds? => text("14.5 million") * text("$19.00") ; million
    Why did G&A climb so much? => text("the costs of … the offering")
    What do public company costs include? => text("directors' and officers' … control testing")
    What's the annual run rate of public company costs? => text("$11 million")
    Who was the sponsor? => text("Oakhurst Lane Capital")
    What was the sponsor's fee paid for? => text("strategic and financing advice")
    How much was paid to end the sponsor agreement? => text("$6.5 million")
    What was the material weakness about? => text("user access to … accounting system")
    What does emerging growth status allow? => text("delay adopting new … private companies")
    Under what condition will that emerging growth status be lost? => text("if the market … at mid-year")
    How many shares were sold in the IPO and at what price? => join(text("14.5 million"), text("$19.00"))
    What was insurance expense in 2021? => cell("Insurance", "2021") ; thousand
    How much did remediation consultants cost? => text("$2.8 million")
    Why were $2.8 million of consultants hired? => text("to remediate a … accounting system")

- owner: Norrowby Microdevices Corporation
  table: |
    Net revenue (millions)|Fiscal 2019|Fiscal 2018
    Distributors|927.4|1,063.8
    Direct customers|588.1|561.2
    Patent royalties|34.6|29.9
  text: |
    Distribution Channel
    We recognize revenue from distributors when product is shipped to them, net of estimated credits under two programs. Ship-and-debit credits reimburse a distributor that resells our parts below its purchase cost with our prior approval. Stock rotation rights allow a distributor to return slow-moving parts worth up to 5% of its purchases in the preceding six months. Reserves for the two programs were $121.5 million and $14.2 million, respectively, and rest on recent claims experience and the quantity of product held in the channel.
    Distributor revenue dropped in fiscal 2019 as we deliberately shipped less than end demand to bring channel inventory back to target. That inventory ended the year at 7.5 weeks of supply, down from 10.2 weeks; our goal is seven to eight weeks. Direct revenue was buoyed by a design win in a flagship smartphone.
    Turns orders, meaning orders that are both received and shipped within the same quarter, made up 36% of fourth-quarter revenue. A higher level of turns reduces our ability to forecast results. In February 2019 we ended our relationship with one regional distributor in Japan.
  questions: |
    When is distributor revenue recognized? => text("when product is … to them")
    What do ship-and-debit credits do? => text("reimburse a distributor … prior approval")
    What do stock rotation rights allow? => text("a distributor to return … six months")
    How big is the stock rotation reserve? => text("$14.2 million")
    What are the reserves based on? => text("recent claims experience … the channel")
    What do the two reserves total? => text("$121.5 million") + text("$14.2 million") ; million
    Why did distributor revenue drop? => text("we deliberately shipped … to target")
    What was channel inventory at the end of this year and last? => join(text("7.5 weeks"), text("10.2 weeks"))
    What's the channel inventory target? => text("seven to eight weeks")
    What boosted direct revenue? => text("a design win … flagship smartphone")
    What are turns orders? => text("orders that are … same quarter")
    What percent of Q4 revenue was turns? => text("36%")
    What were patent royalties in fiscal 2018? => cell("Patent royalties", "Fiscal 2018") ; million
    What share of revenue comes from the largest distributor? => none
    In which country was a distributor terminated? => text("Japan")

- owner: Castlemere Equipment Rentals, Inc.
  table: |
    Fleet at original cost ($ millions)|2018|2017
    Aerial platforms|1,460|1,295
    Earthmoving|982|904
    Power and climate|415|322
  text: |
    Fleet Productivity
    We watch two utilization measures. Time utilization is the number of days equipment is on rent divided by the number of days it is owned. Dollar utilization is annual rental revenue expressed as a percentage of the fleet's original cost. They stood at 71.4% and 37.9%, respectively, in 2018. Rental rates improved 2.3%, underpinned by busy non-residential construction along the Gulf Coast and disciplined supply across the industry.
    We sell used machines to keep the fleet young and to limit repair expense. Its average age was 41 months at year end, compared with 44 months in 2017. Disposals brought in $196 million against a book value of $118 million. Used margins widened because a larger proportion was sold through our own retail yards rather than at auction.
    Rental equipment is depreciated on a straight-line basis over two to ten years to a salvage value of up to 25% of cost. In a downturn we can generate cash quickly by deferring purchases and letting the fleet age, as our supplier orders are cancelable on 45 days' notice.
  questions: |
    What is time utilization? => text("the number of days equipment … is owned")
    What is dollar utilization? => text("annual rental revenue … original cost")
    What was dollar utilization in 2018? => text("37.9%")
    What underpinned rental rates? => text("busy non-residential construction … the industry")
    Why does the company sell used machines? => text("to keep the … repair expense")
    What was the fleet's average age in 2018 and 2017? => join(text("41 months"), text("44 months"))
    What was the gain on disposals? => text("$196 million") - text("$118 million") ; million
    Why were used equipment margins better? => text("a larger proportion … at auction")
    How is rental equipment depreciated? => text("on a straight-line … of cost")
    How can the company raise cash in a downturn? => text("by deferring purchases … fleet age")
    What notice is needed to cancel supplier orders? => text("45 days")
    What was the original cost of the earthmoving fleet in 2017? => cell("Earthmoving", "2017") ; million
    How much did rental rates improve? => text("2.3%")
    What were proceeds from used sales? => text("$196 million")
    What's the range of useful lives? => text("two to ten years")

- owner: Elmsworth Voice Cloud, Inc.
  table: |
    Gross margin|2021|2020|2019
    Messaging|38.5%|43.1%|45.0%
    Voice|57.2%|55.8%|54.1%
    Software add-ons|84.0%|82.6%|80.3%
  text: |
    Carrier Fees and Gross Margin
    We charge customers according to the number of messages sent and minutes of calls connected. Network service provider fees, our main cost, are what we pay carriers to deliver that traffic to their subscribers. Starting in April 2021, two large U.S. carriers imposed a surcharge on business text messages. We pass it on without markup, so it raises revenue and cost equally and leaves gross profit dollars unchanged. Surcharges billed were $46.8 million in 2021 and $12.1 million in 2020.
    Messaging margin was further diluted by rapid growth in Indonesia and Nigeria, where termination rates are high. Voice margin, on the other hand, gained from routing more calls over our own backbone. Political campaigns had added $17 million of revenue in 2020 that did not repeat.
    Non-GAAP gross margin, which adds back amortization of acquired technology and equity compensation for operations staff, was 52.4%. Our long-term target of 60% presumes that software add-ons grow to one quarter of revenue. We issued credits of $3.2 million following a five-hour outage in September.
  questions: |
    On what basis are customers charged? => text("the number of … calls connected")
    What are network service provider fees? => text("what we pay … their subscribers")
    When did the carrier surcharge on business texts start? => text("April 2021")
    What is the effect of passing on the surcharge? => text("raises revenue and … dollars unchanged")
    How much did billed surcharges increase? => text("$46.8 million") - text("$12.1 million") ; million
    Growth in which countries diluted messaging margin? => join(text("Indonesia"), text("Nigeria"))
    Why did voice margin improve? => text("routing more calls … own backbone")
    How much political revenue was there in 2020? => text("$17 million")
    What gets added back in non-GAAP gross margin? => text("amortization of acquired … operations staff")
    What's the long-term gross margin target? => text("60%")
    What does the margin target assume? => text("software add-ons grow … of revenue")
    Why were customer credits issued? => text("a five-hour outage in September")
    What was voice gross margin in 2020? => cell("Voice", "2020") ; percent
    How many messages were sent in 2021? => none
    What was non-GAAP gross margin? => text("52.4%")

- owner: Farrowdale Household Brands, Inc.
  table: |
    Per diluted share|2017|2016
    Reported earnings|3.12|2.64
    Gain on divestiture|(0.71)|0.00
    Debt extinguishment|0.18|0.05
    Litigation|0.22|0.09
    Adjusted earnings|2.81|2.78
  text: |
    Items Affecting Comparability
    Adjusted earnings per share strips out gains and charges whose size or timing would obscure trends in the ongoing business. The tax effect of each item is figured at the statutory rate of the jurisdiction in which it arose.
    (1) In May 2017 we sold our charcoal business for $385 million and realized a pre-tax gain of $126 million. We exited the category because it was highly seasonal and shared few customers with our cleaning lines. We are providing the buyer with warehousing, payroll and billing support for up to 18 months. Stranded costs, which are shared overheads formerly allocated to the divested unit, amount to $14 million a year and should be eliminated by 2019.
    (2) The extinguishment loss of $29 million consists of a make-whole premium and the write-off of unamortized fees on our 7.25% notes. Retiring those notes will save $21 million of interest annually.
    (3) Litigation charges concern a class action over the labeling of flushable wipes, which we settled in November for $35 million without admitting liability.
  questions: |
    What does adjusted EPS strip out? => text("gains and charges … ongoing business")
    How is the tax effect of adjustments figured? => text("at the statutory … it arose")
    What was the sale price of the charcoal business? => text("$385 million")
    Why did the company get out of charcoal? => text("it was highly … cleaning lines")
    Which transition services does the buyer get? => text("warehousing, payroll and billing support")
    How long will transition support last? => text("up to 18 months")
    What are stranded costs? => text("shared overheads formerly … divested unit")
    What does the extinguishment loss consist of? => text("a make-whole premium … 7.25% notes")
    How much interest will be saved each year? => text("$21 million")
    What was the lawsuit about? => text("the labeling of flushable wipes")
    What was the gain as a percentage of the sale price? => text("$126 million") / text("$385 million") ; percent
    What were adjusted earnings per share in 2016? => cell("Adjusted earnings", "2016")
    How much were the extinguishment loss and the class action settlement? => join(text("$29 million"), text("$35 million"))
    By when should stranded costs be gone? => text("2019")
    What was the coupon on the retired notes? => text("7.25%")

- owner: Solmarra Inverter Technologies, Inc.
  table: |
    Inventories (in thousands)|2023|2022
    Components|214,660|148,320
    Finished inverters|302,145|96,710
    Batteries|127,480|58,955
  text: |
    Inventory and Manufacturing Credits
    Inventories more than doubled during 2023 after European installers abruptly cancelled orders and we were unable to slow our contract manufacturers as quickly. Days of inventory reached 196, compared with 84 a year before. We do not expect to return to normal levels before the fourth quarter of 2024.
    We write inventory down when quantities on hand exceed forecast demand for the following 24 months. Charges were $47.3 million in 2023, $8.9 million in 2022 and $6.4 million in 2021, and the latest related mainly to single-phase models superseded by a new generation. A write-down establishes a new cost basis that is not reversed if demand recovers. We also incurred underutilization fees of $15.0 million, which are owed when our orders fall short of the capacity reserved for us.
    Units made at our South Carolina plant earn a federal production credit of 6.5 cents per watt. We account for the credit as a government grant that reduces cost of revenues when the product is sold. It added 210 basis points to gross margin.
  questions: |
    Why did inventory balloon in 2023? => text("European installers abruptly … as quickly")
    What were days of inventory in 2023 and a year before? => join(text("196"), text("84"))
    When could inventory be back to normal? => text("the fourth quarter of 2024")
    When is inventory written down? => text("when quantities on … 24 months")
    What was the write-down in 2022? => text("$8.9 million")
    What did the 2023 write-down mainly relate to? => text("single-phase models superseded … new generation")
    When are underutilization fees owed? => text("when our orders … for us")
    How much is the production credit? => text("6.5 cents per watt")
    How is the production credit accounted for? => text("as a government … is sold")
    What was the margin benefit from the credit? => text("210 basis points")
    What were total write-downs over the three years? => text("$47.3 million") + text("$8.9 million") + text("$6.4 million") ; million
    How much battery inventory was there in 2023? => cell("Batteries", "2023") ; thousand
    How many megawatts were shipped? => none
    Where is the plant that earns the credit? => text("South Carolina")
    What is the effect of a write-down on cost basis? => text("establishes a new … demand recovers")

- owner: Tidewell Marine Craft, Inc.
  table: |
    Boats sold|Fiscal 2020|Fiscal 2019
    Pontoon|6,240|6,915
    Towboat|2,872|3,304
    Offshore fishing|1,118|1,093
  text: |
    Dealer Financing and Incentives
    Nearly all of our 310 dealers finance their purchases through floor plan lenders, who pay us within ten days of shipment. To encourage dealers to take boats during the off-season, we cover their interest for up to nine months. This support, which is deducted from net sales, cost $9.7 million in fiscal 2020 and $12.4 million in fiscal 2019; it declined because of lower benchmark rates and faster retail turnover. Volume rebates are accrued on the basis of each dealer's expected attainment of its annual purchase target.
    We have agreed to repurchase new boats from the lenders in the event that a dealer defaults and the boats are repossessed. Our maximum exposure was $168 million at year end. Actual losses have been small, since repurchased units can usually be placed with other dealers at a modest discount. We bought back 23 boats this year.
    Unit sales were held back by a six-week production halt in the spring and shortages of outboard engines. Net sales per unit nevertheless rose 5.8%, with buyers opting for longer hulls and upgraded electronics.
  questions: |
    How many dealers does the company have? => text("310")
    How quickly do floor plan lenders pay? => text("within ten days of shipment")
    Why does the company cover dealers' interest? => text("To encourage dealers … the off-season")
    For how long is dealer interest covered? => text("up to nine months")
    Why did interest support cost less? => text("lower benchmark rates … retail turnover")
    What was the change in the cost of interest support? => text("$9.7 million") - text("$12.4 million") ; million
    What are volume rebate accruals based on? => text("each dealer's expected … purchase target")
    When must the company buy boats back? => text("a dealer defaults … are repossessed")
    What's the maximum repurchase exposure? => text("$168 million")
    Why have repurchase losses been small? => text("repurchased units can … modest discount")
    What held back unit sales? => text("a six-week production … outboard engines")
    Which buyer choices lifted sales per unit? => join(text("longer hulls"), text("upgraded electronics"))
    How many towboats were sold in fiscal 2019? => cell("Towboat", "Fiscal 2019")
    How many boats were bought back? => text("23")
    How much did net sales per unit rise? => text("5.8%")
