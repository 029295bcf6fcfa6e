"""Outdoor things that show fire, running water, rain or wind.

Flames, water and raindrops are pieces that wait `STOWED` metres under the ground until they are raised.
"""

import numpy as np

from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.materials import Material
from casewright.sources.sim.assets.meshes import Array, Vector, curve, cutout, lathe, loop, slab, sphere
from casewright.sources.sim.assets.textures import texture
from casewright.sources.sim.props import Rng
from casewright.sources.sim.props.assembly import Assembly
from casewright.sources.sim.props.greenery import BARK
from casewright.sources.sim.props.low_poly import SIDES, LowPolyProp, between, facets
from casewright.sources.sim.props.rural import STONE
from casewright.sources.sim.world import Prop

STOWED = 12.0
FLAMES, SPLASHES, BANDS = 3, 3, 5
RAIN_REPEATS = 4.0  # metres of height after which the raindrops repeat
BAND_LENGTH = 0.2  # metres
LIMP = np.array([62.0, 80, 87, 90, 90])  # the degrees by which each band of a windsock hangs in still air
_WATER = m.gloss((0.05, 0.11, 0.15))
_SPRAY = Material((0.72, 0.84, 0.92), 0.3)
_PAINTS = ((0.02, 0.13, 0.06), (0.3, 0.02, 0.02), (0.02, 0.07, 0.25))


def _stowed(it: Assembly, name: str, at: Vector) -> Prop:
    return it.piece(name, np.subtract(at, (0, 0, STOWED)))


def campfire(rng: Rng) -> Assembly:
    """An unlit stack of logs in a ring of stones."""
    it = Assembly(p := LowPolyProp("campfire"))
    p.turned([(0.42, 0), (0.4, 0.02), (0, 0.03)], Material((0.03, 0.028, 0.026), texture="gravel"))
    for angle in np.linspace(0, 2 * np.pi, 13, endpoint=False):
        p.lump(rng.uniform(0.08, 0.115, 3), (0.45 * np.cos(angle), 0.45 * np.sin(angle), 0.06), STONE, rng)
    for angle in np.linspace(0, 2 * np.pi, 9, endpoint=False) + rng.uniform(-0.15, 0.15, 9):
        out = np.array([np.cos(angle), np.sin(angle), 0])
        foot, top = 0.31 * out + (0, 0, 0.02), 0.04 * out + (0, 0, rng.uniform(0.52, 0.66))
        p.pole(foot, top, radius := rng.uniform(0.038, 0.052), BARK if rng.random() < 0.7 else m.OAK)
        p.pole(top, top + 0.01 * (top - foot), 0.85 * radius, m.PINE)
    for index, (y, width, height) in enumerate(((0.05, 1.0, 1.9), (-0.17, 0.8, 1.25), (-0.34, 0.6, 0.6))):
        sheet = Material((2.2, 2.2, 1.6), texture="flames", variant=index)
        burning = cutout(width, height, texture("flames", index)[::4, ::4, 0] > 0.42)
        _stowed(it, f"flame {index}", (0, y, 0.04)).add(burning, sheet, (0, 0, height / 2))
    return it


def water_pump(rng: Rng) -> Assembly:
    """A hand pump, with its spout over a stone trough."""
    it, iron = Assembly(p := LowPolyProp("water pump")), m.satin(_PAINTS[rng.integers(len(_PAINTS))])
    p.block((0.66, 0.4, 0.22), (0.2, 0, 0.11), _WATER)
    for side in SIDES:
        p.box((0.76, 0.06, 0.28), (0.2, side * 0.22, 0.14), STONE, bevel=0.012)
        p.box((0.06, 0.44, 0.28), (0.2 + side * 0.35, 0, 0.14), STONE, bevel=0.012)
    column = [(0.11, 0), (0.11, 0.05), (0.055, 0.1), (0.05, 0.62), (0.085, 0.66), (0.075, 0.7), (0.075, 0.98)]
    p.lathe([*column, (0.095, 1), (0.07, 1.04), (0, 1.09)], iron, (-0.28, 0, 0))
    p.wire([(-0.28, 0, 0.82), (-0.05, 0, 0.86), (0.08, 0, 0.84), (0.09, 0, 0.72)], 0.034, iron)
    p.rod((-0.3, 0, 1), (-0.38, 0, 1.12), 0.02, iron)
    handle = it.piece("handle", (-0.38, 0, 1.12))
    handle.wire([(0.1, 0, 0.03), (-0.1, 0, -0.01), (-0.1, 0, -0.35), (-0.17, 0, -0.58)], 0.017, iron)
    handle.add(sphere(0.034, sides=12), iron, (-0.17, 0, -0.58))
    jet = [(0.024 + 0.005 * rng.normal(), z) for z in np.linspace(0.2, 0.74, 16)]
    _stowed(it, "stream", (0.09, 0, 0)).lathe([(0.17, 0.222), (0.06, 0.24), *jet[2:]], _SPRAY)
    for index in range(SPLASHES):
        splash = _stowed(it, f"splash {index}", (0.09, 0, 0.22))
        for at in rng.normal(0, (0.07, 0.07, 0.03), (24, 3)):
            splash.add(sphere(rng.uniform(0.005, 0.012), sides=6), _SPRAY, at)
    return it


