import re
from pathlib import Path

import pytest

from processing_reghnt.documents.glossary import Glossary, Kind
from processing_reghnt.errors import InputError
from processing_reghnt.text.passage import Passage


def formulas(entry):
    return [str(formula) for formula in entry.formulas]


def test_a_synonym_serves_questions_and_labels_of_the_new_glossary_alone(glossary):
    own = glossary.extended({"gate money": "revenue"})
    (mention,) = own.mentions(Passage.whole("Gate money in May?"))
    assert mention.entry is own["revenue"]
    assert own.read_label("Total gate money") == [(own["revenue"], 1.0)]
    assert glossary.read_label("Total gate money") == []


def test_a_term_that_is_not_known_is_a_label_to_look_for(glossary):
    own = glossary.extended({"spend per cover": 'sales / "Covers (dinner)"'})
    assert formulas(own["spend per cover"]) == ['revenue / "Covers (dinner)"']
    assert own.read_label("Covers (dinner)") == [(own["Covers (dinner)"], 1.0)]


def test_a_callers_formula_replaces_ours_under_all_its_names(glossary):
    own = glossary.extended({"ROE": "net income / equity"})
    assert formulas(own["return on equity"]) == ["net income / equity"]
    assert own["return on equity"].kind is Kind.PERCENT


def test_a_caller_may_take_a_synonym_for_something_else(glossary):
    own = glossary.extended({"turnover": "leavers / headcount"})
    assert formulas(own["turnover"]) == ["leavers / employees"]
    assert own["revenue"].formulas == ()
    assert "turnover" not in own["revenue"].names


def test_synonyms_in_one_formula_are_different_rows(glossary):
    own = glossary.extended({"pay": "wages + salaries"})
    assert formulas(own["pay"]) == ["wages + salaries"]
    assert own.read_label("Salaries") == [(own["salaries"], 1.0)]
    assert own["pay"].is_cost


def test_a_hyphen_between_known_terms_subtracts(glossary):
    own = glossary.extended({"left": "2*revenue-rent", "extras": "add-ons * 2"})
    assert formulas(own["left"]) == ["2 * revenue - rent"]
    assert formulas(own["extras"]) == ["add-ons * 2"]


def test_our_formula_gives_way_where_it_would_close_a_circle(glossary):
    own = glossary.extended({"revenue": "gross profit + cost of sales"})
    assert formulas(own["revenue"]) == ["gross profit + cost of sales"]
    assert formulas(own["gross profit"]) == []


@pytest.mark.parametrize(
    ("name", "formula", "kind", "kept"),
    [
        ("burn ratio", "opex / cash", Kind.RATIO, "operating expenses / cash"),
        ("monthly burn", "opex / 12", Kind.AMOUNT, "operating expenses / 12"),
        ("rent share", "100 * rent / revenue", Kind.PERCENT, "rent / revenue"),
        ("rent margin", "rent / revenue", Kind.PERCENT, "rent / revenue"),
        ("cash days", "cash / revenue * 365", Kind.DAYS, "cash / revenue * 365"),
        ("rent a head", "rent / employees", Kind.PER_UNIT, "rent / employees"),
    ],
)
def test_the_kind_follows_from_the_formula_and_the_name(glossary, name, formula, kind, kept):
    entry = glossary.extended({name: formula})[name]
    assert (entry.kind, formulas(entry)) == (kind, [kept])


@pytest.mark.parametrize(
    ("extra", "message"),
    [
        ({"x": "y + 1", "y": "x * 2"}, "circular: 'x' uses 'y' uses 'x'"),
        ({"revenue": "sales - refunds"}, "circular: 'revenue' uses 'revenue'"),
        ({"x": "revenue +"}, "formula for 'x' is wrong: a term or number is missing"),
        ({"x": "__import__('os')"}, "formula for 'x' is wrong"),
        ({"x": None}, "'x' needs a formula"),
        ({"x": {"y": "z"}}, "'x' needs a formula"),
        ({"": "revenue"}, "cannot be a name"),
        ({"Tip": "cash", "tips": "rent"}, "both 'Tip' and 'tips'"),
        ({f"x{i}": f"x{i + 1} + x{i + 1}" for i in range(40)}, "more than 200 figures"),
        (["revenue"], "must be a mapping"),
    ],
)
def test_a_bad_glossary_is_refused_with_its_cause(glossary, extra, message):
    with pytest.raises(InputError, match=message):
        glossary.extended(extra)


def test_the_manuals_glossary_file_loads(tmp_path):
    manual = (Path(__file__).parents[4] / "docs/glossary.md").read_text("utf-8")
    (path := tmp_path / "terms.yaml").write_text(re.search(r"```yaml\n(.*?)```", manual, re.S)[1])
    own = Glossary.load(path)
    assert own["takings"].name == "revenue"
    assert len(own["runway"].formulas) == 2


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("a: b\nc: * d", "not YAML at line 2"),
        ("just words", "must be a mapping"),
        (None, "no such"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(glossary, tmp_path, content, message):
    if content:
        (tmp_path / "terms.yaml").write_text(content)
    with pytest.raises(InputError, match=message):
        glossary.extended(str(tmp_path / "terms.yaml"))
