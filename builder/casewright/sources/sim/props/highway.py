"""Carriageways and what is painted on them. The main road runs along x, and a cross road along y."""

from itertools import pairwise

import numpy as np

from casewright.sources.sim.assets.materials import Material
from casewright.sources.sim.assets.meshes import Profile, slab
from casewright.sources.sim.camera import heading
from casewright.sources.sim.props import Rng
from casewright.sources.sim.props.low_poly import CORNERS, SIDES, LowPolyProp
from casewright.sources.sim.world import Prop

LANE, FOOTWAY, KERB = 3.4, 2.6, 0.12
REACH = 70  # metres from the origin to the end of each road
PAVING = Material((0.3, 0.29, 0.27), texture="slabs", span=3)
GRAVEL = Material((0.22, 0.18, 0.12), texture="gravel", span=4)
_GRASS = Material((0.075, 0.15, 0.035), texture="grass", span=5)
_CORNER = 4.0  # the radius of a kerb at a junction
_KERBSTONE, _PAINT = Material((0.4, 0.39, 0.37)), Material((0.8, 0.8, 0.76))


def _flat(p: Prop, outline: Profile, top: float, material: Material) -> None:
    p.add(slab(outline, 2 * top, 1e-3), material, turn=(-90, 0, 0))


def carriageway(lanes: int, crossed: bool, edge: Material, rng: Rng) -> Prop:
    """Asphalt with dashes between its lanes, a raised `edge`, and grass beyond. A cross road has two lanes."""
    p, half, grey = LowPolyProp("road", friction=0.8), lanes * LANE / 2, rng.uniform(0.05, 0.085)
    asphalt = Material((grey, grey, grey * 1.06), texture="concrete", span=7)
    p.block((2 * REACH, 2 * REACH, 1), (0, 0, -0.5), asphalt, solid=True)
    for inset, top, material in ((0, KERB, _KERBSTONE), (0.22, KERB + 0.004, edge), (FOOTWAY, KERB + 0.008, _GRASS)):
        if crossed:
            middle = np.add((LANE, half), _CORNER)
            bend = [middle + heading(angle)[:2] * (_CORNER - inset) for angle in range(180, 271, 10)]
            for corner in CORNERS:
                outline = np.array([*bend, (REACH, half + inset), (REACH, REACH), (LANE + inset, REACH)])
                _flat(p, outline * corner, top, material)
        else:
            for side in SIDES:
                p.fill((-REACH, REACH), (side * (half + inset), side * REACH), (0, top), material)
    for side in SIDES:
        for along in np.arange(4 if crossed else 2, REACH - 10, 4):
            for y in np.arange(1, lanes) * LANE - half:
                p.block((2, 0.15, 0.008), (side * (along + LANE * crossed), y, 0), _PAINT)
            if crossed:
                p.block((0.15, 2, 0.008), (0, side * (along + half), 0), _PAINT)
    return p


def cross_line(length: float) -> Prop:
    """A line painted across the road."""
    p = LowPolyProp("line", passable=True)
    p.block((0.35, length, 0.012), (0, 0, 0), _PAINT)
    return p


def lane_arrow(name: str, turn: int) -> Prop:
    """Build a painted arrow that ends at the origin, along +x. A `turn` of 1 bends it left, and -1 right."""
    p = LowPolyProp(name, passable=True)
    stem = np.array([(-4.4, -0.7 * turn), (-1.6, -0.7 * turn), (-1.05, -0.35 * turn), (-1.05, 0.1 * turn)])
    stem = stem if turn else np.array([(-4.4, 0), (-2, 0)])
    for layer, (start, end) in enumerate(pairwise(stem)):
        (dx, dy), size = end - start, (float(np.linalg.norm(end - start)) + 0.2, 0.55, 0.008 + 0.001 * layer)
        p.block(size, (*(start + end) / 2, 0), _PAINT, (0, 0, np.degrees(np.arctan2(dy, dx))))
    ahead, aside = heading(90 * turn)[:2], heading(90 * turn + 90)[:2]
    _flat(p, stem[-1] + [aside, ahead * (1.35 if turn else 2), -aside], 0.008, _PAINT)
    return p


def loose_cone(looks: Prop) -> Prop:
    """A traffic cone that a vehicle can knock over."""
    p = Prop("cone", 4, "card", 0.8, parts=looks.parts, rolls=False)
    p.solid_box((0.42, 0.42, 0.04), (0, 0, 0.02))
    p.solid_rod((0, 0, 0.15), (0, 0, 0.66), 0.08)
    return p
