# The wordings of generated questions, by kind. Every file in this folder adds to the same kinds.
#
# {a|b}    A free choice. It may nest, and a side may be empty.
# [a|b]    Only in kinds marked "two-way": the left is taken for up (highest, rose, over) and the right for down.
#          It may hold choices and slots, and a two-way template must have at least one.
# <slot>   Filled in by code, with no article. A template has every slot on its kind's line, once, on every path.
#          These may be used or left out where the line has them in brackets; a template is passed over if one is unknown:
#          <kind> <kinds>   what is compared or counted: month, year, region, product, expense
#          <row> <rows>     a list's records: order, invoice, ticket
#          <verb> <verbed>  what is done to a list's money: sell, sold; spend, spent; bill, billed; pay, paid
# @guard   At the start of a template, any number: it is used only where all of them hold.
#          @money  <x> is money         @cost  <x> is a cost or is spent     @income  <x> is revenue or a profit
#          @count  <x> is a plural that "how many" fits (units, visitors, employees)
#          @good   more of <x> is better, so that "best" means highest
#          @percent  <x> is a percentage     @month @quarter @half @year  the periods of a span are such
#          @time   <kind>, <a> or <key> is a period or a date    @people  ... is a person or a firm ("who")
#          @place  ... is a place ("in", "where")                @thing   ... is anything but a period
#
# <x> <y>  An item or a measure: "revenue", "cost of sales", "units sold", "gross margin", "Leeds sales".
# <at>     Where, when or for which records, with its own prepositions: "in 2024", "for Leeds in March", "over the last
#          three months", "where status is Paid", "with quantity over 5". IT MAY BE EMPTY, so the template must read well
#          without it. <filter> is the same and is never empty.
# <a> <b>  A bare name: an entity, a value or a period: "Leeds", "Priya Shah", "Widget", "March 2024".
# <p> <q>  A bare period, <p> the earlier: "2023", "March", "Q3 2024", "FY24".
# <span>   A phrase of one of the span kinds. <test> is one of over, at_least: "above $5,000", "at most 12".
#
# Code adds slips, lower case, greetings and company names. Write no other digits, periods or names into a template.

# ---------------------------------------------------------------- Phrases: no capital, no question mark

# <p> <q>. The two periods of a change: "from 2023 to 2024".
span:
  - "from <p> to <q>"
  - "between <p> and <q>"
  - "in <q> {compared with|compared to|relative to} <p>"
  - "in <q> {versus|vs|vs.|against} <p>"
  - "{in|for} <q> {over|from|on} <p>"
  - "<p> to <q>"
  - "<q> {vs|versus} <p>"
  - "going from <p> to <q>"
  - "from <p> {into|to} <q>"
# <q> (kind). The change into <q> from the period just before it: "in 2024 on the year before".
span_into:
  - "in <q>"
  - "{in|during|for} <q>"
  - "in <q> {compared with|compared to|versus|from} the {previous|prior|preceding} <kind>"
  - "in <q> {on|over|from|against} the <kind> before"
  - "<kind> {on|over} <kind> in <q>"
  - "in <q> <kind>{-on-|-over-}<kind>"
  - "in <q> from a <kind> earlier"
  - "between <q> and the <kind> before {it|that}"
# (kind). The change into the sheet's latest period from the one before, naming neither: "year on year".
span_latest:
  - "<kind> {on|over} <kind>"
  - "<kind>{-on-|-over-}<kind>"
  - "in the {latest|most recent} <kind>"
  - "{compared with|compared to|versus|vs} the {previous|prior} <kind>"
  - "{since|from|on} the {previous|prior} <kind>"
  - "from last <kind> to this <kind>"
  - "this <kind> {vs|compared with|against} last <kind>"
  - "between the last two <kinds>"
# (kinds). The change from the sheet's first period to its last, naming neither: "over the whole period".
span_whole:
  - "over the {whole|entire|full} period"
  - "from the first <kind> to the {last|latest}"
  - "between the {first|earliest} and {last|latest} <kinds>"
  - "from start to {finish|end}"
  - "over the period {shown|covered}"
  - "since the first <kind>"
  - "from the {beginning|start} to the end of the period"
  - "across all the <kinds> shown"
# <q> (kind). The change into a month or quarter <q> from the same one a year before.
span_year_on:
  - "in <q> {year on year|year over year|year-on-year}"
  - "{yoy|YoY|y/y} {in |for |}<q>"
  - "{in |for |}<q> {yoy|YoY}"
  - "in <q> {compared with|versus|vs|on} the same <kind> {last year|a year earlier|of the previous year}"
  - "in <q> {from|against|compared to} a year {earlier|before|ago}"
# <q>. Where a run of years ends: "to 2024".
span_ending:
  - "{to|through|up to} <q>"
  - "{ending|ending in|ended} <q>"
  - "{as of|as at|for|in} <q>"
  - "to <q>"
# (kind). In the period after the sheet's latest.
at_coming:
  - "next <kind>"
  - "{in|for|over} the {next|coming|following} <kind>"
  - "{for |}next <kind>"
# No slots. Over all of a sheet that starts with its one year.
at_so_far:
  - "{year to date|year-to-date}"
  - "{YTD|ytd}"
  - "so far{ this year|}"
  - "{for the year to date|to date|for the year so far}"
# <p>. From the start of the year to the end of <p>.
at_to_date:
  - "{year to date|YTD|year-to-date} {to|through|at|as of|up to} <p>"
  - "{for |}<p> {YTD|ytd|year to date}"
  - "{YTD|ytd} <p>"
  - "from the {start|beginning} of the year {to|through} <p>"
  - "for the year {up to|through|to the end of} <p>"
# <p>. In one period: "in March".
at_period:
  - "in <p>"
  - "{in|for} <p>"
  - "for <p>"
  - "during <p>"
  - "{in|in|for|back in} <p>"
# (kind). Two-way: in the sheet's [latest|earliest] period: "in the latest month".
at_latest:
  - "{in|for} the [latest|earliest] <kind>"
  - "{in|for} the [most recent|first] <kind>"
  - "in the [last|first] <kind> {shown|listed|reported|on the sheet}"
  - "{in|for} the [final|opening] <kind>"
  - "[{in|for} the current <kind>|in the very first <kind>]"
# <q> (kind). Two-way: in the period just [after|before] <q>: "in the year before 2024".
at_next:
  - "{in|for} the <kind> [after|before] <q>"
  - "in the <kind> [following|{preceding|prior to}] <q>"
  - "{a|one} <kind> [after|before] <q>"
  - "the <kind> {just |right |}[after|before] <q>"
# (kind, kinds). Over every member of a series: "across all months".
at_all:
  - "{over|across|for} all {the |}<kinds>"
  - "overall"
  - "{over|across|for} all <kinds> {shown|listed}"
  - "@time {over|for|across} the {whole|entire|full} period"
  - "across the <kinds>"
# <a>. For one entity, or the records with one value, without naming its column: "in Leeds", "by Priya".
at_value:
  - "for <a>"
  - "{for|for|under|with} <a>"
  - "@place {in|at|from} <a>"
  - "@place in <a>"
  - "@people {by|from|for} <a>"
  - "@cost on <a>"
  - "@income from <a>"
# <key> <a>. The same, naming the column <key>: "where status is Paid", "in the North region".
at_keyed:
  - "{where|when} {the |}<key> {is|was|=} <a>"
  - "{for|in} the <a> <key>"
  - "{for|with|in} <key> <a>"
  - "with {a |the |}<key> {of|set to} <a>"
  - "with <a> as the <key>"
# <a>. Leaving one value out: "excluding Leeds".
at_not:
  - "{excluding|except|except for} <a>"
  - "{not counting|leaving out|ignoring|without} <a>"
  - "{other than|apart from} <a>"
  - "for everything {but|except|other than} <a>"
  - "@place {outside|outside of|not in} <a>"
# <a> <b>. The records with either of two values of a column: "in Leeds or York".
at_either:
  - "for <a> or <b>"
  - "for <a> and <b>{| together| combined}"
  - "for either <a> or <b>"
  - "across <a> and <b>"
  - "@place in <a> {or|and} <b>"
  - "@people {by|from} <a> {or|and} <b>"
# <key>. Two-way: the records with [yes|no] in the column <key>, such as "paid" or "returned": "that were not paid".
at_flag:
  - "that {were|are} [|not ]<key>"
  - "[|not ]{marked|flagged} {as |}<key>"
  - "where <key> is [yes|no]"
  - "{that|which} [{were|are}|{weren't|aren't}] <key>"
  - "[|not ]<key>"
# <p> <q>. Every period from <p> to <q>, both included: "from June through August".
at_through:
  - "from <p> {to|through} <q>"
  - "{for|over} <p> {to|through} <q>"
  - "between <p> and <q>{| inclusive}"
  - "{over|in|for} the period {from |}<p> to <q>"
  - "from <p> {until|up to|to the end of} <q>"
  - "<p> {to|through|thru} <q>"
# <p>. Two-way: [from <p> on|up to <p>], with <p> INCLUDED: "since March".
at_since:
  - "[since|up to] <p>"
  - "[from <p> {onwards|on|onward}|up to and including <p>]"
  - "[{starting|beginning} {in|from|with} <p>|{through|until the end of} <p>]"
  - "in <p> {or|and} [later|earlier]"
  - "[since the start of|{to|by} the end of] <p>"
# <p>. Two-way: [after|before] <p>, with <p> LEFT OUT.
at_after:
  - "[after|before] <p>"
  - "[after|prior to] <p>"
  - "[later|earlier] than <p>"
  - "[after the end|before the start] of <p>"
# <n> <kinds>. Two-way: the [last|first] <n> periods or records: "over the last three months".
at_last:
  - "{in|over|for} the [last|first] <n> <kinds>"
  - "{in|for|across} the [final|first] <n> <kinds>"
  - "{over|for} the [{most recent|latest|past}|{earliest|opening}] <n> <kinds>"
  - "{in|for} the <n> [most recent|earliest] <kinds>"
  - "[last|first] <n> <kinds>"
# <limit>. Two-way: strictly [above|below] a number, or another column ("budget", "the reorder level"). Follows "was".
over:
  - "[over|under] <limit>"
  - "[above|below] <limit>"
  - "[more|less] than <limit>"
  - "[{greater|higher|bigger}|{lower|smaller}] than <limit>"
  - "[in excess of|{under|below}] <limit>"
  - "[>|<] <limit>"
# <limit>. Two-way: [at least|at most] a number.
at_least:
  - "at [least|most] <limit>"
  - "<limit> or [more|less]"
  - "<limit> or [{above|over|higher}|{below|under|lower}]"
  - "no [less|more] than <limit>"
  - "[greater|less] than or equal to <limit>"
