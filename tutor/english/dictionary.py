"""General English: which words exist, and the classes of the common ones."""

from bisect import bisect_left

DICTIONARY_CLASSES = ("thing", "rarely-noun")


class _SortedLines:
    """Lines that are searched where they lie: as a dict they would take ten times the memory."""

    def __init__(self, text: str) -> None:
        self._text = "\n" + text.replace("\r", "").strip() + "\n"

    def get(self, word: str) -> list[str] | None:
        """What follows `word` on its line."""
        first, *rest = self._line_at(self._first_from(word)).split(" ")
        return rest if first == word else None

    def words_starting(self, prefix: str) -> list[str]:
        lines = self._text[self._first_from(prefix) : self._first_from(prefix + "~")]
        return [line.partition(" ")[0] for line in lines.splitlines()]

    def _first_from(self, word: str) -> int:
        """Where the first line that does not sort before `word` starts."""
        return bisect_left(range(len(self._text)), word, lo=1, key=self._line_at)

    def _line_at(self, offset: int) -> str:
        text = self._text
        return text[text.rfind("\n", 0, offset) + 1 : text.find("\n", offset)]


class Dictionary:
    def __init__(self, common: str, rare: str) -> None:
        """Each text has a lower-case word a line, in order. A common word's classes follow it."""
        self._common = _SortedLines(common)
        self._rare = _SortedLines(rare)

    def __contains__(self, word: str) -> bool:
        return self.is_common(word) or self._rare.get(word) is not None

    def is_common(self, word: str) -> bool:
        return self._common.get(word) is not None

    def classes(self, lemma: str) -> set[str]:
        return set(self._common.get(lemma) or ())

    def common_words_starting(self, prefix: str) -> list[str]:
        return self._common.words_starting(prefix)
