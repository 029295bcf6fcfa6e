"""The build: fills every slot with an accepted group. Only this process writes, one group in each transaction."""

from collections import Counter, deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from casewright.authoring.writer import phrasings
from casewright.core.case import Case, Scene, by_group, parse_suites
from casewright.core.errors import InputError
from casewright.core.store import StoredCase
from casewright.core.workspace import PathLike, Workspace, definition_root
from casewright.executors import EXECUTORS
from casewright.pipeline.candidate import Candidate, Job, make_candidate
from casewright.pipeline.definition import Definition
from casewright.pipeline.gallery import refresh_gallery
from casewright.pipeline.options import resolve
from casewright.review.log import Closing, Log
from casewright.review.rounds import Review
from casewright.sampling.probes import Slot
from casewright.sampling.scenes import SceneSampler

Progress = Callable[[int, int, str], None]


@dataclass(frozen=True)
class Shortfall:
    suite: str
    category: str
    missing: int
    reason: str


@dataclass(frozen=True)
class BuildReport:
    """`cases` is the workspace's total. The other counts are of this run, and all are in cases."""

    workspace: Path
    gallery: Path
    cases: int
    made: int
    rewritten: int
    rejected: dict[str, int]
    shortfalls: tuple[Shortfall, ...]


@dataclass(frozen=True)
class PlannedCase:
    """The first candidate for a place in the quotas. `source` is None where no configured source can serve it."""

    suite: str
    category: str
    scene: Scene
    source: str | None


def plan_build(
    workspace: PathLike,
    *,
    preset: str | None = None,
    suites: Sequence[str] = (),
    count: int | None = None,
    seed: int | None = None,
) -> list[PlannedCase]:
    """What `build` would set out to make. Nothing is created or changed."""
    root = Path(workspace)
    definition = Definition(definition_root(root), resolve(root, preset, suites, count, seed, None))
    taxonomy, planned = definition.taxonomy, []
    unserved: dict[tuple[str, str], SceneSampler] = {}
    for slot in _chosen(definition, suites):
        supply, key = definition.supply(slot), (slot.suite, slot.category)
        if not supply and key not in unserved:
            unserved[key] = SceneSampler(taxonomy.axes, taxonomy.categories[slot.suite][slot.category])
        scenes = supply.scenes if supply else unserved[key]
        scene = definition.order(slot, 0, scenes).scene if scenes else Scene()
        planned += [PlannedCase(slot.suite, slot.category, scene, supply.name if supply else None)] * slot.size
    return planned


def build(
    workspace: PathLike,
    *,
    preset: str | None = None,
    suites: Sequence[str] = (),
    count: int | None = None,
    seed: int | None = None,
    quality: str | None = None,
    workers: int | None = None,
    executor: str = "local",
    repair: bool = False,
    progress: Progress | None = None,
) -> BuildReport:
    """Create the workspace if it is missing, and make whatever its quotas still lack.

    `progress` is called with the groups done, the groups in all, and a line about the latest.
    """
    root, run = Path(workspace), EXECUTORS.get(executor)
    if workers is not None and workers < 1:
        raise InputError("--workers must be 1 or more.")
    definition = Definition(definition_root(root), resolve(root, preset, suites, count, seed, quality))
    with Workspace.open_or_create(root, definition.build) as ws, ws.exclusive():
        work = _Build(ws, definition, _chosen(definition, suites), repair)
        work.begin()
        total, tell = len(work.queue), progress or (lambda *_: None)
        tell(0, total, "")
        for job, candidate in run(make_candidate, work.queue, workers or ws.config.run.workers):
            line = work.keep(job, candidate)
            tell(work.settled, total, line)
        rewritten = work.rewrite()
        shortfalls = tuple(Shortfall(*key[:2], missing, key[2]) for key, missing in work.short.items())
        return BuildReport(
            root, refresh_gallery(ws), len(ws.store.cases()), work.made, rewritten, dict(work.rejected), shortfalls
        )


def _chosen(definition: Definition, suites: Sequence[str]) -> list[Slot]:
    chosen = parse_suites(suites)
    return [slot for slot in definition.slots if not chosen or slot.suite in chosen]


