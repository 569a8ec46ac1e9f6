"""The wordings of generated questions. `{a|b}` is a choice, and `<name>` a part of the table."""

LOOKUP = (
    "{What was|What is|What were|How much was|What's} {the |}<x> {in|for} <p>?",
    "{What was|What is} the {value|amount|number|level|balance|figure|size} {of|for} <x> in <p>?",
    "How {much|many} <x> {was there|were there|did we have|was reported} in <p>?",
    "{Show|Give me|Tell me} {the |}<x> {in|for} <p>",
    "<x> {in |}<p>",
)
CHANGE = (
    "{How much|By how much} did {the |}<x> {grow|rise|increase|change|go up|move} <span>?",
    "{How much|How many|What amount} did <x> {gain|add} <span>?",
    "{What was|What is} the {change|increase|difference|movement|net change} "
    "{in|of|for} <x> <span>?",
    "How did <x> change <span>?",
    "How much {higher|more|larger} {was|were} <x> in <q> than in <p>?",
    "{Change|Increase} in <x> <span>",
)
FALL = (
    "{How much|By how much} did {the |}<x> {fall|drop|decline|shrink|go down} <span>?",
    "How much {lower|less|smaller} {was|were} <x> in <q> than in <p>?",
)
GROWTH = (
    "{What was|What is} the {percentage|percent|%} {change|growth|increase} {in|of} <x> <span>?",
    "By what {percentage|percent} did {the |}<x> {grow|change|rise|increase} <span>?",
    "How much did <x> {grow|change|rise} <span>{,|} in {percent|%|percentage terms}?",
    "{What was|What is} the {growth rate|rate of growth|relative change} {of|in} <x> <span>?",
    "How fast did <x> grow <span>?",
)
SPAN = ("from <p> to <q>", "between <p> and <q>", "in <q> {compared with|versus|against} <p>")
LATEST_SPAN = ("in <q>", "{in|during} <q> {year on year|from the period before}")
SUM_OF_PERIODS = (
    "{What is|What was} the {total|sum} of <x> {in|for|over} <ps>?",
    "{What is|What was|What were} the {total|combined} <x> {in|for|over} <ps>?",
    "{Add up|Sum} <x> for <ps>",
)
MEAN_OF_PERIODS = ("{What is|What was} the {average|mean} {of |}<x> {in|for|over|across} <ps>?",)
SUM_OF_SUBJECTS = (
    "{What is|What was} the {total|sum} of <x> and <y> in <p>?",
    "{What were|How much were} <x> and <y> {together|combined} in <p>?",
    "<x> plus <y> in <p>",
)
DIFFERENCE = (
    "{What is|What was} <x> {minus|less} <y> in <p>?",
    "{How much|By how much} did <x> exceed <y> in <p>?",
    "How much {higher|more|larger} {was|were} <x> than <y> in <p>?",
)
RATIO = (
    "{What is|What was} the ratio of <x> to {the |}<y> in <p>?",
    "{What is|What was} the ratio of <x> in <p> to {the |}<y>?",
    "What is <x> divided by <y> in <p>?",
)
SHARE = (
    "What {percentage|percent} of <y> {was|were|is|came from|went to} <x> in <p>?",
    "{What is|What was|What were} <x> as a {percentage|percent|%} of <y> in <p>?",
    "What {share|part|fraction} of <y> {was|were|is} <x> in <p>{,|} {in percent|as a percentage}?",
    "{What is|What was} the {percentage |}share of <x> in <y> in <p>{,|} in {percent|%}?",
)
# A sentence that gives `<y>`, which the table lacks, an `<amount>`.
STATEMENT = (
    "{The company|The group|We} {reported|recorded|had} <y> of <amount>{| in <p>}.",
    "{In <p>,|At year end,|Separately,} <y> {was|came to|amounted to|stood at} <amount>.",
    "The figures above {exclude|do not include} <amount> of <y>.",
)
ENTRY = (
    "{What is|What was} the <x> {of|for} <y>?",
    "{What is|How much is} <y>'s <x>?",
)

