"""Tools with a motor. They point toward -x, and show their left side."""

from itertools import pairwise

import numpy as np

from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.materials import Material
from casewright.sources.sim.assets.meshes import loop, tube
from casewright.sources.sim.props import PROPS, Rng
from casewright.sources.sim.props.assembly import Assembly
from casewright.sources.sim.world import Prop

DRILL_TIP = (-0.216, 0, 0.212)
_SAW_PAINTS = ((0.72, 0.15, 0.008), (0.72, 0.15, 0.008), (0.45, 0.022, 0.014), (0.66, 0.36, 0.012))
_DRILL_PAINTS = ((0.01, 0.15, 0.19), (0.66, 0.38, 0.012), (0.42, 0.02, 0.014), (0.02, 0.11, 0.06))
_CHAIN = Material((0.16, 0.16, 0.17), 0.42, metallic=True)
_ALLOY = Material((0.42, 0.43, 0.44), 0.4, texture="concrete", span=0.5)
_TOWARD_VIEWER = (90, 0, 0)


def _worn(colour: m.Colour) -> Material:
    return Material(colour, 0.36, texture="concrete", span=0.6)


def _bar(p: Prop, length: float, paint: Material) -> None:
    """The guide bar, and a chain of links and hooked cutters around it."""
    y, z, nose = 0.03, 0.082, 0.028
    run = np.linspace(0, 1, 20)
    half = 0.036 + (nose - 0.036) * run + 0.009 * np.sin(np.pi * run)
    top, bottom = (np.stack([-length * run, z + side * half], -1) for side in (1, -1))
    turn = np.linspace(0, np.pi, 7)[1:-1]
    outline = np.concatenate(
        [top, np.stack([-length - nose * np.sin(turn), z + nose * np.cos(turn)], -1), bottom[::-1]]
    )
    p.slab(outline, 0.006, 0.001, _ALLOY, y)
    for index, (start, end) in enumerate(pairwise(outline)):
        step = end - start
        out = np.array([step[1], -step[0]]) / np.linalg.norm(step)
        p.slab([start - 0.003 * out, end - 0.003 * out, end + 0.005 * out, start + 0.005 * out], 0.01, 0.001, _CHAIN, y)
        p.rod((start[0], y - 0.006, start[1]), (start[0], y + 0.006, start[1]), 0.002, m.STEEL)
        cutter = [start + 0.004 * out, start + 0.7 * step + 0.004 * out, start + 0.8 * step + 0.015 * out]
        p.slab([*cutter, start + 0.25 * step + 0.011 * out], 0.005, 0.0005, _CHAIN, y + 0.003 * (-1) ** index)
    for x, wide, material in ((-0.2, 0.15, paint), (-0.295, 0.022, m.PLASTIC)):
        stripe = [(0, -0.011), (wide, -0.011), (wide + 0.01, 0.011), (0.01, 0.011)]
        p.slab(np.add(stripe, (x - wide / 2, z)), 0.0066, 0.0001, material, y)
    for angle in np.radians(range(0, 360, 72)):
        x, high = 0.008 - length + 0.011 * np.cos(angle), z + 0.011 * np.sin(angle)
        p.rod((x, y - 0.004, high), (x, y + 0.004, high), 0.002, m.IRON)
    for high in np.linspace(0.04, 0.12, 5):
        p.slab([(0, high - 0.011), (0, high + 0.011), (-0.04, high - 0.004)], 0.003, 0.0005, m.STEEL, y - 0.025)


def _starter(p: Prop, cover: Material) -> None:
    """The vented cover of the pull cord, with its grip and the two filler caps."""
    x, y, z = 0.125, -0.078, 0.09
    p.lathe([(0.07, -0.01), (0.069, 0.008), (0.062, 0.016), (0, 0.016)], cover, (x, y, z), _TOWARD_VIEWER)
    for angle in range(0, 360, 18):
        at = (x + 0.046 * np.cos(np.radians(angle)), y - 0.016, z + 0.046 * np.sin(np.radians(angle)))
        p.box((0.027, 0.002, 0.006), at, m.PLASTIC, (0, 20 - angle, 0))
    p.lathe([(0.026, 0.016), (0.025, 0.02), (0, 0.021)], m.PLASTIC, (x, y, z), _TOWARD_VIEWER)
    p.box((0.034, 0.002, 0.009), (x, y - 0.021, z), m.WHITE)
    p.rod((0.15, y - 0.006, 0.15), (0.158, y - 0.006, 0.178), 0.007, m.PLASTIC)
    p.box((0.06, 0.018, 0.016), (0.159, y - 0.006, 0.182), m.PLASTIC, (0, 14, 0), 0.007)
    for along, high in ((0.02, 0.05), (0.226, 0.062)):
        p.rod((along, y + 0.01, high), (along, y - 0.011, high), 0.018, m.PLASTIC)
        p.box((0.03, 0.012, 0.006), (along, y - 0.013, high), m.PLASTIC, (0, 35, 0))


