import io

import openpyxl

from reghnt.demo.spreadsheet import write_workbook

TABLE = [["(in thousands)", "2019"], ["=Sales", "120"], ["Costs", "70"]]


def sheet_of(*explanations):
    return openpyxl.load_workbook(io.BytesIO(write_workbook(explanations))).active


def test_numbers_are_in_ones_with_a_row_for_each_item_and_none_for_a_guess(dictate):
    asked = "subtract r1c1 r2c1", "items column r1c1", {"r1c1": 0.1}
    sheet = sheet_of(*(dictate(program, scale="thousand", table=TABLE) for program in asked))
    assert [row[1:5] for row in sheet.iter_rows(min_row=2, values_only=True)] == [
        ("50 thousand", None, 50_000, 0.9),
        ("120 thousand", "=Sales", 120_000, 0.9),
        ("70 thousand", "Costs", 70_000, 0.9),
        ("No answer found", None, None, 0.1),
    ]


def test_text_never_becomes_a_formula(dictate):
    row = sheet_of(dictate("r1c0", "=SUM(A1)", table=TABLE))[2]
    assert [cell.value for cell in row[:2]] == ["=SUM(A1)", "=Sales"]
    assert "f" not in {cell.data_type for cell in row}
