"""Things that stand on a table."""

import numpy as np

from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.materials import PAINTS, Material
from casewright.sources.sim.assets.meshes import curve, lathe, leaf, pose, sphere
from casewright.sources.sim.props import PROPS, Rng
from casewright.sources.sim.world import Prop, Solid

BALL_RADIUS = 0.026
BOWL_RADIUS = 0.09


@PROPS.register("mug")
def mug(rng: Rng) -> Prop:
    [colour] = m.paints(rng, 1)
    p = Prop(f"{colour} mug", 0.3, "ceramic")
    glaze = m.gloss(PAINTS[colour])
    p.lathe([(0, 0), *curve([(0.03, 0), (0.04, 0), (0.04, 0.02), (0.04, 0.096), (0.04, 0.1), (0.037, 0.1)])], glaze)
    p.lathe([(0.037, 0.1), (0.036, 0.097), (0.036, 0.012), (0, 0.008)], m.WHITE)
    p.wire([(0.038, 0, 0.08), (0.072, 0, 0.086), (0.074, 0, 0.032), (0.038, 0, 0.024)], 0.006, glaze)
    p.solid_cylinder(0.04, 0, 0.1)
    p.solid_rod((0.068, 0, 0.04), (0.068, 0, 0.07), 0.006)
    return p


@PROPS.register("bottle")
def bottle(rng: Rng) -> Prop:
    p = Prop("glass bottle", 0.32, "glass")
    glass = Material([(0.006, 0.075, 0.014), (0.085, 0.025, 0.004)][rng.integers(2)], 0.08)
    outline = [(0.026, 0), (0.031, 0), (0.031, 0.015), (0.031, 0.11), (0.031, 0.14), (0.013, 0.165), (0.011, 0.215)]
    p.lathe([(0, 0), *curve(outline), (0.0135, 0.216), (0.0135, 0.226), (0.009, 0.228), (0.008, 0.2)], glass)
    p.lathe([(0.0314, 0.035), (0.0314, 0.1)], m.PAPER)
    p.lathe([(0.0317, 0.058), (0.0317, 0.077)], Material(m.muted(rng)))
    p.solid_cylinder(0.031, 0, 0.14)
    p.solid_cylinder(0.0125, 0.14, 0.228)
    return p


@PROPS.register("tin_can")
def tin_can(rng: Rng) -> Prop:
    p = Prop("tin can", 0.06, "tin")
    lid = [(0.037, 0.11), (0.038, 0.114), (0.035, 0.115), (0.034, 0.111), (0.026, 0.111), (0.024, 0.113), (0, 0.111)]
    ribs = [(0.036 + 0.0012 * (step % 2), height) for step, height in enumerate(np.linspace(0.006, 0.108, 29))]
    p.lathe([(0, 0), (0.038, 0), (0.038, 0.004), *ribs, *lid], m.STEEL)
    p.lathe([(0.0376, 0.03), (0.0376, 0.085)], m.satin(PAINTS[m.paints(rng, 1)[0]]))
    p.lathe([(0.0379, 0.05), (0.0379, 0.066)], m.PAPER)
    p.wire([(0.012 + 0.01 * np.cos(a), 0.009 * np.sin(a), 0.114) for a in np.linspace(0, 6.3, 9)], 0.0015, m.STEEL)
    p.solid_cylinder(0.038, 0, 0.115)
    return p


@PROPS.register("milk_carton")
def milk_carton(rng: Rng) -> Prop:
    p = Prop("milk carton", 0.1, "card")
    ink = m.satin(PAINTS[("blue", "green", "red")[rng.integers(3)]])
    p.box((0.07, 0.07, 0.16), (0, 0, 0.08), m.WHITE, bevel=0.002, solid=True)
    p.box((0.0708, 0.0708, 0.05), (0, 0, 0.0255), ink, bevel=0.002)
    p.box((0.068, 0.049, 0.049), (0, 0, 0.16), ink, (45, 0, 0), 0.001)
    p.box((0.069, 0.003, 0.016), (0, 0, 0.2), m.WHITE)
    p.rod((0, -0.016, 0.176), (0, -0.026, 0.186), 0.011, m.WHITE)
    p.rod((0, -0.0354, 0.098), (0, 0.0354, 0.098), 0.017, ink)
    p.box((0.017, 0.0708, 0.017), (0, 0, 0.11), ink, (0, 45, 0), 0.0002)
    return p


