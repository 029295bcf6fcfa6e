"""The figures that `score` returns."""

from pydantic import Field

from casewright.core.record import Record
from casewright.evaluation.carry_over import CarryOver
from casewright.evaluation.qa.figures import QuestionScores
from casewright.evaluation.scoring.intervals import Estimate
from casewright.evaluation.scoring.judge_agreement import PanelComparison


class ModelScores(Record):
    """One model under one `panel` of judges, on the `track` of the suites that are scored by skills or by outcome.

    By skills: `overall` averages cases and `family_mean` families. `settings` are the two of observation, and then the
    families. `partial` counts the scores that lack an observation skill. By outcome: rates, with `categories` as
    SUITE/category. `twins` is the share of groups with every twin right. `spread` is the standard deviation of
    `overall` over repeats. `unvalidated` names the suites on which this judge has not been compared with people. `by`
    has a figure for each value of each column that was asked for. `questions` has the further figures of the
    multiple-choice track.
    """

    track: str
    panel: str
    model: str
    ablation: str
    overall: Estimate
    family_mean: float | None = None
    settings: dict[str, Estimate] = {}
    partial: int = 0
    suites: dict[str, Estimate] = {}
    categories: dict[str, Estimate] = {}
    by: dict[str, dict[str, Estimate]] = {}
    failures: dict[str, int] = {}
    twins: Estimate | None = None
    questions: QuestionScores | None = None
    spread: float | None
    unvalidated: tuple[str, ...]
    cases: dict[str, float | None]


class LeaderboardPlace(Record):
    """One model on a leaderboard. It `beats` the models that it leads by a significant difference."""

    model: str
    score: Estimate
    beats: tuple[str, ...]


class Leaderboard(Record):
    """A ranking of models, over the `cases` that were judged for all of them, out of those that `any_model` has."""

    track: str
    panel: str
    cases: int
    any_model: int
    places: tuple[LeaderboardPlace, ...]
    all_pass: tuple[str, ...]
    all_fail: tuple[str, ...]


class JudgeAgreement(Record):
    """Krippendorff's alpha, over the `outputs` that had several verdicts."""

    panel: str
    outputs: int
    alpha: float | None


class AblationEffect(Record):
    """The score with an ablation minus the score without it, on the same cases."""

    track: str = Field(exclude=True)
    panel: str
    model: str
    suite: str
    ablation: str
    delta: Estimate


class SourceGap(Record):
    """Within one category, the score on real material minus the score on another `source`."""

    track: str = Field(exclude=True)
    panel: str
    model: str
    category: str
    source: str
    real: Estimate
    other: Estimate
    gap: Estimate


class PairwiseScores(Record):
    """One panel's A/B choices, as Bradley-Terry's log strengths."""

    panel: str
    count: int
    strengths: dict[str, float]


class Scores(Record):
    """The result of `score`: every figure, and warnings about how far they can be trusted."""

    title: str
    track_titles: dict[str, str] = Field(exclude=True)
    results: tuple[ModelScores, ...]
    leaderboards: tuple[Leaderboard, ...]
    agreement: tuple[JudgeAgreement, ...]
    ablations: tuple[AblationEffect, ...]
    sources: tuple[SourceGap, ...]
    choices: tuple[PairwiseScores, ...]
    validation: tuple[PanelComparison, ...]
    warnings: tuple[str, ...]
    carried_over: tuple[CarryOver, ...] = ()
    report: str | None = None
    sent_back: tuple[str, ...] = ()
