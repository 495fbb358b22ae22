"""Prints laid-out lines."""

import shutil
import sys

from rich.console import Console
from rich.segment import Segment, Segments
from rich.style import Style

from tutor.text import Language
from tutor.ui.layout.lines import Lines, plain, printable
from tutor.ui.layout.page import Page

# The terminal's own colours, since its background may be light or dark.
_STYLES = {
    "bold": "bold",
    "accent": "blue",
    "good": "green",
    "bad": "red",
    "warning": "yellow",
    "faint": "dim",
    "formula": "magenta",
}
_WIDEST = 100


def terminal_page(language: Language) -> Page:
    return Page(min(shutil.get_terminal_size().columns, _WIDEST) - 1, language)


def print_lines(lines: Lines) -> None:
    if not sys.stdout.isatty():
        print(printable(plain(lines)))
        return
    segments = []
    for line in lines:
        for span in line:
            style = " ".join(_STYLES.get(name, "") for name in span.style.split())
            segments.append(Segment(printable(span.text), Style.parse(style.strip() or "none")))
        segments.append(Segment.line())
    Console().print(Segments(segments), end="", crop=False)
