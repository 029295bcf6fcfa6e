"""Fire and weather, as a room shows them. These props have their back at y = 0, against a wall."""

import numpy as np

from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.materials import Material
from casewright.sources.sim.assets.meshes import cutout, panel, sphere
from casewright.sources.sim.assets.textures import texture
from casewright.sources.sim.props import PROPS, Rng, tabletop
from casewright.sources.sim.world import Prop

_VIEWS = 16  # variants of a painted view; each is kept in memory once it has been painted
_BARK = Material((0.11, 0.065, 0.035), texture="bark", span=0.4)
_CHAR = Material((0.04, 0.024, 0.015), texture="bark", span=0.4)
_EMBERS = Material((1, 1, 1), texture="embers", span=0.45, glow=3)
_SOOT = Material((0.06, 0.024, 0.012), texture="concrete")
_FIRELIT = Material((0.05, 0.012, 0.003), texture="firelit", glow=3)
_MASONRY = (
    Material((0.25, 0.085, 0.045), texture="bricks", span=1.0),
    Material((0.4, 0.36, 0.29), texture="tiles", span=1.3),
    Material((0.2, 0.2, 0.19), texture="tiles", span=1.3),
)


def _window(name: str, view: str, glow: float, rng: Rng) -> Prop:
    p = Prop(name)
    width, height = rng.uniform(1.2, 1.35), rng.uniform(1.05, 1.15)
    frame = (m.WHITE, m.WHITE, m.OAK)[rng.integers(3)]
    outside = Material((1, 1, 1), texture=view, variant=int(rng.integers(_VIEWS)), glow=glow)
    p.add(panel(width, height), outside, (0, -0.02, height / 2 + 0.03))
    for side in (-1, 1):
        p.box((0.07, 0.08, height + 0.06), (side * (width + 0.05) / 2, -0.04, height / 2 + 0.03), frame)
    p.box((width + 0.16, 0.095, 0.07), (0, -0.048, height + 0.06), frame)
    p.box((width + 0.2, 0.16, 0.04), (0, -0.08, 0.02), frame)
    p.box((0.04, 0.03, height), (0, -0.036, height / 2 + 0.03), frame)
    p.box((width, 0.024, 0.022), (0, -0.034, height * 0.84), frame)
    p.wire([(0, -0.05, 0.56), (0, -0.09, 0.56), (0, -0.085, 0.45)], 0.008, m.BRASS)
    return p


@PROPS.register("rainy_window")
def rainy_window(rng: Rng) -> Prop:
    return _window("window onto rain clouds", "rain", 1.1, rng)


@PROPS.register("sea_window")
def sea_window(rng: Rng) -> Prop:
    return _window("window onto the sea", "sea", 0.95, rng)


def _blaze(rng: Rng) -> Prop:
    """Logs on a grate over embers, with sheets of flame behind, among and before them."""
    p = Prop("blaze")
    for x, y, radius in rng.uniform((-0.3, -0.15, 0.018), (0.3, 0.1, 0.036), (70, 3)):
        p.add(sphere(radius, sides=8), _EMBERS, (x, y, 0.012), rng.uniform(0, 360, 3))
    for start, end, radius, material in (
        ((-0.31, -0.1, 0.1), (0.3, -0.12, 0.11), 0.05, _CHAR),
        ((-0.28, 0.04, 0.11), (0.31, 0.05, 0.1), 0.055, _EMBERS),
        ((-0.29, -0.11, 0.17), (0.1, 0.03, 0.29), 0.044, _CHAR),
        ((0.28, -0.12, 0.18), (-0.04, 0.06, 0.27), 0.042, _CHAR),
    ):
        p.rod(start + rng.normal(0, 0.01, 3), end + rng.normal(0, 0.01, 3), radius, material)
    for x in np.linspace(-0.27, 0.27, 6):
        p.wire([(x, 0.1, 0.04), (x, -0.18, 0.03), (x, -0.19, 0.11)], 0.008, m.IRON)
    for y, width, height, bottom in ((0.08, 0.78, 0.68, 0.06), (-0.03, 0.62, 0.52, 0.1), (-0.172, 0.36, 0.2, 0.12)):
        sheet = Material((1, 1, 1), texture="flames", variant=int(rng.integers(_VIEWS)), glow=3.2, sheer=True)
        burning = texture("flames", sheet.variant)[::4, ::4, 0] > 0
        p.add(cutout(width, height, burning), sheet, (rng.uniform(-0.03, 0.03), y, bottom + height / 2))
    return p


@PROPS.register("fireplace")
def fireplace(rng: Rng) -> Prop:
    p = Prop("fireplace")
    masonry, shelf = _MASONRY[rng.integers(len(_MASONRY))], (m.OAK, m.WALNUT)[rng.integers(2)]
    opening, high, deep, base = 0.88, 0.86, 0.4, 0.09
    p.box((1.46, 0.68, base), (0, -0.34, base / 2), Material((0.12, 0.115, 0.11), 0.6, texture="concrete"), bevel=0.01)
    p.add(panel(opening, high), _FIRELIT, (0, -0.03, high / 2))
    p.box((opening, deep - 0.02, 0.004), (0, -deep / 2, base), _CHAR)
    for side in (-1, 1):
        # Piers are built in courses wider than they are tall, so that the bricks' grain lies level.
        for course in range(4):
            tall = (high - base) / 4
            p.box((0.22, deep, tall), (side * (opening / 2 + 0.11), -deep / 2, base + tall * (course + 0.5)), masonry)
        p.box((0.01, deep - 0.03, high), (side * opening / 2, 0.015 - deep / 2, high / 2), _SOOT)
    p.box((opening + 0.44, deep, 0.24), (0, -deep / 2, high + 0.12), masonry)
    p.box((1.46, deep + 0.08, 0.08), (0, -0.04 - deep / 2, high + 0.28), shelf, bevel=0.01)
    p.include(_blaze(rng), (0, -0.22, base))
    side = rng.choice([-1, 1])
    for x, z in ((0.52, 0.045), (0.615, 0.045), (0.567, 0.125)):
        p.rod((side * x, -0.41, base + z), (side * x, -0.65, base + z), 0.046, _BARK)
        p.rod((side * x, -0.65, base + z), (side * x, -0.652, base + z), 0.039, m.PINE)
    p.include(tabletop.book_stack(rng), (side * rng.uniform(0.2, 0.5), -0.27, high + 0.32))
    p.include(tabletop.houseplant(rng), (-side * rng.uniform(0.3, 0.55), -0.27, high + 0.32))
    return p
