"""`accounts.xls` and `accounts.ods` are one workbook as LibreOffice saves it."""

import io
import struct
import zipfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from processing_reghnt.errors import InputError
from processing_reghnt.tables.table import Merge

HERE = Path(__file__).parent
SHOWN = {
    "Year": "",
    "Sales": "1,234.567",
    "  Margin": "12.5%",
    "Loss": "($70)",
    "Assets": "1,234.567",  # 1234567, shown in thousands
    "Cap": "2.5M",
    "Paid": "Mar 29, 2025",
    "Twice": "2469.134",  # a formula
    "Tax": "TRUE",  # the label has a footnote mark
    "Error": "#DIV/0!",
    "Opens": "09:30",
}


def archive(parts):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as file:
        for name, content in parts.items():
            file.writestr(name, content)
    return buffer.getvalue()


def xlsb(cells):
    """No free program writes this format, so these are its records, as [MS-XLSB] lays them out."""

    def record(kind, body=b""):
        head = [kind] if kind < 128 else [kind & 127 | 128, kind >> 7]
        return bytes([*head, len(body)]) + body

    def text(value):
        return struct.pack("<I", len(value)) + value.encode("utf-16-le")

    sheet = record(129) + record(148, bytes(16)) + record(145)
    for (row, column), value in cells.items():
        place = struct.pack("<II", column, 0)
        sheet += record(0, struct.pack("<I", row) + bytes(21))
        is_text = isinstance(value, str)
        sheet += (
            record(6, place + text(value))
            if is_text
            else record(5, place + struct.pack("<d", value))
        )
    entry = record(156, struct.pack("<II", 0, 1) + text("r1") + text("Income"))
    link = '<Relationships><Relationship Id="r1" Target="worksheets/sheet1.bin"/></Relationships>'
    return archive(
        {
            "xl/workbook.bin": record(131) + record(143) + entry + record(144) + record(132),
            "xl/_rels/workbook.bin.rels": link,
            "xl/worksheets/sheet1.bin": sheet + record(146) + record(130),
        }
    )


FILES = {
    "xls": (HERE / "accounts.xls").read_bytes(),
    "ods": (HERE / "accounts.ods").read_bytes(),
    "xlsb": xlsb({(2, 1): "Sales", (2, 2): 1234.567, (3, 1): "Costs", (3, 2): 70}),
}


@pytest.mark.parametrize("kind", ["xls", "ods"])
def test_cells_read_as_they_do_in_xlsx(read, kind):
    table = read("export", FILES[kind])
    assert SHOWN.items() <= {row[1:] for row in table.rows}
    assert table.merges == (Merge(1, 1, 1, 2),)
    assert table.locate(2, 2) == {"row": 2, "column": 2, "cell": "C3", "sheet": "Income"}
    assert read("export", FILES[kind], sheet="Secret").rows == (("Hidden",),)


def test_a_binary_workbook_keeps_its_addresses(read):
    table = read("t.xlsb", FILES["xlsb"])
    assert table.rows[2:] == (("", "Sales", "1234.567"), ("", "Costs", "70"))
    assert table.sheet == "Income"


def ods(before, after, part="content.xml"):
    with zipfile.ZipFile(io.BytesIO(FILES["ods"])) as file:
        parts = {name: file.read(name) for name in file.namelist()}
    assert before.encode() in parts[part]
    return archive(parts | {part: parts[part].replace(before.encode(), after.encode(), 1)})


@pytest.mark.parametrize(
    ("shown", "text"),
    [
        ("1.234,57 €", "1,234.567 €"),
        ("1.235", "1,234.567"),
        ("1.2k", "1.234567k"),
        ("1E+03", "1234.567"),
    ],
)
def test_an_open_document_gives_the_value_behind_what_any_region_shows(read, shown, text):
    assert read("t.ods", ods("<text:p>1,235<", f"<text:p>{shown}<")).rows[2][2] == text


def test_a_link_reads_as_its_text(read):
    link = '<text:a xlink:href="#Secret.A1">Net<text:s/>sales</text:a>'
    assert read("t.ods", ods("<text:p>Sales<", f"<text:p>{link}<")).rows[2][1] == "Net sales"


def test_a_cell_repeated_beyond_the_limit_is_refused(refusal):
    data = ods('office:value="-70"', 'office:value="-70" table:number-columns-repeated="9999999"')
    assert "5,000,000 cells" in refusal("t.ods", data)


def test_an_encrypted_file_is_refused(refusal):
    end = "</manifest:manifest>"
    start = FILES["xls"].index(b"\x09\x08\x10\x00") + 20  # the record after the first
    for data in (
        ods(end, f"<manifest:encryption-data/>{end}", "META-INF/manifest.xml"),
        FILES["xls"][:start] + b"\x2f\x00" + FILES["xls"][start + 2 :],
        FILES["xls"][:512] + "EncryptedPackage".encode("utf-16-le"),
    ):
        assert "save a copy without the password" in refusal("book", data)


@pytest.mark.parametrize("kind", FILES)
def test_a_file_cut_short_is_refused(refusal, kind):
    assert "damaged or cut short" in refusal("book", FILES[kind][: len(FILES[kind]) // 2])


@pytest.mark.parametrize("kind", FILES)
@settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=25,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(place=st.floats(0, 1), byte=st.binary(min_size=1, max_size=1))
def test_a_damaged_file_is_read_or_refused_in_one_line(read, kind, place, byte):
    start = int(place * len(FILES[kind]))
    try:
        assert read("book", FILES[kind][:start] + byte + FILES[kind][start + 1 :])
    except InputError as error:
        assert "\n" not in str(error)
