"""Joins terms that name one thing: `customers who do not churn`, `the emails that it flags`."""

from collections.abc import Callable
from dataclasses import replace

from tutor.marking.interpretation.amounts import Extent
from tutor.marking.interpretation.groups import Side
from tutor.marking.interpretation.reading.figures import FIGURE_RULES
from tutor.marking.interpretation.reading.patterns import (
    Found,
    Pattern,
    Rule,
    Run,
    merged,
    rewritten,
)
from tutor.marking.interpretation.reading.terms import Tag, Term
from tutor.metrics.formulas import Metric

_SIZED_CLASS = Pattern("size=[common rare] [item data]")


def join_phrases(terms: list[Term], larger: Side | None) -> Run:
    def sized_class(found: Found) -> list[Term]:
        side = larger and (larger if found["size"].tag is Tag.COMMON else larger.other)
        return [merged(found.terms, Term(Tag.CLASS if side else Tag.WORD, side=side, by_size=True))]

    run = rewritten(_without(terms, Tag.FILLER), FIGURE_RULES)
    run = _SIZED_CLASS.rewrite(_without(run.terms, Tag.FILLER, Tag.PERCENT), sized_class)
    return rewritten(run, _RULES)


def _without(terms: list[Term], *tags: Tag) -> Run:
    return Run(term for term in terms if term.tag not in tags)


def _keep(found: Found) -> list[Term]:
    return found.all("keep")


def _as_one(found: Found) -> list[Term]:
    return [merged(found.terms, found["head"])]


def _becomes(tag: Tag) -> Callable[[Found], list[Term]]:
    return lambda found: [merged(found.terms, Term(tag))]


def _class_phrase(found: Found) -> list[Term]:
    head = found["head"]
    side = head.side and (head.side.other if found.get("no") else head.side)
    return [merged(found.terms, replace(head, side=side))]


def _negated_label(found: Found) -> list[Term]:
    return _class_phrase(found) if found["no"].text in ("non", "非") else found.terms


def _one_class(found: Found) -> list[Term]:
    """The last label decides, as in `genuine fraud`."""
    classes = [term for term in found.terms if term.tag is Tag.CLASS]
    labels = [term for term in classes if not term.by_size]
    return [merged(found.terms, (labels or classes)[-1])]


def _both_classes(found: Found) -> list[Term]:
    sides = {term.side for term in found.terms if term.tag is Tag.CLASS}
    if len(sides) == 1:
        return _one_class(found)
    return [merged(found.terms, Term(Tag.CLASS))]


def _predictions(found: Found) -> list[Term]:
    label = found.get("label")
    side = label.side if label else Side.POSITIVE
    return [merged(found.terms, Term(Tag.ALERT, side=side))]


def _predicted_ones(found: Found) -> list[Term]:
    """`Flagged emails are`, but not `flags emails`."""
    return _predictions(found) if found["verb"].text.endswith("ed") else found.terms


def _false_alarm(found: Found) -> list[Term]:
    cell = Metric.FN if found["alert"].side is Side.NEGATIVE else Metric.FP
    return [merged(found.terms, Term(Tag.CELL, metrics=(cell,)))]


def _joined_metrics(found: Found) -> list[Term]:
    metrics = dict.fromkeys(metric for term in found.terms for metric in term.metrics)
    return [merged(found.terms, Term(Tag.METRIC, metrics=tuple(metrics)))]


def _listed_figures(found: Found) -> list[Term]:
    listed = found.all("listed")
    figures = tuple(figure for term in listed for figure in term.figures)
    if len(figures) != len(found["names"].metrics):
        return found.terms
    return [*found.terms[: -len(listed)], merged(listed, Term(Tag.NUMBER, figures=figures))]


def _quantified(found: Found) -> list[Term]:
    """`The majority of` counts examples, where `the majority` names a class."""
    extent = Extent.MOST if found["size"].tag is Tag.COMMON else Extent.MINORITY
    return [merged(found.terms, Term(Tag.AMOUNT, extent=extent))]


_RULES: list[Rule] = [
    (Pattern("open keep=([number be about only]{1,5}) close"), _keep),
    (
        Pattern(
            "comma [but so] comma (?=[be have would should])",
            "(?<=[be would should not have miss find flag]) so",
            "(?<=[it model]) so (?=[be have would should not])",
            "cost (?=item? imbalanced)",
        ),
        _keep,
    ),
    (Pattern("should be (?=[strict lax imbalanced])"), _becomes(Tag.BE)),
    (
        Pattern("(?<=[metric cell threshold class]) colon (?=only? [number high low good bad])"),
        _becomes(Tag.BE),
    ),
    (Pattern("(?<!be) (?<!only) size=[common rare] of"), _quantified),
    # Classes.
    (Pattern("no=not head=class"), _negated_label),
    (
        Pattern(
            "[item them] [that which] [be have would real]{0,2} no=not? [be have real]? head=class",
            "item with head=class",
            "item no=without head=class",
        ),
        _class_phrase,
    ),
    (
        Pattern("class (open class close | class){1,3} item{0,2}", "class (of item | item{1,2})"),
        _one_class,
    ),
    (
        Pattern("both? class and class (?! [be have]? only? [number amount high low good bad])"),
        _both_classes,
    ),
    (Pattern("both item (of item)?"), _becomes(Tag.CLASS)),
    # The examples given one prediction.
    (Pattern("label=class output"), _predictions),
    (
        Pattern(
            "[when if] [it model] flag item? as? label=class? comma?",
            "[when if] [it model] predict [item that]{0,2} [as be]? label=class comma?",
            "[when if] [it model] have? alert comma?",
            "[when if] alert word? comma",
            "[item them that] that? [it model] [flag block] (as label=class)?",
            "[item them that] that? [it model] predict [as to]? be? label=class",
            "[item them] (that be)? [flag predict] [as to]? be? label=class (by model)?"
            " (?=comma? only? number? [be real])",
            "[item them] (that be)? flag (by model)? (?=comma? only? number? [be real])",
        ),
        _predictions,
    ),
    (
        Pattern(
            "(?<![it model be not wrong]) verb=flag item",
            "(?<![it model be not wrong often]) verb=predict label=class (?=comma? only? number? [be real])",
        ),
        _predicted_ones,
    ),
    (Pattern("wrong class? alert=alert"), _false_alarm),
    (Pattern("head=alert item"), _as_one),
    # Lists of metrics and of their values.
    (
        Pattern(
            "metric open metric close",
            "(?<![number high low good bad]) metric (comma metric){0,4} comma? and metric",
            "(?<![number high low good bad]) metric (comma metric){1,4} (?=be)",
            "(?<=[high low good bad]) metric and metric (?! be | only? number)",
        ),
        _joined_metrics,
    ),
    (
        Pattern(
            "names=metric [^metric number period]{0,4} listed=([number comma and]{2,9} number)"
        ),
        _listed_figures,
    ),
]
