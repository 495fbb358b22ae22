"""Rounding and writing exact values."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from math import floor

UNDEFINED = "undefined"


def rounded(value: Fraction, places: int) -> Fraction:
    """Round half up, as students are taught; `round` would send ties to the even digit."""
    scale = Fraction(10) ** places
    return floor(value * scale + Fraction(1, 2)) / scale


def decimal(value: Fraction, places: int) -> str:
    digits = str(int(rounded(abs(value), places) * 10**places)).rjust(places + 1, "0")
    sign = "-" if value < 0 else ""
    return f"{sign}{digits[:-places]}.{digits[-places:]}" if places else sign + digits


def trimmed(value: Fraction, places: int = 2) -> str:
    """A decimal without trailing zeros, for marks and thresholds."""
    return decimal(value, places).rstrip("0").rstrip(".")


def percent(value: Fraction | None, places: int = 0) -> str:
    """A percentage, with more places if fewer would round it into 0% or 100%."""
    if value is None:
        return UNDEFINED
    while value not in (0, 1) and rounded(value, places + 2) in (0, 1):
        places += 1
    return f"{trimmed(value * 100, places) if places else decimal(value * 100, 0)}%"


def exact(value: Fraction | None) -> str:
    return UNDEFINED if value is None else str(value)


def equals_percent(value: Fraction, places: int = 1) -> str:
    """`= 70%` or `≈ 33.3%`, to follow a piece of working."""
    sign = "=" if rounded(value, places + 2) == value else "≈"
    return f"{sign} {percent(value, places)}"


def roundings(values: Sequence[Fraction], places: Iterable[int]) -> Iterator[list[Fraction]]:
    """All the values rounded alike at each number of places, with ties up and then down."""
    for count in places:
        yield [rounded(value, count) for value in values]
        yield [-rounded(-value, count) for value in values]
