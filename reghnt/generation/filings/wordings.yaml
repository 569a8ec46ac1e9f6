# What analysts say of a filing, in the notation of ../questions/wordings/plain.yaml.

# The latest period goes without saying, or is named by its place.
latest_year:
  - "{in|for} the {latest|most recent} {fiscal |}year"
  - "{for|in|during} the year"
  - "{in|for} the year {under review|reported|just ended}"
  - "{this|last} {fiscal |}year"
latest_quarter:
  - "{in|for} the {latest |most recent ||}quarter"
  - "this quarter"
  - "{in|for} the quarter {just ended|alone}"
latest_date:
  - "at {the |}period end"
  - "{at|as of} the {latest |most recent |}balance sheet date"
  - "at the end of the {reporting |}period"
  - "on the {latest|most recent} balance sheet"
# <q>. The change on the same period a year before.
year_on_year:
  - "in <q>"
  - "{in|for} <q> {year over year|year on year|year-over-year|YoY}"
  - "{in|for} <q> {compared with|compared to|versus|from|against} {a year earlier|the prior year|the year before}"
  - "{in|for} <q> {over|versus|compared with} the {same period last year|prior-year period|previous year}"
  - "year over year in <q>"

# <x>. The company's figure, and no part of it.
whole:
  - "total <x>"
  - "{total|consolidated} <x>"
  - "{overall|company-wide|group|reported|GAAP} <x>"
held:
  - "{closing|ending|period-end} <x>"
  - "<x> balance"
  - "{closing |ending |}balance of <x>"
# <a> <x>. A segment's, a region's or a product's.
part:
  - "<a> <x>"
  - "<a> {segment |}<x>"
  - "<x> {for|from|of|in} <a>"
  - "<x> {of|in|for|from} the <a> {segment|business}"
  - "<x> {attributable to|from|for} <a>"
owned:
  - "<company>'s <x>"
  - "<company>{'s|’s|} <x>"
  - "<x> {of|for|at} <company>"
  - "<company>'s {|reported }<x>"

# Look-ups in words that suit a company's report. The catalogue has many more.
lookup:
  - "What {was|were|is} <x> <at>?"
  - "What {was|were} {the |}<x> {reported |}<at>?"
  - "How much {was|were} {the |}<x> <at>?"
  - "What {amount|figure|level} of <x> {is|was} {reported|disclosed|shown} <at>?"
  - "<at>, what {was|were} {the |}<x>?"
  - "{Find|Extract|Report|State|Give me|Tell me|Look up} {the |}<x> <at>."
  - "{How large|How big|How high} {was|were} <x> <at>?"
  - "What did <x> {amount to|total|come to|stand at} <at>?"
lookup_by:
  - "{How much|What} <x> did <company> {report|record|have|show|disclose} <at>?"
  - "What did <company> {report|record|book} {as|for|in} <x> <at>?"
  - "How much did <company> {have|report} in <x> <at>?"
  - "@cost How much did <company> {spend|pay|lay out} {on|for|in} <x> <at>?"
  - "@cost What did <company> spend on <x> <at>?"
  - "@cost How much <x> did <company> {incur|recognize|pay} <at>?"
  - "@income How much <x> did <company> {generate|earn|make|bring in|post} <at>?"
  - "@count How many <x> did <company> {have|report} <at>?"

