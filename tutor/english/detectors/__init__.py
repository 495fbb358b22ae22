"""Rules that need more structure than a token pattern. Their reasons and examples are YAML."""

from collections.abc import Callable, Iterable

from tutor.english.detectors import (
    agreement,
    articles,
    characters,
    missing_be,
    plurals,
    spelling,
    splices,
)
from tutor.english.sentence import Edit, Sentence

_MODULES = (characters, spelling, plurals, agreement, missing_be, articles, splices)

DETECTORS: list[Callable[[Sentence], Iterable[Edit]]] = [module.detect for module in _MODULES]
DETECTED_RULES = frozenset(rule for module in _MODULES for rule in module.RULES)
