"""A caller's own entries, laid over a glossary."""

import os
import re
from collections.abc import Mapping
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Any

import yaml

from ...errors import InputError
from ...readers.source import decode, read_bytes
from .entry import Entry, Kind
from .formulas import Constant, Formula, Operation, Term, parse_formula, renamed, terms_of
from .lexicon import Lexicon, key_of, tokens_of

Extra = Mapping[str, Any] | str | os.PathLike[str]

MAX_FILE_BYTES = 1_000_000
MAX_FIGURES = 200  # in one formula, once the caller's other entries in it are written out

_OUTFLOWS = frozenset(
    ["expense", "payment", "paid", "purchase", "repurchase", "repayment", "repaid"]
)
# Where no row says as much, "year-end inventory" is the inventory.
_QUALIFIED = re.compile(
    r"(?:closing|ending|(?:year|period)[ -]end|end[ -]of[ -](?:year|period)|reported|annual|gaap"
    r"|(?P<earlier>opening|beginning(?:[ -]of[ -]year)?)) (?P<name>.*\w.*)",
    re.IGNORECASE,
)


def read_definitions(extra: Extra) -> dict[str, list[str]]:
    """Each name with the text of its formulas."""
    content = _read_file(Path(extra)) if isinstance(extra, str | os.PathLike) else extra
    if not isinstance(content, Mapping):
        raise InputError(
            "a glossary must be a mapping from names to formulas, or a YAML file of one"
        )
    definitions: dict[str, list[str]] = {}
    seen: dict[str, str] = {}
    for name, value in content.items():
        if not isinstance(name, str) or not (key := key_of(tokens_of(name))):
            raise InputError(f"{name!r} cannot be a name in a glossary")
        if seen.setdefault(key, name) != name:
            raise InputError(
                f"the glossary defines both {seen[key]!r} and {name!r}, which are one name"
            )
        texts = value if isinstance(value, list | tuple) else [value]
        if not texts or not all(
            type(t) in (int, float) or (isinstance(t, str) and t) for t in texts
        ):
            raise InputError(f"the glossary's {name!r} needs a formula, such as 'revenue - rent'")
        definitions[" ".join(name.split())] = [str(text) for text in texts]
    return definitions


def _read_file(path: Path) -> object:
    try:
        if len(data := read_bytes(path)) > MAX_FILE_BYTES:
            raise InputError(f"it is larger than {MAX_FILE_BYTES:,} bytes")
        # The base loader makes only text, so "no" stays a name and no tag builds an object.
        return yaml.load(decode(data), yaml.BaseLoader) or {}
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise InputError(
            f"the glossary {path} is not YAML at line {line}: {error.problem}; "
            "put single quotes around a formula that begins with a sign or a quote"
        ) from error
    except (InputError, RecursionError, yaml.YAMLError) as error:
        cause = str(error).splitlines()[0]
        raise InputError(f"the glossary {path} cannot be read: {cause}") from error


