"""A folder of tagged filings, each analysed when it is first asked about."""

import re
import zlib
from collections.abc import Mapping, Sequence
from importlib import resources
from pathlib import Path

import yaml

from processing_reghnt.documents.glossary import Glossary, Kind, Mention
from processing_reghnt.errors import InputError
from processing_reghnt.graphs.derived import derive
from processing_reghnt.graphs.names import Names

from .metrics import Accounts, checked
from .naming import give_names, member_names, read_labels
from .series import Series, gather
from .tags import read_tagged

_HELD_OUT_COMPANIES = 2
_LEGAL_FORM = re.compile(
    r"^the |,? (?:inc|corp|corporation|company|co|group|incorporated)\b.*", re.I
)


class Filing:
    """What can be asked of one filing.

    Attributes:
        company: Its names, the short one first.
        whens: The periods of its main statements.
        known: The company's series for entries of the glossary, by their names.
        groups: The series that have a name, by the way in which they are reported.
        members: The printed names of the members of each series that has some.
    """

    def __init__(
        self,
        path: Path,
        glossary: Glossary,
        concepts: Mapping[str, Sequence[str]],
        labels: Mapping[str, Sequence[str]],
    ) -> None:
        tagged = read_tagged(path)
        self.document, self.latest, self.glossary = tagged.document, tagged.latest, glossary
        name = tagged.company.title() if tagged.company.isupper() else tagged.company
        self.company = (_LEGAL_FORM.sub("", name), name)
        items = self.document.items(glossary)
        self.series = found = gather(tagged, items)
        self.wholes = {s.concept: s for s in found if s.concept and not s.members}
        self.whens = sorted({when for s in found if s.is_main for when in s.readings})
        self.known: dict[str, Series] = {}
        for entry, names in concepts.items():
            if tagged_as := [self.wholes[name] for name in names if name in self.wholes]:
                self.known[entry] = max(tagged_as, key=lambda series: series.is_main)
                self.known[entry].entry = glossary[entry]
        give_names(found, labels, items)
        self.members = {s: names for s in found if s.members and (names := member_names(s))}
        self.accounts = Accounts(glossary, self.known)
        self.groups: dict[str, list[Series]] = {"metric": self._metrics()}
        for series in found:
            if series.names and (series in self.members or not series.members):
                self.groups.setdefault(_group(series), []).append(series)

    def _metrics(self) -> list[Series]:
        items, found = self.document.items(self.glossary), []
        for entry in self.glossary.values():
            printed = self.known.get(entry.name)
            if entry.formulas and (not printed or entry.kind is Kind.PERCENT):
                for metric in derive(Names(terms=[Mention(entry, 0, 0)], items=items), None):
                    found.append(series := checked(metric, self.accounts, self.whens))
                    if printed:
                        printed.names = []
                        _share_places(series, printed)
        return [series for series in found if series.readings]


def _share_places(derived: Series, printed: Series) -> None:
    """A printed rate comes first, and the derived one is as right."""
    for when, reading in derived.readings.items():
        if when in printed.readings:
            reading.places[:0] = printed.readings[when].places
            reading.value = printed.readings[when].value


def _group(series: Series) -> str:
    if series.members:
        return "segment"
    if not series.place.exhibit:
        return "prose"
    if series.entry:
        return "known"
    return "main" if series.is_main else "note" if series.concept else "untagged"


class Library:
    """The filings `<company>-*.html[.gz]` of a folder, and any `labels.jsonl.gz` beside it."""

    def __init__(self, folder: Path) -> None:
        self._paths = sorted([*folder.glob("*.htm*")])
        if not self._paths:
            raise InputError(f"{folder}: it holds no filing in HTML.")
        self.glossary = Glossary.load()
        self.labels = read_labels(folder.parent / "labels.jsonl.gz")
        source = resources.files(__package__).joinpath("concepts.yaml").read_bytes()
        self._concepts = yaml.safe_load(source)
        self._filings: dict[Path, Filing] = {}

    def paths(self, *, held_out: bool) -> list[Path]:
        """The filings of the companies that training reads, or of the two that it does not."""
        companies = sorted({*map(_company, self._paths)}, key=lambda c: zlib.crc32(c.encode()))
        apart = companies[: min(_HELD_OUT_COMPANIES, len(companies) // 2)]
        if paths := [path for path in self._paths if (_company(path) in apart) == held_out]:
            return paths
        raise InputError(f"{self._paths[0].parent}: one company is too few to hold any out.")

    def __getitem__(self, path: Path) -> Filing:
        if path not in self._filings:
            self._filings[path] = Filing(path, self.glossary, self._concepts, self.labels)
        return self._filings[path]


def _company(path: Path) -> str:
    return path.name.partition("-")[0]
