"""Periods of time, as headers, date cells and questions name them, and how two of them relate."""

from .calendars import Calendar
from .mentions import Mention, find_periods
from .period import Basis, Grain, Period
from .relations import Relation, relate

__all__ = ["Basis", "Calendar", "Grain", "Mention", "Period", "Relation", "find_periods", "relate"]
