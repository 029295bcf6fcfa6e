"""Control by gears: the near gripper turns a lever or a crank, and a pointer swings on the far side."""

from collections.abc import Sequence
from itertools import pairwise, product
from typing import Any

import mujoco
import numpy as np

from casewright.sources.sim.actions import Motor
from casewright.sources.sim.assets import materials
from casewright.sources.sim.assets.materials import Material
from casewright.sources.sim.assets.meshes import moved, pose
from casewright.sources.sim.levels import Ladder, level
from casewright.sources.sim.motion import OutcomeJudge
from casewright.sources.sim.physics import simulate
from casewright.sources.sim.props import cell_machines as machines
from casewright.sources.sim.recipe_media import TWO_VIEWS
from casewright.sources.sim.recipes import recipe
from casewright.sources.sim.recipes.msr.cell import FAR, LANES, NEAR, CellEvent, RobotCell, labels
from casewright.sources.sim.recipes.msr.gear_trains import DIAL, RADIUS, Train, crank_train, dial_train
from casewright.sources.sim.recipes.msr.overhead import EDGE, framing, idle_robot, robot_at
from casewright.sources.sim.room import Stage
from casewright.sources.sim.take import SegmentationCache, Take
from casewright.sources.sim.world import Body, Joint, Mobility, Prop, Rigging, State, World

_ALLOY = Material((0.2, 0.23, 0.28), 0.4)
_BRIGHT_ALLOY = Material((0.42, 0.45, 0.5), 0.5)
_SHAFT_GEAR = Material((0.75, 0.45, 0.08), 0.4)
_PLATE = Material((0.03, 0.035, 0.045), 0.6)
_CRANK, _CRANK_SPEED = 0.064, 120  # its length, and degrees a second


