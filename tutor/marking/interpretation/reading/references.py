"""Replaces pronouns with what they stand for."""

from dataclasses import replace
from itertools import chain, pairwise

from tutor.marking.interpretation.groups import Side
from tutor.marking.interpretation.reading.clauses import Clause, Sentence
from tutor.marking.interpretation.reading.patterns import Found, Pattern, Run
from tutor.marking.interpretation.reading.terms import Tag, Term

_CLASS_PRONOUN = Pattern("them", "(?<=of) it")
_PAIR_PRONOUN = Pattern(
    "[former latter]",
    "^ (both (of them)? | that? both? measure | them) (?= be? both? not? [high low good bad middling number])",
    "^ amount (?= be? [high low good bad] $)",
    "(?<=^not) (of them)? be (?= [high low good bad])",
)
_FLAGGED = Pattern(
    "flag only? [number amount] of? item? $",
    "[flag predict] only? [number amount] of? item? as label=class",
)
_RELATIVE = Pattern("^ that? (?= be only? [number amount common rare] of? [data item word]? $)")
_JUDGED = "[be have]? not? only? ([high low good bad middling fit unfit] enough? number? | number) word? $"
_METRIC_PRONOUN = Pattern(f"^ [it that]? (?= {_JUDGED})")
_APPRAISAL = Pattern(
    "^ [that both]? be? not? [amount high low good bad middling unfit] [^class metric]{0,2} $"
)


class _Memory:
    """What the answer has mentioned so far."""

    def __init__(self) -> None:
        self.examples: Term | None = None
        self.metric: Term | None = None
        self.pair: list[Term] = []

    def resolve(self, clause: Clause) -> Clause:
        run = _PAIR_PRONOUN.rewrite(clause, self._one_of_pair)
        if self.examples and not clause.has(Tag.CLASS, Tag.ALERT):
            run = _CLASS_PRONOUN.rewrite(run, self._examples)
        if self.metric and (found := _METRIC_PRONOUN.search(run)):
            first = run.terms[0]
            subject = self.metric.at(first.start, first.start, "")
            subject.guessed = clause.link is not Tag.WHICH or not clause.has(Tag.BE)
            run = Run([subject, *run.terms[found.end :]])
        elif (
            self.examples
            and (found := _RELATIVE.search(run))
            and run.has(Tag.DATA, Tag.COMMON, Tag.RARE, Tag.OF)
        ):
            first = run.terms[0]
            run = Run([self.examples.at(first.start, first.start, ""), *run.terms[found.end :]])
        resolved = Clause(run.terms, clause.link)
        resolved.mood = clause.mood
        resolved.topic = self.examples.side if self.examples else None
        self._note(resolved, named=clause.all(Tag.METRIC))
        return resolved

    def _note(self, clause: Clause, named: list[Term]) -> None:
        mentions = clause.all(Tag.CLASS, Tag.ALERT, Tag.CELL)
        if flagged := _FLAGGED.search(clause):
            label = flagged.get("label")
            self.examples = Term(
                Tag.ALERT, side=label.side if label else Side.POSITIVE, guessed=True
            )
        elif mentions and clause.link is not Tag.INSTEAD:
            sides = {term.side for term in mentions}
            is_nameable = mentions[0].tag is not Tag.CELL
            self.examples = replace(mentions[0], guessed=len(sides) > 1) if is_nameable else None
        if clause.has(Tag.METRIC, Tag.MODEL, Tag.IT, Tag.CLASS, Tag.CELL, Tag.THRESHOLD, Tag.DATA):
            metrics = clause.all(Tag.METRIC) if not clause.has(Tag.GOAL) else []
            self.metric = metrics[-1] if metrics else None
        singles = [replace(term, metrics=(metric,)) for term in named for metric in term.metrics]
        self.pair = [*self.pair, *singles][-2:]

    def _examples(self, found: Found) -> list[Term]:
        pronoun = found.terms[0]
        return [self.examples.at(pronoun.start, pronoun.end, "") if self.examples else pronoun]

    def _one_of_pair(self, found: Found) -> list[Term]:
        pronoun = found.terms[0]
        if len(self.pair) < 2 or (pronoun.tag is Tag.THEM and not self.metric):
            return found.terms
        chosen = {Tag.FORMER: self.pair[:1], Tag.LATTER: self.pair[1:]}.get(pronoun.tag, self.pair)
        metrics = tuple(term.metrics[0] for term in chosen)
        return [Term(Tag.METRIC, pronoun.start, pronoun.end, metrics=metrics)]


def resolve_references(sentences: list[Sentence]) -> list[Sentence]:
    memory = _Memory()
    resolved = [[memory.resolve(clause) for clause in sentence] for sentence in sentences]
    for clause, following in pairwise(chain.from_iterable(resolved)):
        clause.is_appraised = _APPRAISAL.search(following) is not None
    return resolved
