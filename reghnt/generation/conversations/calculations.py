"""Follow-ups that calculate with earlier answers."""

import re
from dataclasses import replace
from functools import reduce

from ..questions.kinds import figures, suppositions
from ..questions.subjects import Figure, Spans, UnfitError, require
from .talk import Draw, Talk
from .variations import AMOUNTS, bare, periods_of, variations

_ONE = Figure("1", 1)
# Those whose first figure may be asked for first, and then be spoken of as "that".
_ON_A_FIGURE = (
    *(figures.share, figures.ratio, figures.per_unit, figures.at_price, figures.to_target),
    *(figures.variance, figures.variance_percent, figures.overrun, figures.attainment),
    *(figures.is_passing, figures.is_larger, suppositions.if_changed, suppositions.portion),
)


def in_two_steps(talk: Talk) -> None:
    """A figure, and then a calculation on "that"."""
    draw = talk.draw(talk.any_kind((*_ON_A_FIGURE, figures.share_of_total)))
    subject, answer = draw.asked.subject, draw.answer
    figure = subject.figures[0]
    program = re.sub(rf"(?<= ){re.escape(figure.program)}(?= |$)", "e1", answer.program, count=1)
    require(program != answer.program)
    slots = {name: words for name, words in subject.slots.items() if name in {"x", "a", "at"}}
    first = draw.asked._replace(subject=replace(subject, slots=slots, one_of=()), wording="")
    lookup = Draw(figures.lookup_of if "a" in slots else figures.lookup, (), first, figure)
    opening = talk.in_full(lookup)
    talk.say("new_subject", opening, figure)
    own = {figures.share_of_total: "of_total", figures.share: "share", figures.per_unit: "per"}
    if draw.kind is figures.share_of_total:
        text = talk.phrase("of_total")
    elif draw.kind in own and talk.speaker.chance(0.6):
        text = talk.phrase(own[draw.kind], y=subject.slots.get("y") or subject.slots["unit"])
    else:
        text = talk.in_full(draw, x=talk.speaker.pick(("that", "that", "it", "this")), at="")
    if isinstance(answer, Figure):
        answer = replace(answer, program=program, also=answer.program)
    else:
        answer = answer._replace(program=program, also=answer.program)
    talk.say("on_that", text, answer)


def compared(talk: Talk) -> None:
    """The last figure, set against one that has not been asked for."""
    [figure] = talk.figures(1)
    require(talk.last.kind in AMOUNTS and not figure.is_negated)
    for draw, slot, old, new in variations(talk):
        if old and new and isinstance(other := draw.answer, Figure) and not other.is_negated:
            periods = periods_of(old, new)
            wordings = ["less", "plus", "against"] if slot == "x" else ["plus", "against"]
            if periods and periods[1].sort_key < periods[0].sort_key:
                wordings = ["since", "since", "percent_since", "percent_since", "against"]
            require(other.scale == figure.scale and other.value > 0)
            wording = talk.speaker.pick(wordings)
            answer = figure + other if wording == "plus" else figure - other
            if wording == "percent_since":
                require(other.scale != "percent")
                answer = (answer / other).as_percent()
            return talk.say("compared", talk.phrase(wording, y=bare(new)), answer)
    raise UnfitError


def combined(talk: Talk) -> None:
    """A calculation on the last two or three answers."""
    last, speaker = talk.turns[-1], talk.speaker
    is_pair = last.is_alike or all(t.draw and t.draw.kind in AMOUNTS for t in talk.turns[-2:])
    first, second = talk.figures(2)
    require(is_pair and first.scale == second.scale and min(first.value, second.value) > 0)
    require(first.value != second.value)
    wordings = ["difference"] * 4 + ["sum"] * 2 + ["mean_of_two", "ratio", "as_share", "is_more"]
    old, new = first, second
    if last.periods:
        wordings += ["change", "change", "growth", "growth", "growth"]
        old, new = (old, new) if last.periods[0].sort_key < last.periods[1].sort_key else (new, old)
    if last.is_alike and talk.turns[-2].is_alike:
        wordings += ["sum_of_three"] * 3 + ["mean_of_three"]
    wording, up = speaker.pick(wordings), True
    require(first.scale != "percent" or wording in ("difference", "change", "is_more"))
    answer: Figure | Spans
    if wording in ("difference", "change"):
        answer = new - old if last.periods else abs(first - second)
    elif wording == "growth":
        answer = ((new - old) / old).as_percent()
    elif wording == "ratio":
        up = speaker.chance(0.7)
        answer = (first / second if up else second / first).as_ratio()
    elif wording == "as_share":
        up = first.value < second.value
        answer = (first / second if up else second / first).as_percent()
    elif wording == "is_more":
        up = speaker.chance(0.7)
        program = f"{'greater' if up else 'less'} e1 e2"
        answer = figures.yes_or_no(program, (second.value > first.value) == up)
    else:
        terms = talk.figures(3 if "three" in wording else 2)
        answer = reduce(lambda rest, term: term + rest, reversed(terms))
        answer = answer / Figure("avg", len(terms)) if "mean" in wording else answer
    talk.say("combined", talk.phrase(wording, up), answer)
    if wording in ("difference", "change") and last.periods and first.scale != "percent":
        require(speaker.chance(0.6))
        base = replace(old, program="e3" if old is first else "e2")
        talk.say("combined", talk.phrase("in_percent"), (talk.figures(1)[0] / base).as_percent())


def scaled(talk: Talk) -> None:
    """The last answer, with a number that the question gives."""
    [figure], speaker = talk.figures(1), talk.speaker
    require(figure.value > 0 and figure.scale != "percent")
    speaker.begin()
    wording, up = speaker.pick(("raised", "raised", "portion", "times")), speaker.chance(0.6)
    if wording == "times":
        words, leaf = speaker.count(count := speaker.pick((2, 3, 4, 4, 5, 6, 12, 12)))
        answer = figure * Figure(leaf, count) if up else figure / Figure(leaf, count)
    else:
        words, rate = speaker.percentage()
        factor = rate if wording == "portion" else _ONE + rate if up else _ONE - rate
        answer = figure * factor
    talk.say("scaled", talk.phrase(wording, up, y=words), answer)
