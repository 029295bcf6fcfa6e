"""MuJoCo: how a world moves, what strikes what, and how close a path comes to anything."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

import mujoco
import numpy as np

from casewright.sources.sim.camera import heading
from casewright.sources.sim.meshes import Array, Vector
from casewright.sources.sim.world import Body, State, World

STEP = 0.001
GRAVITY = 9.81
_STEPS_PER_POSE = 2
_AUDIBLE_SPEED = 0.04
_SAME_IMPACT = 0.02


@dataclass(frozen=True)
class Impact:
    time: float
    bodies: tuple[str, str]
    speed: float


@dataclass(frozen=True, eq=False)
class Motion:
    """The poses of a world's moving bodies over time. One with no poses stands still."""

    world: World
    poses: dict[str, Array]
    impacts: tuple[Impact, ...] = ()

    def at(self, time: float = np.inf) -> State:
        """The state at a time; by default, the last."""
        index = time / (STEP * _STEPS_PER_POSE)
        return {name: poses[round(min(index, len(poses) - 1))] for name, poses in self.poses.items()}

    def position(self, body: Body) -> Array:
        return self.at()[body.name][:3, 3]

    def tilt(self, body: Body) -> float:
        return float(np.degrees(np.arccos(np.clip(self.at()[body.name][2, 2], -1, 1))))

    def fallen(self, body: Body) -> bool:
        return self.tilt(body) > 45

    def first_impact(self, one: Body, other: Body) -> float | None:
        return next((hit.time for hit in self.impacts if {one.name, other.name} == set(hit.bodies)), None)


class Action(Protocol):
    def apply(self, model: Any, data: Any) -> None:
        """Called before every step."""


@dataclass(frozen=True)
class Launch:
    """Start a body sliding, or rolling if it has a `radius`."""

    body: Body
    speed: float
    yaw: float
    radius: float | None = None

    def apply(self, model: Any, data: Any) -> None:
        if data.time == 0:
            spin = heading(self.yaw + 90) * self.speed / self.radius if self.radius else np.zeros(3)
            data.joint(self.body.name).qvel = [*heading(self.yaw) * self.speed, *self.body.pose[:3, :3].T @ spin]


@dataclass
class Topple:
    """Tip a standing body as a fingertip would, and let go once it is past its balance."""

    body: Body
    yaw: float
    _released: bool = False

    def apply(self, model: Any, data: Any) -> None:
        state, built = data.body(self.body.name), model.body(self.body.name)
        foot, height = self.body.prop.colliders[0].size[0], built.ipos[2]
        self._released |= data.time > 0 and state.xmat[8] < np.cos(np.arctan2(foot, height) + 0.1)
        lean = np.arccos(np.clip(state.xmat[8], -1, 1)) if data.time else 0
        holding = foot * np.cos(lean) - height * np.sin(lean)
        torque = 0 if self._released else built.mass[0] * GRAVITY * (max(holding, 0) + 0.15 * foot)
        state.xfrc_applied[3:] = heading(self.yaw + 90) * torque


@dataclass(frozen=True)
class Shift:
    """Move a driven body by `offset`, over `seconds` from `start`."""

    body: Body
    offset: Vector
    start: float
    seconds: float = 0.12

    def apply(self, model: Any, data: Any) -> None:
        done = min(max((data.time - self.start) / self.seconds, 0), 1)
        data.mocap_pos[model.body(self.body.name).mocapid[0]] = self.body.pose[:3, 3] + done * np.asarray(self.offset)


