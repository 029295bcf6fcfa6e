"""Rope, as a chain of short links on ball joints."""

from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

import numpy as np

from casewright.sources.sim.actions import Drive
from casewright.sources.sim.assets.materials import Material
from casewright.sources.sim.assets.meshes import Array, Profile, along, curve, sphere, tube, unit
from casewright.sources.sim.props import Rng
from casewright.sources.sim.world import Body, Joint, Prop, State, World

_STRANDS = 3
_FIBRES = (Material((0.72, 0.68, 0.56)), Material((0.02, 0.36, 0.42)), Material((0.3, 0.08, 0.45)))


def random_fibre(rng: Rng) -> Material:
    """Return a material for rope, in a colour that no answer names."""
    return _FIBRES[rng.integers(len(_FIBRES))]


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


def lay_scripted(world: World, label: str, points: Array, radius: float, fibre: Material, driven: bool) -> list[Body]:
    """Add a rope that physics leaves alone, and return its links. If it is `driven`, `follow` can move it."""
    links = []
    for start, end in pairwise(points):
        link = _scripted_link(round(float(np.linalg.norm(end - start)), 3), radius, fibre)
        links.append(world.place(link, along(start, end), moves="driven" if driven else None, part_of=label))
    return links


def follow(links: list[Body], shapes: Array, seconds: float) -> list[Drive]:
    """Return the drives that take a driven rope through `shapes`, which are its points at equal steps of time.

    No link may come to stand upright.
    """

    def drive(link: Body, starts: Array, ends: Array) -> Drive:
        def path(times: Array) -> Array:
            stops = np.linspace(0, seconds, len(shapes))
            start, end = (np.stack([np.interp(times, stops, axis) for axis in each.T], -1) for each in (starts, ends))
            ahead, poses = unit(end - start), np.tile(np.eye(4), (len(times), 1, 1))
            side = unit(np.cross((0, 0, 1), ahead))
            poses[:, :3] = np.stack([np.cross(side, ahead), side, ahead, start], -1)
            return poses

        return Drive(link, path)

    return [drive(link, shapes[:, index], shapes[:, index + 1]) for index, link in enumerate(links)]


def knots(state: State, links: list[Body]) -> Array:
    """Return the point at which each link begins."""
    return np.array([state[link.name][:3, 3] for link in links])


@lru_cache(maxsize=64)
def _scripted_link(length: float, radius: float, fibre: Material) -> Prop:
    return replace(_link(length, radius, fibre), passable=True)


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
