"""Questions whose answer is a list that a passage spells out: "Spain, Savoy and Genoa"."""

import random
import re
from collections.abc import Iterator

from .programs import chained, stretch
from .questions import Question, word
from .sentences import find_sentences
from .verbs import infinitive, is_past

_NAME = r"[A-Z][^\W\d]+(?:(?: of(?: the)? | |-)[A-Z][^\W\d]+){0,3}"
_LIST = re.compile(rf"(?:{_NAME}, (?:the )?)*{_NAME},? and (?:the )?{_NAME}(?![\w'’-])")
_CLAUSE = re.compile(r"[,;:()]| (?:and|but|which|who|that|when|while) ")
_LEAST_WORDS, _MOST_WORDS = 3, 10
_THINGS = "{groups|places|people|names|ones|parties|others}"


def ask_about_lists(text: str, rng: random.Random) -> Iterator[Question]:
    """The question is the list's own clause, turned round as far as its verb is known."""
    for start, sentence in find_sentences(text):
        for match in _LIST.finditer(sentence):
            before = _CLAUSE.split(sentence[: match.start()])[-1].removesuffix("the ").split()
            after = _CLAUSE.split(sentence[match.end() :])[0].split()
            names = list(re.finditer(_NAME, match[0]))
            if match.start() == 0 and len(names) > 1 and " " not in names[0][0]:
                continue  # The capital may be only the sentence's: "Later, Spain and Savoy".
            if len(after) >= _LEAST_WORDS and len(before) < 2 and is_past(after[0]):
                clause = " ".join(after[:_MOST_WORDS])
            elif len(before) >= _LEAST_WORDS and not sentence[match.end() :].startswith(
                (", ", " of")
            ):
                clause = _inverted(before[-_MOST_WORDS:])
            else:
                continue
            spans = (stretch(start + match.start() + name.start(), name[0]) for name in names)
            items, answer = chained("join", spans), tuple(name[0] for name in names)
            if len(set(answer)) == len(answer) < 10:
                count = ("two", "three", "four")[len(names) - 2] if len(names) < 5 else "all"
                asking = f"{{Which|What}} {{||{count} }}{_THINGS}"
                question = word(rng, f"{asking} <c>?", "{Who all|What all} <c>?", c=clause)
                yield Question("names listed", question, answer, items)
                question = word(rng, f"How many {{|different }}{_THINGS} <c>?", c=clause)
                yield Question("names counted", question, len(names), f"count {items}")


def _inverted(words: list[str]) -> str:
    verb = next((n for n, one in enumerate(words) if n and is_past(one)), 0)
    subject = [words[0].lower() if words[0] in ("The", "A", "An") else words[0], *words[1:verb]]
    if not verb:
        return " ".join(["are there", *subject, *words[1:]])
    if words[verb] in ("was", "were"):
        return " ".join([words[verb], *subject, *words[verb + 1 :]])
    return " ".join(["did", *subject, infinitive(words[verb]), *words[verb + 1 :]])
