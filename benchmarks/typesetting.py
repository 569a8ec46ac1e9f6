"""Tables set anew by LibreOffice and LaTeX, for `pdf_tables.py`."""

import re
import subprocess
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import NamedTuple
from xml.sax.saxutils import escape

from processing_reghnt.tables.roles import RowKind
from processing_reghnt.tables.structure import Structure
from processing_reghnt.tables.table import Table

Row = list[tuple[str, int]]  # each cell's text, and the columns that it spans

PROSE = (
    "The figures below are taken from the books of the group, and should be read together with "
    "the notes that follow them. Amounts were rounded, so that some of the totals may differ "
    "from the sum of their parts by up to 2 in the last place."
)


class Layout(NamedTuple):
    """Widths are in centimetres, and the size of type is in points."""

    name: str
    is_ruled: bool = False
    page: tuple[float, float] = (21.0, 29.7)
    columns: int = 1
    size: int = 10

    def widths(self, figures: int) -> list[float]:
        measure = (self.page[0] - 3 - 0.7 * (self.columns - 1)) / self.columns
        figure = 0.2 * self.size
        return [measure - figures * figure, *[figure] * figures]


LAYOUTS = (
    Layout("without rules"),
    Layout("with rules", is_ruled=True),
    Layout("landscape", page=(29.7, 21.0)),
    Layout("two columns", columns=2, size=7),
)


def fits(table: Table) -> bool:
    """Whether it has one column of labels, one header and at most four columns of figures."""
    structure = Structure(table)
    headers = set(structure.header_rows.values())
    return len(structure.label_columns) == len(headers) == 1 and len(structure.figure_columns) < 5


def _rows(table: Table) -> tuple[list[Row], list[Row]]:
    """The header and the body, without the empty columns by which a page spaces them."""
    structure = Structure(table)
    columns = [*structure.label_columns, *structure.figure_columns]
    header, body = [], []
    for row in structure.header_rows[structure.data_rows[0]]:
        runs = groupby(columns, partial(structure.headers_in, (row,)))
        header.append([("".join(map(structure.text, at)).strip(), len([*run])) for at, run in runs])
    for row, kind in enumerate(structure.kinds):
        if kind is RowKind.DATA:
            body.append([(table.rows[row][column], 1) for column in columns])
        elif kind is RowKind.SECTION:
            label = table.rows[row][structure.filled[row][0]]
            body.append([(label, 1), *[("", 1)] * (len(columns) - 1)])
    return header, body


def _indent(text: str) -> int:
    return min(len(text) - len(text.lstrip()), 6)


def _latex(tables: list[Table], layout: Layout) -> str:
    rule, bar = ("\\hline", "|") if layout.is_ruled else ("", "")

    def line(row: Row, widths: list[float], is_header: bool) -> str:
        cells, place = [], 0
        for text, span in row:
            width = sum(widths[place : place + span]) - 0.2
            align = "raggedright" if not place else "centering" if is_header else "raggedleft"
            plain = text.strip().replace("—", "---").replace("’", "'").encode("ascii", "ignore")
            words = re.sub(r"[$%&#_]", r"\\\g<0>", plain.decode())
            box = rf"\{align}\leavevmode\hspace{{{0 if place else 3 * _indent(text)}pt}}{words}"
            cells.append(
                rf"\multicolumn{{{span}}}{{{bar}l{bar}}}{{\parbox[b]{{{width:.2f}cm}}{{{box}\strut}}}}"
            )
            place += span
        return " & ".join(cells) + rf"\\{rule}" + "\n"

    text = ""
    for number, (header, body) in enumerate(map(_rows, tables), 1):
        widths = layout.widths(len(body[0]) - 1)
        # A longtable breaks over pages, but cannot stand in a column.
        kind, head = ("longtable", "\\endhead\n") if layout.columns == 1 else ("tabular", "")
        text += (
            f"\\subsection*{{Statement {number}}}{PROSE}\\par\\medskip\\noindent"
            f"\\begin{{{kind}}}{{{'l' * len(widths)}}}{rule}\n"
            + "".join(line(row, widths, True) for row in header)
            + head
            + "".join(line(row, widths, False) for row in body)
            + f"\\end{{{kind}}}\n\n"
        )
    return (
        rf"\documentclass[{'twocolumn' if layout.columns > 1 else ''}]{{article}}"
        rf"\usepackage[paperwidth={layout.page[0]}cm,paperheight={layout.page[1]}cm,"
        r"margin=1.5cm,columnsep=0.7cm]{geometry}\usepackage{longtable}\tabcolsep=0.1cm"
        r"\DeclareTextCommandDefault{\textdollar}{\symbol{36}}\begin{document}"
        rf"\fontsize{{{layout.size}}}{{{1.2 * layout.size}}}\selectfont {text}\end{{document}}"
    )


