import pytest

from processing_reghnt.readers.files import read_file

BODY = "<p style='font-size:10pt'>Sales rose in every region, and most of all in the north.</p>" * 3
TABLE = "<table><tr><td>Item<td>2019<tr><td>Sales<td>120</table>"


@pytest.mark.parametrize(
    ("line", "level"),
    [
        ("<div style='font-size:18pt'>Annual report</div>", 1),
        ("<b>Item 7.</b><b style='padding-left:9pt'>Results.</b>", 1),
        ("<table><tr><td><b>Item 8.</b><td><b>Statements</b></table>", 1),
        ("<span style='font: bold 10pt Times'>Note 5 – Leases</span>", 2),
        ("<span style='font-weight:700'>BALANCE SHEETS</span>", 3),
        ("<style>div.head > span {font-weight: bold}</style><div class=head><span>Debt</div>", 4),
        ("<b><i>Credit lines</i></b>", 5),
        ("<i>Covenants</i>", 6),
        ("Outlook", 0),
        ("<b>Debt</b> fell by half", 0),
        ("<b><span style='font-weight:normal'>Debt</span></b>", 0),
        ("<b>See the notes.</b>", 0),
        ("<b>(In millions)</b>", 0),
        ("<b>Years ended June 30, 2024 and 2023</b>", 0),
        ("<b>Mar. 29, 2025</b>", 0),
        ("<b>__________</b>", 0),
    ],
)
def test_a_short_line_in_bold_or_larger_type_is_a_heading(write, line, level):
    page = f"<div style='font-size:10pt'>{line}</div>{BODY}{TABLE}"
    assert read_file(write("r.html", page)).blocks[0].level == level


def test_a_page_that_tags_its_headings_has_no_others(write):
    blocks = read_file(write("r.html", "<h2>Debt</h2><p><b>Read more</b>")).blocks
    assert [block.level for block in blocks] == [2, 0]


def test_a_bold_line_does_not_part_a_table_from_its_unit(read):
    page = f"<p><b>Balance sheet</b><p>(in millions)<p><b>Assets</b></p>{TABLE}{TABLE}"
    assert read("r.html", page).tables[0].notes == ("Balance sheet", "(in millions)", "Assets")


def test_a_gap_made_by_padding_parts_words(write):
    page = "<p><span>Item 7.</span><span style='padding-left:9pt'>Results</span>"
    assert read_file(write("r.html", page)).blocks[0].text == "Item 7. Results"
