"""Claims that judge the model on a class without a quantity: `poor at finding fraud`."""

from collections.abc import Iterator

from tutor.marking.interpretation.amounts import Extent
from tutor.marking.interpretation.claims.metrics import LEVEL, extent_of, is_negation
from tutor.marking.interpretation.groups import Side, precision_of, recall_of
from tutor.marking.interpretation.reading.clauses import Clause
from tutor.marking.interpretation.reading.patterns import Found, Pattern
from tutor.marking.interpretation.reading.terms import Tag
from tutor.marking.interpretation.statements import Claim, Exceeds, OfBoth, Share, claim
from tutor.metrics.formulas import Metric
from tutor.metrics.steps import Step

_SKILL = "[good bad middling trusty]"
_VERB = "[find handle predict flag block admit]"
_GAP = "[word item real only of amount handle right them that both]"
_JUDGED = Pattern(
    f"level={_SKILL} [word handle output]{{0,2}} [on with to of] verb={_VERB}? {_GAP}{{0,3}} who=class",
    f"level={_SKILL} [word handle]{{0,2}} [on to of]? verb=find",
    f"verb={_VERB} [on for with of]? {_GAP}{{0,2}} who=class [be word not as]{{0,3}} level=[high low good bad middling trusty]",
    f"[on for to] verb={_VERB}? who=class [it model be handle not have word]{{1,4}} level={_SKILL}",
    f"who=class [be not]{{0,2}} verb={_VERB} [be not handle]{{0,3}} level={LEVEL}",
    f"who=class [be not]{{0,2}} level={_SKILL} verb={_VERB}",
    f"handle [be not]{{0,2}} level={LEVEL} [on for] who=class",
    f"level={_SKILL} handle? for who=class $",
    f"level=fail [on with] verb={_VERB}? {_GAP}{{0,2}} who=class",
    "verb=find word{1,2} level=[good bad] $",
)
_TRUSTED = Pattern(
    "who=alert [^alert metric]{0,4} level=[trusty good bad use unfit]",
    "level=[trusty use] who=alert",
)
_COMPARED = Pattern(
    "way=[better worse] [on with for] .{0,2} first=class than .{0,3} class",
    "first=class way=[better worse] than .{0,2} class",
)
_AVOIDS = Pattern(f"level={_SKILL} on [not word]{{1,2}} cell=cell")


def read_skill(clause: Clause) -> Iterator[Claim]:
    if clause.has(Tag.THRESHOLD):
        return
    if (found := _COMPARED.search(clause)) and (side := found["first"].side):
        pair = [Metric.RECALL, Metric.SPECIFICITY]
        if (side is Side.POSITIVE) != (found["way"].tag is Tag.BETTER):
            pair.reverse()
        yield claim(clause.terms, Step.OBSERVE, Exceeds(*pair), firm=not clause.has(Tag.NOT))
    elif found := _TRUSTED.search(clause):
        level = found["level"]
        praises = level.tag not in (Tag.BAD, Tag.UNFIT)
        extent = Extent.MANY if praises != _is_negated(clause, found) else Extent.FEW
        portion = precision_of(found["who"].side or Side.POSITIVE)
        yield claim(
            clause.terms, Step.OBSERVE, Share(portion, extent), firm=level.tag is Tag.TRUSTY
        )
    elif found := _AVOIDS.search(clause):
        extent = extent_of(found["level"], negated=_is_negated(clause, found))
        is_alarm = found["cell"].metrics[0] is Metric.FP
        portions = (
            [precision_of(Side.POSITIVE), recall_of(Side.NEGATIVE)]
            if is_alarm
            else [recall_of(Side.POSITIVE)]
        )
        yield claim(clause.terms, Step.OBSERVE, *(Share(portion, extent) for portion in portions))
    elif (found := _JUDGED.search(clause)) and not _judges_a_metric(clause, found):
        yield _on_class(clause, found)


def _judges_a_metric(clause: Clause, found: Found) -> bool:
    """`Recall is high on sick patients` is left to the reader of metrics."""
    lead = clause.before(found["level"]).terms[-3:]
    return any(term.tag is Tag.METRIC for term in lead) and not any(
        term.tag in (Tag.MODEL, Tag.IT) for term in lead
    )


def _is_negated(clause: Clause, found: Found) -> bool:
    return sum(map(is_negation, clause.before(found["level"]).terms[-4:])) % 2 == 1


def _on_class(clause: Clause, found: Found) -> Claim:
    level, who, verb = found["level"], found.get("who"), found.get("verb")
    negated = _is_negated(clause, found)
    extent = extent_of(level, negated=negated)
    firm = not (negated and (clause.has(Tag.ENOUGH) or level.text.startswith("perfect")))
    side = who.side if who else Side.POSITIVE
    if side is None:
        both = OfBoth(*(Share(recall_of(each), extent) for each in Side))
        return claim(clause.terms, Step.OBSERVE, both, firm=firm and not negated)
    readings = [Share(recall_of(side), extent)]
    if extent is Extent.FEW and (verb is None or verb.tag is not Tag.FIND):
        readings.append(Share(precision_of(side), Extent.MINORITY))
    is_unsure = who is None and clause.after(level).has(Tag.WORD)
    excuses = [Share(recall_of(side.other), extent)] if is_unsure else []
    return claim(clause.terms, Step.OBSERVE, *readings, excuses=excuses, firm=firm)
