"""The room and the language that something is laid out in."""

import re
from typing import NamedTuple

from rich.cells import cell_len

from tutor.text import Language, Text
from tutor.ui.layout.lines import Line, Lines, Span, clipped, hanging, width_of, wrapped

_BARS = " ▁▂▃▄▅▆▇█"


class Page(NamedTuple):
    width: int
    language: Language

    def narrower(self, cells: int) -> "Page":
        return self._replace(width=max(self.width - cells, 8))

    def wrap(self, *spans: Span) -> Lines:
        return wrapped(spans, self.width)

    def text(self, text: Text, style: str = "") -> Lines:
        """Each language on lines of its own, the second set back a little."""
        versions = text.versions(self.language) if text else []
        styles = (style, f"second {style}" if style in ("", "bold") else style)
        return [
            line
            for version, own in zip(versions, styles, strict=False)
            for line in self.wrap(Span(version, own))
        ]

    def name(self, text: Text, room: int | None = None, separator: str = " ") -> str:
        """Both languages on one line if they fit in `room`, or else as much of one as does."""
        room = self.width if room is None else room
        both = text.inline(self.language, separator)
        return both if cell_len(both) <= room else clipped(self.word(text), room)

    def word(self, text: Text) -> str:
        return text.short(self.language)

    def heading(self, text: Text, note: str = "") -> Lines:
        title = [Span(self.name(text), "accent bold"), Span(f"  {note}" if note else "", "bold")]
        return [[*title, Span(" " + "─" * (self.width - width_of(title) - 1), "faint")]]

    def item(self, head: Line, text: Text, style: str = "") -> Lines:
        indent = width_of(head)
        return hanging(head, self.narrower(indent).text(text, style), indent)

    def working(self, *lines: str) -> Lines:
        """Chains of steps, broken before an equals sign where they must be."""
        packed: list[str] = []
        for line in lines:
            first, *steps = re.split(" (?=[=≈] )", line)
            packed.append(first)
            for step in steps:
                if cell_len(f"{packed[-1]} {step}") <= self.width:
                    packed[-1] += f" {step}"
                else:
                    packed.append(step)
        return [line for text in packed for line in self.wrap(Span(text, "formula"))]

    def article(self, text: Text) -> Lines:
        """A lesson's text: a paragraph to a line, `- ` for a bullet, and formulas in backticks."""
        lines: Lines = []
        for version, style in zip(text.versions(self.language), ("", "second"), strict=False):
            lines += [[]] if lines else []
            for paragraph in filter(str.strip, version.split("\n")):
                pieces = re.split("`", paragraph.removeprefix("- "))
                spans = [
                    Span(piece, "formula" if at % 2 else style) for at, piece in enumerate(pieces)
                ]
                if paragraph.startswith("- "):
                    lines += hanging([Span("•", "accent")], self.narrower(2).wrap(*spans), 2)
                else:
                    lines += self.wrap(*spans)
        return lines


def bar(share: float, width: int, style: str = "accent") -> Line:
    filled = round(min(max(share, 0), 1) * width)
    return [Span("━" * filled, f"{style} bold"), Span("┈" * (width - filled), "faint")]


def sparkline(shares: list[float]) -> str:
    """A share above zero always shows."""
    return "".join(_BARS[max(round(share * 8), share > 0)] for share in shares)
