"""Computes every figure of a report from skill scores, verdicts and choices."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import combinations
from statistics import stdev

from casewright.core.agreement import krippendorff_alpha
from casewright.evaluation.qa.figures import QuestionSubsets
from casewright.evaluation.scoring.aggregate import (
    BY_QUESTIONS,
    BY_SKILLS,
    CaseScores,
    LeaderboardEntry,
    Values,
    aggregate_cases,
    mean,
    track_titles,
)
from casewright.evaluation.scoring.inputs import NO_VIDEO, ScoreInputs
from casewright.evaluation.scoring.intervals import SMALL_SAMPLE, ClusterBootstrap, Estimate, significant_pairs
from casewright.evaluation.scoring.judge_agreement import bradley_terry, compare_panels
from casewright.evaluation.scoring.scores import (
    AblationEffect,
    JudgeAgreement,
    Leaderboard,
    LeaderboardPlace,
    ModelScores,
    PairwiseScores,
    Scores,
    SourceGap,
)
from casewright.evaluation.scoring.subsets import Subsets, all_succeed, differences, judged_by_all, repeated_verdicts
from casewright.workspace.votes import UNDECIDED

_PASSES, _FAILS = 0.75, 0.25  # the core scores at which a case that is scored by skills counts as passed, and as failed


def compute_scores(inputs: ScoreInputs, by: Sequence[str] = ()) -> Scores:
    """Compute each model's scores, the leaderboards, and the figures of agreement. `by` are columns to split by."""
    scorer = _Scorer(inputs, by)
    titles = track_titles(inputs)
    results = tuple(map(scorer.result, scorer.case_scores))
    return Scores(
        title=inputs.title,
        track_titles=titles,
        results=results,
        leaderboards=tuple(scorer.leaderboards()),
        agreement=tuple(_rater_agreement(inputs)),
        ablations=tuple(scorer.ablations()),
        sources=tuple(scorer.sources()),
        choices=tuple(_pairwise_scores(inputs)),
        validation=scorer.comparisons,
        carried_over=tuple(inputs.carried_over),
        warnings=(*inputs.notes, *_warnings(results, titles), *_tie_warnings(scorer.case_scores)),
    )


class _Scorer:
    def __init__(self, inputs: ScoreInputs, by: Sequence[str]) -> None:
        self._subsets, self._by, self._by_skills = Subsets(inputs), by, inputs.by_skills
        self._inputs, self._bootstrap = inputs, ClusterBootstrap(inputs.metadata)
        self.case_scores = aggregate_cases(inputs)
        self.comparisons = tuple(compare_panels(inputs, self.case_scores))

    def result(self, entry: LeaderboardEntry) -> ModelScores:
        own, estimate = self.case_scores[entry], self._estimator(entry)
        suites = self._subsets.suites(own.values)
        validated = {each.scope for each in self.comparisons if each.panel == entry.panel and each.validates}
        result = ModelScores(
            **entry._asdict(),
            overall=estimate(own.values),
            by={
                column: {value: estimate(values) for value, values in self._subsets.by(column, own.values).items()}
                for column in self._by
            },
            spread=_spread(own),
            unvalidated=tuple(suite for suite in suites if own.automatic and suite not in validated),
            cases={name: value if value is None else round(value, 6) for name, value in own.values.items()},
        )
        if entry.track == BY_QUESTIONS:
            questions = QuestionSubsets(self._inputs, entry, own.values).scores(self._bootstrap, self._by)
            result = result.replace(questions=questions)
        if entry.track != BY_SKILLS:
            categories = self._subsets.categories(own.values)
            return result.replace(
                suites={name: estimate(values) for name, values in suites.items()},
                categories={name: estimate(values) for name, values in categories.items()},
                failures=dict(Counter(own.failures.values()).most_common()),
                twins=result.questions.parts[0].paired if result.questions else self._twins(own.values),
            )
        means = [mean(values.values()) for values in self._subsets.families(own.values).values()]
        return result.replace(
            family_mean=None if None in means else round(mean(means) or 0, 6),
            settings={name: estimate(values) for name, values in self._subsets.settings(own).items()},
            suites={name: estimate(values) for name, values in suites.items() if len(self._by_skills) > 1},
            partial=len(own.partial),
        )

    def leaderboards(self) -> Iterator[Leaderboard]:
        boards: dict[tuple[str, str], dict[str, LeaderboardEntry]] = defaultdict(dict)
        for entry in (entry for entry in self.case_scores if not entry.ablation):
            boards[entry.track, entry.panel][entry.model] = entry
        for (track, panel), entries in boards.items():
            own = {model: self.case_scores[entry] for model, entry in entries.items()}
            every = sorted({name for each in own.values() for name in each.values})
            common = judged_by_all(each.values for each in own.values())
            if len(own) < 2 or not common:
                continue
            values: dict[str, Values] = {
                model: {name: each.values[name] for name in common} for model, each in own.items()
            }
            ranking = sorted(own, key=lambda model: -(mean(values[model].values()) or 0))
            significant = significant_pairs(
                {
                    (a, b): self._bootstrap.p_value(differences(values[a], values[b]))
                    for a, b in combinations(ranking, 2)
                }
            )
            cores = {name: [each.core[name] or 0 for each in own.values()] for name in common}
            yield Leaderboard(
                track=track,
                panel=panel,
                cases=len(common),
                any_model=len(every),
                places=tuple(
                    LeaderboardPlace(
                        model=a,
                        score=self._estimator(entries[a])(values[a]),
                        beats=tuple(b for b in ranking if (a, b) in significant),
                    )
                    for a in ranking
                ),
                all_pass=tuple(name for name in common if min(cores[name]) >= _PASSES),
                all_fail=tuple(name for name in common if max(cores[name]) <= _FAILS),
            )

    def ablations(self) -> Iterator[AblationEffect]:
        for entry, own in self.case_scores.items():
            whole = entry.ablation and self.case_scores.get(entry._replace(ablation=""))
            for suite, values in self._subsets.suites(differences(own.values, whole.values) if whole else {}).items():
                delta = self._bootstrap.mean(values)
                yield AblationEffect(**entry._asdict(), suite=suite, delta=delta)

    def sources(self) -> Iterator[SourceGap]:
        for entry, own in ((entry, own) for entry, own in self.case_scores.items() if not entry.ablation):
            for category, values in self._subsets.categories(own.values).items():
                sources = self._subsets.sources(values)
                real, estimate = sources.pop("real", None), self._estimator(entry)
                for source, other in sources.items():
                    if real and source in ("sim", "simulated", "generated"):
                        figures = {
                            "real": estimate(real),
                            "other": estimate(other),
                            "gap": self._bootstrap.difference(real, other),
                        }
                        yield SourceGap(
                            track=entry.track,
                            panel=entry.panel,
                            model=entry.model,
                            category=category,
                            source=source,
                            **figures,
                        )

    def _estimator(self, entry: LeaderboardEntry) -> Callable[[Values], Estimate]:
        return self._bootstrap.mean if entry.track == BY_SKILLS else self._bootstrap.rate

    def _twins(self, values: Values) -> Estimate | None:
        """Estimate the share of groups in which every twin succeeds. A group takes its first case's id and cluster."""
        right = {min(group): all_succeed(group) for group in self._subsets.twin_groups(values).values()}
        return self._bootstrap.rate(right) if right else None


