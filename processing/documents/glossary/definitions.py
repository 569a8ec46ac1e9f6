"""Definitions that a question gives in words: "Gearing is debt divided by equity".

A formula is found by its operator. It begins at the last cue before that, and its name stands
before the cue, after the formula, or in the sentence that asks.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ...errors import InputError
from .entry import Kind
from .formulas import Operation, parse_formula, terms_of
from .wording import OPERATOR, PERIOD, YEAR, end_of_formula, in_signs

MAX_CHARACTERS = 2000

_SENTENCE = re.compile(
    r"\S.*?(?:(?<!\bi\.e)(?<!\be\.g)(?<!\bInc)(?<!\bCorp)(?<!\bCo)(?<!\bvs)(?<!U\.S)[.?!](?=\s)|$)",
    re.I | re.M,
)
VERBS = (
    r"calculate|compute|work\s+out|find|give|tell|report|provide|determine|derive|estimate|get|pull"
    r"|show|state|extract|look\s+up|send|fill|express|quote|confirm|identify|compare|list"
)
_DEFINED = r"(?:defined?|calculated|computed|measured)\s+(?:here\s+)?(?:as(?!\s+per\b)|by)\b"
_FIRM = re.compile(rf"\b{_DEFINED}|\bdefin(?:e|ing)\s+[^,:]{{1,80}}?\s+as\b", re.I)
_CUE = re.compile(
    r"\b(?:is|are|was|were|be|equals?(?:\s+to)?|means?(?!\s+of\b)|meaning|namely|us(?:e|ing)|tak"
    r"(?:e|ing)"
    r"|start\s+from"
    r"|with|as(?!\s+(?:of|at|reported|shown|per)\b)|(?:calculated|computed|measured|defined)\s+by"
    r"|by(?=\s+(?:divid|subtract|deduct|add|tak)ing\b)|i\.e\.)(?:[,:]|(?!\w))|[=:(—]"
    r"|,(?=\s+the\s+(?:ratio|sum)\b)",
    re.I,
)
_LEADING = re.compile(r"(?:divid|subtract|deduct|add|exclud|remov)(?:e|ing)?\b", re.I)
# What stands between a name and its cue: "gearing, which we define here as".
_BEFORE_CUE = re.compile(
    r"(?:\b(?:which|that|this|it|I|we|you|they|is|are|be|should|can|to|here|simply|just|then"
    r"|please|as|by|if"
    r"|(?:defin|calculat|comput|measur|tak|us)(?:e|ed|en|ing)|treat|start|from|with|means?|work(?:ed)?\s+out"
    r"|formula"
    r"|definition|following|the|our|my|apply|equals?|where|and|for\s+(?:our|this|these)\s+\w+)\b"
    rf"|{PERIOD}|[\s,:(=—])+$",
    re.I,
)
# The name stands between the last of these and whatever says when or whose it is.
_BEFORE_NAME = re.compile(
    rf"^.*(?:[,:(;]|(?<![&-])\b(?:{VERBS}"
    r"|if|where|when|given|that|assum(?:e|ing)|suppose|using|with|what|is"
    r"|was|are|were|be|the|its|our|their|an?|me|us|need|want|like|let|^by|(?:defin|tak)(?:e|ing)"
    r"|(?:ask|look)(?:s|ed|ing)?\s+(?:for|about|at)"
    r"|treat(?:ing)?|measure|formula(?:\s+for)?|definition\s+of|row\s+for|fy\d+|\d{4})(?![\w-])"
    r"|['’]s\b)(?=.*\w)",
    re.I,
)
_AFTER_NAME = re.compile(
    rf"\s+(?i:{PERIOD}).*|(?<!formula)(?<!definition)(?<!row)\s+(?:for|of|at)\s+(?:[A-Z][a-z]"
    r"|the\s+(?:company|firm|year|latest)).*"
    r"|(?<!formula)\s+for\s+[A-Z].*"
    r"|\s+(?:in|for|at|during|as\s+of)\s+(?:the|this|that)\b.*|[\s.?!]+$"
)
_LEAD = re.compile(rf"^(?:{PERIOD}|(?:for|in|at)\s[^,\d]{{1,40}}),\s*", re.I)
_SUBCLAUSE = re.compile(
    r"\b(?:where|with|using|taking|treating|defining|assuming|given|if)\b", re.I
)
_POINTS_BACK = re.compile(r"\b(?:it|that|this|use|formula)\b", re.I)
_NAMED_AFTER = re.compile(
    r"\b(?:to\s+(?:get|arrive\s+at|obtain)|call\s+(?:it|that|this))\s+([^,;]+)"
)
_NO_NAME = re.compile(
    rf"(?:{VERBS}|what|how\b.*|which\b.*|was|were|figure|result|answer|number|it|one|both|I|we|)",
    re.I,
)
_NO_TERM = re.compile(r"\b(?:it|they|them|I|we|you|is|are|was|were|has|have|than|how)\b")
_ASKS = re.compile(rf"\?|\b(?:{VERBS}|need|want)\b", re.I)
_BRACKETS = re.compile(r"(?<=[\w'’])\s*\((?:[^()]|\([^()]*\))*\)")
_BRACKET = re.compile(r"\([^()]*\),?\s*")
# One sentence may give several: "A is B / C, where C is D less E".
_NEXT_DEFINITION = re.compile(
    r";|,?\s(?=(?:where|with|and)\s(?:(?!\band\b)[\w&'’ -]){1,40}\s(?:is|means|equals|=|defined)\s)"
)
_OF_BOTH_ENDS = re.compile(r"\b(?:opening|beginning|start)\b.*\b(?:closing|end(?:ing)?)\b", re.I)
_SHOWN = {
    Kind.PERCENT: re.compile(r"\b(?:(?:an?|in|what)\s+percent(?:age)?\b|(?:in|as\s+a)\s+%)", re.I),
    Kind.RATIO: re.compile(
        r"\bas\s+an?\s+(?:plain\s+)?(?:ratio|multiple|decimal|fraction)\b", re.I
    ),
}
_MAX_NAME_WORDS = 7


class Definition(NamedTuple):
    """Places are characters of the question.

    Attributes:
        formula: In signs.
        is_firm: Whether the question says that it defines something, or only seems to.
        named_at, given_at: Where the name stands, and the formula with its cue.
    """

    name: str
    formula: str
    is_firm: bool
    named_at: range
    given_at: range


def sentences_of(question: str) -> list[range]:
    return [range(*match.span()) for match in _SENTENCE.finditer(question)]


def find_definitions(question: str) -> list[Definition]:
    """What `question` seems to define, each after those that it uses."""
    if len(question) > MAX_CHARACTERS or not (OPERATOR.search(question) or _FIRM.search(question)):
        return []
    text, sentences = _BRACKETS.sub(_without_aside, question), sentences_of(question)
    found: list[Definition] = []
    for sentence in sentences:
        others = [s for s in sentences if s != sentence and _ASKS.search(text, s.start, s.stop)]
        others.sort(key=lambda s: (s.start > sentence.start, abs(s.start - sentence.start)))
        for clause in _clauses(text, sentence):
            found += filter(None, [_definition(text, clause, others)])
    formulas = [definition.formula.lower() for definition in found]
    return sorted(found, key=lambda one: not any(one.name.lower() in f for f in formulas))


def _clauses(text: str, sentence: range) -> Iterator[range]:
    start = sentence.start
    for match in _NEXT_DEFINITION.finditer(text, start, sentence.stop):
        before, after = (start, match.start()), (match.end(), sentence.stop)
        if match[0] == ";" or (OPERATOR.search(text, *before) and OPERATOR.search(text, *after)):
            yield range(*before)
            start = match.end()
    yield range(start, sentence.stop)


def asked_kind(question: str) -> Kind | None:
    """How the question wants a quotient shown, if it says."""
    return next((kind for kind, words in _SHOWN.items() if words.search(question)), None)


def _without_aside(match: re.Match[str]) -> str:
    """Spaces for brackets that only remark on the term before them."""
    before, inner = match.string[: match.start()], match[0]
    last = f" {before.split()[-1]} "
    if OPERATOR.search(last) or _CUE.search(last) or last.strip() in ("by", "of", "to", "average"):
        return inner
    if _OF_BOTH_ENDS.search(inner) and OPERATOR.search(before):
        is_said = re.search(r"\b(?:average|mean)\b[^.]*$", before)
        return " " * len(inner) if is_said else " averaged".ljust(len(inner))
    return inner if OPERATOR.search(inner) or _FIRM.search(inner) else " " * len(inner)


def _definition(text: str, clause: range, asking: list[range]) -> Definition | None:
    firm = _FIRM.search(text, clause.start, clause.stop)
    operator = OPERATOR.search(text, firm.end() if firm else clause.start, clause.stop)
    if (anchor := operator.start() if operator else firm.end() if firm else None) is None:
        return None
    cues = [*_CUE.finditer(text, clause.start, clause.stop)]
    cues = [cue for cue in cues if cue.end() <= anchor and not _is_grouping(text, cue)]
    start = cues[-1].end() if cues else anchor
    if firm:
        start = firm.end() + text.startswith(":", firm.end())
    elif _LEADING.match(text, anchor) and not re.search(r"\b(?:and|then)\s+$", text[:anchor]):
        start = anchor
    elif not cues:
        return None
    end = start + end_of_formula(text[start : clause.stop])
    words, head = text[start:end], text[clause.start : start]
    if not (formula := _formula(words, is_firm=bool(firm))):
        return None
    lead = clause.start + len(_BEFORE_CUE.sub("", head))
    # In "debt to EBITDA, where EBITDA is ...", the last name is the one that is defined.
    places = [range(m.start(), lead) for m in _SUBCLAUSE.finditer(text, clause.start, lead)][-1:]
    places.append(range(clause.start, lead))
    places += [range(*m.span(1)) for m in _NAMED_AFTER.finditer(text, end, clause.stop)]
    # A formula that is asked for by itself defines nothing.
    is_asked = text[clause.stop - 1] == "?" or re.search(PERIOD, text[end : clause.stop], re.I)
    places += asking if _POINTS_BACK.search(head) or not is_asked else ()
    dated = [m.end() for m in re.compile(PERIOD, re.I).finditer(text, lead, start)]
    for named in filter(None, (_name(text, place) for place in places)):
        name = " ".join(text[named.start : named.stop].split())
        return Definition(name, formula, bool(firm), named, range(max([lead, *dated]), end))
    return None


def _is_grouping(text: str, cue: re.Match[str]) -> bool:
    """Whether a bracket belongs to the formula: "(cash + debtors) / sales"."""
    before = text[: cue.start()].rstrip()
    closed = _BRACKET.match(text, cue.start())
    return cue[0] == "(" and bool(
        (closed and OPERATOR.match(text, closed.end()))
        or before.endswith(("(", "=", ":", ","))
        or _CUE.fullmatch((before.split() or ["("])[-1])
    )


def _formula(words: str, *, is_firm: bool) -> str | None:
    # A formula holds for any period, so one with a year for each operand is no definition.
    years = {max(found) for part in OPERATOR.split(words) if (found := re.findall(YEAR, part))}
    if len({year[-2:] for year in years}) > 1:
        return None
    try:
        formula = parse_formula(text := in_signs(words))
    except InputError:
        return None  # Prose that is no formula, as in "Which costs are defined as (a) fixed?"
    terms = [*terms_of(formula)]
    if any(map(_NO_TERM.search, terms)):
        return None
    return text if is_firm or (isinstance(formula, Operation) and len(terms) > 1) else None


def _name(text: str, place: range) -> range | None:
    """The last noun phrase of some words, short of their period and their company."""
    words = text[place.start : place.stop]
    lead = _LEAD.match(words)
    start = lead.end() if lead and lead.end() < len(words) else 0
    words = _AFTER_NAME.sub("", words[start:])
    before = _BEFORE_NAME.match(words)
    name = words[before.end() if before else 0 :].strip(" \"'“”‘’,")
    if _NO_NAME.fullmatch(name) or _NO_TERM.search(name) or len(name.split()) > _MAX_NAME_WORDS:
        return None
    start += place.start + words.rindex(name)
    return range(start, start + len(name))
