"""What a kind of question may draw from a sheet. A draw that a sheet cannot supply is unfit."""

from typing import Literal

from .speaker import Speaker
from .subjects import Subject, UnfitError

# What a range is wanted for: its sum, a statistic of its figures, some of its items by name or
# unnamed, or its course in time.
Use = Literal["sum", "figures", "labels", "items", "time"]


class Source:
    def __init__(self, speaker: Speaker) -> None:
        self.speaker = speaker

    def figure(self) -> Subject:
        """One figure, as `x` and `at`."""
        raise UnfitError

    def peers(self, count: int, *, timeless: bool = False) -> Subject:
        """One measure `x` for several named members or periods."""
        raise UnfitError

    def items(self, count: int, *, alike: bool = False) -> Subject:
        """Several named measures in one unit, and if `alike` of one section, all `at` one place."""
        raise UnfitError

    def change(self, *, steps: int = 1, to_latest: bool = False) -> Subject:
        """An earlier and a later figure, `span` apart, and at least so many `steps`."""
        raise UnfitError

    def member(self) -> Subject:
        """The figure of one member `a`, and the total of all."""
        raise UnfitError

    def part(self, *, of_profit: bool = False) -> Subject:
        """A figure `x` and a total `y` that it adds to, or a profit that it bears on."""
        raise UnfitError

    def rate(self) -> Subject:
        """A sum of money `x`, and a count of some `unit`."""
        raise UnfitError

    def budget(self) -> Subject:
        """An actual figure, that of its `base`, and any printed variances."""
        raise UnfitError

    def profit(self) -> Subject:
        """The bottom line."""
        raise UnfitError

    def series(self, use: Use) -> Subject:
        """A range of `x`, whose items are each a `kind`."""
        raise UnfitError

    def changes(self) -> Subject:
        """The same members' earlier and later ranges, `span` apart."""
        raise UnfitError

    def budgets(self) -> Subject:
        """The same members' actual range, and that of its `base`."""
        raise UnfitError
