"""The periods that a text names: their parts are joined, and neighbours fill each other's gaps."""

import re
from collections.abc import Callable
from dataclasses import replace

from .forms import Mention, find_parts
from .period import Basis, Period

_BEFORE_YEAR = re.compile(r"[\s,./(-]*(?:(?:of|in|for)\s+)?(?:the\s+)?(?:year\s+)?", re.I)
_BETWEEN_PARTS = re.compile(
    r"[\s-]*(?:(?:ended|ending)\s+)?(?:(?:as\s+)?(?:of|on|at|to|through)\s+)?(?:the\s+)?", re.I
)
_BETWEEN_PEERS = re.compile(
    r"""[\s,.]*(?:(?:[-–—/&]|and|or|to|through|thru|until|till|vs\.?|versus|against|than|over|from
    |compared?\s(?:to|with))\s*)?(?:(?:the|in)\s+)?""",
    re.I | re.X,
)
_ONWARDS = re.compile(r"[-–—]|to|thr|til", re.I)
# A full stop after a figure or a whole word, unlike those of "Sept. FY24" and "vs. Q3".
_SENTENCE_END = re.compile(r"(?:(?<=\d)|(?<=[a-z]{4})|(?<=May)|(?<=June|July))\.\s+[A-Z]")
_AS_OF = re.compile(r"\bas\s(?:of|at)\s+$", re.I)


def find_periods(text: str, day_first: bool | None = None) -> list[Mention]:
    """The periods that `text` names, in order. A range, such as "June to August", is two.

    Args:
        text: A question, a sentence or a cell.
        day_first: Whether `03/04/2024` is 3 April. By default the month comes first between
            slashes, and the day between dashes. Between full stops the day always does.
    """
    mentions = list(find_parts(text, day_first))
    if len(mentions) > 1:
        mentions = _join(text, _join(text, mentions, _add_year), _add_part)
    mentions = [mention for mention in mentions if mention.period != Period(0)]  # a bare "end of"
    if len(mentions) > 1:
        _share(text, mentions)
    return [_with_as_of(text, mention) for mention in mentions]


def _in_one_sentence(text: str, first: Mention, second: Mention) -> bool:
    return not _SENTENCE_END.search(text, first.end - 1, second.start + 1)


def _join(
    text: str, parts: list[Mention], join: Callable[[Period, str, Period], Period | None]
) -> list[Mention]:
    joined = parts[:1]
    for part in parts[1:]:
        last = joined[-1]
        whole = join(last.period, text[last.end : part.start], part.period)
        if whole and _in_one_sentence(text, last, part):
            joined[-1] = Mention(last.start, part.end, whole)
        else:
            joined.append(part)
    return joined


def _add_year(first: Period, gap: str, second: Period) -> Period | None:
    if first.year or not second.is_named_year or not _BEFORE_YEAR.fullmatch(gap):
        return None
    is_whole_year = first in (Period(0), Period(12))  # "end of 2023", "year ended 2023"
    return replace(first, month=first.month or 12 * is_whole_year).in_year_of(second)


def _add_part(first: Period, gap: str, second: Period) -> Period | None:
    if not _BETWEEN_PARTS.fullmatch(gap):
        return None
    # A period that is complete is followed by "to" only in a range.
    if first.month and _ONWARDS.search(gap) and gap != "-":
        return None
    whole = first.combine(second)
    if whole and first.is_named_year and "end" in gap.lower():
        return replace(whole, months=12)
    return whole


def _share(text: str, mentions: list[Mention]) -> None:
    """Lets each period of a list or a range take what it lacks from the one beside it."""
    gaps = {
        i: link[0]
        for i in range(len(mentions) - 1)
        if (link := _BETWEEN_PEERS.fullmatch(text, mentions[i].end, mentions[i + 1].start))
        and _in_one_sentence(text, mentions[i], mentions[i + 1])
    }
    for i, gap in reversed(gaps.items()):
        first, second = mentions[i].period, mentions[i + 1].period
        if not first.month and first.months and second.dated:  # "three and six months ended"
            first = replace(second, months=first.months)
        elif not first.year and second.year and not second.is_named_year:
            is_range = _ONWARDS.search(gap) and "compare" not in gap
            is_range = is_range or text[: mentions[i].start].lower().endswith("between ")
            wraps = bool(is_range) and first.dated == second.dated and first.month > second.month
            first = replace(first.in_year_of(second), year=second.year - wraps)
        mentions[i] = mentions[i]._replace(period=first)
    for i, gap in gaps.items():
        first, second = mentions[i].period, mentions[i + 1].period
        if second.is_named_year and first.year and first.year != second.year:
            # "June 30, 2025 and 2024", but not "from March 2023 to 2025".
            if first.day or first.months == 0 or not _ONWARDS.search(gap):
                is_fiscal = first.basis is Basis.FISCAL and second.basis is Basis.PLAIN
                second = replace(second, basis=Basis.FISCAL) if is_fiscal else second
                second = second if first.is_named_year else first.in_year_of(second)
        elif first.year and not second.year and first.months == second.months:
            wraps = bool(_ONWARDS.search(gap)) and second.month < first.month
            second = replace(second.in_year_of(first), year=first.year + wraps)
        elif first.day and first.months and second.day and second.months == 0:
            second = replace(second, months=first.months)  # "years ended June 1, 2024 and June 3"
        mentions[i + 1] = mentions[i + 1]._replace(period=second)


def _with_as_of(text: str, mention: Mention) -> Mention:
    words = mention.start and _AS_OF.search(text, max(0, mention.start - 8), mention.start)
    return mention._replace(start=words.start()) if words else mention
