"""Segmentation: a label for each pixel. It has one size at every quality, so checks do not depend on quality."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from casewright.sources.sim.assets.meshes import Array, merge
from casewright.sources.sim.camera import Camera
from casewright.sources.sim.render import engine
from casewright.sources.sim.world import Body, State, World

SIZE = (256, 144)
VISIBLE = 40  # pixels: 0.11% of the frame
ALIKE = 4  # pixels in which two views may differ and still be one view
Mask = NDArray[np.bool_]


@dataclass(frozen=True)
class Sighting:
    """How one label appears in a view.

    `pixels` is its area. `across` is its mean position, from 0 at the left edge to 1 at the right. It is `cropped` if
    it reaches the edge of the frame.
    """

    pixels: int
    across: float
    cropped: bool


@dataclass(frozen=True, eq=False)
class View:
    """The label, distance and colour of the nearest surface at each pixel. The sky has an empty label."""

    labels: NDArray[np.str_]
    depth: Array
    paint: Array

    def mask(self, label: str) -> Mask:
        """Return the pixels that have this label."""
        return np.asarray(self.labels == label)

    def differs_from(self, other: "View") -> Mask:
        """Return the pixels at which two views differ in colour, or by more than 3 mm in depth."""
        return np.asarray((np.abs(self.depth - other.depth) > 0.003) | (self.paint != other.paint).any(-1))

    @cached_property
    def sightings(self) -> dict[str, Sighting]:
        """The size and position of each label that has any pixels."""
        rim = {*self.labels[0], *self.labels[-1], *self.labels[:, 0], *self.labels[:, -1]}
        names, owners, counts = np.unique(self.labels, return_inverse=True, return_counts=True)
        columns = np.bincount(owners.ravel(), np.tile(np.arange(SIZE[0]) + 0.5, SIZE[1])) / counts
        return {
            str(name): Sighting(int(count), float(column) / SIZE[0], name in rim)
            for name, count, column in zip(names, counts, columns, strict=True)
            if name
        }


class _Layer:
    """Some bodies as one mesh, since the integrator slows with every shape."""

    def __init__(self, bodies: Iterable[Body], state: State) -> None:
        parts = [
            (body.label, material.colour, merge(meshes).placed(state.get(body.name, body.pose)))
            for body in bodies
            for material, meshes in body.prop.parts.items()
        ]
        labels, paints, meshes = zip(*parts, strict=True)
        self._labels, self._paints = np.array([*labels, ""]), np.array([*paints, (0, 0, 0)])
        self._part = np.repeat(np.arange(len(meshes)), [len(mesh.faces) for mesh in meshes])
        engine.use(engine.SCALAR)
        self._scene = engine.load({"type": "scene", "everything": engine.shape(merge(meshes))})
        self._seen: dict[Camera, View] = {}

    def view(self, camera: Camera) -> View:
        if camera not in self._seen:
            engine.use(engine.SCALAR)
            hits = np.array(_integrator().render(self._scene, engine.sensor(camera, SIZE), seed=0, spp=1))
            part = np.where(hits[..., 1] > 0, self._part[hits[..., 0].round().astype(int)], -1)
            self._seen[camera] = View(self._labels[part], np.where(part < 0, 1e6, hits[..., 1]), self._paints[part])
        return self._seen[camera]


class Segmenter:
    """A maker of views of one world in one state.

    Fixed bodies are traced once, for all the states of a world and for the copies that share those bodies.
    """

    def __init__(self, world: World, state: State) -> None:
        shared = world.setting
        own = [body for body in world.bodies.values() if body not in shared]
        self._layers = [_shared_layer(shared)] if shared else []
        if own:
            self._layers.append(_Layer(own, state))
        self._seen: dict[Camera, View] = {}

    def view(self, camera: Camera) -> View:
        if camera not in self._seen:
            back, *rest = (layer.view(camera) for layer in self._layers)
            for front in rest:
                near = front.depth < back.depth
                labels, paint = (
                    np.where(near, front.labels, back.labels),
                    np.where(near[..., None], front.paint, back.paint),
                )
                back = View(labels, np.minimum(front.depth, back.depth), paint)
            self._seen[camera] = back
        return self._seen[camera]

    def sightings(self, camera: Camera) -> dict[str, Sighting]:
        return self.view(camera).sightings


@lru_cache(maxsize=2)
def _shared_layer(bodies: tuple[Body, ...]) -> _Layer:
    return _Layer(bodies, {})


@lru_cache(maxsize=1)
def _integrator() -> Any:
    return engine.load({"type": "aov", "aovs": "face:prim_index,depth:depth", "block_size": 16})