# <m> is a metric, and <formula> what it is made of.
defined:
  - "<m> is defined as <formula>. What {was|is} {the |}{<m>|it} <at>?"
  - "What {was|is} {the |}<m> <at>? <m> is {defined|calculated} as <formula>."
  - "{Calculate|Compute|Work out} {the |}<m> <at>. Define <m> as <formula>."
  - "What {was|is} {the |}<m> <at>, {defined|calculated|measured} as <formula>?"
  - "{Defining|Taking|Treating} <m> as <formula>, what {was|is} it <at>?"
  - "{Give|Find|Calculate} {the |}<m> ({defined as |calculated as |i.e. |that is, |}<formula>) <at>."
  - "What {was|is} {the |}<m> (<formula>) <at>?"
  - "If <m> is {defined|computed} as: <formula>, what {was|is} {the |}<m> <at>?"
  - "<definition>. {What was|What is|Calculate|Compute|Work out|Give me|I need|Please provide} {the |<company>'s |}<m> <at>."
  - "<definition>. {What was it|What does it come to|How high was it|What does that give|Where did it stand|What is the result} <at>?"
  - "<definition>. {On that basis|With that definition|So defined|Using this formula}, what {was|is} {it|the figure|<company>'s <m>|the <m>} <at>?"
  - "<definition>. {Compute|Calculate|Work out|Give me|Report} {it|that|this measure|the figure} {for <company> |}<at>."
  - "{What was|What is|What would be} {the |<company>'s |}<m> <at>? <definition>."
  - "{Calculate|Compute|Work out|Please give me|I need|We want|Could you work out|Estimate} {the |<company>'s |}<m> <at>. <definition>."
  - "{What was|Calculate|I need|Give me} {the |<company>'s |}<m> <at>{, meaning|, that is|, i.e.|, which is|, taken as|, by which I mean|:| using|, which we take to be|, where <m> =} <formula>."
  - "{What was|Calculate|I need|Give me} {the |<company>'s |}<m>{, meaning|, that is,|, i.e.|, which is|, measured as} <formula>, <at>."
  - "{What was|Calculate|I need|Give me} {the |<company>'s |}<m> <at>. {Use|It is|That is|This means|The formula is|Take it as|Compute it as|We define it as|Formula:} <formula>."
  - "{Calculate|Compute|Work out} {the |<company>'s |}<m> <at> as <formula>."
definition:
  - "<m> {is|equals|means|=|is simply|here is|here means|is taken as|is taken to be|should be computed as} <formula>"
  - "{We|I|Our team|The lenders|Our analysts} {define|calculate|measure|compute|take} <m> as <formula>"
  - "{For this purpose|In our model|Under the covenant|For this exercise|In our house style|Here}, <m> {is|means|is defined as|equals} <formula>"
  - "By <m> {I|we} mean <formula>"
  - "{Treat|Take|Define|Calculate|Measure} <m> as <formula>"
  - "{Let|Take} <m> {be|equal} <formula>"
  - "{Use|Apply} {the formula|this definition|the following}: <m> = <formula>"
  - "{Our|The} {definition of|formula for} <m> is <formula>"
  - "<m>: <formula>"
# <a> and <b> are the words of its operands.
formula_divide:
  - "<a> {/|/|divided by|divided by|over|÷} <b>"
  - "<a> {/|divided by} <b>"
  - "the ratio of <a> to <b>"
formula_subtract:
  - "<a> {-|minus|less|less|net of} <b>"
formula_add:
  - "<a> {+|plus|plus} <b>"
  - "<a> {+|plus} <b>"
  - "the sum of <a> and <b>"
formula_multiply:
  - "<a> {*|x|×|times|multiplied by} <b>"
formula_percent:
  - "<a> {as a percentage of|as a percent of|as a % of|expressed as a percentage of} <b>"
  - "<a> {/|divided by} <b>{ * 100| x 100|, times 100|, in percent|, expressed as a percentage}"
formula_average:
  - "average <a>"
  - "{the |}average <a>{| for the year| over the year| (opening and closing)}"
  - "the {average|mean} of {the |}{opening and closing|beginning and ending|this year's and last year's} <a>{| balances}"
  - "<a> averaged over the {opening and closing balance sheets|start and end of the year|two year ends}"
formula_flow:
  - "<a> {for the year|for the period|as reported}"
  - "{total|reported|annual|the year's} <a>"
  - "<a> ({from|per|as shown in} the <where>)"
  - "<a> {from|in|per} the <where>"
