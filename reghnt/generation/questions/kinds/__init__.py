"""Every kind of question, and how often people ask it of a sheet that it suits."""

from collections.abc import Callable, Mapping

from ..grids import GridSource
from ..ledgers import LedgerSource
from ..subjects import Asked
from . import figures, ranges, records

# The weight of each kind on a grid, and on a list. Some suit few sheets, and weigh more for it.
_OF_ANY_SHEET = {
    figures.lookup: (150, 30),
    figures.lookup_of: (35, 30),
    figures.lookup_several: (6, 0),
    figures.change: (50, 10),
    figures.rise: (28, 6),
    figures.growth: (45, 10),
    figures.rise_percent: (24, 5),
    figures.gap: (22, 12),
    figures.gap_percent: (8, 3),
    figures.gap_between: (14, 8),
    figures.difference: (22, 6),
    figures.variance: (60, 0),
    figures.variance_percent: (30, 0),
    figures.overrun: (70, 0),
    figures.overrun_percent: (35, 0),
    figures.attainment: (35, 0),
    figures.share: (50, 3),
    figures.share_of_total: (25, 24),
    figures.ratio: (12, 3),
    figures.ratio_between: (6, 3),
    figures.per_unit: (35, 12),
    figures.sum_items: (32, 0),
    figures.sum_members: (20, 12),
    figures.mean_members: (11, 0),
    figures.cagr: (50, 0),
    figures.if_changed: (20, 9),
    figures.if_extra: (6, 2),
    figures.if_part_changed: (11, 0),
    figures.if_again: (7, 0),
    figures.portion: (7, 5),
    figures.at_price: (10, 5),
    figures.to_target: (6, 3),
    figures.did_rise: (14, 4),
    figures.is_ahead: (12, 9),
    figures.is_larger: (8, 2),
    figures.is_passing: (16, 6),
    figures.did_reach: (10, 3),
    figures.is_profit: (10, 0),
    figures.beyond: (7, 5),
    figures.forecast: (3, 2),
    figures.off_topic: (4, 4),
    ranges.total: (70, 120),
    ranges.mean: (48, 55),
    ranges.median: (12, 16),
    ranges.extreme: (26, 28),
    ranges.spread: (7, 4),
    ranges.passing: (24, 16),
    ranges.count_passing: (24, 12),
    ranges.which: (58, 55),
    ranges.which_plain: (26, 20),
    ranges.which_nth: (24, 22),
    ranges.nth_figure: (9, 9),
    ranges.top: (26, 32),
    ranges.top_total: (8, 7),
    ranges.breakdown: (12, 42),
    ranges.which_rose: (20, 6),
    ranges.which_grew: (17, 4),
    ranges.which_step: (11, 4),
    ranges.which_overrun: (70, 30),
}
_OF_LISTS = {
    records.lookup_text: 22,
    records.total_money: 50,
    records.total_by: 35,
    records.count: 100,
    records.share_of_rows: 14,
    records.is_any: 16,
    records.distinct: 18,
    records.which_record: 24,
    records.which_mean: 13,
    records.which_count: 24,
    records.breakdown_mean: 11,
    records.breakdown_count: 16,
    records.product: 40,
    records.worth: 200,
}

GRID_KINDS: Mapping[Callable[[GridSource], Asked], int] = {
    kind: weight for kind, (weight, _) in _OF_ANY_SHEET.items()
}
LEDGER_KINDS: Mapping[Callable[[LedgerSource], Asked], int] = {
    **{kind: weight for kind, (_, weight) in _OF_ANY_SHEET.items()},
    **_OF_LISTS,
}
