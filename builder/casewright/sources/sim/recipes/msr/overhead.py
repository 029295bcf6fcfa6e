"""Cameras that look down on a robot cell, and places for its robots that keep the routes on the table in view."""

from itertools import product
from typing import Any

import numpy as np

from casewright.sources.sim.assets import materials
from casewright.sources.sim.assets.meshes import Array, Vector
from casewright.sources.sim.camera import Camera
from casewright.sources.sim.recipes.msr.cell import FAR, GRIPPERS, NEAR, RobotCell
from casewright.sources.sim.robot import Robot, RobotOptions
from casewright.sources.sim.world import Prop, World

FROM_BEHIND = (0, -60, 0)  # the turn of a near hand whose wrist hides nothing between it and the partition
LEVEL_HAND = (0, -85, 0)  # the same for a hand that must not hide what it holds either
EDGE = 0.32  # the y of a robot's base
_TABLE_END = 0.79


def framing(
    cell: RobotCell, near: Array, far: Array, pitches: tuple[float, float] = (-65, -62)
) -> tuple[Camera, Camera]:
    """Return the cameras of view 1 and view 2, which each have the given points of the cell in view."""
    first, second = (
        Camera.fitting(
            cell.at(points), cell.yaw + facing + cell.rng.uniform(-4, 4), pitch + cell.rng.uniform(-2, 2), 0.96, 54
        )
        for points, facing, pitch in zip((near, far), (0, 180), pitches, strict=True)
    )
    return first, second


def table_area(end: float, wide: float = 0.26, level: float = 0, above: float = 0.07) -> Array:
    """Return points that frame a surface from the partition to x = `end`, and a strip of the partition `above` it."""
    return np.array([(x, y, z) for (x, z), y in product(((0, level + above), (end, level)), (-wide, wide))])


def robot_at(cell: RobotCell, world: World, base: Vector, grip: Array, **options: Any) -> Robot:
    """Add a robot at `base` in the cell's frame, on a column if that is above the table.

    `grip` is its starting pose in the world, and `options` are further fields of `RobotOptions`.
    """
    x, y, z = base
    label = GRIPPERS[FAR if x > 0 else NEAR]
    if z > 0:
        column = Prop("robot column", passable=True)
        column.lathe([(0, 0), (0.055, 0), (0.055, 0.012), (0.04, 0.02), (0.04, z)], materials.IRON)
        cell.put(world, column, (x, y, 0), part_of=label)
    chosen = RobotOptions(label=label, shell=cell.shell, **{"reach": 0.48, **options})
    return Robot.mount(world, cell.at(base), grip, options=chosen)


def robot_behind(cell: RobotCell, world: World, grip: Array, **options: Any) -> Robot:
    """Add the near robot, at the nearer edge of the table and farther from the partition than its grip."""
    x, y, z = cell.local(grip[:3, 3])
    base = (max(x - 0.2, -_TABLE_END), (np.sign(round(y, 3)) or cell.side) * EDGE, z - 0.1 if z > 0.15 else 0)
    return robot_at(cell, world, base, grip, **options)


def idle_robot(cell: RobotCell) -> None:
    """Add a far robot that has no task, folded up at the edge of the table."""
    robot_at(cell, cell.room, (0.32, cell.side * EDGE, 0), cell.pose((0.13, cell.side * EDGE, 0.06)), reach=0.42)
