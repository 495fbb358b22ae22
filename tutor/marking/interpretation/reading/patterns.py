"""Regular expressions over terms, written with the names of tags.

In `what=metric [be have]{0,2} no=not? level=[high low]` each name stands for one term, `.` for
any term, and `label=` captures what follows it. The other signs are those of `re`.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from tutor.marking.interpretation.reading.terms import Tag, Term

# Letters from beyond ASCII, so that none means anything to `re`.
_CODES = {tag: chr(0x100 + number) for number, tag in enumerate(Tag)}
_CAPTURE = re.compile(r"([a-z_]+)=(\[[^\]]*\]|\([^()]*\)|[a-z]+|\.)([?*+]|\{[\d,]+\})?")
_NAME = re.compile(r"(?<![<a-z_])[a-z_]+")


class Run:
    """Terms in a row, which patterns can search."""

    __slots__ = ("codes", "terms")

    def __init__(self, terms: Iterable[Term]) -> None:
        self.terms = list(terms)
        self.codes = "".join([_CODES[term.tag] for term in self.terms])

    def has(self, *tags: Tag) -> bool:
        return any(_CODES[tag] in self.codes for tag in tags)

    def all(self, *tags: Tag) -> list[Term]:
        return [term for term in self.terms if term.tag in tags]

    def first(self, *tags: Tag) -> Term | None:
        return next((term for term in self.terms if term.tag in tags), None)

    def before(self, term: Term) -> "Run":
        return Run(other for other in self.terms if other.end <= term.start)

    def after(self, term: Term) -> "Run":
        return Run(other for other in self.terms if other.start >= term.end)


class Found:
    def __init__(self, run: Run, match: re.Match[str]) -> None:
        self._run = run
        self._match = match
        self.start, self.end = match.span()
        self.terms = run.terms[self.start : self.end]

    def all(self, label: str) -> list[Term]:
        if label not in self._match.re.groupindex:
            return []
        start, end = self._match.span(label)
        return self._run.terms[start:end]

    def get(self, label: str) -> Term | None:
        return next(iter(self.all(label)), None)

    def __getitem__(self, label: str) -> Term:
        return self.all(label)[0]


class Pattern:
    """One or more shapes, tried in order."""

    def __init__(self, *shapes: str) -> None:
        self._regexes = [_compile(shape) for shape in shapes]

    def search(self, run: Run) -> Found | None:
        for regex in self._regexes:
            if match := regex.search(run.codes):
                return Found(run, match)
        return None

    def each(self, run: Run) -> Iterator[Found]:
        """Matches from left to right that do not overlap, the earlier shape winning a tie."""
        upcoming = [match for regex in self._regexes if (match := regex.search(run.codes))]
        while upcoming:
            first = min(upcoming, key=re.Match.start)
            yield Found(run, first)
            renewed = (
                match if match.start() >= first.end() else match.re.search(run.codes, first.end())
                for match in upcoming
            )
            upcoming = [match for match in renewed if match]

    def rewrite(self, run: Run, build: Callable[[Found], Sequence[Term]]) -> Run:
        terms: list[Term] = []
        done = 0
        for found in self.each(run):
            terms += [*run.terms[done : found.start], *build(found)]
            done = found.end
        return Run(terms + run.terms[done:]) if done else run


Rule = tuple[Pattern, Callable[[Found], Sequence[Term]]]


def rewritten(run: Run, rules: Iterable[Rule]) -> Run:
    for pattern, build in rules:
        run = pattern.rewrite(run, build)
    return run


def merged(terms: Sequence[Term], like: Term) -> Term:
    """One term that means what `like` does and covers all of `terms`."""
    return like.at(terms[0].start, terms[-1].end, like.text)


def _compile(shape: str) -> re.Pattern[str]:
    labelled = _CAPTURE.sub(r"(?P<\1>\2\3)", shape)
    coded = _NAME.sub(lambda name: _CODES[Tag(name[0])], labelled)
    return re.compile(coded.replace(" ", ""))
