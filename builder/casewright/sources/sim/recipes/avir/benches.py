"""Woodwork benches: one with a robot for each workpiece, and one on which a single robot changes tools."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from casewright.sources.sim.actions import Action
from casewright.sources.sim.assets import materials
from casewright.sources.sim.assets.materials import Material
from casewright.sources.sim.assets.meshes import Array, pose
from casewright.sources.sim.props import Rng, robot_parts, woodwork
from casewright.sources.sim.props.tool_stand import tool_stand
from casewright.sources.sim.recipes.adr.picture import outline
from casewright.sources.sim.recipes.avir.carrying import carrying, fingers_moving
from casewright.sources.sim.recipes.avir.tool_actions import Drilling, Station, ToolAction, Work, Workpiece
from casewright.sources.sim.robot import Robot, RobotOptions
from casewright.sources.sim.room import TOP, Stage
from casewright.sources.sim.world import Body, World

Job = type[ToolAction]
_HANDLE, _OPEN = 0.028, 0.05  # the gap between the fingers
_CARRIED = 0.075  # metres above a workpiece
_STANDS = -0.27  # the y of the tools' stands


def stations(rng: Rng, places: Sequence[tuple[float, float]], ways: Sequence[int]) -> list[Station]:
    """Return a station at each (x, y) point, for workpieces of one kind and different colours."""
    kind, colours = str(rng.choice(list(woodwork.WORKPIECES))), materials.paints(rng, len(places), but="red")
    return [Station((*at, TOP), way, kind, colour) for at, way, colour in zip(places, ways, colours, strict=True)]


def staggered_stations(stage: Stage, jobs: Sequence[Job]) -> list[Station]:
    """Return stations for a robot each. The robots all face one way, or the last faces the others."""
    rng, side, facing, count = stage.rng, stage.side(), stage.side() > 0, len(jobs)
    ways = side * np.array([1] * (count - 1) + [-1 if facing else 1])
    across = np.cumsum([0, *(0.3 if way != side else max(job.ROOM for job in jobs) for way in ways[1:])])
    depths = -0.1 + 0.03 * stage.side() * (-1) ** np.arange(count) + rng.uniform(-0.01, 0.01, count)
    return stations(rng, list(zip(side * (across - across[-1] / 2), depths, strict=True)), ways.tolist())


def robot_shell(rng: Rng) -> Material:
    return robot_parts.SHELLS[rng.integers(len(robot_parts.SHELLS))]


@dataclass(frozen=True)
class Worker:
    """A robot that holds one tool at one workpiece."""

    job: ToolAction
    tool: Body
    robot: Robot

    @classmethod
    def mount(cls, world: World, rng: Rng, job: ToolAction, shell: Material, above: float = 0) -> Self:
        """Place a robot with its tool ready for the job, or `above` that."""
        station = job.piece.station
        tool = world.place(job.tool(rng, station.colour), job.ready(above), moves="driven")
        base = np.add(station.at, (-0.24 * station.way, 0.22, 0))
        robot = Robot.mount(world, base, tool.pose, options=RobotOptions(width=_HANDLE, reach=0.56, shell=shell))
        return cls(job, tool, robot.holding(tool))

    def actions(self, work: Work, lowering: tuple[float, float] = (0, 0)) -> list[Action]:
        """Return the actions that bring the tool into place between the times of `lowering`, and then do the work."""
        start, end = lowering
        robot = self.job.done_by(self.robot.until(start).move(self.job.ready(), end - start), work)
        return [*carrying(robot, {self.tool: self.tool.pose}), *self.job.effects(work)]


@dataclass(frozen=True)
class ToolChanger:
    """One robot behind a row of workpieces, with its tools on stands in front. Any job can be done on any piece."""

    pieces: list[Workpiece]
    tools: dict[Job, Body]
    robot: Robot

    @classmethod
    def build(cls, stage: Stage, world: World, jobs: Sequence[Job]) -> Self:
        """Place as many workpieces as there are jobs. The drill is tall, so its stand is beyond the end of the row."""
        rng, way, row = stage.rng, stage.side(), np.arange(len(jobs)) - (len(jobs) - 1) / 2
        places = [(x, 0.0) for x in rng.uniform(0.29, 0.32) * row]
        pieces = [Workpiece.place(world, station, jobs) for station in stations(rng, places, [way] * len(jobs))]
        tools, free = {}, [0.42, 0.05]
        for job in jobs:
            tool, x = job.tool(rng, "red"), way * (places[0][0] + (-0.24 if job is Drilling else free.pop()))
            high = 0.02 - tool.bounds[0, 2]
            world.place(tool_stand(high), (x, _STANDS, TOP))
            tools[job] = world.place(tool, (x, _STANDS, TOP + high), 90 - 90 * way, "driven")
        home = pose((-0.12 * way, -0.14, TOP + 0.36), (0, 0, 90 - 90 * way))
        options = RobotOptions(width=_OPEN, reach=0.86, shell=robot_shell(rng))
        return cls(pieces, tools, Robot.mount(world, (-0.15 * way, 0.22, TOP), home, options=options))

    @property
    def points(self) -> Array:
        """The points that a camera must show: the pieces, and the tools on their stands and over each piece."""
        carried = (
            replace(tool, pose=job(piece).ready(_CARRIED)) for job, tool in self.tools.items() for piece in self.pieces
        )
        return outline([*self.tools.values(), *carried, *(piece.body for piece in self.pieces)])

    def trying(self, visits: Sequence[tuple[Job, Sequence[int]]]) -> Robot:
        """Return the robot with moves that rest each tool on some pieces and put it back. It ends as it began."""
        robot = self.robot
        for job, pieces in visits:
            robot = self._fetching(robot, job)
            for action in (job(self.pieces[piece]) for piece in pieces):
                robot = robot.move(action.ready(_CARRIED), 0.25).move(action.ready(), 0.13).wait(0.2)
                robot = robot.move(action.ready(_CARRIED), 0.12)
            robot = robot.move(self._over_stand(job), 0.25).move(self.tools[job].pose, 0.17)
            robot = fingers_moving(robot, _OPEN).move(self._over_stand(job), 0.15)
        return robot.move(self.robot.hand.pose, 0.2)

    def doing(self, job: ToolAction, work: Work) -> list[Action]:
        """Return the actions that fetch a job's tool and do the work, which may begin after 1.2 s."""
        robot = self._fetching(self.robot, type(job)).move(job.ready(_CARRIED), 0.35).move(job.ready(), 0.2)
        return self.actions(job.done_by(robot, work), (job, work))

    def actions(self, robot: Robot, done: tuple[ToolAction, Work] | None = None) -> list[Action]:
        """Return the actions for a robot's moves. The pieces stay as they are, except for a job that is `done`."""
        effects = (
            each.effects(done[1] if done and each == done[0] else Work())
            for each in (job(piece) for job in self.tools for piece in self.pieces)
        )
        moves = carrying(robot, {tool: tool.pose for tool in self.tools.values()})
        return [*moves, *(action for each in effects for action in each)]

    def _fetching(self, robot: Robot, job: Job) -> Robot:
        robot = fingers_moving(robot.move(self._over_stand(job), 0.18), _HANDLE).move(self.tools[job].pose, 0.15)
        return robot.holding(self.tools[job]).move(self._over_stand(job), 0.17)

    def _over_stand(self, job: Job) -> Array:
        over = self.tools[job].pose.copy()
        over[2, 3] = job(self.pieces[0]).ready(_CARRIED)[2, 3]
        return over
