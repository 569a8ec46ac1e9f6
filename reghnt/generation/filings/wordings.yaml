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
  - "Defining <m> as <formula>, what {was|is} it <at>?"
  - "{Give|Find|Calculate} {the |}<m> ({defined|calculated} as <formula>) <at>."
  - "What {was|is} {the |}<m> (<formula>) <at>?"
  - "If <m> is {defined|computed} as: <formula>, what {was|is} {the |}<m> <at>?"

role:
  - "{You are|Act as|Assume you are|Imagine you are} {an equity|a credit|a buy-side|a financial|a junior} analyst{| covering <company>| at a bank}. <question>"
  - "{I am|I'm|We are} {preparing|drafting|updating|writing} {a note|a valuation model|a credit memo|a peer comparison|an investment case}{| on <company>| for a client}. <question>"
  - "{Our|The} {investment committee|portfolio manager|lending team|audit partner} {meets tomorrow and wants the numbers|has been reading the report|is reviewing the position}. <question>"
  - "{We are considering|I am weighing} {a loan to|a stake in|a bid for} <company>{| and need to understand its financial position| and want to check its performance}. <question>"
  - "Answer as {an investor|a lender|a careful accountant} would{|, with no information beyond the report}. <question>"
  - "<question> {I need it for|It goes into|This is for} {a presentation to management|our comparison of competitors|the quarterly review of holdings}."
source:
  - "{According to|Based on|Per|From|Using|Looking at} the <where>, <question>"
  - "{Using|Relying on} only the <where>, <question>"
  - "<question> {Use|Rely on|Refer to|See} {only |}the <where>."
  - "<question> {Base your answer on|Take the figures from|Work from} the <where>."
  - "In the <where>, <question>"
format:
  - "@money <question> {Answer|Respond|Give the answer|State it} in {USD |}{millions|millions|billions|thousands}."
  - "@money <question> ({in |}{USD|$|US$} {millions|billions})"
  - "@money In {millions|billions} of dollars, <question>"
  - "<question> Round {your answer |it |}to {one decimal place|two decimal places|two decimals}."
  - "<question> {Give|Return} {only|just} the {number|figure}."
