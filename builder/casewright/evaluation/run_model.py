"""Makes a model's rollouts for a release. The model gets the model-facing part of each case, and nothing else."""

import logging
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import closing, nullcontext
from dataclasses import dataclass
from pathlib import Path

from pydantic import JsonValue

from casewright.core.errors import InputError, Rejection, ServiceError
from casewright.core.hashing import file_hash, sha256
from casewright.core.progress import Progress
from casewright.core.unicode_names import name_key
from casewright.dataset.loader import LoadedCase, load_case
from casewright.dataset.reader import ReleaseReader
from casewright.evaluation.carry_over import ReleaseResults
from casewright.evaluation.case_columns import Where, describe_where
from casewright.evaluation.case_selection import check_model_name, select_cases, select_configs
from casewright.evaluation.model_adapters import make_adapter
from casewright.evaluation.options import RunModelOptions
from casewright.evaluation.rollouts import input_hash, read_run, run_path
from casewright.io.files import write_atomic
from casewright.workspace.records.evaluation import RunRecord
from casewright.workspace.store import Store
from casewright.workspace.workspace import PathLike, Workspace

logger = logging.getLogger(__name__)
_SAME_VIDEO = {"model_version", "seed", "config", "input_hash"}
_MAX_FAILURES = 5  # in a row, before any case has succeeded


@dataclass(frozen=True)
class RunReport:
    """The result of `run_model`.

    `kept` were there already, from the same inputs, model version and seed. `failed` gives a cause for each id. The
    `carried_over` were not run, since the workspace has their results from an earlier version.
    """

    folder: Path
    written: tuple[str, ...]
    kept: tuple[str, ...]
    failed: dict[str, str]
    warnings: tuple[str, ...]
    carried_over: tuple[str, ...] = ()


def run_model(
    release: PathLike,
    version: str | None = None,
    *,
    out: PathLike,
    name: str,
    function: str | Callable[[LoadedCase, int], object] | None = None,
    command: str | None = None,
    pipeline: str | None = None,
    settings: Mapping[str, JsonValue] | None = None,
    model_version: str = "",
    seed: int = 0,
    suites: Sequence[str] = (),
    config: str | None = None,
    where: Where | None = None,
    carry_over: bool = True,
    sources: PathLike | None = None,
    timeout: float | None = None,
    progress: Progress | None = None,
) -> RunReport:
    """Write ID.mp4 and ID.run.json for each case of a workspace's `version`, a release's folder or a Hub revision.

    In a workspace, a case whose result carries over from an earlier version is not run again, unless `carry_over` is
    false. That result must be of the same name, model version and seed.
    """
    options = RunModelOptions(
        out=Path(out),
        name=name,
        function=function,
        command=command,
        pipeline=pipeline,
        settings=settings or {},
        model_version=model_version,
        seed=seed,
        suites=suites,
        config=config,
        where=where or {},
        carry_over=carry_over,
        sources=sources,
        timeout=timeout,
        progress=progress,
    )
    packed = ReleaseReader(release) if version is None else ReleaseReader.in_workspace(release, version)
    configs = select_configs(packed, options.suites, options.config)
    with nullcontext() if version is None else Workspace(release) as ws:
        ids = select_cases(packed, options.where, ws.store if ws else None)
        carried = _carried_runs(ws.store, packed, options.name) if ws and carry_over else {}
    return _run(packed, options, configs, ids, carried)


def _carried_runs(store: Store, release: ReleaseReader, model: str) -> dict[tuple[str, str], RunRecord]:
    """Return, by ablation and case, the run records of a model's videos that carry over with their skills' results."""
    results = ReleaseResults(store, release).split
    return {
        (result.ablation, result.case_id): result.run
        for result in results.current
        if result.carried_from and result.skills and result.run and name_key(result.model) == name_key(model)
    }


def _run(
    release: ReleaseReader,
    options: RunModelOptions,
    configs: Mapping[str, str],
    ids: Collection[str],
    carried: Mapping[tuple[str, str], RunRecord],
) -> RunReport:
    folder, name = options.out, check_model_name(options.name)
    if folder.is_file():
        raise InputError(f"{folder} is a file. Give --out a folder.")
    for each in configs:
        release.require_intact(each)
    if not (total := sum(row["id"] in ids for each in configs for row in release.rows(each, ["id"]))):
        raise InputError(f"--where: no case of {', '.join(configs)} has {describe_where(options.where)}.")
    logger.info("Running %s on %d cases", name, total)
    written, kept, failed, unused = list[str](), list[str](), dict[str, str](), set[str]()
    skipped, other_runs = list[str](), 0
    with closing(make_adapter(options)) as adapter:
        for config_name, row in ((each, row) for each in configs for row in release.input_rows(each) if row.id in ids):
            video, given = folder / f"{row.id}.mp4", input_hash(row.id, row.inputs)
            run = RunRecord(
                model=name,
                model_version=options.model_version or adapter.version,
                seed=options.seed,
                config=config_name,
                input_hash=given,
                video_hash="",
            )
            if _is_done(video, run):
                kept.append(row.id)
                continue
            if (earlier := carried.get((configs[config_name], row.id))) and not video.exists():
                if earlier.model_dump(include=_SAME_VIDEO) == run.model_dump(include=_SAME_VIDEO):
                    skipped.append(row.id)
                    continue
                other_runs += 1
            case = load_case(release, row, options.sources)
            try:
                if case.missing:
                    raise Rejection("reference", "its media is published as a reference. Give its folder as --sources")
                data, ignored = adapter.generate(case, options.seed, release.definitions[case.suite])
            except Rejection as why:
                failed[row.id] = why.reason
                logger.info("The model failed on %s", row.id)
                if len(failed) >= _MAX_FAILURES and not (written or kept):
                    raise ServiceError("The model fails on every case:", map(": ".join, failed.items())) from None
            else:  # the record goes first, so that a video is never there without it
                unused.update(ignored)
                done = run.replace(video_hash=sha256(data), unused=tuple(ignored))
                write_atomic(run_path(video), done.model_dump_json(indent=1).encode())
                write_atomic(video, data)
                written.append(row.id)
            if options.progress:
                options.progress(len(written) + len(kept) + len(skipped) + len(failed), total, row.id)
    warnings = [f"the pipeline has no way to take these inputs: {', '.join(sorted(unused))}"] if unused else []
    if other_runs:
        warnings.append(f"{other_runs} earlier results are of another model version or seed, so those cases ran again")
    if skipped:
        folder.mkdir(parents=True, exist_ok=True)  # `evaluate` takes it, even if it is empty
    return RunReport(
        folder=folder,
        written=tuple(sorted(written)),
        kept=tuple(sorted(kept)),
        failed=failed,
        warnings=tuple(warnings),
        carried_over=tuple(sorted(skipped)),
    )


def _is_done(video: Path, wanted: RunRecord) -> bool:
    """Say whether a video is up to date. One of other inputs is not, and is made again.

    One that is another run's, or has no record, is never overwritten: that raises `InputError`.
    """
    if not video.exists():
        return False
    earlier = read_run(video)
    same = {"model", "model_version", "seed", "config"}
    if not earlier or earlier.model_dump(include=same) != wanted.model_dump(include=same):
        whose = (
            f"{earlier.model} {earlier.model_version} on {earlier.config}, seed {earlier.seed}"
            if earlier
            else "something else"
        )
        raise InputError(f"{video} was made by {' '.join(whose.split())}. Give --out a new folder for this run.")
    return (earlier.input_hash, earlier.video_hash) == (wanted.input_hash, file_hash(video))
