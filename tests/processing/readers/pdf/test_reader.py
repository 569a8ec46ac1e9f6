import io
from concurrent.futures import ThreadPoolExecutor

import pypdfium2 as pdfium
import pytest
from PIL import Image, ImageChops
from reportlab.lib.utils import ImageReader

from processing_reghnt.readers import as_paragraphs
from processing_reghnt.readers.blocks import Prose
from processing_reghnt.readers.pdf import read, words
from processing_reghnt.readers.source import Source


def scan(pdf):
    pdf.canvas.drawImage(ImageReader(Image.new("L", (8, 8), 200)), 0, 0, 612, 792)
    return pdf


def test_a_pdf_is_known_by_its_content_and_its_table_has_a_title(pdf, statement, read):
    pdf.line("Income statement", bold=True).line("(in millions)").down().rows(statement)
    table = read("download", pdf.save())
    assert table.rows == statement
    assert table.notes == ("Income statement", "(in millions)")
    assert table.page == 1


def test_a_pdf_may_be_the_text(pdf, write):
    assert as_paragraphs(write("r.pdf", pdf.line("Sales rose.").save())) == ("Sales rose.",)


def test_a_scan_is_refused_with_advice_even_if_it_bears_a_stamp(pdf, refusal):
    scan(pdf).turn_page()
    assert "run OCR" in refusal("t.pdf", scan(pdf).line("Scanned with Copier 3000").save())


def test_text_in_a_font_that_names_no_characters_is_not_read_as_gibberish(refusal):
    glyphs = "".join(f"{ord(character) - 29:04x}" for character in "Sales rose to 120")
    content = f"BT /F 10 Tf 72 720 Td <{glyphs}> Tj ET"
    font = "/Subtype/Type0/Encoding/Identity-H/DescendantFonts[<</Subtype/CIDFontType2>>]"
    data = f"""%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Contents 4 0 R/Resources<</Font<</F<</Type/Font{font}>>>>>>>> endobj
4 0 obj <</Length {len(content)}>> stream\n{content}\nendstream endobj
trailer <</Root 1 0 R>>"""
    assert "run OCR" in refusal("t.pdf", data)


def test_pages_without_text_are_counted(pdf):
    file = scan(scan(pdf).turn_page().line("Sales rose.").turn_page()).read()
    assert file.blocks == (Prose("Sales rose.", page=2),)
    assert file.omitted_pages == 2


def test_a_picture_is_counted_as_unread_and_its_caption_is_kept(pdf):
    file = scan(pdf).line("Our new store.").turn_page().line("Sales rose.").read()
    assert [block.text for block in file.blocks] == ["Our new store.", "Sales rose."]
    assert file.omitted_pages == 1


def test_unread_pages_are_not_forgotten_where_the_rest_is_one_table(pdf, statement, read):
    assert read("t.pdf", scan(pdf.rows(statement).turn_page()).save()).omitted_pages == 1


def test_an_encrypted_pdf_is_refused(printer, refusal):
    assert "encrypted" in refusal("t.pdf", printer(encrypt="secret").line("Sales rose.").save())


@pytest.mark.parametrize("kept", [0.1, 0.5, 0.9])
def test_a_pdf_that_is_cut_off_is_refused(pdf, statement, refusal, kept):
    data = pdf.rows(statement).save()
    assert "cut short" in refusal("t.pdf", data[: int(kept * len(data))])


def test_too_many_pages_are_refused_before_any_is_read(refusal, monkeypatch):
    document, data = pdfium.PdfDocument.new(), io.BytesIO()
    for _ in range(2001):
        document.new_page(612, 792).close()
    document.save(data)
    monkeypatch.delattr(words, "_read_page")
    assert "2,001 pages, and the limit is 2,000" in refusal("t.pdf", data.getvalue())


def test_threads_may_read_at_once(printer, statement):
    sources = [Source(printer().rows(statement[: 2 + n % 3]).save()) for n in range(24)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(read, sources)) == list(map(read, sources))


@pytest.mark.parametrize("shown", [0, 90, 180, 270])
@pytest.mark.parametrize("drawn", [0, 90])
def test_a_box_holds_its_cell_however_the_page_is_turned_and_cropped(pdf, statement, drawn, shown):
    pdf.canvas.translate(600 * bool(drawn), 0)
    pdf.canvas.rotate(drawn)
    pdf.at(500).rows(statement[:-1]).canvas.setFillColorRGB(1, 0, 0)
    pdf.put("500", 330, align="right").canvas.setFillColorRGB(0, 0, 0)
    document, data = pdfium.PdfDocument(pdf.row("Gross profit", "", "450").save()), io.BytesIO()
    document[0].set_rotation(shown)
    document[0].set_cropbox(20, 30, 600, 700)
    document.save(data)
    [table] = read(Source(data.getvalue())).tables
    red, green, _ = document[0].render().to_pil().convert("RGB").split()
    ink = ImageChops.subtract(red, green).getbbox()
    place = table.locate(3, 1)
    box = [side * size for side, size in zip(place["box"], red.size * 2, strict=True)]
    assert table.rows == statement
    assert place["page"] == 1 and box == pytest.approx(ink, abs=3)
