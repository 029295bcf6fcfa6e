"""What is done to a world while it runs: pushes, motors, grasps, and the paths of driven bodies."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import mujoco
import numpy as np
from scipy.spatial.transform import Rotation, Slerp

from casewright.sources.sim.assets.meshes import Array, Vector, pose
from casewright.sources.sim.camera import heading
from casewright.sources.sim.world import Body, Joint

GRAVITY = 9.81
SPEED_ERROR, AIM_ERROR = 0.02, 0.3  # how far a nudged start is off: a share of a speed, and degrees
Path = Callable[[Array], Array]  # a pose for each of some times
Key = tuple[float, Vector]  # a time, and a point or a whole pose


class Action:
    """Each run has its own copy, so an action can keep state."""

    def prepare(self, spec: Any) -> None:
        """Called before the model is compiled."""

    def apply(self, model: Any, data: Any) -> None:
        """Called before every step."""

    def nudged(self, rng: np.random.Generator) -> Self:
        """The same, done a little differently."""
        return self


@dataclass
class Launch(Action):
    """Start a body sliding, or rolling if it has a `radius`. A `pitch` throws it."""

    body: Body
    speed: float
    yaw: float
    radius: float | None = None
    pitch: float = 0

    def apply(self, model: Any, data: Any) -> None:
        if data.time == 0:
            spin = heading(self.yaw + 90) * self.speed / self.radius if self.radius else np.zeros(3)
            velocity = heading(self.yaw, self.pitch) * self.speed
            data.joint(self.body.name).qvel = [*velocity, *self.body.pose[:3, :3].T @ spin]

    def nudged(self, rng: np.random.Generator) -> Self:
        faster, aside = rng.uniform(-1, 1, 2) * (SPEED_ERROR, AIM_ERROR)
        return replace(self, speed=self.speed * (1 + faster), yaw=self.yaw + aside)


@dataclass
class Topple(Action):
    """From `start`, tip a standing body as a fingertip would, and let go once it is past its balance."""

    body: Body
    yaw: float
    start: float = 0
    _released: bool = False

    def apply(self, model: Any, data: Any) -> None:
        if data.time < self.start:
            return
        state, built = data.body(self.body.name), model.body(self.body.name)
        foot, height = self.body.prop.colliders[0].size[0], built.ipos[2]
        self._released |= data.time > 0 and state.xmat[8] < np.cos(np.arctan2(foot, height) + 0.1)
        lean = np.arccos(np.clip(state.xmat[8], -1, 1)) if data.time else 0
        holding = foot * np.cos(lean) - height * np.sin(lean)
        torque = 0 if self._released else built.mass[0] * GRAVITY * (max(holding, 0) + 0.15 * foot)
        state.xfrc_applied[3:] = heading(self.yaw + 90) * torque


@dataclass
class Motor(Action):
    """Run a hinge at `speed` degrees a second, or a slide in metres a second, until it has gone `travel` or is stopped.

    It waits for `start`, and for the joint of its `switch` to have moved 3 mm or more.
    """

    body: Body
    speed: float
    travel: float = np.inf
    start: float = 0
    switch: Body | None = None
    _on: bool = False

    def apply(self, model: Any, data: Any) -> None:
        assert isinstance(self.body.moves, Joint)
        joint, unit = data.joint(self.body.name), 1 if self.body.moves.kind == "slide" else np.pi / 180
        self._on |= data.time >= self.start and (not self.switch or abs(data.joint(self.switch.name).qpos[0]) > 0.003)
        if self._on:
            joint.qvel = self.speed * unit if abs(joint.qpos[0]) < self.travel * unit else 0

    def nudged(self, rng: np.random.Generator) -> Self:
        return replace(self, speed=self.speed * (1 + rng.uniform(-1, 1) * SPEED_ERROR))


@dataclass
class Hold(Action):
    """Join a body to a hand from `start` to `until`, as it lies then. The grip gives way if the body is blocked."""

    body: Body
    hand: Body
    start: float = 0
    until: float = np.inf

    def prepare(self, spec: Any) -> None:
        self._index = len(spec.equalities)
        spec.add_equality(
            type=mujoco.mjtEq.mjEQ_WELD,
            objtype=mujoco.mjtObj.mjOBJ_BODY,
            name1=self.hand.name,
            name2=self.body.name,
            active=False,
            solref=[0.01, 1],
        )

    def apply(self, model: Any, data: Any) -> None:
        held = self.start <= data.time < self.until
        if held and not data.eq_active[self._index]:
            mujoco.mj_kinematics(model, data)
            hand, body = data.body(self.hand.name), data.body(self.body.name)
            back = Rotation.from_quat(hand.xquat, scalar_first=True).inv()
            turn = (back * Rotation.from_quat(body.xquat, scalar_first=True)).as_quat(scalar_first=True)
            # The anchor, the relative pose, and full weight on its orientation.
            model.eq_data[self._index] = [0, 0, 0, *back.apply(body.xpos - hand.xpos), *turn, 1, 1]
        data.eq_active[self._index] = held


@dataclass
class Belt(Action):
    """A driven body stays where it is, while its surface runs at `velocity`."""

    body: Body
    velocity: Vector

    def apply(self, model: Any, data: Any) -> None:
        data.joint(self.body.name).qvel[:3] = self.velocity


@dataclass
class Drive(Action):
    """Move a driven body along a path. It pushes and carries what it meets, and nothing stops it."""

    body: Body
    path: Path


def glide(start: Array, keys: Sequence[Key], ease: bool = True) -> Path:
    """From a pose at time 0 through the keys, with a halt at each if it has `ease`. A point keeps the orientation."""
    times, poses = [0.0], [start]
    for time, place in keys:
        times.append(max(time, times[-1] + 1e-6))
        whole = np.ndim(place) == 2
        poses.append(np.asarray(place) if whole else pose(np.subtract(place, poses[-1][:3, 3])) @ poses[-1])
    stops = np.array(poses)
    turning = Slerp(np.arange(len(stops)), Rotation.from_matrix(stops[:, :3, :3]))

    def path(at: Array) -> Array:
        leg = np.interp(at, times, np.arange(len(times)))
        part = leg % 1
        leg = leg - part + part * part * (3 - 2 * part) if ease else leg
        result = np.tile(np.eye(4), (len(at), 1, 1))
        result[:, :3, :3] = turning(leg).as_matrix()
        result[:, :3, 3] = np.stack([np.interp(leg, np.arange(len(stops)), axis) for axis in stops[:, :3, 3].T], -1)
        return result

    return path


def shift(body: Body, offset: Vector, start: float, seconds: float = 0.12) -> Drive:
    here = body.pose[:3, 3]
    return Drive(body, glide(body.pose, [(start, here), (start + seconds, here + offset)], ease=False))
