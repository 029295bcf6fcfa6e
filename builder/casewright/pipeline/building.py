"""The build: fills every slot with an accepted group. Only this thread stores cases, one group in each transaction."""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from casewright.core.case import Case
from casewright.core.errors import InputError, Refused, ServiceError
from casewright.core.hashing import canonical
from casewright.core.ledger import Ledger
from casewright.core.services import Role
from casewright.core.store import StoredCase
from casewright.core.workspace import PathLike, Workspace
from casewright.executors import EXECUTORS, Executor
from casewright.executors.threads import run_in_threads
from casewright.pipeline.candidate import Candidate, Job, make_candidate
from casewright.pipeline.covering import accepted, coverage
from casewright.pipeline.definition import Definition
from casewright.pipeline.gallery import refresh_gallery
from casewright.pipeline.options import Saved, resolve
from casewright.pipeline.rewriting import rewrite, sent_back
from casewright.pipeline.skipping import Doubt, RulesReport, rules_report
from casewright.pipeline.worklist import Shortfall, Worklist
from casewright.review.rounds import Review
from casewright.review.status import QUOTAS
from casewright.rules.rulebook import FILE as RULES
from casewright.rules.rulebook import pin, pinned
from casewright.sampling.coverage import Coverage

Progress = Callable[[int, int, str], None]
_TAKES = 5  # tried for new media, before the group is rejected and its slot refilled


@dataclass(frozen=True)
class BuildReport:
    """`cases`, `spent`, `coverage` and `rules` are of the whole workspace. The other counts are of this run.

    They are in cases, but for `requests`, which counts by role what was really sent to model services.
    """

    workspace: Path
    gallery: Path
    cases: int
    made: int
    rewritten: int
    rejected: dict[str, int]
    shortfalls: tuple[Shortfall, ...]
    requests: dict[str, int]
    spent: float
    warnings: tuple[str, ...]
    coverage: Coverage | None
    rules: RulesReport


def build(
    workspace: PathLike,
    *,
    preset: str | None = None,
    suites: Sequence[str] = (),
    count: int | None = None,
    seed: int | None = None,
    quality: str | None = None,
    sources: Sequence[str] = (),
    speech: bool | None = None,
    budget: float | None = None,
    workers: int | None = None,
    executor: str = "local",
    repair: bool = False,
    progress: Progress | None = None,
) -> BuildReport:
    """Create the workspace if it is missing, and make whatever its quotas still lack.

    `progress` is called with the groups done, the groups in all, and a line about the latest.
    """
    saved, run = Saved.read(Path(workspace), cases=False), EXECUTORS.get(executor)
    if workers is not None and workers < 1:
        raise InputError("--workers must be 1 or more.")
    config = resolve(saved, preset, suites, count, seed, quality, sources, budget, speech)
    definition = Definition(saved.root, config, saved.library)
    slots = definition.slots()  # refuses impossible quotas before anything is created
    with Workspace.open_or_create(saved.root, config.build) as ws, ws.exclusive():
        work = _Build(ws, definition, suites, repair)
        ws.save_build(config.build)
        with ws.store.transaction():
            ws.store.set_fact("seed", str(config.build.seed))
            for suite in definition.taxonomy.categories:
                quota = sum(slot.size for slot in slots if slot.suite == suite and not slot.spare)
                ws.store.set_fact(f"quota/{suite}", str(quota))
            places = Counter(f"{s.suite}/{s.category}" for s in slots if not s.spare for _ in range(s.size))
            ws.store.set_fact(QUOTAS, canonical(places))
            pin(ws.store, definition.rules)
        with definition.models.opened() as ledger:
            try:
                work.run(run, workers or config.run.workers, ledger, progress or (lambda *_: None))
                rewritten = rewrite(ws, definition)
            except (Refused, ServiceError):
                refresh_gallery(ws)  # to show what was made, and what was turned down
                raise
        stored = ws.store.stored()
        return BuildReport(
            saved.root,
            refresh_gallery(ws),
            sum(not item.rejection for item in stored),
            work.made,
            rewritten,
            dict(work.rejected),
            work.worklist.shortfalls,
            dict(definition.models.door.sent),
            ledger.spent,
            (*definition.stand_ins(work.worklist.slots), *work.dropped_rules()),
            coverage(definition, accepted(stored).values()),
            rules_report(definition, ws.store.shelf(Doubt), stored),
        )


