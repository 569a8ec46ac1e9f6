"""WikiTableQuestions (Pasupat and Liang, 2015): lists from Wikipedia, each under its title."""

from processing_reghnt.tables.structure import Cell
from processing_reghnt.text.terms import find_terms

from . import fields
from .programs import Ways, cells_with, first_that_fits, listed
from .schema import Example, document_id
from .squall import translate
from .tables import Tables


def read_question(record: fields.Record, tables: Tables) -> Example:
    source = tables.of(record, "context")
    table = [fields.strings(source, "header"), *fields.grid(source, "rows")]
    text = fields.strings(source, "title")
    question = fields.string(record, "utterance", required=True)
    answer = fields.answer(record, "targetValue")
    if sql := fields.string(record, "sql"):
        columns = tables.of(record, "squall_table", "squall_tables")
        programs = translate(sql, question, answer, table, columns)
    else:
        programs = _look_up(question, answer, table)
    is_count = any(program.startswith(("size", "distinct")) for program in programs)
    return Example(
        id=fields.string(record, "id", required=True),
        question=question,
        table=table,
        text=text,
        answer=answer,
        answer_type="count" if is_count else "multi-span" if answer[1:] else "span",
        answer_from="table",
        program=first_that_fits(programs),
        context=document_id(table, text),
    )


def _look_up(question: str, answer: list[str], table: list[list[str]]) -> Ways:
    """The one cell that holds the answer, if the question names something else in its row."""
    cells = cells_with(answer[0], table) if len(answer) == 1 else []
    # A small number is more often a count that a cell happens to equal.
    if len(cells) != 1 or (answer[0].isdigit() and len(answer[0]) < 3):
        return []
    return listed(cells) if _names_row(question, cells[0], table) else []


def _names_row(question: str, cell: Cell, table: list[list[str]]) -> bool:
    asked = set(find_terms(question))
    others = (find_terms(text) for column, text in enumerate(table[cell[0]]) if column != cell[1])
    return cell[0] > 0 and any(
        terms and 2 * len(asked & set(terms)) > len(terms) for terms in others
    )
