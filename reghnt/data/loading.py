"""From a file of any known format to a `datasets.Dataset`."""

import json
import logging
import reprlib
from collections.abc import Callable
from os import PathLike
from pathlib import Path
from typing import Any

import datasets

from processing_reghnt.errors import InputError

from . import drop, fields, finqa, records, tatqa
from .files import find_split, read_values
from .schema import Example

logger = logging.getLogger(__name__)

_STRING = datasets.Value("string")
_FEATURES = datasets.Features(
    id=_STRING,
    question=_STRING,
    table=datasets.List(datasets.List(_STRING)),
    text=datasets.List(_STRING),
    answer=datasets.List(_STRING),
    scale=_STRING,
    derivation=_STRING,
    answer_type=_STRING,
    answer_from=_STRING,
    other_answers=datasets.List({"answer": datasets.List(_STRING), "answer_type": _STRING}),
    metric=_STRING,
    entities=datasets.List(_STRING),
    context=_STRING,
)


def load_examples(path: str | PathLike[str], *, split: str | None = None) -> datasets.Dataset:
    """Load questions, one to a row.

    Args:
        path: A JSON, JSON Lines or Parquet file, whose format is told by its content: TAT-QA,
            DROP, FinQA, or records with `question`, at least one of `table` and `text`, and
            optionally any of the columns below. With `split`, a folder or a Hub dataset laid out
            like `next-tat/TAT-QA` or `ucinlp/drop`.
        split: "train", "dev" (or "validation") and, for TAT-QA, "test" or "test_gold".

    Returns:
        A data set with these columns, of which `answer` to `answer_from` are empty where a
        question is unlabelled.

        - `id`: "question-1" and so on for records without one. Unique, except that DROP repeats
          a few; those rows are kept, with a warning.
        - `question`.
        - `table`: rows of strings.
        - `text`: paragraphs.
        - `answer`: a list of spans, or of one number as a plain string.
        - `scale`: "", "thousand", "million", "billion" or "percent".
        - `derivation`: how the answer is reached, such as "(515 - 390) / 390", or "".
        - `answer_type`: "arithmetic", "span", "multi-span" or "count"; for DROP, "number",
          "span", "multi-span" or "date".
        - `answer_from`: "table", "text", "table-text", or "" where unknown.
        - `other_answers`: DROP's validated answers, each with `answer` and `answer_type`.
        - `metric`: "tatqa" or "drop".
        - `entities`: the names in the text, or `None` where a record gives none.
        - `context`: an id that the questions about one document share.

    Raises:
        InputError: The file or one of its records cannot be used.
    """
    file = Path(path).expanduser() if split is None else find_split(path, split)
    return datasets.Dataset.from_list(read_rows(file), features=_FEATURES)


def read_rows(
    path: Path, on_bad_record: Callable[[str], None] | None = None
) -> list[dict[str, Any]]:
    """The rows of a file. With `on_bad_record`, a faulty record is reported there and left out."""
    rows = []
    first_seen: dict[str, str] = {}
    for number, (line, record) in enumerate(read_values(path), start=1):
        # The line alone says little in a file that was saved without line breaks.
        place = f"line {line}" if line == number else f"line {line} (record {number})"
        try:
            for example in _read_record(record, number):
                if example.id in first_seen:
                    if example.metric != "drop":
                        raise InputError(
                            f"duplicate id {example.id!r}, as on {first_seen[example.id]}"
                        )
                    logger.warning(
                        "%s: the id %r is repeated; both questions are kept", path, example.id
                    )
                _check_unicode(example)
                first_seen[example.id] = place
                rows.append(vars(example))
        except InputError as error:
            if on_bad_record is None:
                raise InputError(f"{path}, {place}: {error}") from None
            id_ = record.get("id") if isinstance(record, dict) else None
            on_bad_record(f"{path}, {place}{f', id {id_!r}' if id_ else ''}: {error}")
    if not rows:
        raise InputError(f"{path}: holds no questions")
    return rows


def _check_unicode(example: Example) -> None:
    try:
        json.dumps(vars(example), ensure_ascii=False).encode()
    except UnicodeEncodeError as error:
        text = error.object[error.start : error.end]
        raise InputError(f"{text!r} is half of a Unicode surrogate pair") from None


def _read_record(record: Any, number: int) -> list[Example]:
    if not isinstance(record, dict):
        raise InputError(f"a record must be an object, not {reprlib.repr(record)}")
    if "query_id" in record and "passage" in record:
        return [drop.read_hub_row(record)]
    if "question" not in record:
        if drop.is_official(record):
            passages = [fields.child(record, key) for key in record]
            return [
                drop.read_pair(pair, fields.string(passage, "passage", required=True))
                for passage in passages
                for pair in fields.children(passage, "qa_pairs")
            ]
        if "questions" in record:
            return tatqa.read_context(record)
        if "qa" in record:
            return [finqa.read_entry(record)]
    return [records.read_record(record, default_id=f"question-{number}")]