# <y> <test>. The records whose column <y> passes a test: "with quantity over 5".
at_test:
  - "with {a |}<y> <test>"
  - "where {the |}<y> {is|was} <test>"
  - "{that have|that had|having} <y> <test>"
  - "whose <y> {is|was} <test>"
  - "when <y> {is|was} <test>"

# ---------------------------------------------------------------- Around a question, changing nothing

# <question>. Politeness, idle words or a sentence of context. <question> is a whole question with its mark, or an order.
aside:
  - "{Please|Quick one|Quick question|One more|Sorry|Hi|Hello|OK|Right}{,|:} <question>"
  - "<question> {Thanks|Thank you|Thanks in advance|Cheers|Many thanks}{.|!|}"
  - "{Can|Could} you {help|check this|look this up} for me? <question>"
  - "{According to|Based on|Looking at|From|Using} {the|this} {table|sheet|spreadsheet|data|report|file}, <question>"
  - "I'm {preparing|writing|putting together} {a report|the board pack|some slides|a summary}. <question>"
  - "My {manager|boss|client|accountant} {wants to know|is asking|just asked}: <question>"
  - "<question> {I need it|It's|This is} for {a meeting|the board|my report|the bank|the audit}."
  - "{Just|I'm just} {curious|wondering|checking}, <question>"
  - "I {can't find it|don't have the file open|am no good with spreadsheets}. <question>"
  - "{Remind me|Tell me|Let me know}{,|:} <question>"
# <question> <company>. A company's name around a question: "Harlow & Finch Ltd".
company:
  - "{For|At} <company>, <question>"
  - "<company>{:| -|,} <question>"
  - "{In|From|According to} <company>'s {figures|accounts|report|books|numbers}, <question>"
  - "{This is|These are the figures for|I'm looking at|I work at} <company>. <question>"
  - "<question> {This is for|It's for|The company is} <company>."
# <question>. How a numeric answer is to be written. Never a percentage, which would change what is asked.
format:
  - "<question> Round to {one decimal|two decimals|one decimal place|two decimal places|1 dp|2 dp|2 decimal places}."
  - "<question> {Round|Round it|Rounded} to the nearest {whole number|integer}."
  - "<question> {Just the number|Number only|A rough figure is fine|Exact figure}{| please}."
  - "To {one decimal place|two decimals|the nearest whole number}, <question>"
  - "@money <question> {Answer|Give it|Give the answer} in {dollars|pounds|euros|thousands|millions}."
  - "@money <question> (in {dollars|thousands|millions|USD|GBP})"

# ---------------------------------------------------------------- Look-ups

# <x> <at>. One figure: "What was revenue in 2024?"
lookup:
  - "{What was|What is|What were|What's|What are} {the |our |}<x> <at>?"
  - "How much {was|is|were} {the |our |}<x> <at>?"
  - "{Show|Show me|Give me|Tell me|Find|Get} {the |}<x> <at>"
  - "<x> <at>"
  - "<at>, what {was|were} {the |}<x>?"
  - "What {was|is} the {figure|value|number} for <x> <at>?"
  - "What did {the |}<x> {come to|stand at|amount to} <at>?"
  - "@money How much <x> did {we|the company|they} {have|report|record} <at>?"
  - "@cost How much {did we spend|was spent|went} on <x> <at>?"
  - "@cost {What|How much} did <x> cost {us |}<at>?"
  - "@income How much <x> did {we|the business} {make|generate|earn|bring in} <at>?"
  - "@count How many <x> {were there|did we have|are there|were recorded} <at>?"
# <x> <a> <at>. One figure of a named entity or record: "What is the unit price of Widget?", "... of order 1042?"
lookup_of:
  - "{What is|What was|What's} the <x> {of|for} <a> <at>?"
  - "{What is|What was|What are} <a>'s <x> <at>?"
  - "<a> <x> <at>"
  - "<x> {for|of} <a> <at>"
  - "{Give me|Show|Look up|Tell me} the <x> for <a> <at>"
  - "What <x> {does|did} <a> have <at>?"
  - "For <a>, what {is|was} the <x> <at>?"
  - "@money How much {is|was} the <x> {for|on} <a> <at>?"
  - "@count How many <x> {does|did} <a> have <at>?"
  - "@count @place How many <x> {are|were} {there |}{in|at} <a> <at>?"
# <a> <at> (verb, verbed). The same, where only a verb names the measure.
lookup_by_verb:
  - "@money How much did <a> <verb> <at>?"
  - "@money {What|How much} {has|had} <a> <verbed> <at>?"
  - "@money How much {was|has been} <verbed> {for|under} <a> <at>?"
  - "@money How much {money |}did we <verb> {for|on|with} <a> <at>?"
  - "@money @place {What|How much} did we <verb> {in|at} <a> <at>?"
  - "@money {Tell me|I need to know|Can you check} {what|how much} we <verbed> for <a> <at>"
  - "@count How many did <a> <verb> <at>?"
  - "@count How many {were|have been|got} <verbed> {for|by|under} <a> <at>?"
  - "@count How many <a> {did we <verb>|were <verbed>} <at>?"
  - "@count {Number|How many} <verbed> {for |}<a> <at>"
  - "@count @place How many did we <verb> {in|at} <a> <at>?"
# <a>. The one price of a record, which is not named.
price_of:
  - "How much {is|does it cost for|do we charge for} {the |}<a>?"
  - "{How much|What} does {the |}<a> {cost|sell for|go for}?"
  - "What do {we|they} {charge|ask} for <a>?"
  - "{how much for|how much is one} <a>"
  - "How expensive is {the |}<a>?"
  - "What would I pay for {one |the |}<a>?"
# <rows> <filter>. The records that pass, by name.
list_records:
  - "{Which|What} <rows> {are|were} <filter>?"
  - "{List|Show|Show me|Give me} {the |all |all the |}<rows> <filter>"
  - "{Can|Could} you {list|pull up|name} the <rows> <filter>?"
  - "{I need|I want|Can I get} a list of {the |}<rows> <filter>"
  - "{list|show} <rows> <filter>"
  - "Which of {the|our} <rows> {are|were} <filter>?"
  - "<rows> <filter>{:| -|,} which ones?"
  - "{Find|Identify|Name} {the|all} <rows> <filter>"
  - "What are the <rows> <filter>?"
  - "Which <rows> do we have <filter>?"
# <keys> <filter> (rows). Another column of the records that pass. <keys> is a plural, which guards describe.
list_column:
  - "{Which|What} <keys> {have|had} <rows> <filter>?"
  - "{List|Show|Give me|Name} the <keys> {of|for|on} {the |all |}<rows> <filter>"
  - "{What|Which} are the <keys> {of|for} the <rows> <filter>?"
  - "{Which|What} <keys> {are|were} <filter>?"
  - "{list|show} <keys> <filter>"
  - "For the <rows> <filter>, {what are|list|give me} the <keys>"
  - "{I need|Can you list|Pull out} the <keys> with <rows> <filter>"
  - "Which <keys> {appear|show up} {in|on} <rows> <filter>?"
  - "@people Who are the <keys> {on|for|with} <rows> <filter>?"
# <key> <a>. The text in the column <key> of one record or entity <a>: "What is the status of invoice 1042?"
# Guards describe <key>.
lookup_text:
  - "{What is|What was|What's} the <key> {of|for|on} <a>?"
  - "{Which|What} <key> {is|was} <a>{| in| under| for}?"
  - "{What is|What's} <a>'s <key>?"
  - "<a> <key>"
  - "<key> {of|for} <a>"
  - "{Tell me|Give me|Find|Look up} the <key> {of|for} <a>"
  - "Which <key> does <a> {have|belong to}?"
  - "@people Who {is|was} the <key> {for|on|of} <a>?"
  - "@time {When|What} {is|was} the <key> {of|for} <a>?"
# <xs> <at>. Two or three figures, each given separately and NOT added. <xs> is "rent and wages".
lookup_several:
  - "What {were|are} {the |}<xs> <at>, respectively?"
  - "What {were|are} the respective {figures|values|amounts} {for|of} <xs> <at>?"
  - "{List|Show|Give me} <xs> <at>{,|} separately"
  - "{List|Show} each of <xs> <at>"
  - "What was each of <xs> <at>?"
  - "<xs> <at>, {individually|separately|one by one}"
  - "{Give me|I need} the {separate|individual} figures for <xs> <at>"
  - "How much were <xs> <at> respectively?"

# ---------------------------------------------------------------- Changes and differences

# <x> <at> <span>. The signed change, as an amount, whichever way it went: "What was the change in sales in Leeds from 2023 to 2024?"
change:
  - "{What was|What is|What's} the {change|movement|net change} in <x> <at> <span>?"
  - "{How much|By how much} did {the |our |}<x> <at> {change|move} <span>?"
  - "How {did|has} <x> <at> {change|move} <span>?"
  - "{Change|Movement|Difference} in <x> <at> <span>"
  - "{What was|What is} the difference in <x> <at> <span>?"
  - "{Calculate|Work out|Find} the {absolute |}change in <x> <at> <span>"
  - "<x> <at> change <span>"
  - "<span>, how much did <x> <at> change{| by}?"
  - "What was the {increase or decrease|increase/(decrease)} in <x> <at> <span>?"
# <x> <at> <span>. Two-way: the size of a [rise|fall], as an amount.
rise:
  - "{How much|By how much} did {the |our |}<x> <at> [{rise|increase|grow}|{fall|decrease|drop}] <span>?"
  - "How much did <x> <at> go [up|down] {by |}<span>?"
  - "{What was|What is} the [{increase|rise}|{decrease|fall|drop|decline}] in <x> <at> <span>?"
  - "How {big|large} was the [{jump|gain|increase}|{drop|reduction|dip}] in <x> <at> <span>?"
  - "[Increase|Decrease] in <x> <at> <span>"
  - "<x> <at> [{rose|went up|grew}|{fell|went down|shrank}] by how much <span>?"
  - "By what amount did <x> <at> [{climb|increase}|{decline|shrink}] <span>?"
  - "@count How many [more|fewer] <x> were there <at> <span>?"
  - "@cost How much [more|less] did we spend on <x> <at> <span>?"
# <x> <at> <span>. The signed change as a percentage of the earlier figure.
growth:
  - "{What was|What is|What's} the {percentage|percent|%} change in <x> <at> <span>?"
  - "By what {percentage|percent} did {the |our |}<x> <at> {change|move} <span>?"
  - "How much did <x> <at> change <span>{,|} {in percent|in percentage terms|as a percentage|in %}?"
  - "{What was|What is} the {growth rate|rate of growth|relative change} {of|in} <x> <at> <span>?"
  - "{%|Percent|Percentage} change {in |}<x> <at> <span>"
  - "<x> <at> growth {rate |% |}<span>"
  - "{Calculate|Work out|Give me} the percentage {change|growth|movement} {in|of} <x> <at> <span>"
  - "What was {the |our |}<x> <at> growth <span>?"
  - "<span>, what was the percent change in <x> <at>?"
