"""What the ranker knows of how each row and sentence bears on a question. No encoder is run."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...documents.catalogue import Catalogue, Column, Field, Terms, is_one_entry
from ...documents.glossary import Entry, Formula, Glossary, Operation, Term
from ...documents.items import Items
from ...text.matching import is_run_of
from ...text.passage import Passage
from ...text.periods import relate
from ...text.scales import names_percent
from ...text.terms import find_terms
from ..names import Names

_TRAITS = """rows columns undated_columns of_cash_flows list figures filled dated dated_once balance
total unlabelled depth first last percent scaled fractional negative recurs namesakes
namesakes_in_table size_among_namesakes size_in_table place sentence heading lead_in money
under_figure opening"""
_FIELDS = ("label", "section", "header", "title", "lead")
_OF_TERMS = (
    "term term_weight term_column term_likeness other_term part of_balance of_rate of_metric"
)
_MATCHES = """as_written label_length header_said recall_anywhere mass_in_label worst_missed
worst_missed_of_rows table_best pairs pairs_relative pairs_said movement any_term
table_parts period_fits period_equal period_ends_alike period_overlaps
asks_periods richness richness_relative balances asks_percent long_question many_entries"""
FEATURES = (
    *_TRAITS.split(),
    *_OF_TERMS.split(),
    *_MATCHES.split(),
    *(f"{field}_{how}" for field in ("label", "section", "title") for how in ("said", "unsaid")),
    *(
        f"{how}_{field}"
        for how in ("added_by", "relative_to", "relative_rows_to", "period_in")
        for field in _FIELDS
    ),
)
# Reports split many figures by these, and each has its own words for them.
_REGIONS = [
    [*map(find_terms, names)]
    for names in (
        ("US", "U.S.", "United States", "domestic"),
        ("non-US", "non-U.S.", "foreign", "international", "overseas"),
        ("UK", "U.K.", "United Kingdom"),
    )
]
_MAX_SYNONYMS = 8
_DEEPEST_PART = 3
_TINY = 1e-6

Features = dict[str, Column]


class Vocabulary(NamedTuple):
    """What was learned of common terms. Any other has the value of the empty one.

    Attributes:
        asks: How often a term of a question names what is asked about. "Percentage" seldom does.
        said: How often a term of the right row's label is in the question. "Total" seldom is.
    """

    asks: Mapping[str, float]
    said: Mapping[str, float]


def subject_terms(question: Passage, names: Names) -> tuple[list[str], list[str]]:
    """The terms of a question, and apart from them those of its periods."""
    dated = {word for named in names.periods for word in named.words}
    found: tuple[list[str], list[str]] = [], []
    for place, word in enumerate(question.words):
        found[place in dated].extend(word.terms)
    return found


def find_features(
    catalogue: Catalogue, question: Passage, names: Names, vocabulary: Vocabulary
) -> tuple[NDArray[np.int_], Features]:
    """The entries that have anything to do with a question, and the features of all entries."""
    assert names.items
    in_order, dating = subject_terms(question, names)
    terms = list(dict.fromkeys(in_order))
    asks, none = vocabulary.asks, np.zeros(len(catalogue))
    weights = np.array([asks.get(term, asks[""]) * catalogue.rarity(term) for term in terms])
    fields = _fields(catalogue)
    hits = {  # [terms, entries]
        name: np.array([field.holds(term) for term in terms]).reshape(len(terms), len(catalogue))
        for name, field in fields.items()
    }
    features = {name: catalogue.traits.get(name, none) for name in _TRAITS.split()}
    features |= _precision(catalogue, terms, hits, vocabulary.said)
    features["as_written"] = _share(weights, hits["label"])
    features |= _glossary(catalogue, question, names, terms, weights, hits)
    features |= _recall(catalogue, weights, hits)
    features |= _order(catalogue, in_order, dict(zip(terms, weights, strict=True)))
    features |= _periods(catalogue, names, dating)
    features |= _statements(catalogue, names.items)
    features["asks_percent"] = none + names_percent(question.text)
    features["long_question"] = none + min(len(terms) / 20, 1)
    features["many_entries"] = none + min(np.log(len(catalogue)) / 8, 1)
    is_row = 1 - features["sentence"]
    bears = features["recall_anywhere"] + features["part"] + is_row * features["period_overlaps"]
    return bears.nonzero()[0], features


def _fields(catalogue: Catalogue) -> dict[str, Field]:
    return {
        "label": catalogue.labels,
        "section": catalogue.sections,
        "header": catalogue.headers,
        "title": catalogue.titles,
        "lead": catalogue.leads,
    }


def _share(weights: Column, hits: Column) -> Column:
    return weights @ hits / (weights.sum() + _TINY)  # type: ignore[no-any-return]


def _by_table(catalogue: Catalogue, values: Column, tables: Any = None) -> Column:
    """For each row, the greatest value in its table. Sentences are as one more table."""
    best = np.zeros(len(catalogue.spans) + 1)
    np.maximum.at(best, catalogue.tables if tables is None else tables, values)
    return best[catalogue.tables]


def _precision(
    catalogue: Catalogue, terms: Sequence[str], hits: Features, said: Mapping[str, float]
) -> Features:
    """How much of a label, section or title the question says, and how much it leaves unsaid."""

    def weigh(keys: Any) -> Column:
        return np.array([0.0 if key[0].isdigit() else said.get(key, said[""]) for key in keys])

    weights, features = weigh(terms), {}
    masses: dict[str, Any] = {
        "label": np.pad(
            catalogue.row_labels.mass(weigh(catalogue.row_labels.holders)),
            (0, len(catalogue) - catalogue.rows),
        )
    }
    masses["label"][catalogue.rows :] = said[""] * (1 + catalogue.pair_counts[catalogue.rows :])
    for name in ("section", "title"):
        masses[name] = said[""] * _fields(catalogue)[name].sizes
    for name, mass in masses.items():
        held = (weights if name == "label" else np.full(len(terms), said[""])) @ hits[name]
        features[f"{name}_said"] = np.minimum(held / (mass + _TINY), 1)
        features[f"{name}_unsaid"] = np.tanh(np.maximum(mass - held, 0) / 2)
    features["label_length"] = np.minimum(np.log1p(catalogue.pair_counts) / 4, 1)
    columns = catalogue.columns
    named = sum((columns.holds(term) for term in terms), np.zeros(len(columns.sizes)))
    features["header_said"] = _by_table(
        catalogue, named / (columns.sizes + _TINY), catalogue.column_tables
    )
    return features


def _recall(catalogue: Catalogue, weights: Column, hits: Features) -> Features:
    """How much of the question an entry holds, by itself and with ever more of its context."""
    features, held = {}, np.zeros_like(hits["label"])
    for name, own in hits.items():
        features[f"added_by_{name}"] = _share(weights, np.maximum(own - held, 0))
        held = np.maximum(held, own)
        share = _share(weights, held)
        features[f"relative_to_{name}"] = share / (share.max() + _TINY)
        features[f"relative_rows_to_{name}"] = np.minimum(
            share / (share[: catalogue.rows].max(initial=0.0) + _TINY), 1
        )
    in_rows = held[:, : catalogue.rows].max(axis=1, initial=0.0)
    missed = weights[:, None] * (1 - held)
    return features | {
        "recall_anywhere": share,
        "mass_in_label": np.tanh(weights @ hits["label"]),
        "worst_missed": missed.max(axis=0, initial=0.0),
        "worst_missed_of_rows": (missed * in_rows[:, None]).max(axis=0, initial=0.0),
        "table_best": _by_table(catalogue, features["relative_to_section"]),
    }


def _order(catalogue: Catalogue, terms: Sequence[str], weights: Mapping[str, float]) -> Features:
    """The pairs of neighbouring terms that a label shares with the question."""
    count, mass = np.zeros((2, len(catalogue)))
    for pair in dict.fromkeys(pairwise(terms)):
        holds = catalogue.pairs.holds(pair)
        count += holds
        mass += holds * min(weights[term] for term in pair)
    return {
        "pairs": np.tanh(2 * mass),
        "pairs_relative": mass / (mass.max() + _TINY),
        "pairs_said": count / np.maximum(catalogue.pair_counts, 1),
    }


def _glossary(
    catalogue: Catalogue,
    question: Passage,
    names: Names,
    terms: list[str],
    weights: Column,
    hits: Features,
) -> Features:
    """Which rows print a term that the question names. `hits` gains those of other names for it."""
    assert names.items
    features = {key: np.zeros(len(catalogue)) for key in _OF_TERMS.split()}

    def lift(key: str, values: Column | float) -> None:
        np.maximum(features[key], values, out=features[key])

    for entry, first, last, sureness in names.terms:
        words = question.words[first : last + 1]
        own = [terms.index(term) for word in words for term in word.terms if term in terms]
        share = weights[own].sum() / (weights.sum() + _TINY)
        rows, columns = sureness * _printed(catalogue, names.items, entry)
        lift("term", rows)
        lift("term_weight", rows * share)
        lift("term_column", columns)
        hits["label"][own] = np.maximum(hits["label"][own], rows)
        hits["header"][own] = np.maximum(hits["header"][own], columns)
        synonyms = {*filter(None, map(find_terms, entry.names[:_MAX_SYNONYMS]))}
        _add_hits(catalogue, hits, own, synonyms, 0.8 * sureness)
        likeness = sureness * _likeness(catalogue, synonyms)
        lift("term_likeness", likeness)
        hits["label"][own] = np.maximum(hits["label"][own], 0.8 * likeness * (likeness > 0.5))
        lift("of_balance", share * entry.is_balance)
        lift("of_rate", share * (entry.kind == "percent"))
        if entry.formulas and (entry.kind != "amount" or rows.max() < 0.9 * sureness):
            lift("of_metric", share * sureness)
            for part, depth in _parts(entry.formulas, names.items.glossary, 0):
                printed = _printed(catalogue, names.items, part).max(axis=0)
                lift("part", printed * sureness * 0.7**depth)
    for spellings in _REGIONS:
        for spelling in (s for s in spellings if is_run_of(s, question.terms)):
            own = [terms.index(term) for term in spelling if term in terms]
            _add_hits(catalogue, hits, own, spellings, 1.0)
    rows = [catalogue.entry(exhibit, row) for exhibit, row in names.items.known_rows]
    features["other_term"][rows] = features["term"][rows] == 0
    features["movement"] = features["of_balance"] * catalogue.traits.get("of_cash_flows", 0)
    features["any_term"] = np.full(len(catalogue), features["term_weight"].max())
    features["table_parts"] = _by_table(catalogue, features["part"])
    return features


def _add_hits(
    catalogue: Catalogue, hits: Features, own: list[int], names: Collection[Terms], worth: float
) -> None:
    """An entry that holds all of another name for some of the question's terms holds those."""
    for part, field in _fields(catalogue).items():
        holders = [set.intersection(*({*field.holders.get(t, ())} for t in name)) for name in names]
        places = np.ix_(own, [*set().union(*holders)])
        hits[part][places] = np.maximum(hits[part][places], worth)


