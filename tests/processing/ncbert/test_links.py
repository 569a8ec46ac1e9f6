import pytest

from processing_reghnt.graphs.relations import edge_id

GAME = "The Owls kicked a 23-yard field goal, a 48-yard field goal, and ran for a 70-yard TD."
WAR = "Peace was signed on 3 May 1721. The siege had begun in March. In 1719 the fleet sailed."


@pytest.fixture(scope="module")
def processor(make_ncbert):
    return make_ncbert()[1]


def holders(processor, question, text, feature):
    batch = processor(question, text)
    column = batch["link_features"][0, :, processor.link_features.index(feature)]
    return " ".join(node.text for node in batch.graphs[0].nodes if column[node.index] == 1)


@pytest.mark.parametrize(
    ("feature", "words"),
    [
        ("of_kind.largest", "and ran for a 70 yard TD"),
        ("of_asked.largest", "a 48 yard field goal"),
        ("of_asked.smallest", "The Owls kicked a 23 yard field goal"),
    ],
)
def test_a_clause_takes_the_rank_of_its_number(processor, feature, words):
    assert holders(processor, "Which field goal was longest?", GAME, feature) == words


def test_a_date_without_a_year_takes_the_last_one(processor):
    assert holders(processor, "When?", WAR, "date.smallest") == "In 1719 the fleet sailed"
    assert holders(processor, "When?", WAR, "date.second_smallest").endswith("begun in March")


def test_alternatives_are_compared_by_the_places_that_they_match(processor):
    question = "Which came first, the peace or the siege?"
    assert holders(processor, question, WAR, "option.first") == "the peace Peace"
    assert holders(processor, question, WAR, "option.earlier") == "the siege siege"
    text = "There were 40 farmers and 75 miners."
    assert holders(processor, "More farmers or miners?", text, "option.larger") == "miners miners"


def test_numbers_are_related_by_size_and_kind(processor):
    batch = processor("How many?", "In 1990 a 23-yard run beat a 7-yard run.")
    place = {node.text: node.index for node in batch.graphs[0].nodes}
    for smaller, larger, relation in (
        ("7", "23", "larger_of_kind"),
        ("23", "1990", "larger_number"),
    ):
        edge = batch["relations"][0, place[larger], place[smaller]]
        assert edge == edge_id(processor.relations, relation)


@pytest.mark.parametrize(
    "question",
    ["In 1990, which was larger: Irish or German?", "Irish or German, which was larger?"],
)
def test_the_alternatives_are_the_words_around_or(processor, question):
    assert holders(processor, question, "Few were Irish.", "option.named") == "Irish German"


def test_each_end_of_a_range_of_dates_is_a_date(processor):
    text = "Lived 25 December 1642 – 20 March 1726"
    assert holders(processor, "When?", text, "date.largest") == "20 March 1726"


def test_only_a_hyphen_makes_a_score_and_only_per_cent_a_percentage(processor):
    text = "It had two 45-yard kicks, a 9-yard kick, 40 per mile, 7 per cent, and 12%."
    assert holders(processor, "When?", text, "of_kind.largest") == (
        "45 yard kicks 40 per mile and 12%"
    )


def test_a_word_of_the_question_is_tied_to_the_figures_by_its_mention(processor):
    batch = processor("How many Germans?", "France had 12 (3%), Germany 40 (9%) and Spain 7 (2%).")
    after = edge_id(processor.relations, "number_after_mention")
    own = edge_id(processor.relations, "number_of_mention")
    edges = dict(
        zip((n.text for n in batch.graphs[0].nodes), batch["relations"][0, :, 3], strict=True)
    )
    assert (edges["40"], edges["9%"]) == (own, after)
    assert not {int(edges["7"]), int(edges["2%"])} & {own, after}


def test_a_report_stays_in_a_quarter_until_it_names_another(processor):
    text = "Owls led the first quarter. Elks replied. Owls won the third quarter. Elks fell."
    assert holders(processor, "Who won the first half?", text, "quarter.inside").endswith("replied")
    assert holders(processor, "Who won the first half?", text, "quarter.outside").endswith("fell")