# <x> <at> <span>. Two-way: the size of a [rise|fall] as a percentage of the earlier figure.
rise_percent:
  - "By what {percentage|percent|%} did {the |our |}<x> <at> [{rise|increase|grow}|{fall|decrease|drop}] <span>?"
  - "{What was|What is} the {percentage|percent|%} [{increase|rise|growth}|{decrease|fall|decline|drop}] in <x> <at> <span>?"
  - "How much did <x> <at> go [up|down] <span>{,|} {in percent|in percentage terms|as a percentage}?"
  - "How {fast|quickly} did <x> <at> [grow|shrink] <span>?"
  - "{%|Percent} [increase|decrease] in <x> <at> <span>"
  - "<x> <at> [{rose|was up}|{fell|was down}] by what {percent|percentage} <span>?"
  - "How many percent did <x> <at> [{gain|rise}|{lose|fall}] <span>?"
  - "At what rate did <x> <at> [grow|decline] <span>?"
# <x> <at> <span>. The signed change in a percentage, which is a subtraction.
points:
  - "By how many {percentage |}points did {the |our |}<x> <at> {change|move} <span>?"
  - "{What was|What is|What's} the change in <x> <at> <span>{,|} in {percentage points|points|pp}?"
  - "{What was|What is} the {percentage point|percentage-point|point} {change|difference|movement} in <x> <at> <span>?"
  - "<x> <at> {pp|ppt|pts|points} {change|move|delta} <span>"
  - "How {did|has} {the |our |}<x> <at> {change|move} <span>?"
  - "How much did {the |our |}<x> <at> {change|move|shift} <span>{| in percentage points}?"
  - "{Change|Movement} in <x> <at> <span>{| (pp)| in points}"
  - "{Work out|Give me|Calculate} the change in <x> <at> <span> in percentage points"
  - "How many percentage points {difference|of change} in <x> <at> <span>?"
# <x> <at> <span>. Two-way: the size of a percentage's [rise|fall], in points.
rise_points:
  - "By how many {percentage |}points did {the |our |}<x> <at> [{rise|increase|go up}|{fall|drop|go down}] <span>?"
  - "How many {percentage points|points|pp} did <x> <at> [gain|lose] <span>?"
  - "{What was|What is} the {percentage point|percentage-point} [{increase|rise}|{decrease|fall|drop}] in <x> <at> <span>?"
  - "How many percentage points [higher|lower] {was|is} <x> <at> <span>?"
  - "<x> <at> [up|down] how many {points|pts|pp} <span>"
  - "In percentage points, how {much|far} did <x> <at> [{rise|climb}|{fall|slip}] <span>?"
  - "@good {By how many points|How much} did {the |our |}<x> <at> [{improve|expand}|{worsen|shrink|narrow}] <span>?"
# <x> <a> <b> <at>. Two-way: how much [higher|lower] one measure is for <a> than for <b> (entities, values or periods).
gap:
  - "How much [{higher|more|greater}|{lower|less|smaller}] {was|is|were} <x> for <a> than {for |}<b> <at>?"
  - "By how much {did|does} <a>'s <x> [{exceed|beat|top}|{trail|fall short of}] <b>'s <at>?"
  - "@thing How much [more|less] <x> {did|does} <a> have than <b> <at>?"
  - "How far [ahead of|behind] <b> {was|is} <a> {on|in} <x> <at>?"
  - "<x> <at>: how much [higher|lower] is <a> than <b>?"
  - "@time How much [{higher|more}|{lower|less}] {was|were} <x> <at> in <a> than in <b>?"
  - "@place How much [higher|lower] {was|is} <x> in <a> than in <b> <at>?"
  - "@count How many [more|fewer] <x> {did|does} <a> have than <b> <at>?"
  - "@count @time How many [more|fewer] <x> were there <at> in <a> than in <b>?"
# <x> <a> <b> <at>. Two-way: the same gap as a percentage of <b>.
gap_percent:
  - "By what {percentage|percent} {was|is} <x> for <a> [higher|lower] than {for |}<b> <at>?"
  - "How much [{higher|bigger}|{lower|smaller}] {was|is} <a>'s <x> than <b>'s <at>{,|} {in percent|in percentage terms|as a percentage}?"
  - "What {percent|%} [more|less] <x> did <a> have than <b> <at>?"
  - "In percentage terms, how far [above|below] <b> {was|is} <a> {on|in} <x> <at>?"
  - "By how many percent {did|does} <a> [{exceed|beat}|trail] <b> in <x> <at>?"
  - "<x> <at>: <a> is what {%|percent} [higher|lower] than <b>?"
  - "@time By what percentage was <x> <at> [higher|lower] in <a> than in <b>?"
  - "@place What percent [higher|lower] {was|is} <x> in <a> than in <b> <at>?"
# <x> <a> <b> <at>. The distance between two members on one measure, with no word of which is larger.
gap_between:
  - "{What is|What was|What's} the {difference|gap} in <x> between <a> and <b> <at>?"
  - "{What is|What was} the difference between <a> and <b> {in|on|for} <x> <at>?"
  - "{What is|What was} the difference between <a>'s and <b>'s <x> <at>?"
  - "How far apart {are|were} <a> and <b> {on|in} <x> <at>?"
  - "{Difference|Gap} in <x> <at>, <a> {vs|versus|and} <b>"
  - "<a> {vs|versus} <b> <x> difference <at>"
  - "By how much {do|did} <a> and <b> differ in <x> <at>?"
  - "How {big|wide} is the <x> gap between <a> and <b> <at>?"
# <x> <y> <at>. One item less another: "What is revenue minus rent in 2024?"
difference:
  - "{What is|What was|What's} <x> {minus|less} <y> <at>?"
  - "{What is|What was} the {difference|gap} between <x> and <y> <at>?"
  - "{Subtract|Take|Deduct} <y> from <x> <at>"
  - "<x> {minus|less|-} <y> <at>"
  - "{How much|By how much} did <x> exceed <y> <at>?"
  - "How much {higher|more|larger} {was|were|is} <x> than <y> <at>?"
  - "How much {lower|less|smaller} {was|were|is} <y> than <x> <at>?"
  - "@money {What is|What was|How much is} left of <x> after <y> <at>?"
  - "{What is|What was} <x> {net of|excluding|without} <y> <at>?"
# <x> <base> <at>. The actual figure less <base> ("budget", "target", "forecast", "plan"), signed, as an amount.
variance:
  - "{What is|What was|What's} the variance {to|against|from} <base> {for|on|in} <x> <at>?"
  - "{What is|What was} the <base> variance {for|on} <x> <at>?"
  - "{What is|What was} the difference between actual and <base> for <x> <at>?"
  - "<x> {actual |}{vs|versus|against} <base> <at>{ variance| difference}"
  - "{How much|By how much} did <x> {differ|vary|deviate} from <base> <at>?"
  - "Actual {minus|less} <base> for <x> <at>"
  - "How far {off|from} <base> {was|were|is} <x> <at>?"
  - "{Calculate|Work out|Give me} the <x> variance against <base> <at>"
# <x> <base> <at>. Two-way: how far [over|under] <base>, as an amount.
overrun:
  - "How {much|far} [over|under] <base> {was|were|is} <x> <at>?"
  - "{By how much|How much} did <x> [{exceed|go over}|{fall short of|come in under}] {the |its |}<base> <at>?"
  - "How {much|far} [above|below] {the |}<base> did <x> {come in|end up} <at>?"
  - "<x> was [over|under] <base> by how much <at>?"
  - "{What was|What is} the [excess over|shortfall against] <base> {for|on} <x> <at>?"
  - "@cost How much did we [overspend|underspend] on <x> against <base> <at>?"
  - "@good By how much did <x> [beat|miss] {the |its |}<base> <at>?"
  - "Amount [over|under] <base> for <x> <at>"
# <x> <base> <at>. Two-way: how far [over|under] <base>, as a percentage of <base>.
overrun_percent:
  - "By what {percentage|percent} {was|were|is} <x> [over|under] <base> <at>?"
  - "How far [above|below] <base> {was|is} <x> <at>{,|} {in percent|as a percentage|in percentage terms}?"
  - "What {percent|%} [over|under] <base> {was|is} <x> <at>?"
  - "<x> {%|percent} [over|under] <base> <at>"
  - "By how many percent did <x> [exceed|fall short of] {the |its |}<base> <at>?"
  - "@cost What was the percentage [overspend|underspend] on <x> against <base> <at>?"
  - "@good By what percentage did <x> [beat|miss] <base> <at>?"
  - "In percentage terms, how much [higher|lower] than <base> was <x> <at>?"
# <x> <base> <at>. The signed variance as a percentage of <base>.
variance_percent:
  - "{What is|What was} the {percentage|percent|%} variance {to|against|from} <base> {for|on} <x> <at>?"
  - "<x> variance {%|percent} {vs|against|to} <base> <at>"
  - "By what {percentage|percent} did <x> {differ|vary|deviate} from <base> <at>?"
  - "{What is|What was} the percentage difference between actual and <base> for <x> <at>?"
  - "How far off <base> was <x> <at>, {in percent|as a percentage}?"
  - "{Calculate|Give me} the <base> variance for <x> <at> {in percent|as a percentage}"
  - "<x> actual vs <base> <at> {% difference|percent variance}"
  - "{Express|Show} the <x> variance <at> as a {percentage|%} of <base>"

# ---------------------------------------------------------------- Shares and ratios

# <x> <base> <at>. The actual figure as a percentage of <base>.
attainment:
  - "What {percentage|percent|%|share} of {the |its |}<base> did <x> {reach|come to} <at>?"
  - "{What is|What was} actual <x> as a {percentage|%} of <base> <at>?"
  - "<x> {%|percent} of <base> <at>"
  - "<x> came in at what percent of <base> <at>?"
  - "@cost What {percentage|share} of the <x> <base> {has been|was} {used|spent} <at>?"
  - "@cost How much of the <base> for <x> did we {use|spend} <at>, in percent?"
  - "@good What {percentage|percent} of <base> did <x> {achieve|hit} <at>?"
  - "@good What was the <base> attainment for <x> <at>?"
# <x> <y> <at>. The item <x> as a percentage of the item <y>: "What share of revenue was rent in 2024?"
share:
  - "What {percentage|percent|%|share|proportion} of <y> {was|were|is} <x> <at>?"
  - "{What is|What was|What were} <x> as a {percentage|percent|%|share|proportion} of <y> <at>?"
  - "<x> as {a |}{%|percent|percentage} of <y> <at>"
  - "What {share|percentage|part} of <y> did <x> {make up|account for|represent} <at>?"
  - "<x> {made up|accounted for|is|was} what {percent|share|percentage} of <y> <at>?"
  - "{What is|What was} <x>'s share of <y> <at>?"
  - "{Express|Show|Calculate} <x> <at> as a percentage of <y>"
  - "@cost What {percentage|share} of <y> {went on|went to|was spent on} <x> <at>?"
  - "@income What {percentage|share} of <y> came from <x> <at>?"
  - "Out of <y> <at>, what {percentage|share} {was|is} <x>?"
