"""The words and figures that fill a text's placeholders."""

from collections.abc import Mapping
from fractions import Fraction

from tutor.metrics.display import percent
from tutor.metrics.facts import Facts
from tutor.metrics.matrix import Cell, Counts
from tutor.text import Text

Words = Mapping[str, Text | str | int]

EXAMPLES = Text("examples", "样本")
POSITIVE = Text("Positive", "正类")
NEGATIVE = Text("Negative", "负类")
_UNDEFINED = Text("undefined", "未定义")


def members(name: Text, items: Text) -> Text:
    """What to call the members of a class that has only a label."""
    if name in (POSITIVE, NEGATIVE):
        return Text(f"{name.en.lower()} {items.en}", name.zh + items.chinese)
    return Text(f"“{name.en}” {items.en}", f"“{name.chinese}”类{items.chinese}")


def class_words(positive: Text, negative: Text | None, items: Text = EXAMPLES) -> Words:
    """Words for a class against another, or with no `negative` against the rest."""
    rest = Text(f"{items.en} of other classes", f"其他类别的{items.chinese}")
    return {
        "items": items,
        "positive": positive,
        "positives": members(positive, items),
        "negative": negative or Text(f"not {positive.en}", f"不是{positive.chinese}"),
        "negatives": members(negative, items) if negative else rest,
    }


PLAIN_WORDS: Words = {**class_words(POSITIVE, NEGATIVE), "unit": "个"}


def count_words(counts: Counts) -> Words:
    return {
        **{cell.value: counts.of(cell) for cell in Cell},
        "total": counts.total,
        "actual_positive": counts.actual_positive,
        "actual_negative": counts.actual_negative,
        "predicted_positive": counts.predicted_positive,
        "predicted_negative": counts.predicted_negative,
    }


def rate_values(facts: Facts) -> dict[str, Fraction | None]:
    """Each placeholder that stands for a share, with its exact value."""
    return {
        **{
            metric.replace("-", "_"): value
            for metric, value in facts.values.items()
            if not metric.is_count
        },
        "baseline": facts.baseline,
        "positive_share": facts.positive_share,
        "flagged_share": facts.flagged_share,
    }


def fact_words(facts: Facts, words: Words) -> Words:
    """`words`, with every figure of a two-class matrix."""
    rates = rate_values(facts)
    figures = {
        name: _UNDEFINED if value is None else percent(value) for name, value in rates.items()
    }
    # "85% beats 85%" would read as nonsense, so these two get the places that tell them apart.
    accuracy, places = rates["accuracy"], 0
    while accuracy != facts.baseline and percent(accuracy, places) == percent(
        facts.baseline, places
    ):
        places += 1
    larger, smaller = "negative", "positive"
    if facts.positive_share > 1 - facts.positive_share:
        larger, smaller = smaller, larger
    return {
        **words,
        **count_words(facts.counts),
        **figures,
        "accuracy": percent(accuracy, places),
        "baseline": percent(facts.baseline, places),
        "majority": words[f"{larger}s"],
        "minority": words[f"{smaller}s"],
        "majority_class": words[larger],
    }
