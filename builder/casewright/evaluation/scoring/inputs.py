"""What is scored: skill scores, verdicts and A/B choices, whether they come from tables or from a workspace."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace

from casewright.core.case import Suite
from casewright.evaluation.carry_over import CarryOver
from casewright.evaluation.case_columns import CaseColumns
from casewright.evaluation.qa.scored_replies import ScoredReply
from casewright.workspace.records.evaluation import Result

PEOPLE, MEASUREMENTS = "people", "measurements alone"
NO_VIDEO = "no_video"  # the kind of failure of a missing or unreadable video


def panel_name(kind: str, rater: str) -> str:
    """Name the panel that a rater belongs to. People and models are never pooled, and nor are two models."""
    return {"person": PEOPLE, "model": f"judge {rater}", "scripted": "scripted raters"}.get(kind, "raters")


@dataclass(frozen=True)
class CaseMetadata:
    """What scoring needs to know about a case. `recordings` name its real material, which others may share.

    `position` is its suite's place in the order of the report.
    """

    suite: Suite
    category: str
    twin_group: str = ""
    recordings: tuple[str, ...] = ()
    source: str = ""
    position: int = 0


@dataclass(frozen=True, kw_only=True)
class SkillScore:
    """One skill's score for one output.

    A `score` of None was not judged. `judge` is None if a table does not say, and '' if there was none.
    """

    model: str
    ablation: str
    case_id: str
    judge: str | None
    skill: str
    role: str
    repeat: int
    score: float | None

    @property
    def panel(self) -> str:
        return "skill scores" if self.judge is None else panel_name("model", self.judge) if self.judge else MEASUREMENTS


@dataclass(frozen=True, kw_only=True)
class OutputVerdict:
    """One rater's verdict on one output. A `success` of None is still needed, or is a judge's error."""

    model: str
    ablation: str
    case_id: str
    rater: str
    kind: str
    repeat: int = 1
    success: bool | None
    failure: str | None = None

    @property
    def panel(self) -> str:
        return panel_name(self.kind, self.rater)


@dataclass(frozen=True, kw_only=True)
class Preference:
    """One rater's A/B choice between two models' outputs.

    `outcome` is 1 if the first model's output was the better, 0 if the second's was, and 0.5 for a tie.
    """

    case_id: str
    first: str
    second: str
    rater: str
    kind: str
    outcome: float

    @property
    def panel(self) -> str:
        return panel_name(self.kind, self.rater)


@dataclass
class ScoreInputs:
    """All that is scored, with each case's `metadata`.

    `trees` and `videos` are for the report's page: a workspace's scored results, and the latest result for each model,
    ablation and case. `by_skills` are the suites that are scored by skills, and `columns` are for `--by` and `--where`.
    """

    title: str
    metadata: dict[str, CaseMetadata] = field(default_factory=dict)
    skills: list[SkillScore] = field(default_factory=list)
    verdicts: list[OutputVerdict] = field(default_factory=list)
    preferences: list[Preference] = field(default_factory=list)
    replies: list[ScoredReply] = field(default_factory=list)
    trees: list[Result] = field(default_factory=list)
    videos: list[Result] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    by_skills: set[Suite] = field(default_factory=set)
    columns: CaseColumns = field(default_factory=CaseColumns)
    carried_over: list[CarryOver] = field(default_factory=list)

    def family(self, metadata: CaseMetadata) -> str:
        """Name a case's family. Its suite comes first if several suites are scored by skills."""
        return f"{metadata.suite}/{metadata.category}" if len(self.by_skills) > 1 else metadata.category

    def only(self, ids: Collection[str]) -> "ScoreInputs":
        """Return what is scored on some of the cases. The metadata stays whole, since it decides the clusters."""
        return replace(
            self,
            skills=[each for each in self.skills if each.case_id in ids],
            verdicts=[each for each in self.verdicts if each.case_id in ids],
            preferences=[each for each in self.preferences if each.case_id in ids],
            replies=[each for each in self.replies if each.case_id in ids],
            trees=[each for each in self.trees if each.case_id in ids],
            videos=[each for each in self.videos if each.case_id in ids],
            carried_over=[each.only(ids) for each in self.carried_over],
        )
