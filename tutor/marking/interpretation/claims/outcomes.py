"""Claims composed of a class, an action and a quantity: `misses most sick patients`."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from tutor.marking.interpretation.amounts import Amount, Extent, Figure
from tutor.marking.interpretation.claims.events import Event, read_event
from tutor.marking.interpretation.claims.quantities import Quantity, is_denied, quantities_of
from tutor.marking.interpretation.groups import (
    CORRECT,
    ERRORS,
    EVERYTHING,
    PARAPHRASED,
    Portion,
    Side,
    errors_on,
)
from tutor.marking.interpretation.reading.clauses import Clause, Mood
from tutor.marking.interpretation.reading.patterns import Pattern
from tutor.marking.interpretation.reading.terms import Tag
from tutor.marking.interpretation.statements import Claim, Share, Statement, Trait, claim
from tutor.metrics.steps import Step

_FALSE_ALARMS = errors_on(Side.NEGATIVE)
_FALSE_AMONG_ALARMS = Portion.within(Side.POSITIVE.predicted, ERRORS)
_CELL_COUNT = Pattern("number cell", "cell [be colon of]? only? number")
_CELL_LEVEL = Pattern(
    "cell [be size]{0,2} not? level=[high low common rare]", "level=[high low] size? of? cell"
)
_PURPOSE = Pattern("(?<!have) [to for on] right? [find miss flag block admit]")
_UNKNOWN_FATE = Pattern(
    "^ only? how=[amount number] of? who=class (word | [be would not have]{1,3} [word on])",
    "^ [it model] [not fail often]{0,2} [word have]{1,2} only? how=[amount number] of? who=class",
    "^ [it model] how=often word{1,2} who=class",
    "^ who=class [word item]{0,2} how=often [be not]{0,2} word",
)
_STRAY_AMOUNT = Pattern(
    "(?<![find miss flag block admit predict]) amount word (?![class item cell alert])"
)
_MAX_UNKNOWN_WORDS = 2
_APPRAISED_FIGURE = Pattern("[good bad] number")
_ASIDES = (Tag.USE, Tag.FIT, Tag.UNFIT, Tag.COST, Tag.CHEAP, Tag.MORE, Tag.THAN)
_ONLY_PREDICTS = Pattern("only predict", "predict only class")


def read_outcomes(clause: Clause, unwelcome: Side) -> Iterator[Claim]:
    if clause.has(Tag.CELL) and len(clause.all(Tag.NUMBER)) > 1:
        yield from _listed_counts(clause)
        return
    event = read_event(clause, unwelcome)
    if event is None:
        return
    is_appraised = clause.is_appraised or _APPRAISED_FIGURE.search(clause)
    quantities = quantities_of(clause, event.action)
    for position, quantity in enumerate(quantities):
        if not _is_generic(clause, quantity):
            read = _claim(
                clause,
                event,
                quantity,
                firm=position == 0 and quantity.is_clear and _is_plain(clause),
            )
            yield read
            if is_appraised and event.among != EVERYTHING and read.step is not Step.OBSERVE:
                yield replace(read, step=Step.OBSERVE, firm=False)
    if not quantities and (implied := _implied_quantity(clause, event)):
        yield _claim(
            clause,
            event,
            implied,
            firm=(implied.opposite or event.action.tag is Tag.CELL) and _is_plain(clause),
        )


def read_unknown_fate(clause: Clause) -> Iterator[Claim]:
    """`Most toxic comments stay up` tells how a class fares, with a verb that we do not know."""
    found = _UNKNOWN_FATE.search(clause)
    if (
        not found
        or clause.has(*_ASIDES, Tag.METRIC, Tag.DATA, Tag.SIZE)
        or not (side := found["who"].side)
    ):
        return
    how = found["how"]
    amount = how.extent or how.figures[0]
    if isinstance(amount, Extent) or (amount.whole and clause.is_appraised):
        readings = (Share(Portion.within(side.actual, kind), amount) for kind in (CORRECT, ERRORS))
        yield claim(clause.terms, Step.OBSERVE, *readings, firm=False)


def _is_plain(clause: Clause) -> bool:
    """Whether we know enough of the clause's words to be sure what its quantity counts."""
    return len(clause.all(Tag.WORD)) <= _MAX_UNKNOWN_WORDS and not _STRAY_AMOUNT.search(clause)


def _listed_counts(clause: Clause) -> Iterator[Claim]:
    for found in _CELL_COUNT.each(clause):
        part = Clause(found.terms, None)
        yield from read_outcomes(part, Side.POSITIVE)


def _is_generic(clause: Clause, quantity: Quantity) -> bool:
    """`Every missed fraud is costly` and `a few false alarms do no harm` count nothing."""
    weighs_cost = clause.mood is Mood.TENTATIVE and clause.has(Tag.COST, Tag.CHEAP)
    return weighs_cost and quantity.amount not in (Extent.MANY, Extent.MOST)


def _implied_quantity(clause: Clause, event: Event) -> Quantity | None:
    """`It cannot find fraud` and `it misses fraud` both say that much of it is missed."""
    denied = is_denied(clause, event.action)
    if found := _CELL_LEVEL.search(clause):
        is_large = found["level"].tag in (Tag.HIGH, Tag.COMMON)
        return Quantity(Extent.MANY if is_large != clause.has(Tag.NOT) else Extent.FEW)
    if event.among == EVERYTHING and _ONLY_PREDICTS.search(clause) and not denied:
        return Quantity(Extent.NEARLY_ALL) if clause.mood is Mood.ASSERTED else None
    if clause.has(*_ASIDES) or event.among == EVERYTHING or not event.is_stated:
        return None
    if denied:
        return Quantity(Extent.MANY, opposite=True)
    is_finite = not event.action.text.endswith("ing") and not _PURPOSE.search(clause)
    has_doer = clause.has(Tag.MODEL, Tag.IT, Tag.BE) or clause.link in (Tag.BUT, Tag.AND)
    if is_finite and has_doer and event.action.tag is not Tag.CELL:
        return Quantity(Extent.MANY)
    return None


