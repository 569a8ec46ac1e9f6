"""Questions that only a list of records answers.

Each function is named for its kind in the catalogue of wordings.
"""

from ..ledgers import LedgerSource
from ..subjects import Asked, Spans, ask, require
from .figures import yes_or_no
from .ranges import leader, listing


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
    some, every = (subject := source.records(filtered=True, before=0)).figures
    require(0 < some.value < every.value and some.program.count("where") < 2)
    return ask(subject, (some / every).as_percent(), filter=subject.slots.pop("at"))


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
