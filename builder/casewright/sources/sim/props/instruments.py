"""Things on a table that tick or ring."""

import numpy as np

from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.materials import Material
from casewright.sources.sim.assets.meshes import curve, slab, sphere, tube
from casewright.sources.sim.props import PROPS, Rng
from casewright.sources.sim.props.assembly import Assembly
from casewright.sources.sim.world import Prop

_NUMERALS = ("XII", "I", "II", "III", "IIII", "V", "VI", "VII", "VIII", "IX", "X", "XI")
# Each letter's width, and its strokes as an offset and a lean in degrees. Lengths are in heights of a letter.
_LETTERS: dict[str, tuple[float, list[tuple[float, float]]]] = {
    "I": (0.26, [(0, 0)]),
    "V": (0.56, [(-0.11, -13), (0.11, 13)]),
    "X": (0.56, [(0, -24), (0, 24)]),
}
_INK = Material((0.008, 0.008, 0.008))
_ENAMEL = Material((0.74, 0.71, 0.62))
_GILT = Material((0.85, 0.6, 0.22), 0.42, metallic=True)
_WOODS = ((0.13, 0.04, 0.017), (0.1, 0.048, 0.02), (0.24, 0.1, 0.033))
_BAKELITES = ((0.012, 0.012, 0.014), (0.33, 0.015, 0.012), (0.58, 0.52, 0.38), (0.05, 0.12, 0.08))
_TOWARD_VIEWER = (90, 0, 0)


def _dial(radius: float, bezel: Material, rng: Rng) -> Prop:
    """A face about the origin. Its hands are far apart, so that both can be seen."""
    p = Prop("dial")
    rim = curve([(1.14, 0), (1.14, 0.11), (1.03, 0.13), (1, 0)])
    p.lathe(rim * radius, bezel, turn=_TOWARD_VIEWER)
    p.rod((0, 0, 0), (0, -0.002, 0), radius, _ENAMEL)
    p.lathe([(0.93 * radius, 0.0023), (0.915 * radius, 0.0023)], _INK, turn=_TOWARD_VIEWER)
    tall = 0.23 * radius
    for hour, numeral in enumerate(_NUMERALS):
        mark, x = Prop(numeral), -sum(_LETTERS[letter][0] for letter in numeral) / 2
        for width, strokes in (_LETTERS[letter] for letter in numeral):
            for offset, lean in strokes:
                at = ((x + width / 2 + offset) * tall, -0.002, 0.75 * radius)
                mark.box((0.13 * tall, 0.0006, tall), at, _INK, (0, lean, 0))
            x += width
        p.include(mark, (0, 0, 0), (0, 30 * hour, 0))
    minute = rng.uniform(0, 60)
    hour = round(minute / 5 + rng.choice([-1, 1]) * rng.uniform(3, 4.5) - minute / 60) + minute / 60
    for angle, length, width, y in ((hour * 30, 0.55, 0.06, -0.004), (minute * 6, 0.84, 0.042, -0.005)):
        hand = np.array([(-0.4 * width, -0.16), (0.4 * width, -0.16), (width, 0.6 * length), (0, length)])
        p.add(slab(np.vstack([hand, (-width, 0.6 * length)]) * radius, 0.001, 0), _INK, (0, y, 0), (0, angle, 0))
    p.rod((0, 0, 0), (0, -0.007, 0), 0.06 * radius, bezel)
    return p


def mantel_clock(rng: Rng) -> Assembly:
    """A clock whose pendulum moves."""
    clock = Assembly(p := Prop("pendulum clock"))
    wood = Material(_WOODS[rng.integers(len(_WOODS))], 0.3, texture="wood", span=0.5)
    half, deep, floor, waist, centre = 0.115, 0.12, 0.055, 0.225, 0.335
    for x in (-0.115, 0.115):
        for y in (-0.055, 0.055):
            p.lathe(curve([(0, 0), (0.02, 0), (0.02, 0.014), (0, 0.016)]), _GILT, (x, y, 0))
    p.box((0.29, 0.17, 0.026), (0, 0, 0.026), wood, bevel=0.006)
    p.box((0.262, 0.146, 0.018), (0, 0, 0.047), wood, bevel=0.008)
    p.box((2 * half, 0.01, waist), (0, -0.01, floor + waist / 2), Material((0.02, 0.011, 0.007)))
    p.box((2 * half, 0.06, waist), (0, 0.03, floor + waist / 2), wood)
    tall = waist - floor
    column = [(0.012, 0), (0.012, 0.01), (0.008, 0.014), (0.007, tall - 0.014), (0.012, tall - 0.01), (0.012, tall)]
    for side in (-1, 1):
        p.box((0.036, deep, tall), (side * (half - 0.018), 0, floor + tall / 2), wood)
        p.lathe(column, _GILT, (side * (half - 0.014), -0.063, floor))
    p.box((0.256, 0.146, 0.014), (0, 0, waist + 0.003), wood, bevel=0.006)
    sweep = np.linspace(0, np.pi, 25)
    arch = np.stack([half * np.cos(sweep), centre + half * np.sin(sweep)], -1)
    shoulders = [(-half, waist + 0.01), (-half, waist), (half, waist), (half, waist + 0.01)]
    p.slab([*arch, *shoulders], deep, 0.003, wood)
    p.add(tube(np.insert([shoulders[-1], *arch, shoulders[0]], 1, -deep / 2, axis=1), 0.008), wood)
    finial = curve([(0.02, 0), (0.005, 0.008), (0.005, 0.014), (0.018, 0.026), (0.004, 0.038), (0, 0.052)])
    p.lathe(finial, _GILT, (0, -0.02, centre + half - 0.002))
    p.include(_dial(0.086, _GILT, rng), (0, -deep / 2 - 0.001, centre))
    pendulum = clock.piece("pendulum", (0, -0.042, 0.29))
    pendulum.box((0.007, 0.003, 0.22), (0, 0, -0.11), _GILT)
    pendulum.lathe(curve([(0.034, 0), (0.03, 0.006), (0, 0.012)]), _GILT, (0, 0, -0.18), _TOWARD_VIEWER)
    return clock


