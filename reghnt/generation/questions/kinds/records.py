"""Questions that only a list of records answers.

Each function is named for its kind in the catalogue of wordings.
"""

import re
from dataclasses import replace

from ..ledgers import LedgerSource
from ..subjects import Asked, Spans, Subject, ask, require
from .figures import yes_or_no
from .ranges import leader, listing

_MARGINS = {
    "gross_margin": ("margin", "margin", "gross margin", "profit margin", "margin %"),
    "markup": ("markup", "markup", "mark-up", "markup percentage", "markup on cost"),
    "profit_per_unit": ("profit per unit", "unit profit", "profit per item", "profit on each one"),
}


def lookup_text(source: LedgerSource) -> Asked:
    return ask(*source.record(text=True))


def total_money(source: LedgerSource) -> Asked:
    return ask(subject := source.money(by_one=False), subject.figures[0])


def total_by(source: LedgerSource) -> Asked:
    return ask(subject := source.money(by_one=True), subject.figures[0])


def count(source: LedgerSource) -> Asked:
    subject = source.records()
    require(subject.figures[0].value)
    return ask(subject, subject.figures[0])


def share_of_rows(source: LedgerSource) -> Asked:
    return _share(source.shares(of_amount=False))


def share_of_amount(source: LedgerSource) -> Asked:
    return _share(source.shares(of_amount=True))


def list_records(source: LedgerSource) -> Asked:
    return ask(*source.listed(named=False))


def list_column(source: LedgerSource) -> Asked:
    return ask(*source.listed(named=True))


def is_any(source: LedgerSource) -> Asked:
    size = (subject := source.records(filtered=True, before=0)).figures[0]
    require(not size.value or source.speaker.chance(0.4))
    source.speaker.cuts.clear()  # without the value, the answer would be no
    answer = yes_or_no(size.program.replace("size", "any", 1), size.value > 0)
    return ask(subject, answer, filter=subject.slots.pop("at"))


def distinct(source: LedgerSource) -> Asked:
    return ask(subject := source.values(), subject.figures[0])


def which_record(source: LedgerSource) -> Asked:
    (subject, key), up = source.cells(), source.speaker.chance(0.7)
    [series] = subject.ranges
    program = f"cells {key} {series.by(up, 'top', 'bottom')} 1"
    return ask(subject, Spans(program, [series.leaders(up, 1)[0].label]), up)


def which_mean(source: LedgerSource) -> Asked:
    return leader(source, subject := source.groups("mean_by"), subject.ranges[0])


def which_count(source: LedgerSource) -> Asked:
    return leader(source, subject := source.groups("count_by"), subject.ranges[0])


def breakdown_mean(source: LedgerSource) -> Asked:
    return ask(subject := source.groups("mean_by"), listing(subject.ranges[0]))


def breakdown_count(source: LedgerSource) -> Asked:
    return ask(subject := source.groups("count_by"), listing(subject.ranges[0]))


def product(source: LedgerSource) -> Asked:
    return ask(subject := source.product(), subject.figures[0])


def worth(source: LedgerSource) -> Asked:
    subject = source.product()
    require(subject.is_plain)
    del subject.slots["x"], subject.slots["y"]
    return ask(subject, subject.figures[0])


def margin(source: LedgerSource) -> Asked:
    """What one record's price leaves over its cost: as an amount, on the price, or on the cost."""
    entries, speaker = source.entries, source.speaker
    _, [row], [a] = entries.draw(1)
    price, cost = (entries.figure(column, row) for column in entries.price_and_cost())
    term, base = speaker.pick(
        [("gross_margin", price), ("markup", cost)] * 2 + [("profit_per_unit", None)]
    )
    answer = ((price - cost) / base).as_percent() if base else price - cost
    answer = replace(answer, program=f"d:{term}:r{row}", also=answer.program)
    subject = Subject({"x": speaker.pick(_MARGINS[term]), "a": a, "at": ""}, guards={"thing"})
    return Asked(subject, answer, wording="lookup_of")


def price_of(source: LedgerSource) -> Asked:
    require(len(source.entries.prices) == 1 and "price" in source.entries.prices[0].names[0])
    _, [row], [a] = source.entries.draw(1)
    require(not any(character.isdigit() for character in a))
    return ask(Subject({"a": a}), source.entries.figure(source.entries.prices[0], row))


def which_dearest(source: LedgerSource) -> Asked:
    require(len(source.entries.prices) == 1)
    subject = source.ranked(source.entries.prices[0])
    require(re.search("price|cost|fee|fare", subject.slots.pop("x")))
    return leader(source, subject, subject.ranges[0])


def _share(subject: Subject) -> Asked:
    some, every = subject.figures
    require(0 < some.value < every.value)
    return ask(subject, (some / every).as_percent())
