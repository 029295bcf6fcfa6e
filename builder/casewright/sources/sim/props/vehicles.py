"""Road vehicles at their true size. Unlike other props, they face +x."""

from collections.abc import Sequence

import numpy as np

from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.materials import PAINTS, Material
from casewright.sources.sim.assets.meshes import Profile, loop, unit
from casewright.sources.sim.props import PROPS, Rng
from casewright.sources.sim.props.low_poly import SIDES, LowPolyProp
from casewright.sources.sim.world import Prop

_RUBBER = Material((0.012, 0.012, 0.013))
_HUB = Material((0.5, 0.51, 0.53), 0.35)
_TAIL_LAMP = m.gloss((0.4, 0.008, 0.006))


def wheel(p: LowPolyProp, x: float, y: float, radius: float, wide: float = 0.22, hub: Material = _HUB) -> None:
    """Add a wheel with its outer face at `y`."""
    out = np.sign(y)
    p.pole((x, y - out * wide, radius), (x, y, radius), radius, _RUBBER, 20)
    p.pole((x, y, radius), (x, y + out * 0.008, radius), radius * 0.6, hub, 16)
    p.pole((x, y, radius), (x, y + out * 0.02, radius), radius * 0.16, m.IRON)


def _running_gear(
    p: LowPolyProp, length: float, width: float, axles: Sequence[float], radius: float, lamps: float
) -> None:
    for side in SIDES:
        for x in axles:
            wheel(p, x, side * (width / 2 + 0.02), radius)
            p.pole((x, 0, radius + 0.06), (x, side * (width / 2 + 0.004), radius + 0.06), radius + 0.03, m.PLASTIC, 16)
        p.block((0.14, 0.36, 0.13), (length / 2 - 0.07, side * (width / 2 - 0.3), lamps), m.WHITE)
        p.block((0.1, 0.32, 0.13), (0.04 - length / 2, side * (width / 2 - 0.27), lamps + 0.08), _TAIL_LAMP)
        p.block((0.16, width - 0.14, 0.16), (side * (length / 2 - 0.05), 0, 0.36), m.PLASTIC)
        p.block((0.02, 0.46, 0.1), (side * (length / 2 + 0.03), 0, 0.38), m.PAPER)
    p.block((0.1, width - 1.05, 0.13), (length / 2 - 0.04, 0, lamps - 0.03), m.PLASTIC)


def _shell(p: LowPolyProp, corners: Profile, width: float, paint: Material) -> None:
    """A side view, made solid. Its corners are cut, which keeps the panels between them flat."""
    start = np.array(corners)
    edges = np.roll(start, -1, axis=0) - start
    cuts = [start + 0.07 * unit(edges), start + 0.08 * unit(edges)]
    cuts += [start + edges - 0.08 * unit(edges), start + edges - 0.07 * unit(edges)]
    p.slab(np.stack(cuts, 1).reshape(-1, 2), width, 0.06, paint)


def car(colour: str) -> Prop:
    """A car in one of the `PAINTS`."""
    p, paint = LowPolyProp(f"{colour} car", 1200, "tin"), Material(PAINTS[colour], 0.25)
    body = [(-2.1, 0.22), (2.1, 0.22), (2.1, 0.72), (1.9, 0.82), (1, 0.94), (-1.9, 0.98), (-2.1, 0.9)]
    _shell(p, body, 1.76, paint)
    p.slab([(-1.62, 0.9), (1.12, 0.9), (0.36, 1.41), (-1.02, 1.41)], 1.5, 0.04, m.GLAZING)
    p.box((1.5, 1.5, 0.06), (-0.33, 0, 1.42), paint, bevel=0.028)
    for side in SIDES:
        for foot, top in ((1.06, 0.36), (-0.25, -0.3), (-1.56, -1.02)):
            p.pole((foot, side * 0.735, 0.92), (top, side * 0.715, 1.41), 0.045, paint)
        p.block((0.1, 0.2, 0.1), (0.8, side * 0.9, 1.0), paint)
        for x in (-0.9, 0.0):
            p.block((0.16, 0.02, 0.03), (x, side * 0.885, 0.8), m.IRON)
    _running_gear(p, 4.2, 1.76, (-1.3, 1.32), 0.32, 0.67)
    return p


