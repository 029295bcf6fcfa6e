"""Fills every slot with an accepted group. Only this thread stores cases, one group in each transaction."""

import logging
import platform
import sys
from collections import Counter, deque
from collections.abc import Iterable, Sequence
from functools import cached_property, partial
from importlib.metadata import version
from pathlib import Path

from casewright.core.case import Case
from casewright.core.config import Config
from casewright.core.errors import InputError, Refused, ServiceError
from casewright.core.hashing import canonical
from casewright.core.model_config import Role
from casewright.core.progress import Progress
from casewright.executors.base import Executor, worker_died
from casewright.executors.threads import run_in_threads
from casewright.pipeline.build_plan import BuildPlan, load_plan
from casewright.pipeline.candidate import Candidate, CandidateJob, crashed_candidate, make_candidate
from casewright.pipeline.coverage import accepted_groups, measure_build_coverage
from casewright.pipeline.options import BuildOptions, SavedState
from casewright.pipeline.plan_warnings import fallback_warnings, plan_warnings
from casewright.pipeline.repair import RepairMode, Repairs
from casewright.pipeline.reports import BuildReport
from casewright.pipeline.rewrite import revision_requests, rewrite_prompts
from casewright.pipeline.rule_filter import rules_report
from casewright.pipeline.worklist import Worklist
from casewright.review.gallery.api import refresh_gallery
from casewright.review.log import Log
from casewright.review.rounds import Review
from casewright.review.snapshot import ReviewSnapshot
from casewright.review.status import QUOTAS
from casewright.rules.rulebook import FILE as RULES
from casewright.rules.rulebook import pin_rules, pinned_rules
from casewright.sampling.difficulty import built_difficulty, count_levels
from casewright.sampling.slots import Slot
from casewright.sources.library.source import NAME as LIBRARY
from casewright.workspace.budget import Ledger
from casewright.workspace.store import Store, StoredCase
from casewright.workspace.workspace import Workspace

logger = logging.getLogger(__name__)
_MAX_TAKES = 5  # tried for new media, before the group is rejected and its slot refilled
_MAX_CRASHES = 3  # with no group accepted between them


def run_build(
    root: Path, options: BuildOptions, executor: Executor, repair: RepairMode, progress: Progress
) -> BuildReport:
    """Build whatever a workspace's quotas lack. The workspace is created if it is missing."""
    saved = SavedState.read(root, cases=False)
    config, plan = load_plan(saved, options)
    slots = plan.slots()  # refuses impossible quotas before anything is created
    executor.workers = executor.workers or config.run.workers
    executor.require_shareable(item.credit for item in saved.library if LIBRARY in config.build.sources)
    with Workspace.open_or_create(root, config.build) as ws, ws.exclusive():
        _log_start(config, slots, executor)
        work = _Build(ws, plan, options.suites, repair)
        warnings = (*saved.warnings, *plan_warnings(plan, work.worklist))
        for warning in warnings:
            logger.warning("%s", warning)
            if work.has_jobs:  # the report repeats it, but can be hours away
                progress(0, 0, warning)
        ws.save_build(config.build)
        _record_quotas(ws.store, plan, plan.slots(filled=work.worklist.stored_slots))
        with executor, plan.models.opened(executor) as ledger:
            try:
                work.run(executor, ledger, progress)
                rewritten = rewrite_prompts(ws, plan) if not work.repairs.refused and _needs_rewrite(ws) else 0
            except (Refused, ServiceError):
                refresh_gallery(ws)  # to show what was made, and what was rejected
                raise
        work.repairs.require_complete()
        groups = accepted_groups(ws.store.stored_cases())
        logger.info("Finished: %d cases made, %d rejected, %d rewritten", work.made, work.rejected.total(), rewritten)
        return BuildReport(
            workspace=root,
            gallery=refresh_gallery(ws),
            cases=ws.store.count(),
            made=work.made,
            rewritten=rewritten,
            rejected=dict(work.rejected),
            shortfalls=work.worklist.shortfalls,
            requests=dict(plan.models.client.sent),
            spent=ledger.spent,
            warnings=(
                *warnings,
                *fallback_warnings(plan, work.worklist),
                *work.dropped_rules(),
                *work.repairs.replaced,
            ),
            coverage=measure_build_coverage(plan, groups.values()),
            rules=rules_report(plan, ws.store, groups),
            where=dict(plan.theme.values),
            difficulty=count_levels(built_difficulty(case) for case in ws.store.cases()),
        )


def _log_start(config: Config, slots: Sequence[Slot], executor: Executor) -> None:
    """Log the versions and the settings. The seed is left out: it gives the answers away, and logs get shared."""
    build = config.build
    logger.info("Casewright %s on Python %s, %s", version("casewright"), platform.python_version(), sys.platform)
    logger.info(
        "Building %d groups: preset %s, quality %s, sources %s, workers %s",
        len(slots),
        build.preset,
        build.quality,
        ", ".join(build.sources),
        executor.workers or "by default",
    )


