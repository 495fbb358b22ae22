"""Decides whether a typed formula is algebraically a given one."""

from functools import cache
from typing import Any

import sympy

from tutor.marking.numbers.arithmetic import Values, evaluated, exponent_of, name_values
from tutor.marking.numbers.syntax import (
    TOTAL,
    Expression,
    Name,
    Negative,
    Operation,
    Percent,
    UnreadableError,
)
from tutor.metrics.formulas import Formula, Metric

MAX_DEGREE = 60
_EXPANDABLE_DEGREE = 8
_POINTS = (
    (7919, 104729, 611953, 15485863),
    (982451, 3571, 49979687, 224737),
    (193, 86028121, 27449, 5),
)


@cache
def _values_at(point: tuple[Any, ...]) -> Values:
    return name_values(*point)


@cache
def _formula_at(formula: Formula, point: tuple[Any, ...]) -> Any:
    return formula(*map(sympy.sympify, point))


def check_degree(expression: Expression) -> int:
    return max(_degrees(expression))


def is_formula(expression: Expression, formula: Formula) -> bool:
    # Exact values at unrelated points refute a formula at once. They also stand in for the proof
    # at degrees where expanding would take minutes.
    degree = check_degree(expression)
    if any(evaluated(expression, _values_at(at)) != _formula_at(formula, at) for at in _POINTS):
        return False
    return degree > _EXPANDABLE_DEGREE or _is_identical(expression, formula)


@cache
def _symbols() -> tuple[Any, ...]:
    return tuple(sympy.symbols("TP FP FN TN"))


def _is_identical(expression: Expression, formula: Formula) -> bool:
    symbols = _symbols()
    difference = evaluated(expression, _values_at(symbols)) - _formula_at(formula, symbols)
    return bool(difference == 0 or _cancels(difference))


@cache
def _cancels(difference: Any) -> bool:
    return bool(sympy.expand(difference.as_numer_denom()[0]) == 0)


def _degrees(expression: Expression) -> tuple[int, int]:
    """The degrees of its numerator and denominator, before any cancelling."""
    degrees = (0, 0)
    match expression:
        case Name(meaning):
            degrees = (1, 0) if meaning == TOTAL or Metric(meaning).is_count else (1, 1)
        case Negative(operand) | Percent(operand):
            degrees = _degrees(operand)
        case Operation("^", base, exponent):
            (above, below), power = _degrees(base), exponent_of(exponent)
            degrees = (
                (above * power, below * power) if power >= 0 else (-below * power, -above * power)
            )
        case Operation(sign, left, right):
            (a, b), (c, d) = _degrees(left), _degrees(right)
            degrees = {"×": (a + c, b + d), "/": (a + d, b + c)}.get(
                sign, (max(a + d, c + b), b + d)
            )
    if max(degrees) > MAX_DEGREE:
        raise UnreadableError(
            f"The formula's degree is over {MAX_DEGREE}.", f"公式的次数超过了 {MAX_DEGREE}。"
        )
    return degrees