@PROPS.register("alarm_clock")
def alarm_clock(rng: Rng) -> Prop:
    p = Prop("alarm clock")
    paint = m.gloss(m.muted(rng))
    metal = (_GILT, Material((0.8, 0.8, 0.82), 0.36, metallic=True))[rng.integers(2)]
    radius, centre = 0.064, 0.078
    drum = [(0, -0.028), (radius - 0.006, -0.028), (radius, -0.022), (radius, 0.026), (0, 0.026)]
    p.lathe(drum, paint, (0, 0, centre), _TOWARD_VIEWER)
    p.include(_dial(radius / 1.12, metal, rng), (0, -0.026, centre))
    for side in (-1, 1):
        p.rod((side * 0.03, -0.012, 0.03), (side * 0.05, -0.018, 0.004), 0.004, metal)
        p.add(sphere(0.006), metal, (side * 0.05, -0.018, 0.006))
        bell = Prop("bell")
        bell.rod((0, 0, radius), (0, 0, 0.106), 0.003, metal)
        bell.lathe(curve([(0.034, 0.072), (0.033, 0.088), (0.018, 0.098), (0, 0.099)]), metal)
        p.include(bell, (0, 0, centre), (0, side * 33, 0))
    p.rod((0, 0.02, 0.03), (0, 0.04, 0), 0.004, metal)
    p.rod((0, 0, centre), (0, 0, 0.158), 0.002, metal)
    p.rod((-0.007, 0, 0.158), (0.007, 0, 0.158), 0.004, metal)
    p.wire([(-0.056, 0, 0.165), (-0.04, 0, 0.205), (0.04, 0, 0.205), (0.056, 0, 0.165)], 0.003, metal)
    return p


def _finger_wheel() -> Prop:
    p = Prop("finger wheel")
    p.lathe([(0.045, -0.01), (0.045, 0.002), (0.043, 0.004), (0, 0.004)], Material((0.6, 0.6, 0.58), 0.3))
    p.lathe([(0.019, 0.004), (0.018, 0.006), (0.015, 0.006)], m.STEEL)
    p.rod((0, 0, 0), (0, 0, 0.0055), 0.015, m.PAPER)
    for angle in np.radians(np.linspace(40, 290, 10)):
        x, y = 0.032 * np.cos(angle), 0.032 * np.sin(angle)
        p.rod((x, y, 0), (x, y, 0.0044), 0.0062, _INK)
        p.box((0.0014, 0.005, 0.0004), (x, y, 0.0045), m.WHITE)
    p.wire([(0.026, -0.016, 0.007), (0.038, -0.024, 0.008), (0.042, -0.026, 0)], 0.0016, m.STEEL)
    return p


def telephone(rng: Rng) -> Assembly:
    """A dial telephone whose handset moves."""
    phone = Assembly(p := Prop("telephone"))
    shell = m.gloss(_BAKELITES[rng.integers(len(_BAKELITES))])
    p.box((0.138, 0.19, 0.01), (0, 0, 0.005), m.PLASTIC)
    front = [(-0.1, 0.008), (-0.102, 0.022), (-0.098, 0.033), (-0.088, 0.04), (-0.01, 0.092), (0.004, 0.098)]
    back = [(0.065, 0.098), (0.085, 0.088), (0.1, 0.025), (0.098, 0.008)]
    p.add(slab([*front, *back], 0.145, 0.012), shell, turn=(0, 0, 90))
    p.include(_finger_wheel(), (0, -0.053, 0.069), (34, 0, 0))
    handset = phone.piece("handset", (0, 0.04, 0.116))
    handset.wire([(-0.092, 0, 0), (-0.07, 0, 0.024), (0.07, 0, 0.024), (0.092, 0, 0)], 0.0145, shell)
    cup = [(0, -0.034), (0.028, -0.036), *curve([(0.031, -0.034), (0.032, -0.016), (0.022, 0.006), (0, 0.012)])]
    for side in (-1, 1):
        handset.lathe(cup, shell, (side * 0.094, 0, 0), (0, -side * 16, 0))
        for y in (0.02, 0.06):
            p.box((0.016, 0.01, 0.04), (side * 0.042, y, 0.112), shell)
    route = curve(
        [(-0.118, 0.04, 0.095), (-0.15, 0.03, 0.05), (-0.15, -0.02, 0), (-0.11, -0.08, 0.01), (-0.07, -0.02, 0.015)], 6
    )
    coil = tube(route, 0.006, 8)
    # One point from each ring of a pipe, a step further round each time, traces a coil.
    rings = np.arange(len(route))
    p.add(tube(coil.points[rings * 9 + rings % 8], 0.0022, 6), shell)
    return phone


PROPS.register("mantel_clock")(lambda rng: mantel_clock(rng).whole())
PROPS.register("telephone")(lambda rng: telephone(rng).whole())
