"""The apparatus of ball games: a table with cushions, and a turntable for buckets."""

import numpy as np

from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.world import Prop

BED_HEIGHT = 0.012  # of both props, whose own z = 0 is their upper surface
_SQUARE = 0.1  # the side of a square of the cloth's grid
_CUSHION, _FRAME, _RAIL_HEIGHT = 0.014, 0.026, 0.032
_CLOTHS = ((0.07, 0.085, 0.1), (0.16, 0.12, 0.075), (0.1, 0.1, 0.095))  # unlike any named paint


def cushioned_table(half: Array, rng: np.random.Generator) -> Prop:
    """A cloth bed with a grid, inside four cushions whose faces are `half` from its middle."""
    p, colour = Prop("skittle table"), _CLOTHS[rng.integers(len(_CLOTHS))]
    wood, rubber = (m.WALNUT, m.OAK)[rng.integers(2)], m.satin((0.02, 0.02, 0.022))
    p.box((*2 * (half + _CUSHION), BED_HEIGHT), (0, 0, -BED_HEIGHT / 2), m.cloth(colour), bevel=0.001, solid=True)
    for across, along in (np.eye(3)[[0, 1]], np.eye(3)[[1, 0]]):
        reach, length, up = half @ across[:2], 2 * half @ along[:2], np.array([0, 0, 1])
        for line in range(-int(reach / _SQUARE - 0.1), int(reach / _SQUARE - 0.1) + 1):
            p.box(across * 0.004 + along * length + up * 0.0006, across * line * _SQUARE, m.Material((0.3, 0.3, 0.28)))
        for inner, wide, material in ((0, _CUSHION, rubber), (_CUSHION, _FRAME, wood)):
            size = (
                across * wide + along * (length + 2 * inner + 2 * wide * across[0]) + up * (_RAIL_HEIGHT + BED_HEIGHT)
            )
            for side in (-1, 1):
                at = across * side * (reach + inner + wide / 2) + up * (_RAIL_HEIGHT - BED_HEIGHT) / 2
                p.box(size, at, material, solid=True)
    return p


def turntable(radius: float) -> Prop:
    """A round platter with a hub. It looks the same at every angle, so it need not be turned with its load."""
    p = Prop("turntable", friction=0.05)
    p.lathe([(radius, -BED_HEIGHT), (radius, 0), (radius - 0.01, 0)], m.STEEL)
    p.lathe([(radius - 0.01, 0), (0, 0)], m.PLASTIC)
    p.lathe([(0.014, 0), (0.014, 0.02), (0.008, 0.028), (0, 0.028)], m.BRASS)
    p.solid_cylinder(radius, -BED_HEIGHT, 0)
    return p
