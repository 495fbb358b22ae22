"""Parses one expression. sympy's own parser is never used, because it runs code."""

import re

from lark import Lark, LarkError, Token, Transformer, v_args

from tutor.marking.numbers.syntax import (
    TOTAL,
    Expression,
    Name,
    Negative,
    Number,
    Operation,
    Percent,
    UnreadableError,
)
from tutor.metrics.formulas import DEFINITIONS, Metric

MAX_EXPONENT = 30


def _spelling(name: str) -> str:
    return re.sub(r"[\s_-]+", "", name.lower())


_SPOKEN_NAMES: dict[str, Metric | str] = {
    **dict.fromkeys(["all", "total", "n", "总数"], TOTAL),
    **{
        name.lower(): metric
        for metric, definition in DEFINITIONS.items()
        for name in (metric, definition.label.en, definition.label.zh, *definition.aliases)
    },
}
NAMES = {_spelling(name): meaning for name, meaning in _SPOKEN_NAMES.items()}
_NAME_PATTERN = "|".join(
    re.sub("[ -]", "[ _-]?", name) for name in sorted(_SPOKEN_NAMES, key=len, reverse=True)
)

_ONE_LITERAL = re.compile(r"(\d+(\.\d+)?|\.\d+)(e[-+]?\d+)?(\.\.\.)?( ?%)?")
_GRAMMAR = rf"""
?sum: product | sum "+" product -> add | sum "-" product -> subtract
?product: signed | product "*" signed -> multiply | product "/" signed -> divide
?signed: adjacent | "-" adjacent -> negative | "+" adjacent
// Writing things side by side binds tightest, so 1/2TP is 1/(2TP).
?adjacent: power | literal_power | adjacent power -> multiply
?power: atom | atom "^" exponent -> raised
?literal_power: literal | literal "^" exponent -> raised
?exponent: power | literal_power | "-" exponent -> negative | "+" exponent
?atom: NAME -> name | "(" sum ")" | "(" sum ")" "%" -> percent
literal: NUMBER
NAME: /{_NAME_PATTERN}/
NUMBER: /{_ONE_LITERAL.pattern}/
%ignore " "
"""
_NUMBER = re.compile(r"(\d*)\.?(\d*)(?:e([-+]?\d+))?\.* ?(%?)")


def too_large_exponent() -> UnreadableError:
    return UnreadableError(
        f"An exponent must be a whole number within ±{MAX_EXPONENT}.",
        f"指数必须是 ±{MAX_EXPONENT} 以内的整数。",
    )


@v_args(inline=True)
class _Builder(Transformer[Token, Expression]):
    def literal(self, token: str) -> Number:
        parts = _NUMBER.fullmatch(token)
        assert parts is not None
        whole, fraction, exponent, percent = parts.groups("0")
        if abs(int(exponent)) > MAX_EXPONENT:
            raise too_large_exponent()
        places = len(fraction) - int(exponent) + 2 * bool(percent)
        continues = token.count(".") >= 3
        written = token.replace(" ", "")
        return Number(written, int(whole + fraction), places, bool(percent), continues)

    def name(self, token: str) -> Name:
        return Name(NAMES[_spelling(token)], str(token) if len(token) == 1 else "")

    def negative(self, operand: Expression) -> Negative:
        return Negative(operand)

    def percent(self, operand: Expression) -> Percent:
        return Percent(operand)

    def add(self, left: Expression, right: Expression) -> Operation:
        return Operation("+", left, right)

    def subtract(self, left: Expression, right: Expression) -> Operation:
        return Operation("-", left, right)

    def multiply(self, left: Expression, right: Expression) -> Operation:
        return Operation("×", left, right)

    def divide(self, left: Expression, right: Expression) -> Operation:
        return Operation("/", left, right)

    def raised(self, base: Expression, exponent: Expression) -> Operation:
        return Operation("^", base, exponent)


_BUILDER = _Builder()
_PARSER = Lark(_GRAMMAR, start="sum", parser="lalr", lexer="basic", transformer=_BUILDER)


def parsed(text: str) -> Expression | None:
    """The expression in normalised `text`, or None if it is not one."""
    if _ONE_LITERAL.fullmatch(text):
        # Most answers are one number, and the parser would take ten times as long over it.
        return _BUILDER.literal(text)
    try:
        expression: Expression = _PARSER.parse(text)  # type: ignore[assignment]
    except LarkError:
        return None
    return expression


def metric_named(text: str) -> Metric | str | None:
    return NAMES.get(_spelling(text))
