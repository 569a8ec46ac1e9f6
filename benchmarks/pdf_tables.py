"""How much of a filing's tables is read from its PDF, and what reading costs by the page.

python benchmarks/pdf_tables.py triples FOLDER    # NAME.pdf beside NAME.html.gz
python benchmarks/pdf_tables.py speed FILE.pdf
"""

import argparse
import gzip
import io
import re
import time
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import pypdfium2 as pdfium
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


def compare(folder: Path) -> None:
    print("| Filing | In the HTML | In the PDF | Recall | Precision |\n|---|--:|--:|--:|--:|")
    counts = {}
    for path in sorted(folder.glob("*.pdf")):
        html = gzip.decompress(path.with_suffix(".html.gz").read_bytes()).decode()
        wanted, given = triples(html_blocks(html)), triples(read(Source(path.read_bytes())).blocks)
        counts[path.stem] = wanted.total(), given.total(), (wanted & given).total()
    counts["All"] = tuple(map(sum, zip(*counts.values(), strict=True)))
    for name, (html, pdf, both) in counts.items():
        print(f"| {name} | {html:,} | {pdf:,} | {both / html:.1%} | {both / pdf:.1%} |")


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
    parser.add_argument("measure", choices=["triples", "speed"])
    parser.add_argument("path", type=Path)
    arguments = parser.parse_args()
    (compare if arguments.measure == "triples" else speed)(arguments.path)
