"""Camera routes: the control keys of a case, the camera path that they give, and the anchors in view."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from casewright.core.controls import CHUNK_SECONDS, STAY, camera_stops
from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.camera import Camera
from casewright.sources.sim.world import Body, World

OPPOSITE = {"W": "S", "S": "W", "A": "D", "D": "A", "left": "right", "right": "left", STAY: STAY}


@dataclass(frozen=True)
class Route:
    """A camera path, given as a starting camera and one control key for each chunk.

    The keys are "W", "A", "S" and "D" to step, "left" and "right" to turn, "W+left", "W+right" and "stay".
    """

    start: Camera
    keys: tuple[str, ...]

    @cached_property
    def cameras(self) -> tuple[Camera, ...]:
        """The camera at the start and after each chunk."""
        start, (x, y, z) = self.start, self.start.position
        later = (
            Camera.at((x, y, z), yaw, start.pitch, start.fov) for x, y, yaw in camera_stops(self.keys, x, y, start.yaw)
        )
        return (start, *later)

    @property
    def end(self) -> tuple[float, float, float]:
        """The final x, y and yaw, without rounding."""
        first = (*self.start.position[:2], self.start.yaw)
        return [first, *camera_stops(self.keys, *first)][-1]

    @property
    def seconds(self) -> float:
        return len(self.keys) * CHUNK_SECONDS

    @property
    def turns(self) -> int:
        """The number of chunks in which the camera turns."""
        return sum(key.endswith(("left", "right")) for key in self.keys)

    def bearings(self, point: Array) -> list[float]:
        """Return how far to the left of straight ahead a point is after each chunk, from -180 to 180 degrees."""
        offsets = point - np.array([camera.position for camera in self.cameras[1:]])
        yaws = np.degrees(np.arctan2(offsets[:, 1], offsets[:, 0])) - [camera.yaw for camera in self.cameras[1:]]
        return [float(yaw + 180) % 360 - 180 for yaw in yaws]

    def footsteps(self, per_chunk: int = 10) -> Array:
        """Return points along the route, at `per_chunk` equal steps in each chunk."""
        places = np.array([camera.position for camera in self.cameras])
        return np.asarray(np.linspace(places[:-1], places[1:], per_chunk + 1, axis=1).reshape(-1, 3))


def hold(camera: Camera, chunks: int) -> Route:
    """Return a route on which the camera stays still for this many control chunks, of one second each."""
    return Route(camera, (STAY,) * chunks)


def anchors_in(world: World, camera: Camera, target: Body | None = None) -> tuple[str, ...]:
    """Return the labels of the four landmarks that look largest, among those with their middle or top in frame."""

    def apparent_size(body: Body) -> float:
        return float(np.sort(body.prop.size)[1] / np.linalg.norm(body.centre - camera.position))

    framed = [
        body
        for body in world.landmarks
        if body is not target and apparent_size(body) > 0.07
        if camera.frames(body.centre) or camera.frames(body.centre + (0, 0, body.prop.size[2] / 2))
    ]
    return tuple(body.label for body in sorted(framed, key=apparent_size, reverse=True)[:4])
