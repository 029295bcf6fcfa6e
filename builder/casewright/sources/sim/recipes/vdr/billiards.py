"""Physics: a billiard shot. Twins differ in which ball the cue ball strikes, and on which side."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations
from typing import Any

import numpy as np
from pydantic import JsonValue

from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.camera import Camera, heading
from casewright.sources.sim.levels import Ladder, level
from casewright.sources.sim.props import Rng, games
from casewright.sources.sim.props.games import PEN_DEPTH, PEN_WIDTH
from casewright.sources.sim.props.tabletop import BALL_RADIUS
from casewright.sources.sim.recipe_media import CLIP
from casewright.sources.sim.recipes import recipe
from casewright.sources.sim.recipes.vdr.courses import Course, aim_is_uninformative, bearing, shot_motion
from casewright.sources.sim.recipes.vdr.twins import (
    continuation_take,
    last_frame_at,
    table_view,
    to_local,
    with_endings,
)
from casewright.sources.sim.room import TOP, Stage
from casewright.sources.sim.take import SegmentationCache, Take
from casewright.sources.sim.world import Body, State

_SECONDS, _SPEED = 3, 0.2
_HEIGHT = TOP + BALL_RADIUS
_PEN_MIDDLE = 0.018  # the height of a pen's middle
_RANGES = {1: 0.26, 2: 0.26, 3: 0.3}  # from a ball to its pens, by their number
_CUTS = {1: (0,), 2: (-27, 27), 3: (-37, 0, 37)}  # degrees from the cue ball's approach to each pen, by their number
_THINNEST = 39  # degrees of any cut, once a ball's pens have been turned to one side
_STAGGER = 0.07  # metres by which one of two staggered balls is moved forward, and the other back
_LANES = {1: np.array([0]), 2: np.array([-0.13, 0.13])}  # about where the balls lie across the table, by their number
_WIDEST = 0.34  # from the table's middle line to a pen's middle, or to the cue ball's start
_CLEAR = 0.11  # from a path to the centre of a ball that it misses
_BALLS = {"black": (0.01, 0.01, 0.012), "purple": (0.2, 0.03, 0.4)}  # unlike any pen


@dataclass(frozen=True, eq=False)
class _Shot:
    """One way to pot a ball: the ball's (x, y) spot, the yaw and the distance to its pen, and the cue ball's course."""

    spot: Array
    way: float
    reach: float
    course: Course

    @property
    def pen(self) -> Array:
        return np.asarray(self.spot + heading(self.way)[:2] * self.reach)


def _shots(rng: Rng, spot: Array, pens: int, through: Array, time: float) -> list[_Shot]:
    """Return a shot for each of a ball's pens, by a cue ball that is at `through` at this time."""
    spare = _THINNEST - max(_CUTS[pens])
    ways = bearing(spot - through) + rng.uniform(-spare, spare) + np.array(_CUTS[pens])
    aims = [bearing(spot - heading(way)[:2] * 2 * BALL_RADIUS - through) for way in ways]
    return [
        _Shot(spot, way, _RANGES[pens], Course(through, aim, _SPEED, time)) for way, aim in zip(ways, aims, strict=True)
    ]


def _playable(shots: Sequence[_Shot]) -> bool:
    """Return whether all fits on the table, and each shot passes well clear of the other balls and pens."""
    if max(max(abs(shot.pen[1]), abs(shot.course.start[1])) for shot in shots) > _WIDEST:
        return False
    if min(np.linalg.norm(one.pen - other.pen) for one, other in combinations(shots, 2)) < 0.185:
        return False
    for shot in shots:
        path = np.concatenate([np.linspace(shot.course.through, shot.spot), np.linspace(shot.spot, shot.pen)])
        for other in (each for each in shots if each.spot is not shot.spot):
            if (
                min(
                    np.linalg.norm(path - other.spot, axis=1).min(),
                    np.linalg.norm(path - other.pen, axis=1).min() - 0.04,
                )
                < _CLEAR
            ):
                return False
    return True


