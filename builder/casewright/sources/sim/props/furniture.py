"""Things that stand on the floor."""

from dataclasses import replace
from itertools import product

import numpy as np

from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.materials import PAINTS, Material
from casewright.sources.sim.assets.meshes import curve
from casewright.sources.sim.props import PROPS, Rng, tabletop
from casewright.sources.sim.world import Prop

TABLE_HEIGHT = 0.75
TABLE_LENGTH, TABLE_DEPTH = 1.7, 0.9
_SIDES = (-1, 1)


def _legs(p: Prop, x: float, y: float, tall: float, radius: float, material: Material) -> None:
    for across, along in product(_SIDES, _SIDES):
        p.lathe([(0, 0), (radius * 0.65, 0), (radius, tall)], material, (across * x, along * y, 0))


def plain_table(name: str, top: Material, frame: Material, thick: float, leg: float) -> Prop:
    """A four-legged table of the standard size, with a top that is `thick` and legs that are `leg` wide."""
    p = Prop(name, 30, "table")
    under = TABLE_HEIGHT - thick
    p.box((TABLE_LENGTH, TABLE_DEPTH, thick), (0, 0, under + thick / 2), top, bevel=0.008, solid=True)
    p.box((TABLE_LENGTH - 0.16, TABLE_DEPTH - 0.16, 0.09), (0, 0, under - 0.045), frame)
    for x, y in product(_SIDES, _SIDES):
        at = (x * (TABLE_LENGTH / 2 - 0.1), y * (TABLE_DEPTH / 2 - 0.1), under / 2)
        p.box((leg, leg, under), at, frame, solid=True)
    return p


@PROPS.register("table")
def table(rng: Rng) -> Prop:
    top = replace(m.OAK, colour=(m.OAK.colour, (0.27, 0.13, 0.055), (0.46, 0.3, 0.15))[rng.integers(3)])
    return plain_table("table", top, (top, m.WHITE, m.IRON)[rng.integers(3)], 0.035, 0.06)


@PROPS.register("workbench")
def workbench(rng: Rng) -> Prop:
    top = Material((0.33, 0.215, 0.11), 0.5, texture="wood", span=1.5, variant=1)
    p = plain_table("workbench", top, m.satin(m.muted(rng)), 0.06, 0.09)
    p.box((TABLE_LENGTH - 0.2, TABLE_DEPTH - 0.2, 0.03), (0, 0, 0.18), top, solid=True)
    p.include(tabletop.toolbox(rng), (0.4, -0.2, 0.195))
    return p


def _seat(name: str, rng: Rng, places: int) -> Prop:
    p = Prop(name)
    fabric, width = m.cloth(m.muted(rng)), 0.66 * places
    _legs(p, width / 2 + 0.06, 0.32, 0.13, 0.028, m.WALNUT)
    p.box((width + 0.1, 0.8, 0.18), (0, 0, 0.21), fabric, bevel=0.03)
    p.box((width + 0.1, 0.16, 0.62), (0, 0.33, 0.48), fabric, bevel=0.05)
    for side in _SIDES:
        p.box((0.17, 0.84, 0.48), (side * (width / 2 + 0.08), 0, 0.36), fabric, bevel=0.06)
    for x in (np.arange(places) - (places - 1) / 2) * 0.66:
        p.box((0.65, 0.66, 0.16), (x, -0.1, 0.375), fabric, bevel=0.055)
        p.box((0.64, 0.19, 0.46), (x, 0.2, 0.66), fabric, (-12, 0, 0), 0.08)
    p.box((0.36, 0.13, 0.36), (0.2 - width / 2, 0.02, 0.62), m.cloth((0.62, 0.55, 0.42)), (-22, 0, 18), 0.06)
    return p


@PROPS.register("sofa")
def sofa(rng: Rng) -> Prop:
    return _seat("sofa", rng, 2)


@PROPS.register("armchair")
def armchair(rng: Rng) -> Prop:
    return _seat("armchair", rng, 1)


@PROPS.register("bookcase")
def bookcase(rng: Rng) -> Prop:
    p = Prop("bookcase")
    wood = (m.WALNUT, m.OAK)[rng.integers(2)]
    p.box((1.0, 0.015, 1.78), (0, 0.15, 0.89), wood)
    for side in _SIDES:
        p.box((0.03, 0.32, 1.8), (side * 0.5, 0, 0.9), wood)
    for level in np.linspace(0.07, 1.785, 6):
        p.box((0.98, 0.31, 0.028), (0, 0, level), wood)
        x, end = -0.47, rng.uniform(0.05, 0.42) if level < 1.7 else -1
        while x < end:
            thick, tall = rng.uniform(0.028, 0.055), rng.uniform(0.2, 0.28)
            p.box((thick, 0.19, tall), (x + thick / 2, -0.03, level + 0.014 + tall / 2), Material(m.muted(rng)))
            p.box((thick * 0.7, 0.002, 0.035), (x + thick / 2, -0.125, level + tall * 0.75), m.PAPER)
            x += thick + 0.002
    return p


