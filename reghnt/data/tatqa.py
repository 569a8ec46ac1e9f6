"""TAT-QA (Zhu et al., 2021). Cells, spans and derivations are kept exactly as published."""

from . import fields
from .schema import ANSWER_TYPES, SCALES, SOURCES, Example, document_id


def read_context(context: fields.Record) -> list[Example]:
    """The questions about one table and its paragraphs."""
    table = fields.grid(fields.child(context, "table"), "table")
    text = [
        fields.string(paragraph, "text") for paragraph in fields.children(context, "paragraphs")
    ]
    document = document_id(table, text)
    return [
        Example(
            id=fields.string(question, "uid", required=True),
            question=fields.string(question, "question", required=True),
            table=table,
            text=text,
            answer=fields.answer(question, "answer"),
            scale=fields.choice(question, "scale", SCALES),
            derivation=fields.string(question, "derivation"),
            answer_type=fields.choice(question, "answer_type", ANSWER_TYPES),
            answer_from=fields.choice(question, "answer_from", SOURCES),
            context=document,
        )
        for question in fields.children(context, "questions")
    ]
