"""The words of a question: by itself, or inside a brief such as an analyst gives a colleague."""

import re

from processing_reghnt.text.scales import FACTORS

from ..questions.subjects import Asked, Figure
from . import dates
from .source import FilingSource

_LONG = 0.33
_SPLIT = ("lookup", "change", "growth", "share")
_SENTENCE_START = re.compile(r"(?<=[a-z\d)]{2}[.?] )(?<!Inc\. )(?<!Corp\. )[a-z]")


def worded(source: FilingSource, kind: str, asked: Asked) -> str:
    """A third are long: with a role, other matters, the statements to use and wishes."""
    speaker = source.speaker
    is_long = speaker.chance(_LONG)
    kind = "lookup" if kind == "absent" else kind
    text = _question(source, kind, asked, is_split=is_long and speaker.chance(0.2))
    if (wish := _wish(source, asked)) and speaker.chance(0.55 if is_long else 0.05):
        text = _around(source, wish, text)
    if speaker.chance(0.4 if is_long else 0.07):
        text = _around(source, "source", text)
    if is_long:
        before = ["role"] * speaker.chance(0.65) + ["context"] * speaker.pick((0, 1, 1, 1, 2))
        after = speaker.pick(([], [], [], [], ["afterword"], ["afterword"], ["context"]))
        asides = [[_aside(source, name) for name in some] for some in (before or ["role"], after)]
        text = " ".join([*asides[0], _closed(text), *asides[1]])
    return _SENTENCE_START.sub(lambda letter: letter[0].upper(), text.replace("..", "."))


def _question(source: FilingSource, kind: str, asked: Asked, *, is_split: bool) -> str:
    speaker, subject = source.speaker, asked.subject
    slots, kind = subject.slots, asked.wording or kind
    if is_split and kind in _SPLIT:
        text = f"{source.phrase('topic', **slots)} {source.phrase(f'split_{kind}', **slots)}"
    elif kind == "defined" or (kind == "lookup" and speaker.chance(0.5)):
        if kind == "lookup":
            is_owned = any(name in slots["x"] for name in (*source.filing.company, "the company"))
            kind = "lookup" if is_owned or speaker.chance(0.5) else "lookup_by"
        text = source.phrase(kind, subject.guards, company=source.company(), **slots)
    else:
        return speaker.wordings.fill(speaker.rng, kind, slots, guards=subject.guards, up=asked.up)
    return re.sub(r"^, | (?=[?.,])", "", " ".join(text.split()))


def _wish(source: FilingSource, asked: Asked) -> str | None:
    """The kind of wish that suits the answer as it is."""
    answer = asked.answer
    if not isinstance(answer, Figure):
        return None if answer else "wish"
    if source.speaker.chance(0.3):
        return "wish"
    if answer.scale == "percent":
        return "wish_percent"
    if answer.scale in FACTORS and all(series.unit == "money" for series in source.drawn):
        return "wish_amount"
    return "wish_ratio" if answer.program.startswith("divide") else "wish"


def _around(source: FilingSource, kind: str, question: str) -> str:
    where = source.where(source.drawn)
    before, after = source.phrase(kind, where=where, question="\1").split("\1")
    is_name = question.startswith((*source.filing.company, "I ", "I'")) or question[1].isupper()
    if before.endswith(", ") and not is_name:
        question = question[0].lower() + question[1:]
    return before + (_closed(question) if after else question) + after


def _closed(text: str) -> str:
    return text if text[-1] in "?.!" else f"{text}."


def _aside(source: FilingSource, kind: str) -> str:
    """A sentence that may name items and periods which are not asked about."""
    speaker, filing = source.speaker, source.filing
    drawn = {series.entry.name for series in source.drawn if series.entry}
    others = [
        series
        for group in ("known", "metric", "main")
        for series in filing.groups.get(group, ())
        if series not in source.drawn and not (series.entry and series.entry.name in drawn)
    ]
    other, another = (speaker.name(series.names[:4]) for series in speaker.some(others, 2))
    slots = {"company": source.company(), "where": source.where([]), "other": other}
    then = dates.at(speaker, speaker.pick(filing.whens))
    return source.phrase(kind, another=another, then=then, **slots)
