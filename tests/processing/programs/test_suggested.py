import pytest

from processing_reghnt.programs.gold import find_gold
from processing_reghnt.programs.gold.notation import read_programs

TABLE = [["", "FY 2023", "FY 2024"], ["Tea", "$1,200", "$1,500"], ["Jam", "300", "200"]]


@pytest.mark.parametrize(
    ("program", "answer", "kept", "scale"),
    [
        ("r1c1", ["1200"], "r1c1", ""),
        ("r1c1", ["1500"], None, ""),
        ("r1c1", [], "r1c1", ""),
        ("r1c2 | r1c1 | sum column r1c1", ["1500"], "r1c2 | sum column r1c1", ""),
        ("argmax column r1c1 || r1c0", ["tea"], "argmax column r1c1", ""),
        ("argmin column r1c1 || r1c0", ["tea"], "r1c0", ""),
        ("argmax row r1c1", ["FY2024"], "argmax row r1c1", ""),
        ("divide r2c1 r1c1", ["25"], "divide r2c1 r1c1", "percent"),
        ("greater r1c1 r2c1", ["yes"], "greater r1c1 r2c1", ""),
        ("greater r1c1 r2c1", ["no"], None, ""),
        ("divide r1c1 0", ["1"], None, ""),
        ("add r1c1 row r2c1", [], None, ""),
        ("sum add r1c1 r2c1", [], None, ""),
        ("sum ?", [], None, ""),
    ],
)
def test_a_given_program_is_kept_only_if_it_gives_the_answer(
    graph_of, program, answer, kept, scale
):
    graph = graph_of(table=TABLE)
    gold = find_gold({"program": program, "answer": answer}, graph)
    assert gold.programs == (read_programs(kept, graph) if kept else [])
    assert gold.scale == scale


def test_a_quotation_is_no_program_unless_all_of_it_is_read(graph_of):
    text = "Tea sold well. Jam went off in the heat."
    graph = graph_of("Why did tea sell?", None, text, words=3)
    assert read_programs("p0@0-13", graph) == read_programs("span p0@0 p0@9", graph) != []
    assert read_programs("p0@0-18 | p0@15-23", graph) == []


@pytest.mark.parametrize(
    ("program", "first"),
    [
        ("divide subtract r1c1 r2c1 r1c1", "d:gross_margin:c1"),
        ("divide subtract r1c1 q@29 r1c1", "divide subtract r1c1 q@29 r1c1"),
        ("divide r2c1 r1c1", "divide r2c1 r1c1"),
    ],
)
def test_a_derived_figure_stands_for_the_cells_that_work_it_out(graph_of, program, first):
    table = [["", "2024"], ["Revenue", "200"], ["Cost of sales", "150"]]
    graph = graph_of("Gross margin, with a cost of 150?", table, naming=True)
    labels = {"program": program, "answer": [], "scale": "percent"}
    assert find_gold(labels, graph).programs[:1] == read_programs(first, graph)
