import pytest

from processing_reghnt.readers.blocks import Prose
from processing_reghnt.readers.files import read_file

BREAK = "<hr style='page-break-after:always'>"
TABLE = "<table><tr><td>Item<td>2019<tr><td>Sales<td>120</table>"
BODIES = ["Sales rose.", "Costs fell.", "Debt was repaid.", "Staff grew."]


def paged(top="", bottom="", bodies=BODIES):
    pages = (
        f"<div>{top}</div><p>{body}</p><div>{bottom}</div>".replace("#", str(number))
        for number, body in enumerate(bodies, 47)
    )
    return "<html>" + BREAK.join(pages)


@pytest.fixture
def prose(write):
    def prose(page):
        blocks = read_file(write("r.html", page)).blocks
        return [(block.text, block.page) for block in blocks if isinstance(block, Prose)]

    return prose


@pytest.mark.parametrize(
    "page",
    [
        f"<p>One.</p>{BREAK}Two.",
        "<p style='break-before:page'>One.</p><p style='page-break-before:always'>Two.</p>",
        f"<p>One.</p>{BREAK}<p style='page-break-before:always'>Two.</p>",
        "<style>.sheet {break-after: page}</style><div class=sheet>One.</div><p>Two.",
    ],
)
def test_pages_are_counted_by_their_breaks(prose, page):
    assert prose(page) == [("One.", 1), ("Two.", 2)]


def test_a_table_has_the_page_that_it_starts_on(read):
    long = TABLE.replace("<tr><td>Sales", "<tr style='break-before:page'><td>Sales")
    tables = read("r.html", f"<p>Cover</p>{BREAK}{long}{TABLE}").tables
    assert [table.page for table in tables] == [2, 3]
    assert read("r.html", TABLE).page is None


@pytest.mark.parametrize(
    ("top", "bottom"),
    [("", "#"), ("", "- # -"), ("", "F-#"), ("Page # of 90", ""), ("# Acme Ltd", "Form 10-K | #")],
)
def test_page_numbers_are_not_content(prose, top, bottom):
    assert prose(paged(top, bottom)) == [(body, n) for n, body in enumerate(BODIES, 1)]


def test_a_running_head_is_read_once(prose):
    page = paged("<p>Notes to the accounts<p>Notes (continued)")
    assert [text for text, _ in prose(page)] == ["Notes to the accounts", *BODIES]


def test_titles_that_count_like_the_pages_are_content(prose):
    assert ("Table 48", 2) in prose(paged("Table #"))


def test_a_sentence_that_runs_over_a_page_is_whole(prose):
    bodies = ["Sales rose to $120", "million. Costs fell.", "Staff grew."]
    assert prose(paged("", "#", bodies))[:2] == [
        ("Sales rose to $120 million.", 1),
        ("Costs fell.", 2),
    ]


def test_a_unit_in_the_running_foot_holds_for_the_tables_above_it(read):
    page = paged("", "Amounts in millions.", [f"{body}</p>{TABLE}<p>" for body in BODIES])
    assert all("Amounts in millions." in table.notes for table in read("r.html", page).tables)


def test_a_foot_that_is_set_as_a_table_keeps_its_number(read, refusal):
    foot = "<table><tr><td><td><tr><td>Annual report<td>#</table>"
    page = paged("", foot, [f"{body}</p>{TABLE}<p>" for body in BODIES])
    assert [table.index for table in read("r.html", page).tables] == [0, 2, 4, 6]
    assert read("r.html", page, index=2).page == 2
    assert "running head or foot" in refusal("r.html", page, index=1)


def test_without_breaks_only_numbers_that_count_up_are_page_numbers(prose):
    page = "<p>Sales rose.<p>47<p>Costs fell.<p>48<p>Shops<p>12"
    assert [text for text, _ in prose(page)] == ["Sales rose.", "Costs fell.", "Shops", "12"]
