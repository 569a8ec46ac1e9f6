"""Questions about the scores of an American football game."""

import random
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from .plays import QUARTERS, Play, read_final_score, read_plays
from .programs import at, chained, ranked
from .questions import Question, pairs, word

_PERIODS = {f"{name} quarter": (n,) for n, name in enumerate(QUARTERS, 1)} | {
    "first half": (1, 2),
    "second half": (3, 4),
}
_NOUNS = {
    "field goal": "{field goal|field goal|field goal|field goal|field goal|FG}",
    "touchdown": "{touchdown|touchdown|touchdown|TD}",
    "touchdown run": "{touchdown run|touchdown run|TD run|rushing touchdown|running touchdown}",
    "touchdown pass": "{touchdown pass|touchdown pass|touchdown pass|TD pass|passing touchdown}",
    "score": "{scoring play|score}",
}
_MADE = {"field goal": "{kicked|made|scored|there}", "touchdown pass": "{thrown|completed|there}"}
# For each type of play: the field that names a player, and what he did, in two tenses.
_ROLES = {
    "field goal": [("scorer", "{kicked|kicked|made}", "{kick|make|kick|have}")],
    "touchdown": [("scorer", "scored", "{score|have}")],
    "touchdown run": [("scorer", "{had|scored}", "{have|score}")],
    "touchdown pass": [("scorer", "caught", "catch"), ("passer", "threw", "throw")],
    "score": [],
}
_NARROWED = 5  # selections with two conditions, for each type of play


class _Selection(NamedTuple):
    """Some plays of one type, and the words that pick them out."""

    name: str
    plays: list[Play]
    agent: str = ""
    do: str = ""
    length: str = ""
    period: str = ""

    def ask(self, rng: random.Random, *wordings: str, **parts: object) -> str:
        noun = word(rng, _NOUNS[self.name])
        return word(
            rng,
            *wordings,
            x=noun,
            xs=noun + ("es" if noun.endswith("s") else "s"),
            made=word(rng, _MADE.get(self.name, "{scored|scored|there}")),
            the=f"{self.agent}'{'s' * (self.agent[-1] != 's')}" if self.agent else "the",
            p=self.agent,
            do=word(rng, self.do),
            length=self.length,
            when=self.period or word(rng, "{||| of the game| in the game}"),
            during=self.period or word(rng, "{|| in the game}"),
            **parts,
        )

    @property
    def members(self) -> str:
        return chained("join", (at(play.place) for play in self.plays)) if self.plays else ""


def ask_about_game(text: str, rng: random.Random) -> Iterator[Question]:
    yield from ask_about_plays(read_plays(text), rng)
    if score := read_final_score(text):
        yield from ask_about_score(*score, rng)


def ask_about_plays(given: Mapping[str, list[Play]], rng: random.Random) -> Iterator[Question]:
    """`given` holds all the plays under "field goal", and all under "touchdown", if it has any."""
    plays, touchdowns = dict(given), given.get("touchdown", [])
    if all(play.type != "touchdown" for play in touchdowns):
        for name in ("touchdown pass", "touchdown run"):
            if found := [play for play in touchdowns if play.type == name]:
                plays[name] = found
    if len(given) == 2 and rng.random() < 0.5:
        plays["score"] = sorted(given["field goal"] + touchdowns, key=lambda play: play.place)
    for name, found in plays.items():
        for chosen in _selections(name, found, rng):
            yield _count(chosen, rng)
            if chosen.plays and not chosen.length:
                yield from _single_plays(chosen, rng)
                yield from _lengths(chosen, rng)
            if chosen.plays and not chosen.agent:
                yield from _players(chosen, rng)
    for a, b in (("field goal", "touchdown"), ("touchdown pass", "touchdown run")):
        if a in plays and b in plays and (gap := len(plays[a]) - len(plays[b])):
            more, fewer = (_plural(name) for name in ((a, b) if gap > 0 else (b, a)))
            wording = "How many more <a> were {there than|scored than|there compared to} <b>?"
            yield Question("difference of plays", word(rng, wording, a=more, b=fewer), abs(gap))


def _selections(name: str, plays: list[Play], rng: random.Random) -> Iterator[_Selection]:
    yield (whole := _Selection(name, plays))
    narrowings = (_by_agent, _by_period, _by_length)
    for narrow in narrowings:
        yield from narrow(whole, plays, rng)
    for _ in range(_NARROWED):
        one, other = rng.sample(narrowings, 2)
        if len(wide := [s for s in one(whole, plays, rng) if len(s.plays) > 1]):
            narrowed = [s for s in other(rng.choice(wide), plays, rng) if s.plays]
            yield from rng.sample(narrowed, min(len(narrowed), 1))


