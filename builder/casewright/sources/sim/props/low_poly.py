"""Cheap parts for large and distant things: a block has 12 triangles, where a rounded box has 300."""

from functools import cache
from itertools import product

import numpy as np

from casewright.sources.sim.assets import meshes
from casewright.sources.sim.assets.materials import Colour, Material
from casewright.sources.sim.assets.meshes import Array, Mesh, Profile, Vector, along, pose, unit
from casewright.sources.sim.assets.textures import SIGNS
from casewright.sources.sim.props import Rng
from casewright.sources.sim.world import Prop

SIDES = (-1, 1)
CORNERS = tuple(product(SIDES, SIDES))
_QUAD = np.array([(0, 1, 2), (0, 2, 3)])
_FACE = np.array([(-0.5, -0.5, 0.5), (0.5, -0.5, 0.5), (0.5, 0.5, 0.5), (-0.5, 0.5, 0.5)])
_CUBE = np.array([np.roll(_FACE[::side] * (1, 1, side), axis, axis=1) for axis in range(3) for side in SIDES])
_CUBE_NORMALS = np.repeat(2 * _CUBE.mean(1), 4, axis=0)
_CUBE_FACES = (_QUAD + 4 * np.arange(6)[:, None, None]).reshape(-1, 3)


def _level(points: Array, normals: Array) -> Array:
    """Texture coordinates in which courses and boards lie level."""
    facing = np.abs(normals)
    across = np.where(facing[:, 0] > facing[:, 1] + 1e-6, points[:, 1], points[:, 0])
    return np.stack([across, np.where(facing[:, 2] > 0.95, points[:, 1], -points[:, 2])], -1)


def facets(triangles: Array) -> Mesh:
    """Return a flat-shaded mesh of these triangles."""
    points = triangles.reshape(-1, 3)
    normals = unit(np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0])).repeat(3, axis=0)
    return Mesh(points, normals, _level(points, normals), np.arange(len(points)).reshape(-1, 3))


def between(one: Array, other: Array) -> Mesh:
    """Return the sheet that joins two lines of points."""
    halves = np.stack([one[:-1], one[1:], other[1:]], 1), np.stack([one[:-1], other[1:], other[:-1]], 1)
    return facets(np.concatenate(halves))


@cache
def _cylinder(sides: int) -> Mesh:
    return meshes.lathe([(0, 0), (1, 0), (1, 1), (0, 1)], sides)


@cache
def _ball(sides: int) -> Mesh:
    return meshes.sphere(1, sides=sides)


