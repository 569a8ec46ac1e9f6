import random
import re
from collections import defaultdict
from datetime import datetime
from fractions import Fraction
from itertools import groupby

import pytest

from processing_reghnt.programs.gold import find_gold
from processing_reghnt.request import Request
from reghnt.generation.prose import (
    numeric_examples,
    passage_examples,
    stories,
    story_examples,
    swapped_examples,
    textual_examples,
)
from reghnt.generation.prose.events import read_events
from reghnt.generation.prose.groups import read_counts, read_shares
from reghnt.generation.prose.plays import read_final_score, read_plays
from reghnt.generation.prose.surveys import write_survey
from reghnt.generation.prose.verbs import infinitive
from reghnt.generation.prose.vocabularies import FOOTBALL, HISTORY
from reghnt.generation.prose.world import World

SIEGE = (
    "In 1611, the duke built a fort on the river. The rebels seized the harbour on 3 May 1640. "
    "On 21 May, the garrison surrendered. The war ended with the Peace of Riga in September 1640."
)
TOWN = (
    "The town had 9,400 people, 3,150 households, and 2,020 families. By age, 21.5% were under "
    "the age of 20, 46.25% from 20 to 59, and 32.25% were 60 or older. About 12% of the farms "
    "were rented."
)
GAME = (
    "In the first quarter, kicker Abe Stone made a 31 and a 47-yard field goal. In the second "
    "quarter, QB Cal Reed threw a 12-yard TD pass to WR Dan Frost. In the third quarter, RB Eli "
    "Marsh had a 3-yard TD run. In the fourth quarter, Reed found TE Gus Vale on a 58-yard "
    "touchdown pass, and a 22-yard field goal by Hal Brook made the final score 20-10."
)
GIVEN = [
    {"text": [text], "context": f"given-{n}", "entities": ["Riga"] if text is SIEGE else None}
    for n, text in enumerate((SIEGE, TOWN, GAME))
]
GENERATORS = [
    numeric_examples,
    textual_examples,
    story_examples,
    lambda n, seed: passage_examples(GIVEN, n, seed),
]


@pytest.fixture(scope="module")
def asked():
    return [example for seed in range(30) for example in passage_examples(GIVEN, 1000, seed)]


def numbers(text):
    return [Fraction(number) for number in re.findall(r"\d+(?:\.\d+)?", text)]


def read_date(text):
    *parts, year = text.split()
    form = "%d %B %Y" if parts[0].isdigit() else "%B %d, %Y"
    return datetime.strptime(" ".join([*parts, year.zfill(4)]), form)


def replay(text, vocabulary):
    """What each container holds at the end, worked out from the sentences alone."""
    names = "|".join(vocabulary.agents + vocabulary.places)
    held = defaultdict(int)
    for sentence in text.lower().split(". "):
        containers = re.findall(rf"\b(?:{names.lower()})\b", sentence)
        falls = any(f" {verb} " in sentence for verb in vocabulary.lose)
        falls |= len(containers) == 2 and " to " in sentence
        signs = (-1, 1) if falls else (1, -1)
        for number, item in re.findall(
            rf"(\d+) (\S+ (?:{'|'.join(vocabulary.entities)}))", sentence
        ):
            for container, sign in zip(containers, signs, strict=False):
                held[container, item] += sign * int(number)
    return held


@pytest.mark.parametrize("generate", GENERATORS)
def test_the_seed_decides_the_examples(generate):
    assert generate(40, 1) == generate(40, 1) != generate(40, 2)
    assert len(generate(40, 1)) == 40
    assert generate(0, 1) == []


@pytest.mark.parametrize("generate", GENERATORS)
def test_answers_are_plain_numbers_or_spans_of_the_text(generate):
    for example in generate(600, 0):
        (text,), answer = example["text"], example["answer"]
        assert example["question"].endswith("?") and not set("{|}<>") & set(example["question"])
        assert (example["table"], example["metric"]) == ([], "drop")
        assert (example["answer_type"] == "multi-span") == (len(answer) > 1)
        if example["answer_type"] in ("number", "count"):
            assert re.fullmatch(r"\d+(\.\d*[1-9])?", answer[0])
        else:
            assert all(span in text for span in answer)
        assert all(name in text for name in example["entities"] or [])


def test_ids_are_unique_and_the_questions_of_a_passage_are_together():
    examples = [example for generate in GENERATORS for example in generate(200, 0)]
    assert len({example["id"] for example in examples}) == len(examples)
    runs = [context for context, _ in groupby(example["context"] for example in examples)]
    assert len(runs) == len(set(runs))