class _Build:
    def __init__(self, ws: Workspace, definition: Definition, slots: Sequence[Slot], repair: bool) -> None:
        """Work out what is to be done, and refuse what cannot be. Nothing is written yet."""
        self._ws, self._store, self._definition = ws, ws.store, definition
        self.queue: deque[Job] = deque()
        self.short: Counter[tuple[str, str, str]] = Counter()
        self.rejected: Counter[str] = Counter()
        self.made = self.settled = 0
        self._filled: dict[str, list[StoredCase]] = {}
        self._failed: dict[str, dict[int, str]] = {}
        for item in self._store.stored():
            if item.slot and item.rejection:
                self._failed.setdefault(item.slot, {})[item.attempt] = item.rejection.name
            elif item.slot:
                self._filled.setdefault(item.slot, []).append(item)
        if self._store.fact("seed") not in (None, str(definition.build.seed)) and (self._filled or self._failed):
            raise InputError(f"{ws.root} was built with another seed. Keep that seed, or build in a new workspace.")
        self._reviewed = {each.case.id for each in Review.read(ws).standings.values() if each.verdicts}
        if not repair:
            self._store.require_media(self._store.cases())
        # The presets end with the video suites. Those take longest, so they start first.
        for slot in reversed(slots):
            if slot.key not in self._filled:
                self._try(slot, max(self._failed.get(slot.key, [-1])) + 1)
            elif self._outdated([item.case for item in self._filled[slot.key]], repair):
                self._try(slot, self._filled[slot.key][0].attempt)

    def begin(self) -> None:
        self._ws.save_build(self._definition.build)
        quotas: Counter[str] = Counter()
        for slot in self._definition.slots:
            quotas[slot.suite] += 0 if slot.spare else slot.size
        with self._store.transaction():
            self._store.set_fact("seed", str(self._definition.build.seed))
            for suite in self._definition.taxonomy.categories:
                self._store.set_fact(f"quota/{suite}", str(quotas[suite]))

    def keep(self, job: Job, candidate: Candidate) -> str:
        """Store a candidate, and queue another if it was rejected. Files go first: a record never lacks them."""
        slot, why = job.slot, candidate.rejection
        for blob in candidate.blobs:
            self._store.put_media(blob.file, blob.data)
        with self._store.transaction():
            if old := self._filled.pop(slot.key, None):
                self._remake({item.case.id for item in old}, candidate)
            else:
                for case in candidate.cases:
                    self._store.add_case(StoredCase(case, slot.key, job.attempt, why))
                    self._store.add_audit(case.content_hash, self._definition.auditor.audit(case))
        if why:
            self.rejected[why.name] += len(candidate.cases)
            self._failed.setdefault(slot.key, {})[job.attempt] = why.name
            self.settled += not self._try(slot, job.attempt + 1)
            return f"{slot.suite} {slot.category}: rejected, {why.reason}"
        self.made += len(candidate.cases)
        self.settled += 1
        return f"{slot.suite} {slot.category}: accepted"

    def rewrite(self) -> int:
        """Give each group that was sent back the first of its recipe's prompts that it has not had and that passes."""
        auditor, rewritten = self._definition.auditor, 0
        with self._store.transaction():
            review = Review(self._ws)
            tried = {entry.content_hash for entry in review.log.entries if not isinstance(entry, Closing)}
            for group in by_group(each.case for each in review.standings.values()).values():
                supply = self._definition.supplies.get((group[0].suite, group[0].category))
                ours = supply and supply.offer.recipe == group[0].provenance.recipe
                if not ours or not any(review.standings[case.id].needs_revision for case in group):
                    continue
                for option in phrasings(group, self._definition.wording):
                    if (
                        option != group
                        and tried.isdisjoint(case.content_hash for case in option)
                        and auditor.check(option).passed
                    ):
                        for old, new in zip(group, option, strict=True):
                            review.log.edit(old, new, auditor.audit(new), "rewritten")
                        rewritten += len(group)
                        break
        return rewritten

    def _outdated(self, cases: Sequence[Case], repair: bool) -> bool:
        was, wanted = cases[0].provenance.quality, self._definition.build.quality
        if was != wanted and self._reviewed.intersection(case.id for case in cases):
            raise InputError(
                f"{cases[0].id} was reviewed at {was} quality, and {wanted} pictures would start its rounds again. "
                f"Keep --quality {was}, or build in a new workspace."
            )
        return was != wanted or (repair and any(self._store.media_fault(file) for case in cases for file in case.files))

    def _try(self, slot: Slot, attempt: int) -> bool:
        definition, supply = self._definition, self._definition.supply(slot)
        if supply and attempt < definition.build.max_attempts:
            order = definition.order(slot, attempt, supply.scenes)
            job = Job(
                slot,
                attempt,
                order,
                supply.name,
                supply.source,
                supply.offer.recipe,
                definition.wording,
                definition.auditor,
            )
            (self.queue.appendleft if attempt else self.queue.append)(job)
            return True
        reason = "no configured source can show it in a scene that affords it"
        if supply:
            causes = Counter(self._failed.get(slot.key, {}).values()).most_common(1)
            reason = f"all {attempt} attempts at a slot were rejected" + "".join(
                f", most by `{name}`" for name, _ in causes
            )
            reason += "; see `casewright cases --rejected`, or raise build.max_attempts"
        self.short[slot.suite, slot.category, reason] += slot.size
        return False

    def _remake(self, ids: set[str], candidate: Candidate) -> None:
        """A group was made again. Where its evidence came out the same, it keeps its edits and its rounds."""
        log, live = Log(self._store), {case.id: case for case in self._store.cases() if case.id in ids}
        same = all(live[new.id].evidence_hash == new.evidence_hash for new in candidate.cases if new.id in live)
        for new in (case for case in candidate.cases if case.id in live):
            old = live[new.id]
            if candidate.rejection:
                self._store.reject_case(old.id, candidate.rejection)
            elif not same or old.files != new.files:
                log.edit(old, new, self._definition.auditor.audit(new), "remade")
