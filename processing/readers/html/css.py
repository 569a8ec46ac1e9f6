"""What a `style` attribute says of an element's visibility, place and type."""

from typing import Any, NamedTuple

import tinycss2
from lxml import etree

BASE_SIZE = 12.0

_POINTS = {"pt": 1, "px": 0.75, "em": 10, "rem": 10, "in": 72, "cm": 28.3, "mm": 2.83, "%": 4}
_RELATIVE = {"em": BASE_SIZE, "rem": BASE_SIZE, "%": BASE_SIZE / 100}
_NEW_PAGE = {"always", "page", "left", "right"}
_VALUE_TYPES = ("ident", "number", "dimension", "percentage")

Values = list[Any]  # of tinycss2's tokens


class Style(NamedTuple):
    """Lengths are in points. What an element inherits is `None`."""

    is_removed: bool = False
    is_invisible: bool = False
    is_superscript: bool = False
    is_lifted: bool = False
    breaks_before: bool = False
    breaks_after: bool = False
    left: float = 0.0
    size: float | None = None
    bold: bool | None = None
    italic: bool | None = None


class Styles:
    """The styles of one page. A filing repeats a few hundred over tens of thousands of elements."""

    def __init__(self) -> None:
        self._parsed: dict[str | None, Style] = {None: Style()}

    def of(self, element: etree._Element) -> Style:
        if (text := element.get("style")) not in self._parsed:
            self._parsed[text] = _parse(text)
        return self._parsed[text]


def _parse(text: str) -> Style:
    declared: dict[str, Values] = {
        item.lower_name: [token for token in item.value if token.type in _VALUE_TYPES]
        for item in tinycss2.parse_blocks_contents(text)
        if item.type == "declaration"
    }

    def words(*names: str) -> set[str]:
        return {t.lower_value for n in names for t in declared.get(n, ()) if t.type == "ident"}

    font = declared.get("font", [])
    weights = [token for token in declared.get("font-weight", font) if token.type == "number"]
    sizes = [token for token in declared.get("font-size", font) if _unit(token) in _POINTS]
    is_bold = bool(words("font", "font-weight") & {"bold", "bolder"})
    is_italic = bool(words("font", "font-style") & {"italic", "oblique"})
    return Style(
        is_removed="none" in words("display"),
        is_invisible="hidden" in words("visibility"),
        is_superscript="super" in words("vertical-align"),
        is_lifted="relative" in words("position") and _points(declared.get("top", [])) < 0,
        breaks_before=bool(words("page-break-before", "break-before") & _NEW_PAGE),
        breaks_after=bool(words("page-break-after", "break-after") & _NEW_PAGE),
        left=_left(declared, "padding")
        + _left(declared, "margin")
        + _points(declared.get("text-indent", [])),
        size=_points(sizes, _POINTS | _RELATIVE) or None,
        bold=(is_bold or any(token.value >= 600 for token in weights))
        if font or "font-weight" in declared
        else None,
        italic=is_italic if font or "font-style" in declared else None,
    )


def _left(declared: dict[str, Values], box: str) -> float:
    sides = declared.get(box, [])  # top, right, bottom, left; left defaults to right
    return _points(declared.get(f"{box}-left", sides[3:] or sides[1:] or sides))


def _unit(token: Any) -> str | None:
    return "%" if token.type == "percentage" else getattr(token, "lower_unit", None)


def _points(values: Values, units: dict[str, float] = _POINTS) -> float:
    unit = _unit(values[0]) if values else None
    return min(max(values[0].value * units[unit], -1e4), 1e4) if unit in units else 0.0
