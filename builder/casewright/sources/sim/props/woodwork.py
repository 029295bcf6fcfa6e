"""Half-made wooden things, and the tools that a robot finishes them with. A tool's origin is where it is gripped."""

from itertools import product

import numpy as np

from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.materials import PAINTS, Material
from casewright.sources.sim.assets.meshes import curve, loop
from casewright.sources.sim.props import Rng, power_tools
from casewright.sources.sim.world import Prop

HIGH, BOARD, CUT = 0.16, 0.026, -0.095  # the last board's top, its thickness, and the y at which it is trimmed
END = (0, CUT - 0.027, HIGH - BOARD / 2)
PROUD = 0.05  # how far a nail stands out
HAMMER_FACE, SAW_EDGE = (0.15, 0, -0.046), (0.16, 0, -0.04)
DRILL_BIT = (power_tools.DRILL_TIP[2] - 0.12, 0, power_tools.DRILL_TIP[0] - 0.03)
_UNDER = HIGH - BOARD
_BLADE = Material((0.62, 0.63, 0.65), 0.42, metallic=True)
_FORGED = m.Material((0.2, 0.21, 0.23), 0.45)  # grey, to show against a dark wall as well as a light one


def _birdhouse(p: Prop, paint: Material) -> None:
    p.slab(
        [(-0.055, 0), (0.055, 0), (0.055, 0.09), (0.012, _UNDER), (-0.012, _UNDER), (-0.055, 0.09)], 0.12, 0.002, paint
    )
    p.rod((0, 0, 0.07), (0, -0.0605, 0.07), 0.019, Material((0.005, 0.004, 0.003)))
    p.rod((0, 0, 0.034), (0, -0.084, 0.034), 0.004, m.PINE)
    for side in (-1, 1):
        p.box((0.09, 0.14, 0.009), (side * 0.048, 0, 0.106), m.PINE, (0, side * 45, 0), 0.002)


def _crate(p: Prop, paint: Material) -> None:
    for side, z in product((-1, 1), (0.02, 0.067, _UNDER - 0.018)):
        p.box((0.16, 0.008, 0.036), (0, side * 0.06, z), paint, bevel=0.002)
        p.box((0.008, 0.12, 0.036), (side * 0.076, 0, z), paint, bevel=0.002)
    for x, y in product((-0.063, 0.063), (-0.047, 0.047)):
        p.box((0.018, 0.018, _UNDER), (x, y, _UNDER / 2), m.PINE, bevel=0.002)


def _stool(p: Prop, paint: Material) -> None:
    for side in (-1, 1):
        p.box((0.15, 0.016, 0.032), (0, side * 0.05, _UNDER - 0.016), paint)
        p.box((0.052, 0.14, BOARD), (side * 0.056, 0, HIGH - BOARD / 2), paint)
        for y in (-0.05, 0.05):
            p.box((0.022, 0.022, _UNDER), (side * 0.066, y, _UNDER / 2), paint, (0, -side * 6, 0))


WORKPIECES = {"birdhouse": _birdhouse, "crate": _crate, "stool": _stool}


def workpiece(kind: str, colour: str) -> Prop:
    """A half-made wooden object. Its last board is bare, and juts out at the front."""
    p = Prop(f"{colour} {kind}", passable=True)
    WORKPIECES[kind](p, m.satin(PAINTS[colour]))
    p.box((0.052, 0.07 - CUT, BOARD), (0, (0.07 + CUT) / 2, HIGH - BOARD / 2), m.PINE, bevel=0.001)
    return p


def board_end() -> Prop:
    """The end of that board, which belongs at `END`. It is centred, since a grip holds a body by its origin."""
    p = Prop("end of the board", 0.04, damping=1)
    p.box((0.052, 0.05, BOARD), (0, 0, 0), m.PINE, bevel=0.001, solid=True)
    return p


