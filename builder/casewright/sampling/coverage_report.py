"""What a measure of coverage comes to."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Covered:
    """No choice of scenes for these groups covers more than `possible`, of which `share` is the part covered.

    `random_share` is the mean for plain random sampling.
    """

    groups: int
    pairs: int
    possible: int
    share: float
    random_share: float


@dataclass(frozen=True)
class Coverage:
    """`categories` has keys such as `MSR/pouring`."""

    whole: Covered
    categories: dict[str, Covered]
