"""Undoes what exports and converters do to a table, whatever its format.

Each step returns a table that needs no repair as it is. One that it changes knows, by its
`origins`, where each cell stands in the input.
"""

from ..table import Table
from .contents import set_contents_aside
from .continued import continues, drop_repeated_headers, join
from .headers import drop_column_numbers, drop_frame_filler, set_metadata_aside
from .labels import join_wrapped_labels, part_camel_case
from .repeats import drop_repeated_columns, drop_repeated_titles
from .sheets import split_sheet
from .stacked import part_figures, unstack_rows

__all__ = ["continues", "join", "repair", "set_contents_aside"]

# The first make plain where a table's edges are.
_OF_SHEET = (drop_frame_filler, drop_repeated_titles, drop_repeated_columns, drop_repeated_headers)
_OF_TABLE = (
    drop_column_numbers,
    part_figures,
    unstack_rows,
    join_wrapped_labels,
    part_camel_case,
    set_metadata_aside,
)


def repair(table: Table) -> list[Table]:
    """The tables that a person sees in a grid. Nearly always that is the grid itself."""
    if table.asides or len(table.rows) < 2 or len(table.rows[0]) < 2:
        return [table]
    for step in _OF_SHEET:
        table = step(table)
    parts = split_sheet(table)
    for step in _OF_TABLE:
        parts = list(map(step, parts))
    return parts
