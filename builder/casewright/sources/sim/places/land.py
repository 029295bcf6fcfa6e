"""What outdoor places share: ground, fences, and trees and houses in the distance."""

from collections.abc import Callable, Iterable
from itertools import pairwise

import numpy as np

from casewright.sources.sim.assets.materials import Material
from casewright.sources.sim.assets.meshes import Vector
from casewright.sources.sim.camera import heading
from casewright.sources.sim.props import Rng
from casewright.sources.sim.props.buildings import HOUSE_WIDTH
from casewright.sources.sim.props.greenery import THICKET, grow
from casewright.sources.sim.props.low_poly import LowPolyProp
from casewright.sources.sim.world import Prop, World

FAR = (-300, 300)
GRASS = Material((0.11, 0.19, 0.04), texture="grass", span=3.0)
_HILL = Material((0.13, 0.2, 0.13), texture="grass", span=60)


def lay_out(world: World, x: Vector, y: Vector, surface: Material) -> tuple[LowPolyProp, LowPolyProp, LowPolyProp]:
    """Add and return three props to build on: the floor, its walls, and surroundings that collide with nothing."""
    floor, walls, around = (
        LowPolyProp("floor", substance="table"),
        LowPolyProp("walls"),
        LowPolyProp("surroundings", passable=True),
    )
    floor.fill(x, y, (-1, 0), surface)
    floor.solid_box((30, 30, 0.2), (0, 0, -0.1))
    for prop in (floor, walls, around):
        world.place(prop)
    return floor, walls, around


def fence(
    p: LowPolyProp, line: Iterable[Vector], tall: float, material: Material, rails: int, pickets: float = 0
) -> None:
    """Add a fence along a line of (x, y) points. `pickets` is their spacing, or 0 for posts only."""
    for start, end in pairwise(np.array(list(line), float)):
        (x, y), length = (start + end) / 2, float(np.linalg.norm(end - start))
        turn = (0, 0, np.degrees(np.arctan2(*(end - start)[::-1])))
        p.solid_box((length, 0.1, tall), (x, y, tall / 2), turn)
        for level in np.linspace(tall - 0.1, 0.2, rails):
            p.block((length, 0.05, 0.08), (x, y, level), material, turn)
        for at in np.linspace(start, end, round(length / 1.8) + 1):
            p.block((0.1, 0.1, tall), (*at, tall / 2), material)
        for at in np.linspace(start, end, round(length / pickets)) if pickets else ():
            p.block((0.03, 0.03, tall - 0.3), (*at, tall / 2 + 0.05), material)


def countryside(p: LowPolyProp, rng: Rng, level: float = -0.02) -> None:
    """Add fields, woods and hills. The trees on the sun's side stand too far off to shade the table."""
    p.fill(FAR, FAR, (level - 0.1, level), GRASS)
    for bearing in np.arange(0, 360, 24) + rng.uniform(-9, 9, 15):
        x, y, _ = heading(bearing) * rng.uniform(21, 32)
        grow(p, x, y, rng.uniform(5, 7.5), rng, 220)
    for bearing in range(0, 360, 9):
        p.lump(rng.uniform((5, 5, 2.5), (8, 8, 5)), heading(bearing) * rng.uniform(55, 70), THICKET, rng, 0.2)
    for bearing in rng.uniform(0, 360, 7):
        p.lump((90, 90, rng.uniform(14, 30)), heading(bearing) * 230, _HILL, rng)


def terrace(p: LowPolyProp, build: Callable[[Rng], Prop], middle: Vector, yaw: float, count: int, rng: Rng) -> None:
    """Add a row of buildings, with the middle of their fronts at an (x, y) point."""
    for step in np.arange(count) - (count - 1) / 2:
        p.include(build(rng), np.add((*middle, 0), heading(yaw) * step * HOUSE_WIDTH), (0, 0, yaw))
