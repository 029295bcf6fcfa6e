"""Places among buildings. A roof is narrow enough for the sun to reach the table under it."""

import numpy as np

from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.materials import Material
from casewright.sources.sim.places.land import FAR, countryside, fence, lay_out, terrace
from casewright.sources.sim.props import Rng, buildings, vehicles
from casewright.sources.sim.props.buildings import SLATE, TRIM, doorway, sash
from casewright.sources.sim.props.greenery import bush, grow
from casewright.sources.sim.props.low_poly import SIDES, LowPolyProp
from casewright.sources.sim.settings import EnvironmentSettings
from casewright.sources.sim.world import World

_TARMAC = Material((0.07, 0.07, 0.075), texture="concrete", span=2)
_KERB = Material((0.4, 0.39, 0.37), texture="concrete")
_BALLAST = Material((0.16, 0.14, 0.12), texture="gravel", span=1.5)


def street(world: World, place: EnvironmentSettings, rng: Rng) -> None:
    """Add a wide pavement in front of shops. Across the road are a green and houses."""
    (_, front), (_, back) = place.corners
    paving, kerb = place.floor.material(rng), front - 0.3
    floor, walls, around = lay_out(world, (-60, 60), (kerb, back + 1), paving)
    terrace(around, buildings.shop, (rng.uniform(-3, 3), back + 0.1), 0, 7, rng)
    walls.solid_box((30, 0.2, 3), (0, back + 0.11, 1.5))
    walls.solid_box((30, 0.1, 0.5), (0, kerb, 0.25))  # a walker keeps off the road
    floor.fill((-60, 60), (kerb - 0.15, kerb), (-0.2, 0.005), _KERB)
    for x in np.arange(-18, 19, 2.4):
        walls.turned([(0.07, 0), (0.06, 0.75), (0.08, 0.78), (0, 0.88)], m.IRON, (x, kerb + 0.12, 0), 10)
    around.fill(FAR, (kerb - 7, kerb), (-0.3, -0.12), _TARMAC)
    around.fill((-60, 60), (kerb - 9, kerb - 7), (-0.3, 0), paving)
    for x in range(-40, 40, 4):
        around.block((2, 0.12, 0.01), (x, kerb - 3.5, -0.12), TRIM)
    for x in rng.permutation(np.arange(-12, 13, 6))[:2]:
        around.include(vehicles.any_car(rng), (x, kerb - 5.9, -0.12))
    for x in np.arange(-24, 25, 8):
        grow(around, x + rng.uniform(-1, 1), kerb - 11, rng.uniform(4.5, 5.5), rng, 300)
    around.fill(FAR, FAR, (-0.4, -0.14), place.walls.material(rng))
    terrace(around, buildings.house, (0, kerb - 18), 180, 10, rng)
    for side in SIDES:
        terrace(around, buildings.house, (side * 32, -9), -side * 90, 6, rng)


def porch(world: World, place: EnvironmentSettings, rng: Rng) -> None:
    """Add a railed deck along a house, roofed where it meets the wall."""
    (left, front), (right, back) = place.corners
    _, walls, around = lay_out(world, (left - 0.2, right + 0.2), (front - 0.2, back), place.floor.material(rng))
    siding, side = place.walls.material(rng), rng.choice(SIDES)
    walls.fill((left - 1, right + 1), (back, back + 6), (-0.5, 5.4), siding, solid=True)
    around.roof((right - left + 2, 6, 2), (0, back + 3, 5.4), SLATE, siding)
    door, window = LowPolyProp("front door"), LowPolyProp("window")
    doorway(door, 0, 0, m.satin(m.muted(rng)))
    sash(window, 0, 0, 1.65, 1.1, 1.2)
    world.place(door, (side * (right - 0.9), back, 0), landmark=True)
    world.place(window, (-side * 2.1, back, 0), landmark=True)
    for x in (-2.4, 0, 2.4):
        sash(around, x, back, 4.3)
    eaves, ends = back - 1.9, (left - 0.08, right + 0.08)
    around.block((right - left + 0.7, 2.05, 0.06), (0, back - 1, 3.1), SLATE, (10, 0, 0))
    around.fill(ends, (eaves - 0.06, eaves + 0.06), (2.72, 2.9), TRIM)
    for x in ends:
        walls.block((0.14, 0.14, 2.75), (x, eaves, 1.375), TRIM, solid=True)
    line = [(ends[0], back), (ends[0], front - 0.08), (ends[1], front - 0.08), (ends[1], back)]
    fence(walls, line, 1.0, TRIM, 2, 0.13)
    for y in np.arange(front, back, 1.3):
        for way in SIDES:
            bush(around, rng.uniform(0.6, 0.85, 3), (way * (right + 1.2), y, 0.2), rng, 900)
    grow(around, side * (right + 4.5), back - 0.5, 6, rng, 700)
    terrace(around, buildings.house, (rng.uniform(-6, 6), -24), 180, 2, rng)
    countryside(around, rng, -0.4)