def test_sums_and_statistics_are_right():
    examples = numeric_examples(600, 0)
    for example in examples[0::6]:
        terms = example["text"][0].replace("- ", "-").replace("+ ", "").split()
        assert Fraction(example["answer"][0]) == sum(map(Fraction, terms))
    for example in examples[1::6]:
        values, answer = numbers(example["text"][0]), Fraction(example["answer"][0])
        if re.search("average|mean", example["question"]):
            assert abs(answer - sum(values) / len(values)) <= Fraction(1, 200)
        else:
            low = re.search("smallest|lowest|least|tiniest|minimum", example["question"])
            assert answer == (min(values) if low else max(values))


def test_dates_are_ordered_and_subtracted_rightly():
    examples = numeric_examples(600, 0)
    for example in examples[3::6]:
        dates = sorted(example["text"][0].split("; "), key=read_date)
        assert example["answer"] == [
            dates[0 if re.search("earliest|first", example["question"]) else -1]
        ]
    for example in examples[4::6]:
        first, last = sorted(map(read_date, example["text"][0].split("; ")))
        if "days" in example["question"]:
            assert example["answer"] == [str((last - first).days)]
        elif "years" in example["question"]:
            assert example["answer"] == [str(last.year - first.year)]


def test_percentages_make_a_whole_and_the_answer_is_the_part_asked_for():
    for example in numeric_examples(600, 0)[5::6]:
        shares = dict(re.findall(r"(\w+) ([\d.]+)%", example["text"][0]))
        words = re.findall(r"\w+", example["question"])
        wanted = [share for name, share in shares.items() if (name in words) != ("not" in words)]
        assert sum(map(Fraction, shares.values())) == 100
        assert Fraction(example["answer"][0]) == sum(map(Fraction, wanted))


@pytest.mark.parametrize("vocabulary", [HISTORY, FOOTBALL])
def test_a_world_holds_what_its_sentences_say(vocabulary):
    for seed in range(100):
        world = World(vocabulary, random.Random(seed))
        state = {
            (container.lower(), str(item).lower()): number
            for container, held in world.counts.items()
            for item, number in held.items()
        }
        assert state == replay(world.text, vocabulary)
        assert min(state.values()) > 0


def test_textual_sums_follow_from_the_sentences():
    checked = 0
    for example in textual_examples(600, 0):
        question = example["question"].lower()
        if match := re.match(r"how many (\S+ \S+) did (.+) and (.+) end up with", question):
            vocabulary = HISTORY if match[1].endswith(HISTORY.entities) else FOOTBALL
            held = replay(example["text"][0], vocabulary)
            if match[1] != "field goals":
                assert example["answer"] == [
                    str(held[match[2], match[1]] + held[match[3], match[1]])
                ]
                checked += 1
    assert checked > 10


@pytest.mark.parametrize(
    ("pattern", "answer"),
    [
        ("years after the duke built a fort on the river did the rebels seize the harbour", "29"),
        ("days after the rebels seized the harbour did the garrison surrender", "18"),
        ("months .*when the rebels seized the harbour .* the Peace of Riga", "4"),
        ("(first|earlier)[,:] the Peace of Riga or the garrison", "garrison surrendered"),
        ("(last|later|second)[,:] the Peace of Riga or the duke", "Peace of Riga"),
        ("more people .*than households", "6250"),
        ("total (households and families|families and households)", "5170"),
        ("fewer families or people", "families"),
        (r"(not|n't) 20 to 59\?", "53.75"),
        ("of the farms were not rented", "88"),
        ("age group .* second (largest|biggest|most)", "60 or older"),
        ("How many age groups .* (more than|over|above) (25|30)%", "2"),
        (r"How .* was the longest field goal( .. the game)?\?", "47"),
        ("How (long|many yards|many yards long) was the second longest field goal", "31"),
        ("longer was the longest field goal .* shortest", "25"),
        ("yards were all .*field goals", "100"),
        ("caught the longest", "Gus Vale"),
        ("threw the last", "Cal Reed"),
        ("kicked the shortest", "Hal Brook"),
        ("many touchdown passes did .*Reed throw", "2"),
        ("many field goals were .* first half", "2"),
        ("many touchdowns were .* second half", "2"),
        ("many field goals were (longer than|over|more than) 40", "1"),
        (r"points .* by\?", "10"),
        ("total points", "30"),
    ],
)
def test_a_passage_is_asked_about_and_answered_rightly(asked, pattern, answer):
    found = [e for e in asked if re.search(pattern, e["question"])]
    # Questions with a condition that the pattern does not name have other answers.
    for condition in ("(in|during) the \\w+ (half|quarter)", r"\d yards", "did [A-Z]", "'s? "):
        plain = [e for e in found if not re.search(condition, e["question"])]
        found = plain or found
    assert {tuple(example["answer"]) for example in found} == {(answer,)}


