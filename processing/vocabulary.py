"""The names by which a checkpoint says what it was trained on. New ones are only ever added."""

from collections.abc import Mapping, Sequence

from .graphs.graph import NodeType
from .graphs.links import LINK_FEATURES
from .graphs.relations import PROSE_RELATIONS, Relation
from .programs.program import Operator

# What a RegHNT processor and its model must agree on.
VOCABULARIES = {
    "node_types": [type_.value for type_ in NodeType],
    "relations": [relation.value for relation in Relation if relation not in PROSE_RELATIONS],
    "operators": [operator.value for operator in Operator],
    "link_features": list(LINK_FEATURES),
}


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
    return list(names)
