"""Any number of files, tables and paragraphs, analysed once for any number of questions."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property, partial
from itertools import chain, zip_longest
from typing import NamedTuple

from ..memo import Memo
from ..readers.blocks import Block, File, Prose, Surroundings, as_prose, surroundings
from ..tables.repairs import continues, join, repair, set_contents_aside
from ..tables.structure import first_units
from ..tables.table import Table
from ..text.matching import TermIndex
from ..text.passage import Passage, split_sentences
from ..text.periods import Calendar
from ..text.scales import FACTORS, Scale, stated_units
from ..text.terms import find_terms
from .catalogue import Catalogue
from .exhibit import Exhibit
from .items import Items
from .multiples import restate
from .titles import running_heads

_HEADER_ROWS = 4  # that are searched for the end of a file's year
_LEAST_STATEMENTS = 3  # that agree on a scale, before it holds for other tables
_REPORT_TABLES = 3
_COVER_LINES, _COVER_LINE_LENGTH = 30, 80


class Paragraph(NamedTuple):
    """A paragraph and its place.

    Attributes:
        number: As evidence gives it. The caller's text comes first. The notes of each table count
            on from there, each table by itself, and all other prose follows the longest notes.
        exhibit: The table that it introduces or annotates.
        is_remote: Whether it stands in a file with tables, and beside none of them.
        table: The index of the table, as given, among whose notes it is numbered.
    """

    text: str
    number: int
    file: str | None = None
    page: int | None = None
    headings: tuple[str, ...] = ()
    exhibit: Exhibit | None = None
    is_remote: bool = False
    table: int | None = None


class Document:
    """Everything about the input that does not depend on the question.

    Attributes:
        sources, text: What it was made from: tables and files, and the caller's own paragraphs.
        exhibits: The tables, repaired.
        paragraphs: All the prose. A sentence's `paragraph` is a place in this list.
        sentences: Those in the grids of tables, and then those of the paragraphs.
        owners: For each sentence, the table that it belongs to.
        items: For a glossary, the rows and columns that print its entries.
    """

    def __init__(
        self, sources: Sequence[Table | File] = (), text: Sequence[str] = (), *, prose: bool = False
    ) -> None:
        self.sources, self.text = tuple(sources), tuple(text)
        self.exhibits: list[Exhibit] = []
        self.paragraphs = [Paragraph(paragraph, number) for number, paragraph in enumerate(text)]
        for source in sources:
            self._add(File(source.source, (source,)) if isinstance(source, Table) else source)
        self._number_loose_prose()
        self.sentences: list[Passage] = [s for one in self.exhibits for s in one.sentences]
        self.owners: list[Exhibit | None] = [one for one in self.exhibits for _ in one.sentences]
        self._split_paragraphs(prose)
        given = [s for s in self.sentences if s.paragraph is not None and s.paragraph < len(text)]
        outer = [sentence for sentence in given if any(sentence.units)]
        self.units = first_units(sentence.units for sentence in outer)
        for exhibit in self.exhibits:
            exhibit.outer_units = self.units
            restate(exhibit, outer)
        self.exhibits = [exhibit for exhibit in self.exhibits if any(exhibit.structure.filled)]
        self.items = Memo(partial(Items, self.exhibits), 4)

    def __repr__(self) -> str:
        return f"<Document of {len(self.exhibits)} tables and {len(self.paragraphs)} paragraphs>"

    def __reduce__(self) -> tuple[object, ...]:
        return Document, (self.sources, self.text)

    @cached_property
    def omitted_pages(self) -> int | None:
        """How many pages have no text to read, if any of the files has pages."""
        counts = [file.omitted_pages for file in self.sources if isinstance(file, File)]
        return sum(filter(None, counts)) if set(counts) - {None} else None

    @cached_property
    def is_report(self) -> bool:
        """Whether it has several tables that are no sheets of a workbook."""
        return sum(not exhibit.table.sheet for exhibit in self.exhibits) >= _REPORT_TABLES

    @cached_property
    def sentence_index(self) -> TermIndex:
        return TermIndex(sentence.terms for sentence in self.sentences)

    @cached_property
    def vocabulary(self) -> list[str]:
        """The terms of all the labels, headers and values."""
        indexes = (i for e in self.exhibits for i in (e.row_index, e.column_index, e.values.index))
        return sorted(set(chain.from_iterable(indexes)))

    @cached_property
    def catalogue(self) -> Catalogue:
        return Catalogue(self)

    @cached_property
    def covers(self) -> dict[str, set[str]]:
        """For each named file, the terms of its name and of the short lines that it opens with."""
        covers = {}
        for source in self.sources:
            file = File(source.source, (source,)) if isinstance(source, Table) else source
            lines = [line for block in file.blocks[:_COVER_LINES] for line in _first_lines(block)]
            short = [line for line in lines if len(line) <= _COVER_LINE_LENGTH][:_COVER_LINES]
            if file.name:
                covers[file.name] = set(
                    find_terms(" ".join([file.name.rpartition(".")[0], *short]))
                )
        return covers

    def _add(self, file: File) -> None:
        blocks, paths = file.blocks, list(_heading_paths(file.blocks))
        texts = {n: block for n, block in enumerate(blocks) if isinstance(block, Prose)}
        places = [place for place in range(len(blocks)) if place not in texts]
        calendar = Memo(partial(_calendar, blocks, self.text), 1)
        heads = running_heads(prose.text for prose in texts.values())
        # Each run of paragraphs, by the place of its first block.
        runs: dict[int, list[Paragraph]] = {
            place: [Paragraph(text, -1, file.name, page, paths[place], None, bool(places))]
            for place, (text, _, page) in texts.items()
        }
        around = dict(zip(places, surroundings(blocks), strict=True))
        earlier = len(self.exhibits)
        for group, tables in _mended(blocks, around, heads):
            before = [texts[n] for n in around[group[0]].before]
            lead = [prose.text for prose in before if prose.level or prose.text not in heads]
            first, *others = (Exhibit(table, calendar, paths[group[0]], lead) for table in tables)
            self.exhibits += (first, *others)
            for place in group:
                table, above, below = around[place]
                notes = [Paragraph(n, -1, file.name, table.page, paths[place]) for n in table.notes]
                own = [*(runs.pop(n)[0] for n in above), *notes, *(runs.pop(n)[0] for n in below)]
                runs[place] = [
                    p._replace(number=number, exhibit=first, is_remote=False, table=table.index)
                    for number, p in enumerate(own, len(self.text))
                ]
            # A unit that is stated outside a sheet's grid holds for each table in it.
            units = [p for p in runs[group[0]] if others and any(stated_units(p.text))]
            runs[group[0]] += [p._replace(exhibit=other) for other in others for p in units]
        own_tables = self.exhibits[earlier:]
        usual_unit = Memo(partial(_usual_unit, own_tables), 1)
        for exhibit in own_tables:
            exhibit.usual_unit = usual_unit
        self.paragraphs += [paragraph for place in sorted(runs) for paragraph in runs[place]]

    def _number_loose_prose(self) -> None:
        number = max((paragraph.number for paragraph in self.paragraphs), default=-1)
        for place, paragraph in enumerate(self.paragraphs):
            if paragraph.number < 0:
                self.paragraphs[place] = paragraph._replace(number=(number := number + 1))

    def _split_paragraphs(self, prose: bool) -> None:
        marks = Counter(exhibit.structure.decimal for exhibit in self.exhibits)
        usual = marks.most_common(1)[0][0] if marks else "."
        for place, paragraph in enumerate(self.paragraphs):
            exhibit = paragraph.exhibit
            decimal = exhibit.structure.decimal if exhibit else usual
            sentences = list(split_sentences(paragraph.text, place, None, decimal, prose=prose))
            self.sentences += sentences
            self.owners += [exhibit] * len(sentences)
            if exhibit:
                exhibit.sentences += sentences


def _mended(
    blocks: Sequence[Block], around: Mapping[int, Surroundings], heads: Collection[str]
) -> Iterator[tuple[list[int], list[Table]]]:
    """The places of each table and of its continuations, and the tables that they make."""
    tables = dict(zip(around, set_contents_aside([s.table for s in around.values()]), strict=True))
    groups: list[list[int]] = []
    for place, table in tables.items():
        if groups:
            first, last = groups[-1][0], groups[-1][-1]
            between = [line for n in range(last + 1, place) for line in as_prose(blocks[n])]
            said = [*heads, *(line for n in around[first].before for line in as_prose(blocks[n]))]
            if continues(tables[first], tables[last], table, between, said):
                groups[-1].append(place)
                continue
        groups.append([place])
    for group in groups:
        yield group, repair(join([tables[place] for place in group]))


def _usual_unit(exhibits: Sequence[Exhibit]) -> Scale | None:
    """A report states its scale over the main statements, and its notes often go without."""
    stated = (
        e.structure.units.amounts or e.own_units.amounts for e in exhibits if not e.table.sheet
    )
    counts = Counter(scale for scale in stated if scale in FACTORS)
    for scale, count in counts.most_common(1):
        if count >= _LEAST_STATEMENTS and 3 * count >= 2 * counts.total():
            return scale
    return None


def _first_lines(block: Block) -> list[str]:
    """A paragraph, or the rows at the top of a table that hold one cell, as a title does."""
    if isinstance(block, Prose):
        return [block.text]
    filled = ([cell for cell in row if cell] for row in block.rows[:_HEADER_ROWS])
    return [cells[0] for cells in filled if len(cells) == 1]


def _heading_paths(blocks: Sequence[Block]) -> Iterator[tuple[str, ...]]:
    """For each block, the headings that it stands under."""
    open_: list[Prose] = []
    for block in blocks:
        if isinstance(block, Prose) and block.level:
            open_ = [*(heading for heading in open_ if heading.level < block.level), block]
        yield tuple(heading.text for heading in open_)


def _calendar(blocks: Sequence[Block], text: Sequence[str]) -> Calendar:
    tables = [block for block in blocks if isinstance(block, Table)]
    tops = ([row for row in table.rows[:20] if any(row)][:_HEADER_ROWS] for table in tables)
    headers = (" ".join(column) for rows in tops for column in zip_longest(*rows, fillvalue=""))
    notes = (note for table in tables for note in table.notes)
    return Calendar.of(
        chain(headers, notes, text, (b.text for b in blocks if isinstance(b, Prose)))
    )
