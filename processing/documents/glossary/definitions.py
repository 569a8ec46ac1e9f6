"""Definitions that a question gives in words: "Gearing is defined as debt divided by equity"."""

import re
from collections.abc import Iterator

MAX_CHARACTERS = 2000

_SENTENCE = re.compile(r"(?<=[.?!;])\s+|\n")
_VERB = r"(?:defined|calculated|computed|measured)\s+(?:here\s+)?(?:as(?!\s+per\b)|by)\b"
_DEFINITION = re.compile(
    rf"\bdefin(?:e|ing)\s+(?P<named>[^,:]{{1,80}}?)\s+as\b:?"
    rf"|(?:[,(]\s*(?:which\s+is\s+)?|\b(?:is|are)\s+|\s){_VERB}:?|\s=(?=.*\s[-+*/x]\s)"
    # "free cash flow (operating cash flow less capex)"
    r"|\s\((?=[^()\d]+\s(?:less|minus|plus|divided\s+by|[+/])\s[^()\d]+\))(?![^()]*\sas\s)",
    re.IGNORECASE,
)
# The name stands between the last of these and the verb.
_BEFORE_NAME = re.compile(
    r"^.*(?:[,:(]|\b(?:if|where|when|given|that|assum(?:e|ing)|suppose|using|with|what|is|was|are|were"
    r"|the|its|our|their|calculate|compute|find|fy\d+|\d{4})\b|['’]s\b)",
    re.IGNORECASE,
)
_PERIOD = (
    r"\b(?:in|for|during|at|as\s+of)\s+(?:the\s+)?(?:fiscal\s+|year\s+|Q\d\s+)*(?:FY\s?)?\d{2,4}\b"
)
_AFTER_NAME = re.compile(rf"\s+{_PERIOD}.*", re.IGNORECASE)
_AFTER_FORMULA = re.compile(
    r"(?:[,\s]+(?:and\s+|then\s+|so\s+)*(?:what|which|how|calculate|compute|find|give|tell|please)\b"
    rf"|,\s*(?:was|is|did|does|were|has)\b|,?\s+{_PERIOD}|[.?!;]\s*$).*",
    re.IGNORECASE,
)
_SIGNS = {
    r"divided\s+by|over(?!\s+the\s+(?:year|period))": "/",
    r"multiplied\s+by|times|x": "*",
    r"less|minus|net\s+of|excluding": "-",
    r"plus": "+",
}
_OPERAND = r"(?P<operand>\([^()]*\)|(?:(?!\s-\s)[^+*/()])+)"
_FUNCTIONS = {
    r"average(?:\s+of)?": "average",
    r"(?:previous|prior|last)[\s-]+(?:year|period|quarter|month)(?:['’]s)?|previous": "previous",
    r"absolute\s+value\s+of": "abs",
}
# Each pair of words sets brackets around its two sides.
_PHRASES = (
    (r"ratio\s+(?:of|between)\s+(.+?)\s+(?:to|and)\s+(.+)", r"(\1) / (\2)"),
    (r"(.+?),?\s+as\s+a\s+(?:percent(?:age)?|%|share)\s+of\s+(.+)", r"(\1) / (\2) * 100"),
    (r"(.+?),\s*(?:all\s+)?/(.+)", r"(\1) / \2"),
    (r"difference\s+between\s+(.+?)\s+and\s+(.+)", r"(\1) - (\2)"),
)
_YEAR = r"\b(?:FY ?(?:\d\d){1,2}|(?:19|20)\d\d)\b"
# These say where a figure is found: "(from the balance sheet)", "between 2023 and 2024".
_ASIDE = re.compile(
    rf"\s+\((?:from|in|as|per|see)\s[^()]*\)|\s+(?:between|for|of)\s+{_YEAR}\s+and\s+{_YEAR}",
    re.IGNORECASE,
)
_SUM = re.compile(r"\bsum\s+of\s+((?:(?!\s-\s)[^*/()])+)", re.IGNORECASE)


def find_definitions(question: str) -> Iterator[tuple[str, str]]:
    """Each name that `question` seems to define, and its formula in signs."""
    if len(question) > MAX_CHARACTERS or not _DEFINITION.search(question):
        return
    for sentence in _SENTENCE.split(question):
        if match := _DEFINITION.search(sentence):
            name = _AFTER_NAME.sub("", match["named"] or sentence[: match.start()].rstrip(" ,("))
            name = _BEFORE_NAME.sub("", name, count=1).strip(" \"'“”‘’")
            words = _AFTER_FORMULA.sub("", _ASIDE.sub("", sentence[match.end() :]))
            # A formula holds for any period, so one that names two of them is no definition.
            if len(set(re.findall(_YEAR, words))) < 2:
                yield name, _in_signs(re.sub(rf"{_YEAR}\s+(?=[^\W\d])", "", words))


def _in_signs(words: str) -> str:
    if words.count(")") > words.count("("):  # The definition itself stands in brackets.
        words = words[: words.rindex(")")]
    text = re.sub(r"\bthe\s+", "", words, flags=re.IGNORECASE).strip(" ,")
    for phrase, sign in _SIGNS.items():
        text = re.sub(rf"(?<=\s)(?:{phrase})(?=\s)", sign, text, flags=re.IGNORECASE)
    for phrase, formula in _PHRASES:
        if match := re.fullmatch(phrase, text, re.IGNORECASE):
            text = match.expand(formula)
    text = _SUM.sub(lambda match: f"({re.sub(r',? and |, ', ' + ', match[1])})", text)
    for phrase, function in _FUNCTIONS.items():
        pattern = rf"(?<!weighted[ -])\b(?:{phrase})\s+{_OPERAND}"
        text = re.sub(pattern, rf"{function}(\g<operand>) ", text, flags=re.IGNORECASE)
    return re.sub(r",\s*(?=[-+*/])", " ", text)
