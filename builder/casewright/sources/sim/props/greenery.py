"""Trees, bushes and flowers."""

import numpy as np

from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.materials import Material
from casewright.sources.sim.assets.meshes import Vector, unit
from casewright.sources.sim.props import PROPS, Rng
from casewright.sources.sim.props.low_poly import LowPolyProp
from casewright.sources.sim.world import Prop

LEAVES = (Material((0.06, 0.15, 0.025)), Material((0.11, 0.21, 0.035)), Material((0.04, 0.11, 0.03)))
THICKET = Material((0.035, 0.085, 0.02), texture="leaves", span=1.6)
_PETALS = ((0.75, 0.2, 0.4), (0.8, 0.78, 0.7), (0.3, 0.14, 0.6), (0.8, 0.35, 0.06))
BARK = Material((0.11, 0.075, 0.048), texture="bark", span=0.9)


def bush(p: LowPolyProp, radii: Vector, at: Vector, rng: Rng, leaves: int = 400, leaf: float = 0.07) -> None:
    """Add a bush with these three radii."""
    p.lump(np.multiply(radii, 0.85), at, THICKET, rng)
    for shade in rng.permutation(len(LEAVES))[:2]:
        around = unit(rng.normal(size=(leaves // 2, 3))) * rng.uniform(0.8, 1.08, (leaves // 2, 1))
        p.flecks((around * radii + at).clip((-np.inf, -np.inf, leaf)), leaf, LEAVES[shade], rng)


def flowers(p: LowPolyProp, radii: Vector, at: Vector, rng: Rng, scale: float = 1) -> None:
    """Add a bush with flowers of one random colour."""
    bush(p, radii, at, rng, 260, 0.04 * scale)
    heads = unit(rng.normal(size=(36, 3)) + (0, 0, 0.9)) * radii * 1.08 + at
    p.flecks(heads.repeat(6, axis=0), 0.028 * scale, Material(_PETALS[rng.integers(len(_PETALS))]), rng)


def grow(p: LowPolyProp, x: float, y: float, tall: float, rng: Rng, leaves: int = 90) -> None:
    """Add a tree with this many leaves on each bough. The fewer they are, the larger."""
    fork = np.array([x, y, 0.4 * tall])
    p.pole((x, y, -0.6 * bool(x or y)), fork, 0.03 * tall, BARK)
    for angle, out, height in ((0, 0, 0.8), (0, 0.17, 0.62), (2.1, 0.17, 0.66), (4.2, 0.17, 0.6)):
        turn = angle + rng.uniform(-0.5, 0.5)
        middle = (x + out * tall * np.cos(turn), y + out * tall * np.sin(turn), height * tall)
        p.pole(fork - (0, 0, 0.1), middle, 0.016 * tall, BARK, 6)
        bush(p, tall * rng.uniform(0.16, 0.22, 3), middle, rng, leaves, 0.6 * tall / np.sqrt(leaves))


@PROPS.register("tree")
def tree(rng: Rng) -> Prop:
    p = LowPolyProp("tree")
    grow(p, 0, 0, rng.uniform(4.6, 5.6), rng, 500)
    p.solid_cylinder(0.18, 0, 2.2)
    return p


@PROPS.register("flowering_bush")
def flowering_bush(rng: Rng) -> Prop:
    p = LowPolyProp("flowering bush")
    for at, radius in (
        ((0, 0, 0.62), 0.42),
        ((-0.36, -0.05, 0.34), 0.34),
        ((0.36, 0, 0.36), 0.36),
        ((0, -0.2, 0.3), 0.3),
    ):
        flowers(p, (radius,) * 3, at, rng)
    return p


@PROPS.register("planter")
def planter(rng: Rng) -> Prop:
    p = LowPolyProp("planter of flowers")
    boards = Material(((0.2, 0.11, 0.05), (0.07, 0.1, 0.11))[rng.integers(2)], texture="boards", span=1.0)
    p.block((0.9, 0.34, 0.68), (0, 0, 0.34), boards)
    p.block((0.95, 0.39, 0.04), (0, 0, 0.68), m.WALNUT)
    for x in (-0.29, 0, 0.29):
        flowers(p, (0.17, 0.15, rng.uniform(0.12, 0.18)), (x, 0, 0.79), rng)
    return p