# <x> <a> <at>. One member's percentage of the total of <x> over all members: "What share of sales came from Leeds?"
share_of_total:
  - "What {share|percentage|percent|proportion|%} of {total |all |the total |}<x> <at> {was|is} {for|from} <a>?"
  - "{What is|What was|What's} <a>'s share of {total |the |}<x> <at>?"
  - "What {share|percentage} of {total |}<x> {did|does} <a> {account for|make up|represent} <at>?"
  - "<a> as a {percentage|%|share} of total <x> <at>"
  - "<a> {share|%} of {total |}<x> <at>"
  - "<a> {accounts|accounted} for what {percent|proportion} of {all |}<x> <at>?"
  - "How much of {the total|overall} <x> <at> {is|was} <a>, {in percent|as a percentage}?"
  - "@income What {share|percentage} of <x> came from <a> <at>?"
  - "@cost What {share|percentage} of <x> went {on|to} <a> <at>?"
  - "@time What {share|percentage} of {total |}<x> <at> {came|fell|was} in <a>?"
# <rows> <filter>. The percentage of a list's records that pass the filter: "What share of orders were in Leeds?"
share_of_rows:
  - "What {share|percentage|percent|proportion|%} of {the |all |our |}<rows> {are|were} <filter>?"
  - "{What is|What's} the {percentage|share|proportion} of <rows> <filter>?"
  - "{%|Percent|Share} of <rows> <filter>"
  - "<rows> <filter> as a {percentage|share|%} of all <rows>"
  - "Out of all {the |}<rows>, what {percentage|share} {are|were} <filter>?"
  - "By count, what {share|percentage} of <rows> {are|were} <filter>?"
  - "How many <rows> are <filter>, as a percentage of {the total|them all}?"
  - "<rows> <filter> make up what percent of the {list|total number}?"
# <x> <filter> (row, rows). The percentage of a column's SUM that is in the records that pass the filter.
share_of_amount:
  - "What {share|percentage|percent|proportion|%} of {the |our |total |the total |}<x> {is|was} <filter>?"
  - "What {share|percentage|percent} of {the |total |}<x> {comes|came} from <rows> <filter>?"
  - "What {share|percentage} of {the total |}<x> do <rows> <filter> {account for|make up|represent}?"
  - "{%|Percent|Share} of {total |}<x> <filter>"
  - "<rows> <filter> as a {percentage|share|%} of total <x>"
  - "By <x>, what {share|percentage} is <filter>?"
  - "How much of {the|our} <x> {is|was} <filter>, {in percent|as a percentage}?"
  - "Out of all the <x>, what {percentage|share} {is|was} {on|for} <rows> <filter>?"
# <x> <y> <at>. One item divided by another, as a plain number.
ratio:
  - "{What is|What was|What's} the ratio of <x> to <y> <at>?"
  - "{What is|What was} <x> divided by <y> <at>?"
  - "{What is|What was} the <x>{ to |-to-}<y> ratio <at>?"
  - "Ratio of <x> to <y> <at>"
  - "<x> {/|over|divided by} <y> <at>"
  - "How many times {larger than|as large as|bigger than} <y> {was|is} <x> <at>?"
  - "{Divide|Calculate the ratio of} <x> {by|over} <y> <at>"
  - "<x> {is|was} how many times <y> <at>?"
# <x> <a> <b> <at>. One measure for <a> divided by the same for <b>, as a plain number.
ratio_between:
  - "{What is|What was} the ratio of <a> to <b> {in|for|on} <x> <at>?"
  - "How many times {bigger|larger|higher} {was|is} <a>'s <x> than <b>'s <at>?"
  - "{What is|What was} <x> for <a> divided by {that for|the same for} <b> <at>?"
  - "Ratio of <a> <x> to <b> <at>"
  - "<x> <at>: ratio of <a> to <b>"
  - "<a>'s <x> {is|was} {how many times|what multiple of} <b>'s <at>?"
  - "@time {What is|What was} the ratio of <x> <at> in <a> to that in <b>?"
  - "Divide <a>'s <x> by <b>'s <at>"
# <x> <unit> <at>. <x> divided by a count that the sheet gives. <unit> is singular: "employee", "unit", "order".
per_unit:
  - "{What is|What was|What's} {the |our |}<x> per <unit> <at>?"
  - "{What is|What was} the average <x> per <unit> <at>?"
  - "<x> per <unit> <at>"
  - "How much <x> {was there|did we have} {per|for each|for every} <unit> <at>?"
  - "{Calculate|Work out|Give me} <x> per <unit> <at>"
  - "On a per-<unit> basis, what was <x> <at>?"
  - "What does <x> {come to|work out at} per <unit> <at>?"
  - "@income How much <x> did each <unit> {bring in|generate} <at>{| on average}?"

# ---------------------------------------------------------------- A few named figures

# <xs> <at>. The sum of two to four items. <xs> is "rent and wages" or "rent, wages and travel".
sum_items:
  - "{What is|What was} the {total|sum} of <xs> <at>?"
  - "{What were|How much were|What are} <xs> {together|combined|in total} <at>?"
  - "{Add up|Add|Sum|Total up} <xs> <at>"
  - "{What is|What was} the combined {total|amount|figure} {of|for} <xs> <at>?"
  - "<xs> {combined|together|total} <at>"
  - "What {do|did} <xs> {add up to|come to} <at>?"
  - "{Total|Sum of|Combined} <xs> <at>"
  - "@cost How much did we spend on <xs> {together |altogether |in total |}<at>?"
  - "@income How much did <xs> bring in {together|between them} <at>?"
# <x> <as> <at>. The sum of one measure over two to four named members. <as> is "Leeds and York" or "2022, 2023 and 2024".
sum_members:
  - "{What is|What was} the {total|combined} <x> {for|of|across} <as> <at>?"
  - "{Add up|Sum|Total} {the |}<x> for <as> <at>"
  - "{What is|What was} the sum of <x> for <as> <at>?"
  - "<x> for <as> {combined|together|in total} <at>"
  - "<as> combined <x> <at>"
  - "Taking <as> together, what {was|is} {the |}<x> <at>?"
  - "@thing How much <x> {do|did} <as> have {between them|together|in total} <at>?"
  - "@time {What was|What were|How much was} {the |}total <x> <at> {in|over} <as>?"
  - "@count How many <x> in total for <as> <at>?"
# <x> <as> <at>. The mean of one measure over two to four named members.
mean_members:
  - "{What is|What was} the {average|mean} <x> {for|of|across} <as> <at>?"
  - "{Average|Mean|Avg} <x> for <as> <at>"
  - "{Calculate|Work out|Take} the {average|mean} of <x> {for|over} <as> <at>"
  - "On average, what was <x> for <as> <at>?"
  - "What did <x> average {across|over} <as> <at>?"
  - "<as> average <x> <at>"
  - "@time {What is|What was} the average <x> <at> {in|over} <as>?"
  - "Across <as>, what {is|was} the {average|mean} <x> <at>?"

# ---------------------------------------------------------------- Ranges, whole or filtered

# <x> <at> (row, rows). The sum of <x> over a series or over a list's records: "What were total sales in Leeds in March?"
total:
  - "{What is|What was|What were|What's} {the |our |}total <x> <at>?"
  - "{What is|What was} the {sum|total} of {the |all |}<x> <at>?"
  - "{Add up|Sum|Total up|Sum up} {the |all the |}<x> <at>"
  - "{Total|Sum of|Cumulative|Combined} <x> <at>"
  - "<x> <at> {in total|total|altogether}"
  - "How much <x> {was there|did we have} <at> {in total|altogether|in all}?"
  - "What {does|did} {the |}<x> <at> {add up to|come to}?"
  - "{What is|What was} the total <x> {of|for|on} {the |all |}<rows> <at>?"
  - "@count How many <x> {were there |did we have |}{in total|altogether} <at>?"
  - "@cost How much did we spend on <x> <at>{| in total| altogether}?"
  - "@income How much <x> did we {make|bring in|generate} <at>{| in total}?"
# <at> (row, rows, verb, verbed). The sum of a list's main money column, which is NOT named: "How much did we spend on travel?"
total_money:
  - "How much did we <verb> <at>{| in total| altogether}?"
  - "How much {was|has been} <verbed> <at>?"
  - "{What is|What was|What's} the total {value|amount} of {the |all |}<rows> <at>?"
  - "What {do|did} {the |all the |}<rows> <at> {add up to|come to|total}?"
  - "Total <verbed> <at>"
  - "How much {are|were} the <rows> <at> worth{| in total}?"
  - "What did we <verb> <at> in {total|all}?"
  - "{Add up|Sum|Total up} {the |all |}<rows> <at>"
  - "{What is|What's} the total <at>?"
# <a> <at> (row, rows, verb, verbed). The same for one person, firm or place <a>, as the subject: "How much did Priya sell in May?"
total_by:
  - "How much did <a> <verb> <at>{| in total}?"
  - "How much has <a> <verbed> <at>?"
  - "{What is|What was|What's} <a>'s total <at>?"
  - "What {do|did} <a>'s <rows> <at> {add up to|come to}?"
  - "<a> total <at>"
  - "Total value of <a>'s <rows> <at>"
  - "What did <a> <verb> <at> altogether?"
  - "How much {are|were} {the |}<a> <rows> <at> worth?"
# <x> <at> (kind, kinds, row, rows). The mean of <x> over a series or over records. <kind> is a member of the series.
mean:
  - "{What is|What was|What's} the {average|mean} <x> <at>?"
  - "{Average|Mean|Avg} <x> <at>"
  - "{What is|What was} the average <x> per <kind> <at>?"
  - "On average, {what|how much} {was|is} {the |}<x> <at>?"
  - "What did <x> average <at>?"
  - "{Calculate|Work out|Find} the {average|mean} {of |}<x> <at>"
  - "{What is|What was} the average <x> {of|for|across} {the |}<rows> <at>?"
  - "@count How many <x> per <kind> {on average <at>|<at> on average}?"
  - "@cost How much did we spend on <x> per <kind> <at>, on average?"
# <x> <at> (kind, kinds, row, rows). The median.
median:
  - "{What is|What was|What's} the median <x> <at>?"
  - "Median <x> <at>"
  - "{Calculate|Find|Give me} the median {of |of the |}<x> <at>"
  - "{What is|What was} the median <x> per <kind> <at>?"
  - "{What is|What was} the {middle|median} value of <x> <at>?"
  - "<x> median <at>"
  - "{What is|What was} the median <x> {of|across} {the |}<kinds> <at>?"
  - "Taking the median, what {is|was} <x> <at>?"
