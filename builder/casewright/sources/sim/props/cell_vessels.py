"""What a robot cell's loads are held in and carried by."""

from collections.abc import Callable, Sequence

import numpy as np

from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.materials import PAINTS, Material
from casewright.sources.sim.assets.meshes import Array, curve, lathe, pose, sphere
from casewright.sources.sim.props import Rng
from casewright.sources.sim.world import Prop, Solid

RIM = 0.082  # from a receiver's middle to its side
RIM_HEIGHT = 0.07
BEAD = 0.0075
_RUBBER = Material((0.03, 0.032, 0.035), 0.7)
_ZINC = Material((0.55, 0.57, 0.6), 0.45, metallic=True)


def _staves(p: Prop, radius: float, height: float, count: int = 10) -> None:
    """A round wall and a floor, thick on the outside so that nothing small passes through."""
    p.solid_box((2 * radius, 2 * radius, 0.02), (0, 0, -0.005))
    for angle in np.linspace(0, 360, count, endpoint=False):
        at = (pose(turn=(0, 0, angle)) @ pose((radius + 0.003, 0, height / 2)))[:3, 3]
        p.solid_box((0.01, 2.2 * radius * np.tan(np.pi / count), height), at, (0, 0, angle))


def _bowl(colour: str) -> Prop:
    p, r, h = Prop(f"{colour} bowl", substance="ceramic"), RIM, RIM_HEIGHT
    outside = curve([(0.05, 0), (r, 0.002), (r + 0.003, h), (r, h + 0.003), (r - 0.002, h)])
    p.lathe(
        [(0, 0), *outside, *curve([(r - 0.003, 0.04), (r - 0.005, 0.005), (0.04, 0.004)]), (0, 0.004)],
        m.gloss(PAINTS[colour]),
    )
    _staves(p, r - 0.008, h)
    return p


def _pan(colour: str) -> Prop:
    p, r, h = Prop(f"{colour} saucepan", substance="tin"), RIM, RIM_HEIGHT
    p.lathe([(0, 0), (r - 0.006, 0), (r, 0.006), (r, h)], m.gloss(PAINTS[colour]))
    p.lathe([(r, h), (r + 0.003, h + 0.002), (r - 0.002, h + 0.002)], m.WHITE)
    p.lathe([(r - 0.002, h + 0.002), (r - 0.002, 0.004), (0, 0.004)], m.satin(PAINTS[colour]))
    p.box((0.11, 0.02, 0.012), (r + 0.052, 0, h - 0.004), m.PLASTIC, (0, -9, 0), 0.005)
    _staves(p, r - 0.003, h)
    return p


def _crate(colour: str) -> Prop:
    p, paint = Prop(f"{colour} crate"), m.satin(PAINTS[colour])
    p.box((2 * RIM, 2 * RIM, 0.005), (0, 0, 0.0025), paint, bevel=0.001)
    p.solid_box((2 * RIM, 2 * RIM, 0.02), (0, 0, -0.005))
    for yaw in (0, 90, 180, 270):
        x, y = RIM * np.cos(np.radians(yaw)), RIM * np.sin(np.radians(yaw))
        for height in (0.012, 0.036, 0.06):
            p.box((0.006, 2 * RIM, 0.02), (x, y, height), paint, (0, 0, yaw), 0.001)
        p.box((0.014, 0.014, RIM_HEIGHT), (0.93 * (x - y), 0.93 * (x + y), RIM_HEIGHT / 2), paint, bevel=0.001)
        p.solid_box((0.01, 2 * RIM, RIM_HEIGHT), (x, y, RIM_HEIGHT / 2), (0, 0, yaw))
    return p


RECEIVERS: tuple[Callable[[str], Prop], ...] = (_bowl, _pan, _crate)


def receivers(rng: Rng, colours: Sequence[str]) -> list[Prop]:
    """A receiver in each of up to three colours, each of another kind."""
    return [RECEIVERS[pick](colour) for pick, colour in zip(rng.permutation(len(RECEIVERS)), colours, strict=False)]