class Overlay:
    """Copies of a glossary's `entries` and `lexicon`, in which `definitions` win."""

    def __init__(
        self, entries: Mapping[str, Entry], lexicon: Lexicon, definitions: Mapping[str, list[str]]
    ) -> None:
        self.entries = dict(entries)
        self.lexicon = lexicon.copy()
        self._written = {key_of(tokens_of(name)): name for name in definitions}
        self._claimed: set[str] = set()  # the entries whose formulas are the caller's
        parsed = {
            name: [self._parse(name, t) for t in texts] for name, texts in definitions.items()
        }
        for name in self._in_order(parsed):
            for formula in parsed[name]:
                self._tell_apart(formula)
            self._define(name, [renamed(formula, self._entry_for) for formula in parsed[name]])
        self._give_way()

    def _parse(self, name: str, text: str) -> Formula:
        try:
            return parse_formula(text, self._is_known)
        except InputError as error:
            raise InputError(f"the glossary's formula for {name!r} is wrong: {error}") from error

    def _is_known(self, name: str) -> bool:
        tokens = tokens_of(name)
        return key_of(tokens) in self._written or bool(self.lexicon.senses(tokens))

    def _in_order(self, parsed: Mapping[str, list[Formula]]) -> list[str]:
        """The caller's names, each after those that it uses."""
        uses = {
            name: [
                self._written.get(key_of(tokens_of(term)), "")
                for formula in formulas
                for term in terms_of(formula)
            ]
            for name, formulas in parsed.items()
        }
        try:
            order = [name for name in TopologicalSorter(uses).static_order() if name]
        except CycleError as error:
            raise _circular(error.args[1]) from error
        figures = {"": 1}
        for name in order:
            figures[name] = sum(figures[used] for used in uses[name])
            if figures[name] > MAX_FIGURES:
                raise InputError(f"the glossary's {name!r} takes more than {MAX_FIGURES} figures")
        return order

    def _tell_apart(self, formula: Formula) -> None:
        """In "wages + salaries" the two are different rows, though we hold them to be one."""
        terms = {key_of(tokens_of(term)): term for term in terms_of(formula)}
        meant = {
            term: entry.name
            for key, term in terms.items()
            if key not in self._written and (entry := self._meaning(term))
        }
        for term, name in meant.items():
            if list(meant.values()).count(name) > 1 and tokens_of(term) != tokens_of(name):
                self.entries[term] = replace(
                    self.entries[name], name=term, names=(term,), formulas=()
                )
                self._release(term, self.entries[name])
                self.lexicon.add(term, term)

    def _release(self, name: str, entry: Entry | None) -> None:
        """Take `name` away from whatever had it."""
        self.lexicon.remove(name)
        if entry:
            key = key_of(tokens_of(name))
            names = tuple(other for other in entry.names if key_of(tokens_of(other)) != key)
            self.entries[entry.name] = replace(entry, names=names)

    def _entry_for(self, term: str) -> str:
        """The name of the entry that a formula's term stands for, which is made if need be."""
        if not key_of(tokens := tokens_of(term)):
            raise InputError(f"{term!r} cannot be a term in a glossary's formula")
        if entry := self._meaning(term):
            return entry.name
        # It is a row's label. Where no row has it, "stock" may still be the inventory.
        loose = [self.entries[sense.entry] for sense in self.lexicon.senses(tokens)][:1]
        entry = Entry(term, (term,), not _OUTFLOWS.isdisjoint(tokens), is_label=True)
        if loose:
            entry = replace(loose[0], name=term, names=(term,), formulas=(Term(loose[0].name),))
        elif match := _QUALIFIED.fullmatch(term):
            inner = Term(self._entry_for(match["name"]))
            formula = Operation("previous", (inner,)) if match["earlier"] else inner
            entry = replace(self.entries[inner.name], name=term, names=(term,), formulas=(formula,))
            entry = replace(entry, is_label=False, is_defined=False)
        self.entries[term] = entry
        self.lexicon.add(term, term)
        return term

    def _meaning(self, name: str) -> Entry | None:
        senses = self.lexicon.senses(tokens_of(name))
        return next((self.entries[s.entry] for s in senses if s.closeness == 1), None)

    def _define(self, name: str, formulas: list[Formula]) -> None:
        key = key_of(tokens_of(name))
        ours = self._meaning(name)
        same = [n for n in ours.names if key_of(tokens_of(n)) == key] if ours else []
        synonym = formulas[0].name if len(formulas) == 1 and isinstance(formulas[0], Term) else None
        # "ROE" redefines the return on equity, but "turnover" may well be no revenue at all.
        if ours and (
            ours.name in same or ours.kind is not Kind.AMOUNT or any(map(str.isupper, same))
        ):
            if synonym != ours.name:
                self.entries[ours.name] = self._with_formulas(ours, formulas, ours.kind)
                self._claimed.add(ours.name)
            return
        self._release(name, ours)
        if synonym:
            entry = replace(self.entries[synonym], names=(*self.entries[synonym].names, name))
        else:
            kind = self._kind_of(formulas[0], tokens_of(name))
            parts = [self.entries[term] for term in terms_of(formulas[0])]
            is_amount = kind is Kind.AMOUNT and bool(parts)
            entry = Entry(
                name,
                (name,),
                is_cost=is_amount and all(part.is_cost for part in parts),
                is_balance=is_amount and all(part.is_balance for part in parts),
            )
            entry = self._with_formulas(entry, formulas, kind)
            self._claimed.add(name)
        self.entries[entry.name] = entry
        self.lexicon.add(name, entry.name)

    def _with_formulas(self, entry: Entry, formulas: list[Formula], kind: Kind) -> Entry:
        fractions = tuple(map(_fraction, formulas))
        if all(fraction is not None for fraction in fractions):
            kind = Kind.PERCENT
        if kind is Kind.PERCENT:
            formulas = [new or old for new, old in zip(fractions, formulas, strict=True)]
        return replace(entry, formulas=tuple(formulas), kind=kind, is_defined=True)

    def _kind_of(self, formula: Formula, name: list[str]) -> Kind:
        """What the units of a formula's terms come to. The name tells kinds of quotient apart."""
        if not isinstance(formula, Operation):
            return self.entries[formula.name].kind if isinstance(formula, Term) else Kind.RATIO
        kinds = [self._kind_of(operand, name) for operand in formula.operands]
        if formula.symbol == "/" and any(terms_of(formula.operands[1])):
            if kinds[0] is Kind.AMOUNT and (kinds[1] is Kind.COUNT or "per" in name):
                return Kind.PER_UNIT
            if kinds[0] is kinds[1] or kinds[1] is Kind.AMOUNT:
                if {"margin", "percent", "return", "growth", "yield"}.intersection(name):
                    return Kind.PERCENT
                return Kind.DAYS if "day" in name else Kind.RATIO
        if formula.symbol == "*" and Kind.PER_UNIT in kinds and Kind.RATIO not in kinds:
            return Kind.AMOUNT
        order = (Kind.AMOUNT, Kind.PER_UNIT, Kind.COUNT, Kind.DAYS, Kind.PERCENT, Kind.RATIO)
        return min(kinds, key=order.index)

    def _give_way(self) -> None:
        """Drop each of our formulas that would close a circle with the caller's."""
        while circle := _find_circle(self.entries, self._claimed):
            ours = [i for i in range(1, len(circle)) if circle[i] not in self._claimed]
            if not ours:
                raise _circular(circle)
            used, entry = circle[ours[0] - 1], self.entries[circle[ours[0]]]
            kept = tuple(formula for formula in entry.formulas if used not in terms_of(formula))
            self.entries[entry.name] = replace(entry, formulas=kept)


