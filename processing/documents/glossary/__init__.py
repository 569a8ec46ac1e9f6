"""The names of line items, and metrics as formulas over them."""

from .entry import Entry, Kind
from .formulas import Constant, Formula, Operation, Term
from .glossary import Glossary, Mention

__all__ = ["Constant", "Entry", "Formula", "Glossary", "Kind", "Mention", "Operation", "Term"]
