"""Robots that use a tool on a workpiece: how each moves, when it is heard, and how it sounds."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import ClassVar

import numpy as np

from casewright.sources.sim.actions import Action, Drive, Hold, shift
from casewright.sources.sim.assets.materials import Material
from casewright.sources.sim.assets.meshes import Array, Vector, pose
from casewright.sources.sim.audio import impacts, motors
from casewright.sources.sim.audio.signals import Rng, gate, sample_times
from casewright.sources.sim.motion import Motion, shifted
from casewright.sources.sim.props import woodwork
from casewright.sources.sim.props.woodwork import BOARD, HIGH, PROUD
from casewright.sources.sim.robot import Robot, RobotOptions
from casewright.sources.sim.world import Joint, Prop, State, World

_BEGUN = 0.004  # metres into the wood


@dataclass(frozen=True)
class Station:
    """Where a workpiece stands, and the way along x in which the tool points."""

    at: Vector
    way: int
    kind: str
    colour: str
    shell: Material


@dataclass(frozen=True)
class WorkPeriod:
    """A period of work in even strokes. It stops before cutting anything off, unless it goes `through`."""

    start: float
    seconds: float
    strokes: int
    through: bool = False

    @property
    def beats(self) -> list[float]:
        """When each stroke starts, and the last one ends."""
        return [self.start + self.seconds * index / self.strokes for index in range(self.strokes + 1)]


class ToolAction:
    """The base class for a robot that uses one tool on a workpiece.

    The `TIP` of the tool meets the workpiece at `SPOT`. It starts `above` that, and comes down first.
    """

    TIP: ClassVar[Vector]
    SPOT: ClassVar[Vector]
    STROKE: ClassVar[float]  # seconds

    def __init__(self, world: World, rng: Rng, station: Station, above: float = 0) -> None:
        self._spot = pose(np.add(station.at, self.SPOT), (0, 0, 90 - 90 * station.way))
        self.piece = world.place(woodwork.workpiece(station.kind, station.colour), station.at, moves="driven")
        end = np.add(station.at, woodwork.END)
        self._end = world.place(woodwork.board_end(), end, moves="free", part_of=self.piece.label)
        self.tool = world.place(self._tool(rng, station.colour), self._grip(up=above), moves="driven")
        base = np.add(station.at, (-0.24 * station.way, 0.22, 0))
        options = RobotOptions(width=0.028, reach=0.56, shell=station.shell)
        self._robot = Robot.mount(world, base, self.tool.pose, options=options)
        self._fit(world)

    def actions(self, work: WorkPeriod | None, ready: float = 0.01) -> list[Action]:
        """Return the actions that bring the tool into place by the time `ready`, and then do any `work`."""
        robot = self._robot.move(self._grip(), ready)
        hand, *arm = (self._work(robot.until(work.start), work) if work else robot).actions
        assert isinstance(hand, Drive)
        return [hand, *arm, Drive(self.tool, hand.path), *self._effects(work)]

    def begun(self, state: State) -> bool:
        """Return whether the tool has entered the wood in this state."""
        return bool(state[self.tool.name][2, 3] < self._grip()[2, 3] - _BEGUN)

    def heard(self, motion: Motion, work: WorkPeriod) -> list[float]:
        """Return the time at which each sound starts."""
        return work.beats[:-1]

    @staticmethod
    def sound(rng: Rng, times: Sequence[float], end: float, seconds: float) -> Array:
        """Synthesise a track of `seconds`, with strokes that start at `times` and finish by `end`."""
        raise NotImplementedError

    def _tool(self, rng: Rng, colour: str) -> Prop:
        raise NotImplementedError

    def _work(self, robot: Robot, work: WorkPeriod) -> Robot:
        raise NotImplementedError

    def _fit(self, world: World) -> None:
        """Add what the tool acts on."""

    def _effects(self, work: WorkPeriod | None) -> list[Action]:
        return [Hold(self._end, self.piece)]

    def _grip(self, ahead: float = 0, up: float = 0, cocked: float = 0) -> Array:
        return np.asarray(self._spot @ pose(np.subtract((ahead, 0, up), self.TIP), (0, -cocked, 0)))


class Nailing(ToolAction):
    """A robot that hammers a nail in."""

    TIP, SPOT, STROKE = woodwork.HAMMER_FACE, (0, -0.035, HIGH + PROUD + 0.003), 0.38

    def begun(self, state: State) -> bool:
        return bool(shifted(state, self._nail)[2] < -_BEGUN)

    def heard(self, motion: Motion, work: WorkPeriod) -> list[float]:
        """Return the time of each blow's first contact."""
        hits = [hit.time for hit in motion.impacts if set(hit.bodies) == {self.tool.name, self._nail.name}]
        return [time for before, time in pairwise([-1.0, *hits]) if time - before > self.STROKE / 2]

    @staticmethod
    def sound(rng: Rng, times: Sequence[float], end: float, seconds: float) -> Array:
        return impacts.hammering(rng, times, seconds)

    def _tool(self, rng: Rng, colour: str) -> Prop:
        return woodwork.hammer(rng, colour)

    def _fit(self, world: World) -> None:
        grip = Joint("slide", limits=(0.002 - PROUD, 0), damping=60, friction=30)
        self._nail = world.place(woodwork.nail(), self._spot[:3, 3] - (0, 0, PROUD + 0.003), moves=grip)
        # MuJoCo's friction is soft, so the nail would creep in under its own weight.
        world.rigging.append(lambda spec: setattr(spec.body(self._nail.name), "gravcomp", 1))

    def _work(self, robot: Robot, work: WorkPeriod) -> Robot:
        period = work.seconds / work.strokes
        for depth in np.linspace(0, PROUD, work.strokes + 1)[1:]:
            robot = robot.move(self._grip(up=0.015, cocked=30), period - 0.12).move(self._grip(up=-depth), 0.12)
        return robot


