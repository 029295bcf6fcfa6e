"""Household things that whistle, ring, beep or run."""

from itertools import product

import numpy as np

from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.materials import Material
from casewright.sources.sim.assets.meshes import curve, loop, slab, sphere, tube
from casewright.sources.sim.props import Rng
from casewright.sources.sim.props.assembly import Assembly
from casewright.sources.sim.world import Prop

PUFFS = 6
_FRONT = (90, 0, 0)
_CHROME = Material((0.8, 0.8, 0.82), 0.34, metallic=True)
_GILT = Material((0.85, 0.6, 0.22), 0.4, metallic=True)
_SMOOTHIES = ((0.62, 0.16, 0.2), (0.75, 0.36, 0.05), (0.25, 0.42, 0.08))


def kettle(rng: Rng) -> Assembly:
    """A kettle on a hotplate. Its puffs of steam wait inside the spout, and point along it."""
    it = Assembly(p := Prop("kettle"))
    shell, base = (_CHROME, m.gloss(m.muted(rng)))[rng.integers(2)], 0.042
    p.box((0.2, 0.2, 0.03), (0, 0, 0.017), m.WHITE, bevel=0.008)
    p.rod((0, 0, 0.03), (0, 0, base), 0.088, m.IRON)
    p.rod((0.05, -0.1, 0.017), (0.05, -0.11, 0.017), 0.011, m.PLASTIC)
    p.lathe([(0, 0), *curve([(0.086, 0), (0.098, 0.02), (0.085, 0.09), (0.045, 0.118)])], shell, (0, 0, base))
    p.wire([(-0.06, 0, 0.14), (-0.075, 0, 0.235), (0.075, 0, 0.235), (0.06, 0, 0.14)], 0.004, _CHROME)
    p.wire([(-0.05, 0, 0.226), (0, 0, 0.24), (0.05, 0, 0.226)], 0.011, m.PLASTIC)
    spout, aim = (-0.07, 0, 0.1), (0, -48, 0)
    p.lathe([(0.028, -0.01), (0.014, 0.075)], shell, spout, aim)
    p.lathe([(0.017, 0.066), (0.017, 0.086), (0.008, 0.094), (0, 0.094)], m.PLASTIC, spout, aim)
    lid = it.piece("lid", (0, 0, base + 0.117))
    lid.lathe(curve([(0.047, 0), (0.035, 0.012), (0, 0.015)]), _CHROME)
    lid.add(sphere(0.012), m.PLASTIC, (0, 0, 0.024))
    for index in range(PUFFS):
        puff = it.piece(f"puff {index}", spout, aim)
        for at in rng.uniform(-1, 1, (30, 3)) * (0.011, 0.011, 0.018):
            puff.add(sphere(rng.uniform(0.001, 0.003), sides=6), Material((0.9, 0.9, 0.9)), at)
    return it


def desk_bell(rng: Rng) -> Assembly:
    """A desk bell whose plunger moves."""
    it = Assembly(p := Prop("desk bell"))
    metal = (_CHROME, _GILT)[rng.integers(2)]
    p.lathe([(0, 0), *curve([(0.082, 0), (0.082, 0.014), (0.06, 0.022)]), (0.02, 0.024), (0.02, 0.05)], m.PLASTIC)
    p.add(sphere(0.072, 0), metal, (0, 0, 0.032))
    plunger = it.piece("plunger", (0, 0, 0.1))
    plunger.lathe([(0.004, 0), (0.004, 0.022), *curve([(0.015, 0.023), (0.015, 0.031), (0, 0.033)])], metal)
    return it


