"""Candidates as transitions: what the rules learn from a build, and which candidates they spare the next one."""

from collections import Counter
from collections.abc import Iterable, Mapping

from casewright.core.case import Scene, Suite
from casewright.core.hashing import derive_seed
from casewright.core.record import StoredRecord
from casewright.pipeline.build_plan import BuildPlan
from casewright.pipeline.candidate import CandidateJob
from casewright.pipeline.coverage import Sampled, coverage, is_sampled
from casewright.pipeline.reports import RulesReport, RuleTally
from casewright.review.rounds import REJECTED_BY
from casewright.review.snapshot import ReviewSnapshot
from casewright.rules.corrector import Corrector
from casewright.rules.transitions import Query, Transition
from casewright.sources.library.sync import WITHDRAWN
from casewright.workspace.store import Store
from casewright.workspace.workspace import Workspace

BUILD = "build"
NOT_ITS_FAULT = (WITHDRAWN, "no_answer")
_TRIED_ANYWAY = 10  # one in so many


class PredictedFailure(StoredRecord):
    """A candidate that a `rule` called doomed. One that was not `skipped` was built anyway, to test that rule."""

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
    """Only what is known before anything is made."""
    return scene.model_dump(), {"name": BUILD, "category": f"{suite}/{category}", "suite": suite, "source": source}


def candidates_tried(ws: Workspace) -> list[Transition]:
    """One for each sampled group. It succeeded unless a check or a reviewer rejected it.

    Once reviewers have rejected any, a group that was built to test a rule says nothing until they have seen it.
    """
    found, untold = {}, set()
    if REJECTED_BY in ws.store.rejections():
        untold = {(each.slot, each.attempt) for each in ws.store.list_records(PredictedFailure) if not each.skipped}
    with ReviewSnapshot.of(ws) as survey:
        reviewed = {each.case.group for each, *_ in survey.judged() if each.verdicts}
    for item in (item for item in ws.store.stored() if is_sampled(item)):
        case, why = item.case, item.rejection
        if why.name not in NOT_ITS_FAULT if why else case.group in reviewed or (item.slot, item.attempt) not in untold:
            query = _query(case.suite, case.category, case.provenance.source, case.scene)
            found[case.group] = Transition(*query, not why, f"{case.id}, rejected by {why.name}" if why else case.id)
    return list(found.values())


class RuleFilter:
    def __init__(self, definition: BuildPlan) -> None:
        rules = [rule for rule in definition.rules.active if rule.action in (None, BUILD)]
        self.corrector, self.has_rules = Corrector(rules), bool(rules)

    def doubt(self, job: CandidateJob) -> PredictedFailure | None:
        """A rule that says `success` changes nothing, since every candidate is checked and reviewed all the same."""
        order, slot = job.order, job.slot
        [predicted] = self.corrector.correct([_query(order.suite, order.category, job.source, order.scene)], [True])
        if not predicted.rule:
            return None
        skipped = bool(derive_seed(job.identity, "tried anyway") % _TRIED_ANYWAY)
        about = {"suite": order.suite, "category": order.category, "source": job.source, "scene": order.scene}
        return PredictedFailure.model_validate(
            about | {"slot": slot.key, "attempt": job.attempt, "rule": predicted.rule, "skipped": skipped}
        )


def rules_report(definition: BuildPlan, store: Store, groups: Mapping[str, Sampled]) -> RulesReport:
    """`groups` are the accepted ones, by slot."""
    doubts = store.list_records(PredictedFailure)
    passed = {(item.slot, item.attempt) for item in store.stored() if not item.rejection} if doubts else set()
    words, tallies = {rule.name: rule.words for rule in definition.rules.rules}, []
    for name, _ in Counter(each.rule for each in doubts).most_common():
        own = [each for each in doubts if each.rule == name]
        tried = [(each.slot, each.attempt) for each in own if not each.skipped]
        said = words.get(name, "(It is no longer among the rules.)")
        tallies.append(RuleTally(name, said, len(own) - len(tried), len(tried), len(passed.intersection(tried))))
    skipped = sorted((each for each in doubts if each.skipped), key=lambda each: -each.attempt)
    if not skipped:
        return RulesReport(definition.rules.digest, tuple(tallies), None, {})
    first = {each.slot: Sampled(each.suite, each.category, each.source, each.scene) for each in skipped}
    kept = coverage(definition, (first.get(slot, group) for slot, group in groups.items()))
    shown = _shown(groups.values())
    gone = {place: values - shown.get(place, set()) for place, values in sorted(_shown(skipped).items())}
    lost = {place: tuple(sorted(values)) for place, values in gone.items() if values}
    return RulesReport(definition.rules.digest, tuple(tallies), kept.whole.share if kept else None, lost)


def _shown(groups: Iterable[PredictedFailure | Sampled]) -> dict[str, set[str]]:
    found: dict[str, set[str]] = {}
    for each in groups:
        found.setdefault(f"{each.suite}/{each.category}", set()).update(f"{axis} {value}" for axis, value in each.scene)
    return found
