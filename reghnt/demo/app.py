"""The demo's page and server. A copy of this file is the `app.py` of a Hugging Face Space."""

import os
from base64 import b64encode
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from importlib.resources import files
from typing import Any

import gradio as gr

from processing_reghnt.errors import InputError
from processing_reghnt.readers.limits import MAX_FILE_BYTES
from reghnt.demo import examples
from reghnt.demo.shelf import OPTIONS_LABEL
from reghnt.demo.spreadsheet import write_workbook
from reghnt.demo.visit import Visit
from reghnt.explanation import Explanation
from reghnt.explanation.explanation import render_page
from reghnt.explanation.operands import Origin
from reghnt.registry import load_pipeline

_UPLOAD_SECONDS = 3600
_WHOLE = -1
_READING = '<p class="hint">Reading…</p>'
_DECIMAL_MARKS = [("Detect", ""), ("1,234.5", "."), ("1.234,5", ",")]
_ENCODINGS = [
    ("Detect", ""),
    ("Western European", "cp1252"),
    ("Central European", "cp1250"),
    ("Cyrillic", "cp1251"),
    ("Turkish", "cp1254"),
    ("Mac", "mac_roman"),
    ("Japanese", "cp932"),
    ("Chinese", "gb18030"),
]
# A screen reader speaks only what changes inside an element that was already on the page.
_ADD_ANNOUNCER = """() => {
  document.body.insertAdjacentHTML("beforeend", '<p id="announcer" role="status"></p>');
}"""
# An upload replaces the button that had the focus, with two nested ones named "common.upload".
_SHOW_READING = """() => setTimeout(() => {
  const read = [...document.querySelectorAll("#reading h3")].map((file) => file.innerText);
  document.getElementById("announcer").textContent = read.join(". ");
  const add = document.querySelector("#files button:has(button)");
  if (add) Object.assign(add, { title: "Add files", ariaLabel: "Add files", tabIndex: -1 });
  if (read.length && document.activeElement === document.body) {
    document.querySelector("#question textarea").focus({ preventScroll: true });
  }
}, 100)"""
# An answered question makes room for the next. On a narrow screen it stands below the document.
_SHOW_ANSWER = """() => setTimeout(() => {
  const news = document.querySelector("#answers .problem, #answers .latest header");
  document.getElementById("announcer").textContent = news?.innerText ?? "";
  const box = document.querySelector("#question textarea");
  if (box.value === news?.querySelector("h2")?.textContent) {
    box.value = "";
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }
  const { top } = document.getElementById("answers").getBoundingClientRect();
  if (top < 0 || top > innerHeight / 2) document.getElementById("question").scrollIntoView();
}, 100)"""
_FOCUS_QUESTION = """() => document.querySelector("#question textarea").focus()"""
_DOWNLOAD = """({ name, content }) => {
  const bytes = Uint8Array.from(atob(content), (c) => c.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}"""
# One queue, so that a question waits for the file that was added before it.
_IN_TURN: dict[str, Any] = {"concurrency_id": "visit", "api_visibility": "private"}


def _saved(name: str, write: Callable[[Sequence[Explanation]], bytes], visit: Visit) -> Any:
    return {"name": name, "content": b64encode(write(visit.answers)).decode()}


def _write_page(answers: Sequence[Explanation]) -> bytes:
    return render_page(answers).encode()


