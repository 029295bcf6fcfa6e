"""The robot cell of every MSR recipe: a partition across the table, with a gripper and a camera on each side.

In the cell's own frame the partition is at x = 0 and the table at z = 0. View 1 looks along +x at the near side, and
view 2 looks back at the far side. Things stand in two lanes, -1 and 1, at y = lane * apart.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import Any, Self

import numpy as np
from pydantic import JsonValue

from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.materials import Material
from casewright.sources.sim.assets.meshes import Array, Vector, moved, pose
from casewright.sources.sim.camera import Camera
from casewright.sources.sim.motion import Judge, Motion
from casewright.sources.sim.props import Rng
from casewright.sources.sim.props.robot_parts import SHELLS
from casewright.sources.sim.robot import Robot
from casewright.sources.sim.room import TOP, Stage
from casewright.sources.sim.take import Still, Take
from casewright.sources.sim.world import ORIGIN, Body, Freedom, Prop, State, World

LANES = (-1, 1)
NEAR, FAR = -1, 1
GRIPPERS = {NEAR: "near gripper", FAR: "far gripper"}
_WIDTH = 0.74
_CLUTTER = [(-0.7, 0.35), (0.7, 0.35), (-0.45, 0.37), (0.42, 0.37), (-0.18, 0.37), (0.18, 0.37)]
_BOARDS = (
    Material((0.6, 0.46, 0.28), 0.6, texture="wood", span=1.3),
    Material((0.5, 0.52, 0.52), 0.6, texture="plaster"),
    Material((0.42, 0.3, 0.17), texture="pegboard", span=0.45),
    Material((0.26, 0.3, 0.34), 0.5, texture="concrete"),
    Material((0.26, 0.13, 0.06), 0.5, texture="wood", span=1.3),
)
_FLAP = Material((0.016, 0.016, 0.018), 0.5)


@dataclass(frozen=True)
class CellEvent:
    """What happens in one twin. `near` and `far` are what each view must show."""

    motion: Motion
    judge: Judge
    target: str
    near: Iterable[str]
    far: Iterable[str]
    setup: Mapping[str, JsonValue] = field(default_factory=dict)


@dataclass(frozen=True)
class Cell:
    room: World
    rng: Rng
    yaw: float
    apart: float
    height: float
    shell: Material
    stance: float
    side: int  # the lane beside which the far robot stands, where its task leaves a choice

    @classmethod
    def of(cls, stage: Stage, height: float = 0.56, hatch: tuple[float, float, float] | None = None) -> Self:
        """A `hatch` in each lane has a width, a lower and an upper edge. Its strip curtain hides what is beyond."""
        rng, room = stage.rng, stage.room(clutter_at=_CLUTTER, key_lamps=2)
        shell = SHELLS[rng.integers(len(SHELLS))]
        apart, stance = rng.uniform(0.105, 0.14), rng.uniform(0.24, 0.36)
        cell = cls(room, rng, 90 + 90 * stage.side(), apart, height, shell, stance, stage.side())
        board = Prop("partition")
        board.box((0.018, _WIDTH, height), (0, 0, height / 2), _BOARDS[rng.integers(len(_BOARDS))])
        board.box((0.09, _WIDTH + 0.01, 0.012), (0, 0, height - 0.006), m.WALNUT, solid=True)
        for lane in LANES:
            board.box((0.14, 0.03, 0.035), (0, lane * (_WIDTH / 2 - 0.01), 0.0175), m.WALNUT)
            if hatch:
                wide, low, high = hatch
                board.box((0.02, wide + 0.012, high - low + 0.012), (0, lane * cell.apart, (low + high) / 2), m.STEEL)
                for y in (np.arange(strips := round(wide / 0.022)) + 0.5) * wide / strips - wide / 2:
                    board.box((0.024, wide / strips, high - low), (0, lane * cell.apart + y, (low + high) / 2), _FLAP)
        cell.put(room, board)
        return cell

    def pose(self, at: Vector = ORIGIN, turn: Vector = ORIGIN) -> Array:
        return np.asarray(pose((0, -0.07, TOP), (0, 0, self.yaw)) @ pose(at, turn))

    def at(self, points: Any) -> Array:
        return moved(points, self.pose())

    def local(self, points: Any) -> Array:
        return moved(points, np.linalg.inv(self.pose()))

    def put(
        self,
        world: World,
        prop: Prop,
        at: Vector = ORIGIN,
        turn: Vector = ORIGIN,
        moves: Freedom = None,
        part_of: str | None = None,
    ) -> Body:
        return world.place(prop, self.pose(at, turn), moves=moves, part_of=part_of)

    def robot(self, world: World, half: int, lane: int, grip: Array, width: float, **options: Any) -> Robot:
        """It stands at the edge of its `half`, beside `lane`."""
        base = self.at((half * self.stance, lane * 0.3, 0))
        return Robot.mount(world, base, grip, width=width, label=GRIPPERS[half], shell=self.shell, **options)

    def cameras(self, near: Vector, far: Vector, aside: float = 0) -> tuple[Camera, Camera]:
        """Each is given as the x and z that it looks at, its distance and its pitch. Both stand `aside` degrees."""
        first, second = (
            Camera.facing(
                self.at((x, 0, z)),
                distance * self.rng.uniform(0.95, 1.08),
                self.yaw + facing + self.side * aside + self.rng.uniform(-1, 1) * (4 if aside else 11),
                pitch + self.rng.uniform(-3, 3),
                54,
            )
            for (x, z, distance, pitch), facing in ((near, 0), (far, 180))
        )
        return first, second

    def twins(self, cameras: Sequence[Camera], play: Callable[[World, int, int], CellEvent]) -> list[Take]:
        """Two choices by two. The first may change only the near side, and the second only the far side."""
        views: dict[tuple[int, int], Still] = {}
        takes = []
        for choices in product(LANES, LANES):
            event = play(self.room.copy(), *choices)
            motion, near, far = event.motion, list(event.near), list(event.far)
            first, second = (views.setdefault(key, Still(motion.world, cameras[key[0]])) for key in enumerate(choices))
            outcome, decided_at = motion.outcome(event.judge)
            takes.append(
                Take(
                    motion,
                    first.camera,
                    {"view_1": first, "view_2": second},
                    Still(motion.world, second.camera, motion.at()),
                    outcome or "nothing clear happens",
                    event.setup,
                    {"outcome": outcome},
                    event.target,
                    shows={"view_1": [*near, GRIPPERS[NEAR]], "view_2": [*far, GRIPPERS[FAR]]},
                    withholds={"view_1": sorted({*far} - {*near}), "view_2": sorted({*near} - {*far})},
                    decided_at=decided_at,
                    judge=event.judge,
                )
            )
        return takes


def holding(receivers: Sequence[Body], loads: Sequence[Body], above: float = 0) -> Judge:
    """The receiver that has four fifths of the loads within its outline, and no more than `above` over its top."""

    def judge(state: State) -> str | None:
        middles = np.array([moved(load.prop.bounds.mean(0), state[load.name]) for load in loads])
        for receiver in receivers:
            within, (low, high) = moved(middles, np.linalg.inv(receiver.pose)), receiver.prop.bounds
            if ((within > low) & (within < high + (0, 0, above))).all(1).mean() >= 0.8:
                return receiver.label
        return None

    return judge


def labels(bodies: Iterable[Body]) -> list[str]:
    return sorted({body.label for body in bodies})