formula_balance:
  - "{closing|ending|year-end|period-end|total} <a>"
  - "<a> {at year end|at the end of the period|at the balance sheet date}"
  - "<a> ({from|per|as shown in} the <where>)"
  - "<a> {from|on|per} the <where>"

# A question of each kind whose subject has a sentence of its own.
topic:
  - "{I am|I'm|We are} {interested in|looking at|checking|trying to pin down|focusing on} <x>."
  - "{The|One} {line|item|figure|number} {I need|we still lack|that matters here|I am after} is <x>."
  - "{Look at|Turn to|Find|Consider|Go to|Locate} <x>."
  - "{My question is about|This one concerns|The next cell of the model is|Next on the list is} <x>."
split_lookup:
  - "{What|How much|How large} was {it|that|that figure|that line} <at>?"
  - "What did {it|that|this item} {come to|amount to|stand at} <at>?"
  - "{Give me|Pull|Report|Please send|I need} {the figure|the amount|its value|that number} <at>."
  - "What {amount|figure} {is reported|does the report show|was recorded} <at>?"
split_change:
  - "{By how much|How much} did {it|that|the figure} {change|move} <span>?"
  - "What was {the|its} {absolute |}change <span>?"
split_growth:
  - "By what percentage did {it|that|the figure} {change|grow|move} <span>?"
  - "{What was|Give me|Work out} {the|its} {percentage change|growth rate|growth in percent} <span>."
split_share:
  - "What {percentage|share|proportion} of <y> {was it|did it make up|did that represent} <at>?"
  - "{Express|Give|Show} {it|that} as a {percentage|percent|share} of <y> <at>."

# The sentences of a brief, none of which changes what is asked.
role:
  - "{You are|Act as|Assume you are|Imagine you are|Suppose you are} {an equity|a credit|a buy-side|a financial|a junior|a sell-side|a ratings} analyst{| covering <company>| at a bank| on our team| reviewing <company>}."
  - "{You are|Act as|You work as} {an auditor|a loan officer|a portfolio manager|a treasurer|an investment banker|a controller|a consultant}{| looking at <company>| with the <where> in front of you}."
  - "{I am|I'm|We are|My colleague is} {preparing|drafting|updating|writing|finishing|building|putting together} {a note|a valuation model|a credit memo|a peer comparison|an investment case|a DCF|a board paper|a pitch book|a one-page summary|a lecture}{| on <company>| for a client| for Monday}."
  - "{Our|The} {investment committee|portfolio manager|lending team|audit partner|CFO|risk desk|client} {meets tomorrow and wants the numbers|has been reading the report|is reviewing the position|has asked a follow-up|wants one more data point}."
  - "{We are considering|I am weighing|The fund is sizing up} {a loan to|a stake in|a bid for|a supply contract with} <company>{| and need to understand its financial position| and want to check its performance}."
  - "Answer as {an investor|a lender|a careful accountant} would{|, with no information beyond the report}."
  - "{Hi|Hello|Morning|Hi team}, {quick one|a small favour|one more request|sorry to bother you}{| on <company>| before the call| before I send the draft}."
  - "{I have|We have|You have} <company>'s <where> {open|attached|to hand}{| but no time to read it| and a deadline this afternoon}."
