"""The interface that every audit check implements, and what a check is given."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from pathlib import Path
from typing import ClassVar

from casewright.audit.benchmark import Benchmark
from casewright.audit.media_scan import MediaScan
from casewright.audit.options import AuditOptions
from casewright.audit.report import AuditReport, Tier
from casewright.core.errors import InputError, one_line
from casewright.core.progress import Progress
from casewright.executors.base import Executor
from casewright.models.models import Models
from casewright.workspace.workspace import Workspace

Selection = Mapping[str, type["AuditCheck"]]  # the chosen checks by name, in the order in which they run


class CheckStage(IntEnum):
    """When a check runs. A workspace stores the results of the stages up to `MODEL`, for its review gate."""

    PROMPTS = 1
    CUSTOM = 3  # before a model is paid
    MODEL = 4
    SIDE_CHANNELS = 5
    WHOLE_SET = 6
    ANSWER_KEY = 7

    @property
    def is_stored(self) -> bool:
        return self <= CheckStage.MODEL


@dataclass(frozen=True, kw_only=True)
class AuditContext:
    """What the checks of one audit share.

    `root` holds the definition. `workspace` is the target, or the one that lends its settings to the target.
    `deciding` holds the roles of the inputs that the user says are meant to decide the answer.
    """

    benchmark: Benchmark
    checks: Selection
    options: AuditOptions
    root: Path
    workspace: Workspace | None
    models: Models | None
    deciding: Collection[str]
    executor: Executor
    progress: Progress

    @cached_property
    def media(self) -> MediaScan:
        """The scan of all media files. Only the dataset-level checks need them measured, which takes longer."""
        measured = any(check.stage is CheckStage.WHOLE_SET for check in self.checks.values())
        return MediaScan(self.benchmark.cases, measured, self.executor, self.progress)


class AuditCheck:
    """One pass over a benchmark, which adds its results to the report.

    A class that is registered under several names runs once, and `names` holds those that were chosen.
    """

    stage: ClassVar[CheckStage] = CheckStage.CUSTOM
    default: ClassVar[bool] = False  # whether it runs without being named; a plug-in's check never does
    needs_media: ClassVar[Collection[str]] = ()  # those of its names that cannot run on a benchmark without media

    def __init__(self, context: AuditContext, names: Sequence[str]) -> None:
        self.context, self.names = context, names

    @classmethod
    def is_built_in(cls) -> bool:
        return cls.__module__.startswith(f"{__package__}.")

    @classmethod
    def tiers(cls, names: Sequence[str], options: AuditOptions) -> Iterable[Tier]:
        """Return its lines in the report's list of tiers. `names` is empty if it was not chosen."""
        return ()

    def prepare(self) -> None:
        """Load what the check needs. This is called before any check runs, so that an audit fails early."""

    def run(self, report: AuditReport) -> AuditReport:
        """Return the report with this check's results. Its audits are in the order of the benchmark's cases."""
        raise NotImplementedError("it defines no `run`")


@contextmanager
def naming_failures(name: str, when: str) -> Iterator[None]:
    """Turn whatever a check's own code raises into an error that names the check."""
    try:
        yield
    except CheckFailed:
        raise
    except (Exception, SystemExit) as error:  # a plug-in can raise anything
        cause = f"{type(error).__name__}: {one_line(str(error), 300)}".rstrip(".: ")
        raise CheckFailed(f"The check '{name}' failed {when}: {cause}. Fix it, or add --skip {name}.") from error


class CheckFailed(InputError):
    """A check raised an exception, or returned something that is no result."""
