"""The build. One that has nothing to do finds that out before it loads the rest."""

from collections.abc import Sequence
from pathlib import Path

from casewright.core.progress import Progress, silent
from casewright.executors.base import executor_named
from casewright.pipeline import memo
from casewright.pipeline.reports import BuildReport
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
    budget: float | None = None,
    workers: int | None = None,
    executor: str = "local",
    address: str | None = None,
    repair: bool = False,
    progress: Progress | None = None,
) -> BuildReport:
    """Create the workspace if it is missing, and make whatever its quotas still lack.

    `progress` is called with the groups done, the groups in all, and a line about the latest.
    """
    root, asked = Path(workspace), memo.Asked(preset, suites, count, seed, quality, sources, budget, speech)
    pool = executor_named(executor, workers, address)
    if not repair and (idle := memo.recall(root, asked)):
        return idle
    from casewright.pipeline.runner import fill

    return fill(root, asked, pool, repair, progress or silent)
