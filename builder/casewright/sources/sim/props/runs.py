"""Apparatus that runs by itself: a marble run, a hopper of beads and a conveyor."""

from collections.abc import Sequence

import numpy as np

from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.materials import PAINTS, Material
from casewright.sources.sim.assets.meshes import Array, Vector, pose, sphere
from casewright.sources.sim.props import Rng
from casewright.sources.sim.world import Prop, Solid

COLUMN, OUTLET = 0.15, 0.25
BELT_LENGTH, BELT_TOP = 0.8, 0.12
_MARBLE, _BEAD = 0.023, 0.012
_TIER, _FALL = 0.1, 0.024  # from one tier of rails to the next, and along one rail
_CARD = Material((0.48, 0.3, 0.14))
_SHADES = ((0.85, 0.22, 0.01), (0.3, 0.03, 0.42), (0.85, 0.15, 0.35))  # none of them a container's colour


def tub(name: str, colour: str, length: float, width: float, height: float) -> Prop:
    """An open rectangular container."""
    p, paint = Prop(name, substance="card"), m.satin(PAINTS[colour])
    p.box((length - 0.002, width - 0.002, 0.006), (0, 0, 0.003), paint, solid=True)
    for way in (-1, 1):
        p.box((length, 0.006, height), (0, way * (width / 2 - 0.003), height / 2), paint, bevel=0.002, solid=True)
        p.box(
            (0.006, width - 0.001, height), (way * (length / 2 - 0.003), 0, height / 2), paint, bevel=0.002, solid=True
        )
    return p


def _plank(p: Prop, start: Vector, end: Vector, width: float, material: Material, thick: float = 0.008) -> None:
    """A solid strip between two (x, z) points."""
    (run, rise), (x, z) = np.subtract(end, start), np.add(start, end) / 2
    turn = (0, -np.degrees(np.arctan2(rise, run)), 0)
    p.box((np.hypot(run, rise), width, thick), (x, 0, z), material, turn, 0.002, solid=True)


def _ball(name: str, radius: float, mass: float, friction: float, rng: Rng) -> Prop:
    p = Prop(name, mass, "glass", friction, damping=1, rolls=False)
    p.add(sphere(radius, sides=20), m.gloss(_SHADES[rng.integers(len(_SHADES))]))
    p.solids.append(Solid("sphere", (radius, 0, 0), pose()))
    return p


def marble(rng: Rng) -> Prop:
    """The ball of the marble run, in a colour that no container has."""
    return _ball("marble", _MARBLE, 0.05, 0.3, rng)


def bead(rng: Rng) -> Prop:
    """A small ball for the hopper, in a colour that no container has."""
    return _ball("bead", _BEAD, 0.01, 0.03, rng)


def marble_start(column: int, columns: int, tiers: int) -> Array:
    """Return the marble's starting pose, at the top of one column of a board."""
    return pose(((column - (columns - 1) / 2) * COLUMN, 0, tiers * _TIER + 0.025 + _MARBLE))


def marble_board(tiers: Sequence[Sequence[tuple[int, int]]], columns: int, dark: bool) -> Prop:
    """A marble run, with its `tiers` listed from the top down.

    Each rail slopes from one column to another, where a stop turns the marble down.
    """
    p, top, middle = Prop("marble run"), (len(tiers) + 1) * _TIER, (columns - 1) / 2
    face, wood = (m.satin((0.03, 0.04, 0.05)), m.PINE) if dark else (m.satin((0.62, 0.6, 0.54)), m.WALNUT)
    p.box((columns * COLUMN + 0.03, 0.012, top), (0, 0.04, top / 2), face, solid=True)
    for way in (-1, 1):
        p.box((0.02, 0.1, 0.05), (way * (middle + 0.3) * COLUMN, 0.096, 0.025), wood)
    for tier, rails in enumerate(tiers):
        z = (len(tiers) - tier) * _TIER + 0.025
        for high, low in rails:
            start, end, way = (high - middle) * COLUMN, (low - middle) * COLUMN, np.sign(low - high)
            ends = (start - way * 0.06, z + 0.002), (end - way * 0.035, z - _FALL - 0.004 * abs(low - high))
            _plank(p, *ends, 0.066, wood)
            _plank(p, ends[0], np.add(ends[0], (0, 0.03)), 0.066, wood)
            _plank(p, (end + way * 0.03, z - 0.045), (end + way * 0.03, z + 0.015), 0.066, wood)
    return p


