"""The templates, which escape everything that they are given."""

from typing import Any

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined

from .excerpts import table_excerpt, table_excerpts, text_excerpt
from .operands import Origin, by_origin


class Renderer:
    """Fills the templates of this package, and those of `packages`, which may build on them."""

    def __init__(self, *packages: str) -> None:
        self._templates = Environment(
            loader=ChoiceLoader([PackageLoader(name) for name in (*packages, __package__)]),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        helpers = Origin, by_origin, table_excerpt, table_excerpts, text_excerpt
        self._templates.globals |= {helper.__name__: helper for helper in helpers}

    def __call__(self, template: str, **values: Any) -> str:
        html = self._templates.get_template(template).render(values)
        return html.encode(errors="replace").decode()  # Half a surrogate pair cannot be written.


render = Renderer()
