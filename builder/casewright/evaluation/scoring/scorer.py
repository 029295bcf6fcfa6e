"""Works out every figure of a report from marks."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import combinations
from statistics import stdev

from casewright.core.agreement import alpha
from casewright.evaluation.scoring.aggregate import AGENTIC, CaseScores, LeaderboardEntry, Values, mean, outcomes_of
from casewright.evaluation.scoring.inputs import NO_VIDEO, ScoreInputs
from casewright.evaluation.scoring.intervals import SMALL, ClusterBootstrap, Estimate, significant
from casewright.evaluation.scoring.judge_agreement import bradley_terry, comparisons
from casewright.evaluation.scoring.scores import (
    Delta,
    JudgeAgreement,
    Leaderboard,
    ModelScores,
    PairwiseScores,
    Place,
    Scores,
    SourceGap,
)
from casewright.evaluation.scoring.subsets import Subsets, all_right, differences, judged_by_all, repeated_verdicts
from casewright.workspace.votes import UNDECIDED

_PASSES, _FAILS = 0.75, 0.25  # an agentic case's core score


def scores_of(marks: ScoreInputs) -> Scores:
    scorer = _Scorer(marks)
    results = tuple(map(scorer.result, scorer.outcomes))
    return Scores(
        title=marks.title,
        results=results,
        leaderboards=tuple(scorer.leaderboards()),
        agreement=tuple(_agreement(marks)),
        ablations=tuple(scorer.ablations()),
        sources=tuple(scorer.sources()),
        choices=tuple(_choices(marks)),
        validation=scorer.comparisons,
        warnings=(*marks.notes, *_warnings(results), *_ties(scorer.outcomes)),
    )


class _Scorer:
    def __init__(self, marks: ScoreInputs) -> None:
        self._subsets, self._sampler, self.outcomes = (
            Subsets(marks.facts),
            ClusterBootstrap(marks.facts),
            outcomes_of(marks),
        )
        self.comparisons = tuple(comparisons(marks, self.outcomes))

    def result(self, entry: LeaderboardEntry) -> ModelScores:
        own, estimate = self.outcomes[entry], self._estimator(entry)
        suites = self._subsets.suites(own.values)
        validated = {each.scope for each in self.comparisons if each.panel == entry.panel and each.validates}
        result = ModelScores(
            **entry._asdict(),
            overall=estimate(own.values),
            spread=_spread(own),
            unvalidated=tuple(suite for suite in suites if own.automatic and suite not in validated),
            cases={name: value if value is None else round(value, 6) for name, value in own.values.items()},
        )
        if entry.track != AGENTIC:
            categories = self._subsets.categories(own.values)
            return result.replace(
                suites={name: estimate(values) for name, values in suites.items()},
                categories={name: estimate(values) for name, values in categories.items()},
                failures=dict(Counter(own.failures.values()).most_common()),
                twins=self._twins(own.values),
            )
        means = [mean(values.values()) for values in self._subsets.families(own.values).values()]
        return result.replace(
            family_mean=None if None in means else round(mean(means) or 0, 6),
            settings={name: estimate(values) for name, values in self._subsets.settings(own).items()},
            partial=len(own.partial),
        )

    def leaderboards(self) -> Iterator[Leaderboard]:
        boards: dict[tuple[str, str], dict[str, LeaderboardEntry]] = defaultdict(dict)
        for entry in (entry for entry in self.outcomes if not entry.ablation):
            boards[entry.track, entry.panel][entry.model] = entry
        for (track, panel), entries in boards.items():
            own = {model: self.outcomes[entry] for model, entry in entries.items()}
            every = sorted({name for each in own.values() for name in each.values})
            common = judged_by_all(each.values for each in own.values())
            if len(own) < 2 or not common:
                continue
            values: dict[str, Values] = {
                model: {name: each.values[name] for name in common} for model, each in own.items()
            }
            order = sorted(own, key=lambda model: -(mean(values[model].values()) or 0))
            gaps = significant(
                {(a, b): self._sampler.chance(differences(values[a], values[b])) for a, b in combinations(order, 2)}
            )
            cores = {name: [each.core[name] or 0 for each in own.values()] for name in common}
            yield Leaderboard(
                track=track,
                panel=panel,
                cases=len(common),
                any_model=len(every),
                places=tuple(
                    Place(
                        model=a,
                        score=self._estimator(entries[a])(values[a]),
                        beats=tuple(b for b in order if (a, b) in gaps),
                    )
                    for a in order
                ),
                all_pass=tuple(name for name in common if min(cores[name]) >= _PASSES),
                all_fail=tuple(name for name in common if max(cores[name]) <= _FAILS),
            )

    def ablations(self) -> Iterator[Delta]:
        for entry, own in self.outcomes.items():
            whole = entry.ablation and self.outcomes.get(entry._replace(ablation=""))
            for suite, values in self._subsets.suites(differences(own.values, whole.values) if whole else {}).items():
                delta = self._sampler.mean(values)
                yield Delta(panel=entry.panel, model=entry.model, suite=suite, ablation=entry.ablation, delta=delta)

    def sources(self) -> Iterator[SourceGap]:
        for entry, own in ((entry, own) for entry, own in self.outcomes.items() if not entry.ablation):
            for category, values in self._subsets.categories(own.values).items():
                sources = self._subsets.sources(values)
                real, estimate = sources.pop("real", None), self._estimator(entry)
                for source, other in sources.items():
                    if real and source in ("sim", "simulated", "generated"):
                        figures = {
                            "real": estimate(real),
                            "other": estimate(other),
                            "gap": self._sampler.gap(real, other),
                        }
                        yield SourceGap(
                            panel=entry.panel, model=entry.model, category=category, source=source, **figures
                        )

    def _estimator(self, entry: LeaderboardEntry) -> Callable[[Values], Estimate]:
        return self._sampler.mean if entry.track == AGENTIC else self._sampler.rate

    def _twins(self, values: Values) -> Estimate | None:
        """Each group stands under its first case's id, and so keeps its cluster."""
        right = {min(group): all_right(group) for group in self._subsets.twin_groups(values).values()}
        return self._sampler.rate(right) if right else None


