"""Evaluates one model's rollouts on a release, and keeps each case's evidence tree in the workspace."""

import logging
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path

from casewright.core.errors import ServiceError, name_some
from casewright.core.progress import Progress
from casewright.dataset.current_results import supersedes
from casewright.dataset.reader import ReleaseReader
from casewright.evaluation.carry_over import ReleaseResults
from casewright.evaluation.case_columns import Where
from casewright.evaluation.evaluator import Evaluation, EvaluationJob, Evaluator
from casewright.evaluation.options import EvaluateOptions
from casewright.evaluation.scoring.api import update_files
from casewright.executors.base import create_executor
from casewright.executors.threads import run_in_threads
from casewright.models.roles import models_for_role
from casewright.workspace.records.evaluation import EvaluatedFile, Result
from casewright.workspace.workspace import PathLike, Workspace

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class EvaluationReport:
    """The result of `evaluate`: case ids by what became of them.

    `kept` are among the `evaluated`, and cost nothing this time. `skills` counts the skills by their status: `judged`,
    `not_judged`, `unjudgeable`, or the judge's `error`. The `carried_over` have their result from an earlier version,
    and are among the `kept` if their video is in the folder.
    """

    model: str
    judge: str | None
    evaluated: tuple[str, ...]
    kept: tuple[str, ...]
    missing: tuple[str, ...]
    stale: dict[str, str]
    corrupt: dict[str, str]
    skills: dict[str, int]
    spent: float
    tables: tuple[Path, ...]
    warnings: tuple[str, ...]
    carried_over: tuple[str, ...]


def evaluate(
    workspace: PathLike,
    version: str,
    *,
    rollouts: PathLike,
    name: str,
    judge: str | None = None,
    suites: Sequence[str] = (),
    config: str | None = None,
    where: Where | None = None,
    accept_same_videos: bool = False,
    frames: int = 12,
    repeats: int = 1,
    with_prefix: bool = False,
    concurrency: int | None = None,
    workers: int | None = None,
    executor: str = "local",
    address: str | None = None,
    progress: Progress | None = None,
) -> EvaluationReport:
    """Measure and judge the videos in `rollouts`. Without `judge` or `models.judge`, nothing leaves the machine.

    A case that is missing or stale there keeps any result that it has from another folder or an earlier version. A
    video that was evaluated before its case's inputs were corrected is stale, unless `accept_same_videos` is true.
    """
    options = EvaluateOptions(
        rollouts=Path(rollouts),
        name=name,
        judge=judge,
        suites=suites,
        config=config,
        where=where or {},
        accept_same_videos=accept_same_videos,
        frames=frames,
        repeats=repeats,
        with_prefix=with_prefix,
        concurrency=concurrency,
        workers=workers,
        executor=executor,
        address=address,
        progress=progress,
    )
    with Workspace(workspace) as ws, ws.exclusive():
        return _evaluate(ws, version, options)


