"""What stands on pavements and platforms."""

import numpy as np

from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.materials import PAINTS, Material
from casewright.sources.sim.assets.meshes import curve
from casewright.sources.sim.props import PROPS, Rng
from casewright.sources.sim.props.low_poly import CORNERS, SIDES, LowPolyProp
from casewright.sources.sim.world import Prop

_POST_RED = Material(PAINTS["red"], 0.35)
_NAVY = (0.015, 0.04, 0.16)
_GREY = m.satin((0.3, 0.31, 0.32))


@PROPS.register("lamp_post")
def lamp_post(rng: Rng) -> Prop:
    p, iron = LowPolyProp("lamp post"), (m.IRON, m.satin((0.015, 0.05, 0.035)))[rng.integers(2)]
    p.turned([(0.17, 0), (0.17, 0.15), (0.12, 0.2), (0.11, 0.85), (0.13, 0.9), (0.06, 1.0), (0.045, 2.7)], iron)
    p.turned([(0.045, 2.7), (0.13, 2.8), (0, 2.8)], iron)
    p.turned([(0.12, 2.8), (0.22, 3.2)], m.WHITE, sides=6)
    p.turned([(0, 3.2), (0.28, 3.2), (0.06, 3.38), (0, 3.52)], iron, sides=6)
    p.pole((-0.3, 0, 2.55), (0.3, 0, 2.55), 0.018, iron)
    p.solid_cylinder(0.17, 0, 3.2)
    return p


@PROPS.register("postbox")
def postbox(rng: Rng) -> Prop:
    p = LowPolyProp("postbox")
    p.lathe([(0.27, 0), (0.27, 0.25), (0.24, 0.27)], m.IRON)
    p.lathe([(0.24, 0.25), (0.24, 1.28), (0.29, 1.3), *curve([(0.29, 1.37), (0.2, 1.48), (0, 1.5)])], _POST_RED)
    p.block((0.26, 0.1, 0.05), (0, -0.2, 1.15), m.PLASTIC)
    p.block((0.3, 0.14, 0.02), (0, -0.21, 1.19), _POST_RED)
    p.block((0.17, 0.04, 0.22), (0, -0.225, 0.82), m.PAPER)
    p.sign("POST", 0.22, (0, -0.23, 1.03), PAINTS["red"])
    return p


@PROPS.register("telephone_box")
def telephone_box(rng: Rng) -> Prop:
    p = LowPolyProp("telephone box")
    p.block((0.84, 0.84, 2.0), (0, 0, 1.0), m.GLAZING)
    p.block((0.94, 0.94, 0.36), (0, 0, 0.18), _POST_RED)
    p.box((0.96, 0.96, 0.42), (0, 0, 2.17), _POST_RED, bevel=0.1)
    for x, y in CORNERS:
        p.block((0.14, 0.14, 2.1), (x * 0.4, y * 0.4, 1.05), _POST_RED)
    for height in np.linspace(0.58, 1.76, 6):
        p.block((0.88, 0.88, 0.03), (0, 0, height), _POST_RED)
    for side in SIDES:
        p.block((0.025, 0.87, 1.8), (side * 0.16, 0, 1.1), _POST_RED)
        p.block((0.87, 0.025, 1.8), (0, side * 0.16, 1.1), _POST_RED)
    p.sign("TELEPHONE", 0.66, (0, -0.48, 2.15), (0.02, 0.02, 0.02))
    return p


