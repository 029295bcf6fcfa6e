"""Learned rules in a build: the history that they learn from, the candidates that they skip, and their report."""

from collections import Counter
from collections.abc import Iterable, Mapping

from casewright.core.case import Scene, Suite
from casewright.core.hashing import derive_seed
from casewright.core.record import StoredRecord
from casewright.pipeline.build_plan import BuildPlan
from casewright.pipeline.candidate import CandidateJob
from casewright.pipeline.coverage import SampledGroup, is_sampled, measure_build_coverage
from casewright.pipeline.reports import RulesReport, RuleTally
from casewright.review.rounds import REJECTED_BY
from casewright.review.snapshot import ReviewSnapshot
from casewright.rules.corrector import Corrector
from casewright.rules.transitions import Query, Transition
from casewright.sources.library.sync import WITHDRAWN
from casewright.workspace.store import Store
from casewright.workspace.workspace import Workspace

BUILD = "build"
NOT_ITS_FAULT = (WITHDRAWN, "no_answer")  # rejections that say nothing about the candidate itself
_TRIED_ANYWAY = 10  # one in so many of the candidates that are predicted to fail


class PredictedFailure(StoredRecord):
    """A candidate that a `rule` predicted to fail. If not `skipped`, it was built anyway to test that rule."""

    KIND = "Doubt"

    slot: str
    attempt: int
    rule: str
    suite: Suite
    category: str
    source: str
    scene: Scene
    skipped: bool

    @property
    def key(self) -> str:
        return f"{self.slot}/{self.attempt}"


def _query(suite: str, category: str, source: str, scene: Scene) -> Query:
    """Describe a candidate as a state and an action, using only what is known before it is made."""
    return scene.model_dump(), {"name": BUILD, "category": f"{suite}/{category}", "suite": suite, "source": source}


def candidate_history(ws: Workspace) -> list[Transition]:
    """Return a transition for each sampled group. It succeeded unless a check or a reviewer rejected it.

    Once reviewers have rejected any group, one that was built to test a rule is left out until they have seen it.
    """
    found, trials = {}, set()
    if REJECTED_BY in ws.store.rejections():
        trials = {(each.slot, each.attempt) for each in ws.store.list_records(PredictedFailure) if not each.skipped}
    with ReviewSnapshot.of(ws) as snapshot:
        reviewed = {each.case.group for each, *_ in snapshot.judged() if each.verdicts}
    for item in (item for item in ws.store.stored_cases() if is_sampled(item)):
        case, why = item.case, item.rejection
        if why:
            informative = why.name not in NOT_ITS_FAULT
        else:
            informative = case.group in reviewed or (item.slot, item.attempt) not in trials
        if informative:
            query = _query(case.suite, case.category, case.provenance.source, case.scene)
            found[case.group] = Transition(*query, not why, f"{case.id}, rejected by {why.name}" if why else case.id)
    return list(found.values())


class RuleFilter:
    """The learned rules that apply to a build, for predicting which candidates will fail."""

    def __init__(self, plan: BuildPlan) -> None:
        rules = [rule for rule in plan.rules.active if rule.action in (None, BUILD)]
        self.corrector, self.has_rules = Corrector(rules), bool(rules)

    def predict_failure(self, job: CandidateJob) -> PredictedFailure | None:
        """Return the failure that a rule predicts for a job, if any.

        A rule that predicts success changes nothing, since every candidate is checked and reviewed all the same.
        """
        request, slot = job.request, job.slot
        [predicted] = self.corrector.correct(
            [_query(request.suite, request.category, job.source, request.scene)], [True]
        )
        if not predicted.rule:
            return None
        skipped = bool(derive_seed(job.id_seed, "tried anyway") % _TRIED_ANYWAY)
        return PredictedFailure(
            slot=slot.key,
            attempt=job.attempt,
            rule=predicted.rule,
            suite=request.suite,
            category=request.category,
            source=job.source,
            scene=request.scene,
            skipped=skipped,
        )


def rules_report(plan: BuildPlan, store: Store, groups: Mapping[str, SampledGroup]) -> RulesReport:
    """Summarise what each rule skipped, and its effect on coverage. `groups` are the accepted ones, by slot."""
    predictions = store.list_records(PredictedFailure)
    passed = (
        {(item.slot, item.attempt) for item in store.stored_cases() if not item.rejection} if predictions else set()
    )
    words, tallies = {rule.name: rule.words for rule in plan.rules.rules}, []
    for name, _ in Counter(each.rule for each in predictions).most_common():
        own = [each for each in predictions if each.rule == name]
        tried = [(each.slot, each.attempt) for each in own if not each.skipped]
        description = words.get(name, "(It is no longer among the rules.)")
        tallies.append(
            RuleTally(
                rule=name,
                words=description,
                skipped=len(own) - len(tried),
                tried=len(tried),
                false_skips=len(passed.intersection(tried)),
            )
        )
    skipped = sorted((each for each in predictions if each.skipped), key=lambda each: -each.attempt)
    if not skipped:
        return RulesReport(plan.rules.digest, tuple(tallies), None, {})
    first = {each.slot: SampledGroup(each.suite, each.category, each.source, each.scene) for each in skipped}
    kept = measure_build_coverage(plan, (first.get(slot, group) for slot, group in groups.items()))
    shown = _axis_values(groups.values())
    gone = {place: values - shown.get(place, set()) for place, values in sorted(_axis_values(skipped).items())}
    lost = {place: tuple(sorted(values)) for place, values in gone.items() if values}
    return RulesReport(plan.rules.digest, tuple(tallies), kept.whole.share if kept else None, lost)


def _axis_values(groups: Iterable[PredictedFailure | SampledGroup]) -> dict[str, set[str]]:
    """Return the axis values in these groups' scenes, by category."""
    found: dict[str, set[str]] = {}
    for each in groups:
        found.setdefault(f"{each.suite}/{each.category}", set()).update(f"{axis} {value}" for axis, value in each.scene)
    return found