def _find_circle(entries: Mapping[str, Entry], starts: set[str]) -> list[str]:
    """Names that `starts` lead to, of which each is used by the next, and the last is the first."""
    uses: dict[str, list[str]] = {}
    waiting = sorted(starts)
    while waiting:
        if (name := waiting.pop()) not in uses:
            uses[name] = [term for formula in entries[name].formulas for term in terms_of(formula)]
            waiting += uses[name]
    try:
        TopologicalSorter(uses).prepare()
    except CycleError as error:
        return list(error.args[1])
    return []


def _circular(circle: list[str]) -> InputError:
    return InputError(f"the glossary is circular: {' uses '.join(map(repr, reversed(circle)))}")


def _fraction(formula: Formula) -> Formula | None:
    """The quotient that `formula` turns into a percentage, if it does."""
    hundred = Constant(100)
    match formula:
        case Operation("*", (left, right)) if hundred in (left, right):
            other = left if right == hundred else right
            return other if _has_quotient(other) else None
        case Operation("/", (Operation("*", (left, right)), divisor)) if hundred in (left, right):
            return Operation("/", (left if right == hundred else right, divisor))
    return None


def _has_quotient(formula: Formula) -> bool:
    return isinstance(formula, Operation) and (
        formula.symbol == "/" or any(map(_has_quotient, formula.operands))
    )
