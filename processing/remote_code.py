"""The stub by which `trust_remote_code=True` finds this package without an import."""

from os import PathLike
from pathlib import Path

STUB_MODULE = "load_reghnt"
_STUB = '''"""Loads the classes of the installed `reghnt` package."""

from reghnt import NCBertConfig, NCBertProcessor, RegHNTConfig, RegHNTProcessor  # noqa: F401
'''


def write_stub(folder: str | PathLike[str]) -> None:
    Path(folder).mkdir(parents=True, exist_ok=True)
    Path(folder, f"{STUB_MODULE}.py").write_text(_STUB, encoding="utf-8")
