"""Physics: a ball in flight. Twins differ in its speed, or in how the buckets move while it flies."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from casewright.sources.sim.actions import Action, Launch
from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.meshes import Array
from casewright.sources.sim.camera import heading
from casewright.sources.sim.levels import Ladder, level
from casewright.sources.sim.physics import simulate
from casewright.sources.sim.props import games
from casewright.sources.sim.props.ball_games import BED_HEIGHT, turntable
from casewright.sources.sim.props.games import BUCKET_HEIGHT, BUCKET_RADIUS
from casewright.sources.sim.recipe_media import CLIP
from casewright.sources.sim.recipes import recipe
from casewright.sources.sim.recipes.vdr.twins import (
    JitteredDrive,
    continuation_take,
    last_frame_at,
    table_view,
    to_local,
    track,
    two_of,
    with_endings,
)
from casewright.sources.sim.room import TOP, Stage
from casewright.sources.sim.take import SegmentationCache, Still, Take
from casewright.sources.sim.world import Body, State, World

_SECONDS = 3
_MUZZLE = BUCKET_HEIGHT + 0.02
_LEAST_TURN = 25  # degrees between the end of the clip and the landing


@dataclass(frozen=True, eq=False)
class _Gun:
    """A launcher's place on the table, and its aim in degrees."""

    foot: Array
    yaw: float
    pitch: float

    def ahead(self, reach: float) -> Array:
        return np.asarray(self.foot + heading(self.yaw) * reach)

    def rise(self, reach: float) -> float:
        """Return the height above the muzzle of an arc with this range."""
        return float(reach * np.tan(np.radians(self.pitch)) / 4)


@dataclass(frozen=True, eq=False)
class _Targets:
    """The buckets and what they stand on, and for each twin the ball's range and what moves the buckets."""

    buckets: list[Body]
    stand: list[Body]
    throws: list[tuple[float, Sequence[Action]]]
    layout: str


def _row(stage: Stage, world: World, gun: _Gun) -> _Targets:
    """Stand buckets in a row. Twins differ in the ball's range."""
    rng, count = stage.rng, int(stage.rng.integers(3, 5))
    ranges = rng.uniform(0.25, 0.29) + np.arange(count) * rng.uniform(0.19, 0.205)
    buckets = [
        world.place(games.bucket(colour), gun.ahead(reach), rng.uniform(-30, 30))
        for colour, reach in zip(m.paints(rng, count), ranges, strict=True)
    ]
    return _Targets(buckets, [], [(ranges[at] - 0.01, ()) for at in two_of(stage, count)], f"a row of {count} buckets")


def _carousel(stage: Stage, world: World, gun: _Gun) -> _Targets:
    """Stand buckets on a turntable. Twins differ in its rate, and have it at the same angle in the last frame."""
    rng, count, most, far = stage.rng, stage.level.cases, stage.level["turn"], bool(stage.rng.integers(2))
    radius, reach = (BUCKET_RADIUS + 0.008) / np.sin(np.pi / count), rng.uniform(0.56, 0.62)
    middle, last, height = gun.ahead(reach)[:2], last_frame_at(_SECONDS), TOP + BED_HEIGHT
    stand = world.place(turntable(radius + BUCKET_RADIUS), (*middle, height))
    # The turn that brings each bucket under the ball. Some buckets can come round either way.
    turns = stage.side() * (rng.uniform(_LEAST_TURN, 45) + np.arange(count) * 360 / count)
    turns = np.array(
        [rng.choice([way for way in (each, each - np.sign(each) * 360) if abs(way) <= most]) for each in turns]
    )

    def circling(yaw: float, rate: float, times: Array) -> Array:
        angles = yaw + rate * (times - last)
        offsets = np.stack([np.cos(np.radians(angles)), np.sin(np.radians(angles))], -1)
        return track(middle + radius * offsets, height, angles + 90)

    yaws = gun.yaw + (0 if far else 180) - turns
    buckets = [
        world.place(games.bucket(colour), circling(yaw, 0, np.zeros(1))[0], moves="driven")
        for colour, yaw in zip(m.paints(rng, count), yaws, strict=True)
    ]
    drives = (
        [JitteredDrive(bucket, partial(circling, yaw, rate)) for bucket, yaw in zip(buckets, yaws, strict=True)]
        for rate in turns / (stage.level["flight"] - last)
    )
    layout = f"{count} buckets on a turntable, with the ball landing on its {'far' if far else 'near'} side"
    return _Targets(buckets, [stand], [(reach + (radius if far else -radius) - 0.01, each) for each in drives], layout)


@dataclass
class _SlowMotion(Action):
    """An action that weakens gravity, so that a rigid body takes the same path more slowly."""

    gravity: float

    def prepare(self, spec: Any) -> None:
        spec.option.gravity = (0, 0, -self.gravity)


@recipe(
    levels=Ladder(
        easy=level(2, 1, flight=3.6, turn=0),
        medium=level(3, 2, flight=4.4, turn=170),
        hard=level(4, 3, flight=5.0, turn=225),
    ),
    foregrounds=("ball",),
    media=CLIP,
)
def bucket_lob(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """In slow motion, a ball is shot toward some buckets. Its `flight` takes so many seconds.

    The buckets `turn` on a turntable by at most so many degrees after the clip, or with 0 they stand in a row.
    """
    world, side, rng = stage.room(clutter_at=()), stage.side(), stage.rng  # the ball would be lost against clutter
    foot = np.array([-side * rng.uniform(0.36, 0.44), rng.uniform(-0.14, -0.08), TOP])
    gun, turning = _Gun(foot, 90 - 90 * side + rng.uniform(-5, 5), rng.uniform(55, 62)), bool(stage.level["turn"])
    targets = (_carousel if turning else _row)(stage, world, gun)
    muzzle = _MUZZLE + BED_HEIGHT * turning
    launcher = world.place(games.launcher(muzzle, gun.pitch), foot, gun.yaw)
    # With more grip, the ball would roll up the wall of a moving bucket and out again.
    shot = replace(games.plain_ball("pink ball", m.gloss((0.9, 0.1, 0.5))), damping=1, friction=0.03)
    ball = world.place(shot, foot + (0, 0, muzzle), moves="free")
    longest, flight = max(reach for reach, _ in targets.throws), stage.level["flight"]
    apex = gun.ahead(longest / 2) + (0, 0, muzzle + gun.rise(longest) + 0.03)
    camera = table_view(stage, [launcher, *targets.buckets, *targets.stand], -28 if turning else -17, 6, also=[apex])

    def judge(state: State) -> str | None:
        for bucket in targets.buckets:
            x, y, z = to_local(state[ball.name][:3, 3], state.get(bucket.name, bucket.pose))
            if np.hypot(x, y) < BUCKET_RADIUS - 0.015 and z < BUCKET_HEIGHT:
                return bucket.label
        return None

    takes, setup = [], {"turntable": True} if turning else {}
    for reach, drives in targets.throws:
        launch = Launch(ball, reach / flight / np.cos(np.radians(gun.pitch)), gun.yaw, pitch=gun.pitch)
        actions = [_SlowMotion(8 * gun.rise(reach) / flight**2), launch, *drives]
        motion = simulate(world, flight + 0.7, actions, coarse=True)
        take = continuation_take(motion, camera, _SECONDS, judge, [ball, *targets.buckets], **setup)
        # At rest the ball is out of sight, so the ending shows it going in.
        takes.append(replace(take, ending=Still(world, camera, motion.at(take.decided_at or np.inf))))
    return with_endings(takes, targets.buckets, ball, targets.layout)
