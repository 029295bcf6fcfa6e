"""The options of `run_model` and `evaluate`, as records that are passed on inside the package."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import JsonValue

from casewright.core.errors import InputError
from casewright.core.progress import Progress
from casewright.dataset.loader import LoadedCase
from casewright.evaluation.case_columns import Where
from casewright.workspace.workspace import PathLike

ModelFunction = Callable[[LoadedCase, int], object]  # takes a case and the seed, and returns a video
_MAX_FRAMES, _MAX_REPEATS = 64, 10


@dataclass(frozen=True, kw_only=True)
class RunModelOptions:
    """The keywords of `run_model`."""

    out: Path
    name: str
    function: str | ModelFunction | None
    command: str | None
    pipeline: str | None
    settings: Mapping[str, JsonValue]
    model_version: str
    seed: int
    suites: Sequence[str]
    config: str | None
    where: Where
    carry_over: bool
    sources: PathLike | None
    timeout: float | None
    progress: Progress | None


@dataclass(frozen=True, kw_only=True)
class EvaluateOptions:
    """The keywords of `evaluate`."""

    rollouts: Path
    name: str
    judge: str | None
    suites: Sequence[str]
    config: str | None
    where: Where
    accept_same_videos: bool
    frames: int
    repeats: int
    with_prefix: bool
    concurrency: int | None
    workers: int | None
    executor: str
    address: str | None
    progress: Progress | None

    def __post_init__(self) -> None:
        if not (2 <= self.frames <= _MAX_FRAMES and 1 <= self.repeats <= _MAX_REPEATS):
            raise InputError(f"--frames must be from 2 to {_MAX_FRAMES}, and --repeats from 1 to {_MAX_REPEATS}.")