def smoke_alarm(rng: Rng) -> Assembly:
    """A smoke alarm on an upright board. Its lamp lies just behind a dark lens."""
    it = Assembly(p := Prop("smoke alarm"))
    wood, high = (m.OAK, m.WALNUT)[rng.integers(2)], 0.105
    p.box((0.17, 0.09, 0.014), (0, 0.01, 0.007), wood)
    p.box((0.17, 0.014, 0.18), (0, 0.007, 0.1), wood)
    shell = [(0.074, 0), (0.074, 0.012), (0.068, 0.014), (0.066, 0.028), *curve([(0.062, 0.038), (0.05, 0.042)])]
    p.lathe([*shell, (0, 0.042)], m.WHITE, (0, 0, high), _FRONT)
    for angle in range(0, 360, 15):
        x, z = 0.054 * np.cos(np.radians(angle)), 0.054 * np.sin(np.radians(angle))
        p.box((0.015, 0.008, 0.005), (x, -0.0385, high + z), m.PLASTIC, (0, -angle, 0), 0.001)
    for radius in (0.008, 0.015, 0.022):
        p.lathe([(radius + 0.003, 0.0425), (radius, 0.0425)], m.PLASTIC, (-0.012, 0, high - 0.008), _FRONT)
    p.rod((0.024, -0.04, high + 0.02), (0.024, -0.044, high + 0.02), 0.008, m.gloss((0.12, 0.005, 0.005)))
    it.piece("lamp", (0.024, -0.03, high + 0.02)).add(sphere(0.011), Material((1, 0.03, 0.02)))
    return it


def fan(rng: Rng, blades: int) -> Assembly:
    """An electric fan. The head and the rotor both turn about the top of the stem."""
    it = Assembly(p := Prop("electric fan"))
    paint, hub, radius = (m.WHITE, m.gloss(m.muted(rng)))[rng.integers(2)], (0, 0.03, 0.24), 0.14
    p.lathe(
        [(0, 0), *curve([(0.095, 0), (0.095, 0.02), (0.02, 0.04), (0.016, 0.08)]), (0.016, 0.22)], paint, (0, 0.03, 0)
    )
    for x in (-0.025, 0, 0.025):
        p.box((0.016, 0.02, 0.014), (x, -0.035, 0.026), m.PLASTIC)
    head = it.piece("head", hub)
    head.lathe(curve([(0, -0.06), (0.045, -0.06), (0.045, 0.03), (0, 0.035)]), paint, turn=_FRONT)
    around = np.linspace(0, 2 * np.pi, 41)
    head.add(tube(np.stack([radius * np.cos(around), 0 * around - 0.07, radius * np.sin(around)], -1), 0.005), paint)
    rib = curve([(0.03, -0.03), (radius, -0.035), (radius, -0.105), (0.02, -0.115)])
    for angle in around[:-1:2]:
        wire = np.stack([rib[:, 0] * np.cos(angle), rib[:, 1], rib[:, 0] * np.sin(angle)], -1)
        head.add(tube(wire, 0.0013, 5), _CHROME)
    head.rod((0, -0.112, 0), (0, -0.118, 0), 0.026, paint)
    rotor, blade = it.piece("rotor", hub), Prop("blade")
    shape = loop([(-0.012, 0.01), (0.012, 0.01), (0.055, 0.115), (0, 0.135), (-0.045, 0.11)])
    blade.add(slab(shape, 0.003, 0.001), (m.satin((0.1, 0.3, 0.55)), _GILT)[rng.integers(2)], turn=(0, 0, 20))
    rotor.rod((0, -0.03, 0), (0, -0.09, 0), 0.022, paint)
    for angle in np.arange(blades) * 360 / blades:
        rotor.include(blade, (0, -0.07, 0), (0, angle, 0))
    return it


def blender(rng: Rng) -> Assembly:
    """A blender whose knob and lid move."""
    it = Assembly(p := Prop("blender"))
    jar, drink = m.gloss((0.5, 0.6, 0.64)), m.gloss(_SMOOTHIES[rng.integers(len(_SMOOTHIES))])
    shell = (_CHROME, m.gloss(m.muted(rng)))[rng.integers(2)]
    p.slab([(-0.085, 0), (0.085, 0), (0.06, 0.125), (-0.06, 0.125)], 0.14, 0.018, shell)
    p.rod((0, 0, 0.12), (0, 0, 0.148), 0.05, m.PLASTIC)
    p.lathe([(0.047, 0.148), (0.064, 0.26)], drink)
    p.lathe([(0.064, 0.26), (0.075, 0.335)], jar)
    p.slab([(-0.062, 0.29), (-0.06, 0.335), (-0.098, 0.338)], 0.03, 0.008, jar)
    p.wire([(0.068, 0, 0.315), (0.125, 0, 0.315), (0.112, 0, 0.19), (0.05, 0, 0.18)], 0.009, jar)
    for high in np.linspace(0.18, 0.31, 6):
        p.box((0.022, 0.003, 0.003), (0, -0.047 - 0.15 * (high - 0.148), high), m.WHITE, bevel=0.001)
    for x in (-0.04, -0.013, 0.013, 0.04):
        p.box((0.018, 0.008, 0.011), (x, -0.071, 0.028), m.WHITE, bevel=0.002)
    knob = it.piece("knob", (0, -0.07, 0.072))
    knob.rod((0, 0, 0), (0, -0.012, 0), 0.022, m.PLASTIC)
    knob.box((0.006, 0.008, 0.022), (0, -0.012, 0.01), m.WHITE, bevel=0.001)
    lid = it.piece("lid", (0, 0, 0.333))
    lid.lathe([(0.078, 0), (0.078, 0.014), (0.025, 0.018), (0.025, 0.034), (0, 0.034)], m.PLASTIC)
    return it


