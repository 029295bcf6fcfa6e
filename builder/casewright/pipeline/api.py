"""The public `build` function."""

from collections.abc import Sequence
from pathlib import Path

from casewright.core.errors import InputError
from casewright.core.progress import Progress, silent
from casewright.executors.base import create_executor
from casewright.pipeline.options import BuildOptions
from casewright.pipeline.repair import RepairMode
from casewright.pipeline.reports import BuildReport
from casewright.pipeline.runner import run_build
from casewright.sampling.theme import Where
from casewright.workspace.workspace import PathLike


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
    where: Where | None = None,
    difficulty: Sequence[str] = (),
    budget: float | None = None,
    workers: int | None = None,
    executor: str = "local",
    address: str | None = None,
    repair: bool = False,
    replace: bool = False,
    progress: Progress | None = None,
) -> BuildReport:
    """Create the workspace if it is missing, and make whatever its quotas still lack.

    `where` keeps new scenes to some values, such as `{"environment": ["kitchen", "office"]}`. It is saved, and `{}`
    clears it. `difficulty` lists the levels that new simulated groups take in turn, such as `["medium", "hard"]`, and
    is saved too. `progress` is called with the groups done, the groups in all, and a line about the latest.

    `repair` makes missing or corrupt media again. If a reviewed group comes out with other bytes, it is left as it was,
    and the build ends with `Refused`. With `replace`, it gets the new media and starts its rounds again.
    """
    if replace and not repair:
        raise InputError("--replace applies to a repair. Add --repair.")
    mode: RepairMode = "replace" if replace else "keep rounds" if repair else "off"
    options = BuildOptions(
        preset=preset,
        suites=suites,
        count=count,
        seed=seed,
        quality=quality,
        sources=sources,
        speech=speech,
        where=where,
        difficulty=difficulty,
        budget=budget,
    )
    return run_build(Path(workspace), options, create_executor(executor, workers, address), mode, progress or silent)