@PROPS.register("chainsaw")
def chainsaw(rng: Rng) -> Prop:
    p = Prop("chainsaw")
    paint = _worn(_SAW_PAINTS[rng.integers(len(_SAW_PAINTS))])
    case = (_worn((0.56, 0.56, 0.53)), _worn((0.13, 0.135, 0.14)), paint)[rng.integers(3)]
    crankcase = [
        (-0.02, 0.012),
        (0.02, 0.004),
        (0.24, 0.004),
        (0.275, 0.012),
        (0.28, 0.11),
        (0.25, 0.135),
        (0.02, 0.15),
    ]
    p.slab(loop([*crankcase, (-0.022, 0.14)]), 0.156, 0.014, case)
    p.box((0.27, 0.14, 0.02), (0.13, 0, 0.01), m.PLASTIC, bevel=0.008)
    hood = [(0.02, 0.12), (0.27, 0.1), (0.292, 0.13), (0.265, 0.195), (0.19, 0.212), (0.06, 0.205), (0.022, 0.185)]
    p.slab(loop(hood), 0.146, 0.026, paint)
    for step in range(5):
        p.box((0.005, 0.148, 0.03), (0.205 + 0.011 * step, 0, 0.152 - 0.002 * step), m.PLASTIC, (0, 18, 0))
        p.box((0.006, 0.08, 0.004), (0.085 + 0.014 * step, 0, 0.2055 + 0.0007 * step), m.PLASTIC)
    p.rod((0.235, 0, 0.19), (0.24, 0, 0.21), 0.016, m.PLASTIC)
    p.box((0.05, 0.09, 0.06), (-0.008, -0.005, 0.125), _CHAIN, bevel=0.01)
    _starter(p, case if case is not paint else _worn((0.2, 0.2, 0.21)))
    _bar(p, rng.uniform(0.36, 0.41), paint)

    rear = [(0.26, 0, 0.15), (0.33, 0, 0.158), (0.43, 0, 0.1), (0.462, 0, 0.04), (0.44, 0, 0.017)]
    for y in (-0.006, 0.006):
        p.wire(np.add(rear, (0, y, 0)), 0.016, paint)
    p.wire([(0.3, 0, 0.161), (0.34, 0, 0.156), (0.42, 0, 0.11)], 0.0155, m.PLASTIC)
    p.box((0.21, 0.075, 0.018), (0.36, 0.008, 0.012), paint, bevel=0.008)
    p.slab([(0.295, 0.145), (0.345, 0.135), (0.325, 0.118), (0.305, 0.1)], 0.012, 0.003, m.PLASTIC)

    hoop = [(0.075, -0.06, 0.014), (0.07, -0.135, 0.014), (0.045, -0.135, 0.15), (0.035, -0.115, 0.275)]
    p.wire([*hoop, (0.045, 0, 0.28), (0.06, 0.1, 0.265), (0.15, 0.105, 0.13), (0.22, 0.075, 0.06)], 0.0125, m.PLASTIC)
    for y in (-0.062, 0.062):
        p.wire([(0.015, y, 0.13), (-0.02, y, 0.17), (-0.045, y, 0.235)], 0.008, m.PLASTIC)
    for x, z, tall, lean in ((-0.048, 0.25, 0.06, -14), (-0.028, 0.192, 0.016, -24)):
        p.box((0.012, 0.15, tall), (x, 0, z), m.PLASTIC, (0, lean, 0), 0.006)
    return p


def power_drill(rng: Rng, colour: m.Colour | None = None) -> Assembly:
    """A cordless drill whose chuck turns."""
    drill = Assembly(p := Prop("power drill"))
    paint = _worn(colour or _DRILL_PAINTS[rng.integers(len(_DRILL_PAINTS))])
    axis, forward = DRILL_TIP[2], (0, -90, 0)
    p.box((0.125, 0.078, 0.048), (0.005, 0, 0.024), m.PLASTIC, bevel=0.008)
    p.box((0.05, 0.079, 0.014), (0.012, 0, 0.024), _ALLOY, bevel=0.001)
    p.slab(loop([(-0.055, 0.044), (0.066, 0.044), (0.066, 0.07), (0.02, 0.074), (-0.05, 0.06)], 1), 0.066, 0.007, paint)
    p.slab([(0.014, 0.06), (0.058, 0.06), (0.044, 0.13), (0.036, 0.2), (-0.012, 0.2), (0, 0.13)], 0.038, 0.015, paint)
    p.slab(loop([(0.03, 0.07), (0.066, 0.07), (0.045, 0.18), (0.012, 0.17)]), 0.041, 0.012, m.PLASTIC)
    p.box((0.026, 0.016, 0.03), (-0.016, 0, 0.162), m.PLASTIC, bevel=0.006)
    p.box((0.135, 0.06, 0.068), (0.018, 0, axis), paint, bevel=0.022)
    p.box((0.024, 0.058, 0.064), (0.08, 0, axis), m.PLASTIC, bevel=0.012)
    p.box((0.045, 0.0612, 0.014), (-0.004, 0, axis), m.PLASTIC, bevel=0.001)
    for x in (0.036, 0.044, 0.052, 0.06):
        p.box((0.0035, 0.0612, 0.026), (x, 0, axis), m.PLASTIC, (0, 12, 0))
    p.lathe([(0.03, 0), (0.029, 0.028), (0.024, 0.034), (0, 0.034)], m.PLASTIC, (-0.04, 0, axis), forward)
    p.lathe([(0.022, 0), (0.022, 0.007)], m.STEEL, (-0.074, 0, axis), forward)
    chuck = drill.piece("chuck", (-0.081, 0, axis), forward)
    chuck.lathe([(0.021, 0), (0.021, 0.026), (0.014, 0.04), (0, 0.04)], m.PLASTIC)
    chuck.box((0.008, 0.043, 0.02), (0, 0, 0.013), m.STEEL, bevel=0.001)
    chuck.lathe([(0.011, 0), (0.006, 0.012), (0.003, 0.012), (0.003, 0.09), (0, 0.096)], m.STEEL, (0, 0, 0.039))
    turns = np.linspace(0, 8 * np.pi, 60)
    flute = np.stack([0.0025 * np.sin(turns), 0.0025 * np.cos(turns), 0.069 + turns * 0.0024], -1)
    chuck.add(tube(flute, 0.002, 6), _CHAIN)
    return drill


PROPS.register("power_drill")(lambda rng: power_drill(rng).whole())
