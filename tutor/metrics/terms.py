"""Formulas as values that can be worked out, taken apart and written down."""

import operator
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache
from typing import Any

from msgspec import Struct

from tutor.metrics.matrix import Cell, Counts

OPERATIONS: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "×": operator.mul,
    "/": operator.truediv,
}
_BINDING: dict[object, int] = {"+": 1, "-": 1, "/": 2, "×": 3}
_ATOM = 4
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

    def of(self, counts: Counts) -> Fraction | None:
        """The exact value, or None where it divides by zero."""
        try:
            value = self._exactly(counts)
        except ZeroDivisionError:
            return None
        return Fraction(value) if type(value) is int else value

    def _exactly(self, counts: Counts) -> Any:
        # Whole numbers stay whole until they are divided, as fractions are far slower.
        if not self.operands:
            return self.head if isinstance(self.head, int) else getattr(counts, self.head)
        left, right = self.operands
        operation = Fraction if self.head == "/" else OPERATIONS[str(self.head)]
        return operation(left._exactly(counts), right._exactly(counts))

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
        return _pattern(self, "" if values is _NAMES else "×").format(*values)


@cache
def _pattern(term: Term, times: str) -> str:
    """The term with a numbered field for each cell, and only the brackets that it needs."""
    if isinstance(term.head, Cell):
        return f"{{{_CELLS.index(term.head)}}}"
    if isinstance(term.head, int):
        return str(term.head)
    sides = []
    for side, operand in enumerate(term.operands):
        is_looser = _BINDING.get(operand.head, _ATOM) < _BINDING[term.head]
        is_divisor = term.head == "/" and side == 1 and bool(operand.operands)
        text = _pattern(operand, times)
        sides.append(f"({text})" if is_looser or is_divisor else text)
    return (times if term.head == "×" else f" {term.head} ").join(sides)


TP, FP, FN, TN = map(Term, Cell)
