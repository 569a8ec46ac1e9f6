"""Configurations and torch modules."""

from .config import RegHNTConfig
from .model import RegHNTForTableTextQA
from .ncbert import NCBertConfig, NCBertForNumericalQA

__all__ = ["NCBertConfig", "NCBertForNumericalQA", "RegHNTConfig", "RegHNTForTableTextQA"]
