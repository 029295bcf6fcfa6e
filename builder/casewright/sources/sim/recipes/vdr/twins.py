"""Helpers for recipes with a clip to continue: the take, a camera that fits the scene, and scripted motions."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Self

import numpy as np
from pydantic import JsonValue
from scipy.spatial.transform import Rotation

from casewright.sources.sim.actions import Drive
from casewright.sources.sim.assets.meshes import Array, Vector, pose
from casewright.sources.sim.camera import Camera
from casewright.sources.sim.motion import TICK, Motion, OutcomeJudge
from casewright.sources.sim.physics import PLACE_ERROR
from casewright.sources.sim.recipes.vdr.scripting import with_options
from casewright.sources.sim.render.tiles import RENDER_QUALITIES
from casewright.sources.sim.room import Stage
from casewright.sources.sim.take import Clip, Still, Take
from casewright.sources.sim.world import Body, World

Jitter = Callable[[float], float]  # gives a random error of at most this size in a rerun, and 0 in the true run
_LATE = 0.01  # seconds
PLACES = ("left", "middle", "right")


def continuation_take(
    motion: Motion, camera: Camera, seconds: float, judge: OutcomeJudge, shows: Sequence[Body], **setup: JsonValue
) -> Take:
    """Return a take whose input, the prefix, is the first `seconds` of the motion.

    `judge` reads the outcome from a state, and the answer can use it as `ending`. The bodies in `shows` must be
    visible, and the first is the target. Prompts can use the values of `setup`.
    """
    outcome, decided_at = motion.outcome(judge)
    return Take(
        motion=motion,
        camera=camera,
        inputs={"video": Clip(motion, camera, round(seconds, 2))},
        ending=Still(motion.world, camera, motion.at()),
        outcome=outcome or "nothing is decided",
        setup=setup,
        result={"ending": outcome},
        target=shows[0].label,
        shows={"video": [body.label for body in shows]},
        decided_at=decided_at,
        judge=judge,
    )


def with_endings(takes: Iterable[Take], endings: Sequence[Body], mover: Body, layout: str) -> list[Take]:
    """Return continuation takes with their `mover`, their `layout`, and an option for each body that can be the end."""
    return [with_options(take, {body.label: body for body in endings}, layout, mover) for take in takes]


def last_frame_at(seconds: float) -> float:
    """Return the time of the pose in the last frame of a clip of this length, at standard quality."""
    fps = RENDER_QUALITIES["standard"].fps
    return round((round(seconds * fps) - 1) / fps / TICK) * TICK


def two_of(stage: Stage, count: int) -> list[int]:
    """Return two different random numbers below `count`, one for each twin."""
    return [int(index) for index in stage.rng.permutation(count)[:2]]


def table_view(
    stage: Stage, bodies: Iterable[Body], pitch: float, turn: float = 14, yaw: float = 90, also: Sequence[Vector] = ()
) -> Camera:
    """Return a camera that fits the bodies, and the points in `also`, into its frame.

    It stands up to `turn` degrees to either side of `yaw`, which by default faces the front of the table.
    """
    points = np.array([*(corner for body in bodies for corner in body.corners()), *also])
    aside, lift, fill = stage.rng.uniform((-turn, -4, 0.84), (turn, 4, 0.95))
    return Camera.fitting(points, yaw + aside, pitch + lift, fill, int(stage.rng.integers(40, 52)))


def ticks(seconds: float) -> Array:
    """Return the time of each pose in a motion of this length."""
    return np.asarray(np.arange(round(seconds / TICK) + 1) * TICK, float)


def eased(values: Array, start: float, span: float) -> Array:
    """Return a smooth step, from 0 at `start` to 1 at `start + span`."""
    return np.asarray(0.5 - 0.5 * np.cos(np.pi * np.clip((values - start) / span, 0, 1)))


def to_local(points: Array, frame: Array) -> Array:
    """Convert points from the world's frame to a pose's own frame."""
    return np.asarray((points - frame[:3, 3]) @ frame[:3, :3])


def track(places: Array, height: float, yaws: Array | float = 0) -> Array:
    """Return an upright pose at each (x, y) point, at this height and yaw."""
    poses = np.tile(np.eye(4), (len(places), 1, 1))
    poses[:, :3, :3] = Rotation.from_euler("z", np.reshape(yaws, (-1, 1)), degrees=True).as_matrix()
    poses[:, :2, 3], poses[:, 2, 3] = places, height
    return poses


class JitteredDrive(Drive):
    """A `Drive` that in a rerun is up to 10 ms early or late, and up to 1 mm out of place."""

    def nudged(self, rng: np.random.Generator) -> Self:
        late, aside = rng.uniform(-_LATE, _LATE), pose((*rng.uniform(-PLACE_ERROR, PLACE_ERROR, 2), 0))
        return replace(self, path=lambda times: aside @ self.path(times - late))


def scripted_motion(world: World, run: Callable[[Jitter], dict[str, Array]]) -> Motion:
    """Return a motion whose poses a function computes, without physics, and that can be rerun.

    `run(jitter)` returns each moving body's poses at the times of `ticks`. It should add `jitter(size)` to its starting
    values: that is 0 in the true run, and a random error of at most `size` in a rerun.
    """

    def again(rng: np.random.Generator) -> Motion:
        return Motion(world, run(lambda size: rng.uniform(-size, size)))

    return Motion(world, run(lambda size: 0), again=again)
