"""Settles the words whose meaning depends on their neighbours."""

from dataclasses import replace
from fractions import Fraction

from tutor.marking.interpretation.amounts import Extent, Figure
from tutor.marking.interpretation.reading.patterns import Found
from tutor.marking.interpretation.reading.rewriting import Rule, becomes, drop, join_to_head, merged
from tutor.marking.interpretation.reading.terms import Tag, Term
from tutor.metrics.formulas import Metric


def _no_for_not(found: Found) -> list[Term]:
    term = found.terms[0]
    return [replace(term, tag=Tag.NOT, extent=None) if term.negates else term]


def _whole(found: Found) -> list[Term]:
    """In `80% of all spam` the amount is 80%, and `all` only names the whole."""
    return [term for term in found.terms if term.extent is not Extent.ALL]


def _trouble(found: Found) -> list[Term]:
    is_easy = found.terms[0].extent in (Extent.NONE, Extent.FEW)
    return [merged(found.terms, Term(Tag.GOOD if is_easy else Tag.BAD))]


def _precise(found: Found) -> list[Term]:
    """`Precise` is often written for `precision`, but after `is` it praises it."""
    term = found.terms[0]
    return [Term(Tag.HIGH, term.start, term.start), term] if term.text == "precise" else [term]


def _accurate(found: Found) -> list[Term]:
    term = found.terms[0]
    as_metric = replace(term, tag=Tag.METRIC, metrics=(Metric.ACCURACY,))
    return [as_metric if term.text == "accurate" else term]


def _denied_cause(found: Found) -> list[Term]:
    """It is denied only as a cause, so the clause may earn a step but cannot be false."""
    return [replace(found.terms[0], tag=Tag.INSTEAD), replace(found.terms[1], tag=Tag.NOT)]


def _odds(found: Found) -> list[Term]:
    """`A 90/10 split` is odds, and no quotient."""
    term = found.terms[0]
    value, whole = term.figures[0].value, term.figures[0].whole
    if not whole or value < 1 or (value + 1) * whole != 100:
        return [term]
    return [replace(term, figures=(Figure(size),)) for size in (value * whole, Fraction(whole))]


def _story_model(found: Found) -> list[Term]:
    """`The camera finds` names the model, where `the doctors find` does not."""
    is_plural = found.terms[-1].text.endswith("s")
    return found.terms if is_plural else [merged(found.terms, Term(Tag.MODEL))]


def _inverted_condition(found: Found) -> list[Term]:
    term = found.terms[0]
    return [replace(term, tag=Tag.IF) if term.text in ("were", "had") else term]


def _likelihood(found: Found) -> list[Term]:
    is_common = (found["how"].tag is Tag.COMMON) != bool(found.get("no"))
    return [merged(found.terms, Term(Tag.OFTEN, extent=Extent.MANY if is_common else Extent.FEW))]


def _training_data(found: Found) -> list[Term]:
    """The matrix only suggests what the training data was like."""
    term = found.terms[0]
    return [replace(term, guessed=True) if term.text.startswith("training") else term]


_OPENING = "(?<![^period but pause])"

ARTICLE_RULES = [
    # "The low recall means" draws a consequence, where "low recall means" defines a term.
    Rule(
        becomes(Tag.SO),
        "(?<=[the that] level metric) define",
        "(?<=[number percent] metric) define",
        "(?<=[number percent]) define",
    ),
    # "A search engine with high precision", unless a figure shows that ours is meant.
    Rule(
        becomes(Tag.GENERAL),
        f"{_OPENING} a [word item model]{{1,3}} (?=with a? level? metric (?!of number))",
    ),
    # "A lax threshold flags most patients."
    Rule(
        becomes(Tag.GENERAL),
        f"{_OPENING} a (?=[level strict lax balanced imbalanced] [metric threshold data]"
        " [word action have])",
    ),
    # "A good test catches nearly everything."
    Rule(becomes(Tag.GENERAL), f"{_OPENING} a (?=[good bad fit word trusty]{{1,2}} model [^of])"),
    Rule(
        _story_model,
        "(?<![^period but pause comma and so because]) the word"
        " (?=[not often about]{0,2} (action | have a? level? [number metric] | be level on))",
    ),
    Rule(becomes(Tag.THAT), f"{_OPENING} the (?=level metric | item? imbalanced)"),
    Rule(becomes(Tag.GOOD), "a class (?=number percent)"),  # a healthy 90%
    Rule(drop, "[a the]"),
]

IDIOM_RULES = [
    Rule(
        drop,
        "open keep=([number be about only]{1,5}) close",  # recall (33%) is low
        "comma [but so] comma (?=[be have would should])",  # recall, however, is
        "(?<=[be would should not have with miss find flag]) so",  # is so rare
        "(?<=doer) so (?=[be have would should not])",  # it therefore has
        "so (?=amount ([and period comma but because] | $))",  # healthy people so many
        "(?<=be) item of (?=level)",  # is kind of low
        "any (?=[good use])",
        "(?<=[good bad]) goal (?=find)",  # a good job of finding
        "cost (?=item? imbalanced)",  # severe class imbalance
        "[real equal] (?=level)",  # really high
        "(?<=[but period comma]) on practice",
        "(?<=metric) comma which define [^comma]{1,8} comma",  # F1, which combines them, is
        "(?<=[metric level]) comma (?=[on of] number)",  # high, at 94%
        "number (?=more)",  # five times as many
    ),
    Rule(
        becomes(Tag.BE),
        # The threshold must be strict.
        "(?<=[doer threshold data item]) should (be use? | have)"
        " (?=word? [strict lax imbalanced] | [high low] threshold)",
        "(?<=[metric cell threshold size]) colon (?=only? [number level])",
        "equal (?=number)",
    ),
    Rule(
        becomes(Tag.BOTH),
        "(?<=metric be) amount (?=number)",  # are all 52%
        "(?<=metric) amount (?=[be on]? number)",
    ),
    Rule(
        becomes(Tag.THAN),
        "(?<=[more fewer]) as",  # twice as many as
        "(?<=more [class cell miss]) as (?=[class cell miss])",
    ),
    Rule(becomes(Tag.TO), "(?<=number) [colon instead] (?=number)"),  # 85:15; 85 vs 15
    Rule(_odds, "(?<=size be) number", "(?<=size) number", "number (?=size)"),
    Rule(join_to_head, "head=right miss"),  # correctly ignored
    Rule(becomes(Tag.NOT), "without be"),  # without being noticed
    Rule(becomes(Tag.COST), "(?<=be) worse (?=than [^metric number])"),  # a miss is worse than
    Rule(_whole, "(?<=of) amount"),
    Rule(_no_for_not, "(?<=be) amount (?=find)", "amount (?=amount)"),  # is no found; no many
    Rule(_trouble, "amount problem (?=on? find | [on with] class)"),  # no trouble finding
    Rule(becomes(Tag.HAVE), "(?<=[by without]) remedy (?=[cell alert])"),  # by raising alarms
    Rule(becomes(Tag.FIND), "define (?=class of class)"),  # tells cats from dogs
    Rule(_precise, "(?<=[be not]) metric"),
    Rule(_accurate, "(?<=number) good"),  # 99% accurate
    Rule(_inverted_condition, f"{_OPENING} [be have] (?=[item data metric class threshold])"),
    Rule(_likelihood, "(?<=it) be no=not? how=[rare common] (for doer to | that doer | to)"),
    Rule(becomes(Tag.BECAUSE), "(?<=data comma) when (?=class)"),  # this data, where fraud is
    Rule(_training_data, "data"),
    Rule(_denied_cause, "not because"),
]
