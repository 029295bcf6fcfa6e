"""A case with controls in the three forms that world models take: text, control keys and camera poses."""

from collections.abc import Callable, Sequence
from typing import Literal

import numpy as np
from pydantic import Field

from casewright.core.case import Chunk, Inputs, Pose
from casewright.core.controls import CHUNK_SECONDS, STAY, nominal_path
from casewright.core.record import Record

CONVENTION = "camera-to-world; OpenCV axes (x right, y down, z forward); metres; the first camera is the origin"
# What HarnessEval-W's own adapters press for an offscreen case whose eight chunks are in words alone.
_LOOK_AWAY = ("left", "left", "W", STAY, "S", "right", "right", STAY)
Basis = Literal["case", "assumed", "none"]


class TextInput(Record):
    """A case as text.

    `instruction` is the whole case. `steps` has words for each chunk, for a model that takes them in turn.
    """

    instruction: str
    steps: tuple[str, ...]


class ControlsInput(Record):
    """A case as control keys.

    `keys` has one entry for each chunk. Their `basis` is `none` if the case is in words that no keys stand for.
    """

    basis: Basis
    seconds_per_chunk: float = CHUNK_SECONDS
    keys: tuple[str, ...]


class CameraInput(Record):
    """A case as camera poses.

    `matrices` are 4 by 4, one for each of `times`. `intrinsics` are in pixels of the first frame.

    `path` holds the same poses as the release does. Where the `basis` is `assumed`, they follow from the keys.
    """

    basis: Basis
    convention: str = CONVENTION
    intrinsics: dict[str, float]
    times: tuple[float, ...]
    matrices: list[list[list[float]]]
    path: tuple[Pose, ...]


class Interfaces(Record):
    """A case with controls as text, as keys and as camera poses. `chunks` are the case's own."""

    id: str
    text: TextInput
    controls: ControlsInput
    camera: CameraInput
    chunks: tuple[Chunk, ...] = Field(max_length=10_000)


def interfaces(
    case_id: str, category: str, inputs: Inputs, size: tuple[int, int], in_words: Callable[[Sequence[str]], str]
) -> Interfaces:
    """Express a case with controls in all three forms. `size` is the first frame's width and height."""
    chunks, (basis, keys) = inputs.controls, _keys(category, inputs.controls)
    words = [f"{in_words([key]).capitalize()}." for key in keys] or [""] * len(chunks)
    steps = tuple(chunk.text or said for chunk, said in zip(chunks, words, strict=False))
    # A case with a camera path was built here, and its prompt states its steps.
    prompt_has_steps = inputs.camera_path or all(chunk.keys == (STAY,) for chunk in chunks)
    path = inputs.camera_path or (nominal_path(keys) if keys else ())
    focal = round(size[0] / 2 / np.tan(np.radians(path[0].fov / 2)), 3) if path else None
    centre = {"cx": size[0] / 2, "cy": size[1] / 2, "width": size[0], "height": size[1]}
    return Interfaces(
        id=case_id,
        text=TextInput(
            instruction=" ".join(filter(None, [inputs.prompt, *(() if prompt_has_steps and inputs.prompt else steps)])),
            steps=steps,
        ),
        controls=ControlsInput(basis=basis, keys=keys),
        camera=CameraInput(
            basis="case" if inputs.camera_path else "assumed" if path else "none",
            intrinsics={"fx": focal, "fy": focal, **centre} if focal else centre,
            times=tuple(pose.time for pose in path),
            matrices=[(np.round(np.linalg.inv(_matrix(path[0])) @ _matrix(pose), 6) + 0.0).tolist() for pose in path],
            path=path,
        ),
        chunks=chunks,
    )


def _keys(category: str, chunks: Sequence[Chunk]) -> tuple[Basis, tuple[str, ...]]:
    if not chunks:
        return "assumed", (STAY,)
    if any(chunk.keys for chunk in chunks):
        return "case", tuple("+".join(chunk.keys) or STAY for chunk in chunks)
    known = category == "offscreen_evolution" and len(chunks) == len(_LOOK_AWAY)
    return ("assumed", _LOOK_AWAY) if known else ("none", ())


def _matrix(pose: Pose) -> np.ndarray:
    """Return a pose's camera-to-world matrix."""
    yaw, pitch = np.radians([pose.yaw, pose.pitch])
    forward = np.array([np.cos(yaw) * np.cos(pitch), np.sin(yaw) * np.cos(pitch), np.sin(pitch)])
    right = np.array([np.sin(yaw), -np.cos(yaw), 0])
    return np.vstack([np.column_stack([right, np.cross(forward, right), forward, pose.position]), [0, 0, 0, 1]])
