"""The words and rules of a PDF's pages, from PDFium."""

import ctypes
import math
import re
import threading
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import islice
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from ...errors import InputError
from .lines import TOKEN, without_leaders
from .page import Page, Rule, View, Word

Bounds = tuple[float, float, float, float]  # left, bottom, right, top

MAX_PAGES = 2_000
MAX_PAGE_CHARACTERS = 100_000
MAX_WORDS = 2_500_000

# PDFium is not thread-safe, even between documents, so its lock is the process's too.
_PDFIUM = threading.Lock()
_MAX_SHAPES = 20_000  # looked at on a page; beyond that they are a drawing
_MAX_FORM_DEPTH = 4
_WIDEST_LETTER = 0.6  # on average over a word, as a share of its height
_STAMP_WORDS = 15
_THICKEST_RULE = 3.5  # points
_RULE_JOINT = 1.0  # points
_SKEW = 0.1  # of a quarter turn; text at a greater slant is a watermark or a chart's
_BOLD = re.compile(rb"bold|black|heavy|demi|[-+](?:bd|blk)|cmbx|sfbx|-medi(?:ital)?$", re.I)
_UNMAPPED = re.compile(r"[\x00\x01\x03-\x08\x0b\x0e-\x1f\ue000-\uf8ff\ufffd]")
_MOST_UNMAPPED = 0.1  # of a page's characters
_CHARACTERS = {
    **dict.fromkeys((*range(32), 0xAD, 0x200B, 0xFEFF), " "),
    **dict.fromkeys((0x02, 0xAD, 0xFFFE, 0x2010, 0x2011), "-"),
    **dict.fromkeys(range(0xD800, 0xE000), "\ufffd"),
    **dict.fromkeys((0xF0A7, 0xF0B7), "•"),  # the bullets of Wingdings and Symbol
}
_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"})


@contextmanager
def opened(data: bytes) -> Iterator[pdfium.PdfDocument]:
    """A PDF, with PDFium kept from other threads."""
    with _PDFIUM, closing(_open(data)) as document:
        yield document


def read_pages(data: bytes) -> tuple[list[Page], int]:
    """Each page once for each direction that its text runs in, and how many pages are unread.

    A picture with no more text than a caption or a scanner's stamp counts as unread.
    """
    with opened(data) as document:
        if len(document) > MAX_PAGES:
            raise InputError(f"the PDF has {len(document):,} pages, and the limit is {MAX_PAGES:,}")
        pages: list[Page] = []
        words = unread = 0
        for number in range(1, len(document) + 1):
            try:
                with closing(document[number - 1]) as page:
                    found = _read_page(page, number)
                    count = sum(len(turned.words) for turned in found)
                    unread += not count or (count <= _STAMP_WORDS and _is_picture(page))
            except pdfium.PdfiumError:
                raise InputError(f"page {number} of the PDF is damaged") from None
            if (words := words + count) > MAX_WORDS:
                raise InputError(f"the PDF has more than the limit of {MAX_WORDS:,} words")
            pages += found
        if unread == len(document):
            return [], unread
        return pages, unread


def _read_page(page: pdfium.PdfPage, number: int) -> list[Page]:
    text_page = page.get_textpage()
    if text_page.count_chars() > MAX_PAGE_CHARACTERS:
        raise InputError(f"page {number} has more than {MAX_PAGE_CHARACTERS:,} characters")
    turns, crop = _words(text_page.raw), page.get_bbox()
    shapes = list(islice(_shapes(page.raw), _MAX_SHAPES)) if turns else []
    pages = []
    for turn, words in sorted(turns.items(), key=lambda item: -len(item[1])):
        left, bottom, right, top = _upright(crop, turn)
        tilt = (turn - page.get_rotation() // 90) % 4
        view = View(left, -top, max(right - left, 1), max(top - bottom, 1), tilt)
        pages.append(Page(number, words, _rules(shapes, turn), view))
    return pages


def _is_picture(page: pdfium.PdfPage) -> bool:
    pictures = (image.get_bounds() for image in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]))
    area = sum((right - left) * (top - bottom) for left, bottom, right, top in pictures)
    return area > page.get_width() * page.get_height() / 2


def _open(data: bytes) -> pdfium.PdfDocument:
    try:
        return pdfium.PdfDocument(data)
    except pdfium.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise InputError("the PDF is encrypted; save a copy without a password") from None
        raise InputError("the PDF is damaged or cut short; fetch or export it again") from None


def _upright(box: Bounds, turn: int) -> Bounds:
    """A box of the page as it is seen by someone who reads text that is turned so far."""
    left, bottom, right, top = box
    for _ in range(turn):
        left, bottom, right, top = bottom, -right, top, -left
    return left, bottom, right, top


