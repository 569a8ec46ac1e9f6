"""JSON, JSON Lines and CSV, which grow by a line for each entry."""

import csv
import io
import json
import os
from abc import abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from .cells import csv_text
from .output import Entry, Output


class Appended(Output):
    """A `head`, the entries and a `tail`. An entry that cannot be written whole is taken back."""

    head = tail = b""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._file: io.FileIO | None = None
        self._end = 0  # of the last whole entry

    @abstractmethod
    def _line(self, id_: str, value: Any) -> str: ...

    @abstractmethod
    def _parse(self, data: bytes) -> tuple[list[str], int]:
        """The keys of a file's whole entries, and where the last of them ends."""

    def _recover(self) -> list[str]:
        keys, self._end = self._parse(self.path.read_bytes())
        self._file = io.FileIO(self.path, "r+")
        self._take_back(self._file)
        return keys

    def _add(self, entries: Sequence[Entry]) -> None:
        self._file = self._file or io.FileIO(self.path, "w")
        for entry in entries:
            data = (b"" if self._end else self.head) + self._line(*entry).encode()
            try:
                if self.tail:
                    self._file.seek(self._end)
                _write_all(self._file, data + self.tail)
            except BaseException:
                with suppress(OSError):
                    self._take_back(self._file)
                raise
            self._end += len(data)

    def _take_back(self, file: io.FileIO) -> None:
        file.seek(self._end)
        _write_all(file, self.tail if self._end else b"")
        file.truncate()

    def _finish(self) -> None:
        if self._file:
            with self._file:
                if self.path.is_file():
                    os.fsync(self._file)  # A network drive may only now say that it is full.


class JsonObject(Appended):
    """One object from id to value, as the benchmarks' scorers read it."""

    head, tail = b"{", b"\n}\n"

    def _line(self, id_: str, value: Any) -> str:
        return f"{',' * bool(self._end)}\n  {json.dumps(id_)}: {json.dumps(value)}"

    def _parse(self, data: bytes) -> tuple[list[str], int]:
        body = data.rstrip().removesuffix(b"}").rstrip()
        try:
            found = json.loads(body + self.tail)
        except ValueError:  # The last entry was cut short.
            body = body.rpartition(b"\n")[0] if body[-1:] != b"," else body
            found = json.loads((body := body.removesuffix(b",")) + self.tail)
        if not all(isinstance(value, list | str) for value in found.values()):
            raise ValueError("not predictions")
        return list(found), len(body) if found else 0


class JsonLines(Appended):
    """An object for each entry, with its `id` first."""

    def _line(self, id_: str, value: dict[str, Any]) -> str:
        return json.dumps({"id": id_} | value) + "\n"

    def _parse(self, data: bytes) -> tuple[list[str], int]:
        *lines, rest = data.split(b"\n")
        if not b'{"id": '.startswith(rest[:7]):
            raise ValueError("not an entry that was cut short")
        return [json.loads(line)["id"] for line in lines], len(data) - len(rest)


class Csv(Appended):
    """A row for each entry: its id, and then the cells of its value."""

    def __init__(self, path: Path, header: Sequence[str], *, for_excel: bool = False) -> None:
        super().__init__(path)
        # Without a byte order mark, Excel does not take a file for UTF-8.
        self.head = self._line(header[0], header[1:]).encode("utf-8-sig" if for_excel else "utf-8")

    def key(self, id_: str) -> str:
        return csv_text(id_)

    def _line(self, id_: str, value: Sequence[Any]) -> str:
        cells = (csv_text(cell) if isinstance(cell, str) else cell for cell in (id_, *value))
        csv.writer(line := io.StringIO()).writerow(cells)
        return line.getvalue()

    def _parse(self, data: bytes) -> tuple[list[str], int]:
        if not self.head.startswith(data[: len(self.head)]):
            raise ValueError("other columns")
        end = data.rfind(b"\n") + 1
        return [row[0] for row in csv.reader(data[:end].decode().splitlines()[1:]) if row], end


def _write_all(file: io.FileIO, data: bytes) -> None:
    """A disk that fills takes part of a write without an error, and refuses only the rest."""
    while data:
        data = data[file.write(data) :]