def _spread(own: CaseScores) -> float | None:
    common = judged_by_all(own.repeats.values())
    means = [mean(each[name] for name in common) or 0 for each in own.repeats.values()]
    return round(stdev(means), 6) if common and len(means) > 1 else None


def _agreement(marks: ScoreInputs) -> Iterator[JudgeAgreement]:
    for panel, outputs in repeated_verdicts(marks).items():
        found = alpha(list(outputs.values()), ordinal=False)
        yield JudgeAgreement(panel=panel, outputs=len(outputs), alpha=found if found is None else round(found, 6))


def _choices(marks: ScoreInputs) -> Iterator[PairwiseScores]:
    for panel in sorted({each.panel for each in marks.preferences}):
        own = [each for each in marks.preferences if each.panel == panel]
        yield PairwiseScores(panel=panel, count=len(own), strengths=bradley_terry(own))


def _warnings(results: Sequence[ModelScores]) -> Iterator[str]:
    parts = [
        each
        for result in results
        for group in (result.settings, result.suites, result.categories)
        for each in group.values()
    ]
    if small := sum(each.small for each in parts if each.judged):
        yield f"{small} of {len(parts)} figures rest on fewer than {SMALL} independent cases, and are marked as small."
    for result in results:
        name, whole = " ".join(filter(None, (result.model, result.ablation))), result.overall
        if whole.judged < whole.cases:
            lacking = f"{whole.cases - whole.judged} of {whole.cases} {result.track} cases"
            effect = "which its means leave out" if result.track == AGENTIC else "so its rates there are only bounded"
            yield f"{name}, under {result.panel}: {lacking} have no score, {effect}."
        if unseen := result.failures.get(NO_VIDEO):
            yield f"{name}, under {result.panel}: {unseen} of {whole.cases} cases fail for lack of a readable video."
        if result.partial:
            yield f"{name}, under {result.panel}: an observation skill is lacking in {result.partial} of its scores."


def _ties(outcomes: Mapping[LeaderboardEntry, CaseScores]) -> Iterator[str]:
    for entry, own in outcomes.items():
        name = " ".join(filter(None, (entry.model, entry.ablation)))
        remedy = "Evaluate with more --repeats." if own.automatic else "Each needs another rater."
        splits = list(own.failures.values()).count(UNDECIDED)
        for count, what in ((len(own.tied), "success"), (splits, "the kind of failure")):
            if count:
                cases = f"{count} of {len(own.values)} cases"
                yield f"{name}, under {entry.panel}: a tie leaves {what} undecided in {cases}. {remedy}"
