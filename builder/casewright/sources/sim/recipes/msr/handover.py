"""Two grippers pass a part over the cell's partition. The planner chooses the steps, and physics says which work."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product

import numpy as np

from casewright.rules.planner import BeamSearchConfig, Effect, Planner
from casewright.rules.transitions import Json
from casewright.sources.sim.assets.meshes import Array, Vector, pose
from casewright.sources.sim.motion import Motion, OutcomeJudge
from casewright.sources.sim.physics import simulate
from casewright.sources.sim.recipes.msr.cell import FAR, NEAR, RobotCell
from casewright.sources.sim.robot import Robot
from casewright.sources.sim.world import Body, World

_HALVES, _STAND, _LEDGE = {"near": NEAR, "far": FAR}, "stand", "ledge"
_OPEN, _HOVER, _CLOSE = 0.075, 0.04, 0.02
_ASIDE = {2: 0.17, 3: 0.26}  # how far from the middle the grippers wait, by the number of lanes
_SHORTEST = 4  # steps: each gripper picks it up, and puts it down
_SEARCH = BeamSearchConfig(horizon=5, max_steps=60)


@dataclass(frozen=True)
class Destination:
    """A place on the far side, in the cell's frame, and the kind of part that it is `made_for`.

    The part is turned by `turn` degrees about the vertical on its way there.
    """

    at: Vector
    made_for: str
    turn: float = 0


@dataclass(frozen=True)
class _Moment:
    """The state after one step. `motion` runs to the last time that the part was put down."""

    robots: Mapping[str, Robot]
    at: str
    time: float
    motion: Motion | None = None


class Handover:
    """The planner's environment for passing a part from its stand, by way of the ledge, to a destination."""

    def __init__(
        self, cell: RobotCell, world: World, part: Body, kind: str, ends: Sequence[Destination], judge: OutcomeJudge
    ) -> None:
        self._cell, self._world, self._part, self._kind, self._judge = cell, world, part, kind, judge
        self._ends = {f"end {number}": end for number, end in enumerate(ends, start=1)}
        self._places = {_STAND: part.pose[:3, 3], _LEDGE: cell.at((0, 0, cell.height + 0.001))}
        self._places |= {name: cell.at(end.at) for name, end in self._ends.items()}
        self._grip = np.array([0, 0, part.prop.size[2] - 0.016])
        robots, aside = {}, _ASIDE[len(cell.lanes)]
        for name, half in _HALVES.items():
            waiting = cell.pose((half * 0.17, cell.side * -half * aside, 0.17)) @ pose((0, 0, 0.03 * (half == FAR)))
            robots[name] = cell.robot(world, half, cell.side * -half, waiting, _OPEN, reach=0.72)
        self._moments = [_Moment(robots, _STAND, 0)]

    def plan(self, planner: Planner) -> Motion:
        """Return the motion of the shortest handover, if the part fits only one destination.

        Otherwise return a motion in which nothing happens, which the checks will reject.
        """
        episode = planner.run(self, len(planner.history), _SEARCH)
        direct = episode.done and sum(each.success for each in episode.transitions) == _SHORTEST
        motion = self._unambiguous_motion() if direct else None
        return motion or simulate(self._world, 0.1)

    def reset(self, seed: int) -> Json:
        del self._moments[1:]
        return self._state()

    def actions(self, state: Json) -> Sequence[Json]:
        return [
            {"name": name, "args": {"gripper": gripper, "place": place}}
            for name, gripper, place in product(("pick", "put"), _HALVES, self._places)
        ]

    def imagine(self, state: Json, action: Json) -> Effect:
        """Predict a step's effect, assuming that it works."""
        at = action["args"]["gripper" if action["name"] == "pick" else "place"]
        return state | {"part": state["part"] | {"at": at}}, float(at in self._ends), at in self._ends

    def step(self, action: Json) -> tuple[Json, bool, float, bool]:
        """Simulate a step, and keep it if it works."""
        do = self._pick if action["name"] == "pick" else self._put
        gripper, place = action["args"]["gripper"], action["args"]["place"]
        following = do(self._moments[-1], gripper, place) if place in self._reach(gripper) else None
        if following:
            self._moments.append(following)
        done = self._moments[-1].at in self._ends
        return self._state(), following is not None, float(done), done

    def _unambiguous_motion(self) -> Motion | None:
        """Return the finished motion, or None if another destination would also take the part."""
        before, last = self._moments[-2:]
        others = any(self._put(before, before.at, end) for end in self._ends if end != last.at)
        return None if others else last.motion

    def _state(self) -> Json:
        made_for = {name: self._ends[name].made_for if name in self._ends else self._kind for name in self._places}
        return {
            "part": {"at": self._moments[-1].at, "kind": self._kind},
            "reach": {gripper: self._reach(gripper) for gripper in _HALVES},
            "takes": made_for,
        }

    def _reach(self, gripper: str) -> list[str]:
        """Return the places that the partition does not hide from a gripper."""
        return [name for name, at in self._places.items() if self._cell.local(at)[0] * _HALVES[gripper] > -_CLOSE]

    def _pick(self, now: _Moment, gripper: str, place: str) -> _Moment | None:
        lies = (now.motion.at()[self._part.name] if now.motion else self._part.pose)[:3, 3]
        if now.at in _HALVES or np.linalg.norm(lies - self._places[place]) > _CLOSE:
            return None
        robot = self._down_to(now.robots[gripper], lies, now.time).grasp(self._part, self._part.prop.size[1])
        robot = robot.shift((0, 0, 0.025), 0.15)
        return replace(now, robots={**now.robots, gripper: robot}, at=gripper, time=robot.time)

    def _put(self, now: _Moment, gripper: str, place: str) -> _Moment | None:
        if now.at != gripper:
            return None
        turn = self._ends[place].turn if place in self._ends else 0
        robot = self._down_to(now.robots[gripper], self._places[place], now.time, turn).release(_OPEN)
        if place == _LEDGE:
            robot = robot.shift((0, 0, 0.05), 0.15).shift(self._cell.pose()[:3, 0] * 0.2 * _HALVES[gripper], 0.3)
        else:
            robot = robot.shift((0, 0, 0.1), 0.35)
        robots = {**now.robots, gripper: robot}
        actions = [action for each in robots.values() for action in each.actions]
        motion = simulate(self._world, robot.time + 0.2, actions, coarse=True)
        stays = np.linalg.norm(motion.position(self._part) - self._places[place]) < _CLOSE
        works = self._judge(motion.at()) if place in self._ends else stays
        return _Moment(robots, place, robot.time, motion) if works else None

    def _down_to(self, robot: Robot, foot: Array, clear_at: float, turn: float = 0) -> Robot:
        """Move up, across and down to the part's grip with its foot at a point, turning by `turn` degrees.

        The arm rises while the other is still at work, and crosses as that one leaves.
        """
        goal: Array = foot + self._grip
        if (height := goal[2] + _HOVER) > robot.grip[2] + _CLOSE:
            robot = robot.until(clear_at - 0.6).move((*robot.grip[:2], height), 0.45)
        height = max(height, robot.grip[2])
        robot = robot.until(clear_at - 0.15).move((*goal[:2], height), 0.35, (0, 0, self._cell.yaw + turn))
        return robot.move(goal, 0.12 + height - goal[2])
