"""What a robot cell threads, fits, sorts and sweeps."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.materials import PAINTS, Material
from casewright.sources.sim.assets.meshes import Array, curve, lathe, slab, sphere, tube
from casewright.sources.sim.props import Rng
from casewright.sources.sim.world import Prop

# Corners and the distance to them. No peg of these sizes enters another's socket.
SHAPES = {"round": (24, 0.029), "square": (4, 0.035), "triangular": (3, 0.042)}
SOCKET_FLOOR, SOCKET_TOP = 0.012, 0.042
LAYER = 0.012  # the thickness of one layer of a block
_STAINED = m.satin((0.2, 0.04, 0.36))  # unlike any table or partition
_DARK = Material((0.012, 0.012, 0.012))


def outline(corners: int, radius: float) -> Array:
    """Return a closed polygon with a flat side toward -x."""
    angles = np.pi + np.pi / corners + np.linspace(0, 2 * np.pi, corners + 1)
    return np.asarray(radius * np.stack([np.cos(angles), np.sin(angles)], -1))


def _walls(p: Prop, line: Array, thick: float, low: float, high: float, material: Material | None) -> None:
    for start, end in pairwise(line):
        (x, y), run = (start + end) / 2, end - start
        size, at = (float(np.hypot(*run)), thick, high - low), (x, y, (low + high) / 2)
        p.solid_box(size, at, turn := (0, 0, np.degrees(np.arctan2(run[1], run[0]))))
        if material:
            p.box(size, at, material, turn, 0.0005)
            p.rod((*start, low), (*start, high), thick / 2, material)


def peg(shape: str, height: float, material: Material) -> Prop:
    """A peg in one of the `SHAPES`."""
    p, (corners, radius) = Prop(f"{shape} peg", 0.1, friction=0.3), SHAPES[shape]
    p.add(slab(outline(corners, radius)[:-1], height, 0.0003), material, (0, 0, height / 2), (90, 0, 0))
    if shape == "round":
        p.solid_cylinder(radius, 0, height)
    else:
        _walls(p, outline(corners, radius - 0.003), 0.003, 0, height, None)
    return p


def socket(shape: str, colour: str) -> Prop:
    """A socket that fits only the peg of the same shape."""
    p, (corners, radius), paint = Prop(f"{colour} socket"), SHAPES[shape], m.satin(PAINTS[colour])
    line = outline(corners, radius + 0.0065 / np.cos(np.pi / corners))
    p.box((0.125, 0.125, SOCKET_FLOOR), (0, 0, SOCKET_FLOOR / 2), paint, solid=True)
    p.add(slab(line[:-1], 0.001, 0), _DARK, (0, 0, SOCKET_FLOOR), (90, 0, 0))
    _walls(p, line, 0.009, SOCKET_FLOOR, SOCKET_TOP, paint)
    for x, y in ((-1, -1), (-1, 1), (1, -1), (1, 1)):
        p.add(sphere(0.005, 0, 90, 10), m.STEEL, (0.051 * x, 0.051 * y, SOCKET_FLOOR))
    return p


def column(name: str, width: float, height: float, round_: bool, material: Material) -> Prop:
    """An upright block, round or square, that collides as a box."""
    p = Prop(name, 0.1)
    if round_:
        p.lathe(
            [(0, 0), (width / 2, 0), (width / 2, height - 0.002), (width / 2 - 0.002, height), (0, height)], material
        )
    else:
        p.box((width, width, height), (0, 0, height / 2), material, bevel=0.002)
    p.solid_box((width, width, height), (0, 0, height / 2))
    return p


def layered_block(name: str, width: float, layers: int, round_: bool) -> Prop:
    """An upright block of equal layers, light and dark in turn, so that its height can be counted."""
    p = Prop(name, 0.1)
    for layer in range(layers):
        p.include(column(name, width, LAYER, round_, (m.WHITE, _STAINED)[layer % 2]), (0, 0, layer * LAYER))
    p.solid_box((width, width, layers * LAYER), (0, 0, layers * LAYER / 2))
    return p


def mat(name: str, colour: str, long: float, wide: float) -> Prop:
    """A thin striped cloth that collides with nothing."""
    p = Prop(f"{colour} {name}", substance="felt", passable=True)
    p.box((long, wide, 0.0016), (0, 0, 0.0008), m.cloth(PAINTS[colour]))
    for side in (-1, 1):
        p.box((long, 0.005, 0.0018), (0, side * wide * 0.38, 0.0009), m.cloth((0.7, 0.7, 0.66)))
    return p


def hoop(name: str, corners: int, radius: float, height: float, material: Material, stand: bool = True) -> Prop:
    """A hoop that faces along x, with its middle at `height`."""
    p = Prop(name, friction=0.05)
    line = outline(corners, radius)[:, ::-1] + (0, height)
    points = np.insert(line, 0, 0, axis=1)
    for start, end in pairwise(points):
        p.rod(start, end, 0.006, material)
        p.add(sphere(0.006, sides=10), material, start)
    for start, end in pairwise(points[:: max(corners // 8, 1)]):
        p.solid_rod(start, end, 0.006)
    if stand:
        p.lathe([(0, 0), (0.035, 0), (0.035, 0.008), (0.006, 0.014), (0.005, line[:, 1].min())], material)
    return p


def needle(length: float) -> Prop:
    """A needle that runs along x from its eye, which is at the origin."""
    p = Prop("needle", 0.05, passable=True)
    p.add(lathe([(0.005, 0.03), (0.0055, length - 0.05), (0, length)], 14), m.WHITE, turn=(0, 90, 0))
    eye = [(0.034, 0, 0.002), (0.02, 0, 0.01), (0, 0, 0.008), (0, 0, -0.008), (0.02, 0, -0.01), (0.034, 0, -0.002)]
    p.add(tube(curve(eye), 0.003), m.WHITE)
    return p


def post(colour: str) -> Prop:
    """A post to tie a rope to."""
    p = Prop(f"{colour} post", passable=True)
    shaft = curve([(0.04, 0.008), (0.016, 0.012), (0.016, 0.06), (0.028, 0.07), (0.024, 0.088), (0, 0.09)])
    p.lathe([(0, 0), (0.04, 0), *shaft], m.gloss(PAINTS[colour]))
    return p


def brush(handle: float, pocket: float = 0.012) -> Prop:
    """A push broom, with its bristles at the origin and its handle toward -x.

    It keeps in what lies within `pocket` metres ahead of it.
    """
    p = Prop("brush", 0.15, "felt", friction=0.1)
    p.box((0.028, 0.11, 0.016), (0, 0, 0.04), m.WALNUT)
    p.rod((0, 0, 0.042), (-handle, 0, 0.055), 0.007, m.PINE)
    for y in np.linspace(-0.048, 0.048, 13):
        for x in (-0.008, 0.008):
            p.add(lathe([(0.0046, 0), (0.0032, 0.033)], 6), Material((0.6, 0.42, 0.14)), (x * 1.2, y, 0))
    p.solid_box((0.026, 0.1, 0.04), (0, 0, 0.02))
    for side in (-1, 1):  # the outer bristles splay forward, and keep the sweepings in
        p.solid_box((pocket, 0.004, 0.03), (0.01 + pocket / 2, side * 0.05, 0.015))
    return p


def dustpan(colour: str) -> Prop:
    """A dustpan that is open toward -x, with its handle toward +x."""
    p, paint = Prop(f"{colour} dustpan", passable=True), m.satin(PAINTS[colour])
    p.box((0.17, 0.15, 0.002), (0, 0, 0.001), paint)
    p.box((0.004, 0.15, 0.045), (0.085, 0, 0.0225), paint)
    for side in (-1, 1):
        p.slab(
            [(-0.085, 0), (0.085, 0), (0.085, 0.045), (0.03, 0.042), (-0.085, 0.006)], 0.004, 0.001, paint, side * 0.075
        )
    p.rod((0.085, 0, 0.035), (0.18, 0, 0.05), 0.009, paint)
    return p


def tray(colour: str) -> Prop:
    """A flat tray with a low rim."""
    p, paint = Prop(f"{colour} tray", passable=True), m.gloss(PAINTS[colour])
    p.box((0.18, 0.15, 0.002), (0, 0, 0.001), paint)
    p.wire([(x, side * 0.075, 0.005) for side in (-1, 1) for x in (-0.09, 0.06, 0.09)[::-side]], 0.005, paint)
    return p


def tape(lines: Array, layers: Sequence[int]) -> Prop:
    """White lines with dark edges, along (x, y) points on the table. One of a higher layer lies over the others."""
    p = Prop("lines", passable=True)
    for line, layer in zip(lines, layers, strict=True):
        for index, (radius, material) in enumerate(((0.008, _DARK), (0.0045, m.WHITE))):
            mesh = tube(np.insert(line, 2, 0, axis=1), radius, 4)
            flat = mesh.points * (1, 1, 0.01) + (0, 0, 0.0003 * (2 * layer + index + 1))
            p.add(replace(mesh, points=flat, normals=np.tile([0.0, 0.0, 1.0], (len(flat), 1))), material)
    return p


def crumb(rng: Rng, material: Material) -> Prop:
    """A small lump of random size."""
    p = Prop("crumb", 0.002, "card", friction=0.6, damping=1)
    size = rng.uniform(0.012, 0.017, 3) * (1, 1, 0.8)
    p.box(size, (0, 0, size[2] / 2), material, bevel=0.003, solid=True)
    return p
