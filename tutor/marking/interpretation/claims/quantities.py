"""Finds how many examples a clause speaks of, and what its negation applies to."""

from dataclasses import dataclass, replace

from tutor.marking.interpretation.amounts import Amount, Extent, Figure, Hedge
from tutor.marking.interpretation.reading.clauses import Clause
from tutor.marking.interpretation.reading.figures import ratio_of
from tutor.marking.interpretation.reading.patterns import Pattern
from tutor.marking.interpretation.reading.terms import Tag, Term

_WHOLE_FIRST = Pattern(
    "^ [of on for] amount? whole=number [^number]{1,8} part=number",
    "^ whole=number [item class] [it model] [^number]{1,4} part=number",
)
_OWN_NUMBER = Pattern("metric [be of only]{0,2} number", "number metric")
_AFTER_A_CELL = Pattern(
    "^ [^alert]* cell [be size of only not class item on]{0,4} (word? often | [amount number])?"
)
# "The sick all can be found" follows the Chinese 都, which allows exceptions.
_ALL_AS_ADVERB = Pattern("class [word about]? amount be? [find predict miss]")
_DENIED = {
    Extent.MANY: Extent.FEW,
    Extent.FEW: Extent.MANY,
    Extent.SOME: Extent.NONE,
}


@dataclass(frozen=True, slots=True)
class Quantity:
    amount: Amount
    opposite: bool = False
    """It counts the examples that the action does not apply to: `most are not found`."""
    is_clear: bool = True


def quantities_of(clause: Clause, action: Term) -> list[Quantity]:
    """What the clause says in words and in figures. It may say neither, as in `it finds fraud`."""
    if action.tag is Tag.CELL and (found := _AFTER_A_CELL.search(clause)):
        clause = Clause(clause.terms[: found.end], clause.link)
    lead = clause.before(action)
    denial = lead.first(Tag.NOT)
    fails = lead.has(Tag.FAIL)
    opposite = fails != (denial is not None or clause.link is Tag.WITHOUT)
    quantities = []
    if figure := _figure(clause):
        # "Does not find half" may mean that it misses half, or that it finds under half.
        is_clear = denial is None or figure.is_count or clause.before(denial).has(Tag.NUMBER)
        quantities.append(Quantity(figure, opposite, is_clear))
        if not is_clear:
            quantities.append(Quantity(replace(figure, hedge=Hedge.UNDER)))
    words = clause.all(Tag.AMOUNT, Tag.OFTEN, Tag.ANY)
    if not words:
        return quantities
    # "Rarely misses any" speaks of few, but "most are never found" of most.
    scarce = (Extent.NONE, Extent.NEARLY_NONE, Extent.FEW)
    word = next((term for term in words if term.extent in scarce), words[0])
    if word is not words[0] and words[0].tag is Tag.AMOUNT and word.tag is Tag.OFTEN:
        word, opposite = words[0], not opposite
    extent = word.extent or Extent.SOME
    if extent is Extent.ALL and _ALL_AS_ADVERB.search(clause):
        extent = Extent.NEARLY_ALL
    is_denied = clause.link is Tag.WITHOUT or (denial is not None and denial.start < word.start)
    if word.tag is Tag.ANY:
        if opposite:
            soft = clause.has(Tag.ABOUT)
            quantities.insert(0, Quantity(Extent.NEARLY_NONE if soft else Extent.NONE))
    elif is_denied and extent in _DENIED:
        quantities.insert(0, Quantity(_DENIED[extent], fails))
    elif is_denied and extent is Extent.ALL:
        quantities.insert(0, Quantity(Extent.SOME, opposite))
    else:
        quantities.insert(0, Quantity(extent, opposite))
    return quantities


def is_denied(clause: Clause, action: Term) -> bool:
    denials = len(clause.before(action).all(Tag.NOT, Tag.FAIL)) + (clause.link is Tag.WITHOUT)
    return denials % 2 == 1


def _figure(clause: Clause) -> Figure | None:
    if (found := _WHOLE_FIRST.search(clause)) is not None:
        return ratio_of(found["part"], found["whole"]) or found["part"].figures[0]
    taken = [term for found in _OWN_NUMBER.each(clause) for term in found.terms]
    return next((term.figures[0] for term in clause.all(Tag.NUMBER) if term not in taken), None)
