"""Rows of things that differ only in colour: drawers, doors, boxes, laptops, microwaves, levers and candles.

A builder takes the rows of materials, from the top or the back, and returns its parts in reading order.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.materials import PAINTS, Material
from casewright.sources.sim.assets.meshes import Vector, pose
from casewright.sources.sim.props import Rng, jointed
from casewright.sources.sim.props.jointed import Jointed
from casewright.sources.sim.world import Prop

Coats = Sequence[Sequence[Material]]


@dataclass(frozen=True)
class Bank:
    """One kind of bank: what a prompt calls each thing, the builder, and the numbers of rows and columns that fit."""

    noun: str
    build: Callable[[Coats, Rng], Jointed]
    rows: tuple[int, ...]
    most_columns: int
    stacked: bool = False


def _cells(coats: Coats, pitch: Vector) -> Iterator[tuple[Material, float, float]]:
    """Yield each material with its x, and its distance from the bottom or front row."""
    for row, materials in enumerate(coats):
        for column, material in enumerate(materials):
            yield material, (column - (len(materials) - 1) / 2) * pitch[0], (len(coats) - 1 - row) * pitch[1]


def _drawers(coats: Coats, rng: Rng) -> Jointed:
    size, metal = (rng.uniform(0.13, 0.16), 0.2, rng.uniform(0.085, 0.1)), jointed.finish(rng)[2]
    cells = _cells(coats, size[::2])
    parts = [jointed.drawer("drawer", size, (x, -0.1, 0.02 + z), coat, metal) for coat, x, z in cells]
    return Jointed(jointed.carcass("chest of drawers", size, len(coats), len(coats[0]), m.WALNUT), parts)


def _doors(coats: Coats, rng: Rng) -> Jointed:
    width, tall, metal = rng.uniform(0.13, 0.16), rng.uniform(0.12, 0.15), jointed.finish(rng)[2]
    parts = [
        jointed.door("door", (width - 0.016, tall - 0.006), (x - width / 2 + 0.008, -0.099, 0.023 + z), coat, metal)
        for coat, x, z in _cells(coats, (width, tall))
    ]
    return Jointed(jointed.carcass("cabinet", (width, 0.18, tall), len(coats), len(coats[0]), m.WALNUT), parts)


def _boxes(coats: Coats, rng: Rng) -> Jointed:
    frame, size = Prop("rows of boxes"), rng.uniform((0.11, 0.09, 0.05), (0.13, 0.11, 0.07))
    cells = _cells(coats, (0.17, 0.22))
    return Jointed(frame, [jointed.add_box(frame, "box", size, (x, y - 0.11), coat) for coat, x, y in cells])


def _laptops(coats: Coats, rng: Rng) -> Jointed:
    frame, size = Prop("rows of laptops"), np.array([0.23, 0.16]) * rng.uniform(0.95, 1.05)
    cells = _cells(coats, (0.28, 0.25))
    return Jointed(frame, [jointed.add_laptop(frame, "laptop", size, (x, y - 0.13), coat) for coat, x, y in cells])


def _microwaves(coats: Coats, rng: Rng) -> Jointed:
    frame, parts, seed = Prop("stack of microwaves"), [], rng.integers(2**32)
    width, _, tall = jointed.microwave(np.random.default_rng(seed)).frame.size
    for coat, x, z in _cells(coats, (width + 0.015, tall + 0.002)):
        oven = jointed.microwave(np.random.default_rng(seed), coat)
        at = np.array([x - oven.frame.bounds[:, 0].mean(), 0, z])
        frame.include(oven.frame, at)
        frame.solids += [replace(solid, pose=pose(at) @ solid.pose) for solid in oven.frame.solids]
        parts += [replace(part, at=at + part.at) for part in oven.parts]
    return Jointed(frame, parts)


def _levers(coats: Coats, rng: Rng) -> Jointed:
    frame, size, behind = Prop("bank of levers"), (rng.uniform(0.085, 0.095), 28), 0.24 * (len(coats) - 1)
    plate = (0.16 * len(coats[0]), 0.2 + behind, 0.04)
    frame.box(plate, (0, 0.035, 0.02), m.satin((0.1, 0.11, 0.12)), bevel=0.008, solid=True)
    cells = _cells(coats, (0.16, 0.24))
    return Jointed(frame, [jointed.add_lever(frame, "lever", size, (x, y - behind / 2), coat) for coat, x, y in cells])


BANKS = {
    "drawer": Bank("drawer", _drawers, rows=(2, 3), most_columns=7, stacked=True),
    "cabinet_door": Bank("door", _doors, rows=(2, 3), most_columns=7, stacked=True),
    "hinged_box": Bank("box", _boxes, rows=(2,), most_columns=7),
    "laptop": Bank("laptop", _laptops, rows=(2,), most_columns=5),
    "microwave": Bank("microwave", _microwaves, rows=(3,), most_columns=4, stacked=True),
    "lever": Bank("lever", _levers, rows=(2,), most_columns=7),
}


def candle(colour: str) -> Prop:
    """An unlit pillar candle."""
    p = Prop(f"{colour} candle", 0.2, damping=1)
    p.lathe([(0, 0), (0.026, 0), (0.026, 0.098), (0.023, 0.102), (0.012, 0.1), (0, 0.104)], m.satin(PAINTS[colour]))
    p.rod((0, 0, 0.1), (0.002, 0, 0.122), 0.0018, m.IRON)
    p.solid_box((0.04, 0.04, 0.1), (0, 0, 0.05))
    return p
