import socket
import sys

import lxml.html
import pytest
from transformers import pipeline

from reghnt.demo import examples
from reghnt.demo.form import respond
from reghnt.registry import load_pipeline


def shown(html, name):
    return [part.text_content() for part in lxml.html.fromstring(html).find_class(name)]


def test_the_examples_are_answered_rightly():
    qa = load_pipeline("reghnt-small")
    pages = (respond(qa, e.question, table=e.table, text=e.text) for e in examples.WITH_TABLES)
    expected = ["32.05%", "258.67 million", "support contracts", "East", "15 million"]
    for page, answer in zip(pages, expected, strict=True):
        assert answer in shown(page, "rg-answer")[0]


def test_cells_copied_from_a_spreadsheet_are_a_table(qa):
    page = respond(qa, "What were sales?", table="\t2019\t2018\nSales\t1,200\t100\n")
    assert "Sales" in shown(page, "rg-wide")[0]


@pytest.mark.parametrize(
    ("fields", "start"),
    [
        ({"question": " ", "text": "Rent rose."}, "The question is empty"),
        ({"question": "Why?", "table": " \n"}, "There is no table and no text"),
        ({"question": "Why?", "table": "Item;2019\nRent;1.234"}, "pasted table: "),
    ],
)
def test_bad_input_is_answered_in_words(qa, fields, start):
    assert shown(respond(qa, **fields), "problem")[0].startswith(start)


def test_an_upload_is_called_by_its_own_name(qa, tmp_path):
    (path := tmp_path / "a&b.csv").write_text("a,b\n1,2")
    (problem,) = shown(respond(qa, "Why?", str(path), sheet="<i>"), "problem")
    assert problem.startswith("a&b.csv: there is no sheet '<i>'")


def test_a_model_for_text_gets_a_page_without_the_table(make_ncbert):
    pytest.importorskip("gradio")
    from reghnt.demo.app import build

    model, processor = make_ncbert()
    qa = pipeline("numerical-qa", model=model, processor=processor, device="cpu")
    groups = [block for block in build(qa).blocks.values() if block.get_block_name() == "group"]
    assert [group.visible for group in groups] == [False, True]
    question, _, text = examples.TEXT_ONLY[0]
    assert shown(respond(qa, question, text=text), "rg-answer")


def test_without_gradio_the_command_says_how_to_install_it(command, monkeypatch):
    monkeypatch.setitem(sys.modules, "gradio", None)
    code, out, err = command("demo")
    assert (code, out, err.count("\n")) == (1, "", 1)
    assert 'pip install ".[demo]"' in err


def test_a_port_in_use_is_reported_in_one_line(command, tiny_checkpoint):
    pytest.importorskip("gradio")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        code, _, err = command("demo", "--model", tiny_checkpoint, "--port", port)
    assert (code, err) == (1, f"Port {port} cannot be used. Choose another with --port.\n")