def _likeness(catalogue: Catalogue, names: Iterable[Terms]) -> Column:
    """How nearly each row's label is one of some names, by the terms that they share."""
    labels, best = catalogue.row_labels, np.zeros(len(catalogue))
    for name in map(set, names):
        shared = 2 * sum(map(labels.holds, name)) / (len(name) + labels.sizes)
        best[: catalogue.rows] = np.maximum(best[: catalogue.rows], shared)
    return best


def _parts(
    formulas: Sequence[Formula], glossary: Glossary, depth: int
) -> Iterator[tuple[Entry, int]]:
    for formula in formulas if depth < _DEEPEST_PART else ():
        if isinstance(formula, Operation):
            yield from _parts(formula.operands, glossary, depth)
        elif isinstance(formula, Term):
            yield glossary[formula.name], depth
            yield from _parts(glossary[formula.name].formulas[:2], glossary, depth + 1)


def _printed(catalogue: Catalogue, items: Items, entry: Entry) -> Column:
    """How close each row is to an entry, and how close one of its table's columns is."""
    found = np.zeros((2, len(catalogue)))
    for exhibit, is_row, place, closeness in items.lines(entry):
        span = catalogue.spans[exhibit]
        if is_row and not is_one_entry(exhibit):
            found[0, catalogue.entry(exhibit, place)] = closeness
        else:
            found[1, span.start : span.stop] = np.maximum(
                found[1, span.start : span.stop], closeness
            )
    return found


