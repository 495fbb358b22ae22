"""Verdicts on using the model, and the goal or cost that each is tied to."""

from collections.abc import Iterator

from tutor.marking.interpretation.amounts import Extent
from tutor.marking.interpretation.claims.events import read_event
from tutor.marking.interpretation.claims.metrics import is_negation
from tutor.marking.interpretation.groups import EVERYTHING, Side
from tutor.marking.interpretation.reading.clauses import Clause, Sentence
from tutor.marking.interpretation.reading.patterns import Pattern, Run
from tutor.marking.interpretation.reading.terms import Tag, Term
from tutor.marking.interpretation.statements import Claim, Verdict, claim
from tutor.metrics.formulas import Metric
from tutor.metrics.steps import Step

_VERDICT = Pattern(
    "word=[fit unfit]",
    "word=use",
    "word=[good bad trusty middling] (enough | model | word? for | to use | as)",
    "[it model] [be would should not only have]{1,3} word=[good bad trusty middling] (?! on | with)",
    "[it model] [should goal] [be to]{0,2} word=remedy",
    "[should goal] to? word=remedy [it model]",
    "[it model] [be not would]{1,3} word=enough",
    "[should would] not? word=[block admit] [it model]",
    "[should would] not admit [it model] word=.",
    "[it model] should not? be word=[block admit]",
    "not word=should it? $",
    "[should would] not word=word [on of to with]? [it model]",
    "^ [it model] [should would]? not be? word=word",
    "^ would word=[word predict] [it model]",
)
_OF_SOMETHING_ELSE = Pattern(
    "^ [^it model]* [metric cell error miss alert measure data threshold] [^it model]* be [^it model for]* [fit unfit use good bad trusty middling]",
    "use [on of]? [high more better]? [metric measure remedy threshold data]",
    "[fit unfit good bad trusty] measure",
)
_PURPOSE = Pattern(
    "[for as] [^use practice it model]",
    "to [^use be practice it model]",
    "use .{0,3} on [^practice]",
)
_NOBODY_SHOULD = Pattern("^ [amount not] [item word]{1,2} [should would]")
_FOR_WHOM = Pattern("for", "[word item model] that .{2,} [should would]")
_ABOUT_THE_MATRIX = (
    Tag.METRIC,
    Tag.MEASURE,
    Tag.NUMBER,
    Tag.AMOUNT,
    Tag.OFTEN,
    Tag.MODEL,
    Tag.IT,
    Tag.DATA,
    Tag.IMBALANCED,
    Tag.THRESHOLD,
    Tag.HANDLE,
    Tag.OUTPUT,
)
_STAKES = (Tag.GOAL, Tag.COST, Tag.CHEAP)
_SECONDARY = Pattern("than", "over")
_SLIGHT = (Extent.FEW, Extent.NEARLY_NONE)
_CONCERNS = {
    Metric.RECALL: Side.POSITIVE,
    Metric.FNR: Side.POSITIVE,
    Metric.PRECISION: Side.NEGATIVE,
    Metric.SPECIFICITY: Side.NEGATIVE,
    Metric.FPR: Side.NEGATIVE,
}


def read_verdicts(sentences: list[Sentence], unwelcome: Side) -> Iterator[Claim]:
    for number, sentence in enumerate(sentences):
        for clause in sentence:
            word = _verdict_word(clause)
            if word is None:
                continue
            nearby = [
                *reversed(sentences[max(0, number - 3) : number]),
                *sentences[number + 1 : number + 2],
            ]
            if reasons := _reasons(clause, word, sentence, nearby):
                verdict = Verdict(_approves(clause, word), _concern(reasons, unwelcome))
                terms = [term for part in sentence for term in part.terms]
                yield claim(terms, Step.CONCLUDE, verdict)


def _verdict_word(clause: Clause) -> Term | None:
    found = _VERDICT.search(clause)
    if not found or _OF_SOMETHING_ELSE.search(clause) or clause.link is Tag.IF:
        return None
    return found["word"]


