"""What a laboratory holds."""

import numpy as np

from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.materials import PAINTS, Material
from casewright.sources.sim.assets.meshes import Vector, curve
from casewright.sources.sim.props import PROPS, Rng
from casewright.sources.sim.props.furniture import plain_table
from casewright.sources.sim.props.low_poly import CORNERS, SIDES, LowPolyProp
from casewright.sources.sim.world import Prop

_GLASS = m.gloss((0.55, 0.66, 0.68))
_LIQUIDS = ((0.05, 0.4, 0.5), (0.45, 0.08, 0.35), (0.6, 0.3, 0.03), (0.25, 0.45, 0.08))
_SLATE = m.satin((0.1, 0.12, 0.14))


def _liquid(rng: Rng) -> Material:
    return m.gloss(_LIQUIDS[rng.integers(len(_LIQUIDS))])


def _jars(p: LowPolyProp, width: float, at: Vector, rng: Rng) -> None:
    for x in np.arange(-width / 2 + 0.06, width / 2 - 0.04, 0.1):
        radius, tall, here = rng.uniform(0.026, 0.038), rng.uniform(0.08, 0.14), np.add(at, (x, 0, 0))
        glass = (m.gloss((0.1, 0.035, 0.008)), m.WHITE, _liquid(rng))[rng.integers(3)]
        p.turned([(radius, 0), (radius, tall), (0.015, tall + 0.02)], glass, here, 12)
        p.pole(here + (0, 0, tall + 0.015), here + (0, 0, tall + 0.04), 0.017, m.PLASTIC)
        p.block((radius, 0.006, tall / 2), here + (0, 0.002 - radius, tall / 2), m.PAPER)


@PROPS.register("lab_bench")
def lab_bench(rng: Rng) -> Prop:
    resin = ((0.3, 0.33, 0.35), (0.24, 0.3, 0.28), (0.38, 0.37, 0.33))[rng.integers(3)]
    p = plain_table("lab bench", Material(resin, 0.45, texture="concrete", span=0.8), m.WHITE, 0.03, 0.05)
    p.box((1.44, 0.66, 0.55), (0, 0.02, 0.36), m.WHITE, solid=True)
    for x in (-0.48, 0, 0.48):
        p.box((0.46, 0.02, 0.5), (x, -0.32, 0.36), m.satin((0.12, 0.25, 0.38)))
        p.box((0.16, 0.03, 0.015), (x, -0.34, 0.55), m.STEEL)
    return p


@PROPS.register("fume_hood")
def fume_hood(rng: Rng) -> Prop:
    p = LowPolyProp("fume hood")
    p.block((1.2, 0.7, 0.86), (0, 0, 0.43), m.WHITE)
    p.block((1.22, 0.74, 0.04), (0, -0.01, 0.88), _SLATE)
    p.block((1.2, 0.04, 1), (0, 0.33, 1.4), m.WHITE)
    p.block((1.21, 0.71, 0.34), (0, 0, 1.95), m.WHITE)
    p.block((1.04, 0.01, 0.36), (0, -0.33, 1.6), _GLASS)
    p.block((1.04, 0.04, 0.035), (0, -0.335, 1.42), m.STEEL)
    p.block((0.13, 0.004, 0.13), (0.4, -0.356, 1.95), m.satin(PAINTS["yellow"]), (0, 45, 0))
    p.pole((0, 0.1, 2.1), (0, 0.1, 2.7), 0.14, m.STEEL, 16)
    for side in SIDES:
        p.block((0.08, 0.7, 0.9), (side * 0.56, 0, 1.35), m.WHITE)
        p.block((0.55, 0.02, 0.66), (side * 0.285, -0.355, 0.46), m.satin((0.12, 0.25, 0.38)))
        p.block((0.02, 0.04, 0.16), (side * 0.06, -0.375, 0.65), m.STEEL)
    _jars(p, 0.5, (-0.22, -0.05, 0.9), rng)
    p.include(conical_flask(rng), (0.28, -0.18, 0.9))
    return p


@PROPS.register("gas_cylinders")
def gas_cylinders(rng: Rng) -> Prop:
    p = LowPolyProp("pair of gas cylinders")
    for side, colour in zip(SIDES, m.paints(rng, 2), strict=True):
        at = (side * 0.14, 0, 0)
        p.turned([(0.12, 0), *curve([(0.12, 1.1), (0.12, 1.28), (0.03, 1.33)])], m.satin(PAINTS[colour]), at)
        p.turned([(0.025, 1.32), (0.025, 1.43), (0.05, 1.43), (0.05, 1.45), (0, 1.45)], m.BRASS, at)
        p.turned([(0.122, 0.85), (0.122, 1.0)], m.PAPER, at)
        p.pole((side * 0.14, 0, 1.39), (side * 0.14, -0.06, 1.39), 0.035, m.WHITE)
    p.block((0.55, 0.26, 0.03), (0, 0, 0.7), m.IRON)
    return p