@PROPS.register("wooden_block")
def wooden_block(rng: Rng) -> Prop:
    p = Prop("wooden block", 0.17)
    p.box((0.048, 0.048, tall := rng.uniform(0.12, 0.15)), (0, 0, tall / 2), m.PINE, bevel=0.003, solid=True)
    return p


def hardback(name: str, cover: Material, length: float, width: float, thick: float) -> Prop:
    """A book that lies flat, with its spine at +y."""
    p = Prop(name, 0.45, "card")
    p.box((length - 0.008, width - 0.006, thick - 0.004), (0, 0.001, thick / 2), m.PAPER, bevel=0.001)
    for height in (0.0015, thick - 0.0015):
        p.box((length, width, 0.003), (0, 0, height), cover)
    p.box((length, 0.008, thick), (0, width / 2 - 0.002, thick / 2), cover)
    p.box((0.03, width * 0.55, 0.0004), (length * 0.2, 0, thick), m.PAPER)
    for along in (-0.35, 0.35):
        p.box((0.005, 0.0086, thick * 0.85), (length * along, width / 2 - 0.002, thick / 2), m.BRASS)
    return p


@PROPS.register("book")
def book(rng: Rng) -> Prop:
    [colour] = m.paints(rng, 1)
    return hardback(f"{colour} book", m.satin(PAINTS[colour]), 0.19, 0.135, 0.034)


@PROPS.register("book_stack")
def book_stack(rng: Rng) -> Prop:
    p = Prop("stack of books")
    for level in range(3):
        volume = hardback("", m.satin(m.muted(rng)), 0.22 - 0.014 * level, 0.15, 0.03)
        p.include(volume, (0, 0, 0.0305 * level), (0, 0, 180 * (level == 1) + rng.uniform(-12, 12)))
    return p


def striped_ball(colour: str) -> Prop:
    """A ball with a stripe that shows it turning. Unlike other props, it has its origin at its centre."""
    p = Prop(f"{colour} ball", 0.14, "resin")
    paint = m.gloss(PAINTS[colour])
    for south, north, material in ((-90, -12, paint), (-12, 12, m.WHITE), (12, 90, paint)):
        p.add(sphere(BALL_RADIUS, south, north), material, turn=(20, 55, 0))
    p.solids.append(Solid("sphere", (BALL_RADIUS, 0, 0), pose()))
    return p


def domino(rng: Rng) -> Prop:
    """A standing domino, with its faces toward x."""
    p = Prop("domino", 0.02, "resin", friction=0.35)
    p.box((0.011, 0.036, 0.072), (0, 0, 0.036), m.WHITE, bevel=0.002, solid=True)
    p.box((0.0113, 0.028, 0.0014), (0, 0, 0.036), m.IRON)
    pairs = [(-1, -1), (1, 1), (-1, 1), (1, -1), (-1, 0), (1, 0)]
    for middle in (0.018, 0.054):
        count = int(rng.integers(1, 7))
        for y, z in pairs[: count - count % 2] + [(0, 0)] * (count % 2):
            at = (y * 0.009, middle + z * 0.009)
            p.rod((-0.0057, *at), (0.0057, *at), 0.0031, m.IRON)
    return p


def skittle(colour: str) -> Prop:
    """A light bowling pin."""
    p = Prop(f"{colour} skittle", 0.025)
    outline = [(0.009, 0), (0.022, 0.035), (0.022, 0.06), (0.008, 0.095), (0.008, 0.108), (0.016, 0.124), (0.011, 0.14)]
    p.lathe([(0, 0), *curve([*outline, (0, 0.14)])], m.gloss(PAINTS[colour]))
    p.lathe([(0.0098, 0.095), (0.009, 0.1), (0.0096, 0.106)], m.WHITE)
    p.solid_cylinder(0.009, 0, 0.02)
    p.solid_rod((0, 0, 0.036), (0, 0, 0.055), 0.0215)
    p.solid_rod((0, 0, 0.08), (0, 0, 0.127), 0.0125)
    return p


