"""The audit of a workspace, a release, a dataset on the Hub or a table."""

import os
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from casewright.audit.benchmark import Benchmark
from casewright.audit.checks.base import AuditContext, CheckStage
from casewright.audit.fixing import require_columns, require_copy_path, write_fixed_copy
from casewright.audit.html import render_page
from casewright.audit.options import AuditOptions, NumericAnswers, TableLayout
from casewright.audit.readers import read_target
from casewright.audit.report import AuditReport
from casewright.audit.runner import run_checks
from casewright.audit.selection import built_in_checks, select_checks, without_media_checks
from casewright.core.errors import InputError, suggest
from casewright.core.progress import Progress, silent
from casewright.dataset.manifest import MANIFEST
from casewright.executors.base import create_executor
from casewright.io.files import require_writable, write_atomic
from casewright.io.tables import plain_name
from casewright.models.roles import models_for_role
from casewright.workspace.defaults import DEFAULTS
from casewright.workspace.records.audit import Audit
from casewright.workspace.workspace import PathLike, Workspace, is_workspace


def audit_benchmark(
    target: PathLike,
    *,
    only: Sequence[str] = (),
    skip: Sequence[str] = (),
    checks: Sequence[str] = (),
    entailment: bool = False,
    model: str | None = None,
    concurrency: int | None = None,
    columns: Mapping[str, str] | None = None,
    ignore: Sequence[str] = (),
    deciding: Sequence[str] = (),
    media_folder: PathLike | None = None,
    config: str | None = None,
    split: str | None = None,
    encoding: str | None = None,
    numeric_answers: NumericAnswers | None = None,
    workspace: PathLike | None = None,
    reports: Sequence[PathLike] = (),
    fix: PathLike | None = None,
    seed: int = 0,
    workers: int | None = None,
    executor: str = "local",
    address: str | None = None,
    progress: Progress | None = None,
) -> AuditReport:
    """Audit each case and the whole set. A workspace also records the results, for its review gate.

    `checks` are run as well as the usual ones, or as well as those of `only`. `columns` maps a field, such as 'prompt',
    to a table's own name for it. `workspace` lends its word lists, its `audit.checks` and its `models.auditor` to
    another target. `reports` are .html or .json files to write. `fix` is where to write a copy of a table, with its
    options shuffled by `seed` and its faulty rows marked.
    """
    if not isinstance(target, str | os.PathLike):
        raise InputError(f"A {type(target).__name__} cannot be audited. Save it as Parquet or CSV, and give its path.")
    options = AuditOptions(
        only=_as_tuple(only),
        skip=_as_tuple(skip),
        checks=_as_tuple(checks),
        entailment=entailment,
        model=model,
        concurrency=concurrency,
        layout=TableLayout(
            columns=columns or {},
            ignore=_as_tuple(ignore),
            folder=Path(media_folder) if media_folder else None,
            encoding=encoding,
            numeric_answers=numeric_answers,
        ),
        deciding=_as_tuple(deciding),
        config=config,
        split=split,
        workspace=workspace,
        reports=_as_tuple(reports),
        fix=fix,
        seed=seed,
        workers=workers,
        executor=executor,
        address=address,
        progress=progress or silent,
    )
    return _audit(target, options)


def audit_prompts(target: PathLike, *, skip: Sequence[str] = (), **options: Any) -> list[Audit]:
    """Return each case's audit, without the dataset-level checks. It takes the options of `audit_benchmark`."""
    whole_set = [name for name, check in built_in_checks().items() if check.stage is CheckStage.WHOLE_SET]
    return list(audit_benchmark(target, skip=(*_as_tuple(skip), *whole_set), **options).audits)


def _audit(target: PathLike, options: AuditOptions) -> AuditReport:
    in_workspace = is_workspace(Path(target))
    executor = create_executor(options.executor, options.workers, options.address)
    outputs = [_report_path(Path(path), Path(target)) for path in options.reports]
    if options.fix:
        require_copy_path(Path(options.fix), Path(target), outputs)
    with ExitStack() as stack:
        settings_from = target if in_workspace else options.workspace
        ws = stack.enter_context(Workspace(settings_from)) if settings_from else None
        root, store = ws.root if ws else DEFAULTS, ws.store if ws and in_workspace else None
        checks = select_checks(options, ws)
        models = models_for_role(ws, "auditor", options.model, options.concurrency)
        benchmark = read_target(str(target), store, root, options, Path(stack.enter_context(TemporaryDirectory())))
        table = require_columns(benchmark) if options.fix else None
        executor.require_shareable(benchmark.cases)
        context = AuditContext(
            benchmark=benchmark,
            deciding=_deciding_roles(benchmark, options),
            checks=without_media_checks(checks, benchmark, options),
            options=options,
            root=root,
            workspace=ws,
            models=models,
            executor=stack.enter_context(executor),
            progress=options.progress,
        )
        report = run_checks(context, store)
    if table and options.fix:
        report = report.replace(fixed=write_fixed_copy(table, report, Path(options.fix), options.seed))
    for path in outputs:
        if path.suffix.lower() == ".json":
            write_atomic(path, report.model_dump_json(indent=1).encode())
        else:
            write_atomic(path, render_page(report, benchmark.cases))
    return report


def _as_tuple(given: Sequence[PathLike] | PathLike) -> tuple[str, ...]:
    """Accept one name or path in place of a list of them."""
    return (str(given),) if isinstance(given, str | Path) else tuple(map(str, given))


def _report_path(path: Path, target: Path) -> Path:
    """Check that a report can be written to `path`, and return it."""
    if path.suffix.lower() not in (".html", ".json"):
        raise InputError(f"{path}: cannot write this kind of report. End the name in .html or .json.")
    if (target / MANIFEST).is_file() and path.resolve().is_relative_to(target.resolve()):
        raise InputError(f"{path} is inside the release, and a report shows the answers. Write it elsewhere.")
    if path.exists() and target.exists() and path.samefile(target):
        raise InputError(f"--report {path} is the table itself. Name another file.")
    require_writable(path)
    return path


def _deciding_roles(benchmark: Benchmark, options: AuditOptions) -> set[str]:
    """Return the roles of the inputs that --deciding names."""
    roles = ["prompt", *sorted({role for case in benchmark.cases for role in case.media})]
    names = map(plain_name, options.deciding)
    prompt = benchmark.reading.columns.get("prompt", ()) if benchmark.reading else ()
    wanted = {"prompt" if name in prompt else name for name in names}
    if unknown := wanted.difference(roles):
        raise InputError(f"--deciding: no input is named '{min(unknown)}'. {suggest(min(unknown), roles)}")
    return wanted
