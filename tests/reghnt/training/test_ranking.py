import json
import runpy
from itertools import islice

import pytest
import torch

from processing_reghnt.errors import CheckpointError
from processing_reghnt.processor import RegHNTProcessor
from processing_reghnt.request import Request, read_document
from reghnt.generation.filings import filing_questions
from reghnt.training import ranking


@pytest.fixture(scope="module")
def processor(tiny_tokenizer, filings):
    """One with a ranker that was trained on a few questions."""
    processor = RegHNTProcessor(tiny_tokenizer, naming=True)
    single = (e for e in filing_questions(filings, 1) if not e.get("history"))
    examples = [("filings", e) for e in islice(single, 512)]
    with torch.random.fork_rng():
        torch.manual_seed(0)
        ranker = ranking.fit_ranker(ranking.read_cases(examples, processor, 0), 0)
    processor.ranker = ranker.to_dict()
    return processor


@pytest.fixture(scope="module")
def alder(filings):
    return read_document(filings / "alder-10-k.html")


def read(processor, question, document):
    return processor.graph(Request(question, document=document))[0]


def figures(graph):
    return {node.number.value for node in graph.nodes if node.number}


@pytest.mark.parametrize(
    ("question", "title"),
    [
        ("What were inventories in 2024?", "Balance Sheets"),
        ("What was turnover in 2023?", "Statements of Income"),
        ("What were sales in Asia in 2024?", "Revenue by region"),
    ],
)
def test_the_table_that_holds_the_figure_is_read_first(processor, alder, question, title):
    assert read(processor, question, alder).parts[0].exhibit.title == title


def test_a_question_across_statements_gets_a_row_of_each(processor, alder):
    graph = read(processor, "What was capex as a share of revenue in 2024?", alder)
    assert {215, 4210} <= figures(graph)


def test_a_figure_that_stands_only_in_prose_is_read(processor, alder):
    assert 37 in figures(read(processor, "What was advertising expense in 2024?", alder))


@pytest.mark.parametrize(("company", "capital"), [("Alder", 1035), ("Birch", 3105)])
def test_of_several_files_the_named_one_is_read(processor, filings, company, capital):
    both = read_document(sorted(filings.iterdir()))
    graph = read(processor, f"What was {company}'s working capital in 2024?", both)
    assert graph.parts[0].exhibit.table.source.startswith(company.lower())
    assert capital in figures(graph)


def test_a_question_that_shares_nothing_with_a_report_still_has_a_graph(processor, alder):
    assert read(processor, "Why?", alder).parts


def test_a_saved_ranker_scores_alike(processor, alder, tmp_path):
    processor.save_pretrained(tmp_path)
    rankings = [
        read(one, "goodwill in 2023", alder).selection.ranking
        for one in (processor, RegHNTProcessor.from_pretrained(tmp_path))
    ]
    assert [[*rows] for rows in rankings[0].rows.values()] == [
        [*rows] for rows in rankings[1].rows.values()
    ]
    assert max(rows.max() for rows in rankings[1].rows.values()) > 0.5


def test_a_damaged_ranker_is_reported(processor, tmp_path):
    processor.save_pretrained(tmp_path)
    config = json.loads((path := tmp_path / "processor_config.json").read_text())
    config["ranker"]["weights"] = config["ranker"]["weights"][:400]
    path.write_text(json.dumps(config))
    with pytest.raises(CheckpointError, match="ranker is incomplete or damaged"):
        RegHNTProcessor.from_pretrained(tmp_path)


def test_the_script_adds_a_ranker_to_a_checkpoint(
    root, tiny_checkpoint, filings, records_file, tmp_path, monkeypatch
):
    monkeypatch.setattr(ranking, "_SCORED", 12)
    sources = [
        {"name": "filings", "path": str(filings), "weight": 24},
        {"name": "mine", "path": str(records_file), "weight": 8},
    ]
    script = runpy.run_path(str(root / "examples" / "train_reghnt.py"))["script"]
    flags = {"model": tiny_checkpoint, "output_dir": tmp_path, "processor": "{naming: true}"}
    flags["ranker_sources"] = json.dumps(sources)
    script.run([text for name, value in flags.items() for text in (f"--{name}", str(value))])
    assert RegHNTProcessor.from_pretrained(tmp_path).ranker
    assert (
        json.loads((tmp_path / "all_results.json").read_text())["ranker_filings_recall_at_12"] > 0
    )
