"""A two-link robot arm with a parallel gripper."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from casewright.sources.sim.actions import Action, Drive, Hold, Keyframe, PosePath, glide
from casewright.sources.sim.assets.materials import Material
from casewright.sources.sim.assets.meshes import Array, Vector, pose, unit
from casewright.sources.sim.props import robot_parts as parts
from casewright.sources.sim.world import ORIGIN, Body, World

_OPENING_SECONDS = 0.15


@dataclass(frozen=True, kw_only=True)
class RobotOptions:
    """The size and look of a robot.

    `width` is the starting gap between the fingers, and `reach` the longest distance from shoulder to wrist, both in
    metres. `label` is its name in segmentation. The fingers collide with other bodies only if it `pushes`.
    """

    width: float = 0.06
    reach: float = 0.7
    label: str = "robot arm"
    shell: Material = parts.SHELLS[0]
    pushes: bool = False


@dataclass(frozen=True)
class Robot:
    """A robot arm with a list of moves. Add one with `mount`, chain moves, and pass `actions` to `simulate`.

    Each move returns a new robot, so twins can branch from one. A grip is the point between the fingertips. With no
    turn, the hand points down and its fingers close along y. A 4x4 pose can replace a grip and its turn.
    """

    hand: Body
    fingers: tuple[Body, ...]
    links: tuple[Body, ...]
    shoulder: Array
    reach: float
    widths: tuple[tuple[float, float], ...]
    keys: tuple[Keyframe, ...] = ()
    holds: tuple[Hold, ...] = ()
    time: float = 0

    @classmethod
    def mount(
        cls, world: World, base: Vector, grip: Vector, turn: Vector = ORIGIN, options: RobotOptions | None = None
    ) -> Self:
        """Add a robot to the world, standing at `base` with its fingertips at `grip`."""
        options = options or RobotOptions()
        width, reach, label, shell = options.width, options.reach, options.label, options.shell
        start = np.asarray(grip) if np.ndim(grip) == 2 else pose(grip, turn)
        shoulder = np.add(base, (0, 0, parts.SHOULDER))
        world.place(parts.plinth(), base, part_of=label)
        hand = world.place(parts.hand(shell), start, moves="driven", part_of=label)
        fingers = [
            world.place(parts.finger(options.pushes), placed[0], moves="driven", part_of=label)
            for placed in _fingers(start[None], np.array([width]))
        ]
        links = [
            world.place(parts.link(reach / 2, radius, shell), placed[0], moves="driven", part_of=label)
            for radius, placed in zip((0.022, 0.018), _links(start[None], shoulder, reach), strict=True)
        ]
        return cls(
            hand=hand, fingers=tuple(fingers), links=tuple(links), shoulder=shoulder, reach=reach, widths=((0, width),)
        )

    @property
    def grip(self) -> Array:
        """The position of the fingertips after the last move."""
        return np.asarray(self._path(np.array([self.time]))[0, :3, 3])

    def move(self, to: Vector, seconds: float, turn: Vector | None = None) -> Self:
        """Move the grip to a point or pose, taking `seconds`."""
        end = self.time + seconds
        return replace(self, keys=(*self.keys, (end, to if turn is None else pose(to, turn))), time=end)

    def shift(self, by: Vector, seconds: float, turn: Vector | None = None) -> Self:
        """Move the grip by an offset, taking `seconds`."""
        return self.move(self.grip + by, seconds, turn)

    def wait(self, seconds: float) -> Self:
        return self.move(self.grip, seconds)

    def until(self, time: float) -> Self:
        """Wait until this time, unless it has passed already."""
        return self.wait(max(time - self.time, 0))

    def holding(self, body: Body) -> Self:
        """Carry the body from now on, without moving the fingers."""
        return replace(self, holds=(*self.holds, Hold(body, self.hand, self.time)))

    def grasp(self, body: Body, width: float) -> Self:
        """Close the fingers to `width`, and then carry the body."""
        return self.spread(width).holding(body)

    def release(self, width: float | None = None) -> Self:
        """Let go of everything, and open the fingers to `width`, or else by 2 cm."""
        holds = tuple(replace(hold, until=min(hold.until, self.time)) for hold in self.holds)
        return replace(self, holds=holds).spread(width or self.widths[-1][1] + 0.02)

    def spread(self, width: float) -> Self:
        """Open or close the fingers to `width`."""
        widths = (*self.widths, (self.time, self.widths[-1][1]), (self.time + _OPENING_SECONDS, width))
        return replace(self, widths=widths).wait(_OPENING_SECONDS)

    @property
    def actions(self) -> list[Action]:
        """The actions that make `simulate` play all the moves."""
        path = self._path

        def finger(index: int) -> PosePath:
            return lambda times: _fingers(path(times), np.interp(times, *np.transpose(self.widths)))[index]

        def link(index: int) -> PosePath:
            return lambda times: _links(path(times), self.shoulder, self.reach)[index]

        return [
            Drive(self.hand, path),
            *(Drive(body, finger(index)) for index, body in enumerate(self.fingers)),
            *(Drive(body, link(index)) for index, body in enumerate(self.links)),
            *self.holds,
        ]

    @property
    def _path(self) -> PosePath:
        return glide(self.hand.pose, self.keys or [(0, self.hand.pose)])


def _fingers(hands: Array, widths: Array) -> list[Array]:
    placed = [hands.copy(), hands.copy()]
    for side, poses in zip((-1, 1), placed, strict=True):
        poses[:, :3, 3] += side * (widths[:, None] + parts.FINGER) / 2 * hands[:, :3, 1]
    return placed


def _links(hands: Array, shoulder: Array, reach: float) -> list[Array]:
    """Return the poses of the two links. The elbow is above the line from shoulder to wrist."""
    wrists = hands[:, :3, 3] + parts.WRIST * hands[:, :3, 2]
    line = wrists - shoulder
    hinge = unit(np.cross((0, 0, 1), line))
    bend = np.sqrt(np.maximum(reach**2 - (line**2).sum(-1, keepdims=True), 0)) / 2
    elbows = shoulder + line / 2 + bend * unit(np.cross(line, hinge))
    placed = []
    for start, end in ((shoulder, elbows), (elbows, wrists)):
        poses, along = np.tile(np.eye(4), (len(hands), 1, 1)), unit(end - start)
        poses[:, :3] = np.stack([np.cross(hinge, along), hinge, along, np.broadcast_to(start, along.shape)], -1)
        placed.append(poses)
    return placed