def hopper(rng: Rng, on_post: bool = True) -> Prop:
    """A flat funnel with bars across its front, on a post or else on a bracket. It opens at the height `OUTLET`."""
    p, enamel, tall = Prop("hopper"), m.satin((0.5, 0.52, 0.52)), 0.095
    if on_post:
        p.box((0.12, 0.1, 0.012), (0, 0.085, 0.006), m.IRON)
        p.box((0.03, 0.02, OUTLET + 0.05), (0, 0.05, OUTLET / 2 + 0.025), (m.IRON, m.WALNUT)[rng.integers(2)])
    reach = 0.03 if on_post else 0.2
    p.box((0.03, reach, 0.03), (0, 0.018 + reach / 2, OUTLET + 0.035), m.IRON)
    low, high = 4 * _BEAD + 0.001, 4 * _BEAD + 0.001 + tall / np.sqrt(3)
    p.slab([(-low, OUTLET), (low, OUTLET), (high, OUTLET + tall), (-high, OUTLET + tall)], 0.004, 0.001, enamel, 0.016)
    for way in (-1, 1):
        _plank(p, (way * low, OUTLET + 0.003), (way * high, OUTLET + tall), 0.034, enamel, 0.004)
        p.solid_box((2 * high, 0.01, tall), (0, way * 0.019, OUTLET + tall / 2 + 0.002))
    for share in np.linspace(0.1, 0.98, 5):
        half, z = low + share * (high - low), OUTLET + share * tall
        p.rod((-half, -0.016, z), (half, -0.016, z), 0.0012, m.STEEL)
    return p


def heap(count: int) -> list[Vector]:
    """Return the points at which beads lie in the hopper."""
    rows = [(row, index - (row + 3) / 2) for row in range(4) for index in range(row + 4)]
    return [(2 * _BEAD * x, 0, OUTLET + _BEAD * (1 + np.sqrt(3) * row)) for row, x in rows[:count]]


def shutter() -> Prop:
    """The sliding plate that closes the hopper."""
    p = Prop("shutter", 5, "tin", friction=0.03)
    p.box((0.11, 0.04, 0.005), (0, 0, -0.0025), m.BRASS, bevel=0.001, solid=True)
    return p


def chute(x: float) -> Prop:
    """A chute from under the hopper to above `x`, where a baffle turns the beads down."""
    p, way = Prop("chute"), np.sign(x)
    start, end = np.array([-way * 0.075, OUTLET - 0.06]), np.array([x - way * 0.035, 0.1])
    _plank(p, start, end, 0.05, m.PINE)
    _plank(p, start, start + (0, 0.045), 0.05, m.PINE)
    _plank(p, (x + way * 0.035, 0.065), (x + way * 0.035, 0.15), 0.05, m.PINE)
    for y in (-0.026, 0.026):
        for lift in (0.012, 0.026):
            p.rod((start[0], y, start[1] + lift), (x + way * 0.035, y, end[1] + lift - 0.012), 0.002, m.STEEL)
        p.solid_box((abs(x) + 0.12, 0.01, 0.17), ((x - way * 0.04) / 2, y * 0.95, OUTLET - 0.1))
    p.box((0.03, 0.03, 0.02), (0, 0.035, OUTLET - 0.09), m.IRON)
    return p


def belt() -> Prop:
    """The running surface of the conveyor."""
    p, rubber = Prop("belt", substance="felt"), Material((0.03, 0.032, 0.034), 0.7)
    p.box((BELT_LENGTH, 0.12, 0.03), (0, 0, BELT_TOP - 0.015), rubber, bevel=0.012, solid=True)
    return p


def conveyor_frame(side: int) -> Prop:
    """Legs, rollers and a motor, with arrows that point to the `side` where the belt ends."""
    p, z = Prop("conveyor"), BELT_TOP - 0.02
    for y in (-0.062, 0.062):
        p.box((BELT_LENGTH - 0.01, 0.005, 0.034), (0, y, z), m.satin((0.55, 0.57, 0.58)), bevel=0.002)
        for x in (-0.34, 0.34):
            p.box((0.02, 0.012, z), (x, y * 0.85, z / 2), m.STEEL, solid=True)
    for x in np.linspace(-0.3, 0.3, 5):
        p.slab(
            [(x - side * 0.016, z - 0.012), (x + side * 0.016, z), (x - side * 0.016, z + 0.012)],
            0.001,
            0.0002,
            m.IRON,
            -0.065,
        )
    p.rod((-side * 0.37, 0.06, z), (-side * 0.37, 0.14, z), 0.028, m.IRON)
    return p


def gate(side: int, across: bool) -> Prop:
    """An arm on a post behind the belt. Swung `across`, it ends at the belt's front edge, near x = 0."""
    p, hinge = Prop("gate"), np.array([-side * 0.2, 0.075, 0])
    swing = pose(hinge, (0, 0, (90 - 90 * side) - side * 36 * across))
    length, paint = 0.235, m.satin((0.8, 0.8, 0.77))
    p.rod(hinge - (0, 0, BELT_TOP), hinge + (0, 0, 0.05), 0.009, m.STEEL)
    at = (swing @ pose((length / 2, 0, 0.022)))[:3, 3]
    p.box((length, 0.008, 0.034), at, paint, (0, 0, -side * 36 * across), 0.002, solid=True)
    return p


def parcel(rng: Rng) -> Prop:
    """A taped cardboard box of random size."""
    p, (length, width, tall) = (
        Prop("parcel", 0.1, "card", 0.3, damping=1),
        rng.uniform((0.055, 0.05, 0.04), (0.07, 0.06, 0.055)),
    )
    p.box((length, width, tall), (0, 0, tall / 2), _CARD, bevel=0.002, solid=True)
    p.box((length + 0.0006, 0.016, tall + 0.0006), (0, 0, tall / 2), m.PAPER, bevel=0.002)
    return p