def _record_quotas(store: Store, plan: BuildPlan, slots: Sequence[Slot]) -> None:
    """Store the seed, the quotas and the rules that this build uses."""
    with store.transaction():
        store.set_metadata("seed", str(plan.build.seed))
        for suite in plan.taxonomy.categories:
            store.set_metadata(f"quota/{suite}", str(sum(s.size for s in slots if s.suite == suite and not s.spare)))
        places = Counter(f"{s.suite}/{s.category}" for s in slots if not s.spare for _ in range(s.size))
        store.set_metadata(QUOTAS, canonical(places))
        pin_rules(store, plan.rules)


def _needs_rewrite(ws: Workspace) -> bool:
    """Return whether a built case leaks or has an objection. Only then is the whole review read into memory."""
    with ReviewSnapshot.of(ws) as snapshot:
        return any(
            each.leaks or each.objections or any(verdict.decision != "accept" for verdict in each.pending)
            for each, *_ in snapshot.judged()
            if each.case.provenance.recipe
        )


class _Build:
    """One run of a build: its queues of jobs, and its counts."""

    def __init__(self, ws: Workspace, plan: BuildPlan, suites: Sequence[str], repair: RepairMode) -> None:
        """Work out what is to be done, and refuse what cannot be. Nothing is written yet."""
        self._ws, self._store, self._plan = ws, ws.store, plan
        other_seed = self._store.metadata("seed") not in (None, str(plan.build.seed))
        if other_seed and any(item.slot for item in self._store.stored_cases()):
            raise InputError(f"{ws.root} was built with another seed. Keep that seed, or build in a new workspace.")
        revisions = list(revision_requests(Review.read(ws))) if _needs_rewrite(ws) else []
        if repair == "off":
            self._store.media.require(self._store.cases())
        self.repairs, self._damaged = Repairs(self._store.media, repair), set[str]()  # the keys of slots
        self.worklist = Worklist(plan, self._store.stored_cases(), suites, partial(pinned_rules, self._store))
        self._dropped: dict[str, str] = {}
        self.rejected: Counter[str] = Counter()
        self.made = 0  # cases
        self._finished = self._pending = 0  # slots that need no more work, and jobs that are queued or running
        self._crashes = 0
        self._for_workers: deque[CandidateJob] = deque()
        self._for_models: deque[CandidateJob] = deque()
        self._roles: set[Role] = set()
        retakes = self.worklist.retake_jobs({each.group[0].group for each in revisions if each.new_media})
        self._takes_left = dict.fromkeys((job.slot.key for job in retakes), _MAX_TAKES)
        self._enqueue([*self.worklist.start_empty_slots(), *retakes, *self._remake_jobs()])
        # Categories take turns, so that one which keeps failing does not stop the build before the others are tried.
        self._for_models = deque(
            sorted(self._for_models, key=lambda job: job.slot.name if isinstance(job.slot.name, int) else 0)
        )

    @property
    def has_jobs(self) -> bool:
        """Whether any candidate is waiting to be made."""
        return bool(self._for_workers or self._for_models)

    def run(self, executor: Executor, ledger: Ledger, progress: Progress) -> None:
        """Run every job, and store the candidates.

        Jobs that call models run in threads here, and share one model client. The others go to the executor's workers.
        """
        if self.has_jobs:
            for short in self.worklist.shortfalls:  # known already, and the end can be hours away
                line = f"{short.suite} {short.category}: left out, {short.reason}"
                logger.warning("%s", line)
                progress(0, self._pending, line)
            self._plan.auditor.checker.require()  # one download, and before anything is rendered or paid for
        progress(0, self._pending, "")
        while self.has_jobs:
            results = (
                run_in_threads(make_candidate, self._for_models, self._thread_count(ledger))
                if self._for_models
                else executor.run(make_candidate, self._for_workers, self._handle_crash)
            )
            for job, candidate in results:
                line = self._store_candidate(job, candidate)
                logger.info("%s (slot %s, attempt %d)", line, job.slot.name, job.attempt + 1)
                progress(self._finished, self._finished + self._pending, line)

    def dropped_rules(self) -> list[str]:
        """Return a warning for each rule that could not run."""
        dropped = self.worklist.rule_filter.corrector.dropped | self._dropped
        return [f"The rule {name} in {RULES} was dropped, since {why}." for name, why in sorted(dropped.items())]

    @cached_property
    def _log(self) -> Log:
        return Log(self._store)

    @cached_property
    def _reviewed(self) -> set[str]:
        with ReviewSnapshot.of(self._ws) as snapshot:
            return {each.case.id for each, *_ in snapshot.judged() if each.verdicts}

    def _handle_crash(self, job: CandidateJob) -> Candidate:
        """Reject a candidate that kills its worker. Stop instead if that would lose a case, or nothing works."""
        self._crashes += 1
        logger.warning("A worker process died on %s, attempt %d", job.slot.key, job.attempt + 1)
        if self._crashes > _MAX_CRASHES or job.slot.key in self.worklist.filled:
            raise worker_died()
        return crashed_candidate(job)

    def _thread_count(self, ledger: Ledger) -> int:
        """Return how many candidates to make at once.

        It is no more than the budget can finish, or all of the budget would be spent on first frames.
        """
        models = self._plan.models
        threads = models.threads(self._roles)
        highest_cost = max(models.usual_cost(job.task.calls) for job in self._for_models)
        return max(1, int(min(threads, ledger.left / highest_cost))) if highest_cost else threads

    def _enqueue(self, jobs: Sequence[CandidateJob]) -> None:
        if roles := {call.role for job in jobs for call in job.task.calls} - self._roles:
            self._plan.models.require(roles)
            self._roles |= roles
        self._pending += len(jobs)
        for job in jobs:
            if job.task.calls:
                self._for_models.append(job)
            elif job.attempt:  # a retry goes first
                self._for_workers.appendleft(job)
            else:
                self._for_workers.append(job)

    def _store_candidate(self, job: CandidateJob, candidate: Candidate) -> str:
        """Store a candidate, queue another if it was rejected, and return a line for the progress report.

        Files are stored first, so that a record never lacks them.
        """
        slot, why = job.slot, candidate.rejection
        self._dropped |= candidate.dropped
        if slot.key in self._damaged and (result := self._repair(slot, candidate)):
            return f"{slot.suite} {slot.category}: {result}"
        takes_left = self._takes_left.pop(slot.key, 1) - 1 if why else 0
        if why and takes_left:
            self._takes_left[slot.key] = takes_left
            self._pending -= 1
            self._enqueue([self.worklist.remake_job(slot, job.take + 1)])
            return f"{slot.suite} {slot.category}: another take is needed, {why.reason}"
        for blob in candidate.blobs:
            self._store.media.put(blob.file, blob.data)
        with self._store.transaction():
            if old := self.worklist.filled.pop(slot.key, None):
                self._store_remake([item.case.id for item in old], candidate)
            else:
                for prediction in self.worklist.predicted_failures.pop(slot.key, ()):
                    self._store.put_record(prediction.key, prediction)
                for case in candidate.cases:
                    self._store.add_case(StoredCase(case, slot.key, job.attempt, why))
                    self._store.add_audit(case.content_hash, self._plan.auditor.audit(case))
        self._pending -= 1
        following = self.worklist.follow_up(job, candidate)
        self._enqueue(following)
        if not following:
            self._finished += 1
        if why:
            self.rejected[why.name] += len(candidate.cases)
            return f"{slot.suite} {slot.category}: rejected, {why.reason}"
        self._crashes = 0
        self.made += len(candidate.cases)
        return f"{slot.suite} {slot.category}: accepted, from {job.source}"

    def _repair(self, slot: Slot, candidate: Candidate) -> str | None:
        """Take a group's damaged files from its candidate, and say how that went. None means: store the candidate."""
        self._damaged.remove(slot.key)
        stored = [item.case for item in self.worklist.filled[slot.key]]
        if (result := self.repairs.attempt(stored, candidate, self._reviewed)) == "replace":
            logger.warning("%s", self.repairs.replaced[-1])
            return None
        self._pending, self._finished = self._pending - 1, self._finished + 1
        if result == "refused":
            return "its media cannot be made again, so it is left as it was"
        self.made += len(stored)
        return "repaired"

    def _remake_jobs(self) -> Iterable[CandidateJob]:
        """Yield a job for each stored group that must be made again."""
        for slot in self.worklist.filled_slots:
            cases = [item.case for item in self.worklist.filled[slot.key]]
            if slot.key in self._takes_left:
                continue
            if not self._other_quality(cases):
                if self.repairs.mode == "off" or not self.repairs.damaged(cases):
                    continue
                self._damaged.add(slot.key)
            yield self.worklist.remake_job(slot, cases[0].provenance.take)

    def _other_quality(self, cases: Sequence[Case]) -> bool:
        """Return whether a group has another quality than this build's."""
        was, wanted = cases[0].provenance.quality, self._plan.build.quality
        changed = was not in (None, wanted)
        if changed and self._reviewed.intersection(case.id for case in cases):
            raise InputError(
                f"{cases[0].id} was reviewed at {was} quality, and {wanted} pictures would start its rounds again. "
                f"Keep --quality {was}, or build in a new workspace."
            )
        return changed

    def _store_remake(self, ids: Sequence[str], candidate: Candidate) -> None:
        """Store a group that was made again. If its media came out the same, it keeps its edits and its rounds."""
        self._log.catch_up()
        live = {case.id: case for case in map(self._store.case, ids) if self._store.is_live(case.id)}
        if candidate.rejection:
            for case_id in live:
                self._store.reject_case(case_id, candidate.rejection)
            return
        pairs = [(live[new.id], new) for new in candidate.cases if new.id in live]
        if any(old.hidden.salt != new.hidden.salt or set(old.files) - set(new.files) for old, new in pairs):
            for old, new in pairs:
                self._log.edit(old, new, self._plan.auditor.audit(new), "remade")
