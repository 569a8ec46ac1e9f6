"""Enough English morphology to find a verb in the past tense and to put it after "did"."""

import re

from .vocabularies import listed

_IRREGULAR = dict(
    pair.split()
    for pair in listed(
        """became become, began begin, broke break, brought bring, built build, bought buy,
        came come, chose choose, drove drive, fell fall, fled flee, fought fight, found find,
        gave give, held hold, laid lay, led lead, left leave, lost lose, made make, met meet,
        overthrew overthrow, paid pay, put put, ran run, retook retake, rose rise, sank sink,
        sent send, set set, sold sell, struck strike, took take, went go, withdrew withdraw,
        won win, wrote write, died die, agreed agree, freed free, decreed decree, added add,
        created create, united unite, reunited reunite, invited invite, ignited ignite,
        completed complete, competed compete, restored restore, scored score, explored explore,
        changed change, exchanged exchange, arranged arrange, challenged challenge,
        rebelled rebel, expelled expel, repelled repel, compelled compel, annulled annul,
        travelled travel, cancelled cancel, controlled control, intervened intervene,
        convened convene, welcomed welcome, postponed postpone, focused focus, guided guide,
        debuted debut"""
    )
)
_SILENT_E = re.compile(
    r"(?:[cvzu]|[^n]g|[^s]s|[^aeiourlw]l|[^aeo]at"
    r"|[^aeiou](?:[aiu][rn]|[aeiou][dbk]|[aiu][mpl]|[ou]t)|uir|uad)$"
)


def is_past(word: str) -> bool:
    return (
        word in _IRREGULAR or word in ("was", "were") or bool(re.fullmatch("[a-z]{2,}[^e]ed", word))
    )


def infinitive(past: str) -> str:
    if past in _IRREGULAR:
        return _IRREGULAR[past]
    stem = past.removesuffix("ed")
    if stem.endswith("i"):
        return stem[:-1] + "y"
    if re.search(r"([bdgmnprt])\1$", stem):
        return stem[:-1]
    return stem + "e" if _SILENT_E.search(stem) else stem
