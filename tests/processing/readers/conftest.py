import io
import zipfile

import openpyxl
import pytest

from processing_reghnt.errors import InputError
from processing_reghnt.readers import read_table


@pytest.fixture
def write(tmp_path):
    """Writes text or bytes to a file of the given name, and returns its path."""

    def write(name, content):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture
def read(write):
    return lambda name, content, **options: read_table(write(name, content), **options)


@pytest.fixture
def refusal(read):
    """The message with which a file is refused, which is always one line that names it."""

    def refusal(name, content, **options):
        with pytest.raises(InputError) as caught:
            read(name, content, **options)
        message = str(caught.value)
        assert name in message and "\n" not in message
        return message

    return refusal


@pytest.fixture(scope="session")
def xlsx():
    """The bytes of a workbook. `change` edits it, and `patch` replaces bytes in its XML."""

    def xlsx(rows=(), change=lambda sheet: None, patch=()):
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        change(book.active)
        saved, patched = io.BytesIO(), io.BytesIO()
        book.save(saved)
        with zipfile.ZipFile(saved) as old, zipfile.ZipFile(patched, "w") as new:
            parts = {name: old.read(name) for name in old.namelist()}
            for name, before, after in patch:
                part = parts.get(name, b"")
                assert before in part
                parts[name] = part.replace(before, after) if part else after
            for name, part in parts.items():
                new.writestr(name, part)
        return patched.getvalue()

    return xlsx
