"""The apparatus of recipes whose views overlap. Each has a front toward -y and a back toward +y."""

from collections.abc import Sequence

import numpy as np

from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.materials import PAINTS, Material
from casewright.sources.sim.assets.meshes import Array, Vector, curve, lathe, sphere, tube
from casewright.sources.sim.camera import heading
from casewright.sources.sim.props import signs
from casewright.sources.sim.world import Prop

GEAR_RADIUS, GEAR_THICK, TEETH = 0.1, 0.014, 24
FRAME_BAR = 0.04
PLUG_SIDE, PLUG_DEPTH, PIN_LENGTH = 0.078, 0.036, 0.004
BOARD_THICK, CORD = 0.02, 0.0034
POST_SIDE, POST_HEIGHT = 0.074, 0.052
POST_INRADIUS = POST_SIDE / 12**0.5
_GEAR = Material((0.07, 0.072, 0.078))
_CASING = Material((0.1, 0.105, 0.115), 0.5)
_FAINT = Material((0.3, 0.3, 0.29))
_CORD = Material((0.85, 0.8, 0.68))


def gear(phase: float) -> Prop:
    """A solid gear wheel about the y axis, with a knob in front. Its teeth are turned by `phase` degrees."""
    p, half, root = Prop("gear wheel", passable=True), GEAR_THICK / 2, GEAR_RADIUS - 0.006
    p.add(lathe([(0, -half), (root, -half), (root, half), (0, half)], 48), _GEAR, turn=(90, 0, 0))
    for angle in np.arange(TEETH) * 360 / TEETH + phase:
        at = (GEAR_RADIUS - 0.002) * heading(0, angle)
        p.box((0.015, GEAR_THICK - 0.001, 0.0105), at, _GEAR, (0, -angle, 0), 0.003)
    p.rod((0, -0.026, 0), (0, 0.01, 0), 0.013, m.BRASS)
    return p


def gear_frame(axles: Sequence[float], height: float) -> Prop:
    """A wooden frame round a row of gear wheels, whose axles are at these x and this height."""
    p, reach = Prop("frame", passable=True), GEAR_RADIUS + 0.008 + FRAME_BAR / 2
    end = max(axles) + reach
    for side in (-1, 1):
        p.box((2 * end + FRAME_BAR, GEAR_THICK, FRAME_BAR), (0, 0, height + side * reach), m.PINE, bevel=0.001)
        p.box((FRAME_BAR, GEAR_THICK - 0.0002, 2 * reach), (side * end, 0, height), m.PINE, bevel=0.001)
        p.box((0.02, 0.12, 0.012), (side * end, 0, 0.006), m.WALNUT)
    for x in axles:
        p.box((0.016, 0.003, reach), (x, 0, height - reach / 2), m.STEEL, bevel=0.001)
    return p


def socket_block(colour: str, height: float) -> Prop:
    """An upright block on a foot, for sockets."""
    p, paint = Prop(f"{colour} block", passable=True), m.satin(PAINTS[colour])
    p.box((PLUG_SIDE + 0.008, PLUG_DEPTH, height), (0, 0, height / 2), paint)
    p.box((PLUG_SIDE + 0.008, 0.08, 0.01), (0, 0, 0.005), paint)
    return p


def plug() -> Prop:
    """A plug's casing, with its origin at its middle. A rim on its back shields the pins."""
    p = Prop("plug", passable=True)
    p.box((PLUG_SIDE, PLUG_DEPTH, PLUG_SIDE), (0, 0, 0), _CASING, bevel=0.002)
    for angle in range(0, 360, 90):
        at = (PLUG_SIDE / 2 - 0.001) * heading(0, angle) + (0, PLUG_DEPTH / 2, 0)
        p.box((0.002, 2 * PIN_LENGTH, PLUG_SIDE), at, _CASING, (0, -angle, 0), 0.0005)
    return p


def contacts(pattern: np.ndarray, pins: bool) -> Prop:
    """A sign with a black pin, or else a hole, wherever a square pattern is true. Its rows run downward."""
    p, count = signs.card("pins" if pins else "holes", PLUG_SIDE - 0.005, PLUG_SIDE - 0.005), len(pattern)
    step = (PLUG_SIDE - 0.012) / count
    lines = (np.arange(count) - (count - 1) / 2) * step
    for line in lines[1:] - step / 2:
        p.box((0.0012, 2 * signs.THIN, count * step), (line, 0, 0), _FAINT, bevel=0.0002)
        p.box((count * step, 2 * signs.THIN, 0.0012), (0, 0, line), _FAINT, bevel=0.0002)
    spots = [(lines[column], -lines[row]) for row, column in np.argwhere(pattern)]
    signs.add_dots(p, spots, 0.31 * step, signs.INK, PIN_LENGTH if pins else 2 * signs.THIN)
    return p


