import pytest

from processing_reghnt.processor import RegHNTProcessor
from processing_reghnt.programs.executor import execute
from processing_reghnt.programs.gold.notation import read_programs
from processing_reghnt.request import Request
from processing_reghnt.text.scales import Scale
from reghnt.generation.tables import generate_examples, supposed_examples
from reghnt.generation.tables.tables import mirror


def example(context, labels):
    rows = [[label, str(120 + 37 * n), str(100 + 11 * n)] for n, label in enumerate(labels)]
    return {
        "question": f"What was {labels[0]} in 2019?",
        "table": [["", "2019", "2018"], *rows],
        "text": ["Amounts are in thousands."],
        "answer": ["120"],
        "answer_from": "table",
        "context": context,
    }


EXAMPLES = [
    example("a", ["Sales", "Rent", "Wages", "Freight", "Interest"]),
    example("b", ["Goodwill", "Patents", "Land", "Vehicles"]),
]


def generate(questions=0, mirrored=0, mismatched=0, seed=0):
    counts = {"questions": questions, "mirrored": mirrored, "mismatched": mismatched}
    return generate_examples(EXAMPLES, seed=seed, **counts)


@pytest.fixture(scope="module")
def results(tiny_tokenizer):
    found, processor = [], RegHNTProcessor(tiny_tokenizer)
    for made in generate(questions=400):
        if "program" in made:
            graph, _ = processor.graph(Request(made["question"], made["table"], made["text"]))
            program = read_programs(made["program"], graph)[0]
            found.append((made, execute(program, Scale(made["scale"]), graph)))
    return found


def test_written_questions_have_programs_that_run_and_cover_every_range_operation(results):
    roots = {made["program"].split()[0] for made, _ in results}
    assert roots >= {"sum", "mean", "min", "max", "argmin", "argmax", "above", "below", "count"}
    assert all(result.evidence for _, result in results)


def test_a_fall_is_asked_only_of_what_fell(results):
    falls = [r.value for made, r in results if {"fall", "drop"} & set(made["question"].split())]
    assert falls and min(falls) > 0


def test_the_seed_decides_what_is_made():
    assert generate(questions=20) == generate(questions=20) != generate(questions=20, seed=1)


def test_a_mismatched_question_is_asked_of_the_other_document():
    for made in generate(mismatched=6):
        assert made["answer_type"] == "none"
        assert made["table"][1][0] not in made["question"]


def test_only_columns_with_a_year_each_are_mirrored():
    assert mirror([["", "2019", "2018"], ["A", "1", "2"]]) == [
        ["", "2018", "2019"],
        ["A", "2", "1"],
    ]
    assert mirror([["", "Gross", "Net"], ["A", "1", "2"]]) is None


def test_a_supposition_changes_one_figure_of_a_given_calculation(tiny_tokenizer):
    change = {"question": "How did rent change?", "derivation": "157 - 111", "scale": "thousand"}
    made = supposed_examples([EXAMPLES[0] | change] * 10, 12, 0)
    assert len(made) == 12
    for one in made:
        request = Request(one["question"], one["table"], one["text"])
        graph, _ = RegHNTProcessor(tiny_tokenizer, naming=True).graph(request)
        [program] = read_programs(one["program"], graph)
        result = execute(program, Scale.THOUSAND, graph)
        assert "rent change" in one["question"].lower() and "q@" in one["program"]
        assert result.expression != "157 - 111"
        assert "157" in result.expression or "111" in result.expression


def test_a_supposed_average_keeps_its_count(tiny_tokenizer):
    mean = {"question": "What is the average rent?", "derivation": "(157 + 111) / 2", "scale": ""}
    made = supposed_examples([EXAMPLES[0] | mean] * 100, 80, 0)
    assert len(made) == 80
    for one in made:
        request = Request(one["question"], one["table"], one["text"])
        graph, _ = RegHNTProcessor(tiny_tokenizer, naming=True).graph(request)
        [program] = read_programs(one["program"], graph)
        assert execute(program, Scale.THOUSAND, graph).expression.endswith(" / 2")
