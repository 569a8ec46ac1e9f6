"""A formula in words, rewritten in signs: "cash less debt, divided by average equity"."""

import re

from ..statements import SOURCE

YEAR = r"\b(?:FY ?(?:\d\d){1,2}|(?:19|20)\d\d)\b"
_MONTH = r"(?:jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec)[a-z]*\.?"
_DATE = rf"(?:(?:fiscal|year|year-end|Q\d|end|ended|of|the|{_MONTH}|\d\d?,?)\s+)*{YEAR}"
PERIOD = rf"\b(?:in|for|during|at|on|as\s+(?:of|at)|between|from)\s+{_DATE}"

_SHARE = r"(?:expressed\s+)?as\s+a\s+(?:percent(?:age)?|%|share|proportion|fraction|multiple)\s+of"
_IT = r"(?:\s+(?:it|that|this|result))?"
_NO_DIVISOR = r"(?:the\s+)?(?:year|period|last|past|next|same|time|two|three|\W?\d)"
_SIGNS = {
    "/": rf"divid(?:e|ed|ing){_IT}\s+by|÷|relative\s+to|over(?!\s+{_NO_DIVISOR})",
    "*": rf"multipl(?:ied|y|ying){_IT}\s+by|times(?!\s+interest\s+earned)|[x×]",
    "-": r"less(?!\s+than)|minus|(?<!,\s)(?:net\s+of|excluding)|(?:subtract|deduct)(?:ing)?|[−–]",
    "+": r"plus|add(?:ing)?(?:\s+back)?",
}
# Any words or signs that join two operands.
OPERATOR = re.compile(
    rf"(?<=\s)(?:{'|'.join(_SIGNS.values())}|[-+*/]|{_SHARE})(?=\s)|(?<=\))/|/(?=\()"
    r"|\b(?:(?:ratio|sum)\s+of|(?:ratio|difference)\s+between|divid(?:e|ing)|(?:as"
    r"|in)\s+the\s+numerator|(?:subtract|deduct|exclude|remove)(?=\s[^.]+\sfrom\s))\b",
    re.I,
)
_ENDS = (
    r"(?:the\s+)?(?:opening|beginning|start|prior|previous|this|current)[\w'’ -]{0,16}?\s(?:and"
    r"|\+|plus)\s+"
    r"(?:the\s+)?(?:closing|ending|end|year-end|current|last|prior|previous)"
    r"(?:[ -]of[ -](?:the\s+)?(?:year|period)|[ -]year(?:['’]s)?)?"
)
_MEAN = r"\b(?:simple\s+|two-\w+\s+)?(?:average|mean)"
# Each says where or when a figure is found, or says "average" at length.
_PLAINER = (
    (rf",?\s*{SOURCE}(?:\s+only)?", " "),
    (rf"{_MEAN}\s+of\s+{_ENDS}(?:\s+(?:balances?|values?)\s+of)?", "average"),
    (rf"{_MEAN}\s+of\s+{_DATE}\s+and\s+{_DATE}(?:\s+year-end)?", "average"),
    (rf"{_MEAN}(?:\s+of)?", "average"),
    (rf"\s+(?:(?:at|between|over|of|across|for)\s+{_ENDS})(?:\s+balances?)?", ""),
    (rf"\s+(?:{PERIOD}|(?:of|over|across)\s+{_DATE})\s+and\s+(?:at\s+)?{_DATE}", ""),
    (rf",?\s+{PERIOD}|{_DATE}\s+(?=[^\W\d])", " "),
    (
        r",?\s+(?:both\s+)?(?:for|at|over|during|in)\s+(?:the\s+|that\s+)?(?:same\s+|fiscal\s+"
        r"|end\s+of\s+the\s+)*"
        r"(?:year|period|date|balance\s+sheet\s+date|two\s+year)(?:[ -]ends?|s)?\b"
        r"|\s+as\s+reported",
        "",
    ),
    (r"\b(?:the|its|their|that)\s+(?:(?:year|company|firm)['’]s\s+)?", ""),
    (r"(?<=\w)\s+balances\b|(?<=\d)\s+days\b|(?<=\b100)\s?%", ""),
)
_NEXT_CLAUSE = (
    r"what|which|how|calculate|compute|find|give|tell|please|work(?=\s+(?:it\s+)?out)|round(?:ed)?"
    r"|express|show|state(?=\s+(?:it|the))|report|where|both|using|call"
    r"|to\s+(?:get|arrive|obtain|one|two)"
)
# A comma ends a formula, unless an operator follows, or more of a name or of a list.
_GOES_ON = (
    rf"(?:(?:and|then|all|with|the|result|total|sum|whole)\s+)*(?:{'|'.join(_SIGNS.values())}"
    rf"|[-+*/]|{_SHARE})\s|(?:net|gross|including|averaged)\b|{YEAR}"
    r"|(?!(?:and|in|for|at|as|with|was|is|so|to)\s)(?:[\w&-]+\s){0,2}[\w&-]+(?:,\s|\s(?:and|&)\s)"
    r"|and\s(?!(?:I|we|it|the\s+\w+\s+is)\b)"
)
_AFTER_FORMULA = re.compile(
    rf"[,\s]+(?:and\s+|then\s+|so\s+)*(?:{_NEXT_CLAUSE})\b|,\s+(?!\s|{_GOES_ON})"
    r"|\s+(?:expressed\s+)?as\s+a\s+(?:percentage|percent|ratio|multiple|decimal)\b(?!\s+of)"
    r"|\s+(?:expressed\s+)?in\s+(?:percent|%|days|USD|millions|billions|thousands)"
    r"|\s*—|\s[-–]\s+(?=(?:what|how|for|in)\b)|[.?!;]\s*$",
    re.I,
)
_OPERAND = r"(?P<operand>\([^()]*\)|(?:(?!\s-\s)[^+*/()])+)"
_FUNCTIONS = {
    r"average": "average",
    r"(?:previous|prior|last)[\s-]+(?:year|period|quarter|month)(?:['’]s)?|previous": "previous",
    r"absolute\s+value\s+of": "abs",
}
_VERBS = (
    (r"\bdivid(?:e|ing)\s+(?!by\b|it\b|result\b|this\b)(.+?)\s+by\s+", r"\1, divided by "),
    (
        r"^(?:subtract|deduct|exclud|remov)(?:e|ing)?\s+(.+?)\s+from\s+(.+?)"
        r"(?=,|\s+(?:and\s+)?(?:then|divid|multipl)|$)",
        r"\2 less \1",
    ),
    (r"^add(?:ing)?\s+(.+?)\s+(?:to|and)\s+", r"\1 plus "),
    (r"(.+?)\s+(?:as|in)\s+numerator,?\s+and\s+(.+?)\s+(?:as|in)\s+denominator", r"(\1) / (\2)"),
    (r"([^+*/()]+?),?\s+averaged\b[^+*/()]*$", r"\1 averaged"),
)
# Each pair of words sets brackets around its two sides.
_PHRASES = (
    (r"ratio\s+of\s+(.+?)\s+to\s+(.+)", r"(\1) / (\2)"),
    (r"ratio\s+(?:of|between)\s+(.+?)\s+and\s+(.+)", r"(\1) / (\2)"),
    (r"(.+?),?\s+(?:expressed\s+)?as\s+a\s+multiple\s+of\s+(.+)", r"(\1) / (\2)"),
    (rf"(.+?),?\s+{_SHARE}\s+(.+)", r"(\1) / (\2) * 100"),
    (r"(.+?),\s*(?:all\s+)?/(.+)", r"(\1) / \2"),
    # Nobody adds an amount to a quotient, so a sum on either side of one division is whole.
    (r"([^/*()\d]+)/([^/*()\d]+)(\*[\s\d]+)?", r"(\1) / (\2) \3"),
    (r"difference\s+between\s+(.+?)\s+and\s+(.+)", r"(\1) - (\2)"),
)
# "capital employed (total assets - current liabilities)" is what its brackets say.
_SPELT_OUT = re.compile(
    r"(?:^|(?<=[-+*/] ))(?!average\b|.*\b(?:of|to) \()[^\W\d][^+*/()]* "
    r"(?=\([^()]*\s[-+*/]\s)(?<![-,] )"
)
_SUM = re.compile(r"\bsum\s+of\s+((?:(?!\s-\s)[^*/()])+)", re.I)
# In a list of summands, these belong to one name.
_COMPOUND = re.compile(
    r"cash and (?:cash )?equivalents|depreciation and amorti[sz]ation|research and development"
    r"|(?:property, plant|property|plant) and equipment|(?:selling, )?general and administrative"
    r"|(?:sales|selling) and marketing|compensation and benefits|, net\b",
    re.I,
)


