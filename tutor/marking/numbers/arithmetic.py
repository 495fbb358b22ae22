"""Works expressions out exactly, with sympy's rationals, inside fixed limits."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

import sympy

from tutor.marking.numbers.grammar import MAX_EXPONENT, too_large_exponent
from tutor.marking.numbers.syntax import (
    TOTAL,
    Expression,
    Name,
    Negative,
    Number,
    Operation,
    Percent,
    UnreadableError,
    has_names,
)
from tutor.metrics.formulas import Metric
from tutor.metrics.terms import OPERATIONS

MAX_DIGITS = 1000
_TOO_LARGE = 10**MAX_DIGITS

Values = Mapping[str, Any]
"""What each name stands for, as a sympy object."""

Range = tuple[Fraction, Fraction]


def name_values(tp: Any, fp: Any, fn: Any, tn: Any) -> dict[str, Any]:
    cells = [sympy.sympify(cell) for cell in (tp, fp, fn, tn)]
    return {TOTAL: sum(cells), **{metric: metric.formula(*cells) for metric in Metric}}


def evaluated(expression: Expression, values: Values) -> Any:
    """A sympy number or formula: `nan` for 0/0, and `zoo` for any other division by zero."""
    match expression:
        case Number(_, digits, places):
            return sympy.Rational(digits * 10 ** max(-places, 0), 10 ** max(places, 0))
        case Name(meaning, letter):
            return values.get(letter, values[meaning])
        case Negative(operand):
            return -evaluated(operand, values)
        case Percent(operand):
            return evaluated(operand, values) / 100
        case Operation("^", base, exponent):
            return _within_limit(evaluated(base, values) ** exponent_of(exponent))
        case Operation(sign, left, right):
            return _within_limit(
                OPERATIONS[sign](evaluated(left, values), evaluated(right, values))
            )
    return sympy.nan


def exponent_of(expression: Expression) -> int:
    exponent = None if has_names(expression) else evaluated(expression, {})
    if exponent is None or not exponent.is_Integer or abs(exponent) > MAX_EXPONENT:
        raise too_large_exponent()
    return int(exponent)


def _within_limit(value: Any) -> Any:
    factor = value if value.is_Rational else value.as_coeff_Mul()[0]
    if factor.is_Rational and max(abs(factor.p), factor.q) >= _TOO_LARGE:
        raise UnreadableError(
            f"A value in it has over {MAX_DIGITS:,} digits.",
            f"算式中有数值超过了 {MAX_DIGITS} 位。",
        )
    return value


def as_fraction(value: Any) -> Fraction | None:
    return Fraction(value.p, value.q) if value.is_Rational else None


def is_undefined(value: Any) -> bool:
    return value is sympy.nan


def range_of(expression: Expression, values: Values) -> Range | None:
    """What it may stand for if its decimals were rounded or cut off; None if that has no bound."""
    match expression:
        case Number() if expression.may_be_rounded:
            return literal_range(expression)
        case Negative(operand):
            inner = range_of(operand, values)
            return inner and (-inner[1], -inner[0])
        case Percent(operand):
            inner = range_of(operand, values)
            return inner and (inner[0] / 100, inner[1] / 100)
        case Operation("^", base, exponent):
            return _power_range(range_of(base, values), exponent_of(exponent))
        case Operation(sign, left, right):
            first, second = range_of(left, values), range_of(right, values)
            if not first or not second or (sign == "/" and second[0] <= 0 <= second[1]):
                return None
            corners = [OPERATIONS[sign](a, b) for a in first for b in second]
            return min(corners), max(corners)
    value = as_fraction(evaluated(expression, values))
    return None if value is None else (value, value)


def literal_range(number: Number) -> Range:
    # In fine parts of the last place. Cutting off loses less than all of them.
    parts = 10**9
    scale, value = (
        parts * 10 ** max(number.places, 0),
        number.digits * parts * 10 ** max(-number.places, 0),
    )
    return Fraction(value - parts // 2, scale), Fraction(value + parts - 1, scale)


def _power_range(base: Range | None, exponent: int) -> Range | None:
    if not base or base[0] <= 0 <= base[1]:
        return None
    if max(max(abs(end.numerator), end.denominator) for end in base) >= _TOO_LARGE:
        return None
    return min(end**exponent for end in base), max(end**exponent for end in base)