def scoop(radius: float, height: float) -> Prop:
    """A steel cup that holds beads."""
    p = Prop("steel cup", 0.3, "tin", friction=0.2)
    p.lathe(
        [(0, 0), (radius + 0.002, 0), (radius + 0.002, height), (radius, height), (radius, 0.003), (0, 0.003)], _ZINC
    )
    _staves(p, radius, height, 8)
    return p


def bead(paint: Material) -> Prop:
    """A small ball with its origin at its centre."""
    p = Prop("bead", 0.004, "resin", friction=0.25, damping=1, rolls=False)
    p.add(sphere(BEAD, sides=10), paint)
    p.solids.append(Solid("sphere", (BEAD, 0, 0), pose()))
    return p


def packed_beads(layers: int) -> Array:
    """Return the centres of the beads in a scoop, from its foot. A layer has seven."""
    ring = [(0, 0), *(2.04 * BEAD * np.array([np.cos(a), np.sin(a)]) for a in np.arange(6) * np.pi / 3)]
    return np.array([(x, y, 0.005 + BEAD * (1 + 2.01 * layer)) for layer in range(layers) for x, y in ring])


def chute(length: float, width: float, metal: bool) -> Prop:
    """A trough along x, about the origin, closed at its -x end."""
    p, material = Prop("chute", friction=0.15), _ZINC if metal else m.PINE
    p.box((length, width, 0.004), (0, 0, -0.002), material, bevel=0.001)
    p.solid_box((length, width, 0.02), (0, 0, -0.01))
    for side in (-1, 1):
        p.box((length, 0.006, 0.04), (0, side * width / 2, 0.016), material, bevel=0.001, solid=True)
    p.box((0.006, width, 0.04), (-length / 2, 0, 0.016), material, bevel=0.001, solid=True)
    return p


def prop_stand(height: float) -> Prop:
    """A thin post that holds up one end of a chute."""
    p = Prop("stand", passable=True)
    p.lathe([(0, 0), (0.03, 0), (0.03, 0.006), (0.006, 0.01), (0.006, height)], m.IRON)
    return p


def conveyor(length: float, height: float) -> Prop:
    """A conveyor along x, with chevrons that point toward +x."""
    p, width, r = Prop("conveyor"), 0.1, 0.014
    p.box((length, width, 2 * r), (0, 0, height - r), _RUBBER, bevel=r * 0.95)
    p.solid_box((length - r, width, 2 * r), (0, 0, height - r))
    for side in (-1, 1):
        p.box((length - r, 0.006, 0.022), (0, side * (width / 2 + 0.003), height - r), _ZINC)
        for x in (-0.42 * length, 0.42 * length):
            p.box((0.014, 0.006, height - r), (x, side * (width / 2 + 0.004), (height - r) / 2), _ZINC)
            p.add(
                lathe([(0, 0), (0.014, 0), (0.012, 0.004), (0, 0.004)], 12), m.IRON, (x, side * (width / 2 + 0.004), 0)
            )
        for x in np.arange(-length / 2 + 0.05, length / 2 - 0.03, 0.08):
            p.box((0.04, 0.006, 0.0006), (x, side * 0.013, height), m.WHITE, (0, 0, -side * 42))
    return p


def parcel(size: tuple[float, float, float]) -> Prop:
    """A taped cardboard box."""
    p = Prop("parcel", 0.08, "card", friction=0.7)
    p.box(size, (0, 0, size[2] / 2), Material((0.45, 0.28, 0.13)), bevel=0.002, solid=True)
    p.box((size[0] + 0.0006, 0.014, size[2] + 0.0006), (0, 0, size[2] / 2), m.satin((0.62, 0.48, 0.26)), bevel=0.002)
    p.box((size[0] + 0.001, 0.014, 0.01), (0, size[1] * 0.28, size[2] * 0.35), m.WHITE, bevel=0.0002)
    return p
