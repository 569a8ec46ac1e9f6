import pytest

from processing_reghnt.documents.glossary import Glossary


@pytest.fixture(scope="session")
def glossary():
    return Glossary.load()
