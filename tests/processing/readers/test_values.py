import copy
import datetime
import subprocess
import sys
from decimal import Decimal

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest

from processing_reghnt.errors import InputError
from processing_reghnt.readers import as_table

T = (("", "2019", "2018"), ("Sales", "120", "100"), ("Costs", "70", "65"))
COLUMNS = {"": ["Sales", "Costs"], 2019: [120, 70], 2018: [100, 65]}


def frame():
    return pd.DataFrame(COLUMNS)


def labelled():
    return frame().set_index("").rename_axis(None)


def test_rows_of_strings_keep_their_cells_and_positions():
    rows = [["", ""], ["  Sales ", "1,200.0"], ["nan", "None"]]
    table = as_table(rows)
    assert table.rows == tuple(map(tuple, rows))
    assert table.position(1, 1) == (1, 1)
    assert table.decimal is None


def test_short_rows_are_padded_without_changing_the_callers():
    rows = [["a", "b", "c"], ["d"], []]
    before = copy.deepcopy(rows)
    assert as_table(rows).rows == (("a", "b", "c"), ("d", "", ""), ("", "", ""))
    assert rows == before


@pytest.mark.parametrize("empty", [None, [], [[]], {}, [["", " "], [None]], pd.DataFrame()])
def test_a_table_without_text_is_none(empty):
    assert as_table(empty) is None


def test_a_header_alone_is_a_table():
    assert as_table(pd.DataFrame(columns=["Item", "2019"])).rows == (("Item", "2019"),)


@pytest.mark.parametrize(
    "table",
    [
        frame(),
        frame().astype({2019: float, 2018: "float32"}),
        frame().astype("string[pyarrow]"),
        frame().convert_dtypes(),
        frame().rename(columns={"": "Unnamed: 0"}),
        frame().set_axis([7, 3]),
        frame().to_dict(),
        frame().to_dict("index"),
        frame().to_dict("records"),
        COLUMNS,
        pa.table({str(name): cells for name, cells in COLUMNS.items()}),
    ],
)
def test_names_go_above_the_data_and_take_no_position(table):
    read = as_table(table)
    assert read.rows == T
    assert read.position(1, 1) == (0, 1)


def test_the_callers_frame_is_unchanged():
    given = labelled().astype(float)
    as_table(given)
    pd.testing.assert_frame_equal(given, labelled().astype(float))


def test_index_labels_go_before_the_data_and_take_no_position():
    table = as_table(labelled())
    assert table.rows == T
    assert labelled().iloc[table.position(2, 2)] == 65


def test_a_reversed_frame_is_read_in_its_own_order():
    assert as_table(frame().iloc[::-1]).rows == (T[0], T[2], T[1])


@pytest.mark.parametrize(
    ("index", "first_column"),
    [
        (pd.Index([4, 9]), ["Sales", "120", "100"]),
        (pd.Index([4, 9], name="Store"), ["Store", "4", "9"]),
        (pd.RangeIndex(2018, 2020), ["", "2018", "2019"]),
        (pd.to_datetime(["2019-03-31", "2019-06-30"]), ["", "2019-03-31", "2019-06-30"]),
    ],
)
def test_an_integer_index_is_a_column_only_if_named_or_years(index, first_column):
    table = as_table(pd.DataFrame({"Sales": [120, 100]}, index=index))
    assert [row[0] for row in table.rows] == first_column


def test_each_level_of_a_multiindex_is_a_row_or_a_column():
    given = pd.DataFrame(
        [[120, 100]],
        index=pd.MultiIndex.from_tuples([("North", "Sales")], names=["Region", None]),
        columns=pd.MultiIndex.from_product([["Year"], [2019, 2018]]),
    )
    table = as_table(given)
    assert table.rows == (
        ("", "", "Year", "Year"),
        ("Region", "", "2019", "2018"),
        ("North", "Sales", "120", "100"),
    )
    assert table.position(2, 2) == (0, 0)


@pytest.mark.parametrize("table", [pd.DataFrame(T), np.array(T), iter(T)])
def test_columns_that_are_only_numbered_have_no_header(table):
    read = as_table(table)
    assert (read.rows, read.name_rows) == (T, 0)


def test_a_series_is_one_column():
    assert as_table(labelled()[2019]).rows == tuple(row[:2] for row in T)


def test_records_may_differ_in_their_keys_and_nest():
    table = as_table([{"Item": "Sales", "Year": {"2019": 120}}, {"Note": "x", "Item": "Costs"}])
    assert table.rows == (("Item", "Year 2019", "Note"), ("Sales", "120", ""), ("Costs", "", "x"))


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (120.0, "120"),
        (-0.0, "0"),
        (0.1 + 0.2, "0.3"),
        (100.1 - 100, "0.1"),
        (1e-7, "0.0000001"),
        (1e21, "1000000000000000000000"),
        (1234567890123.45, "1234567890123.45"),
        (2**63 + 1, "9223372036854775809"),
        (np.float32(0.1), "0.1"),
        (np.float64(2.5), "2.5"),
        (np.int8(-3), "-3"),
        (Decimal("1.50"), "1.50"),
        (True, "True"),
        (datetime.datetime(2019, 3, 31), "2019-03-31"),
        (np.datetime64("2019-03-31T00:00:00.000000000"), "2019-03-31"),
        ("n/a", "n/a"),
        *[(v, "") for v in (None, np.nan, np.inf, pd.NA, pd.NaT, np.datetime64("NaT", "D"))],
    ],
)
def test_a_value_is_written_as_a_person_would(value, text):
    assert as_table([["x", value]]).rows == (("x", text),)


@pytest.mark.parametrize("dtype", ["float32", "Float32", "float32[pyarrow]"])
def test_narrow_floats_gain_no_digits(dtype):
    table = as_table(pd.DataFrame({"Rate": [0.1, None]}, dtype=dtype))
    assert table.rows == (("Rate",), ("0.1",), ("",))


def test_typed_numbers_settle_the_decimal_mark():
    assert as_table([["Rate", 1.234]]).decimal == "."


def test_typed_numbers_take_the_decimal_comma_of_the_text_among_them():
    table = as_table([["Sales", "1.234,5", 1.234]])
    assert (table.rows, table.decimal) == ((("Sales", "1.234,5", "1,234"),), ",")


def test_long_and_wide_tables_are_kept_whole():
    assert as_table([[n] for n in range(2000)]).rows[1999] == ("1999",)
    assert as_table([list(range(300))]).rows[0][299] == "299"


@pytest.mark.parametrize(
    ("table", "message"),
    [
        (42, "not int"),
        (["Sales", "120"], "row 0 of the table is str"),
        ([["Sales"], {"a": 1}], "row 1 of the table is dict"),
        ({"Item": ["Sales"], "2019": 120}, "column '2019'"),
        ([["x"] * 3000] + [[]] * 3000, "5,000,000 cells"),
    ],
)
def test_other_shapes_are_refused(table, message):
    with pytest.raises(InputError, match=message):
        as_table(table)


def test_a_path_is_read_and_a_table_is_passed_on(write):
    path = write("t.csv", "Item,2019\nSales,120\n")
    table = as_table(path)
    assert as_table(str(path)).rows == table.rows
    assert as_table(table) is table


def test_rows_are_read_without_the_libraries_of_any_file_format():
    script = (
        "import sys; from processing_reghnt.readers import as_table; as_table([['a', 1]]);"
        "sys.exit(bool({'pandas', 'lxml', 'openpyxl', 'pyarrow', 'torch'} & set(sys.modules)))"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
