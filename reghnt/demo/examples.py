"""Questions to click. The figures are made up."""

from typing import NamedTuple


class Example(NamedTuple):
    question: str
    content: str


_INCOME = """\
# Income statement

| (in millions) | 2024 | 2023 | 2022 |
|---|--:|--:|--:|
| Product revenue | 1,240 | 1,105 | 980 |
| Service revenue | 515 | 390 | 342 |
| Total revenue | 1,755 | 1,495 | 1,322 |
| Cost of sales | 902 | 815 | 731 |
| Operating expenses | 498 | 441 | 409 |
| Operating income | 355 | 239 | 182 |

Service revenue rose because more customers signed multi-year support contracts.
Operating expenses in 2024 include $42 million of restructuring costs.
"""
_REGIONS = """\
| Region | Stores | Sales ($ thousand) |
|---|--:|--:|
| North | 14 | 8,420 |
| South | 9 | 5,160 |
| East | 21 | 12,930 |
| West | 12 | 7,305 |
"""
_RESEARCH = (
    "Research spending was $86 million in 2024 and $71 million in 2023. "
    "The company opened 12 laboratories in Europe and 7 laboratories in Asia."
)

WITH_TABLES = [
    Example("What was the percentage change in service revenue from 2023 to 2024?", _INCOME),
    Example("What was the average operating income from 2022 to 2024?", _INCOME),
    Example("Why did service revenue rise?", _INCOME),
    Example("Which region has the highest sales?", _REGIONS),
    Example("What was the change in research spending from 2023 to 2024?", _RESEARCH),
]
TEXT_ONLY = [
    Example("How many more laboratories were opened in Europe than in Asia?", _RESEARCH),
    Example("How many laboratories were opened in Europe and Asia in total?", _RESEARCH),
]
