# The wordings of follow-ups, in the notation of ../../questions/wordings/plain.yaml. <y> is what is new.

# A whole question, as it is put in the middle of a conversation.
lead:
  - "{and|and|now|ok,|okay,|also,|so|then|next,} <y>"
  - "{thanks|great|right|fine|good|got it|I see}{,|.} {and |now |}<y>"
  - "{different question|something else|one more thing|another one|moving on|separately}{:|,} <y>"
  - "while {we're|you're} {at it|there}, <y>"

# A bare item, member, period or test in the place of the last one.
again:
  - "and <y>?"
  - "{and |}{what|how} about <y>?"
  - "{what|how} about {for |}<y>{| instead| then}?"
  - "{and |now |ok, |}for <y>{| instead}?"
  - "<y>?"
  - "{now|next|and now|ok now|then} <y>{|, please}"
  - "{the |}same {|thing |question |figure |again }{for|but for|with} <y>{|?}"
  - "{do|run|repeat|redo} {that|it|the same} {for|with} <y>"
  - "{and |}what {was|is} {it|that|the figure|the number} for <y>?"
  - "{can|could} you {do|give me|show|check} <y> {too|as well|instead}?"
  - "{sorry|no|oops|actually}, I {meant|wanted} <y>"
  - "{switch|change it|change that} to <y>"
  - "and {how|what} does <y> {look like|come to}?"
  - "<y> {too|as well|next|instead}{|, please}"
  - "{also|likewise} <y>"
  - "{thanks|good|ok}{,|.} and <y>?"
# The same, where <y> begins with a preposition.
again_at:
  - "and <y>?"
  - "{and |}{what|how} about <y>?"
  - "<y>?"
  - "{and |}{what|how much} {was|is} {it|that} <y>?"
  - "{the |}same {|thing |question |figure }{|but }<y>{|?}"
  - "{now|ok, and|and then|next,} <y>{|?}"
  - "{do|show|give me} {that|the same|it} <y>{| instead| too}"
  - "{and |}what {did it come to|was the figure|were they} <y>?"
  - "{sorry|no|actually}, {I meant |}<y>"
  - "{how|what} did {it|that} look {like |}<y>?"
  - "and <y>, {what was it|how much}?"
# A further condition, as a phrase that follows a noun. (rows)
only:
  - "{and |}{just|only} <y>?"
  - "{and |}{what|how} about {just |only |}<y>?"
  - "{and |now |}{just|only} {those|the ones|the <rows>} <y>{|?}"
  - "{narrow|limit|restrict|filter} {that|it} {to |down to |}<y>"
  - "and <y>{| only| alone}?"
  - "{same|now} {but |}{only|just} <y>"
  - "of {that|those}, <y>?"
# A further condition, where <y> is an adjective or a bare value. (rows)
only_such:
  - "{and |now |}{just|only} {the |}<y> {ones|<rows>}{|?}"
  - "{and |}<y> {<rows> |}{only|alone}{|?}"
  - "{narrow|limit|restrict|filter} {that|it} to {the <y> ones|<y> <rows>|<y>}"
  - "{keep|count|include} {only|just} {the |}<y> {ones|<rows>}"
  - "{of|among|within} {those|them|that}, {the <y> ones|<y>}?"
  - "{same|again} {but |}{only|just} {for |}<y>"
# <y> is either. (rows)
how_many_of_them:
  - "{and |}how many of {them|those|these|those <rows>} {are|were} <y>?"
  - "{of|out of|among} {those|these|them}, how many {are|were} <y>?"
  - "{and |}how many {are|were} {also |}<y>{| as well| too}?"
how_much_of_it:
  - "{and |}how much of {that|it|this} {is|was} <y>?"
  - "{of|out of} {that|which}, how much {is|was} <y>?"
  - "what {amount|part} of {that|it} {is|was} <y>?"
# The last answer as a percentage of the one before, of which it is a part. (rows)
of_those:
  - "{and |so |}what {percentage|share|proportion} of {them|those|the first figure|those <rows>} is that?"
  - "{and |}as a {percentage|share|%} of {those|them|the previous figure|the earlier total}?"
  - "{so |}what{'s| is} that {in percent|as a percentage|as a share}?"
# One condition is dropped. (kind, kinds)
again_any:
  - "{and |now |}{for|across|over} all <kinds>?"
  - "{and |same but |}{whatever the|regardless of|for any|ignoring the} <kind>?"
  - "{drop|remove|forget} the <kind> {filter|condition}"
  - "{what|how} about {every <kind>|all <kinds> together}?"
