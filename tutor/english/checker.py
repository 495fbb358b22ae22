"""Finds the errors in a learner's text."""

import re
from collections.abc import Iterable

from tutor.english.findings import Finding
from tutor.text import Text

_WHY = Text("Use an English comma.", "英文中要用半角逗号。")


class Checker:
    def check(self, text: str, known_words: Iterable[str] = ()) -> list[Finding]:
        return [
            Finding(match.start(), match.end(), "full-width", f"{match[1]}, ", _WHY)
            for match in re.finditer(r"([A-Za-z0-9%]+)， *", text)
        ]
