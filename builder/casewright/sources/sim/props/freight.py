"""What a warehouse holds."""

import numpy as np

from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.materials import PAINTS, Material
from casewright.sources.sim.assets.meshes import Vector
from casewright.sources.sim.props import PROPS, Rng
from casewright.sources.sim.props.low_poly import CORNERS, SIDES, LowPolyProp
from casewright.sources.sim.world import Prop

_CARDS = (Material((0.42, 0.27, 0.13)), Material((0.34, 0.21, 0.1)), Material((0.5, 0.36, 0.2)))
_TAPE = Material((0.24, 0.13, 0.05))
_DEAL = Material((0.45, 0.31, 0.16), texture="boards", span=1.0)
_BATTEN = Material((0.3, 0.19, 0.09))


def _carton(p: LowPolyProp, size: Vector, at: Vector, rng: Rng) -> None:
    whole = np.asarray(size)
    p.block(whole, at + whole * (0, 0, 0.5), _CARDS[rng.integers(len(_CARDS))])
    p.block(whole * (0.14, 1.01, 0.3), at + whole * (0, 0, 0.855), _TAPE)
    p.block(whole * (0.25, 1.01, 0.2), at + whole * (0.28, 0, 0.3), m.PAPER)


def _load(p: LowPolyProp, x: float, z: float, layers: int, rng: Rng) -> None:
    """Cartons on a pallet."""
    for across in np.linspace(-0.42, 0.42, 6):
        p.block((0.11, 0.8, 0.02), (x + across, 0, z + 0.12), _DEAL)
    for y in (-0.35, 0.35):
        p.block((0.95, 0.09, 0.11), (x, y, z + 0.055), _BATTEN)
    for across, along in CORNERS:
        for layer in range(layers - int(rng.random() < 0.35)):
            at = (x + across * 0.225 + rng.uniform(-0.01, 0.01), along * 0.19, z + 0.13 + 0.31 * layer)
            _carton(p, (0.42, 0.36, 0.305), at, rng)


@PROPS.register("loaded_pallet")
def loaded_pallet(rng: Rng) -> Prop:
    p = LowPolyProp("pallet of boxes")
    _load(p, 0, 0, 3, rng)
    return p


@PROPS.register("pallet_rack")
def pallet_rack(rng: Rng) -> Prop:
    p, upright, beam = LowPolyProp("pallet rack"), m.satin((0.03, 0.1, 0.35)), m.satin((0.75, 0.2, 0.02))
    for x, y in CORNERS:
        p.block((0.07, 0.07, 2.7), (x * 1.08, y * 0.4, 1.35), upright)
        for level in (0.1, 1.35):
            p.pole((x * 1.08, y * 0.4, level), (x * 1.08, -y * 0.4, level + 1.2), 0.012, upright, 6)
    for level in (0, 1.0, 1.95):
        for side in SIDES:
            _load(p, side * 0.52, level, 2, rng)
            if level:
                p.block((2.1, 0.05, 0.1), (0, side * 0.4, level - 0.05), beam)
    return p


@PROPS.register("crate_stack")
def crate_stack(rng: Rng) -> Prop:
    p = LowPolyProp("stack of crates")
    for at in np.array([(-0.33, 0, 0.3), (0.33, 0, 0.3), (rng.uniform(-0.25, 0.25), 0, 0.91)]):
        p.block((0.58, 0.58, 0.59), at, _DEAL)
        p.block((0.06, 0.6, 0.72), at, _BATTEN, (0, 45 * rng.choice(SIDES), 0))
        for one, other in CORNERS:
            for axis in range(3):
                size = np.roll((0.602, 0.07 + 0.002 * axis, 0.07 + 0.002 * axis), axis)
                p.block(size, at + np.roll((0, one * 0.27, other * 0.27), axis), _BATTEN)
    return p


@PROPS.register("oil_drum")
def oil_drum(rng: Rng) -> Prop:
    p, paint = LowPolyProp("oil drum"), m.satin(PAINTS[m.paints(rng, 1)[0]])
    p.lathe([(0.29, 0), (0.29, 0.88), (0.275, 0.88), (0.275, 0.86), (0, 0.86)], paint)
    for height in (0.015, 0.3, 0.58, 0.865):
        p.lathe([(0.29, height - 0.015), (0.303, height), (0.29, height + 0.015)], paint)
    p.pole((0.17, 0, 0.86), (0.17, 0, 0.88), 0.035, m.STEEL)
    p.block((0.12, 0.02, 0.12), (0, -0.283, 0.44), m.PAPER, (0, 45, 0))
    return p


@PROPS.register("small_cartons")
def small_cartons(rng: Rng) -> Prop:
    p = LowPolyProp("pile of cartons")
    _carton(p, (0.22, 0.14, 0.1), (0, 0, 0), rng)
    _carton(p, (0.14, 0.11, 0.08), (rng.uniform(-0.03, 0.03), 0, 0.1), rng)
    return p


@PROPS.register("hard_hat")
def hard_hat(rng: Rng) -> Prop:
    p, shell = LowPolyProp("hard hat"), m.gloss((0.8, 0.42, 0.02))
    dome = [(0.078 * np.cos(angle), 0.01 + 0.09 * np.sin(angle)) for angle in np.linspace(0, np.pi / 2, 9)]
    p.lathe([(0.088, 0), (0.088, 0.005), *dome], shell)
    p.lathe([(0.07, 0), (0.07, 0.004), (0, 0.025)], shell, (-0.05, 0, 0))
    p.wire([(0.076 * np.cos(a), 0, 0.01 + 0.089 * np.sin(a)) for a in np.linspace(0.3, 2.84, 9)], 0.008, shell)
    return p


@PROPS.register("bay_sign")
def bay_sign(rng: Rng) -> Prop:
    p = LowPolyProp("sign")
    p.sign("LOADING BAY", 0.85, (0, -0.015, 0.12), (0.015, 0.06, 0.25))
    return p


@PROPS.register("roller_shutter")
def roller_shutter(rng: Rng) -> Prop:
    p = LowPolyProp("roller shutter")
    p.block((2.6, 0.05, 2.7), (0, -0.025, 1.35), Material((0.1, 0.2, 0.36), 0.5, texture="boards", span=0.9))
    p.block((2.9, 0.25, 0.3), (0, -0.125, 2.85), m.IRON)
    for side in SIDES:
        for band in range(9):
            paint = (m.satin(PAINTS["yellow"]), m.IRON)[band % 2]
            p.block((0.14, 0.1, 0.3), (side * 1.37, -0.05, 0.15 + 0.3 * band), paint)
    return p
