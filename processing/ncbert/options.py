"""The options that a question offers: "the Peace of Riga or the siege", "A, B or C"."""

import re
from collections.abc import Sequence
from itertools import pairwise

from ..text.passage import Passage, Word
from ..text.terms import find_terms

_OPEN_ENDED = frozenset(("older", "over", "more", "less", "fewer", "younger", "above", "not"))
_ARTICLES = frozenset(("the", "a", "an"))
_COMPARING = re.compile(r"more|less|fewer|most|least|first|last|[a-z]+(?:ger|her|ler|wer|ier)")


def _is_name(word: Word) -> bool:
    return word.text[0].isupper()


def _run(words: Sequence[Word], places: range) -> int:
    """How many of these words, from the first, are of one name."""
    return next((n for n, i in enumerate(places) if not (i and _is_name(words[i]))), len(places))


def _unmarked(words: Sequence[Word], middle: int, stop: int) -> list[range]:
    """Without punctuation, the two sides are taken to be built alike: "in 2005 or in 2000"."""
    before, after = range(middle - 1, 0, -1), range(middle + 1, stop)
    left, right = _run(words, before), _run(words, after)
    if left and right:
        return [range(middle - left, middle), after[:right]]
    if words[middle - 1].number and words[middle + 1].number and len(after) < 3:
        return [range(middle - 1, middle), after[:1]]
    opening = words[middle + 1].text.lower()
    if start := next((i for i in before if words[i].text.lower() == opening), 0):
        return [range(start, middle), after]
    start = middle - 1
    while start > 1 and words[start - 1].terms and not _COMPARING.fullmatch(words[start - 1].text):
        start -= 1
    if middle - start > len(after) + 1:
        start = middle - len(after)
    ends = (i for i in after[middle - start :] if not words[i].terms)
    return [range(start, middle), range(middle + 1, next(ends, stop))]


def find_options(question: Passage) -> list[range]:
    """The places of each option's words, without a leading article. Most questions have none."""
    words = question.words
    texts = [word.text.lower() for word in words]
    middles = [
        i for i in range(1, len(words) - 1) if texts[i] == "or" and texts[i + 1] not in _OPEN_ENDED
    ]
    if not middles:
        return []
    middle = middles[-1]
    marks = [
        "",
        *(question.source[a.end : b.start].strip("\"”') ")[:1] for a, b in pairwise(words)),
    ]
    stop = next((i for i in range(middle + 2, len(words)) if marks[i] in (",", ":")), len(words))
    strong = [i for i in range(middle) if marks[i] in (":", ";", "?")]
    commas = [i for i in range(max(strong, default=0), middle) if marks[i] == ","]
    commas = [i for i in commas if not (words[i].number and words[i - 1].number)]  # "May 5, 1990"
    # A comma that is far from the next one ends an opening phrase, and not an option.
    starts = strong[-1:] + commas if strong else commas[-1:]
    for comma in () if strong else reversed(commas[:-1]):
        if starts[0] - comma > min(stop - middle, 4) or words[starts[0] - 1].text in ("of", "more"):
            break
        starts.insert(0, comma)
    if starts and not (starts[0] < 5 and texts[starts[0]] in ("were", "was", "did", "are", "is")):
        found = [*(range(*ends) for ends in pairwise([*starts, middle])), range(middle + 1, stop)]
    elif stop < len(words) and texts[stop] in ("which", "who", "what"):
        found = [range(middle), range(middle + 1, stop)]
    else:
        found = _unmarked(words, middle, stop)
    return [own[1:] if len(own) > 1 and texts[own[0]] in _ARTICLES else own for own in found]


def chosen_option(question: Passage, answer: str) -> int | None:
    """Which of a question's options an answer is most like, if it is like any one."""

    def stems(text: str) -> set[str]:
        return {term[:5] for term in find_terms(text)} or {text.lower()}

    given, likeness = stems(answer), []
    for option in find_options(question):
        own = stems(" ".join(question.words[place].text for place in option))
        likeness.append(2 * len(own & given) / (len(own) + len(given)))
    best = max(likeness, default=0.0)
    return likeness.index(best) if best >= 0.4 and likeness.count(best) == 1 else None
