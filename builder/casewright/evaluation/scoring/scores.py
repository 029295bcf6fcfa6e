"""The figures that `score` returns."""

from casewright.core.record import Record
from casewright.evaluation.scoring.intervals import Estimate
from casewright.evaluation.scoring.judge_agreement import Comparison


class ModelScores(Record):
    """One model under one `panel` of judges, on the `agentic` or the `omni-modal` track.

    Agentic: `overall` averages cases and `family_mean` families. `settings` are the two of observation, and then the
    families. `partial` counts the scores that lack an observation skill. Omni-modal: rates, with `categories` as
    SUITE/category. `twins` is the share of groups with every twin right. `spread` is the standard deviation of
    `overall` over repeats. `unvalidated` names the suites on which this judge has not been compared with people.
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
    failures: dict[str, int] = {}
    twins: Estimate | None = None
    spread: float | None
    unvalidated: tuple[str, ...]
    cases: dict[str, float | None]


class Place(Record):
    """It `beats` the models whose gap to it is significant."""

    model: str
    score: Estimate
    beats: tuple[str, ...]


class Leaderboard(Record):
    """Over the `cases` that were judged for every model, out of those that `any_model` has."""

    track: str
    panel: str
    cases: int
    any_model: int
    places: tuple[Place, ...]
    all_pass: tuple[str, ...]
    all_fail: tuple[str, ...]


class JudgeAgreement(Record):
    """Krippendorff's alpha, over the `outputs` that had several verdicts."""

    panel: str
    outputs: int
    alpha: float | None


class Delta(Record):
    """The score with the ablation, less that without, on the same cases."""

    panel: str
    model: str
    suite: str
    ablation: str
    delta: Estimate


class SourceGap(Record):
    """Within one category, the score on real material less that on another `source`."""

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
    title: str
    results: tuple[ModelScores, ...]
    leaderboards: tuple[Leaderboard, ...]
    agreement: tuple[JudgeAgreement, ...]
    ablations: tuple[Delta, ...]
    sources: tuple[SourceGap, ...]
    choices: tuple[PairwiseScores, ...]
    validation: tuple[Comparison, ...]
    warnings: tuple[str, ...]
    report: str | None = None
    sent_back: tuple[str, ...] = ()
