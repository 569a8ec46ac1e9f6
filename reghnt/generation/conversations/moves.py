"""The ways in which a conversation goes on. Each adds a turn or two, or is unfit."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import reduce

from processing_reghnt.text.periods import Calendar, Period, find_periods, relate

from ..questions.kinds import figures, ranges, records, suppositions
from ..questions.speaker import MARK, MARKED
from ..questions.subjects import Figure, Spans, UnfitError, require
from .talk import Draw, Kind, Talk

_TRIES = 30
_STEPS = ("year", "quarter", "month")
_ONE = Figure("1", 1)
_PREPOSITION = r"(?:in|for|on|at|from|with|where|by|during|over|across|as of|between|since)\b"
_PHRASE = re.compile(rf"(?:^|(?<= ))(?:{MARKED.pattern}|(?! {_PREPOSITION}).)+")
_VARIED = ("x", "xs", "a", "as", "at", "filter", "span", "test", "n", "nth", "rate", "limit")
_AMOUNTS = (figures.lookup, figures.lookup_of, figures.lookup_by_verb, ranges.total, records.count)
_AMOUNTS += (records.total_money, records.total_by, ranges.mean)
_LEADERS = (ranges.which, ranges.which_plain, ranges.which_nth, records.which_mean)
_LEADERS += (records.which_count, records.which_record)
_WITH_ENDS = (*_LEADERS, ranges.extreme, ranges.top)
_CHANGES = (figures.change, figures.rise, figures.growth, figures.rise_percent, figures.did_rise)
_STATISTICS = (ranges.total, ranges.mean, ranges.median, ranges.extreme)
# Of the same subject, what each of these kinds may be followed by, and in which words.
_RECAST: Mapping[Kind, Mapping[Kind, str]] = {
    **{kind: {figures.growth: "in_percent"} for kind in _CHANGES[:2]},
    **{kind: {figures.change: "in_amount"} for kind in _CHANGES[2:]},
    figures.variance: {figures.variance_percent: "in_percent"},
    figures.overrun: {figures.overrun_percent: "in_percent"},
    figures.gap: {figures.gap_percent: "in_percent"},
    **dict.fromkeys(
        _STATISTICS,
        {kind: kind.__name__ for kind in _STATISTICS} | {ranges.which: "leader"},
    ),
    **{kind: {ranges.total: "total", ranges.mean: "mean"} for kind in _LEADERS[:2]},
}
# Those whose first figure may be asked for first, and then be spoken of as "that".
_ON_A_FIGURE = (
    *(figures.share, figures.ratio, figures.per_unit, figures.at_price, figures.to_target),
    *(figures.variance, figures.variance_percent, figures.overrun, figures.attainment),
    *(figures.is_passing, figures.is_larger, suppositions.if_changed, suppositions.portion),
)
_OF_AN_ITEM = (*_CHANGES, *_STATISTICS, ranges.which, figures.cagr, figures.share, figures.lookup)
_OF_A_MEMBER = (*_AMOUNTS, figures.share_of_total, figures.growth, records.lookup_text)


def new_subject(talk: Talk) -> None:
    _ask(talk, talk.any_kind())


def amount(talk: Talk) -> None:
    _ask(talk, talk.any_kind(_AMOUNTS))


def leader(talk: Talk) -> None:
    _ask(talk, talk.any_kind(_LEADERS))


def movement(talk: Talk) -> None:
    _ask(talk, talk.any_kind(_CHANGES))


def _ask(talk: Talk, kind: Kind) -> None:
    draw = talk.draw(kind)
    talk.say("new_subject", talk.in_full(draw), draw.answer, draw)


def _variations(talk: Talk, tries: int = _TRIES) -> Iterator[tuple[Draw, str, str, str]]:
    """Draws that differ from the last in one slot: each with it, and the phrases that differ."""
    last = talk.last
    for draw in talk.draws([last.kind], tries, last.tape):
        changed = [name for name in {*draw.slots, *last.slots} if _differs(name, draw, last)]
        if len(changed) != 1 or draw.asked.up != last.asked.up:
            continue
        [slot] = changed
        is_one_of_two = {"a": "b", "x": "y"}.get(slot) in draw.slots and draw.kind != figures.share
        if slot in _VARIED and not is_one_of_two and _answer(draw) != _answer(last):
            old, new = (_PHRASE.findall(one.slots.get(slot, "")) for one in (last, draw))
            gone, come = [p for p in old if p not in new], [p for p in new if p not in old]
            if slot == "span":
                gone, come = old, new
            if len(gone) <= len(come) or not new:
                yield draw, slot, " ".join(gone), " ".join(come)


def _differs(slot: str, one: Draw, other: Draw) -> bool:
    is_wording = slot in ("verb", "verbed", "row", "rows")
    return not is_wording and one.slots.get(slot) != other.slots.get(slot)


def _answer(draw: Draw) -> object:
    return draw.answer.value if isinstance(draw.answer, Figure) else draw.answer


def _mentions(words: str) -> list[Period]:
    return [mention.period for mention in find_periods(MARK.sub("", words))]


def _periods(old: str, new: str) -> tuple[Period, Period] | None:
    before, after = _mentions(old), _mentions(new)
    return (before[0], after[0]) if len(before) == len(after) == 1 else None


def _bare(words: str) -> str:
    return re.sub(r"^(?:in|for|during|at|on|as of) ", "", words)


def again(talk: Talk) -> None:
    """The same of another item, member or period."""
    for draw, slot, old, new in _variations(talk):
        if slot in ("n", "nth"):
            text = talk.phrase(f"again_{slot}", draw.asked.up, y=new)
        elif not new:
            require(slot == "at" and draw.kind in _AMOUNTS[3:])
            text = talk.phrase("again_all")
        else:
            words = _bare(new) if old and talk.speaker.chance(0.4) else new
            is_placed = re.match(_PREPOSITION, words)
            text = talk.phrase(("again_at" if is_placed else "again") if old else "only", y=words)
        periods = _periods(old, new)
        return talk.say("again", text, draw.answer, draw, periods=periods, is_alike=bool(old))
    raise UnfitError


def neighbour(talk: Talk) -> None:
    """The same of the period before or after, which is not named."""
    said = " ".join(talk.last.slots.get(name, "") for name in ("at", "a"))
    require(_mentions(said) and "q@" not in talk.last.answer.program)
    require(talk.turns[-1].labels["kind"] != "neighbour" or talk.speaker.chance(0.3))
    for draw, _, old, new in _variations(talk, 5 * _TRIES):
        if periods := _periods(old, new):
            found, grain = relate(*periods, Calendar()), periods[0].grain
            is_later = periods[1].sort_key > periods[0].sort_key  # A bare January follows nothing.
            if grain in _STEPS and (found.just_after if is_later else found.just_before):
                text = talk.phrase("step", is_later, kind=grain)
            elif found.year_before:
                text = talk.phrase("year_back")
            else:
                continue
            return talk.say("neighbour", text, draw.answer, draw, periods=periods, is_alike=True)
    raise UnfitError


def other_end(talk: Talk) -> None:
    last = talk.last
    require(last.kind in _WITH_ENDS and "nth" not in last.slots)
    for draw in talk.draws([last.kind], _TRIES, last.tape):
        if draw.slots == last.slots and draw.asked.up != last.asked.up:
            text = talk.phrase("other_end", draw.asked.up)
            return talk.say("other_end", text, draw.answer, draw)
    raise UnfitError


def recast(talk: Talk) -> None:
    """Another calculation on the same figures."""
    last = talk.last
    kind, wording = talk.speaker.pick(list(_RECAST.get(last.kind, {}).items()))
    require(kind is not last.kind)
    draw = talk.draw(kind, last.tape)
    old, new = last.asked.subject, draw.asked.subject
    require((new.figures, new.ranges) == (old.figures, old.ranges))
    talk.say("recast", talk.phrase(wording, draw.asked.up), draw.answer, draw)


def _label(talk: Talk) -> str:
    last = talk.last
    require(last.kind in _LEADERS and isinstance(last.answer, Spans))
    assert isinstance(last.answer, Spans)
    return last.answer.texts[0]


def its_figure(talk: Talk) -> None:
    """The figure that made a label the highest or the lowest."""
    label, last = _label(talk), talk.last
    series = talk.speaker.pick(last.asked.subject.ranges)
    require(series.program in last.answer.program and label in dict(series.items))
    program = last.answer.program.removeprefix("arg")
    require(program != last.answer.program and last.kind is not records.which_record)
    answer = Figure(program, dict(series.items)[label], series.scale, series.is_negated)
    talk.say("its_figure", talk.phrase("its_figure"), answer)


def runner_up(talk: Talk) -> None:
    _label(talk)
    last = talk.last
    series, up = talk.speaker.pick(last.asked.subject.ranges), last.asked.up
    require(last.answer.program == series.by(up, "argmax", "argmin"))
    nth, leaf = talk.speaker.rank(2) if talk.speaker.chance(0.6) else ("", "2")
    require(all(mark not in nth for mark in talk.turns[-1].marks))
    labels = [series.leaders(up, 2)[-1].label]
    answer = Spans(f"{series.by(up, 'arglarge', 'argsmall')} {leaf}", labels)
    text = talk.phrase("again_nth", up, y=nth) if nth else talk.phrase("next", up)
    talk.say("runner_up", text, answer, last._replace(answer=answer, tape=()))


def of_the_label(talk: Talk) -> None:
    """Another question about the label that was the answer."""
    named = re.compile(rf"(?<![\w-]){re.escape(_label(talk))}(?![\w-])", re.I)
    pronoun = talk.phrase("that_one", kind=talk.last.slots.get("kind") or "one")
    for draw in talk.draws(_OF_A_MEMBER, 2 * _TRIES):
        slots = {n: draw.slots[n] for n in ("a", "at") if named.search(draw.slots.get(n, ""))}
        if slots and "q@" not in draw.answer.program:
            text = talk.in_full(draw, **{n: named.sub(pronoun, w) for n, w in slots.items()})
            return talk.say("of_the_label", text, draw.answer, draw)
    raise UnfitError


def of_the_item(talk: Talk) -> None:
    """Another kind of question about the same item, which it calls "it"."""
    last, pronoun = talk.last, talk.speaker.pick(("it", "it", "that"))
    require(last.kind in (figures.lookup, *_CHANGES) and talk.speaker.sheet.kind != "budget")
    kind = talk.any_kind([kind for kind in _OF_AN_ITEM if kind is not last.kind])
    for draw in talk.draws([kind], _TRIES, last.tape):
        has_own_place = bool(draw.slots.get("at")) or not last.slots.get("at") or kind in _CHANGES
        is_same = draw.slots.get("x") == last.slots["x"] and "where" not in last.answer.program
        if is_same and (has_own_place or kind is ranges.which):
            return talk.say("of_the_item", talk.in_full(draw, x=pronoun), draw.answer, draw)
    raise UnfitError


def of_the_place(talk: Talk) -> None:
    """Another kind of question about the same period, which it leaves unnamed."""
    last = talk.last
    require(last.kind in _AMOUNTS and _mentions(last.slots.get("at", "")))
    require("where" not in last.answer.program)
    kinds = (figures.lookup, figures.share, figures.difference, figures.sum_items, ranges.which)
    for draw in talk.draws(kinds, _TRIES):
        found = _periods(last.slots["at"], at := draw.slots.get("at", ""))
        if found and found[0] == found[1] and len(_PHRASE.findall(at)) == 1:
            require(len(_PHRASE.findall(last.slots["at"])) == 1)
            then = talk.phrase("then", kind=found[0].grain)
            return talk.say("of_the_place", talk.in_full(draw, at=then), draw.answer, draw)
    raise UnfitError


def in_two_steps(talk: Talk) -> None:
    """A figure, and then a calculation on "that"."""
    draw = talk.draw(talk.any_kind((*_ON_A_FIGURE, figures.share_of_total)))
    subject, answer = draw.asked.subject, draw.answer
    figure = subject.figures[0]
    program = re.sub(rf"(?<= ){re.escape(figure.program)}(?= |$)", "e1", answer.program, count=1)
    require(program != answer.program)
    slots = {name: subject.slots[name] for name in ("x", "a", "at") if name in subject.slots}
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
    require(talk.last.kind in _AMOUNTS and not figure.is_negated)
    for draw, slot, old, new in _variations(talk):
        if old and new and isinstance(other := draw.answer, Figure) and not other.is_negated:
            periods = _periods(old, new)
            wordings = ["less", "plus", "against"] if slot == "x" else ["plus", "against"]
            if periods and periods[1].sort_key < periods[0].sort_key:
                wordings = ["since", "since", "percent_since", "percent_since", "against"]
            require(other.scale == figure.scale and other.value > 0)
            wording = talk.speaker.pick(wordings)
            answer = figure + other if wording == "plus" else figure - other
            if wording == "percent_since":
                require(other.scale != "percent")
                answer = (answer / other).as_percent()
            return talk.say("compared", talk.phrase(wording, y=_bare(new)), answer)
    raise UnfitError


def combined(talk: Talk) -> None:
    """A calculation on the last two or three answers."""
    last, speaker = talk.turns[-1], talk.speaker
    is_pair = last.is_alike or all(t.draw and t.draw.kind in _AMOUNTS for t in talk.turns[-2:])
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


OPENINGS: Mapping[Callable[[Talk], None], int] = {
    amount: 40,
    new_subject: 20,
    leader: 18,
    movement: 9,
    in_two_steps: 13,
}
# Most suit few turns, and weigh more for it.
MOVES: Mapping[Callable[[Talk], None], int] = {
    again: 30,
    neighbour: 40,
    combined: 70,
    compared: 10,
    recast: 22,
    other_end: 14,
    its_figure: 32,
    runner_up: 12,
    of_the_label: 22,
    of_the_item: 12,
    of_the_place: 8,
    scaled: 1,
    new_subject: 4,
    amount: 4,
    leader: 1,
    in_two_steps: 1,
}
