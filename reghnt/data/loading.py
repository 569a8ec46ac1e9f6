"""From a file of any known format to a `datasets.Dataset`."""

from os import PathLike
from pathlib import Path

import datasets

from .rows import read_rows
from .splits import find_split

_STRING = datasets.Value("string")
_FEATURES = datasets.Features(
    id=_STRING,
    question=_STRING,
    table=datasets.List(datasets.List(_STRING)),
    text=datasets.List(_STRING),
    answer=datasets.List(_STRING),
    scale=_STRING,
    derivation=_STRING,
    program=_STRING,
    answer_type=_STRING,
    answer_from=_STRING,
    other_answers=datasets.List({"answer": datasets.List(_STRING), "answer_type": _STRING}),
    metric=_STRING,
    entities=datasets.List(_STRING),
    document=datasets.List(_STRING),
    glossary=_STRING,
    context=_STRING,
)


def load_examples(path: str | PathLike[str], *, split: str | None = None) -> datasets.Dataset:
    """Load questions, one to a row.

    Args:
        path: A JSON, JSON Lines or Parquet file, whose format is told by its content: TAT-QA,
            DROP, FinQA, HiTab or WikiTableQuestions (both with `tables.jsonl` beside them), or
            records with `question`, one or more of `table`, `text` and `document`, and any of the
            columns below but `program`. Records may also be the rows of a CSV file or workbook.
            With `split`, a folder or a Hub dataset laid out like `next-tat/TAT-QA` or
            `ucinlp/drop`.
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
        - `scale`: "", "thousand", "million", "billion" or "percent"; `None` where it is unstated.
        - `derivation`: how the answer is reached, such as "(515 - 390) / 390", or "".
        - `program`: what HiTab's formulas and WikiTableQuestions' SQL suggest, or "".
        - `answer_type`: "arithmetic", "span", "multi-span" or "count"; for DROP, "number",
          "span", "multi-span" or "date".
        - `answer_from`: "table", "text", "table-text", or "" where unknown.
        - `other_answers`: DROP's validated answers, each with `answer` and `answer_type`.
        - `metric`: "tatqa" or "drop".
        - `entities`: the names in the text, or `None` where a record gives none.
        - `document`, `glossary`: the files that a record names, from the folder of `path`, or
          `None`. A `table` that is a path comes first in `document`.
        - `context`: an id that the questions about one document share.

    Raises:
        InputError: The file or one of its records cannot be used.
    """
    file = Path(path).expanduser() if split is None else find_split(path, split)
    return datasets.Dataset.from_list(list(read_rows(file)), features=_FEATURES)
