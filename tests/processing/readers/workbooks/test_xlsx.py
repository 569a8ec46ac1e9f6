import datetime

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Alignment, Font
from openpyxl.utils.datetime import MAC_EPOCH

from processing_reghnt.tables.table import Merge

SHEET = "xl/worksheets/sheet1.xml"
MARCH = datetime.datetime(2025, 3, 9, 14, 5)


@pytest.mark.parametrize(
    ("value", "code", "text"),
    [
        (0.1 + 0.2, "General", "0.3"),
        (1234.5678, "#,##0", "1,234.5678"),
        (1.5, "0.00", "1.50"),
        (0.07, "0%", "7%"),
        (1, "0%", "100%"),
        (-0.12345, "0.0%", "-12.345%"),
        (12.5, '0.0"%"', "12.5%"),
        (-1234, "#,##0_);[Red](#,##0)", "(1,234)"),
        (-1234, "#,##0;[Red]#,##0", "-1,234"),
        (-0.05, '"▲"0%;"▼"0%', "-5%"),
        (-1234, '_("£"* #,##0_);_("£"* \\(#,##0\\);_("£"* "-"_);_(@_)', "£(1,234)"),
        (0, '#,##0;(#,##0);"-"', "0"),
        (1234.5, "#,##0.00 [$€-407]", "1,234.50 €"),
        (1234567, "#,##0,", "1,234.567"),
        (2500000, '$0.0,,"M"', "$2.5M"),
        (2500000, '[>=1000000]0.0,,"M";0', "2500000"),
        (0.125, "[Green][>0]0.0%;[Red]0.0%", "12.5%"),
        (-0.125, "[Green][>0]0.0%;[Red]0.0%", "-12.5%"),
        (0.125, "[<0](0.0%);0.0%", "12.5%"),
        (45_000_000, '0\\.0,," crore"', "4.5 crore"),
        (-1200, '#,##0" Cr";#,##0" Dr"', "1,200 Dr"),
        (datetime.time(9, 30), "hh.mm", "09.30"),
        (MARCH, 'd.m.yy h"h"mm', "9.3.25 14h05"),
        (8.5, "0.0x", "8.5x"),
        (30, '0 "days"', "30 days"),
        (1200, '#,##0 "tonnes"', "1,200"),
        (2.5, '0.0" crore"', "2.5 crore"),
        (2024, '"FY"0', "FY2024"),
        (2024, 'General"E"', "2024E"),
        (7, "000", "007"),
        (12345, "0.00E+00", "12345"),
        (1.25, "# ?/?", "1.25"),
        (120, "@", "120"),
        (120, ";;;", "120"),
        (MARCH, "mm-dd-yy", "2025-03-09"),
        (MARCH, "mmm\\-yy", "Mar-25"),
        (MARCH, "[$-409]mmmm d, yyyy;@", "March 9, 2025"),
        (MARCH, "DD.MM.YYYY", "09.03.2025"),
        (MARCH, "yyyy", "2025"),
        (MARCH, "ddd h:mm AM/PM", "Sun 2:05 PM"),
        (1e12, "yyyy", "1000000000000"),
        (True, "General", "TRUE"),
        ("#DIV/0!", "General", "#DIV/0!"),
    ],
)
def test_a_cell_reads_as_displayed_but_unrounded(read, xlsx, value, code, text):
    data = xlsx([[value]], lambda sheet: setattr(sheet["A1"], "number_format", code))
    assert read("t.xlsx", data).rows == ((text,),)


def test_dates_counted_from_1904_are_the_same_dates(read, xlsx):
    data = xlsx([[MARCH.date()]], lambda sheet: setattr(sheet.parent, "epoch", MAC_EPOCH))
    assert read("t.xlsx", data).rows == (("2025-03-09",),)


def test_cells_keep_their_addresses_and_indentation(read, xlsx):
    def change(sheet):
        sheet["B14"], sheet["C14"] = "Sales", 1.234
        sheet["B14"].alignment = Alignment(indent=2)
        sheet["XFD1048576"].font = Font(bold=True)

    table = read("t.xlsx", xlsx(change=change))
    assert table.rows[13:] == (("", "    Sales", "1.234"),)
    assert table.locate(13, 2) == {"row": 13, "column": 2, "cell": "C14", "sheet": "Sheet"}
    assert table.decimal == "."


def test_merges_are_cut_to_the_grid_and_hide_what_they_cover(read, xlsx):
    merge = b'</sheetData><mergeCells><mergeCell ref="A1:XFD1"/></mergeCells>'
    data = xlsx([["Year", "stale"], [1, 2]], patch=[(SHEET, b"</sheetData>", merge)])
    table = read("t.xlsx", data)
    assert (table.rows[0], table.merges) == (("Year", ""), (Merge(0, 0, 0, 1),))


def test_footnote_marks_are_dropped_and_other_raised_text_is_kept(read, xlsx):
    pairs = [("120", "1"), ("Sales", "(a), (b)"), ("4", "th"), ("Area in m", "2")]
    raised = InlineFont(vertAlign="superscript")
    row = [CellRichText(text, TextBlock(raised, mark)) for text, mark in pairs]
    assert read("t.xlsx", xlsx([row])).rows == (("120", "Sales", "4th", "Area in m²"),)