# Over a whole row or column. `<kind>` is what its members are called: years, or items.
OVER_RANGE = {
    "sum": (
        "{What is|What was} the {total|sum} {of |}<x> {over|across|for} all {the |}<kind>s?",
        "{Add up|Sum|Total} <x> {over|across} all <kind>s",
        "What {is|was} the overall {total|sum} of <x>?",
    ),
    "mean": (
        "{What is|What was} the {average|mean} <x> {over|across} all {the |}<kind>s?",
        "{What is|What was} the {average|mean} <x> per <kind>?",
    ),
    "max": (
        "{What is|What was} the {highest|largest|maximum|peak} {value of |}<x>{| of any <kind>}?",
    ),
    "min": ("{What is|What was} the {lowest|smallest|minimum} {value of |}<x>{| of any <kind>}?",),
    "argmax": (
        "{Which|What} <kind> {had|has} the {highest|largest|most|biggest|greatest} <x>?",
        "{In|For} which <kind> {was|were|is} <x> {the |}{highest|largest|greatest}?",
    ),
    "argmin": (
        "{Which|What} <kind> {had|has} the {lowest|smallest|least} <x>?",
        "{In|For} which <kind> {was|were|is} <x> {the |}{lowest|smallest}?",
    ),
    "above": (
        "{Which|What} <kind>s {had|have} <x> {above|over|of more than|greater than} <limit>?",
        "In which <kind>s {did <x> exceed|was <x> above|was <x> higher than} <limit>?",
    ),
    "below": (
        "{Which|What} <kind>s {had|have} <x> {below|under|of less than|lower than} <limit>?",
        "In which <kind>s was <x> {below|under|less than} <limit>?",
    ),
    "count above": (
        "How many <kind>s {had|have} <x> {above|over|of more than|greater than} <limit>?",
        "In how many <kind>s {did <x> exceed|was <x> above} <limit>?",
    ),
    "count below": (
        "How many <kind>s {had|have} <x> {below|under|of less than} <limit>?",
        "In how many <kind>s was <x> {below|under|less than} <limit>?",
    ),
}
# The members of a period's column are the subjects themselves, so there is no `<x>` to name.
OVER_PERIOD = {
    "sum": ("{What is|What was} the {total|sum} {of|across} all <kind>s in <p>?",),
    "mean": ("{What is|What was} the {average|mean} {of|across} all <kind>s in <p>?",),
    "max": ("{What is|What was} the {highest|largest|maximum} {value|amount|figure} in <p>?",),
    "min": ("{What is|What was} the {lowest|smallest|minimum} {value|amount|figure} in <p>?",),
    "argmax": ("Which <kind> {was|is} {the |}{highest|largest|biggest} in <p>?",),
    "argmin": ("Which <kind> {was|is} {the |}{lowest|smallest} in <p>?",),
    "above": ("Which <kind>s {were above|were over|exceeded} <limit> in <p>?",),
    "below": ("Which <kind>s were {below|under|less than} <limit> in <p>?",),
    "count above": ("How many <kind>s {were above|were over|exceeded} <limit> in <p>?",),
    "count below": ("How many <kind>s were {below|under|less than} <limit> in <p>?",),
}
KINDS = ("item", "row", "line", "segment", "region", "product", "component", "account")

# What no program answers.
BEYOND_PROGRAMS = (
    "{Did|Has} <x> {grow|increase|fall|decrease|change} <span>?",
    "{Was|Is|Were} <x> {higher|lower|larger|smaller} in <q> than in <p>?",
    "{Was|Is} <x> {above|greater than|less than} <y> in <p>?",
    "{What is|What was} the {CAGR|compound annual growth rate|compound growth} {of|in} <x> <span>?",
    "{What is|What was} the {median|standard deviation|variance} of <x>?",
    "{What will|Forecast what will} <x> be next year?",
    "Why did <x> {change|grow|fall} <span>?",
    "Who {is|was} the {auditor|chairman|founder|president|owner|finance director}?",
    "Where is the {company|head office|business} {based|located}?",
)