def bowl(name: str, glaze: Material) -> Prop:
    """An open bowl that can hold a ball."""
    p = Prop(name, 0.4, "ceramic")
    r = BOWL_RADIUS
    p.lathe([(0, 0), *curve([(0.045, 0), (r - 0.01, 0.008), (r, 0.066), (r - 0.002, 0.07), (r - 0.005, 0.066)])], glaze)
    p.lathe([*curve([(r - 0.005, 0.066), (r - 0.014, 0.013), (0.04, 0.006)]), (0, 0.006)], glaze)
    p.solid_cylinder(r - 0.02, 0, 0.006)
    for angle in np.linspace(0, 2 * np.pi, 20, endpoint=False):
        x, y = np.cos(angle), np.sin(angle)
        p.solid_rod(((r - 0.018) * x, (r - 0.018) * y, 0.012), ((r - 0.002) * x, (r - 0.002) * y, 0.065), 0.004)
    return p


@PROPS.register("fruit_bowl")
def fruit_bowl(rng: Rng) -> Prop:
    p = Prop("bowl of fruit")
    p.include(bowl("", m.WHITE), (0, 0, 0))
    apple = curve([(0, -0.026), (0.02, -0.038), (0.04, 0), (0.032, 0.036), (0.008, 0.033), (0, 0.023)])
    skins = rng.permutation(np.array([(0.5, 0.025, 0.015), (0.3, 0.45, 0.03), (0.5, 0.04, 0.02), (0.65, 0.42, 0.03)]))
    for at, skin in zip(
        [(0.04, 0, 0.062), (-0.02, 0.035, 0.062), (-0.02, -0.035, 0.062), (0, 0, 0.112)], skins, strict=True
    ):
        p.add(lathe(apple), Material(tuple(skin), 0.3), at)
        p.rod(np.add(at, (0, 0, 0.022)), np.add(at, (0.004, 0, 0.043)), 0.0014, m.SOIL)
    return p


@PROPS.register("teapot")
def teapot(rng: Rng) -> Prop:
    p = Prop("teapot")
    glaze = m.gloss(m.muted(rng))
    p.lathe([(0, 0), *curve([(0.042, 0), (0.075, 0.03), (0.07, 0.09), (0.034, 0.11)])], glaze)
    p.lathe([(0.037, 0.108), *curve([(0.037, 0.113), (0.02, 0.124), (0, 0.125)])], glaze)
    p.add(sphere(0.01), glaze, (0, 0, 0.132))
    p.wire([(-0.055, 0, 0.035), (-0.095, 0, 0.045), (-0.095, 0, 0.09), (-0.118, 0, 0.108)], 0.01, glaze)
    p.wire([(0.055, 0, 0.088), (0.11, 0, 0.105), (0.115, 0, 0.045), (0.06, 0, 0.03)], 0.006, glaze)
    return p


def plant(name: str, rng: Rng, scale: float, leaves: int) -> Prop:
    """A plant in a clay pot."""
    p = Prop(name)
    pot = np.array([(0, 0), (0.036, 0), (0.047, 0.07), (0.052, 0.07), (0.053, 0.088), (0.046, 0.088), (0.045, 0.078)])
    p.lathe(pot * scale, m.CLAY)
    p.lathe(np.array([(0.046, 0.078), (0, 0.08)]) * scale, m.SOIL)
    for index in range(leaves):
        age = index / leaves
        blade = leaf(scale * rng.uniform(0.13, 0.2) * (1.25 - 0.5 * age), scale * 0.03, 15 + 95 * age)
        p.add(blade, m.FOLIAGE, (0, 0, 0.075 * scale), (0, 12 * age, index * 137.5))
    return p


@PROPS.register("houseplant")
def houseplant(rng: Rng) -> Prop:
    return plant("houseplant", rng, 0.9, 22)


