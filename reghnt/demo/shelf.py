"""The files and the pasted text that a visitor has given, and the document that they make."""

import re
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from processing_reghnt.documents.document import Document
from processing_reghnt.documents.exhibit import Exhibit
from processing_reghnt.errors import InputError
from processing_reghnt.readers.blocks import File, Prose, as_prose
from processing_reghnt.readers.files import read_file
from processing_reghnt.tables.table import Table

OPTIONS_LABEL = "If the last file is misread"
_PASTED = "pasted text"
# A reader's advice is for Python and the command line.
_ADVICE = re.compile(r"(?: with)?( encoding)?(?: decimal)?=[^(]*\(--\w+ on the command line\)")


class Reading(NamedTuple):
    """A file as it was read, or why it was not. `pdf` is kept, as an upload does not last."""

    name: str
    file: File | None = None
    problem: str = ""
    pdf: bytes | None = None


class Shelf:
    """Each file is read once, and keeps the options that it was read with.

    Attributes:
        options: The `decimal` and `encoding` of what was added last.
        document: All that could be read, if anything.
        chosen: The number of the one table that is asked, if not all are.
    """

    def __init__(self, reads_tables: bool = True) -> None:
        self.reads_tables = reads_tables
        self.options: dict[str, Any] = {}
        self.document: Document | None = None
        self.chosen: int | None = None
        self._readings: dict[Path | str, Reading] = {}  # by an upload's path, or the text itself
        self._latest: list[Path | str] = []
        self._asked: Document | None = None

    @property
    def readings(self) -> list[Reading]:
        return list(self._readings.values())

    @property
    def asked(self) -> Document | None:
        """What questions go to: the chosen table, or else the whole document."""
        return self._asked or self.document

    def upload(self, paths: Sequence[str] | None) -> None:
        pasted = [key for key in self._readings if isinstance(key, str)]
        self._hold([*map(Path, paths or ()), *pasted])

    def paste(self, text: str | None, name: str = _PASTED) -> None:
        uploads = [key for key in self._readings if isinstance(key, Path)]
        self._hold([*uploads, text] if text and text.strip() else uploads, name)

    def reread(self, decimal: str | None, encoding: str | None) -> None:
        """Read what was added last in another way."""
        self.options = {"decimal": decimal or None, "encoding": encoding or None}
        for key in filter(self._readings.__contains__, self._latest):
            name = self._readings.pop(key).name
            self._readings[key] = self._read(key, name)
        self._analyse()

    def choose(self, number: int | None) -> None:
        """Ask of one of the document's tables and the prose around it, or with `None` of all."""
        self.chosen = self._asked = None
        if self.document and number is not None and 0 <= number < len(self.document.exhibits):
            self.chosen = number
            self._asked = _alone(self.document.exhibits[number], self.document)

    def _hold(self, keys: Sequence[Path | str], pasted_name: str = _PASTED) -> None:
        if set(keys) == self._readings.keys():
            return
        self._readings = {key: self._readings[key] for key in keys if key in self._readings}
        if new := [key for key in keys if key not in self._readings]:
            is_edit = all(isinstance(key, str) for key in (*new, *self._latest))
            self._latest, self.options = new, self.options if is_edit else {}
        elif not self._readings.keys() & self._latest:
            self.options = {}
        for key in new:
            self._readings[key] = self._read(key, getattr(key, "name", pasted_name))
        self._analyse()

    def _read(self, key: Path | str, name: str) -> Reading:
        if any(reading.name == name and reading.file for reading in self.readings):
            return Reading(name, problem="another file has this name; rename one of them")
        if isinstance(key, Path):
            return _read(key, **self.options)
        with TemporaryDirectory() as folder:  # As a file, it may be in any of the text formats.
            (path := Path(folder, name)).write_text(key, encoding="utf-8", errors="replace")
            return _read(path, **self.options | {"encoding": "utf-8"})

    def _analyse(self) -> None:
        files = [reading.file for reading in self.readings if reading.file]
        self.document = Document(files if self.reads_tables else [*map(_as_text, files)])
        self.choose(None)
        if not (self.document.exhibits or self.document.sentences):
            self.document = None


def _read(path: Path, **options: Any) -> Reading:
    try:
        file = read_file(path, **options)
    except InputError as error:
        cause = str(error).partition(f"{path.name}: ")[2] or str(error)
        return Reading(path.name, problem=_ADVICE.sub(rf"\1 under “{OPTIONS_LABEL}”", cause))
    is_pdf = any(isinstance(block, Table) and block.boxes for block in file.blocks)
    return Reading(path.name, file, pdf=path.read_bytes() if is_pdf else None)


def _alone(exhibit: Exhibit, document: Document) -> Document:
    """A table as the document has it, joined and repaired, with the prose around it."""
    table, lead = exhibit.table, exhibit.introduction
    pages = {p.text: p.page for p in document.paragraphs if p.exhibit is exhibit}
    above = [Prose(text, int(text in exhibit.headings), pages.get(text)) for text in lead]
    below = [Prose(text, 0, n) for text, n in pages.items() if text not in (*lead, *table.notes)]
    alone = Document([File(table.source, (*above, table, *below))])
    for one in alone.exhibits:  # These are worked out from the whole of a report.
        one.title, one.units, one.calendar = exhibit.title, exhibit.units, exhibit.calendar
    return alone


def _as_text(file: File) -> File:
    blocks = (Prose(text, page=block.page) for block in file.blocks for text in as_prose(block))
    return File(file.name, tuple(blocks), file.omitted_pages)
