"""`reghnt chat`: a conversation about some files, which are read once."""

import sys
from collections.abc import Iterator
from contextlib import suppress

from processing_reghnt.errors import InputError

from . import sources, terminal
from .models import DEFAULT_MODEL, Device, Glossary, Model, load_pipeline
from .progress import waiting

_NEW, _QUIT = "/new", "/quit"


def chat(
    document: sources.Documents = None,
    table: sources.Tables = None,
    text: sources.Texts = None,
    glossary: Glossary = None,
    model: Model = DEFAULT_MODEL,
    device: Device = "cpu",
) -> None:
    """Ask one question after another. Each may build on those before it."""
    given = sources.read(document or [], table or [], text or [])
    qa = load_pipeline(model, device)
    with waiting("Opening"):
        talk = qa.conversation(**given, glossary=glossary)
    for line in _lines():
        if line == _NEW:
            talk.reset()
            continue
        try:
            explanation = talk.explain(line)
        except InputError as error:
            terminal.show_error(str(error))
            continue
        terminal.show_answers([explanation], with_questions=not sys.stdin.isatty())
        print(flush=True)


def _lines() -> Iterator[str]:
    """What is typed or piped in, until its end."""
    prompt = "> " if sys.stdin.isatty() else ""
    if prompt:
        with suppress(ImportError):  # Windows has none, and its console edits lines by itself.
            import readline  # noqa: F401
        print(f"Ask a question. {_NEW} forgets those before it, and {_QUIT} or Ctrl-D ends.")
    with suppress(EOFError, KeyboardInterrupt):
        while (line := input(prompt).strip()) != _QUIT:
            if line:
                yield line
