"""Questions about the scores of an American football game."""

import random
from collections import Counter
from collections.abc import Iterator

from .plays import QUARTERS, Play, read_final_score, read_plays
from .questions import Question, pairs, word

_GAME = "{|| of the game| in the game}"
_IN_GAME = "{| in the game}"
_PERIODS = {f"{name} quarter": (n,) for n, name in enumerate(QUARTERS, 1)} | {
    "first half": (1, 2),
    "second half": (3, 4),
}
_MADE = {"field goal": "{kicked|made|scored|there}", "touchdown pass": "{thrown|completed|there}"}
# For each type of play: the field that names a player, and what he did, in two tenses.
_ROLES = {
    "field goal": [("scorer", "{kicked|kicked|made}", "{kick|make}")],
    "touchdown": [("scorer", "scored", "score")],
    "touchdown run": [("scorer", "{had|scored}", "{have|score}")],
    "touchdown pass": [("scorer", "caught", "catch"), ("passer", "threw", "throw")],
}


def ask_about_game(text: str, rng: random.Random) -> Iterator[Question]:
    plays = read_plays(text)
    touchdowns = plays.get("touchdown", [])
    if all(play.type != "touchdown" for play in touchdowns):
        for name in ("touchdown pass", "touchdown run"):
            if found := [play for play in touchdowns if play.type == name]:
                plays[name] = found
    for name, found in plays.items():
        for ask in (_single_plays, _lengths, _counts, _by_period, _by_player):
            yield from ask(name, found, rng)
    for a, b in (("field goal", "touchdown"), ("touchdown pass", "touchdown run")):
        if a in plays and b in plays and (gap := len(plays[a]) - len(plays[b])):
            more, fewer = (a, b) if gap > 0 else (b, a)
            wording = (
                "How many more <a> {were there than|were scored than|were there compared to} <b>?"
            )
            yield Question(
                "difference of plays",
                word(rng, wording, a=_plural(more), b=_plural(fewer)),
                abs(gap),
            )
    if score := read_final_score(text):
        yield from _final_score(*score, rng)


def _single_plays(name: str, plays: list[Play], rng: random.Random) -> Iterator[Question]:
    """The length and the players of the longest, the shortest, the first and the last."""
    lengths = sorted(play.yards for play in plays)
    chosen = {"first": plays[:1], "last": plays[-1:]} if len(plays) > 1 else {}
    ranks = (
        {"longest": lengths[-1], "shortest": lengths[0]}
        if len(plays) > 1
        else {"longest": lengths[0]}
    )
    if len(lengths) > 2 and lengths[-2] < lengths[-1]:
        ranks["second longest"] = lengths[-2]
    chosen |= {rank: [p for p in plays if p.yards == yards] for rank, yards in ranks.items()}
    for rank, tied in chosen.items():
        play = f"the {rank} {_spoken(name, rng)}{_GAME}"
        wording = f"{{How many yards|How many yards|How many yards long|How long}} was {play}?"
        yield Question("yards of a play", word(rng, wording), tied[0].yards)
        for role, did, _ in _ROLES[name]:
            if len(players := {getattr(p, role) for p in tied}) == 1 and (player := players.pop()):
                text = word(rng, f"{{Who|Who|Which player}} {did} {play}?")
                yield Question("player of a play", text, player)


def _lengths(name: str, plays: list[Play], rng: random.Random) -> Iterator[Question]:
    lengths = [play.yards for play in plays]
    if len(lengths) < 2:
        return
    comparisons = [("longest", "shortest", max(lengths) - min(lengths))]
    if len(lengths) > 2:
        comparisons.append(("longest", "second longest", max(lengths) - sorted(lengths)[-2]))
    gap = lengths[0] - lengths[-1]
    comparisons.append(("first", "last", gap) if gap > 0 else ("last", "first", -gap))
    for a, b, gap in comparisons:
        if gap:
            text = word(
                rng,
                "How many yards longer was the <a> <x> {than|compared to} the <b>{| <x>| one}?",
                "How many yards difference {was|is} there between the <a> and {the |}<b> <x>?",
                a=a,
                b=b,
                x=_spoken(name, rng),
            )
            yield Question("difference of yards", text, gap)
    if len(lengths) <= 5:
        text = word(
            rng,
            "How many total yards of <xs> were there{| in the game}?",
            "How many yards were all {the |of the |}<xs> {combined|in total}?",
            xs=_plural(name),
        )
        yield Question("total yards", text, sum(lengths))


