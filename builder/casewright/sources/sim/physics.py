"""Runs a world in MuJoCo, records its collisions, and measures how close a path comes to any obstacle."""

from collections.abc import Callable, Collection, Sequence
from copy import copy
from typing import Any

import mujoco
import numpy as np
from scipy.spatial.transform import Rotation

from casewright.sources.sim.actions import Action, Drive, Hold
from casewright.sources.sim.assets.meshes import Array, Vector, pose
from casewright.sources.sim.motion import TICK, Impact, Motion
from casewright.sources.sim.world import Body, Joint, World

PLACE_ERROR = 0.001  # the most metres by which a rerun moves a free body, along x and along y
_AUDIBLE_SPEED = 0.04
_SAME_IMPACT = 0.02
_UNSTOPPABLE = {"mass": 1e4, "inertia": [1e3] * 3, "ipos": [0, 0, 0], "explicitinertial": True, "gravcomp": 1}
ClearanceFunction = Callable[[Sequence[Vector]], tuple[float, str]]


def simulate(world: World, seconds: float, actions: Sequence[Action] = (), coarse: bool = False) -> Motion:
    """Run a world's physics for `seconds` while applying the actions, and return the motion.

    The world itself is not changed, so twins can share it. Steps are 1 ms. A `coarse` run takes steps of 2 ms and
    records no impacts, which is faster for scenes with many contacts.
    """
    substeps = 1 if coarse else 2
    times = np.arange(round(seconds / TICK) * substeps + 1) * TICK / substeps
    paths = {action.body.name: action.path for action in actions if isinstance(action, Drive)}
    driven = {
        body.name: paths[body.name](times) if body.name in paths else np.broadcast_to(body.pose, (len(times), 4, 4))
        for body in world.moving
        if body.moves == "driven"
    }
    scripted = {name: poses[::substeps] for name, poses in driven.items()}
    if len(driven) == len(world.moving):
        return Motion(world, scripted)

    def again(rng: np.random.Generator) -> Motion:
        return simulate(_nudged(world, rng), seconds, [action.nudged(rng) for action in actions], coarse)

    poses, impacts = _run(world, times, driven, [copy(action) for action in actions], coarse)
    return Motion(world, {name: each[::substeps] for name, each in poses.items()} | scripted, impacts, again)


def clearance(world: World, path: Sequence[Vector], radius: float) -> tuple[float, str]:
    """Return the smallest gap between an upright walker on the path and any body, and that body's name."""
    return clearance_function(world, radius)(path)


def clearance_function(world: World, radius: float) -> ClearanceFunction:
    """Return a function that computes `clearance` for many paths, and compiles the world only once."""
    spec = _model_spec(world)
    walker = spec.worldbody.add_body(mocap=True)
    walker.add_geom(name="walker", type=mujoco.mjtGeom.mjGEOM_CAPSULE, size=[radius, 0.6, 0], pos=[0, 0, 0.95])
    model = spec.compile()
    data = mujoco.MjData(model)
    own = model.geom("walker").id
    others = [
        geom for geom in range(model.ngeom) if geom != own and model.body(model.geom_bodyid[geom]).name != "floor"
    ]

    def measure(path: Sequence[Vector]) -> tuple[float, str]:
        nearest = (np.inf, own)
        for x, y, *_ in path:
            data.mocap_pos[-1] = (x, y, 0)
            mujoco.mj_kinematics(model, data)
            gaps = ((mujoco.mj_geomDistance(model, data, own, geom, 10, None), geom) for geom in others)
            nearest = min(nearest, *gaps)
        return float(nearest[0]), model.body(model.geom_bodyid[nearest[1]]).name

    return measure


def _run(
    world: World, times: Array, driven: dict[str, Array], actions: Sequence[Action], coarse: bool
) -> tuple[dict[str, Array], tuple[Impact, ...]]:
    hands = {action.hand.name for action in actions if isinstance(action, Hold)}
    spec = _model_spec(world, hands)
    spec.option.timestep = step = float(times[1])
    # An elliptic cone's first row is the contact normal, which gives an impact's speed.
    spec.option.cone = mujoco.mjtCone.mjCONE_PYRAMIDAL if coarse else mujoco.mjtCone.mjCONE_ELLIPTIC
    for action in actions:
        action.prepare(spec)
    model = spec.compile()
    data = mujoco.MjData(model)
    solid = [name for name in driven if name in hands or not world.bodies[name].prop.passable]
    places, speeds = _coordinates(np.array([driven[name] for name in solid]).reshape(-1, len(times), 4, 4), step)
    at = np.array([model.joint(name).qposadr + np.arange(7) for name in solid], int).ravel()
    dofs = np.array([model.joint(name).dofadr + np.arange(6) for name in solid], int).ravel()
    names = [body.name for body in world.moving if body.name not in driven]
    ids = [model.body(name).id for name in names]
    poses = np.tile(np.eye(4), (len(ids), len(times), 1, 1))
    contacts: list[tuple[float, Array, Array]] = []
    for index, time in enumerate(times):
        data.qpos[at], data.qvel[dofs] = places[index], speeds[index]
        for action in actions:
            action.apply(model, data)
        mujoco.mj_step(model, data)  # leaves poses and contacts as they were at the start of the step
        poses[:, index, :3, :3], poses[:, index, :3, 3] = data.xmat[ids].reshape(-1, 3, 3), data.xpos[ids]
        if not coarse and data.ncon and data.nefc:
            rows = data.contact.efc_address
            closing = np.where(rows >= 0, -data.efc_vel[rows], 0)
            if (hard := closing > _AUDIBLE_SPEED).any():
                contacts.append((float(time), model.geom_bodyid[data.contact.geom[hard]], closing[hard]))
    return dict(zip(names, poses, strict=True)), _impacts(model, contacts)


