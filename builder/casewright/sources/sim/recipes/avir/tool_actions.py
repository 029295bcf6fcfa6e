"""A tool's job on a workpiece: how a robot moves the tool, what that does, when it is heard, and how it sounds."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import ClassVar, Self

import numpy as np

from casewright.sources.sim.actions import Action, Drive, Hold, Keyframe, glide
from casewright.sources.sim.assets.meshes import Array, Vector, pose
from casewright.sources.sim.audio import impacts, motors
from casewright.sources.sim.audio.signals import Rng, Span, gate, sample_times
from casewright.sources.sim.motion import shifted
from casewright.sources.sim.props import woodwork
from casewright.sources.sim.props.woodwork import BOARD, HIGH, PROUD
from casewright.sources.sim.robot import Robot
from casewright.sources.sim.world import Body, Prop, State, World

_BEGUN = 0.004  # metres into the wood
_DRIVING = 0.04  # seconds for which a blow drives a nail


@dataclass(frozen=True)
class Station:
    """Where a workpiece stands, and the way along x in which a tool points at it."""

    at: Vector
    way: int
    kind: str
    colour: str


@dataclass(frozen=True)
class Workpiece:
    """A half-made object, with the part that each of its possible jobs moves: a nail, a board's end, or sawdust."""

    station: Station
    body: Body
    parts: dict[type["ToolAction"], Body]

    @classmethod
    def place(cls, world: World, station: Station, jobs: Collection[type["ToolAction"]]) -> Self:
        body = world.place(woodwork.workpiece(station.kind, station.colour), station.at, moves="driven")
        end, loose = np.add(station.at, woodwork.END), Sawing in jobs
        parts: dict[type[ToolAction], Body] = {
            Sawing: world.place(woodwork.board_end(), end, moves="free" if loose else None, part_of=body.label)
        }
        for job, prop, below in ((Nailing, woodwork.nail(), PROUD), (Drilling, woodwork.sawdust(), 0.002)):
            if job in jobs:
                parts[job] = world.place(prop, np.add(station.at, job.SPOT) - (0, 0, below), moves="driven")
        return cls(station, body, {job: parts[job] for job in jobs})


@dataclass(frozen=True)
class Work:
    """The start and end of each stroke of a job. It stops before cutting anything off, unless it goes `through`."""

    strokes: Sequence[Span] = ()
    through: bool = False


@dataclass(frozen=True)
class ToolAction:
    """The base class for the use of one tool on one workpiece.

    The `TIP` of the tool meets the workpiece at `SPOT`. Before it starts, it is `READY` ahead of that and above it.
    """

    TIP: ClassVar[Vector]
    SPOT: ClassVar[Vector]
    READY: ClassVar[tuple[float, float]]
    STROKE: ClassVar[float]  # seconds
    ROOM: ClassVar[float] = 0.32  # metres between two such jobs

    piece: Workpiece

    @classmethod
    def strokes(cls, start: float, seconds: float) -> list[Span]:
        """Return even strokes, of about the usual length, that fill a period."""
        return list(pairwise(np.linspace(start, start + seconds, max(round(seconds / cls.STROKE), 1) + 1).tolist()))

    @staticmethod
    def tool(rng: Rng, colour: str) -> Prop:
        raise NotImplementedError

    @staticmethod
    def heard(strokes: Sequence[Span]) -> list[float]:
        """Return the time at which each stroke's sound starts."""
        return [start for start, _ in strokes]

    @staticmethod
    def sound(rng: Rng, strokes: Sequence[Span], seconds: float) -> Array:
        """Synthesise a track of `seconds` with these strokes."""
        raise NotImplementedError

    def ready(self, above: float = 0) -> Array:
        """Return the pose of the tool before its first stroke, or `above` that."""
        return self._grip(self.READY[0], self.READY[1] + above)

    def done_by(self, robot: Robot, work: Work) -> Robot:
        """Return the robot, which holds the tool ready, with the moves of the work added."""
        for index, (start, end) in enumerate(work.strokes):
            robot = self._stroke(robot.until(start), end - start, index, work)
        return robot

    def effects(self, work: Work) -> list[Action]:
        """Return what the work does to the workpiece, or what keeps that as it is if there are no strokes."""
        raise NotImplementedError

    def begun(self, state: State, tool: Body) -> bool:
        """Return whether the tool has entered the wood in this state."""
        *aside, up = state[tool.name][:3, 3] - self._grip()[:3, 3]
        return bool(up < -_BEGUN and np.linalg.norm(aside) < 0.07)

    @property
    def _part(self) -> Body:
        return self.piece.parts[type(self)]

    def _stroke(self, robot: Robot, seconds: float, index: int, work: Work) -> Robot:
        raise NotImplementedError

    def _raising(self, spans: Sequence[Span], by: float) -> list[Action]:
        """Return the action that raises this job's part `by` so much in all, in an equal step during each span."""
        place, heights = self._part.pose[:3, 3], np.linspace(0, by, len(spans) + 1)
        keys: list[Keyframe] = [(0, place)]
        for span, step in zip(spans, pairwise(heights), strict=True):
            keys += [(time, place + (0, 0, height)) for time, height in zip(span, step, strict=True)]
        return [Drive(self._part, glide(self._part.pose, keys, ease=False))]

    def _grip(self, ahead: float = 0, up: float = 0, cocked: float = 0) -> Array:
        station = self.piece.station
        spot = pose(np.add(station.at, self.SPOT), (0, 0, 90 - 90 * station.way))
        return np.asarray(spot @ pose(np.subtract((ahead, 0, up), self.TIP), (0, -cocked, 0)))


