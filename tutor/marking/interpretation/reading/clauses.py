"""Splits an answer into sentences and clauses, and decides which of them assert anything."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto

from tutor.marking.interpretation.groups import Side
from tutor.marking.interpretation.reading.patterns import Pattern, Run
from tutor.marking.interpretation.reading.terms import Tag, Term

# Longer runs are cut, which keeps the time linear on text with no punctuation.
_MAX_CLAUSE_TERMS = 40
_MAX_SENTENCE_CLAUSES = 20

_BREAK = Pattern(
    "[pause colon comma open close and but because so which without instead if when]",
    "with (?= only? [amount number high low good bad metric])",
    "as (?= [it model data] . | [class metric cell] be | only? [amount number] .{1,4} be)",
    "(?<=[it model use]) as (?= [^number]{1,4} [cost cheap])",
    "by (?= often? [predict flag])",
    "that (?= [it model] | be? [amount often])",
)
_STARTS_WITH_WHOLE = Pattern("^ [of on for] amount? number? real? [class alert item] $")
_RESUMES = (Tag.BUT, Tag.BECAUSE, Tag.PAUSE)
_CONTINUES = (Tag.AND, Tag.WITHOUT, Tag.INSTEAD, Tag.WITH, Tag.BY, Tag.THAT)
_UNREAL = Pattern(
    "[goal should remedy denial]",
    "[more fewer better] .{0,3} would",
    "threshold .{0,3} would",
    "define (?! only? number)",
)
_GENERALISES = Pattern(
    "general",
    "^ [high low good] metric be not? [goal cost]",
    "metric be define (?! .* number)",
    "^ [high low good bad]? [metric cell imbalanced threshold] [word data item]? define (?! .* number)",
)
_CONSTANT_RULE = Pattern("^ [often only]? predict [^it model]{1,5} have .{0,2} [number metric]")
_OPPOSITES = Pattern(
    "high low", "low high", "good bad", "balanced imbalanced", "imbalanced balanced"
)
_THIS_MODEL = ("this", "our", "here", "in fact", "actually", "in reality", "now")


class Mood(Enum):
    ASSERTED = auto()
    TENTATIVE = auto()
    """May earn a step, but is never called false."""
    UNREAL = auto()
    """A wish, advice, a definition, or about another model."""


class Clause(Run):
    __slots__ = ("is_appraised", "link", "mood", "topic")

    def __init__(self, terms: Iterable[Term], link: Tag | None) -> None:
        super().__init__(terms)
        self.link = link
        """What joins it to the clause before."""
        self.mood = Mood.ASSERTED
        self.topic: Side | None = None
        """The class mentioned last before this clause."""
        self.is_appraised = False
        """Whether the next clause passes judgement on it: `..., which is far too few`."""


Sentence = list[Clause]


def split_sentences(run: Run) -> list[Sentence]:
    sentences = []
    terms: list[Term] = []
    for term in [*run.terms, Term(Tag.PERIOD)]:
        if term.tag not in (Tag.PERIOD, Tag.QUESTION):
            terms.append(term)
        elif terms:
            clauses = list(_clauses(Run(terms)))
            if not _is_word_list(clauses):
                _set_moods(clauses, is_question=term.tag is Tag.QUESTION)
                sentences += _pieces(clauses)
            terms = []
    return sentences


def _pieces(clauses: list[Clause]) -> list[Sentence]:
    starts = range(0, len(clauses), _MAX_SENTENCE_CLAUSES)
    return [clauses[start : start + _MAX_SENTENCE_CLAUSES] for start in starts]


def _clauses(sentence: Run) -> Iterator[Clause]:
    link: Tag | None = None
    held: list[Term] = []
    done = 0
    for found in _BREAK.each(sentence):
        held += sentence.terms[done : found.start]
        done = found.end
        tag = found.terms[0].tag
        if not held:
            link = link if tag is Tag.COMMA else tag
        elif not (tag in (Tag.COMMA, Tag.THAT) and _STARTS_WITH_WHOLE.search(Run(held))):
            yield from _bounded(held, link)
            held, link = [], tag
    yield from _bounded(held + sentence.terms[done:], link)


def _bounded(terms: list[Term], link: Tag | None) -> Iterator[Clause]:
    for start in range(0, len(terms), _MAX_CLAUSE_TERMS):
        yield Clause(terms[start : start + _MAX_CLAUSE_TERMS], link)


def _is_word_list(clauses: list[Clause]) -> bool:
    """Keywords in a row, as against terse notes, which pair a subject with something said of it."""
    whole = Run(term for clause in clauses for term in clause.terms)
    if len(whole.terms) < 4 or whole.has(Tag.NUMBER, Tag.BE, Tag.HAVE, Tag.IT):
        return False
    bare = sum(len(clause.terms) == 1 and clause.link is not Tag.AND for clause in clauses)
    jargon = (Tag.METRIC, Tag.CELL, Tag.THRESHOLD, Tag.IMBALANCED, Tag.BALANCED)
    return (
        bare >= 3
        or bool(_OPPOSITES.search(whole))
        or any(len(clause.all(*jargon)) >= 4 for clause in clauses)
    )


def _set_moods(clauses: list[Clause], *, is_question: bool) -> None:
    supposing = is_question
    previous: Clause | None = None
    for clause in clauses:
        if clause.link in _RESUMES or _is_about_this_model(clause):
            supposing = False
        if _supposes(clause, previous):
            supposing = True
        continues_unreal = previous and clause.link in _CONTINUES and _ends_unreal(previous)
        is_demand = previous and clause.link is Tag.THAT and previous.terms[-1].tag is Tag.COST
        if supposing or clause.link is Tag.IF or continues_unreal or is_demand:
            clause.mood = Mood.UNREAL
        elif clause.has(Tag.COST, Tag.CHEAP, Tag.WOULD) or clause.link in (Tag.WHEN, Tag.INSTEAD):
            clause.mood = Mood.TENTATIVE
        previous = clause


def _supposes(clause: Clause, previous: Clause | None) -> bool:
    """Whether the rest of the sentence leaves this matrix behind."""
    if clause.has(Tag.RIVAL):
        return not _is_compared_with_rival(clause)
    if _GENERALISES.search(clause) or (clause.link is None and _CONSTANT_RULE.search(clause)):
        return True
    if clause.link in (Tag.IF, Tag.WHEN):
        return previous is None and not clause.has(Tag.GOAL, Tag.COST, Tag.CHEAP)
    return False


def _is_compared_with_rival(clause: Clause) -> bool:
    rival = clause.first(Tag.RIVAL)
    return rival is not None and clause.before(rival).has(Tag.THAN, Tag.UNDER, Tag.OVER, Tag.METRIC)


def _is_about_this_model(clause: Clause) -> bool:
    return any(term.text.startswith(_THIS_MODEL) for term in clause.all(Tag.MODEL, Tag.DATA))


def _ends_unreal(clause: Clause) -> bool:
    return clause.mood is Mood.UNREAL or bool(_UNREAL.search(clause))


def asserted_part(clause: Clause) -> Clause | None:
    """The clause up to any wish, advice or rival: `it misses most of what | we want to find`."""
    if clause.mood is Mood.UNREAL:
        return None
    found = _UNREAL.search(clause) if not clause.has(Tag.RIVAL) else _RIVAL.search(clause)
    if not found:
        return clause
    part = Clause(clause.terms[: found.start], clause.link)
    part.mood, part.topic = Mood.TENTATIVE, clause.topic
    return part if part.terms else None


_RIVAL = Pattern("[than under over]? number? rival")
