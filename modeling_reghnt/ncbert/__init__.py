"""NC-BERT (Kim et al., 2022) and the GenBERT (Geva et al., 2020) that it builds on."""

from .config import NCBertConfig
from .model import NCBertForNumericalQA

__all__ = ["NCBertConfig", "NCBertForNumericalQA"]
