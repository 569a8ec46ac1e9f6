"""Follow-ups, with each turn's program dictated."""

import pytest

from processing_reghnt.errors import InputError
from processing_reghnt.graphs.links import find_links
from processing_reghnt.graphs.links.features import FOLLOWED_OPERATORS
from processing_reghnt.processor import RegHNTProcessor
from processing_reghnt.programs.answers import to_answer
from processing_reghnt.programs.executor import execute
from processing_reghnt.programs.gold.notation import read_programs
from processing_reghnt.programs.operators import Operator
from processing_reghnt.programs.turns import to_turn
from processing_reghnt.request import Request
from processing_reghnt.scoring.ranking import score_results
from processing_reghnt.text.scales import Scale

INCOME = [
    ["$ million", "2024", "2023", "2022"],
    ["Revenue", "200", "160", "150"],
    ["Cost of sales", "120", "104", "99"],
]
ORDERS = [["Date", "Shop", "Amount"]] + [
    [f"2024-{month:02}-{day}", shop, str(10 * month + day + size)]
    for month in (3, 4, 5)
    for day in (14, 15, 16)
    for size, shop in enumerate(("Leeds", "York", "Hull"))
]


class Talk:
    def __init__(self, processor, table, text=None):
        self.processor, self.request = processor, Request(None, table, text)

    def graph(self, question):
        return self.processor.graph(self.request._replace(question=question))[0]

    def ask(self, question, program, scale="", probability=0.99):
        graph = self.graph(question)
        result = execute(read_programs(program, graph)[0], Scale(scale), graph)
        [found] = score_results(graph, [(result, probability)], {}, None)
        self.request = self.request._replace(turns=(*self.request.turns, to_turn(found)))
        return to_answer(found)

    def marked(self, question, feature):
        links = find_links(graph := self.graph(question))
        return [node.text for node in graph.nodes if links.get(node, feature)]


@pytest.fixture
def talk(tiny_tokenizer):
    return lambda table=INCOME, text=None: Talk(
        RegHNTProcessor(tiny_tokenizer, naming=True), table, text
    )


def test_a_calculation_on_earlier_answers_goes_back_to_the_cells(talk):
    talk = talk()
    talk.ask("Revenue in 2024?", "r1c1", "million")
    talk.ask("and the year before?", "r1c2", "million")
    assert talk.ask("the difference?", "subtract e2 e1", "million")["answer"] == "40 million"
    answer = talk.ask("as a percentage?", "divide e1 e2", "percent")
    assert (answer["value"], answer["expression"]) == (25, "(200 - 160) / 160 * 100")
    assert [(e["row"], e["column"]) for e in answer["evidence"]] == [(1, 1), (1, 2)]


def test_earlier_percentages_are_set_against_each_other_in_points(talk):
    talk = talk()
    talk.ask("Gross margin in 2024?", "d:gross_margin:c1", "percent")
    talk.ask("and in 2023?", "d:gross_margin:c2", "percent")
    assert talk.ask("the change?", "subtract e2 e1", "percent")["value"] == 5


def test_an_answer_is_no_surer_than_those_that_it_builds_on(talk):
    talk = talk()
    talk.ask("Revenue in 2024?", "r1c1", "million", probability=0.6)
    follow_up = talk.ask("and the year before?", "r1c2", "million")
    assert follow_up["score"] == pytest.approx(0.6)
    assert follow_up["notes"] == ["It builds on the answer to “Revenue in 2024?”."]
    assert talk.ask("the difference?", "subtract r1c1 r1c2")["score"] == pytest.approx(0.6)
    assert talk.ask("Cost of sales in 2022?", "r2c3")["score"] == pytest.approx(0.99)


def test_a_question_in_full_owes_nothing_to_an_earlier_guess(talk):
    talk = talk()
    talk.ask("What was EBITDA?", "r1c1", probability=0.05)
    assert talk.ask("Change in revenue, 2023 to 2024?", "subtract r1c1 r1c2")["score"] > 0.9


