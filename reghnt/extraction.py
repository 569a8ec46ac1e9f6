"""The same questions asked of many files, for a spreadsheet with a row for each file."""

from collections.abc import Callable, Collection, Container, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from accelerate import PartialState

from processing_reghnt.base import Example
from processing_reghnt.errors import InputError
from processing_reghnt.programs.answers import Answer
from processing_reghnt.readers.source import decode, naming, read_bytes
from processing_reghnt.request import read_document, read_question

from .explanation.explanation import UNSURE_BELOW
from .outputs.appended import Csv
from .outputs.cells import cite, in_ones
from .outputs.output import Output
from .outputs.rewritten import Shaded, Workbook
from .sharding import map_in_rounds

Outcome = list[Answer] | InputError

_DETAILS = ("score", "unsure", "expression", "source", "notes")
_PLACES = {"page": "page", "table": "title", "row": "label"}  # columns, and keys of evidence
# Hidden files, and the locks that Office leaves beside an open one.
_SKIPPED = (".", "~$")


def read_questions(path: Path) -> list[str]:
    """The distinct questions of a text file, one a line."""
    with naming(path):
        lines = [" ".join(line.split()) for line in decode(read_bytes(path)).split("\n")]
        for number, line in enumerate(lines, start=1):
            try:
                if line:
                    read_question(line)
            except InputError as error:
                raise InputError(f"line {number}: {error}") from None
        if not any(lines):
            raise InputError("holds no questions")
    return list(dict.fromkeys(filter(None, lines)))


def find_files(paths: Iterable[Path], but: Collection[Path] = ()) -> list[Path]:
    """The files, and those at any depth of the folders, each once, without those of `but`."""
    found: dict[Path, Path] = {}
    for path in paths:
        inside = (
            file
            for file in sorted(path.rglob("*"))
            if file.is_file()
            and not any(part.startswith(_SKIPPED) for part in file.relative_to(path).parts)
        )
        for file in inside if path.is_dir() else [path]:
            found.setdefault(file.resolve(), file)
    left_out = {path.resolve() for path in but}
    return [file for real, file in found.items() if real not in left_out]


def extract_all(
    qa: Any,
    files: Sequence[Path],
    questions: Sequence[str],
    processes: PartialState,
    on_refusal: Callable[[str], None],
    *,
    done: Container[str] = (),
    glossary: Any = None,
) -> Iterator[list[tuple[str, Outcome]]]:
    """For each round its files, each with its answers or with why it has none."""

    def answer(job: Example) -> Outcome:
        qa.clear_cache()
        try:
            document = read_document(job["id"])
            with naming(Path(job["id"])):
                return qa(questions, document=document, glossary=glossary)
        except InputError as error:
            return InputError(str(error))  # without the frames, which hold the file

    jobs = [{"id": str(file), "context": str(file)} for file in files]
    for results in map_in_rounds(
        lambda own: list(map(answer, own)), jobs, processes, share=1, unit="files", done=done
    ):
        for _, outcome in results:
            if isinstance(outcome, InputError):
                on_refusal(str(outcome))
        yield [(job["id"], outcome) for job, outcome in results]


def spreadsheet(path: Path, questions: Sequence[str]) -> tuple[Output, Callable[[Outcome], Any]]:
    """The file that a path's suffix asks for, and what is written there for a file's outcome."""
    header = ["file", *questions, "error"]
    if path.suffix.lower() == ".xlsx":
        sources = ["file", "question", "answer", *_DETAILS, *_PLACES]
        book = Workbook(path, {"Answers": header, "Sources": sources})
        return book, lambda outcome: _sheets(questions, outcome)
    header += [f"{question} [{name}]" for question in questions for name in _DETAILS]
    return Csv(path, header, for_excel=True), lambda outcome: _row(len(questions), outcome)


def _row(count: int, outcome: Outcome) -> list[Any]:
    if isinstance(outcome, InputError):
        return [*[None] * count, str(outcome), *[None] * count * len(_DETAILS)]
    return [*map(in_ones, outcome), None, *(cell for one in outcome for cell in _details(one))]


def _sheets(questions: Sequence[str], outcome: Outcome) -> dict[str, list[list[Any]]]:
    if isinstance(outcome, InputError):
        return {"Answers": [[*[None] * len(questions), Shaded(str(outcome))]]}
    return {
        "Answers": [[_marked(in_ones(answer), answer) for answer in outcome]],
        "Sources": [
            [question, _marked(answer["answer"], answer), *_details(answer), *_places(answer)]
            for question, answer in zip(questions, outcome, strict=True)
        ],
    }


def _marked(value: Any, answer: Answer) -> Any:
    return Shaded(value) if answer["score"] < UNSURE_BELOW else value


def _details(answer: Answer) -> list[Any]:
    score, notes = answer["score"], " ".join(answer["notes"])
    mark = "unsure" if score < UNSURE_BELOW else None
    return [round(score, 4), mark, answer["expression"], cite(answer), notes]


def _places(answer: Answer) -> Iterator[Any]:
    for key in _PLACES.values():
        found = list(dict.fromkeys(item[key] for item in answer["evidence"] if key in item))
        yield found[0] if len(found) == 1 else "; ".join(map(str, found))
