"""Things with parts on hinges and slides: drawers, doors, lids and levers."""

from dataclasses import dataclass
from itertools import product
from typing import Literal

import numpy as np
from scipy.spatial.transform import Rotation

from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.materials import PAINTS, Material
from casewright.sources.sim.assets.meshes import Array, Vector, pose, sphere
from casewright.sources.sim.props import Rng, tabletop
from casewright.sources.sim.world import Joint, Prop

_BOARD = 0.01
_ROWS = {1: [""], 2: ["top", "bottom"], 3: ["top", "middle", "bottom"]}
_COLUMNS = {1: [""], 2: ["left", "right"], 3: ["left", "centre", "right"]}
_GLASS = Material((0.01, 0.012, 0.016), 0.08)


@dataclass(frozen=True, eq=False)
class Part:
    """A moving part. Its origin is on its joint, `at` a point of the whole.

    `travel` is in degrees, or in metres for a slide.
    """

    prop: Prop
    at: Vector
    kind: Literal["hinge", "slide"]
    axis: Vector
    travel: float

    def pose(self, share: float) -> Array:
        """Return its pose in the whole, at this fraction of its travel."""
        step = np.multiply(self.axis, share * self.travel)
        return pose(self.at, step) if self.kind == "hinge" else pose(np.add(self.at, step))

    def share(self, placed: Array) -> float:
        """Return the fraction of its travel at which it has this pose."""
        turn = Rotation.from_matrix(placed[:3, :3]).as_rotvec(degrees=True)
        return float((turn if self.kind == "hinge" else placed[:3, 3] - self.at) @ self.axis / self.travel)

    def joint(self, share: float) -> Joint:
        """Return its joint, with limits for a start at this fraction of its travel."""
        return Joint(self.kind, self.axis, limits=(-share * self.travel, (1 - share) * self.travel), damping=0.002)


@dataclass(frozen=True, eq=False)
class Jointed:
    """A frame with moving parts.

    Parts that gravity does not load can stay ajar. The others rest only at the ends of their travel.
    """

    frame: Prop
    parts: list[Part]
    stays_ajar: bool = False


def carcass(name: str, size: Vector, rows: int, columns: int, material: Material) -> Prop:
    """Pigeonholes on a plinth, open toward -y. `size` is that of one hole, with its share of the boards."""
    p, (width, depth, tall) = Prop(name), np.multiply(size, (columns, 1, rows))
    for row in range(rows + 1):
        p.box((width + _BOARD, depth, _BOARD), (0, 0, 0.02 + row * size[2]), material, bevel=0.002, solid=True)
    for x in np.linspace(-width / 2, width / 2, columns + 1):
        p.box((_BOARD, depth - 0.001, tall), (x, 0, 0.02 + tall / 2), material, bevel=0.002, solid=True)
    p.box((width, 0.006, tall), (0, depth / 2 - 0.004, 0.02 + tall / 2), material)
    p.box((width - 0.01, depth - 0.02, 0.016), (0, 0, 0.008), m.IRON)
    return p


def _tray(p: Prop, size: Vector, at: Vector, material: Material) -> None:
    """An open box, with the middle of its underside `at` a point."""
    (width, depth, tall), (x, y, z) = size, at
    p.box((width - 0.002, depth - 0.002, 0.005), (x, y, z + 0.0025), material, solid=True)
    for way in (-1, 1):
        p.box((width, 0.006, tall), (x, y + way * (depth / 2 - 0.003), z + tall / 2), material, bevel=0.002)
        p.box((0.006, depth - 0.002, tall), (x + way * (width / 2 - 0.003), y, z + tall / 2), material, bevel=0.002)


def finish(rng: Rng) -> tuple[Material, Material, Material]:
    """Return random materials for a carcass, its fronts and their handles."""
    wood = (m.WALNUT, m.PINE, m.WHITE)[rng.integers(3)]
    return wood, m.satin(m.muted(rng)) if rng.random() < 0.7 else m.OAK, (m.BRASS, m.STEEL)[rng.integers(2)]


