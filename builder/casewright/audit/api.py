"""The audit of a workspace, a release, a dataset on the Hub or a table."""

import os
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from casewright.audit.benchmark import Benchmark
from casewright.audit.html import page
from casewright.audit.readers import read_target
from casewright.audit.readers.table import TableLayout
from casewright.audit.report import WHOLE_SET, AuditReport, WholeSet
from casewright.audit.runner import Steps
from casewright.audit.tiers import BLIND, DUPLICATES, SHORTCUTS, SIDE_CHANNELS, SUFFICIENCY, select, tiers
from casewright.core.errors import InputError, suggest
from casewright.core.progress import Progress, silent
from casewright.dataset.manifest import MANIFEST
from casewright.executors.base import executor_named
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
    workspace: PathLike | None = None,
    reports: Sequence[PathLike] = (),
    workers: int | None = None,
    executor: str = "local",
    address: str | None = None,
    progress: Progress | None = None,
) -> AuditReport:
    """Audit each case and the whole set. A workspace also records the results, for its review gate.

    `columns` maps a field, such as 'prompt', to a table's own name for it. `workspace` lends its word lists and
    its `models.auditor` to another target. `reports` are .html or .json files to write.
    """
    if not isinstance(target, str | os.PathLike):
        raise InputError(f"A {type(target).__name__} cannot be audited. Save it as Parquet or CSV, and give its path.")
    checks, own = select(_several(only), _several(skip), entailment, model), is_workspace(Path(target))
    pool = executor_named(executor, workers, address)
    layout = TableLayout(columns or {}, _several(ignore), Path(media_folder) if media_folder else None, encoding)
    outputs = [_report_path(Path(path), Path(target)) for path in _several(reports)]
    with ExitStack() as stack:
        ws = stack.enter_context(Workspace(lender)) if (lender := target if own else workspace) else None
        root, models = ws.root if ws else DEFAULTS, models_for_role(ws, "auditor", model, concurrency)
        scratch = Path(stack.enter_context(TemporaryDirectory()))
        benchmark = read_target(str(target), ws.store if ws and own else None, root, layout, config, split, scratch)
        roles = _deciding(benchmark, _several(deciding), layout)
        if not any(member.media for member in benchmark.members) and SUFFICIENCY in checks:
            checks = _without_media(benchmark, checks, bool(only))
        pool.require_shareable(benchmark.members)
        steps = Steps(benchmark, checks, root, stack.enter_context(pool), progress or silent)
        audits, notes = steps.read_prompts()
        if models:
            with ws.exclusive() if ws else ExitStack(), models.opened() if ws else models.running():
                audits, more = steps.ask(models, audits)
            notes += more
        if ws and own:
            audits = _recorded(ws, benchmark.hashes, audits)
        report = AuditReport(target=benchmark.name, tiers=tiers(checks, model), checks=tuple(checks), audits=())
        report = steps.look_around(report.replace(audits=tuple(audits), notes=(*benchmark.notes, *notes)), roles)
        if ws and own and {SHORTCUTS, DUPLICATES, SIDE_CHANNELS} <= set(checks):
            ws.store.set_metadata(WHOLE_SET, WholeSet.of(report, benchmark.hashes).model_dump_json())
    for path in outputs:
        as_json = path.suffix.lower() == ".json"
        write_atomic(path, report.model_dump_json(indent=1).encode() if as_json else page(report, benchmark.members))
    return report


def audit_prompts(target: PathLike, *, skip: Sequence[str] = (), **options: Any) -> list[Audit]:
    """Each case's audit, without the whole set's. It takes the options of `audit_benchmark`."""
    return list(audit_benchmark(target, skip=(*_several(skip), SHORTCUTS, DUPLICATES), **options).audits)


def _several(given: Sequence[PathLike] | PathLike) -> tuple[str, ...]:
    return (str(given),) if isinstance(given, str | Path) else tuple(map(str, given))


def _report_path(path: Path, target: Path) -> Path:
    if path.suffix.lower() not in (".html", ".json"):
        raise InputError(f"{path}: cannot write this kind of report. End the name in .html or .json.")
    if (target / MANIFEST).is_file() and path.resolve().is_relative_to(target.resolve()):
        raise InputError(f"{path} is inside the release, and a report shows the answers. Write it elsewhere.")
    require_writable(path)
    return path


def _deciding(benchmark: Benchmark, names: Sequence[str], layout: TableLayout) -> set[str]:
    roles = ["prompt", *sorted({role for member in benchmark.members for role in member.media})]
    wanted = {"prompt" if plain_name(name) == layout.names["prompt"] else plain_name(name) for name in names}
    if unknown := wanted.difference(roles):
        raise InputError(f"--deciding: no input is named '{min(unknown)}'. {suggest(min(unknown), roles)}")
    return wanted


def _without_media(benchmark: Benchmark, checks: Sequence[str], asked_for: bool) -> list[str]:
    rest = [name for name in checks if name != SUFFICIENCY]
    if asked_for or BLIND not in rest:
        raise InputError(f"The sufficiency check needs media, and {benchmark.name} has none. Leave that check out.")
    return rest


def _recorded(ws: Workspace, hashes: Sequence[str], audits: Sequence[Audit]) -> list[Audit]:
    """Store what changes the gate. A complete run also reports a finding that stands from tiers which it lacks."""
    with ws.store.transaction():
        results = []
        for content_hash, audit in zip(hashes, audits, strict=True):
            earlier = ws.store.audit(content_hash)
            if audit != earlier and audit.replaces(earlier):
                ws.store.add_audit(content_hash, audit)
            stands = earlier and earlier.findings and audit.complete and not audit.replaces(earlier)
            results.append(earlier if earlier and stands else audit)
    return results
