"""Accuracy on a file of cases, by kind, and how far the scores can be trusted there.

    python benchmarks/cases.py cases.jsonl folder_of_files [--suffix .pdf] [--misses]

A case has `file`, `question`, perhaps a `kind`, and one of these:

    value, scale    the amount, in any scale, to `places` decimals (2). `either_sign` takes its
                    magnitude, and `or_fraction` takes 0.2 for 20%.
    spans           as many spans, each holding one of these texts
    boolean         true for "yes"
    unanswerable    true, if the score must be under 0.5

`also` holds the fields of a second right answer. A file may lie in the folder as `NAME.gz`.
"""

import argparse
import gzip
import json
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

from processing_reghnt.errors import InputError
from processing_reghnt.text.scales import FACTORS, Scale
from reghnt import read_document
from reghnt_cli.models import load_pipeline

Record = Mapping[str, Any]

_SIZES = {Scale.NONE: 1.0, Scale.PERCENT: 0.01, **FACTORS}
_REFUSED: dict[str, Any] = {"answer": "", "type": "none", "value": None, "spans": [], "score": 0.0}
_SURE, _UNSURE = 0.9, 0.5


def holds(case: Record, answer: Record) -> bool:
    if second := case.get("also"):
        first = {**case, "also": None}
        return holds(first, answer) or holds(first | second, answer)
    if case.get("unanswerable"):
        return answer["score"] < _UNSURE
    if "boolean" in case:
        return answer["answer"] == ("yes" if case["boolean"] else "no")
    if "spans" in case:
        found = [span.casefold() for span in answer["spans"]]
        is_held = [any(span.casefold() in text for text in found) for span in case["spans"]]
        return len(found) == len(is_held) and all(is_held)
    return answer["value"] is not None and _same_amount(case, answer)


def _same_amount(case: Record, answer: Record) -> bool:
    if [case["scale"], answer["scale"]].count("percent") == 1 and not case.get("or_fraction"):
        return False
    wanted, found = (record["value"] * _SIZES[record["scale"]] for record in (case, answer))
    tolerance = 0.51 * _SIZES[case["scale"]] / 10 ** case.get("places", 2)
    if answer["type"] == "span":  # The document may itself have rounded it: "$3.8 billion".
        fraction = answer["spans"][0].partition(".")[2]
        places = len(fraction) - len(fraction.lstrip("0123456789"))
        last_place = _SIZES[answer["scale"]] / 10**places
        tolerance = max(tolerance, min(last_place / 2, abs(wanted) / 50))
    error = abs(found) - abs(wanted) if case.get("either_sign") else found - wanted
    return abs(error) <= tolerance + abs(wanted) / 1e9


def answer_all(qa: Any, cases: Sequence[Record], folder: Path, suffix: str) -> Iterator[Record]:
    """Each file is read once for its run of cases. One that is refused answers none of them."""
    for name, run in groupby(cases, key=lambda case: case["file"]):
        questions, path = [case["question"] for case in run], folder / name
        path = path.with_suffix(suffix) if suffix else path
        with tempfile.TemporaryDirectory() as scratch:
            if (packed := path.with_name(f"{path.name}.gz")).exists():
                (path := Path(scratch, path.name)).write_bytes(gzip.decompress(packed.read_bytes()))
            try:
                yield from qa(question=questions, document=read_document(path))
            except InputError as error:
                yield from [_REFUSED | {"answer": str(error)}] * len(questions)


def _share(marks: Sequence[bool]) -> str:
    return f"{sum(marks)} of {len(marks)} ({sum(marks) / max(len(marks), 1):.1%})"


def report(cases: Sequence[Record], answers: Sequence[Record]) -> None:
    kinds, answerable, unanswerable, sure = defaultdict(list), list[bool](), list[bool](), []
    for case, answer in zip(cases, answers, strict=True):
        is_right = holds(case, answer)
        kinds[case.get("kind", "all")].append(is_right)
        (unanswerable if case.get("unanswerable") else answerable).append(is_right)
        if answer["score"] >= _SURE:
            sure.append(is_right)
    for kind, marks in sorted(kinds.items()):
        print(f"  {kind:<44}{_share(marks)}")
    print(f"Answerable, and right: {_share(answerable)}")
    print(f"Unanswerable, and scored under {_UNSURE}: {_share(unanswerable)}")
    print(f"Scored {_SURE} or more: {len(sure) / len(cases):.1%} of all; right: {_share(sure)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("cases", type=Path)
    parser.add_argument("files", type=Path)
    parser.add_argument("--model", default="reghnt-small")
    parser.add_argument("--suffix", default="", help="ask each file's namesake in this format")
    parser.add_argument("--misses", action="store_true", help="list the cases that do not hold")
    args = parser.parse_args()
    lines = args.cases.read_text(encoding="utf-8").splitlines()
    cases = sorted(map(json.loads, lines), key=lambda case: case["file"])
    answers = list(answer_all(load_pipeline(args.model), cases, args.files, args.suffix))
    for case, answer in zip(cases, answers, strict=True):
        if args.misses and not holds(case, answer):
            wanted = case.get("value", case.get("spans", case.get("boolean")))
            found = f"{answer['answer']} [{answer.get('expression')}] {answer['score']:.2f}"
            print(f"{case['file']}: {case['question']} -> {found}, not {wanted}")
    report(cases, answers)


if __name__ == "__main__":
    main()
