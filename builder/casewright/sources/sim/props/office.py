"""What an office holds."""

import numpy as np

from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.materials import PAINTS, Material
from casewright.sources.sim.assets.meshes import curve
from casewright.sources.sim.props import PROPS, Rng
from casewright.sources.sim.props.furniture import plain_table
from casewright.sources.sim.props.low_poly import SIDES, LowPolyProp
from casewright.sources.sim.world import Prop

_PUTTY = m.satin((0.5, 0.49, 0.44))
_GREY = m.satin((0.2, 0.21, 0.23))
_NOTES = (m.PAPER, m.PAPER, Material((0.75, 0.65, 0.15)), Material((0.35, 0.55, 0.7)), Material((0.75, 0.4, 0.45)))


@PROPS.register("desk")
def desk(rng: Rng) -> Prop:
    veneer = ((0.5, 0.36, 0.2), (0.36, 0.29, 0.22), (0.3, 0.16, 0.08))[rng.integers(3)]
    p, x = plain_table("desk", Material(veneer, 0.45, texture="wood", span=1.8), _GREY, 0.03, 0.04), rng.choice(SIDES)
    p.box((0.42, 0.7, 0.6), (x * 0.5, 0, 0.33), _PUTTY, solid=True)
    for level in (0.14, 0.33, 0.52):
        p.box((0.39, 0.02, 0.175), (x * 0.5, -0.355, level), _PUTTY)
        p.box((0.14, 0.03, 0.015), (x * 0.5, -0.37, level + 0.04), m.STEEL)
    return p


@PROPS.register("filing_cabinet")
def filing_cabinet(rng: Rng) -> Prop:
    p, paint = LowPolyProp("filing cabinet"), (_GREY, _PUTTY, m.satin((0.1, 0.17, 0.13)))[rng.integers(3)]
    p.block((0.5, 0.6, 1.34), (0, 0, 0.67), paint)
    p.block((0.46, 0.004, 1.27), (0, -0.3, 0.68), m.PLASTIC)
    for level in np.linspace(0.2, 1.16, 4):
        p.block((0.445, 0.03, 0.305), (0, -0.305, level), paint)
        p.block((0.16, 0.05, 0.022), (0, -0.33, level), m.STEEL)
        p.block((0.1, 0.004, 0.05), (0, -0.321, level + 0.08), m.PAPER)
    p.include(binders(rng), (0, -0.1, 1.34))
    return p


@PROPS.register("water_cooler")
def water_cooler(rng: Rng) -> Prop:
    p = LowPolyProp("water cooler")
    p.box((0.36, 0.36, 1.0), (0, 0, 0.5), m.WHITE, bevel=0.025)
    p.block((0.24, 0.02, 0.28), (0, -0.175, 0.74), _GREY)
    p.block((0.24, 0.1, 0.03), (0, -0.21, 0.6), _GREY)
    for side, colour in zip(SIDES, ("red", "blue"), strict=True):
        p.block((0.04, 0.06, 0.06), (side * 0.06, -0.21, 0.82), m.gloss(PAINTS[colour]))
    ribs = [(0.15 - 0.012 * (step % 2), height) for step, height in enumerate(np.linspace(1.12, 1.42, 7))]
    p.lathe(curve([(0.04, 1), (0.04, 1.05), *ribs, (0.14, 1.48), (0, 1.48)]), m.gloss((0.14, 0.38, 0.7)))
    return p


@PROPS.register("office_chair")
def office_chair(rng: Rng) -> Prop:
    p, fabric = LowPolyProp("swivel chair"), m.cloth(m.muted(rng))
    for angle in np.radians(np.arange(0, 360, 72)):
        end = np.array([0.3 * np.cos(angle), 0.3 * np.sin(angle), 0.07])
        p.pole((0, 0, 0.12), end, 0.02, m.PLASTIC)
        p.pole(end - (0.02, 0, 0.04), end + (0.02, 0, -0.04), 0.03, m.PLASTIC)
    p.pole((0, 0, 0.1), (0, 0, 0.45), 0.025, m.STEEL)
    p.box((0.48, 0.47, 0.08), (0, 0, 0.48), fabric, bevel=0.035)
    p.box((0.44, 0.07, 0.48), (0, 0.25, 0.84), fabric, (-7, 0, 0), 0.033)
    p.block((0.07, 0.025, 0.4), (0, 0.27, 0.62), m.PLASTIC)
    for side in SIDES:
        p.block((0.025, 0.04, 0.22), (side * 0.26, 0.05, 0.58), m.PLASTIC)
        p.block((0.055, 0.28, 0.03), (side * 0.26, 0, 0.69), m.PLASTIC)
    return p


