"""Means with 95% intervals, and tests of gaps. Cases that share a twin group or a recording are resampled together."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import stats
from scipy.cluster.hierarchy import DisjointSet

from casewright.core.record import Record
from casewright.evaluation.scoring.inputs import CaseMetadata

SMALL, DOUBT = 30, 0.05  # clusters under which a sample is small; and one less the confidence
_DRAWS = 4000
Array = NDArray[np.float64]


class Estimate(Record):
    """Of the `cases`, `judged` have a value, and they form `clusters` that are independent of one another.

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
    def __init__(self, facts: Mapping[str, CaseMetadata]) -> None:
        sets = DisjointSet(("case", name) for name in facts)
        for name, each in facts.items():
            for link in (("twins", each.twin_group), *(("recording", recording) for recording in each.recordings)):
                if link[1]:
                    sets.add(link)
                    sets.merge(("case", name), link)
        least = {root: min(sets.subset(root))[1] for root in {sets["case", name] for name in facts}}
        self._cluster = {name: least[sets["case", name]] for name in facts}

    def mean(self, values: Mapping[str, float | None]) -> Estimate:
        """Over the cases that have a value. If every cluster gives the same, resampling shows nothing."""
        sums, sizes = self._totals(values)
        value = float(sums.sum() / sizes.sum()) if len(sizes) else None
        varied = len(sizes) > 1 and np.ptp(sums / sizes) > 1e-12
        return self._estimate(values, sizes, value, _percentiles(_resampled(sums, sizes)) if varied else None)

    def rate(self, values: Mapping[str, float | None]) -> Estimate:
        """Wilson's interval, widened by resampling any clusters. If those all give the same, it is taken over them."""
        sums, sizes = self._totals(values)
        total, undecided = len(values), len(values) - sizes.sum()
        if undecided or not total:
            return self._estimate(
                values, sizes, None, (total and (sums.sum() / total, (sums.sum() + undecided) / total)) or None
            )
        value = float(sums.sum() / total)
        ends = _wilson(value, len(sizes))
        if len(sizes) < total and np.ptp(sums / sizes) > 1e-12:
            both = [*_percentiles(_resampled(sums, sizes)), *_wilson(value, total)]
            ends = [min(both), max(both)]
        return self._estimate(values, sizes, value, ends)

    def gap(self, one: Mapping[str, float | None], other: Mapping[str, float | None]) -> Estimate:
        """The first mean less the second, for two sets of different cases."""
        (a, sizes), (b, others) = self._totals(one), self._totals(other)
        value = float(a.sum() / sizes.sum() - b.sum() / others.sum())
        draws = _resampled(a, sizes) - _resampled(b, others, seed=1)
        varied = min(len(sizes), len(others)) > 1 and np.ptp(draws) > 1e-12
        whole = self._estimate(
            {**one, **other}, np.append(sizes, others), value, _percentiles(draws) if varied else None
        )
        return whole.replace(small=min(len(sizes), len(others)) < SMALL)

    def chance(self, differences: Mapping[str, float | None]) -> float:
        """The p-value of their mean, by giving whole clusters random signs."""
        sums, _ = self._totals(differences)
        rng = np.random.default_rng(0)
        flipped = np.array([rng.choice((-1, 1), len(sums)) @ sums for _ in range(_DRAWS)])
        return float((np.abs(flipped) >= abs(sums.sum()) - 1e-12).sum() + 1) / (_DRAWS + 1)

    def _totals(self, values: Mapping[str, float | None]) -> tuple[Array, Array]:
        known = {name: value for name, value in values.items() if value is not None}
        numbers = np.unique([self._cluster[name] for name in known], return_inverse=True)[1]
        return np.bincount(numbers, list(known.values())).astype(float), np.bincount(numbers).astype(float)

    def _estimate(
        self, values: Mapping[str, object], sizes: Array, value: float | None, ends: Sequence[float] | None
    ) -> Estimate:
        low, high = (round(float(each), 6) + 0.0 for each in ends) if ends else (None, None)
        return Estimate(
            value=value if value is None else round(value, 6) + 0.0,
            low=low,
            high=high,
            cases=len(values),
            judged=int(sizes.sum()),
            clusters=len(sizes),
            small=len(sizes) < SMALL,
        )


def significant(chances: Mapping[tuple[str, str], float]) -> set[tuple[str, str]]:
    """By Holm's method, which keeps the doubt for all of them together."""
    found = set()
    for at, pair in enumerate(sorted(chances, key=lambda each: chances[each])):
        if chances[pair] > DOUBT / (len(chances) - at):
            break
        found.add(pair)
    return found


def _resampled(sums: Array, sizes: Array, seed: int = 0) -> Array:
    rng, at_once = np.random.default_rng(seed), max(min(_DRAWS, 2**20 // len(sums)), 1)
    draws = (rng.integers(len(sums), size=(at_once, len(sums))) for _ in range(-(-_DRAWS // at_once)))
    return np.concatenate([sums[each].sum(1) / sizes[each].sum(1) for each in draws])


def _percentiles(draws: Array) -> list[float]:
    return [float(each) for each in np.quantile(draws, (DOUBT / 2, 1 - DOUBT / 2))]


def _wilson(share: float, count: int) -> list[float]:
    """scipy's takes only whole successes, and a share of clusters need not be one."""
    z = stats.norm.ppf(1 - DOUBT / 2)
    reach = z * np.sqrt(share * (1 - share) / count + z**2 / (4 * count**2))
    return [float(np.clip((share + z**2 / (2 * count) + side * reach) / (1 + z**2 / count), 0, 1)) for side in (-1, 1)]
