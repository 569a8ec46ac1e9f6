"""Finding who made a play, from the words on either side of it."""

import re
from collections import defaultdict
from difflib import get_close_matches

from .vocabularies import listed

_TEAMS = listed(
    """Cardinals, Falcons, Ravens, Bills, Panthers, Bears, Bengals, Browns, Cowboys, Broncos,
    Lions, Packers, Texans, Colts, Jaguars, Jags, Chiefs, Dolphins, Vikings, Patriots, Pats,
    Saints, Giants, Jets, Raiders, Eagles, Steelers, Chargers, Niners, Seahawks, Rams, Buccaneers,
    Bucs, Titans, Redskins, Oilers, Arizona, Atlanta, Baltimore, Buffalo, Carolina, Chicago,
    Cincinnati, Cleveland, Denver, Detroit, Indianapolis, Jacksonville, Miami, Minnesota, Oakland,
    Philadelphia, Pittsburgh, Seattle, Tennessee, Tampa, Bay, Kansas, City, New, England, Orleans,
    York, San, Diego, Francisco"""
)
# These are also names of players, so they are taken for a team only where they stand alone.
_TEAMS_OR_PLAYERS = ("Dallas", "Houston", "Washington", "Louis")
_OTHER_WORDS = listed(
    """The, In, After, Afterwards, However, Then, Later, But, And, He, They, It, A, An, On, With,
    Kicker, Quarterback, Rookie, Running, Wide, Back, Receiver, Safety, Cornerback, Linebacker,
    Fullback, Tight, End, Pro, Bowl"""
)
_WORD = (
    rf"(?!(?:{'|'.join(_TEAMS + _OTHER_WORDS)})\b)[A-Z](?:'[A-Z])?[A-Za-z]*[a-z](?:-[A-Z][a-z]+)?"
)
_NAME = rf"(?<![\w'-])((?:(?:[A-Z]\. ?){{1,2}})?{_WORD}(?: {_WORD}){{0,2}})(?![\w&-])"
_ROLE = (
    r"(?:(?:[A-Z]{1,3}|rookie|veteran|backup|(?:place)?kicker|(?:quarter|full|half|corner)back"
    rf"|running back|wide|receiver|tight end|(?:offensive )?tackle"
    rf"|{'|'.join(_TEAMS)})'? )*"
)
_VERB = r"(?:(?!and |after |before |set|up |by )[a-z]+ ){1,4}"
_ARTICLE = r"(?:an? |his |another )"

_SUBJECT = re.compile(rf"{_NAME}(?:'s? | | {_VERB}{_ARTICLE}| return\w+ [^,A-Z]*)$")
_CATCHER = re.compile(
    rf"{_NAME} (?:\w+ )?(?:caught|catching|catch|hauled in|hauling in) {_ARTICLE}$"
)
_CONNECTION = re.compile(
    rf"{_NAME} (?:[a-z]+ )?(?:found|find|finding|hit|hitting|(?:hook|connect)\w* (?:up )?with) "
    rf"{_ROLE}{_NAME}(?: again)? (?:on|for|with) {_ARTICLE}$"
)
_AFTER = {word: re.compile(rf" {word} {_ROLE}{_NAME}") for word in ("by", "from", "to")}
_FROM_TO = re.compile(rf" (?:from|by) {_ROLE}{_NAME} to {_ROLE}{_NAME}")


class Roster:
    """The players of one report. Each is given by the full name, even where it has a surname."""

    def __init__(self, text: str) -> None:
        self._full_names: defaultdict[str, set[str]] = defaultdict(set)
        for name in re.findall(_NAME, text):
            if " " in name:
                self._full_names[name.split()[-1]].add(name)

    def scorer(self, before: str, after: str) -> str | None:
        """Who kicked, ran or returned the ball."""
        match = _AFTER["by"].match(after) or _AFTER["from"].match(after) or _SUBJECT.search(before)
        return self._player(match)

    def receiver_and_passer(self, before: str, after: str) -> tuple[str | None, str | None]:
        if match := _FROM_TO.match(after) or _CONNECTION.search(before):
            return self._player(match, 2), self._player(match)
        if match := _AFTER["to"].match(after):
            passer = _AFTER["from"].match(after, match.end()) or _SUBJECT.search(before)
            return self._player(match), self._player(passer)
        return self._player(_CATCHER.search(before)), self._player(_AFTER["from"].match(after))

    def _player(self, match: re.Match[str] | None, group: int = 1) -> str | None:
        if not match or (name := match[group]) in _TEAMS_OR_PLAYERS:
            return None
        if " " in name:
            return name if name.count(" ") == 1 or "." in name else None
        if name not in self._full_names:  # A misspelt surname would pass for another player.
            return None if get_close_matches(name, self._full_names, cutoff=0.8) else name
        candidates = self._full_names[name]
        return next(iter(candidates)) if len(candidates) == 1 else None
