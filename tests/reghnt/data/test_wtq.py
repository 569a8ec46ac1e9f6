import json

import pytest

from processing_reghnt.errors import InputError
from reghnt.data import load_examples

HEADER = ["Year", "Boat", "Club", "Points"]
ROWS = [
    ["2001", "Heron", "Leith", "12"],
    ["2002", "Petrel", "Oban", "30"],
    ["2003", "Tern", "Leith", "21"],
]


def readings(place):
    texts = [row[place].lower() for row in ROWS]
    found = [{"col": f"c{place + 1}", "type": "TEXT", "data": texts}]
    if texts[0].isdigit():
        found.append({"col": f"c{place + 1}_number", "type": "REAL", "data": [*map(int, texts)]})
    return found


@pytest.fixture
def load(tmp_path):
    own = [[{"col": name, "type": "INTEGER", "data": [1, 2, 3]}] for name in ("id", "agg")]
    files = {
        "tables": {"context": "t", "title": "Regatta", "header": HEADER, "rows": ROWS},
        "squall_tables": {"squall_table": "s", "contents": [*own, *map(readings, range(4))]},
    }

    def row_of(question, answer, sql=None):
        record = {"id": "n", "utterance": question, "context": "t", "targetValue": answer}
        record |= {"squall_table": "s", "sql": sql, "sql_gives_answer": bool(sql)}
        (tmp_path / "train.jsonl").write_text(json.dumps(record))
        return load_examples(tmp_path / "train.jsonl")[0]

    for name, content in files.items():
        (tmp_path / f"{name}.jsonl").write_text(json.dumps(content))
    return row_of


@pytest.mark.parametrize(
    ("question", "answer", "sql", "program"),
    [
        ("tern's club?", "Leith", "select c3 from w where c2 = 'tern'", "r3c2"),
        (
            "how many of leith?",
            "2",
            "select count ( * ) from w where c3 = 'leith'",
            "size where records r0c0 r1c2",
        ),
        (
            "over 20 points?",
            "2",
            "select count ( c2 ) from w where c4_number > 20",
            "size over column r1c3 q@5",
        ),
        (
            "since 2002?",
            "51",
            "select sum ( c4_number ) from w where c1_number >= 2002",
            "sum where column r1c3 since q@6",
        ),
        ("clubs?", "2", "select count ( distinct c3 ) from w", "distinct records r0c0 r0c2"),
        (
            "most points?",
            "Petrel",
            "select c2 from w order by c4_number desc limit 1",
            "argmax column r1c3",
        ),
        (
            "last boat?",
            "Tern",
            "select c2 from w order by id desc limit 1",
            "cells r0c1 last records r0c0 1",
        ),
        (
            "commonest club?",
            "Leith",
            "select c3 from w group by c3 order by count ( * ) desc limit 1",
            "argmax count_by records r0c0 r0c2",
        ),
        (
            "after heron?",
            "Petrel",
            "select c2 from w where id = ( select id from w where c2 = 'heron' ) + 1",
            "r2c1",
        ),
        (
            "tern less heron?",
            "9",
            "select ( select c4_number from w where c2 = 'tern' )"
            " - ( select c4_number from w where c2 = 'heron' )",
            "subtract r3c3 r1c3",
        ),
        ("which club sailed petrel?", "Oban", None, "r2c2"),
        ("which club did best?", "Oban", None, ""),
    ],
)
def test_the_best_program_comes_from_the_sql_or_from_a_named_row(
    load, question, answer, sql, program
):
    assert load(question, [answer], sql)["program"].split(" || ")[0] == program


def test_a_table_has_its_header_and_its_title(load):
    row = load("boats?", ["Heron", "Tern"])
    assert (row["table"], row["text"]) == ([HEADER, *ROWS], ["Regatta"])
    assert (row["answer"], row["answer_type"]) == (["Heron", "Tern"], "multi-span")


def test_a_missing_table_file_is_named(load, tmp_path):
    (tmp_path / "tables.jsonl").unlink()
    with pytest.raises(InputError, match=r"tables\.jsonl\.gz: No such file"):
        load("boats?", ["Heron"])
