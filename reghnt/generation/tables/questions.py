"""Questions about a table, each with the program that answers it."""

import random
from collections.abc import Sequence
from typing import Any

from processing_reghnt.graphs.graph import cell_node
from processing_reghnt.programs.gold.notation import cell_symbol
from processing_reghnt.programs.ranges import line
from processing_reghnt.tables.structure import Cell
from processing_reghnt.text.passage import Passage, split_sentences
from processing_reghnt.text.scales import FACTORS, Scale
from processing_reghnt.text.terms import find_terms, find_years

from ..prose.questions import fill
from . import templates
from .facts import Facts, clean_name

Question = dict[str, Any]
Symbol = str | Cell


class _Writer:
    def __init__(self, facts: Facts, strangers: Sequence[str], rng: random.Random) -> None:
        self.facts, self.strangers, self.rng = facts, strangers, rng

    def word(self, wordings: Sequence[str], **parts: str) -> str:
        rng, text = self.rng, self.rng.choice(wordings)
        if "<span>" in text:
            text = text.replace("<span>", parts.get("span") or rng.choice(templates.SPAN))
        text = fill(text, rng, parts)
        return text.lower().rstrip("?") if rng.random() < 0.15 else text

    def question(self, text: str, *symbols: Symbol, scale: Scale | None = None) -> Question:
        """A question whose answer is in `scale`, or else in the unit of its first cell."""
        if scale is None:
            first = next(symbol for symbol in symbols if isinstance(symbol, tuple))
            scale = self.facts.exhibit.unit(first) or Scale.NONE
        program = " ".join(s if isinstance(s, str) else cell_symbol(s) for s in symbols)
        return {"question": text, "answer": [], "program": program, "scale": scale.value}

    def series(self) -> tuple[str, dict[str, Cell]]:
        """A subject as a question names it, and its cell in each period."""
        facts, rng = self.facts, self.rng
        subject, cells = rng.choice(list(facts.series.items()))
        name = subject.phrase(rng)
        titles = [s.text for s in facts.document.sentences if s.cell and len(s.words) == 1]
        if titles and rng.random() < 0.6:
            name = rng.choice(("{1} of {0}", "{1} in {0}", "{0} {1}")).format(
                name, titles[0].lower()
            )
        return name, cells

    def dated(self, period: str, cell: Cell) -> str:
        """A period, now and then as the table writes it."""
        return self.facts.dates[cell] if self.rng.random() < 0.3 else period

    def lookup(self) -> Question | None:
        subject, cells = self.series()
        period, cell = self.rng.choice(list(cells.items()))
        return self.question(
            self.word(templates.LOOKUP, x=subject, p=self.dated(period, cell)), cell
        )

    def change(self) -> Question | None:
        subject, cells = self.series()
        periods, rng = list(cells), self.rng
        if len(periods) < 2:
            return None
        later = rng.randrange(1, len(periods))
        earlier = max(later - rng.choice((1, 1, 1, 2, 3)), 0)
        parts = {"x": subject, "p": periods[earlier], "q": periods[later]}
        if later - earlier == 1 and parts["q"].isdigit() and rng.random() < 0.3:
            parts["span"] = rng.choice(templates.LATEST_SPAN)
        old, new = cells[parts["p"]], cells[parts["q"]]
        parts |= {"p": self.dated(parts["p"], old), "q": self.dated(parts["q"], new)}
        if rng.random() < 0.4 and self.facts.value(old) > 0 and self._is_amount(old):
            text = self.word(templates.GROWTH, **parts)
            return self.question(text, "divide", "subtract", new, old, old, scale=Scale.PERCENT)
        if self.facts.value(new) < self.facts.value(old) and rng.random() < 0.3:
            return self.question(self.word(templates.FALL, **parts), "subtract", old, new)
        return self.question(self.word(templates.CHANGE, **parts), "subtract", new, old)

    def several_periods(self) -> Question | None:
        subject, cells = self.series()
        count = min(self.rng.choice((2, 2, 3)), len(cells))
        if count < 2:
            return None
        start = self.rng.randint(0, len(cells) - count)
        periods = list(cells)[start : start + count]
        parts = {"x": subject, "ps": f"{', '.join(periods[:-1])} and {periods[-1]}"}
        *first, last = sorted(cells[period] for period in periods)
        terms = [symbol for cell in first for symbol in ("add", cell)] + [last]
        if self.rng.random() < 0.6:
            return self.question(self.word(templates.SUM_OF_PERIODS, **parts), *terms)
        return self.question(self.word(templates.MEAN_OF_PERIODS, **parts), "divide", *terms, "avg")

    def two_subjects(self) -> Question | None:
        (x, xs), (y, ys) = self.series(), self.series()
        period = self.rng.choice(list(xs))
        if xs is ys or period not in ys or not self.facts.value(ys[period]):
            return None
        a, b = xs[period], ys[period]
        if self.facts.exhibit.unit(a) != self.facts.exhibit.unit(b) or not self._is_amount(a):
            return None
        return self._compare(a, b, sorted((a, b)), x=x, y=y, p=period)

    def table_and_text(self) -> Question | None:
        """A figure of the table against an amount in a new sentence, often in another unit."""
        (subject, cells), rng, exhibit = self.series(), self.rng, self.facts.exhibit
        period, cell = rng.choice(list(cells.items()))
        other, unit = clean_name(rng.choice(self.strangers or [""])).lower(), exhibit.unit(cell)
        if unit not in FACTORS or all(term in exhibit.row_index for term in find_terms(other)):
            return None
        scale = rng.choice(
            [scale for scale in FACTORS if 1 <= FACTORS[scale] / FACTORS[unit] <= 1e3]
        )
        amount = f"${rng.uniform(1, 90):.1f}"
        sentence = self.word(templates.STATEMENT, y=other, p=period, amount=f"{amount} {scale}")
        words = [word.text for word in next(split_sentences(sentence)).words]
        if amount not in words:
            return None
        text = [*(s.text for s in self.facts.document.sentences if s.cell is None), sentence]
        word = f"p{len(text) - 1}w{words.index(amount)}"
        if rng.random() < 0.5:
            question = self._compare(cell, word, (cell, word), x=subject, y=other, p=period)
        else:
            question = self._compare(word, cell, (cell, word), x=other, y=subject, p=period)
        return question | {"text": text}

    def _compare(self, a: Symbol, b: Symbol, in_order: Sequence[Symbol], **parts: str) -> Question:
        draw = self.rng.random()
        if draw < 0.2:
            return self.question(self.word(templates.SUM_OF_SUBJECTS, **parts), "add", *in_order)
        if draw < 0.4:
            return self.question(self.word(templates.DIFFERENCE, **parts), "subtract", a, b)
        if draw < 0.6:
            return self.question(
                self.word(templates.RATIO, **parts), "divide", a, b, scale=Scale.NONE
            )
        return self.question(
            self.word(templates.SHARE, **parts), "divide", a, b, scale=Scale.PERCENT
        )

    def entry(self) -> Question | None:
        measure, cells = self.rng.choice(list(self.facts.entries.items()))
        label = self.rng.choice(list(cells))
        return self.question(self.word(templates.ENTRY, x=measure, y=label), cells[label])

    def over_periods(self) -> Question | None:
        subject, cells = self.series()
        period = next(iter(cells))
        kind = "year" if period.isdigit() else "quarter" if period[0] == "Q" else "month"
        kind = "period" if self.rng.random() < 0.15 else kind
        return self._over(sorted(cells.values()), templates.OVER_RANGE, x=subject, kind=kind)

    def over_subjects(self) -> Question | None:
        period = self.rng.choice(list(self.series()[1]))
        cells = sorted(found[period] for found in self.facts.series.values() if period in found)
        kind = self.rng.choice(templates.KINDS)
        return self._over(cells, templates.OVER_PERIOD, p=period, kind=kind)

    def over_entries(self) -> Question | None:
        measure, cells = self.rng.choice(list(self.facts.entries.items()))
        kind = self.rng.choice(templates.KINDS)
        return self._over(sorted(cells.values()), templates.OVER_RANGE, x=measure, kind=kind)

    def _over(self, cells: list[Cell], wordings: dict[str, Any], **parts: str) -> Question | None:
        """An operation on the row or column of `cells`, if its range is they, less any totals."""
        facts, rng, structure = self.facts, self.rng, self.facts.structure
        is_row = cells[0][0] == cells[-1][0]
        found = line(cell_node(facts.exhibit, cells[0]), is_row=is_row)
        names = (structure.headers(cell) if is_row else structure.labels[cell[0]] for cell in cells)
        plain = [
            cell for cell, name in zip(cells, names, strict=True) if not structure.is_total(name)
        ]
        if found.line != plain or len(plain) < 2:
            return None
        operation = rng.choice(list(wordings))
        symbols: list[Symbol] = [*operation.split(), "row" if is_row else "column", plain[0]]
        scale = None if operation in ("sum", "mean", "max", "min") else Scale.NONE
        if not operation.endswith(("above", "below")):
            return self.question(self.word(wordings[operation], **parts), *symbols, scale=scale)
        limit = round(float(f"{rng.uniform(min(found.values), max(found.values)):.2g}"))
        if not min(found.values) < limit < max(found.values):
            return None
        unit = f" {found.unit}" if found.unit and rng.random() < 0.4 else ""
        text = self.word(wordings[operation], limit=f"{limit:,}{unit}", **parts)
        words = [word.text for word in Passage.whole(text).words]
        return self.question(text, *symbols, f"q{words.index(f'{limit:,}')}", scale=scale)

    def unanswerable(self) -> Question | None:
        """A question about a subject or a year that is not there, or beyond any program."""
        (subject, cells), rng, exhibit = self.series(), self.rng, self.facts.exhibit
        periods = list(cells)
        parts = {"x": subject, "y": self.series()[0], "p": periods[0], "q": periods[-1]}
        wordings: Sequence[str] = rng.choice((templates.LOOKUP, templates.CHANGE, templates.GROWTH))
        indexes = (exhibit.row_index, exhibit.column_index, self.facts.document.sentence_index)
        draw = rng.random()
        if draw < 0.35:
            wordings = templates.BEYOND_PROGRAMS
            absent: tuple[str, ...] = ()
        elif draw < 0.7:
            parts["x"] = clean_name(rng.choice(self.strangers or [""]))
            absent = find_terms(parts["x"])
        else:
            year = min(find_years(periods[0])) - rng.randint(1, 8)
            parts |= {"p": str(year), "span": "from <p> to <q>"}
            absent = (parts["p"],)
        if not parts["x"] or any(term in index for term in absent for index in indexes):
            return None
        return {"question": self.word(wordings, **parts), "answer": [], "answer_type": "none"}

    def _is_amount(self, cell: Cell) -> bool:
        return self.facts.exhibit.unit(cell) is not Scale.PERCENT


_DATED = {
    _Writer.lookup: 16,
    _Writer.change: 24,
    _Writer.several_periods: 8,
    _Writer.two_subjects: 20,
    _Writer.table_and_text: 16,
    _Writer.over_periods: 18,
    _Writer.over_subjects: 16,
    _Writer.unanswerable: 14,
}
_UNDATED = {_Writer.entry: 20, _Writer.over_entries: 80}


def ask(facts: Facts, strangers: Sequence[str], rng: random.Random) -> Question | None:
    """A random question, or `None` if the one drawn does not suit the table.

    `strangers` are labels of another table, to ask about in vain.
    """
    kinds = _DATED if facts.series else _UNDATED if facts.entries else {}
    if not kinds:
        return None
    (write,) = rng.choices(list(kinds), list(kinds.values()))
    return write(_Writer(facts, strangers, rng))