def _evaluate(ws: Workspace, version: str, options: EvaluateOptions) -> EvaluationReport:
    saved = ws.config.models.judge
    models = models_for_role(ws, "judge", options.judge or (saved.model if saved else None), options.concurrency)
    workers = ws.config.run.workers if options.workers is None else options.workers
    pool = create_executor(options.executor, workers, options.address)
    release = ReleaseReader.in_workspace(ws.root, version)
    evaluator, known = Evaluator(ws, release, models, pool, options), ReleaseResults(ws.store, release)
    jobs, warnings = evaluator.find_jobs(known)
    with ws.store.transaction():  # work on a draft must not change the scores of a finished release
        for result in known.history.taken_from(version) if release.manifest.draft else ():
            ws.store.put_record(result.key, result)
    logger.info("Evaluating %d cases of %s, with the judge %s", len(jobs), version, evaluator.judge or "(none)")
    with ExitStack() as stack:
        ledger = stack.enter_context(models.opened()) if models else None
        pool.require_shareable(job.case for job in jobs if job.video)
        threads = max(stack.enter_context(pool).slots, models.threads(["judge"]) if models else 1)
        tally, before = _Tally(ws.config.run.max_failures), known.split.latest
        carried, rest = [job.blank.case_id for job in jobs if job.carried], [job for job in jobs if not job.carried]
        for job, done in run_in_threads(evaluator.evaluate, deque(rest), threads):
            result = done.result
            if supersedes(result, job.earlier):  # an unchanged one too, since the latest names the video in use
                _store_result(ws, job, done)
            if result.carried_from:
                carried.append(result.case_id)
            tally.add(result, kept=result is job.earlier, before=before.get(result.slot))
            logger.debug("%s: %s", result.case_id, "reused" if result is job.earlier else result.status)
            if options.progress:
                options.progress(tally.statuses.total(), len(rest), "cases")
        ids = {status: dict(sorted(each.items())) for status, each in tally.ids.items()}
        return EvaluationReport(
            model=jobs[0].blank.model,
            judge=evaluator.judge or None,
            evaluated=tuple(ids.get("evaluated", ())),
            kept=tuple(sorted(tally.kept)),
            missing=tuple(ids.get("missing", ())),
            stale=ids.get("stale", {}),
            corrupt=ids.get("corrupt", {}),
            skills=dict(tally.skills),
            spent=ledger.spent if ledger else 0,
            tables=tuple(update_files(ws, version)),
            warnings=(*warnings, *tally.warnings()),
            carried_over=tuple(sorted(carried)),
        )


@dataclass
class _Tally:
    """The counts for the report. It stops the run once the judge has failed on `most` outputs in a row."""

    most: int
    ids: dict[str, dict[str, str]] = field(default_factory=dict)
    statuses: Counter[str] = field(default_factory=Counter)
    skills: Counter[str] = field(default_factory=Counter)
    kept: list[str] = field(default_factory=list)
    replaced: int = 0
    elsewhere: list[str] = field(default_factory=list)
    failures_in_a_row: int = 0
    last_error: str = ""

    def add(self, result: Result, kept: bool, before: Result | None) -> None:
        """Count a result. `before` is its slot's latest from earlier runs, under any judge."""
        if before and before.output and not supersedes(result, before):
            self.elsewhere.append(result.case_id)
        elif before and before.output:
            self.replaced += not result.output or result.output.key != before.output.key
        self.ids.setdefault(result.status, {})[result.case_id] = result.detail
        self.statuses[result.status] += 1
        self.skills.update(each.status for each in result.skills)
        if kept:
            self.kept.append(result.case_id)
        errors = [each.reason for each in result.skills if each.status == "error"]
        answered = any(e.kind == "question" for each in result.skills if each.status != "error" for e in each.evidence)
        self.failures_in_a_row = 0 if answered else self.failures_in_a_row + bool(errors)
        self.last_error = errors[0] if errors else self.last_error
        if self.failures_in_a_row >= self.most:
            raise ServiceError(
                f"The judge gave no usable answer on {self.most} outputs in a row. The last: {errors[0]} Finished work "
                "is kept. Choose another judge, check its settings, or raise run.max_failures."
            )

    def warnings(self) -> Iterator[str]:
        if self.replaced:
            yield f"new videos replace {self.replaced} of this model's earlier ones, whose results no longer count"
        if self.elsewhere:
            cases = name_some(sorted(self.elsewhere))
            yield f"these cases have no usable video in this folder, and keep their earlier one: {cases}"
        if count := self.skills["error"]:
            cause = self.last_error.rstrip(".")
            yield f"the judge failed on {count} of the skills, and the same command asks those again. The last: {cause}"


def _store_result(ws: Workspace, job: EvaluationJob, done: Evaluation) -> None:
    result = done.result
    for blob in done.media:
        ws.store.media.put(blob.file, blob.data)
    with ws.store.transaction():
        ws.store.put_record(result.key, result)
        if result.output:
            ws.store.keep_version(job.case)  # raters must see it as it was released, whatever is edited later
            file = EvaluatedFile(
                case_id=result.case_id, ablation=result.ablation, input_hash=job.input_hash, video_hash=done.video_hash
            )
            ws.store.put_record(file.key, file)
