"""Flat shapes, and the outlines from which they are made. Units are pixels of a 640x360 frame, with y downward."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from casewright.sources.sim.assets.meshes import Array

WIDTH, HEIGHT = 640, 360
INK, WHITE, STEEL = "#2b2438", "#fffdf6", "#b9c4d2"
# Colours that anyone would give the same name in every style, so prompts and answers can use the names.
COLOURS = {"red": "#e8392f", "blue": "#2f7fe8", "green": "#35b34a", "yellow": "#ffd626", "purple": "#9b4fdc"}
Point = tuple[float, float]


@dataclass(frozen=True, eq=False)
class Shape:
    """A filled outline in a colour such as "#ff8800", or with a `width` an open line.

    A style draws an edge round a filled shape, unless it is `plain`, as a highlight or a shadow is.
    """

    points: Array
    colour: str
    width: float = 0
    plain: bool = False


def fill(points: ArrayLike, colour: str) -> Shape:
    """Return a filled shape with an edge."""
    return Shape(np.asarray(points, float), colour)


def patch(points: ArrayLike, colour: str) -> Shape:
    """Return a filled shape without an edge."""
    return Shape(np.asarray(points, float), colour, plain=True)


def line(points: ArrayLike, colour: str = INK, width: float = 2) -> Shape:
    """Return an open line through the points."""
    return Shape(np.asarray(points, float), colour, width)


def placed(shapes: Iterable[Shape], at: Point = (0, 0), scale: float = 1) -> list[Shape]:
    """Return the shapes scaled about their origin, which is then moved to `at`."""
    return [replace(each, points=each.points * scale + at, width=each.width * scale) for each in shapes]


def mix(colour: str, other: str, share: float) -> str:
    """Return a colour with this share of another mixed in."""
    one, two = (np.array(list(bytes.fromhex(each[1:]))) for each in (colour, other))
    return "#" + bytes((one + (two - one) * share).round().astype(np.uint8)).hex()


def arc(x: float, y: float, radii: Point, start: float, end: float) -> Array:
    """Return part of an ellipse about (x, y), between two angles in degrees clockwise from the right."""
    count = int(np.clip(abs(end - start) / 360 * (10 + 1.2 * max(radii)), 4, 40))
    angles = np.radians(np.linspace(start, end, count))
    return np.column_stack([x + radii[0] * np.cos(angles), y + radii[1] * np.sin(angles)])


def oval(x: float, y: float, across: float, down: float | None = None) -> Array:
    """Return an ellipse about (x, y) with these radii, or a circle."""
    return arc(x, y, (across, down or across), 0, 360)[:-1]


def box(left: float, top: float, width: float, height: float, radius: float = 0) -> Array:
    """Return a rectangle, with its corners rounded to `radius`."""
    near, far = np.array([left, top]) + radius, np.array([left + width, top + height]) - radius
    corners = [(far[0], far[1]), (near[0], far[1]), (near[0], near[1]), (far[0], near[1])]
    if not radius:
        return np.array(corners)
    return np.vstack([arc(x, y, (radius, radius), 90 * at, 90 * at + 90) for at, (x, y) in enumerate(corners)])


def rounded(points: ArrayLike) -> Array:
    """Return a closed outline with its corners smoothed."""
    outline = np.asarray(points, float)
    for _ in range(2):
        ahead = np.roll(outline, -1, axis=0)
        outline = np.stack([0.75 * outline + 0.25 * ahead, 0.25 * outline + 0.75 * ahead], 1).reshape(-1, 2)
    return outline


def puff(x: float, y: float, radii: Point, bumps: int) -> Array:
    """Return an ellipse with a scalloped edge, as of a cloud or a bush."""
    angles = np.linspace(0, 2 * np.pi, 6 * bumps, endpoint=False)
    reach = 0.8 + 0.24 * np.abs(np.sin(angles * bumps / 2))
    return np.column_stack([x + radii[0] * reach * np.cos(angles + 0.3), y + radii[1] * reach * np.sin(angles + 0.3)])


def spiked(x: float, y: float, radii: Point, spikes: int) -> Array:
    """Return a star with one spike upward. `radii` are those of its tips and of the notches between them."""
    angles, reach = np.arange(2 * spikes) * np.pi / spikes, np.tile(radii, spikes)
    return np.column_stack([x + reach * np.sin(angles), y - reach * np.cos(angles)])


def band(top: float, swell: float, length: float, phase: float) -> Array:
    """Return all of the frame below a wave of this height and length, as for hills or water."""
    xs = np.linspace(-12, WIDTH + 12, 70 if swell else 2)
    wave = np.column_stack([xs, top + swell * np.sin(2 * np.pi * xs / length + phase)])
    return np.vstack([wave, [(WIDTH + 12, HEIGHT + 12), (-12, HEIGHT + 12)]])
