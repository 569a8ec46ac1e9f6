"""Tables in lakhs, crores or trillions. Their figures are restated in the scale below."""

from collections.abc import Sequence
from functools import partial
from itertools import chain

from ..memo import Memo
from ..tables.roles import RowKind
from ..text.passage import Passage
from ..text.scales import Multiple, Scale, label_units, multiples_in, stated_units
from .exhibit import Exhibit

_SAMPLE = 200  # rows, in whose labels and headers a unit is looked for
_REMEMBERED_LABELS = 512


def restate(exhibit: Exhibit, outer: Sequence[Passage]) -> None:
    """Multiply each figure out if the nearest statement of its unit names a multiple.

    `outer` is the caller's text, which counts after the table's own.
    """
    structure = exhibit.structure
    sentences = [sentence.text for sentence in (*exhibit.sentences, *outer)]
    if not multiples_in("\n".join(chain(*exhibit.table.rows[:_SAMPLE], sentences))):
        return
    first = structure.data_rows[0] if structure.data_rows else 0
    above = [*structure.cells(RowKind.HEADER), *structure.cells(RowKind.SECTION)]
    figures = set(structure.figure_columns)
    heads = [
        structure.text((row, column))
        for row, column in sorted(above)
        if row < first and (column not in figures or len(structure.filled[row]) == 1)
    ]
    units_in = Memo(label_units, _REMEMBERED_LABELS)
    general = Memo(partial(_general_multiple, heads, sentences), len(Scale))
    for row in structure.data_rows:
        for cell in ((row, column) for column in structure.figure_columns):
            number = structure.number(cell)
            if not number or number.scale or not (unit := exhibit.unit(cell)):
                continue
            near = (
                *structure.labels[row],
                *structure.headers(cell)[::-1],
                *structure.parents[row][::-1],
            )
            own = next((t for t in map(structure.text, near) if unit in units_in(t)), None)
            if multiple := multiples_in(own).get(unit) if own else general(unit):
                structure.restated[cell] = number.counting(multiple)


def _general_multiple(heads: list[str], sentences: list[str], unit: Scale) -> Multiple | None:
    statements = chain(
        (text for text in heads if unit in label_units(text)),
        (text for text in sentences if unit in stated_units(text)),
    )
    return multiples_in(next(statements, "")).get(unit)
