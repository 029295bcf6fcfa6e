"""manifest.json: what a release holds, and the hashes that it is checked by."""

import re
from pathlib import Path
from typing import Annotated, Final, Literal

from pydantic import Field, JsonValue

from casewright.core.case import ID_PATTERN, MediaKind, Suite
from casewright.core.config import TOGETHER, DatasetConfig
from casewright.core.errors import InputError
from casewright.core.record import Record
from casewright.io.documents import parse_json, validate
from casewright.workspace.records.audit import Verdict

MANIFEST, CARD, CROISSANT = "manifest.json", "README.md", "croissant.json"
FORMAT: Final = 1
DEFINITION = "definition"
ANSWERS, COMMENTS, LOG, REFERENCES = "answers", "review_comments", "review_log", "references"
PACKED, PUBLISHED = "release/{}", "published/{}"  # metadata keys that hold the hash of a version's manifest
FileName = Annotated[str, Field(pattern=r"^[^./\\:][^/\\:]*(/[^./\\][^/\\]*)*$")]  # it cannot leave the folder


class CaseEntry(Record):
    """A case's hashes in the manifest.

    They tie its inputs to its verdicts, so that the gate can be checked while its answer is withheld.

    `audit` is the verdict in force, and `checker` the fingerprint of the complete audit that gave it.
    """

    suite: Suite
    category: str
    content_hash: str
    inputs_digest: str
    hidden_digest: str
    evidence_hash: str
    audit: Verdict | None
    checker: str | None


class ConfigEntry(Record):
    """One config of the dataset. `media` gives the kind of each column that holds files."""

    rows: int
    files: tuple[FileName, ...]
    media: dict[str, MediaKind]


class Manifest(Record):
    """The contents of manifest.json.

    `files` are those of the release's own folder. Where the answers are apart, `answer_files` are theirs.

    `obstacles` say why it cannot be published, whatever the gate says. `reviewers` names those who opted in.
    """

    format: Literal[1]
    version: str
    draft: bool
    canary: str
    answers: str
    dataset: DatasetConfig
    build: dict[str, JsonValue]
    tools: dict[str, tuple[str, ...]]
    models: dict[str, tuple[str, ...]]
    reviewers: dict[str, str]
    log_length: int
    log_head: str
    obstacles: tuple[str, ...]
    configs: dict[str, ConfigEntry]
    files: dict[FileName, str]
    answer_files: dict[FileName, str]
    left_out: tuple[str, ...]
    cases: dict[Annotated[str, Field(pattern=ID_PATTERN)], CaseEntry]

    @property
    def answers_apart(self) -> bool:
        return self.answers != TOGETHER


def read_manifest(folder: Path) -> Manifest:
    """Read and validate a release's manifest.json."""
    document = parse_json(path := folder / MANIFEST)
    if not isinstance(document, dict) or not isinstance(document.get("format"), int):
        raise InputError(f"{path} is not the manifest of a Casewright release. Check the path.")
    if document["format"] > FORMAT:
        raise InputError(f"{path} has format {document['format']}, from a newer Casewright. Upgrade Casewright.")
    return validate(document, Manifest, path)


def release_folder(root: Path, version: str) -> Path:
    """Return a version's folder in a workspace. The version must be safe as a folder name and as a Git tag."""
    if (
        not re.fullmatch(r"[A-Za-z0-9]+([._-][A-Za-z0-9]+)*", version)
        or len(version) > 64
        or version == "main"
        or version.endswith(".lock")
    ):
        raise InputError(f"'{version}' cannot be a version. Use letters and digits joined by . - or _, such as v1.0.")
    return root / "releases" / version


def release_folders(workspace: Path) -> list[Path]:
    """List the folders of a workspace's releases, without those of their answers."""
    return sorted(each.parent for each in workspace.glob(f"releases/*/{MANIFEST}") if "+" not in each.parent.name)


def answers_folder(folder: Path) -> Path:
    """Return the folder of a release's answers when they are apart. No version can have this name."""
    return folder.with_name(f"{folder.name}+answers")
