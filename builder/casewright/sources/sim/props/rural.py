"""What stands in gardens and farmyards."""

import numpy as np

from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.materials import PAINTS, Material
from casewright.sources.sim.assets.meshes import curve
from casewright.sources.sim.props import PROPS, Rng
from casewright.sources.sim.props.furniture import TABLE_DEPTH, TABLE_HEIGHT, TABLE_LENGTH
from casewright.sources.sim.props.greenery import BARK, flowers
from casewright.sources.sim.props.low_poly import CORNERS, SIDES, LowPolyProp
from casewright.sources.sim.world import Prop

STONE = Material((0.33, 0.32, 0.29), texture="concrete", span=0.6)
_ZINC = Material((0.42, 0.44, 0.46), 0.4, texture="concrete", span=0.5)
_WATER = m.gloss((0.06, 0.14, 0.18))


@PROPS.register("picnic_table")
def picnic_table(rng: Rng) -> Prop:
    """A picnic table. The gaps between its boards are only for show: things roll on a level top."""
    p, stain = LowPolyProp("picnic table", 30, "table"), ((0.36, 0.24, 0.13), (0.27, 0.2, 0.135), (0.3, 0.15, 0.07))
    wood = Material(stain[rng.integers(3)], 0.7, texture="wood", span=1.3)
    for y in (np.arange(5) - 2) * TABLE_DEPTH / 5:
        p.box((TABLE_LENGTH, TABLE_DEPTH / 5, 0.04), (0, y, TABLE_HEIGHT - 0.02), wood, bevel=0.002)
    p.solid_box((TABLE_LENGTH, TABLE_DEPTH, 0.04), (0, 0, TABLE_HEIGHT - 0.02))
    for side in SIDES:
        p.box((TABLE_LENGTH, 0.22, 0.04), (0, side * 0.72, 0.42), wood, solid=True)
        p.block((0.04, 1.6, 0.09), (side * 0.6, 0, 0.355), wood)
    for x, y in CORNERS:
        p.block((0.04, 0.1, 0.8), (x * 0.64, y * 0.45, 0.34), wood, (y * 28, 0, 0))
    return p


@PROPS.register("wheelbarrow")
def wheelbarrow(rng: Rng) -> Prop:
    p, paint = LowPolyProp("wheelbarrow"), m.satin(PAINTS[m.paints(rng, 1)[0]])
    p.slab([(-0.25, 0.36), (0.22, 0.36), (0.55, 0.68), (-0.38, 0.68)], 0.56, 0.02, paint)
    p.block((0.98, 0.62, 0.02), (0.085, 0, 0.675), paint)
    p.lump((0.4, 0.25, 0.11), (0.07, 0, 0.68), Material((0.07, 0.045, 0.028), texture="gravel"), rng)
    p.pole((0.48, -0.04, 0.19), (0.48, 0.04, 0.19), 0.19, m.PLASTIC, 20)
    p.pole((0.48, -0.045, 0.19), (0.48, 0.045, 0.19), 0.1, paint, 14)
    for side in SIDES:
        y = side * 0.26
        p.wire([(0.48, side * 0.06, 0.19), (0.2, y, 0.33), (-0.35, y, 0.4), (-0.85, y, 0.62)], 0.016, m.IRON)
        p.wire([(0, y, 0.35), (-0.28, y, -0.05), (-0.33, y, 0.02), (-0.35, y, 0.4)], 0.014, m.IRON)
    return p


@PROPS.register("hay_bales")
def hay_bales(rng: Rng) -> Prop:
    p, straw = LowPolyProp("stack of hay bales"), Material((0.55, 0.4, 0.13), texture="straw", span=0.8)
    for x, layer in ((-0.46, 0), (0.46, 0), (-0.44, 1), (0.47, 1), (rng.uniform(-0.3, 0.3), 2)):
        at = np.array([x, rng.uniform(-0.05, 0.05), 0.19 + 0.38 * layer])
        p.box((0.9, 0.5, 0.38), at, straw, bevel=0.06)
        p.flecks(at + rng.uniform(-1, 1, (120, 3)) * (0.45, 0.26, 0.18), 0.035, straw, rng)
        for side in SIDES:
            p.box((0.014, 0.506, 0.386), at + (side * 0.22, 0, 0), m.CLAY, bevel=0.006)
    return p


