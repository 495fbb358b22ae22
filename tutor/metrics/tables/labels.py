"""Decides when two spellings name one class, and which of two classes is the positive one."""

import re
from collections.abc import Sequence
from functools import lru_cache

_WHOLE_NUMBER = re.compile(r"\+?(-?\d+)(?:\.0*)?")
_CLASS_PREFIX = re.compile(r"^(?:class |label |类别 ?|class(?=\d))(?=.)")
_WORD_GAP = re.compile(r"[\s_]+|(?<=[^\W\d])[-.](?=\w)")
_REMARK = re.compile(r" ?\([^()]*\)$")
_POSITIVE = re.compile(
    r"(?:.+ )?(?:positives?|pos|present|\+(?:ve)?)|(?:.+= ?)?(?:yes|true)|[1pyt]"
    r"|[正阳陽](?:例|类|性|样本)?|[是真有]"
)
_NEGATIVE = re.compile(
    r"(?:.+ )?(?:negatives?|neg|absent|-(?:ve)?)|(?:.+= ?)?(?:no|false)|-1|[0nf]"
    r"|[负負反阴陰](?:例|类|性|样本)?|[否假无]"
)
_NEGATION = re.compile(r"(?:not|non|no|without|不是|没有|[非不无未]) ?(.+)")


def tidy(label: str) -> str:
    """A label without the quotes, emphasis and punctuation around it."""
    return label.strip(" \t\n\"'`*“”‘’").removesuffix(":").strip()


@lru_cache(maxsize=4096)
def key(label: str) -> str:
    """Equal for "Not_Spam" and "not spam", and for "1", "1.0" and "Class 1"."""
    plain = _CLASS_PREFIX.sub("", _WORD_GAP.sub(" ", tidy(label).casefold()).strip())
    plain = plain.removesuffix(".") or plain
    number = _WHOLE_NUMBER.fullmatch(plain)
    return number[1] if number else plain


def is_short_for(first: str, second: str) -> bool:
    """Whether either label abbreviates the other, as "Pos" does "Positive"."""
    short, long = sorted((key(first), key(second)), key=len)
    if not short or f"({short})" in long:
        return bool(short)
    return long.startswith(short) and not short[-1].isdigit() and not long[-1].isdigit()


def polarity(label: str) -> bool | None:
    """True for a word such as "yes", False for one such as "no", otherwise None."""
    plain = key(label)
    for spelling in (_REMARK.sub("", plain), plain.rpartition("(")[2].removesuffix(")")):
        if _POSITIVE.fullmatch(spelling):
            return True
        if _NEGATIVE.fullmatch(spelling):
            return False
    return None


def evident_positive(labels: Sequence[str]) -> int | None:
    """The positive one of a pair such as yes and no, or spam and not spam."""
    if len(labels) != 2:
        return None
    for index, (label, other) in enumerate((labels, labels[::-1])):
        negated = _NEGATION.fullmatch(key(other))
        if negated and key(label) in (negated[1], f"有{negated[1]}", f"has {negated[1]}"):
            return index
        if polarity(label) is True and polarity(other) is False:
            return index
    return None


def is_numbering(labels: Sequence[str]) -> bool:
    """Whether these are the 0, 1, 2 or V1, V2, V3 that a tool writes for want of names."""
    numbers = [key(label).lstrip("vx") for label in labels]
    return any(numbers == [str(start + step) for step in range(len(labels))] for start in (0, 1))


def pair_up(rows: Sequence[str], columns: Sequence[str]) -> dict[int, int]:
    """For each row label that has one, the index of the column of the same class."""
    pairs: dict[int, int] = {}
    for spell in (str, key):
        taken = set(pairs.values())
        free = {spell(name): at for at, name in enumerate(columns) if name and at not in taken}
        for row, name in enumerate(rows):
            if row not in pairs and spell(name) in free:
                pairs[row] = free.pop(spell(name))
    if len(rows) == len(columns) > max(1, len(pairs)) and all(rows) and all(columns):
        return _pair_loosely(rows, columns, pairs) or pairs
    return pairs


def _pair_loosely(
    rows: Sequence[str], columns: Sequence[str], exact: dict[int, int]
) -> dict[int, int] | None:
    """All the classes or none, since a loose match proves little on its own."""
    in_order = {index: index for index in range(len(rows))}
    row_positive, column_positive = evident_positive(rows), evident_positive(columns)
    numbered = is_numbering(rows) != is_numbering(columns) and not exact
    if row_positive is not None and column_positive is not None:
        if row_positive == column_positive:
            return in_order
        # 0 and 1 beside Yes and No may be the classes, or merely row numbers.
        return None if numbered else {0: 1, 1: 0}
    if numbered:
        names = columns if is_numbering(rows) else rows
        return None if any(key(name).isdigit() for name in names) else in_order
    pairs = dict(exact)
    free = set(in_order) - set(exact.values())
    for row in set(in_order) - set(exact):
        fits = [column for column in free if is_short_for(rows[row], columns[column])]
        if len(fits) != 1:
            return None
        pairs[row] = fits[0]
    return pairs if len(set(pairs.values())) == len(rows) else None
