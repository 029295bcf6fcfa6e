"""Finds room for furniture: along the edges of a place, or out in the open."""

from collections.abc import Iterator
from itertools import product

import numpy as np

from casewright.sources.sim.assets.meshes import Array, Vector, moved, pose
from casewright.sources.sim.camera import heading
from casewright.sources.sim.props import Rng
from casewright.sources.sim.settings import EnvironmentSettings
from casewright.sources.sim.world import Body, Prop, World

_CUBE = np.array(list(product((-1, 1), repeat=3)))
_AROUND_TABLE = np.array([(-1.45, -1.0, 0), (1.45, 0.9, 3)])  # cameras stand here
# Steps that hold every ray from the table to a low sun in front of it.
_SUNBEAM = np.array([[(-1.3 - 0.9 * y, -1 - y, 0.7 + 0.38 * y), (1.3 + 0.9 * y, -y, 9)] for y in range(1, 6)])
_APART = 0.1
_WAY_ROUND = 1.15


def obstacles(world: World) -> Array:
    """Return the lowest and the highest corner of every collision shape except the floor."""
    boxes = []
    for body in world.bodies.values():
        for solid in body.prop.colliders if body.name != "floor" and not body.prop.passable else ():
            radius, half, _ = solid.size
            reach = solid.size if solid.kind == "box" else (radius, radius, half + radius * (solid.kind != "cylinder"))
            boxes.append(_extent(moved(_CUBE * reach, body.pose @ solid.pose)))
    return np.array(boxes)


def _extent(points: Array) -> Array:
    return np.array([points.min(0), points.max(0)])


class Furnisher:
    """A placer of furniture in free space. A method that places a prop returns its body, or None if nothing fits."""

    def __init__(self, world: World, place: EnvironmentSettings, rng: Rng) -> None:
        self._world, self._place, self._rng = world, place, rng
        self._taken = np.array([_AROUND_TABLE, *obstacles(world)])
        for body in world.landmarks:
            self._reserve(body)

    def keep_table_sunlit(self) -> None:
        """Keep furniture from standing between the table and a low sun."""
        self._taken = np.concatenate([self._taken, _SUNBEAM])

    def along_edge(self, prop: Prop, near: Vector, scatter: float, height: float = 0) -> Body | None:
        """Place a prop at the edge, as close to `near` as it fits, give or take `scatter` metres.

        With a `height`, it hangs on a wall.
        """
        spots = list(self._edge())
        distances = np.linalg.norm(np.array([at for at, _ in spots]) - near[:2], axis=1)
        order = np.argsort(distances + self._rng.uniform(0, scatter, len(spots)))
        if height:
            gap = 0.016
        elif self._place.indoors:
            gap = 0.04
        else:
            gap = self._rng.uniform(0.25, 0.5)
        askew = 0 if self._place.indoors else self._rng.uniform(-9, 9)
        out = prop.bounds[1, 1] + gap
        poses = (
            pose(np.add((*at, height), heading(yaw - 90) * out), (0, 0, yaw + askew))
            for at, yaw in (spots[index] for index in order)
        )
        return self._first_free(prop, poses, 0)

    def in_the_open(self, prop: Prop) -> Body | None:
        """Place a prop with room to walk all around it."""
        low, high = self._place.corners
        spots = self._rng.uniform((*low, -40), (*high, 40), (150, 3))
        return self._first_free(prop, (pose((x, y, 0), (0, 0, yaw)) for x, y, yaw in spots), _WAY_ROUND)

    def _edge(self) -> Iterator[tuple[tuple[float, float], float]]:
        """Yield points on the boundary, each with the yaw that faces inward from there."""
        (left, front), (right, back) = self._place.corners
        for x in np.arange(left + self._rng.uniform(0.2, 0.4), right, 0.2):
            yield from (((x, back), 0), ((x, front), 180))
        for y in np.arange(front + self._rng.uniform(0.2, 0.4), back, 0.2):
            yield from (((left, y), 90), ((right, y), -90))

    def _first_free(self, prop: Prop, poses: Iterator[Array], around: float) -> Body | None:
        corners, (first, last) = np.array(list(product(*prop.bounds.T))), self._place.corners
        for placed in poses:
            low, high = _extent(moved(corners, placed)) + np.outer((-1, 1), (around, around, 0))
            inside = (low[:2] > first).all() and (high[:2] < last).all()
            others = self._taken[1:] if around else self._taken  # a walker may pass close to the table
            if inside and not ((low < others[:, 1]) & (high > others[:, 0])).all(1).any():
                return self._reserve(self._world.place(prop, placed, landmark=True))
        return None

    def _reserve(self, body: Body) -> Body:
        box = _extent(body.corners()) + np.outer((-1, 1), (_APART, _APART, 0.03))
        self._taken = np.concatenate([self._taken, [box]])
        return body
