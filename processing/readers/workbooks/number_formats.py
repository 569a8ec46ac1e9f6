"""A spreadsheet's number formats: signs, units, scaling and dates as displayed, never rounding."""

import re
from collections.abc import Callable
from datetime import datetime
from decimal import Decimal as Exact
from functools import partial
from typing import NamedTuple

from openpyxl.styles.numbers import BUILTIN_FORMATS
from openpyxl.utils.datetime import WINDOWS_EPOCH, from_excel

from ...text.numerals import parse_number
from ...text.terms import MONTHS
from ..cells import Typed, float_text

Format = Callable[[float], str]

# What these show depends on the computer's region, so they get a form that is the same anywhere.
_REGIONAL = {
    **dict.fromkeys((5, 6, 37, 38), "#,##0_);(#,##0)"),
    **dict.fromkeys((7, 8, 39, 40), "#,##0.00_);(#,##0.00)"),
    **dict.fromkeys((14, *range(27, 32), 36, *range(50, 59)), "yyyy-mm-dd"),
    22: "yyyy-mm-dd hh:mm",
    42: "#,##0_);(#,##0)",
    44: "#,##0.00_);(#,##0.00)",
}
_TOKEN = re.compile(r'"[^"]*"|\[[^\]]*\]|[\\_*].|general|am/pm|e[+-]|y+|m+|d+|h+|s+|.', re.I | re.S)
# Durations, fractions and exponents.
_NOT_DECIMAL = re.compile(r"\[[hms]+\]|[?#0] ?/ ?[?#\d]|0e[+-]", re.I)
_CONDITION = re.compile(r"\[[<>=]")
_SIDE = re.compile(r"\b[DC]r\b", re.I)
_POINTS_AS_TEXT = ("\\.", '"."')
_MAGNITUDE = re.compile(r"\W*(?:(?:b|t|tn|cr)\b|[mb]ill|trill|m[rl]d|tsd|crore|lakh)", re.I)
_DIGITS = ("0", "#", "?", "general")
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
_LONGEST_CODE = 255


class _Section(NamedTuple):
    """How one part of a format writes a magnitude."""

    before: str = ""
    after: str = ""
    shift: int = 0  # powers of ten: 2 for a percent sign, -3 for each trailing comma
    grouped: bool = False
    whole_digits: int = 1
    decimals: int = 0

    @property
    def is_signed(self) -> bool:
        return bool(re.search(r"[-−(]", self.before + self.after[-1:]) or _SIDE.search(self.after))

    def write(self, magnitude: float) -> str:
        before, after, shift, grouped, whole_digits, decimals = self
        digits = float_text(magnitude)
        if shift:
            digits = format(Exact(digits).scaleb(shift).normalize(), "f")
        whole, point, fraction = digits.partition(".")
        whole = f"{int(whole):,}" if grouped else whole.zfill(whole_digits)
        if len(fraction) < decimals:
            point, fraction = ".", fraction.ljust(decimals, "0")
        return f"{before}{whole}{point}{fraction}{after}".strip()


def format_code(number: int, custom: dict[int, str]) -> str:
    """The code of the format that a workbook refers to by `number`."""
    return custom.get(number) or _REGIONAL.get(number) or BUILTIN_FORMATS.get(number, "General")


def compile_format(code: str, epoch: datetime = WINDOWS_EPOCH) -> Format:
    """A function that writes a number as `code` displays it, with any digits that it hides."""
    parts: list[list[str]] = [[]]
    for token in _TOKEN.findall(code[:_LONGEST_CODE]):
        if token == ";":
            parts.append([])
        else:
            parts[-1].append(token if token[0] in '"[\\' else _keyword(token))
    first = parts[0]
    if first == ["general"] or _NOT_DECIMAL.search(code):
        return general
    if _is_date(first):
        return partial(_write_date, first, epoch)
    sections = [_section(part) for part in parts]
    positive, negative = sections[0] or _Section(), sections[1] if len(parts) > 1 else None
    if _CONDITION.search(code):
        # Conditions choose a colour, a sign or a unit. Cells in several units are given in none.
        shown = [section for section in sections if section]
        unsigned = [section for section in shown if not section.is_signed]
        if not unsigned or len({(s.shift, s.after.strip(") ")) for s in shown}) > 1:
            return general
        positive, negative = unsigned[0], None
    # A section may show the sign by colour or an arrow alone, which text would lose.
    if negative is None or not negative.is_signed:
        negative = positive._replace(before="-" + positive.before.replace("+", ""))
    return lambda value: Typed((negative if value < 0 else positive).write(abs(value)))


