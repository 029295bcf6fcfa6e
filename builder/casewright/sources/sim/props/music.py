"""Musical instruments that fit on a table. Each comes with whatever strikes it."""

import numpy as np

from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.materials import Material
from casewright.sources.sim.assets.meshes import curve, loop, moved, pose, sphere
from casewright.sources.sim.props import Rng
from casewright.sources.sim.props.assembly import Assembly
from casewright.sources.sim.world import Prop

BARS, BAR_STEP, FOLDS = 8, 0.056, 9
_CHROME = Material((0.8, 0.8, 0.82), 0.34, metallic=True)
_BRASS = Material((0.88, 0.62, 0.2), 0.36, metallic=True)
_ROSEWOOD = Material((0.26, 0.075, 0.03), 0.35, texture="wood", span=0.5)
_LACQUERS = ((0.4, 0.015, 0.015), (0.02, 0.06, 0.3), (0.015, 0.015, 0.018), (0.02, 0.16, 0.08))


def _lacquer(rng: Rng) -> Material:
    return m.gloss(_LACQUERS[rng.integers(len(_LACQUERS))])


def _tripod(p: Prop, high: float) -> None:
    p.rod((0, 0, 0.04), (0, 0, high), 0.008, _CHROME)
    for angle in np.radians([90, 210, 330]):
        foot = (0.13 * np.cos(angle), 0.13 * np.sin(angle), 0.009)
        p.rod((0, 0, 0.07), foot, 0.005, _CHROME)
        p.add(sphere(0.01, sides=10), m.PLASTIC, foot)


def _stick(p: Prop, length: float, head: float, material: Material) -> None:
    """Add a drumstick, from its butt at the origin toward -x."""
    p.lathe([(0, 0), (0.007, 0), (0.007, 0.7 * length), (0.004, length)], m.PINE, turn=(0, -90, 0))
    p.add(sphere(head, sides=14), material, (-length, 0, 0))


def guitar(rng: Rng) -> Assembly:
    """A small guitar, on its side in a cradle, with its neck toward +x."""
    it, flat = Assembly(p := Prop("guitar")), Prop("guitar")
    top = Material(((0.66, 0.4, 0.14), (0.5, 0.17, 0.035))[rng.integers(2)], 0.25, texture="wood", span=0.9)
    half = [(-0.175, 0.06), (-0.12, 0.14), (-0.02, 0.13), (0.035, 0.07), (0.09, 0.105), (0.16, 0.095), (0.18, 0.03)]
    body = loop([*half, *((x, -z) for x, z in half[::-1])])
    flat.slab(body, 0.07, 0.004, _ROSEWOOD)
    flat.slab(body * 0.98, 0.004, 0.001, top, -0.035)
    flat.rod((0.06, 0, 0), (0.06, -0.0375, 0), 0.044, _ROSEWOOD)
    flat.rod((0.06, 0, 0), (0.06, -0.038, 0), 0.036, Material((0.004, 0.003, 0.002)))
    flat.box((0.024, 0.008, 0.11), (-0.07, -0.04, 0), m.WALNUT)
    flat.box((0.32, 0.022, 0.044), (0.26, -0.031, 0), m.satin((0.04, 0.02, 0.012)))
    flat.box((0.11, 0.016, 0.062), (0.47, -0.03, 0), _ROSEWOOD, bevel=0.007)
    for fret in range(1, 17):
        flat.box((0.002, 0.002, 0.044), (-0.07 + 0.49 * 2 ** (-fret / 12), -0.042, 0), _CHROME)
    for x in (0.44, 0.47, 0.5):
        flat.rod((x, -0.03, -0.045), (x, -0.03, 0.045), 0.003, _CHROME)
        for z in (-0.048, 0.048):
            flat.box((0.016, 0.006, 0.013), (x, -0.03, z), m.WHITE)
    at, turn = (-0.13, 0, 0.155), (-12, -rng.uniform(14, 26), 0)
    p.include(flat, at, turn)
    for x in (-0.22, -0.08):
        p.wire([(x, -0.09, 0.05), (x, -0.08, 0), (x, 0.1, 0), (x, 0.06, 0.2)], 0.006, m.IRON)
    strings = it.piece("strings", at, turn)
    for z in np.linspace(-0.017, 0.017, 6):
        strings.rod((-0.07, -0.046, 1.4 * z), (0.43, -0.044, z), 0.0008, m.WHITE)
    it.piece("pick", at, turn).slab(loop([(-0.018, 0.04), (0.018, 0.04), (0, 0.005)]), 0.002, 0, _lacquer(rng), -0.049)
    return it