@PROPS.register("floor_lamp")
def floor_lamp(rng: Rng) -> Prop:
    p = Prop("floor lamp")
    metal = (m.BRASS, m.IRON)[rng.integers(2)]
    p.lathe([(0, 0), (0.16, 0), (0.16, 0.02), (0.014, 0.04), (0.014, 1.45)], metal)
    p.lathe([(0.24, 1.28), (0.15, 1.6)], m.cloth((0.8, 0.7, 0.52)))
    return p


@PROPS.register("potted_plant")
def potted_plant(rng: Rng) -> Prop:
    return tabletop.plant("potted plant", rng, 3.7, 46)


def _cabinet(name: str, paint: Material, top: Material, doors: int) -> Prop:
    p = Prop(name)
    width = 0.45 * doors
    p.box((width - 0.04, 0.48, 0.1), (0, 0.02, 0.05), m.IRON)
    p.box((width, 0.54, 0.76), (0, 0, 0.48), paint)
    p.box((width + 0.03, 0.59, 0.04), (0, -0.01, 0.88), top)
    for x in (np.arange(doors) - (doors - 1) / 2) * 0.45:
        for middle, tall, handle in ((0.39, 0.54, 0.6), (0.76, 0.16, 0.76)):
            p.box((0.43, 0.025, tall), (x, -0.28, middle), paint, bevel=0.007)
            p.rod((x - 0.07, -0.305, handle), (x + 0.07, -0.305, handle), 0.008, m.BRASS)
    return p


@PROPS.register("sideboard")
def sideboard(rng: Rng) -> Prop:
    p = _cabinet("sideboard", m.WALNUT, m.WALNUT, 3)
    p.include(tabletop.book_stack(rng), (-0.35, 0, 0.9))
    p.include(tabletop.desk_lamp(rng), (0.4, 0, 0.9))
    return p


@PROPS.register("sink")
def sink(rng: Rng) -> Prop:
    p = _cabinet("sink unit", m.satin(m.muted(rng)), m.OAK, 3)
    p.box((0.56, 0.42, 0.012), (0, -0.02, 0.903), m.STEEL)
    p.box((0.48, 0.33, 0.004), (0, -0.03, 0.909), Material((0.2, 0.2, 0.21), 0.35, metallic=True))
    p.wire([(0, 0.2, 0.9), (0, 0.2, 1.1), (0, 0.2, 1.24), (0, 0.02, 1.24), (0, 0.02, 1.1)], 0.014, m.STEEL)
    p.include(tabletop.teapot(rng), (0.48, 0.05, 0.9))
    return p


@PROPS.register("fridge")
def fridge(rng: Rng) -> Prop:
    p = Prop("fridge")
    enamel = (m.WHITE, Material((0.36, 0.58, 0.52), 0.25))[rng.integers(2)]
    p.box((0.66, 0.56, 0.06), (0, 0, 0.03), m.IRON)
    p.box((0.7, 0.58, 1.68), (0, 0, 0.9), enamel, bevel=0.025)
    for middle, tall, grip in ((0.62, 1.1, 0.8), (1.46, 0.54, 1.25)):
        p.box((0.7, 0.08, tall), (0, -0.335, middle), enamel, bevel=0.03)
        path = [(-0.26, -0.37, grip), (-0.26, -0.43, grip), (-0.26, -0.43, grip + 0.28), (-0.26, -0.37, grip + 0.28)]
        p.wire(path, 0.012, m.STEEL)
    p.box((0.13, 0.002, 0.17), (0.1, -0.377, 1.45), m.PAPER, (0, 6, 0))
    p.rod((0.105, -0.376, 1.51), (0.105, -0.385, 1.51), 0.016, m.gloss(PAINTS["red"]))
    return p


@PROPS.register("cooker")
def cooker(rng: Rng) -> Prop:
    p = Prop("cooker")
    p.box((0.7, 0.6, 0.88), (0, 0, 0.44), m.WHITE, bevel=0.012)
    p.box((0.7, 0.05, 0.12), (0, 0.275, 0.94), m.WHITE, bevel=0.012)
    p.box((0.58, 0.02, 0.44), (0, -0.3, 0.42), m.gloss((0.01, 0.01, 0.012)), bevel=0.009)
    p.rod((-0.28, -0.34, 0.69), (0.28, -0.34, 0.69), 0.012, m.STEEL)
    for x in np.linspace(-0.25, 0.25, 5):
        p.rod((x, -0.3, 0.8), (x, -0.33, 0.8), 0.022, m.IRON)
    for x, y in product(_SIDES, _SIDES):
        p.rod((x * 0.17, y * 0.14 - 0.02, 0.88), (x * 0.17, y * 0.14 - 0.02, 0.895), 0.1, m.IRON)
    pan = [(0, 0), (0.1, 0), (0.1, 0.13), (0.105, 0.135), (0.015, 0.15), (0.02, 0.175), (0, 0.178)]
    p.lathe(pan, m.gloss(PAINTS[m.paints(rng, 1)[0]]), (0.17, -0.16, 0.895))
    p.rod((0.26, -0.16, 1.0), (0.4, -0.22, 1.02), 0.011, m.IRON)
    return p


