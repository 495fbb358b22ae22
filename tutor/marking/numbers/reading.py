"""Reads an answer as a chain of steps, setting aside its labels and notes."""

import re
from itertools import accumulate

from msgspec import Struct

from tutor.marking.numbers.grammar import metric_named, parsed
from tutor.marking.numbers.normalise import normalised
from tutor.marking.numbers.syntax import (
    Expression,
    Name,
    Number,
    Operation,
    Percent,
    Undefined,
    UnreadableError,
    has_names,
    leaves,
    shown,
)
from tutor.metrics.formulas import Metric

MAX_CHARACTERS = 500
MAX_DEPTH = 30

_WORD = r"[a-z\u4e00-\u9fff]"
_UNDEFINED = re.compile(
    r"\b(?:undefined|not defined|ill-defined|indeterminate|n/a|nan|not applicable)\b"
    r"|未定义|无定义|没有定义|无意义"
)
_HEDGE = r"(?:about|approx(?:imately|\.)?|around|roughly|nearly|almost|exactly|only|just)"
_EQUALS = re.compile(
    rf"[=→]|:(?!\d)|(?<!\d):|\b(?:{_HEDGE}|i\.e\.|which is|that is|is|are|was|be|equals?(?: to)?"
    r"|gives|giving|get|comes to|so|thus|hence|therefore)(?![a-z])"
    r"|\bof(?= [\d.])|大约|约等于|等于|约为|约|为|是|即|所以"
)
_OR = re.compile(r",? ?\bor\b|或者?|(?<=[\d%)])[,;] (?=[\d.])(?![^()]*\))")
_BREAKING_SIGNS = ";,.→\n "
_STATEMENT_BREAK = re.compile(rf"(?=(?:[;\n→]|,(?!\d)|(?<!\.)\.(?= )| and | so ) *{_WORD})")
_LEADING_LABEL = re.compile(
    r"(?:(?:the|then|and|so|thus|hence|therefore|where|with|given|here)\b,? |所以|因此|其中)*"
    rf"(?P<name>{_WORD}[^=:+*/^]*?) ?(?:=|:| is | of |为|是)"
)
_CAPTIONED_COUNT = re.compile(r"(?<=\d)(?: [tf][pn]\b| ?\([tf][pn]\))|[tf][pn] ?(?=\(\d+\))")
_FRACTION_AS_FACTOR = re.compile(r"(?<![\d./^])(\d+/\d+) ?(?=\()")
_DASH_AFTER_LABEL = re.compile(r"^((?:f1|[^\d()*/+^=-])+) - (?=[\d.])")
_ROUNDING_NOTE = re.compile(
    r"(?:,? ?(?:rounded |correct )?to|,| |(?<=\())"
    r" ?(?:\d|one|two|three|four) ?(?:d\.? ?p|s\.? ?f|decimals?(?: places?)?|sig\w*\.? fig\w*)\b\.?"
    r"|保留.位小数"
)
_WORDS_IN_BRACKETS = re.compile(rf"\( ?(?:{_WORD}[^()\d]*)?\)$")
_ASIDE = re.compile(r"(?<=[\d%)]) ?\((?:[a-z,']+(?:[ -][a-z,']+){2,}|[\u4e00-\u9fff,]{5,})\.?\)")
_REMARK = re.compile(rf"{_WORD}(?:{_WORD}|[ ,.'-])+")
_TRAILING_WORDS = re.compile(r"(?<=[\d%)]),?(?: [a-z]{2}| ?[\u4e00-\u9fff])[^\d()*/+^]*$")
_DOUBT = re.compile(
    r"\b(?:not|than|or|no|minus|plus|times|sum|half|thirds?|quarters?|twice|squared|thousand|million)\b|不"
)
_LEADING_WORDS = re.compile(
    rf"(?:{_WORD}(?:f1|[^\d()*/+^=])*?|f1(?:\W?score)?)(?: |(?<=[^\0-~]))(?=[\d.(])"
)
_LABEL = re.compile(rf"(?:\(?\w{{1,2}}[.)] )?[^=]*{_WORD}[^=]*|\(?\w\)")
_NOT_A_LABEL = re.compile(r"__|\\|\b(?:not|than)\b|不|[<>!≠]")
_GROUPED = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:,\d{3})+(?![\d])")
_WHOLE_NUMBER = re.compile(r"\d+,\d+(?:\.\.\.)? ?%?")


