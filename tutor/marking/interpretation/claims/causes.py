"""Claims about causes: the sizes of the classes, a leaning towards one, and the threshold."""

from collections.abc import Iterator
from fractions import Fraction

from tutor.marking.interpretation.amounts import HALF, Extent, Figure
from tutor.marking.interpretation.claims.metrics import is_negation
from tutor.marking.interpretation.groups import Portion, Side
from tutor.marking.interpretation.reading.clauses import Clause
from tutor.marking.interpretation.reading.patterns import Found, Pattern
from tutor.marking.interpretation.reading.terms import Tag, Term
from tutor.marking.interpretation.statements import Claim, Share, Statement, Trait, claim
from tutor.metrics.facts import BALANCED_BELOW, IMBALANCED_FROM
from tutor.metrics.steps import Step

_DOING = (Tag.FIND, Tag.MISS, Tag.FLAG, Tag.BLOCK, Tag.ADMIT, Tag.PREDICT, Tag.WRONG, Tag.RIGHT)
_NOT_SIZES = (*_DOING, Tag.ALERT, Tag.CELL, Tag.ERROR, Tag.OUTPUT, Tag.COST, Tag.CHEAP, Tag.HANDLE)

_BALANCE = Pattern(
    "word=[balanced imbalanced]",
    "word=[equal unequal] [on of]? size",
    "size .{0,5} word=[equal unequal]",
    "word=equal [common item]",
    "[class data item] [be have about not word]{1,3} word=[equal unequal]",
    "word=equal [amount] class",
)
_BALANCE_OF_SCORES = Pattern(
    "[metric cell error model handle output] [be not word]{0,3} [balanced imbalanced] (?! [data item class])",
    "balanced [on of word]{0,2} [metric cell error model handle output]",
)
_IN_DATA = "([on of] [data item word]{1,2})?"
_LARGER = Pattern(
    "way=[more fewer] [size of item]{0,2} who=class [be on data word item]{0,3} than",
    f"who=class size? {_IN_DATA} [be have word size not]{{0,3}} way=[more fewer] [common size item word]{{0,2}} than",
    "data [be have]{0,2} way=[common] [by of] who=class",
    "[item data] be? way=lean [to on]? who=class",
    "class be way=common by who=class",
    "by way=amount who=class",
    "way=number who=class than",
    "be way=not enough who=class",
    f"who=class size? {_IN_DATA} [be have only not word that as on]{{0,3}} way=[common rare]",
    "way=[common rare] [be item]{0,2} who=class",
    "who=class size? be only? way=[more fewer high low] $",
    "size of who=class be only? way=[more fewer high low]",
    "[be have] way=[more fewer] who=class",
)
_SIZE = Pattern(
    f"how=[amount number] of? [item data]{{0,2}} {_IN_DATA} [be have real]{{1,3}} only? no=not? who=class",
    f"how=[amount number] of? item{{1,2}} {_IN_DATA} real? no=not? who=class",
    "[item data] [be have]? only? how=[often amount number] be? of? who=class",
    f"who=class size? {_IN_DATA} [be have]{{1,2}} only? how=[amount number] (?! [class word])",
    "who=class only? how=amount $",
    "[be have] only? how=[amount number] who=class",
    "how=number item on who=class",
    "^ how=amount who=class $",
    "^ only how=[amount number] who=class",
    "^ how=number item? of? who=class $",
)
_ODDS = Pattern("[size data class] [^number]{0,6} number to number")
_LEANING = Pattern(
    "lean [to on for predict flag as word only item]{0,4} who=class", "lean to? flag"
)
_THRESHOLD = Pattern(
    "threshold [^threshold metric]{0,6} level=[strict lax]",
    "level=[strict lax high low] word? threshold",
    "threshold [^threshold metric high low]{0,6} level=[high low]",
    "level=[strict lax cautious]",
)


def read_causes(clause: Clause) -> Iterator[Claim]:
    yield from _balance(clause)
    yield from _threshold(clause)
    if (odds := _ODDS.search(clause)) and not clause.has(*_NOT_SIZES, Tag.METRIC):
        yield _odds(clause, odds)
    if clause.has(Tag.CLASS) and not clause.has(*_NOT_SIZES, Tag.EQUAL, Tag.WOULD):
        yield from _sizes(clause)
    if (found := _LEANING.search(clause)) and not clause.has(Tag.MISS, Tag.WRONG):
        yield from _leaning(clause, found)


def _is_negated(clause: Clause, term: Term) -> bool:
    lead = clause.before(term).terms[-4:]
    return (sum(map(is_negation, lead)) + (clause.link is Tag.WITHOUT)) % 2 == 1


