"""Loads the English corrector."""

from functools import cache

from tutor.english.checker import Checker


@cache
def load_checker() -> Checker:
    return Checker()
