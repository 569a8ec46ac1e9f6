"""What it costs to ask FinQA's questions of a whole annual report, and not of their own page.

    python benchmarks/finqa_reports.py finqa_questions.jsonl --finqa train.json dev.json

The questions are those of the UDA collection. Each has `q_uid`, such as "ADI/2009/page_49.pdf-1",
`doc_name`, which names a PDF beside the file, `question`, and the executed program as `answer_2`.
Its own page is cut from that PDF. Where --finqa has the question, it is also asked of FinQA's
cleaned copy of the page.
"""

import argparse
import json
import re
import tempfile
from functools import cache
from pathlib import Path
from typing import Any

import pypdfium2
from finqa import as_fraction

from reghnt import load_examples, read_document
from reghnt_cli.models import load_pipeline


def is_right(answer: dict[str, Any], gold: str) -> bool:
    if gold in ("yes", "no"):
        return bool(answer["answer"] == gold)
    value = answer["value"]
    return value is not None and as_fraction(value, answer["scale"]) == as_fraction(gold, "")


@cache
def page_of(report: Path, number: int) -> Any:
    with tempfile.TemporaryDirectory() as folder, pypdfium2.PdfDocument.new() as page:
        page.import_pages(pypdfium2.PdfDocument(report), [number - 1])
        page.save(path := Path(folder, report.name))
        return read_document(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("questions", type=Path)
    parser.add_argument("--finqa", type=Path, nargs="*", default=[])
    parser.add_argument("--model", default="reghnt-small")
    parser.add_argument("--misses", action="store_true", help="list what only a page gets right")
    args = parser.parse_args()
    qa, whole = load_pipeline(args.model), cache(read_document)
    copies = {e["id"]: e for path in args.finqa for e in load_examples(path).to_list()}
    marks: dict[str, list[tuple[bool, bool]]] = {"the PDF's page": [], "FinQA's copy of it": []}
    for line in args.questions.read_text(encoding="utf-8").splitlines():
        case = json.loads(line)
        uid, question, gold = case["q_uid"], case["question"], case["answer_2"]
        report = args.questions.with_name(f"{case['doc_name']}.pdf")
        found = qa(question=question, document=whole(report))
        [number] = re.findall(r"page_(\d+)", uid)
        on_pages = [qa(question=question, document=page_of(report, int(number)))]
        on_pages += [qa(copies[uid])] if uid in copies else []
        for (name, some), on_page in zip(marks.items(), on_pages, strict=False):
            some.append((is_right(found, gold), is_right(on_page, gold)))
            if args.misses and some[-1] == (False, True):
                print(f"{name}: {uid} {question} -> {found['answer']} [{found['expression']}]")
    for name, some in marks.items():
        if some:
            in_whole, in_page = map(sum, zip(*some, strict=True))
            print(f"Of {len(some)}: {in_whole} from the whole report, {in_page} from {name}")


if __name__ == "__main__":
    main()
