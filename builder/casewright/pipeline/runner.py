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
from casewright.pipeline.candidate import Candidate, CandidateJob, crashed, make_candidate
from casewright.pipeline.coverage import accepted, coverage
from casewright.pipeline.options import BuildOptions, SavedState
from casewright.pipeline.reports import BuildReport
from casewright.pipeline.rewrite import rewrite, sent_back
from casewright.pipeline.rule_filter import rules_report
from casewright.pipeline.worklist import Worklist
from casewright.review.gallery.api import refresh_gallery
from casewright.review.log import Log
from casewright.review.rounds import Review
from casewright.review.snapshot import ReviewSnapshot
from casewright.review.status import QUOTAS
from casewright.rules.rulebook import FILE as RULES
from casewright.rules.rulebook import pin, pinned
from casewright.sampling.slots import Slot
from casewright.sources.library.source import NAME as LIBRARY
from casewright.workspace.budget import Ledger
from casewright.workspace.store import Store, StoredCase
from casewright.workspace.workspace import Workspace

logger = logging.getLogger(__name__)
_TAKES = 5  # tried for new media, before the group is rejected and its slot refilled
_MOST_CRASHES = 3  # with no group accepted between them


def run_build(root: Path, options: BuildOptions, executor: Executor, repair: bool, tell: Progress) -> BuildReport:
    """Build whatever a workspace's quotas lack. The workspace is created if it is missing."""
    saved = SavedState.read(root, cases=False)
    config, definition = load_plan(saved, options)
    slots = definition.slots()  # refuses impossible quotas before anything is created
    executor.workers = executor.workers or config.run.workers
    executor.require_shareable(item.credit for item in saved.library if LIBRARY in config.build.sources)
    with Workspace.open_or_create(root, config.build) as ws, ws.exclusive():
        _log_start(config, slots, executor)
        for warning in saved.warnings:  # now, since the end can be hours away
            logger.warning("%s", warning)
            tell(0, 0, warning)
        work = _Build(ws, definition, options.suites, repair)
        ws.save_build(config.build)
        _record_quotas(ws.store, definition, slots)
        with executor, definition.models.opened(executor) as ledger:
            try:
                work.run(executor, ledger, tell)
                rewritten = rewrite(ws, definition) if _needs_rewrite(ws) else 0
            except (Refused, ServiceError):
                refresh_gallery(ws)  # to show what was made, and what was turned down
                raise
        groups, stand_ins = accepted(ws.store.stored()), tuple(definition.stand_ins(work.worklist.slots))
        logger.info("Finished: %d cases made, %d rejected, %d rewritten", work.made, work.rejected.total(), rewritten)
        return BuildReport(
            workspace=root,
            gallery=refresh_gallery(ws),
            cases=ws.store.count(),
            made=work.made,
            rewritten=rewritten,
            rejected=dict(work.rejected),
            shortfalls=work.worklist.shortfalls,
            requests=dict(definition.models.client.sent),
            spent=ledger.spent,
            warnings=(*saved.warnings, *stand_ins, *work.dropped_rules()),
            coverage=coverage(definition, groups.values()),
            rules=rules_report(definition, ws.store, groups),
        )


def _log_start(config: Config, slots: Sequence[Slot], executor: Executor) -> None:
    """The seed is left out: it gives the answers away, and logs get shared."""
    build = config.build
    logger.info("Casewright %s on Python %s, %s", version("casewright"), platform.python_version(), sys.platform)
    logger.info(
        "Building %d groups: preset %s, quality %s, sources %s, on %d workers",
        *(len(slots), build.preset, build.quality, ", ".join(build.sources), executor.slots),
    )


def _record_quotas(store: Store, definition: BuildPlan, slots: Sequence[Slot]) -> None:
    with store.transaction():
        store.set_metadata("seed", str(definition.build.seed))
        for suite in definition.taxonomy.categories:
            store.set_metadata(f"quota/{suite}", str(sum(s.size for s in slots if s.suite == suite and not s.spare)))
        places = Counter(f"{s.suite}/{s.category}" for s in slots if not s.spare for _ in range(s.size))
        store.set_metadata(QUOTAS, canonical(places))
        pin(store, definition.rules)