# <x> <at> (kind, kinds, row, rows). Two-way: the [highest|lowest] FIGURE of <x>, not whose it is.
extreme:
  - "{What is|What was|What's} the [{highest|largest|maximum}|{lowest|smallest|minimum}] <x> <at>?"
  - "[{Max|Maximum|Highest|Peak}|{Min|Minimum|Lowest}] <x> <at>"
  - "{What is|What was} the [highest|lowest] <x> {of|for|in} any {one |single |}<kind> <at>?"
  - "How [high|low] did <x> {get|go} <at>?"
  - "{What is|What was} the [top|bottom] {figure|value} for <x> <at>?"
  - "How {much|big} was the [{biggest|largest}|smallest] <x> <at>?"
  - "@time What was <x> at its [{peak|highest}|lowest] <at>?"
  - "@good How much <x> did the [best|worst] <kind> have <at>?"
  - "@count What {is|was} the [most|fewest] <x> {in|for} a <kind> <at>?"
# <x> <at> (kind, kinds). The highest figure less the lowest.
spread:
  - "{What is|What was} the {difference|gap} between the highest and {the |}lowest <x> <at>?"
  - "{What is|What was} the {range|spread} {of|in} <x> <at>?"
  - "{Max|Highest} minus {min|lowest} <x> <at>"
  - "How far apart {are|were} the {top and bottom|highest and lowest} <kinds> {on|in|for} <x> <at>?"
  - "How much higher {is|was} the {largest|highest} <x> than the {smallest|lowest} <at>?"
  - "<x> {range|spread} <at>"
  - "By how much does the maximum <x> exceed the minimum <at>?"
  - "@good What is the gap in <x> between the best and {the |}worst <kind> <at>?"
# <rows> <at>. How many records or entities. <rows> may carry a value: "Leeds orders", "unpaid invoices".
count:
  - "How many <rows> {are there|were there} <at>?"
  - "How many <rows> <at>?"
  - "How many <rows> {do|did} we have <at>?"
  - "{What is|What was|What's} the {number|count|total number} of <rows> <at>?"
  - "{Count|Count up} {the |all the |}<rows> <at>"
  - "{Number|Count|No.} of <rows> <at>"
  - "How many <rows> {are listed|are recorded|were logged|are on the sheet} <at>?"
  - "<at>, how many <rows> {are|were} there?"
  - "{Tell me|I need to know} how many <rows> there {are|were} <at>"
# <kinds> <at> (rows). How many different values a column has: "How many different customers are there in Leeds?"
distinct:
  - "How many {different|distinct|unique} <kinds> {are there|were there|appear|do we have} <at>?"
  - "{What is|What's} the number of {different|distinct|unique} <kinds> <at>?"
  - "{Count|Number of} {distinct|unique} <kinds> <at>"
  - "How many {different|separate} <kinds> {had|have} <rows> <at>?"
  - "How many <kinds> {appear|show up} in the <rows> <at>?"
  - "{Unique|Distinct} <kinds> count <at>"
  - "How many <kinds> are there <at>, {without duplicates|counting each once}?"
  - "Across how many {different |}<kinds> are the <rows> <at> spread?"
# <x> <test> <at> (kind, kinds). WHICH members pass a test: "Which months had sales above 500?"
passing:
  - "{Which|What} <kinds> {had|have} {a |}<x> <test> <at>?"
  - "{In|For} which <kinds> {was|is} {the |}<x> <test> <at>?"
  - "{List|Show|Name|Give me} {the |all |all the |}<kinds> {with|where} <x> <test> <at>"
  - "<kinds> with <x> <test> <at>"
  - "Which <kinds> {came in|are|were} <test> {on|for|in} <x> <at>?"
  - "Find every <kind> whose <x> is <test> <at>"
  - "@time When {was|were} <x> <test> <at>?"
  - "@people Who {has|had} <x> <test> <at>?"
# <x> <test> <at> (kind, kinds). HOW MANY members pass a test.
count_passing:
  - "How many <kinds> {had|have} {a |}<x> <test> <at>?"
  - "{In|For} how many <kinds> {was|is} {the |}<x> <test> <at>?"
  - "{Count|Number of} {the |}<kinds> {with|where} <x> <test> <at>"
  - "How many <kinds> {came in|are|were} <test> {on|for|in} <x> <at>?"
  - "What is the number of <kinds> whose <x> {is|was} <test> <at>?"
  - "How many of the <kinds> {show|had} <x> <test> <at>?"
  - "@time How {often|many times} {was|were} <x> <test> <at>?"
  - "<x> <test> <at>: how many <kinds>?"

# ---------------------------------------------------------------- Ranks and groups

# <x> <at> (kind, kinds). Two-way: WHICH member has the [highest|lowest] <x>. In a list, <x> is summed for each <kind>.
which:
  - "{Which|What} <kind> {had|has} the [{highest|largest|biggest|most}|{lowest|smallest|least}] <x> <at>?"
  - "{In|For} which <kind> {was|were|is} <x> {the |}[{highest|greatest}|lowest] <at>?"
  - "<kind> with the [{highest|most}|{lowest|least}] <x> <at>"
  - "[Top|Bottom] <kind> {by|for|on} <x> <at>"
  - "Which <kind> {came|ranks|is} [{top|first}|{bottom|last}] {for|on|in|by} <x> <at>?"
  - "{Name|Find|Tell me} the <kind> with the [highest|lowest] <x> <at>"
  - "@good {What|Which} was {the|our} [{best|strongest}|{worst|weakest}] <kind> {for|by} <x> <at>?"
  - "@time When did <x> [peak|{bottom out|hit its low}] <at>?"
  - "@time When {was|were} <x> [highest|lowest] <at>?"
  - "@people Who {had|has} the [{highest|most}|lowest] <x> <at>?"
  - "@place Where {was|is} <x> [highest|lowest] <at>?"
  - "@count Which <kind> {had|has} the [most|fewest] <x> <at>?"
# <at> (kind, kinds, verb, verbed). Two-way: which member is [largest|smallest], with NO measure named, since there is only one:
# "What was the biggest expense in 2024?", "Which rep sold the most?"
which_plain:
  - "{What|Which} {was|is} {the|our} [{biggest|largest|highest}|{smallest|lowest}] <kind> <at>?"
  - "Which <kind> {was|is} {the |}[{largest|highest|biggest}|{smallest|lowest}] <at>?"
  - "[{Biggest|Largest|Top}|{Smallest|Lowest}] <kind> <at>"
  - "Which of the <kinds> {is|was} the [largest|smallest] <at>?"
  - "{Name|Identify} the [largest|smallest] <kind> <at>"
  - "@cost Which <kind> {cost|costs} {us |}the [most|least] <at>?"
  - "@cost {On which|On what|In which} <kind> did we spend the [most|least] <at>?"
  - "@income Which <kind> {brought in|made|earned} the [most|least] <at>?"
  - "@good Which <kind> {did|performed} [best|worst] <at>?"
  - "Which <kind> <verbed> the [most|least] <at>?"
# <at> (kind, kinds). Two-way: the record with the [highest|lowest] price, which is not named.
which_dearest:
  - "{What is|What's|Which is|What was} {the|our} [{most expensive|priciest|dearest}|{cheapest|least expensive}] <kind> <at>?"
  - "Which <kind> {is|was} {the |}[most expensive|cheapest] <at>?"
  - "Which <kind> {costs|cost} {the |}[most|least] <at>?"
  - "[{most expensive|priciest}|cheapest] <kind> <at>"
  - "{Find|Name|Show me} the [{most expensive|highest-priced}|{cheapest|lowest-priced}] <kind> <at>"
# <x> <at> (kind, kinds). WHICH member is second highest, with no number in the question.
runner_up:
  - "Which <kind> {is|was} {the |}{runner-up|runner up} {for|on|in|by} <x> <at>?"
  - "{Runner-up|Runner up} <kind> {by|for} <x> <at>"
  - "After the {top|highest|biggest} <kind>, which {has|had} the {most|highest} <x> <at>?"
  - "Which <kind> {has|had} the next {highest|largest} <x> <at> after the {leader|top one}?"
  - "{What|Which} is the runner-up <kind> in terms of <x> <at>?"
  - "@people Who {is|was} {the |}runner-up {for|on|in} <x> <at>?"
# <nth> <x> <at> (kind, kinds). Two-way: WHICH member is <nth> [highest|lowest]. <nth> is "second" or "3rd".
which_nth:
  - "{Which|What} <kind> {had|has} the <nth>{ |-}[{highest|largest|biggest}|{lowest|smallest}] <x> <at>?"
  - "Which <kind> {came|ranks|ranked|is} <nth> [|{from the bottom|from last} ]{for|on|in|by} <x> <at>?"
  - "<nth> [{highest|largest}|{lowest|smallest}] <kind> by <x> <at>"
  - "{In|For} which <kind> was <x> <nth> [highest|lowest] <at>?"
  - "{Name|Find} the <kind> with the <nth> [{most|highest}|{least|lowest}] <x> <at>"
  - "Ranked by <x> <at>, which <kind> is <nth> from the [top|bottom]?"
  - "@good {What|Which} was the <nth> [best|worst] <kind> {for|by} <x> <at>?"
  - "@people Who {had|has} the <nth> [highest|lowest] <x> <at>?"
# <nth> <x> <at> (kind, kinds). Two-way: the <nth> [highest|lowest] FIGURE.
nth_figure:
  - "{What is|What was|What's} the <nth>{ |-}[{highest|largest|biggest}|{lowest|smallest}] <x> <at>?"
  - "<nth> [{highest|largest}|{lowest|smallest}] <x> <at>"
  - "How {much|big} {was|is} the <nth> [largest|smallest] <x> <at>?"
  - "{What is|What was} the <x> of the <nth> [{highest|top}|lowest] <kind> <at>?"
  - "{Give me|Find} the <nth> [highest|lowest] {value|figure} {of|for} <x> <at>"
  - "What {figure|value} {is|comes} <nth> from the [top|bottom] {for|in} <x> <at>?"
  - "@good How much <x> did the <nth> [best|worst] <kind> have <at>?"
  - "Sorted from [high to low|low to high], what is the <nth> <x> figure <at>?"