@pytest.mark.parametrize(
    ("first", "second"),
    [("argmax row r1c1", "r2c1"), ("argmin column r1c2", "r2c3")],
    ids=["column", "row"],
)
def test_an_answer_builds_on_the_label_that_it_leaves_unnamed(talk, first, second):
    talk = talk()
    talk.ask("Which one?", first, probability=0.4)
    question = "Cost of sales that year?" if "row" in first else "And its figure for 2022?"
    assert talk.ask(question, second)["score"] == pytest.approx(0.4)


def test_earlier_answers_keep_the_units_that_they_were_written_in(talk):
    talk = talk(None, "Rent was $1.2 million and power was $300,000.")
    talk.ask("Rent?", "p0w2")
    talk.ask("Power?", "p0w7")
    assert talk.ask("Both together?", "add e2 e1", "million")["answer"] == "1.5 million"


def test_a_scale_that_was_guessed_converts_nothing(talk):
    talk = talk([["", "2024", "2023"], ["Revenue", "$200", "$160"]])
    talk.ask("Revenue in 2024?", "r1c1", "million")
    assert talk.ask("and the change from 2023?", "subtract e1 r1c2", "million")["value"] == 40


def test_an_earlier_percentage_meets_a_quotient_as_a_percentage(talk):
    talk = talk()
    talk.ask("Cost of sales as a share of revenue?", "divide r2c1 r1c1", "percent")
    assert talk.ask("Against 2023?", "subtract e1 divide r2c2 r1c2", "percent")["value"] == -5


def test_counts_are_built_on(talk):
    talk = talk()
    talk.ask("Years with revenue above 155?", "count above row r1c1 q4")
    talk.ask("Years with cost of sales above 110?", "count above row r2c1 q6")
    assert talk.ask("The difference?", "subtract e2 e1")["value"] == 1


def test_a_period_of_the_question_before_is_kept_from_turn_to_turn(talk):
    talk = talk(ORDERS)
    talk.ask("Amount for Leeds in April?", "sum where where column r1c2 r1c1 q4")
    talk.ask("and York?", "sum where where column r1c2 r2c1 k0")
    answer = talk.ask("and Hull?", "sum where where column r1c2 r3c1 k0")
    assert answer["expression"] == "sum(Amount where Shop is Hull and period is April)"
    assert answer["value"] == 56 + 57 + 58


def test_nodes_are_told_how_they_stand_to_the_last_working(talk):
    talk = talk()
    talk.ask("Revenue in 2023?", "r1c2")
    question = "and the year before?"
    assert talk.marked(question, "last_use.first") == ["160"]
    assert talk.marked(question, "last_first.row") == ["Revenue", "200", "160", "150"]
    assert talk.marked(question, "last_first.just_before") == ["2022", "150", "99"]


def test_a_label_that_was_the_answer_is_marked(talk):
    talk = talk(ORDERS)
    assert talk.ask("Best shop?", "argmax sum_by column r1c2 r0c1")["answer"] == "Hull"
    assert set(talk.marked("and how did it do in May?", "last_use.quoted")) == {"Hull"}


def test_the_row_of_the_last_answer_is_read_however_long_the_table(talk):
    items = [[f"Item {n}", str(n + 1000), str(n + 5000), "7"] for n in range(400)]
    talk = talk([*INCOME[:1], *items[:200], *INCOME[1:], *items[200:]])
    talk.ask("Revenue in 2024?", "r201c1")
    for question in ("and in 2023?", "2022?", "2024 again", "then 2023", "and before that?"):
        assert talk.ask(question, "r201c2")["value"] == 160


def test_followed_operators_are_operators():
    assert set(FOLLOWED_OPERATORS) <= set(Operator)


def test_a_checkpoint_that_knows_no_conversations_refuses_a_follow_up(tiny_tokenizer):
    talk = Talk(RegHNTProcessor(tiny_tokenizer), INCOME)
    talk.ask("Revenue in 2024?", "r1c1")
    with pytest.raises(InputError, match="not trained on conversations"):
        talk.graph("and the year before?")