def general(value: float) -> str:
    return Typed(float_text(value))


def _keyword(token: str) -> str:
    """Codes ignore case, except that a lone capital after a number is a unit, as in `0.0M`."""
    return token if token in ("M", "K", "B") else token.lower()


def _is_date(tokens: list[str]) -> bool:
    # The only digits in a date are those of a fraction of a second.
    has_digits = any(token in _DIGITS for token in tokens) and "ss" not in tokens
    return not has_digits and any(token.startswith(("y", "mm", "d", "h", "s")) for token in tokens)


def _literal(token: str) -> str:
    if token[0] == '"':
        return token[1:-1]
    if token[0] == "[":  # [$€-407] is a currency; colours and locales show nothing
        return token[2:-1].partition("-")[0] if token.startswith("[$") else ""
    return {"\\": token[1:], "_": "", "*": "", "@": ""}.get(token[0], token)


def _section(tokens: list[str]) -> _Section | None:
    places = [place for place, token in enumerate(tokens) if token in _DIGITS]
    if not places:
        return None
    start, end = places[0], places[-1] + 1
    while start and tokens[start - 1] == ".":
        start -= 1
    whole, _, fraction = "".join(tokens[start:end]).partition(".")
    rest = tokens[end:]
    thousands = rest.count(",") + len(whole) - len(whole.rstrip(","))
    # Lakhs and crores are shown as thousands or millions with a point that is only text.
    moved = fraction.count("0") if thousands and set(tokens) & set(_POINTS_AS_TEXT) else 0
    section = _Section(
        before="".join(map(_literal, tokens[:start])),
        after="".join(_literal(token) for token in rest if token not in (",", ".")),
        shift=2 * tokens.count("%") - 3 * thousands - moved,
        grouped="," in whole.rstrip(","),
        whole_digits=whole.count("0"),
        decimals=fraction.count("0"),
    )
    # A label such as `FY2024` needs its letters, but an amount must stay readable as a number.
    is_amount = section.grouped or fraction or "%" in tokens or section.after.startswith(" ")
    # Without its word, an amount stored in billions would pass for units.
    needs_unit = not thousands and _MAGNITUDE.match(section.after)
    if is_amount and not needs_unit and not parse_number(section.write(1.0)):
        percent = "%" in tokens
        return section._replace(before="", after="%" * percent, shift=2 * percent)
    return section


def _write_date(tokens: list[str], epoch: datetime, serial: float) -> str:
    try:
        moment = from_excel(serial, epoch)
    except (OverflowError, ValueError):
        return general(serial)
    if not isinstance(moment, datetime):
        moment = datetime.combine(epoch, moment)
    month, day = MONTHS[moment.month - 1].title(), _DAYS.split()[moment.weekday()]
    hour = (moment.hour - 1) % 12 + 1 if "am/pm" in tokens else moment.hour
    numbers = {"m": moment.month, "d": moment.day, "h": hour, "s": moment.second}
    words = {"mmm": month[:3], "mmmm": month, "mmmmm": month[:3], "ddd": day[:3], "dddd": day}
    words["am/pm"] = "AM" if moment.hour < 12 else "PM"
    written = []
    for place, token in enumerate(tokens):
        token = "m" if token == "M" else token
        if token in words:
            written.append(words[token])
        elif token[0] == "y":
            written.append(str(moment.year)[-2 if len(token) < 3 else 0 :])
        elif token[0] in numbers:
            number = moment.minute if _is_minute(tokens, place) else numbers[token[0]]
            written.append(str(number).zfill(len(token)))
        else:
            written.append(_literal(token))
    return "".join(written).strip()


def _is_minute(tokens: list[str], place: int) -> bool:
    """Whether an `m` stands after the hours or before the seconds. Any other is the month."""

    def nearest(side: list[str]) -> str:
        return next((token[0] for token in side if token[0] in "ymdhs"), "")

    before, after = nearest(tokens[:place][::-1]), nearest(tokens[place + 1 :])
    return tokens[place][0] in "mM" and (before == "h" or after == "s")
