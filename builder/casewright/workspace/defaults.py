"""The default benchmark definition, and how a workspace's copies of its files compare with it."""

import json
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Literal

from casewright.core.errors import InputError, name_some
from casewright.core.hashing import digest
from casewright.core.record import Record
from casewright.io.documents import YAML_LIMIT_MB, parse_json, validate
from casewright.io.files import read_text, write_atomic
from casewright.io.shell import command

DEFINITION_FOLDERS = ("taxonomy", "prompts", "review", "data_cards")
COPY_RECORD = ".copied.json"
_PACKAGE = Path(__file__).parents[1]
# A wheel carries the default definition inside the package; a checkout has it at the top.
DEFAULTS = _PACKAGE / "_defaults" if (_PACKAGE / "_defaults").is_dir() else _PACKAGE.parents[1]
# What version 0.1.0 copied. It kept no record in the workspace. This file never changes.
_UNRECORDED = Path(__file__).with_name("copied_by_0.1.0.json")

UpgradeAction = Literal["add", "replace", "remove", "keep"]


class CopyRecord(Record):
    """The hash of each default file at the time of a workspace's creation or last upgrade."""

    casewright: str
    files: dict[str, str]


@dataclass(frozen=True)
class FileDifference:
    """A definition file that differs from today's default, and what an upgrade does with it. Edited files are kept.

    `default_changed` is whether the default was added, changed or withdrawn since the workspace's copy was made.
    """

    name: str
    action: UpgradeAction
    default_changed: bool


def default_names() -> list[str]:
    """List the files of the default definition."""
    paths = (path for folder in DEFINITION_FOLDERS for path in (DEFAULTS / folder).rglob("[!.]*") if path.is_file())
    return sorted(path.relative_to(DEFAULTS).as_posix() for path in paths)


def copy_defaults(root: Path) -> None:
    """Give a new workspace the default files that it lacks, and record them."""
    for name in default_names():
        if not (root / name).exists():
            write_atomic(root / name, (DEFAULTS / name).read_bytes())
    record_defaults(root)


def record_defaults(root: Path) -> None:
    """Record that a workspace's files have been compared with today's defaults."""
    record = CopyRecord(casewright=version("casewright"), files=_default_hashes())
    write_atomic(root / COPY_RECORD, json.dumps(record.model_dump(), indent=1).encode() + b"\n")


def compare_with_defaults(root: Path) -> list[FileDifference]:
    """List the workspace's files that differ from the defaults. Files that the user added are left out."""
    defaults, unrecorded = _default_hashes(), _first_release_hashes()
    copied = unrecorded
    with suppress(InputError):  # without its record, a newer copy passes for edited, and is never overwritten
        copied = _read_record(root / COPY_RECORD)
    differences = []
    for name in sorted({*defaults, *copied, *unrecorded}):
        own, default = _text_hash(root / name), defaults.get(name)
        if own == default:
            continue
        changed = copied.get(name) != default
        if own is None:
            differences.append(FileDifference(name, "add", changed))
        elif own in (copied.get(name), unrecorded.get(name)):
            differences.append(FileDifference(name, "replace" if default else "remove", True))
        else:
            differences.append(FileDifference(name, "keep", changed))
    return differences


def is_first_release_copy(root: Path, name: str) -> bool:
    """Return whether a file is as version 0.1.0 copied it, and has a default today."""
    return (DEFAULTS / name).exists() and _text_hash(root / name) == _first_release_hashes().get(name, "")


@cache
def _first_release_hashes() -> dict[str, str]:
    return _read_record(_UNRECORDED)


def upgrade_notice(root: Path) -> str | None:
    """Say that `casewright upgrade` is due, or return None if it is not."""
    if not (names := [each.name for each in compare_with_defaults(root) if each.default_changed]):
        return None
    return (
        f"The defaults have changed since this workspace copied {name_some(names)}. Run `{command('upgrade', root)}`."
    )


def unread_files(root: Path) -> list[str]:
    """List the files in a workspace's definition folders that Casewright does not read, apart from unedited copies."""
    paths = (path for folder in DEFINITION_FOLDERS for path in (root / folder).rglob("[!.]*") if path.is_file())
    names = {path.relative_to(root).as_posix() for path in paths if not path.match("prompts/cases/*.yaml")}
    copied = _first_release_hashes()
    unread = names.difference(default_names())
    return sorted(name for name in unread if name not in copied or _text_hash(root / name) != copied[name])


def _default_hashes() -> dict[str, str]:
    return {name: str(_text_hash(DEFAULTS / name)) for name in default_names()}


def _read_record(path: Path) -> dict[str, str]:
    """Read the recorded hashes. A name outside the definition's folders is dropped, since upgrades remove files."""
    files = validate(parse_json(path), CopyRecord, path).files
    return {name: value for name, value in files.items() if _in_definition(Path(name))}


def _in_definition(name: Path) -> bool:
    return len(name.parts) > 1 and name.parts[0] in DEFINITION_FOLDERS and ".." not in name.parts


def _text_hash(path: Path) -> str | None:
    """Hash a file's lines, so that other line endings or a byte order mark are no edit. A missing file gives None."""
    if not path.exists():
        return None
    try:
        return digest(read_text(path, YAML_LIMIT_MB).splitlines())[:32]
    except InputError:  # the file's own reader reports this
        return "unreadable"
