"""Apparatus with many ways through it: crossing hoses, a conveyor with lanes, and dominoes of several heights."""

from collections.abc import Sequence

import numpy as np

from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.materials import Material
from casewright.sources.sim.assets.meshes import Array, tube
from casewright.sources.sim.props.runs import BELT_TOP
from casewright.sources.sim.world import Prop

HOSE_RADIUS, FUNNEL_RADIUS, FUNNEL_HEIGHT = 0.016, 0.06, 0.06
LANE, DOMINO_THICKNESS = 0.13, 0.011
_HOSE = Material((0.7, 0.33, 0.1), 0.3)
_RUBBER, _LINE = Material((0.03, 0.032, 0.034), 0.7), Material((0.3, 0.3, 0.29))


def hoses(paths: Sequence[Array]) -> Prop:
    """Hoses that run down along these points, each from a funnel. They collide with nothing."""
    p = Prop("hoses", passable=True)
    for path in paths:
        p.add(tube(path, HOSE_RADIUS, 14), _HOSE)
        p.lathe([(HOSE_RADIUS, 0), (FUNNEL_RADIUS, FUNNEL_HEIGHT)], m.WHITE, path[0])
        p.lathe([(HOSE_RADIUS + 0.003, 0), (HOSE_RADIUS + 0.003, 0.016)], m.STEEL, path[-1])
        p.rod(path[0] + (0, HOSE_RADIUS, 0), (path[0, 0], 0.14, path[0, 2]), 0.004, m.STEEL)
    return p


def backboard(width: float, height: float) -> Prop:
    """The dark board that holds the hoses and their hopper."""
    p = Prop("backboard")
    p.box((width, 0.012, height), (0, 0.146, height / 2), m.satin((0.03, 0.04, 0.05)))
    return p


def laned_belt(length: float) -> Prop:
    """A conveyor's running surface along x, with lines that mark three lanes."""
    p = Prop("belt", substance="felt")
    p.box((length, 3 * LANE, 0.03), (0, 0, BELT_TOP - 0.015), _RUBBER, bevel=0.012, solid=True)
    for way in (-1, 1):
        p.box((length - 0.024, 0.004, 0.0006), (0, way * LANE / 2, BELT_TOP), _LINE)
    return p


def laned_frame(length: float) -> Prop:
    """The sides and legs of a belt with lanes, with arrows that point along +x."""
    p, z = Prop("conveyor"), BELT_TOP - 0.02
    for way in (-1, 1):
        y = way * (1.5 * LANE + 0.003)
        p.box((length - 0.01, 0.005, 0.034), (0, y, z), m.satin((0.55, 0.57, 0.58)), bevel=0.002)
        for x in (0.06 - length / 2, length / 2 - 0.06):
            p.box((0.02, 0.012, z), (x, y - way * 0.009, z / 2), m.STEEL, solid=True)
        for x in np.linspace(0.1 - length / 2, length / 2 - 0.1, 6):
            arrow = [(x - 0.016, z - 0.012), (x + 0.016, z), (x - 0.016, z + 0.012)]
            p.slab(arrow, 0.001, 0.0002, m.IRON, y + way * 0.003)
    return p


def guides(places: Sequence[tuple[float, int, int]]) -> Prop:
    """Slanted bars just above a belt. Each has its x, the lane that it blocks, and the next lane, to which it leads.

    Lanes are -1, 0 and 1 along y.
    """
    p = Prop("guides")
    for x, lane, to in places:
        way = to - lane
        middle = (x, (lane + way * 0.12) * LANE, BELT_TOP + 0.015)
        p.box((0.225, 0.008, 0.024), middle, m.satin((0.8, 0.8, 0.77)), (0, 0, way * 36), 0.002, solid=True)
    return p


def plain_domino(height: float) -> Prop:
    """A standing black domino of this height, with its faces toward x and one pip in each half."""
    p, half = Prop("domino", 0.28 * height, "resin", friction=0.35, damping=1), DOMINO_THICKNESS / 2 + 0.0002
    p.box((DOMINO_THICKNESS, 0.03, height), (0, 0, height / 2), m.PLASTIC, bevel=0.002, solid=True)
    p.box((2 * half, 0.024, 0.0014), (0, 0, height / 2), m.WHITE)
    for z in (0.25 * height, 0.75 * height):
        p.rod((-half, 0, z), (half, 0, z), 0.004, m.WHITE)
    return p
