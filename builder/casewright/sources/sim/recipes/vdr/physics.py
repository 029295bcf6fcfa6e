"""Physics. Twins start from one frame, and a ball sets off differently in each."""

from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from casewright.sources.sim.actions import GRAVITY, Launch
from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.camera import heading
from casewright.sources.sim.motion import tilt
from casewright.sources.sim.physics import simulate
from casewright.sources.sim.props import games, tabletop
from casewright.sources.sim.props.games import BUCKET_HEIGHT, BUCKET_RADIUS, PEN_DEPTH, PEN_WIDTH
from casewright.sources.sim.props.tabletop import BALL_RADIUS
from casewright.sources.sim.recipe_media import CLIP
from casewright.sources.sim.recipes import recipe
from casewright.sources.sim.recipes.vdr.twins import continuation_take, table_view, to_local, two_of
from casewright.sources.sim.room import TOP, Stage
from casewright.sources.sim.take import SegmentationCache, Still, Take
from casewright.sources.sim.world import Body, State

_SLOWED = 6  # times, in slow motion


def _bearing(offset: Array) -> float:
    return float(np.degrees(np.arctan2(offset[1], offset[0])))


def _place(state: State, ball: Body, holder: Body) -> Array:
    """Return the ball's position in the holder's own frame."""
    return to_local(state[ball.name][:3, 3], holder.pose)