def _needs_rewrite(ws: Workspace) -> bool:
    """Whether a built case leaks or has an objection. Only then need the whole review be held in memory."""
    with ReviewSnapshot.of(ws) as survey:
        return any(
            each.leaks or each.objections or any(verdict.decision != "accept" for verdict in each.pending)
            for each, *_ in survey.judged()
            if each.case.provenance.recipe
        )


class _Build:
    def __init__(self, ws: Workspace, definition: BuildPlan, suites: Sequence[str], repair: bool) -> None:
        """Work out what is to be done, and refuse what cannot be. Nothing is written yet."""
        self._ws, self._store, self._definition = ws, ws.store, definition
        other_seed = self._store.metadata("seed") not in (None, str(definition.build.seed))
        if other_seed and any(item.slot for item in self._store.stored()):
            raise InputError(f"{ws.root} was built with another seed. Keep that seed, or build in a new workspace.")
        returned = list(sent_back(Review.read(ws))) if _needs_rewrite(ws) else []
        if not repair:
            self._store.media.require(self._store.cases())
        self.worklist = Worklist(definition, self._store.stored(), suites, partial(pinned, self._store))
        self._dropped: dict[str, str] = {}
        self.rejected: Counter[str] = Counter()
        self.made = self._settled = self._open = self._crashes = 0
        self._for_workers: deque[CandidateJob] = deque()
        self._for_models: deque[CandidateJob] = deque()
        self._roles: set[Role] = set()
        retakes = self.worklist.retakes({each.group[0].group for each in returned if each.new_media})
        self._retakes = dict.fromkeys((job.slot.key for job in retakes), _TAKES)
        self._enqueue([*self.worklist.begin(), *retakes, *self._remakes(repair)])
        # Categories take turns, so that one which keeps failing does not stop the build before the others are tried.
        self._for_models = deque(
            sorted(self._for_models, key=lambda job: job.slot.name if isinstance(job.slot.name, int) else 0)
        )

    def run(self, executor: Executor, ledger: Ledger, tell: Progress) -> None:
        """Jobs that call models run in threads here, behind one door. The others go to the executor's workers."""
        if self._for_workers or self._for_models:
            for short in self.worklist.shortfalls:  # known already, and the end can be hours away
                logger.warning("%s", line := f"{short.suite} {short.category}: left out, {short.reason}")
                tell(0, self._open, line)
            self._definition.auditor.checker.require()  # one download, and before anything is rendered or paid for
        tell(0, self._open, "")
        while self._for_workers or self._for_models:
            results = (
                run_in_threads(make_candidate, self._for_models, self._threads(ledger))
                if self._for_models
                else executor.run(make_candidate, self._for_workers, self._crashed)
            )
            for job, candidate in results:
                line = self._keep(job, candidate)
                logger.info("%s (slot %s, attempt %d)", line, job.slot.name, job.attempt + 1)
                tell(self._settled, self._settled + self._open, line)

    def dropped_rules(self) -> list[str]:
        dropped = self.worklist.rule_filter.corrector.dropped | self._dropped
        return [f"The rule {name} in {RULES} was dropped, since {why}." for name, why in sorted(dropped.items())]

    @cached_property
    def _log(self) -> Log:
        return Log(self._store)

    @cached_property
    def _reviewed(self) -> set[str]:
        with ReviewSnapshot.of(self._ws) as survey:
            return {each.case.id for each, *_ in survey.judged() if each.verdicts}

    def _crashed(self, job: CandidateJob) -> Candidate:
        """A candidate that kills its worker is rejected, unless that would cost a case or nothing else works."""
        self._crashes += 1
        logger.warning("A worker process died on %s, attempt %d", job.slot.key, job.attempt + 1)
        if self._crashes > _MOST_CRASHES or job.slot.key in self.worklist.filled:
            raise worker_died()
        return crashed(job)

    def _threads(self, ledger: Ledger) -> int:
        """No more candidates at once than the budget can finish, or it would all go on first frames."""
        models = self._definition.models
        threads, dearest = models.threads(self._roles), max(models.usual_cost(j.task.calls) for j in self._for_models)
        return max(1, int(min(threads, ledger.left / dearest))) if dearest else threads

    def _enqueue(self, jobs: Sequence[CandidateJob]) -> None:
        if roles := {call.role for job in jobs for call in job.task.calls} - self._roles:
            self._definition.models.require(roles)
            self._roles |= roles
        self._open += len(jobs)
        for job in jobs:
            if job.task.calls:
                self._for_models.append(job)
            else:
                (self._for_workers.appendleft if job.attempt else self._for_workers.append)(job)

    def _keep(self, job: CandidateJob, candidate: Candidate) -> str:
        """Store a candidate, and queue another if it was rejected. Files go first: a record never lacks them."""
        slot, why = job.slot, candidate.rejection
        self._dropped |= candidate.dropped
        if why and (left := self._retakes.pop(slot.key, 1) - 1):
            self._retakes[slot.key], self._open = left, self._open - 1
            self._enqueue([self.worklist.again(slot, job.take + 1)])
            return f"{slot.suite} {slot.category}: another take is needed, {why.reason}"
        for blob in candidate.blobs:
            self._store.media.put(blob.file, blob.data)
        with self._store.transaction():
            if old := self.worklist.filled.pop(slot.key, None):
                self._remake([item.case.id for item in old], candidate)
            else:
                for doubt in self.worklist.predicted_failures.pop(slot.key, ()):
                    self._store.put_record(doubt.key, doubt)
                for case in candidate.cases:
                    self._store.add_case(StoredCase(case, slot.key, job.attempt, why))
                    self._store.add_audit(case.content_hash, self._definition.auditor.audit(case))
        self._open -= 1
        following = self.worklist.after(job, candidate)
        self._enqueue(following)
        self._settled += not following
        if why:
            self.rejected[why.name] += len(candidate.cases)
            return f"{slot.suite} {slot.category}: rejected, {why.reason}"
        self._crashes = 0
        self.made += len(candidate.cases)
        return f"{slot.suite} {slot.category}: accepted, from {job.source}"

    def _remakes(self, repair: bool) -> Iterable[CandidateJob]:
        for slot in self.worklist.slots:
            cases = [item.case for item in self.worklist.filled.get(slot.key, [])]
            if cases and slot.key not in self._retakes and self._outdated(cases, repair):
                yield self.worklist.again(slot, cases[0].provenance.take)

    def _outdated(self, cases: Sequence[Case], repair: bool) -> bool:
        was, wanted = cases[0].provenance.quality, self._definition.build.quality
        if (changed := was not in (None, wanted)) and self._reviewed.intersection(case.id for case in cases):
            raise InputError(
                f"{cases[0].id} was reviewed at {was} quality, and {wanted} pictures would start its rounds again. "
                f"Keep --quality {was}, or build in a new workspace."
            )
        return changed or (repair and any(self._store.media.fault(file) for case in cases for file in case.files))

    def _remake(self, ids: Sequence[str], candidate: Candidate) -> None:
        """A group was made again. Where its media came out the same, it keeps its edits and its rounds."""
        self._log.catch_up()
        live = {case.id: case for case in map(self._store.case, ids) if self._store.is_live(case.id)}
        if candidate.rejection:
            for case_id in live:
                self._store.reject_case(case_id, candidate.rejection)
            return
        pairs = [(live[new.id], new) for new in candidate.cases if new.id in live]
        if any(old.hidden.salt != new.hidden.salt or set(old.files) - set(new.files) for old, new in pairs):
            for old, new in pairs:
                self._log.edit(old, new, self._definition.auditor.audit(new), "remade")