def van(colour: str) -> Prop:
    """A van in one of the `PAINTS`."""
    p, paint = LowPolyProp(f"{colour} van", 2000, "tin"), Material(PAINTS[colour], 0.3)
    _shell(p, [(-2.5, 0.26), (2.5, 0.26), (2.5, 0.95), (1.8, 1.25), (-2.5, 1.25)], 1.94, paint)
    _shell(p, [(-2.49, 1.05), (1.95, 1.05), (1.1, 2.1), (0.8, 2.18), (-2.49, 2.18)], 1.93, paint)
    p.block((0.9, 1.64, 0.03), (1.46, 0, 1.66), m.GLAZING, (0, 51, 0))
    p.slab([(0.4, 1.3), (1.56, 1.3), (1.05, 1.92), (0.4, 1.92)], 1.95, 0.004, m.GLAZING)
    for side in SIDES:
        p.block((0.02, 0.66, 0.5), (-2.5, side * 0.4, 1.65), m.GLAZING)
        p.block((0.1, 0.2, 0.24), (1.5, side * 1.04, 1.4), m.PLASTIC)
        p.block((0.02, 0.01, 1.6), (0.25, side * 0.97, 1.2), m.IRON)
        p.block((2.0, 0.02, 0.08), (0, side * 0.97, 0.62), m.PLASTIC)
    for y in (-0.5, 0, 0.5):
        p.block((2.8, 0.08, 0.03), (-0.85, y, 2.18), paint)
    _running_gear(p, 5.0, 1.94, (-1.5, 1.6), 0.36, 0.82)
    return p


def bus(colour: str) -> Prop:
    """A bus in one of the `PAINTS`."""
    p, paint = LowPolyProp(f"{colour} bus", 11000, "tin"), Material(PAINTS[colour], 0.3)
    p.box((9.6, 2.5, 2.7), (0, 0, 1.65), paint, bevel=0.14)
    for x in np.linspace(-3.85, 2.4, 6):
        p.block((1.13, 2.52, 1.0), (x, 0, 2.0), m.GLAZING)
    for x in (3.45, 4.05):
        p.block((0.55, 2.52, 1.95), (x, 0, 1.52), m.GLAZING)
    p.block((0.04, 2.16, 1.25), (4.79, 0, 1.82), m.GLAZING)
    p.block((0.04, 1.5, 0.24), (4.79, 0, 2.66), m.PLASTIC)
    p.block((0.04, 1.9, 0.7), (-4.79, 0, 2.15), m.GLAZING)
    p.box((2.0, 1.5, 0.2), (-2.2, 0, 3.06), m.WHITE, bevel=0.07)
    for x in (0.6, 2.8):
        p.block((0.7, 0.7, 0.06), (x, 0, 3.02), _HUB)
    _running_gear(p, 9.6, 2.5, (-2.7, 2.5), 0.48, 0.8)
    return p


PAINTED = {"car": car, "van": van, "bus": bus}


@PROPS.register("car")
def any_car(rng: Rng) -> Prop:
    return car(m.paints(rng, 1)[0])


@PROPS.register("van")
def any_van(rng: Rng) -> Prop:
    return van(m.paints(rng, 1)[0])


@PROPS.register("bus")
def any_bus(rng: Rng) -> Prop:
    return bus(m.paints(rng, 1)[0])


