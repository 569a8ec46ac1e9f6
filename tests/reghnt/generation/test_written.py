from itertools import islice, pairwise
from pathlib import Path
from random import Random

import pytest
import yaml

from processing_reghnt.errors import InputError
from processing_reghnt.programs.answers import Candidate, to_answer
from reghnt import RegHNTProcessor
from reghnt.generation.questions.speaker import Speaker
from reghnt.generation.questions.templates import Wordings
from reghnt.generation.written import as_written, read_folder, written_questions
from reghnt.training.dataset import GraphDataset

ROOT = Path(__file__).parents[3]
ACCOUNTS = """Quay Bakery

|2023|2024
Income
Bread|100|120
Other|10|30
Total income|110|150
Costs
Flour|40|50
Other|5|25
Total costs|45|75"""
BOTH = 'cell("Bread", "{0}") + cell("Flour", "{0}")'
ORDERS = """Order|Date|Town|Beds|Amount
A1|2024-01-05|Leeds|2|10
A2|2024-01-20|York|1|30
A3|2024-02-11|Leeds|3|20
A4|2024-03-02|Leeds|2|50"""
NOTE = """Grants were $2.5 million in 2024 and $2.0 million in 2023.
The rise in 2024 came from the new ovens, and from the new van. The van is kept in Leeds or York."""


@pytest.fixture(scope="module")
def wordings():
    return Wordings.load()


@pytest.fixture
def write(tmp_path):
    def write(table, *lines, **more):
        entry = {"owner": "Quay Bakery", "table": table, "questions": "\n".join(lines), **more}
        (tmp_path / "one.yaml").write_text(yaml.safe_dump([entry]), encoding="utf-8")
        return read_folder(tmp_path)

    return write


@pytest.fixture
def last_answer(write, wordings, tiny_tokenizer):
    def last_answer(table, *lines, **more):
        [written] = write(table, *lines, **more)
        example = as_written(Speaker(Random(0), wordings, written.sheet), written.questions[-1])
        data = GraphDataset([example], RegHNTProcessor(tiny_tokenizer, naming=True))
        return to_answer(Candidate(data.graphs[0], data.gold[0][0], 1.0))["answer"]

    return last_answer


@pytest.mark.parametrize(
    ("table", "line", "answer"),
    [
        (ACCOUNTS, 'Loaves? => cell("Bread", "2024")', "120"),
        (ACCOUNTS, 'Sundries? => cell("Costs > Other", "2024")', "25"),
        (
            ACCOUNTS,
            'Share? => cell("Bread", "2024") / cell("Total income", "2024") ; percent',
            "80%",
        ),
        (ACCOUNTS, 'Flour up 10%? => (1 + q("10%")) * cell("Flour", "2024")', "55"),
        (ACCOUNTS, 'Mean? => average(cell("Flour", "2024"), cell("Flour", "2023"))', "45"),
        (ACCOUNTS, f"Mean? => average({BOTH.format(2023)}, {BOTH.format(2024)})", "155"),
        (ACCOUNTS, 'Dearest? => argmax(column("2024", "Flour"))', "Flour"),
        (ACCOUNTS, 'Up? => cell("Bread", "2024") > cell("Bread", "2023")', "yes"),
        (ACCOUNTS, 'Up? => growth(cell("Bread", "2023"), cell("Bread", "2024")) ; percent', "20%"),
        (ORDERS, 'In January? => sum(where(column("Amount"), q("January"), "Leeds"))', "10"),
        (ORDERS, 'Over 15? => count(where(rows(), column("Amount") > q("15"), not "York"))', "2"),
        (ORDERS, 'With 2 beds? => sum(where(column("Amount"), column("Beds") == q("2")))', "60"),
        (ORDERS, 'Best? => argmax(sum_by(column("Amount"), monthly("Date")))', "March 2024"),
    ],
)
def test_a_formula_gives_its_answer(last_answer, table, line, answer):
    assert last_answer(table, line) == answer


@pytest.mark.parametrize(
    ("formula", "answer"),
    [
        ('text("the new ovens … van")', "the new ovens, and from the new van"),
        ('text("the … van")', "the new van"),
        ('text("2024", "rise in")', "2024"),
        ('join(text("York"), text("Leeds"))', "Leeds, York"),
        ('text("$2.5 million") - text("$2.0 million") ; million', "0.5 million"),
    ],
)
def test_a_formula_may_quote_the_text(last_answer, formula, answer):
    assert last_answer(ACCOUNTS, f"What? => {formula}", text=NOTE) == answer


@pytest.mark.parametrize(("words", "times"), [("2024", 2), ("oven", 0), ("5 million", 0)])
def test_a_quotation_must_stand_once_in_whole_words(write, words, times):
    with pytest.raises(InputError, match=f"the text has '{words}' {times} times"):
        write(ACCOUNTS, f'What? => text("{words}")', text=NOTE)