def end_of_formula(words: str) -> int:
    """Where the sentence goes on to other things."""
    depth = 0
    for place, character in enumerate(words):
        depth += (character == "(") - (character == ")")
        if depth < 0 or (not depth and _AFTER_FORMULA.match(words, place)):
            return place
    return len(words)


def in_signs(words: str) -> str:
    text = " ".join(words.split())
    for pattern, plain in (*_PLAINER, *_VERBS):
        text = re.sub(pattern, plain, text, flags=re.I).strip(" ,")
    for sign, phrase in _SIGNS.items():
        text = re.sub(rf"(?<=\s)(?:{phrase})(?=\s)", sign, text, flags=re.I)
    text = re.sub(r",?\s+(?:(?:and|then|with|result|whole)\s+)+(?=[-+*/]\s)", ", ", text)
    text = _SPELT_OUT.sub("", text)
    text = re.sub(r"(?<=[+*/(])([^+*/()]+) averaged$", r" average \1", text)
    text = _SUM.sub(_summed, text)
    for phrase, function in _FUNCTIONS.items():
        pattern = rf"(?<!weighted[ -])\b(?:{phrase})\s+{_OPERAND}"
        text = re.sub(pattern, rf"{function}(\g<operand>) ", text, flags=re.I)
    for phrase, formula in _PHRASES:
        if match := re.fullmatch(phrase, text, re.I):
            text = match.expand(formula)
    return re.sub(r",\s*(?=[-+*/)])", " ", text)


def _summed(match: re.Match[str]) -> str:
    whole = [found.span() for found in _COMPOUND.finditer(match[1])]

    def plus(link: re.Match[str]) -> str:
        return link[0] if any(start <= link.start() < end for start, end in whole) else " + "

    return f"({re.sub(r',? and |, (?=[a-zA-Z])(?!all )', plus, match[1])})".replace(", )", "), ")