@PROPS.register("photocopier")
def photocopier(rng: Rng) -> Prop:
    p = LowPolyProp("photocopier")
    p.block((0.64, 0.58, 0.8), (0, 0, 0.4), _GREY)
    for level in (0.13, 0.31, 0.49, 0.69):
        p.block((0.66, 0.6, 0.165), (0, 0, level), m.WHITE)
        p.block((0.2, 0.01, 0.03), (0, -0.3, level + 0.04), _GREY)
    p.block((0.5, 0.45, 0.14), (0.06, 0.06, 0.86), m.PLASTIC)
    p.box((0.68, 0.6, 0.11), (0, 0, 0.98), m.WHITE, bevel=0.015)
    p.box((0.6, 0.5, 0.07), (0, 0.03, 1.07), _GREY, bevel=0.02)
    p.block((0.3, 0.16, 0.03), (0.14, -0.34, 0.99), _GREY, (30, 0, 0))
    p.block((0.16, 0.11, 0.034), (0.11, -0.34, 0.99), m.gloss((0.15, 0.45, 0.7)), (30, 0, 0))
    p.block((0.3, 0.34, 0.02), (-0.45, 0, 0.72), _GREY, (0, 18, 0))
    p.block((0.28, 0.22, 0.02), (-0.45, 0, 0.735), m.PAPER, (0, 18, 0))
    return p


def _notices(name: str, rng: Rng, columns: int, rows: int) -> LowPolyProp:
    p, width, height = LowPolyProp(name), 0.2 * columns + 0.08, 0.22 * rows + 0.06
    p.block((width + 0.04, 0.02, height + 0.04), (0, -0.01, height / 2), m.PINE)
    p.block((width, 0.024, height), (0, -0.012, height / 2), Material((0.36, 0.2, 0.09), texture="gravel", span=0.4))
    for cell in rng.permutation(columns * rows)[: columns * rows * 4 // 5]:
        x, z = (cell % columns - (columns - 1) / 2) * 0.2, 0.14 + cell // columns * 0.22 + rng.uniform(-0.02, 0.02)
        p.block((0.14, 0.002, 0.17), (x, -0.025, z), _NOTES[rng.integers(len(_NOTES))], (0, rng.uniform(-6, 6), 0))
        for line in range(4):
            p.block((rng.uniform(0.06, 0.1), 0.002, 0.005), (x, -0.026, z + 0.035 - 0.027 * line), _GREY)
    return p


@PROPS.register("pinboard")
def pinboard(rng: Rng) -> Prop:
    return _notices("pinboard", rng, 4, 2)


@PROPS.register("noticeboard")
def noticeboard(rng: Rng) -> Prop:
    p = LowPolyProp("noticeboard")
    p.include(_notices("", rng, 5, 4), (0, 0, 0.8))
    for side in SIDES:
        p.pole((side * 0.58, 0, 0.03), (side * 0.58, 0, 1.78), 0.02, _GREY)
        p.block((0.05, 0.45, 0.04), (side * 0.58, 0, 0.02), _GREY)
    return p


@PROPS.register("whiteboard")
def whiteboard(rng: Rng) -> Prop:
    p = LowPolyProp("whiteboard")
    p.block((1.24, 0.02, 0.79), (0, -0.01, 0.395), _GREY)
    p.block((1.2, 0.024, 0.75), (0, -0.012, 0.395), m.WHITE)
    p.block((0.6, 0.07, 0.015), (0, -0.035, 0), _GREY)
    ink = Material(PAINTS[m.paints(rng, 1, "yellow")[0]])
    for x, tall in zip(np.linspace(0.08, 0.48, 5), rng.uniform(0.1, 0.5, 5), strict=True):
        p.block((0.06, 0.002, tall), (x, -0.025, 0.12 + tall / 2), ink)
    for level in np.linspace(0.15, 0.65, 6):
        along = np.arange(-0.52, rng.uniform(-0.3, -0.05), 0.016)
        p.wire([(x, -0.024, level + rng.uniform(-0.025, 0.025)) for x in along], 0.0025, _GREY)
    return p


@PROPS.register("binders")
def binders(rng: Rng) -> Prop:
    p = LowPolyProp("row of binders")
    for x in (-0.075, -0.025, 0.025, 0.075):
        p.block((0.047, 0.15, 0.22), (x, 0, 0.11), m.satin(m.muted(rng)))
        p.block((0.03, 0.002, 0.1), (x, -0.075, 0.145), m.PAPER)
        p.pole((x, -0.07, 0.045), (x, -0.0765, 0.045), 0.01, m.STEEL)
    return p


@PROPS.register("letter_tray")
def letter_tray(rng: Rng) -> Prop:
    p = LowPolyProp("letter tray")
    for level in (0.003, 0.058, 0.113):
        p.block((0.2, 0.15, 0.006), (0, 0, level), _GREY)
        p.block((0.17, 0.14, thick := rng.uniform(0.006, 0.028)), (0, -0.008, level + thick / 2), m.PAPER)
    for side in SIDES:
        p.block((0.005, 0.15, 0.15), (side * 0.1, 0, 0.075), _GREY)
    return p
