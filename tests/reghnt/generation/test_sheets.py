import random
import re
from collections import Counter

import pytest

from processing_reghnt.documents.glossary import Glossary
from processing_reghnt.tables.structure import Structure
from processing_reghnt.tables.table import Table
from reghnt.generation.sheets import Grid, Ledger, Themes, make_sheet
from reghnt.generation.sheets.wording import noun, spoken, verb


@pytest.fixture(scope="module")
def themes():
    return Themes.load()


@pytest.fixture(scope="module")
def sheets(themes):
    return [make_sheet(random.Random(seed), themes) for seed in range(600)]


@pytest.fixture(scope="module")
def grids(sheets):
    return [sheet for sheet in sheets if isinstance(sheet, Grid)]


@pytest.fixture(scope="module")
def ledgers(sheets):
    return [sheet for sheet in sheets if isinstance(sheet, Ledger)]


def text(sheet, cell):
    return sheet.rows[cell[0]][cell[1]]


def figure(sheet, cell):
    printed = text(sheet, cell)
    size = float(re.sub(r"[^\d.]", "", printed))
    return -size if re.search("[(-]", printed) else size


def figures_by_term(grid, facet):
    """Each account's figure, with costs as magnitudes."""
    return {
        item.measure.term: figure(grid, grid.cell(item, facet)) * (-1 if item.is_negated else 1)
        for item in grid.items
        if item.measure
    }


def test_a_sheet_depends_on_its_seed_alone(sheets):
    fresh = Themes.load()
    for seed in reversed(range(40)):
        assert make_sheet(random.Random(seed), fresh) == sheets[seed]
    assert len({str(sheet.rows) for sheet in sheets}) == len(sheets)


def test_held_out_themes_are_drawn_only_when_asked_for(themes, sheets):
    kept_out = {theme.name for theme in themes.themes if theme.held_out}
    drawn = {make_sheet(random.Random(seed), themes, held_out=True).theme for seed in range(150)}
    assert drawn == kept_out
    assert kept_out.isdisjoint(sheet.theme for sheet in sheets)


def test_every_field_has_a_name_a_label_and_something_to_hold(themes):
    for theme in (*themes.themes, themes.office):
        for fields in (*theme.tables, *(record.fields for record in theme.records)):
            assert len(set(fields)) == len(fields), theme.name
            assert any(field.measure for field in fields), theme.name
            for field in fields:
                assert field.names, field
                assert field.us_labels, field
                assert field.uk_labels, field
                if field.measure:
                    assert field.low < field.high, field
                elif field.role != "date":
                    assert len(themes.draw(random.Random(0), theme, field, 3)) > 1, field


def test_every_account_is_in_the_glossary(themes):
    glossary = Glossary.load()
    assert [term for term in themes.accounts if term not in glossary] == []


def test_rows_are_of_one_length(sheets):
    for sheet in sheets:
        assert len({len(row) for row in sheet.rows}) == 1


def test_each_line_has_its_label_and_each_period_its_year(grids):
    for grid in grids:
        for lines, axis in ((grid.items, 0), (grid.facets, 1)):
            for line in lines:
                assert line.label[axis if grid.items_are_rows else 1 - axis] == line.index
                assert text(grid, line.label).strip()
                if line.period and line.period.prints_year:
                    assert f"{line.period.year % 100:02}" in line.names[0]
        for section in grid.sections:
            if section.heading:
                assert sum(map(bool, grid.rows[section.heading[0]])) == 1
                assert text(grid, section.heading)


def test_a_value_lists_the_rows_that_hold_it(sheets):
    for sheet in sheets:
        for column in sheet.columns:
            for value in column.values:
                assert {text(sheet, (row, column.index)) for row in value.rows} == {value.text}
            if column.values and isinstance(sheet, Ledger):
                printed = Counter(text(sheet, (row, column.index)) for row in sheet.records)
                del printed[""]
                assert {value.text: len(value.rows) for value in column.values} == printed


def test_a_date_is_printed_as_it_is_described(ledgers):
    for ledger in ledgers:
        for column in (column for column in ledger.columns if column.role == "date"):
            for row, day in zip(ledger.records, column.dates, strict=True):
                numbers = {int(n) for n in re.findall(r"\d+", text(ledger, (row, column.index)))}
                assert (
                    {day.day, day.year % 100} <= {n % 100 for n in numbers} if day else not numbers
                )


def test_a_section_adds_up_to_its_total(grids):
    checked = 0
    for grid in grids:
        for section in (section for section in grid.sections if section.total):
            for facet in grid.facets:
                if grid.measure_of(section.members[0], facet).sums_over_members:
                    parts = [figure(grid, grid.cell(member, facet)) for member in section.members]
                    assert figure(grid, grid.cell(section.total, facet)) == pytest.approx(
                        sum(parts)
                    )
                    checked += 1
    assert checked > 500


def test_periods_add_up_to_their_total(grids):
    totalled = [grid for grid in grids if grid.facets[-1].is_total]
    assert totalled
    for grid in totalled:
        for item in grid.items:
            *parts, total = (figure(grid, grid.cell(item, facet)) for facet in grid.facets)
            assert total == pytest.approx(sum(parts))


def test_records_add_up_to_their_total(ledgers):
    totalled = [ledger for ledger in ledgers if ledger.total_row]
    assert totalled
    for ledger in totalled:
        for column in (column for column in ledger.columns if column.role == "amount"):
            parts = [figure(ledger, (row, column.index)) for row in ledger.records]
            assert figure(ledger, (ledger.total_row, column.index)) == pytest.approx(sum(parts))


@pytest.mark.parametrize(
    ("kind", "whole", "parts"),
    [
        ("income", "revenue", ("cost of sales", "gross profit")),
        ("income", "income before tax", ("income tax", "net income")),
        ("balance", "total assets", ("total liabilities", "equity")),
        ("cash_flow", "closing cash", ("opening cash", "net change in cash")),
    ],
)
def test_statements_balance(grids, kind, whole, parts):
    columns = [figures_by_term(g, facet) for g in grids if g.kind == kind for facet in g.facets]
    complete = [figures for figures in columns if figures.keys() >= {whole, *parts}]
    assert complete
    for figures in complete:
        assert figures[whole] == pytest.approx(sum(figures[part] for part in parts))


def test_the_table_reader_finds_each_figure_under_its_label_and_header(grids):
    for grid in grids[:150]:
        structure = Structure(Table(tuple(map(tuple, grid.rows))))
        item, facet = grid.items[0], grid.facets[-1]
        side, top = (item, facet) if grid.items_are_rows else (facet, item)
        cell = grid.cell(item, facet)
        assert side.label in structure.labels[cell[0]]
        assert top.label in structure.headers(cell)
        assert structure.number(cell).value == figure(grid, cell)


def test_labels_are_turned_into_speech():
    labels = ["Unit Price (£)", "R&D Spend", "Order #"]
    assert [spoken(label) for label in labels] == ["unit price", "R&D spend", "order number"]
    names = ["branch", "delivery", "source of income", "salesperson"]
    plurals = ["branches", "deliveries", "sources of income", "salespeople"]
    assert [noun(name).many for name in names] == plurals
    assert [verb(v).past for v in ("bring in", "ship", "carry")] == [
        "brought in",
        "shipped",
        "carried",
    ]
