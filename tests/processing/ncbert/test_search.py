import pytest

from processing_reghnt.programs.executor import execute
from processing_reghnt.programs.program import from_tokens
from processing_reghnt.request import Request
from processing_reghnt.tensors.batch import IGNORE
from processing_reghnt.text.scales import Scale

TOWN = (
    "In 1990 the town had 1.2 million people and 300,000 homes, and by 2007 it had 42 schools. "
    "Of its people 14.5% were farmers and 30% were miners."
)
GAME = (
    "The Owls kicked a 23-yard field goal and a 48-yard field goal. "
    "The Elks kicked a 37-yard field goal and ran for a 9-yard TD."
)


@pytest.fixture(scope="module")
def find(make_ncbert):
    """The working of each gold program, and the decoder's target."""
    _, processor = make_ncbert()

    def find(question, text, answer, answer_type="number", **more):
        example = {"answer": answer, "answer_type": answer_type, "metric": "drop", **more}
        graph, encoded = processor.encode(Request(question, text=text), example)
        labels, workings = encoded.labels, []
        for tokens, scale in zip(labels["labels"].tolist(), labels["scale_labels"], strict=True):
            if tokens[0] != IGNORE:
                program = from_tokens(tokens, processor.operators, graph)
                result = execute(program, list(Scale)[scale], graph)
                shown = result.expression or "|".join(span.text for span in result.spans)
                workings.append(f"{shown} {result.scale}".strip())
        ids = labels["answer_labels"]
        return workings, processor.tokenizer.decode(ids[ids != IGNORE])

    return find


@pytest.mark.parametrize(
    ("question", "text", "answer", "working"),
    [
        ("How many years passed?", TOWN, "17", "2007 - 1990"),
        ("How many percent were not farmers?", TOWN, "85.5", "100 - 14.5 percent"),
        ("How many percent were neither?", TOWN, "55.5", "100 - (14.5 + 30) percent"),
        ("How many more people than homes?", TOWN, "900000", "1.2 - 300000 / 1000000 million"),
        ("How many schools were there?", TOWN, "42", "42"),
        ("How many yards were kicked?", GAME, "108", "23 + 48 + 37"),
    ],
)
def test_a_number_is_found_from_the_answer_alone(find, question, text, answer, working):
    assert find(question, text, [answer])[0] == [working]


def test_a_year_is_not_set_against_an_amount(find):
    assert find("How many?", TOWN, [str(2007 - 42)]) == ([], "")


@pytest.mark.parametrize(
    ("question", "count"),
    [
        ("How many field goals were kicked?", 3),
        ("How many field goals did the Owls kick?", 2),
        ("How many field goals were longer than 40 yards?", 1),
    ],
)
def test_a_count_is_of_the_mentions_that_the_question_picks(find, question, count):
    assert find(question, GAME, [str(count)], "count") == (["|".join(["goal"] * count)], "")


def test_the_decoder_competes_where_a_number_may_be_a_count(find):
    assert find("How many scores were there?", GAME, ["4"])[1] == "4 [SEP]"
    assert find("How long was the run?", GAME, ["9"], "span") == (["9"], "")


def test_a_span_may_quote_the_question_and_a_list_may_not(find):
    question = "Who dug, farmers or miners?"
    assert find(question, TOWN, ["miners"], "span")[0] == ["miners", "miners"]
    assert find(question, TOWN, ["miners", "farmers"], "multi-span")[0] == ["farmers|miners"]


@pytest.mark.parametrize(
    ("answer", "answer_type", "more", "working"),
    [
        ("352", "arithmetic", {"derivation": "12 + 340"}, "12 + 340"),
        ("352", "span", {}, "12 + 340"),
        ("4080", "arithmetic", {}, "12 * 340"),
        ("3000000", "arithmetic", {}, "3 million"),
        ("340", "arithmetic", {"scale": "thousand"}, "340 thousand"),
        ("5 May 1990", "date", {}, "May 5, 1990"),
    ],
)
def test_a_users_records_find_their_programs(find, answer, answer_type, more, working):
    text = "On May 5, 1990 there were 12 officers and 340 men for 3 million people."
    assert find("How many?", text, [answer], answer_type, metric="tatqa", **more)[0] == [working]


SIEGE = (
    "The siege began on 20 February 1704. The town fell on 3 March, and peace came in July 1705."
)


@pytest.mark.parametrize(
    ("question", "text", "answer", "working"),
    [
        ("How many days did the siege last?", SIEGE, "12", "days(20 February 1704, 3 March 1704)"),
        (
            "How many months after the fall was peace?",
            SIEGE,
            "16",
            "months(3 March 1704, July 1705)",
        ),
        (
            "Which came last, the peace or the siege?",
            SIEGE,
            "the peace",
            "latest(peace: July 1705, siege: 20 February 1704)",
        ),
        (
            "Were there fewer miners or farmers?",
            TOWN,
            "farmers",
            "smaller(miners: 30, farmers: 14.5)",
        ),
    ],
)
def test_durations_and_choices_are_found_from_the_answer(find, question, text, answer, working):
    assert find(question, text, [answer], "number" if answer.isdigit() else "span")[0][0] == working
