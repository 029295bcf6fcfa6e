"""Loads a release's cases for a model, with decoded media and without torch."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from pydantic import JsonValue

from casewright.core.case import Chunk, Inputs, Pose, Scene
from casewright.core.errors import InputError, suggest
from casewright.dataset.manifest import ANSWERS, REFERENCES
from casewright.dataset.model_inputs import Interfaces, interfaces
from casewright.dataset.reader import InputRow, MediaReference, ReleaseReader
from casewright.definition.phrases import load_phrases
from casewright.io.files import resolve_listed_file
from casewright.media import Blob, Pixels, decode_image, read_clean_image
from casewright.media.sound import decode_sound
from casewright.media.video import Footage
from casewright.workspace.workspace import PathLike


@dataclass(frozen=True)
class Medium:
    """One input. `kind` is `image`, `audio` or `video`, and `data` is its file, in `format`."""

    kind: str
    format: str
    data: bytes = field(repr=False)

    def decoded(self) -> Pixels | NDArray[np.float32]:
        """Decode to RGB bytes as (height, width, 3) or (frames, height, width, 3), or float32 (samples, channels)."""
        if self.kind == "video":
            return np.stack(list(self.frames()))
        return decode_image(self.data) if self.kind == "image" else decode_sound(self.data).samples.astype(np.float32)

    def frames(self) -> Iterator[Pixels]:
        """Yield a clip's frames one at a time, for a clip too long to hold in memory."""
        clip = self._clip()
        return clip.frames(float(index / clip.fps) for index in range(max(round(clip.seconds * clip.fps), 1)))

    @property
    def rate(self) -> float | None:
        """Samples or frames in a second."""
        if self.kind == "image":
            return None
        return float(self._clip().fps) if self.kind == "video" else decode_sound(self.data).rate

    def _clip(self) -> Footage:
        if self.kind != "video":
            raise InputError(f"This is {self.kind}, which has no frames. Use decoded().")
        return Footage(Blob.of(self.data, "video", self.format))


@dataclass(frozen=True)
class LoadedCase:
    """All that a model is given. `missing` names the roles that are published as references, and were not found."""

    id: str
    suite: str
    category: str
    prompt: str
    media: dict[str, Medium]
    controls: tuple[Chunk, ...]
    camera_path: tuple[Pose, ...]
    parameters: dict[str, JsonValue]
    missing: tuple[str, ...]
    _words: Callable[[Sequence[str]], str] = field(repr=False, compare=False)
    _has_controls: Callable[[], bool] = field(repr=False, compare=False)

    @cached_property
    def interfaces(self) -> Interfaces | None:
        """The case as text, keys and camera poses, if its suite has controls. With no picture, the width is 1."""
        if not self._has_controls():
            return None
        picture = next((medium for medium in self.media.values() if medium.kind == "image"), None)
        rows, columns = picture.decoded().shape[:2] if picture else (1, 1)
        inputs = Inputs(prompt=self.prompt, controls=self.controls, camera_path=self.camera_path)
        return interfaces(self.id, self.category, inputs, (columns, rows), self._words)

    def decoded(self) -> dict[str, Pixels | NDArray[np.float32]]:
        """Decode all the media, by role."""
        return {role: medium.decoded() for role, medium in self.media.items()}


@dataclass(frozen=True)
class Answer:
    """A case's hidden part.

    `sound_twin` is the case whose sound this one has in a swapped config. `plan` says which skills judge it.
    `attributes` are those that were published.
    """

    answer: str
    alternatives: tuple[str, ...]
    twin_group: str | None
    sound_twin: str | None
    scene: Scene
    plan: list[dict[str, JsonValue]]
    attributes: dict[str, str]


def load_cases(
    release: PathLike, config: str | None = None, *, sources: PathLike | None = None
) -> Iterator[LoadedCase]:
    """Yield the cases of a folder or of ORG/NAME@VERSION: one suite or ablation, or else every suite.

    `sources` is a folder with your own copies of the files that the release publishes as references.
    """
    packed = ReleaseReader(release)
    known = packed.suites_and_ablations
    if config is not None and str(config).lower() not in known:
        raise InputError(f"{packed.name} has no config of cases named '{config}'. {suggest(str(config), known)}")
    if sources is not None and not Path(sources).is_dir():
        raise InputError(f"{sources} is not a folder. Check the path.")
    configs = packed.suites if config is None else [config.lower()]
    for name in (*configs, *({REFERENCES} & packed.manifest.configs.keys())):
        packed.require_intact(name)
    return (load_case(packed, row, sources) for name in configs for row in packed.input_rows(name))


def load_answers(release: PathLike, *, answers: PathLike | None = None) -> dict[str, Answer]:
    """Return the answers by case id. `answers` is their own folder or ORG/NAME@VERSION, if they are apart."""
    packed = ReleaseReader(release, answers)
    packed.require_intact(ANSWERS)
    columns = ["id", "answer", "alternatives", "twin_group", "sound_twin", "scene", "plan", "record"]
    return {
        row["id"]: Answer(
            answer=row["answer"],
            alternatives=tuple(row["alternatives"]),
            twin_group=row["twin_group"],
            sound_twin=row["sound_twin"],
            scene=Scene(**row["scene"]),
            plan=json.loads(row["plan"] or "[]"),
            attributes=json.loads(row["record"])["provenance"].get("attributes", {}),
        )
        for row in packed.rows(ANSWERS, columns)
    }


def load_case(packed: ReleaseReader, row: InputRow, sources: PathLike | None) -> LoadedCase:
    """Make a `LoadedCase` of a row. Media that is published as a reference is looked for in `sources`."""
    inputs, files, suite = row.inputs, dict(row.files), packed.manifest.cases[row.id].suite
    if sources is not None:
        for role in inputs.media.keys() - files.keys():
            files |= _rebuild_media(packed.references[row.id, role], Path(sources))
    return LoadedCase(
        id=row.id,
        suite=suite,
        category=row.category,
        prompt=inputs.prompt,
        media={
            role: Medium(file.kind, file.format, files[role]) for role, file in inputs.media.items() if role in files
        },
        controls=inputs.controls,
        camera_path=inputs.camera_path,
        parameters=inputs.parameters,
        missing=tuple(role for role in inputs.media if role not in files),
        _words=lambda keys: load_phrases(packed.definition).steps(keys),
        _has_controls=lambda: packed.definitions[suite].controls,
    )


def _rebuild_media(reference: MediaReference, sources: Path) -> dict[str, bytes]:
    """Make a referenced file from the user's copy of its source, as the builder did.

    The hash is not checked, because another version of the encoder gives other bytes.
    """
    if not (path := resolve_listed_file(sources / "manifest.json", reference.source)).is_file():
        return {}
    blob = read_clean_image(path) if reference.end is None else Footage(path).cut(reference.start or 0, reference.end)
    return {reference.role: blob.data}