@PROPS.register("pencil_pot")
def pencil_pot(rng: Rng) -> Prop:
    p = Prop("pot of pencils")
    p.lathe([(0, 0), (0.035, 0), (0.035, 0.09), (0.032, 0.09), (0.032, 0.005), (0, 0.005)], m.satin(m.muted(rng)))
    for index, paint in enumerate([*PAINTS.values(), *PAINTS.values()][:7]):
        turn, tall = (0, rng.uniform(7, 14), index * 51), rng.uniform(0.13, 0.16)
        p.lathe([(0.004, 0), (0.004, tall)], m.satin(paint), (0, 0, 0.006), turn)
        p.lathe([(0.004, tall), (0.0012, tall + 0.014)], m.PINE, (0, 0, 0.006), turn)
        p.lathe([(0.0012, tall + 0.014), (0, tall + 0.02)], m.IRON, (0, 0, 0.006), turn)
    return p


@PROPS.register("desk_lamp")
def desk_lamp(rng: Rng) -> Prop:
    p = Prop("desk lamp")
    enamel = m.gloss(m.muted(rng))
    p.lathe([(0, 0), (0.06, 0), *curve([(0.06, 0.008), (0.055, 0.018), (0, 0.022)])], enamel)
    p.wire([(0, 0, 0.02), (0.03, 0, 0.15), (0.02, 0, 0.29), (-0.05, 0, 0.27)], 0.005, m.BRASS)
    p.lathe(
        curve([(0.052, -0.08), (0.045, -0.035), (0.02, -0.025), (0.02, 0.008), (0, 0.01)]),
        enamel,
        (-0.055, 0, 0.265),
        (0, 30, 0),
    )
    return p


@PROPS.register("toolbox")
def toolbox(rng: Rng) -> Prop:
    p = Prop("toolbox")
    enamel = Material(PAINTS[("red", "blue")[rng.integers(2)]], 0.3)
    p.box((0.26, 0.12, 0.08), (0, 0, 0.04), enamel, bevel=0.006)
    p.box((0.266, 0.126, 0.036), (0, 0, 0.099), enamel, bevel=0.012)
    p.wire(
        [
            (-0.055, 0, 0.115),
            (-0.055, 0, 0.148),
            (-0.03, 0, 0.148),
            (0.03, 0, 0.148),
            (0.055, 0, 0.148),
            (0.055, 0, 0.115),
        ],
        0.006,
        m.IRON,
    )
    for x in (-0.08, 0.08):
        p.box((0.02, 0.008, 0.036), (x, -0.064, 0.08), m.STEEL)
    return p


@PROPS.register("hammer")
def hammer(rng: Rng) -> Prop:
    p = Prop("hammer")
    p.box((0.24, 0.024, 0.018), (0, 0, 0.013), m.PINE, bevel=0.008)
    p.box((0.09, 0.028, 0.023), (-0.08, 0, 0.013), m.satin(m.muted(rng)), bevel=0.01)
    p.box((0.028, 0.05, 0.024), (0.115, 0, 0.013), m.IRON)
    p.rod((0.115, -0.055, 0.014), (0.115, -0.025, 0.014), 0.014, m.STEEL)
    p.box((0.012, 0.05, 0.022), (0.11, 0.043, 0.013), m.STEEL, (0, 0, 22))
    return p


@PROPS.register("watering_can")
def watering_can(rng: Rng) -> Prop:
    p = Prop("watering can")
    enamel = Material(m.muted(rng), 0.3)
    p.lathe([(0, 0), (0.06, 0), (0.052, 0.14), (0.054, 0.143), (0.049, 0.143), (0.05, 0.02), (0, 0.02)], enamel)
    p.rod((-0.05, 0, 0.025), (-0.14, 0, 0.14), 0.008, enamel)
    p.lathe([(0.008, 0), (0.022, 0.022), (0, 0.026)], m.BRASS, (-0.138, 0, 0.137), (0, -38, 0))
    p.wire([(-0.03, 0, 0.14), (0, 0, 0.21), (0.11, 0, 0.17), (0.105, 0, 0.07), (0.055, 0, 0.03)], 0.005, enamel)
    return p