def test_shared_strings_are_read_under_any_prefix_without_their_pronunciation(read, xlsx):
    strings = (
        '<x:sst xmlns:x="urn:x"><x:si><x:t/></x:si>'
        "<x:si><x:t>売上_x000D_</x:t><x:rPh><x:t>ウリアゲ</x:t></x:rPh></x:si></x:sst>"
    )
    link = b'<Relationship Id="s" Type="x/sharedStrings" Target="words.xml"/></Relationships>'
    patch = [
        ("xl/words.xml", b"", strings.encode()),
        ("xl/_rels/workbook.xml.rels", b"</Relationships>", link),
        (SHEET, b'r="A1" t="n"', b't="s"'),
    ]
    assert read("t.xlsx", xlsx([[1, 2]], patch=patch)).rows == (("売上", "2"),)


def test_numbers_typed_as_text_set_the_decimal_mark_of_all(read, xlsx):
    table = read("t.xlsx", xlsx([["1.234,5", 1.234]]))
    assert (table.rows, table.decimal) == ((("1.234,5", "1,234"),), ",")


def test_a_formula_gives_its_stored_value(read, xlsx):
    data = xlsx([[120, "=A1*2"]], patch=[(SHEET, b"<v></v>", b"<v>240</v>")])
    assert read("t.xlsx", data).rows == (("120", "240"),)


@pytest.mark.parametrize("stored", [b"<v></v>", b"<v>0</v>"])
def test_a_formula_that_was_never_calculated_is_an_empty_cell(read, xlsx, stored):
    rows = [["Sales", 120], ["Costs", 70], ["Profit", "=B1-B2"]]
    with pytest.warns(UserWarning, match="cell B3.*recalculate and save"):
        table = read("t.xlsx", xlsx(rows, patch=[(SHEET, b"<v></v>", stored)]))
    assert table.rows[1:] == (("Costs", "70"), ("Profit", ""))


def test_only_the_sheet_that_needs_such_formulas_is_refused(read, refusal, xlsx):
    def change(first):
        summary = first.parent.create_sheet("Summary")
        summary.append(["", 2024])
        summary.append(["Double", "=Sheet!B1*2"])

    data = xlsx([["Sales", 120]], change)
    with pytest.warns(UserWarning, match="'Summary'.*cannot be read"):
        assert read("t.xlsx", data).rows == (("Sales", "120"),)
    message = refusal("t.xlsx", data, sheet="Summary")
    assert "B2" in message and "recalculate and save" in message


@pytest.fixture
def sheets(xlsx):
    def change(first):
        for name in ("Blank", "Costs", "Secret", "2019"):
            first.parent.create_sheet(name)["A1"] = None if name == "Blank" else name
        first.parent["Secret"].sheet_state = "hidden"

    return xlsx([["Sheet"]], change)


def test_visible_sheets_with_content_make_a_set(read, sheets):
    tables = read("t.xlsx", sheets).tables
    assert [(t.index, t.sheet) for t in tables] == [(0, "Sheet"), (2, "Costs"), (4, "2019")]
    for table in tables:
        assert read("t.xlsx", sheets, sheet=table.sheet, index=table.index).rows == table.rows


@pytest.mark.parametrize(
    ("options", "name"),
    [
        *[({"sheet": sheet}, "Costs") for sheet in ("Costs", "costs", 2, "2")],
        *[({"sheet": sheet}, "2019") for sheet in ("2019", 2019)],
        ({"index": 2}, "Costs"),
        ({"sheet": "Secret"}, "Secret"),
    ],
)
def test_a_sheet_is_chosen_by_name_or_number(read, sheets, options, name):
    assert read("t.xlsx", sheets, **options).rows == ((name,),)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"sheet": "Rent"}, "no sheet 'Rent'; the file has 'Sheet', 'Blank', 'Costs'"),
        ({"sheet": "Blank"}, "sheet 'Blank' is empty"),
        ({"index": 5}, "no table 5; the file has 5"),
        ({"sheet": "Costs", "index": 4}, "is table 2"),
    ],
)
def test_a_wrong_choice_says_what_there_is(refusal, sheets, options, cause):
    assert cause in refusal("t.xlsx", sheets, **options)


def test_a_cell_far_out_is_refused_before_the_grid_is_built(refusal, xlsx):
    data = xlsx(change=lambda sheet: sheet.cell(1_000_000, 16_000, "x"))
    assert "5,000,000 cells" in refusal("t.xlsx", data)


def test_a_workbook_cut_short_is_refused(refusal, xlsx):
    assert "damaged" in refusal("t.xlsx", xlsx([["Sales"]])[:-40])


def test_entities_are_not_expanded(refusal, write, xlsx):
    other = write("other.txt", "private")
    doctype = f'<!DOCTYPE x [<!ENTITY e SYSTEM "{other.as_uri()}">]><worksheet'.encode()
    data = xlsx([["Sales"]], patch=[(SHEET, b"<worksheet", doctype), (SHEET, b"Sales", b"&e;")])
    assert "damaged" in refusal("t.xlsx", data)
