"""How well a judge agrees with people: on their A/B choices, and on their verdicts."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean

import numpy as np
from scipy import stats

from casewright.core.case import Record
from casewright.evaluation.scoring.marks import NO_VIDEO, PEOPLE, Facts, Marks, Preference
from casewright.evaluation.scoring.outcomes import AGENTIC, Entry, Outcomes, mean

LEAST_COMPARED = 30


class Comparison(Record):
    """A `panel` `against` another, on a suite or an agentic family, over `count` choices or verdicts.

    For choices, `accuracy` is over those that were no tie, and a draw by the judge is a miss. `strengths` are
    Bradley-Terry's, and the rank correlations set them against the judge's means, if there are three models or more.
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
        return self.against == PEOPLE and self.count >= LEAST_COMPARED


def comparisons(marks: Marks, outcomes: Mapping[Entry, Outcomes]) -> Iterator[Comparison]:
    judges: dict[str, dict[tuple[str, str], tuple[float, float]]] = defaultdict(dict)
    others: dict[str, dict[tuple[str, str], float]] = defaultdict(dict)
    for entry, own in outcomes.items():
        for case_id, value in own.values.items():
            if value is not None and not entry.ablation and own.automatic:
                judges[entry.panel][entry.model, case_id] = (value, own.belief[case_id] or 0)
            elif value is not None and not entry.ablation:
                others[entry.panel][entry.model, case_id] = value
    unseen = {(each.model, each.case_id) for each in marks.verdicts if each.failure == NO_VIDEO and not each.ablation}
    for panel, judged in judges.items():
        choices: dict[tuple[str, str], list[Preference]] = defaultdict(list)
        for each in marks.preferences:
            if (each.first, each.case_id) in judged and (each.second, each.case_id) in judged:
                for scope in _scopes(marks.facts[each.case_id]):
                    choices[each.panel, scope].append(each)
        for (against, scope), some in sorted(choices.items()):
            yield _on_choices(panel, against, scope, some, {key: belief for key, (_, belief) in judged.items()})
        for against, theirs in others.items():
            rated = (judged.keys() & theirs.keys()) - unseen
            for suite in sorted({marks.facts[case_id].suite for _, case_id in rated}):
                keys = [key for key in sorted(rated) if marks.facts[key[1]].suite == suite]
                accuracy = fmean(judged[key][0] == theirs[key] for key in keys)
                brier = fmean((judged[key][1] - theirs[key]) ** 2 for key in keys)
                figures = {"count": len(keys), "accuracy": round(accuracy, 6), "brier": round(brier, 6)}
                yield Comparison.model_validate(
                    figures | {"panel": panel, "against": against, "scope": suite, "on": "verdicts"}
                )


def bradley_terry(choices: Sequence[Preference]) -> dict[str, float]:
    """Log strengths with a mean of 0. A tie is half a win each, and a weak prior keeps an unbeaten model's finite."""
    from sklearn.linear_model import LogisticRegression

    models = sorted({name for each in choices for name in (each.first, each.second)})
    sides = np.array([[(name == each.first) - (name == each.second) for name in models] for each in choices], float)
    won = np.array([each.outcome for each in choices])
    fit = LogisticRegression(fit_intercept=False, C=100, tol=1e-8, max_iter=1000)
    fit.fit(np.vstack([sides, sides]), np.repeat([1, 0], len(won)), sample_weight=np.append(won, 1 - won))
    return {name: round(float(each), 4) + 0.0 for name, each in zip(models, fit.coef_[0], strict=True)}


def _scopes(facts: Facts) -> list[str]:
    return [facts.suite, *[facts.category] * (facts.suite == AGENTIC)]


def _on_choices(
    panel: str, against: str, scope: str, choices: Sequence[Preference], judged: Mapping[tuple[str, str], float]
) -> Comparison:
    """For the Brier score, a lead of d in the judge's scores is a probability of (1 + d) / 2."""
    leads = np.array([judged[each.first, each.case_id] - judged[each.second, each.case_id] for each in choices])
    won, strengths = np.array([each.outcome for each in choices]), bradley_terry(choices)
    cases = {each.case_id for each in choices}
    means = [mean(judged.get((model, case_id)) for case_id in sorted(cases)) for model in strengths]
    ranked = len(choices) > len(strengths) > 2 and len(set(means)) > 1 and len(set(strengths.values())) > 1
    right = (np.sign(leads) == np.sign(won - 0.5))[won != 0.5]
    return Comparison(
        panel=panel,
        against=against,
        scope=scope,
        on="choices",
        count=len(choices),
        accuracy=round(right.mean(), 6) if len(right) else None,
        brier=round((((1 + leads) / 2 - won) ** 2).mean(), 6),
        draw_rate=round((leads == 0).mean(), 6),
        strengths=strengths,
        spearman=round(stats.spearmanr(list(strengths.values()), means).statistic, 6) if ranked else None,
        kendall=round(stats.kendalltau(list(strengths.values()), means).statistic, 6) if ranked else None,
    )
