"""The report of a build that left nothing to do. It holds for as long as no file that a build reads has changed."""

import json
import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter
from pydantic_core import to_json

from casewright.io.files import write_atomic
from casewright.pipeline.reports import BuildReport
from casewright.workspace.media_store import MEDIA
from casewright.workspace.store import DATABASE
from casewright.workspace.workspace import CONFIG, DEFINITION_FOLDERS, GALLERY

_FILE = ".built"
_HEADER = 100  # bytes, among which SQLite counts its commits


class Asked(NamedTuple):
    """The options that say what to build."""

    preset: str | None = None
    suites: Sequence[str] = ()
    cases: int | None = None
    seed: int | None = None
    quality: str | None = None
    sources: Sequence[str] = ()
    budget: float | None = None
    speech: bool | None = None


def state_of(root: Path) -> str:
    state = sha256(version("casewright").encode())
    with (root / DATABASE).open("rb") as database:
        state.update(database.read(_HEADER) + (root / CONFIG).read_bytes())
    paths = [str(root / DATABASE), str(root / f"{GALLERY}.html")]
    for folder in (*DEFINITION_FOLDERS, MEDIA, GALLERY):
        paths += (f"{place}{os.sep}{name}" for place, _, names in os.walk(root / folder) for name in names)
    for found in map(os.stat, sorted(paths)):
        state.update(b"%d %d %d," % (found.st_ino, found.st_size, found.st_ctime_ns))
    return state.hexdigest()


def keep(root: Path, state: str, asked: Iterable[Asked], report: BuildReport) -> None:
    memo = {"state": state, "asked": list(map(_spelled, asked)), "report": report}
    write_atomic(root / _FILE, to_json(memo), sync=False)


def recall(root: Path, asked: Asked) -> BuildReport | None:
    """Without a memo that can be read, the build simply looks for itself."""
    with suppress(OSError, ValueError, LookupError, TypeError):
        memo = json.loads((root / _FILE).read_bytes())
        if _spelled(asked) in memo["asked"] and memo["state"] == state_of(root):
            report = TypeAdapter(BuildReport).validate_python(memo["report"])
            return replace(report, workspace=root, gallery=root / report.gallery.name)
    return None


def _spelled(asked: Asked) -> str:
    return sha256(json.dumps(asked, default=repr).encode()).hexdigest()