def test_passage_examples_keep_their_source_and_repeat_no_question():
    first = passage_examples(GIVEN, 1000, 0)
    assert len({(e["context"], e["question"]) for e in first}) == len(first) < 1000
    assert all({key: e[key] for key in GIVEN[0]} in GIVEN for e in first)
    again = passage_examples(first, 1000, 0)
    assert not {e["question"] for e in first} & {e["question"] for e in again}


def test_a_passage_without_figures_gives_no_questions():
    assert passage_examples([{"text": ["The river is wide."], "context": "river"}], 5, 0) == []
    assert passage_examples([], 5, 0) == []


@pytest.mark.parametrize(
    "text",
    [
        "The duke made a 30-yard field goal, and missed a 50-yard field goal.",
        "A 30-yard field goal was followed by two more field goals.",
        "A 9-yard TD run was answered by an 80-yard punt return.",
    ],
)
def test_plays_are_not_read_unless_all_of_them_can_be(text):
    assert read_plays(text) == {}


def test_a_quarter_whose_end_is_not_reported_is_unknown():
    plays = read_plays("The first quarter had a 4-yard TD run. Later came a 6-yard TD run.")
    assert [play.quarter for play in plays["touchdown"]] == [0, 0]


def test_the_score_of_an_earlier_game_is_not_the_final_score():
    assert read_final_score("Coming off a 30-3 win, the hosts opened with a touchdown.") is None


@pytest.mark.parametrize(
    "text",
    [
        "The duke ruled in 1611-1620.",
        "The duke marched in 1611 and 1613.",
        "It fell in 1611.",
        "The city fell in 1200 BC.",
    ],
)
def test_events_with_a_doubtful_date_or_subject_are_left_out(text):
    assert read_events(text) == []


def test_groups_that_a_label_does_not_single_out_are_left_out():
    assert read_shares("Once it was 60% Irish, 40% Greek. Now it is 55% Irish, 45% Greek.") == []
    assert read_counts("They had 900 troops, among them 200 Swiss troops.") == []


def test_verbs_are_put_back_in_the_infinitive():
    pasts = ["fled", "occupied", "stopped", "invaded", "signed", "captured", "defeated", "crossed"]
    plain = ["flee", "occupy", "stop", "invade", "sign", "capture", "defeat", "cross"]
    assert list(map(infinitive, pasts)) == plain


def test_a_generated_program_gives_the_answer_that_was_worked_out_apart_from_it(make_ncbert, asked):
    _, processor = make_ncbert()
    examples = [e for e in story_examples(400, 0) + asked[::100] if e["program"]]
    for example in examples:
        graph, _ = processor.encode(Request.of(example))
        assert find_gold(example, graph).programs, example
    roots = {example["program"].split()[0] for example in examples}
    assert roots >= {"days", "months", "earliest", "larger", "count", "join", "largest", "add"}


def test_a_list_of_names_is_asked_for_by_its_own_clause():
    text = ["Prices rose.", "In 1701 the king allied with Spain, the Dutch Republic and Savoy."]
    made = passage_examples([{"text": text, "context": "league"}], 9, 0)
    listed, counted = (
        next(e for e in made if e["answer_type"] == t) for t in ("multi-span", "count")
    )
    assert (listed["answer"], counted["answer"]) == (["Spain", "Dutch Republic", "Savoy"], ["3"])
    assert listed["program"].startswith(f"join p1@{text[1].index('Spain')} ")


def test_swapped_options_keep_the_answer_and_a_reversed_direction_takes_the_other():
    given = {"question": "Were there more Irish or Danish people?", "answer": ["Irish"]}
    made = swapped_examples([GIVEN[1] | given], 5, 0)
    assert {example["question"]: example["answer"] for example in made} == {
        "Were there more Danish or Irish people?": ["Irish"],
        "Were there fewer Irish or Danish people?": ["Danish"],
    }


def test_a_game_without_a_score_is_passed_over(monkeypatch):
    monkeypatch.setattr(
        stories, "_WRITERS", {lambda rng: ("No one scored.", []): 1, write_survey: 1}
    )
    assert all("scored" not in example["text"][0] for example in story_examples(40, 0))