def platform(world: World, place: EnvironmentSettings, rng: Rng) -> None:
    """Add a station platform: a canopy over the table, a train behind it, and railings in front."""
    (_, front), (right, back) = place.corners
    edge, iron = back + 1.1, m.satin(((0.02, 0.1, 0.06), (0.16, 0.025, 0.03), (0.02, 0.05, 0.16))[rng.integers(3)])
    floor, walls, around = lay_out(world, (-30, 30), (front - 0.3, edge), place.floor.material(rng))
    floor.fill((-30, 30), (edge - 0.35, edge + 0.03), (-0.1, 0.003), _KERB)
    floor.fill((-30, 30), (edge - 0.62, edge - 0.52), (0, 0.003), Material((0.75, 0.55, 0.03)))
    walls.solid_box((30, 0.1, 0.5), (0, edge - 0.3, 0.25))  # a walker keeps back from the edge
    around.fill(FAR, (edge, edge + 4), (-1, -0.9), _BALLAST)
    for y in (edge + 0.8, edge + 2.25):
        around.fill(FAR, (y - 0.035, y + 0.035), (-0.9, -0.72), m.STEEL)
    for x in np.arange(-30, 30, 0.7):
        around.block((0.25, 2.4, 0.1), (x, edge + 1.52, -0.88), m.WALNUT)
    red, green, blue = m.muted(rng)  # paled, since the carriage is the backdrop of the table
    livery, start = Material((0.2 + red, 0.2 + green, 0.2 + blue), 0.35), rng.uniform(-3, 3)
    for x in (start - 14.4, start, start + 14.4):
        around.include(_carriage(livery), (x, edge + 1.5, 0))
    around.fill((-14, 14), (-1.4, edge), (3.2, 3.28), Material((0.4, 0.4, 0.38), texture="ribs"))
    for x in np.arange(-13.9, 14, 0.2):
        around.block((0.18, 0.03, 0.3 + 0.06 * (round(x * 5 - 0.5) % 2)), (x, -1.4, 3.12), TRIM)
    for x in (-11, -7, -3.2, 3.2, 7, 11):
        walls.turned([(0.14, 0), (0.12, 0.8), (0.07, 0.9), (0.06, 3.0), (0.16, 3.2)], iron, (x, back, 0))
        walls.solid_box((0.28, 0.28, 3.2), (x, back, 1.6))
        for way in SIDES:
            around.pole((x, back, 2.4), (x, back + way * 1.0, 3.2), 0.03, iron)
    fence(walls, [(-18, front - 0.1), (18, front - 0.1)], 1.2, iron, 2, 0.16)
    office, side = LowPolyProp(""), rng.choice(SIDES)
    office.block((5, 4, 3), (0, 2, 1.5), brick := place.walls.material(rng))
    office.roof((5, 4, 1.3), (0, 2, 3), SLATE, brick)
    doorway(office, 0, 0, iron)
    office.sign("WAITING ROOM", 2, (0, -0.02, 2.6), iron.colour)
    for way in SIDES:
        sash(office, way * 1.6, 0, 1.5)
    around.include(office, (side * (right + 3), front + 2.3, 0), (0, 0, -side * 90))
    countryside(around, rng, -0.95)


def _carriage(livery: Material) -> LowPolyProp:
    """Build a railway carriage. Its floor is level with the platform."""
    p, cream = LowPolyProp(""), m.satin((0.65, 0.6, 0.45))
    p.box((14, 2.7, 3), (0, 0, 1.2), livery, bevel=0.3)
    p.block((14.4, 1.4, 2.2), (0, 0, 1.1), m.PLASTIC)
    p.block((13.4, 2.71, 1.0), (0, 0, 1.45), cream)
    p.block((13.4, 2.71, 0.06), (0, 0, 0.45), cream)
    for x in np.arange(-6, 6.1, 1.5):
        door = abs(x) == 3
        if door:
            p.block((1.1, 2.73, 2.1), (x, 0, 1.1), m.satin((0.65, 0.4, 0.03)))
            p.block((0.025, 2.76, 2.1), (x, 0, 1.1), m.PLASTIC)
        p.block((0.8 if door else 1.15, 2.75, 0.75), (x, 0, 1.45), m.GLAZING)
    for x in (-5.5, -4, 4, 5.5):
        p.pole((x, -0.8, -0.3), (x, 0.8, -0.3), 0.42, m.IRON, 16)
    return p
