import pytest

from processing_reghnt.tensors.batch import collate
from reghnt.training.dataset import GraphDataset


@pytest.fixture(scope="session")
def graphs(examples, tiny_processor):
    return GraphDataset(examples, tiny_processor)


@pytest.fixture
def batch(graphs):
    """Labelled graphs of several sizes: with a table and a text, and with only one of them."""
    return collate(graphs.items)
