import pytest

from processing_reghnt.tables.table import Merge


def html(*rows):
    """A table of these rows. A cell that is not written as a tag gets a plain one."""
    cells = ("".join(c if c.startswith("<td") else f"<td>{c}</td>" for c in row) for row in rows)
    return "<table>" + "".join(f"<tr>{row}</tr>" for row in cells) + "</table>"


T = (("Item", "2019"), ("Sales", "120"))
TABLE = html(*T)


def test_spans_become_merges(read):
    page = html(["<td rowspan=2>Item", "<td colspan=2>Year"], ["2019", "2018"], ["Sales", "1", "2"])
    table = read("t.html", page)
    assert table.rows == (("Item", "Year", ""), ("", "2019", "2018"), ("Sales", "1", "2"))
    assert table.merges == (Merge(0, 0, 1, 0), Merge(0, 1, 0, 2))


def test_signs_in_cells_of_their_own_join_their_figures_under_one_heading(read):
    page = html(
        ["", "<td colspan=3>2019"],
        ["Sales", "$", "1,200", ""],
        ["Loss", "$", "(70", ")"],
        ["Tax", "", "5", ""],
        ["Growth", "<td colspan=2>(5.2", ")%"],
        ["Margin", "<td colspan=2>12.5", "%"],
        ["Other", "$", "—", ""],
    )
    columns = list(zip(*read("t.html", page).rows, strict=True))
    assert columns[2] == ("2019", "$1,200", "$(70)", "5", "(5.2)%", "12.5%", "$—")
    assert not any(columns[1] + columns[3])


def test_a_percent_sign_that_heads_a_column_stays_there(read):
    rows = (("Item", "2019", "%"), ("Sales", "120", "60"))
    assert read("t.html", html(*rows)).rows == rows


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ("120<sup>1</sup>", "120"),
        ("120<sup><a href='#n'>[note 2]</a></sup>", "120"),
        ("120<a href='#n'>(3)</a>", "120"),
        ("120<span style='vertical-align: super'>(a)</span>", "120"),
        ("120<span style='position:relative;top:-2.8pt'>1,2</span>", "120"),
        ("<span style='DISPLAY: none'>000</span>120<b hidden>9</b>", "120"),
        ("<span class='key'>000</span>120<!-- 9 --><script>9</script>", "120"),
        ("120<span style='visibility:hidden'>)</span>", "120"),
        ("1<b>2</b>&#8203;0&nbsp;", "120"),
        ("4<sup>th</sup><br>quarter", "4th quarter"),
        ("<p>Net</p><p>sales</p>", "Net sales"),
        (html(["$", "120"]), "$ 120"),
    ],
)
def test_a_cell_says_what_a_browser_shows(read, cell, text):
    style = (
        "<style>.key { display: none } @media print { .a {top: 0} .all {display: none} }</style>"
    )
    page = f"{style}<div class=all>{html(T[0], ['Sales', cell])}</div>"
    assert read("t.html", page).rows[1] == ("Sales", text)


@pytest.mark.parametrize(
    "label",
    [
        "<td style='padding-left: 12px'>Rent",
        "<td style='padding: 2px 1pt 2px 9pt'>Rent",
        "<p style='margin-left:18pt; text-indent:-9pt'>Rent</p>",
        "&nbsp;&nbsp;&nbsp;Rent",
        "<span>&nbsp;&nbsp;&nbsp;</span>Rent",
    ],
)
def test_indentation_becomes_leading_spaces(read, label):
    assert read("t.html", html(["\n  Costs", "9"], [label, "7"])).rows == (
        ("Costs", "9"),
        ("   Rent", "7"),
    )


def test_frames_hidden_tables_and_lists_of_footnotes_are_not_tables(read):
    footnotes = html(["(1)", "Restated."], ["(2)", "Unaudited."])
    page = html(["Menu", "Search"], ["Home", TABLE + footnotes]) + f"<div hidden>{TABLE}</div>"
    table = read("t.html", page)
    assert table.rows == T
    assert "(1) Restated." in table.notes


def test_a_table_of_figures_may_hold_another(read):
    outer, inner = read("t.html", html(["Costs", "70"], ["Rent", "7"], ["Detail", TABLE])).tables
    assert (outer.rows[2], inner.rows) == (("Detail", ""), T)


def test_each_table_gets_the_prose_that_is_about_it(read):
    captioned = TABLE.replace("<table>", "<table><caption>By year</caption>")
    page = (
        f"<p>Welcome</p><h2>Sales</h2><p>(in millions)</p>{captioned}<p>(1) Restated.</p>"
        f"<p>Staff, in thousands:</p>{TABLE}<p>It grew.</p><h2>Outlook</h2><p>Good.</p>"
    )
    first, second = read("t.html", page).tables
    assert first.notes == ("Sales", "(in millions)", "By year", "(1) Restated.")
    assert second.notes == ("Staff, in thousands:", "It grew.")
    assert read("t.html", page, index=second.index).notes == second.notes


def test_a_footer_comes_last_wherever_it_is_written(read):
    page = "<table><tfoot><tr><td>Sales<td>120</tfoot><tbody><tr><td>Item<td>2019</table>"
    assert read("t.html", page).rows == T


def test_a_declared_encoding_is_used(read):
    page = "<meta charset='windows-1250'>" + html(T[0], ["Sprzedaż", "120"])
    assert read("t.html", page.encode("cp1250")).rows[1][0] == "Sprzedaż"


@pytest.mark.parametrize(
    ("page", "cause"),
    [
        ("<p>Only prose.</p>", "holds no table"),
        (html(["<td colspan=999999999>x"]), "5,000,000 cells"),
        ("<div>" * 5000 + TABLE, "nested too deeply"),
    ],
    ids=["prose", "span", "depth"],
)
def test_a_page_without_a_readable_table_is_refused(refusal, page, cause):
    assert cause in refusal("t.html", page)


@pytest.mark.parametrize(
    "sheet",
    ["body {display: none}", "td {color:; {", "a:hover, ::x {top: 0}", "@import 'other.css';"],
)
def test_a_style_sheet_that_cannot_be_followed_does_no_harm(read, sheet):
    page = f"<link rel=stylesheet href=missing.css><style>{sheet}</style>{TABLE}"
    assert read("t.html", page).rows == T
