"""The table, cameras and robots of the recipes whose views overlap.

In a rig's own frame the table is at z = 0. With two views, view 1 looks roughly along +y and view 2 looks back.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any, Self

import numpy as np

from casewright.sources.sim.assets.meshes import Array, Vector, moved, pose
from casewright.sources.sim.camera import Camera, heading
from casewright.sources.sim.props import Rng, signs
from casewright.sources.sim.props.robot_parts import SHELLS
from casewright.sources.sim.robot import Robot, RobotOptions
from casewright.sources.sim.room import TOP, Stage
from casewright.sources.sim.world import ORIGIN, Body, Mobility, Prop, World

THREE_YAWS = (90, 210, 330)  # of three cameras that stand evenly round the table
_CENTRE = (0, -0.08, TOP)
_CLUTTER = [(x, 0.37) for x in (-0.72, -0.52, -0.3, 0.3, 0.52, 0.72)]
_TALL, _FLAT = ("bottle", "tin_can", "milk_carton"), ("book", "hammer")
_BASE, _PARKED = (0, 0.39, TOP), (0, 0.22)
_LENS, _LENS_TILT = np.array([-0.058, 0, 0.085]), 13  # in the hand's frame, and degrees down from the fingers' line
_OPEN = 0.08


@dataclass(frozen=True)
class CameraPlace:
    """A camera, with the robot whose wrist carries it and the camera's housing if it is not fixed."""

    camera: Camera
    robot: Robot | None = None
    housing: Body | None = None


@dataclass(frozen=True)
class Rig:
    """A furnished room with two landmarks on its table. Add what all twins share to `room`.

    `front` is the sign of the x axis that points to the table's front, where there is space for cameras.
    """

    room: World
    rng: Rng
    yaw: float
    front: int
    landmarks: tuple[str, ...]

    @classmethod
    def for_two(cls, stage: Stage) -> Self:
        """Build the rig for a camera near each end of the table."""
        room, front = stage.room(clutter_at=_CLUTTER, key_lamps=2), stage.side()
        return cls(room, stage.rng, -90 * front, front, _landmarks(stage, room, _TALL, (0.16, 0.255)))

    @classmethod
    def for_three(cls, stage: Stage) -> Self:
        """Build the rig for cameras all round the table. Its landmarks are flat, so that they hide nothing."""
        room = stage.room(clutter_at=_CLUTTER[1:-1], key_lamps=2)
        return cls(room, stage.rng, 0, 1, _landmarks(stage, room, _FLAT, (0.41, -0.03)))

    @property
    def back_points(self) -> Array:
        """Points for a camera to frame, so that a two-view rig's landmarks and waiting gripper are in the picture."""
        return np.array([(-self.front * 0.32, y, z) for y, z in ((-0.16, 0.04), (0.16, 0.04), (0, 0.15))])

    def pose(self, at: Vector = ORIGIN, turn: Vector = ORIGIN) -> Array:
        """Convert a position and rotation in the rig's frame to a pose in the world."""
        return np.asarray(pose(_CENTRE, (0, 0, self.yaw)) @ pose(at, turn))

    def at(self, points: Any) -> Array:
        """Convert points from the rig's frame to the world's."""
        return moved(points, self.pose())

    def put(self, prop: Prop, at: Vector = ORIGIN, yaw: float = 0, part_of: str | None = None) -> Body:
        """Add a fixed prop that all twins share, at a position and yaw in the rig's frame."""
        return self.room.place(prop, self.pose(at), yaw, part_of=part_of)

    def two_yaws(self, turn: float) -> tuple[float, float]:
        """Return the yaws of two cameras that stand `turn` degrees apart, round the front of the table."""
        share = self.rng.uniform(0.35, 0.65)
        return 90 + self.front * (180 - turn) * share, 270 - self.front * (180 - turn) * (1 - share)

    def fixed_views(self, points: Array, yaws: Sequence[float], pitch: float) -> list[CameraPlace]:
        """Return a fixed camera at each yaw, which frames these points of the rig."""
        return [CameraPlace(self._fitting(points, yaw, pitch, 0.94, 48)) for yaw in yaws]

    def wrist_views(self, points: Array, yaws: Sequence[float], pitch: float, fill: float) -> list[CameraPlace]:
        """Add a robot for each yaw, whose wrist camera frames these points and has the fingers at its lower edge."""
        views, shell = [], SHELLS[self.rng.integers(len(SHELLS))]
        for number, yaw in enumerate(yaws, start=1):
            camera = self._fitting(points, yaw, pitch, fill, 70)
            hand = pose(camera.position, (0, -90 - camera.pitch - _LENS_TILT, camera.yaw)) @ pose(turn=(0, 0, 180))
            hand = hand @ pose(-_LENS)
            base = (np.sign(camera.position[0]) * 0.74, 0.05, TOP)
            options = RobotOptions(width=_OPEN, reach=0.95, label=f"robot {number}", shell=shell)
            robot = Robot.mount(self.room, base, hand, options=options)
            housing = self.room.place(signs.wrist_camera(_LENS), hand, moves="driven", part_of=options.label)
            views.append(CameraPlace(camera, robot, housing))
        return views

    def robot(self, height: float = 0.38, turn: Vector = ORIGIN, width: float = _OPEN) -> Robot:
        """Add a robot that waits at the back of the table, with its gripper at this height."""
        options = RobotOptions(width=width, reach=0.9, shell=SHELLS[self.rng.integers(len(SHELLS))])
        return Robot.mount(self.room, _BASE, (*_PARKED, TOP + height), turn, options)

    def _fitting(self, points: Array, yaw: float, pitch: float, fill: float, fov: float) -> Camera:
        return Camera.fitting(self.at(points), self.yaw + yaw, pitch + self.rng.uniform(-2, 2), fill, fov)


def box_corners(low: Vector, high: Vector) -> Array:
    """Return the eight corners of a box, for a camera to frame."""
    return np.array(list(product(*zip(low, high, strict=True))))


def cylinder_points(radius: float, height: float) -> Array:
    """Return points round the base and the top of an upright cylinder, for a camera to frame."""
    return np.array([radius * heading(yaw) + (0, 0, z) for yaw in range(0, 360, 30) for z in (0, height)])


def hexagon_sites(rings: int) -> list[tuple[int, int]]:
    """Return the axial coordinates of a hexagonal lattice, out to this many rings round its middle."""
    steps = range(-rings, rings + 1)
    return [site for site in product(steps, steps) if ring_of(site) <= rings]


def ring_of(site: Sequence[int]) -> int:
    """Return the number of steps from the middle of a hexagonal lattice to a site."""
    return max(abs(site[0]), abs(site[1]), abs(site[0] + site[1]))


def site_position(site: Sequence[int], spacing: float) -> Array:
    """Return where a site of a hexagonal lattice is in the rig's frame."""
    return np.asarray(spacing * (site[0] * heading(0) + site[1] * heading(60)))


def attach(world: World, prop: Prop, holder: Body, offset: Array, label: str | None = None) -> Body:
    """Add a prop at a pose in another body's frame. It is driven if that body is, so that both can be carried."""
    moves: Mobility = "driven" if holder.moves else None
    return world.place(prop, holder.pose @ offset, moves=moves, part_of=label)


def _landmarks(stage: Stage, room: World, names: Sequence[str], spot: tuple[float, float]) -> tuple[str, ...]:
    pairs = zip(stage.rng.permutation(names), (-1, 1), strict=False)
    return tuple(room.place(stage.prop(name), (side * spot[0], spot[1], TOP), 90).label for name, side in pairs)
