# Invented documents, on which the checkpoints beside this file must keep giving their outputs.
# A table has one row a line, with | between cells. Add to the end; never change an entry.
income statement:
  question: What was the change in operating profit from 2022 to 2023?
  table: |
    (in thousands) | 2023 | 2022 | 2021
    Revenue | $48,210 | $44,975 | $39,400
    Cost of revenue | 27,330 | 26,015 | 23,880
    Gross profit | 20,880 | 18,960 | 15,520
    Selling expenses | 9,140 | 8,725 | 7,910
    Operating profit | $11,740 | $10,235 | $7,610
balance sheet with sections:
  question: What share of total current assets were inventories in 2020?
  table: |
    | December 31, 2020 | December 31, 2019
    Current assets: | |
    Cash | 310 | 275
    Receivables | 482 | 455
    Inventories | 208 | 190
    Total current assets | 1,000 | 920
    Non-current assets: | |
    Plant and equipment | 2,140 | 2,210
    Goodwill | 660 | 660
    Total assets | 3,800 | 3,790
  text: [Amounts are in millions of euros. Inventories are stated at the lower of cost and market.]
cash flows in brackets:
  question: What was the average cash used in investing activities over the three years?
  table: |
    | Years ended June 30, | |
    | 2019 | 2018 | 2017
    Cash from operating activities | $ 912.4 | $ 870.1 | $ 655.0
    Cash used in investing activities | (402.7) | (1,118.3) | (290.6)
    Cash used in financing activities | (355.2) | 140.9 | (301.8)
nested headers:
  question: What was the difference in net carrying amount of patents between 2018 and 2017?
  table: |
    | 2018 | | | 2017 | |
    | Gross | Amortization | Net | Gross | Amortization | Net
    Patents | 940 | (310) | 630 | 905 | (240) | 665
    Customer lists | 512 | (188) | 324 | 512 | (137) | 375
    Trade names | 77 | (20) | 57 | 70 | (13) | 57
three header rows:
  question: What were freight sales in the three months ended March 31, 2021?
  table: |
    | Three months ended | | Nine months ended |
    | March 31, | | March 31, |
    | 2021 | 2020 | 2021 | 2020
    Freight sales | 88.1 | 79.4 | 251.9 | 240.2
    Passenger sales | 12.6 | 41.0 | 35.3 | 133.7
change columns:
  question: Which segment had the largest percentage change?
  table: |
    $ million | 2019 | 2018 | Change | % Change
    Marine | 204 | 170 | 34 | 20.0%
    Rail | 99 | 110 | (11) | (10.0)%
    Road | 315 | 300 | 15 | 5.0%
    Total | 618 | 580 | 38 | 6.6%
years down the side:
  question: What is the sum of lease payments due in 2025 and 2026?
  table: |
    Fiscal year | Operating leases | Finance leases
    2024 | $1,420 | $212
    2025 | 1,310 | 198
    2026 | 1,055 | 140
    Thereafter | 3,900 | 65
    Total payments | $7,685 | $615
  text: [Future minimum lease payments were as follows (in thousands).]
roll forward:
  question: How many options were granted in 2022?
  table: |
    | Options | Weighted average price
    Outstanding at January 1, 2021 | 84,000 | $11.20
    Granted | 15,500 | 14.05
    Exercised | (9,250) | 8.90
    Outstanding at December 31, 2021 | 90,250 | $11.93
    Granted | 21,000 | 16.40
    Forfeited | (4,100) | 13.15
    Outstanding at December 31, 2022 | 107,150 | $12.76
percentages:
  question: By how much did the discount rate change between 2016 and 2017?
  table: |
    Assumption | 2017 | 2016
    Discount rate | 3.75% | 4.10%
    Salary growth | 2.5% | 2.5%
    Expected return on assets | 6.00 % | 6.25 %
units by row:
  question: What were diluted earnings per share in 2015?
  table: |
    In millions, except per share data | 2015 | 2014
    Net earnings | 731 | 688
    Diluted shares (in thousands) | 402,100 | 410,750
    Diluted earnings per share | $1.82 | $1.67
    Payout ratio (%) | 31 | 29
