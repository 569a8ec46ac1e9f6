"""Which raised text is a footnote mark. Left in, `120` with a raised `1` would read as 1201."""

import re

_ONE_MARK = r"(?:\d{1,2}|[a-zA-Z]|[ivx]{2,4}|[*†‡§¶#]{1,3}|[Nn]ote \w{1,3})"
_MARKS = re.compile(rf"(?:[(\[]?{_ONE_MARK}(?![^\W_])[)\]/.]?[,; ]*){{1,6}}|\[[^\]]{{1,20}}\]")
_TAKES_POWER = re.compile(r"(?:\b(?:[ck]?m|ft)|[×x·] ?10)$")
_RAISED = str.maketrans("-−0123456789", "⁻⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def is_mark(text: str) -> bool:
    return _MARKS.fullmatch(text.strip()) is not None


def superscript_text(text: str, before: str) -> str:
    """What is kept of raised `text` after `before`: powers and endings like `th`, but no mark."""
    if _TAKES_POWER.search(before[-8:]):
        return text.translate(_RAISED)
    if is_mark(text):
        return " " if text[-1].isspace() else ""
    return text.translate(_RAISED)
