import pytest

from processing_reghnt.programs.executor import execute
from processing_reghnt.programs.gold.notation import read_programs
from processing_reghnt.scoring.ranking import score_results
from processing_reghnt.text.scales import Scale

T = [["", "2019", "2018", "2017"], ["Sales", "120", "", "90"], ["Cost of sales", "70", "65", "60"]]
ORDERS = [["Date", "Town", "Amount"], ["03/04/2024", "Leeds", "5"], ["05/04/2024", "York", "7"]]
# It believes the decoder, unless a value that the question names goes unused.
VERIFIER = {"inputs": {"log_odds": [4.0], "unused.value": [-6.0]}, "bias": [0.0], "output": [1.0]}


@pytest.fixture
def judge(graph_of):
    def candidates(question, table, programs, verifier=None, text=None):
        graph = graph_of(question, table, text, naming=True)
        ranked = [
            (execute(read_programs(program, graph)[0], Scale.NONE, graph), probability)
            for program, probability in programs.items()
        ]
        return score_results(graph, ranked, {}, verifier)

    return candidates


def test_a_blank_cell_gives_no_answer_and_lets_no_runner_up_win(judge):
    programs = {"subtract r1c1 r1c2": 0.6, "subtract r1c1 r1c3": 0.4}
    best, second = judge("Change in sales from 2018 to 2019?", T, programs, VERIFIER)
    assert (best.result.type, best.score, second.score) == ("none", 0, 0)
    assert best.notes == ["The cell C2 (Sales, 2018) is blank."]


def test_of_rival_quotations_the_one_that_agrees_most_with_all_wins(judge):
    programs = {"p0@0-5": 0.3, "p0@14-27": 0.28, "p0@14-33": 0.22, "p0@19-27": 0.1}
    text = "Sales rose on firm tea rate cards."
    found = judge("Why did sales rise?", T, programs, VERIFIER, text)
    assert found[0].result.spans[0].text == "firm tea rate"
    assert [one.score for one in found] == pytest.approx([0.28, 0.22, 0.1, 0.1])


@pytest.mark.parametrize(
    ("question", "score"),
    [
        ("5 year CAGR of sales to 2019?", 0.4),
        ("Five-year CAGR of sales?", 0.4),
        ("2 year CAGR of sales to 2019?", 0.99),
        ("CAGR of sales over the three years from 2017 to 2019?", 0.99),
    ],
)
def test_compound_growth_over_another_length_than_was_asked_is_doubted(judge, question, score):
    [found] = judge(question, T, {"cagr r1c3 r1c1": 0.99})
    assert found.score == pytest.approx(score)
    assert ("The growth is over 2 periods, not 5." in found.notes) == (score < 0.5)


@pytest.mark.parametrize(
    ("question", "score"),
    [
        ("What were current assets?", 0.4),
        ("What were noncurrent assets?", 0.99),
        ("What were long-term assets in the current year?", 0.99),
    ],
)
def test_a_label_that_negates_the_questions_words_is_doubted(judge, question, score):
    table = [["", "2024"], ["Cash", "5"], ["Total non-current assets", "70"]]
    [found] = judge(question, table, {"r2c1": 0.99})
    assert found.score == pytest.approx(score)
    assert any("says “current assets”" in note for note in found.notes) == (score < 0.5)


def test_a_code_that_no_record_has_is_named(judge):
    table = [["Invoice", "Amount"], ["INV-7", "5"], ["INV-8", "7"], ["INV-12", "9"]]
    [absent] = judge("INV-7, INV-8 and INV-9 together?", table, {"add r1c1 r2c1": 0.99})
    [present] = judge("INV-7 and INV-8 together?", table, {"add r1c1 r2c1": 0.99})
    assert absent.score <= 0.1 and absent.notes[0] == "No row is named “INV-9”."
    assert present.score == pytest.approx(0.99)


@pytest.mark.parametrize(
    ("question", "is_doubted"),
    [
        ("Total for Hull, Leeds and York?", True),
        ("Total for Leeds, York and Hull?", True),
        ("Total for Leeds and York at Northwind?", False),
    ],
)
def test_the_verifier_sees_an_unknown_name_in_a_list_of_known_ones(judge, question, is_doubted):
    weights = VERIFIER | {"inputs": {"log_odds": [4.0], "unused.listed": [-9.0]}}
    [found] = judge(question, ORDERS, {"add r1c2 r2c2": 0.99}, weights)
    assert (found.score < 0.5) == is_doubted


