"""Follow-ups that ask the last question again, with one thing changed."""

import re
from collections.abc import Iterator, Mapping

from processing_reghnt.text.periods import Calendar, Period, find_periods, relate

from ..questions.kinds import figures, ranges, records
from ..questions.speaker import MARK, MARKED
from ..questions.subjects import Figure, UnfitError, require
from .talk import Draw, Kind, Talk

TRIES = 30
_STEPS = ("year", "quarter", "month")
_PREPOSITION = r"(?:in|for|on|at|from|with|where|by|during|over|across|as of|between|since)\b"
PHRASE = re.compile(rf"(?:^|(?<= ))(?:{MARKED.pattern}|(?! {_PREPOSITION}).)+")
_VARIED = ("x", "xs", "a", "as", "at", "filter", "span", "test", "n", "nth", "rate", "limit")
_TOTALS = (ranges.total, ranges.mean, records.count, records.total_money, records.total_by)
AMOUNTS = (figures.lookup, figures.lookup_of, figures.lookup_by_verb, *_TOTALS)
LEADERS = (
    *(ranges.which, ranges.which_plain, ranges.which_nth),
    *(records.which_mean, records.which_count, records.which_record),
)
_WITH_ENDS = (*LEADERS, ranges.extreme, ranges.top)
CHANGES = (figures.change, figures.rise, figures.growth, figures.rise_percent, figures.did_rise)
PROPORTIONS = (
    figures.share,
    figures.per_unit,
    figures.share_of_total,
    figures.variance,
    figures.overrun,
    figures.attainment,
)
STATISTICS = (ranges.total, ranges.mean, ranges.median, ranges.extreme)
# Of the same subject, what each of these kinds may be followed by, and in which words.
_RECAST: Mapping[Kind, Mapping[Kind, str]] = {
    **{kind: {figures.growth: "in_percent"} for kind in CHANGES[:2]},
    **{kind: {figures.change: "in_amount"} for kind in CHANGES[2:]},
    figures.variance: {figures.variance_percent: "in_percent"},
    figures.overrun: {figures.overrun_percent: "in_percent"},
    figures.gap: {figures.gap_percent: "in_percent"},
    **dict.fromkeys(
        STATISTICS,
        {kind: kind.__name__ for kind in STATISTICS} | {ranges.which: "leader"},
    ),
    **{kind: {ranges.total: "total", ranges.mean: "mean"} for kind in LEADERS[:2]},
}


def variations(talk: Talk, tries: int = TRIES) -> Iterator[tuple[Draw, str, str, str]]:
    """Draws that differ from the last in one slot: each with it, and the phrases that differ."""
    last = talk.last
    for draw in talk.draws([last.kind], tries, last.tape):
        changed = [name for name in {*draw.slots, *last.slots} if _differs(name, draw, last)]
        if len(changed) != 1 or draw.asked.up != last.asked.up:
            continue
        [slot] = changed
        is_one_of_two = {"a": "b", "x": "y"}.get(slot) in draw.slots and draw.kind != figures.share
        is_one_of_two |= draw.asked.subject.supposition != last.asked.subject.supposition
        if slot in _VARIED and not is_one_of_two and _answer(draw) != _answer(last):
            old, new = (PHRASE.findall(one.slots.get(slot, "")) for one in (last, draw))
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


def periods_in(words: str) -> list[Period]:
    return [mention.period for mention in find_periods(MARK.sub("", words))]


def periods_of(old: str, new: str) -> tuple[Period, Period] | None:
    before, after = periods_in(old), periods_in(new)
    return (before[0], after[0]) if len(before) == len(after) == 1 else None


def bare(words: str) -> str:
    return re.sub(r"^(?:in|for|during|at|on|as of) ", "", words)


def again(talk: Talk) -> None:
    """The same of another item, member or period."""
    for draw, slot, old, new in variations(talk):
        if slot in ("n", "nth"):
            text = talk.phrase(f"again_{slot}", draw.asked.up, y=new)
        elif not new:
            require(slot == "at" and draw.kind in _TOTALS)
            text = talk.phrase("again_all")
        else:
            words = bare(new) if old and talk.speaker.chance(0.4) else new
            is_placed = re.match(_PREPOSITION, words)
            text = talk.phrase(("again_at" if is_placed else "again") if old else "only", y=words)
        periods = periods_of(old, new)
        return talk.say("again", text, draw.answer, draw, periods=periods, is_alike=bool(old))
    raise UnfitError


def neighbour(talk: Talk) -> None:
    """The same of the period before or after, which is not named."""
    said = " ".join(talk.last.slots.get(name, "") for name in ("at", "a"))
    require(periods_in(said) and "q@" not in talk.last.answer.program)
    require(talk.turns[-1].labels["kind"] != "neighbour" or talk.speaker.chance(0.3))
    for draw, _, old, new in variations(talk, 5 * TRIES):
        if periods := periods_of(old, new):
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
    for draw in talk.draws([last.kind], TRIES, last.tape):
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