def _by_agent(chosen: _Selection, plays: list[Play], rng: random.Random) -> Iterator[_Selection]:
    passers = {play.passer for play in plays}
    for role, _, do in (*_ROLES[chosen.name], ("team", "", "{score|have|get}")):
        agents = Counter(getattr(play, role) for play in plays)
        for agent in () if None in agents else agents:
            # Readers disagree on whether a passer scores.
            if not (chosen.name == "touchdown" and agent in passers):
                own = [play for play in chosen.plays if getattr(play, role) == agent]
                called = f"the {agent}" if role == "team" else _called(agent, agents, rng)
                yield chosen._replace(plays=own, agent=called, do=do)


def _by_period(chosen: _Selection, plays: list[Play], rng: random.Random) -> Iterator[_Selection]:
    quarters = [play.quarter for play in plays]
    for period, within in (
        _PERIODS.items() if all(quarters) and quarters == sorted(quarters) else ()
    ):
        own = [play for play in chosen.plays if play.quarter in within]
        if own or rng.random() < 0.1:
            yield chosen._replace(plays=own, period=word(rng, f" {{in|in|during}} the {period}"))


def _by_length(chosen: _Selection, plays: list[Play], rng: random.Random) -> Iterator[_Selection]:
    lengths = [play.yards for play in plays]
    # No play is exactly as long as a limit, so it does not matter whether the limit is included.
    near = range(min(lengths) - 3, max(lengths) + 3) if len(plays) > 1 else ()
    limits = [n for n in (5, 10, 15, 20, 25, 30, 35, 40, 50) if n in near and n not in lengths]
    conditions = [
        (n, 200, f"{{longer than|over|more than|at least}} {n}")
        if rng.random() < 0.6
        else (0, n, f"{{shorter than|under|less than}} {n}")
        for n in rng.sample(limits, min(2, len(limits)))
    ]
    if len(limits) > 1:
        low, high = sorted(rng.sample(limits, 2))
        conditions.append((low, high, f"between {low} and {high}"))
    for low, high, wording in conditions:
        own = [play for play in chosen.plays if low < play.yards < high]
        yield chosen._replace(plays=own, length=word(rng, f" {wording} yards"))


def _count(chosen: _Selection, rng: random.Random) -> Question:
    wordings = ["How many {||total }<xs><length> were <made><during>?"]
    if chosen.agent:
        wordings = ["How many {||total }<xs><length> did <p> <do><during>?"]
    elif chosen.length:
        wordings += ["How many <xs> were<length><during>?", "How many <xs> were <made><length>?"]
        wordings = wordings[: 3 - bool(chosen.period)]
    conditions = {"player": chosen.agent, "length": chosen.length, "period": chosen.period}
    kind = next((f"plays by {name}" for name, on in conditions.items() if on), "plays counted")
    program = chosen.members and f"count {chosen.members}"
    return Question(kind, chosen.ask(rng, *wordings), len(chosen.plays), program)


def _single_plays(chosen: _Selection, rng: random.Random) -> Iterator[Question]:
    """The length and the players of the longest, the shortest, the first and the last."""
    plays, places = chosen.plays, [play.place for play in chosen.plays]
    kind = "yards by player" if chosen.agent else "yards of a play"
    asking = (
        "{How many yards|How many yards|How many yards long|How long} was <the> <rank><x><when>?"
    )
    if len(plays) == 1:
        rank = word(rng, "{||longest |only }" if chosen.agent or chosen.period else "longest ")
        text = chosen.ask(rng, asking, rank=rank)
        yield Question(kind, text, plays[0].yards, at(places[0]), chosen.members)
        return
    picked = {"first": (plays[0], at(places[0])), "last": (plays[-1], at(places[-1]))}
    picked |= {"second": (plays[1], at(places[1]))} if rng.random() < 0.3 else {}
    for falling, name in ((True, "longest"), (False, "shortest")):
        order = sorted(plays, key=lambda play: play.yards, reverse=falling)
        picked[name] = order[0], ranked(places, 1, falling=falling)
        if len(plays) > 2 and order[0].yards != order[1].yards and (falling or rng.random() < 0.3):
            picked[f"second {name}"] = order[1], ranked(places, 2, falling=falling)
    for rank, (play, program) in picked.items():
        text = chosen.ask(rng, asking, rank=f"{rank} ")
        yield Question(kind, text, play.yards, program, chosen.members * ("est" not in rank))
        tied = [p for p in plays if p.yards == play.yards] if "est" in rank else [play]
        for role, did, _ in () if chosen.agent else (*_ROLES[chosen.name], ("team", "scored", "")):
            if len(agents := {getattr(p, role) for p in tied}) == 1 and (agent := agents.pop()):
                who = "Which team" if role == "team" else "{Who|Who|Which player}"
                text = chosen.ask(rng, f"{who} {did} the {rank} <x><when>?")
                yield Question("player of a play", text, agent, members=chosen.members)


