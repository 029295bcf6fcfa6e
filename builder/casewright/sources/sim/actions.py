"""Actions that change a world during a simulation: pushes, motors, grasps, and the paths of driven bodies."""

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
SPEED_ERROR, AIM_ERROR = 0.02, 0.3  # the largest change in a rerun: a fraction of the speed, and degrees
PosePath = Callable[[Array], Array]  # maps an array of times to a pose for each
Keyframe = tuple[float, Vector]  # a time, and a point or a whole pose


class Action:
    """The base class for something that is done to a world during `simulate`.

    A subclass overrides `apply`, and `nudged` if a rerun should vary it. Each run has its own copy, so an action can
    keep state.
    """

    def prepare(self, spec: Any) -> None:
        """Edit the `mujoco.MjSpec`. Called once, before the model is compiled."""

    def apply(self, model: Any, data: Any) -> None:
        """Act on MuJoCo's `MjModel` and `MjData`. Called before every step."""

    def nudged(self, rng: np.random.Generator) -> Self:
        """Return a copy with small random changes, for the reruns of the `Robust` claim."""
        return self


@dataclass
class Launch(Action):
    """An action that gives a free body a starting `speed`, in metres a second, toward `yaw`.

    A yaw of 0 is +x, which is to the right for a table camera. The body slides, or rolls if a `radius` is given. A
    `pitch` above 0 throws it upward.
    """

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
    """An action that tips a standing free body over toward `yaw`, as a fingertip would.

    It begins at the time `start`, and lets go once the body is past its balance.
    """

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
    """An action that runs a body's joint at a constant `speed`, until it has gone `travel` or is blocked.

    Units are degrees for a hinge and metres for a slide. It waits for the time `start` and, if there is a `switch`, for
    that body's joint to have moved 3 mm.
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
    """An action that fixes `body` to `hand` from the time `start` to the time `until`.

    The body keeps the relative pose that it has at `start`. The grip gives way if the body is blocked.
    """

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
    """An action that makes a driven body a conveyor: it stays in place, while its surface runs at `velocity`."""

    body: Body
    velocity: Vector

    def apply(self, model: Any, data: Any) -> None:
        data.joint(self.body.name).qvel[:3] = self.velocity


@dataclass
class Drive(Action):
    """An action that moves a driven body along `path`, a function from times to poses such as `glide` returns.

    The body pushes and carries what it meets, and nothing stops it.
    """

    body: Body
    path: PosePath


def glide(start: Array, keys: Sequence[Keyframe], ease: bool = True) -> PosePath:
    """Return a path for `Drive`, from the pose `start` at time 0 through the keyframes.

    A keyframe is a time with a pose, or with a point, which keeps the orientation. With `ease`, the body slows to a
    stop at each keyframe.
    """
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
    """Return a `Drive` that moves a driven body by `offset`, beginning at the time `start` and taking `seconds`."""
    here = body.pose[:3, 3]
    return Drive(body, glide(body.pose, [(start, here), (start + seconds, here + offset)], ease=False))