def test_a_low_score_names_the_period_that_the_document_lacks(judge):
    [found] = judge("Sales in 2025?", T, {"r1c1": 0.3})
    assert found.notes == ["The document has no figure for 2025."]


def test_another_line_item_in_place_of_an_absent_one_is_a_guess(judge):
    [found] = judge("Net income in 2019?", T, {"r1c1": 0.99})
    assert found.score < 0.5 and found.notes == ["No row or column was found for net income."]


def test_a_line_that_the_glossary_does_not_know_may_be_the_one_that_is_asked_for(judge):
    [found] = judge("Net income in 2019?", [["", "2019"], ["Left over", "7"]], {"r1c1": 0.99})
    assert found.score == pytest.approx(0.99)


def test_a_year_is_no_amount(judge):
    [found] = judge("Sales in 2019?", T, {"subtract r1c1 r0c1": 0.99})
    assert found.score <= 0.1 and "year 2019" in found.notes[0]


def test_dates_that_nothing_settles_lower_only_the_answers_that_depend_on_them(judge):
    [dated] = judge("March total?", ORDERS, {"sum where column r1c2 q0": 0.99})
    [undated] = judge("Total?", ORDERS, {"sum column r1c2": 0.99})
    assert dated.score < 0.5 and "day or the month first" in dated.notes[0]
    assert undated.score == pytest.approx(0.99) and not undated.notes


def test_the_definition_of_a_metric_is_named_however_sure_the_answer_is(judge):
    [found] = judge("Gross margin in 2019?", T, {"d:gross_margin:c1": 0.99})
    assert found.notes[0].startswith("Gross margin is worked out as gross profit / ")


def test_a_definition_has_its_abbreviations_in_capitals(judge):
    table = [["", "2019"], ["Revenue", "120"], ["EBITDA", "30"]]
    [found] = judge("EBITDA margin in 2019?", table, {"d:ebitda_margin:c1": 0.99})
    assert found.notes == ["EBITDA margin is worked out as EBITDA / revenue."]


def test_the_verifier_prefers_the_program_that_keeps_a_qualifier(judge):
    programs = {"sum column r1c2": 0.7, "sum where column r1c2 r1c1": 0.3}
    best, second = judge("Total in Leeds?", ORDERS, programs, VERIFIER)
    assert (best.result.value, best.score) == (5, pytest.approx(0.3))
    assert second.score < 0.05 and second.notes == ["The working makes no use of “Leeds”."]


def test_a_guess_at_a_total_scores_low_and_says_which_way_it_went(judge):
    shops = [
        ["Shop", "Units"],
        *map(list, zip("ABCDE", ["100", "10", "20", "30", "40"], strict=True)),
    ]
    [found] = judge("Total?", shops, {"sum column r1c1": 0.99})
    assert found.result.value == 200 and found.score < 0.5
    assert found.notes == ["“A” equals the sum of other figures, and was counted as one of them."]


def test_a_sum_that_passes_over_a_cell_of_several_figures_says_so(judge):
    rows = [["Fund", "Units"], ["A", "1,500"], ["B and C", "125 340"], ["D", "2,000"]]
    [found] = judge("Total?", rows, {"sum column r1c1": 0.99})
    assert found.result.value == 3500 and found.score < 0.5
    assert found.notes == ["B3 holds several figures, and was left out."]


@pytest.mark.parametrize(
    ("feature", "doubted", "trusted"),
    [
        ("unused.qualifier", "Wholesale sales in 2019?", "Sales in 2019, roughly?"),
        ("instead.period", "Sales in 2025?", "Sales in 2019?"),
        ("instead.label", "Postage in 2019?", "Sales in 2019, roughly?"),
        ("instead.term", "Inventory in 2019?", "Turnover in 2019?"),
        ("instead.name", "How did Hull do in 2019?", "Sales at Northwind in 2019?"),
    ],
)
def test_the_verifier_sees_a_figure_taken_for_one_that_is_absent(judge, feature, doubted, trusted):
    weights = VERIFIER | {"inputs": {"log_odds": [4.0], feature: [-9.0]}}
    [wrong], [right] = (judge(asked, T, {"r1c1": 0.99}, weights) for asked in (doubted, trusted))
    assert wrong.score < 0.5 and right.score > 0.9