class LowPolyProp(Prop):
    """A prop with extra methods that add parts of few triangles."""

    def block(self, size: Vector, at: Vector, material: Material, turn: Vector = (), solid: bool = False) -> None:
        """Add a box with sharp edges. With `solid`, it is also a collision shape."""
        points = _CUBE.reshape(-1, 3) * size + (0 if len(turn) else np.asarray(at))
        mesh = Mesh(points, _CUBE_NORMALS, _level(points, _CUBE_NORMALS), _CUBE_FACES)
        self.parts.setdefault(material, []).append(mesh.placed(pose(at, turn)) if len(turn) else mesh)
        if solid:
            self.solid_box(size, at, turn if len(turn) else (0, 0, 0))

    def fill(self, x: Vector, y: Vector, z: Vector, material: Material, solid: bool = False) -> None:
        """Add a block between two values on each axis."""
        spans = np.array([x, y, z], float)
        self.block(np.ptp(spans, axis=1), spans.mean(1), material, solid=solid)

    def pole(self, start: Vector, end: Vector, radius: float, material: Material, sides: int = 10) -> None:
        """Add a cylinder between two points."""
        whole, length = _cylinder(sides), float(np.linalg.norm(np.subtract(end, start)))
        mesh = Mesh(whole.points * (radius, radius, length), whole.normals, whole.uv * (length, radius), whole.faces)
        self.parts.setdefault(material, []).append(mesh.placed(along(start, end)))

    def turned(self, profile: Profile, material: Material, at: Vector = (0, 0, 0), sides: int = 16) -> None:
        """Add a round part, as `lathe` does but with fewer sides."""
        self.add(meshes.lathe(profile, sides), material, at)

    def roof(self, size: Vector, at: Vector, tiles: Material, gable: Material) -> None:
        """Add a gabled roof. Its ridge runs along x, and `at` is the middle of the walls' top."""
        x, y, z = np.multiply(size, (0.5, 0.5, 1))
        ends = np.array([[(side * x, -y, 0), (side * x, y, 0), (side * x, 0, z)] for side in SIDES])
        self.parts.setdefault(gable, []).append(facets(ends + at))
        for side in SIDES:
            middle, slope = np.add(at, (0, side * y * 0.55, z * 0.45 + 0.03)), -side * np.degrees(np.arctan2(z, y))
            self.block((2 * x + 0.24, 1.1 * np.hypot(y, z), 0.05), middle, tiles, (slope, 0, 0))

    def lump(self, radii: Vector, at: Vector, material: Material, rng: Rng, uneven: float = 0.1) -> None:
        """Add an uneven ellipsoid, such as a rock or a hill."""
        ball, waves = _ball(16), rng.normal(0, 2.2, (3, 4))
        out, phases = ball.points, ball.points @ waves + rng.uniform(0, 6, 4)
        swell, slope = 1 + uneven / 2 * np.sin(phases).sum(1, keepdims=True), uneven / 2 * np.cos(phases) @ waves.T
        normals = out * swell - (slope - out * (slope * out).sum(1, keepdims=True))  # a sphere's give a black rim
        mesh = Mesh(out * swell * radii + at, unit(normals / radii), ball.uv * max(radii), ball.faces)
        self.parts.setdefault(material, []).append(mesh)

    def flecks(self, places: Array, size: float, material: Material, rng: Rng) -> None:
        """Add a leaf, petal or straw at each place, turned at random."""
        corners = unit(rng.normal(size=(len(places), 3, 3)) * (1, 1, 0.7)) * size
        self.parts.setdefault(material, []).append(facets(places[:, None] + corners))

    def tuft(self, at: Vector, material: Material, rng: Rng) -> None:
        """Add a tuft of long grass."""
        roots, tips = rng.normal(0, (0.1, 0.1, 0), (30, 3)), rng.normal((0, 0, 0.6), (0.2, 0.2, 0.1), (30, 3))
        self.parts.setdefault(material, []).append(facets(np.stack([roots, roots + (0.04, 0, 0), tips], 1) + at))

    def ribbon(self, y: float, z: float, wide: float, material: Material, rng: Rng) -> None:
        """Add a level strip that wavers along x, with its near edge at about `y`."""
        x = np.linspace(-1, 1, 301) * np.linspace(-8, 8, 301) ** 2 + np.linspace(-8, 8, 301)
        waves = np.sin(x[:, None] * (1.9, 4.3, 9.1) + rng.uniform(0, 6, (2, 1, 3))) @ (0.04, 0.025, 0.012)
        near, far = (
            np.stack([x, y + 0.25 * np.sin(0.7 * x) + wave + out, z + 0 * x], -1)
            for wave, out in zip(waves, (0, wide), strict=True)
        )
        self.parts.setdefault(material, []).append(between(near, far))

    def sign(self, words: str, width: float, at: Vector, ground: Colour) -> None:
        """Add pale letters on a board that faces -y. `words` must be one of `SIGNS`."""
        self.block((width + 0.04, 0.03, width / 5 + 0.04), at, Material(ground))
        letters = Material(ground, texture="lettering", variant=SIGNS.index(words))
        self.add(meshes.panel(width, width / 5), letters, np.add(at, (0, -0.017, 0)))
