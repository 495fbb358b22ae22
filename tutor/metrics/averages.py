"""Metrics over many classes."""

from collections.abc import Sequence
from enum import StrEnum
from fractions import Fraction

from tutor.metrics.formulas import Metric
from tutor.metrics.matrix import Counts
from tutor.text import Text


class Average(StrEnum):
    MACRO = "macro"
    WEIGHTED = "weighted"
    MICRO = "micro"

    @property
    def label(self) -> Text:
        return Text(
            self.value, {"macro": "宏平均", "weighted": "加权平均", "micro": "微平均"}[self]
        )


def weighted_mean(values: Sequence[Fraction], weights: Sequence[int]) -> Fraction:
    total = sum((value * weight for value, weight in zip(values, weights, strict=True)), Fraction())
    return total / sum(weights)


def weights_for(average: Average, supports: Sequence[int]) -> Sequence[int]:
    return supports if average is Average.WEIGHTED else [1] * len(supports)


def per_class(metric: Metric, classes: Sequence[Counts]) -> list[Fraction]:
    """Each class's value, with 0/0 counted as 0."""
    return [metric.of(counts) or Fraction() for counts in classes]


def pooled(classes: Sequence[Counts]) -> Counts:
    return Counts(*map(sum, zip(*classes, strict=True)))


def averaged(metric: Metric, average: Average, classes: Sequence[Counts]) -> Fraction | None:
    if average is Average.MICRO:
        return metric.of(pooled(classes))
    supports = [counts.actual_positive for counts in classes]
    return weighted_mean(per_class(metric, classes), weights_for(average, supports))
