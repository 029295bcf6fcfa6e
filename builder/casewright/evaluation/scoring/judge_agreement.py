"""How well a judge agrees with people: on their A/B choices, and on their verdicts."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np
from scipy import stats

from casewright.core.record import Record
from casewright.evaluation.scoring.aggregate import BY_QUESTIONS, CaseScores, LeaderboardEntry, mean
from casewright.evaluation.scoring.inputs import NO_VIDEO, PEOPLE, CaseMetadata, Preference, ScoreInputs

MIN_COMPARED = 30
_Output = tuple[str, str]


class PanelComparison(Record):
    """The agreement of a judge's `panel` `against` another, over `count` choices or verdicts.

    Its `scope` is a suite, or a family that is scored by skills. For choices, `accuracy` is over those that were no
    tie, and a draw by the judge is a miss. `strengths` are Bradley-Terry's, and the rank correlations compare them with
    the judge's means, if there are three models or more.
    """

    panel: str
    against: str
    scope: str
    on: str
    count: int
    accuracy: float | None
    brier: float
    draw_rate: float | None = None
    strengths: dict[str, float] = {}
    spearman: float | None = None
    kendall: float | None = None

    @property
    def validates(self) -> bool:
        """Whether it compares the judge with people, on enough outputs."""
        return self.against == PEOPLE and self.count >= MIN_COMPARED


class ComparisonScope(NamedTuple):
    """What one comparison is about: a judge's `panel`, the panel that it is set `against`, and a suite or family."""

    panel: str
    against: str
    scope: str


class PanelOverlap:
    """What the judges and the other raters have both judged. Outputs are keyed by model and case id.

    `values` and `probabilities` are by panel. `choices` and `verdicts` hold what each comparison rests on.
    """

    def __init__(self, inputs: ScoreInputs, case_scores: Mapping[LeaderboardEntry, CaseScores]) -> None:
        self.values: dict[str, dict[_Output, float]] = defaultdict(dict)
        self.probabilities: dict[str, dict[_Output, float]] = defaultdict(dict)
        for entry, own in case_scores.items():
            for case_id, value in own.values.items():
                if value is not None and not entry.ablation and entry.track != BY_QUESTIONS:
                    self.values[entry.panel][entry.model, case_id] = value
                    if own.automatic:
                        self.probabilities[entry.panel][entry.model, case_id] = own.probability[case_id] or 0
        self.choices: dict[ComparisonScope, list[Preference]] = defaultdict(list)
        self.verdicts: dict[ComparisonScope, list[_Output]] = defaultdict(list)
        unseen = {(v.model, v.case_id) for v in inputs.verdicts if v.failure == NO_VIDEO and not v.ablation}
        for panel, judged in self.probabilities.items():
            for each in inputs.preferences:
                if (each.first, each.case_id) in judged and (each.second, each.case_id) in judged:
                    for scope in _scopes(inputs, inputs.metadata[each.case_id]):
                        self.choices[ComparisonScope(panel, each.panel, scope)].append(each)
            for against in self.values.keys() - self.probabilities.keys():
                for output in sorted((judged.keys() & self.values[against].keys()) - unseen):
                    self.verdicts[ComparisonScope(panel, against, inputs.metadata[output[1]].suite)].append(output)


def compare_panels(
    inputs: ScoreInputs, case_scores: Mapping[LeaderboardEntry, CaseScores]
) -> Iterator[PanelComparison]:
    """Compare each automatic panel with each panel of raters, wherever they judged the same outputs."""
    overlap = PanelOverlap(inputs, case_scores)
    for panel, probabilities in overlap.probabilities.items():
        for scope in sorted(scope for scope in overlap.choices if scope.panel == panel):
            yield _compare_choices(scope, overlap.choices[scope], probabilities)
        for scope in sorted(scope for scope in overlap.verdicts if scope.panel == panel):
            outputs, ours, theirs = overlap.verdicts[scope], overlap.values[panel], overlap.values[scope.against]
            yield PanelComparison(
                **scope._asdict(),
                on="verdicts",
                count=len(outputs),
                accuracy=round(fmean(ours[each] == theirs[each] for each in outputs), 6),
                brier=round(fmean((probabilities[each] - theirs[each]) ** 2 for each in outputs), 6),
            )


def bradley_terry(choices: Sequence[Preference]) -> dict[str, float]:
    """Fit the Bradley-Terry model, and return log strengths with a mean of 0.

    A tie is half a win each, and a weak prior keeps an unbeaten model's strength finite.
    """
    from sklearn.linear_model import LogisticRegression

    models = sorted({name for each in choices for name in (each.first, each.second)})
    sides = np.array([[(name == each.first) - (name == each.second) for name in models] for each in choices], float)
    won = np.array([each.outcome for each in choices])
    fit = LogisticRegression(fit_intercept=False, C=100, tol=1e-8, max_iter=1000)
    fit.fit(np.vstack([sides, sides]), np.repeat([1, 0], len(won)), sample_weight=np.append(won, 1 - won))
    return {name: round(float(each), 4) + 0.0 for name, each in zip(models, fit.coef_[0], strict=True)}


def _scopes(inputs: ScoreInputs, metadata: CaseMetadata) -> list[str]:
    return [metadata.suite, inputs.family(metadata)] if metadata.suite in inputs.by_skills else [metadata.suite]


def _compare_choices(
    scope: ComparisonScope, choices: Sequence[Preference], judged: Mapping[_Output, float]
) -> PanelComparison:
    """Compare a judge's scores with raters' A/B choices.

    For the Brier score, a lead of d in the judge's scores is a probability of (1 + d) / 2.
    """
    leads = np.array([judged[each.first, each.case_id] - judged[each.second, each.case_id] for each in choices])
    won, strengths = np.array([each.outcome for each in choices]), bradley_terry(choices)
    cases = {each.case_id for each in choices}
    means = [mean(judged.get((model, case_id)) for case_id in sorted(cases)) for model in strengths]
    ranked = len(choices) > len(strengths) > 2 and len(set(means)) > 1 and len(set(strengths.values())) > 1
    right = (np.sign(leads) == np.sign(won - 0.5))[won != 0.5]
    return PanelComparison(
        **scope._asdict(),
        on="choices",
        count=len(choices),
        accuracy=round(right.mean(), 6) if len(right) else None,
        brier=round((((1 + leads) / 2 - won) ** 2).mean(), 6),
        draw_rate=round((leads == 0).mean(), 6),
        strengths=strengths,
        spearman=round(stats.spearmanr(list(strengths.values()), means).statistic, 6) if ranked else None,
        kendall=round(stats.kendalltau(list(strengths.values()), means).statistic, 6) if ranked else None,
    )
