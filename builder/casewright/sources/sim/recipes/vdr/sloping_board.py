"""A sloping board on the table, down which balls roll when gates let them."""

from dataclasses import dataclass, replace
from typing import Self

from casewright.sources.sim.actions import shift
from casewright.sources.sim.assets.materials import Material
from casewright.sources.sim.assets.meshes import Array, pose
from casewright.sources.sim.props import games
from casewright.sources.sim.props.tabletop import BALL_RADIUS
from casewright.sources.sim.recipes.vdr.twins import JitteredDrive, to_local
from casewright.sources.sim.room import TOP, Stage
from casewright.sources.sim.world import Body, Mobility, Prop, State, World

_FACES = ((0.62, 0.6, 0.55), (0.5, 0.56, 0.6), (0.3, 0.32, 0.34))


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
        return self.world.place(prop, self.frame @ pose((x, y, 0)), yaw, moves)

    def held(self, ball: Prop, x: float, y: float) -> tuple[Body, Body]:
        """Place a ball and the gate that it rests against, and return both."""
        body = self.world.place(
            replace(ball, damping=1, friction=0.2), self.frame @ pose((x, y, BALL_RADIUS)), moves="free"
        )
        return body, self.place(games.gate(0.05), x + BALL_RADIUS + 0.005, y, "driven")

    def opening(self, gate: Body, start: float) -> JitteredDrive:
        """Return the action that sinks a gate into the board, at the time `start`."""
        return JitteredDrive(gate, shift(gate, -self.frame[:3, 2] * (gate.prop.size[2] + 0.0005), start).path)

    def where(self, state: State, body: Body) -> Array:
        """Return a body's position in the board's frame."""
        return to_local(state[body.name][:3, 3], self.frame)