def _coordinates(poses: Array, step: float) -> tuple[Array, Array]:
    """Return MuJoCo's positions and velocities of free joints, with a row for each time.

    A grip needs both to carry a body.
    """
    bodies, count = poses.shape[:2]
    places, speeds = np.zeros((count, bodies, 7)), np.zeros((count, bodies, 6))
    for index, track in enumerate(poses):
        turns = Rotation.from_matrix(track[:, :3, :3])
        places[:, index] = np.hstack([track[:, :3, 3], turns.as_quat(scalar_first=True)])
        speeds[:-1, index] = np.hstack([np.diff(track[:, :3, 3], axis=0), (turns[:-1].inv() * turns[1:]).as_rotvec()])
    return places.reshape(count, -1), speeds.reshape(count, -1) / step


def _nudged(world: World, rng: np.random.Generator) -> World:
    """Return the world with its free bodies moved slightly. Those that share a label or a joint move as one."""
    offsets: dict[str, Array] = {}
    state = {}
    for body in world.moving:
        root = body
        while isinstance(root.moves, Joint) and root.moves.parent:
            root = root.moves.parent
        if root.moves == "free":
            offset = offsets.setdefault(root.label, pose((*rng.uniform(-PLACE_ERROR, PLACE_ERROR, 2), 0)))
            state[body.name] = offset @ body.pose
    return world.posed(state)


def _model_spec(world: World, needed: Collection[str] = ()) -> Any:
    """Return the world as a `mujoco.MjSpec`. Bodies that nothing can touch are left out, unless `needed`."""
    spec = mujoco.MjSpec()
    spec.option.integrator = mujoco.mjtIntegrator.mjINT_IMPLICITFAST
    for body in world.bodies.values():
        if not body.prop.passable or body.moves not in (None, "driven") or body.name in needed:
            _add_solids(_add_body(spec, world, body), body)
    for rig in world.rigging:
        rig(spec)
    return spec


def _add_body(spec: Any, world: World, body: Body) -> Any:
    if not isinstance(joint := body.moves, Joint):
        extras = _UNSTOPPABLE if body.moves == "driven" else {}
        added = spec.worldbody.add_body(name=body.name, **_placement(body.pose), **extras)
        if body.moves:
            added.add_freejoint(name=body.name)
        return added
    above = spec.body(joint.parent.name) if joint.parent else spec.worldbody
    frame = world.bodies[joint.parent.name].pose if joint.parent else np.eye(4)
    added = above.add_body(name=body.name, **_placement(np.linalg.inv(frame) @ body.pose))
    added.add_joint(
        name=body.name,
        type=getattr(mujoco.mjtJoint, f"mjJNT_{joint.kind.upper()}"),
        axis=joint.axis,
        pos=joint.at,
        range=joint.limits or (0, 0),
        damping=joint.damping,
        frictionloss=joint.friction,
        stiffness=joint.stiffness,
        springref=joint.rest,
        solref_limit=[0.004, 1],
    )
    return added


def _add_solids(added: Any, body: Body) -> None:
    prop, loose = body.prop, body.moves not in (None, "driven")
    bulk = np.array([_volume(solid.kind, solid.size) for solid in prop.colliders])
    for solid, share in zip(prop.colliders, bulk / bulk.sum(), strict=True):
        added.add_geom(
            type=getattr(mujoco.mjtGeom, f"mjGEOM_{solid.kind.upper()}"),
            size=solid.size,
            mass=prop.mass * share,
            friction=[prop.friction, 0.0005, 0.00003 if solid.kind == "sphere" else 0.0006],
            condim=6 if prop.rolls and solid.kind != "box" else 3,
            priority=int(loose),  # what moves decides the friction
            contype=int(not prop.passable),
            conaffinity=int(loose and not prop.passable),  # so still and driven bodies pass through one another
            solref=[0.004, prop.damping],
            **_placement(solid.pose),
        )


def _volume(kind: str, size: Vector) -> float:
    a, b, c = size
    return float(8 * a * b * c if kind == "box" else np.pi * a * a * (2 * b + (kind != "cylinder") * 4 * a / 3))


def _placement(pose: Array) -> dict[str, Array]:
    quaternion = np.zeros(4)
    mujoco.mju_mat2Quat(quaternion, pose[:3, :3].flatten())
    return {"pos": pose[:3, 3], "quat": quaternion}


def _impacts(model: Any, contacts: Sequence[tuple[float, Array, Array]]) -> tuple[Impact, ...]:
    """Return one impact for each run of steps in which two bodies move toward each other."""
    last: dict[tuple[str, str], float] = {}
    impacts = []
    for time, pairs, speeds in contacts:
        for index in np.argsort(-speeds, kind="stable"):
            one, other = sorted(model.body(body).name for body in pairs[index])
            if time - last.get((one, other), -1) > _SAME_IMPACT:
                impacts.append(Impact(round(time, 3), (one, other), float(speeds[index])))
            last[one, other] = time
    return tuple(impacts)
