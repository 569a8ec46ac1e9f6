import random

import pytest

from processing_reghnt.documents.document import Document
from processing_reghnt.readers import as_table
from processing_reghnt.readers.blocks import File, Prose
from processing_reghnt.readers.files import read_file
from processing_reghnt.tables.repairs import repair
from processing_reghnt.tables.table import Table


def grid(text, **fields):
    rows = as_table([row.split("|") for row in text.split(";")]).rows
    return Table(rows, **fields)


def read(*blocks):
    return Document([File(None, tuple(grid(b) if isinstance(b, str) else b for b in blocks))])


def figures(exhibit):
    """Each figure by its label and headers, with the place that evidence gives it."""
    structure, found = exhibit.structure, {}
    for row in structure.data_rows:
        for column in structure.figure_columns:
            if number := structure.number((row, column)):
                names = (*structure.labels[row], *structure.headers((row, column)))
                key = " / ".join(structure.text(cell).strip() for cell in names)
                found[key] = (number.in_ones, exhibit.table.address(row, column))
    return found


def units(document):
    corners = (
        (e, (e.structure.data_rows[0], e.structure.figure_columns[0])) for e in document.exhibits
    )
    return [exhibit.unit(cell) for exhibit, cell in corners]


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        (
            "|2024;Loans to joint|70;ventures|;Cash|5",
            {"Loans to joint ventures / 2024": (70, "B2")},
        ),
        ("|2024;Plant and|;Equipment|70;Cash|5", {"Plant and Equipment / 2024": (70, "B3")}),
        ("|2024;Tea\nJam|110\n205;Oil|9", {"Jam / 2024": (205, "B2"), "Oil / 2024": (9, "B3")}),
        ("|2024;Food:\nTea\nJam|11\n20", {"Tea / 2024": (11, "B2")}),
        ("|2024|2023;Tea|1,100 1,250|;Jam|5|6", {"Tea / 2023": (1250, "B2")}),
        ("|2024|2023;Tea|110 250|;Jam|1,500|1,600", {"Tea / 2024": (110, "B2")}),
        ("|2024|2023;Tea|110 250|;Jam|1 500|1 600", {"Tea / 2024": (110250, "B2")}),
        ("Item|Item|2024|2024;Tea|Tea|$|40;Jam|Jam|7|7", {"Tea / 2024": (40, "D2")}),
        ("Sales|Sales|Sales;|2024|2023;Tea|4|5", {"Tea / 2023": (5, "C3")}),
        ("Town|Men|Women;(1)|(2)|(3);Ayr|40|50", {"Ayr / Women": (50, "C3")}),
        ("0|1|2;Town|Men|Women;Ayr|40|50", {"Ayr / Women": (50, "C3")}),
        (
            "|Stock|Unnamed: 1|Unnamed: 2;0|Item|2023.0|2024.0;1|Tea|4.0|5.0",
            {"Tea / 2024": (5, "D3")},
        ),
        ("Year|Tea;2023.0|4.5;2024.0|5.5", {"2024 / Tea": (5.5, "B3")}),
        ("|2024;netIncome|1.25B;costOfSales|2B", {"cost Of Sales / 2024": (2e9, "B3")}),
        ("Town|Men;Ayr|4;Page 2|;Town|Men;Ely|5", {"Ely / Men": (5, "B5")}),
        (
            "Name|Tea|Jam;Id|AB12|AB13;Issued|2 May 2024|2 May 2024;Points|2|2;2022|7|8;2023|9|6",
            {"2023 / Jam": (6, "C6")},
        ),
        ("Town|Men||Town|Men;Ayr|4||Ely|6;Rye|5||Usk|7", {"Usk / Men": (7, "E3")}),
    ],
)
def test_a_figure_is_read_under_its_names_and_found_where_it_was_given(table, expected):
    [exhibit] = read(table).exhibits
    assert figures(exhibit).items() >= expected.items()


@pytest.mark.parametrize(
    "table",
    [
        "|2024;Devices|;iPhone|70;Mac|5",
        "|2024;Attributable to|;owners|70;minorities|5",
        "|2024;Debt|70;of which:|;Bonds|5",
        "Brand|Users;PayPal|4;YouTube|5",
        "|Plan|Actual;Tea|4|4;Jam|5|5",
        "Id|Size|Price;1|2|3;2|9|4",
        "Week|1|2|3;Tea|4|5|6",
        "|2024|2023;Rent|2000.0|2000.0;Fuel|4.5|5.5",
        "|2024||2023;Tea|4||5;Jam|6||7",
        "June 30, 2024|;|Cost|Value;Bonds|4|5;|;June 30, 2023|;|Cost|Value;Bonds|6|7",
        "Invoice:|Acme;No:|1042;|;Item|Jan;Rent|10",
    ],
)
def test_what_only_looks_broken_is_left_alone(table):
    given = grid(table)
    assert repair(given)[0] is given


def test_a_header_of_many_rows_keeps_its_top():
    levels = ";".join(f"|{letter}ay|{letter}ee" for letter in "BDFGHJL")
    [exhibit] = read(f"{levels};Tea|4|5").exhibits
    assert exhibit.structure.headers((7, 1))[0] == (0, 1)


@pytest.mark.parametrize("suffix", [".md", ".html"])
def test_a_line_break_between_figures_never_makes_them_one(tmp_path, suffix):
    markdown = "| Item | Units<br>sold |\n|---|---|\n| Tea<br>Jam | 110<br>205 |\n| Oil | 9 |"
    html = (
        "<table><tr><td>Item<td>Units<br>sold<tr><td><p>Tea<p>Jam<td><p>110<p>205"
        "<tr><td>Oil<td>9</table>"
    )
    (path := tmp_path / f"sales{suffix}").write_text(markdown if suffix == ".md" else html)
    [exhibit] = Document([read_file(path)]).exhibits
    assert figures(exhibit)["Jam / Units sold"] == (205, "B2")


