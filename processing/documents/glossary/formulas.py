"""Formulas over terms: their tree, and how they are read and written."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from ...errors import InputError

FUNCTIONS = ("abs", "previous", "average")
MAX_TOKENS = 200

_PRECEDENCE = {"+": 1, "-": 1, "*": 2, "/": 2, "neg": 3}
_SIGNS = str.maketrans("×÷−–“”", '*/--""')
_NUMBER = re.compile(r"(\d{1,3}(?:,\d{3}){1,5}(?:\.\d+)?|\d{1,18}(?:\.\d+)?|\.\d+) ?(%?)")
_TERM = r"[\w.£$€](?:[\w\s.,&'’%£$€]|(?<=[^\W\d_])-(?=[^\W\d_]))*"
_TOKEN = re.compile(rf'(?P<sign>[-+*/()])|"(?P<quoted>[^"]*\w[^"]*)"|(?P<term>{_TERM})|\S')


@dataclass(frozen=True)
class Term:
    """The figure of the glossary's entry of this name."""

    name: str

    def __str__(self) -> str:
        return self.name if re.fullmatch(_TERM, self.name) else f'"{self.name}"'


@dataclass(frozen=True)
class Constant:
    value: float

    def __str__(self) -> str:
        return f"{self.value:.15f}".rstrip("0") if 0 < self.value < 1e-4 else f"{self.value:.15g}"


@dataclass(frozen=True)
class Operation:
    """`+ - * /` take two operands. `neg`, `abs`, `previous` and `average` take one."""

    symbol: str
    operands: tuple["Formula", ...]

    def __str__(self) -> str:
        if self.symbol in FUNCTIONS:
            return f"{self.symbol}({self.operands[0]})"
        precedence = _PRECEDENCE[self.symbol]
        last = _bracketed(self.operands[-1], precedence + 1)
        if self.symbol == "neg":
            return f"-{last}"
        return f"{_bracketed(self.operands[0], precedence)} {self.symbol} {last}"


Formula = Term | Constant | Operation


def _bracketed(formula: Formula, least: int) -> str:
    is_weaker = isinstance(formula, Operation) and _PRECEDENCE.get(formula.symbol, least) < least
    return f"({formula})" if is_weaker else str(formula)


def terms_of(formula: Formula) -> Iterator[str]:
    """The name of each term, from left to right."""
    if isinstance(formula, Term):
        yield formula.name
    elif isinstance(formula, Operation):
        for operand in formula.operands:
            yield from terms_of(operand)


def renamed(formula: Formula, rename: Callable[[str], str]) -> Formula:
    if isinstance(formula, Operation):
        return Operation(formula.symbol, tuple(renamed(part, rename) for part in formula.operands))
    return Term(rename(formula.name)) if isinstance(formula, Term) else formula


def parse_formula(text: str, is_known: Callable[[str], bool] = lambda name: False) -> Formula:
    """Read a formula. `is_known` tells "revenue-costs", a difference, from "add-ons", a name."""
    tokens = list(_tokens(" ".join(text.translate(_SIGNS).split()), is_known))
    if len(tokens) > MAX_TOKENS:
        raise InputError(f"it has more than {MAX_TOKENS} terms and signs")
    tokens.reverse()
    formula = _operations(tokens)
    if tokens:
        raise InputError(f"one of + - * / is expected before '{tokens[-1]}'")
    return formula


def _tokens(text: str, is_known: Callable[[str], bool]) -> Iterator[str | Formula]:
    for match in _TOKEN.finditer(text):
        token = match[0].strip()
        if match["sign"]:
            yield token
        elif match["quoted"]:
            yield Term(match["quoted"].strip())
        elif not any(map(str.isalnum, token)):
            raise InputError(f"{token!r} is not allowed; put a label that has it in double quotes")
        elif token.lower() in FUNCTIONS and text.startswith("(", match.end()):
            yield token.lower()
        elif number := _NUMBER.fullmatch(token):
            yield Constant(float(number[1].replace(",", "")) / (100 if number[2] else 1))
        elif "-" in token and not is_known(token) and all(map(is_known, token.split("-"))):
            yield from _tokens(token.replace("-", " - "), is_known)
        else:
            yield Term(token)


def _operations(tokens: list[str | Formula], least: int = 1) -> Formula:
    """Precedence climbing. The next token is the last of `tokens`."""
    left = _operand(tokens)
    while tokens and isinstance(symbol := tokens[-1], str) and _PRECEDENCE.get(symbol, 0) >= least:
        tokens.pop()
        right = _operations(tokens, _PRECEDENCE[symbol] + 1)
        if symbol == "/" and right == Constant(0):
            raise InputError("it divides by zero")
        left = Operation(symbol, (left, right))
    return left


def _operand(tokens: list[str | Formula]) -> Formula:
    if not tokens:
        raise InputError("a term or number is missing at its end")
    token = tokens.pop()
    if not isinstance(token, str):
        if tokens and tokens[-1] == "(":
            raise InputError(
                f"'{token}' is not one of the functions {', '.join(FUNCTIONS)}; "
                "put a label that has brackets in double quotes"
            )
        return token
    if token == "-" or token in FUNCTIONS:
        return Operation("neg" if token == "-" else token, (_operand(tokens),))
    if token != "(":
        raise InputError(f"a term or number is missing before '{token}'")
    inner = _operations(tokens)
    if not tokens or tokens.pop() != ")":
        raise InputError("a bracket is not closed")
    return inner
