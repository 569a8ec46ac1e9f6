import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def data_dir():
    if "REGHNT_DATA" not in os.environ:
        pytest.skip("REGHNT_DATA does not name a folder with the benchmark data")
    return Path(os.environ["REGHNT_DATA"])
