"""Explanations to HTML. The templates escape everything that they are given."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from jinja2 import Environment, PackageLoader, StrictUndefined

from processing_reghnt.errors import InputError

from .excerpts import table_excerpt, text_excerpt
from .tree import build_tree

if TYPE_CHECKING:
    from .explanation import Explanation


def _figure(value: float) -> str:
    """An intermediate result, to two decimals or else four significant digits."""
    text = f"{value:,.2f}".rstrip("0").rstrip(".") if abs(value) >= 10 else f"{value + 0.0:.4g}"
    return text.replace("-", "−")


_TEMPLATES = Environment(
    loader=PackageLoader(__package__),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters["figure"] = _figure
_TEMPLATES.globals.update(
    build_tree=build_tree, table_excerpt=table_excerpt, text_excerpt=text_excerpt
)


def _render(template: str, explanations: Sequence["Explanation"]) -> str:
    html = _TEMPLATES.get_template(template).render(explanations=explanations)
    return html.encode(errors="replace").decode()  # Half a surrogate pair cannot be written.


def render_fragment(explanations: Sequence["Explanation"]) -> str:
    """HTML to put into another page, whose font and colours it takes."""
    return _render("fragment.html", explanations)


def save_page(explanations: Sequence["Explanation"], path: str | PathLike[str]) -> None:
    """Write explanations as one HTML file that needs no other."""
    page = _render("page.html", explanations)
    try:
        Path(path).expanduser().write_text(page, encoding="utf-8")
    except OSError as error:
        raise InputError(f"{path}: the page cannot be written: {error.strerror}.") from error
