# Keywords and shorthand, as typed into a search box. plain.yaml has the notation.

span_into:
  - "@year {yoy|YoY|y/y} {in |for |}<q>"
  - "@year {in |for |}<q> {yoy|YoY|YOY}"
  - "@year <q> {yoy|vs PY|vs LY|vs prior year}"
  - "@year {in|for} <q>, {yoy|YoY|year on year}"
  - "@quarter {qoq|QoQ|q/q} {in |for |}<q>"
  - "@quarter {in |for |}<q> {qoq|QoQ|QOQ}"
  - "@quarter <q> {qoq|vs prior quarter|vs prev qtr}"
  - "@quarter {in|for} <q>, {qoq|QoQ}"
  - "@month {mom|MoM|m/m} {in |for |}<q>"
  - "@month {in |for |}<q> {mom|MoM|MOM}"
  - "@month <q> {MoM|vs prior month|vs prev month}"
  - "@month {in|for} <q>, {mom|MoM}"
span_latest:
  - "@year {yoy|YoY}"
  - "@year {YoY|y/y|YOY}"
  - "@year {yoy|vs LY|vs PY}"
  - "@quarter {qoq|QoQ}"
  - "@quarter {QoQ|q/q|latest qoq}"
  - "@month {mom|MoM}"
  - "@month {MoM|m/m|latest mom}"
at_period:
  - "<p>"
at_value:
  - "<a>"
  - "{|, }<a>"
lookup:
  - "<x> <at>{|?}"
  - "<at> <x>"
  - "<at> <x>?"
lookup_of:
  - "<x> <a> <at>"
  - "<a> <at> <x>"
  - "<a>{,|:| -} <x> <at>{|?}"
total:
  - "{total|sum} <x> <at>"
  - "<at> total <x>"
mean:
  - "{avg|average} <x> <at>"
count:
  - "{count|how many|#} <rows> <at>"
  - "<rows> <at> count"
growth:
  - "<x> <at> growth <span>"
  - "<x> <at> <span> {growth|% change|%}"
  - "<span> <x> <at> growth"
  - "What {was|is} the <span> growth {in|of} <x> <at>?"
change:
  - "<x> <at> <span> change"
gap:
  - "@percent How many {percentage |}points [higher|lower] {was|is} <x> for <a> than {for |}<b> <at>?"
  - "@percent By how many percentage points {is|was} <a>'s <x> [above|below] <b>'s <at>?"
  - "@percent <a> <x> [above|below] <b> by how many {points|pp} <at>"
gap_between:
  - "@percent How many percentage points {separate|are there between} <a> and <b> {on|in} <x> <at>?"
  - "@percent <x> gap in {points|pp|percentage points}, <a> and <b> <at>"
which:
  - "[{top|highest}|lowest] <x> <kind> <at>"
  - "which <kind> [{most|highest}|{least|lowest}] <x> <at>"
which_mean:
  - "@good Which <kind> {has|had|got} the [best|worst] {average|mean|avg} <x> <at>?"
  - "@good On average, which <kind> {does|did|scores} [best|worst] {on|for} <x> <at>?"
  - "@good [best|worst] <kind> by avg <x> <at>"
which_count:
  - "<kind> [most|fewest] <rows> <at>"
top:
  - "[top|bottom] <n> <kinds> <x> <at>"
share_of_rows:
  - "{%|pct} <rows> <filter>"