@PROPS.register("bench")
def bench(rng: Rng) -> Prop:
    p, slats = LowPolyProp("bench"), (m.OAK, m.satin((0.03, 0.12, 0.07)), m.WALNUT)[rng.integers(3)]
    for y in (-0.19, -0.07, 0.05, 0.17):
        p.block((1.5, 0.1, 0.035), (0, y, 0.44), slats)
    for height in (0.58, 0.7, 0.82):
        p.block((1.5, 0.03, 0.095), (0, 0.14 + 0.16 * height, height), slats, (-9, 0, 0))
    for x in (-0.68, 0.68):
        p.wire([(x, -0.24, 0), (x, -0.22, 0.4), (x, -0.24, 0.66), (x, 0, 0.64), (x, 0.27, 0.64)], 0.022, m.IRON)
        p.wire([(x, 0.32, 0), (x, 0.22, 0.42), (x, 0.31, 0.86)], 0.024, m.IRON)
        p.block((0.04, 0.46, 0.04), (x, 0, 0.4), m.IRON)
    return p


@PROPS.register("wheelie_bin")
def wheelie_bin(rng: Rng) -> Prop:
    p, plastic = LowPolyProp("wheelie bin"), m.satin(((0.02, 0.13, 0.05), (0.03, 0.07, 0.25))[rng.integers(2)])
    p.slab([(-0.22, 0.03), (0.22, 0.03), (0.29, 0.98), (-0.29, 0.98)], 0.6, 0.02, plastic)
    p.box((0.63, 0.67, 0.07), (0, 0, 1.0), plastic, bevel=0.025)
    p.pole((-0.24, 0.38, 0.99), (0.24, 0.38, 0.99), 0.018, plastic)
    p.block((0.2, 0.004, 0.2), (0, -0.301, 0.65), m.PAPER)
    for side in SIDES:
        p.pole((side * 0.24, 0.26, 0.11), (side * 0.3, 0.26, 0.11), 0.11, m.PLASTIC, 14)
        p.block((0.03, 0.1, 0.04), (side * 0.22, 0.35, 0.99), plastic)
    return p


@PROPS.register("litter_bin")
def litter_bin(rng: Rng) -> Prop:
    p = LowPolyProp("litter bin")
    p.lathe([(0.23, 0), (0.25, 0.85), (0.22, 0.85), (0.2, 0.3), (0, 0.3)], m.IRON)
    for height in (0.12, 0.7):
        p.lathe([(0.237 + 0.024 * height, height), (0.238 + 0.024 * height, height + 0.04)], m.BRASS)
    p.sign("LITTER", 0.22, (0, -0.24, 0.55), (0.02, 0.02, 0.02))
    return p


@PROPS.register("fire_hydrant")
def fire_hydrant(rng: Rng) -> Prop:
    p, paint = LowPolyProp("fire hydrant"), (_POST_RED, m.satin(PAINTS["yellow"]))[rng.integers(2)]
    body = [(0.17, 0), (0.17, 0.05), (0.11, 0.06), (0.11, 0.56), (0.16, 0.57), (0.16, 0.6)]
    p.turned([*body, *curve([(0.12, 0.6), (0.11, 0.72), (0.03, 0.74)]), (0.03, 0.8), (0, 0.8)], paint)
    p.pole((-0.2, 0, 0.46), (0.2, 0, 0.46), 0.05, paint)
    p.pole((0, 0, 0.4), (0, -0.18, 0.4), 0.07, paint)
    return p


@PROPS.register("traffic_cone")
def traffic_cone(rng: Rng) -> Prop:
    p, orange = LowPolyProp("traffic cone"), m.satin((0.85, 0.17, 0.015))
    p.block((0.42, 0.42, 0.04), (0, 0, 0.02), m.PLASTIC)
    p.turned([(0.16, 0.04), (0.025, 0.75), (0, 0.75)], orange)
    p.turned([(0.105, 0.35), (0.072, 0.52)], m.WHITE)
    return p