@pytest.mark.parametrize(
    ("sheet", "expected"),
    [
        ("Sales (in millions);|2024;Tea|4;|;Visits;|2024;Ayr|9", ["million", None]),
        ("In thousands;|;Sales;|2024;Tea|4;|;Costs;|2024;Rent|9", ["thousand", "thousand"]),
        ("Item ($m)|Sales;Tea|4;|;Town|Visits;Ayr|9", ["million", None]),
        ("Sales (£m)|||Visits;|2024|||2024;Tea|4||Ayr|9;Jam|5||Ely|8", ["million", None]),
        ("Position (£m);Assets|2024|Debts|2024;Cash|4|Loan|9;Land|5|Tax|8", ["million"] * 2),
    ],
)
def test_each_table_of_a_sheet_has_its_own_unit_or_the_sheets(sheet, expected):
    assert units(read(sheet)) == expected


def test_a_unit_in_the_prose_holds_for_each_table_of_a_grid():
    document = read(Prose("(in thousands)"), "Item|Sales;Tea|4;|;Town|Costs;Ayr|9")
    assert units(document) == ["thousand", "thousand"]


def test_a_program_names_a_cell_by_its_place_as_given(run):
    rows = grid("Sales;|2024;Tea|4;Jam|5;|;Visits;|2024;Ayr|9;Ely|8").rows
    answer = run("r8c1", [list(row) for row in rows], question="Visits in Ely?")
    [found] = answer["evidence"]
    assert (found["text"], found["row"], found["column"], found["title"]) == ("8", 8, 1, "Visits")


@pytest.mark.parametrize(
    ("between", "second", "count"),
    [
        (["Page 2 of 2"], "Town|2024;Ely|6;Usk|7", 1),
        (["Sales by town (continued)"], "Town|2024;Ely|6;Usk|7", 1),
        ([], "Ely|6;Usk|7", 1),
        (["Costs by town"], "Town|2024;Ely|6;Usk|7", 2),
        ([], "Town|2023;Ely|6;Usk|7", 2),
        ([], "Town|2024;Ayr|6;Rye|7", 2),
    ],
)
def test_a_table_goes_on_past_a_page_but_not_past_a_new_title(between, second, count):
    first = grid("Town|2024;Ayr|4;Rye|5", index=0)
    document = read(Prose("Sales by town"), first, *map(Prose, between), grid(second, index=1))
    assert len(document.exhibits) == count
    assert sum(len(exhibit.structure.data_rows) for exhibit in document.exhibits) == 4


def test_evidence_in_a_continuation_names_that_table_and_its_own_row(run):
    file = File(None, (grid("Town|2024;Ayr|4;Rye|5", index=0), grid("Ely|6;Usk|7", index=1)))
    answer, total = run("t0r4c1", file), run("sum column r1c1", file)
    [found], [line] = answer["evidence"], total["evidence"]
    assert (found["table"], found["row"], found["period"]) == (1, 1, "2024")
    assert answer["table"]["index"] == 1
    assert (total["value"], line["table"], line["last_table"], line["last_row"]) == (22, 0, 1, 1)


@pytest.mark.parametrize(("name", "rows"), [("Contents", 0), ("Summary", 2)])
def test_a_sheet_of_contents_holds_no_figures(name, rows):
    listing = grid("Series|Page;Tea|2;Jam|3", sheet=name)
    document = read(listing, grid("Year|Tea|Jam;2023|40|50", sheet="Data"))
    assert len(document.exhibits[0].structure.data_rows) == rows


def test_a_clean_table_is_left_unchanged():
    rng = random.Random(0)
    words = ["Sales", "Rent", "Other income", "Tax", "Fuel", "Cost of goods", "North", "Net debt"]
    for _ in range(200):
        rows = [["Results (£m)"]] * rng.randrange(2)
        width = rng.randint(1, 5)
        rows.append([rng.choice(["", "Item"]), *(str(2024 - n) for n in range(width))])
        for label in rng.sample(words, rng.randint(1, 8)):
            rows += [[], ["Costs:"]] * (rng.random() < 0.1)
            form = rng.choice(["{:,}", "({:,})", "${:,}", "{:.1f}"])
            rows.append([label, *(form.format(rng.randrange(5, 1800)) for _ in range(width))])
        table = as_table(rows)
        assert repair(table)[0] is table


def test_any_grid_is_repaired_into_tables_whose_cells_are_in_it():
    rng = random.Random(0)
    texts = ["", "", "", " ", "Tea", "jam", "Total", "2024", "2023.0", "1", "2", "3", "$", "1,200"]
    texts += ["5\n6", "A\nB", "110 250", "Unnamed: 1", "netSales", "Page 2", "(continued)"]
    for _ in range(600):
        some, width = rng.sample(texts, rng.randint(3, 12)), rng.randint(2, 6)
        tables = [
            Table(tuple(tuple(rng.choices(some, k=width)) for _ in range(rng.randint(1, 8))))
            for _ in range(2)
        ]
        for exhibit in read(*tables).exhibits:
            for row, columns in enumerate(exhibit.structure.filled):
                for column in columns:
                    table, r, c = exhibit.table.given(row, column)
                    assert any(table is one for one in tables) and table.rows[r][c].strip()
