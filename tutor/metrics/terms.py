"""Formulas as values that can be worked out, taken apart and written down."""

import operator
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from msgspec import Struct

from tutor.metrics.formulas import Metric
from tutor.metrics.matrix import Cell

OPERATIONS: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "×": operator.mul,
    "/": operator.truediv,
}
_BINDING = {"+": 1, "-": 1, "/": 2, "×": 3}
_CELLS = tuple(Cell)
_NAMES = tuple(cell.name for cell in Cell)


class Term(Struct, frozen=True):
    """A cell, a constant, or an operator with its two operands. A term is itself a `Formula`."""

    head: Cell | int | str
    operands: "tuple[Term, ...]" = ()

    def __add__(self, other: "Term") -> "Term":
        return Term("+", (self, other))

    def __rsub__(self, constant: int) -> "Term":
        return Term("-", (Term(constant), self))

    def __rmul__(self, constant: int) -> "Term":
        return Term("×", (Term(constant), self))

    def __mul__(self, other: "Term") -> "Term":
        return Term("×", (self, other))

    def __truediv__(self, other: "Term | int") -> "Term":
        return Term("/", (self, other if isinstance(other, Term) else Term(other)))

    def __call__(self, tp: Any, fp: Any, fn: Any, tn: Any) -> Any:
        if isinstance(self.head, Cell):
            return (tp, fp, fn, tn)[_CELLS.index(self.head)]
        if isinstance(self.head, int):
            return self.head
        return OPERATIONS[self.head](*(operand(tp, fp, fn, tn) for operand in self.operands))

    @property
    def cells(self) -> list[Cell]:
        if isinstance(self.head, Cell):
            return [self.head]
        return list(dict.fromkeys(cell for operand in self.operands for cell in operand.cells))

    @property
    def numerator(self) -> "Term":
        return self.operands[0] if self.head == "/" else self

    @property
    def denominator(self) -> "Term":
        return self.operands[1] if self.head == "/" else Term(1)

    def written(self, values: Sequence[object] = _NAMES) -> str:
        """The formula, or with four counts its substitution."""
        if isinstance(self.head, Cell):
            return str(values[_CELLS.index(self.head)])
        if isinstance(self.head, int):
            return str(self.head)
        left, right = (
            f"({operand.written(values)})"
            if operand.operands and _BINDING[str(operand.head)] < max(_BINDING[self.head], least)
            else operand.written(values)
            for operand, least in zip(self.operands, (0, 4 if self.head == "/" else 0), strict=True)
        )
        if self.head == "×":
            return left + right if values is _NAMES else f"{left}×{right}"
        return f"{left} {self.head} {right}"


TP, FP, FN, TN = map(Term, Cell)


@cache
def term_of(metric: Metric) -> Term:
    term: Term = metric.formula(TP, FP, FN, TN)
    return term
