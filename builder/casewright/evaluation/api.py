"""Evaluates one model's rollouts on a release, and keeps each case's evidence tree in the workspace."""

from collections import Counter, deque
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path

from casewright.core.case import Case, parse_suites
from casewright.core.errors import InputError, ServiceError, name_some
from casewright.core.progress import Progress
from casewright.dataset.current_results import split_results, stored_results, supersedes
from casewright.dataset.reader import ReleaseReader
from casewright.evaluation.case_selection import model_name
from casewright.evaluation.evaluator import Evaluator
from casewright.evaluation.scoring.api import update_files
from casewright.executors.base import executor_named
from casewright.executors.threads import run_in_threads
from casewright.media import Blob
from casewright.models.roles import models_for_role
from casewright.workspace.records.evaluation import Result
from casewright.workspace.workspace import PathLike, Workspace

_MOST_FRAMES, _MOST_REPEATS = 64, 10


@dataclass(frozen=True)
class Evaluation:
    """Case ids by what became of them. `kept` are among the `evaluated`, and cost nothing this time.

    `skills` counts the skills by their status: `judged`, `not_judged`, `unjudgeable`, or the judge's `error`.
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


def evaluate(
    workspace: PathLike,
    version: str,
    *,
    rollouts: PathLike,
    name: str,
    judge: str | None = None,
    suites: Sequence[str] = (),
    config: str | None = None,
    frames: int = 12,
    repeats: int = 1,
    with_prefix: bool = False,
    concurrency: int | None = None,
    workers: int | None = None,
    executor: str = "local",
    address: str | None = None,
    progress: Progress | None = None,
) -> Evaluation:
    """Measure and judge the videos in `rollouts`. Without `judge` or `models.judge`, nothing leaves the machine.

    A case that is missing or stale there keeps any result that it has from another folder.
    """
    if not (2 <= frames <= _MOST_FRAMES and 1 <= repeats <= _MOST_REPEATS):
        raise InputError(f"--frames must be from 2 to {_MOST_FRAMES}, and --repeats from 1 to {_MOST_REPEATS}.")
    with Workspace(workspace) as ws, ws.exclusive(), ExitStack() as stack:
        saved = ws.config.models.judge
        models = models_for_role(ws, "judge", judge or (saved.model if saved else None), concurrency)
        pool = executor_named(executor, ws.config.run.workers if workers is None else workers, address)
        release, stored = ReleaseReader.in_workspace(ws.root, version), stored_results(ws.store, version)
        examination = Evaluator(ws, release, models, pool, frames, repeats, with_prefix)
        jobs, warnings = examination.jobs(Path(rollouts), model_name(name), parse_suites(suites), config, stored)
        ledger = stack.enter_context(models.opened()) if models else None
        pool.require_shareable(job.case for job in jobs if job.video)
        threads = max(stack.enter_context(pool).slots, models.threads(["judge"]) if models else 1)
        tally, before = _Tally(ws.config.run.max_failures), split_results(stored, release.manifest).latest
        for job, (result, blobs) in run_in_threads(examination.examine, deque(jobs), threads):
            if supersedes(result, job.earlier):  # an unchanged one too, since the latest names the video in use
                _keep(ws, job.case, result, blobs)
            tally.add(result, kept=result is job.earlier, before=before.get(result.slot))
            if progress:
                progress(tally.statuses.total(), len(jobs), "cases")
        ids = {status: dict(sorted(each.items())) for status, each in tally.ids.items()}
        return Evaluation(
            jobs[0].blank.model,
            examination.judge or None,
            evaluated=tuple(ids.get("evaluated", ())),
            kept=tuple(sorted(tally.kept)),
            missing=tuple(ids.get("missing", ())),
            stale=ids.get("stale", {}),
            corrupt=ids.get("corrupt", {}),
            skills=dict(tally.skills),
            spent=ledger.spent if ledger else 0,
            tables=tuple(update_files(ws, version)),
            warnings=(*warnings, *tally.warnings()),
        )


@dataclass
class _Tally:
    """Stops the run once the judge has failed on `most` outputs in a row."""

    most: int
    ids: dict[str, dict[str, str]] = field(default_factory=dict)
    statuses: Counter[str] = field(default_factory=Counter)
    skills: Counter[str] = field(default_factory=Counter)
    kept: list[str] = field(default_factory=list)
    replaced: int = 0
    carried_over: list[str] = field(default_factory=list)
    in_a_row: int = 0
    last_error: str = ""

    def add(self, result: Result, kept: bool, before: Result | None) -> None:
        """Count a result. `before` is its slot's latest from earlier runs, under any judge."""
        if before and before.output and not supersedes(result, before):
            self.carried_over.append(result.case_id)
        elif before and before.output:
            self.replaced += not result.output or result.output.key != before.output.key
        self.ids.setdefault(result.status, {})[result.case_id] = result.detail
        self.statuses[result.status] += 1
        self.skills.update(each.status for each in result.skills)
        self.kept += [result.case_id] * kept
        errors = [each.reason for each in result.skills if each.status == "error"]
        answered = any(e.kind == "question" for each in result.skills if each.status != "error" for e in each.evidence)
        self.in_a_row = 0 if answered else self.in_a_row + bool(errors)
        self.last_error = errors[0] if errors else self.last_error
        if self.in_a_row >= self.most:
            raise ServiceError(
                f"The judge gave no usable answer on {self.most} outputs in a row. The last: {errors[0]} Finished work "
                "is kept. Choose another judge, check its settings, or raise run.max_failures."
            )

    def warnings(self) -> Iterator[str]:
        if self.replaced:
            yield f"new videos replace {self.replaced} of this model's earlier ones, whose results no longer count"
        if self.carried_over:
            cases = name_some(sorted(self.carried_over))
            yield f"these cases have no usable video in this folder, and keep their earlier one: {cases}"
        if count := self.skills["error"]:
            cause = self.last_error.rstrip(".")
            yield f"the judge failed on {count} of the skills, and the same command asks those again. The last: {cause}"


def _keep(ws: Workspace, case: Case, result: Result, blobs: Sequence[Blob]) -> None:
    for blob in blobs:
        ws.store.media.put(blob.file, blob.data)
    with ws.store.transaction():
        ws.store.put_record(result.key, result)
        if result.output:
            ws.store.keep_version(case)  # raters must see it as it was released, whatever is edited later
