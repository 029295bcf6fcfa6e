"""What a build still has to make: the definition's slots, less those that the workspace has filled."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence

from casewright.core.case import Case, Check, parse_suites
from casewright.models.models import SETTINGS
from casewright.pipeline.build_plan import BuildPlan
from casewright.pipeline.candidate import Candidate, CandidateJob
from casewright.pipeline.reports import Shortfall
from casewright.pipeline.rule_filter import NOT_ITS_FAULT, PredictedFailure, RuleFilter
from casewright.review.rounds import REJECTED_BY
from casewright.rules.rulebook import Rulebook
from casewright.sampling.slots import Slot
from casewright.workspace.store import StoredCase


class Worklist:
    """A sampled slot is tried again after a rejection. Material in stock gets one try, and then the next takes over.

    `doubts` has, for each slot, what the rules said of its latest job and of the candidates that they skipped for it.
    """

    def __init__(
        self,
        definition: BuildPlan,
        stored: Iterable[StoredCase],
        suites: Sequence[str],
        made_with: Callable[[Case], Rulebook] = lambda _: Rulebook(),
    ) -> None:
        self._definition, self._suites, self._made_with = definition, parse_suites(suites), made_with
        self.rule_filter = RuleFilter(definition)
        self.predicted_failures: dict[str, list[PredictedFailure]] = {}
        self.filled: dict[str, list[StoredCase]] = {}
        self._failed: dict[str, dict[int, str]] = {}
        self._spent: set[str] = set()
        self._begun: set[str] = set()
        self._short: Counter[tuple[str, str, str]] = Counter()
        for item in stored:
            if item.slot and item.rejection:
                self._note(item.slot, item.attempt, item.case, item.rejection)
            elif item.slot:
                self.filled.setdefault(item.slot, []).append(item)
        self._built = set(self.filled)

    @property
    def slots(self) -> list[Slot]:
        slots = self._definition.slots(self._spent, self._built)
        return [slot for slot in slots if not self._suites or slot.suite in self._suites]

    @property
    def shortfalls(self) -> tuple[Shortfall, ...]:
        return tuple(Shortfall(suite, category, n, why) for (suite, category, why), n in self._short.items())

    def begin(self) -> list[CandidateJob]:
        """A job for each empty slot that has not had one in this run."""
        # The presets end with the video suites. Those take longest, so they start first.
        empty = [slot for slot in reversed(self.slots) if slot.key not in self.filled and slot.key not in self._begun]
        self._begun.update(slot.key for slot in empty)
        return [job for slot in empty for job in self._next(slot)]

    def again(self, slot: Slot, take: int) -> CandidateJob:
        item = self.filled[slot.key][0]
        return self._definition.job_again(slot, item.attempt, item.case, take, self._made_with(item.case))

    def retakes(self, groups: Collection[str]) -> list[CandidateJob]:
        """The next take of each of these groups."""
        filled = ((slot, self.filled[slot.key][0].case) for slot in self.slots if slot.key in self.filled)
        return [self.again(slot, case.provenance.take + 1) for slot, case in filled if case.group in groups]

    def job(self, slot: Slot, attempt: int) -> CandidateJob | None:
        """The first from this attempt on that is not skipped. Some are built anyway, so there always is one."""
        doubts: list[PredictedFailure] = []
        while (job := self._definition.job(slot, attempt + len(doubts))) and isinstance(slot.name, int):
            doubts += [doubt] if (doubt := self.rule_filter.doubt(job)) else []
            if not (doubt and doubt.skipped):
                break
        self.predicted_failures[slot.key] = doubts
        return job

    def after(self, job: CandidateJob, candidate: Candidate) -> list[CandidateJob]:
        """The jobs that a candidate's fate calls for."""
        self._begun.add(job.slot.key)
        if not candidate.rejection:
            return []
        self._note(job.slot.key, job.attempt, candidate.cases[0], candidate.rejection)
        self._spent.add(job.slot.key)
        self._built.discard(job.slot.key)
        return self.begin() if isinstance(job.slot.name, str) else list(self._next(job.slot))

    def _note(self, key: str, attempt: int, case: Case, why: Check) -> None:
        """Material gets another try in a later run if it was not at fault, or if the authors have changed."""
        self._failed.setdefault(key, {})[attempt] = why.name
        then = case.provenance.tools.get(SETTINGS)
        changed = why.name != REJECTED_BY and then is not None and then != self._definition.models.settings
        if not changed and why.name not in NOT_ITS_FAULT:
            self._spent.add(key)

    def _next(self, slot: Slot) -> Iterator[CandidateJob]:
        definition, failures = self._definition, self._failed.get(slot.key, {})
        may_try = len(failures) < definition.build.max_attempts or isinstance(slot.name, str)  # skips do not count
        if may_try and (job := self.job(slot, max(failures, default=-1) + 1)):
            yield job
            return
        if definition.supply(slot.suite, slot.category):
            reason = f"all {len(failures)} attempts at a slot were rejected, most by `{_commonest(failures.values())}`"
            reason += "; see `casewright cases --rejected`, or raise build.max_attempts"
        else:
            reason = f"no configured source can show it ({definition.why_unserved(slot.suite, slot.category)})"
        self._short[slot.suite, slot.category, reason] += slot.size


def _commonest(names: Iterable[str]) -> str:
    return Counter(names).most_common(1)[0][0]
