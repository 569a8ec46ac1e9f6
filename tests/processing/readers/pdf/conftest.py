import io

import pytest
from reportlab.pdfgen.canvas import Canvas

from processing_reghnt.readers.pdf import read
from processing_reghnt.readers.source import Source


class Printer:
    """Sets text on letter pages, line by line from the top."""

    def __init__(self, **options):
        self.buffer = io.BytesIO()
        self.canvas = Canvas(self.buffer, pagesize=(612, 792), invariant=True, **options)
        self.y = 720

    def put(self, text, x=72, *, align="left", size=10, bold=False, rise=0):
        self.canvas.setFont("Helvetica-Bold" if bold else "Helvetica", size)
        draw = {
            "left": self.canvas.drawString,
            "right": self.canvas.drawRightString,
            "centre": self.canvas.drawCentredString,
        }
        draw[align](x, self.y + rise, text)
        return self

    def down(self, points=13):
        self.y -= points
        return self

    def line(self, text, x=72, **style):
        return self.put(text, x, **style).down()

    def row(self, label, *cells, x=72, edges=(330, 400, 470, 540), **style):
        """A label, and cells that end at the edges."""
        self.put(label, x, **style)
        for cell, edge in zip(cells, edges, strict=False):
            self.put(cell, edge, align="right", **style)
        return self.down()

    def rows(self, rows, **style):
        for row in rows:
            self.row(*row, **style)
        return self

    def rule(self, left, right):
        """Underlines the last line."""
        self.canvas.line(left, self.y + 10, right, self.y + 10)
        return self

    def at(self, y):
        self.y = y
        return self

    def turn_page(self):
        self.canvas.showPage()
        return self.at(720)

    def save(self):
        self.canvas.save()
        return self.buffer.getvalue()

    def read(self):
        return read(Source(self.save()))

    def table(self):
        [table] = self.read().tables
        return table


@pytest.fixture
def printer():
    return Printer


@pytest.fixture
def pdf():
    return Printer()


@pytest.fixture
def statement():
    return (
        ("", "2024", "2023"),
        ("Revenue", "1,200", "1,100"),
        ("Cost of sales", "(700)", "(650)"),
        ("Gross profit", "500", "450"),
    )
