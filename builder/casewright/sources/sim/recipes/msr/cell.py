"""The robot cell of every two-view recipe: a partition across the table, with a gripper and a camera on each side.

In the cell's own frame the partition is at x = 0 and the table at z = 0. View 1 looks along +x at the near side, and
view 2 looks back at the far side. Things stand in lanes at y = lane * apart: -1 and 1, or -1, 0 and 1.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import Any, Self, TypeVar

import numpy as np
from pydantic import JsonValue

from casewright.sources.sim.assets import materials as m
from casewright.sources.sim.assets.materials import Material
from casewright.sources.sim.assets.meshes import Array, Vector, moved, pose
from casewright.sources.sim.camera import Camera
from casewright.sources.sim.motion import Motion, OutcomeJudge
from casewright.sources.sim.props import Rng
from casewright.sources.sim.props.robot_parts import SHELLS
from casewright.sources.sim.robot import Robot, RobotOptions
from casewright.sources.sim.room import TOP, Stage
from casewright.sources.sim.take import Option, Still, Take
from casewright.sources.sim.world import ORIGIN, Body, Mobility, Prop, State, World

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
Thing = TypeVar("Thing")


@dataclass(frozen=True)
class CellEvent:
    """What happens in one twin, as the `play` function of `RobotCell.twins` returns it.

    `judge` reads the outcome from a state. `target` is the main object's label. `near` and `far` are the labels that
    view 1 and view 2 must show, and each view must hide those that only the other lists. Prompts can use `setup`.
    `candidates` has a body for each outcome on offer, whose label is that outcome, and `mover` is the body whose end is
    asked. A recipe with levels must give its candidates.
    """

    motion: Motion
    judge: OutcomeJudge
    target: str
    near: Iterable[str]
    far: Iterable[str]
    setup: Mapping[str, JsonValue] = field(default_factory=dict)
    candidates: Sequence[Body] = ()
    mover: Body | None = None


@dataclass(frozen=True)
class RobotCell:
    """The set of a two-view recipe: a partition across the table, with a gripper and a camera on each side.

    Make it with `of`, add what all twins share to `room`, and return `twins(...)`. In the cell's own frame the
    partition is at x = 0 and the table at z = 0. View 1 sees the near side, x < 0, and view 2 the far side. Things
    stand in `lanes` at y = lane * `apart`. The lanes are -1 and 1, or else -1, 0 and 1.
    """

    room: World
    rng: Rng
    yaw: float
    apart: float
    height: float
    shell: Material
    stance: float
    side: int  # the lane beside which the far robot stands, where its task leaves a choice
    lanes: tuple[int, ...] = LANES

    @classmethod
    def of(
        cls,
        stage: Stage,
        height: float = 0.56,
        hatch: tuple[float, float, float] | None = None,
        lanes: int = 2,
        spacing: float | None = None,
    ) -> Self:
        """Build the room, with a partition of this height and two or three `lanes`.

        A `hatch` in each lane has a width, a lower edge and an upper edge. Its strip curtain hides what is beyond.
        `spacing` is the distance from one lane to the next, which is otherwise random.
        """
        rng, room = stage.rng, stage.room(clutter_at=_CLUTTER, key_lamps=2)
        shell = SHELLS[rng.integers(len(SHELLS))]
        apart, stance = rng.uniform(0.105, 0.14), rng.uniform(0.24, 0.36)
        cell = cls(
            room=room,
            rng=rng,
            yaw=90 + 90 * stage.side(),
            apart=spacing * (lanes - 1) / 2 if spacing else apart,
            height=height,
            shell=shell,
            stance=stance,
            side=stage.side(),
            lanes={2: LANES, 3: (-1, 0, 1)}[lanes],
        )
        board = Prop("partition")
        board.box((0.018, _WIDTH, height), (0, 0, height / 2), _BOARDS[rng.integers(len(_BOARDS))])
        board.box((0.09, _WIDTH + 0.01, 0.012), (0, 0, height - 0.006), m.WALNUT, solid=True)
        for edge in LANES:
            board.box((0.14, 0.03, 0.035), (0, edge * (_WIDTH / 2 - 0.01), 0.0175), m.WALNUT)
        for lane in cell.lanes:
            if hatch:
                wide, low, high = hatch
                board.box((0.02, wide + 0.012, high - low + 0.012), (0, lane * cell.apart, (low + high) / 2), m.STEEL)
                for y in (np.arange(strips := round(wide / 0.022)) + 0.5) * wide / strips - wide / 2:
                    board.box((0.024, wide / strips, high - low), (0, lane * cell.apart + y, (low + high) / 2), _FLAP)
        cell.put(room, board)
        return cell

    def index(self, lane: int) -> int:
        """Return the number of a lane, or of a view's state, counted from 0."""
        return self.lanes.index(lane)

    def rotated(self, things: Sequence[Thing], state: int) -> list[Thing]:
        """Return one thing for each lane, in an order that puts each thing in each lane in exactly one state."""
        first = self.index(state)
        return [*things[first:], *things[:first]]

    def pose(self, at: Vector = ORIGIN, turn: Vector = ORIGIN) -> Array:
        """Convert a position and rotation in the cell's frame to a pose in the world."""
        return np.asarray(pose((0, -0.07, TOP), (0, 0, self.yaw)) @ pose(at, turn))

    def at(self, points: Any) -> Array:
        """Convert points from the cell's frame to the world's."""
        return moved(points, self.pose())

    def local(self, points: Any) -> Array:
        """Convert points from the world's frame to the cell's."""
        return moved(points, np.linalg.inv(self.pose()))

    def put(
        self,
        world: World,
        prop: Prop,
        at: Vector = ORIGIN,
        turn: Vector = ORIGIN,
        moves: Mobility = None,
        part_of: str | None = None,
    ) -> Body:
        """Place a prop as `World.place` does, at a position and rotation in the cell's frame."""
        return world.place(prop, self.pose(at, turn), moves=moves, part_of=part_of)

    def robot(self, world: World, half: int, lane: int, grip: Array, width: float, **options: Any) -> Robot:
        """Add a robot at the edge of the `NEAR` or `FAR` half, beside `lane`. Each twin needs one in each half.

        `grip` is its starting pose in the world, and `options` are further fields of `RobotOptions`.
        """
        base = self.at((half * self.stance, lane * 0.3, 0))
        chosen = RobotOptions(width=width, label=GRIPPERS[half], shell=self.shell, **options)
        return Robot.mount(world, base, grip, options=chosen)

    def cameras(self, near: Vector, far: Vector, aside: float = 0) -> tuple[Camera, Camera]:
        """Return the cameras of view 1 and view 2, both turned `aside` degrees from the cell's axis.

        Each is given as the x and z that it looks at, its distance and its pitch.
        """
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

    def twins(
        self, cameras: Sequence[Camera], play: Callable[[World, int, int], CellEvent], layout: str = ""
    ) -> list[Take]:
        """Return four or nine takes, by calling `play(world, first, second)` for each pair of choices from `lanes`.

        Each call gets its own copy of `room`. The first choice may change only the near side, and the second only the
        far side. Prompts get the number of lanes as `lanes`.
        """
        views: dict[tuple[int, int], Still] = {}
        takes = []
        for choices in product(self.lanes, self.lanes):
            event = play(self.room.copy(), *choices)
            motion, near, far = event.motion, list(event.near), list(event.far)
            first, second = (views.setdefault(key, Still(motion.world, cameras[key[0]])) for key in enumerate(choices))
            outcome, decided_at = motion.outcome(event.judge)
            takes.append(
                Take(
                    motion=motion,
                    camera=first.camera,
                    inputs={"view_1": first, "view_2": second},
                    ending=Still(motion.world, second.camera, motion.at()),
                    outcome=outcome or "nothing clear happens",
                    setup={"lanes": len(self.lanes), **event.setup},
                    result={"outcome": outcome},
                    target=event.target,
                    shows={"view_1": [*near, GRIPPERS[NEAR]], "view_2": [*far, GRIPPERS[FAR]]},
                    withholds={"view_1": sorted({*far} - {*near}), "view_2": sorted({*near} - {*far})},
                    decided_at=decided_at,
                    judge=event.judge,
                    options={body.label: Option({"outcome": body.label}, body) for body in event.candidates},
                    mover=event.mover,
                    layout=layout,
                )
            )
        return takes


def receiver_judge(receivers: Sequence[Body], loads: Sequence[Body], above: float = 0) -> OutcomeJudge:
    """Return a judge function whose outcome is the label of the receiver that holds the loads.

    Four fifths of the loads must be within its outline, and no more than `above` metres over its top.
    """

    def judge(state: State) -> str | None:
        middles = np.array([moved(load.prop.bounds.mean(0), state[load.name]) for load in loads])
        for receiver in receivers:
            within, (low, high) = moved(middles, np.linalg.inv(receiver.pose)), receiver.prop.bounds
            if ((within > low) & (within < high + (0, 0, above))).all(1).mean() >= 0.8:
                return receiver.label
        return None

    return judge


def labels(bodies: Iterable[Body]) -> list[str]:
    """Return the bodies' distinct labels, sorted."""
    return sorted({body.label for body in bodies})