def sewing_machine(rng: Rng) -> Assembly:
    """A sewing machine whose needle, wheel and cloth move."""
    it = Assembly(p := Prop("sewing machine"))
    iron, thread = (m.gloss((0.01, 0.01, 0.012)), m.WHITE, m.gloss((0.2, 0.33, 0.28)))[rng.integers(3)], m.muted(rng)
    p.box((0.4, 0.19, 0.035), (0, 0, 0.0175), m.OAK, bevel=0.006)
    p.box((0.36, 0.16, 0.01), (0, 0, 0.038), iron)
    p.lathe(curve([(0.055, 0.04), (0.038, 0.06), (0.036, 0.17), (0.042, 0.21), (0, 0.235)]), iron, (0.11, 0, 0))
    arm = curve([(0, -0.15), (0.04, -0.15), (0.036, -0.06), (0.024, 0.02), (0.03, 0.11)])
    p.lathe(arm, iron, (0, 0, 0.195), (0, -90, 0))
    p.box((0.052, 0.056, 0.125), (-0.125, 0, 0.172), iron, bevel=0.016)
    p.box((0.1, 0.003, 0.011), (0, -0.028, 0.195), _GILT, (0, 0, -5), 0.001)
    for x, z, radius in ((0.11, 0.1, 0.02), (-0.12, 0.16, 0.012)):
        p.rod((x, 0, z), (x, -0.043, z), radius, _CHROME)
    p.rod((0.06, 0, 0.22), (0.06, 0, 0.285), 0.002, _CHROME)
    p.rod((0.06, 0, 0.235), (0.06, 0, 0.272), 0.014, m.satin(thread))
    p.wire([(0.06, -0.014, 0.26), (-0.12, -0.03, 0.24), (-0.13, -0.032, 0.15), (-0.132, 0, 0.07)], 0.001, m.WHITE)
    p.rod((-0.118, 0.008, 0.05), (-0.118, 0.008, 0.12), 0.003, _CHROME)
    p.box((0.022, 0.03, 0.004), (-0.124, 0, 0.05), _CHROME, bevel=0.001)
    needle = it.piece("needle", (-0.132, -0.006, 0.065))
    needle.lathe([(0, 0), (0.0014, 0.006), (0.0014, 0.028), (0.006, 0.03), (0.004, 0.04), (0.004, 0.2)], _CHROME)
    wheel = it.piece("wheel", (0.168, 0, 0.195), (0, 90, 0))
    wheel.lathe(loop([(0.05, -0.008), (0.066, -0.008), (0.066, 0.008), (0.05, 0.008)])[[*range(16), 0]], _CHROME)
    for angle in (0, 60, 120):
        wheel.box((0.11, 0.008, 0.008), (0, 0, 0), iron, (0, 0, angle))
    wheel.rod((0, 0, -0.03), (0, 0, 0.014), 0.014, _CHROME)
    cloth = it.piece("cloth", (-0.11, -0.035, 0.045))
    cloth.box((0.15, 0.14, 0.003), (0, 0, 0), m.cloth(thread), bevel=0.001)
    for x, y in product((-0.05, 0.01, 0.05), (-0.05, 0, 0.05)):
        cloth.rod((x, y, 0), (x, y, 0.002), 0.007, m.PAPER)
    return it
