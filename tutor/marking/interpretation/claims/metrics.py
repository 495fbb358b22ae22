"""Claims that name a metric: its value, its level, or how it compares with another."""

from collections.abc import Iterator

from tutor.marking.interpretation.amounts import Extent, Figure
from tutor.marking.interpretation.groups import Side
from tutor.marking.interpretation.reading.clauses import Clause
from tutor.marking.interpretation.reading.patterns import Found, Pattern
from tutor.marking.interpretation.reading.terms import Tag, Term
from tutor.marking.interpretation.statements import Claim, Exceeds, Rating, Value, claim
from tutor.metrics.facts import ERROR_RATES
from tutor.metrics.formulas import CORE_METRICS, Metric
from tutor.metrics.steps import Step

LEVEL = "[high low good bad middling]"
_METRIC_LEVEL = "[high low good bad middling fit unfit]"
_OF_WHAT = "([of on for] [model data class item word]{1,2}){0,2}"
_LINK = (
    "[be have of on to as only about word both it model measure colon high low good bad middling]"
)

_VALUE = Pattern(
    "figure=number [of for on]? name=metric (?! [be of] only? number)",
    f"name=metric {_OF_WHAT} {_LINK}{{0,5}} (number be about?){{0,3}} figure=number (?! metric $)",
)
_RATING = Pattern(
    f"no=[not amount]? have? level={LEVEL} number? [on of]? both? name=metric",
    f"neither=not? name=metric {_OF_WHAT} [be have of on to only about word both number measure amount handle]{{0,5}}"
    f" no=not? [be as word]{{0,2}} level={_METRIC_LEVEL} enough=enough? (?! metric (?! not? {LEVEL}) | on find | item)",
    "^ level=[good bad] be name=metric $",
)
_COMPARISON = Pattern(
    "first=metric [be number word]{0,3} way=[more fewer better worse over under] than? second=metric",
    "way=[more fewer better worse] first=metric than second=metric",
)
_OVERALL = (Metric.ACCURACY, Metric.BALANCED_ACCURACY, Metric.ERROR_RATE, Metric.F1)


def read_metrics(clause: Clause) -> Iterator[Claim]:
    if not clause.has(Tag.METRIC):
        return
    for found in _VALUE.each(clause):
        yield from _values(found, clause)
    for found in _RATING.each(clause):
        yield from _ratings(found, clause)
    if (compared := _COMPARISON.search(clause)) and not clause.has(Tag.CLASS, Tag.NOT):
        pair = [compared["first"].metrics[0], compared["second"].metrics[0]]
        if compared["way"].tag in (Tag.FEWER, Tag.WORSE, Tag.UNDER):
            pair.reverse()
        if pair[0] is not pair[1]:
            yield claim(compared.terms, None, Exceeds(*pair))


def extent_of(level: Term, *, negated: bool, of_errors: bool = False) -> Extent:
    if level.tag is Tag.MIDDLING:
        return Extent.MIDDLING
    is_large = level.tag in (Tag.HIGH, Tag.BAD if of_errors else Tag.GOOD, Tag.TRUSTY)
    if level.tag in (Tag.FIT, Tag.UNFIT):
        is_large = (level.tag is Tag.FIT) != of_errors
    return Extent.MANY if is_large != negated else Extent.FEW


def is_negation(term: Term | None) -> bool:
    return term is not None and (
        term.tag in (Tag.NOT, Tag.FAIL)
        or term.extent is Extent.NONE
        or (term.tag is Tag.OFTEN and term.extent is Extent.FEW)
    )


def _meanings(metric: Metric, found: Found, clause: Clause) -> list[tuple[Metric, Side]]:
    """`Accuracy on sick patients` is their recall, and `recall for healthy` is the other class's."""
    classes = [term for term in found.terms if term.tag is Tag.CLASS] or clause.all(Tag.CLASS)
    if not classes:
        return [(metric, Side.POSITIVE)]
    sides = [classes[0].side] if classes[0].side else list(Side)
    by_class = {Metric.ACCURACY: Metric.RECALL, Metric.ERROR_RATE: Metric.FNR}.get(metric, metric)
    meanings = [(by_class, side) for side in sides]
    return (
        meanings
        if classes[0] in found.terms and by_class is metric
        else [*meanings, (metric, Side.POSITIVE)]
    )


def _values(found: Found, clause: Clause) -> Iterator[Claim]:
    if clause.terms[0].tag is Tag.NOT:
        return
    metrics, figures = found["name"].metrics, found["figure"].figures
    is_loose = sum(term.tag is Tag.WORD for term in found.terms) > 1
    if len(figures) != len(metrics):
        figures = figures[:1] * len(metrics)
        is_loose = is_loose or not clause.has(Tag.BOTH)
    for metric, figure in zip(metrics, figures, strict=True):
        if _could_be_a_rate(figure):
            readings = [
                Value(meant, figure, side) for meant, side in _meanings(metric, found, clause)
            ]
            # A small whole number may be that of a list item, and one before a noun a count.
            is_count = figure.is_count and (
                1 < figure.value < 10 or found["figure"] is not clause.terms[-1]
            )
            step = Step.STATE if metric in CORE_METRICS else None
            yield claim(found.terms, step, *readings, firm=not is_loose and not is_count)


def _could_be_a_rate(figure: Figure) -> bool:
    return figure.value <= 100


def _ratings(found: Found, clause: Clause) -> Iterator[Claim]:
    negated = is_negation(found.get("no") or found.get("neither"))
    is_loose = sum(term.tag is Tag.WORD for term in found.terms) > 1
    # "Not high enough" and "not perfect" may be said of any score short of 100%.
    is_demanding = (
        bool(found.get("enough"))
        or found["level"].tag in (Tag.FIT, Tag.UNFIT)
        or (negated and found["level"].text == "perfect")
    )
    if Metric.ACCURACY in found["name"].metrics and clause.after(found["level"]).has(Tag.MEASURE):
        return
    for metric in found["name"].metrics:
        extent = extent_of(found["level"], negated=negated, of_errors=metric in ERROR_RATES)
        meanings = _meanings(metric, found, clause)
        step = None if meanings[0][0] in _OVERALL else Step.OBSERVE
        readings = [Rating(meant, extent, side) for meant, side in meanings]
        yield claim(found.terms, step, *readings, firm=not is_loose and not is_demanding)