def _lengths(chosen: _Selection, rng: random.Random) -> Iterator[Question]:
    plays = chosen.plays
    if len(plays) < 2:
        return
    order = sorted(plays, key=lambda play: -play.yards)
    comparisons = [("longest", "shortest", order[0], order[-1])]
    comparisons += [("longest", "second longest", order[0], order[1])] * (len(plays) > 2)
    comparisons += [("first", "last", plays[0], plays[-1]), ("last", "first", plays[-1], plays[0])]
    comparisons += [
        ("first", "second", plays[0], plays[1]),
        ("second", "first", plays[1], plays[0]),
    ]
    for a, b, long, short in comparisons[: 6 if rng.random() < 0.4 else 4]:
        if long.yards > short.yards:
            text = chosen.ask(
                rng,
                "How many {yards longer|more yards} was <the> <a> <x><during> {than|compared to} "
                "<his> <b>{| <x>| one}?",
                "How many yards shorter was <the> <b> <x><during> than <his> <a>?",
                "How many yards difference {was|is} there between <the> <a> and <b> <x><during>?",
                a=a,
                b=b,
                his="his" if chosen.agent[:1].isupper() else "the",
            )
            program = f"subtract {at(long.place)} {at(short.place)}"
            gap = long.yards - short.yards
            yield Question("difference of yards", text, gap, program, chosen.members)
    text = chosen.ask(
        rng,
        "How many {total yards|yards in total|yards} of <xs> did <p> <do><during>?"
        if chosen.agent
        else "How many total yards of <xs> were <made><during>?",
        "How many yards were all {of |}<the> <xs><during> {combined|in total}?",
    )
    program = chained("add", (at(play.place) for play in plays))
    yield Question("total yards", text, sum(play.yards for play in plays), program, chosen.members)


def _players(chosen: _Selection, rng: random.Random) -> Iterator[Question]:
    for role, did, _ in _ROLES[chosen.name]:
        tally, members = Counter(getattr(play, role) for play in chosen.plays), chosen.members
        if None in tally:
            continue
        if len(tally) == 1 and (chosen.length or chosen.period):
            text = chosen.ask(rng, f"{{Who|Which player}} {did} a <x><length><during>?")
            yield Question("player of a play", text, next(iter(tally)), members=members)
        elif 1 < len(tally) <= 5:
            wording = f"{{Which players|Which players|Who all|Who}} {did} <xs><length><during>?"
            yield Question(
                "players listed", chosen.ask(rng, wording), tuple(tally), members=members
            )
        if chosen.length or len(tally) < 2:
            continue
        (best, most), (_, fewer) = tally.most_common(2)
        if most > fewer:
            text = chosen.ask(rng, f"{{Who|Which player}} {did} the most <xs><during>?")
            yield Question("players compared", text, best, members=members)
        for a, b in pairs(list(tally), rng):
            if tally[a] != tally[b]:
                extreme, more = rng.choice(((max, "more"), (max, "more"), (min, "fewer")))
                wording = f"{{Who|Which player}} {did} {more} <xs><during>, <a> or <b>?"
                answer = extreme(a, b, key=tally.__getitem__)
                yield Question("players compared", chosen.ask(rng, wording, a=a, b=b), answer)


def ask_about_score(winner: int, loser: int, rng: random.Random) -> Iterator[Question]:
    margin = word(
        rng,
        "How many points {was the game won|did the winning team win|did the losing team lose} by?",
        "How many points separated the {two |}teams at the end of the game?",
    )
    yield Question("final score", margin, winner - loser)
    total = word(
        rng, "How many {total points were scored|points were scored in total} in the game?"
    )
    yield Question("final score", total, winner + loser)


def _called(player: str, others: Counter[str], rng: random.Random) -> str:
    """A player's full name, or the surname if it is his alone."""
    surname = player.split()[-1]
    shared = sum(other.endswith(surname) for other in others) > 1
    return player if shared or rng.random() < 0.6 else surname


def _plural(name: str) -> str:
    return name + ("es" if name.endswith("s") else "s")