# <n> <x> <at> (kinds). Two-way: the [top|bottom] <n> members, listed. <n> is "3" or "three".
top:
  - "{What|Which} {are|were} the [top|bottom] <n> <kinds> {by|for|on} <x> <at>?"
  - "[Top|Bottom] <n> <kinds> by <x> <at>"
  - "{List|Show|Name|Give me} the <n> <kinds> with the [{highest|most|largest}|{lowest|least|smallest}] <x> <at>"
  - "Which <n> <kinds> {had|have} the [highest|lowest] <x> <at>?"
  - "{What are|List} the <n> [{largest|biggest}|smallest] <kinds> {by|in terms of} <x> <at>?"
  - "Rank the [top|bottom] <n> <kinds> by <x> <at>"
  - "@good {What|Which} were {the|our} <n> [best|worst] <kinds> for <x> <at>?"
  - "@people Who are the [top|bottom] <n> <kinds> by <x> <at>?"
# <n> <x> <at> (kinds). Two-way: the SUM of <x> over the [top|bottom] <n> members.
top_total:
  - "{What is|What was} the {total|combined} <x> of the [top|bottom] <n> <kinds> <at>?"
  - "{Add up|Sum} the <n> [{highest|largest}|{lowest|smallest}] <x> {figures|values} <at>"
  - "How much <x> {do|did} the [top|bottom] <n> <kinds> {have|account for} {together|in total} <at>?"
  - "{Total|Sum of} <x> for the <n> [biggest|smallest] <kinds> <at>"
  - "[Top|Bottom] <n> <kinds> combined <x> <at>"
  - "What do the <n> [largest|smallest] <kinds> by <x> {add up|come} to <at>?"
  - "What is the sum of the [top|bottom] <n> <x> values <at>?"
  - "@good What was the total <x> of the <n> [best|worst] <kinds> <at>?"
# <key> <x> <at> (row). Two-way: the column <key> of the ONE record with the [highest|lowest] <x>:
# "Which customer had the single order with the highest amount?" It must be clear that one record is meant. Guards describe <key>.
which_record:
  - "{What is|What was} the <key> {of|on|for} the <row> with the [{highest|largest}|{lowest|smallest}] <x> <at>?"
  - "Which <key> {had|has} the [{largest|biggest|highest}|{smallest|lowest}] single <row> by <x> <at>?"
  - "Which <key> {had|has} the [highest|lowest] <x> {on|in} a single <row> <at>?"
  - "<key> of the [largest|smallest] <row> by <x> <at>"
  - "{Find|Take} the <row> with the [highest|lowest] <x> <at>. What is its <key>?"
  - "The <row> with the [{biggest|top}|{smallest|lowest}] <x> <at> {belongs to|was for} which <key>?"
  - "@people Who {was|is} the <key> {on|for} the <row> with the [highest|lowest] <x> <at>?"
  - "@time On what <key> was the <row> with the [highest|lowest] <x> <at>?"
# <kind> <x> <at> (row). Two-way: which group has the [highest|lowest] MEAN of <x>.
which_mean:
  - "{Which|What} <kind> {has|had} the [{highest|largest}|{lowest|smallest}] {average|mean} <x> <at>?"
  - "{In|For} which <kind> {is|was} {the |}average <x> [highest|lowest] <at>?"
  - "<kind> with the [highest|lowest] {avg|average|mean} <x> <at>"
  - "On average, which <kind> {has|had} the [{highest|most}|{lowest|least}] <x> <at>?"
  - "Which <kind> averages the [most|least] <x> per <row> <at>?"
  - "[Top|Bottom] <kind> by average <x> <at>"
  - "{Find|Name} the <kind> whose {mean|average} <x> is [highest|lowest] <at>"
  - "Which <kind> {comes|ranks} [first|last] on average <x> <at>?"
# <kind> <at> (row, rows). Two-way: which group has the [most|fewest] records.
which_count:
  - "{Which|What} <kind> {has|had} the [most|{fewest|least}] <rows> <at>?"
  - "Which <kind> {has|had} the [{highest|largest|greatest}|{lowest|smallest}] number of <rows> <at>?"
  - "<kind> with the [most|fewest] <rows> <at>"
  - "{What is|What's|Which is} the [most|least] {common|frequent} <kind> <at>?"
  - "Which <kind> {appears|comes up|occurs} [most|least] often <at>?"
  - "[Top|Bottom] <kind> by {number of <rows>|<row> count} <at>"
  - "@time {What|Which} was the [busiest|quietest] <kind> by number of <rows> <at>?"
  - "{In|For} which <kind> were there the [most|fewest] <rows> <at>?"
# <x> <kind> <at>. Every member with its figure. In a list, <x> is summed for each <kind>: "Show sales by region".
breakdown:
  - "{Show|Show me|Give me|List} {the |total |}<x> {by|for each} <kind> <at>"
  - "{What is|What was|What were} {the |the total |}<x> {by|for each|in each} <kind> <at>?"
  - "<x> by <kind> <at>"
  - "Break down <x> <at> by <kind>"
  - "{Give me|Can I get|I need} a {breakdown|split} of <x> by <kind> <at>"
  - "How {does|did} <x> <at> {split|break down} by <kind>?"
  - "Total <x> {per|for every} <kind> <at>"
  - "For each <kind>, what {is|was} the <x> <at>?"
  - "@count How many <x> did each <kind> have <at>?"
# <x> <kind> <at>. Every group with its MEAN of <x>.
breakdown_mean:
  - "{Show|Give me|List} the {average|mean} <x> {by|for each} <kind> <at>"
  - "{What is|What was} the {average|mean} <x> {by|for each|in each} <kind> <at>?"
  - "{Average|Avg|Mean} <x> by <kind> <at>"
  - "Break down {the |}average <x> <at> by <kind>"
  - "For each <kind>, what {is|was} the {average|mean} <x> <at>?"
  - "Compare the average <x> of each <kind> <at>"
  - "<x> <at> averaged by <kind>"
  - "What does each <kind> average {in|for} <x> <at>?"
# <rows> <kind> <at>. Every group with its number of records.
breakdown_count:
  - "How many <rows> {are there |were there |}{for|in} each <kind> <at>?"
  - "{Number|Count} of <rows> {by|per} <kind> <at>"
  - "{Count|Tally} {the |}<rows> by <kind> <at>"
  - "How many <rows> {does|did} each <kind> have <at>?"
  - "{Show|Give me|List} the number of <rows> {by|for each} <kind> <at>"
  - "Break down the {count|number} of <rows> <at> by <kind>"
  - "For each <kind>, how many <rows> <at>?"
  - "How many <rows> per <kind> <at>?"

# ---------------------------------------------------------------- Item by item

# <x> <span> (kind, kinds). Two-way: which member [rose|fell] most, as an AMOUNT. <x> may be empty, so it stands as
# "<x>" alone and holds its own preposition: "in sales".
which_rose:
  - "{Which|What} <kind> {had|saw|showed} the {biggest|largest|greatest} [{increase|rise|gain}|{decrease|fall|drop|decline}] <x> <span>?"
  - "Which <kind> [{increased|rose|went up}|{decreased|fell|went down|dropped}] {the |}most <x> <span>?"
  - "<kind> with the {biggest|largest} [increase|drop] <x> <span>"
  - "{Biggest|Largest} [increase|decrease] <x> <span>: which <kind>?"
  - "In absolute terms, which <kind> [{grew|gained}|{shrank|lost}] the most <x> <span>?"
  - "For which <kind> was the [rise|fall] <x> <span> {largest|greatest}?"
  - "{Name|Find} the <kind> that [rose|fell] by the {most|largest amount} <x> <span>"
  - "@people Who had the biggest [{increase|jump}|{drop|fall}] <x> <span>?"
# <x> <span> (kind, kinds). Two-way: which member [rose|fell] most, in PERCENT. <x> as above.
which_grew:
  - "Which <kind> [grew|{shrank|declined}] {the |}fastest <x> <span>?"
  - "{Which|What} <kind> had the {highest|biggest|largest} {percentage|percent|%} [{increase|growth|rise}|{decrease|decline|drop}] <x> <span>?"
  - "Which <kind> had the [highest|lowest] growth rate <x> <span>?"
  - "Fastest{ |-}[growing|{shrinking|declining}] <kind> <x> <span>"
  - "In percentage terms, which <kind> [{rose|grew}|{fell|dropped}] {the |}most <x> <span>?"
  - "<kind> with the [best|worst] {%|percentage} {growth|change} <x> <span>"
  - "{What|Which} was the fastest [growing|falling] <kind> <x> <span>?"
  - "Which <kind> went [up|down] by the {largest|biggest} percentage <x> <span>?"
# <x> <at> (kind, kinds). Two-way: the period in which <x> [rose|fell] most on the period before, as an amount.
which_step:
  - "{Which|What} <kind> {had|saw} the {biggest|largest} [{increase|rise|jump}|{decrease|fall|drop}] in <x> <at>?"
  - "In which <kind> did <x> <at> [{rise|increase|go up}|{fall|drop|go down}] {the |}most?"
  - "When did <x> <at> [{jump|rise}|{drop|fall}] the most {on|from|compared with} the {previous|prior} <kind>?"
  - "When was the {biggest|largest} <kind>{-on-|-over-}<kind> [increase|decrease] in <x> <at>?"
  - "<kind> with the {biggest|sharpest} [rise|drop] in <x> <at>"
  - "Which <kind> [gained|lost] the most <x> <at> on the <kind> before?"
  - "When did <x> <at> have its biggest [jump|drop]?"
  - "{Find|Name} the <kind> in which <x> <at> [rose|fell] by the most"
# <base> <at> (kind, kinds). Two-way: which member is furthest [over|under] <base>, as an amount.
which_overrun:
  - "Which <kind> {was|is|went} {the |}{most|furthest} [over|under] <base> <at>?"
  - "Which <kind> [exceeded|fell short of] {its |the |}<base> by the most <at>?"
  - "<kind> {most|furthest} [{over|above}|{under|below}] <base> <at>"
  - "Which <kind> {has|had} the {biggest|largest} [excess over|shortfall against] <base> <at>?"
  - "Which <kind> came in furthest [above|below] <base> <at>?"
  - "@cost {Which|What} <kind> had the {biggest|largest} [overspend|underspend] against <base> <at>?"
  - "@cost {Where|On which <kind>} did we [overspend|underspend] the most against <base> <at>?"
  - "@good Which <kind> [beat|missed] {its |}<base> by the {most|widest margin} <at>?"
# <x> <y> <at> (row, rows, kinds). <x> times <y>, a quantity and a price, summed over records; or for the one that <at> names.
product:
  - "{What is|What's} the total value <at>, {taking|using|as} <x> times <y>?"
  - "{What is|What's} <x> {times|multiplied by|x} <y> <at>{| in total}?"
  - "Multiply <x> by <y> <at> and {give me the total|add it up}"
  - "Total {of |}<x> {*|x|times} <y> <at>"
  - "What is the value <at> {based on|from|given} <x> and <y>?"
  - "{Work out|Calculate} the {total |}value (<x> {x|times} <y>) <at>"
  - "What {do|does} the <x> <at> come to at the listed <y>?"
  - "How much {is|are} the <x> <at> worth at {the|their} <y>?"