@PROPS.register("menu_board")
def menu_board(rng: Rng) -> Prop:
    p, face = LowPolyProp("menu board"), LowPolyProp("")
    face.block((0.56, 0.03, 1.1), (0, 0, 0.55), m.OAK)
    face.block((0.48, 0.036, 0.8), (0, 0, 0.66), Material((0.02, 0.025, 0.025)))
    face.sign("CAFE", 0.42, (0, -0.006, 0.96), (0.02, 0.025, 0.025))
    for height in np.linspace(0.35, 0.84, 7):
        face.block((long := rng.uniform(0.18, 0.3), 0.04, 0.014), (long / 2 - 0.2, 0, height), m.PAPER)
        face.block((0.05, 0.04, 0.014), (0.17, 0, height), m.PAPER)
    for side in SIDES:
        p.include(face, (0, side * 0.2, 0), (-10, 0, 90 + 90 * side))
    return p


@PROPS.register("ticket_machine")
def ticket_machine(rng: Rng) -> Prop:
    p = LowPolyProp("ticket machine")
    p.box((0.85, 0.55, 1.75), (0, 0, 0.875), m.satin((_NAVY, (0.3, 0.02, 0.03))[rng.integers(2)]), bevel=0.03)
    p.block((0.72, 0.02, 0.9), (0, -0.275, 1.0), _GREY)
    p.block((0.38, 0.03, 0.32), (-0.12, -0.28, 1.22), m.gloss((0.15, 0.4, 0.6)))
    p.block((0.42, 0.05, 0.12), (0, -0.28, 0.68), m.PLASTIC)
    for x in (0.16, 0.22, 0.28):
        for height in (1.1, 1.16, 1.22, 1.28):
            p.block((0.04, 0.04, 0.04), (x, -0.28, height), m.WHITE)
    p.sign("TICKETS", 0.7, (0, -0.28, 1.59), _NAVY)
    return p


@PROPS.register("vending_machine")
def vending_machine(rng: Rng) -> Prop:
    p, colour = LowPolyProp("vending machine"), PAINTS[("red", "blue")[rng.integers(2)]]
    p.box((0.9, 0.65, 1.85), (0, 0, 0.925), m.satin(colour), bevel=0.025)
    p.block((0.58, 0.02, 1.1), (-0.11, -0.325, 1.05), m.GLAZING)
    for height in np.linspace(0.56, 1.38, 5):
        p.block((0.58, 0.04, 0.015), (-0.11, -0.33, height), m.WHITE)
        for x in np.linspace(-0.33, 0.11, 5):
            p.block((0.075, 0.03, 0.13), (x, -0.33, height + 0.075), m.satin(PAINTS[m.paints(rng, 1)[0]]))
    p.block((0.14, 0.02, 0.45), (0.32, -0.325, 1.15), _GREY)
    p.block((0.55, 0.03, 0.16), (-0.11, -0.325, 0.28), m.PLASTIC)
    p.sign("SNACKS", 0.66, (0, -0.325, 1.72), colour)
    return p


@PROPS.register("suitcase")
def suitcase(rng: Rng) -> Prop:
    p, shell = LowPolyProp("suitcase"), m.satin(m.muted(rng))
    p.box((0.48, 0.28, 0.7), (0, 0, 0.41), shell, bevel=0.05)
    for x in (-0.12, 0, 0.12):
        p.block((0.03, 0.295, 0.54), (x, 0, 0.41), shell)
    for x, y in CORNERS:
        p.pole((x * 0.17, y * 0.09, 0.03), (x * 0.21, y * 0.09, 0.03), 0.03, m.PLASTIC)
    for side in SIDES:
        p.pole((side * 0.09, 0.1, 0.7), (side * 0.09, 0.1, 1.05), 0.009, m.STEEL)
    p.block((0.22, 0.035, 0.03), (0, 0.1, 1.05), m.PLASTIC)
    return p


@PROPS.register("platform_sign")
def platform_sign(rng: Rng) -> Prop:
    p = LowPolyProp("platform sign")
    for side in SIDES:
        p.pole((side * 0.4, 0.04, 0), (side * 0.4, 0.04, 1.06), 0.022, _GREY)
    p.sign(f"PLATFORM {rng.integers(1, 4)}", 0.75, (0, 0, 0.95), _NAVY)
    return p