def drawer(name: str, size: Vector, at: Vector, front: Material, metal: Material) -> Part:
    """A drawer for a pigeonhole of this size, with the middle of its lower front edge `at` a point."""
    p, (width, depth, tall) = Prop(name, 0.3), size
    _tray(p, (width - 0.016, depth - 0.015, tall - 0.025), (0, depth / 2 - 0.008, 0.008), m.PINE)
    p.box((width - 0.006, 0.012, tall - 0.006), (0, -0.007, tall / 2), front, bevel=0.003, solid=True)
    bends = [(-0.03, -0.012), (-0.03, -0.032), (0.03, -0.032), (0.03, -0.012)]
    p.wire([(x, y, tall / 2) for x, y in bends], 0.004, metal)
    return Part(prop=p, at=at, kind="slide", axis=(0, -1, 0), travel=0.14)


def door(name: str, size: Vector, at: Vector, front: Material, metal: Material) -> Part:
    """A door of this width and height, hinged `at` a point. With a negative width it is hinged on its right."""
    p, way, width, tall = Prop(name, 0.3), np.sign(size[0]), abs(size[0]), size[1]
    p.box((width - 0.004, 0.012, tall - 0.005), (way * width / 2, 0, tall / 2), front, bevel=0.003, solid=True)
    p.box((width - 0.06, 0.018, tall - 0.06), (way * width / 2, 0, tall / 2), front)
    p.add(sphere(0.009), metal, (way * (width - 0.016), -0.014, tall / 2))
    for z in (0.2, 0.8):
        p.rod((0, 0.003, z * tall - 0.012), (0, 0.003, z * tall + 0.012), 0.006, metal)
    return Part(prop=p, at=at, kind="hinge", axis=(0, 0, -way), travel=100)


def chest(rng: Rng) -> Jointed:
    """A chest of three to six drawers."""
    rows, columns = [(3, 1), (2, 2), (3, 2), (2, 3)][rng.integers(4)]
    width, depth, tall = rng.uniform(0.24, 0.3) / columns**0.6, 0.2, rng.uniform(0.075, 0.095)
    wood, front, metal = finish(rng)
    parts = []
    for (row, level), (column, place) in product(enumerate(_ROWS[rows]), enumerate(_COLUMNS[columns])):
        at = ((column - (columns - 1) / 2) * width, -depth / 2, 0.02 + (rows - 1 - row) * tall)
        parts.append(drawer(" ".join(filter(None, (level, place, "drawer"))), (width, depth, tall), at, front, metal))
    return Jointed(carcass("chest of drawers", (width, depth, tall), rows, columns, wood), parts, stays_ajar=True)


def cabinet(rng: Rng) -> Jointed:
    """A cabinet with two or four doors."""
    rows = int(rng.integers(1, 3))
    width, depth, tall = rng.uniform(0.15, 0.2), 0.18, rng.uniform(0.22, 0.28) / rows**0.7
    wood, front, metal = finish(rng)
    frame, parts = carcass("cabinet", (width, depth, tall), rows, 2, wood), []
    for (row, level), (way, place) in product(enumerate(_ROWS[rows]), ((1, "left"), (-1, "right"))):
        floor = 0.02 + (rows - 1 - row) * tall
        hinge = (-way * width, -depth / 2 - 0.009, floor)
        parts.append(door(f"{level} {place} door".strip(), (way * width, tall), hinge, front, metal))
        frame.include((tabletop.mug, tabletop.tin_can)[rng.integers(2)](rng), (-way * width / 2, 0, floor + 0.005))
    return Jointed(frame, parts, stays_ajar=True)


