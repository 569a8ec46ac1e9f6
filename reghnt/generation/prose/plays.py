"""Reading the scoring plays and the final score from the report of an American football game."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from .players import Roster
from .sentences import find_sentences, split_sentences

QUARTERS = ("first", "second", "third", "fourth")

_SPELLED = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_NUMBER = rf"\b(?:\d{{1,3}}|{'|'.join(_SPELLED)})\b"
_SPACE = r"(?:[- \xa0]|&#160;)"
_YARD = rf"{_NUMBER}{_SPACE}yard"
_AND = r"-?,? (?:and )?(?:an? )?"
_PLAY = re.compile(
    # Plays of one type may share their noun and their unit: "a 31, 22 and 40-yard field goal".
    rf"(?:(?:{_YARD}|(?:(?<=a )|(?<=an )){_NUMBER}){_AND}(?:(?:{_YARD}|{_NUMBER}){_AND})*)?"
    rf"{_YARD} (?:game-\w+ )?(?:field goal|FG|"
    r"(?:(?:rushing|passing|(?:interception|fumble|punt|kick|kickoff) return) )?(?:touchdown|TD)"
    r"(?: (?:pass|run|reception|catch|strike|scamper|plunge|rush|throw|toss))?"
    r"|(?:run|pass|(?:\w+ )?return) for a (?:touchdown|TD))(?:e?s)?\b"
    rf"|{_NUMBER}{_SPACE}yards (?:to the end ?zone )?for a (?:touchdown|TD)"
    rf"|field goals? from (?:{_NUMBER} and )?{_NUMBER}{_SPACE}yards(?: out)?"
)
_FAILED = re.compile(
    r"\b(?:miss|block(?!ed punt)|attempt|nullif|negat|overturn|called back|no good"
    r"|wide (?:left|right))"
)
_STATISTICS = re.compile(
    rf"\d{{3}}{_SPACE}(?:\w+ )?yards(?! for a)|\b\d+[- ](?:of|for|out of)[- ]\d+"
)
_LOOSE_YARDS = re.compile(
    rf"yarder|yards (?:out|for (?:a|the) score|(?:in)?to the end)"
    rf"|{_YARD} (?:scor|run|pass|strike|catch|recep|kick\b|(?:\w+ ){{0,2}}return)"
)
_BOX_SCORE = re.compile(r"Q[1-4]\b|\d:\d\d - |Scoring [Ss]ummary")  # It repeats the plays.
_PERIOD = re.compile(
    r"(?P<scoreless>scoreless )?\b(?P<quarter>first|second|third|fourth|final|1st|2nd|3rd|4th)"
    r"(?:[ -](?:quarter|period)|(?<!final)(?=,|$))|(?P<overtime>[Ii]n overtime|[Ii]n OT)"
    r"|(?P<break>second half|after halftime)"
)
_SCORE = r"(\d\d?)[-–](\d\d?)\b(?![-–])"
_FINAL = re.compile(
    rf"final score (?:of |was |to )?{_SCORE}|{_SCORE} (?:win|victory|loss|defeat|final)\b"
    rf"|\b(?:won|lost|win|winning|losing)(?: the game)?,? {_SCORE}"
)
_OTHER_GAME = re.compile(
    r"Coming off|[Ff]resh off|rebound|previous|last (?:week|year|season)|since"
    r"|who had|^After|^Following|Week"
)


class Play(NamedTuple):
    """A score. Its players are None and its quarter is 0 where the report leaves them in doubt."""

    type: str  # "field goal", "touchdown pass", "touchdown run", "touchdown return" or "touchdown"
    yards: int
    quarter: int
    scorer: str | None
    passer: str | None
    place: int = -1  # of its length, in the text
    team: str | None = None


def read_plays(text: str) -> dict[str, list[Play]]:
    """The plays under "field goal" and under "touchdown", in order.

    A heading is left out if the report mentions such a play in a way that is not understood, as
    counts and extremes over the rest would be wrong.
    """
    if "yard" not in text or _BOX_SCORE.search(text):
        return {}
    plays: dict[str, list[Play]] = {"field goal": [], "touchdown": []}
    doubtful = set()
    roster, quarter = Roster(text), 0
    sentences = split_sentences(text)
    for start, sentence in find_sentences(text):
        periods = _periods(sentence, quarter)
        for match in _PLAY.finditer(sentence):
            heading = "field goal" if re.search("field goal|FG", match[0]) else "touchdown"
            if _FAILED.search(sentence):
                doubtful.add(heading)
            found = _plays(match, heading, _quarter(match, periods, quarter), roster)
            plays[heading] += (play._replace(place=start + play.place) for play in found)
        quarter = periods[-1][1] if periods else quarter
        rest = _PLAY.sub("", sentence)
        if re.search(r"field goal(?! range)|\bFG", rest) or "yarder" in rest or "yards out" in rest:
            doubtful.add("field goal")
        if not _STATISTICS.search(rest) and (
            re.search("touchdown|TD", rest) or _LOOSE_YARDS.search(rest)
        ):
            doubtful.add("touchdown")
    # Unless the report says where the next quarter starts, a play may already belong to it.
    named = {n for sentence in sentences for n in _named_quarters(sentence)}
    sure = {4, 5} | {n - 1 for n in named}
    return {
        heading: [play if play.quarter in sure else play._replace(quarter=0) for play in found]
        for heading, found in plays.items()
        if found and heading not in doubtful
    }


def read_final_score(text: str) -> tuple[int, int] | None:
    """The winner's points and the loser's."""
    finals = {
        tuple(sorted(int(points) for points in match.groups() if points))
        for sentence in split_sentences(text)
        if not _OTHER_GAME.search(sentence)
        for match in _FINAL.finditer(sentence)
    }
    if len(finals) != 1 or not re.search("touchdown|field goal", text):
        return None
    low, high = finals.pop()
    highest = max(int(a) + int(b) for a, b in re.findall(_SCORE, text))
    return (high, low) if low < high and low + high == highest else None


def _periods(sentence: str, current: int) -> list[tuple[int, int]]:
    """Where a sentence names a period, and the quarter that play is then in; overtime is 5."""
    periods = []
    for match in _PERIOD.finditer(sentence):
        if name := match["quarter"]:
            number = int(name[0]) if name[0].isdigit() else (*QUARTERS, "final").index(name) + 1
            quarter = min(number, 4) + bool(match["scoreless"])
        else:
            quarter = 5 if match["overtime"] else max(current, 3)
        periods.append((match.start(), quarter))
    return periods


def _named_quarters(sentence: str) -> set[int]:
    quarters = {quarter for _, quarter in _periods(sentence, 0)}
    return quarters | {n - 1 for n in quarters if "scoreless" in sentence}


def _quarter(play: re.Match[str], periods: list[tuple[int, int]], current: int) -> int:
    if len({quarter for _, quarter in periods}) > 1:
        return 0
    if not periods:
        return current
    start, quarter = periods[0]
    # In "a run, and a pass in the third quarter", the run may belong to the quarter before.
    between = play.string[play.end() : start]
    return 0 if quarter != current and _PLAY.search(between) else quarter


def _plays(match: re.Match[str], heading: str, quarter: int, roster: Roster) -> Iterator[Play]:
    before, after = match.string[: match.start()], match.string[match.end() :]
    kind = heading if heading == "field goal" else _touchdown(match[0], before)
    if kind == "touchdown pass":
        scorer, passer = roster.receiver_and_passer(before, after)
    else:
        scorer, passer = None if kind == "touchdown" else roster.scorer(before, after), None
    for number in re.finditer(rf"(?<!#){_NUMBER}", match[0]):
        yards = int(number[0]) if number[0].isdigit() else _SPELLED.index(number[0]) + 1
        yield Play(kind, yards, quarter, scorer, passer, match.start() + number.start())


def _touchdown(play: str, before: str) -> str:
    clause = re.split(r",|yard", before)[-1]
    if re.search("pass|reception|catch|strike|throw|toss", play):
        return "touchdown pass"
    if re.search("run|rush|scamper|plunge", play):
        return "touchdown run"
    if re.search("return|intercept|fumble|punt|kickoff", clause + play):
        return "touchdown return"
    if re.search(r"\b(?:ran|running for|rush(?:ed|ing))\b", clause):
        return "touchdown run"
    return (
        "touchdown pass"
        if re.search(r"\b(?:threw|throwing|found|finding|caught)\b", clause)
        else "touchdown"
    )
