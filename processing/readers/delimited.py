"""CSV, TSV and other text with one separator between cells."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, pairwise

from ..errors import InputError
from ..tables.table import Table
from ..text.numerals import detect_decimal
from .blocks import File
from .cells import make_table
from .limits import check_cells
from .source import Source

# In a tie the earlier one wins: a comma is the likeliest to be part of a cell.
_SEPARATORS = "\t;|,"
_SAMPLE_CHARACTERS = 50_000
_SEPARATOR_LINE = re.compile(r'"?sep=([^"\w\s]|\t)"?[,;\t]*\n', re.I)
# Signs of a wrong split. Commas in prose and in numbers are none.
_LEFTOVER = re.compile(r'^ *"|"$|\t|\||;(?! )|,(?![ \d])|(?<!\d),\d')
# Prose has a space after its commas and semicolons, and words after its figures.
_BETWEEN_CELLS = re.compile(
    r'[\t|]|;(?! )|,(?![ \d"]|$)|(?<!\d),\d|,\d{1,2}\b|,\d{4}|,"\S'
    r"|^[^,;]{0,60}[,;][^a-z]*[^a-z.]$"
)
_EITHER_MARK = re.compile(r"\D{0,5}(?<![\d.,])[1-9]\d{0,2}[.,]\d{3}(?![\d.,])\D{0,5}")
_SPLIT_NUMBER = re.compile(r"\D{0,3}\d{1,3},\d{3}(?:\.\d+)?\)?")
_ALIGNED = re.compile(r"[^\W\d](?: \S{0,3}\d\S{0,20}){2}$")
# How exports stop Excel from reformatting a cell.
_QUOTED_FORMULA = re.compile(r'^="([^"]*)"$')


def is_delimited(source: Source) -> bool:
    """Whether text is rows of cells and not prose, which has commas and semicolons too."""
    sample = source.text[:_SAMPLE_CHARACTERS]
    if source.suffix in (".csv", ".tsv") or _SEPARATOR_LINE.match(sample):
        return True
    lines = [line for line in map(str.strip, sample.split("\n")) if line]
    rows = [line for line in lines if _BETWEEN_CELLS.search(line)]
    is_list = len(lines) > 1 and all(len(line.split()) < 4 for line in lines)
    return is_list or len(rows) > len(lines) / 2


def read(source: Source) -> File:
    text, decimal = source.text, source.decimal
    if declared := _SEPARATOR_LINE.match(text):
        # Excel hides this line, so it takes no row number.
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = max(_SEPARATORS, key=lambda candidate: _fit(text, candidate))
    rows = _parse(text, separator)
    if '="' in text:
        rows = [[_QUOTED_FORMULA.sub(r"\1", cell) for cell in row] for row in rows]
    table = make_table(rows, decimal)
    if all(len(row) < 2 for row in rows):
        _refuse_aligned_columns(text)
    if separator == ",":
        _refuse_split_numbers(rows)
    if separator == ";" and decimal is None:
        _refuse_unclear_decimal(table)
    return File(None, (table,))


def _reader(text: str, separator: str, *, strict: bool = False) -> Iterator[list[str]]:
    # Spaces are indentation, unless they stand between a separator and an opening quote.
    mark = re.escape(separator)
    spaced = re.search(f'{mark} +"[^"\n]*" *({mark}|$)', text[:_SAMPLE_CHARACTERS], re.M)
    return csv.reader(
        io.StringIO(text), delimiter=separator, skipinitialspace=bool(spaced), strict=strict
    )


def _fit(text: str, separator: str) -> float:
    """How well a separator splits the first rows into clean cells, in rows of equal length.

    `csv.Sniffer` goes by counts of characters, which titles and decimal commas mislead.
    """
    rows = [row for row in _reader(text[:_SAMPLE_CHARACTERS], separator) if len(row) > 1]
    widths = Counter(map(len, rows))
    usual = max(widths, key=lambda width: (widths[width], width), default=0)
    fit = 0.0
    for row in rows:
        clean = sum(not _LEFTOVER.search(cell) for cell in row) / len(row)
        in_prose = all(cell.startswith(" ") for cell in row[1:])
        fit += clean**2 * (1 if len(row) == usual else 0.5) * (0.5 if in_prose else 1)
    return fit


def _parse(text: str, separator: str) -> list[list[str]]:
    try:
        return _collect(_reader(text, separator, strict=True))
    except csv.Error:
        pass
    # Stray quotes do no harm, as long as none of them swallows the rows below it.
    lines = text.removesuffix("\n").split("\n")
    try:
        rows = _collect(_reader(text, separator))
    except csv.Error as error:
        raise InputError(
            f"a cell is longer than the limit of {csv.field_size_limit():,} characters, "
            "or a quotation mark is never closed"
        ) from error
    for number, row in enumerate(rows, 1):
        if any("\n" in cell and separator in cell for cell in row):
            if separator == "\t":  # most writers of TSV never quote
                return _collect(line.split("\t") for line in lines)
            raise InputError(f"a quotation mark in row {number} is never closed")
    return rows


def _collect(reader: Iterator[list[str]]) -> list[list[str]]:
    rows, width = [], 1
    for row in reader:
        rows.append(row)
        width = max(width, len(row))
        check_cells(len(rows) * width)
    return rows


def _refuse_aligned_columns(text: str) -> None:
    lines = [line for line in text[:_SAMPLE_CHARACTERS].split("\n") if line.strip()]
    if sum(bool(_ALIGNED.search(line)) for line in lines) > len(lines) / 2:
        raise InputError(
            "single spaces do not show where the columns are; line them up, or save as CSV"
        )


def _refuse_split_numbers(rows: list[list[str]]) -> None:
    """An unquoted `1,234` becomes two cells, and moves the rest of its row under wrong headings."""
    widths = Counter(len(row) for row in rows if len(row) > 1)
    width = 0
    for number, row in enumerate(rows, 1):
        if any(row[width:]) and width > 1:
            pairs = map(",".join, pairwise(row))
            split = list(filter(_SPLIT_NUMBER.fullmatch, pairs))
            # A header that merely lacks its corner cell is one short of every other row.
            lacks_corner = len(row) == width + 1 and widths[len(row)] == widths.total() - 1
            if len(split) >= len(row) - width and not lacks_corner:
                raise InputError(
                    f"row {number} has more cells than those above, perhaps because {split[0]} "
                    "is not in quotation marks; quote such numbers, or give every column a heading"
                )
        width = max(width, len(row))


def _refuse_unclear_decimal(table: Table) -> None:
    """Semicolons are used with both decimal marks, so the numbers have to tell which."""
    if detect_decimal(chain.from_iterable(table.rows)):
        return
    for row, cells in enumerate(table.rows):
        for column, cell in enumerate(cells):
            if _EITHER_MARK.fullmatch(cell):
                raise InputError(
                    f"{cell.strip()!r} in cell {table.address(row, column)} may have a decimal "
                    "mark or a thousands separator; name the decimal mark with decimal='.' or "
                    "decimal=',' (--decimal on the command line)"
                )
