"""The names by which an NC-BERT checkpoint says what it was trained on."""

from ..graphs.graph import NodeType
from ..graphs.relations import PROSE_RELATIONS, Relation
from ..programs.operators import PROSE_OPERATORS, RANKS_OF_SET, Operator, Slot
from ..vocabulary import UNNAMED
from .links import PROSE_FEATURES

_NODE_TYPES = (NodeType.QUESTION, NodeType.QUESTION_WORD, NodeType.SENTENCE, NodeType.TEXT_WORD)
_RELATIONS = (
    *(Relation.SENTENCE_CONTAINS, Relation.NEXT_QUESTION_WORD, Relation.NEXT_TEXT_WORD),
    *(Relation.SENTENCE_CONTAINS_QUESTION_WORD, Relation.SAME_WORD, Relation.SECOND_NEXT_WORD),
    *(Relation.NEARBY_WORD, Relation.LATER_WORD, Relation.NEXT_SENTENCE, Relation.QUESTION_TO_TEXT),
    *PROSE_RELATIONS,
)
_OPERATORS = (
    *(Operator.ADD, Operator.SUBTRACT, Operator.MULTIPLY, Operator.DIVIDE, Operator.AVG),
    *(Operator.JOIN, Operator.SPAN, Operator.COUNT, Operator.HUNDRED),
    *(operator for operator in PROSE_OPERATORS if operator not in RANKS_OF_SET),  # the set head's
)
PROSE_VOCABULARIES = {
    "node_types": [type_.value for type_ in _NODE_TYPES],
    "relations": [relation.value for relation in _RELATIONS],
    "operators": [operator.value for operator in _OPERATORS],
    "link_features": PROSE_FEATURES,
    "slots": [slot.name.lower() for slot in Slot],
    "scales": UNNAMED["scales"],
}