def drum(rng: Rng) -> Assembly:
    """A snare drum, tipped toward the viewer, with its sticks lying on the skin."""
    it, shell = Assembly(p := Prop("drum")), Prop("shell")
    radius, deep = 0.15, rng.uniform(0.1, 0.13)
    shell.lathe([(0, -deep), (radius, -deep), (radius, 0)], _lacquer(rng))
    shell.rod((0, 0, -0.002), (0, 0, 0), radius, Material((0.76, 0.73, 0.64), 0.6))
    for z in (-deep, -0.012):
        shell.lathe([(radius, z), (radius + 0.006, z), (radius + 0.006, z + 0.016), (radius, z + 0.016)], _CHROME)
    for angle in np.radians(range(0, 360, 36)):
        x, y = (radius + 0.007) * np.cos(angle), (radius + 0.007) * np.sin(angle)
        shell.rod((x, y, -deep), (x, y, 0), 0.0025, _CHROME)
        shell.rod((x, y, -0.68 * deep), (x, y, -0.32 * deep), 0.007, _CHROME)
    at, tip = (0, 0, 0.09 + deep), 14
    p.include(shell, at, (tip, 0, 0))
    _tripod(p, 0.1)
    for index, (x, yaw) in enumerate(((0.2, 25), (-0.2, 155))):
        stick = Prop("stick", passable=True)
        _stick(stick, 0.2, 0.008, m.PINE)
        it.pieces[f"stick {index}"] = (stick, pose(at, (tip, 0, 0)) @ pose((x, 0.07, 0.011), (0, 0, yaw)))
    return it


def xylophone(rng: Rng) -> Assembly:
    """A xylophone whose bars slope toward the viewer, longest on the left. The mallet rests on the longest."""
    it, bed = Assembly(p := Prop("xylophone")), Prop("bed")
    places, lengths = (np.arange(BARS) - (BARS - 1) / 2) * BAR_STEP, np.linspace(0.28, 0.16, BARS)
    for x, length in zip(places, lengths, strict=True):
        bed.box((0.046, length, 0.016), (x, 0, -0.008), _ROSEWOOD)
        for y in (-0.3 * length, 0.3 * length):
            bed.rod((x, y, -0.02), (x, y, 0.003), 0.004, _CHROME)
    at, tip, paint = (0, 0, 0.1), 22, (m.PINE, m.IRON)[rng.integers(2)]
    for side in (-1, 1):
        ends = [(-0.24, side * 0.088, -0.027), (0.24, side * 0.044, -0.027)]
        bed.rod(ends[0], ends[1], 0.011, paint)
        for x, y, z in moved(ends, pose(at, (tip, 0, 0))):
            p.box((0.02, 0.024, z + 0.01), (x, y, z / 2 + 0.005), paint)
    p.include(bed, at, (tip, 0, 0))
    mallet = it.piece("mallet", moved((places[0], 0.2, 0.016), pose(at, (tip, 0, 0))), (0, -tip, 90))
    _stick(mallet, 0.21, 0.017, m.satin(m.PAINTS[m.paints(rng, 1)[0]]))
    return it


