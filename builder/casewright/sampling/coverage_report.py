"""The results of measuring coverage."""

from dataclasses import dataclass


@dataclass(frozen=True)
class PairCoverage:
    """The pairs of axis values that some groups cover.

    `possible` is the most that any scenes for these groups could cover, and `share` is `pairs` divided by that.
    `random_share` is the mean share for plain random sampling.
    """

    groups: int
    pairs: int
    possible: int
    share: float
    random_share: float


@dataclass(frozen=True)
class Coverage:
    """The coverage of a whole build, and of each category under the key SUITE/CATEGORY."""

    whole: PairCoverage
    categories: dict[str, PairCoverage]
