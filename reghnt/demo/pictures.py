"""The part of a PDF's page on which a table is printed, with the operands' places in it."""

import io
from base64 import b64encode
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import closing
from itertools import chain, islice

from processing_reghnt.documents.exhibit import Exhibit
from processing_reghnt.readers.pdf.words import opened
from processing_reghnt.tables.table import Box

from ..explanation.excerpts import Picture
from ..explanation.operands import Operand

_PIXELS = 1600  # along a page's longer side
_ABOVE, _BELOW = 0.09, 0.02  # shares of the page that are shown around a table, for its title
_MAX_PICTURES = 4

Marks = list[tuple[Box, Operand]]


def take_pictures(operands: Sequence[Operand], pdfs: Mapping[str, bytes]) -> list[Picture]:
    """One for each table and page with an operand. `pdfs` holds files by their names."""
    pages: dict[tuple[Exhibit, str, int], Marks] = defaultdict(list)
    for operand in operands:
        if (exhibit := operand.exhibit) and (name := exhibit.table.source or "") in pdfs:
            for box in filter(None, (exhibit.table.boxes[r][c] for r, c in operand.cells)):
                pages[exhibit, name, box.page].append((box, operand))
    return [
        _picture(pdfs[name], exhibit, page, marks)
        for (exhibit, name, page), marks in islice(pages.items(), _MAX_PICTURES)
    ]


def _picture(pdf: bytes, exhibit: Exhibit, number: int, marks: Marks) -> Picture:
    boxes = [box for box in chain.from_iterable(exhibit.table.boxes) if box and box.page == number]
    top = max(min(box.top for box in boxes) - _ABOVE, 0)
    bottom = min(max(box.bottom for box in boxes) + _BELOW, 1)
    with (
        opened(pdf) as document,
        closing(document[number - 1]) as page,
        closing(page.render(_PIXELS / max(page.get_size()))) as bitmap,
    ):
        image = bitmap.to_pil()
        part = image.crop((0, top * image.height, image.width, bottom * image.height))
    part.save(buffer := io.BytesIO(), "WEBP", quality=70)

    def within(box: Box) -> Box:
        height = bottom - top
        return box._replace(top=(box.top - top) / height, bottom=(box.bottom - top) / height)

    address = f"data:image/webp;base64,{b64encode(buffer.getvalue()).decode()}"
    return Picture(exhibit, number, address, [(within(box), operand) for box, operand in marks])
