"""The formula sheet, for the screen and for print."""

from typing import NamedTuple

from tutor.bank.schema import Bank
from tutor.metrics.formulas import Metric, term_of
from tutor.text import Text


class FormulaLine(NamedTuple):
    name: Text
    formula: str
    aid: Text


def formula_sheet(bank: Bank) -> list[FormulaLine]:
    return [
        FormulaLine(
            Metric(note.metric).label.capitalised(),
            term_of(Metric(note.metric)).written(),
            note.aid,
        )
        if note.metric
        else FormulaLine(note.name.capitalised(), note.formula, note.aid)
        for note in bank.formulas
    ]
