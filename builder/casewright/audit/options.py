"""The options of an audit."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, get_args

from casewright.core.errors import InputError, suggest
from casewright.core.progress import Progress, silent
from casewright.io.tables import plain_name
from casewright.workspace.workspace import PathLike

FIELDS = ("id", "prompt", "answer", "alternatives", "twin_group", "recording", "category", "suite")
NumericAnswers = Literal["text", "from-0", "from-1"]


@dataclass(frozen=True)
class TableLayout:
    """How to read a table.

    `columns` gives the table's own name for a field. Media paths are relative to `folder`, and stay inside it.
    `numeric_answers` says whether an answer such as 2 is an option's text, or its number from 0 or from 1.
    """

    columns: Mapping[str, str] = field(default_factory=dict)
    ignore: Collection[str] = ()
    folder: Path | None = None
    encoding: str | None = None
    numeric_answers: NumericAnswers | None = None

    def __post_init__(self) -> None:
        for name in self.columns:
            if name not in FIELDS:
                raise InputError(f"A column cannot be named for '{name}'. {suggest(name, FIELDS)}")
        if self.numeric_answers not in (None, *(styles := get_args(NumericAnswers))):
            raise InputError(f"--numeric-answers cannot be '{self.numeric_answers}'. Choose from: {', '.join(styles)}.")
        if self.folder and not self.folder.is_dir():
            raise InputError(f"{self.folder}: no such folder. Check --media-folder.")
        if len(set(map(plain_name, self.columns.values()))) < len(self.columns):
            raise InputError("One column is named for two fields. Give each field a column of its own.")

    @property
    def named(self) -> dict[str, str]:
        """The columns that the user named, by field, spelled as a table's are once it is read."""
        return {name: plain_name(column) for name, column in self.columns.items()}


@dataclass(frozen=True, kw_only=True)
class AuditOptions:
    """The keywords of `audit_benchmark`. `layout` holds those that say how to read a table."""

    only: Sequence[str] = ()
    skip: Sequence[str] = ()
    checks: Sequence[str] = ()
    entailment: bool = False
    model: str | None = None
    concurrency: int | None = None
    layout: TableLayout = field(default_factory=TableLayout)
    deciding: Sequence[str] = ()
    config: str | None = None
    split: str | None = None
    workspace: PathLike | None = None
    reports: Sequence[str] = ()
    fix: PathLike | None = None
    seed: int = 0
    workers: int | None = None
    executor: str = "local"
    address: str | None = None
    progress: Progress = silent
