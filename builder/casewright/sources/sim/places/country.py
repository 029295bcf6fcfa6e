"""Outdoor places away from town."""

import numpy as np

from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.materials import Material
from casewright.sources.sim.places.land import FAR, GRASS, countryside, fence, lay_out, terrace
from casewright.sources.sim.props import Rng, buildings
from casewright.sources.sim.props.greenery import bush, flowers, grow
from casewright.sources.sim.props.low_poly import SIDES
from casewright.sources.sim.props.seaside import ROCK
from casewright.sources.sim.settings import EnvironmentSettings
from casewright.sources.sim.world import World

_EARTH = Material((0.07, 0.045, 0.028), texture="gravel")
_SEA = Material((0.015, 0.15, 0.24), texture="waves", span=9)


def garden(world: World, place: EnvironmentSettings, rng: Rng) -> None:
    """Add a lawn, with flower beds along a fence on three sides, and houses beyond a low gate."""
    (left, front), (right, back) = place.corners + np.outer((-1, 1), (0.8, 0.8))
    floor, walls, around = lay_out(world, (left, right), (front, back), place.floor.material(rng))
    boards = place.walls.material(rng)
    walls.fill((left, right), (back, back + 0.05), (0, 1.6), boards, solid=True)
    floor.fill((left, right), (back - 0.8, back), (0, 0.02), _EARTH)
    beds = [(x, back - 0.42) for x in np.arange(left + 0.4, right, 0.62)]
    for x in (left, right):
        walls.fill((x - 0.03, x + 0.03), (front, back), (0, 1.35), boards, solid=True)
        floor.fill((x, x - 0.8 * np.sign(x)), (front, back - 0.8), (0, 0.02), _EARTH)
        beds += [(x - 0.42 * np.sign(x), y) for y in np.arange(front + 0.5, back - 1, 0.8)]
    for x in np.linspace(left, right, 7):
        walls.block((0.1, 0.1, 1.68), (x, back - 0.02, 0.84), boards)
    for x, y in beds:
        tall = rng.uniform(0.22, 0.5)
        (flowers if rng.random() < 0.7 else bush)(around, (0.34, 0.32, tall), (x, y, 0.8 * tall), rng)
    fence(walls, [(left, front), (right, front)], 1.0, buildings.TRIM, 2, 0.12)
    for x in rng.uniform(2, 5, 2) * SIDES:
        grow(around, x, back + rng.uniform(1.5, 3), rng.uniform(4, 5.5), rng, 700)
    terrace(around, buildings.house, (rng.uniform(-5, 5), -23), 180, 3, rng)
    terrace(around, buildings.house, (rng.uniform(-6, 6), back + 9), 0, 2, rng)
    countryside(around, rng)


def farmyard(world: World, place: EnvironmentSettings, rng: Rng) -> None:
    """Add a fenced yard in front of a barn, with a silo and fields."""
    (left, front), (right, back) = place.corners
    _, walls, around = lay_out(world, (left - 0.5, right + 0.5), (front - 0.5, back + 3), place.floor.material(rng))
    shift, side = rng.uniform(-2.6, 2.6), rng.choice(SIDES)
    world.place(buildings.barn(rng), (shift, back + 0.06, 0))
    behind = [
        (x, back + 0.2) for x in (min(shift - 5, left - 0.2), left - 0.1, right + 0.1, max(shift + 5, right + 0.2))
    ]
    line = [(left - 0.1, front - 0.1), (right + 0.1, front - 0.1)]
    timber = place.walls.material(rng)
    fence(walls, [behind[1], *line, behind[2]], 1.2, timber, 3)
    fence(walls, [behind[0], behind[3]], 1.2, timber, 3)
    silo = [(1.7, 0), (1.7, 7), (1.2, 7.9), (0, 8.4)]
    around.turned(silo, Material((0.42, 0.44, 0.45), texture="ribs", span=2), (side * 10.5, back + 3, 0), 24)
    terrace(around, buildings.house, (side * 19, -6), -side * 90, 1, rng)
    crop = Material((0.5, 0.37, 0.1), texture="straw", span=4)
    around.fill((-side * (right + 3), -side * 19), (front - 9, back + 4), (0, 0.55), crop)
    countryside(around, rng)


def beach(world: World, place: EnvironmentSettings, rng: Rng) -> None:
    """Add sand between dunes and the sea, which begins a few steps behind the table."""
    (_, front), (right, back) = place.corners
    sand, shore = place.floor.material(rng), back + rng.uniform(1, 1.6)
    _, walls, around = lay_out(world, FAR, (-300, shore + 1), sand)
    around.fill((-2000, 2000), (shore + 0.4, 2000), (-1, 0.012), _SEA)
    wet = Material((0.25, 0.18, 0.1), 0.35)
    foam, shallows = Material((0.8, 0.83, 0.83)), Material((0.14, 0.38, 0.38), texture="waves", span=4)
    for out, level, material in ((-0.45, 0.002, wet), (0, 0.005, foam), (0.13, 0.014, shallows), (1.5, 0.017, foam)):
        around.ribbon(shore + out, level, 0.14 if out > 1 else 1.6, material, rng)
    walls.solid_box((30, 0.1, 0.5), (0, shore, 0.25))  # the water's edge
    timber = place.walls.material(rng)
    for side in SIDES:
        x = side * (right + rng.uniform(0.4, 1))
        for y in np.arange(-2.5, shore + 9, 0.3):
            walls.pole((x, y, 0), (x, y, rng.uniform(0.6, 0.8) - 0.04 * y), 0.11, timber, 8)
        walls.solid_box((0.22, 12, 0.7), (x, 3.5, 0.35))
    marram = Material((0.25, 0.28, 0.09))
    for x in np.arange(-44, 45, 4):
        at = np.array([x, front - rng.uniform(5, 8), -0.2])
        around.lump((5, 4, tall := rng.uniform(1.3, 2.4)), at, sand, rng, 0.06)
        for across, along in rng.uniform(-0.55, 0.55, (8, 2)):
            around.tuft(at + (5 * across, 4 * along, 0.93 * tall * np.sqrt(1 - across**2 - along**2)), marram, rng)
    cape = np.array([rng.choice(SIDES) * rng.uniform(35, 60), 70, 0])
    around.lump((32, 14, 6), cape, ROCK, rng, 0.15)
    around.lump((27, 11, 6.6), cape, GRASS, rng)
    for storey in range(5):
        around.turned(
            [(1.8 - 0.13 * storey, 0), (1.67 - 0.13 * storey, 2.6)],
            (m.WHITE, m.CLAY)[storey % 2],
            cape + (0, 0, 5 + 2.6 * storey),
        )
    around.turned([(1.6, 18), (1.6, 18.3), (0.9, 18.3), (0.9, 19.8), (0, 21)], m.IRON, cape)
