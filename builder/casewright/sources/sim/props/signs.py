"""Flat signs that can be read from one side only, and the wrist camera that reads them.

A sign has its origin at its middle and faces -y. It is so thin that it changes no outline and no shadow.
"""

from collections.abc import Sequence

import numpy as np

from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.materials import PAINTS, Material
from casewright.sources.sim.assets.meshes import Vector, lathe
from casewright.sources.sim.world import Prop

THIN = 0.0006
INK, CARD = Material((0.008, 0.008, 0.008)), Material((0.85, 0.85, 0.82))


def card(name: str, width: float, height: float, face: Material = CARD) -> Prop:
    """A plain rectangle."""
    p = Prop(name, passable=True)
    p.box((width, THIN, height), (0, 0, 0), face, bevel=0.0002)
    return p


def colour_card(colour: str, width: float, height: float) -> Prop:
    """A rectangle in one of the `PAINTS`."""
    return card(f"{colour} label", width, height, Material(PAINTS[colour]))


def cross_card(width: float, height: float) -> Prop:
    """A white rectangle with a black cross."""
    p = card("cross", width, height)
    add_cross(p, min(width, height), (0, -THIN, 0))
    return p


def triangle_card(name: str, width: float, height: float) -> Prop:
    """A white rectangle with a black triangle that points up."""
    p, half = card(name, width, height), 0.42 * min(width, height)
    p.slab([(-half, -half), (half, -half), (0, half)], THIN, 0, INK, -THIN)
    return p


def arrow(length: float) -> Prop:
    """A black arrow that points up."""
    p, half = Prop("arrow", passable=True), length / 2
    p.slab([(-0.55 * half, 0), (0.55 * half, 0), (0, half)], THIN, 0, INK)
    p.box((0.36 * half, THIN, half), (0, 0, -half / 2), INK, bevel=0.0002)
    return p


def dots(name: str, spots: Sequence[Vector], radius: float, material: Material) -> Prop:
    """Round dots at these (x, z) points."""
    p = Prop(name, passable=True)
    add_dots(p, spots, radius, material)
    return p


def add_dots(p: Prop, spots: Sequence[Vector], radius: float, material: Material, depth: float = THIN) -> None:
    """Add round dots at these (x, z) points, which stand `depth` out toward -y."""
    disc = lathe([(radius, 0), (radius, depth), (0, depth)], 18)
    for x, z in spots:
        p.add(disc, material, (x, 0, z), (90, 0, 0))


def add_cross(p: Prop, size: float, at: Vector) -> None:
    """Add a black diagonal cross that fits a square of this size."""
    for angle in (-45, 45):
        p.box((0.95 * size, THIN, 0.2 * size), at, INK, (0, angle, 0), 0.0002)


def wrist_camera(lens: Vector) -> Prop:
    """A small camera on a bracket, in a robot hand's frame. All of it is behind the point `lens`."""
    p = Prop("wrist camera", passable=True)
    p.box((0.026, 0.05, 0.026), np.add(lens, (0, 0, 0.021)), m.PLASTIC)
    p.rod(np.add(lens, (0, 0, 0.004)), np.add(lens, (0, 0, 0.01)), 0.008, m.GLAZING)
    p.rod(np.add(lens, (0, 0, 0.021)), (0, 0, lens[2] + 0.015), 0.005, m.STEEL)
    return p