def simulate(world: World, seconds: float, actions: Sequence[Action] = ()) -> Motion:
    model = _specify(world).compile()
    data = mujoco.MjData(model)
    ids = [model.body(body.name).id for body in world.moving]
    steps = round(seconds / STEP)
    poses = np.tile(np.eye(4), (len(ids), steps // _STEPS_PER_POSE + 1, 1, 1))
    strikes: list[tuple[float, Array, Array]] = []
    for step in range(steps + 1):
        for action in actions:
            action.apply(model, data)
        mujoco.mj_step(model, data)  # leaves poses and contacts as they were at the start of the step
        if step % _STEPS_PER_POSE == 0:
            poses[:, step // _STEPS_PER_POSE, :3, :3] = data.xmat[ids].reshape(-1, 3, 3)
            poses[:, step // _STEPS_PER_POSE, :3, 3] = data.xpos[ids]
        if data.ncon and data.nefc:
            rows = data.contact.efc_address
            closing = np.where(rows >= 0, -data.efc_vel[rows], 0)
            if (hard := closing > _AUDIBLE_SPEED).any():
                strikes.append((step * STEP, model.geom_bodyid[data.contact.geom[hard]], closing[hard]))
    names = [body.name for body in world.moving]
    return Motion(world, dict(zip(names, poses, strict=True)), _impacts(model, strikes))


def clearance(world: World, path: Sequence[Vector], radius: float) -> tuple[float, str]:
    """The smallest gap between anything and an upright walker on the path, and what it is."""
    spec = _specify(world)
    walker = spec.worldbody.add_body(mocap=True)
    walker.add_geom(name="walker", type=mujoco.mjtGeom.mjGEOM_CAPSULE, size=[radius, 0.6, 0], pos=[0, 0, 0.95])
    model = spec.compile()
    data = mujoco.MjData(model)
    own = model.geom("walker").id
    others = [
        geom for geom in range(model.ngeom) if geom != own and model.body(model.geom_bodyid[geom]).name != "floor"
    ]
    nearest = (np.inf, own)
    for x, y, *_ in path:
        data.mocap_pos[-1] = (x, y, 0)
        mujoco.mj_kinematics(model, data)
        nearest = min(nearest, *((mujoco.mj_geomDistance(model, data, own, geom, 10, None), geom) for geom in others))
    return float(nearest[0]), model.body(model.geom_bodyid[nearest[1]]).name


def _specify(world: World) -> Any:
    spec = mujoco.MjSpec()
    spec.option.timestep = STEP
    spec.option.cone = mujoco.mjtCone.mjCONE_ELLIPTIC  # its first row is the contact normal, which gives impact speed
    for body in world.bodies.values():
        added = spec.worldbody.add_body(name=body.name, mocap=body.moves == "driven", **_placement(body.pose))
        if body.moves == "free":
            added.add_freejoint(name=body.name)
        prop = body.prop
        bulk = np.array([_volume(solid.kind, solid.size) for solid in prop.colliders])
        for solid, share in zip(prop.colliders, bulk / bulk.sum(), strict=True):
            added.add_geom(
                type=getattr(mujoco.mjtGeom, f"mjGEOM_{solid.kind.upper()}"),
                size=solid.size,
                mass=prop.mass * share,
                friction=[prop.friction, 0.0005, 0.00003 if solid.kind == "sphere" else 0.0006],
                condim=3 if solid.kind == "box" else 6,
                priority=int(body.moves == "free"),  # what moves decides the friction
                solref=[0.004, 0.5],
                **_placement(solid.pose),
            )
    return spec


def _volume(kind: str, size: Vector) -> float:
    a, b, c = size
    return float(8 * a * b * c if kind == "box" else np.pi * a * a * (2 * b + (kind != "cylinder") * 4 * a / 3))


def _placement(pose: Array) -> dict[str, Array]:
    quaternion = np.zeros(4)
    mujoco.mju_mat2Quat(quaternion, pose[:3, :3].flatten())
    return {"pos": pose[:3, 3], "quat": quaternion}


def _impacts(model: Any, strikes: Sequence[tuple[float, Array, Array]]) -> tuple[Impact, ...]:
    """One impact for each run of steps in which two bodies close on each other."""
    last: dict[tuple[str, str], float] = {}
    impacts = []
    for time, pairs, speeds in strikes:
        for index in np.argsort(-speeds, kind="stable"):
            one, other = sorted(model.body(body).name for body in pairs[index])
            if time - last.get((one, other), -1) > _SAME_IMPACT:
                impacts.append(Impact(round(time, 3), (one, other), float(speeds[index])))
            last[one, other] = time
    return tuple(impacts)
