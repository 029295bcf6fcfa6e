"""Rope, as a chain of short links on ball joints."""

from itertools import pairwise

import numpy as np

from casewright.sources.sim.assets.materials import Material
from casewright.sources.sim.assets.meshes import Array, Profile, along, curve, sphere, tube
from casewright.sources.sim.world import Body, Joint, Prop, State, World

_STRANDS = 3


def spaced(path: Profile, step: float) -> Array:
    """Return points at equal steps along a smoothed line."""
    line = curve(path, 3)
    gone = np.r_[0, np.cumsum(np.linalg.norm(np.diff(line, axis=0), axis=1))]
    stops = np.linspace(0, gone[-1], round(gone[-1] / step) + 1)
    return np.stack([np.interp(stops, gone, axis) for axis in line.T], -1)


def lay(
    world: World, label: str, points: Array, radius: float, fibre: Material, tied_to: Body | None = None
) -> list[Body]:
    """Add a rope through the points, and return its links. Its first point is fixed to `tied_to`, or else in place."""
    links: list[Body] = []
    for start, end in pairwise(points):
        joint = Joint("ball", damping=2e-4, parent=links[-1] if links else tied_to)
        link = _link(float(np.linalg.norm(end - start)), radius, fibre)
        links.append(world.place(link, along(start, end), moves=joint, part_of=label))
    return links


def knots(state: State, links: list[Body]) -> Array:
    """Return the point at which each link begins."""
    return np.array([state[link.name][:3, 3] for link in links])


def _link(length: float, radius: float, fibre: Material) -> Prop:
    p = Prop("link of rope", 0.003, "felt", friction=0.3, rolls=False)
    t = np.linspace(-0.05, 1.05, 9)
    for strand in range(_STRANDS):
        angle = 2 * np.pi * (strand + 2 * t) / _STRANDS
        line = np.stack([0.5 * radius * np.cos(angle), 0.5 * radius * np.sin(angle), length * t], -1)
        p.add(tube(line, 0.56 * radius, 6), fibre)
    for height in (0, length):
        p.add(sphere(0.88 * radius, sides=8), fibre, (0, 0, height))
    p.solid_rod((0, 0, 0), (0, 0, length), radius)
    return p