def microwave(rng: Rng, shell: Material | None = None) -> Jointed:
    """A microwave oven with a hinged door, in a random colour unless its `shell` is given."""
    width, depth, tall = rng.uniform(0.28, 0.32), 0.26, rng.uniform(0.19, 0.22)
    shell = shell or (m.WHITE, m.satin(m.muted(rng)))[rng.integers(2)]
    frame = carcass("microwave", (width, depth, tall), 1, 1, shell)
    x, y = width / 2 + 0.045, -depth / 2 - 0.016
    frame.box((0.084, depth + 0.016, tall + _BOARD), (x, -0.008, 0.02 + tall / 2), shell)
    frame.box((0.06, 0.003, 0.026), (x, y, tall - 0.015), _GLASS)
    frame.box((0.036, 0.004, 0.011), (x, y, tall - 0.015), Material((0.1, 0.7, 0.3)))
    for column, row in product((-1, 0, 1), range(3)):
        frame.box((0.015, 0.004, 0.011), (x + column * 0.02, y, tall - 0.05 - row * 0.018), m.PLASTIC)
    frame.rod((x, y, 0.06), (x, y - 0.014, 0.06), 0.02, m.STEEL)
    frame.rod((0, 0, 0.025), (0, 0, 0.032), 0.1, m.WHITE)
    frame.include(tabletop.mug(rng), (0, -0.02, 0.032))
    leaf = Prop("microwave door", 0.6)
    leaf.box((width, 0.014, tall + 0.006), (width / 2, 0, tall / 2), shell, solid=True)
    leaf.box((width - 0.08, 0.016, tall - 0.06), (width / 2 - 0.012, 0, tall / 2), _GLASS)
    bends = [(-0.006, 0.15), (-0.035, 0.15), (-0.035, 0.3), (-0.035, 0.7), (-0.035, 0.85), (-0.006, 0.85)]
    leaf.wire([(width - 0.025, out, up * tall) for out, up in bends], 0.005, m.STEEL)
    return Jointed(
        frame,
        [Part(prop=leaf, at=(-width / 2, y + 0.006, 0.02), kind="hinge", axis=(0, 0, -1), travel=95)],
        stays_ajar=True,
    )


def add_box(frame: Prop, name: str, size: Vector, at: Vector, paint: Material) -> Part:
    """Add a box to a frame, with its middle `at` an (x, y) point, and return its hinged lid."""
    (width, depth, tall), (x, y) = size, at
    _tray(frame, (width, depth, tall), (x, y, 0), paint)
    _tray(frame, (width - 0.01, depth - 0.01, tall - 0.004), (x, y, 0.003), m.PINE)
    frame.box((0.02, 0.004, 0.016), (x, y - depth / 2, tall - 0.018), m.BRASS)
    lid = Prop(f"lid of the {name}", 0.1)
    lid.box((width, depth, 0.014), (0, -depth / 2, 0.007), paint, solid=True)
    lid.box((width - 0.02, depth - 0.02, 0.003), (0, -depth / 2, 0), m.PINE)
    lid.box((0.012, 0.004, 0.026), (0, -depth - 0.002, -0.002), m.BRASS)
    lid.rod((-width * 0.4, 0, 0), (width * 0.4, 0, 0), 0.004, m.BRASS)
    return Part(prop=lid, at=(x, y + depth / 2, tall), kind="hinge", axis=(-1, 0, 0), travel=110)


def boxes(rng: Rng) -> Jointed:
    """Two or three coloured boxes with hinged lids."""
    colours, frame, parts = m.paints(rng, int(rng.integers(2, 4))), Prop("row of boxes"), []
    for index, colour in enumerate(colours):
        size = rng.uniform((0.12, 0.1, 0.05), (0.17, 0.14, 0.09))
        at = (index - (len(colours) - 1) / 2) * 0.2, rng.uniform(-0.04, 0.04)
        parts.append(add_box(frame, f"{colour} box", size, at, m.satin(PAINTS[colour])))
    return Jointed(frame, parts)


