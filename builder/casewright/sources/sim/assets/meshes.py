"""Procedural triangle meshes. Texture coordinates are in metres unless a function says otherwise."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise, product

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.spatial.transform import Rotation

Array = NDArray[np.float64]
Vector = Sequence[float] | Array
Profile = Sequence[Sequence[float]] | Array
_CREASE = np.cos(np.radians(40))


def pose(at: Vector = (0, 0, 0), turn: Vector = (0, 0, 0)) -> Array:
    """Return the 4x4 matrix that rotates by the degrees in `turn` about x, then y, then z, and then moves to `at`."""
    matrix = np.eye(4)
    matrix[:3, :3] = Rotation.from_euler("xyz", turn, degrees=True).as_matrix()
    matrix[:3, 3] = at
    return matrix


def along(start: Vector, end: Vector) -> Array:
    """Return a pose at `start` whose z axis points at `end`."""
    x, y, z = np.subtract(end, start)
    return pose(start, np.degrees([0, np.arctan2(np.hypot(x, y), z), np.arctan2(y, x)]))


def moved(points: ArrayLike, matrix: NDArray[np.floating]) -> Array:
    """Return the points transformed by a pose."""
    return np.asarray(np.asarray(points, float) @ matrix[:3, :3].T + matrix[:3, 3])


def unit(vectors: ArrayLike) -> Array:
    """Return the vectors scaled to length 1."""
    array = np.asarray(vectors, float)
    return np.asarray(array / np.maximum(np.linalg.norm(array, axis=-1, keepdims=True), 1e-12))


@dataclass(frozen=True, eq=False)
class Mesh:
    """A triangle mesh, with a normal and texture coordinates for each point."""

    points: Array
    normals: Array
    uv: Array
    faces: NDArray[np.int64]

    def placed(self, matrix: Array) -> "Mesh":
        """Return the mesh transformed by a pose."""
        return Mesh(moved(self.points, matrix), self.normals @ matrix[:3, :3].T, self.uv, self.faces)


def merge(meshes: Sequence[Mesh]) -> Mesh:
    """Join several meshes into one."""
    starts = np.cumsum([0, *(len(mesh.points) for mesh in meshes)])
    return Mesh(
        np.concatenate([mesh.points for mesh in meshes]),
        np.concatenate([mesh.normals for mesh in meshes]),
        np.concatenate([mesh.uv for mesh in meshes]),
        np.concatenate([mesh.faces + start for mesh, start in zip(meshes, starts, strict=False)]),
    )


def _sheet(points: Array, normals: Array, uv: Array) -> Mesh:
    """Return triangles over a grid of points, wound to agree with the normals."""
    index = np.arange(points.shape[0] * points.shape[1]).reshape(points.shape[:2])
    a, b, c, d = index[:-1, :-1], index[1:, :-1], index[1:, 1:], index[:-1, 1:]
    faces = np.concatenate([np.stack(corners, -1).reshape(-1, 3) for corners in ((a, b, c), (a, c, d))])
    points, normals = points.reshape(-1, 3), normals.reshape(-1, 3)
    facing = np.cross(points[faces[:, 1]] - points[faces[:, 0]], points[faces[:, 2]] - points[faces[:, 0]])
    side = (facing * normals[faces].sum(1)).sum(1)
    faces[side < 0] = faces[side < 0, ::-1]
    return Mesh(points, normals, uv.reshape(-1, 2), faces[np.abs(side) > 1e-14])


def box(size: Vector, bevel: float) -> Mesh:
    """Return a centred box with rounded edges. The grain of a texture runs along each face's longer side."""
    return _box(tuple(map(float, size)), float(bevel))


@lru_cache(maxsize=1024)
def _box(size: tuple[float, ...], bevel: float) -> Mesh:
    half = np.asarray(size) / 2
    bevel = min(bevel, half.min() * 0.98)
    inner = half - bevel
    ticks = [np.array([-h, -h + bevel * 0.58, -h + bevel, h - bevel, h - bevel * 0.58, h]) for h in half]
    sides = []
    for axis, sign in product(range(3), (-1, 1)):
        along, across = sorted({0, 1, 2} - {axis}, key=lambda other: -half[other])
        grid = np.full((6, 6, 3), sign * half[axis])
        grid[..., along], grid[..., across] = np.meshgrid(ticks[along], ticks[across], indexing="ij")
        core = np.clip(grid, -inner, inner)
        normals = unit(grid - core)
        sides.append(_sheet(core + normals * bevel, normals, grid[..., [along, across]] + 0.37 * axis))
    return merge(sides)


def slab(outline: Profile, thick: float, bevel: float) -> Mesh:
    """Return an outline of (x, z) points, made `thick` along y, with rounded edges.

    The whole outline must be visible from its middle, as that of a convex shape is.
    """
    line = np.asarray(outline, float)
    middle, ahead = line.mean(0), np.roll(line, -1, axis=0)
    winding = np.sign((line[:, 0] * ahead[:, 1] - line[:, 1] * ahead[:, 0]).sum())
    edges = unit((ahead - line)[:, ::-1] * [winding, -winding])
    around = np.arange(len(line) + 1) % len(line)
    line, outward = line[around], unit(edges + np.roll(edges, 1, axis=0))[around]
    points, normals = [], []
    for side, degrees in [(-1, 90), (-1, 60), (-1, 30), (-1, 0), (1, 0), (1, 30), (1, 60), (1, 90)]:
        out, up = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
        points.append(np.insert(line - outward * bevel * (1 - out), 1, side * (thick / 2 - bevel * (1 - up)), axis=1))
        normals.append(np.insert(outward * out, 1, side * up, axis=1))
    front, back = (np.tile([middle[0], side * thick / 2, middle[1]], (len(line), 1)) for side in (-1, 1))
    grid = np.array([front, *points, back])
    return _sheet(grid, np.array([normals[0], *normals, normals[-1]]), grid[..., [2, 0]] + grid[..., 1:2])


