"""Synthetic: a sphere that rebounds by a rule on a plain board, without physics."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import combinations

import numpy as np

from casewright.sources.sim.actions import SPEED_ERROR
from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.levels import Ladder, level
from casewright.sources.sim.physics import PLACE_ERROR
from casewright.sources.sim.props import Rng
from casewright.sources.sim.props.abstract_solids import BOARD_HEIGHT, RADIUS, TOUCH, add_line, cover, solid, tray
from casewright.sources.sim.recipe_media import CLIP
from casewright.sources.sim.recipes import recipe
from casewright.sources.sim.recipes.vdr.courses import Course, rebounds, reflected
from casewright.sources.sim.recipes.vdr.hidden_mirrors import MirrorRules, find_puzzle
from casewright.sources.sim.recipes.vdr.twins import (
    Jitter,
    continuation_take,
    scripted_motion,
    table_view,
    ticks,
    track,
    with_endings,
)
from casewright.sources.sim.room import TOP, Stage
from casewright.sources.sim.take import SegmentationCache, Take
from casewright.sources.sim.world import Prop, State

_LEVEL = TOP + BOARD_HEIGHT
_MISS_DISTANCE = 0.125  # between a path and a solid that it misses
_OPEN_SECONDS = 3
_CELL, _STEP_SECONDS, _FRAME = 0.085, 1 / 3, 1 / 24  # a step is the diagonal of a cell
Path = Callable[[Jitter], Array]  # gives the sphere's (x, y) at each tick, as if no solid stopped it


@dataclass(frozen=True, eq=False)
class _Board:
    """A tray, the spots of its solids and covers, and the sphere's path in each twin. Places are from its middle."""

    tray: Prop
    spots: Array
    paths: list[Path]
    seconds: float
    layout: str
    covers: Sequence[Array] = field(default_factory=list)


