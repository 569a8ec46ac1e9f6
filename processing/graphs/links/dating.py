"""Which year each amount in a sentence belongs to."""

from ...text.passage import Passage, Word
from ...text.terms import find_years


def _is_amount(word: Word) -> bool:
    """Whether a word is a sum, rate or count, and not a year or the day of a date."""
    number = word.number
    if number is None or number.may_be_year:
        return False
    return bool(number.currency or number.scale or number.value > 31 or number.value % 1)


def named_years(passage: Passage) -> dict[int, int]:
    """The first year that each word names, by the word's place."""
    words = enumerate(passage.words)
    return {i: named[0] for i, w in words if not w.text.isalpha() and (named := find_years(w.text))}


def date_amounts(sentence: Passage) -> dict[int, int]:
    """The likely year of each amount, by the amount's place among the words."""
    words = sentence.words
    amounts = [i for i, word in enumerate(words) if _is_amount(word)]
    years = {i: year for i, year in sentence.once(named_years).items() if i not in amounts}
    if not years or not amounts:
        return {}
    order = list(dict.fromkeys(years.values()))
    is_grouped = len(order) > 1 and any(
        not any(first < i < last for i in amounts)
        for first, last in zip(years, list(years)[len(order) - 1 :], strict=False)
    )
    if is_grouped and len(amounts) % len(order) == 0:
        # "$5 and $4 in 2019 and 2018, respectively"
        return {place: order[n % len(order)] for n, place in enumerate(amounts)}

    # "$5 in 2019 and $4 in 2018" has each year after its amount; "In 2019 $5 (2018: $4)", before.
    years_follow = amounts[-1] < max(years)
    dated = {}
    for place in amounts:
        before, after = [i for i in years if i < place], [i for i in years if i > place]
        if before and sentence.source.startswith(":", words[before[-1]].end):
            dated[place] = years[before[-1]]
        elif after and sentence.source.startswith(":", words[after[0]].end):
            dated[place] = years[before[-1]] if before else years[after[0]] + 1
        else:
            dated[place] = years[after[0] if years_follow or not before else before[-1]]
    return dated
