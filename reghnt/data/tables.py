"""The tables that a data set keeps in a file of their own, beside its questions."""

from pathlib import Path

from processing_reghnt.errors import InputError

from . import fields
from .files import read_entries


class Tables:
    """The table files of one folder. Each is read when it is first needed."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._files: dict[str, dict[str, fields.Record]] = {}

    def of(self, question: fields.Record, key: str, name: str = "tables") -> fields.Record:
        """The record of `name`.jsonl, which may be gzipped, that has the question's `key`."""
        path = self._folder / f"{name}.jsonl"
        if name not in self._files:
            entries = read_entries(path if path.exists() else path.with_suffix(".jsonl.gz"))
            records = (entry.value for entry in entries if isinstance(entry.value, dict))
            self._files[name] = {str(record.get(key)): record for record in records}
        if (id_ := fields.string(question, key, required=True)) not in self._files[name]:
            raise InputError(f"{path.name} has no table {id_!r}")
        return self._files[name][id_]
