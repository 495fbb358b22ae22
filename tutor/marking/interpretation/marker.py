"""Marks a paragraph that judges a two-class confusion matrix."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from tutor.marking.interpretation.amounts import Truth
from tutor.marking.interpretation.checking import check, judge
from tutor.marking.interpretation.claims.causes import read_causes
from tutor.marking.interpretation.claims.errors import read_commoner_error
from tutor.marking.interpretation.claims.metrics import read_metrics
from tutor.marking.interpretation.claims.outcomes import read_outcomes, read_unknown_fate
from tutor.marking.interpretation.claims.skill import read_skill
from tutor.marking.interpretation.claims.verdicts import read_verdicts
from tutor.marking.interpretation.corrections import Corrector
from tutor.marking.interpretation.groups import PARAPHRASED, Side
from tutor.marking.interpretation.reading.clauses import (
    Clause,
    Mood,
    asserted_part,
    split_sentences,
)
from tutor.marking.interpretation.reading.phrases import join_phrases
from tutor.marking.interpretation.reading.references import resolve_references
from tutor.marking.interpretation.reading.story import Story, Themes
from tutor.marking.interpretation.reading.tagging import Tagger
from tutor.marking.interpretation.result import Assessment, FalseClaim, Span
from tutor.marking.interpretation.statements import Claim, Share, Value
from tutor.metrics.facts import Facts
from tutor.metrics.formulas import Metric
from tutor.metrics.matrix import Counts
from tutor.metrics.steps import Step

Vocabulary = Mapping[str, Mapping[str, Sequence[str]]]
"""Lists of words by section and name, as in question_bank/claims/."""

_METRICS_TO_STATE = 2
_THEME = "theme "


class ClassNames(NamedTuple):
    """Each class's label, then any other names for its members."""

    positive: tuple[str, ...] = ("positive",)
    negative: tuple[str, ...] = ("negative",)
    items: str = "examples"


class InterpretationMarker:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._tagger = Tagger(vocabulary["concepts"], vocabulary["spelling"]["often misspelt"])
        self._themes = Themes(
            {
                name.removeprefix(_THEME): words
                for name, words in vocabulary.items()
                if name.startswith(_THEME)
            }
        )
        self._story = lru_cache(maxsize=64)(self._build_story)

    def mark(self, text: str, counts: Counts, names: ClassNames) -> Assessment:
        if counts.total == 0:
            return Assessment({}, ())
        facts = Facts(counts)
        labels = {Side.POSITIVE: names.positive[0], Side.NEGATIVE: names.negative[0]}
        corrector = Corrector(facts, labels, names.items)
        true_claims: list[Claim] = []
        false_claims: dict[Span, FalseClaim] = {}
        for claim in self._claims(text, counts, names):
            truth = judge(claim, facts)
            if truth is Truth.TRUE:
                true_claims.append(claim)
            elif truth is Truth.FALSE:
                message = corrector.correct(claim.readings[0])
                if (same := false_claims.get(claim.span)) and message.en not in same.message.en:
                    message = same.message + message
                false_claims[claim.span] = FalseClaim(
                    claim.span.start, claim.span.end, message, claim.step
                )
        return Assessment(
            _earned(true_claims, facts), tuple(false_claims[span] for span in sorted(false_claims))
        )

    def _build_story(self, names: ClassNames) -> Story:
        by_side = {Side.POSITIVE: names.positive, Side.NEGATIVE: names.negative}
        return Story(by_side, names.items, self._themes, self._tagger.common)

    def _claims(self, text: str, counts: Counts, names: ClassNames) -> Iterator[Claim]:
        story = self._story(names)
        run = join_phrases(self._tagger.tag(text, story), _larger_class(counts))
        sentences = resolve_references(split_sentences(run))
        for sentence in sentences:
            for clause in filter(None, map(asserted_part, sentence)):
                for claim in _read_clause(clause, story.unwelcome):
                    yield claim if clause.mood is Mood.ASSERTED else replace(claim, firm=False)
        yield from read_verdicts(sentences, story.unwelcome)


def _larger_class(counts: Counts) -> Side | None:
    if counts.actual_positive == counts.actual_negative:
        return None
    return Side.POSITIVE if counts.actual_positive > counts.actual_negative else Side.NEGATIVE


def _read_clause(clause: Clause, unwelcome: Side) -> list[Claim]:
    """The readers of performance overlap, so the most specific one that finds anything wins."""
    performance = (
        list(read_commoner_error(clause, unwelcome))
        or list(read_skill(clause))
        or list(read_outcomes(clause, unwelcome))
    )
    claims = [*read_metrics(clause), *performance, *read_causes(clause)]
    return claims or list(read_unknown_fate(clause))


def _earned(true_claims: list[Claim], facts: Facts) -> dict[Step, tuple[Span, ...]]:
    stated = {metric for claim in true_claims for metric in _stated_metrics(claim, facts)}
    earned = {}
    for step in Step:
        spans = sorted({claim.span for claim in true_claims if claim.step is step})
        if spans and (step is not Step.STATE or len(stated) >= _METRICS_TO_STATE):
            earned[step] = tuple(spans)
    return earned


def _stated_metrics(claim: Claim, facts: Facts) -> Iterator[Metric]:
    for reading in claim.readings if claim.step is Step.STATE else ():
        if check(reading, facts) is Truth.TRUE:
            if isinstance(reading, Value) and reading.side is Side.POSITIVE:
                yield reading.metric
            elif isinstance(reading, Share) and reading.portion in PARAPHRASED:
                yield PARAPHRASED[reading.portion]
