"""TAT-QA (Zhu et al., 2021). Cells, spans and derivations are kept exactly as published."""

from . import fields
from .schema import ANSWER_TYPES, SCALES, SOURCES, Example, document_id


def read_document(context: fields.Record) -> tuple[list[list[str]], list[str]]:
    """The table and the paragraphs that a context's questions are about."""
    table = fields.grid(fields.child(context, "table"), "table")
    paragraphs = fields.children(context, "paragraphs")
    return table, [fields.string(paragraph, "text") for paragraph in paragraphs]


def read_question(question: fields.Record, table: list[list[str]], text: list[str]) -> Example:
    return Example(
        id=fields.string(question, "uid", required=True),
        question=fields.string(question, "question", required=True),
        table=table,
        text=text,
        answer=fields.answer(question, "answer"),
        scale=fields.choice(question, "scale", SCALES),
        derivation=fields.string(question, "derivation"),
        answer_type=fields.choice(question, "answer_type", ANSWER_TYPES),
        answer_from=fields.choice(question, "answer_from", SOURCES),
        context=document_id(table, text),
    )
