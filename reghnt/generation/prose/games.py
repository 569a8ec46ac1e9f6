"""Invented reports of American football games, with their questions."""

import random
from collections.abc import Iterator
from typing import NamedTuple

from .football import ask_about_plays, ask_about_score
from .plays import QUARTERS, Play
from .programs import Draft, at, chained
from .questions import Question, word
from .vocabularies import FIRST_NAMES, SURNAMES, TEAMS

_SPELT = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
# What a team scored with: <s> scores, <q> passes, and <n> is the length with its article.
_PLAYS = {
    "field goal": (
        "<s> {nailing|kicking|getting|making|booting|hitting} <n>-yard field goal",
        "<n>-yard field goal {from|by} <s>",
        "<n>-yard <s> field goal",
        "<s>'s <m>-yard field goal",
        "a field goal by <s> from <m> yards{| out}",
    ),
    "touchdown run": (
        "<s> {getting|scoring on|breaking free for} <n>-yard {TD|touchdown} run",
        "<n>-yard {TD run|touchdown run|scoring run|run|rushing touchdown} {from|by} <s>",
        "<s>'s <m>-yard {TD|touchdown} {run|run|plunge|scamper}",
        "<s> {running|rushing} <m> yards {for a touchdown|to the end zone|for the score}",
    ),
    "touchdown pass": (
        "<q> {completing|throwing|making|getting} <n>-yard {TD|touchdown} pass to <s>",
        "<q> {finding|hitting|hooking up with|connecting with} <s> {on|for} <n>-yard "
        "{TD pass|touchdown pass|touchdown|score}",
        "<n>-yard {TD pass|touchdown pass|pass|touchdown strike} from <q> to <s>",
        "<s> catching <n>-yard {TD|touchdown} pass from <q>",
        "<q>'s <m>-yard {TD|touchdown} pass to <s>",
        "<s>'s <m>-yard touchdown {reception|catch} from <q>",
    ),
    "touchdown return": (
        "<s> returning {an interception|a fumble|a punt|a kickoff} <m> yards for a touchdown",
        "<n>-yard {interception|fumble|punt} return for a touchdown by <s>",
    ),
}
_SHARES = {"field goal": 7, "touchdown run": 4, "touchdown pass": 7, "touchdown return": 1}
_LENGTHS = {"field goal": (18, 56), "touchdown run": (1, 25), "touchdown pass": (1, 60)}
_POSITIONS = {
    "field goal": "{kicker |kicker |K |}",
    "touchdown run": "{RB |running back |fullback |}",
    "touchdown pass": "{WR |wide receiver |TE |tight end |}",
    "touchdown return": "{CB |safety |linebacker |}",
}
_FIRST = "{struck first|drew first blood|scored first|opened the scoring|got on the board}"
_AGAIN = "{scored again|struck again|added to their total|kept going|would score again}"
_REPLY = "{answered|responded|replied|would respond|fought back|came right back|countered}"
_ASIDES = (
    "<s> {missed|was wide on|could not make} <n>-yard {field goal attempt|attempt|try}",
    "<q> {was sacked for|fumbled after} <n>-yard {loss|gain}",
    "<n>-yard {punt|penalty|kickoff return} {changed the field position|ended the drive}",
)


class _Team(NamedTuple):
    city: str
    name: str
    passer: str
    scorers: dict[str, list[str]]


