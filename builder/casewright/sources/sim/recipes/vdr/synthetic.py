"""Synthetic. Plain solids on a plain board are moved by a rule, without physics."""

from collections.abc import Sequence
from functools import partial
from itertools import combinations

import numpy as np

from casewright.sources.sim.actions import AIM_ERROR, SPEED_ERROR
from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.meshes import Array, slab, sphere
from casewright.sources.sim.camera import heading
from casewright.sources.sim.physics import PLACE_ERROR
from casewright.sources.sim.props import Rng, games
from casewright.sources.sim.recipe_media import CLIP
from casewright.sources.sim.recipes import recipe
from casewright.sources.sim.recipes.vdr.twins import (
    Jitter,
    continuation_take,
    scripted_motion,
    table_view,
    ticks,
    track,
)
from casewright.sources.sim.room import TOP, Stage
from casewright.sources.sim.take import SegmentationCache, Take
from casewright.sources.sim.world import Prop, State

_THICK = 0.012
_LEVEL = TOP + _THICK
_RADIUS = 0.028  # of every solid
_TOUCH = 2 * _RADIUS
_MISS_DISTANCE = 0.125  # between a path and a solid that it misses
_GREYS = (0.16, 0.22, 0.3)  # on which both black and white stand out


def _solid(shape: str, colour: str, material: m.Material) -> Prop:
    p, r = Prop(f"{colour} {shape}"), _RADIUS
    if shape == "cube":
        p.box((2 * r, 2 * r, 2 * r), (0, 0, r), material, bevel=0.003)
    elif shape == "sphere":
        p.add(sphere(r), material, (0, 0, r))
    else:
        outline = [(r, 0), (r, 2.4 * r), (0, 2.4 * r)] if shape == "cylinder" else [(1.35 * r, 0), (0, 3.2 * r)]
        p.lathe([(0, 0), *outline], material)
    return p


def _board(rng: Rng, half: Array) -> Prop:
    p, grey = Prop("board"), _GREYS[rng.integers(len(_GREYS))]
    p.box((*(2 * half + 0.016), _THICK), (0, 0, -_THICK / 2), m.Material((grey, grey, grey * 1.04)))
    return p


def _halted(values: Array, touching: Array) -> Array:
    """Return the values, held constant from the first touch on."""
    return np.asarray(values[np.minimum(np.arange(len(values)), touching.argmax() if touching.any() else len(values))])


def reflected(start: Array, yaw: float, distances: Array, half: Array) -> Array:
    """Return points along a line that is mirrored at the sides of a rectangle about the origin."""
    straight = start + np.outer(distances, heading(yaw)[:2])
    return np.asarray(np.abs((straight - half) % (4 * half) - 2 * half) - half)


