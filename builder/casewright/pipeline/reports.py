"""The records in which a build reports its results."""

from dataclasses import dataclass
from pathlib import Path

from casewright.sampling.coverage_report import Coverage


@dataclass(frozen=True)
class Shortfall:
    """The cases that a category's quota still needs, and why the build could not make them."""

    suite: str
    category: str
    missing: int
    reason: str


@dataclass(frozen=True)
class RuleTally:
    """How many candidate groups one learned rule predicted to fail. `words` is the rule's description.

    Most are `skipped`, and some are `tried` anyway. `false_skips` counts the tried ones that have not been rejected.
    """

    rule: str
    words: str
    skipped: int
    tried: int
    false_skips: int


@dataclass(frozen=True)
class RulesReport:
    """The effect of learned rules on the whole workspace. `digest` names the set that this build used.

    `coverage_if_kept` is the share if each slot had kept the first scene that was skipped for it. `lost` are the axis
    values that were skipped in a category, and that none of its cases has.
    """

    digest: str
    rules: tuple[RuleTally, ...]
    coverage_if_kept: float | None
    lost: dict[str, tuple[str, ...]]


@dataclass(frozen=True)
class BuildReport:
    """The result of `build`.

    `cases`, `spent`, `coverage` and `rules` are of the whole workspace, and the other counts are of this run. They
    count cases, except for `requests`, which counts by role what was really sent to model services. `where` is the
    theme, and `coverage` is measured within it. `difficulty` counts the workspace's cases at each level.
    """

    workspace: Path
    gallery: Path
    cases: int
    made: int
    rewritten: int
    rejected: dict[str, int]
    shortfalls: tuple[Shortfall, ...]
    requests: dict[str, int]
    spent: float
    warnings: tuple[str, ...]
    coverage: Coverage | None
    rules: RulesReport
    where: dict[str, tuple[str, ...]]
    difficulty: dict[str, int]
