"""Control and articulation: the near gripper works a mechanism, and something moves on the far side."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

import mujoco
import numpy as np

from casewright.sources.sim.actions import Motor
from casewright.sources.sim.assets import materials
from casewright.sources.sim.assets.materials import Material
from casewright.sources.sim.assets.meshes import Vector, moved
from casewright.sources.sim.motion import OutcomeJudge, shifted, turned
from casewright.sources.sim.physics import simulate
from casewright.sources.sim.props import cell_machines as machines
from casewright.sources.sim.props.cell_machines import PUSHED_AT, Mechanism
from casewright.sources.sim.recipe_media import TWO_VIEWS
from casewright.sources.sim.recipes import recipe
from casewright.sources.sim.recipes.msr.cell import FAR, LANES, NEAR, CellEvent, RobotCell, labels
from casewright.sources.sim.room import Stage
from casewright.sources.sim.take import SegmentationCache, Take
from casewright.sources.sim.world import Body, Joint, Prop, Rigging, State, World

_CABLES = (Material((0.015, 0.015, 0.017), 0.4), Material((0.75, 0.75, 0.72), 0.4))
_ALLOY = Material((0.2, 0.23, 0.28), 0.4)
_PLATE = Material((0.03, 0.035, 0.045), 0.6)


@recipe(cases=4, foregrounds=("push_button",), media=TWO_VIEWS)
def button_press(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """View 1 shows which of two buttons is about to be pressed. View 2 shows whether their cables cross."""
    rng, cell = stage.rng, RobotCell.of(stage)
    sheath, end, apart = _CABLES[rng.integers(2)], rng.uniform(0.3, 0.38), cell.apart
    kinds = [machines.DEVICES[pick](c) for pick, c in zip(rng.permutation(3), materials.paints(rng, 2), strict=False)]
    leads = Prop("leads", passable=True)
    for lane in LANES:
        leads.wire([(-0.13, lane * apart, 0.02), (-0.06, lane * apart, 0.006), (0, lane * apart, 0.05)], 0.006, sheath)
        leads.rod((-0.014, lane * apart, 0.05), (0.014, lane * apart, 0.05), 0.014, materials.BRASS)
    cell.put(cell.room, leads)
    buttons = [_mounted(cell, cell.room, machines.push_button(), (-0.17, lane * apart, 0), "buttons") for lane in LANES]
    devices = [_mounted(cell, cell.room, kind, (end, lane * apart, 0)) for kind, lane in zip(kinds, LANES, strict=True)]
    cell.robot(cell.room, FAR, cell.side, cell.pose((0.14, cell.side * 0.26, 0.12)), 0.04)

    def play(world: World, lane: int, crossing: int) -> CellEvent:
        cables = Prop("cables", passable=True)
        for each in LANES:
            start, stop, arch = each * apart, crossing * each * apart, 0.03 + 0.024 * each
            bends = [(0.01, start, 0.05), (0.05, start, 0.045), (0.3 * end, 0.75 * start, arch)]
            cables.wire(
                [*bends, (0.6 * end, 0.75 * stop, arch), (end - 0.08, stop, 0.008), (end - 0.02, stop, 0.02)],
                0.006,
                sheath,
            )
        cell.put(world, cables)
        robot = cell.robot(world, NEAR, lane, cell.pose((-0.17, lane * apart, 0.125)), 0.001, pushes=True)
        robot = robot.shift((0, 0, -0.052), 0.5).wait(0.2).shift((0, 0, 0.052), 0.4)
        motors = [
            Motor(device, kind.travel, kind.travel, switch=button)
            for device, kind, button in zip(devices, kinds, buttons[::crossing], strict=True)
        ]
        motion = simulate(world, 1.8, [*robot.actions, *motors], coarse=True)
        return CellEvent(
            motion=motion,
            judge=_only_mover(devices),
            target="buttons",
            near=["buttons"],
            far=["cables", *labels(devices)],
        )

    return cell.twins(cell.cameras((-0.14, 0.1, 0.72, -26), (end - 0.12, 0.07, 0.85, -40)), play)


@recipe(cases=4, foregrounds=("gears",), media=TWO_VIEWS)
def gear_dial(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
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

        def pointed_at(state: State) -> str | None:
            tip = moved((0, 0, 0.15), state[gears[-1].name])
            return next((each.label for each in marks if np.linalg.norm(tip - each.pose[:3, 3]) < 0.04), None)

        motion = simulate(world, 1.3, robot.actions, coarse=True)
        return CellEvent(
            motion=motion, judge=pointed_at, target=lever.label, near=[lever.label], far=["gears", *labels(marks)]
        )

    return cell.twins(cell.cameras((-0.07, high + 0.06, 0.66, -38), (0.02, high + 0.03, 0.72, -10)), play)


@recipe(cases=4, foregrounds=("push_rod",), media=TWO_VIEWS)
def rod_push(stage: Stage, segmentation: SegmentationCache) -> list[Take]:
    """View 1 shows which of two rods is gripped. View 2 shows the door, flap or drawer that each runs into."""
    rng, cell = stage.rng, RobotCell.of(stage)
    wood, x = (materials.WALNUT, materials.PINE, materials.WHITE)[rng.integers(3)], rng.uniform(0.25, 0.3)
    kinds = [
        machines.OPENINGS[pick](c, wood) for pick, c in zip(rng.permutation(3), materials.paints(rng, 2), strict=False)
    ]
    slide, bushes = Joint("slide", (1, 0, 0), damping=1), Prop("bushes", passable=True)
    rods = [
        cell.put(
            cell.room,
            machines.push_rod(x + 0.245),
            (-0.2, lane * cell.apart, PUSHED_AT),
            moves=slide,
            part_of="push rods",
        )
        for lane in LANES
    ]
    for lane in LANES:
        bushes.rod((-0.02, lane * cell.apart, PUSHED_AT), (0.02, lane * cell.apart, PUSHED_AT), 0.016, materials.BRASS)
    cell.put(cell.room, bushes)
    cell.robot(cell.room, FAR, cell.side, cell.pose((0.13, cell.side * 0.25, 0.16)), 0.04)

    def play(world: World, lane: int, order: int) -> CellEvent:
        fronts = [
            _mounted(cell, world, kind, (x, y * cell.apart, 0)) for kind, y in zip(kinds[::order], LANES, strict=True)
        ]
        rod = rods[lane > 0]
        robot = cell.robot(world, NEAR, lane, rod.pose, 0.034).holding(rod).shift(cell.pose()[:3, 0] * 0.08, 1)
        motion = simulate(world, 1.4, robot.actions, coarse=True)
        return CellEvent(
            motion=motion,
            judge=_only_mover(fronts),
            target=rod.label,
            near=[rod.label],
            far=[rod.label, *labels(fronts)],
        )

    return cell.twins(cell.cameras((-0.13, 0.09, 0.72, -28), (x - 0.05, 0.08, 0.82, -42)), play)


def _mounted(cell: RobotCell, world: World, mechanism: Mechanism, at: Vector, label: str | None = None) -> Body:
    label = label or mechanism.part.name
    cell.put(world, replace(mechanism.frame, name=f"{label} frame"), at, part_of=label)
    return cell.put(world, mechanism.part, np.add(at, mechanism.at), moves=mechanism.joint, part_of=label)


def _only_mover(parts: Sequence[Body]) -> OutcomeJudge:
    def judge(state: State) -> str | None:
        movers = [part for part in parts if np.linalg.norm(shifted(state, part)) > 0.04 or turned(state, part) > 30]
        return movers[0].label if len(movers) == 1 else None

    return judge


def _geared(driver: Body, driven: Body, ratio: float) -> Rigging:
    def rig(spec: Any) -> None:
        joined = spec.add_equality(
            type=mujoco.mjtEq.mjEQ_JOINT, name1=driven.name, name2=driver.name, solref=[0.005, 1]
        )
        joined.data[:5] = [0, ratio, 0, 0, 0]

    return rig
