"""What a build reports."""

from dataclasses import dataclass
from pathlib import Path

from casewright.sampling.coverage_report import Coverage


@dataclass(frozen=True)
class Shortfall:
    suite: str
    category: str
    missing: int
    reason: str


@dataclass(frozen=True)
class RuleTally:
    """In groups. Of those `tried` against the rule's word, the `false_skips` have not been rejected so far."""

    rule: str
    words: str
    skipped: int
    tried: int
    false_skips: int


@dataclass(frozen=True)
class RulesReport:
    """Of the whole workspace. `digest` names the set that this build used.

    `coverage_if_kept` is the share if each slot had kept the first scene that was skipped for it. `lost` are the axis
    values that were skipped in a category, and that none of its cases has.
    """

    digest: str
    rules: tuple[RuleTally, ...]
    coverage_if_kept: float | None
    lost: dict[str, tuple[str, ...]]


@dataclass(frozen=True)
class BuildReport:
    """`cases`, `spent`, `coverage` and `rules` are of the whole workspace. The other counts are of this run.

    They are in cases, but for `requests`, which counts by role what was really sent to model services.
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