def _odds(clause: Clause, found: Found) -> Claim:
    """`85:15` says how even the classes are, whichever comes first."""
    first, second = (term.figures[0].value for term in found.terms if term.figures)
    is_even = max(first, second) < BALANCED_BELOW * (first + second)
    trait = Trait.BALANCED if is_even else Trait.IMBALANCED
    return claim(clause.terms, Step.EXPLAIN, trait, firm=False)


def _balance(clause: Clause) -> Iterator[Claim]:
    found = _BALANCE.search(clause)
    if not found or _BALANCE_OF_SCORES.search(clause):
        return
    word = found["word"]
    if word.tag in (Tag.EQUAL, Tag.UNEQUAL) and clause.has(*_NOT_SIZES):
        return
    is_dismissed = any(map(is_negation, clause.after(word).terms[:3]))
    negated = _is_negated(clause, word) or is_dismissed
    is_even = (word.tag in (Tag.BALANCED, Tag.EQUAL)) != negated
    is_qualified = (
        is_dismissed or clause.before(word).has(Tag.MIDDLING) or (negated and clause.has(Tag.GOOD))
    )
    trait = Trait.BALANCED if is_even else Trait.IMBALANCED
    yield claim(clause.terms, Step.EXPLAIN, trait, firm=not is_qualified)


def _sizes(clause: Clause) -> Iterator[Claim]:
    if (found := _LARGER.search(clause)) and (side := found["who"].side):
        way = found["way"]
        is_larger = (
            way.tag not in (Tag.FEWER, Tag.RARE, Tag.LOW, Tag.NOT) and way.extent is not Extent.FEW
        )
        if not clause.has(Tag.METRIC) or way.tag in (Tag.COMMON, Tag.RARE, Tag.AMOUNT):
            yield _larger(clause, side if is_larger != _is_negated(clause, way) else side.other)
    elif (found := _SIZE.search(clause)) and not clause.has(Tag.METRIC):
        yield from _size(clause, found)


def _larger(clause: Clause, side: Side) -> Claim:
    return claim(clause.terms, Step.EXPLAIN, Share(Portion(side.actual), Extent.BULK))


def _size(clause: Clause, found: Found) -> Iterator[Claim]:
    how, side = found["how"], found["who"].side
    if side is None:
        if how.figures:
            yield claim(clause.terms, Step.EXPLAIN, Trait.BALANCED, firm=False)
        return
    if found.get("no"):
        side = side.other
    if how.extent in (Extent.MOST, Extent.NEARLY_ALL, Extent.MANY):
        yield claim(
            clause.terms,
            Step.EXPLAIN,
            Share(Portion(side.actual), Extent.BULK),
            firm=how.extent is not Extent.MANY,
        )
    elif how.extent in (Extent.FEW, Extent.NEARLY_NONE, Extent.MINORITY):
        yield _larger(clause, side.other)
    elif how.figures:
        figure = how.figures[0]
        is_reason = clause.has(Tag.ONLY) or clause.link in (Tag.BECAUSE, Tag.WITH)
        step = Step.EXPLAIN if _is_telling(figure) or is_reason else None
        # With no whole named, the figure may be of the examples in the clause before.
        firm = clause.has(Tag.DATA, Tag.ITEM) or (figure.is_count and clause.terms[0].tag is Tag.BE)
        yield claim(clause.terms, step, Share(Portion(side.actual), figure), firm=firm)


def _is_telling(figure: Figure) -> bool:
    share: Fraction = max(figure.value, 1 - figure.value)
    return not figure.is_count and (share >= IMBALANCED_FROM or share == HALF)


def _leaning(clause: Clause, found: Found) -> Iterator[Claim]:
    who = found.get("who")
    side = who.side if who else Side.POSITIVE
    if side is None or clause.before(found.terms[0]).terms[-2:-1] == clause.all(Tag.DATA) != []:
        return
    readings: list[Statement] = [
        Share(Portion(side.predicted), Extent.MOST),
        Trait.LAX if side is Side.POSITIVE else Trait.STRICT,
    ]
    if not _is_negated(clause, found.terms[0]):
        yield claim(clause.terms, Step.EXPLAIN, *readings)


def _threshold(clause: Clause) -> Iterator[Claim]:
    found = _THRESHOLD.search(clause)
    if not found:
        return
    level, is_named = found["level"], clause.has(Tag.THRESHOLD)
    if level.tag is Tag.CAUTIOUS:
        # Caution may mean flagging little, or flagging much to be safe.
        yield claim(clause.terms, Step.EXPLAIN, Trait.STRICT, Trait.LAX, firm=False)
        return
    negated = _is_negated(clause, level)
    trait = Trait.STRICT if (level.tag in (Tag.STRICT, Tag.HIGH)) != negated else Trait.LAX
    yield claim(clause.terms, Step.EXPLAIN, trait, firm=is_named and not negated)