def _arrangement(stage: Stage, fans: Sequence[int], staggered: bool) -> tuple[list[_Shot], Camera]:
    """Return the shots of a random table that has a ball for each count of pens in `fans`, and a camera for it."""
    side, rng, gap = stage.side(), stage.rng, stage.level["gap"]
    time, lanes = last_frame_at(_SECONDS) if gap else 0, stage.side() * _LANES[len(fans)]
    while True:
        ahead = stage.side() * _STAGGER * staggered
        spots = (
            np.stack([np.sign(lanes) * ahead, lanes], -1)
            + (side * 0.3, 0)
            + rng.uniform(-1, 1, (len(fans), 2)) * (0.02, 0.05)
        )
        back = 2 * BALL_RADIUS + (gap or _SPEED * (_SECONDS + 0.03))
        through = spots.mean(0) - heading(90 - 90 * side + rng.uniform(-12, 12))[:2] * back
        shots = [
            shot for spot, pens in zip(spots, fans, strict=True) for shot in _shots(rng, spot, pens, through, time)
        ]
        if not _playable(shots):
            continue
        pens = np.array([(*shot.pen, TOP + _PEN_MIDDLE) for shot in shots])
        framed = [pen + heading(yaw) * 0.09 for pen in pens for yaw in range(0, 360, 45)]
        camera = table_view(stage, [], -54, 8, also=[*framed, *((*shot.course.start, _HEIGHT) for shot in shots)])
        if not gap or aim_is_uninformative(camera, [shot.course for shot in shots], _HEIGHT, pens):
            return shots, camera


def _polished(balls: Sequence[Body], spec: Any) -> None:
    """Make balls rebound from each other almost perfectly, with hardly any grip, as billiard balls do."""
    for ball in balls:
        spec.body(ball.name).geoms[0].name = ball.name
    for one, other in combinations(balls, 2):
        spec.add_pair(geomname1=one.name, geomname2=other.name, condim=1, solref=[-1e5, -15])


@recipe(
    levels=Ladder(
        easy=level(2, 1, fans=[[2], [3]], gap=0),
        medium=level(3, 2, fans=[[3], [2, 1]], gap=0.2),
        hard=level(4, 3, fans=[[2, 2], [3, 1]], gap=0.36),
    ),
    foregrounds=("ball",),
    media=CLIP,
)
def cut_shot(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """A cue ball is about to strike a ball, which will run into a pen.

    One of the level's `fans` gives the number of pens behind each ball. The cue ball has `gap` metres to go in the last
    frame, which twins then share. With no gap, they share their first frame.
    """
    world, rng = stage.room(clutter_at=()), stage.rng  # the shots need the whole table
    fans = stage.level["fans"][rng.integers(len(stage.level["fans"]))]
    staggered = len(fans) > 1 and bool(rng.integers(2))
    shots, camera = _arrangement(stage, fans, staggered)
    colour = str(rng.choice(list(_BALLS)))
    white, painted = (
        replace(games.plain_ball(f"{name} ball", material), damping=1)
        for name, material in (("white", m.WHITE), (colour, m.gloss(_BALLS[colour])))
    )
    cue = world.place(white, (*shots[0].course.start, _HEIGHT), moves="free")
    balls = [world.place(painted, (*shots[last - 1].spot, _HEIGHT), moves="free") for last in np.cumsum(fans)]
    pens = [
        world.place(games.pen(paint), (*shot.pen, TOP), shot.way)
        for paint, shot in zip(m.paints(rng, len(shots)), shots, strict=True)
    ]
    world.rigging.append(partial(_polished, [cue, *balls]))

    def judge(state: State) -> str | None:
        places, half = (
            np.array([state[ball.name][:3, 3] for ball in balls]),
            (PEN_DEPTH / 2 + BALL_RADIUS, PEN_WIDTH / 2),
        )
        filled = (pen.label for pen in pens if (np.abs(to_local(places, pen.pose)[:, :2]) < half).all(1).any())
        return " and the ".join(filled) or None

    setup: dict[str, JsonValue] = {"ball": painted.name, "balls": len(balls)}
    motions = (
        shot_motion(world, cue, shots[at].course, 3.4) for at in rng.permutation(len(shots))[: stage.level.cases]
    )
    takes = (continuation_take(each, camera, _SECONDS, judge, [*balls, cue, *pens], **setup) for each in motions)
    layout = f"pens behind each ball: {' and '.join(map(str, fans))}"
    return with_endings(takes, pens, cue, f"{layout}, with one ball ahead" if staggered else layout)
