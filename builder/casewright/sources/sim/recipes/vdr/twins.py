"""What the VDR recipes share: the take, a camera that fits the scene, and motions that a controller makes."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Self

import numpy as np
from pydantic import JsonValue
from scipy.spatial.transform import Rotation

from casewright.sources.sim.actions import Drive
from casewright.sources.sim.assets.meshes import Array, Vector, pose
from casewright.sources.sim.camera import Camera
from casewright.sources.sim.motion import TICK, Judge, Motion
from casewright.sources.sim.physics import PLACE_ERROR
from casewright.sources.sim.room import Stage
from casewright.sources.sim.take import Clip, Still, Take
from casewright.sources.sim.world import Body, World

Slip = Callable[[float], float]  # an error of at most this size in a rerun, and none in the true run
_LATE = 0.01  # seconds
PLACES = ("left", "middle", "right")


def continued(
    motion: Motion, camera: Camera, seconds: float, judge: Judge, shows: Sequence[Body], **setup: JsonValue
) -> Take:
    """The first `seconds` are given. The first of `shows` is the target, and the wording calls the outcome `ending`."""
    outcome, decided_at = motion.outcome(judge)
    return Take(
        motion,
        camera,
        {"video": Clip(motion, camera, round(seconds, 2))},
        Still(motion.world, camera, motion.at()),
        outcome=outcome or "nothing is decided",
        setup=setup,
        result={"ending": outcome},
        target=shows[0].label,
        shows={"video": [body.label for body in shows]},
        decided_at=decided_at,
        judge=judge,
    )


def two_of(stage: Stage, count: int) -> list[int]:
    """A different choice for each twin."""
    return [int(index) for index in stage.rng.permutation(count)[:2]]


def table_view(
    stage: Stage, bodies: Iterable[Body], pitch: float, turn: float = 14, yaw: float = 90, also: Sequence[Vector] = ()
) -> Camera:
    """From up to `turn` degrees to either side of a yaw, which by default faces the front of the table."""
    points = np.array([*(corner for body in bodies for corner in body.corners()), *also])
    aside, lift, fill = stage.rng.uniform((-turn, -4, 0.84), (turn, 4, 0.95))
    return Camera.fitting(points, yaw + aside, pitch + lift, fill, int(stage.rng.integers(40, 52)))


def ticks(seconds: float) -> Array:
    return np.asarray(np.arange(round(seconds / TICK) + 1) * TICK, float)


def eased(values: Array, start: float, span: float) -> Array:
    """From 0 at `start` smoothly to 1."""
    return np.asarray(0.5 - 0.5 * np.cos(np.pi * np.clip((values - start) / span, 0, 1)))


def within(points: Array, frame: Array) -> Array:
    """The points as they lie in a pose's own frame."""
    return np.asarray((points - frame[:3, 3]) @ frame[:3, :3])


def track(places: Array, height: float, yaws: Array | float = 0) -> Array:
    """Upright poses at some (x, y) places."""
    poses = np.tile(np.eye(4), (len(places), 1, 1))
    poses[:, :3, :3] = Rotation.from_euler("z", np.reshape(yaws, (-1, 1)), degrees=True).as_matrix()
    poses[:, :2, 3], poses[:, 2, 3] = places, height
    return poses


class Worked(Drive):
    """A drive that in a rerun is a little early or late, and a little out of place."""

    def nudged(self, rng: np.random.Generator) -> Self:
        late, aside = rng.uniform(-_LATE, _LATE), pose((*rng.uniform(-PLACE_ERROR, PLACE_ERROR, 2), 0))
        return replace(self, path=lambda times: aside @ self.path(times - late))


def controlled(world: World, run: Callable[[Slip], dict[str, Array]]) -> Motion:
    """The poses that a rule or a driver works out from a start. A rerun works them out again from a changed one."""

    def again(rng: np.random.Generator) -> Motion:
        return Motion(world, run(lambda size: rng.uniform(-size, size)))

    return Motion(world, run(lambda size: 0), again=again)
