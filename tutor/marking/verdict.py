"""What marking one answer comes to."""

from enum import StrEnum
from fractions import Fraction

from msgspec import Struct

from tutor.metrics.mistakes import Mistake
from tutor.text import Text


class Verdict(StrEnum):
    CORRECT = "correct"
    CARRIED = "carried"
    CLOSE = "close"
    WRONG = "wrong"
    UNREADABLE = "unreadable"

    @property
    def share(self) -> Fraction:
        """Its share of the marks in an exam."""
        if self is Verdict.CLOSE:
            return Fraction(1, 2)
        return Fraction(self in (Verdict.CORRECT, Verdict.CARRIED))

    @property
    def label(self) -> Text:
        return _LABELS[self]


_LABELS = {
    Verdict.CORRECT: Text("Correct", "正确"),
    Verdict.CARRIED: Text("Right method", "方法正确"),
    Verdict.CLOSE: Text("Close", "很接近"),
    Verdict.WRONG: Text("Wrong", "错误"),
    Verdict.UNREADABLE: Text("Unreadable", "无法识别"),
}


class Marked(Struct, frozen=True):
    verdict: Verdict
    message: Text = Text("")
    mistakes: tuple[Mistake, ...] = ()
    """Likeliest first."""
    reveals: str = ""
    """The key of another target whose answer the message gives away."""