def _periods(catalogue: Catalogue, names: Names, dating: Sequence[str]) -> Features:
    none, periods = np.zeros(len(catalogue)), catalogue.periods
    found = np.zeros((4, max(len(names.periods), 1), len(catalogue)))
    for number, (asked, _) in enumerate(names.periods):
        for key, holders in periods.holders.items():
            held, calendar = key
            if not (asked.year and held.year) or abs(asked.year - held.year) <= 1:
                r = relate(asked, held, calendar)
                closes = r.ends_alike and 0 in (asked.months, held.months)
                for kind, holds in enumerate((r.equal, r.ends_alike, r.overlaps, closes)):
                    if holds or r.equal:
                        found[kind, number, holders] = 1
    features = {
        f"period_{name}": found[kind].mean(axis=0)
        for kind, name in enumerate(("equal", "ends_alike", "overlaps", "fits"))
    }
    for name, field in _fields(catalogue).items():
        held = sum((field.holds(term) for term in dating), none)
        features[f"period_in_{name}"] = held / max(len(dating), 1)
    return features | {"asks_periods": none + min(len(names.periods) / 2, 1)}


def _statements(catalogue: Catalogue, items: Items) -> Features:
    """Which tables are main statements, and of balances or of flows."""
    richness = np.array([*(items.richness[exhibit] for exhibit in catalogue.spans), 0])
    balances = np.array([*(items.balances[exhibit] for exhibit in catalogue.spans), 0])
    return {
        "richness": np.minimum(richness / 20, 1)[catalogue.tables],
        "richness_relative": (richness / max(richness.max(), 1))[catalogue.tables],
        "balances": (balances / np.maximum(richness, 1))[catalogue.tables],
    }
