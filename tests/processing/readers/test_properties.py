import contextlib
import csv
import html
import io
import json
import re
import zipfile

import pandas as pd
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from processing_reghnt.errors import InputError
from processing_reghnt.readers import as_paragraphs, as_table, read_table
from processing_reghnt.readers.blocks import File
from processing_reghnt.tables.table import Table

seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)

words = st.text("abcXYZéß€中&<>\"'*_|;,\\", max_size=6).map("w{}".format)
labels = st.lists(words, min_size=1, max_size=3).map(" ".join)
amounts = st.builds(
    str.format,
    st.sampled_from(["{:.0f}", "{:,.0f}", "{:,.2f}", "$({:,.1f})", "-{:.1f}%"]),
    st.floats(0, 1e7),
)


@st.composite
def tables(draw):
    width = draw(st.integers(1, 4))
    header = ("Item", *(str(2020 + n) for n in range(width)))
    row = st.tuples(labels, amounts, *[amounts | st.just("")] * (width - 1))
    return (header, *draw(st.lists(row, min_size=1, max_size=5)))


def delimited(separator, encoding):
    def write(rows):
        buffer = io.StringIO()
        csv.writer(buffer, delimiter=separator).writerows(rows)
        return buffer.getvalue().encode(encoding)

    return write


def as_html(rows):
    cells = ("".join(f"<td>{html.escape(cell)}</td>" for cell in row) for row in rows)
    return "<table>" + "".join(f"<tr>{row}</tr>" for row in cells) + "</table>"


def as_markdown(rows):
    escaped = [[re.sub(r"[&<*_|\\]", r"\\\g<0>", cell) for cell in row] for row in rows]
    escaped.insert(1, ["---"] * len(rows[0]))
    return "".join(f"| {' | '.join(row)} |\n" for row in escaped)


def as_frame(rows):
    return pd.DataFrame(rows[1:], columns=rows[0])


WRITERS = {
    "comma.csv": delimited(",", "utf-8"),
    "semicolon.csv": delimited(";", "utf-8-sig"),
    "pipe.csv": delimited("|", "utf-8"),
    "unicode.txt": delimited("\t", "utf-16"),
    "page.html": as_html,
    "page.md": as_markdown,
    "rows.json": json.dumps,
    "records.jsonl": lambda rows: as_frame(rows).to_json(orient="records", lines=True),
    "frame.parquet": lambda rows: as_frame(rows).to_parquet(),
}


@pytest.mark.parametrize("name", [*WRITERS, "book.xlsx"])
@seeded
@given(rows=tables())
def test_a_table_reads_back_as_it_was_written(read, xlsx, name, rows):
    assert read(name, WRITERS.get(name, xlsx)(rows), decimal=".").rows == rows


@seeded
@given(st.floats(allow_nan=False, allow_infinity=False))
def test_a_float_is_written_in_plain_digits_that_give_it_back(value):
    ((text,),) = as_table([[value]]).rows
    assert re.fullmatch(r"-?\d+(\.\d*[1-9])?", text)
    assert float(text) == pytest.approx(value, rel=1e-11, abs=1e-300)


def assert_read_or_refused(path):
    with contextlib.suppress(InputError):
        as_paragraphs(path)
    try:
        assert isinstance(read_table(path), Table | File)
    except InputError as error:
        assert path.name in str(error) and "\n" not in str(error)


@pytest.mark.parametrize("name", ["t.csv", "t.html", "t.json", "t.md"])
@seeded
@given(data=st.binary() | st.text().map(str.encode))
def test_arbitrary_bytes_give_a_table_or_an_input_error(write, name, data):
    assert_read_or_refused(write(name, data))


json_values = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text(max_size=2),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["0", "data", "columns", "index", "schema"]), inner)
    ),
    max_leaves=12,
)


@seeded
@given(json_values)
def test_arbitrary_json_gives_a_table_or_an_input_error(write, value):
    assert_read_or_refused(write("t.json", json.dumps(value)))


SAMPLE = (("Item", "2019"), ("Sales", "1,200"), ("Costs", 70.5))
edits = st.lists(st.tuples(st.integers(0, 10_000), st.binary(max_size=2)), min_size=1, max_size=3)


def damage(data, edits):
    data = bytearray(data if isinstance(data, bytes) else data.encode())
    for place, replacement in edits:
        start = place % len(data)
        data[start : start + 1] = replacement
    return bytes(data)


@pytest.mark.parametrize("name", [*WRITERS, "book.xlsx"])
@seeded
@given(edits=edits)
def test_a_damaged_file_gives_a_table_or_an_input_error(write, xlsx, name, edits):
    rows = [list(map(str, row)) for row in SAMPLE]
    assert_read_or_refused(write(name, damage(WRITERS.get(name, xlsx)(rows), edits)))


@pytest.mark.parametrize("part", ["xl/workbook.xml", "xl/styles.xml", "xl/worksheets/sheet1.xml"])
@seeded
@given(edits=edits)
def test_damage_inside_a_workbook_gives_a_table_or_an_input_error(write, xlsx, part, edits):
    xml = zipfile.ZipFile(io.BytesIO(xlsx(SAMPLE))).read(part)
    assert_read_or_refused(write("t.xlsx", xlsx(SAMPLE, patch=[(part, xml, damage(xml, edits))])))
