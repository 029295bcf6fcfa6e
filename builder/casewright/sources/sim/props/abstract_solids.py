"""The pieces of abstract animations: plain solids, and the boards and tracks on which they move."""

import numpy as np

from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.meshes import Array, slab, sphere
from casewright.sources.sim.camera import heading
from casewright.sources.sim.props import Rng, games
from casewright.sources.sim.world import Prop

BOARD_HEIGHT = 0.012
RADIUS = 0.028  # of every solid
TOUCH = 2 * RADIUS
_GREYS = (0.16, 0.22, 0.3)  # on which both black and white stand out
_MARKING = m.Material((0.7, 0.7, 0.7))
_TRACK = 0.04  # half the width of a ring


def solid(shape: str, colour: str, material: m.Material) -> Prop:
    """A cube, sphere, cylinder or cone."""
    p, r = Prop(f"{colour} {shape}"), RADIUS
    if shape == "cube":
        p.box((2 * r, 2 * r, 2 * r), (0, 0, r), material, bevel=0.003)
    elif shape == "sphere":
        p.add(sphere(r), material, (0, 0, r))
    else:
        outline = [(r, 0), (r, 2.4 * r), (0, 2.4 * r)] if shape == "cylinder" else [(1.35 * r, 0), (0, 3.2 * r)]
        p.lathe([(0, 0), *outline], material)
    return p


def board(rng: Rng, half: Array) -> Prop:
    """A grey board, whose own z = 0 is its upper surface."""
    p, grey = Prop("board"), _GREYS[rng.integers(len(_GREYS))]
    p.box((*(2 * half + 0.016), BOARD_HEIGHT), (0, 0, -BOARD_HEIGHT / 2), m.Material((grey, grey, grey * 1.04)))
    return p


def tray(rng: Rng, half: Array) -> Prop:
    """A board with a rim, whose inner faces are `half` from its middle."""
    p = board(rng, half)
    games.add_wall(p, (half + 0.004) * [(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)], m.satin((0.4, 0.4, 0.42)))
    return p


def add_line(p: Prop, start: Array, end: Array) -> None:
    """Paint a thin line on a board, between two (x, y) points."""
    dx, dy = end - start
    p.box((np.hypot(dx, dy), 0.004, 0.0006), (*(start + end) / 2, 0), _MARKING, (0, 0, np.degrees(np.arctan2(dy, dx))))


def cover() -> Prop:
    """A round black roof on four piers, with doorways on the diagonals that a sphere fits through."""
    p, tall = Prop("cover"), TOUCH + 0.002
    p.lathe([(0, tall), (0.054, tall), (0.054, tall + 0.003), (0.05, tall + 0.005), (0, tall + 0.005)], m.PLASTIC)
    for yaw in range(0, 360, 90):
        p.box((0.005, 0.014, tall), heading(yaw) * 0.05 + (0, 0, tall / 2), m.PLASTIC, (0, 0, yaw), 0.001)
    return p


def sector(colour: str, radius: float, count: int) -> Prop:
    """A third or a quarter of a ring, about the +x axis, with a mark outside it every 30 degrees."""
    p, half = Prop(f"{colour} {'third' if count == 3 else 'quarter'}"), 180 // count
    for angle in range(-half, half, 5):
        corners = [(-1, 0), (1, 0), (1, 5), (-1, 5)]
        outline = [heading(angle + step)[:2] * (radius + side * _TRACK) for side, step in corners]
        p.add(slab(np.array(outline), 0.001, 1e-5), m.Material(m.PAINTS[colour]), turn=(-90, 0, 0))
    for angle in range(-half, half, 30):
        add_line(p, heading(angle)[:2] * (radius + _TRACK), heading(angle)[:2] * (radius + _TRACK + 0.018))
    return p