class Sawing(ToolAction):
    """A robot that saws the end off a board."""

    TIP, SPOT, STROKE = woodwork.SAW_EDGE, (0, woodwork.CUT - 0.001, HIGH), 0.27

    @staticmethod
    def sound(rng: Rng, times: Sequence[float], end: float, seconds: float) -> Array:
        return impacts.sawing(rng, pairwise([*times, end]), seconds)

    def _tool(self, rng: Rng, colour: str) -> Prop:
        return woodwork.saw(rng, colour)

    def _work(self, robot: Robot, work: WorkPeriod) -> Robot:
        for index, depth in enumerate(np.linspace(0, BOARD * (1 if work.through else 0.7), work.strokes + 1)[1:]):
            robot = robot.move(self._grip((0.06, -0.04)[index % 2], -depth), work.seconds / work.strokes)
        return robot

    def _effects(self, work: WorkPeriod | None) -> list[Action]:
        return [Hold(self._end, self.piece, until=work.beats[-1] if work and work.through else np.inf)]


class Drilling(ToolAction):
    """A robot that drills a hole."""

    TIP, SPOT, STROKE = woodwork.DRILL_BIT, (0, -0.035, HIGH), 0.9

    @staticmethod
    def sound(rng: Rng, times: Sequence[float], end: float, seconds: float) -> Array:
        spans = [(start, stop - 0.2) for start, stop in pairwise([*times, end + 0.15])]
        return motors.drill(rng, gate(sample_times(seconds), spans, 0.04, 0.04))

    def _tool(self, rng: Rng, colour: str) -> Prop:
        return woodwork.drill(rng, colour)

    def _fit(self, world: World) -> None:
        self._dust = world.place(woodwork.sawdust(), self._spot[:3, 3] - (0, 0, 0.002), moves="driven")

    def _work(self, robot: Robot, work: WorkPeriod) -> Robot:
        for depth in np.linspace(0, 0.065, work.strokes + 1)[1:]:
            robot = robot.move(self._grip(up=-depth), work.seconds / work.strokes)
        return robot

    def _effects(self, work: WorkPeriod | None) -> list[Action]:
        heaping = [shift(self._dust, (0, 0, 0.013), work.start, work.seconds)] if work else []
        return [*super()._effects(work), *heaping]


TOOL_ACTIONS: dict[str, type[ToolAction]] = {"hammer": Nailing, "saw": Sawing, "power_drill": Drilling}
