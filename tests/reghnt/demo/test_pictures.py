import io
from base64 import b64decode

import pytest

from reghnt.demo.pictures import take_pictures

Image = pytest.importorskip("PIL.Image")


def test_a_mark_lies_on_the_ink_of_its_figure(dictate, report):
    operands = dictate("r2c1", "What was consulting?", document=report).operands
    [picture] = take_pictures(operands, {report.name: report.read_bytes()})
    image = Image.open(io.BytesIO(b64decode(picture.image.partition(",")[2]))).convert("L")
    [(box, operand)] = picture.marks

    def darkest(shift):
        left, right = (image.width * (edge + shift) for edge in (box.left, box.right))
        return image.crop(
            (left, box.top * image.height, right, box.bottom * image.height)
        ).getextrema()[0]

    assert (picture.page, operand.text) == (2, "250")
    assert darkest(0) < 100 < 200 < min(darkest(-0.05), darkest(0.05))
    assert 0.65 < box.top < box.bottom < 0.8  # the third of four rows, under the title