@recipe(
    levels=Ladder(
        easy=level(4, 1, marks=2, near_gears=0),
        medium=level(4, 2, marks=2, near_gears=2, far_gears=3, idle_gears=0),
        hard=level(9, 3, marks=3, near_gears=4, far_gears=6, idle_gears=2),
    ),
    foregrounds=("gears",),
    media=TWO_VIEWS,
)
def gear_dial(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """View 1 shows how a crank will be turned, and its gears. View 2 shows more gears, a pointer and its marks.

    Each train has the level's number of gears or one more, so that its direction cannot be learned.
    """
    if not stage.level["near_gears"]:
        return _lever_and_row(stage)
    rng, cell, idle = stage.rng, RobotCell.of(stage, lanes=stage.level["marks"]), stage.level["idle_gears"]
    near_count, far_count = (stage.level[name] + int(rng.integers(2)) for name in ("near_gears", "far_gears"))
    offsets, colours = [-DIAL + 0j, DIAL + 0j, -DIAL * 1j][: len(cell.lanes)], materials.paints(rng, len(cell.lanes))
    near = crank_train(rng, cell.side, near_count, idle)
    far = dial_train(rng, -near.places[near_count - 1].conjugate(), far_count, idle, offsets)
    turns = [90, -90] if len(offsets) == 2 else [rng.choice([90, -270]), rng.choice([-90, 270]), stage.side() * 180]
    drivers = _mount_train(cell, NEAR, near, shaft=near_count - 1, worked=0)
    driven = _mount_train(cell, FAR, far, shaft=0, worked=far_count - 1)
    cell.room.rigging.append(_geared(drivers[near_count - 1], driven[0], -1))  # the faces' axes are opposite
    crank, pointer, edge = drivers[0], driven[far_count - 1], -cell.side * EDGE
    idle_robot(cell)

    def play(world: World, first: int, second: int) -> CellEvent:
        turn = float(turns[cell.index(first)])
        arrow = world.place(machines.curved_arrow(_CRANK, turn), crank.pose @ pose((0.012, 0, 0)))
        marks = [
            _on_face(cell, world, machines.mark(colour), FAR, far.places[far_count - 1] + offset)
            for colour, offset in zip(cell.rotated(colours, second), offsets, strict=True)
        ]
        robot = robot_at(cell, world, (-0.32, edge, 0), cell.pose((-0.12, edge * 1.06, 0.04)), width=0.02)
        knobs = [crank.pose @ pose(turn=(at, 0, 0)) for at in np.linspace(0, turn, round(abs(turn) / 10) + 1)]
        robot = robot.move(pose(moved((0.045, 0, _CRANK), knobs[0]), (0, -90, cell.yaw)), 0.7)
        motor = Motor(crank, np.sign(turn) * _CRANK_SPEED, abs(turn), robot.time)
        for knob in knobs[1:]:
            robot = robot.move(moved((0.045, 0, _CRANK), knob), 10 / _CRANK_SPEED)
        return CellEvent(
            motion=simulate(world, robot.time + 0.3, [*robot.actions, motor], coarse=True),
            judge=_pointed_at(marks, pointer, DIAL),
            target=crank.label,
            near=[crank.label, arrow.label],
            far=[pointer.label, *labels(marks)],
            setup={"crank": True},
            candidates=marks,
            mover=pointer,
        )

    face = np.array(list(product([0], (-0.39, 0.39), (0.01, 0.44))))
    layout = f"{near_count} gears to the shaft, {far_count} to the pointer and {2 * idle} idle"
    return cell.twins(framing(cell, face, face, (-8, -8)), play, layout)


def _mount_train(cell: RobotCell, half: int, train: Train, shaft: int, worked: int) -> list[Body]:
    """Add a train on a dark plate. The gear on the `shaft` is brass, and the `worked` one has the crank or pointer."""
    plate, gears = Prop("backplate", passable=True), list[Body]()
    plate.box((0.004, 0.62, 0.44), (half * 0.011, 0, 0.225), _PLATE)
    cell.put(cell.room, plate)
    for index, (at, parent, phase) in enumerate(zip(train.places, train.parents, train.phases, strict=True)):
        wheel = machines.gear(RADIUS, _SHAFT_GEAR if index == shaft else _BRIGHT_ALLOY, phase)
        if index == worked:
            (machines.add_crank if half == NEAR else machines.add_pointer)(wheel, _CRANK)
        gears.append(_on_face(cell, cell.room, wheel, half, at, Joint("hinge", (1, 0, 0), damping=1e-4)))
        if index:
            cell.room.rigging.append(_geared(gears[parent], gears[-1], -1))
    return gears


def _on_face(cell: RobotCell, world: World, prop: Prop, half: int, at: complex, moves: Mobility = None) -> Body:
    """Place a prop on one face of the partition, with its +x side outward. What moves is labelled as a gear."""
    label = {NEAR: "near gears", FAR: "gears"}[half] if moves else None
    return cell.put(world, prop, (half * 0.022, half * at.real, at.imag), (0, 0, 90 - 90 * half), moves, label)


def _pointed_at(marks: Sequence[Body], pointer: Body, reach: float) -> OutcomeJudge:
    def judge(state: State) -> str | None:
        tip = moved((0, 0, reach), state[pointer.name])
        return next((each.label for each in marks if np.linalg.norm(tip - each.pose[:3, 3]) < 0.27 * reach), None)

    return judge


def _lever_and_row(stage: Stage) -> list[Take]:
    """View 1 shows which way a lever will be pushed. View 2 shows an odd or an even train of gears to a pointer."""
    rng, cell = stage.rng, RobotCell.of(stage)
    side, high, colours, fewest = cell.side, rng.uniform(0.13, 0.17), materials.paints(rng, 2), int(rng.integers(2, 4))
    first, last, radius = -side * 0.1, side * 0.11, 0.105 if fewest == 2 else 0.05
    plate = Prop("backplate", passable=True)
    plate.box((0.004, 0.5, 0.29), (0.011, side * 0.015, high + 0.03), _PLATE)
    cell.put(cell.room, plate)
    marks = [
        cell.put(cell.room, machines.mark(colour), (0.013, last + way * 0.095, high + 0.125))
        for colour, way in zip(colours, LANES, strict=True)
    ]
    shaft = Joint("hinge", (1, 0, 0), limits=(-45, 45), damping=0.01, friction=0.005)
    lever = cell.put(cell.room, machines.lever(0.15), (-0.04, first, high), moves=shaft)
    cell.robot(cell.room, FAR, -side, cell.pose((0.2, -side * 0.24, 0.08)), 0.04)

    def play(world: World, push: int, extra: int) -> CellEvent:
        count = fewest + (extra > 0)
        between = (0.21 - 2 * (ends := min(radius, 0.105 if count == 2 else 0.05))) / max(2 * (count - 2), 1)
        radii = [ends, *[between] * (count - 2), ends]
        ys = first + side * np.r_[0, np.cumsum(np.add(radii[:-1], radii[1:]))]
        wheels = [machines.gear(r, (materials.BRASS, _ALLOY)[i % 2], i / 2) for i, r in enumerate(radii)]
        machines.add_pointer(wheels[-1], 0.135)
        axle = Joint("hinge", (1, 0, 0))
        gears = [
            cell.put(world, wheel, (0.022, y, high), moves=axle, part_of="gears")
            for wheel, y in zip(wheels, ys, strict=True)
        ]
        world.rigging.append(_geared(lever, gears[0], 1))
        world.rigging += (
            _geared(*pair, -one / other) for pair, (one, other) in zip(pairwise(gears), pairwise(radii), strict=True)
        )
        level = cell.pose((-0.04, first - push * 0.04, high + 0.075), (0, -90, 0))
        robot = cell.robot(world, NEAR, -push, level, 0.001, pushes=True).shift(cell.pose()[:3, 1] * push * 0.075, 1)

        motion = simulate(world, 1.3, robot.actions, coarse=True)
        return CellEvent(
            motion=motion,
            judge=_pointed_at(marks, gears[-1], 0.15),
            target=lever.label,
            near=[lever.label],
            far=["gears", *labels(marks)],
            candidates=marks,
            mover=gears[-1],
        )

    return cell.twins(
        cell.cameras((-0.07, high + 0.06, 0.66, -38), (0.02, high + 0.03, 0.72, -10)),
        play,
        f"a row of {fewest} or {fewest + 1} gears",
    )


def _geared(driver: Body, driven: Body, ratio: float) -> Rigging:
    def rig(spec: Any) -> None:
        joined = spec.add_equality(
            type=mujoco.mjtEq.mjEQ_JOINT, name1=driven.name, name2=driver.name, solref=[0.005, 1]
        )
        joined.data[:5] = [0, ratio, 0, 0, 0]

    return rig