def _words(text_page: Any) -> dict[int, list[Word]]:
    """The words, by the quarter turns of their direction."""
    codes = (
        raw.FPDFText_GetUnicode(text_page, n) for n in range(raw.FPDFText_CountChars(text_page))
    )
    text = "".join(chr(code) if code < 0x110000 else " " for code in codes)
    if len(_UNMAPPED.findall(text)) > _MOST_UNMAPPED * len(text):
        return {}  # Its fonts do not say which characters they draw, so the rest is gibberish too.
    text = without_leaders(text.translate(_CHARACTERS))
    turns: dict[int, list[Word]] = defaultdict(list)
    matrix, x, y = raw.FS_MATRIX(), ctypes.c_double(), ctypes.c_double()
    font = ctypes.create_string_buffer(128)
    for token in TOKEN.finditer(text):
        first = token.start()
        raw.FPDFText_GetMatrix(text_page, first, matrix)
        angle = math.atan2(matrix.b, matrix.a) / (math.pi / 2)
        if not math.isfinite(angle) or abs(angle - round(angle)) > _SKEW:
            continue
        turn = round(angle) % 4
        # PDFium adds spaces of its own, at times inside a word.
        spaced = text[first - 1].isspace() and not raw.FPDFText_IsGenerated(text_page, first - 1)
        for start, end, left, right in _pieces(text_page, token, turn):
            if start > first:
                raw.FPDFText_GetMatrix(text_page, start, matrix)
            raw.FPDFText_GetCharOrigin(text_page, start, x, y)
            raw.FPDFText_GetFontInfo(text_page, start, font, len(font), None)
            # Many programs set a font of size 1, and scale it.
            size = abs(raw.FPDFText_GetFontSize(text_page, start)) * math.hypot(matrix.c, matrix.d)
            base = -_upright((x.value, y.value, x.value, y.value), turn)[1]
            if size > 0 and math.isfinite(left + right + base + size):
                piece, bold = text[start:end].translate(_LIGATURES), bool(_BOLD.search(font.value))
                turns[turn].append(Word(piece, left, right, base, size, bold, spaced))
            spaced = False
    return turns


def _pieces(
    text_page: Any, token: re.Match[str], turn: int
) -> Iterator[tuple[int, int, float, float]]:
    """A token cut wherever its characters jump: each piece's start, end, left and right."""
    rect = raw.FS_RECTF()

    def bounds(index: int) -> Bounds:
        raw.FPDFText_GetLooseCharBox(text_page, index, rect)
        box = rect.left, rect.bottom, rect.right, rect.top
        return _upright(box, turn) if turn else box

    start, end = token.span()
    low, floor, high, top = bounds(start)
    # Calls into PDFium are most of the cost, so a word of letters is judged by its two ends.
    if end - start > 2 and token[0].isalpha():
        _, bottom, right, _ = bounds(end - 1)
        if bottom == floor and high < right < low + _WIDEST_LETTER * (top - floor) * (end - start):
            yield start, end, low, right
            return
    for index in range(start + 1, end):
        left, bottom, right, top = bounds(index)
        slack = (top - bottom) / 8
        if not (abs(bottom - floor) < slack and low <= left < high + slack):
            yield start, index, low, high
            start, low = index, left
        high, floor = right, bottom
    yield start, end, low, high


def _shapes(holder: Any, forms: tuple[pdfium.PdfMatrix, ...] = ()) -> Iterator[Bounds]:
    """The bounds of the paths of a page, or of a form inside these `forms`, the innermost first."""
    count, get = (
        (raw.FPDFFormObj_CountObjects, raw.FPDFFormObj_GetObject)
        if forms
        else (raw.FPDFPage_CountObjects, raw.FPDFPage_GetObject)
    )
    sides = [ctypes.c_float() for _ in range(4)]
    for index in range(count(holder)):
        shape = get(holder, index)
        kind = raw.FPDFPageObj_GetType(shape)
        if kind == raw.FPDF_PAGEOBJ_PATH and raw.FPDFPageObj_GetBounds(shape, *sides):
            box = sides[0].value, sides[1].value, sides[2].value, sides[3].value
            for form in forms:
                box = form.on_rect(*box)
            yield box
        elif kind == raw.FPDF_PAGEOBJ_FORM and len(forms) < _MAX_FORM_DEPTH:
            raw.FPDFPageObj_GetMatrix(shape, matrix := raw.FS_MATRIX())
            yield from _shapes(shape, (pdfium.PdfMatrix.from_raw(matrix), *forms))


def _rules(shapes: list[Bounds], turn: int) -> list[Rule]:
    """The flat shapes, joined where a line was drawn a cell at a time."""
    flat = (
        Rule(round(-(bottom + top) / 2, 0), left, right)
        for left, bottom, right, top in (_upright(shape, turn) for shape in shapes)
        if top - bottom <= _THICKEST_RULE and top - bottom < right - left
    )
    rules: list[Rule] = []
    for rule in sorted(flat):
        if rules and rule.y == rules[-1].y and rule.left <= rules[-1].right + _RULE_JOINT:
            rules[-1] = rules[-1]._replace(right=max(rule.right, rules[-1].right))
        else:
            rules.append(rule)
    return rules
