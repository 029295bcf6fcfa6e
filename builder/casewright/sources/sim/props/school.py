"""The apparatus of school mechanics. Each carries stripes or squares that give the picture its scale."""

from collections.abc import Sequence

import numpy as np

from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.materials import PAINTS, Material
from casewright.sources.sim.assets.meshes import pose, sphere
from casewright.sources.sim.world import Prop, Solid

STRIPE, SEESAW_STRIPE, SQUARE = 0.1, 0.05, 0.028
TILT_HEIGHT = 0.28
HALF_BEAM = 7  # stripes
_BANDS = (Material((0.8, 0.8, 0.77)), Material((0.015, 0.015, 0.018)))
_SAND = Material((0.62, 0.5, 0.3))
_SHEET, _CARPET = Material((0.62, 0.66, 0.68), 0.2), m.cloth((0.3, 0.12, 0.3))
_BOB, FLAG = 0.022, 0.045


def rule(length: float) -> Prop:
    """A striped rule that lies from the origin toward +x."""
    p = Prop("striped rule", passable=True)
    for index in range(round(length / STRIPE)):
        p.box((STRIPE, 0.035, 0.008), ((index + 0.5) * STRIPE, 0, 0.004), _BANDS[index % 2], bevel=0.0005)
    return p


def patch(colour: str, length: float) -> Prop:
    """A patch of paint on the table."""
    p = Prop(f"{colour} patch", passable=True)
    p.box((length, 0.25, 0.0006), (0, 0, 0), Material(PAINTS[colour]))
    return p


def start_line() -> Prop:
    """A line across a lane of patches, which reaches the rule beside them."""
    p = Prop("start line", passable=True)
    p.box((0.005, 0.27, 0.0006), (0, 0, 0), _BANDS[1])
    return p


def sheet(length: float) -> Prop:
    """A sheet of smooth plastic on the table, as wide as a patch."""
    p = Prop("plastic sheet", passable=True)
    p.box((length, 0.25, 0.001), (0, 0, 0), _SHEET)
    p.box((length, 0.254, 0.0006), (0, 0, 0), m.IRON)
    return p


def ledge(height: float, deck: float = 0) -> Prop:
    """A striped tower with its lip above the origin, and a plunger that points along +x.

    With a `deck` of some length, the plunger stands that much further back, behind a strip of carpet with a rule.
    """
    p = Prop("striped tower")
    for index in range(round(height / STRIPE)):
        p.box((0.12, 0.08, STRIPE), (-0.06, 0, (index + 0.5) * STRIPE), _BANDS[1 - index % 2], bevel=0.001)
    p.solid_box((0.12, 0.08, height), (-0.06, 0, height / 2))
    if deck:
        p.box((deck + 0.11, 0.09, 0.034), (-deck / 2 - 0.055, 0, height - 0.018), m.OAK)
        p.box((deck, 0.09, 0.002), (-deck / 2, 0, height - 0.001), _CARPET)
        p.solid_box((deck + 0.11, 0.09, 0.03), (-deck / 2 - 0.055, 0, height - 0.015))
        p.box((0.025, 0.08, height - 0.03), (-deck - 0.09, 0, height / 2 - 0.015), m.OAK)
        for index in range(round(deck / STRIPE)):
            at = (-(index + 0.5) * STRIPE, -0.045, height - 0.017)
            p.box((STRIPE, 0.004, 0.02), at, _BANDS[index % 2], bevel=0.0005)
    p.include(_plunger(), (0.02 - deck if deck else 0, 0, height + 0.026))
    return p


def _plunger() -> Prop:
    p = Prop("plunger")
    p.box((0.016, 0.05, 0.05), (-0.11, 0, -0.001), m.WALNUT)
    p.rod((-0.14, 0, 0), (-0.05, 0, 0), 0.004, m.STEEL)
    p.rod((-0.052, 0, 0), (-0.047, 0, 0), 0.016, m.BRASS)
    p.add(sphere(0.011), m.BRASS, (-0.145, 0, 0))
    coil = [(-0.102 + 0.05 * t, 0.012 * np.cos(38 * t), 0.012 * np.sin(38 * t)) for t in np.linspace(0, 1, 40)]
    p.wire(coil, 0.0018, m.STEEL)
    return p


def sand_tray(colour: str, length: float) -> Prop:
    """A shallow tray of sand with a coloured rim."""
    p, paint = Prop(f"{colour} tray", substance="felt"), m.satin(PAINTS[colour])
    p.box((length - 0.004, 0.146, 0.006), (0, 0, 0.003), _SAND, solid=True)
    for way in (-1, 1):
        p.box((length - 0.002, 0.007, 0.042), (0, way * 0.072, 0.021), paint, bevel=0.002, solid=True)
        p.box((0.007, 0.15, 0.042), (way * (length / 2 - 0.004), 0, 0.021), paint, bevel=0.002, solid=True)
    return p


def fulcrum(height: float) -> Prop:
    """The stand of a seesaw, with its pivot at this height."""
    p = Prop("pivot")
    p.box((0.13, 0.13, 0.008), (0, 0, 0.004), m.WALNUT, solid=True)
    for way in (-1, 1):
        p.slab(
            [(-0.045, 0.008), (0.045, 0.008), (0.008, height + 0.008), (-0.008, height + 0.008)],
            0.008,
            0.002,
            m.WALNUT,
            way * 0.036,
        )
    p.rod((0, -0.045, height), (0, 0.045, height), 0.005, m.BRASS)
    return p