class _Build:
    def __init__(self, ws: Workspace, definition: Definition, suites: Sequence[str], repair: bool) -> None:
        """Work out what is to be done, and refuse what cannot be. Nothing is written yet."""
        self._store, self._definition = ws.store, definition
        stored = self._store.stored()
        if self._store.fact("seed") not in (None, str(definition.build.seed)) and any(item.slot for item in stored):
            raise InputError(f"{ws.root} was built with another seed. Keep that seed, or build in a new workspace.")
        review = Review.read(ws)
        self._log, self._reviewed = review.log, {each.case.id for each in review.standings.values() if each.verdicts}
        if not repair:
            self._store.require_media(self._store.cases())
        self.worklist = Worklist(definition, stored, suites, partial(pinned, self._store))
        self._dropped: dict[str, str] = {}
        self.rejected: Counter[str] = Counter()
        self.made = self._settled = self._open = 0
        self._for_workers: deque[Job] = deque()
        self._for_models: deque[Job] = deque()
        self._roles: set[Role] = set()
        retakes = self.worklist.retakes({each.group[0].group for each in sent_back(review) if each.new_media})
        self._retakes = dict.fromkeys((job.slot.key for job in retakes), _TAKES)
        self._enqueue([*self.worklist.begin(), *retakes, *self._remakes(repair)])
        # Categories take turns, so that one which keeps failing does not stop the build before the others are tried.
        self._for_models = deque(
            sorted(self._for_models, key=lambda job: job.slot.name if isinstance(job.slot.name, int) else 0)
        )

    def run(self, executor: Executor, workers: int | None, ledger: Ledger, tell: Progress) -> None:
        """Jobs that call models run in threads here, behind one door. The others go to the executor's workers."""
        if self._for_workers or self._for_models:
            for short in self.worklist.shortfalls:  # known already, and the end can be hours away
                tell(0, self._open, f"{short.suite} {short.category}: left out, {short.reason}")
            self._definition.auditor.checker.require()  # one download, and before anything is rendered or paid for
        tell(0, self._open, "")
        while self._for_workers or self._for_models:
            results = (
                run_in_threads(make_candidate, self._for_models, self._threads(ledger))
                if self._for_models
                else executor(make_candidate, self._for_workers, workers)
            )
            for job, candidate in results:
                line = self._keep(job, candidate)
                tell(self._settled, self._settled + self._open, line)

    def dropped_rules(self) -> list[str]:
        dropped = self.worklist.doubter.corrector.dropped | self._dropped
        return [f"The rule {name} in {RULES} was dropped, since {why}." for name, why in sorted(dropped.items())]

    def _threads(self, ledger: Ledger) -> int:
        """No more candidates at once than the budget can finish, or it would all go on first frames."""
        models = self._definition.models
        threads, dearest = models.threads(self._roles), max(models.usual_cost(j.task.calls) for j in self._for_models)
        return max(1, int(min(threads, ledger.left / dearest))) if dearest else threads

    def _enqueue(self, jobs: Sequence[Job]) -> None:
        if roles := {call.role for job in jobs for call in job.task.calls} - self._roles:
            self._definition.models.require(roles)
            self._roles |= roles
        self._open += len(jobs)
        for job in jobs:
            if job.task.calls:
                self._for_models.append(job)
            else:
                (self._for_workers.appendleft if job.attempt else self._for_workers.append)(job)

    def _keep(self, job: Job, candidate: Candidate) -> str:
        """Store a candidate, and queue another if it was rejected. Files go first: a record never lacks them."""
        slot, why = job.slot, candidate.rejection
        self._dropped |= candidate.dropped
        if why and (left := self._retakes.pop(slot.key, 1) - 1):
            self._retakes[slot.key], self._open = left, self._open - 1
            self._enqueue([self.worklist.again(slot, job.take + 1)])
            return f"{slot.suite} {slot.category}: another take is needed, {why.reason}"
        for blob in candidate.blobs:
            self._store.put_media(blob.file, blob.data)
        with self._store.transaction():
            if old := self.worklist.filled.pop(slot.key, None):
                self._remake({item.case.id for item in old}, candidate)
            else:
                for doubt in self.worklist.doubts.pop(slot.key, ()):
                    self._store.shelve(doubt.key, doubt)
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
        self.made += len(candidate.cases)
        return f"{slot.suite} {slot.category}: accepted, from {job.source}"

    def _remakes(self, repair: bool) -> Iterable[Job]:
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
        return changed or (repair and any(self._store.media_fault(file) for case in cases for file in case.files))

    def _remake(self, ids: set[str], candidate: Candidate) -> None:
        """A group was made again. Where its evidence came out the same, it keeps its edits and its rounds."""
        self._log.catch_up()
        live = {case.id: case for case in self._store.cases() if case.id in ids}
        if candidate.rejection:
            for case_id in live:
                self._store.reject_case(case_id, candidate.rejection)
            return
        same = all(live[new.id].evidence_hash == new.evidence_hash for new in candidate.cases if new.id in live)
        for new in (case for case in candidate.cases if case.id in live):
            if not same or live[new.id].files != new.files:
                self._log.edit(live[new.id], new, self._definition.auditor.audit(new), "remade")