def _unambiguous(paths: Sequence[Array], spots: Array, half: Array) -> bool:
    """Return whether each path ends at the spot of its own index, and passes far from the others."""
    near = [np.linalg.norm(path[:, None] - spots, axis=2) for path in paths]
    return (
        bool((np.abs(spots) < half - 0.025).all())
        and all(np.linalg.norm(one - other) > 0.2 for one, other in combinations(spots, 2))
        and all(np.delete(gaps, own, 1).min() > _MISS_DISTANCE for own, gaps in enumerate(near))
        and all(gaps[: len(gaps) * 3 // 4, own].min() > _MISS_DISTANCE for own, gaps in enumerate(near))
    )


def _courses(rng: Rng, half: Array, shown: float, decoys: int) -> tuple[Array, list[float], Array]:
    """Return a start, two aims and the solids' spots. Each course bounces just once after its first `shown` metres."""
    while True:
        start, yaws, paths = rng.uniform(-0.9, 0.9, 2) * half, [], []
        for yaw in rng.uniform(22, 68, 12) + 90 * rng.integers(4, size=12):
            distances = np.linspace(0, shown + rng.uniform(0.26, 0.38), 60)
            bounces = distances[rebounds(path := reflected(start, yaw, distances, half))]
            late = bounces[bounces > shown - 0.14]
            if len(late) == 1 and shown + 0.04 < late[0] < distances[-1] - 0.14:
                yaws.append(float(yaw))
                paths.append(path)
        for others in rng.uniform(-1, 1, (8 if len(paths) > 1 else 0, decoys, 2)) * half:
            if _unambiguous(paths[:2], spots := np.array([paths[0][-1], paths[1][-1], *others]), half):
                return start, yaws[:2], spots


def _open_board(stage: Stage) -> _Board:
    """Return a board with nothing hidden. Twins start from one point, and differ in their first heading."""
    rng = stage.rng
    half, speed, decoys = rng.uniform((0.36, 0.23), (0.44, 0.27)), rng.uniform(0.14, 0.17), int(rng.integers(2))
    start, yaws, spots = _courses(rng, half - RADIUS, speed * _OPEN_SECONDS, decoys)

    def path(yaw: float, jitter: Jitter) -> Array:
        course = Course(start, yaw, speed, bounds=np.outer((-1, 1), half - RADIUS))
        return course.jittered(jitter).places(ticks(_OPEN_SECONDS + 3))

    paths: list[Path] = [partial(path, yaw) for yaw in yaws]
    return _Board(tray(rng, half), spots, paths, _OPEN_SECONDS, f"one rebound among {len(spots)} solids")


def _covered_board(stage: Stage) -> _Board:
    """Return a board of diagonal lines. Twins end on the same step, and differ in what its covers hide."""
    rng, asked = stage.rng, stage.level
    size, count = (int(rng.choice(asked["columns"])), asked["rows"]), int(rng.choice(asked["covers"]))
    rules = MirrorRules(size, count, asked["shown"], asked["revisits"], asked["turns"])
    puzzle, reach = find_puzzle(rng, rules, asked.cases), np.array(size) * _CELL / 2
    lined, points = tray(rng, reach + RADIUS), np.array(rules.points) * _CELL - reach
    for one, other in combinations(points, 2):
        if np.linalg.norm(one - other) < 1.5 * _CELL:
            add_line(lined, one, other)

    def path(route: Array, jitter: Jitter) -> Array:
        steps = ticks((len(route) + 0.5) * _STEP_SECONDS) / _STEP_SECONDS * (1 + jitter(SPEED_ERROR))
        return np.stack([np.interp(steps, range(len(route)), axis) + jitter(PLACE_ERROR) for axis in route.T], -1)

    routes = [np.array(route) * _CELL - reach for route in puzzle.routes]
    return _Board(
        tray=lined,
        spots=np.clip([route[-1] for route in routes], 0.012 - reach, reach - 0.012),  # clear of the rim
        paths=[partial(path, route) for route in routes],
        seconds=rules.shown * _STEP_SECONDS + _FRAME,
        layout=f"{count} covers and {len(routes)} solids on a grid of {size[0]} by {size[1]}",
        covers=[np.array(point) * _CELL - reach for point in puzzle.covers],
    )


@recipe(
    levels=Ladder(
        easy=level(2, 1, covers=[]),
        medium=level(3, 2, covers=[3, 4], columns=[8, 10], rows=4, shown=9, revisits=1, turns=2),
        hard=level(4, 4, covers=[4, 5], columns=[8, 10], rows=6, shown=13, revisits=2, turns=4),
    ),
    foregrounds=("geometric_solids",),
    media=CLIP,
)
def mirror_bounce(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """A sphere glides and rebounds like a ray of light until it touches a solid.

    A level may have one of several numbers of `covers`, which can hide mirrors. `MirrorRules` explains the rest.
    """
    world, rng = stage.room(), stage.rng
    board = _covered_board(stage) if stage.level["covers"] else _open_board(stage)
    middle, setup = np.array([rng.uniform(-0.2, 0.2), -0.11]), {"covers": len(board.covers)} if board.covers else {}
    placed = world.place(board.tray, (*middle, _LEVEL))
    covers = [world.place(cover(), (*middle + spot, _LEVEL)) for spot in board.covers]
    start = middle + board.paths[0](lambda size: 0)[0]
    ball = world.place(solid("sphere", "white", m.WHITE), (*start, _LEVEL), moves="driven")
    shapes = np.resize(rng.permutation(["cube", "cylinder", "cone"]), len(board.spots))
    solids = [
        world.place(solid(shape, colour, m.satin(m.PAINTS[colour])), (*middle + spot, _LEVEL), rng.uniform(35, 55))
        for shape, colour, spot in zip(rng.permutation(shapes), m.paints(rng, len(shapes)), board.spots, strict=True)
    ]

    def run(path: Path, jitter: Jitter) -> dict[str, Array]:
        places = path(jitter)
        touching = np.linalg.norm(places[:, None] - board.spots, axis=2).min(1) < TOUCH
        if touching.any():
            places[touching.argmax() :] = places[touching.argmax()]
        return {ball.name: track(middle + places, _LEVEL)}

    def judge(state: State) -> str | None:
        gaps = np.linalg.norm(middle + board.spots - state[ball.name][:2, 3], axis=1)
        return solids[gaps.argmin()].label if gaps.min() < TOUCH else None

    camera, shows = table_view(stage, [placed], -72 if covers else -56, turn=6), [ball, *solids, *covers]
    motions = (scripted_motion(world, partial(run, path)) for path in board.paths)
    takes = (continuation_take(each, camera, board.seconds, judge, shows, **setup) for each in motions)
    return with_endings(takes, solids, ball, board.layout)