def build(qa: Any) -> gr.Blocks:
    """The page for a pipeline of either task."""
    reads_tables = qa.task != "numerical-qa"
    offered = examples.WITH_TABLES if reads_tables else examples.TEXT_ONLY
    blank = Visit(reads_tables, qa.processor.follows_up)
    with gr.Blocks(
        title="reghnt", analytics_enabled=False, delete_cache=(_UPLOAD_SECONDS, _UPLOAD_SECONDS)
    ) as page:
        state, download = gr.State(blank), gr.JSON(visible=False)
        subject = "a report or a spreadsheet" if reads_tables else "a text"
        gr.Markdown(f"# reghnt\nAsk a numerical question of {subject}, and check the working.")
        with gr.Row():
            with gr.Column(scale=2, min_width=300):
                with gr.Group():
                    uploads = gr.File(label="Your files", file_count="multiple", elem_id="files")
                    pasted = gr.Textbox(
                        label="Paste cells or text", lines=2, max_lines=8, elem_id="pasted"
                    )
                reading = gr.HTML(elem_id="reading", apply_default_css=False)
                table = gr.Dropdown(label="Ask of", visible=False, interactive=True)
                with gr.Accordion(OPTIONS_LABEL, open=False):
                    decimal = gr.Radio(
                        _DECIMAL_MARKS, value="", label="Decimal mark", visible=reads_tables
                    )
                    encoding = gr.Dropdown(
                        _ENCODINGS, value="", label="Encoding", allow_custom_value=True
                    )
                with gr.Accordion("Examples", elem_id="examples") as shown_examples:
                    buttons = [
                        gr.Button(example.question, size="sm", elem_classes="example")
                        for example in offered
                    ]
            with gr.Column(scale=3, min_width=300):
                question = gr.Textbox(
                    label="Question", max_lines=4, submit_btn="Ask", elem_id="question"
                )
                afresh = gr.Button(
                    "Start a new conversation", size="sm", visible=False, elem_id="afresh"
                )
                answers = gr.HTML(blank.show_answers(), elem_id="answers", apply_default_css=False)
                with gr.Row(visible=False) as saving:
                    save_page = gr.Button("Save as a page", size="md")
                    save_sheet = gr.Button("Save as a spreadsheet", size="md")

        def show_document(visit: Visit) -> dict[Any, Any]:
            shelf = visit.shelf
            tables = shelf.document.exhibits if shelf.document else []
            names = [(str(Origin.of(exhibit)), n) for n, exhibit in enumerate(tables)]
            choices = [("The whole document", _WHOLE), *names]
            chosen = _WHOLE if shelf.chosen is None else shelf.chosen
            return {
                reading: visit.show_reading(),
                table: gr.Dropdown(choices, value=chosen, visible=len(tables) > 1),
                decimal: shelf.options.get("decimal") or "",
                encoding: shelf.options.get("encoding") or "",
                shown_examples: gr.Accordion(open=not visit.own.readings),
            }

        def show_answers(visit: Visit) -> dict[Any, Any]:
            return {
                answers: visit.show_answers(),
                saving: gr.Row(visible=bool(visit.answers)),
                afresh: gr.Button(visible=visit.follows_on),
            }

        def start_afresh(visit: Visit) -> Any:
            visit.start_afresh()
            return gr.Button(visible=False)

        def upload(visit: Visit, paths: list[str] | None) -> Iterator[dict[Any, Any]]:
            yield {reading: _READING}
            visit.own.upload(paths)
            yield show_document(visit)

        def paste(visit: Visit, text: str) -> dict[Any, Any]:
            visit.own.paste(text)
            return show_document(visit)

        def reread(visit: Visit, mark: str, name: str) -> Iterator[dict[Any, Any]]:
            yield {reading: _READING}
            visit.own.reread(mark, name)
            yield show_document(visit)

        def ask(visit: Visit, asked: str, text: str) -> dict[Any, Any]:
            visit.own.paste(text)  # Its last change may still be on its way.
            visit.ask(qa, asked)
            return show_answers(visit)

        def try_example(example: examples.Example, visit: Visit) -> dict[Any, Any]:
            visit.try_example(qa, example)
            return show_answers(visit) | ({} if visit.own.readings else show_document(visit))

        document = [reading, table, decimal, encoding, shown_examples]
        results = [answers, saving, afresh]
        reads: dict[str, Any] = _IN_TURN | {
            "trigger_mode": "always_last",
            "show_progress": "hidden",
        }
        asks: dict[str, Any] = _IN_TURN | {"show_progress_on": question, "show_progress": "minimal"}
        page.load(None, js=_ADD_ANNOUNCER)
        uploads.change(upload, [state, uploads], document, **reads).then(None, js=_SHOW_READING)
        pasted.change(paste, [state, pasted], document, **reads)
        gr.on(
            [decimal.input, encoding.input], reread, [state, decimal, encoding], document, **reads
        )
        table.input(lambda visit, number: visit.shelf.choose(number), [state, table], **_IN_TURN)
        question.submit(ask, [state, question, pasted], results, **asks).then(None, js=_SHOW_ANSWER)
        afresh.click(start_afresh, state, afresh, **_IN_TURN).then(None, js=_FOCUS_QUESTION)
        for button, example in zip(buttons, offered, strict=True):
            trying = button.click(partial(try_example, example), state, results + document, **asks)
            trying.then(None, js=_SHOW_ANSWER)
        for button, name, write in (
            (save_page, "answers.html", _write_page),
            (save_sheet, "answers.xlsx", write_workbook),
        ):
            saved = button.click(partial(_saved, name, write), state, download, **_IN_TURN)
            saved.success(None, download, js=_DOWNLOAD)
    return page


def launch(qa: Any, host: str | None = None, port: int | None = None) -> None:
    """Serve the page until interrupted. Without a host or port, Gradio's own settings hold."""
    page = build(qa)
    theme = gr.themes.Base(
        font=["system-ui", "sans-serif"], font_mono=["ui-monospace", "Consolas", "monospace"]
    )
    try:
        page.launch(
            server_name=host,
            server_port=port,
            share=False,
            ssr_mode=False,
            run_history=False,
            enable_monitoring=False,
            footer_links=[],
            max_file_size=MAX_FILE_BYTES,
            theme=theme,
            css=files("reghnt.demo").joinpath("templates/demo.css").read_text("utf-8"),
            quiet=True,
            prevent_thread_lock=True,
        )
    except OSError as error:
        ports = f"Port {port}" if port else "The default port"
        raise InputError(f"{ports} cannot be used. Choose another with --port.") from error
    print(f"The demo is at {page.local_url} (Ctrl-C stops it).", flush=True)
    page.block_thread()


if __name__ == "__main__":
    launch(load_pipeline(os.environ.get("REGHNT_MODEL", "reghnt-small")))
