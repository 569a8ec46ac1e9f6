"""The ways in which a conversation goes on. Each adds a turn or two, or is unfit."""

from collections.abc import Callable, Mapping

from .calculations import combined, compared, in_two_steps, scaled
from .references import its_figure, of_the_item, of_the_label, of_the_place, runner_up
from .talk import Kind, Talk
from .variations import AMOUNTS, CHANGES, LEADERS, again, neighbour, other_end, recast


def new_subject(talk: Talk) -> None:
    _ask(talk, talk.any_kind())


def amount(talk: Talk) -> None:
    _ask(talk, talk.any_kind(AMOUNTS))


def leader(talk: Talk) -> None:
    _ask(talk, talk.any_kind(LEADERS))


def movement(talk: Talk) -> None:
    _ask(talk, talk.any_kind(CHANGES))


def _ask(talk: Talk, kind: Kind) -> None:
    draw = talk.draw(kind)
    talk.say("new_subject", talk.in_full(draw), draw.answer, draw)


OPENINGS: Mapping[Callable[[Talk], None], int] = {
    amount: 40,
    new_subject: 20,
    leader: 18,
    movement: 9,
    in_two_steps: 13,
}
# Most suit few turns, and weigh more for it.
MOVES: Mapping[Callable[[Talk], None], int] = {
    again: 30,
    neighbour: 40,
    combined: 70,
    compared: 10,
    recast: 22,
    other_end: 14,
    its_figure: 32,
    runner_up: 12,
    of_the_label: 22,
    of_the_item: 12,
    of_the_place: 8,
    scaled: 1,
    new_subject: 4,
    amount: 4,
    leader: 1,
    in_two_steps: 1,
}
