"""A sloping board on the table, down which balls roll when gates let them."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import cycle
from typing import Self

import numpy as np

from casewright.sources.sim.actions import Keyframe, glide
from casewright.sources.sim.assets.materials import Colour, Material, gloss
from casewright.sources.sim.assets.meshes import Array, Vector, pose
from casewright.sources.sim.props import games
from casewright.sources.sim.props.tabletop import BALL_RADIUS
from casewright.sources.sim.recipes.vdr.twins import JitteredDrive, to_local, track
from casewright.sources.sim.room import TOP, Stage
from casewright.sources.sim.world import Body, Mobility, Prop, State, World

_FACES = ((0.7, 0.68, 0.62), (0.6, 0.66, 0.7))
_GATE_SECONDS = 0.1


@dataclass(frozen=True)
class Slope:
    """A sloping board that runs down toward +x in its own frame. Build on `board`, and then `place` that."""

    world: World
    board: Prop
    frame: Array

    @classmethod
    def on_table(cls, stage: Stage, name: str, length: float, width: float) -> Self:
        """Build the room, and a board for its table that slopes to a random side."""
        world, rng = stage.room(), stage.rng
        face = Material(_FACES[rng.integers(len(_FACES))], 0.6)
        board, standing = games.sloping_board(name, length, width, rng.uniform(5.5, 6.5), face)
        yaw = 90 - 90 * stage.side() + rng.uniform(-7, 7)
        return cls(world, board, pose((rng.uniform(-0.15, 0.15), -0.13, TOP), (0, 0, yaw)) @ standing)

    def place(self, prop: Prop, x: float = 0, y: float = 0, moves: Mobility = None, yaw: float = 0) -> Body:
        """Place a prop at a point on the board."""
        return self.world.place(prop, self.at(x, y), yaw, moves)

    def at(self, x: float, y: float, yaw: float = 0) -> Array:
        """Return the pose of something that stands at a point on the board."""
        return self.frame @ pose((x, y, 0), (0, 0, yaw))

    def ball(self, name: str, colour: Colour, offset: Vector) -> Body:
        """Place a glossy ball whose path is scripted. `offset` is its lowest point, in the board's frame."""
        centre = self.frame @ pose(np.add(offset, (0, 0, BALL_RADIUS)))
        return self.world.place(games.plain_ball(name, gloss(colour)), centre, moves="driven")

    def ball_poses(self, places: Array, heights: Array | float = 0) -> Array:
        """Return a ball's pose at each (x, y) point, on the board or at a height above it."""
        poses = track(places, BALL_RADIUS)
        poses[:, 2, 3] += heights
        return self.frame @ poses

    def opening(self, gate: Body, times: Iterable[float]) -> JitteredDrive:
        """Return the action that sinks a gate into the board at the first time, raises it at the next, and so on."""
        up = gate.pose[:3, 3]
        down = up - self.frame[:3, 2] * (gate.prop.size[2] + 0.0005)
        keys: list[Keyframe] = []
        for time, (before, after) in zip(times, cycle([(up, down), (down, up)])):
            keys += (time, before), (time + _GATE_SECONDS, after)
        return JitteredDrive(gate, glide(gate.pose, keys))

    def where(self, state: State, body: Body) -> Array:
        """Return a body's position in the board's frame."""
        return to_local(state[body.name][:3, 3], self.frame)