class Nailing(ToolAction):
    """Hammering a nail in."""

    TIP, SPOT, READY, STROKE = woodwork.HAMMER_FACE, (0, -0.005, HIGH + PROUD), (0, 0.003), 0.38
    _DEPTH = PROUD - 0.003

    tool = staticmethod(woodwork.hammer)

    @staticmethod
    def heard(strokes: Sequence[Span]) -> list[float]:
        return [end - _DRIVING for _, end in strokes]

    @staticmethod
    def sound(rng: Rng, strokes: Sequence[Span], seconds: float) -> Array:
        return impacts.hammering(rng, Nailing.heard(strokes), seconds)

    def effects(self, work: Work) -> list[Action]:
        return self._raising([(end - _DRIVING, end) for _, end in work.strokes], -self._DEPTH)

    def begun(self, state: State, tool: Body) -> bool:
        return bool(shifted(state, self._part)[2] < -_BEGUN)

    def _stroke(self, robot: Robot, seconds: float, index: int, work: Work) -> Robot:
        depth = self._DEPTH * (index + 1) / len(work.strokes)
        return robot.move(self._grip(up=0.015, cocked=30), seconds - 0.12).move(self._grip(up=-depth), 0.12)


class Sawing(ToolAction):
    """Sawing the end off a board."""

    TIP, SPOT, READY, STROKE = woodwork.SAW_EDGE, (0, woodwork.CUT - 0.001, HIGH), (-0.04, 0), 0.27
    ROOM = 0.4

    tool = staticmethod(woodwork.saw)
    sound = staticmethod(impacts.sawing)

    def effects(self, work: Work) -> list[Action]:
        return [Hold(self._part, self.piece.body, until=work.strokes[-1][1] if work.through else np.inf)]

    def _stroke(self, robot: Robot, seconds: float, index: int, work: Work) -> Robot:
        depth = BOARD * (1 if work.through else 0.7) * (index + 1) / len(work.strokes)
        return robot.move(self._grip((0.06, -0.04)[index % 2], -depth), seconds)


class Drilling(ToolAction):
    """Drilling a hole. Unless it goes through, the drill comes out after each stroke."""

    TIP, SPOT, READY, STROKE = woodwork.DRILL_BIT, (0, -0.062, HIGH), (0, 0.03), 2.0

    tool = staticmethod(woodwork.drill)

    @staticmethod
    def sound(rng: Rng, strokes: Sequence[Span], seconds: float) -> Array:
        spans = [(start, end - 0.05) for start, end in strokes]
        return motors.drill(rng, gate(sample_times(seconds), spans, 0.04, 0.04))

    def effects(self, work: Work) -> list[Action]:
        return self._raising(work.strokes, 0.013)

    def _stroke(self, robot: Robot, seconds: float, index: int, work: Work) -> Robot:
        down = self._grip(up=-0.03 - 0.035 * (index + 1) / len(work.strokes))
        if work.through:
            return robot.move(down, seconds)
        return robot.move(down, 0.7 * seconds).move(self.ready(), 0.3 * seconds)


TOOL_ACTIONS: dict[str, type[ToolAction]] = {"hammer": Nailing, "saw": Sawing, "power_drill": Drilling}