@recipe(cases=2, foregrounds=("ball",), media=CLIP)
def skittle_shot(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """A ball rolls toward one of two to four skittles. Twins differ in its aim."""
    world, side, rng = stage.room(), stage.side(), stage.rng
    start = (-side * rng.uniform(0.36, 0.46), rng.uniform(-0.22, 0), TOP + BALL_RADIUS)
    ball = world.place(games.plain_ball("white ball", m.WHITE), start, moves="free")
    colours = m.paints(rng, int(rng.integers(2, 5)))
    spread = 0.08 + 0.035 * len(colours)
    skittles = [
        world.place(tabletop.skittle(colour), (side * rng.uniform(0.16, 0.34), y - 0.11, TOP), moves="free")
        for colour, y in zip(colours, np.linspace(-spread, spread, len(colours)), strict=True)
    ]
    beyond = [each.centre + (side * 0.1, 0, 0) for each in skittles]
    camera, seconds = table_view(stage, [ball, *skittles], -36, 10, 90 - side * 58, beyond), rng.uniform(1.4, 1.7)

    def judge(state: State) -> str | None:
        return " and the ".join(each.label for each in skittles if tilt(state, each) > 3) or None

    takes = []
    for index in two_of(stage, len(skittles)):
        way = (skittles[index].centre - ball.centre)[:2]
        speed = float(np.linalg.norm(way)) / (seconds + 0.45)
        motion = simulate(world, seconds + 1.4, [Launch(ball, speed, _bearing(way), BALL_RADIUS)], coarse=True)
        takes.append(continuation_take(motion, camera, seconds, judge, [ball, *skittles]))
    return takes


def _polished(balls: tuple[Body, Body], spec: Any) -> None:
    """Make two balls rebound from each other almost perfectly, with hardly any grip, as billiard balls do."""
    for ball in balls:
        spec.body(ball.name).geoms[0].name = ball.name
    spec.add_pair(geomname1=balls[0].name, geomname2=balls[1].name, condim=1, solref=[-1e5, -15])


@recipe(cases=2, foregrounds=("ball",), media=CLIP)
def cut_shot(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """A ball is about to strike another, which will run into a pen. Twins differ in which side of it is struck."""
    world, side, rng = stage.room(), stage.side(), stage.rng
    along, run_up = 90 - 90 * side + rng.uniform(-6, 6), rng.uniform(0.38, 0.46)
    seconds = int(rng.integers(7, 9)) / 6 + 0.1  # just after a draft frame, so that one shows the balls nearly touching
    colour, *colours = m.paints(rng, int(rng.integers(3, 5)))
    spot = np.array([side * rng.uniform(0.02, 0.12), -0.115, TOP + BALL_RADIUS])
    struck, cue = (
        world.place(replace(prop, damping=1), at, moves="free")
        for prop, at in (
            (tabletop.striped_ball(colour), spot),
            (games.plain_ball("white ball", m.WHITE), spot - heading(along) * run_up),
        )
    )
    ways = along + np.linspace(-1, 1, len(colours)) * (37 if len(colours) == 3 else rng.uniform(26, 34))
    pens = [
        world.place(games.pen(paint), spot + heading(way) * 0.3 - (0, 0, BALL_RADIUS), way)
        for paint, way in zip(colours, ways, strict=True)
    ]
    camera = table_view(stage, [cue, *pens], -50)
    world.rigging.append(partial(_polished, (cue, struck)))

    def judge(state: State) -> str | None:
        half = (PEN_DEPTH / 2 + BALL_RADIUS, PEN_WIDTH / 2)
        return next((pen.label for pen in pens if (np.abs(_place(state, struck, pen)[:2]) < half).all()), None)

    takes = []
    for index in two_of(stage, len(pens)):
        way = spot - heading(ways[index]) * 2 * BALL_RADIUS - cue.pose[:3, 3]
        shot = Launch(cue, float(np.linalg.norm(way)) / (seconds + 0.05), _bearing(way), BALL_RADIUS)
        motion = simulate(world, seconds + 2.4, [shot], coarse=True)
        takes.append(continuation_take(motion, camera, seconds, judge, [struck, cue, *pens], ball=struck.label))
    return takes


def _slow_motion(spec: Any) -> None:
    """Weaken gravity, so that a rigid body takes the same path more slowly."""
    spec.option.gravity = (0, 0, -GRAVITY / _SLOWED**2)


@recipe(cases=2, foregrounds=("ball",), media=CLIP)
def bucket_lob(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """In slow motion, a ball is shot over a row of buckets. Twins differ in its speed, and so in its arc."""
    world, side, rng = stage.room(clutter_at=()), stage.side(), stage.rng  # the ball would be lost against clutter
    world.rigging.append(_slow_motion)
    along, pitch = 90 - 90 * side + rng.uniform(-7, 7), rng.uniform(55, 62)
    foot = np.array([-side * rng.uniform(0.3, 0.42), rng.uniform(-0.2, -0.1), TOP])
    gun = world.place(games.launcher(BUCKET_HEIGHT + 0.02, pitch), foot, along)
    ball_colour, *colours = m.paints(rng, 4)
    shot = replace(tabletop.striped_ball(ball_colour), damping=1)
    ball = world.place(shot, foot + (0, 0, BUCKET_HEIGHT + 0.02), moves="free")
    ranges = rng.uniform(0.25, 0.29) + np.arange(3) * rng.uniform(0.19, 0.205)
    buckets = [
        world.place(games.bucket(colour), foot + heading(along) * reach, rng.uniform(-30, 30))
        for colour, reach in zip(colours, ranges, strict=True)
    ]
    apex = ball.centre + heading(along) * ranges[-1] / 2 + (0, 0, ranges[-1] * np.tan(np.radians(pitch)) / 4 + 0.03)
    camera = table_view(stage, [gun, *buckets], -17, turn=8, also=[apex])

    def judge(state: State) -> str | None:
        places = {bucket.label: _place(state, ball, bucket) for bucket in buckets}
        inside = (label for label, (x, y, z) in places.items() if np.hypot(x, y) < BUCKET_RADIUS and z < BUCKET_HEIGHT)
        return next(inside, None)

    speeds = np.sqrt((ranges[two_of(stage, 3)] - 0.01) * GRAVITY / np.sin(np.radians(2 * pitch))) / _SLOWED
    flights = 2 * speeds * np.sin(np.radians(pitch)) * _SLOWED**2 / GRAVITY
    takes = []
    for speed in speeds:
        motion = simulate(world, flights.max() + 1.2, [Launch(ball, speed, along, pitch=pitch)], coarse=True)
        take = continuation_take(motion, camera, flights.min() - 0.22, judge, [ball, *buckets])
        # At rest the ball is out of sight, so the ending shows it going in.
        takes.append(replace(take, ending=Still(world, camera, motion.at(take.decided_at or np.inf))))
    return takes
