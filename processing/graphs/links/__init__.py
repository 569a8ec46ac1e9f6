"""Link features: how each node matches the question, and what is known of its number.

They hand a small model what a large encoder finds for itself when it reads the question and the
document together. Each lies between 0 and 1.
"""

from ..graph import Graph
from .cells import link_cells
from .earlier import link_turns
from .features import LINK_FEATURES, Links
from .named import link_named_cells, link_named_words
from .values import link_values
from .words import link_question, link_sentences, link_words

__all__ = ["LINK_FEATURES", "Links", "find_links"]


def find_links(graph: Graph) -> Links:
    links = Links(graph)
    link_cells(links)
    link_sentences(links)
    if graph.names.items:
        link_named_cells(links)
    link_words(links)
    if graph.names.items:
        link_named_words(links)
        link_values(links)
    link_question(links)
    if graph.turns:
        link_turns(links)
    return links
