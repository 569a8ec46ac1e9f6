"""Numerical questions over a financial table and the text around it.

Importing this package registers its models with the Auto classes of transformers, and the
`table-text-qa` and `numerical-qa` tasks with `pipeline`.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from modeling_reghnt import NCBertConfig, NCBertForNumericalQA, RegHNTConfig, RegHNTForTableTextQA
from processing_reghnt.ncbert import NCBertProcessor
from processing_reghnt.processor import RegHNTProcessor
from processing_reghnt.readers import read_table
from processing_reghnt.request import read_document

from .registry import checkpoint, register

if TYPE_CHECKING:
    from .data import load_examples
    from .training.trainer import QATrainer

__all__ = [
    "NCBertConfig",
    "NCBertForNumericalQA",
    "NCBertProcessor",
    "QATrainer",
    "RegHNTConfig",
    "RegHNTForTableTextQA",
    "RegHNTProcessor",
    "checkpoint",
    "load_examples",
    "read_document",
    "read_table",
]

# These bring in the Trainer and datasets, which asking a question does not need.
_ON_DEMAND = {"QATrainer": ".training.trainer", "load_examples": ".data"}


def __getattr__(name: str) -> Any:
    if name not in _ON_DEMAND:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_ON_DEMAND[name], __name__), name)


register()
