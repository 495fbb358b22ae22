"""Puts a bank together from its files."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from tutor.bank.files import Sources, parse_sources, yaml_files
from tutor.bank.problems import Place, Problem
from tutor.bank.schema import FORMAT, Bank

_RULE_FOLDERS = ("english", "claims")
_SECTIONS = [name for name in Bank.__struct_fields__ if name != "format"]


def bank_files(path: Path) -> list[Path]:
    """The YAML files under `path`, but for the built-in rules, which have other formats."""
    is_built_in = (path / "model_answer.yaml").exists()
    return yaml_files(path, skipping=[path / name for name in _RULE_FOLDERS if is_built_in])


def read_bank(sources: Sources) -> tuple[Bank, list[Problem]]:
    """All the usable entries of the files, and what is wrong with the others."""
    documents: list[Bank] = []
    problems: list[Problem] = []
    for file, data in sources.items():
        parsed, faults = parse_sources({file: data}, Bank)
        if any(document.format > FORMAT for document in parsed):
            message = f"this bank is newer than format {FORMAT}. Update the tutor to read it."
            problems.append(Problem(Place(str(file), 1), message))
        else:
            documents += parsed
            problems += faults
    sections: dict[str, Any] = {
        name: tuple(entry for document in documents for entry in getattr(document, name))
        for name in _SECTIONS
    }
    problems += (problem for entries in sections.values() for problem in _repeated_ids(entries))
    return Bank(**sections), problems


def overlaid(base: Bank, added: Bank) -> Bank:
    """Both banks together. An added entry replaces the one with its id."""
    sections: dict[str, Any] = {}
    for name in _SECTIONS:
        entries = (*getattr(base, name), *getattr(added, name))
        by_id = {getattr(entry, "id", None) or index: entry for index, entry in enumerate(entries)}
        sections[name] = tuple(by_id.values())
    # Two model answers in a row would make no sense, and two glossaries say most things twice.
    sections["model_answer"] = added.model_answer or base.model_answer
    sections["glossary"] = tuple({term.en: term for term in sections["glossary"]}.values())
    return Bank(**sections)


def _repeated_ids(entries: Sequence[Any]) -> Iterator[Problem]:
    first_places: dict[str, Place] = {}
    for entry in entries:
        if getattr(entry, "id", None) == "":
            yield Problem(entry.place, "this entry needs an 'id'. Add one.")
        elif hasattr(entry, "id"):
            if first := first_places.get(entry.id):
                message = (
                    f"the id '{entry.id}' is already used at {first.file}:{first.line}. "
                    "Choose another."
                )
                yield Problem(entry.place, message)
            first_places.setdefault(entry.id, entry.place)