# The same records, as the <at> of a whole question. (rows)
among_them:
  - "{for|of|among|across|on} {those|them|these|those <rows>|these <rows>}"
  - "{for|on|over} the same {<rows>|ones|set}"
  - "{in that group|there|in those}"
# Another statistic of the same records. <x> is a column. (rows)
their_count:
  - "{and |}how many {<rows> |}{is|was} that{| made up of| from}?"
  - "{and |}how many {<rows> |of them |}{are|were} there?"
  - "{and |}{across|over|from} how many <rows>?"
  - "{and |}{the |}{number|count} of {them|those|those <rows>}?"
  - "count {them|those}"
their_total:
  - "{and |what's |what is }{their|the} {total |combined |}<x>?"
  - "what {does|did} their <x> {add up|come} to?"
  - "{add up|sum|total} {their|the} <x>"
  - "how much <x> {is that|do they make|did they have}{| in all| altogether}?"
  - "{and |now |}the same for <x>"
their_mean:
  - "{and |what's |what is }{their|the} {average|mean} <x>?"
  - "{and |}{their |}<x> on average?"
  - "average {their|the} <x>"
their_extreme:
  - "{and |what's |what is }{their|the} [{highest|largest|maximum|biggest}|{lowest|smallest|minimum}] <x>?"
  - "[{max|top}|{min|lowest}] <x> {of|in|for} {those|that lot|these}?"
# <y> is what the same records are grouped by.
their_leader:
  - "{and |}which <y> {has|had|accounts for} the [most|{least|fewest}] of {them|those|that|it}?"
  - "{of|among|within} {those|that}, which <y> {is|was} [{top|the biggest|highest}|{bottom|the smallest|lowest}]?"
  - "{and |}the [{top|leading|main}|{smallest|weakest}] <y> {there|among them|in that}?"
# <y> is another column of the same record.
its_cell:
  - "{and |}{its|the|their} <y>?"
  - "{and |}what{'s| is| was} {its|the|their} <y>?"
  - "{and |}{what|which} <y>{| is it| was that| does it have}?"
  - "{what|how} about {its|the} <y>?"
  - "{give|show|tell} me {its|the} <y>{| too| as well}"
  - "<y>?"
again_all:
  - "and {overall|in total|altogether|across the board}?"
  - "{what|how} about {everything|the whole list|all of them}?"
  - "{same|now} {for everything|without the filter}"
  - "and the {grand|overall} {total|figure}?"
again_n:
  - "{and|what about|now} the [top|bottom] <y>?"
  - "make {it|that} {the |}[top|bottom] <y>"
  - "{show|give me} the <y> [highest|lowest] instead"
again_nth:
  - "{and|what about|how about} {the |}<y> [{highest|largest|biggest|best|}|{lowest|smallest|}]?"
  - "{and |}{which|who|what} {came|was|is} <y>[|{| from the bottom}]?"
  - "{and |}the <y>[{| one}|{| one}]?"
  - "<y> [{place|highest}|lowest]?"
next:
  - "{and|what about} the next [{one|highest|biggest|best}|{one|lowest|smallest}]?"
  - "{and |}{which|who} {came|was|is} [{next|the runner-up}|next]?"
  - "{and |}[{the runner-up|after that}|after that]?"

# Two-way: the period after, or the one before. (kind)
step:
  - "and the <kind> [after|before]{| that}?"
  - "{what|how} about the [{next|following}|{previous|prior|preceding}] <kind>?"
  - "{and |}{in |for |}the [{next|following}|{previous|prior}] <kind>?"
  - "{and |}{a|one} <kind> [later|{earlier|before|back}]?"
  - "{and |}{what|how much} {was|is} {it|that} the <kind> [after|before]?"
  - "[{next|following}|{previous|prior}] <kind>?"
  - "{the |}same for the <kind> [after|before]"
  - "{go|step|move} [{on|forward}|back] {a|one} <kind>"
  - "{what|how} about the <kind> [after|before]?"
  - "{and |}{what was|give me} the [{next|following}|{previous|prior}] <kind>'s{| figure}?"
  - "and the one [after|before]{| that| it}?"
year_back:
  - "{and |}{a|one} year {earlier|before|ago}?"
  - "{and |what about }the same {time|period} {last year|the year before|a year earlier}?"
  - "{and|what about} the {year before|prior year|previous year}?"

other_end:
  - "and the [{highest|largest|biggest|most|best|top}|{lowest|smallest|least|fewest|worst|bottom}]?"
  - "{what|how} about the [{highest|largest|biggest|best}|{lowest|smallest|least|worst}]{| one}?"
  - "{and |}which {one |}{was|is|had} the [{highest|most}|{lowest|least}]?"
  - "[{highest|biggest|max}|{lowest|smallest|min}]?"
  - "now the [{top|highest}|{bottom|lowest}]{| end}"
