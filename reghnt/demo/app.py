"""The demo's page and server. A copy of this file is the `app.py` of a Hugging Face Space."""

import os
from functools import partial
from typing import Any

import gradio as gr

from processing_reghnt.errors import InputError
from processing_reghnt.readers.limits import MAX_FILE_BYTES
from reghnt.demo import examples
from reghnt.demo.form import respond
from reghnt.registry import load_pipeline

_UPLOAD_SECONDS = 3600
_DECIMAL_MARKS = [("Detect", ""), ("1,234.5", "."), ("1.234,5", ",")]
_WELCOME = '<p class="hint">The answer and its working appear here. Try an example.</p>'
# On a narrow screen the answer stands below the form.
_SHOW_ANSWER = """() => {
  const { top } = document.getElementById("answer").getBoundingClientRect();
  if (top < 0 || top > innerHeight / 2) document.getElementById("question").scrollIntoView();
}"""
_CSS = """
.gradio-container { width: 100%; max-width: 1280px !important; margin: 0 auto; }
.app { padding-inline: clamp(12px, 3vw, 32px) !important; }
#answer { color: var(--body-text-color); }
#answer .hint { color: var(--body-text-color-subdued); }
#answer .problem {
  padding: 0.6em 0.9em; border-left: 4px solid #d12d3a; background: rgb(209 45 58 / 12%);
  overflow-wrap: anywhere;
}
#table textarea { font-family: var(--font-mono); font-size: 12px; white-space: pre; }
.upload { border: 0 !important; }
.upload .icon-wrap { display: none; }
.upload .wrap { min-height: 0; padding: 0.6em; flex-direction: row; gap: 0.4em; font-size: 1em; }
.example { justify-content: start; font-size: var(--text-md); font-weight: 400; text-align: left; }
#examples { gap: 0.4em; }
#question textarea { margin-right: 0.6em; }
#question .submit-button {
  height: 2.6em; padding: 0 1.3em; border-radius: 6px; background: #2563eb; color: #fff;
}
#answer .html-container { padding: 0; }
"""


def _source(name: str, hint: str, *, visible: bool = True) -> tuple[gr.File, gr.Textbox]:
    """A place to upload and a place to paste. Filling one empties the other."""
    with gr.Group(visible=visible):
        pasted = gr.Textbox(
            label=name, placeholder=hint, lines=3, max_lines=8, elem_id=name.lower()
        )
        file = gr.File(show_label=False, elem_id=f"{name.lower()}-file", elem_classes="upload")
    file.upload(None, outputs=pasted, js="() => ''")
    # `input` would miss text that is pasted with the mouse.
    pasted.change(None, [pasted, file], file, js="(text, file) => [text ? null : file]")
    return file, pasted


def _fill(example: examples.Example) -> tuple[str | None, ...]:
    return example.question, None, example.table, None, example.text, "", "", ""


def build(qa: Any) -> gr.Blocks:
    """The page for a pipeline of either task."""
    reads_tables = qa.task != "numerical-qa"
    offered = examples.WITH_TABLES if reads_tables else examples.TEXT_ONLY
    with gr.Blocks(
        title="reghnt", analytics_enabled=False, delete_cache=(_UPLOAD_SECONDS, _UPLOAD_SECONDS)
    ) as page:
        subject = "a table and the text around it" if reads_tables else "a text"
        gr.Markdown(f"# reghnt\nAsk a numerical question of {subject}, and check the working.")
        with gr.Row():
            with gr.Column(scale=2, min_width=300):
                hint = "Paste cells or CSV, or upload a workbook or other file below."
                table_file, table = _source("Table", hint, visible=reads_tables)
                text_file, text = _source("Text", "Paste text, or upload a file below.")
                with gr.Accordion("How to read the table", open=False, visible=reads_tables):
                    sheet = gr.Textbox(label="Sheet", placeholder="The one that fits the question")
                    decimal = gr.Radio(_DECIMAL_MARKS, value="", label="Decimal mark")
                    encoding = gr.Textbox(label="Encoding", placeholder="Detect")
                with gr.Column(elem_id="examples"):
                    gr.Markdown("Examples")
                    buttons = [
                        gr.Button(example.question, size="sm", elem_classes="example")
                        for example in offered
                    ]
            with gr.Column(scale=3, min_width=300):
                question = gr.Textbox(
                    label="Question", max_lines=4, submit_btn="Ask", elem_id="question"
                )
                answer = gr.HTML(_WELCOME, elem_id="answer", apply_default_css=False)

        form = [question, table_file, table, text_file, text, sheet, decimal, encoding]
        ask = partial(respond, qa)
        question.submit(ask, form, answer, api_name="ask").then(None, js=_SHOW_ANSWER)
        for button, example in zip(buttons, offered, strict=True):
            filling = button.click(partial(_fill, example), outputs=form, show_progress="hidden")
            filling.then(ask, form, answer).then(None, js=_SHOW_ANSWER)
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
            css=_CSS,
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
