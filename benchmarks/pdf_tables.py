"""How much of a filing's tables is read from its PDF, and what reading costs by the page.

python benchmarks/pdf_tables.py triples FOLDER    # NAME.pdf beside NAME.html.gz
python benchmarks/pdf_tables.py typeset FOLDER    # needs soffice and pdflatex
python benchmarks/pdf_tables.py speed FILE.pdf
"""

import argparse
import gzip
import io
import re
import tempfile
import time
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import pypdfium2 as pdfium
import typesetting
from measuring import in_fresh_process, peak_megabytes

from processing_reghnt.readers.blocks import Block
from processing_reghnt.readers.html import html_blocks
from processing_reghnt.readers.pdf import read
from processing_reghnt.readers.source import Source
from processing_reghnt.tables.structure import Structure
from processing_reghnt.tables.table import Table

Triple = tuple[str, str, float]

PERIOD_WORD = re.compile(
    r"\b(?:(?:19|20)\d\d|(?:three|six|nine|twelve)(?= months)"
    r"|jan|feb|mar(?=ch|\b)|apr|may|jun|jul|aug|sep(?=t|\b)|oct|nov|dec(?=em|\b))"
)


def triples(blocks: Iterable[Block]) -> Counter[Triple]:
    """Each labelled figure under a year. Its period is the years, months and length above it."""
    found = Counter[Triple]()
    for table in (Structure(block) for block in blocks if isinstance(block, Table)):
        for row in table.data_rows:
            label = " ".join(map(table.text, table.labels[row][:1])).lower()
            label = "".join(filter(str.isalnum, re.sub(r"\(\w\)", "", label)))
            for cell in ((row, column) for column in table.figure_columns):
                headers = table.headers(cell)
                if label and table.year_of(headers) and (number := table.number(cell)):
                    words = PERIOD_WORD.findall(" ".join(map(table.text, headers)).lower())
                    found[label, " ".join(sorted(set(words))), number.value] += 1
    return found


def pdf_triples(path: Path) -> Counter[Triple]:
    return triples(read(Source(path.read_bytes())).blocks)


def filing(path: Path) -> list[Block]:
    return html_blocks(gzip.decompress(path.read_bytes()).decode())


def report(found: dict[str, tuple[Counter[Triple], Counter[Triple]]]) -> None:
    print("| PDF | In the HTML | In the PDF | Recall | Precision |\n|---|--:|--:|--:|--:|")
    counts = {name: [a.total(), b.total(), (a & b).total()] for name, (a, b) in found.items()}
    counts["All"] = [sum(column) for column in zip(*counts.values(), strict=True)]
    for name, (html, pdf, both) in counts.items():
        print(f"| {name} | {html:,} | {pdf:,} | {both / html:.1%} | {both / pdf:.1%} |")


def compare(folder: Path) -> None:
    report(
        {
            path.stem: (triples(filing(path.with_suffix(".html.gz"))), pdf_triples(path))
            for path in sorted(folder.glob("*.pdf"))
        }
    )


def largest_tables(folder: Path) -> list[Table]:
    """The four of each filing with the most figures, among those that fit a column of a page."""
    tables = []
    for path in sorted(folder.glob("*.html.gz")):
        narrow = [b for b in filing(path) if isinstance(b, Table) and typesetting.fits(b)]
        tables += sorted(narrow, key=lambda table: triples([table]).total())[-4:]
    return tables


def typeset(folder: Path) -> None:
    tables = largest_tables(folder)
    with tempfile.TemporaryDirectory() as scratch:
        pdfs = typesetting.set_all(tables, Path(scratch))
        report({path.stem: (triples(tables), pdf_triples(path)) for path in pdfs})


def cost(data: bytes) -> tuple[float, float]:
    start = time.process_time()
    read(Source(data))
    return time.process_time() - start, peak_megabytes()


def speed(path: Path) -> None:
    """The file's first hundred pages, once and ten times over."""
    source = pdfium.PdfDocument(path)
    print("| Pages | CPU seconds | Peak MB |\n|--:|--:|--:|")
    for copies in (1, 10):
        document, data = pdfium.PdfDocument.new(), io.BytesIO()
        document.import_pages(source, [n % len(source) for n in range(100)] * copies)
        document.save(data)
        seconds, megabytes = in_fresh_process(cost, data.getvalue())
        print(f"| {len(document):,} | {seconds:.1f} | {megabytes:.0f} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    measures = {"triples": compare, "typeset": typeset, "speed": speed}
    parser.add_argument("measure", choices=measures)
    parser.add_argument("path", type=Path)
    arguments = parser.parse_args()
    measures[arguments.measure](arguments.path)