def umbrella(rng: Rng) -> Assembly:
    """An open umbrella that leans on its rim and its handle, in a puddle. Its rain fills the whole scene."""
    it, canopy = Assembly(p := Prop("umbrella")), Prop("canopy")
    around = np.linspace(0, 2 * np.pi, 9)
    rib = curve([(0.52, 0), (0.44, 0.17), (0.2, 0.27), (0.002, 0.28)])
    ribs = [np.column_stack([rib[:, 0] * np.cos(a), rib[:, 0] * np.sin(a), rib[:, 1]]) for a in around]
    cloths = m.satin(_PAINTS[rng.integers(len(_PAINTS))]), m.satin((0.7, 0.68, 0.6))
    for index in range(8):
        canopy.add(between(ribs[index], ribs[index + 1]), cloths[index % 2])
    canopy.rod((0, 0, -0.5), (0, 0, 0.37), 0.009, m.IRON)
    canopy.wire([(0, 0, -0.45), (0, 0, -0.64), (0.12, 0, -0.64), (0.12, 0, -0.54)], 0.018, m.WALNUT)
    p.include(canopy, (0, 0, 0.42), (0, 50, rng.choice([-22, 202])))
    edge = np.column_stack([np.cos(around[:-1]), np.sin(around[:-1])]) * rng.uniform(0.55, 0.75, (8, 1))
    p.add(slab(loop(edge, 3), 0.012, 0.004), _WATER, (0, -0.1, 0.006), (90, 0, 0))
    _stowed(it, "rain", (0, 0, 0)).add(facets(_streaks(rng)), _SPRAY)
    for index in range(SPLASHES):
        rings = _stowed(it, f"splash {index}", (0, -0.1, 0.014))
        for x, y, radius in rng.uniform((-0.36, -0.36, 0.03), (0.36, 0.36, 0.08), (6, 3)):
            rings.add(lathe([(radius + 0.012, 0), (radius, 0.004)], 12), _SPRAY, (x, y, 0))
    return it


def _streaks(rng: Rng) -> Array:
    """Return a thin upright triangle for each raindrop, in two like layers."""
    drops = rng.uniform((-6, -2, 0), (6, 1.2, RAIN_REPEATS), (2200, 3))
    layers = np.vstack([drops, drops - (0, 0, RAIN_REPEATS)])
    return np.asarray(layers[:, None] + [(-0.004, 0, 0), (0.004, 0, 0), (0, 0, 0.3)])


def windsock(rng: Rng) -> Assembly:
    """A striped windsock that hangs from a guyed pole. Each band has its joint at its mouth, and points along +x."""
    it, high = Assembly(p := LowPolyProp("windsock")), rng.uniform(1.4, 1.55)
    p.pole((0, 0, 0), (0, 0, high + 0.1), 0.022, m.WHITE)
    p.box((0.3, 0.3, 0.12), (0, 0, 0.06), STONE, bevel=0.015)
    p.pole((0, 0, high), (0.16, 0, high), 0.008, m.IRON)
    for peg in ((0.85, 0.2, 0), (-0.15, -0.3, 0), (-0.15, 0.4, 0)):
        p.pole((0, 0, 0.55), peg, 0.005, m.IRON)
    radii, colours = np.linspace(0.16, 0.075, BANDS + 1), (Material((0.85, 0.13, 0.02)), Material((0.8, 0.8, 0.78)))
    for index, mouth in enumerate(band_mouths(LIMP)):
        band = it.piece(f"band {index}", mouth + (0.17, 0, high), (0, LIMP[index], 0))
        band.lathe(
            [(radii[index], -0.025), (radii[index + 1], BAND_LENGTH + 0.025)], colours[index % 2], turn=(0, 90, 0)
        )
    return it


def band_mouths(droops: Array) -> Array:
    """Return where each band of a windsock begins, from the degrees by which each hangs. Bands are the last axis."""
    angles = np.radians(droops)
    steps = BAND_LENGTH * np.stack([np.cos(angles), 0 * angles, -np.sin(angles)], -1)
    return np.asarray(np.cumsum(steps, axis=-2) - steps)