# <at> (row, rows). The same where the columns are NOT named, since a quantity and a price are all that the sheet has.
worth:
  - "{What is|What's} the total value <at>?"
  - "How much is it all worth <at>?"
  - "{What is|What's} the {total |}value of the <rows> <at>?"
  - "Total value <at>"
  - "How much are the <rows> <at> worth{| in total| altogether}?"
  - "{Calculate|Work out} the {total |overall |}value <at>"
  - "What is the {money|monetary} value of everything <at>?"
  - "{Give me|I need} the total value of the <rows> <at>"

# ---------------------------------------------------------------- Compound growth and what-ifs

# <x> <span>. The compound annual growth rate.
cagr:
  - "{What is|What was|What's} the {CAGR|compound annual growth rate} {of|in|for} <x> <span>?"
  - "<x> CAGR <span>"
  - "{Calculate|Work out|Give me} the {CAGR|compound growth rate|compound annual growth} {of|for} <x> <span>"
  - "At what compound {annual |}rate did <x> {grow|change} <span>?"
  - "What was the {annualised|annualized} growth {rate |}{of|in} <x> <span>?"
  - "How fast did <x> grow {per|each|a} year <span>, compounded?"
  - "{What is|What was} the compounded {yearly|annual} growth {of|in} <x> <span>?"
  - "CAGR {of|for} <x> <span>"
# <x> <span> <period>. Compound growth for each <period> of the sheet: "month" or "quarter".
compound_rate:
  - "{What is|What was|What's} the compound growth {rate |}per <period> {of|in|for} <x> <span>?"
  - "@month {What is|What was|What's} the {compound|compounded|average compound} <period>ly growth {rate |}{of|in|for} <x> <span>?"
  - "@quarter {What is|What was|What's} the {compound|compounded|average compound} <period>ly growth {rate |}{of|in|for} <x> <span>?"
  - "How fast did <x> grow {per|each|a} <period> <span>, {compounded|with compounding}?"
  - "At what compound rate per <period> did <x> {grow|change} <span>?"
  - "@month <x> {compound <period>ly growth|CMGR (per <period>)|<period>ly CAGR} <span>"
  - "@quarter <x> {compound <period>ly growth|CQGR (per <period>)|<period>ly CAGR} <span>"
  - "{Calculate|Work out|Give me} the {compounded|compound} <period>-on-<kind> growth {rate |}{of|for} <x> <span>"
  - "What steady {percentage|rate} a <period>, compounded, gives the change in <x> <span>?"
# <n> <x> <end>. The compound annual growth over <n> years. <end> is "to 2024", or empty for the latest year.
cagr_of_length:
  - "{What is|What was|What's} the <n>{-| }year {CAGR|compound annual growth rate|compound growth rate} {of|in|for} <x> <end>?"
  - "<x> <n>{-| }{year|yr} {CAGR|cagr} <end>"
  - "<n>{-| }year <x> {CAGR|compound growth} <end>"
  - "{What is|What was} {the |our |}<x> {CAGR|compound annual growth} over {the |the last }<n> years <end>?"
  - "{Calculate|Work out|Give me} the <n>-year {CAGR|compound annual growth|annualised growth} {of|for} <x> <end>"
  - "At what compound annual rate did <x> grow {in|over} the {past |last |}<n> years <end>?"
  - "What is {the|our} <n>-year <x> CAGR <end>?"
# <x> <at> <by>. Two-way: the NEW figure if <x> went [up|down] by <by>, which is "10%" or "$5,000".
if_changed:
  - "What would <x> <at> be if it [{rose|increased|went up}|{fell|decreased|went down}] {by |}<by>?"
  - "If <x> <at> [{rose|grew|increased}|{fell|dropped|decreased}] by <by>, what would it be?"
  - "If <x> <at> had been <by> [higher|lower], what would it have been?"
  - "{What is|What's} <x> <at> {after|with} a <by> [{increase|rise|uplift}|{decrease|cut|reduction}]?"
  - "[Increase|{Reduce|Decrease}] <x> <at> by <by>"
  - "<x> <at> [plus|{minus|less}] <by>"
  - "{Suppose|Say|Assume} <x> <at> goes [up|down] <by>. What's the new {figure|number|total}?"
  - "@cost If we [raised|cut] <x> <at> by <by>, how much would we {spend|be spending}?"
  - "What would a <by> [rise|drop] {take|bring} <x> <at> to?"
# <x> <at> <pct>. Two-way: the SIZE of a [rise|fall] of <pct>, not the new figure.
if_extra:
  - "How much would a <pct> [{increase|rise} add to|{cut|drop} take off] <x> <at>?"
  - "If <x> <at> [rose|fell] by <pct>, how much [more|less] would {that|it} be?"
  - "By how much would <x> <at> [{rise|go up}|{fall|go down}] with a <pct> [increase|decrease]?"
  - "What is a <pct> [increase|reduction] in <x> <at> worth?"
  - "How {big|much} is a <pct> [rise|fall] in <x> <at> in absolute terms?"
  - "@cost How much [extra would we spend|would we save] if <x> <at> [went up|was cut] by <pct>?"
  - "@cost [Extra cost of|Saving from] a <pct> [rise|cut] in <x> <at>"
  - "@income How much would we [gain|lose] if <x> <at> [grew|dropped] <pct>?"
# <x> <y> <at> <by>. Two-way: what the total or profit <y> would be if its part <x> went [up|down] by <by>.
if_part_changed:
  - "What would <y> be <at> if <x> [{rose|increased|went up}|{fell|decreased|went down}] by <by>?"
  - "If <x> had been <by> [higher|lower] <at>, what would <y> have been?"
  - "If <x> <at> [{rose|grew}|{fell|dropped}] {by |}<by>, what would <y> {be|come to}?"
  - "{Suppose|Assume|Say} <x> is <by> [more|less] <at>. What is the new <y>?"
  - "{Recalculate|Work out} <y> <at> with <x> [up|down] <by>"
  - "<y> <at> if <x> [up|down] <by>"
  - "With a <by> [increase|{cut|decrease}] in <x>, {and all else the same, |}what would <y> be <at>?"
  - "What does <y> <at> become if we [raise|{cut|reduce}] <x> by <by>?"
# <x> <y> <at> <to>. What the total or profit <y> would be if its part <x> were <to>.
if_part_set:
  - "What would <y> be <at> if <x> {were|was|had been} <to>{| instead}?"
  - "If <x> {had been|was|were} <to> <at>, what would <y> {have been|be|come to}?"
  - "If <x> <at> {changed|went|moved} to <to>, what would <y> be?"
  - "{Suppose|Assume|Say} <x> <at> is {actually |really |}<to>. What is the new <y>?"
  - "{Recalculate|Work out|Redo} <y> <at> with <x> {at|set to|of} <to>"
  - "<y> <at> if <x> {=|is|was} <to>"
  - "{Set|Change} <x> <at> to <to>. What does <y> become?"
  - "@cost If we {got|brought|held} <x> to <to> <at>, what would <y> be?"
# <x> <y> <at>. What the total or profit <y> would be with none of its part <x>.
if_part_removed:
  - "What would <y> {be|have been} <at> without {the |any |}<x>?"
  - "If {there were|we had|there had been} no <x> <at>, what would <y> be?"
  - "If we {dropped|removed|got rid of|took out} <x>, what would <y> be <at>?"
  - "<y> <at> {if <x> was zero|with no <x>|with <x> removed}"
  - "{Suppose|Say} <x> {went away|disappeared|fell to zero} <at>. What is the new <y>?"
  - "@cost If we {stopped paying for|cut out|eliminated|didn't have to pay} <x>, what would <y> {be|come to} <at>?"
  - "@income If we lost {all |}<x> <at>, what would <y> be?"
# <x> <next> <by>. Two-way: the figure after the latest, at a given [growth|decline]. <next> is "next year" or "in 2026".
# <x> <to>. A clause that gives a figure another value. It follows "if" or "suppose".
were:
  - "<x> {was|were|is|had been} <to>{| instead}"
  - "<x> {was|were|is} {actually|really|in fact} <to>"
  - "<x> {changed|went|moved|came} to <to>"
  - "<x> had {come in at|reached|amounted to|stood at} <to>"
  - "<x> {was|were|is} {restated|revised|corrected|set} to <to>"
  - "we {use|put in|take} <to> for <x>"
  - "<x> {rose|fell|increased|decreased|was raised|was reduced} to <to>"
  - "<x> {is|was} {now|only|just} <to>"
# <x> <by>. Two-way: the same for a figure that goes [up|down] by a rate or an amount.
were_changed:
  - "<x> [{rose|grew|went up|increased}|{fell|dropped|went down|decreased}] by <by>"
  - "<x> {was|were|had been|is} <by> [{higher|more}|{lower|less}]"
  - "<x> {is|was|were} [{raised|increased}|{cut|reduced|decreased}] by <by>"
  - "there {was|had been} a <by> [{rise|increase}|{fall|decrease}] in <x>"
  - "we [add <by> to|take <by> off] <x>"
  - "<x> came in <by> [higher|lower]"
# <y> is such a clause.
supposing:
  - "If <y>, <question>"
  - "{Suppose|Say|Assume|Imagine|Pretend} <y>. <question>"
  - "{Supposing|Assuming} {that |}<y>, <question>"
  - "What if <y>? <question>"
  - "<question> {Assume|Suppose} {that |}<y>."
supposing_after:
  - "if <y>"
  - "if <y>"
  - "{assuming|supposing} {that |}<y>"
  - "in a scenario where <y>"
# <x> <at> <rate> <unit>. A quantity valued at a rate for each <unit>: hour, night, kilo.
at_rate:
  - "What {are|would} the <x> <at> {worth|come to} at <rate> {per|for each|a} <unit>?"
  - "{Value|Price|Cost|Bill} the <x> <at> at <rate> {per|a} <unit>"
  - "At <rate> {per|a} <unit>, how much {would|do} the <x> <at> {cost|bring in|make}?"
  - "If each <unit> {cost|earned|was worth|was billed at} <rate>, what would the <x> <at> {total|amount to}?"
  - "{Assume|Suppose|Say} <rate> {per|a} <unit>. What is the {value|cost} of the <x> <at>?"
  - "<x> <at> {at|@} <rate>{ per |/}<unit>"
if_next:
  - "If <x> [{grows|rises|goes up}|{falls|drops|shrinks}] {by |}<by> <next>, what will it be?"
  - "What {will|would} <x> be <next> {at|with|assuming} <by> [growth|decline]?"
  - "What {will|would} <x> be <next> if it [{grows|increases}|{falls|declines}] {by |}<by>?"
  - "{Project|Forecast|Estimate} <x> <next> {at|with|assuming|using} a <by> [{increase|growth rate|rise}|{decrease|drop}]"
  - "<x> <next> [{at <by> growth|if up <by>}|if down <by>]"
  - "{We expect|I expect|We're budgeting for} <x> to [{grow|rise}|{fall|drop}] <by> <next>. {What would that be|What does that come to}?"
  - "Assuming <by> [growth on|off] the latest figure, what is <x> <next>?"