leader:
  - "{and |}which {one |}{was|is} {the |}[{highest|largest|biggest}|{lowest|smallest}]?"
  - "{and |}which of {them|those} {is|was} {the |}[{top|highest}|{bottom|lowest}]?"
  - "{where|when} {was|is} it [highest|lowest]?"
extreme:
  - "and the [{highest|maximum|max|largest|peak}|{lowest|minimum|min|smallest}]{| figure| value}?"
  - "{what|how} about the [{maximum|highest value}|{minimum|lowest value}]?"
  - "what {was|is} the [{most|highest}|{least|lowest}] it {got to|reached}?"
total:
  - "and {the total|in total|altogether|the sum}?"
  - "{what|how} about the {total|sum}?"
  - "what do they {all |}{add up|come} to?"
  - "{total|sum} {them|it} {up |}instead"
mean:
  - "and {the average|on average|the mean}?"
  - "{what|how} about the {average|mean}?"
  - "what{'s| is| was} the {average|mean}{| of those| there}?"
  - "average{|?| instead}"
median:
  - "and the median?"
  - "{what|how} about the median?"
  - "{what's the median|median instead}"
in_percent:
  - "{and |}{as a percentage|in percent|in percentage terms|in %|as a %|percentage-wise}?"
  - "{and |so |}what{'s| is| was} that {as a percentage|in percent|in percentage terms|in %}?"
  - "{what|how many} {percent|per cent|percentage|%} {is|was} that?"
  - "{give me|show|put|express} {that|it} {as a percentage|in percent|as a percent}"
  - "{and |what's }the {percentage|percent|%|relative} {change|difference}?"
  - "{and |}by what {percentage|percent}?"
in_amount:
  - "{and |}in {absolute|money|real number} terms?"
  - "{and |}{by |}how much{| exactly| is that| was that}?"
  - "what{'s| is| was} that {as an amount|in absolute terms|in actual numbers}?"
  - "{and |what's }the {absolute|actual} {change|difference|amount}?"

its_figure:
  - "{and |}how {much|many} {was|is} {it|that}?"
  - "{and |}{how much|how many}?"
  - "{and |}what {was|is} {the|its|their} {figure|amount|number|value|total}?"
  - "{and |}{with|at} {how much|what figure|how many}?"
  - "{how much|how many|what} did {it|they|that one} {have|come to|get|do|reach}?"
  - "{give|show} me {the|its|their} {figure|number|amount}{| too| for it| for that}"
  - "{and |}how {high|big|large} {was|is} {it|that}?"
  - "what {was|is} {it|that}{| exactly}?"
that_one:
  - "{that|that|this|the same} <kind>"
  - "{it|them|that one}"
then:
  - "{in|for|during} {that|the same} <kind>"
  - "{then|at the time|for the same period|in that period}"
  - "that <kind>"

of_total:
  - "{and |}what {share|percentage|proportion|percent|fraction} of {the total|the whole|everything|all of it} is {that|it|this}?"
  - "{and |}as a {share|percentage|%|proportion} of {the |}total?"
  - "what{'s| is} {that|it} as a {percentage|share|%} of the {total|overall figure|whole}?"
  - "{and |what's |what is }{its|their} share{| of the total}?"
  - "how much of the total {is that|does that make up|does it account for}, in percent?"
share:
  - "{and |}as a {percentage|share|%|percent|proportion} of <y>?"
  - "what{'s| is| was} {that|it} as a {percentage|share|%} of <y>?"
  - "what {percentage|share|percent|proportion} of <y> {is|was} {that|it|this}?"
  - "{put|express|show} {that|it} as a {percentage|%} of <y>"
per:
  - "{and |}per <y>?"
  - "{what|how much} {is|was} that {per|for each} <y>?"
  - "what does that {work out at|come to} per <y>?"

# The last answer, and a figure that is named anew.
less:
  - "{and |now |}{minus|less|net of} <y>?"
  - "{take|subtract|deduct} <y> {from|off} {that|it}"
  - "what{'s| is} left {after|once you take off} <y>?"
plus:
  - "{and |now |}{plus|together with|combined with|including} <y>?"
  - "add <y>{| to that| to it| on}"
  - "what {is|does} {that|it} {come to |}with <y> {added|included}?"
