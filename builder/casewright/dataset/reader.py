"""Reads a packed release, in a folder or on the Hub."""

import json
import weakref
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import Any

from pydantic import ValidationError

from casewright.core.case import Case, Inputs, MediaFile
from casewright.core.errors import InputError, one_line, suggest
from casewright.core.hashing import file_hash, sha256
from casewright.core.record import Record
from casewright.dataset.manifest import (
    ANSWERS,
    COMMENTS,
    DEFINITION,
    LOG,
    MANIFEST,
    REFERENCES,
    answers_folder,
    read_manifest,
    release_folder,
    release_folders,
)
from casewright.dataset.packed_definition import readable_copy
from casewright.definition.suites import Suites
from casewright.io.hub import HubRevision, parse_hub_address
from casewright.io.shell import command
from casewright.workspace.workspace import PathLike, is_workspace

_UNLISTED = (".gitattributes", ".git", ".cache", ".DS_Store")  # what Git, the Hub's client and macOS add to a folder


class MediaReference(Record):
    """A pointer to a file that may not be passed on.

    It is `source`, from `start` to `end` seconds if that is a clip.
    """

    id: str
    role: str
    source: str
    url: str
    collection: str
    start: float | None
    end: float | None
    sha256: str
    format: str


@dataclass(frozen=True)
class InputRow:
    """A model-facing row. `files` and `names` are by role, for all of its media that is not a reference."""

    id: str
    category: str
    inputs: Inputs
    files: dict[str, bytes]
    names: dict[str, str]


class _Location:
    """A folder, or a revision on the Hub whose files are fetched when they are first needed."""

    def __init__(self, target: PathLike | HubRevision) -> None:
        if (
            not isinstance(target, HubRevision)
            and not Path(target).exists()
            and (address := parse_hub_address(str(target)))
        ):
            target = HubRevision(*address)
        self.hub = target if isinstance(target, HubRevision) else None
        self._path = Path() if isinstance(target, HubRevision) else Path(target)
        self.name = self.hub.name if self.hub else str(target)
        if not self.hub and is_workspace(self._path):
            known = ", ".join(map(str, release_folders(self._path))) or "it has none yet"
            raise InputError(f"{target} is a workspace. Name one of its releases: {known}.")
        if not self.has(MANIFEST):
            raise InputError(f"{self.name} has no {MANIFEST}. Name a release's folder, or ORG/NAME@VERSION on the Hub.")

    def has(self, name: str) -> bool:
        return name in self.hub.files if self.hub else (self._path / name).is_file()

    def folder(self, names: Iterable[str]) -> Path:
        return self.hub.fetch(list(names)) if self.hub else self._path

    def faults(self, hashes: Mapping[str, str], names: Sequence[str]) -> list[str]:
        """Describe each named file that is missing or does not have its hash."""
        folder = self.folder(names)
        return [
            f"{self.name}/{name} {'was changed after packing' if (folder / name).is_file() else 'is missing'}"
            for name in names
            if not (folder / name).is_file() or file_hash(folder / name) != hashes.get(name)
        ]

    def strays(self, listed: Iterable[str]) -> list[str]:
        """Describe each file that is not `listed`."""
        local = (path.relative_to(self._path).as_posix() for path in self._path.rglob("*") if path.is_file())
        names = set(self.hub.files if self.hub else local) - {*listed, MANIFEST}
        strays = (name for name in sorted(names) if set(name.split("/")).isdisjoint(_UNLISTED))
        return [f"{self.name}/{name} was added after packing" for name in strays]