def _unambiguous(paths: Sequence[Array], spots: Array, half: Array) -> bool:
    """Return whether each path ends at the spot of its own index, and passes far from the others."""
    near = [np.linalg.norm(path[:, None] - spots, axis=2) for path in paths]
    return (
        bool((np.abs(spots) < half - 0.025).all())
        and all(np.linalg.norm(one - other) > 0.2 for one, other in combinations(spots, 2))
        and all(np.delete(gaps, own, 1).min() > _MISS_DISTANCE for own, gaps in enumerate(near))
        and all(gaps[: len(gaps) * 3 // 4, own].min() > _MISS_DISTANCE for own, gaps in enumerate(near))
    )


def _courses(rng: Rng, half: Array, shown: float) -> tuple[Array, list[float], Array]:
    """Return a start, two aims and three spots. Each course bounces exactly once after its first `shown` metres."""
    while True:
        start, yaws, paths = rng.uniform(-0.9, 0.9, 2) * half, [], []
        for yaw in rng.uniform(22, 68, 12) + 90 * rng.integers(4, size=12):
            distances = np.linspace(0, shown + rng.uniform(0.26, 0.38), 60)
            path = reflected(start, yaw, distances, half)
            bounces = distances[1:-1][np.diff(np.sign(np.diff(path, axis=0)), axis=0).any(1)]
            late = bounces[bounces > shown - 0.14]
            if len(late) == 1 and shown + 0.04 < late[0] < distances[-1] - 0.14:
                yaws.append(float(yaw))
                paths.append(path)
        for decoy in rng.uniform(-1, 1, (8 if len(paths) > 1 else 0, 2)) * half:
            if _unambiguous(paths[:2], spots := np.array([paths[0][-1], paths[1][-1], decoy]), half):
                return start, yaws[:2], spots


@recipe(cases=2, foregrounds=("geometric_solids",), media=CLIP)
def mirror_bounce(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """A sphere glides and rebounds like a ray of light until it touches a solid. Twins differ in its first heading."""
    world, rng = stage.room(), stage.rng
    half, middle = rng.uniform((0.36, 0.23), (0.44, 0.27)), np.array([rng.uniform(-0.2, 0.2), -0.11])
    speed, seconds, inner = rng.uniform(0.2, 0.25), rng.uniform(1.6, 2), half - _RADIUS
    start, yaws, spots = _courses(rng, inner, speed * seconds)
    tray = _board(rng, half)
    games.add_wall(tray, (half + 0.004) * [(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)], m.satin((0.4, 0.4, 0.42)))
    board = world.place(tray, (*middle, _LEVEL))
    ball = world.place(_solid("sphere", "white", m.WHITE), (*middle + start, _LEVEL), moves="driven")
    shapes = rng.permutation(["cube", "cylinder", "cone"])
    solids = [
        world.place(_solid(shape, colour, m.satin(m.PAINTS[colour])), (*middle + spot, _LEVEL), yaw)
        for shape, colour, spot, yaw in zip(shapes, m.paints(rng, 3), spots, rng.uniform(35, 55, 3), strict=True)
    ]

    def run(yaw: float, jitter: Jitter) -> dict[str, Array]:
        distances = ticks(seconds + 2.1) * speed * (1 + jitter(SPEED_ERROR))
        path = reflected(start + (jitter(PLACE_ERROR), jitter(PLACE_ERROR)), yaw + jitter(AIM_ERROR), distances, inner)
        touching = np.linalg.norm(path[:, None] - spots, axis=2).min(1) < _TOUCH
        return {ball.name: track(middle + _halted(path, touching), _LEVEL)}

    def judge(state: State) -> str | None:
        gaps = np.linalg.norm(middle + spots - state[ball.name][:2, 3], axis=1)
        return solids[gaps.argmin()].label if gaps.min() < _TOUCH else None

    camera = table_view(stage, [board], -56, turn=8)
    return [
        continuation_take(scripted_motion(world, partial(run, yaw)), camera, seconds, judge, [ball, *solids])
        for yaw in yaws
    ]


def _quarter(colour: str, radius: float) -> Prop:
    """A quarter of a ring, about the +x axis."""
    p = Prop(f"{colour} quarter")
    for angle in range(-45, 45, 5):
        corners = [(-1, 0), (1, 0), (1, 5), (-1, 5)]
        outline = [heading(angle + step)[:2] * (radius + side * 0.04) for side, step in corners]
        p.add(slab(np.array(outline), 0.001, 1e-5), m.Material(m.PAINTS[colour]), turn=(-90, 0, 0))
    return p


@recipe(cases=2, foregrounds=("geometric_solids",), media=CLIP)
def ring_chase(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """One solid gains on another round a ring of four colours, until they touch. Twins differ in the two speeds."""
    world, rng, way = stage.room(), stage.rng, stage.side()
    radius, middle = rng.uniform(0.18, 0.22), np.array([rng.uniform(-0.3, 0.3), -0.11])
    board = world.place(_board(rng, np.add(radius, (rng.uniform(0.07, 0.2), 0.06))), (*middle, _LEVEL))
    first = rng.uniform(0, 360)
    quarters = [
        world.place(_quarter(colour, radius), (*middle, _LEVEL), first + way * 90 * index)
        for index, colour in enumerate(m.paints(rng, 4))
    ]
    width, seconds = float(np.degrees(_TOUCH / radius)), rng.uniform(2, 2.4)
    lead, caught = rng.uniform(150, 175), seconds / rng.uniform(0.66, 0.7)
    starts = rng.uniform(5, 35) - np.array([lead, 0])  # degrees on from the middle of the first quarter

    def poses(angles: Array) -> Array:
        yaws = first + way * angles
        return track(middle + radius * np.stack([np.cos(np.radians(yaws)), np.sin(np.radians(yaws))], -1), _LEVEL, yaws)

    looks = rng.permutation(2)
    chaser, leader = (
        world.place(_solid(shape, ("white", "black")[look], (m.WHITE, m.IRON)[look]), at, moves="driven")
        for shape, look, at in zip(rng.permutation(["cube", "cylinder", "sphere"]), looks, poses(starts), strict=False)
    )

    def run(quarter: int, jitter: Jitter) -> dict[str, Array]:
        speeds = (90 * quarter + np.array([-width, width]) / 2 - starts) / caught
        angles = starts + np.outer(ticks(caught + 0.7), speeds * (1 + jitter(SPEED_ERROR), 1 + jitter(SPEED_ERROR)))
        behind, ahead = _halted(angles, angles[:, 1] - angles[:, 0] < width).T
        return {chaser.name: poses(behind), leader.name: poses(ahead)}

    def judge(state: State) -> str | None:
        one, other = (state[body.name][:3, 3] for body in (chaser, leader))
        under = max(quarters, key=lambda each: each.pose[:2, 0] @ ((one + other)[:2] / 2 - middle))
        return under.label if np.linalg.norm(one - other) < _TOUCH else None

    camera, shows = table_view(stage, [board], -52), [chaser, leader, *quarters]
    motions = (scripted_motion(world, partial(run, quarter)) for quarter in rng.permutation([2, 3]))
    return [
        continuation_take(each, camera, seconds, judge, shows, chaser=chaser.label, leader=leader.label)
        for each in motions
    ]