def _open_document(tables: list[Table], layout: Layout) -> str:
    def line(row: Row, is_header: bool) -> str:
        cells = ""
        for text, span in row:
            style = f"in{_indent(text)}" if not cells else "center" if is_header else "end"
            cells += (
                f'<table:table-cell table:style-name="cell" table:number-columns-spanned="{span}">'
                f'<text:p text:style-name="{style}">{escape(text.strip())}</text:p>'
                "</table:table-cell>" + "<table:covered-table-cell/>" * (span - 1)
            )
        return f'<table:table-row table:style-name="row">{cells}</table:table-row>'

    def style(name: str, family: str, properties: str, font: str = "") -> str:
        return (
            f'<style:style style:name="{name}" style:family="{family}">'
            f"<style:{family}-properties {properties}/>"
            '<style:text-properties fo:font-family="Liberation Serif" '
            f'fo:font-size="{layout.size}pt" {font}/></style:style>'
        )

    border = 'fo:border="0.5pt solid #000000"' if layout.is_ruled else ""
    styles = [
        style("cell", "table-cell", f'fo:padding="0.05cm" style:vertical-align="bottom" {border}'),
        style("row", "table-row", 'fo:keep-together="always"'),
        style("title", "paragraph", 'fo:margin-top="0.5cm"', 'fo:font-weight="bold"'),
        style("prose", "paragraph", 'fo:margin-bottom="0.3cm" fo:text-align="justify"'),
        *(style(side, "paragraph", f'fo:text-align="{side}"') for side in ("center", "end")),
        *(style(f"in{n}", "paragraph", f'fo:margin-left="{3 * n}pt"') for n in range(7)),
    ]
    text = ""
    for number, (header, body) in enumerate(map(_rows, tables), 1):
        text += f'<text:p text:style-name="title">Statement {number}</text:p>'
        text += f'<text:p text:style-name="prose">{PROSE}</text:p><table:table>'
        for place, width in enumerate(layout.widths(len(body[0]) - 1)):
            name = f"c{number}x{place}"
            styles.append(style(name, "table-column", f'style:column-width="{width:.2f}cm"'))
            text += f'<table:table-column table:style-name="{name}"/>'
        # Unlike LaTeX's, these tables do not repeat their header after a break.
        text += "".join(line(row, row in header) for row in header + body) + "</table:table>"
    urn = "urn:oasis:names:tc:opendocument:xmlns"
    spaces = " ".join(f'xmlns:{n}="{urn}:{n}:1.0"' for n in ("office", "style", "text", "table"))
    return (
        f'<?xml version="1.0" encoding="UTF-8"?><office:document {spaces} '
        f'xmlns:fo="{urn}:xsl-fo-compatible:1.0" office:version="1.2" '
        'office:mimetype="application/vnd.oasis.opendocument.text"><office:automatic-styles>'
        f'{"".join(styles)}<style:page-layout style:name="page"><style:page-layout-properties '
        f'fo:page-width="{layout.page[0]}cm" fo:page-height="{layout.page[1]}cm" fo:margin="1.5cm">'
        f'<style:columns fo:column-count="{layout.columns}" fo:column-gap="0.7cm"/>'
        "</style:page-layout-properties></style:page-layout></office:automatic-styles>"
        '<office:master-styles><style:master-page style:name="Standard" '
        'style:page-layout-name="page"/></office:master-styles>'
        f"<office:body><office:text>{text}</office:text></office:body></office:document>"
    )


def set_all(tables: list[Table], folder: Path) -> list[Path]:
    """A PDF of the tables by each program, in each layout."""
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    programs = (
        ("LibreOffice, {}.fodt", _open_document, ["soffice", profile, "--convert-to", "pdf"]),
        ("LaTeX, {}.tex", _latex, ["pdflatex", "-interaction=batchmode"]),
    )
    pdfs = []
    for name, write, command in programs:
        for layout in LAYOUTS:
            source = folder / name.format(layout.name)
            source.write_text(write(tables, layout), "utf-8")
            subprocess.run([*command, source.name], cwd=folder, check=True, capture_output=True)
            pdfs.append(source.with_suffix(".pdf"))
    return pdfs