@PROPS.register("tractor")
def tractor(rng: Rng) -> Prop:
    p, paint = LowPolyProp("tractor", 2500, "tin"), Material(PAINTS[("red", "green", "blue")[rng.integers(3)]], 0.35)
    rim = m.satin((0.7, 0.55, 0.12))
    p.box((1.5, 0.62, 0.55), (0.75, 0, 1.12), paint, bevel=0.1)
    p.block((2.4, 0.5, 0.4), (0.2, 0, 0.66), m.IRON)
    p.block((0.03, 0.44, 0.4), (1.5, 0, 1.1), m.PLASTIC)
    p.pole((1.0, 0.18, 1.3), (1.0, 0.18, 2.05), 0.04, m.IRON)
    p.box((0.45, 0.5, 0.1), (-0.7, 0, 1.05), m.PLASTIC, bevel=0.04)
    p.box((0.1, 0.5, 0.4), (-0.92, 0, 1.28), m.PLASTIC, bevel=0.04)
    p.pole((0, 0, 1.3), (-0.2, 0, 1.52), 0.02, m.IRON)
    p.pole((-0.2, 0, 1.52), (-0.215, 0, 1.54), 0.18, m.PLASTIC, 16)
    for side in SIDES:
        wheel(p, -0.7, side * 0.85, 0.68, 0.38, rim)
        wheel(p, 1.1, side * 0.7, 0.38, 0.2, rim)
        p.slab(loop([(-1.3, 1.1), (-0.1, 1.1), (-0.3, 1.5), (-1.1, 1.5)]), 0.08, 0.02, paint, side * 0.42)
        p.block((0.8, 0.46, 0.04), (-0.7, side * 0.63, 1.47), paint)
        for angle in np.linspace(0, 2 * np.pi, 18, endpoint=False):
            at = (-0.7 + 0.68 * np.sin(angle), side * 0.66, 0.68 + 0.68 * np.cos(angle))
            p.block((0.08, 0.38, 0.07), at, _RUBBER, (0, np.degrees(angle), 0))
    p.pole((1.1, -0.6, 0.38), (1.1, 0.6, 0.38), 0.07, m.IRON)
    p.pole((-0.7, -0.6, 0.68), (-0.7, 0.6, 0.68), 0.12, m.IRON)
    return p


@PROPS.register("forklift")
def forklift(rng: Rng) -> Prop:
    p, paint = LowPolyProp("forklift", 3000, "tin"), m.satin(((0.8, 0.42, 0.02), (0.7, 0.16, 0.02))[rng.integers(2)])
    p.box((1.6, 1.0, 0.55), (-0.45, 0, 0.48), paint, bevel=0.06)
    p.box((0.5, 1.0, 0.5), (-1.0, 0, 0.88), paint, bevel=0.12)
    p.box((0.45, 0.5, 0.14), (-0.5, 0, 0.84), m.PLASTIC, bevel=0.04)
    p.box((0.1, 0.5, 0.45), (-0.7, 0, 1.12), m.PLASTIC, bevel=0.04)
    p.pole((0.2, 0, 0.75), (0.02, 0, 1.2), 0.025, m.IRON)
    p.pole((0.02, 0, 1.2), (0.01, 0, 1.22), 0.16, m.PLASTIC, 16)
    p.block((1.05, 0.95, 0.05), (-0.38, 0, 2.0), m.IRON)
    for side in SIDES:
        for x, top in ((0.28, 0.1), (-0.9, -0.85)):
            p.pole((x, side * 0.44, 0.7), (top, side * 0.44, 2.0), 0.03, m.IRON)
        wheel(p, 0.05, side * 0.55, 0.3)
        wheel(p, -0.9, side * 0.53, 0.24)
        p.block((0.1, 0.09, 2.1), (0.45, side * 0.3, 1.13), m.IRON)
        p.block((0.9, 0.11, 0.04), (0.97, side * 0.26, 0.09), _HUB)
        p.block((0.04, 0.11, 0.55), (0.53, side * 0.26, 0.35), _HUB)
    for height in (0.6, 1.3, 2.14):
        p.block((0.08, 0.7, 0.08), (0.46, 0, height), m.IRON)
    return p
