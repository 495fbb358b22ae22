"""Runs every reader of claims over an answer."""

from collections.abc import Iterator
from dataclasses import replace

from tutor.marking.interpretation.claims.errors import read_commoner_error
from tutor.marking.interpretation.claims.leanings import read_leanings
from tutor.marking.interpretation.claims.metrics import read_metrics
from tutor.marking.interpretation.claims.outcomes import read_outcomes, read_unknown_fate
from tutor.marking.interpretation.claims.sizes import read_sizes
from tutor.marking.interpretation.claims.skill import read_skill
from tutor.marking.interpretation.claims.verdicts import read_verdicts
from tutor.marking.interpretation.groups import Side
from tutor.marking.interpretation.reading.clauses import Clause, Mood, Sentence
from tutor.marking.interpretation.reading.moods import asserted_part
from tutor.marking.interpretation.statements import Claim


def claims_in(sentences: list[Sentence], unwelcome: Side) -> Iterator[Claim]:
    for sentence in sentences:
        for clause in filter(None, map(asserted_part, sentence)):
            for claim in _claims_in_clause(clause, unwelcome):
                yield claim if clause.mood is Mood.ASSERTED else replace(claim, firm=False)
    yield from read_verdicts(sentences, unwelcome)


def _claims_in_clause(clause: Clause, unwelcome: Side) -> list[Claim]:
    # These readers overlap, so the most specific one that finds anything wins.
    performance = (
        list(read_commoner_error(clause, unwelcome))
        or list(read_skill(clause))
        or list(read_outcomes(clause, unwelcome))
    )
    claims = [*read_metrics(clause), *performance, *read_sizes(clause), *read_leanings(clause)]
    return claims or list(read_unknown_fate(clause))