def test_a_follow_up_may_use_earlier_answers_and_what_the_last_question_said(last_answer):
    first = 'Bread up 10%? => cell("Bread", "2024") * (1 + q("10%"))'
    second = '+ And flour? => cell("Flour", "2024") * (1 + q("10%"))'
    assert last_answer(ACCOUNTS, first, second) == "55"
    assert last_answer(ACCOUNTS, first, second, "+ The gap? => answer(2) - answer(1)") == "77"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("What?", "needs ' => '"),
        ('What? => cell("Jam", "2024")', "no cell reads 'Jam'"),
        ('What? => cell("Other", "2024")', "meet in 2 cells"),
        ('What? => cell("Bread", "2024") * q("7")', "does not say '7'"),
        ('What? => cell("Bread", "2024") ; dozen', "no scale 'dozen'"),
        ('What? => open("Bread")', "no function or constant open"),
        ('What? => row("Bread").values', "no part of a formula"),
        ('What? => sum(cell("Bread", "2024"))', "sum needs a range"),
        ('What? => max(row("Bread") * 2)', "times needs a range where it has 2"),
        ('What? => cell("Bread", "2024") - row("Flour")', "subtract needs a number"),
        ('What? => row("Bread")', "row gives no answer by itself"),
        ('+ What? => cell("Bread", "2024")', "an answered question before it"),
    ],
)
def test_a_faulty_line_is_named_with_its_file_and_cause(write, line, cause):
    with pytest.raises(InputError, match=f"one.yaml, Quay Bakery: .*{cause}"):
        write(ACCOUNTS, line)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "must list sheets"),
        ("- {owner: Quay, table: a|b}", "must list sheets"),
        ("- [", "while parsing"),
        ("- {owner: Quay, table: a|b, questions: What => none, implied: a}", "must be a list"),
    ],
)
def test_a_faulty_file_is_named(tmp_path, text, cause):
    (tmp_path / "one.yaml").write_text(text, encoding="utf-8")
    with pytest.raises(InputError, match=f"one.yaml.*{cause}"):
        read_folder(tmp_path)


def test_calibration_never_falls_back_on_training_sheets(write):
    with pytest.raises(InputError, match="reserved for calibration"):
        next(written_questions(write(ACCOUNTS, "Jam? => none"), 0, held_out=True))


def test_a_sheet_loses_only_what_its_question_cannot_do_without(write):
    def losses(*args, **more):
        examples = islice(written_questions(write(ACCOUNTS, *args, **more), 0), 150)
        tables = (
            {text for row in e["table"] for text in row} for e in examples if "program" not in e
        )
        return {
            text for kept in tables for text in {"Bread", "Total income", "2023", "2024"} - kept
        }

    share = ' => cell("Bread", "2024") / cell("Total income", "2024") ; percent'
    assert losses(f"Bread's share in 2024?{share}") == {"Bread", "Total income", "2024"}
    assert losses(f"Bread's share?{share}", implied=["Total income"]) == {"Bread"}


def test_a_synonym_keeps_the_answer_and_another_meaning_takes_it_away(write):
    labels = "Bread => Loaves|Baked goods ; Cakes\nFlour => Meal ; Yeast"
    sheets = write(ACCOUNTS, 'Bread in 2024? => cell("Bread", "2024")', labels=labels)
    found = {True: set(), False: set()}
    for example in islice(written_questions(sheets, 0), 400):
        found["program" in example] |= {row[0] for row in example["table"]}
        if "program" in example:
            assert example["program"] == "r4c2"
    assert found[True] >= {"Bread", "Loaves", "Baked goods", "Flour", "Meal", "Yeast"}
    assert "Cakes" in found[False] - found[True]


def test_a_question_that_loses_its_answer_follows_its_twin_with_the_same_other_labels(write):
    labels = "Bread => Loaves ; Cakes\nFlour => Meal|Grain ; Yeast"
    sheets = write(ACCOUNTS, 'Bread in 2024? => cell("Bread", "2024")', labels=labels)
    pairs = pairwise(islice(written_questions(sheets, 0), 200))
    twins = [(whole, cut) for whole, cut in pairs if "program" not in cut]
    assert len(twins) > 20
    for whole, cut in twins:
        assert "program" in whole and whole["question"] == cut["question"]
        assert whole["table"] != cut["table"]
        assert whole["table"][-3][0] == cut["table"][-3][0]


def test_a_sheet_never_gains_what_a_question_finds_missing(write):
    sheets = write(ACCOUNTS, "Yeast in 2024? => none", labels="Flour => Meal ; Yeast")
    found = {row[0] for e in islice(written_questions(sheets, 0), 200) for row in e["table"]}
    assert found & {"Flour", "Meal", "Yeast"} == {"Flour", "Meal"}


@pytest.mark.parametrize(
    ("labels", "cause"), [("Jam => Preserves", "no cell reads 'Jam'"), ("Bread", "needs ' => '")]
)
def test_a_faulty_line_of_labels_is_named(write, labels, cause):
    with pytest.raises(InputError, match=f"one.yaml, Quay Bakery: .*{cause}"):
        write(ACCOUNTS, "Jam? => none", labels=labels)


def test_training_calibration_and_the_benchmark_share_no_sheet():
    sheets, unseen = (read_folder(ROOT / name / "written") for name in ("examples", "benchmarks"))
    trained, reserved = (
        {str(e["table"]) for e in islice(written_questions(sheets, 0, held_out=held_out), 400)}
        for held_out in (False, True)
    )
    assert trained.isdisjoint(reserved)
    assert {str(one.sheet.rows) for one in sheets}.isdisjoint(str(u.sheet.rows) for u in unseen)
