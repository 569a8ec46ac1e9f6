"""What people put around a question and do to it, none of which changes what is asked."""

import re
from collections.abc import Collection

from .speaker import MARKED, Speaker

_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_LONG_WORD = re.compile(rf"{MARKED.pattern}|\b([A-Za-z][a-z]{{4,}})\b")
_OPENING = re.compile(r"[A-Z](?=[a-z]|'[a-z] | )(?<!I)")
_FIRST_LETTER = re.compile(r"^[^\w$£€%]?[a-z](?![A-Z])")
_QUESTION = "\1"
_FACTUAL = re.compile(r"^What(?:'s| is| was| were| are) ([^?]*)\?$")
_SMALL_WORD = re.compile(
    rf"({MARKED.pattern}|\bin excess)|^what(?:'?s| is| was| were| are) "
    r"|(?<![\w-])(?:the|our|my|in|for|during) ",
    re.I,
)
_LONGEST_CLIPPED = 11  # words
_ABBREVIATIONS = {
    "account": "acct",
    "amount": "amt",
    "average": "avg",
    "balance": "bal",
    "category": "cat",
    "customer": "cust",
    "department": "dept",
    "depreciation": "depn",
    "difference": "diff",
    "discount": "disc",
    "employee": "emp",
    "equipment": "equip",
    "expenses": "exp",
    "hours": "hrs",
    "insurance": "ins",
    "invoice": "inv",
    "maintenance": "maint",
    "management": "mgmt",
    "manager": "mgr",
    "marketing": "mktg",
    "minutes": "mins",
    "number": "num",
    "operating": "op",
    "percentage": "pct",
    "product": "prod",
    "quantity": "qty",
    "received": "rcvd",
    "revenue": "rev",
    "subscriptions": "subs",
    "transactions": "txns",
    "volume": "vol",
    "weight": "wt",
}


def shortened(speaker: Speaker, question: str) -> str:
    """A question now and then with abbreviations, or clipped to "revenue Leeds 2024"."""
    if speaker.chance(0.08):
        question = _LONG_WORD.sub(lambda word: _ABBREVIATIONS.get(word[0], word[0]), question)
    if question.count(" ") < _LONGEST_CLIPPED and speaker.chance(0.13):
        question = _SMALL_WORD.sub(lambda word: word[1] or "", question)
    return question


def embellished(
    speaker: Speaker, question: str, guards: Collection[str], *, is_number: bool
) -> str:
    """A question now and then with an aside, a company's name, or a wish for how it is answered."""
    if is_number and speaker.chance(0.025):
        question = _around(speaker, "format", question, guards)
    if speaker.chance(0.07):
        question = _around(speaker, "company", question, company=speaker.sheet.owner)
    elif speaker.chance(0.03):
        owner = speaker.sheet.owner
        question = re.sub(
            r"\b(?:we|the company|the business)\b(?!')", lambda _: owner, question, count=1
        )
        question = re.sub(r"\bour\b", lambda _: f"{owner}'s", question, count=1)
    if speaker.chance(0.1):
        question = _around(speaker, "aside", question)
    return question


def supposing(speaker: Speaker, question: str, clause: str) -> str:
    """A question under a supposition."""
    if speaker.chance(0.6):
        question = _FACTUAL.sub(
            speaker.pick([r"What would \1 be?", r"What would be \1?"]), question
        )
    if speaker.chance(0.5):
        end = "?" * question.endswith("?")
        return f"{question.rstrip('?.')} {speaker.phrase('supposing_after', y=clause)}{end}"
    return _around(speaker, "supposing", question, y=clause)


def typed(speaker: Speaker, question: str) -> str:
    """A question as it comes off a keyboard."""
    if speaker.chance(0.07):
        words = [word for word in _LONG_WORD.finditer(question) if word[1]]
        if words:
            word = speaker.pick(words)
            question = question[: word.start()] + _slip(speaker, word[0]) + question[word.end() :]
    draw = speaker.rng.random()
    question = question.lower() if draw < 0.18 else _capitalised(question)
    if speaker.chance(0.7 if draw < 0.18 else 0.08):
        return question.rstrip("?.")
    return question + "?" if question[-1] not in "?.!)" and speaker.chance(0.15) else question


def _around(
    speaker: Speaker, kind: str, question: str, guards: Collection[str] = (), **slots: str
) -> str:
    before, after = speaker.phrase(kind, guards, question=_QUESTION, **slots).split(_QUESTION)
    if before.rstrip().endswith((",", ";")) or before.rstrip()[-1:].isalpha():
        if question.split()[0] not in (cell for row in speaker.sheet.rows[:40] for cell in row):
            question = (
                _OPENING.sub(lambda letter: letter[0].lower(), question[:3], count=1) + question[3:]
            )
    else:
        question = _capitalised(question)
    stop = "." * (after[1:2].isupper() and question[-1] not in "?.!")
    return before + question + stop + after


def _capitalised(text: str) -> str:
    return _FIRST_LETTER.sub(lambda letter: letter[0].upper(), text)


def _slip(speaker: Speaker, word: str) -> str:
    """A letter dropped, doubled, swapped with the next or taken for its neighbour."""
    place = speaker.rng.randrange(1, len(word) - 1)
    letter, following = word[place], word[place + 1]
    row = next(row for row in _ROWS if letter in row)
    neighbour = row[row.index(letter) - 1] if letter != row[0] else row[1]
    pair = speaker.pick(
        [following, following + letter, letter * 2 + following, neighbour + following]
    )
    return word[:place] + pair + word[place + 2 :]
