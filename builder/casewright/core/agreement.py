"""Krippendorff's alpha: 1 is perfect agreement, 0 is what chance gives, and below 0 is worse than that."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import permutations


def krippendorff_alpha(units: Iterable[Sequence[int]], ordinal: bool) -> float | None:
    """Return Krippendorff's alpha. Each unit holds the values that its raters gave.

    It is None if no unit has two values, or if all values are the same.
    """
    pairs: Counter[tuple[int, int]] = Counter()
    totals: Counter[int] = Counter()
    for values, times in Counter(tuple(values) for values in units if len(values) > 1).items():
        totals.update({value: times * n for value, n in Counter(values).items()})
        pairs.update({pair: times * n / (len(values) - 1) for pair, n in Counter(permutations(values, 2)).items()})

    def distance(one: int, other: int) -> float:
        if not ordinal:
            return one != other
        between = sum(n for value, n in totals.items() if min(one, other) <= value <= max(one, other))
        return (between - (totals[one] + totals[other]) / 2) ** 2

    expected = sum(totals[one] * totals[other] * distance(one, other) for one in totals for other in totals)
    observed = sum(weight * distance(*pair) for pair, weight in pairs.items())
    return 1 - (totals.total() - 1) * observed / expected if expected else None
