"""An imagined test set for the threshold explorer."""

from fractions import Fraction
from functools import cache
from statistics import NormalDist

from tutor.metrics.ranking import Ranking

SIZE = 200
SHARES = (2, 5, 10, 20, 30, 40, 50, 60, 70, 80, 90)
THRESHOLDS = tuple(Fraction(step, 20) for step in range(21))


@cache
def population(percent_positive: int) -> Ranking:
    """The same model at every share of positives: only the sizes of the classes change."""
    positives = SIZE * percent_positive // 100
    return Ranking(
        _scores(NormalDist(0.63, 0.16), positives),
        _scores(NormalDist(0.37, 0.16), SIZE - positives),
    )


def _scores(spread: NormalDist, count: int) -> tuple[Fraction, ...]:
    quantiles = (spread.inv_cdf((rank + 0.5) / count) for rank in range(count))
    return tuple(Fraction(min(max(round(score * 100), 0), 99), 100) for score in quantiles)
