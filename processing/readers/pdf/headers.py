"""The lines above a table's body to header cells: which columns each spans, and where it wraps."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from operator import attrgetter

from ...text.scales import label_units
from ...text.terms import MONTHS, find_years
from .columns import Column, nearest
from .finder import Row
from .page import SOFT_HYPHEN, Line, Rule, Tolerances, centre, overlap, unwrap
from .phrases import Phrase, as_phrase

_PERIOD = re.compile(rf"\b(?:ended|ending|as (?:of|at)|fiscal|years?|{'|'.join(MONTHS)})\b", re.I)


@dataclass
class Head:
    """A header cell. Level 0 is next to the body, and its lines go from the top down."""

    phrases: list[Phrase]
    span: range
    level: int

    @property
    def text(self) -> str:
        return unwrap(phrase.text for phrase in self.phrases)


def add_empty_columns(columns: list[Column], rows: Sequence[Row]) -> list[Column]:
    """A column without a figure still has its header, which must not go to a neighbour."""
    phrases = rows[-1].phrases if rows else []
    taken = {n for n, column in enumerate(columns) for p in phrases if overlap(column, p) > 0}
    empty = [
        Column(phrase.left, phrase.right)
        for phrase in phrases
        if overlap(phrase, columns[place := nearest(phrase, columns)]) <= 0
        and (place in taken or (place == 0 and 1 in taken and phrase is not phrases[0]))
        and phrase.left > columns[0].right
    ]
    return sorted(columns + empty, key=attrgetter("left"))


def find_heads(
    rows: Sequence[Row], columns: list[Column], rules: list[Rule], near: Tolerances
) -> list[Head]:
    """Read from the bottom up, since what a phrase spans depends on what stands under it."""
    heads: list[Head] = []
    tops: dict[int, Head] = {}
    for row in reversed(rows):
        phrases = [part for p in row.phrases for part in _part(p, columns, tops, near)]
        if not tops:
            phrases = _one_each(phrases, columns)
        underlines = [
            _underline(phrase, phrases, row.line, columns, rules, near) for phrase in phrases
        ]
        spans = _spans(phrases, underlines, columns, tops, near.off_centre * row.line.size)
        below = dict(tops)
        for phrase, span, underline in zip(phrases, spans, underlines, strict=True):
            under = [tops[column] for column in span if column in tops]
            if under and under[0] is not below.get(span[0]) and under[0].span == span:
                # A neighbour on this line has the same place.
                under[0].phrases[0] = as_phrase(under[0].phrases[0].words + phrase.words)
            elif under and under[0].span == span and not (underline and len(span) > 1):
                under[0].phrases.insert(0, phrase)
            else:
                level = max((head.level + 1 for head in under), default=0)
                heads.append(Head([phrase], span, level))
                tops |= dict.fromkeys(span, heads[-1])
    return heads


def _part(
    phrase: Phrase, columns: list[Column], tops: dict[int, Head], near: Tolerances
) -> list[Phrase]:
    """The headers of narrow columns may stand hardly more than a space apart."""
    words = phrase.words
    edges = [head.phrases[0].right for n, head in tops.items() if n and len(head.span) == 1]
    ends = [
        place
        for place, word in enumerate(words, 1)
        if any(abs(word.right - edge) < near.touching * word.size for edge in edges)
    ]
    if len(ends) > 1 and ends[-1] == len(words):  # Each part is flush with a line beneath it.
        return [as_phrase(words[start:end]) for start, end in pairwise([0, *ends])]
    gaps = [(word.left - last.right) / last.size for last, word in pairwise(words)]
    groups = [words[:1]]
    for gap, (last, word) in zip(gaps, pairwise(words), strict=True):
        column = columns[nearest(last, columns)]
        is_wide = gap > near.space and (
            gap > 1.3 * min(gaps) or abs(last.right - column.right) < near.touching * last.size
        )
        if (is_wide or word.text == words[0].text) and column is not columns[
            nearest(word, columns)
        ]:
            groups.append([])
        groups[-1].append(word)
    parts = list(map(as_phrase, groups))
    is_one_each = all(sum(overlap(part, column) > 0 for column in columns) == 1 for part in parts)
    return parts if is_one_each else [phrase]


def _one_each(phrases: list[Phrase], columns: list[Column]) -> list[Phrase]:
    """Where most of the lowest headers have one column, those that run together are parted."""
    covered = [[c for c in columns[1:] if overlap(phrase, c) > 0] for phrase in phrases]
    counts = list(map(len, covered))
    if counts.count(1) <= sum(count > 1 for count in counts):
        return phrases
    parted = []
    for phrase, under in zip(phrases, covered, strict=True):
        edges = [column.right for column in under[:-1]]
        cuts = {bisect_right(phrase.words, edge, key=centre) for edge in edges}
        ends = sorted({0, *cuts, len(phrase.words)})
        parted += [as_phrase(phrase.words[start:end]) for start, end in pairwise(ends)]
    return parted


def _underline(
    phrase: Phrase,
    phrases: list[Phrase],
    line: Line,
    columns: list[Column],
    rules: list[Rule],
    near: Tolerances,
) -> range | None:
    """The columns of a rule that is drawn under this phrase alone."""
    start, end = (
        bisect_right(rules, y, key=attrgetter("y"))
        for y in (line.base, line.base + near.rule_drop * line.size)
    )
    for rule in rules[start:end]:
        if (
            rule.left < centre(phrase) < rule.right
            and sum(overlap(rule, p) > 0 for p in phrases) == 1
        ):
            covered = [n for n, c in enumerate(columns) if rule.left < centre(c) < rule.right]
            fits_text = abs(rule.left - phrase.left) + abs(rule.right - phrase.right) < 1
            if covered and covered[0] > 0 and not fits_text:
                return range(covered[0], covered[-1] + 1)
    return None


def _spans(
    phrases: list[Phrase],
    underlines: list[range | None],
    columns: list[Column],
    tops: dict[int, Head],
    slack: float,
) -> list[range]:
    """The columns of each phrase of a line: by its rule, by a pattern below, or by its centre."""
    spans = [
        rule or _covered(phrase, columns, tops)
        for phrase, rule in zip(phrases, underlines, strict=True)
    ]
    inner = [n for n, span in enumerate(spans) if span[0] > 0]
    groups = _groups([spans[n] for n in inner], tops)
    for order, n in enumerate(inner):
        if underlines[n] and (len(spans[n]) > 1 or not _dates_years(phrases[n])):
            continue
        low = spans[n - 1].stop if n else 1
        high = spans[n + 1].start if spans[n + 1 :] else len(columns)
        room = range(min(max(low, 1), spans[n].start), max(high, spans[n].stop))
        if phrases[n].text[-1] in ("-", SOFT_HYPHEN):
            continue
        if groups:
            # Only a period names its run from one end. Other text there is a wrapped header.
            first, last = columns[groups[order][0]], columns[groups[order][-1]]
            is_aside = abs(centre(phrases[n]) - (first.left + last.right) / 2) > 2 * slack
            is_dated = any(find_years(tops[k].text) for k in spans[n] if k in tops)
            if len(spans[n]) > 1 or not is_aside or names_period(phrases[n]) or is_dated:
                spans[n] = groups[order]
        else:
            spans[n] = _widen(
                phrases[n], spans[n], room, columns, tops, slack, is_alone=len(inner) == 1
            )
    return spans


def names_period(phrase: Phrase) -> bool:
    return bool(_PERIOD.search(phrase.text) or find_years(phrase.text))


def _dates_years(phrase: Phrase) -> bool:
    """Whether a phrase is a period that lacks its year, as `Year ended June 30` does."""
    return bool(_PERIOD.search(phrase.text)) and not find_years(phrase.text)


def _covered(phrase: Phrase, columns: list[Column], tops: dict[int, Head]) -> range:
    """The columns that a phrase stands over, taking each as wide as its own header."""

    def shared(place: int) -> float:
        head = tops.get(place)
        own = overlap(phrase, head.phrases[0]) if head and len(head.span) == 1 else -1e9
        return max(overlap(phrase, columns[place]), own)

    touched = [n for n in range(len(columns)) if shared(n) > 0]
    if not touched:
        after = bisect_right(columns, phrase.left, key=attrgetter("left"))
        if after > 1 and all(n in tops and len(tops[n].span) == 1 for n in (after - 1, after)):
            return range(after - 1, after + 1)
        # Figures keep to the right of their column, and its header may stand in the middle.
        is_before_figures = 1 < after < len(columns) and columns[after].holds_figures
        touched = [after if is_before_figures else nearest(phrase, columns)]
    if touched[0] == 0 and len(touched) > 1:
        is_corner = phrase.left - columns[0].left < columns[0].right - phrase.left
        touched = touched[:1] if is_corner else touched[1:]
    return range(touched[0], touched[-1] + 1)


def _groups(spans: list[range], tops: dict[int, Head]) -> list[range] | None:
    """Where the headers below repeat, as in `2024 2023 2024 2023`, each run has one phrase."""
    if len(spans) < 2:
        return None
    places = sorted(place for place in tops if place)
    texts = [
        re.sub(r"\d+", "#", tops[place].text)
        if any(map(str.isalpha, tops[place].text))
        else tops[place].text
        for place in places
    ]
    for size in range(len(places) // len(spans), 1, -1):
        for start in range(len(places) - size * len(spans) + 1):
            run = texts[start : start + size * len(spans)]
            groups = [
                range(places[n], places[n + size - 1] + 1)
                for n in range(start, start + len(run), size)
            ]
            fits = all(
                span[0] in group and span[-1] in group
                for span, group in zip(spans, groups, strict=True)
            )
            if fits and run == run[:size] * len(spans):
                return groups
    return None


def _widen(
    phrase: Phrase,
    span: range,
    room: range,
    columns: list[Column],
    tops: dict[int, Head],
    slack: float,
    *,
    is_alone: bool,
) -> range:
    """The columns within `room` that a phrase without a rule stands for."""
    under = tops.get(span[0])
    if under and len(under.span) > 1 and span[-1] in under.span and set(under.span) <= set(room):
        is_upper_line = not is_alone or abs(centre(phrase) - centre(under.phrases[0])) < slack / 2
        if is_upper_line:
            return under.span
    if (
        is_alone
        and any(label_units(phrase.text))
        and (len(span) > 1 or (phrase.text[0] == "(" and not under))
    ):
        return room
    dated = [n for n in room if n in tops and find_years(tops[n].text)]
    if is_alone and span[0] in dated and _dates_years(phrase):
        are_years = all(len(tops[n].text) < 8 for n in dated)
        if are_years or len(span) > 1 or 2 * span[0] == dated[0] + dated[-1]:
            return range(min(dated[0], span.start), max(dated[-1] + 1, span.stop))
    is_date = bool(find_years(phrase.text)) and not dated
    if len(span) == 1 and not (is_alone and is_date):
        return span

    def offset(run: range) -> float:
        first, last = columns[run[0]], columns[run[-1]]
        # A column starts somewhere between its figures and those before it.
        lefts = first.left, columns[run[0] - 1].right if run[0] > 1 else first.left - 2 * slack
        middle = 2 * centre(phrase) - last.right
        return max(middle - lefts[0], lefts[1] - middle, 0) / 2

    if not tops and not is_alone:
        return span
    runs = [
        range(a, b)
        for a in range(room.start, span.start + 1)
        for b in range(span.stop, room.stop + 1)
    ]
    centred = [run for run in runs if offset(run) <= slack / 2]
    return max(centred, key=len, default=room if is_alone and is_date else span)
