"""A sorted word list, searched where it lies: as a set it would take ten times the memory."""

from bisect import bisect_left


class WordList:
    def __init__(self, lines: str) -> None:
        """`lines` holds one lower-case word a line, in order."""
        self._lines = "\n" + lines.replace("\r", "").strip() + "\n"

    def __contains__(self, word: str) -> bool:
        return self._lines.startswith(f"\n{word}\n", self._first_from(word) - 1)

    def starting_with(self, prefix: str) -> list[str]:
        return self._lines[self._first_from(prefix) : self._first_from(prefix + "~")].split()

    def _first_from(self, word: str) -> int:
        """Where the first line that does not sort before `word` starts."""
        return bisect_left(range(len(self._lines)), word, lo=1, key=self._line_at)

    def _line_at(self, offset: int) -> str:
        lines = self._lines
        return lines[lines.rfind("\n", 0, offset) + 1 : lines.find("\n", offset)]
