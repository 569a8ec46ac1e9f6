import pytest
from reportlab.pdfgen.canvas import Canvas

ROWS = (
    ("($ million)", "2024", "2023", "2022"),
    ("Licences", "640", "410", "380"),
    ("Consulting", "250", "200", "170"),
    ("Training", "35", "31", "28"),
)


@pytest.fixture
def report(tmp_path):
    """A PDF with a table on its second page."""
    canvas = Canvas(str(path := tmp_path / "report.pdf"), pagesize=(612, 792))
    canvas.drawString(72, 720, "This report covers the year and the two before it.")
    canvas.showPage()
    canvas.setFont("Helvetica-Bold", 15)
    canvas.drawString(72, 500, "Income statement")
    canvas.setFont("Helvetica", 12)
    for number, (label, *cells) in enumerate(ROWS):
        canvas.drawString(72, y := 470 - 16 * number, label)
        for cell, edge in zip(cells, (330, 420, 510), strict=True):
            canvas.drawRightString(edge, y, cell)
    canvas.save()
    return path