def _claim(clause: Clause, event: Event, quantity: Quantity, *, firm: bool) -> Claim:
    portion, amount = event.portion(opposite=quantity.opposite), quantity.amount
    if portion.whole == EVERYTHING and portion.part not in (CORRECT, ERRORS):
        return _about_predictions(clause, event, portion, amount, firm=firm)
    readings = _readings(portion, amount, event)
    excuses: list[Statement] = []
    if not event.is_stated or portion.whole == EVERYTHING:
        excuses += _other_subjects(clause, portion, amount)
    if isinstance(amount, Figure) and (amount.is_count or event.action.tag is Tag.CELL):
        excuses += _other_counts(portion, amount, event)
    step = _step(clause, portion, amount)
    return claim(clause.terms, step, *readings, excuses=excuses, firm=firm)


def _readings(portion: Portion, amount: Amount, event: Event) -> list[Statement]:
    if portion != _FALSE_ALARMS or event.action.tag in (Tag.FIND, Tag.RIGHT):
        return [Share(portion, amount)]
    if amount is Extent.MANY:
        return [Share(_FALSE_AMONG_ALARMS, amount), Share(portion, Extent.NOTABLE)]
    if event.action.tag is Tag.CELL and amount is not Extent.NONE:
        return [Share(_FALSE_AMONG_ALARMS, amount), Share(portion, amount)]
    return [Share(portion, amount)]


def _other_subjects(clause: Clause, portion: Portion, amount: Amount) -> list[Statement]:
    """With no class named, one that we do not know or the one last mentioned may be meant."""
    kind = ERRORS if portion.is_error else CORRECT
    wholes = []
    if clause.has(Tag.WORD) or clause.topic is Side.NEGATIVE or portion.whole == EVERYTHING:
        wholes.append(Side.NEGATIVE.actual)
    if portion.whole == EVERYTHING:
        wholes += [Side.POSITIVE.actual, Side.POSITIVE.predicted]
    excuses: list[Statement] = [Share(Portion.within(whole, kind), amount) for whole in wholes]
    if portion.is_error and amount is Extent.MANY and portion.whole == EVERYTHING:
        excuses.append(Share(portion, Extent.NOTABLE))
    return excuses


def _other_counts(portion: Portion, figure: Figure, event: Event) -> list[Statement]:
    """`Flags 25 sick patients` may count all that it flags, and `20% false alarms` be of all."""
    if not figure.is_count:
        return [Share(Portion(portion.part), figure), Share(Portion(portion.part, ERRORS), figure)]
    groups = [portion.whole] if event.action.tag is not Tag.CELL and not portion.is_error else []
    if event.action.tag in (Tag.FLAG, Tag.PREDICT):
        groups.append(Side.POSITIVE.predicted)
    return [Share(Portion(group), figure) for group in groups if event.action.tag is not Tag.FIND]


def _step(clause: Clause, portion: Portion, amount: Amount) -> Step | None:
    if isinstance(amount, Extent):
        return None if portion.whole == EVERYTHING else Step.OBSERVE
    if amount.is_count:
        return Step.OBSERVE if amount.value == 0 and clause.has(Tag.HAVE, Tag.MISS) else None
    if portion in PARAPHRASED:
        return Step.STATE
    return (
        Step.OBSERVE
        if portion.whole != EVERYTHING and amount.whole and amount.whole <= 10
        else None
    )


def _about_predictions(
    clause: Clause, event: Event, portion: Portion, amount: Amount, *, firm: bool
) -> Claim:
    side = Side.POSITIVE if portion.part == Side.POSITIVE.predicted else Side.NEGATIVE
    eager, shy = (Trait.LAX, Trait.STRICT) if side is Side.POSITIVE else (Trait.STRICT, Trait.LAX)
    readings: list[Statement]
    if amount is Extent.MANY:
        readings = [Share(portion, Extent.MOST), eager]
    elif amount is Extent.FEW:
        readings = [Share(portion, Extent.MINORITY), shy]
    else:
        # "Always predicts" is a common overstatement of a true tendency.
        softened = {Extent.ALL: Extent.NEARLY_ALL, Extent.NONE: Extent.NEARLY_NONE}
        readings = [
            Share(portion, softened.get(amount, amount) if isinstance(amount, Extent) else amount)
        ]
    is_tendency = isinstance(amount, Extent) and amount is not Extent.SOME
    is_lopsided = (
        isinstance(amount, Figure)
        and not amount.is_count
        and abs(amount.value * 2 - 1) >= Fraction(1, 5)
    )
    step = Step.EXPLAIN if is_tendency or is_lopsided else None
    excuses: list[Statement] = []
    if not event.is_stated or clause.has(Tag.WORD):
        # An object that we do not know may well be a class.
        within = [Share(Portion.within(each.actual, portion.part), amount) for each in Side]
        if not event.is_stated and not clause.has(Tag.ITEM) and clause.has(Tag.WORD):
            return claim(clause.terms, Step.OBSERVE if is_tendency else None, *within, firm=False)
        excuses += within if clause.has(Tag.WORD) or not clause.has(Tag.ITEM) else []
    return claim(clause.terms, step, *readings, excuses=excuses, firm=firm)