class Reading(Struct, frozen=True):
    steps: tuple[Expression, ...]
    alternatives: frozenset[int] = frozenset()
    """The steps that were joined to the one before by "or"."""

    def __str__(self) -> str:
        return " = ".join(map(shown, self.steps))


def read(answer: str, is_rate: bool = True, metric: Metric | None = None) -> Reading:
    """The steps of `answer`. Of several labelled statements, the one about `metric` is taken."""
    _check_size(answer)
    text = _DASH_AFTER_LABEL.sub(r"\1 = ", normalised(answer))
    if not text:
        raise UnreadableError("Type an answer first.", "请先输入答案。")
    steps: list[Expression] = []
    alternatives = set()
    for choice in _OR.split(_statement_about(metric, text)):
        if steps:
            alternatives.add(len(steps))
        steps += _chain(choice, is_rate)
    return Reading(tuple(steps), frozenset(alternatives))


def _check_size(answer: str) -> None:
    if len(answer) > MAX_CHARACTERS:
        raise UnreadableError(
            f"That is over {MAX_CHARACTERS} characters.", f"答案超过了 {MAX_CHARACTERS} 个字符。"
        )
    changes = ((sign in "([{（［｛【") - (sign in ")]}）］｝】") for sign in answer)
    if len(answer) > MAX_DEPTH and max(accumulate(changes)) > MAX_DEPTH:
        raise UnreadableError(
            f"That has over {MAX_DEPTH} levels of brackets.", f"括号超过了 {MAX_DEPTH} 层。"
        )


def _statement_about(metric: Metric | None, text: str) -> str:
    """Of `P = 0.2, R = 0.5, so F1 = 0.29`, what is said of `metric`, or else the last statement."""
    statements: list[tuple[str | None, str]] = []
    for piece in _STATEMENT_BREAK.split(text):
        label = _LEADING_LABEL.match(piece.lstrip(_BREAKING_SIGNS))
        if statements and not (label and _has_digit(piece)):
            statements[-1] = statements[-1][0], statements[-1][1] + piece
        else:
            statements.append((metric_named(label["name"]) if label else None, piece))
    own = [statement for subject, statement in statements if metric and subject == metric]
    text = " = ".join(own) or statements[-1][1]
    # A new line continues the chain, whether or not it starts with an equals sign.
    return re.sub(r"(?<![-+*/(])\s*\n\s*(?![-+*/)])", " = ", text).replace("\n", " ")


def _chain(text: str, is_rate: bool) -> list[Expression]:
    undefined = _UNDEFINED.search(text)
    if undefined:
        # What follows the word is the reason for it, unless it is a value after all.
        rest = text[undefined.end() :]
        text = text[: undefined.start()].rstrip("( ") + (
            rest if rest.lstrip().startswith("=") else ""
        )
    text = re.sub(rf"\( ?(?:=|{_HEDGE}|i\.e\.,?|约) ?", " (", _ROUNDING_NOTE.sub("", text))
    pieces = [piece for piece in map(_trimmed, _EQUALS.split(_ASIDE.sub("", text))) if piece]
    while len(pieces) > 1 and _is_remark(pieces[-1]) and any(map(_has_digit, pieces)):
        pieces.pop()
    steps: list[Expression] = []
    for index, piece in enumerate(pieces):
        is_last = index == len(pieces) - 1 and not undefined
        found = _steps_in(piece, is_rate)
        if found and (is_last or not _is_only_naming(piece, found[0])):
            steps += found
        elif is_last or not _LABEL.fullmatch(piece) or _NOT_A_LABEL.search(piece):
            raise _not_understood(piece)
    if undefined and not undefined.string[undefined.end() :].lstrip().startswith("="):
        steps.append(Undefined())
    if not steps:
        raise _not_understood(text)
    return steps


def _has_digit(piece: str) -> bool:
    return bool(re.search(r"(?<![a-z])\d", piece))


def _is_remark(piece: str) -> bool:
    """Words after the value, such as the end of `33%, which is low`."""
    return bool(_REMARK.fullmatch(piece)) and not _DOUBT.search(piece) and parsed(piece) is None


def _is_only_naming(piece: str, step: Expression) -> bool:
    """`recall (TPR)`, `precision(2)` and `recall/sensitivity` parse, but are labels."""
    if not has_names(step):
        return False
    is_one_name = len(set(leaves(step))) == 1
    return is_one_name or not (piece[0].isdigit() or re.search(r"[-+*/^]", piece))


