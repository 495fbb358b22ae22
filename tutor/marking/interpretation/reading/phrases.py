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

_SIZED_CLASS = Pattern(
    "size=[majority minority] item? (?! class | open class)",
    "[majority minority] item? open? keep=class close?",
)
_SIZE_SAID_OF_A_CLASS = Pattern(
    "(?<=class be) size=[majority minority]",
    "(?<=class be [only on not]) size=[majority minority]",
    "(?<=class [that which] be) size=[majority minority]",
    "size=[majority minority] (?=be class)",
)
_MEANS_HERE = Pattern(
    "[the that] [high low good bad] metric define",
    "[number percent] metric? define",
)
_SIZE_AS_AMOUNT = Pattern(
    "size=[majority minority] of", "(?<=[find miss flag block]) size=majority (?!item)"
)


def join_phrases(terms: list[Term], larger: Side | None) -> Run:
    """`larger` is the class that the answer may call the majority."""

    def sized_class(found: Found) -> list[Term]:
        if found.get("keep"):
            return _keep(found)
        side = larger and (larger if found["size"].tag is Tag.MAJORITY else larger.other)
        return [merged(found.terms, Term(Tag.CLASS if side else Tag.WORD, side=side))]

    run = _MEANS_HERE.rewrite(_without(terms, Tag.FILLER), _means_here)
    run = rewritten(_without(run.terms, Tag.THE), FIGURE_RULES)
    run = rewritten(_without(run.terms, Tag.FILLER, Tag.PERCENT), _GRAMMAR_RULES + _CLASS_RULES)
    run = _SIZE_SAID_OF_A_CLASS.rewrite(run, _size_word)
    run = _SIZE_AS_AMOUNT.rewrite(run, _quantified)
    run = _SIZED_CLASS.rewrite(run, sized_class)
    return rewritten(run, _PREDICTION_RULES + _METRIC_RULES)


def _means_here(found: Found) -> list[Term]:
    """`The low recall means` draws a consequence, where `low recall means` defines a term."""
    return [*found.terms[:-1], replace(found.terms[-1], tag=Tag.SO)]


def _no_for_not(found: Found) -> list[Term]:
    term = found.terms[0]
    return [replace(term, tag=Tag.NOT) if term.extent is Extent.NONE else term]


def _no_trouble(found: Found) -> list[Term]:
    is_easy = found.terms[0].extent in (Extent.NONE, Extent.FEW)
    return [merged(found.terms, Term(Tag.GOOD if is_easy else Tag.BAD))]


def _precise(found: Found) -> list[Term]:
    """`Precise` is often written for `precision`, but after `is` it praises it."""
    term = found.terms[0]
    return [Term(Tag.HIGH, term.start, term.start), term] if term.text == "precise" else [term]


def _size_word(found: Found) -> list[Term]:
    size = found["size"]
    return [replace(size, tag=Tag.COMMON if size.tag is Tag.MAJORITY else Tag.RARE)]


def _label_as_verb(found: Found) -> list[Term]:
    """`It passes most students` predicts that they pass."""
    label, objects = found["label"], found.all("objects")
    end = objects[-1].end
    return [
        replace(label, tag=Tag.PREDICT),
        *objects,
        Term(Tag.AS, end, end),
        label.at(end, end, ""),
    ]


def _denied_cause(found: Found) -> list[Term]:
    """What is `not because of` something is denied only as a cause, so cannot be accused."""
    return [replace(found.terms[0], tag=Tag.INSTEAD), replace(found.terms[1], tag=Tag.NOT)]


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
    return [merged(found.terms, classes[-1])]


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
    values = merged(listed, Term(Tag.NUMBER, figures=figures))
    if listed[0] is found.terms[0]:
        return [values, found["names"]]
    return [*found.terms[: -len(listed)], values]


def _quantified(found: Found) -> list[Term]:
    """`The majority of` counts examples, where `the majority` names a class."""
    extent = Extent.MOST if found["size"].tag is Tag.MAJORITY else Extent.MINORITY
    return [merged(found.terms, Term(Tag.AMOUNT, extent=extent))]


