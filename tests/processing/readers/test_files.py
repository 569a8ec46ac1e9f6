import gzip
import io
import zipfile

import pandas as pd
import pytest

from processing_reghnt.errors import InputError
from processing_reghnt.readers import limits, read_table
from processing_reghnt.readers.blocks import Prose
from processing_reghnt.readers.files import read_file

T = (("Item", "2019"), ("Sales", "120"))
FRAME = pd.DataFrame(T[1:], columns=T[0])


def archive(name, content=""):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as file:
        file.writestr(name, content)
    return buffer.getvalue()


@pytest.fixture(params=["csv", "html", "json", "markdown", "parquet", "xlsx"])
def content(request, xlsx):
    return {
        "csv": FRAME.to_csv(index=False),
        "html": FRAME.to_html(index=False),
        "json": FRAME.to_json(orient="records"),
        "markdown": "| Item | 2019 |\n| --- | --- |\n| Sales | 120 |\n",
        "parquet": FRAME.to_parquet(),
        "xlsx": xlsx(T),
    }[request.param]


@pytest.mark.parametrize("name", ["export.xls", "export.csv", "export"])
def test_the_content_decides_the_format(read, content, name):
    table = read(name, content)
    assert (table.rows, table.source, table.index) == (T, name, None)


def test_every_format_has_a_limit_on_cells(refusal, content, monkeypatch):
    monkeypatch.setattr(limits, "MAX_CELLS", 3)
    assert "limit of 3 cells" in refusal("export", content)


def test_a_file_too_large_is_refused(write):
    path = write("t.csv", "")
    with path.open("wb") as file:
        file.truncate(limits.MAX_FILE_BYTES + 1)
    with pytest.raises(InputError, match="limit of 100 MB"):
        read_table(path)


def test_prose_beside_a_table_has_the_limit_of_any_text(refusal, monkeypatch):
    monkeypatch.setattr(limits, "MAX_CHARACTERS", 20)
    page = f"<p>{'Sales rose. ' * 2}</p>{FRAME.to_html()}"
    assert "limit of 20 characters" in refusal("t.html", page)


@pytest.mark.parametrize("name", ["r.html", "r.md"])
def test_a_paragraph_far_from_the_only_table_is_read(read, name):
    paragraphs = ["We opened 12 shops.", *(f"Remark {n} follows." for n in range(13))]
    page = "".join(f"<p>{text}</p>\n\n" for text in paragraphs) + FRAME.to_html()
    assert set(read(name, page).notes) == set(paragraphs)


def test_a_workbook_that_expands_too_far_is_refused(refusal, xlsx, monkeypatch):
    monkeypatch.setattr(limits, "MAX_EXPANDED_BYTES", 1000)
    assert "expands beyond the limit" in refusal("t.xlsx", xlsx(T))


@pytest.mark.parametrize(
    ("name", "data", "advice"),
    [
        ("t.xml", b"<?xml version='1.0'?><Workbook xmlns='x'><Table>", "as XLSX"),
        ("t.zip", archive("t.csv"), "unpack it"),
        ("t.csv.gz", gzip.compress(FRAME.to_csv().encode(), mtime=0), "unpack it"),
        ("t.pptx", archive("ppt/presentation.xml"), "save it as PDF"),
        ("t.png", b"\x89PNG\r\n\x1a\n", "an image"),
        ("t.bin", bytes(range(1, 128)), "neither text nor"),
        ("t.csv", b"", "holds no table"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_formats_are_refused_with_advice(refusal, name, data, advice):
    assert advice in refusal(name, data)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"sheet": "Sales"}, "no sheets"),
        ({"index": 1}, "no table 1"),
        ({"decimal": "comma"}, "decimal is '.' or ','"),
    ],
)
def test_options_that_do_not_fit_are_refused(refusal, options, cause):
    assert cause in refusal("t.csv", "Sales,120", **options)


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("missing.csv", "missing.csv: no such file"),
        ("Item,2019\nSales,120", "no such file"),
        ("https://example.invalid/t.csv", "not fetched"),
        (".", "directory|denied"),
        (None, "not NoneType"),
    ],
)
def test_what_is_not_a_file_is_refused_in_one_line(path, cause):
    with pytest.raises(InputError, match=cause) as caught:
        read_table(path)
    assert "\n" not in str(caught.value)


PROSE = ("Sales rose, as planned, to $1,200 million; costs fell.", "In 2024, we hired 12,500.")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("r.txt", "\n\n".join(PROSE)),
        ("r.txt", "\n".join(PROSE)),
        ("r", "\n\n".join(PROSE).replace("planned, ", "planned,\n")),
        ("r.md", "\n\n".join(PROSE)),
        ("r.html", "<p>{}<p>{}".format(*PROSE)),
    ],
)
def test_a_file_without_tables_gives_its_prose(write, name, content):
    assert read_file(write(name, content)).blocks == tuple(map(Prose, PROSE))


@pytest.mark.parametrize(
    ("text", "last_row"),
    [
        ("Item,2019\nSales,120", ("Sales", "120")),
        ("Item, 2019, 2018\nCost of goods sold, 120, 100", ("Cost of goods sold", " 120", " 100")),
        ("Results of the group for the year, as audited\n\nItem;2019\nRent;7", ("Rent", "7")),
        ("Name,Remark\nAnn,Paid late after a call", ("Ann", "Paid late after a call")),
        ("Sales\n120\n130", ("130",)),
    ],
)
def test_rows_of_cells_in_a_text_file_are_a_table(read, text, last_row):
    assert read("t.txt", text).rows[-1] == last_row