class _Report:
    def __init__(self, rng: random.Random) -> None:
        self.rng, self.draft, self.named = rng, Draft(), set[str]()
        names = (f"{rng.choice(FIRST_NAMES)} {surname}" for surname in rng.sample(SURNAMES, 16))
        squad = dict(zip(_SHARES, (1, 2, 3, 1), strict=True))
        self.teams = [
            _Team(
                city, name, next(names), {k: [next(names) for _ in range(squad[k])] for k in squad}
            )
            for city, _, name in (team.rpartition(" ") for team in rng.sample(TEAMS, 2))
        ]
        self.plays: list[Play] = []
        self.points = {team.name: 0 for team in self.teams}

    def _player(self, name: str, position: str) -> str:
        if name in self.named:
            return name.split()[-1] if self.rng.random() < 0.7 else name
        self.named.add(name)
        return word(self.rng, position) + name

    def _length(self, yards: int, key: object) -> dict[str, str]:
        text = _SPELT[yards - 1] if yards < 10 and self.rng.random() < 0.2 else str(yards)
        marked = self.draft.mark(key, text)
        is_vowel = text.startswith(("8", "e")) or yards in (11, 18)
        return {"m": marked, "n": f"{'an' if is_vowel else 'a'} {marked}"}

    def _score(self, team: _Team, quarter: int) -> str:
        rng = self.rng
        (type_,) = rng.choices(list(_SHARES), list(_SHARES.values()))
        yards, scorer = rng.randint(*_LENGTHS.get(type_, (20, 99))), rng.choice(team.scorers[type_])
        passer = team.passer if type_ == "touchdown pass" else None
        parts = self._length(yards, len(self.plays)) | {
            "s": self._player(scorer, _POSITIONS[type_])
        }
        parts["q"] = self._player(passer, "{QB |quarterback |}") if passer else ""
        self.plays.append(Play(type_, yards, quarter, scorer, passer, team=team.name))
        self.points[team.name] += 3 if type_ == "field goal" else 7
        return word(rng, *_PLAYS[type_], **parts)

    def _standing(self) -> str:
        return "-".join(map(str, sorted(self.points.values(), reverse=True)))

    def tell_quarter(self, quarter: int) -> None:
        rng, name = self.rng, f"{QUARTERS[quarter - 1]} quarter"
        left, is_opening = rng.choice((0, 1, 1, 2, 2, 3)), True
        if not left:
            self.draft.say(
                word(rng, f"{{Neither team scored in|There was no scoring in}} the {name}")
            )
        while left > 0:
            team = rng.choice(self.teams)
            is_again = self.plays and self.plays[-1].team == team.name
            verb = _AGAIN if is_again else _REPLY if self.plays else _FIRST
            is_short = team.name in self.named and rng.random() < 0.35
            self.named.add(team.name)
            count = 1 + (left > 1 and rng.random() < 0.4)
            link = word(rng, "{, followed by| and|, along with|, and then with} ")
            plays = link.join([self._score(team, quarter) for _ in range(count)])
            frames = ["{||Afterwards, |Later, }<t> <v> with <x>"]
            if is_opening:
                frames = [f"In the {name}, <t> <v> with <x>", f"<t> <v> in the {name} with <x>"]
                frames.append(f"<t> <v> with <x> {{|early |late }}in the {name}")
            subject = team.city if is_short else f"the {team.name}"
            sentence = word(rng, *frames, t=subject, v=word(rng, verb), x=plays)
            if rng.random() < 0.25:
                sentence += word(rng, "{, making it| to make the score} ") + self._standing()
            self.draft.say(sentence)
            left, is_opening = left - count, False
        if rng.random() < 0.08:
            team = rng.choice(self.teams)
            names = {"s": team.scorers["field goal"][0], "q": team.passer}
            self.draft.say(word(rng, *_ASIDES, **names, **self._length(rng.randint(30, 58), None)))

    def _ends(self, members: str) -> Iterator[Question]:
        for rank, play in (("first", self.plays[0]), ("last", self.plays[-1])):
            for who, name in (("Which team", play.team), ("Which player", play.scorer)):
                wording = (
                    f"{who} scored {{{rank}|the {rank} points}}{{| of the game| in the game}}?"
                )
                text = word(self.rng, wording).replace(f"{rank} of", f"{rank} in")
                yield Question("first or last to score", text, name or "", members=members)

    def finish(self) -> tuple[str, list[Question]]:
        rng, questions = self.rng, list[Question]()
        (loser, low), (winner, high) = sorted(self.points.items(), key=lambda item: item[1])
        if low < high and rng.random() < 0.5:
            endings = f"the {winner} {{won|beat the {loser}}} <x>", f"the {loser} {{lost|fell}} <x>"
            self.draft.say(word(rng, *endings, x=self._standing()))
            questions += ask_about_score(high, low, rng)
        text, places = self.draft.finish()
        plays: dict[str, list[Play]] = {}
        for number, play in enumerate(self.plays):
            heading = "field goal" if play.type == "field goal" else "touchdown"
            plays.setdefault(heading, []).append(play._replace(place=places[number]))
        if self.plays:
            questions += self._ends(
                chained("join", (at(places[n]) for n in range(len(self.plays))))
            )
        return text, [*questions, *ask_about_plays(plays, rng)]


def write_game(rng: random.Random) -> tuple[str, list[Question]]:
    report = _Report(rng)
    for quarter in range(1, 5):
        report.tell_quarter(quarter)
    return report.finish()