@PROPS.register("milk_churn")
def milk_churn(rng: Rng) -> Prop:
    p = LowPolyProp("milk churn")
    body = [(0.21, 0), (0.21, 0.05), (0.2, 0.05), (0.2, 0.52), (0.11, 0.67), (0.11, 0.75), (0.15, 0.8), (0, 0.83)]
    p.lathe(body, _ZINC)
    for side in SIDES:
        p.wire([(side * x, 0, z) for x, z in ((0.19, 0.53), (0.26, 0.6), (0.22, 0.7), (0.11, 0.69))], 0.01, _ZINC)
    return p


@PROPS.register("water_trough")
def water_trough(rng: Rng) -> Prop:
    p = LowPolyProp("water trough")
    p.block((1.4, 0.45, 0.36), (0, 0, 0.3), _WATER)
    for side in SIDES:
        p.block((1.5, 0.05, 0.44), (0, side * 0.25, 0.33), _ZINC)
        p.block((0.05, 0.45, 0.44), (side * 0.725, 0, 0.33), _ZINC)
        p.block((0.15, 0.6, 0.11), (side * 0.5, 0, 0.055), STONE)
    p.wire([(0.5, 0.3, 0), (0.5, 0.3, 0.7), (0.5, 0.3, 0.85), (0.5, 0.1, 0.85), (0.5, 0.1, 0.72)], 0.018, m.BRASS)
    return p


@PROPS.register("log_pile")
def log_pile(rng: Rng) -> Prop:
    p = LowPolyProp("pile of logs")
    for layer in range(5):
        for x in (np.arange(6 - layer) - (5 - layer) / 2) * 0.2:
            radius, half, z = rng.uniform(0.09, 0.105), rng.uniform(0.22, 0.28), 0.1 + 0.17 * layer
            p.pole((x, -half, z), (x, half, z), radius, BARK)
            p.pole((x, -half - 0.003, z), (x, half + 0.003, z), radius - 0.012, m.PINE)
    return p


@PROPS.register("bird_bath")
def bird_bath(rng: Rng) -> Prop:
    p = LowPolyProp("bird bath")
    stem = curve([(0.2, 0.07), (0.06, 0.12), (0.12, 0.3), (0.05, 0.6), (0.08, 0.72), (0.3, 0.76), (0.34, 0.86)])
    p.lathe([(0.2, 0), *stem, (0.3, 0.86), (0.28, 0.83)], STONE)
    p.lathe([(0.29, 0.84), (0, 0.84)], _WATER)
    return p


@PROPS.register("pot_of_flowers")
def pot_of_flowers(rng: Rng) -> Prop:
    p = LowPolyProp("pot of flowers")
    p.lathe([(0.035, 0), (0.05, 0.07), (0.055, 0.07), (0.055, 0.09), (0, 0.085)], m.CLAY)
    flowers(p, (0.055, 0.055, 0.05), (0, 0, 0.13), rng, 0.4)
    return p


@PROPS.register("storm_lantern")
def storm_lantern(rng: Rng) -> Prop:
    p, enamel = LowPolyProp("lantern"), Material(m.muted(rng), 0.3)
    p.lathe([(0.05, 0), (0.05, 0.03), (0.025, 0.05)], enamel)
    p.lathe(curve([(0.025, 0.05), (0.045, 0.085), (0.024, 0.14)]), m.gloss((0.7, 0.66, 0.52)))
    p.lathe([(0.035, 0.14), (0.02, 0.155), (0.02, 0.18), (0, 0.19)], enamel)
    for side in SIDES:
        p.wire([(side * x, 0, z) for x, z in ((0.04, 0.02), (0.06, 0.05), (0.058, 0.16), (0.02, 0.17))], 0.005, enamel)
    p.wire([(-0.05, 0, 0.15), (-0.045, 0, 0.24), (0.045, 0, 0.24), (0.05, 0, 0.15)], 0.002, m.STEEL)
    return p
