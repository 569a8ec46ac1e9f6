import pytest

TABLE = "| Item | 2019 |\n|---|--:|\n| Sales |  120 |\n"
T = (("Item", "2019"), ("Sales", "120"))


@pytest.mark.parametrize("text", [TABLE, "Item | 2019\n:-: | -\n  Sales | 120"])
def test_a_pipe_table_is_read_without_its_rule(read, text):
    assert read("t.md", text).rows == T


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ("**Net** _sales_", "Net sales"),
        ("[Sales](notes.md)[^1]", "Sales"),
        ("Sales<sup>2</sup>", "Sales"),
        ("`R&D` \\| other", "R&D | other"),
        ("net_sales*", "net_sales*"),
        ("  Rent", "  Rent"),
        ("**  Rent**", "  Rent"),
        ("&nbsp;&nbsp;Rent", "  Rent"),
    ],
)
def test_markup_is_dropped_and_indentation_is_kept(read, cell, text):
    assert read("t.md", f"{TABLE}| {cell} | 7 |").rows[2] == (text, "7")


def test_the_prose_around_a_table_is_its_notes(read):
    text = f"# Sales\n\n*In millions*\n{TABLE}\nIt grew.\n\n# Staff\n\n{TABLE}"
    first, second = read("t.md", text).tables
    assert (first.notes, second.notes) == (("Sales", "In millions", "It grew."), ("Staff",))


def test_a_table_written_in_html_is_read_too(read):
    text = "# Sales\n\n<table><tr><td>Item<td>2019<tr><td>Sales<td>120</table>\n"
    assert read("t.md", text).rows == T
