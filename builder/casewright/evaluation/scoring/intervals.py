"""Means and rates with 95% confidence intervals, and significance tests, by a cluster bootstrap."""

from collections.abc import Mapping, Sequence
from math import ceil

import numpy as np
from numpy.typing import NDArray
from scipy import stats
from scipy.cluster.hierarchy import DisjointSet

from casewright.core.record import Record
from casewright.evaluation.scoring.inputs import CaseMetadata

ALPHA = 0.05  # the significance level
SMALL_SAMPLE = 30  # a sample of fewer clusters is marked as small
_DRAWS = 4000
Array = NDArray[np.float64]


class Estimate(Record):
    """A figure with its 95% confidence interval, from `low` to `high`.

    Of the `cases`, `judged` have a value, and they form `clusters` that are independent of one another.

    A rate has no `value` while any case is undecided. `low` and `high` are then the least and the most that it can be.
    """

    value: float | None
    low: float | None
    high: float | None
    cases: int
    judged: int
    clusters: int
    small: bool


class ClusterBootstrap:
    """A bootstrap that resamples clusters of cases: those that share a twin group or a recording."""

    def __init__(self, metadata: Mapping[str, CaseMetadata]) -> None:
        sets = DisjointSet(("case", name) for name in metadata)
        for name, each in metadata.items():
            for link in (("twins", each.twin_group), *(("recording", recording) for recording in each.recordings)):
                if link[1]:
                    sets.add(link)
                    sets.merge(("case", name), link)
        least = {root: min(sets.subset(root))[1] for root in {sets["case", name] for name in metadata}}
        self._cluster = {name: least[sets["case", name]] for name in metadata}

    def mean(self, values: Mapping[str, float | None]) -> Estimate:
        """Estimate the mean of the cases that have a value. There is no interval if all clusters agree."""
        sums, sizes = self._cluster_totals(values)
        value = float(sums.sum() / sizes.sum()) if len(sizes) else None
        varied = len(sizes) > 1 and np.ptp(sums / sizes) > 1e-12
        return self._estimate(
            values, sizes, value, _percentile_interval(_bootstrap_means(sums, sizes)) if varied else None
        )

    def rate(self, values: Mapping[str, float | None]) -> Estimate:
        """Estimate a success rate, with Wilson's interval, widened by the bootstrap if cases are clustered.

        If every cluster has the same rate, the sample size for Wilson's interval is the number of clusters.
        """
        sums, sizes = self._cluster_totals(values)
        total, undecided = len(values), len(values) - sizes.sum()
        if undecided or not total:
            bounds = (sums.sum() / total, (sums.sum() + undecided) / total) if total else None
            return self._estimate(values, sizes, None, bounds)
        value = float(sums.sum() / total)
        interval = _wilson_interval(value, len(sizes))
        if len(sizes) < total and np.ptp(sums / sizes) > 1e-12:
            both = [*_percentile_interval(_bootstrap_means(sums, sizes)), *_wilson_interval(value, total)]
            interval = [min(both), max(both)]
        return self._estimate(values, sizes, value, interval)

    def difference(self, one: Mapping[str, float | None], other: Mapping[str, float | None]) -> Estimate:
        """Estimate the first mean minus the second, for two sets of different cases."""
        (a, sizes), (b, others) = self._cluster_totals(one), self._cluster_totals(other)
        value = float(a.sum() / sizes.sum() - b.sum() / others.sum())
        draws = _bootstrap_means(a, sizes) - _bootstrap_means(b, others, seed=1)
        varied = min(len(sizes), len(others)) > 1 and np.ptp(draws) > 1e-12
        whole = self._estimate(
            {**one, **other}, np.append(sizes, others), value, _percentile_interval(draws) if varied else None
        )
        return whole.replace(small=min(len(sizes), len(others)) < SMALL_SAMPLE)

    def p_value(self, differences: Mapping[str, float | None]) -> float:
        """Return the two-sided p-value for a mean difference of 0, by randomly flipping the signs of whole clusters."""
        sums, _ = self._cluster_totals(differences)
        rng = np.random.default_rng(0)
        flipped = np.array([rng.choice((-1, 1), len(sums)) @ sums for _ in range(_DRAWS)])
        return float((np.abs(flipped) >= abs(sums.sum()) - 1e-12).sum() + 1) / (_DRAWS + 1)

    def _cluster_totals(self, values: Mapping[str, float | None]) -> tuple[Array, Array]:
        """Return each cluster's sum and size, over the cases that have a value."""
        known = {name: value for name, value in values.items() if value is not None}
        numbers = np.unique([self._cluster[name] for name in known], return_inverse=True)[1]
        return np.bincount(numbers, list(known.values())).astype(float), np.bincount(numbers).astype(float)

    def _estimate(
        self, values: Mapping[str, object], sizes: Array, value: float | None, interval: Sequence[float] | None
    ) -> Estimate:
        low, high = (round(float(each), 6) + 0.0 for each in interval) if interval else (None, None)
        return Estimate(
            value=value if value is None else round(value, 6) + 0.0,
            low=low,
            high=high,
            cases=len(values),
            judged=int(sizes.sum()),
            clusters=len(sizes),
            small=len(sizes) < SMALL_SAMPLE,
        )


def significant_pairs(p_values: Mapping[tuple[str, str], float]) -> set[tuple[str, str]]:
    """Return the pairs that differ significantly. Holm's method controls the family-wise error rate at `ALPHA`."""
    found = set()
    for at, pair in enumerate(sorted(p_values, key=lambda each: p_values[each])):
        if p_values[pair] > ALPHA / (len(p_values) - at):
            break
        found.add(pair)
    return found


def _bootstrap_means(sums: Array, sizes: Array, seed: int = 0) -> Array:
    rng, at_once = np.random.default_rng(seed), max(min(_DRAWS, 2**20 // len(sums)), 1)
    draws = (rng.integers(len(sums), size=(at_once, len(sums))) for _ in range(ceil(_DRAWS / at_once)))
    return np.concatenate([sums[each].sum(1) / sizes[each].sum(1) for each in draws])


def _percentile_interval(draws: Array) -> list[float]:
    return [float(each) for each in np.quantile(draws, (ALPHA / 2, 1 - ALPHA / 2))]


def _wilson_interval(share: float, count: int) -> list[float]:
    """Return Wilson's score interval. SciPy's needs a whole number of successes, which clusters need not give."""
    z = stats.norm.ppf(1 - ALPHA / 2)
    margin = z * np.sqrt(share * (1 - share) / count + z**2 / (4 * count**2))
    return [float(np.clip((share + z**2 / (2 * count) + side * margin) / (1 + z**2 / count), 0, 1)) for side in (-1, 1)]
