"""What a camera sees, as a label for each pixel. It has one size at every quality, so verdicts do not depend on it."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np

from casewright.sources.sim import engine
from casewright.sources.sim.camera import Camera
from casewright.sources.sim.meshes import merge
from casewright.sources.sim.world import State, World

SIZE = (256, 144)


@dataclass(frozen=True)
class Sighting:
    """`across` is the middle of the pixels, from 0 at the left edge to 1 at the right.

    A `cropped` thing reaches the edge of the frame.
    """

    pixels: int
    across: float
    cropped: bool


class Segmenter:
    def __init__(self, world: World, state: State) -> None:
        bodies = list(world.bodies.values())
        meshes = [
            merge([mesh for parts in body.prop.parts.values() for mesh in parts]).placed(
                state.get(body.name, body.pose)
            )
            for body in bodies
        ]
        self._labels = list(dict.fromkeys(body.label for body in bodies))
        owners = [self._labels.index(body.label) for body in bodies]
        self._owner = np.repeat(owners, [len(mesh.faces) for mesh in meshes])
        self._scene = engine.load({"type": "scene", "everything": engine.shape(merge(meshes))})
        self._seen: dict[Camera, dict[str, Sighting]] = {}

    def view(self, camera: Camera) -> dict[str, Sighting]:
        """The labels that have any pixels."""
        if camera not in self._seen:
            hits = np.array(_integrator().render(self._scene, engine.sensor(camera, SIZE), seed=0, spp=1))
            owners = np.where(hits[..., 1] > 0, self._owner[hits[..., 0].round().astype(int)], -1)
            rim = np.concatenate([owners[0], owners[-1], owners[:, 0], owners[:, -1]])
            self._seen[camera] = {
                self._labels[owner]: Sighting(len(columns), (float(columns.mean()) + 0.5) / SIZE[0], owner in rim)
                for owner in np.unique(owners[owners >= 0])
                for columns in [np.nonzero(owners == owner)[1]]
            }
        return self._seen[camera]


@lru_cache(maxsize=1)
def _integrator() -> Any:
    return engine.load({"type": "aov", "aovs": "face:prim_index,depth:depth", "block_size": 16})
