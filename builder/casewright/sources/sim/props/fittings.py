"""Things that hang on a wall. They have their back at y = 0 and their lower edge at z = 0."""

import numpy as np

from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.materials import PAINTS, Material
from casewright.sources.sim.assets.meshes import panel, sphere
from casewright.sources.sim.props import PROPS, Rng, tabletop
from casewright.sources.sim.world import Prop

WINDOW_WIDTH, WINDOW_HEIGHT = 1.3, 1.15


def _frame(p: Prop, width: float, height: float, bar: float, deep: float, material: Material) -> None:
    for side in (-1, 1):
        p.box((bar, deep, height), (side * (width - bar) / 2, -deep / 2, height / 2), material)
        p.box((width - 2 * bar, deep, bar), (0, -deep / 2, (height + side * (height - bar)) / 2), material)


@PROPS.register("painting")
def painting(rng: Rng) -> Prop:
    p = Prop("painting")
    _frame(p, 0.56, 0.42, 0.022, 0.025, (m.IRON, m.WALNUT)[rng.integers(2)])
    p.box((0.53, 0.008, 0.39), (0, -0.006, 0.21), m.PAPER)
    canvas = Material((0.8, 0.8, 0.8), texture="landscape", variant=int(rng.integers(8)))
    p.add(panel(0.45, 0.31), canvas, (0, -0.011, 0.21))
    return p


@PROPS.register("wall_clock")
def wall_clock(rng: Rng) -> Prop:
    p = Prop("wall clock")
    p.lathe([(0.17, 0), (0.17, 0.04), (0.15, 0.04), (0.15, 0.02)], m.IRON, (0, 0, 0.17), (90, 0, 0))
    p.rod((0, 0, 0.17), (0, -0.021, 0.17), 0.151, m.WHITE)
    hour = rng.uniform(0, 360)
    marks = [(angle, 0.115, 0.14) for angle in range(0, 360, 30)] + [(hour, 0, 0.08), (hour * 12, 0, 0.12)]
    for angle, inner, outer in marks:
        way = np.array([np.sin(np.radians(angle)), 0, np.cos(np.radians(angle))])
        p.rod(way * inner + (0, -0.024, 0.17), way * outer + (0, -0.024, 0.17), 0.005, m.IRON)
    return p


@PROPS.register("tool_board")
def tool_board(rng: Rng) -> Prop:
    p = Prop("tool board")
    p.box((0.9, 0.012, 0.5), (0, -0.008, 0.25), Material((0.42, 0.3, 0.17), texture="pegboard", span=0.45))
    p.include(tabletop.hammer(rng), (-0.32, -0.014, 0.2), (90, -90, 0))
    for index, colour in enumerate(m.paints(rng, 3)):
        x = -0.16 + 0.07 * index
        p.rod((x, -0.03, 0.1 - 0.025 * index), (x, -0.03, 0.2), 0.0035, m.STEEL)
        p.box((0.026, 0.026, 0.1), (x, -0.03, 0.25), m.gloss(PAINTS[colour]), bevel=0.011)
    for index in range(4):
        x, low = 0.12 + 0.075 * index, 0.15 - 0.025 * index
        p.box((0.016, 0.006, 0.29 - low), (x, -0.02, (0.29 + low) / 2), m.STEEL)
        for end, opening in ((low - 0.014, -np.pi / 2), (0.304, np.pi / 2)):
            jaw = opening + np.linspace(0.7, 2 * np.pi - 0.7, 8)
            p.wire([(x + 0.015 * np.cos(a), -0.02, end + 0.015 * np.sin(a)) for a in jaw], 0.005, m.STEEL)
    return p


@PROPS.register("pan_rail")
def pan_rail(rng: Rng) -> Prop:
    p = Prop("rail of pans")
    p.rod((-0.36, -0.035, 0.36), (0.36, -0.035, 0.36), 0.007, m.STEEL)
    copper = Material((0.85, 0.42, 0.25), 0.3, metallic=True)
    for x, radius, material in zip(
        rng.permutation([-0.23, 0, 0.23]), (0.1, 0.085, 0.07), (m.IRON, copper, m.STEEL), strict=True
    ):
        profile = [
            (0, 0),
            (radius * 0.8, 0),
            (radius, 0.035),
            (radius - 0.004, 0.035),
            (radius * 0.78, 0.005),
            (0, 0.005),
        ]
        p.lathe(profile, material, (x, -0.005, 0.2 - radius), (90, 0, 0))
        p.box((0.022, 0.012, 0.18), (x, -0.04, 0.285), m.WALNUT)
    return p


@PROPS.register("wall_cupboard")
def wall_cupboard(rng: Rng) -> Prop:
    p, paint = Prop("wall cupboard"), (m.OAK, m.satin(m.muted(rng)))[rng.integers(2)]
    p.box((1.35, 0.26, 0.6), (0, -0.13, 0.3), paint)
    for x in (-0.45, 0, 0.45):
        p.box((0.43, 0.025, 0.57), (x, -0.27, 0.3), paint, bevel=0.007)
        p.rod((x - 0.07, -0.295, 0.08), (x + 0.07, -0.295, 0.08), 0.008, m.BRASS)
    return p


def door(rng: Rng) -> Prop:
    """A closed panelled door in its frame."""
    p = Prop("door")
    paint, groove = ((m.WHITE, Material((0.4, 0.4, 0.39))), (m.OAK, m.WALNUT))[rng.integers(2)]
    for side in (-1, 1):
        p.box((0.08, 0.05, 2.06), (side * 0.47, -0.025, 1.03), m.WHITE)
        for middle, tall in ((0.55, 0.66), (1.47, 0.82)):
            p.box((0.29, 0.004, tall + 0.02), (side * 0.18, -0.03, middle), groove)
            p.box((0.26, 0.024, tall - 0.01), (side * 0.18, -0.032, middle), paint, bevel=0.011)
    p.box((1.02, 0.05, 0.08), (0, -0.025, 2.1), m.WHITE)
    p.box((0.85, 0.03, 2.04), (0, -0.015, 1.03), paint)
    p.add(sphere(0.032), m.BRASS, (0.36, -0.07, 1.0))
    return p


@PROPS.register("window")
def window_frame(rng: Rng) -> Prop:
    p = Prop("window")
    _frame(p, WINDOW_WIDTH + 0.12, WINDOW_HEIGHT + 0.12, 0.07, 0.05, m.WHITE)
    p.box((0.04, 0.035, WINDOW_HEIGHT), (0, -0.02, WINDOW_HEIGHT / 2 + 0.06), m.WHITE)
    p.box((WINDOW_WIDTH, 0.03, 0.03), (0, -0.02, WINDOW_HEIGHT * 0.7), m.WHITE)
    p.box((WINDOW_WIDTH + 0.2, 0.1, 0.035), (0, -0.05, 0), m.WHITE)
    return p
