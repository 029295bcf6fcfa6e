"""The test of whether a probe beats chance, and the smallest gain that the test can detect."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import stats

ALPHA = 0.05  # the significance level: the family-wise error rate of all the intervals in a report
POWER = 0.8
Numbers = NDArray[np.float64]


def margin_of(gains: Numbers, groups: NDArray[np.int32], alpha: float) -> float:
    """Return half the width of the confidence interval of the cases' mean gain. A group is one observation."""
    numbers = np.unique(groups, return_inverse=True)[1]
    residuals = np.bincount(numbers, gains - gains.mean())
    return float(_margins(np.array(residuals @ residuals), len(gains), len(residuals), alpha))


def detectable_gain(twin_sizes: Sequence[int], groups: int, chance: float, alpha: float) -> float | None:
    """Return the smallest gain over chance that is significant with a probability of `POWER`, if there is one.

    It is for a rule that the probe need not learn. Twins are taken to be right or wrong together, and other cases to be
    independent. The number of right guesses is then binomial, over the effective number of cases.
    """
    cases, squares = sum(twin_sizes), sum(size**2 for size in twin_sizes)
    trials = round(cases**2 / squares)
    accuracy = np.arange(trials + 1) / trials
    spread = accuracy * (1 - accuracy) * squares * (1 - 1 / groups) / (1 - 1 / max(trials, 2))
    significant = accuracy - chance > _margins(spread, cases, groups, alpha)
    if not significant[-1]:
        return None
    needed = int(np.flatnonzero(~significant)[-1]) + 1
    return float(stats.beta.ppf(POWER, needed, trials - needed + 1)) - chance  # inverts the binomial's upper tail


def _margins(squared_residuals: Numbers, cases: int, groups: int, alpha: float) -> Numbers:
    """Compute cluster-robust margins. One imagined group is added, so that few groups never look certain."""
    error = np.sqrt((squared_residuals + (cases / groups) ** 2 / 2) * groups / (groups - 1)) / cases
    return np.asarray(stats.t.ppf(1 - alpha / 2, groups - 1) * error)
