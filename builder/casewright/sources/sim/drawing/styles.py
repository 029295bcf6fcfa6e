"""Drawing styles. Each turns a shape into SVG in its own way, and has the grain of its paper or board."""

from collections.abc import Callable
from dataclasses import dataclass
from zlib import crc32

import numpy as np

from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.drawing.shapes import INK, WHITE, Shape, mix

_BOARD, _CHALK, _CREAM, _CARD = "#1f302d", "#f4f4ea", "#fbf5e4", "#d9c3a0"


@dataclass(frozen=True)
class Style:
    """One way to draw. `name` is what a prompt calls it, and `draw(shape, scenery)` returns a shape's SVG.

    `grain` is the standard deviation of the brightness of the surface, and `streak` the length in pixels of its marks.
    """

    name: str
    draw: Callable[[Shape, bool], str]
    grain: float = 0
    streak: int = 1


def _path(points: Array, colour: str, edge: str = "none", width: float = 0, opacity: float = 1) -> str:
    """Return the SVG of an outline that is filled with `colour`, or of an open line if that is "none"."""
    data = " ".join(f"{x:.1f},{y:.1f}" for x, y in points.tolist()) + ("" if colour == "none" else "Z")
    return (
        f'<path d="M{data}" fill="{colour}" stroke="{edge}" stroke-width="{width:.1f}" '
        f'fill-opacity="{opacity}" stroke-opacity="{opacity}"/>'
    )


def _wobbled(shape: Shape, size: float, stroke: int = 0) -> Array:
    """Return a shape's points as an unsteady hand would follow them. The same shape and `stroke` give the same."""
    points = shape.points if shape.width else np.vstack([shape.points, shape.points[:1]])
    along = np.r_[0, np.cumsum(np.linalg.norm(np.diff(points, axis=0), axis=1))]
    stops, knots = np.union1d(along, np.arange(0, along[-1], 13)), np.arange(0, along[-1] + 13, 13)
    rng = np.random.default_rng([crc32(shape.points.round().astype("<i4").tobytes()), stroke])
    errors = rng.uniform(-1, 1, (2, len(knots))) * size * min(1, along[-1] / 120)
    return np.column_stack([np.interp(stops, along, points[:, n]) + np.interp(stops, knots, errors[n]) for n in (0, 1)])


def _cel(shape: Shape, scenery: bool) -> str:
    """Draw flat colour, with a bold dark edge on characters and a fine coloured one on scenery."""
    if shape.width:
        return _path(shape.points, "none", shape.colour, shape.width)
    if shape.plain:
        return _path(shape.points, shape.colour)
    return _path(shape.points, shape.colour, *((mix(shape.colour, INK, 0.35), 1.2) if scenery else (INK, 2.2)))


def _paper(shape: Shape, scenery: bool) -> str:
    """Draw a piece of card that is cut by hand, and casts a shadow on those under it."""
    points, colour = _wobbled(shape, 1.1), mix(shape.colour, _CARD, 0.3 if scenery else 0.06)
    if shape.width:
        return _path(points + 1, "none", INK, shape.width, 0.25) + _path(points, "none", colour, shape.width)
    if shape.plain:
        return _path(points, colour)
    shadow = _path(points + (1.3, 1.8), INK, INK, 4, 0.12) + _path(points + (1.2, 1.6), INK, opacity=0.3)
    return shadow + _path(points, colour, mix(colour, WHITE, 0.55), 0.8)


def _chalk(shape: Shape, scenery: bool) -> str:
    """Draw a pale unsteady line on a blackboard, round chalk that is rubbed in."""
    points, pale = _wobbled(shape, 1.2), mix(shape.colour, _CHALK, 0.25 if scenery else 0.6)
    if shape.width:
        return _path(points, "none", pale, shape.width, 0.6 if scenery else 1)
    rubbed = _path(points, mix(_BOARD, shape.colour, 0.13 if scenery else 0.8))
    if shape.plain:
        return rubbed
    edges = (_wobbled(shape, 1.2, stroke) for stroke in (0, 1))
    return rubbed + "".join(_path(edge, "none", pale, 1.5, 0.5 if scenery else 0.9) for edge in edges)


def _ink(shape: Shape, scenery: bool) -> str:
    """Draw two quick pen lines on cream paper, over a watercolour wash that misses them a little."""
    points, wash = _wobbled(shape, 1.2), mix(shape.colour, _CREAM, 0.66 if scenery else 0.16)
    if shape.width:
        return _path(points, "none", mix(shape.colour, INK, 0.25), shape.width * 0.8, 0.6 if scenery else 1)
    if shape.plain:
        return _path(points, wash)
    shift = min(2, np.ptp(points, axis=0).min() / 16)
    pen = _path(points, "none", INK, 0.8 if scenery else 1.7) + _path(_wobbled(shape, 2, 1), "none", INK, 0.6, 0.6)
    return _path(points, _CREAM) + _path(_wobbled(shape, 1.5, 2) + shift, wash) + pen


STYLES = {
    "cel": Style("flat cel", _cel),
    "paper": Style("paper cut-out", _paper, grain=0.028, streak=2),
    "chalk": Style("chalk", _chalk, grain=0.085, streak=7),
    "ink": Style("ink and wash", _ink, grain=0.014),
}
