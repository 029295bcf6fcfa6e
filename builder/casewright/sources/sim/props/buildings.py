"""Buildings. Each has its front at y = 0."""

import numpy as np

from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.materials import Material
from casewright.sources.sim.assets.textures import SHOPS
from casewright.sources.sim.props import PROPS, Rng
from casewright.sources.sim.props.low_poly import SIDES, LowPolyProp
from casewright.sources.sim.world import Prop

HOUSE_WIDTH, HOUSE_DEPTH = 6.0, 7.0
BRICK = Material((0.27, 0.1, 0.06), texture="bricks", span=1.2)
SLATE = Material((0.075, 0.08, 0.095), texture="tiles", span=1.6)
TRIM = Material((0.72, 0.71, 0.66))
_STOREY = 2.8
_FRONTS = (
    BRICK,
    Material((0.16, 0.075, 0.055), texture="bricks", span=1.2),
    Material((0.46, 0.38, 0.26), texture="tiles", span=2.4),
    Material((0.6, 0.55, 0.44)),
    Material((0.3, 0.38, 0.42)),
    Material((0.52, 0.34, 0.26)),
)


def sash(p: LowPolyProp, x: float, y: float, z: float, width: float = 1.0, height: float = 1.4) -> None:
    """Add a window with its middle here, in a wall that faces either way along y."""
    p.block((width + 0.16, 0.06, height + 0.16), (x, y, z), TRIM)
    p.block((width, 0.08, height), (x, y, z), m.GLAZING)
    p.block((0.04, 0.1, height), (x, y, z), TRIM)
    p.block((width, 0.1, 0.04), (x, y, z), TRIM)
    p.block((width + 0.3, 0.22, 0.06), (x, y, z - height / 2 - 0.1), TRIM)


def doorway(p: LowPolyProp, x: float, y: float, paint: Material) -> None:
    """Add a door and its frame, in a wall that faces either way along y."""
    p.block((1.2, 0.08, 2.25), (x, y, 1.125), TRIM)
    p.block((0.95, 0.12, 2.1), (x, y, 1.05), paint)
    p.block((0.6, 0.13, 0.7), (x, y, 1.55), m.GLAZING)
    p.block((0.05, 0.2, 0.05), (x + 0.38, y, 1.0), m.BRASS)


def _carcass(name: str, rng: Rng, storeys: int) -> LowPolyProp:
    p, wall = LowPolyProp(name), _FRONTS[rng.integers(len(_FRONTS))]
    eaves = storeys * _STOREY + rng.uniform(0.2, 0.7)
    p.block((HOUSE_WIDTH, HOUSE_DEPTH, eaves), (0, HOUSE_DEPTH / 2, eaves / 2), wall, solid=True)
    p.block((HOUSE_WIDTH, 0.3, 0.16), (0, 0, eaves - 0.1), TRIM)
    tiles = (SLATE, Material((0.25, 0.085, 0.045), texture="tiles", span=1.6))[rng.integers(2)]
    p.roof((HOUSE_WIDTH - 0.02, HOUSE_DEPTH, 1.9), (0, HOUSE_DEPTH / 2, eaves), tiles, wall)
    p.block((0.6, 0.9, 1.3), (rng.choice([-2.2, 2.2]), HOUSE_DEPTH / 2, eaves + 2), BRICK)
    for storey in range(1, storeys):
        for x in (-1.9, 0, 1.9):
            for y in (0, HOUSE_DEPTH):
                sash(p, x, y, storey * _STOREY + 1.55)
    return p


@PROPS.register("house")
def house(rng: Rng) -> Prop:
    p = _carcass("house", rng, 2)
    door = rng.integers(3)
    doorway(p, 1.9 * (door - 1), 0, m.satin(m.muted(rng)))
    for x in np.delete([-1.9, 0, 1.9], door):
        sash(p, x, 0, 1.55)
    return p


