import json
import sys

import lxml.html
import pytest

QUESTION = "What was the change in service revenue?"


@pytest.fixture
def files(root):
    return {"table": root / "examples" / "income.csv", "text": root / "examples" / "income.txt"}


def test_ask_prints_the_pipelines_answer(run, qa, files, alike):
    expected = qa(question=QUESTION, **files)
    flags = "--table", files["table"], "--text", files["text"]
    code, out, err = run("ask", QUESTION, *flags)
    assert (code, err) == (0, "")
    headline = expected["answer"] if expected["score"] >= 0.2 else "No answer found"
    assert out.splitlines()[:2] == [QUESTION, f"  {headline}"]
    assert json.loads(run("ask", QUESTION, *flags, "--json").out) == alike(expected)
    assert json.loads(run("ask", QUESTION, QUESTION, *flags, "--json").out) == alike([expected] * 2)


@pytest.mark.parametrize("flag", ["--table", "--document"])
def test_every_file_that_is_given_is_read(run, qa, files, alike, tmp_path, flag):
    (other := tmp_path / "staff.csv").write_text(",2024,2023\nEngineers,41,37\n")
    for question in ("Service revenue in 2024?", "Engineers in 2024?"):
        out = run("ask", question, flag, files["table"], flag, other, "--json").out
        assert json.loads(out) == alike(qa(question, document=[files["table"], other]))


def test_the_glossary_reaches_the_model(run, files, tmp_path):
    (terms := tmp_path / "terms.yaml").write_text("takings: revenue")
    code, _, err = run("ask", QUESTION, "--table", files["table"], "--glossary", terms)
    assert code == 1 and "not trained to use a glossary" in err


def test_a_terminal_is_told_what_is_being_read(run, files, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    assert "Reading income.csv" in run("ask", QUESTION, "--document", files["table"]).err


def test_loading_a_model_prints_nothing(command, tiny_checkpoint, files, caplog):
    args = "--table", files["table"], "--model", tiny_checkpoint, "--device", "cpu"
    code, _, err = command("ask", QUESTION, *args)
    assert (code, err, caplog.text) == (0, "", "")


def test_ask_writes_every_question_into_one_page(run, files, tmp_path):
    args = "ask", QUESTION, "Why?", "--table", files["table"]
    assert run(*args, "--html", tmp_path / "out.html") == run(*args)
    page = lxml.html.parse(tmp_path / "out.html")
    assert page.xpath("//h2/text()") == [QUESTION, "Why?"]


@pytest.mark.parametrize("is_terminal", [False, True])
def test_control_characters_of_the_input_never_reach_the_terminal(
    run, tmp_path, monkeypatch, is_terminal
):
    monkeypatch.setenv("TTY_COMPATIBLE", str(int(is_terminal)))
    table = tmp_path / "table.json"
    table.write_text(json.dumps([["", "2019"], ["Sales\x1b]0;title\x07 [/b]\u202e", "120"]]))
    code, out, _ = run("ask", "Sales\x1b[2J in 2019?", "--table", table)
    assert code == 0
    assert not any(mark in out for mark in ("\x1b]", "\x1b[2J", "\x07", "\u202e"))
    assert ("[/b]" in out) or not is_terminal
    assert "\x1b" not in run("ask", "Why?", "--table", tmp_path / "\x1b[2J.csv").err


@pytest.mark.parametrize(
    "args",
    [
        ["ask"],
        ["ask", "Why?"],
        ["ask", "Why?", "--tabel", "a.csv"],
        ["ask", "Why?", "--text", "a.txt", "--document", "b.xlsx", "--sheet", "1"],
    ],
)
def test_wrong_usage_exits_with_2(command, args):
    assert command(*args).code == 2


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("ask Why? --table absent.csv", "absent.csv"),
        ("ask Why? --text absent.txt", "absent.txt"),
        ("ask Why? --document absent.pdf", "absent.pdf"),
        ("ask Why? --text data.jsonl --device cuda:99", "device cuda:99 cannot be used"),
        ("ask Why? --table empty", "empty"),
        ("ask Why? --text data.jsonl --model absent/model", "absent/model"),
        ("ask Why? --text data.jsonl --html data.jsonl", "would overwrite"),
    ],
)
def test_bad_input_exits_with_1_and_one_line(
    command, records_file, tmp_path, monkeypatch, args, cause
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "empty").touch()
    (tmp_path / "data.jsonl").write_text(records_file.read_text())
    code, out, err = command(*args.split())
    assert (code, out, err.count("\n")) == (1, "", 1)
    assert cause in err