def _trimmed(piece: str) -> str:
    piece = re.sub(r"^(?:\. |and )", "", piece.strip(" ,;!?"))
    return piece if piece.endswith("...") else piece.rstrip(". ")


def _steps_in(piece: str, is_rate: bool) -> list[Expression]:
    """One step, or two where the second restates the first in brackets."""
    if restated := _restatement(piece):
        steps = [_expression(half, is_rate) for half in restated]
        if steps[0] is not None and steps[1] is not None:
            return [step for step in steps if step is not None and not isinstance(step, Name)]
    for candidate in _without_notes(piece):
        if (expression := _expression(candidate, is_rate)) is not None:
            return [expression]
        if candidate != piece and _restatement(candidate):
            return _steps_in(candidate, is_rate)
    return []


def _without_notes(piece: str) -> list[str]:
    """The piece as it might be meant, best reading first."""
    leading = _LEADING_WORDS.match(piece)
    if leading and _DOUBT.search(leading[0]):
        leading = None
    bare = piece[leading.end() :] if leading and re.search(r"\d", piece[leading.end() :]) else piece
    for note in (_WORDS_IN_BRACKETS, _TRAILING_WORDS):
        found = note.search(bare)
        if found and found.start() and not (note is _TRAILING_WORDS and _DOUBT.search(found[0])):
            bare = _trimmed(bare[: found.start()])
    # `33% recall` would otherwise be read as a product.
    is_captioned = re.fullmatch(r"[\d.,/]+ ?%?", bare) and bare.endswith("%")
    return [bare] if is_captioned or bare == piece else [piece, bare]


def _restatement(piece: str) -> tuple[str, str] | None:
    """Split `1/3 (33.3%)`, but not a product such as `2(1/3)` or `0.5 (0.6 + 0.9)`."""
    if not piece.endswith(")"):
        return None
    depths = list(accumulate((sign == ")") - (sign == "(") for sign in reversed(piece)))
    if 0 not in depths:
        return None
    opening = len(piece) - 1 - depths.index(0)
    head, inside = piece[:opening].rstrip(), piece[opening + 1 : -1]
    levels = accumulate((sign == "(") - (sign == ")") for sign in inside)
    is_sum = any(sign in "+-" and not level for sign, level in zip(inside, levels, strict=True))
    is_factor = re.search(r"[\d)] ?\([^()]*\)$", head) or (head == "2" and "%" not in inside)
    if not re.search(r"[\d%).]$", head) or is_sum or is_factor:
        return None
    if re.search(r"\d", inside):
        return head, inside
    # In `33% (TP/(TP+FN))` the formula is the working, though it comes second.
    return (
        (inside, head)
        if "/" in inside and re.search(r"[.%/]", head) and not re.search(_WORD, head)
        else None
    )


def _expression(text: str, is_rate: bool) -> Expression | None:
    # `5 TP / (5 TP + 10 FN)` captions its counts, whereas `2 TP / (2 TP + FP + FN)` multiplies.
    if len(_CAPTIONED_COUNT.findall(text)) == len(re.findall("[tf][pn]", text)) > 1:
        text = _CAPTIONED_COUNT.sub("", text)
    text = _FRACTION_AS_FACTOR.sub(r"(\1)", text)
    if "," in text:
        if not (is_rate and _WHOLE_NUMBER.fullmatch(text)):
            text = _GROUPED.sub(lambda number: number[0].replace(",", ""), text)
        text = re.sub(r"(?<=\d),(?=\d)", ".", text)
    match expression := parsed(text):
        # In 100/3% the sign is meant for the whole, not for the 3.
        case Operation("/", left, Number(written, digits, places, True)) if text.count("%") == 1:
            return Percent(Operation("/", left, Number(written[:-1], digits, places - 2)))
    return expression


def _not_understood(piece: str) -> UnreadableError:
    if piece.count("(") != piece.count(")"):
        return UnreadableError("A bracket has no partner.", "括号没有配对。")
    if piece.endswith(tuple("+-*/^")):
        return UnreadableError("The expression is unfinished.", "算式还没写完。")
    return UnreadableError(
        "Give one number or calculation, such as 12, 25% or 5/20.",
        "请输入一个数或算式，例如 12、25% 或 5/20。",
    )
