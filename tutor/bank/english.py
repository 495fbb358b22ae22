"""Loads the English corrector from the bank's `english` folder."""

from functools import cache
from pathlib import Path

from tutor.bank.files import Sources, cached, parse_sources, read_sources, yaml_files
from tutor.bank.problems import BankError, Place, Problem
from tutor.english.checker import Checker
from tutor.english.dictionary import Dictionary
from tutor.english.lexicon import Lexicon
from tutor.english.rulebook import Rule, RuleError, Vocabulary
from tutor.locations import built_in_bank


class _PlacedRule(Rule, frozen=True):
    place: Place = Place()


class _Content(Vocabulary, frozen=True):
    rules: tuple[_PlacedRule, ...] = ()


@cache
def load_checker() -> Checker:
    return read_checker(built_in_bank() / "english")


def read_checker(folder: Path) -> Checker:
    """Raises `BankError` if anything in the folder is missing or faulty."""
    content = cached("english", read_sources(yaml_files(folder)), _Content, _merged)
    lists = read_sources([folder / "dictionary" / f"{name}.txt" for name in ("common", "rare")])
    dictionary = Dictionary(*(data.decode(errors="replace") for data in lists.values()))
    try:
        return Checker(content.rules, Lexicon(content, dictionary))
    except RuleError as error:
        place = next(rule.place for rule in content.rules if rule is error.rule)
        raise BankError([Problem(place, str(error))]) from None


def _merged(sources: Sources) -> _Content:
    files, problems = parse_sources(sources, _Content)
    if problems:
        raise BankError(problems)
    return _Content(
        classes=_gathered([file.classes for file in files], " "),
        tables=_gathered([file.tables for file in files], ","),
        rules=tuple(rule for file in files for rule in file.rules),
    )


def _gathered(mappings: list[dict[str, str]], separator: str) -> dict[str, str]:
    """A class or a table that several files name holds the entries of them all."""
    names = dict.fromkeys(name for mapping in mappings for name in mapping)
    return {name: separator.join(each[name] for each in mappings if name in each) for name in names}
