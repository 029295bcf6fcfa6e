"""Helpers for twins that move by a script: points along a course, a motion from drives, and a take's options."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from casewright.sources.sim.actions import Drive
from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.motion import Motion
from casewright.sources.sim.physics import simulate
from casewright.sources.sim.take import Option, Take
from casewright.sources.sim.world import Body, World


def course_lengths(course: Array) -> Array:
    """Return the distance along a line of points to each of them."""
    return np.concatenate([[0], np.linalg.norm(np.diff(course, axis=0), axis=1).cumsum()])


def points_along(course: Array, distances: Array) -> Array:
    """Return the point at each distance along a line of points."""
    lengths = course_lengths(course)
    return np.stack([np.interp(distances, lengths, axis) for axis in course.T], -1)


def driven_motion(world: World, seconds: float, drives: Sequence[Drive]) -> Motion:
    """Return the motion of a world in which every moving body is driven. A rerun nudges each drive."""

    def again(rng: np.random.Generator) -> Motion:
        return simulate(world, seconds, [drive.nudged(rng) for drive in drives], coarse=True)

    return replace(simulate(world, seconds, drives, coarse=True), again=again)


def with_options(take: Take, endings: Mapping[str, Body | None], layout: str, mover: Body | None = None) -> Take:
    """Return a continuation take with its layout, its mover, and an option for each ending and the body it names."""
    options = {ending: Option({"ending": ending}, body) for ending, body in endings.items()}
    return replace(take, options=options, layout=layout, mover=mover)