def accordion(rng: Rng) -> Assembly:
    """A closed accordion. The folds and the bass end draw out toward +x."""
    it, shell = Assembly(p := Prop("accordion")), _lacquer(rng)
    tall, deep, fold = 0.28, 0.15, 0.015
    p.box((0.075, deep, tall), (-0.09, 0, tall / 2), shell, bevel=0.012)
    p.box((0.1, 0.03, tall), (-0.16, -0.045, tall / 2), shell, bevel=0.008)
    for key in range(14):
        z = 0.026 + key * 0.0175
        p.box((0.08, 0.01, 0.016), (-0.166, -0.062, z), m.WHITE, bevel=0.002)
        if key % 7 not in (2, 6):
            p.box((0.046, 0.012, 0.009), (-0.149, -0.068, z + 0.009), m.PLASTIC, bevel=0.002)
        p.box((0.04, 0.002, 0.005), (-0.09, -deep / 2, z), _CHROME, bevel=0.001)
    for index in range(FOLDS):
        pleat = it.piece(f"fold {index}", (-0.045 + fold * index, 0, tall / 2))
        pleat.box((0.028, deep - 0.03, tall - 0.03), (0, 0, 0), m.satin((0.3, 0.02, 0.02)))
        pleat.box((0.009, deep - 0.006, tall - 0.006), (0, 0, 0), m.PLASTIC)
        pleat.box((0.003, deep - 0.003, tall - 0.003), (0, 0, 0), m.WHITE)
    bass = it.piece(f"fold {FOLDS}", (fold * FOLDS - 0.015, 0, tall / 2))
    bass.box((0.075, deep, tall), (0, 0, 0), shell, bevel=0.012)
    for x in (-0.016, 0, 0.016):
        for z in np.linspace(-0.08, 0.08, 8) + x / 2:
            bass.rod((x, 0, z), (x, -deep / 2 - 0.005, z), 0.0045, m.WHITE)
    return it


def cymbal(rng: Rng) -> Assembly:
    """A cymbal on a stand, tipped toward the viewer. A stick rests on it, from an arm of the stand."""
    it = Assembly(p := Prop("cymbal"))
    radius, high, tip = rng.uniform(0.16, 0.18), rng.uniform(0.2, 0.24), 26
    _tripod(p, high)
    plate = it.piece("plate", (0, 0, high), (tip, 0, 0))
    grooves = [(r, 0.016 * (1 - r / radius) + 0.0005 * (n % 2)) for n, r in enumerate(np.linspace(radius, 0.05, 21))]
    plate.lathe([(0, 0.008), *grooves, *curve([(0.045, 0.013), (0.035, 0.032), (0, 0.035)])], _BRASS)
    plate.rod((0, 0, 0.03), (0, 0, 0.046), 0.014, m.PLASTIC)
    plate.box((0.036, 0.005, 0.012), (0, 0, 0.054), _CHROME)
    butt = (0.26, 0, high + 0.018)
    p.wire([(0, 0, 0.09), (0.26, 0, 0.09), butt], 0.005, _CHROME)
    _stick(it.piece("stick", butt), 0.17, 0.008, m.PINE)
    return it


def trumpet(rng: Rng) -> Assembly:
    """A trumpet in a cradle, with its bell toward -x."""
    it, metal = Assembly(p := Prop("trumpet")), (_BRASS, _BRASS, _CHROME)[rng.integers(3)]
    top, low = 0.15, 0.07
    flare = curve([(0.007, -0.15), (0.01, 0.08), (0.018, 0.19), (0.04, 0.235), (0.075, 0.25)])
    p.lathe([*flare, *(flare[::-1] - (0.002, 0))], metal, (0, 0.014, top), (0, -90, 0))
    p.wire(
        [(0.15, 0.014, top), (0.2, 0.014, top), (0.2, 0.014, low), (0.15, 0.014, low), (0.03, 0.014, low)], 0.007, metal
    )
    bends = [(0.23, top), (-0.08, top), (-0.14, top), (-0.14, low), (-0.08, low), (0, low)]
    p.wire([(x, -0.016, z - 0.006) for x, z in bends], 0.007, metal)
    p.lathe(
        [(0.005, 0), (0.006, 0.03), (0.014, 0.042), (0.014, 0.048), (0, 0.04)],
        _CHROME,
        (0.225, -0.016, top - 0.006),
        (0, 90, 0),
    )
    p.wire([(0, -0.014, 0.11), (-0.09, -0.02, 0.11), (-0.09, -0.02, 0.085), (0, -0.014, 0.085)], 0.006, metal)
    for index, x in enumerate((0.06, 0.03, 0)):
        p.rod((x, 0, 0.05), (x, 0, top + 0.015), 0.012, metal)
        valve = it.piece(f"valve {index}", (x, 0, top + 0.015))
        valve.lathe([(0.003, 0), (0.003, 0.022), (0.01, 0.022), (0.01, 0.028), (0, 0.028)], m.WHITE)
    p.box((0.34, 0.11, 0.016), (0.02, 0, 0.008), m.WALNUT)
    for x in (-0.08, 0.14):
        p.box((0.014, 0.06, 0.05), (x, 0, 0.04), m.WALNUT)
    return it
