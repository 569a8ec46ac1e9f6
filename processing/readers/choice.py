"""Which of a file's tables `sheet` and `index` name."""

from collections.abc import Sequence

from ..errors import InputError
from .source import Source

_NAMES_SHOWN = 12


def choose(names: Sequence[str | None], source: Source) -> int | None:
    """The place of the table that `sheet` and `index` name, or None if neither is given."""
    sheet, index = source.sheet, source.index
    if sheet is not None:
        place = _find_sheet(names, sheet)
        if index not in (None, 0, place):
            raise InputError(f"sheet {sheet!r} is table {place}, not table {index!r}")
        return place
    if index is None:
        return None
    if index not in range(len(names)):
        raise InputError(f"there is no table {index!r}; the file has {len(names)}, counted from 0")
    return int(index)


def _find_sheet(names: Sequence[str | None], sheet: str | int) -> int:
    if isinstance(sheet, str):
        if sheet in names:
            return names.index(sheet)
        loose = [name and name.strip().casefold() for name in names]
        if sheet.strip().casefold() in loose:
            return loose.index(sheet.strip().casefold())
    numbers = list(map(str, range(len(names))))
    if str(sheet) in numbers:
        return int(sheet)
    if str(sheet) in names:  # a sheet named after a year
        return names.index(str(sheet))
    known = [repr(name) for name in names if name is not None]
    listed = ", ".join(known[:_NAMES_SHOWN]) + (", ..." if len(known) > _NAMES_SHOWN else "")
    raise InputError(f"there is no sheet {sheet!r}; the file has {listed or 'no sheets'}")
