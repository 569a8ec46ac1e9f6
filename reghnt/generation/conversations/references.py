"""Follow-ups that speak of the last label, item or period without naming it."""

import re

from processing_reghnt.text.periods import Calendar, relate

from ..questions.kinds import figures, ranges, records
from ..questions.speaker import MARKED
from ..questions.subjects import Figure, Spans, UnfitError, require
from .talk import Talk
from .variations import (
    AMOUNTS,
    CHANGES,
    LEADERS,
    PHRASE,
    STATISTICS,
    TRIES,
    bare,
    periods_in,
    periods_of,
)

_OF_AN_ITEM = (*CHANGES, *STATISTICS, ranges.which, figures.cagr, figures.share, figures.lookup)
_OF_A_MEMBER = (*AMOUNTS, figures.share_of_total, figures.growth, records.lookup_text)


def _label(talk: Talk) -> str:
    require(talk.last.kind in LEADERS)
    return talk.label()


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
    label = talk.label()
    ranked = [t.draw for t in talk.turns[-2:] if t.draw and t.draw.kind in LEADERS]
    kind = talk.speaker.pick(ranked[-1:]).slots.get("kind") or "one"
    pronoun = talk.phrase("that_one", kind=kind)
    for draw in talk.draws(_OF_A_MEMBER, 3 * TRIES):
        slots = {n: _unnamed(draw.slots.get(n, ""), label, pronoun) for n in ("a", "at")}
        slots = {name: words for name, words in slots.items() if words != draw.slots.get(name, "")}
        if slots and "q@" not in draw.answer.program:
            return talk.say("of_the_label", talk.in_full(draw, **slots), draw.answer, draw)
    raise UnfitError


def _unnamed(words: str, label: str, pronoun: str) -> str:
    """With a pronoun where they name the label. A period has many spellings."""
    if (pair := periods_of(label, words)) and relate(*pair[::-1], Calendar()).equal:
        is_plain = MARKED.fullmatch(bare(words))
        return MARKED.sub(pronoun, words) if is_plain else words
    return re.sub(rf"(?<![\w-]){re.escape(label)}(?![\w-])", pronoun, words, flags=re.I)


def of_the_item(talk: Talk) -> None:
    """Another kind of question about the same item, which it calls "it"."""
    last, pronoun = talk.last, talk.speaker.pick(("it", "it", "that"))
    require(last.kind in (figures.lookup, *CHANGES) and talk.speaker.sheet.kind != "budget")
    kind = talk.any_kind([kind for kind in _OF_AN_ITEM if kind is not last.kind])
    for draw in talk.draws([kind], TRIES, last.tape):
        has_own_place = bool(draw.slots.get("at")) or not last.slots.get("at") or kind in CHANGES
        is_same = draw.slots.get("x") == last.slots["x"] and "where" not in last.answer.program
        if is_same and (has_own_place or kind is ranges.which):
            return talk.say("of_the_item", talk.in_full(draw, x=pronoun), draw.answer, draw)
    raise UnfitError


def of_the_place(talk: Talk) -> None:
    """Another kind of question about the same period, which it leaves unnamed."""
    last = talk.last
    require(last.kind in AMOUNTS and periods_in(last.slots.get("at", "")))
    require("where" not in last.answer.program)
    kinds = (figures.lookup, figures.share, figures.difference, figures.sum_items, ranges.which)
    for draw in talk.draws(kinds, 2 * TRIES):
        found = periods_of(last.slots["at"], at := draw.slots.get("at", ""))
        if found and found[0] == found[1] and len(PHRASE.findall(at)) == 1:
            require(len(PHRASE.findall(last.slots["at"])) == 1)
            then = talk.phrase("then", kind=found[0].grain)
            return talk.say("of_the_place", talk.in_full(draw, at=then), draw.answer, draw)
    raise UnfitError