def nail() -> Prop:
    """An upright nail, of which only the head collides."""
    p = Prop("nail", 0.05, "steel", damping=1, rolls=False)
    p.lathe([(0.0035, 0), (0.0035, PROUD - 0.004), (0.01, PROUD - 0.003), (0.01, PROUD), (0, PROUD)], m.IRON)
    p.solid_box((0.014, 0.014, 0.006), (0, 0, PROUD - 0.003))
    return p


def sawdust() -> Prop:
    """A ring of sawdust, with its top at the origin."""
    p = Prop("sawdust", passable=True)
    p.lathe(curve([(0.024, -0.012), (0.012, 0.003), (0.004, -0.004)]), Material((0.8, 0.66, 0.42), texture="concrete"))
    return p


def hammer(rng: Rng, colour: str) -> Prop:
    """A hammer with its face at `HAMMER_FACE`."""
    p, (x, _, face) = Prop(f"{colour} hammer", substance="steel", friction=0.05), HAMMER_FACE
    p.box((x + 0.06, 0.02, 0.026), (x / 2 - 0.02, 0, 0), m.satin(PAINTS[colour]), bevel=0.008)
    p.box((0.032, 0.028, 0.044), (x, 0, 0), _FORGED)
    p.lathe([(0, face), (0.017, face), (0.017, face + 0.016), (0.011, face + 0.02), (0.012, 0)], _BLADE, (x, 0, 0))
    p.slab([(x - 0.014, 0.02), (x + 0.016, 0.02), (x + 0.004, 0.05), (x - 0.03, 0.072)], 0.024, 0.002, _FORGED)
    p.solid_box((0.03, 0.03, 0.02), (x, 0, face + 0.01))
    return p


def saw(rng: Rng, colour: str) -> Prop:
    """A hand saw with its teeth at `SAW_EDGE`."""
    p, edge = Prop(f"{colour} saw", passable=True), SAW_EDGE[2]
    p.slab([(0.03, edge + 0.006), (0.29, edge + 0.006), (0.29, 0), (0.03, 0.04)], 0.002, 0.0003, _BLADE)
    for x in np.arange(0.03, 0.285, 0.01):
        p.slab([(x, edge + 0.008), (x + 0.007, edge), (x + 0.01, edge + 0.008)], 0.002, 0, _BLADE)
    paint = m.satin(PAINTS[colour])
    p.slab(loop([(0.015, -0.03), (0.07, -0.022), (0.075, 0.035), (0.015, 0.045)]), 0.02, 0.005, paint)
    p.wire([(0.03, 0, 0.032), (-0.04, 0, 0.04), (-0.05, 0, -0.036), (0.03, 0, -0.02)], 0.011, paint)
    return p


def drill(rng: Rng, colour: str) -> Prop:
    """A power drill that points down."""
    p = Prop(f"{colour} drill", passable=True)
    p.include(power_tools.power_drill(rng, PAINTS[colour]).whole(), (-0.12, 0, -0.03), (0, -90, 180))
    return p


def brick(colour: str, size: float) -> Prop:
    """A coloured cube for stacking."""
    p = Prop(f"{colour} block", 0.08, damping=1)
    p.box((size,) * 3, (0, 0, size / 2), m.satin(PAINTS[colour]), bevel=0.003, solid=True)
    return p


def tower(rng: Rng, size: float) -> Prop:
    """A tower of bare blocks: an arch, or a wide foot, with a block or two on it."""
    p, arched = Prop("tower"), rng.integers(2)
    for x in (-0.8 * size, 0.8 * size) if arched else ():
        p.box((0.7 * size, size, size), (x, 0, size / 2), m.OAK, bevel=0.003, solid=True)
    p.box((2.5 * size, size, size / 2), (0, 0, (arched + 0.25) * size), m.PINE, bevel=0.003, solid=True)
    for level in range(rng.integers(1, 3 - arched)):
        at = (0, 0, (arched + 1 + level) * size)
        p.box((size,) * 3, at, (m.OAK, m.PINE)[level % 2], (0, 0, rng.uniform(-8, 8)), 0.003, solid=True)
    return p
