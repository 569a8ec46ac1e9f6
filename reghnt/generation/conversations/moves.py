"""The ways in which a conversation goes on. Each adds a turn or two, or is unfit."""

from collections.abc import Callable, Mapping

from .calculations import combined, compared, in_two_steps, scaled
from .records import (
    leader_among_them,
    narrowed,
    of_one_record,
    of_some_records,
    of_the_record,
    of_the_same_records,
    of_the_value,
    share_of_all,
    swapped,
    widened,
)
from .references import its_figure, of_the_item, of_the_label, of_the_place, runner_up
from .talk import Kind, Talk
from .variations import AMOUNTS, CHANGES, LEADERS, PROPORTIONS, again, neighbour, other_end, recast


def new_subject(talk: Talk) -> None:
    _ask(talk, talk.any_kind())


def amount(talk: Talk) -> None:
    _ask(talk, talk.any_kind(AMOUNTS))


def leader(talk: Talk) -> None:
    _ask(talk, talk.any_kind(LEADERS))


def movement(talk: Talk) -> None:
    _ask(talk, talk.any_kind(CHANGES))


def proportion(talk: Talk) -> None:
    _ask(talk, talk.any_kind(PROPORTIONS))


def _ask(talk: Talk, kind: Kind) -> None:
    draw = talk.draw(kind)
    talk.say("new_subject", talk.in_full(draw), draw.answer, draw)


OPENINGS: Mapping[Callable[[Talk], None], int] = {
    amount: 30,
    of_some_records: 75,
    of_one_record: 14,
    proportion: 14,
    new_subject: 20,
    leader: 24,
    movement: 9,
    in_two_steps: 13,
}
# Most suit few turns, and weigh more for it.
MOVES: Mapping[Callable[[Talk], None], int] = {
    again: 30,
    narrowed: 120,
    swapped: 55,
    widened: 8,
    of_the_same_records: 45,
    leader_among_them: 14,
    share_of_all: 10,
    of_the_record: 60,
    of_the_value: 30,
    neighbour: 40,
    combined: 70,
    compared: 10,
    recast: 22,
    other_end: 14,
    its_figure: 32,
    runner_up: 12,
    of_the_label: 36,
    of_the_item: 12,
    of_the_place: 20,
    scaled: 1,
    new_subject: 7,
    amount: 4,
    leader: 3,
    in_two_steps: 1,
}
