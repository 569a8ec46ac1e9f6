"""A workbook's sheet of contents, whose labels are those of the data but whose numbers are not."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ..table import Table
from .grid import TOP, amounts, filled

_CONTENTS = re.compile(r"\W*(?:(?:table|list) of )?(?:contents?|index|toc|tables|sheets)\W*", re.I)
_COUNT = re.compile(r"\s*\d{1,3}\s*")  # a page, a table's number or a count of observations


def set_contents_aside(tables: Sequence[Table]) -> list[Table]:
    """The tables of a file, where a sheet that only lists the others is read as text."""
    return [
        replace(table, asides=frozenset(range(len(table.rows))))
        if table.sheet is not None and _lists(table, tables)
        else table
        for table in tables
    ]


def _lists(table: Table, tables: Sequence[Table]) -> bool:
    titles = (row[columns[0]] for row in table.rows[:3] if len(columns := filled(row)) == 1)
    if not any(map(_CONTENTS.fullmatch, (table.sheet or "", *titles))):
        return False
    others = [other for other in tables if other is not table]
    names = {_key(text) for other in others for row in other.rows[:TOP] for text in row}
    names |= {_key(other.sheet or "") for other in others}
    entries = [row for row in table.rows if amounts(row)]
    named = [
        row for row in entries if any(_key(t) in names for t in row if t.strip()[:1].isalpha())
    ]
    is_counts = all(_COUNT.fullmatch(row[column]) for row in entries for column in amounts(row))
    return is_counts and 2 * len(named) > len(entries)


def _key(text: str) -> str:
    return " ".join(text.lower().split())