@PROPS.register("chair")
def chair(rng: Rng) -> Prop:
    p = Prop("chair")
    wood = (m.OAK, m.satin(m.muted(rng)))[rng.integers(2)]
    _legs(p, 0.18, 0.18, 0.44, 0.022, wood)
    p.box((0.44, 0.44, 0.035), (0, 0, 0.455), wood, bevel=0.014)
    for x in np.linspace(-0.18, 0.18, 5):
        p.rod((x, 0.19, 0.46), (x, 0.24, 0.85), 0.011, wood)
    p.box((0.45, 0.028, 0.09), (0, 0.243, 0.88), wood, (-7, 0, 0), 0.012)
    return p


@PROPS.register("stool")
def stool(rng: Rng) -> Prop:
    p = Prop("stool")
    p.lathe([(0, 0.6), *curve([(0.16, 0.6), (0.185, 0.62), (0.16, 0.645)]), (0, 0.645)], m.OAK)
    frame = m.satin(m.muted(rng))
    corners = np.array([(1, 1, 0), (1, -1, 0), (-1, -1, 0), (-1, 1, 0)])
    for corner, following in zip(corners, np.roll(corners, 1, axis=0), strict=True):
        p.rod(corner * 0.18, corner * 0.1 + (0, 0, 0.6), 0.016, frame)
        p.rod(corner * 0.15 + (0, 0, 0.22), following * 0.15 + (0, 0, 0.22), 0.01, frame)
    return p


@PROPS.register("tool_chest")
def tool_chest(rng: Rng) -> Prop:
    p = Prop("tool chest")
    enamel = Material(PAINTS[("red", "blue")[rng.integers(2)]], 0.3)
    p.box((0.85, 0.48, 0.86), (0, 0, 0.55), enamel, bevel=0.012)
    p.box((0.87, 0.5, 0.02), (0, 0, 0.99), m.IRON)
    for level in np.linspace(0.22, 0.89, 6):
        p.box((0.77, 0.02, 0.118), (0, -0.245, level), enamel)
        p.box((0.66, 0.03, 0.02), (0, -0.265, level + 0.03), m.WHITE)
    for x, y in product(_SIDES, _SIDES):
        p.rod((x * 0.35 - 0.02, y * 0.18, 0.06), (x * 0.35 + 0.02, y * 0.18, 0.06), 0.06, m.IRON)
    p.include(tabletop.hammer(rng), (0, -0.05, 1.0), (0, 0, 20))
    return p


@PROPS.register("barrel")
def barrel(rng: Rng) -> Prop:
    p = Prop("barrel")
    tall = rng.uniform(0.85, 0.95)

    def side(low: float, high: float, extra: float = 0) -> list[tuple[float, float]]:
        return [(0.26 + 0.07 * np.sin(np.pi * t) + extra, tall * t) for t in np.linspace(low, high, 12)]

    staves = Material((0.3, 0.16, 0.07), 0.6, texture="planks", span=1.6)
    p.lathe([*side(0, 1), (0.24, tall), (0.24, tall - 0.03), (0, tall - 0.03)], staves)
    for low in (0.04, 0.28, 0.67, 0.91):
        p.lathe(side(low, low + 0.05, 0.004), m.IRON)
    return p


@PROPS.register("shelving")
def shelving(rng: Rng) -> Prop:
    p = Prop("shelving unit")
    for x, y in product(_SIDES, _SIDES):
        p.box((0.035, 0.035, 1.8), (x * 0.6, y * 0.2, 0.9), m.IRON)
    for level in (0.15, 0.65, 1.15, 1.65):
        p.box((1.22, 0.42, 0.025), (0, 0, level), m.PINE)
        for place in (-0.38, 0, 0.38):
            at = np.array([place, -0.02, level + 0.013])
            if rng.random() < 0.55:
                size = rng.uniform((0.24, 0.26, 0.16), (0.34, 0.34, 0.32))
                p.box(size, at + size * (0, 0, 0.5), Material((0.42, 0.27, 0.13)))
                p.box(size * (0.18, 1.01, 0.4), at + size * (0, 0, 0.805), m.PAPER)
            else:
                p.include((tabletop.toolbox, tabletop.watering_can)[rng.integers(2)](rng), at)
    return p


@PROPS.register("stepladder")
def stepladder(rng: Rng) -> Prop:
    p = Prop("stepladder")
    for x, y in product(_SIDES, _SIDES):
        p.box((0.028, 0.07, 1.45), (x * 0.22, y * 0.19, 0.71), m.PINE, (y * 13, 0, 0))
    for level in (0.28, 0.56, 0.84, 1.12):
        p.box((0.44, 0.1, 0.025), (0, -0.354 + level * 0.231, level), m.PINE)
    p.box((0.52, 0.2, 0.035), (0, 0, 1.42), m.satin(m.muted(rng)))
    return p