def add_laptop(frame: Prop, name: str, size: Vector, at: Vector, shell: Material) -> Part:
    """Add a laptop of this width and depth to a frame, with its middle `at` an (x, y) point, and return its lid."""
    (width, depth), (x, y) = size, at
    frame.box((width, depth, 0.012), (x, y, 0.006), shell, solid=True)
    frame.box((0.08, 0.05, 0.001), (x, y - depth * 0.32, 0.012), m.satin((0.25, 0.26, 0.28)))
    for across, along in product(np.linspace(-0.4, 0.4, 12), np.linspace(-0.05, 0.36, 5)):
        frame.box((0.016, 0.015, 0.002), (x + across * width, y + along * depth, 0.0125), m.PLASTIC)
    lid = Prop(f"lid of the {name}", 0.3)
    lid.box((width, depth, 0.006), (0, -depth / 2, 0.003), shell, solid=True)
    lid.box((width - 0.008, depth - 0.008, 0.001), (0, -depth / 2, 0), m.PLASTIC)
    lid.box((width - 0.024, depth - 0.028, 0.0014), (0, -depth / 2, 0), _GLASS)
    lid.rod((0, -depth / 2, 0.005), (0, -depth / 2, 0.0064), 0.014, m.STEEL)
    lid.rod((-width * 0.4, 0, -0.002), (width * 0.4, 0, -0.002), 0.005, m.PLASTIC)
    return Part(prop=lid, at=(x, y + depth / 2, 0.015), kind="hinge", axis=(-1, 0, 0), travel=112)


def laptops(rng: Rng) -> Jointed:
    """Two laptops with hinged lids."""
    frame, parts = Prop("pair of laptops"), []
    for way, place in ((-1, "left"), (1, "right")):
        size, at = np.array([0.27, 0.19]) * rng.uniform(0.9, 1.08), (way * 0.17, rng.uniform(-0.05, 0.02))
        shell = Material([(0.55, 0.56, 0.58), (0.09, 0.1, 0.12), m.muted(rng)][rng.integers(3)], 0.35)
        parts.append(add_laptop(frame, f"{place} laptop", size, at, shell))
    return Jointed(frame, parts)


def add_lever(frame: Prop, name: str, size: Vector, at: Vector, knob: Material) -> Part:
    """Add a lever's mount to a plate 4 cm high, `at` an (x, y) point, and return the lever.

    `size` is its length and its lean in degrees: to the left at the start of its travel, and to the right at the end.
    """
    (length, lean), (x, y) = size, at
    tip = length * np.array([-np.sin(np.radians(lean)), 0, np.cos(np.radians(lean))])
    frame.box((0.13, 0.07, 0.004), (x, y, 0.041), m.IRON)
    for way in (-1, 1):
        frame.rod((x, y + way * 0.008, 0.048), (x, y + way * 0.02, 0.048), 0.04, m.STEEL)
    frame.rod((x, y - 0.026, 0.055), (x, y + 0.026, 0.055), 0.007, m.BRASS)
    lever = Prop(name, 0.15, "tin")
    lever.rod((0, 0, 0), tip, 0.006, m.STEEL)
    lever.add(sphere(0.021), knob, tip)
    lever.solid_rod(tip / 3, tip, 0.01)
    return Part(prop=lever, at=(x, y, 0.055), kind="hinge", axis=(0, 1, 0), travel=2 * lean)


def levers(rng: Rng) -> Jointed:
    """A bank of two to four levers, with knobs of different colours."""
    colours, size = m.paints(rng, int(rng.integers(2, 5))), (rng.uniform(0.11, 0.14), rng.uniform(28, 35))
    frame, parts = Prop("bank of levers"), []
    frame.box((0.2 * len(colours), 0.13, 0.04), (0, 0, 0.02), m.satin(m.muted(rng)), bevel=0.008, solid=True)
    for index, colour in enumerate(colours):
        at = (index - (len(colours) - 1) / 2) * 0.2, 0
        parts.append(add_lever(frame, f"{colour} lever", size, at, m.gloss(PAINTS[colour])))
    return Jointed(frame, parts)