class ReleaseReader:
    """A packed release, in a folder or on the Hub.

    `answers` is their folder or Hub revision, if they are apart. Answers beside a local folder are found without it.
    """

    def __init__(self, target: PathLike | HubRevision, answers: PathLike | None = None) -> None:
        self._own = _Location(target)
        self.name, self.folder = self._own.name, self._own.folder([MANIFEST])
        self.manifest, self.digest = read_manifest(self.folder), file_hash(self.folder / MANIFEST)
        self.on_hub = self._own.hub is not None
        if self.manifest.answers_apart and all(map(self._own.has, self.manifest.answer_files)):
            raise InputError(
                f"{self.name} holds only answers. Name the release of the cases, and give this as its answers."
            )
        self._answers = None if self.manifest.answers_apart else self._own
        if answers and self._answers:
            raise InputError(f"{self.name} holds its own answers. Leave out the option that names others.")
        beside = answers_folder(self.folder.resolve())
        if not self._answers and (given := answers or (beside.is_dir() and beside)):
            self._answers = _Location(given)
            if file_hash(self._answers.folder([MANIFEST]) / MANIFEST) != self.digest:
                raise InputError(
                    f"{self._answers.name} and {self.name} have different manifests: one was changed after packing, "
                    "or they are of different versions. Name the answers of this release."
                )

    @classmethod
    def in_workspace(cls, root: PathLike, version: str) -> "ReleaseReader":
        """Open one of a workspace's releases by its version."""
        if not is_workspace(Path(root)):
            raise InputError(f"{root} is not a workspace. Name one before the version, or write ORG/NAME@VERSION.")
        if not (folder := release_folder(Path(root), version)).is_dir():
            raise InputError(f"{folder} does not exist. Run `{command('release', root, version)}` first.")
        return cls(folder)

    @property
    def has_answers(self) -> bool:
        return self._answers is not None

    @cached_property
    def suites(self) -> list[str]:
        """The names of the suites' configs."""
        names = {entry.suite.lower() for entry in self.manifest.cases.values()}
        return [name for name in self.manifest.configs if name in names]

    @property
    def suites_and_ablations(self) -> list[str]:
        """The model-facing configs."""
        return [name for name in self.manifest.configs if name not in (ANSWERS, COMMENTS, LOG, REFERENCES)]

    @cached_property
    def definitions(self) -> Suites:
        """The suites as they were declared when it was packed."""
        return Suites.load(self.definition)

    @cached_property
    def definition(self) -> Path:
        """The folder with its taxonomy/, prompts/ and review/."""
        folder = self._own.folder(name for name in self.manifest.files if name.startswith(f"{DEFINITION}/"))
        weakref.finalize(self, (scratch := TemporaryDirectory()).cleanup)
        return readable_copy(folder / DEFINITION, Path(scratch.name))

    def text(self, name: str) -> str:
        """Read one of the files that Casewright writes beside the data, such as the card."""
        return (self._own.folder([name]) / name).read_text("utf-8", errors="replace")

    def altered_files(self) -> list[str]:
        """Describe every file that is not as the manifest lists it."""
        parts = [(self._own, self.manifest.files)]
        if self._answers and self.manifest.answers_apart:
            parts.append((self._answers, self.manifest.answer_files))
        return [fault for place, listed in parts for fault in (*place.faults(listed, [*listed]), *place.strays(listed))]

    def require_intact(self, config: str) -> None:
        """Raise `InputError` if a config's files are missing or changed."""
        place, names = self._locate(config)
        if faults := place.faults(self.manifest.files | self.manifest.answer_files, names):
            raise InputError(f"{self.name} is damaged. Fetch or pack it again:", faults)

    def rows(self, config: str, columns: Sequence[str] | None = None) -> Iterator[dict[str, Any]]:
        """Yield a config's rows, reading a few at a time."""
        import pyarrow
        import pyarrow.parquet

        place, names = self._locate(config)
        folder, at_once = place.folder(names), 8 if self.manifest.configs[config].media else 256
        for name in names:
            try:
                with pyarrow.parquet.ParquetFile(folder / name) as file:
                    for group in range(file.num_row_groups):  # asked for all at once, it would keep them all
                        for batch in file.iter_batches(at_once, [group], columns):
                            yield from batch.to_pylist()
            except (pyarrow.ArrowException, OSError) as error:
                raise self._malformed(name, error) from None

    def input_rows(self, config: str) -> Iterator[InputRow]:
        """Yield the model-facing rows of a suite or of an ablation."""
        for row in self.rows(config):
            try:
                yield self._input_row(row, self.manifest.configs[config].media)
            except (KeyError, TypeError, ValueError) as error:
                raise self._malformed(config, error) from None

    def records(self) -> Iterator[Case]:
        """Yield the whole cases, from the answers."""
        for row in self.rows(ANSWERS, ["record"]):
            try:
                yield Case.model_validate_json(row["record"])
            except (KeyError, ValidationError) as error:
                raise self._malformed(ANSWERS, error) from None

    @cached_property
    def references(self) -> dict[tuple[str, str], MediaReference]:
        """The media that is published as references, by case id and role."""
        rows = self.rows(REFERENCES, list(MediaReference.model_fields)) if REFERENCES in self.manifest.configs else ()
        return {(row["id"], row["role"]): MediaReference.model_validate(row) for row in rows}

    def _input_row(self, row: Mapping[str, Any], kinds: Mapping[str, str]) -> InputRow:
        files, media = {role: row[role]["bytes"] for role in kinds if row[role]}, {}
        for role, kind in kinds.items():
            if role in files:
                ending = PurePosixPath(row[role]["path"]).suffix[1:]
                media[role] = MediaFile.model_validate({"sha256": sha256(files[role]), "kind": kind, "format": ending})
            elif known := self.references.get((row["id"], role)):
                media[role] = MediaFile.model_validate({"sha256": known.sha256, "kind": kind, "format": known.format})
        given = {name: row[name] for name in ("prompt", "controls", "camera_path") if name in row}
        inputs = Inputs(**given, media=media, parameters=json.loads(row.get("parameters", "{}")))
        names = {role: row[role]["path"] for role in files}
        return InputRow(id=row["id"], category=row["category"], inputs=inputs, files=files, names=names)

    def _locate(self, config: str) -> tuple[_Location, Sequence[str]]:
        if config not in (configs := self.manifest.configs):
            raise InputError(f"{self.name} has no config '{config}'. {suggest(config, configs)}")
        names = configs[config].files
        if not (place := self._answers if self.manifest.answer_files.keys() & names else self._own):
            where = self.manifest.answers
            raise InputError(
                f"{self.name} does not hold its answers: they are {f'in {where}' if '/' in where else where}. "
                "Name them with `answers`, or use the release in its workspace."
            )
        return place, names

    def _malformed(self, part: str, error: Exception) -> InputError:
        return InputError(f"{self.name}: {part} cannot be read ({one_line(error)}). Fetch or pack the release again.")