units by column:
  question: What is the total output of the two mines?
  table: |
    Mine | Output ('000 tonnes) | Revenue (£m) | Margin %
    Blackrock Hill | 1,240 | 86.5 | 22.1
    Tarn Valley | 860 | 51.2 | 17.4
billions beside millions:
  question: What is the ratio of borrowings in 2020 to the revolving facility?
  table: |
    US$m | 2020 | 2019
    Borrowings | 450 | 610
    Deposits | 95 | 120
  text: [The group has a revolving facility of $1.5 billion. It expires in May 2024.]
dashes and blanks:
  question: What was the total of impairment charges for all years?
  table: |
    | 2013 | 2012 | 2011
    Impairment charges | — | 46 | 12
    Restructuring | 8 | - | n/a
    Legal settlements | | 3 | 19
footnote marks:
  question: What does adjusted profit exclude?
  table: |
    | 2019 | 2018 (1)
    Adjusted profit (2) | 57.3 | 49.9
    Net debt* | 120.4 | 133.0
  text:
    - (1) Restated for the new leasing standard.
    - (2) Adjusted profit excludes amortisation and acquisition costs.
fiscal year labels:
  question: What was the growth in subscribers in FY19?
  table: |
    | FY19 | FY18 | FY17
    Subscribers | 2,405 | 2,190 | 1,870
    Churn | 1.4% | 1.6% | 1.9%
quarters:
  question: In which quarter was the high price above 40?
  table: |
    2018 | High | Low
    First quarter | $36.10 | $30.25
    Second quarter | $41.75 | $34.00
    Third quarter | $39.90 | $35.15
    Fourth quarter | $38.05 | $27.60
year sections:
  question: What were additions to land in 2021?
  table: |
    | Land | Buildings | Total
    2022 | | |
    Additions | 14 | 92 | 106
    Disposals | (3) | (11) | (14)
    2021 | | |
    Additions | 6 | 75 | 81
    Disposals | (1) | (20) | (21)
unlabelled total:
  question: What proportion of accrued liabilities was wages in 2010?
  table: |
    | 2010 | 2009
    Wages | 412 | 388
    Warranty | 96 | 105
    Interest | 31 | 44
    | 539 | 537
  text: ["Accrued liabilities consist of the following (in thousands):"]
text cells:
  question: What is the useful life of vehicles?
  table: |
    Asset | Useful life | Method
    Buildings | 25 to 40 years | Straight line
    Vehicles | 5 years | Reducing balance
    Leasehold improvements | Shorter of lease term or 10 years | Straight line
people:
  question: Who is the oldest officer?
  table: |
    Name | Age | Position
    Mara Quill | 58 | Chief Executive Officer
    Tobias Fenn | 47 | Chief Financial Officer
    Ines Varga | 63 | General Counsel
  text: [Ms. Quill joined the company in 2004. Mr. Fenn was appointed on 1 March 2016.]
orders:
  question: How many orders have an amount above 500?
  table: |
    Order | Date | Customer | Amount
    A-101 | 2023-01-14 | Holt Bakery | 320.50
    A-102 | 2023-01-19 | Ferry Cafe | 1,104.00
    A-103 | 2023-02-02 | Holt Bakery | 615.25
    A-104 | 2023-02-27 | Oak School | 89.99
months across:
  question: What was the highest monthly rainfall in Lowtown?
  table: |
    Station | Jan | Feb | Mar | Apr | May | Jun
    Lowtown | 81 | 64 | 70 | 52 | 47 | 39
    Highfield | 122 | 98 | 105 | 77 | 69 | 58
keys and values:
  question: What is the sum of the deposit and the fee?
  table: |
    Deposit | $2,500
    Fee | $175
    Monthly rent | $1,250
one row:
  question: What was headcount in 2024?
  table: |
    | 2024
    Headcount | 73
negative figures:
  question: In which year was the net loss larger?
  table: |
    | 2002 | 2001
    Net loss | -14.2 | −22.8
    Loss per share | $(0.31) | $(0.54)
geography with subtotals:
  question: What is the percentage of Europe in total sales in 2017?
  table: |
    Sales by region (€ thousand) | 2017 | 2016
    Germany | 5,100 | 4,800
    France | 2,900 | 3,050
    Europe | 8,000 | 7,850
    Canada | 1,200 | 950
    Mexico | 800 | 700
    Americas | 2,000 | 1,650
    Total sales | 10,000 | 9,500
repeated figures:
  question: What were service costs in 2018?
  table: |
    | 2019 | 2018
    Service revenue | 100 | 100
    Service costs | 60 | 100
    Other | 60 | 0
number in the question:
  question: If fuel costs rose by 15% from 2022, what would they be?
  table: |
    | 2022 | 2021
    Fuel costs | 8,400 | 6,950
    Crew costs | 5,225 | 5,010
terse question:
  question: r&d 2020 vs 2019
  table: |
    | 2020 | 2019
    Research and development (R&D) | 1,915 | 1,730
    General & administrative | 644 | 701
accents:
  question: What were sales of the Zürich café?
  table: |
    Outlet | Sales (CHF) | Staff
    Zürich café | 412,000 | 9
    Genève kiosk | 158,500 | 3
maturities:
  question: How much debt is due in less than 1 year?
  table: |
    | | Payments due by period | |
    | Total | Less than 1 year | 1-3 years | More than 3 years
    Debt | 900 | 150 | 300 | 450
    Purchase commitments | 84 | 61 | 23 | —
dated notes:
  question: What is the carrying value of the 4.25% notes due 2027?
  table: |
    | Sept. 28, 2019 | Sept. 29, 2018
    3.50% notes due 2022 | $ 498 | $ 497
    4.25% notes due 2027 | 742 | 741
    Less: current portion | (25) | (25)
    Long-term debt | $ 1,215 | $ 1,213
reason in the text:
  question: Why did marketing expense increase?
  table: |
    | 2019 | 2018
    Marketing expense | 6,420 | 5,180
    Percentage of revenue | 12% | 11%
  text:
    - Marketing expense increased by $1.2 million, or 24%, primarily due to the launch of two brands.
    - We expect it to fall as a percentage of revenue in 2020.
respectively:
  question: What was the average rent expense in 2017, 2018 and 2019?
  text: ["Rent expense was $4.1 million, $3.8 million and $3.3 million for 2019, 2018 and 2017, respectively."]
basis points:
  question: What is the interest rate on the term loan?
  text:
    - On August 9, 2021, Brindle Inc. borrowed $250.0 million under a five-year term loan.
    - The loan bears interest at 2.75%, which is 50 basis points below the U.S. facility that it replaced.
list in a sentence:
  question: What are the three reporting segments?
  text: ["The company reports three segments: Timber, Pulp and Packaging. Packaging employs 1,900 of its 4,300 people."]
match report:
  question: How many yards longer was the longest field goal than the shortest?
  text: ["The Herons led 10-3 after Dale Okoro's 23-yard field goal. Okoro added a 47-yard field goal in the third quarter, but the Miners won 27-24 on a 6-yard run by Sam Pike."]
  entities: [Herons, Dale Okoro, Okoro, Miners, Sam Pike]
census:
  question: How many percent of people were not under 18?
  text: ["There were 12,480 people, 4,902 households and 3,115 families in the county. Of the people, 24.6% were under 18, 8.1% from 18 to 24, and 15.3% were 65 or older."]
war:
  question: How many years did the siege last?
  text: ["The siege of Varno began in 1642 and ended in 1645. Two years later, Duke Osric signed the Treaty of Kell."]
  entities: [Varno, Duke Osric, Treaty of Kell]
dates:
  question: Which happened first, the fire or the flood?
  text: ["A flood closed the harbour on 12 November 1811. The fire of 3 April 1809 had already destroyed forty houses."]
number words:
  question: How many ships and boats were lost?
  text: ["Of twenty-five ships, seven were lost, with a dozen boats and two hundred men. The second fleet lost none."]
paragraphs:
  question: How many more visitors came to the museum than to the castle?
  text:
    - Tourism
    - The museum had 1.2 million visitors in 2015. The castle had 850,000.
    - Tickets cost £12.50 (£6 for children), and about half are sold online.
nothing to do with it:
  question: Who designed the bridge?
  text: [Barley prices fell by 4 per cent in the autumn. Wheat was unchanged at 190 a tonne.]
long list:
  question: How many parcels did Glenmere handle?
  table: |
    Depot | Region | Staff | Parcels | Fuel | Rent | Claims
    Ashford | South | 52 | 8,192 | 530 | 25 | 4
    Ashwick | West | 35 | 4,217 | 410 | 81 | 5
    Ashton | West | 17 | 5,034 | 242 | 56 | 2
    Ashby | North | 43 | 7,448 | 356 | 88 | 9
    Ashmere | North | 23 | 1,709 | 847 | 29 | 5
    Ashstead | South | 39 | 1,724 | 462 | 75 | 5
    Bramford | West | 44 | 8,379 | 309 | 90 | 7
    Bramwick | South | 59 | 5,170 | 366 | 27 | 8
    Bramton | North | 9 | 6,795 | 508 | 20 | 9
    Bramby | South | 56 | 8,007 | 441 | 51 | 5
    Brammere | West | 59 | 1,415 | 295 | 48 | 3
    Bramstead | North | 55 | 5,348 | 558 | 31 | 1
    Coldford | South | 60 | 5,061 | 601 | 33 | 4
    Coldwick | West | 22 | 6,688 | 227 | 90 | 5
    Coldton | West | 17 | 8,795 | 717 | 90 | 9
    Coldby | South | 32 | 1,650 | 710 | 69 | 5
    Coldmere | West | 19 | 3,278 | 288 | 44 | 2
    Coldstead | North | 43 | 8,938 | 772 | 53 | 7
    Dunford | North | 9 | 6,460 | 875 | 36 | 2
    Dunwick | North | 57 | 1,557 | 816 | 89 | 6
    Dunton | West | 37 | 3,157 | 634 | 50 | 3
    Dunby | West | 41 | 7,660 | 529 | 55 | 7
    Dunmere | South | 46 | 6,152 | 817 | 65 | 1
    Dunstead | South | 43 | 1,844 | 598 | 62 | 3
    Elmford | North | 5 | 6,892 | 377 | 34 | 3
    Elmwick | South | 54 | 2,296 | 440 | 74 | 0
    Elmton | North | 54 | 2,098 | 814 | 48 | 0
    Elmby | West | 44 | 8,354 | 647 | 29 | 0
    Elmmere | North | 44 | 2,444 | 720 | 35 | 6
    Elmstead | North | 27 | 7,730 | 218 | 24 | 9
    Fairford | North | 16 | 8,772 | 289 | 35 | 7
    Fairwick | North | 50 | 7,459 | 162 | 22 | 8
    Fairton | South | 43 | 1,731 | 366 | 28 | 3
    Fairby | North | 45 | 3,366 | 458 | 75 | 2
    Fairmere | North | 36 | 4,726 | 140 | 32 | 6
    Fairstead | North | 20 | 3,837 | 849 | 80 | 9
    Glenford | North | 48 | 6,410 | 308 | 27 | 2
    Glenwick | North | 25 | 5,237 | 356 | 35 | 9
    Glenton | South | 46 | 2,332 | 113 | 80 | 6
    Glenby | West | 59 | 5,066 | 418 | 65 | 6
    Glenmere | West | 20 | 2,156 | 674 | 21 | 7
    Glenstead | West | 9 | 3,651 | 856 | 25 | 8
    Hartford | South | 12 | 2,867 | 880 | 81 | 5
    Hartwick | West | 22 | 6,416 | 467 | 36 | 4
    Hartton | South | 51 | 4,294 | 766 | 30 | 0
    Hartby | West | 16 | 6,622 | 442 | 40 | 3
    Hartmere | North | 44 | 4,571 | 487 | 73 | 0
    Hartstead | South | 59 | 6,649 | 681 | 73 | 0
long statement:
  question: What was the change in training costs from 2019 to 2020?
  table: |
    $ in thousands | 2023 | 2022 | 2021 | 2020 | 2019 | 2018
    Freight income | 2,814 | 7,396 | 1,146 | 4,347 | 2,683 | 7,413
    Freight costs | 8,743 | 8,083 | 101 | 737 | 8,203 | 5,440
    Freight receivables | 5,212 | 7,749 | 916 | 6,901 | 3,180 | 1,467
    Freight payables | 2,238 | 341 | 6,683 | 6,940 | 5,280 | 155
    Freight provisions | 3,598 | 334 | 138 | 8,756 | 1,702 | 3,220
    Storage income | 2,048 | 3,352 | 5,054 | 4,687 | 3,085 | 1,741
    Storage costs | 7,892 | 6,599 | 1,432 | 457 | 4,600 | 7,521
    Storage receivables | 1,996 | 4,302 | 2,285 | 8,633 | 5,786 | 1,985
    Storage payables | 2,630 | 4,661 | 404 | 793 | 766 | 3,470
    Storage provisions | 4,354 | 5,256 | 6,111 | 788 | 8,201 | 7,614
    Licence income | 7,234 | 6,202 | 8,913 | 3,021 | 3,505 | 6,253
    Licence costs | 4,868 | 245 | 2,368 | 2,574 | 4,546 | 5,562
    Licence receivables | 5,629 | 6,116 | 1,635 | 5,641 | 684 | 775
    Licence payables | 4,517 | 2,784 | 2,548 | 4,843 | 6,013 | 6,568
    Licence provisions | 2,224 | 4,907 | 1,982 | 7,932 | 4,027 | 890
    Repair income | 5,144 | 3,042 | 8,669 | 1,261 | 5,058 | 6,705
    Repair costs | 5,482 | 5,002 | 6,894 | 1,880 | 1,728 | 7,983
    Repair receivables | 7,866 | 5,622 | 5,730 | 2,136 | 7,949 | 2,000
    Repair payables | 8,254 | 7,088 | 719 | 5,046 | 5,589 | 2,650
    Repair provisions | 2,828 | 6,253 | 1,524 | 1,178 | 1,487 | 3,344
    Catering income | 3,721 | 1,101 | 6,404 | 228 | 1,706 | 6,552
    Catering costs | 8,603 | 4,848 | 7,448 | 8,105 | 3,659 | 7,031
    Catering receivables | 1,470 | 6,134 | 3,706 | 4,374 | 2,829 | 7,165
    Catering payables | 3,244 | 5,973 | 1,984 | 1,146 | 552 | 8,714
    Catering provisions | 7,499 | 3,404 | 2,048 | 8,244 | 6,620 | 4,302
    Advisory income | 3,495 | 789 | 3,637 | 2,497 | 1,814 | 3,343
    Advisory costs | 7,610 | 6,293 | 6,025 | 2,579 | 1,816 | 8,093
    Advisory receivables | 2,531 | 6,750 | 7,034 | 8,639 | 8,216 | 5,383
    Advisory payables | 8,266 | 8,269 | 3,409 | 8,993 | 3,684 | 259
    Advisory provisions | 5,674 | 5,314 | 5,372 | 681 | 8,703 | 2,530
    Leasing income | 4,308 | 2,654 | 6,309 | 4,923 | 7,807 | 1,187
    Leasing costs | 1,486 | 8,562 | 745 | 1,187 | 3,787 | 2,238
    Leasing receivables | 765 | 5,022 | 350 | 7,449 | 5,516 | 2,732
    Leasing payables | 2,538 | 7,648 | 6,183 | 8,373 | 6,362 | 8,780
    Leasing provisions | 8,331 | 650 | 1,585 | 8,586 | 1,351 | 7,085
    Training income | 3,476 | 4,845 | 8,872 | 6,945 | 8,000 | 6,466
    Training costs | 3,926 | 435 | 103 | 3,081 | 5,055 | 8,404
    Training receivables | 4,269 | 5,550 | 1,175 | 8,185 | 4,392 | 5,061
    Training payables | 6,785 | 6,394 | 6,386 | 1,120 | 2,783 | 2,186
    Training provisions | 4,014 | 4,803 | 5,572 | 1,009 | 688 | 7,986
    Printing income | 6,946 | 2,408 | 8,158 | 1,437 | 2,580 | 5,879
    Printing costs | 6,836 | 676 | 7,739 | 6,435 | 7,618 | 870
    Printing receivables | 1,762 | 7,815 | 2,580 | 431 | 631 | 2,274
    Printing payables | 5,406 | 1,825 | 5,779 | 3,294 | 6,381 | 8,133
    Printing provisions | 1,918 | 1,085 | 7,754 | 5,635 | 2,136 | 4,955
wide table:
  question: What were arrivals in 1987?
  table: |
    Series | 1961 | 1962 | 1963 | 1964 | 1965 | 1966 | 1967 | 1968 | 1969 | 1970 | 1971 | 1972 | 1973 | 1974 | 1975 | 1976 | 1977 | 1978 | 1979 | 1980 | 1981 | 1982 | 1983 | 1984 | 1985 | 1986 | 1987 | 1988 | 1989 | 1990 | 1991 | 1992 | 1993 | 1994 | 1995 | 1996 | 1997 | 1998 | 1999 | 2000 | 2001 | 2002 | 2003 | 2004 | 2005 | 2006 | 2007 | 2008 | 2009 | 2010 | 2011 | 2012 | 2013 | 2014 | 2015 | 2016 | 2017 | 2018 | 2019 | 2020
    Births | 26 | 59 | 47 | 97 | 25 | 76 | 34 | 14 | 60 | 66 | 57 | 34 | 68 | 55 | 90 | 19 | 15 | 15 | 72 | 42 | 13 | 76 | 95 | 82 | 83 | 37 | 39 | 21 | 90 | 74 | 99 | 77 | 63 | 74 | 49 | 24 | 28 | 64 | 82 | 64 | 20 | 23 | 63 | 18 | 22 | 63 | 29 | 13 | 67 | 65 | 97 | 63 | 13 | 73 | 51 | 42 | 20 | 55 | 19 | 25
    Deaths | 55 | 98 | 13 | 54 | 54 | 32 | 11 | 39 | 56 | 19 | 86 | 28 | 36 | 10 | 36 | 94 | 96 | 25 | 10 | 47 | 57 | 98 | 13 | 87 | 39 | 28 | 33 | 68 | 24 | 71 | 54 | 43 | 26 | 13 | 36 | 56 | 52 | 70 | 47 | 47 | 80 | 91 | 51 | 33 | 85 | 20 | 23 | 78 | 84 | 49 | 30 | 58 | 28 | 26 | 38 | 50 | 75 | 41 | 40 | 33
    Arrivals | 47 | 57 | 63 | 94 | 15 | 26 | 86 | 12 | 60 | 19 | 99 | 19 | 26 | 63 | 48 | 80 | 63 | 28 | 85 | 64 | 48 | 91 | 55 | 20 | 41 | 66 | 90 | 57 | 91 | 77 | 17 | 58 | 62 | 11 | 63 | 51 | 66 | 36 | 57 | 47 | 70 | 21 | 33 | 23 | 45 | 24 | 81 | 87 | 98 | 29 | 99 | 67 | 61 | 33 | 63 | 65 | 32 | 41 | 68 | 53
    Departures | 76 | 28 | 55 | 69 | 90 | 91 | 21 | 71 | 36 | 47 | 10 | 99 | 67 | 89 | 69 | 10 | 37 | 48 | 24 | 90 | 48 | 79 | 87 | 29 | 64 | 70 | 21 | 96 | 73 | 39 | 79 | 61 | 45 | 90 | 12 | 25 | 44 | 95 | 15 | 10 | 42 | 60 | 77 | 84 | 60 | 66 | 23 | 42 | 55 | 46 | 96 | 35 | 86 | 20 | 14 | 19 | 43 | 49 | 78 | 53
long series:
  question: What is the total of tickets over all weeks?
  table: |
    Week | Tickets
    1 | 321
    2 | 742
    3 | 455
    4 | 980
    5 | 367
    6 | 269
    7 | 624
    8 | 496
    9 | 489
    10 | 732
    11 | 337
    12 | 787
    13 | 735
    14 | 842
    15 | 415
    16 | 744
    17 | 307
    18 | 620
    19 | 849
    20 | 756
    21 | 613
    22 | 959
    23 | 997
    24 | 485
    25 | 499
    26 | 652
    27 | 580
    28 | 781
    29 | 843
    30 | 341
    31 | 360
    32 | 326
    33 | 913
    34 | 323
    35 | 590
    36 | 610
    37 | 805
    38 | 679
    39 | 342
    40 | 773
    41 | 884
    42 | 506
    43 | 562
    44 | 847
    45 | 684
    46 | 960
    47 | 625
    48 | 423
    49 | 688
    50 | 700
    51 | 911
    52 | 713
    53 | 525
    54 | 704
    55 | 867
    56 | 261
    57 | 654
    58 | 507
    59 | 346
    60 | 963
    61 | 707
    62 | 253
    63 | 836
    64 | 420
    65 | 226
    66 | 563
    67 | 682
    68 | 600
    69 | 210
    70 | 739
    71 | 268
    72 | 903
    73 | 283
    74 | 902
    75 | 959
    76 | 885
    77 | 604
    78 | 206
    79 | 569
    80 | 242
    81 | 318
    82 | 835
    83 | 203
    84 | 476
    85 | 855
    86 | 916
    87 | 499
    88 | 944
    89 | 432
    90 | 344
    91 | 969
    92 | 786
    93 | 494
    94 | 395
    95 | 307
    96 | 644
    97 | 671
    98 | 933
    99 | 538
    100 | 593
    101 | 372
    102 | 538
    103 | 631
    104 | 863
    105 | 903
    106 | 645
    107 | 351
    108 | 658
    109 | 925
    110 | 351
    111 | 736
    112 | 523
    113 | 332
    114 | 413
    115 | 391
    116 | 654
    117 | 557
    118 | 598
    119 | 637
    120 | 703
    121 | 598
    122 | 947
    123 | 425
    124 | 400
    125 | 649
    126 | 409
    127 | 800
    128 | 927
    129 | 250
    130 | 597
    131 | 234
    132 | 439
    133 | 848
    134 | 286
    135 | 391
    136 | 572
    137 | 258
    138 | 960
    139 | 853
    140 | 893
long text beside a table:
  question: What were purchases of honey in 2021 as a share of materials?
  table: |
    $ million | 2021 | 2020
    Materials | 702.5 | 655.1
    Labour | 310.0 | 298.4
  text:
    - Purchases of flour came to $33.4 million in 2020, under contracts with 6 suppliers. Purchases of sugar came to $89.2 million in 2020, under contracts with 6 suppliers.
    - Purchases of butter came to $56.7 million in 2020, under contracts with 9 suppliers. Purchases of yeast came to $17.9 million in 2020, under contracts with 8 suppliers.
    - Purchases of salt came to $85.8 million in 2020, under contracts with 9 suppliers. Purchases of cocoa came to $43.8 million in 2020, under contracts with 5 suppliers.
    - Purchases of honey came to $54.5 million in 2020, under contracts with 2 suppliers. Purchases of almonds came to $16.1 million in 2020, under contracts with 4 suppliers.
    - Purchases of raisins came to $55.1 million in 2020, under contracts with 6 suppliers. Purchases of oats came to $94.1 million in 2020, under contracts with 4 suppliers.
    - Purchases of cream came to $19.7 million in 2020, under contracts with 5 suppliers. Purchases of eggs came to $88.7 million in 2020, under contracts with 5 suppliers.
    - Purchases of flour came to $69.4 million in 2021, under contracts with 7 suppliers. Purchases of sugar came to $88.2 million in 2021, under contracts with 3 suppliers.
    - Purchases of butter came to $51.6 million in 2021, under contracts with 9 suppliers. Purchases of yeast came to $52.5 million in 2021, under contracts with 2 suppliers.
    - Purchases of salt came to $77.1 million in 2021, under contracts with 5 suppliers. Purchases of cocoa came to $58.2 million in 2021, under contracts with 5 suppliers.
    - Purchases of honey came to $78.6 million in 2021, under contracts with 5 suppliers. Purchases of almonds came to $36.5 million in 2021, under contracts with 6 suppliers.
    - Purchases of raisins came to $50.9 million in 2021, under contracts with 8 suppliers. Purchases of oats came to $43.8 million in 2021, under contracts with 7 suppliers.
    - Purchases of cream came to $41.1 million in 2021, under contracts with 6 suppliers. Purchases of eggs came to $81.2 million in 2021, under contracts with 2 suppliers.
long text:
  question: How many more houses did Hartby build than Ashwick?
  text:
    - In 1700 the people of Ashford built 70 houses along the river and sent 1,114 sacks of grain to the coast. In 1707 the people of Ashwick built 68 houses along the river and sent 197 sacks of grain to the coast. In 1714 the people of Ashton built 64 houses along the river and sent 1,110 sacks of grain to the coast.
    - In 1721 the people of Ashby built 70 houses along the river and sent 1,001 sacks of grain to the coast. In 1728 the people of Ashmere built 27 houses along the river and sent 275 sacks of grain to the coast. In 1735 the people of Ashstead built 22 houses along the river and sent 593 sacks of grain to the coast.
    - In 1742 the people of Bramford built 24 houses along the river and sent 1,792 sacks of grain to the coast. In 1749 the people of Bramwick built 31 houses along the river and sent 947 sacks of grain to the coast. In 1756 the people of Bramton built 39 houses along the river and sent 1,002 sacks of grain to the coast.
    - In 1763 the people of Bramby built 90 houses along the river and sent 257 sacks of grain to the coast. In 1770 the people of Brammere built 66 houses along the river and sent 1,244 sacks of grain to the coast. In 1777 the people of Bramstead built 62 houses along the river and sent 180 sacks of grain to the coast.
    - In 1784 the people of Coldford built 35 houses along the river and sent 611 sacks of grain to the coast. In 1791 the people of Coldwick built 74 houses along the river and sent 550 sacks of grain to the coast. In 1798 the people of Coldton built 28 houses along the river and sent 1,821 sacks of grain to the coast.
    - In 1805 the people of Coldby built 47 houses along the river and sent 821 sacks of grain to the coast. In 1812 the people of Coldmere built 52 houses along the river and sent 990 sacks of grain to the coast. In 1819 the people of Coldstead built 25 houses along the river and sent 1,240 sacks of grain to the coast.
    - In 1826 the people of Dunford built 48 houses along the river and sent 1,349 sacks of grain to the coast. In 1833 the people of Dunwick built 81 houses along the river and sent 1,715 sacks of grain to the coast. In 1840 the people of Dunton built 37 houses along the river and sent 1,556 sacks of grain to the coast.
    - In 1847 the people of Dunby built 49 houses along the river and sent 1,692 sacks of grain to the coast. In 1854 the people of Dunmere built 68 houses along the river and sent 1,152 sacks of grain to the coast. In 1861 the people of Dunstead built 89 houses along the river and sent 1,046 sacks of grain to the coast.
    - In 1868 the people of Elmford built 80 houses along the river and sent 1,399 sacks of grain to the coast. In 1875 the people of Elmwick built 45 houses along the river and sent 658 sacks of grain to the coast. In 1882 the people of Elmton built 41 houses along the river and sent 133 sacks of grain to the coast.
    - In 1889 the people of Elmby built 27 houses along the river and sent 1,359 sacks of grain to the coast. In 1896 the people of Elmmere built 24 houses along the river and sent 453 sacks of grain to the coast. In 1903 the people of Elmstead built 65 houses along the river and sent 609 sacks of grain to the coast.
    - In 1910 the people of Fairford built 39 houses along the river and sent 682 sacks of grain to the coast. In 1917 the people of Fairwick built 12 houses along the river and sent 1,619 sacks of grain to the coast. In 1924 the people of Fairton built 80 houses along the river and sent 1,155 sacks of grain to the coast.
    - In 1931 the people of Fairby built 66 houses along the river and sent 1,859 sacks of grain to the coast. In 1938 the people of Fairmere built 18 houses along the river and sent 349 sacks of grain to the coast. In 1945 the people of Fairstead built 61 houses along the river and sent 1,421 sacks of grain to the coast.
    - In 1952 the people of Glenford built 46 houses along the river and sent 342 sacks of grain to the coast. In 1959 the people of Glenwick built 84 houses along the river and sent 835 sacks of grain to the coast. In 1966 the people of Glenton built 41 houses along the river and sent 1,482 sacks of grain to the coast.
    - In 1973 the people of Glenby built 81 houses along the river and sent 1,452 sacks of grain to the coast. In 1980 the people of Glenmere built 48 houses along the river and sent 553 sacks of grain to the coast. In 1987 the people of Glenstead built 42 houses along the river and sent 232 sacks of grain to the coast.
    - In 1994 the people of Hartford built 78 houses along the river and sent 729 sacks of grain to the coast. In 2001 the people of Hartwick built 53 houses along the river and sent 578 sacks of grain to the coast. In 2008 the people of Hartton built 59 houses along the river and sent 1,387 sacks of grain to the coast.
    - In 2015 the people of Hartby built 73 houses along the river and sent 687 sacks of grain to the coast. In 2022 the people of Hartmere built 86 houses along the river and sent 450 sacks of grain to the coast. In 2029 the people of Hartstead built 29 houses along the river and sent 1,758 sacks of grain to the coast.
