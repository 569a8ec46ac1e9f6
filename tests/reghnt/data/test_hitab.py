import json

import pytest

from processing_reghnt.errors import InputError
from reghnt.data import load_examples
from reghnt.training.sources import FILES

TEXTS = [
    ["", "ferries", ""],
    ["", "summer", "winter"],
    ["north pier", "40", "10"],
    ["mill quay", "25", "-5"],
    ["old harbour", "35", "20"],
]


def question(text, answer, aggregation="none", *, top=(), left=(), figures=(), **more):
    top, left, figures = ({str(cell): "" for cell in cells} for cells in (top, left, figures))
    links = {
        "entity_link": {"top": {"a": top}, "left": {"b": left}},
        "quantity_link": {"[ANSWER]": figures},
    }
    named = {"id": text, "table_id": "7", "question": text, "answer": answer}
    return named | {"aggregation": [aggregation], "linked_cells": links} | more


@pytest.fixture
def write(tmp_path):
    table = {"table_id": "7", "title": "sailings", "texts": TEXTS}
    (tmp_path / "tables.jsonl").write_text(json.dumps(table))

    def path_of(*records):
        (path := tmp_path / "samples.jsonl").write_text("\n".join(map(json.dumps, records)))
        return path

    return path_of


@pytest.mark.parametrize(
    ("record", "program"),
    [
        (question("north pier in winter?", [10.0], figures=[(2, 2)]), "r2c2"),
        (question("fall?", [5], "opposite", derived_formula="-[3,2]"), "negate r3c2"),
        (
            question("mean?", [25], "average", derived_formula="([2,2]+[2,1])/2"),
            "divide add r2c1 r2c2 avg",
        ),
        (
            question("all?", [100], "sum", figures=[(2, 1), (3, 1), (4, 1)]),
            "sum column r2c1",
        ),
        (
            question("busiest?", ["north pier"], "argmax", top=[(1, 1)], left=[(2, 0)]),
            "argmax column r2c1 || r2c0",
        ),
        (
            question("second?", ["old harbour"], "kth-argmax", top=[(1, 1)], left=[(4, 0)]),
            "arglarge column r4c1 q@0 || r4c0",
        ),
        (
            question("fewer?", ["winter"], "pair-argmin", top=[(1, 2), (1, 1)], left=[(2, 0)]),
            "argmin where row r2c2 either r1c1 r1c2 || r1c2",
        ),
        (question("unreadable?", [3], "diff", derived_formula="[2,"), ""),
    ],
)
def test_programs_come_from_the_formula_and_the_linked_cells(write, record, program):
    [row] = load_examples(write(record))
    assert (row["table"], row["text"], row["program"]) == (TEXTS, ["sailings"], program)


def test_a_share_becomes_a_percentage_and_a_multiple_does_not(write):
    share = question("what share?", [0.25], "div", derived_formula="[2,2]/[2,1]")
    multiple = question("how many times?", [4], "div", derived_formula="[2,1]/[2,2]")
    rows = load_examples(write(share, multiple))
    assert [(row["answer"], row["scale"]) for row in rows] == [(["25"], "percent"), (["4"], "")]


def test_training_reads_only_questions_with_a_program_and_leaves_their_units_open(write):
    path = write(question("known?", [40], figures=[(2, 1)]), question("unknown?", [3], "diff"))
    [row] = FILES["hitab"](path, split=None)
    assert (row["question"], row["scale"]) == ("known?", None)


def test_a_missing_table_is_named(write):
    with pytest.raises(InputError, match="has no table '8'"):
        load_examples(write(question("where?", [1], table_id="8")))