def beam(offset: int = 0) -> Prop:
    """A seesaw's beam, with its middle `offset` stripes along x. Its top is level with its pivot, at the origin."""
    p = Prop("seesaw", 0.2)
    for index in range(offset - HALF_BEAM, offset + HALF_BEAM):
        at = ((index + 0.5) * SEESAW_STRIPE, 0, -0.008)
        p.box((SEESAW_STRIPE, 0.06, 0.016), at, _BANDS[index % 2], bevel=0.0005)
    p.solid_box((2 * HALF_BEAM * SEESAW_STRIPE, 0.06, 0.016), (offset * SEESAW_STRIPE, 0, -0.008))
    return p


def tin(colour: str) -> Prop:
    """A closed tin, whose look says nothing about its mass."""
    p = Prop(f"{colour} tin", 0.2, "tin", friction=1.0, damping=1)
    p.lathe([(0, 0), (0.027, 0), (0.027, 0.05)], m.gloss(PAINTS[colour]))
    p.lathe([(0.027, 0.046), (0.0285, 0.046), (0.0285, 0.056), (0, 0.057)], m.STEEL)
    p.solid_box((0.046, 0.046, 0.056), (0, 0, 0.028))
    return p


def protractor_stand(height: float, length: float) -> Prop:
    """A pivot at `height`, in front of an arc that is striped every ten degrees from straight down."""
    p = Prop("striped arc")
    p.box((0.22, 0.12, 0.016), (0, 0.11, 0.008), m.WALNUT, solid=True)
    p.box((0.07, 0.02, height + 0.02), (0, 0.066, height / 2 + 0.01), m.satin((0.16, 0.24, 0.3)))
    p.rod((0, -0.012, height), (0, 0.06, height), 0.006, m.BRASS)
    for index in range(-9, 9):
        turns = np.radians(np.linspace(index, index + 1, 4) * 10)
        rim = np.stack([np.sin(turns), -np.cos(turns)], -1)
        outline = np.vstack([rim * (length + 0.012), rim[::-1] * (length - 0.03)]) + (0, height)
        p.slab(outline, 0.006, 0.0003, _BANDS[index % 2], 0.052)
        mount = np.vstack([rim * (length + FLAG + 0.012), rim[::-1] * (length + 0.012)]) + (0, height)
        p.slab(mount, 0.006, 0.0003, m.WALNUT, 0.052)
    p.box((2 * (length + FLAG) + 0.024, 0.012, 0.016), (0, 0.06, height + 0.006), m.WALNUT)
    return p


def pendulum(length: float, striped: bool = False) -> Prop:
    """A pendulum that hangs from the origin. Its rod can be `striped` as a seesaw is."""
    p = Prop("pendulum", 0.4, "tin", friction=0.05, rolls=False)
    p.rod((0, 0, 0), (0, 0, -length), 0.003, m.STEEL)
    for index in range(round(length / SEESAW_STRIPE) if striped else 0):
        p.rod((0, 0, -index * SEESAW_STRIPE), (0, 0, -(index + 1) * SEESAW_STRIPE), 0.009, _BANDS[index % 2])
    p.add(sphere(_BOB), m.BRASS, (0, 0, -length))
    p.solids.append(Solid("sphere", (_BOB, 0, 0), pose((0, 0, -length))))
    return p


def flag(colour: str) -> Prop:
    """A light disc on a stem of length `FLAG`, which turns on a pin through the origin."""
    p, paint = Prop(f"{colour} flag", 0.002, friction=0.05, damping=1, rolls=False), m.satin(PAINTS[colour])
    p.rod((0, -0.006, 0), (0, 0.05, 0), 0.005, m.STEEL)
    p.box((0.01, 0.004, FLAG), (0, 0, FLAG / 2), paint, bevel=0.001)
    p.rod((0, -0.003, FLAG), (0, 0.003, FLAG), 0.018, paint)
    p.solids.append(Solid("sphere", (0.018, 0, 0), pose((0, 0, FLAG))))
    return p


def tilt_stand() -> Prop:
    """A geared motor on a column, which turns a shaft at `TILT_HEIGHT`."""
    p = Prop("stand")
    p.box((0.2, 0.22, 0.014), (0, 0.05, 0.007), m.IRON, solid=True)
    p.box((0.05, 0.04, TILT_HEIGHT), (0, 0.125, TILT_HEIGHT / 2), m.STEEL)
    p.rod((0, 0.1, TILT_HEIGHT - 0.01), (0, 0.165, TILT_HEIGHT - 0.01), 0.032, m.IRON)
    p.rod((0, -0.097, TILT_HEIGHT - 0.01), (0, 0.105, TILT_HEIGHT - 0.01), 0.008, m.BRASS)
    return p


def rough_board() -> Prop:
    """A board faced with rubber. The middle of its top is the origin."""
    p = Prop("board")
    p.box((0.76, 0.18, 0.016), (0, 0, -0.011), m.PINE)
    p.box((0.75, 0.17, 0.004), (0, 0, -0.002), m.PLASTIC)
    p.solid_box((0.76, 0.18, 0.02), (0, 0, -0.01))
    return p


def squared_block(colour: str, heights: Sequence[int]) -> Prop:
    """One solid piece, painted with a chequer of equal squares. `heights` has the squares in each column, along x."""
    p = Prop(f"{colour} block", 0.03 * sum(heights), friction=1.2, damping=1)
    for column, tall in enumerate(heights):
        x = (column + 0.5 - len(heights) / 2) * SQUARE
        size, middle = (SQUARE, 0.05, tall * SQUARE), (x, 0, tall * SQUARE / 2)
        p.box(size, middle, m.satin(PAINTS[colour]), bevel=0.0004, solid=len(set(heights)) > 1)
        for row in range(1 - column % 2, tall, 2):
            p.box((SQUARE - 0.006, 0.0504, SQUARE - 0.006), (x, 0, (row + 0.5) * SQUARE), _BANDS[0], bevel=0.0002)
    return p
