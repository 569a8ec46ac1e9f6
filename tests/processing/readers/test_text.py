import pytest

from processing_reghnt.errors import InputError
from processing_reghnt.readers import as_paragraphs, limits

PARAGRAPHS = ("Results", "Sales rose to $120 million.", "Costs fell.")


def test_strings_are_left_as_they_are():
    text = " One.\n\nTwo. " * 1000
    assert as_paragraphs(None) == ()
    assert as_paragraphs(text) == (text,)
    assert as_paragraphs([text, ""]) == (text, "")


def test_a_string_that_names_a_file_is_prose_with_a_warning(write):
    name = str(write("report.txt", "Sales rose."))
    with pytest.warns(UserWarning, match="read as prose; pass pathlib.Path"):
        assert as_paragraphs(name) == (name,)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("r.txt", "Results\r\n\r\nSales rose to\r\n$120 million.\r\n \r\nCosts fell.\r\n"),
        ("r.txt", "\n\n".join(PARAGRAPHS).encode("utf-16")),
        ("r.md", "# Results\nSales rose to **$120**\nmillion.[^1]\n\n- Costs fell."),
        ("r.htm", "<h1>Results</h1>Sales rose to $120<sup>1</sup> million.<p>Costs <i>fell</i>."),
    ],
)
def test_a_file_is_split_into_paragraphs(write, name, content):
    assert as_paragraphs(write(name, content)) == PARAGRAPHS


def test_without_blank_lines_a_line_that_ends_a_sentence_ends_a_paragraph(write):
    path = write("r.txt", "Sales rose to\n$120 million.\nCosts fell.")
    assert as_paragraphs(path) == PARAGRAPHS[1:]


def test_a_table_in_the_text_is_read_row_by_row(write):
    path = write("r.md", "| Item | 2019 |\n|-|-|\n| Sales | 120 |")
    assert as_paragraphs(path) == ("Item | 2019", "Sales | 120")


@pytest.mark.parametrize(
    ("text", "cause"),
    [(7, "not int"), (b"x", "not bytes"), (["One.", None], "paragraph 1 is NoneType")],
)
def test_other_values_are_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        as_paragraphs(text)


def test_text_has_a_limit():
    with pytest.raises(InputError, match="5,000,000 characters"):
        as_paragraphs("x" * (limits.MAX_CHARACTERS + 1))


def test_a_file_that_is_not_prose_is_refused(write, xlsx):
    with pytest.raises(InputError, match=r"r\.pdf: the PDF is damaged"):
        as_paragraphs(write("r.pdf", b"%PDF-1.7"))
    with pytest.raises(InputError, match="pass it as the table"):
        as_paragraphs(write("r.xlsx", xlsx([["Sales"]])))