@PROPS.register("shop")
def shop(rng: Rng) -> Prop:
    p, colour, side = _carcass("shop", rng, int(rng.integers(2, 4))), m.muted(rng), int(rng.choice(SIDES))
    paint = Material(colour)
    p.block((5.6, 0.12, 3.2), (0, 0, 1.6), paint)
    doorway(p, side * 2.0, -0.04, paint)
    for x in (-1.95, -0.7, 0.55):
        p.block((1.15, 0.14, 1.7), (side * x, 0, 1.45), m.GLAZING)
        for height in (0.75, 1.3):
            p.block((1.15, 0.15, 0.03), (side * x, 0, height), TRIM)
            for along, tall in zip((-0.36, 0, 0.36), rng.uniform(0.12, 0.32, 3), strict=True):
                p.block((0.22, 0.15, tall), (side * x + along, 0, height + 0.015 + tall / 2), Material(m.muted(rng)))
    p.sign(str(rng.choice(SHOPS)), 2.6, (0, -0.08, 2.9), colour)
    if rng.random() < 0.6:
        for stripe, x in enumerate(np.linspace(-2.6, 2.6, 14)):
            p.block((0.4, 0.9, 0.02), (x, -0.48, 2.46), (paint, TRIM)[stripe % 2], (16, 0, 0))
    return p


def _hut(name: str, boards: Material, door: Material, width: float, deep: float) -> LowPolyProp:
    """A hut with a gable over its door."""
    p, top = LowPolyProp(name), LowPolyProp("")
    p.block((width, deep, 1.85), (0, deep / 2, 0.925), boards)
    top.roof((deep, width, 0.55), (0, 0, 1.85), SLATE, boards)
    p.include(top, (0, deep / 2, 0), (0, 0, 90))
    p.block((0.82, 0.04, 1.78), (0, 0, 0.89), TRIM)
    p.block((0.7, 0.06, 1.68), (0, 0, 0.88), door)
    p.block((0.04, 0.12, 0.1), (0.27, 0, 0.95), m.IRON)
    p.block((0.36, 0.07, 0.36), (0, 0, 1.38), m.GLAZING)
    for side in SIDES:
        p.block((0.08, 0.08, 1.85), (side * (width / 2 - 0.02), 0.02, 0.925), TRIM)
        p.block((0.04, 0.74, 0.64), (side * width / 2, deep / 2, 1.3), TRIM)
        p.block((0.06, 0.62, 0.52), (side * width / 2, deep / 2, 1.3), m.GLAZING)
    return p


@PROPS.register("shed")
def shed(rng: Rng) -> Prop:
    boards = Material(((0.22, 0.12, 0.055), (0.08, 0.14, 0.1))[rng.integers(2)], texture="boards", span=1.2)
    return _hut("shed", boards, m.WALNUT, 1.9, 1.7)


@PROPS.register("beach_hut")
def beach_hut(rng: Rng) -> Prop:
    colour = ((0.1, 0.36, 0.55), (0.6, 0.12, 0.1), (0.12, 0.45, 0.33), (0.75, 0.55, 0.12))[rng.integers(4)]
    p = _hut("beach hut", Material((0.75, 0.74, 0.7)), Material(colour), 1.8, 1.7)
    for height in np.arange(0.12, 1.8, 0.4):
        p.block((1.81, 1.71, 0.2), (0, 0.85, height), Material(colour))
    return p


@PROPS.register("barn")
def barn(rng: Rng) -> Prop:
    p = LowPolyProp("barn")
    boards = Material(((0.28, 0.04, 0.03), (0.15, 0.1, 0.065))[rng.integers(2)], texture="boards", span=1.8)
    p.block((10, 6, 3.6), (0, 3, 1.8), boards, solid=True)
    p.roof((10, 6, 2.2), (0, 3, 3.6), SLATE, boards)
    for side in SIDES:
        for x in (0.05, 1.6):
            p.block((0.12, 0.08, 2.9), (side * x, 0, 1.45), TRIM)
        for lean in SIDES:
            p.block((0.11, 0.06 + 0.01 * lean, 3.1), (side * 0.83, 0, 1.45), TRIM, (0, lean * 29, 0))
        p.block((3.3, 0.09, 0.13), (0, 0, 1.48 + side * 1.41), TRIM)
        sash(p, side * 3.4, 0, 1.9, 0.9, 0.8)
        p.block((0.16, 0.16, 3.6), (side * 4.95, 0.05, 1.8), TRIM)
    return p
