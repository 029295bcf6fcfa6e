"""What is scored: skill scores, verdicts and A/B choices, whether they come from tables or from a workspace."""

from dataclasses import dataclass, field

from casewright.core.case import Suite
from casewright.workspace.records.evaluation import Result

PEOPLE, MEASUREMENTS = "people", "measurements alone"
NO_VIDEO = "no_video"  # the kind of a failure that nobody had to look at


def panel_of(kind: str, rater: str) -> str:
    """Who judged. People and models are never pooled, and nor are two models."""
    return {"person": PEOPLE, "model": f"judge {rater}", "scripted": "scripted raters"}.get(kind, "raters")


@dataclass(frozen=True)
class CaseMetadata:
    """`recordings` name the real material that a case uses, which other cases may share."""

    suite: Suite
    category: str
    twin_group: str = ""
    recordings: tuple[str, ...] = ()
    source: str = ""


@dataclass(frozen=True)
class SkillScore:
    """A `score` of None was not judged. `judge` is None if a table does not say, and '' if there was none."""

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
        return "skill scores" if self.judge is None else panel_of("model", self.judge) if self.judge else MEASUREMENTS


@dataclass(frozen=True)
class OutputVerdict:
    """A `success` of None is still owed, or is a judge's error."""

    model: str
    ablation: str
    case_id: str
    rater: str
    kind: str
    repeat: int
    success: bool | None
    failure: str | None = None

    @property
    def panel(self) -> str:
        return panel_of(self.kind, self.rater)


@dataclass(frozen=True)
class Preference:
    """`outcome` is 1 if the first model's output was the better, 0 if the second's was, and 0.5 for a tie."""

    case_id: str
    first: str
    second: str
    rater: str
    kind: str
    outcome: float

    @property
    def panel(self) -> str:
        return panel_of(self.kind, self.rater)


@dataclass
class ScoreInputs:
    """For the page, `trees` are a workspace's scored results, and `videos` has the latest result of each slot."""

    title: str
    facts: dict[str, CaseMetadata] = field(default_factory=dict)
    skills: list[SkillScore] = field(default_factory=list)
    verdicts: list[OutputVerdict] = field(default_factory=list)
    preferences: list[Preference] = field(default_factory=list)
    trees: list[Result] = field(default_factory=list)
    videos: list[Result] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