_GRAMMAR_RULES: list[Rule] = [
    (Pattern("open keep=([number be about only]{1,5}) close"), _keep),
    (
        Pattern(
            "comma [but so] comma (?=[be have would should])",
            "(?<=[be would should not have with miss find flag]) so",
            "(?<=[it model]) so (?=[be have would should not])",
            "so (?=amount ([and period comma but because] | $))",
            "(?<=be) item of (?=[high low good bad middling])",
            "any (?=[good use])",
            "cost (?=item? imbalanced)",
            "[real equal] (?=[high low good bad])",
            "(?<=[but period comma]) on practice",
        ),
        _keep,
    ),
    (
        Pattern(
            "(?<=[it model threshold data item]) should (be use? | have)"
            " (?=word? [strict lax imbalanced] | [high low] threshold)"
        ),
        _becomes(Tag.BE),
    ),
    (
        Pattern("(?<=metric be) amount (?=number)", "(?<=metric) amount (?=be? number)"),
        _becomes(Tag.BOTH),
    ),
    (
        Pattern("(?<=[more fewer]) as", "(?<=more [class cell]) as (?=[class cell])"),
        _becomes(Tag.THAN),
    ),
    (
        Pattern("(?<=[metric cell threshold]) colon (?=only? [number high low good bad])"),
        _becomes(Tag.BE),
    ),
    (Pattern("(?<=metric) comma which define [^comma]{1,8} comma", "number (?=more)"), _keep),
    (Pattern("(?<=metric) comma (?=[on of] number)"), _keep),
    (Pattern("(?<=number) colon (?=number)"), _becomes(Tag.TO)),
    (Pattern("(?<=be) amount (?=find)", "amount (?=amount)"), _no_for_not),
    (Pattern("amount problem (?=on? find)"), _no_trouble),
    (Pattern("(?<=[be not]) metric"), _precise),
    (Pattern("not because"), _denied_cause),
    (Pattern("without be"), _becomes(Tag.NOT)),
    (Pattern("(?<=be) worse (?=than [^metric number])"), _becomes(Tag.COST)),
    (Pattern("equal (?=number)"), _becomes(Tag.BE)),
]
_CLASS_RULES: list[Rule] = [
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
        Pattern(
            "class (open class close | class){1,3} item{0,2}",
            "class (of item | item{1,2})",
            "class word (?=[be common than])",
        ),
        _one_class,
    ),
    (
        Pattern("both? class and class (?! [be have]? only? [number amount high low good bad])"),
        _both_classes,
    ),
    (Pattern("both item (of item)?"), _becomes(Tag.CLASS)),
    (
        Pattern("(?<=[it model often]) label=class objects=([amount number] of? [class item])"),
        _label_as_verb,
    ),
]
_PREDICTION_RULES: list[Rule] = [
    (Pattern("label=class output"), _predictions),
    (Pattern("output (?=be often? class)"), _becomes(Tag.PREDICT)),
    (
        Pattern(
            "[when if] [it model] flag item? as? label=class? comma?",
            "[when if] [it model] predict [item that]{0,2} [as be]? label=class comma?",
            "[when if] [it model] have? alert comma?",
            "[when if] alert word? comma",
            "[item them that] that? [it model] [flag block] (as label=class)?",
            "[item them] that? [it model] word (?=be)",
            "[item them that] that? [it model] predict [as to]? be? label=class",
            "[item them] (that be)? [flag predict] [as to]? be? label=class (by model)?"
            " (?=comma? only? [number amount]? [be real])",
            "[item them] (that be)? flag (by model)? (?=comma? only? [number amount]? [be real])",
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
    (Pattern("class? head=alert item", "class head=alert"), _as_one),
]
_METRIC_RULES: list[Rule] = [
    (
        Pattern(
            "metric open metric close",
            "metric (comma metric){1,4} comma? and metric comma (?=be)",
            "(?<![number high low good bad]) metric (comma metric){0,4} comma? and metric",
            "(?<![number high low good bad]) metric (comma metric){1,4} (?=be)",
            "(?<=[high low good bad]) metric and metric (?! be | only? number)",
        ),
        _joined_metrics,
    ),
    (
        Pattern(
            "names=metric [^metric number period]{0,4} listed=([number comma and]{2,9} number)",
            "listed=(number [number comma and]{1,8} number) [be for] names=metric",
        ),
        _listed_figures,
    ),
]
