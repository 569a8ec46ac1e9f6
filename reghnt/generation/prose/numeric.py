"""GenBERT's numeric data (ND): six kinds of bare expression."""

import random
from datetime import date, timedelta
from decimal import ROUND_HALF_UP, Decimal
from itertools import pairwise
from typing import NamedTuple

from ...data.fields import plain
from .questions import Example, Question, word
from .vocabularies import MONTHS, NOUNS

_LIMIT = 20_000
_EXTREMES = (
    (max, "{largest|highest|greatest|biggest|maximum}"),
    (min, "{smallest|lowest|least|tiniest|minimum}"),
)
_DAYS = range(date(2, 1, 1).toordinal(), date(2019, 1, 1).toordinal())


class _Expression(NamedTuple):
    text: str
    question: str
    answer: int | Decimal | str
    names: tuple[str, ...] = ()


def numeric_examples(count: int, seed: int) -> list[Example]:
    """The six kinds in turn, with the operation in the question and the operands in the text."""
    rng = random.Random(seed)
    kinds = (_signed_sum, _statistic, _extreme_word, _extreme_date, _date_difference, _percentage)
    examples = []
    for number in range(count):
        text, question, answer, names = kinds[number % len(kinds)](rng)
        name = f"numeric-{seed}-{number}"
        examples.append(
            Question("numeric", question, answer).example(name, name, [text], list(names))
        )
    return examples


def _signed_sum(rng: random.Random) -> _Expression:
    terms = [rng.choice((1, -1)) * number for number in _numbers(rng)]
    if sum(terms) < 0:  # DROP asks for magnitudes.
        terms = [-term for term in terms]
    text = " ".join(f"{'-' if term < 0 else '+'} {plain(abs(term))}" for term in terms)
    question = word(rng, "What is the {result|value}?")
    return _Expression(text.removeprefix("+ "), question, sum(terms))


def _statistic(rng: random.Random) -> _Expression:
    numbers = _numbers(rng)
    statistic, name = rng.choice((*_EXTREMES, (_mean, "{average|mean}")))
    question = word(rng, f"What is the {name}{{| number| value}}?")
    return _Expression(", ".join(map(plain, numbers)), question, statistic(numbers))


def _extreme_word(rng: random.Random) -> _Expression:
    numbers = _numbers(rng)
    names = dict(zip(numbers, rng.sample(NOUNS, len(numbers)), strict=True))
    extreme, name = rng.choice(_EXTREMES)
    text = ", ".join(f"{noun} {plain(number)}" for number, noun in names.items())
    question = word(rng, f"Which has the {name} value?")
    return _Expression(text, question, names[extreme(numbers)], tuple(names.values()))


def _extreme_date(rng: random.Random) -> _Expression:
    dates = _dates(rng, rng.randint(2, 4), within=rng.choice((30, 150)))
    written = {day: _write_date(day, rng) for day in dates}
    extreme, name = rng.choice(((max, "{latest|last|most recent}"), (min, "{earliest|first}")))
    question = word(rng, f"Which {{date |}}is the {name}?")
    return _Expression("; ".join(written.values()), question, written[extreme(dates)])


def _date_difference(rng: random.Random) -> _Expression:
    unit = rng.choice(("days", "months", "years"))
    if unit == "years":
        dates = [date.fromordinal(day) for day in rng.sample(_DAYS, 2)]
    else:
        dates = _dates(rng, 2, within=30 if unit == "days" else 100)
    first, last = sorted(dates)
    years = last.year - first.year
    months = 12 * years + last.month - first.month
    answer = {"days": (last - first).days, "months": months, "years": years}[unit]
    question = word(
        rng, "How many <u> {passed|are there} between the dates?", "Difference in <u>?", u=unit
    )
    return _Expression("; ".join(_write_date(day, rng) for day in dates), question, answer)


def _percentage(rng: random.Random) -> _Expression:
    names = rng.sample(NOUNS, rng.randint(3, 5))
    steps = 10 ** _decimals(rng)
    # The gaps between uniform cuts follow a flat Dirichlet distribution, and add up exactly.
    cuts = [0, *sorted(rng.sample(range(1, 100 * steps), len(names) - 1)), 100 * steps]
    shares = {n: Decimal(b - a) / steps for n, (a, b) in zip(names, pairwise(cuts), strict=True)}
    asked = rng.sample(names, rng.randint(1, min(3, len(names) - 1)))
    total = sum(shares[name] for name in asked)
    negation, answer = rng.choice((("", total), ("not ", 100 - total)))
    text = ", ".join(f"{name} {plain(share)}%" for name, share in shares.items())
    question = word(rng, "{How many|What} percent are <x>?", x=negation + " or ".join(asked))
    return _Expression(text, question, answer, tuple(names))


def _decimals(rng: random.Random) -> int:
    return rng.choices((0, 1, 2), (0.2, 0.4, 0.4))[0] if rng.random() < 0.5 else 0


def _numbers(rng: random.Random) -> list[Decimal]:
    """Two to four different numbers."""
    steps = 10 ** _decimals(rng)
    return [Decimal(n) / steps for n in rng.sample(range(_LIMIT * steps), rng.randint(2, 4))]


def _mean(numbers: list[Decimal]) -> Decimal:
    return (Decimal(sum(numbers)) / len(numbers)).quantize(Decimal("0.01"), ROUND_HALF_UP)


def _dates(rng: random.Random, count: int, within: int) -> list[date]:
    """Different dates, each at most `within` days from one anchor."""
    anchor = date.fromordinal(rng.choice(_DAYS))
    return [anchor + timedelta(days) for days in rng.sample(range(-within, within + 1), count)]


def _write_date(day: date, rng: random.Random) -> str:
    month = MONTHS[day.month - 1]
    return rng.choice((f"{day.day} {month} {day.year}", f"{month} {day.day}, {day.year}"))
