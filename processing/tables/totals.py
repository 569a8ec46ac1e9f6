"""Tells the totals of a row or column from the figures that they add up."""

import math
from collections.abc import Sequence

from .structure import Cell, Structure

_MAX_TRIES = 200  # rows that equal a running sum, so that a long column stays quick


def value_of(structure: Structure, cell: Cell) -> float:
    number = structure.number(cell)
    return number.value if number else 0.0


def _equal(total: float, running: float) -> bool:
    return total != 0 and math.isclose(total, running, rel_tol=1e-9)


def _adds_up(
    structure: Structure, sums: Sequence[tuple[Cell, Sequence[Cell]]], needed: int
) -> bool:
    """Whether enough cells equal the sum of their parts. Lines in proportion count as one."""
    shapes = set()
    for cell, parts in sums:
        total, values = value_of(structure, cell), [value_of(structure, part) for part in parts]
        if len(parts) > 1 and _equal(total, math.fsum(values)):
            shapes.add(round(values[0] / total, 9))
    return len(shapes) >= needed


def row_adds_up(structure: Structure, row: int, parts: Sequence[Cell]) -> bool:
    columns = structure.figure_columns[:12]
    sums = [((row, column), [(r, column) for r, _ in parts]) for column in columns]
    is_unlabelled = bool(structure.label_columns) and not structure.labels[row]
    return _adds_up(structure, sums, 1 if is_unlabelled or len(parts) > 3 else 2)


def without_total_columns(structure: Structure, cells: list[Cell]) -> list[Cell]:
    """The cells of a row, less a first or last column that adds up the others."""
    rows = [cells[0][0], *structure.data_rows[:12]]
    for total, parts in ((cells[-1], cells[:-1]), (cells[0], cells[1:])):
        sums = [((row, total[1]), [(row, column) for _, column in parts]) for row in rows]
        if _adds_up(structure, sums, 1 if len(parts) > 3 else 2):
            return parts
    return cells


def _is_named_total(structure: Structure, cell: Cell, least: float, most: float) -> bool:
    """A total is no smaller than a positive part, so "Total Wine" among customers is none."""
    labels = structure.labels[cell[0]][:1]
    if not structure.is_total(labels):
        return False
    is_bare = len(structure.passage(labels[0]).words) == 1
    return is_bare or least < 0 or not 0 <= value_of(structure, cell) < most


def without_total_rows(structure: Structure, cells: list[Cell]) -> list[Cell]:
    """The cells of a column, less totals, subtotals and rows that have rows indented beneath."""
    parents = {parent for cell in cells for parent in structure.parents[cell[0]]}
    kept: list[Cell] = []
    since, tries = 0, 0
    running = overall = least = most = 0.0
    for cell in cells:
        value = value_of(structure, cell)
        starts = [
            start for start, total in ((since, running), (0, overall)) if _equal(value, total)
        ]
        tries += bool(starts)
        if _is_named_total(structure, cell, least, most) or (
            tries <= _MAX_TRIES and any(row_adds_up(structure, cell[0], kept[s:]) for s in starts)
        ):
            since, running, least, most = len(kept), 0.0, 0.0, 0.0
        elif not parents.intersection(structure.labels[cell[0]]):
            kept.append(cell)
            running, overall = running + value, overall + value
            least, most = min(least, value), max(most, value)
    is_half = kept and _equal(2 * value_of(structure, kept[0]), overall)
    if is_half and row_adds_up(structure, kept[0][0], kept[1:]):
        return kept[1:]
    return kept or cells


def has_grand_total(structure: Structure, cells: list[Cell]) -> bool:
    """Whether the last cell of a column is called a total, and adds up all the sections."""
    *rest, last = cells
    return structure.is_total(structure.labels[last[0]][:1]) and _adds_up(
        structure, [(last, without_total_rows(structure, rest))], 1
    )