def cutout(width: float, height: float, kept: NDArray[np.bool_]) -> Mesh:
    """Return a `panel` with only the cells of a picture that are `kept`."""
    u, v = np.meshgrid(np.linspace(0, 1, kept.shape[1]), np.linspace(0, 1, kept.shape[0]))
    points = np.stack([(u - 0.5) * width, 0 * u, (0.5 - v) * height], -1)
    whole = _sheet(points, np.tile([0.0, -1.0, 0.0], (*kept.shape, 1)), np.stack([u, v], -1))
    return Mesh(whole.points, whole.normals, whole.uv, whole.faces[kept.ravel()[whole.faces].any(1)])


def panel(width: float, height: float) -> Mesh:
    """Return an upright rectangle that faces -y, with texture coordinates from 0 to 1."""
    u, v = np.meshgrid([0.0, 1.0], [0.0, 1.0])
    points = np.stack([(u - 0.5) * width, 0 * u, (0.5 - v) * height], -1)
    return _sheet(points, np.tile([0.0, -1.0, 0.0], (2, 2, 1)), np.stack([u, v], -1))


def lathe(profile: Profile, sides: int = 32) -> Mesh:
    """Spin (radius, height) points about z. They run upward on the outside; sharp corners stay sharp."""
    line = np.asarray(profile, float)
    steps = np.diff(line, axis=0)
    flat = unit(steps[:, ::-1] * [1, -1])
    lengths = np.concatenate([[0], np.cumsum(np.linalg.norm(steps, axis=1))])
    rows = [(0, flat[0])]
    for index, (before, after) in enumerate(pairwise(flat), start=1):
        rows += [(index, unit(before + after))] if before @ after > _CREASE else [(index, before), (index, after)]
    rows.append((len(flat), flat[-1]))
    at = [index for index, _ in rows]
    angles = np.linspace(0, 2 * np.pi, sides + 1)

    def spun(pairs: Array) -> Array:
        radius, height = pairs[:, :1], pairs[:, 1:]
        return np.stack([radius * np.cos(angles), radius * np.sin(angles), height + 0 * angles], -1)

    uv = np.stack(np.meshgrid(lengths[at], angles * line[:, 0].max(), indexing="ij"), -1)
    return _sheet(spun(line[at]), spun(np.array([normal for _, normal in rows])), uv)


def sphere(radius: float, south: float = -90, north: float = 90, sides: int = 28) -> Mesh:
    """Return a sphere, or the band of it between two latitudes."""
    latitudes = np.radians(np.linspace(south, north, sides // 2))
    return lathe([(radius * np.cos(angle), radius * np.sin(angle)) for angle in latitudes], sides)


def tube(path: ArrayLike, radius: float, sides: int = 14) -> Mesh:
    """Return an open pipe along a line of points."""
    line = np.asarray(path, float)
    tangents = unit(np.gradient(line, axis=0))
    side = np.eye(3)[np.argmin(np.abs(tangents[0]))]
    angles = np.linspace(0, 2 * np.pi, sides + 1)[:, None]
    rings = []
    for tangent in tangents:
        side = unit(side - tangent * (side @ tangent))
        rings.append(np.cos(angles) * side + np.sin(angles) * np.cross(tangent, side))
    normals = np.array(rings)
    lengths = np.linalg.norm(line - line[0], axis=1)
    return _sheet(
        line[:, None] + radius * normals, normals, np.stack(np.meshgrid(lengths, angles * radius), -1).swapaxes(0, 1)
    )


def leaf(length: float, width: float, droop: float) -> Mesh:
    """Return a pointed blade that starts upward and bends toward +x by `droop` degrees."""
    t = np.linspace(0, 1, 10)
    bend = np.radians(droop) * t
    spine = np.cumsum(np.stack([np.sin(bend), 0 * t, np.cos(bend)], -1), axis=0) * length / len(t)
    up = np.stack([-np.cos(bend), 0 * t, np.sin(bend)], -1)[:, None]
    across = np.array([-1.0, 0, 1])[None, :, None]
    half = (width / 2 * (0.06 + np.sin(np.pi * t**1.6)))[:, None, None]
    points = spine[:, None] - spine[0] + half * (across * [0, 1, 0] + 0.35 * np.abs(across) * up)
    return _sheet(points, unit(up - 0.35 * across * [0, 1, 0]), points[..., :2])


def loop(corners: ArrayLike, passes: int = 2) -> Array:
    """Round a closed outline's corners by cutting them."""
    line = np.asarray(corners, float)
    for _ in range(passes):
        ahead = np.roll(line, -1, axis=0)
        line = np.stack([0.75 * line + 0.25 * ahead, 0.25 * line + 0.75 * ahead], 1).reshape(-1, line.shape[1])
    return line


def curve(points: ArrayLike, passes: int = 2) -> Array:
    """Round a line's corners by cutting them, and keep its ends."""
    line = np.asarray(points, float)
    for _ in range(passes):
        cuts = np.stack([0.75 * line[:-1] + 0.25 * line[1:], 0.25 * line[:-1] + 0.75 * line[1:]], 1)
        line = np.concatenate([line[:1], cuts.reshape(-1, line.shape[1])[1:-1], line[-1:]])
    return line