# <other> and <another> are items that are not asked about, and <then> is a period.
context:
  - "{I|We} {already have|have already pulled|have checked|have entered|have tied out} <other>{| and <another>}{| <then>}."
  - "{The|Our|My} {model|draft|spreadsheet|memo|slide} {already covers|has a section on|starts from|still has a gap after} <other>{| and <another>}."
  - "{Management|The CFO|The press release|The last call|A broker's note} {talked a lot about|focused on|made much of|said little about|highlighted} <other>{| <then>}{|, but that is not my concern today|, which we cover elsewhere}."
  - "{The committee|Our client|My manager|The lender|A reviewer} {is worried about|keeps asking about|was surprised by|has questioned|wants to understand} {<other>|the trend in <other>|the growth of <other>|liquidity|leverage|profitability|cost control|the quality of earnings|capital allocation}."
  - "{Someone else|A colleague|Another team} {is handling|will look at|is reconciling} <other>{| and <another>}."
  - "{Later|Next week|Afterwards} {we|I} {will|may} {turn to|compare it with|look into|forecast} {<other>|the peers|<other> and <another>}."
  - "<other> {moved a good deal|looked unusual|drew some comment|came in below our forecast|was ahead of consensus} <then>{|, so we are checking the rest|, and the share price reacted}."
  - "{We last looked at|We first invested in|I last updated my file on} <company> <then>{|, when <other> was the main topic}."
  - "{It was a difficult period for|Demand has been uneven across|Costs have been rising across|There has been a wave of deals in|Interest rates have weighed on} the {sector|industry|market}{|, and margins are under scrutiny|, so cash matters more than growth|, and investors are watching debt}."
  - "{We are|I am} {comparing|benchmarking|screening} {<company>|the company} {with its peers|against two competitors|against the sector}{| on <other>| on efficiency and returns| on balance sheet strength}."
  - "{Our data vendor's|The old spreadsheet's|The intern's} {figure|number} {looks wrong|does not tie out|has no source}{|, unlike that for <other>}."
  - "{I want to|We need to|The aim is to} {see|judge|show|understand} {how well the business funds itself|how hard its assets work|how much room it has to borrow|where the money went|whether the dividend is safe|how the mix is shifting}."
afterword:
  - "{I need it for|It goes into|This is for} {a presentation to management|our comparison of competitors|the quarterly review of holdings|the covenant file|a footnote}."
  - "{Ignore|Leave aside|Never mind|Do not worry about} <other>{| for now| and <another>}."
  - "{I do not need|No need for|There is no need for} {<other>|any commentary|the working|an explanation}."
  - "{Thanks|Thank you|Many thanks}{| in advance| for the help}."
  - "{I|We} will {set it beside|compare it with|chart it against} {<other>|our forecast|the peer median} {later|afterwards|myself}."
  - "{Use|Stick to} {the reported figures|the numbers as filed|GAAP figures}{|, with no adjustments| and not our estimates}."
source:
  - "{According to|Based on|Per|From|Using|Looking at|Going by} the <where>, <question>"
  - "{Using|Relying on|Drawing on} {only|nothing but|just} the <where>, <question>"
  - "<question> {Use|Rely on|Refer to|See|Please use|Stick to} {only |}the <where>."
  - "<question> {Base your answer on|Take the figures from|Work from|You will find what you need in|It should all be in} the <where>."
  - "{Work from|Use only|Open|Please go to} the <where>. <question>"
  - "In the <where>, <question>"
wish:
  - "<question> Round {your answer |it |the result |}to {one decimal place|two decimal places|two decimals|one decimal}."
  - "<question> {Give|Return|I need} {only|just} the {number|figure}{|, please}."
  - "<question> {One decimal|Two decimals|Two decimal places} {will do|is enough|please}."
wish_amount:
  - "<question> {Answer|Respond|Give the answer|State it|Report it|Express the result|I want it} in {USD |$ |}{millions|millions|billions|thousands}{|| of dollars|, to one decimal place|, rounded to the nearest whole number}."
  - "<question> ({in |}{USD|$|US$} {millions|billions})"
  - "In {millions|billions|thousands} of dollars, <question>"
  - "<question> {Our model|The template|The slide} is in {millions|billions|thousands}{|, so please match that}."
wish_percent:
  - "<question> {Answer|Give it|Express it|State the result|Show it} {as a percentage|in percent|in %}{|| to one decimal place|, rounded to two decimals| with one decimal}."
  - "<question> {A percentage|Percent} {to one decimal|with two decimals|to 1 dp} {is fine|please|will do}."
wish_ratio:
  - "<question> {Give it|Express it|State the result|Show it|Answer} as a {ratio|multiple|plain number|decimal}{|| to two decimal places|, rounded to two decimals| with one decimal}."
