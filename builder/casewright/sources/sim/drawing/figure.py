"""Figures: props whose meshes are made from the shapes that are drawn, so that segmentation matches the picture."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from casewright.sources.sim.assets.materials import Material
from casewright.sources.sim.assets.meshes import Array, Mesh, unit
from casewright.sources.sim.drawing.shapes import Shape
from casewright.sources.sim.world import Prop

PIXEL = 0.01  # metres
_SHEET = 4e-5  # metres by which a shape lies behind the next


@dataclass(eq=False)
class Figure(Prop):
    """A flat prop that faces -y. Its `shapes` are listed from back to front. `scenery` is drawn more faintly."""

    shapes: Sequence[Shape] = ()
    scenery: bool = False

    def __post_init__(self) -> None:
        for index, shape in enumerate(self.shapes):
            quads = _line_quads(shape.points, shape.width) if shape.width else _area_quads(shape.points)
            red, green, blue = ((byte / 255) ** 2.2 for byte in bytes.fromhex(shape.colour[1:]))
            mesh = _mesh(quads, (len(self.shapes) - index) * _SHEET)
            self.parts.setdefault(Material((red, green, blue)), []).append(mesh)


def _area_quads(outline: Array) -> Array:
    """Cut the inside of an outline, which can be concave, into upright trapezia. Return the corners of each."""
    outline = outline.round(3)
    xs, ahead = np.unique(outline[:, 0]), np.roll(outline, -1, axis=0)
    middles = (xs[:-1, None] + xs[1:, None]) / 2
    strip, edge = np.nonzero((outline[:, 0] < middles) != (ahead[:, 0] < middles))
    start, way = outline[edge], (ahead - outline)[edge]
    left, right = (start + way * ((x - start[:, 0]) / way[:, 0])[:, None] for x in (xs[strip], xs[strip + 1]))
    order = np.lexsort((left[:, 1] + right[:, 1], strip))
    upper, lower = order[::2], order[1::2]
    return np.stack([left[upper], right[upper], right[lower], left[lower]], 1)


def _line_quads(points: Array, width: float) -> Array:
    """Return the corners of a rectangle along each segment of a line."""
    start, end = points[:-1], points[1:]
    aside = unit(end - start)[:, ::-1] * (width / 2, -width / 2)
    return np.stack([start + aside, end + aside, end - aside, start - aside], 1)


def _mesh(quads: Array, depth: float) -> Mesh:
    flat = quads.reshape(-1, 2) * (PIXEL, -PIXEL)
    faces = (4 * np.arange(len(quads))[:, None] + (0, 1, 2, 0, 2, 3)).reshape(-1, 3)
    return Mesh(np.insert(flat, 1, depth, axis=1), np.tile([0.0, -1.0, 0.0], (len(flat), 1)), flat, faces)