def _counts(name: str, plays: list[Play], rng: random.Random) -> Iterator[Question]:
    yield Question(
        "plays counted", word(rng, f"How many {{|total }}{_were(name)}{_IN_GAME}?"), len(plays)
    )
    lengths = [play.yards for play in plays]
    # No play is exactly as long as a limit, so it does not matter whether the limit is included.
    limits = [
        n
        for n in (5, 10, 20, 30, 40, 50)
        if min(lengths) - 10 < n < max(lengths) + 5 and n not in lengths
    ]
    if len(lengths) < 2:
        return
    conditions = []
    for limit in rng.sample(limits, min(2, len(limits))):
        over = sum(yards > limit for yards in lengths)
        longer = (f"{{longer than|over|more than}} {limit}", over)
        shorter = (f"{{shorter than|under|less than}} {limit}", len(lengths) - over)
        conditions.append(longer if rng.random() < 0.6 else shorter)
    if len(limits) > 1:
        low, high = sorted(rng.sample(limits, 2))
        conditions.append((f"between {low} and {high}", sum(low < n < high for n in lengths)))
    for condition, number in conditions:
        text = word(
            rng,
            f"How many <xs> were {condition} yards{{| long}}?",
            f"How many <xs> {condition} yards were {_MADE.get(name, 'scored')}?",
            xs=_plural(name),
        )
        yield Question("plays by length", text, number)


def _by_period(name: str, plays: list[Play], rng: random.Random) -> Iterator[Question]:
    quarters = [play.quarter for play in plays]
    if not all(quarters) or quarters != sorted(quarters):
        return
    for period, within in _PERIODS.items():
        lengths = [play.yards for play in plays if play.quarter in within]
        if lengths or rng.random() < 0.1:
            text = word(rng, f"How many {_were(name)} {{in|in|during}} the {period}?")
            yield Question("plays by period", text, len(lengths))
        if 1 < len(lengths) < len(plays):
            extreme, rank = rng.choice(((max, "longest"), (min, "shortest")))
            text = word(rng, f"How many yards was the {rank} {name} {{of|in}} the {period}?")
            yield Question("yards of a play", text, extreme(lengths))


def _by_player(name: str, plays: list[Play], rng: random.Random) -> Iterator[Question]:
    for role, did, do in _ROLES[name]:
        tally = Counter(getattr(play, role) for play in plays)
        if None in tally:
            continue
        passers = {play.passer for play in plays}
        for player, number in tally.items():
            if name == "touchdown" and player in passers:
                continue  # Readers disagree on whether a passer scores.
            lengths = [play.yards for play in plays if getattr(play, role) == player]
            parts = {"p": _called(player, tally, rng), "x": name, "xs": _plural(name)}
            if number > 1 or rng.random() < 0.4:
                text = word(rng, f"How many <xs> did <p> {do}{_IN_GAME}?", **parts)
                yield Question("plays by player", text, number)
            if number == 1:
                text = word(rng, "How many yards was <p>'s <x>?", **parts)
                yield Question("yards by player", text, lengths[0])
                continue
            extreme, rank = rng.choice(((max, "longest"), (min, "shortest")))
            text = word(rng, f"How many yards was <p>'s {rank} <x>?", **parts)
            yield Question("yards by player", text, extreme(lengths))
            text = word(
                rng, f"How many {{total yards|yards in total}} of <xs> did <p> {do}?", **parts
            )
            yield Question("total yards", text, sum(lengths))
            if gap := max(lengths) - min(lengths):
                wording = (
                    "How many yards longer was <p>'s longest <x> {than|compared to} his shortest?"
                )
                yield Question("difference of yards", word(rng, wording, **parts), gap)
        for a, b in pairs(list(tally), rng):
            if tally[a] != tally[b]:
                extreme, more = rng.choice(((max, "more"), (max, "more"), (min, "fewer")))
                wording = f"{{Who|Which player}} {did} {more} <xs>, <a> or <b>?"
                text = word(rng, wording, xs=_plural(name), a=a, b=b)
                yield Question("players compared", text, extreme(a, b, key=tally.__getitem__))
        if 1 < len(tally) <= 3:
            text = word(rng, f"{{Which players|Who all}} {did} <xs>?", xs=_plural(name))
            yield Question("players listed", text, tuple(tally))


def _final_score(winner: int, loser: int, rng: random.Random) -> Iterator[Question]:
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


def _spoken(name: str, rng: random.Random) -> str:
    return name.replace("touchdown", "TD") if rng.random() < 0.15 else name


def _called(player: str, others: Counter[str], rng: random.Random) -> str:
    """A player's full name, or the surname if it is his alone."""
    surname = player.split()[-1]
    shared = sum(other.endswith(surname) for other in others) > 1
    return player if shared or rng.random() < 0.6 else surname


def _plural(name: str) -> str:
    return name + ("es" if name.endswith("s") else "s")


def _were(name: str) -> str:
    plays = "{touchdown runs|rushing touchdowns}" if name == "touchdown run" else _plural(name)
    return f"{plays} were {_MADE.get(name, '{scored|scored|there}')}"
