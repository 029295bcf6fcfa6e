"""The pieces of table games and puzzles."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.materials import PAINTS, Material
from casewright.sources.sim.assets.meshes import Array, Profile, curve, pose, sphere
from casewright.sources.sim.camera import heading
from casewright.sources.sim.props.tabletop import BALL_RADIUS
from casewright.sources.sim.world import Prop, Solid

BUCKET_RADIUS, BUCKET_HEIGHT = 0.088, 0.1
PEN_WIDTH, PEN_DEPTH = 0.15, 0.11
DISC_HEIGHT, DISC_PLAY, TOWER_BASE = 0.022, 0.004, 0.02
WALL_HEIGHT = 0.03
_PEG_RADIUS = 0.006
_ROD = 0.9  # long enough to leave any frame


def plain_ball(name: str, material: Material) -> Prop:
    """A ball of one material, with its origin at its centre."""
    p = Prop(name, 0.14, "resin")
    p.add(sphere(BALL_RADIUS), material)
    p.solids.append(Solid("sphere", (BALL_RADIUS, 0, 0), pose()))
    return p


def _ring_wall(p: Prop, radius: float, height: float, staves: int) -> None:
    """Add a round wall of collision shapes, with this inner radius."""
    for angle in np.arange(staves) * 360 / staves:
        size = (0.006, 2 * radius * np.tan(np.pi / staves), height)
        p.solid_box(size, heading(angle) * (radius + 0.003) + (0, 0, height / 2), (0, 0, angle))


def bucket(colour: str) -> Prop:
    """An open bucket that can catch a ball."""
    p, r, tall = Prop(f"{colour} bucket", substance="tin"), BUCKET_RADIUS, BUCKET_HEIGHT
    enamel = Material(PAINTS[colour], 0.3)
    p.lathe([(0, 0), (r - 0.012, 0), (r, tall), (r - 0.002, tall), (r - 0.014, 0.002), (0, 0.002)], enamel)
    p.wire(np.array([heading(angle) * r + (0, 0, tall) for angle in range(0, 370, 10)]), 0.003, m.STEEL)
    bail = [
        (r + 0.004) * heading(angle) + (0, 0, tall - 0.012 + 0.06 * heading(angle)[1]) for angle in range(180, 361, 15)
    ]
    p.wire(np.array(bail), 0.0018, m.STEEL)
    _ring_wall(p, r - 0.008, tall, 12)
    return p


def launcher(muzzle: float, pitch: float) -> Prop:
    """A spring gun that aims toward +x. Its mouth is `muzzle` above the origin."""
    p, mouth, aim = Prop("launcher", passable=True), np.array([0, 0, muzzle]), heading(0, pitch)
    bore = [(0, -0.085), (0.033, -0.085), (0.033, -0.012), (0.036, -0.012), (0.036, 0), (0.028, 0), (0.028, -0.05)]
    p.lathe(bore, m.BRASS, mouth, (0, 90 - pitch, 0))
    x, _, z = pivot = mouth - aim * 0.05
    p.rod(pivot - (0, 0.055, 0), pivot + (0, 0.055, 0), 0.008, m.STEEL)
    for y in (-0.043, 0.043):
        p.slab(
            [(x - 0.05, 0.01), (x + 0.05, 0.01), (x + 0.016, z + 0.016), (x - 0.016, z + 0.016)],
            0.012,
            0.002,
            m.WALNUT,
            y,
        )
    p.box((0.13, 0.12, 0.012), (x, 0, 0.006), m.WALNUT)
    return p


def pen(colour: str) -> Prop:
    """Three low walls round a patch of felt. It is open toward -x, and its origin is in the middle."""
    p, paint = Prop(f"{colour} pen"), m.satin(PAINTS[colour])
    p.box((PEN_DEPTH, PEN_WIDTH, 0.0008), (0, 0, 0.0004), m.cloth(PAINTS[colour]))
    p.box((0.01, PEN_WIDTH + 0.01, 0.036), (PEN_DEPTH / 2, 0, 0.018), paint, solid=True)
    for side in (-1, 1):
        p.box((PEN_DEPTH, 0.01, 0.036), (0, side * PEN_WIDTH / 2, 0.018), paint, solid=True)
    return p


def hanging_cup(material: Material) -> Prop:
    """An upside-down cup, on a rod that moves it from above."""
    p = Prop("cup", substance="tin")
    p.lathe([(0.039, 0), (0.043, 0), (0.043, 0.005), (0.041, 0.007)], material)
    p.lathe(
        [*curve([(0.041, 0.007), (0.036, 0.05), (0.031, 0.092), (0.029, 0.098), (0.02, 0.098)]), (0, 0.098)], material
    )
    p.lathe([(0.0412, 0.014), (0.0404, 0.021)], m.WHITE)
    p.rod((0, 0, 0.098), (0, 0, 0.11), 0.007, m.STEEL)
    p.rod((0, 0, 0.1), (0, 0, _ROD), 0.0025, m.STEEL)
    _ring_wall(p, BALL_RADIUS + 0.005, 0.06, 8)
    return p


def disc(colour: str, radius: float) -> Prop:
    """A disc of a Tower of Hanoi, with a steel washer for a magnet to lift it by."""
    p, hole, tall = (
        Prop(f"{colour} disc", 0.06, friction=0.2, damping=1, rolls=False),
        _PEG_RADIUS + DISC_PLAY,
        DISC_HEIGHT,
    )
    edge = curve([(radius - 0.01, 0), (radius, 0), (radius, tall), (radius - 0.01, tall)])
    p.lathe([(hole, 0), *edge, (hole, tall), (hole, 0)], m.gloss(PAINTS[colour]))
    p.lathe([(0.017, tall + 0.0003), (hole, tall + 0.0003)], m.STEEL)
    for side in (-1, 1):
        p.solid_box((0.8 * radius - hole, 1.2 * radius, tall), (side * (0.8 * radius + hole) / 2, 0, tall / 2))
        p.solid_rod((-hole, side * (hole + 0.004), tall / 2), (hole, side * (hole + 0.004), tall / 2), 0.004)
    return p


def magnet() -> Prop:
    """A sleeve on a rod, which slips over a peg."""
    p = Prop("magnet")
    p.lathe([(0.009, 0), (0.017, 0), (0.017, 0.012), (0.011, 0.014), (0.011, 0.065), (0.004, 0.072)], m.IRON)
    p.lathe([(0.0173, 0.003), (0.0173, 0.01)], m.BRASS)
    p.rod((0, 0, 0.07), (0, 0, _ROD), 0.004, m.STEEL)
    p.solid_cylinder(0.011, 0.03, 0.07)
    return p


def sloping_board(name: str, length: float, width: float, slope: float, face: Material) -> tuple[Prop, Array]:
    """A tray on legs, and the pose in which it runs down toward +x. Its own z = 0 is its playing surface."""
    p, half = Prop(name), np.array([length, width]) / 2
    p.box((length, width, 0.016), (0, 0, -0.008), face, bevel=0.001, solid=True)
    add_wall(p, half * [(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)], m.WALNUT)
    lean = np.radians(slope)
    standing = pose((0, 0, half[0] * np.sin(lean) + 0.016), (0, slope, 0))
    for side in (-1, 1):
        x = 0.05 - half[0]
        tall = (half[0] - x) * np.sin(lean) + 0.004
        p.box((0.03, 0.03, tall), (x, side * (half[1] - 0.02), -0.012 - tall / 2), m.WALNUT)
    return p, standing


def add_wall(p: Prop, line: Profile | Sequence[Array], material: Material) -> None:
    """Add a low wall through some (x, y) points."""
    for start, end in pairwise(np.asarray(line, float)):
        (dx, dy), middle = end - start, (*(start + end) / 2, WALL_HEIGHT / 2)
        turn = (0, 0, np.degrees(np.arctan2(dy, dx)))
        p.box((np.hypot(dx, dy) + 0.004, 0.008, WALL_HEIGHT), middle, material, turn, 0.002, solid=True)


def gate(width: float, height: float = WALL_HEIGHT) -> Prop:
    """A gate that stands across a slope, and sinks into it."""
    p = Prop("gate", substance="felt")
    p.box((0.006, width, height), (0, 0, height / 2), m.BRASS, bevel=0.002, solid=True)
    return p
