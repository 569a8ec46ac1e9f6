import json

import pandas as pd
import pytest

T = (("Item", "2019"), ("Sales", "1.234"), ("Costs", "70"))
FRAME = pd.DataFrame({"Item": ["Sales", "Costs"], "2019": [1.234, 70]})
RECORDS = FRAME.to_dict("records")
BODY = FRAME.to_numpy().tolist()


@pytest.mark.parametrize(
    "text",
    [
        *[FRAME.to_json(orient=o) for o in ("records", "columns", "index", "split", "table")],
        FRAME.to_json(orient="records", lines=True),
        json.dumps([T[0], *BODY]),
        "\n".join(map(json.dumps, [T[0], *BODY])),
        json.dumps(FRAME.to_dict("list")),
        json.dumps({"headers": T[0], "rows": BODY}),
        json.dumps({"columns": [{"name": name} for name in T[0]], "data": BODY}),
        json.dumps({"page": {"number": 1}, "result": {"items": RECORDS}}),
        "\n".join(json.dumps(record, indent=2) for record in RECORDS),
    ],
)
def test_the_usual_shapes_give_the_same_table(read, text):
    table = read("t.json", text)
    assert (table.rows, table.decimal, table.sheet) == (T, ".", None)


@pytest.mark.parametrize("orient", ["columns", "split", "table"])
def test_index_labels_are_kept(read, orient):
    text = FRAME.set_index("Item").rename_axis(None).to_json(orient=orient)
    assert read("t.json", text).rows == (("", "2019"), *T[1:])


def test_the_strings_around_a_table_are_its_notes(read):
    table = read("t.json", json.dumps({"unit": "USD millions", "data": RECORDS}))
    assert table.notes == ("unit: USD millions",)


def test_several_tables_are_named_by_their_keys(read):
    text = json.dumps({"north": RECORDS, "south": RECORDS[:1]})
    assert [table.sheet for table in read("t.json", text).tables] == ["north", "south"]
    assert read("t.json", text, sheet="south").rows == T[:2]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[{"a": 1},\n]', "not valid JSON (Expecting value: line 2"),
        ('[{"a": 1, "a": 2}]', "'a' occurs twice"),
        ("[1, 2]", "holds no table"),
        ("[" * 100_000, "nested too deeply"),
    ],
    ids=["syntax", "repeated key", "flat", "depth"],
)
def test_json_without_a_readable_table_is_refused(refusal, text, cause):
    assert cause in refusal("t.json", text)
