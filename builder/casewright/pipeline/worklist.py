"""Tracks what a build still has to make: the plan's slots, less those that the workspace has filled."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace

from casewright.core.case import Case, Check
from casewright.models.models import SETTINGS
from casewright.pipeline.build_plan import BuildPlan
from casewright.pipeline.candidate import Candidate, CandidateJob
from casewright.pipeline.coverage import is_sampled
from casewright.pipeline.reports import Shortfall
from casewright.pipeline.rule_filter import NOT_ITS_FAULT, PredictedFailure, RuleFilter
from casewright.review.rounds import REJECTED_BY
from casewright.rules.rulebook import Rulebook
from casewright.sampling.difficulty import built_difficulty
from casewright.sampling.slots import Slot
from casewright.workspace.store import StoredCase


class Worklist:
    """The state of each slot in a build, and the source of its next job.

    A sampled slot is tried again after a rejection. A library item gets one try, and then the next item replaces it.
    `predicted_failures` holds, for each slot, what the rules predicted of its latest job and of the candidates that
    they skipped for it. `made_with` gives the rules that a stored case was built with.
    """

    def __init__(
        self,
        plan: BuildPlan,
        stored: Iterable[StoredCase],
        suites: Sequence[str],
        made_with: Callable[[Case], Rulebook] = lambda _: Rulebook(),
    ) -> None:
        self._plan, self._suites, self._made_with = plan, plan.taxonomy.suites.parse(suites), made_with
        self.rule_filter = RuleFilter(plan)
        self.predicted_failures: dict[str, list[PredictedFailure]] = {}
        self.filled: dict[str, list[StoredCase]] = {}
        self._failed: dict[str, dict[int, str]] = {}
        self._next_attempt: dict[str, int] = {}
        self._exhausted: set[str] = set()
        self._started: set[str] = set()
        self._missing: Counter[tuple[str, str, str]] = Counter()
        for item in stored:
            if item.slot and item.rejection:
                self._record_rejection(item.slot, item.attempt, item.case, item.rejection)
            elif item.slot:
                self.filled.setdefault(item.slot, []).append(item)
        self._built = self.stored_slots

    @property
    def stored_slots(self) -> dict[str, Slot]:
        """The slots that hold a group, by key, each with the size and the difficulty of that group."""
        return {key: _slot_of(key, group) for key, group in self.filled.items()}

    @property
    def slots(self) -> list[Slot]:
        """The slots of the chosen suites. They change as rejected library items are replaced."""
        slots = self._plan.slots(self._exhausted, self._built)
        return [slot for slot in slots if not self._suites or slot.suite in self._suites]

    @property
    def filled_slots(self) -> list[Slot]:
        """The slots that hold a group, with those that a lower quota or another theme has since left over."""
        slots = self.slots
        found = {slot.key: slot for slot in slots if slot.key in self.filled}
        suites = {slot.suite for slot in slots}
        for key, (first, *_) in self.filled.items():
            suite, category = first.case.suite, first.case.category
            is_defined = suite in suites and category in self._plan.taxonomy.categories[suite]
            if key not in found and is_defined and is_sampled(first) and self._plan.can_remake(first.case):
                found[key] = replace(_slot_of(key, self.filled[key]), spare=True)
        return list(found.values())

    @property
    def shortfalls(self) -> tuple[Shortfall, ...]:
        return tuple(Shortfall(suite, category, n, why) for (suite, category, why), n in self._missing.items())

    def start_empty_slots(self) -> list[CandidateJob]:
        """Return a job for each empty slot that has not had one in this run."""
        # The presets end with the video suites. Those take longest, so they start first.
        empty = [slot for slot in reversed(self.slots) if slot.key not in self.filled and slot.key not in self._started]
        self._started.update(slot.key for slot in empty)
        return [job for slot in empty for job in self._next(slot)]

    def remake_job(self, slot: Slot, take: int) -> CandidateJob:
        """Return the job that makes a filled slot's group again, as this take."""
        item = self.filled[slot.key][0]
        return self._plan.remake_job(slot, item.attempt, item.case, take, self._made_with(item.case))

    def retake_jobs(self, groups: Collection[str]) -> list[CandidateJob]:
        """Return the job for the next take of each of these groups."""
        filled = ((slot, self.filled[slot.key][0].case) for slot in self.filled_slots)
        return [self.remake_job(slot, case.provenance.take + 1) for slot, case in filled if case.group in groups]

    def job(self, slot: Slot, attempt: int) -> CandidateJob | None:
        """Return a slot's first job from this attempt on that no rule skips, or None if it has no source.

        Some candidates are built despite the rules, so the search always ends.
        """
        predictions: list[PredictedFailure] = []
        while (job := self._plan.job(slot, attempt + len(predictions))) and isinstance(slot.name, int):
            prediction = self.rule_filter.predict_failure(job)
            if prediction:
                predictions.append(prediction)
            if not (prediction and prediction.skipped):
                break
        self.predicted_failures[slot.key] = predictions
        return job

    def follow_up(self, job: CandidateJob, candidate: Candidate) -> list[CandidateJob]:
        """Record whether a candidate was rejected, and return the jobs that replace it."""
        self._started.add(job.slot.key)
        if not candidate.rejection:
            return []
        self._record_rejection(job.slot.key, job.attempt, candidate.cases[0], candidate.rejection)
        self._exhausted.add(job.slot.key)
        self._built.pop(job.slot.key, None)
        return self.start_empty_slots() if isinstance(job.slot.name, str) else list(self._next(job.slot))

    def _record_rejection(self, key: str, attempt: int, case: Case, why: Check) -> None:
        """Record a rejection.

        A library item gets another try in a later run if it was not at fault, or if the models' settings have changed.
        """
        self._next_attempt[key] = max(self._next_attempt.get(key, 0), attempt + 1)
        if self._plan.theme.holds(case.scene):  # attempts under another theme use up none of this one's
            self._failed.setdefault(key, {})[attempt] = why.name
        settings = case.provenance.tools.get(SETTINGS)
        changed = why.name != REJECTED_BY and settings is not None and settings != self._plan.models.settings
        if not changed and why.name not in NOT_ITS_FAULT:
            self._exhausted.add(key)

    def _next(self, slot: Slot) -> Iterator[CandidateJob]:
        """Yield a slot's next job, or else record why the slot stays empty."""
        plan, failures = self._plan, self._failed.get(slot.key, {})
        may_try = len(failures) < plan.build.max_attempts or isinstance(slot.name, str)  # skips do not count
        if may_try and (job := self.job(slot, self._next_attempt.get(slot.key, 0))):
            yield job
            return
        if plan.supply(slot.suite, slot.category):
            reason = (
                f"all {len(failures)} attempts at a slot were rejected, most by `{_most_common(failures.values())}`; "
                "see `casewright cases --rejected`, or raise build.max_attempts"
            )
        else:
            reason = f"no configured source can show it ({plan.why_unserved(slot.suite, slot.category)})"
        self._missing[slot.suite, slot.category, reason] += slot.size


def _slot_of(key: str, group: Sequence[StoredCase]) -> Slot:
    case = group[0].case
    name = key.removeprefix(f"{case.suite}/{case.category}/")
    return Slot(
        case.suite, case.category, int(name) if name.isdigit() else name, len(group), difficulty=built_difficulty(case)
    )


def _most_common(names: Iterable[str]) -> str:
    return Counter(names).most_common(1)[0][0]
