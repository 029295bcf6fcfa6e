"""A packed release on disk: its manifest, and whether its files still match it."""

import hashlib
import re
from pathlib import Path
from typing import Literal

from casewright.core.case import Record
from casewright.core.documents import parse_json, validate
from casewright.core.errors import InputError

MANIFEST = "manifest.json"


class CaseDigests(Record):
    """With these, a case's inputs can be checked against its verdicts while the answers are withheld."""

    content_hash: str
    hidden_digest: str


class Manifest(Record):
    format: Literal[1]
    version: str
    draft: bool
    log_length: int
    log_head: str
    cases: dict[str, CaseDigests]
    left_out: tuple[str, ...]
    files: dict[str, str]


def release_folder(root: Path, version: str) -> Path:
    """A version names a folder and a Git tag, so it must be safe as both."""
    if not re.fullmatch(r"[A-Za-z0-9]+([._-][A-Za-z0-9]+)*", version) or len(version) > 64 or version == "main":
        raise InputError(f"'{version}' cannot be a version. Use letters and digits joined by . - or _, such as v1.0.")
    return root / "releases" / version


def read_manifest(folder: Path) -> Manifest:
    return validate(parse_json(folder / MANIFEST), Manifest, folder / MANIFEST)


def file_hash(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def altered_files(folder: Path, manifest: Manifest) -> list[str]:
    return [
        f"{folder / name} {'was changed after packing' if (folder / name).is_file() else 'is missing'}"
        for name, expected in manifest.files.items()
        if not (folder / name).is_file() or file_hash(folder / name) != expected
    ]
