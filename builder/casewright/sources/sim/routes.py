"""The planner for agentic cases: control chunks, the camera path that they give, and the anchors in view.

It works from bounding boxes and the camera's frame alone. The validator measures the result for itself.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from casewright.core.controls import CHUNK_SECONDS, STAY, stops
from casewright.sources.sim.camera import Camera, heading
from casewright.sources.sim.meshes import Array
from casewright.sources.sim.props import Rng
from casewright.sources.sim.room import indoors
from casewright.sources.sim.world import Body, World

OPPOSITE = {"W": "S", "S": "W", "A": "D", "D": "A", "left": "right", "right": "left", STAY: STAY}
_EYE_HEIGHT, _PITCH, _FOV = 1.4, -13, 68
_ELBOW_ROOM = 0.35
_PROPOSALS = 400


@dataclass(frozen=True)
class Route:
    start: Camera
    keys: tuple[str, ...]

    @cached_property
    def cameras(self) -> tuple[Camera, ...]:
        """The camera at the start and after each chunk."""
        start, (x, y, z) = self.start, self.start.position
        later = (Camera.at((x, y, z), yaw, start.pitch, start.fov) for x, y, yaw in stops(self.keys, x, y, start.yaw))
        return (start, *later)

    @property
    def seconds(self) -> float:
        return len(self.keys) * CHUNK_SECONDS

    def footsteps(self, per_chunk: int = 10) -> Array:
        places = np.array([camera.position for camera in self.cameras])
        return np.asarray(np.linspace(places[:-1], places[1:], per_chunk + 1, axis=1).reshape(-1, 3))


def hold(camera: Camera, chunks: int) -> Route:
    return Route(camera, (STAY,) * chunks)


def there_and_back(keys: Sequence[str]) -> list[str]:
    return [*keys, *(OPPOSITE[key] for key in reversed(keys))]


def wander(rng: Rng, chunks: int, keys: Sequence[str]) -> list[str]:
    """Random keys, none of which undoes the one before."""
    chosen: list[str] = []
    while len(chosen) < chunks:
        key = str(rng.choice(keys))
        if not chosen or OPPOSITE.get(chosen[-1]) != key:
            chosen.append(key)
    return chosen


def plan_route(
    world: World, target: Body, rng: Rng, keys: Callable[[], Sequence[str]], wanted: Callable[[Route], bool]
) -> Route:
    """The first proposal that looks free and is `wanted`. Failing that, the last one, for the validator to judge."""
    boxes = np.array([[body.corners().min(0)[:2], body.corners().max(0)[:2]] for body in world.landmarks])
    for start in _viewpoints(target, rng):
        route = Route(start, tuple(keys()))
        steps = route.footsteps(3)[:, None, :2]
        blocked = ((steps > boxes[:, 0] - _ELBOW_ROOM) & (steps < boxes[:, 1] + _ELBOW_ROOM)).all(-1)
        if not indoors(steps, _ELBOW_ROOM) or blocked.any():
            continue
        if len(anchors_in(world, start, target)) >= 2 and wanted(route):
            break
    return route


def anchors_in(world: World, camera: Camera, target: Body | None = None) -> tuple[str, ...]:
    """The four landmarks that look largest, among those whose middle or top is in the frame."""

    def apparent_size(body: Body) -> float:
        return float(np.sort(body.prop.size)[1] / np.linalg.norm(body.centre - camera.position))

    framed = [
        body
        for body in world.landmarks
        if body is not target and apparent_size(body) > 0.07
        if camera.frames(body.centre) or camera.frames(body.centre + (0, 0, body.prop.size[2] / 2))
    ]
    return tuple(body.label for body in sorted(framed, key=apparent_size, reverse=True)[:4])


def _viewpoints(target: Body, rng: Rng) -> Iterator[Camera]:
    """Places in front of the target, facing roughly toward it."""
    for _ in range(_PROPOSALS):
        yaw = target.back + rng.uniform(-50, 50)
        x, y, _z = target.centre - heading(yaw) * rng.uniform(2.8, 4.2)
        yield Camera.at((x, y, _EYE_HEIGHT), yaw + rng.uniform(-18, 18), _PITCH, _FOV)
