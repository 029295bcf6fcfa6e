"""Brings a workspace's copy of the benchmark definition up to date with the installed defaults."""

import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import unified_diff
from pathlib import Path
from tempfile import TemporaryDirectory

from casewright.core.errors import InputError
from casewright.definition.loader import built_in_word_lists, definition_path
from casewright.io.documents import YAML_LIMIT_MB
from casewright.io.files import read_text, write_atomic
from casewright.maintenance.definition_check import check_definition
from casewright.workspace.defaults import (
    DEFAULTS,
    DEFINITION_FOLDERS,
    FileDifference,
    UpgradeAction,
    compare_with_defaults,
    record_defaults,
)
from casewright.workspace.workspace import PathLike, Workspace


@dataclass(frozen=True)
class EditedFile:
    """A file that the user edited, and that an upgrade leaves as it is.

    `diff` is a unified diff from it to today's default. It is None if Casewright no longer reads the file.
    `default_changed` is whether the default changed since the workspace's creation or last upgrade.
    """

    name: str
    default_changed: bool
    diff: str | None


@dataclass(frozen=True)
class UpgradeReport:
    """What an upgrade did, or would do. With a `conflict`, nothing was changed: it says what would no longer load."""

    added: tuple[str, ...]
    replaced: tuple[str, ...]
    removed: tuple[str, ...]
    edited: tuple[EditedFile, ...]
    conflict: str | None
    dry_run: bool


def upgrade_workspace(workspace: PathLike, *, dry_run: bool = False) -> UpgradeReport:
    """Replace the unedited files of a workspace's definition with today's defaults, and compare the edited ones.

    Cases, reviews, releases and casewright.yaml are not touched.
    """
    with Workspace(workspace) as ws, ws.exclusive():
        differences = compare_with_defaults(ws.root)
        edited = tuple(_compare(ws.root, each) for each in differences if each.action == "keep")
        changes = [each for each in differences if each.action != "keep"]
        for change in changes:
            definition_path(ws.root, change.name)  # refuses to put a default beside a misnamed file of the user's
        conflict = _conflict(ws, changes) if changes else None
        if not dry_run and not conflict:
            _apply(ws.root, changes)
            (ws.root / ".built").unlink(missing_ok=True)  # a cache that version 0.1.0 kept
            record_defaults(ws.root)  # last, so that an interrupted upgrade is still due

    def names(action: UpgradeAction) -> tuple[str, ...]:
        return tuple(each.name for each in changes if each.action == action)

    return UpgradeReport(
        added=names("add"),
        replaced=names("replace"),
        removed=names("remove"),
        edited=edited,
        conflict=conflict,
        dry_run=dry_run,
    )


def _compare(root: Path, file: FileDifference) -> EditedFile:
    """Compare an edited file with today's default."""
    if not (DEFAULTS / file.name).is_file():
        return EditedFile(file.name, file.default_changed, None)
    own, default = (read_text(folder / file.name, YAML_LIMIT_MB).splitlines() for folder in (root, DEFAULTS))
    if (lists := built_in_word_lists(file.name)).is_file():  # version 0.1.0 copied these whole: show only additions
        built_in = set(read_text(lists, YAML_LIMIT_MB).splitlines()).difference(default)
        own = [line for line in own if line not in built_in]
    lines = unified_diff(own, default, f"yours/{file.name}", f"default/{file.name}", lineterm="")
    return EditedFile(file.name, file.default_changed, "\n".join(lines))


def _apply(root: Path, changes: Sequence[FileDifference]) -> None:
    for change in changes:
        if change.action == "remove":
            (root / change.name).unlink()
        else:
            write_atomic((root / change.name).resolve(), (DEFAULTS / change.name).read_bytes())


def _conflict(ws: Workspace, changes: Sequence[FileDifference]) -> str | None:
    """Try the changes on a copy, and return the error if they break a definition that loads now.

    The files refer to one another, so a new default can name something that an edited file lacks.
    """
    with TemporaryDirectory() as scratch:
        copy = Path(scratch)
        for folder in DEFINITION_FOLDERS:
            if (ws.root / folder).is_dir():
                shutil.copytree(
                    ws.root / folder, copy / folder, copy_function=shutil.copyfile, ignore_dangling_symlinks=True
                )
        _apply(copy, changes)
        if (error := _load_error(ws, copy)) and not _load_error(ws, ws.root):
            return error.replace(scratch, str(ws.root))
    return None


def _load_error(ws: Workspace, root: Path) -> str | None:
    try:
        check_definition(ws, root)
    except InputError as error:
        return str(error)
    return None
