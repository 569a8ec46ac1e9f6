"""What every output does: keep a backup, know what it holds, and report a failed write."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

from processing_reghnt.errors import InputError
from processing_reghnt.readers.source import naming

Entry = tuple[str, Any]  # an id, and what is written for it


class Output(ABC):
    """A file of entries. It is not touched until there is one to write.

    Attributes:
        done: The ids of the entries that it holds, as `key` writes them.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.done: set[str] = set()
        self._has_begun = False

    def __contains__(self, id_: object) -> bool:
        return self.key(str(id_)) in self.done

    def key(self, id_: str) -> str:
        """An id as it reads in the file."""
        return id_

    @property
    def target(self) -> Path:
        """The file itself, should `path` be a link to it."""
        return self.path.resolve()

    @property
    def backup(self) -> Path:
        return self.target.with_name(f"{self.target.name}.bak")

    def open(self, *, resume: bool) -> None:
        """Fail now if the file cannot be written and, with `resume`, learn what it holds."""
        with self._reporting():
            if self.path.is_dir():
                raise InputError("is a folder; name a file")
            if not self.path.exists() or self.path.is_file():
                TemporaryFile(dir=self.target.parent).close()
            if resume and self._holds_something():
                try:
                    self.done = set(self._recover())
                except (ValueError, LookupError, TypeError) as error:
                    raise InputError(
                        "cannot be resumed, as it was not written with this format and these "
                        "questions; leave out --resume to start afresh"
                    ) from error
                self._has_begun = True

    def write(self, entries: Sequence[Entry]) -> None:
        if not entries:
            return
        with self._reporting():
            if not self._has_begun and self._holds_something():
                self.target.replace(self.backup)
            self._has_begun = True
            self._add(entries)
        self.done.update(self.key(id_) for id_, _ in entries)

    def close(self) -> None:
        with self._reporting():
            self._finish()

    def _holds_something(self) -> bool:
        return self.path.is_file() and self.path.stat().st_size > 0

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        with naming(self.path):
            try:
                yield
            except OSError as error:
                raise InputError(f"cannot be written: {error.strerror or error}") from error

    @abstractmethod
    def _recover(self) -> Iterable[str]:
        """The keys of the file's whole entries, after which `_add` then goes on."""

    @abstractmethod
    def _add(self, entries: Sequence[Entry]) -> None: ...

    @abstractmethod
    def _finish(self) -> None: ...