def _spread(own: CaseScores) -> float | None:
    """Return the standard deviation of the overall score over repeats."""
    common = judged_by_all(own.repeats.values())
    means = [mean(each[name] for name in common) or 0 for each in own.repeats.values()]
    return round(stdev(means), 6) if common and len(means) > 1 else None


def _rater_agreement(inputs: ScoreInputs) -> Iterator[JudgeAgreement]:
    for panel, outputs in repeated_verdicts(inputs).items():
        found = krippendorff_alpha(list(outputs.values()), ordinal=False)
        yield JudgeAgreement(panel=panel, outputs=len(outputs), alpha=found if found is None else round(found, 6))


def _pairwise_scores(inputs: ScoreInputs) -> Iterator[PairwiseScores]:
    for panel in sorted({each.panel for each in inputs.preferences}):
        own = [each for each in inputs.preferences if each.panel == panel]
        yield PairwiseScores(panel=panel, count=len(own), strengths=bradley_terry(own))


def _warnings(results: Sequence[ModelScores], titles: Mapping[str, str]) -> Iterator[str]:
    parts = [
        each
        for result in results
        for group in (result.settings, result.suites, result.categories, *result.by.values())
        for each in group.values()
    ]
    if small := sum(each.small for each in parts if each.judged):
        basis = f"fewer than {SMALL_SAMPLE} independent cases"
        yield f"{small} of {len(parts)} figures rest on {basis}, and are marked as small."
    for result in results:
        name, whole = " ".join(filter(None, (result.model, result.ablation))), result.overall
        if whole.judged < whole.cases:
            lacking = f"{whole.cases - whole.judged} of {whole.cases} {titles[result.track]} cases"
            effect = "which its means leave out" if result.track == BY_SKILLS else "so its rates there are only bounded"
            yield f"{name}, under {result.panel}: {lacking} have no score, {effect}."
        if unseen := result.failures.get(NO_VIDEO):
            yield f"{name}, under {result.panel}: {unseen} of {whole.cases} cases fail for lack of a readable video."
        if result.partial:
            yield f"{name}, under {result.panel}: an observation skill is lacking in {result.partial} of its scores."


def _tie_warnings(case_scores: Mapping[LeaderboardEntry, CaseScores]) -> Iterator[str]:
    for entry, own in case_scores.items():
        name = " ".join(filter(None, (entry.model, entry.ablation)))
        remedy = "Evaluate with more --repeats." if own.automatic else "Each needs another rater."
        splits = list(own.failures.values()).count(UNDECIDED)
        for count, what in ((len(own.tied), "success"), (splits, "the kind of failure")):
            if count:
                cases = f"{count} of {len(own.values)} cases"
                yield f"{name}, under {entry.panel}: a tie leaves {what} undecided in {cases}. {remedy}"