against:
  - "how does {that|it|this} compare {with|to} <y>?"
  - "{and |}{compared with|compared to|versus|vs|against} <y>?"
  - "how much {more|higher} is {that|it} than <y>?"
  - "what{'s| is} the {difference|gap} {from|to|with|between that and} <y>?"
since:
  - "{how much|by how much} {did|has} {it|that} {change|move|grow|go up|increase} {from|since} <y>?"
  - "{and |what's |what was }the {change|increase|movement} {from|since|on} <y>?"
  - "how {much|far} is {that|it} up on <y>?"
percent_since:
  - "{by what percentage|by what percent} {did|has} {it|that} {change|grow|rise} {from|since} <y>?"
  - "{and |what's |what was }the {growth|growth rate|percentage change|% change} {from|since|on|over} <y>?"
  - "{what|how much} is that up on <y>{ in percent| as a percentage}?"

# The last two answers, or three.
difference:
  - "{and |so |}{what's|what is|what was} the {difference|gap}{| between them| between the two| between those}?"
  - "{and |so |}{the |}{difference|gap|diff}?"
  - "how far apart are {they|those|the two}?"
  - "how {big|large} is the {gap|difference}?"
  - "{by how much|how much} do {they|the two} differ?"
  - "{give me|work out|show} the difference{| between those two| of the two}"
  - "subtract {them|one from the other}"
change:
  - "{and |so |}{what's|what is|what was} the {change|movement|increase}{| between them| between the two| over that time}?"
  - "{so |and |}{how much|by how much} did {it|that} {change|move|go up|increase|rise}?"
  - "{and |so |}{the |}change?"
growth:
  - "{and |so |}{what's|what is|what was} the {percentage|percent|%} {change|increase|growth}{| between them| between the two}?"
  - "{and |so |}{what's|what was} the {growth|growth rate}{| between those}?"
  - "{so |}by what {percentage|percent} did {it|that} {change|grow|rise|move}?"
  - "{and |}{the |}{% change|percentage change|growth rate|growth}?"
  - "{how much|how fast} did {it|that} grow{, in percent| in percentage terms}?"
sum:
  - "{and |}{both|the two|those two|both of them} {together|combined|added up}?"
  - "{what's|what is|and} the {sum|total} of {both|the two|those|those two}?"
  - "{add|sum|total} {them|those|the two|both} {up|together|}"
  - "{and |}{together|combined|in total}?"
  - "{what do|how much do} {they|those two|the two} {add up to|come to|make together}?"
sum_of_three:
  - "{and |}{all three|the three|those three} {together|combined|added up}?"
  - "{what's|what is|and} the {sum|total} of {all three|the three|those three}?"
  - "{add|sum} {up |}{all three|the three|those three}"
mean_of_two:
  - "{what's|what is|and} the {average|mean} of {both|the two|those|those two}?"
  - "average {them|the two|those}"
mean_of_three:
  - "{what's|what is|and} the {average|mean} of {all three|the three|those three}?"
  - "average {the|those} three"
# Two-way: the first answer over the second, or the second over the first.
ratio:
  - "{what's|what is|and} the ratio of the [first to the second|{second to the first|latter to the former}]?"
  - "divide the [{first by the second|former by the latter}|{second by the first|last one by the one before}]"
  - "[{what's|and} the ratio{| between them| of the two}|that over the previous one]?"
  - "how many times [the second is the first|the first is that]?"
as_share:
  - "{what's|what is|and} [the first as a {percentage|share|%} of {that|the second}|{that|the second} as a {percentage|share|%} of the {first|earlier figure}]?"
  - "[what {percentage|share} of that is the {first|earlier one|previous figure}|what {percentage|share|proportion} of {the first|the earlier one|it} is that]?"
  - "[the first|that] as a percentage{| of the other}?"
is_more:
  - "{is|was} {that|it} [{higher|more|bigger}|{lower|less|smaller}]{| than before| than the first}?"
  - "so {is|was} the second [{higher|larger}|{lower|smaller}]?"

raised:
  - "{and |}{what |}if {it|that} [{rose|grew|went up|increased}|{fell|dropped|went down|was cut}] {by |}<y>?"
  - "[{add|plus}|{take off|less|minus}] <y>"
  - "what would {it|that} be {with|after} a <y> [{rise|increase}|{cut|fall}]?"
  - "[{increase|raise}|{reduce|cut}] {it|that} by <y>"
portion:
  - "{what's|what is|and} <y> of {that|it}?"
  - "{take|give me} <y> of {that|it}"
times:
  - "[multiply|divide] {that|it} by <y>"
  - "{and |what's }{that |}[times|{divided by|over}] <y>?"
  - "[{what's|what is} <y> times that|split {that|it} <y> ways]"
