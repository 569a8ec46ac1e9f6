"""Spreadsheets such as people keep, made up for training, each with what its cells mean."""

import random

from . import grids
from .draft import Layout
from .keeper import Keeper
from .ledgers import ledger
from .sheet import Grid, Kind, Ledger
from .themes import Themes

__all__ = ["Grid", "Ledger", "Themes", "make_sheet"]

_SHARES: dict[Kind, float] = {
    "ledger": 32,
    "income": 14,
    "breakdown": 13,
    "kpis": 12,
    "budget": 9,
    "statistics": 7,
    "key_figures": 6,
    "balance": 4.5,
    "cash_flow": 2.5,
}
_GRIDS = {
    "income": grids.income,
    "breakdown": grids.breakdown,
    "kpis": grids.kpis,
    "budget": grids.budget,
    "statistics": grids.statistics,
    "key_figures": grids.key_figures,
    "balance": grids.balance,
    "cash_flow": grids.cash_flow,
}
_OF_BUSINESSES = ("key_figures", "balance", "cash_flow")


def make_sheet(
    rng: random.Random, themes: Themes, *, held_out: bool = False, kind: Kind | None = None
) -> Grid | Ledger:
    """A sheet that depends on `rng` alone.

    Args:
        rng: The source of every choice.
        themes: From `Themes.load()`.
        held_out: Whether to draw on the themes that are kept out of training, and on no others.
        kind: The kind of sheet. By default, about a third are lists of records.
    """
    kind = kind or rng.choices(list(_SHARES), list(_SHARES.values()))[0]
    fitting = [
        theme
        for theme in themes.themes
        if theme.held_out == held_out and (theme.sector == "business" or kind not in _OF_BUSINESSES)
    ]
    keeper = Keeper(rng, themes, rng.choice(fitting))
    return ledger(keeper) if kind == "ledger" else Layout(keeper, _GRIDS[kind](keeper)).grid()