# <x> <span> (kind). The next period's figure if <x> again changed by the same PERCENTAGE as over <span>, which ends at the latest period.
if_again:
  - "If <x> {grows|changes} at the same rate as it did <span>, what will it be next <kind>?"
  - "What would <x> be next <kind> if the growth rate <span> {repeated|continued|held}?"
  - "{Project|Extrapolate} <x> one more <kind> at the growth rate seen <span>"
  - "Assuming the same percentage change as <span>, what is <x> in the following <kind>?"
  - "Apply the growth in <x> <span> once more. What do we get?"
  - "Next <kind>'s <x> at the same {%|percentage} growth as <span>"
  - "If the percentage change in <x> <span> happens again, where does it end up?"
  - "Carry the <x> growth rate <span> forward one <kind>"
# <x> <at> <pct>. That percentage of a figure: "What is 5% of sales in Leeds?"
portion:
  - "{What is|What's|How much is} <pct> of {the |}<x> <at>?"
  - "<pct> of <x> <at>"
  - "{Calculate|Work out|Take} <pct> of {the |}<x> <at>"
  - "What would <pct> of <x> <at> {be|come to}?"
  - "@money If we set aside <pct> of <x> <at>, how much {is|would} that{| be}?"
  - "@income {What|How much} would a <pct> {commission|bonus|royalty|fee} on <x> <at> {be|come to}?"
  - "@money How much is {tax|VAT|a levy|a surcharge} {at|of} <pct> on <x> <at>?"
  - "@money At a rate of <pct>, what is the {commission|tax|fee} on <x> <at>?"
# <x> <at> <rate>. A count times a price that the question gives. <x> is a plural ("units", "hours") and <rate> is "$12.50".
at_price:
  - "At <rate> each, what {are|would} the <x> <at> {worth|come to}?"
  - "What would the <x> <at> {cost|be worth|bring in} at <rate> {each|apiece}?"
  - "If we charge <rate> for each, how much do the <x> <at> bring in?"
  - "<x> <at> {times|x|at} <rate>"
  - "Multiply {the |}<x> <at> by <rate>"
  - "{Value|Price|Cost} the <x> <at> at <rate> each"
  - "Assuming a {price|rate|cost} of <rate> each, what is the value of the <x> <at>?"
  - "How much {is|would} that {make|be} if the <x> <at> were <rate> each?"
# <x> <at> <limit>. Two-way: how far <x> is [above|below] a number that the question gives.
to_target:
  - "How far [above|{below|short of}] <limit> {was|is} <x> <at>?"
  - "By how much did <x> <at> [exceed|fall short of] <limit>?"
  - "If the {target|goal|limit} was <limit>, how {far|much} [over|under] was <x> <at>?"
  - "How much would <x> <at> have to [fall|rise] to {reach|get to|hit} <limit>?"
  - "How much [more|less] than <limit> {was|is} <x> <at>?"
  - "<x> <at> is how much [over|under] <limit>?"
  - "@good {We aimed for|The goal was} <limit>. By how much did <x> <at> [beat|miss] it?"
  - "Against a {target|threshold} of <limit>, what is the [excess|shortfall] in <x> <at>?"

# ---------------------------------------------------------------- Yes or no (the answer may be either)

# <x> <at> <span>. Two-way: did it [rise|fall]?
did_rise:
  - "Did {the |our |}<x> <at> [{rise|increase|grow|go up}|{fall|decrease|drop|go down}] <span>?"
  - "{Has|Have} <x> <at> [{risen|increased|grown|gone up}|{fallen|decreased|declined|gone down}] <span>?"
  - "Was there [{an increase|a rise|growth}|{a decrease|a fall|a drop}] in <x> <at> <span>?"
  - "{Is|Was|Were} <x> <at> [up|down] <span>?"
  - "Is it true that <x> <at> [{rose|grew}|{fell|shrank}] <span>?"
  - "<x> <at> [up|down] <span>, yes or no?"
  - "{Tell me|Check} {whether|if} <x> <at> [increased|decreased] <span>"
  - "@good Did <x> <at> [improve|get worse] <span>?"
# <x> <a> <b> <at>. Two-way: is one measure [higher|lower] for <a> than for <b>?
is_ahead:
  - "{Was|Is|Were} <x> [{higher|greater}|{lower|smaller}] for <a> than {for |}<b> <at>?"
  - "{Did|Does} <a> have [{more|higher}|{less|lower}] <x> than <b> <at>?"
  - "{Is|Was} <a>'s <x> [{above|bigger than}|{below|smaller than}] <b>'s <at>?"
  - "{Is|Was} <a> [ahead of|behind] <b> {on|in} <x> <at>?"
  - "Is it true that <a> had [higher|lower] <x> than <b> <at>?"
  - "@good Did <a> [{beat|outperform}|do worse than] <b> on <x> <at>?"
  - "@time {Was|Were} <x> <at> [higher|lower] in <a> than in <b>?"
  - "@place {Was|Is} <x> [higher|lower] in <a> than in <b> <at>?"
  - "@count {Did|Does} <a> have [more|fewer] <x> than <b> <at>?"
# <x> <y> <at>. Two-way: is the item <x> [larger|smaller] than the item <y>?
is_larger:
  - "{Was|Is|Were} <x> [{higher|greater|more|larger}|{lower|less|smaller}] than <y> <at>?"
  - "Did <x> [exceed|{fall short of|stay below}] <y> <at>?"
  - "{Was|Is} <x> [above|below] <y> <at>?"
  - "<at>, {was|were} <x> [bigger|smaller] than <y>?"
  - "Is it {true|the case} that <x> was [more|less] than <y> <at>?"
  - "{Check|Tell me} {whether|if} <x> is [greater|less] than <y> <at>"
  - "<x> [>|<] <y> <at>?"
  - "@cost Did we spend [more|less] on <x> than on <y> <at>?"
# <x> <at> <test>. Does a figure pass a test? The test may name a column: "Was rent over budget in May?"
is_passing:
  - "{Was|Is|Were} {the |our |}<x> <at> <test>?"
  - "{Was|Is} {the |}<x> <test> <at>?"
  - "Did <x> {come in|end up|come out} <test> <at>?"
  - "Is it true that <x> <at> was <test>?"
  - "{Check|Tell me|Confirm} {whether|if} <x> <at> {is|was} <test>"
  - "<x> <at> <test>, yes or no?"
  - "@count {Were there|Did we have} <test> <x> <at>?"
  - "@cost Did we spend <test> on <x> <at>?"
# <x> <at> <limit>. Two-way: did a figure [reach at least|stay at or within] a number or a column ("target", "budget")?
did_reach:
  - "Did <x> [{reach|hit}|{stay|keep} within] <limit> <at>?"
  - "Did <x> <at> [{get to|make it to}|stay at or below] <limit>?"
  - "{Has|Have} <x> <at> [{reached|hit}|stayed within] <limit>?"
  - "{Was|Is} <x> <at> [at or above|within] <limit>?"
  - "Did we [{reach|hit|meet}|keep within] <limit> {for|on} <x> <at>?"
  - "Did we manage to [get <x> up to|hold <x> to] <limit> <at>?"
  - "<x> <at>: [reached|within] <limit>?"
  - "Is it true that <x> [met|did not exceed] <limit> <at>?"
# <at>. Two-way: was the bottom line a [profit|loss]?
is_profit:
  - "Did {we|the company|the business} make a [profit|loss] <at>?"
  - "{Were we|Was the company|Was the business} [profitable|{loss-making|unprofitable}] <at>?"
  - "Was there a {net |}[profit|loss] <at>?"
  - "Did we [make|lose] money <at>?"
  - "Were we in the [black|red] <at>?"
  - "Did {we|they} {end up with|report|post} a [profit|loss] <at>?"
  - "Was the bottom line [positive|negative] <at>?"
  - "<at>, did the company [turn a profit|run at a loss]?"
# <rows> <filter>. Is there at least one such record?
is_any:
  - "{Are|Were} there any <rows> <filter>?"
  - "{Do|Did} we have any <rows> <filter>?"
  - "Any <rows> <filter>?"
  - "Does the {list|sheet|table} {have|contain|include} any <rows> <filter>?"
  - "{Check|Tell me} {whether|if} there are {any |}<rows> <filter>"
  - "Have there been any <rows> <filter>?"
  - "Do any <rows> <filter> {exist|appear}?"
  - "Is it true that there are <rows> <filter>?"

# ---------------------------------------------------------------- What no sheet answers

# <x> <at>. A cause, a judgement, advice or a forecast with no method given.
beyond:
  - "Why did <x> {change|rise|fall|go up|drop} <at>?"
  - "{What caused|What drove|What explains} the {change|increase|decrease} in <x> <at>?"
  - "Why {was|is} <x> so {high|low} <at>?"
  - "Who {approved|signed off|audited|prepared} the <x> figure <at>?"
  - "What {do analysts|does management|does the board} {think of|say about} <x> <at>?"
  - "How does <x> <at> compare with {our competitors|the industry average|the market}?"
  - "What should we do about <x> <at>?"
  - "How {was|is} <x> <at> {measured|accounted for|verified}?"
# <x>. A forecast with no method given.
forecast:
  - "What will <x> be {next year|next quarter|next month|in five years}?"
  - "{Predict|Forecast} <x> for {next year|the coming months|next quarter}"
  - "Will <x> {go up|fall|recover|keep growing} {next year|in future}?"
  - "What is the {outlook|guidance} for <x>?"
  - "How much <x> {should|can} we expect next {year|month}?"
  - "Where is <x> {heading|going to end up}?"
  - "When will <x> {double|peak|recover}?"
  - "Next year's <x>"
# No slots. Nothing that a sheet of figures holds.
off_topic:
  - "Who {is|was} the {auditor|chairman|founder|CEO|finance director}?"
  - "Where is the {company|head office|business} {based|located|registered}?"
  - "When was the {company|business|firm} {founded|set up|listed}?"
  - "What is the {weather|time|exchange rate|share price|inflation rate} {today|now}?"
  - "What is the {capital|population} of {France|Peru|Japan|Kenya}?"
  - "How do I {make a pivot table|print this|reset my password|file a tax return}?"
  - "{Write|Draft} {an email|a poem|a summary} {about this|for my team}"
  - "{Hello|Hi there|Thanks|Good morning|Test|Help}"
  - "What is the company's {strategy|mission|phone number|website|credit rating}?"
  - "How many {competitors|patents|lawsuits|shareholders} {are there|do we have}?"
