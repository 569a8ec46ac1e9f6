"""Configurations and torch modules."""

from .config import RegHNTConfig
from .model import RegHNTForTableTextQA

__all__ = ["RegHNTConfig", "RegHNTForTableTextQA"]
