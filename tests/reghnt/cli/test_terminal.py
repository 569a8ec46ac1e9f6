import pytest

from processing_reghnt.readers.blocks import File, Prose
from processing_reghnt.tables.table import Table
from reghnt_cli.terminal import show_answers

SALES = (("", "2019", "2018"), ("Sales", "120", "100"), ("Costs", "70", "65"))
DEBT = (("", "2019", "2018"), ("Loans", "30", "25"), ("Leases", "9", "8"))


@pytest.fixture
def printed(dictate, capsys):
    def printed(*args, **inputs):
        show_answers([dictate(*args, **inputs)])
        return capsys.readouterr().out.splitlines()[1:]

    return printed


def test_each_operand_has_its_title_page_label_and_period(printed):
    income = Table(SALES, source="a.pdf", index=0, page=3)
    debt = Table(DEBT, source="a.pdf", index=1, page=7)
    report = File("a.pdf", (Prose("Results", 1), income, Prose("Borrowings", 1), debt))
    inputs = {"document": report, "glossary": {"burden": "loans / sales"}}
    assert printed("d:burden:c1", "What was the burden in 2019?", **inputs)[:7] == [
        "  0.25",
        "  working  30 / 120",
        "  from     Borrowings (a.pdf, page 7)",
        "           30: Loans, 2019 (B2)",
        "           Results (a.pdf, page 3)",
        "           120: Sales, 2019 (B2)",
        "  score    0.90",
    ]


def test_a_low_score_leads_with_no_answer_and_its_notes(printed):
    assert printed({"r1c1": 0.1}, notes=["There is no 2025."], table=SALES) == [
        "  No answer found",
        "  note     There is no 2025.",
        "  guess    120",
        "  from     120: Sales, 2019 (row 1, column 1)",
        "  score    0.10",
    ]


def test_a_breakdown_has_a_line_for_each_item(printed):
    assert printed("items column r1c1", table=SALES)[:2] == ["  Sales: 120", "  Costs: 70"]


def test_a_terminal_shows_the_table_with_its_operands_marked_and_its_text_harmless(
    printed, monkeypatch
):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("TERM", "xterm")
    out = "\n".join(printed("r1c1", table=(*SALES, ("Rent\x1b]0;x\x07 [/b]", "1", "2"))))
    assert ("\x1b[7m 120" in out, "\x1b[7m 100" in out) == (True, False)
    assert "Rent\ufffd]0;x\ufffd [/b]" in out
