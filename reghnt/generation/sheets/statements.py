"""Financial statements whose figures add up."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from .draft import Block, Entry, Series
from .facets import Facets
from .keeper import Keeper, capitalised, round_figure
from .sheet import Noun, Scale
from .themes import Field, some
from .wording import noun

_SCALES: tuple[Scale, ...] = ("thousand", "million", "billion")
_COST_NOUNS = tuple(map(noun, ["expense", "cost", "expense line", "cost category", "line item"]))
_INCOME_NOUNS = tuple(map(noun, ["revenue stream", "source of income", "revenue line"]))
_CORPORATE_COSTS = (
    ("research and development", "selling, general and administrative"),
    ("research and development", "sales and marketing", "general and administrative"),
    ("distribution costs", "administrative expenses"),
    ("staff costs", "sales and marketing", "rent", "other operating expenses"),
    ("sales and marketing", "general and administrative", "restructuring"),
)
# Each line's size, as the least and greatest share of a year's revenue.
_KEY_FIGURES = {
    "cash": (0.03, 0.25),
    "accounts receivable": (0.06, 0.2),
    "inventory": (0.04, 0.16),
    "current assets": (0.62, 0.75),
    "total assets": (1.3, 1.7),
    "accounts payable": (0.05, 0.14),
    "current liabilities": (0.2, 0.5),
    "total debt": (0.1, 0.5),
    "equity": (0.4, 0.8),
    "operating cash flow": (0.06, 0.22),
    "capital expenditure": (0.02, 0.09),
    "dividends paid": (0.01, 0.04),
}


class Books:
    """One organisation's accounts over some facets."""

    def __init__(self, keeper: Keeper, facets: Facets, *, scaled: float) -> None:
        self._keeper, self._accounts = keeper, keeper.themes.accounts
        rng, sector = keeper.rng, keeper.theme.sector
        if sector != "household" and keeper.chance(scaled):
            keeper.scale = rng.choices(_SCALES, [30, 20, 1])[0]
            keeper.money_decimals = int(keeper.scale != "thousand" and keeper.chance(0.4))
            size = keeper.between(1500, 120_000) / 10**keeper.money_decimals
            if keeper.scale == "billion":
                keeper.money_decimals, size = 2, keeper.between(20, 200)
        else:
            keeper.money_decimals = 2 * keeper.chance(0.12)
            size = keeper.between(*(30e3, 120e3) if sector == "household" else (120e3, 9e6))
            size /= facets.per_year
        self._sales = size * facets.trend
        self._yearly_sales = self._sales * facets.per_year
        self._budgets = [facet.scenario == "budget" for facet in facets.entries]
        self._negates = keeper.chance(0.3 if keeper.scale else 0.12)
        self._headings = keeper.chance(0.8)
        self._bare_total = rng.choice([""] * 18 + ["Total", "Subtotal"])  # beneath a heading

    def income(self, *, most: int = 7) -> list[Block]:
        """An income statement, with at most so many lines of overheads."""
        keeper = self._keeper
        if keeper.theme.sector != "business" or keeper.chance(0.1):
            return self.income_and_spending(most)
        if keeper.chance(0.3):
            top = self._streams(keeper.rng.randint(2, 4), "revenue", printed=0.9)
        else:
            top = Block([self._line("revenue", self._share(self._sales, 1, 1, swing=0.03))])
        revenue = _sum(top.members)
        cost = self._cost("cost of sales", self._share(revenue, 0.25, 0.68, swing=0.04))
        gross = revenue - cost.values
        middle = [cost, *self._result("gross profit", gross, 0.65)]
        if len(middle) > 1 and keeper.chance(0.15):
            middle.append(self._margin("gross margin", gross, revenue))

        overheads = self._overheads(self._share(gross, 0.45, 0.92, swing=0.03), most)
        profit = gross - _sum(overheads.members)
        lines: list[Entry] = []
        if keeper.chance(0.45):
            lines += self._result("EBITDA", profit, 0.4)
            term = keeper.rng.choice(["depreciation", "depreciation and amortization"])
            lines.append(self._cost(term, self._share(revenue, 0.01, 0.04)))
            profit = profit - lines[-1].values
        lines += self._below_the_line(revenue, profit)
        return [top, Block(middle), overheads, Block(lines)]

    def income_and_spending(self, most: int) -> list[Block]:
        keeper = self._keeper
        is_business = keeper.theme.sector == "business"
        income = self._streams(
            keeper.rng.randint(2, 5), "revenue" if is_business else "total income"
        )
        spending = self.spending(most, _sum(income.members))
        income.heading = income.heading or "Income"
        spending.heading = spending.heading or "Expenses"
        left = _sum(income.members) - _sum(spending.members)
        return [
            income,
            spending,
            Block(self._result("net income" if is_business else "surplus", left, 0.75)),
        ]

    def spending(self, most: int, income: Series | None = None) -> Block:
        base = self._sales if income is None else income
        lines = self._split(self._cost_fields(most), self._share(base, 0.75, 1.02, swing=0.02))
        return self._block(lines, "total expenses", 0.8, nouns=_COST_NOUNS)

    def balance_sheet(self) -> list[Block]:
        keeper = self._keeper
        current = self._balances(
            "current assets",
            ["cash", "accounts receivable"],
            {
                "inventory": 0.85,
                "short-term investments": 0.25,
                "prepaid expenses": 0.5,
                "other current assets": 0.25,
            },
            self._share(self._yearly_sales, 0.25, 0.6, swing=0.03),
        )
        fixed = self._balances(
            "non-current assets",
            ["property, plant and equipment"],
            {
                "goodwill": 0.4,
                "intangible assets": 0.6,
                "long-term investments": 0.25,
                "other non-current assets": 0.3,
            },
            self._share(self._yearly_sales, 0.2, 0.9, swing=0.03),
        )
        assets = _sum(current.members) + _sum(fixed.members)
        due = self._balances(
            "current liabilities",
            ["accounts payable"],
            {
                "accrued expenses": 0.75,
                "short-term debt": 0.6,
                "deferred revenue": 0.3,
                "taxes payable": 0.35,
            },
            self._share(_sum(current.members), 0.35, 0.9),
        )
        owed = self._balances(
            "non-current liabilities",
            ["long-term debt"],
            {"lease liabilities": 0.3, "deferred tax liabilities": 0.3, "provisions": 0.25},
            self._share(_sum(fixed.members), 0.15, 0.6),
        )
        liabilities = _sum(due.members) + _sum(owed.members)
        equity = assets - liabilities
        capital = np.full_like(equity, self._round(equity * keeper.rng.uniform(0.05, 0.4)).min())
        if keeper.chance(0.7):
            parts = [
                self._line("share capital", capital),
                self._line("retained earnings", equity - capital),
            ]
            owners = self._block(parts, "equity", 0.85, nouns=(noun("equity line"),))
        else:
            owners = Block(self._result("equity", equity, 1))
        return [
            *([fixed, current] if keeper.is_british and keeper.chance(0.7) else [current, fixed]),
            Block(self._result("total assets", assets, 0.88)),
            due,
            owed,
            Block(self._result("total liabilities", liabilities, 0.7)),
            owners,
            Block(self._result("total liabilities and equity", assets, 0.4)),
        ]

    def cash_flow(self, order: Sequence[int]) -> list[Block]:
        """A statement of cash flows. `order` lists the facets from the earliest to the latest."""
        activities = {
            "operating cash flow": [
                ("net income", 1, 0.04, 0.15),
                ("depreciation and amortization", 1, 0.02, 0.06),
                ("stock-based compensation", 0.3, 0.005, 0.02),
                ("change in receivables", 0.6, -0.02, 0.01),
                ("change in inventory", 0.5, -0.02, 0.01),
                ("change in payables", 0.6, -0.01, 0.02),
            ],
            "investing cash flow": [
                ("capital expenditure", 1, 0.02, 0.09),
                ("acquisitions", 0.4, 0.005, 0.05),
                ("proceeds from disposals", 0.7, 0.002, 0.015),
            ],
            "financing cash flow": [
                ("proceeds from borrowings", 0.7, 0.01, 0.06),
                ("repayment of debt", 1, 0.01, 0.05),
                ("dividends paid", 0.8, 0.01, 0.04),
                ("share repurchases", 0.3, 0.005, 0.04),
            ],
        }
        blocks, change = [], np.zeros_like(self._sales)
        for term, flows in activities.items():
            lines = [
                self._flow(name, low, high)
                for name, often, low, high in flows
                if self._keeper.chance(often)
            ]
            net = np.sum(
                [-line.values if line.is_negated else line.values for line in lines], axis=0
            )
            heading = capitalised(term.replace("cash flow", "activities")) * self._headings
            blocks.append(Block(lines, heading=heading, total=self._result(term, net, 1)[0]))
            change += net
        lines = self._result("net change in cash", change, 0.8)
        if self._keeper.chance(0.6):
            closing = np.empty_like(change)
            closing[order] = np.cumsum(change[order])
            closing += self._round(self._sales * 0.15)[0] - min(closing.min(), 0)
            lines += [
                self._line("opening cash", closing - change),
                self._line("closing cash", closing),
            ]
        return [*blocks, Block(lines)]

    def key_figures(self, most: int) -> list[Block]:
        """A few lines of each statement, from which the usual ratios can be worked out."""
        keeper = self._keeper
        revenue = self._round(self._sales)
        cost = self._cost("cost of sales", self._share(revenue, 0.3, 0.65, swing=0.04))
        gross = revenue - cost.values
        operating = self._share(gross, 0.15, 0.5)
        wear = self._cost("depreciation and amortization", self._share(revenue, 0.015, 0.05))
        interest = self._cost("interest expense", self._share(operating, 0.04, 0.2))
        results = [
            *([cost] if keeper.chance(0.7) else []),
            *self._result("gross profit", gross, 0.4),
            *self._result("operating income", operating, 0.75),
            *([wear] if keeper.chance(0.35) else []),
            *self._result("EBITDA", operating + wear.values, 0.2),
            *([interest] if keeper.chance(0.4) else []),
            *self._result(
                "net income", self._share(operating - interest.values, 0.7, 0.82, 0.02), 0.9
            ),
        ]
        results = [self._line("revenue", revenue), *some(keeper.rng, results, most // 2)]
        position = []
        for term in some(keeper.rng, list(_KEY_FIGURES), most - len(results)):
            is_flow = self._accounts[term].kind != "balance"
            base = self._sales if is_flow else self._yearly_sales
            position.append(self._line(term, self._share(base, *_KEY_FIGURES[term], swing=0.06)))
        if keeper.chance(0.3):
            staff = np.round(self._sales / self._sales[0] * keeper.between(20, 3000))
            position.append(self._line("employees", staff))
        if keeper.chance(0.3):
            return [
                Block(results, heading="Results"),
                Block(position, heading="Financial position"),
            ]
        return [Block(results + position)]

    def _below_the_line(self, revenue: Series, profit: Series) -> list[Entry]:
        keeper = self._keeper
        if keeper.chance(0.2):
            return self._result(keeper.rng.choice(["operating income", "net income"]), profit, 0.9)
        lines = self._result("operating income", profit, 0.8)
        if lines and keeper.chance(0.08):
            lines.append(self._margin("operating margin", profit, revenue))
        if keeper.chance(0.25):
            term = keeper.rng.choice(["interest income", "other income"])
            lines.append(self._line(term, self._share(revenue, 0.002, 0.012, swing=0.3)))
            profit = profit + lines[-1].values
        if keeper.chance(0.8):
            lines.append(self._cost("interest expense", self._share(revenue, 0.004, 0.025)))
            profit = profit - lines[-1].values
            lines += self._result("income before tax", profit, 0.65)
        lines.append(self._cost("income tax", self._share(np.maximum(profit, 0), 0.17, 0.28, 0.05)))
        profit = profit - lines[-1].values
        lines += self._result("net income", profit, 0.93)
        if keeper.chance(0.08):
            lines.append(self._margin("net margin", profit, revenue))
        if keeper.scale and not any(self._budgets) and keeper.chance(0.15):
            shares = revenue.mean() / keeper.between(8, 60)
            lines.append(self._line("earnings per share", np.round(profit / shares, 2)))
        return lines

    def _overheads(self, total: Series, most: int) -> Block:
        keeper = self._keeper
        if most < 3 or keeper.chance(0.12):
            return Block([self._cost("operating expenses", total)])
        if keeper.chance(0.7 if keeper.scale else 0.1):
            fields = [self._accounts[term] for term in keeper.rng.choice(_CORPORATE_COSTS)]
        else:
            fields = self._cost_fields(most)
        return self._block(
            self._split(fields, total), "operating expenses", 0.65, nouns=_COST_NOUNS
        )

    def _cost_fields(self, most: int) -> list[Field]:
        keeper = self._keeper
        count = keeper.rng.randint(max(3, most // 2), max(3, most))
        if keeper.theme.sector == "household":
            return some(keeper.rng, keeper.theme.costs, count)
        fields = some(keeper.rng, keeper.theme.costs, keeper.rng.randint(count // 2, count))
        taken = {word for field in fields for name in field.names for word in name.split()}
        general = [f for f in keeper.themes.office.costs if taken.isdisjoint(f.names)]
        fields += some(keeper.rng, general, count - len(fields))
        if keeper.chance(0.5):
            keeper.rng.shuffle(fields)
        return fields

    def _streams(self, count: int, term: str, printed: float = 0.85) -> Block:
        fields = some(self._keeper.rng, self._keeper.theme.income, count)
        return self._block(self._split(fields, self._sales), term, printed, nouns=_INCOME_NOUNS)

    def _balances(
        self, term: str, always: list[str], maybe: dict[str, float], total: Series
    ) -> Block:
        terms = always + [other for other, often in maybe.items() if self._keeper.chance(often)]
        lines = self._split([self._accounts[name] for name in terms], total)
        if len(lines) == 1:
            return Block(lines, heading=capitalised(term) * self._headings)
        one = term.replace("ies", "y").removesuffix("s")
        printed = 0.45 if term.startswith("non-") else 0.8
        return self._block(lines, term, printed, nouns=(noun(one),))

    def _block(
        self, lines: list[Entry], term: str, printed: float, nouns: tuple[Noun, ...]
    ) -> Block:
        """Lines under a heading, above their total, or both."""
        total = self._line(term, _sum(lines))
        bare = total.label.removeprefix("Total ")
        names = tuple(dict.fromkeys(name.removeprefix("total ") for name in total.names))
        total.label = (
            f"Total {bare[0].lower()}{bare[1:]}" if bare[1:].islower() else f"Total {bare}"
        )
        total.names = tuple(dict.fromkeys([f"total {names[0]}", *total.names, *names]))
        total.is_total, total.is_negated = True, lines[0].is_negated
        has_total = not self._headings or self._keeper.chance(printed)
        if self._headings and self._bare_total:
            total.label = self._bare_total
        return Block(
            lines, nouns, names, capitalised(bare) * self._headings, total if has_total else None
        )

    def _split(self, fields: Sequence[Field], total: Series) -> list[Entry]:
        keeper = self._keeper
        weights = [keeper.between(1, 9) / (place + 1) ** 0.5 for place in range(len(fields))]
        lines = []
        for field, weight in zip(fields, weights, strict=True):
            share = weight / sum(weights)
            values = self._share(total, share, share, swing=keeper.rng.uniform(0.03, 0.16))
            if field.kind == "cost" and not any(self._budgets) and keeper.chance(0.08):
                values = np.full_like(values, values[0])  # a fixed charge, such as rent
            negated = self._negates and field.kind == "cost"
            lines.append(Entry(*keeper.name(field), field, values, is_negated=negated))
        return lines

    def _flow(self, term: str, low: float, high: float) -> Entry:
        if low < 0:
            shares = [self._keeper.rng.uniform(low, high) for _ in self._sales]
            return self._line(term, self._round(self._sales * shares))
        line = self._line(term, self._share(self._sales, low, high, swing=0.25))
        is_added_back = term in ("depreciation and amortization", "stock-based compensation")
        return replace(line, is_negated=self._accounts[term].kind == "cost" and not is_added_back)

    def _line(self, term: str, values: Series) -> Entry:
        field = self._accounts[term]
        return Entry(*self._keeper.name(field), field, values)

    def _cost(self, term: str, values: Series) -> Entry:
        return replace(self._line(term, values), is_negated=self._negates)

    def _result(self, term: str, values: Series, printed: float) -> list[Entry]:
        """A total or a profit, where the keeper prints it."""
        if not self._keeper.chance(printed):
            return []
        return [replace(self._line(term, values), is_total=True)]

    def _margin(self, term: str, profit: Series, revenue: Series) -> Entry:
        return self._line(term, 100 * profit / revenue)

    def _share(self, base: Series, low: float, high: float, swing: float = 0.1) -> Series:
        """A share of some figures, which wavers from one to the next."""
        rng = self._keeper.rng
        values = base * rng.uniform(low, high) * np.exp([rng.gauss(0, swing) for _ in base])
        if any(self._budgets):
            values[self._budgets] = [round_figure(value) for value in values[self._budgets]]
        return self._round(values)

    def _round(self, values: Series) -> Series:
        return values.round(self._keeper.money_decimals)


def _sum(lines: Iterable[Entry]) -> Series:
    return np.sum([line.values for line in lines], axis=0)
