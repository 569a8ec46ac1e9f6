import json

import pandas as pd
import pytest

from processing_reghnt.graphs.graph import NodeType
from processing_reghnt.graphs.links import find_links
from processing_reghnt.programs.gold import find_gold
from processing_reghnt.programs.program import walk
from processing_reghnt.readers.blocks import File
from processing_reghnt.tables.table import Table


def test_the_last_of_2000_rows_is_read_at_its_true_position(graph_of):
    rows = [["", "2019"]] + [[f"Item {n}", str(5000 + n)] for n in range(1999)] + [["Rent", "7"]]
    graph = graph_of("What was rent in 2019?", rows)
    assert graph.parts[0].cells[2000, 1].number.value == 7
    assert graph.parts[0].cells[0, 1].type is NodeType.TIME
    assert graph.selection.omitted["rows"] == 2000 - len(graph.parts[0].rows) > 1900


def test_of_300_columns_those_asked_for_are_read_with_the_years_between(graph_of):
    years = range(1801, 2101)
    rows = [["", *(f"FY{year}" for year in years)], ["Sales", *(str(year * 7) for year in years)]]
    graph = graph_of("What were average sales from 1950 to 1953?", rows)
    assert {1950 * 7, 1951 * 7, 1952 * 7, 1953 * 7} <= {
        n.number.value for n in graph.nodes if n.number
    }
    assert graph.selection.omitted["columns"] == 301 - len(
        {column for _, column in graph.parts[0].cells}
    )


def test_both_of_two_rows_are_read_however_many_resemble_one_of_them(graph_of):
    rows = [["", "2019"]] + [[f"North store {n}", "5"] for n in range(400)]
    rows.insert(200, ["Warehouse", "9"])
    assert (200, 1) in graph_of("North store 7 minus warehouse?", rows).parts[0].cells


def test_long_text_is_chosen_by_relevance_and_counted(graph_of):
    text = ["The weather was mild that year."] * 300 + ["Goodwill was impaired by $5 million."]
    graph = graph_of("How much was goodwill impaired?", text=text)
    assert graph.sentences[-1].passage.paragraph == 300
    assert graph.selection.omitted["sentences"] == 301 - len(graph.sentences)


def test_the_question_picks_among_the_tables_of_a_file(graph_of):
    sheets = {"Income": "Sales", "Balance": "Goodwill", "Staff": "Sales"}
    tables = File(
        None,
        tuple(
            Table((("", "2019"), (label, "5")), sheet=sheet, index=index)
            for index, (sheet, label) in enumerate(sheets.items())
        ),
    )
    questions = ("What was goodwill?", "What were sales?", "How many sales staff are there?")
    assert [graph_of(q, tables).parts[0].exhibit.table.sheet for q in questions] == [
        "Balance",
        "Income",
        "Staff",
    ]


def test_blanks_are_never_operands_and_a_dash_is_zero(graph_of):
    frame = pd.DataFrame({"Item": list("ABCDE"), "2019": [None, float("nan"), "n/a", "—", "5"]})
    graph = graph_of(table=frame)
    assert [n.number.value for n in graph.nodes if n.type is NodeType.CELL] == [0, 5]


def test_a_header_only_table_has_no_figures(graph_of):
    graph = graph_of(table=[["", "2019", "2018"]])
    assert [node.type for node in graph.cells] == [NodeType.TIME] * 2


@pytest.mark.parametrize("number", range(24))
def test_the_cells_of_each_real_case_reach_the_model(number, data_dir, graph_of):
    lines = (data_dir.parent / "cases/real_files.jsonl").read_text().splitlines()
    case = json.loads(lines[number])
    graph = graph_of(case["question"], data_dir / "files" / case["file"])
    answer = case.get("spans") or [str(case["value"])]
    links = find_links(graph)
    gold = find_gold({"answer": answer, "scale": case["scale"]}, graph, links)
    nodes = [symbol for symbol in walk(gold.programs[0]) if not isinstance(symbol, str)]
    for node in nodes if "value" in case else ():
        row, column = node.passage.cell
        assert graph.parts[0].exhibit.table.rows[row][column].strip() == node.text
        assert links.get(node, "year.asked") or links.get(node, "row_year.asked")
        assert links.get(node, "row.recall") and links.get(node, "column.recall")
        assert case["scale"] in ("percent", node.unit or "")
