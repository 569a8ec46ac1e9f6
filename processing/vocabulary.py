"""The names by which a checkpoint says what it was trained on. New ones are only ever added."""

from collections.abc import Mapping, Sequence

from .graphs.graph import NodeType
from .graphs.links import LINK_FEATURES
from .graphs.relations import PROSE_RELATIONS, Relation
from .programs.operators import PROSE_OPERATORS, Operator, Slot
from .text.scales import Scale

# What a RegHNT processor and its model must agree on.
VOCABULARIES = {
    "node_types": [type_.value for type_ in NodeType],
    "relations": [relation.value for relation in Relation if relation not in PROSE_RELATIONS],
    "operators": [operator.value for operator in Operator if operator not in PROSE_OPERATORS],
    "link_features": list(LINK_FEATURES),
    "slots": [slot.name.lower() for slot in Slot if slot < Slot.SIZED],
    "scales": [scale.name.lower() for scale in Scale],
}
# What a checkpoint was trained on if it does not name these.
UNNAMED = {"slots": VOCABULARIES["slots"][:10], "scales": VOCABULARIES["scales"][:5]}
# When a checkpoint grows by a name, its weights start as a copy of the older name given here. That
# of a relation is the edge which it is drawn over, and that of a node type what such nodes were.
PRECURSORS: dict[str, dict[str, str]] = {
    "node_types": {"earlier_answer": "cell", "earlier_word": "question_word"},
    "relations": dict.fromkeys(
        ("names_period", "period_holds", "period_follows", "names_term"), "question_to_table"
    ),
    "operators": {},
    "slots": {"limit": "number", "count": "number", "condition": "item", "moment": "item"},
}
_NUMBERED = ("slots", "scales")  # Tensors give these by their place in `Slot` and `Scale`.


def read_vocabulary(
    field: str, names: Sequence[str] | None, vocabularies: Mapping[str, list[str]] = VOCABULARIES
) -> list[str]:
    """The checked names of one of the vocabularies, or all of them."""
    known = vocabularies[field]
    if names is None:
        return list(known)
    if not isinstance(names, list | tuple):
        raise ValueError(f"{field} must be a list of names, not {names!r}.")
    if unknown := [name for name in names if name not in known]:
        raise ValueError(
            f"{field} include {unknown[0]!r}, which this release does not know. Correct the name "
            "or upgrade reghnt."
        )
    if len(set(names)) < len(names):
        raise ValueError(f"{field} must not repeat a name.")
    if field in _NUMBERED and (not names or list(names) != known[: len(names)]):
        raise ValueError(f"{field} must be the first so many of {', '.join(known)}, in that order.")
    return list(names)