def lacing_board(holes: Array, margin: float) -> Prop:
    """A dark board on two legs, with an eyelet at each (x, z) point. Its rim stands out beyond any cord."""
    p, (low, high) = Prop("board", passable=True), (np.min(holes, 0) - margin, np.max(holes, 0) + margin)
    (width, height), middle = high - low, (low[1] + high[1]) / 2
    p.box((width, BOARD_THICK, height), (0, 0, middle), Material((0.045, 0.075, 0.1)), bevel=0.001)
    p.box((width + 0.024, BOARD_THICK + 0.022, 0.01), (0, 0, high[1] + 0.005), m.PINE)
    for side in (-1, 1):
        p.box((0.012, BOARD_THICK + 0.022, high[1]), (side * (width / 2 + 0.006), 0, high[1] / 2), m.PINE)
        p.box((0.02, 0.11, 0.012), (side * (width / 2 + 0.006), 0, 0.006), m.PINE)
    for x, z in holes:
        for radius, half, material in ((0.008, 0.0108, Material((0.55, 0.38, 0.12))), (0.005, 0.0112, signs.INK)):
            p.rod((x, -half, z), (x, half, z), radius, material)
    return p


def cords(name: str, lines: Sequence[tuple[Vector, Vector]], side: int) -> Prop:
    """Straight lengths of cord between (x, z) points, on a lacing board's front (-1) or back (1)."""
    p = Prop(name, passable=True)
    for index, line in enumerate(lines):
        start, end = np.insert(np.array(line), 1, side * (BOARD_THICK / 2 + CORD), axis=1)
        middle = (start + end) / 2 + (0, side * CORD * (index % 3) / 2, 0)
        p.add(tube(curve([start, middle, end], 1), CORD, 8), _CORD)
        for at in (start, end):
            p.add(sphere(1.15 * CORD, sides=8), _CORD, at)
    return p


def cord_piece(length: float) -> Prop:
    """A straight piece of cord that runs from the origin toward +y."""
    p = Prop("cord", passable=True)
    p.rod((0, 0, 0), (0, length, 0), CORD, _CORD)
    return p


def pull_ring() -> Prop:
    """An orange ring on a short stem, with its origin at its middle."""
    p, paint = Prop("ring", passable=True), m.satin((0.95, 0.25, 0.02))
    p.add(tube([0.016 * heading(0, angle) for angle in range(0, 380, 20)], 0.0048, 10), paint)
    p.rod((-0.016, 0, 0), (0.016, 0, 0), 0.003, paint)
    return p


def knot() -> Prop:
    """A knot that stops a cord at an eyelet."""
    p = Prop("knot", passable=True)
    p.add(sphere(0.0072, sides=12), _CORD)
    return p


def weight(colour: str, height: float, cord: float) -> Prop:
    """A painted weight, with this length of cord above it."""
    p = Prop(f"{colour} weight", passable=True)
    p.lathe(
        [(0, 0), *curve([(0.021, 0), (0.023, 0.7 * height), (0.006, height)]), (0, height)], m.satin(PAINTS[colour])
    )
    p.rod((0, 0, height), (0, 0, height + cord), CORD, _CORD)
    return p


def three_sided_block(colour: str, topper: int | None) -> Prop:
    """A white block with a side toward -y and a painted top. A `topper` from 0 to 3 gives it a shape of its own."""
    p, paint, radius = Prop(f"{colour} block", passable=True), m.satin(PAINTS[colour]), 2 * POST_INRADIUS
    corners = np.array([radius * heading(yaw)[:2] for yaw in (90, 210, 330)])
    for low, high, material in ((0, POST_HEIGHT, signs.CARD), (POST_HEIGHT, POST_HEIGHT + 0.004, paint)):
        prism = Prop("")
        prism.slab(corners, high - low, 0.0002, material)
        p.include(prism, (0, 0, (low + high) / 2), (-90, 0, 0))
    top = POST_HEIGHT + 0.004
    if topper == 1:
        p.add(sphere(0.018), paint, (0, 0, top + 0.017))
    elif topper == 2:
        p.lathe([(0.018, top), (0, top + 0.046)], paint)
    elif topper == 3:
        p.rod((0, 0, top), (0, 0, top + 0.03), 0.004, paint)
        p.add(tube([0.016 * heading(yaw) + (0, 0, top + 0.03) for yaw in range(0, 380, 20)], 0.005, 10), paint)
        p.rod((-0.016, 0, top + 0.03), (0.016, 0, top + 0.03), 0.002, paint)
    return p


def booth(bays: int, width: float, height: float, material: Material) -> Prop:
    """A row of square bays with white floors, open only in front and above."""
    p = Prop("booth", passable=True)
    p.box((bays * width, width, 0.004), (0, 0, 0.002), signs.CARD, bevel=0.001)
    p.box((bays * width + 0.004, 0.004, height), (0, width / 2, height / 2), material, bevel=0.001)
    for x in (np.arange(bays + 1) - bays / 2) * width:
        p.box((0.004, width, height), (x, 0, height / 2), material, bevel=0.001)
    return p


def pawn() -> Prop:
    """A white playing piece."""
    p = Prop("pawn", passable=True)
    p.lathe([(0, 0), *curve([(0.019, 0), (0.019, 0.008), (0.007, 0.014), (0.005, 0.036)])], m.WHITE)
    p.add(sphere(0.012), m.WHITE, (0, 0, 0.043))
    return p
