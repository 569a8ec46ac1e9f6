"""Time and memory on whole documents, beside TAPAS-base's forward pass on 512 tokens.

    python benchmarks/reports.py report.pdf

It asks the file's first hundred pages, then ten such reports at once, and then a workbook of a
hundred sheets with 50 kB of text. Each runs in a fresh process, after the model has loaded.
"""

import argparse
import random
import statistics
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import openpyxl
import pypdfium2 as pdfium
from measuring import in_fresh_process, peak_megabytes

QUESTIONS = [
    *("What was total revenue?", "How much did net income change?", "What were total assets?"),
    *("What was the current ratio?", "What was the operating margin?", "What was capex?"),
    *("How much cash was there?", "What was the return on equity?", "What was the tax expense?"),
    "By what percentage did inventories grow?",
]
LINES = ("Sales", "Cost of sales", "Wages", "Rent", "Power", "Travel", "Repairs", "Profit")


def seconds(function: Callable[[], Any]) -> float:
    start = time.perf_counter()
    function()
    return time.perf_counter() - start


def tapas_pass() -> float:
    import torch
    from transformers import TapasConfig, TapasModel

    forward = partial(TapasModel(TapasConfig()).eval(), input_ids=torch.randint(1000, (1, 512)))
    with torch.inference_mode():
        return statistics.median(seconds(forward) for _ in range(7))


def ask(paths: list[Path]) -> tuple[float, float, float]:
    """The seconds to the first answer and for each further one, and the peak memory."""
    from reghnt import read_document
    from reghnt_cli.models import load_pipeline

    qa = load_pipeline("reghnt-small")
    start, (first, *others) = time.perf_counter(), QUESTIONS
    document = read_document(paths)
    qa(question=first, document=document)
    opening = time.perf_counter() - start
    further = [seconds(partial(qa, question=other, document=document)) for other in others]
    return opening, statistics.median(further), peak_megabytes()


def write_reports(path: Path, folder: Path) -> list[Path]:
    """Each begins at another page, so that no two are the same file."""
    source, paths = pdfium.PdfDocument(path), [folder / f"report-{n}.pdf" for n in range(10)]
    for shift, target in enumerate(paths):
        document = pdfium.PdfDocument.new()
        document.import_pages(source, [(n + shift) % 100 % len(source) for n in range(100)])
        document.save(target)
    return paths


def write_workbook(folder: Path) -> list[Path]:
    rng, book = random.Random(0), openpyxl.Workbook(write_only=True)
    for number in range(100):
        sheet = book.create_sheet(f"Branch {number}")
        sheet.append(["", 2024, 2023, 2022])
        for line in LINES:
            sheet.append([line, *rng.sample(range(100, 9999), 3)])
    book.save(workbook := folder / "branches.xlsx")
    notes = (
        f"In week {n}, {rng.choice(LINES).lower()} at branch {n % 100} came to {rng.randrange(999)}"
        " more than the managers had planned."
        for n in range(620)
    )
    (text := folder / "notes.txt").write_text("\n\n".join(notes))
    return [workbook, text]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("pdf", type=Path)
    args, unit = parser.parse_args(), in_fresh_process(tapas_pass)
    print(f"One pass of TAPAS-base: {unit:.2f} s\n")
    print("| | First answer, s | In passes | A further one, s | In passes | Peak MB |")
    print("|---|--:|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as scratch:
        reports = write_reports(args.pdf, Path(scratch))
        for name, paths in {
            "A PDF of 100 pages": reports[:1],
            "Ten of them at once": reports,
            "100 sheets and 50 kB of text": write_workbook(Path(scratch)),
        }.items():
            opening, further, peak = in_fresh_process(ask, paths)
            times = f"{opening:.1f} | {opening / unit:.1f} | {further:.2f} | {further / unit:.2f}"
            print(f"| {name} | {times} | {peak:,.0f} |", flush=True)
