"""The token-pattern language that rules are written in. docs/english-rules.md describes it."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec import Struct

from tutor.english.tokens import Token

_SLOT = re.compile(r"(?P<opens>\[?)(?P<cue>\^?)(?P<body>.+?)(?P<repeat>[?*]?)(?P<closes>\]?)")
_MOST_REPEATS = 20


class PatternError(ValueError):
    """The text is not a pattern."""


class Slot(Struct, frozen=True):
    """Takes between `fewest` and `most` tokens, each with a label from every `required` set."""

    required: tuple[frozenset[str], ...]
    forbidden: frozenset[str]
    fewest: int
    most: int

    def accepts(self, labels: set[str]) -> bool:
        for choices in self.required:
            if labels.isdisjoint(choices):
                return False
        return labels.isdisjoint(self.forbidden)


class Match(Struct, frozen=True):
    # The tokens that each slot between the brackets took.
    groups: list[list[Token]]
    cue: Token

    @property
    def marked(self) -> list[Token]:
        return [token for group in self.groups for token in group]


class Pattern:
    def __init__(self, source: str) -> None:
        parts = [match for text in source.split() if (match := _SLOT.fullmatch(text))]
        self._slots = [_slot(part["body"], part["repeat"]) for part in parts]
        opening = [index for index, part in enumerate(parts) if part["opens"]] or [0]
        closing = [index for index, part in enumerate(parts) if part["closes"]] or [len(parts) - 1]
        if source.count("[") != source.count("]") or len(opening) > 1 or opening > closing:
            raise PatternError("mark one span with [ and ].")
        self._marked = slice(opening[0], closing[0] + 2)
        self._cue = next((index for index, part in enumerate(parts) if part["cue"]), 0)
        self.marked_slots = closing[0] - opening[0] + 1
        musts = [
            (_commonness(choices), index, choices)
            for index, slot in enumerate(self._slots)
            if slot.fewest
            for choices in slot.required
        ]
        if not musts:
            raise PatternError("name at least one word or class that must be present.")
        musts.sort(key=lambda must: must[:2])
        # Matching spreads out from the rarest label, so most patterns are never tried.
        _, self._anchor, self.triggers = musts[0]
        self._needs = [choices for _, _, choices in musts[1:]]
        self._leftward = self._slots[: self._anchor][::-1]
        self._rightward = self._slots[self._anchor :]

    @property
    def labels(self) -> set[str]:
        return {label for slot in self._slots for label in slot.forbidden.union(*slot.required)}

    def could_match(self, labels: set[str]) -> bool:
        """A quick test against all the labels of a sentence."""
        return not any(map(labels.isdisjoint, self._needs))

    def match_at(self, tokens: list[Token], anchor: int) -> Match | None:
        """The match in which the token at `anchor` is the trigger."""
        right = _advance(self._rightward, tokens, anchor, 1)
        if right is None:
            return None
        left = _advance(self._leftward, tokens, anchor - 1, -1)
        if left is None:
            return None
        bounds = [position + 1 for position in reversed(left)] + [anchor, *right]
        groups = [tokens[start:end] for start, end in pairwise(bounds[self._marked])]
        return Match(groups, tokens[min(bounds[self._cue], len(tokens) - 1)])

    def matches(self, tokens: list[Token]) -> Iterator[Match]:
        for index, token in enumerate(tokens):
            if not token.labels.isdisjoint(self.triggers) and (
                match := self.match_at(tokens, index)
            ):
                yield match


def _advance(slots: Sequence[Slot], tokens: list[Token], start: int, step: int) -> list[int] | None:
    """The position after each slot, where each takes as many tokens as it can."""
    if not slots:
        return []
    slot, taken, position = slots[0], 0, start
    while (
        taken < slot.most and 0 <= position < len(tokens) and slot.accepts(tokens[position].labels)
    ):
        taken += 1
        position += step
    while taken >= slot.fewest:
        rest = _advance(slots[1:], tokens, position, step)
        if rest is not None:
            return [position, *rest]
        taken -= 1
        position -= step
    return None


def _slot(body: str, repeat: str) -> Slot:
    terms = [] if body == "_" else body.split("&")
    return Slot(
        required=tuple(frozenset(term.split("|")) for term in terms if not term.startswith("!")),
        forbidden=frozenset(
            label for term in terms if term.startswith("!") for label in term[1:].split("|")
        ),
        fewest=0 if repeat else 1,
        most=_MOST_REPEATS if repeat == "*" else 1,
    )


def _commonness(choices: frozenset[str]) -> int:
    """A rough guess at how often one of these labels occurs."""
    return sum(
        60 if label.isupper() else 15 if label[0] == "@" else 9 if len(label) < 4 else 1
        for label in choices
    )
