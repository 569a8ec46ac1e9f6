"""Files of sheets, each with questions that were written for it one by one."""

import csv
import re
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from processing_reghnt.errors import InputError
from processing_reghnt.text.scales import Scale

from ..sheets.sheet import Sheet
from .formulas import Term, read_formula
from .labels import Swaps, read_swaps
from .places import FormulaError, Places

NO_ANSWER, NO_FORMULA = "none", "?"

_LINE = re.compile(r"(\+ )?(.+?) => (.+?)(?: ; (\w+))?")
_RESERVED = 8  # one sheet in so many is kept out of training


class Question(NamedTuple):
    """One line of a file.

    Attributes:
        programs: Those that are equally right. None where there is an answer that no program gives.
        before: The question that it follows up.
    """

    text: str
    programs: list[Term] | None
    scale: str
    before: "Question | None"

    @property
    def labels(self) -> set[str]:
        """Those of the sheet that it, or a question before it, points at."""
        terms = (term for program in self.programs or () for term in program.walk())
        own = {cut.label for term in terms for cut in term.cuts}
        return own | self.before.labels if self.before else own

    @property
    def quotes(self) -> list[str]:
        """Its first program's operands that come from a question, in their order."""
        terms = self.programs[0].walk() if self.programs else ()
        return list(dict.fromkeys(term.token for term in terms if term.is_quoted))


class Written(NamedTuple):
    """A sheet and its questions. `implied` are the labels of lines that follow from the others."""

    sheet: Sheet
    implied: list[str]
    swaps: dict[str, Swaps]
    questions: list[Question]

    @property
    def is_reserved(self) -> bool:
        return zlib.crc32(self.sheet.owner.encode()) % _RESERVED == 0


def read_folder(folder: Path) -> list[Written]:
    if not (paths := sorted(folder.glob("*.yaml"))):
        raise InputError(f"{folder} has no YAML file of sheets and questions.")
    return [written for path in paths for written in read_file(path)]


def read_file(path: Path) -> Iterator[Written]:
    try:
        entries = yaml.load(path.read_bytes(), yaml.CBaseLoader)
    except yaml.YAMLError as error:
        raise InputError(f"{path}: {' '.join(str(error).split())}") from None
    if not (isinstance(entries, list) and all(map(_is_entry, entries))):
        raise InputError(f"{path} must list sheets, each with an owner, a table and questions.")
    for entry in entries:
        try:
            yield read_entry(entry)
        except FormulaError as error:
            raise InputError(f"{path}, {entry['owner']}: {error}") from None


def _is_entry(entry: Any) -> bool:
    keys = ("owner", "table", "questions")
    return isinstance(entry, dict) and all(entry.get(k) and isinstance(entry[k], str) for k in keys)


def read_entry(entry: dict[str, Any]) -> Written:
    rows = list(csv.reader(entry["table"].splitlines(), delimiter="|", quoting=csv.QUOTE_NONE))
    rows = [row + [""] * (max(map(len, rows)) - len(row)) for row in rows]
    if not isinstance(text := entry.get("text", ""), str):
        raise FormulaError("text must have a paragraph on each line.")
    paragraphs = [line.strip() for line in text.splitlines() if line.strip()]
    places, questions = Places(rows, paragraphs), list[Question]()
    for line in filter(None, entry["questions"].splitlines()):
        try:
            questions.append(read_line(line, places, questions[-1] if questions else None))
        except FormulaError as error:
            raise FormulaError(f"{error} in {line!r}.") from None
    sheet = Sheet(rows, paragraphs, "", "", entry["owner"], "", "ledger", (places.header,))
    swaps = read_swaps(entry.get("labels", ""), places)
    if not isinstance(implied := entry.get("implied", []), list):
        raise FormulaError("implied must be a list of labels.")
    return Written(sheet, implied, swaps, questions)


def read_line(line: str, places: Places, last: Question | None) -> Question:
    if not (match := _LINE.fullmatch(line)):
        raise FormulaError("a question needs ' => ' and a formula")
    follows, text, formula, scale = match.groups("")
    if scale not in list(Scale):
        raise FormulaError(f"there is no scale {scale!r}")
    if follows and not (last and last.programs):
        raise FormulaError("a follow-up needs an answered question before it")
    before = last if follows else None
    if formula in (NO_ANSWER, NO_FORMULA):
        return Question(text, [] if formula == NO_ANSWER else None, "", before)
    programs = read_formula(formula, places)
    for term in (term for program in programs for term in program.walk() if term.is_quoted):
        if not (find_words(term.token, text) or (before and term.token in before.quotes)):
            raise FormulaError(f"the question does not say {term.token!r}")
    return Question(text, programs, scale, before)


def find_words(words: str, text: str) -> re.Match[str] | None:
    return re.search(rf"(?<!\w){re.escape(words)}(?!\w|[.,]\d)", text)