def _approves(clause: Clause, word: Term) -> bool:
    lead = clause.before(word).terms
    # A negation inside the goal, as in "a bank that cannot afford a miss should use it", is not ours.
    starts = [i for i, term in enumerate(lead) if term.tag in (Tag.SHOULD, Tag.WOULD)]
    lead = lead[max(0, starts[-1] - 1) :] if starts else lead[-5:]
    if _NOBODY_SHOULD.search(clause) and is_negation(clause.terms[0]):
        return False
    against = word.tag in (Tag.UNFIT, Tag.BAD, Tag.REMEDY, Tag.BLOCK)
    return against == any(map(is_negation, lead))


def _reasons(clause: Clause, word: Term, sentence: Sentence, nearby: list[Sentence]) -> list[Run]:
    """The clauses that give the goal or the cost, nearest first."""
    own: list[Run] = [part for part in _same_case(clause, sentence) if _gives_stakes(part)]
    if clause not in own and (
        _PURPOSE.search(clause.after(word)) or _FOR_WHOM.search(clause.before(word))
    ):
        own.append(clause)
    if not own:
        own += [part for part in sentence if part is not clause and _is_about_the_world(part)]
    if any(part is not clause or clause.has(*_STAKES) for part in own):
        return own
    others = ([part for part in other if part.has(*_STAKES)] for other in [sentence, *nearby])
    return [*own, *next(filter(None, others), [])]


def _same_case(clause: Clause, sentence: Sentence) -> Sentence:
    """In `good if misses matter, but not if alarms do`, each verdict has its own condition."""
    cases: list[Sentence] = [[]]
    for part in sentence:
        if part.link in (Tag.BUT, Tag.PAUSE) and any(map(_verdict_word, cases[-1])):
            cases.append([])
        cases[-1].append(part)
    return next(case for case in cases if clause in case)


def _gives_stakes(clause: Clause) -> bool:
    is_condition = clause.link in (Tag.IF, Tag.WHEN) and not clause.has(Tag.METRIC)
    is_setting = (
        clause.link is Tag.AS or clause.terms[0].tag in (Tag.FOR, Tag.TO, Tag.AS)
    ) and not clause.has(Tag.PRACTICE)
    return clause.has(*_STAKES) or is_condition or is_setting


def _is_about_the_world(clause: Clause) -> bool:
    """A reason such as `a faulty battery may catch fire` gives a cost without naming one."""
    return len(clause.terms) >= 3 and clause.has(Tag.WORD) and not clause.has(*_ABOUT_THE_MATRIX)


def _concern(reasons: list[Run], unwelcome: Side) -> Side | None:
    """The class whose errors the writer minds, if the reasons agree on one."""
    concerns = set()
    for reason in reasons:
        found = _SECONDARY.search(reason)
        chief = Run(reason.terms[: found.start]) if found else reason
        if side := _class_at_stake(chief, unwelcome):
            concerns.add(side.other if _is_played_down(chief) else side)
        elif isinstance(reason, Clause) and reason.link is Tag.IF and reason.has(Tag.COST):
            return None
    return concerns.pop() if len(concerns) == 1 else None


def _is_played_down(reason: Run) -> bool:
    if cheap := reason.first(Tag.CHEAP):
        return not any(map(is_negation, reason.before(cheap).terms))
    cost = reason.first(Tag.COST)
    if cost is None:
        return False
    is_denied = any(map(is_negation, reason.before(cost).terms[-2:]))
    is_slight = any(
        term.tag in (Tag.ONLY, Tag.FEWER, Tag.LOW) or term.extent in _SLIGHT
        for term in reason.terms
    )
    return is_denied or is_slight


def _class_at_stake(reason: Run, unwelcome: Side) -> Side | None:
    if metric := reason.first(Tag.METRIC):
        return _CONCERNS.get(metric.metrics[0]) if len(metric.metrics) == 1 else None
    event = read_event(reason, unwelcome)
    if event and event.among != EVERYTHING:
        if not event.is_stated and reason.has(Tag.WORD, Tag.ITEM, Tag.HANDLE):
            return None
        on_positives = event.among in (Side.POSITIVE.actual, Side.NEGATIVE.predicted)
        return Side.POSITIVE if on_positives else Side.NEGATIVE
    if reason.has(Tag.ALERT):
        return Side.NEGATIVE
    sides = {term.side for term in reason.all(Tag.CLASS)}
    return sides.pop() if len(sides) == 1 else None