@PROPS.register("lab_trolley")
def lab_trolley(rng: Rng) -> Prop:
    p = LowPolyProp("trolley")
    for level in (0.25, 0.82):
        p.block((0.8, 0.48, 0.035), (0, 0, level), m.WHITE)
    for x, y in CORNERS:
        p.pole((x * 0.39, y * 0.23, 0.08), (x * 0.39, y * 0.23, 0.92), 0.014, m.STEEL)
        p.pole((x * 0.39, y * 0.21, 0.05), (x * 0.39, y * 0.25, 0.05), 0.05, m.PLASTIC)
    _jars(p, 0.7, (0, -0.1, 0.268), rng)
    _jars(p, 0.4, (0.15, 0, 0.838), rng)
    p.include(conical_flask(rng), (-0.22, -0.05, 0.838))
    return p


@PROPS.register("reagent_shelf")
def reagent_shelf(rng: Rng) -> Prop:
    p = LowPolyProp("shelf of jars")
    p.block((0.9, 0.09, 0.015), (0, -0.045, 0.15), m.WHITE)
    for side in SIDES:
        p.block((0.012, 0.06, 0.15), (side * 0.35, -0.03, 0.075), m.STEEL)
    _jars(p, 0.88, (0, -0.045, 0.158), rng)
    return p


@PROPS.register("periodic_table")
def periodic_table(rng: Rng) -> Prop:
    p = LowPolyProp("periodic table")
    p.block((1.0, 0.006, 0.58), (0, -0.003, 0.29), m.PAPER)
    for row, gap in enumerate((range(1, 17), range(2, 12), range(2, 12), (), (), (), ())):
        for column in (column for column in range(18) if column not in gap):
            ink = Material(_LIQUIDS[(column > 1) + (column > 11) + (column > 16)])
            p.block((0.044, 0.002, 0.054), ((column - 8.5) * 0.052, -0.007, 0.49 - row * 0.064), ink)
    return p


@PROPS.register("conical_flask")
def conical_flask(rng: Rng) -> Prop:
    p = Prop("conical flask")
    p.lathe([(0, 0), *curve([(0.045, 0), (0.06, 0.003), (0.053, 0.025), (0.04, 0.06)])], _liquid(rng))
    p.lathe([(0.04, 0.06), (0.017, 0.12), (0.017, 0.16), (0.021, 0.163), (0.014, 0.163), (0.014, 0.12)], _GLASS)
    return p


@PROPS.register("test_tubes")
def tube_rack(rng: Rng) -> Prop:
    p = LowPolyProp("rack of test tubes")
    for level in (0.005, 0.07):
        p.block((0.2, 0.05, 0.008), (0, 0, level), m.PINE)
    for side in SIDES:
        p.block((0.008, 0.052, 0.076), (side * 0.1, 0, 0.038), m.PINE)
    for x, full in zip(np.linspace(-0.07, 0.07, 5), rng.uniform(0.04, 0.11, 5), strict=True):
        p.pole((x, 0, 0.01), (x, 0, full), 0.0095, _liquid(rng))
        p.pole((x, 0, full), (x, 0, 0.14), 0.0095, _GLASS)
    return p


@PROPS.register("microscope")
def microscope(rng: Rng) -> Prop:
    p = LowPolyProp("microscope")
    p.box((0.15, 0.1, 0.025), (0, 0, 0.0125), m.WHITE, bevel=0.01)
    p.wire([(0.055, 0, 0.02), (0.07, 0, 0.12), (0.05, 0, 0.2), (-0.02, 0, 0.19)], 0.016, m.WHITE)
    p.block((0.1, 0.085, 0.008), (-0.005, 0, 0.09), m.PLASTIC)
    p.pole((-0.02, 0, 0.11), (-0.02, 0, 0.16), 0.008, m.STEEL)
    p.pole((-0.02, 0, 0.15), (-0.02, 0, 0.21), 0.023, m.WHITE, 16)
    p.pole((-0.02, 0, 0.2), (-0.055, 0, 0.28), 0.012, m.PLASTIC)
    p.pole((0.062, -0.035, 0.07), (0.062, 0.035, 0.07), 0.017, m.PLASTIC)
    return p
